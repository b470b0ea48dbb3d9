//! What a pattern matches, and what its wildcards stand for.

use expect_test::expect;
use ptxkit_ast::parse;
use ptxkit_refactor::{Pattern, find};

/// The bindings of the first match.
fn bindings(pattern: &str, source: &str) -> Option<String> {
    let found = find(&parse(source), &Pattern::new(pattern).unwrap()).into_iter().next()?;
    let pairs = found.bindings.iter().map(|(name, range)| format!("{name}={}", &source[*range]));
    Some(pairs.collect::<Vec<_>>().join(" "))
}

#[test]
fn matches() {
    for (pattern, source, expected) in [
        ("ld.global.f32 ?d, ?a;", "@p ld .f32/**/.global x,[a + 4];", "d=x a=[a + 4]"),
        ("ld.global.f32", "{ ld.global.f32 x, [a], c; }", ""),
        ("ld.* ?_, [?b+?o]", "ld.v2.u8 {x, y}, [a+-4];", "b=a o=-4"),
        ("ld.*.?t ...", "ld.global.nc.f32 x, [a];", "t=.f32"),
        ("ld.?s.* ...", "ld.global.nc.f32 x, [a];", "s=.global"),
        ("cvt.?to.f32.*", "cvt.rn.f16.f32 x, y;", "to=.f16"),
        ("cvt.*.f32.rn", "cvt.rn.f32.f32 x, y;", ""),
        ("cvt.*.f32.*", "cvt.rn.f32.s32 x, y;", ""),
        ("cvt.?t.?t", "cvt.u8.u8 x, y;", "t=.u8"),
        ("?op.*.f64 ?d, ?d, ...", "neg.f64 x, x;", "op=neg d=x"),
        ("?_.* ..., r, ...", "x a, r, b; ", ""),
        ("?_.* ..., ?last;", "x a;", "last=a"),
        ("mov.b64 {?low, ...}, 16", "mov.b64 {a, b}, 0x10;", "low=a"),
        ("setp.* ?p|?q, ...", "setp.eq.s32 a|b, 1, 2;", "p=a q=b"),
        ("@?p bra ?l", "@ !q bra L;", "p=!q l=L"),
        ("@!?p bra ?l", "@!q bra L;", "p=q l=L"),
        ("call.* (?r), f, (...)", "call.uni (a),\nf,\n();", "r=a"),
        ("mov.f32 ?d, 0f3F800000", "mov.f32 a, 0f3f800000;", "d=a"),
        ("next_year.b.a ?x", "next_year.a.b 1 ? 2 : 3;", "x=1 ? 2 : 3"),
    ] {
        assert_eq!(bindings(pattern, source).as_deref(), Some(expected), "{pattern}");
    }
}

#[test]
fn near_misses() {
    for (pattern, source) in [
        ("ld.global.f32", "ld.global.nc.f32 x, [a];"),
        ("ld.*", "ldu.global.f32 x, [a];"),
        ("ld.* ?d, ?a", "ld.f32 x, [a], c;"),
        ("ld.* ?d, [?b+?o]", "ld.f32 x, [a];"),
        ("cvt.rn.f32.s32", "cvt.rn.s32.f32 x, y;"),
        ("cvt.*.f32", "cvt.rn.f32.s32 x, y;"),
        ("cvt.?t.?t", "cvt.u8.u16 x, y;"),
        ("add.* ?d, ?d, ?_", "add.s32 r1, r10, 1;"),
        ("bar.*;", "bar.sync 0;"),
        ("@?p ret", "ret;"),
        ("@!?p ret", "@p ret;"),
        ("ret", "// ret;\n.pragma \"ret;\";"),
        ("add.*", "add.s32 a b;"),
    ] {
        assert_eq!(bindings(pattern, source), None, "{pattern}");
    }
}

