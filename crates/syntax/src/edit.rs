//! Changes to a text, applied in one pass so that every other byte stays as it was.

use std::fmt;

use text_size::{TextRange, TextSize};

use crate::OffsetMap;

/// Puts `text` in place of `range`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TextEdit {
    /// What goes, as offsets in the text before any edit.
    pub range: TextRange,
    /// What comes.
    pub text: String,
}

impl TextEdit {
    /// Replaces `range`.
    pub fn replace(range: TextRange, text: impl Into<String>) -> Self {
        TextEdit { range, text: text.into() }
    }

    /// Inserts at `offset`.
    pub fn insert(offset: TextSize, text: impl Into<String>) -> Self {
        TextEdit::replace(TextRange::empty(offset), text)
    }

    /// Deletes `range`.
    pub fn delete(range: TextRange) -> Self {
        TextEdit::replace(range, "")
    }
}

/// Edits that are in order and do not overlap. It derefs to a slice of them.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct TextEdits(Vec<TextEdit>);

/// Two edits want the same text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Overlap {
    /// The range of the edit that starts first.
    pub first: TextRange,
    /// The range of the other.
    pub second: TextRange,
}

impl TextEdits {
    /// Sorts `edits`. Insertions at one offset keep their order, before an edit that starts there.
    pub fn new(mut edits: Vec<TextEdit>) -> Result<Self, Overlap> {
        edits.sort_by_key(|edit| (edit.range.start(), edit.range.end()));
        match edits.windows(2).find(|pair| pair[0].range.end() > pair[1].range.start()) {
            Some(pair) => Err(Overlap { first: pair[0].range, second: pair[1].range }),
            None => Ok(TextEdits(edits)),
        }
    }

    /// Where the places of the text are after the edits.
    pub fn offset_map(&self) -> OffsetMap {
        OffsetMap::new(self)
    }

    /// The text after the edits.
    ///
    /// # Panics
    ///
    /// May panic if `source` is not the text that the edits were made for.
    pub fn apply(&self, source: &str) -> String {
        let added: usize = self.iter().map(|edit| edit.text.len()).sum();
        let mut result = String::with_capacity(source.len() + added);
        let mut copied = 0;
        for edit in self.iter() {
            result.push_str(&source[copied..edit.range.start().into()]);
            result.push_str(&edit.text);
            copied = edit.range.end().into();
        }
        result.push_str(&source[copied..]);
        result
    }
}

impl std::ops::Deref for TextEdits {
    type Target = [TextEdit];

    fn deref(&self) -> &[TextEdit] {
        &self.0
    }
}

impl IntoIterator for TextEdits {
    type Item = TextEdit;
    type IntoIter = std::vec::IntoIter<TextEdit>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a> IntoIterator for &'a TextEdits {
    type Item = &'a TextEdit;
    type IntoIter = std::slice::Iter<'a, TextEdit>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

impl fmt::Display for Overlap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the edits of bytes {:?} and {:?} overlap", self.first, self.second)
    }
}

impl std::error::Error for Overlap {}
