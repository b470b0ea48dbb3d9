//! What a type's name says about the registers that can hold it.

use std::fmt;

/// A type as far as operands care.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Type {
    /// Decides which types of the same width pair with it.
    pub family: Family,
    /// Of the whole value, all lanes together.
    pub bits: u16,
}

/// Types that pair with the same registers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Family {
    /// `.pred`.
    Predicate,
    /// `.b32` and its like, which pair with every type of their width.
    Bits,
    /// Signed or unsigned.
    Integer,
    /// `.f16`, `.f32` and `.f64`.
    Float,
    /// `.u16x2` and the like, which only `.b` and `.f16x2` registers hold.
    PackedIntegers,
    /// `.f16x2`, the one packed type that a register can have.
    HalfPair,
    /// A format that lives only in `.b` registers, such as `.bf16` or `.e4m3x2`.
    Packed,
}

impl Type {
    /// Reads a word such as `.u32` or `.e4m3x2`.
    pub fn of(word: &str) -> Option<Type> {
        let ty = |family, bits| Some(Type { family, bits });
        let name = word.strip_prefix('.')?;
        match name {
            "pred" => return ty(Family::Predicate, 1),
            "f16x2" => return ty(Family::HalfPair, 32),
            "bf16" => return ty(Family::Packed, 16),
            "tf32" => return ty(Family::Packed, 32),
            "e2m1" => return ty(Family::Packed, 4),
            _ => {}
        }
        if let Some((element, lanes)) = name.split_once('x') {
            let element = Type::of(&word[..=element.len()])?;
            let is_integer = element.family == Family::Integer;
            let family = if is_integer { Family::PackedIntegers } else { Family::Packed };
            return ty(family, element.bits.checked_mul(lanes.parse().ok()?)?);
        }
        let (letter, bits) = name.split_at_checked(1)?;
        match (letter, bits.parse()) {
            ("b", Ok(bits)) => ty(Family::Bits, bits),
            ("u" | "s", Ok(bits)) => ty(Family::Integer, bits),
            ("f", Ok(bits)) => ty(Family::Float, bits),
            // The six- and eight-bit formats, such as `.e3m2`, `.ue8m0` and `.s2f6`, take a byte.
            ("e" | "u" | "s", Err(_)) if name.ends_with(|c: char| c.is_ascii_digit()) => {
                ty(Family::Packed, 8)
            }
            _ => None,
        }
    }
}

/// Describes the registers that hold it, as in "a 32-bit integer".
impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bits = self.bits;
        let article = if bits == 8 { "an" } else { "a" };
        match self.family {
            Family::Predicate => write!(f, "a predicate"),
            Family::Bits => write!(f, "{article} {bits}-bit value"),
            Family::Integer => write!(f, "{article} {bits}-bit integer"),
            Family::Float => write!(f, "{article} {bits}-bit float"),
            Family::HalfPair => write!(f, "a `.f16x2` or `.b32` value"),
            Family::Packed | Family::PackedIntegers => write!(f, "a `.b{bits}` value"),
        }
    }
}
