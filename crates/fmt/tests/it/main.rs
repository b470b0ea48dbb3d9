//! Tests of the formatter through its public functions.

mod files;
mod goldens;
mod properties;
mod ranges;

use std::path::PathBuf;

use ptxkit_fmt::{Options, format, is_formatted};

/// Formats `text`, and makes sure that a second run would change nothing.
#[track_caller]
fn formatted(text: &str, options: &Options) -> String {
    let once = format(text, options).unwrap_or_else(|error| panic!("{error} in {text:?}"));
    assert_eq!(format(&once, options).unwrap(), once, "a second run changes {text:?}");
    assert_eq!(is_formatted(text, options), Ok(once == text));
    once
}

/// The inputs in `test_data/fmt`. Each has its result beside it, as `NAME.out`.
fn fixtures() -> Vec<(PathBuf, String)> {
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../test_data/fmt");
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = paths.filter(|path| path.extension().unwrap() == "ptx").collect();
    paths.sort();
    assert!(!paths.is_empty());
    paths.into_iter().map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())).collect()
}
