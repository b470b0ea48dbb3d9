//! Each file in `test_data/parser` beside its tree. `UPDATE_EXPECT=1 cargo test` rewrites the trees.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use expect_test::expect_file;

fn check_folder(folder: &str, has_errors: bool) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../test_data/parser").join(folder);
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.retain(|path| path.extension().unwrap() == "ptx");
    assert!(!paths.is_empty());
    for path in paths {
        let parse = ptxkit::parse(&fs::read_to_string(&path).unwrap());
        assert_eq!(!parse.errors().is_empty(), has_errors, "{path:?}: {:?}", parse.errors());
        let mut golden = parse.dump().to_string();
        for error in parse.errors() {
            writeln!(golden, "{}: {error}", parse.line_col(error.range.start())).unwrap();
        }
        expect_file![path.with_extension("tree")].assert_eq(&golden);
    }
}

#[test]
fn sound_files() {
    check_folder("ok", false);
}

#[test]
fn broken_files() {
    check_folder("err", true);
}
