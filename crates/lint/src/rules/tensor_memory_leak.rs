//! Tensor memory that a kernel takes and never gives back.

use ptxkit_ast::isa::InstructionKind::{Tcgen05Alloc, Tcgen05Dealloc};
use ptxkit_sema::codes::TENSOR_MEMORY_LEAK;
use ptxkit_syntax::Diagnostic;

use crate::function::{Function, head};

pub(super) fn check(function: &Function<'_>) -> Vec<Diagnostic> {
    let taken = function
        .of_kind(Tcgen05Alloc)
        .find(|&it| function.view.is_kernel() && function.can_run(it));
    let leaked = taken.filter(|_| !function.may_ever_do(|kind, _| kind == Tcgen05Dealloc));
    let message = "this tensor memory is never freed: the kernel has no `tcgen05.dealloc`";
    Vec::from_iter(leaked.map(|it| Diagnostic::warning(TENSOR_MEMORY_LEAK, head(it), message)))
}
