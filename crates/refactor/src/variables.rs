//! What the jobs must know of a top-level variable beyond its [`Storage`].

use ptxkit_sema::{Storage, StorageSpace, Symbol};
use ptxkit_syntax::SyntaxKind::*;

use crate::module::{Module, is_defined};

/// The bytes that an index counts in, whatever the lanes and dimensions; 0 for a texture, sampler
/// or surface.
pub(crate) fn stride(storage: Storage) -> u32 {
    storage.ty().scalar().map_or(0, |ty| ty.bits().div_ceil(8))
}

/// Of several declarations, ptxas takes the last one's alignment.
pub(crate) fn alignment(module: &Module<'_>, variable: Symbol<'_>) -> u32 {
    let natural = variable.storage().map_or(1, |storage| stride(storage) * storage.lanes());
    let last = variable.declarations().last().and_then(|last| module.variable_parts(*last));
    let written = last.into_iter().flatten().filter(|part| part.kind() == ALIGNMENT);
    let bytes = written.filter_map(|part| {
        let value =
            <ptxkit_ast::view::Expr as ptxkit_ast::view::View>::from_syntax(part.child(LITERAL)?)?
                .evaluate()
                .ok()?;
        u32::try_from(value.as_u64()?).ok()
    });
    bytes.fold(natural, u32::max)
}

pub(crate) fn is_shared(symbol: Symbol<'_>) -> bool {
    symbol.storage().is_some_and(|storage| storage.space() == StorageSpace::Shared)
}

/// Whether it is an `.extern .shared` array without a size, which the launch provides.
pub(crate) fn is_dynamic_shared(symbol: Symbol<'_>) -> bool {
    let is_open = |storage: Storage| storage.is_array() && storage.array_len().is_none();
    is_shared(symbol) && !is_defined(symbol) && symbol.storage().is_some_and(is_open)
}

/// ptxas aligns dynamic shared memory at least so.
pub(crate) const LEAST_DYNAMIC_ALIGNMENT: u32 = 16;

/// An array of dynamic shared memory.
#[derive(Clone, Copy)]
pub(crate) struct DynamicArray<'a> {
    pub(crate) symbol: Symbol<'a>,
    /// ptxas aligns it for itself and for all that are declared before it. A kernel's static shared
    /// memory is padded for them all, even if it uses none.
    pub(crate) alignment: u32,
}

/// In the order of the text.
pub(crate) fn dynamic_arrays<'a>(module: &Module<'a>) -> impl Iterator<Item = DynamicArray<'a>> {
    let symbols = module.globals().filter(|symbol| is_dynamic_shared(*symbol));
    symbols.scan(LEAST_DYNAMIC_ALIGNMENT, |largest, symbol| {
        *largest = alignment(module, symbol).max(*largest);
        Some(DynamicArray { symbol, alignment: *largest })
    })
}

/// The arrays of dynamic shared memory that must stay, though nothing uses them.
pub(crate) fn aligning_arrays<'a>(
    module: &Module<'a>,
    is_used: impl Fn(Symbol<'a>) -> bool,
) -> Vec<Symbol<'a>> {
    let arrays: Vec<DynamicArray<'a>> = dynamic_arrays(module).collect();
    let is_laid_out = |s: &Symbol<'a>| is_shared(*s) && is_used(s.owner().unwrap_or(*s));
    if arrays.is_empty() || !module.symbols.iter().any(is_laid_out) {
        return Vec::new();
    }
    // The first array of each run sets the alignment, which matters to its own run and, for the
    // last, to the padding.
    let mut runs = arrays.chunk_by(|a, b| a.alignment == b.alignment).peekable();
    let mut needed = Vec::new();
    while let Some(run) = runs.next() {
        let first_used = run.iter().find(|array| is_used(array.symbol));
        let is_needed = match first_used {
            Some(used) => {
                alignment(module, used.symbol).max(LEAST_DYNAMIC_ALIGNMENT) < used.alignment
            }
            None => runs.peek().is_none(),
        };
        needed.extend(is_needed.then_some(run[0].symbol));
    }
    needed
}
