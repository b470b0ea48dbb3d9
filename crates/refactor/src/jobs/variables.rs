//! What the jobs must know of a top-level variable beyond its [`Storage`].

use ptxkit_ast::view::Declaration;
use ptxkit_sema::{Storage, StorageSpace, Symbol};

use super::module::Module;
use crate::symbols::is_defined;

/// The bytes that an index counts in, whatever the lanes and dimensions; 0 for a texture, sampler
/// or surface.
pub(super) fn stride(storage: Storage) -> u32 {
    storage.ty().scalar().map_or(0, |ty| ty.bits().div_ceil(8))
}

/// Of several declarations, ptxas takes the last one's alignment.
pub(super) fn alignment(module: &Module<'_>, variable: Symbol<'_>) -> u32 {
    let natural = variable.storage().map_or(1, |storage| stride(storage) * storage.lanes());
    let last = variable.declarations().last().and_then(|last| module.statement(last.statement));
    let written = last.into_iter().flat_map(Declaration::alignments);
    let bytes = written.filter_map(|part| u32::try_from(part.bytes()?.as_u64()?).ok());
    bytes.fold(natural, u32::max)
}

pub(super) fn is_shared(symbol: Symbol<'_>) -> bool {
    symbol.storage().is_some_and(|storage| storage.space() == StorageSpace::Shared)
}

/// Whether it is an `.extern .shared` array without a size, which the launch provides.
pub(super) fn is_dynamic_shared(symbol: Symbol<'_>) -> bool {
    let is_open = |storage: Storage| storage.is_array() && storage.array_len().is_none();
    is_shared(symbol) && !is_defined(symbol) && symbol.storage().is_some_and(is_open)
}

/// ptxas aligns dynamic shared memory at least so.
pub(super) const LEAST_DYNAMIC_ALIGNMENT: u32 = 16;

/// An array of dynamic shared memory.
#[derive(Clone, Copy)]
pub(super) struct DynamicArray<'a> {
    pub(super) symbol: Symbol<'a>,
    /// ptxas aligns it for itself and for all that are declared before it. A kernel's static shared
    /// memory is padded for them all, even if it uses none.
    pub(super) alignment: u32,
}

/// In the order of the text.
pub(super) fn dynamic_arrays<'a>(module: &Module<'a>) -> impl Iterator<Item = DynamicArray<'a>> {
    let symbols = module.globals().filter(|symbol| is_dynamic_shared(*symbol));
    symbols.scan(LEAST_DYNAMIC_ALIGNMENT, |largest, symbol| {
        *largest = alignment(module, symbol).max(*largest);
        Some(DynamicArray { symbol, alignment: *largest })
    })
}

/// The arrays of dynamic shared memory that must stay, though nothing uses them.
pub(super) fn aligning_arrays<'a>(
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
