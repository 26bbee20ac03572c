//! The client memory that a script's pointers refer to.

use gl_layout::osmesa::constants::*;

/// Fills an output before the call, so that a missing or extra write shows.
const SENTINEL: u8 = 0x5A;
/// More than any call of the programs reads or writes, whatever the storage modes.
const BYTE_COUNT: usize = 24 << 10;

/// An array of one of GL's types.
pub struct Memory {
    data_type: u32,
    words: Vec<u64>,
}

/// Evaluates `$body` with `$T` as the Rust type of the elements.
macro_rules! with_element {
    ($data_type:expr, $T:ident, $body:expr) => {
        with_element!($data_type, $T, $body, BYTE => i8, SHORT => i16, INT => i32, FLOAT => f32,
            DOUBLE => f64, UNSIGNED_SHORT | UNSIGNED_SHORT_4_4_4_4 | UNSIGNED_SHORT_5_5_5_1
            | UNSIGNED_SHORT_5_6_5..=UNSIGNED_SHORT_1_5_5_5_REV => u16,
            UNSIGNED_INT | UNSIGNED_INT_8_8_8_8 | UNSIGNED_INT_10_10_10_2 | UNSIGNED_INT_24_8
            | UNSIGNED_INT_8_8_8_8_REV | UNSIGNED_INT_2_10_10_10_REV => u32, _ => u8)
    };
    ($data_type:expr, $T:ident, $body:expr, $($data_types:pat => $type:ty),*) => {
        match $data_type {
            $($data_types => {
                type $T = $type;
                $body
            })*
        }
    };
}

pub fn is_type(constant: u32) -> bool {
    matches!(constant, BYTE..=DOUBLE | BITMAP | UNSIGNED_BYTE_3_3_2..=UNSIGNED_INT_10_10_10_2)
        || matches!(
            constant,
            UNSIGNED_BYTE_2_3_3_REV..=UNSIGNED_INT_2_10_10_10_REV | UNSIGNED_INT_24_8
        )
}

#[allow(clippy::unnecessary_cast)]
impl Memory {
    /// The first elements are `values`, and the rest zero.
    pub fn new_input(data_type: u32, values: impl Iterator<Item = f64>) -> Self {
        let mut words = vec![0; BYTE_COUNT / 8];
        with_element!(data_type, T, {
            let elements = bytemuck::cast_slice_mut::<_, T>(&mut words);
            elements.iter_mut().zip(values).for_each(|(element, value)| *element = value as T)
        });
        Self { data_type, words }
    }

    pub fn new_output(data_type: u32) -> Self {
        Self { data_type, words: vec![u64::from_ne_bytes([SENTINEL; 8]); BYTE_COUNT / 8] }
    }

    /// Returns the minimum and maximum of a color component.
    pub fn get_range(data_type: u32) -> [f64; 2] {
        match data_type {
            FLOAT | DOUBLE => [0.0, 1.0],
            _ => with_element!(data_type, T, [T::MIN as f64, T::MAX as f64]),
        }
    }

    pub fn as_mut_ptr<T>(&mut self) -> *mut T {
        self.words.as_mut_ptr().cast()
    }

    /// Returns the offset of `address`, if it is inside this array.
    pub fn find_offset(&self, address: usize) -> Option<usize> {
        address.checked_sub(self.words.as_ptr().addr()).filter(|&offset| offset < BYTE_COUNT)
    }

    /// Returns `count` elements, packed ones field by field, and the value that encodes 1.0.
    pub fn read_values(&self, count: usize) -> (Vec<f64>, f64) {
        let values: Vec<f64> = with_element!(self.data_type, T, {
            bytemuck::cast_slice::<_, T>(&self.words)[..count].iter().map(|&v| v as f64).collect()
        });
        let fields: &[(u32, u32)] = match self.data_type {
            UNSIGNED_BYTE_3_3_2 => &[(5, 7), (2, 7), (0, 3)],
            UNSIGNED_SHORT_4_4_4_4 | UNSIGNED_SHORT_4_4_4_4_REV => {
                &[(12, 15), (8, 15), (4, 15), (0, 15)]
            }
            UNSIGNED_SHORT_5_5_5_1 => &[(11, 31), (6, 31), (1, 31), (0, 1)],
            UNSIGNED_INT_8_8_8_8 | UNSIGNED_INT_8_8_8_8_REV => {
                &[(24, 255), (16, 255), (8, 255), (0, 255)]
            }
            UNSIGNED_INT_10_10_10_2 => &[(22, 1023), (12, 1023), (2, 1023), (0, 3)],
            UNSIGNED_BYTE_2_3_3_REV => &[(0, 7), (3, 7), (6, 3)],
            UNSIGNED_SHORT_5_6_5 | UNSIGNED_SHORT_5_6_5_REV => &[(11, 31), (5, 63), (0, 31)],
            UNSIGNED_SHORT_1_5_5_5_REV => &[(0, 31), (5, 31), (10, 31), (15, 1)],
            UNSIGNED_INT_2_10_10_10_REV => &[(0, 1023), (10, 1023), (20, 1023), (30, 3)],
            UNSIGNED_INT_24_8 => &[(8, 0xFF_FFFF), (0, 255)],
            _ => return (values, Self::get_range(self.data_type)[1]),
        };
        let unpack =
            |v| fields.iter().map(move |(shift, mask)| f64::from(v as u32 >> shift & mask));
        (values.into_iter().flat_map(unpack).collect(), fields[0].1.into())
    }
}
