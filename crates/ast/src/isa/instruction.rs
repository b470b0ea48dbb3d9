//! What the spec can tell about any [`Instruction`] in a tree.

use std::cell::RefCell;

use ptxkit_spec::{MAX_SLOTS, Platform};
use ptxkit_syntax::{SyntaxNode, SyntaxToken};

use super::matcher::arguments::{Resolver, Symbol};
use super::matcher::binding::Bound;
use super::matcher::mnemonic::MnemonicMatch;
use super::matcher::verifier::Verifier;
use super::{
    Access, Form, InstructionKind, Problem, ProblemKind, Requirements, SpecialRegister,
    TypedInstruction,
};
use crate::ast::{AstNode, Expr, Instruction};
use crate::declarations::Scopes;
use crate::support::node_of;
use crate::view;

thread_local! {
    /// For its cache: an accessor would otherwise match the modifiers against every form again.
    static VERIFIER: RefCell<Verifier> = RefCell::default();
}

/// Knows no declarations.
pub(super) struct Undeclared;

impl Resolver for Undeclared {
    fn resolve(&mut self, _: view::NameRef<'_>) -> Symbol {
        Symbol::Unknown
    }
}

/// Knows the registers.
impl Resolver for Scopes {
    fn resolve(&mut self, name: view::NameRef<'_>) -> Symbol {
        let register = self.lookup(name.text()).filter(|variable| variable.is_register);
        let symbol =
            register.and_then(|found| Some(Symbol::Register { ty: found.ty?, lanes: found.lanes }));
        symbol.unwrap_or(Symbol::Unknown)
    }
}

#[inline]
pub(super) fn with_mnemonic<T>(
    instruction: view::Instruction<'_>,
    read: impl FnOnce(&MnemonicMatch) -> T,
) -> Option<T> {
    let mnemonic = instruction.mnemonic()?.syntax();
    VERIFIER.with_borrow_mut(|verifier| {
        let index = verifier.match_mnemonic(mnemonic);
        Some(read(verifier.matched(index)))
    })
}

pub(super) fn with_match<T>(
    instruction: view::Instruction<'_>,
    names: &mut impl Resolver,
    read: impl FnOnce(&Verifier) -> T,
) -> T {
    VERIFIER.with_borrow_mut(|verifier| {
        verifier.judge(instruction.syntax(), names);
        read(verifier)
    })
}

impl<'a> view::Instruction<'a> {
    /// Which instruction it is, by its name alone.
    #[inline]
    pub fn kind(self) -> InstructionKind {
        with_mnemonic(self, |matched| matched.kind).unwrap_or(InstructionKind::Unknown)
    }

    /// The dotted words after its name: `.ca` is the first of `cp.async.ca.shared.global`.
    pub fn modifiers(self) -> impl Iterator<Item = view::Token<'a>> + Clone {
        let in_name = self.kind().name().matches('.').count();
        self.mnemonic().into_iter().flat_map(view::Mnemonic::dot_words).skip(in_name)
    }

    /// Whether `word`, which starts with its dot, is among its modifiers.
    pub fn has_modifier(self, word: &str) -> bool {
        self.modifiers().any(|modifier| modifier.text() == word)
    }
}

impl Instruction {
    pub(super) fn of_kind(node: SyntaxNode, kind: InstructionKind) -> Option<Instruction> {
        Instruction::from_syntax(node).filter(|instruction| instruction.kind() == kind)
    }

    /// Binds the operands by the declarations of its registers, where those can make a difference.
    pub(super) fn with_match<T>(&self, read: impl FnOnce(&Verifier) -> T) -> T {
        if with_mnemonic(self.view(), MnemonicMatch::depends_on_declarations) != Some(true) {
            return with_match(self.view(), &mut Undeclared, read);
        }
        with_match(self.view(), &mut Scopes::round(self.syntax()).within_function(), read)
    }

    /// The instruction in its wrapper.
    ///
    /// ```
    /// use ptxkit::ast::Instruction;
    /// use ptxkit::isa::TypedInstruction;
    ///
    /// let parse = ptxkit::parse("@%p1 bra done;");
    /// let instruction = parse.tree().descendants::<Instruction>().next().unwrap();
    /// let TypedInstruction::Bra(branch) = instruction.typed() else { panic!() };
    /// assert_eq!(branch.target().unwrap().to_string(), "done");
    /// ```
    pub fn typed(&self) -> TypedInstruction {
        self.clone().into()
    }

    /// The dotted words after its name: `.ca` is the first of `cp.async.ca.shared.global`.
    pub fn modifiers(&self) -> impl Iterator<Item = SyntaxToken> + use<> {
        let in_name = self.kind().name().matches('.').count();
        self.mnemonic().into_iter().flat_map(|mnemonic| mnemonic.dot_words()).skip(in_name)
    }

