//! What is known about one value, and how instructions carry that over.

use ptxkit_ast::internal::Computation;
use ptxkit_ast::isa::StateSpace;

use super::arithmetic::Operation;
use super::bits::{Bits, low_bits, upwards};
use crate::SymbolId;

/// Addresses within shared, local or constant memory differ only in so many low bits.
const LARGEST_SPACE_BITS: u32 = 25;

/// What surely holds for a register or an operand, whenever a thread gets there. By default,
/// nothing is known.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Value {
    pub(super) bits: Bits,
    pub(super) base: Option<Base>,
    pub(super) offset: Option<i64>,
    pub(super) space: Option<StateSpace>,
    pub(super) is_generic: bool,
    /// Whether an address may have been subtracted, so that adding one need not give an address.
    pub(super) is_distance: bool,
    /// Whether some bits are known only from the limits on the size of a block.
    pub(super) rests_on_launch: bool,
}

/// What a [`Value`] is counted from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Base {
    /// The address of a variable, a parameter or a function.
    Address(SymbolId),
    /// What a parameter holds, from this byte on.
    Parameter(SymbolId, u32),
}

impl Value {
    /// Its bits, if all are known. A negative number or a float has zeros above its width.
    ///
    /// It never rests on the size of the block, so it still holds if `.reqntid` is changed.
    pub fn constant(&self) -> Option<u64> {
        self.bits.constant().filter(|_| !self.rests_on_launch)
    }

    /// What it is computed from by adding an offset.
    pub fn base(&self) -> Option<Base> {
        self.base
    }

    /// What is added to the [base](Self::base), if that is constant.
    pub fn offset(&self) -> Option<i64> {
        self.offset
    }

    /// The state space that it points into: global, shared, local, const or param.
    pub fn space(&self) -> Option<StateSpace> {
        self.space
    }

    /// Whether it is known to be a generic address into that [space](Self::space).
    pub fn is_generic(&self) -> bool {
        self.is_generic
    }

    /// The greatest power of two that surely divides it.
    pub fn alignment(&self) -> u64 {
        1 << self.bits.zeros.trailing_ones().min(63)
    }

    /// Whether it is surely no multiple of `alignment`, which is a power of two.
    pub fn is_misaligned(&self, alignment: u64) -> bool {
        self.bits.ones & low_bits(alignment.max(1).trailing_zeros()) != 0
    }

    pub(super) fn of_bits(bits: Bits) -> Value {
        Value { bits, ..Value::default() }
    }

    pub(super) fn plus(self, addend: i64) -> Value {
        let bits = self.bits.plus(Bits::exactly(addend.cast_unsigned()));
        Value { bits, offset: self.offset.map(|offset| offset.wrapping_add(addend)), ..self }
    }

    /// What is known of a value that may be either.
    pub(super) fn merge(self, other: Value) -> Value {
        let base =
            self.base.filter(|_| self.base == other.base && self.is_generic == other.is_generic);
        let space =
            self.space.filter(|_| (self.space, self.is_generic) == (other.space, other.is_generic));
        Value {
            bits: self.bits.merge(other.bits),
            base,
            offset: self.offset.filter(|_| base.is_some() && self.offset == other.offset),
            space,
            is_generic: self.is_generic && space.is_some(),
            is_distance: self.is_distance || other.is_distance,
            rests_on_launch: self.rests_on_launch || other.rests_on_launch,
        }
    }

    /// Like [`Value::merge`], but a counter loses all its high bits at once, not one each round.
    pub(super) fn widen(self, newer: Value, width: u32) -> Value {
        let merged = self.merge(newer);
        let lost = upwards(self.bits.known() & !merged.bits.known()) & low_bits(width);
        Value { bits: merged.bits.only(!lost), ..merged }
    }

    pub(super) fn computed(operation: &Operation, [a, b, c]: [Value; 3]) -> Value {
        let bits = operation.apply([a.bits, b.bits, c.bits]);
        let width = operation.result_width;
        let signed = |bits: Bits| bits.extend(width, true).constant().map(u64::cast_signed);
        let is_distance = [a, b, c].iter().any(|input| input.is_distance)
            || operation.computation == Computation::Sub && b.space.is_some()
            || matches!(operation.computation, Computation::Neg | Computation::Not)
                && a.space.is_some();
        let derived = match operation.computation {
            _ if is_distance
                && !matches!(
                    operation.computation,
                    Computation::ToGeneric | Computation::FromGeneric
                ) =>
            {
                Value { is_distance, ..Value::default() }
            }
            Computation::Copy | Computation::Broadcast => a,
            Computation::Select => c.bits.holds().map_or(a.merge(b), |it| if it { a } else { b }),
            Computation::Add if b.rank() > a.rank() => b.moved(signed(a.bits)),
            Computation::Add if a.rank() > b.rank() => a.moved(signed(b.bits)),
            // Anything else might be an address too, and the result a distance.
            Computation::Sub if b.bits.constant().is_some() => {
                a.moved(signed(b.bits).map(i64::wrapping_neg))
            }
            Computation::Mad | Computation::MadWide => {
                c.moved(signed(operation.apply([a.bits, b.bits, Bits::exactly(0)])))
            }
            Computation::And | Computation::Or | Computation::Xor => {
                let (pointer, other) = if a.space.is_some() { (a, b) } else { (b, a) };
                // Rounding down and swizzling stay within the memory.
                let neutral = if operation.computation == Computation::And {
                    other.bits.ones
                } else {
                    other.bits.zeros
                };
                let keeps_high_bits =
                    (neutral | low_bits(LARGEST_SPACE_BITS)).trailing_ones() >= width;
                let stays = pointer.space.is_some() && other.space.is_none() && keeps_high_bits;
                if stays { pointer.moved(None) } else { Value::default() }
            }
            Computation::Convert => a.converted(operation),
            Computation::ToGeneric | Computation::FromGeneric => a.in_window(operation),
            _ => Value::default(),
        };
        Value {
            bits,
            rests_on_launch: [a, b, c].iter().any(|input| input.rests_on_launch),
            ..derived
        }
    }

    /// Of two summands, the one with the higher rank is the pointer.
    fn rank(self) -> u8 {
        if self.space.is_some() { 2 } else { u8::from(self.base.is_some()) }
    }

    fn moved(self, by: Option<i64>) -> Value {
        Value { offset: self.offset.zip(by).map(|(offset, by)| offset.wrapping_add(by)), ..self }
    }

    fn converted(self, operation: &Operation) -> Value {
        let (from, to) = (operation.width, operation.result_width);
        let is_small_address =
            !self.is_generic && self.space.is_some_and(|it| it != StateSpace::Global);
        match self.base {
            _ if from == to => self,
            Some(Base::Parameter(..))
                if from < to && !operation.is_signed && self.offset == Some(0) =>
            {
                self
            }
            Some(Base::Address(_)) | None if is_small_address && from.min(to) >= 32 => self,
            _ => Value::default(),
        }
    }

    fn in_window(self, operation: &Operation) -> Value {
        let is_generic = operation.computation == Computation::ToGeneric;
        let space = operation.space.map(StateSpace::base);
        let keeps_base = match self.base {
            Some(Base::Address(_)) => self.space == space && self.is_generic != is_generic,
            // A global address and its generic one are the same number.
            _ => space == Some(StateSpace::Global),
        };
        Value { space, is_generic, ..if keeps_base { self } else { Value::default() } }
    }
}
