//! What the check of one item notes for the rules of code generation.

use ptxkit_syntax::TextRange;

use crate::storage::Storage;

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Footprint {
    /// The index among the globals of the function that the item defines.
    pub(crate) function: Option<u32>,
    pub(crate) is_kernel: bool,
    pub(crate) has_linkage: bool,
    pub(crate) edges: Vec<Edge>,
    pub(crate) variables: Vec<LocalVariable>,
    /// The first place of each fact. There can be only a few hundred, so a search is short.
    facts: Vec<(Fact, TextRange)>,
}

/// The body or the initialiser of one global names another.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Edge {
    pub(crate) from: u32,
    pub(crate) to: u32,
}

/// A `.shared` or `.const` variable of a body.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct LocalVariable {
    pub(crate) storage: Storage,
    pub(crate) name: TextRange,
    pub(crate) is_used: bool,
}

/// Something in a function that ptxas may refuse.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fact {
    /// A global or generic address of 32 bits.
    NarrowAddress,
    /// A predicate, or an integer of 8 or 16 bits, that the function takes, returns or passes on.
    NarrowParameter,
    /// A load from the `.param` of a call, and no call above it has that as a result.
    LoadWithoutCall,
    /// A kernel's `.ptr .const`.
    ConstPointer,
    /// `cvta.const` or `cvta.to.const`.
    ConstConversion,
    /// `.cta_group::1` on a `tcgen05` instruction.
    SingleCta,
    /// `.cta_group::2` on a `tcgen05` instruction.
    CtaPair,
    /// The pragma `enable_smem_spilling`.
    Spilling,
    /// A directive that leaves each thread at most this many registers when the kernel starts.
    RegistersAtEntry(u64),
    /// `.local_maxnreg`, which takes the place of those for `setmaxnreg.dec`.
    LocalRegisters(u64),
    /// An instruction whose operands must all be in registers, and which needs this many.
    RegistersAtOnce(u64),
    /// `setmaxnreg.inc`
    RegisterIncrease(u64),
    /// `setmaxnreg.dec`, and whether every thread comes to it.
    RegisterDecrease { count: u64, always_runs: bool },
}

impl Footprint {
    pub(crate) fn note(&mut self, fact: Fact, at: TextRange) {
        if self.first(fact).is_none() {
            self.facts.push((fact, at));
        }
    }

    pub(super) fn first(&self, wanted: Fact) -> Option<TextRange> {
        self.facts().find(|&(fact, _)| fact == wanted).map(|(_, at)| at)
    }

    pub(super) fn facts(&self) -> impl Iterator<Item = (Fact, TextRange)> {
        self.facts.iter().copied()
    }

    /// `None` if there is nothing to keep, as for most items.
    pub(crate) fn finish(mut self) -> Option<Box<Footprint>> {
        self.edges.sort_unstable();
        self.edges.dedup();
        self.edges.shrink_to_fit();
        let is_empty = self.edges.is_empty() && self.variables.is_empty() && self.facts.is_empty();
        (!is_empty).then(|| Box::new(self))
    }

    /// Follows an edit in another item.
    pub(crate) fn move_places(&mut self, map: impl Fn(TextRange) -> TextRange) {
        let names = self.variables.iter_mut().map(|variable| &mut variable.name);
        names.chain(self.facts.iter_mut().map(|(_, at)| at)).for_each(|at| *at = map(*at));
    }
}
