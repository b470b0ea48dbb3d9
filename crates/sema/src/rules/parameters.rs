//! The head of a function or a call prototype: its linkage, results and parameters.

use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::Node;

use super::declarations::{self, Site, UNIFIED, WEAK, declaration};
use super::{annotations, directives, keyword, require_keyword};
use crate::codes;
use crate::declared::{param_storage, params};
use crate::findings::{Findings, Gate};
use crate::green::{children, first_kind, word};
use crate::module::Header;
use crate::storage::{StorageSpace, lay_out};

/// Checks a `FUNCTION` but for its body, or a `CALL_PROTOTYPE`. Returns whether a parameter is at
/// fault, so that calls cannot be held against it.
pub(crate) fn head(function: Node<'_>, header: &Header, findings: &mut Findings) -> bool {
    let entry = function.tokens().find(|token| token.kind() == ENTRY_KW);
    let (at, has_body) = (keyword(function), function.child(BLOCK).is_some());
    match first_kind(function) {
        Some(WEAK_KW) => require_keyword(function, WEAK, findings),
        Some(EXTERN_KW) if has_body => {
            findings.error(codes::DECLARATION, at, "a function with a body cannot be `.extern`");
        }
        _ => {}
    }
    if let Some(entry) = entry.filter(|_| !has_body) {
        findings.first_of(|findings| {
            if function.tokens().all(|token| token.kind() != SEMICOLON) {
                let message = "this kernel needs a body in `{ }`, or a `;` to be a prototype";
                findings.error(codes::DECLARATION, entry.range(), message);
            }
            findings.require(Gate::since(3, 0), entry.range(), "a kernel's prototype");
        });
    }
    annotations(function, false, findings);
    for attribute in children(function, ATTRIBUTES).flat_map(|list| children(list, ATTRIBUTE)) {
        match first_kind(attribute) {
            Some(UNIFIED_KW) => require_keyword(attribute, UNIFIED, findings),
            _ => findings.error(
                codes::DIRECTIVE,
                attribute.range(),
                "only a variable can be `.managed`",
            ),
        }
    }
    directives::directives(function, findings);

    let site = if entry.is_some() { Site::KernelParams } else { Site::FunctionParams };
    let mut is_faulty = false;
    for list in [RETURN_LIST, PARAM_LIST] {
        let len = params(function, list).count();
        for (index, param) in params(function, list).enumerate() {
            annotations(param, entry.is_some() || function.kind() == CALL_PROTOTYPE, findings);
            is_faulty |= findings.first_of(|findings| {
                declaration(param, site, header, findings);
                pointer(param, site, findings);
                let may_be_open =
                    site == Site::FunctionParams && list == PARAM_LIST && index + 1 == len;
                shape(param, may_be_open, function.kind() == FUNCTION, findings);
            });
        }
    }
    is_faulty
        || findings.first_of(|it| {
            if entry.is_some() { kernel(function, it) } else { results(function, it) }
        })
}

fn pointer(param: Node<'_>, site: Site, findings: &mut Findings) {
    let after_type = param.nodes().skip_while(|it| it.kind() != TYPE);
    for node in after_type.filter(|it| matches!(it.kind(), POINTER | ALIGNMENT)) {
        if site != Site::KernelParams {
            let message =
                format!("only a kernel's parameter takes `{}` after its type", word(node));
            findings.error(codes::PARAMETER, node.range(), message);
        } else if let Some(ty) = node.child(TYPE) {
            findings.require(Gate::since(4, 3), ty.range(), format_args!("`.ptr {}`", word(ty)));
        } else if node.kind() == POINTER {
            require_keyword(node, Gate::since(2, 2), findings);
        }
        if let Some(alignment) = node.child(ALIGNMENT) {
            declarations::alignment(alignment, site, findings);
        }
    }
}

fn shape(param: Node<'_>, may_be_open: bool, needs_name: bool, findings: &mut Findings) {
    let Some((declarator, storage)) = param.child(DECLARATOR).zip(param_storage(param)) else {
        return;
    };
    let at = declarator.range();
    if needs_name && word(declarator) == "_" {
        findings.error(codes::PARAMETER, at, "only a `.callprototype` can name a parameter `_`");
    } else if storage.is_open() && may_be_open {
        findings.require(Gate::since(5, 1).on(30), at, "an array parameter without a size");
    } else if storage.is_open() {
        let message = "this array needs a size; only the last input of a `.func` can do without";
        findings.error(codes::PARAMETER, at, message);
    }
}

fn results(function: Node<'_>, findings: &mut Findings) {
    let is_in_memory =
        |&it: &Node<'_>| param_storage(it).is_some_and(|it| it.space != StorageSpace::Reg);
    if params(function, RETURN_LIST).nth(1).is_some()
        && let Some(result) = params(function, RETURN_LIST).find(is_in_memory)
    {
        let message = "a function with several results must have them all in `.reg`";
        findings.error(codes::PARAMETER, result.range(), message);
    }
}

fn kernel(kernel: Node<'_>, findings: &mut Findings) {
    const MOST: u64 = 32_764;
    let Some(first) = params(kernel, PARAM_LIST).next() else { return };
    findings.require(Gate::since(1, 4), keyword(first), "a kernel's parameter list");
    let storages: Vec<_> = params(kernel, PARAM_LIST).filter_map(param_storage).collect();
    let (_, size) = lay_out(&storages, 0);
    let at = kernel.child(NAME).map_or(keyword(kernel), Node::range);
    let gate = match size {
        _ if kernel.child(BLOCK).is_none() => return,
        0..=256 => return,
        257..=4352 => Gate::since(1, 5),
        4353..=MOST => Gate::since(8, 1).on(70),
        _ => {
            let message = format!(
                "a kernel's parameters can take at most {MOST} bytes, and these take {size}"
            );
            return findings.unknown(ptxkit_syntax::Diagnostic::error(
                codes::PARAMETER,
                at,
                message,
            ));
        }
    };
    findings.require(gate, at, format_args!("a kernel with {size} bytes of parameters"));
}
