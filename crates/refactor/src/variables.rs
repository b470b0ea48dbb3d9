//! What the jobs must know of a top-level variable beyond its [`Storage`].

use std::cmp::Reverse;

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
        let value = ptxkit_ast::internal::evaluate(part.child(LITERAL)?).ok()?;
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

/// The arrays of dynamic shared memory that must stay, though nothing uses them.
///
/// Each array is aligned for itself and for all that are declared before it, and a kernel's static
/// shared memory is padded for them all, even if it uses none.
pub(crate) fn aligning_arrays<'a>(
    module: &Module<'a>,
    is_used: impl Fn(Symbol<'a>) -> bool,
) -> Vec<Symbol<'a>> {
    let arrays = || module.globals().filter(|symbol| is_dynamic_shared(*symbol));
    if !arrays().any(&is_used) {
        let is_padded = |s: &Symbol<'a>| is_shared(*s) && is_used(s.owner().unwrap_or(*s));
        let widest = arrays().min_by_key(|array| Reverse(alignment(module, *array)));
        return Vec::from_iter(widest.filter(|_| module.symbols.iter().any(is_padded)));
    }
    let (mut needed, mut largest) = (Vec::new(), LEAST_DYNAMIC_ALIGNMENT);
    // The unused array that has set `largest` since the last used one.
    let mut setter = None;
    for array in arrays() {
        let bytes = alignment(module, array);
        if is_used(array) {
            needed.extend(setter.take().filter(|_| bytes < largest));
        } else if bytes > largest {
            setter = Some(array);
        }
        largest = largest.max(bytes);
    }
    needed.extend(setter);
    needed
}
