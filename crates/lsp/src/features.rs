//! What the server can answer, one file a feature. Each handler takes a document and a request.

pub(crate) mod completion;
pub(crate) mod diagnostics;
pub(crate) mod folding;
pub(crate) mod formatting;
pub(crate) mod hover;
pub(crate) mod navigation;
pub(crate) mod outline;
pub(crate) mod rename;
pub(crate) mod semantic_tokens;

/// Users' text as an editor should show it: at most `most` characters, and none that controls.
fn shortened(text: &str, most: usize) -> String {
    let is_shown = |c: char| !c.is_control() || c == '\n' || c == '\t';
    let mut chars =
        text.chars().filter(|&c| c != '\r').map(|c| if is_shown(c) { c } else { '\u{FFFD}' });
    let mut shown: String = chars.by_ref().take(most).collect();
    shown.extend(chars.next().map(|_| '…'));
    shown
}
