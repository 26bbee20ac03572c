//! Copies between framebuffers (`GL_ARB_framebuffer_object`, section 4.3.3).

use bytemuck::cast_slice;

use crate::allocation::allocate_image;
use crate::api::context::Context;
use crate::api::display_list::command::InlineCommand;
use crate::api::display_list::framebuffer_commands::BlitCommand;
use crate::api::state::framebuffer::Buffers;
use crate::api::state::framebuffer_object::FramebufferTarget;
use crate::backend::image::pixels::{Blit, Encoding, Rows, Transfer};
use crate::backend::scheduler::ThreadPool;
use crate::backend::target::RenderImage;
use crate::enums::MagFilter;
use crate::error::{Result, ensure};

/// # Blits
impl Context {
    /// Copies the `source` rectangle of the read framebuffer to the `destination` rectangle of the
    /// draw framebuffer. Each is `[x0, y0, x1, y1]`, and excludes its upper bounds.
    ///
    /// Different sizes scale the image with `filter`, and swapped bounds mirror it. Multisample
    /// pixels are resolved unless the destination is multisampled too. Only the scissor test
    /// applies. A buffer that either framebuffer lacks is skipped.
    ///
    /// # Errors
    ///
    /// - `InvalidValue` if `buffers` has the accumulation buffer.
    /// - `InvalidOperation` if depth or stencil values would be filtered, if the depth formats
    ///   differ, or if a multisample image would be scaled.
    /// - `InvalidFramebufferOperation` if a framebuffer is incomplete.
    /// - `OutOfMemory` if a temporary image can't be allocated.
    #[doc(alias = "glBlitFramebuffer")]
    pub fn blit_framebuffer(
        &mut self,
        source: [i32; 4],
        destination: [i32; 4],
        buffers: Buffers,
        filter: MagFilter,
    ) -> Result<()> {
        self.submit(InlineCommand::Blit(BlitCommand { source, destination, buffers, filter }))
    }

    pub(crate) fn run_blit(&mut self, command: &BlitCommand) -> Result<()> {
        let BlitCommand { source, destination, buffers, filter } = *command;
        let is_linear = filter == MagFilter::Linear;
        ensure!(
            !buffers.contains(Buffers::ACCUMULATION),
            InvalidValue,
            "`buffers` has ACCUMULATION, which can't be blitted"
        );
        ensure!(
            !is_linear || Buffers::COLOR.contains(buffers),
            InvalidOperation,
            "`filter` is Linear; depth and stencil values need Nearest"
        );
        let read = self.acquire_framebuffer(FramebufferTarget::Read)?;
        self.validate_framebuffer()?;
        let draw = self.pipeline.framebuffer().clone();
        let [source_size, size] =
            [source, destination].map(|[x0, y0, x1, y1]| [x0.abs_diff(x1), y0.abs_diff(y1)]);
        ensure!(
            source_size == size || read.sample_count() == 1 && draw.sample_count() == 1,
            InvalidOperation,
            "the rectangles' sizes are {source_size:?} and {size:?}; a multisample blit can't scale"
        );
        if buffers.contains(Buffers::DEPTH) && read.depth.is_some() && draw.depth.is_some() {
            let [from, to] = [read.depth_format(), draw.depth_format()];
            ensure!(from == to, InvalidOperation, "the depth formats, {from:?} and {to:?}, differ");
        }

        let Some(blit) =
            Blit::new(source, destination, read.bounds(), self.writable_area(), is_linear)
        else {
            return Ok(());
        };
        let thread_pool = self.pipeline.renderer().finish();
        for (buffer, source, destination) in [
            (Buffers::COLOR, &read.colors[0], &draw.colors[0]),
            (Buffers::COLOR, &read.colors[0], &draw.colors[1]),
            (Buffers::DEPTH, &read.depth, &draw.depth),
            (Buffers::STENCIL, &read.stencil, &draw.stencil),
        ] {
            if buffers.contains(buffer)
                && let (Some(source), Some(destination)) = (source, destination)
            {
                blit_image(&blit, source, destination, thread_pool)?;
            }
        }
        Ok(())
    }
}

fn blit_image(
    blit: &Blit,
    source: &RenderImage,
    destination: &RenderImage,
    thread_pool: &mut ThreadPool,
) -> Result<()> {
    let area = blit.destination_area();
    if source.sample_count() > 1 && destination.sample_count() > 1 {
        return destination.copy_samples(source, blit, thread_pool);
    }
    let keeps_words = source.format() == destination.format()
        || source.format().encoding() == Encoding::COLOR_WORDS;
    if keeps_words && blit.is_translation() && blit.source_area() == area {
        destination.copy_area(source, area, thread_pool);
        return Ok(());
    }
    let snapshot = source.take_snapshot(blit.source_area(), thread_pool)?;
    let (mut rows, mut scaled) = (snapshot.rows(), None);
    if !blit.is_translation() {
        let scaled = scaled.insert(allocate_image(area.size())?);
        blit.scale(snapshot.words(), scaled, thread_pool);
        rows = Rows::tight(cast_slice(scaled), rows.encoding, area.size());
    }
    destination.write([area.left, area.bottom], rows, Transfer::NONE, u32::MAX, thread_pool);
    Ok(())
}
