//! Keeps the input's control characters away from terminals.

use std::borrow::Cow;

/// Whether a terminal might act on `c` instead of showing it.
pub fn is_unprintable(c: char) -> bool {
    let is_bidi_control = matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    (c.is_control() && c != '\t') || is_bidi_control
}

/// `text` for one line of a message, with control characters escaped.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unprintable) {
        return text.into();
    }
    let shown = |c: char| if is_unprintable(c) { c.escape_default().to_string() } else { c.into() };
    text.chars().map(shown).collect::<String>().into()
}
