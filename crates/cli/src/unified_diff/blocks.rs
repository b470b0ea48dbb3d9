//! Finds the lines that differ between two texts, in one pass.
//!
//! A general diff must search for what corresponds, which is more than linear when most lines
//! change. Here it is known: from the edits, or because only whitespace differs.

use std::cmp::Ordering;
use std::ops::Range;

use ptxkit::{OffsetMap, TextRange};

/// Whole lines of the old text and those that take their place, as offsets.
#[derive(Debug, Clone)]
pub(super) struct Block {
    pub(super) old: Range<usize>,
    pub(super) new: Range<usize>,
}

/// The blocks for texts that differ in whitespace. For any others they are right, but long.
pub(super) fn of_layout(old: &str, new: &str) -> Vec<Block> {
    let ink = |line: &str| line.bytes().filter(|byte| !byte.is_ascii_whitespace()).count();
    let mut blocks = Vec::new();
    // Lines correspond when as much ink comes before the one as before the other.
    let (mut old_at, mut new_at, mut old_ink, mut new_ink) = (0, 0, 0, 0);
    let (mut old_lines, mut new_lines) = (lines(old).peekable(), lines(new).peekable());
    loop {
        let takes_old = match (old_lines.peek(), new_lines.peek(), old_ink.cmp(&new_ink)) {
            (None, None, _) => return blocks,
            (Some(a), Some(b), Ordering::Equal) if a == b => {
                (old_at, new_at) = (old_at + a.len(), new_at + b.len());
                _ = (old_lines.next(), new_lines.next());
                continue;
            }
            (Some(line), Some(_), Ordering::Equal) => line.trim_ascii().is_empty(),
            (Some(_), Some(_), order) => order.is_lt(),
            (line, ..) => line.is_some(),
        };
        let (old_start, new_start) = (old_at, new_at);
        let (lines, at, total) = match takes_old {
            true => (&mut old_lines, &mut old_at, &mut old_ink),
            false => (&mut new_lines, &mut new_at, &mut new_ink),
        };
        let line = lines.next().unwrap_or_default();
        *at += line.len();
        *total += ink(line);
        push(&mut blocks, Block { old: old_start..old_at, new: new_start..new_at });
    }
}

/// The blocks for the edits that make `new` of `old`.
pub(super) fn of_edits(old: &str, map: &OffsetMap, new: &str) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut shifts = map.shifts().iter().peekable();
    while let Some(first) = shifts.next() {
        // Each grows to whole lines. Between edits, both texts are the same.
        let head = old[..first.old.start().into()].rsplit('\n').next().map_or(0, str::len);
        let mut last = first;
        let tail = loop {
            let next = shifts.peek().map_or(old.len(), |next| next.old.start().into());
            let same = &old[last.old.end().into()..next];
            if starts_line(old, last.old.end().into()) && starts_line(new, last.new.end().into()) {
                break 0;
            } else if let Some(line_end) = same.find('\n') {
                break line_end + 1;
            }
            let Some(next) = shifts.next() else { break same.len() };
            last = next;
        };
        let grown =
            |range: TextRange| usize::from(range.start()) - head..usize::from(range.end()) + tail;
        let block =
            Block { old: grown(first.old.cover(last.old)), new: grown(first.new.cover(last.new)) };
        push(&mut blocks, without_common_lines(block, old, new));
    }
    blocks
}

/// Each with its line end. As for `patch`, only LF ends a line.
pub(super) fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split_inclusive('\n')
}

fn starts_line(text: &str, at: usize) -> bool {
    at == 0 || text[..at].ends_with('\n')
}

fn without_common_lines(mut block: Block, old: &str, new: &str) -> Block {
    fn common<'t>(pairs: impl Iterator<Item = (&'t str, &'t str)>) -> usize {
        pairs.take_while(|(a, b)| a == b).map(|(line, _)| line.len()).sum()
    }
    let sides = |block: &Block| (lines(&old[block.old.clone()]), lines(&new[block.new.clone()]));
    let (a, b) = sides(&block);
    let head = common(a.zip(b));
    (block.old.start, block.new.start) = (block.old.start + head, block.new.start + head);
    let (a, b) = sides(&block);
    let tail = common(a.rev().zip(b.rev()));
    (block.old.end, block.new.end) = (block.old.end - tail, block.new.end - tail);
    block
}

/// Joins neighbours, so that a patch shows all their old lines and then all the new.
fn push(blocks: &mut Vec<Block>, block: Block) {
    match blocks.last_mut() {
        _ if block.old.is_empty() && block.new.is_empty() => {}
        Some(last) if last.old.end == block.old.start => {
            (last.old.end, last.new.end) = (block.old.end, block.new.end);
        }
        _ => blocks.push(block),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use ptxkit::{TextEdit, TextEdits};

    use super::*;

    /// The blocks are whole lines in order, and all between them is the same on both sides.
    fn assert_explains(blocks: &[Block], old: &str, new: &str) {
        let (mut old_at, mut new_at) = (0, 0);
        for block in blocks {
            assert_eq!(old[old_at..block.old.start], new[new_at..block.new.start]);
            for (text, range) in [(old, &block.old), (new, &block.new)] {
                assert!(starts_line(text, range.start));
                assert!(starts_line(text, range.end) || range.end == text.len());
            }
            (old_at, new_at) = (block.old.end, block.new.end);
        }
        assert_eq!(old[old_at..], new[new_at..]);
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(2000))]

        #[test]
        fn any_edits_are_explained(parts in prop::collection::vec(["[a\n]{0,3}"; 3], 0..6)) {
            let (mut old, mut edits) = (String::new(), Vec::new());
            for [gone, come, kept] in parts {
                let range = TextRange::at((old.len() as u32).into(), (gone.len() as u32).into());
                edits.push(TextEdit::replace(range, come));
                old.extend([gone, kept]);
            }
            let edits = TextEdits::new(edits).unwrap();
            let new = edits.apply(&old);
            assert_explains(&of_edits(&old, &edits.offset_map(), &new), &old, &new);
        }

        #[test]
        fn any_two_texts_are_explained(old in "[a \n]{0,12}", new in "[a \n]{0,12}") {
            assert_explains(&of_layout(&old, &new), &old, &new);
        }
    }
}
