//! Adds registers, labels, variables and functions.

use ptxkit_ast::view::{Function, Statement};
use ptxkit_syntax::SyntaxKind::{self, FUNCTION, IDENT, VARIABLE_DECL};
use ptxkit_syntax::{Lexer, TextRange};
use rustc_hash::{FxHashMap, FxHashSet};

use super::insert::after_brace;
use super::{Editor, Layout, Rank, Selection, lines, selection, snippet};
use crate::Refusal;
use crate::symbols::{is_header, split_digits};

/// What the editor has learnt about the names in its text.
#[derive(Debug, Clone, Default)]
pub(super) struct FreshNames {
    /// The names that a fresh one could clash with: `stem_7`, and `stem_` as in `stem_<9>`.
    taken: FxHashSet<String>,
    /// The next number to try for each stem.
    next: FxHashMap<String, u64>,
    /// Whether the text has been read, and how many of the edits.
    read: Option<usize>,
    /// The fresh names so far, which can hide nothing.
    given: FxHashSet<String>,
}

impl FreshNames {
    pub(super) fn for_another_text(self) -> FreshNames {
        FreshNames { read: None, ..self }
    }

    fn read(&mut self, text: &str) {
        for token in Lexer::new(text).filter(|token| token.kind == IDENT) {
            let name = &text[token.range];
            if split_digits(name).0.ends_with('_') && !self.taken.contains(name) {
                self.taken.insert(name.to_owned());
            }
        }
    }
}

impl Editor {
    /// A name that begins with `hint`, and that neither the text nor an earlier edit has.
    pub fn fresh_name(&mut self, hint: &str) -> String {
        let names = &mut self.fresh_names;
        if names.read.is_none() {
            names.read(self.parse.text());
        }
        let unread = names.read.replace(self.edits.len()).unwrap_or(0);
        self.edits[unread..].iter().for_each(|edit| names.read(&edit.text));

        let mut stem = format!("{hint}_");
        while names.taken.contains(&stem) {
            stem.push('_');
        }
        let next = names.next.entry(stem.clone()).or_default();
        let name = loop {
            let name = format!("{stem}{next}");
            *next += 1;
            if !names.taken.contains(&name) {
                break name;
            }
        };
        names.given.insert(name.clone());
        if !Lexer::new(&name).map(|token| token.kind).eq([IDENT]) {
            let cause = "it has characters that a name cannot have";
            let refusal = snippet::bad_text(hint, "a name", cause, TextRange::default());
            self.attempt(|_| Err(Refusal { places: Vec::new(), ..refusal }));
        }
        name
    }

    /// Keeps fresh names clear of those in `text`, which is not yet among the edits.
    pub(super) fn reserve_names(&mut self, text: &str) {
        self.fresh_names.read(text);
    }

    pub(super) fn has_only_fresh_names(&self, text: &str) -> bool {
        let is_fresh = |name| self.fresh_names.given.contains(name);
        Lexer::new(text).all(|token| token.kind != IDENT || is_fresh(&text[token.range]))
    }

    /// A fresh name for a label, such as `$L__skip_0`. The caller inserts the label itself.
    pub fn fresh_label(&mut self, hint: &str) -> String {
        self.fresh_name(&format!("$L__{hint}"))
    }

    /// Declares a register of type `ty`, such as `".b32"`, for the whole of a function, and returns
    /// its fresh name, such as `%count_0`.
    pub fn declare_register(&mut self, function: impl Selection, ty: &str, hint: &str) -> String {
        let name = self.fresh_name(&format!("%{}", hint.trim_start_matches('%')));
        self.attempt(|editor| {
            let (body, text) = (editor.body(function)?, format!(".reg {} {name};", ty.trim()));
            let declaration = editor.statements(&text, body.range())?;
            let (at, indent) = (after_brace(body.view()), editor.indent_in(body.view()));
            editor.put_after(at, indent, declaration, Rank::Declaration);
            Ok(())
        });
        name
    }

    /// Declares variables right after the header, where all code sees them. Each module of a
    /// listing gets them.
    pub fn add_variable(&mut self, declaration: &str) {
        self.add_to_modules(declaration, VARIABLE_DECL, is_header);
    }

    /// Adds functions before the first one that has a body, so that all code can call them. Each
    /// module of a listing gets them.
    ///
    /// For another place, use [`Editor::insert_after`] or [`Editor::insert_before`].
    pub fn add_function(&mut self, definition: &str) {
        let has_no_body = |item: Statement<'_>| item.cast().and_then(Function::body).is_none();
        self.add_to_modules(definition, FUNCTION, has_no_body);
    }

    /// Inserts `text`, which must declare something of this `kind`, after the first statements of
    /// each module.
    fn add_to_modules(
        &mut self,
        text: &str,
        kind: SyntaxKind,
        precedes: fn(Statement<'_>) -> bool,
    ) {
        let (what, rank) = match kind {
            FUNCTION => ("a function", Rank::Entry),
            _ => ("a variable", Rank::Declaration),
        };
        self.attempt(|editor| {
            editor.needs_reparse = true;
            let (parse, start) = (editor.parse.clone(), TextRange::default());
            let new = editor.statements(text, start)?;
            if !ptxkit_syntax::items(text).any(|item| item.kind() == kind) {
                return Err(snippet::bad_text(text, what, "it declares none", start));
            }
            let file = parse.view();
            file.modules().next().ok_or_else(|| selection::wrong(file.range(), "a module"))?;
            for module in file.modules() {
                let last = module.statements().take_while(|first| precedes(*first)).last();
                let last = last.ok_or_else(|| selection::wrong(module.range(), "a module"))?;
                let layout = Layout { indent: "", newline: editor.newline, is_inline: false };
                let line_end = lines::line_end(parse.text(), last.range().end());
                let mut text = layout.newline.to_owned();
                new.write(&mut text, layout);
                text += layout.newline;
                let at = line_end.map_or(last.range().end(), TextRange::end);
                editor.push(TextRange::empty(at), text, rank);
            }
            Ok(())
        });
    }
}

/// Whether it can give a meaning to a name outside itself.
pub(super) fn may_declare(statement: Statement<'_>) -> bool {
    use Statement::*;
    matches!(statement, VariableDecl(_) | Label(_) | Function(_))
        || matches!(statement, CallPrototype(_) | BranchTargets(_) | CallTargets(_))
}
