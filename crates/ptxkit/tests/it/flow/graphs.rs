//! Holds the analyses against their definitions, on seeded random functions.

use std::collections::BTreeSet;

use fastrand::Rng;
use ptxkit::flow::{Block, Definition, Flow, Instruction, Register};

use super::analyse;

fn random_flows() -> impl Iterator<Item = (String, Flow)> {
    (0..400).map(|seed| {
        let mut rng = Rng::with_seed(seed);
        let (labels, registers) = (rng.usize(1..14), rng.usize(1..6));
        // Registers that are never live push the others' numbers into several leaves of a set.
        let padding = if seed % 40 == 0 { 300 } else { 0 };
        let mut text =
            ".func (.reg .b32 r0) k() { .reg .pred p; .reg .b32 r1, r2, r3, r4, r5, x<2000>;\n"
                .to_owned();
        for register in 0..registers {
            let unused: Vec<_> =
                (0..padding).map(|it| format!("x{}", register * padding + it)).collect();
            text += &if padding == 0 {
                String::new()
            } else {
                format!("mov.b32 {{r{register}, {}}}, 0;\n", unused.join(", "))
            };
        }
        for label in 0..labels {
            text += &format!("L{label}:\n");
            let longest = if seed % 10 == 0 { 40 } else { 4 };
            for _ in 0..rng.usize(0..longest) {
                let [d, a, b] = [(); 3].map(|()| rng.usize(0..registers));
                let guard = if rng.u8(0..4) == 0 { "@p " } else { "" };
                text += &match rng.u8(0..3) {
                    0 => format!("{guard}mov.b32 r{d}, 1;\n"),
                    _ => format!("{guard}add.s32 r{d}, r{a}, r{b};\n"),
                };
            }
            let [one, other] = [(); 2].map(|()| rng.usize(0..labels));
            text += &match rng.u8(0..10) {
                0 => "ret;\n".to_owned(),
                1 => "@p exit;\n".to_owned(),
                2 | 3 => format!("bra L{one};\n"),
                4 => format!("T{label}: .branchtargets L{one}, L{other}; brx.idx r1, T{label};\n"),
                5 => String::new(),
                _ => format!("@p bra L{one};\n"),
            };
        }
        text += "}";
        let flow = analyse(&text).1;
        (text, flow)
    })
}

fn reach<T: Ord + Copy>(
    from: impl IntoIterator<Item = T>,
    next: impl Fn(T) -> Vec<T>,
) -> BTreeSet<T> {
    let (mut pending, mut seen) = (Vec::from_iter(from), BTreeSet::new());
    while let Some(node) = pending.pop() {
        if seen.insert(node) {
            pending.extend(next(node));
        }
    }
    seen
}

fn blocks_from<'f>(from: Block<'f>, allows: impl Fn(Block<'f>) -> bool) -> BTreeSet<Block<'f>> {
    reach(Some(from).filter(|&it| allows(it)), |block| {
        block.successors().filter(|&it| allows(it)).collect()
    })
}

#[test]
fn a_dominator_is_on_every_path_from_the_entry() {
    for (text, flow) in random_flows() {
        let Some(entry) = flow.block(0) else { continue };
        let reachable = blocks_from(entry, |_| true);
        for block in flow.blocks() {
            assert_eq!(block.is_reachable(), reachable.contains(&block), "{text}");
            assert!(block.successors().all(|next| next.predecessors().any(|it| it == block)));
            let without = blocks_from(entry, |it| it != block);
            for other in flow.blocks() {
                let dominates = reachable.contains(&other) && !without.contains(&other);
                assert_eq!(block.dominates(other), dominates, "{block:?} {other:?} {text}");
            }
            let strict: Vec<_> =
                flow.blocks().filter(|&it| it != block && it.dominates(block)).collect();
            let nearest = strict.iter().find(|&&near| strict.iter().all(|it| it.dominates(near)));
            assert_eq!(block.immediate_dominator(), nearest.copied(), "{text}");
        }
    }
}

#[test]
fn a_post_dominator_is_on_every_way_out() {
    for (text, flow) in random_flows() {
        let gets_out = |from, avoided| {
            blocks_from(from, |it| Some(it) != avoided).iter().any(|it| it.exit().is_some())
        };
        let all_end = flow.blocks().all(|block| gets_out(block, None));
        for (block, other) in
            flow.blocks().flat_map(|block| flow.blocks().map(move |other| (block, other)))
        {
            let is_unavoidable = !gets_out(other, Some(block));
            let found = block.post_dominates(other);
            assert!(
                if all_end { found == is_unavoidable } else { !found || is_unavoidable },
                "{text}"
            );
            let decides =
                other.successors().any(|it| block.post_dominates(it)) && (block == other || !found);
            assert_eq!(
                block.controllers().any(|it| it == other),
                decides,
                "{block:?} {other:?} {text}"
            );
        }
    }
}

#[test]
fn loops_are_the_cycles_that_remain_without_the_headers_round_them() {
    let mut irreducible = 0;
    for (text, flow) in random_flows() {
        let mut pending =
            vec![(None, flow.blocks().filter(|it| it.is_reachable()).collect::<BTreeSet<_>>())];
        while let Some((parent, area)) = pending.pop() {
            let ahead = |block: Block<'_>| -> BTreeSet<_> {
                let next = flow.block(block.index()).unwrap().successors();
                next.flat_map(|next| blocks_from(next, |it| area.contains(&it))).collect()
            };
            let cycles = area.iter().map(|&block| {
                ahead(block).into_iter().filter(|&it| ahead(it).contains(&block)).collect()
            });
            let expected: BTreeSet<BTreeSet<_>> =
                cycles.filter(|it: &BTreeSet<_>| !it.is_empty()).collect();
            let loops: Vec<_> = flow.loops().filter(|it| it.parent() == parent).collect();
            assert_eq!(
                loops.iter().map(|it| it.blocks().collect()).collect::<BTreeSet<_>>(),
                expected,
                "{text}"
            );
            for block in area.iter().filter(|block| !loops.iter().any(|it| it.contains(**block))) {
                assert_eq!(block.innermost_loop(), parent, "{text}");
            }
            for each in loops {
                let is_outside = |block: Block<'_>| block.is_reachable() && !each.contains(block);
                let entries: Vec<_> = each
                    .blocks()
                    .filter(|it| it.index() == 0 || it.predecessors().any(is_outside))
                    .collect();
                assert_eq!(
                    (entries[0], each.is_irreducible()),
                    (each.header(), entries.len() > 1),
                    "{text}"
                );
                assert_eq!(each.depth(), parent.map_or(1, |it| it.depth() + 1));
                irreducible += usize::from(each.is_irreducible());
                pending.push((Some(each), each.blocks().skip(1).collect()));
            }
        }
    }
    assert!(irreducible > 10, "{irreducible}");
}

