//! The few things about the style that a user can choose.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// How to format. Start from [`Options::default`] and set fields.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The columns of one level of indentation, or that a tab counts for. The default is 4.
    pub indent_width: u8,
    /// Spaces by default.
    pub indent_style: IndentStyle,
    /// A statement that passes this many columns is wrapped. The default is 100.
    pub line_width: u16,
    /// How many columns stand before an instruction's first operand. The default is 24, and 0 gives
    /// one space after every mnemonic.
    pub operand_column: u8,
    /// The file's own by default.
    pub line_ending: LineEnding,
    /// Whether the comments after the statements of a paragraph begin in one column. Off by default.
    pub align_comments: bool,
}

impl Options {
    /// The values of `indent_width` that the program and `ptxkit.toml` accept.
    pub const INDENT_WIDTHS: RangeInclusive<i64> = 1..=16;
    /// The values of `line_width` that the program and `ptxkit.toml` accept.
    pub const LINE_WIDTHS: RangeInclusive<i64> = 1..=u16::MAX as i64;
    /// The values of `operand_column` that the program and `ptxkit.toml` accept.
    pub const OPERAND_COLUMNS: RangeInclusive<i64> = 0..=u8::MAX as i64;
}

impl Default for Options {
    fn default() -> Options {
        Options {
            indent_width: 4,
            indent_style: IndentStyle::Space,
            line_width: 100,
            operand_column: 24,
            line_ending: LineEnding::Auto,
            align_comments: false,
        }
    }
}

/// What lines are indented with. It parses from `space` or `tab`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum IndentStyle {
    /// Spaces.
    Space,
    /// One tab a level. Alignment still uses spaces.
    Tab,
}

/// What ends a line. It parses from `auto`, `lf` or `crlf`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum LineEnding {
    /// Whichever of the other two comes first in the text.
    Auto,
    /// `\n`
    Lf,
    /// `\r\n`
    Crlf,
}

/// A word that names no [`IndentStyle`] or [`LineEnding`]. It displays the words that do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct UnknownValue(&'static str);

impl FromStr for IndentStyle {
    type Err = UnknownValue;

    fn from_str(word: &str) -> Result<Self, UnknownValue> {
        match word {
            "space" => Ok(IndentStyle::Space),
            "tab" => Ok(IndentStyle::Tab),
            _ => Err(UnknownValue(r#""space" or "tab""#)),
        }
    }
}

impl FromStr for LineEnding {
    type Err = UnknownValue;

    fn from_str(word: &str) -> Result<Self, UnknownValue> {
        match word {
            "auto" => Ok(LineEnding::Auto),
            "lf" => Ok(LineEnding::Lf),
            "crlf" => Ok(LineEnding::Crlf),
            _ => Err(UnknownValue(r#""auto", "lf" or "crlf""#)),
        }
    }
}

impl fmt::Display for UnknownValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "expected {}", self.0)
    }
}

impl std::error::Error for UnknownValue {}
