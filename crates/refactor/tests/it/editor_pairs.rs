//! Edits that reach beyond their own bytes: to another edit, a pragma, a prototype or a name.

use ptxkit_ast::ast;
use ptxkit_refactor::Editor;

use crate::editor::{Text, check, reason};

type Edit = fn(&mut Editor, &Text);

#[test]
fn a_new_guard_never_lands_on_another_instruction() {
    let guard: Edit = |e, t| e.set_guard(&t.statement("x"), "@p");
    let delete: Edit = |e, t| e.delete(&t.statement("x"));
    let replace: Edit = |e, t| e.replace(&t.statement("x"), "a; b;");
    let empty: Edit = |e, t| e.replace(&t.statement("x"), "");
    let unguard: Edit = |e, t| e.remove_guard(&t.statement("x"));
    let both = |first: Edit, second: Edit| {
        move |e: &mut Editor, t: &Text| [first, second].iter().for_each(|edit| edit(e, t))
    };
    for source in ["x; y;", "\tx;\n\ty;\n", "@q x; y;"] {
        for other in [delete, replace, empty, guard] {
            assert_eq!(reason(source, both(guard, other)), "overlap");
            assert_eq!(reason(source, both(other, guard)), "overlap");
        }
        assert_eq!(reason(source, both(guard, unguard)), "overlap");
    }
    check("x; y;", both(unguard, guard), "@p x; y;");
}

#[test]
fn probes_go_to_the_exits_that_the_other_edits_leave() {
    let with = |edit: Edit| {
        move |e: &mut Editor, t: &Text| {
            e.insert_at_exits(&t.function(), "probe;");
            edit(e, t);
        }
    };
    let source = ".entry k() { a; ret; }";
    let guard = with(|e, t| e.set_guard(&t.statement("ret"), "@q"));
    check(source, guard, ".entry k() { a; @q probe; @q ret; probe; }");
    check(source, with(|e, t| e.delete(&t.statement("ret"))), ".entry k() { a; probe; }");
    let add = with(|e, t| e.replace(&t.statement("a;"), "@q exit;"));
    check(source, add, ".entry k() { @q probe; @q exit; probe; ret; }");
    let unguard = with(|e, t| e.remove_guard(&t.statement("ret")));
    check(".entry k() { @q ret; }", unguard, ".entry k() { probe; ret; }");
    assert_eq!(reason(source, with(|e, t| e.delete(&t.function()))), "overlap");

    let hidden = ".entry k() { .reg .b32 n; { .reg .b32 n; exit; } }";
    assert_eq!(reason(hidden, |e, t| e.insert_at_exits(&t.function(), "x n;")), "name-capture");
}

#[test]
fn the_entry_runs_exactly_once() {
    let source = ".entry k() { .reg .pred p; a; }";
    let ahead = |text: &'static str| {
        move |e: &mut Editor, t: &Text| {
            e.insert_at_entry(&t.function(), "enter;");
            e.insert_after(&t.statement(".reg"), text);
            e.insert_after(&t.statement("a;"), "@p bra again; out:");
        }
    };
    for text in ["again:", "@p bra out;", "@p ret;"] {
        assert_eq!(reason(source, ahead(text)), "overlap", "{text}");
    }
    let after = ".entry k() { .reg .pred p; @p bra S; b; S: enter; a; @p bra again; out: }";
    check(source, ahead("@p bra S; b; S:"), after);
}

#[test]
fn prototypes_go_with_their_definition() {
    let source = ".func f();\n.func g();\n.entry k() { .func f(); }\n.func f() {}\n";
    check(source, |e, t| e.delete(&t.function()), ".func g();\n.entry k() { }\n");
    let other = |e: &mut Editor, t: &Text| e.replace(&t.function(), ".func g() {}");
    check(source, other, ".func g();\n.entry k() { }\n.func g() {}\n");
    let same = |e: &mut Editor, t: &Text| e.replace(&t.function(), ".func f() { ret; }");
    check(source, same, &source.replace("{}", "{ ret; }"));
    check(
        ".extern .func f();\n.func f() {}",
        |e, t| e.delete(&t.function()),
        ".extern .func f();\n",
    );
    check(".func f();\n.func f() {}", |e, t| e.delete(&t.statement(".func")), ".func f() {}");
}

