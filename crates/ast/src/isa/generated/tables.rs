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
        C1787, summary: "The thread's lane in its warp." },
    Register { name: "%warpid", count: 0, section: "10.4", types: &[".u32"], vector: false, needs:
        C1787, summary: "The warp's present slot in its multiprocessor." },
    Register { name: "%nwarpid", count: 0, section: "10.5", types: &[".u32"], vector: false, needs:
        C205, summary: "The number of warp slots." },
    Register { name: "%ctaid", count: 0, section: "10.6", types: &[".u32", ".u16"], vector: true,
        needs: All(&[]), summary: "The CTA's index in its grid." },
    Register { name: "%nctaid", count: 0, section: "10.7", types: &[".u32", ".u16"], vector: true,
        needs: All(&[]), summary: "The size of the grid, in CTAs." },
    Register { name: "%smid", count: 0, section: "10.8", types: &[".u32"], vector: false, needs:
        C1787, summary: "The multiprocessor that the thread runs on." },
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
        needs: C2451, summary: "The high half of the cycle counter." },
    Register { name: "%clock64", count: 0, section: "10.24", types: &[".u64"], vector: false, needs:
        C205, summary: "The cycle counter." },
    Register { name: "%pm#", count: 4, section: "10.25", types: &[".u32"], vector: false, needs:
        C1787, summary: "A performance counter." },
    Register { name: "%pm4", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1151, summary: "A performance counter." },
    Register { name: "%pm5", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1151, summary: "A performance counter." },
    Register { name: "%pm6", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1151, summary: "A performance counter." },
    Register { name: "%pm7", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1151, summary: "A performance counter." },
    Register { name: "%pm#_64", count: 8, section: "10.26", types: &[".u64"], vector: false, needs:
        C2452, summary: "A 64-bit performance counter." },
    Register { name: "%envreg#", count: 32, section: "10.27", types: &[".b32"], vector: false,
        needs: All(&[]), summary: "A value that the driver sets before the launch." },
    Register { name: "%globaltimer", count: 0, section: "10.28", types: &[".u64"], vector: false,
        needs: C2453, summary: "A timer in nanoseconds." },
    Register { name: "%globaltimer_lo", count: 0, section: "10.28", types: &[".u32"], vector: false,
        needs: C2453, summary: "The low half of `%globaltimer`." },
    Register { name: "%globaltimer_hi", count: 0, section: "10.28", types: &[".u32"], vector: false,
        needs: C2453, summary: "The high half of `%globaltimer`." },
    Register { name: "%reserved_smem_offset_begin", count: 0, section: "10.29", types: &[".b32"],
        vector: false, needs: C2454, summary: "Where the system's part of shared memory starts." },
    Register { name: "%reserved_smem_offset_end", count: 0, section: "10.29", types: &[".b32"],
        vector: false, needs: C2454, summary: "Where the system's part of shared memory ends." },
    Register { name: "%reserved_smem_offset_cap", count: 0, section: "10.29", types: &[".b32"],
        vector: false, needs: C2454, summary: "The size of the system's part of shared memory." },
    Register { name: "%reserved_smem_offset_#", count: 2, section: "10.29", types: &[".b32"],
        vector: false, needs: C2454, summary: "An offset into the system's part of shared memory."
        },
    Register { name: "%total_smem_size", count: 0, section: "10.30", types: &[".u32"], vector:
        false, needs: C2455, summary: "The CTA's shared memory in bytes, without the system's part."
        },
    Register { name: "%aggr_smem_size", count: 0, section: "10.31", types: &[".u32"], vector: false,
        needs: C268, summary: "The CTA's shared memory in bytes, with the system's part." },
    Register { name: "%dynamic_smem_size", count: 0, section: "10.32", types: &[".u32"], vector:
        false, needs: C2455, summary: "The bytes of shared memory that the launch asked for." },
    Register { name: "%current_graph_exec", count: 0, section: "10.33", types: &[".u64"], vector:
        false, needs: C2456, summary: "The device graph that is running, or 0." },
    Register { name: "%perctamemoryoffset", count: 0, section: "10", types: &[".u64"], vector:
        false, needs: All(&[C74, C15]), summary: "Where the CTA's own part of global memory starts."
        },
    Register { name: "%perctamemorysize", count: 0, section: "10", types: &[".u64"], vector: false,
        needs: All(&[C74, C15]), summary: "The size of the CTA's own part of global memory." },
    Register { name: "%locality_domain_id", count: 0, section: "10", types: &[".u32"], vector:
        false, needs: C833, summary: "The locality domain of the multiprocessor." },
    Register { name: "%locality_domain_supplemental_sm", count: 0, section: "10", types: &[".u32"],
        vector: false, needs: C833, summary:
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
    Instruction { name: "bar", sections: "9.7.14.1", forms: F299, summary:
        "Waits at, or passes, a barrier that whole warps of the CTA reach together." },
    Instruction { name: "bar.warp", sections: "9.7.14.2", forms: F304, summary:
        "Waits for the named threads of the warp." },
    Instruction { name: "barrier", sections: "9.7.14.1", forms: F306, summary:
        "Waits at, or passes, a barrier of the CTA." },
    Instruction { name: "barrier.cluster", sections: "9.7.14.3", forms: F311, summary:
        "Arrives at, or waits at, the barrier of the cluster." },
    Instruction { name: "bfe", sections: "9.7.1.20", forms: F315, summary:
        "Extracts the `c` bits that start at bit `b`." },
    Instruction { name: "bfi", sections: "9.7.1.21", forms: F318, summary:
        "Puts `d` bits of `a` into `b`, starting at bit `c`." },
    Instruction { name: "bfind", sections: "9.7.1.17", forms: F320, summary:
        "Finds the highest bit that differs from the sign." },
    Instruction { name: "bmsk", sections: "9.7.1.23", forms: F327, summary:
        "Makes a mask of `b` bits that starts at bit `a`." },
    Instruction { name: "bra", sections: "9.7.13.3", forms: F331, summary: "Jumps to a label." },
    Instruction { name: "brev", sections: "9.7.1.19", forms: F332, summary:
        "Reverses the order of the bits." },
    Instruction { name: "brkpt", sections: "9.7.20.1", forms: F334, summary:
        "Stops at a breakpoint." },
    Instruction { name: "brx.idx", sections: "9.7.13.4", forms: F341, summary:
        "Jumps to the label at an index in a list." },
    Instruction { name: "call", sections: "9.7.13.5", forms: F355, summary:
        "Calls a function, by name or through a pointer." },
    Instruction { name: "clmad", sections: "9.7.1.5", forms: F361, summary:
        "Multiplies `a` by `b` without carries, and adds `c` likewise." },
    Instruction { name: "clusterlaunchcontrol.query_cancel", sections: "9.7.14.19", forms: F374,
        summary: "Reads the answer to a request to cancel a cluster." },
    Instruction { name: "clusterlaunchcontrol.try_cancel", sections: "9.7.14.18", forms: F386,
        summary: "Asks to cancel a cluster that has not started yet." },
    Instruction { name: "clz", sections: "9.7.1.16", forms: F387, summary:
        "Counts the leading zero bits." },
    Instruction { name: "cnot", sections: "9.7.8.5", forms: F388, summary:
        "Gives 1 for zero, and 0 for anything else." },
    Instruction { name: "copysign", sections: "9.7.3.2", forms: F390, summary:
        "Gives `b` with the sign of `a`." },
    Instruction { name: "cos", sections: "9.7.3.19", forms: F398, summary: "Gives the cosine." },
    Instruction { name: "cp.async", sections: "9.7.9.26.3.1", forms: F431, summary:
        "Starts a copy of up to 16 bytes from global to shared memory." },
    Instruction { name: "cp.async.bulk", sections: "9.7.9.26.4.1", forms: F491, summary:
        "Starts a copy of a block of bytes between global and shared memory, or to another CTA." },
    Instruction { name: "cp.async.bulk.commit_group", sections: "9.7.9.26.6.1", forms: F492,
        summary: "Closes a group of the bulk operations that the thread has started." },
    Instruction { name: "cp.async.bulk.prefetch", sections: "9.7.9.26.4.3", forms: F501, summary:
        "Starts fetching a block of global memory into the L2 cache." },
    Instruction { name: "cp.async.bulk.prefetch.tensor", sections: "9.7.9.26.5.4", forms: F509,
        summary: "Starts fetching a tile of a tensor into the L2 cache." },
    Instruction { name: "cp.async.bulk.tensor", sections: "9.7.9.26.5.2", forms: F524, summary:
        "Starts a copy of a tile of a tensor between global and shared memory." },
    Instruction { name: "cp.async.bulk.wait_group", sections: "9.7.9.26.6.2", forms: F532, summary:
        "Waits until at most `pending` groups of bulk operations are unfinished." },
    Instruction { name: "cp.async.commit_group", sections: "9.7.9.26.3.2", forms: F533, summary:
        "Puts the thread's pending `cp.async` copies into a group." },
    Instruction { name: "cp.async.mbarrier.arrive", sections: "9.7.14.16.18", forms: F537, summary:
        "Arrives at an mbarrier once the thread's `cp.async` copies are done." },
    Instruction { name: "cp.async.wait_all", sections: "9.7.9.26.3.3", forms: F533, summary:
        "Waits for all of the thread's `cp.async` copies." },
    Instruction { name: "cp.async.wait_group", sections: "9.7.9.26.3.3", forms: F540, summary:
        "Waits until at most `n` groups of copies are pending." },
    Instruction { name: "cp.reduce.async.bulk", sections: "9.7.9.26.4.2", forms: F570, summary:
        "Starts combining a block of shared memory into one in global memory or in another CTA." },
    Instruction { name: "cp.reduce.async.bulk.tensor", sections: "9.7.9.26.5.3", forms: F571,
        summary: "Starts combining a tile in shared memory into a tensor in global memory." },
    Instruction { name: "createpolicy", sections: "9.7.9.19", forms: F593, summary:
        "Makes the cache policy that `.L2::cache_hint` takes." },
    Instruction { name: "cvt", sections: "9.7.9.22", forms: F768, summary:
        "Converts a value from one type to another." },
    Instruction { name: "cvt.pack", sections: "9.7.9.23", forms: F790, summary:
        "Narrows two integers with saturation, and packs them into one register." },
    Instruction { name: "cvta", sections: "9.7.9.21", forms: F802, summary:
        "Converts between an address in a state space and a generic address." },
    Instruction { name: "discard", sections: "9.7.9.18", forms: F803, summary:
        "Drops a range from the cache without writing it back." },
    Instruction { name: "div", sections: "9.7.1.9 9.7.3.8", forms: F811, summary:
        "Divides `a` by `b`." },
    Instruction { name: "dp2a", sections: "9.7.1.25", forms: F818, summary:
        "Adds the dot product of two 16-bit values and two bytes to `c`." },
    Instruction { name: "dp4a", sections: "9.7.1.24", forms: F819, summary:
        "Adds the dot product of four pairs of bytes to `c`." },
    Instruction { name: "elect", sections: "9.7.14.15", forms: F824, summary:
        "Chooses one thread out of a set in the warp." },
    Instruction { name: "ex2", sections: "9.7.3.21 9.7.4.10", forms: F827, summary:
        "Gives 2 to the power of `a`." },
    Instruction { name: "exit", sections: "9.7.13.7", forms: F828, summary: "Ends the thread." },
    Instruction { name: "fabric.submit", sections: "9.7.10.5.5", forms: F832, summary:
        "Sends off the fabric operations that the thread has started." },
    Instruction { name: "fabric.submit.commit_group", sections: "9.7.10.5.5", forms: F835, summary:
        "Sends off the fabric operations that the thread has started, as a group to wait for." },
    Instruction { name: "fabric.try_atom.async", sections: "9.7.10.5", forms: F865, summary:
        "Starts an atomic operation on another device, with its operand and result in shared memory."
        },
    Instruction { name: "fabric.try_get.async", sections: "9.7.10.5.1", forms: F867, summary:
        "Starts a copy from another device into shared memory." },
    Instruction { name: "fabric.try_get.async.tensor", sections: "9.7.10.5", forms: F875, summary:
        "Starts a copy of a tile of a tensor from another device into shared memory." },
    Instruction { name: "fabric.try_pullred.async", sections: "9.7.10.5.4", forms: F897, summary:
        "Starts fetching a block from several devices, combined into one in shared memory." },
    Instruction { name: "fabric.try_put.async", sections: "9.7.10.5.2", forms: F906, summary:
        "Starts a copy from shared memory to another device, or to several." },
    Instruction { name: "fabric.try_put.async.tensor", sections: "9.7.10.5", forms: F908, summary:
        "Starts a copy of a tile from shared memory to a tensor on another device, or on several."
        },
    Instruction { name: "fabric.try_red.async", sections: "9.7.10.5.3", forms: F911, summary:
        "Starts combining a block of shared memory into one on another device, or on several." },
    Instruction { name: "fabric.try_red.async.tensor", sections: "9.7.10.5", forms: F912, summary:
        "Starts combining a tile in shared memory into a tensor on another device, or on several."
        },
    Instruction { name: "fabric.wait", sections: "9.7.10.5.6", forms: F917, summary:
        "Waits until submitted fabric operations have read their shared memory, but for `pending` groups."
        },
    Instruction { name: "fence", sections: "9.7.14.4", forms: F956, summary:
        "Orders memory accesses between threads or between proxies." },
    Instruction { name: "fma", sections: "9.7.3.6 9.7.4.4 9.7.5.3", forms: F970, summary:
        "Multiplies `a` by `b` and adds `c`, rounding once." },
    Instruction { name: "fns", sections: "9.7.1.18", forms: F975, summary:
        "Finds the n-th set bit, counting from bit `base`." },
    Instruction { name: "getctarank", sections: "9.7.9.25", forms: F977, summary:
        "Gives the rank of the CTA whose shared memory holds an address." },
    Instruction { name: "griddepcontrol", sections: "9.7.14.14", forms: F979, summary:
        "Lets dependent grids start, or waits for those that this one needs." },
    Instruction { name: "isspacep", sections: "9.7.9.20", forms: F982, summary:
        "Tests whether a generic address points into a state space." },
    Instruction { name: "istypep", sections: "9.7.11.6", forms: F988, summary:
        "Tests whether a handle refers to a texture, a sampler or a surface." },
    Instruction { name: "ld", sections: "9.7.9.8 9.7.9.9", forms: F1088, summary:
        "Loads from memory." },
    Instruction { name: "ldmatrix", sections: "9.7.15.5.15", forms: F1123, summary:
        "Loads matrices from shared memory into a warp's registers, a row from each address." },
    Instruction { name: "ldu", sections: "9.7.9.10", forms: F1126, summary:
        "Loads read-only data from an address that the whole warp shares." },
    Instruction { name: "lg2", sections: "9.7.3.20", forms: F1127, summary:
        "Gives the logarithm to base 2." },
    Instruction { name: "lop3", sections: "9.7.8.6", forms: F1141, summary:
        "Applies any logical function of three inputs, given by its truth table." },
    Instruction { name: "mad", sections: "9.7.1.4 9.7.2.5 9.7.3.7", forms: F1158, summary:
        "Multiplies `a` by `b` and adds `c`." },
    Instruction { name: "mad24", sections: "9.7.1.7", forms: F1163, summary:
        "Multiplies two 24-bit integers and adds `c`." },
    Instruction { name: "madc", sections: "9.7.2.6", forms: F1164, summary:
        "Multiplies `a` by `b`, and adds `c` and the carry flag." },
    Instruction { name: "mapa", sections: "9.7.9.24", forms: F1165, summary:
        "Gives the address of the same shared variable in another CTA." },
    Instruction { name: "match", sections: "9.7.14.11", forms: F1171, summary:
        "Finds the threads of the warp that hold the same value." },
    Instruction { name: "max", sections: "9.7.1.14 9.7.3.12 9.7.4.8", forms: F1195, summary:
        "Gives the largest operand." },
    Instruction { name: "mbarrier.arrive", sections: "9.7.14.16.16", forms: F1223, summary:
        "Arrives at an mbarrier." },
    Instruction { name: "mbarrier.arrive_drop", sections: "9.7.14.16.17", forms: F1224, summary:
        "Arrives at an mbarrier, and leaves it for all later phases." },
    Instruction { name: "mbarrier.check_layout", sections: "9.7.14.16.21", forms: F1228, summary:
        "Tests whether an mbarrier has the given layout." },
    Instruction { name: "mbarrier.complete_tx", sections: "9.7.14.16.15", forms: F1229, summary:
        "Tells an mbarrier that transactions are done." },
    Instruction { name: "mbarrier.expect_tx", sections: "9.7.14.16.14", forms: F1229, summary:
        "Raises the number of transactions that an mbarrier waits for." },
    Instruction { name: "mbarrier.init", sections: "9.7.14.16.12", forms: F1235, summary:
        "Sets up an mbarrier that expects `count` arrivals." },
    Instruction { name: "mbarrier.inval", sections: "9.7.14.16.13", forms: F1236, summary:
        "Ends the life of an mbarrier." },
    Instruction { name: "mbarrier.pending_count", sections: "9.7.14.16.20", forms: F1240, summary:
        "Reads the number of pending arrivals out of an mbarrier's state." },
    Instruction { name: "mbarrier.test_wait", sections: "9.7.14.16.19", forms: F1262, summary:
        "Tests whether a phase of an mbarrier is over." },
    Instruction { name: "mbarrier.try_wait", sections: "9.7.14.16.19", forms: F1264, summary:
        "Waits for a limited time for a phase of an mbarrier to end." },
    Instruction { name: "membar", sections: "9.7.14.4", forms: F1269, summary:
        "Orders memory accesses, in the style from before `fence`." },
    Instruction { name: "min", sections: "9.7.1.13 9.7.3.11 9.7.4.7", forms: F1195, summary:
        "Gives the smallest operand." },
    Instruction { name: "mma", sections: "9.7.15.5.14 9.7.15.6.3", forms: F1464, summary:
        "Computes `a * b + c` on matrices that are spread over a warp, where `a` may be sparse." },
    Instruction { name: "mov", sections: "9.7.9.3 9.7.9.4", forms: F1487, summary:
        "Copies a value or an address, or packs or unpacks a vector." },
    Instruction { name: "movmatrix", sections: "9.7.15.5.17", forms: F1491, summary:
        "Transposes a matrix that is spread over a warp's registers." },
    Instruction { name: "mul", sections: "9.7.1.3 9.7.3.5 9.7.4.3", forms: F1497, summary:
        "Multiplies two numbers." },
    Instruction { name: "mul24", sections: "9.7.1.6", forms: F1498, summary:
        "Multiplies two 24-bit integers." },
    Instruction { name: "multimem.cp.async.bulk", sections: "9.7.9.26.4.4", forms: F1501, summary:
        "Starts a copy of a block of shared memory to all the places of a multimem address." },
    Instruction { name: "multimem.cp.reduce.async.bulk", sections: "9.7.9.26.4.5", forms: F1502,
        summary:
        "Starts combining a block of shared memory into all the places of a multimem address." },
    Instruction { name: "multimem.ld_reduce", sections: "9.7.9.15", forms: F1536, summary:
        "Loads from all the places of a multimem address, and combines the values." },
    Instruction { name: "multimem.red", sections: "9.7.9.15", forms: F1544, summary:
        "Combines a value into all the places of a multimem address." },
    Instruction { name: "multimem.red.async", sections: "9.7.14.8", forms: F1547, summary:
        "Starts a releasing addition to all the places of a multimem address." },
    Instruction { name: "multimem.st", sections: "9.7.9.15", forms: F1549, summary:
        "Stores to all the places of a multimem address." },
    Instruction { name: "multimem.st.async", sections: "9.7.9.13", forms: F1554, summary:
        "Starts a releasing store to all the places of a multimem address." },
    Instruction { name: "nanosleep", sections: "9.7.20.2", forms: F1558, summary:
        "Suspends the thread for about `t` nanoseconds." },
    Instruction { name: "neg", sections: "9.7.1.12 9.7.3.10 9.7.4.5", forms: F1563, summary:
        "Changes the sign." },
    Instruction { name: "not", sections: "9.7.8.4", forms: F1564, summary: "Inverts every bit." },
    Instruction { name: "or", sections: "9.7.8.2", forms: F109, summary:
        "Gives the bits that are set in either operand." },
    Instruction { name: "pmevent", sections: "9.7.20.3", forms: F1570, summary:
        "Triggers performance-monitor events." },
    Instruction { name: "popc", sections: "9.7.1.15", forms: F387, summary:
        "Counts the bits that are set." },
    Instruction { name: "prefetch", sections: "9.7.9.16", forms: F1579, summary:
        "Brings the line at an address into a cache." },
    Instruction { name: "prefetchu", sections: "9.7.9.16", forms: F1583, summary:
        "Brings the line at an address into the uniform cache." },
    Instruction { name: "prmt", sections: "9.7.9.7", forms: F1586, summary:
        "Picks four bytes out of the eight in `a` and `b`." },
    Instruction { name: "rcp", sections: "9.7.3.13 9.7.3.14", forms: F1587, summary:
        "Gives 1 divided by `a`." },
    Instruction { name: "red", sections: "9.7.14.6", forms: F1588, summary:
        "Changes a value in memory atomically." },
    Instruction { name: "red.async", sections: "9.7.14.7", forms: F1593, summary:
        "Starts an atomic change of a value in memory, and does not wait for it." },
    Instruction { name: "redux", sections: "9.7.14.13", forms: F1596, summary:
        "Reduces a value across the warp." },
    Instruction { name: "rem", sections: "9.7.1.10", forms: F1597, summary:
        "Gives the remainder of `a` divided by `b`." },
    Instruction { name: "ret", sections: "9.7.13.6", forms: F1598, summary:
        "Returns from a function, or ends the thread in a kernel." },
    Instruction { name: "rsqrt", sections: "9.7.3.16 9.7.3.17", forms: F1602, summary:
        "Gives 1 divided by the square root." },
    Instruction { name: "sad", sections: "9.7.1.8", forms: F1603, summary:
        "Adds the distance between `a` and `b` to `c`." },
    Instruction { name: "selp", sections: "9.7.6.3", forms: F1604, summary:
        "Gives `a` if `c` is true, or else `b`." },
    Instruction { name: "set", sections: "9.7.6.1 9.7.7.1", forms: F1658, summary:
        "Compares two numbers, and gives the result as a number." },
    Instruction { name: "setmaxnreg", sections: "9.7.20.5", forms: F1664, summary:
        "Changes how many registers each thread of the warp owns." },
    Instruction { name: "setp", sections: "9.7.6.2 9.7.7.2", forms: F1680, summary:
        "Compares two numbers, and gives the result as a predicate." },
    Instruction { name: "shf", sections: "9.7.8.7", forms: F1682, summary:
        "Shifts the 64 bits of `b` and `a` together, and keeps 32 of them." },
    Instruction { name: "shfl", sections: "9.7.9.5 9.7.9.6", forms: F1689, summary:
        "Reads a register of another thread in the warp." },
    Instruction { name: "shl", sections: "9.7.8.8", forms: F1690, summary: "Shifts left." },
    Instruction { name: "shr", sections: "9.7.8.9", forms: F1692, summary:
        "Shifts right, filling with the sign if the type has one." },
    Instruction { name: "sin", sections: "9.7.3.18", forms: F398, summary: "Gives the sine." },
    Instruction { name: "slct", sections: "9.7.6.4", forms: F1696, summary:
        "Gives `a` if `c` is not negative, or else `b`." },
    Instruction { name: "spcompress", sections: "9.7.9", forms: F1710, summary:
        "Keeps two of every four elements of a vector, and notes which." },
    Instruction { name: "spdecompress", sections: "9.7.9", forms: F1729, summary:
        "Puts the elements of a compressed vector back in their places, with zeros between them." },
    Instruction { name: "sqrt", sections: "9.7.3.15", forms: F1730, summary:
        "Gives the square root." },
    Instruction { name: "st", sections: "9.7.9.11", forms: F1753, summary: "Stores to memory." },
    Instruction { name: "st.async", sections: "9.7.9.12", forms: F1766, summary:
        "Starts a store, and does not wait for it." },
    Instruction { name: "st.bulk", sections: "9.7.9.14", forms: F1774, summary:
        "Fills a range of shared memory with zeros." },
    Instruction { name: "stackrestore", sections: "9.7.18.2", forms: F1777, summary:
        "Sets the stack pointer to a saved value." },
    Instruction { name: "stacksave", sections: "9.7.18.1", forms: F1778, summary:
        "Reads the stack pointer." },
    Instruction { name: "stmatrix", sections: "9.7.15.5.16", forms: F1783, summary:
        "Stores matrices from a warp's registers to shared memory, a row to each address." },
    Instruction { name: "sub", sections: "9.7.1.2 9.7.2.3 9.7.3.4 9.7.4.2 9.7.5.2", forms: F1789,
        summary: "Subtracts `b` from `a`." },
    Instruction { name: "subc", sections: "9.7.2.4", forms: F1790, summary:
        "Subtracts `b` and the borrow flag from `a`." },
    Instruction { name: "suld.b", sections: "9.7.12.1", forms: F1820, summary:
        "Loads unformatted data from a surface." },
    Instruction { name: "suq", sections: "9.7.12.4", forms: F1829, summary:
        "Reads a property of a surface." },
    Instruction { name: "sured.b", sections: "9.7.12.3", forms: F1848, summary:
        "Combines a value with the one at a byte address in a surface." },
    Instruction { name: "sured.p", sections: "9.7.12.3", forms: F1850, summary:
        "Combines a value with a sample of a surface, as the type that the surface's format gives."
        },
    Instruction { name: "sust.b", sections: "9.7.12.2", forms: F1854, summary:
        "Stores unformatted data to a surface." },
    Instruction { name: "sust.p", sections: "9.7.12.2", forms: F1858, summary:
        "Stores a sample to a surface, converted to the surface's format." },
    Instruction { name: "szext", sections: "9.7.1.22", forms: F1859, summary:
        "Extends the low `b` bits with zeros or with their sign." },
    Instruction { name: "tanh", sections: "9.7.3.22 9.7.4.9", forms: F1864, summary:
        "Gives the hyperbolic tangent." },
    Instruction { name: "tcgen05.alloc", sections: "9.7.17.7.1", forms: F1878, summary:
        "Reserves columns of tensor memory, and writes their address to `dst`." },
    Instruction { name: "tcgen05.commit", sections: "9.7.17.12.1", forms: F1883, summary:
        "Makes an mbarrier count an arrival when the thread's `tcgen05` operations are done." },
    Instruction { name: "tcgen05.cp", sections: "9.7.17.9.2", forms: F1902, summary:
        "Starts a copy of a matrix from shared memory to tensor memory." },
    Instruction { name: "tcgen05.dealloc", sections: "9.7.17.7.1", forms: F1904, summary:
        "Frees columns of tensor memory." },
    Instruction { name: "tcgen05.fence::after_thread_sync", sections: "9.7.17.11.1", forms: F1905,
        summary: "Orders later `tcgen05` operations after a synchronisation of threads." },
    Instruction { name: "tcgen05.fence::before_thread_sync", sections: "9.7.17.11.1", forms: F1905,
        summary: "Orders earlier `tcgen05` operations before a synchronisation of threads." },
    Instruction { name: "tcgen05.ld", sections: "9.7.17.8.3", forms: F1919, summary:
        "Starts a warp's load from tensor memory into registers." },
    Instruction { name: "tcgen05.ld.red", sections: "9.7.17.8.3", forms: F1934, summary:
        "Starts a warp's load from tensor memory, and finds each thread's least or greatest value."
        },
    Instruction { name: "tcgen05.ld.red.spcompress", sections: "9.7.17.8.3", forms: F1943, summary:
        "Starts a warp's load that keeps two of every four values, and finds the least or greatest of all."
        },
    Instruction { name: "tcgen05.ld.spcompress", sections: "9.7.17.8.3", forms: F1944, summary:
        "Starts a warp's load from tensor memory that keeps two of every four values." },
    Instruction { name: "tcgen05.mma", sections: "9.7.17.10.9.1 9.7.17.10.9.2", forms: F2011,
        summary: "Starts `d = a * b + d` with `d` in tensor memory, where `a` may be sparse." },
    Instruction { name: "tcgen05.mma.ws", sections: "9.7.17.10.9.3 9.7.17.10.9.4", forms: F2016,
        summary: "Starts `d = a * b + d` for a convolution, with the weights `b` kept in place." },
    Instruction { name: "tcgen05.relinquish_alloc_permit", sections: "9.7.17.7.1", forms: F2017,
        summary: "Promises that the CTA will reserve no more tensor memory." },
    Instruction { name: "tcgen05.shift", sections: "9.7.17.9.3", forms: F2021, summary:
        "Starts moving a matrix in tensor memory down by one row." },
    Instruction { name: "tcgen05.st", sections: "9.7.17.8.4", forms: F2025, summary:
        "Starts a warp's store from registers to tensor memory." },
    Instruction { name: "tcgen05.wait::ld", sections: "9.7.17.8.5", forms: F2026, summary:
        "Waits for all of the thread's `tcgen05.ld`." },
    Instruction { name: "tcgen05.wait::st", sections: "9.7.17.8.5", forms: F2026, summary:
        "Waits for all of the thread's `tcgen05.st`." },
    Instruction { name: "tensormap.cp_fenceproxy", sections: "9.7.14.17", forms: F2030, summary:
        "Copies a tensor map from shared to global memory, and releases it to later tensor copies."
        },
    Instruction { name: "tensormap.query.alloc_class_large", sections: "9.7.9", forms: F2038,
        summary: "Tests whether a tensor map says that its tensor lies in a large allocation." },
    Instruction { name: "tensormap.replace", sections: "9.7.9.27", forms: F2081, summary:
        "Changes one field of a tensor map." },
    Instruction { name: "testp", sections: "9.7.3.1", forms: F2084, summary:
        "Tests what kind of number a float is." },
    Instruction { name: "tex", sections: "9.7.11.3", forms: F2155, summary:
        "Reads a texel from a texture." },
    Instruction { name: "tex.base", sections: "9.7.11.3", forms: F2157, summary:
        "Reads a texel from the first level of a mipmapped texture." },
    Instruction { name: "tex.grad", sections: "9.7.11.3", forms: F2169, summary:
        "Reads a texel from a mipmapped texture, at the level of detail that two gradients give." },
    Instruction { name: "tex.level", sections: "9.7.11.3", forms: F2172, summary:
        "Reads a texel from a mipmapped texture, at the level of detail `lod`." },
    Instruction { name: "tld4", sections: "9.7.11.4", forms: F2183, summary:
        "Reads one component from each of the four texels that bilinear filtering would blend." },
    Instruction { name: "trace.mark", sections: "9.7.20", forms: F2189, summary:
        "Emits a marker, described in the metadata section, for a tracing tool." },
    Instruction { name: "trap", sections: "9.7.20.4", forms: F828, summary:
        "Aborts the kernel with an error." },
    Instruction { name: "txq", sections: "9.7.11.5", forms: F2201, summary:
        "Reads a property of a texture or sampler." },
    Instruction { name: "txq.level", sections: "9.7.11.5", forms: F2207, summary:
        "Reads the size of one level of a mipmapped texture." },
    Instruction { name: "vabsdiff", sections: "9.7.19.1.1", forms: F2222, summary:
        "Gives the distance between a byte, half-word or word of `a` and one of `b`." },
    Instruction { name: "vabsdiff2", sections: "9.7.19.2.1", forms: F2233, summary:
        "Gives the distances between two pairs of half-words." },
    Instruction { name: "vabsdiff4", sections: "9.7.19.2.3", forms: F2240, summary:
        "Gives the distances between four pairs of bytes." },
    Instruction { name: "vadd", sections: "9.7.19.1.1", forms: F2222, summary:
        "Adds a byte, half-word or word of `a` to one of `b`." },
    Instruction { name: "vadd2", sections: "9.7.19.2.1", forms: F2233, summary:
        "Adds two pairs of half-words." },
    Instruction { name: "vadd4", sections: "9.7.19.2.3", forms: F2240, summary:
        "Adds four pairs of bytes." },
    Instruction { name: "vavrg2", sections: "9.7.19.2.1", forms: F2233, summary:
        "Averages two pairs of half-words." },
    Instruction { name: "vavrg4", sections: "9.7.19.2.3", forms: F2240, summary:
        "Averages four pairs of bytes." },
    Instruction { name: "vmad", sections: "9.7.19.1.3", forms: F2258, summary:
        "Multiplies a byte, half-word or word of `a` by one of `b`, and adds `c`." },
    Instruction { name: "vmax", sections: "9.7.19.1.1", forms: F2222, summary:
        "Gives the greater of a byte, half-word or word of `a` and one of `b`." },
    Instruction { name: "vmax2", sections: "9.7.19.2.1", forms: F2233, summary:
        "Gives the greater in each of two pairs of half-words." },
    Instruction { name: "vmax4", sections: "9.7.19.2.3", forms: F2240, summary:
        "Gives the greater in each of four pairs of bytes." },
    Instruction { name: "vmin", sections: "9.7.19.1.1", forms: F2222, summary:
        "Gives the lesser of a byte, half-word or word of `a` and one of `b`." },
    Instruction { name: "vmin2", sections: "9.7.19.2.1", forms: F2233, summary:
        "Gives the lesser in each of two pairs of half-words." },
    Instruction { name: "vmin4", sections: "9.7.19.2.3", forms: F2240, summary:
        "Gives the lesser in each of four pairs of bytes." },
    Instruction { name: "vote", sections: "9.7.14.9 9.7.14.10", forms: F2267, summary:
        "Combines a predicate across the warp." },
    Instruction { name: "vset", sections: "9.7.19.1.4", forms: F2276, summary:
        "Compares a byte, half-word or word of `a` with one of `b`, giving 1 or 0." },
    Instruction { name: "vset2", sections: "9.7.19.2.2", forms: F2277, summary:
        "Compares two pairs of half-words, giving 1 or 0 for each." },
    Instruction { name: "vset4", sections: "9.7.19.2.4", forms: F2278, summary:
        "Compares four pairs of bytes, giving 1 or 0 for each." },
    Instruction { name: "vshl", sections: "9.7.19.1.2", forms: F2280, summary:
        "Shifts a byte, half-word or word of `a` to the left." },
    Instruction { name: "vshr", sections: "9.7.19.1.2", forms: F2280, summary:
        "Shifts a byte, half-word or word of `a` to the right." },
    Instruction { name: "vsub", sections: "9.7.19.1.1", forms: F2222, summary:
        "Subtracts a byte, half-word or word of `b` from one of `a`." },
    Instruction { name: "vsub2", sections: "9.7.19.2.1", forms: F2233, summary:
        "Subtracts two pairs of half-words." },
    Instruction { name: "vsub4", sections: "9.7.19.2.3", forms: F2240, summary:
        "Subtracts four pairs of bytes." },
    Instruction { name: "wgmma.commit_group", sections: "9.7.16.7.2", forms: F2283, summary:
        "Closes a group of the `wgmma.mma_async` that the warpgroup has started." },
    Instruction { name: "wgmma.fence", sections: "9.7.16.7.1", forms: F2283, summary:
        "Orders a warpgroup's register accesses before those of the `wgmma.mma_async` that follow."
        },
    Instruction { name: "wgmma.mma_async", sections: "9.7.16.5.2 9.7.16.6.3", forms: F2351, summary:
        "Starts `d = a * b + d` on the matrices of four warps, where `a` may be sparse." },
    Instruction { name: "wgmma.wait_group", sections: "9.7.16.7.3", forms: F2354, summary:
        "Waits until at most `pending` groups of `wgmma.mma_async` are unfinished." },
    Instruction { name: "wmma.load.a", sections: "9.7.15.4.3", forms: F2396, summary:
        "Loads the left factor of a warp's matrix product." },
    Instruction { name: "wmma.load.b", sections: "9.7.15.4.3", forms: F2402, summary:
        "Loads the right factor of a warp's matrix product." },
    Instruction { name: "wmma.load.c", sections: "9.7.15.4.3", forms: F2414, summary:
        "Loads the addend of a warp's matrix product." },
    Instruction { name: "wmma.mma", sections: "9.7.15.4.5", forms: F2446, summary:
        "Computes `a * b + c` on matrices that `wmma.load` has spread over a warp." },
    Instruction { name: "wmma.store.d", sections: "9.7.15.4.4", forms: F2450, summary:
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
const C291: Cond = Cond::Operand("b", Test::In(&[Span(0, 0, 1)]));
static R292: Rule = Rule { when: All(&[]), needs: Not(&C291) };
static S293: Slot = Slot::new(".action", "BarrierAction", false, false, &[".red"]);
static S294: Slot = Slot::new(".operation", "Operation", false, false, &[".popc"]);
const V295: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O296: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V295) };
static O297: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V106) };
static S298: Slot = Slot::new(".operation", "Operation", false, false, &[".and", ".or"]);
static F299: &[Form] = &[Form { attached: 1, slots: &[&S280, &S281], operands: &[&O283, &O285],
    rules: &[&R286, &R287] }, Form { attached: 2, slots: &[&S280, &S288], operands: &[&O283, &O289],
    rules: &[&R286, &R290, &R292] }, Form { attached: 2, slots: &[&S280, &S293, &S294, &S223],
    operands: &[&O296, &O283, &O285, &O297], rules: &[&R286, &R290] }, Form { attached: 2, slots:
    &[&S280, &S293, &S298, &S103], operands: &[&O105, &O283, &O285, &O297], rules: &[&R286, &R290]
    }];
