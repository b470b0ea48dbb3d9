//! Finds the instructions after which the carry flag may be read before it is written again.
//!
//! A branch is taken to reach any label of its function, which errs towards a read.

use ptxkit_ast::Parse;
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::TextRange;
use ptxkit_syntax::green::Node;

use crate::walk;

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
    for body in bodies(parse) {
        let mut at_labels = None;
        scan_backwards(&body, None, |statement, reader| {
            at_labels = reader.filter(|_| statement.kind() == LABEL).or(at_labels);
        });
        scan_backwards(&body, at_labels, |statement, reader| {
            let instruction = statement.range();
            if let Some(reader) = reader
                && instructions
                    .binary_search_by_key(&instruction.start(), |one| one.start())
                    .is_ok()
            {
                live.push(LiveCarry { instruction, reader });
            }
        });
    }
    live.sort_by_key(|carry| carry.instruction.start());
    live
}

/// The statements of each function, and those of a fragment that are in none.
fn bodies(parse: &Parse) -> Vec<Vec<Node<'_>>> {
    let (mut bodies, mut loose) = (Vec::new(), Vec::new());
    for item in parse.view().syntax().nodes().flat_map(Node::nodes) {
        match item.kind() {
            FUNCTION => {
                let mut body = Vec::new();
                walk::statements(item, &mut |statement| body.push(statement));
                bodies.push(body);
            }
            BLOCK => walk::statements(item, &mut |statement| loose.push(statement)),
            _ => loose.push(item),
        }
    }
    bodies.push(loose);
    bodies
}

/// Visits each statement with what reads the flag after it. `at_labels` reads it after a branch.
fn scan_backwards<'a>(
    body: &[Node<'a>],
    at_labels: Option<&'a str>,
    mut visit: impl FnMut(Node<'a>, Option<&'a str>),
) {
    let mut reader = None;
    for &statement in body.iter().rev() {
        visit(statement, reader);
        let Some(mnemonic) = statement.child(MNEMONIC) else { continue };
        let if_skipped = reader.filter(|_| statement.child(GUARD).is_some());
        reader = match walk::word(mnemonic) {
            opcode @ ("addc" | "subc" | "madc") => Some(opcode),
            "bra" | "brx" => if_skipped.or(at_labels),
            "ret" | "exit" | "trap" => if_skipped,
            _ if mnemonic.tokens().any(|word| word.text() == CARRY) => if_skipped,
            _ => reader,
        };
    }
}
