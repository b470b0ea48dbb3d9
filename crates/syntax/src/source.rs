//! Turns a file's bytes into text and back, without losing one.

mod binary;

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use ptxkit_parser::MAX_TEXT_LEN;
use text_size::TextSize;

use crate::{LineIndex, TextEdit, Unit};

pub(crate) const TOO_LARGE: &str =
    "this is 4 GiB or more, which is more than ptxkit reads; split it into modules first";

/// How a file stores its text. A byte order mark stays in the text, as U+FEFF.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Encoding {
    /// UTF-8, and so ASCII.
    #[default]
    Utf8,
    /// One character for each byte: how anything that is not valid UTF-8 is kept.
    Latin1,
    /// UTF-16 with a byte order mark, low byte first, as a PowerShell redirect writes.
    Utf16Le,
    /// UTF-16 with a byte order mark, high byte first.
    Utf16Be,
}

/// The text of a file, and how to write it back.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Source {
    text: String,
    encoding: Encoding,
}

/// Why some bytes are not a PTX file. It displays as advice for a person.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DecodeError(&'static str);

/// A character that an [`Encoding`] cannot hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct EncodeError(char);

impl Source {
    /// Reads a file's bytes. It fails on a binary, on damaged UTF-16, and from 4 GiB on.
    pub fn decode(bytes: impl Into<Vec<u8>>) -> Result<Source, DecodeError> {
        let bytes = bytes.into();
        check_len(bytes.len() as u64)?;
        let (text, encoding) = match &bytes[..] {
            [0xFF, 0xFE, ..] => (decode_utf16(&bytes, u16::from_le_bytes)?, Encoding::Utf16Le),
            [0xFE, 0xFF, ..] => (decode_utf16(&bytes, u16::from_be_bytes)?, Encoding::Utf16Be),
            _ => match binary::identify(&bytes) {
                Some(advice) => return Err(DecodeError(advice)),
                None => match String::from_utf8(bytes) {
                    Ok(text) => (text, Encoding::Utf8),
                    Err(error) => (
                        error.as_bytes().iter().map(|&b| char::from(b)).collect(),
                        Encoding::Latin1,
                    ),
                },
            },
        };
        check_len(text.len() as u64)?;
        Ok(Source { text, encoding })
    }

    /// Another text, to be written in the same encoding.
    pub fn with_text(&self, text: String) -> Source {
        Source { text, encoding: self.encoding }
    }

    pub(crate) fn edit(&mut self, edit: &TextEdit) {
        self.text.replace_range(Range::<usize>::from(edit.range), &edit.text);
    }

    /// The decoded text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The file's encoding.
    pub fn encoding(&self) -> Encoding {
        self.encoding
    }

    /// The file's bytes. It fails only for a text from [`Source::with_text`].
    pub fn to_bytes(&self) -> Result<Cow<'_, [u8]>, EncodeError> {
        self.encoding.encode(&self.text)
    }
}

impl From<String> for Source {
    fn from(text: String) -> Source {
        Source { text, encoding: Encoding::Utf8 }
    }
}

impl From<&str> for Source {
    fn from(text: &str) -> Source {
        Source::from(text.to_owned())
    }
}

impl From<&String> for Source {
    fn from(text: &String) -> Source {
        Source::from(text.clone())
    }
}

/// Refuses a file by its size, before it is read.
pub fn check_len(len: u64) -> Result<(), DecodeError> {
    if len > MAX_TEXT_LEN as u64 { Err(DecodeError(TOO_LARGE)) } else { Ok(()) }
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, DecodeError> {
    const DAMAGED: DecodeError =
        DecodeError("this begins as UTF-16 but is damaged; save it again as UTF-8");
    let (units, []) = bytes.as_chunks() else { return Err(DAMAGED) };
    char::decode_utf16(units.iter().map(|&pair| unit(pair))).map(|c| c.or(Err(DAMAGED))).collect()
}

impl Encoding {
    /// The bytes of `text` in this encoding.
    pub fn encode(self, text: &str) -> Result<Cow<'_, [u8]>, EncodeError> {
        let byte = |c: char| u8::try_from(c).or(Err(EncodeError(c)));
        Ok(match self {
            Encoding::Utf8 => Cow::Borrowed(text.as_bytes()),
            Encoding::Latin1 => text.chars().map(byte).collect::<Result<_, _>>()?,
            Encoding::Utf16Le => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Encoding::Utf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        })
    }

    /// Where an offset of the text lies in the file's bytes.
    pub fn file_offset(self, lines: &LineIndex, offset: TextSize) -> u64 {
        match self {
            Encoding::Utf8 => u32::from(offset).into(),
            Encoding::Latin1 => lines.count(offset, Unit::Char).into(),
            Encoding::Utf16Le | Encoding::Utf16Be => {
                2 * u64::from(lines.count(offset, Unit::Utf16))
            }
        }
    }
}

impl fmt::Display for DecodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl fmt::Display for EncodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the file is not UTF-8, and its encoding cannot hold {:?}", self.0)
    }
}

impl std::error::Error for DecodeError {}
impl std::error::Error for EncodeError {}
