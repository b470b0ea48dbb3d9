//! The tuning, cluster and ABI directives between a function's parameters and its body.

use ptxkit_syntax::SyntaxKind::{self, *};
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{Diagnostic, Quoted, TextEdit};

use super::{Site, keyword, pragma, require_keyword};
use crate::codes;
use crate::declared::params;
use crate::findings::{Findings, Gate, closest, suggest};
use crate::green::{children, first_kind, string, word};

const LANGUAGES: [&str; 9] = [
    "unknown",
    "ptx",
    "nvvm",
    "cuda c++",
    "cuda c++ tile",
    "tile ir",
    "python-cutile",
    "fortran",
    "optix",
];

fn gate(kind: SyntaxKind) -> Gate {
    match kind {
        MAXNREG_KW | MAXNTID_KW => Gate::since(1, 3),
        MAXNCTAPERSM_KW => Gate::since(1, 3).removed_in(2, 1),
        MINNCTAPERSM_KW => Gate::since(2, 0),
        REQNTID_KW => Gate::since(2, 1),
        NORETURN_KW => Gate::since(6, 4).on(30),
        REQNCTAPERCLUSTER_KW | EXPLICITCLUSTER_KW | MAXCLUSTERRANK_KW => Gate::since(7, 8).on(90),
        LOCAL_MAXNREG_KW => Gate::since(8, 8),
        BLOCKSARECLUSTERS_KW => Gate::since(9, 0).on(90),
        ABI_PRESERVE_KW | ABI_PRESERVE_CONTROL_KW => Gate::since(9, 0).on(80),
        LANGUAGE_KW => Gate::since(9, 2),
        MINPERCTAMEMORY_KW => Gate::since(9, 4).on(80),
        _ => Gate::OPEN,
    }
}

pub(super) fn directives(function: Node<'_>, findings: &mut Findings) {
    // The first of each kind.
    let mut firsts: Vec<(SyntaxKind, Node<'_>)> = Vec::new();
    let all = children(function, FUNCTION_DIRECTIVE).filter_map(|it| Some((first_kind(it)?, it)));
    for (kind, directive) in all.clone() {
        if !firsts.iter().any(|it| it.0 == kind) {
            firsts.push((kind, directive));
        }
    }
    let is_kernel = function.tokens().any(|token| token.kind() == ENTRY_KW);
    let has_result = params(function, RETURN_LIST).next().is_some();
    for (kind, directive) in all {
        findings.first_of(|findings| {
            require_keyword(directive, gate(kind), findings);
            children(directive, LITERAL)
                .for_each(|literal| value(kind, directive, literal, findings));
            findings.list.extend(company(kind, directive, is_kernel, has_result, &firsts));
        });
    }
    for directive in children(function, PRAGMA_DIRECTIVE) {
        pragma(directive, Site::KernelParams, findings);
    }
}

fn value(kind: SyntaxKind, directive: Node<'_>, literal: Node<'_>, findings: &mut Findings) {
    let error = |message: String| Diagnostic::error(codes::DIRECTIVE, literal.range(), message);
    if let Some(name) = string(literal) {
        if !LANGUAGES.iter().any(|it| it.eq_ignore_ascii_case(name)) {
            let error = error(format!("ptxas knows no language {}", Quoted(name)));
            findings.unknown(suggest(error, closest(name, LANGUAGES)));
        }
        return;
    }
    match (kind, findings.small_integer(literal)) {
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
            findings.push(error(format!("`{}` must be at least 1", word(directive))));
        }
        _ => {}
    }
}

/// What is wrong with a directive in view of the rest of its function.
fn company(
    kind: SyntaxKind,
    directive: Node<'_>,
    is_kernel: bool,
    has_result: bool,
    firsts: &[(SyntaxKind, Node<'_>)],
) -> Option<Diagnostic> {
    let (name, at) = (word(directive), keyword(directive));
    let find = |kind| firsts.iter().find(|it| it.0 == kind).map(|it| it.1);
    let earlier = |kind| find(kind).filter(|it| it.range().start() < at.start());
    let error = |message: String| Diagnostic::error(codes::DIRECTIVE, at, message);
    let rival = match kind {
        MAXNTID_KW => earlier(REQNTID_KW),
        REQNTID_KW => earlier(MAXNTID_KW),
        MAXCLUSTERRANK_KW => earlier(REQNCTAPERCLUSTER_KW),
        REQNCTAPERCLUSTER_KW => earlier(MAXCLUSTERRANK_KW),
        _ => None,
    };
    if let Some(rival) = rival {
        let error = error(format!("a kernel cannot have both `{}` and `{name}`", word(rival)));
        return Some(error.with_related(keyword(rival), "the other is here"));
    }

    match kind {
        NORETURN_KW | ABI_PRESERVE_KW | ABI_PRESERVE_CONTROL_KW | LOCAL_MAXNREG_KW
            if earlier(kind).is_some() && !is_kernel =>
        {
            Some(error(format!("this function already has `{name}`")))
        }
        NORETURN_KW if has_result => {
            let error = error("a function with a result cannot be `.noreturn`".into());
            Some(error.with_fix(TextEdit::delete(at)))
        }
        BLOCKSARECLUSTERS_KW if find(REQNTID_KW).and(find(REQNCTAPERCLUSTER_KW)).is_none() => {
            Some(error(format!("`{name}` needs both `.reqntid` and `.reqnctapercluster`")))
        }
        MINNCTAPERSM_KW if find(REQNTID_KW).or(find(MAXNTID_KW)).is_none() => {
            let message = format!("ptxas ignores `{name}` without `.maxntid` or `.reqntid`");
            Some(Diagnostic::warning(codes::NO_EFFECT, at, message))
        }
        _ => None,
    }
}
