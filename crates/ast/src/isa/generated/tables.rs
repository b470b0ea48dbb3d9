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
        C1827, summary: "The thread's lane in its warp." },
    Register { name: "%warpid", count: 0, section: "10.4", types: &[".u32"], vector: false, needs:
        C1827, summary: "The warp's present slot in its multiprocessor." },
    Register { name: "%nwarpid", count: 0, section: "10.5", types: &[".u32"], vector: false, needs:
        C210, summary: "The number of warp slots." },
    Register { name: "%ctaid", count: 0, section: "10.6", types: &[".u32", ".u16"], vector: true,
        needs: All(&[]), summary: "The CTA's index in its grid." },
    Register { name: "%nctaid", count: 0, section: "10.7", types: &[".u32", ".u16"], vector: true,
        needs: All(&[]), summary: "The size of the grid, in CTAs." },
    Register { name: "%smid", count: 0, section: "10.8", types: &[".u32"], vector: false, needs:
        C1827, summary: "The multiprocessor that the thread runs on." },
    Register { name: "%nsmid", count: 0, section: "10.9", types: &[".u32"], vector: false, needs:
        C210, summary: "An upper bound of `%smid`." },
    Register { name: "%gridid", count: 0, section: "10.10", types: &[".u64", ".u32", ".u16"],
        vector: false, needs: All(&[]), summary: "The number of this launch within its context." },
    Register { name: "%is_explicit_cluster", count: 0, section: "10.11", types: &[".pred"], vector:
        false, needs: All(&[C66, C38]), summary: "Whether the launch asked for clusters." },
    Register { name: "%clusterid", count: 0, section: "10.12", types: &[".u32"], vector: true,
        needs: All(&[C66, C38]), summary: "The cluster's index in its grid." },
    Register { name: "%nclusterid", count: 0, section: "10.13", types: &[".u32"], vector: true,
        needs: All(&[C66, C38]), summary: "The size of the grid, in clusters." },
    Register { name: "%cluster_ctaid", count: 0, section: "10.14", types: &[".u32"], vector: true,
        needs: All(&[C66, C38]), summary: "The CTA's index in its cluster." },
    Register { name: "%cluster_nctaid", count: 0, section: "10.15", types: &[".u32"], vector: true,
        needs: All(&[C66, C38]), summary: "The size of a cluster, in CTAs." },
    Register { name: "%cluster_ctarank", count: 0, section: "10.16", types: &[".u32"], vector:
        false, needs: All(&[C66, C38]), summary:
        "The CTA's rank in its cluster, over all dimensions." },
    Register { name: "%cluster_nctarank", count: 0, section: "10.17", types: &[".u32"], vector:
        false, needs: All(&[C66, C38]), summary: "The number of CTAs in a cluster." },
    Register { name: "%lanemask_eq", count: 0, section: "10.18", types: &[".u32"], vector: false,
        needs: C210, summary: "The bit of the thread's lane." },
    Register { name: "%lanemask_le", count: 0, section: "10.19", types: &[".u32"], vector: false,
        needs: C210, summary: "The bits of the lanes up to the thread's." },
    Register { name: "%lanemask_lt", count: 0, section: "10.20", types: &[".u32"], vector: false,
        needs: C210, summary: "The bits of the lanes below the thread's." },
    Register { name: "%lanemask_ge", count: 0, section: "10.21", types: &[".u32"], vector: false,
        needs: C210, summary: "The bits of the lanes from the thread's up." },
    Register { name: "%lanemask_gt", count: 0, section: "10.22", types: &[".u32"], vector: false,
        needs: C210, summary: "The bits of the lanes above the thread's." },
    Register { name: "%clock", count: 0, section: "10.23", types: &[".u32"], vector: false, needs:
        All(&[]), summary: "The low half of the cycle counter." },
    Register { name: "%clock_hi", count: 0, section: "10.23", types: &[".u32"], vector: false,
        needs: C2496, summary: "The high half of the cycle counter." },
    Register { name: "%clock64", count: 0, section: "10.24", types: &[".u64"], vector: false, needs:
        C210, summary: "The cycle counter." },
    Register { name: "%pm#", count: 4, section: "10.25", types: &[".u32"], vector: false, needs:
        C1827, summary: "A performance counter." },
    Register { name: "%pm4", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1169, summary: "A performance counter." },
    Register { name: "%pm5", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1169, summary: "A performance counter." },
    Register { name: "%pm6", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1169, summary: "A performance counter." },
    Register { name: "%pm7", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1169, summary: "A performance counter." },
    Register { name: "%pm#_64", count: 8, section: "10.26", types: &[".u64"], vector: false, needs:
        C2497, summary: "A 64-bit performance counter." },
    Register { name: "%envreg#", count: 32, section: "10.27", types: &[".b32"], vector: false,
        needs: All(&[]), summary: "A value that the driver sets before the launch." },
    Register { name: "%globaltimer", count: 0, section: "10.28", types: &[".u64"], vector: false,
        needs: C2498, summary: "A timer in nanoseconds." },
    Register { name: "%globaltimer_lo", count: 0, section: "10.28", types: &[".u32"], vector: false,
        needs: C2498, summary: "The low half of `%globaltimer`." },
    Register { name: "%globaltimer_hi", count: 0, section: "10.28", types: &[".u32"], vector: false,
        needs: C2498, summary: "The high half of `%globaltimer`." },
    Register { name: "%reserved_smem_offset_begin", count: 0, section: "10.29", types: &[".b32"],
        vector: false, needs: C2499, summary: "Where the system's part of shared memory starts." },
    Register { name: "%reserved_smem_offset_end", count: 0, section: "10.29", types: &[".b32"],
        vector: false, needs: C2499, summary: "Where the system's part of shared memory ends." },
    Register { name: "%reserved_smem_offset_cap", count: 0, section: "10.29", types: &[".b32"],
        vector: false, needs: C2499, summary: "The size of the system's part of shared memory." },
    Register { name: "%reserved_smem_offset_#", count: 2, section: "10.29", types: &[".b32"],
        vector: false, needs: C2499, summary: "An offset into the system's part of shared memory."
        },
    Register { name: "%total_smem_size", count: 0, section: "10.30", types: &[".u32"], vector:
        false, needs: C2500, summary: "The CTA's shared memory in bytes, without the system's part."
        },
    Register { name: "%aggr_smem_size", count: 0, section: "10.31", types: &[".u32"], vector: false,
        needs: C273, summary: "The CTA's shared memory in bytes, with the system's part." },
    Register { name: "%dynamic_smem_size", count: 0, section: "10.32", types: &[".u32"], vector:
        false, needs: C2500, summary: "The bytes of shared memory that the launch asked for." },
    Register { name: "%current_graph_exec", count: 0, section: "10.33", types: &[".u64"], vector:
        false, needs: C2501, summary: "The device graph that is running, or 0." },
    Register { name: "%perctamemoryoffset", count: 0, section: "10", types: &[".u64"], vector:
        false, needs: All(&[C76, C15]), summary: "Where the CTA's own part of global memory starts."
        },
    Register { name: "%perctamemorysize", count: 0, section: "10", types: &[".u64"], vector: false,
        needs: All(&[C76, C15]), summary: "The size of the CTA's own part of global memory." },
    Register { name: "%locality_domain_id", count: 0, section: "10", types: &[".u32"], vector:
        false, needs: C844, summary: "The locality domain of the multiprocessor." },
    Register { name: "%locality_domain_supplemental_sm", count: 0, section: "10", types: &[".u32"],
        vector: false, needs: C844, summary:
        "Whether the multiprocessor is a supplemental one of its locality domain." },
];

#[rustfmt::skip]
pub(crate) static INSTRUCTIONS: [Instruction; 217] = [
    Instruction { name: "abs", sections: "9.7.1.11 9.7.3.9 9.7.4.6", forms: F17, is_bitwise: false,
        implied: &[], summary: "Gives the absolute value." },
    Instruction { name: "activemask", sections: "9.7.14.12", forms: F24, is_bitwise: false, implied:
        &[], summary: "Gives the mask of the threads of the warp that are running." },
    Instruction { name: "add", sections: "9.7.1.1 9.7.2.1 9.7.3.3 9.7.4.1 9.7.5.1", forms: F92,
        is_bitwise: false, implied: &[".rn"], summary: "Adds two numbers." },
    Instruction { name: "addc", sections: "9.7.2.2", forms: F94, is_bitwise: false, implied: &[],
        summary: "Adds two integers and the carry flag." },
    Instruction { name: "alloca", sections: "9.7.18.3", forms: F104, is_bitwise: false, implied:
        &[], summary: "Takes memory from the stack, and gives its local address." },
    Instruction { name: "and", sections: "9.7.8.1", forms: F112, is_bitwise: true, implied: &[],
        summary: "Gives the bits that are set in both operands." },
    Instruction { name: "applypriority", sections: "9.7.9.17", forms: F123, is_bitwise: false,
        implied: &[], summary: "Sets the eviction priority of a range in the cache." },
    Instruction { name: "applypriority.async.bulk", sections: "9.7.9", forms: F127, is_bitwise:
        false, implied: &[".bulk_group"], summary:
        "Starts giving a block of global memory the normal eviction priority in the L2 cache." },
    Instruction { name: "applypriority.async.bulk.tensor", sections: "9.7.9", forms: F175,
        is_bitwise: false, implied: &[".bulk_group"], summary:
        "Starts giving a tile of a tensor the normal eviction priority in the L2 cache." },
    Instruction { name: "atom", sections: "9.7.14.5", forms: F284, is_bitwise: false, implied:
        &[".noftz"], summary: "Changes a value in memory atomically, and gives its old value." },
    Instruction { name: "bar", sections: "9.7.14.1", forms: F304, is_bitwise: false, implied:
        &[".sync"], summary:
        "Waits at, or passes, a barrier that whole warps of the CTA reach together." },
    Instruction { name: "bar.warp", sections: "9.7.14.2", forms: F313, is_bitwise: false, implied:
        &[".sync"], summary: "Waits for the named threads of the warp." },
    Instruction { name: "barrier", sections: "9.7.14.1", forms: F315, is_bitwise: false, implied:
        &[".sync", ".aligned"], summary: "Waits at, or passes, a barrier of the CTA." },
    Instruction { name: "barrier.cluster", sections: "9.7.14.3", forms: F320, is_bitwise: false,
        implied: &[".aligned"], summary: "Arrives at, or waits at, the barrier of the cluster." },
    Instruction { name: "bfe", sections: "9.7.1.20", forms: F324, is_bitwise: false, implied: &[],
        summary: "Extracts the `c` bits that start at bit `b`." },
    Instruction { name: "bfi", sections: "9.7.1.21", forms: F327, is_bitwise: false, implied: &[],
        summary: "Puts `d` bits of `a` into `b`, starting at bit `c`." },
    Instruction { name: "bfind", sections: "9.7.1.17", forms: F329, is_bitwise: false, implied: &[],
        summary: "Finds the highest bit that differs from the sign." },
    Instruction { name: "bmsk", sections: "9.7.1.23", forms: F336, is_bitwise: false, implied: &[],
        summary: "Makes a mask of `b` bits that starts at bit `a`." },
    Instruction { name: "bra", sections: "9.7.13.3", forms: F340, is_bitwise: false, implied: &[],
        summary: "Jumps to a label." },
    Instruction { name: "brev", sections: "9.7.1.19", forms: F341, is_bitwise: false, implied: &[],
        summary: "Reverses the order of the bits." },
    Instruction { name: "brkpt", sections: "9.7.20.1", forms: F343, is_bitwise: false, implied: &[],
        summary: "Stops at a breakpoint." },
    Instruction { name: "brx.idx", sections: "9.7.13.4", forms: F347, is_bitwise: false, implied:
        &[], summary: "Jumps to the label at an index in a list." },
    Instruction { name: "call", sections: "9.7.13.5", forms: F361, is_bitwise: false, implied: &[],
        summary: "Calls a function, by name or through a pointer." },
    Instruction { name: "clmad", sections: "9.7.1.5", forms: F367, is_bitwise: false, implied: &[],
        summary: "Multiplies `a` by `b` without carries, and adds `c` likewise." },
    Instruction { name: "clusterlaunchcontrol.query_cancel", sections: "9.7.14.19", forms: F380,
        is_bitwise: false, implied: &[], summary:
        "Reads the answer to a request to cancel a cluster." },
    Instruction { name: "clusterlaunchcontrol.try_cancel", sections: "9.7.14.18", forms: F392,
        is_bitwise: false, implied: &[".mbarrier::complete_tx::bytes"], summary:
        "Asks to cancel a cluster that has not started yet." },
    Instruction { name: "clz", sections: "9.7.1.16", forms: F393, is_bitwise: false, implied: &[],
        summary: "Counts the leading zero bits." },
    Instruction { name: "cnot", sections: "9.7.8.5", forms: F394, is_bitwise: false, implied: &[],
        summary: "Gives 1 for zero, and 0 for anything else." },
    Instruction { name: "copysign", sections: "9.7.3.2", forms: F396, is_bitwise: false, implied:
        &[], summary: "Gives `b` with the sign of `a`." },
    Instruction { name: "cos", sections: "9.7.3.19", forms: F404, is_bitwise: false, implied: &[],
        summary: "Gives the cosine." },
    Instruction { name: "cp.async", sections: "9.7.9.26.3.1", forms: F437, is_bitwise: false,
        implied: &[], summary: "Starts a copy of up to 16 bytes from global to shared memory." },
    Instruction { name: "cp.async.bulk", sections: "9.7.9.26.4.1", forms: F497, is_bitwise: false,
        implied: &[".mbarrier::complete_tx::bytes", ".bulk_group"], summary:
        "Starts a copy of a block of bytes between global and shared memory, or to another CTA." },
    Instruction { name: "cp.async.bulk.commit_group", sections: "9.7.9.26.6.1", forms: F498,
        is_bitwise: false, implied: &[], summary:
        "Closes a group of the bulk operations that the thread has started." },
    Instruction { name: "cp.async.bulk.prefetch", sections: "9.7.9.26.4.3", forms: F507, is_bitwise:
        false, implied: &[], summary: "Starts fetching a block of global memory into the L2 cache."
        },
    Instruction { name: "cp.async.bulk.prefetch.tensor", sections: "9.7.9.26.5.4", forms: F515,
        is_bitwise: false, implied: &[], summary:
        "Starts fetching a tile of a tensor into the L2 cache." },
    Instruction { name: "cp.async.bulk.tensor", sections: "9.7.9.26.5.2", forms: F539, is_bitwise:
        false, implied: &[".mbarrier::complete_tx::bytes", ".bulk_group"], summary:
        "Starts a copy of a tile of a tensor between global and shared memory." },
    Instruction { name: "cp.async.bulk.wait_group", sections: "9.7.9.26.6.2", forms: F547,
        is_bitwise: false, implied: &[], summary:
        "Waits until at most `pending` groups of bulk operations are unfinished." },
    Instruction { name: "cp.async.commit_group", sections: "9.7.9.26.3.2", forms: F548, is_bitwise:
        false, implied: &[], summary: "Puts the thread's pending `cp.async` copies into a group." },
    Instruction { name: "cp.async.mbarrier.arrive", sections: "9.7.14.16.18", forms: F552,
        is_bitwise: false, implied: &[], summary:
        "Arrives at an mbarrier once the thread's `cp.async` copies are done." },
    Instruction { name: "cp.async.wait_all", sections: "9.7.9.26.3.3", forms: F548, is_bitwise:
        false, implied: &[], summary: "Waits for all of the thread's `cp.async` copies." },
    Instruction { name: "cp.async.wait_group", sections: "9.7.9.26.3.3", forms: F555, is_bitwise:
        false, implied: &[], summary: "Waits until at most `n` groups of copies are pending." },
    Instruction { name: "cp.reduce.async.bulk", sections: "9.7.9.26.4.2", forms: F585, is_bitwise:
        false, implied: &[".noftz", ".mbarrier::complete_tx::bytes", ".bulk_group"], summary:
        "Starts combining a block of shared memory into one in global memory or in another CTA." },
    Instruction { name: "cp.reduce.async.bulk.tensor", sections: "9.7.9.26.5.3", forms: F586,
        is_bitwise: false, implied: &[".bulk_group"], summary:
        "Starts combining a tile in shared memory into a tensor in global memory." },
    Instruction { name: "createpolicy", sections: "9.7.9.19", forms: F608, is_bitwise: false,
        implied: &[], summary: "Makes the cache policy that `.L2::cache_hint` takes." },
    Instruction { name: "cvt", sections: "9.7.9.22", forms: F779, is_bitwise: false, implied:
        &[".rn"], summary: "Converts a value from one type to another." },
    Instruction { name: "cvt.pack", sections: "9.7.9.23", forms: F801, is_bitwise: false, implied:
        &[], summary: "Narrows two integers with saturation, and packs them into one register." },
    Instruction { name: "cvta", sections: "9.7.9.21", forms: F813, is_bitwise: false, implied: &[],
        summary: "Converts between an address in a state space and a generic address." },
    Instruction { name: "discard", sections: "9.7.9.18", forms: F814, is_bitwise: false, implied:
        &[], summary: "Drops a range from the cache without writing it back." },
    Instruction { name: "div", sections: "9.7.1.9 9.7.3.8", forms: F822, is_bitwise: false, implied:
        &[".rn"], summary: "Divides `a` by `b`." },
    Instruction { name: "dp2a", sections: "9.7.1.25", forms: F829, is_bitwise: false, implied: &[],
        summary: "Adds the dot product of two 16-bit values and two bytes to `c`." },
    Instruction { name: "dp4a", sections: "9.7.1.24", forms: F830, is_bitwise: false, implied: &[],
        summary: "Adds the dot product of four pairs of bytes to `c`." },
    Instruction { name: "elect", sections: "9.7.14.15", forms: F835, is_bitwise: false, implied:
        &[".sync"], summary: "Chooses one thread out of a set in the warp." },
    Instruction { name: "ex2", sections: "9.7.3.21 9.7.4.10", forms: F838, is_bitwise: false,
        implied: &[], summary: "Gives 2 to the power of `a`." },
    Instruction { name: "exit", sections: "9.7.13.7", forms: F839, is_bitwise: false, implied: &[],
        summary: "Ends the thread." },
    Instruction { name: "fabric.submit", sections: "9.7.10.5.5", forms: F843, is_bitwise: false,
        implied: &[], summary: "Sends off the fabric operations that the thread has started." },
    Instruction { name: "fabric.submit.commit_group", sections: "9.7.10.5.5", forms: F846,
        is_bitwise: false, implied: &[], summary:
        "Sends off the fabric operations that the thread has started, as a group to wait for." },
    Instruction { name: "fabric.try_atom.async", sections: "9.7.10.5", forms: F880, is_bitwise:
        false, implied: &[], summary:
        "Starts an atomic operation on another device, with its operand and result in shared memory."
        },
    Instruction { name: "fabric.try_get.async", sections: "9.7.10.5.1", forms: F885, is_bitwise:
        false, implied: &[".mbarrier::complete_tx::bytes"], summary:
        "Starts a copy from another device into shared memory." },
    Instruction { name: "fabric.try_get.async.tensor", sections: "9.7.10.5", forms: F893,
        is_bitwise: false, implied: &[".mbarrier::complete_tx::bytes"], summary:
        "Starts a copy of a tile of a tensor from another device into shared memory." },
    Instruction { name: "fabric.try_pullred.async", sections: "9.7.10.5.4", forms: F915, is_bitwise:
        false, implied: &[".sync", ".mbarrier::complete_tx::bytes"], summary:
        "Starts fetching a block from several devices, combined into one in shared memory." },
    Instruction { name: "fabric.try_put.async", sections: "9.7.10.5.2", forms: F924, is_bitwise:
        false, implied: &[], summary:
        "Starts a copy from shared memory to another device, or to several." },
    Instruction { name: "fabric.try_put.async.tensor", sections: "9.7.10.5", forms: F926,
        is_bitwise: false, implied: &[], summary:
        "Starts a copy of a tile from shared memory to a tensor on another device, or on several."
        },
    Instruction { name: "fabric.try_red.async", sections: "9.7.10.5.3", forms: F929, is_bitwise:
        false, implied: &[], summary:
        "Starts combining a block of shared memory into one on another device, or on several." },
    Instruction { name: "fabric.try_red.async.tensor", sections: "9.7.10.5", forms: F930,
        is_bitwise: false, implied: &[], summary:
        "Starts combining a tile in shared memory into a tensor on another device, or on several."
        },
    Instruction { name: "fabric.wait", sections: "9.7.10.5.6", forms: F935, is_bitwise: false,
        implied: &[], summary:
        "Waits until submitted fabric operations have read their shared memory, but for `pending` groups."
        },
    Instruction { name: "fence", sections: "9.7.14.4", forms: F974, is_bitwise: false, implied: &[],
        summary: "Orders memory accesses between threads or between proxies." },
    Instruction { name: "fma", sections: "9.7.3.6 9.7.4.4 9.7.5.3", forms: F988, is_bitwise: false,
        implied: &[".rn"], summary: "Multiplies `a` by `b` and adds `c`, rounding once." },
    Instruction { name: "fns", sections: "9.7.1.18", forms: F993, is_bitwise: false, implied: &[],
        summary: "Finds the n-th set bit, counting from bit `base`." },
    Instruction { name: "getctarank", sections: "9.7.9.25", forms: F995, is_bitwise: false, implied:
        &[], summary: "Gives the rank of the CTA whose shared memory holds an address." },
    Instruction { name: "griddepcontrol", sections: "9.7.14.14", forms: F997, is_bitwise: false,
        implied: &[], summary: "Lets dependent grids start, or waits for those that this one needs."
        },
    Instruction { name: "isspacep", sections: "9.7.9.20", forms: F1000, is_bitwise: false, implied:
        &[], summary: "Tests whether a generic address points into a state space." },
    Instruction { name: "istypep", sections: "9.7.11.6", forms: F1006, is_bitwise: false, implied:
        &[], summary: "Tests whether a handle refers to a texture, a sampler or a surface." },
    Instruction { name: "ld", sections: "9.7.9.8 9.7.9.9", forms: F1108, is_bitwise: true, implied:
        &[], summary: "Loads from memory." },
    Instruction { name: "ldmatrix", sections: "9.7.15.5.15", forms: F1143, is_bitwise: true,
        implied: &[".sync", ".aligned"], summary:
        "Loads matrices from shared memory into a warp's registers, a row from each address." },
    Instruction { name: "ldu", sections: "9.7.9.10", forms: F1146, is_bitwise: true, implied: &[],
        summary: "Loads read-only data from an address that the whole warp shares." },
    Instruction { name: "lg2", sections: "9.7.3.20", forms: F1147, is_bitwise: false, implied: &[],
        summary: "Gives the logarithm to base 2." },
    Instruction { name: "lop3", sections: "9.7.8.6", forms: F1159, is_bitwise: true, implied: &[],
        summary: "Applies any logical function of three inputs, given by its truth table." },
    Instruction { name: "mad", sections: "9.7.1.4 9.7.2.5 9.7.3.7", forms: F1176, is_bitwise: false,
        implied: &[".rn", ".lo", ".wide"], summary: "Multiplies `a` by `b` and adds `c`." },
    Instruction { name: "mad24", sections: "9.7.1.7", forms: F1181, is_bitwise: false, implied:
        &[".lo"], summary: "Multiplies two 24-bit integers and adds `c`." },
    Instruction { name: "madc", sections: "9.7.2.6", forms: F1182, is_bitwise: false, implied:
        &[".lo"], summary: "Multiplies `a` by `b`, and adds `c` and the carry flag." },
    Instruction { name: "mapa", sections: "9.7.9.24", forms: F1183, is_bitwise: false, implied: &[],
        summary: "Gives the address of the same shared variable in another CTA." },
    Instruction { name: "match", sections: "9.7.14.11", forms: F1189, is_bitwise: false, implied:
        &[".sync"], summary: "Finds the threads of the warp that hold the same value." },
    Instruction { name: "max", sections: "9.7.1.14 9.7.3.12 9.7.4.8", forms: F1213, is_bitwise:
        false, implied: &[], summary: "Gives the largest operand." },
    Instruction { name: "mbarrier.arrive", sections: "9.7.14.16.16", forms: F1241, is_bitwise:
        false, implied: &[], summary: "Arrives at an mbarrier." },
    Instruction { name: "mbarrier.arrive_drop", sections: "9.7.14.16.17", forms: F1242, is_bitwise:
        false, implied: &[], summary: "Arrives at an mbarrier, and leaves it for all later phases."
        },
    Instruction { name: "mbarrier.check_layout", sections: "9.7.14.16.21", forms: F1246, is_bitwise:
        false, implied: &[], summary: "Tests whether an mbarrier has the given layout." },
    Instruction { name: "mbarrier.complete_tx", sections: "9.7.14.16.15", forms: F1247, is_bitwise:
        false, implied: &[], summary: "Tells an mbarrier that transactions are done." },
    Instruction { name: "mbarrier.expect_tx", sections: "9.7.14.16.14", forms: F1247, is_bitwise:
        false, implied: &[], summary:
        "Raises the number of transactions that an mbarrier waits for." },
    Instruction { name: "mbarrier.init", sections: "9.7.14.16.12", forms: F1253, is_bitwise: false,
        implied: &[], summary: "Sets up an mbarrier that expects `count` arrivals." },
    Instruction { name: "mbarrier.inval", sections: "9.7.14.16.13", forms: F1254, is_bitwise: false,
        implied: &[], summary: "Ends the life of an mbarrier." },
    Instruction { name: "mbarrier.pending_count", sections: "9.7.14.16.20", forms: F1258,
        is_bitwise: false, implied: &[], summary:
        "Reads the number of pending arrivals out of an mbarrier's state." },
    Instruction { name: "mbarrier.test_wait", sections: "9.7.14.16.19", forms: F1280, is_bitwise:
        false, implied: &[], summary: "Tests whether a phase of an mbarrier is over." },
    Instruction { name: "mbarrier.try_wait", sections: "9.7.14.16.19", forms: F1282, is_bitwise:
        false, implied: &[], summary: "Waits for a limited time for a phase of an mbarrier to end."
        },
    Instruction { name: "membar", sections: "9.7.14.4", forms: F1287, is_bitwise: false, implied:
        &[], summary: "Orders memory accesses, in the style from before `fence`." },
    Instruction { name: "min", sections: "9.7.1.13 9.7.3.11 9.7.4.7", forms: F1213, is_bitwise:
        false, implied: &[], summary: "Gives the smallest operand." },
    Instruction { name: "mma", sections: "9.7.15.5.14 9.7.15.6.3", forms: F1495, is_bitwise: false,
        implied: &[".rn", ".sync", ".aligned"], summary:
        "Computes `a * b + c` on matrices that are spread over a warp, where `a` may be sparse." },
    Instruction { name: "mov", sections: "9.7.9.3 9.7.9.4", forms: F1526, is_bitwise: true, implied:
        &[], summary: "Copies a value or an address, or packs or unpacks a vector." },
    Instruction { name: "movmatrix", sections: "9.7.15.5.17", forms: F1530, is_bitwise: true,
        implied: &[".sync", ".aligned"], summary:
        "Transposes a matrix that is spread over a warp's registers." },
    Instruction { name: "mul", sections: "9.7.1.3 9.7.3.5 9.7.4.3", forms: F1536, is_bitwise: false,
        implied: &[".rn", ".lo", ".wide"], summary: "Multiplies two numbers." },
    Instruction { name: "mul24", sections: "9.7.1.6", forms: F1537, is_bitwise: false, implied:
        &[".lo"], summary: "Multiplies two 24-bit integers." },
    Instruction { name: "multimem.cp.async.bulk", sections: "9.7.9.26.4.4", forms: F1540,
        is_bitwise: false, implied: &[".bulk_group"], summary:
        "Starts a copy of a block of shared memory to all the places of a multimem address." },
    Instruction { name: "multimem.cp.reduce.async.bulk", sections: "9.7.9.26.4.5", forms: F1541,
        is_bitwise: false, implied: &[".noftz", ".bulk_group"], summary:
        "Starts combining a block of shared memory into all the places of a multimem address." },
    Instruction { name: "multimem.ld_reduce", sections: "9.7.9.15", forms: F1575, is_bitwise: false,
        implied: &[], summary:
        "Loads from all the places of a multimem address, and combines the values." },
    Instruction { name: "multimem.red", sections: "9.7.9.15", forms: F1584, is_bitwise: false,
        implied: &[], summary: "Combines a value into all the places of a multimem address." },
    Instruction { name: "multimem.red.async", sections: "9.7.14.8", forms: F1587, is_bitwise: false,
        implied: &[], summary:
        "Starts a releasing addition to all the places of a multimem address." },
    Instruction { name: "multimem.st", sections: "9.7.9.15", forms: F1589, is_bitwise: false,
        implied: &[], summary: "Stores to all the places of a multimem address." },
    Instruction { name: "multimem.st.async", sections: "9.7.9.13", forms: F1594, is_bitwise: false,
        implied: &[], summary: "Starts a releasing store to all the places of a multimem address."
        },
    Instruction { name: "nanosleep", sections: "9.7.20.2", forms: F1598, is_bitwise: false, implied:
        &[], summary: "Suspends the thread for about `t` nanoseconds." },
    Instruction { name: "neg", sections: "9.7.1.12 9.7.3.10 9.7.4.5", forms: F1603, is_bitwise:
        false, implied: &[], summary: "Changes the sign." },
    Instruction { name: "not", sections: "9.7.8.4", forms: F1604, is_bitwise: true, implied: &[],
        summary: "Inverts every bit." },
    Instruction { name: "or", sections: "9.7.8.2", forms: F112, is_bitwise: true, implied: &[],
        summary: "Gives the bits that are set in either operand." },
    Instruction { name: "pmevent", sections: "9.7.20.3", forms: F1610, is_bitwise: false, implied:
        &[], summary: "Triggers performance-monitor events." },
    Instruction { name: "popc", sections: "9.7.1.15", forms: F393, is_bitwise: false, implied: &[],
        summary: "Counts the bits that are set." },
    Instruction { name: "prefetch", sections: "9.7.9.16", forms: F1619, is_bitwise: false, implied:
        &[], summary: "Brings the line at an address into a cache." },
    Instruction { name: "prefetchu", sections: "9.7.9.16", forms: F1623, is_bitwise: false, implied:
        &[], summary: "Brings the line at an address into the uniform cache." },
    Instruction { name: "prmt", sections: "9.7.9.7", forms: F1626, is_bitwise: true, implied: &[],
        summary: "Picks four bytes out of the eight in `a` and `b`." },
    Instruction { name: "rcp", sections: "9.7.3.13 9.7.3.14", forms: F1627, is_bitwise: false,
        implied: &[".rn"], summary: "Gives 1 divided by `a`." },
    Instruction { name: "red", sections: "9.7.14.6", forms: F1628, is_bitwise: false, implied:
        &[".noftz"], summary: "Changes a value in memory atomically." },
    Instruction { name: "red.async", sections: "9.7.14.7", forms: F1633, is_bitwise: false, implied:
        &[".mbarrier::complete_tx::bytes"], summary:
        "Starts an atomic change of a value in memory, and does not wait for it." },
    Instruction { name: "redux", sections: "9.7.14.13", forms: F1636, is_bitwise: false, implied:
        &[".sync"], summary: "Reduces a value across the warp." },
    Instruction { name: "rem", sections: "9.7.1.10", forms: F1637, is_bitwise: false, implied: &[],
        summary: "Gives the remainder of `a` divided by `b`." },
    Instruction { name: "ret", sections: "9.7.13.6", forms: F1638, is_bitwise: false, implied: &[],
        summary: "Returns from a function, or ends the thread in a kernel." },
    Instruction { name: "rsqrt", sections: "9.7.3.16 9.7.3.17", forms: F1642, is_bitwise: false,
        implied: &[], summary: "Gives 1 divided by the square root." },
    Instruction { name: "sad", sections: "9.7.1.8", forms: F1643, is_bitwise: false, implied: &[],
        summary: "Adds the distance between `a` and `b` to `c`." },
    Instruction { name: "selp", sections: "9.7.6.3", forms: F1644, is_bitwise: true, implied: &[],
        summary: "Gives `a` if `c` is true, or else `b`." },
    Instruction { name: "set", sections: "9.7.6.1 9.7.7.1", forms: F1698, is_bitwise: false,
        implied: &[], summary: "Compares two numbers, and gives the result as a number." },
    Instruction { name: "setmaxnreg", sections: "9.7.20.5", forms: F1704, is_bitwise: false,
        implied: &[".sync", ".aligned"], summary:
        "Changes how many registers each thread of the warp owns." },
    Instruction { name: "setp", sections: "9.7.6.2 9.7.7.2", forms: F1720, is_bitwise: false,
        implied: &[], summary: "Compares two numbers, and gives the result as a predicate." },
    Instruction { name: "shf", sections: "9.7.8.7", forms: F1722, is_bitwise: false, implied: &[],
        summary: "Shifts the 64 bits of `b` and `a` together, and keeps 32 of them." },
    Instruction { name: "shfl", sections: "9.7.9.5 9.7.9.6", forms: F1729, is_bitwise: true,
        implied: &[".sync"], summary: "Reads a register of another thread in the warp." },
    Instruction { name: "shl", sections: "9.7.8.8", forms: F1730, is_bitwise: false, implied: &[],
        summary: "Shifts left." },
    Instruction { name: "shr", sections: "9.7.8.9", forms: F1732, is_bitwise: false, implied: &[],
        summary: "Shifts right, filling with the sign if the type has one." },
    Instruction { name: "sin", sections: "9.7.3.18", forms: F404, is_bitwise: false, implied: &[],
        summary: "Gives the sine." },
    Instruction { name: "slct", sections: "9.7.6.4", forms: F1736, is_bitwise: true, implied: &[],
        summary: "Gives `a` if `c` is not negative, or else `b`." },
    Instruction { name: "spcompress", sections: "9.7.9", forms: F1751, is_bitwise: false, implied:
        &[], summary: "Keeps two of every four elements of a vector, and notes which." },
    Instruction { name: "spdecompress", sections: "9.7.9", forms: F1770, is_bitwise: false, implied:
        &[], summary:
        "Puts the elements of a compressed vector back in their places, with zeros between them." },
    Instruction { name: "sqrt", sections: "9.7.3.15", forms: F1771, is_bitwise: false, implied:
        &[".rn"], summary: "Gives the square root." },
    Instruction { name: "st", sections: "9.7.9.11", forms: F1794, is_bitwise: true, implied: &[],
        summary: "Stores to memory." },
    Instruction { name: "st.async", sections: "9.7.9.12", forms: F1806, is_bitwise: true, implied:
        &[".mbarrier::complete_tx::bytes"], summary: "Starts a store, and does not wait for it." },
    Instruction { name: "st.bulk", sections: "9.7.9.14", forms: F1814, is_bitwise: false, implied:
        &[], summary: "Fills a range of shared memory with zeros." },
    Instruction { name: "stackrestore", sections: "9.7.18.2", forms: F1817, is_bitwise: false,
        implied: &[], summary: "Sets the stack pointer to a saved value." },
    Instruction { name: "stacksave", sections: "9.7.18.1", forms: F1818, is_bitwise: false, implied:
        &[], summary: "Reads the stack pointer." },
    Instruction { name: "stmatrix", sections: "9.7.15.5.16", forms: F1823, is_bitwise: true,
        implied: &[".sync", ".aligned"], summary:
        "Stores matrices from a warp's registers to shared memory, a row to each address." },
    Instruction { name: "sub", sections: "9.7.1.2 9.7.2.3 9.7.3.4 9.7.4.2 9.7.5.2", forms: F1829,
        is_bitwise: false, implied: &[".rn"], summary: "Subtracts `b` from `a`." },
    Instruction { name: "subc", sections: "9.7.2.4", forms: F1830, is_bitwise: false, implied: &[],
        summary: "Subtracts `b` and the borrow flag from `a`." },
    Instruction { name: "suld.b", sections: "9.7.12.1", forms: F1860, is_bitwise: false, implied:
        &[], summary: "Loads unformatted data from a surface." },
    Instruction { name: "suq", sections: "9.7.12.4", forms: F1869, is_bitwise: false, implied: &[],
        summary: "Reads a property of a surface." },
    Instruction { name: "sured.b", sections: "9.7.12.3", forms: F1888, is_bitwise: false, implied:
        &[], summary: "Combines a value with the one at a byte address in a surface." },
    Instruction { name: "sured.p", sections: "9.7.12.3", forms: F1890, is_bitwise: false, implied:
        &[], summary:
        "Combines a value with a sample of a surface, as the type that the surface's format gives."
        },
    Instruction { name: "sust.b", sections: "9.7.12.2", forms: F1894, is_bitwise: false, implied:
        &[], summary: "Stores unformatted data to a surface." },
    Instruction { name: "sust.p", sections: "9.7.12.2", forms: F1898, is_bitwise: false, implied:
        &[], summary: "Stores a sample to a surface, converted to the surface's format." },
    Instruction { name: "szext", sections: "9.7.1.22", forms: F1899, is_bitwise: false, implied:
        &[], summary: "Extends the low `b` bits with zeros or with their sign." },
    Instruction { name: "tanh", sections: "9.7.3.22 9.7.4.9", forms: F1904, is_bitwise: false,
        implied: &[], summary: "Gives the hyperbolic tangent." },
    Instruction { name: "tcgen05.alloc", sections: "9.7.17.7.1", forms: F1918, is_bitwise: false,
        implied: &[".sync", ".aligned"], summary:
        "Reserves columns of tensor memory, and writes their address to `dst`." },
    Instruction { name: "tcgen05.commit", sections: "9.7.17.12.1", forms: F1923, is_bitwise: false,
        implied: &[], summary:
        "Makes an mbarrier count an arrival when the thread's `tcgen05` operations are done." },
    Instruction { name: "tcgen05.cp", sections: "9.7.17.9.2", forms: F1942, is_bitwise: false,
        implied: &[], summary: "Starts a copy of a matrix from shared memory to tensor memory." },
    Instruction { name: "tcgen05.dealloc", sections: "9.7.17.7.1", forms: F1944, is_bitwise: false,
        implied: &[".sync", ".aligned"], summary: "Frees columns of tensor memory." },
    Instruction { name: "tcgen05.fence::after_thread_sync", sections: "9.7.17.11.1", forms: F1945,
        is_bitwise: false, implied: &[], summary:
        "Orders later `tcgen05` operations after a synchronisation of threads." },
    Instruction { name: "tcgen05.fence::before_thread_sync", sections: "9.7.17.11.1", forms: F1945,
        is_bitwise: false, implied: &[], summary:
        "Orders earlier `tcgen05` operations before a synchronisation of threads." },
    Instruction { name: "tcgen05.ld", sections: "9.7.17.8.3", forms: F1959, is_bitwise: true,
        implied: &[".sync", ".aligned"], summary:
        "Starts a warp's load from tensor memory into registers." },
    Instruction { name: "tcgen05.ld.red", sections: "9.7.17.8.3", forms: F1974, is_bitwise: false,
        implied: &[".sync", ".aligned"], summary:
        "Starts a warp's load from tensor memory, and finds each thread's least or greatest value."
        },
    Instruction { name: "tcgen05.ld.red.spcompress", sections: "9.7.17.8.3", forms: F1983,
        is_bitwise: false, implied: &[".sync", ".aligned"], summary:
        "Starts a warp's load that keeps two of every four values, and finds the least or greatest of all."
        },
    Instruction { name: "tcgen05.ld.spcompress", sections: "9.7.17.8.3", forms: F1984, is_bitwise:
        false, implied: &[".sync", ".aligned"], summary:
        "Starts a warp's load from tensor memory that keeps two of every four values." },
    Instruction { name: "tcgen05.mma", sections: "9.7.17.10.9.1 9.7.17.10.9.2", forms: F2051,
        is_bitwise: false, implied: &[], summary:
        "Starts `d = a * b + d` with `d` in tensor memory, where `a` may be sparse." },
    Instruction { name: "tcgen05.mma.ws", sections: "9.7.17.10.9.3 9.7.17.10.9.4", forms: F2056,
        is_bitwise: false, implied: &[], summary:
        "Starts `d = a * b + d` for a convolution, with the weights in `a`, and buffers that can keep the other factor."
        },
    Instruction { name: "tcgen05.relinquish_alloc_permit", sections: "9.7.17.7.1", forms: F2057,
        is_bitwise: false, implied: &[".sync", ".aligned"], summary:
        "Promises that the CTA will reserve no more tensor memory." },
    Instruction { name: "tcgen05.shift", sections: "9.7.17.9.3", forms: F2061, is_bitwise: false,
        implied: &[], summary: "Starts moving a matrix in tensor memory down by one row." },
    Instruction { name: "tcgen05.st", sections: "9.7.17.8.4", forms: F2065, is_bitwise: true,
        implied: &[".sync", ".aligned"], summary:
        "Starts a warp's store from registers to tensor memory." },
    Instruction { name: "tcgen05.wait::ld", sections: "9.7.17.8.5", forms: F2066, is_bitwise: false,
        implied: &[".sync", ".aligned"], summary: "Waits for all of the thread's `tcgen05.ld`." },
    Instruction { name: "tcgen05.wait::st", sections: "9.7.17.8.5", forms: F2066, is_bitwise: false,
        implied: &[".sync", ".aligned"], summary: "Waits for all of the thread's `tcgen05.st`." },
    Instruction { name: "tensormap.cp_fenceproxy", sections: "9.7.14.17", forms: F2070, is_bitwise:
        false, implied: &[".sync", ".aligned"], summary:
        "Copies a tensor map from shared to global memory, and releases it to later tensor copies."
        },
    Instruction { name: "tensormap.query.alloc_class_large", sections: "9.7.9", forms: F2078,
        is_bitwise: false, implied: &[], summary:
        "Tests whether a tensor map says that its tensor lies in a large allocation." },
    Instruction { name: "tensormap.replace", sections: "9.7.9.27", forms: F2121, is_bitwise: false,
        implied: &[], summary: "Changes one field of a tensor map." },
    Instruction { name: "testp", sections: "9.7.3.1", forms: F2124, is_bitwise: false, implied: &[],
        summary: "Tests what kind of number a float is." },
    Instruction { name: "tex", sections: "9.7.11.3", forms: F2199, is_bitwise: false, implied: &[],
        summary: "Reads a texel from a texture." },
    Instruction { name: "tex.base", sections: "9.7.11.3", forms: F2201, is_bitwise: false, implied:
        &[], summary: "Reads a texel from the first level of a mipmapped texture." },
    Instruction { name: "tex.grad", sections: "9.7.11.3", forms: F2213, is_bitwise: false, implied:
        &[], summary:
        "Reads a texel from a mipmapped texture, at the level of detail that two gradients give." },
    Instruction { name: "tex.level", sections: "9.7.11.3", forms: F2216, is_bitwise: false, implied:
        &[], summary: "Reads a texel from a mipmapped texture, at the level of detail `lod`." },
    Instruction { name: "tld4", sections: "9.7.11.4", forms: F2228, is_bitwise: false, implied: &[],
        summary:
        "Reads one component from each of the four texels that bilinear filtering would blend." },
    Instruction { name: "trace.mark", sections: "9.7.20", forms: F2234, is_bitwise: false, implied:
        &[], summary: "Emits a marker, described in the metadata section, for a tracing tool." },
    Instruction { name: "trap", sections: "9.7.20.4", forms: F839, is_bitwise: false, implied: &[],
        summary: "Aborts the kernel with an error." },
    Instruction { name: "txq", sections: "9.7.11.5", forms: F2246, is_bitwise: false, implied: &[],
        summary: "Reads a property of a texture or sampler." },
    Instruction { name: "txq.level", sections: "9.7.11.5", forms: F2252, is_bitwise: false, implied:
        &[], summary: "Reads the size of one level of a mipmapped texture." },
    Instruction { name: "vabsdiff", sections: "9.7.19.1.1", forms: F2267, is_bitwise: false,
        implied: &[], summary:
        "Gives the distance between a byte, half-word or word of `a` and one of `b`." },
    Instruction { name: "vabsdiff2", sections: "9.7.19.2.1", forms: F2278, is_bitwise: false,
        implied: &[], summary: "Gives the distances between two pairs of half-words." },
    Instruction { name: "vabsdiff4", sections: "9.7.19.2.3", forms: F2285, is_bitwise: false,
        implied: &[], summary: "Gives the distances between four pairs of bytes." },
    Instruction { name: "vadd", sections: "9.7.19.1.1", forms: F2267, is_bitwise: false, implied:
        &[], summary: "Adds a byte, half-word or word of `a` to one of `b`." },
    Instruction { name: "vadd2", sections: "9.7.19.2.1", forms: F2278, is_bitwise: false, implied:
        &[], summary: "Adds two pairs of half-words." },
    Instruction { name: "vadd4", sections: "9.7.19.2.3", forms: F2285, is_bitwise: false, implied:
        &[], summary: "Adds four pairs of bytes." },
    Instruction { name: "vavrg2", sections: "9.7.19.2.1", forms: F2278, is_bitwise: false, implied:
        &[], summary: "Averages two pairs of half-words." },
    Instruction { name: "vavrg4", sections: "9.7.19.2.3", forms: F2285, is_bitwise: false, implied:
        &[], summary: "Averages four pairs of bytes." },
    Instruction { name: "vmad", sections: "9.7.19.1.3", forms: F2303, is_bitwise: false, implied:
        &[], summary: "Multiplies a byte, half-word or word of `a` by one of `b`, and adds `c`." },
    Instruction { name: "vmax", sections: "9.7.19.1.1", forms: F2267, is_bitwise: false, implied:
        &[], summary: "Gives the greater of a byte, half-word or word of `a` and one of `b`." },
    Instruction { name: "vmax2", sections: "9.7.19.2.1", forms: F2278, is_bitwise: false, implied:
        &[], summary: "Gives the greater in each of two pairs of half-words." },
    Instruction { name: "vmax4", sections: "9.7.19.2.3", forms: F2285, is_bitwise: false, implied:
        &[], summary: "Gives the greater in each of four pairs of bytes." },
    Instruction { name: "vmin", sections: "9.7.19.1.1", forms: F2267, is_bitwise: false, implied:
        &[], summary: "Gives the lesser of a byte, half-word or word of `a` and one of `b`." },
    Instruction { name: "vmin2", sections: "9.7.19.2.1", forms: F2278, is_bitwise: false, implied:
        &[], summary: "Gives the lesser in each of two pairs of half-words." },
    Instruction { name: "vmin4", sections: "9.7.19.2.3", forms: F2285, is_bitwise: false, implied:
        &[], summary: "Gives the lesser in each of four pairs of bytes." },
    Instruction { name: "vote", sections: "9.7.14.9 9.7.14.10", forms: F2313, is_bitwise: false,
        implied: &[".sync"], summary: "Combines a predicate across the warp." },
    Instruction { name: "vset", sections: "9.7.19.1.4", forms: F2316, is_bitwise: false, implied:
        &[], summary: "Compares a byte, half-word or word of `a` with one of `b`, giving 1 or 0." },
    Instruction { name: "vset2", sections: "9.7.19.2.2", forms: F2317, is_bitwise: false, implied:
        &[], summary: "Compares two pairs of half-words, giving 1 or 0 for each." },
    Instruction { name: "vset4", sections: "9.7.19.2.4", forms: F2318, is_bitwise: false, implied:
        &[], summary: "Compares four pairs of bytes, giving 1 or 0 for each." },
    Instruction { name: "vshl", sections: "9.7.19.1.2", forms: F2320, is_bitwise: false, implied:
        &[], summary: "Shifts a byte, half-word or word of `a` to the left." },
    Instruction { name: "vshr", sections: "9.7.19.1.2", forms: F2320, is_bitwise: false, implied:
        &[], summary: "Shifts a byte, half-word or word of `a` to the right." },
    Instruction { name: "vsub", sections: "9.7.19.1.1", forms: F2267, is_bitwise: false, implied:
        &[], summary: "Subtracts a byte, half-word or word of `b` from one of `a`." },
    Instruction { name: "vsub2", sections: "9.7.19.2.1", forms: F2278, is_bitwise: false, implied:
        &[], summary: "Subtracts two pairs of half-words." },
    Instruction { name: "vsub4", sections: "9.7.19.2.3", forms: F2285, is_bitwise: false, implied:
        &[], summary: "Subtracts four pairs of bytes." },
    Instruction { name: "wgmma.commit_group", sections: "9.7.16.7.2", forms: F2323, is_bitwise:
        false, implied: &[".sync", ".aligned"], summary:
        "Closes a group of the `wgmma.mma_async` that the warpgroup has started." },
    Instruction { name: "wgmma.fence", sections: "9.7.16.7.1", forms: F2323, is_bitwise: false,
        implied: &[".sync", ".aligned"], summary:
        "Orders a warpgroup's register accesses before those of the `wgmma.mma_async` that follow."
        },
    Instruction { name: "wgmma.mma_async", sections: "9.7.16.5.2 9.7.16.6.3", forms: F2391,
        is_bitwise: false, implied: &[".sync", ".aligned"], summary:
        "Starts `d = a * b + d` on the matrices of four warps, where `a` may be sparse." },
    Instruction { name: "wgmma.wait_group", sections: "9.7.16.7.3", forms: F2394, is_bitwise: false,
        implied: &[".sync", ".aligned"], summary:
        "Waits until at most `pending` groups of `wgmma.mma_async` are unfinished." },
    Instruction { name: "wmma.load.a", sections: "9.7.15.4.3", forms: F2436, is_bitwise: false,
        implied: &[".sync", ".aligned"], summary:
        "Loads the left factor of a warp's matrix product." },
    Instruction { name: "wmma.load.b", sections: "9.7.15.4.3", forms: F2442, is_bitwise: false,
        implied: &[".sync", ".aligned"], summary:
        "Loads the right factor of a warp's matrix product." },
    Instruction { name: "wmma.load.c", sections: "9.7.15.4.3", forms: F2454, is_bitwise: false,
        implied: &[".sync", ".aligned"], summary: "Loads the addend of a warp's matrix product." },
    Instruction { name: "wmma.mma", sections: "9.7.15.4.5", forms: F2488, is_bitwise: false,
        implied: &[".rn", ".sync", ".aligned"], summary:
        "Computes `a * b + c` on matrices that `wmma.load` has spread over a warp." },
    Instruction { name: "wmma.store.d", sections: "9.7.15.4.4", forms: F2495, is_bitwise: false,
        implied: &[".sync", ".aligned"], summary: "Stores the result of a warp's matrix product." },
    Instruction { name: "xor", sections: "9.7.8.3", forms: F112, is_bitwise: true, implied: &[],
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
const C61: Cond = On(Target::sm(13));
static R62: Rule = Rule { when: C53, needs: C61 };
static S63: Slot = Slot::new(".rounding", "Rounding", true, false, &[".rn"]);
const C64: Cond = Since(Version::new(4, 2));
static R65: Rule = Rule { when: All(&[]), needs: All(&[C64, C11]) };
const C66: Cond = Since(Version::new(7, 8));
static R67: Rule = Rule { when: All(&[]), needs: All(&[C66, C38]) };
static S68: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16", ".bf16"]);
const V69: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".atype")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O70: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V69) };
static R71: Rule = Rule { when: All(&[]), needs: All(&[C57, C58]) };
static S72: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16x2", ".bf16x2"]);
static S73: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f32x2"]);
const V74: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".btype")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O75: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V74) };
const C76: Cond = Since(Version::new(9, 4));
static R77: Rule = Rule { when: All(&[]), needs: All(&[C76, C32]) };
static S78: Slot = Slot::new(".rounding", "Rounding", true, false, &[".rz"]);
static S79: Slot = Slot::new(".ftz", "", false, false, &[".ftz"]);
static S80: Slot = Slot::new(".type", "ScalarType", false, false, &[".f16x2"]);
static S81: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f32x2"]);
static S82: Slot = Slot::new(".type", "ScalarType", false, false, &[".bf16x2"]);
static S83: Slot = Slot::new(".satfinite", "", true, true, &[".satfinite"]);
static S84: Slot = Slot::new(".type", "ScalarType", false, false, &[".e4m3x4", ".e5m2x4"]);
const W85: &[&str] = &[".e4m3x4", ".e5m2x4", ".e3m2x4", ".e2m3x4", ".e2m1x4", ".e2m1p4x4",
    ".ue8m0x4"];
