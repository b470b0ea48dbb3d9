use expect_test::expect;

use crate::sandbox::Sandbox;

const KERNEL: &str = ".version 8.0\n.target sm_80\n.file 1 \"a.cu\"\n.entry k() {
.reg .b32 a, spare;\n.loc 1 7 3\nbar.sync a;\n}\n";
const FIXABLE: &str =
    ".version 8.0\r\n.target sm_80\r\n.entry k() {\r\n.reg .b32 a;\r\nand.u32 a, 1, 2\r\n}\r\n";

#[test]
fn a_finding_has_both_places_and_its_source_line() {
    let sandbox = Sandbox::new().file("k.ptx", KERNEL);
    expect![[r#"
        warning[uninitialized-register]: nothing has written `a`
         --> k.ptx:7:10
          |
        7 | bar.sync a;
          |          ^
          |
         ::: k.ptx:5:11
          |
        5 | .reg .b32 a, spare;
          |           - declared here
          |
          = note: compiled from a.cu:7

        --- stderr
        1 file checked: 0 errors, 1 warning
        --- exit 0
    "#]]
    .assert_eq(&sandbox.run(&["lint", "k.ptx"]).transcript());
    assert_eq!(sandbox.run(&["lint", "--format=json", "k.ptx"]).json()[0]["source"]["line"], 7);
    assert_eq!(sandbox.run(&["check", "--format=json", "k.ptx"]).text(), "[]\n");
}

#[test]
fn flags_and_settings_choose_the_lints() {
    let settings =
        "[lint]\nselect = [\"all\"]\nignore = [\"uninitialized-register\"]\ndeny-warnings = true";
    let sandbox = Sandbox::new().file("k.ptx", KERNEL).file("ptxkit.toml", settings);
    let run = |flags: &[&str]| {
        sandbox.run(&[&["lint", "--format=concise", "k.ptx"], flags].concat()).transcript()
    };
    let all = [&[][..], &["--select=uninitialized-register"], &["--ignore=unused-register"]]
        .map(run)
        .concat();
    expect![[r#"
        k.ptx:5:14: error[unused-register]: `spare` is never used
        --- stderr
        --- exit 1
        k.ptx:7:10: error[uninitialized-register]: nothing has written `a` (from a.cu:7)
        --- stderr
        --- exit 1
        --- stderr
        --- exit 0
    "#]]
    .assert_eq(&all);
    let sandbox = sandbox.file("ptxkit.toml", "[lint]\nselect = [\"syntax\"]");
    let refusal = sandbox.run(&["lint", "k.ptx"]).transcript();
    assert!(refusal.contains("ptxkit.toml:2: no lint has the code `syntax`"), "{refusal}");
}

#[test]
fn fixes_go_to_the_file_a_patch_or_standard_output() {
    let (sandbox, fixed) =
        (Sandbox::new().file("k.ptx", FIXABLE), FIXABLE.replace("u32 a, 1, 2", "b32 a, 1, 2;"));
    expect![[r#"
        --- k.ptx
        +++ k.ptx
        @@ -2,5 +2,5 @@
         .target sm_80
         .entry k() {
         .reg .b32 a;
        -and.u32 a, 1, 2
        +and.b32 a, 1, 2;
         }
        --- stderr
        1 file checked: 2 would be fixed, which leaves 0 errors, 0 warnings
        --- exit 1
    "#]]
    .assert_eq(&sandbox.run(&["check", "--diff", "k.ptx"]).transcript().replace('\r', ""));
    assert_eq!(sandbox.read("k.ptx"), FIXABLE);
    assert_eq!(
        sandbox.run_with_input(&["lint", "--fix", "--format=json", "-"], FIXABLE).text(),
        fixed
    );
    expect![[r#"
        --- stderr
        1 file checked: 2 fixed, which leaves 0 errors, 0 warnings
        --- exit 0
    "#]]
    .assert_eq(&sandbox.run(&["check", "--fix", "k.ptx"]).transcript());
    assert_eq!(sandbox.read("k.ptx"), fixed);
}

#[test]
fn github_and_sarif_escape_their_paths() {
    let sandbox = Sandbox::new().file("a, 100%.ptx", KERNEL);
    expect![[r#"
        ::warning file=a%2C 100%25.ptx,line=7,endLine=7,col=10,endColumn=11,title=ptxkit uninitialized-register::nothing has written `a` (line 5: declared here) (from a.cu:7)
    "#]].assert_eq(&sandbox.run(&["lint", "--output-format=github", "."]).text());
    let log = sandbox.run(&["lint", "--output-format=sarif", "."]).json();
    let place = &log["runs"][0]["results"][0]["locations"][0]["physicalLocation"];
    assert_eq!(
        (&place["artifactLocation"]["uri"], &place["region"]["startLine"]),
        (&"a%2C%20100%25.ptx".into(), &7.into())
    );
}

#[test]
fn explain_narrows_to_a_target() {
    let run = |args: &[&str]| Sandbox::new().run(&[&["explain", "--format=json"], args].concat());
    let load = &run(&["ld.global.f32", "--target=sm_80"]).json()["instructions"][0];
    assert_eq!(
        (&load["forms"][0]["choices"][".vector"], &load["accesses"][0]["size"]),
        (&[".v2", ".v4"].into(), &4.into())
    );
    assert_eq!(run(&["spin-loop"]).json()["codes"][0]["severity"], "warning");
    expect![[r#"
        --- stderr
        error: `sm_80` has no `wgmma` instruction
        --- exit 2
    "#]]
    .assert_eq(&run(&["wgmma", "--target=sm_80"]).transcript());
}
