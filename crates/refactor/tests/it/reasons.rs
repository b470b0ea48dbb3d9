//! The manual's table of reasons and the constants list the same ones.

use std::collections::BTreeSet;

use ptxkit::Refusal;

#[test]
fn the_manual_lists_every_reason() {
    let page = include_str!("../../../../docs/stability.md");
    let (_, table) = page.split_once("## Reasons of refusals").unwrap();
    let first_cells = table.lines().filter_map(|row| row.split('|').nth(1));
    let listed: BTreeSet<_> =
        first_cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect();
    assert_eq!(listed, Refusal::ALL.iter().copied().collect());
}
