//! An instruction with wildcards, and the search for it.

mod hints;
mod modifiers;
mod operands;
pub(crate) mod template;

use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use ptxkit_ast::Parse;
use ptxkit_ast::view::{Instruction, Mnemonic};
use ptxkit_syntax::green::GreenNodeData;
use ptxkit_syntax::{Diagnostic, TextRange, Threads};
use rustc_hash::FxHashMap;

pub(crate) use self::modifiers::{Words, has_same_meaning};
use self::operands::Matcher;
pub(crate) use self::operands::is_same_token;
use self::template::{Part, Piece, Template};
use crate::Refusal;
use crate::tokens::span;

/// An instruction with wildcards, such as `ld.global.?type ?d, [?base+?offset];`.
///
/// | write | for |
/// |---|---|
/// | `?name` | an operand or a part of one, a guard's condition, or the opcode |
/// | `.?name` | one modifier |
/// | `.shared::*` | that modifier, with any `::` qualifier or none |
/// | `.*` | any other modifiers |
/// | `...` | any other operands, or elements of a vector |
///
/// A name that appears twice must match the same text twice; `?_` never has to. Spacing does not
/// matter, nor does the order of modifiers unless it matters to ptxas. A pattern without a guard
/// matches whatever the guard, and one without operands or a `;` whatever the operands.
#[derive(Debug, Clone)]
pub struct Pattern {
    text: String,
    pub(crate) template: Template,
    stop: Arc<AtomicBool>,
}

/// An instruction that a [`Pattern`] matches.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Match {
    /// The instruction, with its guard.
    pub range: TextRange,
    /// Each named wildcard without its `?`, and the text that it stands for.
    pub bindings: Vec<(String, TextRange)>,
}

impl Pattern {
    /// Reads a pattern.
    pub fn new(text: &str) -> Result<Pattern, Refusal> {
        match <[Part; 1]>::try_from(template::read(text, "pattern")?) {
            Ok([Part::Instruction(template)]) => {
                Ok(Pattern { text: text.to_owned(), template, stop: Arc::default() })
            }
            _ => Err(template::bad("pattern", text, "it must be one instruction")),
        }
    }

    /// Whether it matches only instructions without further modifiers, as it has no `.*`.
    pub fn lists_all_modifiers(&self) -> bool {
        !self.template.words.contains(&Piece::Rest)
    }

    /// Once this is set, a search with this pattern soon ends, and its result means nothing.
    pub fn stop_flag(&self) -> &AtomicBool {
        &self.stop
    }

    /// Calls `visit` on each instruction that matches, in order, with the state of its stretch of
    /// the text. A large text has several, each begun by `start` and searched on some thread.
    pub(crate) fn search<'a, S: Send>(
        &self,
        parse: &'a Parse,
        start: impl Fn() -> S + Sync,
        visit: impl Fn(&mut S, &Found<'_, 'a>) + Sync,
    ) -> Vec<S> {
        const STRETCH_LEN: usize = 8192;
        let mut instructions = parse.view().descendants::<Instruction>();
        let stretches = std::iter::from_fn(|| {
            let stretch: Vec<_> = instructions.by_ref().take(STRETCH_LEN).collect();
            (!stretch.is_empty()).then_some(stretch)
        });
        // One thread searches each stretch as soon as it is found, while it is still in the cache.
        let threads = Some(Threads::for_len(parse.text().len())).filter(|pool| pool.count() > 1);
        threads.unwrap_or(Threads::One).map(stretches, |stretch| {
            let mut state = start();
            self.search_in(&stretch, parse.errors(), |found| visit(&mut state, found));
            state
        })
    }

    fn search_in<'a>(
        &self,
        instructions: &[Instruction<'a>],
        mut errors: &[Diagnostic],
        mut visit: impl FnMut(&Found<'_, 'a>),
    ) {
        // Equal mnemonics mostly share their node.
        let mut by_mnemonic: FxHashMap<*const GreenNodeData, Option<Words<'a>>> =
            FxHashMap::default();
        let mut matcher = Matcher::new(&self.stop);
        for &instruction in instructions {
            let Some(mnemonic) = instruction.mnemonic() else { continue };
            let words = by_mnemonic
                .entry(mnemonic.syntax().data())
                .or_insert_with(|| Words::matching(&self.template.words, mnemonic));
            let Some(words) = words else { continue };
            let range = instruction.range();
            errors =
                &errors[errors.partition_point(|error| error.range.start() <= range.start())..];
            let is_broken = errors.first().is_some_and(|error| error.range.end() <= range.end());
            if !is_broken && matcher.matches(&self.template, instruction) {
                visit(&Found { instruction, mnemonic, words, operands: &matcher });
            }
        }
    }
}

impl FromStr for Pattern {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Pattern, Refusal> {
        Pattern::new(text)
    }
}

/// A match, as long as the search stays on it.
pub(crate) struct Found<'s, 'a> {
    pub(crate) instruction: Instruction<'a>,
    pub(crate) mnemonic: Mnemonic<'a>,
    pub(crate) words: &'s Words<'a>,
    pub(crate) operands: &'s Matcher<'s, 'a>,
}

/// The instructions that match `pattern`, in order. Those with a syntax error match nothing.
///
/// ```
/// use ptxkit::refactor::{Pattern, find};
///
/// let parse = ptxkit::parse("ld.f32.global %f1, [%rd1+4]; ld.shared.f32 %f2, [%r1+8];");
/// let matches = find(&parse, &Pattern::new("ld.global.* ?_, [?base+?_];")?);
/// let [found] = &matches[..] else { panic!() };
/// let (name, range) = &found.bindings[0];
/// assert_eq!((&name[..], &parse.text()[*range]), ("base", "%rd1"));
/// # Ok::<(), ptxkit::Refusal>(())
/// ```
pub fn find(parse: &Parse, pattern: &Pattern) -> Vec<Match> {
    let stretches = pattern.search(parse, Vec::new, |matches, found| {
        let mut bindings: Vec<(String, TextRange)> = Vec::new();
        for (slot, piece) in pattern.template.words.iter().enumerate() {
            if let Some(name) = piece.name()
                && let Some(word) = found.words.taken_by(slot).next()
                && let Some(token) = found.mnemonic.syntax().tokens().nth(word)
                && bindings.iter().all(|(known, _)| known != name)
            {
                bindings.push((name.to_owned(), token.range()));
            }
        }
        let operands = found.operands.bindings();
        bindings
            .extend(operands.filter_map(|(name, tokens)| Some((name.to_owned(), span(tokens)?))));
        matches.push(Match { range: found.instruction.range(), bindings });
    });
    stretches.into_iter().flatten().collect()
}
