//! Turns an instruction into another with the fewest edits, so that its layout survives.

use std::ops::Range;

use ptxkit_ast::view::{Instruction, Mnemonic, Token};
use ptxkit_syntax::{Lexer, SyntaxKind, TextRange, Token as NewToken};

use super::instance::Instance;
use crate::Editor;
use crate::pattern::{Found, is_same_token};
use crate::tokens::{self, comments, nesting, span};

/// Returns whether anything changes. Comments that the edits remove are added to `lost`.
pub(super) fn edit<'a>(
    editor: &mut Editor,
    found: &Found<'_, 'a>,
    new: &Instance<'_>,
    lost: &mut Vec<Token<'a>>,
) -> bool {
    let tail = TextRange::new(found.mnemonic.range().end(), found.instruction.range().end());
    let old_operands = editor.text()[tail].trim_end_matches(';').trim_ascii();
    let has_old_operands = new.operands == old_operands;
    let changes = [
        !new.has_old_guard && guard(editor, found.instruction, new.guard.as_deref(), lost),
        mnemonic(editor, found.mnemonic, &new.mnemonic),
        !has_old_operands && operands(editor, found.instruction, &new.operands, lost),
    ];
    changes.contains(&true)
}

/// What is left of two lists without the start and the end that they share.
fn middles<A, B>(old: &[A], new: &[B], is_same: impl Fn(&A, &B) -> bool) -> [Range<usize>; 2] {
    let start = old.iter().zip(new).take_while(|(a, b)| is_same(a, b)).count();
    let ends = old[start..].iter().rev().zip(new[start..].iter().rev());
    let end = ends.take_while(|(a, b)| is_same(a, b)).count();
    [start..old.len() - end, start..new.len() - end]
}

fn guard<'a>(
    editor: &mut Editor,
    instruction: Instruction<'a>,
    new: Option<&str>,
    lost: &mut Vec<Token<'a>>,
) -> bool {
    let old = instruction.guard();
    if old.map(tokens::condition) == new.map(|text| text.split_whitespace().collect()) {
        return false;
    }
    lost.extend(old.into_iter().flat_map(|old| comments(old.syntax())));
    match new {
        Some(new) => editor.set_guard(instruction.range(), new),
        None => editor.remove_guard(instruction.range()),
    }
    true
}

fn mnemonic(editor: &mut Editor, mnemonic: Mnemonic<'_>, new: &[String]) -> bool {
    let old: Vec<Token<'_>> = mnemonic.syntax().tokens().collect();
    let [gone, come] = middles(&old, new, |old, new| old.text() == new);
    // The parser takes one modifier like another, unless it begins a line.
    let is_sure = gone.start > 0 && mnemonic.syntax().children().len() == old.len();
    let splice = if is_sure { Editor::splice } else { Editor::splice_unsure };
    let mut words = new[come.clone()].iter().cloned();
    for token in &old[gone.clone()] {
        splice(editor, token.range(), words.next().unwrap_or_default());
    }
    if come.len() > gone.len() {
        splice(editor, TextRange::empty(old[gone.end - 1].range().end()), words.collect());
    }
    !(gone.is_empty() && come.is_empty())
}

fn split_operands(text: &str) -> Vec<Vec<NewToken>> {
    let (mut operands, mut depth) = (vec![Vec::new()], 0);
    for token in Lexer::new(text).filter(|token| !token.kind.is_trivia()) {
        depth += nesting(token.kind);
        match operands.last_mut() {
            Some(last) if token.kind != SyntaxKind::COMMA || depth > 0 => last.push(token),
            _ => operands.push(Vec::new()),
        }
    }
    operands.retain(|operand| !operand.is_empty());
    operands
}

fn operands<'a>(
    editor: &mut Editor,
    instruction: Instruction<'a>,
    text: &str,
    lost: &mut Vec<Token<'a>>,
) -> bool {
    let old = instruction.operands().map(|operand| operand.syntax());
    let old: Vec<_> = old.map(|node| (node, tokens::of(node))).collect();
    let new = split_operands(text);
    let is_same = |old: &Token<'_>, new: &NewToken| is_same_token(*old, new.kind, &text[new.range]);
    let is_same_operand = |(_, old): &(_, Vec<Token<'_>>), new: &Vec<NewToken>| {
        old.len() == new.len() && old.iter().zip(new).all(|(old, new)| is_same(old, new))
    };
    let text_of = |new: &[NewToken]| {
        new.iter().map(|token| token.range).reduce(TextRange::cover).map_or("", |all| &text[all])
    };

    let [gone, come] = middles(&old, &new, is_same_operand);
    let mut added = new[come.clone()].iter();
    for (node, old) in &old[gone.clone()] {
        let mut inside = comments(*node);
        let Some(new) = added.next() else {
            lost.append(&mut inside);
            editor.delete(node.range());
            continue;
        };
        let [gone, come] = middles(old, new, is_same);
        if gone.is_empty() && come.is_empty() {
            continue;
        }
        // Tokens that are only added or only removed bring blanks, which the replacement lays out.
        let (range, new) = match span(&old[gone]).filter(|_| !come.is_empty()) {
            Some(range) => (range, &new[come]),
            None => (node.range(), &new[..]),
        };
        lost.extend(inside.into_iter().filter(|comment| range.contains_range(comment.range())));
        editor.splice_unsure(range, text_of(new));
    }
    added.for_each(|new| editor.insert_operand(instruction.range(), gone.end, text_of(new)));
    !(gone.is_empty() && come.is_empty())
}
