//! Adds registers, labels, parameters, variables and functions.

use ptxkit_syntax::SyntaxKind::{self, *};
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{Lexer, TextRange};
use rustc_hash::{FxHashMap, FxHashSet};

use super::insert::after_brace;
use super::prototypes::is_definition;
use super::{Editor, Layout, Rank, Selection, selection, snippet};
use crate::module::split_digits;
use crate::{header, lines};

/// What the editor has learnt about the names in its text.
#[derive(Debug, Clone, Default)]
pub(super) struct Names {
    /// The names that a fresh one could clash with: `stem_7`, and `stem_` as in `stem_<9>`.
    taken: FxHashSet<String>,
    /// The next number to try for each stem.
    next: FxHashMap<String, u64>,
    /// Whether the text has been read, and how many of the edits.
    read: Option<usize>,
    /// The fresh names so far, which can hide nothing.
    given: FxHashSet<String>,
}

impl Names {
    pub(super) fn for_another_text(self) -> Names {
        Names { read: None, ..self }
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
        let names = self.names.get_or_insert_default();
        if names.read.is_none() {
            names.read(self.parse.text());
        }
        let unread = names.read.replace(self.edits.len()).unwrap_or(0);
        self.edits[unread..].iter().for_each(|(edit, _)| names.read(&edit.text));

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
        if !Lexer::new(&name).map(|token| token.kind).eq([IDENT]) {
            let cause = "it has characters that a name cannot have";
            let mut refusal = snippet::bad_text(hint, "a name", cause, TextRange::default());
            refusal.places.clear();
            self.attempt(|_| Err(refusal));
        }
        self.names.get_or_insert_default().given.insert(name.clone());
        name
    }

    /// Keeps fresh names clear of those in `text`, which is not yet among the edits.
    pub(super) fn reserve_names(&mut self, text: &str) {
        self.names.get_or_insert_default().read(text);
    }

    pub(super) fn has_only_fresh_names(&self, text: &str) -> bool {
        let is_fresh = |name| self.names.as_ref().is_some_and(|names| names.given.contains(name));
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
            let declaration = editor.statements(&text, body.text_range())?;
            let body = Node::of(&body);
            editor.put_after(
                after_brace(body),
                editor.indent_in(body),
                declaration,
                Rank::Declaration,
            );
            Ok(())
        });
        name
    }

    /// Adds a parameter such as `".param .u64 counter"` after the last one of a function, and of
    /// its prototypes. Calls are left as they are.
    pub fn add_parameter(&mut self, function: impl Selection, declaration: &str) {
        self.attempt(|editor| {
            let function = editor.function(function)?;
            let place = function.text_range();
            let declaration = snippet::tokens(declaration.trim(), place)?;
            snippet::require_parse(
                [".func f(.reg .b32 a,", declaration, ");"],
                "a parameter",
                place,
            )?;
            editor.reserve_names(declaration);
            editor.declares |= !editor.has_only_fresh_names(declaration);
            let prototypes = editor.prototypes(&function);
            for range in prototypes.into_iter().filter(|&range| range != place).chain([place]) {
                let function = editor.function(range)?;
                let list = function.children().find(|child| child.kind() == PARAM_LIST);
                editor.add_item(&list.unwrap_or(function), None, declaration)?;
            }
            Ok(())
        });
    }

    /// Declares variables right after the header, where all code sees them. Each module of a
    /// listing gets them.
    pub fn add_variable(&mut self, declaration: &str) {
        self.add_to_modules(declaration, VARIABLE_DECL, header::is_part);
    }

    /// Adds functions before the first one that has a body, so that all code can call them. Each
    /// module of a listing gets them.
    ///
    /// For one that calls the module's own functions, use [`Editor::insert_after`].
    pub fn add_function(&mut self, definition: &str) {
        self.add_to_modules(definition, FUNCTION, |node| !is_definition(node));
    }

    /// Inserts `text`, which has a statement of this kind, after the first statements of a module.
    fn add_to_modules(&mut self, text: &str, kind: SyntaxKind, precedes: fn(Node<'_>) -> bool) {
        self.attempt(|editor| {
            editor.needs_reparse = true;
            let parse = editor.parse.clone();
            let root = parse.view().syntax();
            let new = editor.statements(text, TextRange::default())?;
            if !ptxkit_syntax::items(text).any(|item| item.kind() == kind) {
                let what = if kind == FUNCTION { "a function" } else { "a variable" };
                return Err(snippet::bad_text(
                    text,
                    what,
                    "it declares none",
                    TextRange::default(),
                ));
            }
            let rank = if kind == FUNCTION { Rank::Entry } else { Rank::Declaration };
            root.nodes().next().ok_or_else(|| selection::wrong(root.range(), "a module"))?;
            for module in root.nodes() {
                let last = module.nodes().take_while(|node| precedes(*node)).last();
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

/// Whether a statement of this kind can give a meaning to a name outside itself.
pub(super) fn may_declare(kind: SyntaxKind) -> bool {
    matches!(
        kind,
        VARIABLE_DECL | LABEL | FUNCTION | CALL_PROTOTYPE | BRANCH_TARGETS | CALL_TARGETS
    )
}
