//! `ptxkit check --fragment`

use expect_test::expect;

use crate::sandbox::{Run, Sandbox};

const TANH: &str = "tanh.approx.f32 %0, %1;";

fn check(flags: &str, text: &str) -> Run {
    let command = format!("check --output-format concise {flags} -");
    Sandbox::new().run_with_input(&command.split_whitespace().collect::<Vec<_>>(), text)
}

#[test]
fn a_fragment_gets_only_the_findings_of_its_statements() {
    expect![[r#"
        <stdin>:1:3: error[unknown-modifier]: `ld` has no modifier `.gloabl`; did you mean `.global`?
        --- stderr
        --- exit 1
    "#]].assert_eq(&check("--fragment", "ld.gloabl.u32 %r1, [%rd1];").transcript());
    assert_eq!(check("--fragment", TANH).code, 0);
}

#[test]
fn registers_and_the_platform_narrow_what_is_right() {
    assert_eq!(check("--register %0=.f32 --ptx-version 7.0 --target sm_75", TANH).code, 0);
    for (flags, code) in [
        ("--register %0=.f32 --register %1=.u32", "[operand-type]"),
        ("--fragment --ptx-version 6.5", "[version]"),
        ("--fragment --target sm_70", "[target]"),
    ] {
        let text = check(flags, TANH).text();
        assert!(text.contains(code) && text.lines().count() == 1, "{flags}: {text}");
    }
}

#[test]
fn a_target_overrides_the_header_of_a_module() {
    let module = format!(".version 8.0 .target sm_80 .entry k() {{ .reg .f32 %0, %1; {TANH} }}");
    assert_eq!(check("", &module).code, 0);
    assert!(check("--target sm_70", &module).text().contains("[target]"));
}

#[test]
fn a_plain_check_of_a_fragment_points_to_the_flag() {
    assert_eq!(
        check("", TANH).stderr,
        "note: if <stdin> is a snippet, check it with `--fragment`\n"
    );
    assert_eq!(check("", ".entry k() { ret; }").stderr, "");
    assert_eq!(check("", ".version 8.0 .target sm_80 ret;").stderr, "");
}

#[test]
fn a_bad_register_is_refused() {
    let errors = ["%r1", "=.u32", "%r1.x=.u32", "%tid=.u32", "%r1=u32", "%r1=.e4m3"].map(|bad| {
        let run = check(&format!("--register {bad}"), TANH);
        assert_eq!(run.code, 2);
        run.stderr.lines().next().unwrap().split_once(">': ").unwrap().1.to_owned() + "\n"
    });
    expect![[r#"
        expected NAME=TYPE, such as %r1=.u32
        expected the name of a register, such as %r1, not ""
        expected the name of a register, such as %r1, not "%r1.x"
        %tid is a special register, which has its own type
        "u32" is no type of a register; they are .pred, .b8, .b16, .b32, .b64, .b128, .u8, .u16, .u32, .u64, .s8, .s16, .s32, .s64, .f16, .f16x2, .f32, .f64
        ".e4m3" is no type of a register; they are .pred, .b8, .b16, .b32, .b64, .b128, .u8, .u16, .u32, .u64, .s8, .s16, .s32, .s64, .f16, .f16x2, .f32, .f64
    "#]].assert_eq(&errors.concat());
}
