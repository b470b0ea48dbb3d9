//! Puts random whitespace and comments into every gap of the fixtures.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use ptxkit_fmt::{IndentStyle, LineEnding, Options, format, format_range};
use ptxkit_syntax::SyntaxKind::{self, *};
use ptxkit_syntax::{Lexer, TextRange, TextSize};

use crate::{fixtures, formatted};

static FIXTURES: LazyLock<Vec<String>> =
    LazyLock::new(|| fixtures().into_iter().map(|(_, text)| text).collect());

/// None of these is a blank line, even after a line end.
const SPACES: &[&str] = &["", "", " ", "\t", " \x0C ", "\n", "\r\n", " \n\t", "\r"];
#[rustfmt::skip]
const TRIVIA: &[&str] = &[
    "", " ", "\n", "\n\n\n", "\r\n", "\r", " /* é */", " /**/ /* b */ ", "\n/* c */ ", " /* d */\n",
    " /* e\r\n f */ ", " // g \n", "\n\n // h\r\n\r\n", " // i\r\r\n", " #line 1 \"a\"\n",
];
const FENCES: &[&str] =
    &[" // fmt: off\n", "\n // fmt: off\r\n\n", " // fmt: on\n", "\n\t//fmt:on\n"];

fn tokens(text: &str) -> Vec<(SyntaxKind, &str)> {
    let tokens = Lexer::new(text).filter(|token| token.kind != WHITESPACE);
    tokens.map(|token| (token.kind, &text[token.range])).collect()
}

/// The fixture without its comments, and with `fillers` in its gaps wherever PTX allows them.
fn respace(fixture: &str, fillers: &[&str]) -> String {
    let tokens: Vec<_> = tokens(fixture).into_iter().filter(|it| !it.0.is_trivia()).collect();
    let mut text = String::new();
    for (index, &filler) in (0..tokens.len()).zip(fillers.iter().cycle()) {
        let (kind, token) = tokens[index];
        let next = tokens.get(index + 1).map_or("", |next| next.1);
        let stay_apart = || self::tokens(&format!("{token}{next}")).first() == Some(&(kind, token));
        text += token;
        text += match kind {
            VERSION_KW => " ",
            RAW_SOURCE => "\n",
            _ if filler.is_empty() && !stay_apart() => " ",
            _ => filler,
        };
    }
    text
}

fn fixture() -> impl Strategy<Value = &'static str> {
    any::<Index>().prop_map(|index| index.get(&FIXTURES).as_str())
}

fn options() -> impl Strategy<Value = Options> {
    let style = select(&[IndentStyle::Space, IndentStyle::Tab][..]);
    let ending = select(&[LineEnding::Auto, LineEnding::Lf, LineEnding::Crlf][..]);
    (1..9u8, style, 1..130u16, 0..50u8, ending, proptest::bool::ANY).prop_map(|values| {
        let mut it = Options::default();
        (
            it.indent_width,
            it.indent_style,
            it.line_width,
            it.operand_column,
            it.line_ending,
            it.align_comments,
        ) = values;
        it
    })
}

/// From a comment in nearly every gap to a few among plain spaces.
fn trivia() -> impl Strategy<Value = Vec<&'static str>> {
    (0..200u32, 0..2u32).prop_flat_map(|(plain, fences)| {
        let filler = prop_oneof![
            plain * plain / 100 => Just(" "),
            20 => select(TRIVIA),
            fences => select(FENCES),
        ];
        prop::collection::vec(filler, 1..300)
    })
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn spacing_does_not_matter(
        fixture in fixture(),
        spaces in prop::collection::vec(select(SPACES), 1..300),
        mut options in options(),
    ) {
        options.line_ending = LineEnding::Lf;
        let expected = formatted(&respace(fixture, &[" "]), &options);
        prop_assert_eq!(format(&respace(fixture, &spaces), &options).unwrap(), expected);
    }

    #[test]
    fn tokens_and_comments_stay_and_the_result_is_stable(
        fixture in fixture(),
        trivia in trivia(),
        options in options(),
    ) {
        let text = respace(fixture, &trivia);
        let result = formatted(&text, &options);
        prop_assert_eq!(tokens(&result), tokens(&text));
    }

    #[test]
    fn a_range_changes_only_whitespace(
        fixture in fixture(),
        trivia in trivia(),
        ends in any::<[Index; 2]>(),
    ) {
        let (text, options) = (respace(fixture, &trivia), Options::default());
        let [a, b] = ends.map(|end| TextSize::new(end.index(text.len()) as u32));
        let edit = |range| format_range(&text, range, &options).unwrap().apply(&text);
        let part = edit(TextRange::new(a.min(b), a.max(b)));
        prop_assert_eq!(tokens(&part), tokens(&text));
        prop_assert_eq!(edit(TextRange::up_to(TextSize::of(&text))), format(&text, &options).unwrap());
    }
}