const V300: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O301: Operand = Operand { name: "membermask", optional: false, when: All(&[]), shape:
    Value(V300) };
const C302: Cond = All(&[C192, C22]);
static R303: Rule = Rule { when: All(&[]), needs: C302 };
static F304: &[Form] = &[Form { attached: 0, slots: &[&S281], operands: &[&O301], rules: &[&R303]
    }];
static S305: Slot = Slot::new(".aligned", "", true, false, &[".aligned"]);
static F306: &[Form] = &[Form { attached: 1, slots: &[&S280, &S281, &S305], operands: &[&O283,
    &O285], rules: &[&R303, &R286] }, Form { attached: 2, slots: &[&S280, &S288, &S305], operands:
    &[&O283, &O289], rules: &[&R303, &R286, &R292] }, Form { attached: 2, slots: &[&S280, &S293,
    &S294, &S305, &S223], operands: &[&O296, &O283, &O285, &O297], rules: &[&R303, &R286] }, Form {
    attached: 2, slots: &[&S280, &S293, &S298, &S305, &S103], operands: &[&O105, &O283, &O285,
    &O297], rules: &[&R303, &R286] }];
static S307: Slot = Slot::new(".semantics", "Semantics", true, false, &[".release", ".relaxed"]);
static R308: Rule = Rule { when: C191, needs: C37 };
static S309: Slot = Slot::new(".action", "BarrierAction", false, false, &[".wait"]);
static S310: Slot = Slot::new(".semantics", "Semantics", true, false, &[".acquire"]);
static F311: &[Form] = &[Form { attached: 1, slots: &[&S288, &S307, &S305], operands: &[], rules:
    &[&R65, &R308] }, Form { attached: 1, slots: &[&S309, &S310, &S305], operands: &[], rules:
    &[&R65, &R308] }];
const V312: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 255, 1)], selectors: "", space: "" };
static O313: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V312) };
static O314: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V312) };
static F315: &[Form] = &[Form { attached: 0, slots: &[&S44], operands: &[&O2, &O4, &O313, &O314],
    rules: &[&R290] }];
static O316: Operand = Operand { name: "f", optional: false, when: All(&[]), shape: Value(V1) };
static O317: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V312) };
static F318: &[Form] = &[Form { attached: 0, slots: &[&S178], operands: &[&O316, &O4, &O26, &O314,
    &O317], rules: &[&R290] }];
static S319: Slot = Slot::new(".shiftamt", "", true, true, &[".shiftamt"]);
static F320: &[Form] = &[Form { attached: 0, slots: &[&S319, &S44], operands: &[&O296, &O4], rules:
    &[&R290] }];
static S321: Slot = Slot::new(".mode", "Clamping", false, false, &[".clamp", ".wrap"]);
static O322: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V300) };
static O323: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V300) };
const C324: Cond = Since(Version::new(7, 6));
const C325: Cond = All(&[C324, C193]);
static R326: Rule = Rule { when: All(&[]), needs: C325 };
static F327: &[Form] = &[Form { attached: 0, slots: &[&S321, &S18], operands: &[&O296, &O322,
    &O323], rules: &[&R326] }];
static S328: Slot = Slot::new(".uni", "", true, true, &[".uni"]);
const V329: Value = Value { role: In, kinds: Kinds(0x8), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O330: Operand = Operand { name: "target", optional: false, when: All(&[]), shape: Value(V329)
    };
static F331: &[Form] = &[Form { attached: 0, slots: &[&S328], operands: &[&O330], rules: &[] }];
static F332: &[Form] = &[Form { attached: 0, slots: &[&S178], operands: &[&O2, &O4], rules: &[&R290]
    }];
static R333: Rule = Rule { when: All(&[]), needs: C207 };
static F334: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R333] }];
static O335: Operand = Operand { name: "index", optional: false, when: All(&[]), shape: Value(V300)
    };
const V336: Value = Value { role: In, kinds: Kinds(0x10), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O337: Operand = Operand { name: "targets", optional: false, when: All(&[]), shape:
    Value(V336) };
const C338: Cond = Since(Version::new(6, 0));
const C339: Cond = All(&[C338, C22]);
static R340: Rule = Rule { when: All(&[]), needs: C339 };
static F341: &[Form] = &[Form { attached: 0, slots: &[&S328], operands: &[&O335, &O337], rules:
    &[&R340] }];
const V342: Value = Value { role: Out, kinds: Kinds(0x40), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O343: Operand = Operand { name: "results", optional: true, when: All(&[]), shape: Value(V342)
    };
const V344: Value = Value { role: In, kinds: Kinds(0x80), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O345: Operand = Operand { name: "callee", optional: false, when: All(&[]), shape: Value(V344)
    };
const V346: Value = Value { role: In, kinds: Kinds(0x40), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O347: Operand = Operand { name: "arguments", optional: true, when: All(&[]), shape:
    Value(V346) };
const V348: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b64"),
    TypeRef::Fixed(".b32")], lengths: &[], spans: &[], selectors: "", space: "" };
static O349: Operand = Operand { name: "callee", optional: false, when: All(&[]), shape: Value(V348)
    };
const V350: Value = Value { role: In, kinds: Kinds(0x20), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O351: Operand = Operand { name: "targets", optional: false, when: All(&[]), shape:
    Value(V350) };
const C352: Cond = Since(Version::new(2, 1));
const C353: Cond = All(&[C352, C50]);
static R354: Rule = Rule { when: All(&[]), needs: C353 };
static F355: &[Form] = &[Form { attached: 0, slots: &[&S328], operands: &[&O343, &O345, &O347],
    rules: &[] }, Form { attached: 0, slots: &[&S328], operands: &[&O343, &O349, &O347, &O351],
    rules: &[&R354] }];
static S356: Slot = Slot::new(".part", "ProductPart", false, false, &[".lo", ".hi"]);
static S357: Slot = Slot::new(".type", "ScalarType", false, false, &[".u64"]);
const C358: Cond = Since(Version::new(9, 3));
const C359: Cond = All(&[C358, C15]);
static R360: Rule = Rule { when: All(&[]), needs: C359 };
static F361: &[Form] = &[Form { attached: 1, slots: &[&S356, &S357], operands: &[&O2, &O4, &O26,
    &O261], rules: &[&R360] }];
static S362: Slot = Slot::new(".query", "CancelQuery", false, false, &[".is_canceled"]);
static S363: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".pred"]);
static S364: Slot = Slot::new(".atype", "ScalarType", false, false, &[".b128"]);
const V365: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b128")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O366: Operand = Operand { name: "response", optional: false, when: All(&[]), shape:
    Value(V365) };
static S367: Slot = Slot::new(".query", "CancelQuery", false, false, &[".get_first_ctaid"]);
static S368: Slot = Slot::new(".vector", "VectorSize", false, false, &[".v4"]);
static S369: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".b32"]);
const V370: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O371: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V370) };
const W372: &[&str] = &[".get_first_ctaid::x", ".get_first_ctaid::y", ".get_first_ctaid::z"];
static S373: Slot = Slot::new(".query", "CancelQuery", false, false, W372);
static F374: &[Form] = &[Form { attached: 0, slots: &[&S362, &S363, &S364], operands: &[&O105,
    &O366], rules: &[&R69] }, Form { attached: 0, slots: &[&S367, &S368, &S369, &S364], operands:
    &[&O371, &O366], rules: &[&R69] }, Form { attached: 0, slots: &[&S373, &S369, &S364], operands:
    &[&O20, &O366], rules: &[&R69] }];
static S375: Slot = Slot::new(".async", "", false, false, &[".async"]);
static S376: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared::cta"]);
static S377: Slot = Slot::new(".completion", "Completion", false, false,
    &[".mbarrier::complete_tx::bytes"]);
static S378: Slot = Slot::new(".multicast::cluster::all", "", true, false,
    &[".multicast::cluster::all"]);
static S379: Slot = Slot::new(".type", "ScalarType", false, false, &[".b128"]);
static O380: Operand = Operand { name: "addr", optional: false, when: All(&[]), shape: Value(V112)
    };
static O381: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O380]) };
static O382: Operand = Operand { name: "mbar", optional: false, when: All(&[]), shape: Value(V112)
    };
static O383: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O382]) };
const C384: Cond = Any(&[C165, C166, C33]);
static R385: Rule = Rule { when: Word(".multicast::cluster::all"), needs: C384 };
static F386: &[Form] = &[Form { attached: 1, slots: &[&S375, &S376, &S377, &S378, &S379], operands:
    &[&O381, &O383], rules: &[&R189, &R69, &R385] }];
static F387: &[Form] = &[Form { attached: 0, slots: &[&S178], operands: &[&O296, &O4], rules:
    &[&R290] }];
static F388: &[Form] = &[Form { attached: 0, slots: &[&S102], operands: &[&O2, &O4], rules: &[] }];
static S389: Slot = Slot::new(".type", "ScalarType", false, false, &[".f32", ".f64"]);
static F390: &[Form] = &[Form { attached: 0, slots: &[&S389], operands: &[&O2, &O4, &O26], rules:
    &[&R290] }];
static S391: Slot = Slot::new(".approx", "", false, true, &[".approx"]);
static S392: Slot = Slot::new(".2pi", "", true, false, &[".2pi"]);
static R393: Rule = Rule { when: Word(".approx"), needs: C7 };
static R394: Rule = Rule { when: Word(".2pi"), needs: Word(".ftz") };
const C395: Cond = Since(Version::new(9, 5));
static R396: Rule = Rule { when: Word(".2pi"), needs: C395 };
static R397: Rule = Rule { when: All(&[]), needs: Not(&C7) };
static F398: &[Form] = &[Form { attached: 0, slots: &[&S391, &S392, &S5, &S6], operands: &[&O2,
    &O4], rules: &[&R8, &R393, &R394, &R396] }, Form { attached: 0, slots: &[&S6], operands: &[&O2,
    &O4], rules: &[&R397] }];
static S399: Slot = Slot::new(".cache_operator", "CacheOperator", false, false, &[".ca", ".cg"]);
static S400: Slot = Slot::new(".dst_space", "StateSpace", false, false, &[".shared",
    ".shared::cta"]);
static S401: Slot = Slot::new(".src_space", "StateSpace", false, false, &[".global"]);
static S402: Slot = Slot::new(".prefetch_size", "PrefetchSize", true, false, &[".L2::64B",
    ".L2::128B", ".L2::256B"]);
const V403: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".dst_space" };
static O404: Operand = Operand { name: "dst", optional: false, when: All(&[]), shape: Value(V403) };
static O405: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O404]) };
const V406: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".src_space" };
static O407: Operand = Operand { name: "src", optional: false, when: All(&[]), shape: Value(V406) };
static O408: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O407]) };
const V409: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(4,
    4, 1), Span(8, 8, 1), Span(16, 16, 1)], selectors: "", space: "" };
static O410: Operand = Operand { name: "cp_size", optional: false, when: Word(".ca"), shape:
    Value(V409) };
const V411: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(16,
    16, 1)], selectors: "", space: "" };
static O412: Operand = Operand { name: "cp_size", optional: false, when: Word(".cg"), shape:
    Value(V411) };
const V413: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 16, 1)], selectors: "", space: "" };
static O414: Operand = Operand { name: "src_size", optional: true, when: All(&[]), shape:
    Value(V413) };
const C415: Cond = Not(&Word(".ca"));
const C416: Cond = Not(&Word(".cg"));
const C417: Cond = All(&[Word(".shared::cta"), C415, C416]);
static R418: Rule = Rule { when: C417, needs: C64 };
const C419: Cond = Cond::Slot(".prefetch_size", &[]);
static R420: Rule = Rule { when: C419, needs: C117 };
const C421: Cond = Cond::Operand("src_size", Test::In(&[Span(5, 8, 1)]));
const C422: Cond = Cond::Operand("cp_size", Test::In(&[Span(4, 4, 1)]));
static R423: Rule = Rule { when: C421, needs: Not(&C422) };
const C424: Cond = Cond::Operand("src_size", Test::In(&[Span(9, 16, 1)]));
const C425: Cond = Cond::Operand("cp_size", Test::In(&[Span(4, 4, 1), Span(8, 8, 1)]));
static R426: Rule = Rule { when: C424, needs: Not(&C425) };
const V427: Value = Value { role: In, kinds: Kinds(0x1001), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O428: Operand = Operand { name: "ignore_src", optional: false, when: All(&[]), shape:
    Value(V427) };
const C429: Cond = Since(Version::new(7, 5));
static R430: Rule = Rule { when: All(&[]), needs: C429 };
static F431: &[Form] = &[Form { attached: 0, slots: &[&S399, &S400, &S401, &S177, &S402], operands:
    &[&O405, &O408, &O410, &O412, &O414, &O184], rules: &[&R418, &R190, &R16, &R420, &R423, &R426]
    }, Form { attached: 0, slots: &[&S399, &S400, &S401, &S177, &S402], operands: &[&O405, &O408,
    &O410, &O412, &O428, &O184], rules: &[&R418, &R190, &R16, &R420, &R430] }];
static S432: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak", ".relaxed"]);
static S433: Slot = Slot::new(".dst", "StateSpace", false, false, &[".shared::cta",
    ".shared::cluster"]);
static S434: Slot = Slot::new(".src", "StateSpace", false, false, &[".global"]);
const W435: &[&str] = &[".mbarrier::report::disabled",
    ".mbarrier::report::validity::per_element::ff", ".mbarrier::report::validity::per_16bytes::8",
    ".mbarrier::report::validity::per_16bytes::80",
    ".mbarrier::report::validity::per_16bytes::8000",
    ".mbarrier::report::validity::per_16bytes::80000000"];
static S436: Slot = Slot::new(".report", "Report", true, false, W435);
const W437: &[&str] = &[".multicast::cluster", ".multicast::cluster::16b",
    ".multicast::cluster::32b"];
static S438: Slot = Slot::new(".multicast", "Multicast", true, false, W437);
static S439: Slot = Slot::new(".ignore_oob", "", true, false, &[".ignore_oob"]);
static S440: Slot = Slot::new(".type", "ScalarType", true, false, &[".b128"]);
const V441: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".dst" };
static O442: Operand = Operand { name: "destination", optional: false, when: All(&[]), shape:
    Value(V441) };
static O443: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O442]) };
const V444: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".src" };
static O445: Operand = Operand { name: "source", optional: false, when: All(&[]), shape: Value(V444)
    };
static O446: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O445]) };
static O447: Operand = Operand { name: "ignore_left", optional: false, when: Word(".ignore_oob"),
    shape: Value(V282) };
static O448: Operand = Operand { name: "ignore_right", optional: false, when: Word(".ignore_oob"),
    shape: Value(V282) };
const V449: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".shared::cluster" };
static O450: Operand = Operand { name: "mbarrier", optional: false, when: All(&[]), shape:
    Value(V449) };
static O451: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O450]) };
const V452: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Fixed(".b16")],
    lengths: &[], spans: &[Span(0, 65535, 1)], selectors: "", space: "" };
const W453: &[&str] = &[".multicast::cluster", ".multicast::cluster::16b"];
const C454: Cond = Cond::Slot(".multicast", W453);
static O455: Operand = Operand { name: "cta_mask", optional: false, when: C454, shape: Value(V452)
    };
const V456: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[Span(0, 4294967295, 1)], selectors: "", space: "" };
static O457: Operand = Operand { name: "cta_mask", optional: false, when:
    Word(".multicast::cluster::32b"), shape: Value(V456) };
static R458: Rule = Rule { when: Word(".shared::cta"), needs: C64 };
static R459: Rule = Rule { when: Word(".multicast::cluster::16b"), needs: C74 };
static R460: Rule = Rule { when: Word(".multicast::cluster::32b"), needs: All(&[C74, C32]) };
const C461: Cond = Cond::Slot(".report", &[]);
static R462: Rule = Rule { when: C461, needs: All(&[C74, C32]) };
static R463: Rule = Rule { when: All(&[]), needs: All(&[C37, C38]) };
static R464: Rule = Rule { when: C191, needs: C358 };
const C465: Cond = All(&[C196, Word(".b128")]);
static R466: Rule = Rule { when: Word(".relaxed"), needs: C465 };
static R467: Rule = Rule { when: C196, needs: Word(".relaxed") };
const C468: Cond = Not(&Word(".b128"));
static R469: Rule = Rule { when: Word(".weak"), needs: C468 };
const C470: Cond = Cond::Slot(".dst", &[".shared::cta"]);
const C471: Cond = Cond::Slot(".multicast", &[]);
const C472: Cond = All(&[C57, Not(&C471)]);
static R473: Rule = Rule { when: C470, needs: C472 };
const C474: Cond = Cond::Slot(".dst", &[".shared::cluster"]);
const C475: Cond = All(&[Word(".relaxed"), C474]);
const C476: Cond = On(Target::architecture(90));
const C477: Cond = Any(&[C476, C165, C166]);
static R478: Rule = Rule { when: C475, needs: C477 };
const W479: &[&str] = &[".mbarrier::report::validity::per_element::ff",
    ".mbarrier::report::validity::per_16bytes::8", ".mbarrier::report::validity::per_16bytes::80",
    ".mbarrier::report::validity::per_16bytes::8000",
    ".mbarrier::report::validity::per_16bytes::80000000"];
const C480: Cond = Cond::Slot(".report", W479);
const C481: Cond = All(&[C31, C470, Not(&C480)]);
static R482: Rule = Rule { when: Word(".ignore_oob"), needs: C481 };
static S483: Slot = Slot::new(".scope", "Scope", true, false, &[".cta", ".cluster"]);
static S484: Slot = Slot::new(".dst", "StateSpace", false, false, &[".shared::cluster"]);
static S485: Slot = Slot::new(".src", "StateSpace", false, false, &[".shared::cta"]);
static S486: Slot = Slot::new(".dst", "StateSpace", false, false, &[".global"]);
static S487: Slot = Slot::new(".cp_mask", "", true, false, &[".cp_mask"]);
const V488: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Fixed(".b16")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O489: Operand = Operand { name: "byte_mask", optional: false, when: Word(".cp_mask"), shape:
    Value(V488) };
static R490: Rule = Rule { when: Word(".cp_mask"), needs: All(&[C57, C58]) };
static F491: &[Form] = &[Form { attached: 0, slots: &[&S432, &S173, &S433, &S434, &S377, &S436,
    &S438, &S177, &S439, &S440], operands: &[&O443, &O446, &O123, &O447, &O448, &O451, &O455, &O457,
    &O184], rules: &[&R186, &R458, &R459, &R460, &R190, &R462, &R463, &R464, &R466, &R467, &R469,
    &R473, &R478, &R482] }, Form { attached: 0, slots: &[&S432, &S483, &S484, &S485, &S377, &S440],
    operands: &[&O443, &O446, &O123, &O451], rules: &[&R186, &R458, &R463, &R464, &R466, &R467,
    &R469] }, Form { attached: 0, slots: &[&S432, &S173, &S486, &S485, &S121, &S177, &S487, &S440],
    operands: &[&O443, &O446, &O123, &O184, &O489], rules: &[&R265, &R458, &R190, &R490, &R463,
    &R464, &R466, &R467, &R469] }];
static F492: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R463] }];
static S493: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L2"]);
static S494: Slot = Slot::new(".state_space", "StateSpace", false, false, &[".global"]);
static S495: Slot = Slot::new(".eviction_priority", "EvictionPriority", true, false,
    &[".L2::evict_last"]);
static O496: Operand = Operand { name: "source", optional: false, when: All(&[]), shape: Value(V112)
    };
static O497: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O496]) };
const C498: Cond = Not(&Word(".L2::cache_hint"));
const C499: Cond = All(&[C74, C32, C498]);
static R500: Rule = Rule { when: Word(".L2::evict_last"), needs: C499 };
static F501: &[Form] = &[Form { attached: 0, slots: &[&S493, &S494, &S177, &S495], operands:
    &[&O497, &O123, &O184], rules: &[&R190, &R463, &R500] }];
const W502: &[&str] = &[".tile", ".tile::gather4", ".im2col", ".im2col::w", ".im2col::w::128"];
static S503: Slot = Slot::new(".load_mode", "LoadMode", true, false, W502);
static R504: Rule = Rule { when: Word(".tile::gather4"), needs: Word(".2d") };
static R505: Rule = Rule { when: Word(".override::global_address"), needs: All(&[C74, C32]) };
static R506: Rule = Rule { when: Word(".im2col::w::128"), needs: C168 };
const C507: Cond = Any(&[Word(".tile::gather4"), Word(".im2col::w")]);
static R508: Rule = Rule { when: C507, needs: C168 };
static F509: &[Form] = &[Form { attached: 0, slots: &[&S125, &S493, &S494, &S503, &S177, &S495,
    &S128, &S130], operands: &[&O145, &O149, &O184], rules: &[&R190, &R463, &R500, &R150, &R152,
    &R504, &R157, &R161, &R505, &R506, &R508] }];
static S510: Slot = Slot::new(".cta_group", "CtaGroup", true, false, &[".cta_group::1",
    ".cta_group::2"]);
static R511: Rule = Rule { when: Word(".shared::cluster"), needs: All(&[C64, C38]) };
const C512: Cond = Cond::Slot(".cta_group", &[]);
const C513: Cond = Any(&[Word(".im2col::w::128"), C512]);
static R514: Rule = Rule { when: C513, needs: C168 };
const C515: Cond = All(&[C136, C471]);
static R516: Rule = Rule { when: C515, needs: Word(".multicast::cluster::32b") };
static R517: Rule = Rule { when: C507, needs: All(&[C57, C58]) };
const C518: Cond = All(&[C507, C474]);
static R519: Rule = Rule { when: C518, needs: C167 };
const W520: &[&str] = &[".tile", ".tile::scatter4", ".im2col_no_offs", ".im2col_no_offs::w"];
static S521: Slot = Slot::new(".load_mode", "LoadMode", true, false, W520);
static R522: Rule = Rule { when: Word(".tile::scatter4"), needs: Word(".2d") };
static R523: Rule = Rule { when: Word(".tile::scatter4"), needs: C168 };
static F524: &[Form] = &[Form { attached: 0, slots: &[&S125, &S433, &S434, &S503, &S377, &S438,
    &S510, &S436, &S177, &S128, &S130], operands: &[&O443, &O145, &O451, &O149, &O455, &O457,
    &O184], rules: &[&R511, &R458, &R459, &R460, &R190, &R462, &R463, &R150, &R152, &R504, &R157,
    &R161, &R505, &R514, &R473, &R516, &R517, &R519] }, Form { attached: 0, slots: &[&S125, &S486,
    &S485, &S121, &S521, &S177, &S128, &S130], operands: &[&O145, &O446, &O184], rules: &[&R458,
    &R190, &R463, &R150, &R152, &R522, &R157, &R161, &R163, &R523] }];
static S525: Slot = Slot::new(".read", "", true, false, &[".read"]);
static S526: Slot = Slot::new(".sync_restrict::proxy::async", "", true, false,
    &[".sync_restrict::proxy::async"]);
const V527: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O528: Operand = Operand { name: "pending", optional: false, when: All(&[]), shape:
    Value(V527) };
const C529: Cond = Not(&Word(".read"));
const C530: Cond = All(&[C395, C529]);
static R531: Rule = Rule { when: Word(".sync_restrict::proxy::async"), needs: C530 };
static F532: &[Form] = &[Form { attached: 0, slots: &[&S525, &S526], operands: &[&O528], rules:
    &[&R463, &R531] }];
static F533: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R16] }];
static S534: Slot = Slot::new(".noinc", "", true, false, &[".noinc"]);
static S535: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared",
    ".shared::cta"]);
static S536: Slot = Slot::new(".type", "ScalarType", false, false, &[".b64"]);
static F537: &[Form] = &[Form { attached: 0, slots: &[&S534, &S535, &S536], operands: &[&O381],
    rules: &[&R189, &R16] }];
const V538: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O539: Operand = Operand { name: "n", optional: false, when: All(&[]), shape: Value(V538) };
static F540: &[Form] = &[Form { attached: 0, slots: &[], operands: &[&O539], rules: &[&R16] }];
static S541: Slot = Slot::new(".semantics", "Semantics", true, false, &[".relaxed"]);
const W542: &[&str] = &[".and", ".or", ".xor", ".add", ".inc", ".dec", ".min", ".max"];
static S543: Slot = Slot::new(".operation", "Operation", false, false, W542);
static S544: Slot = Slot::new(".type", "ScalarType", false, false, &[".b32", ".u32", ".s32",
    ".u64"]);
const C545: Cond = All(&[C196, C358]);
static R546: Rule = Rule { when: Word(".relaxed"), needs: C545 };
const C547: Cond = Any(&[Word(".and"), Word(".or"), Word(".xor")]);
static R548: Rule = Rule { when: C547, needs: Word(".b32") };
const C549: Cond = Any(&[Word(".inc"), Word(".dec")]);
static R550: Rule = Rule { when: C549, needs: Word(".u32") };
const W551: &[&str] = &[".u32", ".s32", ".u64", ".f16", ".bf16", ".f32", ".f64"];
const C552: Cond = Cond::Slot(".type", W551);
static R553: Rule = Rule { when: Word(".add"), needs: C552 };
const C554: Cond = Any(&[Word(".min"), Word(".max")]);
const W555: &[&str] = &[".u32", ".s32", ".u64", ".s64", ".f16", ".bf16"];
const C556: Cond = Cond::Slot(".type", W555);
static R557: Rule = Rule { when: C554, needs: C556 };
static R558: Rule = Rule { when: Word(".u64"), needs: Word(".add") };
const W559: &[&str] = &[".b32", ".b64", ".u32", ".s32", ".u64", ".s64", ".f16", ".bf16", ".f32",
    ".f64"];
static S560: Slot = Slot::new(".type", "ScalarType", false, false, W559);
const C561: Cond = Any(&[Word(".b32"), Word(".b64")]);
static R562: Rule = Rule { when: C547, needs: C561 };
const C563: Cond = Any(&[Word(".f16"), Word(".bf16")]);
const C564: Cond = All(&[Word(".add"), C563]);
static R565: Rule = Rule { when: C564, needs: Word(".noftz") };
const C566: Cond = Cond::Slot(".type", &[".f16", ".bf16", ".f32"]);
const C567: Cond = All(&[Word(".add"), C566]);
static R568: Rule = Rule { when: Word(".noftz"), needs: C567 };
static R569: Rule = Rule { when: C249, needs: C74 };
static F570: &[Form] = &[Form { attached: 0, slots: &[&S541, &S483, &S484, &S485, &S377, &S543,
    &S544], operands: &[&O443, &O446, &O123, &O451], rules: &[&R186, &R458, &R463, &R546, &R467,
    &R548, &R550, &R553, &R557, &R558] }, Form { attached: 0, slots: &[&S541, &S173, &S486, &S485,
    &S121, &S177, &S543, &S263, &S560], operands: &[&O443, &O446, &O123, &O184], rules: &[&R265,
    &R458, &R190, &R463, &R546, &R467, &R562, &R550, &R553, &R557, &R565, &R568, &R569] }];
static F571: &[Form] = &[Form { attached: 0, slots: &[&S125, &S486, &S485, &S121, &S543, &S521,
    &S177, &S128, &S130], operands: &[&O145, &O446, &O184], rules: &[&R458, &R190, &R463, &R150,
    &R152, &R522, &R157, &R161, &R163, &R523] }];
static S572: Slot = Slot::new(".policy_kind", "PolicyKind", false, false, &[".range"]);
const W573: &[&str] = &[".L2::evict_normal", ".L2::evict_first", ".L2::evict_last",
    ".L2::evict_unchanged"];
static S574: Slot = Slot::new(".primary_priority", "EvictionPriority", false, false, W573);
const W575: &[&str] = &[".L2::evict_first", ".L2::evict_unchanged"];
static S576: Slot = Slot::new(".secondary_priority", "EvictionPriority", true, false, W575);
const V577: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u64")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O578: Operand = Operand { name: "cache_policy", optional: false, when: All(&[]), shape:
    Value(V577) };
static O579: Operand = Operand { name: "primary_size", optional: false, when: All(&[]), shape:
    Value(V300) };
static O580: Operand = Operand { name: "total_size", optional: false, when: All(&[]), shape:
    Value(V300) };
static S581: Slot = Slot::new(".fabric", "", false, false, &[".fabric"]);
const V582: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O583: Operand = Operand { name: "endpoint", optional: false, when: All(&[]), shape:
    Value(V582) };
const V584: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b64")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O585: Operand = Operand { name: "offset", optional: false, when: All(&[]), shape: Value(V584)
    };
static O586: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O583,
    &O585]) };
static R587: Rule = Rule { when: All(&[]), needs: All(&[C74, C58]) };
static S588: Slot = Slot::new(".policy_kind", "PolicyKind", false, false, &[".fractional"]);
const V589: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O590: Operand = Operand { name: "fraction", optional: true, when: All(&[]), shape:
    Value(V589) };
static S591: Slot = Slot::new(".policy_kind", "PolicyKind", false, false, &[".cvt"]);
static O592: Operand = Operand { name: "access_property", optional: false, when: All(&[]), shape:
    Value(V183) };
static F593: &[Form] = &[Form { attached: 1, slots: &[&S572, &S110, &S574, &S576, &S536], operands:
    &[&O578, &O114, &O579, &O580], rules: &[&R119] }, Form { attached: 1, slots: &[&S572, &S581,
    &S110, &S574, &S576, &S536], operands: &[&O578, &O586, &O579, &O580], rules: &[&R119, &R587] },
    Form { attached: 1, slots: &[&S588, &S574, &S576, &S536], operands: &[&O578, &O590], rules:
    &[&R119] }, Form { attached: 1, slots: &[&S591, &S493, &S536], operands: &[&O578, &O592], rules:
    &[&R119] }];
