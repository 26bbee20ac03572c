//! The table of what `glGet` returns (section 6.2). Whether a feature is on is `is_enabled`.

use bytemuck::cast;

use crate::api::context::Context;
use crate::api::objects::framebuffer::FramebufferName;
use crate::api::state::framebuffer_object::{FramebufferTarget, ImageProperties};
use crate::api::state::hint::HintTarget;
use crate::api::state::transform::MatrixMode;
use crate::api::state::value::Value;
use crate::backend::geometry::VertexAttrib;
use crate::backend::image::pixels::PixelMap;
use crate::backend::image::texture::TextureTarget;
use crate::enums::gl_enums;
use crate::gl;
use crate::limits::*;

macro_rules! queries {
    (|$gl:ident, $state:ident| $($name:ident = $value:expr => $result:expr,)*) => {
        gl_enums! {
            /// A piece of state that [`Context::get`] returns, named as in OpenGL.
            #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
            #[non_exhaustive]
            Query { $(#[doc = concat!("`GL_", stringify!($name), "`")] $name = $value,)* }
        }

        /// # State queries
        impl Context {
            /// The value of a piece of state.
            #[doc(alias("glGetBooleanv", "glGetIntegerv", "glGetFloatv", "glGetDoublev"))]
            pub fn get(&self, query: Query) -> Value {
                let ($gl, $state) = (self, &self.state);
                match query {
                    $(Query::$name => Value::from($result),)*
                }
            }
        }
    };
}

// C calls these in the program's floating-point environment, so they may only copy floats.
queries! {
    |gl, state|
    CURRENT_COLOR = gl::CURRENT_COLOR => Value::fractions(state.current[VertexAttrib::COLOR]),
    CURRENT_SECONDARY_COLOR = gl::CURRENT_SECONDARY_COLOR => Value::fractions(state.current[VertexAttrib::SECONDARY_COLOR]),
    CURRENT_FOG_COORD = gl::CURRENT_FOG_COORD => state.current[VertexAttrib::FOG_COORD][0],
    CURRENT_INDEX = gl::CURRENT_INDEX => state.current_index,
    CURRENT_NORMAL = gl::CURRENT_NORMAL => Value::fractions([0, 1, 2].map(|i| state.current[VertexAttrib::NORMAL][i])),
    CURRENT_TEXTURE_COORDS = gl::CURRENT_TEXTURE_COORDS => state.current[VertexAttrib::tex_coord(state.active_texture)],
    CURRENT_RASTER_COLOR = gl::CURRENT_RASTER_COLOR => Value::fractions(state.raster_position.vertex.varyings.color),
    CURRENT_RASTER_INDEX = gl::CURRENT_RASTER_INDEX => 1.0,
    CURRENT_RASTER_TEXTURE_COORDS = gl::CURRENT_RASTER_TEXTURE_COORDS => state.raster_position.vertex.varyings.tex_coords[state.active_texture],
    CURRENT_RASTER_POSITION = gl::CURRENT_RASTER_POSITION => state.raster_position.vertex.position,
    CURRENT_RASTER_POSITION_VALID = gl::CURRENT_RASTER_POSITION_VALID => state.raster_position.valid,
    CURRENT_RASTER_DISTANCE = gl::CURRENT_RASTER_DISTANCE => state.raster_position.vertex.varyings.fog,
    EDGE_FLAG = gl::EDGE_FLAG => state.current[VertexAttrib::EDGE_FLAG][0].to_bits() != 0,

    MATRIX_MODE = gl::MATRIX_MODE => state.matrix_mode as u32,
    VIEWPORT = gl::VIEWPORT => {
        let viewport = state.viewport;
        to_rectangle(([viewport.x, viewport.y], [viewport.width, viewport.height]))
    },
    DEPTH_RANGE = gl::DEPTH_RANGE => Value::fractions(state.viewport.depth_range),
    CLIP_ORIGIN = gl::CLIP_ORIGIN => state.clip_control.0 as u32,
    CLIP_DEPTH_MODE = gl::CLIP_DEPTH_MODE => state.clip_control.1 as u32,
    MODELVIEW_STACK_DEPTH = gl::MODELVIEW_STACK_DEPTH => gl.matrices.modelview.depth() as u32,
    PROJECTION_STACK_DEPTH = gl::PROJECTION_STACK_DEPTH => gl.matrices.projection.depth() as u32,
    TEXTURE_STACK_DEPTH = gl::TEXTURE_STACK_DEPTH => gl.matrices.texture[state.active_texture].depth() as u32,
    MODELVIEW_MATRIX = gl::MODELVIEW_MATRIX => gl.get_matrix_elements(MatrixMode::Modelview),
    PROJECTION_MATRIX = gl::PROJECTION_MATRIX => gl.get_matrix_elements(MatrixMode::Projection),
    TRANSPOSE_MODELVIEW_MATRIX = gl::TRANSPOSE_MODELVIEW_MATRIX => cast::<_, [f32; 16]>(gl.matrices.get(MatrixMode::Modelview, state.active_texture).top.transpose().0),
    TRANSPOSE_PROJECTION_MATRIX = gl::TRANSPOSE_PROJECTION_MATRIX => cast::<_, [f32; 16]>(gl.matrices.get(MatrixMode::Projection, state.active_texture).top.transpose().0),
    TRANSPOSE_TEXTURE_MATRIX = gl::TRANSPOSE_TEXTURE_MATRIX => cast::<_, [f32; 16]>(gl.matrices.get(MatrixMode::Texture, state.active_texture).top.transpose().0),
    TEXTURE_MATRIX = gl::TEXTURE_MATRIX => gl.get_matrix_elements(MatrixMode::Texture),

    LIGHT_MODEL_LOCAL_VIEWER = gl::LIGHT_MODEL_LOCAL_VIEWER => state.lighting.local_viewer,
    LIGHT_MODEL_TWO_SIDE = gl::LIGHT_MODEL_TWO_SIDE => state.lighting.two_sided,
    LIGHT_MODEL_AMBIENT = gl::LIGHT_MODEL_AMBIENT => Value::fractions(state.lighting.ambient),
    LIGHT_MODEL_COLOR_CONTROL = gl::LIGHT_MODEL_COLOR_CONTROL => if state.lighting.separate_specular { gl::SEPARATE_SPECULAR_COLOR } else { gl::SINGLE_COLOR },
    SHADE_MODEL = gl::SHADE_MODEL => state.lighting.shade_model as u32,
    COLOR_MATERIAL_FACE = gl::COLOR_MATERIAL_FACE => state.lighting.color_material.0 as u32,
    COLOR_MATERIAL_PARAMETER = gl::COLOR_MATERIAL_PARAMETER => state.lighting.color_material.1 as u32,

    POINT_SIZE = gl::POINT_SIZE => state.point.size,
    POINT_SIZE_MIN = gl::POINT_SIZE_MIN => state.point.size_range[0],
    POINT_SIZE_MAX = gl::POINT_SIZE_MAX => state.point.size_range[1],
    POINT_FADE_THRESHOLD_SIZE = gl::POINT_FADE_THRESHOLD_SIZE => state.point.fade_threshold,
    POINT_DISTANCE_ATTENUATION = gl::POINT_DISTANCE_ATTENUATION => state.point.attenuation,
    LINE_WIDTH = gl::LINE_WIDTH => state.line.width,
    LINE_STIPPLE_PATTERN = gl::LINE_STIPPLE_PATTERN => u32::from(state.line.stipple.pattern),
    LINE_STIPPLE_REPEAT = gl::LINE_STIPPLE_REPEAT => u32::from(state.line.stipple.factor),
    POLYGON_MODE = gl::POLYGON_MODE => state.polygon.modes.map(|mode| mode as u32),
    CULL_FACE_MODE = gl::CULL_FACE_MODE => state.polygon.cull_face as u32,
    FRONT_FACE = gl::FRONT_FACE => state.polygon.front_face as u32,
    POLYGON_OFFSET_FACTOR = gl::POLYGON_OFFSET_FACTOR => state.polygon.offset[0],
    POLYGON_OFFSET_UNITS = gl::POLYGON_OFFSET_UNITS => state.polygon.offset[1],

    FOG_INDEX = gl::FOG_INDEX => state.fog.index,
    FOG_DENSITY = gl::FOG_DENSITY => state.fog.fog.density,
    FOG_START = gl::FOG_START => state.fog.fog.start,
    FOG_END = gl::FOG_END => state.fog.fog.end,
    FOG_MODE = gl::FOG_MODE => state.fog.fog.mode as u32,
    FOG_COORD_SRC = gl::FOG_COORD_SRC => state.fog.fog.source as u32,
    FOG_COLOR = gl::FOG_COLOR => Value::fractions(state.fog.fog.color),

    SCISSOR_BOX = gl::SCISSOR_BOX => to_rectangle(state.scissor),
    SAMPLE_COVERAGE_VALUE = gl::SAMPLE_COVERAGE_VALUE => state.sample_coverage.0,
    SAMPLE_COVERAGE_INVERT = gl::SAMPLE_COVERAGE_INVERT => state.sample_coverage.1,
    ALPHA_TEST_FUNC = gl::ALPHA_TEST_FUNC => state.color.alpha_test.compare as u32,
    ALPHA_TEST_REF = gl::ALPHA_TEST_REF => Value::fractions([state.color.alpha_test.reference]),
    STENCIL_CLEAR_VALUE = gl::STENCIL_CLEAR_VALUE => state.stencil.clear,
    STENCIL_FUNC = gl::STENCIL_FUNC => state.stencil.test.0 as u32,
    STENCIL_VALUE_MASK = gl::STENCIL_VALUE_MASK => state.stencil.test.2,
    STENCIL_FAIL = gl::STENCIL_FAIL => state.stencil.operations[0] as u32,
    STENCIL_PASS_DEPTH_FAIL = gl::STENCIL_PASS_DEPTH_FAIL => state.stencil.operations[1] as u32,
    STENCIL_PASS_DEPTH_PASS = gl::STENCIL_PASS_DEPTH_PASS => state.stencil.operations[2] as u32,
    STENCIL_REF = gl::STENCIL_REF => u32::from(state.stencil.test.1),
    STENCIL_WRITEMASK = gl::STENCIL_WRITEMASK => state.stencil.write_mask,
    DEPTH_WRITEMASK = gl::DEPTH_WRITEMASK => state.depth.test.write,
    DEPTH_CLEAR_VALUE = gl::DEPTH_CLEAR_VALUE => Value::fractions([state.depth.clear]),
    DEPTH_FUNC = gl::DEPTH_FUNC => state.depth.test.compare as u32,
    BLEND_DST = gl::BLEND_DST => state.color.blend.rgb.factors[1] as u32,
    BLEND_SRC = gl::BLEND_SRC => state.color.blend.rgb.factors[0] as u32,
    BLEND_SRC_RGB = gl::BLEND_SRC_RGB => state.color.blend.rgb.factors[0] as u32,
    BLEND_DST_RGB = gl::BLEND_DST_RGB => state.color.blend.rgb.factors[1] as u32,
    BLEND_SRC_ALPHA = gl::BLEND_SRC_ALPHA => state.color.blend.alpha.factors[0] as u32,
    BLEND_DST_ALPHA = gl::BLEND_DST_ALPHA => state.color.blend.alpha.factors[1] as u32,
    BLEND_EQUATION = gl::BLEND_EQUATION => state.color.blend.rgb.equation as u32,
    BLEND_EQUATION_ALPHA = gl::BLEND_EQUATION_ALPHA => state.color.blend.alpha.equation as u32,
    BLEND_COLOR = gl::BLEND_COLOR => Value::fractions(state.color.blend.color),
    LOGIC_OP_MODE = gl::LOGIC_OP_MODE => state.color.logic_op as u32,
    DRAW_BUFFER = gl::DRAW_BUFFER => gl.framebuffers.get_selection(FramebufferTarget::Draw).draw as u32,
    READ_BUFFER = gl::READ_BUFFER => gl.framebuffers.get_selection(FramebufferTarget::Read).read as u32,
    DRAW_FRAMEBUFFER_BINDING = gl::DRAW_FRAMEBUFFER_BINDING => gl.framebuffers.draw.map_or(0, FramebufferName::to_gl),
    READ_FRAMEBUFFER_BINDING = gl::READ_FRAMEBUFFER_BINDING => gl.framebuffers.read.map_or(0, FramebufferName::to_gl),
    RENDERBUFFER_BINDING = gl::RENDERBUFFER_BINDING => gl.framebuffers.renderbuffer.as_ref().map_or(0, |bound| bound.name.to_gl()),
    INDEX_CLEAR_VALUE = gl::INDEX_CLEAR_VALUE => state.color.clear_index,
    INDEX_WRITEMASK = gl::INDEX_WRITEMASK => state.color.index_mask,
    COLOR_CLEAR_VALUE = gl::COLOR_CLEAR_VALUE => Value::fractions(state.color.clear),
    COLOR_WRITEMASK = gl::COLOR_WRITEMASK => state.color.mask,

    ACTIVE_TEXTURE = gl::ACTIVE_TEXTURE => gl::TEXTURE0 + state.active_texture as u32,
    TEXTURE_BINDING_1D = gl::TEXTURE_BINDING_1D => gl.get_binding(TextureTarget::Texture1D).name,
    TEXTURE_BINDING_2D = gl::TEXTURE_BINDING_2D => gl.get_binding(TextureTarget::Texture2D).name,
    TEXTURE_BINDING_3D = gl::TEXTURE_BINDING_3D => gl.get_binding(TextureTarget::Texture3D).name,
    TEXTURE_BINDING_CUBE_MAP = gl::TEXTURE_BINDING_CUBE_MAP => gl.get_binding(TextureTarget::CubeMap).name,
    TEXTURE_BINDING_RECTANGLE = gl::TEXTURE_BINDING_RECTANGLE => gl.get_binding(TextureTarget::Rectangle).name,
    ACCUM_CLEAR_VALUE = gl::ACCUM_CLEAR_VALUE => Value::fractions(state.clear_accum),

    MAP_COLOR = gl::MAP_COLOR => state.pixel_transfer.map_color,
    MAP_STENCIL = gl::MAP_STENCIL => state.pixel_transfer.map_stencil,
    INDEX_SHIFT = gl::INDEX_SHIFT => state.pixel_transfer.index_shift,
    INDEX_OFFSET = gl::INDEX_OFFSET => state.pixel_transfer.index_offset,
    RED_SCALE = gl::RED_SCALE => state.pixel_transfer.color_scale[0],
    RED_BIAS = gl::RED_BIAS => state.pixel_transfer.color_bias[0],
    GREEN_SCALE = gl::GREEN_SCALE => state.pixel_transfer.color_scale[1],
    GREEN_BIAS = gl::GREEN_BIAS => state.pixel_transfer.color_bias[1],
    BLUE_SCALE = gl::BLUE_SCALE => state.pixel_transfer.color_scale[2],
    BLUE_BIAS = gl::BLUE_BIAS => state.pixel_transfer.color_bias[2],
    ALPHA_SCALE = gl::ALPHA_SCALE => state.pixel_transfer.color_scale[3],
    ALPHA_BIAS = gl::ALPHA_BIAS => state.pixel_transfer.color_bias[3],
    DEPTH_SCALE = gl::DEPTH_SCALE => state.pixel_transfer.depth_scale,
    DEPTH_BIAS = gl::DEPTH_BIAS => state.pixel_transfer.depth_bias,
    ZOOM_X = gl::ZOOM_X => state.pixel_zoom[0],
    ZOOM_Y = gl::ZOOM_Y => state.pixel_zoom[1],
    PIXEL_MAP_I_TO_I_SIZE = gl::PIXEL_MAP_I_TO_I_SIZE => gl.get_pixel_map(PixelMap::IndexToIndex).len() as u32,
    PIXEL_MAP_S_TO_S_SIZE = gl::PIXEL_MAP_S_TO_S_SIZE => gl.get_pixel_map(PixelMap::StencilToStencil).len() as u32,
    PIXEL_MAP_I_TO_R_SIZE = gl::PIXEL_MAP_I_TO_R_SIZE => gl.get_pixel_map(PixelMap::IndexToRed).len() as u32,
    PIXEL_MAP_I_TO_G_SIZE = gl::PIXEL_MAP_I_TO_G_SIZE => gl.get_pixel_map(PixelMap::IndexToGreen).len() as u32,
    PIXEL_MAP_I_TO_B_SIZE = gl::PIXEL_MAP_I_TO_B_SIZE => gl.get_pixel_map(PixelMap::IndexToBlue).len() as u32,
    PIXEL_MAP_I_TO_A_SIZE = gl::PIXEL_MAP_I_TO_A_SIZE => gl.get_pixel_map(PixelMap::IndexToAlpha).len() as u32,
    PIXEL_MAP_R_TO_R_SIZE = gl::PIXEL_MAP_R_TO_R_SIZE => gl.get_pixel_map(PixelMap::RedToRed).len() as u32,
    PIXEL_MAP_G_TO_G_SIZE = gl::PIXEL_MAP_G_TO_G_SIZE => gl.get_pixel_map(PixelMap::GreenToGreen).len() as u32,
    PIXEL_MAP_B_TO_B_SIZE = gl::PIXEL_MAP_B_TO_B_SIZE => gl.get_pixel_map(PixelMap::BlueToBlue).len() as u32,
    PIXEL_MAP_A_TO_A_SIZE = gl::PIXEL_MAP_A_TO_A_SIZE => gl.get_pixel_map(PixelMap::AlphaToAlpha).len() as u32,

    MAP1_GRID_DOMAIN = gl::MAP1_GRID_DOMAIN => state.curve_grid.domain,
    MAP1_GRID_SEGMENTS = gl::MAP1_GRID_SEGMENTS => state.curve_grid.steps,
    MAP2_GRID_DOMAIN = gl::MAP2_GRID_DOMAIN => cast::<_, [f32; 4]>(state.surface_grid.map(|grid| grid.domain)),
    MAP2_GRID_SEGMENTS = gl::MAP2_GRID_SEGMENTS => state.surface_grid.map(|grid| grid.steps),

    PERSPECTIVE_CORRECTION_HINT = gl::PERSPECTIVE_CORRECTION_HINT => gl.get_hint(HintTarget::PerspectiveCorrection),
    POINT_SMOOTH_HINT = gl::POINT_SMOOTH_HINT => gl.get_hint(HintTarget::PointSmooth),
    LINE_SMOOTH_HINT = gl::LINE_SMOOTH_HINT => gl.get_hint(HintTarget::LineSmooth),
    POLYGON_SMOOTH_HINT = gl::POLYGON_SMOOTH_HINT => gl.get_hint(HintTarget::PolygonSmooth),
    FOG_HINT = gl::FOG_HINT => gl.get_hint(HintTarget::Fog),
    GENERATE_MIPMAP_HINT = gl::GENERATE_MIPMAP_HINT => gl.get_hint(HintTarget::GenerateMipmap),
    TEXTURE_COMPRESSION_HINT = gl::TEXTURE_COMPRESSION_HINT => gl.get_hint(HintTarget::TextureCompression),

    LIST_MODE = gl::LIST_MODE => gl.recorder.as_ref().map_or(0, |recorder| recorder.mode as u32),
    LIST_BASE = gl::LIST_BASE => state.list_base,
    LIST_INDEX = gl::LIST_INDEX => gl.recorder.as_ref().map_or(0, |recorder| recorder.name),
    ATTRIB_STACK_DEPTH = gl::ATTRIB_STACK_DEPTH => gl.attribute_stack.len() as u32,
    RENDER_MODE = gl::RENDER_MODE => gl.pipeline.capture_state().mode as u32,
    NAME_STACK_DEPTH = gl::NAME_STACK_DEPTH => gl.pipeline.capture_state().names.len() as u32,
    FEEDBACK_BUFFER_SIZE = gl::FEEDBACK_BUFFER_SIZE => to_buffer_size(gl.pipeline.capture_state().feedback.size),
    FEEDBACK_BUFFER_TYPE = gl::FEEDBACK_BUFFER_TYPE => gl.pipeline.capture_state().feedback_type as u32,
    SELECTION_BUFFER_SIZE = gl::SELECTION_BUFFER_SIZE => to_buffer_size(gl.pipeline.capture_state().selection.size),

    AUX_BUFFERS = gl::AUX_BUFFERS => 0,
    INDEX_MODE = gl::INDEX_MODE => false,
    RGBA_MODE = gl::RGBA_MODE => true,
    DOUBLEBUFFER = gl::DOUBLEBUFFER => gl.get_bound_drawable().is_some_and(|drawable| drawable.config().is_double_buffered),
    STEREO = gl::STEREO => false,
    SUBPIXEL_BITS = gl::SUBPIXEL_BITS => SUBPIXEL_BITS,
    INDEX_BITS = gl::INDEX_BITS => 0,
    RED_BITS = gl::RED_BITS => gl.get_draw_properties().color_bits[0],
    GREEN_BITS = gl::GREEN_BITS => gl.get_draw_properties().color_bits[1],
    BLUE_BITS = gl::BLUE_BITS => gl.get_draw_properties().color_bits[2],
    ALPHA_BITS = gl::ALPHA_BITS => gl.get_draw_properties().color_bits[3],
    DEPTH_BITS = gl::DEPTH_BITS => gl.get_draw_properties().depth_bits,
    STENCIL_BITS = gl::STENCIL_BITS => gl.get_draw_properties().stencil_bits,
    SAMPLES = gl::SAMPLES => gl.get_draw_properties().sample_count,
    SAMPLE_BUFFERS = gl::SAMPLE_BUFFERS => gl.get_draw_properties().sample_count.min(1),
    ACCUM_RED_BITS = gl::ACCUM_RED_BITS => gl.get_accumulation_drawable().map_or(0, |_| ACCUM_BITS),
    ACCUM_GREEN_BITS = gl::ACCUM_GREEN_BITS => gl.get_accumulation_drawable().map_or(0, |_| ACCUM_BITS),
    ACCUM_BLUE_BITS = gl::ACCUM_BLUE_BITS => gl.get_accumulation_drawable().map_or(0, |_| ACCUM_BITS),
    ACCUM_ALPHA_BITS = gl::ACCUM_ALPHA_BITS => gl.get_accumulation_drawable().map_or(0, |_| ACCUM_BITS),

    POINT_SIZE_RANGE = gl::POINT_SIZE_RANGE => [1.0, MAX_POINT_OR_LINE_WIDTH],
    ALIASED_POINT_SIZE_RANGE = gl::ALIASED_POINT_SIZE_RANGE => [1.0, MAX_POINT_OR_LINE_WIDTH],
    ALIASED_LINE_WIDTH_RANGE = gl::ALIASED_LINE_WIDTH_RANGE => [1.0, MAX_POINT_OR_LINE_WIDTH],
    POINT_SIZE_GRANULARITY = gl::POINT_SIZE_GRANULARITY => WIDTH_STEP,
    LINE_WIDTH_RANGE = gl::LINE_WIDTH_RANGE => [1.0, MAX_POINT_OR_LINE_WIDTH],
    LINE_WIDTH_GRANULARITY = gl::LINE_WIDTH_GRANULARITY => WIDTH_STEP,
    MAX_LIST_NESTING = gl::MAX_LIST_NESTING => MAX_LIST_NESTING as u32,
    MAX_EVAL_ORDER = gl::MAX_EVAL_ORDER => MAX_EVAL_ORDER as u32,
    MAX_LIGHTS = gl::MAX_LIGHTS => MAX_LIGHTS as u32,
    MAX_CLIP_PLANES = gl::MAX_CLIP_PLANES => MAX_CLIP_PLANES as u32,
    MAX_TEXTURE_SIZE = gl::MAX_TEXTURE_SIZE => MAX_SIZE,
    MAX_3D_TEXTURE_SIZE = gl::MAX_3D_TEXTURE_SIZE => MAX_3D_TEXTURE_SIZE,
    MAX_CUBE_MAP_TEXTURE_SIZE = gl::MAX_CUBE_MAP_TEXTURE_SIZE => MAX_CUBE_MAP_TEXTURE_SIZE,
    MAX_RECTANGLE_TEXTURE_SIZE = gl::MAX_RECTANGLE_TEXTURE_SIZE => MAX_SIZE,
    NUM_COMPRESSED_TEXTURE_FORMATS = gl::NUM_COMPRESSED_TEXTURE_FORMATS => 0,
    COMPRESSED_TEXTURE_FORMATS = gl::COMPRESSED_TEXTURE_FORMATS => [0u32; 0],
    MAX_TEXTURE_UNITS = gl::MAX_TEXTURE_UNITS => MAX_TEXTURE_UNITS as u32,
    MAX_TEXTURE_LOD_BIAS = gl::MAX_TEXTURE_LOD_BIAS => MAX_TEXTURE_LOD_BIAS,
    MAX_PIXEL_MAP_TABLE = gl::MAX_PIXEL_MAP_TABLE => MAX_PIXEL_MAP_TABLE as u32,
    MAX_ATTRIB_STACK_DEPTH = gl::MAX_ATTRIB_STACK_DEPTH => MAX_ATTRIB_STACK_DEPTH as u32,
    MAX_MODELVIEW_STACK_DEPTH = gl::MAX_MODELVIEW_STACK_DEPTH => MAX_MATRIX_STACK_DEPTH as u32,
    MAX_NAME_STACK_DEPTH = gl::MAX_NAME_STACK_DEPTH => MAX_NAME_STACK_DEPTH as u32,
    MAX_PROJECTION_STACK_DEPTH = gl::MAX_PROJECTION_STACK_DEPTH => MAX_MATRIX_STACK_DEPTH as u32,
    MAX_TEXTURE_STACK_DEPTH = gl::MAX_TEXTURE_STACK_DEPTH => MAX_MATRIX_STACK_DEPTH as u32,
    MAX_COLOR_ATTACHMENTS = gl::MAX_COLOR_ATTACHMENTS => MAX_COLOR_ATTACHMENTS as u32,
    MAX_RENDERBUFFER_SIZE = gl::MAX_RENDERBUFFER_SIZE => MAX_SIZE,
    MAX_SAMPLES = gl::MAX_SAMPLES => MAX_SAMPLES,
    MAX_VIEWPORT_DIMS = gl::MAX_VIEWPORT_DIMS => [MAX_SIZE; 2],
}

/// The minimum difference in width that moves an edge.
const WIDTH_STEP: f32 = 2.0 / (1 << SUBPIXEL_BITS) as f32;

impl Context {
    fn get_matrix_elements(&self, mode: MatrixMode) -> [f32; 16] {
        cast(self.matrices.get(mode, self.state.active_texture).top.0)
    }

    fn get_hint(&self, target: HintTarget) -> u32 {
        self.state.hints[target.index()] as u32
    }

    /// An incomplete framebuffer has no bits.
    fn get_draw_properties(&self) -> ImageProperties {
        self.get_framebuffer_properties(FramebufferTarget::Draw).unwrap_or_default()
    }
}

fn to_rectangle(([x, y], size): ([i32; 2], [u32; 2])) -> [i32; 4] {
    let [width, height] = size.map(|side| side.try_into().unwrap_or(i32::MAX));
    [x, y, width, height]
}

fn to_buffer_size(size: Option<usize>) -> i32 {
    size.unwrap_or(0).try_into().unwrap_or(i32::MAX)
}
