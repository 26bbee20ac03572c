//! Copies frames to an X window or pixmap.

use std::sync::Arc;

use gl_runtime::frontend::{Drawable, PendingPresentation};
use gl_runtime::{Context, Image, ImageLayout, PixelLayout, PixelStore};
use gl_runtime_capi::get_pixel_encoding;
use x11rb::connection::{Connection as _, RequestConnection};
use x11rb::protocol::shm::ConnectionExt as _;
use x11rb::protocol::sync::{self, ConnectionExt as _};
use x11rb::protocol::xproto::{ConnectionExt as _, CreateGCAux, ImageFormat};
use x11rb::xcb_ffi::XCBConnection;

use super::connection::{Connection, get_pixel_layout};
use super::segment::{Segment, SegmentWriter};
use super::trigger::{TriggerConnection, to_int64};

/// How often the trigger connection, which otherwise only writes, reads a reply.
const FRAMES_PER_ROUND_TRIP: i64 = 256;

pub struct Presenter {
    connection: Arc<Connection>,
    drawable: u32,
    depth: u8,
    layout: PixelLayout,
    graphics_context: u32,
    /// The next frame is written to the first. The server may still be reading the second.
    segments: [Option<Arc<Segment>>; 2],
    can_share_memory: bool,
    counter: Option<FrameCounter>,
    /// The frame that is being rasterized into the second segment.
    pending_frame: Option<PendingPresentation>,
}

/// A server counter of the overlapped frames that are complete.
struct FrameCounter {
    trigger: Arc<TriggerConnection>,
    id: u32,
    submitted_count: i64,
}

impl Presenter {
    /// Returns `None` if images of `depth` bits are not supported.
    pub fn new(connection: &Arc<Connection>, drawable: u32, depth: u8) -> Option<Self> {
        let (layout, graphics_context) = connection.send(|xcb| {
            let (layout, id) = (get_pixel_layout(xcb.setup(), depth)?, xcb.generate_id().ok()?);
            xcb.create_gc(id, drawable, &CreateGCAux::new().graphics_exposures(0))
                .ok()?
                .check()
                .ok()?;
            Some((layout, id))
        })?;
        Some(Self {
            connection: Arc::clone(connection),
            drawable,
            depth,
            layout,
            graphics_context,
            segments: [None, None],
            can_share_memory: true,
            counter: None,
            pending_frame: None,
        })
    }

    /// Waits for the presented frames to appear, and returns the drawable's size, or `None` if it
    /// has been destroyed. With a `context`, this thread helps to rasterize while it waits.
    pub fn synchronize(&mut self, context: Option<&mut Context>) -> Option<[u32; 2]> {
        if let Some(context) = context
            && let Some(frame) = self.pending_frame.take()
        {
            frame.wait(context);
        }
        self.connection.query_geometry(self.drawable).map(|(size, _)| size)
    }

    /// Presents the front buffer of `source`, and returns what [`Self::synchronize`] does. With
    /// `may_overlap`, it waits only for the previous frame.
    pub fn present(
        &mut self,
        context: &mut Context,
        source: &Drawable,
        may_overlap: bool,
    ) -> Option<[u32; 2]> {
        let size = source.size();
        let stride = self.get_stride(size[0]);
        let segment = self.acquire_segment(stride * size[1] as usize)?;
        let counter = if may_overlap && segment.id.is_some() { self.get_counter() } else { None };
        let completion = counter.map(|counter| (Arc::clone(&counter.trigger), counter.id));
        let is_overlapped = completion.is_some();
        let on_complete =
            move || completion.iter().for_each(|(trigger, id)| trigger.increment_counter(*id));
        // SAFETY: the previous call waited for the last writer of this segment.
        let writer = unsafe { SegmentWriter::new(Arc::clone(&segment), on_complete) };
        if let Some(counter) = self.counter.as_mut().filter(|_| is_overlapped) {
            counter.submitted_count += 1;
            if counter.submitted_count % FRAMES_PER_ROUND_TRIP == 0 {
                counter.trigger.release_request_records();
            }
        }
        let target = gl_runtime::Surface::new(Box::new(writer), self.layout, size, stride, true)?;
        let frame = source.start_presenting(context, target).ok()?;

        if is_overlapped {
            let drawable_size = self.synchronize(Some(context));
            self.connection.send(|xcb| {
                self.await_counter(xcb)?;
                self.put_image(xcb, &segment, size)
            });
            self.pending_frame = Some(frame);
            self.segments.swap(0, 1);
            drawable_size
        } else {
            frame.wait(context);
            self.connection.send(|xcb| self.put_image(xcb, &segment, size));
            self.synchronize(Some(context))
        }
    }