    /// Whether `word`, which starts with its dot, is among its modifiers.
    pub fn has_modifier(&self, word: &str) -> bool {
        self.view().has_modifier(word)
    }

    /// Whether `modifier`, which starts with its dot, can join those that it has, in a module for
    /// `platform`. It may need another beside it, as `.relaxed` needs a scope, or one more operand,
    /// as `.L2::cache_hint` does.
    ///
    /// ```
    /// use ptxkit::isa::Ld;
    ///
    /// let parse = ptxkit::parse("ld.global.ca.f32 %f1, [%rd1];");
    /// let load = parse.tree().descendants::<Ld>().next().unwrap();
    /// assert!(load.can_add(".L2::128B", None));
    /// assert!(!load.can_add(".cg", None));
    /// ```
    pub fn can_add(&self, modifier: &str, platform: Option<Platform>) -> bool {
        let written: Vec<_> = self.view().modifiers().map(view::Token::text).collect();
        let kind = self.kind();
        let first = if kind.continues_name(modifier) { 0 } else { written.len() };
        let last = written.len();
        let mut places = (first..=last).take(MAX_SLOTS);
        places.any(|at| kind.can_insert(modifier, at, &written, platform))
    }

    pub(super) fn slot(&self, name: &str) -> Option<&'static str> {
        let only = with_mnemonic(self.view(), |matched| match &matched.candidates[..] {
            [only] => Some(only.fit.value(name)),
            _ => None,
        })?;
        only.unwrap_or_else(|| self.with_match(|verifier| verifier.candidate()?.fit.value(name)))
    }

    /// Each modifier that has a place in the form, after the name of that place, such as
    /// `(".state_space", ".global")`. A flag is named after itself.
    pub fn named_modifiers(&self) -> Vec<(&'static str, &'static str)> {
        self.with_match(|verifier| {
            let slots =
                verifier.candidate().into_iter().flat_map(|candidate| candidate.fit.slots());
            slots.filter_map(|(slot, word)| Some((slot.name, word?))).collect()
        })
    }

    /// The form that it has, or why it has none. Types of names are for the checker to judge.
    pub fn form(&self) -> Result<Form, Problem> {
        let problem =
            VERIFIER.with_borrow_mut(|verifier| verifier.verify(self.view(), &mut Undeclared));
        if let Some(problem) = problem.filter(Problem::is_error) {
            return Err(problem);
        }
        self.with_match(Verifier::form).ok_or_else(|| {
            let message = "the instruction's name is missing".to_owned();
            Problem::new(ProblemKind::UnknownInstruction, self.range(), message)
        })
    }

    fn bound_operands(&self, wanted: impl Fn(&Bound) -> bool) -> Vec<(&'static str, Expr)> {
        self.with_match(|verifier| {
            let expr = |bound: &Bound| {
                let element = self.syntax().covering_element(verifier.range_of(bound));
                Some((bound.name, element.ancestors().find_map(Expr::from_syntax)?))
            };
            verifier.bound.iter().filter(|bound| wanted(bound)).filter_map(expr).collect()
        })
    }

    /// Its operands with their names in the spec. Each half of `a|p` and each part of `[a, b]` is
    /// one; an address such as `[a+4]` keeps its brackets.
    pub fn named_operands(&self) -> Vec<(&'static str, Expr)> {
        self.bound_operands(|_| true)
    }

    /// The operand with this name in the spec, such as `d` or `cache_policy`.
    pub fn operand(&self, name: &str) -> Option<Expr> {
        self.bound_operands(|bound| bound.name == name).pop().map(|(_, operand)| operand)
    }

    /// The operands that it reads, with addresses and without the guard. Of an unknown
    /// instruction, all of them.
    pub fn reads(&self) -> Vec<Expr> {
        self.operands_except(Access::Write)
    }

    /// The operands that it writes. A store writes memory, not its address.
    pub fn writes(&self) -> Vec<Expr> {
        self.operands_except(Access::Read)
    }

    fn operands_except(&self, access: Access) -> Vec<Expr> {
        self.view().operands_except(access, |part| node_of(self.syntax(), part.syntax()))
    }

    /// The versions and targets that allow it, with the special registers that it names.
    /// `None` if it has no form.
    pub fn requirements(&self) -> Option<Requirements> {
        let read = |verifier: &Verifier| {
            let (text, start) = (self.to_string(), self.range().start());
            let names = verifier.arguments.names.iter().map(|(range, _)| &text[range - start]);
            let registers = names.filter_map(SpecialRegister::parse);
            Some(registers.fold(verifier.requirements()?, |all, register| {
                all.intersection(&register.requirements())
            }))
        };
        // A register of the wrong type does not take its form away.
        self.with_match(read).or_else(|| with_match(self.view(), &mut Undeclared, read))
    }
}
