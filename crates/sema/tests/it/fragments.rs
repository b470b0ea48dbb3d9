//! Statements without a header or a function.

use expect_test::expect;
use ptxkit_ast::isa::{ScalarType, Target, Version};
use ptxkit_sema::{CheckOptions, Checker, Fragment, check, check_text};

fn findings(text: &str, version: &str, target: &str) -> Vec<String> {
    let (mut options, mut fragment) = (CheckOptions::default(), Fragment::default());
    fragment.registers = vec![("%0".into(), ScalarType::F32), ("%1".into(), ScalarType::B64)];
    (options.version, options.target) = (Version::parse(version), Target::parse(target));
    options.fragment = Some(fragment);
    let (found, parse) = (check_text(text, &options), ptxkit_ast::parse(text));
    assert_eq!(found, check(&parse, &options));
    assert_eq!(found, Checker::default().check(&parse, &options));
    found.iter().map(|finding| format!("{} `{}`", finding.code, &text[finding.range])).collect()
}

#[test]
fn what_some_surroundings_allow_is_right() {
    for text in [
        "",
        "ld.global.f32 %0, [%1]; add.s32 outer, outer, 1; @p bra elsewhere; call f, (x);",
        ".reg .pred p; again: elect.sync _|p, -1; @!p bra again; @p bra done; done:",
        "{ .reg .b32 %0; add.s32 %0, %0, 1; } .loc 7 1 1 shfl.up.b32 a, b, 1, 0;",
        ".param .b32 x; .local .b8 y[4]; .shared .b32 z; ld.shared.f32 %0, [z]; .pragma \"nounroll\";",
        ".extern .func g(); .func f() { call g; add.s32 a, a, 1; } call f;",
    ] {
        assert_eq!(findings(text, "", ""), [""; 0], "{text}");
    }
}

#[test]
fn what_none_allow_is_wrong() {
    let text =
        "ld.gloabl.u32 a, [b]; add.s32 %0, a, 1; .reg .f64 d, d; .reg .pred p; add.f32 %0, p, a;
        .func f(.reg .b32 x) { mvo.b32 x, 1; } call f; mov.b32 a b;";
    expect![[r#"
        unknown-modifier `.gloabl`
        operand-type `%0`
        duplicate-name `d`
        operand-type `p`
        unknown-instruction `mvo`
        call-mismatch `f`
        syntax `b`"#]]
    .assert_eq(&findings(text, "", "").join("\n"));
}

#[test]
fn half_a_header_rules_out_only_what_the_other_half_cannot_allow() {
    let text = "elect.sync _|p, -1; .reg .b128 q; shfl.up.b32 a, b, 1, 0;";
    assert_eq!(findings(text, "", "sm_90"), ["missing-modifier `shfl.up.b32`"]);
    assert_eq!(findings("mov.u32 a, %clusterid.x;", "", "sm_80"), ["target `%clusterid`"]);
    assert_eq!(findings(".target sm_80 elect.sync _|p, -1;", "", ""), ["target `elect.sync`"]);
    assert_eq!(findings(".version 7.0 .reg .b128 q;", "", ""), ["version `.b128`"]);
    assert_eq!(findings("ret;", "7.0", "sm_90"), ["version ``"]);
    assert_eq!(findings(text, "", "sm_60"), ["target `elect.sync`", "target `.b128`"]);
    assert_eq!(findings(text, "8.0", ""), ["version `.b128`"]);
    assert_eq!(findings(text, "8.3", ""), [""; 0]);
    assert_eq!(findings(text, "8.0", "sm_60"), ["target `elect.sync`", "target `.b128`"]);
    assert_eq!(
        findings(".version 7.0 .target sm_80 elect.sync _|p, -1;", "", ""),
        ["target `elect.sync`"]
    );
}

#[test]
fn a_variable_after_the_start_of_the_body_is_of_the_body() {
    assert_eq!(findings(".reg .b32 s; .shared .b32 s;", "", ""), ["duplicate-name `s`"]);
    assert_eq!(findings(".shared .b32 s; .reg .b32 s;", "", ""), [""; 0]);
}

#[test]
fn a_stray_instruction_of_a_module_is_checked_too() {
    assert_eq!(
        crate::codes("ld.gloabl.u32 %r1, [%rd1];"),
        ["header", "outside-function", "unknown-modifier"]
    );
}
