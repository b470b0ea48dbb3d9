//! Reads one `asm` statement of C++.

use ptxkit_ast::isa::Access;
use ptxkit_syntax::{TextEdit, TextRange, TextSize};

use super::conditions::{Targets, Truth};
use super::{directive, is_keyword};
use crate::hosts::tokens::{Kind, MAX_TOKENS, Token, cover, group, integer, joined, split};
use crate::hosts::{Asm, Purity, Site, Variant};
use crate::mapped::{HOLE, Mapped};
use crate::operands::Operands;
use crate::placeholders::Syntax;

/// A statement with more ways through its `#if`s is not judged.
const MAX_VARIANTS: usize = 16;

/// `tokens` start with the keyword.
pub(super) fn read(
    source: &Mapped,
    tokens: &[Token<'_>],
    site: Site,
    targets: Targets,
) -> Option<Asm> {
    let open = tokens.iter().take(4).position(|token| token.text == "(")?;
    let (keyword, qualifiers) = tokens[..open].split_first()?;
    let is_word = |it: &Token<'_>| it.text.starts_with(|c: char| c.is_alphabetic() || c == '_');
    if !qualifiers.iter().all(is_word) {
        return None;
    }
    let (mut variants, mut range, mut pending) = (Vec::new(), keyword.range, vec![Vec::new()]);
    while let Some(choices) = pending.pop() {
        let mut way = Way { choices, branches: Vec::new(), targets, is_whole: false };
        let known = way.choices.len();
        let inside = way.follow(&tokens[open + 1..tokens.len().min(MAX_TOKENS)]);
        for last in known..way.choices.len() {
            let mut other = way.choices[..=last].to_vec();
            other[last].1 = false;
            pending.push(other);
        }
        range = range.cover(inside.last().map_or(range, |last| last.range));
        let mut variant = variant(source, &inside[..inside.len() - usize::from(way.is_whole)]);
        if !way.is_whole || variants.len() + pending.len() >= MAX_VARIANTS {
            variant.template.push_hole(source, TextRange::empty(range.end()));
            pending.clear();
        }
        variants.push(Variant { branches: way.branches, targets: way.targets, ..variant });
    }
    // Without outputs it is volatile anyway. A word that we do not know may be a macro for it.
    let has_output = |it: &Variant| it.operands.list.iter().any(|it| it.access != Access::Read);
    let fix = Some(TextEdit::insert(source.locate(keyword.range).end(), " volatile"));
    let is_pure = qualifiers.is_empty() && variants.iter().all(has_output);
    let purity = is_pure.then_some(Purity { remedy: "`volatile`", fix });
    let site =
        Site { owner_start: source.locate(TextRange::empty(site.owner_start)).start(), ..site };
    Some(Asm { range: source.locate(range), syntax: Syntax::Cuda, site, purity, variants })
}

/// One way through the `#if`s inside a statement.
struct Way {
    /// Whether each condition holds, by its text. One that is not yet listed does.
    choices: Vec<(String, bool)>,
    branches: Vec<TextSize>,
    targets: Targets,
    /// Whether it came to the closing parenthesis.
    is_whole: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Branch {
    Taken,
    /// A later one may be taken.
    Skipped,
    /// No later one is.
    Past,
}

impl Way {
    /// The tokens on this way, with the closing parenthesis.
    fn follow<'a>(&mut self, mut tokens: &[Token<'a>]) -> Vec<Token<'a>> {
        let (mut inside, mut groups, mut depth) = (Vec::new(), Vec::new(), 0);
        while let Some(token) = tokens.first() {
            let is_active = groups.last().is_none_or(|&it| it == Branch::Taken);
            if token.kind == Kind::Directive {
                let words = directive(tokens);
                tokens = tokens.get(words.len() + 2..).unwrap_or_default();
                let is_open = match words.first().map_or("", |word| word.text) {
                    "if" | "ifdef" | "ifndef" => is_active,
                    // Without a group, the statement began in a branch before this one.
                    "elif" | "else" => groups.pop() == Some(Branch::Skipped),
                    "endif" => {
                        groups.pop();
                        continue;
                    }
                    _ => continue,
                };
                groups.push(if is_open { self.choose(words) } else { Branch::Past });
                continue;
            }
            tokens = &tokens[1..];
            if !is_active {
                continue;
            }
            if is_keyword(token) || token.text == ";" && depth == 0 {
                break;
            }
            inside.push(*token);
            depth += token.nesting();
            if depth < 0 {
                self.is_whole = true;
                break;
            }
        }
        inside
    }

    fn choose(&mut self, words: &[Token<'_>]) -> Branch {
        let holds = words[0].text == "else" || {
            let truth = Truth::of_directive(words);
            let holds = !truth.is_never() && (truth.not().is_never() || self.holds(words));
            self.targets = self.targets.and(if holds { truth } else { truth.not() }.holds);
            holds
        };
        self.branches.extend(holds.then_some(words[0].range.start()));
        if holds { Branch::Taken } else { Branch::Skipped }
    }

    fn holds(&mut self, words: &[Token<'_>]) -> bool {
        let condition: String = words[1..].iter().map(|word| word.text).collect();
        let chosen = self.choices.iter().find(|(text, _)| *text == condition).map(|it| it.1);
        if chosen.is_none() {
            self.choices.push((condition, true));
        }
        chosen.unwrap_or(true) != (words[0].text == "ifndef")
    }
}

fn variant(source: &Mapped, inside: &[Token<'_>]) -> Variant {
    let mut sections = split(inside, ":");
    let template = joined(source, sections.next().unwrap_or_default());
    let mut operands = Operands::default();
    for is_output in [true, false] {
        let mut rest = sections.next().unwrap_or_default();
        while operands.is_complete() && !rest.is_empty() {
            match operand(source, rest, is_output, &mut operands) {
                Some(later) => rest = later,
                None => operands.has_more = true,
            }
        }
    }
    for clobber in split(sections.next().unwrap_or_default(), ",").filter(|it| !it.is_empty()) {
        let name = joined(source, clobber);
        if name.text().contains(HOLE) {
            operands.clobbers_memory = true;
        } else {
            operands.add_cuda_clobber(name.text(), source.locate(cover(clobber)));
        }
    }
    Variant::new(template, operands)
}

/// Adds the operand that `tokens` start with, and gives the rest. nvcc needs no comma after it.
fn operand<'t, 'a>(
    source: &Mapped,
    tokens: &'t [Token<'a>],
    is_output: bool,
    operands: &mut Operands,
) -> Option<&'t [Token<'a>]> {
    let name = group(tokens).filter(|name| name[0].text == "[").unwrap_or_default();
    let tokens = &tokens[name.len()..];
    let (literals, rest) = tokens.split_at(tokens.iter().take_while(|it| it.is_string()).count());
    let value = group(rest).filter(|_| !literals.is_empty())?;
    let (constraint, rest) = (joined(source, literals), &rest[value.len()..]);
    // `...` makes any number of operands of it.
    if constraint.text().contains(HOLE) || rest.first().is_some_and(|next| next.text == ".") {
        return None;
    }
    let (range, value) = (source.locate(cover(literals)), integer(&value[1..value.len() - 1]));
    operands.add_cuda(constraint.text(), range, is_output, value);
    Some(&rest[usize::from(rest.first().is_some_and(|next| next.text == ","))..])
}