static S86: Slot = Slot::new(".atype", "ScalarType", false, false, W85);
const C87: Cond = Cond::Slot(".type", &[".e4m3x4", ".e5m2x4"]);
const C88: Cond = On(Target::architecture(100));
const C89: Cond = On(Target::architecture(103));
const C90: Cond = All(&[C76, Any(&[C88, C89])]);
static R91: Rule = Rule { when: C87, needs: C90 };
static F92: &[Form] = &[Form { attached: 0, slots: &[&S25], operands: &[&O2, &O4, &O26], rules: &[]
    }, Form { attached: 0, slots: &[&S27, &S29], operands: &[&O2, &O4, &O26], rules: &[&R35, &R39,
    &R42] }, Form { attached: 0, slots: &[&S43, &S44], operands: &[&O2, &O4, &O26], rules: &[&R46,
    &R51] }, Form { attached: 0, slots: &[&S52, &S5, &S27, &S6], operands: &[&O2, &O4, &O26], rules:
    &[&R8, &R54] }, Form { attached: 0, slots: &[&S52, &S5, &S55], operands: &[&O2, &O4, &O26],
    rules: &[&R8, &R59] }, Form { attached: 0, slots: &[&S52, &S60], operands: &[&O2, &O4, &O26],
    rules: &[&R62] }, Form { attached: 0, slots: &[&S63, &S5, &S27, &S9], operands: &[&O2, &O4,
    &O26], rules: &[&R8, &R65] }, Form { attached: 0, slots: &[&S63, &S13], operands: &[&O2, &O4,
    &O26], rules: &[&R67] }, Form { attached: 0, slots: &[&S52, &S27, &S6, &S68], operands: &[&O2,
    &O70, &O26], rules: &[&R71] }, Form { attached: 0, slots: &[&S52, &S55, &S72, &S73], operands:
    &[&O2, &O70, &O75], rules: &[&R59, &R77] }, Form { attached: 0, slots: &[&S78, &S79, &S80, &S81,
    &S73], operands: &[&O2, &O70, &O75], rules: &[&R8, &R77] }, Form { attached: 0, slots: &[&S78,
    &S82, &S81, &S73], operands: &[&O2, &O70, &O75], rules: &[&R77] }, Form { attached: 0, slots:
    &[&S63, &S83, &S84, &S86], operands: &[&O2, &O70, &O26], rules: &[&R91] }];
static S93: Slot = Slot::new(".cc", "", true, true, &[".cc"]);
static F94: &[Form] = &[Form { attached: 0, slots: &[&S93, &S44], operands: &[&O2, &O4, &O26],
    rules: &[&R46, &R51] }];
static S95: Slot = Slot::new(".type", "ScalarType", false, false, &[".u32", ".u64"]);
static O96: Operand = Operand { name: "pointer", optional: false, when: All(&[]), shape: Value(V1)
    };
static O97: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V3) };
const V98: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(1,
    1, 1), Span(2, 2, 1), Span(4, 4, 1), Span(8, 8, 1), Span(16, 16, 1), Span(32, 32, 1), Span(64,
    64, 1), Span(128, 128, 1), Span(256, 256, 1), Span(512, 512, 1), Span(1024, 1024, 1), Span(2048,
    2048, 1), Span(4096, 4096, 1), Span(8192, 8192, 1), Span(16384, 16384, 1), Span(32768, 32768,
    1), Span(65536, 65536, 1), Span(131072, 131072, 1), Span(262144, 262144, 1), Span(524288,
    524288, 1), Span(1048576, 1048576, 1), Span(2097152, 2097152, 1), Span(4194304, 4194304, 1),
    Span(8388608, 8388608, 1)], selectors: "", space: "" };
static O99: Operand = Operand { name: "alignment", optional: true, when: All(&[]), shape: Value(V98)
    };
const C100: Cond = Since(Version::new(7, 3));
const C101: Cond = On(Target::sm(52));
const C102: Cond = All(&[C100, C101]);
static R103: Rule = Rule { when: All(&[]), needs: C102 };
static F104: &[Form] = &[Form { attached: 0, slots: &[&S95], operands: &[&O96, &O97, &O99], rules:
    &[&R103] }];
static S105: Slot = Slot::new(".type", "ScalarType", false, false, &[".b16", ".b32", ".b64"]);
static S106: Slot = Slot::new(".type", "ScalarType", false, false, &[".pred"]);
const V107: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O108: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V107) };
const V109: Value = Value { role: In, kinds: Kinds(0x1003), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O110: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V109) };
static O111: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V109) };
static F112: &[Form] = &[Form { attached: 0, slots: &[&S105], operands: &[&O2, &O4, &O26], rules:
    &[] }, Form { attached: 0, slots: &[&S106], operands: &[&O108, &O110, &O111], rules: &[] }];
static S113: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global"]);
static S114: Slot = Slot::new(".eviction_priority", "EvictionPriority", false, false,
    &[".L2::evict_normal"]);
const V115: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".state_space" };
static O116: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V115) };
static O117: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O116]) };
const V118: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans:
    &[Span(128, 128, 1)], selectors: "", space: "" };
static O119: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V118)
    };
const C120: Cond = Since(Version::new(7, 4));
const C121: Cond = All(&[C120, C15]);
static R122: Rule = Rule { when: All(&[]), needs: C121 };
static F123: &[Form] = &[Form { attached: 0, slots: &[&S113, &S114], operands: &[&O117, &O119],
    rules: &[&R122] }];
static S124: Slot = Slot::new(".completion", "Completion", false, false, &[".bulk_group"]);
const V125: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 1048560, 16)], selectors: "", space: "" };
static O126: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V125)
    };
static F127: &[Form] = &[Form { attached: 0, slots: &[&S113, &S124, &S114], operands: &[&O117,
    &O126], rules: &[&R77] }];
static S128: Slot = Slot::new(".dimensions", "Dimensions", false, false, &[".1d", ".2d", ".3d",
    ".4d", ".5d"]);
const W129: &[&str] = &[".tile", ".tile::gather4", ".tile::scatter4", ".im2col", ".im2col::w",
    ".im2col::w::128", ".im2col_no_offs", ".im2col_no_offs::w"];
static S130: Slot = Slot::new(".load_mode", "LoadMode", true, false, W129);
static S131: Slot = Slot::new(".override::global_address", "", true, false,
    &[".override::global_address"]);
const W132: &[&str] = &[".override::global_dim", ".override::global_dim_stride"];
static S133: Slot = Slot::new(".attribute_override", "AttributeOverride", true, false, W132);
const V134: Value = Value { role: In, kinds: Kinds(0x201), types: &[TypeRef::Fixed(".b64"),
    TypeRef::Fixed(".b32"), TypeRef::Fixed(".b16")], lengths: &[], spans: &[], selectors: "", space:
    ".global" };
static O135: Operand = Operand { name: "tensor_map", optional: false, when: All(&[]), shape:
    Value(V134) };
const V136: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u64")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O137: Operand = Operand { name: "global_address", optional: false, when:
    Word(".override::global_address"), shape: Value(V136) };
const V138: Value = Value { role: In, kinds: Kinds(0x200003), types: &[TypeRef::Fixed(".u16")],
    lengths: &[Digits(".dimensions", "")], spans: &[], selectors: "", space: "" };
const C139: Cond = Cond::Slot(".attribute_override", &[]);
static O140: Operand = Operand { name: "global_dimensions", optional: false, when: C139, shape:
    Value(V138) };
const V141: Value = Value { role: In, kinds: Kinds(0x200003), types: &[TypeRef::Fixed(".u32")],
    lengths: &[Binary(&Digits(".dimensions", ""), '-', &Int(1))], spans: &[], selectors: "", space:
    "" };
static O142: Operand = Operand { name: "lower_strides", optional: false, when:
    Word(".override::global_dim_stride"), shape: Value(V141) };
const V143: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u16")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O144: Operand = Operand { name: "upper_strides", optional: false, when:
    Word(".override::global_dim_stride"), shape: Value(V143) };
const C145: Cond = Any(&[Word(".tile::gather4"), Word(".tile::scatter4")]);
const V146: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[If(&C145, &Int(5), &Digits(".dimensions", ""))], spans: &[], selectors: "", space: "" };
static O147: Operand = Operand { name: "coordinates", optional: false, when: Not(&C139), shape:
    Value(V146) };
const V148: Value = Value { role: In, kinds: Kinds(0x200003), types: &[TypeRef::Fixed(".s32")],
    lengths: &[Digits(".dimensions", "")], spans: &[Span(0, 0, 1)], selectors: "", space: "" };
static O149: Operand = Operand { name: "coordinates", optional: false, when: C139, shape:
    Value(V148) };
static O150: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O135,
    &O137, &O140, &O142, &O144, &O147, &O149]) };
const V151: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u16")], lengths:
    &[If(&Word(".im2col"), &Binary(&Digits(".dimensions", ""), '-', &Int(2)), &Int(2))], spans: &[],
    selectors: "", space: "" };
const W152: &[&str] = &[".im2col", ".im2col::w", ".im2col::w::128"];
const C153: Cond = Cond::Slot(".load_mode", W152);
static O154: Operand = Operand { name: "im2col_info", optional: false, when: C153, shape:
    Value(V151) };
static R155: Rule = Rule { when: Word(".override::global_dim"), needs: Word(".1d") };
const C156: Cond = Not(&Word(".1d"));
static R157: Rule = Rule { when: Word(".override::global_dim_stride"), needs: C156 };
static R158: Rule = Rule { when: C145, needs: Word(".2d") };
const W159: &[&str] = &[".im2col", ".im2col::w", ".im2col::w::128", ".im2col_no_offs",
    ".im2col_no_offs::w"];
const C160: Cond = Cond::Slot(".load_mode", W159);
const C161: Cond = Any(&[Word(".3d"), Word(".4d"), Word(".5d")]);
static R162: Rule = Rule { when: C160, needs: C161 };
const C163: Cond = Cond::Slot(".load_mode", &[]);
const C164: Cond = Any(&[Word(".tile"), Not(&C163)]);
const C165: Cond = All(&[Word(".override::global_address"), C164]);
static R166: Rule = Rule { when: C139, needs: C165 };
const C167: Cond = Any(&[Word(".override::global_address"), Word(".im2col_no_offs::w")]);
static R168: Rule = Rule { when: C167, needs: All(&[C76, C32]) };
const C169: Cond = Any(&[Word(".tile::scatter4"), Word(".im2col::w::128")]);
const C170: Cond = On(Target::family(100));
const C171: Cond = On(Target::family(110));
const C172: Cond = Any(&[C170, C171]);
const C173: Cond = All(&[C57, C172]);
static R174: Rule = Rule { when: C169, needs: C173 };
static F175: &[Form] = &[Form { attached: 0, slots: &[&S128, &S113, &S124, &S130, &S114, &S131,
    &S133], operands: &[&O150, &O154], rules: &[&R77, &R155, &R157, &R158, &R162, &R166, &R168,
    &R174] }];
const W176: &[&str] = &[".relaxed", ".acquire", ".release", ".acq_rel"];
static S177: Slot = Slot::new(".semantics", "Semantics", true, false, W176);
static S178: Slot = Slot::new(".scope", "Scope", true, false, &[".cta", ".cluster", ".gpu",
    ".sys"]);
const W179: &[&str] = &[".global", ".shared", ".shared::cta", ".shared::cluster"];
static S180: Slot = Slot::new(".state_space", "StateSpace", true, false, W179);
static S181: Slot = Slot::new(".operation", "Operation", false, false, &[".and", ".or", ".xor"]);
static S182: Slot = Slot::new(".L2::cache_hint", "", true, false, &[".L2::cache_hint"]);
static S183: Slot = Slot::new(".type", "ScalarType", false, false, &[".b32", ".b64"]);
const V184: Value = Value { role: Out, kinds: Kinds(0x800801), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O185: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V184) };
const V186: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".type")], lengths:
    &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O187: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V186) };
const V188: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u64")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O189: Operand = Operand { name: "cache_policy", optional: false, when:
    Word(".L2::cache_hint"), shape: Value(V188) };
const C190: Cond = Any(&[Word(".cluster"), Word(".shared::cluster")]);
static R191: Rule = Rule { when: C190, needs: All(&[C66, C38]) };
const C192: Cond = Cond::Slot(".state_space", &[".shared::cta"]);
const C193: Cond = Any(&[Word(".shared::cta"), C192]);
static R194: Rule = Rule { when: C193, needs: C66 };
static R195: Rule = Rule { when: Word(".L2::cache_hint"), needs: C121 };
const C196: Cond = Cond::Slot(".semantics", &[]);
const C197: Cond = Since(Version::new(5, 1));
const C198: Cond = On(Target::sm(70));
const C199: Cond = All(&[C197, C198]);
static R200: Rule = Rule { when: C196, needs: C199 };
const C201: Cond = Cond::Slot(".scope", &[]);
const C202: Cond = Since(Version::new(5, 0));
const C203: Cond = On(Target::sm(60));
const C204: Cond = All(&[C202, C203]);
static R205: Rule = Rule { when: C201, needs: C204 };
const C206: Cond = Cond::Slot(".state_space", &[]);
const C207: Cond = Any(&[Word(".global"), Not(&C206)]);
static R208: Rule = Rule { when: Word(".L2::cache_hint"), needs: C207 };
const C209: Cond = Since(Version::new(2, 0));
const C210: Cond = All(&[C209, C50]);
static R211: Rule = Rule { when: Not(&C206), needs: C210 };
const C212: Cond = On(Target::sm(11));
static R213: Rule = Rule { when: Word(".global"), needs: C212 };
const C214: Cond = Any(&[Word(".shared"), Word(".shared::cta")]);
const C215: Cond = On(Target::sm(12));
const C216: Cond = All(&[C45, C215]);
static R217: Rule = Rule { when: C214, needs: C216 };
static R218: Rule = Rule { when: Word(".b64"), needs: C216 };
const C219: Cond = All(&[Word(".b64"), C214]);
static R220: Rule = Rule { when: C219, needs: C210 };
const C221: Cond = Cond::Slot(".operation", &[".and", ".or", ".xor", ".min", ".max"]);
const C222: Cond = All(&[Word(".b64"), C221]);
const C223: Cond = Since(Version::new(3, 1));
const C224: Cond = On(Target::sm(32));
const C225: Cond = All(&[C223, C224]);
static R226: Rule = Rule { when: C222, needs: C225 };
static S227: Slot = Slot::new(".operation", "Operation", false, false, &[".inc", ".dec"]);
static S228: Slot = Slot::new(".type", "ScalarType", false, false, &[".u32"]);
static S229: Slot = Slot::new(".operation", "Operation", false, false, &[".min", ".max"]);
static R230: Rule = Rule { when: C47, needs: C216 };
const C231: Cond = All(&[C47, C214]);
static R232: Rule = Rule { when: C231, needs: C210 };
const C233: Cond = All(&[C47, C221]);
static R234: Rule = Rule { when: C233, needs: C225 };
static S235: Slot = Slot::new(".operation", "Operation", false, false, &[".add"]);
const W236: &[&str] = &[".u32", ".s32", ".u64", ".f32", ".f64"];
static S237: Slot = Slot::new(".type", "ScalarType", false, false, W236);
static R238: Rule = Rule { when: Word(".u64"), needs: C216 };
const C239: Cond = All(&[Word(".u64"), C214]);
const C240: Cond = Any(&[C239, Word(".f32")]);
static R241: Rule = Rule { when: C240, needs: C210 };
static R242: Rule = Rule { when: Word(".f64"), needs: C204 };
static S243: Slot = Slot::new(".noftz", "", false, false, &[".noftz"]);
const W244: &[&str] = &[".f16", ".f16x2", ".bf16", ".bf16x2", ".f32"];
static S245: Slot = Slot::new(".type", "ScalarType", false, false, W244);
static R246: Rule = Rule { when: Word(".f32"), needs: C210 };
const C247: Cond = All(&[C21, C203]);
static R248: Rule = Rule { when: Word(".f16x2"), needs: C247 };
const C249: Cond = Since(Version::new(6, 3));
const C250: Cond = All(&[C249, C198]);
static R251: Rule = Rule { when: Word(".f16"), needs: C250 };
const C252: Cond = Any(&[Word(".bf16"), Word(".bf16x2")]);
static R253: Rule = Rule { when: C252, needs: All(&[C66, C38]) };
const C254: Cond = All(&[Word(".noftz"), Word(".f32")]);
static R255: Rule = Rule { when: C254, needs: All(&[C76, C38]) };
static S256: Slot = Slot::new(".operation", "Operation", false, false, &[".exch"]);
static S257: Slot = Slot::new(".type", "ScalarType", false, false, &[".b32", ".b64", ".b128"]);
const C258: Cond = Since(Version::new(8, 3));
const C259: Cond = All(&[C258, C38]);
static R260: Rule = Rule { when: Word(".b128"), needs: C259 };
const C261: Cond = All(&[Word(".b128"), Word(".sys")]);
const C262: Cond = Since(Version::new(8, 4));
static R263: Rule = Rule { when: C261, needs: C262 };
static S264: Slot = Slot::new(".operation", "Operation", false, false, &[".cas"]);
static S265: Slot = Slot::new(".type", "ScalarType", false, false, &[".b16", ".b32", ".b64",
    ".b128"]);
static O266: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V3) };
static R267: Rule = Rule { when: Word(".b16"), needs: C250 };
static S268: Slot = Slot::new(".noftz", "", true, false, &[".noftz"]);
static S269: Slot = Slot::new(".vector", "VectorSize", false, false, &[".v2", ".v4"]);
static R270: Rule = Rule { when: Word(".cluster"), needs: All(&[C66, C38]) };
const C271: Cond = Cond::Slot(".vector", &[]);
const C272: Cond = Since(Version::new(8, 1));
const C273: Cond = All(&[C272, C38]);
static R274: Rule = Rule { when: C271, needs: C273 };
const C275: Cond = AtMost(&Binary(&Digits(".type", ""), '*', &Digits(".vector", "")), &Int(128));
static R276: Rule = Rule { when: C271, needs: C275 };
static S277: Slot = Slot::new(".operation", "Operation", false, false, &[".add", ".min", ".max"]);
static S278: Slot = Slot::new(".vector", "VectorSize", false, false, &[".v2", ".v4", ".v8"]);
static S279: Slot = Slot::new(".type", "ScalarType", false, false, &[".f16", ".f16x2", ".bf16",
    ".bf16x2"]);
const C280: Cond = Not(&Word(".f16x2"));
const C281: Cond = Not(&Word(".bf16x2"));
const C282: Cond = All(&[C280, C281]);
static R283: Rule = Rule { when: Word(".v8"), needs: C282 };
static F284: &[Form] = &[Form { attached: 0, slots: &[&S177, &S178, &S180, &S181, &S182, &S183],
    operands: &[&O185, &O117, &O187, &O189], rules: &[&R191, &R194, &R195, &R200, &R205, &R208,
    &R211, &R213, &R217, &R218, &R220, &R226] }, Form { attached: 0, slots: &[&S177, &S178, &S180,
    &S227, &S182, &S228], operands: &[&O185, &O117, &O187, &O189], rules: &[&R191, &R194, &R195,
    &R200, &R205, &R208, &R211, &R213, &R217] }, Form { attached: 0, slots: &[&S177, &S178, &S180,
    &S229, &S182, &S44], operands: &[&O185, &O117, &O187, &O189], rules: &[&R191, &R194, &R195,
    &R200, &R205, &R208, &R211, &R213, &R217, &R230, &R232, &R234] }, Form { attached: 0, slots:
    &[&S177, &S178, &S180, &S235, &S182, &S237], operands: &[&O185, &O117, &O187, &O189], rules:
    &[&R191, &R194, &R195, &R200, &R205, &R208, &R211, &R213, &R217, &R238, &R241, &R242] }, Form {
    attached: 0, slots: &[&S177, &S178, &S180, &S235, &S243, &S182, &S245], operands: &[&O185,
    &O117, &O187, &O189], rules: &[&R191, &R194, &R195, &R200, &R205, &R208, &R211, &R213, &R217,
    &R246, &R248, &R251, &R253, &R255] }, Form { attached: 0, slots: &[&S177, &S178, &S180, &S256,
    &S182, &S257], operands: &[&O185, &O117, &O187, &O189], rules: &[&R191, &R194, &R195, &R200,
    &R205, &R208, &R211, &R213, &R217, &R218, &R220, &R260, &R263] }, Form { attached: 0, slots:
    &[&S177, &S178, &S180, &S264, &S265], operands: &[&O185, &O117, &O26, &O266], rules: &[&R191,
    &R194, &R200, &R205, &R211, &R213, &R217, &R218, &R220, &R267, &R260, &R263] }, Form { attached:
    0, slots: &[&S177, &S178, &S113, &S235, &S268, &S182, &S269, &S6], operands: &[&O185, &O117,
    &O187, &O189], rules: &[&R270, &R195, &R200, &R205, &R208, &R211, &R213, &R246, &R274, &R276,
    &R255] }, Form { attached: 0, slots: &[&S177, &S178, &S113, &S277, &S243, &S182, &S278, &S279],
    operands: &[&O185, &O117, &O187, &O189], rules: &[&R270, &R195, &R200, &R205, &R208, &R211,
    &R213, &R248, &R251, &R253, &R274, &R276, &R283] }];
static S285: Slot = Slot::new(".cta", "", true, false, &[".cta"]);
static S286: Slot = Slot::new(".sync", "", false, true, &[".sync"]);
const V287: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 15, 1)], selectors: "", space: "" };
static O288: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V287) };
const V289: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 4294967264, 32)], selectors: "", space: "" };
static O290: Operand = Operand { name: "b", optional: true, when: All(&[]), shape: Value(V289) };
static R291: Rule = Rule { when: Word(".cta"), needs: C66 };
static R292: Rule = Rule { when: Word(".cta"), needs: C210 };
static S293: Slot = Slot::new(".action", "BarrierAction", false, false, &[".arrive"]);
static O294: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V289) };
static R295: Rule = Rule { when: All(&[]), needs: C210 };
const C296: Cond = Cond::Operand("b", Test::In(&[Span(0, 0, 1)]));
static R297: Rule = Rule { when: All(&[]), needs: Not(&C296) };
static S298: Slot = Slot::new(".action", "BarrierAction", false, false, &[".red"]);
static S299: Slot = Slot::new(".operation", "Operation", false, false, &[".popc"]);
const V300: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O301: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V300) };
static O302: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V109) };
static S303: Slot = Slot::new(".operation", "Operation", false, false, &[".and", ".or"]);
static F304: &[Form] = &[Form { attached: 1, slots: &[&S285, &S286], operands: &[&O288, &O290],
    rules: &[&R291, &R292] }, Form { attached: 2, slots: &[&S285, &S293], operands: &[&O288, &O294],
    rules: &[&R291, &R295, &R297] }, Form { attached: 2, slots: &[&S285, &S298, &S299, &S228],
    operands: &[&O301, &O288, &O290, &O302], rules: &[&R291, &R295] }, Form { attached: 2, slots:
    &[&S285, &S298, &S303, &S106], operands: &[&O108, &O288, &O290, &O302], rules: &[&R291, &R295]
    }];
static S305: Slot = Slot::new(".no_membermask_overlap", "", true, false,
    &[".no_membermask_overlap"]);
const V306: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O307: Operand = Operand { name: "membermask", optional: false, when: All(&[]), shape:
    Value(V306) };
const C308: Cond = On(Target::sm(50));
const C309: Cond = All(&[C262, C308]);
static R310: Rule = Rule { when: Word(".no_membermask_overlap"), needs: C309 };
const C311: Cond = All(&[C197, C22]);
static R312: Rule = Rule { when: All(&[]), needs: C311 };
static F313: &[Form] = &[Form { attached: 0, slots: &[&S286, &S305], operands: &[&O307], rules:
    &[&R310, &R312] }];
static S314: Slot = Slot::new(".aligned", "", true, false, &[".aligned"]);
static F315: &[Form] = &[Form { attached: 1, slots: &[&S285, &S286, &S314], operands: &[&O288,
    &O290], rules: &[&R312, &R291] }, Form { attached: 2, slots: &[&S285, &S293, &S314], operands:
    &[&O288, &O294], rules: &[&R312, &R291, &R297] }, Form { attached: 2, slots: &[&S285, &S298,
    &S299, &S314, &S228], operands: &[&O301, &O288, &O290, &O302], rules: &[&R312, &R291] }, Form {
    attached: 2, slots: &[&S285, &S298, &S303, &S314, &S106], operands: &[&O108, &O288, &O290,
    &O302], rules: &[&R312, &R291] }];
static S316: Slot = Slot::new(".semantics", "Semantics", true, false, &[".release", ".relaxed"]);
static R317: Rule = Rule { when: C196, needs: C37 };
static S318: Slot = Slot::new(".action", "BarrierAction", false, false, &[".wait"]);
static S319: Slot = Slot::new(".semantics", "Semantics", true, false, &[".acquire"]);
static F320: &[Form] = &[Form { attached: 1, slots: &[&S293, &S316, &S314], operands: &[], rules:
    &[&R67, &R317] }, Form { attached: 1, slots: &[&S318, &S319, &S314], operands: &[], rules:
    &[&R67, &R317] }];
const V321: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 255, 1)], selectors: "", space: "" };
static O322: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V321) };
static O323: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V321) };
static F324: &[Form] = &[Form { attached: 0, slots: &[&S44], operands: &[&O2, &O4, &O322, &O323],
    rules: &[&R295] }];
static O325: Operand = Operand { name: "f", optional: false, when: All(&[]), shape: Value(V1) };
static O326: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V321) };
static F327: &[Form] = &[Form { attached: 0, slots: &[&S183], operands: &[&O325, &O4, &O26, &O323,
    &O326], rules: &[&R295] }];
static S328: Slot = Slot::new(".shiftamt", "", true, true, &[".shiftamt"]);
static F329: &[Form] = &[Form { attached: 0, slots: &[&S328, &S44], operands: &[&O301, &O4], rules:
    &[&R295] }];
