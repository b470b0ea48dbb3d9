//! Whatever parses is formatted, keeps its tokens and comments, and stays as it is the second time.
#![no_main]

use libfuzzer_sys::fuzz_target;
use ptxkit::fmt::{self, IndentStyle, Options};
use ptxkit::syntax::SyntaxKind::{self, WHITESPACE};
use ptxkit::{TextRange, TextSize};
use ptxkit_syntax::Lexer;

fuzz_target!(|text: &str| {
    let mut options = Options::default();
    options.line_width = [100, 40][text.len() % 2];
    options.indent_style = [IndentStyle::Space, IndentStyle::Tab][text.len() / 2 % 2];
    let result = fmt::format(text, &options);
    assert_eq!(result.is_ok(), ptxkit::parse(text).errors().is_empty(), "{result:?}");
    assert_eq!(fmt::format_parallel(text, &options), result);
    let Ok(formatted) = result else { return };
    assert_eq!(tokens(text), tokens(&formatted));
    assert_eq!(fmt::format(&formatted, &options).unwrap(), formatted);
    assert_eq!(fmt::is_formatted(text, &options).unwrap(), formatted == text);
    let whole = TextRange::up_to(TextSize::of(text));
    assert_eq!(fmt::format_range(text, whole, &options).unwrap().apply(text), formatted);
});

fn tokens(text: &str) -> Vec<(SyntaxKind, &str)> {
    let tokens = Lexer::new(text).filter(|token| token.kind != WHITESPACE);
    tokens.map(|token| (token.kind, &text[token.range])).collect()
}
