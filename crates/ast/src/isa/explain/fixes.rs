//! Picks the fix of a wrong instruction.
//!
//! An explanation proposes only edits that keep what the author evidently means. One becomes the
//! fix if it makes the whole instruction right, no other does, and every constant fits its type.

use ptxkit_spec::{Family, Form, Type, TypeRef};
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{TextEdit, TextRange, TextSize};

use crate::ast::Constant;
use crate::isa::matcher::arguments::{ArgumentKind, Resolver, Symbol};
use crate::isa::matcher::verifier::Verifier;
use crate::view::{Instruction, NameRef};

/// The longest real instructions have a few hundred registers.
pub(crate) const LONGEST: TextSize = TextSize::new(1 << 12);

/// An edit that may fix an instruction.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Proposal {
    pub(crate) edit: TextEdit,
    /// The width of a float type that it turns into bits. With a constant or a wider register, the
    /// author may have counted on a conversion.
    pub(crate) raw_bits: Option<u16>,
    /// Whether it is only the likeliest of several things that the author may mean.
    pub(crate) is_guess: bool,
}

impl Proposal {
    pub(crate) fn replace(range: TextRange, text: impl Into<String>) -> Proposal {
        Proposal { edit: TextEdit::replace(range, text.into()), raw_bits: None, is_guess: false }
    }

    pub(crate) fn guess(range: TextRange, text: impl Into<String>) -> Proposal {
        Proposal { is_guess: true, ..Proposal::replace(range, text) }
    }
}

/// Gives each name the meaning that it had in the instruction as written.
struct Replay<'a>(Vec<(&'a str, Symbol)>);

impl Resolver for Replay<'_> {
    fn resolve(&mut self, written: NameRef<'_>) -> Symbol {
        let name = written.text();
        self.0.iter().find(|known| known.0 == name).map_or(Symbol::Unknown, |known| known.1)
    }
}

/// `trial` is a verifier for the same platform, and `names` are those of `instruction`.
pub(crate) fn choose(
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
    let mut mends = proposals.into_iter().filter_map(|Proposal { edit, raw_bits, .. }| {
        let parse = crate::parse(&apply(&text, &edit, start));
        let node = parse.view().descendants::<Instruction>().next();
        let node = node.filter(|_| parse.errors().is_empty())?;
        let is_right =
            trial.judge(node.syntax(), &mut names).is_none_or(|problem| !problem.is_error())
                && raw_bits.is_none_or(|bits| moves_only_registers(trial, bits));
        // An edit that cuts a constant is no fix, but it still casts doubt on the others.
        is_right.then(|| keeps_constants(trial).then_some(edit))
    });
    let only = mends.next()?;
    only.filter(|_| mends.next().is_none())
}

/// `proposals` with the guesses that each then needs after it, as `.sync` needs a mask.
pub(crate) fn continued(
    proposals: &[Proposal],
    instruction: Node<'_>,
    names: &[(TextRange, Symbol)],
    trial: &mut Verifier,
) -> Vec<Proposal> {
    if instruction.range().len() > LONGEST {
        return Vec::new();
    }
    let (text, start) = (instruction.data().to_string(), instruction.range().start());
    let mut names = Replay(names.iter().map(|&(at, symbol)| (&text[at - start], symbol)).collect());
    let joined = proposals.iter().filter_map(|Proposal { edit, .. }| {
        let (mended, own) = (apply(&text, edit, start), edit.range - start);
        let parse = crate::parse(&mended);
        let node = parse.view().descendants::<Instruction>().next()?;
        let next = trial
            .judge(node.syntax(), &mut names)?
            .proposals
            .into_iter()
            .find(|it| it.is_guess)?
            .edit;
        let kept = next.range.start().checked_sub(own.start() + TextSize::of(&edit.text))?;
        let between = TextRange::at(own.end(), kept);
        let range = TextRange::new(own.start(), between.end() + next.range.len());
        Some(Proposal::guess(range + start, [&edit.text, &text[between], &next.text].concat()))
    });
    joined.collect()
}

/// `text` starts at the offset `start`.
fn apply(text: &str, edit: &TextEdit, start: TextSize) -> String {
    let mut mended = text.to_owned();
    mended.replace_range(std::ops::Range::<usize>::from(edit.range - start), &edit.text);
    mended
}

/// Whether the result of a form is wider than its type.
pub(crate) fn widens(form: &Form) -> bool {
    let mut types = form.leaves().flat_map(|leaf| leaf.types());
    types.any(|ty| matches!(ty, TypeRef::Scaled(_, quarters) if *quarters > 4))
}

/// Whether each constant fits the type of its operand. ptxas cuts off one that does not.
fn keeps_constants(trial: &Verifier) -> bool {
    let Some(candidate) = trial.candidate() else { return true };
    let (all, fit) = (&trial.arguments.all, &candidate.fit);
    let is_signed = fit.slots().any(|(_, word)| matches!(word, Some(".s16" | ".s32")));
    let extension = match (widens(fit.form), is_signed) {
        (false, _) => Extension::None,
        (true, true) => Extension::Sign,
        (true, false) => Extension::Zero,
    };
    trial.bound.iter().all(|operand| {
        let parts = &all[operand.argument..all[operand.argument].end as usize];
        parts.iter().all(|part| match (part.what, candidate.operands.value(operand.name)) {
            (ArgumentKind::Constant(value), Some(expected)) => {
                expected.takes_type(|ty| fits(value, ty, extension))
            }
            _ => true,
        })
    })
}

/// How an instruction widens its sources.
#[derive(Clone, Copy)]
enum Extension {
    None,
    Sign,
    Zero,
}

/// `-1` and `0xFFFFFFFF` are the same 32 bits, until the instruction extends them.
fn fits(value: Constant, ty: Type, extension: Extension) -> bool {
    if ty.bits >= 64 || ty.family == Family::Predicate {
        return true;
    }
    let Some(integer) = value.as_i64() else {
        return value.as_f64().is_none_or(|float| (float as f32).is_finite() == float.is_finite());
    };
    let half = 1 << (ty.bits - 1);
    let range = match extension {
        Extension::None => -half..2 * half,
        Extension::Sign => -half..half,
        Extension::Zero => 0..2 * half,
    };
    range.contains(&integer)
}

/// Whether the operands that have the instruction's type are registers of at most `bits`.
fn moves_only_registers(trial: &Verifier, bits: u16) -> bool {
    let all = &trial.arguments.all;
    let leaves = trial.candidate().into_iter().flat_map(|candidate| candidate.fit.form.leaves());
    let follows_slot = |ty: &TypeRef| !matches!(ty, TypeRef::Fixed(_));
    let typed: Vec<_> =
        leaves.filter(|leaf| leaf.types().iter().any(follows_slot)).map(|leaf| leaf.name).collect();
    let operands = trial.bound.iter().filter(|bound| typed.contains(&bound.name));
    let mut parts =
        operands.flat_map(|bound| &all[bound.argument..all[bound.argument].end as usize]);
    parts.all(|part| match part.what {
        ArgumentKind::Name(Symbol::Register { ty, .. }) => ty.bits() <= bits.into(),
        what => matches!(what, ArgumentKind::Vector | ArgumentKind::Sink),
    })
}
