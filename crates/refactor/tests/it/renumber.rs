//! `renumber`

use expect_test::expect;
use ptxkit_ast::parse;
use ptxkit_refactor::renumber;

use crate::outcome::{module, show};
use crate::strip::DEBUG_BUILD;

/// Also shows that a second run changes nothing.
fn run(body: &str) -> String {
    let input = module(body);
    let once = parse(&renumber(&input).unwrap().edits.apply(input.text()));
    assert!(renumber(&once).unwrap().edits.is_empty());
    show(&[&input], renumber(&input))
}

#[test]
fn registers_and_compiler_labels_are_numbered_by_first_use() {
    expect![[r#"
        .entry k()
        {
            .reg .pred %p<1>;
            .reg .b32 %r<2>, %unused<0>, step2;
            @%p0 bra $L__BB0_0;
        $L__BB0_1:
            add.s32 %r0, %r1, %r1; // %r7
        loop5:
        $L__BB0_0:
            bra $L__BB0_1;
        }
        .entry single()
        {
            .reg .b32 %r2, %r1, %r0;
        $L0: add.s32 %r0, %r1, 1;
        }
        --- renumbered 6 registers and 3 labels, and shrank 3 ranges
    "#]]
    .assert_eq(&run("
.entry k()
{
    .reg .pred %p<9>;
    .reg .b32 %r<4000000000>, %unused<5>, step2;
    @%p8 bra $L__BB0_7;
$L__BB0_3:
    add.s32 %r3999999999, %r07, %r7; // %r7
loop5:
$L__BB0_7:
    bra $L__BB0_3;
}
.entry single()
{
    .reg .b32 %r22, %r23, %r40;
$L9: add.s32 %r40, %r23, 1;
}"));
}

#[test]
fn inner_names_capture_nothing() {
    expect![[r#"
        .entry k()
        {
            .reg .b32 %r<13>;
            { .reg .b32 %r0; add.s32 %r0, %r1, %r2; }
            { .reg .b32 %r<3>; add.s32 %r1, %r2, %r12; }
        }
        --- renumbered 4 registers and 0 labels, and shrank 2 ranges
    "#]]
    .assert_eq(&run("
.entry k()
{
    .reg .b32 %r<20>;
    { .reg .b32 %r0; add.s32 %r0, %r9, %r8; }
    { .reg .b32 %r<5>; add.s32 %r4, %r3, %r12; }
}"));
}

#[test]
fn labels_that_sections_and_lists_name_stay_right() {
    expect![[r#"
        .entry a() { $L__tmp0: ret; }
        .entry b() { $L__tmp1: $L1: $L0: list: .branchtargets $L<2>; }
        .section .debug_info { .b64 $L__tmp1 .b64 $L__tmp0 }
        --- renumbered 0 registers and 2 labels, and shrank 0 ranges
    "#]]
    .assert_eq(&run("
.entry a() { $L__tmp5: ret; }
.entry b() { $L__tmp9: $L1: $L0: list: .branchtargets $L<2>; }
.section .debug_info { .b64 $L__tmp9 .b64 $L__tmp5 }"));
}

#[test]
fn a_debug_build_is_refused() {
    assert_eq!(renumber(&parse(DEBUG_BUILD)).unwrap_err().reason, "debug-data");
}

#[test]
fn a_run_of_taken_numbers_is_passed_over() {
    let shown = run(".entry k() { .reg .b32 t0, t1, t2, t4; { .reg .b32 t<9>; not.b32 t8, t7; } }");
    assert!(shown.contains("{ .reg .b32 t<6>; not.b32 t3, t5; }"), "{shown}");
}
