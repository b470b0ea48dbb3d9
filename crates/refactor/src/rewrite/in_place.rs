//! Turns an instruction into another with the fewest edits, so that its layout survives.

use std::ops::Range;

use ptxkit_syntax::SyntaxKind::{self, *};
use ptxkit_syntax::green::{Node, Token};
use ptxkit_syntax::{Lexer, TextRange};

use super::instance::Instance;
use crate::Editor;
use crate::pattern::{Found, is_same_token, span};
use crate::walk::tokens;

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

pub(super) fn comments<'a>(node: Node<'a>, found: &mut Vec<Token<'a>>) {
    node.for_each_token(&mut |token| found.extend(token.kind().is_comment().then_some(token)));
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
    instruction: Node<'a>,
    new: Option<&str>,
    lost: &mut Vec<Token<'a>>,
) -> bool {
    let old = instruction.child(GUARD);
    let condition = |guard| tokens(guard).iter().skip(1).map(|it| it.text()).collect::<String>();
    if old.map(condition) == new.map(|it| it.split_whitespace().collect()) {
        return false;
    }
    old.into_iter().for_each(|old| comments(old, lost));
    match new {
        Some(new) => editor.set_guard(instruction.range(), new),
        None => editor.remove_guard(instruction.range()),
    }
    true
}

fn mnemonic(editor: &mut Editor, mnemonic: Node<'_>, new: &[String]) -> bool {
    let old: Vec<Token<'_>> = mnemonic.tokens().collect();
    let [gone, come] = middles(&old, new, |old, new| old.text() == new);
    let mut words = new[come.clone()].iter().map(String::as_str);
    for token in &old[gone.clone()] {
        editor.splice(token.range(), words.next().unwrap_or_default());
    }
    if come.len() > gone.len() {
        editor.splice(TextRange::empty(old[gone.end - 1].range().end()), words.collect::<String>());
    }
    !(gone.is_empty() && come.is_empty())
}

/// A token of the new operands, and its place in their text.
type New = (SyntaxKind, TextRange);

fn split_operands(text: &str) -> Vec<Vec<New>> {
    let (mut operands, mut depth) = (vec![Vec::new()], 0);
    for token in Lexer::new(text).filter(|token| !token.kind.is_trivia()) {
        match token.kind {
            L_BRACE | L_BRACKET | L_PAREN => depth += 1,
            R_BRACE | R_BRACKET | R_PAREN => depth -= 1,
            _ => {}
        }
        match operands.last_mut() {
            Some(last) if token.kind != COMMA || depth > 0 => last.push((token.kind, token.range)),
            _ => operands.push(Vec::new()),
        }
    }
    operands.retain(|operand| !operand.is_empty());
    operands
}

fn operands<'a>(
    editor: &mut Editor,
    instruction: Node<'a>,
    text: &str,
    lost: &mut Vec<Token<'a>>,
) -> bool {
    let old = instruction.nodes().filter(|node| !matches!(node.kind(), GUARD | MNEMONIC));
    let old: Vec<(Node<'a>, Vec<Token<'a>>)> = old.map(|node| (node, tokens(node))).collect();
    let new = split_operands(text);
    let is_same =
        |old: &Token<'_>, new: &New| is_same_token((old.kind(), old.text()), (new.0, &text[new.1]));
    let is_same_operand = |(_, old): &(_, Vec<Token<'_>>), new: &Vec<New>| {
        old.len() == new.len() && old.iter().zip(new).all(|(old, new)| is_same(old, new))
    };
    let text_of =
        |new: &[New]| new.first().zip(new.last()).map_or("", |(a, z)| &text[a.1.cover(z.1)]);

    let [gone, come] = middles(&old, &new, is_same_operand);
    let mut added = new[come.clone()].iter();
    for (node, old) in &old[gone.clone()] {
        let mut inside = Vec::new();
        comments(*node, &mut inside);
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
        lost.extend(inside.into_iter().filter(|it| range.contains_range(it.range())));
        editor.splice(range, text_of(new));
    }
    added.for_each(|new| editor.insert_operand(instruction.range(), gone.end, text_of(new)));
    !(gone.is_empty() && come.is_empty())
}
