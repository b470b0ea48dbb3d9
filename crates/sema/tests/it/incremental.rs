//! After any edit, rechecking gives what a fresh check gives.

use ptxkit_sema::{CheckOptions, Checker, check};

const TEXT: &str = "\
.version 9.0 .target sm_90, debug
.file 1 \"a\"
.func f(.param .b32 x) { .loc 1 1 1\n ret; }
.entry k() {
  .reg .b32 %r<2>;
  .loc 2 5 5, function_name s, inlined_at 1 1 1
  { .func g(); } call f, (%r1); call h; bra L;
L: ret;
}
.func h() { .reg .b32 r; call g; call f; mov.b32 r, missing; }
.global .f32 v = 1, v;
.section .debug_str { s: s: .b8 0 }
\0";

#[test]
fn deleting_or_inserting_anywhere_and_undoing_it() {
    let (options, mut checker) = (CheckOptions::default(), Checker::default());
    let original = ptxkit_ast::parse(TEXT);
    let expected = check(&original, &options);
    for at in (0..TEXT.len()).step_by(3) {
        let (before, after) = TEXT.split_at(at);
        let insertion = ["x", "}", ";", " .func q(); "][at % 4];
        for text in [format!("{before}{}", &after[1..]), format!("{before}{insertion}{after}")] {
            let edited = ptxkit_ast::parse(&text);
            assert_eq!(checker.check(&edited, &options), check(&edited, &options), "{text}");
            assert_eq!(checker.check(&original, &options), expected, "after {text}");
            ptxkit_sema::modules(&edited);
        }
    }
}

#[test]
fn an_edit_in_one_body_that_breaks_another_is_seen() {
    let padding = format!(".func padding() {{ /*{}*/ }}", "x".repeat(4000));
    let old = crate::module(&format!(
        ".file 1 \"a.cu\" .func first() {{ .reg .b32 a; .loc 1 2 3 add.s32 a, a, 1; }}
        .func narrow(.param .u8 x) {{ ret; }}
        .entry k() {{ .reg .b32 a; .loc 1 4 4, function_name k, inlined_at 1 2 3
        mov.b32 a, 0; }} {padding} .func broken() {{ mvo; }}"
    ));
    let parse = ptxkit_ast::parse(&old);
    for (from, to, expected) in [
        ("add.s32", "sub.s32", &[][..]),
        ("add.s32", "add.f32", &["operand-type"]),
        (".loc 1 2 3", "", &["debug-data"]),
        ("mov.b32 a, 0;", ".param .u8 y; call narrow, (y);", &["code-generation"]),
        ("first", "k", &["duplicate-name"]),
        ("sm_90", "sm_9", &["header"]),
    ] {
        let start = old.find(from).unwrap() as u32;
        let range = ptxkit_syntax::TextRange::at(start.into(), (from.len() as u32).into());
        let edits =
            ptxkit_syntax::TextEdits::new(vec![ptxkit_syntax::TextEdit::replace(range, to)])
                .unwrap();
        let found =
            ptxkit_sema::check_edited(&parse, &edits, &edits.apply(&old), &Default::default());
        let errors: Vec<_> =
            found.iter().filter(|each| each.is_error()).map(|error| error.code).collect();
        // The old mistake shows only where the whole text is checked again.
        let old_error = if expected.is_empty() { &[][..] } else { &["unknown-instruction"] };
        assert_eq!(errors, [expected, old_error].concat(), "{to}");
    }
}