const W594: &[&str] = &[".u8", ".u16", ".u32", ".u64", ".s8", ".s16", ".s32", ".s64"];
static S595: Slot = Slot::new(".dtype", "ScalarType", false, false, W594);
static S596: Slot = Slot::new(".atype", "ScalarType", false, false, W594);
const V597: Value = Value { role: Out, kinds: Kinds(0x4001), types: &[TypeRef::Slot(".dtype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O598: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V597) };
const V599: Value = Value { role: In, kinds: Kinds(0x4403), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O600: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V599) };
const C601: Cond = Cond::Slot(".dtype", &[".s8", ".s16", ".s32", ".s64"]);
const C602: Cond = Cond::Slot(".atype", &[".u8", ".u16", ".u32", ".u64"]);
const C603: Cond = All(&[Word(".sat"), C601, C602]);
const C604: Cond = AtMost(&Digits(".dtype", ""), &Digits(".atype", ""));
static R605: Rule = Rule { when: C603, needs: C604 };
const C606: Cond = Cond::Slot(".dtype", &[".u8", ".u16", ".u32", ".u64"]);
const C607: Cond = Cond::Slot(".atype", &[".s8", ".s16", ".s32", ".s64"]);
const C608: Cond = All(&[C606, C607]);
const C609: Cond = All(&[C601, C602]);
const C610: Cond = All(&[Word(".sat"), Not(&C608), Not(&C609)]);
const C611: Cond = AtMost(&Digits(".atype", ""), &Digits(".dtype", ""));
static R612: Rule = Rule { when: C610, needs: Not(&C611) };
static S613: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rni", ".rzi", ".rmi",
    ".rpi"]);
static S614: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16", ".bf16", ".f32",
    ".f64"]);
const C615: Cond = Not(&Word(".bf16"));
static O616: Operand = Operand { name: "d", optional: false, when: C615, shape: Value(V597) };
const V617: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Slot(".dtype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O618: Operand = Operand { name: "d", optional: false, when: Not(&C615), shape: Value(V617) };
const V619: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O620: Operand = Operand { name: "a", optional: false, when: C615, shape: Value(V619) };
static O621: Operand = Operand { name: "a", optional: false, when: Not(&C615), shape: Value(V67) };
static R622: Rule = Rule { when: Word(".ftz"), needs: Word(".f32") };
const C623: Cond = AtMost(&Digits(".dtype", ""), &Int(64));
const C624: Cond = AtMost(&Int(64), &Digits(".dtype", ""));
const C625: Cond = Cond::Slot(".dtype", W594);
const C626: Cond = All(&[C623, C624, C625]);
const C627: Cond = AtMost(&Digits(".atype", ""), &Int(8));
const C628: Cond = AtMost(&Int(8), &Digits(".atype", ""));
const C629: Cond = All(&[C627, C628]);
const C630: Cond = Any(&[C626, C629]);
const C631: Cond = All(&[Word(".ftz"), C630]);
const C632: Cond = Since(Version::new(1, 5));
static R633: Rule = Rule { when: C631, needs: C632 };
static R634: Rule = Rule { when: Word(".sat"), needs: C615 };
static R635: Rule = Rule { when: Word(".bf16"), needs: All(&[C64, C38]) };
static S636: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz", ".rm", ".rp"]);
static S637: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16", ".bf16", ".f32",
    ".f64"]);
const C638: Cond = All(&[Word(".ftz"), C627, C628]);
static R639: Rule = Rule { when: C638, needs: C632 };
const W640: &[&str] = &[".rn", ".rz", ".rm", ".rp", ".rni", ".rzi", ".rmi", ".rpi"];
static S641: Slot = Slot::new(".rounding", "Rounding", true, false, W640);
const C642: Cond = Cond::Slot(".rounding", &[".rni", ".rzi", ".rmi", ".rpi"]);
static R643: Rule = Rule { when: C642, needs: Same(".dtype", ".atype") };
const C644: Cond = Cond::Slot(".rounding", &[".rn", ".rz", ".rm", ".rp"]);
const C645: Cond = Not(&Same(".dtype", ".atype"));
const C646: Cond = Cond::Slot(".atype", &[".bf16"]);
const C647: Cond = Any(&[C604, C646]);
const C648: Cond = All(&[C645, C647]);
static R649: Rule = Rule { when: C644, needs: C648 };
const C650: Cond = Cond::Slot(".rounding", &[]);
static R651: Rule = Rule { when: Not(&C611), needs: C650 };
const C652: Cond = Cond::Slot(".dtype", &[".bf16"]);
const C653: Cond = Cond::Slot(".atype", &[".f32"]);
const C654: Cond = All(&[C652, C653]);
static R655: Rule = Rule { when: C654, needs: All(&[C14, C15]) };
const C656: Cond = Cond::Slot(".dtype", &[".f32"]);
const C657: Cond = All(&[C656, C646]);
const C658: Cond = Since(Version::new(7, 1));
const C659: Cond = All(&[C658, C15]);
static R660: Rule = Rule { when: C657, needs: C659 };
const C661: Cond = Not(&Word(".f32"));
const C662: Cond = All(&[Word(".ftz"), C646]);
const C663: Cond = Any(&[C661, C662]);
const C664: Cond = All(&[Word(".bf16"), C663]);
static R665: Rule = Rule { when: C664, needs: All(&[C64, C38]) };
static S666: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz"]);
static S667: Slot = Slot::new(".relu", "", true, true, &[".relu"]);
static S668: Slot = Slot::new(".pzo", "", true, false, &[".pzo"]);
static S669: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16", ".bf16"]);
static S670: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f32"]);
static R671: Rule = Rule { when: Word(".satfinite"), needs: C193 };
static R672: Rule = Rule { when: Word(".pzo"), needs: All(&[C74, C32]) };
const C673: Cond = Any(&[Word(".relu"), Word(".satfinite"), Word(".pzo")]);
static R674: Rule = Rule { when: All(&[]), needs: C673 };
const C675: Cond = Any(&[Word(".relu"), Word(".bf16")]);
static R676: Rule = Rule { when: C675, needs: All(&[C14, C15]) };
static R677: Rule = Rule { when: Word(".satfinite"), needs: C267 };
static S678: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz", ".rs"]);
static S679: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16x2", ".bf16x2"]);
const C680: Cond = Not(&Word(".bf16x2"));
static O681: Operand = Operand { name: "d", optional: false, when: C680, shape: Value(V597) };
static O682: Operand = Operand { name: "d", optional: false, when: Not(&C680), shape: Value(V617) };
static O683: Operand = Operand { name: "a", optional: false, when: C680, shape: Value(V619) };
static O684: Operand = Operand { name: "a", optional: false, when: Not(&C680), shape: Value(V67) };
static O685: Operand = Operand { name: "b", optional: false, when: C680, shape: Value(V619) };
static O686: Operand = Operand { name: "b", optional: false, when: Not(&C680), shape: Value(V67) };
static O687: Operand = Operand { name: "rbits", optional: false, when: Word(".rs"), shape:
    Value(V582) };
const C688: Cond = Since(Version::new(8, 7));
const C689: Cond = On(Target::architecture(107));
const C690: Cond = Any(&[C86, C87, C689]);
const C691: Cond = All(&[C688, C690]);
static R692: Rule = Rule { when: Word(".rs"), needs: C691 };
const C693: Cond = Not(&Word(".rs"));
static R694: Rule = Rule { when: Word(".pzo"), needs: C693 };
static S695: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rna"]);
static S696: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".tf32"]);
const C697: Cond = Not(&Word(".tf32"));
static O698: Operand = Operand { name: "d", optional: false, when: C697, shape: Value(V597) };
static O699: Operand = Operand { name: "d", optional: false, when: Not(&C697), shape: Value(V617) };
static O700: Operand = Operand { name: "a", optional: false, when: C697, shape: Value(V619) };
static O701: Operand = Operand { name: "a", optional: false, when: Not(&C697), shape: Value(V67) };
static R702: Rule = Rule { when: Word(".satfinite"), needs: All(&[C57, C58]) };
static S703: Slot = Slot::new(".satfinite", "", false, true, &[".satfinite"]);
static S704: Slot = Slot::new(".scaled::n1::ue8m0", "", true, false, &[".scaled::n1::ue8m0"]);
const W705: &[&str] = &[".e4m3x2", ".e5m2x2", ".e2m3x2", ".e3m2x2", ".e2m1x2"];
static S706: Slot = Slot::new(".dtype", "ScalarType", false, false, W705);
static S707: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f32", ".f16x2", ".bf16x2"]);
static O708: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V617) };
static O709: Operand = Operand { name: "b", optional: false, when: C653, shape: Value(V67) };
const V710: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b8")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O711: Operand = Operand { name: "scale_factor", optional: false, when:
    Word(".scaled::n1::ue8m0"), shape: Value(V710) };
const C712: Cond = Any(&[Word(".pzo"), Word(".scaled::n1::ue8m0")]);
static R713: Rule = Rule { when: C712, needs: All(&[C74, C32]) };
const C714: Cond = Cond::Slot(".dtype", &[".e4m3x2", ".e5m2x2"]);
const C715: Cond = On(Target::sm(89));
const C716: Cond = All(&[C267, C715]);
const C717: Cond = Any(&[All(&[C64, C38]), C716]);
static R718: Rule = Rule { when: C714, needs: C717 };
const C719: Cond = Any(&[Word(".e2m3x2"), Word(".e3m2x2"), Word(".e2m1x2")]);
const C720: Cond = All(&[C57, C384]);
static R721: Rule = Rule { when: C719, needs: C720 };
static R722: Rule = Rule { when: Word(".rz"), needs: All(&[C74, C32]) };
const C723: Cond = All(&[Word(".f16x2"), Not(&C714)]);
const C724: Cond = Any(&[Word(".bf16x2"), C723]);
const C725: Cond = Since(Version::new(9, 1));
const C726: Cond = All(&[C725, C384]);
static R727: Rule = Rule { when: C724, needs: C726 };
static S728: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn"]);
static S729: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16x2"]);
static S730: Slot = Slot::new(".atype", "ScalarType", false, false, W705);
const C731: Cond = Cond::Slot(".atype", &[".e4m3x2", ".e5m2x2"]);
static R732: Rule = Rule { when: C731, needs: C717 };
static S733: Slot = Slot::new(".scaled::n2::ue8m0", "", true, false, &[".scaled::n2::ue8m0"]);
static S734: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".bf16x2"]);
const W735: &[&str] = &[".e4m3x2", ".e5m2x2", ".e2m3x2", ".e3m2x2", ".e2m1x2", ".s2f6x2"];
static S736: Slot = Slot::new(".atype", "ScalarType", false, false, W735);
const V737: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b16")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O738: Operand = Operand { name: "scale_factor", optional: false, when:
    Word(".scaled::n2::ue8m0"), shape: Value(V737) };
const C739: Cond = On(Target::architecture(110));
const C740: Cond = On(Target::architecture(120));
const C741: Cond = On(Target::architecture(121));
const C742: Cond = Any(&[C86, C87, C689, C739, C740, C741]);
const C743: Cond = All(&[C725, C742]);
static R744: Rule = Rule { when: Word(".s2f6x2"), needs: C743 };
const C745: Cond = Not(&Word(".s2f6x2"));
const C746: Cond = All(&[C31, C384]);
static R747: Rule = Rule { when: C745, needs: C746 };
static S748: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rs"]);
const W749: &[&str] = &[".e4m3x4", ".e5m2x4", ".e2m3x4", ".e3m2x4", ".e2m1x4"];
static S750: Slot = Slot::new(".dtype", "ScalarType", false, false, W749);
const V751: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".atype")], lengths:
    &[Int(4)], spans: &[], selectors: "", space: "" };
static O752: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V751) };
static O753: Operand = Operand { name: "rbits", optional: false, when: All(&[]), shape: Value(V582)
    };
static S754: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rz", ".rp"]);
static S755: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".ue8m0x2"]);
static S756: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f32", ".bf16x2"]);
static R757: Rule = Rule { when: Word(".ue8m0x2"), needs: C720 };
static S758: Slot = Slot::new(".atype", "ScalarType", false, false, &[".ue8m0x2"]);
static S759: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".s2f6x2"]);
static S760: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz", ".rp"]);
static S761: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".ue5m3x2"]);
const C762: Cond = Any(&[Word(".scaled::n1::ue8m0"), Word(".ue5m3x2")]);
static R763: Rule = Rule { when: C762, needs: All(&[C74, C32]) };
const C764: Cond = Not(&Word(".scaled::n1::ue8m0"));
static R765: Rule = Rule { when: Word(".rp"), needs: C764 };
static S766: Slot = Slot::new(".atype", "ScalarType", false, false, &[".ue5m3x2"]);
static R767: Rule = Rule { when: Word(".ue5m3x2"), needs: All(&[C74, C32]) };
static F768: &[Form] = &[Form { attached: 0, slots: &[&S27, &S595, &S596], operands: &[&O598,
    &O600], rules: &[&R605, &R612] }, Form { attached: 0, slots: &[&S613, &S5, &S27, &S595, &S614],
    operands: &[&O616, &O618, &O620, &O621], rules: &[&R8, &R622, &R633, &R634, &R635] }, Form {
    attached: 0, slots: &[&S636, &S5, &S27, &S637, &S596], operands: &[&O616, &O618, &O620, &O621],
    rules: &[&R8, &R622, &R639, &R634, &R635] }, Form { attached: 0, slots: &[&S641, &S5, &S27,
    &S637, &S614], operands: &[&O616, &O618, &O620, &O621], rules: &[&R8, &R622, &R639, &R634,
    &R643, &R649, &R651, &R655, &R660, &R665] }, Form { attached: 0, slots: &[&S666, &S667, &S81,
    &S668, &S669, &S670], operands: &[&O616, &O618, &O620, &O621], rules: &[&R671, &R672, &R674,
    &R676, &R677] }, Form { attached: 0, slots: &[&S678, &S667, &S81, &S668, &S679, &S670],
    operands: &[&O681, &O682, &O683, &O684, &O685, &O686, &O687], rules: &[&R671, &R672, &R692,
    &R16, &R677, &R694] }, Form { attached: 0, slots: &[&S695, &S81, &S696, &S670], operands:
    &[&O698, &O699, &O700, &O701], rules: &[&R671, &R16, &R677] }, Form { attached: 0, slots:
    &[&S666, &S81, &S667, &S668, &S696, &S670], operands: &[&O698, &O699, &O700, &O701], rules:
    &[&R671, &R672, &R65, &R702] }, Form { attached: 0, slots: &[&S666, &S703, &S667, &S668, &S704,
    &S706, &S707], operands: &[&O708, &O68, &O709, &O711], rules: &[&R671, &R713, &R718, &R721,
    &R722, &R727] }, Form { attached: 0, slots: &[&S728, &S667, &S729, &S730], operands: &[&O708,
    &O68], rules: &[&R732, &R721] }, Form { attached: 0, slots: &[&S728, &S667, &S81, &S733, &S734,
    &S736], operands: &[&O708, &O68, &O738], rules: &[&R671, &R732, &R721, &R744, &R747] }, Form {
    attached: 0, slots: &[&S748, &S667, &S703, &S750, &S670], operands: &[&O708, &O752, &O753],
    rules: &[&R671, &R692] }, Form { attached: 0, slots: &[&S754, &S81, &S755, &S756], operands:
    &[&O708, &O68, &O709], rules: &[&R671, &R757] }, Form { attached: 0, slots: &[&S728, &S734,
    &S758], operands: &[&O708, &O68], rules: &[&R757] }, Form { attached: 0, slots: &[&S728, &S703,
    &S667, &S733, &S759, &S756], operands: &[&O708, &O68, &O709, &O738], rules: &[&R671, &R744] },
    Form { attached: 0, slots: &[&S760, &S81, &S704, &S761, &S707], operands: &[&O708, &O68, &O709,
    &O711], rules: &[&R671, &R763, &R765] }, Form { attached: 0, slots: &[&S728, &S729, &S766],
    operands: &[&O708, &O68], rules: &[&R767] }, Form { attached: 0, slots: &[&S728, &S81, &S733,
    &S734, &S766], operands: &[&O708, &O68, &O738], rules: &[&R671, &R767] }];
static S769: Slot = Slot::new(".sat", "", false, true, &[".sat"]);
static S770: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u16", ".s16"]);
static S771: Slot = Slot::new(".atype", "ScalarType", false, false, &[".s32"]);
const V772: Value = Value { role: Out, kinds: Kinds(0x4001), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O773: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V772) };
const V774: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Fixed(".s32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O775: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V774) };
static O776: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V774) };
const C777: Cond = On(Target::sm(72));
const C778: Cond = All(&[C10, C777]);
static R779: Rule = Rule { when: All(&[]), needs: C778 };
const W780: &[&str] = &[".u2", ".s2", ".u4", ".s4", ".u8", ".s8"];
static S781: Slot = Slot::new(".dtype", "ScalarType", false, false, W780);
static S782: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".b32"]);
const V783: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O784: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V783) };
const C785: Cond = Not(&Word(".u8"));
const C786: Cond = Not(&Word(".s8"));
const C787: Cond = All(&[C785, C786]);
const C788: Cond = On(Target::sm(75));
static R789: Rule = Rule { when: C787, needs: C788 };
static F790: &[Form] = &[Form { attached: 0, slots: &[&S769, &S770, &S771], operands: &[&O773,
    &O775, &O776], rules: &[&R779] }, Form { attached: 0, slots: &[&S769, &S781, &S771, &S782],
    operands: &[&O773, &O775, &O776, &O784], rules: &[&R779, &R789] }];
const W791: &[&str] = &[".const", ".global", ".local", ".shared", ".shared::cta",
    ".shared::cluster", ".param", ".param::entry"];
static S792: Slot = Slot::new(".state_space", "StateSpace", false, false, W791);
const V793: Value = Value { role: In, kinds: Kinds(0x203), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: ".state_space" };
static O794: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V793) };
static R795: Rule = Rule { when: Word(".param::entry"), needs: C253 };
static R796: Rule = Rule { when: Word(".const"), needs: C218 };
const C797: Cond = Any(&[Word(".param"), Word(".param::entry")]);
const C798: Cond = Since(Version::new(7, 7));
const C799: Cond = All(&[C798, C193]);
static R800: Rule = Rule { when: C797, needs: C799 };
static S801: Slot = Slot::new(".to", "", false, false, &[".to"]);
static F802: &[Form] = &[Form { attached: 0, slots: &[&S792, &S93], operands: &[&O2, &O794], rules:
    &[&R511, &R189, &R795, &R290, &R796, &R800] }, Form { attached: 1, slots: &[&S801, &S792, &S93],
    operands: &[&O2, &O4], rules: &[&R511, &R189, &R795, &R290, &R796, &R800] }];
static F803: &[Form] = &[Form { attached: 0, slots: &[&S110, &S493], operands: &[&O114, &O116],
    rules: &[&R119] }];
const W804: &[&str] = &[".u16", ".u32", ".u64", ".s16", ".s32", ".s64"];
static S805: Slot = Slot::new(".type", "ScalarType", false, false, W804);
static S806: Slot = Slot::new(".full", "", false, false, &[".full"]);
static R807: Rule = Rule { when: Word(".full"), needs: C7 };
static R808: Rule = Rule { when: All(&[]), needs: C50 };
const C809: Cond = Not(&Word(".rn"));
static R810: Rule = Rule { when: C809, needs: C50 };
static F811: &[Form] = &[Form { attached: 0, slots: &[&S805], operands: &[&O2, &O4, &O26], rules:
    &[] }, Form { attached: 0, slots: &[&S391, &S5, &S6], operands: &[&O2, &O4, &O26], rules: &[&R8,
    &R393] }, Form { attached: 1, slots: &[&S806, &S5, &S6], operands: &[&O2, &O4, &O26], rules:
    &[&R8, &R807] }, Form { attached: 0, slots: &[&S636, &S5, &S6], operands: &[&O2, &O4, &O26],
    rules: &[&R8, &R808] }, Form { attached: 0, slots: &[&S636, &S60], operands: &[&O2, &O4, &O26],
    rules: &[&R810] }, Form { attached: 0, slots: &[&S389], operands: &[&O2, &O4, &O26], rules:
    &[&R397] }];
static S812: Slot = Slot::new(".atype", "ScalarType", false, false, &[".u32", ".s32"]);
static S813: Slot = Slot::new(".btype", "ScalarType", false, false, &[".u32", ".s32"]);
static O814: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V300) };
const C815: Cond = On(Target::sm(61));
const C816: Cond = All(&[C197, C815]);
static R817: Rule = Rule { when: All(&[]), needs: C816 };
static F818: &[Form] = &[Form { attached: 1, slots: &[&S356, &S812, &S813], operands: &[&O296, &O68,
    &O73, &O814], rules: &[&R817] }];
static F819: &[Form] = &[Form { attached: 0, slots: &[&S812, &S813], operands: &[&O296, &O68, &O73,
    &O814], rules: &[&R817] }];
const V820: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O821: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V820) };
static O822: Operand = Operand { name: "p", optional: false, when: All(&[]), shape: Value(V104) };
static O823: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O821,
    &O822]) };
static F824: &[Form] = &[Form { attached: 0, slots: &[&S281], operands: &[&O823, &O301], rules:
    &[&R463] }];
const C825: Cond = All(&[C14, C788]);
static R826: Rule = Rule { when: All(&[]), needs: C825 };
static F827: &[Form] = &[Form { attached: 0, slots: &[&S391, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R393] }, Form { attached: 0, slots: &[&S391, &S9], operands: &[&O2, &O4], rules:
    &[&R393, &R826] }, Form { attached: 0, slots: &[&S391, &S77, &S13], operands: &[&O2, &O4],
    rules: &[&R8, &R393, &R65] }, Form { attached: 0, slots: &[&S6], operands: &[&O2, &O4], rules:
    &[&R397] }];
static F828: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[] }];
static S829: Slot = Slot::new(".op_restrict::fetching", "", true, false,
    &[".op_restrict::fetching"]);
const C830: Cond = All(&[C358, C58]);
static R831: Rule = Rule { when: All(&[]), needs: C830 };
static F832: &[Form] = &[Form { attached: 0, slots: &[&S829], operands: &[], rules: &[&R831] }];
const C833: Cond = All(&[C395, C58]);
static R834: Rule = Rule { when: All(&[]), needs: C833 };
static F835: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R834] }];
static S836: Slot = Slot::new(".state_space", "StateSpace", false, false, &[".shared::cta"]);
static S837: Slot = Slot::new(".completion", "Completion", false, false,
    &[".mbarrier::complete_tx::16B"]);
static S838: Slot = Slot::new(".report", "Report", false, false, &[".mbarrier::report::fabric"]);
static S839: Slot = Slot::new(".semantics", "Semantics", false, false, &[".relaxed"]);
static S840: Slot = Slot::new(".scope", "Scope", false, false, &[".sys"]);
const W841: &[&str] = &[".and", ".or", ".xor", ".add", ".min", ".max", ".exch", ".cas"];
static S842: Slot = Slot::new(".operation", "Operation", false, false, W841);
const W843: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f32", ".f64", ".b128",
    ".f16x2", ".bf16x2"];
static S844: Slot = Slot::new(".type", "ScalarType", false, false, W843);
const V845: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O846: Operand = Operand { name: "endpoint", optional: false, when: All(&[]), shape:
    Value(V845) };
static O847: Operand = Operand { name: "offset", optional: false, when: All(&[]), shape: Value(V133)
    };
static O848: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O846,
    &O847]) };
static O849: Operand = Operand { name: "destination", optional: false, when: All(&[]), shape:
    Value(V112) };
static O850: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O849]) };
static O851: Operand = Operand { name: "mbarrier", optional: false, when: All(&[]), shape:
    Value(V112) };
static O852: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O851]) };
const C853: Cond = Any(&[Word(".s32"), Word(".s64")]);
static R854: Rule = Rule { when: C853, needs: C554 };
const C855: Cond = Any(&[Word(".f32"), Word(".f64")]);
static R856: Rule = Rule { when: C855, needs: Word(".add") };
const C857: Cond = Any(&[Word(".add"), Word(".min"), Word(".max")]);
const C858: Cond = Not(&Word(".b32"));
const C859: Cond = Not(&Word(".b64"));
const C860: Cond = All(&[C858, C859, C468]);
static R861: Rule = Rule { when: C857, needs: C860 };
const C862: Cond = Any(&[Word(".exch"), Word(".cas")]);
const C863: Cond = Any(&[Word(".b32"), Word(".b64"), Word(".b128")]);
static R864: Rule = Rule { when: C862, needs: C863 };
static F865: &[Form] = &[Form { attached: 0, slots: &[&S836, &S837, &S838, &S177, &S839, &S840,
    &S842, &S844], operands: &[&O848, &O850, &O497, &O852, &O184], rules: &[&R189, &R190, &R587,
    &R562, &R854, &R856, &R861, &R864] }];
static O866: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V300)
    };
static F867: &[Form] = &[Form { attached: 0, slots: &[&S836, &S377, &S838, &S177, &S541, &S840,
    &S379], operands: &[&O850, &O848, &O866, &O852, &O184], rules: &[&R189, &R190, &R831] }];
static S868: Slot = Slot::new(".load_mode", "LoadMode", true, false, &[".tile"]);
static S869: Slot = Slot::new(".override::global_address", "", false, false,
    &[".override::global_address"]);
const V870: Value = Value { role: In, kinds: Kinds(0x201), types: &[TypeRef::Fixed(".u64")],
    lengths: &[], spans: &[], selectors: "", space: ".state_space" };
static O871: Operand = Operand { name: "tensor_map", optional: false, when: All(&[]), shape:
    Value(V870) };
const V872: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Digits(".dimensions", "")], spans: &[], selectors: "", space: "" };
static O873: Operand = Operand { name: "coordinates", optional: false, when: All(&[]), shape:
    Value(V872) };
static O874: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O871,
    &O846, &O847, &O137, &O139, &O141, &O873]) };
static F875: &[Form] = &[Form { attached: 0, slots: &[&S836, &S377, &S838, &S177, &S125, &S868,
    &S869, &S130, &S541, &S840, &S379], operands: &[&O850, &O874, &O852, &O184], rules: &[&R189,
    &R190, &R75, &R150, &R152] }];
static S876: Slot = Slot::new(".multimem", "", false, false, &[".multimem"]);
const W877: &[&str] = &[".and", ".or", ".xor", ".add", ".min", ".max"];
static S878: Slot = Slot::new(".operation", "Operation", false, false, W877);
static S879: Slot = Slot::new(".accumulator", "AccumulatorType", true, false, &[".acc::f16",
    ".acc::f32"]);
const W880: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f32", ".f16", ".bf16",
    ".e4m3", ".e5m2"];
static S881: Slot = Slot::new(".type", "ScalarType", false, false, W880);
const V882: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(-1, -1, 1), Span(4294967295, 4294967295, 1)], selectors: "", space: "" };
static O883: Operand = Operand { name: "member_mask", optional: false, when: All(&[]), shape:
    Value(V882) };
static R884: Rule = Rule { when: Word(".f32"), needs: Word(".add") };
const C885: Cond = All(&[C858, C859]);
static R886: Rule = Rule { when: C857, needs: C885 };
const C887: Cond = Cond::Slot(".accumulator", &[]);
static R888: Rule = Rule { when: C887, needs: Word(".add") };
const C889: Cond = Any(&[Word(".e4m3"), Word(".e5m2")]);
const C890: Cond = All(&[Word(".add"), C889]);
static R891: Rule = Rule { when: C890, needs: C887 };
static R892: Rule = Rule { when: Word(".acc::f16"), needs: C889 };
const C893: Cond = Cond::Slot(".type", &[".f16", ".bf16", ".e4m3", ".e5m2"]);
static R894: Rule = Rule { when: Word(".acc::f32"), needs: C893 };
const C895: Cond = Any(&[C887, Word(".e4m3"), Word(".e5m2")]);
static R896: Rule = Rule { when: C895, needs: C384 };
static F897: &[Form] = &[Form { attached: 0, slots: &[&S876, &S836, &S377, &S838, &S541, &S840,
    &S878, &S879, &S881, &S281], operands: &[&O850, &O848, &O866, &O852, &O883], rules: &[&R189,
    &R831, &R562, &R854, &R884, &R886, &R888, &R891, &R892, &R894, &R896] }];
static S898: Slot = Slot::new(".multimem", "", true, false, &[".multimem"]);
static S899: Slot = Slot::new(".counted::bytes", "", true, false, &[".counted::bytes"]);
static O900: Operand = Operand { name: "counter_offset", optional: false, when:
    Word(".counted::bytes"), shape: Value(V133) };
static O901: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O846,
    &O847, &O900]) };
const V902: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b16")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O903: Operand = Operand { name: "byte_mask", optional: false, when: Word(".cp_mask"), shape:
    Value(V902) };
const C904: Cond = Not(&Word(".counted::bytes"));
static R905: Rule = Rule { when: Word(".cp_mask"), needs: C904 };
static F906: &[Form] = &[Form { attached: 0, slots: &[&S898, &S836, &S837, &S838, &S899, &S177,
    &S487, &S541, &S840, &S379], operands: &[&O901, &O497, &O866, &O852, &O903, &O184], rules:
    &[&R189, &R190, &R831, &R905] }];
static O907: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O871,
    &O846, &O847, &O900, &O137, &O139, &O141, &O873]) };
static F908: &[Form] = &[Form { attached: 0, slots: &[&S898, &S836, &S837, &S838, &S899, &S177,
    &S125, &S868, &S869, &S130, &S541, &S840, &S379], operands: &[&O907, &O497, &O866, &O852,
    &O184], rules: &[&R189, &R190, &R75, &R150, &R152] }];
const W909: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f32", ".f16", ".bf16",
    ".f64"];
static S910: Slot = Slot::new(".type", "ScalarType", false, false, W909);
static F911: &[Form] = &[Form { attached: 0, slots: &[&S898, &S836, &S837, &S838, &S899, &S177,
    &S541, &S840, &S878, &S910], operands: &[&O901, &O497, &O866, &O852, &O184], rules: &[&R189,
    &R190, &R831, &R562, &R854, &R856, &R886] }];
static F912: &[Form] = &[Form { attached: 0, slots: &[&S898, &S836, &S837, &S838, &S899, &S177,
    &S125, &S868, &S869, &S130, &S541, &S840, &S878], operands: &[&O907, &O497, &O866, &O852,
    &O184], rules: &[&R189, &R190, &R75, &R150, &R152] }];
static S913: Slot = Slot::new(".sync_restrict::reads", "", false, false,
    &[".sync_restrict::reads"]);
static O914: Operand = Operand { name: "pending", optional: true, when: All(&[]), shape: Value(V527)
    };
static S915: Slot = Slot::new(".sync_restrict::read", "", false, false, &[".sync_restrict::read"]);
static R916: Rule = Rule { when: All(&[]), needs: C395 };
static F917: &[Form] = &[Form { attached: 0, slots: &[&S913], operands: &[&O914], rules: &[&R831] },
    Form { attached: 0, slots: &[&S915], operands: &[&O528], rules: &[&R831, &R916] }];
const W918: &[&str] = &[".sc", ".acq_rel", ".acquire", ".release"];
static S919: Slot = Slot::new(".semantics", "Semantics", true, false, W918);
static S920: Slot = Slot::new(".scope", "Scope", false, false, &[".cta", ".cluster", ".gpu",
    ".sys"]);
static R921: Rule = Rule { when: All(&[]), needs: C194 };
const C922: Cond = Any(&[Word(".acquire"), Word(".release")]);
static R923: Rule = Rule { when: C922, needs: All(&[C57, C38]) };
static S924: Slot = Slot::new(".semantics", "Semantics", false, false, &[".acquire"]);
static S925: Slot = Slot::new(".restriction", "FenceRestriction", false, false,
    &[".sync_restrict::shared::cluster"]);
static S926: Slot = Slot::new(".scope", "Scope", false, false, &[".cluster"]);
const W927: &[&str] = &[".sync_restrict::shared::cta", ".sync_restrict::shared::cluster"];
const C928: Cond = Cond::Slot(".restriction", W927);
static R929: Rule = Rule { when: C928, needs: All(&[C57, C38]) };
static S930: Slot = Slot::new(".semantics", "Semantics", false, false, &[".release"]);
const W931: &[&str] = &[".sync_restrict::shared::cta", ".mbarrier_init"];
static S932: Slot = Slot::new(".restriction", "FenceRestriction", false, false, W931);
static R933: Rule = Rule { when: All(&[]), needs: C37 };
static S934: Slot = Slot::new(".alias", "", false, false, &[".alias"]);
static S935: Slot = Slot::new(".restriction", "FenceRestriction", false, false,
    &[".sync_restrict::read"]);
const C936: Cond = All(&[C395, C38]);
static R937: Rule = Rule { when: All(&[]), needs: C936 };
static S938: Slot = Slot::new(".proxy", "", false, false, &[".proxy"]);
static R939: Rule = Rule { when: Word(".proxy"), needs: C429 };
static S940: Slot = Slot::new(".semantics", "Semantics", false, false, &[".acquire", ".release"]);
static R941: Rule = Rule { when: All(&[]), needs: All(&[C74, C38]) };
const W942: &[&str] = &[".global", ".shared::cta", ".shared::cluster"];
static S943: Slot = Slot::new(".state_space", "StateSpace", true, false, W942);
static S944: Slot = Slot::new(".direction", "ProxyDirection", false, false,
    &[".tensormap::generic"]);
