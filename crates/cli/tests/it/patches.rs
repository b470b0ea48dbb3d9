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
