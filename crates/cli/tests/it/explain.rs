use expect_test::{Expect, expect};

use crate::sandbox::Sandbox;

fn check(name: &str, expected: Expect) {
    expected.assert_eq(&Sandbox::new().run(&["explain", name]).transcript());
}

#[test]
fn an_instruction_by_any_of_its_mnemonics() {
    check(
        "rsqrt.approx.f32",
        expect![[r#"
            rsqrt: Gives 1 divided by the square root.
            Needs: PTX 1.4, any target
            Manual: 9.7.3.16, 9.7.3.17 of PTX ISA 9.3

            rsqrt.approx{.ftz}.type d, a;
                .type = { .f32 }

            d        Receives the result.
            a        The number to work on.
            .approx  Uses a fast hardware approximation, which is not correctly rounded.
            .ftz     Flushes subnormal inputs and results to zero, keeping their sign.
            .f32     A single-precision float of 32 bits.
            --- stderr
            --- exit 0
        "#]],
    );
}

#[test]
fn rules_are_sentences_about_their_own_form() {
    let rules = |name| {
        let text = String::from_utf8(Sandbox::new().run(&["explain", name]).stdout).unwrap();
        let forms = text.split("\n\n").filter(|paragraph| paragraph.starts_with(name));
        let unwrapped: String = forms
            .map(|form| form.replace("\n            ", " ").replace("\n        ", " ") + "\n")
            .collect();
        let lines = unwrapped.lines().filter(|it| it.starts_with("    ") && !it.contains(" = {"));
        lines.map(|it| format!("{name}: {}\n", it.trim())).collect::<String>()
    };
    expect![[r#"
        cp.async: `src_size` = 5 to 8 cannot be combined with `cp_size` = 4
        cp.async: `src_size` = 9 to 16 cannot be combined with `cp_size` = 4 or 8
        cp.async: .L2::cache_hint needs PTX 7.4
        cp.async: .prefetch_size needs PTX 7.4
        cp.async: needs PTX 7.5, sm_80 or later
        tcgen05.ld: .x128 needs .16x64b, .32x32b or .16x32bx2
        tcgen05.ld: .x64 cannot be combined with .16x256b
        ldu: needs at most 128 bits in .type * .vector
        ldu: .b128 needs PTX 8.3 and sm_70
        vmad: .po or a negated `c` needs a negated `a` with a negated `b`, or neither a negated `a` nor a negated `b`
        vmad: .po cannot be combined with a negated `c`
        vote: .no_membermask_overlap needs .sync
        vote: .no_membermask_overlap needs PTX 8.4 and sm_50
        vote: .sync needs PTX 5.1 and sm_30
        vote: without .sync, it needs PTX before 6.4 or a target before sm_70
        vote: needs PTX 2.0, sm_20 or later
        vote: .no_membermask_overlap needs .sync
        vote: .no_membermask_overlap needs PTX 8.4 and sm_50
        vote: .sync needs PTX 5.1 and sm_30
        vote: without .sync, it needs PTX before 6.4 or a target before sm_70
    "#]].assert_eq(&["cp.async", "tcgen05.ld", "ldu", "vmad", "vote"].map(rules).concat());
}

#[test]
fn modifiers_narrow_the_needs_and_a_wrong_one_is_named() {
    let explain = |name| Sandbox::new().run(&["explain", name]).transcript();
    assert!(explain("add.bf16").contains("\nNeeds: PTX 7.8, sm_90 or later\n"));
    assert!(explain("cp.async.ca.L2::128B").contains("\nNeeds: PTX 7.4, sm_80 or later\n"));
    assert!(explain("add.bogus").contains("warning: `add` has no modifier `.bogus`"));
    assert!(explain("compute_80").starts_with("compute_80  Ampere"));
}

#[test]
fn a_special_register() {
    check(
        "%clusterid.x",
        expect![[r#"
        %clusterid: The cluster's index in its grid.
        Type: .u32, in the components .x, .y and .z
        Needs: PTX 7.8, sm_90 or later
        Manual: 10.12 of PTX ISA 9.3
        --- stderr
        --- exit 0
    "#]],
    );
}

#[test]
fn a_family() {
    check(
        "clusterlaunchcontrol",
        expect![[r#"
            clusterlaunchcontrol.query_cancel  Reads the answer to a request to cancel a cluster.
            clusterlaunchcontrol.try_cancel    Asks to cancel a cluster that has not started yet.
            --- stderr
            --- exit 0
        "#]],
    );
}

#[test]
fn every_code_has_its_explanation() {
    for name in ptxkit::codes::ALL {
        let code = ptxkit::codes::lookup(name).unwrap();
        let text = Sandbox::new().run(&["explain", name]).text();
        let page = format!("{}[{name}]\n\n{}", code.severity, code.explanation);
        let as_list = page.replace("| what | limit | finding |\n|---|---|---|\n", "");
        let as_list = as_list.replace("\n| ", "\n- ").replace(" |\n", "\n").replace(" | ", ": ");
        // A line may also break after a hyphen.
        let unwrapped = |text: &str| text.split_whitespace().collect::<String>();
        assert_eq!(unwrapped(&text), unwrapped(&as_list));
        assert!(text.ends_with(&page[page.find("```").unwrap_or(page.len())..]), "{text}");
        assert!(text.lines().all(|line| line.chars().count() <= 100), "{text}");
    }
}

#[test]
fn unknown_names() {
    check(
        "bmks",
        expect![[r#"
        --- stderr
        error: unknown instruction `bmks`; did you mean `bmsk`?
        --- exit 2
    "#]],
    );
    check(
        "spin-lop",
        expect![[r#"
            --- stderr
            error: no finding has the code `spin-lop`; did you mean `spin-loop`?
            --- exit 2
        "#]],
    );
    check(
        "%nope\x1b",
        expect![[r#"
            --- stderr
            error: `%nope\u{1b}` is no instruction, special register, directive, modifier, target or finding
            --- exit 2
        "#]],
    );
}

#[test]
fn without_a_name_all_are_listed() {
    let listing = String::from_utf8(Sandbox::new().run(&["explain"]).stdout).unwrap();
    let names: Vec<_> = listing.lines().filter_map(|line| line.split(' ').next()).collect();
    for name in ["abs", "tcgen05.mma", "xor", "%tid", "%envreg31"] {
        assert!(names.contains(&name), "{name}");
    }
}

#[test]
fn words_are_explained() {
    let explain = |name| Sandbox::new().run(&["explain", name]).text();
    expect![[r#"
        .maxntid  Sets the most threads that a CTA may be launched with, like the first argument of
                  `__launch_bounds__`.
        sm_90a  Hopper (H100, H200) with its own features, such as `wgmma`; `a` means that the code runs on
                `sm_90` only.
        .hi  Keeps the high half of the double-width product. In clmad, mad, madc, mul
        .hi  Uses the two high bytes of `b`. In dp2a
        .hi  Keeps bits 16 to 47 of the 48-bit product. In mad24, mul24
        .hi  Higher than, for unsigned numbers. In set, setp
    "#]].assert_eq(&[".maxntid", "sm_90a", ".hi"].map(explain).concat());
}

#[test]
fn no_line_is_longer_than_100_columns() {
    let (sandbox, names) =
        (Sandbox::new(), ptxkit::isa::InstructionKind::ALL.iter().map(|kind| kind.name()));
    let pages = names.map(|name| sandbox.run(&["explain", name]).text());
    for page in pages.chain([sandbox.run(&["explain"]).text()]) {
        assert!(!page.is_empty() && page.lines().all(|line| line.len() <= 100), "{page}");
    }
}
