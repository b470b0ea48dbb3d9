//! What a rewrite changes, what it leaves, and when it refuses.

use expect_test::expect;
use ptxkit_ast::parse;
use ptxkit_refactor::{Change, Pattern, Refusal, rewrite};

pub(crate) fn run(rule: &str, source: &str) -> Result<Change, Refusal> {
    let (pattern, replacement) = rule.split_once("=>").unwrap();
    rewrite(&parse(source), &Pattern::new(pattern)?, replacement)
}

#[track_caller]
pub(crate) fn check(rule: &str, before: &str, after: &str) {
    for newline in ["\n", "\r\n"] {
        let [before, after] = [before, after].map(|text| text.replace('\n', newline));
        assert_eq!(run(rule, &before).unwrap().edits.apply(&before), after);
    }
}

#[test]
fn modifiers_keep_their_order_and_spacing() {
    let rule = "ld.global.* => ld.global.nc.*";
    check(
        rule,
        "L: @!p ld.global.v2.f32\t{a,b},[c]; // x",
        "L: @!p ld.global.nc.v2.f32\t{a,b},[c]; // x",
    );
    check(rule, "ld .f32 .global a, [c];", "ld .f32 .global.nc a, [c];");
    check("ld.volatile.* => ld.*", "ld.global.volatile.u8 a, [c];", "ld.global.u8 a, [c];");
    check("mul.s32.* => mul.u32.*", "mul.lo.s32 a, b, c;", "mul.lo.u32 a, b, c;");
    check("cvt.?a.?b => cvt.?b.?a", "cvt.u32.u16 a, b;", "cvt.u16.u32 a, b;");
    check("?op.rn.* => ?op.rz.*", "add.rn.f32 a, b, c;", "add.rz.f32 a, b, c;");
    check("div.rn.f32 => div.approx.ftz.f32", "div.rn.f32 a, b, c;", "div.approx.ftz.f32 a, b, c;");
}

#[test]
fn operands_keep_their_layout() {
    check(
        "add.* ?d, ?a, ?b => sub.* ?d, ?b, ?a",
        "add.s32  d,x, /*1*/ y;",
        "sub.s32  d,y, /*1*/ x;",
    );
    check("ld.* ?d, [?b+0] => ld.* ?d, [?b+4]", "ld.u8 d, [ a + 0 ];", "ld.u8 d, [ a + 4 ];");
    check("ld.* ... => ld.* ..., policy", "ld.u8 d,[a];", "ld.u8 d,[a],policy;");
    check("x ?a, ... => x ...", "x a; x a, b, c;", "x; x b, c;");
    check("x ..., ?z => x ?z, ...", "x a; x a, b, c;", "x a; x c, a, b;");
    check("x ?a => x 0", "\tx [a /* lost? */];\n", "\t/* lost? */\n\tx 0;\n");
    check("call.* f, ... => call.* g, ...", "call\nf,\n(\na\n);", "call\ng,\n(\na\n);");
}

#[test]
fn one_becomes_several_under_the_guard() {
    let rule = "mad.lo.s32 ?d, ?a, ?b, ?c => mul.lo.s32 ?d, ?a, ?b; add.s32 ?d, ?d, ?c";
    check(
        rule,
        "L:\n\t@!p mad.lo.s32 \td, a, b, c; // x\n",
        "L:\n\t@!p mul.lo.s32 \td, a, b; // x\n\t@!p add.s32 \td, d, c;\n",
    );
    check(rule, "{ mad.lo.s32 d, a, b, c; }", "{ mul.lo.s32 d, a, b; add.s32 d, d, c; }");
    check(
        "st.* => membar.gl; st.*",
        "  @p st.u8 [a],b; // x\n",
        "  @p membar.gl;\n  @p st.u8 [a],b; // x\n",
    );
    check(
        "neg ?d, ?a => { .reg .b32 t; not t, ?a; add ?d, t, 1; }",
        "@p neg x, y;",
        "{ .reg .b32 t; @p not t, y; @p add x, t, 1; }",
    );
    check("membar.* =>", "a;\n\tmembar.gl;\nL: membar.sys;\n", "a;\nL:\n");
    expect!["in 1 instruction, first on line 1, `?d` and `?c` are one register: the replacement writes it before it reads `?c`"].assert_eq(&run(rule, "mad.lo.s32 d, a, b, d;").unwrap().notes.concat());
    assert!(run(rule, "mad.lo.s32 d, d, b, c;").unwrap().notes.is_empty());
}

