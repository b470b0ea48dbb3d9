//! Adds and removes the items of comma-separated lists.
//!
//! Which commas stay depends on all the edits to a list, so they are worked out at the end.

use ptxkit_ast::view::{Function, Instruction, Name, Node, View};
use ptxkit_syntax::SyntaxKind::{self, *};
use ptxkit_syntax::{Lexer, SyntaxNode, TextEdit, TextRange, TextSize, count};

use super::{Editor, Rank, lines};
use crate::Refusal;

#[derive(Debug, Clone, Default)]
pub(super) struct List {
    items: Vec<ListItem>,
    /// New items, each with the index of the old one that it precedes.
    added: Vec<(usize, String)>,
    /// Where the items go if it has none.
    start: TextSize,
    /// What then goes before and after them.
    brackets: [&'static str; 2],
    /// Whether its owner is a declaration, which goes with its last name.
    declares: bool,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct ListItem {
    pub(crate) range: TextRange,
    pub(crate) stays: bool,
}

/// Whether a child of this kind is an item of `parent`'s list. A user may select any node, so this
/// goes by kind and not through the accessors of one view.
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
        let Some(parent) = node.parent() else { return false };
        if (parent.kind(), node.kind()) == (PARAM, DECLARATOR) {
            return self.remove_item(&parent);
        }
        if !is_item(parent.kind(), node.kind()) {
            return false;
        }
        let items = &mut self.list(Node::of(&parent)).items;
        let index = items.partition_point(|item| item.range.start() < node.text_range().start());
        items[index].stays = false;
        true
    }

    /// `owner` may be a function that has no parameter list. Without an index the item goes last.
    pub(super) fn add_item(
        &mut self,
        owner: Node<'_>,
        index: Option<usize>,
        text: &str,
    ) -> Result<(), Refusal> {
        self.needs_reparse = true;
        self.list(owner).add(index, text, owner.range())
    }

    /// For a list that is yet to be written, in `brackets` after the node at `previous`.
    pub(super) fn add_to_new_list(
        &mut self,
        previous: TextRange,
        brackets: [&'static str; 2],
        index: usize,
        text: &str,
    ) -> Result<(), Refusal> {
        self.needs_reparse = true;
        let (start, key) = (previous.end(), (previous.start(), previous.end()));
        self.lists.entry(key).or_insert(List { start, brackets, ..List::default() }).add(
            Some(index),
            text,
            previous,
        )
    }

    fn list(&mut self, owner: Node<'_>) -> &mut List {
        let range = owner.range();
        self.lists.entry((range.start(), range.end())).or_insert_with(|| {
            let after = |part: Option<TextRange>| part.unwrap_or(range).end();
            let (start, brackets) = if let Some(instruction) = Instruction::from_syntax(owner) {
                (after(instruction.mnemonic().map(|mnemonic| mnemonic.range())), [" ", ""])
            } else if let Some(function) = Function::from_syntax(owner) {
                (after(function.name().map(Name::range)), ["(", ")"])
            } else {
                (range.start() + TextSize::of('('), ["", ""])
            };
            let items = owner.nodes().filter(|child| is_item(owner.kind(), child.kind()));
            let items = items.map(|item| ListItem { range: item.range(), stays: true }).collect();
            List { start, brackets, declares: owner.kind() == VARIABLE_DECL, ..List::new(items) }
        })
    }

    /// Turns what has happened to each list into edits.
    pub(super) fn settle_lists(&mut self) {
        for ((start, end), list) in std::mem::take(&mut self.lists) {
            match list.declares && list.items.iter().all(|item| !item.stays) {
                true => self.delete_statement(TextRange::new(start, end)),
                false => self.push_list(list),
            }
        }
    }

    pub(super) fn push_list(&mut self, list: List) {
        for edit in list.into_edits(self.text()) {
            self.push(edit.range, edit.text, Rank::ListItem);
        }
    }
}

impl List {
    pub(super) fn new(items: Vec<ListItem>) -> List {
        List { items, ..List::default() }
    }

    fn add(&mut self, index: Option<usize>, text: &str, place: TextRange) -> Result<(), Refusal> {
        let len = self.items.len();
        let index = index.unwrap_or(len);
        if index > len {
            let message = format!("cannot insert at index {index} of {}", count(len, "operand"));
            return Err(Refusal::new(Refusal::BAD_SELECTION, message).at(place, "here"));
        }
        self.added.push((index, text.to_owned()));
        Ok(())
    }

    pub(super) fn into_edits(mut self, text: &str) -> Vec<TextEdit> {
        self.added.sort_by_key(|(index, _)| *index);
        let [open, close] = self.brackets;
        let Some(first) = self.items.first().map(|item| item.range) else {
            let items: Vec<String> = self.added.into_iter().map(|(_, item)| item).collect();
            return vec![TextEdit::insert(self.start, [open, &items.join(", "), close].concat())];
        };
        let (separator, mut edits) = (self.separator(text), Vec::new());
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
            let Some(&ListItem { range: item, stays }) = self.items.get(index) else { break };
            match (index, stays && has_output) {
                (0, true) => edits.push(TextEdit::insert(end, &*separator)),
                (1.., false) => delete_gap(text, TextRange::new(end, item.start()), &mut edits),
                _ => {}
            }
            if !stays {
                edits.push(TextEdit::delete(item));
            }
            (has_output, end) = (has_output || stays, item.end());
        }
        if !has_output && open == " " {
            delete_gap(text, TextRange::new(self.start, first.start()), &mut edits);
        }
        edits
    }

    /// What stands between two items, going by the last.
    fn separator(&self, text: &str) -> String {
        let Some(last) = self.items.last() else { return ", ".to_owned() };
        let blanks = lines::blanks_before(text, last.range.start());
        match lines::newline_before(text, blanks.start()) {
            Some(newline) => [",", newline, &text[blanks]].concat(),
            None if self.items.len() > 1 && blanks.is_empty() => ",".to_owned(),
            None => ", ".to_owned(),
        }
    }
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
