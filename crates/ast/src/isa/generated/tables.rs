// Generated from `spec/` by `cargo xtask codegen`. Do not edit.

use ptxkit_spec::{Cond, Form, Instruction, Kinds, Operand, Register, Rule, Slot, Span};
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
pub(crate) static REGISTERS: [Register; 47] = [
    Register { name: "%tid", count: 0, section: "10.1", types: &[".u32", ".u16"], vector: true,
        needs: All(&[]), summary: "The thread's index in its CTA." },
    Register { name: "%ntid", count: 0, section: "10.2", types: &[".u32", ".u16"], vector: true,
        needs: All(&[]), summary: "The size of a CTA, in threads." },
    Register { name: "%laneid", count: 0, section: "10.3", types: &[".u32"], vector: false, needs:
        C1766, summary: "The thread's lane in its warp." },
    Register { name: "%warpid", count: 0, section: "10.4", types: &[".u32"], vector: false, needs:
        C1766, summary: "The warp's present slot in its multiprocessor." },
    Register { name: "%nwarpid", count: 0, section: "10.5", types: &[".u32"], vector: false, needs:
        C205, summary: "The number of warp slots." },
    Register { name: "%ctaid", count: 0, section: "10.6", types: &[".u32", ".u16"], vector: true,
        needs: All(&[]), summary: "The CTA's index in its grid." },
    Register { name: "%nctaid", count: 0, section: "10.7", types: &[".u32", ".u16"], vector: true,
        needs: All(&[]), summary: "The size of the grid, in CTAs." },
    Register { name: "%smid", count: 0, section: "10.8", types: &[".u32"], vector: false, needs:
        C1766, summary: "The multiprocessor that the thread runs on." },
    Register { name: "%nsmid", count: 0, section: "10.9", types: &[".u32"], vector: false, needs:
        C205, summary: "An upper bound of `%smid`." },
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
        needs: C205, summary: "The bit of the thread's lane." },
    Register { name: "%lanemask_le", count: 0, section: "10.19", types: &[".u32"], vector: false,
        needs: C205, summary: "The bits of the lanes up to the thread's." },
    Register { name: "%lanemask_lt", count: 0, section: "10.20", types: &[".u32"], vector: false,
        needs: C205, summary: "The bits of the lanes below the thread's." },
    Register { name: "%lanemask_ge", count: 0, section: "10.21", types: &[".u32"], vector: false,
        needs: C205, summary: "The bits of the lanes from the thread's up." },
    Register { name: "%lanemask_gt", count: 0, section: "10.22", types: &[".u32"], vector: false,
        needs: C205, summary: "The bits of the lanes above the thread's." },
    Register { name: "%clock", count: 0, section: "10.23", types: &[".u32"], vector: false, needs:
        All(&[]), summary: "The low half of the cycle counter." },
    Register { name: "%clock_hi", count: 0, section: "10.23", types: &[".u32"], vector: false,
        needs: C2430, summary: "The high half of the cycle counter." },
    Register { name: "%clock64", count: 0, section: "10.24", types: &[".u64"], vector: false, needs:
        C205, summary: "The cycle counter." },
    Register { name: "%pm#", count: 4, section: "10.25", types: &[".u32"], vector: false, needs:
        C1766, summary: "A performance counter." },
    Register { name: "%pm4", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1140, summary: "A performance counter." },
    Register { name: "%pm5", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1140, summary: "A performance counter." },
    Register { name: "%pm6", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1140, summary: "A performance counter." },
    Register { name: "%pm7", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1140, summary: "A performance counter." },
    Register { name: "%pm#_64", count: 8, section: "10.26", types: &[".u64"], vector: false, needs:
        C2431, summary: "A 64-bit performance counter." },
    Register { name: "%envreg#", count: 32, section: "10.27", types: &[".b32"], vector: false,
        needs: All(&[]), summary: "A value that the driver sets before the launch." },
    Register { name: "%globaltimer", count: 0, section: "10.28", types: &[".u64"], vector: false,
        needs: C2432, summary: "A timer in nanoseconds." },
    Register { name: "%globaltimer_lo", count: 0, section: "10.28", types: &[".u32"], vector: false,
        needs: C2432, summary: "The low half of `%globaltimer`." },
    Register { name: "%globaltimer_hi", count: 0, section: "10.28", types: &[".u32"], vector: false,
        needs: C2432, summary: "The high half of `%globaltimer`." },
    Register { name: "%reserved_smem_offset_begin", count: 0, section: "10.29", types: &[".b32"],
        vector: false, needs: C2433, summary: "Where the system's part of shared memory starts." },
    Register { name: "%reserved_smem_offset_end", count: 0, section: "10.29", types: &[".b32"],
        vector: false, needs: C2433, summary: "Where the system's part of shared memory ends." },
    Register { name: "%reserved_smem_offset_cap", count: 0, section: "10.29", types: &[".b32"],
        vector: false, needs: C2433, summary: "The size of the system's part of shared memory." },
    Register { name: "%reserved_smem_offset_#", count: 2, section: "10.29", types: &[".b32"],
        vector: false, needs: C2433, summary: "An offset into the system's part of shared memory."
        },
    Register { name: "%total_smem_size", count: 0, section: "10.30", types: &[".u32"], vector:
        false, needs: C2434, summary: "The CTA's shared memory in bytes, without the system's part."
        },
    Register { name: "%aggr_smem_size", count: 0, section: "10.31", types: &[".u32"], vector: false,
        needs: C268, summary: "The CTA's shared memory in bytes, with the system's part." },
    Register { name: "%dynamic_smem_size", count: 0, section: "10.32", types: &[".u32"], vector:
        false, needs: C2434, summary: "The bytes of shared memory that the launch asked for." },
    Register { name: "%current_graph_exec", count: 0, section: "10.33", types: &[".u64"], vector:
        false, needs: C2435, summary: "The device graph that is running, or 0." },
    Register { name: "%perctamemoryoffset", count: 0, section: "10", types: &[".u64"], vector:
        false, needs: All(&[C74, C15]), summary: "Where the CTA's own part of global memory starts."
        },
    Register { name: "%perctamemorysize", count: 0, section: "10", types: &[".u64"], vector: false,
        needs: All(&[C74, C15]), summary: "The size of the CTA's own part of global memory." },
    Register { name: "%locality_domain_id", count: 0, section: "10", types: &[".u32"], vector:
        false, needs: C822, summary: "The locality domain of the multiprocessor." },
    Register { name: "%locality_domain_supplemental_sm", count: 0, section: "10", types: &[".u32"],
        vector: false, needs: C822, summary:
        "Whether the multiprocessor is a supplemental one of its locality domain." },
];

#[rustfmt::skip]
pub(crate) static INSTRUCTIONS: [Instruction; 217] = [
    Instruction { name: "abs", sections: "9.7.1.11 9.7.3.9 9.7.4.6", forms: F17, summary:
        "Gives the absolute value." },
    Instruction { name: "activemask", sections: "9.7.14.12", forms: F24, summary:
        "Gives the mask of the threads of the warp that are running." },
    Instruction { name: "add", sections: "9.7.1.1 9.7.2.1 9.7.3.3 9.7.4.1 9.7.5.1", forms: F90,
        summary: "Adds two numbers." },
    Instruction { name: "addc", sections: "9.7.2.2", forms: F92, summary:
        "Adds two integers and the carry flag." },
    Instruction { name: "alloca", sections: "9.7.18.3", forms: F101, summary:
        "Takes memory from the stack, and gives its local address." },
    Instruction { name: "and", sections: "9.7.8.1", forms: F109, summary:
        "Gives the bits that are set in both operands." },
    Instruction { name: "applypriority", sections: "9.7.9.17", forms: F120, summary:
        "Sets the eviction priority of a range in the cache." },
    Instruction { name: "applypriority.async.bulk", sections: "9.7.9", forms: F124, summary:
        "Starts giving a block of global memory the normal eviction priority in the L2 cache." },
    Instruction { name: "applypriority.async.bulk.tensor", sections: "9.7.9", forms: F170, summary:
        "Starts giving a tile of a tensor the normal eviction priority in the L2 cache." },
    Instruction { name: "atom", sections: "9.7.14.5", forms: F279, summary:
        "Changes a value in memory atomically, and gives its old value." },
    Instruction { name: "bar", sections: "9.7.14.1", forms: F297, summary:
        "Waits at, or passes, a barrier that whole warps of the CTA reach together." },
    Instruction { name: "bar.warp", sections: "9.7.14.2", forms: F302, summary:
        "Waits for the named threads of the warp." },
    Instruction { name: "barrier", sections: "9.7.14.1", forms: F304, summary:
        "Waits at, or passes, a barrier of the CTA." },
    Instruction { name: "barrier.cluster", sections: "9.7.14.3", forms: F309, summary:
        "Arrives at, or waits at, the barrier of the cluster." },
    Instruction { name: "bfe", sections: "9.7.1.20", forms: F313, summary:
        "Extracts the `c` bits that start at bit `b`." },
    Instruction { name: "bfi", sections: "9.7.1.21", forms: F316, summary:
        "Puts `d` bits of `a` into `b`, starting at bit `c`." },
    Instruction { name: "bfind", sections: "9.7.1.17", forms: F318, summary:
        "Finds the highest bit that differs from the sign." },
    Instruction { name: "bmsk", sections: "9.7.1.23", forms: F325, summary:
        "Makes a mask of `b` bits that starts at bit `a`." },
    Instruction { name: "bra", sections: "9.7.13.3", forms: F329, summary: "Jumps to a label." },
    Instruction { name: "brev", sections: "9.7.1.19", forms: F330, summary:
        "Reverses the order of the bits." },
    Instruction { name: "brkpt", sections: "9.7.20.1", forms: F332, summary:
        "Stops at a breakpoint." },
    Instruction { name: "brx.idx", sections: "9.7.13.4", forms: F339, summary:
        "Jumps to the label at an index in a list." },
    Instruction { name: "call", sections: "9.7.13.5", forms: F353, summary:
        "Calls a function, by name or through a pointer." },
    Instruction { name: "clmad", sections: "9.7.1.5", forms: F359, summary:
        "Multiplies `a` by `b` without carries, and adds `c` likewise." },
    Instruction { name: "clusterlaunchcontrol.query_cancel", sections: "9.7.14.19", forms: F372,
        summary: "Reads the answer to a request to cancel a cluster." },
    Instruction { name: "clusterlaunchcontrol.try_cancel", sections: "9.7.14.18", forms: F384,
        summary: "Asks to cancel a cluster that has not started yet." },
    Instruction { name: "clz", sections: "9.7.1.16", forms: F385, summary:
        "Counts the leading zero bits." },
    Instruction { name: "cnot", sections: "9.7.8.5", forms: F386, summary:
        "Gives 1 for zero, and 0 for anything else." },
    Instruction { name: "copysign", sections: "9.7.3.2", forms: F388, summary:
        "Gives `b` with the sign of `a`." },
    Instruction { name: "cos", sections: "9.7.3.19", forms: F396, summary: "Gives the cosine." },
    Instruction { name: "cp.async", sections: "9.7.9.26.3.1", forms: F422, summary:
        "Starts a copy of up to 16 bytes from global to shared memory." },
    Instruction { name: "cp.async.bulk", sections: "9.7.9.26.4.1", forms: F482, summary:
        "Starts a copy of a block of bytes between global and shared memory, or to another CTA." },
    Instruction { name: "cp.async.bulk.commit_group", sections: "9.7.9.26.6.1", forms: F483,
        summary: "Closes a group of the bulk operations that the thread has started." },
    Instruction { name: "cp.async.bulk.prefetch", sections: "9.7.9.26.4.3", forms: F492, summary:
        "Starts fetching a block of global memory into the L2 cache." },
    Instruction { name: "cp.async.bulk.prefetch.tensor", sections: "9.7.9.26.5.4", forms: F500,
        summary: "Starts fetching a tile of a tensor into the L2 cache." },
    Instruction { name: "cp.async.bulk.tensor", sections: "9.7.9.26.5.2", forms: F515, summary:
        "Starts a copy of a tile of a tensor between global and shared memory." },
    Instruction { name: "cp.async.bulk.wait_group", sections: "9.7.9.26.6.2", forms: F523, summary:
        "Waits until at most `pending` groups of bulk operations are unfinished." },
    Instruction { name: "cp.async.commit_group", sections: "9.7.9.26.3.2", forms: F524, summary:
        "Puts the thread's pending `cp.async` copies into a group." },
    Instruction { name: "cp.async.mbarrier.arrive", sections: "9.7.14.16.18", forms: F528, summary:
        "Arrives at an mbarrier once the thread's `cp.async` copies are done." },
    Instruction { name: "cp.async.wait_all", sections: "9.7.9.26.3.3", forms: F524, summary:
        "Waits for all of the thread's `cp.async` copies." },
    Instruction { name: "cp.async.wait_group", sections: "9.7.9.26.3.3", forms: F530, summary:
        "Waits until at most `n` groups of copies are pending." },
    Instruction { name: "cp.reduce.async.bulk", sections: "9.7.9.26.4.2", forms: F560, summary:
        "Starts combining a block of shared memory into one in global memory or in another CTA." },
    Instruction { name: "cp.reduce.async.bulk.tensor", sections: "9.7.9.26.5.3", forms: F561,
        summary: "Starts combining a tile in shared memory into a tensor in global memory." },
    Instruction { name: "createpolicy", sections: "9.7.9.19", forms: F583, summary:
        "Makes the cache policy that `.L2::cache_hint` takes." },
    Instruction { name: "cvt", sections: "9.7.9.22", forms: F757, summary:
        "Converts a value from one type to another." },
    Instruction { name: "cvt.pack", sections: "9.7.9.23", forms: F779, summary:
        "Narrows two integers with saturation, and packs them into one register." },
    Instruction { name: "cvta", sections: "9.7.9.21", forms: F791, summary:
        "Converts between an address in a state space and a generic address." },
    Instruction { name: "discard", sections: "9.7.9.18", forms: F792, summary:
        "Drops a range from the cache without writing it back." },
    Instruction { name: "div", sections: "9.7.1.9 9.7.3.8", forms: F800, summary:
        "Divides `a` by `b`." },
    Instruction { name: "dp2a", sections: "9.7.1.25", forms: F807, summary:
        "Adds the dot product of two 16-bit values and two bytes to `c`." },
    Instruction { name: "dp4a", sections: "9.7.1.24", forms: F808, summary:
        "Adds the dot product of four pairs of bytes to `c`." },
    Instruction { name: "elect", sections: "9.7.14.15", forms: F813, summary:
        "Chooses one thread out of a set in the warp." },
    Instruction { name: "ex2", sections: "9.7.3.21 9.7.4.10", forms: F816, summary:
        "Gives 2 to the power of `a`." },
    Instruction { name: "exit", sections: "9.7.13.7", forms: F817, summary: "Ends the thread." },
    Instruction { name: "fabric.submit", sections: "9.7.10.5.5", forms: F821, summary:
        "Sends off the fabric operations that the thread has started." },
    Instruction { name: "fabric.submit.commit_group", sections: "9.7.10.5.5", forms: F824, summary:
        "Sends off the fabric operations that the thread has started, as a group to wait for." },
    Instruction { name: "fabric.try_atom.async", sections: "9.7.10.5", forms: F854, summary:
        "Starts an atomic operation on another device, with its operand and result in shared memory."
        },
    Instruction { name: "fabric.try_get.async", sections: "9.7.10.5.1", forms: F856, summary:
        "Starts a copy from another device into shared memory." },
    Instruction { name: "fabric.try_get.async.tensor", sections: "9.7.10.5", forms: F864, summary:
        "Starts a copy of a tile of a tensor from another device into shared memory." },
    Instruction { name: "fabric.try_pullred.async", sections: "9.7.10.5.4", forms: F886, summary:
        "Starts fetching a block from several devices, combined into one in shared memory." },
    Instruction { name: "fabric.try_put.async", sections: "9.7.10.5.2", forms: F895, summary:
        "Starts a copy from shared memory to another device, or to several." },
    Instruction { name: "fabric.try_put.async.tensor", sections: "9.7.10.5", forms: F897, summary:
        "Starts a copy of a tile from shared memory to a tensor on another device, or on several."
        },
    Instruction { name: "fabric.try_red.async", sections: "9.7.10.5.3", forms: F900, summary:
        "Starts combining a block of shared memory into one on another device, or on several." },
    Instruction { name: "fabric.try_red.async.tensor", sections: "9.7.10.5", forms: F901, summary:
        "Starts combining a tile in shared memory into a tensor on another device, or on several."
        },
    Instruction { name: "fabric.wait", sections: "9.7.10.5.6", forms: F906, summary:
        "Waits until submitted fabric operations have read their shared memory, but for `pending` groups."
        },
    Instruction { name: "fence", sections: "9.7.14.4", forms: F945, summary:
        "Orders memory accesses between threads or between proxies." },
    Instruction { name: "fma", sections: "9.7.3.6 9.7.4.4 9.7.5.3", forms: F959, summary:
        "Multiplies `a` by `b` and adds `c`, rounding once." },
    Instruction { name: "fns", sections: "9.7.1.18", forms: F964, summary:
        "Finds the n-th set bit, counting from bit `base`." },
    Instruction { name: "getctarank", sections: "9.7.9.25", forms: F966, summary:
        "Gives the rank of the CTA whose shared memory holds an address." },
    Instruction { name: "griddepcontrol", sections: "9.7.14.14", forms: F968, summary:
        "Lets dependent grids start, or waits for those that this one needs." },
    Instruction { name: "isspacep", sections: "9.7.9.20", forms: F971, summary:
        "Tests whether a generic address points into a state space." },
    Instruction { name: "istypep", sections: "9.7.11.6", forms: F977, summary:
        "Tests whether a handle refers to a texture, a sampler or a surface." },
    Instruction { name: "ld", sections: "9.7.9.8 9.7.9.9", forms: F1077, summary:
        "Loads from memory." },
    Instruction { name: "ldmatrix", sections: "9.7.15.5.15", forms: F1112, summary:
        "Loads matrices from shared memory into a warp's registers, a row from each address." },
    Instruction { name: "ldu", sections: "9.7.9.10", forms: F1115, summary:
        "Loads read-only data from an address that the whole warp shares." },
    Instruction { name: "lg2", sections: "9.7.3.20", forms: F1116, summary:
        "Gives the logarithm to base 2." },
    Instruction { name: "lop3", sections: "9.7.8.6", forms: F1130, summary:
        "Applies any logical function of three inputs, given by its truth table." },
    Instruction { name: "mad", sections: "9.7.1.4 9.7.2.5 9.7.3.7", forms: F1147, summary:
        "Multiplies `a` by `b` and adds `c`." },
    Instruction { name: "mad24", sections: "9.7.1.7", forms: F1152, summary:
        "Multiplies two 24-bit integers and adds `c`." },
    Instruction { name: "madc", sections: "9.7.2.6", forms: F1153, summary:
        "Multiplies `a` by `b`, and adds `c` and the carry flag." },
    Instruction { name: "mapa", sections: "9.7.9.24", forms: F1154, summary:
        "Gives the address of the same shared variable in another CTA." },
    Instruction { name: "match", sections: "9.7.14.11", forms: F1160, summary:
        "Finds the threads of the warp that hold the same value." },
    Instruction { name: "max", sections: "9.7.1.14 9.7.3.12 9.7.4.8", forms: F1184, summary:
        "Gives the largest operand." },
    Instruction { name: "mbarrier.arrive", sections: "9.7.14.16.16", forms: F1211, summary:
        "Arrives at an mbarrier." },
    Instruction { name: "mbarrier.arrive_drop", sections: "9.7.14.16.17", forms: F1212, summary:
        "Arrives at an mbarrier, and leaves it for all later phases." },
    Instruction { name: "mbarrier.check_layout", sections: "9.7.14.16.21", forms: F1216, summary:
        "Tests whether an mbarrier has the given layout." },
    Instruction { name: "mbarrier.complete_tx", sections: "9.7.14.16.15", forms: F1217, summary:
        "Tells an mbarrier that transactions are done." },
    Instruction { name: "mbarrier.expect_tx", sections: "9.7.14.16.14", forms: F1217, summary:
        "Raises the number of transactions that an mbarrier waits for." },
    Instruction { name: "mbarrier.init", sections: "9.7.14.16.12", forms: F1221, summary:
        "Sets up an mbarrier that expects `count` arrivals." },
    Instruction { name: "mbarrier.inval", sections: "9.7.14.16.13", forms: F1222, summary:
        "Ends the life of an mbarrier." },
    Instruction { name: "mbarrier.pending_count", sections: "9.7.14.16.20", forms: F1226, summary:
        "Reads the number of pending arrivals out of an mbarrier's state." },
    Instruction { name: "mbarrier.test_wait", sections: "9.7.14.16.19", forms: F1248, summary:
        "Tests whether a phase of an mbarrier is over." },
    Instruction { name: "mbarrier.try_wait", sections: "9.7.14.16.19", forms: F1250, summary:
        "Waits for a limited time for a phase of an mbarrier to end." },
    Instruction { name: "membar", sections: "9.7.14.4", forms: F1255, summary:
        "Orders memory accesses, in the style from before `fence`." },
    Instruction { name: "min", sections: "9.7.1.13 9.7.3.11 9.7.4.7", forms: F1184, summary:
        "Gives the smallest operand." },
    Instruction { name: "mma", sections: "9.7.15.5.14 9.7.15.6.3", forms: F1450, summary:
        "Computes `a * b + c` on matrices that are spread over a warp, where `a` may be sparse." },
    Instruction { name: "mov", sections: "9.7.9.3 9.7.9.4", forms: F1473, summary:
        "Copies a value or an address, or packs or unpacks a vector." },
    Instruction { name: "movmatrix", sections: "9.7.15.5.17", forms: F1477, summary:
        "Transposes a matrix that is spread over a warp's registers." },
    Instruction { name: "mul", sections: "9.7.1.3 9.7.3.5 9.7.4.3", forms: F1483, summary:
        "Multiplies two numbers." },
    Instruction { name: "mul24", sections: "9.7.1.6", forms: F1484, summary:
        "Multiplies two 24-bit integers." },
    Instruction { name: "multimem.cp.async.bulk", sections: "9.7.9.26.4.4", forms: F1487, summary:
        "Starts a copy of a block of shared memory to all the places of a multimem address." },
    Instruction { name: "multimem.cp.reduce.async.bulk", sections: "9.7.9.26.4.5", forms: F1488,
        summary:
        "Starts combining a block of shared memory into all the places of a multimem address." },
    Instruction { name: "multimem.ld_reduce", sections: "9.7.9.15", forms: F1522, summary:
        "Loads from all the places of a multimem address, and combines the values." },
    Instruction { name: "multimem.red", sections: "9.7.9.15", forms: F1530, summary:
        "Combines a value into all the places of a multimem address." },
    Instruction { name: "multimem.red.async", sections: "9.7.14.8", forms: F1533, summary:
        "Starts a releasing addition to all the places of a multimem address." },
    Instruction { name: "multimem.st", sections: "9.7.9.15", forms: F1535, summary:
        "Stores to all the places of a multimem address." },
    Instruction { name: "multimem.st.async", sections: "9.7.9.13", forms: F1540, summary:
        "Starts a releasing store to all the places of a multimem address." },
    Instruction { name: "nanosleep", sections: "9.7.20.2", forms: F1544, summary:
        "Suspends the thread for about `t` nanoseconds." },
    Instruction { name: "neg", sections: "9.7.1.12 9.7.3.10 9.7.4.5", forms: F1549, summary:
        "Changes the sign." },
    Instruction { name: "not", sections: "9.7.8.4", forms: F1550, summary: "Inverts every bit." },
    Instruction { name: "or", sections: "9.7.8.2", forms: F109, summary:
        "Gives the bits that are set in either operand." },
    Instruction { name: "pmevent", sections: "9.7.20.3", forms: F1556, summary:
        "Triggers performance-monitor events." },
    Instruction { name: "popc", sections: "9.7.1.15", forms: F385, summary:
        "Counts the bits that are set." },
    Instruction { name: "prefetch", sections: "9.7.9.16", forms: F1565, summary:
        "Brings the line at an address into a cache." },
    Instruction { name: "prefetchu", sections: "9.7.9.16", forms: F1569, summary:
        "Brings the line at an address into the uniform cache." },
    Instruction { name: "prmt", sections: "9.7.9.7", forms: F1572, summary:
        "Picks four bytes out of the eight in `a` and `b`." },
    Instruction { name: "rcp", sections: "9.7.3.13 9.7.3.14", forms: F1573, summary:
        "Gives 1 divided by `a`." },
    Instruction { name: "red", sections: "9.7.14.6", forms: F1574, summary:
        "Changes a value in memory atomically." },
    Instruction { name: "red.async", sections: "9.7.14.7", forms: F1580, summary:
        "Starts an atomic change of a value in memory, and does not wait for it." },
    Instruction { name: "redux", sections: "9.7.14.13", forms: F1583, summary:
        "Reduces a value across the warp." },
    Instruction { name: "rem", sections: "9.7.1.10", forms: F1584, summary:
        "Gives the remainder of `a` divided by `b`." },
    Instruction { name: "ret", sections: "9.7.13.6", forms: F1585, summary:
        "Returns from a function, or ends the thread in a kernel." },
    Instruction { name: "rsqrt", sections: "9.7.3.16 9.7.3.17", forms: F1589, summary:
        "Gives 1 divided by the square root." },
    Instruction { name: "sad", sections: "9.7.1.8", forms: F1590, summary:
        "Adds the distance between `a` and `b` to `c`." },
    Instruction { name: "selp", sections: "9.7.6.3", forms: F1591, summary:
        "Gives `a` if `c` is true, or else `b`." },
    Instruction { name: "set", sections: "9.7.6.1 9.7.7.1", forms: F1643, summary:
        "Compares two numbers, and gives the result as a number." },
    Instruction { name: "setmaxnreg", sections: "9.7.20.5", forms: F1649, summary:
        "Changes how many registers each thread of the warp owns." },
    Instruction { name: "setp", sections: "9.7.6.2 9.7.7.2", forms: F1665, summary:
        "Compares two numbers, and gives the result as a predicate." },
    Instruction { name: "shf", sections: "9.7.8.7", forms: F1667, summary:
        "Shifts the 64 bits of `b` and `a` together, and keeps 32 of them." },
    Instruction { name: "shfl", sections: "9.7.9.5 9.7.9.6", forms: F1674, summary:
        "Reads a register of another thread in the warp." },
    Instruction { name: "shl", sections: "9.7.8.8", forms: F1675, summary: "Shifts left." },
    Instruction { name: "shr", sections: "9.7.8.9", forms: F1677, summary:
        "Shifts right, filling with the sign if the type has one." },
    Instruction { name: "sin", sections: "9.7.3.18", forms: F396, summary: "Gives the sine." },
    Instruction { name: "slct", sections: "9.7.6.4", forms: F1681, summary:
        "Gives `a` if `c` is not negative, or else `b`." },
    Instruction { name: "spcompress", sections: "9.7.9", forms: F1695, summary:
        "Keeps two of every four elements of a vector, and notes which." },
    Instruction { name: "spdecompress", sections: "9.7.9", forms: F1714, summary:
        "Puts the elements of a compressed vector back in their places, with zeros between them." },
    Instruction { name: "sqrt", sections: "9.7.3.15", forms: F1715, summary:
        "Gives the square root." },
    Instruction { name: "st", sections: "9.7.9.11", forms: F1738, summary: "Stores to memory." },
    Instruction { name: "st.async", sections: "9.7.9.12", forms: F1745, summary:
        "Starts a store, and does not wait for it." },
    Instruction { name: "st.bulk", sections: "9.7.9.14", forms: F1753, summary:
        "Fills a range of shared memory with zeros." },
    Instruction { name: "stackrestore", sections: "9.7.18.2", forms: F1756, summary:
        "Sets the stack pointer to a saved value." },
    Instruction { name: "stacksave", sections: "9.7.18.1", forms: F1757, summary:
        "Reads the stack pointer." },
    Instruction { name: "stmatrix", sections: "9.7.15.5.16", forms: F1762, summary:
        "Stores matrices from a warp's registers to shared memory, a row to each address." },
    Instruction { name: "sub", sections: "9.7.1.2 9.7.2.3 9.7.3.4 9.7.4.2 9.7.5.2", forms: F1768,
        summary: "Subtracts `b` from `a`." },
    Instruction { name: "subc", sections: "9.7.2.4", forms: F1769, summary:
        "Subtracts `b` and the borrow flag from `a`." },
    Instruction { name: "suld.b", sections: "9.7.12.1", forms: F1799, summary:
        "Loads unformatted data from a surface." },
    Instruction { name: "suq", sections: "9.7.12.4", forms: F1808, summary:
        "Reads a property of a surface." },
    Instruction { name: "sured.b", sections: "9.7.12.3", forms: F1827, summary:
        "Combines a value with the one at a byte address in a surface." },
    Instruction { name: "sured.p", sections: "9.7.12.3", forms: F1829, summary:
        "Combines a value with a sample of a surface, as the type that the surface's format gives."
        },
    Instruction { name: "sust.b", sections: "9.7.12.2", forms: F1833, summary:
        "Stores unformatted data to a surface." },
    Instruction { name: "sust.p", sections: "9.7.12.2", forms: F1837, summary:
        "Stores a sample to a surface, converted to the surface's format." },
    Instruction { name: "szext", sections: "9.7.1.22", forms: F1838, summary:
        "Extends the low `b` bits with zeros or with their sign." },
    Instruction { name: "tanh", sections: "9.7.3.22 9.7.4.9", forms: F1843, summary:
        "Gives the hyperbolic tangent." },
    Instruction { name: "tcgen05.alloc", sections: "9.7.17.7.1", forms: F1857, summary:
        "Reserves columns of tensor memory, and writes their address to `dst`." },
    Instruction { name: "tcgen05.commit", sections: "9.7.17.12.1", forms: F1862, summary:
        "Makes an mbarrier count an arrival when the thread's `tcgen05` operations are done." },
    Instruction { name: "tcgen05.cp", sections: "9.7.17.9.2", forms: F1881, summary:
        "Starts a copy of a matrix from shared memory to tensor memory." },
    Instruction { name: "tcgen05.dealloc", sections: "9.7.17.7.1", forms: F1883, summary:
        "Frees columns of tensor memory." },
    Instruction { name: "tcgen05.fence::after_thread_sync", sections: "9.7.17.11.1", forms: F1884,
        summary: "Orders later `tcgen05` operations after a synchronisation of threads." },
    Instruction { name: "tcgen05.fence::before_thread_sync", sections: "9.7.17.11.1", forms: F1884,
        summary: "Orders earlier `tcgen05` operations before a synchronisation of threads." },
    Instruction { name: "tcgen05.ld", sections: "9.7.17.8.3", forms: F1898, summary:
        "Starts a warp's load from tensor memory into registers." },
    Instruction { name: "tcgen05.ld.red", sections: "9.7.17.8.3", forms: F1913, summary:
        "Starts a warp's load from tensor memory, and finds each thread's least or greatest value."
        },
    Instruction { name: "tcgen05.ld.red.spcompress", sections: "9.7.17.8.3", forms: F1922, summary:
        "Starts a warp's load that keeps two of every four values, and finds the least or greatest of all."
        },
    Instruction { name: "tcgen05.ld.spcompress", sections: "9.7.17.8.3", forms: F1923, summary:
        "Starts a warp's load from tensor memory that keeps two of every four values." },
    Instruction { name: "tcgen05.mma", sections: "9.7.17.10.9.1 9.7.17.10.9.2", forms: F1990,
        summary: "Starts `d = a * b + d` with `d` in tensor memory, where `a` may be sparse." },
    Instruction { name: "tcgen05.mma.ws", sections: "9.7.17.10.9.3 9.7.17.10.9.4", forms: F1995,
        summary: "Starts `d = a * b + d` for a convolution, with the weights `b` kept in place." },
    Instruction { name: "tcgen05.relinquish_alloc_permit", sections: "9.7.17.7.1", forms: F1996,
        summary: "Promises that the CTA will reserve no more tensor memory." },
    Instruction { name: "tcgen05.shift", sections: "9.7.17.9.3", forms: F2000, summary:
        "Starts moving a matrix in tensor memory down by one row." },
    Instruction { name: "tcgen05.st", sections: "9.7.17.8.4", forms: F2004, summary:
        "Starts a warp's store from registers to tensor memory." },
    Instruction { name: "tcgen05.wait::ld", sections: "9.7.17.8.5", forms: F2005, summary:
        "Waits for all of the thread's `tcgen05.ld`." },
    Instruction { name: "tcgen05.wait::st", sections: "9.7.17.8.5", forms: F2005, summary:
        "Waits for all of the thread's `tcgen05.st`." },
    Instruction { name: "tensormap.cp_fenceproxy", sections: "9.7.14.17", forms: F2009, summary:
        "Copies a tensor map from shared to global memory, and releases it to later tensor copies."
        },
    Instruction { name: "tensormap.query.alloc_class_large", sections: "9.7.9", forms: F2017,
        summary: "Tests whether a tensor map says that its tensor lies in a large allocation." },
    Instruction { name: "tensormap.replace", sections: "9.7.9.27", forms: F2060, summary:
        "Changes one field of a tensor map." },
    Instruction { name: "testp", sections: "9.7.3.1", forms: F2063, summary:
        "Tests what kind of number a float is." },
    Instruction { name: "tex", sections: "9.7.11.3", forms: F2134, summary:
        "Reads a texel from a texture." },
    Instruction { name: "tex.base", sections: "9.7.11.3", forms: F2136, summary:
        "Reads a texel from the first level of a mipmapped texture." },
    Instruction { name: "tex.grad", sections: "9.7.11.3", forms: F2148, summary:
        "Reads a texel from a mipmapped texture, at the level of detail that two gradients give." },
    Instruction { name: "tex.level", sections: "9.7.11.3", forms: F2151, summary:
        "Reads a texel from a mipmapped texture, at the level of detail `lod`." },
    Instruction { name: "tld4", sections: "9.7.11.4", forms: F2162, summary:
        "Reads one component from each of the four texels that bilinear filtering would blend." },
    Instruction { name: "trace.mark", sections: "9.7.20", forms: F2168, summary:
        "Emits a marker, described in the metadata section, for a tracing tool." },
    Instruction { name: "trap", sections: "9.7.20.4", forms: F817, summary:
        "Aborts the kernel with an error." },
    Instruction { name: "txq", sections: "9.7.11.5", forms: F2180, summary:
        "Reads a property of a texture or sampler." },
    Instruction { name: "txq.level", sections: "9.7.11.5", forms: F2186, summary:
        "Reads the size of one level of a mipmapped texture." },
    Instruction { name: "vabsdiff", sections: "9.7.19.1.1", forms: F2201, summary:
        "Gives the distance between a byte, half-word or word of `a` and one of `b`." },
    Instruction { name: "vabsdiff2", sections: "9.7.19.2.1", forms: F2212, summary:
        "Gives the distances between two pairs of half-words." },
    Instruction { name: "vabsdiff4", sections: "9.7.19.2.3", forms: F2219, summary:
        "Gives the distances between four pairs of bytes." },
    Instruction { name: "vadd", sections: "9.7.19.1.1", forms: F2201, summary:
        "Adds a byte, half-word or word of `a` to one of `b`." },
    Instruction { name: "vadd2", sections: "9.7.19.2.1", forms: F2212, summary:
        "Adds two pairs of half-words." },
    Instruction { name: "vadd4", sections: "9.7.19.2.3", forms: F2219, summary:
        "Adds four pairs of bytes." },
    Instruction { name: "vavrg2", sections: "9.7.19.2.1", forms: F2212, summary:
        "Averages two pairs of half-words." },
    Instruction { name: "vavrg4", sections: "9.7.19.2.3", forms: F2219, summary:
        "Averages four pairs of bytes." },
    Instruction { name: "vmad", sections: "9.7.19.1.3", forms: F2237, summary:
        "Multiplies a byte, half-word or word of `a` by one of `b`, and adds `c`." },
    Instruction { name: "vmax", sections: "9.7.19.1.1", forms: F2201, summary:
        "Gives the greater of a byte, half-word or word of `a` and one of `b`." },
    Instruction { name: "vmax2", sections: "9.7.19.2.1", forms: F2212, summary:
        "Gives the greater in each of two pairs of half-words." },
    Instruction { name: "vmax4", sections: "9.7.19.2.3", forms: F2219, summary:
        "Gives the greater in each of four pairs of bytes." },
    Instruction { name: "vmin", sections: "9.7.19.1.1", forms: F2201, summary:
        "Gives the lesser of a byte, half-word or word of `a` and one of `b`." },
    Instruction { name: "vmin2", sections: "9.7.19.2.1", forms: F2212, summary:
        "Gives the lesser in each of two pairs of half-words." },
    Instruction { name: "vmin4", sections: "9.7.19.2.3", forms: F2219, summary:
        "Gives the lesser in each of four pairs of bytes." },
    Instruction { name: "vote", sections: "9.7.14.9 9.7.14.10", forms: F2246, summary:
        "Combines a predicate across the warp." },
    Instruction { name: "vset", sections: "9.7.19.1.4", forms: F2255, summary:
        "Compares a byte, half-word or word of `a` with one of `b`, giving 1 or 0." },
    Instruction { name: "vset2", sections: "9.7.19.2.2", forms: F2256, summary:
        "Compares two pairs of half-words, giving 1 or 0 for each." },
    Instruction { name: "vset4", sections: "9.7.19.2.4", forms: F2257, summary:
        "Compares four pairs of bytes, giving 1 or 0 for each." },
    Instruction { name: "vshl", sections: "9.7.19.1.2", forms: F2259, summary:
        "Shifts a byte, half-word or word of `a` to the left." },
    Instruction { name: "vshr", sections: "9.7.19.1.2", forms: F2259, summary:
        "Shifts a byte, half-word or word of `a` to the right." },
    Instruction { name: "vsub", sections: "9.7.19.1.1", forms: F2201, summary:
        "Subtracts a byte, half-word or word of `b` from one of `a`." },
    Instruction { name: "vsub2", sections: "9.7.19.2.1", forms: F2212, summary:
        "Subtracts two pairs of half-words." },
    Instruction { name: "vsub4", sections: "9.7.19.2.3", forms: F2219, summary:
        "Subtracts four pairs of bytes." },
    Instruction { name: "wgmma.commit_group", sections: "9.7.16.7.2", forms: F2262, summary:
        "Closes a group of the `wgmma.mma_async` that the warpgroup has started." },
    Instruction { name: "wgmma.fence", sections: "9.7.16.7.1", forms: F2262, summary:
        "Orders a warpgroup's register accesses before those of the `wgmma.mma_async` that follow."
        },
    Instruction { name: "wgmma.mma_async", sections: "9.7.16.5.2 9.7.16.6.3", forms: F2330, summary:
        "Starts `d = a * b + d` on the matrices of four warps, where `a` may be sparse." },
    Instruction { name: "wgmma.wait_group", sections: "9.7.16.7.3", forms: F2333, summary:
        "Waits until at most `pending` groups of `wgmma.mma_async` are unfinished." },
    Instruction { name: "wmma.load.a", sections: "9.7.15.4.3", forms: F2375, summary:
        "Loads the left factor of a warp's matrix product." },
    Instruction { name: "wmma.load.b", sections: "9.7.15.4.3", forms: F2381, summary:
        "Loads the right factor of a warp's matrix product." },
    Instruction { name: "wmma.load.c", sections: "9.7.15.4.3", forms: F2393, summary:
        "Loads the addend of a warp's matrix product." },
    Instruction { name: "wmma.mma", sections: "9.7.15.4.5", forms: F2425, summary:
        "Computes `a * b + c` on matrices that `wmma.load` has spread over a warp." },
    Instruction { name: "wmma.store.d", sections: "9.7.15.4.4", forms: F2429, summary:
        "Stores the result of a warp's matrix product." },
    Instruction { name: "xor", sections: "9.7.8.3", forms: F109, summary:
        "Gives the bits in which the operands differ." },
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
const V96: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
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
const V135: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u16")], lengths:
    &[Digits(".dimensions", "")], spans: &[], selectors: "", space: "" };
