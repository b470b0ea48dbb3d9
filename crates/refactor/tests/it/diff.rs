//! What counts as a difference, and how little is reported for it.

use ptxkit_ast::parse;
use ptxkit_refactor::{DiffLine, DiffOptions, diff, diff_with};

const HEADER: &str = ".version 8.0 .target sm_80 ";

/// An entry for each item that came or went, and for each line.
fn report(before: &str, after: &str) -> Vec<String> {
    let mut entries = Vec::new();
    for difference in diff(&parse(before), &parse(after)).unwrap() {
        if difference.hunks.is_empty() {
            let sign = if difference.after.is_some() { '+' } else { '-' };
            entries.push(format!("{sign}{} {}", difference.kind, difference.name));
        }
        for hunk in difference.hunks {
            let show = |sign, text: &str, line: &DiffLine| format!("{sign}{}", &text[line.range]);
            entries.extend(hunk.removed.iter().map(|line| show('-', before, line)));
            entries.extend(hunk.added.iter().map(|line| show('+', after, line)));
        }
    }
    entries
}

fn kernel(body: &str) -> String {
    format!(
        "{HEADER}.entry k(.param .u32 a, .param .u32 b) {{ .reg .b32 r<999>; .reg .pred p; {body} }}"
    )
}

#[track_caller]
fn check(before: &str, after: &str, expected: &[&str]) {
    assert_eq!(report(&kernel(before), &kernel(after)), expected);
}

#[test]
fn what_does_not_count() {
    check("ld.u32 r1, [r2+0]; mov.b32 r3, 16;", "ld.u32 r7,[r1]; /**/ mov .b32 r2, 0x10;", &[]);
    check("A: .loc 1 2 3 B: @p bra B;", "C: @p bra C;", &[]);
    check(
        "{ .reg .b32 t; not.b32 t, r1; } { .reg .b32 t; not.b32 t, r1; }",
        "not.b32 r2, r1; not.b32 r3, r1;",
        &[],
    );
    check(
        "t: .branchtargets L<2>; L0: L1: brx.idx r1, t;",
        "u: .branchtargets A, B; A: B: brx.idx r1, u;",
        &[],
    );
    let debug = ".version 8.0 .target sm_80, debug .func f(); .func g() {} .func f() {} \
                 .file 1 \"a\" .section .debug_info { .b8 1 }";
    assert_eq!(report(debug, &format!("{HEADER}.func f() {{}} .func g() {{}}")), [""; 0]);
}

#[test]
fn what_always_counts() {
    let defined = |rest| format!("mov.b32 r1, 1; mov.b32 r2, 2; {rest}");
    let [straight, swapped] = ["sub.s32 r3, r1, r2;", "sub.s32 r3, r2, r1;"];
    check(&defined(straight), &defined(swapped), &["-sub.s32 r3, r1, r2;", "+sub.s32 r3, r2, r1;"]);
    check(
        "ld.param.u32 r1, [a];",
        "ld.param.u32 r1, [b];",
        &["-ld.param.u32 r1, [a];", "+ld.param.u32 r1, [b];"],
    );
    check(
        "mov.b32 r1, %tid.x;",
        "mov.b32 r1, %ntid.x;",
        &["-mov.b32 r1, %tid.x;", "+mov.b32 r1, %ntid.x;"],
    );
    check("@p ret;", "@!p ret;", &["-@p ret;", "+@!p ret;"]);
    check(
        ".reg .s32 x; not.b32 x, 1;",
        ".reg .f32 y; not.b32 y, 1;",
        &["-.reg .s32 x;", "+.reg .f32 y;"],
    );
    let loops = |last| format!("A: x; @p bra A; B: y; @p bra B; bra {last};");
    check(&loops("A"), &loops("B"), &["-bra A;", "+bra B;"]);
}

#[test]
fn a_changed_definition_does_not_drag_in_its_uses() {
    check(
        "add.s32 r1, 1, 2; x r1; y r1;",
        "sub.s32 r5, 1, 2; x r5; y r5;",
        &["-add.s32 r1, 1, 2;", "+sub.s32 r5, 1, 2;"],
    );
}

#[test]
fn one_addition_in_an_unrolled_loop() {
    let body = |extra: Option<usize>| {
        let mut lines: Vec<_> = (0..100).map(|i| format!("ld.u32 r{i}, [{}];", 4 * i)).collect();
        let mut sum = 100;
        for i in 0..100 {
            for input in std::iter::once(i).chain(extra.filter(|&at| at == i).map(|_| 7)) {
                lines.push(format!("add.s32 r{}, r{sum}, r{input};", sum + 1));
                sum += 1;
            }
        }
        lines.join("\n")
    };
    let expected =
        ["-add.s32 r152, r151, r51;", "+add.s32 r152, r151, r7;", "+add.s32 r153, r152, r51;"];
    check(&body(None), &body(Some(50)), &expected);
}

