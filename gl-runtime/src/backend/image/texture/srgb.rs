//! The sRGB transfer function (`GL_EXT_texture_sRGB`), as tables computed at compile time.

/// The linear value of each encoded byte.
pub(super) const TO_LINEAR: [f32; 256] = {
    let (mut table, mut byte) = ([0.0; 256], 0);
    while byte < table.len() {
        table[byte] = decode(byte as f64 / 255.0) as f32;
        byte += 1;
    }
    table
};

/// The darkest encoded values are 1/3295 apart, so each of them spans several steps.
const LINEAR_STEP_COUNT: usize = 1 << 14;

static FROM_LINEAR: [u8; LINEAR_STEP_COUNT + 1] = {
    let (mut table, mut step, mut byte) = ([u8::MAX; _], 0, 0);
    while byte < u8::MAX {
        let threshold = decode((byte as f64 + 0.5) / 255.0) * LINEAR_STEP_COUNT as f64;
        while (step as f64) < threshold {
            table[step] = byte;
            step += 1;
        }
        byte += 1;
    }
    table
};

/// Encodes a linear value, which is clamped to [0, 1].
#[inline]
pub(super) fn encode(linear: f32) -> u8 {
    FROM_LINEAR[((linear * LINEAR_STEP_COUNT as f32 + 0.5) as usize).min(LINEAR_STEP_COUNT)]
}

const fn decode(encoded: f64) -> f64 {
    if encoded <= 0.04045 {
        return encoded / 12.92;
    }
    // x^2.4 is x^2 times its fifth root, which Newton's method finds: `powf` is not `const`.
    let base = (encoded + 0.055) / 1.055;
    let (square, mut root, mut iteration) = (base * base, 1.0, 0);
    while iteration < 12 {
        root = (4.0 * root + square / (root * root * root * root)) / 5.0;
        iteration += 1;
    }
    square * root
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tables_match_the_formula_and_invert_each_other() {
        for (byte, linear) in (0..=u8::MAX).zip(TO_LINEAR) {
            let encoded = f64::from(byte) / 255.0;
            let expected = match byte {
                ..=10 => encoded / 12.92,
                _ => libm::pow((encoded + 0.055) / 1.055, 2.4),
            };
            assert_eq!(linear, expected as f32);
            assert_eq!(encode(linear), byte);
        }
    }
}
