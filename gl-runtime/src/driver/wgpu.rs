//! Vertex buffer layouts for wgpu.

use crate::layout::text::const_for;
use crate::layout::{MAX_LOCATION_COUNT, Scalar, VertexInput, VertexLayout};
use wgpu_types::{VertexAttribute, VertexFormat};

/// A vertex's attributes in wgpu's form. Every [`VertexLayout`] type has it.
pub trait WgpuAttributes: VertexLayout {
    /// One attribute for each of [`VertexLayout::INPUTS`].
    const WGPU_ATTRIBUTES: &'static [VertexAttribute] =
        convert_inputs(Self::INPUTS).split_at(Self::INPUTS.len()).0;
}

impl<V: VertexLayout> WgpuAttributes for V {}

/// The constant `wgpu::VertexBufferLayout` of a [`VertexLayout`] type. [`vertex_bytes`](crate::vertex_bytes)
/// fills the buffer.
///
/// It is a macro because that struct is in `wgpu` itself, and this crate depends only on
/// `wgpu-types`. It uses whatever `wgpu` names where you call it.
///
/// ```
/// # mod wgpu {
/// #     pub use wgpu_types::*;
/// #     pub struct VertexBufferLayout<'a> {
/// #         pub array_stride: u64,
/// #         pub step_mode: VertexStepMode,
/// #         pub attributes: &'a [VertexAttribute],
/// #     }
/// # }
/// use gl_runtime::{vertex::C4ubV3f, wgpu_layout};
///
/// const LAYOUT: wgpu::VertexBufferLayout = wgpu_layout!(C4ubV3f);
/// assert_eq!(LAYOUT.array_stride, 16);
/// assert_eq!(LAYOUT.attributes[0].format, wgpu::VertexFormat::Unorm8x4);
/// ```
#[macro_export]
macro_rules! wgpu_layout {
    ($vertex:ty) => {
        wgpu::VertexBufferLayout {
            array_stride: <$vertex as $crate::VertexLayout>::ARRAY_STRIDE as wgpu::BufferAddress,
            step_mode: match <$vertex as $crate::VertexLayout>::STEP_MODE {
                $crate::StepMode::Vertex => wgpu::VertexStepMode::Vertex,
                $crate::StepMode::Instance => wgpu::VertexStepMode::Instance,
            },
            attributes: <$vertex as $crate::driver::WgpuAttributes>::WGPU_ATTRIBUTES,
        }
    };
}

/// The converted inputs, followed by unused elements.
const fn convert_inputs(inputs: &[VertexInput]) -> [VertexAttribute; MAX_LOCATION_COUNT] {
    let unused = VertexAttribute { format: VertexFormat::Float32, offset: 0, shader_location: 0 };
    let mut attributes = [unused; _];
    const_for!(index, input in inputs => {
        attributes[index] = input.to_wgpu();
    });
    attributes
}

impl VertexInput {
    /// The same input as a `wgpu::VertexAttribute`.
    ///
    /// # Panics
    /// If its fields were changed to a combination that is no vertex format.
    pub const fn to_wgpu(self) -> VertexAttribute {
        use VertexFormat::*;
        let formats: &[_] = match (self.scalar, self.normalized) {
            (Scalar::U8, false) => &[Uint8, Uint8x2, Uint8x4],
            (Scalar::I8, false) => &[Sint8, Sint8x2, Sint8x4],
            (Scalar::U8, true) => &[Unorm8, Unorm8x2, Unorm8x4],
            (Scalar::I8, true) => &[Snorm8, Snorm8x2, Snorm8x4],
            (Scalar::U16, false) => &[Uint16, Uint16x2, Uint16x4],
            (Scalar::I16, false) => &[Sint16, Sint16x2, Sint16x4],
            (Scalar::U16, true) => &[Unorm16, Unorm16x2, Unorm16x4],
            (Scalar::I16, true) => &[Snorm16, Snorm16x2, Snorm16x4],
            (Scalar::F16, false) => &[Float16, Float16x2, Float16x4],
            (Scalar::F32, false) => &[Float32, Float32x2, Float32x3, Float32x4],
            (Scalar::U32, false) => &[Uint32, Uint32x2, Uint32x3, Uint32x4],
            (Scalar::I32, false) => &[Sint32, Sint32x2, Sint32x3, Sint32x4],
            _ => &[],
        };
        const_for!(format in formats => {
            if format.size() == self.size() as u64 {
                let (offset, shader_location) = (self.offset as u64, self.location);
                return VertexAttribute { format: *format, offset, shader_location };
            }
        });
        panic!("WebGPU has no vertex format of this `scalar`, `components` and `normalized`")
    }
}
