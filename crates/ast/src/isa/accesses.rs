//! The memory that an instruction touches.

use std::fmt;

use ptxkit_spec::{AccessKind, Bytes, Fit, Memory, Type};

use super::StateSpace;
use super::effects::details;
use super::matcher::mnemonic::MnemonicMatch;
use crate::support::node_of;
use crate::{ast, view};

/// One access to memory. `Operand` is an [`ast::Expr`] or a [`view::Expr`].
///
/// ```
/// use ptxkit::effects::{AccessKind, MemorySpace};
/// use ptxkit::isa::StateSpace;
///
/// let parse = ptxkit::parse("ld.global.v2.f32 {%f1, %f2}, [%rd1+8];");
/// let load = parse.view().descendants::<ptxkit::view::Instruction>().next().unwrap();
/// let access = &load.accesses()[0];
/// assert_eq!((access.kind, access.size), (AccessKind::Read, Some(8)));
/// assert_eq!(access.space, MemorySpace::State(StateSpace::Global));
/// assert_eq!(access.address.unwrap().to_string(), "[%rd1+8]");
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct MemoryAccess<Operand> {
    /// What it does there.
    pub kind: AccessKind,
    /// Where it is.
    pub space: MemorySpace,
    /// How many bytes one thread touches, if the instruction tells.
    pub size: Option<u64>,
    /// What the address must be a multiple of, if the instruction tells.
    pub alignment: Option<u64>,
    /// The operand with the address. There is none if a descriptor or a handle tells the place, or
    /// if it may be anywhere.
    pub address: Option<Operand>,
    /// Whether it may leave some of those bytes alone, or some threads' address unused.
    pub is_partial: bool,
    /// Whether the memory is an mbarrier.
    pub is_mbarrier: bool,
    /// Whether it goes through the asynchronous proxy, so that only a proxy fence orders it with
    /// ordinary accesses.
    pub is_async_proxy: bool,
}

impl<Operand> MemoryAccess<Operand> {
    /// The same access with its address in another form.
    pub fn map<T>(self, convert: impl FnOnce(Operand) -> Option<T>) -> MemoryAccess<T> {
        let MemoryAccess { kind, space, size, alignment, .. } = self;
        let MemoryAccess { is_partial, is_mbarrier, is_async_proxy, .. } = self;
        let address = self.address.and_then(convert);
        MemoryAccess {
            kind,
            space,
            size,
            alignment,
            address,
            is_partial,
            is_mbarrier,
            is_async_proxy,
        }
    }
}

/// Where an access goes. It displays as `generic`, the state space, `tensor` or `remote`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MemorySpace {
    /// Wherever its generic address points.
    Generic,
    /// A state space, as the instruction writes or implies it.
    State(StateSpace),
    /// The tensor memory of `tcgen05`.
    Tensor,
    /// The memory of another device, through the fabric.
    Remote,
}

impl MemorySpace {
    /// Its name in JSON and in Python, where a generic space has none.
    pub fn name(self) -> Option<&'static str> {
        match self {
            MemorySpace::Generic => None,
            MemorySpace::State(space) => Some(space.as_str()),
            MemorySpace::Tensor => Some("tensor"),
            MemorySpace::Remote => Some("remote"),
        }
    }

    fn parse(word: &str) -> MemorySpace {
        match word {
            "tensor" => MemorySpace::Tensor,
            "remote" => MemorySpace::Remote,
            "global" => MemorySpace::State(StateSpace::Global),
            "shared" => MemorySpace::State(StateSpace::Shared),
            _ => StateSpace::parse(word).map_or(MemorySpace::Generic, MemorySpace::State),
        }
    }
}

impl fmt::Display for MemorySpace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name().unwrap_or("generic"))
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for MemorySpace {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.name().serialize(serializer)
    }
}

/// An access of the spec, with all that the modifiers decide worked out.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) struct AccessRule {
    memory: Memory,
    space: MemorySpace,
    is_partial: bool,
}

impl AccessRule {
    pub(super) const ANYTHING: AccessRule = AccessRule {
        memory: Memory {
            kind: AccessKind::ReadWrite,
            operand: "",
            is_indirect: false,
            space: "generic",
            size: Bytes::Unknown,
            alignment: Bytes::Unknown,
            is_mbarrier: false,
            is_async_proxy: false,
        },
        space: MemorySpace::Generic,
        is_partial: false,
    };

