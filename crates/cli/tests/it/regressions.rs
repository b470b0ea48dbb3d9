//! `diff` in a hunt for a regression: its first lines, folders, and git.

use std::process::Command;

use expect_test::expect;

use crate::sandbox::Sandbox;

const KERNEL: &str = r#".version 8.0
.target sm_80
.address_size 64
.file 1 "k.cu"
.visible .entry _Z5totalPf(.param .u64 data)
{
    .reg .pred %p;
    .reg .b32 %r;
    .reg .f32 %f<5>;
    .reg .f64 %fd;
    .reg .b64 %rd<2>;
    ld.param.u64 %rd0, [data];
    mov.u32 %r, 0;
    mov.f32 %f0, 0f00000000;
again:
    .loc 1 2 1
    ld.global.v4.f32 {%f1, %f2, %f3, %f4}, [%rd0];
    .loc 1 3 1
    fma.rn.f32 %f0, %f1, %f2, %f0;
    fma.rn.f32 %f0, %f3, %f4, %f0;
    add.s64 %rd0, %rd0, 16;
    add.s32 %r, %r, 1;
    setp.lt.s32 %p, %r, 64;
    @%p bra again;
    .loc 1 4 1
    mul.f32 %f0, %f0, 0f3DCCCCCD;
    st.global.f32 [%rd0], %f0;
    ret;
}
"#;
const SOURCE: &str = "for (int i = 0; i < 64; i++) {\n  v = data[i];\n  s += v.x * v.y + v.z * v.w; }\n*data = s * 0.1;\n";
const MULTIPLY: &str = "mul.f32 %f0, %f0, 0f3DCCCCCD;";

fn with_double() -> String {
    KERNEL.replace(
        MULTIPLY,
        "cvt.f64.f32 %fd, %f0;\n    mul.f64 %fd, %fd, 0.1;\n    cvt.rn.f32.f64 %f0, %fd;",
    )
}

fn report(changed: String) -> String {
    let sandbox =
        Sandbox::new().file("old.ptx", KERNEL).file("new.ptx", changed).file("k.cu", SOURCE);
    sandbox.run(&["diff", "old.ptx", "new.ptx"]).text()
}

fn first_five_lines(changed: String) -> String {
    report(changed).split_inclusive('\n').take(5).collect()
}

