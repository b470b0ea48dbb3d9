//! `reduce`, with shell scripts as the tests.

use expect_test::expect;

use crate::sandbox::{Run, Sandbox};

const MODULE: &str = "\
.version 8.0
.target sm_80
.address_size 64
.global .u32 counter;
.func (.reg .b32 out) twice(.reg .b32 in) {
    add.u32 out, in, in;
}
.visible .entry k(.param .u64 data, .param .u32 n) {
    .reg .b32 %r<5>;
    .reg .b64 %rd;
    .reg .pred %p;
    ld.param.u64 %rd, [data]; // where
    ld.param.u32 %r1, [n];
    setp.eq.u32 %p, %r1, 0;
    @%p bra done;
    call (%r2), twice, (%r1);
    ld.global.u32 %r3, [%rd];
    popc.b32 %r4, %r3;
    st.global.u32 [counter], %r4;
done:
    ret;
}
";

fn reduce(sandbox: &Sandbox, flags: &[&str], script: &str) -> Run {
    sandbox.run(&[&["reduce", "k.ptx"], flags, &["--", "sh", "-c", script]].concat())
}

fn sandbox() -> Sandbox {
    Sandbox::new().file("k.ptx", MODULE)
}

#[test]
fn only_what_shows_the_problem_stays() {
    let sandbox = sandbox();
    let run = reduce(&sandbox, &[], "grep -q popc $0");
    assert_eq!((run.code, sandbox.read("k.ptx")), (0, MODULE.to_owned()));
    expect![[r#"
        .version 8.0
        .target sm_80
        .address_size 64
        .visible .entry k() {
            .reg .b32 %r<5>;
            popc.b32 %r4, 0;
        }
    "#]]
    .assert_eq(&run.text());
    assert_eq!(reduce(&sandbox, &["--threads", "1", "-o", "out.ptx"], "grep -q popc $0").code, 0);
    assert_eq!(sandbox.read("out.ptx"), run.text());
}

#[test]
fn each_candidate_is_sound_and_reads_nothing_unwritten() {
    let (sandbox, program) = (sandbox(), env!("CARGO_BIN_EXE_ptxkit"));
    let lint = format!("'{program}' lint --select uninitialized-register --deny-warnings $0");
    let run = reduce(&sandbox, &[], &format!("{lint} || cat $0 >>bad; grep -q 'popc.*%r3' $0"));
    assert_eq!(run.code, 0, "{}", run.stderr);
    assert!(!sandbox.path("bad").exists(), "{}", sandbox.read("bad"));
    assert!(run.text().matches("%r3").count() > 1, "{}", run.text());
}

#[test]
fn text_that_does_not_parse_shrinks_by_lines() {
    let sandbox = Sandbox::new().file("k.ptx", MODULE.replace("popc.b32 %r4,", "popc.b32 ,,"));
    let run = reduce(&sandbox, &[], "grep -q ,, $0");
    assert!(run.text().contains(",,") && run.text().lines().count() <= 2, "{}", run.text());
}

#[test]
fn a_try_that_hangs_counts_as_failed() {
    let run = reduce(
        &sandbox(),
        &["--timeout", "2"],
        "grep -q where $0 && exit; mkdir once && sleep 600",
    );
    assert!(run.stderr.contains("of which 1 ran out of time"), "{}", run.stderr);
    assert!(run.text().contains("// where") && run.code == 0);
}

#[test]
fn ctrl_c_leaves_the_best_so_far() {
    let sandbox = sandbox();
    let script = "grep -q where $0 && exit; mkdir once && exit; kill -INT $PPID; sleep 600";
    let run = reduce(&sandbox, &["--threads", "1"], script);
    assert!(run.stderr.contains("interrupted; so far") && run.code == 2, "{}", run.stderr);
    assert!(run.text().contains("popc") && !run.text().contains("where"));
}

#[test]
fn a_wrong_call_is_one_error() {
    let sandbox = sandbox();
    std::os::unix::fs::symlink("k.ptx", sandbox.path("link.ptx")).unwrap();
    let runs = [
        reduce(&sandbox, &[], "echo no luck >&2; exit 3"),
        reduce(&sandbox, &["-o", "link.ptx"], "true"),
        sandbox.run(&["reduce", "k.ptx", "--", "./missing"]),
    ];
    expect![[r#"
        --- stderr
        error: the command fails on k.ptx itself (exit status: 3); it must exit with 0 where the problem shows
          no luck
        --- exit 2
        --- stderr
        error: `--output` names the input, which `reduce` never changes
        --- exit 2
        --- stderr
        error: cannot run `./missing`: No such file or directory (os error 2)
        --- exit 2
    "#]].assert_eq(&runs.map(|run| run.transcript()).concat());
    assert_eq!(sandbox.read("k.ptx"), MODULE);
}
