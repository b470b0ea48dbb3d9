//! The commands on files with inline PTX.

use expect_test::expect;

use crate::sandbox::Sandbox;

const CUDA: &str = r#"__device__ int f(int x, int *p) {
  asm("ld.global.s32 %0, [%1];" : "=r"(x) : "l"(p));
  asm("redux.sync.or.b32 %0, %0, -1;\n\t"
      "popc.s32 %0, %0;" : "+r"(x));
  asm("st" SPACE ".s32 [%0], 0;" :: "l"(p));
}
"#;

fn project() -> Sandbox {
    let python = "inline_asm_elementwise('max.s32 $0, $0, $1;', '=r,r', [x])\n";
    Sandbox::new()
        .file("src/k.cu", CUDA)
        .file("src/k.py", python)
        .file("src/k.ptx", ".version 8.0\n.target sm_80\n")
}

#[test]
fn lint_walks_for_host_files_and_the_others_do_when_asked() {
    let sandbox = project();
    expect![[r#"
        error[unknown-modifier]: `popc` has no modifier `.s32`; it takes `.b32` for any integer of that width
         --> src/k.cu:4:12
          |
        4 |       "popc.s32 %0, %0;" : "+r"(x));
          |            ^^^^
          |
          = help: replace with `.b32`

        warning[asm-output-read]: `$0` is only an output, so it does not hold its value here; make it an input too
         --> src/k.py:1:37
          |
        1 | inline_asm_elementwise('max.s32 $0, $0, $1;', '=r,r', [x])
          |                                     ^^
          |
         ::: src/k.py:1:48
          |
        1 | inline_asm_elementwise('max.s32 $0, $0, $1;', '=r,r', [x])
          |                                                -- its constraint

        --- stderr
        3 files checked: 1 error, 1 warning; `--fix` fixes 1; 4 inline statements, of which 1 could not be judged
        --- exit 1
    "#]].assert_eq(&sandbox.run(&["lint", "src"]).transcript());
    assert_eq!(sandbox.run(&["check", "src"]).stderr, "1 file checked: 0 errors, 0 warnings\n");
    assert_eq!(sandbox.run(&["check", "--inline", "src"]).code, 1);
    assert_eq!(sandbox.run(&["check", "--syntax-only", "src/k.cu"]).code, 0);
    assert_eq!(sandbox.run(&["find", "ld.*", "src"]).code, 1);
    expect![[r#"
        src/k.cu:2:8: ld.global.s32 %0, [%1];
        --- stderr
        note: src/k.cu: 1 statement cannot be read, which may hide matches
        --- exit 0
    "#]]
    .assert_eq(&sandbox.run(&["find", "ld.*", "--inline", "src"]).transcript());
}

#[test]
fn a_fix_and_a_rewrite_keep_the_other_bytes() {
    let saved = |text: &str| {
        [b"\xEF\xBB\xBF// \xC3\xA9\r\n", text.replace('\n', "\r\n").as_bytes()].concat()
    };
    let sandbox = Sandbox::new().file("k.cu", saved(CUDA));
    assert_eq!(sandbox.run(&["check", "--fix", "k.cu"]).code, 0);
    assert_eq!(sandbox.run(&["rewrite", "ld.global.*", "ld.global.cg.*", "-i", "k.cu"]).code, 0);
    let expected = saved(&CUDA.replace("popc.s32", "popc.b32").replace("global", "global.cg"));
    assert_eq!(sandbox.read("k.cu").as_bytes(), expected);

    let refused = sandbox.run(&["rewrite", "popc.b32 ...", "popc.b64 ...", "-i", "k.cu"]);
    assert!(refused.code == 2 && refused.stderr.contains("k.cu:5:"), "{}", refused.stderr);
    assert_eq!(sandbox.read("k.cu").as_bytes(), expected);
}

#[test]
fn info_lists_the_statements() {
    let sandbox = Sandbox::new().file("k.cuh", CUDA.replace("popc.s32", "popc.b32"));
    expect![[r#"
        2:3       ld.global.s32: needs PTX 1.0, any target
        3:3       redux.sync.or.b32, popc.b32: needs PTX 7.0, sm_80 or later
        5:3       not judged: a part of its template is no literal
        3 inline statements
        --- stderr
        --- exit 0
    "#]]
    .assert_eq(&sandbox.run(&["info", "k.cuh"]).transcript());
    let second = &sandbox.run(&["info", "--format", "json", "k.cuh"]).json()["statements"][1];
    assert_eq!(
        [&second["least_version"], &second["least_target"], &second["targets"][0]],
        ["7.0", "sm_80", "sm_80"]
    );
    assert_eq!(second["line"], 3);
    assert_eq!(sandbox.run(&["check", "--target", "sm_75", "k.cuh"]).code, 1);
    assert_eq!(sandbox.run(&["check", "--ptx-version", "6.5", "k.cuh"]).code, 1);
}

#[test]
fn fmt_leaves_a_host_file_alone() {
    let sandbox = project();
    let run = sandbox.run(&["fmt", "src/k.cu"]);
    assert!(
        run.code == 0 && run.stderr.starts_with("note: src/k.cu is left alone"),
        "{}",
        run.stderr
    );
    assert_eq!(sandbox.read("src/k.cu"), CUDA);
}
