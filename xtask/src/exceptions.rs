//! Exact lists of the known disagreements with ptxas, so that no new one hides under a percentage.

use std::collections::BTreeSet;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::project_root;

/// Fails unless `found` are just the lines of `test_data/exceptions/NAME.txt`, in any order.
///
/// Lines that begin with `#` are comments. `UPDATE_EXPECT=1` rewrites the list, and keeps them.
pub(crate) fn hold(name: &str, found: impl IntoIterator<Item = String>) -> Result<()> {
    let relative = format!("test_data/exceptions/{name}.txt");
    let path = project_root().join(&relative);
    let list = fs::read_to_string(&path).with_context(|| format!("cannot read {relative}"))?;
    let found: BTreeSet<String> = found.into_iter().collect();
    if env::var_os("UPDATE_EXPECT").is_some() {
        let comments = list.lines().filter(|line| line.starts_with('#'));
        let lines = comments.chain(found.iter().map(String::as_str));
        return Ok(fs::write(path, lines.flat_map(|line| [line, "\n"]).collect::<String>())?);
    }
    let differences = differences(&list, &found);
    differences.iter().for_each(|line| println!("{line}"));
    ensure!(
        differences.is_empty(),
        "the exceptions are not those of {relative}; if that is right, run again with UPDATE_EXPECT=1"
    );
    Ok(())
}

fn differences(list: &str, found: &BTreeSet<String>) -> Vec<String> {
    let is_entry = |line: &&str| !line.is_empty() && !line.starts_with('#');
    let known: BTreeSet<String> = list.lines().filter(is_entry).map(str::to_owned).collect();
    let new = found.difference(&known).map(|line| format!("  new:  {line}"));
    new.chain(known.difference(found).map(|line| format!("  gone: {line}"))).collect()
}

#[test]
fn both_a_new_exception_and_a_stale_one_differ() {
    let found = ["a", "c"].map(str::to_owned).into();
    assert_eq!(differences("# why\nb\n\na\n", &found), ["  new:  c", "  gone: b"]);
    assert!(differences("c\r\na\r\n", &found).is_empty());
}