#[test]
fn items_are_paired_by_name() {
    let module = |rest| format!("{HEADER}{rest}");
    let before = module(".global .u32 v = 1; .global .u32 gone; .entry old() { ret; }");
    let after = module(".global .u32 v = 2; .entry new() { ret; } .func f() {}");
    let expected = [
        "-.global .u32 v = 1;",
        "+.global .u32 v = 2;",
        "-.entry old",
        "+.entry new",
        "+function f",
        "-variable gone",
    ];
    assert_eq!(report(&before, &after), expected);
    assert_eq!(report(HEADER, ".version 8.0 .target sm_90"), ["-.target sm_80", "+.target sm_90"]);
    assert_eq!(report("x a; ret;", "x b; ret;"), ["-x a;", "+x b;"]);
    assert_eq!(diff(&parse(""), &parse("x a b;")).unwrap_err().places[0].input, 1);
}

#[test]
fn changes_between_long_equal_runs_are_all_found() {
    let lines: Vec<String> =
        (0..200).map(|it| format!("add.s32 r{}, r{it}, {it};", it + 1)).collect();
    let mut changed = lines.clone();
    changed[199] = "add.s32 r200, r7, 199;".to_owned();
    changed.insert(100, "exit;".to_owned());
    changed[0] = "add.s32 r1, r0, 2;".to_owned();
    let expected = [
        "-add.s32 r1, r0, 0;",
        "+add.s32 r1, r0, 2;",
        "+exit;",
        "-add.s32 r200, r199, 199;",
        "+add.s32 r200, r7, 199;",
    ];
    check(&lines.concat(), &changed.concat(), &expected);
}

fn modules(before: &str, after: &str) -> Vec<String> {
    report(&format!("{HEADER}{before}"), &format!("{HEADER}{after}"))
}

#[test]
fn a_member_of_a_range_of_variables_is_known_by_its_range_and_place() {
    let store = |name| format!(".local .b8 x<3>; .shared .b8 y<3>; st.u8 [{name}], 0;");
    check(&store("x1"), &store("y1"), &["-st.u8 [x1], 0;", "+st.u8 [y1], 0;"]);
    check(&store("x1"), &store("x2"), &["-st.u8 [x1], 0;", "+st.u8 [x2], 0;"]);
    check(&store("x1"), &store("x1").replace('x', "z"), &[]);
}

#[test]
fn the_place_of_a_pragma_counts() {
    let pragma = ".pragma \"nounroll\";";
    let [head, body] = [format!(".entry k() {pragma} {{}}"), format!(".entry k() {{ {pragma} }}")];
    assert_eq!(modules(&head, &body), [format!("-{pragma}"), format!("+{pragma}")]);
    check(&format!("A: {pragma} @p bra A;"), &format!("A: B: {pragma} @p bra A;"), &["+B:"]);
    check(&format!("A: {pragma} @p bra A;"), &format!("B: A: {pragma} C: @p bra A;"), &[]);
}

#[test]
fn what_only_a_prototype_says_counts() {
    let with = |prototype: &str| format!("{prototype} .func f() {{}}");
    assert_eq!(modules(&with(".weak .func f();"), &with("")), ["-.weak .func f", "+.func f"]);
    assert_eq!(modules(&with(".weak .func f();"), ".weak .func f() {}"), [""; 0]);
    let unified = ".func .attribute(.unified(1, 2)) f();";
    assert_ne!(modules(&with(unified), &with(".func f();")), [""; 0]);
    let defined = ".visible .global .u32 v[2];";
    assert_eq!(modules(&format!(".extern .global .u32 v[]; {defined}"), defined), [""; 0]);
    let aligned = format!("{defined} .extern .global .align 64 .u32 v[2];");
    assert_eq!(modules(&aligned, defined), ["-.extern .global .align 64 .u32 v[2];"]);
}

#[test]
fn the_order_of_variables_counts_within_a_state_space() {
    let [a, b, c] = [".const .u32 a;", ".const .u64 b;", ".global .u8 c;"];
    assert_eq!(modules(&[a, b, c].concat(), &[c, a, b].concat()), [""; 0]);
    assert_eq!(modules(&[a, b].concat(), &[b, a].concat()).len(), 2);
}

