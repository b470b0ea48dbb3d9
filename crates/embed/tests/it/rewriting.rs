use ptxkit::Refusal;
use ptxkit::inline::{Host, HostFile};
use ptxkit::refactor::Pattern;

fn rewrite(
    host: Host,
    text: &str,
    pattern: &str,
    replacement: &str,
) -> Result<(String, Vec<String>), &'static str> {
    let file = HostFile::new(text, host);
    let change =
        file.rewrite(&Pattern::new(pattern).unwrap(), replacement).map_err(|it| it.reason)?;
    Ok((file.verify(&change.edits).map_err(|it| it.reason)?, change.notes))
}

const NEG: &str = "neg.s32 ?d, ?a;";

#[test]
fn new_text_is_spelt_as_the_literal_needs() {
    let longer = "{ .reg .s32 $t; mov.s32 $t, %laneid; sub.s32 ?d, $t, ?a; }";
    for (host, text, expected) in [
        (
            Host::Cpp,
            r#"asm("neg.s32 %0," /* x */ " %1;" : "=r"(y) : "r"(x));"#,
            r#"asm("{ .reg .s32 $t; mov.s32 $t, %%laneid; sub.s32 %0, $t, %1; }" /* x */ "" : "=r"(y) : "r"(x));"#,
        ),
        (
            Host::Python,
            r#"inline_asm(t, [x], f"neg.s32 $0, ${{1}};", "=r,r")"#,
            r#"inline_asm(t, [x], f"{{ .reg .s32 $$t; mov.s32 $$t, %laneid; sub.s32 $0, $$t, $1; }}", "=r,r")"#,
        ),
        (
            Host::Rust,
            r#"asm!("neg.s32 {}, {x};", out(reg32) y, x = in(reg32) x)"#,
            r#"asm!("{{ .reg .s32 $t; mov.s32 $t, %laneid; sub.s32 {0}, $t, {x}; }}", out(reg32) y, x = in(reg32) x)"#,
        ),
    ] {
        assert_eq!(rewrite(host, text, NEG, longer).unwrap().0, expected);
    }
}

#[test]
fn a_new_line_is_escaped_in_each_layer() {
    let two = "not.b32 ?d, ?a; add.s32 ?d, ?d, 1;";
    let text = r#"code = 'asm("neg.s32 %0, %1;\\n" : "=r"(y) : "r"(x));'"#;
    let expected = r#"code = 'asm("not.b32 %0, %1;\\nadd.s32 %0, %0, 1;\\n" : "=r"(y) : "r"(x));'"#;
    assert_eq!(rewrite(Host::Python, text, NEG, two).unwrap().0, expected);
    let text = r#"call i32 asm "neg.s32 $0, $1;\0A", "=r,r"(i32 %x)"#;
    let expected = r#"call i32 asm "not.b32 $0, $1;\0Aadd.s32 $0, $0, 1;\0A", "=r,r"(i32 %x)"#;
    assert_eq!(rewrite(Host::Llvm, text, NEG, two).unwrap().0, expected);
}

#[test]
fn branches_are_rewritten_together_or_not_at_all() {
    let text = "asm(\n#if A\n\"ld.global.ca.u32\"\n#else\n\"ld.global.cg.u32\"\n#endif\n\" %0, [%1];\" : \"=r\"(y) : \"l\"(p));";
    let done = rewrite(Host::Cpp, text, "ld.global.*.u32 ?d, [?a];", "ld.global.*.s32 ?d, [?a+4];");
    assert_eq!(done.unwrap().0, text.replace("u32", "s32").replace("[%1]", "[%1+4]"));
    let done =
        rewrite(Host::Cpp, text, "ld.global.ca.u32 ?d, [?a];", "ld.global.ca.u32 ?d, [?a+4];");
    assert_eq!(done, Err(Refusal::HOST_LITERAL));
}

#[test]
fn what_the_template_cannot_say_is_refused() {
    let offset = r#"asm("ld.global.u32 %0, [%1+%2];" : "=r"(y) : "l"(p), "n"(N));"#;
    let done = rewrite(Host::Cpp, offset, "ld.global.*", "ld.global.cg.*");
    assert_eq!(done.unwrap().0, offset.replace("global", "global.cg"));
    for replacement in [
        "prefetch.global.L2 ?a; ld.global.u32 ?d, ?a;",
        "ld.global.u32 ?d, ?a; prefetch.global.L2 ?a;",
    ] {
        assert_eq!(
            rewrite(Host::Cpp, offset, "ld.global.u32 ?d, ?a;", replacement),
            Err(Refusal::HOST_LITERAL)
        );
    }
    let counted = r#"asm!("neg.s32 {}, 1; abs.s32 {}, 2;", out(reg32) a, out(reg32) b)"#;
    assert_eq!(rewrite(Host::Rust, counted, NEG, ""), Err(Refusal::HOST_LITERAL));
    let formatted = r#"code = 'f() {{ asm("neg.s32 %0, 1;" : "=r"(y)); g({n}); }}'.format(n=1)"#;
    assert_eq!(
        rewrite(Host::Python, formatted, NEG, "{ neg.s32 ?d, ?a; }"),
        Err(Refusal::HOST_LITERAL)
    );
    let in_macro = r#"#define M asm(R"(neg.s32 %0, 1;)" : "=r"(y))"#;
    assert_eq!(
        rewrite(Host::Cpp, in_macro, NEG, "neg.s32 ?d, ?a; trap;"),
        Err(Refusal::HOST_LITERAL)
    );
    let (_, notes) = rewrite(Host::Cpp, in_macro, NEG, "neg.s32 ?d, other;").unwrap();
    assert_eq!(notes, ["no statement declares `other`, which is now used"]);
    let raw = r#"inline_asm(t, [x], r"neg.s32 $0, $1;", "=r,r")"#;
    assert_eq!(
        rewrite(Host::Python, raw, NEG, ".pragma \"nounroll\"; neg.s32 ?d, ?a;"),
        Err(Refusal::HOST_LITERAL)
    );
    assert_eq!(rewrite(Host::Python, raw, NEG, "neg.s64 ?d, ?a;"), Err(Refusal::NEW_ERROR));
}

#[test]
fn consequences_are_noted() {
    let text = "asm(\"ld\" SPACE \".u32 %0, [a];\" : \"=r\"(y));\nasm(\"neg.s32 %0, %1;\" : \"=r\"(y) : \"r\"(x));";
    let (_, notes) =
        rewrite(Host::Cpp, text, NEG, "mov.s32 ?d, 0; redux.sync.or.b32 ?d, ?a, -1;").unwrap();
    let expected = [
        "1 statement cannot be read",
        "line 2 now has a warning[asm-early-clobber]",
        "line 2 now needs PTX 7.0",
    ];
    assert!(
        notes.len() == 3 && notes.iter().zip(expected).all(|(note, start)| note.starts_with(start)),
        "{notes:#?}"
    );
}

#[test]
fn matches_have_their_places_in_the_host_file() {
    let text = r#"asm("abs.s32 %0, 1;\n\tneg.s32 %0, " "%%laneid;" : "=r"(y));"#;
    let [found] = &HostFile::new(text, Host::Cpp).find(&Pattern::new(NEG).unwrap())[..] else {
        panic!()
    };
    assert_eq!(&text[found.range], r#"neg.s32 %0, " "%%laneid;"#);
    assert_eq!(&text[found.bindings[1].1], "%%laneid");
}
