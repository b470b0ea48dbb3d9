//! `ptxkit fmt`

use expect_test::expect;

use crate::sandbox::Sandbox;

const MESSY: &str = "{ret ;}";
const TIDY: &str = "{\n    ret;\n}\n";

#[test]
fn a_broken_file_is_left_and_the_others_go_on() {
    let sandbox = Sandbox::new().file("a.ptx", " .reg;").file("b.ptx", MESSY).file("c.ptx", TIDY);
    expect![[r#"
        --- stderr
        error[syntax]: expected a type such as `.b32`, found `;`
         --> a.ptx:1:6
          |
        1 |  .reg;
          |      ^
        1 file reformatted, 1 already formatted, 1 could not be formatted
        --- exit 2
    "#]]
    .assert_eq(&sandbox.run(&["fmt", "."]).transcript());
    assert_eq!(sandbox.read("a.ptx"), " .reg;");
    assert_eq!(sandbox.read("b.ptx"), TIDY);
}

#[test]
fn check_and_diff_write_nothing() {
    let sandbox = Sandbox::new().file("a.ptx", MESSY).file("b.ptx", TIDY);
    expect![[r#"
        would reformat a.ptx
        --- stderr
        1 file would be reformatted, 1 already formatted
        --- exit 1
    "#]]
    .assert_eq(&sandbox.run(&["fmt", "--check", "."]).transcript());
    expect![[r#"
        --- a.ptx
        +++ a.ptx
        @@ -1,1 +1,3 @@
        -{ret ;}
        \ No newline at end of file
        +{
        +    ret;
        +}
        --- stderr
        1 file would be reformatted, 1 already formatted
        --- exit 1
    "#]]
    .assert_eq(&sandbox.run(&["fmt", "--diff", "."]).transcript());
    assert_eq!(sandbox.read("a.ptx"), MESSY);
    assert_eq!(sandbox.run(&["fmt", "--check", "b.ptx"]).code, 0);
    assert_eq!(sandbox.run(&["fmt", "--diff", "b.ptx"]).code, 0);
}

#[test]
fn standard_input_is_printed_in_its_encoding() {
    let run = |input: &[u8]| Sandbox::new().run_with_input(&["fmt", "-"], input);
    assert_eq!(run(b"ret ;// \xE9").stdout, b"ret; // \xE9\n");
    assert_eq!(run(b"\xFF\xFEa\0 \0;\0").stdout, b"\xFF\xFEa\0;\0\n\0");
    assert_eq!(run(TIDY.as_bytes()).text(), TIDY);
    let broken = run(b".reg;");
    assert_eq!((broken.code, broken.text().as_str()), (2, ""));
}

#[test]
fn flags_override_the_nearest_settings() {
    let sandbox = Sandbox::new()
        .file("ptxkit.toml", "[fmt]\nindent-width = 2")
        .file("sub/ptxkit.toml", "[fmt]\nindent-style = 'tab'")
        .file("a.ptx", MESSY)
        .file("sub/b.ptx", MESSY);
    assert_eq!(sandbox.run(&["fmt", "--line-ending=crlf", "."]).code, 0);
    assert_eq!(sandbox.read("a.ptx"), "{\r\n  ret;\r\n}\r\n");
    assert_eq!(sandbox.read("sub/b.ptx"), "{\r\n\tret;\r\n}\r\n");
    assert_eq!(sandbox.run_with_input(&["fmt", "-"], MESSY).text(), "{\n  ret;\n}\n");
    assert_eq!(sandbox.run_with_input(&["fmt", "--indent-width=4", "-"], MESSY).text(), TIDY);
}

#[test]
fn excludes_hold_for_a_walk_but_not_for_a_named_file() {
    let names = ["a.ptx", "b.gen.ptx", "build/c.ptx", "ignored.ptx"];
    let sandbox = Sandbox::new().file("ptxkit.toml", "exclude = ['build/']");
    let sandbox = sandbox.file(".ignore", "ignored.ptx");
    let sandbox = names.iter().fold(sandbox, |sandbox, name| sandbox.file(name, MESSY));
    sandbox.run(&["fmt", "--exclude", "*.gen.ptx", "."]);
    assert_eq!(names.map(|name| sandbox.read(name)), [TIDY, MESSY, MESSY, MESSY]);
    sandbox.run(&["fmt", "build/c.ptx", "ignored.ptx"]);
    assert_eq!(names.map(|name| sandbox.read(name)), [TIDY, MESSY, TIDY, TIDY]);
}

#[test]
fn bad_settings_stop_the_run_before_any_write() {
    let sandbox = Sandbox::new().file("a.ptx", MESSY).file("z/b.ptx", MESSY);
    let sandbox = sandbox.file("z/ptxkit.toml", "[fmt]\nwidth = 1");
    let run = sandbox.run(&["fmt", "."]);
    assert_eq!(run.code, 2);
    assert!(run.stderr.contains("ptxkit.toml:2: unknown key `width`"), "{}", run.stderr);
    assert_eq!(sandbox.read("a.ptx"), MESSY);
}

#[test]
fn trailing_comments_are_aligned_on_request() {
    let long = format!("call {};", "f".repeat(60));
    let input = format!(
        "ret; // a\n// own line\nmembar.gl; /* b */\n{long} // far\n\nexit; // c\n// fmt: off\nret; // d\nbrkpt; // e\n"
    );
    let sandbox = Sandbox::new().file("ptxkit.toml", "fmt.align-comments = true");
    let aligned = sandbox.run_with_input(&["fmt", "-"], &input).text();
    expect![[r#"
        ret;       // a
        // own line
        membar.gl; /* b */
        call                    ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff; // far

        exit; // c
        // fmt: off
        ret; // d
        brkpt; // e
    "#]]
    .assert_eq(&aligned);
    assert_eq!(sandbox.run_with_input(&["fmt", "--check", "-"], &aligned).code, 0);
    assert_eq!(
        sandbox.run_with_input(&["fmt", "--check", "--align-comments=false", "-"], &aligned).code,
        1
    );
}