static R945: Rule = Rule { when: All(&[]), needs: C254 };
const V946: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O947: Operand = Operand { name: "addr", optional: false, when: All(&[]), shape: Value(V946)
    };
static O948: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O947]) };
static S949: Slot = Slot::new(".direction", "ProxyDirection", false, false, &[".async::generic"]);
static S950: Slot = Slot::new(".restriction", "FenceRestriction", false, false,
    &[".sync_restrict::shared::cta"]);
const W951: &[&str] = &[".sync_restrict::shared::cluster::read"];
static S952: Slot = Slot::new(".restriction", "FenceRestriction", false, false, W951);
static S953: Slot = Slot::new(".scope", "Scope", false, false, &[".cta", ".cluster"]);
const W954: &[&str] = &[".generic::fabric", ".fabric::generic", ".fabric::fabric"];
static S955: Slot = Slot::new(".direction", "ProxyDirection", false, false, W954);
static F956: &[Form] = &[Form { attached: 0, slots: &[&S919, &S920], operands: &[], rules: &[&R265,
    &R921, &R923] }, Form { attached: 0, slots: &[&S924, &S925, &S926], operands: &[], rules:
    &[&R265, &R921, &R929] }, Form { attached: 0, slots: &[&S930, &S932, &S926], operands: &[],
    rules: &[&R265, &R921, &R929, &R933] }, Form { attached: 0, slots: &[&S934, &S935, &S930,
    &S840], operands: &[], rules: &[&R921, &R937] }, Form { attached: 1, slots: &[&S938, &S934],
    operands: &[], rules: &[&R921, &R939] }, Form { attached: 1, slots: &[&S938, &S934, &S940,
    &S840], operands: &[], rules: &[&R921, &R939, &R941] }, Form { attached: 1, slots: &[&S938,
    &S375, &S943], operands: &[], rules: &[&R511, &R189, &R921, &R939, &R463] }, Form { attached: 1,
    slots: &[&S938, &S944, &S930, &S920], operands: &[], rules: &[&R265, &R921, &R939, &R945] },
    Form { attached: 1, slots: &[&S938, &S944, &S924, &S920], operands: &[&O948, &O116], rules:
    &[&R265, &R921, &R939, &R945] }, Form { attached: 1, slots: &[&S938, &S949, &S924, &S925,
    &S926], operands: &[], rules: &[&R265, &R921, &R939, &R929] }, Form { attached: 1, slots:
    &[&S938, &S949, &S930, &S950, &S926], operands: &[], rules: &[&R265, &R921, &R939, &R929] },
    Form { attached: 1, slots: &[&S938, &S949, &S930, &S952, &S953], operands: &[], rules: &[&R265,
    &R921, &R939, &R941] }, Form { attached: 1, slots: &[&S938, &S955, &S934, &S940, &S840],
    operands: &[], rules: &[&R921, &R939, &R831] }];
static R957: Rule = Rule { when: All(&[]), needs: C7 };
static S958: Slot = Slot::new(".oob", "", true, false, &[".oob"]);
static R959: Rule = Rule { when: Word(".relu"), needs: All(&[C14, C15]) };
static R960: Rule = Rule { when: Word(".oob"), needs: C268 };
const C961: Cond = Not(&Word(".relu"));
static R962: Rule = Rule { when: Word(".sat"), needs: C961 };
const C963: Cond = Not(&Word(".ftz"));
static R964: Rule = Rule { when: Word(".oob"), needs: C963 };
static O965: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V67) };
static S966: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f32x2"]);
const V967: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O968: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V967) };
static S969: Slot = Slot::new(".btype", "ScalarType", false, false, W83);
static F970: &[Form] = &[Form { attached: 0, slots: &[&S636, &S5, &S27, &S6], operands: &[&O2, &O4,
    &O26, &O261], rules: &[&R8, &R290] }, Form { attached: 0, slots: &[&S636, &S5, &S55], operands:
    &[&O2, &O4, &O26, &O261], rules: &[&R8, &R59] }, Form { attached: 0, slots: &[&S636, &S60],
    operands: &[&O2, &O4, &O26, &O261], rules: &[&R957] }, Form { attached: 0, slots: &[&S728,
    &S958, &S5, &S27, &S667, &S9], operands: &[&O2, &O4, &O26, &O261], rules: &[&R8, &R959, &R960,
    &R63, &R962, &R964] }, Form { attached: 0, slots: &[&S636, &S958, &S667, &S13], operands: &[&O2,
    &O4, &O26, &O261], rules: &[&R959, &R960, &R16] }, Form { attached: 0, slots: &[&S636, &S27,
    &S6, &S66], operands: &[&O2, &O68, &O965, &O261], rules: &[&R69] }, Form { attached: 0, slots:
    &[&S636, &S55, &S70, &S71, &S966], operands: &[&O2, &O68, &O73, &O968], rules: &[&R59, &R75] },
    Form { attached: 0, slots: &[&S61, &S81, &S82, &S84, &S969], operands: &[&O2, &O68, &O73,
    &O261], rules: &[&R89] }];
const V971: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O972: Operand = Operand { name: "mask", optional: false, when: All(&[]), shape: Value(V971)
    };
static O973: Operand = Operand { name: "base", optional: false, when: All(&[]), shape: Value(V971)
    };
static O974: Operand = Operand { name: "offset", optional: false, when: All(&[]), shape: Value(V971)
    };
static F975: &[Form] = &[Form { attached: 0, slots: &[&S18], operands: &[&O20, &O972, &O973, &O974],
    rules: &[&R303] }];
static S976: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared::cluster"]);
static F977: &[Form] = &[Form { attached: 0, slots: &[&S976, &S93], operands: &[&O296, &O794],
    rules: &[&R511, &R65] }];
static S978: Slot = Slot::new(".action", "GridDependency", false, false, &[".launch_dependents",
    ".wait"]);
static F979: &[Form] = &[Form { attached: 0, slots: &[&S978], operands: &[], rules: &[&R65] }];
const V980: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u64"),
    TypeRef::Fixed(".u32")], lengths: &[], spans: &[], selectors: "", space: "" };
static O981: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V980) };
static F982: &[Form] = &[Form { attached: 0, slots: &[&S792], operands: &[&O822, &O981], rules:
    &[&R511, &R189, &R795, &R290, &R796, &R800] }];
static S983: Slot = Slot::new(".opaque_type", "OpaqueType", false, false, &[".texref",
    ".samplerref", ".surfref"]);
static O984: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V183) };
const C985: Cond = Since(Version::new(4, 0));
const C986: Cond = All(&[C985, C22]);
static R987: Rule = Rule { when: All(&[]), needs: C986 };
static F988: &[Form] = &[Form { attached: 0, slots: &[&S983], operands: &[&O822, &O984], rules:
    &[&R987] }];
const W989: &[&str] = &[".weak", ".volatile", ".relaxed", ".acquire"];
static S990: Slot = Slot::new(".semantics", "Semantics", true, false, W989);
const W991: &[&str] = &[".const", ".global", ".local", ".param", ".param::entry", ".param::func",
    ".shared", ".shared::cta", ".shared::cluster"];
static S992: Slot = Slot::new(".state_space", "StateSpace", true, false, W991);
static S993: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".ca", ".cg",
    ".cs", ".lu", ".cv"]);
const W994: &[&str] = &[".L1::evict_normal", ".L1::evict_unchanged", ".L1::evict_first",
    ".L1::evict_last", ".L1::no_allocate"];
static S995: Slot = Slot::new(".l1_eviction_priority", "L1Eviction", true, false, W994);
const W996: &[&str] = &[".L2::evict_normal", ".L2::evict_first", ".L2::evict_last"];
static S997: Slot = Slot::new(".eviction_priority", "EvictionPriority", true, false, W996);
static S998: Slot = Slot::new(".vector", "VectorSize", true, false, &[".v2", ".v4", ".v8"]);
const W999: &[&str] = &[".b8", ".u8", ".s8", ".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16",
    ".s32", ".s64", ".f32", ".f64", ".b128"];
static S1000: Slot = Slot::new(".type", "ScalarType", false, false, W999);
const V1001: Value = Value { role: Out, kinds: Kinds(0xc001), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1002: Operand = Operand { name: "d", optional: false, when: Not(&C266), shape: Value(V1001)
    };
const V1003: Value = Value { role: Out, kinds: Kinds(0x4801), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1004: Operand = Operand { name: "d", optional: false, when: C266, shape: Value(V1003) };
const V1005: Value = Value { role: In, kinds: Kinds(0x10004), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".state_space" };
static O1006: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1005) };
static O1007: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1006]) };
const C1008: Cond = Any(&[C417, C187]);
static R1009: Rule = Rule { when: C1008, needs: C64 };
const C1010: Cond = Any(&[Word(".param::entry"), Word(".param::func")]);
static R1011: Rule = Rule { when: C1010, needs: C253 };
const C1012: Cond = All(&[C253, C193]);
static R1013: Rule = Rule { when: Word(".b128"), needs: C1012 };
const C1014: Cond = Cond::Slot(".cache_operator", &[]);
const C1015: Cond = Any(&[Not(&C201), C1014]);
static R1016: Rule = Rule { when: C1015, needs: C205 };
const C1017: Cond = Since(Version::new(1, 1));
static R1018: Rule = Rule { when: Word(".volatile"), needs: C1017 };
const C1019: Cond = Cond::Operand("a", Test::Is(Kinds(1)));
static R1020: Rule = Rule { when: Word(".param::func"), needs: Not(&C1019) };
const W1021: &[&str] = &[".weak", ".relaxed", ".acquire", ".release"];
const C1022: Cond = Cond::Slot(".semantics", W1021);
static R1023: Rule = Rule { when: C1022, needs: C194 };
const C1024: Cond = Cond::Slot(".semantics", &[".relaxed", ".acquire", ".release"]);
static R1025: Rule = Rule { when: C1024, needs: C196 };
static R1026: Rule = Rule { when: C196, needs: C1024 };
const W1027: &[&str] = &[".shared", ".shared::cta", ".shared::cluster"];
const C1028: Cond = Cond::Slot(".state_space", W1027);
const C1029: Cond = Any(&[Word(".global"), Not(&C201), C1028]);
static R1030: Rule = Rule { when: C196, needs: C1029 };
const W1031: &[&str] = &[".shared", ".shared::cta", ".shared::cluster", ".local"];
const C1032: Cond = Cond::Slot(".state_space", W1031);
const C1033: Cond = Any(&[Word(".global"), Not(&C201), C1032]);
static R1034: Rule = Rule { when: Word(".volatile"), needs: C1033 };
const C1035: Cond = All(&[Word(".volatile"), Word(".local")]);
static R1036: Rule = Rule { when: C1035, needs: C725 };
const C1037: Cond = Any(&[Not(&C191), Word(".weak")]);
static R1038: Rule = Rule { when: C1014, needs: C1037 };
const C1039: Cond = Cond::Slot(".l1_eviction_priority", &[]);
static R1040: Rule = Rule { when: C1014, needs: Not(&C1039) };
const C1041: Cond = Any(&[C1039, Word(".L2::cache_hint")]);
const C1042: Cond = Not(&Word(".volatile"));
static R1043: Rule = Rule { when: C1041, needs: C1042 };
const C1044: Cond = Cond::Slot(".eviction_priority", &[]);
const C1045: Cond = Any(&[C1039, C1044, Word(".L2::cache_hint"), C419]);
static R1046: Rule = Rule { when: C1045, needs: C202 };
const C1047: Cond = All(&[C117, C193]);
static R1048: Rule = Rule { when: C1039, needs: C1047 };
const C1049: Cond = All(&[C117, C788]);
static R1050: Rule = Rule { when: C419, needs: C1049 };
static R1051: Rule = Rule { when: Word(".L2::256B"), needs: C15 };
const C1052: Cond = AtMost(&Binary(&Digits(".type", ""), '*', &Digits(".vector", "")), &Int(256));
const C1053: Cond = All(&[C1052, C468]);
static R1054: Rule = Rule { when: C266, needs: C1053 };
const C1055: Cond = AtMost(&Int(256), &Binary(&Digits(".type", ""), '*', &Digits(".vector", "")));
const C1056: Cond = All(&[C266, C1052, C1055]);
static R1057: Rule = Rule { when: C1056, needs: C202 };
const C1058: Cond = Since(Version::new(8, 8));
const C1059: Cond = All(&[C1058, C58]);
static R1060: Rule = Rule { when: C1056, needs: C1059 };
const C1061: Cond = All(&[C1052, C1055]);
static R1062: Rule = Rule { when: C1044, needs: C1061 };
const C1063: Cond = Cond::Operand("a", Test::Is(Kinds(65536)));
const C1064: Cond = All(&[C202, C1037]);
static R1065: Rule = Rule { when: C1063, needs: C1064 };
static R1066: Rule = Rule { when: C1063, needs: All(&[C37, C38]) };
static S1067: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".ca", ".cg",
    ".cs"]);
static S1068: Slot = Slot::new(".nc", "", false, false, &[".nc"]);
static R1069: Rule = Rule { when: C1063, needs: C202 };
static R1070: Rule = Rule { when: All(&[]), needs: C220 };
static S1071: Slot = Slot::new(".mmio", "", false, false, &[".mmio"]);
static S1072: Slot = Slot::new(".semantics", "Semantics", false, false, &[".relaxed", ".acquire"]);
static O1073: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1001) };
static R1074: Rule = Rule { when: C196, needs: C202 };
const C1075: Cond = Since(Version::new(8, 2));
const C1076: Cond = All(&[C1075, C193]);
static R1077: Rule = Rule { when: Word(".mmio"), needs: C1076 };
const C1078: Cond = Not(&Word(".relaxed"));
const C1079: Cond = All(&[Word(".mmio"), C1078]);
static R1080: Rule = Rule { when: C1079, needs: C358 };
const C1081: Cond = All(&[C202, Not(&C191)]);
static R1082: Rule = Rule { when: C1063, needs: C1081 };
static S1083: Slot = Slot::new(".nc", "", true, false, &[".nc"]);
static S1084: Slot = Slot::new(".proxy::readonly", "", false, false, &[".proxy::readonly"]);
static R1085: Rule = Rule { when: Word(".proxy::readonly"), needs: All(&[C74, C38]) };
static R1086: Rule = Rule { when: All(&[]), needs: C468 };
static R1087: Rule = Rule { when: Word(".nc"), needs: Word(".global") };
static F1088: &[Form] = &[Form { attached: 0, slots: &[&S990, &S173, &S992, &S993, &S995, &S997,
    &S177, &S402, &S998, &S1000], operands: &[&O1002, &O1004, &O1007, &O184], rules: &[&R186,
    &R1009, &R1011, &R190, &R1013, &R1016, &R1018, &R1020, &R1023, &R1025, &R1026, &R1030, &R1034,
    &R1036, &R1038, &R1040, &R1043, &R1046, &R1048, &R1050, &R1051, &R258, &R1054, &R1057, &R1060,
    &R1062, &R1065, &R1066] }, Form { attached: 0, slots: &[&S494, &S1067, &S1068, &S995, &S997,
    &S177, &S402, &S998, &S1000], operands: &[&O1002, &O1004, &O1007, &O184], rules: &[&R190,
    &R1013, &R1016, &R1040, &R1046, &R1048, &R1050, &R1051, &R1054, &R1057, &R1060, &R1062, &R1069,
    &R1066, &R1070] }, Form { attached: 0, slots: &[&S1071, &S1072, &S840, &S110, &S1000], operands:
    &[&O1073, &O114], rules: &[&R1013, &R206, &R1023, &R1025, &R1026, &R1074, &R258, &R1077, &R1080,
    &R1082, &R1066] }, Form { attached: 0, slots: &[&S110, &S1083, &S1084, &S998, &S1000], operands:
    &[&O1002, &O1004, &O114], rules: &[&R1013, &R206, &R1054, &R1057, &R1060, &R1069, &R1066,
    &R1085, &R1086, &R1087] }];
static S1089: Slot = Slot::new(".aligned", "", false, false, &[".aligned"]);
static S1090: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8"]);
static S1091: Slot = Slot::new(".num", "Repetition", false, false, &[".x1", ".x2", ".x4"]);
static S1092: Slot = Slot::new(".trans", "", true, false, &[".trans"]);
static S1093: Slot = Slot::new(".type", "ScalarType", false, false, &[".b16"]);
const V1094: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Digits(".num", "")], spans: &[], selectors: "", space: "" };
static O1095: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1094) };
static O1096: Operand = Operand { name: "p", optional: false, when: All(&[]), shape: Value(V112) };
static O1097: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1096]) };
const C1098: Cond = All(&[C10, C788]);
static R1099: Rule = Rule { when: All(&[]), needs: C1098 };
static S1100: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n16"]);
static S1101: Slot = Slot::new(".trans", "", false, false, &[".trans"]);
static S1102: Slot = Slot::new(".type", "ScalarType", false, false, &[".b8"]);
const V1103: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Int(2), '*', &Digits(".num", ""))], spans: &[], selectors: "", space: "" };
static O1104: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1103) };
static R1105: Rule = Rule { when: Word(".b8"), needs: C720 };
const C1106: Cond = Not(&Word(".x4"));
const C1107: Cond = All(&[Word(".trans"), C1106]);
static R1108: Rule = Rule { when: Word(".m16n16"), needs: C1107 };
static S1109: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n16", ".m16n16"]);
static S1110: Slot = Slot::new(".format", "PackedFormat", false, false, &[".b8x16"]);
static S1111: Slot = Slot::new(".source_format", "PackedFormat", false, false, &[".b6x16_p32",
    ".b4x16_p64"]);
const V1112: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '/', &Int(8)), '*', &Digits(".num", ""))],
    spans: &[], selectors: "", space: "" };
static O1113: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1112) };
static R1114: Rule = Rule { when: Word(".b8x16"), needs: C720 };
const C1115: Cond = Not(&Word(".trans"));
static R1116: Rule = Rule { when: Word(".m8n16"), needs: C1115 };
static S1117: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n16"]);
static S1118: Slot = Slot::new(".type", "ScalarType", false, false, &[".s8"]);
static S1119: Slot = Slot::new(".source_type", "ScalarType", false, false, &[".s4"]);
const C1120: Cond = Any(&[C476, C165, C166, C33]);
const C1121: Cond = All(&[C74, C1120]);
static R1122: Rule = Rule { when: All(&[]), needs: C1121 };
static F1123: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1089, &S1090, &S1091, &S1092, &S535,
    &S1093], operands: &[&O1095, &O1097], rules: &[&R189, &R1099] }, Form { attached: 0, slots:
    &[&S281, &S1089, &S1100, &S1091, &S1101, &S535, &S1102], operands: &[&O1104, &O1097], rules:
    &[&R189, &R1099, &R1105, &R1108] }, Form { attached: 0, slots: &[&S281, &S1089, &S1109, &S1091,
    &S1092, &S535, &S1110, &S1111], operands: &[&O1113, &O1097], rules: &[&R189, &R1099, &R1114,
    &R1108, &R1116] }, Form { attached: 0, slots: &[&S281, &S1089, &S1117, &S1091, &S535, &S1118,
    &S1119], operands: &[&O1095, &O1097], rules: &[&R189, &R1099, &R1122] }];
static S1124: Slot = Slot::new(".vector", "VectorSize", true, false, &[".v2", ".v4"]);
static R1125: Rule = Rule { when: All(&[]), needs: C270 };
static F1126: &[Form] = &[Form { attached: 0, slots: &[&S110, &S1124, &S1000], operands: &[&O1002,
    &O1004, &O114], rules: &[&R1013, &R290, &R1125] }];
static F1127: &[Form] = &[Form { attached: 0, slots: &[&S391, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R393] }, Form { attached: 0, slots: &[&S6], operands: &[&O2, &O4], rules:
    &[&R397] }];
static O1128: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V971) };
static O1129: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V971) };
static O1130: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V971) };
const V1131: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1132: Operand = Operand { name: "lut", optional: false, when: All(&[]), shape: Value(V1131)
    };
const C1133: Cond = On(Target::sm(50));
const C1134: Cond = All(&[C49, C1133]);
static R1135: Rule = Rule { when: All(&[]), needs: C1134 };
const V1136: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1137: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1136) };
static O1138: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O1137,
    &O822]) };
static O1139: Operand = Operand { name: "q", optional: false, when: All(&[]), shape: Value(V106) };
static R1140: Rule = Rule { when: All(&[]), needs: C1076 };
static F1141: &[Form] = &[Form { attached: 0, slots: &[&S18], operands: &[&O20, &O1128, &O1129,
    &O1130, &O1132], rules: &[&R1135] }, Form { attached: 0, slots: &[&S298, &S18], operands:
    &[&O1138, &O1128, &O1129, &O1130, &O1132, &O1139], rules: &[&R1135, &R1140] }];
static S1142: Slot = Slot::new(".part", "ProductPart", false, false, &[".hi"]);
static S1143: Slot = Slot::new(".type", "ScalarType", false, false, &[".s32"]);
static S1144: Slot = Slot::new(".part", "ProductPart", false, false, &[".wide"]);
static S1145: Slot = Slot::new(".type", "ScalarType", false, false, &[".u16", ".u32", ".s16",
    ".s32"]);
const V1146: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Scaled(".type", 8)],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1147: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1146) };
const V1148: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Scaled(".type", 8)],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1149: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V1148) };
const C1150: Cond = Since(Version::new(3, 0));
const C1151: Cond = All(&[C1150, C50]);
static R1152: Rule = Rule { when: All(&[]), needs: C1151 };
static R1153: Rule = Rule { when: C650, needs: C50 };
const C1154: Cond = Since(Version::new(3, 2));
const C1155: Cond = Any(&[Not(&C1154), Not(&C50)]);
static R1156: Rule = Rule { when: Not(&C650), needs: C1155 };
static R1157: Rule = Rule { when: Not(&C650), needs: Not(&C7) };
static F1158: &[Form] = &[Form { attached: 1, slots: &[&S356, &S805], operands: &[&O2, &O4, &O26,
    &O261], rules: &[] }, Form { attached: 1, slots: &[&S1142, &S769, &S1143], operands: &[&O2, &O4,
    &O26, &O261], rules: &[] }, Form { attached: 1, slots: &[&S1144, &S1145], operands: &[&O1147,
    &O4, &O26, &O1149], rules: &[] }, Form { attached: 1, slots: &[&S356, &S43, &S44], operands:
    &[&O2, &O4, &O26, &O261], rules: &[&R1152, &R51] }, Form { attached: 0, slots: &[&S52, &S5,
    &S27, &S6], operands: &[&O2, &O4, &O26, &O261], rules: &[&R8, &R1153, &R1156] }, Form {
    attached: 0, slots: &[&S52, &S60], operands: &[&O2, &O4, &O26, &O261], rules: &[&R1157] }];
static S1159: Slot = Slot::new(".type", "ScalarType", false, false, &[".u32", ".s32"]);
const C1160: Cond = Cond::Slot(".part", &[".hi"]);
const C1161: Cond = All(&[C1160, Word(".s32")]);
static R1162: Rule = Rule { when: Word(".sat"), needs: C1161 };
static F1163: &[Form] = &[Form { attached: 1, slots: &[&S356, &S27, &S1159], operands: &[&O2, &O4,
    &O26, &O261], rules: &[&R1162] }];
static F1164: &[Form] = &[Form { attached: 1, slots: &[&S356, &S91, &S44], operands: &[&O2, &O4,
    &O26, &O261], rules: &[&R1152, &R51] }];
static F1165: &[Form] = &[Form { attached: 0, slots: &[&S976, &S93], operands: &[&O2, &O794, &O323],
    rules: &[&R511, &R65] }];
static S1166: Slot = Slot::new(".mode", "VoteMode", false, false, &[".any"]);
static S1167: Slot = Slot::new(".mode", "VoteMode", false, false, &[".all"]);
const V1168: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1169: Operand = Operand { name: "p", optional: true, when: All(&[]), shape: Value(V1168) };
static O1170: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O821,
    &O1169]) };
static F1171: &[Form] = &[Form { attached: 0, slots: &[&S1166, &S281, &S178], operands: &[&O296,
    &O4, &O301], rules: &[&R921] }, Form { attached: 0, slots: &[&S1167, &S281, &S178], operands:
    &[&O1170, &O4, &O301], rules: &[&R921] }];
const W1172: &[&str] = &[".u16", ".u32", ".u64", ".u16x2", ".u8x4", ".s16", ".s64", ".f64"];
static S1173: Slot = Slot::new(".type", "ScalarType", false, false, W1172);
static R1174: Rule = Rule { when: Word(".u8x4"), needs: C34 };
static R1175: Rule = Rule { when: Word(".u16x2"), needs: All(&[C37, C38]) };
static S1176: Slot = Slot::new(".type", "ScalarType", false, false, &[".s16x2", ".s32", ".s8x4"]);
static R1177: Rule = Rule { when: Word(".s8x4"), needs: C34 };
static R1178: Rule = Rule { when: Word(".s16x2"), needs: All(&[C37, C38]) };
static R1179: Rule = Rule { when: Word(".relu"), needs: All(&[C37, C38]) };
static S1180: Slot = Slot::new(".NaN", "", true, true, &[".NaN"]);
static S1181: Slot = Slot::new(".xorsign", "", true, false, &[".xorsign"]);
static S1182: Slot = Slot::new(".abs", "", true, false, &[".abs"]);
static S1183: Slot = Slot::new(".type", "ScalarType", false, false, &[".f32", ".f16", ".f16x2"]);
const C1184: Cond = Cond::Slot(".type", &[".f16", ".f16x2", ".bf16", ".bf16x2"]);
const C1185: Cond = Any(&[Word(".NaN"), C1184]);
static R1186: Rule = Rule { when: C1185, needs: All(&[C14, C15]) };
static R1187: Rule = Rule { when: Word(".xorsign"), needs: Word(".abs") };
const C1188: Cond = Since(Version::new(7, 2));
const C1189: Cond = On(Target::sm(86));
const C1190: Cond = All(&[C1188, C1189]);
static R1191: Rule = Rule { when: Word(".xorsign"), needs: C1190 };
static R1192: Rule = Rule { when: Word(".abs"), needs: Word(".xorsign") };
static R1193: Rule = Rule { when: Word(".NaN"), needs: All(&[C14, C15]) };
static R1194: Rule = Rule { when: All(&[]), needs: C1059 };
static F1195: &[Form] = &[Form { attached: 0, slots: &[&S1173], operands: &[&O2, &O4, &O26], rules:
    &[&R1174, &R1175] }, Form { attached: 0, slots: &[&S667, &S1176], operands: &[&O2, &O4, &O26],
    rules: &[&R1177, &R1178, &R1179] }, Form { attached: 0, slots: &[&S5, &S1180, &S1181, &S1182,
    &S1183], operands: &[&O2, &O4, &O26], rules: &[&R8, &R1186, &R1187, &R1191, &R1192] }, Form {
    attached: 0, slots: &[&S1180, &S1181, &S1182, &S13], operands: &[&O2, &O4, &O26], rules:
    &[&R1186, &R1187, &R1191, &R1192] }, Form { attached: 0, slots: &[&S5, &S1180, &S1182, &S6],
    operands: &[&O2, &O4, &O26, &O261], rules: &[&R8, &R1193, &R1194] }];
static S1196: Slot = Slot::new(".state_space", "StateSpace", true, false, W1027);
static S1197: Slot = Slot::new(".multicast::cluster::32b", "", true, false,
    &[".multicast::cluster::32b"]);
const V1198: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u64")],
    lengths: &[], spans: &[], selectors: "", space: "" };
const C1199: Cond = Not(&Word(".shared::cluster"));
static O1200: Operand = Operand { name: "state", optional: false, when: C1199, shape: Value(V1198)
    };
const V1201: Value = Value { role: Out, kinds: Kinds(0x800), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O1202: Operand = Operand { name: "state", optional: false, when: Word(".shared::cluster"),
    shape: Value(V1201) };
const V1203: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(1, 4294967295, 1)], selectors: "", space: "" };
static O1204: Operand = Operand { name: "count", optional: true, when: All(&[]), shape: Value(V1203)
    };
static O1205: Operand = Operand { name: "cta_mask", optional: false, when:
    Word(".multicast::cluster::32b"), shape: Value(V300) };
static R1206: Rule = Rule { when: C191, needs: C196 };
static R1207: Rule = Rule { when: C196, needs: C191 };
const C1208: Cond = Any(&[Word(".shared::cluster"), Not(&C201)]);
static R1209: Rule = Rule { when: Word(".multicast::cluster::32b"), needs: C1208 };
const C1210: Cond = Cond::Operand("state", Test::Is(Kinds(2048)));
static R1211: Rule = Rule { when: C1210, needs: C658 };
static R1212: Rule = Rule { when: Word(".shared::cluster"), needs: C37 };
static R1213: Rule = Rule { when: Word(".relaxed"), needs: All(&[C57, C38]) };
const C1214: Cond = Cond::Operand("count", Test::Present);
static R1215: Rule = Rule { when: C1214, needs: All(&[C64, C38]) };
static S1216: Slot = Slot::new(".expect_tx", "", false, false, &[".expect_tx"]);
static O1217: Operand = Operand { name: "tx_count", optional: false, when: All(&[]), shape:
    Value(V300) };
static S1218: Slot = Slot::new(".noComplete", "", false, false, &[".noComplete"]);
static S1219: Slot = Slot::new(".semantics", "Semantics", true, false, &[".release"]);
static S1220: Slot = Slot::new(".scope", "Scope", true, false, &[".cta"]);
static O1221: Operand = Operand { name: "state", optional: false, when: All(&[]), shape:
    Value(V1198) };
static O1222: Operand = Operand { name: "count", optional: false, when: All(&[]), shape:
    Value(V1203) };
static F1223: &[Form] = &[Form { attached: 0, slots: &[&S307, &S483, &S1196, &S1197, &S536],
    operands: &[&O1200, &O1202, &O381, &O1204, &O1205], rules: &[&R186, &R189, &R460, &R1206,
    &R1207, &R308, &R1209, &R460, &R1211, &R16, &R1212, &R1213, &R1215] }, Form { attached: 1,
    slots: &[&S1216, &S307, &S483, &S1196, &S1197, &S536], operands: &[&O1200, &O1202, &O381,
    &O1217, &O1205], rules: &[&R186, &R189, &R460, &R1206, &R1207, &R308, &R1209, &R460, &R1211,
    &R16, &R1212, &R1213, &R463] }, Form { attached: 0, slots: &[&S1218, &S1219, &S1220, &S535,
    &S536], operands: &[&O1221, &O381, &O1222], rules: &[&R189, &R1206, &R1207, &R308, &R1211, &R16]
    }];
static F1224: &[Form] = &[Form { attached: 0, slots: &[&S307, &S483, &S1196, &S1197, &S536],
    operands: &[&O1200, &O1202, &O381, &O1204, &O1205], rules: &[&R186, &R189, &R460, &R1206,
    &R1207, &R308, &R1209, &R460, &R16, &R1212, &R1213, &R1215] }, Form { attached: 1, slots:
    &[&S1216, &S307, &S483, &S1196, &S1197, &S536], operands: &[&O1200, &O1202, &O381, &O1217,
    &O1205], rules: &[&R186, &R189, &R460, &R1206, &R1207, &R308, &R1209, &R460, &R16, &R1212,
    &R1213, &R463] }, Form { attached: 0, slots: &[&S1218, &S1219, &S1220, &S535, &S536], operands:
    &[&O1221, &O381, &O1222], rules: &[&R189, &R1206, &R1207, &R308, &R16] }];
static S1225: Slot = Slot::new(".layout", "MbarrierLayout", false, false, &[".layout::v0",
    ".layout::v1"]);
const C1226: Cond = All(&[C358, C38]);
static R1227: Rule = Rule { when: All(&[]), needs: C1226 };
static F1228: &[Form] = &[Form { attached: 0, slots: &[&S1225, &S376, &S536], operands: &[&O822,
    &O381], rules: &[&R189, &R1227] }];
static F1229: &[Form] = &[Form { attached: 0, slots: &[&S541, &S483, &S1196, &S1197, &S536],
    operands: &[&O381, &O1217, &O1205], rules: &[&R186, &R189, &R460, &R1206, &R1207, &R308, &R1209,
    &R460, &R463] }];
static S1230: Slot = Slot::new(".layout", "MbarrierLayout", true, false, &[".layout::v0",
    ".layout::v1"]);
const V1231: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(1, 1048575, 1)], selectors: "", space: "" };
static O1232: Operand = Operand { name: "count", optional: false, when: All(&[]), shape:
    Value(V1231) };
const C1233: Cond = Cond::Slot(".layout", &[]);
static R1234: Rule = Rule { when: C1233, needs: C1226 };
static F1235: &[Form] = &[Form { attached: 0, slots: &[&S1230, &S535, &S536], operands: &[&O381,
    &O1232], rules: &[&R189, &R16, &R1234] }];
static F1236: &[Form] = &[Form { attached: 0, slots: &[&S535, &S536], operands: &[&O381], rules:
    &[&R189, &R16] }];
static S1237: Slot = Slot::new(".layout", "MbarrierLayout", true, false, &[".layout::v0"]);
static O1238: Operand = Operand { name: "count", optional: false, when: All(&[]), shape: Value(V295)
    };
