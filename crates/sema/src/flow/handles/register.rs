//! Registers, and sets of them.

use std::fmt;

use ptxkit_ast::isa::{Operand, ScalarType};

use super::handle;
use crate::SymbolId;
use crate::flow::Flow;
use crate::flow::bit_set::BitSet;
use crate::flow::body::CARRY;

handle! {
    /// A register of one function, however it is spelt: `%r01` and `%r1` are one, and a name that an
    /// inner scope declares again is another. It displays as its name.
    ///
    /// The carry flag is one too, and so is a name that nothing declares.
    Register
}

impl Register<'_> {
    /// Its place in [`Flow::registers`].
    pub fn index(self) -> usize {
        self.index as usize
    }

    /// Its declaration.
    pub fn symbol(self) -> Option<SymbolId> {
        self.flow.body.symbol_of(self.index).id
    }

    /// Its number in a declaration such as `%r<10>`.
    pub fn member(self) -> Option<u32> {
        self.flow.body.registers[self.index()].member
    }

    /// Such as `%r1`. That of the carry flag is `CC.CF`.
    pub fn name(self) -> String {
        let stem = &self.flow.body.symbol_of(self.index).name;
        self.member().map_or_else(|| stem.to_string(), |member| format!("{stem}{member}"))
    }

    /// Its declared type, or that of its lanes.
    pub fn ty(self) -> Option<ScalarType> {
        self.flow.body.symbol_of(self.index).storage?.ty().scalar()
    }

    /// Its width, with all lanes. A predicate has 1.
    pub fn bits(self) -> Option<u32> {
        self.flow.body.bits(self.index)
    }

    /// Whether it is the carry flag.
    pub fn is_carry(self) -> bool {
        self.index == CARRY
    }

    /// Its number, if it belongs to `flow`.
    pub(in crate::flow) fn index_in(self, flow: &Flow) -> Option<u32> {
        std::ptr::eq(self.flow, flow).then_some(self.index)
    }
}

impl fmt::Display for Register<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name())
    }
}

impl From<Register<'_>> for Operand {
    fn from(register: Register<'_>) -> Operand {
        register.name().into()
    }
}

/// Registers of one function. It is cheap to get and to copy, however many they are.
#[derive(Clone)]
pub struct RegisterSet<'f> {
    flow: &'f Flow,
    members: BitSet,
}

impl<'f> RegisterSet<'f> {
    pub(in crate::flow) fn new(flow: &'f Flow, members: BitSet) -> RegisterSet<'f> {
        RegisterSet { flow, members }
    }

    /// Whether `register` is in it.
    pub fn contains(&self, register: Register<'_>) -> bool {
        register.index_in(self.flow).is_some_and(|index| self.members.contains(index))
    }

    /// In the order of their indices.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Register<'f>> + use<'f> {
        let mut all = Vec::new();
        self.members.for_each(&mut |index| all.push(Register::new(self.flow, index)));
        all.into_iter()
    }

    /// How many there are.
    pub fn len(&self) -> usize {
        let mut len = 0;
        self.members.for_each(&mut |_| len += 1);
        len
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }
}

impl fmt::Debug for RegisterSet<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Register::name)).finish()
    }
}
