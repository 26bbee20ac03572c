//! Writes the records of selection and feedback (sections 5.2 and 5.3).

use std::mem::take;

use crate::backend::geometry::{FeedbackPrimitive, WindowVertex};
use crate::backend::image::pixels::saturate;
use crate::enums::gl_enums;
use crate::gl;

gl_enums! {
    /// What becomes of primitives.
    RenderMode {
        /// They are drawn.
        Render = gl::RENDER,
        /// Their vertices are reported, after clipping and culling.
        Feedback = gl::FEEDBACK,
        /// Those that are in view are reported by name.
        Select = gl::SELECT,
    }

    /// What feedback reports of each vertex.
    FeedbackType {
        /// `GL_2D`: window x and y.
        Xy = gl::_2D,
        /// `GL_3D`: window x, y and z.
        Xyz = gl::_3D,
        /// `GL_3D_COLOR`: those and RGBA.
        XyzColor = gl::_3D_COLOR,
        /// `GL_3D_COLOR_TEXTURE`: those and four texture coordinates.
        XyzColorTexture = gl::_3D_COLOR_TEXTURE,
        /// `GL_4D_COLOR_TEXTURE`: the same, with clip w after z.
        XyzwColorTexture = gl::_4D_COLOR_TEXTURE,
    }
}

/// What a [`RenderMode`] has gathered by the time it ends.
#[derive(Clone, Debug, PartialEq)]
pub enum Report {
    /// Primitives were drawn.
    Render,
    /// The hits of selection.
    Select {
        /// How many there were.
        hits: usize,
        /// For each: the number of names, the minimum and maximum depth scaled to `u32::MAX`,
        /// and the names from the bottom of the stack up.
        records: Vec<u32>,
        /// Whether the records were cut short at the buffer's size.
        overflowed: bool,
    },
    /// The primitives of feedback.
    Feedback {
        /// Tokens and vertices, as in figure 5.2 of the specification.
        values: Vec<f32>,
        /// Whether the values were cut short at the buffer's size.
        overflowed: bool,
    },
}

#[derive(Clone, Copy, Debug)]
#[repr(u32)]
pub(crate) enum PixelToken {
    Bitmap = gl::BITMAP_TOKEN,
    DrawPixels = gl::DRAW_PIXEL_TOKEN,
    CopyPixels = gl::COPY_PIXEL_TOKEN,
}

/// It allocates as it fills, so a large `size` costs nothing.
#[derive(Debug, Default)]
pub(crate) struct ReportBuffer<T> {
    /// `None` until it has been given one.
    pub size: Option<usize>,
    values: Vec<T>,
    overflowed: bool,
}

impl<T: Copy> ReportBuffer<T> {
    fn write(&mut self, values: &[T]) {
        let capacity = self.size.unwrap_or(0) - self.values.len();
        let fitting = &values[..values.len().min(capacity)];
        let written = !self.overflowed && self.values.try_reserve(fitting.len()).is_ok();
        if written {
            self.values.extend_from_slice(fitting);
        }
        self.overflowed = !written || fitting.len() < values.len();
    }

    fn take(&mut self) -> (Vec<T>, bool) {
        (take(&mut self.values), take(&mut self.overflowed))
    }
}

#[derive(Debug)]
pub(crate) struct Capture {
    pub mode: RenderMode,
    pub selection: ReportBuffer<u32>,
    pub names: Vec<u32>,
    /// The minimum and maximum depth since the names last changed.
    hit: Option<[f32; 2]>,
    hits: usize,
    pub feedback: ReportBuffer<f32>,
    pub feedback_type: FeedbackType,
}

impl Default for Capture {
    fn default() -> Self {
        Self {
            mode: RenderMode::Render,
            selection: ReportBuffer::default(),
            names: Vec::new(),
            hit: None,
            hits: 0,
            feedback: ReportBuffer::default(),
            feedback_type: FeedbackType::Xy,
        }
    }
}

impl Capture {
    pub fn write_primitive(&mut self, primitive: FeedbackPrimitive) {
        match primitive {
            FeedbackPrimitive::Point(vertex) => {
                self.feedback.write(&[gl::POINT_TOKEN as f32]);
                self.write_feedback_vertex(vertex);
            }
            FeedbackPrimitive::Line { ends, resets_stipple } => {
                self.feedback.write(&[if resets_stipple {
                    gl::LINE_RESET_TOKEN
                } else {
                    gl::LINE_TOKEN
                } as f32]);
                ends.into_iter().for_each(|vertex| self.write_feedback_vertex(vertex));
            }
            FeedbackPrimitive::Polygon(vertices) => {
                self.feedback.write(&[gl::POLYGON_TOKEN as f32, vertices.len() as f32]);
                vertices.iter().for_each(|vertex| self.write_feedback_vertex(vertex));
            }
        }
    }

    pub fn raster_position(&mut self, vertex: &WindowVertex) {
        if self.mode == RenderMode::Select {
            self.update_hit_range([vertex.position[2]; 2]);
        }
    }

    pub fn pixels(&mut self, token: PixelToken, vertex: &WindowVertex) {
        if self.mode == RenderMode::Feedback {
            self.feedback.write(&[token as u32 as f32]);
            self.write_feedback_vertex(vertex);
        }
    }

    pub fn pass_through(&mut self, token: f32) {
        if self.mode == RenderMode::Feedback {
            self.feedback.write(&[gl::PASS_THROUGH_TOKEN as f32, token]);
        }
    }

    /// Call it before the names change.
    pub fn record_hit(&mut self) {
        if let Some(depths) = self.hit.take() {
            let [min, max] = depths.map(|z| (f64::from(z) * f64::from(u32::MAX) + 0.5) as u32);
            self.selection.write(&[self.names.len() as u32, min, max]);
            self.selection.write(&self.names);
            self.hits += 1;
        }
    }

    /// Ends the present mode.
    pub fn switch(&mut self, mode: RenderMode) -> Report {
        self.record_hit();
        self.names.clear();
        match std::mem::replace(&mut self.mode, mode) {
            RenderMode::Render => Report::Render,
            RenderMode::Select => {
                let (records, overflowed) = self.selection.take();
                Report::Select { hits: take(&mut self.hits), records, overflowed }
            }
            RenderMode::Feedback => {
                let (values, overflowed) = self.feedback.take();
                Report::Feedback { values, overflowed }
            }
        }
    }

    /// Extends the hit by the minimum and the maximum window z of some primitives.
    pub fn update_hit_range(&mut self, depths: [f32; 2]) {
        let [low, high] = depths.map(saturate);
        let [min, max] = self.hit.unwrap_or([low, high]);
        self.hit = Some([min.min(low), max.max(high)]);
    }

    fn write_feedback_vertex(&mut self, vertex: &WindowVertex) {
        let [coordinates, color, texture] = match self.feedback_type {
            FeedbackType::Xy => [2, 0, 0],
            FeedbackType::Xyz => [3, 0, 0],
            FeedbackType::XyzColor => [3, 4, 0],
            FeedbackType::XyzColorTexture => [3, 4, 4],
            FeedbackType::XyzwColorTexture => [4, 4, 4],
        };
        self.feedback.write(&vertex.position[..coordinates]);
        self.feedback.write(&vertex.varyings.color[..color]);
        self.feedback.write(&vertex.varyings.tex_coords[0][..texture]);
    }
}
