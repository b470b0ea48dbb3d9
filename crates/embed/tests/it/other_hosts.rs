use ptxkit::inline::{Host, HostFile};

use crate::{assert_findings, assert_unjudged, fixed};

#[test]
fn python_calls() {
    assert_findings(
        Host::Python,
        &[
            (
                r#"tl.inline_asm_elementwise("neg.s32 $0, $1;", "=r,h", [x], tl.int32, True, 1)"#,
                "operand-type@$1",
            ),
            (
                "y = inline_asm_elementwise(pack=2, constraints=('=r,' # two\n'r,r'), asm='''\nneg.s32 $0, $1;''')",
                "",
            ),
            (
                "y = inline_asm_elementwise('neg.s32 $0, $1;', '=r,r,r', [a, b], pack=1)",
                "asm-unused-operand@r",
            ),
            ("inline_asm_elementwise('griddepcontrol.wait;', '=r', [], tl.int32, False, 1)", ""),
            (
                r#"llvm.inline_asm(t, [a, b], "add.s32 $0, " + "${1}, ${2:r};", "=r,0,r,~{memory}")"#,
                "",
            ),
            (r#"llvm.inline_asm(t, [a], f"mov.b64 $0, {{$1, $2}};", "=l,r")"#, "asm-operand@$2"),
            (r#"llvm.inline_asm(t, [a], r"bra $L1;", "")"#, "asm-escape@$"),
            (
                r#"llvm.inline_asm(t, [a], "neg.s32 $0, ${1:x};", "r,=r,z,7")"#,
                "asm-operand@${1:x} asm-constraint@=r asm-constraint@z asm-constraint@7",
            ),
            (
                r#"llvm.inline_asm(t, xs, "popc.s32 $0, $9;", ",".join(cs))"#,
                "unknown-modifier@.s32",
            ),
            (r#"ir.InlineAsm(ty, "mov.u32 $0, %clock;", "=r")"#, "asm-missing-volatile@%clock"),
            (r#"builder.asm(ty, "mov.u32 $0, %clock;", "=r", [], True)"#, ""),
            (
                r#"nvvm.inline_ptx("mov.b46 {$w0}, {{$r0}, {$r1}};", read_only_args=xs)"#,
                "unknown-modifier@.b46",
            ),
        ],
    );
    assert_unjudged(
        Host::Python,
        &[
            (r#"llvm.inline_asm(t, [], f"mov.b{size["x"]} $0, 0;", "=r")"#, r#"{size["x"]}"#),
            (r#"llvm.inline_asm(t, [], "mov.b%d $0, 0;" % bits, "=r")"#, "%"),
            (r#"llvm.inline_asm(t, [], template, "=r")"#, "template"),
        ],
    );
    let timer = |pure| {
        format!("tl.inline_asm_elementwise('mov.u64 $0, %globaltimer;', '=l', [], is_pure={pure})")
    };
    assert_eq!(fixed(Host::Python, &timer("True")), timer("False"));
}

#[test]
fn cuda_in_python() {
    assert_findings(
        Host::Python,
        &[
            (
                r#"code = 'asm("neg.s32 %0, %1;\\n"' ' "\\tpopc.s32 %0, %0;" : "=r"(y) : "r"(x));'"#,
                "unknown-modifier@.s32",
            ),
            (
                "code = rf'''{kind} f() {{ asm(\"mov.b64 %0, {{%1, %1}};\\n\" : \"=l\"(y) : \"h\"(x)); }}'''",
                "operand-type@{{%1, %1}}",
            ),
        ],
    );
    assert_unjudged(
        Host::Python,
        &[
            (r#"code = 'asm("neg.{ty} %0, %0; trap;" : "+r"(y));'"#, "{"),
            (r#"code = 'asm("mov.b64 %0, {{1, 2}};" : "=l"(y));'"#, "{"),
            (r#"code = 'asm("neg.s32 %%0, %%0;" : "+r"(y));' % ()"#, "%%"),
        ],
    );
    for text in [
        "def f():\n    '''Such as asm(\"ld.global.x;\").'''\n",
        "def inline_asm(a, b, c, d): pass # asm(\"ld.x;\")",
    ] {
        assert!(HostFile::new(text, Host::Python).statements().is_empty(), "{text}");
    }
    let store = |end| format!(r#"code = "asm(\"st.u32 [%0], 1{end}\" :: \"l\"(p));""#);
    assert_eq!(fixed(Host::Python, &store("")), store(";"));
}

#[test]
fn rust() {
    assert_findings(
        Host::Rust,
        &[
            (
                r##"fn f<'a>() { /* /* " */ */ let q = '"'; asm!("{{ // one", r#"add.s32 {}, {x}, {0}; }}"#, inout(reg32) y, x = in(reg64) x); }"##,
                "operand-type@{x}",
            ),
            (
                "asm!(\"shl.b32 {0}, \\\n    {0}, {};\", inout(reg32) y, const N)",
                "asm-operand@const",
            ),
            (r#"asm!("{ trap;", "neg.s32 {}, {};", out(reg32) y)"#, "asm-escape@{ asm-operand@{}"),
            (r#"asm!("{ membar.gl; }", options(raw))"#, ""),
            (
                r#"asm!("mov.u32 {}, %clock;", out(reg32) y, options(pure, nomem))"#,
                "asm-missing-volatile@%clock",
            ),
            (
                r#"ptx_asm!("mov.u32 %0, %%laneid;", out("=l") y, clobber("memory"))"#,
                "operand-type@%0",
            ),
        ],
    );
    assert_unjudged(Host::Rust, &[(r#"asm!(concat!("ld.", $ty), out(reg32) y)"#, "concat")]);
    assert!(
        HostFile::new(r#"asm!("add {0}, 5", inout(reg) x)"#, Host::Rust).statements().is_empty()
    );
}

#[test]
fn llvm() {
    assert_findings(
        Host::Llvm,
        &[
            (
                r#"%y = call i32 asm "neg.s32 $0,\09$1;\0Apopc.s32 $0, $0;", "=r,r"(i32 %x) ; asm "ld.x;", """#,
                "unknown-modifier@.s32",
            ),
            (r#"call void asm sideeffect "$$spin${:uid}: bra $$spin${:uid};", ""()"#, ""),
            (
                "target triple = \"nvptx64\"\ncall void asm \"stop;\", \"\"()",
                "unknown-instruction@stop",
            ),
        ],
    );
    let read = |flag| format!(r#"%t = call i32 asm{flag} "mov.u32 $0, %clock;", "=r"()"#);
    assert_eq!(fixed(Host::Llvm, &read("")), read(" sideeffect"));
}
