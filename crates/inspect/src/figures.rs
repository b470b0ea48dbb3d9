//! The figures of a function in words.

use ptxkit::effects::{AccessKind, MemorySpace};
use ptxkit::info::{AccessCount, Memory, Mix};
use ptxkit::isa::StateSpace;
use ptxkit_syntax::count;

/// `load`, `store`, `atomic` or `hint`.
pub fn noun(kind: AccessKind) -> &'static str {
    match (kind.reads(), kind.writes()) {
        (true, false) => "load",
        (false, true) => "store",
        (true, true) => "atomic",
        (false, false) => "hint",
    }
}

/// Without a dot.
pub fn space_name(space: MemorySpace) -> &'static str {
    space.name().map_or("generic", |name| name.trim_start_matches('.'))
}

/// Whether they touch parameters, which every kernel and every call does.
pub fn is_of_parameters(accesses: &AccessCount) -> bool {
    accesses.space == MemorySpace::State(StateSpace::Param)
}

/// Matrix multiplies, barriers and calls, with their names in the singular and the plural.
pub fn events(mix: &Mix) -> [(usize, [&'static str; 2]); 3] {
    [
        (mix.matrix_multiplies, ["matrix multiply", "matrix multiplies"]),
        (mix.barriers, ["barrier", "barriers"]),
        (mix.calls, ["call", "calls"]),
    ]
}

/// `2 barriers` and the like, for each of [`events`] that it has.
pub fn event_phrases(mix: &Mix) -> impl Iterator<Item = String> {
    let present = events(mix).into_iter().filter(|(number, _)| *number > 0);
    present.map(|(number, names)| format!("{number} {}", names[usize::from(number > 1)]))
}

/// What takes the time: `2 global loads`, `16 .f32 ops`, `1 barrier`.
pub(crate) fn highlights(mix: &Mix) -> Vec<String> {
    let mut accesses: Vec<(String, usize)> = Vec::new();
    for own in mix.accesses.iter().filter(|own| !is_of_parameters(own)) {
        let name = format!("{} {}", space_name(own.space), noun(own.kind));
        match accesses.iter_mut().find(|(known, _)| *known == name) {
            Some((_, sum)) => *sum += own.count,
            None => accesses.push((name, own.count)),
        }
    }
    let floats = mix.arithmetic.iter().filter(|(ty, _)| ty.as_str().contains('f'));
    let accesses = accesses.iter().map(|(name, number)| count(*number, name).to_string());
    accesses
        .chain(floats.map(|(ty, number)| count(*number, &format!("{ty} op")).to_string()))
        .chain(event_phrases(mix))
        .collect()
}

/// `1024 B shared`, for each space that has variables.
pub fn memory_phrases(memory: Memory) -> impl Iterator<Item = String> {
    let spaces = [
        ("global", memory.global),
        ("const", memory.constant),
        ("shared", memory.shared),
        ("local", memory.local),
    ];
    let used = spaces.into_iter().filter(|&(_, bytes)| bytes > 0);
    let used = used.map(|(space, bytes)| format!("{bytes} B {space}"));
    used.chain(memory.has_dynamic_shared.then(|| "dynamic shared".to_owned()))
}
