//! The editor's methods, on each layout that code comes in.

use expect_test::expect;
use ptxkit_ast::ast::{self, AstNode};
use ptxkit_ast::{Parse, parse};
use ptxkit_refactor::{Editor, Refusal};
use ptxkit_syntax::{TextRange, TextSize};

pub(crate) struct Text {
    pub(crate) parse: Parse,
}

impl Text {
    /// The node of type `N` at the first occurrence of `needle`.
    pub(crate) fn at<N: AstNode>(&self, needle: &str) -> N {
        let offset = self.parse.text().find(needle).unwrap();
        self.parse.node_at(TextSize::new(offset as u32)).unwrap()
    }

    pub(crate) fn statement(&self, needle: &str) -> ast::Statement {
        self.at(needle)
    }

    pub(crate) fn operand(&self, needle: &str) -> ast::Expr {
        self.at(needle)
    }

    pub(crate) fn function(&self) -> ast::Function {
        self.parse.tree().functions().last().unwrap()
    }
}

fn try_edit(source: &str, edit: impl FnOnce(&mut Editor, &Text)) -> Result<String, Refusal> {
    let text = Text { parse: parse(source) };
    let mut editor = Editor::new(&text.parse);
    edit(&mut editor, &text);
    Ok(editor.finish()?.apply(source))
}

/// Also checks that the same happens with CRLF.
#[track_caller]
pub(crate) fn check(before: &str, edit: impl Fn(&mut Editor, &Text), after: &str) {
    assert_eq!(try_edit(before, &edit).unwrap(), after);
    if before.contains('\n') {
        let crlf = |text: &str| text.replace('\n', "\r\n");
        assert_eq!(try_edit(&crlf(before), &edit).unwrap(), crlf(after));
    }
}

#[track_caller]
pub(crate) fn reason(source: &str, edit: impl FnOnce(&mut Editor, &Text)) -> &'static str {
    try_edit(source, edit).unwrap_err().reason
}

#[test]
fn insertions_imitate_their_neighbours() {
    let both = |e: &mut Editor, t: &Text| {
        e.insert_after(&t.statement("ret"), "c;");
        e.insert_before(&t.statement("ret"), "\n    a;\n      b;\n");
    };
    check("L:\n  ret; // r\n", both, "L:\n  a;\n    b;\n  ret; // r\n  c;\n");
    check("\n\tret;", both, "\n\ta;\n\t  b;\n\tret;\n\tc;");
    check("{ L: ret; }", both, "{ L: a; b; ret; c; }");
    check("{ret;}", |e, t| e.insert_before(&t.statement("ret"), "a; // x"), "{a; // x\nret;}");
    check("L:\n  ret;\n", |e, t| e.insert_after(&t.statement("L"), "a;"), "L:\n  a;\n  ret;\n");
}

#[test]
fn what_follows_one_statement_precedes_what_leads_to_the_next() {
    let edit = |e: &mut Editor, t: &Text| {
        e.set_guard(&t.statement("b"), "@p");
        e.insert_before(&t.statement("b"), "y;");
        e.insert_after(&t.statement("a"), "x;");
    };
    check("a;\nb;\n", edit, "a;\nx;\ny;\n@p b;\n");
    check("a;b;", edit, "a; x;y; @p b;");
}

#[test]
fn deletion_takes_only_its_own() {
    let b = |e: &mut Editor, t: &Text| e.delete(&t.statement("b;"));
    check("a; // 1\n// 2\n\tb; // 3\nc;\n", b, "a; // 1\n// 2\nc;\n");
    check("L: b;\nc;\n", b, "L:\nc;\n");
    check("{ a; b; c; } // 1", b, "{ a; c; } // 1");
    check("b; c; // 1\n", b, "c; // 1\n");
    let all =
        |e: &mut Editor, t: &Text| ["c", "b"].iter().for_each(|it| e.delete(&t.statement(it)));
    check("a;\n  b; c;\nd;\n", all, "a;\nd;\n");
    let around = |e: &mut Editor, t: &Text| {
        e.insert_before(&t.statement("b"), "x;");
        e.delete(&t.statement("b"));
        e.insert_after(&t.statement("b"), "y;");
    };
    check("  b;\n", around, "  x;\n  y;\n");
    check("a; b; c;", around, "a; x;  y; c;");
}