    /// Copies the X drawable's pixels to the front buffer of `target`. Returns `None` for a window
    /// that is not wholly on the screen.
    pub fn load_pixels(&self, context: &mut Context, target: &Drawable) -> Option<()> {
        let [width, height] = target.size();
        let mut bytes = self.connection.send(|xcb| {
            let cookie = xcb.get_image(
                ImageFormat::Z_PIXMAP,
                self.drawable,
                0,
                0,
                width as u16,
                height as u16,
                !0,
            );
            Some(cookie.ok()?.reply().ok()?.data)
        })?;
        if self.depth == 24 {
            let alpha_index = if self.layout == PixelLayout::Bgra { 3 } else { 0 };
            bytes.as_chunks_mut::<4>().0.iter_mut().for_each(|pixel| pixel[alpha_index] = u8::MAX);
        }
        let (format, data_type) = get_pixel_encoding(self.layout);
        let layout = ImageLayout {
            width,
            height,
            format,
            data_type,
            store: PixelStore::INITIAL,
            top_down: true,
        };
        target.load_front_buffer(context, &Image::from_bytes(layout, Some(&bytes))).ok()
    }

    fn get_stride(&self, width: u32) -> usize {
        (width as usize * self.layout.size()).next_multiple_of(4)
    }

    fn acquire_segment(&mut self, byte_count: usize) -> Option<Arc<Segment>> {
        if self.segments[0].as_ref().is_none_or(|segment| segment.byte_count != byte_count) {
            let shared = self.connection.send(|xcb| {
                self.segments[0].take().inspect(|segment| segment.detach_server(xcb));
                self.can_share_memory.then(|| Segment::create_shared(xcb, byte_count))?
            });
            if self.can_share_memory && shared.is_none() {
                gl_runtime_capi::log_debug(format_args!(
                    "MIT-SHM failed; presenting with PutImage"
                ));
            }
            self.can_share_memory = shared.is_some();
            self.segments[0] = shared.or_else(|| Segment::create_private(byte_count)).map(Arc::new);
        }
        self.segments[0].clone()
    }

    fn get_counter(&mut self) -> Option<&FrameCounter> {
        let trigger = self.connection.get_trigger()?;
        if self.counter.is_none() {
            self.connection.send(|xcb| xcb.sync_initialize(3, 0).ok()?.reply().ok())?;
            self.counter = Some(FrameCounter {
                trigger: Arc::clone(trigger),
                id: trigger.create_counter()?,
                submitted_count: 0,
            });
        }
        self.counter.as_ref()
    }

    /// Suspends the connection's later requests until the last submitted frame is complete.
    fn await_counter(&self, xcb: &XCBConnection) -> Option<()> {
        let counter = self.counter.as_ref()?;
        let trigger = sync::Trigger {
            counter: counter.id,
            wait_type: sync::VALUETYPE::ABSOLUTE,
            wait_value: to_int64(counter.submitted_count),
            test_type: sync::TESTTYPE::POSITIVE_COMPARISON,
        };
        // The threshold keeps the server from sending the program an event.
        let condition = sync::Waitcondition { trigger, event_threshold: to_int64(i64::MAX) };
        xcb.sync_await_(&[condition]).ok()?.ignore_error();
        Some(())
    }

    fn put_image(&self, xcb: &XCBConnection, segment: &Segment, size: [u32; 2]) -> Option<()> {
        let Self { drawable, graphics_context, depth, .. } = *self;
        let ([width, height], format) = (size.map(|side| side as u16), ImageFormat::Z_PIXMAP);
        if let Some(id) = segment.id {
            let cookie = xcb.shm_put_image(
                drawable,
                graphics_context,
                width,
                height,
                0,
                0,
                width,
                height,
                0,
                0,
                depth,
                format.into(),
                false,
                id,
                0,
            );
            cookie.ok()?.ignore_error();
        } else {
            const HEADER_BYTES: usize = 32;
            let stride = self.get_stride(size[0]);
            let rows_per_request =
                (xcb.maximum_request_bytes().checked_sub(HEADER_BYTES)? / stride).max(1);
            // SAFETY: a frame in private memory is never overlapped, so it is complete.
            let bands = unsafe { segment.as_bytes() }.chunks(rows_per_request * stride);
            for (y, band) in (0_usize..).step_by(rows_per_request).zip(bands) {
                let row_count = (band.len() / stride) as u16;
                xcb.put_image(
                    format,
                    drawable,
                    graphics_context,
                    width,
                    row_count,
                    0,
                    y as i16,
                    0,
                    depth,
                    band,
                )
                .ok()?
                .ignore_error();
            }
        }
        xcb.flush().ok()
    }
}

/// It does not block: the server executes these requests after the last frame.
impl Drop for Presenter {
    fn drop(&mut self) {
        self.connection.send(|xcb| {
            self.segments.iter().flatten().for_each(|segment| segment.detach_server(xcb));
            xcb.free_gc(self.graphics_context).ok()?.ignore_error();
            if let Some(counter) = &self.counter {
                xcb.sync_destroy_counter(counter.id).ok()?.ignore_error();
            }
            xcb.flush().ok()
        });
    }
}
