//! What the findings say, and that one mistake gives one.

use expect_test::{Expect, expect};
use ptxkit_ast::isa::{Target, Version};
use ptxkit_sema::CheckOptions;

use crate::{check, codes, module};

fn shows(text: &str, expected: Expect) {
    let (text, mut shown) = (module(text), String::new());
    for finding in check(&text) {
        shown += &format!("{:?} {finding}\n", &text[finding.range]);
        if let Some(related) = &finding.related {
            shown += &format!("    {:?} {}\n", &text[related.range], related.message);
        }
        if let Some(fix) = &finding.fix {
            shown += &format!("    {:?} {}\n", &text[fix.edit.range], fix.title);
        }
    }
    expected.assert_eq(&shown);
}

#[test]
fn missing_names() {
    shows(
        ".entry k() {
            .reg .b32 %r<4>; .reg .pred p;
            add.s32 %r4, %r1, %r5;
            add.f32 %f1, %f2, %f3;
            mov.u32 %r1, %tdi.x;
            { .reg .b32 t; } mov.u32 t, 1;
            mov.u32 late, 1; mov.u32 late, 2; .reg .b32 late;
            @p bra Done; bra Done;
            call later; call vprintf;
            done: ret;
        }
        .entry j() { call later; call vprintf; }
        .func later() { ret; }",
        expect![[r#"
            "%r4" error[undeclared-name]: `%r4` is not declared: `%r<4>` ends at `%r3` (2 uses past its end)
                "%r<4>" declared here
                "<4>" replace with `<6>`
            "%f1" error[undeclared-name]: `%f1` is not declared; a `.reg` range `%f<4>` would cover its uses
            "%tdi" error[undeclared-name]: `%tdi` is not declared; did you mean `%tid`?
            "t" error[undeclared-name]: `t` is not in scope here
                "t" declared here, and visible only inside its `{ }`
            "late" error[undeclared-name]: `late` is used before its declaration
                "late" declared here
            "Done" error[undeclared-name]: `Done` is not declared; did you mean `done`?
            "later" error[undeclared-name]: `later` is used before its declaration; put a prototype first
                "later" declared here
            "vprintf" error[undeclared-name]: `vprintf` is not declared; a function of another module needs an `.extern .func` prototype
        "#]],
    );
}

#[test]
fn declarations_and_calls() {
    shows(
        ".const .f32 weights[2] = {1, 2};
        .global .bf16 half;
        .shared .b8 dynamic[];
        .extern .func f(.param .align 8 .b8 pair[16]);
        .func g(.param .b32 n);
        .visible .func g(.param .b32 n) { ret; }
        .entry k() {
            .reg .b32 %r<4>, %r2;
            .reg .f32 x;
            .param .align 4 .b8 arg[16];
            call f, (arg);
            add.s32 %r1, %r1, x;
            ld.global.b16 %r1, [half];
        }",
        expect![[r#"
            "1" error[initializer]: a `.f32` cannot be initialised with an integer
                "1" replace with `1.0`
            ".bf16" error[declaration]: only instructions take `.bf16`; declare it as `.b16`
                ".bf16" replace with `.b16`
            "dynamic[]" error[declaration]: `dynamic` needs a size; dynamic shared memory is `.extern`
            "g" error[conflicting-declaration]: `g` does not match its earlier declaration: it is `.visible` here, and private there
                "g" declared here
            "%r2" error[duplicate-name]: `%r2` is already defined, as a member of a range
                "%r" first declared here
            "arg" error[call-mismatch]: argument 1 of `f` is aligned to 8 bytes, but `arg` to 4
                "f" declared here
            "x" error[operand-type]: operand `b` must be a 32-bit integer, but `x` is a `.f32` register
                "x" declared here
        "#]],
    );
}

#[test]
fn a_syntax_error_has_no_echo() {
    let uses = "add.s32 %r1, %r2, %r3; ld.param.u32 %r1, [n]; bra done; done: ret;";
    for broken in [
        format!(".entry k(.param .u32 n) {{\n.rge .b32 %r<4>;\n{uses}\n}}"),
        format!(".entry k(.param .u32 n) {{\n.reg .b32 %r<4>\n{uses}\n}}"),
        format!(".entry k(.param .u32 n) {{\n.reg %r<4>;\n{uses}\n}}"),
        format!(".entry k(.param .u32 n) {{\n.reg .b32 %r4>;\n{uses}\n}}"),
        format!(".entry k(.param .u32) {{\n.reg .b32 %r<4>;\n{uses}\n}}"),
        format!(".entry k(.parma .u32 n) {{\n.reg .b32 %r<4>;\n{uses}\n}}"),
        format!(
            ".entry k(.param .u32 n) {{\n.reg .b32 %r<4>;\nbra done;\n}}\n.param .b32 p;\n{uses}\n}}"
        ),
        ".gobal .u32 g;\n.entry k() { st.global.u32 [g], 1; }".to_owned(),
        ".func f(.param .b32 a .param .b32 b);\n.entry k() { call f, (1); }".to_owned(),
        ".version 9\n.target sm_90\n.entry k() { ret; }".to_owned(),
    ] {
        let findings = check(&module(&broken));
        assert_eq!(findings.len(), 1, "{broken}\n{findings:#?}");
    }
}

#[test]
fn every_fix_mends_its_finding() {
    for text in [
        ".entry k() { .reg .b32 %r<2>; add.s32 %r2, %r3, 1; }",
        ".global .f32 one = 1;",
        ".global .bf16 half;",
        ".extern .func (.param .b32 r) f() .noreturn;",
        ".version 7.0 .target sm_90 .entry k() { ret; }",
    ] {
        let mut text = module(text);
        let edit = check(&text).remove(0).fix.expect(&text).edit;
        text.replace_range(std::ops::Range::<usize>::from(edit.range), &edit.text);
        assert_eq!(check(&text), [], "{text}");
    }
}

#[test]
fn a_newer_module_may_use_the_unknown() {
    let body = ".entry k() .warpdrive 3 { .reg .b512 x; .reg .b32 r; zap.u32 r, x; ld.far.u32 r, [r]; mov.u32 r, %galaxy_id;";
    for header in [".version 11.0 .target sm_90", ".version 9.5 .target sm_200a"] {
        assert_eq!(codes(&format!("{header}\n{body} }}")), ["newer-than-spec"]);
        assert_eq!(
            codes(&format!("{header}\n{body} bra L; }}")),
            ["newer-than-spec", "undeclared-name"]
        );
    }
}

#[test]
fn options_ignore_codes_and_assume_a_header() {
    let parse = ptxkit_ast::parse(&module(".entry k() .explicitcluster { ret; }"));
    let mut options = CheckOptions::default();
    let codes = |options: &CheckOptions| -> Vec<_> {
        ptxkit_sema::check(&parse, options).iter().map(|it| it.code).collect()
    };
    assert!(codes(&options).is_empty());
    options.target = Some(Target::sm(80));
    assert_eq!(codes(&options), ["target"]);
    options.ignore.push("target".to_owned());
    assert!(codes(&options).is_empty());
    (options.target, options.version) = (None, Some(Version::new(7, 0)));
    assert_eq!(codes(&options), ["version"]);
}

#[test]
fn each_module_of_a_listing_has_its_own_names() {
    let banner = "\nFatbin ptx code:\n================\narch = sm_90\n\n";
    let (first, second) = (module(".func f() { ret; }"), module(".entry k() { call f; }"));
    assert_eq!(codes(&format!("{banner}{first}{banner}{first}")), ["wrapping"]);
    assert_eq!(codes(&format!("{banner}{first}{banner}{second}")), ["wrapping", "undeclared-name"]);
}

#[test]
fn batches_do_not_change_the_findings() {
    let padding = "x".repeat(4000);
    let function =
        |n: usize| format!(".func f{n}() {{ /*{padding}*/ call f{}; call f{}; }}\n", n / 2, n + 1);
    let text = module(&(0..400).map(function).collect::<String>());
    assert_eq!(check(&text).len(), 400);
}

#[test]
fn huge_ranges_are_never_expanded() {
    let registers = ".entry k() { .reg .b32 %r<4000000000>; mov.b32 %r3999999999, 1; }";
    assert!(codes(&module(registers)).is_empty());
    let targets = ".entry k() { t: .branchtargets L<4000000000>; L0: L1: ret; }";
    assert_eq!(codes(&module(targets)), ["undeclared-name"]);
}

#[test]
fn special_registers_by_other_names() {
    shows(
        ".entry k() {
            .reg .b32 r;
            mov.u32 r, ctaid.y; mov.u32 r, %gridDim.x; mov.u32 warpid, 1;
            { .reg .b32 %ntid; mov.u32 %ntid, %ntid.x; mov.u32 r, blockDim.x; }
        }",
        expect![[r#"
            "ctaid" error[undeclared-name]: `ctaid` is not declared; the special register is `%ctaid`
                "ctaid" replace with `%ctaid`
            "%gridDim" error[undeclared-name]: `%gridDim` is not declared; the special register is `%nctaid`
                "%gridDim" replace with `%nctaid`
            "warpid" error[undeclared-name]: `warpid` is not declared; the special register is `%warpid`
            "%ntid.x" error[operand-kind]: `%ntid.x` is not a component of a vector; this `%ntid` hides the special register
                "%ntid" declared here
            "blockDim" error[undeclared-name]: `blockDim` is not declared
        "#]],
    );
}

#[test]
fn a_label_is_mended_only_after_a_slip_of_the_fingers() {
    shows(
        ".entry k() {
            bra LOPO; bra row_2_1; bra tail_b; bra EXTI; bra EXTI;
            LOOP: row_1_2: tail_a: EXIT: ret;
        }",
        expect![[r#"
            "LOPO" error[undeclared-name]: `LOPO` is not declared; did you mean `LOOP`?
                "LOPO" replace with `LOOP`
            "row_2_1" error[undeclared-name]: `row_2_1` is not declared
            "tail_b" error[undeclared-name]: `tail_b` is not declared; did you mean `tail_a`?
            "EXTI" error[undeclared-name]: `EXTI` is not declared; did you mean `EXIT`?
        "#]],
    );
}

#[test]
fn no_fix_gives_a_name_or_a_value_another_meaning() {
    for text in [
        ".entry k() { .reg .b32 r<4>; { .reg .b32 r<3>; add.s32 r4, r3, 1; } }",
        ".global .b32 g2; .entry k() { .reg .b32 g<2>; ld.b32 g3, [g2]; }",
        ".entry k() { .reg .b32 r; mov.u32 r, tid.x; } .global .v2 .u32 tid;",
        ".global .bf16 one = 1;",
    ] {
        let findings = check(&module(text));
        assert!(matches!(&findings[..], [only] if only.fix.is_none()), "{text}: {findings:?}");
    }
}

#[test]
fn only_an_array_takes_an_index() {
    let body = |address| {
        format!(".global .u32 one, two[2]; .entry k() {{ .reg .b64 r; ld.u32 r, {address}; }}")
    };
    assert!(codes(&module(&body("two [1]"))).is_empty());
    for address in ["one[0]", "one [0]", "r[0]"] {
        assert_eq!(codes(&module(&body(address))), ["operand-kind"], "{address}");
    }
}

#[test]
fn a_fix_holds_all_its_edits_and_says_whether_it_is_safe() {
    let fixed = |body: &str| {
        let text = crate::module(&format!(".entry k() {{ .reg .b32 %r<2>; {body} }}"));
        let fix = crate::check(&text).remove(0).fix.unwrap();
        let result =
            ptxkit_syntax::TextEdits::new(fix.edits().cloned().collect()).unwrap().apply(&text);
        assert_eq!(crate::check(&result), [], "{result}");
        (fix.edits().count(), fix.is_safe)
    };
    assert_eq!(fixed("mov.u32 %r0, threadIdx.x; mov.u32 %r1, threadIdx.y;"), (2, true));
    assert_eq!(fixed("and.u32 %r0, %r1, 1;"), (1, true));
    assert_eq!(fixed("mov.u32 %r2, 0;"), (1, false));
}

#[test]
fn a_packed_type_of_absurd_width_is_an_unknown_modifier() {
    let text = module(".entry k() { .reg .b32 a; add.b64x9999 a, a, a; }");
    assert_eq!(codes(&text), ["unknown-modifier"]);
}
