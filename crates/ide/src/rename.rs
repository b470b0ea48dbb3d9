//! Renaming, with the library's reasons when it refuses.

use ptxkit::{TextEdits, TextRange, TextSize};

use crate::Analysis;

/// The name at `offset`, if it is declared.
pub fn prepare_rename(analysis: &mut Analysis, offset: TextSize) -> Option<TextRange> {
    let word = analysis.word_at(offset)?.text_range();
    analysis.names(word).symbol_at(word.start()).map(|_| word)
}

/// The edits that rename what stands at `offset`, or why there are none.
pub fn rename(analysis: &Analysis, offset: TextSize, new_name: &str) -> Result<TextEdits, String> {
    let word = analysis.word_at(offset).ok_or("there is no name here")?;
    let change = ptxkit::refactor::rename_at(&analysis.parse, word.text_range().start(), new_name);
    change.map(|change| change.edits).map_err(|refusal| match refusal.places.first() {
        Some(place) => format!("{refusal} ({})", analysis.at_line(place.range, &place.message)),
        None => refusal.to_string(),
    })
}