static S330: Slot = Slot::new(".mode", "Clamping", false, false, &[".clamp", ".wrap"]);
static O331: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V306) };
static O332: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V306) };
const C333: Cond = Since(Version::new(7, 6));
const C334: Cond = All(&[C333, C198]);
static R335: Rule = Rule { when: All(&[]), needs: C334 };
static F336: &[Form] = &[Form { attached: 0, slots: &[&S330, &S18], operands: &[&O301, &O331,
    &O332], rules: &[&R335] }];
static S337: Slot = Slot::new(".uni", "", true, true, &[".uni"]);
const V338: Value = Value { role: In, kinds: Kinds(0x8), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O339: Operand = Operand { name: "target", optional: false, when: All(&[]), shape: Value(V338)
    };
static F340: &[Form] = &[Form { attached: 0, slots: &[&S337], operands: &[&O339], rules: &[] }];
static F341: &[Form] = &[Form { attached: 0, slots: &[&S183], operands: &[&O2, &O4], rules: &[&R295]
    }];
static R342: Rule = Rule { when: All(&[]), needs: C212 };
static F343: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R342] }];
static O344: Operand = Operand { name: "index", optional: false, when: All(&[]), shape: Value(V306)
    };
const V345: Value = Value { role: In, kinds: Kinds(0x10), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O346: Operand = Operand { name: "targets", optional: false, when: All(&[]), shape:
    Value(V345) };
static F347: &[Form] = &[Form { attached: 0, slots: &[&S337], operands: &[&O344, &O346], rules:
    &[&R312] }];
const V348: Value = Value { role: Out, kinds: Kinds(0x40), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O349: Operand = Operand { name: "results", optional: true, when: All(&[]), shape: Value(V348)
    };
const V350: Value = Value { role: In, kinds: Kinds(0x80), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O351: Operand = Operand { name: "callee", optional: false, when: All(&[]), shape: Value(V350)
    };
const V352: Value = Value { role: In, kinds: Kinds(0x40), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O353: Operand = Operand { name: "arguments", optional: true, when: All(&[]), shape:
    Value(V352) };
const V354: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b64"),
    TypeRef::Fixed(".b32")], lengths: &[], spans: &[], selectors: "", space: "" };
static O355: Operand = Operand { name: "callee", optional: false, when: All(&[]), shape: Value(V354)
    };
const V356: Value = Value { role: In, kinds: Kinds(0x20), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O357: Operand = Operand { name: "targets", optional: false, when: All(&[]), shape:
    Value(V356) };
const C358: Cond = Since(Version::new(2, 1));
const C359: Cond = All(&[C358, C50]);
static R360: Rule = Rule { when: All(&[]), needs: C359 };
static F361: &[Form] = &[Form { attached: 0, slots: &[&S337], operands: &[&O349, &O351, &O353],
    rules: &[] }, Form { attached: 0, slots: &[&S337], operands: &[&O349, &O355, &O353, &O357],
    rules: &[&R360] }];
static S362: Slot = Slot::new(".part", "ProductPart", false, false, &[".lo", ".hi"]);
static S363: Slot = Slot::new(".type", "ScalarType", false, false, &[".u64"]);
const C364: Cond = Since(Version::new(9, 3));
const C365: Cond = All(&[C364, C15]);
static R366: Rule = Rule { when: All(&[]), needs: C365 };
static F367: &[Form] = &[Form { attached: 1, slots: &[&S362, &S363], operands: &[&O2, &O4, &O26,
    &O266], rules: &[&R366] }];
static S368: Slot = Slot::new(".query", "CancelQuery", false, false, &[".is_canceled"]);
static S369: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".pred"]);
static S370: Slot = Slot::new(".atype", "ScalarType", false, false, &[".b128"]);
const V371: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b128")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O372: Operand = Operand { name: "response", optional: false, when: All(&[]), shape:
    Value(V371) };
static S373: Slot = Slot::new(".query", "CancelQuery", false, false, &[".get_first_ctaid"]);
static S374: Slot = Slot::new(".vector", "VectorSize", false, false, &[".v4"]);
static S375: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".b32"]);
const V376: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O377: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V376) };
const W378: &[&str] = &[".get_first_ctaid::x", ".get_first_ctaid::y", ".get_first_ctaid::z"];
static S379: Slot = Slot::new(".query", "CancelQuery", false, false, W378);
static F380: &[Form] = &[Form { attached: 0, slots: &[&S368, &S369, &S370], operands: &[&O108,
    &O372], rules: &[&R71] }, Form { attached: 0, slots: &[&S373, &S374, &S375, &S370], operands:
    &[&O377, &O372], rules: &[&R71] }, Form { attached: 0, slots: &[&S379, &S375, &S370], operands:
    &[&O20, &O372], rules: &[&R71] }];
static S381: Slot = Slot::new(".async", "", false, false, &[".async"]);
static S382: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared::cta"]);
static S383: Slot = Slot::new(".completion", "Completion", false, false,
    &[".mbarrier::complete_tx::bytes"]);
static S384: Slot = Slot::new(".multicast::cluster::all", "", true, false,
    &[".multicast::cluster::all"]);
static S385: Slot = Slot::new(".type", "ScalarType", false, false, &[".b128"]);
static O386: Operand = Operand { name: "addr", optional: false, when: All(&[]), shape: Value(V115)
    };
static O387: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O386]) };
static O388: Operand = Operand { name: "mbar", optional: false, when: All(&[]), shape: Value(V115)
    };
static O389: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O388]) };
const C390: Cond = Any(&[C170, C171, C33]);
static R391: Rule = Rule { when: Word(".multicast::cluster::all"), needs: C390 };
static F392: &[Form] = &[Form { attached: 1, slots: &[&S381, &S382, &S383, &S384, &S385], operands:
    &[&O387, &O389], rules: &[&R194, &R71, &R391] }];
static F393: &[Form] = &[Form { attached: 0, slots: &[&S183], operands: &[&O301, &O4], rules:
    &[&R295] }];
static F394: &[Form] = &[Form { attached: 0, slots: &[&S105], operands: &[&O2, &O4], rules: &[] }];
static S395: Slot = Slot::new(".type", "ScalarType", false, false, &[".f32", ".f64"]);
static F396: &[Form] = &[Form { attached: 0, slots: &[&S395], operands: &[&O2, &O4, &O26], rules:
    &[&R295] }];
static S397: Slot = Slot::new(".approx", "", false, true, &[".approx"]);
static S398: Slot = Slot::new(".2pi", "", true, false, &[".2pi"]);
static R399: Rule = Rule { when: Word(".approx"), needs: C7 };
static R400: Rule = Rule { when: Word(".2pi"), needs: Word(".ftz") };
const C401: Cond = Since(Version::new(9, 5));
static R402: Rule = Rule { when: Word(".2pi"), needs: C401 };
static R403: Rule = Rule { when: All(&[]), needs: Not(&C7) };
static F404: &[Form] = &[Form { attached: 0, slots: &[&S397, &S398, &S5, &S6], operands: &[&O2,
    &O4], rules: &[&R8, &R399, &R400, &R402] }, Form { attached: 0, slots: &[&S6], operands: &[&O2,
    &O4], rules: &[&R403] }];
static S405: Slot = Slot::new(".cache_operator", "CacheOperator", false, false, &[".ca", ".cg"]);
static S406: Slot = Slot::new(".dst_space", "StateSpace", false, false, &[".shared",
    ".shared::cta"]);
static S407: Slot = Slot::new(".src_space", "StateSpace", false, false, &[".global"]);
static S408: Slot = Slot::new(".prefetch_size", "PrefetchSize", true, false, &[".L2::64B",
    ".L2::128B", ".L2::256B"]);
const V409: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".dst_space" };
static O410: Operand = Operand { name: "dst", optional: false, when: All(&[]), shape: Value(V409) };
static O411: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O410]) };
const V412: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".src_space" };
static O413: Operand = Operand { name: "src", optional: false, when: All(&[]), shape: Value(V412) };
static O414: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O413]) };
const V415: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(4,
    4, 1), Span(8, 8, 1), Span(16, 16, 1)], selectors: "", space: "" };
static O416: Operand = Operand { name: "cp_size", optional: false, when: Word(".ca"), shape:
    Value(V415) };
const V417: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(16,
    16, 1)], selectors: "", space: "" };
static O418: Operand = Operand { name: "cp_size", optional: false, when: Word(".cg"), shape:
    Value(V417) };
const V419: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 16, 1)], selectors: "", space: "" };
static O420: Operand = Operand { name: "src_size", optional: true, when: All(&[]), shape:
    Value(V419) };
const C421: Cond = Not(&Word(".ca"));
const C422: Cond = Not(&Word(".cg"));
const C423: Cond = All(&[Word(".shared::cta"), C421, C422]);
static R424: Rule = Rule { when: C423, needs: C66 };
const C425: Cond = Cond::Slot(".prefetch_size", &[]);
static R426: Rule = Rule { when: C425, needs: C120 };
const C427: Cond = Cond::Operand("src_size", Test::In(&[Span(5, 8, 1)]));
const C428: Cond = Cond::Operand("cp_size", Test::In(&[Span(4, 4, 1)]));
static R429: Rule = Rule { when: C427, needs: Not(&C428) };
const C430: Cond = Cond::Operand("src_size", Test::In(&[Span(9, 16, 1)]));
const C431: Cond = Cond::Operand("cp_size", Test::In(&[Span(4, 4, 1), Span(8, 8, 1)]));
static R432: Rule = Rule { when: C430, needs: Not(&C431) };
const V433: Value = Value { role: In, kinds: Kinds(0x1001), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O434: Operand = Operand { name: "ignore_src", optional: false, when: All(&[]), shape:
    Value(V433) };
const C435: Cond = Since(Version::new(7, 5));
static R436: Rule = Rule { when: All(&[]), needs: C435 };
static F437: &[Form] = &[Form { attached: 0, slots: &[&S405, &S406, &S407, &S182, &S408], operands:
    &[&O411, &O414, &O416, &O418, &O420, &O189], rules: &[&R424, &R195, &R16, &R426, &R429, &R432]
    }, Form { attached: 0, slots: &[&S405, &S406, &S407, &S182, &S408], operands: &[&O411, &O414,
    &O416, &O418, &O434, &O189], rules: &[&R424, &R195, &R16, &R426, &R436] }];
static S438: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak", ".relaxed"]);
static S439: Slot = Slot::new(".dst", "StateSpace", false, false, &[".shared::cta",
    ".shared::cluster"]);
static S440: Slot = Slot::new(".src", "StateSpace", false, false, &[".global"]);
const W441: &[&str] = &[".mbarrier::report::disabled",
    ".mbarrier::report::validity::per_element::ff", ".mbarrier::report::validity::per_16bytes::8",
    ".mbarrier::report::validity::per_16bytes::80",
    ".mbarrier::report::validity::per_16bytes::8000",
    ".mbarrier::report::validity::per_16bytes::80000000"];
static S442: Slot = Slot::new(".report", "Report", true, false, W441);
const W443: &[&str] = &[".multicast::cluster", ".multicast::cluster::16b",
    ".multicast::cluster::32b"];
static S444: Slot = Slot::new(".multicast", "Multicast", true, false, W443);
static S445: Slot = Slot::new(".ignore_oob", "", true, false, &[".ignore_oob"]);
static S446: Slot = Slot::new(".type", "ScalarType", true, false, &[".b128"]);
const V447: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".dst" };
static O448: Operand = Operand { name: "destination", optional: false, when: All(&[]), shape:
    Value(V447) };
static O449: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O448]) };
const V450: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".src" };
static O451: Operand = Operand { name: "source", optional: false, when: All(&[]), shape: Value(V450)
    };
static O452: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O451]) };
static O453: Operand = Operand { name: "ignore_left", optional: false, when: Word(".ignore_oob"),
    shape: Value(V287) };
static O454: Operand = Operand { name: "ignore_right", optional: false, when: Word(".ignore_oob"),
    shape: Value(V287) };
const V455: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".shared::cluster" };
static O456: Operand = Operand { name: "mbarrier", optional: false, when: All(&[]), shape:
    Value(V455) };
static O457: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O456]) };
const V458: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Fixed(".b16")],
    lengths: &[], spans: &[Span(0, 65535, 1)], selectors: "", space: "" };
const W459: &[&str] = &[".multicast::cluster", ".multicast::cluster::16b"];
const C460: Cond = Cond::Slot(".multicast", W459);
static O461: Operand = Operand { name: "cta_mask", optional: false, when: C460, shape: Value(V458)
    };
const V462: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[Span(0, 4294967295, 1)], selectors: "", space: "" };
static O463: Operand = Operand { name: "cta_mask", optional: false, when:
    Word(".multicast::cluster::32b"), shape: Value(V462) };
static R464: Rule = Rule { when: Word(".shared::cta"), needs: C66 };
static R465: Rule = Rule { when: Word(".multicast::cluster::16b"), needs: C76 };
static R466: Rule = Rule { when: Word(".multicast::cluster::32b"), needs: All(&[C76, C32]) };
const C467: Cond = Cond::Slot(".report", &[]);
static R468: Rule = Rule { when: C467, needs: All(&[C76, C32]) };
static R469: Rule = Rule { when: All(&[]), needs: All(&[C37, C38]) };
static R470: Rule = Rule { when: C196, needs: C364 };
const C471: Cond = All(&[C201, Word(".b128")]);
static R472: Rule = Rule { when: Word(".relaxed"), needs: C471 };
static R473: Rule = Rule { when: C201, needs: Word(".relaxed") };
const C474: Cond = Not(&Word(".b128"));
static R475: Rule = Rule { when: Word(".weak"), needs: C474 };
const C476: Cond = Cond::Slot(".dst", &[".shared::cta"]);
const C477: Cond = Cond::Slot(".multicast", &[]);
const C478: Cond = All(&[C57, Not(&C477)]);
static R479: Rule = Rule { when: C476, needs: C478 };
const C480: Cond = Cond::Slot(".dst", &[".shared::cluster"]);
const C481: Cond = All(&[Word(".relaxed"), C480]);
const C482: Cond = On(Target::architecture(90));
const C483: Cond = Any(&[C482, C170, C171]);
static R484: Rule = Rule { when: C481, needs: C483 };
const W485: &[&str] = &[".mbarrier::report::validity::per_element::ff",
    ".mbarrier::report::validity::per_16bytes::8", ".mbarrier::report::validity::per_16bytes::80",
    ".mbarrier::report::validity::per_16bytes::8000",
    ".mbarrier::report::validity::per_16bytes::80000000"];
const C486: Cond = Cond::Slot(".report", W485);
const C487: Cond = All(&[C31, C476, Not(&C486)]);
static R488: Rule = Rule { when: Word(".ignore_oob"), needs: C487 };
static S489: Slot = Slot::new(".scope", "Scope", true, false, &[".cta", ".cluster"]);
static S490: Slot = Slot::new(".dst", "StateSpace", false, false, &[".shared::cluster"]);
static S491: Slot = Slot::new(".src", "StateSpace", false, false, &[".shared::cta"]);
static S492: Slot = Slot::new(".dst", "StateSpace", false, false, &[".global"]);
static S493: Slot = Slot::new(".cp_mask", "", true, false, &[".cp_mask"]);
const V494: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Fixed(".b16")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O495: Operand = Operand { name: "byte_mask", optional: false, when: Word(".cp_mask"), shape:
    Value(V494) };
static R496: Rule = Rule { when: Word(".cp_mask"), needs: All(&[C57, C58]) };
static F497: &[Form] = &[Form { attached: 0, slots: &[&S438, &S178, &S439, &S440, &S383, &S442,
    &S444, &S182, &S445, &S446], operands: &[&O449, &O452, &O126, &O453, &O454, &O457, &O461, &O463,
    &O189], rules: &[&R191, &R464, &R465, &R466, &R195, &R468, &R469, &R470, &R472, &R473, &R475,
    &R479, &R484, &R488] }, Form { attached: 0, slots: &[&S438, &S489, &S490, &S491, &S383, &S446],
    operands: &[&O449, &O452, &O126, &O457], rules: &[&R191, &R464, &R469, &R470, &R472, &R473,
    &R475] }, Form { attached: 0, slots: &[&S438, &S178, &S492, &S491, &S124, &S182, &S493, &S446],
    operands: &[&O449, &O452, &O126, &O189, &O495], rules: &[&R270, &R464, &R195, &R496, &R469,
    &R470, &R472, &R473, &R475] }];
static F498: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R469] }];
static S499: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L2"]);
static S500: Slot = Slot::new(".state_space", "StateSpace", false, false, &[".global"]);
static S501: Slot = Slot::new(".eviction_priority", "EvictionPriority", true, false,
    &[".L2::evict_last"]);
static O502: Operand = Operand { name: "source", optional: false, when: All(&[]), shape: Value(V115)
    };
static O503: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O502]) };
const C504: Cond = Not(&Word(".L2::cache_hint"));
const C505: Cond = All(&[C76, C32, C504]);
static R506: Rule = Rule { when: Word(".L2::evict_last"), needs: C505 };
static F507: &[Form] = &[Form { attached: 0, slots: &[&S499, &S500, &S182, &S501], operands:
    &[&O503, &O126, &O189], rules: &[&R195, &R469, &R506] }];
const W508: &[&str] = &[".tile", ".tile::gather4", ".im2col", ".im2col::w", ".im2col::w::128"];
static S509: Slot = Slot::new(".load_mode", "LoadMode", true, false, W508);
static R510: Rule = Rule { when: Word(".tile::gather4"), needs: Word(".2d") };
static R511: Rule = Rule { when: Word(".override::global_address"), needs: All(&[C76, C32]) };
static R512: Rule = Rule { when: Word(".im2col::w::128"), needs: C173 };
const C513: Cond = Any(&[Word(".tile::gather4"), Word(".im2col::w")]);
static R514: Rule = Rule { when: C513, needs: C173 };
static F515: &[Form] = &[Form { attached: 0, slots: &[&S128, &S499, &S500, &S509, &S182, &S501,
    &S131, &S133], operands: &[&O150, &O154, &O189], rules: &[&R195, &R469, &R506, &R155, &R157,
    &R510, &R162, &R166, &R511, &R512, &R514] }];
static S516: Slot = Slot::new(".cta_group", "CtaGroup", true, false, &[".cta_group::1",
    ".cta_group::2"]);
const V517: Value = Value { role: In, kinds: Kinds(0x400004), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".dst" };
static O518: Operand = Operand { name: "destination", optional: false, when: All(&[]), shape:
    Value(V517) };
static O519: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O518]) };
const V520: Value = Value { role: In, kinds: Kinds(0x400004), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".shared::cluster" };
static O521: Operand = Operand { name: "mbarrier", optional: false, when: All(&[]), shape:
    Value(V520) };
static O522: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O521]) };
static R523: Rule = Rule { when: Word(".shared::cluster"), needs: All(&[C66, C38]) };
const C524: Cond = Cond::Slot(".cta_group", &[]);
const C525: Cond = Any(&[Word(".im2col::w::128"), C524]);
static R526: Rule = Rule { when: C525, needs: C173 };
const C527: Cond = All(&[C139, C477]);
static R528: Rule = Rule { when: C527, needs: Word(".multicast::cluster::32b") };
static R529: Rule = Rule { when: C513, needs: All(&[C57, C58]) };
const C530: Cond = All(&[C513, C480]);
static R531: Rule = Rule { when: C530, needs: C172 };
const W532: &[&str] = &[".tile", ".tile::scatter4", ".im2col_no_offs", ".im2col_no_offs::w"];
static S533: Slot = Slot::new(".load_mode", "LoadMode", true, false, W532);
const V534: Value = Value { role: In, kinds: Kinds(0x400004), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".src" };
static O535: Operand = Operand { name: "source", optional: false, when: All(&[]), shape: Value(V534)
    };
static O536: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O535]) };
static R537: Rule = Rule { when: Word(".tile::scatter4"), needs: Word(".2d") };
static R538: Rule = Rule { when: Word(".tile::scatter4"), needs: C173 };
static F539: &[Form] = &[Form { attached: 0, slots: &[&S128, &S439, &S440, &S509, &S383, &S444,
    &S516, &S442, &S182, &S131, &S133], operands: &[&O519, &O150, &O522, &O154, &O461, &O463,
    &O189], rules: &[&R523, &R464, &R465, &R466, &R195, &R468, &R469, &R155, &R157, &R510, &R162,
    &R166, &R511, &R526, &R479, &R528, &R529, &R531] }, Form { attached: 0, slots: &[&S128, &S492,
    &S491, &S124, &S533, &S182, &S131, &S133], operands: &[&O150, &O536, &O189], rules: &[&R464,
    &R195, &R469, &R155, &R157, &R537, &R162, &R166, &R168, &R538] }];
static S540: Slot = Slot::new(".read", "", true, false, &[".read"]);
static S541: Slot = Slot::new(".sync_restrict::proxy::async", "", true, false,
    &[".sync_restrict::proxy::async"]);
const V542: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O543: Operand = Operand { name: "pending", optional: false, when: All(&[]), shape:
    Value(V542) };
const C544: Cond = Not(&Word(".read"));
const C545: Cond = All(&[C401, C544]);
static R546: Rule = Rule { when: Word(".sync_restrict::proxy::async"), needs: C545 };
static F547: &[Form] = &[Form { attached: 0, slots: &[&S540, &S541], operands: &[&O543], rules:
    &[&R469, &R546] }];
static F548: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R16] }];
static S549: Slot = Slot::new(".noinc", "", true, false, &[".noinc"]);
static S550: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared",
    ".shared::cta"]);
static S551: Slot = Slot::new(".type", "ScalarType", false, false, &[".b64"]);
static F552: &[Form] = &[Form { attached: 0, slots: &[&S549, &S550, &S551], operands: &[&O387],
    rules: &[&R194, &R16] }];
const V553: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O554: Operand = Operand { name: "n", optional: false, when: All(&[]), shape: Value(V553) };
static F555: &[Form] = &[Form { attached: 0, slots: &[], operands: &[&O554], rules: &[&R16] }];
static S556: Slot = Slot::new(".semantics", "Semantics", true, false, &[".relaxed"]);
const W557: &[&str] = &[".and", ".or", ".xor", ".add", ".inc", ".dec", ".min", ".max"];
static S558: Slot = Slot::new(".operation", "Operation", false, false, W557);
static S559: Slot = Slot::new(".type", "ScalarType", false, false, &[".b32", ".u32", ".s32",
    ".u64"]);
const C560: Cond = All(&[C201, C364]);
static R561: Rule = Rule { when: Word(".relaxed"), needs: C560 };
const C562: Cond = Any(&[Word(".and"), Word(".or"), Word(".xor")]);
static R563: Rule = Rule { when: C562, needs: Word(".b32") };
const C564: Cond = Any(&[Word(".inc"), Word(".dec")]);
static R565: Rule = Rule { when: C564, needs: Word(".u32") };
const W566: &[&str] = &[".u32", ".s32", ".u64", ".f16", ".bf16", ".f32", ".f64"];
const C567: Cond = Cond::Slot(".type", W566);
static R568: Rule = Rule { when: Word(".add"), needs: C567 };
const C569: Cond = Any(&[Word(".min"), Word(".max")]);
const W570: &[&str] = &[".u32", ".s32", ".u64", ".s64", ".f16", ".bf16"];
const C571: Cond = Cond::Slot(".type", W570);
static R572: Rule = Rule { when: C569, needs: C571 };
static R573: Rule = Rule { when: Word(".u64"), needs: Word(".add") };
const W574: &[&str] = &[".b32", ".b64", ".u32", ".s32", ".u64", ".s64", ".f16", ".bf16", ".f32",
    ".f64"];
static S575: Slot = Slot::new(".type", "ScalarType", false, false, W574);
const C576: Cond = Any(&[Word(".b32"), Word(".b64")]);
static R577: Rule = Rule { when: C562, needs: C576 };
const C578: Cond = Any(&[Word(".f16"), Word(".bf16")]);
const C579: Cond = All(&[Word(".add"), C578]);
static R580: Rule = Rule { when: C579, needs: Word(".noftz") };
const C581: Cond = Cond::Slot(".type", &[".f16", ".bf16", ".f32"]);
const C582: Cond = All(&[Word(".add"), C581]);
static R583: Rule = Rule { when: Word(".noftz"), needs: C582 };
static R584: Rule = Rule { when: C254, needs: C76 };
static F585: &[Form] = &[Form { attached: 0, slots: &[&S556, &S489, &S490, &S491, &S383, &S558,
    &S559], operands: &[&O449, &O452, &O126, &O457], rules: &[&R191, &R464, &R469, &R561, &R473,
    &R563, &R565, &R568, &R572, &R573] }, Form { attached: 0, slots: &[&S556, &S178, &S492, &S491,
    &S124, &S182, &S558, &S268, &S575], operands: &[&O449, &O452, &O126, &O189], rules: &[&R270,
    &R464, &R195, &R469, &R561, &R473, &R577, &R565, &R568, &R572, &R580, &R583, &R584] }];
static F586: &[Form] = &[Form { attached: 0, slots: &[&S128, &S492, &S491, &S124, &S558, &S533,
    &S182, &S131, &S133], operands: &[&O150, &O536, &O189], rules: &[&R464, &R195, &R469, &R155,
    &R157, &R537, &R162, &R166, &R168, &R538] }];
static S587: Slot = Slot::new(".policy_kind", "PolicyKind", false, false, &[".range"]);
const W588: &[&str] = &[".L2::evict_normal", ".L2::evict_first", ".L2::evict_last",
    ".L2::evict_unchanged"];
static S589: Slot = Slot::new(".primary_priority", "EvictionPriority", false, false, W588);
const W590: &[&str] = &[".L2::evict_first", ".L2::evict_unchanged"];
static S591: Slot = Slot::new(".secondary_priority", "EvictionPriority", true, false, W590);
const V592: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u64")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O593: Operand = Operand { name: "cache_policy", optional: false, when: All(&[]), shape:
    Value(V592) };
static O594: Operand = Operand { name: "primary_size", optional: false, when: All(&[]), shape:
    Value(V306) };
static O595: Operand = Operand { name: "total_size", optional: false, when: All(&[]), shape:
    Value(V306) };
static S596: Slot = Slot::new(".fabric", "", false, false, &[".fabric"]);
const V597: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O598: Operand = Operand { name: "endpoint", optional: false, when: All(&[]), shape:
    Value(V597) };
const V599: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b64")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O600: Operand = Operand { name: "offset", optional: false, when: All(&[]), shape: Value(V599)
    };
static O601: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O598,
    &O600]) };
static R602: Rule = Rule { when: All(&[]), needs: All(&[C76, C58]) };
static S603: Slot = Slot::new(".policy_kind", "PolicyKind", false, false, &[".fractional"]);
const V604: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O605: Operand = Operand { name: "fraction", optional: true, when: All(&[]), shape:
    Value(V604) };
static S606: Slot = Slot::new(".policy_kind", "PolicyKind", false, false, &[".cvt"]);
static O607: Operand = Operand { name: "access_property", optional: false, when: All(&[]), shape:
    Value(V188) };
static F608: &[Form] = &[Form { attached: 1, slots: &[&S587, &S113, &S589, &S591, &S551], operands:
    &[&O593, &O117, &O594, &O595], rules: &[&R122] }, Form { attached: 1, slots: &[&S587, &S596,
    &S113, &S589, &S591, &S551], operands: &[&O593, &O601, &O594, &O595], rules: &[&R122, &R602] },
    Form { attached: 1, slots: &[&S603, &S589, &S591, &S551], operands: &[&O593, &O605], rules:
    &[&R122] }, Form { attached: 1, slots: &[&S606, &S499, &S551], operands: &[&O593, &O607], rules:
    &[&R122] }];
const W609: &[&str] = &[".u8", ".u16", ".u32", ".u64", ".s8", ".s16", ".s32", ".s64"];
static S610: Slot = Slot::new(".dtype", "ScalarType", false, false, W609);
static S611: Slot = Slot::new(".atype", "ScalarType", false, false, W609);
const V612: Value = Value { role: Out, kinds: Kinds(0x4001), types: &[TypeRef::Slot(".dtype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O613: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V612) };
const V614: Value = Value { role: In, kinds: Kinds(0x4403), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O615: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V614) };
const C616: Cond = Cond::Slot(".dtype", &[".s8", ".s16", ".s32", ".s64"]);
const C617: Cond = Cond::Slot(".atype", &[".u8", ".u16", ".u32", ".u64"]);
const C618: Cond = All(&[Word(".sat"), C616, C617]);
const C619: Cond = AtMost(&Digits(".dtype", ""), &Digits(".atype", ""));
static R620: Rule = Rule { when: C618, needs: C619 };
const C621: Cond = Cond::Slot(".atype", &[".s8", ".s16", ".s32", ".s64"]);
const C622: Cond = All(&[Word(".sat"), C616, C621]);
const C623: Cond = AtMost(&Digits(".atype", ""), &Digits(".dtype", ""));
static R624: Rule = Rule { when: C622, needs: Not(&C623) };
const C625: Cond = Cond::Slot(".dtype", &[".u8", ".u16", ".u32", ".u64"]);
const C626: Cond = All(&[Word(".sat"), C625, C617]);
static R627: Rule = Rule { when: C626, needs: Not(&C623) };
static S628: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rni", ".rzi", ".rmi",
    ".rpi"]);
static S629: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16", ".bf16", ".f32",
    ".f64"]);
const C630: Cond = Not(&Word(".bf16"));
static O631: Operand = Operand { name: "d", optional: false, when: C630, shape: Value(V612) };
const V632: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Slot(".dtype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O633: Operand = Operand { name: "d", optional: false, when: Not(&C630), shape: Value(V632) };
const V634: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O635: Operand = Operand { name: "a", optional: false, when: C630, shape: Value(V634) };
static O636: Operand = Operand { name: "a", optional: false, when: Not(&C630), shape: Value(V69) };
static R637: Rule = Rule { when: Word(".ftz"), needs: Word(".f32") };
const C638: Cond = AtMost(&Digits(".dtype", ""), &Int(64));
const C639: Cond = AtMost(&Int(64), &Digits(".dtype", ""));
const C640: Cond = All(&[C638, C639]);
const C641: Cond = AtMost(&Digits(".atype", ""), &Int(8));
const C642: Cond = AtMost(&Int(8), &Digits(".atype", ""));
const C643: Cond = All(&[C641, C642]);
const C644: Cond = Any(&[C640, C643]);
const C645: Cond = All(&[Word(".ftz"), C644]);
const C646: Cond = Since(Version::new(1, 5));
static R647: Rule = Rule { when: C645, needs: C646 };
static R648: Rule = Rule { when: Word(".sat"), needs: C630 };
static R649: Rule = Rule { when: Word(".bf16"), needs: All(&[C66, C38]) };
static S650: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz", ".rm", ".rp"]);
static S651: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16", ".bf16", ".f32",
    ".f64"]);
const W652: &[&str] = &[".rn", ".rz", ".rm", ".rp", ".rni", ".rzi", ".rmi", ".rpi"];
static S653: Slot = Slot::new(".rounding", "Rounding", true, false, W652);
const C654: Cond = Cond::Slot(".rounding", &[".rni", ".rzi", ".rmi", ".rpi"]);
static R655: Rule = Rule { when: C654, needs: Same(".dtype", ".atype") };
const C656: Cond = Cond::Slot(".rounding", &[".rn", ".rz", ".rm", ".rp"]);
const C657: Cond = Not(&Same(".dtype", ".atype"));
const C658: Cond = Cond::Slot(".atype", &[".bf16"]);
const C659: Cond = Any(&[C619, C658]);
const C660: Cond = All(&[C657, C659]);
static R661: Rule = Rule { when: C656, needs: C660 };
const C662: Cond = Cond::Slot(".rounding", &[]);
static R663: Rule = Rule { when: Not(&C623), needs: C662 };
const C664: Cond = Cond::Slot(".dtype", &[".bf16"]);
const C665: Cond = Cond::Slot(".atype", &[".f32"]);
const C666: Cond = All(&[C664, C665]);
static R667: Rule = Rule { when: C666, needs: All(&[C14, C15]) };
const C668: Cond = Cond::Slot(".dtype", &[".f32"]);
const C669: Cond = All(&[C668, C658]);
const C670: Cond = Since(Version::new(7, 1));
const C671: Cond = All(&[C670, C15]);
static R672: Rule = Rule { when: C669, needs: C671 };
const C673: Cond = Not(&Word(".f32"));
const C674: Cond = All(&[Word(".ftz"), C658]);
const C675: Cond = Any(&[C673, C674]);
const C676: Cond = All(&[Word(".bf16"), C675]);
static R677: Rule = Rule { when: C676, needs: All(&[C66, C38]) };
static S678: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz"]);
static S679: Slot = Slot::new(".relu", "", true, true, &[".relu"]);
static S680: Slot = Slot::new(".pzo", "", true, false, &[".pzo"]);
static S681: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16", ".bf16"]);
static S682: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f32"]);
static R683: Rule = Rule { when: Word(".satfinite"), needs: C198 };
static R684: Rule = Rule { when: Word(".pzo"), needs: All(&[C76, C32]) };
const C685: Cond = Any(&[Word(".relu"), Word(".satfinite"), Word(".pzo")]);
static R686: Rule = Rule { when: All(&[]), needs: C685 };
const C687: Cond = Any(&[Word(".relu"), Word(".bf16")]);
static R688: Rule = Rule { when: C687, needs: All(&[C14, C15]) };
static R689: Rule = Rule { when: Word(".satfinite"), needs: C272 };
static S690: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz", ".rs"]);
static S691: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16x2", ".bf16x2"]);
static O692: Operand = Operand { name: "d", optional: false, when: C281, shape: Value(V612) };
static O693: Operand = Operand { name: "d", optional: false, when: Not(&C281), shape: Value(V632) };
static O694: Operand = Operand { name: "a", optional: false, when: C281, shape: Value(V634) };
static O695: Operand = Operand { name: "a", optional: false, when: Not(&C281), shape: Value(V69) };
static O696: Operand = Operand { name: "b", optional: false, when: C281, shape: Value(V634) };
static O697: Operand = Operand { name: "b", optional: false, when: Not(&C281), shape: Value(V69) };
static O698: Operand = Operand { name: "rbits", optional: false, when: Word(".rs"), shape:
    Value(V597) };
const C699: Cond = Since(Version::new(8, 7));
const C700: Cond = On(Target::architecture(107));
const C701: Cond = Any(&[C88, C89, C700]);
const C702: Cond = All(&[C699, C701]);
static R703: Rule = Rule { when: Word(".rs"), needs: C702 };
const C704: Cond = Not(&Word(".rs"));
static R705: Rule = Rule { when: Word(".pzo"), needs: C704 };
static S706: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rna"]);
static S707: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".tf32"]);
const C708: Cond = Not(&Word(".tf32"));
static O709: Operand = Operand { name: "d", optional: false, when: C708, shape: Value(V612) };
static O710: Operand = Operand { name: "d", optional: false, when: Not(&C708), shape: Value(V632) };
static O711: Operand = Operand { name: "a", optional: false, when: C708, shape: Value(V634) };
static O712: Operand = Operand { name: "a", optional: false, when: Not(&C708), shape: Value(V69) };
static R713: Rule = Rule { when: Word(".satfinite"), needs: All(&[C57, C58]) };
static S714: Slot = Slot::new(".satfinite", "", false, true, &[".satfinite"]);
static S715: Slot = Slot::new(".scaled::n1::ue8m0", "", true, false, &[".scaled::n1::ue8m0"]);
const W716: &[&str] = &[".e4m3x2", ".e5m2x2", ".e2m3x2", ".e3m2x2", ".e2m1x2"];
static S717: Slot = Slot::new(".dtype", "ScalarType", false, false, W716);
static S718: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f32", ".f16x2", ".bf16x2"]);
static O719: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V632) };
static O720: Operand = Operand { name: "b", optional: false, when: C665, shape: Value(V69) };
const V721: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b8")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O722: Operand = Operand { name: "scale_factor", optional: false, when:
    Word(".scaled::n1::ue8m0"), shape: Value(V721) };
const C723: Cond = Any(&[Word(".pzo"), Word(".scaled::n1::ue8m0")]);
static R724: Rule = Rule { when: C723, needs: All(&[C76, C32]) };
const C725: Cond = Cond::Slot(".dtype", &[".e4m3x2", ".e5m2x2"]);
const C726: Cond = On(Target::sm(89));
const C727: Cond = All(&[C272, C726]);
const C728: Cond = Any(&[All(&[C66, C38]), C727]);
static R729: Rule = Rule { when: C725, needs: C728 };
const C730: Cond = Any(&[Word(".e2m3x2"), Word(".e3m2x2"), Word(".e2m1x2")]);
const C731: Cond = All(&[C57, C390]);
static R732: Rule = Rule { when: C730, needs: C731 };
static R733: Rule = Rule { when: Word(".rz"), needs: All(&[C76, C32]) };
const C734: Cond = All(&[Word(".f16x2"), Not(&C725)]);
const C735: Cond = Any(&[Word(".bf16x2"), C734]);
const C736: Cond = Since(Version::new(9, 1));
const C737: Cond = All(&[C736, C390]);
static R738: Rule = Rule { when: C735, needs: C737 };
static S739: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn"]);
static S740: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16x2"]);
static S741: Slot = Slot::new(".atype", "ScalarType", false, false, W716);
const C742: Cond = Cond::Slot(".atype", &[".e4m3x2", ".e5m2x2"]);
static R743: Rule = Rule { when: C742, needs: C728 };
static S744: Slot = Slot::new(".scaled::n2::ue8m0", "", true, false, &[".scaled::n2::ue8m0"]);
static S745: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".bf16x2"]);
const W746: &[&str] = &[".e4m3x2", ".e5m2x2", ".e2m3x2", ".e3m2x2", ".e2m1x2", ".s2f6x2"];
static S747: Slot = Slot::new(".atype", "ScalarType", false, false, W746);
const V748: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b16")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O749: Operand = Operand { name: "scale_factor", optional: false, when:
    Word(".scaled::n2::ue8m0"), shape: Value(V748) };
const C750: Cond = On(Target::architecture(110));
const C751: Cond = On(Target::architecture(120));
const C752: Cond = On(Target::architecture(121));
const C753: Cond = Any(&[C88, C89, C700, C750, C751, C752]);
const C754: Cond = All(&[C736, C753]);
static R755: Rule = Rule { when: Word(".s2f6x2"), needs: C754 };
const C756: Cond = Not(&Word(".s2f6x2"));
const C757: Cond = All(&[C31, C390]);
static R758: Rule = Rule { when: C756, needs: C757 };
static S759: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rs"]);
const W760: &[&str] = &[".e4m3x4", ".e5m2x4", ".e2m3x4", ".e3m2x4", ".e2m1x4"];
static S761: Slot = Slot::new(".dtype", "ScalarType", false, false, W760);
const V762: Value = Value { role: In, kinds: Kinds(0x200003), types: &[TypeRef::Slot(".atype")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O763: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V762) };
static O764: Operand = Operand { name: "rbits", optional: false, when: All(&[]), shape: Value(V597)
    };