#[test]
fn modifiers_and_guards() {
    let add = |new| move |e: &mut Editor, t: &Text| e.add_modifier(&t.statement(";"), new);
    check("ld.global.v2.f32 a;", add(".L2::128B"), "ld.global.L2::128B.v2.f32 a;");
    check("ld.f32 a;", add(".global"), "ld.global.f32 a;");
    check("cvt.f32 a;", add(".f16"), "cvt.f32.f16 a;");
    check("bra L;", add(".uni"), "bra.uni L;");
    let edit = |e: &mut Editor, t: &Text| {
        e.remove_guard(&t.statement(";"));
        e.remove_modifier(&t.statement(";"), ".ftz");
        e.replace_modifier(&t.statement(";"), ".rn", ".rz");
    };
    check("@!p  add.rn.ftz.f32 a;", edit, "add.rz.f32 a;");
    check("@p a;", |e, t| e.set_guard(&t.statement(";"), "!q"), "@!q a;");
}

#[test]
fn every_choice_of_operands_keeps_the_commas_right() {
    for removed in 0..8 {
        for index in 0..=4 {
            let mut expected: Vec<_> = ["a", "b", "c"].map(Some).into();
            let result = try_edit("x a, b, c;", |e, t| {
                for i in (0..3).filter(|i| removed >> i & 1 == 1) {
                    e.delete(&t.operand(expected[i].take().unwrap()));
                }
                if index < 4 {
                    e.insert_operand(&t.statement("x"), index, "n");
                    expected.insert(index, Some("n"));
                }
            });
            let expected: Vec<_> = expected.into_iter().flatten().collect();
            assert_eq!(result.unwrap(), format!("x {};", expected.join(", ")).replace(" ;", ";"));
        }
    }
    check("x;", |e, t| e.add_operand(&t.statement("x"), "[a+4]"), "x [a+4];");
    check(".target sm_90, debug\n", |e, t| e.delete(&t.operand("debug")), ".target sm_90\n");
    check("call f, (a);", |e, t| e.replace(&t.operand("("), "(a, b)"), "call f, (a, b);");
}

#[test]
fn entry_and_exits() {
    let source = ".entry k()\n{\n\t.reg .pred p;\nL:\n\t@!p ret;\n\t@p bra E;\n\texit;\nE:\n}\n";
    let probe = |text| {
        let edit = |e: &mut Editor, t: &Text| {
            e.insert_at_entry(&t.function(), "enter;");
            e.insert_at_exits(&t.function(), text);
        };
        try_edit(source, edit).unwrap().replace("\n\t", " | ").replace('\n', " / ")
    };
    expect![".entry k() / { | .reg .pred p; | enter; / L: | @!p a; | @!p b; | @!p ret; | @p bra E; | a; | b; | exit; / E: | a; | b; / } / "].assert_eq(&probe("a;\nb;"));
    expect![".entry k() / { | .reg .pred p; | enter; / L: | @p bra $L__skip_0; | @q a; | $L__skip_0: | @!p ret; | @p bra E; | @q a; | exit; / E: | @q a; / } / "].assert_eq(&probe("@q a;"));
    expect![".entry k() / { | .reg .pred p; | enter; / L: | @p bra $L__skip_0; | { | M: a; | } | $L__skip_0: | @!p ret; | @p bra E; | { | M: a; | } | exit; / E: | { | M: a; | } / } / "].assert_eq(&probe("M: a;"));
    let exits = |e: &mut Editor, t: &Text| e.insert_at_exits(&t.function(), "a;");
    check(".entry k() { ret; end: }", exits, ".entry k() { a; ret; end: }");
    check(".entry k() {}", exits, ".entry k() {a; }");
}

#[test]
fn fresh_names_collide_with_nothing() {
    let source = ".entry k()\n{\n  .reg .b32 %t_0, %u_<9>;\n}\n";
    let edit = |e: &mut Editor, t: &Text| {
        assert_eq!(e.declare_register(&t.function(), ".b32", "t"), "%t_1");
        assert_eq!(e.declare_register(&t.function(), ".pred", "u"), "%u__0");
        e.insert_at_entry(&t.function(), "$L__x_0:");
        assert_eq!(e.fresh_label("x"), "$L__x_1");
    };
    let after = ".entry k()\n{\n  .reg .b32 %t_1;\n  .reg .pred %u__0;\n  \
                 .reg .b32 %t_0, %u_<9>;\n  $L__x_0:\n}\n";
    check(source, edit, after);
}

