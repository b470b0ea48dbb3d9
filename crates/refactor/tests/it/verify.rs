//! A result may keep the errors of its input, and may not gain any.

use ptxkit_ast::parse;
use ptxkit_refactor::{Pattern, Refusal, rewrite, verify, verify_text};

fn module(body: &str) -> String {
    format!(".version 8.0\n.target sm_80\n.entry k() {{\n.reg .b32 r;\n{body}\n}}\n")
}

fn try_rewrite(source: &str, pattern: &str, replacement: &str) -> Result<String, Refusal> {
    let parse = parse(source);
    verify(&parse, &rewrite(&parse, &Pattern::new(pattern)?, replacement)?.edits)
}

#[test]
fn an_old_error_may_stay_and_move() {
    let source = module("membar.gl;\nmov.b32 r, unknown;");
    assert!(try_rewrite(&source, "membar.gl", "membar.gl; membar.sys;").is_ok());
    assert!(try_rewrite(&source, "mov.b32", "mov.u32").is_ok());
}

#[test]
fn a_new_error_points_into_the_input() {
    let source = module("mov.b32 r, unknown;\nmov.b32 r, 12345;");
    let refusal = try_rewrite(&source, "mov.b32 ?d, 12345", "mov.b32 ?d, other").unwrap_err();
    assert_eq!(refusal.reason, Refusal::NEW_ERROR);
    let [place] = &refusal.places[..] else { panic!("{refusal:?}") };
    assert_eq!(&source[place.range], "12345");
    assert_eq!(place.message, "in `mov.b32 r, other;`: `other` is not declared");
}

#[test]
fn a_text_may_have_as_many_errors_as_its_inputs() {
    let input = parse(&module("bra a;"));
    assert!(verify_text(&[&input], &module("bra b;")).is_ok());
    assert!(verify_text(&[&input], &module("bra b; bra c;")).is_err());
}

#[test]
fn an_error_of_code_generation_may_move_to_its_next_cause_but_not_appear() {
    let on_sm_90 = |body| module(body).replace("sm_80", "sm_90");
    let source = on_sm_90("ld.global.u32 r, [r];\nmembar.gl;\nst.global.u32 [r], r;");
    assert!(try_rewrite(&source, "ld.global.u32", "").is_ok());
    let source = on_sm_90("ld.shared.u32 r, [r];");
    let refusal = try_rewrite(&source, "ld.shared.u32", "ld.global.u32").unwrap_err();
    assert_eq!(refusal.reason, Refusal::NEW_ERROR);
}

#[test]
fn an_old_error_hides_no_new_one_beside_it() {
    let source = module("add.u32 r, x, 1;\nfoo r;");
    let add = |replacement| try_rewrite(&source, "add.u32 ?d, ?a, ?b", replacement);
    assert!(add("add.u32 ?d, ?b, ?a").is_ok());
    assert!(add("add.u32 ?d, ?a, ?b; add.u32 ?d, ?a, ?b;").is_ok());
    for (replacement, culprit) in [
        ("add.u32 ?d, ?a, ?b; bar2 ?d;", "`bar2`"),
        ("add.u32 ?d, typo, 1; add.u32 ?d, ?a, ?b;", "`typo` is not"),
    ] {
        let places = add(replacement).unwrap_err().places;
        assert!(matches!(&places[..], [only] if only.message.contains(culprit)), "{places:?}");
    }
}
