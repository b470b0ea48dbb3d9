//! Follows each thread of a block through the values that its index decides. This is what shows
//! that a value surely differs, and which threads get to an instruction.

use std::rc::Rc;

use ptxkit_ast::effects::Control;
use ptxkit_ast::internal::Computation;
use rustc_hash::FxHashMap;

use super::bits::{Bits, low_bits};
use super::shape::{MAX_THREADS, Special, WARP_SIZE, count};
use super::ssa::Source;
use super::terms::{Formula, Term};
use super::{Across, Flow, ThreadSet};

/// Values further than this from the thread's index count as unknown, which bounds the stack.
const MAX_DEPTH: u32 = 48;
/// Bounds the memory, at 16 KiB each.
const MAX_TABLES: usize = 2048;

/// An entry for each thread.
type Table<T> = Option<Rc<[T]>>;

pub(super) struct Tables<'f> {
    flow: &'f Flow,
    /// The extents of the part of the block that is surely there.
    extents: [u32; 3],
    bits: FxHashMap<u32, Table<Bits>>,
    distances: FxHashMap<u32, Table<u64>>,
    verdicts: FxHashMap<Option<u32>, [ThreadSet; 2]>,
    made: usize,
}

impl<'f> Tables<'f> {
    pub(super) fn new(flow: &'f Flow) -> Tables<'f> {
        let (bits, distances, verdicts) = Default::default();
        Tables { flow, extents: flow.known_extents(), bits, distances, verdicts, made: 0 }
    }

    fn threads(&self) -> std::ops::Range<u32> {
        0..count(self.extents)
    }

    /// The version of a register that `term` is, give or take a constant.
    fn version(&self, term: Term) -> Option<u32> {
        match term {
            Term::Register(mention, _) => Some(self.flow.ssa().incoming[mention as usize]),
            Term::Result(mention) => Some(mention),
            _ => None,
        }
    }

    /// The formula that alone decides `version`.
    fn formula(&self, version: u32, depth: u32) -> Option<&'f Formula> {
        let flow = self.flow;
        let Source::Mention(source) = flow.ssa().source(version) else { return None };
        let formula = flow.values().formulas[flow.body.instruction_of(source) as usize].as_ref()?;
        let is_whole = formula.result == source && flow.body.mentions[source as usize].overwrites;
        Some(formula).filter(|_| is_whole && depth < MAX_DEPTH && self.made < MAX_TABLES)
    }

    /// What is known of `term` in each thread, if that differs between them.
    fn bits(&mut self, term: Term, depth: u32) -> Table<Bits> {
        let [x, y, _] = self.extents;
        let each = |own: &Self, index: &dyn Fn(u32) -> u32| {
            Some(own.threads().map(|thread| Bits::exactly(index(thread).into())).collect())
        };
        match term {
            Term::Special(Special::Thread(axis)) => {
                each(self, &|it| [it % x, it / x % y, it / x / y][axis])
            }
            Term::Special(Special::Lane) => each(self, &|thread| thread % WARP_SIZE),
            Term::Negated(mention) => {
                Some(self.bits(Term::Register(mention, 0), depth)?.iter().map(|&it| !it).collect())
            }
            Term::Register(_, 0) | Term::Result(_) => {
                let version = self.version(term)?;
                if let Some(known) = self.bits.get(&version) {
                    return known.clone();
                }
                let table = self.formula(version, depth).and_then(|it| self.apply(it, depth + 1));
                self.bits.insert(version, table.clone());
                table
            }
            _ => None,
        }
    }

    fn apply(&mut self, formula: &Formula, depth: u32) -> Table<Bits> {
        let tables = formula.inputs.map(|input| self.bits(input, depth));
        tables.iter().flatten().next()?;
        let common = formula.inputs.map(|input| self.flow.value_of_term(input).bits);
        let inputs = |thread: u32| {
            std::array::from_fn(|at| {
                tables[at].as_ref().map_or(common[at], |it| it[thread as usize])
            })
        };
        let result = |thread: u32| {
            if formula.operation.computation != Computation::Broadcast {
                return formula.operation.apply(inputs(thread));
            }
            let [_, lane, clamp]: [Bits; 3] = inputs(thread);
            let lane =
                lane.constant().filter(|_| clamp.constant() == Some(u64::from(WARP_SIZE) - 1));
            let source = lane.map(|lane| thread - thread % WARP_SIZE + lane as u32 % WARP_SIZE);
            source
                .filter(|it| self.threads().contains(it))
                .map_or(Bits::UNKNOWN, |it| inputs(it)[0])
        };
        let table: Rc<[_]> = self.threads().map(result).collect();
        let tells_more = table.iter().any(|&it| it != table[0] || it.constant().is_some());
        self.made += usize::from(tells_more);
        tells_more.then_some(table)
    }

