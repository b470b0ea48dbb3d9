//! What a set of symbols needs: all that they reach through calls, addresses, initialisers,
//! aliases and target lists. Debug sections need nothing.

use ptxkit_sema::Symbol;
use rustc_hash::FxHashSet;

/// `roots`, and the top-level symbols that they reach.
pub(crate) fn reach<'a>(roots: impl IntoIterator<Item = Symbol<'a>>) -> FxHashSet<Symbol<'a>> {
    closure(roots, |symbol| symbol.dependencies().into_iter())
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
