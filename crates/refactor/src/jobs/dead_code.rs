//! Removes the instructions whose results nobody uses, and the blocks that nothing leads to.

use ptxkit_ast::Parse;
use ptxkit_ast::ast::Label;
use ptxkit_ast::effects::Control;
use ptxkit_ast::internal::has_debug_option;
use ptxkit_sema::flow::{Block, Dependence, Exit, Flow, Instruction};
use ptxkit_sema::{Names, Symbol, SymbolKind};
use ptxkit_syntax::{TextRange, count};

use crate::{Change, Editor, Refusal};

pub(super) fn strip_dead_code(parse: &Parse) -> Result<Change, Refusal> {
    let (names, mut editor, mut removed) = (Names::new(parse), Editor::new(parse), 0);
    let bodies = parse.view().functions().filter_map(|function| function.body());
    for function in bodies.filter_map(|body| names.function_at(body.range().start())) {
        let flow = function.flow();
        let (is_kept, mut is_needed) = (kept_blocks(&flow), vec![false; flow.instructions().len()]);
        // The closing brace reads the results too, and is no instruction to take a slice from.
        let has_open_end = flow.blocks().any(|block| block.exit() == Some(Exit::End));
        let is_root = |it| matters(it) || has_open_end && writes_result(&names, it);
        let roots = flow.instructions().filter(|&it| is_kept[it.block().index()] && is_root(it));
        for instruction in flow.backward_slice(roots, Dependence::Data) {
            is_needed[instruction.index()] = is_kept[instruction.block().index()];
        }
        let dead: Vec<_> = flow
            .instructions()
            .filter(|it| !is_needed[it.index()])
            .map(Instruction::range)
            .collect();
        dead.iter().for_each(|&range| editor.delete(range));
        removed += dead.len();
        let labels = flow.blocks().filter(|block| !is_kept[block.index()]).flat_map(Block::labels);
        for label in
            labels.map(|id| names.symbol(id)).filter(|&label| is_named_only_in(label, &dead))
        {
            parse
                .node_at::<Label>(label.declaration().name.start())
                .iter()
                .for_each(|it| editor.delete(it));
        }
    }
    let note = "a debugger will lack the values that only removed instructions worked out";
    let notes = (removed > 0 && has_debug_option(parse)).then(|| note.to_owned());
    let summary = format!("removed {}", count(removed, "dead instruction"));
    Ok(Change { edits: editor.finish()?, summary, notes: notes.into_iter().collect() })
}

fn writes_result(names: &Names, instruction: Instruction<'_>) -> bool {
    instruction.defines().any(|register| {
        register.symbol().is_some_and(|id| names.symbol(id).kind() == SymbolKind::Result)
            && instruction.live_after().contains(register)
    })
}

fn matters(instruction: Instruction<'_>) -> bool {
    // An instruction in an unreachable block has no flow of data to go by.
    instruction.effects().has_side_effects || !instruction.block().is_reachable()
}

/// Those that a path leads to for ptxas, which lets control run on after a `trap` and after a call
/// that never returns. Without the `exit` that follows one, it would join threads in other places.
fn kept_blocks(flow: &Flow) -> Vec<bool> {
    let (mut is_kept, mut pending) =
        (vec![false; flow.blocks().len()], Vec::from_iter(flow.block(0)));
    while let Some(block) = pending.pop() {
        if !std::mem::replace(&mut is_kept[block.index()], true) {
            pending.extend(block.successors());
            let last = block.instructions().next_back().map(|last| last.effects().control);
            pending.extend(
                flow.block(block.index() + 1)
                    .filter(|_| matches!(last, Some(Control::Abort | Control::Call))),
            );
        }
    }
    is_kept
}

/// `instructions` are in order.
fn is_named_only_in(label: Symbol<'_>, instructions: &[TextRange]) -> bool {
    label.references().all(|reference| {
        let next = instructions.partition_point(|it| it.end() <= reference.range.start());
        instructions.get(next).is_some_and(|it| it.contains_range(reference.range))
    })
}
