//! `retarget`

use expect_test::expect;
use ptxkit_ast::isa::{Target, Version};
use ptxkit_ast::parse;
use ptxkit_refactor::{RetargetOptions, retarget};

use crate::outcome::{HEADER, notes, show};

const MODULE: &str = ".version 8.6 // sm_90a
.target texmode_independent,  sm_90a
.address_size 64
.entry k() { .reg .b32 a;
redux.sync.add.s32 a, a, -1; }
";

fn run(text: &str, wishes: &[&str]) -> String {
    let mut options = RetargetOptions::default();
    options.version = wishes.iter().find_map(|it| Version::parse(it));
    options.target = wishes.iter().find_map(|it| Target::parse(it));
    options.minimum = wishes.contains(&"minimum");
    let input = parse(text);
    show(&[&input], retarget(&input, &options))
}

#[test]
fn only_the_two_tokens_change() {
    expect![[r#"
        .version 7.8 // sm_90a
        .target texmode_independent,  sm_89
        .address_size 64
        .entry k() { .reg .b32 a;
        redux.sync.add.s32 a, a, -1; }
        --- changed PTX 8.6 on sm_90a to PTX 7.8 on sm_89
    "#]]
    .assert_eq(&run(MODULE, &["7.8", "sm_89"]));
}

#[test]
fn the_minimum_fills_in_what_is_not_given() {
    let wishes: [&[&str]; 3] = [&["minimum"], &["minimum", "sm_100"], &["minimum", "8.0"]];
    let summaries = wishes.map(|it| run(MODULE, it).lines().last().unwrap().to_owned());
    expect![[r#"
        --- changed PTX 8.6 on sm_90a to PTX 7.0 on sm_80
        --- changed PTX 8.6 on sm_90a to PTX 8.6 on sm_100
        --- changed PTX 8.6 on sm_90a to PTX 8.0 on sm_80"#]]
    .assert_eq(&summaries.join("\n"));
}

#[test]
fn the_minimum_allows_for_a_kernels_address() {
    let text = MODULE.replace("redux.sync.add.s32 a, a, -1;", ".reg .b64 f; mov.u64 f, k;");
    assert!(run(&text, &["minimum"]).ends_with("to PTX 3.1 on sm_35\n"));
}

#[test]
fn each_module_of_a_listing_has_its_own_minimum() {
    let (elf, ptx) = ("Fatbin elf code:\n\n", "Fatbin ptx code:\n\n");
    let plain = MODULE.replace("redux.sync.add.s32 a, a, -1;", "ret;");
    let shown = run(&format!("{elf}{ptx}{MODULE}{elf}{ptx}{plain}"), &["minimum"]);
    expect!["--- changed PTX 8.6 on sm_90a to PTX 7.0 on sm_80; changed PTX 8.6 on sm_90a to PTX 2.3 on sm_20"].assert_eq(shown.lines().last().unwrap());
}

#[test]
fn a_refusal_lists_the_lines_that_block() {
    let wishes: [&[&str]; 6] =
        [&["sm_75"], &["minimum", "sm_75"], &["7.0"], &["7.9"], &["sm_81"], &[]];
    expect![[r#"
        new-error: the result would have 1 new error
          0:5 `redux.sync.add.s32`: in `redux.sync.add.s32 a, a, -1; }`: `redux.sync.add.s32` needs sm_80 or later, but the target is sm_75
        new-error: the result would have 1 new error
          0:5 `redux.sync.add.s32`: in `redux.sync.add.s32 a, a, -1; }`: `redux.sync.add.s32` needs sm_80 or later, but the target is sm_75
        new-error: the result would have 1 new error
          0:2 `sm_90a`: in `.target texmode_independent, sm_90a`: sm_90a needs `.version` 8.0 or later, but this is 7.0
        unknown-platform: ptxkit knows no PTX 7.9; `--force` takes it all the same
        unknown-platform: ptxkit knows no sm_81; `--force` takes it all the same
        nothing-asked: say what to change: `--ptx-version`, `--target` or `--minimum`
        no-header: a module must begin with `.version` and `.target`
          0:1 ``: this one does not
    "#]].assert_eq(&(wishes.map(|it| run(MODULE, it)).concat() + &run("ret;", &["8.0"])));
}

fn kernel(header: &str, body: &str) -> String {
    format!(
        "{header} .address_size 64\n.entry k() {{ .reg .f32 x; .reg .f64 d; .reg .b32 r; .reg .b64 a; .reg .pred p;\n{body} }}"
    )
}

#[test]
fn a_changed_meaning_is_noted() {
    let [old, new] = [".version 3.2 .target sm_13", ".version 7.0 .target sm_70"];
    let spin = "wait: ld.volatile.u32 r, [a]; setp.eq.u32 p, r, 0; @p bra wait;";
    let shown = [
        run(&kernel(old, "sub.f32 x, x, x; cvt.f64.f32 d, x;"), &["sm_20"]),
        run(&kernel(new, "min.f32 x, x, x;"), &["sm_13"]),
        run(&kernel(old, "rsqrt.approx.f64 d, d;"), &["4.0"]),
        run(&kernel(new, spin), &["sm_60"]),
        run(&kernel(".version 6.0 .target sm_60", "vote.any.pred p, p;"), &["sm_70"]),
    ];
    expect![[r#"
        --- `sub.f32` on line 3 will stop flushing subnormal numbers to zero; add `.ftz` to keep that
        --- `cvt.f64.f32` on line 3 will stop flushing subnormal numbers to zero; add `.ftz` to keep that
        --- `min.f32` on line 3 will flush subnormal numbers to zero, which is the default before sm_20
        --- `rsqrt.approx.f64` on line 3 may give other results: ptxas computes it in another way before PTX 4.0
        --- `ld.volatile.u32` on line 3 may hang if its loop waits for another thread of the warp: before sm_70 they are not scheduled independently
        --- `vote.any.pred` on line 3 may exchange with another set of threads: only before sm_70 does a warp run together; write it with `.sync`
    "#]].assert_eq(&shown.map(|one| notes(&one)).concat());
    let immune = "sub.ftz.f32 x, x, x; mov.f32 x, x; cvt.rn.f32.s32 x, r; add.f64 d, d, d;
                  atom.global.add.u32 r, [a], 1; bra end; end:";
    assert_eq!(notes(&run(&kernel(old, immune), &["7.0", "sm_75"])), "");
}

#[test]
fn the_minimum_keeps_results() {
    let shown = run(&kernel(".version 7.0 .target sm_70", "rsqrt.approx.f64 d, d;"), &["minimum"]);
    assert!(shown.starts_with(".version 4.0 .target sm_20"), "{shown}");
}

#[test]
fn a_minimum_that_cannot_be_linked_is_noted() {
    let text = format!("{HEADER}.entry k() {{}}");
    expect![[r#"
        --- `ptxas -c`, and so separate compilation, refuses PTX 2.3; it needs `--ptx-version 3.1` or later
    "#]].assert_eq(&notes(&run(&text, &["minimum"])));
    assert_eq!(notes(&run(&text, &["minimum", "sm_35"])), "");
}

#[test]
fn the_minimum_is_a_target_that_ptxas_can_build() {
    let text = kernel(".version 9.0 .target sm_110f", "tcgen05.wait::st.sync.aligned;");
    expect!["--- kept PTX 9.0 on sm_110f"]
        .assert_eq(run(&text, &["minimum"]).lines().last().unwrap());
    assert!(notes(&run(&text, &["minimum", "8.8"])).contains("no `-arch=sm_101f`"));
    let least = ptxkit::info::modules(&parse(&text))[0].least_platform().unwrap();
    assert_ne!(least.target.number(), 101);
}

#[test]
fn a_target_in_a_body_changes_too() {
    let text =
        kernel(".version 8.0 .target sm_70", "{ .target sm_86 } redux.sync.or.b32 r, r, -1;");
    assert_eq!(run(&text, &["sm_89"]).matches(".target sm_89").count(), 2);
    assert_eq!(run(&text, &["minimum"]).matches(".target sm_80").count(), 2);
    assert!(run(&text, &["sm_75"]).starts_with("new-error"));
    assert!(run(&text, &["8.1"]).contains(".target sm_86"));
}