static O1239: Operand = Operand { name: "state", optional: false, when: All(&[]), shape: Value(V183)
    };
static F1240: &[Form] = &[Form { attached: 0, slots: &[&S1237, &S536], operands: &[&O1238, &O1239],
    rules: &[&R16, &R1234] }];
static S1241: Slot = Slot::new(".parity", "", true, false, &[".parity"]);
const W1242: &[&str] = &[".phase_type::primary", ".phase_type::conditional"];
static S1243: Slot = Slot::new(".phase_type", "PhaseType", true, false, W1242);
static S1244: Slot = Slot::new(".semantics", "Semantics", true, false, &[".acquire", ".relaxed"]);
static O1245: Operand = Operand { name: "complete", optional: false, when: All(&[]), shape:
    Value(V104) };
static O1246: Operand = Operand { name: "report", optional: true, when: All(&[]), shape: Value(V104)
    };
static O1247: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O1245,
    &O1246]) };
const V1248: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b8")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1249: Operand = Operand { name: "report_value", optional: true, when: All(&[]), shape:
    Value(V1248) };
const C1250: Cond = Not(&Word(".parity"));
static O1251: Operand = Operand { name: "state", optional: false, when: C1250, shape: Value(V183) };
const V1252: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O1253: Operand = Operand { name: "phase_parity", optional: false, when: Word(".parity"),
    shape: Value(V1252) };
static R1254: Rule = Rule { when: Word(".parity"), needs: C658 };
const C1255: Cond = Cond::Slot(".phase_type", &[]);
static R1256: Rule = Rule { when: C1255, needs: C1226 };
static R1257: Rule = Rule { when: Word(".phase_type::conditional"), needs: Word(".parity") };
const C1258: Cond = Cond::Operand("report", Test::Present);
const C1259: Cond = Cond::Operand("report_value", Test::Present);
const C1260: Cond = Any(&[C1258, C1259]);
static R1261: Rule = Rule { when: C1260, needs: Word(".phase_type::primary") };
static F1262: &[Form] = &[Form { attached: 1, slots: &[&S1241, &S1243, &S1244, &S483, &S535, &S536],
    operands: &[&O1247, &O1249, &O381, &O1251, &O1253], rules: &[&R265, &R189, &R1206, &R1207,
    &R308, &R16, &R1254, &R1256, &R1257, &R1261, &R1213] }];
static O1263: Operand = Operand { name: "time_hint", optional: true, when: All(&[]), shape:
    Value(V300) };
static F1264: &[Form] = &[Form { attached: 1, slots: &[&S1241, &S1243, &S1244, &S483, &S535, &S536],
    operands: &[&O1247, &O1249, &O381, &O1251, &O1253, &O1263], rules: &[&R265, &R189, &R1206,
    &R1207, &R308, &R65, &R1256, &R1257, &R1261, &R1213] }];
static S1265: Slot = Slot::new(".scope", "Scope", false, false, &[".cta", ".gl", ".sys"]);
static R1266: Rule = Rule { when: Word(".sys"), needs: C205 };
const C1267: Cond = All(&[C429, C198]);
static R1268: Rule = Rule { when: All(&[]), needs: C1267 };
static F1269: &[Form] = &[Form { attached: 0, slots: &[&S1265], operands: &[], rules: &[&R957,
    &R1266] }, Form { attached: 1, slots: &[&S938, &S934], operands: &[], rules: &[&R1268] }, Form {
    attached: 1, slots: &[&S938, &S375], operands: &[], rules: &[&R463] }];
static S1270: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8k4"]);
static S1271: Slot = Slot::new(".alayout", "MatrixLayout", false, false, &[".row", ".col"]);
static S1272: Slot = Slot::new(".blayout", "MatrixLayout", false, false, &[".row", ".col"]);
static S1273: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16", ".f32"]);
static S1274: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16"]);
static S1275: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f16"]);
static S1276: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f16", ".f32"]);
const V1277: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C1278: Cond = Cond::Slot(".dtype", &[".f16"]);
static O1279: Operand = Operand { name: "d", optional: false, when: C1278, shape: Value(V1277) };
const V1280: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
static O1281: Operand = Operand { name: "d", optional: false, when: C656, shape: Value(V1280) };
const V1282: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1283: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1282) };
static O1284: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1282) };
const V1285: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C1286: Cond = Cond::Slot(".ctype", &[".f16"]);
static O1287: Operand = Operand { name: "c", optional: false, when: C1286, shape: Value(V1285) };
const V1288: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f32")], lengths:
    &[Int(8)], spans: &[], selectors: "", space: "" };
const C1289: Cond = Cond::Slot(".ctype", &[".f32"]);
static O1290: Operand = Operand { name: "c", optional: false, when: C1289, shape: Value(V1288) };
const C1291: Cond = Since(Version::new(6, 4));
const C1292: Cond = All(&[C1291, C193]);
static R1293: Rule = Rule { when: All(&[]), needs: C1292 };
static R1294: Rule = Rule { when: C1289, needs: C656 };
static S1295: Slot = Slot::new(".sparsity", "Sparsity", true, false, &[".sp",
    ".sp::ordered_metadata"]);
static S1296: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k8", ".m16n8k16",
    ".m16n8k32"]);
static S1297: Slot = Slot::new(".alayout", "MatrixLayout", false, false, &[".row"]);
static S1298: Slot = Slot::new(".blayout", "MatrixLayout", false, false, &[".col"]);
const V1299: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(64))],
    spans: &[], selectors: "", space: "" };
static O1300: Operand = Operand { name: "d", optional: false, when: C1278, shape: Value(V1299) };
const V1301: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
static O1302: Operand = Operand { name: "d", optional: false, when: Not(&C1278), shape: Value(V1301)
    };
const C1303: Cond = Cond::Slot(".sparsity", &[]);
const V1304: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"),
    '/', &If(&C1303, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1305: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1304) };
const V1306: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))],
    spans: &[], selectors: "", space: "" };
static O1307: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1306) };
const V1308: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(64))],
    spans: &[], selectors: "", space: "" };
static O1309: Operand = Operand { name: "c", optional: false, when: C1286, shape: Value(V1308) };
const V1310: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
static O1311: Operand = Operand { name: "c", optional: false, when: Not(&C1286), shape: Value(V1310)
    };
const V1312: Value = Value { role: In, kinds: Kinds(0x8001), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1313: Operand = Operand { name: "metadata", optional: false, when: C1303, shape:
    Value(V1312) };
const V1314: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 3, 1)], selectors: "", space: "" };
static O1315: Operand = Operand { name: "selector", optional: false, when: C1303, shape:
    Value(V1314) };
static R1316: Rule = Rule { when: Word(".sp"), needs: C659 };
const C1317: Cond = Since(Version::new(8, 5));
const C1318: Cond = All(&[C1317, C15]);
static R1319: Rule = Rule { when: Word(".sp::ordered_metadata"), needs: C1318 };
const C1320: Cond = All(&[Same(".dtype", ".ctype"), C10, C788]);
static R1321: Rule = Rule { when: All(&[]), needs: C1320 };
static R1322: Rule = Rule { when: Word(".m16n8k8"), needs: Not(&C1303) };
static R1323: Rule = Rule { when: Word(".m16n8k16"), needs: All(&[C14, C15]) };
static R1324: Rule = Rule { when: Word(".m16n8k32"), needs: C1303 };
const C1325: Cond = All(&[Word(".sp"), Word(".f32")]);
const C1326: Cond = All(&[Word(".m16n8k32"), Not(&C1325)]);
const C1327: Cond = Cond::Operand("selector", Test::In(&[Span(0, 0, 1), Span(1, 1, 1)]));
static R1328: Rule = Rule { when: C1326, needs: C1327 };
static S1329: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f32"]);
static S1330: Slot = Slot::new(".atype", "ScalarType", false, false, &[".bf16"]);
static S1331: Slot = Slot::new(".btype", "ScalarType", false, false, &[".bf16"]);
static S1332: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f32"]);
static O1333: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1301) };
const V1334: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"),
    '/', &If(&C1303, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1335: Operand = Operand { name: "a", optional: false, when: Not(&C1303), shape: Value(V1334)
    };
const V1336: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))],
    spans: &[], selectors: "", space: "" };
static O1337: Operand = Operand { name: "b", optional: false, when: Not(&C1303), shape: Value(V1336)
    };
const V1338: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"), '/',
    &If(&C1303, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans: &[],
    selectors: "", space: "" };
static O1339: Operand = Operand { name: "a", optional: false, when: C1303, shape: Value(V1338) };
const V1340: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))], spans:
    &[], selectors: "", space: "" };
static O1341: Operand = Operand { name: "b", optional: false, when: C1303, shape: Value(V1340) };
static O1342: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V1310) };
const C1343: Cond = All(&[C1303, C1327]);
static R1344: Rule = Rule { when: Word(".m16n8k32"), needs: C1343 };
static S1345: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k4", ".m16n8k8",
    ".m16n8k16"]);
static S1346: Slot = Slot::new(".atype", "ScalarType", false, false, &[".tf32"]);
static S1347: Slot = Slot::new(".btype", "ScalarType", false, false, &[".tf32"]);
const V1348: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"),
    '/', &If(&C1303, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1349: Operand = Operand { name: "a", optional: false, when: Not(&C1303), shape: Value(V1348)
    };
const V1350: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))],
    spans: &[], selectors: "", space: "" };
static O1351: Operand = Operand { name: "b", optional: false, when: Not(&C1303), shape: Value(V1350)
    };
static R1352: Rule = Rule { when: Word(".m16n8k4"), needs: Not(&C1303) };
static R1353: Rule = Rule { when: Word(".m16n8k16"), needs: C1343 };
const W1354: &[&str] = &[".m8n8k4", ".m16n8k4", ".m16n8k8", ".m16n8k16"];
static S1355: Slot = Slot::new(".shape", "MatrixShape", false, false, W1354);
static S1356: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f64"]);
static S1357: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f64"]);
static S1358: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f64"]);
static S1359: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f64"]);
const V1360: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f64")], lengths:
    &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '/', &Int(32))], spans:
    &[], selectors: "", space: "" };
static O1361: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1360) };
const V1362: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f64")], lengths:
    &[Binary(&Digits(".shape", "k"), '/', &Int(4))], spans: &[], selectors: "", space: "" };
static O1363: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1362) };
const C1364: Cond = Not(&Word(".m8n8k4"));
static R1365: Rule = Rule { when: C1364, needs: All(&[C64, C38]) };
static S1366: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k16", ".m16n8k32",
    ".m16n8k64"]);
static S1367: Slot = Slot::new(".kind", "MmaKind", true, false, &[".kind::f8f6f4"]);
const W1368: &[&str] = &[".e4m3", ".e5m2", ".e3m2", ".e2m3", ".e2m1"];
static S1369: Slot = Slot::new(".atype", "ScalarType", false, false, W1368);
static S1370: Slot = Slot::new(".btype", "ScalarType", false, false, W1368);
const V1371: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Digits(".shape", "k"), '/', &If(&C1303, &Int(2), &Int(1))), '/', &Int(8))],
    spans: &[], selectors: "", space: "" };
static O1372: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1371) };
const V1373: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Digits(".shape", "k"), '/', &Int(16))], spans: &[], selectors: "", space: "" };
static O1374: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1373) };
const C1375: Cond = All(&[Same(".dtype", ".ctype"), C257, C715]);
static R1376: Rule = Rule { when: All(&[]), needs: C1375 };
static R1377: Rule = Rule { when: C1303, needs: Word(".m16n8k64") };
static R1378: Rule = Rule { when: Word(".m16n8k64"), needs: C1303 };
const C1379: Cond = Cond::Slot(".kind", &[]);
const C1380: Cond = Any(&[C1379, Word(".f16")]);
const C1381: Cond = All(&[C1303, C1380]);
static R1382: Rule = Rule { when: C1381, needs: Word(".sp::ordered_metadata") };
const C1383: Cond = Any(&[Word(".m16n8k16"), Word(".f16")]);
static R1384: Rule = Rule { when: C1383, needs: C688 };
static R1385: Rule = Rule { when: C1379, needs: C720 };
const C1386: Cond = All(&[C1303, Word(".f16")]);
static R1387: Rule = Rule { when: C1386, needs: C33 };
const C1388: Cond = Any(&[Word(".e3m2"), Word(".e2m3"), Word(".e2m1")]);
const C1389: Cond = Not(&Word(".m16n8k16"));
const C1390: Cond = All(&[C1379, C1389, C33]);
static R1391: Rule = Rule { when: C1388, needs: C1390 };
const C1392: Cond = Cond::Operand("selector", Test::In(&[Span(0, 0, 1)]));
static R1393: Rule = Rule { when: C1303, needs: C1392 };
static S1394: Slot = Slot::new(".sparsity", "Sparsity", true, false, &[".sp::ordered_metadata"]);
static S1395: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k32", ".m16n8k64"]);
static S1396: Slot = Slot::new(".kind", "MmaKind", false, false, &[".kind::mxf8f6f4"]);
static S1397: Slot = Slot::new(".block_scale", "", false, false, &[".block_scale"]);
static S1398: Slot = Slot::new(".scale_vector", "ScaleVector", true, false, &[".scale_vec::1X"]);
static S1399: Slot = Slot::new(".scale_type", "ScalarType", false, false, &[".ue8m0"]);
static O1400: Operand = Operand { name: "scale_a", optional: false, when: All(&[]), shape:
    Value(V1312) };
const V1401: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u16")], lengths:
    &[Int(2)], spans: &[], selectors: "", space: "" };
static O1402: Operand = Operand { name: "scale_a_ids", optional: false, when: All(&[]), shape:
    Value(V1401) };
static O1403: Operand = Operand { name: "scale_b", optional: false, when: All(&[]), shape:
    Value(V1312) };
static O1404: Operand = Operand { name: "scale_b_ids", optional: false, when: All(&[]), shape:
    Value(V1401) };
const C1405: Cond = All(&[C688, C33]);
static R1406: Rule = Rule { when: All(&[]), needs: C1405 };
const C1407: Cond = All(&[Word(".m16n8k64"), C1392]);
static R1408: Rule = Rule { when: C1303, needs: C1407 };
static S1409: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k64", ".m16n8k128"]);
static S1410: Slot = Slot::new(".kind", "MmaKind", false, false, &[".kind::mxf4",
    ".kind::mxf4nvf4"]);
static S1411: Slot = Slot::new(".scale_vector", "ScaleVector", true, false, &[".scale_vec::2X",
    ".scale_vec::4X"]);
static S1412: Slot = Slot::new(".atype", "ScalarType", false, false, &[".e2m1"]);
static S1413: Slot = Slot::new(".btype", "ScalarType", false, false, &[".e2m1"]);
static S1414: Slot = Slot::new(".scale_type", "ScalarType", false, false, &[".ue8m0", ".ue4m3"]);
const V1415: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Int(4)], spans: &[], selectors: "", space: "" };
static O1416: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1415) };
const V1417: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Digits(".shape", "k"), '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1418: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1417) };
const C1419: Cond = Any(&[C740, C741]);
const C1420: Cond = All(&[Word(".m16n8k128"), C1392, C1419]);
static R1421: Rule = Rule { when: C1303, needs: C1420 };
static R1422: Rule = Rule { when: Word(".m16n8k128"), needs: C1303 };
const C1423: Cond = Cond::Slot(".scale_vector", &[]);
static R1424: Rule = Rule { when: Word(".kind::mxf4nvf4"), needs: C1423 };
static R1425: Rule = Rule { when: Word(".scale_vec::4X"), needs: Word(".kind::mxf4nvf4") };
static R1426: Rule = Rule { when: Word(".ue4m3"), needs: Word(".scale_vec::4X") };
const C1427: Cond = All(&[Word(".scale_vec::4X"), Word(".ue8m0")]);
static R1428: Rule = Rule { when: C1427, needs: C725 };
const W1429: &[&str] = &[".m8n8k16", ".m16n8k16", ".m16n8k32", ".m16n8k64"];
static S1430: Slot = Slot::new(".shape", "MatrixShape", false, false, W1429);
static S1431: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".s32"]);
static S1432: Slot = Slot::new(".atype", "ScalarType", false, false, &[".s8", ".u8"]);
static S1433: Slot = Slot::new(".btype", "ScalarType", false, false, &[".s8", ".u8"]);
static S1434: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".s32"]);
static O1435: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1338) };
static O1436: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1340) };
const C1437: Cond = Not(&Word(".m8n8k16"));
static R1438: Rule = Rule { when: C1437, needs: All(&[C14, C15]) };
const C1439: Cond = Any(&[Word(".m16n8k32"), Word(".m16n8k64")]);
const C1440: Cond = All(&[C1439, C1327]);
static R1441: Rule = Rule { when: C1303, needs: C1440 };
const C1442: Cond = All(&[C1303, C1392]);
static R1443: Rule = Rule { when: Word(".m16n8k64"), needs: C1442 };
const W1444: &[&str] = &[".m8n8k32", ".m16n8k32", ".m16n8k64", ".m16n8k128"];
static S1445: Slot = Slot::new(".shape", "MatrixShape", false, false, W1444);
static S1446: Slot = Slot::new(".atype", "ScalarType", false, false, &[".s4", ".u4"]);
static S1447: Slot = Slot::new(".btype", "ScalarType", false, false, &[".s4", ".u4"]);
const C1448: Cond = Not(&Word(".m8n8k32"));
static R1449: Rule = Rule { when: C1448, needs: All(&[C14, C15]) };
const C1450: Cond = Any(&[Word(".m16n8k64"), Word(".m16n8k128")]);
const C1451: Cond = All(&[C1450, C1327]);
static R1452: Rule = Rule { when: C1303, needs: C1451 };
static R1453: Rule = Rule { when: Word(".m16n8k128"), needs: C1442 };
const W1454: &[&str] = &[".m8n8k128", ".m16n8k128", ".m16n8k256"];
static S1455: Slot = Slot::new(".shape", "MatrixShape", false, false, W1454);
static S1456: Slot = Slot::new(".atype", "ScalarType", false, false, &[".b1"]);
static S1457: Slot = Slot::new(".btype", "ScalarType", false, false, &[".b1"]);
static S1458: Slot = Slot::new(".bit_operation", "Operation", false, false, &[".xor", ".and"]);
const V1459: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1460: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1459) };
static R1461: Rule = Rule { when: Word(".and"), needs: C659 };
const C1462: Cond = Not(&Word(".m8n8k128"));
static R1463: Rule = Rule { when: C1462, needs: C15 };
static F1464: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1089, &S1270, &S1271, &S1272,
    &S1273, &S1274, &S1275, &S1276], operands: &[&O1279, &O1281, &O1283, &O1284, &O1287, &O1290],
    rules: &[&R1293, &R1294] }, Form { attached: 0, slots: &[&S1295, &S281, &S1089, &S1296, &S1297,
    &S1298, &S1273, &S1274, &S1275, &S1276], operands: &[&O1300, &O1302, &O1305, &O1307, &O1309,
    &O1311, &O1313, &O1315], rules: &[&R1293, &R1316, &R1319, &R1321, &R1322, &R1323, &R1324,
    &R1328] }, Form { attached: 0, slots: &[&S1295, &S281, &S1089, &S1296, &S1297, &S1298, &S1329,
    &S1330, &S1331, &S1332], operands: &[&O1333, &O1335, &O1337, &O1339, &O1341, &O1342, &O1313,
    &O1315], rules: &[&R1293, &R1316, &R1319, &R16, &R1322, &R1344] }, Form { attached: 0, slots:
    &[&S1295, &S281, &S1089, &S1345, &S1297, &S1298, &S1329, &S1346, &S1347, &S1332], operands:
    &[&O1333, &O1349, &O1351, &O1339, &O1341, &O1342, &O1313, &O1315], rules: &[&R1293, &R1316,
    &R1319, &R16, &R1352, &R1353] }, Form { attached: 0, slots: &[&S281, &S1089, &S1355, &S1297,
    &S1298, &S1356, &S1357, &S1358, &S1359, &S52], operands: &[&O1333, &O1361, &O1363, &O1342],
    rules: &[&R1293, &R16, &R1365] }, Form { attached: 0, slots: &[&S1295, &S281, &S1089, &S1366,
    &S1297, &S1298, &S1367, &S1273, &S1369, &S1370, &S1276], operands: &[&O1300, &O1302, &O1372,
    &O1374, &O1309, &O1311, &O1313, &O1315], rules: &[&R1293, &R1316, &R1319, &R1376, &R1377,
    &R1378, &R1382, &R1384, &R1385, &R1387, &R1391, &R1393] }, Form { attached: 0, slots: &[&S1394,
    &S281, &S1089, &S1395, &S1297, &S1298, &S1396, &S1397, &S1398, &S1329, &S1369, &S1370, &S1332,
    &S1399], operands: &[&O1333, &O1372, &O1374, &O1342, &O1313, &O1315, &O1400, &O1402, &O1403,
    &O1404], rules: &[&R1293, &R1319, &R1406, &R1408, &R1378] }, Form { attached: 0, slots:
    &[&S1394, &S281, &S1089, &S1409, &S1297, &S1298, &S1410, &S1397, &S1411, &S1329, &S1412, &S1413,
    &S1332, &S1414], operands: &[&O1333, &O1416, &O1418, &O1342, &O1313, &O1315, &O1400, &O1402,
    &O1403, &O1404], rules: &[&R1293, &R1319, &R1406, &R1421, &R1422, &R1424, &R1425, &R1426,
    &R1428] }, Form { attached: 0, slots: &[&S1295, &S281, &S1089, &S1430, &S1297, &S1298, &S1431,
    &S1432, &S1433, &S1434, &S81], operands: &[&O1333, &O1435, &O1436, &O1342, &O1313, &O1315],
    rules: &[&R1293, &R1316, &R1319, &R1099, &R1438, &R1441, &R1443] }, Form { attached: 0, slots:
    &[&S1295, &S281, &S1089, &S1445, &S1297, &S1298, &S1431, &S1446, &S1447, &S1434, &S81],
    operands: &[&O1333, &O1435, &O1436, &O1342, &O1313, &O1315], rules: &[&R1293, &R1316, &R1319,
    &R1099, &R1449, &R1452, &R1453] }, Form { attached: 0, slots: &[&S281, &S1089, &S1455, &S1297,
    &S1298, &S1431, &S1456, &S1457, &S1434, &S1458, &S294], operands: &[&O1333, &O1460, &O1436,
    &O1342], rules: &[&R1293, &R1461, &R826, &R1463] }];
const V1465: Value = Value { role: In, kinds: Kinds(0x1403), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1466: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1465) };
const V1467: Value = Value { role: In, kinds: Kinds(0x783), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1468: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1467) };
const V1469: Value = Value { role: Out, kinds: Kinds(0x8001), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1470: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1469) };
const V1471: Value = Value { role: In, kinds: Kinds(0x8783), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1472: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1471) };
const V1473: Value = Value { role: In, kinds: Kinds(0x803), types: &[TypeRef::Scaled(".type", 2)],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1474: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1473) };
const V1475: Value = Value { role: In, kinds: Kinds(0x803), types: &[TypeRef::Scaled(".type", 1)],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O1476: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1475) };
const V1477: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Scaled(".type", 2)],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1478: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1477) };
const V1479: Value = Value { role: In, kinds: Kinds(0x683), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1480: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1479) };
const V1481: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Scaled(".type", 1)],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O1482: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1481) };
const W1483: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64"];
static S1484: Slot = Slot::new(".type", "ScalarType", false, false, W1483);
const V1485: Value = Value { role: In, kinds: Kinds(0x403), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", ""), Int(0)], spans: &[], selectors: "", space: "" };
static O1486: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1485) };
static F1487: &[Form] = &[Form { attached: 0, slots: &[&S103], operands: &[&O105, &O1466], rules:
    &[] }, Form { attached: 0, slots: &[&S805], operands: &[&O2, &O1468], rules: &[] }, Form {
    attached: 0, slots: &[&S389], operands: &[&O2, &O4], rules: &[] }, Form { attached: 0, slots:
    &[&S260], operands: &[&O1470, &O1472], rules: &[&R1013] }, Form { attached: 0, slots: &[&S260],
    operands: &[&O2, &O1474], rules: &[&R1013] }, Form { attached: 0, slots: &[&S252], operands:
    &[&O2, &O1476], rules: &[&R1013] }, Form { attached: 0, slots: &[&S260], operands: &[&O1478,
    &O1480], rules: &[&R1013] }, Form { attached: 0, slots: &[&S252], operands: &[&O1482, &O1480],
    rules: &[&R1013] }, Form { attached: 0, slots: &[&S264, &S1484], operands: &[&O180, &O1486],
    rules: &[&R1125] }];
static O1488: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V582) };
const C1489: Cond = All(&[C64, C788]);
static R1490: Rule = Rule { when: All(&[]), needs: C1489 };
static F1491: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1089, &S1090, &S1101, &S1093],
    operands: &[&O20, &O1488], rules: &[&R1490] }];
static S1492: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rz"]);
static S1493: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16x2"]);
static S1494: Slot = Slot::new(".btype", "ScalarType", false, false, &[".bf16x2"]);
static S1495: Slot = Slot::new(".atype", "ScalarType", false, false, &[".bf16x2"]);
static S1496: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f16x2"]);
static F1497: &[Form] = &[Form { attached: 1, slots: &[&S356, &S805], operands: &[&O2, &O4, &O26],
    rules: &[] }, Form { attached: 1, slots: &[&S1144, &S1145], operands: &[&O1147, &O4, &O26],
    rules: &[] }, Form { attached: 0, slots: &[&S52, &S5, &S27, &S6], operands: &[&O2, &O4, &O26],
    rules: &[&R8, &R54] }, Form { attached: 0, slots: &[&S52, &S5, &S55], operands: &[&O2, &O4,
    &O26], rules: &[&R8, &R59] }, Form { attached: 0, slots: &[&S52, &S60], operands: &[&O2, &O4,
    &O26], rules: &[] }, Form { attached: 0, slots: &[&S61, &S5, &S27, &S9], operands: &[&O2, &O4,
    &O26], rules: &[&R8, &R63] }, Form { attached: 0, slots: &[&S61, &S13], operands: &[&O2, &O4,
    &O26], rules: &[&R65] }, Form { attached: 0, slots: &[&S1492, &S77, &S78, &S79, &S71], operands:
    &[&O2, &O68, &O73], rules: &[&R8, &R75] }, Form { attached: 0, slots: &[&S1492, &S80, &S79,
    &S71], operands: &[&O2, &O68, &O73], rules: &[&R75] }, Form { attached: 0, slots: &[&S78,
    &S1493, &S1494], operands: &[&O2, &O68, &O73], rules: &[&R75] }, Form { attached: 0, slots:
    &[&S80, &S1495, &S1496], operands: &[&O2, &O68, &O73], rules: &[&R75] }, Form { attached: 0,
    slots: &[&S61, &S81, &S82, &S84, &S969], operands: &[&O2, &O68, &O73], rules: &[&R89] }];
static F1498: &[Form] = &[Form { attached: 1, slots: &[&S356, &S1159], operands: &[&O2, &O4, &O26],
    rules: &[] }];
const C1499: Cond = All(&[C725, C38]);
static R1500: Rule = Rule { when: All(&[]), needs: C1499 };
static F1501: &[Form] = &[Form { attached: 0, slots: &[&S432, &S173, &S486, &S485, &S121, &S487,
    &S440], operands: &[&O443, &O446, &O123, &O489], rules: &[&R265, &R458, &R490, &R1500, &R464,
    &R466, &R467, &R469] }];
static F1502: &[Form] = &[Form { attached: 0, slots: &[&S541, &S173, &S486, &S485, &S121, &S543,
    &S263, &S560], operands: &[&O443, &O446, &O123], rules: &[&R265, &R458, &R1500, &R546, &R467,
    &R562, &R550, &R553, &R557, &R565, &R568, &R569] }];
static S1503: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak", ".relaxed",
    ".acquire"]);
const W1504: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f16", ".f16x2", ".bf16",
    ".bf16x2", ".f32", ".f64", ".e4m3", ".e4m3x2", ".e4m3x4", ".e5m2", ".e5m2x2", ".e5m2x4"];
static S1505: Slot = Slot::new(".type", "ScalarType", false, false, W1504);
const V1506: Value = Value { role: Out, kinds: Kinds(0x8801), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1507: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1506) };
static R1508: Rule = Rule { when: All(&[]), needs: C268 };
const C1509: Cond = Not(&Word(".weak"));
const C1510: Cond = All(&[C191, C1509]);
static R1511: Rule = Rule { when: C1510, needs: C196 };
static R1512: Rule = Rule { when: C196, needs: C1510 };
const W1513: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f64"];
const C1514: Cond = Cond::Slot(".type", W1513);
static R1515: Rule = Rule { when: C266, needs: Not(&C1514) };
const C1516: Cond = Cond::Slot(".type", &[".f16", ".bf16", ".e4m3x2", ".e5m2x2"]);
static R1517: Rule = Rule { when: C1516, needs: C266 };
const C1518: Cond = Cond::Slot(".type", &[".e4m3", ".e5m2"]);
const C1519: Cond = Any(&[Word(".v4"), Word(".v8")]);
static R1520: Rule = Rule { when: C1518, needs: C1519 };
const W1521: &[&str] = &[".f16x2", ".bf16x2", ".f32", ".e4m3x4", ".e5m2x4"];
const C1522: Cond = Cond::Slot(".type", W1521);
const C1523: Cond = Not(&Word(".v8"));
static R1524: Rule = Rule { when: C1522, needs: C1523 };
const W1525: &[&str] = &[".e4m3", ".e4m3x2", ".e4m3x4", ".e5m2", ".e5m2x2", ".e5m2x4"];
const C1526: Cond = Cond::Slot(".type", W1525);
const C1527: Cond = Any(&[C165, C166, C740, C741]);
const C1528: Cond = All(&[C57, C1527]);
static R1529: Rule = Rule { when: C1526, needs: C1528 };
static R1530: Rule = Rule { when: C561, needs: C547 };
static R1531: Rule = Rule { when: Word(".s64"), needs: C554 };
const C1532: Cond = All(&[C1075, Word(".add"), C1184]);
static R1533: Rule = Rule { when: Word(".acc::f32"), needs: C1532 };
const C1534: Cond = All(&[Word(".add"), C1526]);
static R1535: Rule = Rule { when: Word(".acc::f16"), needs: C1534 };
static F1536: &[Form] = &[Form { attached: 0, slots: &[&S1503, &S173, &S110, &S878, &S879, &S998,
    &S1505], operands: &[&O1507, &O114], rules: &[&R265, &R1508, &R1511, &R1512, &R1515, &R1517,
    &R1520, &R1524, &R1529, &R562, &R1530, &R1531, &R856, &R1533, &R1535] }];
static S1537: Slot = Slot::new(".semantics", "Semantics", true, false, &[".relaxed", ".release"]);
const W1538: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f16", ".f16x2", ".bf16",
    ".bf16x2", ".f32", ".f64"];
static S1539: Slot = Slot::new(".type", "ScalarType", false, false, W1538);
const V1540: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1541: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1540) };
const C1542: Cond = All(&[C554, C275]);
static R1543: Rule = Rule { when: C1542, needs: C266 };
static F1544: &[Form] = &[Form { attached: 0, slots: &[&S1537, &S173, &S110, &S878, &S998, &S1539],
    operands: &[&O114, &O1541], rules: &[&R265, &R1508, &R1206, &R1207, &R1515, &R1517, &R1524,
    &R562, &R1530, &R1531, &R856, &R1543] }];
static S1545: Slot = Slot::new(".scope", "Scope", false, false, &[".gpu", ".sys"]);
static S1546: Slot = Slot::new(".type", "ScalarType", false, false, &[".u32", ".s32", ".u64"]);
static F1547: &[Form] = &[Form { attached: 0, slots: &[&S930, &S1545, &S110, &S230, &S1546],
    operands: &[&O114, &O26], rules: &[&R831] }];
static S1548: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak", ".relaxed",
    ".release"]);
static F1549: &[Form] = &[Form { attached: 0, slots: &[&S1548, &S173, &S110, &S998, &S1505],
    operands: &[&O114, &O1541], rules: &[&R265, &R1508, &R1511, &R1512, &R1515, &R1517, &R1520,
    &R1524, &R1529] }];
const W1550: &[&str] = &[".b8", ".b16", ".b32", ".b64", ".u8", ".u16", ".u32", ".u64", ".s8",
    ".s16", ".s32", ".s64", ".f32", ".f64"];
static S1551: Slot = Slot::new(".type", "ScalarType", false, false, W1550);
const V1552: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1553: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1552) };
static F1554: &[Form] = &[Form { attached: 0, slots: &[&S930, &S1545, &S110, &S1551], operands:
    &[&O114, &O1553], rules: &[&R831] }];
static O1555: Operand = Operand { name: "t", optional: false, when: All(&[]), shape: Value(V300) };
const C1556: Cond = All(&[C21, C193]);
static R1557: Rule = Rule { when: All(&[]), needs: C1556 };
static F1558: &[Form] = &[Form { attached: 0, slots: &[&S223], operands: &[&O1555], rules: &[&R1557]
    }];
