//! A number of which some bits are known.

use std::ops::{BitAnd, BitOr, BitXor, Not};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Bits {
    pub(super) zeros: u64,
    pub(super) ones: u64,
}

/// The lowest `count` bits.
pub(super) fn low_bits(count: u32) -> u64 {
    !u64::MAX.unbounded_shl(count)
}

/// All bits from the lowest that is set in `mask`.
pub(super) fn upwards(mask: u64) -> u64 {
    !low_bits(mask.trailing_zeros())
}

impl Bits {
    pub(super) const UNKNOWN: Bits = Bits { zeros: 0, ones: 0 };

    pub(super) fn exactly(value: u64) -> Bits {
        Bits { zeros: !value, ones: value }
    }

    pub(super) fn at_most(limit: u64) -> Bits {
        Bits { zeros: !low_bits(u64::BITS - limit.leading_zeros()), ones: 0 }
    }

    pub(super) fn multiple_of(alignment: u64) -> Bits {
        Bits { zeros: low_bits(alignment.max(1).trailing_zeros()), ones: 0 }
    }

    pub(super) fn truth(holds: Option<bool>) -> Bits {
        holds.map_or(Bits::at_most(1), |holds| Bits::exactly(holds.into()))
    }

    pub(super) fn known(self) -> u64 {
        self.zeros | self.ones
    }

    pub(super) fn constant(self) -> Option<u64> {
        (self.known() == u64::MAX).then_some(self.ones)
    }

    /// Of a predicate.
    pub(super) fn holds(self) -> Option<bool> {
        (self.known() & 1 == 1).then_some(self.ones & 1 == 1)
    }

    pub(super) fn only(self, mask: u64) -> Bits {
        Bits { zeros: self.zeros & mask, ones: self.ones & mask }
    }

    /// What is known of a number that may be either.
    pub(super) fn merge(self, other: Bits) -> Bits {
        Bits { zeros: self.zeros & other.zeros, ones: self.ones & other.ones }
    }

    /// The lowest `width` bits, widened to 64.
    pub(super) fn extend(self, width: u32, is_signed: bool) -> Bits {
        let spare = u64::BITS.saturating_sub(width);
        self.shift_left(spare).shift_right(spare, is_signed)
    }

    pub(super) fn shift_left(self, count: u32) -> Bits {
        Bits { zeros: !(!self.zeros).unbounded_shl(count), ones: self.ones.unbounded_shl(count) }
    }

    pub(super) fn shift_right(self, count: u32, is_signed: bool) -> Bits {
        let shift = |mask: u64| match is_signed {
            true => mask.cast_signed().unbounded_shr(count).cast_unsigned(),
            false => mask.unbounded_shr(count),
        };
        Bits { zeros: !shift(!self.zeros), ones: shift(self.ones) }
    }

    pub(super) fn plus(self, other: Bits) -> Bits {
        let least = self.ones.wrapping_add(other.ones);
        let most = (!self.zeros).wrapping_add(!other.zeros);
        // Where the two sums differ, a carry may or may not arrive.
        Bits::exactly(least).only(self.known() & other.known() & !(least ^ most))
    }

    pub(super) fn minus(self, other: Bits) -> Bits {
        !(!self).plus(other)
    }

    pub(super) fn times(self, other: Bits) -> Bits {
        let [(own_known, own_zeros), (other_known, other_zeros)] =
            [self, other].map(|it| (it.known().trailing_ones(), it.zeros.trailing_ones()));
        let known = low_bits((own_known + other_zeros).min(other_known + own_zeros));
        let low = Bits::exactly(self.ones.wrapping_mul(other.ones)).only(known);
        let high = (!self.zeros).checked_mul(!other.zeros).map_or(Bits::UNKNOWN, Bits::at_most);
        Bits { zeros: low.zeros | high.zeros, ones: low.ones }
    }

    /// The least and the greatest number that it can be.
    pub(super) fn bounds(self, is_signed: bool) -> (i128, i128) {
        if !is_signed {
            return (self.ones.into(), (!self.zeros).into());
        }
        let open_sign = !self.known() & 1 << 63;
        (
            (self.ones | open_sign).cast_signed().into(),
            (!self.zeros & !open_sign).cast_signed().into(),
        )
    }
}

impl Not for Bits {
    type Output = Bits;

    fn not(self) -> Bits {
        Bits { zeros: self.ones, ones: self.zeros }
    }
}

impl BitAnd for Bits {
    type Output = Bits;

    fn bitand(self, other: Bits) -> Bits {
        Bits { zeros: self.zeros | other.zeros, ones: self.ones & other.ones }
    }
}

impl BitOr for Bits {
    type Output = Bits;

    fn bitor(self, other: Bits) -> Bits {
        !(!self & !other)
    }
}

impl BitXor for Bits {
    type Output = Bits;

    fn bitxor(self, other: Bits) -> Bits {
        self & !other | !self & other
    }
}
