//! What the words mean that a name stands for or leads to.

use ptxkit::isa::{Description, InstructionKind};
use ptxkit_ast::internal::meanings;

/// These fields are stable: see `docs/cli.md`.
#[derive(serde::Serialize)]
pub(super) struct Meaning {
    pub(super) words: Vec<String>,
    /// Of a modifier that was asked about by itself.
    pub(super) instructions: Vec<InstructionKind>,
    pub(super) sentence: &'static str,
}

/// Joins what has the same sentence.
fn grouped(
    all: impl Iterator<Item = (String, Option<InstructionKind>, Option<&'static str>)>,
) -> Vec<Meaning> {
    let mut groups: Vec<Meaning> = Vec::new();
    for (word, instruction, sentence) in
        all.filter_map(|(word, own, sentence)| Some((word, own, sentence?)))
    {
        let index = groups.iter().position(|own| own.sentence == sentence).unwrap_or_else(|| {
            groups.push(Meaning { words: Vec::new(), instructions: Vec::new(), sentence });
            groups.len() - 1
        });
        let Meaning { words, instructions, .. } = &mut groups[index];
        words.extend((!words.contains(&word)).then_some(word));
        instructions.extend(instruction);
    }
    groups
}

/// Those of the forms that are left.
pub(super) fn of_instruction(description: &Description) -> Vec<Meaning> {
    let (kind, forms) = (description.kind, &description.forms);
    let is_left = |word: &&str| {
        forms.iter().any(|own| {
            let syntax = own.form.to_string();
            let mut fixed = syntax.split(' ').next().unwrap_or_default().split(['.', '{', '}']);
            own.choices.values().any(|words| words.contains(word))
                || fixed.any(|own| own == &word[1..])
        })
    };
    let modifiers = kind
        .modifiers()
        .into_iter()
        .filter(is_left)
        .map(|word| (word, meanings::of_modifier(kind, word)));
    let operands = forms
        .iter()
        .flat_map(|own| own.form.to_string().split_once(' ').map(|(_, rest)| rest.to_owned()));
    let operands: Vec<String> = operands.collect();
    let names =
        operands.iter().flat_map(|own| own.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let names =
        names.map(|name| (name, meanings::of_operand(kind, name).filter(|_| !name.is_empty())));
    grouped(names.chain(modifiers).map(|(word, sentence)| (word.to_owned(), None, sentence)))
}

pub(super) fn of_word(word: &str) -> Vec<Meaning> {
    let of_modifier = |&kind| (word.to_owned(), Some(kind), meanings::of_modifier(kind, word));
    let own = (word.to_owned(), None, meanings::of_word(word));
    grouped(std::iter::once(own).chain(InstructionKind::ALL.iter().map(of_modifier)))
}