#[test]
fn a_stray_double() {
    expect![[r#"
        kernel total(float*)
          .f64 arithmetic      0 -> 1
          instructions        13 -> 15
          conversions          0 -> 2
          .f32 arithmetic      3 -> 2

        --- old.ptx
        +++ new.ptx

        kernel total(float*): -1 +3
              k.cu:3  s += v.x * v.y + v.z * v.w; }
            23  setp.lt.s32 %p, %r, 64;
            24  @%p bra again;
              k.cu:4  *data = s * 0.1;
        -   26  mul.f32 %f0, %f0, 0f3DCCCCCD;
        +   26  cvt.f64.f32 %fd, %f0;
        +   27  mul.f64 %fd, %fd, 0.1;
        +   28  cvt.rn.f32.f64 %f0, %fd;
            29  st.global.f32 [%rd0], %f0;
            30  ret;
    "#]]
    .assert_eq(&report(with_double()));
}

#[test]
fn an_array_in_local_memory() {
    let indexed = "st.local.v4.f32 [depot], {%f1, %f2, %f3, %f4}; mov.u64 %rd1, depot;
        mad.wide.u32 %rd1, %r, 4, %rd1; ld.local.f32 %f1, [%rd1]; fma.rn.f32 %f0, %f1,";
    let changed = KERNEL.replace(".reg .pred", ".local .align 16 .b8 depot[16]; .reg .pred");
    expect![[r#"
        kernel total(float*)
          bytes of local memory       0 -> 16
          16-byte local stores        0 -> 1       in loops 0 -> 1
          4-byte local loads          0 -> 1       in loops 0 -> 1
          live registers at most      8 -> 9
    "#]]
    .assert_eq(&first_five_lines(changed.replace("fma.rn.f32 %f0, %f1,", indexed)));
}

#[test]
fn a_lost_vector_load() {
    let loads: String =
        (0..4).map(|n| format!("ld.global.f32 %f{}, [%rd0+{}];", n + 1, 4 * n)).collect();
    let changed = KERNEL.replace("ld.global.v4.f32 {%f1, %f2, %f3, %f4}, [%rd0];", &loads);
    expect![[r#"
        kernel total(float*)
          16-byte global loads      1 -> 0       in loops 1 -> 0
          4-byte global loads       0 -> 4       in loops 0 -> 4
          instructions             13 -> 16      in loops 7 -> 10

    "#]]
    .assert_eq(&first_five_lines(changed));
}

#[test]
fn function_narrows_the_report() {
    let module = |kernel: &str, event| format!("{kernel}.entry other() {{ pmevent {event}; }}");
    let sandbox =
        Sandbox::new().file("a.ptx", module(KERNEL, 1)).file("b.ptx", module(&with_double(), 2));
    let run =
        |name| sandbox.run(&["diff", "a.ptx", "b.ptx", "--stat", "--function", name]).transcript();
    expect![[r#"
        kernel total(float*): -1 +3
        --- stderr
        1 difference
        --- exit 1
        kernel other: -1 +1
        --- stderr
        1 difference
        --- exit 1
        --- stderr
        error: b.ptx: the file declares no `neither`; its kernels are: `total(float*)`, `other`
        --- exit 2
    "#]]
    .assert_eq(&["total", "other", "neither"].map(run).concat());
}

#[test]
fn folders_pair_by_path_and_then_by_name() {
    let sandbox = Sandbox::new()
        .file("a/same.ptx", KERNEL)
        .file("b/same.ptx", KERNEL.replace("%r,", "%r ,"))
        .file("a/X1/k.ptx", KERNEL)
        .file("b/Y2/k.ptx", with_double())
        .file("a/gone.ptx", KERNEL);
    expect![[r#"
        only in the old folder: a/gone.ptx
        b/Y2/k.ptx: kernel total(float*): -1 +3
        --- stderr
        2 differences
        --- exit 1
    "#]]
    .assert_eq(&sandbox.run(&["diff", "a", "./b/", "--stat"]).transcript().replace('\\', "/"));
    let json = sandbox.run(&["diff", "a", "b", "--format", "json"]).json();
    assert_eq!([&json[0]["kind"], &json[1]["kind"]], ["file", "kernel"]);
    assert!(json[0]["after_path"].is_null() && json[1]["after_path"].is_string());
    assert_eq!(sandbox.run(&["diff", "a/same.ptx", "b"]).code, 0);
    // One broken file does not hide the others.
    let run = sandbox.file("b/same.ptx", "ret").run(&["diff", "a", "b", "--stat"]);
    assert!(run.code == 2 && run.text().contains("kernel total"), "{}", run.transcript());
}

#[test]
#[cfg(unix)]
fn the_recipe_for_git() {
    let manual = include_str!("../../../../docs/recipes.md");
    let recipe = manual.split("```sh\n").find(|block| block.contains(".gitattributes")).unwrap();
    let sandbox =
        Sandbox::new().file("k.ptx", KERNEL).file("same.ptx", KERNEL).file("gone.ptx", KERNEL);
    let program = std::path::Path::new(env!("CARGO_BIN_EXE_ptxkit")).parent().unwrap().display();
    let script = format!(
        "set -e; PATH='{program}':$PATH; git init -q; git add .; rm gone.ptx; echo >>same.ptx
        sed 's/0f3DCCCCCD/0f3F000000/' same.ptx >k.ptx\n{}",
        recipe.split("```").next().unwrap()
    );
    let mut shell = Command::new("sh");
    shell.args(["-c", &script]).current_dir(sandbox.path("")).env("GIT_CONFIG_GLOBAL", "/dev/null");
    let output = shell
        .env_remove("CLICOLOR_FORCE")
        .env_remove("GIT_DIR")
        .env_remove("GIT_INDEX_FILE")
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    expect![[r#"
        gone.ptx is deleted
        --- a/k.ptx
        +++ b/k.ptx

        kernel total(float*): -1 +1
              k.cu:3
            23  setp.lt.s32 %p, %r, 64;
            24  @%p bra again;
              k.cu:4
        -   26  mul.f32 %f0, %f0, 0f3DCCCCCD;
        +   26  mul.f32 %f0, %f0, 0f3F000000;
            27  st.global.f32 [%rd0], %f0;
            28  ret;
        same.ptx: no differences in meaning
    "#]]
    .assert_eq(&String::from_utf8(output.stdout).unwrap());
}

#[test]
fn a_slower_form_of_one_instruction() {
    expect![[r#"
        kernel total(float*)
          mul.f32         1 -> 0
          div.rn.f32      0 -> 1

        --- old.ptx
    "#]]
    .assert_eq(&first_five_lines(KERNEL.replace("mul.f32", "div.rn.f32")));
}

#[test]
fn a_move_across_a_label_shows_the_label() {
    let start = "    mov.u32 %r, 0;\n";
    let moved = KERNEL.replace(start, "").replace("again:\n", &format!("again:\n{start}"));
    expect![[r#"
        kernel total(float*)
          instructions     13 -> 13      in loops 7 -> 8

        --- old.ptx
        +++ new.ptx

        kernel total(float*): -1 +1
            12  ld.param.u64 %rd0, [data];
        -   13  mov.u32 %r, 0;
            13  mov.f32 %f0, 0f00000000;
            14  again:
        +   15  mov.u32 %r, 0;
              k.cu:2  v = data[i];
            17  ld.global.v4.f32 {%f1, %f2, %f3, %f4}, [%rd0];
              k.cu:3  s += v.x * v.y + v.z * v.w; }
            19  fma.rn.f32 %f0, %f1, %f2, %f0;
    "#]]
    .assert_eq(&report(moved));
}
