//! The words that the manual omits, and those that ptxkit does not know at all.

use ptxkit_ast::internal::closest_name;
use ptxkit_ast::view::{Annotation, Attributes, Literal, MetadataSection, Node, View};
use ptxkit_syntax::Quoted;

use super::findings::{Findings, finding, keyword, suggest};
use crate::codes;

/// What an unknown word may be a misspelling of.
const WORDS: &str = ".visible .extern .weak .common .align .attribute .managed .unified .ptr .hidden \
    .maxnreg .maxntid .reqntid .minnctapersm .reqnctapercluster .explicitcluster .maxclusterrank \
    .blocksareclusters .noreturn .abi_preserve .abi_preserve_control .pragma .metadata_domain";

/// Checks the annotations of a declaration, a function's head or a metadata section.
///
/// `may_be_hidden` is for a parameter that can take `.hidden`.
pub(super) fn annotations(parent: Node<'_>, may_be_hidden: bool, findings: &mut Findings) {
    let lists =
        parent.nodes().filter_map(Attributes::from_syntax).flat_map(Attributes::annotations);
    for (index, annotation) in
        parent.nodes().filter_map(Annotation::from_syntax).chain(lists).enumerate()
    {
        let is_first_word = annotation.range().start() == parent.range().start();
        let has_values = annotation.values().next().is_some();
        let fault = match annotation.syntax().first_word() {
            ".hidden" if may_be_hidden && is_first_word && !has_values => {
                findings.require_keyword(annotation.keyword());
                continue;
            }
            ".hidden" => "`.hidden` can only stand right before a kernel's parameter",
            ".metadata_domain" if MetadataSection::from_syntax(parent).is_none() || index > 0 => {
                "`.metadata_domain` can only begin a `.metadata_section`"
            }
            ".metadata_domain" if annotation.values().filter_map(Literal::as_u64).eq([1]) => {
                findings.require_keyword(annotation.keyword());
                continue;
            }
            ".metadata_domain" => "the only `.metadata_domain` is 1",
            unknown => {
                let message = format!("unknown directive {}", Quoted(unknown));
                let error = finding(codes::UNKNOWN_DIRECTIVE, keyword(annotation), message);
                findings.unknown(suggest(error, closest_name(unknown, WORDS.split(' '))));
                continue;
            }
        };
        findings.unknown(finding(codes::DIRECTIVE, annotation.range(), fault));
    }
}
