//! Sends draws to the renderer, or to selection and feedback.

use std::sync::Arc;

use super::state::capture::{Capture, RenderMode};
use super::state::dirty::Dirty;
use super::vertex::immediate::ImmediateBuffer;
use crate::backend::fragment::{FragmentInputs, FragmentState};
use crate::backend::geometry::{
    AttribValues, Draw, GeometryProcessor, Mesh, SharedDraw, VertexAttribMask, WindowVertex,
};
use crate::backend::scene::Renderer;
use crate::backend::simd::SimdToken;
use crate::backend::target::Framebuffer;

/// The batch is always in the state that the renderer has. So a change of state only sets a flag,
/// and the batch is submitted before anything else reaches the renderer.
pub(crate) struct Pipeline {
    pub immediate: ImmediateBuffer,
    pub dirty: Dirty,
    capture: Capture,
    /// For selection, feedback and the raster position, which run on the calling thread.
    geometry: Option<GeometryProcessor>,
    renderer: Renderer,
    /// The state that the renderer was last given.
    fragment: Option<FragmentState>,
}

impl Pipeline {
    pub fn new(renderer: Renderer) -> Self {
        Self {
            immediate: ImmediateBuffer::default(),
            dirty: Dirty::all(),
            capture: Capture::default(),
            geometry: None,
            renderer,
            fragment: None,
        }
    }

    /// What the renderer draws to, which is out of date while `Dirty::FRAMEBUFFER` is set.
    pub fn framebuffer(&self) -> &Framebuffer {
        self.renderer.framebuffer()
    }

    pub fn set_framebuffer(&mut self, framebuffer: Framebuffer) {
        self.dirty.remove(Dirty::FRAMEBUFFER);
        if framebuffer != *self.framebuffer() {
            self.renderer().set_framebuffer(framebuffer);
            self.invalidate(Dirty::RASTER | Dirty::FRAGMENT);
        }
    }

    /// Finishes, and leaves no render image held.
    pub fn release_framebuffer(&mut self) {
        self.renderer().finish();
        self.set_framebuffer(Framebuffer::default());
        self.invalidate(Dirty::FRAMEBUFFER);
    }

    pub fn simd_token(&self) -> SimdToken {
        self.renderer.simd_token()
    }

    #[inline]
    pub fn invalidate(&mut self, flags: Dirty) {
        self.dirty |= flags;
    }

    /// Stores a value, and marks `flags` if it is a new one.
    #[inline]
    pub fn change<T: PartialEq>(&mut self, field: &mut T, value: T, flags: Dirty) {
        if *field != value {
            *field = value;
            self.invalidate(flags);
        }
    }

    #[inline]
    pub fn renderer(&mut self) -> &mut Renderer {
        self.submit_batch();
        &mut self.renderer
    }

    /// Programs often change this state and change it back between two draws.
    pub fn set_fragment(&mut self, fragment: FragmentState) {
        if self.fragment != Some(fragment) {
            self.renderer().set_fragment(fragment);
            self.fragment = Some(fragment);
        }
    }

    pub fn capture(&mut self) -> &mut Capture {
        self.submit_batch();
        &mut self.capture
    }

    /// For queries: it may not have seen the batch yet.
    pub fn capture_state(&self) -> &Capture {
        &self.capture
    }

    /// Whether primitives are rasterized.
    pub fn is_rendering(&self) -> bool {
        self.capture.mode == RenderMode::Render
    }

    pub fn draw(&mut self, draw: &Draw) {
        self.submit_batch();
        send(draw, &mut self.renderer, &mut self.capture, &mut self.geometry);
    }

    pub fn draw_shared(&mut self, draw: SharedDraw) {
        match self.is_rendering() {
            true => self.renderer().draw_shared(draw),
            false => self.draw(&draw.draw()),
        }
    }

    /// Attributes that `mesh` lacks take their `current` values.
    pub fn draw_mesh(&mut self, mesh: &Arc<Mesh>, current: &AttribValues) {
        let (state, used) = (self.renderer.get_geometry_state(), self.used_attribs());
        let cluster_key = match self.is_rendering() {
            true if mesh.is_culled(&state) => return,
            true => mesh.prepare_clusters(self.simd_token(), &state, used),
            false => None,
        };
        self.draw_shared(SharedDraw::Mesh {
            mesh: Arc::clone(mesh),
            cluster_key,
            used,
            current: *current,
        });
    }

    /// Transforms and shades a raster position in the validated state. `None` if it is clipped.
    #[inline]
    pub fn process_raster_position(
        &mut self,
        object: [f32; 4],
        current: &AttribValues,
    ) -> Option<WindowVertex> {
        let (simd_token, state) = (self.renderer.simd_token(), self.renderer.get_geometry_state());
        self.geometry
            .get_or_insert_default()
            .process_raster_position(simd_token, &state, object, current)
    }

    /// The varyings that fragments read in the validated state.
    pub fn get_fragment_inputs(&self) -> FragmentInputs {
        self.renderer.get_fragment_inputs()
    }

    /// The vertex attributes that the validated state reads.
    #[inline]
    pub fn used_attribs(&self) -> VertexAttribMask {
        self.immediate.attribs()
    }

    /// Must not be called between `begin` and `end`.
    pub fn set_used_attribs(&mut self, attribs: VertexAttribMask) {
        if attribs != self.used_attribs() {
            self.submit_batch();
            self.immediate.set_attribs(attribs);
        }
    }

    #[inline]
    pub fn submit_batch(&mut self) {
        if self.immediate.has_ranges() && !self.immediate.is_open() {
            self.send_batch();
        }
    }

    /// Submits the complete part of the open primitive if it can, so that a long one stays in cache.
    pub fn submit_head(&mut self, can_split_lines: bool) {
        if self.immediate.split(can_split_lines) {
            self.send_batch();
        }
    }

    fn send_batch(&mut self) {
        if let Some(draw) = self.immediate.to_draw(self.simd_token()) {
            send(&draw, &mut self.renderer, &mut self.capture, &mut self.geometry);
        }
        self.immediate.clear();
    }

    /// Leaves the bound texture held only by the draws that are queued, and by a leaked primitive.
    pub fn release_texture(&mut self) {
        if !self.immediate.is_open() {
            self.renderer().set_texture(None);
        }
        self.invalidate(Dirty::TEXTURE);
    }

    /// Leaves no texture held at all.
    pub fn finish_textures(&mut self) {
        self.release_texture();
        self.renderer.finish();
    }
}

fn send(
    draw: &Draw,
    renderer: &mut Renderer,
    capture: &mut Capture,
    geometry: &mut Option<GeometryProcessor>,
) {
    if capture.mode == RenderMode::Render {
        return renderer.draw(draw);
    }
    let (simd_token, state) = (renderer.simd_token(), renderer.get_geometry_state());
    let geometry = geometry.get_or_insert_default();
    if capture.mode == RenderMode::Feedback {
        geometry.report_primitives(simd_token, draw, &state, &mut |it| capture.write_primitive(it));
    } else if let Some(depths) = geometry.find_depth_range(simd_token, draw, &state) {
        capture.update_hit_range(depths);
    }
}
