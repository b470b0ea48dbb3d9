//! Where in memory an access goes, as far as values tell.

use ptxkit_ast::ast::Linkage;
use ptxkit_ast::effects::MemorySpace;
use ptxkit_ast::isa::StateSpace;
use ptxkit_sema::flow::{Base, Value};
use ptxkit_sema::{StorageSpace, Symbol, SymbolId};

use crate::function::{Access, Function, registers_in};

/// Memory that no other such overlaps.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Region {
    Variable(SymbolId),
    /// All `.extern .shared` arrays start at the same address.
    DynamicShared,
}

pub(crate) fn variable<'a>(function: &Function<'a>, address: Value) -> Option<Symbol<'a>> {
    let Base::Address(id) = address.base()? else { return None };
    Some(function.names.symbol(id)).filter(|symbol| symbol.storage().is_some())
}

pub(crate) fn region(function: &Function<'_>, address: Value) -> Option<Region> {
    let variable = variable(function, address)?;
    shared_region(variable).or(Some(Region::Variable(variable.id())))
}

pub(crate) fn shared_region(symbol: Symbol<'_>) -> Option<Region> {
    let is_dynamic = symbol.linkage() == Some(Linkage::Extern);
    (symbol.storage()?.space() == StorageSpace::Shared).then_some(if is_dynamic {
        Region::DynamicShared
    } else {
        Region::Variable(symbol.id())
    })
}

/// The state space that an instruction names, without `::cta` and its like.
pub(crate) fn named_space(space: MemorySpace) -> Option<StateSpace> {
    let MemorySpace::State(space) = space else { return None };
    Some(space.base())
}

fn space(access: Access<'_>) -> Option<StateSpace> {
    named_space(access.memory.space).or(access.address.space())
}

pub(crate) fn is_shared(access: Access<'_>) -> bool {
    space(access) == Some(StateSpace::Shared)
}

pub(crate) fn may_be_shared(access: Access<'_>) -> bool {
    space(access).is_none_or(|space| space == StateSpace::Shared)
}

/// Whether two accesses share a byte, if that is sure either way.
pub(crate) fn overlap(function: &Function<'_>, one: Access<'_>, other: Access<'_>) -> Option<bool> {
    let regions = region(function, one.address).zip(region(function, other.address));
    if regions.is_some_and(|(one, other)| one != other) {
        return Some(false);
    }
    let offsets = regions.and(one.address.offset().zip(other.address.offset()));
    let (start, other_start) = offsets.or_else(|| offsets_from_one_register(one, other))?;
    let distance = other_start.checked_sub(start)?;
    let first = if distance >= 0 { one } else { other };
    first.memory.size.map(|size| distance.unsigned_abs() < size).or((distance == 0).then_some(true))
}

/// The offsets in `[a+4]` and `[a+8]`, if `a` has one definition and both lie in one run of a loop.
fn offsets_from_one_register(one: Access<'_>, other: Access<'_>) -> Option<(i64, i64)> {
    let [one, other] = [one, other].map(|Access { instruction, range, .. }| {
        let (_, register) = registers_in(instruction, range).next()?;
        let mut addresses = instruction.view().descendants::<ptxkit_ast::view::Address>();
        let offset = addresses.find(|address| address.range() == range)?.offset()?;
        let [definition] = instruction.definitions(register)[..] else { return None };
        Some(((register, definition, instruction.block().innermost_loop()), offset))
    });
    let ((source, offset), (other_source, other_offset)) = (one?, other?);
    (source == other_source).then_some((offset, other_offset))
}
