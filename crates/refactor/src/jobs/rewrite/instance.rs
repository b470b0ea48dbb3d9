//! Fills the wildcards of a replacement's instruction.

use std::ops::Range;
use std::sync::Arc;

use ptxkit_ast::isa::InstructionKind;
use ptxkit_ast::view::Token;
use ptxkit_syntax::SyntaxKind::{self, *};
use rustc_hash::FxHashMap;

use super::replacement::Replacement;
use super::signs;
use crate::edit::{guard_text, lines};
use crate::pattern::template::{Piece, Template};
use crate::pattern::{Found, Words, has_same_meaning};
use crate::tokens::{self, span};
use crate::{Refusal, precedence};

/// A new instruction.
pub(super) struct Instance<'t> {
    /// Without the `@`.
    pub(super) guard: Option<String>,
    /// Whether `guard` is the old instruction's.
    pub(super) has_old_guard: bool,
    pub(super) mnemonic: Arc<[String]>,
    /// What stands before the operands.
    gap: &'t str,
    pub(super) operands: String,
}

impl<'t> Instance<'t> {
    pub(super) fn new(
        replacement: &Replacement<'_>,
        template: &Template,
        mnemonic: Arc<[String]>,
        found: &Found<'_, '_>,
        text: &'t str,
    ) -> Result<Instance<'t>, Refusal> {
        let has_old_guard = replacement.inherits_guard && template.guard.is_none();
        let guard = match &template.guard {
            Some(pieces) => Some(new_condition(pieces, found)),
            None => found.instruction.guard().filter(|_| has_old_guard).map(tokens::condition),
        };
        // Compilers put a tab here; spaces are usually padding for a column.
        let gap = &text[lines::blanks_after(text, found.mnemonic.range().end())];
        let gap = if gap.contains('\t') { gap } else { " " };
        let operands = fill(template, found, text)?;
        Ok(Instance { guard, has_old_guard, mnemonic, gap, operands })
    }

    pub(super) fn text(&self) -> String {
        let guard = self.guard.as_ref().map(|guard| guard_text(guard) + " ").unwrap_or_default();
        let gap = if self.operands.is_empty() { "" } else { self.gap };
        [&guard, &self.mnemonic.concat(), gap, &self.operands, ";"].concat()
    }
}