static S765: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rz", ".rp"]);
static S766: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".ue8m0x2"]);
static S767: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f32", ".bf16x2"]);
static R768: Rule = Rule { when: Word(".ue8m0x2"), needs: C731 };
static S769: Slot = Slot::new(".atype", "ScalarType", false, false, &[".ue8m0x2"]);
static S770: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".s2f6x2"]);
static S771: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz", ".rp"]);
static S772: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".ue5m3x2"]);
const C773: Cond = Any(&[Word(".scaled::n1::ue8m0"), Word(".ue5m3x2")]);
static R774: Rule = Rule { when: C773, needs: All(&[C76, C32]) };
const C775: Cond = Not(&Word(".scaled::n1::ue8m0"));
static R776: Rule = Rule { when: Word(".rp"), needs: C775 };
static S777: Slot = Slot::new(".atype", "ScalarType", false, false, &[".ue5m3x2"]);
static R778: Rule = Rule { when: Word(".ue5m3x2"), needs: All(&[C76, C32]) };
static F779: &[Form] = &[Form { attached: 0, slots: &[&S27, &S610, &S611], operands: &[&O613,
    &O615], rules: &[&R620, &R624, &R627] }, Form { attached: 0, slots: &[&S628, &S5, &S27, &S610,
    &S629], operands: &[&O631, &O633, &O635, &O636], rules: &[&R8, &R637, &R647, &R648, &R649] },
    Form { attached: 0, slots: &[&S650, &S5, &S27, &S651, &S611], operands: &[&O631, &O633, &O635,
    &O636], rules: &[&R8, &R637, &R647, &R648, &R649] }, Form { attached: 0, slots: &[&S653, &S5,
    &S27, &S651, &S629], operands: &[&O631, &O633, &O635, &O636], rules: &[&R8, &R637, &R647, &R648,
    &R655, &R661, &R663, &R667, &R672, &R677] }, Form { attached: 0, slots: &[&S678, &S679, &S83,
    &S680, &S681, &S682], operands: &[&O631, &O633, &O635, &O636], rules: &[&R683, &R684, &R686,
    &R688, &R689] }, Form { attached: 0, slots: &[&S690, &S679, &S83, &S680, &S691, &S682],
    operands: &[&O692, &O693, &O694, &O695, &O696, &O697, &O698], rules: &[&R683, &R684, &R703,
    &R16, &R689, &R705] }, Form { attached: 0, slots: &[&S706, &S83, &S707, &S682], operands:
    &[&O709, &O710, &O711, &O712], rules: &[&R683, &R16, &R689] }, Form { attached: 0, slots:
    &[&S678, &S83, &S679, &S680, &S707, &S682], operands: &[&O709, &O710, &O711, &O712], rules:
    &[&R683, &R684, &R67, &R713] }, Form { attached: 0, slots: &[&S678, &S714, &S679, &S680, &S715,
    &S717, &S718], operands: &[&O719, &O70, &O720, &O722], rules: &[&R683, &R724, &R729, &R732,
    &R733, &R738] }, Form { attached: 0, slots: &[&S739, &S679, &S740, &S741], operands: &[&O719,
    &O70], rules: &[&R743, &R732] }, Form { attached: 0, slots: &[&S739, &S679, &S83, &S744, &S745,
    &S747], operands: &[&O719, &O70, &O749], rules: &[&R683, &R743, &R732, &R755, &R758] }, Form {
    attached: 0, slots: &[&S759, &S679, &S714, &S761, &S682], operands: &[&O719, &O763, &O764],
    rules: &[&R683, &R703] }, Form { attached: 0, slots: &[&S765, &S83, &S766, &S767], operands:
    &[&O719, &O70, &O720], rules: &[&R683, &R768] }, Form { attached: 0, slots: &[&S739, &S745,
    &S769], operands: &[&O719, &O70], rules: &[&R768] }, Form { attached: 0, slots: &[&S739, &S714,
    &S679, &S744, &S770, &S767], operands: &[&O719, &O70, &O720, &O749], rules: &[&R683, &R755] },
    Form { attached: 0, slots: &[&S771, &S83, &S715, &S772, &S718], operands: &[&O719, &O70, &O720,
    &O722], rules: &[&R683, &R774, &R776] }, Form { attached: 0, slots: &[&S739, &S740, &S777],
    operands: &[&O719, &O70], rules: &[&R778] }, Form { attached: 0, slots: &[&S739, &S83, &S744,
    &S745, &S777], operands: &[&O719, &O70, &O749], rules: &[&R683, &R778] }];
static S780: Slot = Slot::new(".sat", "", false, true, &[".sat"]);
static S781: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u16", ".s16"]);
static S782: Slot = Slot::new(".atype", "ScalarType", false, false, &[".s32"]);
const V783: Value = Value { role: Out, kinds: Kinds(0x4001), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O784: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V783) };
const V785: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Fixed(".s32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O786: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V785) };
static O787: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V785) };
const C788: Cond = On(Target::sm(72));
const C789: Cond = All(&[C10, C788]);
static R790: Rule = Rule { when: All(&[]), needs: C789 };
const W791: &[&str] = &[".u2", ".s2", ".u4", ".s4", ".u8", ".s8"];
static S792: Slot = Slot::new(".dtype", "ScalarType", false, false, W791);
static S793: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".b32"]);
const V794: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O795: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V794) };
const C796: Cond = Not(&Word(".u8"));
const C797: Cond = Not(&Word(".s8"));
const C798: Cond = All(&[C796, C797]);
const C799: Cond = On(Target::sm(75));
static R800: Rule = Rule { when: C798, needs: C799 };
static F801: &[Form] = &[Form { attached: 0, slots: &[&S780, &S781, &S782], operands: &[&O784,
    &O786, &O787], rules: &[&R790] }, Form { attached: 0, slots: &[&S780, &S792, &S782, &S793],
    operands: &[&O784, &O786, &O787, &O795], rules: &[&R790, &R800] }];
const W802: &[&str] = &[".const", ".global", ".local", ".shared", ".shared::cta",
    ".shared::cluster", ".param", ".param::entry"];
static S803: Slot = Slot::new(".state_space", "StateSpace", false, false, W802);
const V804: Value = Value { role: In, kinds: Kinds(0x203), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: ".state_space" };
static O805: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V804) };
static R806: Rule = Rule { when: Word(".param::entry"), needs: C258 };
static R807: Rule = Rule { when: Word(".const"), needs: C223 };
const C808: Cond = Any(&[Word(".param"), Word(".param::entry")]);
const C809: Cond = Since(Version::new(7, 7));
const C810: Cond = All(&[C809, C198]);
static R811: Rule = Rule { when: C808, needs: C810 };
static S812: Slot = Slot::new(".to", "", false, false, &[".to"]);
static F813: &[Form] = &[Form { attached: 0, slots: &[&S803, &S95], operands: &[&O2, &O805], rules:
    &[&R523, &R194, &R806, &R295, &R807, &R811] }, Form { attached: 1, slots: &[&S812, &S803, &S95],
    operands: &[&O2, &O4], rules: &[&R523, &R194, &R806, &R295, &R807, &R811] }];
static F814: &[Form] = &[Form { attached: 0, slots: &[&S113, &S499], operands: &[&O117, &O119],
    rules: &[&R122] }];
const W815: &[&str] = &[".u16", ".u32", ".u64", ".s16", ".s32", ".s64"];
static S816: Slot = Slot::new(".type", "ScalarType", false, false, W815);
static S817: Slot = Slot::new(".full", "", false, false, &[".full"]);
static R818: Rule = Rule { when: Word(".full"), needs: C7 };
static R819: Rule = Rule { when: All(&[]), needs: C50 };
const C820: Cond = Not(&Word(".rn"));
static R821: Rule = Rule { when: C820, needs: C50 };
static F822: &[Form] = &[Form { attached: 0, slots: &[&S816], operands: &[&O2, &O4, &O26], rules:
    &[] }, Form { attached: 0, slots: &[&S397, &S5, &S6], operands: &[&O2, &O4, &O26], rules: &[&R8,
    &R399] }, Form { attached: 1, slots: &[&S817, &S5, &S6], operands: &[&O2, &O4, &O26], rules:
    &[&R8, &R818] }, Form { attached: 0, slots: &[&S650, &S5, &S6], operands: &[&O2, &O4, &O26],
    rules: &[&R8, &R819] }, Form { attached: 0, slots: &[&S650, &S60], operands: &[&O2, &O4, &O26],
    rules: &[&R821] }, Form { attached: 0, slots: &[&S395], operands: &[&O2, &O4, &O26], rules:
    &[&R403] }];
static S823: Slot = Slot::new(".atype", "ScalarType", false, false, &[".u32", ".s32"]);
static S824: Slot = Slot::new(".btype", "ScalarType", false, false, &[".u32", ".s32"]);
static O825: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V306) };
const C826: Cond = On(Target::sm(61));
const C827: Cond = All(&[C202, C826]);
static R828: Rule = Rule { when: All(&[]), needs: C827 };
static F829: &[Form] = &[Form { attached: 1, slots: &[&S362, &S823, &S824], operands: &[&O301, &O70,
    &O75, &O825], rules: &[&R828] }];
static F830: &[Form] = &[Form { attached: 0, slots: &[&S823, &S824], operands: &[&O301, &O70, &O75,
    &O825], rules: &[&R828] }];
const V831: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O832: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V831) };
static O833: Operand = Operand { name: "p", optional: false, when: All(&[]), shape: Value(V107) };
static O834: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O832,
    &O833]) };
static F835: &[Form] = &[Form { attached: 0, slots: &[&S286], operands: &[&O834, &O307], rules:
    &[&R469] }];
const C836: Cond = All(&[C14, C799]);
static R837: Rule = Rule { when: All(&[]), needs: C836 };
static F838: &[Form] = &[Form { attached: 0, slots: &[&S397, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R399] }, Form { attached: 0, slots: &[&S397, &S9], operands: &[&O2, &O4], rules:
    &[&R399, &R837] }, Form { attached: 0, slots: &[&S397, &S79, &S13], operands: &[&O2, &O4],
    rules: &[&R8, &R399, &R67] }, Form { attached: 0, slots: &[&S6], operands: &[&O2, &O4], rules:
    &[&R403] }];
static F839: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[] }];
static S840: Slot = Slot::new(".op_restrict::fetching", "", true, false,
    &[".op_restrict::fetching"]);
const C841: Cond = All(&[C364, C58]);
static R842: Rule = Rule { when: All(&[]), needs: C841 };
static F843: &[Form] = &[Form { attached: 0, slots: &[&S840], operands: &[], rules: &[&R842] }];
const C844: Cond = All(&[C401, C58]);
static R845: Rule = Rule { when: All(&[]), needs: C844 };
static F846: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R845] }];
static S847: Slot = Slot::new(".state_space", "StateSpace", false, false, &[".shared::cta"]);
static S848: Slot = Slot::new(".completion", "Completion", false, false,
    &[".mbarrier::complete_tx::16B"]);
static S849: Slot = Slot::new(".report", "Report", false, false, &[".mbarrier::report::fabric"]);
static S850: Slot = Slot::new(".semantics", "Semantics", false, false, &[".relaxed"]);
static S851: Slot = Slot::new(".scope", "Scope", false, false, &[".sys"]);
const W852: &[&str] = &[".and", ".or", ".xor", ".add", ".min", ".max", ".exch", ".cas"];
static S853: Slot = Slot::new(".operation", "Operation", false, false, W852);
const W854: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f32", ".f64", ".b128",
    ".f16x2", ".bf16x2"];
static S855: Slot = Slot::new(".type", "ScalarType", false, false, W854);
const V856: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O857: Operand = Operand { name: "endpoint", optional: false, when: All(&[]), shape:
    Value(V856) };
static O858: Operand = Operand { name: "offset", optional: false, when: All(&[]), shape: Value(V136)
    };
static O859: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O857,
    &O858]) };
const V860: Value = Value { role: In, kinds: Kinds(0x400004), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".state_space" };
static O861: Operand = Operand { name: "destination", optional: false, when: All(&[]), shape:
    Value(V860) };
static O862: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O861]) };
static O863: Operand = Operand { name: "source", optional: false, when: All(&[]), shape: Value(V860)
    };
static O864: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O863]) };
static O865: Operand = Operand { name: "mbarrier", optional: false, when: All(&[]), shape:
    Value(V115) };
static O866: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O865]) };
static R867: Rule = Rule { when: Word(".relaxed"), needs: Word(".sys") };
const C868: Cond = Any(&[Word(".s32"), Word(".s64")]);
static R869: Rule = Rule { when: C868, needs: C569 };
const C870: Cond = Any(&[Word(".f32"), Word(".f64")]);
static R871: Rule = Rule { when: C870, needs: Word(".add") };
const C872: Cond = Any(&[Word(".add"), Word(".min"), Word(".max")]);
const C873: Cond = Not(&Word(".b32"));
const C874: Cond = Not(&Word(".b64"));
const C875: Cond = All(&[C873, C874, C474]);
static R876: Rule = Rule { when: C872, needs: C875 };
const C877: Cond = Any(&[Word(".exch"), Word(".cas")]);
const C878: Cond = Any(&[Word(".b32"), Word(".b64"), Word(".b128")]);
static R879: Rule = Rule { when: C877, needs: C878 };
static F880: &[Form] = &[Form { attached: 0, slots: &[&S847, &S848, &S849, &S182, &S850, &S851,
    &S853, &S855], operands: &[&O859, &O862, &O864, &O866, &O189], rules: &[&R194, &R195, &R867,
    &R602, &R577, &R869, &R871, &R876, &R879] }];
static S881: Slot = Slot::new(".scope", "Scope", true, false, &[".sys"]);
static O882: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V306)
    };
static O883: Operand = Operand { name: "mbarrier", optional: false, when: All(&[]), shape:
    Value(V860) };
static O884: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O883]) };
static F885: &[Form] = &[Form { attached: 0, slots: &[&S847, &S383, &S849, &S182, &S556, &S881,
    &S385], operands: &[&O862, &O859, &O882, &O884, &O189], rules: &[&R194, &R195, &R867, &R842] }];
static S886: Slot = Slot::new(".load_mode", "LoadMode", true, false, &[".tile"]);
static S887: Slot = Slot::new(".override::global_address", "", false, false,
    &[".override::global_address"]);
const V888: Value = Value { role: In, kinds: Kinds(0x201), types: &[TypeRef::Fixed(".u64")],
    lengths: &[], spans: &[], selectors: "", space: ".state_space" };
static O889: Operand = Operand { name: "tensor_map", optional: false, when: All(&[]), shape:
    Value(V888) };
const V890: Value = Value { role: In, kinds: Kinds(0x200003), types: &[TypeRef::Fixed(".s32")],
    lengths: &[Digits(".dimensions", "")], spans: &[], selectors: "", space: "" };
static O891: Operand = Operand { name: "coordinates", optional: false, when: All(&[]), shape:
    Value(V890) };
static O892: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O889,
    &O857, &O858, &O140, &O142, &O144, &O891]) };
static F893: &[Form] = &[Form { attached: 0, slots: &[&S847, &S383, &S849, &S182, &S128, &S886,
    &S887, &S133, &S556, &S881, &S385], operands: &[&O862, &O892, &O884, &O189], rules: &[&R194,
    &R195, &R867, &R77, &R155, &R157] }];
static S894: Slot = Slot::new(".multimem", "", false, false, &[".multimem"]);
const W895: &[&str] = &[".and", ".or", ".xor", ".add", ".min", ".max"];
static S896: Slot = Slot::new(".operation", "Operation", false, false, W895);
static S897: Slot = Slot::new(".accumulator", "AccumulatorType", true, false, &[".acc::f16",
    ".acc::f32"]);
const W898: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f32", ".f16", ".bf16",
    ".e4m3", ".e5m2"];
static S899: Slot = Slot::new(".type", "ScalarType", false, false, W898);
const V900: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(-1, -1, 1), Span(4294967295, 4294967295, 1)], selectors: "", space: "" };
static O901: Operand = Operand { name: "member_mask", optional: false, when: All(&[]), shape:
    Value(V900) };
static R902: Rule = Rule { when: Word(".f32"), needs: Word(".add") };
const C903: Cond = All(&[C873, C874]);
static R904: Rule = Rule { when: C872, needs: C903 };
const C905: Cond = Cond::Slot(".accumulator", &[]);
static R906: Rule = Rule { when: C905, needs: Word(".add") };
const C907: Cond = Any(&[Word(".e4m3"), Word(".e5m2")]);
const C908: Cond = All(&[Word(".add"), C907]);
static R909: Rule = Rule { when: C908, needs: C905 };
static R910: Rule = Rule { when: Word(".acc::f16"), needs: C907 };
const C911: Cond = Cond::Slot(".type", &[".f16", ".bf16", ".e4m3", ".e5m2"]);
static R912: Rule = Rule { when: Word(".acc::f32"), needs: C911 };
const C913: Cond = Any(&[C905, Word(".e4m3"), Word(".e5m2")]);
static R914: Rule = Rule { when: C913, needs: C390 };
static F915: &[Form] = &[Form { attached: 0, slots: &[&S894, &S847, &S383, &S849, &S556, &S881,
    &S896, &S897, &S899, &S286], operands: &[&O862, &O859, &O882, &O884, &O901], rules: &[&R194,
    &R867, &R842, &R577, &R869, &R902, &R904, &R906, &R909, &R910, &R912, &R914] }];
static S916: Slot = Slot::new(".multimem", "", true, false, &[".multimem"]);
static S917: Slot = Slot::new(".counted::bytes", "", true, false, &[".counted::bytes"]);
static O918: Operand = Operand { name: "counter_offset", optional: false, when:
    Word(".counted::bytes"), shape: Value(V136) };
static O919: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O857,
    &O858, &O918]) };
const V920: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b16")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O921: Operand = Operand { name: "byte_mask", optional: false, when: Word(".cp_mask"), shape:
    Value(V920) };
const C922: Cond = Not(&Word(".counted::bytes"));
static R923: Rule = Rule { when: Word(".cp_mask"), needs: C922 };
static F924: &[Form] = &[Form { attached: 0, slots: &[&S916, &S847, &S848, &S849, &S917, &S182,
    &S493, &S556, &S881, &S385], operands: &[&O919, &O864, &O882, &O884, &O921, &O189], rules:
    &[&R194, &R195, &R867, &R842, &R923] }];
static O925: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O889,
    &O857, &O858, &O918, &O140, &O142, &O144, &O891]) };
static F926: &[Form] = &[Form { attached: 0, slots: &[&S916, &S847, &S848, &S849, &S917, &S182,
    &S128, &S886, &S887, &S133, &S556, &S881, &S385], operands: &[&O925, &O864, &O882, &O884,
    &O189], rules: &[&R194, &R195, &R867, &R77, &R155, &R157] }];
const W927: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f32", ".f16", ".bf16",
    ".f64"];
static S928: Slot = Slot::new(".type", "ScalarType", false, false, W927);
static F929: &[Form] = &[Form { attached: 0, slots: &[&S916, &S847, &S848, &S849, &S917, &S182,
    &S556, &S881, &S896, &S928], operands: &[&O919, &O864, &O882, &O884, &O189], rules: &[&R194,
    &R195, &R867, &R842, &R577, &R869, &R871, &R904] }];
static F930: &[Form] = &[Form { attached: 0, slots: &[&S916, &S847, &S848, &S849, &S917, &S182,
    &S128, &S886, &S887, &S133, &S556, &S881, &S896], operands: &[&O925, &O864, &O882, &O884,
    &O189], rules: &[&R194, &R195, &R867, &R77, &R155, &R157] }];
static S931: Slot = Slot::new(".sync_restrict::reads", "", false, false,
    &[".sync_restrict::reads"]);
static O932: Operand = Operand { name: "pending", optional: true, when: All(&[]), shape: Value(V542)
    };
static S933: Slot = Slot::new(".sync_restrict::read", "", false, false, &[".sync_restrict::read"]);
static R934: Rule = Rule { when: All(&[]), needs: C401 };
static F935: &[Form] = &[Form { attached: 0, slots: &[&S931], operands: &[&O932], rules: &[&R842] },
    Form { attached: 0, slots: &[&S933], operands: &[&O543], rules: &[&R842, &R934] }];
const W936: &[&str] = &[".sc", ".acq_rel", ".acquire", ".release"];
static S937: Slot = Slot::new(".semantics", "Semantics", true, false, W936);
static S938: Slot = Slot::new(".scope", "Scope", false, false, &[".cta", ".cluster", ".gpu",
    ".sys"]);
static R939: Rule = Rule { when: All(&[]), needs: C199 };
const C940: Cond = Any(&[Word(".acquire"), Word(".release")]);
static R941: Rule = Rule { when: C940, needs: All(&[C57, C38]) };
static S942: Slot = Slot::new(".semantics", "Semantics", false, false, &[".acquire"]);
static S943: Slot = Slot::new(".restriction", "FenceRestriction", false, false,
    &[".sync_restrict::shared::cluster"]);
static S944: Slot = Slot::new(".scope", "Scope", false, false, &[".cluster"]);
const W945: &[&str] = &[".sync_restrict::shared::cta", ".sync_restrict::shared::cluster"];
const C946: Cond = Cond::Slot(".restriction", W945);
static R947: Rule = Rule { when: C946, needs: All(&[C57, C38]) };
static S948: Slot = Slot::new(".semantics", "Semantics", false, false, &[".release"]);
const W949: &[&str] = &[".sync_restrict::shared::cta", ".mbarrier_init"];
static S950: Slot = Slot::new(".restriction", "FenceRestriction", false, false, W949);
static R951: Rule = Rule { when: All(&[]), needs: C37 };
static S952: Slot = Slot::new(".alias", "", false, false, &[".alias"]);
static S953: Slot = Slot::new(".restriction", "FenceRestriction", false, false,
    &[".sync_restrict::read"]);
const C954: Cond = All(&[C401, C38]);
static R955: Rule = Rule { when: All(&[]), needs: C954 };
static S956: Slot = Slot::new(".proxy", "", false, false, &[".proxy"]);
static R957: Rule = Rule { when: Word(".proxy"), needs: C435 };
static S958: Slot = Slot::new(".semantics", "Semantics", false, false, &[".acquire", ".release"]);
static R959: Rule = Rule { when: All(&[]), needs: All(&[C76, C38]) };
const W960: &[&str] = &[".global", ".shared::cta", ".shared::cluster"];
static S961: Slot = Slot::new(".state_space", "StateSpace", true, false, W960);
static S962: Slot = Slot::new(".direction", "ProxyDirection", false, false,
    &[".tensormap::generic"]);
static R963: Rule = Rule { when: All(&[]), needs: C259 };
const V964: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O965: Operand = Operand { name: "addr", optional: false, when: All(&[]), shape: Value(V964)
    };
static O966: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O965]) };
static S967: Slot = Slot::new(".direction", "ProxyDirection", false, false, &[".async::generic"]);
static S968: Slot = Slot::new(".restriction", "FenceRestriction", false, false,
    &[".sync_restrict::shared::cta"]);
const W969: &[&str] = &[".sync_restrict::shared::cluster::read"];
static S970: Slot = Slot::new(".restriction", "FenceRestriction", false, false, W969);
static S971: Slot = Slot::new(".scope", "Scope", false, false, &[".cta", ".cluster"]);
const W972: &[&str] = &[".generic::fabric", ".fabric::generic", ".fabric::fabric"];
static S973: Slot = Slot::new(".direction", "ProxyDirection", false, false, W972);
static F974: &[Form] = &[Form { attached: 0, slots: &[&S937, &S938], operands: &[], rules: &[&R270,
    &R939, &R941] }, Form { attached: 0, slots: &[&S942, &S943, &S944], operands: &[], rules:
    &[&R270, &R939, &R947] }, Form { attached: 0, slots: &[&S948, &S950, &S944], operands: &[],
    rules: &[&R270, &R939, &R947, &R951] }, Form { attached: 0, slots: &[&S952, &S953, &S948,
    &S851], operands: &[], rules: &[&R939, &R955] }, Form { attached: 1, slots: &[&S956, &S952],
    operands: &[], rules: &[&R939, &R957] }, Form { attached: 1, slots: &[&S956, &S952, &S958,
    &S851], operands: &[], rules: &[&R939, &R957, &R959] }, Form { attached: 1, slots: &[&S956,
    &S381, &S961], operands: &[], rules: &[&R523, &R194, &R939, &R957, &R469] }, Form { attached: 1,
    slots: &[&S956, &S962, &S948, &S938], operands: &[], rules: &[&R270, &R939, &R957, &R963] },
    Form { attached: 1, slots: &[&S956, &S962, &S942, &S938], operands: &[&O966, &O119], rules:
    &[&R270, &R939, &R957, &R963] }, Form { attached: 1, slots: &[&S956, &S967, &S942, &S943,
    &S944], operands: &[], rules: &[&R270, &R939, &R957, &R947] }, Form { attached: 1, slots:
    &[&S956, &S967, &S948, &S968, &S944], operands: &[], rules: &[&R270, &R939, &R957, &R947] },
    Form { attached: 1, slots: &[&S956, &S967, &S948, &S970, &S971], operands: &[], rules: &[&R270,
    &R939, &R957, &R959] }, Form { attached: 1, slots: &[&S956, &S973, &S952, &S958, &S851],
    operands: &[], rules: &[&R939, &R957, &R842] }];
static R975: Rule = Rule { when: All(&[]), needs: C7 };
static S976: Slot = Slot::new(".oob", "", true, false, &[".oob"]);
static R977: Rule = Rule { when: Word(".relu"), needs: All(&[C14, C15]) };
static R978: Rule = Rule { when: Word(".oob"), needs: C273 };
const C979: Cond = Not(&Word(".relu"));
static R980: Rule = Rule { when: Word(".sat"), needs: C979 };
const C981: Cond = Not(&Word(".ftz"));
static R982: Rule = Rule { when: Word(".oob"), needs: C981 };
static O983: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V69) };
static S984: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f32x2"]);
const V985: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O986: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V985) };
static S987: Slot = Slot::new(".btype", "ScalarType", false, false, W85);
static F988: &[Form] = &[Form { attached: 0, slots: &[&S650, &S5, &S27, &S6], operands: &[&O2, &O4,
    &O26, &O266], rules: &[&R8, &R295] }, Form { attached: 0, slots: &[&S650, &S5, &S55], operands:
    &[&O2, &O4, &O26, &O266], rules: &[&R8, &R59] }, Form { attached: 0, slots: &[&S650, &S60],
    operands: &[&O2, &O4, &O26, &O266], rules: &[&R975, &R62] }, Form { attached: 0, slots: &[&S739,
    &S976, &S5, &S27, &S679, &S9], operands: &[&O2, &O4, &O26, &O266], rules: &[&R8, &R977, &R978,
    &R65, &R980, &R982] }, Form { attached: 0, slots: &[&S650, &S976, &S679, &S13], operands: &[&O2,
    &O4, &O26, &O266], rules: &[&R977, &R978, &R16] }, Form { attached: 0, slots: &[&S650, &S27,
    &S6, &S68], operands: &[&O2, &O70, &O983, &O266], rules: &[&R71] }, Form { attached: 0, slots:
    &[&S650, &S55, &S72, &S73, &S984], operands: &[&O2, &O70, &O75, &O986], rules: &[&R59, &R77] },
    Form { attached: 0, slots: &[&S63, &S83, &S84, &S86, &S987], operands: &[&O2, &O70, &O75,
    &O266], rules: &[&R91] }];
const V989: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O990: Operand = Operand { name: "mask", optional: false, when: All(&[]), shape: Value(V989)
    };
static O991: Operand = Operand { name: "base", optional: false, when: All(&[]), shape: Value(V989)
    };
static O992: Operand = Operand { name: "offset", optional: false, when: All(&[]), shape: Value(V989)
    };
static F993: &[Form] = &[Form { attached: 0, slots: &[&S18], operands: &[&O20, &O990, &O991, &O992],
    rules: &[&R312] }];
static S994: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared::cluster"]);
static F995: &[Form] = &[Form { attached: 0, slots: &[&S994, &S95], operands: &[&O301, &O805],
    rules: &[&R523, &R67] }];
static S996: Slot = Slot::new(".action", "GridDependency", false, false, &[".launch_dependents",
    ".wait"]);
static F997: &[Form] = &[Form { attached: 0, slots: &[&S996], operands: &[], rules: &[&R67] }];
const V998: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u64"),
    TypeRef::Fixed(".u32")], lengths: &[], spans: &[], selectors: "", space: "" };
static O999: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V998) };
static F1000: &[Form] = &[Form { attached: 0, slots: &[&S803], operands: &[&O833, &O999], rules:
    &[&R523, &R194, &R806, &R295, &R807, &R811] }];
static S1001: Slot = Slot::new(".opaque_type", "OpaqueType", false, false, &[".texref",
    ".samplerref", ".surfref"]);
static O1002: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V188) };
const C1003: Cond = Since(Version::new(4, 0));
const C1004: Cond = All(&[C1003, C22]);
static R1005: Rule = Rule { when: All(&[]), needs: C1004 };
static F1006: &[Form] = &[Form { attached: 0, slots: &[&S1001], operands: &[&O833, &O1002], rules:
    &[&R1005] }];
const W1007: &[&str] = &[".weak", ".volatile", ".relaxed", ".acquire"];
static S1008: Slot = Slot::new(".semantics", "Semantics", true, false, W1007);
const W1009: &[&str] = &[".const", ".global", ".local", ".param", ".param::entry", ".param::func",
    ".shared", ".shared::cta", ".shared::cluster"];
static S1010: Slot = Slot::new(".state_space", "StateSpace", true, false, W1009);
static S1011: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".ca", ".cg",
    ".cs", ".lu", ".cv"]);
const W1012: &[&str] = &[".L1::evict_normal", ".L1::evict_unchanged", ".L1::evict_first",
    ".L1::evict_last", ".L1::no_allocate"];
static S1013: Slot = Slot::new(".l1_eviction_priority", "L1Eviction", true, false, W1012);
const W1014: &[&str] = &[".L2::evict_normal", ".L2::evict_first", ".L2::evict_last"];
static S1015: Slot = Slot::new(".eviction_priority", "EvictionPriority", true, false, W1014);
static S1016: Slot = Slot::new(".vector", "VectorSize", true, false, &[".v2", ".v4", ".v8"]);
const W1017: &[&str] = &[".b8", ".u8", ".s8", ".b16", ".b32", ".b64", ".u16", ".u32", ".u64",
    ".s16", ".s32", ".s64", ".f32", ".f64", ".b128"];
static S1018: Slot = Slot::new(".type", "ScalarType", false, false, W1017);
const V1019: Value = Value { role: Out, kinds: Kinds(0xc001), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1020: Operand = Operand { name: "d", optional: false, when: Not(&C271), shape: Value(V1019)
    };
const V1021: Value = Value { role: Out, kinds: Kinds(0x4801), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1022: Operand = Operand { name: "d", optional: false, when: C271, shape: Value(V1021) };
const V1023: Value = Value { role: In, kinds: Kinds(0x410004), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".state_space" };
static O1024: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1023) };
static O1025: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1024]) };
const C1026: Cond = Any(&[C423, C192]);
static R1027: Rule = Rule { when: C1026, needs: C66 };
const C1028: Cond = Any(&[Word(".param::entry"), Word(".param::func")]);
static R1029: Rule = Rule { when: C1028, needs: C258 };
const C1030: Cond = All(&[C258, C198]);
static R1031: Rule = Rule { when: Word(".b128"), needs: C1030 };
const C1032: Cond = Cond::Slot(".cache_operator", &[]);
const C1033: Cond = Any(&[Not(&C206), C1032]);
static R1034: Rule = Rule { when: C1033, needs: C210 };
const C1035: Cond = Since(Version::new(1, 1));
static R1036: Rule = Rule { when: Word(".volatile"), needs: C1035 };
const C1037: Cond = Cond::Operand("a", Test::Is(Kinds(1)));
static R1038: Rule = Rule { when: Word(".param::func"), needs: Not(&C1037) };
const W1039: &[&str] = &[".weak", ".relaxed", ".acquire", ".release"];
const C1040: Cond = Cond::Slot(".semantics", W1039);
static R1041: Rule = Rule { when: C1040, needs: C199 };
const C1042: Cond = Cond::Slot(".semantics", &[".relaxed", ".acquire", ".release"]);
static R1043: Rule = Rule { when: C1042, needs: C201 };
static R1044: Rule = Rule { when: C201, needs: C1042 };
const W1045: &[&str] = &[".shared", ".shared::cta", ".shared::cluster"];
const C1046: Cond = Cond::Slot(".state_space", W1045);
const C1047: Cond = Any(&[Word(".global"), Not(&C206), C1046]);
static R1048: Rule = Rule { when: C201, needs: C1047 };
const W1049: &[&str] = &[".shared", ".shared::cta", ".shared::cluster", ".local"];
const C1050: Cond = Cond::Slot(".state_space", W1049);
const C1051: Cond = Any(&[Word(".global"), Not(&C206), C1050]);
static R1052: Rule = Rule { when: Word(".volatile"), needs: C1051 };
const C1053: Cond = All(&[Word(".volatile"), Word(".local")]);
static R1054: Rule = Rule { when: C1053, needs: C736 };
const C1055: Cond = Any(&[Not(&C196), Word(".weak")]);
static R1056: Rule = Rule { when: C1032, needs: C1055 };
const C1057: Cond = Cond::Slot(".l1_eviction_priority", &[]);
static R1058: Rule = Rule { when: C1032, needs: Not(&C1057) };
const C1059: Cond = Any(&[C1057, Word(".L2::cache_hint")]);
const C1060: Cond = Not(&Word(".volatile"));
static R1061: Rule = Rule { when: C1059, needs: C1060 };
const C1062: Cond = Cond::Slot(".eviction_priority", &[]);
const C1063: Cond = Any(&[C1057, C1062, Word(".L2::cache_hint"), C425]);
static R1064: Rule = Rule { when: C1063, needs: C207 };
const C1065: Cond = All(&[C120, C198]);
static R1066: Rule = Rule { when: C1057, needs: C1065 };
const C1067: Cond = All(&[C120, C799]);
static R1068: Rule = Rule { when: C425, needs: C1067 };
static R1069: Rule = Rule { when: Word(".L2::256B"), needs: C15 };
const C1070: Cond = AtMost(&Binary(&Digits(".type", ""), '*', &Digits(".vector", "")), &Int(256));
const C1071: Cond = All(&[C1070, C474]);
static R1072: Rule = Rule { when: C271, needs: C1071 };
const C1073: Cond = AtMost(&Int(256), &Binary(&Digits(".type", ""), '*', &Digits(".vector", "")));
const C1074: Cond = All(&[C271, C1070, C1073]);
static R1075: Rule = Rule { when: C1074, needs: C207 };
const C1076: Cond = Since(Version::new(8, 8));
const C1077: Cond = All(&[C1076, C58]);
static R1078: Rule = Rule { when: C1074, needs: C1077 };
const C1079: Cond = All(&[C1070, C1073]);
static R1080: Rule = Rule { when: C1062, needs: C1079 };
const C1081: Cond = Cond::Operand("a", Test::Is(Kinds(65536)));
const C1082: Cond = All(&[C207, C1055]);
static R1083: Rule = Rule { when: C1081, needs: C1082 };
static R1084: Rule = Rule { when: C1081, needs: All(&[C37, C38]) };
static S1085: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".ca", ".cg",
    ".cs"]);
static S1086: Slot = Slot::new(".nc", "", false, false, &[".nc"]);
static R1087: Rule = Rule { when: C1081, needs: C207 };
static R1088: Rule = Rule { when: All(&[]), needs: C225 };
static S1089: Slot = Slot::new(".mmio", "", false, false, &[".mmio"]);
static S1090: Slot = Slot::new(".semantics", "Semantics", false, false, &[".relaxed", ".acquire"]);
static O1091: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1019) };
static O1092: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V860) };
static O1093: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1092]) };
static R1094: Rule = Rule { when: C201, needs: C207 };
const C1095: Cond = Since(Version::new(8, 2));
const C1096: Cond = All(&[C1095, C198]);
static R1097: Rule = Rule { when: Word(".mmio"), needs: C1096 };
const C1098: Cond = Not(&Word(".relaxed"));
const C1099: Cond = All(&[Word(".mmio"), C1098]);
static R1100: Rule = Rule { when: C1099, needs: C364 };
const C1101: Cond = All(&[C207, Not(&C196)]);
static R1102: Rule = Rule { when: C1081, needs: C1101 };
static S1103: Slot = Slot::new(".nc", "", true, false, &[".nc"]);
static S1104: Slot = Slot::new(".proxy::readonly", "", false, false, &[".proxy::readonly"]);
static R1105: Rule = Rule { when: Word(".proxy::readonly"), needs: All(&[C76, C38]) };
static R1106: Rule = Rule { when: All(&[]), needs: C474 };
static R1107: Rule = Rule { when: Word(".nc"), needs: Word(".global") };
static F1108: &[Form] = &[Form { attached: 0, slots: &[&S1008, &S178, &S1010, &S1011, &S1013,
    &S1015, &S182, &S408, &S1016, &S1018], operands: &[&O1020, &O1022, &O1025, &O189], rules:
    &[&R191, &R1027, &R1029, &R195, &R1031, &R1034, &R1036, &R1038, &R1041, &R1043, &R1044, &R1048,
    &R1052, &R1054, &R1056, &R1058, &R1061, &R1064, &R1066, &R1068, &R1069, &R263, &R1072, &R1075,
    &R1078, &R1080, &R1083, &R1084] }, Form { attached: 0, slots: &[&S500, &S1085, &S1086, &S1013,
    &S1015, &S182, &S408, &S1016, &S1018], operands: &[&O1020, &O1022, &O1025, &O189], rules:
    &[&R195, &R1031, &R1034, &R1058, &R1064, &R1066, &R1068, &R1069, &R1072, &R1075, &R1078, &R1080,
    &R1087, &R1084, &R1088] }, Form { attached: 0, slots: &[&S1089, &S1090, &S851, &S113, &S1018],
    operands: &[&O1091, &O1093], rules: &[&R1031, &R211, &R1041, &R1043, &R1044, &R1094, &R263,
    &R1097, &R1100, &R1102, &R1084] }, Form { attached: 0, slots: &[&S113, &S1103, &S1104, &S1016,
    &S1018], operands: &[&O1020, &O1022, &O1093], rules: &[&R1031, &R211, &R1072, &R1075, &R1078,
    &R1087, &R1084, &R1105, &R1106, &R1107] }];
static S1109: Slot = Slot::new(".aligned", "", false, false, &[".aligned"]);
static S1110: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8"]);
static S1111: Slot = Slot::new(".num", "Repetition", false, false, &[".x1", ".x2", ".x4"]);
static S1112: Slot = Slot::new(".trans", "", true, false, &[".trans"]);
static S1113: Slot = Slot::new(".type", "ScalarType", false, false, &[".b16"]);
const V1114: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Digits(".num", "")], spans: &[], selectors: "", space: "" };
static O1115: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1114) };
static O1116: Operand = Operand { name: "p", optional: false, when: All(&[]), shape: Value(V115) };
static O1117: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1116]) };
const C1118: Cond = All(&[C10, C799]);
static R1119: Rule = Rule { when: All(&[]), needs: C1118 };
static S1120: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n16"]);
static S1121: Slot = Slot::new(".trans", "", false, false, &[".trans"]);
static S1122: Slot = Slot::new(".type", "ScalarType", false, false, &[".b8"]);
const V1123: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Int(2), '*', &Digits(".num", ""))], spans: &[], selectors: "", space: "" };
static O1124: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1123) };
static R1125: Rule = Rule { when: Word(".b8"), needs: C731 };
const C1126: Cond = Not(&Word(".x4"));
const C1127: Cond = All(&[Word(".trans"), C1126]);
static R1128: Rule = Rule { when: Word(".m16n16"), needs: C1127 };
static S1129: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n16", ".m16n16"]);
static S1130: Slot = Slot::new(".format", "PackedFormat", false, false, &[".b8x16"]);
static S1131: Slot = Slot::new(".source_format", "PackedFormat", false, false, &[".b6x16_p32",
    ".b4x16_p64"]);
