//! Where one module ends and the next begins, in a file that was made with `cat`.

use crate::SyntaxKind::*;
use crate::{Item, Lexer};

/// Follows the items of a file, to find each header that comes after another.
#[derive(Debug, Clone, Default)]
pub struct Headers {
    has_version: bool,
}

impl Headers {
    /// Takes the next item of `text`, and says whether it begins a further module.
    ///
    /// A `.version` without a `.target` is more likely a slip, and leaves its module whole.
    pub fn begins_module(&mut self, text: &str, item: &Item) -> bool {
        match item.kind() {
            VERSION_DIRECTIVE if self.has_version => {
                let mut kinds =
                    Lexer::new(&text[item.range().end().into()..]).map(|token| token.kind);
                return kinds.find(|kind| !kind.is_trivia()) == Some(TARGET_KW);
            }
            VERSION_DIRECTIVE => self.has_version = true,
            BANNER => self.has_version = false,
            _ => {}
        }
        false
    }
}
