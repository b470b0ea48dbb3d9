//! `find`, `rewrite` and `diff`, and with `rewrite` what all jobs share.

use expect_test::expect;

use crate::sandbox::Sandbox;

const KERNEL: &str = "\
.version 8.0
.target sm_80
.entry k()
{
\t.reg .b32 %r<4>;
\tld.global.u32 \t%r1, [8]; // first
\tadd.s32 \t%r2, %r1, 1;
}
";
const RULE: [&str; 3] = ["rewrite", "ld.global.*", "ld.global.nc.*"];

fn sandbox() -> Sandbox {
    Sandbox::new().file("a.ptx", KERNEL)
}

fn rewrite(sandbox: &Sandbox, args: &[&str]) -> crate::sandbox::Run {
    sandbox.run(&[&RULE, args].concat())
}

#[test]
fn a_result_goes_where_it_is_sent() {
    let (sandbox, expected) = (sandbox(), KERNEL.replace(".global", ".global.nc"));
    let read = |name| sandbox.read(name);
    assert_eq!(rewrite(&sandbox, &["a.ptx"]).text(), expected);
    assert_eq!(rewrite(&sandbox, &["a.ptx", "-o", "b.ptx"]).text(), "");
    assert!(rewrite(&sandbox, &["a.ptx", "--diff"]).text().contains("\n+\tld.global.nc.u32"));
    assert_eq!([read("a.ptx"), read("b.ptx")], [KERNEL, &expected]);
    let run = rewrite(&sandbox, &["a.ptx", "--in-place"]);
    assert_eq!(run.transcript(), "--- stderr\na.ptx: rewrote 1 instruction\n--- exit 0\n");
    assert_eq!(read("a.ptx"), expected);
    assert_eq!(rewrite(&sandbox, &["-", "--in-place"]).code, 2);
}

#[test]
fn the_encoding_and_the_line_ends_stay() {
    let utf16 = |text: &str| -> Vec<u8> {
        let text = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    };
    let args = ["rewrite", "add.* ...", "add.* ...; membar.gl", "-"];
    let run = Sandbox::new().run_with_input(&args, utf16(KERNEL));
    assert_eq!(run.stdout, utf16(&KERNEL.replace("1;\n", "1;\n\tmembar.gl;\n")));
}

#[test]
fn force_overrides_a_new_error_but_not_a_broken_input() {
    let sandbox = sandbox().file("broken.ptx", "ld.global.u32 a b;\n");
    let args = ["rewrite", "add.s32", "add.s64", "a.ptx", "--in-place"];
    expect![[r#"
        --- stderr
        error[new-error]: in `add.s64 %r2, %r1, 1;`: operand `d` must be a 64-bit integer, but `%r2` is a `.b32` register
         --> a.ptx:7:11
          |
        7 |     add.s32     %r2, %r1, 1;
          |                 ^^^
        error: the result would have 1 new error; `--force` gives it all the same
        --- exit 2
    "#]].assert_eq(&sandbox.run(&args).transcript());
    assert_eq!(sandbox.read("a.ptx"), KERNEL);
    assert_eq!(sandbox.run(&[&args[..], &["--force"]].concat()).code, 0);
    expect![[r#"
        --- stderr
        error[syntax-error]: expected `,` or `;`, found `b`
         --> broken.ptx:1:17
          |
        1 | ld.global.u32 a b;
          |                 ^
        error: the input has 1 syntax error
        --- exit 2
    "#]]
    .assert_eq(&rewrite(&sandbox, &["broken.ptx", "--force"]).transcript());
}

#[test]
fn find_prints_as_grep_does() {
    let sandbox = sandbox().file("sub/b.ptx", "ret; ld\n.u8 x,\n[y];");
    expect![[r#"
        a.ptx:6:2: ld.global.u32 %r1, [8];
        sub/b.ptx:1:6: ld .u8 x, [y];
        --- stderr
        --- exit 0
    "#]]
    .assert_eq(&sandbox.run(&["find", "ld.*", "."]).transcript());
    assert_eq!(sandbox.run(&["find", "--count", "?_.*", "a.ptx"]).text(), "a.ptx:2\n");
    assert_eq!(sandbox.run(&["find", "st.*", "."]).code, 1);
    assert_eq!(sandbox.run(&["find", "st [", "."]).code, 2);
    let json = sandbox.run(&["find", "ld.* ?d, [?a]", "a.ptx", "--format", "json"]).json();
    assert_eq!(json[0]["bindings"], serde_json::json!({"d": "%r1", "a": "8"}));
    assert_eq!(json[0]["line"], 6);
}

#[test]
fn diff_shows_only_what_changed() {
    let renamed = KERNEL.replace("%r1", "%r3");
    let changed = renamed.replace("1;", "2;") + ".global .u32 v;\n";
    let sandbox = sandbox().file("same.ptx", renamed).file("b.ptx", changed);
    assert_eq!(sandbox.run(&["diff", "a.ptx", "same.ptx"]).code, 0);
    expect![[r#"
        --- a.ptx
        +++ b.ptx

        kernel k: -1 +1
             6  ld.global.u32 %r3, [8];
        -    7  add.s32 %r2, %r1, 1;
        +    7  add.s32 %r2, %r3, 2;

        variable v: only in b.ptx:9
        --- stderr
        2 differences
        --- exit 1
    "#]]
    .assert_eq(&sandbox.run(&["diff", "a.ptx", "b.ptx"]).transcript());
    let json = sandbox.run(&["diff", "a.ptx", "b.ptx", "--format", "json"]).json();
    assert_eq!(json[0]["hunks"][0]["added"][0]["text"], "add.s32 \t%r2, %r3, 2;");
    assert_eq!(sandbox.run(&["diff", "-", "-"]).code, 2);
}

#[cfg(unix)]
#[test]
fn json_has_a_path_as_it_is() {
    let sandbox = Sandbox::new().file("a\nb.ptx", "ret;");
    assert_eq!(
        sandbox.run(&["find", "ret", ".", "--format", "json"]).json()[0]["path"],
        "a\nb.ptx"
    );
}

#[test]
fn find_and_rewrite_say_what_a_pattern_misses() {
    let text = "st.shared.b32 [8], 1;\nst.shared::cta.b32 [8], 2;\n";
    let sandbox = Sandbox::new().file("a.ptx", text).file("b.ptx", text);
    let runs = [
        &["find", "st.shard.*", "."][..],
        &["find", "st.shared.*", "."],
        &["find", "--count", "st.shared::*.*", "a.ptx"],
        &["rewrite", "st.shard.*", "", "a.ptx", "--diff"],
        &["rewrite", "st.shared.*", "", "a.ptx", "--force"],
    ];
    expect![[r#"
        --- stderr
        no instruction has the modifier `.shard`; did you mean `.shared`?
        --- exit 1
        a.ptx:1:1: st.shared.b32 [8], 1;
        b.ptx:1:1: st.shared.b32 [8], 1;
        --- stderr
        note: a.ptx: passed over 1 instruction with `st.shared::cta`, first on line 2; `st.shared::*.*` takes both (likewise in 1 other file)
        --- exit 0
        a.ptx:2
        --- stderr
        --- exit 0
        --- stderr
        a.ptx: no instruction has the modifier `.shard`; did you mean `.shared`?
        --- exit 0
        st.shared::cta.b32 [8], 2;
        --- stderr
        note: passed over 1 instruction with `st.shared::cta`, first on line 2; `st.shared::*.*` takes both
        a.ptx: rewrote 1 instruction
        --- exit 0
    "#]].assert_eq(&runs.map(|args| sandbox.run(args).transcript()).concat());
}
