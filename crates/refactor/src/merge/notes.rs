//! What a merge changes for the host or for the code, which a user must hear of.

use ptxkit_sema::{Symbol, SymbolKind};
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{Quoted, count};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Unit;
use super::link::Linked;
use super::public::is_private;
use crate::module::{Module, is_callable, is_defined};
use crate::variables::{LEAST_DYNAMIC_ALIGNMENT, alignment, is_dynamic_shared, is_shared};
use crate::walk::word;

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
    notes.extend(spread_alignment(units));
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
    let directives = module.node.nodes().filter(|node| node.kind() == PRAGMA_DIRECTIVE);
    directives.flat_map(Node::nodes).map(word)
}

/// The alignment of dynamic shared memory holds for the whole module too.
fn spread_alignment(units: &[Unit<'_>]) -> Option<String> {
    fn arrays<'a>(unit: &Unit<'a>) -> impl Iterator<Item = (u32, Symbol<'a>)> {
        let arrays = unit.module.globals().filter(|symbol| is_dynamic_shared(*symbol));
        arrays.map(|array| (alignment(&unit.module, array), array))
    }
    let all = units.iter().flat_map(|unit| arrays(unit).map(move |array| (unit, array)));
    let (source, (bytes, array)) = all.min_by_key(|(_, (bytes, _))| std::cmp::Reverse(*bytes))?;
    let is_affected = |unit: &Unit<'_>| {
        let own = arrays(unit).next().map_or(0, |(bytes, _)| bytes);
        own.max(LEAST_DYNAMIC_ALIGNMENT) < bytes
            && unit.module.symbols.iter().copied().any(is_shared)
    };
    units.iter().any(|unit| !std::ptr::eq(unit, source) && is_affected(unit)).then(|| {
        format!(
            "{} of input {} aligns dynamic shared memory to {bytes} bytes, so the kernels of the \
             other modules may take more shared memory, and find theirs at another address",
            Quoted(array.name()),
            source.input + 1
        )
    })
}
