//! Rows of pixels that receive a context's color buffer, in memory that the caller may supply.

use std::any::Any;
use std::fmt;

use super::PixelLayout;
use crate::allocation::allocate_image;
use crate::error::{Result, ensure};
use crate::limits::MAX_SIZE;

trait Memory: Any + Send {
    fn bytes(&mut self) -> &mut [u8];
}

impl<M: AsMut<[u8]> + Any + Send> Memory for M {
    fn bytes(&mut self) -> &mut [u8] {
        self.as_mut()
    }
}

/// A boxed trait object, whose own `as_mut` returns the object and not its bytes.
struct BoxedMemory(Box<dyn AsMut<[u8]> + Send>);

impl AsMut<[u8]> for BoxedMemory {
    fn as_mut(&mut self) -> &mut [u8] {
        (*self.0).as_mut()
    }
}

/// Memory that a context draws into.
pub struct Surface {
    memory: Box<dyn Memory>,
    layout: PixelLayout,
    width: u32,
    height: u32,
    stride: usize,
    top_down: bool,
}

impl Surface {
    /// Wraps memory of any type, which [`Self::into_memory`] returns. Rows start `stride` bytes
    /// apart, and the first is the image's bottom one unless `top_down`.
    ///
    /// # Errors
    ///
    /// `InvalidValue` if a side is 0 or above [`MAX_SIZE`], or if the rows overlap or don't fit.
    pub fn from_memory(
        mut memory: impl AsMut<[u8]> + Send + 'static,
        layout: PixelLayout,
        size @ [width, height]: [u32; 2],
        stride: usize,
        top_down: bool,
    ) -> Result<Self> {
        let stride = check_rows(memory.as_mut().len(), layout, size, stride)?;
        Ok(Self { memory: Box::new(memory), layout, width, height, stride, top_down })
    }

    /// Like [`Self::from_memory`], for a trait object, which can't be taken back. Returns `None`
    /// where that returns an error.
    pub fn new(
        memory: Box<dyn AsMut<[u8]> + Send>,
        layout: PixelLayout,
        size: [u32; 2],
        stride: usize,
        top_down: bool,
    ) -> Option<Self> {
        Self::from_memory(BoxedMemory(memory), layout, size, stride, top_down).ok()
    }

    /// Returns the memory that [`Self::from_memory`] was given. A context's own is a `Vec<u8>`.
    ///
    /// # Errors
    ///
    /// The surface itself, if its memory is not an `M`.
    pub fn into_memory<M: Any>(self) -> Result<M, Self> {
        if !(&*self.memory as &dyn Any).is::<M>() {
            return Err(self);
        }
        Ok(*(self.memory as Box<dyn Any>).downcast().expect("the type was checked"))
    }

    /// Transparent black RGBA rows from the top down.
    pub(crate) fn allocate(size: [u32; 2]) -> Result<Self> {
        check_size(size)?;
        let memory = allocate_image::<[u8; 4]>(size)?.into_flattened();
        Self::from_memory(memory, PixelLayout::Rgba, size, 4 * size[0] as usize, true)
    }

    pub(crate) fn layout(&self) -> PixelLayout {
        self.layout
    }

    pub(crate) fn size(&self) -> [u32; 2] {
        [self.width, self.height]
    }

    pub(crate) fn stride(&self) -> usize {
        self.stride
    }

    pub(crate) fn top_down(&self) -> bool {
        self.top_down
    }

    pub(crate) fn bytes(&mut self) -> &mut [u8] {
        (*self.memory).bytes()
    }
}

impl fmt::Debug for Surface {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Surface")
            .field("layout", &self.layout)
            .field("size", &self.size())
            .finish_non_exhaustive()
    }
}

/// Checks that an image fits `length` bytes. Returns `stride`, or the row size if there is one row.
pub(crate) fn check_rows(
    length: usize,
    layout: PixelLayout,
    size @ [width, height]: [u32; 2],
    stride: usize,
) -> Result<usize> {
    check_size(size)?;
    let row_size = width as usize * layout.size();
    ensure!(
        stride >= row_size,
        InvalidValue,
        "`stride` is {stride}, but a row of {width} {layout:?} pixels takes {row_size} bytes"
    );
    let required = stride as u128 * u128::from(height - 1) + row_size as u128;
    ensure!(
        required <= length as u128,
        InvalidValue,
        "{height} rows {stride} bytes apart take {required} bytes, but the memory has {length}"
    );
    // The memory's length bounds the stride only if there is a second row.
    Ok(if height == 1 { row_size } else { stride })
}

/// Checks the width and height of a surface or drawable.
pub(crate) fn check_size(size: [u32; 2]) -> Result<()> {
    for (name, side) in ["width", "height"].into_iter().zip(size) {
        ensure!(
            (1..=MAX_SIZE).contains(&side),
            InvalidValue,
            "`{name}` is {side}; it must be from 1 to {MAX_SIZE}"
        );
    }
    Ok(())
}