const W1559: &[&str] = &[".s8x4", ".s16", ".s32", ".s64", ".f64"];
static S1560: Slot = Slot::new(".type", "ScalarType", false, false, W1559);
const C1561: Cond = All(&[C192, C11]);
static R1562: Rule = Rule { when: All(&[]), needs: C1561 };
static F1563: &[Form] = &[Form { attached: 0, slots: &[&S1560], operands: &[&O2, &O4], rules:
    &[&R1177] }, Form { attached: 0, slots: &[&S5, &S6], operands: &[&O2, &O4], rules: &[&R8] },
    Form { attached: 0, slots: &[&S5, &S9], operands: &[&O2, &O4], rules: &[&R8, &R1562] }, Form {
    attached: 0, slots: &[&S13], operands: &[&O2, &O4], rules: &[&R16] }];
static F1564: &[Form] = &[Form { attached: 0, slots: &[&S102], operands: &[&O2, &O4], rules: &[] },
    Form { attached: 0, slots: &[&S103], operands: &[&O105, &O107], rules: &[] }];
const V1565: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    15, 1)], selectors: "", space: "" };
static O1566: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1565) };
static S1567: Slot = Slot::new(".mask", "", false, false, &[".mask"]);
const V1568: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    65535, 1)], selectors: "", space: "" };
static O1569: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1568) };
static F1570: &[Form] = &[Form { attached: 0, slots: &[], operands: &[&O1566], rules: &[&R957] },
    Form { attached: 1, slots: &[&S1567], operands: &[&O1569], rules: &[&R957, &R1152] }];
static S1571: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global", ".local"]);
static S1572: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1", ".L2"]);
static S1573: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1::32B"]);
static S1574: Slot = Slot::new(".valid_addr", "", false, false, &[".valid_addr"]);
const W1575: &[&str] = &[".L2::evict_last", ".L2::evict_normal"];
static S1576: Slot = Slot::new(".eviction_priority", "EvictionPriority", false, false, W1575);
static S1577: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".const", ".param"]);
static S1578: Slot = Slot::new(".tensormap", "", false, false, &[".tensormap"]);
static F1579: &[Form] = &[Form { attached: 0, slots: &[&S1571, &S1572], operands: &[&O114], rules:
    &[&R290] }, Form { attached: 0, slots: &[&S110, &S1573, &S1574], operands: &[&O114], rules:
    &[&R290, &R941] }, Form { attached: 0, slots: &[&S110, &S1576], operands: &[&O114], rules:
    &[&R290, &R119] }, Form { attached: 0, slots: &[&S1577, &S1578], operands: &[&O114], rules:
    &[&R290, &R463] }];
static S1580: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1"]);
static O1581: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V946) };
static O1582: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1581]) };
static F1583: &[Form] = &[Form { attached: 0, slots: &[&S1580], operands: &[&O1582], rules: &[&R290]
    }];
const W1584: &[&str] = &[".f4e", ".b4e", ".rc8", ".ecl", ".ecr", ".rc16"];
static S1585: Slot = Slot::new(".mode", "PermuteMode", true, false, W1584);
static F1586: &[Form] = &[Form { attached: 0, slots: &[&S18, &S1585], operands: &[&O20, &O1128,
    &O1129, &O1130], rules: &[&R290] }];
static F1587: &[Form] = &[Form { attached: 0, slots: &[&S391, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R393] }, Form { attached: 0, slots: &[&S636, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R808] }, Form { attached: 0, slots: &[&S636, &S5, &S60], operands: &[&O2, &O4],
    rules: &[&R8, &R957, &R810] }, Form { attached: 0, slots: &[&S391, &S77, &S60], operands: &[&O2,
    &O4], rules: &[&R8, &R393, &R354] }, Form { attached: 0, slots: &[&S6], operands: &[&O2, &O4],
    rules: &[&R397] }];
static F1588: &[Form] = &[Form { attached: 0, slots: &[&S1537, &S173, &S175, &S176, &S177, &S178],
    operands: &[&O114, &O182, &O184], rules: &[&R186, &R189, &R190, &R46, &R195, &R200, &R203,
    &R206, &R208, &R212, &R213, &R215, &R221] }, Form { attached: 0, slots: &[&S1537, &S173, &S175,
    &S222, &S177, &S223], operands: &[&O114, &O182, &O184], rules: &[&R186, &R189, &R190, &R46,
    &R195, &R200, &R203, &R206, &R208, &R212] }, Form { attached: 0, slots: &[&S1537, &S173, &S175,
    &S224, &S177, &S44], operands: &[&O114, &O182, &O184], rules: &[&R186, &R189, &R190, &R46,
    &R195, &R200, &R203, &R206, &R208, &R212, &R225, &R227, &R229] }, Form { attached: 0, slots:
    &[&S1537, &S173, &S175, &S230, &S177, &S232], operands: &[&O114, &O182, &O184], rules: &[&R186,
    &R189, &R190, &R46, &R195, &R200, &R203, &R206, &R208, &R212, &R233, &R236, &R237] }, Form {
    attached: 0, slots: &[&S1537, &S173, &S175, &S230, &S238, &S177, &S240], operands: &[&O114,
    &O182, &O184], rules: &[&R186, &R189, &R190, &R46, &R195, &R200, &R203, &R206, &R208, &R212,
    &R241, &R243, &R246, &R248, &R250] }, Form { attached: 0, slots: &[&S1537, &S173, &S110, &S230,
    &S263, &S177, &S264, &S6], operands: &[&O114, &O182, &O184], rules: &[&R265, &R190, &R46, &R195,
    &R200, &R203, &R206, &R208, &R241, &R269, &R271, &R250] }, Form { attached: 0, slots: &[&S1537,
    &S173, &S110, &S272, &S238, &S177, &S273, &S274], operands: &[&O114, &O182, &O184], rules:
    &[&R265, &R190, &R46, &R195, &R200, &R203, &R206, &R208, &R243, &R246, &R248, &R269, &R278] }];
static S1589: Slot = Slot::new(".mmio", "", true, false, &[".mmio"]);
const C1590: Cond = All(&[C688, C58]);
static R1591: Rule = Rule { when: All(&[]), needs: C1590 };
static R1592: Rule = Rule { when: Word(".mmio"), needs: Word(".sys") };
static F1593: &[Form] = &[Form { attached: 0, slots: &[&S839, &S926, &S976, &S377, &S222, &S223],
    operands: &[&O114, &O26, &O383], rules: &[&R186, &R1508] }, Form { attached: 0, slots: &[&S839,
    &S926, &S976, &S377, &S224, &S1159], operands: &[&O114, &O26, &O383], rules: &[&R186, &R1508] },
    Form { attached: 0, slots: &[&S839, &S926, &S976, &S377, &S176, &S18], operands: &[&O114, &O26,
    &O383], rules: &[&R186, &R1508] }, Form { attached: 0, slots: &[&S839, &S926, &S976, &S377,
    &S230, &S1546], operands: &[&O114, &O26, &O383], rules: &[&R186, &R1508] }, Form { attached: 0,
    slots: &[&S1589, &S930, &S1545, &S110, &S230, &S44], operands: &[&O114, &O26], rules: &[&R1508,
    &R1591, &R1592] }];
const C1594: Cond = All(&[C57, C165]);
static R1595: Rule = Rule { when: All(&[]), needs: C1594 };
static F1596: &[Form] = &[Form { attached: 0, slots: &[&S281, &S272, &S1159], operands: &[&O2, &O4,
    &O301], rules: &[&R16] }, Form { attached: 0, slots: &[&S281, &S176, &S18], operands: &[&O2,
    &O4, &O301], rules: &[&R16] }, Form { attached: 0, slots: &[&S281, &S224, &S1182, &S1180, &S6],
    operands: &[&O2, &O4, &O301], rules: &[&R16, &R1595] }];
static F1597: &[Form] = &[Form { attached: 0, slots: &[&S805], operands: &[&O2, &O4, &O26], rules:
    &[] }];
static F1598: &[Form] = &[Form { attached: 0, slots: &[&S328], operands: &[], rules: &[] }];
const C1599: Cond = All(&[Word(".ftz"), Word(".f64")]);
const C1600: Cond = All(&[C985, C50]);
static R1601: Rule = Rule { when: C1599, needs: C1600 };
static F1602: &[Form] = &[Form { attached: 0, slots: &[&S391, &S5, &S389], operands: &[&O2, &O4],
    rules: &[&R8, &R393, &R1601] }, Form { attached: 0, slots: &[&S389], operands: &[&O2, &O4],
    rules: &[&R397] }];
static F1603: &[Form] = &[Form { attached: 0, slots: &[&S805], operands: &[&O2, &O4, &O26, &O261],
    rules: &[] }];
static F1604: &[Form] = &[Form { attached: 0, slots: &[&S1484], operands: &[&O2, &O4, &O26, &O297],
    rules: &[] }];
const W1605: &[&str] = &[".eq", ".ne", ".lt", ".le", ".gt", ".ge", ".lo", ".ls", ".hi", ".hs",
    ".equ", ".neu", ".ltu", ".leu", ".gtu", ".geu", ".num", ".nan"];
static S1606: Slot = Slot::new(".comparison", "Comparison", false, false, W1605);
static S1607: Slot = Slot::new(".operation", "Operation", true, false, &[".and", ".or", ".xor"]);
static S1608: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u32", ".s32", ".f32"]);
static S1609: Slot = Slot::new(".stype", "ScalarType", false, false, W1483);
const V1610: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".stype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1611: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1610) };
static O1612: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1610) };
const C1613: Cond = Cond::Slot(".operation", &[]);
static O1614: Operand = Operand { name: "c", optional: false, when: C1613, shape: Value(V106) };
const C1615: Cond = Cond::Slot(".stype", &[".b16", ".b32", ".b64"]);
const C1616: Cond = Any(&[Word(".eq"), Word(".ne")]);
static R1617: Rule = Rule { when: C1615, needs: C1616 };
const C1618: Cond = Cond::Slot(".comparison", &[".lo", ".ls", ".hi", ".hs"]);
const W1619: &[&str] = &[".u16", ".u32", ".u64", ".u8x4", ".u16x2"];
const C1620: Cond = Cond::Slot(".stype", W1619);
static R1621: Rule = Rule { when: C1618, needs: C1620 };
const W1622: &[&str] = &[".equ", ".neu", ".ltu", ".leu", ".gtu", ".geu", ".num", ".nan"];
const C1623: Cond = Cond::Slot(".comparison", W1622);
const W1624: &[&str] = &[".f16", ".f16x2", ".bf16", ".bf16x2", ".f32", ".f64"];
const C1625: Cond = Cond::Slot(".stype", W1624);
static R1626: Rule = Rule { when: C1623, needs: C1625 };
const C1627: Cond = Cond::Slot(".stype", &[".f32"]);
static R1628: Rule = Rule { when: Word(".ftz"), needs: C1627 };
static S1629: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16"]);
const W1630: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64", ".f16"];
static S1631: Slot = Slot::new(".stype", "ScalarType", false, false, W1630);
static R1632: Rule = Rule { when: Word(".f16"), needs: All(&[C62, C11]) };
const C1633: Cond = Cond::Slot(".stype", &[".f16", ".f32"]);
static R1634: Rule = Rule { when: Word(".ftz"), needs: C1633 };
static S1635: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".bf16"]);
const W1636: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64", ".f16", ".bf16"];
static S1637: Slot = Slot::new(".stype", "ScalarType", false, false, W1636);
static S1638: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u16", ".s16", ".u32",
    ".s32"]);
static S1639: Slot = Slot::new(".stype", "ScalarType", false, false, &[".f16"]);
static R1640: Rule = Rule { when: C1618, needs: Any(&[]) };
static R1641: Rule = Rule { when: All(&[]), needs: C10 };
static S1642: Slot = Slot::new(".stype", "ScalarType", false, false, &[".bf16"]);
static S1643: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16x2", ".u32", ".s32"]);
static S1644: Slot = Slot::new(".stype", "ScalarType", false, false, &[".f16x2"]);
static R1645: Rule = Rule { when: Word(".f16x2"), needs: All(&[C62, C11]) };
const C1646: Cond = Cond::Slot(".dtype", &[".f16x2"]);
static R1647: Rule = Rule { when: Not(&C1646), needs: C10 };
static S1648: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".bf16x2", ".u32", ".s32"]);
static S1649: Slot = Slot::new(".stype", "ScalarType", false, false, &[".bf16x2"]);
static R1650: Rule = Rule { when: Word(".bf16x2"), needs: All(&[C64, C38]) };
static S1651: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u8x4", ".s8x4", ".u16x2",
    ".s16x2"]);
const V1652: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".dtype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1653: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1652) };
static O1654: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1652) };
const C1655: Cond = Cond::Slot(".dtype", &[".u8x4", ".u16x2"]);
static R1656: Rule = Rule { when: C1618, needs: C1655 };
static R1657: Rule = Rule { when: C1623, needs: Any(&[]) };
static F1658: &[Form] = &[Form { attached: 0, slots: &[&S1606, &S1607, &S5, &S1608, &S1609],
    operands: &[&O708, &O1611, &O1612, &O1614], rules: &[&R8, &R1617, &R1621, &R1626, &R1628] },
    Form { attached: 0, slots: &[&S1606, &S1607, &S5, &S1629, &S1631], operands: &[&O708, &O1611,
    &O1612, &O1614], rules: &[&R8, &R1617, &R1621, &R1626, &R1632, &R1634] }, Form { attached: 0,
    slots: &[&S1606, &S1607, &S1635, &S1637], operands: &[&O708, &O1611, &O1612, &O1614], rules:
    &[&R635, &R1617, &R1621, &R1626, &R1632] }, Form { attached: 0, slots: &[&S1606, &S1607, &S5,
    &S1638, &S1639], operands: &[&O708, &O1611, &O1612, &O1614], rules: &[&R8, &R1640, &R1626,
    &R1632, &R1641] }, Form { attached: 0, slots: &[&S1606, &S1607, &S1638, &S1642], operands:
    &[&O708, &O1611, &O1612, &O1614], rules: &[&R635, &R1640, &R1626] }, Form { attached: 0, slots:
    &[&S1606, &S1607, &S5, &S1643, &S1644], operands: &[&O708, &O1611, &O1612, &O1614], rules:
    &[&R8, &R1640, &R1626, &R1645, &R1647] }, Form { attached: 0, slots: &[&S1606, &S1607, &S1648,
    &S1649], operands: &[&O708, &O1611, &O1612, &O1614], rules: &[&R1650, &R1640, &R1626] }, Form {
    attached: 0, slots: &[&S1606, &S1651], operands: &[&O708, &O1653, &O1654], rules: &[&R1656,
    &R1657, &R75] }];
static S1659: Slot = Slot::new(".action", "RegisterChange", false, false, &[".inc", ".dec"]);
const V1660: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans:
    &[Span(24, 256, 8)], selectors: "", space: "" };
static O1661: Operand = Operand { name: "count", optional: false, when: All(&[]), shape:
    Value(V1660) };
const C1662: Cond = All(&[C37, C1120]);
static R1663: Rule = Rule { when: All(&[]), needs: C1662 };
static F1664: &[Form] = &[Form { attached: 1, slots: &[&S1659, &S281, &S1089, &S223], operands:
    &[&O1661], rules: &[&R1663] }];
const W1665: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64", ".f16x2", ".bf16x2"];
static S1666: Slot = Slot::new(".type", "ScalarType", false, false, W1665);
static O1667: Operand = Operand { name: "p", optional: false, when: All(&[]), shape: Value(V1168) };
static O1668: Operand = Operand { name: "q", optional: true, when: All(&[]), shape: Value(V1168) };
static O1669: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O1667,
    &O1668]) };
const C1670: Cond = Cond::Slot(".type", &[".b16", ".b32", ".b64"]);
static R1671: Rule = Rule { when: C1670, needs: C1616 };
const C1672: Cond = Cond::Slot(".type", &[".u16", ".u32", ".u64"]);
static R1673: Rule = Rule { when: C1618, needs: C1672 };
const W1674: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64"];
const C1675: Cond = Cond::Slot(".type", W1674);
static R1676: Rule = Rule { when: C1623, needs: Not(&C1675) };
const C1677: Cond = Cond::Slot(".type", &[".f16", ".f16x2", ".f32"]);
static R1678: Rule = Rule { when: Word(".ftz"), needs: C1677 };
static S1679: Slot = Slot::new(".type", "ScalarType", false, false, &[".f16", ".bf16"]);
static F1680: &[Form] = &[Form { attached: 0, slots: &[&S1606, &S1607, &S5, &S1666], operands:
    &[&O1669, &O4, &O26, &O1614], rules: &[&R8, &R1650, &R1671, &R1673, &R1676, &R1678, &R1645] },
    Form { attached: 0, slots: &[&S1606, &S1607, &S5, &S1679], operands: &[&O1667, &O4, &O26,
    &O1614], rules: &[&R8, &R635, &R1640, &R1678, &R1632] }];
static S1681: Slot = Slot::new(".direction", "ShiftDirection", false, false, &[".l", ".r"]);
static F1682: &[Form] = &[Form { attached: 1, slots: &[&S1681, &S321, &S18], operands: &[&O20,
    &O1128, &O1129, &O1130], rules: &[&R1070] }];
static S1683: Slot = Slot::new(".mode", "ShuffleMode", false, false, &[".up", ".down", ".bfly",
    ".idx"]);
static O1684: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O20,
    &O1169]) };
const C1685: Cond = All(&[C1150, C22]);
static R1686: Rule = Rule { when: All(&[]), needs: C1685 };
const C1687: Cond = Any(&[Not(&C1291), Not(&C193)]);
static R1688: Rule = Rule { when: All(&[]), needs: C1687 };
static F1689: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1683, &S18], operands: &[&O1684,
    &O1128, &O1129, &O1130, &O301], rules: &[&R303] }, Form { attached: 0, slots: &[&S1683, &S18],
    operands: &[&O1684, &O1128, &O1129, &O1130], rules: &[&R1686, &R1688] }];
static F1690: &[Form] = &[Form { attached: 0, slots: &[&S102], operands: &[&O2, &O4, &O323], rules:
    &[] }];
static S1691: Slot = Slot::new(".type", "ScalarType", false, false, W1674);
static F1692: &[Form] = &[Form { attached: 0, slots: &[&S1691], operands: &[&O2, &O4, &O323], rules:
    &[] }];
static S1693: Slot = Slot::new(".dtype", "ScalarType", false, false, W1483);
static S1694: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".s32", ".f32"]);
static R1695: Rule = Rule { when: Word(".ftz"), needs: C1289 };
static F1696: &[Form] = &[Form { attached: 0, slots: &[&S5, &S1693, &S1694], operands: &[&O708,
    &O1653, &O1654, &O968], rules: &[&R8, &R1695] }];
static S1697: Slot = Slot::new(".element_type", "ScalarType", false, false, &[".b8", ".b16"]);
static S1698: Slot = Slot::new(".index_type", "ScalarType", false, false, &[".b2", ".b4"]);
static S1699: Slot = Slot::new(".ratio", "SparseRatio", false, false, &[".sp::2:4"]);
const W1700: &[&str] = &[".x1", ".x2", ".x4", ".x8", ".x16", ".x32", ".x64"];
static S1701: Slot = Slot::new(".num", "Repetition", false, false, W1700);
const V1702: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Binary(&Binary(&Digits(".num", ""), '*', &Digits(".index_type", "")),
    '+', &Digits(".element_type", "")), '-', &Int(1)), '/', &Digits(".element_type", ""))], spans:
    &[], selectors: "", space: "" };
static O1703: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1702) };
static O1704: Operand = Operand { name: "compressed", optional: false, when: All(&[]), shape:
    Value(V1094) };
const V1705: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Int(2), '*', &Digits(".num", ""))], spans: &[], selectors: "", space: "" };
static O1706: Operand = Operand { name: "data", optional: false, when: All(&[]), shape: Value(V1705)
    };
static O1707: Operand = Operand { name: "descriptor", optional: false, when: All(&[]), shape:
    Value(V845) };
const C1708: Cond = All(&[C74, C689]);
static R1709: Rule = Rule { when: All(&[]), needs: C1708 };
static F1710: &[Form] = &[Form { attached: 0, slots: &[&S1697, &S1698, &S1699, &S1701], operands:
    &[&O1703, &O1704, &O1706, &O1707], rules: &[&R1709] }];
const W1711: &[&str] = &[".sp::1:2", ".sp::1:4", ".sp::1:8", ".sp::1:16", ".sp::2:4", ".sp::2:8",
    ".sp::2:16", ".sp::4:8", ".sp::4:16"];
static S1712: Slot = Slot::new(".ratio", "SparseRatio", false, false, W1711);
const C1713: Cond = Any(&[Word(".sp::1:4"), Word(".sp::2:4")]);
const C1714: Cond = Any(&[Word(".sp::1:8"), Word(".sp::2:8"), Word(".sp::4:8")]);
const V1715: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Binary(&If(&Word(".sp::1:2"), &Int(2), &If(&C1713, &Int(4),
    &If(&C1714, &Int(8), &Int(16)))), '*', &Digits(".element_type", "")), '*', &Digits(".num", "")),
    '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1716: Operand = Operand { name: "data", optional: false, when: All(&[]), shape: Value(V1715)
    };
const V1717: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Binary(&Binary(&Digits(".ratio", ""), '*', &Digits(".index_type", "")), '*',
    &Digits(".num", "")), '+', &Int(31)), '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1718: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1717) };
const V1719: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Binary(&Binary(&Digits(".ratio", ""), '*', &Digits(".element_type", "")), '*',
    &Digits(".num", "")), '+', &Int(31)), '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1720: Operand = Operand { name: "compressed", optional: false, when: All(&[]), shape:
    Value(V1719) };
const C1721: Cond = Any(&[Word(".sp::1:2"), Word(".sp::1:4"), Word(".sp::2:4")]);
static R1722: Rule = Rule { when: Word(".b2"), needs: C1721 };
const C1723: Cond = Any(&[Word(".sp::4:8"), Word(".sp::4:16")]);
static R1724: Rule = Rule { when: C1723, needs: Word(".b8") };
const C1725: Cond = AtMost(&Int(32), &Binary(&Binary(&If(&Word(".sp::1:2"), &Int(2), &If(&C1713,
    &Int(4), &If(&C1714, &Int(8), &Int(16)))), '*', &Digits(".element_type", "")), '*',
    &Digits(".num", "")));
const C1726: Cond = AtMost(&Binary(&Binary(&If(&Word(".sp::1:2"), &Int(2), &If(&C1713, &Int(4),
    &If(&C1714, &Int(8), &Int(16)))), '*', &Digits(".element_type", "")), '*', &Digits(".num", "")),
    &Int(4096));
const C1727: Cond = All(&[C1725, C1726]);
static R1728: Rule = Rule { when: All(&[]), needs: C1727 };
static F1729: &[Form] = &[Form { attached: 0, slots: &[&S1697, &S1698, &S1712, &S1701], operands:
    &[&O1716, &O1718, &O1720], rules: &[&R1709, &R1722, &R1724, &R1728] }];
static F1730: &[Form] = &[Form { attached: 0, slots: &[&S391, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R393] }, Form { attached: 0, slots: &[&S636, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R808] }, Form { attached: 0, slots: &[&S636, &S60], operands: &[&O2, &O4], rules:
    &[&R810] }, Form { attached: 0, slots: &[&S389], operands: &[&O2, &O4], rules: &[&R397] }];
const W1731: &[&str] = &[".weak", ".volatile", ".relaxed", ".release"];
static S1732: Slot = Slot::new(".semantics", "Semantics", true, false, W1731);
const W1733: &[&str] = &[".global", ".local", ".param", ".param::func", ".shared", ".shared::cta",
    ".shared::cluster"];
static S1734: Slot = Slot::new(".state_space", "StateSpace", true, false, W1733);
static S1735: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".wb", ".cg",
    ".cs", ".wt"]);
const V1736: Value = Value { role: In, kinds: Kinds(0xc003), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1737: Operand = Operand { name: "b", optional: false, when: Not(&C266), shape: Value(V1736)
    };
const V1738: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
const C1739: Cond = All(&[C266, Not(&C1061)]);
static O1740: Operand = Operand { name: "b", optional: false, when: C1739, shape: Value(V1738) };
const V1741: Value = Value { role: In, kinds: Kinds(0x4803), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1742: Operand = Operand { name: "b", optional: false, when: C1061, shape: Value(V1741) };
const C1743: Cond = All(&[Word(".shared::cta"), C416]);
const C1744: Cond = Any(&[C1743, C187]);
static R1745: Rule = Rule { when: C1744, needs: C64 };
static R1746: Rule = Rule { when: Word(".param::func"), needs: C253 };
const C1747: Cond = Any(&[C1039, C1044, Word(".L2::cache_hint")]);
static R1748: Rule = Rule { when: C1747, needs: C202 };
const C1749: Cond = Any(&[Word(".param"), Word(".param::func")]);
static R1750: Rule = Rule { when: C1749, needs: C50 };
static S1751: Slot = Slot::new(".semantics", "Semantics", false, false, &[".relaxed", ".release"]);
static O1752: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1736) };
static F1753: &[Form] = &[Form { attached: 0, slots: &[&S1732, &S173, &S1734, &S1735, &S995, &S997,
    &S177, &S998, &S1000], operands: &[&O114, &O1737, &O1740, &O1742, &O184], rules: &[&R186,
    &R1745, &R1746, &R190, &R1013, &R1016, &R1018, &R1020, &R1023, &R1025, &R1026, &R1030, &R1034,
    &R1036, &R1038, &R1040, &R1043, &R1748, &R1048, &R258, &R1054, &R1057, &R1060, &R1062, &R1750]
    }, Form { attached: 0, slots: &[&S1071, &S1751, &S840, &S110, &S1000], operands: &[&O114,
    &O1752, &O1742], rules: &[&R1013, &R206, &R1023, &R1025, &R1026, &R1074, &R258, &R1077, &R1080]
    }];
static S1754: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak"]);
static S1755: Slot = Slot::new(".scope", "Scope", true, false, &[".cluster"]);
static S1756: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared",
    ".shared::cluster"]);
static S1757: Slot = Slot::new(".completion", "Completion", true, false,
    &[".mbarrier::complete_tx::bytes"]);
const W1758: &[&str] = &[".b32", ".b64", ".b128", ".u32", ".u64", ".s32", ".s64", ".f32", ".f64"];
static S1759: Slot = Slot::new(".type", "ScalarType", false, false, W1758);
static R1760: Rule = Rule { when: Word(".b128"), needs: C31 };
static R1761: Rule = Rule { when: Word(".cluster"), needs: C1509 };
const C1762: Cond = Cond::Slot(".completion", &[]);
static R1763: Rule = Rule { when: C185, needs: C1762 };
const W1764: &[&str] = &[".b8", ".u8", ".s8", ".b16", ".b32", ".b64", ".u16", ".u32", ".u64",
    ".s16", ".s32", ".s64", ".f32", ".f64"];
static S1765: Slot = Slot::new(".type", "ScalarType", false, false, W1764);
static F1766: &[Form] = &[Form { attached: 0, slots: &[&S1754, &S1755, &S1756, &S1757, &S1124,
    &S1759], operands: &[&O114, &O182, &O383], rules: &[&R186, &R1013, &R1508, &R1125, &R1760,
    &R1761, &R1763] }, Form { attached: 0, slots: &[&S1589, &S930, &S1545, &S110, &S1765], operands:
    &[&O114, &O26], rules: &[&R1508, &R1591, &R1592] }];
const V1767: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u64"),
    TypeRef::Fixed(".u32")], lengths: &[], spans: &[Span(0, 16777216, 8)], selectors: "", space: ""
    };
static O1768: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V1767)
    };
const V1769: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    0, 1)], selectors: "", space: "" };
static O1770: Operand = Operand { name: "initial_value", optional: false, when: All(&[]), shape:
    Value(V1769) };
const C1771: Cond = Cond::Operand("size", Test::Bits(32));
const C1772: Cond = Since(Version::new(9, 0));
static R1773: Rule = Rule { when: C1771, needs: C1772 };
static F1774: &[Form] = &[Form { attached: 0, slots: &[&S1754, &S376], operands: &[&O114, &O1768,
    &O1770], rules: &[&R189, &R69, &R1773] }];
const V1775: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".type")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1776: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1775) };
static F1777: &[Form] = &[Form { attached: 0, slots: &[&S93], operands: &[&O1776], rules: &[&R100]
    }];
static F1778: &[Form] = &[Form { attached: 0, slots: &[&S93], operands: &[&O2], rules: &[&R100] }];
const V1779: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Digits(".num", "")], spans: &[], selectors: "", space: "" };
static O1780: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1779) };
static S1781: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8"]);
static R1782: Rule = Rule { when: All(&[]), needs: C720 };
static F1783: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1089, &S1090, &S1091, &S1092, &S535,
    &S1093], operands: &[&O1097, &O1780], rules: &[&R189, &R65] }, Form { attached: 0, slots:
    &[&S281, &S1089, &S1781, &S1091, &S1101, &S535, &S1102], operands: &[&O1097, &O1780], rules:
    &[&R189, &R65, &R1782] }];
const W1784: &[&str] = &[".u16", ".u32", ".u64", ".s16", ".s64"];
static S1785: Slot = Slot::new(".type", "ScalarType", false, false, W1784);
static S1786: Slot = Slot::new(".type", "ScalarType", false, false, &[".s32", ".u8x4", ".s8x4"]);
const C1787: Cond = Since(Version::new(1, 3));
static R1788: Rule = Rule { when: All(&[]), needs: C1787 };
static F1789: &[Form] = &[Form { attached: 0, slots: &[&S1785], operands: &[&O2, &O4, &O26], rules:
    &[] }, Form { attached: 0, slots: &[&S27, &S1786], operands: &[&O2, &O4, &O26], rules: &[&R35]
    }, Form { attached: 0, slots: &[&S43, &S44], operands: &[&O2, &O4, &O26], rules: &[&R1788, &R51]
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
static F1790: &[Form] = &[Form { attached: 0, slots: &[&S91, &S44], operands: &[&O2, &O4, &O26],
    rules: &[&R1788, &R51] }];
const W1791: &[&str] = &[".1d", ".2d", ".3d", ".a1d", ".a2d", ".1d_buffer"];
static S1792: Slot = Slot::new(".geometry", "Geometry", false, false, W1791);
static S1793: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".ca", ".cg",
    ".cs", ".cv"]);
static S1794: Slot = Slot::new(".type", "ScalarType", false, false, &[".b8", ".b16", ".b32",
    ".b64"]);
static S1795: Slot = Slot::new(".bounds_mode", "BoundsMode", false, false, &[".trap", ".clamp",
    ".zero"]);
const V1796: Value = Value { role: Out, kinds: Kinds(0x4801), types: &[TypeRef::Slot(".type")],
    lengths: &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O1797: Operand = Operand { name: "d", optional: false, when: Not(&C266), shape: Value(V1796)
    };
const V1798: Value = Value { role: In, kinds: Kinds(0x101), types: &[TypeRef::Fixed(".u64")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1799: Operand = Operand { name: "surface", optional: false, when: All(&[]), shape:
    Value(V1798) };
const V1800: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
const C1801: Cond = Any(&[Word(".1d"), Word(".1d_buffer")]);
static O1802: Operand = Operand { name: "coordinates", optional: false, when: C1801, shape:
    Value(V1800) };
const V1803: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(2), Int(4)], spans: &[], selectors: "", space: "" };
const C1804: Cond = Any(&[Word(".2d"), Word(".a1d")]);
static O1805: Operand = Operand { name: "coordinates", optional: false, when: C1804, shape:
    Value(V1803) };
const V1806: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(4)], spans: &[], selectors: "", space: "" };
const C1807: Cond = Any(&[Word(".3d"), Word(".a2d")]);
static O1808: Operand = Operand { name: "coordinates", optional: false, when: C1807, shape:
    Value(V1806) };
static O1809: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1799, &O1802, &O1805, &O1808]) };
const C1810: Cond = Any(&[Word(".3d"), Word(".a1d"), Word(".a2d")]);
static R1811: Rule = Rule { when: C1810, needs: C1151 };
static R1812: Rule = Rule { when: Word(".1d_buffer"), needs: All(&[C49, C22]) };
const C1813: Cond = Cond::Operand("surface", Test::Is(Kinds(1)));
const C1814: Cond = All(&[C218, C50]);
static R1815: Rule = Rule { when: C1813, needs: C1814 };
static R1816: Rule = Rule { when: All(&[]), needs: C632 };
static R1817: Rule = Rule { when: C1014, needs: C205 };
const C1818: Cond = Not(&Word(".trap"));
static R1819: Rule = Rule { when: C1818, needs: C204 };
static F1820: &[Form] = &[Form { attached: 0, slots: &[&S1792, &S1793, &S1124, &S1794, &S1795],
    operands: &[&O1004, &O1797, &O1809], rules: &[&R1811, &R1812, &R1815, &R1816, &R1125, &R1817,
    &R1819] }];
const W1821: &[&str] = &[".width", ".height", ".depth", ".channel_data_type", ".channel_order",
    ".array_size", ".memory_layout"];
static S1822: Slot = Slot::new(".query", "ImageQuery", false, false, W1821);
static O1823: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1799]) };
const C1824: Cond = Any(&[Word(".channel_data_type"), Word(".channel_order")]);
static R1825: Rule = Rule { when: C1824, needs: C352 };
const C1826: Cond = Since(Version::new(4, 1));
static R1827: Rule = Rule { when: Word(".array_size"), needs: C1826 };
static R1828: Rule = Rule { when: Word(".memory_layout"), needs: C62 };
static F1829: &[Form] = &[Form { attached: 0, slots: &[&S1822, &S18], operands: &[&O20, &O1823],
    rules: &[&R1815, &R1816, &R1825, &R1827, &R1828] }];
