//! The limits of this implementation. Each is at or above what OpenGL 1.5 requires.

/// The greatest width or height of a framebuffer, viewport or texture.
pub const MAX_SIZE: u32 = 16384;
/// The number of mipmap levels in the largest texture.
pub const MAX_LEVELS: usize = MAX_SIZE.ilog2() as usize + 1;
/// The number of texture units.
pub const MAX_TEXTURE_UNITS: usize = 8;
/// The maximum width, height or depth of a 3D texture.
pub const MAX_3D_TEXTURE_SIZE: u32 = 2048;
/// The maximum width of a cube map's face.
pub const MAX_CUBE_MAP_TEXTURE_SIZE: u32 = 8192;
/// The maximum size in bytes of one level of a texture, with all its slices or faces.
pub const MAX_TEXTURE_LEVEL_BYTES: u64 = i32::MAX as u64;
/// The maximum magnitude of the level-of-detail bias.
pub const MAX_TEXTURE_LOD_BIAS: f32 = 16.0;
/// The most values that a pixel map can have.
pub const MAX_PIXEL_MAP_TABLE: usize = 1 << 16;
/// The number of color attachment points of a framebuffer object.
pub const MAX_COLOR_ATTACHMENTS: usize = 8;
/// The number of lights.
pub const MAX_LIGHTS: usize = 8;
/// The number of user clip planes.
pub const MAX_CLIP_PLANES: usize = 6;
/// Points and lines are drawn at most this many pixels wide.
pub const MAX_POINT_OR_LINE_WIDTH: f32 = 255.0;
/// Vertices snap to a grid of `2^SUBPIXEL_BITS` steps a pixel.
pub const SUBPIXEL_BITS: u32 = 8;
/// The precision of the depth buffer.
pub const DEPTH_BITS: u32 = 24;
/// The precision of the stencil buffer.
pub const STENCIL_BITS: u32 = 8;
/// The most threads that a context draws with.
pub const MAX_THREADS: usize = 256;
/// The depth of each of the three matrix stacks.
pub const MAX_MATRIX_STACK_DEPTH: usize = 32;
/// The depth of the attribute stack, and of the C library's client attribute stack.
pub const MAX_ATTRIB_STACK_DEPTH: usize = 16;
/// The depth of selection's name stack.
pub const MAX_NAME_STACK_DEPTH: usize = 64;
/// How deeply display lists can call one another.
pub const MAX_LIST_NESTING: usize = 64;
/// The most calls that display lists make to one another, within one outermost call.
pub const MAX_NESTED_LIST_CALLS: u64 = 1 << 26;
/// The most control points along a curve, or along each side of a surface.
pub const MAX_EVAL_ORDER: usize = 30;
/// The most grid points in one evaluated mesh.
pub const MAX_EVAL_MESH_POINTS: u64 = 1 << 22;
/// The precision of each component of the accumulation buffer.
pub const ACCUM_BITS: u32 = 16;
/// The bytes of texture images that stay in RAM, unless a context is told otherwise.
pub const DEFAULT_TEXTURE_BUDGET: u64 = 1 << 30;
/// The default limit on the disk space that evicted textures take, in bytes.
pub const DEFAULT_TEXTURE_DISK_BUDGET: u64 = 16 << 30;
/// The samples of a pixel in a multisampled buffer.
pub const MAX_SAMPLES: u32 = 4;
/// The maximum size of a buffer object, in bytes.
pub const MAX_BUFFER_SIZE: usize = i32::MAX as usize;