/// `None` stands for returning by the closing brace.
fn following<'f>(instruction: Instruction<'f>) -> Vec<Option<Instruction<'f>>> {
    let block = instruction.block();
    match block.instructions().find(|&it| it > instruction) {
        Some(next) => vec![Some(next)],
        None => {
            let end = (block.exit() == Some(ptxkit::flow::Exit::End)).then_some(None);
            block.successors().map(|next| next.instructions().next()).chain(end).collect()
        }
    }
}

/// Where a value of `register` can get from the places in `from`.
fn spread<'f>(
    from: Vec<Option<Instruction<'f>>>,
    register: Register<'f>,
) -> BTreeSet<Option<Instruction<'f>>> {
    reach(from, |place| {
        place
            .filter(|it| it.overwrites().all(|it| it != register))
            .map(following)
            .unwrap_or_default()
    })
}

fn interesting(flow: &Flow) -> impl Iterator<Item = Register<'_>> {
    flow.registers().filter(|register| !register.name().starts_with('x'))
}

#[test]
fn a_register_is_live_where_a_path_leads_to_a_use() {
    for (text, flow) in random_flows() {
        for instruction in flow.instructions() {
            let is_live = |from: &Vec<_>, register: Register<'_>| {
                let uses = |place: &Option<Instruction<'_>>| match place {
                    Some(instruction) => instruction.uses().any(|it| it == register),
                    None => register.name() == "r0",
                };
                spread(from.clone(), flow.register(register.index()).unwrap()).iter().any(uses)
            };
            let live =
                |from| interesting(&flow).filter(|&it| is_live(&from, it)).collect::<Vec<_>>();
            let (before, after) = (live(vec![Some(instruction)]), live(following(instruction)));
            assert_eq!(
                instruction.live_before().iter().collect::<Vec<_>>(),
                before,
                "{instruction:?} {text}"
            );
            assert_eq!(
                instruction.live_after().iter().collect::<Vec<_>>(),
                after,
                "{instruction:?} {text}"
            );
            let words =
                |live: &[Register<'_>]| live.iter().filter(|it| it.bits() == Some(32)).count();
            assert_eq!(
                instruction.pressure() as usize,
                words(&before).max(words(&after)),
                "{text}"
            );
        }
    }
}

#[test]
fn a_definition_reaches_where_a_path_does_not_overwrite_it() {
    for (text, flow) in random_flows() {
        let reachable = || flow.instructions().filter(|it| it.block().is_reachable());
        for register in interesting(&flow) {
            let mut spreads =
                vec![(Definition::Entry, spread(vec![flow.instruction(0)], register))];
            for source in reachable().filter(|it| it.defines().any(|it| it == register)) {
                let places = spread(following(source), register);
                let users = places.iter().flatten().filter(|it| it.uses().any(|it| it == register));
                assert_eq!(
                    source.users(register),
                    users.copied().collect::<Vec<_>>(),
                    "{source:?} {text}"
                );
                spreads.push((Definition::Instruction(source), places));
            }
            for instruction in reachable() {
                let reaching =
                    spreads.iter().filter(|(_, places)| places.contains(&Some(instruction)));
                let expected: Vec<_> = reaching.map(|&(definition, _)| definition).collect();
                assert_eq!(
                    instruction.definitions(register),
                    expected,
                    "{register} {instruction:?} {text}"
                );
            }
        }
    }
}
