//! `retarget`, `strip`, `rename`, `renumber`, `extract`, `merge` and `split`, as commands.

use std::fs;

use expect_test::expect;

use crate::sandbox::Sandbox;

const HEADER: &str = ".version 8.0\n.target sm_80\n.address_size 64\n";

fn module(kernel: &str) -> String {
    format!(
        "{HEADER}.entry {kernel}() {{ // \u{e9}\n.reg .b32 %r<9>;\nredux.sync.add.s32 %r8, %r8, -1;\n}}\n"
    )
}

fn utf16(text: &str) -> Vec<u8> {
    let text = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn jobs_in_place_keep_the_encoding_and_the_line_ends() {
    let sandbox =
        Sandbox::new().file("a.ptx", utf16(&module("_Z1av"))).file("b.ptx", utf16(&module("b")));
    for job in [
        &["merge", "a.ptx", "b.ptx"][..],
        &["renumber", "a.ptx"],
        &["rename", "a.ptx", "%r", "%v", "--in", "a()"],
        &["extract", "a.ptx", "a"],
        &["retarget", "a.ptx", "--minimum"],
        &["strip", "a.ptx", "--comments"],
    ] {
        let run = sandbox.run(&[job, &["--in-place"]].concat());
        assert_eq!(run.code, 0, "{}", run.stderr);
    }
    let expected = ".version 7.0\n.target sm_80\n.address_size 64\n\
                    .entry _Z1av() {\n.reg .b32 %v<1>;\nredux.sync.add.s32 %v0, %v0, -1;\n}\n\n";
    assert_eq!(fs::read(sandbox.path("a.ptx")).unwrap(), utf16(expected));
}

#[test]
fn retarget_shows_what_blocks_it_unless_forced() {
    let sandbox = Sandbox::new().file("a.ptx", module("a"));
    let args = ["retarget", "a.ptx", "--target", "sm_75", "-o", "out.ptx"];
    expect![[r#"
        --- stderr
        error[new-error]: in `redux.sync.add.s32 %r8, %r8, -1;`: `redux.sync.add.s32` needs sm_80 or later, but the target is sm_75
         --> a.ptx:6:1
          |
        6 | redux.sync.add.s32 %r8, %r8, -1;
          | ^^^^^^^^^^^^^^^^^^
        error: the result would have 1 new error; `--force` gives it all the same
        --- exit 2
    "#]].assert_eq(&sandbox.run(&args).transcript());
    assert!(!sandbox.path("out.ptx").exists());
    assert_eq!(sandbox.run(&[&args[..], &["--force"]].concat()).code, 0);
    assert_eq!(sandbox.read("out.ptx"), module("a").replace("sm_80", "sm_75"));
}

#[test]
fn merge_points_into_both_files() {
    let sandbox =
        Sandbox::new().file("a.ptx", module("k")).file("b.ptx", module("k").replace("-1", "1"));
    expect![[r#"
        --- stderr
        error[definition-clash]: one is here
         --> a.ptx:4:8
          |
        4 | .entry k() { // é
          |        ^
        error[definition-clash]: the other is here
         --> b.ptx:4:8
          |
        4 | .entry k() { // é
          |        ^
        error: `k` has two definitions that differ; `rename` one first
        --- exit 2
    "#]]
    .assert_eq(&sandbox.run(&["merge", "a.ptx", "b.ptx"]).transcript());
}

#[test]
fn split_writes_a_file_for_each_module() {
    let listing =
        ["a", "b"].map(|kernel| format!("\nFatbin ptx code:\n====\n\n{}", module(kernel)));
    let sandbox = Sandbox::new().file("app.txt", utf16(&listing.concat()));
    let run = sandbox.run(&["split", "app.txt", "--out-dir", "out/new"]);
    expect![[r#"
        out/new/app.1.sm_80.ptx
        out/new/app.2.sm_80.ptx
        --- stderr
        app.txt: wrote 2 modules to out/new
        --- exit 0
    "#]]
    .assert_eq(&run.transcript().replace('\\', "/"));
    let second = sandbox.read("out/new/app.2.sm_80.ptx");
    assert_eq!(second, module("b").replace('\n', "\r\n"));
}

#[test]
fn code_that_a_lone_cr_hides_gets_a_warning() {
    let hidden = format!("// old Mac\n{}", module("a")).replace('\n', "\r");
    let sandbox =
        Sandbox::new().file("a.ptx", hidden).file("b.ptx", module("b").replace('\n', "\r\n"));
    let warning = sandbox.run(&["check", "a.ptx", "--format", "concise"]).transcript();
    let warning = warning.lines().find(|line| line.contains("this CR")).unwrap();
    for args in [&["diff", "a.ptx", "b.ptx"][..], &["info", "a.ptx"], &["find", "ret", "a.ptx"]] {
        assert_eq!(sandbox.run(args).stderr.matches(warning).count(), 1, "{args:?}");
    }
    assert_eq!(sandbox.run(&["info", "b.ptx"]).stderr, "");
}

#[test]
fn diff_tells_when_only_one_file_is_built_for_debugging() {
    let sandbox = Sandbox::new()
        .file("a.ptx", module("k"))
        .file("b.ptx", module("k").replace("sm_80", "sm_80, debug"));
    let run = sandbox.run(&["diff", "a.ptx", "b.ptx"]);
    assert_eq!(run.code, 0);
    assert!(run.stderr.contains("only b.ptx has the target option `debug`"), "{}", run.stderr);
}

#[test]
fn files_joined_end_to_end_give_one_module_or_a_note() {
    let sandbox = Sandbox::new().file("two.ptx", module("a") + &module("b"));
    let run = |job: &[&str]| sandbox.run(&[&job[..1], &["two.ptx"], &job[1..]].concat());
    assert_eq!(run(&["extract", "a"]).text(), module("a"));
    assert_eq!(run(&["extract", "b"]).text(), module("b"));
    let merged = run(&["merge"]);
    assert_eq!(
        (merged.text().matches(".version").count(), merged.text().matches(".entry").count()),
        (1, 2)
    );
    assert!(!merged.stderr.contains("note"), "{}", merged.stderr);
    for (job, changed) in [
        (&["retarget", "--target", "sm_86"][..], "sm_86"),
        (&["renumber"], "%r<1>"),
        (&["rename", "%r", "%v"], "%v<9>"),
        (&["strip", "--comments"], "{\n"),
    ] {
        let run = run(job);
        assert_eq!(run.text().matches(changed).count(), 2, "{job:?}");
        assert!(run.stderr.contains("the result holds 2 modules"), "{}", run.stderr);
    }
}
