//! Cuts text into tokens where ptxas does. Every byte lands in exactly one token.

mod long_tokens;

use logos::Logos;
use text_size::{TextRange, TextSize};

pub(crate) use self::long_tokens::explain_unknown;
use self::long_tokens::{banner, block_comment, line_comment, line_marker, raw_source, string};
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
    #[regex(r"[ \t\r\n\x0C\x1A]+", |_| WHITESPACE)]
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
    #[regex(r"Fatbin [a-z]{1,8} code:|member [!-9;-~]+:[!-9;-~]+:", banner)]
    #[token("WARP_SZ", |_| WARP_SZ_KW)]
    #[token("function_name", |_| FUNCTION_NAME_KW)]
    #[token("inlined_at", |_| INLINED_AT_KW)]
    #[token("@@DWARF", |_| DWARF_KW)]
    #[token("@progbits", |_| PROGBITS_KW)]
    #[token(".ir_name:", |_| IR_NAME_KW)]
    #[token(".sourceFileName:", |_| SOURCE_FILE_NAME_KW)]
    #[token(";", |_| SEMICOLON)]
    #[token(",", |_| COMMA)]
    #[token(":", |_| COLON)]
    #[token("(", |_| L_PAREN)]
    #[token(")", |_| R_PAREN)]
    #[token("{", |_| L_BRACE)]
    #[token("}", |_| R_BRACE)]
    #[token("[", |_| L_BRACKET)]
    #[token("]", |_| R_BRACKET)]
    #[token("<", |_| LT)]
    #[token(">", |_| GT)]
    #[token("<=", |_| LT_EQ)]
    #[token(">=", |_| GT_EQ)]
    #[token("==", |_| EQ_EQ)]
    #[token("!=", |_| BANG_EQ)]
    #[token("<<", |_| SHL)]
    #[token(">>", |_| SHR)]
    #[token("=", |_| EQ)]
    #[token("+", |_| PLUS)]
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
}

type Cursor<'t> = logos::Lexer<'t, Lexeme>;

fn dot_word(cursor: &mut Cursor<'_>) -> SyntaxKind {
    kinds::directive(cursor.slice()).unwrap_or(DOT_WORD)
}

/// Where the trailing NUL is, or the length of `text` if it has none.
pub(crate) fn padding_start(text: &str) -> usize {
    let blank = text.trim_end_matches(['\0', ' ', '\t', '\r', '\n']).len();
    text[blank..].find('\0').map_or(text.len(), |nul| blank + nul)
}

/// An iterator over the tokens of a text, trivia included.
#[derive(Clone)]
pub struct Lexer<'t> {
    text: &'t str,
    /// Runs over the text up to any trailing NUL, so that no comment swallows it.
    cursor: Cursor<'t>,
    /// Whether the trailing NUL has been passed.
    finished: bool,
}

impl<'t> Lexer<'t> {
    /// Begins at the start of `text`, which is at most [`crate::MAX_TEXT_LEN`] long.
    pub fn new(text: &'t str) -> Self {
        Lexer::with_padding_at(text, padding_start(text))
    }

    pub(crate) fn with_padding_at(text: &'t str, padding_start: usize) -> Self {
        Lexer { text, cursor: Lexeme::lexer(&text[..padding_start]), finished: false }
    }

    pub(crate) fn text(&self) -> &'t str {
        self.text
    }

    /// Where the next token begins.
    pub(crate) fn offset(&self) -> TextSize {
        TextSize::new(if self.finished { self.text.len() } else { self.cursor.span().end } as u32)
    }

    /// Moves forward to `offset`, a character boundary.
    #[inline]
    pub(crate) fn skip_to(&mut self, offset: TextSize) {
        let (offset, end) = (usize::from(offset), self.cursor.source().len());
        self.finished = offset > end;
        self.cursor.bump(offset.min(end) - self.cursor.span().end);
    }

    /// The next token, or `EOF` for ever.
    #[inline(always)]
    pub(crate) fn next_token(&mut self) -> Token {
        let kind = match self.cursor.next() {
            Some(Ok(Lexeme::Kind(kind))) => kind,
            Some(Err(())) => self.unknown(),
            None => return self.end(),
        };
        let span = self.cursor.span();
        let (start, end) = (TextSize::new(span.start as u32), TextSize::new(span.end as u32));
        Token { kind, range: TextRange::new(start, end) }
    }

    #[cold]
    fn unknown(&mut self) -> SyntaxKind {
        // The second is a UTF-8 mark in a file that had to be read byte for character.
        const BOMS: [&str; 2] = ["\u{FEFF}", "\u{EF}\u{BB}\u{BF}"];
        let span = self.cursor.span();
        let Some(bom) = BOMS.iter().find(|bom| span.start == 0 && self.text.starts_with(**bom))
        else {
            return UNKNOWN;
        };
        self.cursor.bump(bom.len() - span.end);
        BOM
    }

    #[cold]
    fn end(&mut self) -> Token {
        let range = TextRange::new(self.offset(), TextSize::of(self.text));
        self.finished = true;
        Token { kind: if range.is_empty() { EOF } else { TRAILING_NUL }, range }
    }
}

impl Iterator for Lexer<'_> {
    type Item = Token;

    #[inline]
    fn next(&mut self) -> Option<Token> {
        Some(self.next_token()).filter(|token| token.kind != EOF)
    }
}
