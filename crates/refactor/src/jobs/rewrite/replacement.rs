//! Reads a replacement, and holds it against its pattern.

use std::collections::BTreeSet;

use ptxkit_syntax::Lexer;
use ptxkit_syntax::SyntaxKind::*;

use crate::pattern::template::{self, Part, Piece, Template};
use crate::symbols::split_digits;
use crate::{Pattern, Refusal};

pub(super) struct Replacement<'p> {
    pub(super) pattern: &'p Template,
    pub(super) parts: Vec<Part>,
    /// It has nothing but instructions.
    pub(super) is_flat: bool,
    pub(super) inherits_guard: bool,
    /// The names outside its instructions, and whether each begins a range such as `t<2>`.
    pub(super) declared: Vec<(String, bool)>,
    /// The names that it spells out, and neither declares nor has from the pattern.
    pub(super) spelled: BTreeSet<String>,
}

impl<'p> Replacement<'p> {
    pub(super) fn new(pattern: &'p Pattern, text: &str) -> Result<Replacement<'p>, Refusal> {
        let all = merged(pattern);
        let (pattern, mut parts) = (&pattern.template, template::read(text, "replacement")?);
        let is_flat =
            !parts.iter().any(|part| matches!(part, Part::Text(own) if !own.trim().is_empty()));
        let (mut declared, is_alone) = (Vec::new(), parts.len() == 1);
        for part in &mut parts {
            match part {
                Part::Text(text) if is_flat => *text = "\n".to_owned(),
                Part::Text(text) => {
                    let names = Lexer::new(text).filter(|token| token.kind == IDENT);
                    declared.extend(names.map(|name| {
                        let is_range =
                            text[name.range.end().into()..].trim_start().starts_with('<');
                        (text[name.range].to_owned(), is_range)
                    }));
                }
                Part::Instruction(template) => {
                    let is_derived = template.words.first() == pattern.words.first()
                        || template.words.iter().any(|word| !matches!(word, Piece::Token(..)));
                    if template.is_bare || template.operands.is_empty() {
                        // Operands that the pattern leaves out go to what is made from its match.
                        let takes_over = is_derived || is_alone && template.is_bare;
                        template.operands =
                            Vec::from_iter((pattern.is_bare && takes_over).then_some(Piece::Rest));
                    }
                    check(&all, template)
                        .map_err(|cause| template::bad("replacement", text, &cause))?;
                }
            }
        }
        let inherits_guard = pattern.guard.is_none();
        let spelled = BTreeSet::new();
        let mut new = Replacement { pattern, parts, is_flat, inherits_guard, declared, spelled };
        let is_own = |name: &&str| !new.declares(name) && names(&all).all(|old| old != *name);
        new.spelled = new.templates().flat_map(names).filter(is_own).map(str::to_owned).collect();
        Ok(new)
    }

    pub(super) fn templates(&self) -> impl Iterator<Item = &Template> {
        self.parts.iter().filter_map(|part| match part {
            Part::Instruction(template) => Some(template),
            Part::Text(_) => None,
        })
    }

    pub(super) fn declares(&self, name: &str) -> bool {
        let stem = split_digits(name).0;
        let is_it = |(own, is_range): &(String, bool)| match is_range {
            true => own == stem && stem != name,
            false => own == name,
        };
        self.declared.iter().any(is_it)
    }
}

/// The last instruction with the names of the others. `...` and `.*` are those of the last alone.
fn merged(pattern: &Pattern) -> Template {
    let mut all = pattern.template.clone();
    for other in &pattern.earlier {
        all.words.extend(other.words[1..].iter().filter(|word| word.name().is_some()).cloned());
        all.operands.extend(other.values().filter(|piece| **piece != Piece::Rest).cloned());
    }
    all
}

fn names(template: &Template) -> impl Iterator<Item = &str> {
    template.values().filter_map(|piece| match piece {
        Piece::Token(IDENT, name) => Some(name.as_str()),
        _ => None,
    })
}

/// Each wildcard must be one of the pattern's, in a place of the same sort.
fn check(pattern: &Template, new: &Template) -> Result<(), String> {
    fn words(template: &Template) -> (Vec<&Piece>, Vec<&Piece>) {
        (template.words.iter().take(1).collect(), template.words.iter().skip(1).collect())
    }
    let ((old_opcode, old_modifiers), (opcode, modifiers)) = (words(pattern), words(new));
    for (old, new, what, one, rest) in [
        (old_opcode, opcode, "opcode", "?", ""),
        (old_modifiers, modifiers, "modifier", ".?", ".*"),
        (pattern.values().collect(), new.values().collect(), "operand", "?", "..."),
    ] {
        for piece in &new {
            match piece {
                Piece::One(name) if name == "_" => {
                    return Err(format!("`{one}_` remembers nothing; give it a name"));
                }
                Piece::Family(word) if !old.contains(piece) => {
                    return Err(format!("the pattern has no `{word}::*`"));
                }
                Piece::One(name) if !old.contains(piece) => {
                    return Err(format!("the pattern has no {what} `{one}{name}`"));
                }
                _ => {}
            }
        }
        let rests =
            |pieces: &[&Piece]| pieces.iter().filter(|piece| ***piece == Piece::Rest).count();
        match (rests(&old), rests(&new)) {
            (0, 1..) => return Err(format!("the pattern has no `{rest}`")),
            (old @ 2.., new @ 1..) if old != new => {
                return Err(format!("the pattern has `{rest}` {old} times, so it needs as many"));
            }
            _ => {}
        }
    }
    Ok(())
}