#[test]
fn a_mask_stays_with_its_load() {
    const MASK: &str = r#".pragma "used_bytes_mask 3";"#;
    let check = |before: &str, edit: Edit, after: &str| {
        check(&before.replace("M;", MASK), edit, &after.replace("M;", MASK));
    };
    let source = "M;\nL:\nld a, [x];\nld b, [y];\n";
    check(source, |e, t| e.delete(&t.statement("ld a")), "L:\nld b, [y];\n");
    let moved = "L:\nn;\nM;\nld a, [x];\nld b, [y];\n";
    check(source, |e, t| e.insert_before(&t.statement("ld a"), "n;"), moved);
    check(source, |e, t| e.insert_after(&t.statement("L:"), "n;"), moved);
    check(source, |e, t| e.replace(&t.statement("ld a"), "n;\nld a, [x];"), moved);
    check(
        source,
        |e, t| e.replace(&t.statement("ld a"), "ld c, [z];"),
        "L:\nld c, [z];\nld b, [y];\n",
    );
    check("M; ld a;", |e, t| e.set_guard(&t.statement("ld"), "p"), "M; @p ld a;");
    check(
        ".pragma \"nounroll\", \"used_bytes_mask 3\";\nld a;\n",
        |e, t| e.insert_before(&t.statement("ld a"), "n;"),
        ".pragma \"nounroll\";\nn;\nM;\nld a;\n",
    );
}

#[test]
fn nounroll_stays_in_the_head_of_its_loop() {
    let source = "L:\na;\n.pragma \"nounroll\";\nbra L;\n";
    for text in ["@p n;", "M:", "bra M;"] {
        let after = format!("L:\n.pragma \"nounroll\";\n{text}\na;\nbra L;\n");
        check(source, |e, t| e.insert_after(&t.statement("L"), text), &after);
    }
    let guarded = "L:\n.pragma \"nounroll\";\n@p a;\nbra L;\n";
    check(source, |e, t| e.set_guard(&t.statement("a;"), "p"), guarded);
    check(source, |e, t| e.insert_after(&t.statement("L"), "n;"), &source.replace("a;", "n;\na;"));
}

#[test]
fn an_untouched_name_keeps_its_declaration() {
    let source = ".global .b32 v; .entry k() { .reg .b32 a; { .reg .b16 a; x a, v, %tid.x; } }";
    let edits: [Edit; 4] = [
        |e, t| e.delete(&t.statement(".reg .b16")),
        |e, t| e.insert_before(&t.statement("x a"), ".reg .b32 v;"),
        |e, t| e.insert_at_entry(&t.function(), ".reg .v4 .b32 %tid;"),
        |e, t| e.add_parameter(&t.function(), ".param .b32 v"),
    ];
    for edit in edits {
        assert_eq!(reason(source, edit), "name-capture");
    }
    let retype = |e: &mut Editor, t: &Text| e.replace(&t.statement(".reg .b16"), ".reg .u16 a, b;");
    check(source, retype, &source.replace(".b16 a", ".u16 a, b"));
    let after_use = |e: &mut Editor, t: &Text| e.insert_after(&t.statement("x a"), ".reg .b32 v;");
    check(source, after_use, &source.replace(".x;", ".x; .reg .b32 v;"));
}

