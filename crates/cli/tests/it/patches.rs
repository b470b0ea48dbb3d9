//! What `--diff` prints.

use expect_test::expect;

use crate::sandbox::Sandbox;

#[test]
fn a_job_shows_only_the_lines_that_it_changes() {
    let text = format!("brkpt;\nexit;\n{}brkpt; // last\nexit;", "ret;\n".repeat(7));
    let sandbox = Sandbox::new().file("a b.ptx", text);
    let run = sandbox.run(&["rewrite", "brkpt;", "brkpt; trap;", "a b.ptx", "--diff", "--force"]);
    expect![[r#"
        --- a b.ptx<tab>
        +++ a b.ptx<tab>
        @@ -1,4 +1,5 @@
         brkpt;
        +trap;
         exit;
         ret;
         ret;
        @@ -8,4 +9,5 @@
         ret;
         ret;
         brkpt; // last
        +trap;
         exit;
        \ No newline at end of file
    "#]]
    .assert_eq(&run.text().replace('\t', "<tab>"));
}

#[test]
fn fmt_finds_its_place_again_after_lines_are_split_joined_and_dropped() {
    let text = "ret; exit;\nret;\nret\n;\nexit;\n\n\n\nret;\n";
    expect![[r#"
        --- <stdin>
        +++ <stdin>
        @@ -1,9 +1,7 @@
        -ret; exit;
        +ret;
        +exit;
         ret;
        -ret
        -;
        +ret;
         exit;
         
        -
        -
         ret;
    "#]]
    .assert_eq(&Sandbox::new().run_with_input(&["fmt", "--diff", "-"], text).text());
}

#[cfg(unix)]
#[test]
fn a_patch_names_the_file_by_the_plain_path_down_to_it() {
    let sandbox = Sandbox::new().file("sub/a.ptx", "ret ;\n").file("q\"\t.ptx", "ret ;\n");
    std::os::unix::fs::symlink("sub", sandbox.path("link")).unwrap();
    let absolute = sandbox.path("sub/a.ptx").canonicalize().unwrap().display().to_string();
    for command in [&["fmt", "--diff"][..], &["rewrite", "ret", "exit", "--diff"]] {
        let patch = |path: &str| sandbox.run(&[command, &[path]].concat()).text();
        for path in ["./sub/a.ptx", "sub/../sub//a.ptx", "link/a.ptx", &absolute] {
            assert!(patch(path).starts_with("--- sub/a.ptx\n+++ sub/a.ptx\n"), "{path}");
        }
        assert!(patch("q\"\t.ptx").starts_with(r#"--- "q\042\011.ptx""#));
    }
    let outside = Sandbox::new().run(&["fmt", "--diff", &absolute]);
    assert!(outside.text().starts_with(&format!("--- {absolute}\n")));
    assert!(outside.stderr.contains("`patch -p0 -d /`"));
}
