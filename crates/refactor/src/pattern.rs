//! Instructions with wildcards, and the search for them.

pub(crate) mod chains;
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
use ptxkit_syntax::{Diagnostic, Lexer, TextRange, Threads};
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
///
/// Several instructions, as in `mul.f32 ?t, ?a, ?b; add.f32 ?d, ?t, ?c;`, match within a basic block,
/// whatever stands between them. A wildcard that they share is one value: nothing else writes it
/// from the one to the other.
#[derive(Debug, Clone)]
pub struct Pattern {
    text: String,
    /// The last instruction.
    pub(crate) template: Template,
    pub(crate) earlier: Vec<Template>,
    stop: Arc<AtomicBool>,
}

/// An instruction that a [`Pattern`] matches.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Match {
    /// The instruction, with its guard. Of several, the last.
    pub range: TextRange,
    /// The others, in the order of the pattern.
    pub earlier: Vec<TextRange>,
    /// Each named wildcard without its `?`, and the text that it stands for.
    pub bindings: Vec<(String, TextRange)>,
}

impl Pattern {
    /// Reads a pattern.
    pub fn new(text: &str) -> Result<Pattern, Refusal> {
        const MAX_INSTRUCTIONS: usize = 16;
        let bad = |cause| template::bad("pattern", text, cause);
        let mut earlier = Vec::new();
        for part in template::read(text, "pattern")? {
            match part {
                Part::Instruction(template) => earlier.push(template),
                Part::Text(text) if Lexer::new(&text).all(|token| token.kind.is_trivia()) => {}
                Part::Text(_) => return Err(bad("it must have nothing but instructions")),
            }
        }
        let template = earlier.pop().ok_or_else(|| bad("it must have an instruction"))?;
        let pattern = Pattern { text: text.to_owned(), template, earlier, stop: Arc::default() };
        let all: Vec<_> = pattern.templates().collect();
        if all.len() > MAX_INSTRUCTIONS {
            return Err(bad("it has more than 16 instructions"));
        }
        chains::search_order(&all)
            .ok_or_else(|| bad("its instructions must be joined by wildcards that they share"))?;
        Ok(pattern)
    }

    pub(crate) fn templates(&self) -> impl Iterator<Item = &Template> + Clone {
        self.earlier.iter().chain([&self.template])
    }

    /// Whether it matches only instructions without further modifiers, as it has no `.*`.
    pub fn lists_all_modifiers(&self) -> bool {
        self.templates().all(|template| !template.words.contains(&Piece::Rest))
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
                visit(&Found {
                    instruction,
                    mnemonic,
                    words,
                    other_words: &[],
                    operands: &matcher,
                });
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
    /// What the wildcards stand for in the instructions of a match of several.
    pub(crate) other_words: &'s [(&'s str, &'s str)],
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
    if !pattern.earlier.is_empty() {
        return find_chains(parse, pattern);
    }
    let stretches = pattern.search(parse, Vec::new, |matches, found| {
        let mut bindings: Vec<(String, TextRange)> = Vec::new();
        for (name, token) in found.words.bindings(&pattern.template.words, found.mnemonic) {
            if bindings.iter().all(|(known, _)| known != name) {
                bindings.push((name.to_owned(), token.range()));
            }
        }
        let operands = found.operands.bindings();
        bindings
            .extend(operands.filter_map(|(name, tokens)| Some((name.to_owned(), span(tokens)?))));
        matches.push(Match { range: found.instruction.range(), earlier: Vec::new(), bindings });
    });
    stretches.into_iter().flatten().collect()
}

fn find_chains(parse: &Parse, pattern: &Pattern) -> Vec<Match> {
    let (wrapped, start) = chains::in_function(parse).unzip();
    let (mut matches, start) = (Vec::new(), start.unwrap_or_default());
    pattern.search_chains(wrapped.as_ref().unwrap_or(parse), |chain| {
        let mut bindings: Vec<(String, TextRange)> = Vec::new();
        for &(name, _, range) in chain.links.iter().flat_map(|link| &link.bindings) {
            if bindings.iter().all(|(known, _)| known != name) {
                bindings.push((name.to_owned(), range - start));
            }
        }
        let mut earlier: Vec<_> =
            chain.links.iter().map(|link| link.instruction.range() - start).collect();
        matches.extend(earlier.pop().map(|range| Match { range, earlier, bindings }));
    });
    matches
}
