//! Turns the glyphs of an X core font into display lists.

use gl_runtime::{Context, Image, ImageLayout, ListMode, PixelFormat, PixelStore, PixelType};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    Char2b, Charinfo, ConnectionExt, CreateGCAux, ImageFormat, ImageOrder, QueryFontReply,
};
use x11rb::xcb_ffi::XCBConnection;

/// Compiles one `glBitmap` for each of `characters`, into consecutive lists from `list_base`. An
/// undefined glyph makes an empty list. Returns `None` if `font` is not a font.
pub fn compile_font_lists(
    xcb: &XCBConnection,
    context: &mut Context,
    font: u32,
    characters: std::ops::Range<u32>,
    list_base: u32,
) -> Option<gl_runtime::Result<()>> {
    let description = xcb.query_font(font).ok()?.reply().ok()?;
    for (offset, character) in (0..).zip(characters) {
        let glyph = match find_metrics(&description, character) {
            Some(metrics) => Some((metrics, rasterize_glyph(xcb, font, character, metrics)?)),
            None => None,
        };
        if let Err(error) = compile_glyph(context, list_base.wrapping_add(offset), glyph) {
            return Some(Err(error));
        }
    }
    Some(Ok(()))
}

fn compile_glyph(
    context: &mut Context,
    list: u32,
    glyph: Option<(Charinfo, Vec<u8>)>,
) -> gl_runtime::Result<()> {
    context.new_list(list, ListMode::Compile)?;
    let result = glyph.map_or(Ok(()), |(metrics, bits)| {
        let [width, height] = get_glyph_size(metrics).map(u32::from);
        let layout = ImageLayout {
            width,
            height,
            format: PixelFormat::ColorIndex,
            data_type: PixelType::Bitmap,
            store: PixelStore::TIGHT,
            top_down: false,
        };
        let origin = [-f32::from(metrics.left_side_bearing), f32::from(metrics.descent)];
        context.bitmap(
            Image::from_bytes(layout, Some(&bits)),
            origin,
            [metrics.character_width.into(), 0.0],
        )
    });
    context.end_list().and(result)
}

fn find_metrics(font: &QueryFontReply, character: u32) -> Option<Charinfo> {
    let columns = u32::from(font.min_char_or_byte2)..u32::from(font.max_char_or_byte2) + 1;
    let rows = u32::from(font.min_byte1)..=u32::from(font.max_byte1);
    // A font of one row is indexed linearly, even beyond 255.
    let (row, column) =
        if font.max_byte1 == 0 { (0, character) } else { (character >> 8, character & 0xFF) };
    if !rows.contains(&row) || !columns.contains(&column) {
        return None;
    }
    let index = (row - rows.start()) as usize * columns.len() + (column - columns.start) as usize;
    // The list is empty if all glyphs have the same metrics.
    let metrics = *font.char_infos.get(index).unwrap_or(&font.max_bounds);
    (metrics.character_width != 0 || get_glyph_size(metrics) != [0, 0]).then_some(metrics)
}

fn get_glyph_size(metrics: Charinfo) -> [u16; 2] {
    let width = metrics.right_side_bearing.saturating_sub(metrics.left_side_bearing);
    [width, metrics.ascent.saturating_add(metrics.descent)].map(|side| side.max(0) as u16)
}

/// Returns the glyph's rows from the bottom up, each padded to a byte, with the leftmost pixel in
/// the most significant bit.
fn rasterize_glyph(
    xcb: &XCBConnection,
    font: u32,
    character: u32,
    metrics: Charinfo,
) -> Option<Vec<u8>> {
    let [width, height] = get_glyph_size(metrics);
    if width == 0 || height == 0 {
        return Some(Vec::new());
    }
    let (setup, pixmap, gc) = (xcb.setup(), xcb.generate_id().ok()?, xcb.generate_id().ok()?);
    xcb.create_pixmap(1, pixmap, setup.roots[0].root, width, height).ok()?.ignore_error();
    let values = CreateGCAux::new().font(font).foreground(0).background(0);
    xcb.create_gc(gc, pixmap, &values).ok()?.ignore_error();
    let area = x11rb::protocol::xproto::Rectangle { x: 0, y: 0, width, height };
    xcb.poly_fill_rectangle(pixmap, gc, &[area]).ok()?.ignore_error();
    xcb.change_gc(gc, &x11rb::protocol::xproto::ChangeGCAux::new().foreground(1))
        .ok()?
        .ignore_error();
    let text = [Char2b { byte1: (character >> 8) as u8, byte2: character as u8 }];
    xcb.image_text16(pixmap, gc, -metrics.left_side_bearing, metrics.ascent, &text)
        .ok()?
        .ignore_error();
    let cookie = xcb.get_image(ImageFormat::XY_PIXMAP, pixmap, 0, 0, width, height, 1).ok()?;
    xcb.free_gc(gc).ok()?.ignore_error();
    xcb.free_pixmap(pixmap).ok()?.ignore_error();
    let image = cookie.reply().ok()?.data;

    let is_lsb_first = setup.bitmap_format_bit_order == ImageOrder::LSB_FIRST;
    let has_reversed_bytes = setup.bitmap_format_bit_order != setup.image_byte_order;
    let index_mask =
        if has_reversed_bytes { usize::from(setup.bitmap_format_scanline_unit / 8) - 1 } else { 0 };
    let stride = usize::from(width).next_multiple_of(setup.bitmap_format_scanline_pad.into()) / 8;
    let rows = image.chunks_exact(stride).take(height.into()).rev();
    let bytes = rows.flat_map(|row| {
        (0..width.div_ceil(8).into()).map(move |index: usize| row[index ^ index_mask])
    });
    Some(bytes.map(|byte| if is_lsb_first { byte.reverse_bits() } else { byte }).collect())
}