const C136: Cond = Cond::Slot(".attribute_override", &[]);
static O137: Operand = Operand { name: "global_dimensions", optional: false, when: C136, shape:
    Value(V135) };
const V138: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[Binary(&Digits(".dimensions", ""), '-', &Int(1))], spans: &[], selectors: "", space: "" };
static O139: Operand = Operand { name: "lower_strides", optional: false, when:
    Word(".override::global_dim_stride"), shape: Value(V138) };
const V140: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u16")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O141: Operand = Operand { name: "upper_strides", optional: false, when:
    Word(".override::global_dim_stride"), shape: Value(V140) };
const C142: Cond = Any(&[Word(".tile::gather4"), Word(".tile::scatter4")]);
const V143: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[If(&C142, &Int(5), &Digits(".dimensions", ""))], spans: &[], selectors: "", space: "" };
static O144: Operand = Operand { name: "coordinates", optional: false, when: All(&[]), shape:
    Value(V143) };
static O145: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O132,
    &O134, &O137, &O139, &O141, &O144]) };
const V146: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u16")], lengths:
    &[If(&Word(".im2col"), &Binary(&Digits(".dimensions", ""), '-', &Int(2)), &Int(2))], spans: &[],
    selectors: "", space: "" };
const W147: &[&str] = &[".im2col", ".im2col::w", ".im2col::w::128"];
const C148: Cond = Cond::Slot(".load_mode", W147);
static O149: Operand = Operand { name: "im2col_info", optional: false, when: C148, shape:
    Value(V146) };
static R150: Rule = Rule { when: Word(".override::global_dim"), needs: Word(".1d") };
const C151: Cond = Not(&Word(".1d"));
static R152: Rule = Rule { when: Word(".override::global_dim_stride"), needs: C151 };
static R153: Rule = Rule { when: C142, needs: Word(".2d") };
const W154: &[&str] = &[".im2col", ".im2col::w", ".im2col::w::128", ".im2col_no_offs",
    ".im2col_no_offs::w"];
const C155: Cond = Cond::Slot(".load_mode", W154);
const C156: Cond = Any(&[Word(".3d"), Word(".4d"), Word(".5d")]);
static R157: Rule = Rule { when: C155, needs: C156 };
const C158: Cond = Cond::Slot(".load_mode", &[]);
const C159: Cond = Any(&[Word(".tile"), Not(&C158)]);
const C160: Cond = All(&[Word(".override::global_address"), C159]);
static R161: Rule = Rule { when: C136, needs: C160 };
const C162: Cond = Any(&[Word(".override::global_address"), Word(".im2col_no_offs::w")]);
static R163: Rule = Rule { when: C162, needs: All(&[C74, C32]) };
const C164: Cond = Any(&[Word(".tile::scatter4"), Word(".im2col::w::128")]);
const C165: Cond = On(Target::family(100));
const C166: Cond = On(Target::family(110));
const C167: Cond = Any(&[C165, C166]);
const C168: Cond = All(&[C57, C167]);
static R169: Rule = Rule { when: C164, needs: C168 };
static F170: &[Form] = &[Form { attached: 0, slots: &[&S125, &S110, &S121, &S127, &S111, &S128,
    &S130], operands: &[&O145, &O149], rules: &[&R75, &R150, &R152, &R153, &R157, &R161, &R163,
    &R169] }];
const W171: &[&str] = &[".relaxed", ".acquire", ".release", ".acq_rel"];
static S172: Slot = Slot::new(".semantics", "Semantics", true, false, W171);
static S173: Slot = Slot::new(".scope", "Scope", true, false, &[".cta", ".cluster", ".gpu",
    ".sys"]);
const W174: &[&str] = &[".global", ".shared", ".shared::cta", ".shared::cluster"];
static S175: Slot = Slot::new(".state_space", "StateSpace", true, false, W174);
static S176: Slot = Slot::new(".operation", "Operation", false, false, &[".and", ".or", ".xor"]);
static S177: Slot = Slot::new(".L2::cache_hint", "", true, false, &[".L2::cache_hint"]);
static S178: Slot = Slot::new(".type", "ScalarType", false, false, &[".b32", ".b64"]);
const V179: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O180: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V179) };
const V181: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".type")], lengths:
    &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O182: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V181) };
const V183: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u64")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O184: Operand = Operand { name: "cache_policy", optional: false, when:
    Word(".L2::cache_hint"), shape: Value(V183) };
const C185: Cond = Any(&[Word(".cluster"), Word(".shared::cluster")]);
static R186: Rule = Rule { when: C185, needs: All(&[C64, C38]) };
const C187: Cond = Cond::Slot(".state_space", &[".shared::cta"]);
const C188: Cond = Any(&[Word(".shared::cta"), C187]);
static R189: Rule = Rule { when: C188, needs: C64 };
static R190: Rule = Rule { when: Word(".L2::cache_hint"), needs: C118 };
const C191: Cond = Cond::Slot(".semantics", &[]);
const C192: Cond = Since(Version::new(5, 1));
const C193: Cond = On(Target::sm(70));
const C194: Cond = All(&[C192, C193]);
static R195: Rule = Rule { when: C191, needs: C194 };
const C196: Cond = Cond::Slot(".scope", &[]);
const C197: Cond = Since(Version::new(5, 0));
const C198: Cond = On(Target::sm(60));
const C199: Cond = All(&[C197, C198]);
static R200: Rule = Rule { when: C196, needs: C199 };
const C201: Cond = Cond::Slot(".state_space", &[]);
const C202: Cond = Any(&[Word(".global"), Not(&C201)]);
static R203: Rule = Rule { when: Word(".L2::cache_hint"), needs: C202 };
const C204: Cond = Since(Version::new(2, 0));
const C205: Cond = All(&[C204, C50]);
static R206: Rule = Rule { when: Not(&C201), needs: C205 };
const C207: Cond = On(Target::sm(11));
static R208: Rule = Rule { when: Word(".global"), needs: C207 };
const C209: Cond = Any(&[Word(".shared"), Word(".shared::cta")]);
const C210: Cond = On(Target::sm(12));
const C211: Cond = All(&[C45, C210]);
static R212: Rule = Rule { when: C209, needs: C211 };
static R213: Rule = Rule { when: Word(".b64"), needs: C211 };
const C214: Cond = All(&[Word(".b64"), C209]);
static R215: Rule = Rule { when: C214, needs: C205 };
const C216: Cond = Cond::Slot(".operation", &[".and", ".or", ".xor", ".min", ".max"]);
const C217: Cond = All(&[Word(".b64"), C216]);
const C218: Cond = Since(Version::new(3, 1));
const C219: Cond = On(Target::sm(32));
const C220: Cond = All(&[C218, C219]);
static R221: Rule = Rule { when: C217, needs: C220 };
static S222: Slot = Slot::new(".operation", "Operation", false, false, &[".inc", ".dec"]);
static S223: Slot = Slot::new(".type", "ScalarType", false, false, &[".u32"]);
static S224: Slot = Slot::new(".operation", "Operation", false, false, &[".min", ".max"]);
static R225: Rule = Rule { when: C47, needs: C211 };
const C226: Cond = All(&[C47, C209]);
static R227: Rule = Rule { when: C226, needs: C205 };
const C228: Cond = All(&[C47, C216]);
static R229: Rule = Rule { when: C228, needs: C220 };
static S230: Slot = Slot::new(".operation", "Operation", false, false, &[".add"]);
const W231: &[&str] = &[".u32", ".s32", ".u64", ".f32", ".f64"];
static S232: Slot = Slot::new(".type", "ScalarType", false, false, W231);
static R233: Rule = Rule { when: Word(".u64"), needs: C211 };
const C234: Cond = All(&[Word(".u64"), C209]);
const C235: Cond = Any(&[C234, Word(".f32")]);
static R236: Rule = Rule { when: C235, needs: C205 };
static R237: Rule = Rule { when: Word(".f64"), needs: C199 };
static S238: Slot = Slot::new(".noftz", "", false, false, &[".noftz"]);
const W239: &[&str] = &[".f16", ".f16x2", ".bf16", ".bf16x2", ".f32"];
static S240: Slot = Slot::new(".type", "ScalarType", false, false, W239);
static R241: Rule = Rule { when: Word(".f32"), needs: C205 };
const C242: Cond = All(&[C21, C198]);
static R243: Rule = Rule { when: Word(".f16x2"), needs: C242 };
const C244: Cond = Since(Version::new(6, 3));
const C245: Cond = All(&[C244, C193]);
static R246: Rule = Rule { when: Word(".f16"), needs: C245 };
const C247: Cond = Any(&[Word(".bf16"), Word(".bf16x2")]);
static R248: Rule = Rule { when: C247, needs: All(&[C64, C38]) };
const C249: Cond = All(&[Word(".noftz"), Word(".f32")]);
static R250: Rule = Rule { when: C249, needs: All(&[C74, C38]) };
static S251: Slot = Slot::new(".operation", "Operation", false, false, &[".exch"]);
static S252: Slot = Slot::new(".type", "ScalarType", false, false, &[".b32", ".b64", ".b128"]);
const C253: Cond = Since(Version::new(8, 3));
const C254: Cond = All(&[C253, C38]);
static R255: Rule = Rule { when: Word(".b128"), needs: C254 };
const C256: Cond = All(&[Word(".b128"), Word(".sys")]);
const C257: Cond = Since(Version::new(8, 4));
static R258: Rule = Rule { when: C256, needs: C257 };
static S259: Slot = Slot::new(".operation", "Operation", false, false, &[".cas"]);
static S260: Slot = Slot::new(".type", "ScalarType", false, false, &[".b16", ".b32", ".b64",
    ".b128"]);
static O261: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V3) };
static R262: Rule = Rule { when: Word(".b16"), needs: C245 };
static S263: Slot = Slot::new(".noftz", "", true, false, &[".noftz"]);
static S264: Slot = Slot::new(".vector", "VectorSize", false, false, &[".v2", ".v4"]);
static R265: Rule = Rule { when: Word(".cluster"), needs: All(&[C64, C38]) };
const C266: Cond = Cond::Slot(".vector", &[]);
const C267: Cond = Since(Version::new(8, 1));
const C268: Cond = All(&[C267, C38]);
static R269: Rule = Rule { when: C266, needs: C268 };
const C270: Cond = AtMost(&Binary(&Digits(".type", ""), '*', &Digits(".vector", "")), &Int(128));
static R271: Rule = Rule { when: C266, needs: C270 };
static S272: Slot = Slot::new(".operation", "Operation", false, false, &[".add", ".min", ".max"]);
static S273: Slot = Slot::new(".vector", "VectorSize", false, false, &[".v2", ".v4", ".v8"]);
static S274: Slot = Slot::new(".type", "ScalarType", false, false, &[".f16", ".f16x2", ".bf16",
    ".bf16x2"]);
const C275: Cond = Any(&[Word(".f16x2"), Word(".bf16x2")]);
const C276: Cond = All(&[Word(".v8"), C275]);
const C277: Cond = All(&[C270, Not(&C276)]);
static R278: Rule = Rule { when: C266, needs: C277 };
static F279: &[Form] = &[Form { attached: 0, slots: &[&S172, &S173, &S175, &S176, &S177, &S178],
    operands: &[&O180, &O114, &O182, &O184], rules: &[&R186, &R189, &R190, &R195, &R200, &R203,
    &R206, &R208, &R212, &R213, &R215, &R221] }, Form { attached: 0, slots: &[&S172, &S173, &S175,
    &S222, &S177, &S223], operands: &[&O180, &O114, &O182, &O184], rules: &[&R186, &R189, &R190,
    &R195, &R200, &R203, &R206, &R208, &R212] }, Form { attached: 0, slots: &[&S172, &S173, &S175,
    &S224, &S177, &S44], operands: &[&O180, &O114, &O182, &O184], rules: &[&R186, &R189, &R190,
    &R195, &R200, &R203, &R206, &R208, &R212, &R225, &R227, &R229] }, Form { attached: 0, slots:
    &[&S172, &S173, &S175, &S230, &S177, &S232], operands: &[&O180, &O114, &O182, &O184], rules:
    &[&R186, &R189, &R190, &R195, &R200, &R203, &R206, &R208, &R212, &R233, &R236, &R237] }, Form {
    attached: 0, slots: &[&S172, &S173, &S175, &S230, &S238, &S177, &S240], operands: &[&O180,
    &O114, &O182, &O184], rules: &[&R186, &R189, &R190, &R195, &R200, &R203, &R206, &R208, &R212,
    &R241, &R243, &R246, &R248, &R250] }, Form { attached: 0, slots: &[&S172, &S173, &S175, &S251,
    &S177, &S252], operands: &[&O180, &O114, &O182, &O184], rules: &[&R186, &R189, &R190, &R195,
    &R200, &R203, &R206, &R208, &R212, &R213, &R215, &R255, &R258] }, Form { attached: 0, slots:
    &[&S172, &S173, &S175, &S259, &S260], operands: &[&O180, &O114, &O26, &O261], rules: &[&R186,
    &R189, &R195, &R200, &R206, &R208, &R212, &R213, &R215, &R262, &R255, &R258] }, Form { attached:
    0, slots: &[&S172, &S173, &S110, &S230, &S263, &S177, &S264, &S6], operands: &[&O180, &O114,
    &O182, &O184], rules: &[&R265, &R190, &R195, &R200, &R203, &R206, &R208, &R241, &R269, &R271,
    &R250] }, Form { attached: 0, slots: &[&S172, &S173, &S110, &S272, &S238, &S177, &S273, &S274],
    operands: &[&O180, &O114, &O182, &O184], rules: &[&R265, &R190, &R195, &R200, &R203, &R206,
    &R208, &R243, &R246, &R248, &R269, &R278] }];
static S280: Slot = Slot::new(".cta", "", true, false, &[".cta"]);
static S281: Slot = Slot::new(".sync", "", false, true, &[".sync"]);
const V282: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 15, 1)], selectors: "", space: "" };
static O283: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V282) };
const V284: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 4294967264, 32)], selectors: "", space: "" };
static O285: Operand = Operand { name: "b", optional: true, when: All(&[]), shape: Value(V284) };
static R286: Rule = Rule { when: Word(".cta"), needs: C64 };
static R287: Rule = Rule { when: Word(".cta"), needs: C205 };
static S288: Slot = Slot::new(".action", "BarrierAction", false, false, &[".arrive"]);
static O289: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V284) };
static R290: Rule = Rule { when: All(&[]), needs: C205 };
static S291: Slot = Slot::new(".action", "BarrierAction", false, false, &[".red"]);
static S292: Slot = Slot::new(".operation", "Operation", false, false, &[".popc"]);
const V293: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O294: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V293) };
static O295: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V106) };
static S296: Slot = Slot::new(".operation", "Operation", false, false, &[".and", ".or"]);
static F297: &[Form] = &[Form { attached: 1, slots: &[&S280, &S281], operands: &[&O283, &O285],
    rules: &[&R286, &R287] }, Form { attached: 2, slots: &[&S280, &S288], operands: &[&O283, &O289],
    rules: &[&R286, &R290] }, Form { attached: 2, slots: &[&S280, &S291, &S292, &S223], operands:
    &[&O294, &O283, &O285, &O295], rules: &[&R286, &R290] }, Form { attached: 2, slots: &[&S280,
    &S291, &S296, &S103], operands: &[&O105, &O283, &O285, &O295], rules: &[&R286, &R290] }];
const V298: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O299: Operand = Operand { name: "membermask", optional: false, when: All(&[]), shape:
    Value(V298) };
const C300: Cond = All(&[C192, C22]);
static R301: Rule = Rule { when: All(&[]), needs: C300 };
static F302: &[Form] = &[Form { attached: 0, slots: &[&S281], operands: &[&O299], rules: &[&R301]
    }];
static S303: Slot = Slot::new(".aligned", "", true, false, &[".aligned"]);
static F304: &[Form] = &[Form { attached: 1, slots: &[&S280, &S281, &S303], operands: &[&O283,
    &O285], rules: &[&R301, &R286] }, Form { attached: 2, slots: &[&S280, &S288, &S303], operands:
    &[&O283, &O289], rules: &[&R301, &R286] }, Form { attached: 2, slots: &[&S280, &S291, &S292,
    &S303, &S223], operands: &[&O294, &O283, &O285, &O295], rules: &[&R301, &R286] }, Form {
    attached: 2, slots: &[&S280, &S291, &S296, &S303, &S103], operands: &[&O105, &O283, &O285,
    &O295], rules: &[&R301, &R286] }];
static S305: Slot = Slot::new(".semantics", "Semantics", true, false, &[".release", ".relaxed"]);
static R306: Rule = Rule { when: C191, needs: C37 };
static S307: Slot = Slot::new(".action", "BarrierAction", false, false, &[".wait"]);
static S308: Slot = Slot::new(".semantics", "Semantics", true, false, &[".acquire"]);
static F309: &[Form] = &[Form { attached: 1, slots: &[&S288, &S305, &S303], operands: &[], rules:
    &[&R65, &R306] }, Form { attached: 1, slots: &[&S307, &S308, &S303], operands: &[], rules:
    &[&R65, &R306] }];
const V310: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 255, 1)], selectors: "", space: "" };
static O311: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V310) };
static O312: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V310) };
static F313: &[Form] = &[Form { attached: 0, slots: &[&S44], operands: &[&O2, &O4, &O311, &O312],
    rules: &[&R290] }];
static O314: Operand = Operand { name: "f", optional: false, when: All(&[]), shape: Value(V1) };
static O315: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V310) };
static F316: &[Form] = &[Form { attached: 0, slots: &[&S178], operands: &[&O314, &O4, &O26, &O312,
    &O315], rules: &[&R290] }];
static S317: Slot = Slot::new(".shiftamt", "", true, true, &[".shiftamt"]);
static F318: &[Form] = &[Form { attached: 0, slots: &[&S317, &S44], operands: &[&O294, &O4], rules:
    &[&R290] }];
static S319: Slot = Slot::new(".mode", "Clamping", false, false, &[".clamp", ".wrap"]);
static O320: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V298) };
static O321: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V298) };
const C322: Cond = Since(Version::new(7, 6));
const C323: Cond = All(&[C322, C193]);
static R324: Rule = Rule { when: All(&[]), needs: C323 };
static F325: &[Form] = &[Form { attached: 0, slots: &[&S319, &S18], operands: &[&O294, &O320,
    &O321], rules: &[&R324] }];
static S326: Slot = Slot::new(".uni", "", true, true, &[".uni"]);
const V327: Value = Value { role: In, kinds: Kinds(0x8), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O328: Operand = Operand { name: "target", optional: false, when: All(&[]), shape: Value(V327)
    };
static F329: &[Form] = &[Form { attached: 0, slots: &[&S326], operands: &[&O328], rules: &[] }];
static F330: &[Form] = &[Form { attached: 0, slots: &[&S178], operands: &[&O2, &O4], rules: &[&R290]
    }];
static R331: Rule = Rule { when: All(&[]), needs: C207 };
static F332: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R331] }];
static O333: Operand = Operand { name: "index", optional: false, when: All(&[]), shape: Value(V298)
    };
const V334: Value = Value { role: In, kinds: Kinds(0x10), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O335: Operand = Operand { name: "targets", optional: false, when: All(&[]), shape:
    Value(V334) };
const C336: Cond = Since(Version::new(6, 0));
const C337: Cond = All(&[C336, C22]);
static R338: Rule = Rule { when: All(&[]), needs: C337 };
static F339: &[Form] = &[Form { attached: 0, slots: &[&S326], operands: &[&O333, &O335], rules:
    &[&R338] }];
const V340: Value = Value { role: Out, kinds: Kinds(0x40), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O341: Operand = Operand { name: "results", optional: true, when: All(&[]), shape: Value(V340)
    };
const V342: Value = Value { role: In, kinds: Kinds(0x80), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O343: Operand = Operand { name: "callee", optional: false, when: All(&[]), shape: Value(V342)
    };
const V344: Value = Value { role: In, kinds: Kinds(0x40), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O345: Operand = Operand { name: "arguments", optional: true, when: All(&[]), shape:
    Value(V344) };
const V346: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b64"),
    TypeRef::Fixed(".b32")], lengths: &[], spans: &[], selectors: "", space: "" };
static O347: Operand = Operand { name: "callee", optional: false, when: All(&[]), shape: Value(V346)
    };
const V348: Value = Value { role: In, kinds: Kinds(0x20), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O349: Operand = Operand { name: "targets", optional: false, when: All(&[]), shape:
    Value(V348) };
const C350: Cond = Since(Version::new(2, 1));
const C351: Cond = All(&[C350, C50]);
static R352: Rule = Rule { when: All(&[]), needs: C351 };
static F353: &[Form] = &[Form { attached: 0, slots: &[&S326], operands: &[&O341, &O343, &O345],
    rules: &[] }, Form { attached: 0, slots: &[&S326], operands: &[&O341, &O347, &O345, &O349],
    rules: &[&R352] }];
static S354: Slot = Slot::new(".part", "ProductPart", false, false, &[".lo", ".hi"]);
static S355: Slot = Slot::new(".type", "ScalarType", false, false, &[".u64"]);
const C356: Cond = Since(Version::new(9, 3));
const C357: Cond = All(&[C356, C15]);
static R358: Rule = Rule { when: All(&[]), needs: C357 };
static F359: &[Form] = &[Form { attached: 1, slots: &[&S354, &S355], operands: &[&O2, &O4, &O26,
    &O261], rules: &[&R358] }];
static S360: Slot = Slot::new(".query", "CancelQuery", false, false, &[".is_canceled"]);
static S361: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".pred"]);
static S362: Slot = Slot::new(".atype", "ScalarType", false, false, &[".b128"]);
const V363: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b128")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O364: Operand = Operand { name: "response", optional: false, when: All(&[]), shape:
    Value(V363) };
static S365: Slot = Slot::new(".query", "CancelQuery", false, false, &[".get_first_ctaid"]);
static S366: Slot = Slot::new(".vector", "VectorSize", false, false, &[".v4"]);
static S367: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".b32"]);
const V368: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O369: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V368) };
const W370: &[&str] = &[".get_first_ctaid::x", ".get_first_ctaid::y", ".get_first_ctaid::z"];
static S371: Slot = Slot::new(".query", "CancelQuery", false, false, W370);
static F372: &[Form] = &[Form { attached: 0, slots: &[&S360, &S361, &S362], operands: &[&O105,
    &O364], rules: &[&R69] }, Form { attached: 0, slots: &[&S365, &S366, &S367, &S362], operands:
    &[&O369, &O364], rules: &[&R69] }, Form { attached: 0, slots: &[&S371, &S367, &S362], operands:
    &[&O20, &O364], rules: &[&R69] }];
static S373: Slot = Slot::new(".async", "", false, false, &[".async"]);
static S374: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared::cta"]);
static S375: Slot = Slot::new(".completion", "Completion", false, false,
    &[".mbarrier::complete_tx::bytes"]);
static S376: Slot = Slot::new(".multicast::cluster::all", "", true, false,
    &[".multicast::cluster::all"]);
static S377: Slot = Slot::new(".type", "ScalarType", false, false, &[".b128"]);
static O378: Operand = Operand { name: "addr", optional: false, when: All(&[]), shape: Value(V112)
    };
static O379: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O378]) };
static O380: Operand = Operand { name: "mbar", optional: false, when: All(&[]), shape: Value(V112)
    };
static O381: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O380]) };
const C382: Cond = Any(&[C165, C166, C33]);
static R383: Rule = Rule { when: Word(".multicast::cluster::all"), needs: C382 };
static F384: &[Form] = &[Form { attached: 1, slots: &[&S373, &S374, &S375, &S376, &S377], operands:
    &[&O379, &O381], rules: &[&R189, &R69, &R383] }];
static F385: &[Form] = &[Form { attached: 0, slots: &[&S178], operands: &[&O294, &O4], rules:
    &[&R290] }];
static F386: &[Form] = &[Form { attached: 0, slots: &[&S102], operands: &[&O2, &O4], rules: &[] }];
static S387: Slot = Slot::new(".type", "ScalarType", false, false, &[".f32", ".f64"]);
static F388: &[Form] = &[Form { attached: 0, slots: &[&S387], operands: &[&O2, &O4, &O26], rules:
    &[&R290] }];
static S389: Slot = Slot::new(".approx", "", false, true, &[".approx"]);
static S390: Slot = Slot::new(".2pi", "", true, false, &[".2pi"]);
static R391: Rule = Rule { when: Word(".approx"), needs: C7 };
static R392: Rule = Rule { when: Word(".2pi"), needs: Word(".ftz") };
const C393: Cond = Since(Version::new(9, 5));
static R394: Rule = Rule { when: Word(".2pi"), needs: C393 };
static R395: Rule = Rule { when: All(&[]), needs: Not(&C7) };
static F396: &[Form] = &[Form { attached: 0, slots: &[&S389, &S390, &S5, &S6], operands: &[&O2,
    &O4], rules: &[&R8, &R391, &R392, &R394] }, Form { attached: 0, slots: &[&S6], operands: &[&O2,
    &O4], rules: &[&R395] }];
static S397: Slot = Slot::new(".cache_operator", "CacheOperator", false, false, &[".ca", ".cg"]);
static S398: Slot = Slot::new(".dst_space", "StateSpace", false, false, &[".shared",
    ".shared::cta"]);
static S399: Slot = Slot::new(".src_space", "StateSpace", false, false, &[".global"]);
static S400: Slot = Slot::new(".prefetch_size", "PrefetchSize", true, false, &[".L2::64B",
    ".L2::128B", ".L2::256B"]);
const V401: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".dst_space" };
static O402: Operand = Operand { name: "dst", optional: false, when: All(&[]), shape: Value(V401) };
static O403: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O402]) };
const V404: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".src_space" };
static O405: Operand = Operand { name: "src", optional: false, when: All(&[]), shape: Value(V404) };
static O406: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O405]) };
const V407: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(4,
    4, 1), Span(8, 8, 1), Span(16, 16, 1)], selectors: "", space: "" };
static O408: Operand = Operand { name: "cp_size", optional: false, when: Word(".ca"), shape:
    Value(V407) };
const V409: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(16,
    16, 1)], selectors: "", space: "" };
static O410: Operand = Operand { name: "cp_size", optional: false, when: Word(".cg"), shape:
    Value(V409) };
static O411: Operand = Operand { name: "src_size", optional: true, when: All(&[]), shape:
    Value(V298) };
const C412: Cond = Not(&Word(".ca"));
const C413: Cond = Not(&Word(".cg"));
const C414: Cond = All(&[Word(".shared::cta"), C412, C413]);
static R415: Rule = Rule { when: C414, needs: C64 };
const C416: Cond = Cond::Slot(".prefetch_size", &[]);
static R417: Rule = Rule { when: C416, needs: C117 };
const V418: Value = Value { role: In, kinds: Kinds(0x1001), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O419: Operand = Operand { name: "ignore_src", optional: false, when: All(&[]), shape:
    Value(V418) };
const C420: Cond = Since(Version::new(7, 5));
static R421: Rule = Rule { when: All(&[]), needs: C420 };
static F422: &[Form] = &[Form { attached: 0, slots: &[&S397, &S398, &S399, &S177, &S400], operands:
    &[&O403, &O406, &O408, &O410, &O411, &O184], rules: &[&R415, &R190, &R16, &R417] }, Form {
    attached: 0, slots: &[&S397, &S398, &S399, &S177, &S400], operands: &[&O403, &O406, &O408,
    &O410, &O419, &O184], rules: &[&R415, &R190, &R16, &R417, &R421] }];
static S423: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak", ".relaxed"]);
static S424: Slot = Slot::new(".dst", "StateSpace", false, false, &[".shared::cta",
    ".shared::cluster"]);
static S425: Slot = Slot::new(".src", "StateSpace", false, false, &[".global"]);
const W426: &[&str] = &[".mbarrier::report::disabled",
    ".mbarrier::report::validity::per_element::ff", ".mbarrier::report::validity::per_16bytes::8",
    ".mbarrier::report::validity::per_16bytes::80",
    ".mbarrier::report::validity::per_16bytes::8000",
    ".mbarrier::report::validity::per_16bytes::80000000"];
static S427: Slot = Slot::new(".report", "Report", true, false, W426);
const W428: &[&str] = &[".multicast::cluster", ".multicast::cluster::16b",
    ".multicast::cluster::32b"];
static S429: Slot = Slot::new(".multicast", "Multicast", true, false, W428);
static S430: Slot = Slot::new(".ignore_oob", "", true, false, &[".ignore_oob"]);
static S431: Slot = Slot::new(".type", "ScalarType", true, false, &[".b128"]);
const V432: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".dst" };
static O433: Operand = Operand { name: "destination", optional: false, when: All(&[]), shape:
    Value(V432) };
static O434: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O433]) };
const V435: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".src" };
static O436: Operand = Operand { name: "source", optional: false, when: All(&[]), shape: Value(V435)
    };
static O437: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O436]) };
static O438: Operand = Operand { name: "ignore_left", optional: false, when: Word(".ignore_oob"),
    shape: Value(V282) };
static O439: Operand = Operand { name: "ignore_right", optional: false, when: Word(".ignore_oob"),
    shape: Value(V282) };
const V440: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".shared::cluster" };
static O441: Operand = Operand { name: "mbarrier", optional: false, when: All(&[]), shape:
    Value(V440) };
static O442: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O441]) };
const V443: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Fixed(".b16")],
    lengths: &[], spans: &[Span(0, 65535, 1)], selectors: "", space: "" };
const W444: &[&str] = &[".multicast::cluster", ".multicast::cluster::16b"];
const C445: Cond = Cond::Slot(".multicast", W444);
static O446: Operand = Operand { name: "cta_mask", optional: false, when: C445, shape: Value(V443)
    };
const V447: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[Span(0, 4294967295, 1)], selectors: "", space: "" };
static O448: Operand = Operand { name: "cta_mask", optional: false, when:
    Word(".multicast::cluster::32b"), shape: Value(V447) };
static R449: Rule = Rule { when: Word(".shared::cta"), needs: C64 };
static R450: Rule = Rule { when: Word(".multicast::cluster::16b"), needs: C74 };
static R451: Rule = Rule { when: Word(".multicast::cluster::32b"), needs: All(&[C74, C32]) };
const C452: Cond = Cond::Slot(".report", &[]);
static R453: Rule = Rule { when: C452, needs: All(&[C74, C32]) };
static R454: Rule = Rule { when: All(&[]), needs: All(&[C37, C38]) };
static R455: Rule = Rule { when: C191, needs: C356 };
const C456: Cond = All(&[C196, Word(".b128")]);
static R457: Rule = Rule { when: Word(".relaxed"), needs: C456 };
static R458: Rule = Rule { when: C196, needs: Word(".relaxed") };
const C459: Cond = Not(&Word(".b128"));
static R460: Rule = Rule { when: Word(".weak"), needs: C459 };
const C461: Cond = Cond::Slot(".dst", &[".shared::cta"]);
const C462: Cond = Cond::Slot(".multicast", &[]);
const C463: Cond = All(&[C57, Not(&C462)]);
static R464: Rule = Rule { when: C461, needs: C463 };
const C465: Cond = Cond::Slot(".dst", &[".shared::cluster"]);
const C466: Cond = All(&[Word(".relaxed"), C465]);
const C467: Cond = On(Target::architecture(90));
const C468: Cond = Any(&[C467, C165, C166]);
static R469: Rule = Rule { when: C466, needs: C468 };
const W470: &[&str] = &[".mbarrier::report::validity::per_element::ff",
    ".mbarrier::report::validity::per_16bytes::8", ".mbarrier::report::validity::per_16bytes::80",
    ".mbarrier::report::validity::per_16bytes::8000",
    ".mbarrier::report::validity::per_16bytes::80000000"];
