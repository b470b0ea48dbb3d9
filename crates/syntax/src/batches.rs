//! Parses one large text in pieces, on any number of threads and always with the same result.
//!
//! The text is cut where a statement seems to end, and the pieces are parsed at the same time. A cut
//! is trusted only when the piece before it really ends there; otherwise the text after it is
//! parsed again. So a wrong guess costs time and never changes the result.

mod cuts;
mod per_thread;
mod unchanged;

use std::sync::atomic::{AtomicUsize, Ordering};

use ptxkit_parser::{Boundary, MAX_TEXT_LEN};
use text_size::{TextRange, TextSize};

pub use self::per_thread::PerThread;
use self::unchanged::Unchanged;
use crate::items::{Item, ItemParser, items};
use crate::{Diagnostic, Parse, Shortcuts, TextEdits, Threads};

/// A fuzzer's inputs are short, and must be cut too.
const PIECE_LEN: usize = if cfg!(fuzzing) { 24 } else { 32 << 10 };
/// Where nothing looks like the end of a statement for this long, the text is cut all the same.
const MAX_PIECE_LEN: usize = 8 << 20;

/// Parses a text, a batch of pieces at a time.
///
/// Joined, the pieces hold what [`items`] gives, except that a long section comes in several parts.
/// Each is a `SECTION`, with the trivia between them as items of their own.
pub struct Batches<'t> {
    text: &'t str,
    /// `None` once all is parsed.
    next: Option<Boundary>,
    piece_len: usize,
    max_piece_len: usize,
    cuts_sections: bool,
    shortcuts: Shortcuts,
    unchanged: Unchanged,
    threads: Threads,
    /// A thread keeps its parser, so that its caches stay warm and its nodes stay on one core.
    parsers: PerThread<Option<ItemParser<'t>>>,
}

/// The items between two boundaries.
pub struct Piece {
    /// Where they lie.
    pub span: Span,
    /// They end with a statement, or with the text.
    pub items: Vec<Item>,
}

/// The place of a [`Piece`].
#[derive(Debug, Clone, Copy, Default)]
pub struct Span {
    start: Boundary,
    end: Boundary,
}

/// Whole top-level statements.
impl From<TextRange> for Span {
    fn from(range: TextRange) -> Span {
        Span { start: range.start().into(), end: range.end().into() }
    }
}

impl Span {
    fn len(self) -> usize {
        (self.end.offset - self.start.offset).into()
    }
}

impl<'t> Batches<'t> {
    /// Begins at the start of `text`.
    pub fn new(text: &'t str, threads: Threads) -> Self {
        Batches {
            text,
            next: (!text.is_empty()).then(Boundary::default),
            piece_len: PIECE_LEN,
            max_piece_len: MAX_PIECE_LEN,
            cuts_sections: true,
            shortcuts: Shortcuts::default(),
            unchanged: Unchanged::default(),
            threads,
            parsers: PerThread::new(threads),
        }
    }

    /// For a text that `edits` have made of `old`: only the statements that they touch are parsed.
    #[must_use]
    pub fn reusing(self, old: &Parse, edits: &TextEdits) -> Self {
        Batches { unchanged: Unchanged::new(old, &edits.offset_map()), ..self }
    }

    /// For a tree that only checks will read.
    #[must_use]
    pub fn with(self, shortcuts: Shortcuts) -> Self {
        Batches { shortcuts, ..self }
    }

    /// All items, with whole sections. It is one batch, so that a huge item is parsed beside all the rest.
    pub(crate) fn all_items(self) -> impl Iterator<Item = Item> + use<> {
        let mut whole = Batches { cuts_sections: false, max_piece_len: self.text.len(), ..self };
        whole.next(usize::MAX, |piece| piece.items).into_iter().flatten().flatten()
    }