static S1830: Slot = Slot::new(".operation", "Operation", false, false, &[".add", ".min", ".max",
    ".and", ".or"]);
static S1831: Slot = Slot::new(".geometry", "Geometry", false, false, &[".1d", ".2d", ".3d",
    ".1d_buffer"]);
const W1832: &[&str] = &[".b32", ".u32", ".s32", ".u64", ".s64"];
static S1833: Slot = Slot::new(".type", "ScalarType", false, false, W1832);
static O1834: Operand = Operand { name: "coordinates", optional: false, when: Word(".2d"), shape:
    Value(V1803) };
static O1835: Operand = Operand { name: "coordinates", optional: false, when: Word(".3d"), shape:
    Value(V1806) };
static O1836: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1799, &O1802, &O1834, &O1835]) };
static O1837: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V1552) };
static R1838: Rule = Rule { when: Word(".3d"), needs: C1151 };
const C1839: Cond = Any(&[Word(".and"), Word(".or")]);
static R1840: Rule = Rule { when: C1839, needs: Word(".b32") };
const C1841: Cond = Cond::Slot(".operation", &[".min", ".max"]);
const C1842: Cond = AtMost(&Digits(".type", ""), &Int(64));
const C1843: Cond = AtMost(&Int(64), &Digits(".type", ""));
const C1844: Cond = All(&[C1841, C1842, C1843]);
const C1845: Cond = All(&[C267, C1133]);
static R1846: Rule = Rule { when: C1844, needs: C1845 };
static R1847: Rule = Rule { when: Word(".b32"), needs: C1839 };
static F1848: &[Form] = &[Form { attached: 0, slots: &[&S1830, &S1831, &S1833, &S1795], operands:
    &[&O1836, &O1837], rules: &[&R1838, &R1812, &R1815, &R290, &R1840, &R1846, &R1847, &R1531] }];
static R1849: Rule = Rule { when: Word(".b64"), needs: C554 };
static F1850: &[Form] = &[Form { attached: 0, slots: &[&S1830, &S1831, &S178, &S1795], operands:
    &[&O1836, &O1837], rules: &[&R1838, &R1812, &R1815, &R290, &R1840, &R1846, &R1849] }];
static O1851: Operand = Operand { name: "c", optional: false, when: C266, shape: Value(V1738) };
const V1852: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".type")],
    lengths: &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O1853: Operand = Operand { name: "c", optional: false, when: Not(&C266), shape: Value(V1852)
    };
static F1854: &[Form] = &[Form { attached: 0, slots: &[&S1792, &S1735, &S1124, &S1794, &S1795],
    operands: &[&O1809, &O1851, &O1853], rules: &[&R1811, &R1812, &R1815, &R1816, &R1125, &R1817,
    &R1819] }];
const C1855: Cond = Any(&[Word(".a1d"), Word(".a2d")]);
const C1856: Cond = All(&[C1826, C22]);
static R1857: Rule = Rule { when: C1855, needs: C1856 };
static F1858: &[Form] = &[Form { attached: 0, slots: &[&S1792, &S1735, &S1124, &S18, &S1795],
    operands: &[&O1809, &O1851, &O1853], rules: &[&R1811, &R1812, &R1815, &R1816, &R1125, &R1817,
    &R1819, &R290, &R1857] }];
static F1859: &[Form] = &[Form { attached: 0, slots: &[&S321, &S1159], operands: &[&O2, &O4, &O323],
    rules: &[&R326] }];
const W1860: &[&str] = &[".f32", ".f16", ".f16x2", ".bf16", ".bf16x2"];
static S1861: Slot = Slot::new(".type", "ScalarType", false, false, W1860);
const C1862: Cond = Cond::Slot(".type", &[".bf16", ".bf16x2"]);
static R1863: Rule = Rule { when: C1862, needs: All(&[C64, C38]) };
static F1864: &[Form] = &[Form { attached: 0, slots: &[&S391, &S1861], operands: &[&O2, &O4], rules:
    &[&R393, &R826, &R1863] }];
static S1865: Slot = Slot::new(".exclusive", "", true, false, &[".exclusive"]);
static S1866: Slot = Slot::new(".cta_group", "CtaGroup", false, false, &[".cta_group::1",
    ".cta_group::2"]);
static O1867: Operand = Operand { name: "dst", optional: false, when: All(&[]), shape: Value(V112)
    };
static O1868: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1867]) };
const V1869: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(32, 2147483616, 32)], selectors: "", space: "" };
static O1870: Operand = Operand { name: "columns", optional: false, when: All(&[]), shape:
    Value(V1869) };
static R1871: Rule = Rule { when: All(&[]), needs: C168 };
static R1872: Rule = Rule { when: Word(".exclusive"), needs: C74 };
const C1873: Cond = Not(&Word(".exclusive"));
const C1874: Cond = Cond::Operand("columns", Test::Is(Kinds(2)));
const C1875: Cond = All(&[C1873, C1874]);
const C1876: Cond = Cond::Operand("columns", Test::In(&[Span(32, 32, 1), Span(64, 64, 1), Span(128,
    128, 1), Span(256, 256, 1), Span(512, 512, 1)]));
static R1877: Rule = Rule { when: C1875, needs: C1876 };
static F1878: &[Form] = &[Form { attached: 0, slots: &[&S1865, &S1866, &S281, &S1089, &S376, &S18],
    operands: &[&O1868, &O1870], rules: &[&R189, &R1871, &R1872, &R1877] }];
static S1879: Slot = Slot::new(".completion", "Completion", false, false,
    &[".mbarrier::arrive::one"]);
const W1880: &[&str] = &[".sync_restrict::shared::read::mma::a"];
static S1881: Slot = Slot::new(".sync_restrict::shared::read::mma::a", "", true, false, W1880);
static R1882: Rule = Rule { when: Word(".sync_restrict::shared::read::mma::a"), needs: All(&[C74,
    C32]) };
static F1883: &[Form] = &[Form { attached: 0, slots: &[&S1866, &S1879, &S1881, &S976, &S438, &S536],
    operands: &[&O852, &O455, &O457], rules: &[&R511, &R459, &R460, &R1871, &R1882] }];
const W1884: &[&str] = &[".128x256b", ".4x256b", ".128x128b", ".64x128b", ".32x128b"];
static S1885: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, W1884);
const W1886: &[&str] = &[".warpx2::02_13", ".warpx2::01_23", ".warpx4"];
static S1887: Slot = Slot::new(".multicast", "WarpMulticast", true, false, W1886);
static S1888: Slot = Slot::new(".format", "PackedFormat", true, false, &[".b8x16"]);
static S1889: Slot = Slot::new(".source_format", "PackedFormat", true, false, &[".b6x16_p32",
    ".b4x16_p64"]);
const V1890: Value = Value { role: In, kinds: Kinds(0x4), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1891: Operand = Operand { name: "taddr", optional: false, when: All(&[]), shape:
    Value(V1890) };
static O1892: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1891]) };
static O1893: Operand = Operand { name: "descriptor", optional: false, when: All(&[]), shape:
    Value(V183) };
const C1894: Cond = Any(&[Word(".warpx2::02_13"), Word(".warpx2::01_23")]);
static R1895: Rule = Rule { when: Word(".64x128b"), needs: C1894 };
static R1896: Rule = Rule { when: C1894, needs: Word(".64x128b") };
static R1897: Rule = Rule { when: Word(".32x128b"), needs: Word(".warpx4") };
static R1898: Rule = Rule { when: Word(".warpx4"), needs: Word(".32x128b") };
const C1899: Cond = Cond::Slot(".source_format", &[]);
static R1900: Rule = Rule { when: Word(".b8x16"), needs: C1899 };
static R1901: Rule = Rule { when: C1899, needs: Word(".b8x16") };
static F1902: &[Form] = &[Form { attached: 0, slots: &[&S1866, &S1885, &S1887, &S1888, &S1889],
    operands: &[&O1892, &O1893], rules: &[&R1871, &R1895, &R1896, &R1897, &R1898, &R1900, &R1901]
    }];
static O1903: Operand = Operand { name: "taddr", optional: false, when: All(&[]), shape: Value(V300)
    };
static F1904: &[Form] = &[Form { attached: 0, slots: &[&S1865, &S1866, &S281, &S1089, &S18],
    operands: &[&O1903, &O1870], rules: &[&R1871, &R1872, &R1877] }];
static F1905: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R1871] }];
const W1906: &[&str] = &[".16x64b", ".16x128b", ".16x256b", ".32x32b", ".16x32bx2"];
static S1907: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, W1906);
const W1908: &[&str] = &[".x1", ".x2", ".x4", ".x8", ".x16", ".x32", ".x64", ".x128"];
static S1909: Slot = Slot::new(".num", "Repetition", false, false, W1908);
static S1910: Slot = Slot::new(".pack::16b", "", true, false, &[".pack::16b"]);
const V1911: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Digits(".num", ""), '*', &If(&Word(".16x256b"), &Int(4),
    &If(&Word(".16x128b"), &Int(2), &Int(1))))], spans: &[], selectors: "", space: "" };
static O1912: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1911) };
static O1913: Operand = Operand { name: "half_split_offset", optional: false, when:
    Word(".16x32bx2"), shape: Value(V527) };
const C1914: Cond = Not(&Word(".16x128b"));
const C1915: Cond = Not(&Word(".16x256b"));
const C1916: Cond = All(&[C1914, C1915]);
static R1917: Rule = Rule { when: Word(".x128"), needs: C1916 };
static R1918: Rule = Rule { when: Word(".x64"), needs: C1915 };
static F1919: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1089, &S1907, &S1909, &S1910, &S18],
    operands: &[&O1912, &O1892, &O1913], rules: &[&R1871, &R1917, &R1918] }];
static S1920: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, &[".32x32b",
    ".16x32bx2"]);
const W1921: &[&str] = &[".x2", ".x4", ".x8", ".x16", ".x32", ".x64", ".x128"];
static S1922: Slot = Slot::new(".num", "Repetition", false, false, W1921);
static S1923: Slot = Slot::new(".type", "ScalarType", false, false, &[".f32", ".u32", ".s32"]);
const V1924: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Digits(".num", "")], spans: &[], selectors: "", space: "" };
static O1925: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1924) };
const V1926: Value = Value { role: Out, kinds: Kinds(0x8001), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1927: Operand = Operand { name: "reduced", optional: false, when: All(&[]), shape:
    Value(V1926) };
const C1928: Cond = On(Target::family(103));
const C1929: Cond = Any(&[C1928, C166]);
const C1930: Cond = All(&[C1058, C1929]);
static R1931: Rule = Rule { when: All(&[]), needs: C1930 };
const C1932: Cond = Any(&[Word(".abs"), Word(".NaN")]);
static R1933: Rule = Rule { when: C1932, needs: Word(".f32") };
static F1934: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1089, &S1920, &S1922, &S224, &S1182,
    &S1180, &S1923], operands: &[&O1925, &O1927, &O1892, &O1913], rules: &[&R1931, &R1933] }];
static S1935: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, &[".32x32b"]);
const W1936: &[&str] = &[".x4", ".x8", ".x16", ".x32", ".x64", ".x128"];
static S1937: Slot = Slot::new(".num", "Repetition", false, false, W1936);
static S1938: Slot = Slot::new(".index_type", "ScalarType", false, false, &[".b2"]);
const V1939: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Digits(".num", ""), '+', &Int(31)), '/', &Int(32))], spans: &[],
    selectors: "", space: "" };
static O1940: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1939) };
const V1941: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Digits(".num", ""), '/', &Int(2))], spans: &[], selectors: "", space: "" };
static O1942: Operand = Operand { name: "compressed", optional: false, when: All(&[]), shape:
    Value(V1941) };
static F1943: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1089, &S1935, &S1937, &S224, &S1699,
    &S1182, &S1180, &S6, &S1938], operands: &[&O1940, &O1942, &O1927, &O1892], rules: &[&R1709] }];
static F1944: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1089, &S1935, &S1937, &S224, &S1699,
    &S1182, &S6, &S1938], operands: &[&O1940, &O1942, &O1892], rules: &[&R1709] }];
static S1945: Slot = Slot::new(".sp", "", true, false, &[".sp"]);
const W1946: &[&str] = &[".kind::f16", ".kind::tf32", ".kind::f8f6f4", ".kind::i8", ".kind::ti16"];
static S1947: Slot = Slot::new(".kind", "MmaKind", false, false, W1946);
static S1948: Slot = Slot::new(".decompress::lut::b", "", true, false, &[".decompress::lut::b"]);
const W1949: &[&str] = &[".collector::a::fill", ".collector::a::use", ".collector::a::lastuse",
    ".collector::a::discard"];
static S1950: Slot = Slot::new(".collector_a", "CollectorA", true, false, W1949);
const W1951: &[&str] = &[".collector::b::fill", ".collector::b::use", ".collector::b::lastuse",
    ".collector::b::discard"];
static S1952: Slot = Slot::new(".collector_b", "CollectorB", true, false, W1951);
static O1953: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1890) };
static O1954: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1953]) };
static O1955: Operand = Operand { name: "a_descriptor", optional: false, when: All(&[]), shape:
    Value(V183) };
static O1956: Operand = Operand { name: "b_descriptor", optional: false, when: All(&[]), shape:
    Value(V183) };
static O1957: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1890) };
static O1958: Operand = Operand { name: "", optional: false, when: Word(".sp"), shape:
    Brackets(&[&O1957]) };
static O1959: Operand = Operand { name: "lookup_table", optional: false, when: All(&[]), shape:
    Value(V1890) };
static O1960: Operand = Operand { name: "", optional: false, when: Word(".decompress::lut::b"),
    shape: Brackets(&[&O1959]) };
static O1961: Operand = Operand { name: "instruction_descriptor", optional: false, when: All(&[]),
    shape: Value(V300) };
const V1962: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Int(4), '*', &Digits(".cta_group", ""))], spans: &[], selectors: "", space: "" };
static O1963: Operand = Operand { name: "disable_output_lane", optional: true, when: All(&[]),
    shape: Value(V1962) };
static O1964: Operand = Operand { name: "enable_input_d", optional: false, when: All(&[]), shape:
    Value(V106) };
const V1965: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 15, 1)], selectors: "", space: "" };
const C1966: Cond = Any(&[Word(".kind::f16"), Word(".kind::tf32")]);
static O1967: Operand = Operand { name: "scale_input_d", optional: true, when: C1966, shape:
    Value(V1965) };
const C1968: Cond = Any(&[C86, C739]);
static R1969: Rule = Rule { when: Word(".kind::i8"), needs: C1968 };
static R1970: Rule = Rule { when: Word(".kind::ti16"), needs: All(&[C74, C32]) };
const C1971: Cond = Cond::Slot(".kind", &[".kind::f8f6f4", ".kind::mxf8f6f4"]);
const C1972: Cond = Not(&Word(".sp"));
const C1973: Cond = All(&[C1971, C1972]);
static R1974: Rule = Rule { when: Word(".decompress::lut::b"), needs: C1973 };
const C1975: Cond = Cond::Slot(".collector_b", &[]);
const C1976: Cond = Any(&[Word(".decompress::lut::b"), C1975]);
static R1977: Rule = Rule { when: C1976, needs: All(&[C74, C32]) };
const C1978: Cond = Cond::Operand("scale_input_d", Test::Present);
static R1979: Rule = Rule { when: C1978, needs: C165 };
static S1980: Slot = Slot::new(".ashift", "", true, false, &[".ashift"]);
static O1981: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1890) };
static O1982: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1981]) };
const W1983: &[&str] = &[".collector::a::fill", ".collector::a::use"];
const C1984: Cond = Cond::Slot(".collector_a", W1983);
static R1985: Rule = Rule { when: Word(".ashift"), needs: Not(&C1984) };
const C1986: Cond = Not(&Word(".ashift"));
const C1987: Cond = All(&[C1971, C1972, C1986]);
static R1988: Rule = Rule { when: Word(".decompress::lut::b"), needs: C1987 };
const W1989: &[&str] = &[".kind::mxf8f6f4", ".kind::mxf4", ".kind::mxf4nvf4"];
static S1990: Slot = Slot::new(".kind", "MmaKind", false, false, W1989);
const W1991: &[&str] = &[".scale_vec::1X", ".scale_vec::2X", ".scale_vec::4X", ".block16",
    ".block32"];
static S1992: Slot = Slot::new(".scale_vector", "ScaleVector", true, false, W1991);
static O1993: Operand = Operand { name: "scale_a", optional: false, when: All(&[]), shape:
    Value(V1890) };
static O1994: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1993]) };
static O1995: Operand = Operand { name: "scale_b", optional: false, when: All(&[]), shape:
    Value(V1890) };
static O1996: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1995]) };
static R1997: Rule = Rule { when: Word(".scale_vec::1X"), needs: Word(".kind::mxf8f6f4") };
const C1998: Cond = Any(&[Word(".kind::mxf4"), Word(".kind::mxf4nvf4")]);
static R1999: Rule = Rule { when: Word(".scale_vec::2X"), needs: C1998 };
const C2000: Cond = Any(&[Word(".scale_vec::4X"), Word(".block16")]);
static R2001: Rule = Rule { when: C2000, needs: Word(".kind::mxf4nvf4") };
const C2002: Cond = All(&[C1423, C688]);
static R2003: Rule = Rule { when: Word(".kind::mxf4nvf4"), needs: C2002 };
const C2004: Cond = Any(&[Word(".block16"), Word(".block32")]);
static R2005: Rule = Rule { when: C2004, needs: C1058 };
const C2006: Cond = Any(&[Word(".scale_vec::1X"), Word(".scale_vec::2X"), Word(".scale_vec::4X")]);
const C2007: Cond = Any(&[C86, C87, C689, C739]);
static R2008: Rule = Rule { when: C2006, needs: C2007 };
const C2009: Cond = All(&[Word(".sp"), C1998]);
static R2010: Rule = Rule { when: C2009, needs: C2007 };
static F2011: &[Form] = &[Form { attached: 0, slots: &[&S1945, &S1866, &S1947, &S1948, &S1950,
    &S1952], operands: &[&O1954, &O1955, &O1956, &O1958, &O1960, &O1961, &O1963, &O1964, &O1967],
    rules: &[&R1871, &R1969, &R1970, &R1974, &R1977, &R1979] }, Form { attached: 0, slots: &[&S1945,
    &S1866, &S1947, &S1980, &S1948, &S1950, &S1952], operands: &[&O1954, &O1982, &O1956, &O1958,
    &O1960, &O1961, &O1963, &O1964, &O1967], rules: &[&R1871, &R1969, &R1970, &R1985, &R1988,
    &R1977, &R1979] }, Form { attached: 0, slots: &[&S1945, &S1866, &S1990, &S1397, &S1992, &S1948,
    &S1950, &S1952], operands: &[&O1954, &O1955, &O1956, &O1958, &O1960, &O1961, &O1994, &O1996,
    &O1964], rules: &[&R1871, &R1974, &R1977, &R1997, &R1999, &R2001, &R2003, &R2005, &R2008,
    &R2010] }, Form { attached: 0, slots: &[&S1945, &S1866, &S1990, &S1397, &S1992, &S1948, &S1950,
    &S1952], operands: &[&O1954, &O1982, &O1956, &O1958, &O1960, &O1961, &O1994, &O1996, &O1964],
    rules: &[&R1871, &R1974, &R1977, &R1997, &R1999, &R2001, &R2003, &R2005, &R2008, &R2010] }];
static S2012: Slot = Slot::new(".cta_group", "CtaGroup", false, false, &[".cta_group::1"]);
const W2013: &[&str] = &[".collector::b0::fill", ".collector::b1::fill", ".collector::b2::fill",
    ".collector::b3::fill", ".collector::b0::use", ".collector::b1::use", ".collector::b2::use",
    ".collector::b3::use", ".collector::b0::lastuse", ".collector::b1::lastuse",
    ".collector::b2::lastuse", ".collector::b3::lastuse", ".collector::b0::discard",
    ".collector::b1::discard", ".collector::b2::discard", ".collector::b3::discard"];
static S2014: Slot = Slot::new(".collector_b", "CollectorB", true, false, W2013);
static O2015: Operand = Operand { name: "zero_column_mask", optional: true, when: All(&[]), shape:
    Value(V183) };
static F2016: &[Form] = &[Form { attached: 0, slots: &[&S1945, &S2012, &S1947, &S2014], operands:
    &[&O1954, &O1955, &O1956, &O1958, &O1961, &O1964, &O2015], rules: &[&R1871, &R1969, &R1970] },
    Form { attached: 0, slots: &[&S1945, &S2012, &S1947, &S2014], operands: &[&O1954, &O1982,
    &O1956, &O1958, &O1961, &O1964, &O2015], rules: &[&R1871, &R1969, &R1970] }];
static F2017: &[Form] = &[Form { attached: 0, slots: &[&S1866, &S281, &S1089], operands: &[], rules:
    &[&R1871] }];
static S2018: Slot = Slot::new(".down", "", false, false, &[".down"]);
const C2019: Cond = All(&[C57, C2007]);
static R2020: Rule = Rule { when: All(&[]), needs: C2019 };
static F2021: &[Form] = &[Form { attached: 0, slots: &[&S1866, &S2018], operands: &[&O1892], rules:
    &[&R2020] }];
static S2022: Slot = Slot::new(".unpack::16b", "", true, false, &[".unpack::16b"]);
const V2023: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Digits(".num", ""), '*', &If(&Word(".16x256b"), &Int(4), &If(&Word(".16x128b"),
    &Int(2), &Int(1))))], spans: &[], selectors: "", space: "" };
static O2024: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V2023) };
static F2025: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1089, &S1907, &S1909, &S2022, &S18],
    operands: &[&O1892, &O1913, &O2024], rules: &[&R1871, &R1917, &R1918] }];
static F2026: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1089], operands: &[], rules:
    &[&R1871] }];
static S2027: Slot = Slot::new(".proxy_direction", "ProxyDirection", false, false,
    &[".tensormap::generic"]);
const V2028: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(128, 128, 1)], selectors: "", space: "" };
static O2029: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V2028)
    };
static F2030: &[Form] = &[Form { attached: 0, slots: &[&S486, &S485, &S2027, &S930, &S920, &S281,
    &S1089], operands: &[&O443, &O446, &O2029], rules: &[&R265, &R458, &R945] }];
const W2031: &[&str] = &[".global", ".shared::cta", ".const", ".param", ".param::entry"];
static S2032: Slot = Slot::new(".state_space", "StateSpace", true, false, W2031);
static S2033: Slot = Slot::new(".type", "ScalarType", false, false, &[".b1024"]);
static O2034: Operand = Operand { name: "tensor_map", optional: false, when: All(&[]), shape:
    Value(V112) };
static O2035: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2034]) };
const C2036: Cond = All(&[C395, C1120]);
static R2037: Rule = Rule { when: All(&[]), needs: C2036 };
static F2038: &[Form] = &[Form { attached: 0, slots: &[&S2032, &S2033], operands: &[&O822, &O2035],
    rules: &[&R189, &R795, &R2037] }];
static S2039: Slot = Slot::new(".mode", "LoadMode", false, false, &[".tile"]);
const W2040: &[&str] = &[".global_address", ".rank", ".box_dim", ".global_dim", ".global_stride",
    ".element_stride", ".elemtype", ".interleave_layout", ".swizzle_mode", ".swizzle_atomicity",
    ".fill_mode"];
static S2041: Slot = Slot::new(".field", "TensorMapField", false, false, W2040);
const W2042: &[&str] = &[".alloc_small", ".alloc_large", ".alloc_same"];
static S2043: Slot = Slot::new(".allocation_class", "AllocationClass", true, false, W2042);
static S2044: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global",
    ".shared::cta"]);
static S2045: Slot = Slot::new(".b1024", "", false, false, &[".b1024"]);
const V2046: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 4, 1)], selectors: "", space: "" };
const W2047: &[&str] = &[".box_dim", ".global_dim", ".global_stride", ".element_stride"];
const C2048: Cond = Cond::Slot(".field", W2047);
static O2049: Operand = Operand { name: "ordinal", optional: false, when: C2048, shape: Value(V2046)
    };
const W2050: &[&str] = &[".elemtype", ".interleave_layout", ".swizzle_mode", ".swizzle_atomicity",
    ".fill_mode"];
const C2051: Cond = Cond::Slot(".field", W2050);
static O2052: Operand = Operand { name: "value", optional: false, when: Not(&C2051), shape:
    Value(V3) };
const V2053: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 15, 1)], selectors: "", space: "" };
static O2054: Operand = Operand { name: "value", optional: false, when: Word(".elemtype"), shape:
    Value(V2053) };
const V2055: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 2, 1)], selectors: "", space: "" };
static O2056: Operand = Operand { name: "value", optional: false, when: Word(".interleave_layout"),
    shape: Value(V2055) };
const V2057: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 4, 1)], selectors: "", space: "" };
static O2058: Operand = Operand { name: "value", optional: false, when: Word(".swizzle_mode"),
    shape: Value(V2057) };
const V2059: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 3, 1)], selectors: "", space: "" };
static O2060: Operand = Operand { name: "value", optional: false, when: Word(".swizzle_atomicity"),
    shape: Value(V2059) };
const V2061: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2062: Operand = Operand { name: "value", optional: false, when: Word(".fill_mode"), shape:
    Value(V2061) };
const C2063: Cond = All(&[C253, C1120]);
static R2064: Rule = Rule { when: All(&[]), needs: C2063 };
const C2065: Cond = Any(&[Word(".global_address"), Word(".global_stride")]);
static R2066: Rule = Rule { when: C2065, needs: Word(".b64") };
static R2067: Rule = Rule { when: Word(".b64"), needs: C2065 };
const C2068: Cond = Cond::Slot(".allocation_class", &[]);
const C2069: Cond = All(&[Word(".global_address"), C395]);
static R2070: Rule = Rule { when: C2068, needs: C2069 };
static R2071: Rule = Rule { when: Word(".swizzle_atomicity"), needs: C720 };
const C2072: Cond = Cond::Operand("value", Test::In(&[Span(13, 15, 1)]));
const C2073: Cond = All(&[Word(".elemtype"), C2072]);
const C2074: Cond = All(&[C688, C384]);
static R2075: Rule = Rule { when: C2073, needs: C2074 };
const C2076: Cond = Cond::Operand("value", Test::In(&[Span(4, 4, 1)]));
const C2077: Cond = All(&[Word(".swizzle_mode"), C2076]);
const C2078: Cond = Any(&[C87, C689]);
const C2079: Cond = All(&[C1058, C2078]);
static R2080: Rule = Rule { when: C2077, needs: C2079 };
static F2081: &[Form] = &[Form { attached: 0, slots: &[&S2039, &S2041, &S2043, &S2044, &S2045,
    &S178], operands: &[&O2035, &O2049, &O2052, &O2054, &O2056, &O2058, &O2060, &O2062], rules:
    &[&R189, &R2064, &R2066, &R2067, &R2070, &R2071, &R2075, &R2080] }];
const W2082: &[&str] = &[".finite", ".infinite", ".number", ".notanumber", ".normal", ".subnormal"];
static S2083: Slot = Slot::new(".class", "FloatClass", false, false, W2082);
static F2084: &[Form] = &[Form { attached: 0, slots: &[&S2083, &S389], operands: &[&O822, &O4],
    rules: &[&R290] }];
const W2085: &[&str] = &[".1d", ".2d", ".3d", ".a1d", ".a2d", ".cube", ".acube", ".2dms", ".a2dms"];
static S2086: Slot = Slot::new(".geometry", "Geometry", false, false, W2085);
const W2087: &[&str] = &[".u32", ".s32", ".f16", ".f16x2", ".f32"];
static S2088: Slot = Slot::new(".dtype", "ScalarType", false, false, W2087);
const V2089: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O2090: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2089) };
static O2091: Operand = Operand { name: "p", optional: true, when: All(&[]), shape: Value(V104) };
static O2092: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O2090,
    &O2091]) };
static O2093: Operand = Operand { name: "texture", optional: false, when: All(&[]), shape:
    Value(V1798) };
static O2094: Operand = Operand { name: "sampler", optional: true, when: All(&[]), shape:
    Value(V1798) };
const V2095: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O2096: Operand = Operand { name: "coordinates", optional: false, when: Word(".1d"), shape:
    Value(V2095) };
const V2097: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O2098: Operand = Operand { name: "coordinates", optional: false, when: Word(".2d"), shape:
    Value(V2097) };
const V2099: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C2100: Cond = Any(&[Word(".3d"), Word(".cube")]);
static O2101: Operand = Operand { name: "coordinates", optional: false, when: C2100, shape:
    Value(V2099) };
const V2102: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O2103: Operand = Operand { name: "coordinates", optional: false, when: Word(".a1d"), shape:
    Value(V2102) };
const C2104: Cond = Any(&[Word(".a2d"), Word(".acube"), Word(".2dms"), Word(".a2dms")]);
static O2105: Operand = Operand { name: "coordinates", optional: false, when: C2104, shape:
    Value(V1415) };
static O2106: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2093, &O2094, &O2096, &O2098, &O2101, &O2103, &O2105]) };
const V2107: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
const C2108: Cond = Any(&[Word(".1d"), Word(".a1d")]);
static O2109: Operand = Operand { name: "offset", optional: true, when: C2108, shape: Value(V2107)
    };
const C2110: Cond = Any(&[Word(".2d"), Word(".a2d"), Word(".2dms"), Word(".a2dms")]);
static O2111: Operand = Operand { name: "offset", optional: true, when: C2110, shape: Value(V1803)
    };
static O2112: Operand = Operand { name: "offset", optional: true, when: Word(".3d"), shape:
    Value(V1806) };
const C2113: Cond = Not(&Word(".3d"));
const C2114: Cond = All(&[C1289, C2113]);
static O2115: Operand = Operand { name: "depth_compare", optional: true, when: C2114, shape:
    Value(V589) };
const C2116: Cond = Cond::Operand("texture", Test::Is(Kinds(1)));
static R2117: Rule = Rule { when: C2116, needs: C1814 };
const C2118: Cond = Cond::Operand("sampler", Test::Present);
static R2119: Rule = Rule { when: C2118, needs: C632 };
static R2120: Rule = Rule { when: Word(".uni"), needs: C1154 };
const C2121: Cond = Cond::Operand("texture", Test::Present);
const C2122: Cond = Cond::Operand("sampler", Test::Is(Kinds(1)));
const C2123: Cond = Any(&[C2116, C2122]);
const C2124: Cond = All(&[C2121, C2118, C2123]);
static R2125: Rule = Rule { when: C2124, needs: All(&[C49, C22]) };
const C2126: Cond = Cond::Operand("offset", Test::Present);
const C2127: Cond = Cond::Operand("depth_compare", Test::Present);
const C2128: Cond = Any(&[C2126, C2127]);
static R2129: Rule = Rule { when: C2128, needs: All(&[C49, C22]) };
static R2130: Rule = Rule { when: Word(".f16x2"), needs: Word(".v2") };
static R2131: Rule = Rule { when: Word(".v2"), needs: Word(".f16x2") };
const C2132: Cond = Any(&[Word(".cube"), Word(".acube")]);
const C2133: Cond = All(&[C1289, C1150]);
static R2134: Rule = Rule { when: C2132, needs: C2133 };
const C2135: Cond = Any(&[Word(".2dms"), Word(".a2dms")]);
const C2136: Cond = Cond::Slot(".ctype", &[".s32"]);
const C2137: Cond = All(&[C2136, C1154, C22]);
static R2138: Rule = Rule { when: C2135, needs: C2137 };
const C2139: Cond = Since(Version::new(2, 3));
static R2140: Rule = Rule { when: C1855, needs: C2139 };
static R2141: Rule = Rule { when: Word(".acube"), needs: C50 };
const C2142: Cond = Any(&[Word(".f16"), Word(".f16x2")]);
static R2143: Rule = Rule { when: C2142, needs: All(&[C62, C11]) };
const C2144: Cond = Cond::Operand("p", Test::Present);
const C2145: Cond = All(&[C658, C198]);
static R2146: Rule = Rule { when: C2144, needs: C2145 };
static S2147: Slot = Slot::new(".geometry", "Geometry", false, false, &[".1d", ".2d", ".3d"]);
const V2148: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2149: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2148) };
const V2150: Value = Value { role: In, kinds: Kinds(0x100), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O2151: Operand = Operand { name: "texture", optional: false, when: All(&[]), shape:
    Value(V2150) };
const V2152: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(0), Int(4)], spans: &[], selectors: "", space: "" };
static O2153: Operand = Operand { name: "coordinates", optional: false, when: All(&[]), shape:
    Value(V2152) };
static R2154: Rule = Rule { when: All(&[]), needs: Not(&C45) };
static F2155: &[Form] = &[Form { attached: 0, slots: &[&S2086, &S264, &S2088, &S1694, &S328],
    operands: &[&O2092, &O2106, &O2109, &O2111, &O2112, &O2115], rules: &[&R2117, &R2119, &R2120,
    &R2125, &R2129, &R2130, &R2131, &R2134, &R2138, &R2140, &R2141, &R2143, &R2146] }, Form {
    attached: 0, slots: &[&S2147, &S368, &S1608, &S1694], operands: &[&O2149, &O2151, &O2153],
    rules: &[&R2117, &R2154] }];
static R2156: Rule = Rule { when: All(&[]), needs: C1814 };
static F2157: &[Form] = &[Form { attached: 0, slots: &[&S2086, &S264, &S2088, &S1694, &S328],
    operands: &[&O2092, &O2106, &O2109, &O2111, &O2112, &O2115], rules: &[&R2117, &R2119, &R2120,
    &R2125, &R2129, &R2130, &R2131, &R2134, &R2138, &R2140, &R2141, &R2143, &R2156, &R2146] }];
