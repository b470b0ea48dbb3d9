//! The values of floats that are written as bits, and the names of operands that say something.

use ptxkit::ast::{AstNode, BinExpr, Constant, Instruction, Literal, PrefixExpr};
use ptxkit::isa::InstructionKind;
use ptxkit::syntax::SyntaxNode;
use ptxkit::{TextRange, TextSize};

use crate::Analysis;

/// An editor may ask about a whole file.
const MOST_HINTS: usize = 5000;

/// Text that an editor shows between two tokens.
#[derive(Debug)]
pub struct InlayHint {
    /// Where.
    pub offset: TextSize,
    /// What.
    pub label: String,
    /// Whether it names the operand after it. Otherwise it is the value of the literal before it.
    pub is_name: bool,
}

/// Those in `range`, in order.
pub fn inlay_hints(analysis: &Analysis, range: TextRange) -> Vec<InlayHint> {
    let mut hints = Vec::new();
    visit(&analysis.parse.syntax(), range, &mut hints);
    hints.retain(|hint| range.contains_inclusive(hint.offset));
    hints.sort_by_key(|hint| hint.offset);
    hints
}

fn visit(parent: &SyntaxNode, range: TextRange, hints: &mut Vec<InlayHint>) {
    for node in parent.children().take_while(|node| node.text_range().start() <= range.end()) {
        if node.text_range().end() < range.start() || hints.len() >= MOST_HINTS {
            continue;
        }
        hints.extend(Literal::from_syntax(node.clone()).and_then(|own| value(&own)));
        Instruction::from_syntax(node.clone()).into_iter().for_each(|own| names(&own, hints));
        visit(&node, range, hints);
    }
}

fn value(literal: &Literal) -> Option<InlayHint> {
    // Under an operator, the value of the bits alone would mislead.
    let parent = literal.syntax().parent()?.kind();
    if PrefixExpr::can_cast(parent) || BinExpr::can_cast(parent) {
        return None;
    }
    let is_bits = literal.view().syntax().first_word().get(..2)?.eq_ignore_ascii_case("0d");
    let value = literal.value().filter(|own| is_bits || matches!(own, Constant::F32(_)))?;
    Some(InlayHint { offset: literal.range().end(), label: format!("= {value}"), is_name: false })
}

/// `a` and `d` tell nobody anything, nor does the name of a lone operand or of a part of a call.
fn names(instruction: &Instruction, hints: &mut Vec<InlayHint>) {
    let operands = instruction.named_operands();
    if operands.len() > 1 && instruction.kind() != InstructionKind::Call {
        let telling = operands
            .into_iter()
            .filter(|(name, operand)| name.len() > 1 && operand.to_string() != *name);
        hints.extend(telling.map(|(name, operand)| InlayHint {
            offset: operand.range().start(),
            label: format!("{name}:"),
            is_name: true,
        }));
    }
}
