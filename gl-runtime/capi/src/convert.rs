//! From C's arguments to Rust's, and back for results.

use gl_runtime::{Component, Value};

use crate::error::{ApiError, ApiResult};

/// Converts a `GLenum` parameter to a variant of `$type`. The error names the parameter.
macro_rules! parse_enum {
    ($parameter:expr, $type:ty) => {
        $crate::convert::parse_enum(stringify!($parameter), $parameter, <$type>::from_gl)
    };
}

/// Converts a `GLsizei` parameter, which must not be negative. The error names the parameter.
macro_rules! parse_sizei {
    ($parameter:expr) => {
        $crate::convert::parse_sizei(stringify!($parameter), $parameter)
    };
}

#[inline]
pub fn parse_enum<T>(
    name: &str,
    value: u32,
    from_gl: impl FnOnce(u32) -> Option<T>,
) -> ApiResult<T> {
    from_gl(value).ok_or_else(|| ApiError::invalid_enum(name, value))
}

/// `value` is a `GLsizei`, `GLsizeiptr` or `GLintptr`.
#[inline]
pub fn parse_sizei<T: TryFrom<i64>>(name: &str, value: impl TryInto<i64>) -> ApiResult<T> {
    let value = value.try_into().unwrap_or(i64::MAX);
    value.try_into().map_err(|_| ApiError::invalid_value(name, value, "at least 0"))
}

/// # Safety
///
/// `pointer` must be readable for `N` values.
#[inline]
pub unsafe fn read<T, const N: usize>(pointer: *const T) -> [T; N] {
    // SAFETY: the caller's promise. No alignment is assumed.
    unsafe { pointer.cast::<[T; N]>().read_unaligned() }
}

/// # Safety
///
/// `pointer` must be writable for all the values.
#[inline]
pub unsafe fn write<T>(pointer: *mut T, values: impl IntoIterator<Item = T>) {
    for (index, value) in values.into_iter().enumerate() {
        // SAFETY: the caller's promise. No alignment is assumed.
        unsafe { pointer.add(index).write_unaligned(value) }
    }
}

/// Collects values whose number the caller chose.
pub fn try_collect<T>(values: impl ExactSizeIterator<Item = T>) -> ApiResult<Vec<T>> {
    Ok(gl_runtime::frontend::try_collect(values)?)
}

/// Borrows an array as a slice, or a copy of it if it is not aligned.
///
/// # Safety
///
/// Unless it is null, `pointer` must be readable for `count` values while the result lives.
pub unsafe fn read_slice<'a, T: Copy>(
    pointer: *const T,
    count: usize,
) -> ApiResult<std::borrow::Cow<'a, [T]>> {
    if count == 0 {
        Ok((&[]).into())
    } else if pointer.is_null() {
        Err(ApiError::invalid_value("pointer", "null", format!("an array of {count} values")))
    } else if pointer.is_aligned() {
        // SAFETY: the caller's promise, and the checks above.
        Ok(unsafe { std::slice::from_raw_parts(pointer, count) }.into())
    } else {
        // SAFETY: the caller's promise.
        Ok(try_collect((0..count).map(|i| unsafe { pointer.add(i).read_unaligned() }))?.into())
    }
}

/// The values given to one of a family such as `glFogf`, `glFogi`, `glFogfv` and `glFogiv`.
#[derive(Clone, Copy)]
pub struct Parameters<T> {
    first: T,
    /// Null for the calls that take one value.
    all: *const T,
}

impl<T: Component> Parameters<T> {
    pub fn one(value: T) -> Self {
        Self { first: value, all: std::ptr::null() }
    }

    /// # Safety
    ///
    /// `all` must be readable for one value, and for as many as are asked of the result.
    pub unsafe fn vector(all: *const T) -> Self {
        // SAFETY: the caller's promise.
        Self { first: unsafe { all.read_unaligned() }, all }
    }

    pub fn number(self) -> f32 {
        self.first.value()
    }

    pub fn parse_enum<E>(self, from_gl: impl FnOnce(u32) -> Option<E>) -> ApiResult<E> {
        parse_enum("param", self.number() as i32 as u32, from_gl)
    }

    pub fn numbers<const N: usize>(self) -> [f32; N] {
        self.read_vector().map(T::value)
    }

    pub fn color(self) -> [f32; 4] {
        self.read_vector().map(T::fraction)
    }

    /// The specification refuses one value where several are due. Mesa adds zeros, and programs,
    /// piglit among them, rely on that.
    fn read_vector<const N: usize>(self) -> [T; N] {
        if self.all.is_null() {
            return std::array::from_fn(|i| if i == 0 { self.first } else { T::zeroed() });
        }
        // SAFETY: a pointer that is not null came with the promise of `vector`.
        unsafe { read(self.all) }
    }
}

/// A type of query results.
pub trait QueryResult: Sized {
    fn all(value: Value) -> impl Iterator<Item = Self>;
}

macro_rules! query_results {
    ($($type:ty => $numbers:ident),*) => {$(
        impl QueryResult for $type {
            fn all(value: Value) -> impl Iterator<Item = Self> {
                value.$numbers().map(Self::from)
            }
        }
    )*};
}
query_results!(u8 => booleans, i32 => integers, f32 => floats, f64 => doubles);

/// # Safety
///
/// `pointer` must be writable for as many numbers as the value has.
pub unsafe fn write_query_result<T: QueryResult>(pointer: *mut T, value: impl Into<Value>) {
    // SAFETY: the caller's promise.
    unsafe { write(pointer, T::all(value.into())) }
}