#[test]
fn a_part_of_an_expression_stays_whole() {
    let put = |old: &'static str, new: &'static str| {
        move |e: &mut Editor, t: &Text| e.replace(&t.operand(old), new)
    };
    check("x 2*7;", put("7", "3+4"), "x 2*(3+4);");
    check("x 2+7;", put("7", "3*4"), "x 2+3*4;");
    check("x -7;", put("7", "3-4"), "x -(3-4);");
    check("x [a+1<<3];", put("a", "a+4"), "x [a+4+(1<<3)];");
    check("x [a+1<<3];", put("a", "b"), "x [b+1<<3];");
    let whole = |e: &mut Editor, t: &Text| e.replace(&t.at::<ast::BinExpr>("+"), "1|2");
    check("x 3+4;", whole, "x 1|2;");
    check(".global .b32 v = 9-7;", put("7", "3-4"), ".global .b32 v = 9-(3-4);");
}

#[test]
fn float_bits_are_refused_under_an_operator() {
    for new in ["0f3F800000", "(0f3F800000)"] {
        for source in ["x -1.0;", "x -((1.0));", "x (1.0)*2.0;", ".global .f32 v = 2.0+1.0;"] {
            assert_eq!(reason(source, |e, t| e.replace(&t.operand("1.0"), new)), "bad-text");
        }
    }
    let put: Edit = |e, t| e.replace(&t.operand("1.0"), "0f3F800000");
    check("x (1.0);", put, "x (0f3F800000);");
    check("x +1.0;", put, "x +(0f3F800000);");
}

#[test]
fn a_probe_that_writes_the_guard_still_leaves() {
    let source = ".entry k() { @p exit; @q ret; ret; }";
    let probes: Edit = |e, t| {
        e.insert_at_exits(&t.function(), "not.pred p, p;");
        e.insert_at_exits(&t.function(), "a;");
    };
    let after = ".entry k() { @!p bra $L__skip_0; not.pred p, p; a; exit; $L__skip_0: @p exit; \
                 @q not.pred p, p; @q a; @q ret; not.pred p, p; a; ret; }";
    check(source, probes, after);
    let reads: Edit = |e, t| e.insert_at_exits(&t.function(), "not.pred r, p;");
    let after = ".entry k() { L: @!p bra $L__skip_0; not.pred r, p; $L__skip_0: @p ret; bra L; }";
    check(".entry k() { L: @p ret; bra L; }", reads, after);
}

#[test]
fn new_code_sees_what_the_editor_declares() {
    let source = ".version 8.0\n.entry k() { .reg .b64 m; y; { .reg .b64 n, r<2>; x; } }";
    let edits: [Edit; 4] = [
        |e, t| {
            e.add_variable(".global .u32 n;");
            e.insert_before(&t.statement("x;"), "red [n], 1;");
        },
        |e, t| {
            e.add_variable(".global .u32 m;");
            e.insert_at_exits(&t.function(), "red [m], 1;");
        },
        |e, t| {
            e.add_parameter(&t.function(), ".param .u32 n");
            e.replace(&t.statement("x;"), "ld a, [n];");
        },
        |e, t| e.insert_after(&t.statement("y;"), ".reg .b32 r<4>;"),
    ];
    let with_use = |edit: Edit| {
        move |e: &mut Editor, t: &Text| {
            edit(e, t);
            e.insert_after(&t.statement("x;"), "z r1;");
        }
    };
    for edit in edits {
        assert_eq!(reason(source, with_use(edit)), "name-capture");
    }
    let apart: Edit = |e, t| {
        e.insert_after(&t.statement("y;"), ".reg .b32 n; z n;");
        e.insert_after(&t.statement("x;"), "z m;");
    };
    check(source, apart, &source.replace("y;", "y; .reg .b32 n; z n;").replace("x;", "x; z m;"));
    let retype: Edit = |e, t| {
        e.replace(&t.statement(".reg .b16"), ".reg .u16 a;");
        e.insert_after(&t.statement("x;"), "z a;");
    };
    let after = ".entry k() { .reg .u16 a; { .reg .b32 a; x; z a; } }";
    check(".entry k() { .reg .b16 a; { .reg .b32 a; x; } }", retype, after);
}
