//! Converts byte offsets to and from lines, columns and counts of characters.
//!
//! Every conversion is a binary search, also when a whole module stands on one line.

use std::fmt;

use text_size::{TextRange, TextSize};

use crate::{Shift, TextEdit};

/// What a column or a position counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    /// Bytes of UTF-8, as all offsets in this library do.
    Byte,
    /// Characters, as people and Python do.
    Char,
    /// Code units of UTF-16, as many editors do.
    Utf16,
}

/// A position in a text. Both numbers count from 1. It displays as `line:column`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LineCol {
    /// The line.
    pub line: u32,
    /// The column.
    pub column: u32,
}

impl fmt::Display for LineCol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}

/// The lines of a text. A line ends with LF, CRLF or a lone CR, as in editors.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LineIndex {
    len: u32,
    line_starts: Vec<u32>,
    /// The lines that end with CRLF.
    has_crlf: Vec<bool>,
    /// The start and the end of each character outside ASCII, counted in each [`Unit`].
    wide_chars: Vec<[[u32; 3]; 2]>,
}

impl LineIndex {
    /// Indexes `text`, or its first 4 GiB.
    pub fn new(text: &str) -> LineIndex {
        let text = &text[..text.floor_char_boundary(crate::MAX_TEXT_LEN)];
        let bytes = text.as_bytes();
        let (mut line_starts, mut has_crlf) = (vec![0], Vec::new());
        for end in memchr::memchr2_iter(b'\n', b'\r', bytes) {
            if !bytes[end..].starts_with(b"\r\n") {
                line_starts.push(end as u32 + 1);
                has_crlf.push(bytes[..=end].ends_with(b"\r\n"));
            }
        }
        let mut wide_chars = Vec::new();
        if !text.is_ascii() {
            let mut at = [0; 3];
            for c in text.chars() {
                let end = [at[0] + c.len_utf8() as u32, at[1] + 1, at[2] + c.len_utf16() as u32];
                if !c.is_ascii() {
                    wide_chars.push([at, end]);
                }
                at = end;
            }
        }
        LineIndex { len: text.len() as u32, line_starts, has_crlf, wide_chars }
    }

    /// Follows `edit`, after which the text is `text`, by indexing the changed lines alone.
    pub fn update(&mut self, text: &str, edit: &TextEdit) {
        const UNITS: [Unit; 3] = [Unit::Byte, Unit::Char, Unit::Utf16];
        let shift = Shift::of(edit);
        // The line before counts too, because its CR may gain an LF.
        let first =
            self.line_starts.partition_point(|&start| start < shift.old.start().into()).max(1);
        let after = self.line_starts.partition_point(|&start| start <= shift.old.end().into());
        let start = self.line_starts[first - 1];
        let old_end = self.line_starts.get(after).copied().unwrap_or(self.len);
        let new_end = old_end - u32::from(shift.old.end()) + u32::from(shift.new.end());
        let part = LineIndex::new(&text[start as usize..new_end as usize]);

        let before = UNITS.map(|unit| self.count(start.into(), unit));
        let growth = UNITS.map(|unit| {
            let new_end = before[unit as usize] + part.count(part.len.into(), unit);
            new_end.wrapping_sub(self.count(old_end.into(), unit))
        });
        let moved = |char: [[u32; 3]; 2], by: [u32; 3]| {
            char.map(|counts| std::array::from_fn(|unit| counts[unit].wrapping_add(by[unit])))
        };
        let [from, to] = [start, old_end]
            .map(|end| self.wide_chars.partition_point(|[first, _]| first[0] < end));
        self.wide_chars[to..].iter_mut().for_each(|char| *char = moved(*char, growth));
        self.wide_chars.splice(from..to, part.wide_chars.iter().map(|&char| moved(char, before)));

        let rest = self.line_starts.len().min(after + 1);
        self.line_starts[rest..]
            .iter_mut()
            .for_each(|start| *start = start.wrapping_add(growth[0]));
        self.line_starts.splice(first..rest, part.line_starts[1..].iter().map(|line| line + start));
        self.has_crlf.splice(first - 1..rest - 1, part.has_crlf);
        self.len = text.len() as u32;
    }

    /// The number of lines. An empty text has one.
    pub fn line_count(&self) -> u32 {
        self.line_starts.len() as u32
    }

    /// The range of a line, counted from 1, without its line end.
    pub fn line_range(&self, line: u32) -> Option<TextRange> {
        let index = line.checked_sub(1)? as usize;
        let start = *self.line_starts.get(index)?;
        let next = self.line_starts.get(index + 1);
        let end = next.map_or(self.len, |next| next - 1 - u32::from(self.has_crlf[index]));
        Some(TextRange::new(start.into(), end.into()))
    }

    /// The position of `offset`, or of the end of the text if it lies beyond.
    pub fn line_col(&self, offset: TextSize, unit: Unit) -> LineCol {
        let line = self.line_starts.partition_point(|&start| start <= offset.into());
        let before = self.count(self.line_starts[line - 1].into(), unit);
        LineCol { line: line as u32, column: (self.count(offset, unit) - before).saturating_add(1) }
    }

    /// The offset of a position. A column past the end of its line means that end.
    pub fn offset(&self, position: LineCol, unit: Unit) -> Option<TextSize> {
        let line = self.line_range(position.line)?;
        let count = self.count(line.start(), unit).saturating_add(position.column.checked_sub(1)?);
        Some(self.offset_of_count(count, unit).min(line.end()))
    }

    /// How many units come before `offset` in the whole text.
    pub fn count(&self, offset: TextSize, unit: Unit) -> u32 {
        self.convert(u32::from(offset).min(self.len), Unit::Byte, unit)
    }

    /// The inverse of [`LineIndex::count`]. The result is always a character boundary.
    pub fn offset_of_count(&self, count: u32, unit: Unit) -> TextSize {
        self.convert(count, unit, Unit::Byte).min(self.len).into()
    }

    fn convert(&self, count: u32, from: Unit, to: Unit) -> u32 {
        let (from, to) = (from as usize, to as usize);
        let before = self.wide_chars.partition_point(|[start, _]| start[from] < count);
        match self.wide_chars[..before].last() {
            None => count,
            Some([start, end]) if count < end[from] => start[to],
            Some([_, end]) => end[to].saturating_add(count - end[from]),
        }
    }
}
