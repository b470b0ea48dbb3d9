use ptxkit::CheckOptions;
use ptxkit::inline::{Host, HostFile};
use ptxkit::isa::{Target, Version};
use ptxkit::view::Instruction;

use crate::{assert_findings, assert_in_device, assert_unjudged, device, fixed, show};

#[test]
fn a_finding_points_through_escapes_and_joined_literals() {
    assert_in_device(&[
        (
            r#"asm("neg.s32 %0, %1;\n\t" /* " */ "popc" ".s32 %0, %0;" : "=r"(y) : "r"(x));"#,
            "unknown-modifier@.s32",
        ),
        (
            r#"asm("popc.\x73\063\u0032 %0, %1;" : "=r"(y) : "r"(x));"#,
            r"unknown-modifier@.\x73\063\u0032",
        ),
        (
            "asm(R\"ptx(\r\nneg.s32 %0, %1; // )\"\r\nnop.s32 %0;)ptx\" : \"+r\"(y) : \"r\"(x));",
            "unknown-instruction@nop",
        ),
        (
            "asm(\"neg.s32 \\\n %0, %1;\" // one \\\n \"two;\"\n : \"=r\"(y) : \"l\"(x));",
            "operand-type@%1",
        ),
        (
            r#"int n = 1'000; char q = '"'; __asm__ __volatile__("bar.sync 16;");"#,
            "immediate-value@16",
        ),
    ]);
    assert_findings(
        Host::Cpp,
        &[(r#"asm("popc .s32 %0, %0;" : "+r"(y));"#, "unknown-modifier@.s32")],
    );
    let in_macro =
        "#define NEG(y, x) \\\n  asm(\"neg.s32 %0, %1;\" \\\n  : \"=r\"(y) : \"h\"(x))\nint z;";
    assert_findings(Host::Cpp, &[(in_macro, "operand-type@%1")]);
}

#[test]
fn constraints_give_types() {
    assert_in_device(&[
        (r#"asm("mov.b128 %0, {%1, %2};" : "=q"(q) : "l"(a) "d"(b));"#, ""),
        (r#"asm("selp.b16 %0, %1, 0, %2;" : [y] "=&h"(y) : "h"(x), "b"(a ? b : c));"#, ""),
        (
            r#"asm("selp.b32 %0, 1, 0, %1;" : "=r"(y) : "r"(std::max<int>(a, b)));"#,
            "operand-type@%1",
        ),
        (r#"asm volatile("st.u32 [%0], 0;" :: "r"(p));"#, "narrow-address@%0"),
        (r#"asm volatile("st.shared.u32 [%0], 0;" :: "r"(p));"#, ""),
        (
            r#"asm("neg.s32 %0, %1;" : "=n"(y) : "+r"(x) : "cc");"#,
            r#"asm-constraint@"=n" asm-constraint@"+r" asm-constraint@"cc""#,
        ),
        (r#"asm("neg.s32 %0, %1;" : "=r"(y) : "ri"(x));"#, r#"asm-constraint@"ri""#),
    ]);
}

#[test]
fn an_unknown_constant_is_wrong_only_if_every_value_is() {
    assert_in_device(&[
        (
            r#"asm volatile("cp.async.cg.shared.global [%0+%2], [%1 + %2*4], %2;" :: "r"(s), "l"(g), "n"(N));"#,
            "",
        ),
        (r#"asm volatile("setmaxnreg.inc.sync.aligned.u32 %0;" :: "n"(N));"#, ""),
        (r#"asm volatile("setmaxnreg.inc.sync.aligned.u32 %0;" :: "n"(7));"#, "immediate-value@%0"),
        (r#"asm volatile("{ .reg .b32 t<%0>; .local .b8 b[%0]; }" :: "n"(N));"#, ""),
        (r#"asm("add.f32 %0, %0, %1;" : "+f"(y) : "n"(N));"#, "operand-type@%1"),
        (r#"asm volatile("mov.b32 %0, 1;" :: "n"(N));"#, "not-writable@%0"),
        (r#"asm("mov.b%1 %0, 0;" : "=r"(y) : "n"(64));"#, "operand-type@%0"),
        (
            r#"asm volatile("wgmma.mma_async.sp.sync.aligned.m64n8k64.s32.u8.u8 {%0, %1, %2, %3}, %4, %4, %5, %6, 1;"
               : "+r"(a), "+r"(b), "+r"(c), "+r"(d) : "l"(m), "r"(e), "n"(S));"#,
            "",
        ),
    ]);
}

#[test]
fn marks_follow_nvcc() {
    assert_in_device(&[
        (r#"asm("add.u32 %0, %laneid, %%warpid; // 5% off" : "=r"(y));"#, "operand-kind@%laneid"),
        (r#"asm("mov.u32 %0, 7 % 2;" : "=r"(y));"#, "asm-escape@%"),
        (r#"asm("mov.u32 %0, 1; // not %1" : "=r"(y));"#, "asm-operand@%1"),
        (r#"asm("{ .reg .b32 %t0; }" : "+r"(y));"#, "asm-escape@%t0"),
        (r#"asm volatile("{ .reg .b32 %t0; } // %% %0");"#, ""),
        (r#"asm volatile("bar.sync %0;" ::: "memory");"#, "asm-operand@%0"),
        (r#"asm volatile("again%=: nanosleep.u32 %0; bra again%=;" :: "r"(x));"#, ""),
        (r#"asm("add.s32 %0, %1, %7;" : "=r"(y) : "r"(x), MORE(z));"#, ""),
        (r#"asm("add.s32 %0, %1, %2;" : "=r"(y) : "r"(xs)...);"#, ""),
    ]);
}

#[test]
fn a_comment_that_hides_code_is_an_error_only_if_ptxas_refuses_the_rest() {
    let severity = |body| {
        HostFile::new(&device(body), Host::Cpp)
            .check(&Default::default())
            .iter()
            .map(|it| it.to_string())
            .collect::<String>()
    };
    assert!(severity(r#"asm("{ membar.gl; // wait" "}");"#).starts_with("error[asm-comment]"));
    assert!(severity(r#"asm("membar.gl; // wait" "trap;");"#).starts_with("warning[asm-comment]"));
    assert_eq!(severity(r#"asm("membar.gl; // a long" " remark\n" "trap;");"#), "");
}

#[test]
fn each_branch_is_judged_by_itself() {
    let load = |other: &str| {
        format!(
            "asm volatile(\n#ifdef A\n\"ld.ca.u32\"\n#else\n\"{other}\"\n#endif\n\" %0, [%1];\" : \"=r\"(y) : \"l\"(p));"
        )
    };
    assert_in_device(&[
        (&load("ld.cg.u32"), ""),
        (&load("ld.gc.u32"), "unknown-modifier@.gc"),
        (&load("ld.cg.u64"), "operand-type@%0"),
        // Just one of two conditions holds, for all that we know.
        (
            "asm(\"mov\"\n#if A\n\".u32\"\n#endif\n#if !A\n\".s32\"\n#endif\n\" %0, 1;\" : \"=r\"(y));",
            "",
        ),
        (
            "asm(\"neg.s32 %0, \"\n#ifndef A\n\"1;\"\n#else\n\"%1;\"\n#endif\n: \"=r\"(y)\n#ifdef A\n: \"r\"(x)\n#endif\n);",
            "",
        ),
        (
            "#if A\nasm(\"neg.s32\"\n#else\nasm(\"not.s32\"\n#endif\n\" %0, %0;\" : \"+r\"(y));",
            "unknown-modifier@.s32",
        ),
        ("#if 0\nasm(\"ld.junk;\");\n#else\nasm(\"trap;\");\n#endif", ""),
    ]);
}

#[test]
fn a_platform_holds_where_the_statement_is_surely_compiled_for_it() {
    let found = |before: &str, after: &str, target: u16| {
        let text = format!(
            "{before}\n__device__ void f() {{ asm volatile(\"cp.async.wait_all;\"); }}\n{after}"
        );
        let mut options = CheckOptions::default();
        options.target = Some(Target::sm(target));
        HostFile::new(&text, Host::Cpp).check(&options).len()
    };
    assert_eq!([found("", "", 75), found("", "", 80)], [1, 0]);
    for (before, errors) in [
        ("#ifndef F_H\n#define F_H", 1),
        ("#if defined(__CUDA_ARCH__) && (__CUDA_ARCH__ >= 800)", 0),
        ("#if defined(__CUDA_ARCH__) && (__CUDA_ARCH__ >= 750)", 1),
        ("#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ < 800\n#else", 0),
        ("#if __CUDA_ARCH__ >= 900\n#elif __CUDA_ARCH__ > 700 || OLD", 1),
        ("#ifdef HAS_ASYNC_COPY", 0),
    ] {
        assert_eq!(found(before, "#endif", 75), errors, "{before}");
    }
    assert_eq!(found("void g() { if constexpr (new_enough) {", "} }", 75), 0);
    assert_eq!(found("NV_IF_TARGET(NV_PROVIDES_SM_80, (", "))", 75), 0);

    let text = r#"asm("and.b32 %0, %0, 1; add.s32 %0, %0, 1; elect.sync _|p, -1;" : "+f"(y));"#;
    let (file, mut options) = (HostFile::new(text, Host::Cpp), CheckOptions::default());
    options.target = Some(Target::sm(100));
    assert_eq!(file.check(&options), []);
    options.target = Some(Target::sm(90));
    assert_eq!(show(text, &file.check(&options)), "operand-type@%0");
    (options.target, options.version) = (None, "7.0".parse::<Version>().ok());
    assert_eq!(file.check(&options).len(), 1);
}

#[test]
fn a_split_block_is_followed() {
    assert_in_device(&[
        (
            r#"asm("{ .reg .b64 t<2>;"); asm(".reg .b32 u; mov.b32 u, 0;"); asm("cvt.u64.u32 t1, u; }");"#,
            "",
        ),
        (
            r#"asm("{ .reg .b64 t<2>;"); asm("mov.b32 %0, t1;" : "=r"(y)); asm("}");"#,
            "operand-type@t1",
        ),
        (r#"asm("{ .reg .b64 t;"); asm("}"); asm("mov.b32 %0, t;" : "=r"(y));"#, ""),
        (
            r#"if (a) asm("{ .reg .b64 t;"); else asm("{ .reg .b32 t;"); asm("mov.b64 t, 0; }");"#,
            "",
        ),
        (r#"asm("{ .reg .b32 t; mov.b32 t, 0;");"#, "syntax@{"),
        (r#"asm("membar.gl; }");"#, "syntax@}"),
        (r#"asm("{ .reg .b32 t;"); asm("mov.b32 t, 0;"); END_OF_BLOCK;"#, ""),
    ]);
}

#[test]
fn a_name_outside_braces_is_wrong_unless_it_is_shared() {
    let own = r#"asm(".reg .pred p; setp.eq.s32 p, %0, 0;" :: "r"(x));"#;
    assert_in_device(&[
        (own, "asm-scope@p"),
        (&format!(r#"{own} asm("@p trap;");"#), ""),
        (
            &format!(r#"{own} asm("{{ .reg .pred p; setp.eq.s32 p, 1, 0; @p trap; }}");"#),
            "asm-scope@p",
        ),
        (r#"asm(".reg .b32 t;");"#, ""),
    ]);
    let in_kernel = HostFile::new(&format!("__global__ void k() {{ {own} }}"), Host::Cpp);
    assert!(!in_kernel.check(&Default::default())[0].is_error());
    for (attribute, calls, is_error) in [("", 1, false), ("", 2, true), ("__noinline__", 2, false)]
    {
        let text = format!("{attribute} {} void g() {{ {} }}", device(own), "f();".repeat(calls));
        assert_eq!(
            HostFile::new(&text, Host::Cpp).check(&Default::default())[0].is_error(),
            is_error,
            "{text}"
        );
    }
}

#[test]
fn what_cannot_be_read_is_counted_and_gets_no_finding() {
    assert_unjudged(
        Host::Cpp,
        &[
            (r#"asm("ld" SPACE(a, "b") ".u32 %0, [%9];" : "=r"(y));"#, "SPACE"),
            ("#define OP(op) asm(#op \".s32 %0, 1;\" : \"=r\"(y))", "#"),
            (r#"asm("add%1.f32 %0, %0, %0;" : "+f"(y) : "C"(mode));"#, "%1"),
            (r#"asm("cp.async.bulk.tensor.%0d.x;" :: "n"(N));"#, "%0"),
            (r#"asm("mov.b64 %0, %{1, 2%};" : "=l"(y));"#, "%{"),
            (&device(r#"asm(TEMPLATE : "=r"(y));"#), "TEMPLATE"),
            (r#"asm("neg.s32 %0, %1;" : "=r"(y);"#, ""),
        ],
    );
}

#[test]
fn other_assembly_is_passed_over() {
    for template in [
        "",
        "lock; xaddl %0, %1",
        "rep; nop;",
        "mov %%cr3, %0;",
        "add %0, %1, %2",
        "vadd.s32 q0, q1, q2;",
        r"vcvt.f32.s32 q0, q0\n vmax.u32 q1, q1, q0;",
        "fence rw, rw; fence.tso; fence.i",
        "ld.bu %0, %1, 0",
        ".global start; start: ret;",
        "1: trap",
        "llvm.nvvm.fma.f32",
    ] {
        let text = format!("void f() {{ asm volatile(\"{template}\" : \"=m\"(x)); }}");
        assert!(HostFile::new(&text, Host::Cpp).statements().is_empty(), "{text}");
    }
    for text in [
        device(r#"asm volatile("s_waitcnt vmcnt(0); v_add_f32 %0, %1, %2;" : "=v"(x));"#),
        device(r#"asm volatile("; a marker");"#),
        r#"/* asm("ld.x;") */ auto s = R"(asm("ld.global.x;"))"; int asm_count(int);"#.to_owned(),
    ] {
        assert!(HostFile::new(&text, Host::Cpp).statements().is_empty(), "{text}");
    }
}

#[test]
fn fixes_edit_the_literal() {
    let text =
        device(r#"asm("and.u32 %0, " "%0, 1" : "+r"(y)); asm("mov.u32 %0, %%clock" : "=r"(y));"#);
    let expected = device(
        r#"asm("and.b32 %0, " "%0, 1;" : "+r"(y)); asm volatile("mov.u32 %0, %%clock;" : "=r"(y));"#,
    );
    assert_eq!(fixed(Host::Cpp, &text), expected);
}

#[test]
fn a_statement_gives_its_tree_its_places_and_its_needs() {
    let text = r#"asm("redux.sync.add.s32 %0,\t" "%1, -1;" : "=r"(y) : "r"(x));"#;
    let file = HostFile::new(text, Host::Cpp);
    let [expansion] = file.statements()[0].expansions() else { panic!() };
    let instruction = expansion.parse().view().descendants::<Instruction>().next().unwrap();
    assert_eq!(instruction.to_string(), "redux.sync.add.s32 %0,\t%1, -1;");
    let source = instruction.operands().nth(1).unwrap().range();
    assert_eq!(usize::from(expansion.host_range(source).start()), text.find("%1").unwrap());
    assert_eq!(expansion.offset_of(expansion.host_range(source).start()), Some(source.start()));
    assert_eq!(&text[expansion.operands()[1].range()], r#""r""#);
    assert_eq!(expansion.requirements().targets().next(), Some(Target::sm(80)));
}