const V1132: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '/', &Int(8)), '*', &Digits(".num", ""))],
    spans: &[], selectors: "", space: "" };
static O1133: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1132) };
static R1134: Rule = Rule { when: Word(".b8x16"), needs: C731 };
const C1135: Cond = Not(&Word(".trans"));
static R1136: Rule = Rule { when: Word(".m8n16"), needs: C1135 };
static S1137: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n16"]);
static S1138: Slot = Slot::new(".type", "ScalarType", false, false, &[".s8"]);
static S1139: Slot = Slot::new(".source_type", "ScalarType", false, false, &[".s4"]);
const C1140: Cond = Any(&[C482, C170, C171, C33]);
const C1141: Cond = All(&[C76, C1140]);
static R1142: Rule = Rule { when: All(&[]), needs: C1141 };
static F1143: &[Form] = &[Form { attached: 0, slots: &[&S286, &S1109, &S1110, &S1111, &S1112, &S550,
    &S1113], operands: &[&O1115, &O1117], rules: &[&R194, &R1119] }, Form { attached: 0, slots:
    &[&S286, &S1109, &S1120, &S1111, &S1121, &S550, &S1122], operands: &[&O1124, &O1117], rules:
    &[&R194, &R1119, &R1125, &R1128] }, Form { attached: 0, slots: &[&S286, &S1109, &S1129, &S1111,
    &S1112, &S550, &S1130, &S1131], operands: &[&O1133, &O1117], rules: &[&R194, &R1119, &R1134,
    &R1128, &R1136] }, Form { attached: 0, slots: &[&S286, &S1109, &S1137, &S1111, &S550, &S1138,
    &S1139], operands: &[&O1115, &O1117], rules: &[&R194, &R1119, &R1142] }];
static S1144: Slot = Slot::new(".vector", "VectorSize", true, false, &[".v2", ".v4"]);
static R1145: Rule = Rule { when: All(&[]), needs: C275 };
static F1146: &[Form] = &[Form { attached: 0, slots: &[&S113, &S1144, &S1018], operands: &[&O1020,
    &O1022, &O1093], rules: &[&R1031, &R295, &R1145] }];
static F1147: &[Form] = &[Form { attached: 0, slots: &[&S397, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R399] }, Form { attached: 0, slots: &[&S6], operands: &[&O2, &O4], rules:
    &[&R403] }];
const V1148: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1149: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1148) };
static O1150: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V989) };
static O1151: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V989) };
static O1152: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V989) };
static O1153: Operand = Operand { name: "lut", optional: false, when: All(&[]), shape: Value(V553)
    };
const C1154: Cond = All(&[C49, C308]);
static R1155: Rule = Rule { when: All(&[]), needs: C1154 };
static O1156: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O1149,
    &O833]) };
static O1157: Operand = Operand { name: "q", optional: false, when: All(&[]), shape: Value(V109) };
static R1158: Rule = Rule { when: All(&[]), needs: C1096 };
static F1159: &[Form] = &[Form { attached: 0, slots: &[&S18], operands: &[&O1149, &O1150, &O1151,
    &O1152, &O1153], rules: &[&R1155] }, Form { attached: 0, slots: &[&S303, &S18], operands:
    &[&O1156, &O1150, &O1151, &O1152, &O1153, &O1157], rules: &[&R1155, &R1158] }];
static S1160: Slot = Slot::new(".part", "ProductPart", false, false, &[".hi"]);
static S1161: Slot = Slot::new(".type", "ScalarType", false, false, &[".s32"]);
static S1162: Slot = Slot::new(".part", "ProductPart", false, false, &[".wide"]);
static S1163: Slot = Slot::new(".type", "ScalarType", false, false, &[".u16", ".u32", ".s16",
    ".s32"]);
const V1164: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Scaled(".type", 8)],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1165: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1164) };
const V1166: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Scaled(".type", 8)],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1167: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V1166) };
const C1168: Cond = Since(Version::new(3, 0));
const C1169: Cond = All(&[C1168, C50]);
static R1170: Rule = Rule { when: All(&[]), needs: C1169 };
static R1171: Rule = Rule { when: C662, needs: C50 };
const C1172: Cond = Since(Version::new(3, 2));
const C1173: Cond = Any(&[Not(&C1172), Not(&C50)]);
static R1174: Rule = Rule { when: Not(&C662), needs: C1173 };
static R1175: Rule = Rule { when: Not(&C662), needs: Not(&C7) };
static F1176: &[Form] = &[Form { attached: 1, slots: &[&S362, &S816], operands: &[&O2, &O4, &O26,
    &O266], rules: &[] }, Form { attached: 1, slots: &[&S1160, &S780, &S1161], operands: &[&O2, &O4,
    &O26, &O266], rules: &[] }, Form { attached: 1, slots: &[&S1162, &S1163], operands: &[&O1165,
    &O4, &O26, &O1167], rules: &[] }, Form { attached: 1, slots: &[&S362, &S43, &S44], operands:
    &[&O2, &O4, &O26, &O266], rules: &[&R1170, &R51] }, Form { attached: 0, slots: &[&S52, &S5,
    &S27, &S6], operands: &[&O2, &O4, &O26, &O266], rules: &[&R8, &R1171, &R1174] }, Form {
    attached: 0, slots: &[&S52, &S60], operands: &[&O2, &O4, &O26, &O266], rules: &[&R62, &R1175]
    }];
static S1177: Slot = Slot::new(".type", "ScalarType", false, false, &[".u32", ".s32"]);
const C1178: Cond = Cond::Slot(".part", &[".hi"]);
const C1179: Cond = All(&[C1178, Word(".s32")]);
static R1180: Rule = Rule { when: Word(".sat"), needs: C1179 };
static F1181: &[Form] = &[Form { attached: 1, slots: &[&S362, &S27, &S1177], operands: &[&O2, &O4,
    &O26, &O266], rules: &[&R1180] }];
static F1182: &[Form] = &[Form { attached: 1, slots: &[&S362, &S93, &S44], operands: &[&O2, &O4,
    &O26, &O266], rules: &[&R1170, &R51] }];
static F1183: &[Form] = &[Form { attached: 0, slots: &[&S994, &S95], operands: &[&O2, &O805, &O332],
    rules: &[&R523, &R67] }];
static S1184: Slot = Slot::new(".mode", "VoteMode", false, false, &[".any"]);
static S1185: Slot = Slot::new(".mode", "VoteMode", false, false, &[".all"]);
const V1186: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1187: Operand = Operand { name: "p", optional: true, when: All(&[]), shape: Value(V1186) };
static O1188: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O832,
    &O1187]) };
static F1189: &[Form] = &[Form { attached: 0, slots: &[&S1184, &S286, &S305, &S183], operands:
    &[&O301, &O4, &O307], rules: &[&R310, &R939] }, Form { attached: 0, slots: &[&S1185, &S286,
    &S305, &S183], operands: &[&O1188, &O4, &O307], rules: &[&R310, &R939] }];
const W1190: &[&str] = &[".u16", ".u32", ".u64", ".u16x2", ".u8x4", ".s16", ".s64", ".f64"];
static S1191: Slot = Slot::new(".type", "ScalarType", false, false, W1190);
static R1192: Rule = Rule { when: Word(".u8x4"), needs: C34 };
static R1193: Rule = Rule { when: Word(".u16x2"), needs: All(&[C37, C38]) };
static S1194: Slot = Slot::new(".type", "ScalarType", false, false, &[".s16x2", ".s32", ".s8x4"]);
static R1195: Rule = Rule { when: Word(".s8x4"), needs: C34 };
static R1196: Rule = Rule { when: Word(".s16x2"), needs: All(&[C37, C38]) };
static R1197: Rule = Rule { when: Word(".relu"), needs: All(&[C37, C38]) };
static S1198: Slot = Slot::new(".NaN", "", true, true, &[".NaN"]);
static S1199: Slot = Slot::new(".xorsign", "", true, false, &[".xorsign"]);
static S1200: Slot = Slot::new(".abs", "", true, false, &[".abs"]);
static S1201: Slot = Slot::new(".type", "ScalarType", false, false, &[".f32", ".f16", ".f16x2"]);
const C1202: Cond = Cond::Slot(".type", &[".f16", ".f16x2", ".bf16", ".bf16x2"]);
const C1203: Cond = Any(&[Word(".NaN"), C1202]);
static R1204: Rule = Rule { when: C1203, needs: All(&[C14, C15]) };
static R1205: Rule = Rule { when: Word(".xorsign"), needs: Word(".abs") };
const C1206: Cond = Since(Version::new(7, 2));
const C1207: Cond = On(Target::sm(86));
const C1208: Cond = All(&[C1206, C1207]);
static R1209: Rule = Rule { when: Word(".xorsign"), needs: C1208 };
static R1210: Rule = Rule { when: Word(".abs"), needs: Word(".xorsign") };
static R1211: Rule = Rule { when: Word(".NaN"), needs: All(&[C14, C15]) };
static R1212: Rule = Rule { when: All(&[]), needs: C1077 };
static F1213: &[Form] = &[Form { attached: 0, slots: &[&S1191], operands: &[&O2, &O4, &O26], rules:
    &[&R1192, &R1193] }, Form { attached: 0, slots: &[&S679, &S1194], operands: &[&O2, &O4, &O26],
    rules: &[&R1195, &R1196, &R1197] }, Form { attached: 0, slots: &[&S5, &S1198, &S1199, &S1200,
    &S1201], operands: &[&O2, &O4, &O26], rules: &[&R8, &R1204, &R1205, &R1209, &R1210] }, Form {
    attached: 0, slots: &[&S1198, &S1199, &S1200, &S13], operands: &[&O2, &O4, &O26], rules:
    &[&R1204, &R1205, &R1209, &R1210] }, Form { attached: 0, slots: &[&S5, &S1198, &S1200, &S6],
    operands: &[&O2, &O4, &O26, &O266], rules: &[&R8, &R1211, &R1212] }];
static S1214: Slot = Slot::new(".state_space", "StateSpace", true, false, W1045);
static S1215: Slot = Slot::new(".multicast::cluster::32b", "", true, false,
    &[".multicast::cluster::32b"]);
const V1216: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u64")],
    lengths: &[], spans: &[], selectors: "", space: "" };
const C1217: Cond = Not(&Word(".shared::cluster"));
static O1218: Operand = Operand { name: "state", optional: false, when: C1217, shape: Value(V1216)
    };
const V1219: Value = Value { role: Out, kinds: Kinds(0x800), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O1220: Operand = Operand { name: "state", optional: false, when: Word(".shared::cluster"),
    shape: Value(V1219) };
const V1221: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(1, 4294967295, 1)], selectors: "", space: "" };
static O1222: Operand = Operand { name: "count", optional: true, when: All(&[]), shape: Value(V1221)
    };
static O1223: Operand = Operand { name: "cta_mask", optional: false, when:
    Word(".multicast::cluster::32b"), shape: Value(V306) };
static R1224: Rule = Rule { when: C196, needs: C201 };
static R1225: Rule = Rule { when: C201, needs: C196 };
const C1226: Cond = Any(&[Word(".shared::cluster"), Not(&C206)]);
static R1227: Rule = Rule { when: Word(".multicast::cluster::32b"), needs: C1226 };
const C1228: Cond = Cond::Operand("state", Test::Is(Kinds(2048)));
static R1229: Rule = Rule { when: C1228, needs: C670 };
static R1230: Rule = Rule { when: Word(".shared::cluster"), needs: C37 };
static R1231: Rule = Rule { when: Word(".relaxed"), needs: All(&[C57, C38]) };
const C1232: Cond = Cond::Operand("count", Test::Present);
static R1233: Rule = Rule { when: C1232, needs: All(&[C66, C38]) };
static S1234: Slot = Slot::new(".expect_tx", "", false, false, &[".expect_tx"]);
static O1235: Operand = Operand { name: "tx_count", optional: false, when: All(&[]), shape:
    Value(V306) };
static S1236: Slot = Slot::new(".noComplete", "", false, false, &[".noComplete"]);
static S1237: Slot = Slot::new(".semantics", "Semantics", true, false, &[".release"]);
static S1238: Slot = Slot::new(".scope", "Scope", true, false, &[".cta"]);
static O1239: Operand = Operand { name: "state", optional: false, when: All(&[]), shape:
    Value(V1216) };
static O1240: Operand = Operand { name: "count", optional: false, when: All(&[]), shape:
    Value(V1221) };
static F1241: &[Form] = &[Form { attached: 0, slots: &[&S316, &S489, &S1214, &S1215, &S551],
    operands: &[&O1218, &O1220, &O387, &O1222, &O1223], rules: &[&R191, &R194, &R466, &R1224,
    &R1225, &R317, &R1227, &R466, &R1229, &R16, &R1230, &R1231, &R1233] }, Form { attached: 1,
    slots: &[&S1234, &S316, &S489, &S1214, &S1215, &S551], operands: &[&O1218, &O1220, &O387,
    &O1235, &O1223], rules: &[&R191, &R194, &R466, &R1224, &R1225, &R317, &R1227, &R466, &R1229,
    &R16, &R1230, &R1231, &R469] }, Form { attached: 0, slots: &[&S1236, &S1237, &S1238, &S550,
    &S551], operands: &[&O1239, &O387, &O1240], rules: &[&R194, &R1224, &R1225, &R317, &R1229, &R16]
    }];
static F1242: &[Form] = &[Form { attached: 0, slots: &[&S316, &S489, &S1214, &S1215, &S551],
    operands: &[&O1218, &O1220, &O387, &O1222, &O1223], rules: &[&R191, &R194, &R466, &R1224,
    &R1225, &R317, &R1227, &R466, &R16, &R1230, &R1231, &R1233] }, Form { attached: 1, slots:
    &[&S1234, &S316, &S489, &S1214, &S1215, &S551], operands: &[&O1218, &O1220, &O387, &O1235,
    &O1223], rules: &[&R191, &R194, &R466, &R1224, &R1225, &R317, &R1227, &R466, &R16, &R1230,
    &R1231, &R469] }, Form { attached: 0, slots: &[&S1236, &S1237, &S1238, &S550, &S551], operands:
    &[&O1239, &O387, &O1240], rules: &[&R194, &R1224, &R1225, &R317, &R16] }];
static S1243: Slot = Slot::new(".layout", "MbarrierLayout", false, false, &[".layout::v0",
    ".layout::v1"]);
const C1244: Cond = All(&[C364, C38]);
static R1245: Rule = Rule { when: All(&[]), needs: C1244 };
static F1246: &[Form] = &[Form { attached: 0, slots: &[&S1243, &S382, &S551], operands: &[&O833,
    &O387], rules: &[&R194, &R1245] }];
static F1247: &[Form] = &[Form { attached: 0, slots: &[&S556, &S489, &S1214, &S1215, &S551],
    operands: &[&O387, &O1235, &O1223], rules: &[&R191, &R194, &R466, &R1224, &R1225, &R317, &R1227,
    &R466, &R469] }];
static S1248: Slot = Slot::new(".layout", "MbarrierLayout", true, false, &[".layout::v0",
    ".layout::v1"]);
const V1249: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(1, 1048575, 1)], selectors: "", space: "" };
static O1250: Operand = Operand { name: "count", optional: false, when: All(&[]), shape:
    Value(V1249) };
const C1251: Cond = Cond::Slot(".layout", &[]);
static R1252: Rule = Rule { when: C1251, needs: C1244 };
static F1253: &[Form] = &[Form { attached: 0, slots: &[&S1248, &S550, &S551], operands: &[&O387,
    &O1250], rules: &[&R194, &R16, &R1252] }];
static F1254: &[Form] = &[Form { attached: 0, slots: &[&S550, &S551], operands: &[&O387], rules:
    &[&R194, &R16] }];
static S1255: Slot = Slot::new(".layout", "MbarrierLayout", true, false, &[".layout::v0"]);
static O1256: Operand = Operand { name: "count", optional: false, when: All(&[]), shape: Value(V300)
    };
static O1257: Operand = Operand { name: "state", optional: false, when: All(&[]), shape: Value(V188)
    };
static F1258: &[Form] = &[Form { attached: 0, slots: &[&S1255, &S551], operands: &[&O1256, &O1257],
    rules: &[&R16, &R1252] }];
static S1259: Slot = Slot::new(".parity", "", true, false, &[".parity"]);
const W1260: &[&str] = &[".phase_type::primary", ".phase_type::conditional"];
static S1261: Slot = Slot::new(".phase_type", "PhaseType", true, false, W1260);
static S1262: Slot = Slot::new(".semantics", "Semantics", true, false, &[".acquire", ".relaxed"]);
static O1263: Operand = Operand { name: "complete", optional: false, when: All(&[]), shape:
    Value(V107) };
static O1264: Operand = Operand { name: "report", optional: true, when: All(&[]), shape: Value(V107)
    };
static O1265: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O1263,
    &O1264]) };
const V1266: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b8")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1267: Operand = Operand { name: "report_value", optional: true, when: All(&[]), shape:
    Value(V1266) };
const C1268: Cond = Not(&Word(".parity"));
static O1269: Operand = Operand { name: "state", optional: false, when: C1268, shape: Value(V188) };
const V1270: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O1271: Operand = Operand { name: "phase_parity", optional: false, when: Word(".parity"),
    shape: Value(V1270) };
static R1272: Rule = Rule { when: Word(".parity"), needs: C670 };
const C1273: Cond = Cond::Slot(".phase_type", &[]);
static R1274: Rule = Rule { when: C1273, needs: C1244 };
static R1275: Rule = Rule { when: Word(".phase_type::conditional"), needs: Word(".parity") };
const C1276: Cond = Cond::Operand("report", Test::Present);
const C1277: Cond = Cond::Operand("report_value", Test::Present);
const C1278: Cond = Any(&[C1276, C1277]);
static R1279: Rule = Rule { when: C1278, needs: Word(".phase_type::primary") };
static F1280: &[Form] = &[Form { attached: 1, slots: &[&S1259, &S1261, &S1262, &S489, &S550, &S551],
    operands: &[&O1265, &O1267, &O387, &O1269, &O1271], rules: &[&R270, &R194, &R1224, &R1225,
    &R317, &R16, &R1272, &R1274, &R1275, &R1279, &R1231] }];
static O1281: Operand = Operand { name: "time_hint", optional: true, when: All(&[]), shape:
    Value(V306) };
static F1282: &[Form] = &[Form { attached: 1, slots: &[&S1259, &S1261, &S1262, &S489, &S550, &S551],
    operands: &[&O1265, &O1267, &O387, &O1269, &O1271, &O1281], rules: &[&R270, &R194, &R1224,
    &R1225, &R317, &R67, &R1274, &R1275, &R1279, &R1231] }];
static S1283: Slot = Slot::new(".scope", "Scope", false, false, &[".cta", ".gl", ".sys"]);
static R1284: Rule = Rule { when: Word(".sys"), needs: C210 };
const C1285: Cond = All(&[C435, C203]);
static R1286: Rule = Rule { when: All(&[]), needs: C1285 };
static F1287: &[Form] = &[Form { attached: 0, slots: &[&S1283], operands: &[], rules: &[&R975,
    &R1284] }, Form { attached: 1, slots: &[&S956, &S952], operands: &[], rules: &[&R1286] }, Form {
    attached: 1, slots: &[&S956, &S381], operands: &[], rules: &[&R469] }];
static S1288: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8k4"]);
static S1289: Slot = Slot::new(".alayout", "MatrixLayout", false, false, &[".row", ".col"]);
static S1290: Slot = Slot::new(".blayout", "MatrixLayout", false, false, &[".row", ".col"]);
static S1291: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16", ".f32"]);
static S1292: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16"]);
static S1293: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f16"]);
static S1294: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f16", ".f32"]);
const V1295: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C1296: Cond = Cond::Slot(".dtype", &[".f16"]);
static O1297: Operand = Operand { name: "d", optional: false, when: C1296, shape: Value(V1295) };
const V1298: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
static O1299: Operand = Operand { name: "d", optional: false, when: C668, shape: Value(V1298) };
const V1300: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1301: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1300) };
static O1302: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1300) };
const V1303: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C1304: Cond = Cond::Slot(".ctype", &[".f16"]);
static O1305: Operand = Operand { name: "c", optional: false, when: C1304, shape: Value(V1303) };
const V1306: Value = Value { role: In, kinds: Kinds(0x1100003), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
const C1307: Cond = Cond::Slot(".ctype", &[".f32"]);
static O1308: Operand = Operand { name: "c", optional: false, when: C1307, shape: Value(V1306) };
const C1309: Cond = Since(Version::new(6, 4));
const C1310: Cond = All(&[C1309, C198]);
static R1311: Rule = Rule { when: All(&[]), needs: C1310 };
static R1312: Rule = Rule { when: C1307, needs: C668 };
static S1313: Slot = Slot::new(".sparsity", "Sparsity", true, false, &[".sp",
    ".sp::ordered_metadata"]);
static S1314: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k8", ".m16n8k16",
    ".m16n8k32"]);
static S1315: Slot = Slot::new(".alayout", "MatrixLayout", false, false, &[".row"]);
static S1316: Slot = Slot::new(".blayout", "MatrixLayout", false, false, &[".col"]);
const V1317: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(64))],
    spans: &[], selectors: "", space: "" };
static O1318: Operand = Operand { name: "d", optional: false, when: C1296, shape: Value(V1317) };
const V1319: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
const C1320: Cond = Cond::Slot(".sparsity", &[]);
const C1321: Cond = All(&[C668, Not(&C1320)]);
static O1322: Operand = Operand { name: "d", optional: false, when: C1321, shape: Value(V1319) };
const V1323: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
const C1324: Cond = All(&[C668, C1320]);
static O1325: Operand = Operand { name: "d", optional: false, when: C1324, shape: Value(V1323) };
const V1326: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"),
    '/', &If(&C1320, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1327: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1326) };
const V1328: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))],
    spans: &[], selectors: "", space: "" };
static O1329: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1328) };
const V1330: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(64))],
    spans: &[], selectors: "", space: "" };
static O1331: Operand = Operand { name: "c", optional: false, when: C1304, shape: Value(V1330) };
const V1332: Value = Value { role: In, kinds: Kinds(0x1100003), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
const C1333: Cond = All(&[C1307, Not(&C1320)]);
static O1334: Operand = Operand { name: "c", optional: false, when: C1333, shape: Value(V1332) };
const V1335: Value = Value { role: In, kinds: Kinds(0x1000003), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
const C1336: Cond = All(&[C1307, C1320]);
static O1337: Operand = Operand { name: "c", optional: false, when: C1336, shape: Value(V1335) };
const V1338: Value = Value { role: In, kinds: Kinds(0x8001), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1339: Operand = Operand { name: "metadata", optional: false, when: C1320, shape:
    Value(V1338) };
const V1340: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 3, 1)], selectors: "", space: "" };
static O1341: Operand = Operand { name: "selector", optional: false, when: C1320, shape:
    Value(V1340) };
static R1342: Rule = Rule { when: Word(".sp"), needs: C671 };
const C1343: Cond = Since(Version::new(8, 5));
const C1344: Cond = All(&[C1343, C15]);
static R1345: Rule = Rule { when: Word(".sp::ordered_metadata"), needs: C1344 };
const C1346: Cond = All(&[Same(".dtype", ".ctype"), C10, C799]);
static R1347: Rule = Rule { when: All(&[]), needs: C1346 };
static R1348: Rule = Rule { when: Word(".m16n8k8"), needs: Not(&C1320) };
static R1349: Rule = Rule { when: Word(".m16n8k16"), needs: All(&[C14, C15]) };
static R1350: Rule = Rule { when: Word(".m16n8k32"), needs: C1320 };
const C1351: Cond = All(&[Word(".sp"), Word(".f32")]);
const C1352: Cond = All(&[Word(".m16n8k32"), Not(&C1351)]);
const C1353: Cond = Cond::Operand("selector", Test::In(&[Span(0, 0, 1), Span(1, 1, 1)]));
static R1354: Rule = Rule { when: C1352, needs: C1353 };
static S1355: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f32"]);
static S1356: Slot = Slot::new(".atype", "ScalarType", false, false, &[".bf16"]);
static S1357: Slot = Slot::new(".btype", "ScalarType", false, false, &[".bf16"]);
static S1358: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f32"]);
const V1359: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"),
    '/', &If(&C1320, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1360: Operand = Operand { name: "a", optional: false, when: Not(&C1320), shape: Value(V1359)
    };
const V1361: Value = Value { role: In, kinds: Kinds(0x1000003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"),
    '/', &If(&C1320, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1362: Operand = Operand { name: "a", optional: false, when: C1320, shape: Value(V1361) };
const V1363: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))],
    spans: &[], selectors: "", space: "" };
static O1364: Operand = Operand { name: "b", optional: false, when: Not(&C1320), shape: Value(V1363)
    };
const V1365: Value = Value { role: In, kinds: Kinds(0x1000003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))],
    spans: &[], selectors: "", space: "" };
static O1366: Operand = Operand { name: "b", optional: false, when: C1320, shape: Value(V1365) };
const C1367: Cond = All(&[C1320, C1353]);
static R1368: Rule = Rule { when: Word(".m16n8k32"), needs: C1367 };
static S1369: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k4", ".m16n8k8",
    ".m16n8k16"]);
static S1370: Slot = Slot::new(".atype", "ScalarType", false, false, &[".tf32"]);
static S1371: Slot = Slot::new(".btype", "ScalarType", false, false, &[".tf32"]);
static R1372: Rule = Rule { when: Word(".m16n8k4"), needs: Not(&C1320) };
static R1373: Rule = Rule { when: Word(".m16n8k16"), needs: C1367 };
const W1374: &[&str] = &[".m8n8k4", ".m16n8k4", ".m16n8k8", ".m16n8k16"];
static S1375: Slot = Slot::new(".shape", "MatrixShape", false, false, W1374);
static S1376: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f64"]);
static S1377: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f64"]);
static S1378: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f64"]);
static S1379: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f64"]);
const C1380: Cond = Cond::Slot(".dtype", &[".s32", ".f64"]);
static O1381: Operand = Operand { name: "d", optional: false, when: C1380, shape: Value(V1323) };
const V1382: Value = Value { role: In, kinds: Kinds(0x1000003), types: &[TypeRef::Fixed(".f64")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
static O1383: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1382) };
const V1384: Value = Value { role: In, kinds: Kinds(0x1000003), types: &[TypeRef::Fixed(".f64")],
    lengths: &[Binary(&Digits(".shape", "k"), '/', &Int(4))], spans: &[], selectors: "", space: ""
    };
static O1385: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1384) };
const C1386: Cond = Cond::Slot(".ctype", &[".f64"]);
static O1387: Operand = Operand { name: "c", optional: false, when: C1386, shape: Value(V1335) };
const C1388: Cond = Not(&Word(".m8n8k4"));
static R1389: Rule = Rule { when: C1388, needs: All(&[C66, C38]) };
static S1390: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k16", ".m16n8k32",
    ".m16n8k64"]);
static S1391: Slot = Slot::new(".kind", "MmaKind", true, false, &[".kind::f8f6f4"]);
const W1392: &[&str] = &[".e4m3", ".e5m2", ".e3m2", ".e2m3", ".e2m1"];
static S1393: Slot = Slot::new(".atype", "ScalarType", false, false, W1392);
static S1394: Slot = Slot::new(".btype", "ScalarType", false, false, W1392);
const V1395: Value = Value { role: In, kinds: Kinds(0x1000003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "k"), '/', &If(&C1320, &Int(2), &Int(1))), '/',
    &Int(8))], spans: &[], selectors: "", space: "" };
static O1396: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1395) };
const V1397: Value = Value { role: In, kinds: Kinds(0x1000003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Digits(".shape", "k"), '/', &Int(16))], spans: &[], selectors: "", space: ""
    };
static O1398: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1397) };
const V1399: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
static O1400: Operand = Operand { name: "c", optional: false, when: C1333, shape: Value(V1399) };
const V1401: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f32")], lengths:
    &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))], spans:
    &[], selectors: "", space: "" };
static O1402: Operand = Operand { name: "c", optional: false, when: C1336, shape: Value(V1401) };
const C1403: Cond = All(&[Same(".dtype", ".ctype"), C262, C726]);
static R1404: Rule = Rule { when: All(&[]), needs: C1403 };
static R1405: Rule = Rule { when: C1320, needs: Word(".m16n8k64") };
static R1406: Rule = Rule { when: Word(".m16n8k64"), needs: C1320 };
const C1407: Cond = Cond::Slot(".kind", &[]);
const C1408: Cond = Any(&[C1407, Word(".f16")]);
const C1409: Cond = All(&[C1320, C1408]);
static R1410: Rule = Rule { when: C1409, needs: Word(".sp::ordered_metadata") };
const C1411: Cond = Any(&[Word(".m16n8k16"), Word(".f16")]);
static R1412: Rule = Rule { when: C1411, needs: C699 };
static R1413: Rule = Rule { when: C1407, needs: C731 };
const C1414: Cond = All(&[C1320, Word(".f16")]);
static R1415: Rule = Rule { when: C1414, needs: C33 };
const C1416: Cond = Any(&[Word(".e3m2"), Word(".e2m3"), Word(".e2m1")]);
const C1417: Cond = Not(&Word(".m16n8k16"));
const C1418: Cond = All(&[C1407, C1417, C33]);
static R1419: Rule = Rule { when: C1416, needs: C1418 };
const C1420: Cond = Cond::Operand("selector", Test::In(&[Span(0, 0, 1)]));
static R1421: Rule = Rule { when: C1320, needs: C1420 };
static S1422: Slot = Slot::new(".sparsity", "Sparsity", true, false, &[".sp::ordered_metadata"]);
static S1423: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k32", ".m16n8k64"]);
static S1424: Slot = Slot::new(".kind", "MmaKind", false, false, &[".kind::mxf8f6f4"]);
static S1425: Slot = Slot::new(".block_scale", "", false, false, &[".block_scale"]);
static S1426: Slot = Slot::new(".scale_vector", "ScaleVector", true, false, &[".scale_vec::1X"]);
static S1427: Slot = Slot::new(".scale_type", "ScalarType", false, false, &[".ue8m0"]);
static O1428: Operand = Operand { name: "scale_a", optional: false, when: All(&[]), shape:
    Value(V1338) };
const V1429: Value = Value { role: In, kinds: Kinds(0x200003), types: &[TypeRef::Fixed(".u16")],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1430: Operand = Operand { name: "scale_a_ids", optional: false, when: All(&[]), shape:
    Value(V1429) };
static O1431: Operand = Operand { name: "scale_b", optional: false, when: All(&[]), shape:
    Value(V1338) };
static O1432: Operand = Operand { name: "scale_b_ids", optional: false, when: All(&[]), shape:
    Value(V1429) };
const C1433: Cond = All(&[C699, C33]);
static R1434: Rule = Rule { when: All(&[]), needs: C1433 };
const C1435: Cond = All(&[Word(".m16n8k64"), C1420]);
static R1436: Rule = Rule { when: C1320, needs: C1435 };
static S1437: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k64", ".m16n8k128"]);
static S1438: Slot = Slot::new(".kind", "MmaKind", false, false, &[".kind::mxf4",
    ".kind::mxf4nvf4"]);
static S1439: Slot = Slot::new(".scale_vector", "ScaleVector", true, false, &[".scale_vec::2X",
    ".scale_vec::4X"]);
static S1440: Slot = Slot::new(".atype", "ScalarType", false, false, &[".e2m1"]);
static S1441: Slot = Slot::new(".btype", "ScalarType", false, false, &[".e2m1"]);
static S1442: Slot = Slot::new(".scale_type", "ScalarType", false, false, &[".ue8m0", ".ue4m3"]);
const V1443: Value = Value { role: In, kinds: Kinds(0x1000003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O1444: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1443) };
const V1445: Value = Value { role: In, kinds: Kinds(0x1000003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Digits(".shape", "k"), '/', &Int(32))], spans: &[], selectors: "", space: ""
    };
static O1446: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1445) };
const C1447: Cond = Any(&[C751, C752]);
const C1448: Cond = All(&[Word(".m16n8k128"), C1420, C1447]);
static R1449: Rule = Rule { when: C1320, needs: C1448 };
static R1450: Rule = Rule { when: Word(".m16n8k128"), needs: C1320 };
const C1451: Cond = Cond::Slot(".scale_vector", &[]);
static R1452: Rule = Rule { when: Word(".kind::mxf4nvf4"), needs: C1451 };
static R1453: Rule = Rule { when: Word(".scale_vec::4X"), needs: Word(".kind::mxf4nvf4") };
static R1454: Rule = Rule { when: Word(".ue4m3"), needs: Word(".scale_vec::4X") };
const C1455: Cond = All(&[Word(".scale_vec::4X"), Word(".ue8m0")]);
static R1456: Rule = Rule { when: C1455, needs: C736 };
const W1457: &[&str] = &[".m8n8k16", ".m16n8k16", ".m16n8k32", ".m16n8k64"];
static S1458: Slot = Slot::new(".shape", "MatrixShape", false, false, W1457);
static S1459: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".s32"]);
static S1460: Slot = Slot::new(".atype", "ScalarType", false, false, &[".s8", ".u8"]);
static S1461: Slot = Slot::new(".btype", "ScalarType", false, false, &[".s8", ".u8"]);
static S1462: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".s32"]);
static O1463: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1361) };
static O1464: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1365) };
const V1465: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))], spans:
    &[], selectors: "", space: "" };
const C1466: Cond = Cond::Slot(".ctype", &[".s32"]);
static O1467: Operand = Operand { name: "c", optional: false, when: C1466, shape: Value(V1465) };
const C1468: Cond = Not(&Word(".m8n8k16"));
static R1469: Rule = Rule { when: C1468, needs: All(&[C14, C15]) };
const C1470: Cond = Any(&[Word(".m16n8k32"), Word(".m16n8k64")]);
const C1471: Cond = All(&[C1470, C1353]);
static R1472: Rule = Rule { when: C1320, needs: C1471 };
const C1473: Cond = All(&[C1320, C1420]);
static R1474: Rule = Rule { when: Word(".m16n8k64"), needs: C1473 };
const W1475: &[&str] = &[".m8n8k32", ".m16n8k32", ".m16n8k64", ".m16n8k128"];
static S1476: Slot = Slot::new(".shape", "MatrixShape", false, false, W1475);
static S1477: Slot = Slot::new(".atype", "ScalarType", false, false, &[".s4", ".u4"]);
static S1478: Slot = Slot::new(".btype", "ScalarType", false, false, &[".s4", ".u4"]);
const C1479: Cond = Not(&Word(".m8n8k32"));
static R1480: Rule = Rule { when: C1479, needs: All(&[C14, C15]) };
const C1481: Cond = Any(&[Word(".m16n8k64"), Word(".m16n8k128")]);
const C1482: Cond = All(&[C1481, C1353]);
static R1483: Rule = Rule { when: C1320, needs: C1482 };
static R1484: Rule = Rule { when: Word(".m16n8k128"), needs: C1473 };
const W1485: &[&str] = &[".m8n8k128", ".m16n8k128", ".m16n8k256"];
static S1486: Slot = Slot::new(".shape", "MatrixShape", false, false, W1485);
static S1487: Slot = Slot::new(".atype", "ScalarType", false, false, &[".b1"]);
static S1488: Slot = Slot::new(".btype", "ScalarType", false, false, &[".b1"]);
static S1489: Slot = Slot::new(".bit_operation", "Operation", false, false, &[".xor", ".and"]);
const V1490: Value = Value { role: In, kinds: Kinds(0x1000003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '/',
    &Int(1024))], spans: &[], selectors: "", space: "" };
static O1491: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1490) };
static R1492: Rule = Rule { when: Word(".and"), needs: C671 };
const C1493: Cond = Not(&Word(".m8n8k128"));
static R1494: Rule = Rule { when: C1493, needs: C15 };
static F1495: &[Form] = &[Form { attached: 0, slots: &[&S286, &S1109, &S1288, &S1289, &S1290,
    &S1291, &S1292, &S1293, &S1294], operands: &[&O1297, &O1299, &O1301, &O1302, &O1305, &O1308],
    rules: &[&R1311, &R1312] }, Form { attached: 0, slots: &[&S1313, &S286, &S1109, &S1314, &S1315,
    &S1316, &S1291, &S1292, &S1293, &S1294], operands: &[&O1318, &O1322, &O1325, &O1327, &O1329,
    &O1331, &O1334, &O1337, &O1339, &O1341], rules: &[&R1311, &R1342, &R1345, &R1347, &R1348,
    &R1349, &R1350, &R1354] }, Form { attached: 0, slots: &[&S1313, &S286, &S1109, &S1314, &S1315,
    &S1316, &S1355, &S1356, &S1357, &S1358], operands: &[&O1322, &O1325, &O1360, &O1362, &O1364,
    &O1366, &O1334, &O1337, &O1339, &O1341], rules: &[&R1311, &R1342, &R1345, &R16, &R1348, &R1368]
    }, Form { attached: 0, slots: &[&S1313, &S286, &S1109, &S1369, &S1315, &S1316, &S1355, &S1370,
    &S1371, &S1358], operands: &[&O1322, &O1325, &O1360, &O1362, &O1364, &O1366, &O1334, &O1337,
    &O1339, &O1341], rules: &[&R1311, &R1342, &R1345, &R16, &R1372, &R1373] }, Form { attached: 0,
    slots: &[&S286, &S1109, &S1375, &S1315, &S1316, &S1376, &S1377, &S1378, &S1379, &S52], operands:
    &[&O1381, &O1383, &O1385, &O1387], rules: &[&R1311, &R16, &R1389] }, Form { attached: 0, slots:
    &[&S1313, &S286, &S1109, &S1390, &S1315, &S1316, &S1391, &S1291, &S1393, &S1394, &S1294],
    operands: &[&O1318, &O1322, &O1325, &O1396, &O1398, &O1331, &O1400, &O1402, &O1339, &O1341],
    rules: &[&R1311, &R1342, &R1345, &R1404, &R1405, &R1406, &R1410, &R1412, &R1413, &R1415, &R1419,
    &R1421] }, Form { attached: 0, slots: &[&S1422, &S286, &S1109, &S1423, &S1315, &S1316, &S1424,
    &S1425, &S1426, &S1355, &S1393, &S1394, &S1358, &S1427], operands: &[&O1322, &O1325, &O1396,
    &O1398, &O1400, &O1402, &O1339, &O1341, &O1428, &O1430, &O1431, &O1432], rules: &[&R1311,
    &R1345, &R1434, &R1436, &R1406] }, Form { attached: 0, slots: &[&S1422, &S286, &S1109, &S1437,
    &S1315, &S1316, &S1438, &S1425, &S1439, &S1355, &S1440, &S1441, &S1358, &S1442], operands:
    &[&O1322, &O1325, &O1444, &O1446, &O1334, &O1337, &O1339, &O1341, &O1428, &O1430, &O1431,
    &O1432], rules: &[&R1311, &R1345, &R1434, &R1449, &R1450, &R1452, &R1453, &R1454, &R1456] },
    Form { attached: 0, slots: &[&S1313, &S286, &S1109, &S1458, &S1315, &S1316, &S1459, &S1460,
    &S1461, &S1462, &S83], operands: &[&O1381, &O1463, &O1464, &O1467, &O1339, &O1341], rules:
    &[&R1311, &R1342, &R1345, &R1119, &R1469, &R1472, &R1474] }, Form { attached: 0, slots:
    &[&S1313, &S286, &S1109, &S1476, &S1315, &S1316, &S1459, &S1477, &S1478, &S1462, &S83],
    operands: &[&O1381, &O1463, &O1464, &O1467, &O1339, &O1341], rules: &[&R1311, &R1342, &R1345,
    &R1119, &R1480, &R1483, &R1484] }, Form { attached: 0, slots: &[&S286, &S1109, &S1486, &S1315,
    &S1316, &S1459, &S1487, &S1488, &S1462, &S1489, &S299], operands: &[&O1381, &O1491, &O1464,
    &O1467], rules: &[&R1311, &R1492, &R837, &R1494] }];
