//! A rewrite does what its rule says to each match, or notes or refuses the exception.

use expect_test::expect;

use crate::rewrite::{check, run};

fn notes(rule: &str, source: &str) -> String {
    run(rule, source).unwrap().notes.join("\n")
}

#[test]
fn what_a_wildcard_stands_for_stays_whole() {
    let negate = "sub ?n => add -?n";
    check(
        negate,
        "sub 8-1; sub 8; sub -8; sub 0f3F800000;",
        "add -(8-1); add -8; add --8; add 0fBF800000;",
    );
    let next = "x [?b+?o] => x [?b+?o+4]";
    check(
        next,
        "x [a+1<<3]; x [a+2*4]; x [a+1?2:3];",
        "x [a+(1<<3)+4]; x [a+2*4+4]; x [a+(1?2:3)+4];",
    );
    check(
        "x [?a] => x [?a+8]",
        "x [a+1<<3]; x [a+4]; x [6&3];",
        "x [a+(1<<3)+8]; x [a+4+8]; x [(6&3)+8];",
    );
    check("x [?a] => x [?a+1<<3]", "x [a]; x [a+4];", "x [a+1<<3]; x [a+4+(1<<3)];");
    check("x ?a, ?b => x 9-?a*?b", "x 1+2, 6/2;", "x 9-(1+2)*(6/2);");
    check("x ?a, ?b => x ?a+?b", "x 4, 1|2; x a, 1|2;", "x 4+(1|2); x a+1|2;");
    check("x ?a => x !?a", "x 1&2;", "x !(1&2);");
}

#[test]
fn a_wildcard_matches_only_a_whole_expression() {
    check("add -?n => sub ?n", "add -8-1; add -(8-1);", "add -8-1; sub (8-1);");
    check("x ?a+?b => x ?b+?a", "x 1<<2+3; x 1*2+3;", "x 1<<2+3; x 3+1*2;");
}

#[test]
fn an_overwritten_register_is_noted_wherever_it_is_read() {
    let split = "ld.v2.u64 {?x, ?y}, [?a] => ld.u64 ?x, [?a]; ld.u64 ?y, [?a+8]";
    expect![
        "in 1 instruction, first on line 1, the replacement writes `a` before it reads it in `?a`"
    ]
    .assert_eq(&notes(split, "ld.v2.u64 {a, b}, [a+16];"));
    assert_eq!(notes(split, "ld.v2.u64 {b, a}, [a+16];"), "");
    let twice = "add.* ... => add.* ...; add.* ...";
    expect![
        "in 1 instruction, first on line 1, the replacement writes `a` before it reads it in `...`"
    ]
    .assert_eq(&notes(twice, "add.s32 a, a, 1; add.s32 a, b, 1; add.s32 v.x, v.y, 1;"));
    for (rule, source) in [
        ("neg.s32 ?d, ?a => mov.s32 t, 0; sub.s32 ?d, t, ?a", "neg.s32 d, t;"),
        ("neg.s32 ?d, ?a => not.b32 ?d, ?a; add.s32 ?d, ?d, one", "neg.s32 one, a;"),
        ("setp.eq.s32 ?r, ?a, ?p => setp.eq.s32 ?r, ?a, 0; @?p trap", "setp.eq.s32 p|q, a, q;"),
        ("next_year ?d, ?a => first ?d, 1; second ?d, ?a", "next_year a, {a, b};"),
    ] {
        assert!(notes(rule, source).contains("before it reads"), "{rule}");
    }
    // A store reads its first operand, and a load does not.
    assert_eq!(notes("st.u32 ?a, ?v => st.u32 ?a, 0; st.u32 ?a, ?v", "st.u32 [a], a;"), "");
    assert_eq!(notes(split, "ld.v2.u64 {b, b}, [a];"), "");
}

#[test]
fn a_matched_guard_must_not_change_halfway() {
    let rule = "@?g setp.eq.u32 ?p, ?a, ?b => @?g setp.ne.u32 ?p, ?a, ?b; @?g not.pred ?p, ?p";
    for rule in [rule, &rule.replace("?g", "?p"), &rule.replace("?g", "p")] {
        assert_eq!(run(rule, "@p setp.eq.u32 p, a, 0;").unwrap_err().reason, "guard-written");
    }
    assert_eq!(run(rule, "@!p setp.eq.u32 p, a, 0;").unwrap_err().reason, "guard-written");
    assert_eq!(notes(rule, "@q setp.eq.u32 p, a, 0;"), "");
    check(
        "@?p bra ?l => not.pred ?p, ?p; @!?p bra ?l",
        "{ @p bra L; }",
        "{ not.pred p, p; @!p bra L; }",
    );
}

