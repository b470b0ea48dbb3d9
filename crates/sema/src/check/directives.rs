//! The tuning, cluster and ABI directives between a function's parameters and its body.

use ptxkit_ast::internal::closest_name;
use ptxkit_ast::view::{FunctionDirective, Literal, Prototype, Token};
use ptxkit_syntax::SyntaxKind::{self, *};
use ptxkit_syntax::{Diagnostic, Quoted, TextEdit};

use super::declarations::Site;
use super::findings::{Findings, finding, suggest};
use super::pragmas::pragma;
use crate::codes;

#[rustfmt::skip]
const LANGUAGES: [&str; 9] = [
    "unknown", "ptx", "nvvm", "cuda c++", "cuda c++ tile", "tile ir", "python-cutile", "fortran", "optix",
];

pub(super) fn directives(head: Prototype<'_>, is_kernel: bool, findings: &mut Findings) {
    // The first of each kind.
    let mut firsts: Vec<Token<'_>> = Vec::new();
    for keyword in head.directives().filter_map(FunctionDirective::keyword) {
        if firsts.iter().all(|first| first.kind() != keyword.kind()) {
            firsts.push(keyword);
        }
    }
    let has_result = head.results().next().is_some();
    for directive in head.directives() {
        let Some(keyword) = directive.keyword() else { continue };
        findings.first_of(|findings| {
            findings.require_keyword(Some(keyword));
            directive.values().for_each(|literal| value(keyword, literal, findings));
            findings.list.extend(clash(keyword, is_kernel, has_result, &firsts));
        });
    }
    head.children().for_each(|directive| pragma(directive, Site::KernelParams, findings));
}

fn value(keyword: Token<'_>, literal: Literal<'_>, findings: &mut Findings) {
    let error = |message: String| finding(codes::DIRECTIVE, literal.range(), message);
    if let Some(name) = literal.as_str() {
        if !LANGUAGES.iter().any(|known| known.eq_ignore_ascii_case(name)) {
            let error = error(format!("ptxas knows no language {}", Quoted(name)));
            findings.unknown(suggest(error, closest_name(name, LANGUAGES)));
        }
        return;
    }
    match (keyword.kind(), findings.small_integer(literal)) {
        (ABI_PRESERVE_CONTROL_KW, Some(12..)) => {
            findings.unknown(error("a function can preserve at most 11 control registers".into()))
        }
        (LANGUAGE_KW, Some(11..)) => {
            findings.unknown(error("the languages are numbered 0 to 10".into()))
        }
        (
            MAXNTID_KW | REQNTID_KW | MAXNREG_KW | LOCAL_MAXNREG_KW | MINNCTAPERSM_KW
            | MAXNCTAPERSM_KW,
            Some(0),
        ) => {
            findings.push(error(format!("`{}` must be at least 1", keyword.text())));
        }
        _ => {}
    }
}

/// What is wrong with a directive in view of the rest of its function.
fn clash(
    keyword: Token<'_>,
    is_kernel: bool,
    has_result: bool,
    firsts: &[Token<'_>],
) -> Option<Diagnostic> {
    let (kind, name, at) = (keyword.kind(), keyword.text(), keyword.range());
    let find = |kind: SyntaxKind| firsts.iter().find(|first| first.kind() == kind);
    let earlier = |kind| find(kind).filter(|first| first.range().start() < at.start());
    let error = |message: String| finding(codes::DIRECTIVE, at, message);
    let rival = match kind {
        MAXNTID_KW => earlier(REQNTID_KW),
        REQNTID_KW => earlier(MAXNTID_KW),
        MAXCLUSTERRANK_KW => earlier(REQNCTAPERCLUSTER_KW),
        REQNCTAPERCLUSTER_KW => earlier(MAXCLUSTERRANK_KW),
        _ => None,
    };
    if let Some(rival) = rival {
        let error = error(format!("a kernel cannot have both `{}` and `{name}`", rival.text()));
        return Some(error.with_related(rival.range(), "the other is here"));
    }

    match kind {
        NORETURN_KW | ABI_PRESERVE_KW | ABI_PRESERVE_CONTROL_KW | LOCAL_MAXNREG_KW
            if earlier(kind).is_some() && !is_kernel =>
        {
            Some(error(format!("this function already has `{name}`")))
        }
        NORETURN_KW if has_result => {
            let error = error("a function with a result cannot be `.noreturn`".into());
            Some(error.with_unsafe_fix(TextEdit::delete(at)))
        }
        BLOCKSARECLUSTERS_KW if find(REQNTID_KW).and(find(REQNCTAPERCLUSTER_KW)).is_none() => {
            Some(error(format!("`{name}` needs both `.reqntid` and `.reqnctapercluster`")))
        }
        MINNCTAPERSM_KW if find(REQNTID_KW).or(find(MAXNTID_KW)).is_none() => {
            let message = format!("ptxas ignores `{name}` without `.maxntid` or `.reqntid`");
            Some(finding(codes::NO_EFFECT, at, message))
        }
        _ => None,
    }
}
