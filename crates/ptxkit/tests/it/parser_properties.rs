//! What holds for every text.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use ptxkit::syntax::{SyntaxKind, SyntaxNode};

pub(crate) const WORDS: &[&str] = &[
    ".version 9.0",
    ".target",
    ".entry",
    ".func",
    ".visible",
    ".reg",
    ".global",
    ".param",
    ".b32",
    ".v2",
    ".align",
    ".ptr",
    ".attribute",
    ".maxntid",
    ".noreturn",
    ".pragma",
    ".alias",
    ".loc",
    ".file",
    ".section",
    ".callprototype",
    ".branchtargets",
    ".metadata_section",
    ".metadata",
    ".nv_intermediate_source_section",
    ".code_block",
    ".source_begin\n",
    "\n.source_end\n",
    "@@DWARF",
    "function_name",
    "generic",
    "call",
    "ret",
    "ld.global.u32",
    "%r1",
    "L",
    "_",
    "1",
    "0f3F800000",
    "1.5",
    "\"s\"",
    "\"",
    "/*",
    "*/",
    "//",
    "#",
    "\nFatbin ptx code:\n",
    "member",
    "lib.a:b.o:",
    ".hidden",
    ".version 9.0\n.target sm_90",
    "if",
    "else",
    "10:00",
    "```",
    "\u{A0}",
    "\u{FEFF}",
    "\0",
    "é",
    " ",
    " ",
    "\n",
    "\n",
    "\r\n",
    ";",
    ";",
    ",",
    ",",
    ":",
    "{",
    "}",
    "(",
    ")",
    "[",
    "]",
    "<",
    ">",
    "=",
    "+",
    "-",
    "!",
    "?",
    "|",
    "@",
    ".",
];

pub(crate) fn soup(words: Vec<&'static str>, most: usize) -> impl Strategy<Value = String> {
    let word = (select(words), select(&["", " ", " ", "\n"][..]));
    prop::collection::vec(word, 0..most)
        .prop_map(|words| words.iter().flat_map(|&(a, b)| [a, b]).collect())
}

fn assert_sound_tree(text: &str) {
    let parse = ptxkit::parse(text);
    assert_eq!(parse.tree().to_string(), text);
    let is_inner =
        |node: &SyntaxNode| !matches!(node.kind(), SyntaxKind::SOURCE_FILE | SyntaxKind::MODULE);
    for node in parse.syntax().descendants().filter(is_inner) {
        for end in [node.first_token(), node.last_token()] {
            assert!(!end.expect("no node is empty").kind().is_trivia(), "{}", parse.dump());
        }
        assert!(node.kind() != SyntaxKind::ERROR || !parse.errors().is_empty());
    }
    for error in parse.errors() {
        assert!(text.get(std::ops::Range::<usize>::from(error.range)).is_some());
        assert!(!error.message.contains(char::is_control), "{error:?}");
    }
    let items: Vec<_> = ptxkit::syntax::items(text).collect();
    assert_eq!(items, parse.items().collect::<Vec<_>>());
}

const STATEMENTS: &[&str] = &[
    ".reg .b32 %r<4>;",
    "@%p1 ld.global.v2.u32 {%r1, %r2}, [%rd1+8];",
    "done:",
    ".loc 1 2 3",
    "{ .param .b32 a; call (r), f, (a); }",
    ".local .b8 t[2] = {1, 2};",
    ".pragma \"nounroll\";",
    "ret;",
];

fn module(bodies: &[Vec<String>]) -> String {
    let function = |(index, body): (usize, &Vec<String>)| {
        format!(".visible .entry k{index}(.param .b32 p)\n{{\n\t{}\n}}\n", body.join("\n\t"))
    };
    bodies.iter().enumerate().map(function).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn any_characters_round_trip(text in "(?s).{0,60}|[ -~\n]{0,100}") {
        assert_sound_tree(&text);
    }

    #[test]
    fn any_tokens_round_trip(text in soup(WORDS.to_vec(), 40)) {
        assert_sound_tree(&text);
    }

    #[test]
    fn any_bytes_round_trip_or_are_refused(bytes in prop::collection::vec(prop_oneof![9 => 32..=255_u8, 1 => any::<u8>()], 0..40)) {
        if let Ok(parse) = ptxkit::parse_bytes(&bytes[..]) {
            let written = parse.source().with_text(parse.tree().to_string());
            prop_assert_eq!(&*written.to_bytes().unwrap(), &bytes[..]);
        }
    }

    #[test]
    fn damage_to_a_statement_leaves_other_functions_alone(
        bodies in prop::collection::vec(prop::collection::vec(select(STATEMENTS).prop_map(String::from), 1..5), 3),
        (statement, from, to) in any::<(prop::sample::Index, prop::sample::Index, prop::sample::Index)>(),
        // An opening comment or raw block rightly takes what follows.
        junk in soup(WORDS.iter().copied().filter(|it| !["/*", "*/", ".source_begin\n"].contains(it)).collect(), 4),
    ) {
        let before = ptxkit::parse(&module(&bodies));
        let mut bodies = bodies;
        let damaged = statement.get_mut(&mut bodies[1]);
        let (from, to) = (from.index(damaged.len() + 1), to.index(damaged.len() + 1));
        damaged.replace_range(from.min(to)..from.max(to), &junk);
        let after = ptxkit::parse(&module(&bodies));
        let functions: Vec<_> = after.tree().functions().collect();
        for whole in before.tree().functions().step_by(2) {
            let is_kept = functions.iter().any(|it| it.syntax().green() == whole.syntax().green());
            prop_assert!(is_kept, "{}", after.text());
        }
    }
}