const V1496: Value = Value { role: In, kinds: Kinds(0x1403), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1497: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1496) };
const V1498: Value = Value { role: In, kinds: Kinds(0x783), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1499: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1498) };
const V1500: Value = Value { role: Out, kinds: Kinds(0x8001), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1501: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1500) };
const V1502: Value = Value { role: In, kinds: Kinds(0x8783), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1503: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1502) };
const V1504: Value = Value { role: In, kinds: Kinds(0x803), types: &[TypeRef::Scaled(".type", 2)],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1505: Operand = Operand { name: "a", optional: false, when: Word(".b32"), shape:
    Value(V1504) };
const V1506: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Scaled(".type", 2)],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1507: Operand = Operand { name: "a", optional: false, when: C873, shape: Value(V1506) };
const V1508: Value = Value { role: In, kinds: Kinds(0x803), types: &[TypeRef::Scaled(".type", 1)],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O1509: Operand = Operand { name: "a", optional: false, when: Word(".b32"), shape:
    Value(V1508) };
const V1510: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Scaled(".type", 1)],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O1511: Operand = Operand { name: "a", optional: false, when: C873, shape: Value(V1510) };
const V1512: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Scaled(".type", 2)],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1513: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1512) };
const V1514: Value = Value { role: In, kinds: Kinds(0x683), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1515: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1514) };
const V1516: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Scaled(".type", 1)],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O1517: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1516) };
const W1518: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64"];
static S1519: Slot = Slot::new(".type", "ScalarType", false, false, W1518);
const V1520: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1521: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1520) };
const V1522: Value = Value { role: In, kinds: Kinds(0xc03), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", ""), Int(0)], spans: &[], selectors: "", space: "" };
static O1523: Operand = Operand { name: "a", optional: false, when: Word(".b32"), shape:
    Value(V1522) };
const V1524: Value = Value { role: In, kinds: Kinds(0x403), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", ""), Int(0)], spans: &[], selectors: "", space: "" };
static O1525: Operand = Operand { name: "a", optional: false, when: C873, shape: Value(V1524) };
static F1526: &[Form] = &[Form { attached: 0, slots: &[&S106], operands: &[&O108, &O1497], rules:
    &[] }, Form { attached: 0, slots: &[&S816], operands: &[&O2, &O1499], rules: &[] }, Form {
    attached: 0, slots: &[&S395], operands: &[&O2, &O4], rules: &[] }, Form { attached: 0, slots:
    &[&S265], operands: &[&O1501, &O1503], rules: &[&R1031] }, Form { attached: 0, slots: &[&S265],
    operands: &[&O2, &O1505, &O1507], rules: &[&R1031] }, Form { attached: 0, slots: &[&S257],
    operands: &[&O2, &O1509, &O1511], rules: &[&R1031] }, Form { attached: 0, slots: &[&S265],
    operands: &[&O1513, &O1515], rules: &[&R1031] }, Form { attached: 0, slots: &[&S257], operands:
    &[&O1517, &O1515], rules: &[&R1031] }, Form { attached: 0, slots: &[&S269, &S1519], operands:
    &[&O1521, &O1523, &O1525], rules: &[&R1145] }];
static O1527: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V597) };
const C1528: Cond = All(&[C66, C799]);
static R1529: Rule = Rule { when: All(&[]), needs: C1528 };
static F1530: &[Form] = &[Form { attached: 0, slots: &[&S286, &S1109, &S1110, &S1121, &S1113],
    operands: &[&O20, &O1527], rules: &[&R1529] }];
static S1531: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rz"]);
static S1532: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16x2"]);
static S1533: Slot = Slot::new(".btype", "ScalarType", false, false, &[".bf16x2"]);
static S1534: Slot = Slot::new(".atype", "ScalarType", false, false, &[".bf16x2"]);
static S1535: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f16x2"]);
static F1536: &[Form] = &[Form { attached: 1, slots: &[&S362, &S816], operands: &[&O2, &O4, &O26],
    rules: &[] }, Form { attached: 1, slots: &[&S1162, &S1163], operands: &[&O1165, &O4, &O26],
    rules: &[] }, Form { attached: 0, slots: &[&S52, &S5, &S27, &S6], operands: &[&O2, &O4, &O26],
    rules: &[&R8, &R54] }, Form { attached: 0, slots: &[&S52, &S5, &S55], operands: &[&O2, &O4,
    &O26], rules: &[&R8, &R59] }, Form { attached: 0, slots: &[&S52, &S60], operands: &[&O2, &O4,
    &O26], rules: &[&R62] }, Form { attached: 0, slots: &[&S63, &S5, &S27, &S9], operands: &[&O2,
    &O4, &O26], rules: &[&R8, &R65] }, Form { attached: 0, slots: &[&S63, &S13], operands: &[&O2,
    &O4, &O26], rules: &[&R67] }, Form { attached: 0, slots: &[&S1531, &S79, &S80, &S81, &S73],
    operands: &[&O2, &O70, &O75], rules: &[&R8, &R77] }, Form { attached: 0, slots: &[&S1531, &S82,
    &S81, &S73], operands: &[&O2, &O70, &O75], rules: &[&R77] }, Form { attached: 0, slots: &[&S80,
    &S1532, &S1533], operands: &[&O2, &O70, &O75], rules: &[&R77] }, Form { attached: 0, slots:
    &[&S82, &S1534, &S1535], operands: &[&O2, &O70, &O75], rules: &[&R77] }, Form { attached: 0,
    slots: &[&S63, &S83, &S84, &S86, &S987], operands: &[&O2, &O70, &O75], rules: &[&R91] }];
static F1537: &[Form] = &[Form { attached: 1, slots: &[&S362, &S1177], operands: &[&O2, &O4, &O26],
    rules: &[] }];
const C1538: Cond = All(&[C736, C38]);
static R1539: Rule = Rule { when: All(&[]), needs: C1538 };
static F1540: &[Form] = &[Form { attached: 0, slots: &[&S438, &S178, &S492, &S491, &S124, &S493,
    &S446], operands: &[&O449, &O452, &O126, &O495], rules: &[&R270, &R464, &R496, &R1539, &R470,
    &R472, &R473, &R475] }];
static F1541: &[Form] = &[Form { attached: 0, slots: &[&S556, &S178, &S492, &S491, &S124, &S558,
    &S268, &S575], operands: &[&O449, &O452, &O126], rules: &[&R270, &R464, &R1539, &R561, &R473,
    &R577, &R565, &R568, &R572, &R580, &R583, &R584] }];
static S1542: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak", ".relaxed",
    ".acquire"]);
const W1543: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f16", ".f16x2", ".bf16",
    ".bf16x2", ".f32", ".f64", ".e4m3", ".e4m3x2", ".e4m3x4", ".e5m2", ".e5m2x2", ".e5m2x4"];
static S1544: Slot = Slot::new(".type", "ScalarType", false, false, W1543);
const V1545: Value = Value { role: Out, kinds: Kinds(0x208801), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1546: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1545) };
static R1547: Rule = Rule { when: All(&[]), needs: C273 };
const C1548: Cond = Not(&Word(".weak"));
const C1549: Cond = All(&[C196, C1548]);
static R1550: Rule = Rule { when: C1549, needs: C201 };
static R1551: Rule = Rule { when: C201, needs: C1549 };
const W1552: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f64"];
const C1553: Cond = Cond::Slot(".type", W1552);
static R1554: Rule = Rule { when: C271, needs: Not(&C1553) };
const C1555: Cond = Cond::Slot(".type", &[".f16", ".bf16", ".e4m3x2", ".e5m2x2"]);
static R1556: Rule = Rule { when: C1555, needs: C271 };
const C1557: Cond = Cond::Slot(".type", &[".e4m3", ".e5m2"]);
const C1558: Cond = Any(&[Word(".v4"), Word(".v8")]);
static R1559: Rule = Rule { when: C1557, needs: C1558 };
const W1560: &[&str] = &[".f16x2", ".bf16x2", ".f32", ".e4m3x4", ".e5m2x4"];
const C1561: Cond = Cond::Slot(".type", W1560);
const C1562: Cond = Not(&Word(".v8"));
static R1563: Rule = Rule { when: C1561, needs: C1562 };
const W1564: &[&str] = &[".e4m3", ".e4m3x2", ".e4m3x4", ".e5m2", ".e5m2x2", ".e5m2x4"];
const C1565: Cond = Cond::Slot(".type", W1564);
const C1566: Cond = Any(&[C170, C171, C751, C752]);
const C1567: Cond = All(&[C57, C1566]);
static R1568: Rule = Rule { when: C1565, needs: C1567 };
static R1569: Rule = Rule { when: C576, needs: C562 };
static R1570: Rule = Rule { when: Word(".s64"), needs: C569 };
const C1571: Cond = All(&[C1095, Word(".add"), C1202]);
static R1572: Rule = Rule { when: Word(".acc::f32"), needs: C1571 };
const C1573: Cond = All(&[Word(".add"), C1565]);
static R1574: Rule = Rule { when: Word(".acc::f16"), needs: C1573 };
static F1575: &[Form] = &[Form { attached: 0, slots: &[&S1542, &S178, &S113, &S896, &S897, &S1016,
    &S1544], operands: &[&O1546, &O117], rules: &[&R270, &R1547, &R1550, &R1551, &R1554, &R1556,
    &R1559, &R1563, &R1568, &R577, &R1569, &R1570, &R871, &R1572, &R1574] }];
static S1576: Slot = Slot::new(".semantics", "Semantics", true, false, &[".relaxed", ".release"]);
const W1577: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f16", ".f16x2", ".bf16",
    ".bf16x2", ".f32", ".f64"];
static S1578: Slot = Slot::new(".type", "ScalarType", false, false, W1577);
const V1579: Value = Value { role: In, kinds: Kinds(0x208003), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1580: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1579) };
const C1581: Cond = Any(&[Word(".f16x2"), Word(".bf16x2")]);
const C1582: Cond = All(&[C569, C1581]);
static R1583: Rule = Rule { when: C1582, needs: C271 };
static F1584: &[Form] = &[Form { attached: 0, slots: &[&S1576, &S178, &S113, &S896, &S1016, &S1578],
    operands: &[&O1093, &O1580], rules: &[&R270, &R1547, &R1224, &R1225, &R1554, &R1556, &R1563,
    &R577, &R1569, &R1570, &R871, &R1583] }];
static S1585: Slot = Slot::new(".scope", "Scope", false, false, &[".gpu", ".sys"]);
static S1586: Slot = Slot::new(".type", "ScalarType", false, false, &[".u32", ".s32", ".u64"]);
static F1587: &[Form] = &[Form { attached: 0, slots: &[&S948, &S1585, &S113, &S235, &S1586],
    operands: &[&O117, &O26], rules: &[&R842] }];
static S1588: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak", ".relaxed",
    ".release"]);
static F1589: &[Form] = &[Form { attached: 0, slots: &[&S1588, &S178, &S113, &S1016, &S1544],
    operands: &[&O117, &O1580], rules: &[&R270, &R1547, &R1550, &R1551, &R1554, &R1556, &R1559,
    &R1563, &R1568] }];
const W1590: &[&str] = &[".b8", ".b16", ".b32", ".b64", ".u8", ".u16", ".u32", ".u64", ".s8",
    ".s16", ".s32", ".s64", ".f32", ".f64"];
static S1591: Slot = Slot::new(".type", "ScalarType", false, false, W1590);
const V1592: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1593: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1592) };
static F1594: &[Form] = &[Form { attached: 0, slots: &[&S948, &S1585, &S113, &S1591], operands:
    &[&O117, &O1593], rules: &[&R842] }];
static O1595: Operand = Operand { name: "t", optional: false, when: All(&[]), shape: Value(V306) };
const C1596: Cond = All(&[C21, C198]);
static R1597: Rule = Rule { when: All(&[]), needs: C1596 };
static F1598: &[Form] = &[Form { attached: 0, slots: &[&S228], operands: &[&O1595], rules: &[&R1597]
    }];
const W1599: &[&str] = &[".s8x4", ".s16", ".s32", ".s64", ".f64"];
static S1600: Slot = Slot::new(".type", "ScalarType", false, false, W1599);
const C1601: Cond = All(&[C197, C11]);
static R1602: Rule = Rule { when: All(&[]), needs: C1601 };
static F1603: &[Form] = &[Form { attached: 0, slots: &[&S1600], operands: &[&O2, &O4], rules:
    &[&R1195] }, Form { attached: 0, slots: &[&S5, &S6], operands: &[&O2, &O4], rules: &[&R8] },
    Form { attached: 0, slots: &[&S5, &S9], operands: &[&O2, &O4], rules: &[&R8, &R1602] }, Form {
    attached: 0, slots: &[&S13], operands: &[&O2, &O4], rules: &[&R16] }];
static F1604: &[Form] = &[Form { attached: 0, slots: &[&S105], operands: &[&O2, &O4], rules: &[] },
    Form { attached: 0, slots: &[&S106], operands: &[&O108, &O110], rules: &[] }];
const V1605: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    15, 1)], selectors: "", space: "" };
static O1606: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1605) };
static S1607: Slot = Slot::new(".mask", "", false, false, &[".mask"]);
const V1608: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    65535, 1)], selectors: "", space: "" };
static O1609: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1608) };
static F1610: &[Form] = &[Form { attached: 0, slots: &[], operands: &[&O1606], rules: &[&R975] },
    Form { attached: 1, slots: &[&S1607], operands: &[&O1609], rules: &[&R975, &R1170] }];
static S1611: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global", ".local"]);
static S1612: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1", ".L2"]);
static S1613: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1::32B"]);
static S1614: Slot = Slot::new(".valid_addr", "", false, false, &[".valid_addr"]);
const W1615: &[&str] = &[".L2::evict_last", ".L2::evict_normal"];
static S1616: Slot = Slot::new(".eviction_priority", "EvictionPriority", false, false, W1615);
static S1617: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".const", ".param"]);
static S1618: Slot = Slot::new(".tensormap", "", false, false, &[".tensormap"]);
static F1619: &[Form] = &[Form { attached: 0, slots: &[&S1611, &S1612], operands: &[&O117], rules:
    &[&R295] }, Form { attached: 0, slots: &[&S113, &S1613, &S1614], operands: &[&O117], rules:
    &[&R295, &R959] }, Form { attached: 0, slots: &[&S113, &S1616], operands: &[&O117], rules:
    &[&R295, &R122] }, Form { attached: 0, slots: &[&S1617, &S1618], operands: &[&O117], rules:
    &[&R295, &R469] }];
static S1620: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1"]);
static O1621: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V964) };
static O1622: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1621]) };
static F1623: &[Form] = &[Form { attached: 0, slots: &[&S1620], operands: &[&O1622], rules: &[&R295]
    }];
const W1624: &[&str] = &[".f4e", ".b4e", ".rc8", ".ecl", ".ecr", ".rc16"];
static S1625: Slot = Slot::new(".mode", "PermuteMode", true, false, W1624);
static F1626: &[Form] = &[Form { attached: 0, slots: &[&S18, &S1625], operands: &[&O20, &O1150,
    &O1151, &O1152], rules: &[&R295] }];
static F1627: &[Form] = &[Form { attached: 0, slots: &[&S397, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R399] }, Form { attached: 0, slots: &[&S650, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R819] }, Form { attached: 0, slots: &[&S650, &S5, &S60], operands: &[&O2, &O4],
    rules: &[&R8, &R975, &R821] }, Form { attached: 0, slots: &[&S397, &S79, &S60], operands: &[&O2,
    &O4], rules: &[&R8, &R399, &R360] }, Form { attached: 0, slots: &[&S6], operands: &[&O2, &O4],
    rules: &[&R403] }];
static F1628: &[Form] = &[Form { attached: 0, slots: &[&S1576, &S178, &S180, &S181, &S182, &S183],
    operands: &[&O117, &O187, &O189], rules: &[&R191, &R194, &R195, &R46, &R200, &R205, &R208,
    &R211, &R213, &R217, &R218, &R220, &R226] }, Form { attached: 0, slots: &[&S1576, &S178, &S180,
    &S227, &S182, &S228], operands: &[&O117, &O187, &O189], rules: &[&R191, &R194, &R195, &R46,
    &R200, &R205, &R208, &R211, &R213, &R217] }, Form { attached: 0, slots: &[&S1576, &S178, &S180,
    &S229, &S182, &S44], operands: &[&O117, &O187, &O189], rules: &[&R191, &R194, &R195, &R46,
    &R200, &R205, &R208, &R211, &R213, &R217, &R230, &R232, &R234] }, Form { attached: 0, slots:
    &[&S1576, &S178, &S180, &S235, &S182, &S237], operands: &[&O117, &O187, &O189], rules: &[&R191,
    &R194, &R195, &R46, &R200, &R205, &R208, &R211, &R213, &R217, &R238, &R241, &R242] }, Form {
    attached: 0, slots: &[&S1576, &S178, &S180, &S235, &S243, &S182, &S245], operands: &[&O117,
    &O187, &O189], rules: &[&R191, &R194, &R195, &R46, &R200, &R205, &R208, &R211, &R213, &R217,
    &R246, &R248, &R251, &R253, &R255] }, Form { attached: 0, slots: &[&S1576, &S178, &S113, &S235,
    &S268, &S182, &S269, &S6], operands: &[&O117, &O187, &O189], rules: &[&R270, &R195, &R46, &R200,
    &R205, &R208, &R211, &R213, &R246, &R274, &R276, &R255] }, Form { attached: 0, slots: &[&S1576,
    &S178, &S113, &S277, &S243, &S182, &S278, &S279], operands: &[&O117, &O187, &O189], rules:
    &[&R270, &R195, &R46, &R200, &R205, &R208, &R211, &R213, &R248, &R251, &R253, &R274, &R276,
    &R283] }];
static S1629: Slot = Slot::new(".mmio", "", true, false, &[".mmio"]);
const C1630: Cond = All(&[C699, C58]);
static R1631: Rule = Rule { when: All(&[]), needs: C1630 };
static R1632: Rule = Rule { when: Word(".mmio"), needs: Word(".sys") };
static F1633: &[Form] = &[Form { attached: 0, slots: &[&S850, &S944, &S994, &S383, &S227, &S228],
    operands: &[&O117, &O26, &O389], rules: &[&R191, &R1547] }, Form { attached: 0, slots: &[&S850,
    &S944, &S994, &S383, &S229, &S1177], operands: &[&O117, &O26, &O389], rules: &[&R191, &R1547] },
    Form { attached: 0, slots: &[&S850, &S944, &S994, &S383, &S181, &S18], operands: &[&O117, &O26,
    &O389], rules: &[&R191, &R1547] }, Form { attached: 0, slots: &[&S850, &S944, &S994, &S383,
    &S235, &S1586], operands: &[&O117, &O26, &O389], rules: &[&R191, &R1547] }, Form { attached: 0,
    slots: &[&S1629, &S948, &S1585, &S113, &S235, &S44], operands: &[&O117, &O26], rules: &[&R1547,
    &R1631, &R1632] }];
const C1634: Cond = All(&[C57, C170]);
static R1635: Rule = Rule { when: All(&[]), needs: C1634 };
static F1636: &[Form] = &[Form { attached: 0, slots: &[&S286, &S305, &S277, &S1177], operands:
    &[&O2, &O4, &O307], rules: &[&R310, &R16] }, Form { attached: 0, slots: &[&S286, &S305, &S181,
    &S18], operands: &[&O2, &O4, &O307], rules: &[&R310, &R16] }, Form { attached: 0, slots:
    &[&S286, &S305, &S229, &S1200, &S1198, &S6], operands: &[&O2, &O4, &O307], rules: &[&R310, &R16,
    &R1635] }];
static F1637: &[Form] = &[Form { attached: 0, slots: &[&S816], operands: &[&O2, &O4, &O26], rules:
    &[] }];
static F1638: &[Form] = &[Form { attached: 0, slots: &[&S337], operands: &[], rules: &[] }];
const C1639: Cond = All(&[Word(".ftz"), Word(".f64")]);
const C1640: Cond = All(&[C1003, C50]);
static R1641: Rule = Rule { when: C1639, needs: C1640 };
static F1642: &[Form] = &[Form { attached: 0, slots: &[&S397, &S5, &S395], operands: &[&O2, &O4],
    rules: &[&R8, &R399, &R1641] }, Form { attached: 0, slots: &[&S395], operands: &[&O2, &O4],
    rules: &[&R403] }];
static F1643: &[Form] = &[Form { attached: 0, slots: &[&S816], operands: &[&O2, &O4, &O26, &O266],
    rules: &[] }];
static F1644: &[Form] = &[Form { attached: 0, slots: &[&S1519], operands: &[&O2, &O4, &O26, &O302],
    rules: &[] }];
const W1645: &[&str] = &[".eq", ".ne", ".lt", ".le", ".gt", ".ge", ".lo", ".ls", ".hi", ".hs",
    ".equ", ".neu", ".ltu", ".leu", ".gtu", ".geu", ".num", ".nan"];
static S1646: Slot = Slot::new(".comparison", "Comparison", false, false, W1645);
static S1647: Slot = Slot::new(".operation", "Operation", true, false, &[".and", ".or", ".xor"]);
static S1648: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u32", ".s32", ".f32"]);
static S1649: Slot = Slot::new(".stype", "ScalarType", false, false, W1518);
const V1650: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".stype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1651: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1650) };
static O1652: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1650) };
const C1653: Cond = Cond::Slot(".operation", &[]);
static O1654: Operand = Operand { name: "c", optional: false, when: C1653, shape: Value(V109) };
const C1655: Cond = Cond::Slot(".stype", &[".b16", ".b32", ".b64"]);
const C1656: Cond = Any(&[Word(".eq"), Word(".ne")]);
static R1657: Rule = Rule { when: C1655, needs: C1656 };
const C1658: Cond = Cond::Slot(".comparison", &[".lo", ".ls", ".hi", ".hs"]);
const W1659: &[&str] = &[".u16", ".u32", ".u64", ".u8x4", ".u16x2"];
const C1660: Cond = Cond::Slot(".stype", W1659);
static R1661: Rule = Rule { when: C1658, needs: C1660 };
const W1662: &[&str] = &[".equ", ".neu", ".ltu", ".leu", ".gtu", ".geu", ".num", ".nan"];
const C1663: Cond = Cond::Slot(".comparison", W1662);
const W1664: &[&str] = &[".f16", ".f16x2", ".bf16", ".bf16x2", ".f32", ".f64"];
const C1665: Cond = Cond::Slot(".stype", W1664);
static R1666: Rule = Rule { when: C1663, needs: C1665 };
const C1667: Cond = Cond::Slot(".stype", &[".f32"]);
static R1668: Rule = Rule { when: Word(".ftz"), needs: C1667 };
static S1669: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16"]);
const W1670: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64", ".f16"];
static S1671: Slot = Slot::new(".stype", "ScalarType", false, false, W1670);
static R1672: Rule = Rule { when: Word(".f16"), needs: All(&[C64, C11]) };
const C1673: Cond = Cond::Slot(".stype", &[".f16", ".f32"]);
static R1674: Rule = Rule { when: Word(".ftz"), needs: C1673 };
static S1675: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".bf16"]);
const W1676: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64", ".f16", ".bf16"];
static S1677: Slot = Slot::new(".stype", "ScalarType", false, false, W1676);
static S1678: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u16", ".s16", ".u32",
    ".s32"]);
static S1679: Slot = Slot::new(".stype", "ScalarType", false, false, &[".f16"]);
static R1680: Rule = Rule { when: C1658, needs: Any(&[]) };
static R1681: Rule = Rule { when: All(&[]), needs: C10 };
static S1682: Slot = Slot::new(".stype", "ScalarType", false, false, &[".bf16"]);
static S1683: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16x2", ".u32", ".s32"]);
static S1684: Slot = Slot::new(".stype", "ScalarType", false, false, &[".f16x2"]);
static R1685: Rule = Rule { when: Word(".f16x2"), needs: All(&[C64, C11]) };
const C1686: Cond = Cond::Slot(".dtype", &[".f16x2"]);
static R1687: Rule = Rule { when: Not(&C1686), needs: C10 };
static S1688: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".bf16x2", ".u32", ".s32"]);
static S1689: Slot = Slot::new(".stype", "ScalarType", false, false, &[".bf16x2"]);
static R1690: Rule = Rule { when: Word(".bf16x2"), needs: All(&[C66, C38]) };
static S1691: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u8x4", ".s8x4", ".u16x2",
    ".s16x2"]);
const V1692: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".dtype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1693: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1692) };
static O1694: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1692) };
const C1695: Cond = Cond::Slot(".dtype", &[".u8x4", ".u16x2"]);
static R1696: Rule = Rule { when: C1658, needs: C1695 };
static R1697: Rule = Rule { when: C1663, needs: Any(&[]) };
static F1698: &[Form] = &[Form { attached: 0, slots: &[&S1646, &S1647, &S5, &S1648, &S1649],
    operands: &[&O719, &O1651, &O1652, &O1654], rules: &[&R8, &R1657, &R1661, &R1666, &R1668] },
    Form { attached: 0, slots: &[&S1646, &S1647, &S5, &S1669, &S1671], operands: &[&O719, &O1651,
    &O1652, &O1654], rules: &[&R8, &R1657, &R1661, &R1666, &R1672, &R1674] }, Form { attached: 0,
    slots: &[&S1646, &S1647, &S1675, &S1677], operands: &[&O719, &O1651, &O1652, &O1654], rules:
    &[&R649, &R1657, &R1661, &R1666, &R1672] }, Form { attached: 0, slots: &[&S1646, &S1647, &S5,
    &S1678, &S1679], operands: &[&O719, &O1651, &O1652, &O1654], rules: &[&R8, &R1680, &R1666,
    &R1672, &R1681] }, Form { attached: 0, slots: &[&S1646, &S1647, &S1678, &S1682], operands:
    &[&O719, &O1651, &O1652, &O1654], rules: &[&R649, &R1680, &R1666] }, Form { attached: 0, slots:
    &[&S1646, &S1647, &S5, &S1683, &S1684], operands: &[&O719, &O1651, &O1652, &O1654], rules:
    &[&R8, &R1680, &R1666, &R1685, &R1687] }, Form { attached: 0, slots: &[&S1646, &S1647, &S1688,
    &S1689], operands: &[&O719, &O1651, &O1652, &O1654], rules: &[&R1690, &R1680, &R1666] }, Form {
    attached: 0, slots: &[&S1646, &S1691], operands: &[&O719, &O1693, &O1694], rules: &[&R1696,
    &R1697, &R77] }];
static S1699: Slot = Slot::new(".action", "RegisterChange", false, false, &[".inc", ".dec"]);
const V1700: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans:
    &[Span(24, 256, 8)], selectors: "", space: "" };
static O1701: Operand = Operand { name: "count", optional: false, when: All(&[]), shape:
    Value(V1700) };
const C1702: Cond = All(&[C37, C1140]);
static R1703: Rule = Rule { when: All(&[]), needs: C1702 };
static F1704: &[Form] = &[Form { attached: 1, slots: &[&S1699, &S286, &S1109, &S228], operands:
    &[&O1701], rules: &[&R1703] }];
const W1705: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64", ".f16x2", ".bf16x2"];
static S1706: Slot = Slot::new(".type", "ScalarType", false, false, W1705);
static O1707: Operand = Operand { name: "p", optional: false, when: All(&[]), shape: Value(V1186) };
static O1708: Operand = Operand { name: "q", optional: true, when: All(&[]), shape: Value(V1186) };
static O1709: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O1707,
    &O1708]) };
const C1710: Cond = Cond::Slot(".type", &[".b16", ".b32", ".b64"]);
static R1711: Rule = Rule { when: C1710, needs: C1656 };
const C1712: Cond = Cond::Slot(".type", &[".u16", ".u32", ".u64"]);
static R1713: Rule = Rule { when: C1658, needs: C1712 };
const W1714: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64"];
const C1715: Cond = Cond::Slot(".type", W1714);
static R1716: Rule = Rule { when: C1663, needs: Not(&C1715) };
const C1717: Cond = Cond::Slot(".type", &[".f16", ".f16x2", ".f32"]);
static R1718: Rule = Rule { when: Word(".ftz"), needs: C1717 };
static S1719: Slot = Slot::new(".type", "ScalarType", false, false, &[".f16", ".bf16"]);
static F1720: &[Form] = &[Form { attached: 0, slots: &[&S1646, &S1647, &S5, &S1706], operands:
    &[&O1709, &O4, &O26, &O1654], rules: &[&R8, &R1690, &R1711, &R1713, &R1716, &R1718, &R1685] },
    Form { attached: 0, slots: &[&S1646, &S1647, &S5, &S1719], operands: &[&O1707, &O4, &O26,
    &O1654], rules: &[&R8, &R649, &R1680, &R1718, &R1672] }];
static S1721: Slot = Slot::new(".direction", "ShiftDirection", false, false, &[".l", ".r"]);
static F1722: &[Form] = &[Form { attached: 1, slots: &[&S1721, &S330, &S18], operands: &[&O20,
    &O1150, &O1151, &O1152], rules: &[&R1088] }];
static S1723: Slot = Slot::new(".mode", "ShuffleMode", false, false, &[".up", ".down", ".bfly",
    ".idx"]);
static O1724: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O20,
    &O1187]) };
const C1725: Cond = All(&[C1168, C22]);
static R1726: Rule = Rule { when: All(&[]), needs: C1725 };
const C1727: Cond = Any(&[Not(&C1309), Not(&C198)]);
static R1728: Rule = Rule { when: All(&[]), needs: C1727 };
static F1729: &[Form] = &[Form { attached: 0, slots: &[&S286, &S305, &S1723, &S18], operands:
    &[&O1724, &O1150, &O1151, &O1152, &O307], rules: &[&R310, &R312] }, Form { attached: 0, slots:
    &[&S1723, &S18], operands: &[&O1724, &O1150, &O1151, &O1152], rules: &[&R1726, &R1728] }];
static F1730: &[Form] = &[Form { attached: 0, slots: &[&S105], operands: &[&O2, &O4, &O332], rules:
    &[] }];
static S1731: Slot = Slot::new(".type", "ScalarType", false, false, W1714);
static F1732: &[Form] = &[Form { attached: 0, slots: &[&S1731], operands: &[&O2, &O4, &O332], rules:
    &[] }];
static S1733: Slot = Slot::new(".dtype", "ScalarType", false, false, W1518);
static S1734: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".s32", ".f32"]);
static R1735: Rule = Rule { when: Word(".ftz"), needs: C1307 };
static F1736: &[Form] = &[Form { attached: 0, slots: &[&S5, &S1733, &S1734], operands: &[&O719,
    &O1693, &O1694, &O986], rules: &[&R8, &R1735] }];
static S1737: Slot = Slot::new(".element_type", "ScalarType", false, false, &[".b8", ".b16"]);
static S1738: Slot = Slot::new(".index_type", "ScalarType", false, false, &[".b2", ".b4"]);
static S1739: Slot = Slot::new(".ratio", "SparseRatio", false, false, &[".sp::2:4"]);
const W1740: &[&str] = &[".x1", ".x2", ".x4", ".x8", ".x16", ".x32", ".x64"];
static S1741: Slot = Slot::new(".num", "Repetition", false, false, W1740);
const V1742: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Binary(&Binary(&Digits(".num", ""), '*', &Digits(".index_type", "")),
    '+', &Digits(".element_type", "")), '-', &Int(1)), '/', &Digits(".element_type", ""))], spans:
    &[], selectors: "", space: "" };
static O1743: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1742) };
const V1744: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Digits(".num", "")], spans: &[], selectors: "", space: "" };
static O1745: Operand = Operand { name: "compressed", optional: false, when: All(&[]), shape:
    Value(V1744) };
const V1746: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Int(2), '*', &Digits(".num", ""))], spans: &[], selectors: "", space: "" };
static O1747: Operand = Operand { name: "data", optional: false, when: All(&[]), shape: Value(V1746)
    };
static O1748: Operand = Operand { name: "descriptor", optional: false, when: All(&[]), shape:
    Value(V856) };
const C1749: Cond = All(&[C76, C700]);
static R1750: Rule = Rule { when: All(&[]), needs: C1749 };
static F1751: &[Form] = &[Form { attached: 0, slots: &[&S1737, &S1738, &S1739, &S1741], operands:
    &[&O1743, &O1745, &O1747, &O1748], rules: &[&R1750] }];
const W1752: &[&str] = &[".sp::1:2", ".sp::1:4", ".sp::1:8", ".sp::1:16", ".sp::2:4", ".sp::2:8",
    ".sp::2:16", ".sp::4:8", ".sp::4:16"];
static S1753: Slot = Slot::new(".ratio", "SparseRatio", false, false, W1752);
const C1754: Cond = Any(&[Word(".sp::1:4"), Word(".sp::2:4")]);
const C1755: Cond = Any(&[Word(".sp::1:8"), Word(".sp::2:8"), Word(".sp::4:8")]);
const V1756: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Binary(&If(&Word(".sp::1:2"), &Int(2), &If(&C1754, &Int(4),
    &If(&C1755, &Int(8), &Int(16)))), '*', &Digits(".element_type", "")), '*', &Digits(".num", "")),
    '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1757: Operand = Operand { name: "data", optional: false, when: All(&[]), shape: Value(V1756)
    };
const V1758: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Binary(&Binary(&Digits(".ratio", ""), '*', &Digits(".index_type", "")), '*',
    &Digits(".num", "")), '+', &Int(31)), '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1759: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1758) };
const V1760: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Binary(&Binary(&Digits(".ratio", ""), '*', &Digits(".element_type", "")), '*',
    &Digits(".num", "")), '+', &Int(31)), '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1761: Operand = Operand { name: "compressed", optional: false, when: All(&[]), shape:
    Value(V1760) };
const C1762: Cond = Any(&[Word(".sp::1:2"), Word(".sp::1:4"), Word(".sp::2:4")]);
static R1763: Rule = Rule { when: Word(".b2"), needs: C1762 };
const C1764: Cond = Any(&[Word(".sp::4:8"), Word(".sp::4:16")]);
static R1765: Rule = Rule { when: C1764, needs: Word(".b8") };
const C1766: Cond = AtMost(&Int(32), &Binary(&Binary(&If(&Word(".sp::1:2"), &Int(2), &If(&C1754,
    &Int(4), &If(&C1755, &Int(8), &Int(16)))), '*', &Digits(".element_type", "")), '*',
    &Digits(".num", "")));
static R1767: Rule = Rule { when: All(&[]), needs: C1766 };
const C1768: Cond = AtMost(&Binary(&Binary(&If(&Word(".sp::1:2"), &Int(2), &If(&C1754, &Int(4),
    &If(&C1755, &Int(8), &Int(16)))), '*', &Digits(".element_type", "")), '*', &Digits(".num", "")),
    &Int(4096));
static R1769: Rule = Rule { when: All(&[]), needs: C1768 };
static F1770: &[Form] = &[Form { attached: 0, slots: &[&S1737, &S1738, &S1753, &S1741], operands:
    &[&O1757, &O1759, &O1761], rules: &[&R1750, &R1763, &R1765, &R1767, &R1769] }];
static F1771: &[Form] = &[Form { attached: 0, slots: &[&S397, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R399] }, Form { attached: 0, slots: &[&S650, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R819] }, Form { attached: 0, slots: &[&S650, &S60], operands: &[&O2, &O4], rules:
    &[&R821] }, Form { attached: 0, slots: &[&S395], operands: &[&O2, &O4], rules: &[&R403] }];
const W1772: &[&str] = &[".weak", ".volatile", ".relaxed", ".release"];
static S1773: Slot = Slot::new(".semantics", "Semantics", true, false, W1772);
const W1774: &[&str] = &[".global", ".local", ".param", ".param::func", ".shared", ".shared::cta",
    ".shared::cluster"];
static S1775: Slot = Slot::new(".state_space", "StateSpace", true, false, W1774);
static S1776: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".wb", ".cg",
    ".cs", ".wt"]);
const V1777: Value = Value { role: In, kinds: Kinds(0xc003), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1778: Operand = Operand { name: "b", optional: false, when: Not(&C271), shape: Value(V1777)
    };
const V1779: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
const C1780: Cond = All(&[C271, Not(&C1079)]);
static O1781: Operand = Operand { name: "b", optional: false, when: C1780, shape: Value(V1779) };
const V1782: Value = Value { role: In, kinds: Kinds(0x4803), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1783: Operand = Operand { name: "b", optional: false, when: C1079, shape: Value(V1782) };
const C1784: Cond = All(&[Word(".shared::cta"), C422]);
const C1785: Cond = Any(&[C1784, C192]);
static R1786: Rule = Rule { when: C1785, needs: C66 };
static R1787: Rule = Rule { when: Word(".param::func"), needs: C258 };
const C1788: Cond = Any(&[C1057, C1062, Word(".L2::cache_hint")]);
static R1789: Rule = Rule { when: C1788, needs: C207 };
const C1790: Cond = Any(&[Word(".param"), Word(".param::func")]);
static R1791: Rule = Rule { when: C1790, needs: C50 };
static S1792: Slot = Slot::new(".semantics", "Semantics", false, false, &[".relaxed", ".release"]);
static O1793: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1777) };
static F1794: &[Form] = &[Form { attached: 0, slots: &[&S1773, &S178, &S1775, &S1776, &S1013,
    &S1015, &S182, &S1016, &S1018], operands: &[&O1093, &O1778, &O1781, &O1783, &O189], rules:
    &[&R191, &R1786, &R1787, &R195, &R1031, &R1034, &R1036, &R1038, &R1041, &R1043, &R1044, &R1048,
    &R1052, &R1054, &R1056, &R1058, &R1061, &R1789, &R1066, &R263, &R1072, &R1075, &R1078, &R1080,
    &R1791] }, Form { attached: 0, slots: &[&S1089, &S1792, &S851, &S113, &S1018], operands:
    &[&O1093, &O1793, &O1783], rules: &[&R1031, &R211, &R1041, &R1043, &R1044, &R1094, &R263,
    &R1097, &R1100] }];
