//! Cuts text into tokens where ptxas does. Every byte lands in exactly one token.

mod long_tokens;

use logos::Logos;
use text_size::{TextRange, TextSize};

use self::long_tokens::{
    archive_member_len, banner, block_comment, line_comment, line_marker, raw_source, string,
};
use crate::SyntaxKind::{self, *};
use crate::generated::kinds;

/// A token's kind and place.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Token {
    /// Its kind, out of context: a modifier such as `.global` is a keyword here.
    pub kind: SyntaxKind,
    /// Its place in the text.
    pub range: TextRange,
}

// Tokens of unbounded length end in callbacks or in a state that loops on itself: logos changes
// state by calls, which would overflow the stack of a debug build.
#[derive(Logos, Clone, Copy)]
enum Lexeme {
    #[regex(r"[a-zA-Z][a-zA-Z0-9_$]*|[_$%][a-zA-Z0-9_$]+", |_| IDENT)]
    #[regex(r"\.[a-zA-Z0-9_][a-zA-Z0-9_$]*(::[a-zA-Z0-9_]+){0,4}", dot_word, priority = 2)]
    #[regex(r"\.sp::[0-9]{1,2}:[0-9]{1,2}", |_| DOT_WORD)]
    #[regex(r"(0[0-7]*|[1-9][0-9]*|0[xX][0-9a-fA-F]+|0[bB][01]+)U?", |_| INT_NUMBER)]
    #[regex(r"([0-9]+\.[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?", |_| FLOAT_NUMBER, priority = 9)]
    #[regex(r"[0-9]+[eE][+-]?[0-9]+", |_| FLOAT_NUMBER)]
    #[regex(r"0[fF][0-9a-fA-F]{8}", |_| F32_BITS)]
    #[regex(r"0[dD][0-9a-fA-F]{16}", |_| F64_BITS)]
    #[token("//", line_comment)]
    #[token("/*", block_comment)]
    #[token("\"", string)]
    #[token("#", line_marker)]
    #[token(".source_begin", raw_source)]
    #[regex(r"Fatbin [a-z]{1,8} code:", banner)]
    #[regex(r"```[a-zA-Z+]{0,12}|\\[nrt]", |_| UNKNOWN)]
    #[token("WARP_SZ", |_| WARP_SZ_KW)]
    #[token("function_name", |_| FUNCTION_NAME_KW)]
    #[token("inlined_at", |_| INLINED_AT_KW)]
    #[token("@@DWARF", |_| DWARF_KW)]
    #[token("@progbits", |_| PROGBITS_KW)]
    #[token(".ir_name:", |_| IR_NAME_KW)]
    #[token(".sourceFileName:", |_| SOURCE_FILE_NAME_KW)]
    #[token(":", |_| COLON)]
    #[token("<", |_| LT)]
    #[token(">", |_| GT)]
    #[token("<=", |_| LT_EQ)]
    #[token(">=", |_| GT_EQ)]
    #[token("==", |_| EQ_EQ)]
    #[token("!=", |_| BANG_EQ)]
    #[token("<<", |_| SHL)]
    #[token(">>", |_| SHR)]
    #[token("=", |_| EQ)]
    #[token("-", |_| MINUS)]
    #[token("*", |_| STAR)]
    #[token("/", |_| SLASH)]
    #[token("%", |_| PERCENT)]
    #[token("&", |_| AMP)]
    #[token("&&", |_| AMP_AMP)]
    #[token("|", |_| PIPE)]
    #[token("||", |_| PIPE_PIPE)]
    #[token("^", |_| CARET)]
    #[token("~", |_| TILDE)]
    #[token("!", |_| BANG)]
    #[token("?", |_| QUESTION)]
    #[token("@", |_| AT)]
    #[token("_", |_| UNDERSCORE)]
    Kind(SyntaxKind),
    /// A name, unless it begins a line of `cuobjdump`'s.
    #[token("member")]
    Member,
}

/// Whether `name` needs a blank after the `@` of a guard: `@progbits` is one token, also for ptxas.
pub fn fuses_with_at(name: &str) -> bool {
    name.starts_with("progbits")
}

type Cursor<'t> = logos::Lexer<'t, Lexeme>;

fn dot_word(cursor: &mut Cursor<'_>) -> SyntaxKind {
    kinds::directive(cursor.slice()).unwrap_or(DOT_WORD)
}

/// The tokens that their first byte all but decides, and `UNKNOWN` for the others. They are most of
/// all tokens, and a look-up here costs a fraction of a run of logos.
const BY_FIRST_BYTE: [SyntaxKind; 256] = {
    let known = [
        (b' ', WHITESPACE),
        (b'\t', WHITESPACE),
        (b'\r', WHITESPACE),
        (b'\n', WHITESPACE),
        (0x0C, WHITESPACE),
        (0x1A, WHITESPACE),
        (b';', SEMICOLON),
        (b',', COMMA),
        (b'+', PLUS),
        (b'(', L_PAREN),
        (b')', R_PAREN),
        (b'{', L_BRACE),
        (b'}', R_BRACE),
        (b'[', L_BRACKET),
        (b']', R_BRACKET),
        (b'%', IDENT),
        (b'$', IDENT),
    ];
    let (mut table, mut index) = ([UNKNOWN; 256], 0);
    while index < known.len() {
        table[known[index].0 as usize] = known[index].1;
        index += 1;
    }
    let mut digit = b'1';
    while digit <= b'9' {
        table[digit as usize] = INT_NUMBER;
        digit += 1;
    }
    table
};

