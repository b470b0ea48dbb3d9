//! A real editor drives the server, set up exactly as the manual says.

use std::env;
use std::path::Path;
use std::process::Command;

use crate::sandbox::Sandbox;

#[test]
#[ignore = "needs Neovim 0.11 or later, as `nvim` on the PATH"]
fn neovim_edits_a_kernel() {
    let repository = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let manual = std::fs::read_to_string(repository.join("docs/editors.md")).unwrap();
    let set_up = manual.split("```lua").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
    let sandbox = Sandbox::new()
        .file("init.lua", set_up)
        .file("ptxkit.toml", "[lint]\nignore = [\"non-ascii-comment\", \"uninitialized-register\"]")
        .file("session.lua", include_str!("neovim.lua"))
        .file(
            "a.ptx",
            super::kernel("/* é😀 */ mov.b32 %r1, 0f3F800000;\nadd.s32 %r2, %r1, 1\nret;"),
        );

    let programs = Path::new(env!("CARGO_BIN_EXE_ptxkit")).parent().unwrap().to_owned();
    let path = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths([programs].into_iter().chain(env::split_paths(&path))).unwrap();
    let output = Command::new("nvim")
        .args(["--headless", "--clean", "-n", "-u", "init.lua", "-l", "session.lua"])
        .current_dir(sandbox.path(""))
        .env("PATH", path)
        .env("XDG_STATE_HOME", sandbox.path("state"))
        .output()
        .expect("`nvim` should be on the PATH");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    let saved = sandbox.read("a.ptx");
    expect_test::expect![[r#"
        .version 8.0
        .target sm_80
        .address_size 64
        .func f()
        {
            ret;
        }
        .entry k()
        {
            .reg .b32 %r<4>;
            .reg .pred %p;
            /* é😀 */ mov.b32 %r1, 0f3F800000;
            add.s32             %r2, %r1, 1;
            @%p bra             finish;
        finish:
            call                f;
            ret;
        }
    "#]]
    .assert_eq(&saved);
}
