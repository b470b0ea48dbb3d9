//! Text that was taken out of a host file, and remembers where each part of it stood.

use std::ops::Range;

use ptxkit_syntax::{TextEdit, TextRange, TextSize};

use crate::quoting::Quoting;

/// Stands for text that only the host's compiler knows, such as a macro.
pub(crate) const HOLE: char = '\u{fffc}';

#[derive(Debug, Clone, Default)]
pub(crate) struct Mapped {
    text: String,
    /// They cover the text, and are in the order of the host file too.
    pieces: Vec<Piece>,
}

#[derive(Debug, Clone, Copy)]
struct Piece {
    own: TextRange,
    /// Empty for text that the host file only implies.
    host: TextRange,
    /// If not, it is one escape, which no range can cut.
    is_verbatim: bool,
    literal: Literal,
}

/// The string literal that a piece is in.
#[derive(Debug, Clone, Copy, Default)]
struct Literal {
    start: TextSize,
    /// Its own, and that of the Python string which holds it.
    quotings: [Option<Quoting>; 2],
}

/// Texts are shorter than 4 GiB: `HostFile::new` sees to that.
pub(crate) fn span(range: Range<usize>) -> TextRange {
    TextRange::new(TextSize::new(range.start as u32), TextSize::new(range.end as u32))
}

impl Mapped {
    pub(crate) fn whole(file: &str) -> Mapped {
        let mut whole = Mapped::default();
        whole.push(file, span(0..file.len()), true, Literal::default());
        whole
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn len(&self) -> TextSize {
        TextSize::of(&self.text)
    }

    /// Adds a part of `source` as it is.
    pub(crate) fn copy(&mut self, source: &Mapped, range: TextRange) {
        for piece in source.within(range) {
            self.push(&source.text[piece.own], piece.host, piece.is_verbatim, piece.literal);
        }
    }

    /// Adds `text` for a part of `source`.
    pub(crate) fn substitute(&mut self, source: &Mapped, range: TextRange, text: &str) {
        let literal = source.within(range).next().map(|piece| piece.literal).unwrap_or_default();
        self.push(text, source.locate(range), false, literal);
    }

    pub(crate) fn push_hole(&mut self, source: &Mapped, range: TextRange) {
        self.substitute(source, range, HOLE.encode_utf8(&mut [0; 4]));
    }

    /// Adds text that has no bytes in the host file.
    pub(crate) fn imply(&mut self, text: &str) {
        let at = self.pieces.last().map(|last| last.host.end()).unwrap_or_default();
        self.push(text, TextRange::empty(at), false, Literal::default());
    }

    /// The same with implied text on both sides.
    pub(crate) fn between(&self, before: &str, after: &str) -> Mapped {
        let (mut all, whole) = (Mapped::default(), TextRange::up_to(self.len()));
        all.push(before, TextRange::empty(self.locate(whole).start()), false, Literal::default());
        all.copy(self, whole);
        all.imply(after);
        all
    }

    /// Says that all from `offset` on came out of one literal.
    pub(crate) fn mark_literal(&mut self, offset: TextSize, start: TextSize, quoting: Quoting) {
        for piece in self.pieces.iter_mut().rev().take_while(|it| it.own.start() >= offset) {
            piece.literal = Literal { start, quotings: [Some(quoting), piece.literal.quotings[0]] };
        }
    }

    fn push(&mut self, text: &str, host: TextRange, is_verbatim: bool, literal: Literal) {
        if !text.is_empty() {
            let own = TextRange::at(self.len(), TextSize::of(text));
            self.pieces.push(Piece { own, host, is_verbatim, literal });
            self.text.push_str(text);
        }
    }

    /// The pieces that overlap `range`, cut to it.
    fn within(&self, range: TextRange) -> impl DoubleEndedIterator<Item = Piece> {
        let first = self.pieces.partition_point(|it| it.own.end() <= range.start());
        let end = self.pieces.partition_point(|it| it.own.start() < range.end());
        self.pieces[first..end.max(first)].iter().filter_map(move |&piece| {
            let own = piece.own.intersect(range).filter(|own| !own.is_empty())?;
            let host = match piece.is_verbatim {
                true => own - piece.own.start() + piece.host.start(),
                false => piece.host,
            };
            Some(Piece { own, host, ..piece })
        })
    }

    /// Where `range` is in the host file. An empty one clings to the text before it.
    pub(crate) fn locate(&self, range: TextRange) -> TextRange {
        let mut pieces = self.within(range).map(|piece| piece.host);
        match pieces.next() {
            Some(first) => pieces.next_back().map_or(first, |last| first.cover(last)),
            None => TextRange::empty(self.beside(range.start()).map(|it| it.0).unwrap_or_default()),
        }
    }

    /// The place in the host file for text that is inserted at `offset`.
    fn beside(&self, offset: TextSize) -> Option<(TextSize, Literal)> {
        let before = self.within(TextRange::up_to(offset)).next_back();
        let after = self.within(TextRange::new(offset, offset.max(self.len()))).next();
        let sides = [before.map(|it| (it.host.end(), it)), after.map(|it| (it.host.start(), it))];
        let (at, piece) = sides.into_iter().flatten().min_by_key(|(_, it)| it.host.is_empty())?;
        Some((at, piece.literal))
    }

    /// The offset here of one in the host file, if that is in or just after some of this text.
    pub(crate) fn offset_of(&self, host: TextSize) -> Option<TextSize> {
        let earlier = &self.pieces[..self.pieces.partition_point(|it| it.host.start() <= host)];
        let piece = earlier.iter().rfind(|it| !it.host.is_empty())?;
        match piece.host.contains_inclusive(host) {
            true if piece.is_verbatim => Some(piece.own.start() + (host - piece.host.start())),
            true if host == piece.host.end() => Some(piece.own.end()),
            is_within => is_within.then_some(piece.own.start()),
        }
    }

    /// Where the first literal ends, if `range` goes on in another.
    pub(crate) fn seam_in(&self, range: TextRange) -> Option<TextSize> {
        let mut pieces = self.within(range);
        let first = pieces.next()?.literal.start;
        pieces.find(|piece| piece.literal.start != first).map(|piece| piece.own.start())
    }

    /// The edits of the host file that put `text` in place of `range`. They stay inside literals,
    /// and leave implied text as it is.
    pub(crate) fn host_edits(&self, range: TextRange, text: &str) -> Option<Vec<TextEdit>> {
        let cuts_escape = |offset: TextSize| {
            let piece = self.pieces.get(self.pieces.partition_point(|it| it.own.end() <= offset));
            piece.is_some_and(|it| !it.is_verbatim && it.own.start() < offset)
        };
        if cuts_escape(range.start()) || cuts_escape(range.end()) {
            return None;
        }
        let (mut edits, mut first) = (Vec::<TextEdit>::new(), None);
        for piece in self.within(range).filter(|piece| !piece.host.is_empty()) {
            first.get_or_insert(piece.literal);
            match edits.last_mut().filter(|last| last.range.end() == piece.host.start()) {
                Some(last) => last.range = last.range.cover(piece.host),
                None => edits.push(TextEdit::delete(piece.host)),
            }
        }
        if edits.is_empty() {
            let (at, literal) = self.beside(range.start())?;
            edits.push(TextEdit::insert(at, ""));
            first = Some(literal);
        }
        let [own, outer] = first?.quotings;
        let quoted = own?.escape(text)?;
        edits[0].text = outer.map_or(Some(quoted.clone()), |outer| outer.escape(&quoted))?;
        Some(edits)
    }
}