const IS_IN_NAME: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0_u8);
    while byte.is_ascii() {
        table[byte as usize] = byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$');
        byte += 1;
    }
    table
};

/// The second is a UTF-8 mark in a file that had to be read byte for character.
const BOMS: [&str; 2] = ["\u{FEFF}", "\u{EF}\u{BB}\u{BF}"];

/// An iterator over the tokens of a text, trivia included.
#[derive(Clone)]
pub struct Lexer<'t> {
    text: &'t str,
    /// The text up to any trailing NUL, so that no comment swallows that.
    content: &'t str,
    /// Where the next token begins.
    offset: usize,
}

impl<'t> Lexer<'t> {
    /// Begins at the start of `text`, which is at most [`crate::MAX_TEXT_LEN`] long.
    pub fn new(text: &'t str) -> Self {
        let blank = text.trim_end_matches(['\0', ' ', '\t', '\r', '\n']).len();
        let end = text[blank..].find('\0').map_or(text.len(), |nul| blank + nul);
        Lexer { text, content: &text[..end], offset: 0 }
    }

    pub(crate) fn text(&self) -> &'t str {
        self.text
    }

    #[inline]
    pub(crate) fn offset(&self) -> TextSize {
        TextSize::new(self.offset as u32)
    }

    /// Moves to `offset`, a character boundary.
    #[inline]
    pub(crate) fn skip_to(&mut self, offset: TextSize) {
        self.offset = offset.into();
    }

    /// The next token, or `EOF` for ever.
    #[inline]
    pub(crate) fn next_token(&mut self) -> Token {
        let start = self.offset();
        self.skip_whitespace();
        match TextRange::new(start, self.offset()) {
            range if range.is_empty() => self.next_solid(),
            range => Token { kind: WHITESPACE, range },
        }
    }

    /// The next token that is not whitespace, or `EOF` for ever.
    #[inline(always)]
    pub(crate) fn next_after_whitespace(&mut self) -> Token {
        self.skip_whitespace();
        self.next_solid()
    }

    #[inline(always)]
    pub(crate) fn skip_whitespace(&mut self) {
        self.offset =
            self.end_of_run(self.offset, |byte| BY_FIRST_BYTE[usize::from(byte)] == WHITESPACE);
    }

    #[inline(always)]
    fn end_of_run(&self, mut offset: usize, continues: impl Fn(u8) -> bool) -> usize {
        while self.content.as_bytes().get(offset).is_some_and(|&byte| continues(byte)) {
            offset += 1;
        }
        offset
    }

    #[inline(always)]
    fn next_solid(&mut self) -> Token {
        let (start, bytes) = (self.offset, self.content.as_bytes());
        let is_in_name = |byte: u8| IS_IN_NAME[usize::from(byte)];
        let found = bytes.get(start).and_then(|&byte| match BY_FIRST_BYTE[usize::from(byte)] {
            UNKNOWN => None,
            IDENT => Some((IDENT, self.end_of_run(start + 1, is_in_name)))
                .filter(|token| token.1 > start + 1),
            INT_NUMBER => {
                let end = self.end_of_run(start + 1, |byte| byte.is_ascii_digit());
                let goes_on = bytes.get(end).is_some_and(|&next| next == b'.' || is_in_name(next));
                (!goes_on).then_some((INT_NUMBER, end))
            }
            kind => Some((kind, start + 1)),
        });
        let kind = match found {
            Some((kind, end)) => {
                self.offset = end;
                kind
            }
            None => self.run_logos(),
        };
        Token { kind, range: TextRange::new(TextSize::new(start as u32), self.offset()) }
    }

    #[inline(never)]
    fn run_logos(&mut self) -> SyntaxKind {
        let mut cursor = Lexeme::lexer(self.content.get(self.offset..).unwrap_or_default());
        match cursor.next() {
            Some(Ok(Lexeme::Kind(kind))) => {
                self.offset += cursor.span().end;
                kind
            }
            Some(Ok(Lexeme::Member)) => self.member(cursor.span().end),
            Some(Err(())) => self.unknown(cursor.span().end),
            None => self.end(),
        }
    }

    #[cold]
    fn member(&mut self, word_len: usize) -> SyntaxKind {
        let (before, rest) = self.content.split_at(self.offset);
        let before = before.trim_end_matches([' ', '\t']);
        let begins_line = before.is_empty() || before.ends_with('\n') || BOMS.contains(&before);
        let banner_len = begins_line.then(|| archive_member_len(rest)).flatten();
        self.offset += banner_len.unwrap_or(word_len);
        if banner_len.is_some() { BANNER } else { IDENT }
    }

    #[cold]
    fn unknown(&mut self, len: usize) -> SyntaxKind {
        let bom = BOMS.iter().find(|bom| self.offset == 0 && self.text.starts_with(**bom));
        self.offset += bom.map_or(len, |bom| bom.len());
        if bom.is_some() { BOM } else { UNKNOWN }
    }

    #[cold]
    fn end(&mut self) -> SyntaxKind {
        let start = std::mem::replace(&mut self.offset, self.text.len());
        if start == self.text.len() { EOF } else { TRAILING_NUL }
    }
}

impl Iterator for Lexer<'_> {
    type Item = Token;

    #[inline]
    fn next(&mut self) -> Option<Token> {
        Some(self.next_token()).filter(|token| token.kind != EOF)
    }
}