#[test]
fn declarations() {
    let add = |e: &mut Editor, t: &Text| e.add_parameter(&t.function(), ".param .u64 n");
    check(".entry k {}", add, ".entry k(.param .u64 n) {}");
    check(".func k();.func k(){}", add, ".func k(.param .u64 n);.func k(.param .u64 n){}");
    check(
        ".entry k(\n\t.param .u8 a // first\n)\n{}",
        add,
        ".entry k(\n\t.param .u8 a, // first\n\t.param .u64 n\n)\n{}",
    );
    let add = |e: &mut Editor, _: &Text| {
        e.add_function(".func f()\n{\n\tret;\n}");
        e.add_variable(".global .u32 v;");
    };
    check(
        ".version 9.0\n.target sm_90\n\n.entry k() {}\n",
        add,
        ".version 9.0\n.target sm_90\n\n.global .u32 v;\n\n.func f()\n{\n\tret;\n}\n\n.entry k() {}\n",
    );
}

#[test]
fn mistakes_are_refused() {
    let range = |start: u32, end: u32| TextRange::new(start.into(), end.into());
    assert_eq!(reason("ret;", |e, t| e.insert_before(&t.statement("r"), "add a,")), "bad-text");
    assert_eq!(reason("ret;", |e, t| e.insert_after(&t.statement("r"), "} {")), "bad-text");
    assert_eq!(reason("x a;", |e, t| e.replace(&t.operand("a"), "b; y c")), "bad-text");
    assert_eq!(reason("x a;\n", |e, t| e.replace(&t.operand("a"), "b // c")), "bad-text");
    assert_eq!(reason("x [a];", |e, t| e.replace(&t.operand("a"), "[b]")), "bad-text");
    assert_eq!(reason("x a;", |e, t| e.add_modifier(&t.statement("x"), "nc")), "bad-text");
    assert_eq!(reason("x.s32%r;", |e, t| e.replace(&t.operand("%r"), "r")), "run-together");
    assert_eq!(reason("x;", |e, t| e.remove_modifier(&t.statement("x"), ".a")), "no-such-modifier");
    assert_eq!(reason("ret;", |e, _| e.delete(range(0, 2))), "bad-selection");
    assert_eq!(reason("ret;", |e, _| e.delete(range(0, 9))), "bad-selection");
    assert_eq!(reason("ret;", |e, _| e.delete(&parse("ret;").tree())), "bad-selection");
    let overlap = |e: &mut Editor, t: &Text| {
        e.delete(&t.statement("x"));
        e.replace(&t.operand("a"), "b");
    };
    assert_eq!(reason("x a;", overlap), "overlap");

    let latin = ptxkit_ast::parse_bytes(b"ret; // \xE9\n".to_vec()).unwrap();
    let mut editor = Editor::new(&latin);
    editor.insert_before(range(0, 4), "// \u{20AC}");
    assert_eq!(editor.finish().unwrap_err().reason, "encoding");
}

#[test]
fn a_range_selects_on_another_thread_and_old_errors_may_stay() {
    let mut editor = Editor::new(&parse("a;\nb c d\n"));
    let edit = move || {
        editor.insert_after(TextRange::up_to(2.into()), "x;");
        editor.finish()
    };
    let edits = std::thread::spawn(edit).join().unwrap().unwrap();
    assert_eq!(edits.apply("a;\nb c d\n"), "a;\nx;\nb c d\n");
}

#[test]
fn a_copied_guard_does_not_turn_into_the_progbits_keyword() {
    let parse = parse(".entry k() { @ progbits_set ret; exit; }");
    let mut editor = Editor::new(&parse);
    editor.insert_at_exits(&parse.tree().functions().next().unwrap(), "brkpt;");
    assert_eq!(
        editor.finish().unwrap().apply(parse.text()),
        ".entry k() { @ progbits_set brkpt; @ progbits_set ret; brkpt; exit; }"
    );
}

#[test]
fn the_end_of_a_body_is_an_exit_only_where_control_reaches_it() {
    let reaches_end = |body: &str| {
        let source = format!(
            ".extern .func stop() .noreturn; .extern .func go();
             .func f(.reg .b64 to) .noreturn {{ .reg .pred p; .reg .b32 i; {body} }}"
        );
        let parse = ptxkit_ast::parse(&source);
        let mut editor = Editor::new(&parse);
        editor.insert_at_exits(&parse.tree().functions().last().unwrap(), "membar.gl;");
        editor.finish().unwrap().apply(&source).ends_with("membar.gl; }")
    };
    let indirect = |word| format!("q: .callprototype _ () {word}; call to, q;");
    for body in ["", "call go;", "@p call stop;", "@p bra end; call stop; end:", &indirect("")] {
        assert!(reaches_end(body), "{body}");
    }
    let listed = "top: list: .branchtargets top; brx.idx i, list; marker:";
    for body in ["call stop;", "trap; marker:", listed, &indirect(".noreturn")] {
        assert!(!reaches_end(body), "{body}");
    }
}