const C471: Cond = Cond::Slot(".report", W470);
const C472: Cond = All(&[C31, C461, Not(&C471)]);
static R473: Rule = Rule { when: Word(".ignore_oob"), needs: C472 };
static S474: Slot = Slot::new(".scope", "Scope", true, false, &[".cta", ".cluster"]);
static S475: Slot = Slot::new(".dst", "StateSpace", false, false, &[".shared::cluster"]);
static S476: Slot = Slot::new(".src", "StateSpace", false, false, &[".shared::cta"]);
static S477: Slot = Slot::new(".dst", "StateSpace", false, false, &[".global"]);
static S478: Slot = Slot::new(".cp_mask", "", true, false, &[".cp_mask"]);
const V479: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Fixed(".b16")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O480: Operand = Operand { name: "byte_mask", optional: false, when: Word(".cp_mask"), shape:
    Value(V479) };
static R481: Rule = Rule { when: Word(".cp_mask"), needs: All(&[C57, C58]) };
static F482: &[Form] = &[Form { attached: 0, slots: &[&S423, &S173, &S424, &S425, &S375, &S427,
    &S429, &S177, &S430, &S431], operands: &[&O434, &O437, &O123, &O438, &O439, &O442, &O446, &O448,
    &O184], rules: &[&R186, &R449, &R450, &R451, &R190, &R453, &R454, &R455, &R457, &R458, &R460,
    &R464, &R469, &R473] }, Form { attached: 0, slots: &[&S423, &S474, &S475, &S476, &S375, &S431],
    operands: &[&O434, &O437, &O123, &O442], rules: &[&R186, &R449, &R454, &R455, &R457, &R458,
    &R460] }, Form { attached: 0, slots: &[&S423, &S173, &S477, &S476, &S121, &S177, &S478, &S431],
    operands: &[&O434, &O437, &O123, &O184, &O480], rules: &[&R265, &R449, &R190, &R481, &R454,
    &R455, &R457, &R458, &R460] }];
static F483: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R454] }];
static S484: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L2"]);
static S485: Slot = Slot::new(".state_space", "StateSpace", false, false, &[".global"]);
static S486: Slot = Slot::new(".eviction_priority", "EvictionPriority", true, false,
    &[".L2::evict_last"]);
static O487: Operand = Operand { name: "source", optional: false, when: All(&[]), shape: Value(V112)
    };
static O488: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O487]) };
const C489: Cond = Not(&Word(".L2::cache_hint"));
const C490: Cond = All(&[C74, C32, C489]);
static R491: Rule = Rule { when: Word(".L2::evict_last"), needs: C490 };
static F492: &[Form] = &[Form { attached: 0, slots: &[&S484, &S485, &S177, &S486], operands:
    &[&O488, &O123, &O184], rules: &[&R190, &R454, &R491] }];
const W493: &[&str] = &[".tile", ".tile::gather4", ".im2col", ".im2col::w", ".im2col::w::128"];
static S494: Slot = Slot::new(".load_mode", "LoadMode", true, false, W493);
static R495: Rule = Rule { when: Word(".tile::gather4"), needs: Word(".2d") };
static R496: Rule = Rule { when: Word(".override::global_address"), needs: All(&[C74, C32]) };
static R497: Rule = Rule { when: Word(".im2col::w::128"), needs: C168 };
const C498: Cond = Any(&[Word(".tile::gather4"), Word(".im2col::w")]);
static R499: Rule = Rule { when: C498, needs: C168 };
static F500: &[Form] = &[Form { attached: 0, slots: &[&S125, &S484, &S485, &S494, &S177, &S486,
    &S128, &S130], operands: &[&O145, &O149, &O184], rules: &[&R190, &R454, &R491, &R150, &R152,
    &R495, &R157, &R161, &R496, &R497, &R499] }];
static S501: Slot = Slot::new(".cta_group", "CtaGroup", true, false, &[".cta_group::1",
    ".cta_group::2"]);
static R502: Rule = Rule { when: Word(".shared::cluster"), needs: All(&[C64, C38]) };
const C503: Cond = Cond::Slot(".cta_group", &[]);
const C504: Cond = Any(&[Word(".im2col::w::128"), C503]);
static R505: Rule = Rule { when: C504, needs: C168 };
const C506: Cond = All(&[C136, C462]);
static R507: Rule = Rule { when: C506, needs: Word(".multicast::cluster::32b") };
static R508: Rule = Rule { when: C498, needs: All(&[C57, C58]) };
const C509: Cond = All(&[C498, C465]);
static R510: Rule = Rule { when: C509, needs: C167 };
const W511: &[&str] = &[".tile", ".tile::scatter4", ".im2col_no_offs", ".im2col_no_offs::w"];
static S512: Slot = Slot::new(".load_mode", "LoadMode", true, false, W511);
static R513: Rule = Rule { when: Word(".tile::scatter4"), needs: Word(".2d") };
static R514: Rule = Rule { when: Word(".tile::scatter4"), needs: C168 };
static F515: &[Form] = &[Form { attached: 0, slots: &[&S125, &S424, &S425, &S494, &S375, &S429,
    &S501, &S427, &S177, &S128, &S130], operands: &[&O434, &O145, &O442, &O149, &O446, &O448,
    &O184], rules: &[&R502, &R449, &R450, &R451, &R190, &R453, &R454, &R150, &R152, &R495, &R157,
    &R161, &R496, &R505, &R464, &R507, &R508, &R510] }, Form { attached: 0, slots: &[&S125, &S477,
    &S476, &S121, &S512, &S177, &S128, &S130], operands: &[&O145, &O437, &O184], rules: &[&R449,
    &R190, &R454, &R150, &R152, &R513, &R157, &R161, &R163, &R514] }];
static S516: Slot = Slot::new(".read", "", true, false, &[".read"]);
static S517: Slot = Slot::new(".sync_restrict::proxy::async", "", true, false,
    &[".sync_restrict::proxy::async"]);
const V518: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O519: Operand = Operand { name: "pending", optional: false, when: All(&[]), shape:
    Value(V518) };
const C520: Cond = Not(&Word(".read"));
const C521: Cond = All(&[C393, C520]);
static R522: Rule = Rule { when: Word(".sync_restrict::proxy::async"), needs: C521 };
static F523: &[Form] = &[Form { attached: 0, slots: &[&S516, &S517], operands: &[&O519], rules:
    &[&R454, &R522] }];
static F524: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R16] }];
static S525: Slot = Slot::new(".noinc", "", true, false, &[".noinc"]);
static S526: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared",
    ".shared::cta"]);
static S527: Slot = Slot::new(".type", "ScalarType", false, false, &[".b64"]);
static F528: &[Form] = &[Form { attached: 0, slots: &[&S525, &S526, &S527], operands: &[&O379],
    rules: &[&R189, &R16] }];
static O529: Operand = Operand { name: "n", optional: false, when: All(&[]), shape: Value(V96) };
static F530: &[Form] = &[Form { attached: 0, slots: &[], operands: &[&O529], rules: &[&R16] }];
static S531: Slot = Slot::new(".semantics", "Semantics", true, false, &[".relaxed"]);
const W532: &[&str] = &[".and", ".or", ".xor", ".add", ".inc", ".dec", ".min", ".max"];
static S533: Slot = Slot::new(".operation", "Operation", false, false, W532);
static S534: Slot = Slot::new(".type", "ScalarType", false, false, &[".b32", ".u32", ".s32",
    ".u64"]);
const C535: Cond = All(&[C196, C356]);
static R536: Rule = Rule { when: Word(".relaxed"), needs: C535 };
const C537: Cond = Any(&[Word(".and"), Word(".or"), Word(".xor")]);
static R538: Rule = Rule { when: C537, needs: Word(".b32") };
const C539: Cond = Any(&[Word(".inc"), Word(".dec")]);
static R540: Rule = Rule { when: C539, needs: Word(".u32") };
const W541: &[&str] = &[".u32", ".s32", ".u64", ".f16", ".bf16", ".f32", ".f64"];
const C542: Cond = Cond::Slot(".type", W541);
static R543: Rule = Rule { when: Word(".add"), needs: C542 };
const C544: Cond = Any(&[Word(".min"), Word(".max")]);
const W545: &[&str] = &[".u32", ".s32", ".u64", ".s64", ".f16", ".bf16"];
const C546: Cond = Cond::Slot(".type", W545);
static R547: Rule = Rule { when: C544, needs: C546 };
static R548: Rule = Rule { when: Word(".u64"), needs: Word(".add") };
const W549: &[&str] = &[".b32", ".b64", ".u32", ".s32", ".u64", ".s64", ".f16", ".bf16", ".f32",
    ".f64"];
static S550: Slot = Slot::new(".type", "ScalarType", false, false, W549);
const C551: Cond = Any(&[Word(".b32"), Word(".b64")]);
static R552: Rule = Rule { when: C537, needs: C551 };
const C553: Cond = Any(&[Word(".f16"), Word(".bf16")]);
const C554: Cond = All(&[Word(".add"), C553]);
static R555: Rule = Rule { when: C554, needs: Word(".noftz") };
const C556: Cond = Cond::Slot(".type", &[".f16", ".bf16", ".f32"]);
const C557: Cond = All(&[Word(".add"), C556]);
static R558: Rule = Rule { when: Word(".noftz"), needs: C557 };
static R559: Rule = Rule { when: C249, needs: C74 };
static F560: &[Form] = &[Form { attached: 0, slots: &[&S531, &S474, &S475, &S476, &S375, &S533,
    &S534], operands: &[&O434, &O437, &O123, &O442], rules: &[&R186, &R449, &R454, &R536, &R458,
    &R538, &R540, &R543, &R547, &R548] }, Form { attached: 0, slots: &[&S531, &S173, &S477, &S476,
    &S121, &S177, &S533, &S263, &S550], operands: &[&O434, &O437, &O123, &O184], rules: &[&R265,
    &R449, &R190, &R454, &R536, &R458, &R552, &R540, &R543, &R547, &R555, &R558, &R559] }];
static F561: &[Form] = &[Form { attached: 0, slots: &[&S125, &S477, &S476, &S121, &S533, &S512,
    &S177, &S128, &S130], operands: &[&O145, &O437, &O184], rules: &[&R449, &R190, &R454, &R150,
    &R152, &R513, &R157, &R161, &R163, &R514] }];
static S562: Slot = Slot::new(".policy_kind", "PolicyKind", false, false, &[".range"]);
const W563: &[&str] = &[".L2::evict_normal", ".L2::evict_first", ".L2::evict_last",
    ".L2::evict_unchanged"];
static S564: Slot = Slot::new(".primary_priority", "EvictionPriority", false, false, W563);
const W565: &[&str] = &[".L2::evict_first", ".L2::evict_unchanged"];
static S566: Slot = Slot::new(".secondary_priority", "EvictionPriority", true, false, W565);
const V567: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u64")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O568: Operand = Operand { name: "cache_policy", optional: false, when: All(&[]), shape:
    Value(V567) };
static O569: Operand = Operand { name: "primary_size", optional: false, when: All(&[]), shape:
    Value(V298) };
static O570: Operand = Operand { name: "total_size", optional: false, when: All(&[]), shape:
    Value(V298) };
static S571: Slot = Slot::new(".fabric", "", false, false, &[".fabric"]);
const V572: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O573: Operand = Operand { name: "endpoint", optional: false, when: All(&[]), shape:
    Value(V572) };
const V574: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b64")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O575: Operand = Operand { name: "offset", optional: false, when: All(&[]), shape: Value(V574)
    };
static O576: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O573,
    &O575]) };
static R577: Rule = Rule { when: All(&[]), needs: All(&[C74, C58]) };
static S578: Slot = Slot::new(".policy_kind", "PolicyKind", false, false, &[".fractional"]);
const V579: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O580: Operand = Operand { name: "fraction", optional: true, when: All(&[]), shape:
    Value(V579) };
static S581: Slot = Slot::new(".policy_kind", "PolicyKind", false, false, &[".cvt"]);
static O582: Operand = Operand { name: "access_property", optional: false, when: All(&[]), shape:
    Value(V183) };
static F583: &[Form] = &[Form { attached: 1, slots: &[&S562, &S110, &S564, &S566, &S527], operands:
    &[&O568, &O114, &O569, &O570], rules: &[&R119] }, Form { attached: 1, slots: &[&S562, &S571,
    &S110, &S564, &S566, &S527], operands: &[&O568, &O576, &O569, &O570], rules: &[&R119, &R577] },
    Form { attached: 1, slots: &[&S578, &S564, &S566, &S527], operands: &[&O568, &O580], rules:
    &[&R119] }, Form { attached: 1, slots: &[&S581, &S484, &S527], operands: &[&O568, &O582], rules:
    &[&R119] }];
const W584: &[&str] = &[".u8", ".u16", ".u32", ".u64", ".s8", ".s16", ".s32", ".s64"];
static S585: Slot = Slot::new(".dtype", "ScalarType", false, false, W584);
static S586: Slot = Slot::new(".atype", "ScalarType", false, false, W584);
const V587: Value = Value { role: Out, kinds: Kinds(0x4001), types: &[TypeRef::Slot(".dtype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O588: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V587) };
const V589: Value = Value { role: In, kinds: Kinds(0x4403), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O590: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V589) };
const C591: Cond = Cond::Slot(".dtype", &[".s8", ".s16", ".s32", ".s64"]);
const C592: Cond = Cond::Slot(".atype", &[".u8", ".u16", ".u32", ".u64"]);
const C593: Cond = All(&[Word(".sat"), C591, C592]);
const C594: Cond = AtMost(&Digits(".dtype", ""), &Digits(".atype", ""));
static R595: Rule = Rule { when: C593, needs: C594 };
const C596: Cond = Cond::Slot(".dtype", &[".u8", ".u16", ".u32", ".u64"]);
const C597: Cond = Cond::Slot(".atype", &[".s8", ".s16", ".s32", ".s64"]);
const C598: Cond = All(&[C596, C597]);
const C599: Cond = All(&[C591, C592]);
const C600: Cond = All(&[Word(".sat"), Not(&C598), Not(&C599)]);
const C601: Cond = AtMost(&Digits(".atype", ""), &Digits(".dtype", ""));
static R602: Rule = Rule { when: C600, needs: Not(&C601) };
static S603: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rni", ".rzi", ".rmi",
    ".rpi"]);
static S604: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16", ".bf16", ".f32",
    ".f64"]);
const C605: Cond = Not(&Word(".bf16"));
static O606: Operand = Operand { name: "d", optional: false, when: C605, shape: Value(V587) };
const V607: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Slot(".dtype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O608: Operand = Operand { name: "d", optional: false, when: Not(&C605), shape: Value(V607) };
const V609: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O610: Operand = Operand { name: "a", optional: false, when: C605, shape: Value(V609) };
static O611: Operand = Operand { name: "a", optional: false, when: Not(&C605), shape: Value(V67) };
static R612: Rule = Rule { when: Word(".ftz"), needs: Word(".f32") };
const C613: Cond = AtMost(&Digits(".dtype", ""), &Int(64));
const C614: Cond = AtMost(&Int(64), &Digits(".dtype", ""));
const C615: Cond = Cond::Slot(".dtype", W584);
const C616: Cond = All(&[C613, C614, C615]);
const C617: Cond = AtMost(&Digits(".atype", ""), &Int(8));
const C618: Cond = AtMost(&Int(8), &Digits(".atype", ""));
const C619: Cond = All(&[C617, C618]);
const C620: Cond = Any(&[C616, C619]);
const C621: Cond = All(&[Word(".ftz"), C620]);
const C622: Cond = Since(Version::new(1, 5));
static R623: Rule = Rule { when: C621, needs: C622 };
static R624: Rule = Rule { when: Word(".sat"), needs: C605 };
static R625: Rule = Rule { when: Word(".bf16"), needs: All(&[C64, C38]) };
static S626: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz", ".rm", ".rp"]);
static S627: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16", ".bf16", ".f32",
    ".f64"]);
const C628: Cond = All(&[Word(".ftz"), C617, C618]);
static R629: Rule = Rule { when: C628, needs: C622 };
const W630: &[&str] = &[".rn", ".rz", ".rm", ".rp", ".rni", ".rzi", ".rmi", ".rpi"];
static S631: Slot = Slot::new(".rounding", "Rounding", true, false, W630);
const C632: Cond = Cond::Slot(".rounding", &[".rni", ".rzi", ".rmi", ".rpi"]);
static R633: Rule = Rule { when: C632, needs: Same(".dtype", ".atype") };
const C634: Cond = Cond::Slot(".rounding", &[".rn", ".rz", ".rm", ".rp"]);
const C635: Cond = Not(&Same(".dtype", ".atype"));
const C636: Cond = Cond::Slot(".atype", &[".bf16"]);
const C637: Cond = Any(&[C594, C636]);
const C638: Cond = All(&[C635, C637]);
static R639: Rule = Rule { when: C634, needs: C638 };
const C640: Cond = Cond::Slot(".rounding", &[]);
static R641: Rule = Rule { when: Not(&C601), needs: C640 };
const C642: Cond = Cond::Slot(".dtype", &[".bf16"]);
const C643: Cond = Cond::Slot(".atype", &[".f32"]);
const C644: Cond = All(&[C642, C643]);
static R645: Rule = Rule { when: C644, needs: All(&[C14, C15]) };
const C646: Cond = Cond::Slot(".dtype", &[".f32"]);
const C647: Cond = All(&[C646, C636]);
const C648: Cond = Since(Version::new(7, 1));
const C649: Cond = All(&[C648, C15]);
static R650: Rule = Rule { when: C647, needs: C649 };
const C651: Cond = Not(&Word(".f32"));
const C652: Cond = Any(&[C651, Word(".ftz")]);
const C653: Cond = All(&[Word(".bf16"), C652]);
static R654: Rule = Rule { when: C653, needs: All(&[C64, C38]) };
static S655: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz"]);
static S656: Slot = Slot::new(".relu", "", true, true, &[".relu"]);
static S657: Slot = Slot::new(".pzo", "", true, false, &[".pzo"]);
static S658: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16", ".bf16"]);
static S659: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f32"]);
static R660: Rule = Rule { when: Word(".satfinite"), needs: C193 };
static R661: Rule = Rule { when: Word(".pzo"), needs: All(&[C74, C32]) };
const C662: Cond = Any(&[Word(".relu"), Word(".satfinite"), Word(".pzo")]);
static R663: Rule = Rule { when: All(&[]), needs: C662 };
const C664: Cond = Any(&[Word(".relu"), Word(".bf16")]);
static R665: Rule = Rule { when: C664, needs: All(&[C14, C15]) };
static R666: Rule = Rule { when: Word(".satfinite"), needs: C267 };
static S667: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz", ".rs"]);
static S668: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16x2", ".bf16x2"]);
const C669: Cond = Not(&Word(".bf16x2"));
static O670: Operand = Operand { name: "d", optional: false, when: C669, shape: Value(V587) };
static O671: Operand = Operand { name: "d", optional: false, when: Not(&C669), shape: Value(V607) };
static O672: Operand = Operand { name: "a", optional: false, when: C669, shape: Value(V609) };
static O673: Operand = Operand { name: "a", optional: false, when: Not(&C669), shape: Value(V67) };
static O674: Operand = Operand { name: "b", optional: false, when: C669, shape: Value(V609) };
static O675: Operand = Operand { name: "b", optional: false, when: Not(&C669), shape: Value(V67) };
static O676: Operand = Operand { name: "rbits", optional: false, when: Word(".rs"), shape:
    Value(V572) };
const C677: Cond = Since(Version::new(8, 7));
const C678: Cond = On(Target::architecture(107));
const C679: Cond = Any(&[C86, C87, C678]);
const C680: Cond = All(&[C677, C679]);
static R681: Rule = Rule { when: Word(".rs"), needs: C680 };
const C682: Cond = Not(&Word(".rs"));
static R683: Rule = Rule { when: Word(".pzo"), needs: C682 };
static S684: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rna"]);
static S685: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".tf32"]);
const C686: Cond = Not(&Word(".tf32"));
static O687: Operand = Operand { name: "d", optional: false, when: C686, shape: Value(V587) };
static O688: Operand = Operand { name: "d", optional: false, when: Not(&C686), shape: Value(V607) };
static O689: Operand = Operand { name: "a", optional: false, when: C686, shape: Value(V609) };
static O690: Operand = Operand { name: "a", optional: false, when: Not(&C686), shape: Value(V67) };
static R691: Rule = Rule { when: Word(".satfinite"), needs: All(&[C57, C58]) };
static S692: Slot = Slot::new(".satfinite", "", false, true, &[".satfinite"]);
static S693: Slot = Slot::new(".scaled::n1::ue8m0", "", true, false, &[".scaled::n1::ue8m0"]);
const W694: &[&str] = &[".e4m3x2", ".e5m2x2", ".e2m3x2", ".e3m2x2", ".e2m1x2"];
static S695: Slot = Slot::new(".dtype", "ScalarType", false, false, W694);
static S696: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f32", ".f16x2", ".bf16x2"]);
static O697: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V607) };
static O698: Operand = Operand { name: "b", optional: false, when: C643, shape: Value(V67) };
const V699: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b8")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O700: Operand = Operand { name: "scale_factor", optional: false, when:
    Word(".scaled::n1::ue8m0"), shape: Value(V699) };
const C701: Cond = Any(&[Word(".pzo"), Word(".scaled::n1::ue8m0")]);
static R702: Rule = Rule { when: C701, needs: All(&[C74, C32]) };
const C703: Cond = Cond::Slot(".dtype", &[".e4m3x2", ".e5m2x2"]);
const C704: Cond = On(Target::sm(89));
const C705: Cond = All(&[C267, C704]);
const C706: Cond = Any(&[All(&[C64, C38]), C705]);
static R707: Rule = Rule { when: C703, needs: C706 };
const C708: Cond = Any(&[Word(".e2m3x2"), Word(".e3m2x2"), Word(".e2m1x2")]);
const C709: Cond = All(&[C57, C382]);
static R710: Rule = Rule { when: C708, needs: C709 };
static R711: Rule = Rule { when: Word(".rz"), needs: All(&[C74, C32]) };
const C712: Cond = All(&[Word(".f16x2"), Not(&C703)]);
const C713: Cond = Any(&[Word(".bf16x2"), C712]);
const C714: Cond = Since(Version::new(9, 1));
const C715: Cond = All(&[C714, C382]);
static R716: Rule = Rule { when: C713, needs: C715 };
static S717: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn"]);
static S718: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16x2"]);
static S719: Slot = Slot::new(".atype", "ScalarType", false, false, W694);
const C720: Cond = Cond::Slot(".atype", &[".e4m3x2", ".e5m2x2"]);
static R721: Rule = Rule { when: C720, needs: C706 };
static S722: Slot = Slot::new(".scaled::n2::ue8m0", "", true, false, &[".scaled::n2::ue8m0"]);
static S723: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".bf16x2"]);
const W724: &[&str] = &[".e4m3x2", ".e5m2x2", ".e2m3x2", ".e3m2x2", ".e2m1x2", ".s2f6x2"];
static S725: Slot = Slot::new(".atype", "ScalarType", false, false, W724);
const V726: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b16")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O727: Operand = Operand { name: "scale_factor", optional: false, when:
    Word(".scaled::n2::ue8m0"), shape: Value(V726) };
const C728: Cond = On(Target::architecture(110));
const C729: Cond = On(Target::architecture(120));
const C730: Cond = On(Target::architecture(121));
const C731: Cond = Any(&[C86, C87, C678, C728, C729, C730]);
const C732: Cond = All(&[C714, C731]);
static R733: Rule = Rule { when: Word(".s2f6x2"), needs: C732 };
const C734: Cond = Not(&Word(".s2f6x2"));
const C735: Cond = All(&[C31, C382]);
static R736: Rule = Rule { when: C734, needs: C735 };
static S737: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rs"]);
const W738: &[&str] = &[".e4m3x4", ".e5m2x4", ".e2m3x4", ".e3m2x4", ".e2m1x4"];
static S739: Slot = Slot::new(".dtype", "ScalarType", false, false, W738);
const V740: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".atype")], lengths:
    &[Int(4)], spans: &[], selectors: "", space: "" };
static O741: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V740) };
static O742: Operand = Operand { name: "rbits", optional: false, when: All(&[]), shape: Value(V572)
    };
static S743: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rz", ".rp"]);
static S744: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".ue8m0x2"]);
static S745: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f32", ".bf16x2"]);
static R746: Rule = Rule { when: Word(".ue8m0x2"), needs: C709 };
static S747: Slot = Slot::new(".atype", "ScalarType", false, false, &[".ue8m0x2"]);
static S748: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".s2f6x2"]);
static S749: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz", ".rp"]);
static S750: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".ue5m3x2"]);
const C751: Cond = Any(&[Word(".scaled::n1::ue8m0"), Word(".ue5m3x2")]);
static R752: Rule = Rule { when: C751, needs: All(&[C74, C32]) };
const C753: Cond = Not(&Word(".scaled::n1::ue8m0"));
static R754: Rule = Rule { when: Word(".rp"), needs: C753 };
static S755: Slot = Slot::new(".atype", "ScalarType", false, false, &[".ue5m3x2"]);
static R756: Rule = Rule { when: Word(".ue5m3x2"), needs: All(&[C74, C32]) };
static F757: &[Form] = &[Form { attached: 0, slots: &[&S27, &S585, &S586], operands: &[&O588,
    &O590], rules: &[&R595, &R602] }, Form { attached: 0, slots: &[&S603, &S5, &S27, &S585, &S604],
    operands: &[&O606, &O608, &O610, &O611], rules: &[&R8, &R612, &R623, &R624, &R625] }, Form {
    attached: 0, slots: &[&S626, &S5, &S27, &S627, &S586], operands: &[&O606, &O608, &O610, &O611],
    rules: &[&R8, &R612, &R629, &R624, &R625] }, Form { attached: 0, slots: &[&S631, &S5, &S27,
    &S627, &S604], operands: &[&O606, &O608, &O610, &O611], rules: &[&R8, &R612, &R629, &R624,
    &R633, &R639, &R641, &R645, &R650, &R654] }, Form { attached: 0, slots: &[&S655, &S656, &S81,
    &S657, &S658, &S659], operands: &[&O606, &O608, &O610, &O611], rules: &[&R660, &R661, &R663,
    &R665, &R666] }, Form { attached: 0, slots: &[&S667, &S656, &S81, &S657, &S668, &S659],
    operands: &[&O670, &O671, &O672, &O673, &O674, &O675, &O676], rules: &[&R660, &R661, &R681,
    &R16, &R666, &R683] }, Form { attached: 0, slots: &[&S684, &S81, &S685, &S659], operands:
    &[&O687, &O688, &O689, &O690], rules: &[&R660, &R16, &R666] }, Form { attached: 0, slots:
    &[&S655, &S81, &S656, &S657, &S685, &S659], operands: &[&O687, &O688, &O689, &O690], rules:
    &[&R660, &R661, &R65, &R691] }, Form { attached: 0, slots: &[&S655, &S692, &S656, &S657, &S693,
    &S695, &S696], operands: &[&O697, &O68, &O698, &O700], rules: &[&R660, &R702, &R707, &R710,
    &R711, &R716] }, Form { attached: 0, slots: &[&S717, &S656, &S718, &S719], operands: &[&O697,
    &O68], rules: &[&R721, &R710] }, Form { attached: 0, slots: &[&S717, &S656, &S81, &S722, &S723,
    &S725], operands: &[&O697, &O68, &O727], rules: &[&R660, &R721, &R710, &R733, &R736] }, Form {
    attached: 0, slots: &[&S737, &S656, &S692, &S739, &S659], operands: &[&O697, &O741, &O742],
    rules: &[&R660, &R681] }, Form { attached: 0, slots: &[&S743, &S81, &S744, &S745], operands:
    &[&O697, &O68, &O698], rules: &[&R660, &R746] }, Form { attached: 0, slots: &[&S717, &S723,
    &S747], operands: &[&O697, &O68], rules: &[&R746] }, Form { attached: 0, slots: &[&S717, &S692,
    &S656, &S722, &S748, &S745], operands: &[&O697, &O68, &O698, &O727], rules: &[&R660, &R733] },
    Form { attached: 0, slots: &[&S749, &S81, &S693, &S750, &S696], operands: &[&O697, &O68, &O698,
    &O700], rules: &[&R660, &R752, &R754] }, Form { attached: 0, slots: &[&S717, &S718, &S755],
    operands: &[&O697, &O68], rules: &[&R756] }, Form { attached: 0, slots: &[&S717, &S81, &S722,
    &S723, &S755], operands: &[&O697, &O68, &O727], rules: &[&R660, &R756] }];
static S758: Slot = Slot::new(".sat", "", false, true, &[".sat"]);
static S759: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u16", ".s16"]);
static S760: Slot = Slot::new(".atype", "ScalarType", false, false, &[".s32"]);
const V761: Value = Value { role: Out, kinds: Kinds(0x4001), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O762: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V761) };
const V763: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Fixed(".s32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O764: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V763) };
static O765: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V763) };
const C766: Cond = On(Target::sm(72));
const C767: Cond = All(&[C10, C766]);
static R768: Rule = Rule { when: All(&[]), needs: C767 };
const W769: &[&str] = &[".u2", ".s2", ".u4", ".s4", ".u8", ".s8"];
static S770: Slot = Slot::new(".dtype", "ScalarType", false, false, W769);
static S771: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".b32"]);
const V772: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O773: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V772) };
const C774: Cond = Not(&Word(".u8"));
const C775: Cond = Not(&Word(".s8"));
const C776: Cond = All(&[C774, C775]);
const C777: Cond = On(Target::sm(75));
static R778: Rule = Rule { when: C776, needs: C777 };
static F779: &[Form] = &[Form { attached: 0, slots: &[&S758, &S759, &S760], operands: &[&O762,
    &O764, &O765], rules: &[&R768] }, Form { attached: 0, slots: &[&S758, &S770, &S760, &S771],
    operands: &[&O762, &O764, &O765, &O773], rules: &[&R768, &R778] }];
const W780: &[&str] = &[".const", ".global", ".local", ".shared", ".shared::cta",
    ".shared::cluster", ".param", ".param::entry"];
static S781: Slot = Slot::new(".state_space", "StateSpace", false, false, W780);
const V782: Value = Value { role: In, kinds: Kinds(0x203), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: ".state_space" };
static O783: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V782) };
static R784: Rule = Rule { when: Word(".param::entry"), needs: C253 };
static R785: Rule = Rule { when: Word(".const"), needs: C218 };
const C786: Cond = Any(&[Word(".param"), Word(".param::entry")]);
const C787: Cond = Since(Version::new(7, 7));
const C788: Cond = All(&[C787, C193]);
static R789: Rule = Rule { when: C786, needs: C788 };
static S790: Slot = Slot::new(".to", "", false, false, &[".to"]);
static F791: &[Form] = &[Form { attached: 0, slots: &[&S781, &S93], operands: &[&O2, &O783], rules:
    &[&R502, &R189, &R784, &R290, &R785, &R789] }, Form { attached: 1, slots: &[&S790, &S781, &S93],
    operands: &[&O2, &O4], rules: &[&R502, &R189, &R784, &R290, &R785, &R789] }];
static F792: &[Form] = &[Form { attached: 0, slots: &[&S110, &S484], operands: &[&O114, &O116],
    rules: &[&R119] }];
const W793: &[&str] = &[".u16", ".u32", ".u64", ".s16", ".s32", ".s64"];
static S794: Slot = Slot::new(".type", "ScalarType", false, false, W793);
static S795: Slot = Slot::new(".full", "", false, false, &[".full"]);
static R796: Rule = Rule { when: Word(".full"), needs: C7 };
static R797: Rule = Rule { when: All(&[]), needs: C50 };
const C798: Cond = Not(&Word(".rn"));
static R799: Rule = Rule { when: C798, needs: C50 };
static F800: &[Form] = &[Form { attached: 0, slots: &[&S794], operands: &[&O2, &O4, &O26], rules:
    &[] }, Form { attached: 0, slots: &[&S389, &S5, &S6], operands: &[&O2, &O4, &O26], rules: &[&R8,
    &R391] }, Form { attached: 1, slots: &[&S795, &S5, &S6], operands: &[&O2, &O4, &O26], rules:
    &[&R8, &R796] }, Form { attached: 0, slots: &[&S626, &S5, &S6], operands: &[&O2, &O4, &O26],
    rules: &[&R8, &R797] }, Form { attached: 0, slots: &[&S626, &S60], operands: &[&O2, &O4, &O26],
    rules: &[&R799] }, Form { attached: 0, slots: &[&S387], operands: &[&O2, &O4, &O26], rules:
    &[&R395] }];
static S801: Slot = Slot::new(".atype", "ScalarType", false, false, &[".u32", ".s32"]);
static S802: Slot = Slot::new(".btype", "ScalarType", false, false, &[".u32", ".s32"]);
static O803: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V298) };
const C804: Cond = On(Target::sm(61));
const C805: Cond = All(&[C197, C804]);
static R806: Rule = Rule { when: All(&[]), needs: C805 };
static F807: &[Form] = &[Form { attached: 1, slots: &[&S354, &S801, &S802], operands: &[&O294, &O68,
    &O73, &O803], rules: &[&R806] }];
static F808: &[Form] = &[Form { attached: 0, slots: &[&S801, &S802], operands: &[&O294, &O68, &O73,
    &O803], rules: &[&R806] }];
const V809: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O810: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V809) };
static O811: Operand = Operand { name: "p", optional: false, when: All(&[]), shape: Value(V104) };
static O812: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O810,
    &O811]) };
static F813: &[Form] = &[Form { attached: 0, slots: &[&S281], operands: &[&O812, &O299], rules:
    &[&R454] }];
const C814: Cond = All(&[C14, C777]);
static R815: Rule = Rule { when: All(&[]), needs: C814 };
static F816: &[Form] = &[Form { attached: 0, slots: &[&S389, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R391] }, Form { attached: 0, slots: &[&S389, &S9], operands: &[&O2, &O4], rules:
    &[&R391, &R815] }, Form { attached: 0, slots: &[&S389, &S77, &S13], operands: &[&O2, &O4],
    rules: &[&R8, &R391, &R65] }, Form { attached: 0, slots: &[&S6], operands: &[&O2, &O4], rules:
    &[&R395] }];
static F817: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[] }];
static S818: Slot = Slot::new(".op_restrict::fetching", "", true, false,
    &[".op_restrict::fetching"]);
const C819: Cond = All(&[C356, C58]);
static R820: Rule = Rule { when: All(&[]), needs: C819 };
static F821: &[Form] = &[Form { attached: 0, slots: &[&S818], operands: &[], rules: &[&R820] }];
const C822: Cond = All(&[C393, C58]);
static R823: Rule = Rule { when: All(&[]), needs: C822 };
static F824: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R823] }];
static S825: Slot = Slot::new(".state_space", "StateSpace", false, false, &[".shared::cta"]);
static S826: Slot = Slot::new(".completion", "Completion", false, false,
    &[".mbarrier::complete_tx::16B"]);
