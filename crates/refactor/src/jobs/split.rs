//! `split`: finds the modules of a `cuobjdump -ptx` listing.

use std::borrow::Cow;

use ptxkit_ast::Parse;
use ptxkit_ast::isa::Target;
use ptxkit_ast::view::Module;
use ptxkit_syntax::{Encoding, TextRange};

use super::platform::{architectures, header};
use crate::Refusal;
use crate::edit::lines;
use crate::refusal::require_syntax;

/// One module of a listing.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Part {
    /// Where its text is in the listing.
    pub range: TextRange,
    /// Its architecture.
    pub target: Option<Target>,
}

impl Part {
    /// Its file, given the listing. That is in the listing's encoding, unless this is UTF-16, which
    /// ptxas does not read.
    pub fn to_bytes<'a>(&self, listing: &'a Parse) -> Cow<'a, [u8]> {
        let text = &listing.text()[self.range];
        let is_latin1 = listing.source().encoding() == Encoding::Latin1;
        let latin1 = is_latin1.then(|| Encoding::Latin1.encode(text).ok()).flatten();
        latin1.unwrap_or(Cow::Borrowed(text.as_bytes()))
    }
}

/// The modules of a listing, or of files that were joined end to end, without what ptxas refuses
/// round them: banners, a byte order mark and a trailing NUL.
pub fn split(parse: &Parse) -> Result<Vec<Part>, Refusal> {
    require_syntax(&[parse])?;
    let part = |module: Module<'_>| Part {
        range: lines::trimmed(parse.text(), module.range()),
        target: architectures(header(module)).last().map(|last| last.target),
    };
    let parts: Vec<Part> = parse.view().modules().map(part).collect();
    if parts.is_empty() { Err(Refusal::no_module()) } else { Ok(parts) }
}
