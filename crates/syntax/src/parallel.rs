//! Parses one large text on all cores, with the result that one thread would give.
//!
//! The text is cut where a function seems to end, and the pieces are parsed at the same time. A cut
//! is trusted only when the piece before it really ends there; otherwise the text after it is
//! parsed again. So a wrong guess costs time and never changes the result.

use std::sync::Mutex;

use ptxkit_parser::MAX_TEXT_LEN;
use rayon::prelude::*;
use text_size::{TextRange, TextSize};

use crate::items::{Item, ItemParser, items};

const PIECE_LEN: usize = 64 << 10;
const BATCH_LEN_A_THREAD: usize = 4 << 20;

/// Parses `text` on the current rayon pool, a few megabytes of [`Item`]s at a time.
///
/// Joined, the batches are exactly what [`items`] gives.
pub fn batches(text: &str) -> Batches<'_> {
    Batches::new(text, PIECE_LEN, BATCH_LEN_A_THREAD * rayon::current_num_threads())
}

/// One batch for the whole text, so that a huge item is parsed beside all the rest.
pub(crate) fn all_items(text: &str) -> impl Iterator<Item = Item> + use<> {
    let pieces = Batches::new(text, PIECE_LEN, usize::MAX).next_mapped(usize::MAX, |items| items);
    pieces.into_iter().flatten().flatten()
}

/// The iterator of [`batches`].
pub struct Batches<'t> {
    text: &'t str,
    /// `None` once all is parsed.
    offset: Option<TextSize>,
    piece_len: usize,
    batch_len: usize,
    /// One for each thread, so that its caches stay warm and its nodes stay on one core.
    parsers: Vec<Mutex<Option<ItemParser<'t>>>>,
}

impl<'t> Batches<'t> {
    pub(crate) fn new(text: &'t str, piece_len: usize, batch_len: usize) -> Self {
        let parsers = (0..rayon::current_num_threads()).map(|_| Mutex::new(None)).collect();
        Batches { text, offset: Some(0.into()), piece_len, batch_len, parsers }
    }

    fn cut(&self, start: TextSize, len: usize) -> Vec<TextRange> {
        let mut pieces = Vec::new();
        let mut from = usize::from(start);
        while from < self.text.len() && from - usize::from(start) < len {
            let to = guess_cut(self.text, from + self.piece_len, self.batch_len);
            pieces.push(TextRange::new(TextSize::new(from as u32), TextSize::new(to as u32)));
            from = to;
        }
        pieces
    }

    /// Parses from the start of `piece` to the first statement end at or past its end.
    #[doc(hidden)]
    pub fn parse(&self, piece: TextRange) -> Vec<Item> {
        let thread = rayon::current_thread_index().unwrap_or(0) % self.parsers.len();
        let mut slot = self.parsers[thread].lock().unwrap_or_else(|poison| poison.into_inner());
        let parser = slot.get_or_insert_with(|| ItemParser::new(self.text, self.text.len()));
        parser.seek(piece.start());
        let mut items = Vec::new();
        while parser.offset() < piece.end() && parser.step(&mut items) {}
        items
    }

    /// The next batch, of about `len` bytes, with each piece put through `map` on the thread that
    /// parsed it, while its tree is still in the processor's cache.
    ///
    /// `map` also sees pieces that were cut wrongly, whose results are dropped.
    #[doc(hidden)]
    pub fn next_mapped<T: Send>(
        &mut self,
        len: usize,
        map: impl Fn(Vec<Item>) -> T + Sync,
    ) -> Option<Vec<T>> {
        let mut offset = self.offset.take().filter(|_| !self.text.is_empty())?;
        if self.text.len() > MAX_TEXT_LEN {
            return Some(vec![map(items(self.text).collect())]);
        }
        let pieces = self.cut(offset, len);
        let run = |piece: TextRange| {
            let items = self.parse(piece);
            (items.last().map_or(piece.start(), |item| item.range().end()), map(items))
        };
        let mut guesses: Vec<(usize, (TextSize, T))> = match pieces[..] {
            [only] => vec![(0, run(only))],
            _ => {
                // The longest first, so that no thread begins a huge item when the rest is done.
                let mut order: Vec<usize> = (0..pieces.len()).collect();
                order.sort_by_key(|&index| usize::from(pieces[index].len()) < 8 * self.piece_len);
                order.into_iter().par_bridge().map(|index| (index, run(pieces[index]))).collect()
            }
        };
        guesses.sort_unstable_by_key(|(index, _)| *index);

        let mut batch = Vec::new();
        for (piece, (_, guess)) in pieces.into_iter().zip(guesses) {
            if offset < piece.end() {
                let is_right = offset == piece.start();
                let (end, result) =
                    if is_right { guess } else { run(TextRange::new(offset, piece.end())) };
                batch.push(result);
                offset = end;
            }
        }
        self.offset = Some(offset).filter(|&offset| offset < TextSize::of(self.text));
        Some(batch)
    }
}

impl std::fmt::Debug for Batches<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Batches").finish_non_exhaustive()
    }
}

impl Iterator for Batches<'_> {
    type Item = Vec<Item>;

    fn next(&mut self) -> Option<Vec<Item>> {
        Some(self.next_mapped(self.batch_len, |items| items)?.into_iter().flatten().collect())
    }
}

/// The first place from `from` on where a function seems to end.
///
/// After `reach` bytes any place will do: a wrong cut still bounds the size of the batch.
fn guess_cut(text: &str, from: usize, reach: usize) -> usize {
    const STARTS: [&str; 8] =
        [".visible", ".entry", ".func", ".weak", ".extern", ".global", ".section", ".file"];
    let limit = text.ceil_char_boundary(from.saturating_add(reach));
    let window = text.as_bytes().get(from..limit).unwrap_or_default();
    let mut ends = memchr::memchr_iter(b'}', window).map(|brace| from + brace + 1);
    let is_followed_by_item = |&end: &usize| {
        let near = &text[end..text.ceil_char_boundary(end + 1024)];
        let mut lines = near.lines().map(str::trim_ascii_start);
        let next = lines.find(|line| !line.is_empty() && !line.starts_with("//"));
        next.is_some_and(|line| STARTS.iter().any(|start| line.starts_with(start)))
    };
    ends.find(is_followed_by_item).unwrap_or(limit)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_cuts_give_the_items_of_one_thread() {
        let parts = [
            ".entry a() { ret; }\n",
            "/* }\n.entry hidden() { ret; } */\n",
            ".func b() { { ret; }\n.extern .func c();\n call c; }\n",
            ".func unclosed() { mov.b32 a, b\n",
            ".global .b8 x[] = {1}\n.file 1 \"}\n.entry é\"\n",
            "}\n.section .s { .b8 1 }",
        ];
        let text: String = (0..60).map(|index| parts[index * index % 7 % parts.len()]).collect();
        let text = text + &parts.concat() + "\n\0";
        let expected: Vec<Item> = items(&text).collect();
        for piece_len in [1, 7, 50, 300] {
            for batch_len in [1, 100, 10_000] {
                let actual: Vec<Item> =
                    Batches::new(&text, piece_len, batch_len).flatten().collect();
                assert_eq!(actual, expected, "pieces of {piece_len}, batches of {batch_len}");
            }
        }
    }
}
