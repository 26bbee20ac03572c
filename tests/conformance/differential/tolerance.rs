//! The tolerances between two conforming implementations. Section numbers are those of OpenGL 1.1.

use super::script::{HEIGHT, Observation, WIDTH, get_command};
use gl_layout::osmesa::constants::{LINE_RESET_TOKEN, LINE_TOKEN};

/// The indices in an observation that exceed the tolerance, and how many of them may.
pub struct Mismatches {
    pub indices: Vec<usize>,
    pub max_count: usize,
}

/// Compares with the tolerance that `line` names after its `~`.
pub fn find_mismatches(line: &str, actual: &Observation, expected: &Observation) -> Mismatches {
    let (a, b) = (&actual.values[..], &expected.values[..]);
    // `steps` of 1/255, or one step of a coarser integer type.
    let compare_colors = |steps: f64| {
        let tolerance = (steps / 255.0 * actual.full_scale).max(if actual.full_scale > 1.0 {
            1.0
        } else {
            0.0
        });
        compare_values(a, b, |_| tolerance)
    };
    let computed = |value: f64| 0.004 + 1e-3 * value.abs().min(100.0);
    let (indices, max_count) = match line.split_once('~').map_or("", |(_, name)| name) {
        // 2.1.1: floating point need only be accurate to about 1 part in 10^5, and errors add up.
        "" if actual.full_scale == 1.0 => (compare_values(a, b, |v| 1e-4 * v.abs().max(1.0)), 0),
        "" => (compare_values(a, b, |_| 0.0), 0),
        // 6.1.2: the same, for a color, normal or depth that a query scales to an integer.
        "scaled" => (compare_colors(0.03), 0),
        // 3.8.8, 5.4: the implementation chooses new names, but never 0.
        "names" => (find_indices(a, b, |a, b| (a == 0.0) != (b == 0.0)), 0),
        // 2.1.1: the rounding of a chain of matrices, lights or polynomials, in window coordinates.
        "computed" => (compare_values(a, b, computed), 0),
        // The same in a feedback buffer. Against 5.3, Mesa doesn't say when the stipple is reset.
        "feedback" => {
            (compare_values(&replace_reset_tokens(a), &replace_reset_tokens(b), computed), 0)
        }
        // 5.2: the depths in a hit record are scaled to 2^32 - 1, from a depth of less precision.
        "hits" => {
            (compare_values(a, b, |v| if v > 1e4 { 1e-4 * actual.full_scale } else { 0.0 }), 0)
        }
        // 5.3: a polygon may be fed back whole or as triangles, from any of its vertices.
        "decomposed" => {
            (compare_values(&compute_moments(a), &compute_moments(b), |v| 0.5 + 1e-3 * v.abs()), 0)
        }
        // 2.13.9, 3.6.3, 4.3.2: each conversion to fixed point may round either way. Mesa also scales
        // signed integers as later versions do, which moves a byte by half of its step.
        "rounded" => (compare_colors(2.1), 0),
        // 4.1.6, 4.2.4: blending and accumulation have a precision of their own, and errors add up.
        "blended" => (compare_colors(4.0), 0),
        // 2.1.1, 3.5.1: vertices snap to a grid that the implementation chooses, so a pixel whose
        // center is next to an edge, a texel's edge or a test's threshold may fall either way.
        "edges" => (compare_colors(4.0), 12),
        // The same for depths, which have more bits.
        "depths" => (compare_colors(0.3), 12),
        // 3.4.1: a line's fragments may be a pixel away from those of the diamond rule, and it may
        // have one more or fewer index each end.
        "lines" => (compare_neighborhoods(a, b, 6.0), 12),
        // 3.8.5: the scale factor may be approximated, within a factor of 2. We compute it once for
        // 4x4 pixels, Mesa for 2x2.
        "lod" => (compare_neighborhoods(a, b, 24.0), 60),
        // 3.2: coverage may be computed with any filter, so only the position and the extent are fixed.
        "smooth" => (compare_neighborhoods(a, b, 90.0), 12),
        // 4.1.7 of OpenGL 1.5: a sample count varies as the pixels along edges do.
        "samples" => (compare_values(a, b, |_| 12.0), 0),
        other => panic!("no tolerance is named {other}"),
    };
    let mut indices: Vec<_> = indices;
    if get_command(line) == "ColorBuffer" {
        indices.iter_mut().for_each(|index| *index /= 4);
        indices.dedup();
    }
    Mismatches { indices, max_count }
}

fn find_indices(a: &[f64], b: &[f64], differ: impl Fn(f64, f64) -> bool) -> Vec<usize> {
    let is_mismatch = |&index: &usize| match (a.get(index), b.get(index)) {
        (Some(&a), Some(&b)) => a != b && differ(a, b),
        _ => true,
    };
    (0..a.len().max(b.len())).filter(is_mismatch).collect()
}

fn compare_values(a: &[f64], b: &[f64], tolerance: impl Fn(f64) -> f64) -> Vec<usize> {
    find_indices(a, b, |a, b| a.is_nan() != b.is_nan() || (a - b).abs() > tolerance(b))
}

fn replace_reset_tokens(values: &[f64]) -> Vec<f64> {
    values
        .iter()
        .map(|&v| if v == f64::from(LINE_RESET_TOKEN) { LINE_TOKEN.into() } else { v })
        .collect()
}

/// Returns the bytes of either image that lie outside the range of the other's 3x3 neighborhood.
fn compare_neighborhoods(a: &[f64], b: &[f64], tolerance: f64) -> Vec<usize> {
    let outside = |index: usize, value: f64, image: &[f64]| {
        let around = |center: usize, size: usize| center.saturating_sub(1)..size.min(center + 2);
        let near = around(index / 4 / WIDTH, HEIGHT).flat_map(|y| {
            around(index / 4 % WIDTH, WIDTH).map(move |x| image[4 * (y * WIDTH + x) + index % 4])
        });
        near.clone().all(|v| v < value - tolerance) || near.clone().all(|v| v > value + tolerance)
    };
    let mut indices = compare_values(a, b, |_| tolerance);
    indices.retain(|&index| outside(index, a[index], b) || outside(index, b[index], a));
    indices
}

/// Returns the signed area of the polygons in a feedback buffer of type `_3D`, and its first moments.
fn compute_moments(observed: &[f64]) -> [f64; 4] {
    let Some((&count, values)) = observed.split_first() else { return [f64::NAN; 4] };
    let mut rest = &values[..count.max(0.0) as usize];
    let mut sums = [0.0; 4];
    while let [_token, count, values @ ..] = rest {
        let Some((polygon, after)) = values.split_at_checked(3 * *count as usize) else { break };
        let (vertices, _) = polygon.as_chunks::<3>();
        for pair in vertices.windows(2).skip(1) {
            let [p, q, r] = [vertices[0], pair[0], pair[1]];
            let area = ((q[0] - p[0]) * (r[1] - p[1]) - (r[0] - p[0]) * (q[1] - p[1])) / 2.0;
            sums[3] += area;
            (0..3).for_each(|axis| sums[axis] += area * (p[axis] + q[axis] + r[axis]) / 3.0);
        }
        rest = after;
    }
    sums
}
