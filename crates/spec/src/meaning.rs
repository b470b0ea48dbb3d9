//! The sentences that say what a word means.

/// One line of `spec/meanings.txt`.
#[derive(Debug)]
pub struct Meaning {
    /// The words that it is about. A `*` stands for any text.
    pub words: &'static [&'static str],
    /// Likewise the instructions in which it holds; with none, it holds everywhere.
    pub instructions: &'static [&'static str],
    /// What it says.
    pub sentence: &'static str,
}

impl Meaning {
    /// The index of the first of `all` that is about `word`. Outside any instruction, that is empty.
    pub fn find(all: &[Meaning], instruction: &str, word: &str) -> Option<usize> {
        let is_among = |patterns: &[&str], text| patterns.iter().any(|own| matches(own, text));
        all.iter().position(|own| {
            is_among(own.words, word)
                && (own.instructions.is_empty() || is_among(own.instructions, instruction))
        })
    }
}

fn matches(pattern: &str, text: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('*') else { return pattern == text };
    let Some(text) = text.strip_prefix(start) else { return false };
    (0..=text.len()).filter_map(|at| text.get(at..)).any(|end| matches(rest, end))
}
