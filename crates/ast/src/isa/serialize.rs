//! `Serialize` for what users know by its text, and for an instruction as a whole.

use std::collections::BTreeMap;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::{Form, InstructionKind};
use crate::{ast, view};

macro_rules! as_text {
    ($($ty:ty),*) => {$(
        /// As its text.
        impl Serialize for $ty {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    )*};
}

as_text!(InstructionKind, Form, ast::Expr, view::Expr<'_>);

/// As `docs/analysis.md` lists.
impl Serialize for ast::Instruction {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let guard = self.view().guard();
        let modifiers: BTreeMap<_, _> = self.named_modifiers().into_iter().collect();
        let mut fields = serializer.serialize_struct("Instruction", 9)?;
        fields.serialize_field("name", &self.kind())?;
        fields.serialize_field("mnemonic", &self.view().mnemonic().map(words))?;
        fields.serialize_field("guard", &guard.and_then(|it| Some(it.predicate()?.text())))?;
        fields.serialize_field("is_guard_negated", &guard.is_some_and(view::Guard::is_negated))?;
        fields.serialize_field("modifiers", &modifiers)?;
        fields.serialize_field("operands", &operands(self))?;
        fields.serialize_field("effects", self.effects())?;
        fields.serialize_field("accesses", &self.accesses())?;
        fields.serialize_field("completed_by", &self.effects().completed_by())?;
        fields.end()
    }
}

fn words(mnemonic: view::Mnemonic<'_>) -> String {
    mnemonic.opcode().into_iter().chain(mnemonic.dot_words()).map(view::Token::text).collect()
}

#[derive(serde::Serialize)]
struct Operand {
    text: ast::Expr,
    #[serde(flatten)]
    expected: Option<super::ExpectedOperand>,
}

fn operands(instruction: &ast::Instruction) -> Vec<Operand> {
    let (named, expected) = (instruction.named_operands(), instruction.expected_operands());
    if named.is_empty() {
        return instruction.operands().map(|text| Operand { text, expected: None }).collect();
    }
    let find = |name| expected.iter().find(|operand| operand.name == name).cloned();
    named.into_iter().map(|(name, text)| Operand { text, expected: find(name) }).collect()
}
