//! The usual slips with a type or a rounding, each of which has a better answer than a list of the
//! modifiers that would fit.
//!
//! Where the operands decide whether an edit is right, the message states a fact and leaves the edit
//! to the fix.

use ptxkit_spec::{Family, Fit, Type};

use super::fixes::{Proposal, widens};
use super::modifiers::Search;
use crate::isa::ProblemKind::{ClashingModifiers, UnknownModifier};
use crate::isa::matcher::mnemonic::Words;
use crate::isa::problem::one_of;
use crate::isa::{InstructionKind, Operation, Problem, Rounding};

impl Search<'_> {
    pub(crate) fn type_slip(&self) -> Option<Problem> {
        self.needless_rounding().or_else(|| self.result_type()).or_else(|| self.typed_bits())
    }

    fn types(&self) -> impl Iterator<Item = (usize, Type)> {
        let words = self.words.modifiers.iter().enumerate();
        words.filter_map(|(index, word)| Some((index, Type::of(word)?)))
    }

    /// A rounding of `cvt` where there is nothing to round, or one of the other sort.
    fn needless_rounding(&self) -> Option<Problem> {
        let Words { kind: InstructionKind::Cvt, modifiers, ranges, .. } = self.words else {
            return None;
        };
        let index = modifiers.iter().position(|word| Rounding::parse(word).is_some())?;
        let [(_, to), (_, from)] = self.types().collect::<Vec<_>>()[..] else { return None };
        let (word, range) = (modifiers[index], ranges[index]);
        let (to_integer, from_integer) =
            (to.family == Family::Integer, from.family == Family::Integer);
        // `.rni` rounds a float to a whole number, even where every value fits.
        let to_float_rounding = word.strip_suffix('i');
        let (message, mend) = match (to_integer, from_integer, to_float_rounding) {
            (true, true, _) => {
                (format!("integers need no rounding: remove `{word}`"), String::new())
            }
            (false, false, None) if to.bits > from.bits => {
                (format!("widening is exact: remove `{word}`"), String::new())
            }
            (true, false, None) => {
                (format!("rounding to an integer is `{word}i`, not `{word}`"), format!("{word}i"))
            }
            (false, true, Some(meant)) => {
                (format!("rounding to a float is `{meant}`, not `{word}`"), meant.to_owned())
            }
            _ => return None,
        };
        let is_mended = match mend.is_empty() {
            true => self.is_sound_without(index),
            false => self.is_sound_with(index, &mend),
        };
        is_mended.then(|| Problem::new(ClashingModifiers, range, message).proposing(range, &*mend))
    }

    /// `mul.wide.u64` for a product of 64 bits.
    fn result_type(&self) -> Option<Problem> {
        let (index, half) = self.source_type()?;
        let (word, range) = (self.words.modifiers[index], self.words.ranges[index]);
        let message = format!(
            "the type names the sources, and the result is twice as wide, so `{word}` is too wide"
        );
        Some(Problem::new(ClashingModifiers, range, message).proposing(range, &*half))
    }

    /// The place of the type, and the one of half its width, if that gives a result of this type.
    pub(crate) fn source_type(&self) -> Option<(usize, String)> {
        let (index, ty) = self.types().next()?;
        let half = format!("{}{}", self.words.modifiers[index].get(..2)?, ty.bits / 2);
        let mut modifiers = self.words.modifiers.clone();
        modifiers[index] = &half;
        let mut forms = self.words.kind.table().forms.iter();
        forms
            .any(|form| widens(form) && Fit::new(form, &modifiers, modifiers.len()).is_sound())
            .then_some((index, half))
    }

    /// `atom.add.s64`: the word at `stray` says what is meant, and the type is the slip.
    pub(crate) fn type_for(&self, stray: usize) -> Option<Problem> {
        let Words { modifiers, ranges, .. } = self.words;
        let (index, ty) = self.types().last().filter(|_| Type::of(modifiers[stray]).is_none())?;
        if Operation::parse(modifiers[stray]).is_none() && ty.family != Family::Bits {
            return None;
        }
        let mut others = self.replacements(index);
        others.retain(|word| Type::of(word).is_some_and(|other| other.bits == ty.bits));
        if others.iter().any(|word| Type::of(word) == Some(ty)) {
            others.retain(|word| Type::of(word) == Some(ty));
        }
        others.first()?;
        let (word, meant) = (modifiers[index], modifiers[stray]);
        let message = format!("`{word}` does not go with `{meant}`; {} would", one_of(&others));
        Some(Problem::new(ClashingModifiers, ranges[index], message))
    }

    /// `and.u32` or `ld.f16`, where the instruction asks only for a width.
    fn typed_bits(&self) -> Option<Problem> {
        let Words { kind, name, modifiers, ranges, .. } = self.words;
        self.types().find_map(|(index, ty)| {
            let (word, range, bits) = (modifiers[index], ranges[index], format!(".b{}", ty.bits));
            // What takes bits and no integer of their width cannot care about a sign.
            let is_integer = ty.family == Family::Integer;
            if !(is_integer || kind.table().is_bitwise) || !self.is_sound_with(index, &bits) {
                return None;
            }
            let is_known = kind.modifier_list().contains(&word);
            let (kind, fault) = match is_known {
                true => {
                    (ClashingModifiers, format!("`{word}` does not go with the other modifiers"))
                }
                false => (UnknownModifier, format!("`{name}` has no modifier `{word}`")),
            };
            let message = match is_integer {
                true => format!("{fault}; it takes `{bits}` for any integer of that width"),
                false => format!("{fault}; it takes `{bits}`, which converts nothing"),
            };
            let raw_bits = (!is_integer).then_some(ty.bits);
            let proposals = vec![Proposal { raw_bits, ..Proposal::replace(range, bits) }];
            Some(Problem { proposals, ..Problem::new(kind, range, message) })
        })
    }
}