const W2158: &[&str] = &[".1d", ".2d", ".3d", ".a1d", ".a2d", ".cube", ".acube"];
static S2159: Slot = Slot::new(".geometry", "Geometry", false, false, W2158);
const C2160: Cond = Any(&[Word(".a2d"), Word(".acube")]);
static O2161: Operand = Operand { name: "coordinates", optional: false, when: C2160, shape:
    Value(V1415) };
static O2162: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2093, &O2094, &O2096, &O2098, &O2101, &O2103, &O2161]) };
const C2163: Cond = Any(&[Word(".2d"), Word(".a2d")]);
const V2164: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f32")], lengths:
    &[If(&C2108, &Int(1), &If(&C2163, &Int(2), &Int(4)))], spans: &[], selectors: "", space: "" };
static O2165: Operand = Operand { name: "dpdx", optional: false, when: All(&[]), shape: Value(V2164)
    };
static O2166: Operand = Operand { name: "dpdy", optional: false, when: All(&[]), shape: Value(V2164)
    };
static O2167: Operand = Operand { name: "offset", optional: true, when: C2163, shape: Value(V1803)
    };
static R2168: Rule = Rule { when: C2132, needs: C49 };
static F2169: &[Form] = &[Form { attached: 0, slots: &[&S2159, &S264, &S2088, &S1694, &S328],
    operands: &[&O2092, &O2162, &O2165, &O2166, &O2109, &O2167, &O2112, &O2115], rules: &[&R2117,
    &R2119, &R2120, &R2125, &R2129, &R2130, &R2131, &R2134, &R2140, &R2141, &R2143, &R2156, &R2146,
    &R2168] }];
const V2170: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Slot(".ctype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O2171: Operand = Operand { name: "lod", optional: false, when: All(&[]), shape: Value(V2170)
    };
static F2172: &[Form] = &[Form { attached: 0, slots: &[&S2159, &S264, &S2088, &S1694, &S328],
    operands: &[&O2092, &O2162, &O2171, &O2109, &O2167, &O2112, &O2115], rules: &[&R2117, &R2119,
    &R2120, &R2125, &R2129, &R2130, &R2131, &R2134, &R2140, &R2141, &R2143, &R2156, &R2146] }];
static S2173: Slot = Slot::new(".channel", "Channel", false, false, &[".r", ".g", ".b", ".a"]);
static S2174: Slot = Slot::new(".geometry", "Geometry", false, false, &[".2d", ".a2d", ".cube",
    ".acube"]);
static O2175: Operand = Operand { name: "coordinates", optional: false, when: Word(".cube"), shape:
    Value(V2099) };
static O2176: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2093, &O2094, &O2098, &O2175, &O2161]) };
static O2177: Operand = Operand { name: "depth_compare", optional: true, when: C1289, shape:
    Value(V589) };
const C2178: Cond = Since(Version::new(2, 2));
const C2179: Cond = All(&[C2178, C50]);
static R2180: Rule = Rule { when: All(&[]), needs: C2179 };
const C2181: Cond = Any(&[Word(".a2d"), Word(".cube"), Word(".acube")]);
static R2182: Rule = Rule { when: C2181, needs: All(&[C49, C22]) };
static F2183: &[Form] = &[Form { attached: 0, slots: &[&S2173, &S2174, &S368, &S1608, &S1332,
    &S328], operands: &[&O2092, &O2176, &O2167, &O2177], rules: &[&R2117, &R2119, &R2120, &R2125,
    &R2129, &R2180, &R2182, &R2146] }];
const V2184: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    4095, 1)], selectors: "", space: "" };
static O2185: Operand = Operand { name: "id", optional: false, when: All(&[]), shape: Value(V2184)
    };
const C2186: Cond = All(&[C395, C32]);
static R2187: Rule = Rule { when: All(&[]), needs: C2186 };
static O2188: Operand = Operand { name: "payload", optional: false, when: All(&[]), shape: Value(V3)
    };
static F2189: &[Form] = &[Form { attached: 0, slots: &[], operands: &[&O2185], rules: &[&R2187] },
    Form { attached: 0, slots: &[&S178], operands: &[&O2185, &O2188], rules: &[&R2187] }];
const W2190: &[&str] = &[".width", ".height", ".depth", ".channel_data_type", ".channel_order",
    ".normalized_coords", ".array_size", ".num_mipmap_levels", ".num_samples", ".memory_layout",
    ".force_unnormalized_coords", ".filter_mode", ".addr_mode_0", ".addr_mode_1", ".addr_mode_2"];
static S2191: Slot = Slot::new(".query", "ImageQuery", false, false, W2190);
const C2192: Cond = Not(&Word(".force_unnormalized_coords"));
static O2193: Operand = Operand { name: "", optional: false, when: C2192, shape: Brackets(&[&O2093])
    };
static O2194: Operand = Operand { name: "sampler", optional: false, when: All(&[]), shape:
    Value(V1798) };
static O2195: Operand = Operand { name: "", optional: false, when:
    Word(".force_unnormalized_coords"), shape: Brackets(&[&O2194]) };
static R2196: Rule = Rule { when: Word(".force_unnormalized_coords"), needs: C2178 };
const C2197: Cond = Any(&[Word(".array_size"), Word(".num_mipmap_levels"), Word(".num_samples")]);
static R2198: Rule = Rule { when: C2197, needs: C1826 };
static R2199: Rule = Rule { when: Word(".num_mipmap_levels"), needs: C50 };
static R2200: Rule = Rule { when: Word(".num_samples"), needs: C22 };
static F2201: &[Form] = &[Form { attached: 0, slots: &[&S2191, &S18], operands: &[&O20, &O2193,
    &O2195], rules: &[&R2117, &R2119, &R2125, &R1816, &R1825, &R2196, &R2198, &R2199, &R2200,
    &R1828] }];
static S2202: Slot = Slot::new(".query", "ImageQuery", false, false, &[".width", ".height",
    ".depth"]);
static O2203: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2093]) };
const V2204: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O2205: Operand = Operand { name: "lod", optional: false, when: All(&[]), shape: Value(V2204)
    };
static R2206: Rule = Rule { when: All(&[]), needs: All(&[C49, C22]) };
static F2207: &[Form] = &[Form { attached: 0, slots: &[&S2202, &S18], operands: &[&O20, &O2203,
    &O2205], rules: &[&R2117, &R2206] }];
static S2208: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u32", ".s32"]);
static S2209: Slot = Slot::new(".operation", "Operation", true, false, &[".add", ".min", ".max"]);
const V2210: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2211: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2210) };
const V2212: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2213: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2212) };
const V2214: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2215: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2214) };
static O2216: Operand = Operand { name: "c", optional: true, when: All(&[]), shape: Value(V300) };
const C2217: Cond = Cond::Operand("d", Test::Is(Kinds(131072)));
const C2218: Cond = Any(&[C1613, C2217]);
const C2219: Cond = Cond::Operand("c", Test::Present);
static R2220: Rule = Rule { when: C2218, needs: C2219 };
static R2221: Rule = Rule { when: C1613, needs: Not(&C2217) };
static F2222: &[Form] = &[Form { attached: 0, slots: &[&S2208, &S812, &S813, &S27, &S2209],
    operands: &[&O2211, &O2213, &O2215, &O2216], rules: &[&R290, &R2220, &R2221] }];
static S2223: Slot = Slot::new(".operation", "Operation", true, false, &[".add"]);
const V2224: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "h[01] h10", space: "" };
static O2225: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2224) };
const V2226: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "h[0-3][0-3]", space: "" };
static O2227: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2226) };
const V2228: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "h[0-3][0-3]", space: "" };
static O2229: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2228) };
static O2230: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V845) };
const C2231: Cond = Not(&Word(".add"));
static R2232: Rule = Rule { when: Word(".sat"), needs: C2231 };
static F2233: &[Form] = &[Form { attached: 0, slots: &[&S2208, &S812, &S813, &S27, &S2223],
    operands: &[&O2225, &O2227, &O2229, &O2230], rules: &[&R1686, &R2232] }];
const V2234: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "b[0-3] b10 b2[01] b3[0-2] b210 b310 b32[01] b3210", space:
    "" };
static O2235: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2234) };
const V2236: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "b[0-7][0-7][0-7][0-7]", space: "" };
static O2237: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2236) };
const V2238: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "b[0-7][0-7][0-7][0-7]", space: "" };
static O2239: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2238) };
static F2240: &[Form] = &[Form { attached: 0, slots: &[&S2208, &S812, &S813, &S27, &S2223],
    operands: &[&O2235, &O2237, &O2239, &O2230], rules: &[&R1686, &R2232] }];
static S2241: Slot = Slot::new(".po", "", true, false, &[".po"]);
static S2242: Slot = Slot::new(".scale", "VideoScale", true, false, &[".shr7", ".shr15"]);
const V2243: Value = Value { role: In, kinds: Kinds(0x2003), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2244: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2243) };
const V2245: Value = Value { role: In, kinds: Kinds(0x2003), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2246: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2245) };
const V2247: Value = Value { role: In, kinds: Kinds(0x2003), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O2248: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V2247) };
const C2249: Cond = Cond::Operand("c", Test::Is(Kinds(8192)));
const C2250: Cond = Any(&[Word(".po"), C2249]);
const C2251: Cond = Cond::Operand("a", Test::Is(Kinds(8192)));
const C2252: Cond = Cond::Operand("b", Test::Is(Kinds(8192)));
const C2253: Cond = All(&[C2251, C2252]);
const C2254: Cond = All(&[Not(&C2251), Not(&C2252)]);
const C2255: Cond = Any(&[C2253, C2254]);
static R2256: Rule = Rule { when: C2250, needs: C2255 };
static R2257: Rule = Rule { when: Word(".po"), needs: Not(&C2249) };
static F2258: &[Form] = &[Form { attached: 0, slots: &[&S2208, &S812, &S813, &S2241, &S27, &S2242],
    operands: &[&O708, &O2244, &O2246, &O2248], rules: &[&R290, &R2256, &R2257] }];
static S2259: Slot = Slot::new(".sync", "", true, true, &[".sync"]);
static S2260: Slot = Slot::new(".mode", "VoteMode", false, false, &[".all", ".any", ".uni"]);
static O2261: Operand = Operand { name: "membermask", optional: false, when: Word(".sync"), shape:
    Value(V300) };
static R2262: Rule = Rule { when: All(&[]), needs: C211 };
static R2263: Rule = Rule { when: Word(".sync"), needs: C302 };
const C2264: Cond = Not(&Word(".sync"));
static R2265: Rule = Rule { when: C2264, needs: C1687 };
static S2266: Slot = Slot::new(".mode", "VoteMode", false, false, &[".ballot"]);
static F2267: &[Form] = &[Form { attached: 0, slots: &[&S2259, &S2260, &S103], operands: &[&O105,
    &O107, &O2261], rules: &[&R2262, &R2263, &R2265] }, Form { attached: 0, slots: &[&S2259, &S2266,
    &S18], operands: &[&O20, &O107, &O2261], rules: &[&R2262, &R2263, &R2265, &R290] }];
const W2268: &[&str] = &[".eq", ".ne", ".lt", ".le", ".gt", ".ge", ".lo", ".ls", ".hi", ".hs"];
static S2269: Slot = Slot::new(".comparison", "Comparison", false, false, W2268);
const C2270: Cond = Any(&[Word(".lo"), Word(".ls"), Word(".hi"), Word(".hs")]);
const C2271: Cond = Cond::Operand("a", Test::Is(Kinds(2)));
const C2272: Cond = Cond::Operand("b", Test::Is(Kinds(2)));
const C2273: Cond = Cond::Operand("c", Test::Is(Kinds(2)));
const C2274: Cond = All(&[C40, Not(&C2271), Not(&C2272), Not(&C2273)]);
static R2275: Rule = Rule { when: C2270, needs: C2274 };
static F2276: &[Form] = &[Form { attached: 0, slots: &[&S812, &S813, &S2269, &S2209], operands:
    &[&O2211, &O2213, &O2215, &O2216], rules: &[&R290, &R2220, &R2221, &R2275] }];
static F2277: &[Form] = &[Form { attached: 0, slots: &[&S812, &S813, &S2269, &S2223], operands:
    &[&O2225, &O2227, &O2229, &O2230], rules: &[&R1686, &R2275] }];
static F2278: &[Form] = &[Form { attached: 0, slots: &[&S812, &S813, &S2269, &S2223], operands:
    &[&O2235, &O2237, &O2239, &O2230], rules: &[&R1686, &R2275] }];
static S2279: Slot = Slot::new(".btype", "ScalarType", false, false, &[".u32"]);
static F2280: &[Form] = &[Form { attached: 0, slots: &[&S2208, &S812, &S2279, &S27, &S321, &S2209],
    operands: &[&O2211, &O2213, &O2215, &O2216], rules: &[&R290, &R2220, &R2221] }];
const C2281: Cond = All(&[C37, C476]);
static R2282: Rule = Rule { when: All(&[]), needs: C2281 };
static F2283: &[Form] = &[Form { attached: 0, slots: &[&S281, &S305], operands: &[], rules:
    &[&R2282] }];
const W2284: &[&str] = &[".m64n8k16", ".m64n16k16", ".m64n24k16", ".m64n32k16", ".m64n40k16",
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
static S2285: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2284);
static S2286: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f16", ".bf16"]);
const V2287: Value = Value { role: InOut, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Digits(".shape", "n"), '/', &Int(4))], spans: &[], selectors: "", space: ""
    };
static O2288: Operand = Operand { name: "d", optional: false, when: C1278, shape: Value(V2287) };
const V2289: Value = Value { role: InOut, kinds: Kinds(0x801), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Binary(&Digits(".shape", "n"), '/', &Int(2))], spans: &[], selectors: "", space: ""
    };
static O2290: Operand = Operand { name: "d", optional: false, when: Not(&C1278), shape: Value(V2289)
    };
static O2291: Operand = Operand { name: "metadata", optional: false, when: Word(".sp"), shape:
    Value(V1312) };
const V2292: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2293: Operand = Operand { name: "selector", optional: false, when: Word(".sp"), shape:
    Value(V2292) };
const V2294: Value = Value { role: In, kinds: Kinds(0x1003), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2295: Operand = Operand { name: "scale_d", optional: false, when: All(&[]), shape:
    Value(V2294) };
const V2296: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".s32")], lengths:
    &[], spans: &[Span(-1, -1, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2297: Operand = Operand { name: "scale_a", optional: false, when: All(&[]), shape:
    Value(V2296) };
static O2298: Operand = Operand { name: "scale_b", optional: false, when: All(&[]), shape:
    Value(V2296) };
static O2299: Operand = Operand { name: "transpose_a", optional: false, when: All(&[]), shape:
    Value(V2292) };
static O2300: Operand = Operand { name: "transpose_b", optional: false, when: All(&[]), shape:
    Value(V2292) };
static R2301: Rule = Rule { when: Word(".sp"), needs: C1075 };
const C2302: Cond = Cond::Slot(".atype", &[".f16", ".bf16"]);
const C2303: Cond = AtMost(&Digits(".shape", "k"), &Int(32));
const C2304: Cond = AtMost(&Int(32), &Digits(".shape", "k"));
const C2305: Cond = All(&[Word(".sp"), C2303, C2304]);
const C2306: Cond = AtMost(&Digits(".shape", "k"), &Int(16));
const C2307: Cond = AtMost(&Int(16), &Digits(".shape", "k"));
const C2308: Cond = All(&[C1972, C2306, C2307]);
const C2309: Cond = Any(&[C2305, C2308]);
static R2310: Rule = Rule { when: C2302, needs: C2309 };
static R2311: Rule = Rule { when: C2302, needs: Same(".atype", ".btype") };
static R2312: Rule = Rule { when: Word(".bf16"), needs: Word(".f32") };
const C2313: Cond = Cond::Slot(".atype", &[".f16"]);
static O2314: Operand = Operand { name: "a", optional: false, when: C2313, shape: Value(V1285) };
const V2315: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2316: Operand = Operand { name: "a", optional: false, when: Word(".bf16"), shape:
    Value(V2315) };
const W2317: &[&str] = &[".m64n8k8", ".m64n16k8", ".m64n24k8", ".m64n32k8", ".m64n40k8",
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
static S2318: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2317);
static O2319: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2289) };
const C2320: Cond = Cond::Slot(".atype", &[".tf32"]);
const C2321: Cond = All(&[Word(".sp"), C2306, C2307]);
const C2322: Cond = AtMost(&Digits(".shape", "k"), &Int(8));
const C2323: Cond = AtMost(&Int(8), &Digits(".shape", "k"));
const C2324: Cond = All(&[C1972, C2322, C2323]);
const C2325: Cond = Any(&[C2321, C2324]);
static R2326: Rule = Rule { when: C2320, needs: C2325 };
const V2327: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2328: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2327) };
const W2329: &[&str] = &[".m64n8k32", ".m64n16k32", ".m64n24k32", ".m64n32k32", ".m64n40k32",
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
static S2330: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2329);
static S2331: Slot = Slot::new(".atype", "ScalarType", false, false, &[".e4m3", ".e5m2"]);
static S2332: Slot = Slot::new(".btype", "ScalarType", false, false, &[".e4m3", ".e5m2"]);
const C2333: Cond = Cond::Slot(".atype", &[".e4m3", ".e5m2", ".s8", ".u8"]);
const C2334: Cond = AtMost(&Digits(".shape", "k"), &Int(64));
const C2335: Cond = AtMost(&Int(64), &Digits(".shape", "k"));
const C2336: Cond = All(&[Word(".sp"), C2334, C2335]);
const C2337: Cond = All(&[C1972, C2303, C2304]);
const C2338: Cond = Any(&[C2336, C2337]);
static R2339: Rule = Rule { when: C2333, needs: C2338 };
const C2340: Cond = All(&[Word(".sp"), C2333]);
static R2341: Rule = Rule { when: C2340, needs: C1392 };
const V2342: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".e4m3x4")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2343: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2342) };
const W2344: &[&str] = &[".m64n8k32", ".m64n16k32", ".m64n24k32", ".m64n32k32", ".m64n48k32",
    ".m64n64k32", ".m64n80k32", ".m64n96k32", ".m64n112k32", ".m64n128k32", ".m64n144k32",
    ".m64n160k32", ".m64n176k32", ".m64n192k32", ".m64n208k32", ".m64n224k32", ".m64n240k32",
    ".m64n256k32", ".m64n8k64", ".m64n16k64", ".m64n24k64", ".m64n32k64", ".m64n48k64",
    ".m64n64k64", ".m64n80k64", ".m64n96k64", ".m64n112k64", ".m64n128k64", ".m64n144k64",
    ".m64n160k64", ".m64n176k64", ".m64n192k64", ".m64n208k64", ".m64n224k64", ".m64n240k64",
    ".m64n256k64"];
static S2345: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2344);
const C2346: Cond = All(&[Word(".s8"), Word(".u8")]);
static R2347: Rule = Rule { when: C2346, needs: C257 };
const W2348: &[&str] = &[".m64n8k256", ".m64n16k256", ".m64n24k256", ".m64n32k256", ".m64n48k256",
    ".m64n64k256", ".m64n80k256", ".m64n96k256", ".m64n112k256", ".m64n128k256", ".m64n144k256",
    ".m64n160k256", ".m64n176k256", ".m64n192k256", ".m64n208k256", ".m64n224k256", ".m64n240k256",
    ".m64n256k256"];
static S2349: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2348);
static S2350: Slot = Slot::new(".bit_operation", "Operation", false, false, &[".and"]);
static F2351: &[Form] = &[Form { attached: 0, slots: &[&S1945, &S281, &S305, &S2285, &S1273, &S66,
    &S2286], operands: &[&O2288, &O2290, &O1955, &O1956, &O2291, &O2293, &O2295, &O2297, &O2298,
    &O2299, &O2300], rules: &[&R2282, &R2301, &R2310, &R2311, &R2312] }, Form { attached: 0, slots:
    &[&S1945, &S281, &S305, &S2285, &S1273, &S66, &S2286], operands: &[&O2288, &O2290, &O2314,
    &O2316, &O1956, &O2291, &O2293, &O2295, &O2297, &O2298, &O2300], rules: &[&R2282, &R2301,
    &R2310, &R2311, &R2312] }, Form { attached: 0, slots: &[&S1945, &S281, &S305, &S2318, &S1329,
    &S1346, &S1347], operands: &[&O2319, &O1955, &O1956, &O2291, &O2293, &O2295, &O2297, &O2298],
    rules: &[&R2282, &R2301, &R2326] }, Form { attached: 0, slots: &[&S1945, &S281, &S305, &S2318,
    &S1329, &S1346, &S1347], operands: &[&O2319, &O2328, &O1956, &O2291, &O2293, &O2295, &O2297,
    &O2298], rules: &[&R2282, &R2301, &R2326] }, Form { attached: 0, slots: &[&S1945, &S281, &S305,
    &S2330, &S1273, &S2331, &S2332], operands: &[&O2288, &O2290, &O1955, &O1956, &O2291, &O2293,
    &O2295, &O2297, &O2298], rules: &[&R2282, &R2301, &R2339, &R2341] }, Form { attached: 0, slots:
    &[&S1945, &S281, &S305, &S2330, &S1273, &S2331, &S2332], operands: &[&O2288, &O2290, &O2343,
    &O1956, &O2291, &O2293, &O2295, &O2297, &O2298], rules: &[&R2282, &R2301, &R2339, &R2341] },
    Form { attached: 0, slots: &[&S1945, &S281, &S305, &S2345, &S81, &S1431, &S1432, &S1433],
    operands: &[&O2319, &O1955, &O1956, &O2291, &O2293, &O2295], rules: &[&R2282, &R2301, &R2339,
    &R2347, &R2341] }, Form { attached: 0, slots: &[&S1945, &S281, &S305, &S2345, &S81, &S1431,
    &S1432, &S1433], operands: &[&O2319, &O1416, &O1956, &O2291, &O2293, &O2295], rules: &[&R2282,
    &R2301, &R2339, &R2347, &R2341] }, Form { attached: 0, slots: &[&S281, &S305, &S2349, &S1431,
    &S1456, &S1457, &S2350, &S294], operands: &[&O2319, &O1955, &O1956, &O2295], rules: &[&R2282] },
    Form { attached: 0, slots: &[&S281, &S305, &S2349, &S1431, &S1456, &S1457, &S2350, &S294],
    operands: &[&O2319, &O1416, &O1956, &O2295], rules: &[&R2282] }];
const V2352: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 2147483647, 1)], selectors: "", space: "" };
static O2353: Operand = Operand { name: "pending", optional: false, when: All(&[]), shape:
    Value(V2352) };
static F2354: &[Form] = &[Form { attached: 0, slots: &[&S281, &S305], operands: &[&O2353], rules:
    &[&R2282] }];
static S2355: Slot = Slot::new(".layout", "MatrixLayout", false, false, &[".row", ".col"]);
const W2356: &[&str] = &[".m16n16k16", ".m8n32k16", ".m32n8k16", ".m16n16k8", ".m8n8k4", ".m8n8k32",
    ".m8n8k128"];
static S2357: Slot = Slot::new(".shape", "MatrixShape", false, false, W2356);
static S2358: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global", ".shared",
    ".shared::cta"]);
const W2359: &[&str] = &[".f16", ".bf16", ".tf32", ".f64", ".s8", ".u8", ".s4", ".u4", ".b1"];
static S2360: Slot = Slot::new(".type", "ScalarType", false, false, W2359);
const V2361: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
static O2362: Operand = Operand { name: "r", optional: false, when: Word(".f16"), shape:
    Value(V2361) };
const V2363: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".f64")],
    lengths: &[Int(1)], spans: &[], selectors: "", space: "" };
static O2364: Operand = Operand { name: "r", optional: false, when: Word(".f64"), shape:
    Value(V2363) };
const V2365: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
const C2366: Cond = Any(&[Word(".bf16"), Word(".tf32")]);
static O2367: Operand = Operand { name: "r", optional: false, when: C2366, shape: Value(V2365) };
const V2368: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
const C2369: Cond = Cond::Slot(".type", &[".s8", ".u8", ".s4", ".u4", ".b1"]);
static O2370: Operand = Operand { name: "r", optional: false, when: C2369, shape: Value(V2368) };
static O2371: Operand = Operand { name: "stride", optional: true, when: All(&[]), shape: Value(V300)
    };
static R2372: Rule = Rule { when: All(&[]), needs: C193 };
static R2373: Rule = Rule { when: C244, needs: Word(".aligned") };
static R2374: Rule = Rule { when: Word(".aligned"), needs: C244 };
const C2375: Cond = Any(&[Word(".m8n32k16"), Word(".m32n8k16")]);
const C2376: Cond = Since(Version::new(6, 1));
static R2377: Rule = Rule { when: C2375, needs: C2376 };
const C2378: Cond = Any(&[Word(".s8"), Word(".u8")]);
const C2379: Cond = All(&[C244, C777]);
static R2380: Rule = Rule { when: C2378, needs: C2379 };
const C2381: Cond = Any(&[Word(".m8n8k32"), Word(".m8n8k128")]);
static R2382: Rule = Rule { when: C2381, needs: C788 };
const C2383: Cond = Any(&[Word(".bf16"), Word(".m16n16k8"), Word(".m8n8k4")]);
static R2384: Rule = Rule { when: C2383, needs: All(&[C14, C15]) };
const C2385: Cond = Any(&[Word(".f16"), Word(".bf16"), Word(".s8"), Word(".u8")]);
const W2386: &[&str] = &[".m16n16k16", ".m8n32k16", ".m32n8k16"];
const C2387: Cond = Cond::Slot(".shape", W2386);
static R2388: Rule = Rule { when: C2385, needs: C2387 };
static R2389: Rule = Rule { when: Word(".tf32"), needs: Word(".m16n16k8") };
static R2390: Rule = Rule { when: Word(".f64"), needs: Word(".m8n8k4") };
const C2391: Cond = Any(&[Word(".s4"), Word(".u4")]);
static R2392: Rule = Rule { when: C2391, needs: Word(".m8n8k32") };
static R2393: Rule = Rule { when: Word(".b1"), needs: Word(".m8n8k128") };
const C2394: Cond = Any(&[Word(".s4"), Word(".u4"), Word(".b1")]);
static R2395: Rule = Rule { when: C2394, needs: Word(".row") };
static F2396: &[Form] = &[Form { attached: 0, slots: &[&S281, &S305, &S2355, &S2357, &S2358,
    &S2360], operands: &[&O2362, &O2364, &O2367, &O2370, &O1097, &O2371], rules: &[&R189, &R2372,
    &R2373, &R2374, &R2377, &R2380, &R2382, &R2384, &R2388, &R2389, &R2390, &R2392, &R2393, &R2395]
    }];
const V2397: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2398: Operand = Operand { name: "r", optional: false, when: C2366, shape: Value(V2397) };
const V2399: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2400: Operand = Operand { name: "r", optional: false, when: C2369, shape: Value(V2399) };
static R2401: Rule = Rule { when: C2394, needs: Word(".col") };
static F2402: &[Form] = &[Form { attached: 0, slots: &[&S281, &S305, &S2355, &S2357, &S2358,
    &S2360], operands: &[&O2362, &O2364, &O2398, &O2400, &O1097, &O2371], rules: &[&R189, &R2372,
    &R2373, &R2374, &R2377, &R2380, &R2382, &R2384, &R2388, &R2389, &R2390, &R2392, &R2393, &R2401]
    }];
static S2403: Slot = Slot::new(".type", "ScalarType", false, false, &[".f16", ".f32", ".s32",
    ".f64"]);
static O2404: Operand = Operand { name: "r", optional: false, when: Word(".f16"), shape:
    Value(V1299) };
const V2405: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".type")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
const C2406: Cond = Not(&Word(".f16"));
static O2407: Operand = Operand { name: "r", optional: false, when: C2406, shape: Value(V2405) };
static R2408: Rule = Rule { when: Word(".s32"), needs: C2379 };
const C2409: Cond = Any(&[Word(".m16n16k8"), Word(".m8n8k4")]);
static R2410: Rule = Rule { when: C2409, needs: All(&[C14, C15]) };
static R2411: Rule = Rule { when: Word(".m8n8k4"), needs: Word(".f64") };
static R2412: Rule = Rule { when: Word(".m16n16k8"), needs: Word(".f32") };
static R2413: Rule = Rule { when: C2381, needs: Word(".s32") };
static F2414: &[Form] = &[Form { attached: 0, slots: &[&S281, &S305, &S2355, &S2357, &S2358,
    &S2403], operands: &[&O2404, &O2407, &O1097, &O2371], rules: &[&R189, &R2372, &R2373, &R2374,
    &R2377, &R2408, &R2382, &R2410, &R2390, &R2411, &R2412, &R2413] }];
static S2415: Slot = Slot::new(".shape", "MatrixShape", false, false, W2386);
const V2416: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
static O2417: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2416) };
static O2418: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2416) };
static R2419: Rule = Rule { when: Word(".satfinite"), needs: Not(&C10) };
const V2420: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2421: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2420) };
const V2422: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2423: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2422) };
const C2424: Cond = Any(&[Word(".s8"), Word(".u8"), Word(".s32")]);
static R2425: Rule = Rule { when: C2424, needs: C2379 };
static R2426: Rule = Rule { when: All(&[]), needs: Same(".atype", ".btype") };
const V2427: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2428: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2427) };
const V2429: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2430: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2429) };
static R2431: Rule = Rule { when: Word(".bf16"), needs: All(&[C14, C15]) };
static S2432: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n16k8"]);
const V2433: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2434: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2433) };
const V2435: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2436: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2435) };
static R2437: Rule = Rule { when: Word(".m16n16k8"), needs: All(&[C14, C15]) };
const V2438: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f64")], lengths:
    &[Int(1)], spans: &[], selectors: "", space: "" };
static O2439: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2438) };
static O2440: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2438) };
static R2441: Rule = Rule { when: Word(".m8n8k4"), needs: All(&[C14, C15]) };
static S2442: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8k32"]);
static R2443: Rule = Rule { when: Word(".m8n8k32"), needs: C788 };
static S2444: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8k128"]);
static R2445: Rule = Rule { when: Word(".m8n8k128"), needs: C788 };
static F2446: &[Form] = &[Form { attached: 0, slots: &[&S281, &S305, &S1271, &S1272, &S2415, &S1273,
    &S1276, &S81], operands: &[&O1300, &O1302, &O2417, &O2418, &O1309, &O1311], rules: &[&R2372,
    &R2373, &R2374, &R2377, &R2419] }, Form { attached: 0, slots: &[&S281, &S305, &S1271, &S1272,
    &S2415, &S1431, &S1432, &S1433, &S1434, &S81], operands: &[&O1333, &O2421, &O2423, &O1342],
    rules: &[&R2372, &R2373, &R2374, &R2377, &R2425, &R2426] }, Form { attached: 0, slots: &[&S281,
    &S305, &S1271, &S1272, &S2415, &S1329, &S1330, &S1331, &S1332], operands: &[&O1333, &O2428,
    &O2430, &O1342], rules: &[&R2372, &R2373, &R2374, &R2377, &R2431] }, Form { attached: 0, slots:
    &[&S281, &S305, &S1271, &S1272, &S2432, &S1329, &S1346, &S1347, &S1332], operands: &[&O1333,
    &O2434, &O2436, &O1342], rules: &[&R2372, &R2373, &R2374, &R2437] }, Form { attached: 0, slots:
    &[&S281, &S305, &S1271, &S1272, &S1270, &S1356, &S1357, &S1358, &S1359, &S52], operands:
    &[&O1333, &O2439, &O2440, &O1342], rules: &[&R2372, &R2373, &R2374, &R2441] }, Form { attached:
    0, slots: &[&S281, &S305, &S1297, &S1298, &S2442, &S1431, &S1446, &S1447, &S1434, &S81],
    operands: &[&O1333, &O2421, &O2423, &O1342], rules: &[&R2372, &R2373, &R2374, &R2408, &R2443,
    &R2426] }, Form { attached: 0, slots: &[&S281, &S305, &S1297, &S1298, &S2444, &S1431, &S1456,
    &S1457, &S1434, &S1458, &S294], operands: &[&O1333, &O2421, &O2423, &O1342], rules: &[&R2372,
    &R2373, &R2374, &R2408, &R2445, &R1461] }];
static O2447: Operand = Operand { name: "r", optional: false, when: Word(".f16"), shape:
    Value(V1308) };
const V2448: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".type")], lengths:
    &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))], spans:
    &[], selectors: "", space: "" };
static O2449: Operand = Operand { name: "r", optional: false, when: C2406, shape: Value(V2448) };
static F2450: &[Form] = &[Form { attached: 0, slots: &[&S281, &S305, &S2355, &S2357, &S2358,
    &S2403], operands: &[&O1097, &O2447, &O2449, &O2371], rules: &[&R189, &R2372, &R2373, &R2374,
    &R2377, &R2408, &R2382, &R2410, &R2390, &R2411, &R2412, &R2413] }];
const C2451: Cond = All(&[C197, C50]);
const C2452: Cond = All(&[C985, C1133]);
const C2453: Cond = All(&[C218, C22]);
const C2454: Cond = All(&[C324, C15]);
const C2455: Cond = All(&[C1826, C50]);
const C2456: Cond = All(&[C37, C1133]);
}
