//! What an instruction does besides reading and writing its operands.

use std::fmt;

use crate::Cond;

/// One thing that an instruction does under some modifiers.
#[derive(Debug, Clone, Copy)]
pub struct Effect {
    /// The modifiers.
    pub when: Cond,
    /// The thing.
    pub action: Action,
}

/// A statement of the spec about meaning. `spec/README.md` explains each.
#[derive(Debug, Clone, Copy, PartialEq)]
#[allow(missing_docs)]
pub enum Action {
    Pure,
    Computes(Computation),
    Memory(Memory),
    Carry(AccessKind),
    Stack(AccessKind),
    Partly,
    Stable,
    Stays,
    /// With the semantics and the scope that hold where none is written.
    Orders(&'static str, &'static str),
    Fences(FenceKind),
    /// With the operand that tells which threads, or how many.
    Together(ThreadGroup, &'static str),
    Aligned,
    Uniform,
    Agrees,
    Starts(Work),
    Commits(Work),
    /// With the operand that tells how many groups may stay pending.
    Awaits(Work, &'static str),
    Signals(Work),
    Reserves,
    Frees,
    /// The first operand is not read if the second is 0.
    Ignores(&'static str, &'static str),
}

/// An access to memory. It applies to the forms that have its operand.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Memory {
    /// What it does there.
    pub kind: AccessKind,
    /// Empty if it may be anywhere.
    pub operand: &'static str,
    /// Whether the operand is a descriptor or a handle, and not the address.
    pub is_indirect: bool,
    /// `generic`, `global`, `shared`, `tensor` or `remote`; empty for that of the operand.
    pub space: &'static str,
    /// How much it touches.
    pub size: Bytes,
    /// What the address must be a multiple of.
    pub alignment: Bytes,
    /// Whether the memory is an mbarrier.
    pub is_mbarrier: bool,
    /// Whether it goes through the asynchronous proxy.
    pub is_async_proxy: bool,
}

/// A number of bytes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Bytes {
    /// The instruction does not tell.
    Unknown,
    /// This many.
    Fixed(u64),
    /// The size of the type in the first slot, times the length in the second.
    Typed(&'static str, &'static str),
    /// The value of the first of these operands that is present.
    Operands(&'static [&'static str]),
}

/// An enum whose variants have a word each, in the spec and for users alike.
macro_rules! words {
    ($(#[$meta:meta])* $name:ident { $($(#[$doc:meta])* $variant:ident $word:literal,)* }) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize))]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$doc])* #[cfg_attr(feature = "serde", serde(rename = $word))] $variant,)*
        }

        impl $name {
            /// The one with this [name](Self::name).
            pub fn parse(name: &str) -> Option<$name> {
                match name {
                    $($word => Some($name::$variant),)*
                    _ => None,
                }
            }

            /// Its name in JSON and in Python.
            pub fn name(self) -> &'static str {
                match self {
                    $($name::$variant => $word,)*
                }
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.name())
            }
        }
    };
}

words! {
    /// Where an instruction sends the thread that runs it.
    #[derive(Default)]
    Control {
        /// To the next instruction.
        #[default]
        Next "next",
        /// To a label.
        Branch "branch",
        /// Into a function, and back unless that is `.noreturn`.
        Call "call",
        /// Back to the caller.
        Return "return",
        /// Nowhere: the thread ends.
        Exit "exit",
        /// Nowhere: the kernel ends with an error.
        Abort "abort",
    }
}

words! {
    /// What an access does to memory.
    AccessKind {
        /// Reads it.
        Read "read",
        /// Writes it.
        Write "write",
        /// Reads and writes it, as an atomic does.
        ReadWrite "read-write",
        /// Only tells a cache about it.
        Hint "hint",
    }
}

words! {
    /// The threads that execute an instruction together.
    ThreadGroup {
        /// Those of the warp that happen to be there.
        Active "active",
        /// The lanes that an operand names.
        Mask "mask",
        /// The whole warp.
        Warp "warp",
        /// The four warps of a warpgroup.
        Warpgroup "warpgroup",
        /// The block, or as many of its threads as an operand says.
        Block "block",
        /// The cluster.
        Cluster "cluster",
    }
}

words! {
    /// What a fence orders.
    FenceKind {
        /// Ordinary accesses.
        Memory "memory",
        /// Ordinary accesses against those of the asynchronous proxy.
        AsyncProxy "async_proxy",
        /// Accesses through aliases, tensor maps or the fabric.
        OtherProxy "other_proxy",
        /// Accesses to registers against those of `wgmma.mma_async`.
        Wgmma "wgmma",
        /// `tcgen05` operations against the synchronisation of threads.
        TensorCore "tensor_core",
    }
}

words! {
    /// Work that goes on after the instruction that started it, by the way that it completes.
    Work {
        /// Of `cp.async`.
        Copy "copy",
        /// A bulk operation that joins a bulk group.
        Bulk "bulk",
        /// An operation that tells an mbarrier when it is done.
        Signalled "signalled",
        /// An operation that nothing waits for.
        Unawaited "unawaited",
        /// Of `wgmma.mma_async`.
        Wgmma "wgmma",
        /// Of `tcgen05.ld`.
        TensorLoad "tensor_load",
        /// Of `tcgen05.st`.
        TensorStore "tensor_store",
        /// Of `tcgen05.mma`, `tcgen05.cp` and `tcgen05.shift`.
        TensorCore "tensor_core",
        /// Of the `fabric` instructions.
        Fabric "fabric",
    }
}

words! {
    /// What an instruction computes from `a`, `b` and `c`, the operands after its result. Apart
    /// from those that only move bits, all are on integers or predicates, and wrap round.
    Computation {
        /// `a`, which may be packed from a vector or unpacked into one.
        Copy "copy",
        /// `a + b`.
        Add "add",
        /// `a - b`.
        Sub "sub",
        /// The low half of `a * b`.
        Mul "mul",
        /// The high half of `a * b`.
        MulHigh "mul_high",
        /// All of `a * b`.
        MulWide "mul_wide",
        /// The low half of `a * b`, plus `c`.
        Mad "mad",
        /// All of `a * b`, plus `c`.
        MadWide "mad_wide",
        /// `a / b`.
        Div "div",
        /// `a % b`.
        Rem "rem",
        /// `-a`.
        Neg "neg",
        /// The least.
        Min "min",
        /// The greatest.
        Max "max",
        /// The `c` bits of `a` from bit `b`.
        Extract "extract",
        /// `a` compared with `b`, and perhaps joined with `c`.
        Compare "compare",
        /// `a` if `c`, or else `b`.
        Select "select",
        /// `a & b`.
        And "and",
        /// `a | b`.
        Or "or",
        /// `a ^ b`.
        Xor "xor",
        /// `!a`.
        Not "not",
        /// `a << b`.
        Shl "shl",
        /// `a >> b`.
        Shr "shr",
        /// `a` in another width.
        Convert "convert",
        /// The `a` of lane `b`.
        Broadcast "broadcast",
        /// Whether the generic address `a` lies in a state space.
        SpaceTest "space_test",
        /// The generic address for `a`.
        ToGeneric "to_generic",
        /// The address in a state space for the generic `a`.
        FromGeneric "from_generic",
    }
}

impl AccessKind {
    /// Whether it takes a value from memory.
    pub fn reads(self) -> bool {
        matches!(self, AccessKind::Read | AccessKind::ReadWrite)
    }

    /// Whether it changes memory.
    pub fn writes(self) -> bool {
        matches!(self, AccessKind::Write | AccessKind::ReadWrite)
    }
}
