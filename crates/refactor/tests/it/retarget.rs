//! `retarget`

use expect_test::expect;
use ptxkit_ast::isa::{Target, Version};
use ptxkit_ast::parse;
use ptxkit_refactor::{RetargetOptions, retarget};

use crate::outcome::show;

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
