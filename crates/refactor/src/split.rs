//! `split`: finds the modules of a `cuobjdump -ptx` listing.

use std::borrow::Cow;

use ptxkit_ast::Parse;
use ptxkit_ast::isa::Target;
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{Encoding, TextRange};

use crate::header::{Header, module_nodes};
use crate::refusal::require_syntax;
use crate::{Refusal, lines};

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
    let text = parse.text();
    let mut parts = Vec::new();
    for module in module_nodes(parse) {
        let statements: Vec<Node<'_>> = module.nodes().collect();
        let mut start = module.range().start();
        let mut groups = statements.chunk_by(|_, next| next.kind() != VERSION_DIRECTIVE).peekable();
        while let Some(group) = groups.next() {
            let end = match groups.peek().and(group.last()).map(|last| last.range().end()) {
                Some(end) => lines::line_end(text, end).map_or(end, TextRange::end),
                None => module.range().end(),
            };
            let target = Header::new(group.iter().copied()).target().map(|(_, target)| target);
            parts.push(Part { range: lines::trimmed(text, TextRange::new(start, end)), target });
            start = end;
        }
    }
    match parts.is_empty() {
        true => Err(Refusal::no_module()),
        false => Ok(parts),
    }
}