    /// How far `term` lies in each thread from a number that is unknown, but the same for all.
    fn distances(&mut self, term: Term, across: Across, depth: u32) -> Table<u64> {
        if self.flow.variance(across).of_term(self.flow, term) == 0 {
            return Some(self.threads().map(|_| 0).collect());
        }
        let exact =
            self.bits(term, depth).and_then(|table| table.iter().map(|it| it.constant()).collect());
        let (None, Some(version)) = (&exact, self.version(term)) else { return exact };
        if let Some(known) = self.distances.get(&version) {
            return known.clone();
        }
        let table =
            self.formula(version, depth).and_then(|it| self.apply_linear(it, across, depth + 1));
        self.made += usize::from(table.is_some());
        self.distances.insert(version, table.clone());
        table
    }

    fn apply_linear(&mut self, formula: &Formula, across: Across, depth: u32) -> Table<u64> {
        let operation = &formula.operation;
        let constant = |at: usize| self.flow.value_of_term(formula.inputs[at]).bits.constant();
        let is_same =
            |at: usize| self.flow.variance(across).of_term(self.flow, formula.inputs[at]) == 0;
        let weights = match operation.computation {
            _ if operation.width.min(operation.result_width) < 32 => return None,
            Computation::Copy | Computation::Convert => [1, 0, 0],
            Computation::ToGeneric | Computation::FromGeneric => [1, 0, 0],
            Computation::Add => [1, 1, 0],
            Computation::Sub => [1, u64::MAX, 0],
            Computation::Shl => [1_u64.checked_shl(u32::try_from(constant(1)?).ok()?)?, 0, 0],
            Computation::Mul | Computation::MulWide | Computation::Mad | Computation::MadWide => {
                match (constant(0), constant(1)) {
                    (_, Some(factor)) => [factor, 0, 1],
                    (Some(factor), _) => [0, factor, 1],
                    _ => (is_same(0) && is_same(1)).then_some([0, 0, 1])?,
                }
            }
            _ => return None,
        };
        let mut sums = vec![0_u64; self.threads().len()];
        for (input, weight) in formula.inputs.into_iter().zip(weights).filter(|&(_, it)| it != 0) {
            for (sum, distance) in sums.iter_mut().zip(&*self.distances(input, across, depth)?) {
                *sum = sum.wrapping_add(distance.wrapping_mul(weight));
            }
        }
        // Widening a sum that has wrapped round changes only the bits above these.
        let sure = low_bits(32);
        Some(sums.into_iter().map(|sum| sum & sure).collect())
    }

    /// Whether `term` surely differs between two of `threads` in one warp or block.
    pub(super) fn differs(&mut self, term: Term, threads: &ThreadSet, across: Across) -> bool {
        if !threads.is_exact() || threads.is_empty() {
            return false;
        }
        // Unless all surely come, the one warp that does must show it.
        let do_all_come = threads.is_exact[Across::Block as usize];
        let size =
            if across == Across::Block && do_all_come { MAX_THREADS } else { WARP_SIZE } as usize;
        let threads: Vec<_> = threads.iter().map(|thread| thread as usize).collect();
        let shows = |differs: &dyn Fn(&[usize]) -> bool| {
            let mut groups = threads.chunk_by(|one, other| one / size == other / size);
            if do_all_come { groups.any(differs) } else { groups.all(differs) }
        };
        let in_bits = |table: Rc<[Bits]>| {
            shows(&|group| {
                let any =
                    |of: fn(&Bits) -> u64| group.iter().fold(0, |all, &it| all | of(&table[it]));
                any(|bits| bits.zeros) & any(|bits| bits.ones) != 0
            })
        };
        let in_distances =
            |table: Rc<[u64]>| shows(&|group| group.iter().any(|&it| table[it] != table[group[0]]));
        self.bits(term, 0).is_some_and(in_bits)
            || self.distances(term, across, 0).is_some_and(in_distances)
    }

