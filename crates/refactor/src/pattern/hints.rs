//! Says why a pattern finds less than its author may expect.

use ptxkit_ast::Parse;
use ptxkit_ast::internal::closest_name;
use ptxkit_ast::isa::InstructionKind;
use ptxkit_syntax::{Lexer, Quoted, TextSize, count};
use rustc_hash::FxHashSet;

use super::template::Piece;
use super::{Found, Pattern, Words};
use crate::tokens::{DEFAULT_SHARED, without_default_qualifier};

impl Pattern {
    /// A sentence about the first of its words that no instruction has, if there is one.
    pub fn unknown_word(&self) -> Option<String> {
        self.templates().find_map(|template| Pattern::unknown_word_in(&template.words))
    }

    fn unknown_word_in(words: &[Piece]) -> Option<String> {
        let all = InstructionKind::ALL.iter().copied();
        let opcode_of = |kind: InstructionKind| kind.name().split('.').next().unwrap_or_default();
        let guess = |word: &str, among: Vec<&str>| {
            closest_name(word, among)
                .map(|closest| format!("; did you mean `{closest}`?"))
                .unwrap_or_default()
        };
        let (opcode, modifiers) = words.split_first()?;
        let kinds = all.clone().filter(|&kind| opcode.admits(opcode_of(kind)));
        let opcode = fixed(opcode).unwrap_or_default();
        if kinds.clone().next().is_none() {
            let guess = guess(opcode, all.map(opcode_of).collect());
            return Some(format!("no instruction is called {}{guess}", Quoted(opcode)));
        }
        let known: Vec<&str> = kinds.flat_map(dotted_words).collect();
        let unknown = modifiers.iter().find(|piece| !known.iter().any(|word| piece.admits(word)));
        let word = unknown.and_then(fixed)?;
        let which = match all.flat_map(dotted_words).any(|other| other == word) {
            true => format!("`{opcode}` "),
            false => String::new(),
        };
        Some(format!(
            "no {which}instruction has the modifier {}{}",
            Quoted(word),
            guess(word, known)
        ))
    }

    /// A sentence about the instructions that would match but for a qualifier such as `::cta`, if
    /// `parse` has any.
    pub fn passed_over(&self, parse: &Parse) -> Option<String> {
        let mut wider = self.clone();
        for piece in &mut wider.template.words[1..] {
            let Piece::Token(_, word) = piece else { continue };
            let family = without_default_qualifier(word);
            let qualified = format!("{family}::");
            if family != word.as_str()
                || memchr::memmem::find(parse.text().as_bytes(), qualified.as_bytes()).is_some()
            {
                *piece = Piece::Family(family.to_owned());
            }
        }
        if wider.template.words == self.template.words || !self.earlier.is_empty() {
            return None;
        }
        let (mut missed, mut first, mut widened) = (0, None, FxHashSet::default());
        let stretches = wider.search(parse, Vec::new, |all, found| all.extend(self.miss(found)));
        for miss in stretches.into_iter().flatten() {
            missed += 1;
            widened.extend(miss.words.iter().copied());
            first.get_or_insert(miss);
        }
        let first = first?;
        Some(format!(
            "passed over {} with {}, first on line {}; `{}` takes both",
            count(missed, "instruction"),
            Quoted(&first.head),
            parse.line_col(first.start).line,
            self.with_families(&widened),
        ))
    }

    /// How a match of the wider pattern fails this one, if it does.
    fn miss(&self, found: &Found<'_, '_>) -> Option<Miss<'_>> {
        let (mut words, mut last) = (Vec::new(), 0);
        for (slot, piece) in self.template.words.iter().enumerate() {
            let (Piece::Token(_, wanted), Some(index)) = (piece, found.words.taken_by(slot).next())
            else {
                continue;
            };
            let written = found.words.texts[index];
            // `::cluster` is no other way to write `::cta`.
            if wanted == DEFAULT_SHARED && written != wanted && written != ".shared" {
                return None;
            }
            if written != wanted {
                words.push(wanted.as_str());
                last = last.max(index);
            }
        }
        // The same words may fit this pattern in another way.
        if words.is_empty() || Words::matching(&self.template.words, found.mnemonic).is_some() {
            return None;
        }
        let (start, head) =
            (found.instruction.range().start(), found.words.texts[..=last].concat());
        Some(Miss { start, head, words })
    }

    /// Its text on one line, with `::*` in place of the qualifiers of these words.
    fn with_families(&self, words: &FxHashSet<&str>) -> String {
        let text = self.text.trim();
        let pieces = Lexer::new(text).map(|token| match &text[token.range] {
            _ if token.kind.is_trivia() => " ".to_owned(),
            word if words.contains(word) => format!("{}::*", without_default_qualifier(word)),
            other => other.to_owned(),
        });
        pieces.collect()
    }
}

/// An instruction that a pattern passes over.
struct Miss<'p> {
    start: TextSize,
    /// Its mnemonic, up to the last word that is in the way.
    head: String,
    /// The words of the pattern that it has in another form.
    words: Vec<&'p str>,
}

fn fixed(piece: &Piece) -> Option<&str> {
    match piece {
        Piece::Token(_, word) | Piece::Family(word) => Some(word),
        Piece::One(_) | Piece::Rest => None,
    }
}

/// Its modifiers, and the parts of its name that look like them.
fn dotted_words(kind: InstructionKind) -> Vec<&'static str> {
    let (name, mut words) = (kind.name(), kind.modifiers());
    let mut end = name.len();
    for (start, _) in name.rmatch_indices('.') {
        words.push(&name[start..end]);
        end = start;
    }
    words
}
