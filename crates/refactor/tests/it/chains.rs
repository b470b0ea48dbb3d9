//! Patterns of several instructions.

use expect_test::expect;
use ptxkit_ast::{Parse, parse};
use ptxkit_refactor::{Pattern, find, rewrite};

use crate::outcome::{module, show};

const FMA: &str = "mul.rn.f32 ?t, ?a, ?b; add.rn.f32 ?d, ?t, ?c; => fma.rn.f32 ?d, ?a, ?b, ?c;";
const MUL: &str = "mul.rn.f32 t, a, b;";
const ADD: &str = "add.rn.f32 d, t, c;";

fn kernel(body: &str) -> Parse {
    let registers = ".reg .f32 a, b, c, d, e, t; .reg .pred p, q; .reg .b64 x; .reg .b32 i, j, k; .reg .f32 %f<4>; .reg .v2 .f32 v;";
    module(&format!(".entry main() {{ {registers}\n{body}\nst.f32 [x], d; }}"))
}

/// The new body on one line, or why nothing changed.
fn outcome(rule: &str, body: &str) -> String {
    let ((pattern, replacement), input) = (rule.split_once("=>").unwrap(), kernel(body));
    let change = rewrite(&input, &Pattern::new(pattern).unwrap(), replacement).unwrap();
    if change.edits.is_empty() {
        let note = change.notes.last().and_then(|note| note.rsplit(": ").next());
        return note.unwrap_or(&change.summary).to_owned();
    }
    let text = ptxkit_refactor::verify(&input, &change.edits).unwrap();
    let lines: Vec<_> = text.lines().collect();
    lines[4..lines.len() - 1].join(" ").split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn the_match_is_replaced_at_its_last_instruction() {
    let input = kernel(&format!("\t{MUL} // product\n\tmov.f32 c, e;\n\t{ADD} // sum"));
    let (pattern, replacement) = FMA.split_once("=>").unwrap();
    let change = rewrite(&input, &Pattern::new(pattern).unwrap(), replacement);
    expect![[r#"
        .entry main() { .reg .f32 a, b, c, d, e, t; .reg .pred p, q; .reg .b64 x; .reg .b32 i, j, k; .reg .f32 %f<4>; .reg .v2 .f32 v;
        	mov.f32 c, e;
        	fma.rn.f32 d, a, b, c; // sum
        st.f32 [x], d; }
        --- rewrote 1 match
    "#]]
    .assert_eq(&show(&[&input], change));
}

#[test]
fn what_is_safe_is_rewritten() {
    for (before, after) in [
        (format!("{MUL} bar.sync 0; {ADD}"), "bar.sync 0; fma.rn.f32 d, a, b, c;"),
        (format!("@!p {MUL} @!p {ADD}"), "@!p fma.rn.f32 d, a, b, c;"),
        (format!("{MUL} {ADD} mov.f32 t, e;"), "fma.rn.f32 d, a, b, c; mov.f32 t, e;"),
        ("mul.rn.f32 d, d, b; add.rn.f32 d, d, c;".to_owned(), "fma.rn.f32 d, d, b, c;"),
    ] {
        assert_eq!(outcome(FMA, &before), after, "{before}");
    }
}

#[test]
fn what_is_not_safe_is_passed_over() {
    let (changes, used) = ("a source changes in between", "other code reads or writes a result");
    let no_match = "nothing matches";
    for (body, cause) in [
        (format!("{MUL} mov.f32 a, e; {ADD}"), changes),
        (format!("{MUL} @p mov.f32 b, e; {ADD}"), changes),
        (format!("@p {MUL} mov.pred p, q; @p {ADD}"), changes),
        (format!("@p {MUL} {ADD}"), "the guards differ"),
        (format!("@p {MUL} @!p {ADD}"), "the guards differ"),
        (format!("{MUL} st.f32 [x], t; {ADD}"), used),
        (format!("{MUL} {ADD} @p bra out; st.f32 [x], t; out:"), used),
        (format!("again: st.f32 [x], t; {MUL} {ADD} @p bra again;"), used),
        (
            format!("{MUL} add.rn.f32 d, t, t;"),
            "the replacement would read a register that no longer has the same value",
        ),
        (
            format!("{MUL} {{ .reg .f32 a; {ADD} }}"),
            "a name means something else at the last instruction",
        ),
        ("mul.rn.f32 v.x, a, b; add.rn.f32 v.y, v.x, c; st.v2.f32 [x], v;".to_owned(), used),
        (
            "mul.rn.f32 %f3, a, b; add.rn.f32 d, %f3, %f03;".to_owned(),
            "one register is spelt in two ways",
        ),
        (format!("{MUL} mov.f32 t, e; {ADD}"), no_match),
        (format!("{MUL} {{ .reg .f32 t; {ADD} }}"), no_match),
        (format!("@p bra join; {MUL} join: {ADD}"), no_match),
        (format!("{ADD} {MUL}"), no_match),
    ] {
        assert_eq!(outcome(FMA, &body), cause, "{body}");
    }
}

#[test]
fn a_load_passes_loads_but_no_effect() {
    let rule = "ld.f32 ?t, ?a; mov.f32 ?d, ?t; => ld.f32 ?d, ?a;";
    let with = |between| outcome(rule, &format!("ld.f32 t, [x]; {between} mov.f32 d, t;"));
    assert_eq!(with("ld.f32 e, [x+4];"), "ld.f32 e, [x+4]; ld.f32 d, [x];");
    for effect in ["st.f32 [x], e;", "bar.sync 0;", "membar.gl;", "ld.volatile.f32 e, [x];"] {
        assert_eq!(with(effect), "an instruction would move across an effect", "{effect}");
    }
}

#[test]
fn a_carry_that_is_read_stays() {
    let rule = "add.cc.u32 ?t, ?a, 1; add.u32 ?d, ?t, 1; => add.u32 ?d, ?a, 2;";
    let body = "add.cc.u32 j, i, 1; add.u32 k, j, 1;";
    assert_eq!(outcome(rule, body), "add.u32 k, i, 2;");
    assert_eq!(
        outcome(rule, &format!("{body} addc.u32 i, 0, 0;")),
        "other code reads or writes a result"
    );
}

#[test]
fn a_carry_or_a_clock_is_a_source() {
    let rule =
        "add.cc.u32 ?l, ?a, 1; addc.u32 ?h, ?a, 0; => add.cc.u32 ?l, ?a, 1; addc.s32 ?h, ?a, 0;";
    let body = "add.cc.u32 j, i, 1; sub.cc.u64 x, x, 1; addc.u32 k, i, 0;";
    assert_eq!(outcome(rule, body), "a source changes in between");
    let rule = "mov.u32 ?t, ?a; add.u32 ?d, ?t, 1; => mov.u32 ?d, ?a; add.u32 ?d, ?d, 1;";
    let body = "mov.u32 i, %clock; div.u32 k, k, 3; add.u32 j, i, 1;";
    assert_eq!(outcome(rule, body), "a source changes in between");
}

#[test]
fn a_wildcard_is_one_value() {
    let rule = "add.u32 ?t, ?a, 1; add.u32 ?d, ?t, ?a; => mad.lo.u32 ?d, ?a, 2, 1;";
    assert_eq!(outcome(rule, "add.u32 j, i, 1; add.u32 k, j, i;"), "mad.lo.u32 k, i, 2, 1;");
    assert_eq!(outcome(rule, "add.u32 i, i, 1; add.u32 k, i, i;"), "nothing matches");
    let rule = "add.u32 ?x, ?x, 1; add.u32 ?x, ?x, 1; => add.u32 ?x, ?x, 2;";
    assert_eq!(outcome(rule, "add.u32 i, i, 1; add.u32 i, i, 1;"), "add.u32 i, i, 2;");
}

#[test]
fn the_others_are_counted_by_cause() {
    let input = kernel(&format!("{MUL} {ADD}\n@p {MUL} {ADD}\n@q {MUL} {ADD}"));
    let (pattern, replacement) = FMA.split_once("=>").unwrap();
    let change = rewrite(&input, &Pattern::new(pattern).unwrap(), replacement).unwrap();
    expect![[r#"
        rewrote 0 matches; passed over 3
        passed over 1 match, first on line 5: other code reads or writes a result
        passed over 2 matches, first on line 6: the guards differ
    "#]]
    .assert_eq(&format!("{}\n{}\n", change.summary, change.notes.join("\n")));
}

#[test]
fn find_gives_each_instruction_and_wildcard() {
    let text = "mul.rn.f64 t, a, b; mul.rn.f32 u, a, b; add.rn.f64 d, t, c; add.rn.f64 e, u, c;";
    let pattern = Pattern::new("mul.rn.?s ?t, ...; add.rn.?s ?d, ?t, ?_;").unwrap();
    let [found] = &find(&parse(text), &pattern)[..] else { panic!("not one match") };
    assert_eq!(&text[found.range], "add.rn.f64 d, t, c;");
    assert_eq!(found.earlier.iter().map(|&it| &text[it]).collect::<String>(), &text[..19]);
    let bindings: Vec<_> = found.bindings.iter().map(|(name, at)| (&**name, &text[*at])).collect();
    assert_eq!(bindings, [("s", ".f64"), ("t", "t"), ("d", "d")]);
}

#[test]
fn unseen_code_may_read_what_a_fragment_writes() {
    let edit = |text: &str| crate::rewrite::run(FMA, text).unwrap().edits.apply(text);
    assert_eq!(edit(&format!("{MUL} {ADD}")), format!("{MUL} {ADD}"));
    assert_eq!(
        edit(&format!("{{ .reg .f32 t; {MUL} {ADD} }}")),
        "{ .reg .f32 t; fma.rn.f32 d, a, b, c; }"
    );
}

#[test]
fn the_instructions_must_be_joined() {
    let refusal = Pattern::new("mul.f32 ?t, ?a, ?b; add.f32 ?d, ?x, ?y;").unwrap_err();
    assert!(refusal.to_string().contains("joined by wildcards"), "{refusal}");
}

#[test]
fn equal_modifiers_each_have_their_own_place() {
    let pattern = Pattern::new("cvt.?to.?from ?t, ?_; st.* ?_, ?t;").unwrap();
    let [found] = &find(&parse("cvt.u8.u8 t, a; st.u8 [p], t;"), &pattern)[..] else { panic!() };
    let starts: Vec<u32> = found.bindings.iter().map(|(_, at)| at.start().into()).collect();
    assert_eq!(starts, [3, 6, 10]);
}

#[test]
fn a_register_of_a_fragment_may_have_any_name() {
    let text = format!("{MUL} mov.f32 t, e; {ADD}").replace(" t,", " fragment,");
    let pattern = Pattern::new(FMA.split_once("=>").unwrap().0).unwrap();
    assert_eq!(find(&parse(&text), &pattern), []);
}
