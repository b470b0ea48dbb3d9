//! A `setmaxnreg` in a kernel that does not fix how many registers it starts with.

use ptxkit_ast::isa::InstructionKind::Setmaxnreg;
use ptxkit_sema::codes::IGNORED_SETMAXNREG;
use ptxkit_sema::flow::Instruction;
use ptxkit_syntax::Diagnostic;

use crate::function::{Function, head};

pub(super) fn check(function: &Function<'_>) -> Vec<Diagnostic> {
    let has = |words: &[&str]| {
        function.view.directives().flat_map(|it| it.keyword()).any(|it| words.contains(&it.text()))
    };
    let is_fixed = has(&[".maxnreg", ".local_maxnreg"])
        || has(&[".maxntid", ".reqntid"]) && has(&[".minnctapersm"]);
    // Under a limit on the block, an instruction with many registers can make ptxas settle on it.
    let is_large = |it: Instruction<'_>| it.uses().chain(it.defines()).count() > 8;
    let may_be_settled = || has(&[".maxntid", ".reqntid"]) && function.instructions().any(is_large);
    let first =
        (function.view.is_kernel() && !is_fixed).then(|| function.of_kind(Setmaxnreg).next());
    let message =
        "ptxas ignores `setmaxnreg` unless it knows how many registers the kernel starts with";
    let advice = "this needs `.maxnreg`, or `.minnctapersm` with `.maxntid` or `.reqntid`";
    let name = function.view.name().map_or(function.view.head(), |name| name.range());
    Vec::from_iter(first.flatten().filter(|_| !may_be_settled()).map(|it| {
        Diagnostic::warning(IGNORED_SETMAXNREG, head(it), message).with_related(name, advice)
    }))
}
