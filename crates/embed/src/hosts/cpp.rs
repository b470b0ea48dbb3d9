//! Finds `asm` in C++, and keeps track of the function and the `#if`s round it.

pub(crate) mod conditions;
mod lexer;
mod statement;

use self::conditions::{Conditions, Targets};
use super::tokens::{Kind, Token};
use super::{Asm, Owner, Processor, Site};
use crate::mapped::Mapped;

pub(super) fn find(source: &Mapped) -> Vec<Asm> {
    let tokens = lexer::lex(source.text());
    let mut scanner = Scanner { source, conditions: Conditions::default(), found: Vec::new() };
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
    found: Vec<Asm>,
}

/// What the tokens since the last `;` or brace say of the block that may follow.
#[derive(Default)]
struct Head {
    has_parameters: bool,
    is_kernel: bool,
    is_device: bool,
    is_host: bool,
}

impl Head {
    fn site(&self, outer: Site, brace: &Token<'_>) -> Site {
        let is_function = self.has_parameters && matches!(outer.owner, Owner::File | Owner::Macro);
        let owner = if self.is_kernel { Owner::Kernel } else { Owner::Function };
        let site = if is_function {
            Site { owner, owner_start: brace.range.start(), ..outer }
        } else {
            outer
        };
        let is_gpu = self.is_kernel || self.is_device && !self.is_host;
        Site { processor: if is_gpu { Processor::Gpu } else { site.processor }, ..site }
    }
}

impl Scanner<'_> {
    /// A file, or the body of a macro.
    fn scan(&mut self, tokens: &[Token<'_>], outermost: Site) {
        let (mut blocks, mut head) = (Vec::<Site>::new(), Head::default());
        // How many blocks were open at each `#if`, for each of its branches may open its own.
        let mut depths = Vec::new();
        // The open parentheses of CCCL's `NV_IF_TARGET`, which picks code by the target.
        let mut dispatching = 0;
        let mut at = 0;
        while let Some(token) = tokens.get(at) {
            let site = blocks.last().copied().unwrap_or(outermost);
            match token.text {
                _ if token.kind == Kind::Directive => {
                    let words = directive(&tokens[at..]);
                    at += words.len() + 1;
                    match words.first().map_or("", |word| word.text) {
                        "if" | "ifdef" | "ifndef" => depths.push(blocks.len()),
                        "else" | "elif" => blocks.truncate(depths.last().copied().unwrap_or(0)),
                        "endif" => drop(depths.pop()),
                        "define" => {
                            let site = Site {
                                owner: Owner::Macro,
                                owner_start: token.range.start(),
                                ..site
                            };
                            self.scan(words, site);
                        }
                        _ => {}
                    }
                    self.conditions.follow(words, tokens.get(at + 1..).unwrap_or_default());
                }
                "{" => blocks.push(std::mem::take(&mut head).site(site, token)),
                "}" => (_, head) = (blocks.pop(), Head::default()),
                ";" => head = Head::default(),
                "(" if dispatching > 0 || tokens[..at].last().is_some_and(is_dispatch) => {
                    dispatching += 1
                }
                ")" => (head.has_parameters, dispatching) = (true, dispatching.max(1) - 1),
                "__global__" => head.is_kernel = true,
                "__device__" => head.is_device = true,
                "__host__" => head.is_host = true,
                _ if is_keyword(token) && !self.conditions.truth().is_never() => {
                    let targets =
                        if dispatching > 0 { Targets::NONE } else { self.conditions.truth().holds };
                    self.found.extend(statement::read(self.source, &tokens[at..], site, targets));
                }
                _ => {}
            }
            at += 1;
        }
    }
}

fn is_dispatch(name: &Token<'_>) -> bool {
    name.text.starts_with("NV_") && name.text.ends_with("_TARGET")
}
