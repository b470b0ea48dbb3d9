//! What a set of symbols needs: all that they reach through calls, addresses, initialisers,
//! aliases and target lists. Debug sections need nothing.

use ptxkit_sema::Symbol;
use ptxkit_syntax::Quoted;
use rustc_hash::FxHashSet;

use crate::header::body_targets;
use crate::module::{Module, is_callable};
use crate::variables::aligning_arrays;

/// `roots`, the top-level symbols that they reach, and those that decide where these lie.
pub(crate) fn reach<'a>(
    module: &Module<'a>,
    roots: impl IntoIterator<Item = Symbol<'a>>,
) -> FxHashSet<Symbol<'a>> {
    let mut reached = closure(roots, |symbol| symbol.dependencies().into_iter());
    reached.extend(aligning_arrays(module, |array| reached.contains(&array)));
    reached
}

/// The note for a `.target` that goes with its function, though it holds for later ones too.
pub(crate) fn lost_target<'a>(module: &Module<'a>, dropped: &[Symbol<'a>]) -> Option<String> {
    let gone: FxHashSet<_> = dropped.iter().copied().filter(|s| is_callable(*s)).collect();
    if gone.is_empty() {
        return None;
    }
    let staying = module.globals().filter(|s| is_callable(*s) && !gone.contains(s));
    let last = staying.map(|function| function.declaration().name.start()).max()?;
    let mut earlier = body_targets(module.node).into_iter().filter(|t| t.0.range().start() < last);
    earlier.find_map(|(word, target)| {
        let function =
            module.names.function_at(word.range().start()).filter(|f| gone.contains(f))?;
        let name = Quoted(function.name());
        Some(format!(
            "`.target {target}` goes with {name}, and stops holding for the functions after it"
        ))
    })
}

/// `roots`, and all that repeated steps with `next` lead to.
pub(crate) fn closure<'a, I: Iterator<Item = Symbol<'a>>>(
    roots: impl IntoIterator<Item = Symbol<'a>>,
    next: impl Fn(Symbol<'a>) -> I,
) -> FxHashSet<Symbol<'a>> {
    let mut reached = FxHashSet::default();
    let mut pending: Vec<Symbol<'a>> = roots.into_iter().filter(|it| reached.insert(*it)).collect();
    while let Some(symbol) = pending.pop() {
        pending.extend(next(symbol).filter(|it| reached.insert(*it)));
    }
    reached
}
