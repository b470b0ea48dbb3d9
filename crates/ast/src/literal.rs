//! The values of number tokens.

use ptxkit_syntax::SyntaxKind::{self, *};

use crate::constant::{Constant, ConstantErrorKind};

const WARP_SIZE: i64 = 32;

/// The value of a number or of `WARP_SZ`.
pub fn token_value(kind: SyntaxKind, text: &str) -> Result<Constant, ConstantErrorKind> {
    let bits = || u64::from_str_radix(text.get(2..)?, 16).ok();
    match kind {
        INT_NUMBER => integer(text),
        FLOAT_NUMBER => float(text),
        F32_BITS => bits().map(|bits| Constant::F32(f32::from_bits(bits as u32))),
        F64_BITS => bits().map(|bits| Constant::F64(f64::from_bits(bits))),
        WARP_SZ_KW => Some(Constant::S64(WARP_SIZE)),
        _ => return Err(ConstantErrorKind::NotConstant),
    }
    .ok_or(ConstantErrorKind::Overflow)
}

/// The value of the text of an integer, if it is of the usual sort: decimal, and far from overflow.
#[inline]
pub(crate) fn short_decimal(text: &str) -> Option<i64> {
    let add =
        |value: i64, byte: &u8| byte.is_ascii_digit().then(|| value * 10 + i64::from(byte - b'0'));
    match text.as_bytes() {
        [b'0', _, ..] => None,
        digits if digits.len() < 19 => digits.iter().try_fold(0, add),
        _ => None,
    }
}

fn integer(text: &str) -> Option<Constant> {
    let digits = text.trim_end_matches('U');
    let (radix, number) = match digits.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, &digits[2..]),
        [b'0', b'b' | b'B', ..] => (2, &digits[2..]),
        [b'0', ..] => (8, digits),
        _ => (10, digits),
    };
    // ptxas notices an overflow only when the sign bit is set before a further digit; else it wraps.
    let mut value = 0_u64;
    for digit in number.chars() {
        i64::try_from(value).ok()?;
        value = value.wrapping_mul(radix.into()).wrapping_add(digit.to_digit(radix)?.into());
    }
    Some(match i64::try_from(value) {
        Ok(signed) if digits.len() == text.len() => Constant::S64(signed),
        _ => Constant::U64(value),
    })
}

/// ptxas takes neither infinity nor a value that underflows.
fn float(text: &str) -> Option<Constant> {
    let value: f64 = text.parse().ok()?;
    let mut mantissa = text.bytes().take_while(|byte| !matches!(byte, b'e' | b'E'));
    (value.is_normal() || mantissa.all(|byte| matches!(byte, b'0' | b'.')))
        .then_some(Constant::F64(value))
}
