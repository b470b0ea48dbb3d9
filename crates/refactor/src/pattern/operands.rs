//! Matches a guard and operands, token by token.

use std::ops::{Range, RangeInclusive};
use std::sync::atomic::{AtomicBool, Ordering};

use ptxkit_ast::ast::Constant;
use ptxkit_ast::internal::token_value;
use ptxkit_ast::view::{Instruction, Node, Token};
use ptxkit_syntax::SyntaxKind::{self, *};
use rustc_hash::FxHashMap;

use super::template::{Piece, Template};
use crate::precedence;
use crate::tokens::nesting;

/// Holds what the wildcards of the last match stand for.
pub(crate) struct Matcher<'p, 'a> {
    /// The guard's condition, then the operands, without trivia.
    tokens: Vec<Token<'a>>,
    /// Where the operands begin in `tokens`.
    first_operand: usize,
    /// In the order of the pattern.
    bound: Vec<Binding<'p>>,
    /// Where those of the last instruction begin in `bound`.
    first_binding: usize,
    /// The part of a list in which a `...` has been tried in vain. Without this, each `...` would
    /// multiply the time by the length of the list.
    dead_ends: FxHashMap<Attempt<'a>, RangeInclusive<usize>>,
    stop: &'p AtomicBool,
}

/// A wildcard, and the indices of its tokens.
struct Binding<'p> {
    piece: &'p Piece,
    tokens: Range<usize>,
}

/// All that decides whether the pattern matches from a `...` on, apart from the place.
#[derive(PartialEq, Eq, Hash)]
struct Attempt<'a> {
    pieces_left: usize,
    /// The tokens of each bound name that appears again, and an empty one after each.
    to_repeat: Vec<&'a str>,
}

/// Beyond this, old attempts are forgotten, which costs only time.
const MAX_DEAD_ENDS: usize = 1 << 16;

impl<'p, 'a> Matcher<'p, 'a> {
    pub(super) fn new(stop: &'p AtomicBool) -> Matcher<'p, 'a> {
        let (tokens, bound, dead_ends) = Default::default();
        Matcher { tokens, first_operand: 0, bound, first_binding: 0, dead_ends, stop }
    }

    pub(super) fn matches(&mut self, pattern: &'p Template, instruction: Instruction<'a>) -> bool {
        self.tokens.clear();
        self.bound.clear();
        self.matches_next(pattern, instruction)
    }

    /// As `matches`, but the wildcards keep what they stand for in the instructions before.
    pub(super) fn matches_next(
        &mut self,
        pattern: &'p Template,
        instruction: Instruction<'a>,
    ) -> bool {
        let start = self.tokens.len();
        (self.first_operand, self.first_binding) = (usize::MAX, self.bound.len());
        if !self.dead_ends.is_empty() {
            self.dead_ends = FxHashMap::default();
        }
        if let Some(pieces) = &pattern.guard {
            let Some(guard) = instruction.guard() else { return false };
            self.read(guard.syntax(), |token| token.kind() != AT);
            if !self.match_from(pieces, start) {
                return false;
            }
        }
        self.first_operand = self.tokens.len();
        let Some(mnemonic) = instruction.mnemonic() else { return false };
        self.read(instruction.syntax(), |token| {
            token.range().start() >= mnemonic.range().end() && token.kind() != SEMICOLON
        });
        self.match_from(&pattern.operands, self.first_operand)
    }

