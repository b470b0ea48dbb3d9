//! The short cut for an edit in a long body: only the statements near it are parsed again.
//!
//! They are parsed as the body of a function of their own. That gives what the whole text would,
//! as long as nothing in them makes the lexer or recovery look further than a few tokens.

use rowan::NodeOrToken;
use text_size::{TextRange, TextSize};

use super::{LOOKAHEAD, count_off_tokens, start_of_banner_words};
use crate::SyntaxKind::*;
use crate::green::{self, Element, Owned};
use crate::{Diagnostic, Item, Lexer, Shift};

const OPENING: &str = ".func f(){";
const CLOSING: &str = "\n}";

/// The function `item` after `shift`, if the short cut is safe.
pub(super) fn reparse(item: &Item, text: &str, shift: Shift) -> Option<Item> {
    let function = item.element().into_node().filter(|node| node.kind() == FUNCTION)?;
    let body = function.child(BLOCK).filter(|body| body.range().contains_range(shift.old))?;
    let old: Vec<Element<'_>> = body.children().collect();
    let (first, last) = window(&old, start_of_banner_words(text, shift.old.start()), shift)?;
    let start = range_of(old[first]).start();
    let moved = |offset| shift.carry(offset);
    let statements = &text[TextRange::new(start, moved(range_of(old[last]).end()))];
    let whole_body = &text[TextRange::new(body.range().start(), moved(body.range().end()))];
    if !is_self_contained(statements) || may_nest_function(whole_body) {
        return None;
    }

    let stand_in = crate::items(&[OPENING, statements, CLOSING].concat()).next()?;
    let in_text = |range: TextRange| Some(range.checked_sub(TextSize::of(OPENING))? + start);
    let new: Vec<_> = stand_in.element().into_node()?.child(BLOCK)?.children().skip(1).collect();
    // The last ones saw the stand-in's `}` ahead, so the old ones take over before that.
    let trusted = new.len().checked_sub(1)?;
    let trusted = trusted
        .checked_sub(covering_lookahead(new[..trusted].iter().rev(), TextSize::new(u32::MAX))?)?;
    let (new_last, old_last) = (0..trusted).rev().find_map(|index| {
        let end = in_text(new[index].as_node()?.range())?.end();
        let end = shift.old_offset(end).filter(|_| end > shift.new.end())?;
        let found = old.binary_search_by_key(&end, |&child| range_of(child).end()).ok()?;
        old[found].as_node().map(|_| (index, found))
    })?;

    let replaced = TextRange::new(start, range_of(old[old_last]).end());
    let is_inside = |range: TextRange, end| start < range.start() && range.end() < end;
    let place = |error: &Diagnostic| {
        in_text(error.range).filter(|&range| is_inside(range, moved(replaced.end())))?;
        Some(error.clone().map_ranges(|range| in_text(range).unwrap_or(range)))
    };
    let errors = stand_in.errors.iter().map(place).collect::<Option<_>>()?;
    if !item.errors.iter().all(|error| is_inside(error.range, replaced.end())) {
        return None;
    }
    let data = body.data();
    let new_body = data.splice_children(first..=old_last, new[..=new_last].iter().map(owned));
    let index = function.children().len() - 1;
    let element = function.data().replace_child(index, new_body.into()).into();
    Some(Item { element, start: item.start, errors })
}

/// The first and the last of the body's children to parse again: all that can have looked at the
/// edit, and enough after it to find a place where the old and the new statements line up.
fn window(children: &[Element<'_>], from: TextSize, shift: Shift) -> Option<(usize, usize)> {
    let before = children.partition_point(|&child| range_of(child).start() < from);
    let first = before - covering_lookahead(children[..before].iter().rev(), from)?;
    let first = children[..first].iter().rposition(|child| child.as_node().is_some())? + 1;
    let mut end = children.partition_point(|&child| range_of(child).start() <= shift.old.end());
    for _ in 0..3 {
        end += covering_lookahead(children[end..].iter(), TextSize::new(u32::MAX))?;
    }
    let next = children.get(end)?.as_token()?;
    (next.kind() == WHITESPACE).then_some((first, end - 1))
}

/// How many of `elements` it takes to hold [`LOOKAHEAD`] tokens that end before `offset`.
fn covering_lookahead<'a>(
    mut elements: impl Iterator<Item = &'a Element<'a>>,
    offset: TextSize,
) -> Option<usize> {
    let mut wanted = LOOKAHEAD;
    let last = elements.position(|&element| {
        count_off_tokens(element, offset, &mut wanted);
        wanted == 0
    });
    Some(last? + 1)
}

/// Whether all braces match, no quote can pair with one outside, and no line may be a banner.
fn is_self_contained(statements: &str) -> bool {
    let open = Lexer::new(statements).try_fold(0_u32, |open, token| match token.kind {
        L_BRACE => Some(open + 1),
        R_BRACE => open.checked_sub(1),
        UNKNOWN if statements[token.range].starts_with('"') => None,
        BANNER => None,
        IDENT if &statements[token.range] == "member" => None,
        _ => Some(open),
    });
    open == Some(0)
}

/// Recovery counts the functions in a body to guess where it ends.
fn may_nest_function(body: &str) -> bool {
    [".func", ".entry"]
        .iter()
        .any(|word| memchr::memmem::find(body.as_bytes(), word.as_bytes()).is_some())
}

fn range_of(element: Element<'_>) -> TextRange {
    match element {
        NodeOrToken::Node(node) => node.range(),
        NodeOrToken::Token(token) => token.range(),
    }
}

fn owned(element: &Element<'_>) -> Owned {
    match element {
        NodeOrToken::Node(node) => node.data().to_owned().into(),
        NodeOrToken::Token(token) => green::new_token(token.kind(), token.text()).into(),
    }
}
