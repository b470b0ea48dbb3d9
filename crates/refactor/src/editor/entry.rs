//! Puts statements where they run once, when a function begins.

use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{Lexer, TextRange};
use rustc_hash::FxHashSet;

use super::exits::opcode;
use super::insert::after_brace;
use super::{Editor, Rank, Selection};
use crate::{Refusal, walk};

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
            let snippet = editor.statements(text, body.text_range())?;
            let body = Node::of(&body);
            let head =
                body.nodes().take_while(|it| !matches!(it.kind(), INSTRUCTION | LABEL | BLOCK));
            let last = head.filter(|it| it.kind() == VARIABLE_DECL).last();
            let at = last.map_or(after_brace(body), |declaration| declaration.range().end());
            let count = editor.edits.len();
            editor.put_after(at, editor.indent_in(body), snippet, Rank::Entry);
            if let Some((edit, _)) = editor.edits.get(count) {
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
            let entry = edits.iter().position(|(_, rank)| *rank == Rank::Entry);
            let (ahead, behind) = edits.split_at(entry.unwrap_or(0));
            let (mut labels, mut targets, mut leaves) = (FxHashSet::default(), Vec::new(), false);
            for (edit, _) in ahead.iter().filter(|(_, rank)| *rank != Rank::Declaration) {
                let parse = ptxkit_ast::parse(&edit.text);
                walk::statements(parse.view().syntax(), &mut |statement| match opcode(statement) {
                    None if statement.kind() == LABEL => {
                        labels.insert(walk::word(statement).to_owned());
                    }
                    Some("bra") => {
                        targets
                            .extend(statement.child(NAME_REF).map(|it| walk::word(it).to_owned()));
                    }
                    Some("ret" | "exit" | "brx") => leaves = true,
                    _ => {}
                });
            }
            let names_label =
                |text: &str| Lexer::new(text).any(|it| labels.contains(&text[it.range]));
            let later = behind.iter().map(|(edit, _)| edit.text.as_str());
            let is_entered =
                !labels.is_empty() && later.chain([&self.text()[body]]).any(names_label);
            if leaves || is_entered || targets.iter().any(|target| !labels.contains(target)) {
                let cause = "the statements for a function's entry would not run exactly once";
                return Err(Refusal::new(Refusal::OVERLAP, cause)
                    .at(head, "another edit puts a label or a branch here, ahead of them"));
            }
        }
        Ok(())
    }
}
