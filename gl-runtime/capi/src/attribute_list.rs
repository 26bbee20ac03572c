//! The attribute lists of window-system functions.

/// Yields name and value pairs up to `terminator`. A null list is empty.
///
/// # Safety
///
/// `list` must be null, or hold pairs followed by `terminator` while the iterator is used.
pub unsafe fn read_attribute_list<T: Copy + PartialEq>(
    list: *const T,
    terminator: T,
) -> impl Iterator<Item = (T, T)> {
    let mut next = list;
    std::iter::from_fn(move || {
        // SAFETY: `next` is null, or points to a name or to the terminator.
        let name = *unsafe { next.as_ref() }.filter(|name| **name != terminator)?;
        // SAFETY: a name is followed by its value.
        let value = unsafe { *next.add(1) };
        next = next.wrapping_add(2);
        Some((name, value))
    })
}
