//! One feature at a time.

mod calls;
mod extensions;
mod fill;
mod geometry;
mod pixels;

use super::prelude::*;

/// How much of a feature to draw.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    /// The width and height of the framebuffer.
    pub size: [u32; 2],
    /// How many triangles, lines or points the features of geometry draw.
    pub primitives: u32,
    /// How their vertices are sent.
    pub submit: Submit,
}

impl Scale {
    /// Names a workload after its feature and this scale.
    fn create_workload<F: FnMut(&mut Gl, u32) + 'static>(
        self,
        feature: &str,
        setup: impl Fn(&mut Gl) -> F + Send + Sync + 'static,
    ) -> Workload {
        let Self { size: [width, height], submit, .. } = self;
        Workload::new(format!("{feature} {width}x{height} {submit}"), self.size, setup)
    }
}

/// Pairs constants with their names.
macro_rules! named {
    ($($constant:ident),* $(,)?) => {
        [$((stringify!($constant).to_lowercase(), $constant)),*]
    };
}
use named;

pub use extensions::{list_fragment_extension_cases, list_geometry_extension_cases};
pub use {
    fill::list_fill_cases, geometry::create_lit_mesh_case, geometry::list_geometry_cases,
    pixels::list_pixel_cases,
};

/// Every feature, small and large, by every way of sending vertices that bears on its time.
pub fn list_cases() -> Vec<Workload> {
    let mut all = Vec::new();
    for submit in Submit::ALL {
        let scale = |size, primitives| Scale { size, primitives, submit };
        all.extend(list_fill_cases(scale([64, 64], 0)));
        all.extend(list_geometry_cases(scale([64, 64], 32)));
        all.extend(list_geometry_cases(scale([1024, 768], 50_000)));
        all.extend([1, 1_000_000].map(|count| create_lit_mesh_case(scale(FULL_HD, count))));
    }
    // With two quads on the screen, how they were sent makes no difference.
    let scale = |size, primitives| Scale { size, primitives, submit: Submit::Interleaved };
    all.extend(list_fill_cases(scale(FULL_HD, 0)));
    for size in [[64, 64], FULL_HD] {
        all.extend(list_fragment_extension_cases(scale(size, 0)));
    }
    for (size, primitives) in [([64, 64], 32), ([1024, 768], 50_000)] {
        all.extend(list_geometry_extension_cases(scale(size, primitives)));
    }
    all.extend(calls::list_call_cases());
    // Mesa cuts a mesh's quadrilaterals along the other diagonal, which shows if they are large.
    all.push(geometry::create_evaluator_case(scale([64, 64], 128)).with_large_blocks());
    all.push(geometry::create_evaluator_case(scale([1024, 768], 50_000)));
    let basic_features =
        ["fill/flat ", "fill/depth-less ", "filter/linear ", "blend/src_alpha,one_minus"];
    let ultra_hd = list_fill_cases(scale([3840, 2160], 0)).into_iter();
    all.extend(
        ultra_hd
            .filter(|workload| basic_features.iter().any(|name| workload.name.starts_with(name))),
    );
    all.push(create_lit_mesh_case(scale([3840, 2160], 10_000_000)));
    all.extend([[64, 64], FULL_HD].into_iter().flat_map(list_pixel_cases));
    all
}