static S827: Slot = Slot::new(".report", "Report", false, false, &[".mbarrier::report::fabric"]);
static S828: Slot = Slot::new(".semantics", "Semantics", false, false, &[".relaxed"]);
static S829: Slot = Slot::new(".scope", "Scope", false, false, &[".sys"]);
const W830: &[&str] = &[".and", ".or", ".xor", ".add", ".min", ".max", ".exch", ".cas"];
static S831: Slot = Slot::new(".operation", "Operation", false, false, W830);
const W832: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f32", ".f64", ".b128",
    ".f16x2", ".bf16x2"];
static S833: Slot = Slot::new(".type", "ScalarType", false, false, W832);
const V834: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O835: Operand = Operand { name: "endpoint", optional: false, when: All(&[]), shape:
    Value(V834) };
static O836: Operand = Operand { name: "offset", optional: false, when: All(&[]), shape: Value(V133)
    };
static O837: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O835,
    &O836]) };
static O838: Operand = Operand { name: "destination", optional: false, when: All(&[]), shape:
    Value(V112) };
static O839: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O838]) };
static O840: Operand = Operand { name: "mbarrier", optional: false, when: All(&[]), shape:
    Value(V112) };
static O841: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O840]) };
const C842: Cond = Any(&[Word(".s32"), Word(".s64")]);
static R843: Rule = Rule { when: C842, needs: C544 };
const C844: Cond = Any(&[Word(".f32"), Word(".f64")]);
static R845: Rule = Rule { when: C844, needs: Word(".add") };
const C846: Cond = Any(&[Word(".add"), Word(".min"), Word(".max")]);
const C847: Cond = Not(&Word(".b32"));
const C848: Cond = Not(&Word(".b64"));
const C849: Cond = All(&[C847, C848, C459]);
static R850: Rule = Rule { when: C846, needs: C849 };
const C851: Cond = Any(&[Word(".exch"), Word(".cas")]);
const C852: Cond = Any(&[Word(".b32"), Word(".b64"), Word(".b128")]);
static R853: Rule = Rule { when: C851, needs: C852 };
static F854: &[Form] = &[Form { attached: 0, slots: &[&S825, &S826, &S827, &S177, &S828, &S829,
    &S831, &S833], operands: &[&O837, &O839, &O488, &O841, &O184], rules: &[&R189, &R190, &R577,
    &R552, &R843, &R845, &R850, &R853] }];
static O855: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V298)
    };
static F856: &[Form] = &[Form { attached: 0, slots: &[&S825, &S375, &S827, &S177, &S531, &S829,
    &S377], operands: &[&O839, &O837, &O855, &O841, &O184], rules: &[&R189, &R190, &R820] }];
static S857: Slot = Slot::new(".load_mode", "LoadMode", true, false, &[".tile"]);
static S858: Slot = Slot::new(".override::global_address", "", false, false,
    &[".override::global_address"]);
const V859: Value = Value { role: In, kinds: Kinds(0x201), types: &[TypeRef::Fixed(".u64")],
    lengths: &[], spans: &[], selectors: "", space: ".state_space" };
static O860: Operand = Operand { name: "tensor_map", optional: false, when: All(&[]), shape:
    Value(V859) };
const V861: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Digits(".dimensions", "")], spans: &[], selectors: "", space: "" };
static O862: Operand = Operand { name: "coordinates", optional: false, when: All(&[]), shape:
    Value(V861) };
static O863: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O860,
    &O835, &O836, &O137, &O139, &O141, &O862]) };
static F864: &[Form] = &[Form { attached: 0, slots: &[&S825, &S375, &S827, &S177, &S125, &S857,
    &S858, &S130, &S531, &S829, &S377], operands: &[&O839, &O863, &O841, &O184], rules: &[&R189,
    &R190, &R75, &R150, &R152] }];
static S865: Slot = Slot::new(".multimem", "", false, false, &[".multimem"]);
const W866: &[&str] = &[".and", ".or", ".xor", ".add", ".min", ".max"];
static S867: Slot = Slot::new(".operation", "Operation", false, false, W866);
static S868: Slot = Slot::new(".accumulator", "AccumulatorType", true, false, &[".acc::f16",
    ".acc::f32"]);
const W869: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f32", ".f16", ".bf16",
    ".e4m3", ".e5m2"];
static S870: Slot = Slot::new(".type", "ScalarType", false, false, W869);
const V871: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(-1, -1, 1), Span(4294967295, 4294967295, 1)], selectors: "", space: "" };
static O872: Operand = Operand { name: "member_mask", optional: false, when: All(&[]), shape:
    Value(V871) };
static R873: Rule = Rule { when: Word(".f32"), needs: Word(".add") };
const C874: Cond = All(&[C847, C848]);
static R875: Rule = Rule { when: C846, needs: C874 };
const C876: Cond = Cond::Slot(".accumulator", &[]);
static R877: Rule = Rule { when: C876, needs: Word(".add") };
const C878: Cond = Any(&[Word(".e4m3"), Word(".e5m2")]);
const C879: Cond = All(&[Word(".add"), C878]);
static R880: Rule = Rule { when: C879, needs: C876 };
static R881: Rule = Rule { when: Word(".acc::f16"), needs: C878 };
const C882: Cond = Cond::Slot(".type", &[".f16", ".bf16", ".e4m3", ".e5m2"]);
static R883: Rule = Rule { when: Word(".acc::f32"), needs: C882 };
const C884: Cond = Any(&[C876, Word(".e4m3"), Word(".e5m2")]);
static R885: Rule = Rule { when: C884, needs: C382 };
static F886: &[Form] = &[Form { attached: 0, slots: &[&S865, &S825, &S375, &S827, &S531, &S829,
    &S867, &S868, &S870, &S281], operands: &[&O839, &O837, &O855, &O841, &O872], rules: &[&R189,
    &R820, &R552, &R843, &R873, &R875, &R877, &R880, &R881, &R883, &R885] }];
static S887: Slot = Slot::new(".multimem", "", true, false, &[".multimem"]);
static S888: Slot = Slot::new(".counted::bytes", "", true, false, &[".counted::bytes"]);
static O889: Operand = Operand { name: "counter_offset", optional: false, when:
    Word(".counted::bytes"), shape: Value(V133) };
static O890: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O835,
    &O836, &O889]) };
const V891: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b16")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O892: Operand = Operand { name: "byte_mask", optional: false, when: Word(".cp_mask"), shape:
    Value(V891) };
const C893: Cond = Not(&Word(".counted::bytes"));
static R894: Rule = Rule { when: Word(".cp_mask"), needs: C893 };
static F895: &[Form] = &[Form { attached: 0, slots: &[&S887, &S825, &S826, &S827, &S888, &S177,
    &S478, &S531, &S829, &S377], operands: &[&O890, &O488, &O855, &O841, &O892, &O184], rules:
    &[&R189, &R190, &R820, &R894] }];
static O896: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O860,
    &O835, &O836, &O889, &O137, &O139, &O141, &O862]) };
static F897: &[Form] = &[Form { attached: 0, slots: &[&S887, &S825, &S826, &S827, &S888, &S177,
    &S125, &S857, &S858, &S130, &S531, &S829, &S377], operands: &[&O896, &O488, &O855, &O841,
    &O184], rules: &[&R189, &R190, &R75, &R150, &R152] }];
const W898: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f32", ".f16", ".bf16",
    ".f64"];
static S899: Slot = Slot::new(".type", "ScalarType", false, false, W898);
static F900: &[Form] = &[Form { attached: 0, slots: &[&S887, &S825, &S826, &S827, &S888, &S177,
    &S531, &S829, &S867, &S899], operands: &[&O890, &O488, &O855, &O841, &O184], rules: &[&R189,
    &R190, &R820, &R552, &R843, &R845, &R875] }];
static F901: &[Form] = &[Form { attached: 0, slots: &[&S887, &S825, &S826, &S827, &S888, &S177,
    &S125, &S857, &S858, &S130, &S531, &S829, &S867], operands: &[&O896, &O488, &O855, &O841,
    &O184], rules: &[&R189, &R190, &R75, &R150, &R152] }];
static S902: Slot = Slot::new(".sync_restrict::reads", "", false, false,
    &[".sync_restrict::reads"]);
static O903: Operand = Operand { name: "pending", optional: true, when: All(&[]), shape: Value(V518)
    };
static S904: Slot = Slot::new(".sync_restrict::read", "", false, false, &[".sync_restrict::read"]);
static R905: Rule = Rule { when: All(&[]), needs: C393 };
static F906: &[Form] = &[Form { attached: 0, slots: &[&S902], operands: &[&O903], rules: &[&R820] },
    Form { attached: 0, slots: &[&S904], operands: &[&O519], rules: &[&R820, &R905] }];
const W907: &[&str] = &[".sc", ".acq_rel", ".acquire", ".release"];
static S908: Slot = Slot::new(".semantics", "Semantics", true, false, W907);
static S909: Slot = Slot::new(".scope", "Scope", false, false, &[".cta", ".cluster", ".gpu",
    ".sys"]);
static R910: Rule = Rule { when: All(&[]), needs: C194 };
const C911: Cond = Any(&[Word(".acquire"), Word(".release")]);
static R912: Rule = Rule { when: C911, needs: All(&[C57, C38]) };
static S913: Slot = Slot::new(".semantics", "Semantics", false, false, &[".acquire"]);
static S914: Slot = Slot::new(".restriction", "FenceRestriction", false, false,
    &[".sync_restrict::shared::cluster"]);
static S915: Slot = Slot::new(".scope", "Scope", false, false, &[".cluster"]);
const W916: &[&str] = &[".sync_restrict::shared::cta", ".sync_restrict::shared::cluster"];
const C917: Cond = Cond::Slot(".restriction", W916);
static R918: Rule = Rule { when: C917, needs: All(&[C57, C38]) };
static S919: Slot = Slot::new(".semantics", "Semantics", false, false, &[".release"]);
const W920: &[&str] = &[".sync_restrict::shared::cta", ".mbarrier_init"];
static S921: Slot = Slot::new(".restriction", "FenceRestriction", false, false, W920);
static R922: Rule = Rule { when: All(&[]), needs: C37 };
static S923: Slot = Slot::new(".alias", "", false, false, &[".alias"]);
static S924: Slot = Slot::new(".restriction", "FenceRestriction", false, false,
    &[".sync_restrict::read"]);
const C925: Cond = All(&[C393, C38]);
static R926: Rule = Rule { when: All(&[]), needs: C925 };
static S927: Slot = Slot::new(".proxy", "", false, false, &[".proxy"]);
static R928: Rule = Rule { when: Word(".proxy"), needs: C420 };
static S929: Slot = Slot::new(".semantics", "Semantics", false, false, &[".acquire", ".release"]);
static R930: Rule = Rule { when: All(&[]), needs: All(&[C74, C38]) };
const W931: &[&str] = &[".global", ".shared::cta", ".shared::cluster"];
static S932: Slot = Slot::new(".state_space", "StateSpace", true, false, W931);
static S933: Slot = Slot::new(".direction", "ProxyDirection", false, false,
    &[".tensormap::generic"]);
static R934: Rule = Rule { when: All(&[]), needs: C254 };
const V935: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O936: Operand = Operand { name: "addr", optional: false, when: All(&[]), shape: Value(V935)
    };
static O937: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O936]) };
static S938: Slot = Slot::new(".direction", "ProxyDirection", false, false, &[".async::generic"]);
static S939: Slot = Slot::new(".restriction", "FenceRestriction", false, false,
    &[".sync_restrict::shared::cta"]);
const W940: &[&str] = &[".sync_restrict::shared::cluster::read"];
static S941: Slot = Slot::new(".restriction", "FenceRestriction", false, false, W940);
static S942: Slot = Slot::new(".scope", "Scope", false, false, &[".cta", ".cluster"]);
const W943: &[&str] = &[".generic::fabric", ".fabric::generic", ".fabric::fabric"];
static S944: Slot = Slot::new(".direction", "ProxyDirection", false, false, W943);
static F945: &[Form] = &[Form { attached: 0, slots: &[&S908, &S909], operands: &[], rules: &[&R265,
    &R910, &R912] }, Form { attached: 0, slots: &[&S913, &S914, &S915], operands: &[], rules:
    &[&R265, &R910, &R918] }, Form { attached: 0, slots: &[&S919, &S921, &S915], operands: &[],
    rules: &[&R265, &R910, &R918, &R922] }, Form { attached: 0, slots: &[&S923, &S924, &S919,
    &S829], operands: &[], rules: &[&R910, &R926] }, Form { attached: 1, slots: &[&S927, &S923],
    operands: &[], rules: &[&R910, &R928] }, Form { attached: 1, slots: &[&S927, &S923, &S929,
    &S829], operands: &[], rules: &[&R910, &R928, &R930] }, Form { attached: 1, slots: &[&S927,
    &S373, &S932], operands: &[], rules: &[&R502, &R189, &R910, &R928, &R454] }, Form { attached: 1,
    slots: &[&S927, &S933, &S919, &S909], operands: &[], rules: &[&R265, &R910, &R928, &R934] },
    Form { attached: 1, slots: &[&S927, &S933, &S913, &S909], operands: &[&O937, &O116], rules:
    &[&R265, &R910, &R928, &R934] }, Form { attached: 1, slots: &[&S927, &S938, &S913, &S914,
    &S915], operands: &[], rules: &[&R265, &R910, &R928, &R918] }, Form { attached: 1, slots:
    &[&S927, &S938, &S919, &S939, &S915], operands: &[], rules: &[&R265, &R910, &R928, &R918] },
    Form { attached: 1, slots: &[&S927, &S938, &S919, &S941, &S942], operands: &[], rules: &[&R265,
    &R910, &R928, &R930] }, Form { attached: 1, slots: &[&S927, &S944, &S923, &S929, &S829],
    operands: &[], rules: &[&R910, &R928, &R820] }];
static R946: Rule = Rule { when: All(&[]), needs: C7 };
static S947: Slot = Slot::new(".oob", "", true, false, &[".oob"]);
static R948: Rule = Rule { when: Word(".relu"), needs: All(&[C14, C15]) };
static R949: Rule = Rule { when: Word(".oob"), needs: C268 };
const C950: Cond = Not(&Word(".relu"));
static R951: Rule = Rule { when: Word(".sat"), needs: C950 };
const C952: Cond = Not(&Word(".ftz"));
static R953: Rule = Rule { when: Word(".oob"), needs: C952 };
static O954: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V67) };
static S955: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f32x2"]);
const V956: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O957: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V956) };
static S958: Slot = Slot::new(".btype", "ScalarType", false, false, W83);
static F959: &[Form] = &[Form { attached: 0, slots: &[&S626, &S5, &S27, &S6], operands: &[&O2, &O4,
    &O26, &O261], rules: &[&R8, &R290] }, Form { attached: 0, slots: &[&S626, &S5, &S55], operands:
    &[&O2, &O4, &O26, &O261], rules: &[&R8, &R59] }, Form { attached: 0, slots: &[&S626, &S60],
    operands: &[&O2, &O4, &O26, &O261], rules: &[&R946] }, Form { attached: 0, slots: &[&S717,
    &S947, &S5, &S27, &S656, &S9], operands: &[&O2, &O4, &O26, &O261], rules: &[&R8, &R948, &R949,
    &R63, &R951, &R953] }, Form { attached: 0, slots: &[&S626, &S947, &S656, &S13], operands: &[&O2,
    &O4, &O26, &O261], rules: &[&R948, &R949, &R16] }, Form { attached: 0, slots: &[&S626, &S27,
    &S6, &S66], operands: &[&O2, &O68, &O954, &O261], rules: &[&R69] }, Form { attached: 0, slots:
    &[&S626, &S55, &S70, &S71, &S955], operands: &[&O2, &O68, &O73, &O957], rules: &[&R59, &R75] },
    Form { attached: 0, slots: &[&S61, &S81, &S82, &S84, &S958], operands: &[&O2, &O68, &O73,
    &O261], rules: &[&R89] }];
const V960: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O961: Operand = Operand { name: "mask", optional: false, when: All(&[]), shape: Value(V960)
    };
static O962: Operand = Operand { name: "base", optional: false, when: All(&[]), shape: Value(V960)
    };
static O963: Operand = Operand { name: "offset", optional: false, when: All(&[]), shape: Value(V960)
    };
static F964: &[Form] = &[Form { attached: 0, slots: &[&S18], operands: &[&O20, &O961, &O962, &O963],
    rules: &[&R301] }];
static S965: Slot = Slot::new(".state_space", "StateSpace", false, false, &[".shared::cluster"]);
static F966: &[Form] = &[Form { attached: 0, slots: &[&S93], operands: &[&O294, &O4], rules: &[&R65]
    }, Form { attached: 0, slots: &[&S965, &S93], operands: &[&O294, &O783], rules: &[&R502, &R65]
    }];
static S967: Slot = Slot::new(".action", "GridDependency", false, false, &[".launch_dependents",
    ".wait"]);
static F968: &[Form] = &[Form { attached: 0, slots: &[&S967], operands: &[], rules: &[&R65] }];
const V969: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u64"),
    TypeRef::Fixed(".u32")], lengths: &[], spans: &[], selectors: "", space: "" };
static O970: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V969) };
static F971: &[Form] = &[Form { attached: 0, slots: &[&S781], operands: &[&O811, &O970], rules:
    &[&R502, &R189, &R784, &R290, &R785, &R789] }];
static S972: Slot = Slot::new(".opaque_type", "OpaqueType", false, false, &[".texref",
    ".samplerref", ".surfref"]);
static O973: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V183) };
const C974: Cond = Since(Version::new(4, 0));
const C975: Cond = All(&[C974, C22]);
static R976: Rule = Rule { when: All(&[]), needs: C975 };
static F977: &[Form] = &[Form { attached: 0, slots: &[&S972], operands: &[&O811, &O973], rules:
    &[&R976] }];
const W978: &[&str] = &[".weak", ".volatile", ".relaxed", ".acquire"];
static S979: Slot = Slot::new(".semantics", "Semantics", true, false, W978);
const W980: &[&str] = &[".const", ".global", ".local", ".param", ".param::entry", ".param::func",
    ".shared", ".shared::cta", ".shared::cluster"];
static S981: Slot = Slot::new(".state_space", "StateSpace", true, false, W980);
static S982: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".ca", ".cg",
    ".cs", ".lu", ".cv"]);
const W983: &[&str] = &[".L1::evict_normal", ".L1::evict_unchanged", ".L1::evict_first",
    ".L1::evict_last", ".L1::no_allocate"];
static S984: Slot = Slot::new(".l1_eviction_priority", "L1Eviction", true, false, W983);
const W985: &[&str] = &[".L2::evict_normal", ".L2::evict_first", ".L2::evict_last"];
static S986: Slot = Slot::new(".eviction_priority", "EvictionPriority", true, false, W985);
static S987: Slot = Slot::new(".vector", "VectorSize", true, false, &[".v2", ".v4", ".v8"]);
const W988: &[&str] = &[".b8", ".u8", ".s8", ".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16",
    ".s32", ".s64", ".f32", ".f64", ".b128"];
static S989: Slot = Slot::new(".type", "ScalarType", false, false, W988);
const V990: Value = Value { role: Out, kinds: Kinds(0xc001), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O991: Operand = Operand { name: "d", optional: false, when: Not(&C266), shape: Value(V990) };
const V992: Value = Value { role: Out, kinds: Kinds(0x4801), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O993: Operand = Operand { name: "d", optional: false, when: C266, shape: Value(V992) };
const V994: Value = Value { role: In, kinds: Kinds(0x10004), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".state_space" };
static O995: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V994) };
static O996: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O995]) };
const C997: Cond = Any(&[C414, C187]);
static R998: Rule = Rule { when: C997, needs: C64 };
const C999: Cond = Any(&[Word(".param::entry"), Word(".param::func")]);
static R1000: Rule = Rule { when: C999, needs: C253 };
const C1001: Cond = All(&[C253, C193]);
static R1002: Rule = Rule { when: Word(".b128"), needs: C1001 };
const C1003: Cond = Cond::Slot(".cache_operator", &[]);
const C1004: Cond = Any(&[Not(&C201), C1003]);
static R1005: Rule = Rule { when: C1004, needs: C205 };
const C1006: Cond = Since(Version::new(1, 1));
static R1007: Rule = Rule { when: Word(".volatile"), needs: C1006 };
const C1008: Cond = Cond::Operand("a", Test::Is(Kinds(1)));
static R1009: Rule = Rule { when: Word(".param::func"), needs: Not(&C1008) };
const W1010: &[&str] = &[".weak", ".relaxed", ".acquire", ".release"];
const C1011: Cond = Cond::Slot(".semantics", W1010);
static R1012: Rule = Rule { when: C1011, needs: C194 };
const C1013: Cond = Cond::Slot(".semantics", &[".relaxed", ".acquire", ".release"]);
static R1014: Rule = Rule { when: C1013, needs: C196 };
static R1015: Rule = Rule { when: C196, needs: C1013 };
const W1016: &[&str] = &[".shared", ".shared::cta", ".shared::cluster"];
const C1017: Cond = Cond::Slot(".state_space", W1016);
const C1018: Cond = Any(&[Word(".global"), Not(&C201), C1017]);
static R1019: Rule = Rule { when: C196, needs: C1018 };
const W1020: &[&str] = &[".shared", ".shared::cta", ".shared::cluster", ".local"];
const C1021: Cond = Cond::Slot(".state_space", W1020);
const C1022: Cond = Any(&[Word(".global"), Not(&C201), C1021]);
static R1023: Rule = Rule { when: Word(".volatile"), needs: C1022 };
const C1024: Cond = All(&[Word(".volatile"), Word(".local")]);
static R1025: Rule = Rule { when: C1024, needs: C714 };
const C1026: Cond = Any(&[Not(&C191), Word(".weak")]);
static R1027: Rule = Rule { when: C1003, needs: C1026 };
const C1028: Cond = Cond::Slot(".l1_eviction_priority", &[]);
static R1029: Rule = Rule { when: C1003, needs: Not(&C1028) };
const C1030: Cond = Any(&[C1028, Word(".L2::cache_hint")]);
const C1031: Cond = Not(&Word(".volatile"));
static R1032: Rule = Rule { when: C1030, needs: C1031 };
const C1033: Cond = Cond::Slot(".eviction_priority", &[]);
const C1034: Cond = Any(&[C1028, C1033, Word(".L2::cache_hint"), C416]);
static R1035: Rule = Rule { when: C1034, needs: C202 };
const C1036: Cond = All(&[C117, C193]);
static R1037: Rule = Rule { when: C1028, needs: C1036 };
const C1038: Cond = All(&[C117, C777]);
static R1039: Rule = Rule { when: C416, needs: C1038 };
static R1040: Rule = Rule { when: Word(".L2::256B"), needs: C15 };
const C1041: Cond = AtMost(&Binary(&Digits(".type", ""), '*', &Digits(".vector", "")), &Int(256));
const C1042: Cond = All(&[C1041, C459]);
static R1043: Rule = Rule { when: C266, needs: C1042 };
const C1044: Cond = AtMost(&Int(256), &Binary(&Digits(".type", ""), '*', &Digits(".vector", "")));
const C1045: Cond = All(&[C266, C1041, C1044]);
static R1046: Rule = Rule { when: C1045, needs: C202 };
const C1047: Cond = Since(Version::new(8, 8));
const C1048: Cond = All(&[C1047, C58]);
static R1049: Rule = Rule { when: C1045, needs: C1048 };
const C1050: Cond = All(&[C1041, C1044]);
static R1051: Rule = Rule { when: C1033, needs: C1050 };
const C1052: Cond = Cond::Operand("a", Test::Is(Kinds(65536)));
const C1053: Cond = All(&[C202, C1026]);
static R1054: Rule = Rule { when: C1052, needs: C1053 };
static R1055: Rule = Rule { when: C1052, needs: All(&[C37, C38]) };
static S1056: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".ca", ".cg",
    ".cs"]);
static S1057: Slot = Slot::new(".nc", "", false, false, &[".nc"]);
static R1058: Rule = Rule { when: C1052, needs: C202 };
static R1059: Rule = Rule { when: All(&[]), needs: C220 };
static S1060: Slot = Slot::new(".mmio", "", false, false, &[".mmio"]);
static S1061: Slot = Slot::new(".semantics", "Semantics", false, false, &[".relaxed", ".acquire"]);
static O1062: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V990) };
static R1063: Rule = Rule { when: C196, needs: C202 };
const C1064: Cond = Since(Version::new(8, 2));
const C1065: Cond = All(&[C1064, C193]);
static R1066: Rule = Rule { when: Word(".mmio"), needs: C1065 };
const C1067: Cond = Not(&Word(".relaxed"));
const C1068: Cond = All(&[Word(".mmio"), C1067]);
static R1069: Rule = Rule { when: C1068, needs: C356 };
const C1070: Cond = All(&[C202, Not(&C191)]);
static R1071: Rule = Rule { when: C1052, needs: C1070 };
static S1072: Slot = Slot::new(".nc", "", true, false, &[".nc"]);
static S1073: Slot = Slot::new(".proxy::readonly", "", false, false, &[".proxy::readonly"]);
static R1074: Rule = Rule { when: Word(".proxy::readonly"), needs: All(&[C74, C38]) };
static R1075: Rule = Rule { when: All(&[]), needs: C459 };
static R1076: Rule = Rule { when: Word(".nc"), needs: Word(".global") };
static F1077: &[Form] = &[Form { attached: 0, slots: &[&S979, &S173, &S981, &S982, &S984, &S986,
    &S177, &S400, &S987, &S989], operands: &[&O991, &O993, &O996, &O184], rules: &[&R186, &R998,
    &R1000, &R190, &R1002, &R1005, &R1007, &R1009, &R1012, &R1014, &R1015, &R1019, &R1023, &R1025,
    &R1027, &R1029, &R1032, &R1035, &R1037, &R1039, &R1040, &R258, &R1043, &R1046, &R1049, &R1051,
    &R1054, &R1055] }, Form { attached: 0, slots: &[&S485, &S1056, &S1057, &S984, &S986, &S177,
    &S400, &S987, &S989], operands: &[&O991, &O993, &O996, &O184], rules: &[&R190, &R1002, &R1005,
    &R1029, &R1035, &R1037, &R1039, &R1040, &R1043, &R1046, &R1049, &R1051, &R1058, &R1055, &R1059]
    }, Form { attached: 0, slots: &[&S1060, &S1061, &S829, &S110, &S989], operands: &[&O1062,
    &O114], rules: &[&R1002, &R206, &R1012, &R1014, &R1015, &R1063, &R258, &R1066, &R1069, &R1071,
    &R1055] }, Form { attached: 0, slots: &[&S110, &S1072, &S1073, &S989], operands: &[&O1062,
    &O114], rules: &[&R1002, &R206, &R1058, &R1055, &R1074, &R1075, &R1076] }];
static S1078: Slot = Slot::new(".aligned", "", false, false, &[".aligned"]);
static S1079: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8"]);
static S1080: Slot = Slot::new(".num", "Repetition", false, false, &[".x1", ".x2", ".x4"]);
static S1081: Slot = Slot::new(".trans", "", true, false, &[".trans"]);
static S1082: Slot = Slot::new(".type", "ScalarType", false, false, &[".b16"]);
const V1083: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Digits(".num", "")], spans: &[], selectors: "", space: "" };
static O1084: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1083) };
static O1085: Operand = Operand { name: "p", optional: false, when: All(&[]), shape: Value(V112) };
static O1086: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1085]) };
const C1087: Cond = All(&[C10, C777]);
static R1088: Rule = Rule { when: All(&[]), needs: C1087 };
static S1089: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n16"]);
static S1090: Slot = Slot::new(".trans", "", false, false, &[".trans"]);
static S1091: Slot = Slot::new(".type", "ScalarType", false, false, &[".b8"]);
const V1092: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Int(2), '*', &Digits(".num", ""))], spans: &[], selectors: "", space: "" };
static O1093: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1092) };
static R1094: Rule = Rule { when: Word(".b8"), needs: C709 };
const C1095: Cond = Not(&Word(".x4"));
const C1096: Cond = All(&[Word(".trans"), C1095]);
static R1097: Rule = Rule { when: Word(".m16n16"), needs: C1096 };
static S1098: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n16", ".m16n16"]);
static S1099: Slot = Slot::new(".format", "PackedFormat", false, false, &[".b8x16"]);
static S1100: Slot = Slot::new(".source_format", "PackedFormat", false, false, &[".b6x16_p32",
    ".b4x16_p64"]);
const V1101: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '/', &Int(8)), '*', &Digits(".num", ""))],
    spans: &[], selectors: "", space: "" };
static O1102: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1101) };
static R1103: Rule = Rule { when: Word(".b8x16"), needs: C709 };
const C1104: Cond = Not(&Word(".trans"));
static R1105: Rule = Rule { when: Word(".m8n16"), needs: C1104 };
static S1106: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n16"]);
static S1107: Slot = Slot::new(".type", "ScalarType", false, false, &[".s8"]);
static S1108: Slot = Slot::new(".source_type", "ScalarType", false, false, &[".s4"]);
const C1109: Cond = Any(&[C467, C165, C166, C33]);
const C1110: Cond = All(&[C74, C1109]);
static R1111: Rule = Rule { when: All(&[]), needs: C1110 };
static F1112: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1078, &S1079, &S1080, &S1081, &S526,
    &S1082], operands: &[&O1084, &O1086], rules: &[&R189, &R1088] }, Form { attached: 0, slots:
    &[&S281, &S1078, &S1089, &S1080, &S1090, &S526, &S1091], operands: &[&O1093, &O1086], rules:
    &[&R189, &R1088, &R1094, &R1097] }, Form { attached: 0, slots: &[&S281, &S1078, &S1098, &S1080,
    &S1081, &S526, &S1099, &S1100], operands: &[&O1102, &O1086], rules: &[&R189, &R1088, &R1103,
    &R1097, &R1105] }, Form { attached: 0, slots: &[&S281, &S1078, &S1106, &S1080, &S526, &S1107,
    &S1108], operands: &[&O1084, &O1086], rules: &[&R189, &R1088, &R1111] }];
static S1113: Slot = Slot::new(".vector", "VectorSize", true, false, &[".v2", ".v4"]);
static R1114: Rule = Rule { when: All(&[]), needs: C270 };
static F1115: &[Form] = &[Form { attached: 0, slots: &[&S110, &S1113, &S989], operands: &[&O991,
    &O993, &O114], rules: &[&R1002, &R290, &R1114] }];
static F1116: &[Form] = &[Form { attached: 0, slots: &[&S389, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R391] }, Form { attached: 0, slots: &[&S6], operands: &[&O2, &O4], rules:
    &[&R395] }];
static O1117: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V960) };
static O1118: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V960) };
static O1119: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V960) };
const V1120: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 255, 1)], selectors: "", space: "" };
static O1121: Operand = Operand { name: "lut", optional: false, when: All(&[]), shape: Value(V1120)
    };
const C1122: Cond = On(Target::sm(50));
const C1123: Cond = All(&[C49, C1122]);
static R1124: Rule = Rule { when: All(&[]), needs: C1123 };
const V1125: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1126: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1125) };
static O1127: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O1126,
    &O811]) };
static O1128: Operand = Operand { name: "q", optional: false, when: All(&[]), shape: Value(V106) };
static R1129: Rule = Rule { when: All(&[]), needs: C1065 };
static F1130: &[Form] = &[Form { attached: 0, slots: &[&S18], operands: &[&O20, &O1117, &O1118,
    &O1119, &O1121], rules: &[&R1124] }, Form { attached: 0, slots: &[&S296, &S18], operands:
    &[&O1127, &O1117, &O1118, &O1119, &O1121, &O1128], rules: &[&R1124, &R1129] }];
static S1131: Slot = Slot::new(".part", "ProductPart", false, false, &[".hi"]);
static S1132: Slot = Slot::new(".type", "ScalarType", false, false, &[".s32"]);
static S1133: Slot = Slot::new(".part", "ProductPart", false, false, &[".wide"]);
static S1134: Slot = Slot::new(".type", "ScalarType", false, false, &[".u16", ".u32", ".s16",
    ".s32"]);
const V1135: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Scaled(".type", 8)],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1136: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1135) };
const V1137: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Scaled(".type", 8)],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1138: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V1137) };
const C1139: Cond = Since(Version::new(3, 0));
const C1140: Cond = All(&[C1139, C50]);
static R1141: Rule = Rule { when: All(&[]), needs: C1140 };
static R1142: Rule = Rule { when: C640, needs: C50 };
const C1143: Cond = Since(Version::new(3, 2));
const C1144: Cond = Any(&[Not(&C1143), Not(&C50)]);
static R1145: Rule = Rule { when: Not(&C640), needs: C1144 };
static R1146: Rule = Rule { when: Not(&C640), needs: Not(&C7) };
static F1147: &[Form] = &[Form { attached: 1, slots: &[&S354, &S794], operands: &[&O2, &O4, &O26,
    &O261], rules: &[] }, Form { attached: 1, slots: &[&S1131, &S758, &S1132], operands: &[&O2, &O4,
    &O26, &O261], rules: &[] }, Form { attached: 1, slots: &[&S1133, &S1134], operands: &[&O1136,
    &O4, &O26, &O1138], rules: &[] }, Form { attached: 1, slots: &[&S354, &S43, &S44], operands:
    &[&O2, &O4, &O26, &O261], rules: &[&R1141, &R51] }, Form { attached: 0, slots: &[&S52, &S5,
    &S27, &S6], operands: &[&O2, &O4, &O26, &O261], rules: &[&R8, &R1142, &R1145] }, Form {
    attached: 0, slots: &[&S52, &S60], operands: &[&O2, &O4, &O26, &O261], rules: &[&R1146] }];
static S1148: Slot = Slot::new(".type", "ScalarType", false, false, &[".u32", ".s32"]);
const C1149: Cond = Cond::Slot(".part", &[".hi"]);
const C1150: Cond = All(&[C1149, Word(".s32")]);
static R1151: Rule = Rule { when: Word(".sat"), needs: C1150 };
static F1152: &[Form] = &[Form { attached: 1, slots: &[&S354, &S27, &S1148], operands: &[&O2, &O4,
    &O26, &O261], rules: &[&R1151] }];
static F1153: &[Form] = &[Form { attached: 1, slots: &[&S354, &S91, &S44], operands: &[&O2, &O4,
    &O26, &O261], rules: &[&R1141, &R51] }];
static F1154: &[Form] = &[Form { attached: 0, slots: &[&S93], operands: &[&O2, &O4, &O321], rules:
    &[&R65] }, Form { attached: 0, slots: &[&S965, &S93], operands: &[&O2, &O783, &O321], rules:
    &[&R502, &R65] }];
static S1155: Slot = Slot::new(".mode", "VoteMode", false, false, &[".any"]);
static S1156: Slot = Slot::new(".mode", "VoteMode", false, false, &[".all"]);
const V1157: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1158: Operand = Operand { name: "p", optional: true, when: All(&[]), shape: Value(V1157) };
static O1159: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O810,
    &O1158]) };
static F1160: &[Form] = &[Form { attached: 0, slots: &[&S1155, &S281, &S178], operands: &[&O294,
    &O4, &O299], rules: &[&R910] }, Form { attached: 0, slots: &[&S1156, &S281, &S178], operands:
    &[&O1159, &O4, &O299], rules: &[&R910] }];
