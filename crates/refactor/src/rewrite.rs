//! Replaces the instructions that match a pattern.

mod in_place;
mod instance;
mod replacement;

use ptxkit_ast::Parse;
use ptxkit_ast::ast::{AstNode, Instruction, NameRef};
use ptxkit_ast::isa::InstructionKind;
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{Quoted, TextRange};

use self::instance::{Instance, Mnemonics};
use self::replacement::Replacement;
use crate::change::count;
use crate::pattern::template::Part;
use crate::pattern::{Found, is_same};
use crate::refusal::require_syntax;
use crate::{Change, Editor, Pattern, Refusal};

/// Puts `replacement` in place of each instruction that matches `pattern`.
///
/// The replacement uses the pattern's wildcards. It may be several instructions, a block with
/// registers of its own, or empty. Each of its instructions gets the guard of the old one, unless
/// the pattern has a guard: then the replacement says which guards there are. What the old and the
/// new instruction have in common keeps its bytes.
///
/// ```
/// use ptxkit::refactor::{Pattern, rewrite};
///
/// let source = "@%p1 ld.global.f32 \t%f1, [%rd1]; // x[i]";
/// let pattern = Pattern::new("ld.global.f32 ?d, ?a;")?;
/// let change = rewrite(&ptxkit::parse(source), &pattern, "ld.global.nc.f32 ?d, ?a;")?;
/// assert_eq!(change.edits.apply(source), "@%p1 ld.global.nc.f32 \t%f1, [%rd1]; // x[i]");
/// # Ok::<(), ptxkit::Refusal>(())
/// ```
pub fn rewrite(parse: &Parse, pattern: &Pattern, replacement: &str) -> Result<Change, Refusal> {
    let replacement = Replacement::new(pattern, replacement)?;
    require_syntax(&[parse])?;
    let mut job = Rewriter {
        text: parse.text(),
        replacement: &replacement,
        editor: Editor::new(parse),
        mnemonics: Mnemonics::default(),
        refusal: None,
        overwritten: Vec::new(),
    };
    let (mut matched, mut changed) = (0, 0);
    pattern.search(parse, |found| {
        matched += 1;
        changed += usize::from(job.replace(found));
    });
    if let Some(refusal) = job.refusal {
        return Err(refusal);
    }

    let summary = match matched - changed {
        _ if matched == 0 => "no instruction matches".to_owned(),
        0 => format!("rewrote {}", count(changed, "instruction")),
        same => format!("rewrote {}; {same} needed no change", count(changed, "instruction")),
    };
    let notes = job.overwritten.first().map(|&(range, written, read)| {
        format!(
            "in {}, first on line {}, `?{written}` and `?{read}` are one register: \
             the replacement writes it before it reads `?{read}`",
            count(job.overwritten.len(), "instruction"),
            parse.line_col(range.start()).line,
        )
    });
    Ok(Change { edits: job.editor.finish()?, summary, notes: notes.into_iter().collect() })
}

struct Rewriter<'r> {
    text: &'r str,
    replacement: &'r Replacement<'r>,
    editor: Editor,
    mnemonics: Mnemonics,
    refusal: Option<Refusal>,
    /// Matches in which the replacement writes one wildcard and then reads another that is the same.
    overwritten: Vec<(TextRange, &'r str, &'r str)>,
}

