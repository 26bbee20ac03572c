//! The `render` example's scene in a window. Drag to orbit, scroll to zoom, and press Escape to quit.
//!
//! `cargo run --release --example window --features window`

#[path = "render/showcase.rs"]
mod showcase;

use std::num::NonZeroU32;
use std::rc::Rc;
use std::time::Instant;

use anyhow::{Result, anyhow};
use gl_runtime::{Context, PixelLayout};
use softbuffer::{SoftBufferError, Surface};
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalPosition};
use winit::event::{MouseButton, MouseScrollDelta, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::keyboard::NamedKey;
use winit::window::{Window, WindowId};

use showcase::{Orbit, Showcase};

const DEGREES_PER_PIXEL: f32 = 0.3;

struct Viewer {
    surface: Surface<Rc<Window>, Rc<Window>>,
    gl: Context,
    scene: Showcase,
    orbit: Orbit,
    zoom: f32,
    pointer: PhysicalPosition<f32>,
    is_dragging: bool,
    /// The frames since `interval_start`, when the frame rate was last shown.
    frame_count: u32,
    interval_start: Instant,
}

impl Viewer {
    fn new(event_loop: &ActiveEventLoop) -> Result<Self> {
        let attributes = Window::default_attributes().with_inner_size(LogicalSize::new(1024, 576));
        let window = Rc::new(event_loop.create_window(attributes.with_title("gl-layout"))?);
        let display = softbuffer::Context::new(window.clone()).map_err(convert_error)?;
        let mut gl = Context::new(1, 1)?;
        Ok(Self {
            surface: Surface::new(&display, window).map_err(convert_error)?,
            scene: Showcase::new(&mut gl)?,
            gl,
            orbit: Orbit::default(),
            zoom: 1.0,
            pointer: PhysicalPosition::default(),
            is_dragging: false,
            frame_count: 0,
            interval_start: Instant::now(),
        })
    }

    fn handle_event(&mut self, event_loop: &ActiveEventLoop, event: WindowEvent) -> Result<()> {
        match event {
            WindowEvent::CloseRequested => event_loop.exit(),
            WindowEvent::KeyboardInput { event, .. } if event.logical_key == NamedKey::Escape => {
                event_loop.exit();
            }
            WindowEvent::MouseInput { button: MouseButton::Left, state, .. } => {
                self.is_dragging = state.is_pressed();
            }
            WindowEvent::CursorMoved { position, .. } => {
                let previous = std::mem::replace(&mut self.pointer, position.cast());
                if self.is_dragging {
                    let Orbit { turn, tilt } = &mut self.orbit;
                    *turn -= DEGREES_PER_PIXEL * (self.pointer.x - previous.x);
                    *tilt = (*tilt + DEGREES_PER_PIXEL * (self.pointer.y - previous.y))
                        .clamp(2.0, 90.0);
                }
            }
            WindowEvent::MouseWheel { delta, .. } => {
                let line_count = match delta {
                    MouseScrollDelta::LineDelta(_, lines) => lines,
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / 40.0,
                };
                self.zoom = (self.zoom * libm::powf(1.1, line_count)).clamp(0.5, 4.0);
            }
            WindowEvent::RedrawRequested => self.draw_frame()?,
            _ => {}
        }
        Ok(())
    }

    fn draw_frame(&mut self) -> Result<()> {
        let window = self.surface.window().clone();
        let size: [u32; 2] = window.inner_size().into();
        // A minimized window may have no size.
        let [Some(width), Some(height)] = size.map(NonZeroU32::new) else { return Ok(()) };
        if self.gl.size() != size {
            self.surface.resize(width, height).map_err(convert_error)?;
            self.gl.resize(size[0], size[1])?;
            self.gl.viewport(0, 0, size[0], size[1]);
        }
        self.scene.draw(&mut self.gl, self.orbit, self.zoom)?;

        // The window's pixels are words with blue in the lowest byte.
        let mut buffer = self.surface.buffer_mut().map_err(convert_error)?;
        let (bytes, stride) = (bytemuck::cast_slice_mut(&mut buffer), 4 * size[0] as usize);
        self.gl.present(bytes, PixelLayout::Bgra, stride, true)?;
        buffer.present().map_err(convert_error)?;
        window.request_redraw();

        self.frame_count += 1;
        let seconds = self.interval_start.elapsed().as_secs_f32();
        if seconds >= 0.5 {
            let rate = self.frame_count as f32 / seconds;
            window.set_title(&format!("gl-layout: {rate:.0} frames a second at {width}x{height}"));
            (self.frame_count, self.interval_start) = (0, Instant::now());
        }
        Ok(())
    }
}

/// softbuffer's errors can't cross threads, as anyhow's must.
fn convert_error(error: SoftBufferError) -> anyhow::Error {
    anyhow!("{error}")
}

/// No viewer until the event loop allows a window, and an error once it has failed.
struct Application(Result<Option<Viewer>>);

impl ApplicationHandler for Application {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.0 = Viewer::new(event_loop).map(Some);
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if let Ok(Some(viewer)) = &mut self.0
            && let Err(error) = viewer.handle_event(event_loop, event)
        {
            self.0 = Err(error);
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if self.0.is_err() {
            event_loop.exit();
        }
    }
}

fn main() -> Result<()> {
    let mut application = Application(Ok(None));
    EventLoop::new()?.run_app(&mut application)?;
    application.0.map(drop)
}
