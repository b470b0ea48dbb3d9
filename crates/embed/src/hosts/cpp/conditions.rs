//! For which targets the text under an `#if` is compiled. Only `__CUDA_ARCH__` has a known value.

use ptxkit_ast::isa::{self, Target};

use super::directive;
use crate::hosts::tokens::{Kind, Token, group, integer, split};

/// A set of the targets that the spec has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Targets(u128);

impl Targets {
    pub(crate) const ALL: Targets = Targets(u128::MAX);
    pub(crate) const NONE: Targets = Targets(0);

    fn with(is_member: impl Fn(Target) -> bool) -> Targets {
        let all = isa::targets();
        // The bits to spare follow the newest target, so that `ALL` and `NONE` come out.
        let has = |bit: &usize| is_member(all[(*bit).min(all.len() - 1)].target());
        Targets((0..u128::BITS as usize).filter(has).map(|bit| 1 << bit).sum())
    }

    pub(crate) fn contains(self, target: Target) -> bool {
        let bit = isa::targets().iter().position(|it| it.target() == target);
        self.0 >> bit.unwrap_or(u128::BITS as usize - 1) & 1 == 1
    }

    pub(super) fn and(self, other: Targets) -> Targets {
        Targets(self.0 & other.0)
    }
}

/// The targets for which a condition surely holds, and those for which it surely fails.
#[derive(Debug, Clone, Copy)]
pub(super) struct Truth {
    pub(super) holds: Targets,
    fails: Targets,
}

impl Truth {
    const ALWAYS: Truth = Truth { holds: Targets::ALL, fails: Targets::NONE };
    const UNKNOWN: Truth = Truth { holds: Targets::NONE, fails: Targets::NONE };

    /// Of an `#if`, `#elif`, `#ifdef` or `#ifndef`.
    pub(super) fn of_directive(words: &[Token<'_>]) -> Truth {
        match words {
            [word, name] if word.text == "ifdef" => is_defined(name.text),
            [word, name] if word.text == "ifndef" => is_defined(name.text).not(),
            _ => evaluate(words.get(1..).unwrap_or_default(), 0),
        }
    }

    pub(super) fn is_never(self) -> bool {
        self.fails == Targets::ALL
    }

    pub(super) fn not(self) -> Truth {
        Truth { holds: self.fails, fails: self.holds }
    }

    fn and(self, other: Truth) -> Truth {
        Truth { holds: self.holds.and(other.holds), fails: Targets(self.fails.0 | other.fails.0) }
    }
}

fn is_defined(name: &str) -> Truth {
    match name {
        "__CUDA_ARCH__" | "__CUDACC__" | "__cplusplus" => Truth::ALWAYS,
        "__HIPCC__" | "__HIP_PLATFORM_AMD__" | "USE_ROCM" => Truth::ALWAYS.not(),
        _ => Truth::UNKNOWN,
    }
}

fn evaluate(tokens: &[Token<'_>], depth: usize) -> Truth {
    const MAX_DEPTH: usize = 32;
    if depth > MAX_DEPTH {
        return Truth::UNKNOWN;
    }
    // Each character of `&&` and `||` is a token, so every other part is empty.
    let parts = |operator| {
        let parts: Vec<_> = split(tokens, operator).collect();
        let is_doubled = parts.iter().skip(1).step_by(2).all(|part| part.is_empty());
        let each = parts.clone().into_iter().step_by(2).map(|part| evaluate(part, depth + 1));
        (parts.len() > 1 && is_doubled).then_some(each)
    };
    if let Some(parts) = parts("|") {
        return parts.map(Truth::not).fold(Truth::ALWAYS, Truth::and).not();
    }
    if let Some(parts) = parts("&") {
        return parts.fold(Truth::ALWAYS, Truth::and);
    }
    match tokens.iter().map(|token| token.text).collect::<Vec<_>>()[..] {
        ["0" | "false"] => Truth::ALWAYS.not(),
        ["1" | "true"] => Truth::ALWAYS,
        ["defined", name] | ["defined", "(", name, ")"] => is_defined(name),
        ["!", ..] => evaluate(&tokens[1..], depth + 1).not(),
        ["(", ..] if group(tokens).is_some_and(|it| it.len() == tokens.len()) => {
            evaluate(&tokens[1..tokens.len() - 1], depth + 1)
        }
        ["__CUDA_ARCH__", ref operator @ .., _] => {
            compare(&operator.concat(), integer(&tokens[tokens.len() - 1..]))
                .unwrap_or(Truth::UNKNOWN)
        }
        _ => Truth::UNKNOWN,
    }
}

fn compare(operator: &str, bound: Option<i64>) -> Option<Truth> {
    let holds = match operator {
        "<" => i64::lt,
        "<=" => i64::le,
        "==" => i64::eq,
        "!=" => i64::ne,
        ">=" => i64::ge,
        ">" => i64::gt,
        _ => return None,
    };
    let bound = bound?;
    let holds = Targets::with(|target| holds(&(i64::from(target.number()) * 10), &bound));
    Some(Truth { holds, fails: Targets(!holds.0) })
}

/// The `#if`s that are open.
#[derive(Default)]
pub(super) struct Conditions(Vec<Group>);

struct Group {
    /// That the text round it is compiled, and none of its branches so far.
    remaining: Truth,
    current: Truth,
}

impl Conditions {
    pub(super) fn truth(&self) -> Truth {
        self.0.last().map_or(Truth::ALWAYS, |group| group.current)
    }

    /// Takes in a directive, which `later` follows.
    pub(super) fn follow(&mut self, words: &[Token<'_>], later: &[Token<'_>]) {
        let (outer, own) = match words.first().map_or("", |word| word.text) {
            "ifndef" if is_include_guard(words, later) => (Some(self.truth()), Truth::ALWAYS),
            "if" | "ifdef" | "ifndef" => (Some(self.truth()), Truth::of_directive(words)),
            "elif" => (self.0.pop().map(|it| it.remaining), Truth::of_directive(words)),
            "else" => (self.0.pop().map(|it| it.remaining), Truth::ALWAYS),
            "endif" => return self.0.truncate(self.0.len().saturating_sub(1)),
            _ => return,
        };
        self.0.extend(outer.map(|it| Group { remaining: it.and(own.not()), current: it.and(own) }));
    }
}

fn is_include_guard(words: &[Token<'_>], later: &[Token<'_>]) -> bool {
    later.first().is_some_and(|next| next.kind == Kind::Directive)
        && matches!((words, directive(later)), ([_, name], [define, same]) if define.text == "define" && name.text == same.text)
}
