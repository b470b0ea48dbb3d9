//! Parses again only the top-level statements that an edit can have changed.
//!
//! Nothing carries over from one statement to the next, so the parser may start at the end of any,
//! and may stop as soon as it ends a statement where an old one ended. What is left to decide is
//! which statements *before* the edit have looked ahead at it.

mod body;

use rowan::NodeOrToken;
use text_size::{TextRange, TextSize};

use crate::SyntaxKind::*;
use crate::green::Element;
use crate::items::ItemParser;
use crate::{Item, Shift};

/// More tokens than the parser reads past the end of a statement that has no error.
const LOOKAHEAD: usize = 8;

/// The items of `text`, given those of the text before `shift`. An unchanged item keeps its node.
pub(crate) fn items(old: &[Item], text: &str, shift: Shift) -> Vec<Item> {
    let mut stale = stale_items(old, text, shift);
    let edited = old.partition_point(|item| item.range().end() <= shift.old.start());
    let patched = old.get(edited).and_then(|item| body::reparse(item, text, shift));
    if patched.is_some() {
        stale[edited] = false;
    }
    let mut parser =
        ItemParser::new(text, longest_stale(old, &stale) + usize::from(shift.new.len()));
    let mut new: Vec<Item> = Vec::with_capacity(old.len() + 8);
    let mut next = 0;
    loop {
        // Trivia is parsed with the statement after it.
        let mut kept = (next..old.len()).find(|&index| stale[index]).unwrap_or(old.len());
        while kept > next && old[kept - 1].kind().is_trivia() {
            kept -= 1;
        }
        for (index, item) in (next..).zip(&old[next..kept]) {
            let item = patched.as_ref().filter(|_| index == edited).unwrap_or(item);
            new.push(item.moved_to(end_of(&new)));
        }
        parser.seek(end_of(&new).into());
        next = loop {
            let more = parser.step(&mut new, None);
            if !more {
                return new;
            }
            let Some(index) = ending_at(old, shift.old_offset(parser.boundary().offset)) else {
                continue;
            };
            if let Some(last) = new.last_mut().filter(|last| last.element == old[index].element) {
                last.element = old[index].element.clone();
            }
            break index + 1;
        };
    }
}

fn end_of(items: &[Item]) -> TextSize {
    items.last().map_or(0.into(), |item| item.range().end())
}

fn ending_at(items: &[Item], offset: Option<TextSize>) -> Option<usize> {
    let index = items.binary_search_by_key(&offset?, |item| item.range().end()).ok()?;
    (!items[index].kind().is_trivia()).then_some(index)
}

fn longest_stale(items: &[Item], stale: &[bool]) -> usize {
    let lengths = items.iter().zip(stale).filter(|(_, stale)| **stale);
    lengths.map(|(item, _)| item.range().len().into()).max().unwrap_or(0)
}

/// For each old item, whether it may parse differently.
fn stale_items(old: &[Item], text: &str, shift: Shift) -> Vec<bool> {
    let mut stale = vec![false; old.len()];
    let start = start_of_banner_words(text, shift.old.start());
    mark_back_from(start, old, &mut stale);
    for (index, item) in old.iter().enumerate() {
        let range = item.range();
        if range.start() > shift.old.end() {
            break;
        }
        stale[index] |= range.end() >= start || may_look_far(item);
        // Whether a quote opens a string depends on the next quote, however far that is.
        if !item.errors.is_empty() && range.start() < start {
            let before_edit = TextRange::new(range.start(), range.end().min(start));
            if let Some(quote) = text[before_edit].find('"') {
                mark_back_from(range.start() + TextSize::new(quote as u32), old, &mut stale);
            }
        }
    }
    stale
}

/// Recovery searches for braces, and so does a function that has neither a body nor a `;`.
fn may_look_far(item: &Item) -> bool {
    let is_open_function = |node: &&rowan::GreenNode| {
        let last = node.children().next_back().map(|child| child.kind().0);
        item.kind() == FUNCTION && last != Some(BLOCK as u16) && last != Some(SEMICOLON as u16)
    };
    !item.errors.is_empty() || item.element.as_node().filter(is_open_function).is_some()
}

/// To tell a `cuobjdump` heading from a name, the lexer reads three words, or a `member` line.
fn start_of_banner_words(text: &str, offset: TextSize) -> TextSize {
    let before = &text[..offset.into()];
    let blanks = memchr::memrchr2_iter(b' ', b'\n', before.as_bytes());
    let words = blanks.take(3).last().unwrap_or(0);
    let line = before.rfind('\n').unwrap_or(0);
    let start = if before[line..].contains("member ") { line.min(words) } else { words };
    TextSize::new(start as u32)
}

/// Marks the items that end fewer than [`LOOKAHEAD`] tokens before `offset`.
fn mark_back_from(offset: TextSize, items: &[Item], stale: &mut [bool]) {
    let count = items.partition_point(|item| item.start < offset);
    let mut wanted = LOOKAHEAD;
    for (item, stale) in items[..count].iter().zip(&mut stale[..count]).rev() {
        if wanted == 0 {
            break;
        }
        *stale = true;
        count_off_tokens(item.element(), offset, &mut wanted);
    }
}

fn count_off_tokens(element: Element<'_>, before: TextSize, wanted: &mut usize) {
    match element {
        NodeOrToken::Token(token) => {
            *wanted -= usize::from(!token.kind().is_trivia() && token.range().end() < before);
        }
        NodeOrToken::Node(node) if node.range().start() < before => {
            for child in node.children() {
                if *wanted == 0 {
                    break;
                }
                count_off_tokens(child, before, wanted);
            }
        }
        NodeOrToken::Node(_) => {}
    }
}
