//! Finds `asm` in C++, and keeps track of the function and the `#if`s round it.

pub(crate) mod conditions;
mod lexer;
mod statement;

use rustc_hash::{FxHashMap, FxHashSet};

use self::conditions::{Conditions, Targets};
use super::tokens::{Kind, Token};
use super::{Asm, Owner, Processor, Site};
use crate::mapped::Mapped;

pub(super) fn find(source: &Mapped) -> Vec<Asm> {
    let tokens = lexer::lex(source.text());
    let (conditions, calls, aliases, found) = Default::default();
    let mut scanner = Scanner { source, conditions, calls, aliases, found };
    for pair in tokens.windows(2).filter(|pair| matches!(pair[1].text, "(" | "<")) {
        *scanner.calls.entry(pair[0].text).or_default() += 1;
    }
    scanner.scan(&tokens, Site::default());
    scanner.found
}

fn is_keyword(token: &Token<'_>) -> bool {
    matches!(token.text, "asm" | "__asm" | "__asm__")
}

/// The tokens of the directive that `tokens` start with, after its `#`.
fn directive<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    tokens[1..].split(|token| token.kind == Kind::LineEnd).next().unwrap_or_default()
}

struct Scanner<'s> {
    source: &'s Mapped,
    conditions: Conditions,
    /// How often each word stands before a `(` or a `<`.
    calls: FxHashMap<&'s str, usize>,
    /// The macros that stand for the keyword, with or without `volatile`. It may be one itself.
    aliases: FxHashSet<&'s str>,
    found: Vec<Asm>,
}

/// What the tokens since the last `;` or brace say of the block that may follow.
#[derive(Default)]
struct Head<'s> {
    /// The first word with parameters that is no attribute.
    name: Option<&'s str>,
    is_kernel: bool,
    is_device: bool,
    is_host: bool,
    is_never_inlined: bool,
}

impl<'s> Scanner<'s> {
    /// A file, or the body of a macro.
    fn scan(&mut self, tokens: &[Token<'s>], outermost: Site) {
        let (mut blocks, mut head) = (Vec::<Site>::new(), Head::default());
        // How many blocks were open at each `#if`, for each of its branches may open its own.
        let mut depths = Vec::new();
        // The open parentheses of CCCL's `NV_IF_TARGET`, which picks code by the target.
        let mut dispatching = 0;
        // The last function with an `if constexpr` or a test of the target, which may do the same.
        let mut choosing = None;
        let mut at = 0;
        while let Some(token) = tokens.get(at) {
            let site = blocks.last().copied().unwrap_or(outermost);
            let previous = tokens[..at].last().map_or("", |previous| previous.text);
            match token.text {
                _ if token.kind == Kind::Directive => {
                    let words = directive(&tokens[at..]);
                    at += words.len() + 1;
                    match words.first().map_or("", |word| word.text) {
                        "if" | "ifdef" | "ifndef" => depths.push(blocks.len()),
                        "else" | "elif" => blocks.truncate(depths.last().copied().unwrap_or(0)),
                        "endif" => drop(depths.pop()),
                        "define" => self.define(&words[1..], site),
                        _ => {}
                    }
                    self.conditions.follow(words, tokens.get(at + 1..).unwrap_or_default());
                }
                "{" => blocks.push(self.site(std::mem::take(&mut head), site, token)),
                "}" => (_, head) = (blocks.pop(), Head::default()),
                ";" => head = Head::default(),
                "(" if dispatching > 0 || is_dispatch(previous) => dispatching += 1,
                "(" if !previous.ends_with("__") => head.name = head.name.or(Some(previous)),
                ")" => dispatching = dispatching.max(1) - 1,
                "__global__" => head.is_kernel = true,
                "__device__" => head.is_device = true,
                "__host__" => head.is_host = true,
                "__noinline__" => head.is_never_inlined = true,
                "constexpr" if previous == "if" => choosing = Some(site.owner_start),
                "__CUDA_ARCH__" => choosing = Some(site.owner_start),
                _ if is_keyword(token) || self.aliases.contains(token.text) => {
                    let truth = self.conditions.truth();
                    let is_guarded = dispatching > 0 || choosing == Some(site.owner_start);
                    let targets = if is_guarded { Targets::NONE } else { truth.holds };
                    let read = || statement::read(self.source, &tokens[at..], site, targets);
                    if let Some(mut asm) = (!truth.is_never()).then(read).flatten() {
                        asm.purity.take_if(|_| self.aliases.contains(token.text));
                        self.found.push(asm);
                    }
                }
                _ => {}
            }
            at += 1;
        }
    }

    /// `words` are the name of a macro and all after it.
    fn define(&mut self, words: &[Token<'s>], outer: Site) {
        let Some((name, body)) = words.split_first() else { return };
        if body.first().is_some_and(is_keyword) && body.iter().all(|word| word.text != "(") {
            self.aliases.insert(name.text);
        }
        let (owner_start, is_copied) = (name.range.start(), self.is_called_twice(name.text));
        self.scan(body, Site { owner: Owner::Macro, owner_start, is_copied, ..outer });
    }

    fn site(&self, head: Head<'_>, mut site: Site, brace: &Token<'_>) -> Site {
        if let Some(name) = head.name.filter(|_| site.owner != Owner::Function) {
            site.is_copied =
                !head.is_kernel && !head.is_never_inlined && self.is_called_twice(name);
            (site.owner, site.owner_start) = (Owner::Function, brace.range.start());
        }
        if head.is_kernel || head.is_device && !head.is_host {
            site.processor = Processor::Gpu;
        }
        site
    }

    /// Beside its definition.
    fn is_called_twice(&self, name: &str) -> bool {
        self.calls.get(name).is_some_and(|&count| count > 2)
    }
}

fn is_dispatch(name: &str) -> bool {
    name.starts_with("NV_") && name.ends_with("_TARGET")
}
