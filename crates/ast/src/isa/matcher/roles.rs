//! Which operands an instruction reads and writes. For most, their positions alone tell, which is
//! much quicker than the matcher.

use ptxkit_spec::Role;

use super::binding::Bound;
use super::expectation::{Expected, ExpectedList, ExpectedShape};
use super::mnemonic::Candidate;
use crate::isa::instruction::{Undeclared, with_match, with_mnemonic};
use crate::isa::{Access, InstructionKind};
use crate::view::{Expr, Guard, Instruction, NameRef, View};

/// The roles of a mnemonic's operands. Each set has a bit for each position.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Positions {
    read: u16,
    written: u16,
    addresses: u16,
}

impl Positions {
    /// `None` unless all forms agree, and leaving an operand out moves no role.
    pub(crate) fn of(candidates: &[Candidate]) -> Option<Positions> {
        let mut all = candidates.iter().map(|candidate| Positions::of_form(&candidate.operands));
        let first = all.next()??;
        all.all(|other| other == Some(first)).then_some(first)
    }

    fn of_form(list: &ExpectedList) -> Option<Positions> {
        let mut positions = (list.items.len() < 16).then(Positions::default)?;
        let mut may_move = false;
        for (index, item) in list.items.iter().enumerate() {
            let (value, is_address): (&Expected, _) = match &item.shape {
                ExpectedShape::Brackets(parts) if parts.items.len() == 1 => (&parts.items[0], true),
                ExpectedShape::Pair(parts) if parts.items.iter().all(is_result) => {
                    (&parts.items[0], false)
                }
                _ => (item, false),
            };
            let ExpectedShape::Value(value) = &value.shape else { return None };
            may_move |= item.optional;
            if may_move && (is_address || value.role != Role::In) {
                return None;
            }
            positions.read |= u16::from(value.role != Role::Out) << index;
            positions.written |= u16::from(value.role != Role::In) << index;
            positions.addresses |= u16::from(is_address) << index;
        }
        Some(positions)
    }

    #[inline]
    fn access(self, position: u32) -> Access {
        let has = |set: u16| position < u16::BITS && set >> position & 1 == 1;
        match (has(self.read), has(self.written)) {
            (_, false) => Access::Read,
            (false, true) => Access::Write,
            (true, true) => Access::ReadWrite,
        }
    }

    /// Whether `operand` is one whole operand of the form.
    #[inline]
    fn takes(self, operand: Expr<'_>, position: u32) -> bool {
        match operand {
            Expr::Address(address) => address.parts().nth(1).is_none(),
            Expr::Pair(_) => false,
            _ => self.addresses >> position & 1 == 0,
        }
    }
}

fn is_result(part: &Expected) -> bool {
    matches!(part.shape, ExpectedShape::Value(value) if value.role == Role::Out)
}

impl<'a> Instruction<'a> {
    /// The operands that it reads, with addresses and without the guard. Of an unknown
    /// instruction, all of them.
    pub fn reads(self) -> Vec<Expr<'a>> {
        self.operands_except(Access::Write, Some)
    }

    /// The operands that it writes. A store writes memory, not its address.
    pub fn writes(self) -> Vec<Expr<'a>> {
        self.operands_except(Access::Read, Some)
    }

    /// The operand with this name in the spec, such as `d` or `cache_policy`. Where only a
    /// register's type tells which it is, [`ast::Instruction`](crate::ast::Instruction) knows better.
    pub fn operand(self, name: &str) -> Option<Expr<'a>> {
        if let Some(position) = with_mnemonic(self, |matched| matched.position_of(name))? {
            return self.operands().nth(position);
        }
        let range = with_match(self, &mut Undeclared, |verifier| {
            Some(verifier.range_of(verifier.bound.iter().rfind(|bound| bound.name == name)?))
        })?;
        self.descendants::<Expr>().find(|part| part.range() == range)
    }

    #[inline]
    pub(crate) fn operands_except<T>(
        self,
        except: Access,
        map: impl Fn(Expr<'a>) -> Option<T>,
    ) -> Vec<T> {
        let Some(positions) = self.positions() else { return self.matched_except(except, map) };
        let wanted = if except == Access::Write { positions.read } else { positions.written };
        let mut found = Vec::with_capacity(wanted.count_ones() as usize);
        for (position, operand) in (0..u16::BITS - wanted.leading_zeros()).zip(self.operands()) {
            if wanted >> position & 1 == 1 {
                if !positions.takes(operand, position) {
                    return self.matched_except(except, map);
                }
                if let Some(mapped) = map(operand) {
                    found.push(mapped);
                }
            }
        }
        found
    }

    #[cold]
    fn matched_except<T>(self, except: Access, map: impl Fn(Expr<'a>) -> Option<T>) -> Vec<T> {
        let wanted = self.matched_operands().into_iter().filter(|&(_, access)| access != except);
        wanted.filter_map(|(operand, _)| map(operand)).collect()
    }

    #[inline]
    fn positions(self) -> Option<Positions> {
        with_mnemonic(self, |matched| matched.positions)?
    }

    #[inline(never)]
    fn matched_operands(self) -> Vec<(Expr<'a>, Access)> {
        if self.kind() == InstructionKind::Unknown {
            return self.operands().map(|operand| (operand, Access::Read)).collect();
        }
        with_match(self, &mut Undeclared, |verifier| {
            // Both are in the order of the text.
            let mut parts = self.descendants::<Expr>();
            let find = |bound: &Bound| {
                let range = verifier.range_of(bound);
                Some((parts.find(|part| part.range() == range)?, Access::of(bound.role)))
            };
            verifier.bound.iter().filter_map(find).collect()
        })
    }
}

/// Calls `visit` on each name in `instruction`, that of the guard too, in order.
#[inline]
pub fn for_each_name<'a>(instruction: Instruction<'a>, mut visit: impl FnMut(NameRef<'a>, Access)) {
    let Some(positions) = instruction.positions() else {
        let mut results = instruction.matched_operands();
        results.retain(|&(_, access)| access != Access::Read);
        return instruction.for_each(&mut |name: NameRef<'a>| {
            let result =
                results.iter().find(|(operand, _)| operand.range().contains_range(name.range()));
            visit(name, result.map_or(Access::Read, |&(_, access)| access));
        });
    };
    let mut position = 0;
    for node in instruction.syntax().nodes() {
        if let Some(operand) = Expr::from_syntax(node) {
            let access = positions.access(position);
            position += 1;
            match operand {
                Expr::NameRef(name) => visit(name, access),
                Expr::Literal(_) => {}
                _ => operand.for_each(&mut |name| visit(name, access)),
            }
        } else if let Some(name) = Guard::from_syntax(node).and_then(Guard::predicate) {
            visit(name, Access::Read);
        }
    }
}
