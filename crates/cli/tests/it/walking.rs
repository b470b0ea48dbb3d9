//! What the commands that take folders leave out.

use crate::sandbox::Sandbox;

#[test]
fn ignore_files_that_hide_a_whole_folder_are_named_and_can_be_overridden() {
    let sandbox = Sandbox::new()
        .file(".git/HEAD", "")
        .file(".gitignore", "build/**\n")
        .file("build/deep/a.ptx", "ret ;")
        .file("build/.hidden/b.ptx", "ret ;")
        .file("src/c.ptx", "ret;\n")
        .file("empty/d.txt", "");
    for command in [&["check"][..], &["fmt", "--check"], &["find", "ret"]] {
        let run = |args: &[&str]| sandbox.run(&[command, args].concat()).transcript();
        let warning = "hide every `*.ptx` file in `build`; `--no-ignore` takes them";
        assert!(run(&["build"]).contains(warning));
        assert!(run(&["build", "src"]).contains(warning));
        assert!(!run(&["."]).contains("--no-ignore"));
        assert!(run(&["empty"]).contains("warning: no `*.ptx` file was found"));
        assert_eq!(run(&["build", "--no-ignore"]), run(&["build/deep/a.ptx"]));
    }
}