    fn read(&mut self, node: Node<'a>, is_wanted: impl Fn(Token<'a>) -> bool) {
        node.for_each_token(&mut |token| {
            self.tokens.extend((!token.kind().is_trivia() && is_wanted(token)).then_some(token));
        });
    }

    /// Whether `pieces` are all the tokens from `at` on.
    fn match_from(&mut self, mut pieces: &'p [Piece], mut at: usize) -> bool {
        loop {
            match pieces {
                [] => return at == self.tokens.len(),
                [Piece::Rest, later @ ..] => return self.match_rest(&pieces[0], later, at, false),
                [comma, rest @ Piece::Rest, later @ ..] if comma.is(COMMA) => {
                    return self.match_rest(rest, later, at, true);
                }
                [Piece::Family(_), ..] => return false,
                [Piece::Token(kind, text), ..] => {
                    if !self.tokens.get(at).is_some_and(|old| is_same_token(*old, *kind, text)) {
                        return false;
                    }
                    at += 1;
                }
                [one @ Piece::One(_), later @ ..] => {
                    let end = self.item_end(at, later.first());
                    let earlier = one.name().map(|name| self.named(name)).unwrap_or_default();
                    let differs = !earlier.is_empty() && !is_same(earlier, &self.tokens[at..end]);
                    if end == at || differs || !self.is_whole(at..end) {
                        return false;
                    }
                    self.bound.push(Binding { piece: one, tokens: at..end });
                    at = end;
                }
            }
            pieces = &pieces[1..];
        }
    }

    /// Whether these tokens are an expression of their own: the `32-1` of `-32-1` is not.
    fn is_whole(&self, range: Range<usize>) -> bool {
        if range.len() == 1 || range.start < self.first_operand {
            return true;
        }
        let near = &self.tokens[range.start.saturating_sub(3).max(self.first_operand)..range.start];
        let mut before = [COMMA; 3];
        before
            .iter_mut()
            .rev()
            .zip(near.iter().rev())
            .for_each(|(kind, token)| *kind = token.kind());
        let after = self.tokens.get(range.end).map(|token| token.kind());
        precedence::stays_whole(self.tokens[range].iter().map(|token| token.kind()), &before, after)
    }

    /// Lets `...` take no item, then one more at a time. With none it has one comma fewer.
    fn match_rest(
        &mut self,
        rest: &'p Piece,
        later: &'p [Piece],
        at: usize,
        has_comma: bool,
    ) -> bool {
        // Only an earlier `...` can bring the search here a second time.
        let may_recur = has_comma && self.rests().next().is_some();
        let attempt = may_recur.then(|| self.attempt(later));
        let tried = attempt.as_ref().and_then(|attempt| self.dead_ends.get(attempt)).cloned();
        let is_tried = |place: usize| tried.as_ref().is_some_and(|part| part.contains(&place));
        if is_tried(at) || self.stop.load(Ordering::Relaxed) {
            return false;
        }
        let index = self.bound.len();
        self.bound.push(Binding { piece: rest, tokens: at..at });
        let without_comma = match later {
            [comma, after @ ..] if !has_comma && comma.is(COMMA) => after,
            _ => later,
        };
        if self.match_from(without_comma, at) {
            return true;
        }
        let (start, mut end, mut needs_comma) = (at + usize::from(has_comma), at, has_comma);
        while !needs_comma || self.tokens.get(end).is_some_and(|token| token.kind() == COMMA) {
            end = self.item_end(end + usize::from(needs_comma), None);
            needs_comma = true;
            if is_tried(end) {
                end = tried.as_ref().map_or(end, |part| *part.end());
                break;
            }
            self.bound.truncate(index);
            self.bound.push(Binding { piece: rest, tokens: start..end });
            if self.match_from(later, end) {
                return true;
            }
        }
        if let Some(attempt) = attempt.filter(|_| end > at) {
            if self.dead_ends.len() >= MAX_DEAD_ENDS {
                self.dead_ends.retain(|known, _| known.to_repeat.is_empty());
            }
            self.dead_ends.insert(attempt, at..=end);
        }
        false
    }

    fn attempt(&self, later: &[Piece]) -> Attempt<'a> {
        let recurs =
            |bound: &&Binding<'_>| bound.piece.name().is_some() && later.contains(bound.piece);
        let recurring = self.bound.iter().filter(recurs).map(|bound| self.tokens_of(bound));
        let texts =
            recurring.flat_map(|tokens| tokens.iter().map(|token| token.text()).chain([""]));
        Attempt { pieces_left: later.len(), to_repeat: texts.collect() }
    }

    /// Where the item of a list that begins at `start` ends, or `stop` comes outside brackets.
    fn item_end(&self, start: usize, stop: Option<&Piece>) -> usize {
        let mut depth = 0;
        for (index, token) in self.tokens.iter().enumerate().skip(start) {
            let is_stop = || match stop {
                Some(Piece::Token(kind, text)) => token.kind() == *kind && token.text() == text,
                _ => false,
            };
            match token.kind() {
                COMMA | R_BRACE | R_BRACKET | R_PAREN if depth == 0 => return index,
                _ if depth == 0 && index > start && is_stop() => return index,
                kind => depth += nesting(kind),
            }
        }
        self.tokens.len()
    }

    /// Each name, once, with its tokens.
    pub(crate) fn bindings(&self) -> impl Iterator<Item = (&'p str, &[Token<'a>])> {
        self.bound.iter().enumerate().filter_map(|(index, bound)| {
            let is_first = self.bound[..index].iter().all(|earlier| earlier.piece != bound.piece);
            Some((bound.piece.name().filter(|_| is_first)?, self.tokens_of(bound)))
        })
    }

    pub(crate) fn named(&self, name: &str) -> &[Token<'a>] {
        let found = self.bound.iter().find(|bound| bound.piece.name() == Some(name));
        found.map_or(&[], |bound| self.tokens_of(bound))
    }

    /// What each `...` of the last instruction took.
    pub(crate) fn rests(&self) -> impl Iterator<Item = &[Token<'a>]> + Clone {
        let rests =
            self.bound[self.first_binding..].iter().filter(|bound| *bound.piece == Piece::Rest);
        rests.map(|bound| self.tokens_of(bound))
    }

    fn tokens_of(&self, binding: &Binding<'_>) -> &[Token<'a>] {
        &self.tokens[binding.tokens.clone()]
    }
}

fn is_same(a: &[Token<'_>], b: &[Token<'_>]) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_same_token(*a, b.kind(), b.text()))
}

/// Numbers are compared by value: `16` is `0x10`.
pub(crate) fn is_same_token(token: Token<'_>, kind: SyntaxKind, text: &str) -> bool {
    let value = |text| match token_value(kind, text).ok()? {
        Constant::F32(value) => Some(value.to_bits().into()),
        Constant::F64(value) => Some(value.to_bits()),
        integer => integer.as_u64(),
    };
    let has_same_value = || value(text).is_some_and(|own| Some(own) == value(token.text()));
    token.text() == text || token.kind() == kind && kind != IDENT && has_same_value()
}