    /// Of `arriving`, those for which the guard of `instruction` may be as `passes` says.
    pub(super) fn filter(
        &mut self,
        instruction: u32,
        arriving: &ThreadSet,
        passes: bool,
    ) -> ThreadSet {
        let data = self.flow.body.instruction(instruction);
        if !data.is_guarded {
            return arriving.unless(!passes);
        }
        let (guard, wanted) =
            (Term::Register(data.mentions.start, 0), passes != data.is_guard_negated);
        let sure = self.verdicts(guard);
        let mut kept = arriving.without(&sure[usize::from(!wanted)]);
        if !kept.without(&sure[usize::from(wanted)]).is_empty() {
            self.doubt(&mut kept, guard);
        }
        kept
    }

    /// Notes that an unknown `condition` picks among `threads`.
    fn doubt(&self, threads: &mut ThreadSet, condition: Term) {
        for across in [Across::Warp, Across::Block] {
            threads.is_exact[across as usize] &=
                self.flow.variance(across).of_term(self.flow, condition) == 0;
        }
    }

    /// The threads in which a predicate is surely false, and those in which it is surely true.
    fn verdicts(&mut self, predicate: Term) -> [ThreadSet; 2] {
        let (version, all) = (self.version(predicate), ThreadSet::first(count(self.extents)));
        if let Some(&known) = self.verdicts.get(&version) {
            return known;
        }
        let (table, common) = (self.bits(predicate, 0), self.flow.value_of_term(predicate).bits);
        let sure = [false, true].map(|truth| match &table {
            Some(table) => ThreadSet::of(table.iter().map(|bits| bits.holds() == Some(truth))),
            None => all.unless(common.holds() != Some(truth)),
        });
        self.verdicts.insert(version, sure);
        sure
    }

    /// Of those that come to the end of `block`, the ones that may go to `successor`.
    pub(super) fn along(&mut self, block: u32, successor: u32, arriving: &ThreadSet) -> ThreadSet {
        let body = &self.flow.body;
        let Some(last) = body.block(block).instructions.clone().last() else { return *arriving };
        let (data, is_next) = (body.instruction(last), successor == block + 1);
        let mut threads = match data.effects.control {
            Control::Branch if is_next && body.block(block).branches_to_next => *arriving,
            Control::Branch => self.filter(last, arriving, !is_next),
            _ if body.block(block).exit.is_some_and(|exit| exit != super::Exit::End) => {
                self.filter(last, arriving, false)
            }
            _ => *arriving,
        };
        let indices =
            body.numbered_mentions(last).skip(data.is_guarded.into()).filter(|(_, it)| it.uses);
        if !data.effects.is_known {
            self.doubt(&mut threads, Term::Other);
        } else if data.effects.control == Control::Branch {
            indices.for_each(|(number, _)| self.doubt(&mut threads, Term::Register(number, 0)));
        }
        threads
    }
}

/// For each block, the threads that may get there.
pub(super) fn arrivals(flow: &Flow) -> Vec<ThreadSet> {
    let (graph, mut tables) = (&flow.body.graph, Tables::new(flow));
    let all = ThreadSet::first(count(tables.extents));
    let mut arrivals = vec![ThreadSet::first(0); graph.len()];
    arrivals.iter_mut().take(1).for_each(|entry| *entry = all);
    let order: Vec<_> = graph.search.postorder.iter().copied().rev().collect();
    let mut places = vec![0; graph.len()];
    order.iter().enumerate().for_each(|(place, &block)| places[block as usize] = place);
    let mut pending: std::collections::BTreeSet<_> = (0..order.len()).collect();
    while let Some(block) = pending.pop_first().map(|place| order[place]) {
        for &successor in &graph.successors[block] {
            let mut threads = tables.along(block, successor, &arrivals[block as usize]);
            if flow.dominators().dominates(successor, block) {
                threads.is_exact = [true; 2];
            }
            // Whoever passed the dominator gets here, whichever way they went in between.
            let dominator = flow.dominators().immediate(successor);
            if let Some(above) =
                dominator.filter(|&it| flow.post_dominators().dominates(successor, it))
            {
                threads.is_exact = arrivals[above as usize].is_exact;
            }
            let known = &mut arrivals[successor as usize];
            let all = known.union(&threads);
            pending.extend(
                (std::mem::replace(known, all) != all).then_some(places[successor as usize]),
            );
        }
    }
    arrivals
}
