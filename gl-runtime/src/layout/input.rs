//! The description of a vertex buffer that every target is configured from.

use super::{Role, Scalar};

/// The number of shader input locations that both OpenGL and WebGPU guarantee.
pub const MAX_LOCATION_COUNT: usize = 16;

/// When a draw advances to the next element of a buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StepMode {
    /// After each vertex.
    Vertex,
    /// After each instance.
    Instance,
}

/// The data for one shader input location: a field, or one column of a matrix field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct VertexInput {
    /// The field's name as written, or its index in a tuple struct.
    pub name: &'static str,
    /// The column index, if the field is a matrix.
    pub column: Option<u8>,
    /// The shader input location, 0 to 15.
    pub location: u32,
    /// The byte offset from the start of the struct.
    pub offset: usize,
    /// The number of components, 1 to 4.
    pub components: u8,
    /// The type of each component. It is never [`Scalar::F64`].
    pub scalar: Scalar,
    /// Whether integers are read as floats: 0 to 1 if unsigned, and -1 to 1 if signed.
    pub normalized: bool,
    /// Its meaning to the fixed-function pipeline. No two inputs of a layout have the same role.
    pub role: Option<Role>,
}

impl VertexInput {
    /// Its size in bytes.
    pub const fn size(self) -> usize {
        self.components as usize * self.scalar.size()
    }

    /// Whether a shader reads it as integers rather than as floats.
    pub const fn is_integer(self) -> bool {
        !self.normalized && !self.scalar.is_float()
    }
}
