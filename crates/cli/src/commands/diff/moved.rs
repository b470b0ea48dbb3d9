//! The figures of a function that changed, with the likeliest cause of a slowdown first.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use ptxkit::info::Mix;
use ptxkit::isa::ScalarType;
use ptxkit::names::Symbol;
use ptxkit_inspect::figures::{events, is_of_parameters, noun, space_name};

use crate::excerpt::one_line;

/// From the most telling to the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Topic {
    LocalMemory,
    Doubles,
    Accesses,
    SharedMemory,
    Structure,
    /// A mnemonic that came or went. It is shown only if nothing above is.
    Mnemonic,
    // Any change moves those below.
    Pressure,
    Size,
    Arithmetic,
    Parameters,
}

pub(super) struct Move {
    topic: Topic,
    pub(super) what: String,
    /// Before and after.
    pub(super) values: [u64; 2],
    /// How much of each stands in loops.
    pub(super) in_loops: [u64; 2],
}

impl Move {
    /// What appears or vanishes says more than what grows.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        let [before, after] = self.values;
        let is_new_or_gone = self.topic <= Topic::Structure && before.min(after) == 0;
        (!is_new_or_gone, self.topic, after > 0, Reverse(before.abs_diff(after)))
    }

    pub(super) fn is_telling(&self) -> bool {
        self.topic <= Topic::Structure
    }
}

/// Of the old and the new function.
pub(super) fn moves(functions: [Symbol<'_>; 2]) -> Vec<Move> {
    let mut all: BTreeMap<_, [[u64; 2]; 2]> = BTreeMap::new();
    for (side, function) in functions.into_iter().enumerate() {
        let (flow, memory) = (function.flow(), ptxkit_sema::function_memory(function));
        let (mut whole, mut in_loops) = (Mix::default(), Mix::default());
        for block in flow.blocks() {
            let mix = Mix::of_block(block);
            whole.add(&mix);
            block.innermost_loop().into_iter().for_each(|_| in_loops.add(&mix));
        }
        for mnemonic in flow.instructions().filter_map(|own| own.view().mnemonic()) {
            all.entry((Topic::Mnemonic, one_line(&mnemonic.to_string()))).or_default()[0][side] +=
                1;
        }
        let of_function = [
            (Topic::LocalMemory, "bytes of local memory", memory.local),
            (Topic::SharedMemory, "bytes of shared memory", memory.shared),
            (Topic::Structure, "loops", flow.loops().count() as u64),
            (Topic::Pressure, "live registers at most", whole.pressure.into()),
        ];
        for (topic, what, value) in of_function {
            all.entry((topic, what.to_owned())).or_default()[0][side] = value;
        }
        for (part, mix) in [whole, in_loops].iter().enumerate() {
            for (topic, what, count) in counts(mix) {
                all.entry((topic, what)).or_default()[part][side] += count as u64;
            }
        }
    }
    let changed = all.into_iter().filter(|(_, parts)| parts.iter().any(|[old, new]| old != new));
    let mut moves: Vec<_> = changed
        .map(|((topic, what), [values, in_loops])| Move { topic, what, values, in_loops })
        .collect();
    let is_explained = moves.iter().any(Move::is_telling);
    moves.retain(|own| own.topic != Topic::Mnemonic || !is_explained && own.values.contains(&0));
    moves.sort_by_key(Move::rank);
    moves
}

fn counts(mix: &Mix) -> Vec<(Topic, String, usize)> {
    let accesses = mix.accesses.iter().map(|own| {
        let (space, noun) = (space_name(own.space), noun(own.kind));
        match own.size {
            _ if is_of_parameters(own) => {
                (Topic::Parameters, format!("parameter {noun}s"), own.count)
            }
            Some(size) => (Topic::Accesses, format!("{size}-byte {space} {noun}s"), own.count),
            None => (Topic::Accesses, format!("{space} {noun}s"), own.count),
        }
    });
    let arithmetic = mix.arithmetic.iter().map(|&(ty, count)| {
        let topic = if ty == ScalarType::F64 { Topic::Doubles } else { Topic::Arithmetic };
        (topic, format!("{ty} arithmetic"), count)
    });
    let events = events(mix).map(|(count, [_, what])| (Topic::Structure, what.to_owned(), count));
    let others = [
        (Topic::Arithmetic, "conversions", mix.conversions),
        (Topic::Size, "instructions", mix.instructions),
    ];
    let others = others.map(|(topic, what, count)| (topic, what.to_owned(), count));
    accesses.chain(arithmetic).chain(events).chain(others).collect()
}
