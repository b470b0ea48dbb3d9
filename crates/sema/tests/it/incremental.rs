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