const W1161: &[&str] = &[".u16", ".u32", ".u64", ".u16x2", ".u8x4", ".s16", ".s64", ".f64"];
static S1162: Slot = Slot::new(".type", "ScalarType", false, false, W1161);
static R1163: Rule = Rule { when: Word(".u8x4"), needs: C34 };
static R1164: Rule = Rule { when: Word(".u16x2"), needs: All(&[C37, C38]) };
static S1165: Slot = Slot::new(".type", "ScalarType", false, false, &[".s16x2", ".s32", ".s8x4"]);
static R1166: Rule = Rule { when: Word(".s8x4"), needs: C34 };
static R1167: Rule = Rule { when: Word(".s16x2"), needs: All(&[C37, C38]) };
static R1168: Rule = Rule { when: Word(".relu"), needs: All(&[C37, C38]) };
static S1169: Slot = Slot::new(".NaN", "", true, true, &[".NaN"]);
static S1170: Slot = Slot::new(".xorsign", "", true, false, &[".xorsign"]);
static S1171: Slot = Slot::new(".abs", "", true, false, &[".abs"]);
static S1172: Slot = Slot::new(".type", "ScalarType", false, false, &[".f32", ".f16", ".f16x2"]);
const C1173: Cond = Cond::Slot(".type", &[".f16", ".f16x2", ".bf16", ".bf16x2"]);
const C1174: Cond = Any(&[Word(".NaN"), C1173]);
static R1175: Rule = Rule { when: C1174, needs: All(&[C14, C15]) };
static R1176: Rule = Rule { when: Word(".xorsign"), needs: Word(".abs") };
const C1177: Cond = Since(Version::new(7, 2));
const C1178: Cond = On(Target::sm(86));
const C1179: Cond = All(&[C1177, C1178]);
static R1180: Rule = Rule { when: Word(".xorsign"), needs: C1179 };
static R1181: Rule = Rule { when: Word(".abs"), needs: Word(".xorsign") };
static R1182: Rule = Rule { when: Word(".NaN"), needs: All(&[C14, C15]) };
static R1183: Rule = Rule { when: All(&[]), needs: C1048 };
static F1184: &[Form] = &[Form { attached: 0, slots: &[&S1162], operands: &[&O2, &O4, &O26], rules:
    &[&R1163, &R1164] }, Form { attached: 0, slots: &[&S656, &S1165], operands: &[&O2, &O4, &O26],
    rules: &[&R1166, &R1167, &R1168] }, Form { attached: 0, slots: &[&S5, &S1169, &S1170, &S1171,
    &S1172], operands: &[&O2, &O4, &O26], rules: &[&R8, &R1175, &R1176, &R1180, &R1181] }, Form {
    attached: 0, slots: &[&S1169, &S1170, &S1171, &S13], operands: &[&O2, &O4, &O26], rules:
    &[&R1175, &R1176, &R1180, &R1181] }, Form { attached: 0, slots: &[&S5, &S1169, &S1171, &S6],
    operands: &[&O2, &O4, &O26, &O261], rules: &[&R8, &R1182, &R1183] }];
static S1185: Slot = Slot::new(".state_space", "StateSpace", true, false, W1016);
static S1186: Slot = Slot::new(".multicast::cluster::32b", "", true, false,
    &[".multicast::cluster::32b"]);
const V1187: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u64")],
    lengths: &[], spans: &[], selectors: "", space: "" };
const C1188: Cond = Not(&Word(".shared::cluster"));
static O1189: Operand = Operand { name: "state", optional: false, when: C1188, shape: Value(V1187)
    };
const V1190: Value = Value { role: Out, kinds: Kinds(0x800), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O1191: Operand = Operand { name: "state", optional: false, when: Word(".shared::cluster"),
    shape: Value(V1190) };
static O1192: Operand = Operand { name: "count", optional: true, when: All(&[]), shape: Value(V298)
    };
static O1193: Operand = Operand { name: "cta_mask", optional: false, when:
    Word(".multicast::cluster::32b"), shape: Value(V960) };
static R1194: Rule = Rule { when: C191, needs: C196 };
static R1195: Rule = Rule { when: C196, needs: C191 };
const C1196: Cond = Any(&[Word(".shared::cluster"), Not(&C201)]);
static R1197: Rule = Rule { when: Word(".multicast::cluster::32b"), needs: C1196 };
const C1198: Cond = Cond::Operand("state", Test::Is(Kinds(2048)));
static R1199: Rule = Rule { when: C1198, needs: C648 };
static R1200: Rule = Rule { when: Word(".shared::cluster"), needs: C37 };
static R1201: Rule = Rule { when: Word(".relaxed"), needs: All(&[C57, C38]) };
const C1202: Cond = Cond::Operand("count", Test::Present);
static R1203: Rule = Rule { when: C1202, needs: All(&[C64, C38]) };
static S1204: Slot = Slot::new(".expect_tx", "", false, false, &[".expect_tx"]);
static O1205: Operand = Operand { name: "tx_count", optional: false, when: All(&[]), shape:
    Value(V298) };
static S1206: Slot = Slot::new(".noComplete", "", false, false, &[".noComplete"]);
static S1207: Slot = Slot::new(".semantics", "Semantics", true, false, &[".release"]);
static S1208: Slot = Slot::new(".scope", "Scope", true, false, &[".cta"]);
static O1209: Operand = Operand { name: "state", optional: false, when: All(&[]), shape:
    Value(V1187) };
static O1210: Operand = Operand { name: "count", optional: false, when: All(&[]), shape: Value(V298)
    };
static F1211: &[Form] = &[Form { attached: 0, slots: &[&S305, &S474, &S1185, &S1186, &S527],
    operands: &[&O1189, &O1191, &O379, &O1192, &O1193], rules: &[&R186, &R189, &R451, &R1194,
    &R1195, &R306, &R1197, &R451, &R1199, &R16, &R1200, &R1201, &R1203] }, Form { attached: 1,
    slots: &[&S1204, &S305, &S474, &S1185, &S1186, &S527], operands: &[&O1189, &O1191, &O379,
    &O1205, &O1193], rules: &[&R186, &R189, &R451, &R1194, &R1195, &R306, &R1197, &R451, &R1199,
    &R16, &R1200, &R1201, &R454] }, Form { attached: 0, slots: &[&S1206, &S1207, &S1208, &S526,
    &S527], operands: &[&O1209, &O379, &O1210], rules: &[&R189, &R1194, &R1195, &R306, &R1199, &R16]
    }];
static F1212: &[Form] = &[Form { attached: 0, slots: &[&S305, &S474, &S1185, &S1186, &S527],
    operands: &[&O1189, &O1191, &O379, &O1192, &O1193], rules: &[&R186, &R189, &R451, &R1194,
    &R1195, &R306, &R1197, &R451, &R16, &R1200, &R1201, &R1203] }, Form { attached: 1, slots:
    &[&S1204, &S305, &S474, &S1185, &S1186, &S527], operands: &[&O1189, &O1191, &O379, &O1205,
    &O1193], rules: &[&R186, &R189, &R451, &R1194, &R1195, &R306, &R1197, &R451, &R16, &R1200,
    &R1201, &R454] }, Form { attached: 0, slots: &[&S1206, &S1207, &S1208, &S526, &S527], operands:
    &[&O1209, &O379, &O1210], rules: &[&R189, &R1194, &R1195, &R306, &R16] }];
static S1213: Slot = Slot::new(".layout", "MbarrierLayout", false, false, &[".layout::v0",
    ".layout::v1"]);
const C1214: Cond = All(&[C356, C38]);
static R1215: Rule = Rule { when: All(&[]), needs: C1214 };
static F1216: &[Form] = &[Form { attached: 0, slots: &[&S1213, &S374, &S527], operands: &[&O811,
    &O379], rules: &[&R189, &R1215] }];
static F1217: &[Form] = &[Form { attached: 0, slots: &[&S531, &S474, &S1185, &S1186, &S527],
    operands: &[&O379, &O1205, &O1193], rules: &[&R186, &R189, &R451, &R1194, &R1195, &R306, &R1197,
    &R451, &R454] }];
static S1218: Slot = Slot::new(".layout", "MbarrierLayout", true, false, &[".layout::v0",
    ".layout::v1"]);
const C1219: Cond = Cond::Slot(".layout", &[]);
static R1220: Rule = Rule { when: C1219, needs: C1214 };
static F1221: &[Form] = &[Form { attached: 0, slots: &[&S1218, &S526, &S527], operands: &[&O379,
    &O1210], rules: &[&R189, &R16, &R1220] }];
static F1222: &[Form] = &[Form { attached: 0, slots: &[&S526, &S527], operands: &[&O379], rules:
    &[&R189, &R16] }];
static S1223: Slot = Slot::new(".layout", "MbarrierLayout", true, false, &[".layout::v0"]);
static O1224: Operand = Operand { name: "count", optional: false, when: All(&[]), shape: Value(V293)
    };
static O1225: Operand = Operand { name: "state", optional: false, when: All(&[]), shape: Value(V183)
    };
static F1226: &[Form] = &[Form { attached: 0, slots: &[&S1223, &S527], operands: &[&O1224, &O1225],
    rules: &[&R16, &R1220] }];
static S1227: Slot = Slot::new(".parity", "", true, false, &[".parity"]);
const W1228: &[&str] = &[".phase_type::primary", ".phase_type::conditional"];
static S1229: Slot = Slot::new(".phase_type", "PhaseType", true, false, W1228);
static S1230: Slot = Slot::new(".semantics", "Semantics", true, false, &[".acquire", ".relaxed"]);
static O1231: Operand = Operand { name: "complete", optional: false, when: All(&[]), shape:
    Value(V104) };
static O1232: Operand = Operand { name: "report", optional: true, when: All(&[]), shape: Value(V104)
    };
static O1233: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O1231,
    &O1232]) };
const V1234: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b8")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1235: Operand = Operand { name: "report_value", optional: true, when: All(&[]), shape:
    Value(V1234) };
const C1236: Cond = Not(&Word(".parity"));
static O1237: Operand = Operand { name: "state", optional: false, when: C1236, shape: Value(V183) };
const V1238: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O1239: Operand = Operand { name: "phase_parity", optional: false, when: Word(".parity"),
    shape: Value(V1238) };
static R1240: Rule = Rule { when: Word(".parity"), needs: C648 };
const C1241: Cond = Cond::Slot(".phase_type", &[]);
static R1242: Rule = Rule { when: C1241, needs: C1214 };
static R1243: Rule = Rule { when: Word(".phase_type::conditional"), needs: Word(".parity") };
const C1244: Cond = Cond::Operand("report", Test::Present);
const C1245: Cond = Cond::Operand("report_value", Test::Present);
const C1246: Cond = Any(&[C1244, C1245]);
static R1247: Rule = Rule { when: C1246, needs: Word(".phase_type::primary") };
static F1248: &[Form] = &[Form { attached: 1, slots: &[&S1227, &S1229, &S1230, &S474, &S526, &S527],
    operands: &[&O1233, &O1235, &O379, &O1237, &O1239], rules: &[&R265, &R189, &R1194, &R1195,
    &R306, &R16, &R1240, &R1242, &R1243, &R1247, &R1201] }];
static O1249: Operand = Operand { name: "time_hint", optional: true, when: All(&[]), shape:
    Value(V298) };
static F1250: &[Form] = &[Form { attached: 1, slots: &[&S1227, &S1229, &S1230, &S474, &S526, &S527],
    operands: &[&O1233, &O1235, &O379, &O1237, &O1239, &O1249], rules: &[&R265, &R189, &R1194,
    &R1195, &R306, &R65, &R1242, &R1243, &R1247, &R1201] }];
static S1251: Slot = Slot::new(".scope", "Scope", false, false, &[".cta", ".gl", ".sys"]);
static R1252: Rule = Rule { when: Word(".sys"), needs: C205 };
const C1253: Cond = All(&[C420, C198]);
static R1254: Rule = Rule { when: All(&[]), needs: C1253 };
static F1255: &[Form] = &[Form { attached: 0, slots: &[&S1251], operands: &[], rules: &[&R946,
    &R1252] }, Form { attached: 1, slots: &[&S927, &S923], operands: &[], rules: &[&R1254] }, Form {
    attached: 1, slots: &[&S927, &S373], operands: &[], rules: &[&R454] }];
static S1256: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8k4"]);
static S1257: Slot = Slot::new(".alayout", "MatrixLayout", false, false, &[".row", ".col"]);
static S1258: Slot = Slot::new(".blayout", "MatrixLayout", false, false, &[".row", ".col"]);
static S1259: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16", ".f32"]);
static S1260: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16"]);
static S1261: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f16"]);
static S1262: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f16", ".f32"]);
const V1263: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C1264: Cond = Cond::Slot(".dtype", &[".f16"]);
static O1265: Operand = Operand { name: "d", optional: false, when: C1264, shape: Value(V1263) };
const V1266: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
static O1267: Operand = Operand { name: "d", optional: false, when: C646, shape: Value(V1266) };
const V1268: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1269: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1268) };
static O1270: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1268) };
const V1271: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C1272: Cond = Cond::Slot(".ctype", &[".f16"]);
static O1273: Operand = Operand { name: "c", optional: false, when: C1272, shape: Value(V1271) };
const V1274: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f32")], lengths:
    &[Int(8)], spans: &[], selectors: "", space: "" };
const C1275: Cond = Cond::Slot(".ctype", &[".f32"]);
static O1276: Operand = Operand { name: "c", optional: false, when: C1275, shape: Value(V1274) };
const C1277: Cond = Since(Version::new(6, 4));
const C1278: Cond = All(&[C1277, C193]);
static R1279: Rule = Rule { when: All(&[]), needs: C1278 };
static R1280: Rule = Rule { when: C1275, needs: C646 };
static S1281: Slot = Slot::new(".sparsity", "Sparsity", true, false, &[".sp",
    ".sp::ordered_metadata"]);
static S1282: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k8", ".m16n8k16",
    ".m16n8k32"]);
static S1283: Slot = Slot::new(".alayout", "MatrixLayout", false, false, &[".row"]);
static S1284: Slot = Slot::new(".blayout", "MatrixLayout", false, false, &[".col"]);
const V1285: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(64))],
    spans: &[], selectors: "", space: "" };
static O1286: Operand = Operand { name: "d", optional: false, when: C1264, shape: Value(V1285) };
const V1287: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
static O1288: Operand = Operand { name: "d", optional: false, when: Not(&C1264), shape: Value(V1287)
    };
const C1289: Cond = Cond::Slot(".sparsity", &[]);
const V1290: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"),
    '/', &If(&C1289, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1291: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1290) };
const V1292: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))],
    spans: &[], selectors: "", space: "" };
static O1293: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1292) };
const V1294: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(64))],
    spans: &[], selectors: "", space: "" };
static O1295: Operand = Operand { name: "c", optional: false, when: C1272, shape: Value(V1294) };
const V1296: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
static O1297: Operand = Operand { name: "c", optional: false, when: Not(&C1272), shape: Value(V1296)
    };
const V1298: Value = Value { role: In, kinds: Kinds(0x8001), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1299: Operand = Operand { name: "metadata", optional: false, when: C1289, shape:
    Value(V1298) };
const V1300: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 3, 1)], selectors: "", space: "" };
static O1301: Operand = Operand { name: "selector", optional: false, when: C1289, shape:
    Value(V1300) };
static R1302: Rule = Rule { when: Word(".sp"), needs: C649 };
const C1303: Cond = Since(Version::new(8, 5));
const C1304: Cond = All(&[C1303, C15]);
static R1305: Rule = Rule { when: Word(".sp::ordered_metadata"), needs: C1304 };
const C1306: Cond = All(&[Same(".dtype", ".ctype"), C10, C777]);
static R1307: Rule = Rule { when: All(&[]), needs: C1306 };
static R1308: Rule = Rule { when: Word(".m16n8k8"), needs: Not(&C1289) };
static R1309: Rule = Rule { when: Word(".m16n8k16"), needs: All(&[C14, C15]) };
static R1310: Rule = Rule { when: Word(".m16n8k32"), needs: C1289 };
const C1311: Cond = All(&[Word(".sp"), Word(".f32")]);
const C1312: Cond = All(&[Word(".m16n8k32"), Not(&C1311)]);
const C1313: Cond = Cond::Operand("selector", Test::In(&[Span(0, 0, 1), Span(1, 1, 1)]));
static R1314: Rule = Rule { when: C1312, needs: C1313 };
static S1315: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f32"]);
static S1316: Slot = Slot::new(".atype", "ScalarType", false, false, &[".bf16"]);
static S1317: Slot = Slot::new(".btype", "ScalarType", false, false, &[".bf16"]);
static S1318: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f32"]);
static O1319: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1287) };
const V1320: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"),
    '/', &If(&C1289, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1321: Operand = Operand { name: "a", optional: false, when: Not(&C1289), shape: Value(V1320)
    };
const V1322: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))],
    spans: &[], selectors: "", space: "" };
static O1323: Operand = Operand { name: "b", optional: false, when: Not(&C1289), shape: Value(V1322)
    };
const V1324: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"), '/',
    &If(&C1289, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans: &[],
    selectors: "", space: "" };
static O1325: Operand = Operand { name: "a", optional: false, when: C1289, shape: Value(V1324) };
const V1326: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))], spans:
    &[], selectors: "", space: "" };
static O1327: Operand = Operand { name: "b", optional: false, when: C1289, shape: Value(V1326) };
static O1328: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V1296) };
const C1329: Cond = All(&[C1289, C1313]);
static R1330: Rule = Rule { when: Word(".m16n8k32"), needs: C1329 };
static S1331: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k4", ".m16n8k8",
    ".m16n8k16"]);
static S1332: Slot = Slot::new(".atype", "ScalarType", false, false, &[".tf32"]);
static S1333: Slot = Slot::new(".btype", "ScalarType", false, false, &[".tf32"]);
const V1334: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"),
    '/', &If(&C1289, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1335: Operand = Operand { name: "a", optional: false, when: Not(&C1289), shape: Value(V1334)
    };
const V1336: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))],
    spans: &[], selectors: "", space: "" };
static O1337: Operand = Operand { name: "b", optional: false, when: Not(&C1289), shape: Value(V1336)
    };
static R1338: Rule = Rule { when: Word(".m16n8k4"), needs: Not(&C1289) };
static R1339: Rule = Rule { when: Word(".m16n8k16"), needs: C1329 };
const W1340: &[&str] = &[".m8n8k4", ".m16n8k4", ".m16n8k8", ".m16n8k16"];
static S1341: Slot = Slot::new(".shape", "MatrixShape", false, false, W1340);
static S1342: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f64"]);
static S1343: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f64"]);
static S1344: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f64"]);
static S1345: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f64"]);
const V1346: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f64")], lengths:
    &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '/', &Int(32))], spans:
    &[], selectors: "", space: "" };
static O1347: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1346) };
const V1348: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f64")], lengths:
    &[Binary(&Digits(".shape", "k"), '/', &Int(4))], spans: &[], selectors: "", space: "" };
static O1349: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1348) };
const C1350: Cond = Not(&Word(".m8n8k4"));
static R1351: Rule = Rule { when: C1350, needs: All(&[C64, C38]) };
static S1352: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k16", ".m16n8k32",
    ".m16n8k64"]);
static S1353: Slot = Slot::new(".kind", "MmaKind", true, false, &[".kind::f8f6f4"]);
const W1354: &[&str] = &[".e4m3", ".e5m2", ".e3m2", ".e2m3", ".e2m1"];
static S1355: Slot = Slot::new(".atype", "ScalarType", false, false, W1354);
static S1356: Slot = Slot::new(".btype", "ScalarType", false, false, W1354);
const V1357: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Digits(".shape", "k"), '/', &If(&C1289, &Int(2), &Int(1))), '/', &Int(8))],
    spans: &[], selectors: "", space: "" };
static O1358: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1357) };
const V1359: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Digits(".shape", "k"), '/', &Int(16))], spans: &[], selectors: "", space: "" };
static O1360: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1359) };
const C1361: Cond = All(&[Same(".dtype", ".ctype"), C257, C704]);
static R1362: Rule = Rule { when: All(&[]), needs: C1361 };
static R1363: Rule = Rule { when: C1289, needs: Word(".m16n8k64") };
static R1364: Rule = Rule { when: Word(".m16n8k64"), needs: C1289 };
const C1365: Cond = Cond::Slot(".kind", &[]);
const C1366: Cond = Any(&[C1365, Word(".f16")]);
const C1367: Cond = All(&[C1289, C1366]);
static R1368: Rule = Rule { when: C1367, needs: Word(".sp::ordered_metadata") };
const C1369: Cond = Any(&[Word(".m16n8k16"), Word(".f16")]);
static R1370: Rule = Rule { when: C1369, needs: C677 };
static R1371: Rule = Rule { when: C1365, needs: C709 };
const C1372: Cond = All(&[C1289, Word(".f16")]);
static R1373: Rule = Rule { when: C1372, needs: C33 };
const C1374: Cond = Any(&[Word(".e3m2"), Word(".e2m3"), Word(".e2m1")]);
const C1375: Cond = Not(&Word(".m16n8k16"));
const C1376: Cond = All(&[C1365, C1375, C33]);
static R1377: Rule = Rule { when: C1374, needs: C1376 };
const C1378: Cond = Cond::Operand("selector", Test::In(&[Span(0, 0, 1)]));
static R1379: Rule = Rule { when: C1289, needs: C1378 };
static S1380: Slot = Slot::new(".sparsity", "Sparsity", true, false, &[".sp::ordered_metadata"]);
static S1381: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k32", ".m16n8k64"]);
static S1382: Slot = Slot::new(".kind", "MmaKind", false, false, &[".kind::mxf8f6f4"]);
static S1383: Slot = Slot::new(".block_scale", "", false, false, &[".block_scale"]);
static S1384: Slot = Slot::new(".scale_vector", "ScaleVector", true, false, &[".scale_vec::1X"]);
static S1385: Slot = Slot::new(".scale_type", "ScalarType", false, false, &[".ue8m0"]);
static O1386: Operand = Operand { name: "scale_a", optional: false, when: All(&[]), shape:
    Value(V1298) };
const V1387: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u16")], lengths:
    &[Int(2)], spans: &[], selectors: "", space: "" };
static O1388: Operand = Operand { name: "scale_a_ids", optional: false, when: All(&[]), shape:
    Value(V1387) };
static O1389: Operand = Operand { name: "scale_b", optional: false, when: All(&[]), shape:
    Value(V1298) };
static O1390: Operand = Operand { name: "scale_b_ids", optional: false, when: All(&[]), shape:
    Value(V1387) };
const C1391: Cond = All(&[C677, C33]);
static R1392: Rule = Rule { when: All(&[]), needs: C1391 };
const C1393: Cond = All(&[Word(".m16n8k64"), C1378]);
static R1394: Rule = Rule { when: C1289, needs: C1393 };
static S1395: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k64", ".m16n8k128"]);
static S1396: Slot = Slot::new(".kind", "MmaKind", false, false, &[".kind::mxf4",
    ".kind::mxf4nvf4"]);
static S1397: Slot = Slot::new(".scale_vector", "ScaleVector", true, false, &[".scale_vec::2X",
    ".scale_vec::4X"]);
static S1398: Slot = Slot::new(".atype", "ScalarType", false, false, &[".e2m1"]);
static S1399: Slot = Slot::new(".btype", "ScalarType", false, false, &[".e2m1"]);
static S1400: Slot = Slot::new(".scale_type", "ScalarType", false, false, &[".ue8m0", ".ue4m3"]);
const V1401: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Int(4)], spans: &[], selectors: "", space: "" };
static O1402: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1401) };
const V1403: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Digits(".shape", "k"), '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1404: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1403) };
const C1405: Cond = Any(&[C729, C730]);
const C1406: Cond = All(&[Word(".m16n8k128"), C1378, C1405]);
static R1407: Rule = Rule { when: C1289, needs: C1406 };
static R1408: Rule = Rule { when: Word(".m16n8k128"), needs: C1289 };
const C1409: Cond = Cond::Slot(".scale_vector", &[]);
static R1410: Rule = Rule { when: Word(".kind::mxf4nvf4"), needs: C1409 };
static R1411: Rule = Rule { when: Word(".scale_vec::4X"), needs: Word(".kind::mxf4nvf4") };
static R1412: Rule = Rule { when: Word(".ue4m3"), needs: Word(".scale_vec::4X") };
const C1413: Cond = All(&[Word(".scale_vec::4X"), Word(".ue8m0")]);
static R1414: Rule = Rule { when: C1413, needs: C714 };
const W1415: &[&str] = &[".m8n8k16", ".m16n8k16", ".m16n8k32", ".m16n8k64"];
static S1416: Slot = Slot::new(".shape", "MatrixShape", false, false, W1415);
static S1417: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".s32"]);
static S1418: Slot = Slot::new(".atype", "ScalarType", false, false, &[".s8", ".u8"]);
static S1419: Slot = Slot::new(".btype", "ScalarType", false, false, &[".s8", ".u8"]);
static S1420: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".s32"]);
static O1421: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1324) };
static O1422: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1326) };
const C1423: Cond = Not(&Word(".m8n8k16"));
static R1424: Rule = Rule { when: C1423, needs: All(&[C14, C15]) };
const C1425: Cond = Any(&[Word(".m16n8k32"), Word(".m16n8k64")]);
const C1426: Cond = All(&[C1425, C1313]);
static R1427: Rule = Rule { when: C1289, needs: C1426 };
const C1428: Cond = All(&[C1289, C1378]);
static R1429: Rule = Rule { when: Word(".m16n8k64"), needs: C1428 };
const W1430: &[&str] = &[".m8n8k32", ".m16n8k32", ".m16n8k64", ".m16n8k128"];
static S1431: Slot = Slot::new(".shape", "MatrixShape", false, false, W1430);
static S1432: Slot = Slot::new(".atype", "ScalarType", false, false, &[".s4", ".u4"]);
static S1433: Slot = Slot::new(".btype", "ScalarType", false, false, &[".s4", ".u4"]);
const C1434: Cond = Not(&Word(".m8n8k32"));
static R1435: Rule = Rule { when: C1434, needs: All(&[C14, C15]) };
const C1436: Cond = Any(&[Word(".m16n8k64"), Word(".m16n8k128")]);
const C1437: Cond = All(&[C1436, C1313]);
static R1438: Rule = Rule { when: C1289, needs: C1437 };
static R1439: Rule = Rule { when: Word(".m16n8k128"), needs: C1428 };
const W1440: &[&str] = &[".m8n8k128", ".m16n8k128", ".m16n8k256"];
static S1441: Slot = Slot::new(".shape", "MatrixShape", false, false, W1440);
static S1442: Slot = Slot::new(".atype", "ScalarType", false, false, &[".b1"]);
static S1443: Slot = Slot::new(".btype", "ScalarType", false, false, &[".b1"]);
static S1444: Slot = Slot::new(".bit_operation", "Operation", false, false, &[".xor", ".and"]);
const V1445: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1446: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1445) };
static R1447: Rule = Rule { when: Word(".and"), needs: C649 };
const C1448: Cond = Not(&Word(".m8n8k128"));
static R1449: Rule = Rule { when: C1448, needs: C15 };
static F1450: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1078, &S1256, &S1257, &S1258,
    &S1259, &S1260, &S1261, &S1262], operands: &[&O1265, &O1267, &O1269, &O1270, &O1273, &O1276],
    rules: &[&R1279, &R1280] }, Form { attached: 0, slots: &[&S1281, &S281, &S1078, &S1282, &S1283,
    &S1284, &S1259, &S1260, &S1261, &S1262], operands: &[&O1286, &O1288, &O1291, &O1293, &O1295,
    &O1297, &O1299, &O1301], rules: &[&R1279, &R1302, &R1305, &R1307, &R1308, &R1309, &R1310,
    &R1314] }, Form { attached: 0, slots: &[&S1281, &S281, &S1078, &S1282, &S1283, &S1284, &S1315,
    &S1316, &S1317, &S1318], operands: &[&O1319, &O1321, &O1323, &O1325, &O1327, &O1328, &O1299,
    &O1301], rules: &[&R1279, &R1302, &R1305, &R16, &R1308, &R1330] }, Form { attached: 0, slots:
    &[&S1281, &S281, &S1078, &S1331, &S1283, &S1284, &S1315, &S1332, &S1333, &S1318], operands:
    &[&O1319, &O1335, &O1337, &O1325, &O1327, &O1328, &O1299, &O1301], rules: &[&R1279, &R1302,
    &R1305, &R16, &R1338, &R1339] }, Form { attached: 0, slots: &[&S281, &S1078, &S1341, &S1283,
    &S1284, &S1342, &S1343, &S1344, &S1345, &S52], operands: &[&O1319, &O1347, &O1349, &O1328],
    rules: &[&R1279, &R16, &R1351] }, Form { attached: 0, slots: &[&S1281, &S281, &S1078, &S1352,
    &S1283, &S1284, &S1353, &S1259, &S1355, &S1356, &S1262], operands: &[&O1286, &O1288, &O1358,
    &O1360, &O1295, &O1297, &O1299, &O1301], rules: &[&R1279, &R1302, &R1305, &R1362, &R1363,
    &R1364, &R1368, &R1370, &R1371, &R1373, &R1377, &R1379] }, Form { attached: 0, slots: &[&S1380,
    &S281, &S1078, &S1381, &S1283, &S1284, &S1382, &S1383, &S1384, &S1315, &S1355, &S1356, &S1318,
    &S1385], operands: &[&O1319, &O1358, &O1360, &O1328, &O1299, &O1301, &O1386, &O1388, &O1389,
    &O1390], rules: &[&R1279, &R1305, &R1392, &R1394, &R1364] }, Form { attached: 0, slots:
    &[&S1380, &S281, &S1078, &S1395, &S1283, &S1284, &S1396, &S1383, &S1397, &S1315, &S1398, &S1399,
    &S1318, &S1400], operands: &[&O1319, &O1402, &O1404, &O1328, &O1299, &O1301, &O1386, &O1388,
    &O1389, &O1390], rules: &[&R1279, &R1305, &R1392, &R1407, &R1408, &R1410, &R1411, &R1412,
    &R1414] }, Form { attached: 0, slots: &[&S1281, &S281, &S1078, &S1416, &S1283, &S1284, &S1417,
    &S1418, &S1419, &S1420, &S81], operands: &[&O1319, &O1421, &O1422, &O1328, &O1299, &O1301],
    rules: &[&R1279, &R1302, &R1305, &R1088, &R1424, &R1427, &R1429] }, Form { attached: 0, slots:
    &[&S1281, &S281, &S1078, &S1431, &S1283, &S1284, &S1417, &S1432, &S1433, &S1420, &S81],
    operands: &[&O1319, &O1421, &O1422, &O1328, &O1299, &O1301], rules: &[&R1279, &R1302, &R1305,
    &R1088, &R1435, &R1438, &R1439] }, Form { attached: 0, slots: &[&S281, &S1078, &S1441, &S1283,
    &S1284, &S1417, &S1442, &S1443, &S1420, &S1444, &S292], operands: &[&O1319, &O1446, &O1422,
    &O1328], rules: &[&R1279, &R1447, &R815, &R1449] }];
const V1451: Value = Value { role: In, kinds: Kinds(0x1403), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1452: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1451) };
const V1453: Value = Value { role: In, kinds: Kinds(0x783), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1454: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1453) };
const V1455: Value = Value { role: Out, kinds: Kinds(0x8001), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1456: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1455) };
const V1457: Value = Value { role: In, kinds: Kinds(0x8783), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1458: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1457) };
const V1459: Value = Value { role: In, kinds: Kinds(0x803), types: &[TypeRef::Scaled(".type", 2)],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1460: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1459) };
const V1461: Value = Value { role: In, kinds: Kinds(0x803), types: &[TypeRef::Scaled(".type", 1)],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O1462: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1461) };
const V1463: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Scaled(".type", 2)],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1464: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1463) };
const V1465: Value = Value { role: In, kinds: Kinds(0x683), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1466: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1465) };
const V1467: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Scaled(".type", 1)],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O1468: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1467) };
const W1469: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64"];
static S1470: Slot = Slot::new(".type", "ScalarType", false, false, W1469);
const V1471: Value = Value { role: In, kinds: Kinds(0x403), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", ""), Int(0)], spans: &[], selectors: "", space: "" };
static O1472: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1471) };
static F1473: &[Form] = &[Form { attached: 0, slots: &[&S103], operands: &[&O105, &O1452], rules:
    &[] }, Form { attached: 0, slots: &[&S794], operands: &[&O2, &O1454], rules: &[] }, Form {
    attached: 0, slots: &[&S387], operands: &[&O2, &O4], rules: &[] }, Form { attached: 0, slots:
    &[&S260], operands: &[&O1456, &O1458], rules: &[&R1002] }, Form { attached: 0, slots: &[&S260],
    operands: &[&O2, &O1460], rules: &[&R1002] }, Form { attached: 0, slots: &[&S252], operands:
    &[&O2, &O1462], rules: &[&R1002] }, Form { attached: 0, slots: &[&S260], operands: &[&O1464,
    &O1466], rules: &[&R1002] }, Form { attached: 0, slots: &[&S252], operands: &[&O1468, &O1466],
    rules: &[&R1002] }, Form { attached: 0, slots: &[&S264, &S1470], operands: &[&O180, &O1472],
    rules: &[&R1114] }];
static O1474: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V572) };
const C1475: Cond = All(&[C64, C777]);
static R1476: Rule = Rule { when: All(&[]), needs: C1475 };
static F1477: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1078, &S1079, &S1090, &S1082],
    operands: &[&O20, &O1474], rules: &[&R1476] }];
static S1478: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rz"]);
static S1479: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16x2"]);
static S1480: Slot = Slot::new(".btype", "ScalarType", false, false, &[".bf16x2"]);
static S1481: Slot = Slot::new(".atype", "ScalarType", false, false, &[".bf16x2"]);
static S1482: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f16x2"]);
static F1483: &[Form] = &[Form { attached: 1, slots: &[&S354, &S794], operands: &[&O2, &O4, &O26],
    rules: &[] }, Form { attached: 1, slots: &[&S1133, &S1134], operands: &[&O1136, &O4, &O26],
    rules: &[] }, Form { attached: 0, slots: &[&S52, &S5, &S27, &S6], operands: &[&O2, &O4, &O26],
    rules: &[&R8, &R54] }, Form { attached: 0, slots: &[&S52, &S5, &S55], operands: &[&O2, &O4,
    &O26], rules: &[&R8, &R59] }, Form { attached: 0, slots: &[&S52, &S60], operands: &[&O2, &O4,
    &O26], rules: &[] }, Form { attached: 0, slots: &[&S61, &S5, &S27, &S9], operands: &[&O2, &O4,
    &O26], rules: &[&R8, &R63] }, Form { attached: 0, slots: &[&S61, &S13], operands: &[&O2, &O4,
    &O26], rules: &[&R65] }, Form { attached: 0, slots: &[&S1478, &S77, &S78, &S79, &S71], operands:
    &[&O2, &O68, &O73], rules: &[&R8, &R75] }, Form { attached: 0, slots: &[&S1478, &S80, &S79,
    &S71], operands: &[&O2, &O68, &O73], rules: &[&R75] }, Form { attached: 0, slots: &[&S78,
    &S1479, &S1480], operands: &[&O2, &O68, &O73], rules: &[&R75] }, Form { attached: 0, slots:
    &[&S80, &S1481, &S1482], operands: &[&O2, &O68, &O73], rules: &[&R75] }, Form { attached: 0,
    slots: &[&S61, &S81, &S82, &S84, &S958], operands: &[&O2, &O68, &O73], rules: &[&R89] }];
