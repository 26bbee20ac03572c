//! Component conversions that neither depend on the floating-point environment nor change it.
//!
//! The `per_vertex` commands run in the caller's environment. The common conversions here use only
//! integer and exact operations, and the rest switch to the default environment.

use gl_runtime::Component;
use gl_runtime::frontend::with_default_float_environment;

pub trait ExactConversion: Component {
    /// Equals [`Component::value`] in the default environment.
    #[inline(always)]
    fn to_float(self) -> f32 {
        convert_guarded(self, Self::value)
    }

    /// Equals [`Component::fraction`] in the default environment.
    #[inline(always)]
    fn to_normalized(self) -> f32 {
        convert_guarded(self, Self::fraction)
    }
}

#[cold]
fn convert_guarded<T>(component: T, convert: impl FnOnce(T) -> f32) -> f32 {
    with_default_float_environment(|| convert(component))
}

/// Tabulates a conversion of bytes at compile time.
macro_rules! byte_table {
    (|$byte:ident| $value:expr) => {
        &const {
            let (mut table, mut $byte) = ([0.0; 256], 0);
            while $byte < table.len() {
                table[$byte] = $value;
                $byte += 1;
            }
            table
        }
    };
}

impl ExactConversion for u8 {
    #[inline(always)]
    fn to_normalized(self) -> f32 {
        byte_table!(|byte| byte as f32 / 255.0)[usize::from(self)]
    }
}

impl ExactConversion for i8 {
    #[inline(always)]
    fn to_normalized(self) -> f32 {
        byte_table!(|byte| (2.0 * byte as i8 as f32 + 1.0) / 255.0)[usize::from(self as u8)]
    }
}

impl ExactConversion for i16 {
    #[inline(always)]
    fn to_float(self) -> f32 {
        self.into()
    }
}

impl ExactConversion for u16 {}

impl ExactConversion for i32 {
    #[inline(always)]
    fn to_float(self) -> f32 {
        // The conversion is of a 24-bit number in every case, so it is exact even if speculated.
        let low_bits = self << 8 >> 8;
        if low_bits == self {
            std::hint::black_box(low_bits) as f32
        } else {
            convert_guarded(self, Self::value)
        }
    }
}

impl ExactConversion for u32 {}

impl ExactConversion for f32 {
    #[inline(always)]
    fn to_float(self) -> f32 {
        self
    }

    #[inline(always)]
    fn to_normalized(self) -> f32 {
        self
    }
}

impl ExactConversion for f64 {
    #[inline(always)]
    fn to_float(self) -> f32 {
        const DROPPED_BITS: u32 = f64::MANTISSA_DIGITS - f32::MANTISSA_DIGITS;
        const BIAS_DIFFERENCE: u64 =
            ((f64::MAX_EXP - f32::MAX_EXP) as u64) << (f64::MANTISSA_DIGITS - 1);
        const NORMAL_RANGE: std::ops::RangeInclusive<u64> =
            (f32::MIN_POSITIVE as f64).to_bits()..=(f32::MAX as f64).to_bits();

        let (sign, magnitude) = ((self.to_bits() >> 63 << 31) as u32, self.to_bits() << 1 >> 1);
        if NORMAL_RANGE.contains(&magnitude) {
            // Rounds to nearest, with ties to even.
            let half = (1 << (DROPPED_BITS - 1)) - 1 + (magnitude >> DROPPED_BITS & 1);
            f32::from_bits(sign | ((magnitude - BIAS_DIFFERENCE + half) >> DROPPED_BITS) as u32)
        } else if magnitude == 0 {
            f32::from_bits(sign)
        } else {
            convert_guarded(self, Self::value)
        }
    }

    #[inline(always)]
    fn to_normalized(self) -> f32 {
        self.to_float()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_conversions_match<T: ExactConversion + std::fmt::Debug>(
        values: impl IntoIterator<Item = T>,
    ) {
        for value in values {
            assert_eq!(value.to_float().to_bits(), value.value().to_bits(), "{value:?}");
            assert_eq!(value.to_normalized().to_bits(), value.fraction().to_bits(), "{value:?}");
        }
    }

    #[test]
    fn integers_convert_as_in_the_default_environment() {
        assert_conversions_match(u8::MIN..=u8::MAX);
        assert_conversions_match(i8::MIN..=i8::MAX);
        assert_conversions_match(i16::MIN..=i16::MAX);
        assert_conversions_match(
            (0..31)
                .flat_map(|shift| [-1, 0, 1].map(|n: i32| (1 << shift) + n))
                .flat_map(|n| [n, -n]),
        );
    }

    #[test]
    fn doubles_round_to_nearest_even_at_every_exponent() {
        let mantissas = [0, 1, (1 << 28) - 1, 1 << 28, (1 << 28) + 1, 3 << 28, (1 << 52) - 1];
        let signs_and_exponents = (0..1 << 12).map(|high_bits: u64| high_bits << 52);
        assert_conversions_match(
            signs_and_exponents.flat_map(|high| mantissas.map(|low| f64::from_bits(high | low))),
        );
    }
}
