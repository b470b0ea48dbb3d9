//! The forms of the instruction that is being typed, and the operand at the cursor.

use std::ops::Range;

use ptxkit::TextSize;
use ptxkit::isa::{ExpectedOperand, FormDescription};
use ptxkit_ast::internal::meanings;

use crate::Analysis;
use crate::cursor::{OperandCursor, wholes};

/// One form. Its text is ASCII.
#[derive(Debug)]
pub struct Signature {
    /// Such as `add.s32 d, a, b`.
    pub label: String,
    /// What the instruction does.
    pub summary: &'static str,
    /// Where each operand is in the label, and what it is for.
    pub operands: Vec<(Range<usize>, String)>,
    /// The index of the one at the cursor, unless this form has too few.
    pub active: Option<usize>,
}

/// Those that have an operand at `offset` come first.
pub fn signatures(analysis: &Analysis, offset: TextSize) -> Option<Vec<Signature>> {
    let cursor = OperandCursor::at(&analysis.parse, offset)?;
    let mut all: Vec<_> =
        cursor.description.forms.iter().map(|form| signature(&cursor, form)).collect();
    all.sort_by_key(|own| own.active.is_none());
    all.dedup_by(|one, other| one.operands == other.operands);
    Some(all)
}

fn signature(cursor: &OperandCursor, form: &FormDescription) -> Signature {
    let (mut label, mut operands) = (cursor.mnemonic.clone(), Vec::new());
    for whole in wholes(form) {
        let is_in_brackets = whole[0].is_in_brackets;
        label.extend([
            if operands.is_empty() { " " } else { ", " },
            if is_in_brackets { "[" } else { "" },
        ]);
        for (index, operand) in whole.iter().enumerate() {
            label += if index == 0 {
                ""
            } else if is_in_brackets {
                ", "
            } else {
                "|"
            };
            let meaning = meanings::of_operand(form.form.kind(), operand.name).unwrap_or_default();
            operands.push((
                label.len()..label.len() + operand.name.len(),
                format!("{meaning}{}", types(operand)),
            ));
            label.extend([operand.name, if operand.is_optional { "?" } else { "" }]);
        }
        label += if is_in_brackets { "]" } else { "" };
    }
    let at_cursor = cursor.operands(form).first().copied();
    let active = form.operands.iter().position(|own| Some(own) == at_cursor);
    Signature { label, summary: cursor.description.summary, operands, active }
}

/// ` (4 x .f32)`
fn types(operand: &ExpectedOperand) -> String {
    let lengths: Vec<_> = operand.lengths.iter().map(u16::to_string).collect();
    match (operand.types.join(" or "), lengths.join(" or ")) {
        (types, _) if types.is_empty() => types,
        (types, lengths) if lengths.is_empty() => format!(" ({types})"),
        (types, lengths) => format!(" ({lengths} x {types})"),
    }
}