static F1484: &[Form] = &[Form { attached: 1, slots: &[&S354, &S1148], operands: &[&O2, &O4, &O26],
    rules: &[] }];
const C1485: Cond = All(&[C714, C38]);
static R1486: Rule = Rule { when: All(&[]), needs: C1485 };
static F1487: &[Form] = &[Form { attached: 0, slots: &[&S423, &S173, &S477, &S476, &S121, &S478,
    &S431], operands: &[&O434, &O437, &O123, &O480], rules: &[&R265, &R449, &R481, &R1486, &R455,
    &R457, &R458, &R460] }];
static F1488: &[Form] = &[Form { attached: 0, slots: &[&S531, &S173, &S477, &S476, &S121, &S533,
    &S263, &S550], operands: &[&O434, &O437, &O123], rules: &[&R265, &R449, &R1486, &R536, &R458,
    &R552, &R540, &R543, &R547, &R555, &R558, &R559] }];
static S1489: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak", ".relaxed",
    ".acquire"]);
const W1490: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f16", ".f16x2", ".bf16",
    ".bf16x2", ".f32", ".f64", ".e4m3", ".e4m3x2", ".e4m3x4", ".e5m2", ".e5m2x2", ".e5m2x4"];
static S1491: Slot = Slot::new(".type", "ScalarType", false, false, W1490);
const V1492: Value = Value { role: Out, kinds: Kinds(0x8801), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1493: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1492) };
static R1494: Rule = Rule { when: All(&[]), needs: C268 };
const C1495: Cond = Not(&Word(".weak"));
const C1496: Cond = All(&[C191, C1495]);
static R1497: Rule = Rule { when: C1496, needs: C196 };
static R1498: Rule = Rule { when: C196, needs: C1496 };
const W1499: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f64"];
const C1500: Cond = Cond::Slot(".type", W1499);
static R1501: Rule = Rule { when: C266, needs: Not(&C1500) };
const C1502: Cond = Cond::Slot(".type", &[".f16", ".bf16", ".e4m3x2", ".e5m2x2"]);
static R1503: Rule = Rule { when: C1502, needs: C266 };
const C1504: Cond = Cond::Slot(".type", &[".e4m3", ".e5m2"]);
const C1505: Cond = Any(&[Word(".v4"), Word(".v8")]);
static R1506: Rule = Rule { when: C1504, needs: C1505 };
const W1507: &[&str] = &[".f16x2", ".bf16x2", ".f32", ".e4m3x4", ".e5m2x4"];
const C1508: Cond = Cond::Slot(".type", W1507);
const C1509: Cond = Not(&Word(".v8"));
static R1510: Rule = Rule { when: C1508, needs: C1509 };
const W1511: &[&str] = &[".e4m3", ".e4m3x2", ".e4m3x4", ".e5m2", ".e5m2x2", ".e5m2x4"];
const C1512: Cond = Cond::Slot(".type", W1511);
const C1513: Cond = Any(&[C165, C166, C729, C730]);
const C1514: Cond = All(&[C57, C1513]);
static R1515: Rule = Rule { when: C1512, needs: C1514 };
static R1516: Rule = Rule { when: C551, needs: C537 };
static R1517: Rule = Rule { when: Word(".s64"), needs: C544 };
const C1518: Cond = All(&[C1064, Word(".add"), C1173]);
static R1519: Rule = Rule { when: Word(".acc::f32"), needs: C1518 };
const C1520: Cond = All(&[Word(".add"), C1512]);
static R1521: Rule = Rule { when: Word(".acc::f16"), needs: C1520 };
static F1522: &[Form] = &[Form { attached: 0, slots: &[&S1489, &S173, &S110, &S867, &S868, &S987,
    &S1491], operands: &[&O1493, &O114], rules: &[&R265, &R1494, &R1497, &R1498, &R1501, &R1503,
    &R1506, &R1510, &R1515, &R552, &R1516, &R1517, &R845, &R1519, &R1521] }];
static S1523: Slot = Slot::new(".semantics", "Semantics", true, false, &[".relaxed", ".release"]);
const W1524: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f16", ".f16x2", ".bf16",
    ".bf16x2", ".f32", ".f64"];
static S1525: Slot = Slot::new(".type", "ScalarType", false, false, W1524);
const V1526: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1527: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1526) };
const C1528: Cond = All(&[C544, C275]);
static R1529: Rule = Rule { when: C1528, needs: C266 };
static F1530: &[Form] = &[Form { attached: 0, slots: &[&S1523, &S173, &S110, &S867, &S987, &S1525],
    operands: &[&O114, &O1527], rules: &[&R265, &R1494, &R1194, &R1195, &R1501, &R1503, &R1510,
    &R552, &R1516, &R1517, &R845, &R1529] }];
static S1531: Slot = Slot::new(".scope", "Scope", false, false, &[".gpu", ".sys"]);
static S1532: Slot = Slot::new(".type", "ScalarType", false, false, &[".u32", ".s32", ".u64"]);
static F1533: &[Form] = &[Form { attached: 0, slots: &[&S919, &S1531, &S110, &S230, &S1532],
    operands: &[&O114, &O26], rules: &[&R820] }];
static S1534: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak", ".relaxed",
    ".release"]);
static F1535: &[Form] = &[Form { attached: 0, slots: &[&S1534, &S173, &S110, &S987, &S1491],
    operands: &[&O114, &O1527], rules: &[&R265, &R1494, &R1497, &R1498, &R1501, &R1503, &R1506,
    &R1510, &R1515] }];
const W1536: &[&str] = &[".b8", ".b16", ".b32", ".b64", ".u8", ".u16", ".u32", ".u64", ".s8",
    ".s16", ".s32", ".s64", ".f32", ".f64"];
static S1537: Slot = Slot::new(".type", "ScalarType", false, false, W1536);
const V1538: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1539: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1538) };
static F1540: &[Form] = &[Form { attached: 0, slots: &[&S919, &S1531, &S110, &S1537], operands:
    &[&O114, &O1539], rules: &[&R820] }];
static O1541: Operand = Operand { name: "t", optional: false, when: All(&[]), shape: Value(V298) };
const C1542: Cond = All(&[C21, C193]);
static R1543: Rule = Rule { when: All(&[]), needs: C1542 };
static F1544: &[Form] = &[Form { attached: 0, slots: &[&S223], operands: &[&O1541], rules: &[&R1543]
    }];
const W1545: &[&str] = &[".s8x4", ".s16", ".s32", ".s64", ".f64"];
static S1546: Slot = Slot::new(".type", "ScalarType", false, false, W1545);
const C1547: Cond = All(&[C192, C11]);
static R1548: Rule = Rule { when: All(&[]), needs: C1547 };
static F1549: &[Form] = &[Form { attached: 0, slots: &[&S1546], operands: &[&O2, &O4], rules:
    &[&R1166] }, Form { attached: 0, slots: &[&S5, &S6], operands: &[&O2, &O4], rules: &[&R8] },
    Form { attached: 0, slots: &[&S5, &S9], operands: &[&O2, &O4], rules: &[&R8, &R1548] }, Form {
    attached: 0, slots: &[&S13], operands: &[&O2, &O4], rules: &[&R16] }];
static F1550: &[Form] = &[Form { attached: 0, slots: &[&S102], operands: &[&O2, &O4], rules: &[] },
    Form { attached: 0, slots: &[&S103], operands: &[&O105, &O107], rules: &[] }];
const V1551: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    15, 1)], selectors: "", space: "" };
static O1552: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1551) };
static S1553: Slot = Slot::new(".mask", "", false, false, &[".mask"]);
const V1554: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    65535, 1)], selectors: "", space: "" };
static O1555: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1554) };
static F1556: &[Form] = &[Form { attached: 0, slots: &[], operands: &[&O1552], rules: &[&R946] },
    Form { attached: 1, slots: &[&S1553], operands: &[&O1555], rules: &[&R946, &R1141] }];
static S1557: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global", ".local"]);
static S1558: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1", ".L2"]);
static S1559: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1::32B"]);
static S1560: Slot = Slot::new(".valid_addr", "", false, false, &[".valid_addr"]);
const W1561: &[&str] = &[".L2::evict_last", ".L2::evict_normal"];
static S1562: Slot = Slot::new(".eviction_priority", "EvictionPriority", false, false, W1561);
static S1563: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".const", ".param"]);
static S1564: Slot = Slot::new(".tensormap", "", false, false, &[".tensormap"]);
static F1565: &[Form] = &[Form { attached: 0, slots: &[&S1557, &S1558], operands: &[&O114], rules:
    &[&R290] }, Form { attached: 0, slots: &[&S110, &S1559, &S1560], operands: &[&O114], rules:
    &[&R290, &R930] }, Form { attached: 0, slots: &[&S110, &S1562], operands: &[&O114], rules:
    &[&R290, &R119] }, Form { attached: 0, slots: &[&S1563, &S1564], operands: &[&O114], rules:
    &[&R290, &R454] }];
static S1566: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1"]);
static O1567: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V935) };
static O1568: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1567]) };
static F1569: &[Form] = &[Form { attached: 0, slots: &[&S1566], operands: &[&O1568], rules: &[&R290]
    }];
const W1570: &[&str] = &[".f4e", ".b4e", ".rc8", ".ecl", ".ecr", ".rc16"];
static S1571: Slot = Slot::new(".mode", "PermuteMode", true, false, W1570);
static F1572: &[Form] = &[Form { attached: 0, slots: &[&S18, &S1571], operands: &[&O20, &O1117,
    &O1118, &O1119], rules: &[&R290] }];
static F1573: &[Form] = &[Form { attached: 0, slots: &[&S389, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R391] }, Form { attached: 0, slots: &[&S626, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R797] }, Form { attached: 0, slots: &[&S626, &S5, &S60], operands: &[&O2, &O4],
    rules: &[&R8, &R946, &R799] }, Form { attached: 0, slots: &[&S389, &S77, &S60], operands: &[&O2,
    &O4], rules: &[&R8, &R391, &R352] }, Form { attached: 0, slots: &[&S6], operands: &[&O2, &O4],
    rules: &[&R395] }];
static F1574: &[Form] = &[Form { attached: 0, slots: &[&S1523, &S173, &S175, &S176, &S177, &S178],
    operands: &[&O114, &O182, &O184], rules: &[&R186, &R189, &R190, &R46, &R195, &R200, &R203,
    &R206, &R208, &R212, &R213, &R215, &R221] }, Form { attached: 0, slots: &[&S1523, &S173, &S175,
    &S222, &S177, &S223], operands: &[&O114, &O182, &O184], rules: &[&R186, &R189, &R190, &R46,
    &R195, &R200, &R203, &R206, &R208, &R212] }, Form { attached: 0, slots: &[&S1523, &S173, &S175,
    &S224, &S177, &S44], operands: &[&O114, &O182, &O184], rules: &[&R186, &R189, &R190, &R46,
    &R195, &R200, &R203, &R206, &R208, &R212, &R225, &R227, &R229] }, Form { attached: 0, slots:
    &[&S1523, &S173, &S175, &S230, &S177, &S232], operands: &[&O114, &O182, &O184], rules: &[&R186,
    &R189, &R190, &R46, &R195, &R200, &R203, &R206, &R208, &R212, &R233, &R236, &R237] }, Form {
    attached: 0, slots: &[&S1523, &S173, &S175, &S230, &S238, &S177, &S240], operands: &[&O114,
    &O182, &O184], rules: &[&R186, &R189, &R190, &R46, &R195, &R200, &R203, &R206, &R208, &R212,
    &R241, &R243, &R246, &R248, &R250] }, Form { attached: 0, slots: &[&S1523, &S173, &S110, &S230,
    &S263, &S177, &S264, &S6], operands: &[&O114, &O182, &O184], rules: &[&R265, &R190, &R46, &R195,
    &R200, &R203, &R206, &R208, &R241, &R269, &R271, &R250] }, Form { attached: 0, slots: &[&S1523,
    &S173, &S110, &S272, &S238, &S177, &S273, &S274], operands: &[&O114, &O182, &O184], rules:
    &[&R265, &R190, &R46, &R195, &R200, &R203, &R206, &R208, &R243, &R246, &R248, &R269, &R278] }];
static S1575: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared::cluster"]);
static S1576: Slot = Slot::new(".mmio", "", true, false, &[".mmio"]);
const C1577: Cond = All(&[C677, C58]);
static R1578: Rule = Rule { when: All(&[]), needs: C1577 };
static R1579: Rule = Rule { when: Word(".mmio"), needs: Word(".sys") };
static F1580: &[Form] = &[Form { attached: 0, slots: &[&S828, &S915, &S1575, &S375, &S222, &S223],
    operands: &[&O114, &O26, &O381], rules: &[&R186, &R1494] }, Form { attached: 0, slots: &[&S828,
    &S915, &S1575, &S375, &S224, &S1148], operands: &[&O114, &O26, &O381], rules: &[&R186, &R1494]
    }, Form { attached: 0, slots: &[&S828, &S915, &S1575, &S375, &S176, &S18], operands: &[&O114,
    &O26, &O381], rules: &[&R186, &R1494] }, Form { attached: 0, slots: &[&S828, &S915, &S1575,
    &S375, &S230, &S1532], operands: &[&O114, &O26, &O381], rules: &[&R186, &R1494] }, Form {
    attached: 0, slots: &[&S1576, &S919, &S1531, &S110, &S230, &S44], operands: &[&O114, &O26],
    rules: &[&R1494, &R1578, &R1579] }];
const C1581: Cond = All(&[C57, C165]);
static R1582: Rule = Rule { when: All(&[]), needs: C1581 };
static F1583: &[Form] = &[Form { attached: 0, slots: &[&S281, &S272, &S1148], operands: &[&O2, &O4,
    &O299], rules: &[&R16] }, Form { attached: 0, slots: &[&S281, &S176, &S18], operands: &[&O2,
    &O4, &O299], rules: &[&R16] }, Form { attached: 0, slots: &[&S281, &S224, &S1171, &S1169, &S6],
    operands: &[&O2, &O4, &O299], rules: &[&R16, &R1582] }];
static F1584: &[Form] = &[Form { attached: 0, slots: &[&S794], operands: &[&O2, &O4, &O26], rules:
    &[] }];
static F1585: &[Form] = &[Form { attached: 0, slots: &[&S326], operands: &[], rules: &[] }];
const C1586: Cond = All(&[Word(".ftz"), Word(".f64")]);
const C1587: Cond = All(&[C974, C50]);
static R1588: Rule = Rule { when: C1586, needs: C1587 };
static F1589: &[Form] = &[Form { attached: 0, slots: &[&S389, &S5, &S387], operands: &[&O2, &O4],
    rules: &[&R8, &R391, &R1588] }, Form { attached: 0, slots: &[&S387], operands: &[&O2, &O4],
    rules: &[&R395] }];
static F1590: &[Form] = &[Form { attached: 0, slots: &[&S794], operands: &[&O2, &O4, &O26, &O261],
    rules: &[] }];
static F1591: &[Form] = &[Form { attached: 0, slots: &[&S1470], operands: &[&O2, &O4, &O26, &O295],
    rules: &[] }];
const W1592: &[&str] = &[".eq", ".ne", ".lt", ".le", ".gt", ".ge", ".lo", ".ls", ".hi", ".hs",
    ".equ", ".neu", ".ltu", ".leu", ".gtu", ".geu", ".num", ".nan"];
static S1593: Slot = Slot::new(".comparison", "Comparison", false, false, W1592);
static S1594: Slot = Slot::new(".operation", "Operation", true, false, &[".and", ".or", ".xor"]);
static S1595: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u32", ".s32", ".f32"]);
static S1596: Slot = Slot::new(".stype", "ScalarType", false, false, W1469);
const V1597: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".stype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1598: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1597) };
static O1599: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1597) };
const C1600: Cond = Cond::Slot(".operation", &[]);
static O1601: Operand = Operand { name: "c", optional: false, when: C1600, shape: Value(V106) };
const C1602: Cond = Cond::Slot(".stype", &[".b16", ".b32", ".b64"]);
const C1603: Cond = Any(&[Word(".eq"), Word(".ne")]);
static R1604: Rule = Rule { when: C1602, needs: C1603 };
const C1605: Cond = Cond::Slot(".comparison", &[".lo", ".ls", ".hi", ".hs"]);
const W1606: &[&str] = &[".u16", ".u32", ".u64", ".u8x4", ".u16x2"];
const C1607: Cond = Cond::Slot(".stype", W1606);
static R1608: Rule = Rule { when: C1605, needs: C1607 };
const W1609: &[&str] = &[".equ", ".neu", ".ltu", ".leu", ".gtu", ".geu", ".num", ".nan"];
const C1610: Cond = Cond::Slot(".comparison", W1609);
const W1611: &[&str] = &[".f16", ".f16x2", ".bf16", ".bf16x2", ".f32", ".f64"];
const C1612: Cond = Cond::Slot(".stype", W1611);
static R1613: Rule = Rule { when: C1610, needs: C1612 };
const C1614: Cond = Cond::Slot(".stype", &[".f32"]);
static R1615: Rule = Rule { when: Word(".ftz"), needs: C1614 };
static S1616: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16"]);
const W1617: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64", ".f16"];
static S1618: Slot = Slot::new(".stype", "ScalarType", false, false, W1617);
static R1619: Rule = Rule { when: Word(".f16"), needs: All(&[C62, C11]) };
const C1620: Cond = Cond::Slot(".stype", &[".f16", ".f32"]);
static R1621: Rule = Rule { when: Word(".ftz"), needs: C1620 };
static S1622: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".bf16"]);
static S1623: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u16", ".s16", ".u32",
    ".s32"]);
static S1624: Slot = Slot::new(".stype", "ScalarType", false, false, &[".f16"]);
static R1625: Rule = Rule { when: C1605, needs: Any(&[]) };
static R1626: Rule = Rule { when: All(&[]), needs: C10 };
static S1627: Slot = Slot::new(".stype", "ScalarType", false, false, &[".bf16"]);
static S1628: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16x2", ".u32", ".s32"]);
static S1629: Slot = Slot::new(".stype", "ScalarType", false, false, &[".f16x2"]);
static R1630: Rule = Rule { when: Word(".f16x2"), needs: All(&[C62, C11]) };
const C1631: Cond = Cond::Slot(".dtype", &[".f16x2"]);
static R1632: Rule = Rule { when: Not(&C1631), needs: C10 };
static S1633: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".bf16x2", ".u32", ".s32"]);
static S1634: Slot = Slot::new(".stype", "ScalarType", false, false, &[".bf16x2"]);
static R1635: Rule = Rule { when: Word(".bf16x2"), needs: All(&[C64, C38]) };
static S1636: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u8x4", ".s8x4", ".u16x2",
    ".s16x2"]);
const V1637: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".dtype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1638: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1637) };
static O1639: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1637) };
const C1640: Cond = Cond::Slot(".dtype", &[".u8x4", ".u16x2"]);
static R1641: Rule = Rule { when: C1605, needs: C1640 };
static R1642: Rule = Rule { when: C1610, needs: Any(&[]) };
static F1643: &[Form] = &[Form { attached: 0, slots: &[&S1593, &S1594, &S5, &S1595, &S1596],
    operands: &[&O697, &O1598, &O1599, &O1601], rules: &[&R8, &R1604, &R1608, &R1613, &R1615] },
    Form { attached: 0, slots: &[&S1593, &S1594, &S5, &S1616, &S1618], operands: &[&O697, &O1598,
    &O1599, &O1601], rules: &[&R8, &R1604, &R1608, &R1613, &R1619, &R1621] }, Form { attached: 0,
    slots: &[&S1593, &S1594, &S1622, &S1618], operands: &[&O697, &O1598, &O1599, &O1601], rules:
    &[&R625, &R1604, &R1608, &R1613, &R1619] }, Form { attached: 0, slots: &[&S1593, &S1594, &S5,
    &S1623, &S1624], operands: &[&O697, &O1598, &O1599, &O1601], rules: &[&R8, &R1625, &R1613,
    &R1619, &R1626] }, Form { attached: 0, slots: &[&S1593, &S1594, &S1623, &S1627], operands:
    &[&O697, &O1598, &O1599, &O1601], rules: &[&R625, &R1625, &R1613] }, Form { attached: 0, slots:
    &[&S1593, &S1594, &S5, &S1628, &S1629], operands: &[&O697, &O1598, &O1599, &O1601], rules:
    &[&R8, &R1625, &R1613, &R1630, &R1632] }, Form { attached: 0, slots: &[&S1593, &S1594, &S1633,
    &S1634], operands: &[&O697, &O1598, &O1599, &O1601], rules: &[&R1635, &R1625, &R1613] }, Form {
    attached: 0, slots: &[&S1593, &S1636], operands: &[&O697, &O1638, &O1639], rules: &[&R1641,
    &R1642, &R75] }];
static S1644: Slot = Slot::new(".action", "RegisterChange", false, false, &[".inc", ".dec"]);
const V1645: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans:
    &[Span(24, 256, 8)], selectors: "", space: "" };
static O1646: Operand = Operand { name: "count", optional: false, when: All(&[]), shape:
    Value(V1645) };
const C1647: Cond = All(&[C37, C1109]);
static R1648: Rule = Rule { when: All(&[]), needs: C1647 };
static F1649: &[Form] = &[Form { attached: 1, slots: &[&S1644, &S281, &S1078, &S223], operands:
    &[&O1646], rules: &[&R1648] }];
const W1650: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64", ".f16x2", ".bf16x2"];
static S1651: Slot = Slot::new(".type", "ScalarType", false, false, W1650);
static O1652: Operand = Operand { name: "p", optional: false, when: All(&[]), shape: Value(V1157) };
static O1653: Operand = Operand { name: "q", optional: true, when: All(&[]), shape: Value(V1157) };
static O1654: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O1652,
    &O1653]) };
const C1655: Cond = Cond::Slot(".type", &[".b16", ".b32", ".b64"]);
static R1656: Rule = Rule { when: C1655, needs: C1603 };
const C1657: Cond = Cond::Slot(".type", &[".u16", ".u32", ".u64"]);
static R1658: Rule = Rule { when: C1605, needs: C1657 };
const W1659: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64"];
const C1660: Cond = Cond::Slot(".type", W1659);
static R1661: Rule = Rule { when: C1610, needs: Not(&C1660) };
const C1662: Cond = Cond::Slot(".type", &[".f16", ".f16x2", ".f32"]);
static R1663: Rule = Rule { when: Word(".ftz"), needs: C1662 };
static S1664: Slot = Slot::new(".type", "ScalarType", false, false, &[".f16", ".bf16"]);
static F1665: &[Form] = &[Form { attached: 0, slots: &[&S1593, &S1594, &S5, &S1651], operands:
    &[&O1654, &O4, &O26, &O1601], rules: &[&R8, &R1635, &R1656, &R1658, &R1661, &R1663, &R1630] },
    Form { attached: 0, slots: &[&S1593, &S1594, &S5, &S1664], operands: &[&O1652, &O4, &O26,
    &O1601], rules: &[&R8, &R625, &R1625, &R1663, &R1619] }];
static S1666: Slot = Slot::new(".direction", "ShiftDirection", false, false, &[".l", ".r"]);
static F1667: &[Form] = &[Form { attached: 1, slots: &[&S1666, &S319, &S18], operands: &[&O20,
    &O1117, &O1118, &O1119], rules: &[&R1059] }];
static S1668: Slot = Slot::new(".mode", "ShuffleMode", false, false, &[".up", ".down", ".bfly",
    ".idx"]);
static O1669: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O20,
    &O1158]) };
const C1670: Cond = All(&[C1139, C22]);
static R1671: Rule = Rule { when: All(&[]), needs: C1670 };
const C1672: Cond = Any(&[Not(&C1277), Not(&C193)]);
static R1673: Rule = Rule { when: All(&[]), needs: C1672 };
static F1674: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1668, &S18], operands: &[&O1669,
    &O1117, &O1118, &O1119, &O299], rules: &[&R301] }, Form { attached: 0, slots: &[&S1668, &S18],
    operands: &[&O1669, &O1117, &O1118, &O1119], rules: &[&R1671, &R1673] }];
static F1675: &[Form] = &[Form { attached: 0, slots: &[&S102], operands: &[&O2, &O4, &O321], rules:
    &[] }];
static S1676: Slot = Slot::new(".type", "ScalarType", false, false, W1659);
static F1677: &[Form] = &[Form { attached: 0, slots: &[&S1676], operands: &[&O2, &O4, &O321], rules:
    &[] }];
static S1678: Slot = Slot::new(".dtype", "ScalarType", false, false, W1469);
static S1679: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".s32", ".f32"]);
static R1680: Rule = Rule { when: Word(".ftz"), needs: C1275 };
static F1681: &[Form] = &[Form { attached: 0, slots: &[&S5, &S1678, &S1679], operands: &[&O697,
    &O1638, &O1639, &O957], rules: &[&R8, &R1680] }];
static S1682: Slot = Slot::new(".element_type", "ScalarType", false, false, &[".b8", ".b16"]);
static S1683: Slot = Slot::new(".index_type", "ScalarType", false, false, &[".b2", ".b4"]);
static S1684: Slot = Slot::new(".ratio", "SparseRatio", false, false, &[".sp::2:4"]);
const W1685: &[&str] = &[".x1", ".x2", ".x4", ".x8", ".x16", ".x32", ".x64"];
static S1686: Slot = Slot::new(".num", "Repetition", false, false, W1685);
const V1687: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Binary(&Binary(&Digits(".num", ""), '*', &Digits(".index_type", "")),
    '+', &Digits(".element_type", "")), '-', &Int(1)), '/', &Digits(".element_type", ""))], spans:
    &[], selectors: "", space: "" };
static O1688: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1687) };
static O1689: Operand = Operand { name: "compressed", optional: false, when: All(&[]), shape:
    Value(V1083) };
const V1690: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Int(2), '*', &Digits(".num", ""))], spans: &[], selectors: "", space: "" };
static O1691: Operand = Operand { name: "data", optional: false, when: All(&[]), shape: Value(V1690)
    };
static O1692: Operand = Operand { name: "descriptor", optional: false, when: All(&[]), shape:
    Value(V834) };
const C1693: Cond = All(&[C74, C678]);
static R1694: Rule = Rule { when: All(&[]), needs: C1693 };
static F1695: &[Form] = &[Form { attached: 0, slots: &[&S1682, &S1683, &S1684, &S1686], operands:
    &[&O1688, &O1689, &O1691, &O1692], rules: &[&R1694] }];
const W1696: &[&str] = &[".sp::1:2", ".sp::1:4", ".sp::1:8", ".sp::1:16", ".sp::2:4", ".sp::2:8",
    ".sp::2:16", ".sp::4:8", ".sp::4:16"];
static S1697: Slot = Slot::new(".ratio", "SparseRatio", false, false, W1696);
const C1698: Cond = Any(&[Word(".sp::1:4"), Word(".sp::2:4")]);
const C1699: Cond = Any(&[Word(".sp::1:8"), Word(".sp::2:8"), Word(".sp::4:8")]);
const V1700: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Binary(&If(&Word(".sp::1:2"), &Int(2), &If(&C1698, &Int(4),
    &If(&C1699, &Int(8), &Int(16)))), '*', &Digits(".element_type", "")), '*', &Digits(".num", "")),
    '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1701: Operand = Operand { name: "data", optional: false, when: All(&[]), shape: Value(V1700)
    };
const V1702: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Binary(&Binary(&Digits(".ratio", ""), '*', &Digits(".index_type", "")), '*',
    &Digits(".num", "")), '+', &Int(31)), '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1703: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1702) };
const V1704: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Binary(&Binary(&Digits(".ratio", ""), '*', &Digits(".element_type", "")), '*',
    &Digits(".num", "")), '+', &Int(31)), '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1705: Operand = Operand { name: "compressed", optional: false, when: All(&[]), shape:
    Value(V1704) };
const C1706: Cond = Any(&[Word(".sp::1:2"), Word(".sp::1:4"), Word(".sp::2:4")]);
static R1707: Rule = Rule { when: Word(".b2"), needs: C1706 };
const C1708: Cond = Any(&[Word(".sp::4:8"), Word(".sp::4:16")]);
static R1709: Rule = Rule { when: C1708, needs: Word(".b8") };
const C1710: Cond = AtMost(&Int(32), &Binary(&Binary(&If(&Word(".sp::1:2"), &Int(2), &If(&C1698,
    &Int(4), &If(&C1699, &Int(8), &Int(16)))), '*', &Digits(".element_type", "")), '*',
    &Digits(".num", "")));
const C1711: Cond = AtMost(&Binary(&Binary(&If(&Word(".sp::1:2"), &Int(2), &If(&C1698, &Int(4),
    &If(&C1699, &Int(8), &Int(16)))), '*', &Digits(".element_type", "")), '*', &Digits(".num", "")),
    &Int(4096));
const C1712: Cond = All(&[C1710, C1711]);
static R1713: Rule = Rule { when: All(&[]), needs: C1712 };
static F1714: &[Form] = &[Form { attached: 0, slots: &[&S1682, &S1683, &S1697, &S1686], operands:
    &[&O1701, &O1703, &O1705], rules: &[&R1694, &R1707, &R1709, &R1713] }];
static F1715: &[Form] = &[Form { attached: 0, slots: &[&S389, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R391] }, Form { attached: 0, slots: &[&S626, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R797] }, Form { attached: 0, slots: &[&S626, &S60], operands: &[&O2, &O4], rules:
    &[&R799] }, Form { attached: 0, slots: &[&S387], operands: &[&O2, &O4], rules: &[&R395] }];
const W1716: &[&str] = &[".weak", ".volatile", ".relaxed", ".release"];
static S1717: Slot = Slot::new(".semantics", "Semantics", true, false, W1716);
const W1718: &[&str] = &[".global", ".local", ".param", ".param::func", ".shared", ".shared::cta",
    ".shared::cluster"];
static S1719: Slot = Slot::new(".state_space", "StateSpace", true, false, W1718);
static S1720: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".wb", ".cg",
    ".cs", ".wt"]);
const V1721: Value = Value { role: In, kinds: Kinds(0xc003), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1722: Operand = Operand { name: "b", optional: false, when: Not(&C266), shape: Value(V1721)
    };
const V1723: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
const C1724: Cond = All(&[C266, Not(&C1050)]);
static O1725: Operand = Operand { name: "b", optional: false, when: C1724, shape: Value(V1723) };
const V1726: Value = Value { role: In, kinds: Kinds(0x4803), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1727: Operand = Operand { name: "b", optional: false, when: C1050, shape: Value(V1726) };
const C1728: Cond = All(&[Word(".shared::cta"), C413]);
const C1729: Cond = Any(&[C1728, C187]);
static R1730: Rule = Rule { when: C1729, needs: C64 };
static R1731: Rule = Rule { when: Word(".param::func"), needs: C253 };
const C1732: Cond = Any(&[C1028, C1033, Word(".L2::cache_hint")]);
static R1733: Rule = Rule { when: C1732, needs: C202 };
const C1734: Cond = Any(&[Word(".param"), Word(".param::func")]);
static R1735: Rule = Rule { when: C1734, needs: C50 };
static S1736: Slot = Slot::new(".semantics", "Semantics", false, false, &[".relaxed", ".release"]);
static O1737: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1721) };
static F1738: &[Form] = &[Form { attached: 0, slots: &[&S1717, &S173, &S1719, &S1720, &S984, &S986,
    &S177, &S987, &S989], operands: &[&O114, &O1722, &O1725, &O1727, &O184], rules: &[&R186, &R1730,
    &R1731, &R190, &R1002, &R1005, &R1007, &R1009, &R1012, &R1014, &R1015, &R1019, &R1023, &R1025,
    &R1027, &R1029, &R1032, &R1733, &R1037, &R258, &R1043, &R1046, &R1049, &R1051, &R1735] }, Form {
    attached: 0, slots: &[&S1060, &S1736, &S829, &S110, &S989], operands: &[&O114, &O1737, &O1727],
    rules: &[&R1002, &R206, &R1012, &R1014, &R1015, &R1063, &R258, &R1066, &R1069] }];
static S1739: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak"]);
const W1740: &[&str] = &[".b32", ".b64", ".b128", ".u32", ".u64", ".s32", ".s64", ".f32", ".f64"];
static S1741: Slot = Slot::new(".type", "ScalarType", false, false, W1740);
static R1742: Rule = Rule { when: Word(".b128"), needs: C31 };
const W1743: &[&str] = &[".b8", ".u8", ".s8", ".b16", ".b32", ".b64", ".u16", ".u32", ".u64",
    ".s16", ".s32", ".s64", ".f32", ".f64"];
static S1744: Slot = Slot::new(".type", "ScalarType", false, false, W1743);
static F1745: &[Form] = &[Form { attached: 0, slots: &[&S1739, &S1575, &S375, &S1113, &S1741],
    operands: &[&O114, &O182, &O381], rules: &[&R502, &R1002, &R1494, &R1114, &R1742] }, Form {
    attached: 0, slots: &[&S1576, &S919, &S1531, &S110, &S1744], operands: &[&O114, &O26], rules:
    &[&R1494, &R1578, &R1579] }];
const V1746: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u64"),
    TypeRef::Fixed(".u32")], lengths: &[], spans: &[Span(0, 16777216, 8)], selectors: "", space: ""
    };
static O1747: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V1746)
    };
const V1748: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    0, 1)], selectors: "", space: "" };
static O1749: Operand = Operand { name: "initial_value", optional: false, when: All(&[]), shape:
    Value(V1748) };
const C1750: Cond = Cond::Operand("size", Test::Bits(32));
const C1751: Cond = Since(Version::new(9, 0));
static R1752: Rule = Rule { when: C1750, needs: C1751 };
static F1753: &[Form] = &[Form { attached: 0, slots: &[&S1739, &S374], operands: &[&O114, &O1747,
    &O1749], rules: &[&R189, &R69, &R1752] }];
const V1754: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".type")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1755: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1754) };
static F1756: &[Form] = &[Form { attached: 0, slots: &[&S93], operands: &[&O1755], rules: &[&R100]
    }];
static F1757: &[Form] = &[Form { attached: 0, slots: &[&S93], operands: &[&O2], rules: &[&R100] }];
const V1758: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Digits(".num", "")], spans: &[], selectors: "", space: "" };
static O1759: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1758) };
static S1760: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8"]);
static R1761: Rule = Rule { when: All(&[]), needs: C709 };
static F1762: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1078, &S1079, &S1080, &S1081, &S526,
    &S1082], operands: &[&O1086, &O1759], rules: &[&R189, &R65] }, Form { attached: 0, slots:
    &[&S281, &S1078, &S1760, &S1080, &S1090, &S526, &S1091], operands: &[&O1086, &O1759], rules:
    &[&R189, &R65, &R1761] }];
