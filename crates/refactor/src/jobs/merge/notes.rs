//! What a merge changes for the host or for the code, which a user must hear of.

use std::cmp::Reverse;

use ptxkit_ast::view::{Literal, PragmaDirective};
use ptxkit_sema::{Symbol, SymbolKind};
use ptxkit_syntax::{Quoted, count};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Unit;
use super::link::{Linked, Plan};
use super::public::is_private;
use crate::jobs::module::Module;
use crate::jobs::variables::{DynamicArray, LEAST_DYNAMIC_ALIGNMENT, dynamic_arrays, is_shared};
use crate::symbols::{is_callable, is_defined};

pub(super) fn all(units: &[Unit<'_>], linked: &Linked<'_>) -> Vec<String> {
    let joined = linked.joined_state.iter().map(|symbol| {
        let (kind, name) = (symbol.kind(), Quoted(symbol.name()));
        match is_private(*symbol) {
            true => format!(
                "the modules share the state of the private {kind} {name}, \
                 since a definition that they repeat uses it"
            ),
            false => {
                format!("the modules share the state of the {kind} {name}, which each defines")
            }
        }
    });
    let sized = linked.no_longer_dynamic.iter().map(|array| {
        let name = Quoted(array.name());
        format!("{name} is not dynamic shared memory any more: another module gives it a size")
    });
    let mut notes = renamed(linked);
    notes.extend(abridged(joined.chain(sized).collect(), |more| format!("and {more} more such")));
    notes.extend(spread_pragmas(units));
    notes.extend(spread_alignment(units, &linked.plans));
    notes
}

fn abridged(mut notes: Vec<String>, rest: impl Fn(usize) -> String) -> Vec<String> {
    const MAX_LISTED: usize = 10;
    if notes.len() > MAX_LISTED {
        let more = notes.drain(MAX_LISTED..).len();
        notes.push(rest(more));
    }
    notes
}

/// The host finds variables by name.
fn renamed(linked: &Linked<'_>) -> Vec<String> {
    let renamed = linked.plans.iter().flat_map(|plan| &plan.renamed);
    let mut renamed: Vec<(&Symbol<'_>, &String)> =
        renamed.filter(|(old, _)| old.is_top_level() && is_defined(**old)).collect();
    renamed.sort_by_key(|&(old, new)| (old.kind() != SymbolKind::Variable, new));
    let notes = renamed.into_iter().map(|(old, new)| {
        format!("renamed the private {} {} to {}", old.kind(), Quoted(old.name()), Quoted(new))
    });
    abridged(notes.collect(), |more| format!("renamed {}", count(more, "more private symbol")))
}

/// A pragma outside any function holds for the whole module, wherever it stands.
fn spread_pragmas(units: &[Unit<'_>]) -> Vec<String> {
    let has_code =
        |unit: &&Unit<'_>| unit.module.globals().any(|s| is_callable(s) && is_defined(s));
    let mut holders: FxHashMap<&str, usize> = FxHashMap::default();
    for unit in units.iter().filter(has_code) {
        for pragma in pragmas(&unit.module).collect::<FxHashSet<_>>() {
            *holders.entry(pragma).or_default() += 1;
        }
    }
    let (with_code, mut seen) = (units.iter().filter(has_code).count(), FxHashSet::default());
    let mut notes = Vec::new();
    for unit in units {
        for pragma in pragmas(&unit.module).filter(|pragma| seen.insert(*pragma)) {
            if holders.get(pragma).copied().unwrap_or(0) < with_code {
                notes.push(format!(
                    "the pragma {} of input {} will hold for the functions of every module",
                    Quoted(pragma.trim_matches('"')),
                    unit.input + 1
                ));
            }
        }
    }
    abridged(notes, |more| format!("so will {}", count(more, "more pragma")))
}

fn pragmas<'a>(module: &Module<'a>) -> impl Iterator<Item = &'a str> + use<'a> {
    module.node.children().flat_map(PragmaDirective::strings).map(Literal::text)
}

/// The alignment of dynamic shared memory holds for the whole module too.
fn spread_alignment(units: &[Unit<'_>], plans: &[Plan<'_>]) -> Option<String> {
    let all =
        units.iter().flat_map(|unit| dynamic_arrays(&unit.module).map(move |array| (unit, array)));
    let (source, widest) = all.min_by_key(|(_, array)| Reverse(array.alignment))?;
    let mut earlier = LEAST_DYNAMIC_ALIGNMENT;
    let is_affected = |(Unit { module, .. }, plan): (&Unit<'_>, &Plan<'_>)| {
        let dropped: FxHashSet<_> = plan.dropped.iter().collect();
        let is_moved = |array: DynamicArray<'_>| {
            let is_used = array.symbol.references().len() > 0 && !dropped.contains(&array.symbol);
            is_used && array.alignment < earlier
        };
        let has_moved_array = dynamic_arrays(module).any(is_moved);
        let padding = dynamic_arrays(module).last().map_or(1, |array| array.alignment);
        earlier = earlier.max(padding);
        let is_padded = padding.max(LEAST_DYNAMIC_ALIGNMENT) < widest.alignment;
        has_moved_array || is_padded && module.symbols.iter().copied().any(is_shared)
    };
    units.iter().zip(plans).any(is_affected).then(|| {
        format!(
            "{} of input {} aligns dynamic shared memory to {} bytes for every module, so some \
             kernels may take more shared memory, and find theirs at another address",
            Quoted(widest.symbol.name()),
            source.input + 1,
            widest.alignment
        )
    })
}
