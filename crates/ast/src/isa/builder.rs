//! Makes an instruction from named parts.

mod operand;
mod spelling;

use std::fmt;
use std::marker::PhantomData;
use std::ops::Deref;

pub use self::operand::Operand;
use self::spelling::Parts;
use super::{InstructionKind, Problem};
use crate::ast::{AstNode, Instruction};
use crate::view;

/// The parts of a new instruction. Each wrapper's builder has a method for each of its accessors.
///
/// ```
/// use ptxkit::isa::{CacheOperator, Ld, ScalarType, StateSpace};
///
/// let load = Ld::make().ty(ScalarType::F32).state_space(StateSpace::Global);
/// let load = load.d("%f1").a(ptxkit::make::address("%rd1", 8)).finish()?;
/// assert_eq!(&*load, "ld.global.f32 %f1, [%rd1+8];");
///
/// let cached = load.node().to_builder().cache_operator(CacheOperator::Cg).guard("!%p1");
/// assert_eq!(&*cached.finish()?, "@!%p1 ld.global.cg.f32 %f1, [%rd1+8];");
/// # Ok::<(), ptxkit::isa::Problem>(())
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct Builder<N = Instruction> {
    parts: Parts,
    node: PhantomData<fn() -> N>,
}

impl Builder {
    /// For an instruction by its name, such as `ld` or `cp.async`.
    pub fn new(name: &str) -> Builder {
        Builder::of_parts(Parts { name: name.to_owned(), ..Parts::default() })
    }
}

impl<N: AstNode> Builder<N> {
    fn of_parts(parts: Parts) -> Self {
        Builder { parts, node: PhantomData }
    }

    pub(super) fn of_kind(kind: InstructionKind) -> Self {
        Builder::of_parts(Builder::new(kind.name()).parts)
    }

    pub(super) fn of_instruction(instruction: &Instruction) -> Self {
        Builder::of_parts(Parts::of(instruction))
    }

    /// Sets a modifier by its name in [`named_modifiers`](Instruction::named_modifiers), such as
    /// `".state_space"`, or with `None` takes it out.
    pub fn modifier<'w>(mut self, name: &str, word: impl Into<Option<&'w str>>) -> Self {
        self.parts.set_modifier(name, word.into());
        self
    }

    /// Sets an operand by its name in [`named_operands`](Instruction::named_operands). An address
    /// gets its brackets if it lacks them.
    pub fn operand(mut self, name: &str, operand: impl Into<Operand>) -> Self {
        self.parts.set_operand(name, Some(operand.into()));
        self
    }

    /// Takes an operand out.
    pub fn without_operand(mut self, name: &str) -> Self {
        self.parts.set_operand(name, None);
        self
    }

    /// Sets the guard: `%p`, `!%p` or `@!%p`. An empty one is none.
    pub fn guard(mut self, condition: impl Into<Operand>) -> Self {
        self.parts.guard = condition.into().trim().trim_start_matches('@').trim_start().to_owned();
        self
    }

    /// The instruction, with its modifiers in the manual's order, or what the checker says of it.
    /// The types of registers are not known here; `refactor::verify` judges those.
    pub fn finish(&self) -> Result<Made<N>, Problem> {
        let instruction = self.parts.spell()?;
        Ok(made(instruction.cast().expect("its name has been read back")))
    }
}

impl Instruction {
    /// A builder that holds its guard, its modifiers and its operands.
    pub fn to_builder(&self) -> Builder {
        Builder::of_instruction(self)
    }
}

/// New code that is sound. It derefs to its text, so `&made` goes wherever an `Editor` takes text.
#[derive(Debug, Clone)]
pub struct Made<N> {
    text: String,
    node: N,
}

/// For the makers, whose `node` has a tree of its own.
pub fn made<N: AstNode>(node: N) -> Made<N> {
    Made { text: view::Node::of(node.syntax()).data().to_string(), node }
}

impl<N: AstNode> Made<N> {
    /// Its tree, which is its own and no part of a module.
    pub fn node(&self) -> &N {
        &self.node
    }
}

impl<N> Deref for Made<N> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl<N> fmt::Display for Made<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}
