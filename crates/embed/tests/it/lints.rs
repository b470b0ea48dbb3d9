//! What each lint lets pass, and its less evident cases. Its page has the plain one.

use ptxkit::inline::Host;

use crate::{assert_in_device, device, lint_with, show};

#[test]
fn outputs() {
    let with = |code: &str| {
        format!(r#"asm("{{ .reg .pred p; setp.eq.s32 p, %1, 0; {code} }}" : "=r"(y) : "r"(x));"#)
    };
    assert_in_device(&[
        (&with("mov.s32 %0, 0; @p add.s32 %0, %0, 1;"), ""),
        (&with("@p mov.s32 %0, 1; @!p mov.s32 %0, 2; neg.s32 %0, %0;"), ""),
        (&with("@p bra no; mov.s32 %0, 1; bra end; no: trap; end:"), ""),
        (&with("@p bra end; mov.s32 %0, 1; end:"), "asm-output-unwritten@%0"),
        (&with("@p trap;"), r#"asm-output-unwritten@"=r""#),
        (&with("st.shared.s32 [%1], %0; mov.s32 %0, 1;"), "asm-output-read@%0"),
        (r#"asm volatile("wgmma.wait_group.sync.aligned 0;" : "+f"(y));"#, ""),
        (r#"asm volatile("membar.gl; // %0" :: "r"(x));"#, ""),
        (r#"asm("mov.b64 {%0, %1}, %2;" : "=r"(a) : "r"(b), "l"(c));"#, "asm-input-written@%1"),
    ]);
}

#[test]
fn names() {
    assert_in_device(&[
        (r#"asm("{ bra DONE; DONe: }");"#, "asm-misspelt-name@DONE"),
        (r#"asm("{ bra DONE; DONe: }"); asm("DONE:");"#, ""),
        (r#"asm("mov.u32 %0, laneid;" : "=r"(y));"#, "asm-misspelt-name@laneid"),
        (r#"asm("neg.s32 %0, $0;" : "+r"(y));"#, "asm-misspelt-name@$0"),
        (
            r#"asm("{ .reg .b64 %%rd<2>; mov.b64 %%rd1, 0; mov.b64 %0, %%rd1; }" : "=l"(y));"#,
            "asm-captured-name@%%rd",
        ),
        (r#"asm("{ .reg .pred %%p1; setp.eq.s32 %%p1, %0, 0; @%%p1 trap; }" :: "r"(x));"#, ""),
    ]);
}

#[test]
fn volatility() {
    assert_in_device(&[
        (r#"asm("atom.inc.u32 %0, [%1], 9;" : "=r"(y) : "l"(p) : "memory");"#, ""),
        ("#define asm __asm__ __volatile__\nasm(\"mov.u32 %0, %%clock;\" : \"=r\"(y));", ""),
        ("#define PTX asm volatile\nPTX(\"mov.u64 %0, %%clock;\" : \"=r\"(y));", "operand-type@%0"),
        (r#"asm("red.inc.u32 [%0], 9;" :: "l"(p));"#, ""),
        (r#"asm VOLATILE("mov.u32 %0, %%clock;" : "=r"(y));"#, ""),
        (r#"asm("add.cc.u32 %0, %0, 1; addc.cc.u32 %1, %1, 0;" : "+r"(a), "+r"(b));"#, ""),
        (
            r#"asm("sub.cc.u32 %0, %0, 1;" : "+r"(a)); asm volatile("subc.u32 %0, %0, 0;" : "+r"(b));"#,
            "asm-missing-volatile@sub.cc.u32",
        ),
    ]);
}

#[test]
fn the_selected_ones() {
    for (body, expected) in [
        (r#"asm("neg.s32 %0, %1; max.s32 %0, %0, %1;" : "=&r"(y) : "r"(x));"#, ""),
        (r#"asm("mov.s32 %0, 1; cvt.u32.u64 %0, %1;" : "=r"(y) : "l"(x));"#, ""),
        (r#"asm("ld.global.nc.u32 %0, [%1];" : "=r"(y) : "l"(p));"#, ""),
        (r#"asm("ld.global.u32 %0, [%1];" : "=r"(y) : "l"(p) : "memory");"#, ""),
        (
            r#"asm("ld.global.u32 %0, [%1];" : "=r"(y) : "l"(p));"#,
            "asm-missing-memory@ld.global.u32",
        ),
    ] {
        let text = device(body);
        assert_eq!(show(&text, &lint_with(Host::Cpp, &text, &["all"])), expected, "{body}");
    }
}

#[test]
fn the_lints_of_ptx_that_need_no_context_run_too() {
    assert_in_device(&[
        (r#"asm("shl.b32 %0, %0, 40;" : "+r"(y));"#, "shift-too-far@40"),
        (
            r#"asm("{ .reg .b32 t; st.shared.b32 [%0], t; }" :: "r"(p));"#,
            "uninitialized-register@t",
        ),
        (r#"asm("st.shared.b32 [%0], outer;" :: "r"(p));"#, ""),
        (r#"asm volatile("cp.async.wait_group 0; addc.u32 %0, %0, 0;" : "+r"(y));"#, ""),
    ]);
}

#[test]
fn a_comment_silences_one_statement() {
    let unused = r#"asm("neg.s32 %0, %0;" : "+r"(y) : "r"(x));"#;
    assert_in_device(&[
        (
            &format!("// ptxkit: ignore[asm-unused-operand]\n{unused}\n{unused}"),
            r#"asm-unused-operand@"r""#,
        ),
        (&format!("{unused} /* ptxkit: ignore[asm-unused-operand] */"), ""),
        (
            &format!("// ptxkit: ignore[unused]\n{unused}"),
            r#"bad-suppression@ptxkit: asm-unused-operand@"r""#,
        ),
    ]);
}
