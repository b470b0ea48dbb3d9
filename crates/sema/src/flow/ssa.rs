//! Static single assignment: a number for each version of each register, so that a use has one
//! source. Reaching definitions, users, values and uniformity all follow these.

use std::sync::OnceLock;

use super::Flow;
use super::body::Body;
use super::graph::NONE;
use super::lists::Lists;

/// What a version of a register comes from.
#[derive(Debug, Clone, Copy)]
pub(super) enum Source {
    /// The mention with the version's own number.
    Mention(u32),
    /// What the register holds when the function starts.
    Entry,
    /// The merge with this number.
    Merge(u32),
}

/// What reads versions and makes others.
#[derive(Debug, Clone, Copy)]
pub(super) enum Step {
    Instruction(u32),
    Merge(u32),
}

/// Versions are numbered: the mentions, then the registers at entry, then the merges.
#[derive(Debug)]
pub(super) struct Ssa {
    /// For each mention of a register, its version before the instruction.
    pub(super) incoming: Vec<u32>,
    first_entry: u32,
    first_merge: u32,
    /// For each block, its merges.
    pub(super) merges: Lists,
    /// For each merge, the versions that meet.
    pub(super) merged: Lists,
    pub(super) merged_registers: Vec<u32>,
    /// All but those of cycles come after what they read. Those that cannot run come last.
    pub(super) steps: Vec<Step>,
    /// For each merge, its place among the steps.
    pub(super) merge_places: Vec<u32>,
    readers: OnceLock<Lists>,
}

impl Ssa {
    pub(super) fn new(flow: &Flow) -> Ssa {
        let (body, placed) = (&flow.body, place_merges(flow));
        let first_entry = body.mentions.len() as u32;
        let blocks: Vec<_> =
            placed.iter().zip(0..).map(|(&(block, _), merge)| (block, merge)).collect();
        let mut ssa = Ssa {
            incoming: vec![NONE; body.mentions.len()],
            first_entry,
            first_merge: first_entry + body.registers.len() as u32,
            merges: Lists::new(body.blocks.len(), &blocks),
            merged: Lists::default(),
            merged_registers: placed.iter().map(|&(_, register)| register).collect(),
            steps: Vec::new(),
            merge_places: vec![0; placed.len()],
            readers: OnceLock::new(),
        };
        ssa.rename(flow);
        ssa.order_steps(body);
        ssa
    }

    pub(super) fn len(&self) -> usize {
        self.first_merge as usize + self.merge_places.len()
    }

    pub(super) fn source(&self, version: u32) -> Source {
        match version.checked_sub(self.first_merge) {
            Some(merge) => Source::Merge(merge),
            None if version >= self.first_entry => Source::Entry,
            None => Source::Mention(version),
        }
    }

    pub(super) fn at_entry(&self, register: u32) -> u32 {
        self.first_entry + register
    }

    pub(super) fn of_merge(&self, merge: u32) -> u32 {
        self.first_merge + merge
    }

