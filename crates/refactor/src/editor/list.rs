//! Adds and removes the items of comma-separated lists.
//!
//! Which commas stay depends on all the edits to a list, so they are worked out at the end.

use ptxkit_syntax::SyntaxKind::{self, *};
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{Lexer, SyntaxNode, TextEdit, TextRange, TextSize, count};

use super::Editor;
use crate::{Refusal, lines};

#[derive(Debug, Clone)]
pub(super) struct List {
    /// The items that it has, and whether each stays.
    items: Vec<(TextRange, bool)>,
    /// New items, each with the index of the old one that it precedes.
    added: Vec<(usize, String)>,
    /// For a list without items: where they go, and what goes before and after them.
    vacancy: (TextSize, [&'static str; 2]),
    /// Whether its owner is a declaration, which goes with its last name.
    declares: bool,
}

/// Whether a child of this kind is an item of `parent`'s list.
fn is_item(parent: SyntaxKind, child: SyntaxKind) -> bool {
    match parent {
        INSTRUCTION => !matches!(child, GUARD | MNEMONIC),
        VARIABLE_DECL => child == DECLARATOR,
        BRANCH_TARGETS | CALL_TARGETS => child == LISTED_TARGET,
        PARAM_LIST | RETURN_LIST | TARGET_DIRECTIVE | PRAGMA_DIRECTIVE | FUNCTION_DIRECTIVE
        | ATTRIBUTES | ADDRESS | VECTOR | ARG_LIST | INIT_LIST | SECTION_DATA | METADATA_VALUES => {
            true
        }
        _ => false,
    }
}

impl Editor {
    /// Returns false if `node` is not an item of a list.
    pub(super) fn remove_item(&mut self, node: &SyntaxNode) -> bool {
        if let Some(param) =
            node.parent().filter(|it| (it.kind(), node.kind()) == (PARAM, DECLARATOR))
        {
            return self.remove_item(&param);
        }
        let Some(parent) = node.parent().filter(|it| is_item(it.kind(), node.kind())) else {
            return false;
        };
        let items = &mut self.list(&parent).items;
        let index = items.partition_point(|(item, _)| item.start() < node.text_range().start());
        items[index].1 = false;
        true
    }

    /// `owner` may be a function that has no parameter list. Without an index the item goes last.
    pub(super) fn add_item(
        &mut self,
        owner: &SyntaxNode,
        index: Option<usize>,
        text: &str,
    ) -> Result<(), Refusal> {
        self.needs_reparse = true;
        let list = self.list(owner);
        let len = list.items.len();
        let index = index.unwrap_or(len);
        if index > len {
            let message = format!("cannot insert at index {index} of {}", count(len, "operand"));
            return Err(
                Refusal::new(Refusal::BAD_SELECTION, message).at(owner.text_range(), "here")
            );
        }
        list.added.push((index, text.to_owned()));
        Ok(())
    }

    fn list(&mut self, owner: &SyntaxNode) -> &mut List {
        let (owner, range) = (Node::of(owner), owner.text_range());
        self.lists.entry((range.start(), range.end())).or_insert_with(|| {
            let items = owner.nodes().filter(|child| is_item(owner.kind(), child.kind()));
            let after = |kind| owner.child(kind).map_or(range.end(), |it| it.range().end());
            let vacancy = match owner.kind() {
                INSTRUCTION => (after(MNEMONIC), [" ", ""]),
                FUNCTION => (after(NAME), ["(", ")"]),
                _ => (range.start() + TextSize::of('('), ["", ""]),
            };
            let items = items.map(|it| (it.range(), true)).collect();
            List { items, added: Vec::new(), vacancy, declares: owner.kind() == VARIABLE_DECL }
        })
    }
}

impl List {
    pub(super) fn declares_nothing(&self) -> bool {
        self.declares && self.items.iter().all(|(_, stays)| !stays)
    }

    pub(super) fn into_edits(mut self, text: &str, edits: &mut Vec<TextEdit>) {
        self.added.sort_by_key(|(index, _)| *index);
        let Some(&(first, _)) = self.items.first() else {
            let (at, [open, close]) = self.vacancy;
            let items: Vec<String> = self.added.into_iter().map(|(_, item)| item).collect();
            return edits.push(TextEdit::insert(at, [open, &items.join(", "), close].concat()));
        };
        let separator = self.separator(text);
        let mut added = self.added.iter().peekable();
        let (mut has_output, mut end) = (false, first.start());
        for index in 0..=self.items.len() {
            let is_last = index == self.items.len();
            let mut new = String::new();
            while let Some((_, item)) = added.next_if(|(before, _)| *before == index) {
                new.extend([if has_output { &separator } else { "" }, item]);
                has_output = true;
            }
            match new.strip_prefix(',').zip(lines::line_end(text, end)) {
                // The comment after the last item stays with it.
                Some((rest, line_end)) if is_last && separator.contains('\n') => {
                    edits.push(TextEdit::insert(end, ","));
                    edits.push(TextEdit::insert(line_end.start(), rest));
                }
                _ if new.is_empty() => {}
                _ => edits.push(TextEdit::insert(end, new)),
            }
            let Some(&(item, stays)) = self.items.get(index) else { break };
            match (index, stays && has_output) {
                (0, true) => edits.push(TextEdit::insert(end, &*separator)),
                (1.., false) => delete_gap(text, TextRange::new(end, item.start()), edits),
                _ => {}
            }
            if !stays {
                edits.push(TextEdit::delete(item));
            }
            (has_output, end) = (has_output || stays, item.end());
        }
        if !has_output && self.vacancy.1[0] == " " {
            delete_gap(text, TextRange::new(self.vacancy.0, first.start()), edits);
        }
    }

    /// What stands between two items, going by the last.
    fn separator(&self, text: &str) -> String {
        let Some(&(last, _)) = self.items.last() else { return ", ".to_owned() };
        let blanks = lines::blanks_before(text, last.start());
        match lines::newline_before(text, blanks.start()) {
            Some(newline) => [",", newline, &text[blanks]].concat(),
            None if self.items.len() > 1 && blanks.is_empty() => ",".to_owned(),
            None => ", ".to_owned(),
        }
    }
}

/// Deletes the items that do not stay, with their commas.
pub(crate) fn delete_items(text: &str, items: Vec<(TextRange, bool)>, edits: &mut Vec<TextEdit>) {
    List { items, added: Vec::new(), vacancy: Default::default(), declares: false }
        .into_edits(text, edits);
}

/// Deletes what stands between two items, or only the comma if there is a comment.
fn delete_gap(text: &str, gap: TextRange, edits: &mut Vec<TextEdit>) {
    let tokens = || Lexer::new(&text[gap]);
    if tokens().all(|token| matches!(token.kind, COMMA | WHITESPACE)) {
        return edits.push(TextEdit::delete(gap));
    }
    let commas = tokens().filter(|token| token.kind == COMMA);
    edits.extend(commas.map(|comma| TextEdit::delete(comma.range + gap.start())));
}
