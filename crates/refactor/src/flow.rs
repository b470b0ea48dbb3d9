//! Where control goes, as the spec and the basic blocks of `sema` have it.

use ptxkit_ast::effects::Control;
use ptxkit_ast::view::{Block, Instruction, NameRef, Statement};
use ptxkit_sema::{Names, Symbol, runs_on};

/// The statements in the body of a function, in order. Any other item is its own body.
pub(crate) fn code(item: Statement<'_>) -> impl Iterator<Item = Statement<'_>> {
    let body = match item {
        Statement::Function(function) => function.body().map(Statement::from),
        // Its labels mark data.
        Statement::Section(_) => None,
        _ => Some(item),
    };
    body.into_iter().flat_map(|body| std::iter::once(body).chain(body.descendants()))
}

/// The label or the list of labels that a branch names.
pub(crate) fn target(branch: Instruction<'_>) -> Option<&str> {
    branch.operands().last()?.cast().map(NameRef::text)
}

/// The instructions that leave the function in an orderly way.
pub(crate) fn exits(body: Block<'_>) -> Vec<Instruction<'_>> {
    let leaves = |instruction: &Instruction<'_>| {
        matches!(instruction.effects().control, Control::Return | Control::Exit)
    };
    body.descendants().filter(leaves).collect()
}

/// Whether control can run into the closing brace of a function.
pub(crate) fn can_reach_end(body: Block<'_>, names: &Names) -> bool {
    // Labels at the very end make a block only if something jumps to them.
    let last_block = || names.function_at(body.range().start()).map(Symbol::basic_blocks)?.pop();
    body.descendants().last().is_none_or(|last| runs_on(names, last))
        || last_block().is_some_and(|block| block.instructions.is_empty())
}