#[test]
fn a_declaration_must_not_hide_a_name_from_other_code() {
    let rule = "x ?v => .reg .b32 t; y t, ?v";
    let source = ".entry k() { .reg .b32 t, v; { x v; z t; } }";
    assert_eq!(run(rule, source).unwrap_err().reason, "name-capture");
    assert!(run(rule, &source.replace("x v; z t;", "z t; x v;")).is_ok());
    let label = ".entry k() { L: { bra L; x 1; } }";
    assert_eq!(run("x ?v => L: y ?v", label).unwrap_err().reason, "name-capture");
}

#[test]
fn a_mask_stays_with_its_load_or_goes() {
    let source = ".pragma \"used_bytes_mask 3\";\nld.u32 a, [x];\nld.s32 b, [y];\n";
    check("ld.u32 =>", source, "ld.s32 b, [y];\n");
    check("ld.u32 => ld.nc.u32", source, &source.replace("ld.u32", "ld.nc.u32"));
    check(
        "ld.u32 ?d, ?a => ld.u32 t, [z]; ld.u32 ?d, ?a",
        source,
        &format!("ld.u32 t, [z];\n{source}"),
    );
    let other = "ld.u32 ?d, ?a => ld.u32 t, ?a; mov.u32 ?d, t";
    check(other, source, "ld.u32 t, [x];\nmov.u32 a, t;\nld.s32 b, [y];\n");
    expect!["in 1 instruction, first on line 2, the `used_bytes_mask` pragma fits no new instruction, and is removed"]
        .assert_eq(&notes(other, source));
}

#[test]
fn a_guard_may_hold_a_comment() {
    check("@?p bra ?l => @!?p bra ?l", "{ @! /*c*/ p bra L; }", "{ /*c*/ @p bra L; }");
    check(
        "@?p bra ?l => @?p trap; @?p bra ?l",
        "{ @!/*c*/p bra L; }",
        "{ @!p trap; @!/*c*/p bra L; }",
    );
}

#[test]
fn a_qualifier_is_kept() {
    let rule = "st.shared::*.* => st.volatile.shared::*.*";
    check(
        rule,
        "st.shared.b32 [a], b; st.shared::cta.b32 [a], b; st.local.b32 [a], b;",
        "st.volatile.shared.b32 [a], b; st.volatile.shared::cta.b32 [a], b; st.local.b32 [a], b;",
    );
    assert_eq!(run("st.shared.* => st.shared::*.*", "").unwrap_err().reason, "bad-pattern");
}

#[test]
fn a_carry_that_other_code_reads_is_noted() {
    let rule = "add.u64 ... => add.cc.u32 a, a, 1; addc.u32 b, b, 0";
    let [low, wide, high] = ["sub.cc.u32 x, x, y;\n", "add.u64 w, w, 1;\n", "subc.u32 z, z, 0;\n"];
    expect![
        "in 1 instruction, first on line 2, the replacement writes the carry flag of a later `subc`"
    ]
    .assert_eq(&notes(rule, &[low, wide, high].concat()));
    assert_eq!(notes(rule, &[wide, low, high, wide].concat()), "");
}

#[test]
fn a_carry_is_followed_along_branches_and_past_guards() {
    let is_noted = |body: &str| {
        let source = format!(".func f() {{ {body} }} .func g() {{ M: addc a, a, 0; }}");
        notes("mul ... => add.cc ...", &source).contains("carry flag of a later `addc`")
    };
    for body in [
        "L: addc a, a, 0; mul b; @p bra L;",
        "bra B; A: addc a, a, 0; ret; B: mul b; bra A;",
        "mul b; @p add.cc a, a, 1; addc a, a, 0;",
        "mul b; @p bra L; add.cc a, a, 1; L: addc a, a, 0;",
        "T: .branchtargets L; L: addc a, a, 0; mul b; brx.idx i, T;",
        "mul b; @p ret; addc a, a, 0;",
    ] {
        assert!(is_noted(body), "{body}");
    }
    for body in [
        "mul b;",
        "L: add.cc a, a, 1; addc a, a, 0; mul b; @p bra L;",
        "mul b; ret; L: addc a, a, 0;",
    ] {
        assert!(!is_noted(body), "{body}");
    }
}

