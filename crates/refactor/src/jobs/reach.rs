//! What a set of symbols needs: all that they reach through calls, addresses, initialisers,
//! aliases and target lists. Debug sections need nothing.

use ptxkit_sema::Symbol;
use ptxkit_syntax::Quoted;
use rustc_hash::FxHashSet;

use super::module::Module;
use super::platform::{Architecture, body_targets};
use super::variables::aligning_arrays;
use crate::symbols::is_callable;

/// `roots`, the top-level symbols that they reach, and those that decide where these lie.
pub(super) fn reach<'a>(
    module: &Module<'a>,
    roots: impl IntoIterator<Item = Symbol<'a>>,
) -> FxHashSet<Symbol<'a>> {
    let mut reached = closure(roots, |symbol| symbol.dependencies().into_iter());
    reached.extend(aligning_arrays(module, |array| reached.contains(&array)));
    reached
}

/// The note for a `.target` that goes with its function, though it holds for later ones too.
pub(super) fn lost_target<'a>(module: &Module<'a>, dropped: &[Symbol<'a>]) -> Option<String> {
    let gone: FxHashSet<_> = dropped.iter().copied().filter(|s| is_callable(*s)).collect();
    if gone.is_empty() {
        return None;
    }
    let staying = module.globals().filter(|s| is_callable(*s) && !gone.contains(s));
    let last = staying.map(|function| function.declaration().name.start()).max()?;
    body_targets(module.text(), module.node).into_iter().find_map(
        |Architecture { word, target }| {
            let start = Some(word.range().start()).filter(|start| *start < last)?;
            let function = module.names.function_at(start).filter(|owner| gone.contains(owner))?;
            let name = Quoted(function.name());
            Some(format!(
                "`.target {target}` goes with {name}, and stops holding for the functions after it"
            ))
        },
    )
}

/// `roots`, and all that repeated steps with `next` lead to.
pub(super) fn closure<'a, I: Iterator<Item = Symbol<'a>>>(
    roots: impl IntoIterator<Item = Symbol<'a>>,
    next: impl Fn(Symbol<'a>) -> I,
) -> FxHashSet<Symbol<'a>> {
    let mut reached = FxHashSet::default();
    let mut pending: Vec<Symbol<'a>> =
        roots.into_iter().filter(|root| reached.insert(*root)).collect();
    while let Some(symbol) = pending.pop() {
        pending.extend(next(symbol).filter(|needed| reached.insert(*needed)));
    }
    reached
}
