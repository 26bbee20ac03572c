//! Every command that a display list can hold.

use std::borrow::Cow;
use std::sync::Arc;

use super::fragment_commands::{BlendCommand, TexEnvCommand};
use super::framebuffer_commands::{BlitCommand, FragmentCommand};
use super::pixel_commands::PixelCommand;
use super::texture_commands::TextureCommand;
use super::vertex_commands::{
    EvalCommand, LightingCommand, NameCommand, RasterCommand, TransformCommand,
};
use crate::allocation::try_copy;
use crate::api::objects::occlusion_query::QueryName;
use crate::api::state::attrib_mask::AttribMask;
use crate::api::state::capability::Capability;
use crate::api::state::control_map::ControlMap;
use crate::api::state::fog::FogParameter;
use crate::api::state::framebuffer::{Buffers, ColorBuffer};
use crate::api::state::hint::{Hint, HintTarget};
use crate::api::state::lighting::MaterialParameter;
use crate::api::state::tex_gen::{Coord, TexGenParameter};
use crate::backend::geometry::{Draw, Mesh, VertexAttrib};
use crate::backend::image::texture::TextureTarget;
use crate::enums::{Face, Mode};
use crate::error::{Error, ErrorKind, Result};

/// The commands that borrow and own nothing, so that a list can hold them as they are.
#[derive(Clone, Copy, Debug)]
pub(crate) enum InlineCommand {
    Begin(Mode),
    End,
    Vertex([f32; 4]),
    Attribute(VertexAttrib, [f32; 4]),
    Index(f32),
    Material(Face, MaterialParameter),
    CallList(u32),
    Eval(EvalCommand),
    Rect([[f32; 2]; 4]),
    /// Such as a draw of no vertices.
    Nothing,
    Enable(Capability, bool),
    Transform(TransformCommand),
    Lighting(LightingCommand),
    TexGen(Coord, TexGenParameter),
    RasterPos([f32; 4]),
    WindowPos([f32; 3]),
    Raster(RasterCommand),
    ActiveTexture(usize),
    BindTexture(TextureTarget, u32),
    TexEnv(TexEnvCommand),
    Fog(FogParameter),
    Fragment(FragmentCommand),
    Blend(BlendCommand),
    Clear(Buffers),
    DrawBuffer(ColorBuffer),
    ReadBuffer(ColorBuffer),
    Blit(BlitCommand),
    BeginQuery(QueryName),
    EndQuery,
    Name(NameCommand),
    PassThrough(f32),
    Hint(HintTarget, Hint),
    ListBase(u32),
    PushAttrib(AttribMask),
    PopAttrib,
}

#[derive(Debug)]
pub(crate) enum Command<'a> {
    Inline(InlineCommand),
    /// Vertices in the caller's arrays.
    Draw(&'a Draw<'a>),
    /// Vertices that a list has copied.
    Mesh(Arc<Mesh>),
    PolygonStipple(Box<[u32; 32]>),
    /// A control map, and its number of dimensions.
    Map(Box<ControlMap>, usize),
    CallLists(Cow<'a, [u32]>),
    Texture(TextureCommand<'a>),
    /// The names of textures, and their priorities.
    Prioritize(Cow<'a, [u32]>, Cow<'a, [f32]>),
    Pixels(PixelCommand<'a>),
    /// A call whose arguments the C library could not convert.
    Reject {
        error: Error,
        allowed_in_primitive: bool,
    },
}

impl Command<'_> {
    /// A copy of the command and of all that it points to.
    pub fn to_owned(&self) -> Result<Command<'static>> {
        Ok(match self {
            Self::Inline(inline) => Command::Inline(*inline),
            Self::Draw(draw) => Command::Mesh(Arc::new(Mesh::new(draw)?)),
            Self::Mesh(mesh) => Command::Mesh(mesh.clone()),
            Self::PolygonStipple(rows) => Command::PolygonStipple(rows.clone()),
            Self::Map(map, dimensions) => Command::Map(map.clone(), *dimensions),
            Self::CallLists(offsets) => Command::CallLists(try_copy(offsets)?.into()),
            Self::Prioritize(names, priorities) => {
                Command::Prioritize(try_copy(names)?.into(), try_copy(priorities)?.into())
            }
            Self::Texture(command) => {
                command.to_owned().map(Command::Texture).or_else(to_reject_command)?
            }
            Self::Pixels(command) => {
                command.to_owned().map(Command::Pixels).or_else(to_reject_command)?
            }
            &Self::Reject { ref error, allowed_in_primitive } => {
                Command::Reject { error: error.clone(), allowed_in_primitive }
            }
        })
    }

    pub(crate) fn is_allowed_in_primitive(&self) -> bool {
        match self {
            Self::Inline(inline) => inline.is_allowed_in_primitive(),
            Self::CallLists(_) => true,
            Self::Reject { allowed_in_primitive, .. } => *allowed_in_primitive,
            _ => false,
        }
    }
}

impl InlineCommand {
    /// Section 2.6.3.
    #[inline(always)]
    pub(crate) fn is_allowed_in_primitive(&self) -> bool {
        use InlineCommand::*;
        match self {
            End | Vertex(_) | Attribute(..) | Index(_) | Material(..) | CallList(_) => true,
            Eval(command) => command.makes_a_vertex(),
            _ => false,
        }
    }
}

/// The command that a list holds instead of one whose image is invalid, and so is not copied.
fn to_reject_command(error: Error) -> Result<Command<'static>> {
    match error.kind() {
        ErrorKind::OutOfMemory => Err(error),
        _ => Ok(Command::Reject { error, allowed_in_primitive: false }),
    }
}
