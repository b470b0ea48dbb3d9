//! Puts statements where they run once, when a function begins.

use ptxkit_ast::effects::Control;
use ptxkit_ast::view::{Instruction, Label, Statement, VariableDecl};
use ptxkit_syntax::{Lexer, TextRange};
use rustc_hash::FxHashSet;

use super::insert::after_brace;
use super::{Editor, Rank, Selection};
use crate::{Refusal, flow};

/// A place at which `insert_at_entry` put text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Entry {
    body: TextRange,
    /// What comes before the text.
    head: TextRange,
}

impl Editor {
    /// Inserts statements that run once when a function begins: after its first declarations, and
    /// before any label.
    pub fn insert_at_entry(&mut self, function: impl Selection, text: &str) {
        self.attempt(|editor| {
            let body = editor.body(function)?;
            let (snippet, body) = (editor.statements(text, body.range())?, body.view());
            let head = body.statements().take_while(|statement| {
                use Statement::*;
                !matches!(statement, Instruction(_) | Label(_) | Block(_))
            });
            let last = head.filter_map(Statement::cast::<VariableDecl>).last();
            let at = last.map_or(after_brace(body), |declaration| declaration.range().end());
            let count = editor.edits.len();
            editor.put_after(at, editor.indent_in(body), snippet, Rank::Entry);
            if let Some(edit) = editor.edits.get(count) {
                let head = TextRange::new(after_brace(body), edit.range.start());
                editor.entries.push(Entry { body: body.range(), head });
            }
            Ok(())
        });
    }

    /// Refuses edits among the first declarations through which control could pass the text at the
    /// entry by, or come back to it. The edits must be in order.
    pub(super) fn require_straight_entries(&mut self) -> Result<(), Refusal> {
        self.entries.sort_by_key(|entry| entry.body.start());
        self.entries.dedup();
        for &Entry { body, head } in &self.entries {
            let edits = &self.edits[self.edits_in(TextRange::new(head.start(), body.end()))];
            let entry = edits.iter().position(|edit| edit.rank == Rank::Entry);
            let (ahead, behind) = edits.split_at(entry.unwrap_or(0));
            let ahead = ahead.iter().filter(|edit| edit.rank != Rank::Declaration);
            let ahead: Vec<_> = ahead.map(|edit| ptxkit_ast::parse(&edit.text)).collect();
            let labels = ahead.iter().flat_map(|parse| parse.view().descendants::<Label>());
            let labels: FxHashSet<_> =
                labels.filter_map(|label| Some(label.name()?.text())).collect();
            let leaves = |instruction: Instruction<'_>| match instruction.effects().control {
                Control::Branch => flow::target(instruction).is_some_and(|to| !labels.contains(to)),
                other => matches!(other, Control::Return | Control::Exit),
            };
            let names_label =
                |text: &str| Lexer::new(text).any(|token| labels.contains(&text[token.range]));
            let later = behind.iter().map(|edit| edit.text.as_str());
            let is_entered =
                !labels.is_empty() && later.chain([&self.text()[body]]).any(names_label);
            if is_entered || ahead.iter().any(|parse| parse.view().descendants().any(leaves)) {
                let cause = "the statements for a function's entry would not run exactly once";
                return Err(Refusal::new(Refusal::OVERLAP, cause)
                    .at(head, "another edit puts a label or a branch here, ahead of them"));
            }
        }
        Ok(())
    }
}