impl Rewriter<'_> {
    /// Returns whether the text changes.
    fn replace(&mut self, found: &Found<'_, '_>) -> bool {
        let (replacement, range) = (self.replacement, found.instruction.range());
        let new = replacement.templates().enumerate().map(|(index, template)| {
            let mnemonic = self.mnemonics.mnemonic(replacement, index, template, found);
            Instance::new(replacement, template, mnemonic, found, self.text)
        });
        let new: Vec<Instance> = new.collect();
        self.check(found, &new);
        if new.is_empty() && replacement.is_flat {
            self.editor.delete(range);
            return true;
        }

        // The instruction that is most like the old one is made from it, and keeps its comment.
        let is_alike =
            |it: &Instance| it.mnemonic.first().is_some_and(|it| it == found.words.texts[0]);
        let kept = replacement.is_flat.then(|| {
            let has_operands = || new.iter().position(|it| !it.operands.is_empty());
            new.iter().position(is_alike).or_else(has_operands).unwrap_or(0)
        });
        let (mut sides, mut side) = ([String::new(), String::new()], 0);
        let mut instances = new.iter().enumerate();
        for part in &replacement.parts {
            match part {
                Part::Text(text) => sides[side] += text,
                Part::Instruction(_) => match instances.next() {
                    Some((index, _)) if Some(index) == kept => side = 1,
                    Some((_, instance)) => instance.write(&mut sides[side]),
                    None => {}
                },
            }
        }
        let [before, after] = sides;
        let mut lost = Vec::new();
        let is_edited = match kept {
            Some(kept) => in_place::edit(&mut self.editor, found, &new[kept], &mut lost),
            None => {
                in_place::comments(found.instruction, &mut lost);
                true
            }
        };
        let is_copied = |comment: &str| new.iter().any(|it| it.operands.contains(comment));
        for comment in lost.iter().filter(|it| !is_copied(it.text())) {
            self.editor.insert_before(range, comment.text());
        }
        match kept {
            None => self.editor.replace(range, &before),
            Some(_) if before.is_empty() => {}
            Some(_) => self.editor.insert_before(range, &before),
        }
        if !after.is_empty() {
            self.editor.insert_after(range, &after);
        }
        is_edited || !before.is_empty() || !after.is_empty()
    }

    /// Looks for the ways in which a right replacement goes wrong for this instruction.
    fn check(&mut self, found: &Found<'_, '_>, new: &[Instance]) {
        let (replacement, range) = (self.replacement, found.instruction.range());
        let is_one = |pair: &&(&str, &str)| {
            is_same(found.operands.named(pair.0), found.operands.named(pair.1))
        };
        let hazard = replacement.written_then_read.iter().find(is_one);
        self.overwritten.extend(hazard.map(|&(written, read)| (range, written, read)));

        let mut captured = None;
        if !replacement.declared.is_empty() {
            found.instruction.for_each_token(&mut |token| {
                let is_name = token.kind() == IDENT
                    && token.range().start() != found.mnemonic.range().start();
                captured =
                    captured.or((is_name && replacement.declares(token.text())).then_some(token));
            });
        }
        if let Some(name) = captured {
            let cause = "the replacement declares a name that an instruction uses; choose another";
            self.refuse(
                "capture",
                cause,
                name.range(),
                format!("{} would be hidden", Quoted(name.text())),
            );
        }

        let guard = found.instruction.child(GUARD).filter(|_| replacement.inherits_guard);
        let Some(predicate) = guard.and_then(|it| it.child(NAME_REF)).and_then(Node::first_token)
        else {
            return;
        };
        let name = Quoted(predicate.text());
        if replacement.templates().any(|template| template.guard.is_some()) {
            let cause = "the replacement has a guard, and an instruction cannot have two; \
                         match the guard with `@?p` to say what becomes of it";
            self.refuse("two-guards", cause, range, format!("this is guarded by {name}"));
        } else if new.iter().rev().skip(1).any(|earlier| writes(earlier, predicate.text())) {
            let cause = "the replacement would write a guard that its later instructions depend on";
            self.refuse("guard-written", cause, range, format!("{name} would change halfway"));
        }
    }

    /// Keeps all the places of the first reason that comes up.
    fn refuse(&mut self, reason: &'static str, cause: &str, range: TextRange, label: String) {
        let refusal = self.refusal.take().unwrap_or_else(|| Refusal::new(reason, cause));
        self.refusal =
            Some(if refusal.reason == reason { refusal.at(range, label) } else { refusal });
    }
}

fn writes(instance: &Instance, name: &str) -> bool {
    if !instance.operands.contains(name) {
        return false;
    }
    let mut text = String::new();
    instance.write(&mut text);
    ptxkit_ast::parse(&text).tree().descendants::<Instruction>().any(|instruction| {
        let written = match instruction.kind() {
            InstructionKind::Unknown => instruction.operands().collect(),
            _ => instruction.writes(),
        };
        let nodes = written.iter().flat_map(|operand| operand.syntax().descendants());
        nodes.filter_map(NameRef::from_syntax).any(|it| it.text() == name)
    })
}
