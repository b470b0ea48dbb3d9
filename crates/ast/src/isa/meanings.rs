//! What a word of PTX means, in one sentence.

use ptxkit_spec::Meaning;

use super::generated::meanings::{DIRECTIVES, MODIFIERS, OPERANDS, TARGETS};
use super::{InstructionKind, ScalarType, Target, TargetInfo, VectorSize};

fn find(all: &[Meaning], instruction: &str, word: &str) -> Option<&'static str> {
    Meaning::find(all, instruction, word).map(|index| all[index].sentence)
}

/// `None` unless the instruction has that modifier.
pub fn of_modifier(kind: InstructionKind, word: &str) -> Option<&'static str> {
    kind.modifier_list().contains(&word).then(|| find(MODIFIERS, kind.name(), word))?
}

/// `name` is that of one of its operands.
pub fn of_operand(kind: InstructionKind, name: &str) -> Option<&'static str> {
    find(OPERANDS, kind.name(), name)
}

/// A word outside any instruction: a directive, a type, a vector size or a target.
pub fn of_word(word: &str) -> Option<&'static str> {
    let is_type = ScalarType::parse(word).is_some() || VectorSize::parse(word).is_some();
    match Target::parse(word).and_then(TargetInfo::of) {
        // `compute_80` is `sm_80`.
        Some(info) => find(TARGETS, "", &info.target().to_string()),
        None if is_type => find(MODIFIERS, "", word),
        None => find(DIRECTIVES, "", word),
    }
}
