//! An instruction, and what holds before and after it.

use std::fmt;

use ptxkit_ast::effects::Effects;
use ptxkit_ast::internal::details;
use ptxkit_ast::isa::InstructionKind;
use ptxkit_ast::view;
use ptxkit_syntax::TextRange;
use rustc_hash::FxHashSet;

use super::{Block, Register, RegisterSet, handle};
use crate::SymbolId;
use crate::flow::body::{InstructionData, Mention};
use crate::flow::liveness::step_back;
use crate::flow::terms::{Term, term};
use crate::flow::threads::Tables;
use crate::flow::{Flow, ThreadSet, Value};

handle! {
    /// An instruction of one function. It displays as its text.
    Instruction
}

/// The threads that [`Uniformity`] compares.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Across {
    /// Those of each warp.
    Warp,
    /// Those of each block.
    Block,
}

/// Whether the threads that get to an instruction together agree on a value.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Uniformity {
    /// They surely do.
    Same,
    /// Their indices surely make it differ.
    Differs,
    /// Neither is sure.
    Unknown,
}

impl<'f> Instruction<'f> {
    /// Its place in [`Flow::instructions`].
    pub fn index(self) -> usize {
        self.index as usize
    }

    /// Its syntax.
    pub fn view(self) -> view::Instruction<'f> {
        self.data().view()
    }

    /// Where it is in the text.
    pub fn range(self) -> TextRange {
        self.data().range()
    }

    /// Which instruction it is.
    pub fn kind(self) -> InstructionKind {
        self.data().kind
    }

    /// What it does besides reading and writing registers.
    pub fn effects(self) -> &'static Effects {
        self.data().effects
    }

    /// The block that it is in.
    pub fn block(self) -> Block<'f> {
        Block::new(self.flow, self.data().block)
    }

    /// Whether it comes before `other` on every path from the entry.
    pub fn dominates(self, other: Instruction<'_>) -> bool {
        self.block().dominates(other.block())
            && (self.block() != other.block() || self.index < other.index)
    }

    /// The predicate of its guard.
    pub fn guard(self) -> Option<Register<'f>> {
        self.data().is_guarded.then(|| Register::new(self.flow, self.mentions()[0].target))
    }

    /// The registers that it may read, each once: the guard, the carry flag, and at a `ret` the
    /// results, too.
    pub fn uses(self) -> impl Iterator<Item = Register<'f>> + Clone {
        self.registers(|mention| mention.uses)
    }

    /// The registers that it may write, each once. A call destroys the carry flag.
    pub fn defines(self) -> impl Iterator<Item = Register<'f>> + Clone {
        self.registers(|mention| mention.defines)
    }

    /// The registers that it surely writes as a whole. Under a guard, there are none.
    pub fn overwrites(self) -> impl Iterator<Item = Register<'f>> + Clone {
        self.registers(|mention| mention.overwrites)
    }

    /// The variables, parameters, functions and labels that it names.
    pub fn symbols(self) -> impl Iterator<Item = SymbolId> + Clone + use<'f> {
        let named = self.mentions().iter().filter(|mention| !mention.is_register());
        named.filter_map(|mention| self.flow.body.symbols[mention.target as usize].id)
    }

    /// The register that a name in its [view](Self::view) stands for.
    pub fn register(self, name: view::NameRef<'_>) -> Option<Register<'f>> {
        let mention =
            self.flow.body.mentions[self.flow.body.mention_at(self.index, name)? as usize];
        mention.is_register().then(|| Register::new(self.flow, mention.target))
    }

    /// The registers that it or a later instruction may read before they are overwritten.
    pub fn live_before(self) -> RegisterSet<'f> {
        let Flow { body, .. } = self.flow;
        let mut live = self.flow.detail().live_after(body, self.flow.liveness(), self.index);
        step_back(body, self.index, &mut live, |_, _| ());
        RegisterSet::new(self.flow, live)
    }

    /// The registers that a later instruction may read before they are overwritten.
    pub fn live_after(self) -> RegisterSet<'f> {
        let live = self.flow.detail().live_after(&self.flow.body, self.flow.liveness(), self.index);
        RegisterSet::new(self.flow, live)
    }

    /// The 32-bit words that are live before it or after it, whichever are more. Predicates take
    /// none.
    pub fn pressure(self) -> u32 {
        self.flow.detail().pressure[self.index()]
    }

    /// What `register` holds just before it.
    pub fn value_before(self, register: Register<'_>) -> Value {
        let versions = register.index_in(self.flow).map(|register| self.versions_before(register));
        let values = versions.into_iter().flatten().map(|it| self.flow.values().of_version(it));
        values.reduce(Value::merge).unwrap_or_default()
    }

    /// What `register` holds just after it.
    pub fn value_after(self, register: Register<'_>) -> Value {
        match self.mention_of(register, |mention| mention.defines) {
            Some(mention) => self.flow.values().of_version(mention),
            None => self.value_before(register),
        }
    }

    /// What an operand in its [view](Self::view) gives it, or gets from it. Of `[a+4]`, that is the
    /// address.
    pub fn value_of(self, operand: view::Expr<'_>) -> Value {
        self.flow.value_of_term(self.term(operand))
    }

    /// Whether the threads agree on an operand in its [view](Self::view).
    pub fn uniformity_of(self, operand: view::Expr<'_>, across: Across) -> Uniformity {
        self.judge(self.term(operand), across)
    }

    /// Whether the threads agree on `register`: as it writes it, or else as it reads it. Of any
    /// other register, that is unknown.
    pub fn uniformity(self, register: Register<'_>, across: Across) -> Uniformity {
        match self.mention_of(register, |mention| mention.defines) {
            Some(mention) => self.judge(Term::Result(mention), across),
            None => {
                let used = self.mention_of(register, |mention| mention.uses);
                self.judge(used.map_or(Term::Other, |mention| Term::Register(mention, 0)), across)
            }
        }
    }

    /// Whether the threads all go one way: through its guard or not, and to one label of `brx.idx`.
    pub fn branch_uniformity(self, across: Across) -> Uniformity {
        let data = self.data();
        let guard = match (data.is_guarded, data.view().guard()) {
            (true, _) => self.judge(Term::Register(data.mentions.start, 0), across),
            (false, Some(_)) => Uniformity::Unknown,
            (false, None) => Uniformity::Same,
        };
        let index = self.view().operands().next().filter(|_| data.kind == InstructionKind::BrxIdx);
        // Two indices may name one label.
        let is_open = index.is_some_and(|it| self.uniformity_of(it, across) != Uniformity::Same);
        if guard == Uniformity::Same && is_open { Uniformity::Unknown } else { guard }
    }

    /// The threads that may execute it: those of its block that may pass its guard.
    pub fn threads(self) -> ThreadSet {
        Tables::new(self.flow).filter(self.index, &self.block().threads(), true)
    }

    fn judge(self, term: Term, across: Across) -> Uniformity {
        if self.flow.variance(across).of_term(self.flow, term) == 0 {
            Uniformity::Same
        } else if Tables::new(self.flow).differs(term, &self.readers_of(term), across) {
            Uniformity::Differs
        } else {
            Uniformity::Unknown
        }
    }

    /// All threads of the block read the guard, and only those that pass it read the rest.
    fn readers_of(self, term: Term) -> ThreadSet {
        let is_guard =
            matches!(term, Term::Register(mention, _) if mention == self.data().mentions.start);
        if is_guard && self.data().is_guarded { self.block().threads() } else { self.threads() }
    }

    fn term(self, operand: view::Expr<'_>) -> Term {
        let ty = details(self.effects()).ty.filter(|_| !matches!(operand, view::Expr::Address(_)));
        match term(&self.flow.body, self.index, operand, ty) {
            Term::Register(mention, 0) if !self.flow.body.mentions[mention as usize].uses => {
                Term::Result(mention)
            }
            read => read,
        }
    }

    fn data(self) -> &'f InstructionData {
        self.flow.body.instruction(self.index)
    }

    fn mentions(self) -> &'f [Mention] {
        self.flow.body.mentions_of(self.index)
    }

    fn mention_of(self, register: Register<'_>, has_role: fn(Mention) -> bool) -> Option<u32> {
        let (register, mut mentions) =
            (register.index_in(self.flow)?, self.flow.body.numbered_mentions(self.index));
        mentions.rfind(|&(_, it)| has_role(it) && it.target == register).map(|(number, _)| number)
    }

    fn registers(
        self,
        has_role: fn(&Mention) -> bool,
    ) -> impl Iterator<Item = Register<'f>> + Clone {
        /// Up to this many, looking back is quicker than a hash set.
        const FEW: usize = 16;
        let (mentions, mut seen) = (self.mentions(), FxHashSet::default());
        let is_first = move |&(at, mention): &(usize, &Mention)| match mentions.len() {
            ..=FEW => !mentions[..at].iter().any(|it| has_role(it) && it.target == mention.target),
            _ => seen.insert(mention.target),
        };
        let own = mentions.iter().enumerate().filter(move |(_, mention)| has_role(mention));
        own.filter(is_first).map(move |(_, mention)| Register::new(self.flow, mention.target))
    }
}

impl fmt::Display for Instruction<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.view().fmt(f)
    }
}