#[test]
fn a_bad_pattern_says_why() {
    let bad = ["", "ret; ret;", ".reg .b32 ?r;", "ld [?a", "add ...+1", "ld.?x ?x"];
    let messages = bad.map(|pattern| Pattern::new(pattern).unwrap_err().message + "\n");
    expect![[r#"
        cannot read the pattern ``: it must have an instruction
        cannot read the pattern `ret; ret;`: its instructions must be joined by wildcards that they share
        cannot read the pattern `.reg .b32 ?r;`: a wildcard can only stand in an instruction
        cannot read the pattern `ld [?a`: expected `]`, found `;`
        cannot read the pattern `add ...+1`: `...` stands for whole operands, and `.*` for modifiers after an opcode
        cannot read the pattern `ld.?x ?x`: one name cannot stand for both a modifier and an operand
    "#]].assert_eq(&messages.concat());
}

#[test]
fn a_hopeless_search_through_many_modifiers_ends() {
    let source: String = (0..200).map(|index| format!(".m{index}")).collect();
    assert_eq!(bindings("x.?a.?b.?c.?d.?e.?f.?f.*", &format!("x{source};")), None);
}

/// Time that grew with the square of the length would make this test hang.
#[test]
fn several_ellipses_search_a_long_list_once() {
    let call = |last: &str| format!("call f, ({}{last});", "r, ".repeat(100_000));
    let pattern = "call ?f, (..., ?a, ..., ?b, ..., 7)";
    assert_eq!(bindings(pattern, &call("8")), None);
    assert_eq!(bindings(pattern, &call("7")).unwrap(), "f=f a=r b=r");
    assert_eq!(bindings("call f, (..., ?a, ..., ?a, ..., 7)", &call("8")), None);
}

#[test]
fn a_dead_end_for_one_binding_or_list_is_none_for_another() {
    let twice = "x ..., ?a, ..., ?a, ...";
    assert_eq!(bindings(twice, "x a, b, c, d, c;").unwrap(), "a=c");
    assert_eq!(bindings(twice, "x a, b, c, d, e;"), None);
    let nested = "x ..., {?a, ..., 7}, ...";
    assert_eq!(bindings(nested, "x {a, 1, 2}, {b, 1, 7};").unwrap(), "a=b");
}

#[test]
fn a_word_that_no_instruction_has_is_named() {
    let patterns = ["st.shard.*", "st.nc.*", "?op.globl.*", "prefech.*", "cp.async.ca.shared::*.*"];
    let causes = patterns.map(|it| Pattern::new(it).unwrap().unknown_word().unwrap_or_default());
    expect![[r#"
        no instruction has the modifier `.shard`; did you mean `.shared`?
        no `st` instruction has the modifier `.nc`
        no instruction has the modifier `.globl`; did you mean `.global`?
        no instruction is called `prefech`; did you mean `prefetch`?
    "#]]
    .assert_eq(&causes.join("\n"));
}

#[test]
fn what_differs_only_in_a_qualifier_is_pointed_out() {
    let source =
        parse("st.shared.b8 [a], b;\nst.shared::cta.b8 [a], 1;\nst.shared::cluster.b8 [a], b;");
    let note = |pattern| Pattern::new(pattern).unwrap().passed_over(&source);
    expect!["passed over 2 instructions with `st.shared::cta`, first on line 2; `st.shared::*.*` takes both"]
        .assert_eq(&note("st.shared.*").unwrap());
    expect!["passed over 1 instruction with `st.shared`, first on line 1; `st.shared::*.b8 ?a, b;` takes both"]
        .assert_eq(&note("st.shared::cta.b8 ?a, b;").unwrap());
    for pattern in ["st.shared::*.*", "st.shared::cluster.*", "ld.shared.*", "st.shared.* ?_, 2"] {
        assert_eq!(note(pattern), None, "{pattern}");
    }
    assert_eq!(find(&source, &Pattern::new("st.shared::*.*").unwrap()).len(), 3);
}