#[test]
fn a_changed_type_shows_though_each_use_changes_too() {
    let copy = |ty, name| format!(".reg .{ty} {name}; ld.{ty} {name}, [r1]; st.{ty} [r2], {name};");
    for name in ["v", "w"] {
        let shown = report(&kernel(&copy("f64", "v")), &kernel(&copy("u64", name)));
        assert_eq!(shown[..2], ["-.reg .f64 v;".to_owned(), format!("+.reg .u64 {name};")]);
    }
}

#[test]
fn words_that_ptxkit_does_not_know_count() {
    let plain = ".visible .global .u32 v; .entry k(.param .u32 p) { .reg .b32 r; not.b32 r, r; }";
    for before in [".visible", ".global", "v;", ".entry", ".param", "p)", "{", ".reg"] {
        let [one, two] = [1, 2].map(|n| plain.replacen(before, &format!(".novel {n} {before}"), 1));
        assert_ne!(modules(plain, &one), [""; 0], "{one}");
        assert_ne!(modules(&one, &two), [""; 0], "{one}");
    }
    assert_ne!(modules(".func f() .novel; .func f() {}", ".func f() {}"), [""; 0]);
    let inherited = |linkage| format!(".novel {linkage} .func f(); .novel .func f() {{}}");
    assert_ne!(modules(&inherited(".weak"), &inherited(".visible")), [""; 0]);
}

#[test]
fn files_joined_end_to_end_are_compared_module_by_module() {
    let joined =
        |first, second| format!(".func f() {{ {first} }}\n{HEADER}.func f() {{ {second} }}");
    assert_eq!(modules(&joined("trap;", "ret;"), &joined("exit;", "ret;")), ["-trap;", "+exit;"]);
}

#[test]
fn spellings_that_ptxas_takes_as_one_do_not_count() {
    for (before, after) in [
        ("ld.global.u32.nc r1, [r2];", "ld.nc.u32.global r1, [r2];"),
        ("cvt.f32.rn.s32 r1, r2;", "cvt.rn.f32.s32 r1, r2;"),
        ("st.shared.u32 [r1+2*4], -1;", "st.shared::cta.u32 [r1+8], 0xFFFFFFFFFFFFFFFF;"),
        ("add.f32 r1, r1, 0f3DCCCCCD;", "add.f32 r1, r1, 0.1;"),
        ("st.f64 [r1], -1.0;", "st.f64 [r1], 0dBFF0000000000000;"),
    ] {
        check(before, after, &[]);
    }
    for (before, after) in [
        ("cvt.u32.s32 r1, r2;", "cvt.s32.u32 r1, r2;"),
        ("st.f64 [r1], 0f3DCCCCCD;", "st.f64 [r1], 0.1;"),
        ("add.f32 r1, r1, -(0f3F800000);", "add.f32 r1, r1, -1.0;"),
        ("add.f32 r1, r1, 0.0;", "add.f32 r1, r1, -0.0;"),
        ("mul.lo.s32 r1, r1, 1;", "mul.s32.lo r1, r1, 1;"),
    ] {
        check(before, after, &[&format!("-{before}"), &format!("+{after}")]);
    }
}

#[test]
fn the_types_of_moves_count_unless_they_are_ignored() {
    let differs = |before: &str, after: &str, ignores| {
        let mut options = DiffOptions::default();
        options.ignore_move_types = ignores;
        !diff_with(&parse(&kernel(before)), &parse(&kernel(after)), &options).unwrap().is_empty()
    };
    let typed = ".reg .f32 f; ld.global.f32 f, [r1]; mov.f32 f, 1.0; st.v2.f32 [r1], {f, f};";
    let untyped = typed.replace("f32", "b32").replace("1.0", "0f3F800000");
    assert!(differs(typed, &untyped, false) && !differs(typed, &untyped, true));
    assert!(differs("ld.s8 r1, [r2];", "ld.b8 r1, [r2];", true));
    assert!(differs("add.f32 r1, r1, r1;", "add.u32 r1, r1, r1;", true));
}

#[test]
fn names_pair_without_the_hash_of_their_file() {
    let module = |hash: &str, callee: &str, event: u8| {
        let name = |own| format!("_ZN36_GLOBAL__N__{hash}_4_k_cu_1b2c3d4e1{own}Ev");
        let functions =
            format!(".func {}() {{ pmevent {event}; }} .func {}() {{}}", name("f"), name("g"));
        format!("{HEADER}{functions} .entry {}() {{ call {}; }}", name("k"), name(callee))
    };
    let old = module("104aca48", "f", 1);
    assert_eq!(report(&old, &module("cc3aff30", "f", 1)), [""; 0]);
    assert_eq!(report(&old, &module("cc3aff30", "f", 2)), ["-pmevent 1;", "+pmevent 2;"]);
    assert_eq!(report(&old, &module("cc3aff30", "g", 1)).len(), 2);
}