/// Each piece, with the old tokens that it stands for.
pub(super) fn fillings<'p, 's, 'a>(
    pieces: &'p [Piece],
    found: &Found<'s, 'a>,
) -> impl Iterator<Item = (&'p Piece, &'s [Token<'a>])> {
    let matcher = found.operands;
    let mut rests = matcher.rests().cycle();
    pieces.iter().map(move |piece| match piece {
        Piece::One(name) => (piece, matcher.named(name)),
        Piece::Rest => (piece, rests.next().unwrap_or_default()),
        Piece::Token(..) | Piece::Family(_) => (piece, &[][..]),
    })
}

fn new_condition(pieces: &[Piece], found: &Found<'_, '_>) -> String {
    let mut condition = String::new();
    for (piece, tokens) in fillings(pieces, found) {
        if let Piece::Token(_, text) = piece {
            condition += text;
        }
        condition.extend(tokens.iter().map(|token| token.text()));
    }
    condition.replace("!!", "")
}

fn fill(template: &Template, found: &Found<'_, '_>, text: &str) -> Result<String, Refusal> {
    let pieces = &template.operands[..];
    let folded = signs::fold(pieces, found)?;
    let mut out = String::with_capacity(found.instruction.range().len().into());
    let (mut skips_comma, mut grouped_offsets) = (false, Vec::new());
    for (index, (piece, tokens)) in fillings(pieces, found).enumerate() {
        let is_spaced = template.is_spaced.get(index) == Some(&true) && !out.ends_with(' ');
        let filling = match piece {
            Piece::Token(COMMA, _) if std::mem::take(&mut skips_comma) => continue,
            Piece::Token(_, text) => text,
            _ => span(tokens).map_or("", |range| &text[range]),
        };
        let filling = match folded.get(&index) {
            Some(sign) if sign.is_empty() => {
                out.extend((is_spaced && !out.is_empty()).then_some(' '));
                continue;
            }
            Some(signed) => signed,
            None => filling,
        };
        // A `...` that stands for nothing takes a comma along.
        skips_comma = filling.is_empty() && !out.ends_with(',');
        if filling.is_empty() && !skips_comma {
            out.pop();
        }
        // `%3` would be a name.
        let would_fuse = matches!(piece, Piece::One(_)) && out.ends_with('%');
        if (is_spaced || would_fuse) && !out.is_empty() && !filling.is_empty() {
            out.push(' ');
        }
        if grouped_offsets.last().is_some_and(|offset: &Range<usize>| offset.start == index) {
            out.push('(');
        }
        let is_operator = |piece: &Piece| kind(piece).precedence().is_some();
        let (previous, next) = (pieces[..index].last(), pieces.get(index + 1));
        let is_in_expression = previous.into_iter().chain(next).any(is_operator)
            || previous.is_some_and(|previous| matches!(kind(previous), BANG | TILDE | R_PAREN));
        let is_name = matches!(tokens, [name] if name.kind() == IDENT);
        if matches!(piece, Piece::One(_)) && is_in_expression && !is_name {
            let before = tokens::kinds(&out);
            out += &precedence::grouped(filling, &before, next.map(kind));
            grouped_offsets.extend(loose_offset(pieces, index, tokens));
        } else {
            out += filling;
        }
        if grouped_offsets.pop_if(|offset| offset.end == index + 1).is_some() {
            out.push(')');
        }
    }
    Ok(out)
}

/// What a piece counts as in an expression.
pub(super) fn kind(piece: &Piece) -> SyntaxKind {
    match piece {
        Piece::Token(kind, _) => *kind,
        _ => INT_NUMBER,
    }
}

/// The `1<<3` of an address `?base+1<<3`, which holds together only after a bare name.
fn loose_offset(pieces: &[Piece], base: usize, filling: &[Token<'_>]) -> Option<Range<usize>> {
    let is_address = pieces[..base].last().is_some_and(|previous| previous.is(L_BRACKET))
        || filling.first().is_some_and(|token| token.kind() == IDENT);
    pieces.get(base + 1).filter(|next| is_address && next.is(PLUS))?;
    let (start, mut depth) = (base + 2, 0);
    let offset = pieces[start..].iter().map(kind).take_while(|kind| {
        depth += i32::from(*kind == L_PAREN) - i32::from(*kind == R_PAREN);
        depth >= 0 && !matches!(kind, COMMA | R_BRACKET | R_BRACE)
    });
    let offset: Vec<SyntaxKind> = offset.collect();
    let end = start + offset.len();
    precedence::is_loose_offset(offset).then_some(start..end)
}

/// The new mnemonics, by the replacement's instruction and the old mnemonic's address.
#[derive(Default)]
pub(super) struct Mnemonics(FxHashMap<(usize, usize), Arc<[String]>>);

impl Mnemonics {
    pub(super) fn mnemonic(
        &mut self,
        replacement: &Replacement<'_>,
        index: usize,
        template: &Template,
        found: &Found<'_, '_>,
    ) -> Arc<[String]> {
        let new = || {
            let words = words(&replacement.pattern.words, &template.words, found);
            arrange(words, found.words).into_iter().map(str::to_owned).collect()
        };
        let address = std::ptr::from_ref(found.mnemonic.syntax().data()).addr();
        self.0.entry((index, address)).or_insert_with(new).clone()
    }
}

/// A word of the new mnemonic.
#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    /// Its index in the old one, if it comes from there.
    source: Option<usize>,
}

fn words<'a>(pattern: &[Piece], template: &'a [Piece], found: &Found<'a, 'a>) -> Vec<Word<'a>> {
    let old = found.words;
    let slots_of = |piece: &Piece| -> Vec<usize> {
        (0..pattern.len()).filter(|&slot| pattern[slot] == *piece).collect()
    };
    let mut new = Vec::new();
    for (index, piece) in template.iter().enumerate() {
        // The n-th of equal pieces is the pattern's n-th. A further one is a copy.
        let (slots, nth) =
            (slots_of(piece), template[..index].iter().filter(|earlier| *earlier == piece).count());
        let taken =
            slots.get(nth).or(slots.first()).into_iter().flat_map(|&slot| old.taken_by(slot));
        match piece {
            Piece::Token(_, text) if slots.is_empty() => new.push(Word { text, source: None }),
            Piece::One(name) if slots.is_empty() => {
                let other = found.other_words.iter().find(|(own, _)| own == name);
                new.extend(other.map(|&(_, text)| Word { text, source: None }));
            }
            _ => new.extend(taken.map(|word| Word {
                text: old.texts[word],
                source: (nth < slots.len()).then_some(word),
            })),
        }
    }
    new
}

/// Keeps the old words in their old order where that means the same, and the name in front.
fn arrange<'a>(mut new: Vec<Word<'a>>, old: &Words<'a>) -> Vec<&'a str> {
    let texts = |words: &[Word<'a>]| words.iter().map(|word| word.text).collect::<Vec<_>>();
    let kinds = [old.kind, InstructionKind::from_mnemonic(&texts(&new).concat())];
    let is_in_name = |word: &str| {
        let has =
            |kind: InstructionKind| kind.name().split('.').skip(1).any(|part| part == &word[1..]);
        kinds.into_iter().any(|kind| has(kind) || kind.continues_name(word))
    };
    let name_first = |words: &mut [Word<'a>]| words[1..].sort_by_key(|word| !is_in_name(word.text));

    // A new word follows the old one that it follows in the replacement.
    let anchors = new.iter().scan(0, |anchor, word| {
        *anchor = word.source.unwrap_or(*anchor);
        Some(*anchor)
    });
    let mut keyed: Vec<_> = anchors.zip(new.iter().copied()).collect();
    keyed.sort_by_key(|(anchor, _)| *anchor);
    let mut kept: Vec<Word<'a>> = keyed.into_iter().map(|(_, word)| word).collect();
    if kept.iter().any(|word| word.source.is_none()) {
        name_first(&mut kept);
    }
    name_first(&mut new);
    let (kept, new) = (texts(&kept), texts(&new));
    let kind = InstructionKind::from_mnemonic(&new.concat());
    let is_same = kind == InstructionKind::from_mnemonic(&kept.concat())
        && has_same_meaning(kind, &kept, &new);
    // Nothing is known about the order of an unknown instruction's words.
    if is_same && kind != InstructionKind::Unknown { kept } else { new }
}
