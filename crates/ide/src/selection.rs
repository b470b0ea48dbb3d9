//! The ranges that a selection grows through.

use ptxkit::{TextRange, TextSize};

use crate::Analysis;

/// From the word at `offset` to the whole file, each larger than the last.
pub fn selection_ranges(analysis: &Analysis, offset: TextSize) -> Vec<TextRange> {
    let token = analysis.word_at(offset).or_else(|| analysis.parse.token_at(offset));
    let own = token.iter().filter(|own| !own.text().trim().is_empty()).map(|own| own.text_range());
    let nodes = token.iter().flat_map(|own| own.parent_ancestors()).map(|node| node.text_range());
    let mut ranges: Vec<_> = own.chain(nodes).chain([analysis.whole()]).collect();
    ranges.dedup();
    ranges
}
