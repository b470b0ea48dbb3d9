//! Which registers may still be read, and how much room they take.

use std::collections::BTreeSet;

use super::Exit;
use super::bit_set::BitSet;
use super::body::Body;
use super::graph::NONE;
use super::lists::Lists;

/// A set is kept after every so many instructions, and the others are made from those.
const STRIDE: u32 = 32;

#[derive(Debug)]
pub(super) struct Liveness {
    /// At the start of each block.
    pub(super) live_in: Vec<BitSet>,
    /// For each register, whether it may be in any of those.
    pub(super) crosses_blocks: Vec<bool>,
}

impl Liveness {
    pub(super) fn new(body: &Body) -> Liveness {
        let (graph, (exposed, overwritten, crosses_blocks)) = (&body.graph, summaries(body));
        let mut own = Liveness {
            live_in: vec![BitSet::new(body.registers.len()); graph.len()],
            crosses_blocks,
        };
        let order: Vec<_> =
            graph.search.postorder.iter().copied().chain(graph.unreachable().rev()).collect();
        let mut places = vec![0; order.len()];
        order.iter().enumerate().for_each(|(place, &block)| places[block as usize] = place);
        let mut sweep = Sweep { pending: (0..order.len()).collect(), place: 0, is_rising: true };
        while let Some(block) = sweep.next().map(|place| order[place]) {
            let mut live = own.live_out(body, block);
            overwritten[block].iter().for_each(|&register| _ = live.set(register, false));
            exposed[block].iter().for_each(|&register| _ = live.set(register, true));
            if own.live_in[block as usize].add_all(&live) {
                sweep
                    .pending
                    .extend(graph.predecessors[block].iter().map(|&it| places[it as usize]));
            }
        }
        own
    }

    pub(super) fn live_out(&self, body: &Body, block: u32) -> BitSet {
        let mut live = BitSet::new(body.registers.len());
        for &successor in &body.graph.successors[block] {
            live.add_all(&self.live_in[successor as usize]);
        }
        if body.block(block).exit == Some(Exit::End) {
            body.returned.iter().for_each(|&register| _ = live.set(register, true));
        }
        live
    }
}

/// Goes up and down the pending places, since deep nests of loops carry facts in both directions.
struct Sweep {
    pending: BTreeSet<usize>,
    place: usize,
    is_rising: bool,
}

impl Sweep {
    fn next(&mut self) -> Option<usize> {
        let above = || self.pending.range(self.place..).next();
        let below = || self.pending.range(..self.place).next_back();
        let next = *if self.is_rising { above().or_else(below) } else { below().or_else(above) }?;
        (self.is_rising, self.place) = (next >= self.place, next);
        self.pending.take(&next)
    }
}

/// For each block, the registers that it may read before it writes them, and the other ones that it
/// overwrites. Those that no block reads so, as the last tells, are left out of the second.
fn summaries(body: &Body) -> (Lists, Lists, Vec<bool>) {
    let (mut exposed, mut overwritten) = (Vec::new(), Vec::new());
    let mut settled_in = vec![NONE; body.registers.len()];
    for (instruction, data) in (0..).zip(&body.instructions) {
        let mentions = body.mentions_of(instruction);
        let mut is_first = |register: u32| {
            std::mem::replace(&mut settled_in[register as usize], data.block) != data.block
        };
        for mention in mentions.iter().filter(|mention| mention.uses) {
            exposed.extend(is_first(mention.target).then_some((data.block, mention.target)));
        }
        for mention in mentions.iter().filter(|mention| mention.overwrites) {
            overwritten.extend(is_first(mention.target).then_some((data.block, mention.target)));
        }
    }
    let mut crosses = vec![false; body.registers.len()];
    let read = exposed.iter().map(|(_, register)| register).chain(&body.returned);
    read.for_each(|&register| crosses[register as usize] = true);
    overwritten.retain(|&(_, register)| crosses[register as usize]);
    (Lists::new(body.blocks.len(), &exposed), Lists::new(body.blocks.len(), &overwritten), crosses)
}

/// Liveness at every instruction.
#[derive(Debug)]
pub(super) struct Detail {
    /// After each instruction whose number is one short of a multiple of [`STRIDE`].
    kept: Vec<BitSet>,
    /// For each instruction, the words that are live before it or after it, whichever are more.
    pub(super) pressure: Vec<u32>,
}

impl Detail {
    pub(super) fn new(body: &Body, liveness: &Liveness) -> Detail {
        // Predicates and the carry flag have a file of their own.
        let words = |register| {
            body.bits(register).map_or(1, |it| if it == 1 { 0 } else { it.div_ceil(32) })
        };
        let words: Vec<_> = (0..body.registers.len() as u32).map(words).collect();
        let count = |total: &mut u32, register: u32, is_live: bool| {
            let own = words[register as usize];
            *total = if is_live { *total + own } else { *total - own };
        };
        let (mut kept, mut pressure) = (Vec::new(), vec![0; body.instructions.len()]);
        let (mut live, mut total) = (BitSet::new(body.registers.len()), 0);
        for block in (0..body.blocks.len() as u32).rev() {
            let before = std::mem::replace(&mut live, liveness.live_out(body, block));
            live.for_each_difference(&before, &mut |it| count(&mut total, it, live.contains(it)));
            for instruction in body.block(block).instructions.clone().rev() {
                kept.extend((instruction % STRIDE == STRIDE - 1).then(|| live.clone()));
                let after = total;
                step_back(body, instruction, &mut live, |it, is_live| {
                    count(&mut total, it, is_live)
                });
                pressure[instruction as usize] = total.max(after);
            }
        }
        kept.reverse();
        Detail { kept, pressure }
    }

    pub(super) fn live_after(&self, body: &Body, liveness: &Liveness, instruction: u32) -> BitSet {
        let block = body.instruction(instruction).block;
        let (next_kept, end) = (instruction | (STRIDE - 1), body.block(block).instructions.end);
        let (mut live, last) = match next_kept < end {
            true => (self.kept[(instruction / STRIDE) as usize].clone(), next_kept),
            false => (liveness.live_out(body, block), end - 1),
        };
        (instruction + 1..=last)
            .rev()
            .for_each(|later| step_back(body, later, &mut live, |_, _| ()));
        live
    }
}

/// Turns what is live after an instruction into what is live before it.
pub(super) fn step_back(
    body: &Body,
    instruction: u32,
    live: &mut BitSet,
    mut changed: impl FnMut(u32, bool),
) {
    let mentions = body.mentions_of(instruction);
    let overwritten = mentions.iter().filter(|it| it.overwrites).map(|it| (it.target, false));
    for (register, is_live) in
        overwritten.chain(mentions.iter().filter(|it| it.uses).map(|it| (it.target, true)))
    {
        if live.set(register, is_live) {
            changed(register, is_live);
        }
    }
}