static S1795: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak"]);
static S1796: Slot = Slot::new(".scope", "Scope", true, false, &[".cluster"]);
static S1797: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared",
    ".shared::cluster"]);
const W1798: &[&str] = &[".b32", ".b64", ".b128", ".u32", ".u64", ".s32", ".s64", ".f32", ".f64"];
static S1799: Slot = Slot::new(".type", "ScalarType", false, false, W1798);
static R1800: Rule = Rule { when: Word(".b128"), needs: C31 };
const C1801: Cond = Not(&Word(".shared"));
const C1802: Cond = All(&[C1548, C1801]);
static R1803: Rule = Rule { when: Word(".cluster"), needs: C1802 };
const W1804: &[&str] = &[".b8", ".u8", ".s8", ".b16", ".b32", ".b64", ".u16", ".u32", ".u64",
    ".s16", ".s32", ".s64", ".f32", ".f64"];
static S1805: Slot = Slot::new(".type", "ScalarType", false, false, W1804);
static F1806: &[Form] = &[Form { attached: 0, slots: &[&S1795, &S1796, &S1797, &S383, &S1144,
    &S1799], operands: &[&O117, &O187, &O389], rules: &[&R191, &R1031, &R1547, &R1145, &R1800,
    &R1803] }, Form { attached: 0, slots: &[&S1629, &S948, &S1585, &S113, &S1805], operands:
    &[&O117, &O26], rules: &[&R1547, &R1631, &R1632] }];
const V1807: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u64"),
    TypeRef::Fixed(".u32")], lengths: &[], spans: &[Span(0, 16777216, 8)], selectors: "", space: ""
    };
static O1808: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V1807)
    };
const V1809: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    0, 1)], selectors: "", space: "" };
static O1810: Operand = Operand { name: "initial_value", optional: false, when: All(&[]), shape:
    Value(V1809) };
const C1811: Cond = Cond::Operand("size", Test::Bits(32));
const C1812: Cond = Since(Version::new(9, 0));
static R1813: Rule = Rule { when: C1811, needs: C1812 };
static F1814: &[Form] = &[Form { attached: 0, slots: &[&S1795, &S382], operands: &[&O117, &O1808,
    &O1810], rules: &[&R194, &R71, &R1813] }];
const V1815: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".type")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1816: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1815) };
static F1817: &[Form] = &[Form { attached: 0, slots: &[&S95], operands: &[&O1816], rules: &[&R103]
    }];
static F1818: &[Form] = &[Form { attached: 0, slots: &[&S95], operands: &[&O2], rules: &[&R103] }];
const V1819: Value = Value { role: In, kinds: Kinds(0x1000003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Digits(".num", "")], spans: &[], selectors: "", space: "" };
static O1820: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1819) };
static S1821: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8"]);
static R1822: Rule = Rule { when: All(&[]), needs: C731 };
static F1823: &[Form] = &[Form { attached: 0, slots: &[&S286, &S1109, &S1110, &S1111, &S1112, &S550,
    &S1113], operands: &[&O1117, &O1820], rules: &[&R194, &R67] }, Form { attached: 0, slots:
    &[&S286, &S1109, &S1821, &S1111, &S1121, &S550, &S1122], operands: &[&O1117, &O1820], rules:
    &[&R194, &R67, &R1822] }];
const W1824: &[&str] = &[".u16", ".u32", ".u64", ".s16", ".s64"];
static S1825: Slot = Slot::new(".type", "ScalarType", false, false, W1824);
static S1826: Slot = Slot::new(".type", "ScalarType", false, false, &[".s32", ".u8x4", ".s8x4"]);
const C1827: Cond = Since(Version::new(1, 3));
static R1828: Rule = Rule { when: All(&[]), needs: C1827 };
static F1829: &[Form] = &[Form { attached: 0, slots: &[&S1825], operands: &[&O2, &O4, &O26], rules:
    &[] }, Form { attached: 0, slots: &[&S27, &S1826], operands: &[&O2, &O4, &O26], rules: &[&R35]
    }, Form { attached: 0, slots: &[&S43, &S44], operands: &[&O2, &O4, &O26], rules: &[&R1828, &R51]
    }, Form { attached: 0, slots: &[&S52, &S5, &S27, &S6], operands: &[&O2, &O4, &O26], rules:
    &[&R8, &R54] }, Form { attached: 0, slots: &[&S52, &S5, &S55], operands: &[&O2, &O4, &O26],
    rules: &[&R8, &R59] }, Form { attached: 0, slots: &[&S52, &S60], operands: &[&O2, &O4, &O26],
    rules: &[&R62] }, Form { attached: 0, slots: &[&S63, &S5, &S27, &S9], operands: &[&O2, &O4,
    &O26], rules: &[&R8, &R65] }, Form { attached: 0, slots: &[&S63, &S13], operands: &[&O2, &O4,
    &O26], rules: &[&R67] }, Form { attached: 0, slots: &[&S52, &S27, &S6, &S68], operands: &[&O2,
    &O70, &O26], rules: &[&R71] }, Form { attached: 0, slots: &[&S52, &S55, &S72, &S73], operands:
    &[&O2, &O70, &O75], rules: &[&R59, &R77] }, Form { attached: 0, slots: &[&S78, &S79, &S80, &S81,
    &S73], operands: &[&O2, &O70, &O75], rules: &[&R8, &R77] }, Form { attached: 0, slots: &[&S78,
    &S82, &S81, &S73], operands: &[&O2, &O70, &O75], rules: &[&R77] }, Form { attached: 0, slots:
    &[&S63, &S83, &S84, &S86], operands: &[&O2, &O70, &O26], rules: &[&R91] }];
static F1830: &[Form] = &[Form { attached: 0, slots: &[&S93, &S44], operands: &[&O2, &O4, &O26],
    rules: &[&R1828, &R51] }];
const W1831: &[&str] = &[".1d", ".2d", ".3d", ".a1d", ".a2d", ".1d_buffer"];
static S1832: Slot = Slot::new(".geometry", "Geometry", false, false, W1831);
static S1833: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".ca", ".cg",
    ".cs", ".cv"]);
static S1834: Slot = Slot::new(".type", "ScalarType", false, false, &[".b8", ".b16", ".b32",
    ".b64"]);
static S1835: Slot = Slot::new(".bounds_mode", "BoundsMode", false, false, &[".trap", ".clamp",
    ".zero"]);
const V1836: Value = Value { role: Out, kinds: Kinds(0x4801), types: &[TypeRef::Slot(".type")],
    lengths: &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O1837: Operand = Operand { name: "d", optional: false, when: Not(&C271), shape: Value(V1836)
    };
const V1838: Value = Value { role: In, kinds: Kinds(0x101), types: &[TypeRef::Fixed(".u64")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1839: Operand = Operand { name: "surface", optional: false, when: All(&[]), shape:
    Value(V1838) };
const V1840: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
const C1841: Cond = Any(&[Word(".1d"), Word(".1d_buffer")]);
static O1842: Operand = Operand { name: "coordinates", optional: false, when: C1841, shape:
    Value(V1840) };
const V1843: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(2), Int(4)], spans: &[], selectors: "", space: "" };
const C1844: Cond = Any(&[Word(".2d"), Word(".a1d")]);
static O1845: Operand = Operand { name: "coordinates", optional: false, when: C1844, shape:
    Value(V1843) };
const V1846: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(4)], spans: &[], selectors: "", space: "" };
const C1847: Cond = Any(&[Word(".3d"), Word(".a2d")]);
static O1848: Operand = Operand { name: "coordinates", optional: false, when: C1847, shape:
    Value(V1846) };
static O1849: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1839, &O1842, &O1845, &O1848]) };
const C1850: Cond = Any(&[Word(".3d"), Word(".a1d"), Word(".a2d")]);
static R1851: Rule = Rule { when: C1850, needs: C1169 };
static R1852: Rule = Rule { when: Word(".1d_buffer"), needs: All(&[C49, C22]) };
const C1853: Cond = Cond::Operand("surface", Test::Is(Kinds(1)));
const C1854: Cond = All(&[C223, C50]);
static R1855: Rule = Rule { when: C1853, needs: C1854 };
static R1856: Rule = Rule { when: All(&[]), needs: C646 };
static R1857: Rule = Rule { when: C1032, needs: C210 };
const C1858: Cond = Not(&Word(".trap"));
static R1859: Rule = Rule { when: C1858, needs: C209 };
static F1860: &[Form] = &[Form { attached: 0, slots: &[&S1832, &S1833, &S1144, &S1834, &S1835],
    operands: &[&O1022, &O1837, &O1849], rules: &[&R1851, &R1852, &R1855, &R1856, &R1145, &R1857,
    &R1859] }];
const W1861: &[&str] = &[".width", ".height", ".depth", ".channel_data_type", ".channel_order",
    ".array_size", ".memory_layout"];
static S1862: Slot = Slot::new(".query", "ImageQuery", false, false, W1861);
static O1863: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1839]) };
const C1864: Cond = Any(&[Word(".channel_data_type"), Word(".channel_order")]);
static R1865: Rule = Rule { when: C1864, needs: C358 };
const C1866: Cond = Since(Version::new(4, 1));
static R1867: Rule = Rule { when: Word(".array_size"), needs: C1866 };
static R1868: Rule = Rule { when: Word(".memory_layout"), needs: C64 };
static F1869: &[Form] = &[Form { attached: 0, slots: &[&S1862, &S18], operands: &[&O20, &O1863],
    rules: &[&R1855, &R1856, &R1865, &R1867, &R1868] }];
static S1870: Slot = Slot::new(".operation", "Operation", false, false, &[".add", ".min", ".max",
    ".and", ".or"]);
static S1871: Slot = Slot::new(".geometry", "Geometry", false, false, &[".1d", ".2d", ".3d",
    ".1d_buffer"]);
const W1872: &[&str] = &[".b32", ".u32", ".s32", ".u64", ".s64"];
static S1873: Slot = Slot::new(".type", "ScalarType", false, false, W1872);
static O1874: Operand = Operand { name: "coordinates", optional: false, when: Word(".2d"), shape:
    Value(V1843) };
static O1875: Operand = Operand { name: "coordinates", optional: false, when: Word(".3d"), shape:
    Value(V1846) };
static O1876: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1839, &O1842, &O1874, &O1875]) };
static O1877: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V1592) };
static R1878: Rule = Rule { when: Word(".3d"), needs: C1169 };
const C1879: Cond = Any(&[Word(".and"), Word(".or")]);
static R1880: Rule = Rule { when: C1879, needs: Word(".b32") };
const C1881: Cond = Cond::Slot(".operation", &[".min", ".max"]);
const C1882: Cond = AtMost(&Digits(".type", ""), &Int(64));
const C1883: Cond = AtMost(&Int(64), &Digits(".type", ""));
const C1884: Cond = All(&[C1881, C1882, C1883]);
const C1885: Cond = All(&[C272, C308]);
static R1886: Rule = Rule { when: C1884, needs: C1885 };
static R1887: Rule = Rule { when: Word(".b32"), needs: C1879 };
static F1888: &[Form] = &[Form { attached: 0, slots: &[&S1870, &S1871, &S1873, &S1835], operands:
    &[&O1876, &O1877], rules: &[&R1878, &R1852, &R1855, &R295, &R1880, &R1886, &R1887, &R1570] }];
static R1889: Rule = Rule { when: Word(".b64"), needs: C569 };
static F1890: &[Form] = &[Form { attached: 0, slots: &[&S1870, &S1871, &S183, &S1835], operands:
    &[&O1876, &O1877], rules: &[&R1878, &R1852, &R1855, &R295, &R1880, &R1886, &R1889] }];
static O1891: Operand = Operand { name: "c", optional: false, when: C271, shape: Value(V1779) };
const V1892: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".type")],
    lengths: &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O1893: Operand = Operand { name: "c", optional: false, when: Not(&C271), shape: Value(V1892)
    };
static F1894: &[Form] = &[Form { attached: 0, slots: &[&S1832, &S1776, &S1144, &S1834, &S1835],
    operands: &[&O1849, &O1891, &O1893], rules: &[&R1851, &R1852, &R1855, &R1856, &R1145, &R1857,
    &R1859] }];
const C1895: Cond = Any(&[Word(".a1d"), Word(".a2d")]);
const C1896: Cond = All(&[C1866, C22]);
static R1897: Rule = Rule { when: C1895, needs: C1896 };
static F1898: &[Form] = &[Form { attached: 0, slots: &[&S1832, &S1776, &S1144, &S18, &S1835],
    operands: &[&O1849, &O1891, &O1893], rules: &[&R1851, &R1852, &R1855, &R1856, &R1145, &R1857,
    &R1859, &R295, &R1897] }];
static F1899: &[Form] = &[Form { attached: 0, slots: &[&S330, &S1177], operands: &[&O2, &O4, &O332],
    rules: &[&R335] }];
const W1900: &[&str] = &[".f32", ".f16", ".f16x2", ".bf16", ".bf16x2"];
static S1901: Slot = Slot::new(".type", "ScalarType", false, false, W1900);
const C1902: Cond = Cond::Slot(".type", &[".bf16", ".bf16x2"]);
static R1903: Rule = Rule { when: C1902, needs: All(&[C66, C38]) };
static F1904: &[Form] = &[Form { attached: 0, slots: &[&S397, &S1901], operands: &[&O2, &O4], rules:
    &[&R399, &R837, &R1903] }];
static S1905: Slot = Slot::new(".exclusive", "", true, false, &[".exclusive"]);
static S1906: Slot = Slot::new(".cta_group", "CtaGroup", false, false, &[".cta_group::1",
    ".cta_group::2"]);
static O1907: Operand = Operand { name: "dst", optional: false, when: All(&[]), shape: Value(V115)
    };
static O1908: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1907]) };
const V1909: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(32, 2147483616, 32)], selectors: "", space: "" };
static O1910: Operand = Operand { name: "columns", optional: false, when: All(&[]), shape:
    Value(V1909) };
static R1911: Rule = Rule { when: All(&[]), needs: C173 };
static R1912: Rule = Rule { when: Word(".exclusive"), needs: C76 };
const C1913: Cond = Not(&Word(".exclusive"));
const C1914: Cond = Cond::Operand("columns", Test::Is(Kinds(2)));
const C1915: Cond = All(&[C1913, C1914]);
const C1916: Cond = Cond::Operand("columns", Test::In(&[Span(32, 32, 1), Span(64, 64, 1), Span(128,
    128, 1), Span(256, 256, 1), Span(512, 512, 1)]));
static R1917: Rule = Rule { when: C1915, needs: C1916 };
static F1918: &[Form] = &[Form { attached: 0, slots: &[&S1905, &S1906, &S286, &S1109, &S382, &S18],
    operands: &[&O1908, &O1910], rules: &[&R194, &R1911, &R1912, &R1917] }];
static S1919: Slot = Slot::new(".completion", "Completion", false, false,
    &[".mbarrier::arrive::one"]);
const W1920: &[&str] = &[".sync_restrict::shared::read::mma::a"];
static S1921: Slot = Slot::new(".sync_restrict::shared::read::mma::a", "", true, false, W1920);
static R1922: Rule = Rule { when: Word(".sync_restrict::shared::read::mma::a"), needs: All(&[C76,
    C32]) };
static F1923: &[Form] = &[Form { attached: 0, slots: &[&S1906, &S1919, &S1921, &S994, &S444, &S551],
    operands: &[&O866, &O461, &O463], rules: &[&R523, &R465, &R466, &R1911, &R1922] }];
const W1924: &[&str] = &[".128x256b", ".4x256b", ".128x128b", ".64x128b", ".32x128b"];
static S1925: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, W1924);
const W1926: &[&str] = &[".warpx2::02_13", ".warpx2::01_23", ".warpx4"];
static S1927: Slot = Slot::new(".multicast", "WarpMulticast", true, false, W1926);
static S1928: Slot = Slot::new(".format", "PackedFormat", true, false, &[".b8x16"]);
static S1929: Slot = Slot::new(".source_format", "PackedFormat", true, false, &[".b6x16_p32",
    ".b4x16_p64"]);
const V1930: Value = Value { role: In, kinds: Kinds(0x4), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1931: Operand = Operand { name: "taddr", optional: false, when: All(&[]), shape:
    Value(V1930) };
static O1932: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1931]) };
static O1933: Operand = Operand { name: "descriptor", optional: false, when: All(&[]), shape:
    Value(V188) };
const C1934: Cond = Any(&[Word(".warpx2::02_13"), Word(".warpx2::01_23")]);
static R1935: Rule = Rule { when: Word(".64x128b"), needs: C1934 };
static R1936: Rule = Rule { when: C1934, needs: Word(".64x128b") };
static R1937: Rule = Rule { when: Word(".32x128b"), needs: Word(".warpx4") };
static R1938: Rule = Rule { when: Word(".warpx4"), needs: Word(".32x128b") };
const C1939: Cond = Cond::Slot(".source_format", &[]);
static R1940: Rule = Rule { when: Word(".b8x16"), needs: C1939 };
static R1941: Rule = Rule { when: C1939, needs: Word(".b8x16") };
static F1942: &[Form] = &[Form { attached: 0, slots: &[&S1906, &S1925, &S1927, &S1928, &S1929],
    operands: &[&O1932, &O1933], rules: &[&R1911, &R1935, &R1936, &R1937, &R1938, &R1940, &R1941]
    }];
static O1943: Operand = Operand { name: "taddr", optional: false, when: All(&[]), shape: Value(V306)
    };
static F1944: &[Form] = &[Form { attached: 0, slots: &[&S1905, &S1906, &S286, &S1109, &S18],
    operands: &[&O1943, &O1910], rules: &[&R1911, &R1912, &R1917] }];
static F1945: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R1911] }];
const W1946: &[&str] = &[".16x64b", ".16x128b", ".16x256b", ".32x32b", ".16x32bx2"];
static S1947: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, W1946);
const W1948: &[&str] = &[".x1", ".x2", ".x4", ".x8", ".x16", ".x32", ".x64", ".x128"];
static S1949: Slot = Slot::new(".num", "Repetition", false, false, W1948);
static S1950: Slot = Slot::new(".pack::16b", "", true, false, &[".pack::16b"]);
const V1951: Value = Value { role: Out, kinds: Kinds(0x200001), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Digits(".num", ""), '*', &If(&Word(".16x256b"), &Int(4),
    &If(&Word(".16x128b"), &Int(2), &Int(1))))], spans: &[], selectors: "", space: "" };
static O1952: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1951) };
static O1953: Operand = Operand { name: "half_split_offset", optional: false, when:
    Word(".16x32bx2"), shape: Value(V542) };
const C1954: Cond = Not(&Word(".16x128b"));
const C1955: Cond = Not(&Word(".16x256b"));
const C1956: Cond = All(&[C1954, C1955]);
static R1957: Rule = Rule { when: Word(".x128"), needs: C1956 };
static R1958: Rule = Rule { when: Word(".x64"), needs: C1955 };
static F1959: &[Form] = &[Form { attached: 0, slots: &[&S286, &S1109, &S1947, &S1949, &S1950, &S18],
    operands: &[&O1952, &O1932, &O1953], rules: &[&R1911, &R1957, &R1958] }];
static S1960: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, &[".32x32b",
    ".16x32bx2"]);
const W1961: &[&str] = &[".x2", ".x4", ".x8", ".x16", ".x32", ".x64", ".x128"];
static S1962: Slot = Slot::new(".num", "Repetition", false, false, W1961);
static S1963: Slot = Slot::new(".type", "ScalarType", false, false, &[".f32", ".u32", ".s32"]);
const V1964: Value = Value { role: Out, kinds: Kinds(0x200001), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Digits(".num", "")], spans: &[], selectors: "", space: "" };
static O1965: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1964) };
const V1966: Value = Value { role: Out, kinds: Kinds(0x8001), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1967: Operand = Operand { name: "reduced", optional: false, when: All(&[]), shape:
    Value(V1966) };
const C1968: Cond = On(Target::family(103));
const C1969: Cond = Any(&[C1968, C171]);
const C1970: Cond = All(&[C1076, C1969]);
static R1971: Rule = Rule { when: All(&[]), needs: C1970 };
const C1972: Cond = Any(&[Word(".abs"), Word(".NaN")]);
static R1973: Rule = Rule { when: C1972, needs: Word(".f32") };
static F1974: &[Form] = &[Form { attached: 0, slots: &[&S286, &S1109, &S1960, &S1962, &S229, &S1200,
    &S1198, &S1963], operands: &[&O1965, &O1967, &O1932, &O1953], rules: &[&R1971, &R1973] }];
static S1975: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, &[".32x32b"]);
const W1976: &[&str] = &[".x4", ".x8", ".x16", ".x32", ".x64", ".x128"];
static S1977: Slot = Slot::new(".num", "Repetition", false, false, W1976);
static S1978: Slot = Slot::new(".index_type", "ScalarType", false, false, &[".b2"]);
const V1979: Value = Value { role: Out, kinds: Kinds(0x200001), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Digits(".num", ""), '+', &Int(31)), '/', &Int(32))], spans: &[],
    selectors: "", space: "" };
static O1980: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1979) };
const V1981: Value = Value { role: Out, kinds: Kinds(0x200001), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Digits(".num", ""), '/', &Int(2))], spans: &[], selectors: "", space: "" };
static O1982: Operand = Operand { name: "compressed", optional: false, when: All(&[]), shape:
    Value(V1981) };
static F1983: &[Form] = &[Form { attached: 0, slots: &[&S286, &S1109, &S1975, &S1977, &S229, &S1739,
    &S1200, &S1198, &S6, &S1978], operands: &[&O1980, &O1982, &O1967, &O1932], rules: &[&R1750] }];
static F1984: &[Form] = &[Form { attached: 0, slots: &[&S286, &S1109, &S1975, &S1977, &S229, &S1739,
    &S1200, &S6, &S1978], operands: &[&O1980, &O1982, &O1932], rules: &[&R1750] }];
static S1985: Slot = Slot::new(".sp", "", true, false, &[".sp"]);
const W1986: &[&str] = &[".kind::f16", ".kind::tf32", ".kind::f8f6f4", ".kind::i8", ".kind::ti16"];
static S1987: Slot = Slot::new(".kind", "MmaKind", false, false, W1986);
static S1988: Slot = Slot::new(".decompress::lut::b", "", true, false, &[".decompress::lut::b"]);
const W1989: &[&str] = &[".collector::a::fill", ".collector::a::use", ".collector::a::lastuse",
    ".collector::a::discard"];
static S1990: Slot = Slot::new(".collector_a", "CollectorA", true, false, W1989);
const W1991: &[&str] = &[".collector::b::fill", ".collector::b::use", ".collector::b::lastuse",
    ".collector::b::discard"];
static S1992: Slot = Slot::new(".collector_b", "CollectorB", true, false, W1991);
static O1993: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1930) };
static O1994: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1993]) };
static O1995: Operand = Operand { name: "a_descriptor", optional: false, when: All(&[]), shape:
    Value(V188) };
static O1996: Operand = Operand { name: "b_descriptor", optional: false, when: All(&[]), shape:
    Value(V188) };
static O1997: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1930) };
static O1998: Operand = Operand { name: "", optional: false, when: Word(".sp"), shape:
    Brackets(&[&O1997]) };
static O1999: Operand = Operand { name: "lookup_table", optional: false, when: All(&[]), shape:
    Value(V1930) };
static O2000: Operand = Operand { name: "", optional: false, when: Word(".decompress::lut::b"),
    shape: Brackets(&[&O1999]) };
static O2001: Operand = Operand { name: "instruction_descriptor", optional: false, when: All(&[]),
    shape: Value(V306) };
const V2002: Value = Value { role: In, kinds: Kinds(0x1200003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Int(4), '*', &Digits(".cta_group", ""))], spans: &[], selectors: "", space:
    "" };
static O2003: Operand = Operand { name: "disable_output_lane", optional: true, when: All(&[]),
    shape: Value(V2002) };
static O2004: Operand = Operand { name: "enable_input_d", optional: false, when: All(&[]), shape:
    Value(V109) };
const V2005: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 15, 1)], selectors: "", space: "" };
const C2006: Cond = Any(&[Word(".kind::f16"), Word(".kind::tf32")]);
static O2007: Operand = Operand { name: "scale_input_d", optional: true, when: C2006, shape:
    Value(V2005) };
const C2008: Cond = Any(&[C88, C750]);
static R2009: Rule = Rule { when: Word(".kind::i8"), needs: C2008 };
static R2010: Rule = Rule { when: Word(".kind::ti16"), needs: All(&[C76, C32]) };
const C2011: Cond = Cond::Slot(".kind", &[".kind::f8f6f4", ".kind::mxf8f6f4"]);
const C2012: Cond = Not(&Word(".sp"));
const C2013: Cond = All(&[C2011, C2012]);
static R2014: Rule = Rule { when: Word(".decompress::lut::b"), needs: C2013 };
const C2015: Cond = Cond::Slot(".collector_b", &[]);
const C2016: Cond = Any(&[Word(".decompress::lut::b"), C2015]);
static R2017: Rule = Rule { when: C2016, needs: All(&[C76, C32]) };
const C2018: Cond = Cond::Operand("scale_input_d", Test::Present);
static R2019: Rule = Rule { when: C2018, needs: C170 };
static S2020: Slot = Slot::new(".ashift", "", true, false, &[".ashift"]);
static O2021: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1930) };
static O2022: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2021]) };
const W2023: &[&str] = &[".collector::a::fill", ".collector::a::use"];
const C2024: Cond = Cond::Slot(".collector_a", W2023);
static R2025: Rule = Rule { when: Word(".ashift"), needs: Not(&C2024) };
const C2026: Cond = Not(&Word(".ashift"));
const C2027: Cond = All(&[C2011, C2012, C2026]);
static R2028: Rule = Rule { when: Word(".decompress::lut::b"), needs: C2027 };
const W2029: &[&str] = &[".kind::mxf8f6f4", ".kind::mxf4", ".kind::mxf4nvf4"];
static S2030: Slot = Slot::new(".kind", "MmaKind", false, false, W2029);
const W2031: &[&str] = &[".scale_vec::1X", ".scale_vec::2X", ".scale_vec::4X", ".block16",
    ".block32"];
static S2032: Slot = Slot::new(".scale_vector", "ScaleVector", true, false, W2031);
static O2033: Operand = Operand { name: "scale_a", optional: false, when: All(&[]), shape:
    Value(V1930) };
static O2034: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2033]) };
static O2035: Operand = Operand { name: "scale_b", optional: false, when: All(&[]), shape:
    Value(V1930) };
static O2036: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2035]) };
static R2037: Rule = Rule { when: Word(".scale_vec::1X"), needs: Word(".kind::mxf8f6f4") };
const C2038: Cond = Any(&[Word(".kind::mxf4"), Word(".kind::mxf4nvf4")]);
static R2039: Rule = Rule { when: Word(".scale_vec::2X"), needs: C2038 };
const C2040: Cond = Any(&[Word(".scale_vec::4X"), Word(".block16")]);
static R2041: Rule = Rule { when: C2040, needs: Word(".kind::mxf4nvf4") };
const C2042: Cond = All(&[C1451, C699]);
static R2043: Rule = Rule { when: Word(".kind::mxf4nvf4"), needs: C2042 };
const C2044: Cond = Any(&[Word(".block16"), Word(".block32")]);
static R2045: Rule = Rule { when: C2044, needs: C1076 };
const C2046: Cond = Any(&[Word(".scale_vec::1X"), Word(".scale_vec::2X"), Word(".scale_vec::4X")]);
const C2047: Cond = Any(&[C88, C89, C700, C750]);
static R2048: Rule = Rule { when: C2046, needs: C2047 };
const C2049: Cond = All(&[Word(".sp"), C2038]);
static R2050: Rule = Rule { when: C2049, needs: C2047 };
static F2051: &[Form] = &[Form { attached: 0, slots: &[&S1985, &S1906, &S1987, &S1988, &S1990,
    &S1992], operands: &[&O1994, &O1995, &O1996, &O1998, &O2000, &O2001, &O2003, &O2004, &O2007],
    rules: &[&R1911, &R2009, &R2010, &R2014, &R2017, &R2019] }, Form { attached: 0, slots: &[&S1985,
    &S1906, &S1987, &S2020, &S1988, &S1990, &S1992], operands: &[&O1994, &O2022, &O1996, &O1998,
    &O2000, &O2001, &O2003, &O2004, &O2007], rules: &[&R1911, &R2009, &R2010, &R2025, &R2028,
    &R2017, &R2019] }, Form { attached: 0, slots: &[&S1985, &S1906, &S2030, &S1425, &S2032, &S1988,
    &S1990, &S1992], operands: &[&O1994, &O1995, &O1996, &O1998, &O2000, &O2001, &O2034, &O2036,
    &O2004], rules: &[&R1911, &R2014, &R2017, &R2037, &R2039, &R2041, &R2043, &R2045, &R2048,
    &R2050] }, Form { attached: 0, slots: &[&S1985, &S1906, &S2030, &S1425, &S2032, &S1988, &S1990,
    &S1992], operands: &[&O1994, &O2022, &O1996, &O1998, &O2000, &O2001, &O2034, &O2036, &O2004],
    rules: &[&R1911, &R2014, &R2017, &R2037, &R2039, &R2041, &R2043, &R2045, &R2048, &R2050] }];
static S2052: Slot = Slot::new(".cta_group", "CtaGroup", false, false, &[".cta_group::1"]);
const W2053: &[&str] = &[".collector::b0::fill", ".collector::b1::fill", ".collector::b2::fill",
    ".collector::b3::fill", ".collector::b0::use", ".collector::b1::use", ".collector::b2::use",
    ".collector::b3::use", ".collector::b0::lastuse", ".collector::b1::lastuse",
    ".collector::b2::lastuse", ".collector::b3::lastuse", ".collector::b0::discard",
    ".collector::b1::discard", ".collector::b2::discard", ".collector::b3::discard"];
static S2054: Slot = Slot::new(".collector_b", "CollectorB", true, false, W2053);
static O2055: Operand = Operand { name: "zero_column_mask", optional: true, when: All(&[]), shape:
    Value(V188) };
static F2056: &[Form] = &[Form { attached: 0, slots: &[&S1985, &S2052, &S1987, &S2054], operands:
    &[&O1994, &O1995, &O1996, &O1998, &O2001, &O2004, &O2055], rules: &[&R1911, &R2009, &R2010] },
    Form { attached: 0, slots: &[&S1985, &S2052, &S1987, &S2054], operands: &[&O1994, &O2022,
    &O1996, &O1998, &O2001, &O2004, &O2055], rules: &[&R1911, &R2009, &R2010] }];
static F2057: &[Form] = &[Form { attached: 0, slots: &[&S1906, &S286, &S1109], operands: &[], rules:
    &[&R1911] }];
static S2058: Slot = Slot::new(".down", "", false, false, &[".down"]);
const C2059: Cond = All(&[C57, C2047]);
static R2060: Rule = Rule { when: All(&[]), needs: C2059 };
static F2061: &[Form] = &[Form { attached: 0, slots: &[&S1906, &S2058], operands: &[&O1932], rules:
    &[&R2060] }];
static S2062: Slot = Slot::new(".unpack::16b", "", true, false, &[".unpack::16b"]);
const V2063: Value = Value { role: In, kinds: Kinds(0x1200003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Digits(".num", ""), '*', &If(&Word(".16x256b"), &Int(4),
    &If(&Word(".16x128b"), &Int(2), &Int(1))))], spans: &[], selectors: "", space: "" };
static O2064: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V2063) };
static F2065: &[Form] = &[Form { attached: 0, slots: &[&S286, &S1109, &S1947, &S1949, &S2062, &S18],
    operands: &[&O1932, &O1953, &O2064], rules: &[&R1911, &R1957, &R1958] }];
static F2066: &[Form] = &[Form { attached: 0, slots: &[&S286, &S1109], operands: &[], rules:
    &[&R1911] }];
static S2067: Slot = Slot::new(".proxy_direction", "ProxyDirection", false, false,
    &[".tensormap::generic"]);
const V2068: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(128, 128, 1)], selectors: "", space: "" };
static O2069: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V2068)
    };
static F2070: &[Form] = &[Form { attached: 0, slots: &[&S492, &S491, &S2067, &S948, &S938, &S286,
    &S1109], operands: &[&O449, &O452, &O2069], rules: &[&R270, &R464, &R963] }];
const W2071: &[&str] = &[".global", ".shared::cta", ".const", ".param", ".param::entry"];
static S2072: Slot = Slot::new(".state_space", "StateSpace", true, false, W2071);
static S2073: Slot = Slot::new(".type", "ScalarType", false, false, &[".b1024"]);
static O2074: Operand = Operand { name: "tensor_map", optional: false, when: All(&[]), shape:
    Value(V115) };
static O2075: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2074]) };
const C2076: Cond = All(&[C401, C1140]);
static R2077: Rule = Rule { when: All(&[]), needs: C2076 };
static F2078: &[Form] = &[Form { attached: 0, slots: &[&S2072, &S2073], operands: &[&O833, &O2075],
    rules: &[&R194, &R806, &R2077] }];
static S2079: Slot = Slot::new(".mode", "LoadMode", false, false, &[".tile"]);
const W2080: &[&str] = &[".global_address", ".rank", ".box_dim", ".global_dim", ".global_stride",
    ".element_stride", ".elemtype", ".interleave_layout", ".swizzle_mode", ".swizzle_atomicity",
    ".fill_mode"];
static S2081: Slot = Slot::new(".field", "TensorMapField", false, false, W2080);
const W2082: &[&str] = &[".alloc_small", ".alloc_large", ".alloc_same"];
static S2083: Slot = Slot::new(".allocation_class", "AllocationClass", true, false, W2082);
static S2084: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global",
    ".shared::cta"]);
static S2085: Slot = Slot::new(".b1024", "", false, false, &[".b1024"]);
const V2086: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 4, 1)], selectors: "", space: "" };
const W2087: &[&str] = &[".box_dim", ".global_dim", ".global_stride", ".element_stride"];
const C2088: Cond = Cond::Slot(".field", W2087);
static O2089: Operand = Operand { name: "ordinal", optional: false, when: C2088, shape: Value(V2086)
    };
const W2090: &[&str] = &[".elemtype", ".interleave_layout", ".swizzle_mode", ".swizzle_atomicity",
    ".fill_mode"];
const C2091: Cond = Cond::Slot(".field", W2090);
static O2092: Operand = Operand { name: "value", optional: false, when: Not(&C2091), shape:
    Value(V3) };
const V2093: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 15, 1)], selectors: "", space: "" };
static O2094: Operand = Operand { name: "value", optional: false, when: Word(".elemtype"), shape:
    Value(V2093) };
const V2095: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 2, 1)], selectors: "", space: "" };
static O2096: Operand = Operand { name: "value", optional: false, when: Word(".interleave_layout"),
    shape: Value(V2095) };
const V2097: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 4, 1)], selectors: "", space: "" };
static O2098: Operand = Operand { name: "value", optional: false, when: Word(".swizzle_mode"),
    shape: Value(V2097) };
const V2099: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 3, 1)], selectors: "", space: "" };
static O2100: Operand = Operand { name: "value", optional: false, when: Word(".swizzle_atomicity"),
    shape: Value(V2099) };
const V2101: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2102: Operand = Operand { name: "value", optional: false, when: Word(".fill_mode"), shape:
    Value(V2101) };
const C2103: Cond = All(&[C258, C1140]);
static R2104: Rule = Rule { when: All(&[]), needs: C2103 };
const C2105: Cond = Any(&[Word(".global_address"), Word(".global_stride")]);
static R2106: Rule = Rule { when: C2105, needs: Word(".b64") };
static R2107: Rule = Rule { when: Word(".b64"), needs: C2105 };
const C2108: Cond = Cond::Slot(".allocation_class", &[]);
const C2109: Cond = All(&[Word(".global_address"), C401]);
static R2110: Rule = Rule { when: C2108, needs: C2109 };
static R2111: Rule = Rule { when: Word(".swizzle_atomicity"), needs: C731 };
const C2112: Cond = Cond::Operand("value", Test::In(&[Span(13, 15, 1)]));
const C2113: Cond = All(&[Word(".elemtype"), C2112]);
const C2114: Cond = All(&[C699, C390]);
static R2115: Rule = Rule { when: C2113, needs: C2114 };
const C2116: Cond = Cond::Operand("value", Test::In(&[Span(4, 4, 1)]));
const C2117: Cond = All(&[Word(".swizzle_mode"), C2116]);
const C2118: Cond = Any(&[C89, C700]);
const C2119: Cond = All(&[C1076, C2118]);
static R2120: Rule = Rule { when: C2117, needs: C2119 };
static F2121: &[Form] = &[Form { attached: 0, slots: &[&S2079, &S2081, &S2083, &S2084, &S2085,
    &S183], operands: &[&O2075, &O2089, &O2092, &O2094, &O2096, &O2098, &O2100, &O2102], rules:
    &[&R194, &R2104, &R2106, &R2107, &R2110, &R2111, &R2115, &R2120] }];
const W2122: &[&str] = &[".finite", ".infinite", ".number", ".notanumber", ".normal", ".subnormal"];
static S2123: Slot = Slot::new(".class", "FloatClass", false, false, W2122);
static F2124: &[Form] = &[Form { attached: 0, slots: &[&S2123, &S395], operands: &[&O833, &O4],
    rules: &[&R295] }];
const W2125: &[&str] = &[".1d", ".2d", ".3d", ".a1d", ".a2d", ".cube", ".acube", ".2dms", ".a2dms"];
static S2126: Slot = Slot::new(".geometry", "Geometry", false, false, W2125);
const W2127: &[&str] = &[".u32", ".s32", ".f16", ".f16x2", ".f32"];
static S2128: Slot = Slot::new(".dtype", "ScalarType", false, false, W2127);
const V2129: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O2130: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2129) };
static O2131: Operand = Operand { name: "p", optional: true, when: All(&[]), shape: Value(V107) };
const C2132: Cond = Not(&Word(".v2"));
static O2133: Operand = Operand { name: "", optional: false, when: C2132, shape: Pair(&[&O2130,
    &O2131]) };
const V2134: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O2135: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2134) };
static O2136: Operand = Operand { name: "", optional: false, when: Word(".v2"), shape:
    Pair(&[&O2135, &O2131]) };
static O2137: Operand = Operand { name: "texture", optional: false, when: All(&[]), shape:
    Value(V1838) };
static O2138: Operand = Operand { name: "sampler", optional: true, when: All(&[]), shape:
    Value(V1838) };
const V2139: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O2140: Operand = Operand { name: "coordinates", optional: false, when: Word(".1d"), shape:
    Value(V2139) };
const V2141: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O2142: Operand = Operand { name: "coordinates", optional: false, when: Word(".2d"), shape:
    Value(V2141) };
