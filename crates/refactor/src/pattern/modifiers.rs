//! Matches an opcode and its modifiers, in any order that means the same to ptxas.

use std::collections::VecDeque;

use ptxkit_ast::isa::InstructionKind;
use ptxkit_ast::view::{Mnemonic, Token};

use super::template::Piece;

/// The words of a mnemonic, and the piece of the pattern that took each.
pub(crate) struct Words<'a> {
    pub(crate) texts: Vec<&'a str>,
    pub(crate) kind: InstructionKind,
    slots: Vec<Option<usize>>,
}

/// Real mnemonics need some dozens of tries; this ends the search on one with a million words.
const MAX_TRIES: usize = 1 << 18;

impl<'a> Words<'a> {
    pub(super) fn matching(pattern: &[Piece], mnemonic: Mnemonic<'a>) -> Option<Words<'a>> {
        let texts: Vec<&str> = mnemonic.syntax().tokens().map(Token::text).collect();
        let first_rest = pattern.iter().position(|piece| *piece == Piece::Rest);
        let is_present = |piece: &Piece| texts.iter().any(|word| piece.admits(word));
        if !pattern.iter().all(is_present) || first_rest.is_none() && pattern.len() != texts.len() {
            return None;
        }
        // Fixed words choose first. Wildcards after a `.*` choose from the end, as in `ld.*.?type`.
        let first_rest = first_rest.unwrap_or(pattern.len());
        let slots = (0..first_rest).chain((first_rest..pattern.len()).rev());
        let mut order: Vec<usize> = slots.filter(|&slot| pattern[slot] != Piece::Rest).collect();
        order.sort_by_key(|&slot| matches!(pattern[slot], Piece::One(_)));

        let kind = InstructionKind::from_mnemonic(&texts.concat());
        let words = Words { slots: vec![None; texts.len()], texts, kind };
        let mut search = Search { pattern, first_rest, words, chosen: Vec::new(), tries: 0 };
        search.assign(&order).then_some(search.words)
    }

    /// Each named wildcard of `pattern`, with its word in `mnemonic`, which has these words.
    pub(super) fn bindings<'p>(
        &self,
        pattern: &'p [Piece],
        mnemonic: Mnemonic<'a>,
    ) -> impl Iterator<Item = (&'p str, Token<'a>)> {
        let word = move |(slot, piece): (usize, &'p Piece)| {
            Some((piece.name()?, mnemonic.syntax().tokens().nth(self.taken_by(slot).next()?)?))
        };
        pattern.iter().enumerate().filter_map(word)
    }

    /// The indices of the words that the piece at `slot` took.
    pub(crate) fn taken_by(&self, slot: usize) -> impl Iterator<Item = usize> {
        (0..self.slots.len()).filter(move |&word| self.slots[word] == Some(slot))
    }
}

struct Search<'p, 'a> {
    pattern: &'p [Piece],
    first_rest: usize,
    words: Words<'a>,
    /// Pairs of a slot and its word.
    chosen: Vec<(usize, usize)>,
    tries: usize,
}

impl Search<'_, '_> {
    fn assign(&mut self, slots: &[usize]) -> bool {
        let Some((&slot, later)) = slots.split_first() else { return self.assign_rest() };
        let len = self.words.texts.len();
        for step in 0..len {
            let word = if slot < self.first_rest { step } else { len - 1 - step };
            self.tries += 1;
            if self.tries > MAX_TRIES {
                return false;
            }
            if self.can_take(slot, word) {
                self.words.slots[word] = Some(slot);
                self.chosen.push((slot, word));
                if self.assign(later) {
                    return true;
                }
                self.chosen.pop();
                self.words.slots[word] = None;
            }
        }
        false
    }

    fn can_take(&self, slot: usize, word: usize) -> bool {
        let (piece, text) = (&self.pattern[slot], self.words.texts[word]);
        let contradicts = |&(other_slot, other): &(usize, usize)| {
            piece.name().is_some()
                && self.pattern[other_slot] == *piece
                && self.words.texts[other] != text
        };
        self.words.slots[word].is_none()
            && (slot == 0) == (word == 0)
            && piece.admits(text)
            && !self.chosen.iter().any(contradicts)
            && self.keeps_order(slot, word)
    }

    fn keeps_order(&self, slot: usize, word: usize) -> bool {
        let Words { texts, kind, .. } = &self.words;
        !self.chosen.iter().any(|&(other_slot, other)| {
            (other_slot < slot) != (other < word) && kind.order_matters(texts[word], texts[other])
        })
    }

    /// Gives each word that is left to a `.*`: where it can, to the first after the word before.
    fn assign_rest(&mut self) -> bool {
        let mut slots = self.words.slots.clone();
        let mut previous = 0;
        self.tries += slots.len();
        for (word, slot) in slots.iter_mut().enumerate() {
            let rests = (previous..self.pattern.len()).chain((0..previous).rev());
            let mut rests = rests.filter(|&slot| self.pattern[slot] == Piece::Rest);
            *slot = slot.or_else(|| rests.find(|&slot| self.keeps_order(slot, word)));
            let Some(slot) = *slot else { return false };
            previous = slot;
        }
        self.words.slots = slots;
        true
    }
}

/// Whether two orders of the same words mean the same.
pub(crate) fn has_same_meaning(kind: InstructionKind, a: &[&str], b: &[&str]) -> bool {
    let mut left: VecDeque<&str> = b.iter().copied().collect();
    a.iter().all(|word| {
        let Some(index) = left.iter().position(|other| other == word) else { return false };
        left.remove(index);
        !left.range(..index).any(|passed| kind.order_matters(word, passed))
    })
}
