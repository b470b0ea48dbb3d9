//! Picks the fix of a wrong instruction.
//!
//! An explanation proposes only edits that keep what the author evidently means. One becomes the
//! fix if it makes the whole instruction right, and no other does.

use ptxkit_spec::TypeRef;
use ptxkit_syntax::SyntaxKind::INSTRUCTION;
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{TextEdit, TextRange, TextSize};

use super::arguments::{Resolver, Symbol, What};
use super::verifier::Verifier;

/// The longest real instructions have a few hundred registers.
pub(super) const LONGEST: TextSize = TextSize::new(1 << 12);

/// An edit that may mend an instruction.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Proposal {
    pub(super) edit: TextEdit,
    /// The width of a float type that it turns into bits. With a constant or a wider register, the
    /// author may have counted on a conversion.
    pub(super) raw_bits: Option<u16>,
}

impl Proposal {
    pub(super) fn replace(range: TextRange, text: impl Into<String>) -> Proposal {
        Proposal { edit: TextEdit::replace(range, text.into()), raw_bits: None }
    }
}

/// Gives each name the meaning that it had in the instruction as written.
struct Replay<'a>(Vec<(&'a str, Symbol)>);

impl Resolver for Replay<'_> {
    fn resolve(&mut self, name: &str, _: TextRange) -> Symbol {
        self.0.iter().find(|it| it.0 == name).map_or(Symbol::Unknown, |it| it.1)
    }
}

/// `trial` is a verifier for the same platform, and `names` are those of `instruction`.
pub(super) fn choose(
    proposals: Vec<Proposal>,
    instruction: Node<'_>,
    names: &[(TextRange, Symbol)],
    trial: &mut Verifier,
) -> Option<TextEdit> {
    if instruction.range().len() > LONGEST {
        return None;
    }
    let (text, start) = (instruction.data().to_string(), instruction.range().start());
    let mut names = Replay(names.iter().map(|&(at, symbol)| (&text[at - start], symbol)).collect());
    let mut mends = proposals.into_iter().filter(|Proposal { edit, raw_bits }| {
        let mut mended = text.clone();
        mended.replace_range(std::ops::Range::<usize>::from(edit.range - start), &edit.text);
        let parse = crate::parse(&mended);
        let node = parse.syntax().descendants().find(|it| it.kind() == INSTRUCTION);
        node.filter(|_| parse.errors().is_empty()).is_some_and(|node| {
            trial.judge(Node::of(&node), &mut names).is_none_or(|it| !it.is_error())
                && raw_bits.is_none_or(|bits| moves_only_registers(trial, bits))
        })
    });
    let only = mends.next()?;
    mends.next().is_none().then_some(only.edit)
}

/// Whether the operands that have the instruction's type are registers of at most `bits`.
fn moves_only_registers(trial: &Verifier, bits: u16) -> bool {
    let all = &trial.arguments.all;
    let leaves = trial.candidate().into_iter().flat_map(|it| it.fit.form.leaves());
    let follows_slot = |ty: &TypeRef| !matches!(ty, TypeRef::Fixed(_));
    let typed: Vec<_> =
        leaves.filter(|it| it.types().iter().any(follows_slot)).map(|it| it.name).collect();
    let operands = trial.bound.iter().filter(|it| typed.contains(&it.name));
    let mut parts = operands.flat_map(|it| &all[it.argument..all[it.argument].end as usize]);
    parts.all(|part| match part.what {
        What::Name(Symbol::Register { ty, .. }) => ty.bits() <= bits.into(),
        what => matches!(what, What::Vector | What::Sink),
    })
}
