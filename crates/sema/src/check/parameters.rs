//! The head of a function or a call prototype: its linkage, results and parameters.

use ptxkit_ast::ast::Linkage;
use ptxkit_ast::internal::features;
use ptxkit_ast::view::{Alignment, Attributes, Function, Param, Prototype};
use ptxkit_syntax::SyntaxKind::UNIFIED_KW;
use ptxkit_syntax::TextRange;

use super::annotations::annotations;
use super::declarations::{self, Site, declaration};
use super::directives::directives;
use super::findings::{Findings, finding, keyword};
use super::header::Header;
use crate::codes;
use crate::storage::{SMALL_PARAMETER_LIST, Storage, StorageSpace, lay_out};

/// Returns whether a parameter is at fault, so that calls cannot be held against it.
pub(super) fn head(head: Prototype<'_>, header: &Header, findings: &mut Findings) -> bool {
    let function: Option<Function<'_>> = head.cast();
    let kernel = function.filter(|function| function.is_kernel());
    function.into_iter().for_each(|function| before_name(function, findings));
    annotations(head.syntax(), false, findings);
    directives(head, kernel.is_some(), findings);
    let site = if kernel.is_some() { Site::KernelParams } else { Site::FunctionParams };
    let last_input = head.params().last().filter(|_| kernel.is_none()).map(Param::range);
    let mut is_faulty = false;
    for param in head.results().chain(head.params()) {
        annotations(param.syntax(), kernel.is_some() || function.is_none(), findings);
        is_faulty |= findings.first_of(|findings| {
            declaration(param.into(), site, header, findings);
            pointer(param, site, findings);
            shape(param, Some(param.range()) == last_input, function.is_some(), findings);
        });
    }
    is_faulty
        || findings.first_of(|findings| match kernel {
            Some(kernel) => kernel_parameters(kernel, findings),
            None => results(head, findings),
        })
}

fn before_name(function: Function<'_>, findings: &mut Findings) {
    let has_body = function.body().is_some();
    if has_body && function.linkage() == Some(Linkage::Extern) {
        findings.report(
            codes::DECLARATION,
            keyword(function),
            "a function with a body cannot be `.extern`",
        );
    } else if function.linkage() == Some(Linkage::Weak) {
        findings.require_keyword(function.linkage_token());
    }
    if let Some(entry) = function.keyword().filter(|_| function.is_kernel() && !has_body) {
        findings.first_of(|findings| {
            if function.syntax().tokens().all(|token| token.text() != ";") {
                let message = "this kernel needs a body in `{ }`, or a `;` to be a prototype";
                findings.report(codes::DECLARATION, entry.range(), message);
            }
            findings.require(features::KERNEL_PROTOTYPE, entry.range());
        });
    }
    for attribute in function.attributes().flat_map(Attributes::attributes) {
        match attribute.keyword() {
            Some(word) if word.kind() == UNIFIED_KW => findings.require_keyword(Some(word)),
            _ => findings.report(
                codes::DIRECTIVE,
                attribute.range(),
                "only a variable can be `.managed`",
            ),
        }
    }
}

/// What follows a parameter's type.
fn pointer(param: Param<'_>, site: Site, findings: &mut Findings) {
    let (type_end, pointer) = (param.ty().map(|ty| ty.range().end()), param.pointer());
    let is_late =
        |alignment: &Alignment<'_>| type_end.is_some_and(|end| alignment.range().start() >= end);
    let first = pointer
        .map(|pointer| pointer.syntax())
        .or_else(|| Some(param.alignments().find(is_late)?.syntax()));
    if let Some(first) = first.filter(|_| site != Site::KernelParams) {
        let message =
            format!("only a kernel's parameter takes `{}` after its type", first.first_word());
        return findings.report(codes::PARAMETER, first.range(), message);
    }
    let Some(pointer) = pointer else { return };
    match pointer.ty() {
        Some(ty) => findings.require(features::OPAQUE_POINTER, ty.range()),
        None => findings.require_keyword(pointer.syntax().first_token()),
    }
    if let Some(alignment) = pointer.alignment() {
        declarations::alignment(alignment, site, findings);
    }
}

fn shape(param: Param<'_>, may_be_open: bool, needs_name: bool, findings: &mut Findings) {
    let Some((declarator, storage)) = param.declarator().zip(Storage::of_param(param)) else {
        return;
    };
    let at = declarator.range();
    if needs_name && declarator.syntax().first_word() == "_" {
        findings.report(codes::PARAMETER, at, "only a `.callprototype` can name a parameter `_`");
    } else if storage.is_open() && may_be_open {
        findings.require(features::OPEN_PARAMETER, at);
    } else if storage.is_open() {
        let message = "this array needs a size; only the last input of a `.func` can do without";
        findings.report(codes::PARAMETER, at, message);
    }
}

fn results(head: Prototype<'_>, findings: &mut Findings) {
    let is_in_memory = |&result: &Param<'_>| {
        Storage::of_param(result).is_some_and(|storage| storage.space != StorageSpace::Reg)
    };
    if head.results().nth(1).is_some()
        && let Some(result) = head.results().find(is_in_memory)
    {
        let message = "a function with several results must have them all in `.reg`";
        findings.report(codes::PARAMETER, result.range(), message);
    }
}

fn kernel_parameters(kernel: Function<'_>, findings: &mut Findings) {
    const MOST: u64 = 32_764;
    let Some(first) = kernel.params().next() else { return };
    findings.require(features::PARAMETER_LIST, keyword(first));
    let size = lay_out(&kernel.params().filter_map(Storage::of_param).collect::<Vec<_>>(), 0).size;
    let at: TextRange = kernel.name().map_or(keyword(kernel), |name| name.range());
    let feature = match size {
        _ if kernel.body().is_none() => return,
        0..=256 => return,
        257..=SMALL_PARAMETER_LIST => features::LONG_PARAMETER_LIST,
        _ if size <= MOST => features::HUGE_PARAMETER_LIST,
        _ => {
            let message = format!(
                "a kernel's parameters can take at most {MOST} bytes, and these take {size}"
            );
            return findings.unknown(finding(codes::PARAMETER, at, message));
        }
    };
    findings.require_as(feature, at, format_args!("a kernel with {size} bytes of parameters"));
}
