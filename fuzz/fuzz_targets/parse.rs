//! Any bytes come back unchanged, and reparsing after an edit equals parsing afresh.
#![no_main]

use libfuzzer_sys::fuzz_target;
use ptxkit::ast::{Expr, Statement};
use ptxkit::syntax::SyntaxKind;
use ptxkit::{Parse, TextEdit, TextRange, TextSize};

fuzz_target!(|bytes: &[u8]| {
    let Ok(parse) = ptxkit::parse_bytes(bytes) else { return };
    let written = parse.source().with_text(parse.tree().to_string());
    assert_eq!(written.to_bytes().unwrap(), bytes);
    for node in parse.syntax().descendants().skip(1) {
        assert!(!node.text_range().is_empty());
        assert!(node.kind() != SyntaxKind::ERROR || !parse.errors().is_empty());
    }
    for error in parse.errors() {
        assert!(parse.text().get(std::ops::Range::<usize>::from(error.range)).is_some());
        assert!(!error.message.contains(char::is_control));
    }
    parse.tree().descendants::<Expr>().for_each(|expr| _ = expr.evaluate());
    parse.tree().descendants::<Statement>().for_each(|statement| _ = statement.comments());
    assert!(ptxkit::syntax::items(parse.text()).eq(parse.items()));
    assert!(ptxkit::parse_parallel(parse.text()).items().eq(parse.items()));
    reparse(parse);
});

/// Puts the start of the text in place of a few characters in its middle.
fn reparse(parse: Parse) {
    let text = parse.text();
    let boundary = |offset: usize| text.floor_char_boundary(offset);
    let [start, end] = [0, text.len() % 5].map(|len| boundary(text.len() / 2 + len) as u32);
    let range = TextRange::new(TextSize::new(start), TextSize::new(end));
    let edit = TextEdit::replace(range, &text[..boundary(text.len() % 7)]);
    let edited = parse.reparse(&edit);
    let fresh = ptxkit::parse(edited.text());
    assert_eq!(edited.syntax().green(), fresh.syntax().green());
    assert_eq!(edited.errors(), fresh.errors());
}
