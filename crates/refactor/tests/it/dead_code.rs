//! `strip --dead-code`

use expect_test::expect;

use crate::outcome::module;
use crate::strip::run;

#[test]
fn unused_results_and_unreachable_blocks_go() {
    let input = module(
        "
.entry k(.param .u64 data) {
    .reg .b32 %r<8>;
    .reg .b64 %rd;
    .reg .pred %p;
    ld.param.u64 %rd, [data];
    mov.u32 %r01, 1; // is %r1
    mov.u32 %r2, 0; // only feeds itself
again:
    add.u32 %r2, %r2, 1;
    ld.global.u32 %r3, [%rd];
    setp.eq.u32 %p, %r3, 0;
    @%p bra again;
    ld.global.u32 %r4, [%rd+4];
    mul.lo.u32 %r5, %r4, %r4;
    st.global.u32 [%rd], %r1;
    ret;
never:
    st.global.u32 [%rd], %r5;
    bra never;
}",
    );
    expect![[r#"
        .entry k(.param .u64 data) {
            .reg .b32 %r<8>;
            .reg .b64 %rd;
            .reg .pred %p;
            ld.param.u64 %rd, [data];
            mov.u32 %r01, 1; // is %r1
        again:
            ld.global.u32 %r3, [%rd];
            setp.eq.u32 %p, %r3, 0;
            @%p bra again;
            st.global.u32 [%rd], %r1;
            ret;
        }
        --- removed 6 dead instructions
    "#]]
    .assert_eq(&run(&input, "dead-code"));
}

#[test]
fn effects_and_what_feeds_them_stay() {
    let input = module(
        "
.func (.reg .b32 out) f(.reg .b64 p, .reg .pred q) {
    .reg .b32 a, b, c;
    ld.volatile.u32 a, [p];
    ld.acquire.gpu.u32 a, [p];
    atom.add.u32 a, [p], 1;
    shfl.sync.idx.b32 a, 0, 0, 31, -1;
    add.cc.u32 b, 1, 1;
    addc.u32 c, 0, 0;
    mov.u32 out, c;
    @q mov.u32 out, 1;
    @q ret;
    trap;
    ret;
}",
    );
    assert!(run(&input, "dead-code").ends_with("--- removed 0 dead instructions\n"));
}

#[test]
fn a_result_is_live_at_the_closing_brace() {
    let input = module(
        ".func (.reg .b32 r) f(.reg .pred p) { mov.b32 r, 0; mov.b32 r, 1; @p ret; mov.b32 r, 2; }",
    );
    expect![[r#"
        .func (.reg .b32 r) f(.reg .pred p) { mov.b32 r, 1; @p ret; mov.b32 r, 2; }
        --- removed 1 dead instruction
    "#]]
    .assert_eq(&run(&input, "dead-code"));
}

#[test]
fn a_mask_goes_with_its_load() {
    let loads = "ld.u32 a, [8]; ld.u32 b, [4]; st.u32 [8], b;";
    let input =
        module(&format!(".entry k() {{ .reg .b32 a, b; .pragma \"used_bytes_mask 3\"; {loads} }}"));
    expect![[r#"
        .entry k() { .reg .b32 a, b; ld.u32 b, [4]; st.u32 [8], b; }
        --- removed 1 dead instruction
    "#]]
    .assert_eq(&run(&input, "dead-code"));
}
