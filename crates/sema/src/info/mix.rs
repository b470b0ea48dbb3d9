//! What a function or a loop is made of.

use ptxkit_ast::effects::{AccessKind, MemorySpace};
use ptxkit_ast::internal::details;
use ptxkit_ast::isa::{InstructionKind, ScalarType, StateSpace};
use ptxkit_syntax::TextRange;
use rustc_hash::FxHashMap;

use crate::Names;
use crate::flow::{Block, Flow, Instruction, Loop};

/// The instructions of a function or a loop, counted as they stand in the text and not as they run.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mix {
    /// All of them.
    pub instructions: usize,
    /// Reads and writes of memory, in the order in which they first appear. A copy has both.
    pub accesses: Vec<AccessCount>,
    /// Arithmetic, logic, comparisons and selections, by the type that they work in.
    pub arithmetic: Vec<(ScalarType, usize)>,
    /// `cvt`
    pub conversions: usize,
    /// `mma` in all its kinds.
    pub matrix_multiplies: usize,
    /// `bar`, `barrier`, and the waits on an mbarrier.
    pub barriers: usize,
    /// `call`
    pub calls: usize,
    /// The highest [pressure](Instruction::pressure), in 32-bit words.
    pub pressure: u32,
}

/// The accesses of one kind, space and width.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct AccessCount {
    /// What they do.
    pub kind: AccessKind,
    /// `.shared::cta` counts as `.shared`, and all of `.param` as one.
    pub space: MemorySpace,
    /// The bytes of each, if the instruction tells.
    pub size: Option<u64>,
    /// How many there are.
    pub count: usize,
}

/// A loop of a function.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct LoopInfo {
    /// The first instruction of its header.
    pub start: TextRange,
    /// The label of its header.
    pub label: Option<String>,
    /// 1 for a loop that is in no other.
    pub depth: u32,
    /// With the loops inside it.
    pub mix: Mix,
}

impl Mix {
    /// That of one basic block.
    pub fn of_block(block: Block<'_>) -> Mix {
        let mut mix = Mix::default();
        block.instructions().for_each(|instruction| mix.count(instruction));
        mix
    }

    /// Adds the figures of other code.
    pub fn add(&mut self, other: &Mix) {
        other.accesses.iter().for_each(|&accesses| self.add_accesses(accesses));
        other.arithmetic.iter().for_each(|&(ty, count)| self.add_arithmetic(ty, count));
        self.instructions += other.instructions;
        self.conversions += other.conversions;
        self.matrix_multiplies += other.matrix_multiplies;
        self.barriers += other.barriers;
        self.calls += other.calls;
        self.pressure = self.pressure.max(other.pressure);
    }

    fn count(&mut self, instruction: Instruction<'_>) {
        use InstructionKind::*;
        self.instructions += 1;
        self.pressure = self.pressure.max(instruction.pressure());
        let (kind, effects) = (instruction.kind(), instruction.effects());
        // These rows are families of opcodes as readers know them, which no effect sets apart.
        let is_multiply = || kind.name().split('.').any(|word| matches!(word, "mma" | "mma_async"));
        match kind {
            Call => self.calls += 1,
            Cvt => self.conversions += 1,
            MbarrierTestWait | MbarrierTryWait => self.barriers += 1,
            _ if kind.name().starts_with("bar") => self.barriers += 1,
            Mov | Cvta => {}
            _ if effects.is_pure => {
                // Of two types, as in `set.lt.u32.f64`, the last is what it compares.
                let last = || {
                    instruction
                        .view()
                        .modifiers()
                        .filter_map(|own| ScalarType::parse(own.text()))
                        .last()
                };
                details(effects)
                    .ty
                    .or_else(last)
                    .into_iter()
                    .for_each(|ty| self.add_arithmetic(ty, 1));
            }
            _ if is_multiply() => self.matrix_multiplies += 1,
            _ if effects.is_known => {
                let accesses = instruction.view().accesses().into_iter();
                for access in accesses.filter(|access| !access.is_mbarrier) {
                    let (kind, space, size) = (access.kind, plain(access.space), access.size);
                    self.add_accesses(AccessCount { kind, space, size, count: 1 });
                }
            }
            _ => {}
        }
    }

    fn add_accesses(&mut self, new: AccessCount) {
        // A copy may have any constant size, and so the list any length.
        const MAX_SIZES: usize = 256;
        let size = new.size.filter(|_| self.accesses.len() < MAX_SIZES);
        let is_alike = |known: &&mut AccessCount| {
            (known.kind, known.space) == (new.kind, new.space)
                && [new.size, size].contains(&known.size)
        };
        match self.accesses.iter_mut().find(is_alike) {
            Some(known) => known.count += new.count,
            None => self.accesses.push(AccessCount { size, ..new }),
        }
    }

    fn add_arithmetic(&mut self, ty: ScalarType, count: usize) {
        match self.arithmetic.iter_mut().find(|(known, _)| *known == ty) {
            Some((_, sum)) => *sum += count,
            None => self.arithmetic.push((ty, count)),
        }
    }
}

fn plain(space: MemorySpace) -> MemorySpace {
    let base = space.name().and_then(|name| name.split_once("::"));
    let base = base.filter(|(_, qualifier)| *qualifier != "cluster");
    base.and_then(|(base, _)| StateSpace::parse(base)).map_or(space, MemorySpace::State)
}

/// The mix of a whole function, and its loops in the order of the text.
pub fn mix_and_loops<'f>(names: &Names, flow: &'f Flow) -> (Mix, Vec<LoopInfo>) {
    let (mut whole, mut of_loops) = (Mix::default(), FxHashMap::<Loop<'_>, Mix>::default());
    for block in flow.blocks() {
        let mix = Mix::of_block(block);
        whole.add(&mix);
        block
            .innermost_loop()
            .into_iter()
            .for_each(|own| of_loops.entry(own).or_default().add(&mix));
    }
    let mut inner_first: Vec<_> = flow.loops().collect();
    inner_first.sort_by_key(|own| std::cmp::Reverse(own.depth()));
    let describe = |own: Loop<'f>| {
        let mix = of_loops.remove(&own).unwrap_or_default();
        own.parent().into_iter().for_each(|outer| of_loops.entry(outer).or_default().add(&mix));
        let label = own.header().labels().last().map(|id| names.symbol(id).name().to_owned());
        Some(LoopInfo {
            start: own.header().instruction(0)?.range(),
            label,
            depth: own.depth(),
            mix,
        })
    };
    let mut loops: Vec<_> = inner_first.into_iter().filter_map(describe).collect();
    loops.sort_by_key(|own| own.start.start());
    (whole, loops)
}
