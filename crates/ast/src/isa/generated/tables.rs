// Generated from `spec/` by `cargo xtask codegen`. Do not edit.

use ptxkit_spec::{Cond, Foreign, Form, Instruction, Kinds, Operand, Register, Rule, Slot, Span};
use ptxkit_spec::{Cond::*, Number::*, Role::*, Shape::*};
use ptxkit_spec::{Target, Test, TypeRef, Value, Version};

use crate::isa::TargetInfo;

#[rustfmt::skip]
pub(crate) const VERSIONS: [Version; 49] = [
    Version::new(1, 0),
    Version::new(1, 1),
    Version::new(1, 2),
    Version::new(1, 3),
    Version::new(1, 4),
    Version::new(1, 5),
    Version::new(2, 0),
    Version::new(2, 1),
    Version::new(2, 2),
    Version::new(2, 3),
    Version::new(3, 0),
    Version::new(3, 1),
    Version::new(3, 2),
    Version::new(4, 0),
    Version::new(4, 1),
    Version::new(4, 2),
    Version::new(4, 3),
    Version::new(5, 0),
    Version::new(5, 1),
    Version::new(6, 0),
    Version::new(6, 1),
    Version::new(6, 2),
    Version::new(6, 3),
    Version::new(6, 4),
    Version::new(6, 5),
    Version::new(7, 0),
    Version::new(7, 1),
    Version::new(7, 2),
    Version::new(7, 3),
    Version::new(7, 4),
    Version::new(7, 5),
    Version::new(7, 6),
    Version::new(7, 7),
    Version::new(7, 8),
    Version::new(8, 0),
    Version::new(8, 1),
    Version::new(8, 2),
    Version::new(8, 3),
    Version::new(8, 4),
    Version::new(8, 5),
    Version::new(8, 6),
    Version::new(8, 7),
    Version::new(8, 8),
    Version::new(9, 0),
    Version::new(9, 1),
    Version::new(9, 2),
    Version::new(9, 3),
    Version::new(9, 4),
    Version::new(9, 5),
];

#[rustfmt::skip]
pub(crate) const TARGETS: [TargetInfo; 47] = [
    TargetInfo(Target::sm(10), Version::new(1, 0)),
    TargetInfo(Target::sm(11), Version::new(1, 0)),
    TargetInfo(Target::sm(12), Version::new(1, 2)),
    TargetInfo(Target::sm(13), Version::new(1, 2)),
    TargetInfo(Target::sm(20), Version::new(2, 0)),
    TargetInfo(Target::sm(21), Version::new(2, 0)),
    TargetInfo(Target::sm(30), Version::new(3, 0)),
    TargetInfo(Target::sm(32), Version::new(4, 0)),
    TargetInfo(Target::sm(35), Version::new(3, 1)),
    TargetInfo(Target::sm(37), Version::new(4, 1)),
    TargetInfo(Target::sm(50), Version::new(4, 0)),
    TargetInfo(Target::sm(52), Version::new(4, 1)),
    TargetInfo(Target::sm(53), Version::new(4, 2)),
    TargetInfo(Target::sm(60), Version::new(5, 0)),
    TargetInfo(Target::sm(61), Version::new(5, 0)),
    TargetInfo(Target::sm(62), Version::new(5, 0)),
    TargetInfo(Target::sm(70), Version::new(5, 1)),
    TargetInfo(Target::sm(72), Version::new(6, 1)),
    TargetInfo(Target::sm(75), Version::new(6, 3)),
    TargetInfo(Target::sm(80), Version::new(7, 0)),
    TargetInfo(Target::sm(86), Version::new(7, 1)),
    TargetInfo(Target::sm(87), Version::new(7, 4)),
    TargetInfo(Target::sm(88), Version::new(9, 0)),
    TargetInfo(Target::sm(89), Version::new(7, 8)),
    TargetInfo(Target::sm(90), Version::new(7, 8)),
    TargetInfo(Target::architecture(90), Version::new(8, 0)),
    TargetInfo(Target::sm(100), Version::new(8, 6)),
    TargetInfo(Target::family(100), Version::new(8, 8)),
    TargetInfo(Target::architecture(100), Version::new(8, 6)),
    TargetInfo(Target::sm(101), Version::new(8, 6)),
    TargetInfo(Target::family(101), Version::new(8, 8)),
    TargetInfo(Target::architecture(101), Version::new(8, 6)),
    TargetInfo(Target::sm(103), Version::new(8, 8)),
    TargetInfo(Target::family(103), Version::new(8, 8)),
    TargetInfo(Target::architecture(103), Version::new(8, 8)),
    TargetInfo(Target::sm(107), Version::new(9, 4)),
    TargetInfo(Target::family(107), Version::new(9, 4)),
    TargetInfo(Target::architecture(107), Version::new(9, 4)),
    TargetInfo(Target::sm(110), Version::new(9, 0)),
    TargetInfo(Target::family(110), Version::new(9, 0)),
    TargetInfo(Target::architecture(110), Version::new(9, 0)),
    TargetInfo(Target::sm(120), Version::new(8, 7)),
    TargetInfo(Target::family(120), Version::new(8, 8)),
    TargetInfo(Target::architecture(120), Version::new(8, 7)),
    TargetInfo(Target::sm(121), Version::new(8, 8)),
    TargetInfo(Target::family(121), Version::new(8, 8)),
    TargetInfo(Target::architecture(121), Version::new(8, 8)),
];

#[rustfmt::skip]
pub(crate) static IGNORED: [&str; 22] = [
    ".acc::f16",
    ".acc::f32",
    ".b8x16",
    ".b6x16_p32",
    ".b4x16_p64",
    ".finite",
    ".infinite",
    ".number",
    ".notanumber",
    ".normal",
    ".subnormal",
    ".global_address",
    ".rank",
    ".box_dim",
    ".global_dim",
    ".global_stride",
    ".element_stride",
    ".elemtype",
    ".interleave_layout",
    ".swizzle_mode",
    ".swizzle_atomicity",
    ".fill_mode",
];

#[rustfmt::skip]
pub(crate) static FOREIGN: [Foreign; 40] = [
    Foreign { name: "threadIdx", text: "%tid", is_same: true },
    Foreign { name: "blockDim", text: "%ntid", is_same: true },
    Foreign { name: "blockIdx", text: "%ctaid", is_same: true },
    Foreign { name: "gridDim", text: "%nctaid", is_same: true },
    Foreign { name: "syncthreads", text: "bar.sync 0", is_same: true },
    Foreign { name: "__syncthreads", text: "bar.sync 0", is_same: true },
    Foreign { name: "jmp", text: "bra", is_same: true },
    Foreign { name: "jump", text: "bra", is_same: true },
    Foreign { name: "goto", text: "bra", is_same: true },
    Foreign { name: "return", text: "ret", is_same: true },
    Foreign { name: "load", text: "ld", is_same: true },
    Foreign { name: "store", text: "st", is_same: true },
    Foreign { name: "move", text: "mov", is_same: true },
    Foreign { name: "exp2", text: "ex2", is_same: true },
    Foreign { name: "log2", text: "lg2", is_same: true },
    Foreign { name: "popcnt", text: "popc", is_same: true },
    Foreign { name: "popcount", text: "popc", is_same: true },
    Foreign { name: "exp", text: "multiply by log2(e), and then use `ex2`", is_same: false },
    Foreign { name: "log", text: "use `lg2`, and then multiply by ln(2)", is_same: false },
    Foreign { name: "ln", text: "use `lg2`, and then multiply by ln(2)", is_same: false },
    Foreign { name: "pow", text: "build it from `lg2`, `mul` and `ex2`", is_same: false },
    Foreign { name: "tan", text: "divide `sin` by `cos`", is_same: false },
    Foreign { name: "asin", text: "there are no inverse functions; call one from libdevice",
        is_same: false },
    Foreign { name: "acos", text: "there are no inverse functions; call one from libdevice",
        is_same: false },
    Foreign { name: "atan", text: "there are no inverse functions; call one from libdevice",
        is_same: false },
    Foreign { name: "atanh", text: "there are no inverse functions; call one from libdevice",
        is_same: false },
    Foreign { name: "sinh", text: "build it from `ex2`", is_same: false },
    Foreign { name: "cosh", text: "build it from `ex2`", is_same: false },
    Foreign { name: "mod", text: "`rem` gives the remainder of a division", is_same: false },
    Foreign { name: "cmp", text: "`setp` compares into a predicate", is_same: false },
    Foreign { name: "sel", text: "`selp` chooses by a predicate", is_same: false },
    Foreign { name: "select", text: "`selp` chooses by a predicate", is_same: false },
    Foreign { name: "cast", text: "`cvt` converts between types", is_same: false },
    Foreign { name: "convert", text: "`cvt` converts between types", is_same: false },
    Foreign { name: "sar", text: "`shr` with a signed type keeps the sign", is_same: false },
    Foreign { name: "ctz", text: "use `brev`, and then `clz`", is_same: false },
    Foreign { name: "nand", text: "`lop3` computes any logical function", is_same: false },
    Foreign { name: "nor", text: "`lop3` computes any logical function", is_same: false },
    Foreign { name: "xnor", text: "`lop3` computes any logical function", is_same: false },
    Foreign { name: "andn", text: "`lop3` computes any logical function", is_same: false },
];

#[rustfmt::skip]
pub(crate) static REGISTERS: [Register; 47] = [
    Register { name: "%tid", count: 0, section: "10.1", types: &[".u32", ".u16"], vector: true,
        needs: All(&[]), summary: "The thread's index in its CTA." },
    Register { name: "%ntid", count: 0, section: "10.2", types: &[".u32", ".u16"], vector: true,
        needs: All(&[]), summary: "The size of a CTA, in threads." },
    Register { name: "%laneid", count: 0, section: "10.3", types: &[".u32"], vector: false, needs:
        C1817, summary: "The thread's lane in its warp." },
    Register { name: "%warpid", count: 0, section: "10.4", types: &[".u32"], vector: false, needs:
        C1817, summary: "The warp's present slot in its multiprocessor." },
    Register { name: "%nwarpid", count: 0, section: "10.5", types: &[".u32"], vector: false, needs:
        C207, summary: "The number of warp slots." },
    Register { name: "%ctaid", count: 0, section: "10.6", types: &[".u32", ".u16"], vector: true,
        needs: All(&[]), summary: "The CTA's index in its grid." },
    Register { name: "%nctaid", count: 0, section: "10.7", types: &[".u32", ".u16"], vector: true,
        needs: All(&[]), summary: "The size of the grid, in CTAs." },
    Register { name: "%smid", count: 0, section: "10.8", types: &[".u32"], vector: false, needs:
        C1817, summary: "The multiprocessor that the thread runs on." },
    Register { name: "%nsmid", count: 0, section: "10.9", types: &[".u32"], vector: false, needs:
        C207, summary: "An upper bound of `%smid`." },
    Register { name: "%gridid", count: 0, section: "10.10", types: &[".u64", ".u32", ".u16"],
        vector: false, needs: All(&[]), summary: "The number of this launch within its context." },
    Register { name: "%is_explicit_cluster", count: 0, section: "10.11", types: &[".pred"], vector:
        false, needs: All(&[C64, C38]), summary: "Whether the launch asked for clusters." },
    Register { name: "%clusterid", count: 0, section: "10.12", types: &[".u32"], vector: true,
        needs: All(&[C64, C38]), summary: "The cluster's index in its grid." },
    Register { name: "%nclusterid", count: 0, section: "10.13", types: &[".u32"], vector: true,
        needs: All(&[C64, C38]), summary: "The size of the grid, in clusters." },
    Register { name: "%cluster_ctaid", count: 0, section: "10.14", types: &[".u32"], vector: true,
        needs: All(&[C64, C38]), summary: "The CTA's index in its cluster." },
    Register { name: "%cluster_nctaid", count: 0, section: "10.15", types: &[".u32"], vector: true,
        needs: All(&[C64, C38]), summary: "The size of a cluster, in CTAs." },
    Register { name: "%cluster_ctarank", count: 0, section: "10.16", types: &[".u32"], vector:
        false, needs: All(&[C64, C38]), summary:
        "The CTA's rank in its cluster, over all dimensions." },
    Register { name: "%cluster_nctarank", count: 0, section: "10.17", types: &[".u32"], vector:
        false, needs: All(&[C64, C38]), summary: "The number of CTAs in a cluster." },
    Register { name: "%lanemask_eq", count: 0, section: "10.18", types: &[".u32"], vector: false,
        needs: C207, summary: "The bit of the thread's lane." },
    Register { name: "%lanemask_le", count: 0, section: "10.19", types: &[".u32"], vector: false,
        needs: C207, summary: "The bits of the lanes up to the thread's." },
    Register { name: "%lanemask_lt", count: 0, section: "10.20", types: &[".u32"], vector: false,
        needs: C207, summary: "The bits of the lanes below the thread's." },
    Register { name: "%lanemask_ge", count: 0, section: "10.21", types: &[".u32"], vector: false,
        needs: C207, summary: "The bits of the lanes from the thread's up." },
    Register { name: "%lanemask_gt", count: 0, section: "10.22", types: &[".u32"], vector: false,
        needs: C207, summary: "The bits of the lanes above the thread's." },
    Register { name: "%clock", count: 0, section: "10.23", types: &[".u32"], vector: false, needs:
        All(&[]), summary: "The low half of the cycle counter." },
    Register { name: "%clock_hi", count: 0, section: "10.23", types: &[".u32"], vector: false,
        needs: C2484, summary: "The high half of the cycle counter." },
    Register { name: "%clock64", count: 0, section: "10.24", types: &[".u64"], vector: false, needs:
        C207, summary: "The cycle counter." },
    Register { name: "%pm#", count: 4, section: "10.25", types: &[".u32"], vector: false, needs:
        C1817, summary: "A performance counter." },
    Register { name: "%pm4", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1166, summary: "A performance counter." },
    Register { name: "%pm5", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1166, summary: "A performance counter." },
    Register { name: "%pm6", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1166, summary: "A performance counter." },
    Register { name: "%pm7", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1166, summary: "A performance counter." },
    Register { name: "%pm#_64", count: 8, section: "10.26", types: &[".u64"], vector: false, needs:
        C2485, summary: "A 64-bit performance counter." },
    Register { name: "%envreg#", count: 32, section: "10.27", types: &[".b32"], vector: false,
        needs: All(&[]), summary: "A value that the driver sets before the launch." },
    Register { name: "%globaltimer", count: 0, section: "10.28", types: &[".u64"], vector: false,
        needs: C2486, summary: "A timer in nanoseconds." },
    Register { name: "%globaltimer_lo", count: 0, section: "10.28", types: &[".u32"], vector: false,
        needs: C2486, summary: "The low half of `%globaltimer`." },
    Register { name: "%globaltimer_hi", count: 0, section: "10.28", types: &[".u32"], vector: false,
        needs: C2486, summary: "The high half of `%globaltimer`." },
    Register { name: "%reserved_smem_offset_begin", count: 0, section: "10.29", types: &[".b32"],
        vector: false, needs: C2487, summary: "Where the system's part of shared memory starts." },
    Register { name: "%reserved_smem_offset_end", count: 0, section: "10.29", types: &[".b32"],
        vector: false, needs: C2487, summary: "Where the system's part of shared memory ends." },
    Register { name: "%reserved_smem_offset_cap", count: 0, section: "10.29", types: &[".b32"],
        vector: false, needs: C2487, summary: "The size of the system's part of shared memory." },
    Register { name: "%reserved_smem_offset_#", count: 2, section: "10.29", types: &[".b32"],
        vector: false, needs: C2487, summary: "An offset into the system's part of shared memory."
        },
    Register { name: "%total_smem_size", count: 0, section: "10.30", types: &[".u32"], vector:
        false, needs: C2488, summary: "The CTA's shared memory in bytes, without the system's part."
        },
    Register { name: "%aggr_smem_size", count: 0, section: "10.31", types: &[".u32"], vector: false,
        needs: C270, summary: "The CTA's shared memory in bytes, with the system's part." },
    Register { name: "%dynamic_smem_size", count: 0, section: "10.32", types: &[".u32"], vector:
        false, needs: C2488, summary: "The bytes of shared memory that the launch asked for." },
    Register { name: "%current_graph_exec", count: 0, section: "10.33", types: &[".u64"], vector:
        false, needs: C2489, summary: "The device graph that is running, or 0." },
    Register { name: "%perctamemoryoffset", count: 0, section: "10", types: &[".u64"], vector:
        false, needs: All(&[C74, C15]), summary: "Where the CTA's own part of global memory starts."
        },
    Register { name: "%perctamemorysize", count: 0, section: "10", types: &[".u64"], vector: false,
        needs: All(&[C74, C15]), summary: "The size of the CTA's own part of global memory." },
    Register { name: "%locality_domain_id", count: 0, section: "10", types: &[".u32"], vector:
        false, needs: C841, summary: "The locality domain of the multiprocessor." },
    Register { name: "%locality_domain_supplemental_sm", count: 0, section: "10", types: &[".u32"],
        vector: false, needs: C841, summary:
        "Whether the multiprocessor is a supplemental one of its locality domain." },
];

#[rustfmt::skip]
pub(crate) static INSTRUCTIONS: [Instruction; 217] = [
    Instruction { name: "abs", sections: "9.7.1.11 9.7.3.9 9.7.4.6", forms: F17, is_bitwise: false,
        implied: &[], summary: "Gives the absolute value." },
    Instruction { name: "activemask", sections: "9.7.14.12", forms: F24, is_bitwise: false, implied:
        &[], summary: "Gives the mask of the threads of the warp that are running." },
    Instruction { name: "add", sections: "9.7.1.1 9.7.2.1 9.7.3.3 9.7.4.1 9.7.5.1", forms: F90,
        is_bitwise: false, implied: &[".rn"], summary: "Adds two numbers." },
    Instruction { name: "addc", sections: "9.7.2.2", forms: F92, is_bitwise: false, implied: &[],
        summary: "Adds two integers and the carry flag." },
    Instruction { name: "alloca", sections: "9.7.18.3", forms: F101, is_bitwise: false, implied:
        &[], summary: "Takes memory from the stack, and gives its local address." },
    Instruction { name: "and", sections: "9.7.8.1", forms: F109, is_bitwise: true, implied: &[],
        summary: "Gives the bits that are set in both operands." },
    Instruction { name: "applypriority", sections: "9.7.9.17", forms: F120, is_bitwise: false,
        implied: &[], summary: "Sets the eviction priority of a range in the cache." },
    Instruction { name: "applypriority.async.bulk", sections: "9.7.9", forms: F124, is_bitwise:
        false, implied: &[".bulk_group"], summary:
        "Starts giving a block of global memory the normal eviction priority in the L2 cache." },
    Instruction { name: "applypriority.async.bulk.tensor", sections: "9.7.9", forms: F172,
        is_bitwise: false, implied: &[".bulk_group"], summary:
        "Starts giving a tile of a tensor the normal eviction priority in the L2 cache." },
    Instruction { name: "atom", sections: "9.7.14.5", forms: F281, is_bitwise: false, implied:
        &[".noftz"], summary: "Changes a value in memory atomically, and gives its old value." },
    Instruction { name: "bar", sections: "9.7.14.1", forms: F301, is_bitwise: false, implied:
        &[".sync"], summary:
        "Waits at, or passes, a barrier that whole warps of the CTA reach together." },
    Instruction { name: "bar.warp", sections: "9.7.14.2", forms: F310, is_bitwise: false, implied:
        &[".sync"], summary: "Waits for the named threads of the warp." },
    Instruction { name: "barrier", sections: "9.7.14.1", forms: F312, is_bitwise: false, implied:
        &[".sync", ".aligned"], summary: "Waits at, or passes, a barrier of the CTA." },
    Instruction { name: "barrier.cluster", sections: "9.7.14.3", forms: F317, is_bitwise: false,
        implied: &[".aligned"], summary: "Arrives at, or waits at, the barrier of the cluster." },
    Instruction { name: "bfe", sections: "9.7.1.20", forms: F321, is_bitwise: false, implied: &[],
        summary: "Extracts the `c` bits that start at bit `b`." },
    Instruction { name: "bfi", sections: "9.7.1.21", forms: F324, is_bitwise: false, implied: &[],
        summary: "Puts `d` bits of `a` into `b`, starting at bit `c`." },
    Instruction { name: "bfind", sections: "9.7.1.17", forms: F326, is_bitwise: false, implied: &[],
        summary: "Finds the highest bit that differs from the sign." },
    Instruction { name: "bmsk", sections: "9.7.1.23", forms: F333, is_bitwise: false, implied: &[],
        summary: "Makes a mask of `b` bits that starts at bit `a`." },
    Instruction { name: "bra", sections: "9.7.13.3", forms: F337, is_bitwise: false, implied: &[],
        summary: "Jumps to a label." },
    Instruction { name: "brev", sections: "9.7.1.19", forms: F338, is_bitwise: false, implied: &[],
        summary: "Reverses the order of the bits." },
    Instruction { name: "brkpt", sections: "9.7.20.1", forms: F340, is_bitwise: false, implied: &[],
        summary: "Stops at a breakpoint." },
    Instruction { name: "brx.idx", sections: "9.7.13.4", forms: F344, is_bitwise: false, implied:
        &[], summary: "Jumps to the label at an index in a list." },
    Instruction { name: "call", sections: "9.7.13.5", forms: F358, is_bitwise: false, implied: &[],
        summary: "Calls a function, by name or through a pointer." },
    Instruction { name: "clmad", sections: "9.7.1.5", forms: F364, is_bitwise: false, implied: &[],
        summary: "Multiplies `a` by `b` without carries, and adds `c` likewise." },
    Instruction { name: "clusterlaunchcontrol.query_cancel", sections: "9.7.14.19", forms: F377,
        is_bitwise: false, implied: &[], summary:
        "Reads the answer to a request to cancel a cluster." },
    Instruction { name: "clusterlaunchcontrol.try_cancel", sections: "9.7.14.18", forms: F389,
        is_bitwise: false, implied: &[".mbarrier::complete_tx::bytes"], summary:
        "Asks to cancel a cluster that has not started yet." },
    Instruction { name: "clz", sections: "9.7.1.16", forms: F390, is_bitwise: false, implied: &[],
        summary: "Counts the leading zero bits." },
    Instruction { name: "cnot", sections: "9.7.8.5", forms: F391, is_bitwise: false, implied: &[],
        summary: "Gives 1 for zero, and 0 for anything else." },
    Instruction { name: "copysign", sections: "9.7.3.2", forms: F393, is_bitwise: false, implied:
        &[], summary: "Gives `b` with the sign of `a`." },
    Instruction { name: "cos", sections: "9.7.3.19", forms: F401, is_bitwise: false, implied: &[],
        summary: "Gives the cosine." },
    Instruction { name: "cp.async", sections: "9.7.9.26.3.1", forms: F434, is_bitwise: false,
        implied: &[], summary: "Starts a copy of up to 16 bytes from global to shared memory." },
    Instruction { name: "cp.async.bulk", sections: "9.7.9.26.4.1", forms: F494, is_bitwise: false,
        implied: &[".mbarrier::complete_tx::bytes", ".bulk_group"], summary:
        "Starts a copy of a block of bytes between global and shared memory, or to another CTA." },
    Instruction { name: "cp.async.bulk.commit_group", sections: "9.7.9.26.6.1", forms: F495,
        is_bitwise: false, implied: &[], summary:
        "Closes a group of the bulk operations that the thread has started." },
    Instruction { name: "cp.async.bulk.prefetch", sections: "9.7.9.26.4.3", forms: F504, is_bitwise:
        false, implied: &[], summary: "Starts fetching a block of global memory into the L2 cache."
        },
    Instruction { name: "cp.async.bulk.prefetch.tensor", sections: "9.7.9.26.5.4", forms: F512,
        is_bitwise: false, implied: &[], summary:
        "Starts fetching a tile of a tensor into the L2 cache." },
    Instruction { name: "cp.async.bulk.tensor", sections: "9.7.9.26.5.2", forms: F536, is_bitwise:
        false, implied: &[".mbarrier::complete_tx::bytes", ".bulk_group"], summary:
        "Starts a copy of a tile of a tensor between global and shared memory." },
    Instruction { name: "cp.async.bulk.wait_group", sections: "9.7.9.26.6.2", forms: F544,
        is_bitwise: false, implied: &[], summary:
        "Waits until at most `pending` groups of bulk operations are unfinished." },
    Instruction { name: "cp.async.commit_group", sections: "9.7.9.26.3.2", forms: F545, is_bitwise:
        false, implied: &[], summary: "Puts the thread's pending `cp.async` copies into a group." },
    Instruction { name: "cp.async.mbarrier.arrive", sections: "9.7.14.16.18", forms: F549,
        is_bitwise: false, implied: &[], summary:
        "Arrives at an mbarrier once the thread's `cp.async` copies are done." },
    Instruction { name: "cp.async.wait_all", sections: "9.7.9.26.3.3", forms: F545, is_bitwise:
        false, implied: &[], summary: "Waits for all of the thread's `cp.async` copies." },
    Instruction { name: "cp.async.wait_group", sections: "9.7.9.26.3.3", forms: F552, is_bitwise:
        false, implied: &[], summary: "Waits until at most `n` groups of copies are pending." },
    Instruction { name: "cp.reduce.async.bulk", sections: "9.7.9.26.4.2", forms: F582, is_bitwise:
        false, implied: &[".noftz", ".mbarrier::complete_tx::bytes", ".bulk_group"], summary:
        "Starts combining a block of shared memory into one in global memory or in another CTA." },
    Instruction { name: "cp.reduce.async.bulk.tensor", sections: "9.7.9.26.5.3", forms: F583,
        is_bitwise: false, implied: &[".bulk_group"], summary:
        "Starts combining a tile in shared memory into a tensor in global memory." },
    Instruction { name: "createpolicy", sections: "9.7.9.19", forms: F605, is_bitwise: false,
        implied: &[], summary: "Makes the cache policy that `.L2::cache_hint` takes." },
    Instruction { name: "cvt", sections: "9.7.9.22", forms: F776, is_bitwise: false, implied:
        &[".rn"], summary: "Converts a value from one type to another." },
    Instruction { name: "cvt.pack", sections: "9.7.9.23", forms: F798, is_bitwise: false, implied:
        &[], summary: "Narrows two integers with saturation, and packs them into one register." },
    Instruction { name: "cvta", sections: "9.7.9.21", forms: F810, is_bitwise: false, implied: &[],
        summary: "Converts between an address in a state space and a generic address." },
    Instruction { name: "discard", sections: "9.7.9.18", forms: F811, is_bitwise: false, implied:
        &[], summary: "Drops a range from the cache without writing it back." },
    Instruction { name: "div", sections: "9.7.1.9 9.7.3.8", forms: F819, is_bitwise: false, implied:
        &[".rn"], summary: "Divides `a` by `b`." },
    Instruction { name: "dp2a", sections: "9.7.1.25", forms: F826, is_bitwise: false, implied: &[],
        summary: "Adds the dot product of two 16-bit values and two bytes to `c`." },
    Instruction { name: "dp4a", sections: "9.7.1.24", forms: F827, is_bitwise: false, implied: &[],
        summary: "Adds the dot product of four pairs of bytes to `c`." },
    Instruction { name: "elect", sections: "9.7.14.15", forms: F832, is_bitwise: false, implied:
        &[".sync"], summary: "Chooses one thread out of a set in the warp." },
    Instruction { name: "ex2", sections: "9.7.3.21 9.7.4.10", forms: F835, is_bitwise: false,
        implied: &[], summary: "Gives 2 to the power of `a`." },
    Instruction { name: "exit", sections: "9.7.13.7", forms: F836, is_bitwise: false, implied: &[],
        summary: "Ends the thread." },
    Instruction { name: "fabric.submit", sections: "9.7.10.5.5", forms: F840, is_bitwise: false,
        implied: &[], summary: "Sends off the fabric operations that the thread has started." },
    Instruction { name: "fabric.submit.commit_group", sections: "9.7.10.5.5", forms: F843,
        is_bitwise: false, implied: &[], summary:
        "Sends off the fabric operations that the thread has started, as a group to wait for." },
    Instruction { name: "fabric.try_atom.async", sections: "9.7.10.5", forms: F877, is_bitwise:
        false, implied: &[], summary:
        "Starts an atomic operation on another device, with its operand and result in shared memory."
        },
    Instruction { name: "fabric.try_get.async", sections: "9.7.10.5.1", forms: F882, is_bitwise:
        false, implied: &[".mbarrier::complete_tx::bytes"], summary:
        "Starts a copy from another device into shared memory." },
    Instruction { name: "fabric.try_get.async.tensor", sections: "9.7.10.5", forms: F890,
        is_bitwise: false, implied: &[".mbarrier::complete_tx::bytes"], summary:
        "Starts a copy of a tile of a tensor from another device into shared memory." },
    Instruction { name: "fabric.try_pullred.async", sections: "9.7.10.5.4", forms: F912, is_bitwise:
        false, implied: &[".sync", ".mbarrier::complete_tx::bytes"], summary:
        "Starts fetching a block from several devices, combined into one in shared memory." },
    Instruction { name: "fabric.try_put.async", sections: "9.7.10.5.2", forms: F921, is_bitwise:
        false, implied: &[], summary:
        "Starts a copy from shared memory to another device, or to several." },
    Instruction { name: "fabric.try_put.async.tensor", sections: "9.7.10.5", forms: F923,
        is_bitwise: false, implied: &[], summary:
        "Starts a copy of a tile from shared memory to a tensor on another device, or on several."
        },
    Instruction { name: "fabric.try_red.async", sections: "9.7.10.5.3", forms: F926, is_bitwise:
        false, implied: &[], summary:
        "Starts combining a block of shared memory into one on another device, or on several." },
    Instruction { name: "fabric.try_red.async.tensor", sections: "9.7.10.5", forms: F927,
        is_bitwise: false, implied: &[], summary:
        "Starts combining a tile in shared memory into a tensor on another device, or on several."
        },
    Instruction { name: "fabric.wait", sections: "9.7.10.5.6", forms: F932, is_bitwise: false,
        implied: &[], summary:
        "Waits until submitted fabric operations have read their shared memory, but for `pending` groups."
        },
    Instruction { name: "fence", sections: "9.7.14.4", forms: F971, is_bitwise: false, implied: &[],
        summary: "Orders memory accesses between threads or between proxies." },
    Instruction { name: "fma", sections: "9.7.3.6 9.7.4.4 9.7.5.3", forms: F985, is_bitwise: false,
        implied: &[".rn"], summary: "Multiplies `a` by `b` and adds `c`, rounding once." },
    Instruction { name: "fns", sections: "9.7.1.18", forms: F990, is_bitwise: false, implied: &[],
        summary: "Finds the n-th set bit, counting from bit `base`." },
    Instruction { name: "getctarank", sections: "9.7.9.25", forms: F992, is_bitwise: false, implied:
        &[], summary: "Gives the rank of the CTA whose shared memory holds an address." },
    Instruction { name: "griddepcontrol", sections: "9.7.14.14", forms: F994, is_bitwise: false,
        implied: &[], summary: "Lets dependent grids start, or waits for those that this one needs."
        },
    Instruction { name: "isspacep", sections: "9.7.9.20", forms: F997, is_bitwise: false, implied:
        &[], summary: "Tests whether a generic address points into a state space." },
    Instruction { name: "istypep", sections: "9.7.11.6", forms: F1003, is_bitwise: false, implied:
        &[], summary: "Tests whether a handle refers to a texture, a sampler or a surface." },
    Instruction { name: "ld", sections: "9.7.9.8 9.7.9.9", forms: F1105, is_bitwise: true, implied:
        &[], summary: "Loads from memory." },
    Instruction { name: "ldmatrix", sections: "9.7.15.5.15", forms: F1140, is_bitwise: true,
        implied: &[".sync", ".aligned"], summary:
        "Loads matrices from shared memory into a warp's registers, a row from each address." },
    Instruction { name: "ldu", sections: "9.7.9.10", forms: F1143, is_bitwise: true, implied: &[],
        summary: "Loads read-only data from an address that the whole warp shares." },
    Instruction { name: "lg2", sections: "9.7.3.20", forms: F1144, is_bitwise: false, implied: &[],
        summary: "Gives the logarithm to base 2." },
    Instruction { name: "lop3", sections: "9.7.8.6", forms: F1156, is_bitwise: true, implied: &[],
        summary: "Applies any logical function of three inputs, given by its truth table." },
    Instruction { name: "mad", sections: "9.7.1.4 9.7.2.5 9.7.3.7", forms: F1173, is_bitwise: false,
        implied: &[".rn", ".lo", ".wide"], summary: "Multiplies `a` by `b` and adds `c`." },
    Instruction { name: "mad24", sections: "9.7.1.7", forms: F1178, is_bitwise: false, implied:
        &[".lo"], summary: "Multiplies two 24-bit integers and adds `c`." },
    Instruction { name: "madc", sections: "9.7.2.6", forms: F1179, is_bitwise: false, implied:
        &[".lo"], summary: "Multiplies `a` by `b`, and adds `c` and the carry flag." },
    Instruction { name: "mapa", sections: "9.7.9.24", forms: F1180, is_bitwise: false, implied: &[],
        summary: "Gives the address of the same shared variable in another CTA." },
    Instruction { name: "match", sections: "9.7.14.11", forms: F1186, is_bitwise: false, implied:
        &[".sync"], summary: "Finds the threads of the warp that hold the same value." },
    Instruction { name: "max", sections: "9.7.1.14 9.7.3.12 9.7.4.8", forms: F1210, is_bitwise:
        false, implied: &[], summary: "Gives the largest operand." },
    Instruction { name: "mbarrier.arrive", sections: "9.7.14.16.16", forms: F1238, is_bitwise:
        false, implied: &[], summary: "Arrives at an mbarrier." },
    Instruction { name: "mbarrier.arrive_drop", sections: "9.7.14.16.17", forms: F1239, is_bitwise:
        false, implied: &[], summary: "Arrives at an mbarrier, and leaves it for all later phases."
        },
    Instruction { name: "mbarrier.check_layout", sections: "9.7.14.16.21", forms: F1243, is_bitwise:
        false, implied: &[], summary: "Tests whether an mbarrier has the given layout." },
    Instruction { name: "mbarrier.complete_tx", sections: "9.7.14.16.15", forms: F1244, is_bitwise:
        false, implied: &[], summary: "Tells an mbarrier that transactions are done." },
    Instruction { name: "mbarrier.expect_tx", sections: "9.7.14.16.14", forms: F1244, is_bitwise:
        false, implied: &[], summary:
        "Raises the number of transactions that an mbarrier waits for." },
    Instruction { name: "mbarrier.init", sections: "9.7.14.16.12", forms: F1250, is_bitwise: false,
        implied: &[], summary: "Sets up an mbarrier that expects `count` arrivals." },
    Instruction { name: "mbarrier.inval", sections: "9.7.14.16.13", forms: F1251, is_bitwise: false,
        implied: &[], summary: "Ends the life of an mbarrier." },
    Instruction { name: "mbarrier.pending_count", sections: "9.7.14.16.20", forms: F1255,
        is_bitwise: false, implied: &[], summary:
        "Reads the number of pending arrivals out of an mbarrier's state." },
    Instruction { name: "mbarrier.test_wait", sections: "9.7.14.16.19", forms: F1277, is_bitwise:
        false, implied: &[], summary: "Tests whether a phase of an mbarrier is over." },
    Instruction { name: "mbarrier.try_wait", sections: "9.7.14.16.19", forms: F1279, is_bitwise:
        false, implied: &[], summary: "Waits for a limited time for a phase of an mbarrier to end."
        },
    Instruction { name: "membar", sections: "9.7.14.4", forms: F1284, is_bitwise: false, implied:
        &[], summary: "Orders memory accesses, in the style from before `fence`." },
    Instruction { name: "min", sections: "9.7.1.13 9.7.3.11 9.7.4.7", forms: F1210, is_bitwise:
        false, implied: &[], summary: "Gives the smallest operand." },
    Instruction { name: "mma", sections: "9.7.15.5.14 9.7.15.6.3", forms: F1485, is_bitwise: false,
        implied: &[".rn", ".sync", ".aligned"], summary:
        "Computes `a * b + c` on matrices that are spread over a warp, where `a` may be sparse." },
    Instruction { name: "mov", sections: "9.7.9.3 9.7.9.4", forms: F1516, is_bitwise: true, implied:
        &[], summary: "Copies a value or an address, or packs or unpacks a vector." },
    Instruction { name: "movmatrix", sections: "9.7.15.5.17", forms: F1520, is_bitwise: true,
        implied: &[".sync", ".aligned"], summary:
        "Transposes a matrix that is spread over a warp's registers." },
    Instruction { name: "mul", sections: "9.7.1.3 9.7.3.5 9.7.4.3", forms: F1526, is_bitwise: false,
        implied: &[".rn", ".lo", ".wide"], summary: "Multiplies two numbers." },
    Instruction { name: "mul24", sections: "9.7.1.6", forms: F1527, is_bitwise: false, implied:
        &[".lo"], summary: "Multiplies two 24-bit integers." },
    Instruction { name: "multimem.cp.async.bulk", sections: "9.7.9.26.4.4", forms: F1530,
        is_bitwise: false, implied: &[".bulk_group"], summary:
        "Starts a copy of a block of shared memory to all the places of a multimem address." },
    Instruction { name: "multimem.cp.reduce.async.bulk", sections: "9.7.9.26.4.5", forms: F1531,
        is_bitwise: false, implied: &[".noftz", ".bulk_group"], summary:
        "Starts combining a block of shared memory into all the places of a multimem address." },
    Instruction { name: "multimem.ld_reduce", sections: "9.7.9.15", forms: F1565, is_bitwise: false,
        implied: &[], summary:
        "Loads from all the places of a multimem address, and combines the values." },
    Instruction { name: "multimem.red", sections: "9.7.9.15", forms: F1574, is_bitwise: false,
        implied: &[], summary: "Combines a value into all the places of a multimem address." },
    Instruction { name: "multimem.red.async", sections: "9.7.14.8", forms: F1577, is_bitwise: false,
        implied: &[], summary:
        "Starts a releasing addition to all the places of a multimem address." },
    Instruction { name: "multimem.st", sections: "9.7.9.15", forms: F1579, is_bitwise: false,
        implied: &[], summary: "Stores to all the places of a multimem address." },
    Instruction { name: "multimem.st.async", sections: "9.7.9.13", forms: F1584, is_bitwise: false,
        implied: &[], summary: "Starts a releasing store to all the places of a multimem address."
        },
    Instruction { name: "nanosleep", sections: "9.7.20.2", forms: F1588, is_bitwise: false, implied:
        &[], summary: "Suspends the thread for about `t` nanoseconds." },
    Instruction { name: "neg", sections: "9.7.1.12 9.7.3.10 9.7.4.5", forms: F1593, is_bitwise:
        false, implied: &[], summary: "Changes the sign." },
    Instruction { name: "not", sections: "9.7.8.4", forms: F1594, is_bitwise: true, implied: &[],
        summary: "Inverts every bit." },
    Instruction { name: "or", sections: "9.7.8.2", forms: F109, is_bitwise: true, implied: &[],
        summary: "Gives the bits that are set in either operand." },
    Instruction { name: "pmevent", sections: "9.7.20.3", forms: F1600, is_bitwise: false, implied:
        &[], summary: "Triggers performance-monitor events." },
    Instruction { name: "popc", sections: "9.7.1.15", forms: F390, is_bitwise: false, implied: &[],
        summary: "Counts the bits that are set." },
    Instruction { name: "prefetch", sections: "9.7.9.16", forms: F1609, is_bitwise: false, implied:
        &[], summary: "Brings the line at an address into a cache." },
    Instruction { name: "prefetchu", sections: "9.7.9.16", forms: F1613, is_bitwise: false, implied:
        &[], summary: "Brings the line at an address into the uniform cache." },
    Instruction { name: "prmt", sections: "9.7.9.7", forms: F1616, is_bitwise: true, implied: &[],
        summary: "Picks four bytes out of the eight in `a` and `b`." },
    Instruction { name: "rcp", sections: "9.7.3.13 9.7.3.14", forms: F1617, is_bitwise: false,
        implied: &[".rn"], summary: "Gives 1 divided by `a`." },
    Instruction { name: "red", sections: "9.7.14.6", forms: F1618, is_bitwise: false, implied:
        &[".noftz"], summary: "Changes a value in memory atomically." },
    Instruction { name: "red.async", sections: "9.7.14.7", forms: F1623, is_bitwise: false, implied:
        &[".mbarrier::complete_tx::bytes"], summary:
        "Starts an atomic change of a value in memory, and does not wait for it." },
    Instruction { name: "redux", sections: "9.7.14.13", forms: F1626, is_bitwise: false, implied:
        &[".sync"], summary: "Reduces a value across the warp." },
    Instruction { name: "rem", sections: "9.7.1.10", forms: F1627, is_bitwise: false, implied: &[],
        summary: "Gives the remainder of `a` divided by `b`." },
    Instruction { name: "ret", sections: "9.7.13.6", forms: F1628, is_bitwise: false, implied: &[],
        summary: "Returns from a function, or ends the thread in a kernel." },
    Instruction { name: "rsqrt", sections: "9.7.3.16 9.7.3.17", forms: F1632, is_bitwise: false,
        implied: &[], summary: "Gives 1 divided by the square root." },
    Instruction { name: "sad", sections: "9.7.1.8", forms: F1633, is_bitwise: false, implied: &[],
        summary: "Adds the distance between `a` and `b` to `c`." },
    Instruction { name: "selp", sections: "9.7.6.3", forms: F1634, is_bitwise: true, implied: &[],
        summary: "Gives `a` if `c` is true, or else `b`." },
    Instruction { name: "set", sections: "9.7.6.1 9.7.7.1", forms: F1688, is_bitwise: false,
        implied: &[], summary: "Compares two numbers, and gives the result as a number." },
    Instruction { name: "setmaxnreg", sections: "9.7.20.5", forms: F1694, is_bitwise: false,
        implied: &[".sync", ".aligned"], summary:
        "Changes how many registers each thread of the warp owns." },
    Instruction { name: "setp", sections: "9.7.6.2 9.7.7.2", forms: F1710, is_bitwise: false,
        implied: &[], summary: "Compares two numbers, and gives the result as a predicate." },
    Instruction { name: "shf", sections: "9.7.8.7", forms: F1712, is_bitwise: false, implied: &[],
        summary: "Shifts the 64 bits of `b` and `a` together, and keeps 32 of them." },
    Instruction { name: "shfl", sections: "9.7.9.5 9.7.9.6", forms: F1719, is_bitwise: true,
        implied: &[".sync"], summary: "Reads a register of another thread in the warp." },
    Instruction { name: "shl", sections: "9.7.8.8", forms: F1720, is_bitwise: false, implied: &[],
        summary: "Shifts left." },
    Instruction { name: "shr", sections: "9.7.8.9", forms: F1722, is_bitwise: false, implied: &[],
        summary: "Shifts right, filling with the sign if the type has one." },
    Instruction { name: "sin", sections: "9.7.3.18", forms: F401, is_bitwise: false, implied: &[],
        summary: "Gives the sine." },
    Instruction { name: "slct", sections: "9.7.6.4", forms: F1726, is_bitwise: true, implied: &[],
        summary: "Gives `a` if `c` is not negative, or else `b`." },
    Instruction { name: "spcompress", sections: "9.7.9", forms: F1741, is_bitwise: false, implied:
        &[], summary: "Keeps two of every four elements of a vector, and notes which." },
    Instruction { name: "spdecompress", sections: "9.7.9", forms: F1760, is_bitwise: false, implied:
        &[], summary:
        "Puts the elements of a compressed vector back in their places, with zeros between them." },
    Instruction { name: "sqrt", sections: "9.7.3.15", forms: F1761, is_bitwise: false, implied:
        &[".rn"], summary: "Gives the square root." },
    Instruction { name: "st", sections: "9.7.9.11", forms: F1784, is_bitwise: true, implied: &[],
        summary: "Stores to memory." },
    Instruction { name: "st.async", sections: "9.7.9.12", forms: F1796, is_bitwise: true, implied:
        &[".mbarrier::complete_tx::bytes"], summary: "Starts a store, and does not wait for it." },
    Instruction { name: "st.bulk", sections: "9.7.9.14", forms: F1804, is_bitwise: false, implied:
        &[], summary: "Fills a range of shared memory with zeros." },
    Instruction { name: "stackrestore", sections: "9.7.18.2", forms: F1807, is_bitwise: false,
        implied: &[], summary: "Sets the stack pointer to a saved value." },
    Instruction { name: "stacksave", sections: "9.7.18.1", forms: F1808, is_bitwise: false, implied:
        &[], summary: "Reads the stack pointer." },
    Instruction { name: "stmatrix", sections: "9.7.15.5.16", forms: F1813, is_bitwise: true,
        implied: &[".sync", ".aligned"], summary:
        "Stores matrices from a warp's registers to shared memory, a row to each address." },
    Instruction { name: "sub", sections: "9.7.1.2 9.7.2.3 9.7.3.4 9.7.4.2 9.7.5.2", forms: F1819,
        is_bitwise: false, implied: &[".rn"], summary: "Subtracts `b` from `a`." },
    Instruction { name: "subc", sections: "9.7.2.4", forms: F1820, is_bitwise: false, implied: &[],
        summary: "Subtracts `b` and the borrow flag from `a`." },
    Instruction { name: "suld.b", sections: "9.7.12.1", forms: F1850, is_bitwise: false, implied:
        &[], summary: "Loads unformatted data from a surface." },
    Instruction { name: "suq", sections: "9.7.12.4", forms: F1859, is_bitwise: false, implied: &[],
        summary: "Reads a property of a surface." },
    Instruction { name: "sured.b", sections: "9.7.12.3", forms: F1878, is_bitwise: false, implied:
        &[], summary: "Combines a value with the one at a byte address in a surface." },
    Instruction { name: "sured.p", sections: "9.7.12.3", forms: F1880, is_bitwise: false, implied:
        &[], summary:
        "Combines a value with a sample of a surface, as the type that the surface's format gives."
        },
    Instruction { name: "sust.b", sections: "9.7.12.2", forms: F1884, is_bitwise: false, implied:
        &[], summary: "Stores unformatted data to a surface." },
    Instruction { name: "sust.p", sections: "9.7.12.2", forms: F1888, is_bitwise: false, implied:
        &[], summary: "Stores a sample to a surface, converted to the surface's format." },
    Instruction { name: "szext", sections: "9.7.1.22", forms: F1889, is_bitwise: false, implied:
        &[], summary: "Extends the low `b` bits with zeros or with their sign." },
    Instruction { name: "tanh", sections: "9.7.3.22 9.7.4.9", forms: F1894, is_bitwise: false,
        implied: &[], summary: "Gives the hyperbolic tangent." },
    Instruction { name: "tcgen05.alloc", sections: "9.7.17.7.1", forms: F1908, is_bitwise: false,
        implied: &[".sync", ".aligned"], summary:
        "Reserves columns of tensor memory, and writes their address to `dst`." },
    Instruction { name: "tcgen05.commit", sections: "9.7.17.12.1", forms: F1913, is_bitwise: false,
        implied: &[], summary:
        "Makes an mbarrier count an arrival when the thread's `tcgen05` operations are done." },
    Instruction { name: "tcgen05.cp", sections: "9.7.17.9.2", forms: F1932, is_bitwise: false,
        implied: &[], summary: "Starts a copy of a matrix from shared memory to tensor memory." },
    Instruction { name: "tcgen05.dealloc", sections: "9.7.17.7.1", forms: F1934, is_bitwise: false,
        implied: &[".sync", ".aligned"], summary: "Frees columns of tensor memory." },
    Instruction { name: "tcgen05.fence::after_thread_sync", sections: "9.7.17.11.1", forms: F1935,
        is_bitwise: false, implied: &[], summary:
        "Orders later `tcgen05` operations after a synchronisation of threads." },
    Instruction { name: "tcgen05.fence::before_thread_sync", sections: "9.7.17.11.1", forms: F1935,
        is_bitwise: false, implied: &[], summary:
        "Orders earlier `tcgen05` operations before a synchronisation of threads." },
    Instruction { name: "tcgen05.ld", sections: "9.7.17.8.3", forms: F1949, is_bitwise: true,
        implied: &[".sync", ".aligned"], summary:
        "Starts a warp's load from tensor memory into registers." },
    Instruction { name: "tcgen05.ld.red", sections: "9.7.17.8.3", forms: F1964, is_bitwise: false,
        implied: &[".sync", ".aligned"], summary:
        "Starts a warp's load from tensor memory, and finds each thread's least or greatest value."
        },
    Instruction { name: "tcgen05.ld.red.spcompress", sections: "9.7.17.8.3", forms: F1973,
        is_bitwise: false, implied: &[".sync", ".aligned"], summary:
        "Starts a warp's load that keeps two of every four values, and finds the least or greatest of all."
        },
    Instruction { name: "tcgen05.ld.spcompress", sections: "9.7.17.8.3", forms: F1974, is_bitwise:
        false, implied: &[".sync", ".aligned"], summary:
        "Starts a warp's load from tensor memory that keeps two of every four values." },
    Instruction { name: "tcgen05.mma", sections: "9.7.17.10.9.1 9.7.17.10.9.2", forms: F2041,
        is_bitwise: false, implied: &[], summary:
        "Starts `d = a * b + d` with `d` in tensor memory, where `a` may be sparse." },
    Instruction { name: "tcgen05.mma.ws", sections: "9.7.17.10.9.3 9.7.17.10.9.4", forms: F2046,
        is_bitwise: false, implied: &[], summary:
        "Starts `d = a * b + d` for a convolution, with the weights in `a`, and buffers that can keep the other factor."
        },
    Instruction { name: "tcgen05.relinquish_alloc_permit", sections: "9.7.17.7.1", forms: F2047,
        is_bitwise: false, implied: &[".sync", ".aligned"], summary:
        "Promises that the CTA will reserve no more tensor memory." },
    Instruction { name: "tcgen05.shift", sections: "9.7.17.9.3", forms: F2051, is_bitwise: false,
        implied: &[], summary: "Starts moving a matrix in tensor memory down by one row." },
    Instruction { name: "tcgen05.st", sections: "9.7.17.8.4", forms: F2055, is_bitwise: true,
        implied: &[".sync", ".aligned"], summary:
        "Starts a warp's store from registers to tensor memory." },
    Instruction { name: "tcgen05.wait::ld", sections: "9.7.17.8.5", forms: F2056, is_bitwise: false,
        implied: &[".sync", ".aligned"], summary: "Waits for all of the thread's `tcgen05.ld`." },
    Instruction { name: "tcgen05.wait::st", sections: "9.7.17.8.5", forms: F2056, is_bitwise: false,
        implied: &[".sync", ".aligned"], summary: "Waits for all of the thread's `tcgen05.st`." },
    Instruction { name: "tensormap.cp_fenceproxy", sections: "9.7.14.17", forms: F2060, is_bitwise:
        false, implied: &[".sync", ".aligned"], summary:
        "Copies a tensor map from shared to global memory, and releases it to later tensor copies."
        },
    Instruction { name: "tensormap.query.alloc_class_large", sections: "9.7.9", forms: F2068,
        is_bitwise: false, implied: &[], summary:
        "Tests whether a tensor map says that its tensor lies in a large allocation." },
    Instruction { name: "tensormap.replace", sections: "9.7.9.27", forms: F2111, is_bitwise: false,
        implied: &[], summary: "Changes one field of a tensor map." },
    Instruction { name: "testp", sections: "9.7.3.1", forms: F2114, is_bitwise: false, implied: &[],
        summary: "Tests what kind of number a float is." },
    Instruction { name: "tex", sections: "9.7.11.3", forms: F2190, is_bitwise: false, implied: &[],
        summary: "Reads a texel from a texture." },
    Instruction { name: "tex.base", sections: "9.7.11.3", forms: F2192, is_bitwise: false, implied:
        &[], summary: "Reads a texel from the first level of a mipmapped texture." },
    Instruction { name: "tex.grad", sections: "9.7.11.3", forms: F2204, is_bitwise: false, implied:
        &[], summary:
        "Reads a texel from a mipmapped texture, at the level of detail that two gradients give." },
    Instruction { name: "tex.level", sections: "9.7.11.3", forms: F2207, is_bitwise: false, implied:
        &[], summary: "Reads a texel from a mipmapped texture, at the level of detail `lod`." },
    Instruction { name: "tld4", sections: "9.7.11.4", forms: F2219, is_bitwise: false, implied: &[],
        summary:
        "Reads one component from each of the four texels that bilinear filtering would blend." },
    Instruction { name: "trace.mark", sections: "9.7.20", forms: F2225, is_bitwise: false, implied:
        &[], summary: "Emits a marker, described in the metadata section, for a tracing tool." },
    Instruction { name: "trap", sections: "9.7.20.4", forms: F836, is_bitwise: false, implied: &[],
        summary: "Aborts the kernel with an error." },
    Instruction { name: "txq", sections: "9.7.11.5", forms: F2237, is_bitwise: false, implied: &[],
        summary: "Reads a property of a texture or sampler." },
    Instruction { name: "txq.level", sections: "9.7.11.5", forms: F2243, is_bitwise: false, implied:
        &[], summary: "Reads the size of one level of a mipmapped texture." },
    Instruction { name: "vabsdiff", sections: "9.7.19.1.1", forms: F2258, is_bitwise: false,
        implied: &[], summary:
        "Gives the distance between a byte, half-word or word of `a` and one of `b`." },
    Instruction { name: "vabsdiff2", sections: "9.7.19.2.1", forms: F2269, is_bitwise: false,
        implied: &[], summary: "Gives the distances between two pairs of half-words." },
    Instruction { name: "vabsdiff4", sections: "9.7.19.2.3", forms: F2276, is_bitwise: false,
        implied: &[], summary: "Gives the distances between four pairs of bytes." },
    Instruction { name: "vadd", sections: "9.7.19.1.1", forms: F2258, is_bitwise: false, implied:
        &[], summary: "Adds a byte, half-word or word of `a` to one of `b`." },
    Instruction { name: "vadd2", sections: "9.7.19.2.1", forms: F2269, is_bitwise: false, implied:
        &[], summary: "Adds two pairs of half-words." },
    Instruction { name: "vadd4", sections: "9.7.19.2.3", forms: F2276, is_bitwise: false, implied:
        &[], summary: "Adds four pairs of bytes." },
    Instruction { name: "vavrg2", sections: "9.7.19.2.1", forms: F2269, is_bitwise: false, implied:
        &[], summary: "Averages two pairs of half-words." },
    Instruction { name: "vavrg4", sections: "9.7.19.2.3", forms: F2276, is_bitwise: false, implied:
        &[], summary: "Averages four pairs of bytes." },
    Instruction { name: "vmad", sections: "9.7.19.1.3", forms: F2294, is_bitwise: false, implied:
        &[], summary: "Multiplies a byte, half-word or word of `a` by one of `b`, and adds `c`." },
    Instruction { name: "vmax", sections: "9.7.19.1.1", forms: F2258, is_bitwise: false, implied:
        &[], summary: "Gives the greater of a byte, half-word or word of `a` and one of `b`." },
    Instruction { name: "vmax2", sections: "9.7.19.2.1", forms: F2269, is_bitwise: false, implied:
        &[], summary: "Gives the greater in each of two pairs of half-words." },
    Instruction { name: "vmax4", sections: "9.7.19.2.3", forms: F2276, is_bitwise: false, implied:
        &[], summary: "Gives the greater in each of four pairs of bytes." },
    Instruction { name: "vmin", sections: "9.7.19.1.1", forms: F2258, is_bitwise: false, implied:
        &[], summary: "Gives the lesser of a byte, half-word or word of `a` and one of `b`." },
    Instruction { name: "vmin2", sections: "9.7.19.2.1", forms: F2269, is_bitwise: false, implied:
        &[], summary: "Gives the lesser in each of two pairs of half-words." },
    Instruction { name: "vmin4", sections: "9.7.19.2.3", forms: F2276, is_bitwise: false, implied:
        &[], summary: "Gives the lesser in each of four pairs of bytes." },
    Instruction { name: "vote", sections: "9.7.14.9 9.7.14.10", forms: F2304, is_bitwise: false,
        implied: &[".sync"], summary: "Combines a predicate across the warp." },
    Instruction { name: "vset", sections: "9.7.19.1.4", forms: F2307, is_bitwise: false, implied:
        &[], summary: "Compares a byte, half-word or word of `a` with one of `b`, giving 1 or 0." },
    Instruction { name: "vset2", sections: "9.7.19.2.2", forms: F2308, is_bitwise: false, implied:
        &[], summary: "Compares two pairs of half-words, giving 1 or 0 for each." },
    Instruction { name: "vset4", sections: "9.7.19.2.4", forms: F2309, is_bitwise: false, implied:
        &[], summary: "Compares four pairs of bytes, giving 1 or 0 for each." },
    Instruction { name: "vshl", sections: "9.7.19.1.2", forms: F2311, is_bitwise: false, implied:
        &[], summary: "Shifts a byte, half-word or word of `a` to the left." },
    Instruction { name: "vshr", sections: "9.7.19.1.2", forms: F2311, is_bitwise: false, implied:
        &[], summary: "Shifts a byte, half-word or word of `a` to the right." },
    Instruction { name: "vsub", sections: "9.7.19.1.1", forms: F2258, is_bitwise: false, implied:
        &[], summary: "Subtracts a byte, half-word or word of `b` from one of `a`." },
    Instruction { name: "vsub2", sections: "9.7.19.2.1", forms: F2269, is_bitwise: false, implied:
        &[], summary: "Subtracts two pairs of half-words." },
    Instruction { name: "vsub4", sections: "9.7.19.2.3", forms: F2276, is_bitwise: false, implied:
        &[], summary: "Subtracts four pairs of bytes." },
    Instruction { name: "wgmma.commit_group", sections: "9.7.16.7.2", forms: F2314, is_bitwise:
        false, implied: &[".sync", ".aligned"], summary:
        "Closes a group of the `wgmma.mma_async` that the warpgroup has started." },
    Instruction { name: "wgmma.fence", sections: "9.7.16.7.1", forms: F2314, is_bitwise: false,
        implied: &[".sync", ".aligned"], summary:
        "Orders a warpgroup's register accesses before those of the `wgmma.mma_async` that follow."
        },
    Instruction { name: "wgmma.mma_async", sections: "9.7.16.5.2 9.7.16.6.3", forms: F2382,
        is_bitwise: false, implied: &[".sync", ".aligned"], summary:
        "Starts `d = a * b + d` on the matrices of four warps, where `a` may be sparse." },
    Instruction { name: "wgmma.wait_group", sections: "9.7.16.7.3", forms: F2385, is_bitwise: false,
        implied: &[".sync", ".aligned"], summary:
        "Waits until at most `pending` groups of `wgmma.mma_async` are unfinished." },
    Instruction { name: "wmma.load.a", sections: "9.7.15.4.3", forms: F2427, is_bitwise: false,
        implied: &[".sync", ".aligned"], summary:
        "Loads the left factor of a warp's matrix product." },
    Instruction { name: "wmma.load.b", sections: "9.7.15.4.3", forms: F2433, is_bitwise: false,
        implied: &[".sync", ".aligned"], summary:
        "Loads the right factor of a warp's matrix product." },
    Instruction { name: "wmma.load.c", sections: "9.7.15.4.3", forms: F2445, is_bitwise: false,
        implied: &[".sync", ".aligned"], summary: "Loads the addend of a warp's matrix product." },
    Instruction { name: "wmma.mma", sections: "9.7.15.4.5", forms: F2479, is_bitwise: false,
        implied: &[".rn", ".sync", ".aligned"], summary:
        "Computes `a * b + c` on matrices that `wmma.load` has spread over a warp." },
    Instruction { name: "wmma.store.d", sections: "9.7.15.4.4", forms: F2483, is_bitwise: false,
        implied: &[".sync", ".aligned"], summary: "Stores the result of a warp's matrix product." },
    Instruction { name: "xor", sections: "9.7.8.3", forms: F109, is_bitwise: true, implied: &[],
        summary: "Gives the bits in which the operands differ." },
];

macro_rules! as_written {
    ($($item:item)*) => { $($item)* };
}

// rustfmt would give each field a line.
as_written! {
static S0: Slot = Slot::new(".type", "ScalarType", false, false, &[".s16", ".s32", ".s64", ".f64"]);
const V1: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Slot(".type")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O2: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1) };
const V3: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".type")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O4: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V3) };
static S5: Slot = Slot::new(".ftz", "", true, false, &[".ftz"]);
static S6: Slot = Slot::new(".type", "ScalarType", false, false, &[".f32"]);
const C7: Cond = Since(Version::new(1, 4));
static R8: Rule = Rule { when: Word(".ftz"), needs: C7 };
static S9: Slot = Slot::new(".type", "ScalarType", false, false, &[".f16", ".f16x2"]);
const C10: Cond = Since(Version::new(6, 5));
const C11: Cond = On(Target::sm(53));
static R12: Rule = Rule { when: All(&[]), needs: All(&[C10, C11]) };
static S13: Slot = Slot::new(".type", "ScalarType", false, false, &[".bf16", ".bf16x2"]);
const C14: Cond = Since(Version::new(7, 0));
const C15: Cond = On(Target::sm(80));
static R16: Rule = Rule { when: All(&[]), needs: All(&[C14, C15]) };
static F17: &[Form] = &[Form { attached: 0, slots: &[&S0], operands: &[&O2, &O4], rules: &[] }, Form
    { attached: 0, slots: &[&S5, &S6], operands: &[&O2, &O4], rules: &[&R8] }, Form { attached: 0,
    slots: &[&S5, &S9], operands: &[&O2, &O4], rules: &[&R8, &R12] }, Form { attached: 0, slots:
    &[&S13], operands: &[&O2, &O4], rules: &[&R16] }];
static S18: Slot = Slot::new(".type", "ScalarType", false, false, &[".b32"]);
const V19: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O20: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V19) };
const C21: Cond = Since(Version::new(6, 2));
const C22: Cond = On(Target::sm(30));
static R23: Rule = Rule { when: All(&[]), needs: All(&[C21, C22]) };
static F24: &[Form] = &[Form { attached: 0, slots: &[&S18], operands: &[&O20], rules: &[&R23] }];
static S25: Slot = Slot::new(".type", "ScalarType", false, false, &[".u16", ".u64", ".s16",
    ".s64"]);
static O26: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V3) };
static S27: Slot = Slot::new(".sat", "", true, true, &[".sat"]);
const W28: &[&str] = &[".u32", ".s32", ".u16x2", ".s16x2", ".u8x4", ".s8x4"];
static S29: Slot = Slot::new(".type", "ScalarType", false, false, W28);
const C30: Cond = Any(&[Word(".u8x4"), Word(".s8x4")]);
const C31: Cond = Since(Version::new(9, 2));
const C32: Cond = On(Target::family(107));
const C33: Cond = On(Target::family(120));
const C34: Cond = All(&[C31, Any(&[C32, C33])]);
static R35: Rule = Rule { when: C30, needs: C34 };
const C36: Cond = Any(&[Word(".u16x2"), Word(".s16x2")]);
const C37: Cond = Since(Version::new(8, 0));
const C38: Cond = On(Target::sm(90));
static R39: Rule = Rule { when: C36, needs: All(&[C37, C38]) };
const C40: Cond = Not(&Word(".s32"));
const C41: Cond = All(&[Word(".sat"), C40]);
static R42: Rule = Rule { when: C41, needs: C34 };
static S43: Slot = Slot::new(".cc", "", false, true, &[".cc"]);
static S44: Slot = Slot::new(".type", "ScalarType", false, false, &[".u32", ".s32", ".u64",
    ".s64"]);
const C45: Cond = Since(Version::new(1, 2));
static R46: Rule = Rule { when: All(&[]), needs: C45 };
const C47: Cond = Any(&[Word(".u64"), Word(".s64")]);
const C48: Cond = All(&[Word(".cc"), C47]);
const C49: Cond = Since(Version::new(4, 3));
const C50: Cond = On(Target::sm(20));
static R51: Rule = Rule { when: C48, needs: All(&[C49, C50]) };
static S52: Slot = Slot::new(".rounding", "Rounding", true, false, &[".rn", ".rz", ".rm", ".rp"]);
const C53: Cond = Any(&[Word(".rm"), Word(".rp")]);
static R54: Rule = Rule { when: C53, needs: C50 };
static S55: Slot = Slot::new(".type", "ScalarType", false, false, &[".f32x2"]);
const C56: Cond = Cond::Slot(".type", &[".f32x2"]);
const C57: Cond = Since(Version::new(8, 6));
const C58: Cond = On(Target::sm(100));
static R59: Rule = Rule { when: C56, needs: All(&[C57, C58]) };
static S60: Slot = Slot::new(".type", "ScalarType", false, false, &[".f64"]);
static S61: Slot = Slot::new(".rounding", "Rounding", true, false, &[".rn"]);
const C62: Cond = Since(Version::new(4, 2));
static R63: Rule = Rule { when: All(&[]), needs: All(&[C62, C11]) };
const C64: Cond = Since(Version::new(7, 8));
static R65: Rule = Rule { when: All(&[]), needs: All(&[C64, C38]) };
static S66: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16", ".bf16"]);
const V67: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".atype")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O68: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V67) };
static R69: Rule = Rule { when: All(&[]), needs: All(&[C57, C58]) };
static S70: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16x2", ".bf16x2"]);
static S71: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f32x2"]);
const V72: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".btype")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O73: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V72) };
const C74: Cond = Since(Version::new(9, 4));
static R75: Rule = Rule { when: All(&[]), needs: All(&[C74, C32]) };
static S76: Slot = Slot::new(".rounding", "Rounding", true, false, &[".rz"]);
static S77: Slot = Slot::new(".ftz", "", false, false, &[".ftz"]);
static S78: Slot = Slot::new(".type", "ScalarType", false, false, &[".f16x2"]);
static S79: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f32x2"]);
static S80: Slot = Slot::new(".type", "ScalarType", false, false, &[".bf16x2"]);
static S81: Slot = Slot::new(".satfinite", "", true, true, &[".satfinite"]);
static S82: Slot = Slot::new(".type", "ScalarType", false, false, &[".e4m3x4", ".e5m2x4"]);
const W83: &[&str] = &[".e4m3x4", ".e5m2x4", ".e3m2x4", ".e2m3x4", ".e2m1x4", ".e2m1p4x4",
    ".ue8m0x4"];
static S84: Slot = Slot::new(".atype", "ScalarType", false, false, W83);
const C85: Cond = Cond::Slot(".type", &[".e4m3x4", ".e5m2x4"]);
const C86: Cond = On(Target::architecture(100));
const C87: Cond = On(Target::architecture(103));
const C88: Cond = All(&[C74, Any(&[C86, C87])]);
static R89: Rule = Rule { when: C85, needs: C88 };
static F90: &[Form] = &[Form { attached: 0, slots: &[&S25], operands: &[&O2, &O4, &O26], rules: &[]
    }, Form { attached: 0, slots: &[&S27, &S29], operands: &[&O2, &O4, &O26], rules: &[&R35, &R39,
    &R42] }, Form { attached: 0, slots: &[&S43, &S44], operands: &[&O2, &O4, &O26], rules: &[&R46,
    &R51] }, Form { attached: 0, slots: &[&S52, &S5, &S27, &S6], operands: &[&O2, &O4, &O26], rules:
    &[&R8, &R54] }, Form { attached: 0, slots: &[&S52, &S5, &S55], operands: &[&O2, &O4, &O26],
    rules: &[&R8, &R59] }, Form { attached: 0, slots: &[&S52, &S60], operands: &[&O2, &O4, &O26],
    rules: &[] }, Form { attached: 0, slots: &[&S61, &S5, &S27, &S9], operands: &[&O2, &O4, &O26],
    rules: &[&R8, &R63] }, Form { attached: 0, slots: &[&S61, &S13], operands: &[&O2, &O4, &O26],
    rules: &[&R65] }, Form { attached: 0, slots: &[&S52, &S27, &S6, &S66], operands: &[&O2, &O68,
    &O26], rules: &[&R69] }, Form { attached: 0, slots: &[&S52, &S55, &S70, &S71], operands: &[&O2,
    &O68, &O73], rules: &[&R59, &R75] }, Form { attached: 0, slots: &[&S76, &S77, &S78, &S79, &S71],
    operands: &[&O2, &O68, &O73], rules: &[&R8, &R75] }, Form { attached: 0, slots: &[&S76, &S80,
    &S79, &S71], operands: &[&O2, &O68, &O73], rules: &[&R75] }, Form { attached: 0, slots: &[&S61,
    &S81, &S82, &S84], operands: &[&O2, &O68, &O26], rules: &[&R89] }];
static S91: Slot = Slot::new(".cc", "", true, true, &[".cc"]);
static F92: &[Form] = &[Form { attached: 0, slots: &[&S91, &S44], operands: &[&O2, &O4, &O26],
    rules: &[&R46, &R51] }];
static S93: Slot = Slot::new(".type", "ScalarType", false, false, &[".u32", ".u64"]);
static O94: Operand = Operand { name: "pointer", optional: false, when: All(&[]), shape: Value(V1)
    };
static O95: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V3) };
const V96: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(1,
    1, 1), Span(2, 2, 1), Span(4, 4, 1), Span(8, 8, 1), Span(16, 16, 1), Span(32, 32, 1), Span(64,
    64, 1), Span(128, 128, 1), Span(256, 256, 1), Span(512, 512, 1), Span(1024, 1024, 1), Span(2048,
    2048, 1), Span(4096, 4096, 1), Span(8192, 8192, 1), Span(16384, 16384, 1), Span(32768, 32768,
    1), Span(65536, 65536, 1), Span(131072, 131072, 1), Span(262144, 262144, 1), Span(524288,
    524288, 1), Span(1048576, 1048576, 1), Span(2097152, 2097152, 1), Span(4194304, 4194304, 1),
    Span(8388608, 8388608, 1)], selectors: "", space: "" };
static O97: Operand = Operand { name: "alignment", optional: true, when: All(&[]), shape: Value(V96)
    };
const C98: Cond = Since(Version::new(7, 3));
const C99: Cond = On(Target::sm(52));
static R100: Rule = Rule { when: All(&[]), needs: All(&[C98, C99]) };
static F101: &[Form] = &[Form { attached: 0, slots: &[&S93], operands: &[&O94, &O95, &O97], rules:
    &[&R100] }];
static S102: Slot = Slot::new(".type", "ScalarType", false, false, &[".b16", ".b32", ".b64"]);
static S103: Slot = Slot::new(".type", "ScalarType", false, false, &[".pred"]);
const V104: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O105: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V104) };
const V106: Value = Value { role: In, kinds: Kinds(0x1003), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O107: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V106) };
static O108: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V106) };
static F109: &[Form] = &[Form { attached: 0, slots: &[&S102], operands: &[&O2, &O4, &O26], rules:
    &[] }, Form { attached: 0, slots: &[&S103], operands: &[&O105, &O107, &O108], rules: &[] }];
static S110: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global"]);
static S111: Slot = Slot::new(".eviction_priority", "EvictionPriority", false, false,
    &[".L2::evict_normal"]);
const V112: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".state_space" };
static O113: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V112) };
static O114: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O113]) };
const V115: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans:
    &[Span(128, 128, 1)], selectors: "", space: "" };
static O116: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V115)
    };
const C117: Cond = Since(Version::new(7, 4));
const C118: Cond = All(&[C117, C15]);
static R119: Rule = Rule { when: All(&[]), needs: C118 };
static F120: &[Form] = &[Form { attached: 0, slots: &[&S110, &S111], operands: &[&O114, &O116],
    rules: &[&R119] }];
static S121: Slot = Slot::new(".completion", "Completion", false, false, &[".bulk_group"]);
const V122: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 1048560, 16)], selectors: "", space: "" };
static O123: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V122)
    };
static F124: &[Form] = &[Form { attached: 0, slots: &[&S110, &S121, &S111], operands: &[&O114,
    &O123], rules: &[&R75] }];
static S125: Slot = Slot::new(".dimensions", "Dimensions", false, false, &[".1d", ".2d", ".3d",
    ".4d", ".5d"]);
const W126: &[&str] = &[".tile", ".tile::gather4", ".tile::scatter4", ".im2col", ".im2col::w",
    ".im2col::w::128", ".im2col_no_offs", ".im2col_no_offs::w"];
static S127: Slot = Slot::new(".load_mode", "LoadMode", true, false, W126);
static S128: Slot = Slot::new(".override::global_address", "", true, false,
    &[".override::global_address"]);
const W129: &[&str] = &[".override::global_dim", ".override::global_dim_stride"];
static S130: Slot = Slot::new(".attribute_override", "AttributeOverride", true, false, W129);
const V131: Value = Value { role: In, kinds: Kinds(0x201), types: &[TypeRef::Fixed(".u64")],
    lengths: &[], spans: &[], selectors: "", space: ".global" };
static O132: Operand = Operand { name: "tensor_map", optional: false, when: All(&[]), shape:
    Value(V131) };
const V133: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u64")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O134: Operand = Operand { name: "global_address", optional: false, when:
    Word(".override::global_address"), shape: Value(V133) };
const V135: Value = Value { role: In, kinds: Kinds(0x200003), types: &[TypeRef::Fixed(".u16")],
    lengths: &[Digits(".dimensions", "")], spans: &[], selectors: "", space: "" };
const C136: Cond = Cond::Slot(".attribute_override", &[]);
static O137: Operand = Operand { name: "global_dimensions", optional: false, when: C136, shape:
    Value(V135) };
const V138: Value = Value { role: In, kinds: Kinds(0x200003), types: &[TypeRef::Fixed(".u32")],
    lengths: &[Binary(&Digits(".dimensions", ""), '-', &Int(1))], spans: &[], selectors: "", space:
    "" };
static O139: Operand = Operand { name: "lower_strides", optional: false, when:
    Word(".override::global_dim_stride"), shape: Value(V138) };
const V140: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u16")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O141: Operand = Operand { name: "upper_strides", optional: false, when:
    Word(".override::global_dim_stride"), shape: Value(V140) };
const C142: Cond = Any(&[Word(".tile::gather4"), Word(".tile::scatter4")]);
const V143: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[If(&C142, &Int(5), &Digits(".dimensions", ""))], spans: &[], selectors: "", space: "" };
static O144: Operand = Operand { name: "coordinates", optional: false, when: Not(&C136), shape:
    Value(V143) };
const V145: Value = Value { role: In, kinds: Kinds(0x200003), types: &[TypeRef::Fixed(".s32")],
    lengths: &[Digits(".dimensions", "")], spans: &[Span(0, 0, 1)], selectors: "", space: "" };
static O146: Operand = Operand { name: "coordinates", optional: false, when: C136, shape:
    Value(V145) };
static O147: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O132,
    &O134, &O137, &O139, &O141, &O144, &O146]) };
const V148: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u16")], lengths:
    &[If(&Word(".im2col"), &Binary(&Digits(".dimensions", ""), '-', &Int(2)), &Int(2))], spans: &[],
    selectors: "", space: "" };
const W149: &[&str] = &[".im2col", ".im2col::w", ".im2col::w::128"];
const C150: Cond = Cond::Slot(".load_mode", W149);
static O151: Operand = Operand { name: "im2col_info", optional: false, when: C150, shape:
    Value(V148) };
static R152: Rule = Rule { when: Word(".override::global_dim"), needs: Word(".1d") };
const C153: Cond = Not(&Word(".1d"));
static R154: Rule = Rule { when: Word(".override::global_dim_stride"), needs: C153 };
static R155: Rule = Rule { when: C142, needs: Word(".2d") };
const W156: &[&str] = &[".im2col", ".im2col::w", ".im2col::w::128", ".im2col_no_offs",
    ".im2col_no_offs::w"];
const C157: Cond = Cond::Slot(".load_mode", W156);
const C158: Cond = Any(&[Word(".3d"), Word(".4d"), Word(".5d")]);
static R159: Rule = Rule { when: C157, needs: C158 };
const C160: Cond = Cond::Slot(".load_mode", &[]);
const C161: Cond = Any(&[Word(".tile"), Not(&C160)]);
const C162: Cond = All(&[Word(".override::global_address"), C161]);
static R163: Rule = Rule { when: C136, needs: C162 };
const C164: Cond = Any(&[Word(".override::global_address"), Word(".im2col_no_offs::w")]);
static R165: Rule = Rule { when: C164, needs: All(&[C74, C32]) };
const C166: Cond = Any(&[Word(".tile::scatter4"), Word(".im2col::w::128")]);
const C167: Cond = On(Target::family(100));
const C168: Cond = On(Target::family(110));
const C169: Cond = Any(&[C167, C168]);
const C170: Cond = All(&[C57, C169]);
static R171: Rule = Rule { when: C166, needs: C170 };
static F172: &[Form] = &[Form { attached: 0, slots: &[&S125, &S110, &S121, &S127, &S111, &S128,
    &S130], operands: &[&O147, &O151], rules: &[&R75, &R152, &R154, &R155, &R159, &R163, &R165,
    &R171] }];
const W173: &[&str] = &[".relaxed", ".acquire", ".release", ".acq_rel"];
static S174: Slot = Slot::new(".semantics", "Semantics", true, false, W173);
static S175: Slot = Slot::new(".scope", "Scope", true, false, &[".cta", ".cluster", ".gpu",
    ".sys"]);
const W176: &[&str] = &[".global", ".shared", ".shared::cta", ".shared::cluster"];
static S177: Slot = Slot::new(".state_space", "StateSpace", true, false, W176);
static S178: Slot = Slot::new(".operation", "Operation", false, false, &[".and", ".or", ".xor"]);
static S179: Slot = Slot::new(".L2::cache_hint", "", true, false, &[".L2::cache_hint"]);
static S180: Slot = Slot::new(".type", "ScalarType", false, false, &[".b32", ".b64"]);
const V181: Value = Value { role: Out, kinds: Kinds(0x800801), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O182: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V181) };
const V183: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".type")], lengths:
    &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O184: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V183) };
const V185: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u64")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O186: Operand = Operand { name: "cache_policy", optional: false, when:
    Word(".L2::cache_hint"), shape: Value(V185) };
const C187: Cond = Any(&[Word(".cluster"), Word(".shared::cluster")]);
static R188: Rule = Rule { when: C187, needs: All(&[C64, C38]) };
const C189: Cond = Cond::Slot(".state_space", &[".shared::cta"]);
const C190: Cond = Any(&[Word(".shared::cta"), C189]);
static R191: Rule = Rule { when: C190, needs: C64 };
static R192: Rule = Rule { when: Word(".L2::cache_hint"), needs: C118 };
const C193: Cond = Cond::Slot(".semantics", &[]);
const C194: Cond = Since(Version::new(5, 1));
const C195: Cond = On(Target::sm(70));
const C196: Cond = All(&[C194, C195]);
static R197: Rule = Rule { when: C193, needs: C196 };
const C198: Cond = Cond::Slot(".scope", &[]);
const C199: Cond = Since(Version::new(5, 0));
const C200: Cond = On(Target::sm(60));
const C201: Cond = All(&[C199, C200]);
static R202: Rule = Rule { when: C198, needs: C201 };
const C203: Cond = Cond::Slot(".state_space", &[]);
const C204: Cond = Any(&[Word(".global"), Not(&C203)]);
static R205: Rule = Rule { when: Word(".L2::cache_hint"), needs: C204 };
const C206: Cond = Since(Version::new(2, 0));
const C207: Cond = All(&[C206, C50]);
static R208: Rule = Rule { when: Not(&C203), needs: C207 };
const C209: Cond = On(Target::sm(11));
static R210: Rule = Rule { when: Word(".global"), needs: C209 };
const C211: Cond = Any(&[Word(".shared"), Word(".shared::cta")]);
const C212: Cond = On(Target::sm(12));
const C213: Cond = All(&[C45, C212]);
static R214: Rule = Rule { when: C211, needs: C213 };
static R215: Rule = Rule { when: Word(".b64"), needs: C213 };
const C216: Cond = All(&[Word(".b64"), C211]);
static R217: Rule = Rule { when: C216, needs: C207 };
const C218: Cond = Cond::Slot(".operation", &[".and", ".or", ".xor", ".min", ".max"]);
const C219: Cond = All(&[Word(".b64"), C218]);
const C220: Cond = Since(Version::new(3, 1));
const C221: Cond = On(Target::sm(32));
const C222: Cond = All(&[C220, C221]);
static R223: Rule = Rule { when: C219, needs: C222 };
static S224: Slot = Slot::new(".operation", "Operation", false, false, &[".inc", ".dec"]);
static S225: Slot = Slot::new(".type", "ScalarType", false, false, &[".u32"]);
static S226: Slot = Slot::new(".operation", "Operation", false, false, &[".min", ".max"]);
static R227: Rule = Rule { when: C47, needs: C213 };
const C228: Cond = All(&[C47, C211]);
static R229: Rule = Rule { when: C228, needs: C207 };
const C230: Cond = All(&[C47, C218]);
static R231: Rule = Rule { when: C230, needs: C222 };
static S232: Slot = Slot::new(".operation", "Operation", false, false, &[".add"]);
const W233: &[&str] = &[".u32", ".s32", ".u64", ".f32", ".f64"];
static S234: Slot = Slot::new(".type", "ScalarType", false, false, W233);
static R235: Rule = Rule { when: Word(".u64"), needs: C213 };
const C236: Cond = All(&[Word(".u64"), C211]);
const C237: Cond = Any(&[C236, Word(".f32")]);
static R238: Rule = Rule { when: C237, needs: C207 };
static R239: Rule = Rule { when: Word(".f64"), needs: C201 };
static S240: Slot = Slot::new(".noftz", "", false, false, &[".noftz"]);
const W241: &[&str] = &[".f16", ".f16x2", ".bf16", ".bf16x2", ".f32"];
static S242: Slot = Slot::new(".type", "ScalarType", false, false, W241);
static R243: Rule = Rule { when: Word(".f32"), needs: C207 };
const C244: Cond = All(&[C21, C200]);
static R245: Rule = Rule { when: Word(".f16x2"), needs: C244 };
const C246: Cond = Since(Version::new(6, 3));
const C247: Cond = All(&[C246, C195]);
static R248: Rule = Rule { when: Word(".f16"), needs: C247 };
const C249: Cond = Any(&[Word(".bf16"), Word(".bf16x2")]);
static R250: Rule = Rule { when: C249, needs: All(&[C64, C38]) };
const C251: Cond = All(&[Word(".noftz"), Word(".f32")]);
static R252: Rule = Rule { when: C251, needs: All(&[C74, C38]) };
static S253: Slot = Slot::new(".operation", "Operation", false, false, &[".exch"]);
static S254: Slot = Slot::new(".type", "ScalarType", false, false, &[".b32", ".b64", ".b128"]);
const C255: Cond = Since(Version::new(8, 3));
const C256: Cond = All(&[C255, C38]);
static R257: Rule = Rule { when: Word(".b128"), needs: C256 };
const C258: Cond = All(&[Word(".b128"), Word(".sys")]);
const C259: Cond = Since(Version::new(8, 4));
static R260: Rule = Rule { when: C258, needs: C259 };
static S261: Slot = Slot::new(".operation", "Operation", false, false, &[".cas"]);
static S262: Slot = Slot::new(".type", "ScalarType", false, false, &[".b16", ".b32", ".b64",
    ".b128"]);
static O263: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V3) };
static R264: Rule = Rule { when: Word(".b16"), needs: C247 };
static S265: Slot = Slot::new(".noftz", "", true, false, &[".noftz"]);
static S266: Slot = Slot::new(".vector", "VectorSize", false, false, &[".v2", ".v4"]);
static R267: Rule = Rule { when: Word(".cluster"), needs: All(&[C64, C38]) };
const C268: Cond = Cond::Slot(".vector", &[]);
const C269: Cond = Since(Version::new(8, 1));
const C270: Cond = All(&[C269, C38]);
static R271: Rule = Rule { when: C268, needs: C270 };
const C272: Cond = AtMost(&Binary(&Digits(".type", ""), '*', &Digits(".vector", "")), &Int(128));
static R273: Rule = Rule { when: C268, needs: C272 };
static S274: Slot = Slot::new(".operation", "Operation", false, false, &[".add", ".min", ".max"]);
static S275: Slot = Slot::new(".vector", "VectorSize", false, false, &[".v2", ".v4", ".v8"]);
static S276: Slot = Slot::new(".type", "ScalarType", false, false, &[".f16", ".f16x2", ".bf16",
    ".bf16x2"]);
const C277: Cond = Not(&Word(".f16x2"));
const C278: Cond = Not(&Word(".bf16x2"));
const C279: Cond = All(&[C277, C278]);
static R280: Rule = Rule { when: Word(".v8"), needs: C279 };
static F281: &[Form] = &[Form { attached: 0, slots: &[&S174, &S175, &S177, &S178, &S179, &S180],
    operands: &[&O182, &O114, &O184, &O186], rules: &[&R188, &R191, &R192, &R197, &R202, &R205,
    &R208, &R210, &R214, &R215, &R217, &R223] }, Form { attached: 0, slots: &[&S174, &S175, &S177,
    &S224, &S179, &S225], operands: &[&O182, &O114, &O184, &O186], rules: &[&R188, &R191, &R192,
    &R197, &R202, &R205, &R208, &R210, &R214] }, Form { attached: 0, slots: &[&S174, &S175, &S177,
    &S226, &S179, &S44], operands: &[&O182, &O114, &O184, &O186], rules: &[&R188, &R191, &R192,
    &R197, &R202, &R205, &R208, &R210, &R214, &R227, &R229, &R231] }, Form { attached: 0, slots:
    &[&S174, &S175, &S177, &S232, &S179, &S234], operands: &[&O182, &O114, &O184, &O186], rules:
    &[&R188, &R191, &R192, &R197, &R202, &R205, &R208, &R210, &R214, &R235, &R238, &R239] }, Form {
    attached: 0, slots: &[&S174, &S175, &S177, &S232, &S240, &S179, &S242], operands: &[&O182,
    &O114, &O184, &O186], rules: &[&R188, &R191, &R192, &R197, &R202, &R205, &R208, &R210, &R214,
    &R243, &R245, &R248, &R250, &R252] }, Form { attached: 0, slots: &[&S174, &S175, &S177, &S253,
    &S179, &S254], operands: &[&O182, &O114, &O184, &O186], rules: &[&R188, &R191, &R192, &R197,
    &R202, &R205, &R208, &R210, &R214, &R215, &R217, &R257, &R260] }, Form { attached: 0, slots:
    &[&S174, &S175, &S177, &S261, &S262], operands: &[&O182, &O114, &O26, &O263], rules: &[&R188,
    &R191, &R197, &R202, &R208, &R210, &R214, &R215, &R217, &R264, &R257, &R260] }, Form { attached:
    0, slots: &[&S174, &S175, &S110, &S232, &S265, &S179, &S266, &S6], operands: &[&O182, &O114,
    &O184, &O186], rules: &[&R267, &R192, &R197, &R202, &R205, &R208, &R210, &R243, &R271, &R273,
    &R252] }, Form { attached: 0, slots: &[&S174, &S175, &S110, &S274, &S240, &S179, &S275, &S276],
    operands: &[&O182, &O114, &O184, &O186], rules: &[&R267, &R192, &R197, &R202, &R205, &R208,
    &R210, &R245, &R248, &R250, &R271, &R273, &R280] }];
static S282: Slot = Slot::new(".cta", "", true, false, &[".cta"]);
static S283: Slot = Slot::new(".sync", "", false, true, &[".sync"]);
const V284: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 15, 1)], selectors: "", space: "" };
static O285: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V284) };
const V286: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 4294967264, 32)], selectors: "", space: "" };
static O287: Operand = Operand { name: "b", optional: true, when: All(&[]), shape: Value(V286) };
static R288: Rule = Rule { when: Word(".cta"), needs: C64 };
static R289: Rule = Rule { when: Word(".cta"), needs: C207 };
static S290: Slot = Slot::new(".action", "BarrierAction", false, false, &[".arrive"]);
static O291: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V286) };
static R292: Rule = Rule { when: All(&[]), needs: C207 };
const C293: Cond = Cond::Operand("b", Test::In(&[Span(0, 0, 1)]));
static R294: Rule = Rule { when: All(&[]), needs: Not(&C293) };
static S295: Slot = Slot::new(".action", "BarrierAction", false, false, &[".red"]);
static S296: Slot = Slot::new(".operation", "Operation", false, false, &[".popc"]);
const V297: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O298: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V297) };
static O299: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V106) };
static S300: Slot = Slot::new(".operation", "Operation", false, false, &[".and", ".or"]);
static F301: &[Form] = &[Form { attached: 1, slots: &[&S282, &S283], operands: &[&O285, &O287],
    rules: &[&R288, &R289] }, Form { attached: 2, slots: &[&S282, &S290], operands: &[&O285, &O291],
    rules: &[&R288, &R292, &R294] }, Form { attached: 2, slots: &[&S282, &S295, &S296, &S225],
    operands: &[&O298, &O285, &O287, &O299], rules: &[&R288, &R292] }, Form { attached: 2, slots:
    &[&S282, &S295, &S300, &S103], operands: &[&O105, &O285, &O287, &O299], rules: &[&R288, &R292]
    }];
static S302: Slot = Slot::new(".no_membermask_overlap", "", true, false,
    &[".no_membermask_overlap"]);
const V303: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O304: Operand = Operand { name: "membermask", optional: false, when: All(&[]), shape:
    Value(V303) };
const C305: Cond = On(Target::sm(50));
const C306: Cond = All(&[C259, C305]);
static R307: Rule = Rule { when: Word(".no_membermask_overlap"), needs: C306 };
const C308: Cond = All(&[C194, C22]);
static R309: Rule = Rule { when: All(&[]), needs: C308 };
static F310: &[Form] = &[Form { attached: 0, slots: &[&S283, &S302], operands: &[&O304], rules:
    &[&R307, &R309] }];
static S311: Slot = Slot::new(".aligned", "", true, false, &[".aligned"]);
static F312: &[Form] = &[Form { attached: 1, slots: &[&S282, &S283, &S311], operands: &[&O285,
    &O287], rules: &[&R309, &R288] }, Form { attached: 2, slots: &[&S282, &S290, &S311], operands:
    &[&O285, &O291], rules: &[&R309, &R288, &R294] }, Form { attached: 2, slots: &[&S282, &S295,
    &S296, &S311, &S225], operands: &[&O298, &O285, &O287, &O299], rules: &[&R309, &R288] }, Form {
    attached: 2, slots: &[&S282, &S295, &S300, &S311, &S103], operands: &[&O105, &O285, &O287,
    &O299], rules: &[&R309, &R288] }];
static S313: Slot = Slot::new(".semantics", "Semantics", true, false, &[".release", ".relaxed"]);
static R314: Rule = Rule { when: C193, needs: C37 };
static S315: Slot = Slot::new(".action", "BarrierAction", false, false, &[".wait"]);
static S316: Slot = Slot::new(".semantics", "Semantics", true, false, &[".acquire"]);
static F317: &[Form] = &[Form { attached: 1, slots: &[&S290, &S313, &S311], operands: &[], rules:
    &[&R65, &R314] }, Form { attached: 1, slots: &[&S315, &S316, &S311], operands: &[], rules:
    &[&R65, &R314] }];
const V318: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 255, 1)], selectors: "", space: "" };
static O319: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V318) };
static O320: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V318) };
static F321: &[Form] = &[Form { attached: 0, slots: &[&S44], operands: &[&O2, &O4, &O319, &O320],
    rules: &[&R292] }];
static O322: Operand = Operand { name: "f", optional: false, when: All(&[]), shape: Value(V1) };
static O323: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V318) };
static F324: &[Form] = &[Form { attached: 0, slots: &[&S180], operands: &[&O322, &O4, &O26, &O320,
    &O323], rules: &[&R292] }];
static S325: Slot = Slot::new(".shiftamt", "", true, true, &[".shiftamt"]);
static F326: &[Form] = &[Form { attached: 0, slots: &[&S325, &S44], operands: &[&O298, &O4], rules:
    &[&R292] }];
static S327: Slot = Slot::new(".mode", "Clamping", false, false, &[".clamp", ".wrap"]);
static O328: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V303) };
static O329: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V303) };
const C330: Cond = Since(Version::new(7, 6));
const C331: Cond = All(&[C330, C195]);
static R332: Rule = Rule { when: All(&[]), needs: C331 };
static F333: &[Form] = &[Form { attached: 0, slots: &[&S327, &S18], operands: &[&O298, &O328,
    &O329], rules: &[&R332] }];
static S334: Slot = Slot::new(".uni", "", true, true, &[".uni"]);
const V335: Value = Value { role: In, kinds: Kinds(0x8), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O336: Operand = Operand { name: "target", optional: false, when: All(&[]), shape: Value(V335)
    };
static F337: &[Form] = &[Form { attached: 0, slots: &[&S334], operands: &[&O336], rules: &[] }];
static F338: &[Form] = &[Form { attached: 0, slots: &[&S180], operands: &[&O2, &O4], rules: &[&R292]
    }];
static R339: Rule = Rule { when: All(&[]), needs: C209 };
static F340: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R339] }];
static O341: Operand = Operand { name: "index", optional: false, when: All(&[]), shape: Value(V303)
    };
const V342: Value = Value { role: In, kinds: Kinds(0x10), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O343: Operand = Operand { name: "targets", optional: false, when: All(&[]), shape:
    Value(V342) };
static F344: &[Form] = &[Form { attached: 0, slots: &[&S334], operands: &[&O341, &O343], rules:
    &[&R309] }];
const V345: Value = Value { role: Out, kinds: Kinds(0x40), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O346: Operand = Operand { name: "results", optional: true, when: All(&[]), shape: Value(V345)
    };
const V347: Value = Value { role: In, kinds: Kinds(0x80), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O348: Operand = Operand { name: "callee", optional: false, when: All(&[]), shape: Value(V347)
    };
const V349: Value = Value { role: In, kinds: Kinds(0x40), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O350: Operand = Operand { name: "arguments", optional: true, when: All(&[]), shape:
    Value(V349) };
const V351: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b64"),
    TypeRef::Fixed(".b32")], lengths: &[], spans: &[], selectors: "", space: "" };
static O352: Operand = Operand { name: "callee", optional: false, when: All(&[]), shape: Value(V351)
    };
const V353: Value = Value { role: In, kinds: Kinds(0x20), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O354: Operand = Operand { name: "targets", optional: false, when: All(&[]), shape:
    Value(V353) };
const C355: Cond = Since(Version::new(2, 1));
const C356: Cond = All(&[C355, C50]);
static R357: Rule = Rule { when: All(&[]), needs: C356 };
static F358: &[Form] = &[Form { attached: 0, slots: &[&S334], operands: &[&O346, &O348, &O350],
    rules: &[] }, Form { attached: 0, slots: &[&S334], operands: &[&O346, &O352, &O350, &O354],
    rules: &[&R357] }];
static S359: Slot = Slot::new(".part", "ProductPart", false, false, &[".lo", ".hi"]);
static S360: Slot = Slot::new(".type", "ScalarType", false, false, &[".u64"]);
const C361: Cond = Since(Version::new(9, 3));
const C362: Cond = All(&[C361, C15]);
static R363: Rule = Rule { when: All(&[]), needs: C362 };
static F364: &[Form] = &[Form { attached: 1, slots: &[&S359, &S360], operands: &[&O2, &O4, &O26,
    &O263], rules: &[&R363] }];
static S365: Slot = Slot::new(".query", "CancelQuery", false, false, &[".is_canceled"]);
static S366: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".pred"]);
static S367: Slot = Slot::new(".atype", "ScalarType", false, false, &[".b128"]);
const V368: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b128")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O369: Operand = Operand { name: "response", optional: false, when: All(&[]), shape:
    Value(V368) };
static S370: Slot = Slot::new(".query", "CancelQuery", false, false, &[".get_first_ctaid"]);
static S371: Slot = Slot::new(".vector", "VectorSize", false, false, &[".v4"]);
static S372: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".b32"]);
const V373: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O374: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V373) };
const W375: &[&str] = &[".get_first_ctaid::x", ".get_first_ctaid::y", ".get_first_ctaid::z"];
static S376: Slot = Slot::new(".query", "CancelQuery", false, false, W375);
static F377: &[Form] = &[Form { attached: 0, slots: &[&S365, &S366, &S367], operands: &[&O105,
    &O369], rules: &[&R69] }, Form { attached: 0, slots: &[&S370, &S371, &S372, &S367], operands:
    &[&O374, &O369], rules: &[&R69] }, Form { attached: 0, slots: &[&S376, &S372, &S367], operands:
    &[&O20, &O369], rules: &[&R69] }];
static S378: Slot = Slot::new(".async", "", false, false, &[".async"]);
static S379: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared::cta"]);
static S380: Slot = Slot::new(".completion", "Completion", false, false,
    &[".mbarrier::complete_tx::bytes"]);
static S381: Slot = Slot::new(".multicast::cluster::all", "", true, false,
    &[".multicast::cluster::all"]);
static S382: Slot = Slot::new(".type", "ScalarType", false, false, &[".b128"]);
static O383: Operand = Operand { name: "addr", optional: false, when: All(&[]), shape: Value(V112)
    };
static O384: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O383]) };
static O385: Operand = Operand { name: "mbar", optional: false, when: All(&[]), shape: Value(V112)
    };
static O386: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O385]) };
const C387: Cond = Any(&[C167, C168, C33]);
static R388: Rule = Rule { when: Word(".multicast::cluster::all"), needs: C387 };
static F389: &[Form] = &[Form { attached: 1, slots: &[&S378, &S379, &S380, &S381, &S382], operands:
    &[&O384, &O386], rules: &[&R191, &R69, &R388] }];
static F390: &[Form] = &[Form { attached: 0, slots: &[&S180], operands: &[&O298, &O4], rules:
    &[&R292] }];
static F391: &[Form] = &[Form { attached: 0, slots: &[&S102], operands: &[&O2, &O4], rules: &[] }];
static S392: Slot = Slot::new(".type", "ScalarType", false, false, &[".f32", ".f64"]);
static F393: &[Form] = &[Form { attached: 0, slots: &[&S392], operands: &[&O2, &O4, &O26], rules:
    &[&R292] }];
static S394: Slot = Slot::new(".approx", "", false, true, &[".approx"]);
static S395: Slot = Slot::new(".2pi", "", true, false, &[".2pi"]);
static R396: Rule = Rule { when: Word(".approx"), needs: C7 };
static R397: Rule = Rule { when: Word(".2pi"), needs: Word(".ftz") };
const C398: Cond = Since(Version::new(9, 5));
static R399: Rule = Rule { when: Word(".2pi"), needs: C398 };
static R400: Rule = Rule { when: All(&[]), needs: Not(&C7) };
static F401: &[Form] = &[Form { attached: 0, slots: &[&S394, &S395, &S5, &S6], operands: &[&O2,
    &O4], rules: &[&R8, &R396, &R397, &R399] }, Form { attached: 0, slots: &[&S6], operands: &[&O2,
    &O4], rules: &[&R400] }];
static S402: Slot = Slot::new(".cache_operator", "CacheOperator", false, false, &[".ca", ".cg"]);
static S403: Slot = Slot::new(".dst_space", "StateSpace", false, false, &[".shared",
    ".shared::cta"]);
static S404: Slot = Slot::new(".src_space", "StateSpace", false, false, &[".global"]);
static S405: Slot = Slot::new(".prefetch_size", "PrefetchSize", true, false, &[".L2::64B",
    ".L2::128B", ".L2::256B"]);
const V406: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".dst_space" };
static O407: Operand = Operand { name: "dst", optional: false, when: All(&[]), shape: Value(V406) };
static O408: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O407]) };
const V409: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".src_space" };
static O410: Operand = Operand { name: "src", optional: false, when: All(&[]), shape: Value(V409) };
static O411: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O410]) };
const V412: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(4,
    4, 1), Span(8, 8, 1), Span(16, 16, 1)], selectors: "", space: "" };
static O413: Operand = Operand { name: "cp_size", optional: false, when: Word(".ca"), shape:
    Value(V412) };
const V414: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(16,
    16, 1)], selectors: "", space: "" };
static O415: Operand = Operand { name: "cp_size", optional: false, when: Word(".cg"), shape:
    Value(V414) };
const V416: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 16, 1)], selectors: "", space: "" };
static O417: Operand = Operand { name: "src_size", optional: true, when: All(&[]), shape:
    Value(V416) };
const C418: Cond = Not(&Word(".ca"));
const C419: Cond = Not(&Word(".cg"));
const C420: Cond = All(&[Word(".shared::cta"), C418, C419]);
static R421: Rule = Rule { when: C420, needs: C64 };
const C422: Cond = Cond::Slot(".prefetch_size", &[]);
static R423: Rule = Rule { when: C422, needs: C117 };
const C424: Cond = Cond::Operand("src_size", Test::In(&[Span(5, 8, 1)]));
const C425: Cond = Cond::Operand("cp_size", Test::In(&[Span(4, 4, 1)]));
static R426: Rule = Rule { when: C424, needs: Not(&C425) };
const C427: Cond = Cond::Operand("src_size", Test::In(&[Span(9, 16, 1)]));
const C428: Cond = Cond::Operand("cp_size", Test::In(&[Span(4, 4, 1), Span(8, 8, 1)]));
static R429: Rule = Rule { when: C427, needs: Not(&C428) };
const V430: Value = Value { role: In, kinds: Kinds(0x1001), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O431: Operand = Operand { name: "ignore_src", optional: false, when: All(&[]), shape:
    Value(V430) };
const C432: Cond = Since(Version::new(7, 5));
static R433: Rule = Rule { when: All(&[]), needs: C432 };
static F434: &[Form] = &[Form { attached: 0, slots: &[&S402, &S403, &S404, &S179, &S405], operands:
    &[&O408, &O411, &O413, &O415, &O417, &O186], rules: &[&R421, &R192, &R16, &R423, &R426, &R429]
    }, Form { attached: 0, slots: &[&S402, &S403, &S404, &S179, &S405], operands: &[&O408, &O411,
    &O413, &O415, &O431, &O186], rules: &[&R421, &R192, &R16, &R423, &R433] }];
static S435: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak", ".relaxed"]);
static S436: Slot = Slot::new(".dst", "StateSpace", false, false, &[".shared::cta",
    ".shared::cluster"]);
static S437: Slot = Slot::new(".src", "StateSpace", false, false, &[".global"]);
const W438: &[&str] = &[".mbarrier::report::disabled",
    ".mbarrier::report::validity::per_element::ff", ".mbarrier::report::validity::per_16bytes::8",
    ".mbarrier::report::validity::per_16bytes::80",
    ".mbarrier::report::validity::per_16bytes::8000",
    ".mbarrier::report::validity::per_16bytes::80000000"];
static S439: Slot = Slot::new(".report", "Report", true, false, W438);
const W440: &[&str] = &[".multicast::cluster", ".multicast::cluster::16b",
    ".multicast::cluster::32b"];
static S441: Slot = Slot::new(".multicast", "Multicast", true, false, W440);
static S442: Slot = Slot::new(".ignore_oob", "", true, false, &[".ignore_oob"]);
static S443: Slot = Slot::new(".type", "ScalarType", true, false, &[".b128"]);
const V444: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".dst" };
static O445: Operand = Operand { name: "destination", optional: false, when: All(&[]), shape:
    Value(V444) };
static O446: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O445]) };
const V447: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".src" };
static O448: Operand = Operand { name: "source", optional: false, when: All(&[]), shape: Value(V447)
    };
static O449: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O448]) };
static O450: Operand = Operand { name: "ignore_left", optional: false, when: Word(".ignore_oob"),
    shape: Value(V284) };
static O451: Operand = Operand { name: "ignore_right", optional: false, when: Word(".ignore_oob"),
    shape: Value(V284) };
const V452: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".shared::cluster" };
static O453: Operand = Operand { name: "mbarrier", optional: false, when: All(&[]), shape:
    Value(V452) };
static O454: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O453]) };
const V455: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Fixed(".b16")],
    lengths: &[], spans: &[Span(0, 65535, 1)], selectors: "", space: "" };
const W456: &[&str] = &[".multicast::cluster", ".multicast::cluster::16b"];
const C457: Cond = Cond::Slot(".multicast", W456);
static O458: Operand = Operand { name: "cta_mask", optional: false, when: C457, shape: Value(V455)
    };
const V459: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[Span(0, 4294967295, 1)], selectors: "", space: "" };
static O460: Operand = Operand { name: "cta_mask", optional: false, when:
    Word(".multicast::cluster::32b"), shape: Value(V459) };
static R461: Rule = Rule { when: Word(".shared::cta"), needs: C64 };
static R462: Rule = Rule { when: Word(".multicast::cluster::16b"), needs: C74 };
static R463: Rule = Rule { when: Word(".multicast::cluster::32b"), needs: All(&[C74, C32]) };
const C464: Cond = Cond::Slot(".report", &[]);
static R465: Rule = Rule { when: C464, needs: All(&[C74, C32]) };
static R466: Rule = Rule { when: All(&[]), needs: All(&[C37, C38]) };
static R467: Rule = Rule { when: C193, needs: C361 };
const C468: Cond = All(&[C198, Word(".b128")]);
static R469: Rule = Rule { when: Word(".relaxed"), needs: C468 };
static R470: Rule = Rule { when: C198, needs: Word(".relaxed") };
const C471: Cond = Not(&Word(".b128"));
static R472: Rule = Rule { when: Word(".weak"), needs: C471 };
const C473: Cond = Cond::Slot(".dst", &[".shared::cta"]);
const C474: Cond = Cond::Slot(".multicast", &[]);
const C475: Cond = All(&[C57, Not(&C474)]);
static R476: Rule = Rule { when: C473, needs: C475 };
const C477: Cond = Cond::Slot(".dst", &[".shared::cluster"]);
const C478: Cond = All(&[Word(".relaxed"), C477]);
const C479: Cond = On(Target::architecture(90));
const C480: Cond = Any(&[C479, C167, C168]);
static R481: Rule = Rule { when: C478, needs: C480 };
const W482: &[&str] = &[".mbarrier::report::validity::per_element::ff",
    ".mbarrier::report::validity::per_16bytes::8", ".mbarrier::report::validity::per_16bytes::80",
    ".mbarrier::report::validity::per_16bytes::8000",
    ".mbarrier::report::validity::per_16bytes::80000000"];
const C483: Cond = Cond::Slot(".report", W482);
const C484: Cond = All(&[C31, C473, Not(&C483)]);
static R485: Rule = Rule { when: Word(".ignore_oob"), needs: C484 };
static S486: Slot = Slot::new(".scope", "Scope", true, false, &[".cta", ".cluster"]);
static S487: Slot = Slot::new(".dst", "StateSpace", false, false, &[".shared::cluster"]);
static S488: Slot = Slot::new(".src", "StateSpace", false, false, &[".shared::cta"]);
static S489: Slot = Slot::new(".dst", "StateSpace", false, false, &[".global"]);
static S490: Slot = Slot::new(".cp_mask", "", true, false, &[".cp_mask"]);
const V491: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Fixed(".b16")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O492: Operand = Operand { name: "byte_mask", optional: false, when: Word(".cp_mask"), shape:
    Value(V491) };
static R493: Rule = Rule { when: Word(".cp_mask"), needs: All(&[C57, C58]) };
static F494: &[Form] = &[Form { attached: 0, slots: &[&S435, &S175, &S436, &S437, &S380, &S439,
    &S441, &S179, &S442, &S443], operands: &[&O446, &O449, &O123, &O450, &O451, &O454, &O458, &O460,
    &O186], rules: &[&R188, &R461, &R462, &R463, &R192, &R465, &R466, &R467, &R469, &R470, &R472,
    &R476, &R481, &R485] }, Form { attached: 0, slots: &[&S435, &S486, &S487, &S488, &S380, &S443],
    operands: &[&O446, &O449, &O123, &O454], rules: &[&R188, &R461, &R466, &R467, &R469, &R470,
    &R472] }, Form { attached: 0, slots: &[&S435, &S175, &S489, &S488, &S121, &S179, &S490, &S443],
    operands: &[&O446, &O449, &O123, &O186, &O492], rules: &[&R267, &R461, &R192, &R493, &R466,
    &R467, &R469, &R470, &R472] }];
static F495: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R466] }];
static S496: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L2"]);
static S497: Slot = Slot::new(".state_space", "StateSpace", false, false, &[".global"]);
static S498: Slot = Slot::new(".eviction_priority", "EvictionPriority", true, false,
    &[".L2::evict_last"]);
static O499: Operand = Operand { name: "source", optional: false, when: All(&[]), shape: Value(V112)
    };
static O500: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O499]) };
const C501: Cond = Not(&Word(".L2::cache_hint"));
const C502: Cond = All(&[C74, C32, C501]);
static R503: Rule = Rule { when: Word(".L2::evict_last"), needs: C502 };
static F504: &[Form] = &[Form { attached: 0, slots: &[&S496, &S497, &S179, &S498], operands:
    &[&O500, &O123, &O186], rules: &[&R192, &R466, &R503] }];
const W505: &[&str] = &[".tile", ".tile::gather4", ".im2col", ".im2col::w", ".im2col::w::128"];
static S506: Slot = Slot::new(".load_mode", "LoadMode", true, false, W505);
static R507: Rule = Rule { when: Word(".tile::gather4"), needs: Word(".2d") };
static R508: Rule = Rule { when: Word(".override::global_address"), needs: All(&[C74, C32]) };
static R509: Rule = Rule { when: Word(".im2col::w::128"), needs: C170 };
const C510: Cond = Any(&[Word(".tile::gather4"), Word(".im2col::w")]);
static R511: Rule = Rule { when: C510, needs: C170 };
static F512: &[Form] = &[Form { attached: 0, slots: &[&S125, &S496, &S497, &S506, &S179, &S498,
    &S128, &S130], operands: &[&O147, &O151, &O186], rules: &[&R192, &R466, &R503, &R152, &R154,
    &R507, &R159, &R163, &R508, &R509, &R511] }];
static S513: Slot = Slot::new(".cta_group", "CtaGroup", true, false, &[".cta_group::1",
    ".cta_group::2"]);
const V514: Value = Value { role: In, kinds: Kinds(0x400004), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".dst" };
static O515: Operand = Operand { name: "destination", optional: false, when: All(&[]), shape:
    Value(V514) };
static O516: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O515]) };
const V517: Value = Value { role: In, kinds: Kinds(0x400004), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".shared::cluster" };
static O518: Operand = Operand { name: "mbarrier", optional: false, when: All(&[]), shape:
    Value(V517) };
static O519: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O518]) };
static R520: Rule = Rule { when: Word(".shared::cluster"), needs: All(&[C64, C38]) };
const C521: Cond = Cond::Slot(".cta_group", &[]);
const C522: Cond = Any(&[Word(".im2col::w::128"), C521]);
static R523: Rule = Rule { when: C522, needs: C170 };
const C524: Cond = All(&[C136, C474]);
static R525: Rule = Rule { when: C524, needs: Word(".multicast::cluster::32b") };
static R526: Rule = Rule { when: C510, needs: All(&[C57, C58]) };
const C527: Cond = All(&[C510, C477]);
static R528: Rule = Rule { when: C527, needs: C169 };
const W529: &[&str] = &[".tile", ".tile::scatter4", ".im2col_no_offs", ".im2col_no_offs::w"];
static S530: Slot = Slot::new(".load_mode", "LoadMode", true, false, W529);
const V531: Value = Value { role: In, kinds: Kinds(0x400004), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".src" };
static O532: Operand = Operand { name: "source", optional: false, when: All(&[]), shape: Value(V531)
    };
static O533: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O532]) };
static R534: Rule = Rule { when: Word(".tile::scatter4"), needs: Word(".2d") };
static R535: Rule = Rule { when: Word(".tile::scatter4"), needs: C170 };
static F536: &[Form] = &[Form { attached: 0, slots: &[&S125, &S436, &S437, &S506, &S380, &S441,
    &S513, &S439, &S179, &S128, &S130], operands: &[&O516, &O147, &O519, &O151, &O458, &O460,
    &O186], rules: &[&R520, &R461, &R462, &R463, &R192, &R465, &R466, &R152, &R154, &R507, &R159,
    &R163, &R508, &R523, &R476, &R525, &R526, &R528] }, Form { attached: 0, slots: &[&S125, &S489,
    &S488, &S121, &S530, &S179, &S128, &S130], operands: &[&O147, &O533, &O186], rules: &[&R461,
    &R192, &R466, &R152, &R154, &R534, &R159, &R163, &R165, &R535] }];
static S537: Slot = Slot::new(".read", "", true, false, &[".read"]);
static S538: Slot = Slot::new(".sync_restrict::proxy::async", "", true, false,
    &[".sync_restrict::proxy::async"]);
const V539: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O540: Operand = Operand { name: "pending", optional: false, when: All(&[]), shape:
    Value(V539) };
const C541: Cond = Not(&Word(".read"));
const C542: Cond = All(&[C398, C541]);
static R543: Rule = Rule { when: Word(".sync_restrict::proxy::async"), needs: C542 };
static F544: &[Form] = &[Form { attached: 0, slots: &[&S537, &S538], operands: &[&O540], rules:
    &[&R466, &R543] }];
static F545: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R16] }];
static S546: Slot = Slot::new(".noinc", "", true, false, &[".noinc"]);
static S547: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared",
    ".shared::cta"]);
static S548: Slot = Slot::new(".type", "ScalarType", false, false, &[".b64"]);
static F549: &[Form] = &[Form { attached: 0, slots: &[&S546, &S547, &S548], operands: &[&O384],
    rules: &[&R191, &R16] }];
const V550: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O551: Operand = Operand { name: "n", optional: false, when: All(&[]), shape: Value(V550) };
static F552: &[Form] = &[Form { attached: 0, slots: &[], operands: &[&O551], rules: &[&R16] }];
static S553: Slot = Slot::new(".semantics", "Semantics", true, false, &[".relaxed"]);
const W554: &[&str] = &[".and", ".or", ".xor", ".add", ".inc", ".dec", ".min", ".max"];
static S555: Slot = Slot::new(".operation", "Operation", false, false, W554);
static S556: Slot = Slot::new(".type", "ScalarType", false, false, &[".b32", ".u32", ".s32",
    ".u64"]);
const C557: Cond = All(&[C198, C361]);
static R558: Rule = Rule { when: Word(".relaxed"), needs: C557 };
const C559: Cond = Any(&[Word(".and"), Word(".or"), Word(".xor")]);
static R560: Rule = Rule { when: C559, needs: Word(".b32") };
const C561: Cond = Any(&[Word(".inc"), Word(".dec")]);
static R562: Rule = Rule { when: C561, needs: Word(".u32") };
const W563: &[&str] = &[".u32", ".s32", ".u64", ".f16", ".bf16", ".f32", ".f64"];
const C564: Cond = Cond::Slot(".type", W563);
static R565: Rule = Rule { when: Word(".add"), needs: C564 };
const C566: Cond = Any(&[Word(".min"), Word(".max")]);
const W567: &[&str] = &[".u32", ".s32", ".u64", ".s64", ".f16", ".bf16"];
const C568: Cond = Cond::Slot(".type", W567);
static R569: Rule = Rule { when: C566, needs: C568 };
static R570: Rule = Rule { when: Word(".u64"), needs: Word(".add") };
const W571: &[&str] = &[".b32", ".b64", ".u32", ".s32", ".u64", ".s64", ".f16", ".bf16", ".f32",
    ".f64"];
static S572: Slot = Slot::new(".type", "ScalarType", false, false, W571);
const C573: Cond = Any(&[Word(".b32"), Word(".b64")]);
static R574: Rule = Rule { when: C559, needs: C573 };
const C575: Cond = Any(&[Word(".f16"), Word(".bf16")]);
const C576: Cond = All(&[Word(".add"), C575]);
static R577: Rule = Rule { when: C576, needs: Word(".noftz") };
const C578: Cond = Cond::Slot(".type", &[".f16", ".bf16", ".f32"]);
const C579: Cond = All(&[Word(".add"), C578]);
static R580: Rule = Rule { when: Word(".noftz"), needs: C579 };
static R581: Rule = Rule { when: C251, needs: C74 };
static F582: &[Form] = &[Form { attached: 0, slots: &[&S553, &S486, &S487, &S488, &S380, &S555,
    &S556], operands: &[&O446, &O449, &O123, &O454], rules: &[&R188, &R461, &R466, &R558, &R470,
    &R560, &R562, &R565, &R569, &R570] }, Form { attached: 0, slots: &[&S553, &S175, &S489, &S488,
    &S121, &S179, &S555, &S265, &S572], operands: &[&O446, &O449, &O123, &O186], rules: &[&R267,
    &R461, &R192, &R466, &R558, &R470, &R574, &R562, &R565, &R569, &R577, &R580, &R581] }];
static F583: &[Form] = &[Form { attached: 0, slots: &[&S125, &S489, &S488, &S121, &S555, &S530,
    &S179, &S128, &S130], operands: &[&O147, &O533, &O186], rules: &[&R461, &R192, &R466, &R152,
    &R154, &R534, &R159, &R163, &R165, &R535] }];
static S584: Slot = Slot::new(".policy_kind", "PolicyKind", false, false, &[".range"]);
const W585: &[&str] = &[".L2::evict_normal", ".L2::evict_first", ".L2::evict_last",
    ".L2::evict_unchanged"];
static S586: Slot = Slot::new(".primary_priority", "EvictionPriority", false, false, W585);
const W587: &[&str] = &[".L2::evict_first", ".L2::evict_unchanged"];
static S588: Slot = Slot::new(".secondary_priority", "EvictionPriority", true, false, W587);
const V589: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u64")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O590: Operand = Operand { name: "cache_policy", optional: false, when: All(&[]), shape:
    Value(V589) };
static O591: Operand = Operand { name: "primary_size", optional: false, when: All(&[]), shape:
    Value(V303) };
static O592: Operand = Operand { name: "total_size", optional: false, when: All(&[]), shape:
    Value(V303) };
static S593: Slot = Slot::new(".fabric", "", false, false, &[".fabric"]);
const V594: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O595: Operand = Operand { name: "endpoint", optional: false, when: All(&[]), shape:
    Value(V594) };
const V596: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b64")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O597: Operand = Operand { name: "offset", optional: false, when: All(&[]), shape: Value(V596)
    };
static O598: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O595,
    &O597]) };
static R599: Rule = Rule { when: All(&[]), needs: All(&[C74, C58]) };
static S600: Slot = Slot::new(".policy_kind", "PolicyKind", false, false, &[".fractional"]);
const V601: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O602: Operand = Operand { name: "fraction", optional: true, when: All(&[]), shape:
    Value(V601) };
static S603: Slot = Slot::new(".policy_kind", "PolicyKind", false, false, &[".cvt"]);
static O604: Operand = Operand { name: "access_property", optional: false, when: All(&[]), shape:
    Value(V185) };
static F605: &[Form] = &[Form { attached: 1, slots: &[&S584, &S110, &S586, &S588, &S548], operands:
    &[&O590, &O114, &O591, &O592], rules: &[&R119] }, Form { attached: 1, slots: &[&S584, &S593,
    &S110, &S586, &S588, &S548], operands: &[&O590, &O598, &O591, &O592], rules: &[&R119, &R599] },
    Form { attached: 1, slots: &[&S600, &S586, &S588, &S548], operands: &[&O590, &O602], rules:
    &[&R119] }, Form { attached: 1, slots: &[&S603, &S496, &S548], operands: &[&O590, &O604], rules:
    &[&R119] }];
const W606: &[&str] = &[".u8", ".u16", ".u32", ".u64", ".s8", ".s16", ".s32", ".s64"];
static S607: Slot = Slot::new(".dtype", "ScalarType", false, false, W606);
static S608: Slot = Slot::new(".atype", "ScalarType", false, false, W606);
const V609: Value = Value { role: Out, kinds: Kinds(0x4001), types: &[TypeRef::Slot(".dtype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O610: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V609) };
const V611: Value = Value { role: In, kinds: Kinds(0x4403), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O612: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V611) };
const C613: Cond = Cond::Slot(".dtype", &[".s8", ".s16", ".s32", ".s64"]);
const C614: Cond = Cond::Slot(".atype", &[".u8", ".u16", ".u32", ".u64"]);
const C615: Cond = All(&[Word(".sat"), C613, C614]);
const C616: Cond = AtMost(&Digits(".dtype", ""), &Digits(".atype", ""));
static R617: Rule = Rule { when: C615, needs: C616 };
const C618: Cond = Cond::Slot(".atype", &[".s8", ".s16", ".s32", ".s64"]);
const C619: Cond = All(&[Word(".sat"), C613, C618]);
const C620: Cond = AtMost(&Digits(".atype", ""), &Digits(".dtype", ""));
static R621: Rule = Rule { when: C619, needs: Not(&C620) };
const C622: Cond = Cond::Slot(".dtype", &[".u8", ".u16", ".u32", ".u64"]);
const C623: Cond = All(&[Word(".sat"), C622, C614]);
static R624: Rule = Rule { when: C623, needs: Not(&C620) };
static S625: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rni", ".rzi", ".rmi",
    ".rpi"]);
static S626: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16", ".bf16", ".f32",
    ".f64"]);
const C627: Cond = Not(&Word(".bf16"));
static O628: Operand = Operand { name: "d", optional: false, when: C627, shape: Value(V609) };
const V629: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Slot(".dtype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O630: Operand = Operand { name: "d", optional: false, when: Not(&C627), shape: Value(V629) };
const V631: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O632: Operand = Operand { name: "a", optional: false, when: C627, shape: Value(V631) };
static O633: Operand = Operand { name: "a", optional: false, when: Not(&C627), shape: Value(V67) };
static R634: Rule = Rule { when: Word(".ftz"), needs: Word(".f32") };
const C635: Cond = AtMost(&Digits(".dtype", ""), &Int(64));
const C636: Cond = AtMost(&Int(64), &Digits(".dtype", ""));
const C637: Cond = All(&[C635, C636]);
const C638: Cond = AtMost(&Digits(".atype", ""), &Int(8));
const C639: Cond = AtMost(&Int(8), &Digits(".atype", ""));
const C640: Cond = All(&[C638, C639]);
const C641: Cond = Any(&[C637, C640]);
const C642: Cond = All(&[Word(".ftz"), C641]);
const C643: Cond = Since(Version::new(1, 5));
static R644: Rule = Rule { when: C642, needs: C643 };
static R645: Rule = Rule { when: Word(".sat"), needs: C627 };
static R646: Rule = Rule { when: Word(".bf16"), needs: All(&[C64, C38]) };
static S647: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz", ".rm", ".rp"]);
static S648: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16", ".bf16", ".f32",
    ".f64"]);
const W649: &[&str] = &[".rn", ".rz", ".rm", ".rp", ".rni", ".rzi", ".rmi", ".rpi"];
static S650: Slot = Slot::new(".rounding", "Rounding", true, false, W649);
const C651: Cond = Cond::Slot(".rounding", &[".rni", ".rzi", ".rmi", ".rpi"]);
static R652: Rule = Rule { when: C651, needs: Same(".dtype", ".atype") };
const C653: Cond = Cond::Slot(".rounding", &[".rn", ".rz", ".rm", ".rp"]);
const C654: Cond = Not(&Same(".dtype", ".atype"));
const C655: Cond = Cond::Slot(".atype", &[".bf16"]);
const C656: Cond = Any(&[C616, C655]);
const C657: Cond = All(&[C654, C656]);
static R658: Rule = Rule { when: C653, needs: C657 };
const C659: Cond = Cond::Slot(".rounding", &[]);
static R660: Rule = Rule { when: Not(&C620), needs: C659 };
const C661: Cond = Cond::Slot(".dtype", &[".bf16"]);
const C662: Cond = Cond::Slot(".atype", &[".f32"]);
const C663: Cond = All(&[C661, C662]);
static R664: Rule = Rule { when: C663, needs: All(&[C14, C15]) };
const C665: Cond = Cond::Slot(".dtype", &[".f32"]);
const C666: Cond = All(&[C665, C655]);
const C667: Cond = Since(Version::new(7, 1));
const C668: Cond = All(&[C667, C15]);
static R669: Rule = Rule { when: C666, needs: C668 };
const C670: Cond = Not(&Word(".f32"));
const C671: Cond = All(&[Word(".ftz"), C655]);
const C672: Cond = Any(&[C670, C671]);
const C673: Cond = All(&[Word(".bf16"), C672]);
static R674: Rule = Rule { when: C673, needs: All(&[C64, C38]) };
static S675: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz"]);
static S676: Slot = Slot::new(".relu", "", true, true, &[".relu"]);
static S677: Slot = Slot::new(".pzo", "", true, false, &[".pzo"]);
static S678: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16", ".bf16"]);
static S679: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f32"]);
static R680: Rule = Rule { when: Word(".satfinite"), needs: C195 };
static R681: Rule = Rule { when: Word(".pzo"), needs: All(&[C74, C32]) };
const C682: Cond = Any(&[Word(".relu"), Word(".satfinite"), Word(".pzo")]);
static R683: Rule = Rule { when: All(&[]), needs: C682 };
const C684: Cond = Any(&[Word(".relu"), Word(".bf16")]);
static R685: Rule = Rule { when: C684, needs: All(&[C14, C15]) };
static R686: Rule = Rule { when: Word(".satfinite"), needs: C269 };
static S687: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz", ".rs"]);
static S688: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16x2", ".bf16x2"]);
static O689: Operand = Operand { name: "d", optional: false, when: C278, shape: Value(V609) };
static O690: Operand = Operand { name: "d", optional: false, when: Not(&C278), shape: Value(V629) };
static O691: Operand = Operand { name: "a", optional: false, when: C278, shape: Value(V631) };
static O692: Operand = Operand { name: "a", optional: false, when: Not(&C278), shape: Value(V67) };
static O693: Operand = Operand { name: "b", optional: false, when: C278, shape: Value(V631) };
static O694: Operand = Operand { name: "b", optional: false, when: Not(&C278), shape: Value(V67) };
static O695: Operand = Operand { name: "rbits", optional: false, when: Word(".rs"), shape:
    Value(V594) };
const C696: Cond = Since(Version::new(8, 7));
const C697: Cond = On(Target::architecture(107));
const C698: Cond = Any(&[C86, C87, C697]);
const C699: Cond = All(&[C696, C698]);
static R700: Rule = Rule { when: Word(".rs"), needs: C699 };
const C701: Cond = Not(&Word(".rs"));
static R702: Rule = Rule { when: Word(".pzo"), needs: C701 };
static S703: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rna"]);
static S704: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".tf32"]);
const C705: Cond = Not(&Word(".tf32"));
static O706: Operand = Operand { name: "d", optional: false, when: C705, shape: Value(V609) };
static O707: Operand = Operand { name: "d", optional: false, when: Not(&C705), shape: Value(V629) };
static O708: Operand = Operand { name: "a", optional: false, when: C705, shape: Value(V631) };
static O709: Operand = Operand { name: "a", optional: false, when: Not(&C705), shape: Value(V67) };
static R710: Rule = Rule { when: Word(".satfinite"), needs: All(&[C57, C58]) };
static S711: Slot = Slot::new(".satfinite", "", false, true, &[".satfinite"]);
static S712: Slot = Slot::new(".scaled::n1::ue8m0", "", true, false, &[".scaled::n1::ue8m0"]);
const W713: &[&str] = &[".e4m3x2", ".e5m2x2", ".e2m3x2", ".e3m2x2", ".e2m1x2"];
static S714: Slot = Slot::new(".dtype", "ScalarType", false, false, W713);
static S715: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f32", ".f16x2", ".bf16x2"]);
static O716: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V629) };
static O717: Operand = Operand { name: "b", optional: false, when: C662, shape: Value(V67) };
const V718: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b8")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O719: Operand = Operand { name: "scale_factor", optional: false, when:
    Word(".scaled::n1::ue8m0"), shape: Value(V718) };
const C720: Cond = Any(&[Word(".pzo"), Word(".scaled::n1::ue8m0")]);
static R721: Rule = Rule { when: C720, needs: All(&[C74, C32]) };
const C722: Cond = Cond::Slot(".dtype", &[".e4m3x2", ".e5m2x2"]);
const C723: Cond = On(Target::sm(89));
const C724: Cond = All(&[C269, C723]);
const C725: Cond = Any(&[All(&[C64, C38]), C724]);
static R726: Rule = Rule { when: C722, needs: C725 };
const C727: Cond = Any(&[Word(".e2m3x2"), Word(".e3m2x2"), Word(".e2m1x2")]);
const C728: Cond = All(&[C57, C387]);
static R729: Rule = Rule { when: C727, needs: C728 };
static R730: Rule = Rule { when: Word(".rz"), needs: All(&[C74, C32]) };
const C731: Cond = All(&[Word(".f16x2"), Not(&C722)]);
const C732: Cond = Any(&[Word(".bf16x2"), C731]);
const C733: Cond = Since(Version::new(9, 1));
const C734: Cond = All(&[C733, C387]);
static R735: Rule = Rule { when: C732, needs: C734 };
static S736: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn"]);
static S737: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16x2"]);
static S738: Slot = Slot::new(".atype", "ScalarType", false, false, W713);
const C739: Cond = Cond::Slot(".atype", &[".e4m3x2", ".e5m2x2"]);
static R740: Rule = Rule { when: C739, needs: C725 };
static S741: Slot = Slot::new(".scaled::n2::ue8m0", "", true, false, &[".scaled::n2::ue8m0"]);
static S742: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".bf16x2"]);
const W743: &[&str] = &[".e4m3x2", ".e5m2x2", ".e2m3x2", ".e3m2x2", ".e2m1x2", ".s2f6x2"];
static S744: Slot = Slot::new(".atype", "ScalarType", false, false, W743);
const V745: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b16")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O746: Operand = Operand { name: "scale_factor", optional: false, when:
    Word(".scaled::n2::ue8m0"), shape: Value(V745) };
const C747: Cond = On(Target::architecture(110));
const C748: Cond = On(Target::architecture(120));
const C749: Cond = On(Target::architecture(121));
const C750: Cond = Any(&[C86, C87, C697, C747, C748, C749]);
const C751: Cond = All(&[C733, C750]);
static R752: Rule = Rule { when: Word(".s2f6x2"), needs: C751 };
const C753: Cond = Not(&Word(".s2f6x2"));
const C754: Cond = All(&[C31, C387]);
static R755: Rule = Rule { when: C753, needs: C754 };
static S756: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rs"]);
const W757: &[&str] = &[".e4m3x4", ".e5m2x4", ".e2m3x4", ".e3m2x4", ".e2m1x4"];
static S758: Slot = Slot::new(".dtype", "ScalarType", false, false, W757);
const V759: Value = Value { role: In, kinds: Kinds(0x200003), types: &[TypeRef::Slot(".atype")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O760: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V759) };
static O761: Operand = Operand { name: "rbits", optional: false, when: All(&[]), shape: Value(V594)
    };
static S762: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rz", ".rp"]);
static S763: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".ue8m0x2"]);
static S764: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f32", ".bf16x2"]);
static R765: Rule = Rule { when: Word(".ue8m0x2"), needs: C728 };
static S766: Slot = Slot::new(".atype", "ScalarType", false, false, &[".ue8m0x2"]);
static S767: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".s2f6x2"]);
static S768: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz", ".rp"]);
static S769: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".ue5m3x2"]);
const C770: Cond = Any(&[Word(".scaled::n1::ue8m0"), Word(".ue5m3x2")]);
static R771: Rule = Rule { when: C770, needs: All(&[C74, C32]) };
const C772: Cond = Not(&Word(".scaled::n1::ue8m0"));
static R773: Rule = Rule { when: Word(".rp"), needs: C772 };
static S774: Slot = Slot::new(".atype", "ScalarType", false, false, &[".ue5m3x2"]);
static R775: Rule = Rule { when: Word(".ue5m3x2"), needs: All(&[C74, C32]) };
static F776: &[Form] = &[Form { attached: 0, slots: &[&S27, &S607, &S608], operands: &[&O610,
    &O612], rules: &[&R617, &R621, &R624] }, Form { attached: 0, slots: &[&S625, &S5, &S27, &S607,
    &S626], operands: &[&O628, &O630, &O632, &O633], rules: &[&R8, &R634, &R644, &R645, &R646] },
    Form { attached: 0, slots: &[&S647, &S5, &S27, &S648, &S608], operands: &[&O628, &O630, &O632,
    &O633], rules: &[&R8, &R634, &R644, &R645, &R646] }, Form { attached: 0, slots: &[&S650, &S5,
    &S27, &S648, &S626], operands: &[&O628, &O630, &O632, &O633], rules: &[&R8, &R634, &R644, &R645,
    &R652, &R658, &R660, &R664, &R669, &R674] }, Form { attached: 0, slots: &[&S675, &S676, &S81,
    &S677, &S678, &S679], operands: &[&O628, &O630, &O632, &O633], rules: &[&R680, &R681, &R683,
    &R685, &R686] }, Form { attached: 0, slots: &[&S687, &S676, &S81, &S677, &S688, &S679],
    operands: &[&O689, &O690, &O691, &O692, &O693, &O694, &O695], rules: &[&R680, &R681, &R700,
    &R16, &R686, &R702] }, Form { attached: 0, slots: &[&S703, &S81, &S704, &S679], operands:
    &[&O706, &O707, &O708, &O709], rules: &[&R680, &R16, &R686] }, Form { attached: 0, slots:
    &[&S675, &S81, &S676, &S677, &S704, &S679], operands: &[&O706, &O707, &O708, &O709], rules:
    &[&R680, &R681, &R65, &R710] }, Form { attached: 0, slots: &[&S675, &S711, &S676, &S677, &S712,
    &S714, &S715], operands: &[&O716, &O68, &O717, &O719], rules: &[&R680, &R721, &R726, &R729,
    &R730, &R735] }, Form { attached: 0, slots: &[&S736, &S676, &S737, &S738], operands: &[&O716,
    &O68], rules: &[&R740, &R729] }, Form { attached: 0, slots: &[&S736, &S676, &S81, &S741, &S742,
    &S744], operands: &[&O716, &O68, &O746], rules: &[&R680, &R740, &R729, &R752, &R755] }, Form {
    attached: 0, slots: &[&S756, &S676, &S711, &S758, &S679], operands: &[&O716, &O760, &O761],
    rules: &[&R680, &R700] }, Form { attached: 0, slots: &[&S762, &S81, &S763, &S764], operands:
    &[&O716, &O68, &O717], rules: &[&R680, &R765] }, Form { attached: 0, slots: &[&S736, &S742,
    &S766], operands: &[&O716, &O68], rules: &[&R765] }, Form { attached: 0, slots: &[&S736, &S711,
    &S676, &S741, &S767, &S764], operands: &[&O716, &O68, &O717, &O746], rules: &[&R680, &R752] },
    Form { attached: 0, slots: &[&S768, &S81, &S712, &S769, &S715], operands: &[&O716, &O68, &O717,
    &O719], rules: &[&R680, &R771, &R773] }, Form { attached: 0, slots: &[&S736, &S737, &S774],
    operands: &[&O716, &O68], rules: &[&R775] }, Form { attached: 0, slots: &[&S736, &S81, &S741,
    &S742, &S774], operands: &[&O716, &O68, &O746], rules: &[&R680, &R775] }];
static S777: Slot = Slot::new(".sat", "", false, true, &[".sat"]);
static S778: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u16", ".s16"]);
static S779: Slot = Slot::new(".atype", "ScalarType", false, false, &[".s32"]);
const V780: Value = Value { role: Out, kinds: Kinds(0x4001), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O781: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V780) };
const V782: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Fixed(".s32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O783: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V782) };
static O784: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V782) };
const C785: Cond = On(Target::sm(72));
const C786: Cond = All(&[C10, C785]);
static R787: Rule = Rule { when: All(&[]), needs: C786 };
const W788: &[&str] = &[".u2", ".s2", ".u4", ".s4", ".u8", ".s8"];
static S789: Slot = Slot::new(".dtype", "ScalarType", false, false, W788);
static S790: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".b32"]);
const V791: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O792: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V791) };
const C793: Cond = Not(&Word(".u8"));
const C794: Cond = Not(&Word(".s8"));
const C795: Cond = All(&[C793, C794]);
const C796: Cond = On(Target::sm(75));
static R797: Rule = Rule { when: C795, needs: C796 };
static F798: &[Form] = &[Form { attached: 0, slots: &[&S777, &S778, &S779], operands: &[&O781,
    &O783, &O784], rules: &[&R787] }, Form { attached: 0, slots: &[&S777, &S789, &S779, &S790],
    operands: &[&O781, &O783, &O784, &O792], rules: &[&R787, &R797] }];
const W799: &[&str] = &[".const", ".global", ".local", ".shared", ".shared::cta",
    ".shared::cluster", ".param", ".param::entry"];
static S800: Slot = Slot::new(".state_space", "StateSpace", false, false, W799);
const V801: Value = Value { role: In, kinds: Kinds(0x203), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: ".state_space" };
static O802: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V801) };
static R803: Rule = Rule { when: Word(".param::entry"), needs: C255 };
static R804: Rule = Rule { when: Word(".const"), needs: C220 };
const C805: Cond = Any(&[Word(".param"), Word(".param::entry")]);
const C806: Cond = Since(Version::new(7, 7));
const C807: Cond = All(&[C806, C195]);
static R808: Rule = Rule { when: C805, needs: C807 };
static S809: Slot = Slot::new(".to", "", false, false, &[".to"]);
static F810: &[Form] = &[Form { attached: 0, slots: &[&S800, &S93], operands: &[&O2, &O802], rules:
    &[&R520, &R191, &R803, &R292, &R804, &R808] }, Form { attached: 1, slots: &[&S809, &S800, &S93],
    operands: &[&O2, &O4], rules: &[&R520, &R191, &R803, &R292, &R804, &R808] }];
static F811: &[Form] = &[Form { attached: 0, slots: &[&S110, &S496], operands: &[&O114, &O116],
    rules: &[&R119] }];
const W812: &[&str] = &[".u16", ".u32", ".u64", ".s16", ".s32", ".s64"];
static S813: Slot = Slot::new(".type", "ScalarType", false, false, W812);
static S814: Slot = Slot::new(".full", "", false, false, &[".full"]);
static R815: Rule = Rule { when: Word(".full"), needs: C7 };
static R816: Rule = Rule { when: All(&[]), needs: C50 };
const C817: Cond = Not(&Word(".rn"));
static R818: Rule = Rule { when: C817, needs: C50 };
static F819: &[Form] = &[Form { attached: 0, slots: &[&S813], operands: &[&O2, &O4, &O26], rules:
    &[] }, Form { attached: 0, slots: &[&S394, &S5, &S6], operands: &[&O2, &O4, &O26], rules: &[&R8,
    &R396] }, Form { attached: 1, slots: &[&S814, &S5, &S6], operands: &[&O2, &O4, &O26], rules:
    &[&R8, &R815] }, Form { attached: 0, slots: &[&S647, &S5, &S6], operands: &[&O2, &O4, &O26],
    rules: &[&R8, &R816] }, Form { attached: 0, slots: &[&S647, &S60], operands: &[&O2, &O4, &O26],
    rules: &[&R818] }, Form { attached: 0, slots: &[&S392], operands: &[&O2, &O4, &O26], rules:
    &[&R400] }];
static S820: Slot = Slot::new(".atype", "ScalarType", false, false, &[".u32", ".s32"]);
static S821: Slot = Slot::new(".btype", "ScalarType", false, false, &[".u32", ".s32"]);
static O822: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V303) };
const C823: Cond = On(Target::sm(61));
const C824: Cond = All(&[C199, C823]);
static R825: Rule = Rule { when: All(&[]), needs: C824 };
static F826: &[Form] = &[Form { attached: 1, slots: &[&S359, &S820, &S821], operands: &[&O298, &O68,
    &O73, &O822], rules: &[&R825] }];
static F827: &[Form] = &[Form { attached: 0, slots: &[&S820, &S821], operands: &[&O298, &O68, &O73,
    &O822], rules: &[&R825] }];
const V828: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O829: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V828) };
static O830: Operand = Operand { name: "p", optional: false, when: All(&[]), shape: Value(V104) };
static O831: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O829,
    &O830]) };
static F832: &[Form] = &[Form { attached: 0, slots: &[&S283], operands: &[&O831, &O304], rules:
    &[&R466] }];
const C833: Cond = All(&[C14, C796]);
static R834: Rule = Rule { when: All(&[]), needs: C833 };
static F835: &[Form] = &[Form { attached: 0, slots: &[&S394, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R396] }, Form { attached: 0, slots: &[&S394, &S9], operands: &[&O2, &O4], rules:
    &[&R396, &R834] }, Form { attached: 0, slots: &[&S394, &S77, &S13], operands: &[&O2, &O4],
    rules: &[&R8, &R396, &R65] }, Form { attached: 0, slots: &[&S6], operands: &[&O2, &O4], rules:
    &[&R400] }];
static F836: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[] }];
static S837: Slot = Slot::new(".op_restrict::fetching", "", true, false,
    &[".op_restrict::fetching"]);
const C838: Cond = All(&[C361, C58]);
static R839: Rule = Rule { when: All(&[]), needs: C838 };
static F840: &[Form] = &[Form { attached: 0, slots: &[&S837], operands: &[], rules: &[&R839] }];
const C841: Cond = All(&[C398, C58]);
static R842: Rule = Rule { when: All(&[]), needs: C841 };
static F843: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R842] }];
static S844: Slot = Slot::new(".state_space", "StateSpace", false, false, &[".shared::cta"]);
static S845: Slot = Slot::new(".completion", "Completion", false, false,
    &[".mbarrier::complete_tx::16B"]);
static S846: Slot = Slot::new(".report", "Report", false, false, &[".mbarrier::report::fabric"]);
static S847: Slot = Slot::new(".semantics", "Semantics", false, false, &[".relaxed"]);
static S848: Slot = Slot::new(".scope", "Scope", false, false, &[".sys"]);
const W849: &[&str] = &[".and", ".or", ".xor", ".add", ".min", ".max", ".exch", ".cas"];
static S850: Slot = Slot::new(".operation", "Operation", false, false, W849);
const W851: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f32", ".f64", ".b128",
    ".f16x2", ".bf16x2"];
static S852: Slot = Slot::new(".type", "ScalarType", false, false, W851);
const V853: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O854: Operand = Operand { name: "endpoint", optional: false, when: All(&[]), shape:
    Value(V853) };
static O855: Operand = Operand { name: "offset", optional: false, when: All(&[]), shape: Value(V133)
    };
static O856: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O854,
    &O855]) };
const V857: Value = Value { role: In, kinds: Kinds(0x400004), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".state_space" };
static O858: Operand = Operand { name: "destination", optional: false, when: All(&[]), shape:
    Value(V857) };
static O859: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O858]) };
static O860: Operand = Operand { name: "source", optional: false, when: All(&[]), shape: Value(V857)
    };
static O861: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O860]) };
static O862: Operand = Operand { name: "mbarrier", optional: false, when: All(&[]), shape:
    Value(V112) };
static O863: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O862]) };
static R864: Rule = Rule { when: Word(".relaxed"), needs: Word(".sys") };
const C865: Cond = Any(&[Word(".s32"), Word(".s64")]);
static R866: Rule = Rule { when: C865, needs: C566 };
const C867: Cond = Any(&[Word(".f32"), Word(".f64")]);
static R868: Rule = Rule { when: C867, needs: Word(".add") };
const C869: Cond = Any(&[Word(".add"), Word(".min"), Word(".max")]);
const C870: Cond = Not(&Word(".b32"));
const C871: Cond = Not(&Word(".b64"));
const C872: Cond = All(&[C870, C871, C471]);
static R873: Rule = Rule { when: C869, needs: C872 };
const C874: Cond = Any(&[Word(".exch"), Word(".cas")]);
const C875: Cond = Any(&[Word(".b32"), Word(".b64"), Word(".b128")]);
static R876: Rule = Rule { when: C874, needs: C875 };
static F877: &[Form] = &[Form { attached: 0, slots: &[&S844, &S845, &S846, &S179, &S847, &S848,
    &S850, &S852], operands: &[&O856, &O859, &O861, &O863, &O186], rules: &[&R191, &R192, &R864,
    &R599, &R574, &R866, &R868, &R873, &R876] }];
static S878: Slot = Slot::new(".scope", "Scope", true, false, &[".sys"]);
static O879: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V303)
    };
static O880: Operand = Operand { name: "mbarrier", optional: false, when: All(&[]), shape:
    Value(V857) };
static O881: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O880]) };
static F882: &[Form] = &[Form { attached: 0, slots: &[&S844, &S380, &S846, &S179, &S553, &S878,
    &S382], operands: &[&O859, &O856, &O879, &O881, &O186], rules: &[&R191, &R192, &R864, &R839] }];
static S883: Slot = Slot::new(".load_mode", "LoadMode", true, false, &[".tile"]);
static S884: Slot = Slot::new(".override::global_address", "", false, false,
    &[".override::global_address"]);
const V885: Value = Value { role: In, kinds: Kinds(0x201), types: &[TypeRef::Fixed(".u64")],
    lengths: &[], spans: &[], selectors: "", space: ".state_space" };
static O886: Operand = Operand { name: "tensor_map", optional: false, when: All(&[]), shape:
    Value(V885) };
const V887: Value = Value { role: In, kinds: Kinds(0x200003), types: &[TypeRef::Fixed(".s32")],
    lengths: &[Digits(".dimensions", "")], spans: &[], selectors: "", space: "" };
static O888: Operand = Operand { name: "coordinates", optional: false, when: All(&[]), shape:
    Value(V887) };
static O889: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O886,
    &O854, &O855, &O137, &O139, &O141, &O888]) };
static F890: &[Form] = &[Form { attached: 0, slots: &[&S844, &S380, &S846, &S179, &S125, &S883,
    &S884, &S130, &S553, &S878, &S382], operands: &[&O859, &O889, &O881, &O186], rules: &[&R191,
    &R192, &R864, &R75, &R152, &R154] }];
static S891: Slot = Slot::new(".multimem", "", false, false, &[".multimem"]);
const W892: &[&str] = &[".and", ".or", ".xor", ".add", ".min", ".max"];
static S893: Slot = Slot::new(".operation", "Operation", false, false, W892);
static S894: Slot = Slot::new(".accumulator", "AccumulatorType", true, false, &[".acc::f16",
    ".acc::f32"]);
const W895: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f32", ".f16", ".bf16",
    ".e4m3", ".e5m2"];
static S896: Slot = Slot::new(".type", "ScalarType", false, false, W895);
const V897: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(-1, -1, 1), Span(4294967295, 4294967295, 1)], selectors: "", space: "" };
static O898: Operand = Operand { name: "member_mask", optional: false, when: All(&[]), shape:
    Value(V897) };
static R899: Rule = Rule { when: Word(".f32"), needs: Word(".add") };
const C900: Cond = All(&[C870, C871]);
static R901: Rule = Rule { when: C869, needs: C900 };
const C902: Cond = Cond::Slot(".accumulator", &[]);
static R903: Rule = Rule { when: C902, needs: Word(".add") };
const C904: Cond = Any(&[Word(".e4m3"), Word(".e5m2")]);
const C905: Cond = All(&[Word(".add"), C904]);
static R906: Rule = Rule { when: C905, needs: C902 };
static R907: Rule = Rule { when: Word(".acc::f16"), needs: C904 };
const C908: Cond = Cond::Slot(".type", &[".f16", ".bf16", ".e4m3", ".e5m2"]);
static R909: Rule = Rule { when: Word(".acc::f32"), needs: C908 };
const C910: Cond = Any(&[C902, Word(".e4m3"), Word(".e5m2")]);
static R911: Rule = Rule { when: C910, needs: C387 };
static F912: &[Form] = &[Form { attached: 0, slots: &[&S891, &S844, &S380, &S846, &S553, &S878,
    &S893, &S894, &S896, &S283], operands: &[&O859, &O856, &O879, &O881, &O898], rules: &[&R191,
    &R864, &R839, &R574, &R866, &R899, &R901, &R903, &R906, &R907, &R909, &R911] }];
static S913: Slot = Slot::new(".multimem", "", true, false, &[".multimem"]);
static S914: Slot = Slot::new(".counted::bytes", "", true, false, &[".counted::bytes"]);
static O915: Operand = Operand { name: "counter_offset", optional: false, when:
    Word(".counted::bytes"), shape: Value(V133) };
static O916: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O854,
    &O855, &O915]) };
const V917: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b16")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O918: Operand = Operand { name: "byte_mask", optional: false, when: Word(".cp_mask"), shape:
    Value(V917) };
const C919: Cond = Not(&Word(".counted::bytes"));
static R920: Rule = Rule { when: Word(".cp_mask"), needs: C919 };
static F921: &[Form] = &[Form { attached: 0, slots: &[&S913, &S844, &S845, &S846, &S914, &S179,
    &S490, &S553, &S878, &S382], operands: &[&O916, &O861, &O879, &O881, &O918, &O186], rules:
    &[&R191, &R192, &R864, &R839, &R920] }];
static O922: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O886,
    &O854, &O855, &O915, &O137, &O139, &O141, &O888]) };
static F923: &[Form] = &[Form { attached: 0, slots: &[&S913, &S844, &S845, &S846, &S914, &S179,
    &S125, &S883, &S884, &S130, &S553, &S878, &S382], operands: &[&O922, &O861, &O879, &O881,
    &O186], rules: &[&R191, &R192, &R864, &R75, &R152, &R154] }];
const W924: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f32", ".f16", ".bf16",
    ".f64"];
static S925: Slot = Slot::new(".type", "ScalarType", false, false, W924);
static F926: &[Form] = &[Form { attached: 0, slots: &[&S913, &S844, &S845, &S846, &S914, &S179,
    &S553, &S878, &S893, &S925], operands: &[&O916, &O861, &O879, &O881, &O186], rules: &[&R191,
    &R192, &R864, &R839, &R574, &R866, &R868, &R901] }];
static F927: &[Form] = &[Form { attached: 0, slots: &[&S913, &S844, &S845, &S846, &S914, &S179,
    &S125, &S883, &S884, &S130, &S553, &S878, &S893], operands: &[&O922, &O861, &O879, &O881,
    &O186], rules: &[&R191, &R192, &R864, &R75, &R152, &R154] }];
static S928: Slot = Slot::new(".sync_restrict::reads", "", false, false,
    &[".sync_restrict::reads"]);
static O929: Operand = Operand { name: "pending", optional: true, when: All(&[]), shape: Value(V539)
    };
static S930: Slot = Slot::new(".sync_restrict::read", "", false, false, &[".sync_restrict::read"]);
static R931: Rule = Rule { when: All(&[]), needs: C398 };
static F932: &[Form] = &[Form { attached: 0, slots: &[&S928], operands: &[&O929], rules: &[&R839] },
    Form { attached: 0, slots: &[&S930], operands: &[&O540], rules: &[&R839, &R931] }];
const W933: &[&str] = &[".sc", ".acq_rel", ".acquire", ".release"];
static S934: Slot = Slot::new(".semantics", "Semantics", true, false, W933);
static S935: Slot = Slot::new(".scope", "Scope", false, false, &[".cta", ".cluster", ".gpu",
    ".sys"]);
static R936: Rule = Rule { when: All(&[]), needs: C196 };
const C937: Cond = Any(&[Word(".acquire"), Word(".release")]);
static R938: Rule = Rule { when: C937, needs: All(&[C57, C38]) };
static S939: Slot = Slot::new(".semantics", "Semantics", false, false, &[".acquire"]);
static S940: Slot = Slot::new(".restriction", "FenceRestriction", false, false,
    &[".sync_restrict::shared::cluster"]);
static S941: Slot = Slot::new(".scope", "Scope", false, false, &[".cluster"]);
const W942: &[&str] = &[".sync_restrict::shared::cta", ".sync_restrict::shared::cluster"];
const C943: Cond = Cond::Slot(".restriction", W942);
static R944: Rule = Rule { when: C943, needs: All(&[C57, C38]) };
static S945: Slot = Slot::new(".semantics", "Semantics", false, false, &[".release"]);
const W946: &[&str] = &[".sync_restrict::shared::cta", ".mbarrier_init"];
static S947: Slot = Slot::new(".restriction", "FenceRestriction", false, false, W946);
static R948: Rule = Rule { when: All(&[]), needs: C37 };
static S949: Slot = Slot::new(".alias", "", false, false, &[".alias"]);
static S950: Slot = Slot::new(".restriction", "FenceRestriction", false, false,
    &[".sync_restrict::read"]);
const C951: Cond = All(&[C398, C38]);
static R952: Rule = Rule { when: All(&[]), needs: C951 };
static S953: Slot = Slot::new(".proxy", "", false, false, &[".proxy"]);
static R954: Rule = Rule { when: Word(".proxy"), needs: C432 };
static S955: Slot = Slot::new(".semantics", "Semantics", false, false, &[".acquire", ".release"]);
static R956: Rule = Rule { when: All(&[]), needs: All(&[C74, C38]) };
const W957: &[&str] = &[".global", ".shared::cta", ".shared::cluster"];
static S958: Slot = Slot::new(".state_space", "StateSpace", true, false, W957);
static S959: Slot = Slot::new(".direction", "ProxyDirection", false, false,
    &[".tensormap::generic"]);
static R960: Rule = Rule { when: All(&[]), needs: C256 };
const V961: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O962: Operand = Operand { name: "addr", optional: false, when: All(&[]), shape: Value(V961)
    };
static O963: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O962]) };
static S964: Slot = Slot::new(".direction", "ProxyDirection", false, false, &[".async::generic"]);
static S965: Slot = Slot::new(".restriction", "FenceRestriction", false, false,
    &[".sync_restrict::shared::cta"]);
const W966: &[&str] = &[".sync_restrict::shared::cluster::read"];
static S967: Slot = Slot::new(".restriction", "FenceRestriction", false, false, W966);
static S968: Slot = Slot::new(".scope", "Scope", false, false, &[".cta", ".cluster"]);
const W969: &[&str] = &[".generic::fabric", ".fabric::generic", ".fabric::fabric"];
static S970: Slot = Slot::new(".direction", "ProxyDirection", false, false, W969);
static F971: &[Form] = &[Form { attached: 0, slots: &[&S934, &S935], operands: &[], rules: &[&R267,
    &R936, &R938] }, Form { attached: 0, slots: &[&S939, &S940, &S941], operands: &[], rules:
    &[&R267, &R936, &R944] }, Form { attached: 0, slots: &[&S945, &S947, &S941], operands: &[],
    rules: &[&R267, &R936, &R944, &R948] }, Form { attached: 0, slots: &[&S949, &S950, &S945,
    &S848], operands: &[], rules: &[&R936, &R952] }, Form { attached: 1, slots: &[&S953, &S949],
    operands: &[], rules: &[&R936, &R954] }, Form { attached: 1, slots: &[&S953, &S949, &S955,
    &S848], operands: &[], rules: &[&R936, &R954, &R956] }, Form { attached: 1, slots: &[&S953,
    &S378, &S958], operands: &[], rules: &[&R520, &R191, &R936, &R954, &R466] }, Form { attached: 1,
    slots: &[&S953, &S959, &S945, &S935], operands: &[], rules: &[&R267, &R936, &R954, &R960] },
    Form { attached: 1, slots: &[&S953, &S959, &S939, &S935], operands: &[&O963, &O116], rules:
    &[&R267, &R936, &R954, &R960] }, Form { attached: 1, slots: &[&S953, &S964, &S939, &S940,
    &S941], operands: &[], rules: &[&R267, &R936, &R954, &R944] }, Form { attached: 1, slots:
    &[&S953, &S964, &S945, &S965, &S941], operands: &[], rules: &[&R267, &R936, &R954, &R944] },
    Form { attached: 1, slots: &[&S953, &S964, &S945, &S967, &S968], operands: &[], rules: &[&R267,
    &R936, &R954, &R956] }, Form { attached: 1, slots: &[&S953, &S970, &S949, &S955, &S848],
    operands: &[], rules: &[&R936, &R954, &R839] }];
static R972: Rule = Rule { when: All(&[]), needs: C7 };
static S973: Slot = Slot::new(".oob", "", true, false, &[".oob"]);
static R974: Rule = Rule { when: Word(".relu"), needs: All(&[C14, C15]) };
static R975: Rule = Rule { when: Word(".oob"), needs: C270 };
const C976: Cond = Not(&Word(".relu"));
static R977: Rule = Rule { when: Word(".sat"), needs: C976 };
const C978: Cond = Not(&Word(".ftz"));
static R979: Rule = Rule { when: Word(".oob"), needs: C978 };
static O980: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V67) };
static S981: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f32x2"]);
const V982: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O983: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V982) };
static S984: Slot = Slot::new(".btype", "ScalarType", false, false, W83);
static F985: &[Form] = &[Form { attached: 0, slots: &[&S647, &S5, &S27, &S6], operands: &[&O2, &O4,
    &O26, &O263], rules: &[&R8, &R292] }, Form { attached: 0, slots: &[&S647, &S5, &S55], operands:
    &[&O2, &O4, &O26, &O263], rules: &[&R8, &R59] }, Form { attached: 0, slots: &[&S647, &S60],
    operands: &[&O2, &O4, &O26, &O263], rules: &[&R972] }, Form { attached: 0, slots: &[&S736,
    &S973, &S5, &S27, &S676, &S9], operands: &[&O2, &O4, &O26, &O263], rules: &[&R8, &R974, &R975,
    &R63, &R977, &R979] }, Form { attached: 0, slots: &[&S647, &S973, &S676, &S13], operands: &[&O2,
    &O4, &O26, &O263], rules: &[&R974, &R975, &R16] }, Form { attached: 0, slots: &[&S647, &S27,
    &S6, &S66], operands: &[&O2, &O68, &O980, &O263], rules: &[&R69] }, Form { attached: 0, slots:
    &[&S647, &S55, &S70, &S71, &S981], operands: &[&O2, &O68, &O73, &O983], rules: &[&R59, &R75] },
    Form { attached: 0, slots: &[&S61, &S81, &S82, &S84, &S984], operands: &[&O2, &O68, &O73,
    &O263], rules: &[&R89] }];
const V986: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O987: Operand = Operand { name: "mask", optional: false, when: All(&[]), shape: Value(V986)
    };
static O988: Operand = Operand { name: "base", optional: false, when: All(&[]), shape: Value(V986)
    };
static O989: Operand = Operand { name: "offset", optional: false, when: All(&[]), shape: Value(V986)
    };
static F990: &[Form] = &[Form { attached: 0, slots: &[&S18], operands: &[&O20, &O987, &O988, &O989],
    rules: &[&R309] }];
static S991: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared::cluster"]);
static F992: &[Form] = &[Form { attached: 0, slots: &[&S991, &S93], operands: &[&O298, &O802],
    rules: &[&R520, &R65] }];
static S993: Slot = Slot::new(".action", "GridDependency", false, false, &[".launch_dependents",
    ".wait"]);
static F994: &[Form] = &[Form { attached: 0, slots: &[&S993], operands: &[], rules: &[&R65] }];
const V995: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u64"),
    TypeRef::Fixed(".u32")], lengths: &[], spans: &[], selectors: "", space: "" };
static O996: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V995) };
static F997: &[Form] = &[Form { attached: 0, slots: &[&S800], operands: &[&O830, &O996], rules:
    &[&R520, &R191, &R803, &R292, &R804, &R808] }];
static S998: Slot = Slot::new(".opaque_type", "OpaqueType", false, false, &[".texref",
    ".samplerref", ".surfref"]);
static O999: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V185) };
const C1000: Cond = Since(Version::new(4, 0));
const C1001: Cond = All(&[C1000, C22]);
static R1002: Rule = Rule { when: All(&[]), needs: C1001 };
static F1003: &[Form] = &[Form { attached: 0, slots: &[&S998], operands: &[&O830, &O999], rules:
    &[&R1002] }];
const W1004: &[&str] = &[".weak", ".volatile", ".relaxed", ".acquire"];
static S1005: Slot = Slot::new(".semantics", "Semantics", true, false, W1004);
const W1006: &[&str] = &[".const", ".global", ".local", ".param", ".param::entry", ".param::func",
    ".shared", ".shared::cta", ".shared::cluster"];
static S1007: Slot = Slot::new(".state_space", "StateSpace", true, false, W1006);
static S1008: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".ca", ".cg",
    ".cs", ".lu", ".cv"]);
const W1009: &[&str] = &[".L1::evict_normal", ".L1::evict_unchanged", ".L1::evict_first",
    ".L1::evict_last", ".L1::no_allocate"];
static S1010: Slot = Slot::new(".l1_eviction_priority", "L1Eviction", true, false, W1009);
const W1011: &[&str] = &[".L2::evict_normal", ".L2::evict_first", ".L2::evict_last"];
static S1012: Slot = Slot::new(".eviction_priority", "EvictionPriority", true, false, W1011);
static S1013: Slot = Slot::new(".vector", "VectorSize", true, false, &[".v2", ".v4", ".v8"]);
const W1014: &[&str] = &[".b8", ".u8", ".s8", ".b16", ".b32", ".b64", ".u16", ".u32", ".u64",
    ".s16", ".s32", ".s64", ".f32", ".f64", ".b128"];
static S1015: Slot = Slot::new(".type", "ScalarType", false, false, W1014);
const V1016: Value = Value { role: Out, kinds: Kinds(0xc001), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1017: Operand = Operand { name: "d", optional: false, when: Not(&C268), shape: Value(V1016)
    };
const V1018: Value = Value { role: Out, kinds: Kinds(0x4801), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1019: Operand = Operand { name: "d", optional: false, when: C268, shape: Value(V1018) };
const V1020: Value = Value { role: In, kinds: Kinds(0x410004), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".state_space" };
static O1021: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1020) };
static O1022: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1021]) };
const C1023: Cond = Any(&[C420, C189]);
static R1024: Rule = Rule { when: C1023, needs: C64 };
const C1025: Cond = Any(&[Word(".param::entry"), Word(".param::func")]);
static R1026: Rule = Rule { when: C1025, needs: C255 };
const C1027: Cond = All(&[C255, C195]);
static R1028: Rule = Rule { when: Word(".b128"), needs: C1027 };
const C1029: Cond = Cond::Slot(".cache_operator", &[]);
const C1030: Cond = Any(&[Not(&C203), C1029]);
static R1031: Rule = Rule { when: C1030, needs: C207 };
const C1032: Cond = Since(Version::new(1, 1));
static R1033: Rule = Rule { when: Word(".volatile"), needs: C1032 };
const C1034: Cond = Cond::Operand("a", Test::Is(Kinds(1)));
static R1035: Rule = Rule { when: Word(".param::func"), needs: Not(&C1034) };
const W1036: &[&str] = &[".weak", ".relaxed", ".acquire", ".release"];
const C1037: Cond = Cond::Slot(".semantics", W1036);
static R1038: Rule = Rule { when: C1037, needs: C196 };
const C1039: Cond = Cond::Slot(".semantics", &[".relaxed", ".acquire", ".release"]);
static R1040: Rule = Rule { when: C1039, needs: C198 };
static R1041: Rule = Rule { when: C198, needs: C1039 };
const W1042: &[&str] = &[".shared", ".shared::cta", ".shared::cluster"];
const C1043: Cond = Cond::Slot(".state_space", W1042);
const C1044: Cond = Any(&[Word(".global"), Not(&C203), C1043]);
static R1045: Rule = Rule { when: C198, needs: C1044 };
const W1046: &[&str] = &[".shared", ".shared::cta", ".shared::cluster", ".local"];
const C1047: Cond = Cond::Slot(".state_space", W1046);
const C1048: Cond = Any(&[Word(".global"), Not(&C203), C1047]);
static R1049: Rule = Rule { when: Word(".volatile"), needs: C1048 };
const C1050: Cond = All(&[Word(".volatile"), Word(".local")]);
static R1051: Rule = Rule { when: C1050, needs: C733 };
const C1052: Cond = Any(&[Not(&C193), Word(".weak")]);
static R1053: Rule = Rule { when: C1029, needs: C1052 };
const C1054: Cond = Cond::Slot(".l1_eviction_priority", &[]);
static R1055: Rule = Rule { when: C1029, needs: Not(&C1054) };
const C1056: Cond = Any(&[C1054, Word(".L2::cache_hint")]);
const C1057: Cond = Not(&Word(".volatile"));
static R1058: Rule = Rule { when: C1056, needs: C1057 };
const C1059: Cond = Cond::Slot(".eviction_priority", &[]);
const C1060: Cond = Any(&[C1054, C1059, Word(".L2::cache_hint"), C422]);
static R1061: Rule = Rule { when: C1060, needs: C204 };
const C1062: Cond = All(&[C117, C195]);
static R1063: Rule = Rule { when: C1054, needs: C1062 };
const C1064: Cond = All(&[C117, C796]);
static R1065: Rule = Rule { when: C422, needs: C1064 };
static R1066: Rule = Rule { when: Word(".L2::256B"), needs: C15 };
const C1067: Cond = AtMost(&Binary(&Digits(".type", ""), '*', &Digits(".vector", "")), &Int(256));
const C1068: Cond = All(&[C1067, C471]);
static R1069: Rule = Rule { when: C268, needs: C1068 };
const C1070: Cond = AtMost(&Int(256), &Binary(&Digits(".type", ""), '*', &Digits(".vector", "")));
const C1071: Cond = All(&[C268, C1067, C1070]);
static R1072: Rule = Rule { when: C1071, needs: C204 };
const C1073: Cond = Since(Version::new(8, 8));
const C1074: Cond = All(&[C1073, C58]);
static R1075: Rule = Rule { when: C1071, needs: C1074 };
const C1076: Cond = All(&[C1067, C1070]);
static R1077: Rule = Rule { when: C1059, needs: C1076 };
const C1078: Cond = Cond::Operand("a", Test::Is(Kinds(65536)));
const C1079: Cond = All(&[C204, C1052]);
static R1080: Rule = Rule { when: C1078, needs: C1079 };
static R1081: Rule = Rule { when: C1078, needs: All(&[C37, C38]) };
static S1082: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".ca", ".cg",
    ".cs"]);
static S1083: Slot = Slot::new(".nc", "", false, false, &[".nc"]);
static R1084: Rule = Rule { when: C1078, needs: C204 };
static R1085: Rule = Rule { when: All(&[]), needs: C222 };
static S1086: Slot = Slot::new(".mmio", "", false, false, &[".mmio"]);
static S1087: Slot = Slot::new(".semantics", "Semantics", false, false, &[".relaxed", ".acquire"]);
static O1088: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1016) };
static O1089: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V857) };
static O1090: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1089]) };
static R1091: Rule = Rule { when: C198, needs: C204 };
const C1092: Cond = Since(Version::new(8, 2));
const C1093: Cond = All(&[C1092, C195]);
static R1094: Rule = Rule { when: Word(".mmio"), needs: C1093 };
const C1095: Cond = Not(&Word(".relaxed"));
const C1096: Cond = All(&[Word(".mmio"), C1095]);
static R1097: Rule = Rule { when: C1096, needs: C361 };
const C1098: Cond = All(&[C204, Not(&C193)]);
static R1099: Rule = Rule { when: C1078, needs: C1098 };
static S1100: Slot = Slot::new(".nc", "", true, false, &[".nc"]);
static S1101: Slot = Slot::new(".proxy::readonly", "", false, false, &[".proxy::readonly"]);
static R1102: Rule = Rule { when: Word(".proxy::readonly"), needs: All(&[C74, C38]) };
static R1103: Rule = Rule { when: All(&[]), needs: C471 };
static R1104: Rule = Rule { when: Word(".nc"), needs: Word(".global") };
static F1105: &[Form] = &[Form { attached: 0, slots: &[&S1005, &S175, &S1007, &S1008, &S1010,
    &S1012, &S179, &S405, &S1013, &S1015], operands: &[&O1017, &O1019, &O1022, &O186], rules:
    &[&R188, &R1024, &R1026, &R192, &R1028, &R1031, &R1033, &R1035, &R1038, &R1040, &R1041, &R1045,
    &R1049, &R1051, &R1053, &R1055, &R1058, &R1061, &R1063, &R1065, &R1066, &R260, &R1069, &R1072,
    &R1075, &R1077, &R1080, &R1081] }, Form { attached: 0, slots: &[&S497, &S1082, &S1083, &S1010,
    &S1012, &S179, &S405, &S1013, &S1015], operands: &[&O1017, &O1019, &O1022, &O186], rules:
    &[&R192, &R1028, &R1031, &R1055, &R1061, &R1063, &R1065, &R1066, &R1069, &R1072, &R1075, &R1077,
    &R1084, &R1081, &R1085] }, Form { attached: 0, slots: &[&S1086, &S1087, &S848, &S110, &S1015],
    operands: &[&O1088, &O1090], rules: &[&R1028, &R208, &R1038, &R1040, &R1041, &R1091, &R260,
    &R1094, &R1097, &R1099, &R1081] }, Form { attached: 0, slots: &[&S110, &S1100, &S1101, &S1013,
    &S1015], operands: &[&O1017, &O1019, &O1090], rules: &[&R1028, &R208, &R1069, &R1072, &R1075,
    &R1084, &R1081, &R1102, &R1103, &R1104] }];
static S1106: Slot = Slot::new(".aligned", "", false, false, &[".aligned"]);
static S1107: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8"]);
static S1108: Slot = Slot::new(".num", "Repetition", false, false, &[".x1", ".x2", ".x4"]);
static S1109: Slot = Slot::new(".trans", "", true, false, &[".trans"]);
static S1110: Slot = Slot::new(".type", "ScalarType", false, false, &[".b16"]);
const V1111: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Digits(".num", "")], spans: &[], selectors: "", space: "" };
static O1112: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1111) };
static O1113: Operand = Operand { name: "p", optional: false, when: All(&[]), shape: Value(V112) };
static O1114: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1113]) };
const C1115: Cond = All(&[C10, C796]);
static R1116: Rule = Rule { when: All(&[]), needs: C1115 };
static S1117: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n16"]);
static S1118: Slot = Slot::new(".trans", "", false, false, &[".trans"]);
static S1119: Slot = Slot::new(".type", "ScalarType", false, false, &[".b8"]);
const V1120: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Int(2), '*', &Digits(".num", ""))], spans: &[], selectors: "", space: "" };
static O1121: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1120) };
static R1122: Rule = Rule { when: Word(".b8"), needs: C728 };
const C1123: Cond = Not(&Word(".x4"));
const C1124: Cond = All(&[Word(".trans"), C1123]);
static R1125: Rule = Rule { when: Word(".m16n16"), needs: C1124 };
static S1126: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n16", ".m16n16"]);
static S1127: Slot = Slot::new(".format", "PackedFormat", false, false, &[".b8x16"]);
static S1128: Slot = Slot::new(".source_format", "PackedFormat", false, false, &[".b6x16_p32",
    ".b4x16_p64"]);
const V1129: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '/', &Int(8)), '*', &Digits(".num", ""))],
    spans: &[], selectors: "", space: "" };
static O1130: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1129) };
static R1131: Rule = Rule { when: Word(".b8x16"), needs: C728 };
const C1132: Cond = Not(&Word(".trans"));
static R1133: Rule = Rule { when: Word(".m8n16"), needs: C1132 };
static S1134: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n16"]);
static S1135: Slot = Slot::new(".type", "ScalarType", false, false, &[".s8"]);
static S1136: Slot = Slot::new(".source_type", "ScalarType", false, false, &[".s4"]);
const C1137: Cond = Any(&[C479, C167, C168, C33]);
const C1138: Cond = All(&[C74, C1137]);
static R1139: Rule = Rule { when: All(&[]), needs: C1138 };
static F1140: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1106, &S1107, &S1108, &S1109, &S547,
    &S1110], operands: &[&O1112, &O1114], rules: &[&R191, &R1116] }, Form { attached: 0, slots:
    &[&S283, &S1106, &S1117, &S1108, &S1118, &S547, &S1119], operands: &[&O1121, &O1114], rules:
    &[&R191, &R1116, &R1122, &R1125] }, Form { attached: 0, slots: &[&S283, &S1106, &S1126, &S1108,
    &S1109, &S547, &S1127, &S1128], operands: &[&O1130, &O1114], rules: &[&R191, &R1116, &R1131,
    &R1125, &R1133] }, Form { attached: 0, slots: &[&S283, &S1106, &S1134, &S1108, &S547, &S1135,
    &S1136], operands: &[&O1112, &O1114], rules: &[&R191, &R1116, &R1139] }];
static S1141: Slot = Slot::new(".vector", "VectorSize", true, false, &[".v2", ".v4"]);
static R1142: Rule = Rule { when: All(&[]), needs: C272 };
static F1143: &[Form] = &[Form { attached: 0, slots: &[&S110, &S1141, &S1015], operands: &[&O1017,
    &O1019, &O1090], rules: &[&R1028, &R292, &R1142] }];
static F1144: &[Form] = &[Form { attached: 0, slots: &[&S394, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R396] }, Form { attached: 0, slots: &[&S6], operands: &[&O2, &O4], rules:
    &[&R400] }];
const V1145: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1146: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1145) };
static O1147: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V986) };
static O1148: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V986) };
static O1149: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V986) };
static O1150: Operand = Operand { name: "lut", optional: false, when: All(&[]), shape: Value(V550)
    };
const C1151: Cond = All(&[C49, C305]);
static R1152: Rule = Rule { when: All(&[]), needs: C1151 };
static O1153: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O1146,
    &O830]) };
static O1154: Operand = Operand { name: "q", optional: false, when: All(&[]), shape: Value(V106) };
static R1155: Rule = Rule { when: All(&[]), needs: C1093 };
static F1156: &[Form] = &[Form { attached: 0, slots: &[&S18], operands: &[&O1146, &O1147, &O1148,
    &O1149, &O1150], rules: &[&R1152] }, Form { attached: 0, slots: &[&S300, &S18], operands:
    &[&O1153, &O1147, &O1148, &O1149, &O1150, &O1154], rules: &[&R1152, &R1155] }];
static S1157: Slot = Slot::new(".part", "ProductPart", false, false, &[".hi"]);
static S1158: Slot = Slot::new(".type", "ScalarType", false, false, &[".s32"]);
static S1159: Slot = Slot::new(".part", "ProductPart", false, false, &[".wide"]);
static S1160: Slot = Slot::new(".type", "ScalarType", false, false, &[".u16", ".u32", ".s16",
    ".s32"]);
const V1161: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Scaled(".type", 8)],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1162: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1161) };
const V1163: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Scaled(".type", 8)],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1164: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V1163) };
const C1165: Cond = Since(Version::new(3, 0));
const C1166: Cond = All(&[C1165, C50]);
static R1167: Rule = Rule { when: All(&[]), needs: C1166 };
static R1168: Rule = Rule { when: C659, needs: C50 };
const C1169: Cond = Since(Version::new(3, 2));
const C1170: Cond = Any(&[Not(&C1169), Not(&C50)]);
static R1171: Rule = Rule { when: Not(&C659), needs: C1170 };
static R1172: Rule = Rule { when: Not(&C659), needs: Not(&C7) };
static F1173: &[Form] = &[Form { attached: 1, slots: &[&S359, &S813], operands: &[&O2, &O4, &O26,
    &O263], rules: &[] }, Form { attached: 1, slots: &[&S1157, &S777, &S1158], operands: &[&O2, &O4,
    &O26, &O263], rules: &[] }, Form { attached: 1, slots: &[&S1159, &S1160], operands: &[&O1162,
    &O4, &O26, &O1164], rules: &[] }, Form { attached: 1, slots: &[&S359, &S43, &S44], operands:
    &[&O2, &O4, &O26, &O263], rules: &[&R1167, &R51] }, Form { attached: 0, slots: &[&S52, &S5,
    &S27, &S6], operands: &[&O2, &O4, &O26, &O263], rules: &[&R8, &R1168, &R1171] }, Form {
    attached: 0, slots: &[&S52, &S60], operands: &[&O2, &O4, &O26, &O263], rules: &[&R1172] }];
static S1174: Slot = Slot::new(".type", "ScalarType", false, false, &[".u32", ".s32"]);
const C1175: Cond = Cond::Slot(".part", &[".hi"]);
const C1176: Cond = All(&[C1175, Word(".s32")]);
static R1177: Rule = Rule { when: Word(".sat"), needs: C1176 };
static F1178: &[Form] = &[Form { attached: 1, slots: &[&S359, &S27, &S1174], operands: &[&O2, &O4,
    &O26, &O263], rules: &[&R1177] }];
static F1179: &[Form] = &[Form { attached: 1, slots: &[&S359, &S91, &S44], operands: &[&O2, &O4,
    &O26, &O263], rules: &[&R1167, &R51] }];
static F1180: &[Form] = &[Form { attached: 0, slots: &[&S991, &S93], operands: &[&O2, &O802, &O329],
    rules: &[&R520, &R65] }];
static S1181: Slot = Slot::new(".mode", "VoteMode", false, false, &[".any"]);
static S1182: Slot = Slot::new(".mode", "VoteMode", false, false, &[".all"]);
const V1183: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1184: Operand = Operand { name: "p", optional: true, when: All(&[]), shape: Value(V1183) };
static O1185: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O829,
    &O1184]) };
static F1186: &[Form] = &[Form { attached: 0, slots: &[&S1181, &S283, &S302, &S180], operands:
    &[&O298, &O4, &O304], rules: &[&R307, &R936] }, Form { attached: 0, slots: &[&S1182, &S283,
    &S302, &S180], operands: &[&O1185, &O4, &O304], rules: &[&R307, &R936] }];
const W1187: &[&str] = &[".u16", ".u32", ".u64", ".u16x2", ".u8x4", ".s16", ".s64", ".f64"];
static S1188: Slot = Slot::new(".type", "ScalarType", false, false, W1187);
static R1189: Rule = Rule { when: Word(".u8x4"), needs: C34 };
static R1190: Rule = Rule { when: Word(".u16x2"), needs: All(&[C37, C38]) };
static S1191: Slot = Slot::new(".type", "ScalarType", false, false, &[".s16x2", ".s32", ".s8x4"]);
static R1192: Rule = Rule { when: Word(".s8x4"), needs: C34 };
static R1193: Rule = Rule { when: Word(".s16x2"), needs: All(&[C37, C38]) };
static R1194: Rule = Rule { when: Word(".relu"), needs: All(&[C37, C38]) };
static S1195: Slot = Slot::new(".NaN", "", true, true, &[".NaN"]);
static S1196: Slot = Slot::new(".xorsign", "", true, false, &[".xorsign"]);
static S1197: Slot = Slot::new(".abs", "", true, false, &[".abs"]);
static S1198: Slot = Slot::new(".type", "ScalarType", false, false, &[".f32", ".f16", ".f16x2"]);
const C1199: Cond = Cond::Slot(".type", &[".f16", ".f16x2", ".bf16", ".bf16x2"]);
const C1200: Cond = Any(&[Word(".NaN"), C1199]);
static R1201: Rule = Rule { when: C1200, needs: All(&[C14, C15]) };
static R1202: Rule = Rule { when: Word(".xorsign"), needs: Word(".abs") };
const C1203: Cond = Since(Version::new(7, 2));
const C1204: Cond = On(Target::sm(86));
const C1205: Cond = All(&[C1203, C1204]);
static R1206: Rule = Rule { when: Word(".xorsign"), needs: C1205 };
static R1207: Rule = Rule { when: Word(".abs"), needs: Word(".xorsign") };
static R1208: Rule = Rule { when: Word(".NaN"), needs: All(&[C14, C15]) };
static R1209: Rule = Rule { when: All(&[]), needs: C1074 };
static F1210: &[Form] = &[Form { attached: 0, slots: &[&S1188], operands: &[&O2, &O4, &O26], rules:
    &[&R1189, &R1190] }, Form { attached: 0, slots: &[&S676, &S1191], operands: &[&O2, &O4, &O26],
    rules: &[&R1192, &R1193, &R1194] }, Form { attached: 0, slots: &[&S5, &S1195, &S1196, &S1197,
    &S1198], operands: &[&O2, &O4, &O26], rules: &[&R8, &R1201, &R1202, &R1206, &R1207] }, Form {
    attached: 0, slots: &[&S1195, &S1196, &S1197, &S13], operands: &[&O2, &O4, &O26], rules:
    &[&R1201, &R1202, &R1206, &R1207] }, Form { attached: 0, slots: &[&S5, &S1195, &S1197, &S6],
    operands: &[&O2, &O4, &O26, &O263], rules: &[&R8, &R1208, &R1209] }];
static S1211: Slot = Slot::new(".state_space", "StateSpace", true, false, W1042);
static S1212: Slot = Slot::new(".multicast::cluster::32b", "", true, false,
    &[".multicast::cluster::32b"]);
const V1213: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u64")],
    lengths: &[], spans: &[], selectors: "", space: "" };
const C1214: Cond = Not(&Word(".shared::cluster"));
static O1215: Operand = Operand { name: "state", optional: false, when: C1214, shape: Value(V1213)
    };
const V1216: Value = Value { role: Out, kinds: Kinds(0x800), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O1217: Operand = Operand { name: "state", optional: false, when: Word(".shared::cluster"),
    shape: Value(V1216) };
const V1218: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(1, 4294967295, 1)], selectors: "", space: "" };
static O1219: Operand = Operand { name: "count", optional: true, when: All(&[]), shape: Value(V1218)
    };
static O1220: Operand = Operand { name: "cta_mask", optional: false, when:
    Word(".multicast::cluster::32b"), shape: Value(V303) };
static R1221: Rule = Rule { when: C193, needs: C198 };
static R1222: Rule = Rule { when: C198, needs: C193 };
const C1223: Cond = Any(&[Word(".shared::cluster"), Not(&C203)]);
static R1224: Rule = Rule { when: Word(".multicast::cluster::32b"), needs: C1223 };
const C1225: Cond = Cond::Operand("state", Test::Is(Kinds(2048)));
static R1226: Rule = Rule { when: C1225, needs: C667 };
static R1227: Rule = Rule { when: Word(".shared::cluster"), needs: C37 };
static R1228: Rule = Rule { when: Word(".relaxed"), needs: All(&[C57, C38]) };
const C1229: Cond = Cond::Operand("count", Test::Present);
static R1230: Rule = Rule { when: C1229, needs: All(&[C64, C38]) };
static S1231: Slot = Slot::new(".expect_tx", "", false, false, &[".expect_tx"]);
static O1232: Operand = Operand { name: "tx_count", optional: false, when: All(&[]), shape:
    Value(V303) };
static S1233: Slot = Slot::new(".noComplete", "", false, false, &[".noComplete"]);
static S1234: Slot = Slot::new(".semantics", "Semantics", true, false, &[".release"]);
static S1235: Slot = Slot::new(".scope", "Scope", true, false, &[".cta"]);
static O1236: Operand = Operand { name: "state", optional: false, when: All(&[]), shape:
    Value(V1213) };
static O1237: Operand = Operand { name: "count", optional: false, when: All(&[]), shape:
    Value(V1218) };
static F1238: &[Form] = &[Form { attached: 0, slots: &[&S313, &S486, &S1211, &S1212, &S548],
    operands: &[&O1215, &O1217, &O384, &O1219, &O1220], rules: &[&R188, &R191, &R463, &R1221,
    &R1222, &R314, &R1224, &R463, &R1226, &R16, &R1227, &R1228, &R1230] }, Form { attached: 1,
    slots: &[&S1231, &S313, &S486, &S1211, &S1212, &S548], operands: &[&O1215, &O1217, &O384,
    &O1232, &O1220], rules: &[&R188, &R191, &R463, &R1221, &R1222, &R314, &R1224, &R463, &R1226,
    &R16, &R1227, &R1228, &R466] }, Form { attached: 0, slots: &[&S1233, &S1234, &S1235, &S547,
    &S548], operands: &[&O1236, &O384, &O1237], rules: &[&R191, &R1221, &R1222, &R314, &R1226, &R16]
    }];
static F1239: &[Form] = &[Form { attached: 0, slots: &[&S313, &S486, &S1211, &S1212, &S548],
    operands: &[&O1215, &O1217, &O384, &O1219, &O1220], rules: &[&R188, &R191, &R463, &R1221,
    &R1222, &R314, &R1224, &R463, &R16, &R1227, &R1228, &R1230] }, Form { attached: 1, slots:
    &[&S1231, &S313, &S486, &S1211, &S1212, &S548], operands: &[&O1215, &O1217, &O384, &O1232,
    &O1220], rules: &[&R188, &R191, &R463, &R1221, &R1222, &R314, &R1224, &R463, &R16, &R1227,
    &R1228, &R466] }, Form { attached: 0, slots: &[&S1233, &S1234, &S1235, &S547, &S548], operands:
    &[&O1236, &O384, &O1237], rules: &[&R191, &R1221, &R1222, &R314, &R16] }];
static S1240: Slot = Slot::new(".layout", "MbarrierLayout", false, false, &[".layout::v0",
    ".layout::v1"]);
const C1241: Cond = All(&[C361, C38]);
static R1242: Rule = Rule { when: All(&[]), needs: C1241 };
static F1243: &[Form] = &[Form { attached: 0, slots: &[&S1240, &S379, &S548], operands: &[&O830,
    &O384], rules: &[&R191, &R1242] }];
static F1244: &[Form] = &[Form { attached: 0, slots: &[&S553, &S486, &S1211, &S1212, &S548],
    operands: &[&O384, &O1232, &O1220], rules: &[&R188, &R191, &R463, &R1221, &R1222, &R314, &R1224,
    &R463, &R466] }];
static S1245: Slot = Slot::new(".layout", "MbarrierLayout", true, false, &[".layout::v0",
    ".layout::v1"]);
const V1246: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(1, 1048575, 1)], selectors: "", space: "" };
static O1247: Operand = Operand { name: "count", optional: false, when: All(&[]), shape:
    Value(V1246) };
const C1248: Cond = Cond::Slot(".layout", &[]);
static R1249: Rule = Rule { when: C1248, needs: C1241 };
static F1250: &[Form] = &[Form { attached: 0, slots: &[&S1245, &S547, &S548], operands: &[&O384,
    &O1247], rules: &[&R191, &R16, &R1249] }];
static F1251: &[Form] = &[Form { attached: 0, slots: &[&S547, &S548], operands: &[&O384], rules:
    &[&R191, &R16] }];
static S1252: Slot = Slot::new(".layout", "MbarrierLayout", true, false, &[".layout::v0"]);
static O1253: Operand = Operand { name: "count", optional: false, when: All(&[]), shape: Value(V297)
    };
static O1254: Operand = Operand { name: "state", optional: false, when: All(&[]), shape: Value(V185)
    };
static F1255: &[Form] = &[Form { attached: 0, slots: &[&S1252, &S548], operands: &[&O1253, &O1254],
    rules: &[&R16, &R1249] }];
static S1256: Slot = Slot::new(".parity", "", true, false, &[".parity"]);
const W1257: &[&str] = &[".phase_type::primary", ".phase_type::conditional"];
static S1258: Slot = Slot::new(".phase_type", "PhaseType", true, false, W1257);
static S1259: Slot = Slot::new(".semantics", "Semantics", true, false, &[".acquire", ".relaxed"]);
static O1260: Operand = Operand { name: "complete", optional: false, when: All(&[]), shape:
    Value(V104) };
static O1261: Operand = Operand { name: "report", optional: true, when: All(&[]), shape: Value(V104)
    };
static O1262: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O1260,
    &O1261]) };
const V1263: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b8")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1264: Operand = Operand { name: "report_value", optional: true, when: All(&[]), shape:
    Value(V1263) };
const C1265: Cond = Not(&Word(".parity"));
static O1266: Operand = Operand { name: "state", optional: false, when: C1265, shape: Value(V185) };
const V1267: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O1268: Operand = Operand { name: "phase_parity", optional: false, when: Word(".parity"),
    shape: Value(V1267) };
static R1269: Rule = Rule { when: Word(".parity"), needs: C667 };
const C1270: Cond = Cond::Slot(".phase_type", &[]);
static R1271: Rule = Rule { when: C1270, needs: C1241 };
static R1272: Rule = Rule { when: Word(".phase_type::conditional"), needs: Word(".parity") };
const C1273: Cond = Cond::Operand("report", Test::Present);
const C1274: Cond = Cond::Operand("report_value", Test::Present);
const C1275: Cond = Any(&[C1273, C1274]);
static R1276: Rule = Rule { when: C1275, needs: Word(".phase_type::primary") };
static F1277: &[Form] = &[Form { attached: 1, slots: &[&S1256, &S1258, &S1259, &S486, &S547, &S548],
    operands: &[&O1262, &O1264, &O384, &O1266, &O1268], rules: &[&R267, &R191, &R1221, &R1222,
    &R314, &R16, &R1269, &R1271, &R1272, &R1276, &R1228] }];
static O1278: Operand = Operand { name: "time_hint", optional: true, when: All(&[]), shape:
    Value(V303) };
static F1279: &[Form] = &[Form { attached: 1, slots: &[&S1256, &S1258, &S1259, &S486, &S547, &S548],
    operands: &[&O1262, &O1264, &O384, &O1266, &O1268, &O1278], rules: &[&R267, &R191, &R1221,
    &R1222, &R314, &R65, &R1271, &R1272, &R1276, &R1228] }];
static S1280: Slot = Slot::new(".scope", "Scope", false, false, &[".cta", ".gl", ".sys"]);
static R1281: Rule = Rule { when: Word(".sys"), needs: C207 };
const C1282: Cond = All(&[C432, C200]);
static R1283: Rule = Rule { when: All(&[]), needs: C1282 };
static F1284: &[Form] = &[Form { attached: 0, slots: &[&S1280], operands: &[], rules: &[&R972,
    &R1281] }, Form { attached: 1, slots: &[&S953, &S949], operands: &[], rules: &[&R1283] }, Form {
    attached: 1, slots: &[&S953, &S378], operands: &[], rules: &[&R466] }];
static S1285: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8k4"]);
static S1286: Slot = Slot::new(".alayout", "MatrixLayout", false, false, &[".row", ".col"]);
static S1287: Slot = Slot::new(".blayout", "MatrixLayout", false, false, &[".row", ".col"]);
static S1288: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16", ".f32"]);
static S1289: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16"]);
static S1290: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f16"]);
static S1291: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f16", ".f32"]);
const V1292: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C1293: Cond = Cond::Slot(".dtype", &[".f16"]);
static O1294: Operand = Operand { name: "d", optional: false, when: C1293, shape: Value(V1292) };
const V1295: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
static O1296: Operand = Operand { name: "d", optional: false, when: C665, shape: Value(V1295) };
const V1297: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1298: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1297) };
static O1299: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1297) };
const V1300: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C1301: Cond = Cond::Slot(".ctype", &[".f16"]);
static O1302: Operand = Operand { name: "c", optional: false, when: C1301, shape: Value(V1300) };
const V1303: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
const C1304: Cond = Cond::Slot(".ctype", &[".f32"]);
static O1305: Operand = Operand { name: "c", optional: false, when: C1304, shape: Value(V1303) };
const C1306: Cond = Since(Version::new(6, 4));
const C1307: Cond = All(&[C1306, C195]);
static R1308: Rule = Rule { when: All(&[]), needs: C1307 };
static R1309: Rule = Rule { when: C1304, needs: C665 };
static S1310: Slot = Slot::new(".sparsity", "Sparsity", true, false, &[".sp",
    ".sp::ordered_metadata"]);
static S1311: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k8", ".m16n8k16",
    ".m16n8k32"]);
static S1312: Slot = Slot::new(".alayout", "MatrixLayout", false, false, &[".row"]);
static S1313: Slot = Slot::new(".blayout", "MatrixLayout", false, false, &[".col"]);
const V1314: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(64))],
    spans: &[], selectors: "", space: "" };
static O1315: Operand = Operand { name: "d", optional: false, when: C1293, shape: Value(V1314) };
const V1316: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
const C1317: Cond = Cond::Slot(".sparsity", &[]);
const C1318: Cond = All(&[C665, Not(&C1317)]);
static O1319: Operand = Operand { name: "d", optional: false, when: C1318, shape: Value(V1316) };
const V1320: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
const C1321: Cond = All(&[C665, C1317]);
static O1322: Operand = Operand { name: "d", optional: false, when: C1321, shape: Value(V1320) };
const V1323: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"),
    '/', &If(&C1317, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1324: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1323) };
const V1325: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))],
    spans: &[], selectors: "", space: "" };
static O1326: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1325) };
const V1327: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(64))],
    spans: &[], selectors: "", space: "" };
static O1328: Operand = Operand { name: "c", optional: false, when: C1301, shape: Value(V1327) };
const V1329: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
const C1330: Cond = All(&[C1304, Not(&C1317)]);
static O1331: Operand = Operand { name: "c", optional: false, when: C1330, shape: Value(V1329) };
const V1332: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
const C1333: Cond = All(&[C1304, C1317]);
static O1334: Operand = Operand { name: "c", optional: false, when: C1333, shape: Value(V1332) };
const V1335: Value = Value { role: In, kinds: Kinds(0x8001), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1336: Operand = Operand { name: "metadata", optional: false, when: C1317, shape:
    Value(V1335) };
const V1337: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 3, 1)], selectors: "", space: "" };
static O1338: Operand = Operand { name: "selector", optional: false, when: C1317, shape:
    Value(V1337) };
static R1339: Rule = Rule { when: Word(".sp"), needs: C668 };
const C1340: Cond = Since(Version::new(8, 5));
const C1341: Cond = All(&[C1340, C15]);
static R1342: Rule = Rule { when: Word(".sp::ordered_metadata"), needs: C1341 };
const C1343: Cond = All(&[Same(".dtype", ".ctype"), C10, C796]);
static R1344: Rule = Rule { when: All(&[]), needs: C1343 };
static R1345: Rule = Rule { when: Word(".m16n8k8"), needs: Not(&C1317) };
static R1346: Rule = Rule { when: Word(".m16n8k16"), needs: All(&[C14, C15]) };
static R1347: Rule = Rule { when: Word(".m16n8k32"), needs: C1317 };
const C1348: Cond = All(&[Word(".sp"), Word(".f32")]);
const C1349: Cond = All(&[Word(".m16n8k32"), Not(&C1348)]);
const C1350: Cond = Cond::Operand("selector", Test::In(&[Span(0, 0, 1), Span(1, 1, 1)]));
static R1351: Rule = Rule { when: C1349, needs: C1350 };
static S1352: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f32"]);
static S1353: Slot = Slot::new(".atype", "ScalarType", false, false, &[".bf16"]);
static S1354: Slot = Slot::new(".btype", "ScalarType", false, false, &[".bf16"]);
static S1355: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f32"]);
const V1356: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"),
    '/', &If(&C1317, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1357: Operand = Operand { name: "a", optional: false, when: Not(&C1317), shape: Value(V1356)
    };
const V1358: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"), '/',
    &If(&C1317, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans: &[],
    selectors: "", space: "" };
static O1359: Operand = Operand { name: "a", optional: false, when: C1317, shape: Value(V1358) };
const V1360: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))],
    spans: &[], selectors: "", space: "" };
static O1361: Operand = Operand { name: "b", optional: false, when: Not(&C1317), shape: Value(V1360)
    };
const V1362: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))], spans:
    &[], selectors: "", space: "" };
static O1363: Operand = Operand { name: "b", optional: false, when: C1317, shape: Value(V1362) };
const C1364: Cond = All(&[C1317, C1350]);
static R1365: Rule = Rule { when: Word(".m16n8k32"), needs: C1364 };
static S1366: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k4", ".m16n8k8",
    ".m16n8k16"]);
static S1367: Slot = Slot::new(".atype", "ScalarType", false, false, &[".tf32"]);
static S1368: Slot = Slot::new(".btype", "ScalarType", false, false, &[".tf32"]);
static R1369: Rule = Rule { when: Word(".m16n8k4"), needs: Not(&C1317) };
static R1370: Rule = Rule { when: Word(".m16n8k16"), needs: C1364 };
const W1371: &[&str] = &[".m8n8k4", ".m16n8k4", ".m16n8k8", ".m16n8k16"];
static S1372: Slot = Slot::new(".shape", "MatrixShape", false, false, W1371);
static S1373: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f64"]);
static S1374: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f64"]);
static S1375: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f64"]);
static S1376: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f64"]);
const C1377: Cond = Cond::Slot(".dtype", &[".s32", ".f64"]);
static O1378: Operand = Operand { name: "d", optional: false, when: C1377, shape: Value(V1320) };
const V1379: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f64")], lengths:
    &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '/', &Int(32))], spans:
    &[], selectors: "", space: "" };
static O1380: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1379) };
const V1381: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f64")], lengths:
    &[Binary(&Digits(".shape", "k"), '/', &Int(4))], spans: &[], selectors: "", space: "" };
static O1382: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1381) };
const C1383: Cond = Cond::Slot(".ctype", &[".s32", ".f64"]);
static O1384: Operand = Operand { name: "c", optional: false, when: C1383, shape: Value(V1332) };
const C1385: Cond = Not(&Word(".m8n8k4"));
static R1386: Rule = Rule { when: C1385, needs: All(&[C64, C38]) };
static S1387: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k16", ".m16n8k32",
    ".m16n8k64"]);
static S1388: Slot = Slot::new(".kind", "MmaKind", true, false, &[".kind::f8f6f4"]);
const W1389: &[&str] = &[".e4m3", ".e5m2", ".e3m2", ".e2m3", ".e2m1"];
static S1390: Slot = Slot::new(".atype", "ScalarType", false, false, W1389);
static S1391: Slot = Slot::new(".btype", "ScalarType", false, false, W1389);
const V1392: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Digits(".shape", "k"), '/', &If(&C1317, &Int(2), &Int(1))), '/', &Int(8))],
    spans: &[], selectors: "", space: "" };
static O1393: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1392) };
const V1394: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Digits(".shape", "k"), '/', &Int(16))], spans: &[], selectors: "", space: "" };
static O1395: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1394) };
const C1396: Cond = All(&[Same(".dtype", ".ctype"), C259, C723]);
static R1397: Rule = Rule { when: All(&[]), needs: C1396 };
static R1398: Rule = Rule { when: C1317, needs: Word(".m16n8k64") };
static R1399: Rule = Rule { when: Word(".m16n8k64"), needs: C1317 };
const C1400: Cond = Cond::Slot(".kind", &[]);
const C1401: Cond = Any(&[C1400, Word(".f16")]);
const C1402: Cond = All(&[C1317, C1401]);
static R1403: Rule = Rule { when: C1402, needs: Word(".sp::ordered_metadata") };
const C1404: Cond = Any(&[Word(".m16n8k16"), Word(".f16")]);
static R1405: Rule = Rule { when: C1404, needs: C696 };
static R1406: Rule = Rule { when: C1400, needs: C728 };
const C1407: Cond = All(&[C1317, Word(".f16")]);
static R1408: Rule = Rule { when: C1407, needs: C33 };
const C1409: Cond = Any(&[Word(".e3m2"), Word(".e2m3"), Word(".e2m1")]);
const C1410: Cond = Not(&Word(".m16n8k16"));
const C1411: Cond = All(&[C1400, C1410, C33]);
static R1412: Rule = Rule { when: C1409, needs: C1411 };
const C1413: Cond = Cond::Operand("selector", Test::In(&[Span(0, 0, 1)]));
static R1414: Rule = Rule { when: C1317, needs: C1413 };
static S1415: Slot = Slot::new(".sparsity", "Sparsity", true, false, &[".sp::ordered_metadata"]);
static S1416: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k32", ".m16n8k64"]);
static S1417: Slot = Slot::new(".kind", "MmaKind", false, false, &[".kind::mxf8f6f4"]);
static S1418: Slot = Slot::new(".block_scale", "", false, false, &[".block_scale"]);
static S1419: Slot = Slot::new(".scale_vector", "ScaleVector", true, false, &[".scale_vec::1X"]);
static S1420: Slot = Slot::new(".scale_type", "ScalarType", false, false, &[".ue8m0"]);
static O1421: Operand = Operand { name: "scale_a", optional: false, when: All(&[]), shape:
    Value(V1335) };
const V1422: Value = Value { role: In, kinds: Kinds(0x200003), types: &[TypeRef::Fixed(".u16")],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1423: Operand = Operand { name: "scale_a_ids", optional: false, when: All(&[]), shape:
    Value(V1422) };
static O1424: Operand = Operand { name: "scale_b", optional: false, when: All(&[]), shape:
    Value(V1335) };
static O1425: Operand = Operand { name: "scale_b_ids", optional: false, when: All(&[]), shape:
    Value(V1422) };
const C1426: Cond = All(&[C696, C33]);
static R1427: Rule = Rule { when: All(&[]), needs: C1426 };
const C1428: Cond = All(&[Word(".m16n8k64"), C1413]);
static R1429: Rule = Rule { when: C1317, needs: C1428 };
static S1430: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k64", ".m16n8k128"]);
static S1431: Slot = Slot::new(".kind", "MmaKind", false, false, &[".kind::mxf4",
    ".kind::mxf4nvf4"]);
static S1432: Slot = Slot::new(".scale_vector", "ScaleVector", true, false, &[".scale_vec::2X",
    ".scale_vec::4X"]);
static S1433: Slot = Slot::new(".atype", "ScalarType", false, false, &[".e2m1"]);
static S1434: Slot = Slot::new(".btype", "ScalarType", false, false, &[".e2m1"]);
static S1435: Slot = Slot::new(".scale_type", "ScalarType", false, false, &[".ue8m0", ".ue4m3"]);
const V1436: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Int(4)], spans: &[], selectors: "", space: "" };
static O1437: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1436) };
const V1438: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Digits(".shape", "k"), '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1439: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1438) };
const C1440: Cond = Any(&[C748, C749]);
const C1441: Cond = All(&[Word(".m16n8k128"), C1413, C1440]);
static R1442: Rule = Rule { when: C1317, needs: C1441 };
static R1443: Rule = Rule { when: Word(".m16n8k128"), needs: C1317 };
const C1444: Cond = Cond::Slot(".scale_vector", &[]);
static R1445: Rule = Rule { when: Word(".kind::mxf4nvf4"), needs: C1444 };
static R1446: Rule = Rule { when: Word(".scale_vec::4X"), needs: Word(".kind::mxf4nvf4") };
static R1447: Rule = Rule { when: Word(".ue4m3"), needs: Word(".scale_vec::4X") };
const C1448: Cond = All(&[Word(".scale_vec::4X"), Word(".ue8m0")]);
static R1449: Rule = Rule { when: C1448, needs: C733 };
const W1450: &[&str] = &[".m8n8k16", ".m16n8k16", ".m16n8k32", ".m16n8k64"];
static S1451: Slot = Slot::new(".shape", "MatrixShape", false, false, W1450);
static S1452: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".s32"]);
static S1453: Slot = Slot::new(".atype", "ScalarType", false, false, &[".s8", ".u8"]);
static S1454: Slot = Slot::new(".btype", "ScalarType", false, false, &[".s8", ".u8"]);
static S1455: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".s32"]);
static O1456: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1358) };
static O1457: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1362) };
const C1458: Cond = Not(&Word(".m8n8k16"));
static R1459: Rule = Rule { when: C1458, needs: All(&[C14, C15]) };
const C1460: Cond = Any(&[Word(".m16n8k32"), Word(".m16n8k64")]);
const C1461: Cond = All(&[C1460, C1350]);
static R1462: Rule = Rule { when: C1317, needs: C1461 };
const C1463: Cond = All(&[C1317, C1413]);
static R1464: Rule = Rule { when: Word(".m16n8k64"), needs: C1463 };
const W1465: &[&str] = &[".m8n8k32", ".m16n8k32", ".m16n8k64", ".m16n8k128"];
static S1466: Slot = Slot::new(".shape", "MatrixShape", false, false, W1465);
static S1467: Slot = Slot::new(".atype", "ScalarType", false, false, &[".s4", ".u4"]);
static S1468: Slot = Slot::new(".btype", "ScalarType", false, false, &[".s4", ".u4"]);
const C1469: Cond = Not(&Word(".m8n8k32"));
static R1470: Rule = Rule { when: C1469, needs: All(&[C14, C15]) };
const C1471: Cond = Any(&[Word(".m16n8k64"), Word(".m16n8k128")]);
const C1472: Cond = All(&[C1471, C1350]);
static R1473: Rule = Rule { when: C1317, needs: C1472 };
static R1474: Rule = Rule { when: Word(".m16n8k128"), needs: C1463 };
const W1475: &[&str] = &[".m8n8k128", ".m16n8k128", ".m16n8k256"];
static S1476: Slot = Slot::new(".shape", "MatrixShape", false, false, W1475);
static S1477: Slot = Slot::new(".atype", "ScalarType", false, false, &[".b1"]);
static S1478: Slot = Slot::new(".btype", "ScalarType", false, false, &[".b1"]);
static S1479: Slot = Slot::new(".bit_operation", "Operation", false, false, &[".xor", ".and"]);
const V1480: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1481: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1480) };
static R1482: Rule = Rule { when: Word(".and"), needs: C668 };
const C1483: Cond = Not(&Word(".m8n8k128"));
static R1484: Rule = Rule { when: C1483, needs: C15 };
static F1485: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1106, &S1285, &S1286, &S1287,
    &S1288, &S1289, &S1290, &S1291], operands: &[&O1294, &O1296, &O1298, &O1299, &O1302, &O1305],
    rules: &[&R1308, &R1309] }, Form { attached: 0, slots: &[&S1310, &S283, &S1106, &S1311, &S1312,
    &S1313, &S1288, &S1289, &S1290, &S1291], operands: &[&O1315, &O1319, &O1322, &O1324, &O1326,
    &O1328, &O1331, &O1334, &O1336, &O1338], rules: &[&R1308, &R1339, &R1342, &R1344, &R1345,
    &R1346, &R1347, &R1351] }, Form { attached: 0, slots: &[&S1310, &S283, &S1106, &S1311, &S1312,
    &S1313, &S1352, &S1353, &S1354, &S1355], operands: &[&O1319, &O1322, &O1357, &O1359, &O1361,
    &O1363, &O1331, &O1334, &O1336, &O1338], rules: &[&R1308, &R1339, &R1342, &R16, &R1345, &R1365]
    }, Form { attached: 0, slots: &[&S1310, &S283, &S1106, &S1366, &S1312, &S1313, &S1352, &S1367,
    &S1368, &S1355], operands: &[&O1319, &O1322, &O1357, &O1359, &O1361, &O1363, &O1331, &O1334,
    &O1336, &O1338], rules: &[&R1308, &R1339, &R1342, &R16, &R1369, &R1370] }, Form { attached: 0,
    slots: &[&S283, &S1106, &S1372, &S1312, &S1313, &S1373, &S1374, &S1375, &S1376, &S52], operands:
    &[&O1378, &O1380, &O1382, &O1384], rules: &[&R1308, &R16, &R1386] }, Form { attached: 0, slots:
    &[&S1310, &S283, &S1106, &S1387, &S1312, &S1313, &S1388, &S1288, &S1390, &S1391, &S1291],
    operands: &[&O1315, &O1319, &O1322, &O1393, &O1395, &O1328, &O1331, &O1334, &O1336, &O1338],
    rules: &[&R1308, &R1339, &R1342, &R1397, &R1398, &R1399, &R1403, &R1405, &R1406, &R1408, &R1412,
    &R1414] }, Form { attached: 0, slots: &[&S1415, &S283, &S1106, &S1416, &S1312, &S1313, &S1417,
    &S1418, &S1419, &S1352, &S1390, &S1391, &S1355, &S1420], operands: &[&O1319, &O1322, &O1393,
    &O1395, &O1331, &O1334, &O1336, &O1338, &O1421, &O1423, &O1424, &O1425], rules: &[&R1308,
    &R1342, &R1427, &R1429, &R1399] }, Form { attached: 0, slots: &[&S1415, &S283, &S1106, &S1430,
    &S1312, &S1313, &S1431, &S1418, &S1432, &S1352, &S1433, &S1434, &S1355, &S1435], operands:
    &[&O1319, &O1322, &O1437, &O1439, &O1331, &O1334, &O1336, &O1338, &O1421, &O1423, &O1424,
    &O1425], rules: &[&R1308, &R1342, &R1427, &R1442, &R1443, &R1445, &R1446, &R1447, &R1449] },
    Form { attached: 0, slots: &[&S1310, &S283, &S1106, &S1451, &S1312, &S1313, &S1452, &S1453,
    &S1454, &S1455, &S81], operands: &[&O1378, &O1456, &O1457, &O1384, &O1336, &O1338], rules:
    &[&R1308, &R1339, &R1342, &R1116, &R1459, &R1462, &R1464] }, Form { attached: 0, slots:
    &[&S1310, &S283, &S1106, &S1466, &S1312, &S1313, &S1452, &S1467, &S1468, &S1455, &S81],
    operands: &[&O1378, &O1456, &O1457, &O1384, &O1336, &O1338], rules: &[&R1308, &R1339, &R1342,
    &R1116, &R1470, &R1473, &R1474] }, Form { attached: 0, slots: &[&S283, &S1106, &S1476, &S1312,
    &S1313, &S1452, &S1477, &S1478, &S1455, &S1479, &S296], operands: &[&O1378, &O1481, &O1457,
    &O1384], rules: &[&R1308, &R1482, &R834, &R1484] }];
const V1486: Value = Value { role: In, kinds: Kinds(0x1403), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1487: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1486) };
const V1488: Value = Value { role: In, kinds: Kinds(0x783), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1489: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1488) };
const V1490: Value = Value { role: Out, kinds: Kinds(0x8001), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1491: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1490) };
const V1492: Value = Value { role: In, kinds: Kinds(0x8783), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1493: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1492) };
const V1494: Value = Value { role: In, kinds: Kinds(0x803), types: &[TypeRef::Scaled(".type", 2)],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1495: Operand = Operand { name: "a", optional: false, when: Word(".b32"), shape:
    Value(V1494) };
const V1496: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Scaled(".type", 2)],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1497: Operand = Operand { name: "a", optional: false, when: C870, shape: Value(V1496) };
const V1498: Value = Value { role: In, kinds: Kinds(0x803), types: &[TypeRef::Scaled(".type", 1)],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O1499: Operand = Operand { name: "a", optional: false, when: Word(".b32"), shape:
    Value(V1498) };
const V1500: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Scaled(".type", 1)],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O1501: Operand = Operand { name: "a", optional: false, when: C870, shape: Value(V1500) };
const V1502: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Scaled(".type", 2)],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1503: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1502) };
const V1504: Value = Value { role: In, kinds: Kinds(0x683), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1505: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1504) };
const V1506: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Scaled(".type", 1)],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O1507: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1506) };
const W1508: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64"];
static S1509: Slot = Slot::new(".type", "ScalarType", false, false, W1508);
const V1510: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1511: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1510) };
const V1512: Value = Value { role: In, kinds: Kinds(0xc03), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", ""), Int(0)], spans: &[], selectors: "", space: "" };
static O1513: Operand = Operand { name: "a", optional: false, when: Word(".b32"), shape:
    Value(V1512) };
const V1514: Value = Value { role: In, kinds: Kinds(0x403), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", ""), Int(0)], spans: &[], selectors: "", space: "" };
static O1515: Operand = Operand { name: "a", optional: false, when: C870, shape: Value(V1514) };
static F1516: &[Form] = &[Form { attached: 0, slots: &[&S103], operands: &[&O105, &O1487], rules:
    &[] }, Form { attached: 0, slots: &[&S813], operands: &[&O2, &O1489], rules: &[] }, Form {
    attached: 0, slots: &[&S392], operands: &[&O2, &O4], rules: &[] }, Form { attached: 0, slots:
    &[&S262], operands: &[&O1491, &O1493], rules: &[&R1028] }, Form { attached: 0, slots: &[&S262],
    operands: &[&O2, &O1495, &O1497], rules: &[&R1028] }, Form { attached: 0, slots: &[&S254],
    operands: &[&O2, &O1499, &O1501], rules: &[&R1028] }, Form { attached: 0, slots: &[&S262],
    operands: &[&O1503, &O1505], rules: &[&R1028] }, Form { attached: 0, slots: &[&S254], operands:
    &[&O1507, &O1505], rules: &[&R1028] }, Form { attached: 0, slots: &[&S266, &S1509], operands:
    &[&O1511, &O1513, &O1515], rules: &[&R1142] }];
static O1517: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V594) };
const C1518: Cond = All(&[C64, C796]);
static R1519: Rule = Rule { when: All(&[]), needs: C1518 };
static F1520: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1106, &S1107, &S1118, &S1110],
    operands: &[&O20, &O1517], rules: &[&R1519] }];
static S1521: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rz"]);
static S1522: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16x2"]);
static S1523: Slot = Slot::new(".btype", "ScalarType", false, false, &[".bf16x2"]);
static S1524: Slot = Slot::new(".atype", "ScalarType", false, false, &[".bf16x2"]);
static S1525: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f16x2"]);
static F1526: &[Form] = &[Form { attached: 1, slots: &[&S359, &S813], operands: &[&O2, &O4, &O26],
    rules: &[] }, Form { attached: 1, slots: &[&S1159, &S1160], operands: &[&O1162, &O4, &O26],
    rules: &[] }, Form { attached: 0, slots: &[&S52, &S5, &S27, &S6], operands: &[&O2, &O4, &O26],
    rules: &[&R8, &R54] }, Form { attached: 0, slots: &[&S52, &S5, &S55], operands: &[&O2, &O4,
    &O26], rules: &[&R8, &R59] }, Form { attached: 0, slots: &[&S52, &S60], operands: &[&O2, &O4,
    &O26], rules: &[] }, Form { attached: 0, slots: &[&S61, &S5, &S27, &S9], operands: &[&O2, &O4,
    &O26], rules: &[&R8, &R63] }, Form { attached: 0, slots: &[&S61, &S13], operands: &[&O2, &O4,
    &O26], rules: &[&R65] }, Form { attached: 0, slots: &[&S1521, &S77, &S78, &S79, &S71], operands:
    &[&O2, &O68, &O73], rules: &[&R8, &R75] }, Form { attached: 0, slots: &[&S1521, &S80, &S79,
    &S71], operands: &[&O2, &O68, &O73], rules: &[&R75] }, Form { attached: 0, slots: &[&S78,
    &S1522, &S1523], operands: &[&O2, &O68, &O73], rules: &[&R75] }, Form { attached: 0, slots:
    &[&S80, &S1524, &S1525], operands: &[&O2, &O68, &O73], rules: &[&R75] }, Form { attached: 0,
    slots: &[&S61, &S81, &S82, &S84, &S984], operands: &[&O2, &O68, &O73], rules: &[&R89] }];
static F1527: &[Form] = &[Form { attached: 1, slots: &[&S359, &S1174], operands: &[&O2, &O4, &O26],
    rules: &[] }];
const C1528: Cond = All(&[C733, C38]);
static R1529: Rule = Rule { when: All(&[]), needs: C1528 };
static F1530: &[Form] = &[Form { attached: 0, slots: &[&S435, &S175, &S489, &S488, &S121, &S490,
    &S443], operands: &[&O446, &O449, &O123, &O492], rules: &[&R267, &R461, &R493, &R1529, &R467,
    &R469, &R470, &R472] }];
static F1531: &[Form] = &[Form { attached: 0, slots: &[&S553, &S175, &S489, &S488, &S121, &S555,
    &S265, &S572], operands: &[&O446, &O449, &O123], rules: &[&R267, &R461, &R1529, &R558, &R470,
    &R574, &R562, &R565, &R569, &R577, &R580, &R581] }];
static S1532: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak", ".relaxed",
    ".acquire"]);
const W1533: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f16", ".f16x2", ".bf16",
    ".bf16x2", ".f32", ".f64", ".e4m3", ".e4m3x2", ".e4m3x4", ".e5m2", ".e5m2x2", ".e5m2x4"];
static S1534: Slot = Slot::new(".type", "ScalarType", false, false, W1533);
const V1535: Value = Value { role: Out, kinds: Kinds(0x208801), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1536: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1535) };
static R1537: Rule = Rule { when: All(&[]), needs: C270 };
const C1538: Cond = Not(&Word(".weak"));
const C1539: Cond = All(&[C193, C1538]);
static R1540: Rule = Rule { when: C1539, needs: C198 };
static R1541: Rule = Rule { when: C198, needs: C1539 };
const W1542: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f64"];
const C1543: Cond = Cond::Slot(".type", W1542);
static R1544: Rule = Rule { when: C268, needs: Not(&C1543) };
const C1545: Cond = Cond::Slot(".type", &[".f16", ".bf16", ".e4m3x2", ".e5m2x2"]);
static R1546: Rule = Rule { when: C1545, needs: C268 };
const C1547: Cond = Cond::Slot(".type", &[".e4m3", ".e5m2"]);
const C1548: Cond = Any(&[Word(".v4"), Word(".v8")]);
static R1549: Rule = Rule { when: C1547, needs: C1548 };
const W1550: &[&str] = &[".f16x2", ".bf16x2", ".f32", ".e4m3x4", ".e5m2x4"];
const C1551: Cond = Cond::Slot(".type", W1550);
const C1552: Cond = Not(&Word(".v8"));
static R1553: Rule = Rule { when: C1551, needs: C1552 };
const W1554: &[&str] = &[".e4m3", ".e4m3x2", ".e4m3x4", ".e5m2", ".e5m2x2", ".e5m2x4"];
const C1555: Cond = Cond::Slot(".type", W1554);
const C1556: Cond = Any(&[C167, C168, C748, C749]);
const C1557: Cond = All(&[C57, C1556]);
static R1558: Rule = Rule { when: C1555, needs: C1557 };
static R1559: Rule = Rule { when: C573, needs: C559 };
static R1560: Rule = Rule { when: Word(".s64"), needs: C566 };
const C1561: Cond = All(&[C1092, Word(".add"), C1199]);
static R1562: Rule = Rule { when: Word(".acc::f32"), needs: C1561 };
const C1563: Cond = All(&[Word(".add"), C1555]);
static R1564: Rule = Rule { when: Word(".acc::f16"), needs: C1563 };
static F1565: &[Form] = &[Form { attached: 0, slots: &[&S1532, &S175, &S110, &S893, &S894, &S1013,
    &S1534], operands: &[&O1536, &O114], rules: &[&R267, &R1537, &R1540, &R1541, &R1544, &R1546,
    &R1549, &R1553, &R1558, &R574, &R1559, &R1560, &R868, &R1562, &R1564] }];
static S1566: Slot = Slot::new(".semantics", "Semantics", true, false, &[".relaxed", ".release"]);
const W1567: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f16", ".f16x2", ".bf16",
    ".bf16x2", ".f32", ".f64"];
static S1568: Slot = Slot::new(".type", "ScalarType", false, false, W1567);
const V1569: Value = Value { role: In, kinds: Kinds(0x208003), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1570: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1569) };
const C1571: Cond = Any(&[Word(".f16x2"), Word(".bf16x2")]);
const C1572: Cond = All(&[C566, C1571]);
static R1573: Rule = Rule { when: C1572, needs: C268 };
static F1574: &[Form] = &[Form { attached: 0, slots: &[&S1566, &S175, &S110, &S893, &S1013, &S1568],
    operands: &[&O1090, &O1570], rules: &[&R267, &R1537, &R1221, &R1222, &R1544, &R1546, &R1553,
    &R574, &R1559, &R1560, &R868, &R1573] }];
static S1575: Slot = Slot::new(".scope", "Scope", false, false, &[".gpu", ".sys"]);
static S1576: Slot = Slot::new(".type", "ScalarType", false, false, &[".u32", ".s32", ".u64"]);
static F1577: &[Form] = &[Form { attached: 0, slots: &[&S945, &S1575, &S110, &S232, &S1576],
    operands: &[&O114, &O26], rules: &[&R839] }];
static S1578: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak", ".relaxed",
    ".release"]);
static F1579: &[Form] = &[Form { attached: 0, slots: &[&S1578, &S175, &S110, &S1013, &S1534],
    operands: &[&O114, &O1570], rules: &[&R267, &R1537, &R1540, &R1541, &R1544, &R1546, &R1549,
    &R1553, &R1558] }];
const W1580: &[&str] = &[".b8", ".b16", ".b32", ".b64", ".u8", ".u16", ".u32", ".u64", ".s8",
    ".s16", ".s32", ".s64", ".f32", ".f64"];
static S1581: Slot = Slot::new(".type", "ScalarType", false, false, W1580);
const V1582: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1583: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1582) };
static F1584: &[Form] = &[Form { attached: 0, slots: &[&S945, &S1575, &S110, &S1581], operands:
    &[&O114, &O1583], rules: &[&R839] }];
static O1585: Operand = Operand { name: "t", optional: false, when: All(&[]), shape: Value(V303) };
const C1586: Cond = All(&[C21, C195]);
static R1587: Rule = Rule { when: All(&[]), needs: C1586 };
static F1588: &[Form] = &[Form { attached: 0, slots: &[&S225], operands: &[&O1585], rules: &[&R1587]
    }];
const W1589: &[&str] = &[".s8x4", ".s16", ".s32", ".s64", ".f64"];
static S1590: Slot = Slot::new(".type", "ScalarType", false, false, W1589);
const C1591: Cond = All(&[C194, C11]);
static R1592: Rule = Rule { when: All(&[]), needs: C1591 };
static F1593: &[Form] = &[Form { attached: 0, slots: &[&S1590], operands: &[&O2, &O4], rules:
    &[&R1192] }, Form { attached: 0, slots: &[&S5, &S6], operands: &[&O2, &O4], rules: &[&R8] },
    Form { attached: 0, slots: &[&S5, &S9], operands: &[&O2, &O4], rules: &[&R8, &R1592] }, Form {
    attached: 0, slots: &[&S13], operands: &[&O2, &O4], rules: &[&R16] }];
static F1594: &[Form] = &[Form { attached: 0, slots: &[&S102], operands: &[&O2, &O4], rules: &[] },
    Form { attached: 0, slots: &[&S103], operands: &[&O105, &O107], rules: &[] }];
const V1595: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    15, 1)], selectors: "", space: "" };
static O1596: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1595) };
static S1597: Slot = Slot::new(".mask", "", false, false, &[".mask"]);
const V1598: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    65535, 1)], selectors: "", space: "" };
static O1599: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1598) };
static F1600: &[Form] = &[Form { attached: 0, slots: &[], operands: &[&O1596], rules: &[&R972] },
    Form { attached: 1, slots: &[&S1597], operands: &[&O1599], rules: &[&R972, &R1167] }];
static S1601: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global", ".local"]);
static S1602: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1", ".L2"]);
static S1603: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1::32B"]);
static S1604: Slot = Slot::new(".valid_addr", "", false, false, &[".valid_addr"]);
const W1605: &[&str] = &[".L2::evict_last", ".L2::evict_normal"];
static S1606: Slot = Slot::new(".eviction_priority", "EvictionPriority", false, false, W1605);
static S1607: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".const", ".param"]);
static S1608: Slot = Slot::new(".tensormap", "", false, false, &[".tensormap"]);
static F1609: &[Form] = &[Form { attached: 0, slots: &[&S1601, &S1602], operands: &[&O114], rules:
    &[&R292] }, Form { attached: 0, slots: &[&S110, &S1603, &S1604], operands: &[&O114], rules:
    &[&R292, &R956] }, Form { attached: 0, slots: &[&S110, &S1606], operands: &[&O114], rules:
    &[&R292, &R119] }, Form { attached: 0, slots: &[&S1607, &S1608], operands: &[&O114], rules:
    &[&R292, &R466] }];
static S1610: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1"]);
static O1611: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V961) };
static O1612: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1611]) };
static F1613: &[Form] = &[Form { attached: 0, slots: &[&S1610], operands: &[&O1612], rules: &[&R292]
    }];
const W1614: &[&str] = &[".f4e", ".b4e", ".rc8", ".ecl", ".ecr", ".rc16"];
static S1615: Slot = Slot::new(".mode", "PermuteMode", true, false, W1614);
static F1616: &[Form] = &[Form { attached: 0, slots: &[&S18, &S1615], operands: &[&O20, &O1147,
    &O1148, &O1149], rules: &[&R292] }];
static F1617: &[Form] = &[Form { attached: 0, slots: &[&S394, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R396] }, Form { attached: 0, slots: &[&S647, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R816] }, Form { attached: 0, slots: &[&S647, &S5, &S60], operands: &[&O2, &O4],
    rules: &[&R8, &R972, &R818] }, Form { attached: 0, slots: &[&S394, &S77, &S60], operands: &[&O2,
    &O4], rules: &[&R8, &R396, &R357] }, Form { attached: 0, slots: &[&S6], operands: &[&O2, &O4],
    rules: &[&R400] }];
static F1618: &[Form] = &[Form { attached: 0, slots: &[&S1566, &S175, &S177, &S178, &S179, &S180],
    operands: &[&O114, &O184, &O186], rules: &[&R188, &R191, &R192, &R46, &R197, &R202, &R205,
    &R208, &R210, &R214, &R215, &R217, &R223] }, Form { attached: 0, slots: &[&S1566, &S175, &S177,
    &S224, &S179, &S225], operands: &[&O114, &O184, &O186], rules: &[&R188, &R191, &R192, &R46,
    &R197, &R202, &R205, &R208, &R210, &R214] }, Form { attached: 0, slots: &[&S1566, &S175, &S177,
    &S226, &S179, &S44], operands: &[&O114, &O184, &O186], rules: &[&R188, &R191, &R192, &R46,
    &R197, &R202, &R205, &R208, &R210, &R214, &R227, &R229, &R231] }, Form { attached: 0, slots:
    &[&S1566, &S175, &S177, &S232, &S179, &S234], operands: &[&O114, &O184, &O186], rules: &[&R188,
    &R191, &R192, &R46, &R197, &R202, &R205, &R208, &R210, &R214, &R235, &R238, &R239] }, Form {
    attached: 0, slots: &[&S1566, &S175, &S177, &S232, &S240, &S179, &S242], operands: &[&O114,
    &O184, &O186], rules: &[&R188, &R191, &R192, &R46, &R197, &R202, &R205, &R208, &R210, &R214,
    &R243, &R245, &R248, &R250, &R252] }, Form { attached: 0, slots: &[&S1566, &S175, &S110, &S232,
    &S265, &S179, &S266, &S6], operands: &[&O114, &O184, &O186], rules: &[&R267, &R192, &R46, &R197,
    &R202, &R205, &R208, &R210, &R243, &R271, &R273, &R252] }, Form { attached: 0, slots: &[&S1566,
    &S175, &S110, &S274, &S240, &S179, &S275, &S276], operands: &[&O114, &O184, &O186], rules:
    &[&R267, &R192, &R46, &R197, &R202, &R205, &R208, &R210, &R245, &R248, &R250, &R271, &R273,
    &R280] }];
static S1619: Slot = Slot::new(".mmio", "", true, false, &[".mmio"]);
const C1620: Cond = All(&[C696, C58]);
static R1621: Rule = Rule { when: All(&[]), needs: C1620 };
static R1622: Rule = Rule { when: Word(".mmio"), needs: Word(".sys") };
static F1623: &[Form] = &[Form { attached: 0, slots: &[&S847, &S941, &S991, &S380, &S224, &S225],
    operands: &[&O114, &O26, &O386], rules: &[&R188, &R1537] }, Form { attached: 0, slots: &[&S847,
    &S941, &S991, &S380, &S226, &S1174], operands: &[&O114, &O26, &O386], rules: &[&R188, &R1537] },
    Form { attached: 0, slots: &[&S847, &S941, &S991, &S380, &S178, &S18], operands: &[&O114, &O26,
    &O386], rules: &[&R188, &R1537] }, Form { attached: 0, slots: &[&S847, &S941, &S991, &S380,
    &S232, &S1576], operands: &[&O114, &O26, &O386], rules: &[&R188, &R1537] }, Form { attached: 0,
    slots: &[&S1619, &S945, &S1575, &S110, &S232, &S44], operands: &[&O114, &O26], rules: &[&R1537,
    &R1621, &R1622] }];
const C1624: Cond = All(&[C57, C167]);
static R1625: Rule = Rule { when: All(&[]), needs: C1624 };
static F1626: &[Form] = &[Form { attached: 0, slots: &[&S283, &S302, &S274, &S1174], operands:
    &[&O2, &O4, &O304], rules: &[&R307, &R16] }, Form { attached: 0, slots: &[&S283, &S302, &S178,
    &S18], operands: &[&O2, &O4, &O304], rules: &[&R307, &R16] }, Form { attached: 0, slots:
    &[&S283, &S302, &S226, &S1197, &S1195, &S6], operands: &[&O2, &O4, &O304], rules: &[&R307, &R16,
    &R1625] }];
static F1627: &[Form] = &[Form { attached: 0, slots: &[&S813], operands: &[&O2, &O4, &O26], rules:
    &[] }];
static F1628: &[Form] = &[Form { attached: 0, slots: &[&S334], operands: &[], rules: &[] }];
const C1629: Cond = All(&[Word(".ftz"), Word(".f64")]);
const C1630: Cond = All(&[C1000, C50]);
static R1631: Rule = Rule { when: C1629, needs: C1630 };
static F1632: &[Form] = &[Form { attached: 0, slots: &[&S394, &S5, &S392], operands: &[&O2, &O4],
    rules: &[&R8, &R396, &R1631] }, Form { attached: 0, slots: &[&S392], operands: &[&O2, &O4],
    rules: &[&R400] }];
static F1633: &[Form] = &[Form { attached: 0, slots: &[&S813], operands: &[&O2, &O4, &O26, &O263],
    rules: &[] }];
static F1634: &[Form] = &[Form { attached: 0, slots: &[&S1509], operands: &[&O2, &O4, &O26, &O299],
    rules: &[] }];
const W1635: &[&str] = &[".eq", ".ne", ".lt", ".le", ".gt", ".ge", ".lo", ".ls", ".hi", ".hs",
    ".equ", ".neu", ".ltu", ".leu", ".gtu", ".geu", ".num", ".nan"];
static S1636: Slot = Slot::new(".comparison", "Comparison", false, false, W1635);
static S1637: Slot = Slot::new(".operation", "Operation", true, false, &[".and", ".or", ".xor"]);
static S1638: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u32", ".s32", ".f32"]);
static S1639: Slot = Slot::new(".stype", "ScalarType", false, false, W1508);
const V1640: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".stype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1641: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1640) };
static O1642: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1640) };
const C1643: Cond = Cond::Slot(".operation", &[]);
static O1644: Operand = Operand { name: "c", optional: false, when: C1643, shape: Value(V106) };
const C1645: Cond = Cond::Slot(".stype", &[".b16", ".b32", ".b64"]);
const C1646: Cond = Any(&[Word(".eq"), Word(".ne")]);
static R1647: Rule = Rule { when: C1645, needs: C1646 };
const C1648: Cond = Cond::Slot(".comparison", &[".lo", ".ls", ".hi", ".hs"]);
const W1649: &[&str] = &[".u16", ".u32", ".u64", ".u8x4", ".u16x2"];
const C1650: Cond = Cond::Slot(".stype", W1649);
static R1651: Rule = Rule { when: C1648, needs: C1650 };
const W1652: &[&str] = &[".equ", ".neu", ".ltu", ".leu", ".gtu", ".geu", ".num", ".nan"];
const C1653: Cond = Cond::Slot(".comparison", W1652);
const W1654: &[&str] = &[".f16", ".f16x2", ".bf16", ".bf16x2", ".f32", ".f64"];
const C1655: Cond = Cond::Slot(".stype", W1654);
static R1656: Rule = Rule { when: C1653, needs: C1655 };
const C1657: Cond = Cond::Slot(".stype", &[".f32"]);
static R1658: Rule = Rule { when: Word(".ftz"), needs: C1657 };
static S1659: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16"]);
const W1660: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64", ".f16"];
static S1661: Slot = Slot::new(".stype", "ScalarType", false, false, W1660);
static R1662: Rule = Rule { when: Word(".f16"), needs: All(&[C62, C11]) };
const C1663: Cond = Cond::Slot(".stype", &[".f16", ".f32"]);
static R1664: Rule = Rule { when: Word(".ftz"), needs: C1663 };
static S1665: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".bf16"]);
const W1666: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64", ".f16", ".bf16"];
static S1667: Slot = Slot::new(".stype", "ScalarType", false, false, W1666);
static S1668: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u16", ".s16", ".u32",
    ".s32"]);
static S1669: Slot = Slot::new(".stype", "ScalarType", false, false, &[".f16"]);
static R1670: Rule = Rule { when: C1648, needs: Any(&[]) };
static R1671: Rule = Rule { when: All(&[]), needs: C10 };
static S1672: Slot = Slot::new(".stype", "ScalarType", false, false, &[".bf16"]);
static S1673: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16x2", ".u32", ".s32"]);
static S1674: Slot = Slot::new(".stype", "ScalarType", false, false, &[".f16x2"]);
static R1675: Rule = Rule { when: Word(".f16x2"), needs: All(&[C62, C11]) };
const C1676: Cond = Cond::Slot(".dtype", &[".f16x2"]);
static R1677: Rule = Rule { when: Not(&C1676), needs: C10 };
static S1678: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".bf16x2", ".u32", ".s32"]);
static S1679: Slot = Slot::new(".stype", "ScalarType", false, false, &[".bf16x2"]);
static R1680: Rule = Rule { when: Word(".bf16x2"), needs: All(&[C64, C38]) };
static S1681: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u8x4", ".s8x4", ".u16x2",
    ".s16x2"]);
const V1682: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".dtype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1683: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1682) };
static O1684: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1682) };
const C1685: Cond = Cond::Slot(".dtype", &[".u8x4", ".u16x2"]);
static R1686: Rule = Rule { when: C1648, needs: C1685 };
static R1687: Rule = Rule { when: C1653, needs: Any(&[]) };
static F1688: &[Form] = &[Form { attached: 0, slots: &[&S1636, &S1637, &S5, &S1638, &S1639],
    operands: &[&O716, &O1641, &O1642, &O1644], rules: &[&R8, &R1647, &R1651, &R1656, &R1658] },
    Form { attached: 0, slots: &[&S1636, &S1637, &S5, &S1659, &S1661], operands: &[&O716, &O1641,
    &O1642, &O1644], rules: &[&R8, &R1647, &R1651, &R1656, &R1662, &R1664] }, Form { attached: 0,
    slots: &[&S1636, &S1637, &S1665, &S1667], operands: &[&O716, &O1641, &O1642, &O1644], rules:
    &[&R646, &R1647, &R1651, &R1656, &R1662] }, Form { attached: 0, slots: &[&S1636, &S1637, &S5,
    &S1668, &S1669], operands: &[&O716, &O1641, &O1642, &O1644], rules: &[&R8, &R1670, &R1656,
    &R1662, &R1671] }, Form { attached: 0, slots: &[&S1636, &S1637, &S1668, &S1672], operands:
    &[&O716, &O1641, &O1642, &O1644], rules: &[&R646, &R1670, &R1656] }, Form { attached: 0, slots:
    &[&S1636, &S1637, &S5, &S1673, &S1674], operands: &[&O716, &O1641, &O1642, &O1644], rules:
    &[&R8, &R1670, &R1656, &R1675, &R1677] }, Form { attached: 0, slots: &[&S1636, &S1637, &S1678,
    &S1679], operands: &[&O716, &O1641, &O1642, &O1644], rules: &[&R1680, &R1670, &R1656] }, Form {
    attached: 0, slots: &[&S1636, &S1681], operands: &[&O716, &O1683, &O1684], rules: &[&R1686,
    &R1687, &R75] }];
static S1689: Slot = Slot::new(".action", "RegisterChange", false, false, &[".inc", ".dec"]);
const V1690: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans:
    &[Span(24, 256, 8)], selectors: "", space: "" };
static O1691: Operand = Operand { name: "count", optional: false, when: All(&[]), shape:
    Value(V1690) };
const C1692: Cond = All(&[C37, C1137]);
static R1693: Rule = Rule { when: All(&[]), needs: C1692 };
static F1694: &[Form] = &[Form { attached: 1, slots: &[&S1689, &S283, &S1106, &S225], operands:
    &[&O1691], rules: &[&R1693] }];
const W1695: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64", ".f16x2", ".bf16x2"];
static S1696: Slot = Slot::new(".type", "ScalarType", false, false, W1695);
static O1697: Operand = Operand { name: "p", optional: false, when: All(&[]), shape: Value(V1183) };
static O1698: Operand = Operand { name: "q", optional: true, when: All(&[]), shape: Value(V1183) };
static O1699: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O1697,
    &O1698]) };
const C1700: Cond = Cond::Slot(".type", &[".b16", ".b32", ".b64"]);
static R1701: Rule = Rule { when: C1700, needs: C1646 };
const C1702: Cond = Cond::Slot(".type", &[".u16", ".u32", ".u64"]);
static R1703: Rule = Rule { when: C1648, needs: C1702 };
const W1704: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64"];
const C1705: Cond = Cond::Slot(".type", W1704);
static R1706: Rule = Rule { when: C1653, needs: Not(&C1705) };
const C1707: Cond = Cond::Slot(".type", &[".f16", ".f16x2", ".f32"]);
static R1708: Rule = Rule { when: Word(".ftz"), needs: C1707 };
static S1709: Slot = Slot::new(".type", "ScalarType", false, false, &[".f16", ".bf16"]);
static F1710: &[Form] = &[Form { attached: 0, slots: &[&S1636, &S1637, &S5, &S1696], operands:
    &[&O1699, &O4, &O26, &O1644], rules: &[&R8, &R1680, &R1701, &R1703, &R1706, &R1708, &R1675] },
    Form { attached: 0, slots: &[&S1636, &S1637, &S5, &S1709], operands: &[&O1697, &O4, &O26,
    &O1644], rules: &[&R8, &R646, &R1670, &R1708, &R1662] }];
static S1711: Slot = Slot::new(".direction", "ShiftDirection", false, false, &[".l", ".r"]);
static F1712: &[Form] = &[Form { attached: 1, slots: &[&S1711, &S327, &S18], operands: &[&O20,
    &O1147, &O1148, &O1149], rules: &[&R1085] }];
static S1713: Slot = Slot::new(".mode", "ShuffleMode", false, false, &[".up", ".down", ".bfly",
    ".idx"]);
static O1714: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O20,
    &O1184]) };
const C1715: Cond = All(&[C1165, C22]);
static R1716: Rule = Rule { when: All(&[]), needs: C1715 };
const C1717: Cond = Any(&[Not(&C1306), Not(&C195)]);
static R1718: Rule = Rule { when: All(&[]), needs: C1717 };
static F1719: &[Form] = &[Form { attached: 0, slots: &[&S283, &S302, &S1713, &S18], operands:
    &[&O1714, &O1147, &O1148, &O1149, &O304], rules: &[&R307, &R309] }, Form { attached: 0, slots:
    &[&S1713, &S18], operands: &[&O1714, &O1147, &O1148, &O1149], rules: &[&R1716, &R1718] }];
static F1720: &[Form] = &[Form { attached: 0, slots: &[&S102], operands: &[&O2, &O4, &O329], rules:
    &[] }];
static S1721: Slot = Slot::new(".type", "ScalarType", false, false, W1704);
static F1722: &[Form] = &[Form { attached: 0, slots: &[&S1721], operands: &[&O2, &O4, &O329], rules:
    &[] }];
static S1723: Slot = Slot::new(".dtype", "ScalarType", false, false, W1508);
static S1724: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".s32", ".f32"]);
static R1725: Rule = Rule { when: Word(".ftz"), needs: C1304 };
static F1726: &[Form] = &[Form { attached: 0, slots: &[&S5, &S1723, &S1724], operands: &[&O716,
    &O1683, &O1684, &O983], rules: &[&R8, &R1725] }];
static S1727: Slot = Slot::new(".element_type", "ScalarType", false, false, &[".b8", ".b16"]);
static S1728: Slot = Slot::new(".index_type", "ScalarType", false, false, &[".b2", ".b4"]);
static S1729: Slot = Slot::new(".ratio", "SparseRatio", false, false, &[".sp::2:4"]);
const W1730: &[&str] = &[".x1", ".x2", ".x4", ".x8", ".x16", ".x32", ".x64"];
static S1731: Slot = Slot::new(".num", "Repetition", false, false, W1730);
const V1732: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Binary(&Binary(&Digits(".num", ""), '*', &Digits(".index_type", "")),
    '+', &Digits(".element_type", "")), '-', &Int(1)), '/', &Digits(".element_type", ""))], spans:
    &[], selectors: "", space: "" };
static O1733: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1732) };
const V1734: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Digits(".num", "")], spans: &[], selectors: "", space: "" };
static O1735: Operand = Operand { name: "compressed", optional: false, when: All(&[]), shape:
    Value(V1734) };
const V1736: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Int(2), '*', &Digits(".num", ""))], spans: &[], selectors: "", space: "" };
static O1737: Operand = Operand { name: "data", optional: false, when: All(&[]), shape: Value(V1736)
    };
static O1738: Operand = Operand { name: "descriptor", optional: false, when: All(&[]), shape:
    Value(V853) };
const C1739: Cond = All(&[C74, C697]);
static R1740: Rule = Rule { when: All(&[]), needs: C1739 };
static F1741: &[Form] = &[Form { attached: 0, slots: &[&S1727, &S1728, &S1729, &S1731], operands:
    &[&O1733, &O1735, &O1737, &O1738], rules: &[&R1740] }];
const W1742: &[&str] = &[".sp::1:2", ".sp::1:4", ".sp::1:8", ".sp::1:16", ".sp::2:4", ".sp::2:8",
    ".sp::2:16", ".sp::4:8", ".sp::4:16"];
static S1743: Slot = Slot::new(".ratio", "SparseRatio", false, false, W1742);
const C1744: Cond = Any(&[Word(".sp::1:4"), Word(".sp::2:4")]);
const C1745: Cond = Any(&[Word(".sp::1:8"), Word(".sp::2:8"), Word(".sp::4:8")]);
const V1746: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Binary(&If(&Word(".sp::1:2"), &Int(2), &If(&C1744, &Int(4),
    &If(&C1745, &Int(8), &Int(16)))), '*', &Digits(".element_type", "")), '*', &Digits(".num", "")),
    '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1747: Operand = Operand { name: "data", optional: false, when: All(&[]), shape: Value(V1746)
    };
const V1748: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Binary(&Binary(&Digits(".ratio", ""), '*', &Digits(".index_type", "")), '*',
    &Digits(".num", "")), '+', &Int(31)), '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1749: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1748) };
const V1750: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Binary(&Binary(&Digits(".ratio", ""), '*', &Digits(".element_type", "")), '*',
    &Digits(".num", "")), '+', &Int(31)), '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1751: Operand = Operand { name: "compressed", optional: false, when: All(&[]), shape:
    Value(V1750) };
const C1752: Cond = Any(&[Word(".sp::1:2"), Word(".sp::1:4"), Word(".sp::2:4")]);
static R1753: Rule = Rule { when: Word(".b2"), needs: C1752 };
const C1754: Cond = Any(&[Word(".sp::4:8"), Word(".sp::4:16")]);
static R1755: Rule = Rule { when: C1754, needs: Word(".b8") };
const C1756: Cond = AtMost(&Int(32), &Binary(&Binary(&If(&Word(".sp::1:2"), &Int(2), &If(&C1744,
    &Int(4), &If(&C1745, &Int(8), &Int(16)))), '*', &Digits(".element_type", "")), '*',
    &Digits(".num", "")));
static R1757: Rule = Rule { when: All(&[]), needs: C1756 };
const C1758: Cond = AtMost(&Binary(&Binary(&If(&Word(".sp::1:2"), &Int(2), &If(&C1744, &Int(4),
    &If(&C1745, &Int(8), &Int(16)))), '*', &Digits(".element_type", "")), '*', &Digits(".num", "")),
    &Int(4096));
static R1759: Rule = Rule { when: All(&[]), needs: C1758 };
static F1760: &[Form] = &[Form { attached: 0, slots: &[&S1727, &S1728, &S1743, &S1731], operands:
    &[&O1747, &O1749, &O1751], rules: &[&R1740, &R1753, &R1755, &R1757, &R1759] }];
static F1761: &[Form] = &[Form { attached: 0, slots: &[&S394, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R396] }, Form { attached: 0, slots: &[&S647, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R816] }, Form { attached: 0, slots: &[&S647, &S60], operands: &[&O2, &O4], rules:
    &[&R818] }, Form { attached: 0, slots: &[&S392], operands: &[&O2, &O4], rules: &[&R400] }];
const W1762: &[&str] = &[".weak", ".volatile", ".relaxed", ".release"];
static S1763: Slot = Slot::new(".semantics", "Semantics", true, false, W1762);
const W1764: &[&str] = &[".global", ".local", ".param", ".param::func", ".shared", ".shared::cta",
    ".shared::cluster"];
static S1765: Slot = Slot::new(".state_space", "StateSpace", true, false, W1764);
static S1766: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".wb", ".cg",
    ".cs", ".wt"]);
const V1767: Value = Value { role: In, kinds: Kinds(0xc003), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1768: Operand = Operand { name: "b", optional: false, when: Not(&C268), shape: Value(V1767)
    };
const V1769: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
const C1770: Cond = All(&[C268, Not(&C1076)]);
static O1771: Operand = Operand { name: "b", optional: false, when: C1770, shape: Value(V1769) };
const V1772: Value = Value { role: In, kinds: Kinds(0x4803), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1773: Operand = Operand { name: "b", optional: false, when: C1076, shape: Value(V1772) };
const C1774: Cond = All(&[Word(".shared::cta"), C419]);
const C1775: Cond = Any(&[C1774, C189]);
static R1776: Rule = Rule { when: C1775, needs: C64 };
static R1777: Rule = Rule { when: Word(".param::func"), needs: C255 };
const C1778: Cond = Any(&[C1054, C1059, Word(".L2::cache_hint")]);
static R1779: Rule = Rule { when: C1778, needs: C204 };
const C1780: Cond = Any(&[Word(".param"), Word(".param::func")]);
static R1781: Rule = Rule { when: C1780, needs: C50 };
static S1782: Slot = Slot::new(".semantics", "Semantics", false, false, &[".relaxed", ".release"]);
static O1783: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1767) };
static F1784: &[Form] = &[Form { attached: 0, slots: &[&S1763, &S175, &S1765, &S1766, &S1010,
    &S1012, &S179, &S1013, &S1015], operands: &[&O1090, &O1768, &O1771, &O1773, &O186], rules:
    &[&R188, &R1776, &R1777, &R192, &R1028, &R1031, &R1033, &R1035, &R1038, &R1040, &R1041, &R1045,
    &R1049, &R1051, &R1053, &R1055, &R1058, &R1779, &R1063, &R260, &R1069, &R1072, &R1075, &R1077,
    &R1781] }, Form { attached: 0, slots: &[&S1086, &S1782, &S848, &S110, &S1015], operands:
    &[&O1090, &O1783, &O1773], rules: &[&R1028, &R208, &R1038, &R1040, &R1041, &R1091, &R260,
    &R1094, &R1097] }];
static S1785: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak"]);
static S1786: Slot = Slot::new(".scope", "Scope", true, false, &[".cluster"]);
static S1787: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared",
    ".shared::cluster"]);
const W1788: &[&str] = &[".b32", ".b64", ".b128", ".u32", ".u64", ".s32", ".s64", ".f32", ".f64"];
static S1789: Slot = Slot::new(".type", "ScalarType", false, false, W1788);
static R1790: Rule = Rule { when: Word(".b128"), needs: C31 };
const C1791: Cond = Not(&Word(".shared"));
const C1792: Cond = All(&[C1538, C1791]);
static R1793: Rule = Rule { when: Word(".cluster"), needs: C1792 };
const W1794: &[&str] = &[".b8", ".u8", ".s8", ".b16", ".b32", ".b64", ".u16", ".u32", ".u64",
    ".s16", ".s32", ".s64", ".f32", ".f64"];
static S1795: Slot = Slot::new(".type", "ScalarType", false, false, W1794);
static F1796: &[Form] = &[Form { attached: 0, slots: &[&S1785, &S1786, &S1787, &S380, &S1141,
    &S1789], operands: &[&O114, &O184, &O386], rules: &[&R188, &R1028, &R1537, &R1142, &R1790,
    &R1793] }, Form { attached: 0, slots: &[&S1619, &S945, &S1575, &S110, &S1795], operands:
    &[&O114, &O26], rules: &[&R1537, &R1621, &R1622] }];
const V1797: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u64"),
    TypeRef::Fixed(".u32")], lengths: &[], spans: &[Span(0, 16777216, 8)], selectors: "", space: ""
    };
static O1798: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V1797)
    };
const V1799: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    0, 1)], selectors: "", space: "" };
static O1800: Operand = Operand { name: "initial_value", optional: false, when: All(&[]), shape:
    Value(V1799) };
const C1801: Cond = Cond::Operand("size", Test::Bits(32));
const C1802: Cond = Since(Version::new(9, 0));
static R1803: Rule = Rule { when: C1801, needs: C1802 };
static F1804: &[Form] = &[Form { attached: 0, slots: &[&S1785, &S379], operands: &[&O114, &O1798,
    &O1800], rules: &[&R191, &R69, &R1803] }];
const V1805: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".type")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1806: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1805) };
static F1807: &[Form] = &[Form { attached: 0, slots: &[&S93], operands: &[&O1806], rules: &[&R100]
    }];
static F1808: &[Form] = &[Form { attached: 0, slots: &[&S93], operands: &[&O2], rules: &[&R100] }];
const V1809: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Digits(".num", "")], spans: &[], selectors: "", space: "" };
static O1810: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1809) };
static S1811: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8"]);
static R1812: Rule = Rule { when: All(&[]), needs: C728 };
static F1813: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1106, &S1107, &S1108, &S1109, &S547,
    &S1110], operands: &[&O1114, &O1810], rules: &[&R191, &R65] }, Form { attached: 0, slots:
    &[&S283, &S1106, &S1811, &S1108, &S1118, &S547, &S1119], operands: &[&O1114, &O1810], rules:
    &[&R191, &R65, &R1812] }];
const W1814: &[&str] = &[".u16", ".u32", ".u64", ".s16", ".s64"];
static S1815: Slot = Slot::new(".type", "ScalarType", false, false, W1814);
static S1816: Slot = Slot::new(".type", "ScalarType", false, false, &[".s32", ".u8x4", ".s8x4"]);
const C1817: Cond = Since(Version::new(1, 3));
static R1818: Rule = Rule { when: All(&[]), needs: C1817 };
static F1819: &[Form] = &[Form { attached: 0, slots: &[&S1815], operands: &[&O2, &O4, &O26], rules:
    &[] }, Form { attached: 0, slots: &[&S27, &S1816], operands: &[&O2, &O4, &O26], rules: &[&R35]
    }, Form { attached: 0, slots: &[&S43, &S44], operands: &[&O2, &O4, &O26], rules: &[&R1818, &R51]
    }, Form { attached: 0, slots: &[&S52, &S5, &S27, &S6], operands: &[&O2, &O4, &O26], rules:
    &[&R8, &R54] }, Form { attached: 0, slots: &[&S52, &S5, &S55], operands: &[&O2, &O4, &O26],
    rules: &[&R8, &R59] }, Form { attached: 0, slots: &[&S52, &S60], operands: &[&O2, &O4, &O26],
    rules: &[] }, Form { attached: 0, slots: &[&S61, &S5, &S27, &S9], operands: &[&O2, &O4, &O26],
    rules: &[&R8, &R63] }, Form { attached: 0, slots: &[&S61, &S13], operands: &[&O2, &O4, &O26],
    rules: &[&R65] }, Form { attached: 0, slots: &[&S52, &S27, &S6, &S66], operands: &[&O2, &O68,
    &O26], rules: &[&R69] }, Form { attached: 0, slots: &[&S52, &S55, &S70, &S71], operands: &[&O2,
    &O68, &O73], rules: &[&R59, &R75] }, Form { attached: 0, slots: &[&S76, &S77, &S78, &S79, &S71],
    operands: &[&O2, &O68, &O73], rules: &[&R8, &R75] }, Form { attached: 0, slots: &[&S76, &S80,
    &S79, &S71], operands: &[&O2, &O68, &O73], rules: &[&R75] }, Form { attached: 0, slots: &[&S61,
    &S81, &S82, &S84], operands: &[&O2, &O68, &O26], rules: &[&R89] }];
static F1820: &[Form] = &[Form { attached: 0, slots: &[&S91, &S44], operands: &[&O2, &O4, &O26],
    rules: &[&R1818, &R51] }];
const W1821: &[&str] = &[".1d", ".2d", ".3d", ".a1d", ".a2d", ".1d_buffer"];
static S1822: Slot = Slot::new(".geometry", "Geometry", false, false, W1821);
static S1823: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".ca", ".cg",
    ".cs", ".cv"]);
static S1824: Slot = Slot::new(".type", "ScalarType", false, false, &[".b8", ".b16", ".b32",
    ".b64"]);
static S1825: Slot = Slot::new(".bounds_mode", "BoundsMode", false, false, &[".trap", ".clamp",
    ".zero"]);
const V1826: Value = Value { role: Out, kinds: Kinds(0x4801), types: &[TypeRef::Slot(".type")],
    lengths: &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O1827: Operand = Operand { name: "d", optional: false, when: Not(&C268), shape: Value(V1826)
    };
const V1828: Value = Value { role: In, kinds: Kinds(0x101), types: &[TypeRef::Fixed(".u64")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1829: Operand = Operand { name: "surface", optional: false, when: All(&[]), shape:
    Value(V1828) };
const V1830: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
const C1831: Cond = Any(&[Word(".1d"), Word(".1d_buffer")]);
static O1832: Operand = Operand { name: "coordinates", optional: false, when: C1831, shape:
    Value(V1830) };
const V1833: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(2), Int(4)], spans: &[], selectors: "", space: "" };
const C1834: Cond = Any(&[Word(".2d"), Word(".a1d")]);
static O1835: Operand = Operand { name: "coordinates", optional: false, when: C1834, shape:
    Value(V1833) };
const V1836: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(4)], spans: &[], selectors: "", space: "" };
const C1837: Cond = Any(&[Word(".3d"), Word(".a2d")]);
static O1838: Operand = Operand { name: "coordinates", optional: false, when: C1837, shape:
    Value(V1836) };
static O1839: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1829, &O1832, &O1835, &O1838]) };
const C1840: Cond = Any(&[Word(".3d"), Word(".a1d"), Word(".a2d")]);
static R1841: Rule = Rule { when: C1840, needs: C1166 };
static R1842: Rule = Rule { when: Word(".1d_buffer"), needs: All(&[C49, C22]) };
const C1843: Cond = Cond::Operand("surface", Test::Is(Kinds(1)));
const C1844: Cond = All(&[C220, C50]);
static R1845: Rule = Rule { when: C1843, needs: C1844 };
static R1846: Rule = Rule { when: All(&[]), needs: C643 };
static R1847: Rule = Rule { when: C1029, needs: C207 };
const C1848: Cond = Not(&Word(".trap"));
static R1849: Rule = Rule { when: C1848, needs: C206 };
static F1850: &[Form] = &[Form { attached: 0, slots: &[&S1822, &S1823, &S1141, &S1824, &S1825],
    operands: &[&O1019, &O1827, &O1839], rules: &[&R1841, &R1842, &R1845, &R1846, &R1142, &R1847,
    &R1849] }];
const W1851: &[&str] = &[".width", ".height", ".depth", ".channel_data_type", ".channel_order",
    ".array_size", ".memory_layout"];
static S1852: Slot = Slot::new(".query", "ImageQuery", false, false, W1851);
static O1853: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1829]) };
const C1854: Cond = Any(&[Word(".channel_data_type"), Word(".channel_order")]);
static R1855: Rule = Rule { when: C1854, needs: C355 };
const C1856: Cond = Since(Version::new(4, 1));
static R1857: Rule = Rule { when: Word(".array_size"), needs: C1856 };
static R1858: Rule = Rule { when: Word(".memory_layout"), needs: C62 };
static F1859: &[Form] = &[Form { attached: 0, slots: &[&S1852, &S18], operands: &[&O20, &O1853],
    rules: &[&R1845, &R1846, &R1855, &R1857, &R1858] }];
static S1860: Slot = Slot::new(".operation", "Operation", false, false, &[".add", ".min", ".max",
    ".and", ".or"]);
static S1861: Slot = Slot::new(".geometry", "Geometry", false, false, &[".1d", ".2d", ".3d",
    ".1d_buffer"]);
const W1862: &[&str] = &[".b32", ".u32", ".s32", ".u64", ".s64"];
static S1863: Slot = Slot::new(".type", "ScalarType", false, false, W1862);
static O1864: Operand = Operand { name: "coordinates", optional: false, when: Word(".2d"), shape:
    Value(V1833) };
static O1865: Operand = Operand { name: "coordinates", optional: false, when: Word(".3d"), shape:
    Value(V1836) };
static O1866: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1829, &O1832, &O1864, &O1865]) };
static O1867: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V1582) };
static R1868: Rule = Rule { when: Word(".3d"), needs: C1166 };
const C1869: Cond = Any(&[Word(".and"), Word(".or")]);
static R1870: Rule = Rule { when: C1869, needs: Word(".b32") };
const C1871: Cond = Cond::Slot(".operation", &[".min", ".max"]);
const C1872: Cond = AtMost(&Digits(".type", ""), &Int(64));
const C1873: Cond = AtMost(&Int(64), &Digits(".type", ""));
const C1874: Cond = All(&[C1871, C1872, C1873]);
const C1875: Cond = All(&[C269, C305]);
static R1876: Rule = Rule { when: C1874, needs: C1875 };
static R1877: Rule = Rule { when: Word(".b32"), needs: C1869 };
static F1878: &[Form] = &[Form { attached: 0, slots: &[&S1860, &S1861, &S1863, &S1825], operands:
    &[&O1866, &O1867], rules: &[&R1868, &R1842, &R1845, &R292, &R1870, &R1876, &R1877, &R1560] }];
static R1879: Rule = Rule { when: Word(".b64"), needs: C566 };
static F1880: &[Form] = &[Form { attached: 0, slots: &[&S1860, &S1861, &S180, &S1825], operands:
    &[&O1866, &O1867], rules: &[&R1868, &R1842, &R1845, &R292, &R1870, &R1876, &R1879] }];
static O1881: Operand = Operand { name: "c", optional: false, when: C268, shape: Value(V1769) };
const V1882: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".type")],
    lengths: &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O1883: Operand = Operand { name: "c", optional: false, when: Not(&C268), shape: Value(V1882)
    };
static F1884: &[Form] = &[Form { attached: 0, slots: &[&S1822, &S1766, &S1141, &S1824, &S1825],
    operands: &[&O1839, &O1881, &O1883], rules: &[&R1841, &R1842, &R1845, &R1846, &R1142, &R1847,
    &R1849] }];
const C1885: Cond = Any(&[Word(".a1d"), Word(".a2d")]);
const C1886: Cond = All(&[C1856, C22]);
static R1887: Rule = Rule { when: C1885, needs: C1886 };
static F1888: &[Form] = &[Form { attached: 0, slots: &[&S1822, &S1766, &S1141, &S18, &S1825],
    operands: &[&O1839, &O1881, &O1883], rules: &[&R1841, &R1842, &R1845, &R1846, &R1142, &R1847,
    &R1849, &R292, &R1887] }];
static F1889: &[Form] = &[Form { attached: 0, slots: &[&S327, &S1174], operands: &[&O2, &O4, &O329],
    rules: &[&R332] }];
const W1890: &[&str] = &[".f32", ".f16", ".f16x2", ".bf16", ".bf16x2"];
static S1891: Slot = Slot::new(".type", "ScalarType", false, false, W1890);
const C1892: Cond = Cond::Slot(".type", &[".bf16", ".bf16x2"]);
static R1893: Rule = Rule { when: C1892, needs: All(&[C64, C38]) };
static F1894: &[Form] = &[Form { attached: 0, slots: &[&S394, &S1891], operands: &[&O2, &O4], rules:
    &[&R396, &R834, &R1893] }];
static S1895: Slot = Slot::new(".exclusive", "", true, false, &[".exclusive"]);
static S1896: Slot = Slot::new(".cta_group", "CtaGroup", false, false, &[".cta_group::1",
    ".cta_group::2"]);
static O1897: Operand = Operand { name: "dst", optional: false, when: All(&[]), shape: Value(V112)
    };
static O1898: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1897]) };
const V1899: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(32, 2147483616, 32)], selectors: "", space: "" };
static O1900: Operand = Operand { name: "columns", optional: false, when: All(&[]), shape:
    Value(V1899) };
static R1901: Rule = Rule { when: All(&[]), needs: C170 };
static R1902: Rule = Rule { when: Word(".exclusive"), needs: C74 };
const C1903: Cond = Not(&Word(".exclusive"));
const C1904: Cond = Cond::Operand("columns", Test::Is(Kinds(2)));
const C1905: Cond = All(&[C1903, C1904]);
const C1906: Cond = Cond::Operand("columns", Test::In(&[Span(32, 32, 1), Span(64, 64, 1), Span(128,
    128, 1), Span(256, 256, 1), Span(512, 512, 1)]));
static R1907: Rule = Rule { when: C1905, needs: C1906 };
static F1908: &[Form] = &[Form { attached: 0, slots: &[&S1895, &S1896, &S283, &S1106, &S379, &S18],
    operands: &[&O1898, &O1900], rules: &[&R191, &R1901, &R1902, &R1907] }];
static S1909: Slot = Slot::new(".completion", "Completion", false, false,
    &[".mbarrier::arrive::one"]);
const W1910: &[&str] = &[".sync_restrict::shared::read::mma::a"];
static S1911: Slot = Slot::new(".sync_restrict::shared::read::mma::a", "", true, false, W1910);
static R1912: Rule = Rule { when: Word(".sync_restrict::shared::read::mma::a"), needs: All(&[C74,
    C32]) };
static F1913: &[Form] = &[Form { attached: 0, slots: &[&S1896, &S1909, &S1911, &S991, &S441, &S548],
    operands: &[&O863, &O458, &O460], rules: &[&R520, &R462, &R463, &R1901, &R1912] }];
const W1914: &[&str] = &[".128x256b", ".4x256b", ".128x128b", ".64x128b", ".32x128b"];
static S1915: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, W1914);
const W1916: &[&str] = &[".warpx2::02_13", ".warpx2::01_23", ".warpx4"];
static S1917: Slot = Slot::new(".multicast", "WarpMulticast", true, false, W1916);
static S1918: Slot = Slot::new(".format", "PackedFormat", true, false, &[".b8x16"]);
static S1919: Slot = Slot::new(".source_format", "PackedFormat", true, false, &[".b6x16_p32",
    ".b4x16_p64"]);
const V1920: Value = Value { role: In, kinds: Kinds(0x4), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1921: Operand = Operand { name: "taddr", optional: false, when: All(&[]), shape:
    Value(V1920) };
static O1922: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1921]) };
static O1923: Operand = Operand { name: "descriptor", optional: false, when: All(&[]), shape:
    Value(V185) };
const C1924: Cond = Any(&[Word(".warpx2::02_13"), Word(".warpx2::01_23")]);
static R1925: Rule = Rule { when: Word(".64x128b"), needs: C1924 };
static R1926: Rule = Rule { when: C1924, needs: Word(".64x128b") };
static R1927: Rule = Rule { when: Word(".32x128b"), needs: Word(".warpx4") };
static R1928: Rule = Rule { when: Word(".warpx4"), needs: Word(".32x128b") };
const C1929: Cond = Cond::Slot(".source_format", &[]);
static R1930: Rule = Rule { when: Word(".b8x16"), needs: C1929 };
static R1931: Rule = Rule { when: C1929, needs: Word(".b8x16") };
static F1932: &[Form] = &[Form { attached: 0, slots: &[&S1896, &S1915, &S1917, &S1918, &S1919],
    operands: &[&O1922, &O1923], rules: &[&R1901, &R1925, &R1926, &R1927, &R1928, &R1930, &R1931]
    }];
static O1933: Operand = Operand { name: "taddr", optional: false, when: All(&[]), shape: Value(V303)
    };
static F1934: &[Form] = &[Form { attached: 0, slots: &[&S1895, &S1896, &S283, &S1106, &S18],
    operands: &[&O1933, &O1900], rules: &[&R1901, &R1902, &R1907] }];
static F1935: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R1901] }];
const W1936: &[&str] = &[".16x64b", ".16x128b", ".16x256b", ".32x32b", ".16x32bx2"];
static S1937: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, W1936);
const W1938: &[&str] = &[".x1", ".x2", ".x4", ".x8", ".x16", ".x32", ".x64", ".x128"];
static S1939: Slot = Slot::new(".num", "Repetition", false, false, W1938);
static S1940: Slot = Slot::new(".pack::16b", "", true, false, &[".pack::16b"]);
const V1941: Value = Value { role: Out, kinds: Kinds(0x200001), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Digits(".num", ""), '*', &If(&Word(".16x256b"), &Int(4),
    &If(&Word(".16x128b"), &Int(2), &Int(1))))], spans: &[], selectors: "", space: "" };
static O1942: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1941) };
static O1943: Operand = Operand { name: "half_split_offset", optional: false, when:
    Word(".16x32bx2"), shape: Value(V539) };
const C1944: Cond = Not(&Word(".16x128b"));
const C1945: Cond = Not(&Word(".16x256b"));
const C1946: Cond = All(&[C1944, C1945]);
static R1947: Rule = Rule { when: Word(".x128"), needs: C1946 };
static R1948: Rule = Rule { when: Word(".x64"), needs: C1945 };
static F1949: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1106, &S1937, &S1939, &S1940, &S18],
    operands: &[&O1942, &O1922, &O1943], rules: &[&R1901, &R1947, &R1948] }];
static S1950: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, &[".32x32b",
    ".16x32bx2"]);
const W1951: &[&str] = &[".x2", ".x4", ".x8", ".x16", ".x32", ".x64", ".x128"];
static S1952: Slot = Slot::new(".num", "Repetition", false, false, W1951);
static S1953: Slot = Slot::new(".type", "ScalarType", false, false, &[".f32", ".u32", ".s32"]);
const V1954: Value = Value { role: Out, kinds: Kinds(0x200001), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Digits(".num", "")], spans: &[], selectors: "", space: "" };
static O1955: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1954) };
const V1956: Value = Value { role: Out, kinds: Kinds(0x8001), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1957: Operand = Operand { name: "reduced", optional: false, when: All(&[]), shape:
    Value(V1956) };
const C1958: Cond = On(Target::family(103));
const C1959: Cond = Any(&[C1958, C168]);
const C1960: Cond = All(&[C1073, C1959]);
static R1961: Rule = Rule { when: All(&[]), needs: C1960 };
const C1962: Cond = Any(&[Word(".abs"), Word(".NaN")]);
static R1963: Rule = Rule { when: C1962, needs: Word(".f32") };
static F1964: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1106, &S1950, &S1952, &S226, &S1197,
    &S1195, &S1953], operands: &[&O1955, &O1957, &O1922, &O1943], rules: &[&R1961, &R1963] }];
static S1965: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, &[".32x32b"]);
const W1966: &[&str] = &[".x4", ".x8", ".x16", ".x32", ".x64", ".x128"];
static S1967: Slot = Slot::new(".num", "Repetition", false, false, W1966);
static S1968: Slot = Slot::new(".index_type", "ScalarType", false, false, &[".b2"]);
const V1969: Value = Value { role: Out, kinds: Kinds(0x200001), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Digits(".num", ""), '+', &Int(31)), '/', &Int(32))], spans: &[],
    selectors: "", space: "" };
static O1970: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1969) };
const V1971: Value = Value { role: Out, kinds: Kinds(0x200001), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Digits(".num", ""), '/', &Int(2))], spans: &[], selectors: "", space: "" };
static O1972: Operand = Operand { name: "compressed", optional: false, when: All(&[]), shape:
    Value(V1971) };
static F1973: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1106, &S1965, &S1967, &S226, &S1729,
    &S1197, &S1195, &S6, &S1968], operands: &[&O1970, &O1972, &O1957, &O1922], rules: &[&R1740] }];
static F1974: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1106, &S1965, &S1967, &S226, &S1729,
    &S1197, &S6, &S1968], operands: &[&O1970, &O1972, &O1922], rules: &[&R1740] }];
static S1975: Slot = Slot::new(".sp", "", true, false, &[".sp"]);
const W1976: &[&str] = &[".kind::f16", ".kind::tf32", ".kind::f8f6f4", ".kind::i8", ".kind::ti16"];
static S1977: Slot = Slot::new(".kind", "MmaKind", false, false, W1976);
static S1978: Slot = Slot::new(".decompress::lut::b", "", true, false, &[".decompress::lut::b"]);
const W1979: &[&str] = &[".collector::a::fill", ".collector::a::use", ".collector::a::lastuse",
    ".collector::a::discard"];
static S1980: Slot = Slot::new(".collector_a", "CollectorA", true, false, W1979);
const W1981: &[&str] = &[".collector::b::fill", ".collector::b::use", ".collector::b::lastuse",
    ".collector::b::discard"];
static S1982: Slot = Slot::new(".collector_b", "CollectorB", true, false, W1981);
static O1983: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1920) };
static O1984: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1983]) };
static O1985: Operand = Operand { name: "a_descriptor", optional: false, when: All(&[]), shape:
    Value(V185) };
static O1986: Operand = Operand { name: "b_descriptor", optional: false, when: All(&[]), shape:
    Value(V185) };
static O1987: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1920) };
static O1988: Operand = Operand { name: "", optional: false, when: Word(".sp"), shape:
    Brackets(&[&O1987]) };
static O1989: Operand = Operand { name: "lookup_table", optional: false, when: All(&[]), shape:
    Value(V1920) };
static O1990: Operand = Operand { name: "", optional: false, when: Word(".decompress::lut::b"),
    shape: Brackets(&[&O1989]) };
static O1991: Operand = Operand { name: "instruction_descriptor", optional: false, when: All(&[]),
    shape: Value(V303) };
const V1992: Value = Value { role: In, kinds: Kinds(0x200003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Int(4), '*', &Digits(".cta_group", ""))], spans: &[], selectors: "", space:
    "" };
static O1993: Operand = Operand { name: "disable_output_lane", optional: true, when: All(&[]),
    shape: Value(V1992) };
static O1994: Operand = Operand { name: "enable_input_d", optional: false, when: All(&[]), shape:
    Value(V106) };
const V1995: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 15, 1)], selectors: "", space: "" };
const C1996: Cond = Any(&[Word(".kind::f16"), Word(".kind::tf32")]);
static O1997: Operand = Operand { name: "scale_input_d", optional: true, when: C1996, shape:
    Value(V1995) };
const C1998: Cond = Any(&[C86, C747]);
static R1999: Rule = Rule { when: Word(".kind::i8"), needs: C1998 };
static R2000: Rule = Rule { when: Word(".kind::ti16"), needs: All(&[C74, C32]) };
const C2001: Cond = Cond::Slot(".kind", &[".kind::f8f6f4", ".kind::mxf8f6f4"]);
const C2002: Cond = Not(&Word(".sp"));
const C2003: Cond = All(&[C2001, C2002]);
static R2004: Rule = Rule { when: Word(".decompress::lut::b"), needs: C2003 };
const C2005: Cond = Cond::Slot(".collector_b", &[]);
const C2006: Cond = Any(&[Word(".decompress::lut::b"), C2005]);
static R2007: Rule = Rule { when: C2006, needs: All(&[C74, C32]) };
const C2008: Cond = Cond::Operand("scale_input_d", Test::Present);
static R2009: Rule = Rule { when: C2008, needs: C167 };
static S2010: Slot = Slot::new(".ashift", "", true, false, &[".ashift"]);
static O2011: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1920) };
static O2012: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2011]) };
const W2013: &[&str] = &[".collector::a::fill", ".collector::a::use"];
const C2014: Cond = Cond::Slot(".collector_a", W2013);
static R2015: Rule = Rule { when: Word(".ashift"), needs: Not(&C2014) };
const C2016: Cond = Not(&Word(".ashift"));
const C2017: Cond = All(&[C2001, C2002, C2016]);
static R2018: Rule = Rule { when: Word(".decompress::lut::b"), needs: C2017 };
const W2019: &[&str] = &[".kind::mxf8f6f4", ".kind::mxf4", ".kind::mxf4nvf4"];
static S2020: Slot = Slot::new(".kind", "MmaKind", false, false, W2019);
const W2021: &[&str] = &[".scale_vec::1X", ".scale_vec::2X", ".scale_vec::4X", ".block16",
    ".block32"];
static S2022: Slot = Slot::new(".scale_vector", "ScaleVector", true, false, W2021);
static O2023: Operand = Operand { name: "scale_a", optional: false, when: All(&[]), shape:
    Value(V1920) };
static O2024: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2023]) };
static O2025: Operand = Operand { name: "scale_b", optional: false, when: All(&[]), shape:
    Value(V1920) };
static O2026: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2025]) };
static R2027: Rule = Rule { when: Word(".scale_vec::1X"), needs: Word(".kind::mxf8f6f4") };
const C2028: Cond = Any(&[Word(".kind::mxf4"), Word(".kind::mxf4nvf4")]);
static R2029: Rule = Rule { when: Word(".scale_vec::2X"), needs: C2028 };
const C2030: Cond = Any(&[Word(".scale_vec::4X"), Word(".block16")]);
static R2031: Rule = Rule { when: C2030, needs: Word(".kind::mxf4nvf4") };
const C2032: Cond = All(&[C1444, C696]);
static R2033: Rule = Rule { when: Word(".kind::mxf4nvf4"), needs: C2032 };
const C2034: Cond = Any(&[Word(".block16"), Word(".block32")]);
static R2035: Rule = Rule { when: C2034, needs: C1073 };
const C2036: Cond = Any(&[Word(".scale_vec::1X"), Word(".scale_vec::2X"), Word(".scale_vec::4X")]);
const C2037: Cond = Any(&[C86, C87, C697, C747]);
static R2038: Rule = Rule { when: C2036, needs: C2037 };
const C2039: Cond = All(&[Word(".sp"), C2028]);
static R2040: Rule = Rule { when: C2039, needs: C2037 };
static F2041: &[Form] = &[Form { attached: 0, slots: &[&S1975, &S1896, &S1977, &S1978, &S1980,
    &S1982], operands: &[&O1984, &O1985, &O1986, &O1988, &O1990, &O1991, &O1993, &O1994, &O1997],
    rules: &[&R1901, &R1999, &R2000, &R2004, &R2007, &R2009] }, Form { attached: 0, slots: &[&S1975,
    &S1896, &S1977, &S2010, &S1978, &S1980, &S1982], operands: &[&O1984, &O2012, &O1986, &O1988,
    &O1990, &O1991, &O1993, &O1994, &O1997], rules: &[&R1901, &R1999, &R2000, &R2015, &R2018,
    &R2007, &R2009] }, Form { attached: 0, slots: &[&S1975, &S1896, &S2020, &S1418, &S2022, &S1978,
    &S1980, &S1982], operands: &[&O1984, &O1985, &O1986, &O1988, &O1990, &O1991, &O2024, &O2026,
    &O1994], rules: &[&R1901, &R2004, &R2007, &R2027, &R2029, &R2031, &R2033, &R2035, &R2038,
    &R2040] }, Form { attached: 0, slots: &[&S1975, &S1896, &S2020, &S1418, &S2022, &S1978, &S1980,
    &S1982], operands: &[&O1984, &O2012, &O1986, &O1988, &O1990, &O1991, &O2024, &O2026, &O1994],
    rules: &[&R1901, &R2004, &R2007, &R2027, &R2029, &R2031, &R2033, &R2035, &R2038, &R2040] }];
static S2042: Slot = Slot::new(".cta_group", "CtaGroup", false, false, &[".cta_group::1"]);
const W2043: &[&str] = &[".collector::b0::fill", ".collector::b1::fill", ".collector::b2::fill",
    ".collector::b3::fill", ".collector::b0::use", ".collector::b1::use", ".collector::b2::use",
    ".collector::b3::use", ".collector::b0::lastuse", ".collector::b1::lastuse",
    ".collector::b2::lastuse", ".collector::b3::lastuse", ".collector::b0::discard",
    ".collector::b1::discard", ".collector::b2::discard", ".collector::b3::discard"];
static S2044: Slot = Slot::new(".collector_b", "CollectorB", true, false, W2043);
static O2045: Operand = Operand { name: "zero_column_mask", optional: true, when: All(&[]), shape:
    Value(V185) };
static F2046: &[Form] = &[Form { attached: 0, slots: &[&S1975, &S2042, &S1977, &S2044], operands:
    &[&O1984, &O1985, &O1986, &O1988, &O1991, &O1994, &O2045], rules: &[&R1901, &R1999, &R2000] },
    Form { attached: 0, slots: &[&S1975, &S2042, &S1977, &S2044], operands: &[&O1984, &O2012,
    &O1986, &O1988, &O1991, &O1994, &O2045], rules: &[&R1901, &R1999, &R2000] }];
static F2047: &[Form] = &[Form { attached: 0, slots: &[&S1896, &S283, &S1106], operands: &[], rules:
    &[&R1901] }];
static S2048: Slot = Slot::new(".down", "", false, false, &[".down"]);
const C2049: Cond = All(&[C57, C2037]);
static R2050: Rule = Rule { when: All(&[]), needs: C2049 };
static F2051: &[Form] = &[Form { attached: 0, slots: &[&S1896, &S2048], operands: &[&O1922], rules:
    &[&R2050] }];
static S2052: Slot = Slot::new(".unpack::16b", "", true, false, &[".unpack::16b"]);
const V2053: Value = Value { role: In, kinds: Kinds(0x200003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Digits(".num", ""), '*', &If(&Word(".16x256b"), &Int(4),
    &If(&Word(".16x128b"), &Int(2), &Int(1))))], spans: &[], selectors: "", space: "" };
static O2054: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V2053) };
static F2055: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1106, &S1937, &S1939, &S2052, &S18],
    operands: &[&O1922, &O1943, &O2054], rules: &[&R1901, &R1947, &R1948] }];
static F2056: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1106], operands: &[], rules:
    &[&R1901] }];
static S2057: Slot = Slot::new(".proxy_direction", "ProxyDirection", false, false,
    &[".tensormap::generic"]);
const V2058: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(128, 128, 1)], selectors: "", space: "" };
static O2059: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V2058)
    };
static F2060: &[Form] = &[Form { attached: 0, slots: &[&S489, &S488, &S2057, &S945, &S935, &S283,
    &S1106], operands: &[&O446, &O449, &O2059], rules: &[&R267, &R461, &R960] }];
const W2061: &[&str] = &[".global", ".shared::cta", ".const", ".param", ".param::entry"];
static S2062: Slot = Slot::new(".state_space", "StateSpace", true, false, W2061);
static S2063: Slot = Slot::new(".type", "ScalarType", false, false, &[".b1024"]);
static O2064: Operand = Operand { name: "tensor_map", optional: false, when: All(&[]), shape:
    Value(V112) };
static O2065: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2064]) };
const C2066: Cond = All(&[C398, C1137]);
static R2067: Rule = Rule { when: All(&[]), needs: C2066 };
static F2068: &[Form] = &[Form { attached: 0, slots: &[&S2062, &S2063], operands: &[&O830, &O2065],
    rules: &[&R191, &R803, &R2067] }];
static S2069: Slot = Slot::new(".mode", "LoadMode", false, false, &[".tile"]);
const W2070: &[&str] = &[".global_address", ".rank", ".box_dim", ".global_dim", ".global_stride",
    ".element_stride", ".elemtype", ".interleave_layout", ".swizzle_mode", ".swizzle_atomicity",
    ".fill_mode"];
static S2071: Slot = Slot::new(".field", "TensorMapField", false, false, W2070);
const W2072: &[&str] = &[".alloc_small", ".alloc_large", ".alloc_same"];
static S2073: Slot = Slot::new(".allocation_class", "AllocationClass", true, false, W2072);
static S2074: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global",
    ".shared::cta"]);
static S2075: Slot = Slot::new(".b1024", "", false, false, &[".b1024"]);
const V2076: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 4, 1)], selectors: "", space: "" };
const W2077: &[&str] = &[".box_dim", ".global_dim", ".global_stride", ".element_stride"];
const C2078: Cond = Cond::Slot(".field", W2077);
static O2079: Operand = Operand { name: "ordinal", optional: false, when: C2078, shape: Value(V2076)
    };
const W2080: &[&str] = &[".elemtype", ".interleave_layout", ".swizzle_mode", ".swizzle_atomicity",
    ".fill_mode"];
const C2081: Cond = Cond::Slot(".field", W2080);
static O2082: Operand = Operand { name: "value", optional: false, when: Not(&C2081), shape:
    Value(V3) };
const V2083: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 15, 1)], selectors: "", space: "" };
static O2084: Operand = Operand { name: "value", optional: false, when: Word(".elemtype"), shape:
    Value(V2083) };
const V2085: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 2, 1)], selectors: "", space: "" };
static O2086: Operand = Operand { name: "value", optional: false, when: Word(".interleave_layout"),
    shape: Value(V2085) };
const V2087: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 4, 1)], selectors: "", space: "" };
static O2088: Operand = Operand { name: "value", optional: false, when: Word(".swizzle_mode"),
    shape: Value(V2087) };
const V2089: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 3, 1)], selectors: "", space: "" };
static O2090: Operand = Operand { name: "value", optional: false, when: Word(".swizzle_atomicity"),
    shape: Value(V2089) };
const V2091: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2092: Operand = Operand { name: "value", optional: false, when: Word(".fill_mode"), shape:
    Value(V2091) };
const C2093: Cond = All(&[C255, C1137]);
static R2094: Rule = Rule { when: All(&[]), needs: C2093 };
const C2095: Cond = Any(&[Word(".global_address"), Word(".global_stride")]);
static R2096: Rule = Rule { when: C2095, needs: Word(".b64") };
static R2097: Rule = Rule { when: Word(".b64"), needs: C2095 };
const C2098: Cond = Cond::Slot(".allocation_class", &[]);
const C2099: Cond = All(&[Word(".global_address"), C398]);
static R2100: Rule = Rule { when: C2098, needs: C2099 };
static R2101: Rule = Rule { when: Word(".swizzle_atomicity"), needs: C728 };
const C2102: Cond = Cond::Operand("value", Test::In(&[Span(13, 15, 1)]));
const C2103: Cond = All(&[Word(".elemtype"), C2102]);
const C2104: Cond = All(&[C696, C387]);
static R2105: Rule = Rule { when: C2103, needs: C2104 };
const C2106: Cond = Cond::Operand("value", Test::In(&[Span(4, 4, 1)]));
const C2107: Cond = All(&[Word(".swizzle_mode"), C2106]);
const C2108: Cond = Any(&[C87, C697]);
const C2109: Cond = All(&[C1073, C2108]);
static R2110: Rule = Rule { when: C2107, needs: C2109 };
static F2111: &[Form] = &[Form { attached: 0, slots: &[&S2069, &S2071, &S2073, &S2074, &S2075,
    &S180], operands: &[&O2065, &O2079, &O2082, &O2084, &O2086, &O2088, &O2090, &O2092], rules:
    &[&R191, &R2094, &R2096, &R2097, &R2100, &R2101, &R2105, &R2110] }];
const W2112: &[&str] = &[".finite", ".infinite", ".number", ".notanumber", ".normal", ".subnormal"];
static S2113: Slot = Slot::new(".class", "FloatClass", false, false, W2112);
static F2114: &[Form] = &[Form { attached: 0, slots: &[&S2113, &S392], operands: &[&O830, &O4],
    rules: &[&R292] }];
const W2115: &[&str] = &[".1d", ".2d", ".3d", ".a1d", ".a2d", ".cube", ".acube", ".2dms", ".a2dms"];
static S2116: Slot = Slot::new(".geometry", "Geometry", false, false, W2115);
const W2117: &[&str] = &[".u32", ".s32", ".f16", ".f16x2", ".f32"];
static S2118: Slot = Slot::new(".dtype", "ScalarType", false, false, W2117);
const V2119: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O2120: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2119) };
static O2121: Operand = Operand { name: "p", optional: true, when: All(&[]), shape: Value(V104) };
const C2122: Cond = Not(&Word(".v2"));
static O2123: Operand = Operand { name: "", optional: false, when: C2122, shape: Pair(&[&O2120,
    &O2121]) };
const V2124: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O2125: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2124) };
static O2126: Operand = Operand { name: "", optional: false, when: Word(".v2"), shape:
    Pair(&[&O2125, &O2121]) };
static O2127: Operand = Operand { name: "texture", optional: false, when: All(&[]), shape:
    Value(V1828) };
static O2128: Operand = Operand { name: "sampler", optional: true, when: All(&[]), shape:
    Value(V1828) };
const V2129: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O2130: Operand = Operand { name: "coordinates", optional: false, when: Word(".1d"), shape:
    Value(V2129) };
const V2131: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O2132: Operand = Operand { name: "coordinates", optional: false, when: Word(".2d"), shape:
    Value(V2131) };
const V2133: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C2134: Cond = Any(&[Word(".3d"), Word(".cube")]);
static O2135: Operand = Operand { name: "coordinates", optional: false, when: C2134, shape:
    Value(V2133) };
const V2136: Value = Value { role: In, kinds: Kinds(0x80003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O2137: Operand = Operand { name: "coordinates", optional: false, when: Word(".a1d"), shape:
    Value(V2136) };
const V2138: Value = Value { role: In, kinds: Kinds(0x80003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C2139: Cond = Any(&[Word(".a2d"), Word(".acube"), Word(".2dms"), Word(".a2dms")]);
static O2140: Operand = Operand { name: "coordinates", optional: false, when: C2139, shape:
    Value(V2138) };
static O2141: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2127, &O2128, &O2130, &O2132, &O2135, &O2137, &O2140]) };
const V2142: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
const C2143: Cond = Any(&[Word(".1d"), Word(".a1d")]);
static O2144: Operand = Operand { name: "offset", optional: true, when: C2143, shape: Value(V2142)
    };
const C2145: Cond = Any(&[Word(".2d"), Word(".a2d"), Word(".2dms"), Word(".a2dms")]);
static O2146: Operand = Operand { name: "offset", optional: true, when: C2145, shape: Value(V1833)
    };
static O2147: Operand = Operand { name: "offset", optional: true, when: Word(".3d"), shape:
    Value(V1836) };
const C2148: Cond = Not(&Word(".3d"));
const C2149: Cond = All(&[C1304, C2148]);
static O2150: Operand = Operand { name: "depth_compare", optional: true, when: C2149, shape:
    Value(V601) };
const C2151: Cond = Cond::Operand("texture", Test::Is(Kinds(1)));
static R2152: Rule = Rule { when: C2151, needs: C1844 };
const C2153: Cond = Cond::Operand("sampler", Test::Present);
static R2154: Rule = Rule { when: C2153, needs: C643 };
static R2155: Rule = Rule { when: Word(".uni"), needs: C1169 };
const C2156: Cond = Cond::Operand("texture", Test::Present);
const C2157: Cond = Cond::Operand("sampler", Test::Is(Kinds(1)));
const C2158: Cond = Any(&[C2151, C2157]);
const C2159: Cond = All(&[C2156, C2153, C2158]);
static R2160: Rule = Rule { when: C2159, needs: All(&[C49, C22]) };
const C2161: Cond = Cond::Operand("offset", Test::Present);
const C2162: Cond = Cond::Operand("depth_compare", Test::Present);
const C2163: Cond = Any(&[C2161, C2162]);
static R2164: Rule = Rule { when: C2163, needs: All(&[C49, C22]) };
static R2165: Rule = Rule { when: Word(".f16x2"), needs: Word(".v2") };
static R2166: Rule = Rule { when: Word(".v2"), needs: Word(".f16x2") };
const C2167: Cond = Any(&[Word(".cube"), Word(".acube")]);
const C2168: Cond = All(&[C1304, C1165]);
static R2169: Rule = Rule { when: C2167, needs: C2168 };
const C2170: Cond = Any(&[Word(".2dms"), Word(".a2dms")]);
const C2171: Cond = Cond::Slot(".ctype", &[".s32"]);
const C2172: Cond = All(&[C2171, C1169, C22]);
static R2173: Rule = Rule { when: C2170, needs: C2172 };
const C2174: Cond = Since(Version::new(2, 3));
static R2175: Rule = Rule { when: C1885, needs: C2174 };
static R2176: Rule = Rule { when: Word(".acube"), needs: C50 };
const C2177: Cond = Any(&[Word(".f16"), Word(".f16x2")]);
static R2178: Rule = Rule { when: C2177, needs: All(&[C62, C11]) };
const C2179: Cond = Cond::Operand("p", Test::Present);
const C2180: Cond = All(&[C667, C200]);
static R2181: Rule = Rule { when: C2179, needs: C2180 };
static S2182: Slot = Slot::new(".geometry", "Geometry", false, false, &[".1d", ".2d", ".3d"]);
const V2183: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2184: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2183) };
const V2185: Value = Value { role: In, kinds: Kinds(0x100), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O2186: Operand = Operand { name: "texture", optional: false, when: All(&[]), shape:
    Value(V2185) };
const V2187: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(0), Int(4)], spans: &[], selectors: "", space: "" };
static O2188: Operand = Operand { name: "coordinates", optional: false, when: All(&[]), shape:
    Value(V2187) };
static R2189: Rule = Rule { when: All(&[]), needs: Not(&C45) };
static F2190: &[Form] = &[Form { attached: 0, slots: &[&S2116, &S266, &S2118, &S1724, &S334],
    operands: &[&O2123, &O2126, &O2141, &O2144, &O2146, &O2147, &O2150], rules: &[&R2152, &R2154,
    &R2155, &R2160, &R2164, &R2165, &R2166, &R2169, &R2173, &R2175, &R2176, &R2178, &R2181] }, Form
    { attached: 0, slots: &[&S2182, &S371, &S1638, &S1724], operands: &[&O2184, &O2186, &O2188],
    rules: &[&R2152, &R2189] }];
static R2191: Rule = Rule { when: All(&[]), needs: C1844 };
static F2192: &[Form] = &[Form { attached: 0, slots: &[&S2116, &S266, &S2118, &S1724, &S334],
    operands: &[&O2123, &O2126, &O2141, &O2144, &O2146, &O2147, &O2150], rules: &[&R2152, &R2154,
    &R2155, &R2160, &R2164, &R2165, &R2166, &R2169, &R2173, &R2175, &R2176, &R2178, &R2191, &R2181]
    }];
const W2193: &[&str] = &[".1d", ".2d", ".3d", ".a1d", ".a2d", ".cube", ".acube"];
static S2194: Slot = Slot::new(".geometry", "Geometry", false, false, W2193);
const C2195: Cond = Any(&[Word(".a2d"), Word(".acube")]);
static O2196: Operand = Operand { name: "coordinates", optional: false, when: C2195, shape:
    Value(V2138) };
static O2197: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2127, &O2128, &O2130, &O2132, &O2135, &O2137, &O2196]) };
const C2198: Cond = Any(&[Word(".2d"), Word(".a2d")]);
const V2199: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f32")], lengths:
    &[If(&C2143, &Int(1), &If(&C2198, &Int(2), &Int(4)))], spans: &[], selectors: "", space: "" };
static O2200: Operand = Operand { name: "dpdx", optional: false, when: All(&[]), shape: Value(V2199)
    };
static O2201: Operand = Operand { name: "dpdy", optional: false, when: All(&[]), shape: Value(V2199)
    };
static O2202: Operand = Operand { name: "offset", optional: true, when: C2198, shape: Value(V1833)
    };
static R2203: Rule = Rule { when: C2167, needs: C49 };
static F2204: &[Form] = &[Form { attached: 0, slots: &[&S2194, &S266, &S2118, &S1724, &S334],
    operands: &[&O2123, &O2126, &O2197, &O2200, &O2201, &O2144, &O2202, &O2147, &O2150], rules:
    &[&R2152, &R2154, &R2155, &R2160, &R2164, &R2165, &R2166, &R2169, &R2175, &R2176, &R2178,
    &R2191, &R2181, &R2203] }];
const V2205: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Slot(".ctype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O2206: Operand = Operand { name: "lod", optional: false, when: All(&[]), shape: Value(V2205)
    };
static F2207: &[Form] = &[Form { attached: 0, slots: &[&S2194, &S266, &S2118, &S1724, &S334],
    operands: &[&O2123, &O2126, &O2197, &O2206, &O2144, &O2202, &O2147, &O2150], rules: &[&R2152,
    &R2154, &R2155, &R2160, &R2164, &R2165, &R2166, &R2169, &R2175, &R2176, &R2178, &R2191, &R2181]
    }];
static S2208: Slot = Slot::new(".channel", "Channel", false, false, &[".r", ".g", ".b", ".a"]);
static S2209: Slot = Slot::new(".geometry", "Geometry", false, false, &[".2d", ".a2d", ".cube",
    ".acube"]);
static O2210: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O2120,
    &O2121]) };
static O2211: Operand = Operand { name: "coordinates", optional: false, when: Word(".cube"), shape:
    Value(V2133) };
static O2212: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2127, &O2128, &O2132, &O2211, &O2196]) };
static O2213: Operand = Operand { name: "depth_compare", optional: true, when: C1304, shape:
    Value(V601) };
const C2214: Cond = Since(Version::new(2, 2));
const C2215: Cond = All(&[C2214, C50]);
static R2216: Rule = Rule { when: All(&[]), needs: C2215 };
const C2217: Cond = Any(&[Word(".a2d"), Word(".cube"), Word(".acube")]);
static R2218: Rule = Rule { when: C2217, needs: All(&[C49, C22]) };
static F2219: &[Form] = &[Form { attached: 0, slots: &[&S2208, &S2209, &S371, &S1638, &S1355,
    &S334], operands: &[&O2210, &O2212, &O2202, &O2213], rules: &[&R2152, &R2154, &R2155, &R2160,
    &R2164, &R2216, &R2218, &R2181] }];
const V2220: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    4095, 1)], selectors: "", space: "" };
static O2221: Operand = Operand { name: "id", optional: false, when: All(&[]), shape: Value(V2220)
    };
const C2222: Cond = All(&[C398, C32]);
static R2223: Rule = Rule { when: All(&[]), needs: C2222 };
static O2224: Operand = Operand { name: "payload", optional: false, when: All(&[]), shape: Value(V3)
    };
static F2225: &[Form] = &[Form { attached: 0, slots: &[], operands: &[&O2221], rules: &[&R2223] },
    Form { attached: 0, slots: &[&S180], operands: &[&O2221, &O2224], rules: &[&R2223] }];
const W2226: &[&str] = &[".width", ".height", ".depth", ".channel_data_type", ".channel_order",
    ".normalized_coords", ".array_size", ".num_mipmap_levels", ".num_samples", ".memory_layout",
    ".force_unnormalized_coords", ".filter_mode", ".addr_mode_0", ".addr_mode_1", ".addr_mode_2"];
static S2227: Slot = Slot::new(".query", "ImageQuery", false, false, W2226);
const C2228: Cond = Not(&Word(".force_unnormalized_coords"));
static O2229: Operand = Operand { name: "", optional: false, when: C2228, shape: Brackets(&[&O2127])
    };
static O2230: Operand = Operand { name: "sampler", optional: false, when: All(&[]), shape:
    Value(V1828) };
static O2231: Operand = Operand { name: "", optional: false, when:
    Word(".force_unnormalized_coords"), shape: Brackets(&[&O2230]) };
static R2232: Rule = Rule { when: Word(".force_unnormalized_coords"), needs: C2214 };
const C2233: Cond = Any(&[Word(".array_size"), Word(".num_mipmap_levels"), Word(".num_samples")]);
static R2234: Rule = Rule { when: C2233, needs: C1856 };
static R2235: Rule = Rule { when: Word(".num_mipmap_levels"), needs: C50 };
static R2236: Rule = Rule { when: Word(".num_samples"), needs: C22 };
static F2237: &[Form] = &[Form { attached: 0, slots: &[&S2227, &S18], operands: &[&O20, &O2229,
    &O2231], rules: &[&R2152, &R2154, &R2160, &R1846, &R1855, &R2232, &R2234, &R2235, &R2236,
    &R1858] }];
static S2238: Slot = Slot::new(".query", "ImageQuery", false, false, &[".width", ".height",
    ".depth"]);
static O2239: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2127]) };
const V2240: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O2241: Operand = Operand { name: "lod", optional: false, when: All(&[]), shape: Value(V2240)
    };
static R2242: Rule = Rule { when: All(&[]), needs: All(&[C49, C22]) };
static F2243: &[Form] = &[Form { attached: 0, slots: &[&S2238, &S18], operands: &[&O20, &O2239,
    &O2241], rules: &[&R2152, &R2242] }];
static S2244: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u32", ".s32"]);
static S2245: Slot = Slot::new(".operation", "Operation", true, false, &[".add", ".min", ".max"]);
const V2246: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2247: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2246) };
const V2248: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2249: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2248) };
const V2250: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2251: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2250) };
static O2252: Operand = Operand { name: "c", optional: true, when: All(&[]), shape: Value(V303) };
const C2253: Cond = Cond::Operand("d", Test::Is(Kinds(131072)));
const C2254: Cond = Any(&[C1643, C2253]);
const C2255: Cond = Cond::Operand("c", Test::Present);
static R2256: Rule = Rule { when: C2254, needs: C2255 };
static R2257: Rule = Rule { when: C1643, needs: Not(&C2253) };
static F2258: &[Form] = &[Form { attached: 0, slots: &[&S2244, &S820, &S821, &S27, &S2245],
    operands: &[&O2247, &O2249, &O2251, &O2252], rules: &[&R292, &R2256, &R2257] }];
static S2259: Slot = Slot::new(".operation", "Operation", true, false, &[".add"]);
const V2260: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "h[01] h10", space: "" };
static O2261: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2260) };
const V2262: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "h[0-3][0-3]", space: "" };
static O2263: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2262) };
const V2264: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "h[0-3][0-3]", space: "" };
static O2265: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2264) };
static O2266: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V853) };
const C2267: Cond = Not(&Word(".add"));
static R2268: Rule = Rule { when: Word(".sat"), needs: C2267 };
static F2269: &[Form] = &[Form { attached: 0, slots: &[&S2244, &S820, &S821, &S27, &S2259],
    operands: &[&O2261, &O2263, &O2265, &O2266], rules: &[&R1716, &R2268] }];
const V2270: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "b[0-3] b10 b2[01] b3[0-2] b210 b310 b32[01] b3210", space:
    "" };
static O2271: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2270) };
const V2272: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "b[0-7][0-7][0-7][0-7]", space: "" };
static O2273: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2272) };
const V2274: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "b[0-7][0-7][0-7][0-7]", space: "" };
static O2275: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2274) };
static F2276: &[Form] = &[Form { attached: 0, slots: &[&S2244, &S820, &S821, &S27, &S2259],
    operands: &[&O2271, &O2273, &O2275, &O2266], rules: &[&R1716, &R2268] }];
static S2277: Slot = Slot::new(".po", "", true, false, &[".po"]);
static S2278: Slot = Slot::new(".scale", "VideoScale", true, false, &[".shr7", ".shr15"]);
const V2279: Value = Value { role: In, kinds: Kinds(0x2003), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2280: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2279) };
const V2281: Value = Value { role: In, kinds: Kinds(0x2003), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2282: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2281) };
const V2283: Value = Value { role: In, kinds: Kinds(0x2003), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O2284: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V2283) };
const C2285: Cond = Cond::Operand("c", Test::Is(Kinds(8192)));
const C2286: Cond = Any(&[Word(".po"), C2285]);
const C2287: Cond = Cond::Operand("a", Test::Is(Kinds(8192)));
const C2288: Cond = Cond::Operand("b", Test::Is(Kinds(8192)));
const C2289: Cond = All(&[C2287, C2288]);
const C2290: Cond = All(&[Not(&C2287), Not(&C2288)]);
const C2291: Cond = Any(&[C2289, C2290]);
static R2292: Rule = Rule { when: C2286, needs: C2291 };
static R2293: Rule = Rule { when: Word(".po"), needs: Not(&C2285) };
static F2294: &[Form] = &[Form { attached: 0, slots: &[&S2244, &S820, &S821, &S2277, &S27, &S2278],
    operands: &[&O716, &O2280, &O2282, &O2284], rules: &[&R292, &R2292, &R2293] }];
static S2295: Slot = Slot::new(".sync", "", true, true, &[".sync"]);
static S2296: Slot = Slot::new(".mode", "VoteMode", false, false, &[".all", ".any", ".uni"]);
static O2297: Operand = Operand { name: "membermask", optional: false, when: Word(".sync"), shape:
    Value(V303) };
static R2298: Rule = Rule { when: All(&[]), needs: C213 };
static R2299: Rule = Rule { when: Word(".sync"), needs: C308 };
static R2300: Rule = Rule { when: Word(".no_membermask_overlap"), needs: Word(".sync") };
const C2301: Cond = Not(&Word(".sync"));
static R2302: Rule = Rule { when: C2301, needs: C1717 };
static S2303: Slot = Slot::new(".mode", "VoteMode", false, false, &[".ballot"]);
static F2304: &[Form] = &[Form { attached: 0, slots: &[&S2295, &S302, &S2296, &S103], operands:
    &[&O105, &O107, &O2297], rules: &[&R307, &R2298, &R2299, &R2300, &R2302] }, Form { attached: 0,
    slots: &[&S2295, &S302, &S2303, &S18], operands: &[&O20, &O107, &O2297], rules: &[&R307, &R2298,
    &R2299, &R2300, &R2302, &R292] }];
const W2305: &[&str] = &[".eq", ".ne", ".lt", ".le", ".gt", ".ge"];
static S2306: Slot = Slot::new(".comparison", "Comparison", false, false, W2305);
static F2307: &[Form] = &[Form { attached: 0, slots: &[&S820, &S821, &S2306, &S2245], operands:
    &[&O2247, &O2249, &O2251, &O2252], rules: &[&R292, &R2256, &R2257] }];
static F2308: &[Form] = &[Form { attached: 0, slots: &[&S820, &S821, &S2306, &S2259], operands:
    &[&O2261, &O2263, &O2265, &O2266], rules: &[&R1716] }];
static F2309: &[Form] = &[Form { attached: 0, slots: &[&S820, &S821, &S2306, &S2259], operands:
    &[&O2271, &O2273, &O2275, &O2266], rules: &[&R1716] }];
static S2310: Slot = Slot::new(".btype", "ScalarType", false, false, &[".u32"]);
static F2311: &[Form] = &[Form { attached: 0, slots: &[&S2244, &S820, &S2310, &S27, &S327, &S2245],
    operands: &[&O2247, &O2249, &O2251, &O2252], rules: &[&R292, &R2256, &R2257] }];
const C2312: Cond = All(&[C37, C479]);
static R2313: Rule = Rule { when: All(&[]), needs: C2312 };
static F2314: &[Form] = &[Form { attached: 0, slots: &[&S283, &S311], operands: &[], rules:
    &[&R2313] }];
const W2315: &[&str] = &[".m64n8k16", ".m64n16k16", ".m64n24k16", ".m64n32k16", ".m64n40k16",
    ".m64n48k16", ".m64n56k16", ".m64n64k16", ".m64n72k16", ".m64n80k16", ".m64n88k16",
    ".m64n96k16", ".m64n104k16", ".m64n112k16", ".m64n120k16", ".m64n128k16", ".m64n136k16",
    ".m64n144k16", ".m64n152k16", ".m64n160k16", ".m64n168k16", ".m64n176k16", ".m64n184k16",
    ".m64n192k16", ".m64n200k16", ".m64n208k16", ".m64n216k16", ".m64n224k16", ".m64n232k16",
    ".m64n240k16", ".m64n248k16", ".m64n256k16", ".m64n8k32", ".m64n16k32", ".m64n24k32",
    ".m64n32k32", ".m64n40k32", ".m64n48k32", ".m64n56k32", ".m64n64k32", ".m64n72k32",
    ".m64n80k32", ".m64n88k32", ".m64n96k32", ".m64n104k32", ".m64n112k32", ".m64n120k32",
    ".m64n128k32", ".m64n136k32", ".m64n144k32", ".m64n152k32", ".m64n160k32", ".m64n168k32",
    ".m64n176k32", ".m64n184k32", ".m64n192k32", ".m64n200k32", ".m64n208k32", ".m64n216k32",
    ".m64n224k32", ".m64n232k32", ".m64n240k32", ".m64n248k32", ".m64n256k32"];
static S2316: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2315);
static S2317: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f16", ".bf16"]);
const V2318: Value = Value { role: InOut, kinds: Kinds(0x100001), types:
    &[TypeRef::Fixed(".f16x2")], lengths: &[Binary(&Digits(".shape", "n"), '/', &Int(4))], spans:
    &[], selectors: "", space: "" };
static O2319: Operand = Operand { name: "d", optional: false, when: C1293, shape: Value(V2318) };
const V2320: Value = Value { role: InOut, kinds: Kinds(0x100001), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Binary(&Digits(".shape", "n"), '/', &Int(2))], spans: &[], selectors: "", space: ""
    };
static O2321: Operand = Operand { name: "d", optional: false, when: Not(&C1293), shape: Value(V2320)
    };
static O2322: Operand = Operand { name: "metadata", optional: false, when: Word(".sp"), shape:
    Value(V1335) };
const V2323: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2324: Operand = Operand { name: "selector", optional: false, when: Word(".sp"), shape:
    Value(V2323) };
const V2325: Value = Value { role: In, kinds: Kinds(0x1003), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2326: Operand = Operand { name: "scale_d", optional: false, when: All(&[]), shape:
    Value(V2325) };
const V2327: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".s32")], lengths:
    &[], spans: &[Span(-1, -1, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2328: Operand = Operand { name: "scale_a", optional: false, when: All(&[]), shape:
    Value(V2327) };
static O2329: Operand = Operand { name: "scale_b", optional: false, when: All(&[]), shape:
    Value(V2327) };
static O2330: Operand = Operand { name: "transpose_a", optional: false, when: All(&[]), shape:
    Value(V2323) };
static O2331: Operand = Operand { name: "transpose_b", optional: false, when: All(&[]), shape:
    Value(V2323) };
static R2332: Rule = Rule { when: Word(".sp"), needs: C1092 };
const C2333: Cond = Cond::Slot(".atype", &[".f16", ".bf16"]);
const C2334: Cond = AtMost(&Digits(".shape", "k"), &Int(32));
const C2335: Cond = AtMost(&Int(32), &Digits(".shape", "k"));
const C2336: Cond = All(&[Word(".sp"), C2334, C2335]);
const C2337: Cond = AtMost(&Digits(".shape", "k"), &Int(16));
const C2338: Cond = AtMost(&Int(16), &Digits(".shape", "k"));
const C2339: Cond = All(&[C2002, C2337, C2338]);
const C2340: Cond = Any(&[C2336, C2339]);
static R2341: Rule = Rule { when: C2333, needs: C2340 };
static R2342: Rule = Rule { when: C2333, needs: Same(".atype", ".btype") };
static R2343: Rule = Rule { when: Word(".bf16"), needs: Word(".f32") };
const C2344: Cond = Cond::Slot(".atype", &[".f16"]);
static O2345: Operand = Operand { name: "a", optional: false, when: C2344, shape: Value(V1300) };
const V2346: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2347: Operand = Operand { name: "a", optional: false, when: Word(".bf16"), shape:
    Value(V2346) };
const W2348: &[&str] = &[".m64n8k8", ".m64n16k8", ".m64n24k8", ".m64n32k8", ".m64n40k8",
    ".m64n48k8", ".m64n56k8", ".m64n64k8", ".m64n72k8", ".m64n80k8", ".m64n88k8", ".m64n96k8",
    ".m64n104k8", ".m64n112k8", ".m64n120k8", ".m64n128k8", ".m64n136k8", ".m64n144k8",
    ".m64n152k8", ".m64n160k8", ".m64n168k8", ".m64n176k8", ".m64n184k8", ".m64n192k8",
    ".m64n200k8", ".m64n208k8", ".m64n216k8", ".m64n224k8", ".m64n232k8", ".m64n240k8",
    ".m64n248k8", ".m64n256k8", ".m64n8k16", ".m64n16k16", ".m64n24k16", ".m64n32k16", ".m64n40k16",
    ".m64n48k16", ".m64n56k16", ".m64n64k16", ".m64n72k16", ".m64n80k16", ".m64n88k16",
    ".m64n96k16", ".m64n104k16", ".m64n112k16", ".m64n120k16", ".m64n128k16", ".m64n136k16",
    ".m64n144k16", ".m64n152k16", ".m64n160k16", ".m64n168k16", ".m64n176k16", ".m64n184k16",
    ".m64n192k16", ".m64n200k16", ".m64n208k16", ".m64n216k16", ".m64n224k16", ".m64n232k16",
    ".m64n240k16", ".m64n248k16", ".m64n256k16"];
static S2349: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2348);
static O2350: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2320) };
const C2351: Cond = Cond::Slot(".atype", &[".tf32"]);
const C2352: Cond = All(&[Word(".sp"), C2337, C2338]);
const C2353: Cond = AtMost(&Digits(".shape", "k"), &Int(8));
const C2354: Cond = AtMost(&Int(8), &Digits(".shape", "k"));
const C2355: Cond = All(&[C2002, C2353, C2354]);
const C2356: Cond = Any(&[C2352, C2355]);
static R2357: Rule = Rule { when: C2351, needs: C2356 };
const V2358: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2359: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2358) };
const W2360: &[&str] = &[".m64n8k32", ".m64n16k32", ".m64n24k32", ".m64n32k32", ".m64n40k32",
    ".m64n48k32", ".m64n56k32", ".m64n64k32", ".m64n72k32", ".m64n80k32", ".m64n88k32",
    ".m64n96k32", ".m64n104k32", ".m64n112k32", ".m64n120k32", ".m64n128k32", ".m64n136k32",
    ".m64n144k32", ".m64n152k32", ".m64n160k32", ".m64n168k32", ".m64n176k32", ".m64n184k32",
    ".m64n192k32", ".m64n200k32", ".m64n208k32", ".m64n216k32", ".m64n224k32", ".m64n232k32",
    ".m64n240k32", ".m64n248k32", ".m64n256k32", ".m64n8k64", ".m64n16k64", ".m64n24k64",
    ".m64n32k64", ".m64n40k64", ".m64n48k64", ".m64n56k64", ".m64n64k64", ".m64n72k64",
    ".m64n80k64", ".m64n88k64", ".m64n96k64", ".m64n104k64", ".m64n112k64", ".m64n120k64",
    ".m64n128k64", ".m64n136k64", ".m64n144k64", ".m64n152k64", ".m64n160k64", ".m64n168k64",
    ".m64n176k64", ".m64n184k64", ".m64n192k64", ".m64n200k64", ".m64n208k64", ".m64n216k64",
    ".m64n224k64", ".m64n232k64", ".m64n240k64", ".m64n248k64", ".m64n256k64"];
static S2361: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2360);
static S2362: Slot = Slot::new(".atype", "ScalarType", false, false, &[".e4m3", ".e5m2"]);
static S2363: Slot = Slot::new(".btype", "ScalarType", false, false, &[".e4m3", ".e5m2"]);
const C2364: Cond = Cond::Slot(".atype", &[".e4m3", ".e5m2", ".s8", ".u8"]);
const C2365: Cond = AtMost(&Digits(".shape", "k"), &Int(64));
const C2366: Cond = AtMost(&Int(64), &Digits(".shape", "k"));
const C2367: Cond = All(&[Word(".sp"), C2365, C2366]);
const C2368: Cond = All(&[C2002, C2334, C2335]);
const C2369: Cond = Any(&[C2367, C2368]);
static R2370: Rule = Rule { when: C2364, needs: C2369 };
const C2371: Cond = All(&[Word(".sp"), C2364]);
static R2372: Rule = Rule { when: C2371, needs: C1413 };
const V2373: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".e4m3x4")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2374: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2373) };
const W2375: &[&str] = &[".m64n8k32", ".m64n16k32", ".m64n24k32", ".m64n32k32", ".m64n48k32",
    ".m64n64k32", ".m64n80k32", ".m64n96k32", ".m64n112k32", ".m64n128k32", ".m64n144k32",
    ".m64n160k32", ".m64n176k32", ".m64n192k32", ".m64n208k32", ".m64n224k32", ".m64n240k32",
    ".m64n256k32", ".m64n8k64", ".m64n16k64", ".m64n24k64", ".m64n32k64", ".m64n48k64",
    ".m64n64k64", ".m64n80k64", ".m64n96k64", ".m64n112k64", ".m64n128k64", ".m64n144k64",
    ".m64n160k64", ".m64n176k64", ".m64n192k64", ".m64n208k64", ".m64n224k64", ".m64n240k64",
    ".m64n256k64"];
static S2376: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2375);
const C2377: Cond = All(&[Word(".s8"), Word(".u8")]);
static R2378: Rule = Rule { when: C2377, needs: C259 };
const W2379: &[&str] = &[".m64n8k256", ".m64n16k256", ".m64n24k256", ".m64n32k256", ".m64n48k256",
    ".m64n64k256", ".m64n80k256", ".m64n96k256", ".m64n112k256", ".m64n128k256", ".m64n144k256",
    ".m64n160k256", ".m64n176k256", ".m64n192k256", ".m64n208k256", ".m64n224k256", ".m64n240k256",
    ".m64n256k256"];
static S2380: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2379);
static S2381: Slot = Slot::new(".bit_operation", "Operation", false, false, &[".and"]);
static F2382: &[Form] = &[Form { attached: 0, slots: &[&S1975, &S283, &S311, &S2316, &S1288, &S66,
    &S2317], operands: &[&O2319, &O2321, &O1985, &O1986, &O2322, &O2324, &O2326, &O2328, &O2329,
    &O2330, &O2331], rules: &[&R2313, &R2332, &R2341, &R2342, &R2343] }, Form { attached: 0, slots:
    &[&S1975, &S283, &S311, &S2316, &S1288, &S66, &S2317], operands: &[&O2319, &O2321, &O2345,
    &O2347, &O1986, &O2322, &O2324, &O2326, &O2328, &O2329, &O2331], rules: &[&R2313, &R2332,
    &R2341, &R2342, &R2343] }, Form { attached: 0, slots: &[&S1975, &S283, &S311, &S2349, &S1352,
    &S1367, &S1368], operands: &[&O2350, &O1985, &O1986, &O2322, &O2324, &O2326, &O2328, &O2329],
    rules: &[&R2313, &R2332, &R2357] }, Form { attached: 0, slots: &[&S1975, &S283, &S311, &S2349,
    &S1352, &S1367, &S1368], operands: &[&O2350, &O2359, &O1986, &O2322, &O2324, &O2326, &O2328,
    &O2329], rules: &[&R2313, &R2332, &R2357] }, Form { attached: 0, slots: &[&S1975, &S283, &S311,
    &S2361, &S1288, &S2362, &S2363], operands: &[&O2319, &O2321, &O1985, &O1986, &O2322, &O2324,
    &O2326, &O2328, &O2329], rules: &[&R2313, &R2332, &R2370, &R2372] }, Form { attached: 0, slots:
    &[&S1975, &S283, &S311, &S2361, &S1288, &S2362, &S2363], operands: &[&O2319, &O2321, &O2374,
    &O1986, &O2322, &O2324, &O2326, &O2328, &O2329], rules: &[&R2313, &R2332, &R2370, &R2372] },
    Form { attached: 0, slots: &[&S1975, &S283, &S311, &S2376, &S81, &S1452, &S1453, &S1454],
    operands: &[&O2350, &O1985, &O1986, &O2322, &O2324, &O2326], rules: &[&R2313, &R2332, &R2370,
    &R2378, &R2372] }, Form { attached: 0, slots: &[&S1975, &S283, &S311, &S2376, &S81, &S1452,
    &S1453, &S1454], operands: &[&O2350, &O1437, &O1986, &O2322, &O2324, &O2326], rules: &[&R2313,
    &R2332, &R2370, &R2378, &R2372] }, Form { attached: 0, slots: &[&S283, &S311, &S2380, &S1452,
    &S1477, &S1478, &S2381, &S296], operands: &[&O2350, &O1985, &O1986, &O2326], rules: &[&R2313] },
    Form { attached: 0, slots: &[&S283, &S311, &S2380, &S1452, &S1477, &S1478, &S2381, &S296],
    operands: &[&O2350, &O1437, &O1986, &O2326], rules: &[&R2313] }];
const V2383: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 2147483647, 1)], selectors: "", space: "" };
static O2384: Operand = Operand { name: "pending", optional: false, when: All(&[]), shape:
    Value(V2383) };
static F2385: &[Form] = &[Form { attached: 0, slots: &[&S283, &S311], operands: &[&O2384], rules:
    &[&R2313] }];
static S2386: Slot = Slot::new(".layout", "MatrixLayout", false, false, &[".row", ".col"]);
const W2387: &[&str] = &[".m16n16k16", ".m8n32k16", ".m32n8k16", ".m16n16k8", ".m8n8k4", ".m8n8k32",
    ".m8n8k128"];
static S2388: Slot = Slot::new(".shape", "MatrixShape", false, false, W2387);
static S2389: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global", ".shared",
    ".shared::cta"]);
const W2390: &[&str] = &[".f16", ".bf16", ".tf32", ".f64", ".s8", ".u8", ".s4", ".u4", ".b1"];
static S2391: Slot = Slot::new(".type", "ScalarType", false, false, W2390);
const V2392: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
static O2393: Operand = Operand { name: "r", optional: false, when: Word(".f16"), shape:
    Value(V2392) };
const V2394: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".f64")],
    lengths: &[Int(1)], spans: &[], selectors: "", space: "" };
static O2395: Operand = Operand { name: "r", optional: false, when: Word(".f64"), shape:
    Value(V2394) };
const V2396: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
const C2397: Cond = Any(&[Word(".bf16"), Word(".tf32")]);
static O2398: Operand = Operand { name: "r", optional: false, when: C2397, shape: Value(V2396) };
const V2399: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
const C2400: Cond = Cond::Slot(".type", &[".s8", ".u8", ".s4", ".u4", ".b1"]);
static O2401: Operand = Operand { name: "r", optional: false, when: C2400, shape: Value(V2399) };
static O2402: Operand = Operand { name: "stride", optional: true, when: All(&[]), shape: Value(V303)
    };
static R2403: Rule = Rule { when: All(&[]), needs: C195 };
static R2404: Rule = Rule { when: C246, needs: Word(".aligned") };
static R2405: Rule = Rule { when: Word(".aligned"), needs: C246 };
const C2406: Cond = Any(&[Word(".m8n32k16"), Word(".m32n8k16")]);
const C2407: Cond = Since(Version::new(6, 1));
static R2408: Rule = Rule { when: C2406, needs: C2407 };
const C2409: Cond = Any(&[Word(".s8"), Word(".u8")]);
const C2410: Cond = All(&[C246, C785]);
static R2411: Rule = Rule { when: C2409, needs: C2410 };
const C2412: Cond = Any(&[Word(".m8n8k32"), Word(".m8n8k128")]);
static R2413: Rule = Rule { when: C2412, needs: C796 };
const C2414: Cond = Any(&[Word(".bf16"), Word(".m16n16k8"), Word(".m8n8k4")]);
static R2415: Rule = Rule { when: C2414, needs: All(&[C14, C15]) };
const C2416: Cond = Any(&[Word(".f16"), Word(".bf16"), Word(".s8"), Word(".u8")]);
const W2417: &[&str] = &[".m16n16k16", ".m8n32k16", ".m32n8k16"];
const C2418: Cond = Cond::Slot(".shape", W2417);
static R2419: Rule = Rule { when: C2416, needs: C2418 };
static R2420: Rule = Rule { when: Word(".tf32"), needs: Word(".m16n16k8") };
static R2421: Rule = Rule { when: Word(".f64"), needs: Word(".m8n8k4") };
const C2422: Cond = Any(&[Word(".s4"), Word(".u4")]);
static R2423: Rule = Rule { when: C2422, needs: Word(".m8n8k32") };
static R2424: Rule = Rule { when: Word(".b1"), needs: Word(".m8n8k128") };
const C2425: Cond = Any(&[Word(".s4"), Word(".u4"), Word(".b1")]);
static R2426: Rule = Rule { when: C2425, needs: Word(".row") };
static F2427: &[Form] = &[Form { attached: 0, slots: &[&S283, &S311, &S2386, &S2388, &S2389,
    &S2391], operands: &[&O2393, &O2395, &O2398, &O2401, &O1114, &O2402], rules: &[&R191, &R2403,
    &R2404, &R2405, &R2408, &R2411, &R2413, &R2415, &R2419, &R2420, &R2421, &R2423, &R2424, &R2426]
    }];
const V2428: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2429: Operand = Operand { name: "r", optional: false, when: C2397, shape: Value(V2428) };
const V2430: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2431: Operand = Operand { name: "r", optional: false, when: C2400, shape: Value(V2430) };
static R2432: Rule = Rule { when: C2425, needs: Word(".col") };
static F2433: &[Form] = &[Form { attached: 0, slots: &[&S283, &S311, &S2386, &S2388, &S2389,
    &S2391], operands: &[&O2393, &O2395, &O2429, &O2431, &O1114, &O2402], rules: &[&R191, &R2403,
    &R2404, &R2405, &R2408, &R2411, &R2413, &R2415, &R2419, &R2420, &R2421, &R2423, &R2424, &R2432]
    }];
static S2434: Slot = Slot::new(".type", "ScalarType", false, false, &[".f16", ".f32", ".s32",
    ".f64"]);
static O2435: Operand = Operand { name: "r", optional: false, when: Word(".f16"), shape:
    Value(V1314) };
const V2436: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".type")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
const C2437: Cond = Not(&Word(".f16"));
static O2438: Operand = Operand { name: "r", optional: false, when: C2437, shape: Value(V2436) };
static R2439: Rule = Rule { when: Word(".s32"), needs: C2410 };
const C2440: Cond = Any(&[Word(".m16n16k8"), Word(".m8n8k4")]);
static R2441: Rule = Rule { when: C2440, needs: All(&[C14, C15]) };
static R2442: Rule = Rule { when: Word(".m8n8k4"), needs: Word(".f64") };
static R2443: Rule = Rule { when: Word(".m16n16k8"), needs: Word(".f32") };
static R2444: Rule = Rule { when: C2412, needs: Word(".s32") };
static F2445: &[Form] = &[Form { attached: 0, slots: &[&S283, &S311, &S2386, &S2388, &S2389,
    &S2434], operands: &[&O2435, &O2438, &O1114, &O2402], rules: &[&R191, &R2403, &R2404, &R2405,
    &R2408, &R2439, &R2413, &R2441, &R2421, &R2442, &R2443, &R2444] }];
static S2446: Slot = Slot::new(".shape", "MatrixShape", false, false, W2417);
static O2447: Operand = Operand { name: "d", optional: false, when: C665, shape: Value(V1316) };
const V2448: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
static O2449: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2448) };
static O2450: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2448) };
static O2451: Operand = Operand { name: "c", optional: false, when: C1304, shape: Value(V1329) };
static R2452: Rule = Rule { when: Word(".satfinite"), needs: Not(&C10) };
const V2453: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2454: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2453) };
const V2455: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2456: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2455) };
const C2457: Cond = Any(&[Word(".s8"), Word(".u8"), Word(".s32")]);
static R2458: Rule = Rule { when: C2457, needs: C2410 };
static R2459: Rule = Rule { when: All(&[]), needs: Same(".atype", ".btype") };
const V2460: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2461: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2460) };
const V2462: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2463: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2462) };
static R2464: Rule = Rule { when: Word(".bf16"), needs: All(&[C14, C15]) };
static S2465: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n16k8"]);
const V2466: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2467: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2466) };
const V2468: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2469: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2468) };
static R2470: Rule = Rule { when: Word(".m16n16k8"), needs: All(&[C14, C15]) };
const V2471: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f64")], lengths:
    &[Int(1)], spans: &[], selectors: "", space: "" };
static O2472: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2471) };
static O2473: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2471) };
static R2474: Rule = Rule { when: Word(".m8n8k4"), needs: All(&[C14, C15]) };
static S2475: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8k32"]);
static R2476: Rule = Rule { when: Word(".m8n8k32"), needs: C796 };
static S2477: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8k128"]);
static R2478: Rule = Rule { when: Word(".m8n8k128"), needs: C796 };
static F2479: &[Form] = &[Form { attached: 0, slots: &[&S283, &S311, &S1286, &S1287, &S2446, &S1288,
    &S1291, &S81], operands: &[&O1315, &O2447, &O2449, &O2450, &O1328, &O2451], rules: &[&R2403,
    &R2404, &R2405, &R2408, &R2452] }, Form { attached: 0, slots: &[&S283, &S311, &S1286, &S1287,
    &S2446, &S1452, &S1453, &S1454, &S1455, &S81], operands: &[&O1378, &O2454, &O2456, &O1384],
    rules: &[&R2403, &R2404, &R2405, &R2408, &R2458, &R2459] }, Form { attached: 0, slots: &[&S283,
    &S311, &S1286, &S1287, &S2446, &S1352, &S1353, &S1354, &S1355], operands: &[&O2447, &O2461,
    &O2463, &O2451], rules: &[&R2403, &R2404, &R2405, &R2408, &R2464] }, Form { attached: 0, slots:
    &[&S283, &S311, &S1286, &S1287, &S2465, &S1352, &S1367, &S1368, &S1355], operands: &[&O2447,
    &O2467, &O2469, &O2451], rules: &[&R2403, &R2404, &R2405, &R2470] }, Form { attached: 0, slots:
    &[&S283, &S311, &S1286, &S1287, &S1285, &S1373, &S1374, &S1375, &S1376, &S52], operands:
    &[&O1378, &O2472, &O2473, &O1384], rules: &[&R2403, &R2404, &R2405, &R2474] }, Form { attached:
    0, slots: &[&S283, &S311, &S1312, &S1313, &S2475, &S1452, &S1467, &S1468, &S1455, &S81],
    operands: &[&O1378, &O2454, &O2456, &O1384], rules: &[&R2403, &R2404, &R2405, &R2439, &R2476,
    &R2459] }, Form { attached: 0, slots: &[&S283, &S311, &S1312, &S1313, &S2477, &S1452, &S1477,
    &S1478, &S1455, &S1479, &S296], operands: &[&O1378, &O2454, &O2456, &O1384], rules: &[&R2403,
    &R2404, &R2405, &R2439, &R2478, &R1482] }];
static O2480: Operand = Operand { name: "r", optional: false, when: Word(".f16"), shape:
    Value(V1327) };
const V2481: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".type")], lengths:
    &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))], spans:
    &[], selectors: "", space: "" };
static O2482: Operand = Operand { name: "r", optional: false, when: C2437, shape: Value(V2481) };
static F2483: &[Form] = &[Form { attached: 0, slots: &[&S283, &S311, &S2386, &S2388, &S2389,
    &S2434], operands: &[&O1114, &O2480, &O2482, &O2402], rules: &[&R191, &R2403, &R2404, &R2405,
    &R2408, &R2439, &R2413, &R2441, &R2421, &R2442, &R2443, &R2444] }];
const C2484: Cond = All(&[C199, C50]);
const C2485: Cond = All(&[C1000, C305]);
const C2486: Cond = All(&[C220, C22]);
const C2487: Cond = All(&[C330, C15]);
const C2488: Cond = All(&[C1856, C50]);
const C2489: Cond = All(&[C37, C305]);
}