#[test]
fn operands_that_the_pattern_leaves_out_are_kept() {
    check("st.* => st.*; membar.gl;", "{ st.u8 [a], b; }", "{ st.u8 [a], b; membar.gl; }");
    check("st.u8 => st.b8; membar.gl", "{ st.u8 [a], b; }", "{ st.b8 [a], b; membar.gl; }");
    check("atom.* => membar.gl; red.*;", "L: atom.add a, b;", "L: membar.gl; red.add a, b;");
    check("bar.sync => barrier.sync", "bar.sync 0;", "barrier.sync 0;");
    check("prefetch.* => trap;", "prefetch.L1 [a];", "trap;");
}

#[test]
fn a_pattern_with_a_guard_decides_about_it() {
    check(
        "@?p bra ?l => @!?p bra ?l",
        "@p bra L; @!q bra L; bra L;",
        "@!p bra L; @q bra L; bra L;",
    );
    check("@p bra ?l => bra.uni ?l", "@p bra L;", "bra.uni L;");
    check("trap => @debugging trap", "trap;", "@debugging trap;");
}

#[test]
fn refusals() {
    let twice = "setp.* ... => setp.* ...; membar.gl;";
    for (rule, source, reason) in [
        (twice, "@p setp.eq.s32 q|p, a, b;", "guard-written"),
        ("trap => @q trap", "@p trap;", "two-guards"),
        ("x ?a => { .reg .b32 t<2>; x ?a; }", "x t1;", "name-capture"),
        ("x ?a => x [?a]", "x [a];", "bad-text"),
        ("x ?a => x ?b", "", "bad-pattern"),
        ("x ?_ => x ?_", "", "bad-pattern"),
        ("x => x.*", "", "bad-pattern"),
        ("x => y", "x a b;", "syntax-error"),
    ] {
        assert_eq!(run(rule, source).unwrap_err().reason, reason, "{rule}");
    }
    assert!(run(twice, "@p setp.eq.and.s32 q, a, b, p;").is_ok());
    assert!(run("setp.* ... => membar.gl; setp.* ...;", "@p setp.eq.s32 p, a, b;").is_ok());
}

#[test]
fn the_summary_counts() {
    let summary = |source| run("ld.*.?t => ld.*.u8", source).unwrap().summary;
    assert_eq!(summary("ret;"), "no instruction matches");
    assert_eq!(summary("ld.s8 a; ld.u8 a;"), "rewrote 1 instruction; 1 needed no change");
}

#[test]
fn a_long_text_is_one_rewrite() {
    let each = |line: fn(usize) -> String| (0..17_000).map(line).collect::<String>();
    let source = each(|it| format!("@p x a{it}, b;\n"));
    let change = run("x ?a, ?b => y ?a; x ?a; z ?b", &source).unwrap();
    assert_eq!(change.summary, "rewrote 17000 instructions");
    let expected = each(|it| format!("@p y a{it};\n@p x a{it};\n@p z b;\n"));
    assert!(change.edits.apply(&source) == expected);

    let refusal = run("x ... => @q x ...", &source).unwrap_err();
    assert_eq!((refusal.reason, refusal.places.len()), ("two-guards", 17_000));
    assert!(refusal.places.is_sorted_by_key(|it| it.range.start()));
}

#[test]
fn a_late_insertion_that_does_not_parse_is_refused() {
    let sound: String = (0..100).map(|it| format!("x a{it};\n")).collect();
    let source = format!("{{\n{sound}x [a];\n}}");
    assert!(run("x ?a => x ?a; @?a y", &format!("{{\n{sound}}}")).is_ok());
    assert_eq!(run("x ?a => x ?a; @?a y", &source).unwrap_err().reason, "bad-text");
}
