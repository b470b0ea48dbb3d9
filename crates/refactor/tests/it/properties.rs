//! What holds for any edits, patterns and layouts.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use ptxkit_ast::ast::{Instruction, Statement};
use ptxkit_ast::{Parse, parse};
use ptxkit_refactor::{Editor, Pattern, diff, find, rewrite};

const STATEMENTS: &[&str] = &["a.b x,y;", "@p ret;", "L:", ".loc 1 2 3 ", "call\nf,\n(x);"];
const GAPS: &[&str] = &["", " ", "\n", "\r\n\t", " // c\n", "/* c */", " /* c\n*/ ", "\n\n  "];

fn body() -> impl Strategy<Value = String> {
    let statements = vec((select(GAPS), select(STATEMENTS)), 1..8);
    (statements, select(GAPS)).prop_map(|(statements, last)| {
        let text: String = statements.iter().flat_map(|&(gap, it)| [gap, it]).collect();
        format!(".entry k() {{{text}{last}}}")
    })
}

fn statements(parse: &Parse) -> Vec<Statement> {
    parse.tree().functions().filter_map(|it| it.body()).flat_map(|it| it.statements()).collect()
}

/// Straight code over four registers, as indices.
fn code() -> impl Strategy<Value = Vec<(usize, usize, usize)>> {
    vec((0..2_usize, 0..4_usize, 0..4_usize), 0..100)
}

fn kernel(code: &[(usize, usize, usize)], name: impl Fn(usize) -> usize) -> Parse {
    let line = |&(op, d, a): &(usize, usize, usize)| format!("op{op} r{}, r{};", name(d), name(a));
    parse(&format!(
        ".entry k() {{ .reg .b32 r<9>; {} }}",
        code.iter().map(line).collect::<String>()
    ))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, failure_persistence: None, ..Default::default() })]

    #[test]
    fn statements_end_up_in_the_order_asked_for(source in body(), choices in vec(0..12_u8, 8)) {
        let before = parse(&source);
        let (mut editor, mut expected) = (Editor::new(&before), Vec::new());
        for (statement, choice) in statements(&before).iter().zip(choices) {
            if choice & 1 != 0 {
                editor.insert_before(statement, "one; // 1\ntwo; // 2");
                expected.extend(["one;", "two;"].map(String::from));
            }
            match choice >> 2 {
                0 => expected.push(statement.to_string()),
                1 => editor.delete(statement),
                _ => {
                    editor.replace(statement, "new; // 3");
                    expected.push("new;".to_owned());
                }
            }
            if choice & 2 != 0 {
                editor.insert_after(statement, "M:\nlast; // 4");
                expected.extend(["M:", "last;"].map(String::from));
            }
        }
        let after = parse(&editor.finish().unwrap().apply(&source));
        prop_assert_eq!(after.errors(), []);
        prop_assert_eq!(statements(&after).iter().map(|it| it.to_string()).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn an_editor_never_gives_text_that_does_not_parse(source in body(), text in soup(), method in 0..6) {
        let before = parse(&source);
        let mut editor = Editor::new(&before);
        for instruction in before.tree().descendants::<Instruction>() {
            match (method, instruction.operands().next()) {
                (0, Some(operand)) => editor.replace(&operand, &text),
                (1, _) => editor.add_modifier(&instruction, &text),
                (2, _) => editor.set_guard(&instruction, &text),
                (3, _) => editor.add_operand(&instruction, &text),
                (4, _) => editor.replace(&instruction, &text),
                _ => editor.insert_before(&instruction, &text),
            }
        }
        if let Ok(edits) = editor.finish() {
            let after = parse(&edits.apply(&source));
            prop_assert_eq!(after.errors(), []);
        }
    }

    #[test]
    fn no_pattern_panics(source in body(), pattern in soup(), replacement in soup()) {
        let before = parse(&source);
        for pattern in [pattern, "?x.* ...".to_owned()].iter().filter_map(|it| Pattern::new(it).ok()) {
            let matches = find(&before, &pattern);
            if let Ok(change) = rewrite(&before, &pattern, &replacement) {
                let after = parse(&change.edits.apply(&source));
                prop_assert_eq!(after.errors(), []);
                prop_assert!(!matches.is_empty() || change.edits.is_empty());
            }
        }
    }

    #[test]
    fn diff_is_empty_exactly_for_a_renaming(a in code(), b in code(), edit in (0..100_usize, 0..4_usize)) {
        let by_first_use = |code: &[(usize, usize, usize)]| {
            let names: Vec<usize> = code.iter().flat_map(|it| [it.1, it.2]).collect();
            let first = |name| names.iter().position(|&it| it == name);
            code.iter().map(|it| (it.0, first(it.1), first(it.2))).collect::<Vec<_>>()
        };
        let mut near = a.clone();
        near.iter_mut().skip(edit.0).take(1).for_each(|line| line.2 = edit.1);
        for other in [&a, &near, &b] {
            let differences = diff(&kernel(&a, |it| it), &kernel(other, |it| 8 - it)).unwrap();
            prop_assert_eq!(differences.is_empty(), by_first_use(&a) == by_first_use(other));
        }
    }
}

fn soup() -> impl Strategy<Value = String> {
    const PIECES: &[&str] = &[
        "a", "?x", ".b", ".?m", ".*", "...", " ", ",", ";", ";", "@", "!", "[", "]", "{", "}", "(",
        ")", "1", "\n", "//", "/*", "\"", ":", ".reg", ".loc", "call", "\u{e9}", "\0", "_", "|",
        "+", "#",
    ];
    vec(select(PIECES), 0..6).prop_map(|pieces| pieces.concat())
}