const V2143: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C2144: Cond = Any(&[Word(".3d"), Word(".cube")]);
static O2145: Operand = Operand { name: "coordinates", optional: false, when: C2144, shape:
    Value(V2143) };
const V2146: Value = Value { role: In, kinds: Kinds(0x80003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O2147: Operand = Operand { name: "coordinates", optional: false, when: Word(".a1d"), shape:
    Value(V2146) };
const V2148: Value = Value { role: In, kinds: Kinds(0x80003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C2149: Cond = Any(&[Word(".a2d"), Word(".acube"), Word(".2dms"), Word(".a2dms")]);
static O2150: Operand = Operand { name: "coordinates", optional: false, when: C2149, shape:
    Value(V2148) };
static O2151: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2137, &O2138, &O2140, &O2142, &O2145, &O2147, &O2150]) };
const V2152: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
const C2153: Cond = Any(&[Word(".1d"), Word(".a1d")]);
static O2154: Operand = Operand { name: "offset", optional: true, when: C2153, shape: Value(V2152)
    };
const C2155: Cond = Any(&[Word(".2d"), Word(".a2d"), Word(".2dms"), Word(".a2dms")]);
static O2156: Operand = Operand { name: "offset", optional: true, when: C2155, shape: Value(V1843)
    };
static O2157: Operand = Operand { name: "offset", optional: true, when: Word(".3d"), shape:
    Value(V1846) };
const C2158: Cond = Not(&Word(".3d"));
const C2159: Cond = All(&[C1307, C2158]);
static O2160: Operand = Operand { name: "depth_compare", optional: true, when: C2159, shape:
    Value(V604) };
const C2161: Cond = Cond::Operand("texture", Test::Is(Kinds(1)));
static R2162: Rule = Rule { when: C2161, needs: C1854 };
const C2163: Cond = Cond::Operand("sampler", Test::Present);
static R2164: Rule = Rule { when: C2163, needs: C646 };
static R2165: Rule = Rule { when: Word(".uni"), needs: C1172 };
const C2166: Cond = Cond::Operand("texture", Test::Present);
const C2167: Cond = Cond::Operand("sampler", Test::Is(Kinds(1)));
const C2168: Cond = Any(&[C2161, C2167]);
const C2169: Cond = All(&[C2166, C2163, C2168]);
static R2170: Rule = Rule { when: C2169, needs: All(&[C49, C22]) };
const C2171: Cond = Cond::Operand("offset", Test::Present);
const C2172: Cond = Cond::Operand("depth_compare", Test::Present);
const C2173: Cond = Any(&[C2171, C2172]);
static R2174: Rule = Rule { when: C2173, needs: All(&[C49, C22]) };
static R2175: Rule = Rule { when: Word(".f16x2"), needs: Word(".v2") };
static R2176: Rule = Rule { when: Word(".v2"), needs: Word(".f16x2") };
const C2177: Cond = Any(&[Word(".cube"), Word(".acube")]);
const C2178: Cond = All(&[C1307, C1168]);
static R2179: Rule = Rule { when: C2177, needs: C2178 };
const C2180: Cond = Any(&[Word(".2dms"), Word(".a2dms")]);
const C2181: Cond = All(&[C1466, C1172, C22]);
static R2182: Rule = Rule { when: C2180, needs: C2181 };
const C2183: Cond = Since(Version::new(2, 3));
static R2184: Rule = Rule { when: C1895, needs: C2183 };
static R2185: Rule = Rule { when: Word(".acube"), needs: C50 };
const C2186: Cond = Any(&[Word(".f16"), Word(".f16x2")]);
static R2187: Rule = Rule { when: C2186, needs: All(&[C64, C11]) };
const C2188: Cond = Cond::Operand("p", Test::Present);
const C2189: Cond = All(&[C670, C203]);
static R2190: Rule = Rule { when: C2188, needs: C2189 };
static S2191: Slot = Slot::new(".geometry", "Geometry", false, false, &[".1d", ".2d", ".3d"]);
const V2192: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2193: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2192) };
const V2194: Value = Value { role: In, kinds: Kinds(0x100), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O2195: Operand = Operand { name: "texture", optional: false, when: All(&[]), shape:
    Value(V2194) };
const V2196: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(0), Int(4)], spans: &[], selectors: "", space: "" };
static O2197: Operand = Operand { name: "coordinates", optional: false, when: All(&[]), shape:
    Value(V2196) };
static R2198: Rule = Rule { when: All(&[]), needs: Not(&C45) };
static F2199: &[Form] = &[Form { attached: 0, slots: &[&S2126, &S269, &S2128, &S1734, &S337],
    operands: &[&O2133, &O2136, &O2151, &O2154, &O2156, &O2157, &O2160], rules: &[&R2162, &R2164,
    &R2165, &R2170, &R2174, &R2175, &R2176, &R2179, &R2182, &R2184, &R2185, &R2187, &R2190] }, Form
    { attached: 0, slots: &[&S2191, &S374, &S1648, &S1734], operands: &[&O2193, &O2195, &O2197],
    rules: &[&R2162, &R2198] }];
static R2200: Rule = Rule { when: All(&[]), needs: C1854 };
static F2201: &[Form] = &[Form { attached: 0, slots: &[&S2126, &S269, &S2128, &S1734, &S337],
    operands: &[&O2133, &O2136, &O2151, &O2154, &O2156, &O2157, &O2160], rules: &[&R2162, &R2164,
    &R2165, &R2170, &R2174, &R2175, &R2176, &R2179, &R2182, &R2184, &R2185, &R2187, &R2200, &R2190]
    }];
const W2202: &[&str] = &[".1d", ".2d", ".3d", ".a1d", ".a2d", ".cube", ".acube"];
static S2203: Slot = Slot::new(".geometry", "Geometry", false, false, W2202);
const C2204: Cond = Any(&[Word(".a2d"), Word(".acube")]);
static O2205: Operand = Operand { name: "coordinates", optional: false, when: C2204, shape:
    Value(V2148) };
static O2206: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2137, &O2138, &O2140, &O2142, &O2145, &O2147, &O2205]) };
const C2207: Cond = Any(&[Word(".2d"), Word(".a2d")]);
const V2208: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f32")], lengths:
    &[If(&C2153, &Int(1), &If(&C2207, &Int(2), &Int(4)))], spans: &[], selectors: "", space: "" };
static O2209: Operand = Operand { name: "dpdx", optional: false, when: All(&[]), shape: Value(V2208)
    };
static O2210: Operand = Operand { name: "dpdy", optional: false, when: All(&[]), shape: Value(V2208)
    };
static O2211: Operand = Operand { name: "offset", optional: true, when: C2207, shape: Value(V1843)
    };
static R2212: Rule = Rule { when: C2177, needs: C49 };
static F2213: &[Form] = &[Form { attached: 0, slots: &[&S2203, &S269, &S2128, &S1734, &S337],
    operands: &[&O2133, &O2136, &O2206, &O2209, &O2210, &O2154, &O2211, &O2157, &O2160], rules:
    &[&R2162, &R2164, &R2165, &R2170, &R2174, &R2175, &R2176, &R2179, &R2184, &R2185, &R2187,
    &R2200, &R2190, &R2212] }];
const V2214: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Slot(".ctype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O2215: Operand = Operand { name: "lod", optional: false, when: All(&[]), shape: Value(V2214)
    };
static F2216: &[Form] = &[Form { attached: 0, slots: &[&S2203, &S269, &S2128, &S1734, &S337],
    operands: &[&O2133, &O2136, &O2206, &O2215, &O2154, &O2211, &O2157, &O2160], rules: &[&R2162,
    &R2164, &R2165, &R2170, &R2174, &R2175, &R2176, &R2179, &R2184, &R2185, &R2187, &R2200, &R2190]
    }];
static S2217: Slot = Slot::new(".channel", "Channel", false, false, &[".r", ".g", ".b", ".a"]);
static S2218: Slot = Slot::new(".geometry", "Geometry", false, false, &[".2d", ".a2d", ".cube",
    ".acube"]);
static O2219: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O2130,
    &O2131]) };
static O2220: Operand = Operand { name: "coordinates", optional: false, when: Word(".cube"), shape:
    Value(V2143) };
static O2221: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2137, &O2138, &O2142, &O2220, &O2205]) };
static O2222: Operand = Operand { name: "depth_compare", optional: true, when: C1307, shape:
    Value(V604) };
const C2223: Cond = Since(Version::new(2, 2));
const C2224: Cond = All(&[C2223, C50]);
static R2225: Rule = Rule { when: All(&[]), needs: C2224 };
const C2226: Cond = Any(&[Word(".a2d"), Word(".cube"), Word(".acube")]);
static R2227: Rule = Rule { when: C2226, needs: All(&[C49, C22]) };
static F2228: &[Form] = &[Form { attached: 0, slots: &[&S2217, &S2218, &S374, &S1648, &S1358,
    &S337], operands: &[&O2219, &O2221, &O2211, &O2222], rules: &[&R2162, &R2164, &R2165, &R2170,
    &R2174, &R2225, &R2227, &R2190] }];
const V2229: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    4095, 1)], selectors: "", space: "" };
static O2230: Operand = Operand { name: "id", optional: false, when: All(&[]), shape: Value(V2229)
    };
const C2231: Cond = All(&[C401, C32]);
static R2232: Rule = Rule { when: All(&[]), needs: C2231 };
static O2233: Operand = Operand { name: "payload", optional: false, when: All(&[]), shape: Value(V3)
    };
static F2234: &[Form] = &[Form { attached: 0, slots: &[], operands: &[&O2230], rules: &[&R2232] },
    Form { attached: 0, slots: &[&S183], operands: &[&O2230, &O2233], rules: &[&R2232] }];
const W2235: &[&str] = &[".width", ".height", ".depth", ".channel_data_type", ".channel_order",
    ".normalized_coords", ".array_size", ".num_mipmap_levels", ".num_samples", ".memory_layout",
    ".force_unnormalized_coords", ".filter_mode", ".addr_mode_0", ".addr_mode_1", ".addr_mode_2"];
static S2236: Slot = Slot::new(".query", "ImageQuery", false, false, W2235);
const C2237: Cond = Not(&Word(".force_unnormalized_coords"));
static O2238: Operand = Operand { name: "", optional: false, when: C2237, shape: Brackets(&[&O2137])
    };
static O2239: Operand = Operand { name: "sampler", optional: false, when: All(&[]), shape:
    Value(V1838) };
static O2240: Operand = Operand { name: "", optional: false, when:
    Word(".force_unnormalized_coords"), shape: Brackets(&[&O2239]) };
static R2241: Rule = Rule { when: Word(".force_unnormalized_coords"), needs: C2223 };
const C2242: Cond = Any(&[Word(".array_size"), Word(".num_mipmap_levels"), Word(".num_samples")]);
static R2243: Rule = Rule { when: C2242, needs: C1866 };
static R2244: Rule = Rule { when: Word(".num_mipmap_levels"), needs: C50 };
static R2245: Rule = Rule { when: Word(".num_samples"), needs: C22 };
static F2246: &[Form] = &[Form { attached: 0, slots: &[&S2236, &S18], operands: &[&O20, &O2238,
    &O2240], rules: &[&R2162, &R2164, &R2170, &R1856, &R1865, &R2241, &R2243, &R2244, &R2245,
    &R1868] }];
static S2247: Slot = Slot::new(".query", "ImageQuery", false, false, &[".width", ".height",
    ".depth"]);
static O2248: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2137]) };
const V2249: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O2250: Operand = Operand { name: "lod", optional: false, when: All(&[]), shape: Value(V2249)
    };
static R2251: Rule = Rule { when: All(&[]), needs: All(&[C49, C22]) };
static F2252: &[Form] = &[Form { attached: 0, slots: &[&S2247, &S18], operands: &[&O20, &O2248,
    &O2250], rules: &[&R2162, &R2251] }];
static S2253: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u32", ".s32"]);
static S2254: Slot = Slot::new(".operation", "Operation", true, false, &[".add", ".min", ".max"]);
const V2255: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2256: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2255) };
const V2257: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2258: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2257) };
const V2259: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2260: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2259) };
static O2261: Operand = Operand { name: "c", optional: true, when: All(&[]), shape: Value(V306) };
const C2262: Cond = Cond::Operand("d", Test::Is(Kinds(131072)));
const C2263: Cond = Any(&[C1653, C2262]);
const C2264: Cond = Cond::Operand("c", Test::Present);
static R2265: Rule = Rule { when: C2263, needs: C2264 };
static R2266: Rule = Rule { when: C1653, needs: Not(&C2262) };
static F2267: &[Form] = &[Form { attached: 0, slots: &[&S2253, &S823, &S824, &S27, &S2254],
    operands: &[&O2256, &O2258, &O2260, &O2261], rules: &[&R295, &R2265, &R2266] }];
static S2268: Slot = Slot::new(".operation", "Operation", true, false, &[".add"]);
const V2269: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "h[01] h10", space: "" };
static O2270: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2269) };
const V2271: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "h[0-3][0-3]", space: "" };
static O2272: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2271) };
const V2273: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "h[0-3][0-3]", space: "" };
static O2274: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2273) };
static O2275: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V856) };
const C2276: Cond = Not(&Word(".add"));
static R2277: Rule = Rule { when: Word(".sat"), needs: C2276 };
static F2278: &[Form] = &[Form { attached: 0, slots: &[&S2253, &S823, &S824, &S27, &S2268],
    operands: &[&O2270, &O2272, &O2274, &O2275], rules: &[&R1726, &R2277] }];
const V2279: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "b[0-3] b10 b2[01] b3[0-2] b210 b310 b32[01] b3210", space:
    "" };
static O2280: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2279) };
const V2281: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "b[0-7][0-7][0-7][0-7]", space: "" };
static O2282: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2281) };
const V2283: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "b[0-7][0-7][0-7][0-7]", space: "" };
static O2284: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2283) };
static F2285: &[Form] = &[Form { attached: 0, slots: &[&S2253, &S823, &S824, &S27, &S2268],
    operands: &[&O2280, &O2282, &O2284, &O2275], rules: &[&R1726, &R2277] }];
static S2286: Slot = Slot::new(".po", "", true, false, &[".po"]);
static S2287: Slot = Slot::new(".scale", "VideoScale", true, false, &[".shr7", ".shr15"]);
const V2288: Value = Value { role: In, kinds: Kinds(0x2003), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2289: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2288) };
const V2290: Value = Value { role: In, kinds: Kinds(0x2003), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2291: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2290) };
const V2292: Value = Value { role: In, kinds: Kinds(0x2003), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O2293: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V2292) };
const C2294: Cond = Cond::Operand("c", Test::Is(Kinds(8192)));
const C2295: Cond = Any(&[Word(".po"), C2294]);
const C2296: Cond = Cond::Operand("a", Test::Is(Kinds(8192)));
const C2297: Cond = Cond::Operand("b", Test::Is(Kinds(8192)));
const C2298: Cond = All(&[C2296, C2297]);
const C2299: Cond = All(&[Not(&C2296), Not(&C2297)]);
const C2300: Cond = Any(&[C2298, C2299]);
static R2301: Rule = Rule { when: C2295, needs: C2300 };
static R2302: Rule = Rule { when: Word(".po"), needs: Not(&C2294) };
static F2303: &[Form] = &[Form { attached: 0, slots: &[&S2253, &S823, &S824, &S2286, &S27, &S2287],
    operands: &[&O719, &O2289, &O2291, &O2293], rules: &[&R295, &R2301, &R2302] }];
static S2304: Slot = Slot::new(".sync", "", true, true, &[".sync"]);
static S2305: Slot = Slot::new(".mode", "VoteMode", false, false, &[".all", ".any", ".uni"]);
static O2306: Operand = Operand { name: "membermask", optional: false, when: Word(".sync"), shape:
    Value(V306) };
static R2307: Rule = Rule { when: All(&[]), needs: C216 };
static R2308: Rule = Rule { when: Word(".sync"), needs: C311 };
static R2309: Rule = Rule { when: Word(".no_membermask_overlap"), needs: Word(".sync") };
const C2310: Cond = Not(&Word(".sync"));
static R2311: Rule = Rule { when: C2310, needs: C1727 };
static S2312: Slot = Slot::new(".mode", "VoteMode", false, false, &[".ballot"]);
static F2313: &[Form] = &[Form { attached: 0, slots: &[&S2304, &S305, &S2305, &S106], operands:
    &[&O108, &O110, &O2306], rules: &[&R310, &R2307, &R2308, &R2309, &R2311] }, Form { attached: 0,
    slots: &[&S2304, &S305, &S2312, &S18], operands: &[&O20, &O110, &O2306], rules: &[&R310, &R2307,
    &R2308, &R2309, &R2311, &R295] }];
const W2314: &[&str] = &[".eq", ".ne", ".lt", ".le", ".gt", ".ge"];
static S2315: Slot = Slot::new(".comparison", "Comparison", false, false, W2314);
static F2316: &[Form] = &[Form { attached: 0, slots: &[&S823, &S824, &S2315, &S2254], operands:
    &[&O2256, &O2258, &O2260, &O2261], rules: &[&R295, &R2265, &R2266] }];
static F2317: &[Form] = &[Form { attached: 0, slots: &[&S823, &S824, &S2315, &S2268], operands:
    &[&O2270, &O2272, &O2274, &O2275], rules: &[&R1726] }];
static F2318: &[Form] = &[Form { attached: 0, slots: &[&S823, &S824, &S2315, &S2268], operands:
    &[&O2280, &O2282, &O2284, &O2275], rules: &[&R1726] }];
static S2319: Slot = Slot::new(".btype", "ScalarType", false, false, &[".u32"]);
static F2320: &[Form] = &[Form { attached: 0, slots: &[&S2253, &S823, &S2319, &S27, &S330, &S2254],
    operands: &[&O2256, &O2258, &O2260, &O2261], rules: &[&R295, &R2265, &R2266] }];
const C2321: Cond = All(&[C37, C482]);
static R2322: Rule = Rule { when: All(&[]), needs: C2321 };
static F2323: &[Form] = &[Form { attached: 0, slots: &[&S286, &S314], operands: &[], rules:
    &[&R2322] }];
const W2324: &[&str] = &[".m64n8k16", ".m64n16k16", ".m64n24k16", ".m64n32k16", ".m64n40k16",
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
static S2325: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2324);
static S2326: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f16", ".bf16"]);
const V2327: Value = Value { role: InOut, kinds: Kinds(0x100001), types:
    &[TypeRef::Fixed(".f16x2")], lengths: &[Binary(&Digits(".shape", "n"), '/', &Int(4))], spans:
    &[], selectors: "", space: "" };
static O2328: Operand = Operand { name: "d", optional: false, when: C1296, shape: Value(V2327) };
const V2329: Value = Value { role: InOut, kinds: Kinds(0x100001), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Binary(&Digits(".shape", "n"), '/', &Int(2))], spans: &[], selectors: "", space: ""
    };
static O2330: Operand = Operand { name: "d", optional: false, when: Not(&C1296), shape: Value(V2329)
    };
static O2331: Operand = Operand { name: "metadata", optional: false, when: Word(".sp"), shape:
    Value(V1338) };
const V2332: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2333: Operand = Operand { name: "selector", optional: false, when: Word(".sp"), shape:
    Value(V2332) };
const V2334: Value = Value { role: In, kinds: Kinds(0x1003), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2335: Operand = Operand { name: "scale_d", optional: false, when: All(&[]), shape:
    Value(V2334) };
const V2336: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".s32")], lengths:
    &[], spans: &[Span(-1, -1, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2337: Operand = Operand { name: "scale_a", optional: false, when: All(&[]), shape:
    Value(V2336) };
static O2338: Operand = Operand { name: "scale_b", optional: false, when: All(&[]), shape:
    Value(V2336) };
static O2339: Operand = Operand { name: "transpose_a", optional: false, when: All(&[]), shape:
    Value(V2332) };
static O2340: Operand = Operand { name: "transpose_b", optional: false, when: All(&[]), shape:
    Value(V2332) };
static R2341: Rule = Rule { when: Word(".sp"), needs: C1095 };
const C2342: Cond = Cond::Slot(".atype", &[".f16", ".bf16"]);
const C2343: Cond = AtMost(&Digits(".shape", "k"), &Int(32));
const C2344: Cond = AtMost(&Int(32), &Digits(".shape", "k"));
const C2345: Cond = All(&[Word(".sp"), C2343, C2344]);
const C2346: Cond = AtMost(&Digits(".shape", "k"), &Int(16));
const C2347: Cond = AtMost(&Int(16), &Digits(".shape", "k"));
const C2348: Cond = All(&[C2012, C2346, C2347]);
const C2349: Cond = Any(&[C2345, C2348]);
static R2350: Rule = Rule { when: C2342, needs: C2349 };
static R2351: Rule = Rule { when: C2342, needs: Same(".atype", ".btype") };
static R2352: Rule = Rule { when: Word(".bf16"), needs: Word(".f32") };
const C2353: Cond = Cond::Slot(".atype", &[".f16"]);
static O2354: Operand = Operand { name: "a", optional: false, when: C2353, shape: Value(V1303) };
const V2355: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2356: Operand = Operand { name: "a", optional: false, when: Word(".bf16"), shape:
    Value(V2355) };
const W2357: &[&str] = &[".m64n8k8", ".m64n16k8", ".m64n24k8", ".m64n32k8", ".m64n40k8",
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
static S2358: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2357);
static O2359: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2329) };
const C2360: Cond = Cond::Slot(".atype", &[".tf32"]);
const C2361: Cond = All(&[Word(".sp"), C2346, C2347]);
const C2362: Cond = AtMost(&Digits(".shape", "k"), &Int(8));
const C2363: Cond = AtMost(&Int(8), &Digits(".shape", "k"));
const C2364: Cond = All(&[C2012, C2362, C2363]);
const C2365: Cond = Any(&[C2361, C2364]);
static R2366: Rule = Rule { when: C2360, needs: C2365 };
const V2367: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2368: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2367) };
const W2369: &[&str] = &[".m64n8k32", ".m64n16k32", ".m64n24k32", ".m64n32k32", ".m64n40k32",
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
static S2370: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2369);
static S2371: Slot = Slot::new(".atype", "ScalarType", false, false, &[".e4m3", ".e5m2"]);
static S2372: Slot = Slot::new(".btype", "ScalarType", false, false, &[".e4m3", ".e5m2"]);
const C2373: Cond = Cond::Slot(".atype", &[".e4m3", ".e5m2", ".s8", ".u8"]);
const C2374: Cond = AtMost(&Digits(".shape", "k"), &Int(64));
const C2375: Cond = AtMost(&Int(64), &Digits(".shape", "k"));
const C2376: Cond = All(&[Word(".sp"), C2374, C2375]);
const C2377: Cond = All(&[C2012, C2343, C2344]);
const C2378: Cond = Any(&[C2376, C2377]);
static R2379: Rule = Rule { when: C2373, needs: C2378 };
const C2380: Cond = All(&[Word(".sp"), C2373]);
static R2381: Rule = Rule { when: C2380, needs: C1420 };
const V2382: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".e4m3x4")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2383: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2382) };
const W2384: &[&str] = &[".m64n8k32", ".m64n16k32", ".m64n24k32", ".m64n32k32", ".m64n48k32",
    ".m64n64k32", ".m64n80k32", ".m64n96k32", ".m64n112k32", ".m64n128k32", ".m64n144k32",
    ".m64n160k32", ".m64n176k32", ".m64n192k32", ".m64n208k32", ".m64n224k32", ".m64n240k32",
    ".m64n256k32", ".m64n8k64", ".m64n16k64", ".m64n24k64", ".m64n32k64", ".m64n48k64",
    ".m64n64k64", ".m64n80k64", ".m64n96k64", ".m64n112k64", ".m64n128k64", ".m64n144k64",
    ".m64n160k64", ".m64n176k64", ".m64n192k64", ".m64n208k64", ".m64n224k64", ".m64n240k64",
    ".m64n256k64"];
static S2385: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2384);
const C2386: Cond = All(&[Word(".s8"), Word(".u8")]);
static R2387: Rule = Rule { when: C2386, needs: C262 };
const W2388: &[&str] = &[".m64n8k256", ".m64n16k256", ".m64n24k256", ".m64n32k256", ".m64n48k256",
    ".m64n64k256", ".m64n80k256", ".m64n96k256", ".m64n112k256", ".m64n128k256", ".m64n144k256",
    ".m64n160k256", ".m64n176k256", ".m64n192k256", ".m64n208k256", ".m64n224k256", ".m64n240k256",
    ".m64n256k256"];
static S2389: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2388);
static S2390: Slot = Slot::new(".bit_operation", "Operation", false, false, &[".and"]);
static F2391: &[Form] = &[Form { attached: 0, slots: &[&S1985, &S286, &S314, &S2325, &S1291, &S68,
    &S2326], operands: &[&O2328, &O2330, &O1995, &O1996, &O2331, &O2333, &O2335, &O2337, &O2338,
    &O2339, &O2340], rules: &[&R2322, &R2341, &R2350, &R2351, &R2352] }, Form { attached: 0, slots:
    &[&S1985, &S286, &S314, &S2325, &S1291, &S68, &S2326], operands: &[&O2328, &O2330, &O2354,
    &O2356, &O1996, &O2331, &O2333, &O2335, &O2337, &O2338, &O2340], rules: &[&R2322, &R2341,
    &R2350, &R2351, &R2352] }, Form { attached: 0, slots: &[&S1985, &S286, &S314, &S2358, &S1355,
    &S1370, &S1371], operands: &[&O2359, &O1995, &O1996, &O2331, &O2333, &O2335, &O2337, &O2338],
    rules: &[&R2322, &R2341, &R2366] }, Form { attached: 0, slots: &[&S1985, &S286, &S314, &S2358,
    &S1355, &S1370, &S1371], operands: &[&O2359, &O2368, &O1996, &O2331, &O2333, &O2335, &O2337,
    &O2338], rules: &[&R2322, &R2341, &R2366] }, Form { attached: 0, slots: &[&S1985, &S286, &S314,
    &S2370, &S1291, &S2371, &S2372], operands: &[&O2328, &O2330, &O1995, &O1996, &O2331, &O2333,
    &O2335, &O2337, &O2338], rules: &[&R2322, &R2341, &R2379, &R2381] }, Form { attached: 0, slots:
    &[&S1985, &S286, &S314, &S2370, &S1291, &S2371, &S2372], operands: &[&O2328, &O2330, &O2383,
    &O1996, &O2331, &O2333, &O2335, &O2337, &O2338], rules: &[&R2322, &R2341, &R2379, &R2381] },
    Form { attached: 0, slots: &[&S1985, &S286, &S314, &S2385, &S83, &S1459, &S1460, &S1461],
    operands: &[&O2359, &O1995, &O1996, &O2331, &O2333, &O2335], rules: &[&R2322, &R2341, &R2379,
    &R2387, &R2381] }, Form { attached: 0, slots: &[&S1985, &S286, &S314, &S2385, &S83, &S1459,
    &S1460, &S1461], operands: &[&O2359, &O1444, &O1996, &O2331, &O2333, &O2335], rules: &[&R2322,
    &R2341, &R2379, &R2387, &R2381] }, Form { attached: 0, slots: &[&S286, &S314, &S2389, &S1459,
    &S1487, &S1488, &S2390, &S299], operands: &[&O2359, &O1995, &O1996, &O2335], rules: &[&R2322] },
    Form { attached: 0, slots: &[&S286, &S314, &S2389, &S1459, &S1487, &S1488, &S2390, &S299],
    operands: &[&O2359, &O1444, &O1996, &O2335], rules: &[&R2322] }];
const V2392: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 2147483647, 1)], selectors: "", space: "" };
static O2393: Operand = Operand { name: "pending", optional: false, when: All(&[]), shape:
    Value(V2392) };
static F2394: &[Form] = &[Form { attached: 0, slots: &[&S286, &S314], operands: &[&O2393], rules:
    &[&R2322] }];
static S2395: Slot = Slot::new(".layout", "MatrixLayout", false, false, &[".row", ".col"]);
const W2396: &[&str] = &[".m16n16k16", ".m8n32k16", ".m32n8k16", ".m16n16k8", ".m8n8k4", ".m8n8k32",
    ".m8n8k128"];
static S2397: Slot = Slot::new(".shape", "MatrixShape", false, false, W2396);
static S2398: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global", ".shared",
    ".shared::cta"]);
const W2399: &[&str] = &[".f16", ".bf16", ".tf32", ".f64", ".s8", ".u8", ".s4", ".u4", ".b1"];
static S2400: Slot = Slot::new(".type", "ScalarType", false, false, W2399);
const V2401: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
static O2402: Operand = Operand { name: "r", optional: false, when: Word(".f16"), shape:
    Value(V2401) };
const V2403: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".f64")],
    lengths: &[Int(1)], spans: &[], selectors: "", space: "" };
static O2404: Operand = Operand { name: "r", optional: false, when: Word(".f64"), shape:
    Value(V2403) };
const V2405: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
const C2406: Cond = Any(&[Word(".bf16"), Word(".tf32")]);
static O2407: Operand = Operand { name: "r", optional: false, when: C2406, shape: Value(V2405) };
const V2408: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
const C2409: Cond = Cond::Slot(".type", &[".s8", ".u8", ".s4", ".u4", ".b1"]);
static O2410: Operand = Operand { name: "r", optional: false, when: C2409, shape: Value(V2408) };
static O2411: Operand = Operand { name: "stride", optional: true, when: All(&[]), shape: Value(V306)
    };
static R2412: Rule = Rule { when: All(&[]), needs: C198 };
static R2413: Rule = Rule { when: C249, needs: Word(".aligned") };
static R2414: Rule = Rule { when: Word(".aligned"), needs: C249 };
const C2415: Cond = Any(&[Word(".m8n32k16"), Word(".m32n8k16")]);
const C2416: Cond = Since(Version::new(6, 1));
static R2417: Rule = Rule { when: C2415, needs: C2416 };
const C2418: Cond = Any(&[Word(".s8"), Word(".u8")]);
const C2419: Cond = All(&[C249, C788]);
static R2420: Rule = Rule { when: C2418, needs: C2419 };
const C2421: Cond = Any(&[Word(".m8n8k32"), Word(".m8n8k128")]);
static R2422: Rule = Rule { when: C2421, needs: C799 };
const C2423: Cond = Any(&[Word(".bf16"), Word(".m16n16k8"), Word(".m8n8k4")]);
static R2424: Rule = Rule { when: C2423, needs: All(&[C14, C15]) };
const C2425: Cond = Any(&[Word(".f16"), Word(".bf16"), Word(".s8"), Word(".u8")]);
const W2426: &[&str] = &[".m16n16k16", ".m8n32k16", ".m32n8k16"];
const C2427: Cond = Cond::Slot(".shape", W2426);
static R2428: Rule = Rule { when: C2425, needs: C2427 };
static R2429: Rule = Rule { when: Word(".tf32"), needs: Word(".m16n16k8") };
static R2430: Rule = Rule { when: Word(".f64"), needs: Word(".m8n8k4") };
const C2431: Cond = Any(&[Word(".s4"), Word(".u4")]);
static R2432: Rule = Rule { when: C2431, needs: Word(".m8n8k32") };
static R2433: Rule = Rule { when: Word(".b1"), needs: Word(".m8n8k128") };
const C2434: Cond = Any(&[Word(".s4"), Word(".u4"), Word(".b1")]);
static R2435: Rule = Rule { when: C2434, needs: Word(".row") };
static F2436: &[Form] = &[Form { attached: 0, slots: &[&S286, &S314, &S2395, &S2397, &S2398,
    &S2400], operands: &[&O2402, &O2404, &O2407, &O2410, &O1117, &O2411], rules: &[&R194, &R2412,
    &R2413, &R2414, &R2417, &R2420, &R2422, &R2424, &R2428, &R2429, &R2430, &R2432, &R2433, &R2435]
    }];
const V2437: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2438: Operand = Operand { name: "r", optional: false, when: C2406, shape: Value(V2437) };
const V2439: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2440: Operand = Operand { name: "r", optional: false, when: C2409, shape: Value(V2439) };
static R2441: Rule = Rule { when: C2434, needs: Word(".col") };
static F2442: &[Form] = &[Form { attached: 0, slots: &[&S286, &S314, &S2395, &S2397, &S2398,
    &S2400], operands: &[&O2402, &O2404, &O2438, &O2440, &O1117, &O2411], rules: &[&R194, &R2412,
    &R2413, &R2414, &R2417, &R2420, &R2422, &R2424, &R2428, &R2429, &R2430, &R2432, &R2433, &R2441]
    }];
static S2443: Slot = Slot::new(".type", "ScalarType", false, false, &[".f16", ".f32", ".s32",
    ".f64"]);
static O2444: Operand = Operand { name: "r", optional: false, when: Word(".f16"), shape:
    Value(V1317) };
const V2445: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".type")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
const C2446: Cond = Not(&Word(".f16"));
static O2447: Operand = Operand { name: "r", optional: false, when: C2446, shape: Value(V2445) };
static R2448: Rule = Rule { when: Word(".s32"), needs: C2419 };
const C2449: Cond = Any(&[Word(".m16n16k8"), Word(".m8n8k4")]);
static R2450: Rule = Rule { when: C2449, needs: All(&[C14, C15]) };
static R2451: Rule = Rule { when: Word(".m8n8k4"), needs: Word(".f64") };
static R2452: Rule = Rule { when: Word(".m16n16k8"), needs: Word(".f32") };
static R2453: Rule = Rule { when: C2421, needs: Word(".s32") };
static F2454: &[Form] = &[Form { attached: 0, slots: &[&S286, &S314, &S2395, &S2397, &S2398,
    &S2443], operands: &[&O2444, &O2447, &O1117, &O2411], rules: &[&R194, &R2412, &R2413, &R2414,
    &R2417, &R2448, &R2422, &R2450, &R2430, &R2451, &R2452, &R2453] }];
static S2455: Slot = Slot::new(".shape", "MatrixShape", false, false, W2426);
static O2456: Operand = Operand { name: "d", optional: false, when: C668, shape: Value(V1319) };
const V2457: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
static O2458: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2457) };
static O2459: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2457) };
static O2460: Operand = Operand { name: "c", optional: false, when: C1307, shape: Value(V1332) };
static R2461: Rule = Rule { when: Word(".satfinite"), needs: Not(&C10) };
const V2462: Value = Value { role: In, kinds: Kinds(0x1000003), types: &[TypeRef::Fixed(".u32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2463: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2462) };
const V2464: Value = Value { role: In, kinds: Kinds(0x1000003), types: &[TypeRef::Fixed(".u32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2465: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2464) };
const C2466: Cond = Any(&[Word(".s8"), Word(".u8"), Word(".s32")]);
static R2467: Rule = Rule { when: C2466, needs: C2419 };
static R2468: Rule = Rule { when: All(&[]), needs: Same(".atype", ".btype") };
const V2469: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2470: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2469) };
const V2471: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2472: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2471) };
static R2473: Rule = Rule { when: Word(".bf16"), needs: All(&[C14, C15]) };
static S2474: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n16k8"]);
const V2475: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2476: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2475) };
const V2477: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2478: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2477) };
static R2479: Rule = Rule { when: Word(".m16n16k8"), needs: All(&[C14, C15]) };
const V2480: Value = Value { role: In, kinds: Kinds(0x1000003), types: &[TypeRef::Fixed(".f64")],
    lengths: &[Int(1)], spans: &[], selectors: "", space: "" };
static O2481: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2480) };
static O2482: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2480) };
static R2483: Rule = Rule { when: Word(".m8n8k4"), needs: All(&[C14, C15]) };
static S2484: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8k32"]);
static R2485: Rule = Rule { when: Word(".m8n8k32"), needs: C799 };
static S2486: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8k128"]);
static R2487: Rule = Rule { when: Word(".m8n8k128"), needs: C799 };
static F2488: &[Form] = &[Form { attached: 0, slots: &[&S286, &S314, &S1289, &S1290, &S2455, &S1291,
    &S1294, &S83], operands: &[&O1318, &O2456, &O2458, &O2459, &O1331, &O2460], rules: &[&R2412,
    &R2413, &R2414, &R2417, &R2461] }, Form { attached: 0, slots: &[&S286, &S314, &S1289, &S1290,
    &S2455, &S1459, &S1460, &S1461, &S1462, &S83], operands: &[&O1381, &O2463, &O2465, &O1467],
    rules: &[&R2412, &R2413, &R2414, &R2417, &R2467, &R2468] }, Form { attached: 0, slots: &[&S286,
    &S314, &S1289, &S1290, &S2455, &S1355, &S1356, &S1357, &S1358], operands: &[&O2456, &O2470,
    &O2472, &O2460], rules: &[&R2412, &R2413, &R2414, &R2417, &R2473] }, Form { attached: 0, slots:
    &[&S286, &S314, &S1289, &S1290, &S2474, &S1355, &S1370, &S1371, &S1358], operands: &[&O2456,
    &O2476, &O2478, &O2460], rules: &[&R2412, &R2413, &R2414, &R2479] }, Form { attached: 0, slots:
    &[&S286, &S314, &S1289, &S1290, &S1288, &S1376, &S1377, &S1378, &S1379, &S52], operands:
    &[&O1381, &O2481, &O2482, &O1387], rules: &[&R2412, &R2413, &R2414, &R2483] }, Form { attached:
    0, slots: &[&S286, &S314, &S1315, &S1316, &S2484, &S1459, &S1477, &S1478, &S1462, &S83],
    operands: &[&O1381, &O2463, &O2465, &O1467], rules: &[&R2412, &R2413, &R2414, &R2448, &R2485,
    &R2468] }, Form { attached: 0, slots: &[&S286, &S314, &S1315, &S1316, &S2486, &S1459, &S1487,
    &S1488, &S1462, &S1489, &S299], operands: &[&O1381, &O2463, &O2465, &O1467], rules: &[&R2412,
    &R2413, &R2414, &R2448, &R2487, &R1492] }];
static O2489: Operand = Operand { name: "r", optional: false, when: Word(".f16"), shape:
    Value(V1330) };
const V2490: Value = Value { role: In, kinds: Kinds(0x1000003), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
static O2491: Operand = Operand { name: "r", optional: false, when: Word(".f32"), shape:
    Value(V2490) };
const V2492: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".type")], lengths:
    &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))], spans:
    &[], selectors: "", space: "" };
const C2493: Cond = Any(&[Word(".s32"), Word(".f64")]);
static O2494: Operand = Operand { name: "r", optional: false, when: C2493, shape: Value(V2492) };
static F2495: &[Form] = &[Form { attached: 0, slots: &[&S286, &S314, &S2395, &S2397, &S2398,
    &S2443], operands: &[&O1117, &O2489, &O2491, &O2494, &O2411], rules: &[&R194, &R2412, &R2413,
    &R2414, &R2417, &R2448, &R2422, &R2450, &R2430, &R2451, &R2452, &R2453] }];
const C2496: Cond = All(&[C202, C50]);
const C2497: Cond = All(&[C1003, C308]);
const C2498: Cond = All(&[C223, C22]);
const C2499: Cond = All(&[C333, C15]);
const C2500: Cond = All(&[C1866, C50]);
const C2501: Cond = All(&[C37, C308]);
}
