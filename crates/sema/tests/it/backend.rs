//! The findings that need a real architecture: their words, and how they go with other findings.

use expect_test::expect;
use ptxkit_sema::{CheckOptions, Checker};

use crate::{check, codes, module};

#[test]
fn a_warning_says_when_ptxas_refuses() {
    let text = ".version 8.8 .target sm_100f .address_size 64
        .extern .const .b8 theirs[40000];
        .const .b8 ours[40001];
        .func (.reg .pred p) unused() { ret; }
        .func pair() { tcgen05.relinquish_alloc_permit.cta_group::2.sync.aligned; }
        .entry k() .maxnreg 64 {
            .shared .f32 tile[16384];
            tcgen05.alloc.cta_group::1.sync.aligned.shared::cta.b32 [tile], 32;
            call pair;
            setmaxnreg.dec.sync.aligned.u32 72;
        }";
    let old = ".version 6.0 .target sm_60 .address_size 32";
    let findings = [text, old].into_iter().flat_map(check);
    expect![[r#"
        warning[resource-limit]: the module's `.const` variables take 80001 bytes without `-c`, and ptxas then refuses more than 65536
        warning[code-generation]: a call cannot pass or return a predicate, nor a `.u` or `.s` of 8 or 16 bits; widen it to 32 bits; ptxas refuses this with `-c`, or once a kernel calls the function
        warning[resource-limit]: `k` uses 65536 bytes of static shared memory; without `-c`, ptxas refuses more than 49152, unless its `-arch` ends in `a`
        warning[code-generation]: `k` uses both `.cta_group::1` and `.cta_group::2` through its callees, which ptxas refuses without `-c`
        warning[resource-limit]: this decreases the registers to 72, but a thread has at most 64; ptxas refuses it unless it can never run
        warning[narrow-address]: this module has 32-bit addresses; ptxas refuses 32-bit addressing for sm_90 and later, and since CUDA 13 for every GPU
    "#]].assert_eq(&findings.map(|finding| format!("{finding}\n")).collect::<String>());
}

#[test]
fn another_mistake_has_no_echo_here() {
    let load = ".reg .b32 r; ld.param.b32 r, [y];";
    let callee = ".func (.param .b32 y) f() { ret; }";
    for (text, code) in [
        (
            format!("{callee} .entry k() {{ .param .b32 y; call.uin (y), f; {load} }}"),
            "unknown-modifier",
        ),
        (format!("{callee} .entry k() {{ .param .b32 y; call f; {load} }}"), "call-mismatch"),
        (".entry k() { .reg .b32 r; ld.shard.b32 r, [r]; }".to_owned(), "unknown-modifier"),
        (".func f(); .entry f();".to_owned(), "conflicting-declaration"),
        (".func f(); .fnc f() { ret; }".to_owned(), "unknown-directive"),
        (".version 99.0 .target sm_90 .const .b8 c[70000];".to_owned(), "newer-than-spec"),
    ] {
        assert_eq!(codes(&module(&text)), [code], "{text}");
    }
}

#[test]
fn another_mistake_hides_nothing_here() {
    let text = ".version 7.8 .target sm_90 .const .b8 c[70000];
        .entry k() { .reg .b32 r; st.mmio.relaxed.sys.b32 [r], r; }";
    assert_eq!(codes(text), ["resource-limit", "version", "narrow-address"]);
}

#[test]
fn an_edit_in_one_body_changes_the_finding_in_another() {
    let text = |body: &str| {
        let callee = ".func f(.reg .u8 x) { .shared .b8 s[50000]; st.shared.u8 [s], x; }";
        module(&format!(".func f(.reg .u8 x); .entry k() {{ {body} }} {callee}"))
    };
    let (options, mut checker) = (CheckOptions::default(), Checker::default());
    for (body, errors, warnings) in [("ret;", 0, 1), ("call f, (1);", 1, 1), ("", 0, 1)] {
        let findings = checker.check(&ptxkit_ast::parse(&text(body)), &options);
        assert_eq!(findings, check(&text(body)));
        let found = findings.iter().filter(|finding| finding.is_error()).count();
        assert_eq!((found, findings.len() - found), (errors, warnings), "{findings:?}");
    }
}

#[test]
fn many_kernels_on_one_deep_call_graph_are_judged_within_a_budget() {
    const COUNT: usize = 3000;
    let mut text = module(".func f0() { .shared .b8 s[50000]; st.shared.u8 [s], 0; }");
    text.extend((1..=COUNT).map(|n| format!(".func f{n}() {{ call f{}; }}\n", n - 1)));
    text.extend((0..COUNT).map(|n| format!(".entry k{n}() {{ call f{COUNT}; }}\n")));
    let judged = ptxkit_sema::check_text(&text, &CheckOptions::default()).len();
    assert!((100..COUNT / 2).contains(&judged), "{judged}");
}
