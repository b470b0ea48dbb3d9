//! Reaching definitions, users, and slices in both directions.

use ptxkit_ast::effects::Control;
use rustc_hash::FxHashSet;

use super::ssa::{Source, Step};
use super::{Flow, Instruction, Register};

/// Where a register may have got its value.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Definition<'f> {
    /// Before the function began: it is a parameter, or nothing has written it.
    Entry,
    /// From this instruction.
    Instruction(Instruction<'f>),
}

/// What a slice follows. It never follows values through memory, except into and out of calls.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dependence {
    /// Registers, and the parameters of calls.
    Data,
    /// Those, and the branches that decide whether an instruction runs.
    DataAndControl,
}

impl Flow {
    /// These instructions and all that they depend on, in the order of the text.
    pub fn backward_slice<'f>(
        &'f self,
        instructions: impl IntoIterator<Item = Instruction<'f>>,
        dependence: Dependence,
    ) -> Vec<Instruction<'f>> {
        let (flow, mut walk, mut blocks) = (self, Walk::new(self), FxHashSet::default());
        let own = instructions.into_iter().filter(|it| std::ptr::eq(it.flow, self));
        closure(own.collect(), |instruction, pending| {
            for (number, _) in
                flow.body.numbered_mentions(instruction.index).filter(|(_, it)| it.uses)
            {
                walk.back(flow.ssa().incoming[number as usize], &mut |definition| {
                    if let Definition::Instruction(source) = definition {
                        pending.push(source);
                    }
                });
            }
            pending.extend(instruction.passed_from());
            if dependence == Dependence::DataAndControl && blocks.insert(instruction.block()) {
                pending.extend(
                    instruction.block().controllers().flat_map(|it| it.instructions().last()),
                );
            }
        })
    }
}

fn closure<'f>(
    mut pending: Vec<Instruction<'f>>,
    mut add_neighbours: impl FnMut(Instruction<'f>, &mut Vec<Instruction<'f>>),
) -> Vec<Instruction<'f>> {
    let mut seen = FxHashSet::default();
    while let Some(instruction) = pending.pop() {
        if seen.insert(instruction) {
            add_neighbours(instruction, &mut pending);
        }
    }
    let mut all: Vec<_> = seen.into_iter().collect();
    all.sort_unstable();
    all
}

impl<'f> Instruction<'f> {
    /// The definitions of `register` that may still hold just before it, in the order of the text.
    /// One in an unreachable block reaches only the rest of that block.
    pub fn definitions(self, register: Register<'_>) -> Vec<Definition<'f>> {
        let Some(register) = register.index_in(self.flow) else { return Vec::new() };
        let mut found = Vec::new();
        let mut walk = Walk::new(self.flow);
        match self.version_used(register) {
            Some(version) => walk.back(version, &mut |definition| found.push(definition)),
            None => {
                found.extend(self.search_back(register).into_iter().map(|it| walk.definition(it)))
            }
        }
        found.sort_unstable();
        found.dedup();
        found
    }

    /// The instructions that may read what it writes to `register`, in the order of the text.
    pub fn users(self, register: Register<'_>) -> Vec<Instruction<'f>> {
        let (register, mut walk, mut found) =
            (register.index_in(self.flow), Walk::new(self.flow), Vec::new());
        for (number, mention) in self.flow.body.numbered_mentions(self.index) {
            if mention.defines && Some(mention.target) == register {
                walk.forward(number, &mut |user| found.push(user));
            }
        }
        found.sort_unstable();
        found.dedup();
        found
    }

    /// It and all that it depends on, in the order of the text.
    pub fn backward_slice(self, dependence: Dependence) -> Vec<Instruction<'f>> {
        self.flow.backward_slice([self], dependence)
    }

    /// It and all that depends on it, in the order of the text.
    pub fn forward_slice(self, dependence: Dependence) -> Vec<Instruction<'f>> {
        let (flow, mut walk, mut blocks) = (self.flow, Walk::new(self.flow), FxHashSet::default());
        let controlled = (dependence == Dependence::DataAndControl)
            .then(|| flow.controllers().inverse(flow.controllers().len()));
        closure(vec![self], |instruction, pending| {
            for (number, _) in
                flow.body.numbered_mentions(instruction.index).filter(|(_, it)| it.defines)
            {
                walk.forward(number, &mut |user| pending.push(user));
            }
            pending.extend(instruction.passed_to());
            let block = instruction.block();
            if let Some(controlled) = &controlled
                && (instruction.effects().control != Control::Next
                    || !instruction.effects().is_known)
                && block.instructions().next_back() == Some(instruction)
            {
                let new = controlled[block.index].iter().filter(|&&it| blocks.insert(it));
                pending.extend(new.flat_map(|&it| super::Block::new(flow, it).instructions()));
            }
        })
    }

