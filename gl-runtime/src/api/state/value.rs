//! The result of a query, and how it converts between types (section 6.1.2).

use bytemuck::cast_slice;

/// One to 16 numbers, which can be read as any type, as the `glGet` calls can.
///
/// ```
/// use gl_runtime::{Context, Query};
///
/// let gl = Context::new(640, 480)?;
/// assert!(gl.get(Query::VIEWPORT).integers().eq([0, 0, 640, 480]));
/// assert_eq!(gl.get(Query::LINE_WIDTH).float(), 1.0);
/// # Ok::<(), gl_runtime::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Value {
    /// The bits of each number, in the type that `number_type` names.
    words: [u32; 16],
    number_type: NumberType,
    length: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum NumberType {
    Signed,
    Unsigned,
    Float,
    /// A float that converts to an integer by scaling, so that 1 becomes `i32::MAX`.
    Normalized,
}

impl Value {
    #[inline]
    fn new<const N: usize>(number_type: NumberType, given: [u32; N]) -> Self {
        const { assert!(N <= 16, "a value has at most 16 numbers") };
        let mut words = [0; 16];
        words[..N].copy_from_slice(&given);
        Self { words, number_type, length: N as u8 }
    }

    /// Color components, normals, depths or priorities: as integers, 1 is `i32::MAX`.
    #[doc(hidden)]
    #[inline]
    pub fn fractions<const N: usize>(numbers: [f32; N]) -> Self {
        Self::new(NumberType::Normalized, numbers.map(f32::to_bits))
    }

    #[inline]
    fn get_double(&self, index: usize) -> f64 {
        let word = self.words[index];
        match self.number_type {
            NumberType::Signed => word.cast_signed().into(),
            NumberType::Unsigned => word.into(),
            NumberType::Float | NumberType::Normalized => f32::from_bits(word).into(),
        }
    }

    #[inline]
    fn get_integer(&self, index: usize) -> i32 {
        match self.number_type {
            // Masks and names keep their bits.
            NumberType::Signed | NumberType::Unsigned => self.words[index].cast_signed(),
            NumberType::Float => self.get_double(index).round() as i32,
            NumberType::Normalized => {
                ((f64::from(u32::MAX) * self.get_double(index) - 1.0) / 2.0) as i32
            }
        }
    }

    /// `glGetDoublev`
    #[inline]
    pub fn doubles(self) -> impl ExactSizeIterator<Item = f64> {
        (0..self.length.into()).map(move |index| self.get_double(index))
    }

    /// `glGetFloatv`
    #[inline]
    pub fn floats(self) -> impl ExactSizeIterator<Item = f32> {
        self.doubles().map(|number| number as f32)
    }

    /// `glGetIntegerv`: floats are rounded, but colors, normals and depths span the integers.
    #[inline]
    pub fn integers(self) -> impl ExactSizeIterator<Item = i32> {
        (0..self.length.into()).map(move |index| self.get_integer(index))
    }

    /// `glGetBooleanv`: whether each is not zero.
    #[inline]
    pub fn booleans(self) -> impl ExactSizeIterator<Item = bool> {
        self.doubles().map(|number| number != 0.0)
    }

    /// Borrows [`integers`](Self::integers), if the numbers need no conversion to that type.
    #[inline]
    pub fn as_integers(&self) -> Option<&[i32]> {
        let is_integer = matches!(self.number_type, NumberType::Signed | NumberType::Unsigned);
        is_integer.then(|| cast_slice(&self.words[..self.length.into()]))
    }

    /// Borrows [`floats`](Self::floats), if the numbers need no conversion to that type.
    #[inline]
    pub fn as_floats(&self) -> Option<&[f32]> {
        let is_float = matches!(self.number_type, NumberType::Float | NumberType::Normalized);
        is_float.then(|| cast_slice(&self.words[..self.length.into()]))
    }

    /// The first of [`floats`](Self::floats).
    pub fn float(self) -> f32 {
        self.get_double(0) as f32
    }

    /// The first of [`integers`](Self::integers). An enum's value compares with `variant as i32`.
    pub fn integer(self) -> i32 {
        self.get_integer(0)
    }

    /// The first of [`booleans`](Self::booleans).
    pub fn boolean(self) -> bool {
        self.get_double(0) != 0.0
    }
}

macro_rules! conversions {
    ($($type:ty: $number_type:ident, $to_word:expr);*) => {$(
        #[doc(hidden)]
        impl From<$type> for Value {
            #[inline]
            fn from(number: $type) -> Self {
                [number].into()
            }
        }

        #[doc(hidden)]
        impl<const N: usize> From<[$type; N]> for Value {
            #[inline]
            fn from(numbers: [$type; N]) -> Self {
                Self::new(NumberType::$number_type, numbers.map($to_word))
            }
        }
    )*};
}
conversions! {
    bool: Unsigned, u32::from;
    i32: Signed, i32::cast_unsigned;
    u32: Unsigned, u32::from;
    f32: Float, f32::to_bits
}
