//! After any edits, the incremental results equal those of a fresh run.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use ptxkit::{CheckOptions, Checker, Parse, TextEdit, TextRange, TextSize};

use crate::parser_properties::{WORDS, soup};

const HEADER: &str = ".version 8.0\n.target sm_80\n.address_size 64\n";

const STATEMENTS: &[&str] = &[
    ".global .u32 total;\n",
    ".global .u64 table[2] = {total, twice};\n",
    ".shared .align 4 .b8 tile[64]; // größe 😀\r\n",
    ".func (.param .b32 out) twice(.param .b32 x);\n",
    ".func open()\n",
    ".func (.param .b32 out) twice(.param .b32 x)\n{\n\t.reg .b32 %r<3>;\n\t.loc 1 2 3\n\
     \tld.param.b32 %r1, [x];\n\tadd.s32 %r2, %r1, %r1;\n\tst.param.b32 [out], %r2;\n\tret;\n}\n",
    ".visible .entry main()\n{\n\t.reg .pred %p;\n\t.reg .b32 %r1;\nagain:\n\t{\n\
     \t.param .b32 a;\n\t.param .b32 b;\n\tcall (b), twice, (a);\n\t}\n\
     \tld.global.u32 %r1, [total];\n\t@%p bra again;\n\tret;\n}\n",
    ".entry nested()\n{\n.global .u32 inner;\n.func proto();\n.pragma \"nounroll\";\nret;\n}\n",
    ".entry empty() { ret; }",
    ".file 1 \"a.cu\"\n",
    ".section .debug_info\n{\nstart:\n.b8 1, 2\n.b64 total\n.b64 again\n.b32 start\n}\n",
    "\nFatbin ptx code:\n================\narch = sm_80\n\n.version 8.0\n.target sm_90\n",
];

const TYPED: &[&str] =
    &["member a:b", "Fatbin ptx code", "\r", "😀", "total", "twice", "2", "sm_50", ".u64", "ret;"];

type Step = (Index, usize, String);

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let inserted = prop_oneof![
        Just(String::new()),
        select(&["{", "}", "\"", ";", "\n", ":"][..]).prop_map(str::to_owned),
        select(TYPED).prop_map(str::to_owned),
        select(STATEMENTS).prop_map(str::to_owned),
        soup(WORDS.to_vec(), 3),
    ];
    let removed = prop_oneof![3 => 0..2_usize, 1 => 0..12_usize, 1 => 0..200_usize];
    prop::collection::vec((any::<Index>(), removed, inserted), 1..12)
}

fn module() -> impl Strategy<Value = String> {
    prop::collection::vec(select(STATEMENTS), 0..10).prop_map(|it| HEADER.to_owned() + &it.concat())
}

const LINES: &[&str] = &[
    "add.s32 %r1, %r2, 1;\n",
    "@%p ld.global.v2.u32 {%r1, %r2}, [total]; // load\n",
    "mov.b32 %r3, %r1; ret;\n",
    "here:\n",
    ".loc 1 2 3\n",
    "{ .reg .b32 t; mov.b32 t, 1; }\n",
    ".global .u32 inner;\n",
    ".pragma \"nounroll\";\n",
];

/// A function that is long enough for only a part of it to be parsed again.
fn long_function() -> impl Strategy<Value = String> {
    let head = ".global .u32 total;\n.entry long()\n{\n.reg .b32 %r<4>;\n.reg .pred %p;\n";
    let lines = prop::collection::vec(select(LINES), 20..40);
    lines.prop_map(move |lines| [HEADER, head, &lines.concat(), "}\n.file 1 \"a.cu\"\n"].concat())
}

fn edit_of(text: &str, (at, removed, inserted): &Step) -> TextEdit {
    let start = text.floor_char_boundary(at.index(text.len() + 1));
    let end = text.floor_char_boundary(start + removed);
    let range = TextRange::new(TextSize::new(start as u32), TextSize::new(end as u32));
    TextEdit::replace(range, inserted)
}

fn assert_stays_fresh(mut text: String, steps: &[Step]) {
    let mut parse = ptxkit::parse(&text);
    let (mut checker, options) = (Checker::default(), CheckOptions::default());
    checker.check(&parse, &options);
    parse.line_index();
    for step in steps {
        let edit = edit_of(&text, step);
        let context = format!("{edit:?} on {text:?}");
        text.replace_range(std::ops::Range::<usize>::from(edit.range), &edit.text);
        parse = parse.reparse(&edit);
        let fresh = ptxkit::parse(&text);
        assert_eq!(parse.text(), text);
        assert!(parse.syntax().green() == fresh.syntax().green(), "{context}");
        assert_eq!(parse.errors(), fresh.errors(), "{context}");
        assert_eq!(parse.line_index(), fresh.line_index(), "{context}");
        assert_eq!(checker.check(&parse, &options), ptxkit::check(&fresh, &options), "{context}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn edited_modules_equal_a_fresh_run(text in module(), steps in steps()) {
        assert_stays_fresh(text, &steps);
    }

    #[test]
    fn an_edited_long_function_equals_a_fresh_run(
        text in long_function(),
        steps in steps(),
        nearby in any::<Index>(),
    ) {
        // Each step alone, and all at one place: a mistake elsewhere takes the short cut away.
        steps.chunks(1).take(3).for_each(|step| assert_stays_fresh(text.clone(), step));
        let steps: Vec<_> = steps.into_iter().map(|(_, len, text)| (nearby, len, text)).collect();
        assert_stays_fresh(text, &steps);
    }

    #[test]
    fn edited_noise_equals_a_fresh_run(text in soup([WORDS, TYPED].concat(), 60), steps in steps()) {
        assert_stays_fresh(text, &steps);
    }
}

#[test]
fn only_the_edited_function_gets_a_new_node() {
    let function = |name| format!(".entry {name}()\n{{\n\tret;\n}}\n");
    let old = ptxkit::parse(&["a", "b", "c", "d"].map(function).concat());
    let at = TextSize::new(old.text().find("c()").unwrap() as u32 + 5);
    let new = old.clone().reparse(&TextEdit::insert(at, "exit;"));
    let nodes = |parse: &Parse| {
        let functions = parse.tree().functions();
        functions.map(|it| std::ptr::from_ref(it.syntax().green())).collect::<Vec<_>>()
    };
    let is_shared: Vec<_> = nodes(&old).iter().zip(nodes(&new)).map(|(a, b)| *a == b).collect();
    assert_eq!(is_shared, [true, true, false, true]);
}

#[test]
fn statements_far_from_an_edit_keep_their_nodes() {
    let old = ptxkit::parse(&format!(".entry k()\n{{\n{}}}", LINES[0].repeat(100)));
    let at = TextSize::new(old.text().len() as u32 / 2);
    let new = old.clone().reparse(&TextEdit::insert(at, ", ,"));
    let nodes = |parse: &Parse| {
        let instructions = parse.tree().descendants::<ptxkit::ast::Instruction>();
        instructions.map(|it| std::ptr::from_ref(it.syntax().green())).collect::<Vec<_>>()
    };
    assert_eq!(new.errors().len(), 1);
    assert!(nodes(&new).iter().filter(|it| nodes(&old).contains(it)).count() > 90);
}