    /// Walks down the dominator tree with the current version of each register.
    fn rename(&mut self, flow: &Flow) {
        let (body, tree, merged_registers) =
            (&flow.body, flow.dominators(), &self.merged_registers);
        let mut current: Vec<_> = (self.first_entry..self.first_merge).collect();
        let (mut undo, mut path) = (Vec::<(u32, u32)>::new(), Vec::<(u32, usize)>::new());
        let (mut pairs, mut latest) = (Vec::new(), vec![NONE; merged_registers.len()]);
        let mut enter = |merges: &[u32], current: &[u32]| {
            for &merge in merges {
                let version = current[merged_registers[merge as usize] as usize];
                if std::mem::replace(&mut latest[merge as usize], version) != version {
                    pairs.push((merge, version));
                }
            }
        };
        if !body.blocks.is_empty() {
            enter(&self.merges[0], &current);
        }
        for block in tree.search.preorder.iter().copied().chain(body.graph.unreachable()) {
            while let Some((_, len)) = path.pop_if(|&mut (above, _)| !tree.dominates(above, block))
            {
                undo.drain(len..)
                    .rev()
                    .for_each(|(register, old)| current[register as usize] = old);
            }
            path.push((block, undo.len()));
            let mut assign = |current: &mut [u32], register: u32, version| {
                undo.push((register, std::mem::replace(&mut current[register as usize], version)));
            };
            for &merge in &self.merges[block] {
                assign(&mut current, merged_registers[merge as usize], self.of_merge(merge));
            }
            let first = body.block(block).instructions.start;
            for instruction in body.block(block).instructions.clone() {
                let mentions =
                    body.numbered_mentions(instruction).filter(|(_, it)| it.is_register());
                for (number, mention) in mentions.clone() {
                    let version = current[mention.target as usize];
                    // A dead register has no merges, so its version from above may be out of date.
                    let is_sure = mention.uses
                        || (body.instruction(first).mentions.start..number).contains(&version)
                        || mention.may_keep()
                            && flow.liveness().live_in[block as usize].contains(mention.target);
                    self.incoming[number as usize] =
                        if is_sure { version } else { self.at_entry(mention.target) };
                }
                for (number, mention) in mentions.filter(|(_, mention)| mention.defines) {
                    assign(&mut current, mention.target, number);
                }
            }
            if body.graph.search.reaches(block) {
                body.graph.successors[block]
                    .iter()
                    .for_each(|&next| enter(&self.merges[next], &current));
            }
        }
        self.merged = Lists::new(merged_registers.len(), &pairs);
    }

    fn order_steps(&mut self, body: &Body) {
        self.steps.reserve(body.instructions.len() + self.merge_places.len());
        for block in
            body.graph.search.postorder.iter().copied().rev().chain(body.graph.unreachable())
        {
            for &merge in &self.merges[block] {
                self.merge_places[merge as usize] = self.steps.len() as u32;
                self.steps.push(Step::Merge(merge));
            }
            self.steps.extend(body.block(block).instructions.clone().map(Step::Instruction));
        }
    }

    /// For each version, the places of the steps that use it or may keep it.
    pub(super) fn readers(&self, body: &Body) -> &Lists {
        self.readers.get_or_init(|| {
            let mut pairs = Vec::with_capacity(body.mentions.len());
            for (place, &step) in (0..).zip(&self.steps) {
                match step {
                    Step::Merge(merge) => {
                        pairs.extend(self.merged[merge].iter().map(|&it| (it, place)))
                    }
                    Step::Instruction(instruction) => {
                        let reading = body
                            .numbered_mentions(instruction)
                            .filter(|(_, it)| it.uses || it.may_keep());
                        pairs.extend(
                            reading.map(|(number, _)| (self.incoming[number as usize], place)),
                        );
                    }
                }
            }
            Lists::new(self.len(), &pairs)
        })
    }
}

/// Blocks with registers that are live there and arrive in several versions.
fn place_merges(flow: &Flow) -> Vec<(u32, u32)> {
    let (body, liveness, mut definitions) = (&flow.body, flow.liveness(), Vec::new());
    for (instruction, data) in (0..).zip(&body.instructions) {
        if !flow.frontiers()[data.block].is_empty() {
            let defined = body.mentions_of(instruction).iter().filter(|mention| {
                mention.defines && liveness.crosses_blocks[mention.target as usize]
            });
            definitions.extend(defined.map(|mention| (mention.target, data.block)));
        }
    }
    let (mut placed, mut pending) = (Vec::new(), Vec::new());
    let (mut walked, mut joined) = (vec![NONE; body.blocks.len()], vec![NONE; body.blocks.len()]);
    for (register, block) in Lists::new(body.registers.len(), &definitions).pairs() {
        let is_new = |marks: &mut [u32], block: u32| {
            std::mem::replace(&mut marks[block as usize], register) != register
        };
        pending.push(block);
        while let Some(block) = pending.pop() {
            if !is_new(&mut walked, block) {
                continue;
            }
            for &join in &flow.frontiers()[block] {
                if is_new(&mut joined, join) {
                    placed.extend(
                        liveness.live_in[join as usize]
                            .contains(register)
                            .then_some((join, register)),
                    );
                    pending.push(join);
                }
            }
        }
    }
    placed
}
