//! The word of a `.target` that has a module compiled for a debugger, with nothing optimised.

use crate::Parse;
use crate::view::Word;

/// Whether this word of a `.target` is that option.
pub fn is_debug_option(word: Word<'_>) -> bool {
    word.text() == "debug"
}

/// Whether any module of the text has it.
pub fn has_debug_option(parse: &Parse) -> bool {
    let targets = parse.view().modules().flat_map(|module| module.target_directives());
    targets.flat_map(|target| target.words()).any(is_debug_option)
}
