use expect_test::expect;
use serde_json::json;

use crate::sandbox::Sandbox;

const BROKEN: &str = ".entry k()\n{\n\tmov.b32 %r0, 1\n\tld.b32 %r0, [%rd1;\n}\n";

#[test]
fn full_format_shows_carets() {
    let run = Sandbox::new().file("k.ptx", BROKEN).run(&["check", "--syntax-only", "k.ptx"]);
    expect![[r#"
        error[syntax]: expected `;` after this instruction
         --> k.ptx:3:16
          |
        3 |     mov.b32 %r0, 1
          |                   ^
          |
          = help: insert `;`

        error[syntax]: expected `]`, found `;`
         --> k.ptx:4:19
          |
        4 |     ld.b32 %r0, [%rd1;
          |                      ^

        --- stderr
        1 file checked: 2 errors, 0 warnings; `--fix` fixes 1
        --- exit 1
    "#]]
    .assert_eq(&run.transcript());
}

#[test]
fn folders_are_walked_and_a_bad_file_stops_no_other() {
    let sandbox = Sandbox::new()
        .file("src/b.ptx", BROKEN)
        .file("src/a.ptx", b"\x50\xED\x55\xBA\x01\0\x10\0")
        .file("src/notes.txt", "not PTX")
        .file("src/.ignore", "out/\n")
        .file("src/out/c.ptx", "}")
        .file("src/out/named.ptx", "}");
    let paths = ["src", "src/b.ptx", "src/out/named.ptx"];
    let run =
        sandbox.run(&[&["check", "--syntax-only", "--output-format=concise"], &paths[..]].concat());
    expect![[r#"
        src/b.ptx:3:16: error[syntax]: expected `;` after this instruction
        src/b.ptx:4:19: error[syntax]: expected `]`, found `;`
        src/out/named.ptx:1:1: error[syntax]: this `}` closes nothing
        --- stderr
        error: cannot read src/a.ptx: this is a fatbin, not PTX; `cuobjdump -ptx FILE` prints the PTX in it
        --- exit 2
    "#]].assert_eq(&run.transcript().replace('\\', "/"));
}

#[test]
fn json_lists_every_finding_with_its_fix() {
    let args = ["check", "--syntax-only", "--output-format", "json", "-"];
    assert_eq!(Sandbox::new().run_with_input(&args, "ret;").json(), json!([]));
    let findings = Sandbox::new().run_with_input(&args, "mov.b32 a, 1\n".repeat(70)).json();
    assert_eq!(findings.as_array().unwrap().len(), 70);
    let place =
        json!({"start": 12, "end": 12, "line": 1, "column": 13, "end_line": 1, "end_column": 13});
    let mut edit = place.clone();
    edit["text"] = json!(";");
    let mut expected = json!({
        "path": "<stdin>", "severity": "error", "code": "syntax", "related": null,
        "message": "expected `;` after this instruction",
        "fix": {"title": "insert `;`", "safe": true, "edits": [edit]},
    });
    expected.as_object_mut().unwrap().extend(place.as_object().unwrap().clone());
    assert_eq!(findings[0], expected);
}

#[test]
fn control_characters_never_reach_the_terminal() {
    for format in ["full", "concise"] {
        let args = ["check", "--syntax-only", "--output-format", format, "-"];
        let run = Sandbox::new().run_with_input(&args, "mov.b32 a, \"\x1B[2J\u{9B}\u{202E}\";\n");
        assert_eq!(run.code, 1);
        assert!(run.text().contains("\\u{1b}[2J"), "{}", run.text());
        assert!(!run.text().contains(['\x1B', '\u{9B}', '\u{202E}']));
    }
}

#[test]
fn a_long_line_is_cut_and_keeps_its_column() {
    let line = format!("{} ? {}", "ret;".repeat(1000), "ret;".repeat(1000));
    let text = Sandbox::new().run_with_input(&["check", "--syntax-only", "-"], line).text();
    assert!(text.contains("<stdin>:1:4002") && text.len() < 600, "{text}");
}
