//! Finds the instructions after which the carry flag may be read before it is written again.
//!
//! `Flow` cannot say this for a fragment or inline PTX, which has no function. Here a branch
//! is taken to reach any label of its function, which errs towards a read.

use ptxkit_ast::Parse;
use ptxkit_ast::effects::Control;
use ptxkit_ast::internal::reads_carry;
use ptxkit_ast::view::{Mnemonic, Statement, Token};
use ptxkit_syntax::TextRange;

use crate::flow;

/// It writes the flag. The effects would say so of every call and unknown instruction too.
pub(super) const CARRY: &str = ".cc";

/// An instruction, and the opcode of one that may read the flag as it leaves it.
pub(super) struct LiveCarry<'a> {
    pub(super) instruction: TextRange,
    pub(super) reader: &'a str,
}

/// Those of `instructions` after which the flag is live. Both are in the order of the text.
pub(super) fn live_after<'a>(parse: &'a Parse, instructions: &[TextRange]) -> Vec<LiveCarry<'a>> {
    let mut live = Vec::new();
    if instructions.is_empty() {
        return live;
    }
    // The statements of a fragment that are in no function make one more body.
    let (functions, loose): (Vec<_>, Vec<_>) =
        parse.view().statements().partition(|item| matches!(item, Statement::Function(_)));
    for items in functions.chunks(1).chain([&loose[..]]) {
        let body: Vec<Statement<'a>> = items.iter().copied().flat_map(flow::code).collect();
        let mut at_labels = None;
        scan_backwards(&body, None, |statement, reader| {
            at_labels = reader.filter(|_| matches!(statement, Statement::Label(_))).or(at_labels);
        });
        scan_backwards(&body, at_labels, |statement, reader| {
            let instruction = statement.range();
            if let Some(reader) = reader
                && instructions
                    .binary_search_by_key(&instruction.start(), |own| own.start())
                    .is_ok()
            {
                live.push(LiveCarry { instruction, reader });
            }
        });
    }
    live.sort_by_key(|carry| carry.instruction.start());
    live
}

/// Visits each statement with what reads the flag after it. `at_labels` reads it after a branch.
fn scan_backwards<'a>(
    body: &[Statement<'a>],
    at_labels: Option<&'a str>,
    mut visit: impl FnMut(Statement<'a>, Option<&'a str>),
) {
    let mut reader = None;
    for &statement in body.iter().rev() {
        visit(statement, reader);
        let Statement::Instruction(instruction) = statement else { continue };
        let opcode = instruction.mnemonic().and_then(Mnemonic::opcode).map_or("", Token::text);
        let if_skipped = reader.filter(|_| instruction.guard().is_some());
        reader = match instruction.effects().control {
            _ if reads_carry(instruction.kind()) => Some(opcode),
            Control::Branch => if_skipped.or(at_labels),
            Control::Return | Control::Exit | Control::Abort => if_skipped,
            _ if instruction.has_modifier(CARRY) => if_skipped,
            _ => reader,
        };
    }
}
