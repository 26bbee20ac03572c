//! The scenes' ratios as a bar chart.

/// Scenes with their ratios.
pub struct Group {
    pub title: &'static str,
    pub mean: f64,
    pub bars: Vec<(String, f64)>,
}

const PANEL_WIDTH: usize = 390;
const LABEL_WIDTH: f64 = 84.0;
const MAX_BAR_LENGTH: f64 = 250.0;
const TOP_MARGIN: usize = 66;
const ROW_HEIGHT: usize = 21;

/// Draws a panel for each group, side by side and on one scale.
pub fn render_svg(groups: &[Group]) -> String {
    let ratios = groups.iter().flat_map(|group| &group.bars).map(|&(_, ratio)| ratio);
    let unit = MAX_BAR_LENGTH / ratios.fold(1.0, f64::max);
    let rows = groups.iter().map(|group| group.bars.len()).max().unwrap_or(0);
    let (width, height) = (PANEL_WIDTH * groups.len(), TOP_MARGIN + ROW_HEIGHT * rows + 30);
    let mut lines = vec![
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" font-family="sans-serif" font-size="13" fill="#222">"##
        ),
        format!(r#"<rect width="{width}" height="{height}" rx="6" fill="white"/>"#),
        r#"<text x="14" y="26" font-size="16">Frames per second, as a multiple of llvmpipe's</text>"#
            .into(),
    ];
    for (panel, Group { title, mean, bars }) in groups.iter().enumerate() {
        lines.push(format!(r#"<g transform="translate({} {TOP_MARGIN})">"#, panel * PANEL_WIDTH));
        lines.push(format!(
            r#"<text x="{LABEL_WIDTH}" y="-10" font-weight="bold">{title}: geometric mean {mean:.1}×</text>"#
        ));
        for (row, (name, ratio)) in bars.iter().enumerate() {
            let (y, length) = (row * ROW_HEIGHT, ratio * unit);
            let (before, after) = (LABEL_WIDTH - 8.0, LABEL_WIDTH + length + 6.0);
            lines.extend([
                format!(r#"<text x="{before}" y="{y}" dy="12" text-anchor="end">{name}</text>"#),
                format!(r##"<rect x="{LABEL_WIDTH}" y="{y}" width="{length:.1}" height="16" fill="#3b82c4"/>"##),
                format!(r#"<text x="{after:.1}" y="{y}" dy="12">{ratio:.1}×</text>"#),
            ]);
        }
        let (x, bottom) = (LABEL_WIDTH + unit, bars.len() * ROW_HEIGHT);
        lines.extend([
            format!(r##"<path d="M{x:.1} -3V{bottom}" stroke="#222" stroke-dasharray="3 2"/>"##),
            format!(
                r#"<text x="{x:.1}" y="{bottom}" dy="14" text-anchor="middle">llvmpipe</text>"#
            ),
            "</g>".into(),
        ]);
    }
    lines.join("\n") + "\n</svg>\n"
}