const W1763: &[&str] = &[".u16", ".u32", ".u64", ".s16", ".s64"];
static S1764: Slot = Slot::new(".type", "ScalarType", false, false, W1763);
static S1765: Slot = Slot::new(".type", "ScalarType", false, false, &[".s32", ".u8x4", ".s8x4"]);
const C1766: Cond = Since(Version::new(1, 3));
static R1767: Rule = Rule { when: All(&[]), needs: C1766 };
static F1768: &[Form] = &[Form { attached: 0, slots: &[&S1764], operands: &[&O2, &O4, &O26], rules:
    &[] }, Form { attached: 0, slots: &[&S27, &S1765], operands: &[&O2, &O4, &O26], rules: &[&R35]
    }, Form { attached: 0, slots: &[&S43, &S44], operands: &[&O2, &O4, &O26], rules: &[&R1767, &R51]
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
static F1769: &[Form] = &[Form { attached: 0, slots: &[&S91, &S44], operands: &[&O2, &O4, &O26],
    rules: &[&R1767, &R51] }];
const W1770: &[&str] = &[".1d", ".2d", ".3d", ".a1d", ".a2d", ".1d_buffer"];
static S1771: Slot = Slot::new(".geometry", "Geometry", false, false, W1770);
static S1772: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".ca", ".cg",
    ".cs", ".cv"]);
static S1773: Slot = Slot::new(".type", "ScalarType", false, false, &[".b8", ".b16", ".b32",
    ".b64"]);
static S1774: Slot = Slot::new(".bounds_mode", "BoundsMode", false, false, &[".trap", ".clamp",
    ".zero"]);
const V1775: Value = Value { role: Out, kinds: Kinds(0x4801), types: &[TypeRef::Slot(".type")],
    lengths: &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O1776: Operand = Operand { name: "d", optional: false, when: Not(&C266), shape: Value(V1775)
    };
const V1777: Value = Value { role: In, kinds: Kinds(0x101), types: &[TypeRef::Fixed(".u64")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1778: Operand = Operand { name: "surface", optional: false, when: All(&[]), shape:
    Value(V1777) };
const V1779: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
const C1780: Cond = Any(&[Word(".1d"), Word(".1d_buffer")]);
static O1781: Operand = Operand { name: "coordinates", optional: false, when: C1780, shape:
    Value(V1779) };
const V1782: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(2), Int(4)], spans: &[], selectors: "", space: "" };
const C1783: Cond = Any(&[Word(".2d"), Word(".a1d")]);
static O1784: Operand = Operand { name: "coordinates", optional: false, when: C1783, shape:
    Value(V1782) };
const V1785: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(4)], spans: &[], selectors: "", space: "" };
const C1786: Cond = Any(&[Word(".3d"), Word(".a2d")]);
static O1787: Operand = Operand { name: "coordinates", optional: false, when: C1786, shape:
    Value(V1785) };
static O1788: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1778, &O1781, &O1784, &O1787]) };
const C1789: Cond = Any(&[Word(".3d"), Word(".a1d"), Word(".a2d")]);
static R1790: Rule = Rule { when: C1789, needs: C1140 };
static R1791: Rule = Rule { when: Word(".1d_buffer"), needs: All(&[C49, C22]) };
const C1792: Cond = Cond::Operand("surface", Test::Is(Kinds(1)));
const C1793: Cond = All(&[C218, C50]);
static R1794: Rule = Rule { when: C1792, needs: C1793 };
static R1795: Rule = Rule { when: All(&[]), needs: C622 };
static R1796: Rule = Rule { when: C1003, needs: C205 };
const C1797: Cond = Not(&Word(".trap"));
static R1798: Rule = Rule { when: C1797, needs: C204 };
static F1799: &[Form] = &[Form { attached: 0, slots: &[&S1771, &S1772, &S1113, &S1773, &S1774],
    operands: &[&O993, &O1776, &O1788], rules: &[&R1790, &R1791, &R1794, &R1795, &R1114, &R1796,
    &R1798] }];
const W1800: &[&str] = &[".width", ".height", ".depth", ".channel_data_type", ".channel_order",
    ".array_size", ".memory_layout"];
static S1801: Slot = Slot::new(".query", "ImageQuery", false, false, W1800);
static O1802: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1778]) };
const C1803: Cond = Any(&[Word(".channel_data_type"), Word(".channel_order")]);
static R1804: Rule = Rule { when: C1803, needs: C350 };
const C1805: Cond = Since(Version::new(4, 1));
static R1806: Rule = Rule { when: Word(".array_size"), needs: C1805 };
static R1807: Rule = Rule { when: Word(".memory_layout"), needs: C62 };
static F1808: &[Form] = &[Form { attached: 0, slots: &[&S1801, &S18], operands: &[&O20, &O1802],
    rules: &[&R1794, &R1795, &R1804, &R1806, &R1807] }];
static S1809: Slot = Slot::new(".operation", "Operation", false, false, &[".add", ".min", ".max",
    ".and", ".or"]);
static S1810: Slot = Slot::new(".geometry", "Geometry", false, false, &[".1d", ".2d", ".3d",
    ".1d_buffer"]);
const W1811: &[&str] = &[".b32", ".u32", ".s32", ".u64", ".s64"];
static S1812: Slot = Slot::new(".type", "ScalarType", false, false, W1811);
static O1813: Operand = Operand { name: "coordinates", optional: false, when: Word(".2d"), shape:
    Value(V1782) };
static O1814: Operand = Operand { name: "coordinates", optional: false, when: Word(".3d"), shape:
    Value(V1785) };
static O1815: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1778, &O1781, &O1813, &O1814]) };
static O1816: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V1538) };
static R1817: Rule = Rule { when: Word(".3d"), needs: C1140 };
const C1818: Cond = Any(&[Word(".and"), Word(".or")]);
static R1819: Rule = Rule { when: C1818, needs: Word(".b32") };
const C1820: Cond = Cond::Slot(".operation", &[".min", ".max"]);
const C1821: Cond = AtMost(&Digits(".type", ""), &Int(64));
const C1822: Cond = AtMost(&Int(64), &Digits(".type", ""));
const C1823: Cond = All(&[C1820, C1821, C1822]);
const C1824: Cond = All(&[C267, C1122]);
static R1825: Rule = Rule { when: C1823, needs: C1824 };
static R1826: Rule = Rule { when: Word(".b32"), needs: C1818 };
static F1827: &[Form] = &[Form { attached: 0, slots: &[&S1809, &S1810, &S1812, &S1774], operands:
    &[&O1815, &O1816], rules: &[&R1817, &R1791, &R1794, &R290, &R1819, &R1825, &R1826, &R1517] }];
static R1828: Rule = Rule { when: Word(".b64"), needs: C544 };
static F1829: &[Form] = &[Form { attached: 0, slots: &[&S1809, &S1810, &S178, &S1774], operands:
    &[&O1815, &O1816], rules: &[&R1817, &R1791, &R1794, &R290, &R1819, &R1825, &R1828] }];
static O1830: Operand = Operand { name: "c", optional: false, when: C266, shape: Value(V1723) };
const V1831: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".type")],
    lengths: &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O1832: Operand = Operand { name: "c", optional: false, when: Not(&C266), shape: Value(V1831)
    };
static F1833: &[Form] = &[Form { attached: 0, slots: &[&S1771, &S1720, &S1113, &S1773, &S1774],
    operands: &[&O1788, &O1830, &O1832], rules: &[&R1790, &R1791, &R1794, &R1795, &R1114, &R1796,
    &R1798] }];
const C1834: Cond = Any(&[Word(".a1d"), Word(".a2d")]);
const C1835: Cond = All(&[C1805, C22]);
static R1836: Rule = Rule { when: C1834, needs: C1835 };
static F1837: &[Form] = &[Form { attached: 0, slots: &[&S1771, &S1720, &S1113, &S18, &S1774],
    operands: &[&O1788, &O1830, &O1832], rules: &[&R1790, &R1791, &R1794, &R1795, &R1114, &R1796,
    &R1798, &R290, &R1836] }];
static F1838: &[Form] = &[Form { attached: 0, slots: &[&S319, &S1148], operands: &[&O2, &O4, &O321],
    rules: &[&R324] }];
const W1839: &[&str] = &[".f32", ".f16", ".f16x2", ".bf16", ".bf16x2"];
static S1840: Slot = Slot::new(".type", "ScalarType", false, false, W1839);
const C1841: Cond = Cond::Slot(".type", &[".bf16", ".bf16x2"]);
static R1842: Rule = Rule { when: C1841, needs: All(&[C64, C38]) };
static F1843: &[Form] = &[Form { attached: 0, slots: &[&S389, &S1840], operands: &[&O2, &O4], rules:
    &[&R391, &R815, &R1842] }];
static S1844: Slot = Slot::new(".exclusive", "", true, false, &[".exclusive"]);
static S1845: Slot = Slot::new(".cta_group", "CtaGroup", false, false, &[".cta_group::1",
    ".cta_group::2"]);
static O1846: Operand = Operand { name: "dst", optional: false, when: All(&[]), shape: Value(V112)
    };
static O1847: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1846]) };
const V1848: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(32, 2147483616, 32)], selectors: "", space: "" };
static O1849: Operand = Operand { name: "columns", optional: false, when: All(&[]), shape:
    Value(V1848) };
static R1850: Rule = Rule { when: All(&[]), needs: C168 };
static R1851: Rule = Rule { when: Word(".exclusive"), needs: C74 };
const C1852: Cond = Not(&Word(".exclusive"));
const C1853: Cond = Cond::Operand("columns", Test::Is(Kinds(2)));
const C1854: Cond = All(&[C1852, C1853]);
const C1855: Cond = Cond::Operand("columns", Test::In(&[Span(32, 32, 1), Span(64, 64, 1), Span(128,
    128, 1), Span(256, 256, 1), Span(512, 512, 1)]));
static R1856: Rule = Rule { when: C1854, needs: C1855 };
static F1857: &[Form] = &[Form { attached: 0, slots: &[&S1844, &S1845, &S281, &S1078, &S374, &S18],
    operands: &[&O1847, &O1849], rules: &[&R189, &R1850, &R1851, &R1856] }];
static S1858: Slot = Slot::new(".completion", "Completion", false, false,
    &[".mbarrier::arrive::one"]);
const W1859: &[&str] = &[".sync_restrict::shared::read::mma::a"];
static S1860: Slot = Slot::new(".sync_restrict::shared::read::mma::a", "", true, false, W1859);
static R1861: Rule = Rule { when: Word(".sync_restrict::shared::read::mma::a"), needs: All(&[C74,
    C32]) };
static F1862: &[Form] = &[Form { attached: 0, slots: &[&S1845, &S1858, &S1860, &S1575, &S429,
    &S527], operands: &[&O841, &O446, &O448], rules: &[&R502, &R450, &R451, &R1850, &R1861] }];
const W1863: &[&str] = &[".128x256b", ".4x256b", ".128x128b", ".64x128b", ".32x128b"];
static S1864: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, W1863);
const W1865: &[&str] = &[".warpx2::02_13", ".warpx2::01_23", ".warpx4"];
static S1866: Slot = Slot::new(".multicast", "WarpMulticast", true, false, W1865);
static S1867: Slot = Slot::new(".format", "PackedFormat", true, false, &[".b8x16"]);
static S1868: Slot = Slot::new(".source_format", "PackedFormat", true, false, &[".b6x16_p32",
    ".b4x16_p64"]);
const V1869: Value = Value { role: In, kinds: Kinds(0x4), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1870: Operand = Operand { name: "taddr", optional: false, when: All(&[]), shape:
    Value(V1869) };
static O1871: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1870]) };
static O1872: Operand = Operand { name: "descriptor", optional: false, when: All(&[]), shape:
    Value(V183) };
const C1873: Cond = Any(&[Word(".warpx2::02_13"), Word(".warpx2::01_23")]);
static R1874: Rule = Rule { when: Word(".64x128b"), needs: C1873 };
static R1875: Rule = Rule { when: C1873, needs: Word(".64x128b") };
static R1876: Rule = Rule { when: Word(".32x128b"), needs: Word(".warpx4") };
static R1877: Rule = Rule { when: Word(".warpx4"), needs: Word(".32x128b") };
const C1878: Cond = Cond::Slot(".source_format", &[]);
static R1879: Rule = Rule { when: Word(".b8x16"), needs: C1878 };
static R1880: Rule = Rule { when: C1878, needs: Word(".b8x16") };
static F1881: &[Form] = &[Form { attached: 0, slots: &[&S1845, &S1864, &S1866, &S1867, &S1868],
    operands: &[&O1871, &O1872], rules: &[&R1850, &R1874, &R1875, &R1876, &R1877, &R1879, &R1880]
    }];
static O1882: Operand = Operand { name: "taddr", optional: false, when: All(&[]), shape: Value(V298)
    };
static F1883: &[Form] = &[Form { attached: 0, slots: &[&S1844, &S1845, &S281, &S1078, &S18],
    operands: &[&O1882, &O1849], rules: &[&R1850, &R1851, &R1856] }];
static F1884: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R1850] }];
const W1885: &[&str] = &[".16x64b", ".16x128b", ".16x256b", ".32x32b", ".16x32bx2"];
static S1886: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, W1885);
const W1887: &[&str] = &[".x1", ".x2", ".x4", ".x8", ".x16", ".x32", ".x64", ".x128"];
static S1888: Slot = Slot::new(".num", "Repetition", false, false, W1887);
static S1889: Slot = Slot::new(".pack::16b", "", true, false, &[".pack::16b"]);
const V1890: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Digits(".num", ""), '*', &If(&Word(".16x256b"), &Int(4),
    &If(&Word(".16x128b"), &Int(2), &Int(1))))], spans: &[], selectors: "", space: "" };
static O1891: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1890) };
static O1892: Operand = Operand { name: "half_split_offset", optional: false, when:
    Word(".16x32bx2"), shape: Value(V518) };
const C1893: Cond = Not(&Word(".16x128b"));
const C1894: Cond = Not(&Word(".16x256b"));
const C1895: Cond = All(&[C1893, C1894]);
static R1896: Rule = Rule { when: Word(".x128"), needs: C1895 };
static R1897: Rule = Rule { when: Word(".x64"), needs: C1894 };
static F1898: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1078, &S1886, &S1888, &S1889, &S18],
    operands: &[&O1891, &O1871, &O1892], rules: &[&R1850, &R1896, &R1897] }];
static S1899: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, &[".32x32b",
    ".16x32bx2"]);
const W1900: &[&str] = &[".x2", ".x4", ".x8", ".x16", ".x32", ".x64", ".x128"];
static S1901: Slot = Slot::new(".num", "Repetition", false, false, W1900);
static S1902: Slot = Slot::new(".type", "ScalarType", false, false, &[".f32", ".u32", ".s32"]);
const V1903: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Digits(".num", "")], spans: &[], selectors: "", space: "" };
static O1904: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1903) };
const V1905: Value = Value { role: Out, kinds: Kinds(0x8001), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1906: Operand = Operand { name: "reduced", optional: false, when: All(&[]), shape:
    Value(V1905) };
const C1907: Cond = On(Target::family(103));
const C1908: Cond = Any(&[C1907, C166]);
const C1909: Cond = All(&[C1047, C1908]);
static R1910: Rule = Rule { when: All(&[]), needs: C1909 };
const C1911: Cond = Any(&[Word(".abs"), Word(".NaN")]);
static R1912: Rule = Rule { when: C1911, needs: Word(".f32") };
static F1913: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1078, &S1899, &S1901, &S224, &S1171,
    &S1169, &S1902], operands: &[&O1904, &O1906, &O1871, &O1892], rules: &[&R1910, &R1912] }];
static S1914: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, &[".32x32b"]);
const W1915: &[&str] = &[".x4", ".x8", ".x16", ".x32", ".x64", ".x128"];
static S1916: Slot = Slot::new(".num", "Repetition", false, false, W1915);
static S1917: Slot = Slot::new(".index_type", "ScalarType", false, false, &[".b2"]);
const V1918: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Digits(".num", ""), '+', &Int(31)), '/', &Int(32))], spans: &[],
    selectors: "", space: "" };
static O1919: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1918) };
const V1920: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Digits(".num", ""), '/', &Int(2))], spans: &[], selectors: "", space: "" };
static O1921: Operand = Operand { name: "compressed", optional: false, when: All(&[]), shape:
    Value(V1920) };
static F1922: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1078, &S1914, &S1916, &S224, &S1684,
    &S1171, &S1169, &S6, &S1917], operands: &[&O1919, &O1921, &O1906, &O1871], rules: &[&R1694] }];
static F1923: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1078, &S1914, &S1916, &S224, &S1684,
    &S1171, &S6, &S1917], operands: &[&O1919, &O1921, &O1871], rules: &[&R1694] }];
static S1924: Slot = Slot::new(".sp", "", true, false, &[".sp"]);
const W1925: &[&str] = &[".kind::f16", ".kind::tf32", ".kind::f8f6f4", ".kind::i8", ".kind::ti16"];
static S1926: Slot = Slot::new(".kind", "MmaKind", false, false, W1925);
static S1927: Slot = Slot::new(".decompress::lut::b", "", true, false, &[".decompress::lut::b"]);
const W1928: &[&str] = &[".collector::a::fill", ".collector::a::use", ".collector::a::lastuse",
    ".collector::a::discard"];
static S1929: Slot = Slot::new(".collector_a", "CollectorA", true, false, W1928);
const W1930: &[&str] = &[".collector::b::fill", ".collector::b::use", ".collector::b::lastuse",
    ".collector::b::discard"];
static S1931: Slot = Slot::new(".collector_b", "CollectorB", true, false, W1930);
static O1932: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1869) };
static O1933: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1932]) };
static O1934: Operand = Operand { name: "a_descriptor", optional: false, when: All(&[]), shape:
    Value(V183) };
static O1935: Operand = Operand { name: "b_descriptor", optional: false, when: All(&[]), shape:
    Value(V183) };
static O1936: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1869) };
static O1937: Operand = Operand { name: "", optional: false, when: Word(".sp"), shape:
    Brackets(&[&O1936]) };
static O1938: Operand = Operand { name: "lookup_table", optional: false, when: All(&[]), shape:
    Value(V1869) };
static O1939: Operand = Operand { name: "", optional: false, when: Word(".decompress::lut::b"),
    shape: Brackets(&[&O1938]) };
static O1940: Operand = Operand { name: "instruction_descriptor", optional: false, when: All(&[]),
    shape: Value(V298) };
const V1941: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Int(4), '*', &Digits(".cta_group", ""))], spans: &[], selectors: "", space: "" };
static O1942: Operand = Operand { name: "disable_output_lane", optional: true, when: All(&[]),
    shape: Value(V1941) };
static O1943: Operand = Operand { name: "enable_input_d", optional: false, when: All(&[]), shape:
    Value(V106) };
const V1944: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 15, 1)], selectors: "", space: "" };
const C1945: Cond = Any(&[Word(".kind::f16"), Word(".kind::tf32")]);
static O1946: Operand = Operand { name: "scale_input_d", optional: true, when: C1945, shape:
    Value(V1944) };
const C1947: Cond = Any(&[C86, C728]);
static R1948: Rule = Rule { when: Word(".kind::i8"), needs: C1947 };
static R1949: Rule = Rule { when: Word(".kind::ti16"), needs: All(&[C74, C32]) };
const C1950: Cond = Cond::Slot(".kind", &[".kind::f8f6f4", ".kind::mxf8f6f4"]);
const C1951: Cond = Not(&Word(".sp"));
const C1952: Cond = All(&[C1950, C1951]);
static R1953: Rule = Rule { when: Word(".decompress::lut::b"), needs: C1952 };
const C1954: Cond = Cond::Slot(".collector_b", &[]);
const C1955: Cond = Any(&[Word(".decompress::lut::b"), C1954]);
static R1956: Rule = Rule { when: C1955, needs: All(&[C74, C32]) };
const C1957: Cond = Cond::Operand("scale_input_d", Test::Present);
static R1958: Rule = Rule { when: C1957, needs: C165 };
static S1959: Slot = Slot::new(".ashift", "", true, false, &[".ashift"]);
static O1960: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1869) };
static O1961: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1960]) };
const W1962: &[&str] = &[".collector::a::fill", ".collector::a::use"];
const C1963: Cond = Cond::Slot(".collector_a", W1962);
static R1964: Rule = Rule { when: Word(".ashift"), needs: Not(&C1963) };
const C1965: Cond = Not(&Word(".ashift"));
const C1966: Cond = All(&[C1950, C1951, C1965]);
static R1967: Rule = Rule { when: Word(".decompress::lut::b"), needs: C1966 };
const W1968: &[&str] = &[".kind::mxf8f6f4", ".kind::mxf4", ".kind::mxf4nvf4"];
static S1969: Slot = Slot::new(".kind", "MmaKind", false, false, W1968);
const W1970: &[&str] = &[".scale_vec::1X", ".scale_vec::2X", ".scale_vec::4X", ".block16",
    ".block32"];
static S1971: Slot = Slot::new(".scale_vector", "ScaleVector", true, false, W1970);
static O1972: Operand = Operand { name: "scale_a", optional: false, when: All(&[]), shape:
    Value(V1869) };
static O1973: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1972]) };
static O1974: Operand = Operand { name: "scale_b", optional: false, when: All(&[]), shape:
    Value(V1869) };
static O1975: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1974]) };
static R1976: Rule = Rule { when: Word(".scale_vec::1X"), needs: Word(".kind::mxf8f6f4") };
const C1977: Cond = Any(&[Word(".kind::mxf4"), Word(".kind::mxf4nvf4")]);
static R1978: Rule = Rule { when: Word(".scale_vec::2X"), needs: C1977 };
const C1979: Cond = Any(&[Word(".scale_vec::4X"), Word(".block16")]);
static R1980: Rule = Rule { when: C1979, needs: Word(".kind::mxf4nvf4") };
const C1981: Cond = All(&[C1409, C677]);
static R1982: Rule = Rule { when: Word(".kind::mxf4nvf4"), needs: C1981 };
const C1983: Cond = Any(&[Word(".block16"), Word(".block32")]);
static R1984: Rule = Rule { when: C1983, needs: C1047 };
const C1985: Cond = Any(&[Word(".scale_vec::1X"), Word(".scale_vec::2X"), Word(".scale_vec::4X")]);
const C1986: Cond = Any(&[C86, C87, C678, C728]);
static R1987: Rule = Rule { when: C1985, needs: C1986 };
const C1988: Cond = All(&[Word(".sp"), C1977]);
static R1989: Rule = Rule { when: C1988, needs: C1986 };
static F1990: &[Form] = &[Form { attached: 0, slots: &[&S1924, &S1845, &S1926, &S1927, &S1929,
    &S1931], operands: &[&O1933, &O1934, &O1935, &O1937, &O1939, &O1940, &O1942, &O1943, &O1946],
    rules: &[&R1850, &R1948, &R1949, &R1953, &R1956, &R1958] }, Form { attached: 0, slots: &[&S1924,
    &S1845, &S1926, &S1959, &S1927, &S1929, &S1931], operands: &[&O1933, &O1961, &O1935, &O1937,
    &O1939, &O1940, &O1942, &O1943, &O1946], rules: &[&R1850, &R1948, &R1949, &R1964, &R1967,
    &R1956, &R1958] }, Form { attached: 0, slots: &[&S1924, &S1845, &S1969, &S1383, &S1971, &S1927,
    &S1929, &S1931], operands: &[&O1933, &O1934, &O1935, &O1937, &O1939, &O1940, &O1973, &O1975,
    &O1943], rules: &[&R1850, &R1953, &R1956, &R1976, &R1978, &R1980, &R1982, &R1984, &R1987,
    &R1989] }, Form { attached: 0, slots: &[&S1924, &S1845, &S1969, &S1383, &S1971, &S1927, &S1929,
    &S1931], operands: &[&O1933, &O1961, &O1935, &O1937, &O1939, &O1940, &O1973, &O1975, &O1943],
    rules: &[&R1850, &R1953, &R1956, &R1976, &R1978, &R1980, &R1982, &R1984, &R1987, &R1989] }];
static S1991: Slot = Slot::new(".cta_group", "CtaGroup", false, false, &[".cta_group::1"]);
const W1992: &[&str] = &[".collector::b0::fill", ".collector::b1::fill", ".collector::b2::fill",
    ".collector::b3::fill", ".collector::b0::use", ".collector::b1::use", ".collector::b2::use",
    ".collector::b3::use", ".collector::b0::lastuse", ".collector::b1::lastuse",
    ".collector::b2::lastuse", ".collector::b3::lastuse", ".collector::b0::discard",
    ".collector::b1::discard", ".collector::b2::discard", ".collector::b3::discard"];
static S1993: Slot = Slot::new(".collector_b", "CollectorB", true, false, W1992);
static O1994: Operand = Operand { name: "zero_column_mask", optional: true, when: All(&[]), shape:
    Value(V183) };
static F1995: &[Form] = &[Form { attached: 0, slots: &[&S1924, &S1991, &S1926, &S1993], operands:
    &[&O1933, &O1934, &O1935, &O1937, &O1940, &O1943, &O1994], rules: &[&R1850, &R1948, &R1949] },
    Form { attached: 0, slots: &[&S1924, &S1991, &S1926, &S1993], operands: &[&O1933, &O1961,
    &O1935, &O1937, &O1940, &O1943, &O1994], rules: &[&R1850, &R1948, &R1949] }];
static F1996: &[Form] = &[Form { attached: 0, slots: &[&S1845, &S281, &S1078], operands: &[], rules:
    &[&R1850] }];
static S1997: Slot = Slot::new(".down", "", false, false, &[".down"]);
const C1998: Cond = All(&[C57, C1986]);
static R1999: Rule = Rule { when: All(&[]), needs: C1998 };
static F2000: &[Form] = &[Form { attached: 0, slots: &[&S1845, &S1997], operands: &[&O1871], rules:
    &[&R1999] }];
static S2001: Slot = Slot::new(".unpack::16b", "", true, false, &[".unpack::16b"]);
const V2002: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Digits(".num", ""), '*', &If(&Word(".16x256b"), &Int(4), &If(&Word(".16x128b"),
    &Int(2), &Int(1))))], spans: &[], selectors: "", space: "" };
static O2003: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V2002) };
static F2004: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1078, &S1886, &S1888, &S2001, &S18],
    operands: &[&O1871, &O1892, &O2003], rules: &[&R1850, &R1896, &R1897] }];
static F2005: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1078], operands: &[], rules:
    &[&R1850] }];
static S2006: Slot = Slot::new(".proxy_direction", "ProxyDirection", false, false,
    &[".tensormap::generic"]);
const V2007: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(128, 128, 1)], selectors: "", space: "" };
static O2008: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V2007)
    };
static F2009: &[Form] = &[Form { attached: 0, slots: &[&S477, &S476, &S2006, &S919, &S909, &S281,
    &S1078], operands: &[&O434, &O437, &O2008], rules: &[&R265, &R449, &R934] }];
const W2010: &[&str] = &[".global", ".shared::cta", ".const", ".param", ".param::entry"];
static S2011: Slot = Slot::new(".state_space", "StateSpace", true, false, W2010);
static S2012: Slot = Slot::new(".type", "ScalarType", false, false, &[".b1024"]);
static O2013: Operand = Operand { name: "tensor_map", optional: false, when: All(&[]), shape:
    Value(V112) };
static O2014: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2013]) };
const C2015: Cond = All(&[C393, C1109]);
static R2016: Rule = Rule { when: All(&[]), needs: C2015 };
static F2017: &[Form] = &[Form { attached: 0, slots: &[&S2011, &S2012], operands: &[&O811, &O2014],
    rules: &[&R189, &R784, &R2016] }];
static S2018: Slot = Slot::new(".mode", "LoadMode", false, false, &[".tile"]);
const W2019: &[&str] = &[".global_address", ".rank", ".box_dim", ".global_dim", ".global_stride",
    ".element_stride", ".elemtype", ".interleave_layout", ".swizzle_mode", ".swizzle_atomicity",
    ".fill_mode"];
static S2020: Slot = Slot::new(".field", "TensorMapField", false, false, W2019);
const W2021: &[&str] = &[".alloc_small", ".alloc_large", ".alloc_same"];
static S2022: Slot = Slot::new(".allocation_class", "AllocationClass", true, false, W2021);
static S2023: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global",
    ".shared::cta"]);
static S2024: Slot = Slot::new(".b1024", "", false, false, &[".b1024"]);
const V2025: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 4, 1)], selectors: "", space: "" };
const W2026: &[&str] = &[".box_dim", ".global_dim", ".global_stride", ".element_stride"];
const C2027: Cond = Cond::Slot(".field", W2026);
static O2028: Operand = Operand { name: "ordinal", optional: false, when: C2027, shape: Value(V2025)
    };
const W2029: &[&str] = &[".elemtype", ".interleave_layout", ".swizzle_mode", ".swizzle_atomicity",
    ".fill_mode"];
const C2030: Cond = Cond::Slot(".field", W2029);
static O2031: Operand = Operand { name: "value", optional: false, when: Not(&C2030), shape:
    Value(V3) };
const V2032: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 15, 1)], selectors: "", space: "" };
static O2033: Operand = Operand { name: "value", optional: false, when: Word(".elemtype"), shape:
    Value(V2032) };
const V2034: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 2, 1)], selectors: "", space: "" };
static O2035: Operand = Operand { name: "value", optional: false, when: Word(".interleave_layout"),
    shape: Value(V2034) };
const V2036: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 4, 1)], selectors: "", space: "" };
static O2037: Operand = Operand { name: "value", optional: false, when: Word(".swizzle_mode"),
    shape: Value(V2036) };
const V2038: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 3, 1)], selectors: "", space: "" };
static O2039: Operand = Operand { name: "value", optional: false, when: Word(".swizzle_atomicity"),
    shape: Value(V2038) };
const V2040: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2041: Operand = Operand { name: "value", optional: false, when: Word(".fill_mode"), shape:
    Value(V2040) };
const C2042: Cond = All(&[C253, C1109]);
static R2043: Rule = Rule { when: All(&[]), needs: C2042 };
const C2044: Cond = Any(&[Word(".global_address"), Word(".global_stride")]);
static R2045: Rule = Rule { when: C2044, needs: Word(".b64") };
static R2046: Rule = Rule { when: Word(".b64"), needs: C2044 };
const C2047: Cond = Cond::Slot(".allocation_class", &[]);
const C2048: Cond = All(&[Word(".global_address"), C393]);
static R2049: Rule = Rule { when: C2047, needs: C2048 };
static R2050: Rule = Rule { when: Word(".swizzle_atomicity"), needs: C709 };
const C2051: Cond = Cond::Operand("value", Test::In(&[Span(13, 15, 1)]));
const C2052: Cond = All(&[Word(".elemtype"), C2051]);
const C2053: Cond = All(&[C677, C382]);
static R2054: Rule = Rule { when: C2052, needs: C2053 };
const C2055: Cond = Cond::Operand("value", Test::In(&[Span(4, 4, 1)]));
const C2056: Cond = All(&[Word(".swizzle_mode"), C2055]);
const C2057: Cond = Any(&[C87, C678]);
const C2058: Cond = All(&[C1047, C2057]);
static R2059: Rule = Rule { when: C2056, needs: C2058 };
static F2060: &[Form] = &[Form { attached: 0, slots: &[&S2018, &S2020, &S2022, &S2023, &S2024,
    &S178], operands: &[&O2014, &O2028, &O2031, &O2033, &O2035, &O2037, &O2039, &O2041], rules:
    &[&R189, &R2043, &R2045, &R2046, &R2049, &R2050, &R2054, &R2059] }];
const W2061: &[&str] = &[".finite", ".infinite", ".number", ".notanumber", ".normal", ".subnormal"];
static S2062: Slot = Slot::new(".class", "FloatClass", false, false, W2061);
static F2063: &[Form] = &[Form { attached: 0, slots: &[&S2062, &S387], operands: &[&O811, &O4],
    rules: &[&R290] }];
const W2064: &[&str] = &[".1d", ".2d", ".3d", ".a1d", ".a2d", ".cube", ".acube", ".2dms", ".a2dms"];
static S2065: Slot = Slot::new(".geometry", "Geometry", false, false, W2064);
const W2066: &[&str] = &[".u32", ".s32", ".f16", ".f16x2", ".f32"];
static S2067: Slot = Slot::new(".dtype", "ScalarType", false, false, W2066);
const V2068: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O2069: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2068) };
static O2070: Operand = Operand { name: "p", optional: true, when: All(&[]), shape: Value(V104) };
static O2071: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O2069,
    &O2070]) };
static O2072: Operand = Operand { name: "texture", optional: false, when: All(&[]), shape:
    Value(V1777) };
static O2073: Operand = Operand { name: "sampler", optional: true, when: All(&[]), shape:
    Value(V1777) };
const V2074: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O2075: Operand = Operand { name: "coordinates", optional: false, when: Word(".1d"), shape:
    Value(V2074) };
const V2076: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O2077: Operand = Operand { name: "coordinates", optional: false, when: Word(".2d"), shape:
    Value(V2076) };
const V2078: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C2079: Cond = Any(&[Word(".3d"), Word(".cube")]);
static O2080: Operand = Operand { name: "coordinates", optional: false, when: C2079, shape:
    Value(V2078) };
const V2081: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O2082: Operand = Operand { name: "coordinates", optional: false, when: Word(".a1d"), shape:
    Value(V2081) };
const C2083: Cond = Any(&[Word(".a2d"), Word(".acube"), Word(".2dms"), Word(".a2dms")]);
static O2084: Operand = Operand { name: "coordinates", optional: false, when: C2083, shape:
    Value(V1401) };
static O2085: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2072, &O2073, &O2075, &O2077, &O2080, &O2082, &O2084]) };
const V2086: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
const C2087: Cond = Any(&[Word(".1d"), Word(".a1d")]);
static O2088: Operand = Operand { name: "offset", optional: true, when: C2087, shape: Value(V2086)
    };
const C2089: Cond = Any(&[Word(".2d"), Word(".a2d"), Word(".2dms"), Word(".a2dms")]);
static O2090: Operand = Operand { name: "offset", optional: true, when: C2089, shape: Value(V1782)
    };
static O2091: Operand = Operand { name: "offset", optional: true, when: Word(".3d"), shape:
    Value(V1785) };
const C2092: Cond = Not(&Word(".3d"));
const C2093: Cond = All(&[C1275, C2092]);
static O2094: Operand = Operand { name: "depth_compare", optional: true, when: C2093, shape:
    Value(V579) };
const C2095: Cond = Cond::Operand("texture", Test::Is(Kinds(1)));
static R2096: Rule = Rule { when: C2095, needs: C1793 };
const C2097: Cond = Cond::Operand("sampler", Test::Present);
static R2098: Rule = Rule { when: C2097, needs: C622 };
static R2099: Rule = Rule { when: Word(".uni"), needs: C1143 };
const C2100: Cond = Cond::Operand("texture", Test::Present);
const C2101: Cond = Cond::Operand("sampler", Test::Is(Kinds(1)));
const C2102: Cond = Any(&[C2095, C2101]);
const C2103: Cond = All(&[C2100, C2097, C2102]);
static R2104: Rule = Rule { when: C2103, needs: All(&[C49, C22]) };
const C2105: Cond = Cond::Operand("offset", Test::Present);
const C2106: Cond = Cond::Operand("depth_compare", Test::Present);
const C2107: Cond = Any(&[C2105, C2106]);
static R2108: Rule = Rule { when: C2107, needs: All(&[C49, C22]) };
static R2109: Rule = Rule { when: Word(".f16x2"), needs: Word(".v2") };
static R2110: Rule = Rule { when: Word(".v2"), needs: Word(".f16x2") };
const C2111: Cond = Any(&[Word(".cube"), Word(".acube")]);
const C2112: Cond = All(&[C1275, C1139]);
static R2113: Rule = Rule { when: C2111, needs: C2112 };
const C2114: Cond = Any(&[Word(".2dms"), Word(".a2dms")]);
const C2115: Cond = Cond::Slot(".ctype", &[".s32"]);
const C2116: Cond = All(&[C2115, C1143, C22]);
static R2117: Rule = Rule { when: C2114, needs: C2116 };
const C2118: Cond = Since(Version::new(2, 3));
static R2119: Rule = Rule { when: C1834, needs: C2118 };
static R2120: Rule = Rule { when: Word(".acube"), needs: C50 };
const C2121: Cond = Any(&[Word(".f16"), Word(".f16x2")]);
static R2122: Rule = Rule { when: C2121, needs: All(&[C62, C11]) };
const C2123: Cond = Cond::Operand("p", Test::Present);
const C2124: Cond = All(&[C648, C198]);
static R2125: Rule = Rule { when: C2123, needs: C2124 };
static S2126: Slot = Slot::new(".geometry", "Geometry", false, false, &[".1d", ".2d", ".3d"]);
const V2127: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2128: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2127) };
const V2129: Value = Value { role: In, kinds: Kinds(0x100), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O2130: Operand = Operand { name: "texture", optional: false, when: All(&[]), shape:
    Value(V2129) };
const V2131: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(0), Int(4)], spans: &[], selectors: "", space: "" };
static O2132: Operand = Operand { name: "coordinates", optional: false, when: All(&[]), shape:
    Value(V2131) };
