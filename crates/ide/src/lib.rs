//! The editor features, a file each. They take offsets and give plain structs, and know neither the
//! protocol nor the disk.
//!
//! This is an implementation detail of `ptxkit lsp`.

mod analysis;
mod call_hierarchy;
mod completion;
mod cursor;
mod diagnostics;
mod file;
mod folding;
mod formatting;
mod highlighting;
mod hover;
mod inlay_hints;
mod inline;
mod navigation;
mod outline;
mod rename;
mod selection;
mod signature;

pub use crate::analysis::Analysis;
pub use crate::call_hierarchy::{Calls, function_at, incoming_calls, outgoing_calls};
pub use crate::completion::{Completion, CompletionKind, Completions, completions};
pub use crate::diagnostics::{diagnostics, fix_all, fixable};
pub use crate::file::File;
pub use crate::folding::{Fold, folds};
pub use crate::formatting::format;
pub use crate::highlighting::{Class, Highlight, highlights};
pub use crate::hover::{Hover, Paragraph, hover};
pub use crate::inlay_hints::{InlayHint, inlay_hints};
pub use crate::navigation::{Definition, Occurrence, SourceLocation};
pub use crate::navigation::{definition, nearby_occurrences, occurrences, writers};
pub use crate::outline::{OutlineItem, OutlineKind, outline};
pub use crate::rename::{prepare_rename, rename};
pub use crate::selection::selection_ranges;
pub use crate::signature::{Signature, signatures};

/// Users' text as an editor should show it: at most `most` characters, and none that controls.
fn shortened(text: &str, most: usize) -> String {
    let is_shown = |c: char| !c.is_control() || c == '\n' || c == '\t';
    let mut chars =
        text.chars().filter(|&c| c != '\r').map(|c| if is_shown(c) { c } else { '\u{FFFD}' });
    let mut shown: String = chars.by_ref().take(most).collect();
    shown.extend(chars.next().map(|_| '…'));
    shown
}
