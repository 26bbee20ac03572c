//! Allocations whose size a caller controls. They return `OutOfMemory` and never abort.

use bytemuck::Zeroable;

use crate::error::{Error, Result};

/// Collects `items` into a vector of exactly their length.
pub fn try_collect<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>> {
    let mut vector = try_with_capacity(items.len())?;
    vector.extend(items);
    Ok(vector)
}

/// Copies `items` into a vector of exactly their length.
pub(crate) fn try_copy<T: Copy>(items: &[T]) -> Result<Vec<T>> {
    try_collect(items.iter().copied())
}

pub(crate) fn try_with_capacity<T>(capacity: usize) -> Result<Vec<T>> {
    let mut vector = Vec::new();
    vector.try_reserve_exact(capacity)?;
    Ok(vector)
}

/// Allocates zeroed pixels, whose pages are not touched until they are used.
pub(crate) fn allocate_image<T: Zeroable>([width, height]: [u32; 2]) -> Result<Vec<T>> {
    bytemuck::try_zeroed_vec(width as usize * height as usize)
        .map_err(|()| Error::out_of_memory(format!("no memory for {width}x{height} pixels")))
}
