//! When the file system lets the program down, every input stays whole.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::process::Command;

use crate::sandbox::Sandbox;

const MESSY: &str = "ret ;\n";
const TIDY: &str = "ret;\n";

#[test]
fn each_failure_names_its_path_and_the_other_files_go_on() {
    let sandbox = Sandbox::new().file("locked.ptx", MESSY).file("z.ptx", MESSY);
    fs::set_permissions(sandbox.path("locked.ptx"), Permissions::from_mode(0o444)).unwrap();
    symlink("loop.ptx", sandbox.path("loop.ptx")).unwrap();
    symlink(".", sandbox.path("again")).unwrap();
    let run = sandbox.run(&["fmt", "missing.ptx", "."]);
    assert_eq!(run.code, 2);
    for message in
        ["cannot read missing.ptx", "cannot read loop.ptx", "locked.ptx: the file is read-only"]
    {
        assert!(run.stderr.contains(message), "{}", run.stderr);
    }
    assert_eq!([sandbox.read("locked.ptx"), sandbox.read("z.ptx")], [MESSY, TIDY]);
}

#[test]
fn a_file_keeps_its_link_and_permissions_and_is_not_touched_needlessly() {
    let sandbox = Sandbox::new().file("real/k.ptx", MESSY);
    fs::set_permissions(sandbox.path("real/k.ptx"), Permissions::from_mode(0o640)).unwrap();
    symlink("real/k.ptx", sandbox.path("link.ptx")).unwrap();
    let format = || {
        assert_eq!(sandbox.run(&["fmt", "link.ptx"]).code, 0);
        let metadata = fs::metadata(sandbox.path("real/k.ptx")).unwrap();
        (metadata.mode() & 0o777, metadata.ino(), metadata.modified().unwrap())
    };
    let first = format();
    assert_eq!((first.0, sandbox.read("real/k.ptx")), (0o640, TIDY.to_owned()));
    assert!(sandbox.path("link.ptx").is_symlink());
    assert_eq!(format(), first);
}

/// A limit on the size of files stops the write halfway: by an error as on a full disk if its
/// signal is ignored, and otherwise by killing the program.
#[test]
fn a_write_that_stops_halfway_leaves_the_file_whole() {
    let large = MESSY.repeat(5000);
    for (trap, code) in [("trap '' XFSZ;", Some(2)), ("", None)] {
        let sandbox = Sandbox::new().file("large.ptx", &large).file("small.ptx", MESSY);
        let script =
            format!("{trap} ulimit -c 0; ulimit -f 4; exec \"$0\" fmt large.ptx small.ptx");
        let mut command = Command::new("sh");
        command.args(["-c", &script, env!("CARGO_BIN_EXE_ptxkit")]).current_dir(sandbox.path(""));
        let output = command.output().unwrap();
        assert_eq!(output.status.code(), code);
        assert!(sandbox.read("large.ptx") == large);
        if code.is_some() {
            assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write large.ptx"));
            assert_eq!(sandbox.read("small.ptx"), TIDY);
            assert_eq!(fs::read_dir(sandbox.path("")).unwrap().count(), 2);
        }
    }
}