    /// `None` if no form with these modifiers has the operand.
    pub(super) fn new(memory: Memory, is_partial: bool, matched: &MnemonicMatch) -> Option<Self> {
        if memory.operand.is_empty() {
            return Some(AccessRule {
                memory,
                space: MemorySpace::parse(memory.space),
                is_partial,
            });
        }
        let (fit, operand) = matched.candidates.iter().find_map(|candidate| {
            Some((&candidate.fit, candidate.operands.value(memory.operand)?))
        })?;
        let space = match memory.space {
            "" => operand.table.space(fit).unwrap_or_default(),
            fixed => fixed,
        };
        let (size, alignment) = (settle(memory.size, fit), settle(memory.alignment, fit));
        let memory = Memory { size, alignment, ..memory };
        Some(AccessRule { memory, space: MemorySpace::parse(space), is_partial })
    }

    pub(super) fn kind(&self) -> AccessKind {
        self.memory.kind
    }

    /// The access with the name of its operand, as far as the mnemonic tells.
    pub(super) fn outline(&self) -> MemoryAccess<&'static str> {
        let Memory { kind, operand, is_mbarrier, is_async_proxy, .. } = self.memory;
        let fixed = |bytes| if let Bytes::Fixed(count) = bytes { Some(count) } else { None };
        MemoryAccess {
            kind,
            space: self.space,
            size: fixed(self.memory.size),
            alignment: fixed(self.memory.alignment),
            address: Some(operand).filter(|name| !name.is_empty() && !self.memory.is_indirect),
            is_partial: self.is_partial && !is_mbarrier,
            is_mbarrier,
            is_async_proxy,
        }
    }

    /// `None` if the instruction does not have the operand, or has no address there.
    fn apply<'a>(
        &self,
        instruction: view::Instruction<'a>,
    ) -> Option<MemoryAccess<view::Expr<'a>>> {
        let mut access = self.outline().map(|_| None);
        if !self.memory.operand.is_empty() {
            let operand = instruction.operand(self.memory.operand)?;
            access.address = Some(operand).filter(|_| !self.memory.is_indirect);
        }
        let given = |bytes| {
            let Bytes::Operands(names) = bytes else { return None };
            names.iter().find_map(|name| instruction.operand(name))?.evaluate().ok()?.as_u64()
        };
        access.size = access.size.or_else(|| given(self.memory.size));
        access.alignment = access.alignment.or_else(|| given(self.memory.alignment));
        access.is_partial |= instruction.operands().any(has_sink);
        Some(access)
    }
}

/// A vector with a `_` skips that element.
fn has_sink(operand: view::Expr<'_>) -> bool {
    let view::Expr::Vector(vector) = operand else { return false };
    vector.elements().any(|element| matches!(element, view::Expr::Sink(_)))
}

fn settle(bytes: Bytes, fit: &Fit) -> Bytes {
    let Bytes::Typed(ty, vector) = bytes else { return bytes };
    let lanes = fit.value(vector).and_then(|word| word.strip_prefix(".v")?.parse().ok());
    let size = |ty: Type| Bytes::Fixed(u64::from(ty.bits) / 8 * lanes.unwrap_or(1));
    fit.value(ty).and_then(Type::of).map_or(Bytes::Unknown, size)
}

impl<'a> view::Instruction<'a> {
    /// The memory that it touches. A call or an unknown instruction may touch any.
    pub fn accesses(self) -> Vec<MemoryAccess<view::Expr<'a>>> {
        let rules = &details(self.effects()).accesses;
        let mut accesses: Vec<_> = rules.iter().filter_map(|rule| rule.apply(self)).collect();
        // Operands that fit no form must not hide that it touches memory.
        if accesses.is_empty() {
            accesses.extend(rules.iter().map(|rule| rule.outline().map(|_| None)));
        }
        accesses
    }
}

impl ast::Instruction {
    /// The memory that it touches. A call or an unknown instruction may touch any.
    pub fn accesses(&self) -> Vec<MemoryAccess<ast::Expr>> {
        let owned = |operand: view::Expr<'_>| node_of(self.syntax(), operand.syntax());
        self.view().accesses().into_iter().map(|access| access.map(owned)).collect()
    }
}
