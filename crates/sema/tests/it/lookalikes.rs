//! Statements that differ only in the digits of their names share a node and a verdict while a text
//! is checked, and that changes no finding.

use crate::{check, module};

/// `#` stands for a digit. With some a statement is right, and with others wrong.
#[rustfmt::skip]
const STATEMENTS: [&str; 22] = [
    "add.s32 %r#, %r1, 1;", "add.s32 %r1, %x#, 1;", "mov.u32 %r1, %pm#;", "mov.u32 %r1, %envreg3#;",
    "@%x# ret;", "ld.global.u32 %r1, [%x#+4];", "ld.shared.u32 %r1, [$v#];", "mov.b64 %x2, {%r#, %x#};",
    "bra $L#;", "$L#:", "$L#: .branchtargets $L1;", "$L#: /**/ .calltargets $f1;", "$L#: .loc 0 1 1",
    "call $f#,\n(%r1);", "bar.sync 1#;", "add.s32$# %r1, %r1, 1;", "add.s32 %r#, %r1 1;", "mov.b32 %r#, 1 /*;*/;",
    "{ .reg .f32 %r#; add.s32 %r1, %r1, 1; }", "mov.u32 %r1, %x#.x;", ".target sm_#5\nelect.sync %r1|%x3, 1;",
    "add.s32 %r#, %r1, 1",
];

fn kernel(name: &str, body: &str) -> String {
    let declarations = ".reg .b32 %r<4>, %x1; .reg .b64 %x2; .reg .pred %x3; .reg .v2 .b32 %x7;";
    format!(".entry {name}() {{ {declarations}\n{body}\n$L1: ret; }}\n")
}

#[test]
fn any_digits_after_any_others_give_the_findings_of_the_whole_tree() {
    let globals = ".shared .u32 $v1; .global .u32 $v2; .func $f1(.reg .b32 a) {} .func $f2() {}\n";
    for statement in STATEMENTS {
        let with = |digit: u32| statement.replace('#', &digit.to_string());
        for (usual, other) in [1, 2, 3, 7, 9].into_iter().flat_map(|it| [(1, it), (it, 1), (3, it)])
        {
            for gap in ["\n\t", ""] {
                let first = kernel("a", &vec![with(usual); 3].join(gap));
                let second = kernel("b", &[with(usual), with(other), with(usual)].join(gap));
                check(&module(&format!("{globals}{first}{second}")));
            }
        }
    }
}

#[test]
fn a_finding_quotes_its_own_names() {
    let body = "add.s32 %x1, %r1, 1;\n".repeat(3) + "add.s32 %x2, %r1, 1;";
    let [finding] = &check(&module(&kernel("k", &body)))[..] else { panic!() };
    assert!(finding.message.contains("`%x2`"), "{finding}");
}