    /// The versions that `register` may have just before it.
    pub(super) fn versions_before(self, register: u32) -> Vec<u32> {
        self.version_used(register).map_or_else(|| self.search_back(register), |only| vec![only])
    }

    fn version_used(self, register: u32) -> Option<u32> {
        let mut mentions = self.flow.body.numbered_mentions(self.index);
        let (number, _) =
            mentions.find(|(_, mention)| mention.uses && mention.target == register)?;
        Some(self.flow.ssa().incoming[number as usize])
    }

    /// A register that it does not use may be dead and have no merges, so this searches the graph.
    fn search_back(self, register: u32) -> Vec<u32> {
        let (body, ssa) = (&self.flow.body, self.flow.ssa());
        let mentions = |instruction| {
            body.numbered_mentions(instruction)
                .filter(move |(_, it)| it.is_register() && it.target == register)
        };
        let (own, mut found, mut seen) = (self.block().index, Vec::new(), FxHashSet::default());
        let mut pending = vec![(own, self.index)];
        while let Some((block, end)) = pending.pop() {
            let earlier =
                (body.block(block).instructions.start..end).rev().flat_map(|it| mentions(it).rev());
            let mut defining = earlier.filter(|(_, mention)| mention.defines);
            if defining.any(|(number, mention)| {
                found.push(number);
                mention.overwrites
            }) {
                continue;
            }
            let is_reachable = |block: &u32| body.graph.search.reaches(*block);
            found.extend((block == 0 || !is_reachable(&block)).then(|| ssa.at_entry(register)));
            let before = body.graph.predecessors[block].iter().copied().filter(is_reachable);
            pending.extend(
                before
                    .filter(|&it| seen.insert(it))
                    .map(|it| (it, body.block(it).instructions.end)),
            );
        }
        found
    }
}

/// Follows versions through merges and partial writes, each at most once.
struct Walk<'f> {
    flow: &'f Flow,
    seen: FxHashSet<u32>,
}

impl<'f> Walk<'f> {
    fn new(flow: &'f Flow) -> Walk<'f> {
        Walk { flow, seen: FxHashSet::default() }
    }

    /// `version` is no merge.
    fn definition(&self, version: u32) -> Definition<'f> {
        let Source::Mention(mention) = self.flow.ssa().source(version) else {
            return Definition::Entry;
        };
        Definition::Instruction(Instruction::new(self.flow, self.flow.body.instruction_of(mention)))
    }

    fn back(&mut self, version: u32, found: &mut impl FnMut(Definition<'f>)) {
        let (body, ssa, mut pending) = (&self.flow.body, self.flow.ssa(), vec![version]);
        while let Some(version) = pending.pop() {
            if !self.seen.insert(version) {
                continue;
            }
            match ssa.source(version) {
                Source::Entry => found(Definition::Entry),
                Source::Merge(merge) => pending.extend(&ssa.merged[merge]),
                Source::Mention(mention) => {
                    found(self.definition(version));
                    let may_keep = body.mentions[mention as usize].may_keep();
                    pending.extend(may_keep.then(|| ssa.incoming[mention as usize]));
                }
            }
        }
    }

    fn forward(&mut self, version: u32, found: &mut impl FnMut(Instruction<'f>)) {
        let (body, ssa, mut pending) = (&self.flow.body, self.flow.ssa(), vec![version]);
        while let Some(version) = pending.pop() {
            if !self.seen.insert(version) {
                continue;
            }
            for &place in &ssa.readers(body)[version] {
                match ssa.steps[place as usize] {
                    Step::Merge(merge) => pending.push(ssa.of_merge(merge)),
                    Step::Instruction(reader) => {
                        let reading = body
                            .numbered_mentions(reader)
                            .filter(|&(it, _)| ssa.incoming[it as usize] == version);
                        for (number, mention) in reading {
                            mention.uses.then(|| found(Instruction::new(self.flow, reader)));
                            pending.extend(mention.may_keep().then_some(number));
                        }
                    }
                }
            }
        }
    }
}