#[test]
fn float_bits_never_come_under_an_operator() {
    let source = "x a, 0f3F800000; x a, (0Fbf800000); x a, 0d3FF0000000000000;";
    let negated = "y a, 0fBF800000; y a, (0F3F800000); y a, -0d3FF0000000000000;";
    check("x ?d, ?n => y ?d, -?n", source, negated);
    check(
        "x ?n => y -(?n), {a, - -?n}, +?n",
        "x 0f00000000;",
        "y (0f80000000), {a, 0f00000000}, +(0f00000000);",
    );
    for new in ["?n*2.0", "2.0*?n", "0.0-?n", "1.0+(?n)", "-?n/2.0", "(?n)<1.0", "(.s64)?n"] {
        for source in ["x 0f3F800000;", "x ((0f3F800000));"] {
            let refusal = run(&format!("x ?n => y {new}"), source).unwrap_err();
            assert_eq!(refusal.reason, "bad-text");
            assert!(refusal.message.contains("about zero"), "{new}: {refusal}");
        }
    }
    // This is -0.0 to ptxas: it may be copied, but not taken apart.
    check("x ?n => y ?n", "x -(0f3F800000);", "y -(0f3F800000);");
    assert_eq!(run("x -?n => y ?n", "x -(0f3F800000);").unwrap_err().reason, "bad-text");
}

#[test]
fn negations_of_a_predicate_cancel() {
    check("x ?d, ?p => y ?d, !?p", "x d, !p; x d, p; x d, !5;", "y d, p; y d, !p; y d, !!5;");
}

#[test]
fn a_replacement_computes_with_constants() {
    for (new, expected) in [
        ("1<<?n", "1<<(2|1)"),
        ("?n-1", "(2|1)-1"),
        ("?n*?n", "(2|1)*(2|1)"),
        ("~?n", "~(2|1)"),
        ("(.u64)?n", "(.u64)(2|1)"),
        ("?b[?n*2]", "b[(2|1)*2]"),
        ("-(?n)", "-(2|1)"),
        ("?n+7&~7", "(2|1)+7&~7"),
        ("(?n+1<<3)", "((2|1)+1<<3)"),
        ("?n|?n|4", "2|1|(2|1)|4"),
        ("?n ? ?n : 0", "2|1 ? 2|1 : 0"),
    ] {
        let rule = format!("x ?b, ?n => y ?b|q, {new}, ?b");
        check(&rule, "x b, 2|1;", &format!("y b|q, {expected}, b;"));
    }
    check("x ?n => x 100%?n", "x 3;", "x 100% 3;");
    check("x 1<<?n => y ?n", "x 1<<3; x 1<<3|4;", "y 3; x 1<<3|4;");
    assert_eq!(run("x ?n => x ?n*2", "x a;").unwrap_err().reason, "bad-text");
}

#[test]
fn a_message_shows_wildcards_as_they_were_written() {
    let message = |new: &str| run(&format!("x.?t ?a, ?b => {new}"), "").unwrap_err().message + "\n";
    let wrong = [
        "x ?a ?b",
        "x [?a ?b]",
        "x 1 ...",
        "x 1 .*",
        "x 1 .?t",
        "x 1<<?a+",
        "x ?a+a",
        "x ?a.x+?b ?a",
        "@-?a x",
    ];
    expect![[r#"
        cannot read the replacement ` x ?a ?b`: expected `,` or `;`, found `?b`
        cannot read the replacement ` x [?a ?b]`: expected `]`, found `?b`
        cannot read the replacement ` x 1 ...`: expected `,` or `;`, found `...`
        cannot read the replacement ` x 1 .*`: expected `,` or `;`, found `.*`
        cannot read the replacement ` x 1 .?t`: expected `,` or `;`, found `.?t`
        cannot read the replacement ` x 1<<?a+`: expected a constant, found `;`
        cannot read the replacement ` x ?a+a`: expected a constant offset, found `a`
        cannot read the replacement ` x ?a.x+?b ?a`: expected `,` or `;`, found `+`
        cannot read the replacement ` @-?a x`: expected a predicate after `@`, found `-`
    "#]]
    .assert_eq(&wrong.map(message).concat());
}

#[test]
fn a_spelled_name_with_two_meanings_is_noted() {
    let rule = "st ?a => red [n], 1; st ?a";
    let source = ".global .u32 n;\n.entry k() { st a;\n{ st a; .reg .b64 n;\nst a; } }";
    expect!["in 1 instruction, first on line 4, the replacement's `n` means a local name, and elsewhere the module's"]
        .assert_eq(&notes(rule, source));
    assert_eq!(notes(rule, ".global .u32 n; .entry k() { .reg .b64 n; st a; st a; }"), "");
    assert_eq!(notes(rule, &source.replace(".b64 n", ".b64 m")), "");
    assert_eq!(notes("st n => red n", &source.replace("st a", "st n")), "");
}
