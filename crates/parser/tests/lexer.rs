//! Each file in `test_data/lexer` beside its tokens. `UPDATE_EXPECT=1 cargo test` rewrites those.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use expect_test::expect_file;
use ptxkit_parser::Lexer;
use ptxkit_parser::SyntaxKind::{self, *};

#[test]
fn goldens_show_every_token() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../test_data/lexer");
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    // Only the parser makes these.
    let mut seen = BTreeSet::from([GENERIC_KW, TYPE_NAME, VECTOR_SIZE]);
    for path in paths.filter(|path| path.extension().unwrap() == "ptx") {
        let (text, mut golden) = (fs::read_to_string(&path).unwrap(), String::new());
        for token in Lexer::new(&text) {
            seen.insert(token.kind);
            writeln!(golden, "{:?} {:?}", token.kind, &text[token.range]).unwrap();
        }
        expect_file![path.with_extension("tokens")].assert_eq(&golden);
    }
    let tokens = (0..EOF as u16).map(SyntaxKind::from_raw);
    assert_eq!(tokens.filter(|kind| !seen.contains(kind)).collect::<Vec<_>>(), []);
}