    /// The whole text.
    pub fn text(&self) -> &'t str {
        self.text
    }

    /// The syntax errors of the rest of the text, found without keeping any tree.
    pub fn syntax_errors(mut self) -> Vec<Diagnostic> {
        let errors =
            |piece: Piece| Vec::from_iter(piece.items.into_iter().flat_map(|item| item.errors));
        self.next(usize::MAX, errors).into_iter().flatten().flatten().collect()
    }

    /// The next batch, of about `len` bytes, with each piece put through `map` on the thread that
    /// parsed it, while its tree is still in the processor's cache.
    ///
    /// `map` also sees pieces that were cut wrongly, whose results are dropped.
    pub fn next<T: Send>(&mut self, len: usize, map: impl Fn(Piece) -> T + Sync) -> Option<Vec<T>> {
        self.next_after(|| {}, len, map)
    }

    /// As [`Batches::next`], but a thread runs `chore` before it joins in. A thread that is
    /// busy elsewhere may do neither.
    pub fn next_after<T: Send>(
        &mut self,
        chore: impl Fn() + Sync,
        len: usize,
        map: impl Fn(Piece) -> T + Sync,
    ) -> Option<Vec<T>> {
        let mut reached = self.next.take()?;
        if self.text.len() > MAX_TEXT_LEN {
            return Some(vec![map(Piece {
                span: Span::default(),
                items: items(self.text).collect(),
            })]);
        }
        let run = |span: Span| {
            let piece = self.parse(span);
            (piece.span.end, map(piece))
        };
        let spans = self.cut(reached, len);
        let mut batch = Vec::new();
        for (span, guess) in spans.iter().zip(self.run_all(&spans, chore, run)) {
            if reached.offset < span.end.offset {
                let is_right = reached == span.start;
                let (end, result) =
                    if is_right { guess } else { run(Span { start: reached, ..*span }) };
                batch.push(result);
                reached = end;
            }
        }
        self.next = Some(reached).filter(|next| next.offset < TextSize::of(self.text));
        Some(batch)
    }

    /// Parses from the start of `span` to the first boundary at or past its end.
    pub fn parse(&self, span: Span) -> Piece {
        let mut slot = self.parsers.own();
        let parser = slot.get_or_insert_with(|| {
            ItemParser::new(self.text, self.text.len()).with(self.shortcuts)
        });
        parser.seek(span.start);
        let (mut items, cut) = (Vec::new(), self.cuts_sections.then_some(span.end.offset));
        while let Boundary { offset, is_in_section } = parser.boundary()
            && offset < span.end.offset
        {
            match self.unchanged.at(offset).filter(|_| !is_in_section) {
                Some(known @ [.., last]) => {
                    items.extend_from_slice(known);
                    parser.seek(last.range().end().into());
                }
                _ if parser.step(&mut items, cut) => {}
                _ => break,
            }
        }
        Piece { span: Span { end: parser.boundary(), ..span }, items }
    }

    fn cut(&self, first: Boundary, len: usize) -> Vec<Span> {
        let (mut spans, mut start) = (Vec::new(), first);
        while start.offset < TextSize::of(self.text)
            && usize::from(start.offset - first.offset) < len
        {
            let from = usize::from(start.offset) + self.piece_len;
            let step = self.cuts_sections.then_some(self.piece_len);
            let end = match TextSize::try_from(from).ok().and_then(|at| self.unchanged.round(at)) {
                Some(statement) => statement.end().into(),
                None => cuts::guess(self.text, from..from + self.max_piece_len, step),
            };
            spans.push(Span { start: std::mem::replace(&mut start, end), end });
        }
        spans
    }

    fn run_all<T: Send>(
        &self,
        spans: &[Span],
        chore: impl Fn() + Sync,
        run: impl Fn(Span) -> T + Sync,
    ) -> impl Iterator<Item = T> {
        // The longest first, so that no thread begins a long piece when the rest is done.
        let mut order: Vec<usize> = (0..spans.len()).collect();
        order.sort_by_key(|&index| std::cmp::Reverse(spans[index].len() / (2 * self.piece_len)));
        let taken = AtomicUsize::new(0);
        let is_last = spans.last().is_none_or(|last| last.end.offset >= TextSize::of(self.text));
        let work = |_| {
            chore();
            let indices = std::iter::from_fn(|| order.get(taken.fetch_add(1, Ordering::Relaxed)));
            let results = Vec::from_iter(indices.map(|&index| (index, run(spans[index]))));
            if is_last {
                // Each thread frees its own caches, or one would do it while the others wait.
                self.parsers.own().take();
            }
            results
        };
        let is_small = self.text.len() <= self.piece_len;
        let threads = if is_small { Threads::One } else { self.threads };
        let mut results =
            Vec::from_iter(threads.map(0..threads.count(), work).into_iter().flatten());
        results.sort_unstable_by_key(|(index, _)| *index);
        results.into_iter().map(|(_, result)| result)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::SyntaxKind::{self, SECTION};
    use crate::green::Element;

    fn text() -> String {
        let parts = [
            ".entry a() { ret; }\n",
            "/* }\n.entry hidden() { ret; }\n.b8 1\n.b8 2\n*/\n",
            ".func b() { { ret; }\n.extern .func c();\n call c; }\n",
            ".func unclosed() { mov.b32 a, b\n.section .s {\n.b8 1\n.b8 1\n.b8 1\n}\n",
            ".global .b8 x[] = {1}\n.file 1 \"}\n.entry é\"\n",
            "}\n.section .s { .b8 1 }",
            ".section .t {\n.b8 1\n.b8 1 // one\r\n.b8 1\nL:\n.b32 L\n.b8\n.b8 1;\n.b8 1\n.b8 1\n,2\n",
            ".b8 1\n.b8 1\n.b64 .t\n.b8 1\n}\n.const .b8 y[] = {1};\n",
        ];
        let text: String = (0..90).map(|index| parts[index * index % 11 % parts.len()]).collect();
        text + &parts.concat() + "\n\0"
    }

    fn parsed(mut batches: Batches<'_>, len: usize) -> Vec<Item> {
        std::iter::from_fn(|| batches.next(len, |piece| piece.items)).flatten().flatten().collect()
    }

    fn each_way(text: &str, cuts_sections: bool, check: impl Fn(Vec<Item>, String)) {
        for piece_len in [1, 7, 50, 300] {
            for len in [1, 100, 10_000] {
                let batches = Batches {
                    piece_len,
                    max_piece_len: len,
                    cuts_sections,
                    ..Batches::new(text, Threads::Pool)
                };
                check(parsed(batches, len), format!("pieces of {piece_len}, batches of {len}"));
            }
        }
    }

    #[test]
    fn any_cuts_give_the_items_of_one_thread() {
        let text = text();
        let expected: Vec<Item> = items(&text).collect();
        each_way(&text, false, |actual, way| assert_eq!(actual, expected, "{way}"));
    }

    #[test]
    fn only_what_edits_touch_is_parsed_again() {
        let old = ".version 9.0 .func a() { ret; } // a\n.global .b8 x;\n.func b() { ret; }\n.func c() {}";
        let parse = Parse::new(old.into());
        let node = |item: &Item| Some(std::ptr::from_ref(item.element().into_node()?.data()));
        let known: Vec<_> = parse.items().filter_map(|item| node(&item)).collect();
        for at in 0..=old.len() as u32 {
            for (len, new) in
                [(0, "//"), (0, "/*"), (0, " "), (0, ".weak "), (0, "}"), (1, ""), (1, ";")]
            {
                let range = TextRange::new(at.into(), (at + len).min(old.len() as u32).into());
                let edits = TextEdits::new(vec![crate::TextEdit::replace(range, new)]).unwrap();
                let text = edits.apply(old);
                let batches = Batches { piece_len: 9, ..Batches::new(&text, Threads::One) };
                let actual = parsed(batches.reusing(&parse, &edits), 20);
                assert_eq!(actual, items(&text).collect::<Vec<_>>(), "{text}");
                let kept = actual.iter().filter_map(node).filter(|node| known.contains(node));
                assert!(new != " " || kept.count() >= 2, "{text}");
            }
        }
    }

    #[test]
    fn the_parts_of_a_section_hold_its_lines_and_errors() {
        fn lines(items: &[Item]) -> (Vec<(SyntaxKind, TextRange)>, Vec<Diagnostic>) {
            let elements = items.iter().flat_map(|item| match item.element() {
                Element::Node(node) if node.kind() == SECTION => node.children().collect(),
                other => vec![other],
            });
            let places = elements.map(|element| match element {
                Element::Node(it) => (it.kind(), it.range()),
                Element::Token(it) => (it.kind(), it.range()),
            });
            (places.collect(), items.iter().flat_map(Item::errors).cloned().collect())
        }
        let text = text();
        let whole: Vec<Item> = items(&text).collect();
        each_way(&text, true, |actual, way| assert_eq!(lines(&actual), lines(&whole), "{way}"));
        assert!(
            parsed(Batches { piece_len: 1, ..Batches::new(&text, Threads::One) }, 1).len()
                > whole.len()
        );
    }
}
