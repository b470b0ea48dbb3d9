//! The usual slips with a type or a rounding, each of which has a better answer than a list of the
//! modifiers that would fit.

use ptxkit_spec::{Family, Fit, Type, TypeRef};

use super::ProblemKind::{ClashingModifiers, UnknownModifier};
use super::fixes::Proposal;
use super::modifier_problems::Search;
use super::plan::Words;
use super::{InstructionKind, Problem, Rounding};

impl Search<'_> {
    pub(super) fn type_slip(&self) -> Option<Problem> {
        self.needless_rounding().or_else(|| self.result_type()).or_else(|| self.typed_bits())
    }

    fn types(&self) -> impl Iterator<Item = (usize, Type)> {
        let words = self.words.modifiers.iter().enumerate();
        words.filter_map(|(index, word)| Some((index, Type::of(word)?)))
    }

    fn is_sound_with(&self, index: usize, word: &str) -> bool {
        let mut modifiers = self.words.modifiers.clone();
        modifiers[index] = word;
        self.is_sound(&modifiers)
    }

    /// A rounding of `cvt` where there is nothing to round, or one of the other sort.
    fn needless_rounding(&self) -> Option<Problem> {
        let Words { kind: InstructionKind::Cvt, modifiers, ranges, .. } = self.words else {
            return None;
        };
        let index = modifiers.iter().position(|it| Rounding::parse(it).is_some())?;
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
            "the type names the sources, and the result is twice as wide: write `{half}`, not `{word}`"
        );
        Some(Problem::new(ClashingModifiers, range, message).proposing(range, &*half))
    }

    /// The place of the type, and the one of half its width, if that gives a result of this type.
    pub(super) fn source_type(&self) -> Option<(usize, String)> {
        let (index, ty) = self.types().next()?;
        let half = format!("{}{}", self.words.modifiers[index].get(..2)?, ty.bits / 2);
        let mut modifiers = self.words.modifiers.clone();
        modifiers[index] = &half;
        let is_doubled = |ty: &TypeRef| matches!(ty, TypeRef::Scaled(_, quarters) if *quarters > 4);
        let widens = self.words.kind.table().forms.iter().any(|form| {
            form.leaves().flat_map(|it| it.types()).any(is_doubled)
                && Fit::new(form, &modifiers, modifiers.len()).is_sound()
        });
        widens.then_some((index, half))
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
            let message = format!("{fault}; only the width matters, so write `{bits}`");
            let raw_bits = (!is_integer).then_some(ty.bits);
            let proposals = vec![Proposal { raw_bits, ..Proposal::replace(range, bits) }];
            Some(Problem { proposals, ..Problem::new(kind, range, message) })
        })
    }
}
