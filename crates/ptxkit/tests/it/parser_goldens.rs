//! Each file in `test_data/parser` beside its tree. `UPDATE_EXPECT=1 cargo test` rewrites the trees.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use expect_test::expect_file;
use ptxkit::syntax::SyntaxKind;

fn inputs(folder: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../test_data/parser").join(folder)
}

fn check_folder(folder: &str, has_errors: bool) {
    let mut paths: Vec<_> =
        fs::read_dir(inputs(folder)).unwrap().map(|it| it.unwrap().path()).collect();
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

#[test]
fn every_production_has_a_file_of_its_name() {
    check_folder("productions", false);
    let nodes = (SyntaxKind::ERROR as u16 + 1..).map(SyntaxKind::from_raw);
    for kind in nodes.take_while(|&kind| kind != SyntaxKind::ERROR) {
        let path = inputs("productions").join(format!("{kind:?}.ptx").to_lowercase());
        let text = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
        assert!(
            ptxkit::parse(&text).syntax().descendants().any(|it| it.kind() == kind),
            "{kind:?}"
        );
    }
}
