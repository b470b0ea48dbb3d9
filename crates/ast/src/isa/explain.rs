//! Puts into words why an instruction fits no form, and what would fix it.

pub(crate) mod clause;
pub(crate) mod fixes;
pub(crate) mod modifiers;
pub(crate) mod nouns;
pub(crate) mod operand_fixes;
pub(crate) mod operands;
pub(crate) mod rules;
pub(crate) mod spelling;
pub(crate) mod types;