static R2133: Rule = Rule { when: All(&[]), needs: Not(&C45) };
static F2134: &[Form] = &[Form { attached: 0, slots: &[&S2065, &S264, &S2067, &S1679, &S326],
    operands: &[&O2071, &O2085, &O2088, &O2090, &O2091, &O2094], rules: &[&R2096, &R2098, &R2099,
    &R2104, &R2108, &R2109, &R2110, &R2113, &R2117, &R2119, &R2120, &R2122, &R2125] }, Form {
    attached: 0, slots: &[&S2126, &S366, &S1595, &S1679], operands: &[&O2128, &O2130, &O2132],
    rules: &[&R2096, &R2133] }];
static R2135: Rule = Rule { when: All(&[]), needs: C1793 };
static F2136: &[Form] = &[Form { attached: 0, slots: &[&S2065, &S264, &S2067, &S1679, &S326],
    operands: &[&O2071, &O2085, &O2088, &O2090, &O2091, &O2094], rules: &[&R2096, &R2098, &R2099,
    &R2104, &R2108, &R2109, &R2110, &R2113, &R2117, &R2119, &R2120, &R2122, &R2135, &R2125] }];
const W2137: &[&str] = &[".1d", ".2d", ".3d", ".a1d", ".a2d", ".cube", ".acube"];
static S2138: Slot = Slot::new(".geometry", "Geometry", false, false, W2137);
const C2139: Cond = Any(&[Word(".a2d"), Word(".acube")]);
static O2140: Operand = Operand { name: "coordinates", optional: false, when: C2139, shape:
    Value(V1401) };
static O2141: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2072, &O2073, &O2075, &O2077, &O2080, &O2082, &O2140]) };
const C2142: Cond = Any(&[Word(".2d"), Word(".a2d")]);
const V2143: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f32")], lengths:
    &[If(&C2087, &Int(1), &If(&C2142, &Int(2), &Int(4)))], spans: &[], selectors: "", space: "" };
static O2144: Operand = Operand { name: "dpdx", optional: false, when: All(&[]), shape: Value(V2143)
    };
static O2145: Operand = Operand { name: "dpdy", optional: false, when: All(&[]), shape: Value(V2143)
    };
static O2146: Operand = Operand { name: "offset", optional: true, when: C2142, shape: Value(V1782)
    };
static R2147: Rule = Rule { when: C2111, needs: C49 };
static F2148: &[Form] = &[Form { attached: 0, slots: &[&S2138, &S264, &S2067, &S1679, &S326],
    operands: &[&O2071, &O2141, &O2144, &O2145, &O2088, &O2146, &O2091, &O2094], rules: &[&R2096,
    &R2098, &R2099, &R2104, &R2108, &R2109, &R2110, &R2113, &R2119, &R2120, &R2122, &R2135, &R2125,
    &R2147] }];
const V2149: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Slot(".ctype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O2150: Operand = Operand { name: "lod", optional: false, when: All(&[]), shape: Value(V2149)
    };
static F2151: &[Form] = &[Form { attached: 0, slots: &[&S2138, &S264, &S2067, &S1679, &S326],
    operands: &[&O2071, &O2141, &O2150, &O2088, &O2146, &O2091, &O2094], rules: &[&R2096, &R2098,
    &R2099, &R2104, &R2108, &R2109, &R2110, &R2113, &R2119, &R2120, &R2122, &R2135, &R2125] }];
static S2152: Slot = Slot::new(".channel", "Channel", false, false, &[".r", ".g", ".b", ".a"]);
static S2153: Slot = Slot::new(".geometry", "Geometry", false, false, &[".2d", ".a2d", ".cube",
    ".acube"]);
static O2154: Operand = Operand { name: "coordinates", optional: false, when: Word(".cube"), shape:
    Value(V2078) };
static O2155: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2072, &O2073, &O2077, &O2154, &O2140]) };
static O2156: Operand = Operand { name: "depth_compare", optional: true, when: C1275, shape:
    Value(V579) };
const C2157: Cond = Since(Version::new(2, 2));
const C2158: Cond = All(&[C2157, C50]);
static R2159: Rule = Rule { when: All(&[]), needs: C2158 };
const C2160: Cond = Any(&[Word(".a2d"), Word(".cube"), Word(".acube")]);
static R2161: Rule = Rule { when: C2160, needs: All(&[C49, C22]) };
static F2162: &[Form] = &[Form { attached: 0, slots: &[&S2152, &S2153, &S366, &S1595, &S1318,
    &S326], operands: &[&O2071, &O2155, &O2146, &O2156], rules: &[&R2096, &R2098, &R2099, &R2104,
    &R2108, &R2159, &R2161, &R2125] }];
const V2163: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    4095, 1)], selectors: "", space: "" };
static O2164: Operand = Operand { name: "id", optional: false, when: All(&[]), shape: Value(V2163)
    };
const C2165: Cond = All(&[C393, C32]);
static R2166: Rule = Rule { when: All(&[]), needs: C2165 };
static O2167: Operand = Operand { name: "payload", optional: false, when: All(&[]), shape: Value(V3)
    };
static F2168: &[Form] = &[Form { attached: 0, slots: &[], operands: &[&O2164], rules: &[&R2166] },
    Form { attached: 0, slots: &[&S178], operands: &[&O2164, &O2167], rules: &[&R2166] }];
const W2169: &[&str] = &[".width", ".height", ".depth", ".channel_data_type", ".channel_order",
    ".normalized_coords", ".array_size", ".num_mipmap_levels", ".num_samples", ".memory_layout",
    ".force_unnormalized_coords", ".filter_mode", ".addr_mode_0", ".addr_mode_1", ".addr_mode_2"];
static S2170: Slot = Slot::new(".query", "ImageQuery", false, false, W2169);
const C2171: Cond = Not(&Word(".force_unnormalized_coords"));
static O2172: Operand = Operand { name: "", optional: false, when: C2171, shape: Brackets(&[&O2072])
    };
static O2173: Operand = Operand { name: "sampler", optional: false, when: All(&[]), shape:
    Value(V1777) };
static O2174: Operand = Operand { name: "", optional: false, when:
    Word(".force_unnormalized_coords"), shape: Brackets(&[&O2173]) };
static R2175: Rule = Rule { when: Word(".force_unnormalized_coords"), needs: C2157 };
const C2176: Cond = Any(&[Word(".array_size"), Word(".num_mipmap_levels"), Word(".num_samples")]);
static R2177: Rule = Rule { when: C2176, needs: C1805 };
static R2178: Rule = Rule { when: Word(".num_mipmap_levels"), needs: C50 };
static R2179: Rule = Rule { when: Word(".num_samples"), needs: C22 };
static F2180: &[Form] = &[Form { attached: 0, slots: &[&S2170, &S18], operands: &[&O20, &O2172,
    &O2174], rules: &[&R2096, &R2098, &R2104, &R1795, &R1804, &R2175, &R2177, &R2178, &R2179,
    &R1807] }];
static S2181: Slot = Slot::new(".query", "ImageQuery", false, false, &[".width", ".height",
    ".depth"]);
static O2182: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2072]) };
const V2183: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O2184: Operand = Operand { name: "lod", optional: false, when: All(&[]), shape: Value(V2183)
    };
static R2185: Rule = Rule { when: All(&[]), needs: All(&[C49, C22]) };
static F2186: &[Form] = &[Form { attached: 0, slots: &[&S2181, &S18], operands: &[&O20, &O2182,
    &O2184], rules: &[&R2096, &R2185] }];
static S2187: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u32", ".s32"]);
static S2188: Slot = Slot::new(".operation", "Operation", true, false, &[".add", ".min", ".max"]);
const V2189: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2190: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2189) };
const V2191: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2192: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2191) };
const V2193: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2194: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2193) };
static O2195: Operand = Operand { name: "c", optional: true, when: All(&[]), shape: Value(V298) };
const C2196: Cond = Cond::Operand("d", Test::Is(Kinds(131072)));
const C2197: Cond = Any(&[C1600, C2196]);
const C2198: Cond = Cond::Operand("c", Test::Present);
static R2199: Rule = Rule { when: C2197, needs: C2198 };
static R2200: Rule = Rule { when: C1600, needs: Not(&C2196) };
static F2201: &[Form] = &[Form { attached: 0, slots: &[&S2187, &S801, &S802, &S27, &S2188],
    operands: &[&O2190, &O2192, &O2194, &O2195], rules: &[&R290, &R2199, &R2200] }];
static S2202: Slot = Slot::new(".operation", "Operation", true, false, &[".add"]);
const V2203: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "h[01] h10", space: "" };
static O2204: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2203) };
const V2205: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "h[0-3][0-3]", space: "" };
static O2206: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2205) };
const V2207: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "h[0-3][0-3]", space: "" };
static O2208: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2207) };
static O2209: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V834) };
const C2210: Cond = Not(&Word(".add"));
static R2211: Rule = Rule { when: Word(".sat"), needs: C2210 };
static F2212: &[Form] = &[Form { attached: 0, slots: &[&S2187, &S801, &S802, &S27, &S2202],
    operands: &[&O2204, &O2206, &O2208, &O2209], rules: &[&R1671, &R2211] }];
const V2213: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "b[0-3] b10 b2[01] b3[0-2] b210 b310 b32[01] b3210", space:
    "" };
static O2214: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2213) };
const V2215: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "b[0-7][0-7][0-7][0-7]", space: "" };
static O2216: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2215) };
const V2217: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "b[0-7][0-7][0-7][0-7]", space: "" };
static O2218: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2217) };
static F2219: &[Form] = &[Form { attached: 0, slots: &[&S2187, &S801, &S802, &S27, &S2202],
    operands: &[&O2214, &O2216, &O2218, &O2209], rules: &[&R1671, &R2211] }];
static S2220: Slot = Slot::new(".po", "", true, false, &[".po"]);
static S2221: Slot = Slot::new(".scale", "VideoScale", true, false, &[".shr7", ".shr15"]);
const V2222: Value = Value { role: In, kinds: Kinds(0x2003), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2223: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2222) };
const V2224: Value = Value { role: In, kinds: Kinds(0x2003), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2225: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2224) };
const V2226: Value = Value { role: In, kinds: Kinds(0x2003), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O2227: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V2226) };
const C2228: Cond = Cond::Operand("c", Test::Is(Kinds(8192)));
const C2229: Cond = Any(&[Word(".po"), C2228]);
const C2230: Cond = Cond::Operand("a", Test::Is(Kinds(8192)));
const C2231: Cond = Cond::Operand("b", Test::Is(Kinds(8192)));
const C2232: Cond = All(&[C2230, C2231]);
const C2233: Cond = All(&[Not(&C2230), Not(&C2231)]);
const C2234: Cond = Any(&[C2232, C2233]);
static R2235: Rule = Rule { when: C2229, needs: C2234 };
static R2236: Rule = Rule { when: Word(".po"), needs: Not(&C2228) };
static F2237: &[Form] = &[Form { attached: 0, slots: &[&S2187, &S801, &S802, &S2220, &S27, &S2221],
    operands: &[&O697, &O2223, &O2225, &O2227], rules: &[&R290, &R2235, &R2236] }];
static S2238: Slot = Slot::new(".sync", "", true, true, &[".sync"]);
static S2239: Slot = Slot::new(".mode", "VoteMode", false, false, &[".all", ".any", ".uni"]);
static O2240: Operand = Operand { name: "membermask", optional: false, when: Word(".sync"), shape:
    Value(V298) };
static R2241: Rule = Rule { when: All(&[]), needs: C211 };
static R2242: Rule = Rule { when: Word(".sync"), needs: C300 };
const C2243: Cond = Not(&Word(".sync"));
static R2244: Rule = Rule { when: C2243, needs: C1672 };
static S2245: Slot = Slot::new(".mode", "VoteMode", false, false, &[".ballot"]);
static F2246: &[Form] = &[Form { attached: 0, slots: &[&S2238, &S2239, &S103], operands: &[&O105,
    &O107, &O2240], rules: &[&R2241, &R2242, &R2244] }, Form { attached: 0, slots: &[&S2238, &S2245,
    &S18], operands: &[&O20, &O107, &O2240], rules: &[&R2241, &R2242, &R2244, &R290] }];
const W2247: &[&str] = &[".eq", ".ne", ".lt", ".le", ".gt", ".ge", ".lo", ".ls", ".hi", ".hs"];
static S2248: Slot = Slot::new(".comparison", "Comparison", false, false, W2247);
const C2249: Cond = Any(&[Word(".lo"), Word(".ls"), Word(".hi"), Word(".hs")]);
const C2250: Cond = Cond::Operand("a", Test::Is(Kinds(2)));
const C2251: Cond = Cond::Operand("b", Test::Is(Kinds(2)));
const C2252: Cond = Cond::Operand("c", Test::Is(Kinds(2)));
const C2253: Cond = All(&[C40, Not(&C2250), Not(&C2251), Not(&C2252)]);
static R2254: Rule = Rule { when: C2249, needs: C2253 };
static F2255: &[Form] = &[Form { attached: 0, slots: &[&S801, &S802, &S2248, &S2188], operands:
    &[&O2190, &O2192, &O2194, &O2195], rules: &[&R290, &R2199, &R2200, &R2254] }];
static F2256: &[Form] = &[Form { attached: 0, slots: &[&S801, &S802, &S2248, &S2202], operands:
    &[&O2204, &O2206, &O2208, &O2209], rules: &[&R1671, &R2254] }];
static F2257: &[Form] = &[Form { attached: 0, slots: &[&S801, &S802, &S2248, &S2202], operands:
    &[&O2214, &O2216, &O2218, &O2209], rules: &[&R1671, &R2254] }];
static S2258: Slot = Slot::new(".btype", "ScalarType", false, false, &[".u32"]);
static F2259: &[Form] = &[Form { attached: 0, slots: &[&S2187, &S801, &S2258, &S27, &S319, &S2188],
    operands: &[&O2190, &O2192, &O2194, &O2195], rules: &[&R290, &R2199, &R2200] }];
const C2260: Cond = All(&[C37, C467]);
static R2261: Rule = Rule { when: All(&[]), needs: C2260 };
static F2262: &[Form] = &[Form { attached: 0, slots: &[&S281, &S303], operands: &[], rules:
    &[&R2261] }];
const W2263: &[&str] = &[".m64n8k16", ".m64n16k16", ".m64n24k16", ".m64n32k16", ".m64n40k16",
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
static S2264: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2263);
static S2265: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f16", ".bf16"]);
const V2266: Value = Value { role: InOut, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Digits(".shape", "n"), '/', &Int(4))], spans: &[], selectors: "", space: ""
    };
static O2267: Operand = Operand { name: "d", optional: false, when: C1264, shape: Value(V2266) };
const V2268: Value = Value { role: InOut, kinds: Kinds(0x801), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Binary(&Digits(".shape", "n"), '/', &Int(2))], spans: &[], selectors: "", space: ""
    };
static O2269: Operand = Operand { name: "d", optional: false, when: Not(&C1264), shape: Value(V2268)
    };
static O2270: Operand = Operand { name: "metadata", optional: false, when: Word(".sp"), shape:
    Value(V1298) };
const V2271: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2272: Operand = Operand { name: "selector", optional: false, when: Word(".sp"), shape:
    Value(V2271) };
const V2273: Value = Value { role: In, kinds: Kinds(0x1003), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2274: Operand = Operand { name: "scale_d", optional: false, when: All(&[]), shape:
    Value(V2273) };
const V2275: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".s32")], lengths:
    &[], spans: &[Span(-1, -1, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2276: Operand = Operand { name: "scale_a", optional: false, when: All(&[]), shape:
    Value(V2275) };
static O2277: Operand = Operand { name: "scale_b", optional: false, when: All(&[]), shape:
    Value(V2275) };
static O2278: Operand = Operand { name: "transpose_a", optional: false, when: All(&[]), shape:
    Value(V2271) };
static O2279: Operand = Operand { name: "transpose_b", optional: false, when: All(&[]), shape:
    Value(V2271) };
static R2280: Rule = Rule { when: Word(".sp"), needs: C1064 };
const C2281: Cond = Cond::Slot(".atype", &[".f16", ".bf16"]);
const C2282: Cond = AtMost(&Digits(".shape", "k"), &Int(32));
const C2283: Cond = AtMost(&Int(32), &Digits(".shape", "k"));
const C2284: Cond = All(&[Word(".sp"), C2282, C2283]);
const C2285: Cond = AtMost(&Digits(".shape", "k"), &Int(16));
const C2286: Cond = AtMost(&Int(16), &Digits(".shape", "k"));
const C2287: Cond = All(&[C1951, C2285, C2286]);
const C2288: Cond = Any(&[C2284, C2287]);
static R2289: Rule = Rule { when: C2281, needs: C2288 };
static R2290: Rule = Rule { when: C2281, needs: Same(".atype", ".btype") };
static R2291: Rule = Rule { when: Word(".bf16"), needs: Word(".f32") };
const C2292: Cond = Cond::Slot(".atype", &[".f16"]);
static O2293: Operand = Operand { name: "a", optional: false, when: C2292, shape: Value(V1271) };
const V2294: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2295: Operand = Operand { name: "a", optional: false, when: Word(".bf16"), shape:
    Value(V2294) };
const W2296: &[&str] = &[".m64n8k8", ".m64n16k8", ".m64n24k8", ".m64n32k8", ".m64n40k8",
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
static S2297: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2296);
static O2298: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2268) };
const C2299: Cond = Cond::Slot(".atype", &[".tf32"]);
const C2300: Cond = All(&[Word(".sp"), C2285, C2286]);
const C2301: Cond = AtMost(&Digits(".shape", "k"), &Int(8));
const C2302: Cond = AtMost(&Int(8), &Digits(".shape", "k"));
const C2303: Cond = All(&[C1951, C2301, C2302]);
const C2304: Cond = Any(&[C2300, C2303]);
static R2305: Rule = Rule { when: C2299, needs: C2304 };
const V2306: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2307: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2306) };
const W2308: &[&str] = &[".m64n8k32", ".m64n16k32", ".m64n24k32", ".m64n32k32", ".m64n40k32",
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
static S2309: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2308);
static S2310: Slot = Slot::new(".atype", "ScalarType", false, false, &[".e4m3", ".e5m2"]);
static S2311: Slot = Slot::new(".btype", "ScalarType", false, false, &[".e4m3", ".e5m2"]);
const C2312: Cond = Cond::Slot(".atype", &[".e4m3", ".e5m2", ".s8", ".u8"]);
const C2313: Cond = AtMost(&Digits(".shape", "k"), &Int(64));
const C2314: Cond = AtMost(&Int(64), &Digits(".shape", "k"));
const C2315: Cond = All(&[Word(".sp"), C2313, C2314]);
const C2316: Cond = All(&[C1951, C2282, C2283]);
const C2317: Cond = Any(&[C2315, C2316]);
static R2318: Rule = Rule { when: C2312, needs: C2317 };
const C2319: Cond = All(&[Word(".sp"), C2312]);
static R2320: Rule = Rule { when: C2319, needs: C1378 };
const V2321: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".e4m3x4")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2322: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2321) };
const W2323: &[&str] = &[".m64n8k32", ".m64n16k32", ".m64n24k32", ".m64n32k32", ".m64n48k32",
    ".m64n64k32", ".m64n80k32", ".m64n96k32", ".m64n112k32", ".m64n128k32", ".m64n144k32",
    ".m64n160k32", ".m64n176k32", ".m64n192k32", ".m64n208k32", ".m64n224k32", ".m64n240k32",
    ".m64n256k32", ".m64n8k64", ".m64n16k64", ".m64n24k64", ".m64n32k64", ".m64n48k64",
    ".m64n64k64", ".m64n80k64", ".m64n96k64", ".m64n112k64", ".m64n128k64", ".m64n144k64",
    ".m64n160k64", ".m64n176k64", ".m64n192k64", ".m64n208k64", ".m64n224k64", ".m64n240k64",
    ".m64n256k64"];
static S2324: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2323);
const C2325: Cond = All(&[Word(".s8"), Word(".u8")]);
static R2326: Rule = Rule { when: C2325, needs: C257 };
const W2327: &[&str] = &[".m64n8k256", ".m64n16k256", ".m64n24k256", ".m64n32k256", ".m64n48k256",
    ".m64n64k256", ".m64n80k256", ".m64n96k256", ".m64n112k256", ".m64n128k256", ".m64n144k256",
    ".m64n160k256", ".m64n176k256", ".m64n192k256", ".m64n208k256", ".m64n224k256", ".m64n240k256",
    ".m64n256k256"];
static S2328: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2327);
static S2329: Slot = Slot::new(".bit_operation", "Operation", false, false, &[".and"]);
static F2330: &[Form] = &[Form { attached: 0, slots: &[&S1924, &S281, &S303, &S2264, &S1259, &S66,
    &S2265], operands: &[&O2267, &O2269, &O1934, &O1935, &O2270, &O2272, &O2274, &O2276, &O2277,
    &O2278, &O2279], rules: &[&R2261, &R2280, &R2289, &R2290, &R2291] }, Form { attached: 0, slots:
    &[&S1924, &S281, &S303, &S2264, &S1259, &S66, &S2265], operands: &[&O2267, &O2269, &O2293,
    &O2295, &O1935, &O2270, &O2272, &O2274, &O2276, &O2277, &O2279], rules: &[&R2261, &R2280,
    &R2289, &R2290, &R2291] }, Form { attached: 0, slots: &[&S1924, &S281, &S303, &S2297, &S1315,
    &S1332, &S1333], operands: &[&O2298, &O1934, &O1935, &O2270, &O2272, &O2274, &O2276, &O2277],
    rules: &[&R2261, &R2280, &R2305] }, Form { attached: 0, slots: &[&S1924, &S281, &S303, &S2297,
    &S1315, &S1332, &S1333], operands: &[&O2298, &O2307, &O1935, &O2270, &O2272, &O2274, &O2276,
    &O2277], rules: &[&R2261, &R2280, &R2305] }, Form { attached: 0, slots: &[&S1924, &S281, &S303,
    &S2309, &S1259, &S2310, &S2311], operands: &[&O2267, &O2269, &O1934, &O1935, &O2270, &O2272,
    &O2274, &O2276, &O2277], rules: &[&R2261, &R2280, &R2318, &R2320] }, Form { attached: 0, slots:
    &[&S1924, &S281, &S303, &S2309, &S1259, &S2310, &S2311], operands: &[&O2267, &O2269, &O2322,
    &O1935, &O2270, &O2272, &O2274, &O2276, &O2277], rules: &[&R2261, &R2280, &R2318, &R2320] },
    Form { attached: 0, slots: &[&S1924, &S281, &S303, &S2324, &S81, &S1417, &S1418, &S1419],
    operands: &[&O2298, &O1934, &O1935, &O2270, &O2272, &O2274], rules: &[&R2261, &R2280, &R2318,
    &R2326, &R2320] }, Form { attached: 0, slots: &[&S1924, &S281, &S303, &S2324, &S81, &S1417,
    &S1418, &S1419], operands: &[&O2298, &O1402, &O1935, &O2270, &O2272, &O2274], rules: &[&R2261,
    &R2280, &R2318, &R2326, &R2320] }, Form { attached: 0, slots: &[&S281, &S303, &S2328, &S1417,
    &S1442, &S1443, &S2329, &S292], operands: &[&O2298, &O1934, &O1935, &O2274], rules: &[&R2261] },
    Form { attached: 0, slots: &[&S281, &S303, &S2328, &S1417, &S1442, &S1443, &S2329, &S292],
    operands: &[&O2298, &O1402, &O1935, &O2274], rules: &[&R2261] }];
const V2331: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 2147483647, 1)], selectors: "", space: "" };
static O2332: Operand = Operand { name: "pending", optional: false, when: All(&[]), shape:
    Value(V2331) };
static F2333: &[Form] = &[Form { attached: 0, slots: &[&S281, &S303], operands: &[&O2332], rules:
    &[&R2261] }];
static S2334: Slot = Slot::new(".layout", "MatrixLayout", false, false, &[".row", ".col"]);
const W2335: &[&str] = &[".m16n16k16", ".m8n32k16", ".m32n8k16", ".m16n16k8", ".m8n8k4", ".m8n8k32",
    ".m8n8k128"];
static S2336: Slot = Slot::new(".shape", "MatrixShape", false, false, W2335);
static S2337: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global", ".shared",
    ".shared::cta"]);
const W2338: &[&str] = &[".f16", ".bf16", ".tf32", ".f64", ".s8", ".u8", ".s4", ".u4", ".b1"];
static S2339: Slot = Slot::new(".type", "ScalarType", false, false, W2338);
const V2340: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
static O2341: Operand = Operand { name: "r", optional: false, when: Word(".f16"), shape:
    Value(V2340) };
const V2342: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".f64")],
    lengths: &[Int(1)], spans: &[], selectors: "", space: "" };
static O2343: Operand = Operand { name: "r", optional: false, when: Word(".f64"), shape:
    Value(V2342) };
const V2344: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
const C2345: Cond = Any(&[Word(".bf16"), Word(".tf32")]);
static O2346: Operand = Operand { name: "r", optional: false, when: C2345, shape: Value(V2344) };
const V2347: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
const C2348: Cond = Cond::Slot(".type", &[".s8", ".u8", ".s4", ".u4", ".b1"]);
static O2349: Operand = Operand { name: "r", optional: false, when: C2348, shape: Value(V2347) };
static O2350: Operand = Operand { name: "stride", optional: true, when: All(&[]), shape: Value(V298)
    };
static R2351: Rule = Rule { when: All(&[]), needs: C193 };
static R2352: Rule = Rule { when: C244, needs: Word(".aligned") };
static R2353: Rule = Rule { when: Word(".aligned"), needs: C244 };
const C2354: Cond = Any(&[Word(".m8n32k16"), Word(".m32n8k16")]);
const C2355: Cond = Since(Version::new(6, 1));
static R2356: Rule = Rule { when: C2354, needs: C2355 };
const C2357: Cond = Any(&[Word(".s8"), Word(".u8")]);
const C2358: Cond = All(&[C244, C766]);
static R2359: Rule = Rule { when: C2357, needs: C2358 };
const C2360: Cond = Any(&[Word(".m8n8k32"), Word(".m8n8k128")]);
static R2361: Rule = Rule { when: C2360, needs: C777 };
const C2362: Cond = Any(&[Word(".bf16"), Word(".m16n16k8"), Word(".m8n8k4")]);
static R2363: Rule = Rule { when: C2362, needs: All(&[C14, C15]) };
const C2364: Cond = Any(&[Word(".f16"), Word(".bf16"), Word(".s8"), Word(".u8")]);
const W2365: &[&str] = &[".m16n16k16", ".m8n32k16", ".m32n8k16"];
const C2366: Cond = Cond::Slot(".shape", W2365);
static R2367: Rule = Rule { when: C2364, needs: C2366 };
static R2368: Rule = Rule { when: Word(".tf32"), needs: Word(".m16n16k8") };
static R2369: Rule = Rule { when: Word(".f64"), needs: Word(".m8n8k4") };
const C2370: Cond = Any(&[Word(".s4"), Word(".u4")]);
static R2371: Rule = Rule { when: C2370, needs: Word(".m8n8k32") };
static R2372: Rule = Rule { when: Word(".b1"), needs: Word(".m8n8k128") };
const C2373: Cond = Any(&[Word(".s4"), Word(".u4"), Word(".b1")]);
static R2374: Rule = Rule { when: C2373, needs: Word(".row") };
static F2375: &[Form] = &[Form { attached: 0, slots: &[&S281, &S303, &S2334, &S2336, &S2337,
    &S2339], operands: &[&O2341, &O2343, &O2346, &O2349, &O1086, &O2350], rules: &[&R189, &R2351,
    &R2352, &R2353, &R2356, &R2359, &R2361, &R2363, &R2367, &R2368, &R2369, &R2371, &R2372, &R2374]
    }];
const V2376: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2377: Operand = Operand { name: "r", optional: false, when: C2345, shape: Value(V2376) };
const V2378: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2379: Operand = Operand { name: "r", optional: false, when: C2348, shape: Value(V2378) };
static R2380: Rule = Rule { when: C2373, needs: Word(".col") };
static F2381: &[Form] = &[Form { attached: 0, slots: &[&S281, &S303, &S2334, &S2336, &S2337,
    &S2339], operands: &[&O2341, &O2343, &O2377, &O2379, &O1086, &O2350], rules: &[&R189, &R2351,
    &R2352, &R2353, &R2356, &R2359, &R2361, &R2363, &R2367, &R2368, &R2369, &R2371, &R2372, &R2380]
    }];
static S2382: Slot = Slot::new(".type", "ScalarType", false, false, &[".f16", ".f32", ".s32",
    ".f64"]);
static O2383: Operand = Operand { name: "r", optional: false, when: Word(".f16"), shape:
    Value(V1285) };
const V2384: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".type")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
const C2385: Cond = Not(&Word(".f16"));
static O2386: Operand = Operand { name: "r", optional: false, when: C2385, shape: Value(V2384) };
static R2387: Rule = Rule { when: Word(".s32"), needs: C2358 };
const C2388: Cond = Any(&[Word(".m16n16k8"), Word(".m8n8k4")]);
static R2389: Rule = Rule { when: C2388, needs: All(&[C14, C15]) };
static R2390: Rule = Rule { when: Word(".m8n8k4"), needs: Word(".f64") };
static R2391: Rule = Rule { when: Word(".m16n16k8"), needs: Word(".f32") };
static R2392: Rule = Rule { when: C2360, needs: Word(".s32") };
static F2393: &[Form] = &[Form { attached: 0, slots: &[&S281, &S303, &S2334, &S2336, &S2337,
    &S2382], operands: &[&O2383, &O2386, &O1086, &O2350], rules: &[&R189, &R2351, &R2352, &R2353,
    &R2356, &R2387, &R2361, &R2389, &R2369, &R2390, &R2391, &R2392] }];
static S2394: Slot = Slot::new(".shape", "MatrixShape", false, false, W2365);
const V2395: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
static O2396: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2395) };
static O2397: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2395) };
static R2398: Rule = Rule { when: Word(".satfinite"), needs: Not(&C10) };
const V2399: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2400: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2399) };
const V2401: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2402: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2401) };
const C2403: Cond = Any(&[Word(".s8"), Word(".u8"), Word(".s32")]);
static R2404: Rule = Rule { when: C2403, needs: C2358 };
static R2405: Rule = Rule { when: All(&[]), needs: Same(".atype", ".btype") };
const V2406: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2407: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2406) };
const V2408: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2409: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2408) };
static R2410: Rule = Rule { when: Word(".bf16"), needs: All(&[C14, C15]) };
static S2411: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n16k8"]);
const V2412: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2413: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2412) };
const V2414: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2415: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2414) };
static R2416: Rule = Rule { when: Word(".m16n16k8"), needs: All(&[C14, C15]) };
const V2417: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f64")], lengths:
    &[Int(1)], spans: &[], selectors: "", space: "" };
static O2418: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2417) };
static O2419: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2417) };
static R2420: Rule = Rule { when: Word(".m8n8k4"), needs: All(&[C14, C15]) };
static S2421: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8k32"]);
static R2422: Rule = Rule { when: Word(".m8n8k32"), needs: C777 };
static S2423: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8k128"]);
static R2424: Rule = Rule { when: Word(".m8n8k128"), needs: C777 };
static F2425: &[Form] = &[Form { attached: 0, slots: &[&S281, &S303, &S1257, &S1258, &S2394, &S1259,
    &S1262, &S81], operands: &[&O1286, &O1288, &O2396, &O2397, &O1295, &O1297], rules: &[&R2351,
    &R2352, &R2353, &R2356, &R2398] }, Form { attached: 0, slots: &[&S281, &S303, &S1257, &S1258,
    &S2394, &S1417, &S1418, &S1419, &S1420, &S81], operands: &[&O1319, &O2400, &O2402, &O1328],
    rules: &[&R2351, &R2352, &R2353, &R2356, &R2404, &R2405] }, Form { attached: 0, slots: &[&S281,
    &S303, &S1257, &S1258, &S2394, &S1315, &S1316, &S1317, &S1318], operands: &[&O1319, &O2407,
    &O2409, &O1328], rules: &[&R2351, &R2352, &R2353, &R2356, &R2410] }, Form { attached: 0, slots:
    &[&S281, &S303, &S1257, &S1258, &S2411, &S1315, &S1332, &S1333, &S1318], operands: &[&O1319,
    &O2413, &O2415, &O1328], rules: &[&R2351, &R2352, &R2353, &R2416] }, Form { attached: 0, slots:
    &[&S281, &S303, &S1257, &S1258, &S1256, &S1342, &S1343, &S1344, &S1345, &S52], operands:
    &[&O1319, &O2418, &O2419, &O1328], rules: &[&R2351, &R2352, &R2353, &R2420] }, Form { attached:
    0, slots: &[&S281, &S303, &S1283, &S1284, &S2421, &S1417, &S1432, &S1433, &S1420, &S81],
    operands: &[&O1319, &O2400, &O2402, &O1328], rules: &[&R2351, &R2352, &R2353, &R2387, &R2422,
    &R2405] }, Form { attached: 0, slots: &[&S281, &S303, &S1283, &S1284, &S2423, &S1417, &S1442,
    &S1443, &S1420, &S1444, &S292], operands: &[&O1319, &O2400, &O2402, &O1328], rules: &[&R2351,
    &R2352, &R2353, &R2387, &R2424, &R1447] }];
static O2426: Operand = Operand { name: "r", optional: false, when: Word(".f16"), shape:
    Value(V1294) };
const V2427: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".type")], lengths:
    &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))], spans:
    &[], selectors: "", space: "" };
static O2428: Operand = Operand { name: "r", optional: false, when: C2385, shape: Value(V2427) };
static F2429: &[Form] = &[Form { attached: 0, slots: &[&S281, &S303, &S2334, &S2336, &S2337,
    &S2382], operands: &[&O1086, &O2426, &O2428, &O2350], rules: &[&R189, &R2351, &R2352, &R2353,
    &R2356, &R2387, &R2361, &R2389, &R2369, &R2390, &R2391, &R2392] }];
const C2430: Cond = All(&[C197, C50]);
const C2431: Cond = All(&[C974, C1122]);
const C2432: Cond = All(&[C218, C22]);
const C2433: Cond = All(&[C322, C15]);
const C2434: Cond = All(&[C1805, C50]);
const C2435: Cond = All(&[C37, C1122]);
}
