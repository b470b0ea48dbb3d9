//! The words that the manual omits, and those that ptxkit does not know at all.

use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{Diagnostic, Quoted};

use super::{keyword, require_keyword};
use crate::codes;
use crate::findings::{Findings, Gate, closest, suggest};
use crate::green::{children, integers, word};

/// What an unknown word may be a misspelling of.
const WORDS: &str = ".visible .extern .weak .common .align .attribute .managed .unified .ptr .hidden \
    .maxnreg .maxntid .reqntid .minnctapersm .reqnctapercluster .explicitcluster .maxclusterrank \
    .blocksareclusters .noreturn .abi_preserve .abi_preserve_control .pragma .metadata_domain";

/// Checks the annotations of a declaration, a function's head or a metadata section.
///
/// `may_be_hidden` is for a parameter that can take `.hidden`.
pub(crate) fn annotations(parent: Node<'_>, may_be_hidden: bool, findings: &mut Findings) {
    let lists = std::iter::once(parent).chain(children(parent, ATTRIBUTES));
    for (index, annotation) in lists.flat_map(|list| children(list, ANNOTATION)).enumerate() {
        let is_first_word = annotation.range().start() == parent.range().start();
        let has_values = annotation.child(LITERAL).is_some();
        let fault = match word(annotation) {
            ".hidden" if may_be_hidden && is_first_word && !has_values => {
                require_keyword(annotation, Gate::since(8, 8), findings);
                continue;
            }
            ".hidden" => "`.hidden` can only stand right before a kernel's parameter",
            ".metadata_domain" if parent.kind() != METADATA_SECTION || index > 0 => {
                "`.metadata_domain` can only begin a `.metadata_section`"
            }
            ".metadata_domain" if integers(annotation).eq([1]) => {
                require_keyword(annotation, Gate::since(9, 5).on_family(107), findings);
                continue;
            }
            ".metadata_domain" => "the only `.metadata_domain` is 1",
            unknown => {
                let message = format!("unknown directive {}", Quoted(unknown));
                let error =
                    Diagnostic::error(codes::UNKNOWN_DIRECTIVE, keyword(annotation), message);
                findings.unknown(suggest(error, closest(unknown, WORDS.split(' '))));
                continue;
            }
        };
        findings.unknown(Diagnostic::error(codes::DIRECTIVE, annotation.range(), fault));
    }
}
