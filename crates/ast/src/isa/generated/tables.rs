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
        C1792, summary: "The thread's lane in its warp." },
    Register { name: "%warpid", count: 0, section: "10.4", types: &[".u32"], vector: false, needs:
        C1792, summary: "The warp's present slot in its multiprocessor." },
    Register { name: "%nwarpid", count: 0, section: "10.5", types: &[".u32"], vector: false, needs:
        C207, summary: "The number of warp slots." },
    Register { name: "%ctaid", count: 0, section: "10.6", types: &[".u32", ".u16"], vector: true,
        needs: All(&[]), summary: "The CTA's index in its grid." },
    Register { name: "%nctaid", count: 0, section: "10.7", types: &[".u32", ".u16"], vector: true,
        needs: All(&[]), summary: "The size of the grid, in CTAs." },
    Register { name: "%smid", count: 0, section: "10.8", types: &[".u32"], vector: false, needs:
        C1792, summary: "The multiprocessor that the thread runs on." },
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
        needs: C2453, summary: "The high half of the cycle counter." },
    Register { name: "%clock64", count: 0, section: "10.24", types: &[".u64"], vector: false, needs:
        C207, summary: "The cycle counter." },
    Register { name: "%pm#", count: 4, section: "10.25", types: &[".u32"], vector: false, needs:
        C1792, summary: "A performance counter." },
    Register { name: "%pm4", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1150, summary: "A performance counter." },
    Register { name: "%pm5", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1150, summary: "A performance counter." },
    Register { name: "%pm6", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1150, summary: "A performance counter." },
    Register { name: "%pm7", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1150, summary: "A performance counter." },
    Register { name: "%pm#_64", count: 8, section: "10.26", types: &[".u64"], vector: false, needs:
        C2454, summary: "A 64-bit performance counter." },
    Register { name: "%envreg#", count: 32, section: "10.27", types: &[".b32"], vector: false,
        needs: All(&[]), summary: "A value that the driver sets before the launch." },
    Register { name: "%globaltimer", count: 0, section: "10.28", types: &[".u64"], vector: false,
        needs: C2455, summary: "A timer in nanoseconds." },
    Register { name: "%globaltimer_lo", count: 0, section: "10.28", types: &[".u32"], vector: false,
        needs: C2455, summary: "The low half of `%globaltimer`." },
    Register { name: "%globaltimer_hi", count: 0, section: "10.28", types: &[".u32"], vector: false,
        needs: C2455, summary: "The high half of `%globaltimer`." },
    Register { name: "%reserved_smem_offset_begin", count: 0, section: "10.29", types: &[".b32"],
        vector: false, needs: C2456, summary: "Where the system's part of shared memory starts." },
    Register { name: "%reserved_smem_offset_end", count: 0, section: "10.29", types: &[".b32"],
        vector: false, needs: C2456, summary: "Where the system's part of shared memory ends." },
    Register { name: "%reserved_smem_offset_cap", count: 0, section: "10.29", types: &[".b32"],
        vector: false, needs: C2456, summary: "The size of the system's part of shared memory." },
    Register { name: "%reserved_smem_offset_#", count: 2, section: "10.29", types: &[".b32"],
        vector: false, needs: C2456, summary: "An offset into the system's part of shared memory."
        },
    Register { name: "%total_smem_size", count: 0, section: "10.30", types: &[".u32"], vector:
        false, needs: C2457, summary: "The CTA's shared memory in bytes, without the system's part."
        },
    Register { name: "%aggr_smem_size", count: 0, section: "10.31", types: &[".u32"], vector: false,
        needs: C270, summary: "The CTA's shared memory in bytes, with the system's part." },
    Register { name: "%dynamic_smem_size", count: 0, section: "10.32", types: &[".u32"], vector:
        false, needs: C2457, summary: "The bytes of shared memory that the launch asked for." },
    Register { name: "%current_graph_exec", count: 0, section: "10.33", types: &[".u64"], vector:
        false, needs: C2458, summary: "The device graph that is running, or 0." },
    Register { name: "%perctamemoryoffset", count: 0, section: "10", types: &[".u64"], vector:
        false, needs: All(&[C74, C15]), summary: "Where the CTA's own part of global memory starts."
        },
    Register { name: "%perctamemorysize", count: 0, section: "10", types: &[".u64"], vector: false,
        needs: All(&[C74, C15]), summary: "The size of the CTA's own part of global memory." },
    Register { name: "%locality_domain_id", count: 0, section: "10", types: &[".u32"], vector:
        false, needs: C831, summary: "The locality domain of the multiprocessor." },
    Register { name: "%locality_domain_supplemental_sm", count: 0, section: "10", types: &[".u32"],
        vector: false, needs: C831, summary:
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
    Instruction { name: "applypriority.async.bulk.tensor", sections: "9.7.9", forms: F172, summary:
        "Starts giving a tile of a tensor the normal eviction priority in the L2 cache." },
    Instruction { name: "atom", sections: "9.7.14.5", forms: F281, summary:
        "Changes a value in memory atomically, and gives its old value." },
    Instruction { name: "bar", sections: "9.7.14.1", forms: F301, summary:
        "Waits at, or passes, a barrier that whole warps of the CTA reach together." },
    Instruction { name: "bar.warp", sections: "9.7.14.2", forms: F306, summary:
        "Waits for the named threads of the warp." },
    Instruction { name: "barrier", sections: "9.7.14.1", forms: F308, summary:
        "Waits at, or passes, a barrier of the CTA." },
    Instruction { name: "barrier.cluster", sections: "9.7.14.3", forms: F313, summary:
        "Arrives at, or waits at, the barrier of the cluster." },
    Instruction { name: "bfe", sections: "9.7.1.20", forms: F317, summary:
        "Extracts the `c` bits that start at bit `b`." },
    Instruction { name: "bfi", sections: "9.7.1.21", forms: F320, summary:
        "Puts `d` bits of `a` into `b`, starting at bit `c`." },
    Instruction { name: "bfind", sections: "9.7.1.17", forms: F322, summary:
        "Finds the highest bit that differs from the sign." },
    Instruction { name: "bmsk", sections: "9.7.1.23", forms: F329, summary:
        "Makes a mask of `b` bits that starts at bit `a`." },
    Instruction { name: "bra", sections: "9.7.13.3", forms: F333, summary: "Jumps to a label." },
    Instruction { name: "brev", sections: "9.7.1.19", forms: F334, summary:
        "Reverses the order of the bits." },
    Instruction { name: "brkpt", sections: "9.7.20.1", forms: F336, summary:
        "Stops at a breakpoint." },
    Instruction { name: "brx.idx", sections: "9.7.13.4", forms: F340, summary:
        "Jumps to the label at an index in a list." },
    Instruction { name: "call", sections: "9.7.13.5", forms: F354, summary:
        "Calls a function, by name or through a pointer." },
    Instruction { name: "clmad", sections: "9.7.1.5", forms: F360, summary:
        "Multiplies `a` by `b` without carries, and adds `c` likewise." },
    Instruction { name: "clusterlaunchcontrol.query_cancel", sections: "9.7.14.19", forms: F373,
        summary: "Reads the answer to a request to cancel a cluster." },
    Instruction { name: "clusterlaunchcontrol.try_cancel", sections: "9.7.14.18", forms: F385,
        summary: "Asks to cancel a cluster that has not started yet." },
    Instruction { name: "clz", sections: "9.7.1.16", forms: F386, summary:
        "Counts the leading zero bits." },
    Instruction { name: "cnot", sections: "9.7.8.5", forms: F387, summary:
        "Gives 1 for zero, and 0 for anything else." },
    Instruction { name: "copysign", sections: "9.7.3.2", forms: F389, summary:
        "Gives `b` with the sign of `a`." },
    Instruction { name: "cos", sections: "9.7.3.19", forms: F397, summary: "Gives the cosine." },
    Instruction { name: "cp.async", sections: "9.7.9.26.3.1", forms: F430, summary:
        "Starts a copy of up to 16 bytes from global to shared memory." },
    Instruction { name: "cp.async.bulk", sections: "9.7.9.26.4.1", forms: F490, summary:
        "Starts a copy of a block of bytes between global and shared memory, or to another CTA." },
    Instruction { name: "cp.async.bulk.commit_group", sections: "9.7.9.26.6.1", forms: F491,
        summary: "Closes a group of the bulk operations that the thread has started." },
    Instruction { name: "cp.async.bulk.prefetch", sections: "9.7.9.26.4.3", forms: F500, summary:
        "Starts fetching a block of global memory into the L2 cache." },
    Instruction { name: "cp.async.bulk.prefetch.tensor", sections: "9.7.9.26.5.4", forms: F508,
        summary: "Starts fetching a tile of a tensor into the L2 cache." },
    Instruction { name: "cp.async.bulk.tensor", sections: "9.7.9.26.5.2", forms: F523, summary:
        "Starts a copy of a tile of a tensor between global and shared memory." },
    Instruction { name: "cp.async.bulk.wait_group", sections: "9.7.9.26.6.2", forms: F531, summary:
        "Waits until at most `pending` groups of bulk operations are unfinished." },
    Instruction { name: "cp.async.commit_group", sections: "9.7.9.26.3.2", forms: F532, summary:
        "Puts the thread's pending `cp.async` copies into a group." },
    Instruction { name: "cp.async.mbarrier.arrive", sections: "9.7.14.16.18", forms: F536, summary:
        "Arrives at an mbarrier once the thread's `cp.async` copies are done." },
    Instruction { name: "cp.async.wait_all", sections: "9.7.9.26.3.3", forms: F532, summary:
        "Waits for all of the thread's `cp.async` copies." },
    Instruction { name: "cp.async.wait_group", sections: "9.7.9.26.3.3", forms: F539, summary:
        "Waits until at most `n` groups of copies are pending." },
    Instruction { name: "cp.reduce.async.bulk", sections: "9.7.9.26.4.2", forms: F569, summary:
        "Starts combining a block of shared memory into one in global memory or in another CTA." },
    Instruction { name: "cp.reduce.async.bulk.tensor", sections: "9.7.9.26.5.3", forms: F570,
        summary: "Starts combining a tile in shared memory into a tensor in global memory." },
    Instruction { name: "createpolicy", sections: "9.7.9.19", forms: F592, summary:
        "Makes the cache policy that `.L2::cache_hint` takes." },
    Instruction { name: "cvt", sections: "9.7.9.22", forms: F766, summary:
        "Converts a value from one type to another." },
    Instruction { name: "cvt.pack", sections: "9.7.9.23", forms: F788, summary:
        "Narrows two integers with saturation, and packs them into one register." },
    Instruction { name: "cvta", sections: "9.7.9.21", forms: F800, summary:
        "Converts between an address in a state space and a generic address." },
    Instruction { name: "discard", sections: "9.7.9.18", forms: F801, summary:
        "Drops a range from the cache without writing it back." },
    Instruction { name: "div", sections: "9.7.1.9 9.7.3.8", forms: F809, summary:
        "Divides `a` by `b`." },
    Instruction { name: "dp2a", sections: "9.7.1.25", forms: F816, summary:
        "Adds the dot product of two 16-bit values and two bytes to `c`." },
    Instruction { name: "dp4a", sections: "9.7.1.24", forms: F817, summary:
        "Adds the dot product of four pairs of bytes to `c`." },
    Instruction { name: "elect", sections: "9.7.14.15", forms: F822, summary:
        "Chooses one thread out of a set in the warp." },
    Instruction { name: "ex2", sections: "9.7.3.21 9.7.4.10", forms: F825, summary:
        "Gives 2 to the power of `a`." },
    Instruction { name: "exit", sections: "9.7.13.7", forms: F826, summary: "Ends the thread." },
    Instruction { name: "fabric.submit", sections: "9.7.10.5.5", forms: F830, summary:
        "Sends off the fabric operations that the thread has started." },
    Instruction { name: "fabric.submit.commit_group", sections: "9.7.10.5.5", forms: F833, summary:
        "Sends off the fabric operations that the thread has started, as a group to wait for." },
    Instruction { name: "fabric.try_atom.async", sections: "9.7.10.5", forms: F864, summary:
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
    Instruction { name: "lop3", sections: "9.7.8.6", forms: F1140, summary:
        "Applies any logical function of three inputs, given by its truth table." },
    Instruction { name: "mad", sections: "9.7.1.4 9.7.2.5 9.7.3.7", forms: F1157, summary:
        "Multiplies `a` by `b` and adds `c`." },
    Instruction { name: "mad24", sections: "9.7.1.7", forms: F1162, summary:
        "Multiplies two 24-bit integers and adds `c`." },
    Instruction { name: "madc", sections: "9.7.2.6", forms: F1163, summary:
        "Multiplies `a` by `b`, and adds `c` and the carry flag." },
    Instruction { name: "mapa", sections: "9.7.9.24", forms: F1164, summary:
        "Gives the address of the same shared variable in another CTA." },
    Instruction { name: "match", sections: "9.7.14.11", forms: F1170, summary:
        "Finds the threads of the warp that hold the same value." },
    Instruction { name: "max", sections: "9.7.1.14 9.7.3.12 9.7.4.8", forms: F1194, summary:
        "Gives the largest operand." },
    Instruction { name: "mbarrier.arrive", sections: "9.7.14.16.16", forms: F1222, summary:
        "Arrives at an mbarrier." },
    Instruction { name: "mbarrier.arrive_drop", sections: "9.7.14.16.17", forms: F1223, summary:
        "Arrives at an mbarrier, and leaves it for all later phases." },
    Instruction { name: "mbarrier.check_layout", sections: "9.7.14.16.21", forms: F1227, summary:
        "Tests whether an mbarrier has the given layout." },
    Instruction { name: "mbarrier.complete_tx", sections: "9.7.14.16.15", forms: F1228, summary:
        "Tells an mbarrier that transactions are done." },
    Instruction { name: "mbarrier.expect_tx", sections: "9.7.14.16.14", forms: F1228, summary:
        "Raises the number of transactions that an mbarrier waits for." },
    Instruction { name: "mbarrier.init", sections: "9.7.14.16.12", forms: F1234, summary:
        "Sets up an mbarrier that expects `count` arrivals." },
    Instruction { name: "mbarrier.inval", sections: "9.7.14.16.13", forms: F1235, summary:
        "Ends the life of an mbarrier." },
    Instruction { name: "mbarrier.pending_count", sections: "9.7.14.16.20", forms: F1239, summary:
        "Reads the number of pending arrivals out of an mbarrier's state." },
    Instruction { name: "mbarrier.test_wait", sections: "9.7.14.16.19", forms: F1261, summary:
        "Tests whether a phase of an mbarrier is over." },
    Instruction { name: "mbarrier.try_wait", sections: "9.7.14.16.19", forms: F1263, summary:
        "Waits for a limited time for a phase of an mbarrier to end." },
    Instruction { name: "membar", sections: "9.7.14.4", forms: F1268, summary:
        "Orders memory accesses, in the style from before `fence`." },
    Instruction { name: "min", sections: "9.7.1.13 9.7.3.11 9.7.4.7", forms: F1194, summary:
        "Gives the smallest operand." },
    Instruction { name: "mma", sections: "9.7.15.5.14 9.7.15.6.3", forms: F1469, summary:
        "Computes `a * b + c` on matrices that are spread over a warp, where `a` may be sparse." },
    Instruction { name: "mov", sections: "9.7.9.3 9.7.9.4", forms: F1492, summary:
        "Copies a value or an address, or packs or unpacks a vector." },
    Instruction { name: "movmatrix", sections: "9.7.15.5.17", forms: F1496, summary:
        "Transposes a matrix that is spread over a warp's registers." },
    Instruction { name: "mul", sections: "9.7.1.3 9.7.3.5 9.7.4.3", forms: F1502, summary:
        "Multiplies two numbers." },
    Instruction { name: "mul24", sections: "9.7.1.6", forms: F1503, summary:
        "Multiplies two 24-bit integers." },
    Instruction { name: "multimem.cp.async.bulk", sections: "9.7.9.26.4.4", forms: F1506, summary:
        "Starts a copy of a block of shared memory to all the places of a multimem address." },
    Instruction { name: "multimem.cp.reduce.async.bulk", sections: "9.7.9.26.4.5", forms: F1507,
        summary:
        "Starts combining a block of shared memory into all the places of a multimem address." },
    Instruction { name: "multimem.ld_reduce", sections: "9.7.9.15", forms: F1541, summary:
        "Loads from all the places of a multimem address, and combines the values." },
    Instruction { name: "multimem.red", sections: "9.7.9.15", forms: F1550, summary:
        "Combines a value into all the places of a multimem address." },
    Instruction { name: "multimem.red.async", sections: "9.7.14.8", forms: F1553, summary:
        "Starts a releasing addition to all the places of a multimem address." },
    Instruction { name: "multimem.st", sections: "9.7.9.15", forms: F1555, summary:
        "Stores to all the places of a multimem address." },
    Instruction { name: "multimem.st.async", sections: "9.7.9.13", forms: F1560, summary:
        "Starts a releasing store to all the places of a multimem address." },
    Instruction { name: "nanosleep", sections: "9.7.20.2", forms: F1564, summary:
        "Suspends the thread for about `t` nanoseconds." },
    Instruction { name: "neg", sections: "9.7.1.12 9.7.3.10 9.7.4.5", forms: F1569, summary:
        "Changes the sign." },
    Instruction { name: "not", sections: "9.7.8.4", forms: F1570, summary: "Inverts every bit." },
    Instruction { name: "or", sections: "9.7.8.2", forms: F109, summary:
        "Gives the bits that are set in either operand." },
    Instruction { name: "pmevent", sections: "9.7.20.3", forms: F1576, summary:
        "Triggers performance-monitor events." },
    Instruction { name: "popc", sections: "9.7.1.15", forms: F386, summary:
        "Counts the bits that are set." },
    Instruction { name: "prefetch", sections: "9.7.9.16", forms: F1585, summary:
        "Brings the line at an address into a cache." },
    Instruction { name: "prefetchu", sections: "9.7.9.16", forms: F1589, summary:
        "Brings the line at an address into the uniform cache." },
    Instruction { name: "prmt", sections: "9.7.9.7", forms: F1592, summary:
        "Picks four bytes out of the eight in `a` and `b`." },
    Instruction { name: "rcp", sections: "9.7.3.13 9.7.3.14", forms: F1593, summary:
        "Gives 1 divided by `a`." },
    Instruction { name: "red", sections: "9.7.14.6", forms: F1594, summary:
        "Changes a value in memory atomically." },
    Instruction { name: "red.async", sections: "9.7.14.7", forms: F1599, summary:
        "Starts an atomic change of a value in memory, and does not wait for it." },
    Instruction { name: "redux", sections: "9.7.14.13", forms: F1602, summary:
        "Reduces a value across the warp." },
    Instruction { name: "rem", sections: "9.7.1.10", forms: F1603, summary:
        "Gives the remainder of `a` divided by `b`." },
    Instruction { name: "ret", sections: "9.7.13.6", forms: F1604, summary:
        "Returns from a function, or ends the thread in a kernel." },
    Instruction { name: "rsqrt", sections: "9.7.3.16 9.7.3.17", forms: F1608, summary:
        "Gives 1 divided by the square root." },
    Instruction { name: "sad", sections: "9.7.1.8", forms: F1609, summary:
        "Adds the distance between `a` and `b` to `c`." },
    Instruction { name: "selp", sections: "9.7.6.3", forms: F1610, summary:
        "Gives `a` if `c` is true, or else `b`." },
    Instruction { name: "set", sections: "9.7.6.1 9.7.7.1", forms: F1664, summary:
        "Compares two numbers, and gives the result as a number." },
    Instruction { name: "setmaxnreg", sections: "9.7.20.5", forms: F1670, summary:
        "Changes how many registers each thread of the warp owns." },
    Instruction { name: "setp", sections: "9.7.6.2 9.7.7.2", forms: F1686, summary:
        "Compares two numbers, and gives the result as a predicate." },
    Instruction { name: "shf", sections: "9.7.8.7", forms: F1688, summary:
        "Shifts the 64 bits of `b` and `a` together, and keeps 32 of them." },
    Instruction { name: "shfl", sections: "9.7.9.5 9.7.9.6", forms: F1695, summary:
        "Reads a register of another thread in the warp." },
    Instruction { name: "shl", sections: "9.7.8.8", forms: F1696, summary: "Shifts left." },
    Instruction { name: "shr", sections: "9.7.8.9", forms: F1698, summary:
        "Shifts right, filling with the sign if the type has one." },
    Instruction { name: "sin", sections: "9.7.3.18", forms: F397, summary: "Gives the sine." },
    Instruction { name: "slct", sections: "9.7.6.4", forms: F1702, summary:
        "Gives `a` if `c` is not negative, or else `b`." },
    Instruction { name: "spcompress", sections: "9.7.9", forms: F1716, summary:
        "Keeps two of every four elements of a vector, and notes which." },
    Instruction { name: "spdecompress", sections: "9.7.9", forms: F1735, summary:
        "Puts the elements of a compressed vector back in their places, with zeros between them." },
    Instruction { name: "sqrt", sections: "9.7.3.15", forms: F1736, summary:
        "Gives the square root." },
    Instruction { name: "st", sections: "9.7.9.11", forms: F1759, summary: "Stores to memory." },
    Instruction { name: "st.async", sections: "9.7.9.12", forms: F1771, summary:
        "Starts a store, and does not wait for it." },
    Instruction { name: "st.bulk", sections: "9.7.9.14", forms: F1779, summary:
        "Fills a range of shared memory with zeros." },
    Instruction { name: "stackrestore", sections: "9.7.18.2", forms: F1782, summary:
        "Sets the stack pointer to a saved value." },
    Instruction { name: "stacksave", sections: "9.7.18.1", forms: F1783, summary:
        "Reads the stack pointer." },
    Instruction { name: "stmatrix", sections: "9.7.15.5.16", forms: F1788, summary:
        "Stores matrices from a warp's registers to shared memory, a row to each address." },
    Instruction { name: "sub", sections: "9.7.1.2 9.7.2.3 9.7.3.4 9.7.4.2 9.7.5.2", forms: F1794,
        summary: "Subtracts `b` from `a`." },
    Instruction { name: "subc", sections: "9.7.2.4", forms: F1795, summary:
        "Subtracts `b` and the borrow flag from `a`." },
    Instruction { name: "suld.b", sections: "9.7.12.1", forms: F1825, summary:
        "Loads unformatted data from a surface." },
    Instruction { name: "suq", sections: "9.7.12.4", forms: F1834, summary:
        "Reads a property of a surface." },
    Instruction { name: "sured.b", sections: "9.7.12.3", forms: F1853, summary:
        "Combines a value with the one at a byte address in a surface." },
    Instruction { name: "sured.p", sections: "9.7.12.3", forms: F1855, summary:
        "Combines a value with a sample of a surface, as the type that the surface's format gives."
        },
    Instruction { name: "sust.b", sections: "9.7.12.2", forms: F1859, summary:
        "Stores unformatted data to a surface." },
    Instruction { name: "sust.p", sections: "9.7.12.2", forms: F1863, summary:
        "Stores a sample to a surface, converted to the surface's format." },
    Instruction { name: "szext", sections: "9.7.1.22", forms: F1864, summary:
        "Extends the low `b` bits with zeros or with their sign." },
    Instruction { name: "tanh", sections: "9.7.3.22 9.7.4.9", forms: F1869, summary:
        "Gives the hyperbolic tangent." },
    Instruction { name: "tcgen05.alloc", sections: "9.7.17.7.1", forms: F1883, summary:
        "Reserves columns of tensor memory, and writes their address to `dst`." },
    Instruction { name: "tcgen05.commit", sections: "9.7.17.12.1", forms: F1888, summary:
        "Makes an mbarrier count an arrival when the thread's `tcgen05` operations are done." },
    Instruction { name: "tcgen05.cp", sections: "9.7.17.9.2", forms: F1907, summary:
        "Starts a copy of a matrix from shared memory to tensor memory." },
    Instruction { name: "tcgen05.dealloc", sections: "9.7.17.7.1", forms: F1909, summary:
        "Frees columns of tensor memory." },
    Instruction { name: "tcgen05.fence::after_thread_sync", sections: "9.7.17.11.1", forms: F1910,
        summary: "Orders later `tcgen05` operations after a synchronisation of threads." },
    Instruction { name: "tcgen05.fence::before_thread_sync", sections: "9.7.17.11.1", forms: F1910,
        summary: "Orders earlier `tcgen05` operations before a synchronisation of threads." },
    Instruction { name: "tcgen05.ld", sections: "9.7.17.8.3", forms: F1924, summary:
        "Starts a warp's load from tensor memory into registers." },
    Instruction { name: "tcgen05.ld.red", sections: "9.7.17.8.3", forms: F1939, summary:
        "Starts a warp's load from tensor memory, and finds each thread's least or greatest value."
        },
    Instruction { name: "tcgen05.ld.red.spcompress", sections: "9.7.17.8.3", forms: F1948, summary:
        "Starts a warp's load that keeps two of every four values, and finds the least or greatest of all."
        },
    Instruction { name: "tcgen05.ld.spcompress", sections: "9.7.17.8.3", forms: F1949, summary:
        "Starts a warp's load from tensor memory that keeps two of every four values." },
    Instruction { name: "tcgen05.mma", sections: "9.7.17.10.9.1 9.7.17.10.9.2", forms: F2016,
        summary: "Starts `d = a * b + d` with `d` in tensor memory, where `a` may be sparse." },
    Instruction { name: "tcgen05.mma.ws", sections: "9.7.17.10.9.3 9.7.17.10.9.4", forms: F2021,
        summary: "Starts `d = a * b + d` for a convolution, with the weights `b` kept in place." },
    Instruction { name: "tcgen05.relinquish_alloc_permit", sections: "9.7.17.7.1", forms: F2022,
        summary: "Promises that the CTA will reserve no more tensor memory." },
    Instruction { name: "tcgen05.shift", sections: "9.7.17.9.3", forms: F2026, summary:
        "Starts moving a matrix in tensor memory down by one row." },
    Instruction { name: "tcgen05.st", sections: "9.7.17.8.4", forms: F2030, summary:
        "Starts a warp's store from registers to tensor memory." },
    Instruction { name: "tcgen05.wait::ld", sections: "9.7.17.8.5", forms: F2031, summary:
        "Waits for all of the thread's `tcgen05.ld`." },
    Instruction { name: "tcgen05.wait::st", sections: "9.7.17.8.5", forms: F2031, summary:
        "Waits for all of the thread's `tcgen05.st`." },
    Instruction { name: "tensormap.cp_fenceproxy", sections: "9.7.14.17", forms: F2035, summary:
        "Copies a tensor map from shared to global memory, and releases it to later tensor copies."
        },
    Instruction { name: "tensormap.query.alloc_class_large", sections: "9.7.9", forms: F2043,
        summary: "Tests whether a tensor map says that its tensor lies in a large allocation." },
    Instruction { name: "tensormap.replace", sections: "9.7.9.27", forms: F2086, summary:
        "Changes one field of a tensor map." },
    Instruction { name: "testp", sections: "9.7.3.1", forms: F2089, summary:
        "Tests what kind of number a float is." },
    Instruction { name: "tex", sections: "9.7.11.3", forms: F2161, summary:
        "Reads a texel from a texture." },
    Instruction { name: "tex.base", sections: "9.7.11.3", forms: F2163, summary:
        "Reads a texel from the first level of a mipmapped texture." },
    Instruction { name: "tex.grad", sections: "9.7.11.3", forms: F2175, summary:
        "Reads a texel from a mipmapped texture, at the level of detail that two gradients give." },
    Instruction { name: "tex.level", sections: "9.7.11.3", forms: F2178, summary:
        "Reads a texel from a mipmapped texture, at the level of detail `lod`." },
    Instruction { name: "tld4", sections: "9.7.11.4", forms: F2189, summary:
        "Reads one component from each of the four texels that bilinear filtering would blend." },
    Instruction { name: "trace.mark", sections: "9.7.20", forms: F2195, summary:
        "Emits a marker, described in the metadata section, for a tracing tool." },
    Instruction { name: "trap", sections: "9.7.20.4", forms: F826, summary:
        "Aborts the kernel with an error." },
    Instruction { name: "txq", sections: "9.7.11.5", forms: F2207, summary:
        "Reads a property of a texture or sampler." },
    Instruction { name: "txq.level", sections: "9.7.11.5", forms: F2213, summary:
        "Reads the size of one level of a mipmapped texture." },
    Instruction { name: "vabsdiff", sections: "9.7.19.1.1", forms: F2228, summary:
        "Gives the distance between a byte, half-word or word of `a` and one of `b`." },
    Instruction { name: "vabsdiff2", sections: "9.7.19.2.1", forms: F2239, summary:
        "Gives the distances between two pairs of half-words." },
    Instruction { name: "vabsdiff4", sections: "9.7.19.2.3", forms: F2246, summary:
        "Gives the distances between four pairs of bytes." },
    Instruction { name: "vadd", sections: "9.7.19.1.1", forms: F2228, summary:
        "Adds a byte, half-word or word of `a` to one of `b`." },
    Instruction { name: "vadd2", sections: "9.7.19.2.1", forms: F2239, summary:
        "Adds two pairs of half-words." },
    Instruction { name: "vadd4", sections: "9.7.19.2.3", forms: F2246, summary:
        "Adds four pairs of bytes." },
    Instruction { name: "vavrg2", sections: "9.7.19.2.1", forms: F2239, summary:
        "Averages two pairs of half-words." },
    Instruction { name: "vavrg4", sections: "9.7.19.2.3", forms: F2246, summary:
        "Averages four pairs of bytes." },
    Instruction { name: "vmad", sections: "9.7.19.1.3", forms: F2264, summary:
        "Multiplies a byte, half-word or word of `a` by one of `b`, and adds `c`." },
    Instruction { name: "vmax", sections: "9.7.19.1.1", forms: F2228, summary:
        "Gives the greater of a byte, half-word or word of `a` and one of `b`." },
    Instruction { name: "vmax2", sections: "9.7.19.2.1", forms: F2239, summary:
        "Gives the greater in each of two pairs of half-words." },
    Instruction { name: "vmax4", sections: "9.7.19.2.3", forms: F2246, summary:
        "Gives the greater in each of four pairs of bytes." },
    Instruction { name: "vmin", sections: "9.7.19.1.1", forms: F2228, summary:
        "Gives the lesser of a byte, half-word or word of `a` and one of `b`." },
    Instruction { name: "vmin2", sections: "9.7.19.2.1", forms: F2239, summary:
        "Gives the lesser in each of two pairs of half-words." },
    Instruction { name: "vmin4", sections: "9.7.19.2.3", forms: F2246, summary:
        "Gives the lesser in each of four pairs of bytes." },
    Instruction { name: "vote", sections: "9.7.14.9 9.7.14.10", forms: F2273, summary:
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
    Instruction { name: "vsub", sections: "9.7.19.1.1", forms: F2228, summary:
        "Subtracts a byte, half-word or word of `b` from one of `a`." },
    Instruction { name: "vsub2", sections: "9.7.19.2.1", forms: F2239, summary:
        "Subtracts two pairs of half-words." },
    Instruction { name: "vsub4", sections: "9.7.19.2.3", forms: F2246, summary:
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
    Instruction { name: "wmma.mma", sections: "9.7.15.4.5", forms: F2448, summary:
        "Computes `a * b + c` on matrices that `wmma.load` has spread over a warp." },
    Instruction { name: "wmma.store.d", sections: "9.7.15.4.4", forms: F2452, summary:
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
static O144: Operand = Operand { name: "coordinates", optional: false, when: Not(&C136), shape:
    Value(V143) };
const V145: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Digits(".dimensions", "")], spans: &[Span(0, 0, 1)], selectors: "", space: "" };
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
const V181: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".type")],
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
const V302: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O303: Operand = Operand { name: "membermask", optional: false, when: All(&[]), shape:
    Value(V302) };
const C304: Cond = All(&[C194, C22]);
static R305: Rule = Rule { when: All(&[]), needs: C304 };
static F306: &[Form] = &[Form { attached: 0, slots: &[&S283], operands: &[&O303], rules: &[&R305]
    }];
static S307: Slot = Slot::new(".aligned", "", true, false, &[".aligned"]);
static F308: &[Form] = &[Form { attached: 1, slots: &[&S282, &S283, &S307], operands: &[&O285,
    &O287], rules: &[&R305, &R288] }, Form { attached: 2, slots: &[&S282, &S290, &S307], operands:
    &[&O285, &O291], rules: &[&R305, &R288, &R294] }, Form { attached: 2, slots: &[&S282, &S295,
    &S296, &S307, &S225], operands: &[&O298, &O285, &O287, &O299], rules: &[&R305, &R288] }, Form {
    attached: 2, slots: &[&S282, &S295, &S300, &S307, &S103], operands: &[&O105, &O285, &O287,
    &O299], rules: &[&R305, &R288] }];
static S309: Slot = Slot::new(".semantics", "Semantics", true, false, &[".release", ".relaxed"]);
static R310: Rule = Rule { when: C193, needs: C37 };
static S311: Slot = Slot::new(".action", "BarrierAction", false, false, &[".wait"]);
static S312: Slot = Slot::new(".semantics", "Semantics", true, false, &[".acquire"]);
static F313: &[Form] = &[Form { attached: 1, slots: &[&S290, &S309, &S307], operands: &[], rules:
    &[&R65, &R310] }, Form { attached: 1, slots: &[&S311, &S312, &S307], operands: &[], rules:
    &[&R65, &R310] }];
const V314: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 255, 1)], selectors: "", space: "" };
static O315: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V314) };
static O316: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V314) };
static F317: &[Form] = &[Form { attached: 0, slots: &[&S44], operands: &[&O2, &O4, &O315, &O316],
    rules: &[&R292] }];
static O318: Operand = Operand { name: "f", optional: false, when: All(&[]), shape: Value(V1) };
static O319: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V314) };
static F320: &[Form] = &[Form { attached: 0, slots: &[&S180], operands: &[&O318, &O4, &O26, &O316,
    &O319], rules: &[&R292] }];
static S321: Slot = Slot::new(".shiftamt", "", true, true, &[".shiftamt"]);
static F322: &[Form] = &[Form { attached: 0, slots: &[&S321, &S44], operands: &[&O298, &O4], rules:
    &[&R292] }];
static S323: Slot = Slot::new(".mode", "Clamping", false, false, &[".clamp", ".wrap"]);
static O324: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V302) };
static O325: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V302) };
const C326: Cond = Since(Version::new(7, 6));
const C327: Cond = All(&[C326, C195]);
static R328: Rule = Rule { when: All(&[]), needs: C327 };
static F329: &[Form] = &[Form { attached: 0, slots: &[&S323, &S18], operands: &[&O298, &O324,
    &O325], rules: &[&R328] }];
static S330: Slot = Slot::new(".uni", "", true, true, &[".uni"]);
const V331: Value = Value { role: In, kinds: Kinds(0x8), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O332: Operand = Operand { name: "target", optional: false, when: All(&[]), shape: Value(V331)
    };
static F333: &[Form] = &[Form { attached: 0, slots: &[&S330], operands: &[&O332], rules: &[] }];
static F334: &[Form] = &[Form { attached: 0, slots: &[&S180], operands: &[&O2, &O4], rules: &[&R292]
    }];
static R335: Rule = Rule { when: All(&[]), needs: C209 };
static F336: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R335] }];
static O337: Operand = Operand { name: "index", optional: false, when: All(&[]), shape: Value(V302)
    };
const V338: Value = Value { role: In, kinds: Kinds(0x10), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O339: Operand = Operand { name: "targets", optional: false, when: All(&[]), shape:
    Value(V338) };
static F340: &[Form] = &[Form { attached: 0, slots: &[&S330], operands: &[&O337, &O339], rules:
    &[&R305] }];
const V341: Value = Value { role: Out, kinds: Kinds(0x40), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O342: Operand = Operand { name: "results", optional: true, when: All(&[]), shape: Value(V341)
    };
const V343: Value = Value { role: In, kinds: Kinds(0x80), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O344: Operand = Operand { name: "callee", optional: false, when: All(&[]), shape: Value(V343)
    };
const V345: Value = Value { role: In, kinds: Kinds(0x40), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O346: Operand = Operand { name: "arguments", optional: true, when: All(&[]), shape:
    Value(V345) };
const V347: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b64"),
    TypeRef::Fixed(".b32")], lengths: &[], spans: &[], selectors: "", space: "" };
static O348: Operand = Operand { name: "callee", optional: false, when: All(&[]), shape: Value(V347)
    };
const V349: Value = Value { role: In, kinds: Kinds(0x20), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O350: Operand = Operand { name: "targets", optional: false, when: All(&[]), shape:
    Value(V349) };
const C351: Cond = Since(Version::new(2, 1));
const C352: Cond = All(&[C351, C50]);
static R353: Rule = Rule { when: All(&[]), needs: C352 };
static F354: &[Form] = &[Form { attached: 0, slots: &[&S330], operands: &[&O342, &O344, &O346],
    rules: &[] }, Form { attached: 0, slots: &[&S330], operands: &[&O342, &O348, &O346, &O350],
    rules: &[&R353] }];
static S355: Slot = Slot::new(".part", "ProductPart", false, false, &[".lo", ".hi"]);
static S356: Slot = Slot::new(".type", "ScalarType", false, false, &[".u64"]);
const C357: Cond = Since(Version::new(9, 3));
const C358: Cond = All(&[C357, C15]);
static R359: Rule = Rule { when: All(&[]), needs: C358 };
static F360: &[Form] = &[Form { attached: 1, slots: &[&S355, &S356], operands: &[&O2, &O4, &O26,
    &O263], rules: &[&R359] }];
static S361: Slot = Slot::new(".query", "CancelQuery", false, false, &[".is_canceled"]);
static S362: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".pred"]);
static S363: Slot = Slot::new(".atype", "ScalarType", false, false, &[".b128"]);
const V364: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b128")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O365: Operand = Operand { name: "response", optional: false, when: All(&[]), shape:
    Value(V364) };
static S366: Slot = Slot::new(".query", "CancelQuery", false, false, &[".get_first_ctaid"]);
static S367: Slot = Slot::new(".vector", "VectorSize", false, false, &[".v4"]);
static S368: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".b32"]);
const V369: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O370: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V369) };
const W371: &[&str] = &[".get_first_ctaid::x", ".get_first_ctaid::y", ".get_first_ctaid::z"];
static S372: Slot = Slot::new(".query", "CancelQuery", false, false, W371);
static F373: &[Form] = &[Form { attached: 0, slots: &[&S361, &S362, &S363], operands: &[&O105,
    &O365], rules: &[&R69] }, Form { attached: 0, slots: &[&S366, &S367, &S368, &S363], operands:
    &[&O370, &O365], rules: &[&R69] }, Form { attached: 0, slots: &[&S372, &S368, &S363], operands:
    &[&O20, &O365], rules: &[&R69] }];
static S374: Slot = Slot::new(".async", "", false, false, &[".async"]);
static S375: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared::cta"]);
static S376: Slot = Slot::new(".completion", "Completion", false, false,
    &[".mbarrier::complete_tx::bytes"]);
static S377: Slot = Slot::new(".multicast::cluster::all", "", true, false,
    &[".multicast::cluster::all"]);
static S378: Slot = Slot::new(".type", "ScalarType", false, false, &[".b128"]);
static O379: Operand = Operand { name: "addr", optional: false, when: All(&[]), shape: Value(V112)
    };
static O380: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O379]) };
static O381: Operand = Operand { name: "mbar", optional: false, when: All(&[]), shape: Value(V112)
    };
static O382: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O381]) };
const C383: Cond = Any(&[C167, C168, C33]);
static R384: Rule = Rule { when: Word(".multicast::cluster::all"), needs: C383 };
static F385: &[Form] = &[Form { attached: 1, slots: &[&S374, &S375, &S376, &S377, &S378], operands:
    &[&O380, &O382], rules: &[&R191, &R69, &R384] }];
static F386: &[Form] = &[Form { attached: 0, slots: &[&S180], operands: &[&O298, &O4], rules:
    &[&R292] }];
static F387: &[Form] = &[Form { attached: 0, slots: &[&S102], operands: &[&O2, &O4], rules: &[] }];
static S388: Slot = Slot::new(".type", "ScalarType", false, false, &[".f32", ".f64"]);
static F389: &[Form] = &[Form { attached: 0, slots: &[&S388], operands: &[&O2, &O4, &O26], rules:
    &[&R292] }];
static S390: Slot = Slot::new(".approx", "", false, true, &[".approx"]);
static S391: Slot = Slot::new(".2pi", "", true, false, &[".2pi"]);
static R392: Rule = Rule { when: Word(".approx"), needs: C7 };
static R393: Rule = Rule { when: Word(".2pi"), needs: Word(".ftz") };
const C394: Cond = Since(Version::new(9, 5));
static R395: Rule = Rule { when: Word(".2pi"), needs: C394 };
static R396: Rule = Rule { when: All(&[]), needs: Not(&C7) };
static F397: &[Form] = &[Form { attached: 0, slots: &[&S390, &S391, &S5, &S6], operands: &[&O2,
    &O4], rules: &[&R8, &R392, &R393, &R395] }, Form { attached: 0, slots: &[&S6], operands: &[&O2,
    &O4], rules: &[&R396] }];
static S398: Slot = Slot::new(".cache_operator", "CacheOperator", false, false, &[".ca", ".cg"]);
static S399: Slot = Slot::new(".dst_space", "StateSpace", false, false, &[".shared",
    ".shared::cta"]);
static S400: Slot = Slot::new(".src_space", "StateSpace", false, false, &[".global"]);
static S401: Slot = Slot::new(".prefetch_size", "PrefetchSize", true, false, &[".L2::64B",
    ".L2::128B", ".L2::256B"]);
const V402: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".dst_space" };
static O403: Operand = Operand { name: "dst", optional: false, when: All(&[]), shape: Value(V402) };
static O404: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O403]) };
const V405: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".src_space" };
static O406: Operand = Operand { name: "src", optional: false, when: All(&[]), shape: Value(V405) };
static O407: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O406]) };
const V408: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(4,
    4, 1), Span(8, 8, 1), Span(16, 16, 1)], selectors: "", space: "" };
static O409: Operand = Operand { name: "cp_size", optional: false, when: Word(".ca"), shape:
    Value(V408) };
const V410: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(16,
    16, 1)], selectors: "", space: "" };
static O411: Operand = Operand { name: "cp_size", optional: false, when: Word(".cg"), shape:
    Value(V410) };
const V412: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 16, 1)], selectors: "", space: "" };
static O413: Operand = Operand { name: "src_size", optional: true, when: All(&[]), shape:
    Value(V412) };
const C414: Cond = Not(&Word(".ca"));
const C415: Cond = Not(&Word(".cg"));
const C416: Cond = All(&[Word(".shared::cta"), C414, C415]);
static R417: Rule = Rule { when: C416, needs: C64 };
const C418: Cond = Cond::Slot(".prefetch_size", &[]);
static R419: Rule = Rule { when: C418, needs: C117 };
const C420: Cond = Cond::Operand("src_size", Test::In(&[Span(5, 8, 1)]));
const C421: Cond = Cond::Operand("cp_size", Test::In(&[Span(4, 4, 1)]));
static R422: Rule = Rule { when: C420, needs: Not(&C421) };
const C423: Cond = Cond::Operand("src_size", Test::In(&[Span(9, 16, 1)]));
const C424: Cond = Cond::Operand("cp_size", Test::In(&[Span(4, 4, 1), Span(8, 8, 1)]));
static R425: Rule = Rule { when: C423, needs: Not(&C424) };
const V426: Value = Value { role: In, kinds: Kinds(0x1001), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O427: Operand = Operand { name: "ignore_src", optional: false, when: All(&[]), shape:
    Value(V426) };
const C428: Cond = Since(Version::new(7, 5));
static R429: Rule = Rule { when: All(&[]), needs: C428 };
static F430: &[Form] = &[Form { attached: 0, slots: &[&S398, &S399, &S400, &S179, &S401], operands:
    &[&O404, &O407, &O409, &O411, &O413, &O186], rules: &[&R417, &R192, &R16, &R419, &R422, &R425]
    }, Form { attached: 0, slots: &[&S398, &S399, &S400, &S179, &S401], operands: &[&O404, &O407,
    &O409, &O411, &O427, &O186], rules: &[&R417, &R192, &R16, &R419, &R429] }];
static S431: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak", ".relaxed"]);
static S432: Slot = Slot::new(".dst", "StateSpace", false, false, &[".shared::cta",
    ".shared::cluster"]);
static S433: Slot = Slot::new(".src", "StateSpace", false, false, &[".global"]);
const W434: &[&str] = &[".mbarrier::report::disabled",
    ".mbarrier::report::validity::per_element::ff", ".mbarrier::report::validity::per_16bytes::8",
    ".mbarrier::report::validity::per_16bytes::80",
    ".mbarrier::report::validity::per_16bytes::8000",
    ".mbarrier::report::validity::per_16bytes::80000000"];
static S435: Slot = Slot::new(".report", "Report", true, false, W434);
const W436: &[&str] = &[".multicast::cluster", ".multicast::cluster::16b",
    ".multicast::cluster::32b"];
static S437: Slot = Slot::new(".multicast", "Multicast", true, false, W436);
static S438: Slot = Slot::new(".ignore_oob", "", true, false, &[".ignore_oob"]);
static S439: Slot = Slot::new(".type", "ScalarType", true, false, &[".b128"]);
const V440: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".dst" };
static O441: Operand = Operand { name: "destination", optional: false, when: All(&[]), shape:
    Value(V440) };
static O442: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O441]) };
const V443: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".src" };
static O444: Operand = Operand { name: "source", optional: false, when: All(&[]), shape: Value(V443)
    };
static O445: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O444]) };
static O446: Operand = Operand { name: "ignore_left", optional: false, when: Word(".ignore_oob"),
    shape: Value(V284) };
static O447: Operand = Operand { name: "ignore_right", optional: false, when: Word(".ignore_oob"),
    shape: Value(V284) };
const V448: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".shared::cluster" };
static O449: Operand = Operand { name: "mbarrier", optional: false, when: All(&[]), shape:
    Value(V448) };
static O450: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O449]) };
const V451: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Fixed(".b16")],
    lengths: &[], spans: &[Span(0, 65535, 1)], selectors: "", space: "" };
const W452: &[&str] = &[".multicast::cluster", ".multicast::cluster::16b"];
const C453: Cond = Cond::Slot(".multicast", W452);
static O454: Operand = Operand { name: "cta_mask", optional: false, when: C453, shape: Value(V451)
    };
const V455: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[Span(0, 4294967295, 1)], selectors: "", space: "" };
static O456: Operand = Operand { name: "cta_mask", optional: false, when:
    Word(".multicast::cluster::32b"), shape: Value(V455) };
static R457: Rule = Rule { when: Word(".shared::cta"), needs: C64 };
static R458: Rule = Rule { when: Word(".multicast::cluster::16b"), needs: C74 };
static R459: Rule = Rule { when: Word(".multicast::cluster::32b"), needs: All(&[C74, C32]) };
const C460: Cond = Cond::Slot(".report", &[]);
static R461: Rule = Rule { when: C460, needs: All(&[C74, C32]) };
static R462: Rule = Rule { when: All(&[]), needs: All(&[C37, C38]) };
static R463: Rule = Rule { when: C193, needs: C357 };
const C464: Cond = All(&[C198, Word(".b128")]);
static R465: Rule = Rule { when: Word(".relaxed"), needs: C464 };
static R466: Rule = Rule { when: C198, needs: Word(".relaxed") };
const C467: Cond = Not(&Word(".b128"));
static R468: Rule = Rule { when: Word(".weak"), needs: C467 };
const C469: Cond = Cond::Slot(".dst", &[".shared::cta"]);
const C470: Cond = Cond::Slot(".multicast", &[]);
const C471: Cond = All(&[C57, Not(&C470)]);
static R472: Rule = Rule { when: C469, needs: C471 };
const C473: Cond = Cond::Slot(".dst", &[".shared::cluster"]);
const C474: Cond = All(&[Word(".relaxed"), C473]);
const C475: Cond = On(Target::architecture(90));
const C476: Cond = Any(&[C475, C167, C168]);
static R477: Rule = Rule { when: C474, needs: C476 };
const W478: &[&str] = &[".mbarrier::report::validity::per_element::ff",
    ".mbarrier::report::validity::per_16bytes::8", ".mbarrier::report::validity::per_16bytes::80",
    ".mbarrier::report::validity::per_16bytes::8000",
    ".mbarrier::report::validity::per_16bytes::80000000"];
const C479: Cond = Cond::Slot(".report", W478);
const C480: Cond = All(&[C31, C469, Not(&C479)]);
static R481: Rule = Rule { when: Word(".ignore_oob"), needs: C480 };
static S482: Slot = Slot::new(".scope", "Scope", true, false, &[".cta", ".cluster"]);
static S483: Slot = Slot::new(".dst", "StateSpace", false, false, &[".shared::cluster"]);
static S484: Slot = Slot::new(".src", "StateSpace", false, false, &[".shared::cta"]);
static S485: Slot = Slot::new(".dst", "StateSpace", false, false, &[".global"]);
static S486: Slot = Slot::new(".cp_mask", "", true, false, &[".cp_mask"]);
const V487: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Fixed(".b16")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O488: Operand = Operand { name: "byte_mask", optional: false, when: Word(".cp_mask"), shape:
    Value(V487) };
static R489: Rule = Rule { when: Word(".cp_mask"), needs: All(&[C57, C58]) };
static F490: &[Form] = &[Form { attached: 0, slots: &[&S431, &S175, &S432, &S433, &S376, &S435,
    &S437, &S179, &S438, &S439], operands: &[&O442, &O445, &O123, &O446, &O447, &O450, &O454, &O456,
    &O186], rules: &[&R188, &R457, &R458, &R459, &R192, &R461, &R462, &R463, &R465, &R466, &R468,
    &R472, &R477, &R481] }, Form { attached: 0, slots: &[&S431, &S482, &S483, &S484, &S376, &S439],
    operands: &[&O442, &O445, &O123, &O450], rules: &[&R188, &R457, &R462, &R463, &R465, &R466,
    &R468] }, Form { attached: 0, slots: &[&S431, &S175, &S485, &S484, &S121, &S179, &S486, &S439],
    operands: &[&O442, &O445, &O123, &O186, &O488], rules: &[&R267, &R457, &R192, &R489, &R462,
    &R463, &R465, &R466, &R468] }];
static F491: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R462] }];
static S492: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L2"]);
static S493: Slot = Slot::new(".state_space", "StateSpace", false, false, &[".global"]);
static S494: Slot = Slot::new(".eviction_priority", "EvictionPriority", true, false,
    &[".L2::evict_last"]);
static O495: Operand = Operand { name: "source", optional: false, when: All(&[]), shape: Value(V112)
    };
static O496: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O495]) };
const C497: Cond = Not(&Word(".L2::cache_hint"));
const C498: Cond = All(&[C74, C32, C497]);
static R499: Rule = Rule { when: Word(".L2::evict_last"), needs: C498 };
static F500: &[Form] = &[Form { attached: 0, slots: &[&S492, &S493, &S179, &S494], operands:
    &[&O496, &O123, &O186], rules: &[&R192, &R462, &R499] }];
const W501: &[&str] = &[".tile", ".tile::gather4", ".im2col", ".im2col::w", ".im2col::w::128"];
static S502: Slot = Slot::new(".load_mode", "LoadMode", true, false, W501);
static R503: Rule = Rule { when: Word(".tile::gather4"), needs: Word(".2d") };
static R504: Rule = Rule { when: Word(".override::global_address"), needs: All(&[C74, C32]) };
static R505: Rule = Rule { when: Word(".im2col::w::128"), needs: C170 };
const C506: Cond = Any(&[Word(".tile::gather4"), Word(".im2col::w")]);
static R507: Rule = Rule { when: C506, needs: C170 };
static F508: &[Form] = &[Form { attached: 0, slots: &[&S125, &S492, &S493, &S502, &S179, &S494,
    &S128, &S130], operands: &[&O147, &O151, &O186], rules: &[&R192, &R462, &R499, &R152, &R154,
    &R503, &R159, &R163, &R504, &R505, &R507] }];
static S509: Slot = Slot::new(".cta_group", "CtaGroup", true, false, &[".cta_group::1",
    ".cta_group::2"]);
static R510: Rule = Rule { when: Word(".shared::cluster"), needs: All(&[C64, C38]) };
const C511: Cond = Cond::Slot(".cta_group", &[]);
const C512: Cond = Any(&[Word(".im2col::w::128"), C511]);
static R513: Rule = Rule { when: C512, needs: C170 };
const C514: Cond = All(&[C136, C470]);
static R515: Rule = Rule { when: C514, needs: Word(".multicast::cluster::32b") };
static R516: Rule = Rule { when: C506, needs: All(&[C57, C58]) };
const C517: Cond = All(&[C506, C473]);
static R518: Rule = Rule { when: C517, needs: C169 };
const W519: &[&str] = &[".tile", ".tile::scatter4", ".im2col_no_offs", ".im2col_no_offs::w"];
static S520: Slot = Slot::new(".load_mode", "LoadMode", true, false, W519);
static R521: Rule = Rule { when: Word(".tile::scatter4"), needs: Word(".2d") };
static R522: Rule = Rule { when: Word(".tile::scatter4"), needs: C170 };
static F523: &[Form] = &[Form { attached: 0, slots: &[&S125, &S432, &S433, &S502, &S376, &S437,
    &S509, &S435, &S179, &S128, &S130], operands: &[&O442, &O147, &O450, &O151, &O454, &O456,
    &O186], rules: &[&R510, &R457, &R458, &R459, &R192, &R461, &R462, &R152, &R154, &R503, &R159,
    &R163, &R504, &R513, &R472, &R515, &R516, &R518] }, Form { attached: 0, slots: &[&S125, &S485,
    &S484, &S121, &S520, &S179, &S128, &S130], operands: &[&O147, &O445, &O186], rules: &[&R457,
    &R192, &R462, &R152, &R154, &R521, &R159, &R163, &R165, &R522] }];
static S524: Slot = Slot::new(".read", "", true, false, &[".read"]);
static S525: Slot = Slot::new(".sync_restrict::proxy::async", "", true, false,
    &[".sync_restrict::proxy::async"]);
const V526: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O527: Operand = Operand { name: "pending", optional: false, when: All(&[]), shape:
    Value(V526) };
const C528: Cond = Not(&Word(".read"));
const C529: Cond = All(&[C394, C528]);
static R530: Rule = Rule { when: Word(".sync_restrict::proxy::async"), needs: C529 };
static F531: &[Form] = &[Form { attached: 0, slots: &[&S524, &S525], operands: &[&O527], rules:
    &[&R462, &R530] }];
static F532: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R16] }];
static S533: Slot = Slot::new(".noinc", "", true, false, &[".noinc"]);
static S534: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared",
    ".shared::cta"]);
static S535: Slot = Slot::new(".type", "ScalarType", false, false, &[".b64"]);
static F536: &[Form] = &[Form { attached: 0, slots: &[&S533, &S534, &S535], operands: &[&O380],
    rules: &[&R191, &R16] }];
const V537: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O538: Operand = Operand { name: "n", optional: false, when: All(&[]), shape: Value(V537) };
static F539: &[Form] = &[Form { attached: 0, slots: &[], operands: &[&O538], rules: &[&R16] }];
static S540: Slot = Slot::new(".semantics", "Semantics", true, false, &[".relaxed"]);
const W541: &[&str] = &[".and", ".or", ".xor", ".add", ".inc", ".dec", ".min", ".max"];
static S542: Slot = Slot::new(".operation", "Operation", false, false, W541);
static S543: Slot = Slot::new(".type", "ScalarType", false, false, &[".b32", ".u32", ".s32",
    ".u64"]);
const C544: Cond = All(&[C198, C357]);
static R545: Rule = Rule { when: Word(".relaxed"), needs: C544 };
const C546: Cond = Any(&[Word(".and"), Word(".or"), Word(".xor")]);
static R547: Rule = Rule { when: C546, needs: Word(".b32") };
const C548: Cond = Any(&[Word(".inc"), Word(".dec")]);
static R549: Rule = Rule { when: C548, needs: Word(".u32") };
const W550: &[&str] = &[".u32", ".s32", ".u64", ".f16", ".bf16", ".f32", ".f64"];
const C551: Cond = Cond::Slot(".type", W550);
static R552: Rule = Rule { when: Word(".add"), needs: C551 };
const C553: Cond = Any(&[Word(".min"), Word(".max")]);
const W554: &[&str] = &[".u32", ".s32", ".u64", ".s64", ".f16", ".bf16"];
const C555: Cond = Cond::Slot(".type", W554);
static R556: Rule = Rule { when: C553, needs: C555 };
static R557: Rule = Rule { when: Word(".u64"), needs: Word(".add") };
const W558: &[&str] = &[".b32", ".b64", ".u32", ".s32", ".u64", ".s64", ".f16", ".bf16", ".f32",
    ".f64"];
static S559: Slot = Slot::new(".type", "ScalarType", false, false, W558);
const C560: Cond = Any(&[Word(".b32"), Word(".b64")]);
static R561: Rule = Rule { when: C546, needs: C560 };
const C562: Cond = Any(&[Word(".f16"), Word(".bf16")]);
const C563: Cond = All(&[Word(".add"), C562]);
static R564: Rule = Rule { when: C563, needs: Word(".noftz") };
const C565: Cond = Cond::Slot(".type", &[".f16", ".bf16", ".f32"]);
const C566: Cond = All(&[Word(".add"), C565]);
static R567: Rule = Rule { when: Word(".noftz"), needs: C566 };
static R568: Rule = Rule { when: C251, needs: C74 };
static F569: &[Form] = &[Form { attached: 0, slots: &[&S540, &S482, &S483, &S484, &S376, &S542,
    &S543], operands: &[&O442, &O445, &O123, &O450], rules: &[&R188, &R457, &R462, &R545, &R466,
    &R547, &R549, &R552, &R556, &R557] }, Form { attached: 0, slots: &[&S540, &S175, &S485, &S484,
    &S121, &S179, &S542, &S265, &S559], operands: &[&O442, &O445, &O123, &O186], rules: &[&R267,
    &R457, &R192, &R462, &R545, &R466, &R561, &R549, &R552, &R556, &R564, &R567, &R568] }];
static F570: &[Form] = &[Form { attached: 0, slots: &[&S125, &S485, &S484, &S121, &S542, &S520,
    &S179, &S128, &S130], operands: &[&O147, &O445, &O186], rules: &[&R457, &R192, &R462, &R152,
    &R154, &R521, &R159, &R163, &R165, &R522] }];
static S571: Slot = Slot::new(".policy_kind", "PolicyKind", false, false, &[".range"]);
const W572: &[&str] = &[".L2::evict_normal", ".L2::evict_first", ".L2::evict_last",
    ".L2::evict_unchanged"];
static S573: Slot = Slot::new(".primary_priority", "EvictionPriority", false, false, W572);
const W574: &[&str] = &[".L2::evict_first", ".L2::evict_unchanged"];
static S575: Slot = Slot::new(".secondary_priority", "EvictionPriority", true, false, W574);
const V576: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u64")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O577: Operand = Operand { name: "cache_policy", optional: false, when: All(&[]), shape:
    Value(V576) };
static O578: Operand = Operand { name: "primary_size", optional: false, when: All(&[]), shape:
    Value(V302) };
static O579: Operand = Operand { name: "total_size", optional: false, when: All(&[]), shape:
    Value(V302) };
static S580: Slot = Slot::new(".fabric", "", false, false, &[".fabric"]);
const V581: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O582: Operand = Operand { name: "endpoint", optional: false, when: All(&[]), shape:
    Value(V581) };
const V583: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b64")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O584: Operand = Operand { name: "offset", optional: false, when: All(&[]), shape: Value(V583)
    };
static O585: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O582,
    &O584]) };
static R586: Rule = Rule { when: All(&[]), needs: All(&[C74, C58]) };
static S587: Slot = Slot::new(".policy_kind", "PolicyKind", false, false, &[".fractional"]);
const V588: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O589: Operand = Operand { name: "fraction", optional: true, when: All(&[]), shape:
    Value(V588) };
static S590: Slot = Slot::new(".policy_kind", "PolicyKind", false, false, &[".cvt"]);
static O591: Operand = Operand { name: "access_property", optional: false, when: All(&[]), shape:
    Value(V185) };
static F592: &[Form] = &[Form { attached: 1, slots: &[&S571, &S110, &S573, &S575, &S535], operands:
    &[&O577, &O114, &O578, &O579], rules: &[&R119] }, Form { attached: 1, slots: &[&S571, &S580,
    &S110, &S573, &S575, &S535], operands: &[&O577, &O585, &O578, &O579], rules: &[&R119, &R586] },
    Form { attached: 1, slots: &[&S587, &S573, &S575, &S535], operands: &[&O577, &O589], rules:
    &[&R119] }, Form { attached: 1, slots: &[&S590, &S492, &S535], operands: &[&O577, &O591], rules:
    &[&R119] }];
const W593: &[&str] = &[".u8", ".u16", ".u32", ".u64", ".s8", ".s16", ".s32", ".s64"];
static S594: Slot = Slot::new(".dtype", "ScalarType", false, false, W593);
static S595: Slot = Slot::new(".atype", "ScalarType", false, false, W593);
const V596: Value = Value { role: Out, kinds: Kinds(0x4001), types: &[TypeRef::Slot(".dtype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O597: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V596) };
const V598: Value = Value { role: In, kinds: Kinds(0x4403), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O599: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V598) };
const C600: Cond = Cond::Slot(".dtype", &[".s8", ".s16", ".s32", ".s64"]);
const C601: Cond = Cond::Slot(".atype", &[".u8", ".u16", ".u32", ".u64"]);
const C602: Cond = All(&[Word(".sat"), C600, C601]);
const C603: Cond = AtMost(&Digits(".dtype", ""), &Digits(".atype", ""));
static R604: Rule = Rule { when: C602, needs: C603 };
const C605: Cond = Cond::Slot(".atype", &[".s8", ".s16", ".s32", ".s64"]);
const C606: Cond = All(&[Word(".sat"), C600, C605]);
const C607: Cond = AtMost(&Digits(".atype", ""), &Digits(".dtype", ""));
static R608: Rule = Rule { when: C606, needs: Not(&C607) };
const C609: Cond = Cond::Slot(".dtype", &[".u8", ".u16", ".u32", ".u64"]);
const C610: Cond = All(&[Word(".sat"), C609, C601]);
static R611: Rule = Rule { when: C610, needs: Not(&C607) };
static S612: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rni", ".rzi", ".rmi",
    ".rpi"]);
static S613: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16", ".bf16", ".f32",
    ".f64"]);
const C614: Cond = Not(&Word(".bf16"));
static O615: Operand = Operand { name: "d", optional: false, when: C614, shape: Value(V596) };
const V616: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Slot(".dtype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O617: Operand = Operand { name: "d", optional: false, when: Not(&C614), shape: Value(V616) };
const V618: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O619: Operand = Operand { name: "a", optional: false, when: C614, shape: Value(V618) };
static O620: Operand = Operand { name: "a", optional: false, when: Not(&C614), shape: Value(V67) };
static R621: Rule = Rule { when: Word(".ftz"), needs: Word(".f32") };
const C622: Cond = AtMost(&Digits(".dtype", ""), &Int(64));
const C623: Cond = AtMost(&Int(64), &Digits(".dtype", ""));
const C624: Cond = Cond::Slot(".dtype", W593);
const C625: Cond = All(&[C622, C623, C624]);
const C626: Cond = AtMost(&Digits(".atype", ""), &Int(8));
const C627: Cond = AtMost(&Int(8), &Digits(".atype", ""));
const C628: Cond = All(&[C626, C627]);
const C629: Cond = Any(&[C625, C628]);
const C630: Cond = All(&[Word(".ftz"), C629]);
const C631: Cond = Since(Version::new(1, 5));
static R632: Rule = Rule { when: C630, needs: C631 };
static R633: Rule = Rule { when: Word(".sat"), needs: C614 };
static R634: Rule = Rule { when: Word(".bf16"), needs: All(&[C64, C38]) };
static S635: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz", ".rm", ".rp"]);
static S636: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16", ".bf16", ".f32",
    ".f64"]);
const C637: Cond = All(&[Word(".ftz"), C626, C627]);
static R638: Rule = Rule { when: C637, needs: C631 };
const W639: &[&str] = &[".rn", ".rz", ".rm", ".rp", ".rni", ".rzi", ".rmi", ".rpi"];
static S640: Slot = Slot::new(".rounding", "Rounding", true, false, W639);
const C641: Cond = Cond::Slot(".rounding", &[".rni", ".rzi", ".rmi", ".rpi"]);
static R642: Rule = Rule { when: C641, needs: Same(".dtype", ".atype") };
const C643: Cond = Cond::Slot(".rounding", &[".rn", ".rz", ".rm", ".rp"]);
const C644: Cond = Not(&Same(".dtype", ".atype"));
const C645: Cond = Cond::Slot(".atype", &[".bf16"]);
const C646: Cond = Any(&[C603, C645]);
const C647: Cond = All(&[C644, C646]);
static R648: Rule = Rule { when: C643, needs: C647 };
const C649: Cond = Cond::Slot(".rounding", &[]);
static R650: Rule = Rule { when: Not(&C607), needs: C649 };
const C651: Cond = Cond::Slot(".dtype", &[".bf16"]);
const C652: Cond = Cond::Slot(".atype", &[".f32"]);
const C653: Cond = All(&[C651, C652]);
static R654: Rule = Rule { when: C653, needs: All(&[C14, C15]) };
const C655: Cond = Cond::Slot(".dtype", &[".f32"]);
const C656: Cond = All(&[C655, C645]);
const C657: Cond = Since(Version::new(7, 1));
const C658: Cond = All(&[C657, C15]);
static R659: Rule = Rule { when: C656, needs: C658 };
const C660: Cond = Not(&Word(".f32"));
const C661: Cond = All(&[Word(".ftz"), C645]);
const C662: Cond = Any(&[C660, C661]);
const C663: Cond = All(&[Word(".bf16"), C662]);
static R664: Rule = Rule { when: C663, needs: All(&[C64, C38]) };
static S665: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz"]);
static S666: Slot = Slot::new(".relu", "", true, true, &[".relu"]);
static S667: Slot = Slot::new(".pzo", "", true, false, &[".pzo"]);
static S668: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16", ".bf16"]);
static S669: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f32"]);
static R670: Rule = Rule { when: Word(".satfinite"), needs: C195 };
static R671: Rule = Rule { when: Word(".pzo"), needs: All(&[C74, C32]) };
const C672: Cond = Any(&[Word(".relu"), Word(".satfinite"), Word(".pzo")]);
static R673: Rule = Rule { when: All(&[]), needs: C672 };
const C674: Cond = Any(&[Word(".relu"), Word(".bf16")]);
static R675: Rule = Rule { when: C674, needs: All(&[C14, C15]) };
static R676: Rule = Rule { when: Word(".satfinite"), needs: C269 };
static S677: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz", ".rs"]);
static S678: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16x2", ".bf16x2"]);
static O679: Operand = Operand { name: "d", optional: false, when: C278, shape: Value(V596) };
static O680: Operand = Operand { name: "d", optional: false, when: Not(&C278), shape: Value(V616) };
static O681: Operand = Operand { name: "a", optional: false, when: C278, shape: Value(V618) };
static O682: Operand = Operand { name: "a", optional: false, when: Not(&C278), shape: Value(V67) };
static O683: Operand = Operand { name: "b", optional: false, when: C278, shape: Value(V618) };
static O684: Operand = Operand { name: "b", optional: false, when: Not(&C278), shape: Value(V67) };
static O685: Operand = Operand { name: "rbits", optional: false, when: Word(".rs"), shape:
    Value(V581) };
const C686: Cond = Since(Version::new(8, 7));
const C687: Cond = On(Target::architecture(107));
const C688: Cond = Any(&[C86, C87, C687]);
const C689: Cond = All(&[C686, C688]);
static R690: Rule = Rule { when: Word(".rs"), needs: C689 };
const C691: Cond = Not(&Word(".rs"));
static R692: Rule = Rule { when: Word(".pzo"), needs: C691 };
static S693: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rna"]);
static S694: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".tf32"]);
const C695: Cond = Not(&Word(".tf32"));
static O696: Operand = Operand { name: "d", optional: false, when: C695, shape: Value(V596) };
static O697: Operand = Operand { name: "d", optional: false, when: Not(&C695), shape: Value(V616) };
static O698: Operand = Operand { name: "a", optional: false, when: C695, shape: Value(V618) };
static O699: Operand = Operand { name: "a", optional: false, when: Not(&C695), shape: Value(V67) };
static R700: Rule = Rule { when: Word(".satfinite"), needs: All(&[C57, C58]) };
static S701: Slot = Slot::new(".satfinite", "", false, true, &[".satfinite"]);
static S702: Slot = Slot::new(".scaled::n1::ue8m0", "", true, false, &[".scaled::n1::ue8m0"]);
const W703: &[&str] = &[".e4m3x2", ".e5m2x2", ".e2m3x2", ".e3m2x2", ".e2m1x2"];
static S704: Slot = Slot::new(".dtype", "ScalarType", false, false, W703);
static S705: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f32", ".f16x2", ".bf16x2"]);
static O706: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V616) };
static O707: Operand = Operand { name: "b", optional: false, when: C652, shape: Value(V67) };
const V708: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b8")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O709: Operand = Operand { name: "scale_factor", optional: false, when:
    Word(".scaled::n1::ue8m0"), shape: Value(V708) };
const C710: Cond = Any(&[Word(".pzo"), Word(".scaled::n1::ue8m0")]);
static R711: Rule = Rule { when: C710, needs: All(&[C74, C32]) };
const C712: Cond = Cond::Slot(".dtype", &[".e4m3x2", ".e5m2x2"]);
const C713: Cond = On(Target::sm(89));
const C714: Cond = All(&[C269, C713]);
const C715: Cond = Any(&[All(&[C64, C38]), C714]);
static R716: Rule = Rule { when: C712, needs: C715 };
const C717: Cond = Any(&[Word(".e2m3x2"), Word(".e3m2x2"), Word(".e2m1x2")]);
const C718: Cond = All(&[C57, C383]);
static R719: Rule = Rule { when: C717, needs: C718 };
static R720: Rule = Rule { when: Word(".rz"), needs: All(&[C74, C32]) };
const C721: Cond = All(&[Word(".f16x2"), Not(&C712)]);
const C722: Cond = Any(&[Word(".bf16x2"), C721]);
const C723: Cond = Since(Version::new(9, 1));
const C724: Cond = All(&[C723, C383]);
static R725: Rule = Rule { when: C722, needs: C724 };
static S726: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn"]);
static S727: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16x2"]);
static S728: Slot = Slot::new(".atype", "ScalarType", false, false, W703);
const C729: Cond = Cond::Slot(".atype", &[".e4m3x2", ".e5m2x2"]);
static R730: Rule = Rule { when: C729, needs: C715 };
static S731: Slot = Slot::new(".scaled::n2::ue8m0", "", true, false, &[".scaled::n2::ue8m0"]);
static S732: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".bf16x2"]);
const W733: &[&str] = &[".e4m3x2", ".e5m2x2", ".e2m3x2", ".e3m2x2", ".e2m1x2", ".s2f6x2"];
static S734: Slot = Slot::new(".atype", "ScalarType", false, false, W733);
const V735: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b16")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O736: Operand = Operand { name: "scale_factor", optional: false, when:
    Word(".scaled::n2::ue8m0"), shape: Value(V735) };
const C737: Cond = On(Target::architecture(110));
const C738: Cond = On(Target::architecture(120));
const C739: Cond = On(Target::architecture(121));
const C740: Cond = Any(&[C86, C87, C687, C737, C738, C739]);
const C741: Cond = All(&[C723, C740]);
static R742: Rule = Rule { when: Word(".s2f6x2"), needs: C741 };
const C743: Cond = Not(&Word(".s2f6x2"));
const C744: Cond = All(&[C31, C383]);
static R745: Rule = Rule { when: C743, needs: C744 };
static S746: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rs"]);
const W747: &[&str] = &[".e4m3x4", ".e5m2x4", ".e2m3x4", ".e3m2x4", ".e2m1x4"];
static S748: Slot = Slot::new(".dtype", "ScalarType", false, false, W747);
const V749: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".atype")], lengths:
    &[Int(4)], spans: &[], selectors: "", space: "" };
static O750: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V749) };
static O751: Operand = Operand { name: "rbits", optional: false, when: All(&[]), shape: Value(V581)
    };
static S752: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rz", ".rp"]);
static S753: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".ue8m0x2"]);
static S754: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f32", ".bf16x2"]);
static R755: Rule = Rule { when: Word(".ue8m0x2"), needs: C718 };
static S756: Slot = Slot::new(".atype", "ScalarType", false, false, &[".ue8m0x2"]);
static S757: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".s2f6x2"]);
static S758: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz", ".rp"]);
static S759: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".ue5m3x2"]);
const C760: Cond = Any(&[Word(".scaled::n1::ue8m0"), Word(".ue5m3x2")]);
static R761: Rule = Rule { when: C760, needs: All(&[C74, C32]) };
const C762: Cond = Not(&Word(".scaled::n1::ue8m0"));
static R763: Rule = Rule { when: Word(".rp"), needs: C762 };
static S764: Slot = Slot::new(".atype", "ScalarType", false, false, &[".ue5m3x2"]);
static R765: Rule = Rule { when: Word(".ue5m3x2"), needs: All(&[C74, C32]) };
static F766: &[Form] = &[Form { attached: 0, slots: &[&S27, &S594, &S595], operands: &[&O597,
    &O599], rules: &[&R604, &R608, &R611] }, Form { attached: 0, slots: &[&S612, &S5, &S27, &S594,
    &S613], operands: &[&O615, &O617, &O619, &O620], rules: &[&R8, &R621, &R632, &R633, &R634] },
    Form { attached: 0, slots: &[&S635, &S5, &S27, &S636, &S595], operands: &[&O615, &O617, &O619,
    &O620], rules: &[&R8, &R621, &R638, &R633, &R634] }, Form { attached: 0, slots: &[&S640, &S5,
    &S27, &S636, &S613], operands: &[&O615, &O617, &O619, &O620], rules: &[&R8, &R621, &R638, &R633,
    &R642, &R648, &R650, &R654, &R659, &R664] }, Form { attached: 0, slots: &[&S665, &S666, &S81,
    &S667, &S668, &S669], operands: &[&O615, &O617, &O619, &O620], rules: &[&R670, &R671, &R673,
    &R675, &R676] }, Form { attached: 0, slots: &[&S677, &S666, &S81, &S667, &S678, &S669],
    operands: &[&O679, &O680, &O681, &O682, &O683, &O684, &O685], rules: &[&R670, &R671, &R690,
    &R16, &R676, &R692] }, Form { attached: 0, slots: &[&S693, &S81, &S694, &S669], operands:
    &[&O696, &O697, &O698, &O699], rules: &[&R670, &R16, &R676] }, Form { attached: 0, slots:
    &[&S665, &S81, &S666, &S667, &S694, &S669], operands: &[&O696, &O697, &O698, &O699], rules:
    &[&R670, &R671, &R65, &R700] }, Form { attached: 0, slots: &[&S665, &S701, &S666, &S667, &S702,
    &S704, &S705], operands: &[&O706, &O68, &O707, &O709], rules: &[&R670, &R711, &R716, &R719,
    &R720, &R725] }, Form { attached: 0, slots: &[&S726, &S666, &S727, &S728], operands: &[&O706,
    &O68], rules: &[&R730, &R719] }, Form { attached: 0, slots: &[&S726, &S666, &S81, &S731, &S732,
    &S734], operands: &[&O706, &O68, &O736], rules: &[&R670, &R730, &R719, &R742, &R745] }, Form {
    attached: 0, slots: &[&S746, &S666, &S701, &S748, &S669], operands: &[&O706, &O750, &O751],
    rules: &[&R670, &R690] }, Form { attached: 0, slots: &[&S752, &S81, &S753, &S754], operands:
    &[&O706, &O68, &O707], rules: &[&R670, &R755] }, Form { attached: 0, slots: &[&S726, &S732,
    &S756], operands: &[&O706, &O68], rules: &[&R755] }, Form { attached: 0, slots: &[&S726, &S701,
    &S666, &S731, &S757, &S754], operands: &[&O706, &O68, &O707, &O736], rules: &[&R670, &R742] },
    Form { attached: 0, slots: &[&S758, &S81, &S702, &S759, &S705], operands: &[&O706, &O68, &O707,
    &O709], rules: &[&R670, &R761, &R763] }, Form { attached: 0, slots: &[&S726, &S727, &S764],
    operands: &[&O706, &O68], rules: &[&R765] }, Form { attached: 0, slots: &[&S726, &S81, &S731,
    &S732, &S764], operands: &[&O706, &O68, &O736], rules: &[&R670, &R765] }];
static S767: Slot = Slot::new(".sat", "", false, true, &[".sat"]);
static S768: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u16", ".s16"]);
static S769: Slot = Slot::new(".atype", "ScalarType", false, false, &[".s32"]);
const V770: Value = Value { role: Out, kinds: Kinds(0x4001), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O771: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V770) };
const V772: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Fixed(".s32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O773: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V772) };
static O774: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V772) };
const C775: Cond = On(Target::sm(72));
const C776: Cond = All(&[C10, C775]);
static R777: Rule = Rule { when: All(&[]), needs: C776 };
const W778: &[&str] = &[".u2", ".s2", ".u4", ".s4", ".u8", ".s8"];
static S779: Slot = Slot::new(".dtype", "ScalarType", false, false, W778);
static S780: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".b32"]);
const V781: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O782: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V781) };
const C783: Cond = Not(&Word(".u8"));
const C784: Cond = Not(&Word(".s8"));
const C785: Cond = All(&[C783, C784]);
const C786: Cond = On(Target::sm(75));
static R787: Rule = Rule { when: C785, needs: C786 };
static F788: &[Form] = &[Form { attached: 0, slots: &[&S767, &S768, &S769], operands: &[&O771,
    &O773, &O774], rules: &[&R777] }, Form { attached: 0, slots: &[&S767, &S779, &S769, &S780],
    operands: &[&O771, &O773, &O774, &O782], rules: &[&R777, &R787] }];
const W789: &[&str] = &[".const", ".global", ".local", ".shared", ".shared::cta",
    ".shared::cluster", ".param", ".param::entry"];
static S790: Slot = Slot::new(".state_space", "StateSpace", false, false, W789);
const V791: Value = Value { role: In, kinds: Kinds(0x203), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: ".state_space" };
static O792: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V791) };
static R793: Rule = Rule { when: Word(".param::entry"), needs: C255 };
static R794: Rule = Rule { when: Word(".const"), needs: C220 };
const C795: Cond = Any(&[Word(".param"), Word(".param::entry")]);
const C796: Cond = Since(Version::new(7, 7));
const C797: Cond = All(&[C796, C195]);
static R798: Rule = Rule { when: C795, needs: C797 };
static S799: Slot = Slot::new(".to", "", false, false, &[".to"]);
static F800: &[Form] = &[Form { attached: 0, slots: &[&S790, &S93], operands: &[&O2, &O792], rules:
    &[&R510, &R191, &R793, &R292, &R794, &R798] }, Form { attached: 1, slots: &[&S799, &S790, &S93],
    operands: &[&O2, &O4], rules: &[&R510, &R191, &R793, &R292, &R794, &R798] }];
static F801: &[Form] = &[Form { attached: 0, slots: &[&S110, &S492], operands: &[&O114, &O116],
    rules: &[&R119] }];
const W802: &[&str] = &[".u16", ".u32", ".u64", ".s16", ".s32", ".s64"];
static S803: Slot = Slot::new(".type", "ScalarType", false, false, W802);
static S804: Slot = Slot::new(".full", "", false, false, &[".full"]);
static R805: Rule = Rule { when: Word(".full"), needs: C7 };
static R806: Rule = Rule { when: All(&[]), needs: C50 };
const C807: Cond = Not(&Word(".rn"));
static R808: Rule = Rule { when: C807, needs: C50 };
static F809: &[Form] = &[Form { attached: 0, slots: &[&S803], operands: &[&O2, &O4, &O26], rules:
    &[] }, Form { attached: 0, slots: &[&S390, &S5, &S6], operands: &[&O2, &O4, &O26], rules: &[&R8,
    &R392] }, Form { attached: 1, slots: &[&S804, &S5, &S6], operands: &[&O2, &O4, &O26], rules:
    &[&R8, &R805] }, Form { attached: 0, slots: &[&S635, &S5, &S6], operands: &[&O2, &O4, &O26],
    rules: &[&R8, &R806] }, Form { attached: 0, slots: &[&S635, &S60], operands: &[&O2, &O4, &O26],
    rules: &[&R808] }, Form { attached: 0, slots: &[&S388], operands: &[&O2, &O4, &O26], rules:
    &[&R396] }];
static S810: Slot = Slot::new(".atype", "ScalarType", false, false, &[".u32", ".s32"]);
static S811: Slot = Slot::new(".btype", "ScalarType", false, false, &[".u32", ".s32"]);
static O812: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V302) };
const C813: Cond = On(Target::sm(61));
const C814: Cond = All(&[C199, C813]);
static R815: Rule = Rule { when: All(&[]), needs: C814 };
static F816: &[Form] = &[Form { attached: 1, slots: &[&S355, &S810, &S811], operands: &[&O298, &O68,
    &O73, &O812], rules: &[&R815] }];
static F817: &[Form] = &[Form { attached: 0, slots: &[&S810, &S811], operands: &[&O298, &O68, &O73,
    &O812], rules: &[&R815] }];
const V818: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O819: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V818) };
static O820: Operand = Operand { name: "p", optional: false, when: All(&[]), shape: Value(V104) };
static O821: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O819,
    &O820]) };
static F822: &[Form] = &[Form { attached: 0, slots: &[&S283], operands: &[&O821, &O303], rules:
    &[&R462] }];
const C823: Cond = All(&[C14, C786]);
static R824: Rule = Rule { when: All(&[]), needs: C823 };
static F825: &[Form] = &[Form { attached: 0, slots: &[&S390, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R392] }, Form { attached: 0, slots: &[&S390, &S9], operands: &[&O2, &O4], rules:
    &[&R392, &R824] }, Form { attached: 0, slots: &[&S390, &S77, &S13], operands: &[&O2, &O4],
    rules: &[&R8, &R392, &R65] }, Form { attached: 0, slots: &[&S6], operands: &[&O2, &O4], rules:
    &[&R396] }];
static F826: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[] }];
static S827: Slot = Slot::new(".op_restrict::fetching", "", true, false,
    &[".op_restrict::fetching"]);
const C828: Cond = All(&[C357, C58]);
static R829: Rule = Rule { when: All(&[]), needs: C828 };
static F830: &[Form] = &[Form { attached: 0, slots: &[&S827], operands: &[], rules: &[&R829] }];
const C831: Cond = All(&[C394, C58]);
static R832: Rule = Rule { when: All(&[]), needs: C831 };
static F833: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R832] }];
static S834: Slot = Slot::new(".state_space", "StateSpace", false, false, &[".shared::cta"]);
static S835: Slot = Slot::new(".completion", "Completion", false, false,
    &[".mbarrier::complete_tx::16B"]);
static S836: Slot = Slot::new(".report", "Report", false, false, &[".mbarrier::report::fabric"]);
static S837: Slot = Slot::new(".semantics", "Semantics", false, false, &[".relaxed"]);
static S838: Slot = Slot::new(".scope", "Scope", false, false, &[".sys"]);
const W839: &[&str] = &[".and", ".or", ".xor", ".add", ".min", ".max", ".exch", ".cas"];
static S840: Slot = Slot::new(".operation", "Operation", false, false, W839);
const W841: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f32", ".f64", ".b128",
    ".f16x2", ".bf16x2"];
static S842: Slot = Slot::new(".type", "ScalarType", false, false, W841);
const V843: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O844: Operand = Operand { name: "endpoint", optional: false, when: All(&[]), shape:
    Value(V843) };
static O845: Operand = Operand { name: "offset", optional: false, when: All(&[]), shape: Value(V133)
    };
static O846: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O844,
    &O845]) };
static O847: Operand = Operand { name: "destination", optional: false, when: All(&[]), shape:
    Value(V112) };
static O848: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O847]) };
static O849: Operand = Operand { name: "mbarrier", optional: false, when: All(&[]), shape:
    Value(V112) };
static O850: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O849]) };
static R851: Rule = Rule { when: Word(".relaxed"), needs: Word(".sys") };
const C852: Cond = Any(&[Word(".s32"), Word(".s64")]);
static R853: Rule = Rule { when: C852, needs: C553 };
const C854: Cond = Any(&[Word(".f32"), Word(".f64")]);
static R855: Rule = Rule { when: C854, needs: Word(".add") };
const C856: Cond = Any(&[Word(".add"), Word(".min"), Word(".max")]);
const C857: Cond = Not(&Word(".b32"));
const C858: Cond = Not(&Word(".b64"));
const C859: Cond = All(&[C857, C858, C467]);
static R860: Rule = Rule { when: C856, needs: C859 };
const C861: Cond = Any(&[Word(".exch"), Word(".cas")]);
const C862: Cond = Any(&[Word(".b32"), Word(".b64"), Word(".b128")]);
static R863: Rule = Rule { when: C861, needs: C862 };
static F864: &[Form] = &[Form { attached: 0, slots: &[&S834, &S835, &S836, &S179, &S837, &S838,
    &S840, &S842], operands: &[&O846, &O848, &O496, &O850, &O186], rules: &[&R191, &R192, &R851,
    &R586, &R561, &R853, &R855, &R860, &R863] }];
static S865: Slot = Slot::new(".scope", "Scope", true, false, &[".sys"]);
static O866: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V302)
    };
static F867: &[Form] = &[Form { attached: 0, slots: &[&S834, &S376, &S836, &S179, &S540, &S865,
    &S378], operands: &[&O848, &O846, &O866, &O850, &O186], rules: &[&R191, &R192, &R851, &R829] }];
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
    &O844, &O845, &O137, &O139, &O141, &O873]) };
static F875: &[Form] = &[Form { attached: 0, slots: &[&S834, &S376, &S836, &S179, &S125, &S868,
    &S869, &S130, &S540, &S865, &S378], operands: &[&O848, &O874, &O850, &O186], rules: &[&R191,
    &R192, &R851, &R75, &R152, &R154] }];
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
const C885: Cond = All(&[C857, C858]);
static R886: Rule = Rule { when: C856, needs: C885 };
const C887: Cond = Cond::Slot(".accumulator", &[]);
static R888: Rule = Rule { when: C887, needs: Word(".add") };
const C889: Cond = Any(&[Word(".e4m3"), Word(".e5m2")]);
const C890: Cond = All(&[Word(".add"), C889]);
static R891: Rule = Rule { when: C890, needs: C887 };
static R892: Rule = Rule { when: Word(".acc::f16"), needs: C889 };
const C893: Cond = Cond::Slot(".type", &[".f16", ".bf16", ".e4m3", ".e5m2"]);
static R894: Rule = Rule { when: Word(".acc::f32"), needs: C893 };
const C895: Cond = Any(&[C887, Word(".e4m3"), Word(".e5m2")]);
static R896: Rule = Rule { when: C895, needs: C383 };
static F897: &[Form] = &[Form { attached: 0, slots: &[&S876, &S834, &S376, &S836, &S540, &S865,
    &S878, &S879, &S881, &S283], operands: &[&O848, &O846, &O866, &O850, &O883], rules: &[&R191,
    &R851, &R829, &R561, &R853, &R884, &R886, &R888, &R891, &R892, &R894, &R896] }];
static S898: Slot = Slot::new(".multimem", "", true, false, &[".multimem"]);
static S899: Slot = Slot::new(".counted::bytes", "", true, false, &[".counted::bytes"]);
static O900: Operand = Operand { name: "counter_offset", optional: false, when:
    Word(".counted::bytes"), shape: Value(V133) };
static O901: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O844,
    &O845, &O900]) };
const V902: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b16")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O903: Operand = Operand { name: "byte_mask", optional: false, when: Word(".cp_mask"), shape:
    Value(V902) };
const C904: Cond = Not(&Word(".counted::bytes"));
static R905: Rule = Rule { when: Word(".cp_mask"), needs: C904 };
static F906: &[Form] = &[Form { attached: 0, slots: &[&S898, &S834, &S835, &S836, &S899, &S179,
    &S486, &S540, &S865, &S378], operands: &[&O901, &O496, &O866, &O850, &O903, &O186], rules:
    &[&R191, &R192, &R851, &R829, &R905] }];
static O907: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O871,
    &O844, &O845, &O900, &O137, &O139, &O141, &O873]) };
static F908: &[Form] = &[Form { attached: 0, slots: &[&S898, &S834, &S835, &S836, &S899, &S179,
    &S125, &S868, &S869, &S130, &S540, &S865, &S378], operands: &[&O907, &O496, &O866, &O850,
    &O186], rules: &[&R191, &R192, &R851, &R75, &R152, &R154] }];
const W909: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f32", ".f16", ".bf16",
    ".f64"];
static S910: Slot = Slot::new(".type", "ScalarType", false, false, W909);
static F911: &[Form] = &[Form { attached: 0, slots: &[&S898, &S834, &S835, &S836, &S899, &S179,
    &S540, &S865, &S878, &S910], operands: &[&O901, &O496, &O866, &O850, &O186], rules: &[&R191,
    &R192, &R851, &R829, &R561, &R853, &R855, &R886] }];
static F912: &[Form] = &[Form { attached: 0, slots: &[&S898, &S834, &S835, &S836, &S899, &S179,
    &S125, &S868, &S869, &S130, &S540, &S865, &S878], operands: &[&O907, &O496, &O866, &O850,
    &O186], rules: &[&R191, &R192, &R851, &R75, &R152, &R154] }];
static S913: Slot = Slot::new(".sync_restrict::reads", "", false, false,
    &[".sync_restrict::reads"]);
static O914: Operand = Operand { name: "pending", optional: true, when: All(&[]), shape: Value(V526)
    };
static S915: Slot = Slot::new(".sync_restrict::read", "", false, false, &[".sync_restrict::read"]);
static R916: Rule = Rule { when: All(&[]), needs: C394 };
static F917: &[Form] = &[Form { attached: 0, slots: &[&S913], operands: &[&O914], rules: &[&R829] },
    Form { attached: 0, slots: &[&S915], operands: &[&O527], rules: &[&R829, &R916] }];
const W918: &[&str] = &[".sc", ".acq_rel", ".acquire", ".release"];
static S919: Slot = Slot::new(".semantics", "Semantics", true, false, W918);
static S920: Slot = Slot::new(".scope", "Scope", false, false, &[".cta", ".cluster", ".gpu",
    ".sys"]);
static R921: Rule = Rule { when: All(&[]), needs: C196 };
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
const C936: Cond = All(&[C394, C38]);
static R937: Rule = Rule { when: All(&[]), needs: C936 };
static S938: Slot = Slot::new(".proxy", "", false, false, &[".proxy"]);
static R939: Rule = Rule { when: Word(".proxy"), needs: C428 };
static S940: Slot = Slot::new(".semantics", "Semantics", false, false, &[".acquire", ".release"]);
static R941: Rule = Rule { when: All(&[]), needs: All(&[C74, C38]) };
const W942: &[&str] = &[".global", ".shared::cta", ".shared::cluster"];
static S943: Slot = Slot::new(".state_space", "StateSpace", true, false, W942);
static S944: Slot = Slot::new(".direction", "ProxyDirection", false, false,
    &[".tensormap::generic"]);
static R945: Rule = Rule { when: All(&[]), needs: C256 };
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
static F956: &[Form] = &[Form { attached: 0, slots: &[&S919, &S920], operands: &[], rules: &[&R267,
    &R921, &R923] }, Form { attached: 0, slots: &[&S924, &S925, &S926], operands: &[], rules:
    &[&R267, &R921, &R929] }, Form { attached: 0, slots: &[&S930, &S932, &S926], operands: &[],
    rules: &[&R267, &R921, &R929, &R933] }, Form { attached: 0, slots: &[&S934, &S935, &S930,
    &S838], operands: &[], rules: &[&R921, &R937] }, Form { attached: 1, slots: &[&S938, &S934],
    operands: &[], rules: &[&R921, &R939] }, Form { attached: 1, slots: &[&S938, &S934, &S940,
    &S838], operands: &[], rules: &[&R921, &R939, &R941] }, Form { attached: 1, slots: &[&S938,
    &S374, &S943], operands: &[], rules: &[&R510, &R191, &R921, &R939, &R462] }, Form { attached: 1,
    slots: &[&S938, &S944, &S930, &S920], operands: &[], rules: &[&R267, &R921, &R939, &R945] },
    Form { attached: 1, slots: &[&S938, &S944, &S924, &S920], operands: &[&O948, &O116], rules:
    &[&R267, &R921, &R939, &R945] }, Form { attached: 1, slots: &[&S938, &S949, &S924, &S925,
    &S926], operands: &[], rules: &[&R267, &R921, &R939, &R929] }, Form { attached: 1, slots:
    &[&S938, &S949, &S930, &S950, &S926], operands: &[], rules: &[&R267, &R921, &R939, &R929] },
    Form { attached: 1, slots: &[&S938, &S949, &S930, &S952, &S953], operands: &[], rules: &[&R267,
    &R921, &R939, &R941] }, Form { attached: 1, slots: &[&S938, &S955, &S934, &S940, &S838],
    operands: &[], rules: &[&R921, &R939, &R829] }];
static R957: Rule = Rule { when: All(&[]), needs: C7 };
static S958: Slot = Slot::new(".oob", "", true, false, &[".oob"]);
static R959: Rule = Rule { when: Word(".relu"), needs: All(&[C14, C15]) };
static R960: Rule = Rule { when: Word(".oob"), needs: C270 };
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
static F970: &[Form] = &[Form { attached: 0, slots: &[&S635, &S5, &S27, &S6], operands: &[&O2, &O4,
    &O26, &O263], rules: &[&R8, &R292] }, Form { attached: 0, slots: &[&S635, &S5, &S55], operands:
    &[&O2, &O4, &O26, &O263], rules: &[&R8, &R59] }, Form { attached: 0, slots: &[&S635, &S60],
    operands: &[&O2, &O4, &O26, &O263], rules: &[&R957] }, Form { attached: 0, slots: &[&S726,
    &S958, &S5, &S27, &S666, &S9], operands: &[&O2, &O4, &O26, &O263], rules: &[&R8, &R959, &R960,
    &R63, &R962, &R964] }, Form { attached: 0, slots: &[&S635, &S958, &S666, &S13], operands: &[&O2,
    &O4, &O26, &O263], rules: &[&R959, &R960, &R16] }, Form { attached: 0, slots: &[&S635, &S27,
    &S6, &S66], operands: &[&O2, &O68, &O965, &O263], rules: &[&R69] }, Form { attached: 0, slots:
    &[&S635, &S55, &S70, &S71, &S966], operands: &[&O2, &O68, &O73, &O968], rules: &[&R59, &R75] },
    Form { attached: 0, slots: &[&S61, &S81, &S82, &S84, &S969], operands: &[&O2, &O68, &O73,
    &O263], rules: &[&R89] }];
const V971: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O972: Operand = Operand { name: "mask", optional: false, when: All(&[]), shape: Value(V971)
    };
static O973: Operand = Operand { name: "base", optional: false, when: All(&[]), shape: Value(V971)
    };
static O974: Operand = Operand { name: "offset", optional: false, when: All(&[]), shape: Value(V971)
    };
static F975: &[Form] = &[Form { attached: 0, slots: &[&S18], operands: &[&O20, &O972, &O973, &O974],
    rules: &[&R305] }];
static S976: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared::cluster"]);
static F977: &[Form] = &[Form { attached: 0, slots: &[&S976, &S93], operands: &[&O298, &O792],
    rules: &[&R510, &R65] }];
static S978: Slot = Slot::new(".action", "GridDependency", false, false, &[".launch_dependents",
    ".wait"]);
static F979: &[Form] = &[Form { attached: 0, slots: &[&S978], operands: &[], rules: &[&R65] }];
const V980: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u64"),
    TypeRef::Fixed(".u32")], lengths: &[], spans: &[], selectors: "", space: "" };
static O981: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V980) };
static F982: &[Form] = &[Form { attached: 0, slots: &[&S790], operands: &[&O820, &O981], rules:
    &[&R510, &R191, &R793, &R292, &R794, &R798] }];
static S983: Slot = Slot::new(".opaque_type", "OpaqueType", false, false, &[".texref",
    ".samplerref", ".surfref"]);
static O984: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V185) };
const C985: Cond = Since(Version::new(4, 0));
const C986: Cond = All(&[C985, C22]);
static R987: Rule = Rule { when: All(&[]), needs: C986 };
static F988: &[Form] = &[Form { attached: 0, slots: &[&S983], operands: &[&O820, &O984], rules:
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
static O1002: Operand = Operand { name: "d", optional: false, when: Not(&C268), shape: Value(V1001)
    };
const V1003: Value = Value { role: Out, kinds: Kinds(0x4801), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1004: Operand = Operand { name: "d", optional: false, when: C268, shape: Value(V1003) };
const V1005: Value = Value { role: In, kinds: Kinds(0x10004), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".state_space" };
static O1006: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1005) };
static O1007: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1006]) };
const C1008: Cond = Any(&[C416, C189]);
static R1009: Rule = Rule { when: C1008, needs: C64 };
const C1010: Cond = Any(&[Word(".param::entry"), Word(".param::func")]);
static R1011: Rule = Rule { when: C1010, needs: C255 };
const C1012: Cond = All(&[C255, C195]);
static R1013: Rule = Rule { when: Word(".b128"), needs: C1012 };
const C1014: Cond = Cond::Slot(".cache_operator", &[]);
const C1015: Cond = Any(&[Not(&C203), C1014]);
static R1016: Rule = Rule { when: C1015, needs: C207 };
const C1017: Cond = Since(Version::new(1, 1));
static R1018: Rule = Rule { when: Word(".volatile"), needs: C1017 };
const C1019: Cond = Cond::Operand("a", Test::Is(Kinds(1)));
static R1020: Rule = Rule { when: Word(".param::func"), needs: Not(&C1019) };
const W1021: &[&str] = &[".weak", ".relaxed", ".acquire", ".release"];
const C1022: Cond = Cond::Slot(".semantics", W1021);
static R1023: Rule = Rule { when: C1022, needs: C196 };
const C1024: Cond = Cond::Slot(".semantics", &[".relaxed", ".acquire", ".release"]);
static R1025: Rule = Rule { when: C1024, needs: C198 };
static R1026: Rule = Rule { when: C198, needs: C1024 };
const W1027: &[&str] = &[".shared", ".shared::cta", ".shared::cluster"];
const C1028: Cond = Cond::Slot(".state_space", W1027);
const C1029: Cond = Any(&[Word(".global"), Not(&C203), C1028]);
static R1030: Rule = Rule { when: C198, needs: C1029 };
const W1031: &[&str] = &[".shared", ".shared::cta", ".shared::cluster", ".local"];
const C1032: Cond = Cond::Slot(".state_space", W1031);
const C1033: Cond = Any(&[Word(".global"), Not(&C203), C1032]);
static R1034: Rule = Rule { when: Word(".volatile"), needs: C1033 };
const C1035: Cond = All(&[Word(".volatile"), Word(".local")]);
static R1036: Rule = Rule { when: C1035, needs: C723 };
const C1037: Cond = Any(&[Not(&C193), Word(".weak")]);
static R1038: Rule = Rule { when: C1014, needs: C1037 };
const C1039: Cond = Cond::Slot(".l1_eviction_priority", &[]);
static R1040: Rule = Rule { when: C1014, needs: Not(&C1039) };
const C1041: Cond = Any(&[C1039, Word(".L2::cache_hint")]);
const C1042: Cond = Not(&Word(".volatile"));
static R1043: Rule = Rule { when: C1041, needs: C1042 };
const C1044: Cond = Cond::Slot(".eviction_priority", &[]);
const C1045: Cond = Any(&[C1039, C1044, Word(".L2::cache_hint"), C418]);
static R1046: Rule = Rule { when: C1045, needs: C204 };
const C1047: Cond = All(&[C117, C195]);
static R1048: Rule = Rule { when: C1039, needs: C1047 };
const C1049: Cond = All(&[C117, C786]);
static R1050: Rule = Rule { when: C418, needs: C1049 };
static R1051: Rule = Rule { when: Word(".L2::256B"), needs: C15 };
const C1052: Cond = AtMost(&Binary(&Digits(".type", ""), '*', &Digits(".vector", "")), &Int(256));
const C1053: Cond = All(&[C1052, C467]);
static R1054: Rule = Rule { when: C268, needs: C1053 };
const C1055: Cond = AtMost(&Int(256), &Binary(&Digits(".type", ""), '*', &Digits(".vector", "")));
const C1056: Cond = All(&[C268, C1052, C1055]);
static R1057: Rule = Rule { when: C1056, needs: C204 };
const C1058: Cond = Since(Version::new(8, 8));
const C1059: Cond = All(&[C1058, C58]);
static R1060: Rule = Rule { when: C1056, needs: C1059 };
const C1061: Cond = All(&[C1052, C1055]);
static R1062: Rule = Rule { when: C1044, needs: C1061 };
const C1063: Cond = Cond::Operand("a", Test::Is(Kinds(65536)));
const C1064: Cond = All(&[C204, C1037]);
static R1065: Rule = Rule { when: C1063, needs: C1064 };
static R1066: Rule = Rule { when: C1063, needs: All(&[C37, C38]) };
static S1067: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".ca", ".cg",
    ".cs"]);
static S1068: Slot = Slot::new(".nc", "", false, false, &[".nc"]);
static R1069: Rule = Rule { when: C1063, needs: C204 };
static R1070: Rule = Rule { when: All(&[]), needs: C222 };
static S1071: Slot = Slot::new(".mmio", "", false, false, &[".mmio"]);
static S1072: Slot = Slot::new(".semantics", "Semantics", false, false, &[".relaxed", ".acquire"]);
static O1073: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1001) };
static R1074: Rule = Rule { when: C198, needs: C204 };
const C1075: Cond = Since(Version::new(8, 2));
const C1076: Cond = All(&[C1075, C195]);
static R1077: Rule = Rule { when: Word(".mmio"), needs: C1076 };
const C1078: Cond = Not(&Word(".relaxed"));
const C1079: Cond = All(&[Word(".mmio"), C1078]);
static R1080: Rule = Rule { when: C1079, needs: C357 };
const C1081: Cond = All(&[C204, Not(&C193)]);
static R1082: Rule = Rule { when: C1063, needs: C1081 };
static S1083: Slot = Slot::new(".nc", "", true, false, &[".nc"]);
static S1084: Slot = Slot::new(".proxy::readonly", "", false, false, &[".proxy::readonly"]);
static R1085: Rule = Rule { when: Word(".proxy::readonly"), needs: All(&[C74, C38]) };
static R1086: Rule = Rule { when: All(&[]), needs: C467 };
static R1087: Rule = Rule { when: Word(".nc"), needs: Word(".global") };
static F1088: &[Form] = &[Form { attached: 0, slots: &[&S990, &S175, &S992, &S993, &S995, &S997,
    &S179, &S401, &S998, &S1000], operands: &[&O1002, &O1004, &O1007, &O186], rules: &[&R188,
    &R1009, &R1011, &R192, &R1013, &R1016, &R1018, &R1020, &R1023, &R1025, &R1026, &R1030, &R1034,
    &R1036, &R1038, &R1040, &R1043, &R1046, &R1048, &R1050, &R1051, &R260, &R1054, &R1057, &R1060,
    &R1062, &R1065, &R1066] }, Form { attached: 0, slots: &[&S493, &S1067, &S1068, &S995, &S997,
    &S179, &S401, &S998, &S1000], operands: &[&O1002, &O1004, &O1007, &O186], rules: &[&R192,
    &R1013, &R1016, &R1040, &R1046, &R1048, &R1050, &R1051, &R1054, &R1057, &R1060, &R1062, &R1069,
    &R1066, &R1070] }, Form { attached: 0, slots: &[&S1071, &S1072, &S838, &S110, &S1000], operands:
    &[&O1073, &O114], rules: &[&R1013, &R208, &R1023, &R1025, &R1026, &R1074, &R260, &R1077, &R1080,
    &R1082, &R1066] }, Form { attached: 0, slots: &[&S110, &S1083, &S1084, &S998, &S1000], operands:
    &[&O1002, &O1004, &O114], rules: &[&R1013, &R208, &R1054, &R1057, &R1060, &R1069, &R1066,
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
const C1098: Cond = All(&[C10, C786]);
static R1099: Rule = Rule { when: All(&[]), needs: C1098 };
static S1100: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n16"]);
static S1101: Slot = Slot::new(".trans", "", false, false, &[".trans"]);
static S1102: Slot = Slot::new(".type", "ScalarType", false, false, &[".b8"]);
const V1103: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Int(2), '*', &Digits(".num", ""))], spans: &[], selectors: "", space: "" };
static O1104: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1103) };
static R1105: Rule = Rule { when: Word(".b8"), needs: C718 };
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
static R1114: Rule = Rule { when: Word(".b8x16"), needs: C718 };
const C1115: Cond = Not(&Word(".trans"));
static R1116: Rule = Rule { when: Word(".m8n16"), needs: C1115 };
static S1117: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n16"]);
static S1118: Slot = Slot::new(".type", "ScalarType", false, false, &[".s8"]);
static S1119: Slot = Slot::new(".source_type", "ScalarType", false, false, &[".s4"]);
const C1120: Cond = Any(&[C475, C167, C168, C33]);
const C1121: Cond = All(&[C74, C1120]);
static R1122: Rule = Rule { when: All(&[]), needs: C1121 };
static F1123: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1089, &S1090, &S1091, &S1092, &S534,
    &S1093], operands: &[&O1095, &O1097], rules: &[&R191, &R1099] }, Form { attached: 0, slots:
    &[&S283, &S1089, &S1100, &S1091, &S1101, &S534, &S1102], operands: &[&O1104, &O1097], rules:
    &[&R191, &R1099, &R1105, &R1108] }, Form { attached: 0, slots: &[&S283, &S1089, &S1109, &S1091,
    &S1092, &S534, &S1110, &S1111], operands: &[&O1113, &O1097], rules: &[&R191, &R1099, &R1114,
    &R1108, &R1116] }, Form { attached: 0, slots: &[&S283, &S1089, &S1117, &S1091, &S534, &S1118,
    &S1119], operands: &[&O1095, &O1097], rules: &[&R191, &R1099, &R1122] }];
static S1124: Slot = Slot::new(".vector", "VectorSize", true, false, &[".v2", ".v4"]);
static R1125: Rule = Rule { when: All(&[]), needs: C272 };
static F1126: &[Form] = &[Form { attached: 0, slots: &[&S110, &S1124, &S1000], operands: &[&O1002,
    &O1004, &O114], rules: &[&R1013, &R292, &R1125] }];
static F1127: &[Form] = &[Form { attached: 0, slots: &[&S390, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R392] }, Form { attached: 0, slots: &[&S6], operands: &[&O2, &O4], rules:
    &[&R396] }];
static O1128: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V971) };
static O1129: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V971) };
static O1130: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V971) };
static O1131: Operand = Operand { name: "lut", optional: false, when: All(&[]), shape: Value(V537)
    };
const C1132: Cond = On(Target::sm(50));
const C1133: Cond = All(&[C49, C1132]);
static R1134: Rule = Rule { when: All(&[]), needs: C1133 };
const V1135: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1136: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1135) };
static O1137: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O1136,
    &O820]) };
static O1138: Operand = Operand { name: "q", optional: false, when: All(&[]), shape: Value(V106) };
static R1139: Rule = Rule { when: All(&[]), needs: C1076 };
static F1140: &[Form] = &[Form { attached: 0, slots: &[&S18], operands: &[&O20, &O1128, &O1129,
    &O1130, &O1131], rules: &[&R1134] }, Form { attached: 0, slots: &[&S300, &S18], operands:
    &[&O1137, &O1128, &O1129, &O1130, &O1131, &O1138], rules: &[&R1134, &R1139] }];
static S1141: Slot = Slot::new(".part", "ProductPart", false, false, &[".hi"]);
static S1142: Slot = Slot::new(".type", "ScalarType", false, false, &[".s32"]);
static S1143: Slot = Slot::new(".part", "ProductPart", false, false, &[".wide"]);
static S1144: Slot = Slot::new(".type", "ScalarType", false, false, &[".u16", ".u32", ".s16",
    ".s32"]);
const V1145: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Scaled(".type", 8)],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1146: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1145) };
const V1147: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Scaled(".type", 8)],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1148: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V1147) };
const C1149: Cond = Since(Version::new(3, 0));
const C1150: Cond = All(&[C1149, C50]);
static R1151: Rule = Rule { when: All(&[]), needs: C1150 };
static R1152: Rule = Rule { when: C649, needs: C50 };
const C1153: Cond = Since(Version::new(3, 2));
const C1154: Cond = Any(&[Not(&C1153), Not(&C50)]);
static R1155: Rule = Rule { when: Not(&C649), needs: C1154 };
static R1156: Rule = Rule { when: Not(&C649), needs: Not(&C7) };
static F1157: &[Form] = &[Form { attached: 1, slots: &[&S355, &S803], operands: &[&O2, &O4, &O26,
    &O263], rules: &[] }, Form { attached: 1, slots: &[&S1141, &S767, &S1142], operands: &[&O2, &O4,
    &O26, &O263], rules: &[] }, Form { attached: 1, slots: &[&S1143, &S1144], operands: &[&O1146,
    &O4, &O26, &O1148], rules: &[] }, Form { attached: 1, slots: &[&S355, &S43, &S44], operands:
    &[&O2, &O4, &O26, &O263], rules: &[&R1151, &R51] }, Form { attached: 0, slots: &[&S52, &S5,
    &S27, &S6], operands: &[&O2, &O4, &O26, &O263], rules: &[&R8, &R1152, &R1155] }, Form {
    attached: 0, slots: &[&S52, &S60], operands: &[&O2, &O4, &O26, &O263], rules: &[&R1156] }];
static S1158: Slot = Slot::new(".type", "ScalarType", false, false, &[".u32", ".s32"]);
const C1159: Cond = Cond::Slot(".part", &[".hi"]);
const C1160: Cond = All(&[C1159, Word(".s32")]);
static R1161: Rule = Rule { when: Word(".sat"), needs: C1160 };
static F1162: &[Form] = &[Form { attached: 1, slots: &[&S355, &S27, &S1158], operands: &[&O2, &O4,
    &O26, &O263], rules: &[&R1161] }];
static F1163: &[Form] = &[Form { attached: 1, slots: &[&S355, &S91, &S44], operands: &[&O2, &O4,
    &O26, &O263], rules: &[&R1151, &R51] }];
static F1164: &[Form] = &[Form { attached: 0, slots: &[&S976, &S93], operands: &[&O2, &O792, &O325],
    rules: &[&R510, &R65] }];
static S1165: Slot = Slot::new(".mode", "VoteMode", false, false, &[".any"]);
static S1166: Slot = Slot::new(".mode", "VoteMode", false, false, &[".all"]);
const V1167: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1168: Operand = Operand { name: "p", optional: true, when: All(&[]), shape: Value(V1167) };
static O1169: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O819,
    &O1168]) };
static F1170: &[Form] = &[Form { attached: 0, slots: &[&S1165, &S283, &S180], operands: &[&O298,
    &O4, &O303], rules: &[&R921] }, Form { attached: 0, slots: &[&S1166, &S283, &S180], operands:
    &[&O1169, &O4, &O303], rules: &[&R921] }];
const W1171: &[&str] = &[".u16", ".u32", ".u64", ".u16x2", ".u8x4", ".s16", ".s64", ".f64"];
static S1172: Slot = Slot::new(".type", "ScalarType", false, false, W1171);
static R1173: Rule = Rule { when: Word(".u8x4"), needs: C34 };
static R1174: Rule = Rule { when: Word(".u16x2"), needs: All(&[C37, C38]) };
static S1175: Slot = Slot::new(".type", "ScalarType", false, false, &[".s16x2", ".s32", ".s8x4"]);
static R1176: Rule = Rule { when: Word(".s8x4"), needs: C34 };
static R1177: Rule = Rule { when: Word(".s16x2"), needs: All(&[C37, C38]) };
static R1178: Rule = Rule { when: Word(".relu"), needs: All(&[C37, C38]) };
static S1179: Slot = Slot::new(".NaN", "", true, true, &[".NaN"]);
static S1180: Slot = Slot::new(".xorsign", "", true, false, &[".xorsign"]);
static S1181: Slot = Slot::new(".abs", "", true, false, &[".abs"]);
static S1182: Slot = Slot::new(".type", "ScalarType", false, false, &[".f32", ".f16", ".f16x2"]);
const C1183: Cond = Cond::Slot(".type", &[".f16", ".f16x2", ".bf16", ".bf16x2"]);
const C1184: Cond = Any(&[Word(".NaN"), C1183]);
static R1185: Rule = Rule { when: C1184, needs: All(&[C14, C15]) };
static R1186: Rule = Rule { when: Word(".xorsign"), needs: Word(".abs") };
const C1187: Cond = Since(Version::new(7, 2));
const C1188: Cond = On(Target::sm(86));
const C1189: Cond = All(&[C1187, C1188]);
static R1190: Rule = Rule { when: Word(".xorsign"), needs: C1189 };
static R1191: Rule = Rule { when: Word(".abs"), needs: Word(".xorsign") };
static R1192: Rule = Rule { when: Word(".NaN"), needs: All(&[C14, C15]) };
static R1193: Rule = Rule { when: All(&[]), needs: C1059 };
static F1194: &[Form] = &[Form { attached: 0, slots: &[&S1172], operands: &[&O2, &O4, &O26], rules:
    &[&R1173, &R1174] }, Form { attached: 0, slots: &[&S666, &S1175], operands: &[&O2, &O4, &O26],
    rules: &[&R1176, &R1177, &R1178] }, Form { attached: 0, slots: &[&S5, &S1179, &S1180, &S1181,
    &S1182], operands: &[&O2, &O4, &O26], rules: &[&R8, &R1185, &R1186, &R1190, &R1191] }, Form {
    attached: 0, slots: &[&S1179, &S1180, &S1181, &S13], operands: &[&O2, &O4, &O26], rules:
    &[&R1185, &R1186, &R1190, &R1191] }, Form { attached: 0, slots: &[&S5, &S1179, &S1181, &S6],
    operands: &[&O2, &O4, &O26, &O263], rules: &[&R8, &R1192, &R1193] }];
static S1195: Slot = Slot::new(".state_space", "StateSpace", true, false, W1027);
static S1196: Slot = Slot::new(".multicast::cluster::32b", "", true, false,
    &[".multicast::cluster::32b"]);
const V1197: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u64")],
    lengths: &[], spans: &[], selectors: "", space: "" };
const C1198: Cond = Not(&Word(".shared::cluster"));
static O1199: Operand = Operand { name: "state", optional: false, when: C1198, shape: Value(V1197)
    };
const V1200: Value = Value { role: Out, kinds: Kinds(0x800), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O1201: Operand = Operand { name: "state", optional: false, when: Word(".shared::cluster"),
    shape: Value(V1200) };
const V1202: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(1, 4294967295, 1)], selectors: "", space: "" };
static O1203: Operand = Operand { name: "count", optional: true, when: All(&[]), shape: Value(V1202)
    };
static O1204: Operand = Operand { name: "cta_mask", optional: false, when:
    Word(".multicast::cluster::32b"), shape: Value(V302) };
static R1205: Rule = Rule { when: C193, needs: C198 };
static R1206: Rule = Rule { when: C198, needs: C193 };
const C1207: Cond = Any(&[Word(".shared::cluster"), Not(&C203)]);
static R1208: Rule = Rule { when: Word(".multicast::cluster::32b"), needs: C1207 };
const C1209: Cond = Cond::Operand("state", Test::Is(Kinds(2048)));
static R1210: Rule = Rule { when: C1209, needs: C657 };
static R1211: Rule = Rule { when: Word(".shared::cluster"), needs: C37 };
static R1212: Rule = Rule { when: Word(".relaxed"), needs: All(&[C57, C38]) };
const C1213: Cond = Cond::Operand("count", Test::Present);
static R1214: Rule = Rule { when: C1213, needs: All(&[C64, C38]) };
static S1215: Slot = Slot::new(".expect_tx", "", false, false, &[".expect_tx"]);
static O1216: Operand = Operand { name: "tx_count", optional: false, when: All(&[]), shape:
    Value(V302) };
static S1217: Slot = Slot::new(".noComplete", "", false, false, &[".noComplete"]);
static S1218: Slot = Slot::new(".semantics", "Semantics", true, false, &[".release"]);
static S1219: Slot = Slot::new(".scope", "Scope", true, false, &[".cta"]);
static O1220: Operand = Operand { name: "state", optional: false, when: All(&[]), shape:
    Value(V1197) };
static O1221: Operand = Operand { name: "count", optional: false, when: All(&[]), shape:
    Value(V1202) };
static F1222: &[Form] = &[Form { attached: 0, slots: &[&S309, &S482, &S1195, &S1196, &S535],
    operands: &[&O1199, &O1201, &O380, &O1203, &O1204], rules: &[&R188, &R191, &R459, &R1205,
    &R1206, &R310, &R1208, &R459, &R1210, &R16, &R1211, &R1212, &R1214] }, Form { attached: 1,
    slots: &[&S1215, &S309, &S482, &S1195, &S1196, &S535], operands: &[&O1199, &O1201, &O380,
    &O1216, &O1204], rules: &[&R188, &R191, &R459, &R1205, &R1206, &R310, &R1208, &R459, &R1210,
    &R16, &R1211, &R1212, &R462] }, Form { attached: 0, slots: &[&S1217, &S1218, &S1219, &S534,
    &S535], operands: &[&O1220, &O380, &O1221], rules: &[&R191, &R1205, &R1206, &R310, &R1210, &R16]
    }];
static F1223: &[Form] = &[Form { attached: 0, slots: &[&S309, &S482, &S1195, &S1196, &S535],
    operands: &[&O1199, &O1201, &O380, &O1203, &O1204], rules: &[&R188, &R191, &R459, &R1205,
    &R1206, &R310, &R1208, &R459, &R16, &R1211, &R1212, &R1214] }, Form { attached: 1, slots:
    &[&S1215, &S309, &S482, &S1195, &S1196, &S535], operands: &[&O1199, &O1201, &O380, &O1216,
    &O1204], rules: &[&R188, &R191, &R459, &R1205, &R1206, &R310, &R1208, &R459, &R16, &R1211,
    &R1212, &R462] }, Form { attached: 0, slots: &[&S1217, &S1218, &S1219, &S534, &S535], operands:
    &[&O1220, &O380, &O1221], rules: &[&R191, &R1205, &R1206, &R310, &R16] }];
static S1224: Slot = Slot::new(".layout", "MbarrierLayout", false, false, &[".layout::v0",
    ".layout::v1"]);
const C1225: Cond = All(&[C357, C38]);
static R1226: Rule = Rule { when: All(&[]), needs: C1225 };
static F1227: &[Form] = &[Form { attached: 0, slots: &[&S1224, &S375, &S535], operands: &[&O820,
    &O380], rules: &[&R191, &R1226] }];
static F1228: &[Form] = &[Form { attached: 0, slots: &[&S540, &S482, &S1195, &S1196, &S535],
    operands: &[&O380, &O1216, &O1204], rules: &[&R188, &R191, &R459, &R1205, &R1206, &R310, &R1208,
    &R459, &R462] }];
static S1229: Slot = Slot::new(".layout", "MbarrierLayout", true, false, &[".layout::v0",
    ".layout::v1"]);
const V1230: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(1, 1048575, 1)], selectors: "", space: "" };
static O1231: Operand = Operand { name: "count", optional: false, when: All(&[]), shape:
    Value(V1230) };
const C1232: Cond = Cond::Slot(".layout", &[]);
static R1233: Rule = Rule { when: C1232, needs: C1225 };
static F1234: &[Form] = &[Form { attached: 0, slots: &[&S1229, &S534, &S535], operands: &[&O380,
    &O1231], rules: &[&R191, &R16, &R1233] }];
static F1235: &[Form] = &[Form { attached: 0, slots: &[&S534, &S535], operands: &[&O380], rules:
    &[&R191, &R16] }];
static S1236: Slot = Slot::new(".layout", "MbarrierLayout", true, false, &[".layout::v0"]);
static O1237: Operand = Operand { name: "count", optional: false, when: All(&[]), shape: Value(V297)
    };
static O1238: Operand = Operand { name: "state", optional: false, when: All(&[]), shape: Value(V185)
    };
static F1239: &[Form] = &[Form { attached: 0, slots: &[&S1236, &S535], operands: &[&O1237, &O1238],
    rules: &[&R16, &R1233] }];
static S1240: Slot = Slot::new(".parity", "", true, false, &[".parity"]);
const W1241: &[&str] = &[".phase_type::primary", ".phase_type::conditional"];
static S1242: Slot = Slot::new(".phase_type", "PhaseType", true, false, W1241);
static S1243: Slot = Slot::new(".semantics", "Semantics", true, false, &[".acquire", ".relaxed"]);
static O1244: Operand = Operand { name: "complete", optional: false, when: All(&[]), shape:
    Value(V104) };
static O1245: Operand = Operand { name: "report", optional: true, when: All(&[]), shape: Value(V104)
    };
static O1246: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O1244,
    &O1245]) };
const V1247: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b8")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1248: Operand = Operand { name: "report_value", optional: true, when: All(&[]), shape:
    Value(V1247) };
const C1249: Cond = Not(&Word(".parity"));
static O1250: Operand = Operand { name: "state", optional: false, when: C1249, shape: Value(V185) };
const V1251: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O1252: Operand = Operand { name: "phase_parity", optional: false, when: Word(".parity"),
    shape: Value(V1251) };
static R1253: Rule = Rule { when: Word(".parity"), needs: C657 };
const C1254: Cond = Cond::Slot(".phase_type", &[]);
static R1255: Rule = Rule { when: C1254, needs: C1225 };
static R1256: Rule = Rule { when: Word(".phase_type::conditional"), needs: Word(".parity") };
const C1257: Cond = Cond::Operand("report", Test::Present);
const C1258: Cond = Cond::Operand("report_value", Test::Present);
const C1259: Cond = Any(&[C1257, C1258]);
static R1260: Rule = Rule { when: C1259, needs: Word(".phase_type::primary") };
static F1261: &[Form] = &[Form { attached: 1, slots: &[&S1240, &S1242, &S1243, &S482, &S534, &S535],
    operands: &[&O1246, &O1248, &O380, &O1250, &O1252], rules: &[&R267, &R191, &R1205, &R1206,
    &R310, &R16, &R1253, &R1255, &R1256, &R1260, &R1212] }];
static O1262: Operand = Operand { name: "time_hint", optional: true, when: All(&[]), shape:
    Value(V302) };
static F1263: &[Form] = &[Form { attached: 1, slots: &[&S1240, &S1242, &S1243, &S482, &S534, &S535],
    operands: &[&O1246, &O1248, &O380, &O1250, &O1252, &O1262], rules: &[&R267, &R191, &R1205,
    &R1206, &R310, &R65, &R1255, &R1256, &R1260, &R1212] }];
static S1264: Slot = Slot::new(".scope", "Scope", false, false, &[".cta", ".gl", ".sys"]);
static R1265: Rule = Rule { when: Word(".sys"), needs: C207 };
const C1266: Cond = All(&[C428, C200]);
static R1267: Rule = Rule { when: All(&[]), needs: C1266 };
static F1268: &[Form] = &[Form { attached: 0, slots: &[&S1264], operands: &[], rules: &[&R957,
    &R1265] }, Form { attached: 1, slots: &[&S938, &S934], operands: &[], rules: &[&R1267] }, Form {
    attached: 1, slots: &[&S938, &S374], operands: &[], rules: &[&R462] }];
static S1269: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8k4"]);
static S1270: Slot = Slot::new(".alayout", "MatrixLayout", false, false, &[".row", ".col"]);
static S1271: Slot = Slot::new(".blayout", "MatrixLayout", false, false, &[".row", ".col"]);
static S1272: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16", ".f32"]);
static S1273: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16"]);
static S1274: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f16"]);
static S1275: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f16", ".f32"]);
const V1276: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C1277: Cond = Cond::Slot(".dtype", &[".f16"]);
static O1278: Operand = Operand { name: "d", optional: false, when: C1277, shape: Value(V1276) };
const V1279: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
static O1280: Operand = Operand { name: "d", optional: false, when: C655, shape: Value(V1279) };
const V1281: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1282: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1281) };
static O1283: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1281) };
const V1284: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C1285: Cond = Cond::Slot(".ctype", &[".f16"]);
static O1286: Operand = Operand { name: "c", optional: false, when: C1285, shape: Value(V1284) };
const V1287: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
const C1288: Cond = Cond::Slot(".ctype", &[".f32"]);
static O1289: Operand = Operand { name: "c", optional: false, when: C1288, shape: Value(V1287) };
const C1290: Cond = Since(Version::new(6, 4));
const C1291: Cond = All(&[C1290, C195]);
static R1292: Rule = Rule { when: All(&[]), needs: C1291 };
static R1293: Rule = Rule { when: C1288, needs: C655 };
static S1294: Slot = Slot::new(".sparsity", "Sparsity", true, false, &[".sp",
    ".sp::ordered_metadata"]);
static S1295: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k8", ".m16n8k16",
    ".m16n8k32"]);
static S1296: Slot = Slot::new(".alayout", "MatrixLayout", false, false, &[".row"]);
static S1297: Slot = Slot::new(".blayout", "MatrixLayout", false, false, &[".col"]);
const V1298: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(64))],
    spans: &[], selectors: "", space: "" };
static O1299: Operand = Operand { name: "d", optional: false, when: C1277, shape: Value(V1298) };
const V1300: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
const C1301: Cond = Cond::Slot(".sparsity", &[]);
const C1302: Cond = All(&[C655, Not(&C1301)]);
static O1303: Operand = Operand { name: "d", optional: false, when: C1302, shape: Value(V1300) };
const V1304: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
const C1305: Cond = All(&[C655, C1301]);
static O1306: Operand = Operand { name: "d", optional: false, when: C1305, shape: Value(V1304) };
const V1307: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"),
    '/', &If(&C1301, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1308: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1307) };
const V1309: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))],
    spans: &[], selectors: "", space: "" };
static O1310: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1309) };
const V1311: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(64))],
    spans: &[], selectors: "", space: "" };
static O1312: Operand = Operand { name: "c", optional: false, when: C1285, shape: Value(V1311) };
const V1313: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
const C1314: Cond = All(&[C1288, Not(&C1301)]);
static O1315: Operand = Operand { name: "c", optional: false, when: C1314, shape: Value(V1313) };
const V1316: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
const C1317: Cond = All(&[C1288, C1301]);
static O1318: Operand = Operand { name: "c", optional: false, when: C1317, shape: Value(V1316) };
const V1319: Value = Value { role: In, kinds: Kinds(0x8001), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1320: Operand = Operand { name: "metadata", optional: false, when: C1301, shape:
    Value(V1319) };
const V1321: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 3, 1)], selectors: "", space: "" };
static O1322: Operand = Operand { name: "selector", optional: false, when: C1301, shape:
    Value(V1321) };
static R1323: Rule = Rule { when: Word(".sp"), needs: C658 };
const C1324: Cond = Since(Version::new(8, 5));
const C1325: Cond = All(&[C1324, C15]);
static R1326: Rule = Rule { when: Word(".sp::ordered_metadata"), needs: C1325 };
const C1327: Cond = All(&[Same(".dtype", ".ctype"), C10, C786]);
static R1328: Rule = Rule { when: All(&[]), needs: C1327 };
static R1329: Rule = Rule { when: Word(".m16n8k8"), needs: Not(&C1301) };
static R1330: Rule = Rule { when: Word(".m16n8k16"), needs: All(&[C14, C15]) };
static R1331: Rule = Rule { when: Word(".m16n8k32"), needs: C1301 };
const C1332: Cond = All(&[Word(".sp"), Word(".f32")]);
const C1333: Cond = All(&[Word(".m16n8k32"), Not(&C1332)]);
const C1334: Cond = Cond::Operand("selector", Test::In(&[Span(0, 0, 1), Span(1, 1, 1)]));
static R1335: Rule = Rule { when: C1333, needs: C1334 };
static S1336: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f32"]);
static S1337: Slot = Slot::new(".atype", "ScalarType", false, false, &[".bf16"]);
static S1338: Slot = Slot::new(".btype", "ScalarType", false, false, &[".bf16"]);
static S1339: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f32"]);
const V1340: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"),
    '/', &If(&C1301, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1341: Operand = Operand { name: "a", optional: false, when: Not(&C1301), shape: Value(V1340)
    };
const V1342: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"), '/',
    &If(&C1301, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans: &[],
    selectors: "", space: "" };
static O1343: Operand = Operand { name: "a", optional: false, when: C1301, shape: Value(V1342) };
const V1344: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))],
    spans: &[], selectors: "", space: "" };
static O1345: Operand = Operand { name: "b", optional: false, when: Not(&C1301), shape: Value(V1344)
    };
const V1346: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))], spans:
    &[], selectors: "", space: "" };
static O1347: Operand = Operand { name: "b", optional: false, when: C1301, shape: Value(V1346) };
const C1348: Cond = All(&[C1301, C1334]);
static R1349: Rule = Rule { when: Word(".m16n8k32"), needs: C1348 };
static S1350: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k4", ".m16n8k8",
    ".m16n8k16"]);
static S1351: Slot = Slot::new(".atype", "ScalarType", false, false, &[".tf32"]);
static S1352: Slot = Slot::new(".btype", "ScalarType", false, false, &[".tf32"]);
static R1353: Rule = Rule { when: Word(".m16n8k4"), needs: Not(&C1301) };
static R1354: Rule = Rule { when: Word(".m16n8k16"), needs: C1348 };
const W1355: &[&str] = &[".m8n8k4", ".m16n8k4", ".m16n8k8", ".m16n8k16"];
static S1356: Slot = Slot::new(".shape", "MatrixShape", false, false, W1355);
static S1357: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f64"]);
static S1358: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f64"]);
static S1359: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f64"]);
static S1360: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f64"]);
const C1361: Cond = Cond::Slot(".dtype", &[".s32", ".f64"]);
static O1362: Operand = Operand { name: "d", optional: false, when: C1361, shape: Value(V1304) };
const V1363: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f64")], lengths:
    &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '/', &Int(32))], spans:
    &[], selectors: "", space: "" };
static O1364: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1363) };
const V1365: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f64")], lengths:
    &[Binary(&Digits(".shape", "k"), '/', &Int(4))], spans: &[], selectors: "", space: "" };
static O1366: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1365) };
const C1367: Cond = Cond::Slot(".ctype", &[".s32", ".f64"]);
static O1368: Operand = Operand { name: "c", optional: false, when: C1367, shape: Value(V1316) };
const C1369: Cond = Not(&Word(".m8n8k4"));
static R1370: Rule = Rule { when: C1369, needs: All(&[C64, C38]) };
static S1371: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k16", ".m16n8k32",
    ".m16n8k64"]);
static S1372: Slot = Slot::new(".kind", "MmaKind", true, false, &[".kind::f8f6f4"]);
const W1373: &[&str] = &[".e4m3", ".e5m2", ".e3m2", ".e2m3", ".e2m1"];
static S1374: Slot = Slot::new(".atype", "ScalarType", false, false, W1373);
static S1375: Slot = Slot::new(".btype", "ScalarType", false, false, W1373);
const V1376: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Digits(".shape", "k"), '/', &If(&C1301, &Int(2), &Int(1))), '/', &Int(8))],
    spans: &[], selectors: "", space: "" };
static O1377: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1376) };
const V1378: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Digits(".shape", "k"), '/', &Int(16))], spans: &[], selectors: "", space: "" };
static O1379: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1378) };
const C1380: Cond = All(&[Same(".dtype", ".ctype"), C259, C713]);
static R1381: Rule = Rule { when: All(&[]), needs: C1380 };
static R1382: Rule = Rule { when: C1301, needs: Word(".m16n8k64") };
static R1383: Rule = Rule { when: Word(".m16n8k64"), needs: C1301 };
const C1384: Cond = Cond::Slot(".kind", &[]);
const C1385: Cond = Any(&[C1384, Word(".f16")]);
const C1386: Cond = All(&[C1301, C1385]);
static R1387: Rule = Rule { when: C1386, needs: Word(".sp::ordered_metadata") };
const C1388: Cond = Any(&[Word(".m16n8k16"), Word(".f16")]);
static R1389: Rule = Rule { when: C1388, needs: C686 };
static R1390: Rule = Rule { when: C1384, needs: C718 };
const C1391: Cond = All(&[C1301, Word(".f16")]);
static R1392: Rule = Rule { when: C1391, needs: C33 };
const C1393: Cond = Any(&[Word(".e3m2"), Word(".e2m3"), Word(".e2m1")]);
const C1394: Cond = Not(&Word(".m16n8k16"));
const C1395: Cond = All(&[C1384, C1394, C33]);
static R1396: Rule = Rule { when: C1393, needs: C1395 };
const C1397: Cond = Cond::Operand("selector", Test::In(&[Span(0, 0, 1)]));
static R1398: Rule = Rule { when: C1301, needs: C1397 };
static S1399: Slot = Slot::new(".sparsity", "Sparsity", true, false, &[".sp::ordered_metadata"]);
static S1400: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k32", ".m16n8k64"]);
static S1401: Slot = Slot::new(".kind", "MmaKind", false, false, &[".kind::mxf8f6f4"]);
static S1402: Slot = Slot::new(".block_scale", "", false, false, &[".block_scale"]);
static S1403: Slot = Slot::new(".scale_vector", "ScaleVector", true, false, &[".scale_vec::1X"]);
static S1404: Slot = Slot::new(".scale_type", "ScalarType", false, false, &[".ue8m0"]);
static O1405: Operand = Operand { name: "scale_a", optional: false, when: All(&[]), shape:
    Value(V1319) };
const V1406: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u16")], lengths:
    &[Int(2)], spans: &[], selectors: "", space: "" };
static O1407: Operand = Operand { name: "scale_a_ids", optional: false, when: All(&[]), shape:
    Value(V1406) };
static O1408: Operand = Operand { name: "scale_b", optional: false, when: All(&[]), shape:
    Value(V1319) };
static O1409: Operand = Operand { name: "scale_b_ids", optional: false, when: All(&[]), shape:
    Value(V1406) };
const C1410: Cond = All(&[C686, C33]);
static R1411: Rule = Rule { when: All(&[]), needs: C1410 };
const C1412: Cond = All(&[Word(".m16n8k64"), C1397]);
static R1413: Rule = Rule { when: C1301, needs: C1412 };
static S1414: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k64", ".m16n8k128"]);
static S1415: Slot = Slot::new(".kind", "MmaKind", false, false, &[".kind::mxf4",
    ".kind::mxf4nvf4"]);
static S1416: Slot = Slot::new(".scale_vector", "ScaleVector", true, false, &[".scale_vec::2X",
    ".scale_vec::4X"]);
static S1417: Slot = Slot::new(".atype", "ScalarType", false, false, &[".e2m1"]);
static S1418: Slot = Slot::new(".btype", "ScalarType", false, false, &[".e2m1"]);
static S1419: Slot = Slot::new(".scale_type", "ScalarType", false, false, &[".ue8m0", ".ue4m3"]);
const V1420: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Int(4)], spans: &[], selectors: "", space: "" };
static O1421: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1420) };
const V1422: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Digits(".shape", "k"), '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1423: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1422) };
const C1424: Cond = Any(&[C738, C739]);
const C1425: Cond = All(&[Word(".m16n8k128"), C1397, C1424]);
static R1426: Rule = Rule { when: C1301, needs: C1425 };
static R1427: Rule = Rule { when: Word(".m16n8k128"), needs: C1301 };
const C1428: Cond = Cond::Slot(".scale_vector", &[]);
static R1429: Rule = Rule { when: Word(".kind::mxf4nvf4"), needs: C1428 };
static R1430: Rule = Rule { when: Word(".scale_vec::4X"), needs: Word(".kind::mxf4nvf4") };
static R1431: Rule = Rule { when: Word(".ue4m3"), needs: Word(".scale_vec::4X") };
const C1432: Cond = All(&[Word(".scale_vec::4X"), Word(".ue8m0")]);
static R1433: Rule = Rule { when: C1432, needs: C723 };
const W1434: &[&str] = &[".m8n8k16", ".m16n8k16", ".m16n8k32", ".m16n8k64"];
static S1435: Slot = Slot::new(".shape", "MatrixShape", false, false, W1434);
static S1436: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".s32"]);
static S1437: Slot = Slot::new(".atype", "ScalarType", false, false, &[".s8", ".u8"]);
static S1438: Slot = Slot::new(".btype", "ScalarType", false, false, &[".s8", ".u8"]);
static S1439: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".s32"]);
static O1440: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1342) };
static O1441: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1346) };
const C1442: Cond = Not(&Word(".m8n8k16"));
static R1443: Rule = Rule { when: C1442, needs: All(&[C14, C15]) };
const C1444: Cond = Any(&[Word(".m16n8k32"), Word(".m16n8k64")]);
const C1445: Cond = All(&[C1444, C1334]);
static R1446: Rule = Rule { when: C1301, needs: C1445 };
const C1447: Cond = All(&[C1301, C1397]);
static R1448: Rule = Rule { when: Word(".m16n8k64"), needs: C1447 };
const W1449: &[&str] = &[".m8n8k32", ".m16n8k32", ".m16n8k64", ".m16n8k128"];
static S1450: Slot = Slot::new(".shape", "MatrixShape", false, false, W1449);
static S1451: Slot = Slot::new(".atype", "ScalarType", false, false, &[".s4", ".u4"]);
static S1452: Slot = Slot::new(".btype", "ScalarType", false, false, &[".s4", ".u4"]);
const C1453: Cond = Not(&Word(".m8n8k32"));
static R1454: Rule = Rule { when: C1453, needs: All(&[C14, C15]) };
const C1455: Cond = Any(&[Word(".m16n8k64"), Word(".m16n8k128")]);
const C1456: Cond = All(&[C1455, C1334]);
static R1457: Rule = Rule { when: C1301, needs: C1456 };
static R1458: Rule = Rule { when: Word(".m16n8k128"), needs: C1447 };
const W1459: &[&str] = &[".m8n8k128", ".m16n8k128", ".m16n8k256"];
static S1460: Slot = Slot::new(".shape", "MatrixShape", false, false, W1459);
static S1461: Slot = Slot::new(".atype", "ScalarType", false, false, &[".b1"]);
static S1462: Slot = Slot::new(".btype", "ScalarType", false, false, &[".b1"]);
static S1463: Slot = Slot::new(".bit_operation", "Operation", false, false, &[".xor", ".and"]);
const V1464: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1465: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1464) };
static R1466: Rule = Rule { when: Word(".and"), needs: C658 };
const C1467: Cond = Not(&Word(".m8n8k128"));
static R1468: Rule = Rule { when: C1467, needs: C15 };
static F1469: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1089, &S1269, &S1270, &S1271,
    &S1272, &S1273, &S1274, &S1275], operands: &[&O1278, &O1280, &O1282, &O1283, &O1286, &O1289],
    rules: &[&R1292, &R1293] }, Form { attached: 0, slots: &[&S1294, &S283, &S1089, &S1295, &S1296,
    &S1297, &S1272, &S1273, &S1274, &S1275], operands: &[&O1299, &O1303, &O1306, &O1308, &O1310,
    &O1312, &O1315, &O1318, &O1320, &O1322], rules: &[&R1292, &R1323, &R1326, &R1328, &R1329,
    &R1330, &R1331, &R1335] }, Form { attached: 0, slots: &[&S1294, &S283, &S1089, &S1295, &S1296,
    &S1297, &S1336, &S1337, &S1338, &S1339], operands: &[&O1303, &O1306, &O1341, &O1343, &O1345,
    &O1347, &O1315, &O1318, &O1320, &O1322], rules: &[&R1292, &R1323, &R1326, &R16, &R1329, &R1349]
    }, Form { attached: 0, slots: &[&S1294, &S283, &S1089, &S1350, &S1296, &S1297, &S1336, &S1351,
    &S1352, &S1339], operands: &[&O1303, &O1306, &O1341, &O1343, &O1345, &O1347, &O1315, &O1318,
    &O1320, &O1322], rules: &[&R1292, &R1323, &R1326, &R16, &R1353, &R1354] }, Form { attached: 0,
    slots: &[&S283, &S1089, &S1356, &S1296, &S1297, &S1357, &S1358, &S1359, &S1360, &S52], operands:
    &[&O1362, &O1364, &O1366, &O1368], rules: &[&R1292, &R16, &R1370] }, Form { attached: 0, slots:
    &[&S1294, &S283, &S1089, &S1371, &S1296, &S1297, &S1372, &S1272, &S1374, &S1375, &S1275],
    operands: &[&O1299, &O1303, &O1306, &O1377, &O1379, &O1312, &O1315, &O1318, &O1320, &O1322],
    rules: &[&R1292, &R1323, &R1326, &R1381, &R1382, &R1383, &R1387, &R1389, &R1390, &R1392, &R1396,
    &R1398] }, Form { attached: 0, slots: &[&S1399, &S283, &S1089, &S1400, &S1296, &S1297, &S1401,
    &S1402, &S1403, &S1336, &S1374, &S1375, &S1339, &S1404], operands: &[&O1303, &O1306, &O1377,
    &O1379, &O1315, &O1318, &O1320, &O1322, &O1405, &O1407, &O1408, &O1409], rules: &[&R1292,
    &R1326, &R1411, &R1413, &R1383] }, Form { attached: 0, slots: &[&S1399, &S283, &S1089, &S1414,
    &S1296, &S1297, &S1415, &S1402, &S1416, &S1336, &S1417, &S1418, &S1339, &S1419], operands:
    &[&O1303, &O1306, &O1421, &O1423, &O1315, &O1318, &O1320, &O1322, &O1405, &O1407, &O1408,
    &O1409], rules: &[&R1292, &R1326, &R1411, &R1426, &R1427, &R1429, &R1430, &R1431, &R1433] },
    Form { attached: 0, slots: &[&S1294, &S283, &S1089, &S1435, &S1296, &S1297, &S1436, &S1437,
    &S1438, &S1439, &S81], operands: &[&O1362, &O1440, &O1441, &O1368, &O1320, &O1322], rules:
    &[&R1292, &R1323, &R1326, &R1099, &R1443, &R1446, &R1448] }, Form { attached: 0, slots:
    &[&S1294, &S283, &S1089, &S1450, &S1296, &S1297, &S1436, &S1451, &S1452, &S1439, &S81],
    operands: &[&O1362, &O1440, &O1441, &O1368, &O1320, &O1322], rules: &[&R1292, &R1323, &R1326,
    &R1099, &R1454, &R1457, &R1458] }, Form { attached: 0, slots: &[&S283, &S1089, &S1460, &S1296,
    &S1297, &S1436, &S1461, &S1462, &S1439, &S1463, &S296], operands: &[&O1362, &O1465, &O1441,
    &O1368], rules: &[&R1292, &R1466, &R824, &R1468] }];
const V1470: Value = Value { role: In, kinds: Kinds(0x1403), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1471: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1470) };
const V1472: Value = Value { role: In, kinds: Kinds(0x783), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1473: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1472) };
const V1474: Value = Value { role: Out, kinds: Kinds(0x8001), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1475: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1474) };
const V1476: Value = Value { role: In, kinds: Kinds(0x8783), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1477: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1476) };
const V1478: Value = Value { role: In, kinds: Kinds(0x803), types: &[TypeRef::Scaled(".type", 2)],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1479: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1478) };
const V1480: Value = Value { role: In, kinds: Kinds(0x803), types: &[TypeRef::Scaled(".type", 1)],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O1481: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1480) };
const V1482: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Scaled(".type", 2)],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1483: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1482) };
const V1484: Value = Value { role: In, kinds: Kinds(0x683), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1485: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1484) };
const V1486: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Scaled(".type", 1)],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O1487: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1486) };
const W1488: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64"];
static S1489: Slot = Slot::new(".type", "ScalarType", false, false, W1488);
const V1490: Value = Value { role: In, kinds: Kinds(0x403), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", ""), Int(0)], spans: &[], selectors: "", space: "" };
static O1491: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1490) };
static F1492: &[Form] = &[Form { attached: 0, slots: &[&S103], operands: &[&O105, &O1471], rules:
    &[] }, Form { attached: 0, slots: &[&S803], operands: &[&O2, &O1473], rules: &[] }, Form {
    attached: 0, slots: &[&S388], operands: &[&O2, &O4], rules: &[] }, Form { attached: 0, slots:
    &[&S262], operands: &[&O1475, &O1477], rules: &[&R1013] }, Form { attached: 0, slots: &[&S262],
    operands: &[&O2, &O1479], rules: &[&R1013] }, Form { attached: 0, slots: &[&S254], operands:
    &[&O2, &O1481], rules: &[&R1013] }, Form { attached: 0, slots: &[&S262], operands: &[&O1483,
    &O1485], rules: &[&R1013] }, Form { attached: 0, slots: &[&S254], operands: &[&O1487, &O1485],
    rules: &[&R1013] }, Form { attached: 0, slots: &[&S266, &S1489], operands: &[&O182, &O1491],
    rules: &[&R1125] }];
static O1493: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V581) };
const C1494: Cond = All(&[C64, C786]);
static R1495: Rule = Rule { when: All(&[]), needs: C1494 };
static F1496: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1089, &S1090, &S1101, &S1093],
    operands: &[&O20, &O1493], rules: &[&R1495] }];
static S1497: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rz"]);
static S1498: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16x2"]);
static S1499: Slot = Slot::new(".btype", "ScalarType", false, false, &[".bf16x2"]);
static S1500: Slot = Slot::new(".atype", "ScalarType", false, false, &[".bf16x2"]);
static S1501: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f16x2"]);
static F1502: &[Form] = &[Form { attached: 1, slots: &[&S355, &S803], operands: &[&O2, &O4, &O26],
    rules: &[] }, Form { attached: 1, slots: &[&S1143, &S1144], operands: &[&O1146, &O4, &O26],
    rules: &[] }, Form { attached: 0, slots: &[&S52, &S5, &S27, &S6], operands: &[&O2, &O4, &O26],
    rules: &[&R8, &R54] }, Form { attached: 0, slots: &[&S52, &S5, &S55], operands: &[&O2, &O4,
    &O26], rules: &[&R8, &R59] }, Form { attached: 0, slots: &[&S52, &S60], operands: &[&O2, &O4,
    &O26], rules: &[] }, Form { attached: 0, slots: &[&S61, &S5, &S27, &S9], operands: &[&O2, &O4,
    &O26], rules: &[&R8, &R63] }, Form { attached: 0, slots: &[&S61, &S13], operands: &[&O2, &O4,
    &O26], rules: &[&R65] }, Form { attached: 0, slots: &[&S1497, &S77, &S78, &S79, &S71], operands:
    &[&O2, &O68, &O73], rules: &[&R8, &R75] }, Form { attached: 0, slots: &[&S1497, &S80, &S79,
    &S71], operands: &[&O2, &O68, &O73], rules: &[&R75] }, Form { attached: 0, slots: &[&S78,
    &S1498, &S1499], operands: &[&O2, &O68, &O73], rules: &[&R75] }, Form { attached: 0, slots:
    &[&S80, &S1500, &S1501], operands: &[&O2, &O68, &O73], rules: &[&R75] }, Form { attached: 0,
    slots: &[&S61, &S81, &S82, &S84, &S969], operands: &[&O2, &O68, &O73], rules: &[&R89] }];
static F1503: &[Form] = &[Form { attached: 1, slots: &[&S355, &S1158], operands: &[&O2, &O4, &O26],
    rules: &[] }];
const C1504: Cond = All(&[C723, C38]);
static R1505: Rule = Rule { when: All(&[]), needs: C1504 };
static F1506: &[Form] = &[Form { attached: 0, slots: &[&S431, &S175, &S485, &S484, &S121, &S486,
    &S439], operands: &[&O442, &O445, &O123, &O488], rules: &[&R267, &R457, &R489, &R1505, &R463,
    &R465, &R466, &R468] }];
static F1507: &[Form] = &[Form { attached: 0, slots: &[&S540, &S175, &S485, &S484, &S121, &S542,
    &S265, &S559], operands: &[&O442, &O445, &O123], rules: &[&R267, &R457, &R1505, &R545, &R466,
    &R561, &R549, &R552, &R556, &R564, &R567, &R568] }];
static S1508: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak", ".relaxed",
    ".acquire"]);
const W1509: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f16", ".f16x2", ".bf16",
    ".bf16x2", ".f32", ".f64", ".e4m3", ".e4m3x2", ".e4m3x4", ".e5m2", ".e5m2x2", ".e5m2x4"];
static S1510: Slot = Slot::new(".type", "ScalarType", false, false, W1509);
const V1511: Value = Value { role: Out, kinds: Kinds(0x8801), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1512: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1511) };
static R1513: Rule = Rule { when: All(&[]), needs: C270 };
const C1514: Cond = Not(&Word(".weak"));
const C1515: Cond = All(&[C193, C1514]);
static R1516: Rule = Rule { when: C1515, needs: C198 };
static R1517: Rule = Rule { when: C198, needs: C1515 };
const W1518: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f64"];
const C1519: Cond = Cond::Slot(".type", W1518);
static R1520: Rule = Rule { when: C268, needs: Not(&C1519) };
const C1521: Cond = Cond::Slot(".type", &[".f16", ".bf16", ".e4m3x2", ".e5m2x2"]);
static R1522: Rule = Rule { when: C1521, needs: C268 };
const C1523: Cond = Cond::Slot(".type", &[".e4m3", ".e5m2"]);
const C1524: Cond = Any(&[Word(".v4"), Word(".v8")]);
static R1525: Rule = Rule { when: C1523, needs: C1524 };
const W1526: &[&str] = &[".f16x2", ".bf16x2", ".f32", ".e4m3x4", ".e5m2x4"];
const C1527: Cond = Cond::Slot(".type", W1526);
const C1528: Cond = Not(&Word(".v8"));
static R1529: Rule = Rule { when: C1527, needs: C1528 };
const W1530: &[&str] = &[".e4m3", ".e4m3x2", ".e4m3x4", ".e5m2", ".e5m2x2", ".e5m2x4"];
const C1531: Cond = Cond::Slot(".type", W1530);
const C1532: Cond = Any(&[C167, C168, C738, C739]);
const C1533: Cond = All(&[C57, C1532]);
static R1534: Rule = Rule { when: C1531, needs: C1533 };
static R1535: Rule = Rule { when: C560, needs: C546 };
static R1536: Rule = Rule { when: Word(".s64"), needs: C553 };
const C1537: Cond = All(&[C1075, Word(".add"), C1183]);
static R1538: Rule = Rule { when: Word(".acc::f32"), needs: C1537 };
const C1539: Cond = All(&[Word(".add"), C1531]);
static R1540: Rule = Rule { when: Word(".acc::f16"), needs: C1539 };
static F1541: &[Form] = &[Form { attached: 0, slots: &[&S1508, &S175, &S110, &S878, &S879, &S998,
    &S1510], operands: &[&O1512, &O114], rules: &[&R267, &R1513, &R1516, &R1517, &R1520, &R1522,
    &R1525, &R1529, &R1534, &R561, &R1535, &R1536, &R855, &R1538, &R1540] }];
static S1542: Slot = Slot::new(".semantics", "Semantics", true, false, &[".relaxed", ".release"]);
const W1543: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f16", ".f16x2", ".bf16",
    ".bf16x2", ".f32", ".f64"];
static S1544: Slot = Slot::new(".type", "ScalarType", false, false, W1543);
const V1545: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1546: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1545) };
const C1547: Cond = Any(&[Word(".f16x2"), Word(".bf16x2")]);
const C1548: Cond = All(&[C553, C1547]);
static R1549: Rule = Rule { when: C1548, needs: C268 };
static F1550: &[Form] = &[Form { attached: 0, slots: &[&S1542, &S175, &S110, &S878, &S998, &S1544],
    operands: &[&O114, &O1546], rules: &[&R267, &R1513, &R1205, &R1206, &R1520, &R1522, &R1529,
    &R561, &R1535, &R1536, &R855, &R1549] }];
static S1551: Slot = Slot::new(".scope", "Scope", false, false, &[".gpu", ".sys"]);
static S1552: Slot = Slot::new(".type", "ScalarType", false, false, &[".u32", ".s32", ".u64"]);
static F1553: &[Form] = &[Form { attached: 0, slots: &[&S930, &S1551, &S110, &S232, &S1552],
    operands: &[&O114, &O26], rules: &[&R829] }];
static S1554: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak", ".relaxed",
    ".release"]);
static F1555: &[Form] = &[Form { attached: 0, slots: &[&S1554, &S175, &S110, &S998, &S1510],
    operands: &[&O114, &O1546], rules: &[&R267, &R1513, &R1516, &R1517, &R1520, &R1522, &R1525,
    &R1529, &R1534] }];
const W1556: &[&str] = &[".b8", ".b16", ".b32", ".b64", ".u8", ".u16", ".u32", ".u64", ".s8",
    ".s16", ".s32", ".s64", ".f32", ".f64"];
static S1557: Slot = Slot::new(".type", "ScalarType", false, false, W1556);
const V1558: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1559: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1558) };
static F1560: &[Form] = &[Form { attached: 0, slots: &[&S930, &S1551, &S110, &S1557], operands:
    &[&O114, &O1559], rules: &[&R829] }];
static O1561: Operand = Operand { name: "t", optional: false, when: All(&[]), shape: Value(V302) };
const C1562: Cond = All(&[C21, C195]);
static R1563: Rule = Rule { when: All(&[]), needs: C1562 };
static F1564: &[Form] = &[Form { attached: 0, slots: &[&S225], operands: &[&O1561], rules: &[&R1563]
    }];
const W1565: &[&str] = &[".s8x4", ".s16", ".s32", ".s64", ".f64"];
static S1566: Slot = Slot::new(".type", "ScalarType", false, false, W1565);
const C1567: Cond = All(&[C194, C11]);
static R1568: Rule = Rule { when: All(&[]), needs: C1567 };
static F1569: &[Form] = &[Form { attached: 0, slots: &[&S1566], operands: &[&O2, &O4], rules:
    &[&R1176] }, Form { attached: 0, slots: &[&S5, &S6], operands: &[&O2, &O4], rules: &[&R8] },
    Form { attached: 0, slots: &[&S5, &S9], operands: &[&O2, &O4], rules: &[&R8, &R1568] }, Form {
    attached: 0, slots: &[&S13], operands: &[&O2, &O4], rules: &[&R16] }];
static F1570: &[Form] = &[Form { attached: 0, slots: &[&S102], operands: &[&O2, &O4], rules: &[] },
    Form { attached: 0, slots: &[&S103], operands: &[&O105, &O107], rules: &[] }];
const V1571: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    15, 1)], selectors: "", space: "" };
static O1572: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1571) };
static S1573: Slot = Slot::new(".mask", "", false, false, &[".mask"]);
const V1574: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    65535, 1)], selectors: "", space: "" };
static O1575: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1574) };
static F1576: &[Form] = &[Form { attached: 0, slots: &[], operands: &[&O1572], rules: &[&R957] },
    Form { attached: 1, slots: &[&S1573], operands: &[&O1575], rules: &[&R957, &R1151] }];
static S1577: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global", ".local"]);
static S1578: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1", ".L2"]);
static S1579: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1::32B"]);
static S1580: Slot = Slot::new(".valid_addr", "", false, false, &[".valid_addr"]);
const W1581: &[&str] = &[".L2::evict_last", ".L2::evict_normal"];
static S1582: Slot = Slot::new(".eviction_priority", "EvictionPriority", false, false, W1581);
static S1583: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".const", ".param"]);
static S1584: Slot = Slot::new(".tensormap", "", false, false, &[".tensormap"]);
static F1585: &[Form] = &[Form { attached: 0, slots: &[&S1577, &S1578], operands: &[&O114], rules:
    &[&R292] }, Form { attached: 0, slots: &[&S110, &S1579, &S1580], operands: &[&O114], rules:
    &[&R292, &R941] }, Form { attached: 0, slots: &[&S110, &S1582], operands: &[&O114], rules:
    &[&R292, &R119] }, Form { attached: 0, slots: &[&S1583, &S1584], operands: &[&O114], rules:
    &[&R292, &R462] }];
static S1586: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1"]);
static O1587: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V946) };
static O1588: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1587]) };
static F1589: &[Form] = &[Form { attached: 0, slots: &[&S1586], operands: &[&O1588], rules: &[&R292]
    }];
const W1590: &[&str] = &[".f4e", ".b4e", ".rc8", ".ecl", ".ecr", ".rc16"];
static S1591: Slot = Slot::new(".mode", "PermuteMode", true, false, W1590);
static F1592: &[Form] = &[Form { attached: 0, slots: &[&S18, &S1591], operands: &[&O20, &O1128,
    &O1129, &O1130], rules: &[&R292] }];
static F1593: &[Form] = &[Form { attached: 0, slots: &[&S390, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R392] }, Form { attached: 0, slots: &[&S635, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R806] }, Form { attached: 0, slots: &[&S635, &S5, &S60], operands: &[&O2, &O4],
    rules: &[&R8, &R957, &R808] }, Form { attached: 0, slots: &[&S390, &S77, &S60], operands: &[&O2,
    &O4], rules: &[&R8, &R392, &R353] }, Form { attached: 0, slots: &[&S6], operands: &[&O2, &O4],
    rules: &[&R396] }];
static F1594: &[Form] = &[Form { attached: 0, slots: &[&S1542, &S175, &S177, &S178, &S179, &S180],
    operands: &[&O114, &O184, &O186], rules: &[&R188, &R191, &R192, &R46, &R197, &R202, &R205,
    &R208, &R210, &R214, &R215, &R217, &R223] }, Form { attached: 0, slots: &[&S1542, &S175, &S177,
    &S224, &S179, &S225], operands: &[&O114, &O184, &O186], rules: &[&R188, &R191, &R192, &R46,
    &R197, &R202, &R205, &R208, &R210, &R214] }, Form { attached: 0, slots: &[&S1542, &S175, &S177,
    &S226, &S179, &S44], operands: &[&O114, &O184, &O186], rules: &[&R188, &R191, &R192, &R46,
    &R197, &R202, &R205, &R208, &R210, &R214, &R227, &R229, &R231] }, Form { attached: 0, slots:
    &[&S1542, &S175, &S177, &S232, &S179, &S234], operands: &[&O114, &O184, &O186], rules: &[&R188,
    &R191, &R192, &R46, &R197, &R202, &R205, &R208, &R210, &R214, &R235, &R238, &R239] }, Form {
    attached: 0, slots: &[&S1542, &S175, &S177, &S232, &S240, &S179, &S242], operands: &[&O114,
    &O184, &O186], rules: &[&R188, &R191, &R192, &R46, &R197, &R202, &R205, &R208, &R210, &R214,
    &R243, &R245, &R248, &R250, &R252] }, Form { attached: 0, slots: &[&S1542, &S175, &S110, &S232,
    &S265, &S179, &S266, &S6], operands: &[&O114, &O184, &O186], rules: &[&R267, &R192, &R46, &R197,
    &R202, &R205, &R208, &R210, &R243, &R271, &R273, &R252] }, Form { attached: 0, slots: &[&S1542,
    &S175, &S110, &S274, &S240, &S179, &S275, &S276], operands: &[&O114, &O184, &O186], rules:
    &[&R267, &R192, &R46, &R197, &R202, &R205, &R208, &R210, &R245, &R248, &R250, &R271, &R273,
    &R280] }];
static S1595: Slot = Slot::new(".mmio", "", true, false, &[".mmio"]);
const C1596: Cond = All(&[C686, C58]);
static R1597: Rule = Rule { when: All(&[]), needs: C1596 };
static R1598: Rule = Rule { when: Word(".mmio"), needs: Word(".sys") };
static F1599: &[Form] = &[Form { attached: 0, slots: &[&S837, &S926, &S976, &S376, &S224, &S225],
    operands: &[&O114, &O26, &O382], rules: &[&R188, &R1513] }, Form { attached: 0, slots: &[&S837,
    &S926, &S976, &S376, &S226, &S1158], operands: &[&O114, &O26, &O382], rules: &[&R188, &R1513] },
    Form { attached: 0, slots: &[&S837, &S926, &S976, &S376, &S178, &S18], operands: &[&O114, &O26,
    &O382], rules: &[&R188, &R1513] }, Form { attached: 0, slots: &[&S837, &S926, &S976, &S376,
    &S232, &S1552], operands: &[&O114, &O26, &O382], rules: &[&R188, &R1513] }, Form { attached: 0,
    slots: &[&S1595, &S930, &S1551, &S110, &S232, &S44], operands: &[&O114, &O26], rules: &[&R1513,
    &R1597, &R1598] }];
const C1600: Cond = All(&[C57, C167]);
static R1601: Rule = Rule { when: All(&[]), needs: C1600 };
static F1602: &[Form] = &[Form { attached: 0, slots: &[&S283, &S274, &S1158], operands: &[&O2, &O4,
    &O303], rules: &[&R16] }, Form { attached: 0, slots: &[&S283, &S178, &S18], operands: &[&O2,
    &O4, &O303], rules: &[&R16] }, Form { attached: 0, slots: &[&S283, &S226, &S1181, &S1179, &S6],
    operands: &[&O2, &O4, &O303], rules: &[&R16, &R1601] }];
static F1603: &[Form] = &[Form { attached: 0, slots: &[&S803], operands: &[&O2, &O4, &O26], rules:
    &[] }];
static F1604: &[Form] = &[Form { attached: 0, slots: &[&S330], operands: &[], rules: &[] }];
const C1605: Cond = All(&[Word(".ftz"), Word(".f64")]);
const C1606: Cond = All(&[C985, C50]);
static R1607: Rule = Rule { when: C1605, needs: C1606 };
static F1608: &[Form] = &[Form { attached: 0, slots: &[&S390, &S5, &S388], operands: &[&O2, &O4],
    rules: &[&R8, &R392, &R1607] }, Form { attached: 0, slots: &[&S388], operands: &[&O2, &O4],
    rules: &[&R396] }];
static F1609: &[Form] = &[Form { attached: 0, slots: &[&S803], operands: &[&O2, &O4, &O26, &O263],
    rules: &[] }];
static F1610: &[Form] = &[Form { attached: 0, slots: &[&S1489], operands: &[&O2, &O4, &O26, &O299],
    rules: &[] }];
const W1611: &[&str] = &[".eq", ".ne", ".lt", ".le", ".gt", ".ge", ".lo", ".ls", ".hi", ".hs",
    ".equ", ".neu", ".ltu", ".leu", ".gtu", ".geu", ".num", ".nan"];
static S1612: Slot = Slot::new(".comparison", "Comparison", false, false, W1611);
static S1613: Slot = Slot::new(".operation", "Operation", true, false, &[".and", ".or", ".xor"]);
static S1614: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u32", ".s32", ".f32"]);
static S1615: Slot = Slot::new(".stype", "ScalarType", false, false, W1488);
const V1616: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".stype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1617: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1616) };
static O1618: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1616) };
const C1619: Cond = Cond::Slot(".operation", &[]);
static O1620: Operand = Operand { name: "c", optional: false, when: C1619, shape: Value(V106) };
const C1621: Cond = Cond::Slot(".stype", &[".b16", ".b32", ".b64"]);
const C1622: Cond = Any(&[Word(".eq"), Word(".ne")]);
static R1623: Rule = Rule { when: C1621, needs: C1622 };
const C1624: Cond = Cond::Slot(".comparison", &[".lo", ".ls", ".hi", ".hs"]);
const W1625: &[&str] = &[".u16", ".u32", ".u64", ".u8x4", ".u16x2"];
const C1626: Cond = Cond::Slot(".stype", W1625);
static R1627: Rule = Rule { when: C1624, needs: C1626 };
const W1628: &[&str] = &[".equ", ".neu", ".ltu", ".leu", ".gtu", ".geu", ".num", ".nan"];
const C1629: Cond = Cond::Slot(".comparison", W1628);
const W1630: &[&str] = &[".f16", ".f16x2", ".bf16", ".bf16x2", ".f32", ".f64"];
const C1631: Cond = Cond::Slot(".stype", W1630);
static R1632: Rule = Rule { when: C1629, needs: C1631 };
const C1633: Cond = Cond::Slot(".stype", &[".f32"]);
static R1634: Rule = Rule { when: Word(".ftz"), needs: C1633 };
static S1635: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16"]);
const W1636: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64", ".f16"];
static S1637: Slot = Slot::new(".stype", "ScalarType", false, false, W1636);
static R1638: Rule = Rule { when: Word(".f16"), needs: All(&[C62, C11]) };
const C1639: Cond = Cond::Slot(".stype", &[".f16", ".f32"]);
static R1640: Rule = Rule { when: Word(".ftz"), needs: C1639 };
static S1641: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".bf16"]);
const W1642: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64", ".f16", ".bf16"];
static S1643: Slot = Slot::new(".stype", "ScalarType", false, false, W1642);
static S1644: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u16", ".s16", ".u32",
    ".s32"]);
static S1645: Slot = Slot::new(".stype", "ScalarType", false, false, &[".f16"]);
static R1646: Rule = Rule { when: C1624, needs: Any(&[]) };
static R1647: Rule = Rule { when: All(&[]), needs: C10 };
static S1648: Slot = Slot::new(".stype", "ScalarType", false, false, &[".bf16"]);
static S1649: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16x2", ".u32", ".s32"]);
static S1650: Slot = Slot::new(".stype", "ScalarType", false, false, &[".f16x2"]);
static R1651: Rule = Rule { when: Word(".f16x2"), needs: All(&[C62, C11]) };
const C1652: Cond = Cond::Slot(".dtype", &[".f16x2"]);
static R1653: Rule = Rule { when: Not(&C1652), needs: C10 };
static S1654: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".bf16x2", ".u32", ".s32"]);
static S1655: Slot = Slot::new(".stype", "ScalarType", false, false, &[".bf16x2"]);
static R1656: Rule = Rule { when: Word(".bf16x2"), needs: All(&[C64, C38]) };
static S1657: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u8x4", ".s8x4", ".u16x2",
    ".s16x2"]);
const V1658: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".dtype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1659: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1658) };
static O1660: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1658) };
const C1661: Cond = Cond::Slot(".dtype", &[".u8x4", ".u16x2"]);
static R1662: Rule = Rule { when: C1624, needs: C1661 };
static R1663: Rule = Rule { when: C1629, needs: Any(&[]) };
static F1664: &[Form] = &[Form { attached: 0, slots: &[&S1612, &S1613, &S5, &S1614, &S1615],
    operands: &[&O706, &O1617, &O1618, &O1620], rules: &[&R8, &R1623, &R1627, &R1632, &R1634] },
    Form { attached: 0, slots: &[&S1612, &S1613, &S5, &S1635, &S1637], operands: &[&O706, &O1617,
    &O1618, &O1620], rules: &[&R8, &R1623, &R1627, &R1632, &R1638, &R1640] }, Form { attached: 0,
    slots: &[&S1612, &S1613, &S1641, &S1643], operands: &[&O706, &O1617, &O1618, &O1620], rules:
    &[&R634, &R1623, &R1627, &R1632, &R1638] }, Form { attached: 0, slots: &[&S1612, &S1613, &S5,
    &S1644, &S1645], operands: &[&O706, &O1617, &O1618, &O1620], rules: &[&R8, &R1646, &R1632,
    &R1638, &R1647] }, Form { attached: 0, slots: &[&S1612, &S1613, &S1644, &S1648], operands:
    &[&O706, &O1617, &O1618, &O1620], rules: &[&R634, &R1646, &R1632] }, Form { attached: 0, slots:
    &[&S1612, &S1613, &S5, &S1649, &S1650], operands: &[&O706, &O1617, &O1618, &O1620], rules:
    &[&R8, &R1646, &R1632, &R1651, &R1653] }, Form { attached: 0, slots: &[&S1612, &S1613, &S1654,
    &S1655], operands: &[&O706, &O1617, &O1618, &O1620], rules: &[&R1656, &R1646, &R1632] }, Form {
    attached: 0, slots: &[&S1612, &S1657], operands: &[&O706, &O1659, &O1660], rules: &[&R1662,
    &R1663, &R75] }];
static S1665: Slot = Slot::new(".action", "RegisterChange", false, false, &[".inc", ".dec"]);
const V1666: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans:
    &[Span(24, 256, 8)], selectors: "", space: "" };
static O1667: Operand = Operand { name: "count", optional: false, when: All(&[]), shape:
    Value(V1666) };
const C1668: Cond = All(&[C37, C1120]);
static R1669: Rule = Rule { when: All(&[]), needs: C1668 };
static F1670: &[Form] = &[Form { attached: 1, slots: &[&S1665, &S283, &S1089, &S225], operands:
    &[&O1667], rules: &[&R1669] }];
const W1671: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64", ".f16x2", ".bf16x2"];
static S1672: Slot = Slot::new(".type", "ScalarType", false, false, W1671);
static O1673: Operand = Operand { name: "p", optional: false, when: All(&[]), shape: Value(V1167) };
static O1674: Operand = Operand { name: "q", optional: true, when: All(&[]), shape: Value(V1167) };
static O1675: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O1673,
    &O1674]) };
const C1676: Cond = Cond::Slot(".type", &[".b16", ".b32", ".b64"]);
static R1677: Rule = Rule { when: C1676, needs: C1622 };
const C1678: Cond = Cond::Slot(".type", &[".u16", ".u32", ".u64"]);
static R1679: Rule = Rule { when: C1624, needs: C1678 };
const W1680: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64"];
const C1681: Cond = Cond::Slot(".type", W1680);
static R1682: Rule = Rule { when: C1629, needs: Not(&C1681) };
const C1683: Cond = Cond::Slot(".type", &[".f16", ".f16x2", ".f32"]);
static R1684: Rule = Rule { when: Word(".ftz"), needs: C1683 };
static S1685: Slot = Slot::new(".type", "ScalarType", false, false, &[".f16", ".bf16"]);
static F1686: &[Form] = &[Form { attached: 0, slots: &[&S1612, &S1613, &S5, &S1672], operands:
    &[&O1675, &O4, &O26, &O1620], rules: &[&R8, &R1656, &R1677, &R1679, &R1682, &R1684, &R1651] },
    Form { attached: 0, slots: &[&S1612, &S1613, &S5, &S1685], operands: &[&O1673, &O4, &O26,
    &O1620], rules: &[&R8, &R634, &R1646, &R1684, &R1638] }];
static S1687: Slot = Slot::new(".direction", "ShiftDirection", false, false, &[".l", ".r"]);
static F1688: &[Form] = &[Form { attached: 1, slots: &[&S1687, &S323, &S18], operands: &[&O20,
    &O1128, &O1129, &O1130], rules: &[&R1070] }];
static S1689: Slot = Slot::new(".mode", "ShuffleMode", false, false, &[".up", ".down", ".bfly",
    ".idx"]);
static O1690: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O20,
    &O1168]) };
const C1691: Cond = All(&[C1149, C22]);
static R1692: Rule = Rule { when: All(&[]), needs: C1691 };
const C1693: Cond = Any(&[Not(&C1290), Not(&C195)]);
static R1694: Rule = Rule { when: All(&[]), needs: C1693 };
static F1695: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1689, &S18], operands: &[&O1690,
    &O1128, &O1129, &O1130, &O303], rules: &[&R305] }, Form { attached: 0, slots: &[&S1689, &S18],
    operands: &[&O1690, &O1128, &O1129, &O1130], rules: &[&R1692, &R1694] }];
static F1696: &[Form] = &[Form { attached: 0, slots: &[&S102], operands: &[&O2, &O4, &O325], rules:
    &[] }];
static S1697: Slot = Slot::new(".type", "ScalarType", false, false, W1680);
static F1698: &[Form] = &[Form { attached: 0, slots: &[&S1697], operands: &[&O2, &O4, &O325], rules:
    &[] }];
static S1699: Slot = Slot::new(".dtype", "ScalarType", false, false, W1488);
static S1700: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".s32", ".f32"]);
static R1701: Rule = Rule { when: Word(".ftz"), needs: C1288 };
static F1702: &[Form] = &[Form { attached: 0, slots: &[&S5, &S1699, &S1700], operands: &[&O706,
    &O1659, &O1660, &O968], rules: &[&R8, &R1701] }];
static S1703: Slot = Slot::new(".element_type", "ScalarType", false, false, &[".b8", ".b16"]);
static S1704: Slot = Slot::new(".index_type", "ScalarType", false, false, &[".b2", ".b4"]);
static S1705: Slot = Slot::new(".ratio", "SparseRatio", false, false, &[".sp::2:4"]);
const W1706: &[&str] = &[".x1", ".x2", ".x4", ".x8", ".x16", ".x32", ".x64"];
static S1707: Slot = Slot::new(".num", "Repetition", false, false, W1706);
const V1708: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Binary(&Binary(&Digits(".num", ""), '*', &Digits(".index_type", "")),
    '+', &Digits(".element_type", "")), '-', &Int(1)), '/', &Digits(".element_type", ""))], spans:
    &[], selectors: "", space: "" };
static O1709: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1708) };
static O1710: Operand = Operand { name: "compressed", optional: false, when: All(&[]), shape:
    Value(V1094) };
const V1711: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Int(2), '*', &Digits(".num", ""))], spans: &[], selectors: "", space: "" };
static O1712: Operand = Operand { name: "data", optional: false, when: All(&[]), shape: Value(V1711)
    };
static O1713: Operand = Operand { name: "descriptor", optional: false, when: All(&[]), shape:
    Value(V843) };
const C1714: Cond = All(&[C74, C687]);
static R1715: Rule = Rule { when: All(&[]), needs: C1714 };
static F1716: &[Form] = &[Form { attached: 0, slots: &[&S1703, &S1704, &S1705, &S1707], operands:
    &[&O1709, &O1710, &O1712, &O1713], rules: &[&R1715] }];
const W1717: &[&str] = &[".sp::1:2", ".sp::1:4", ".sp::1:8", ".sp::1:16", ".sp::2:4", ".sp::2:8",
    ".sp::2:16", ".sp::4:8", ".sp::4:16"];
static S1718: Slot = Slot::new(".ratio", "SparseRatio", false, false, W1717);
const C1719: Cond = Any(&[Word(".sp::1:4"), Word(".sp::2:4")]);
const C1720: Cond = Any(&[Word(".sp::1:8"), Word(".sp::2:8"), Word(".sp::4:8")]);
const V1721: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Binary(&If(&Word(".sp::1:2"), &Int(2), &If(&C1719, &Int(4),
    &If(&C1720, &Int(8), &Int(16)))), '*', &Digits(".element_type", "")), '*', &Digits(".num", "")),
    '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1722: Operand = Operand { name: "data", optional: false, when: All(&[]), shape: Value(V1721)
    };
const V1723: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Binary(&Binary(&Digits(".ratio", ""), '*', &Digits(".index_type", "")), '*',
    &Digits(".num", "")), '+', &Int(31)), '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1724: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1723) };
const V1725: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Binary(&Binary(&Digits(".ratio", ""), '*', &Digits(".element_type", "")), '*',
    &Digits(".num", "")), '+', &Int(31)), '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1726: Operand = Operand { name: "compressed", optional: false, when: All(&[]), shape:
    Value(V1725) };
const C1727: Cond = Any(&[Word(".sp::1:2"), Word(".sp::1:4"), Word(".sp::2:4")]);
static R1728: Rule = Rule { when: Word(".b2"), needs: C1727 };
const C1729: Cond = Any(&[Word(".sp::4:8"), Word(".sp::4:16")]);
static R1730: Rule = Rule { when: C1729, needs: Word(".b8") };
const C1731: Cond = AtMost(&Int(32), &Binary(&Binary(&If(&Word(".sp::1:2"), &Int(2), &If(&C1719,
    &Int(4), &If(&C1720, &Int(8), &Int(16)))), '*', &Digits(".element_type", "")), '*',
    &Digits(".num", "")));
static R1732: Rule = Rule { when: All(&[]), needs: C1731 };
const C1733: Cond = AtMost(&Binary(&Binary(&If(&Word(".sp::1:2"), &Int(2), &If(&C1719, &Int(4),
    &If(&C1720, &Int(8), &Int(16)))), '*', &Digits(".element_type", "")), '*', &Digits(".num", "")),
    &Int(4096));
static R1734: Rule = Rule { when: All(&[]), needs: C1733 };
static F1735: &[Form] = &[Form { attached: 0, slots: &[&S1703, &S1704, &S1718, &S1707], operands:
    &[&O1722, &O1724, &O1726], rules: &[&R1715, &R1728, &R1730, &R1732, &R1734] }];
static F1736: &[Form] = &[Form { attached: 0, slots: &[&S390, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R392] }, Form { attached: 0, slots: &[&S635, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R806] }, Form { attached: 0, slots: &[&S635, &S60], operands: &[&O2, &O4], rules:
    &[&R808] }, Form { attached: 0, slots: &[&S388], operands: &[&O2, &O4], rules: &[&R396] }];
const W1737: &[&str] = &[".weak", ".volatile", ".relaxed", ".release"];
static S1738: Slot = Slot::new(".semantics", "Semantics", true, false, W1737);
const W1739: &[&str] = &[".global", ".local", ".param", ".param::func", ".shared", ".shared::cta",
    ".shared::cluster"];
static S1740: Slot = Slot::new(".state_space", "StateSpace", true, false, W1739);
static S1741: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".wb", ".cg",
    ".cs", ".wt"]);
const V1742: Value = Value { role: In, kinds: Kinds(0xc003), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1743: Operand = Operand { name: "b", optional: false, when: Not(&C268), shape: Value(V1742)
    };
const V1744: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
const C1745: Cond = All(&[C268, Not(&C1061)]);
static O1746: Operand = Operand { name: "b", optional: false, when: C1745, shape: Value(V1744) };
const V1747: Value = Value { role: In, kinds: Kinds(0x4803), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1748: Operand = Operand { name: "b", optional: false, when: C1061, shape: Value(V1747) };
const C1749: Cond = All(&[Word(".shared::cta"), C415]);
const C1750: Cond = Any(&[C1749, C189]);
static R1751: Rule = Rule { when: C1750, needs: C64 };
static R1752: Rule = Rule { when: Word(".param::func"), needs: C255 };
const C1753: Cond = Any(&[C1039, C1044, Word(".L2::cache_hint")]);
static R1754: Rule = Rule { when: C1753, needs: C204 };
const C1755: Cond = Any(&[Word(".param"), Word(".param::func")]);
static R1756: Rule = Rule { when: C1755, needs: C50 };
static S1757: Slot = Slot::new(".semantics", "Semantics", false, false, &[".relaxed", ".release"]);
static O1758: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1742) };
static F1759: &[Form] = &[Form { attached: 0, slots: &[&S1738, &S175, &S1740, &S1741, &S995, &S997,
    &S179, &S998, &S1000], operands: &[&O114, &O1743, &O1746, &O1748, &O186], rules: &[&R188,
    &R1751, &R1752, &R192, &R1013, &R1016, &R1018, &R1020, &R1023, &R1025, &R1026, &R1030, &R1034,
    &R1036, &R1038, &R1040, &R1043, &R1754, &R1048, &R260, &R1054, &R1057, &R1060, &R1062, &R1756]
    }, Form { attached: 0, slots: &[&S1071, &S1757, &S838, &S110, &S1000], operands: &[&O114,
    &O1758, &O1748], rules: &[&R1013, &R208, &R1023, &R1025, &R1026, &R1074, &R260, &R1077, &R1080]
    }];
static S1760: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak"]);
static S1761: Slot = Slot::new(".scope", "Scope", true, false, &[".cluster"]);
static S1762: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared",
    ".shared::cluster"]);
const W1763: &[&str] = &[".b32", ".b64", ".b128", ".u32", ".u64", ".s32", ".s64", ".f32", ".f64"];
static S1764: Slot = Slot::new(".type", "ScalarType", false, false, W1763);
static R1765: Rule = Rule { when: Word(".b128"), needs: C31 };
const C1766: Cond = Not(&Word(".shared"));
const C1767: Cond = All(&[C1514, C1766]);
static R1768: Rule = Rule { when: Word(".cluster"), needs: C1767 };
const W1769: &[&str] = &[".b8", ".u8", ".s8", ".b16", ".b32", ".b64", ".u16", ".u32", ".u64",
    ".s16", ".s32", ".s64", ".f32", ".f64"];
static S1770: Slot = Slot::new(".type", "ScalarType", false, false, W1769);
static F1771: &[Form] = &[Form { attached: 0, slots: &[&S1760, &S1761, &S1762, &S376, &S1124,
    &S1764], operands: &[&O114, &O184, &O382], rules: &[&R188, &R1013, &R1513, &R1125, &R1765,
    &R1768] }, Form { attached: 0, slots: &[&S1595, &S930, &S1551, &S110, &S1770], operands:
    &[&O114, &O26], rules: &[&R1513, &R1597, &R1598] }];
const V1772: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u64"),
    TypeRef::Fixed(".u32")], lengths: &[], spans: &[Span(0, 16777216, 8)], selectors: "", space: ""
    };
static O1773: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V1772)
    };
const V1774: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    0, 1)], selectors: "", space: "" };
static O1775: Operand = Operand { name: "initial_value", optional: false, when: All(&[]), shape:
    Value(V1774) };
const C1776: Cond = Cond::Operand("size", Test::Bits(32));
const C1777: Cond = Since(Version::new(9, 0));
static R1778: Rule = Rule { when: C1776, needs: C1777 };
static F1779: &[Form] = &[Form { attached: 0, slots: &[&S1760, &S375], operands: &[&O114, &O1773,
    &O1775], rules: &[&R191, &R69, &R1778] }];
const V1780: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".type")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1781: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1780) };
static F1782: &[Form] = &[Form { attached: 0, slots: &[&S93], operands: &[&O1781], rules: &[&R100]
    }];
static F1783: &[Form] = &[Form { attached: 0, slots: &[&S93], operands: &[&O2], rules: &[&R100] }];
const V1784: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Digits(".num", "")], spans: &[], selectors: "", space: "" };
static O1785: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1784) };
static S1786: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8"]);
static R1787: Rule = Rule { when: All(&[]), needs: C718 };
static F1788: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1089, &S1090, &S1091, &S1092, &S534,
    &S1093], operands: &[&O1097, &O1785], rules: &[&R191, &R65] }, Form { attached: 0, slots:
    &[&S283, &S1089, &S1786, &S1091, &S1101, &S534, &S1102], operands: &[&O1097, &O1785], rules:
    &[&R191, &R65, &R1787] }];
const W1789: &[&str] = &[".u16", ".u32", ".u64", ".s16", ".s64"];
static S1790: Slot = Slot::new(".type", "ScalarType", false, false, W1789);
static S1791: Slot = Slot::new(".type", "ScalarType", false, false, &[".s32", ".u8x4", ".s8x4"]);
const C1792: Cond = Since(Version::new(1, 3));
static R1793: Rule = Rule { when: All(&[]), needs: C1792 };
static F1794: &[Form] = &[Form { attached: 0, slots: &[&S1790], operands: &[&O2, &O4, &O26], rules:
    &[] }, Form { attached: 0, slots: &[&S27, &S1791], operands: &[&O2, &O4, &O26], rules: &[&R35]
    }, Form { attached: 0, slots: &[&S43, &S44], operands: &[&O2, &O4, &O26], rules: &[&R1793, &R51]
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
static F1795: &[Form] = &[Form { attached: 0, slots: &[&S91, &S44], operands: &[&O2, &O4, &O26],
    rules: &[&R1793, &R51] }];
const W1796: &[&str] = &[".1d", ".2d", ".3d", ".a1d", ".a2d", ".1d_buffer"];
static S1797: Slot = Slot::new(".geometry", "Geometry", false, false, W1796);
static S1798: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".ca", ".cg",
    ".cs", ".cv"]);
static S1799: Slot = Slot::new(".type", "ScalarType", false, false, &[".b8", ".b16", ".b32",
    ".b64"]);
static S1800: Slot = Slot::new(".bounds_mode", "BoundsMode", false, false, &[".trap", ".clamp",
    ".zero"]);
const V1801: Value = Value { role: Out, kinds: Kinds(0x4801), types: &[TypeRef::Slot(".type")],
    lengths: &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O1802: Operand = Operand { name: "d", optional: false, when: Not(&C268), shape: Value(V1801)
    };
const V1803: Value = Value { role: In, kinds: Kinds(0x101), types: &[TypeRef::Fixed(".u64")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1804: Operand = Operand { name: "surface", optional: false, when: All(&[]), shape:
    Value(V1803) };
const V1805: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
const C1806: Cond = Any(&[Word(".1d"), Word(".1d_buffer")]);
static O1807: Operand = Operand { name: "coordinates", optional: false, when: C1806, shape:
    Value(V1805) };
const V1808: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(2), Int(4)], spans: &[], selectors: "", space: "" };
const C1809: Cond = Any(&[Word(".2d"), Word(".a1d")]);
static O1810: Operand = Operand { name: "coordinates", optional: false, when: C1809, shape:
    Value(V1808) };
const V1811: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(4)], spans: &[], selectors: "", space: "" };
const C1812: Cond = Any(&[Word(".3d"), Word(".a2d")]);
static O1813: Operand = Operand { name: "coordinates", optional: false, when: C1812, shape:
    Value(V1811) };
static O1814: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1804, &O1807, &O1810, &O1813]) };
const C1815: Cond = Any(&[Word(".3d"), Word(".a1d"), Word(".a2d")]);
static R1816: Rule = Rule { when: C1815, needs: C1150 };
static R1817: Rule = Rule { when: Word(".1d_buffer"), needs: All(&[C49, C22]) };
const C1818: Cond = Cond::Operand("surface", Test::Is(Kinds(1)));
const C1819: Cond = All(&[C220, C50]);
static R1820: Rule = Rule { when: C1818, needs: C1819 };
static R1821: Rule = Rule { when: All(&[]), needs: C631 };
static R1822: Rule = Rule { when: C1014, needs: C207 };
const C1823: Cond = Not(&Word(".trap"));
static R1824: Rule = Rule { when: C1823, needs: C206 };
static F1825: &[Form] = &[Form { attached: 0, slots: &[&S1797, &S1798, &S1124, &S1799, &S1800],
    operands: &[&O1004, &O1802, &O1814], rules: &[&R1816, &R1817, &R1820, &R1821, &R1125, &R1822,
    &R1824] }];
const W1826: &[&str] = &[".width", ".height", ".depth", ".channel_data_type", ".channel_order",
    ".array_size", ".memory_layout"];
static S1827: Slot = Slot::new(".query", "ImageQuery", false, false, W1826);
static O1828: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1804]) };
const C1829: Cond = Any(&[Word(".channel_data_type"), Word(".channel_order")]);
static R1830: Rule = Rule { when: C1829, needs: C351 };
const C1831: Cond = Since(Version::new(4, 1));
static R1832: Rule = Rule { when: Word(".array_size"), needs: C1831 };
static R1833: Rule = Rule { when: Word(".memory_layout"), needs: C62 };
static F1834: &[Form] = &[Form { attached: 0, slots: &[&S1827, &S18], operands: &[&O20, &O1828],
    rules: &[&R1820, &R1821, &R1830, &R1832, &R1833] }];
static S1835: Slot = Slot::new(".operation", "Operation", false, false, &[".add", ".min", ".max",
    ".and", ".or"]);
static S1836: Slot = Slot::new(".geometry", "Geometry", false, false, &[".1d", ".2d", ".3d",
    ".1d_buffer"]);
const W1837: &[&str] = &[".b32", ".u32", ".s32", ".u64", ".s64"];
static S1838: Slot = Slot::new(".type", "ScalarType", false, false, W1837);
static O1839: Operand = Operand { name: "coordinates", optional: false, when: Word(".2d"), shape:
    Value(V1808) };
static O1840: Operand = Operand { name: "coordinates", optional: false, when: Word(".3d"), shape:
    Value(V1811) };
static O1841: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1804, &O1807, &O1839, &O1840]) };
static O1842: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V1558) };
static R1843: Rule = Rule { when: Word(".3d"), needs: C1150 };
const C1844: Cond = Any(&[Word(".and"), Word(".or")]);
static R1845: Rule = Rule { when: C1844, needs: Word(".b32") };
const C1846: Cond = Cond::Slot(".operation", &[".min", ".max"]);
const C1847: Cond = AtMost(&Digits(".type", ""), &Int(64));
const C1848: Cond = AtMost(&Int(64), &Digits(".type", ""));
const C1849: Cond = All(&[C1846, C1847, C1848]);
const C1850: Cond = All(&[C269, C1132]);
static R1851: Rule = Rule { when: C1849, needs: C1850 };
static R1852: Rule = Rule { when: Word(".b32"), needs: C1844 };
static F1853: &[Form] = &[Form { attached: 0, slots: &[&S1835, &S1836, &S1838, &S1800], operands:
    &[&O1841, &O1842], rules: &[&R1843, &R1817, &R1820, &R292, &R1845, &R1851, &R1852, &R1536] }];
static R1854: Rule = Rule { when: Word(".b64"), needs: C553 };
static F1855: &[Form] = &[Form { attached: 0, slots: &[&S1835, &S1836, &S180, &S1800], operands:
    &[&O1841, &O1842], rules: &[&R1843, &R1817, &R1820, &R292, &R1845, &R1851, &R1854] }];
static O1856: Operand = Operand { name: "c", optional: false, when: C268, shape: Value(V1744) };
const V1857: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".type")],
    lengths: &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O1858: Operand = Operand { name: "c", optional: false, when: Not(&C268), shape: Value(V1857)
    };
static F1859: &[Form] = &[Form { attached: 0, slots: &[&S1797, &S1741, &S1124, &S1799, &S1800],
    operands: &[&O1814, &O1856, &O1858], rules: &[&R1816, &R1817, &R1820, &R1821, &R1125, &R1822,
    &R1824] }];
const C1860: Cond = Any(&[Word(".a1d"), Word(".a2d")]);
const C1861: Cond = All(&[C1831, C22]);
static R1862: Rule = Rule { when: C1860, needs: C1861 };
static F1863: &[Form] = &[Form { attached: 0, slots: &[&S1797, &S1741, &S1124, &S18, &S1800],
    operands: &[&O1814, &O1856, &O1858], rules: &[&R1816, &R1817, &R1820, &R1821, &R1125, &R1822,
    &R1824, &R292, &R1862] }];
static F1864: &[Form] = &[Form { attached: 0, slots: &[&S323, &S1158], operands: &[&O2, &O4, &O325],
    rules: &[&R328] }];
const W1865: &[&str] = &[".f32", ".f16", ".f16x2", ".bf16", ".bf16x2"];
static S1866: Slot = Slot::new(".type", "ScalarType", false, false, W1865);
const C1867: Cond = Cond::Slot(".type", &[".bf16", ".bf16x2"]);
static R1868: Rule = Rule { when: C1867, needs: All(&[C64, C38]) };
static F1869: &[Form] = &[Form { attached: 0, slots: &[&S390, &S1866], operands: &[&O2, &O4], rules:
    &[&R392, &R824, &R1868] }];
static S1870: Slot = Slot::new(".exclusive", "", true, false, &[".exclusive"]);
static S1871: Slot = Slot::new(".cta_group", "CtaGroup", false, false, &[".cta_group::1",
    ".cta_group::2"]);
static O1872: Operand = Operand { name: "dst", optional: false, when: All(&[]), shape: Value(V112)
    };
static O1873: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1872]) };
const V1874: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(32, 2147483616, 32)], selectors: "", space: "" };
static O1875: Operand = Operand { name: "columns", optional: false, when: All(&[]), shape:
    Value(V1874) };
static R1876: Rule = Rule { when: All(&[]), needs: C170 };
static R1877: Rule = Rule { when: Word(".exclusive"), needs: C74 };
const C1878: Cond = Not(&Word(".exclusive"));
const C1879: Cond = Cond::Operand("columns", Test::Is(Kinds(2)));
const C1880: Cond = All(&[C1878, C1879]);
const C1881: Cond = Cond::Operand("columns", Test::In(&[Span(32, 32, 1), Span(64, 64, 1), Span(128,
    128, 1), Span(256, 256, 1), Span(512, 512, 1)]));
static R1882: Rule = Rule { when: C1880, needs: C1881 };
static F1883: &[Form] = &[Form { attached: 0, slots: &[&S1870, &S1871, &S283, &S1089, &S375, &S18],
    operands: &[&O1873, &O1875], rules: &[&R191, &R1876, &R1877, &R1882] }];
static S1884: Slot = Slot::new(".completion", "Completion", false, false,
    &[".mbarrier::arrive::one"]);
const W1885: &[&str] = &[".sync_restrict::shared::read::mma::a"];
static S1886: Slot = Slot::new(".sync_restrict::shared::read::mma::a", "", true, false, W1885);
static R1887: Rule = Rule { when: Word(".sync_restrict::shared::read::mma::a"), needs: All(&[C74,
    C32]) };
static F1888: &[Form] = &[Form { attached: 0, slots: &[&S1871, &S1884, &S1886, &S976, &S437, &S535],
    operands: &[&O850, &O454, &O456], rules: &[&R510, &R458, &R459, &R1876, &R1887] }];
const W1889: &[&str] = &[".128x256b", ".4x256b", ".128x128b", ".64x128b", ".32x128b"];
static S1890: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, W1889);
const W1891: &[&str] = &[".warpx2::02_13", ".warpx2::01_23", ".warpx4"];
static S1892: Slot = Slot::new(".multicast", "WarpMulticast", true, false, W1891);
static S1893: Slot = Slot::new(".format", "PackedFormat", true, false, &[".b8x16"]);
static S1894: Slot = Slot::new(".source_format", "PackedFormat", true, false, &[".b6x16_p32",
    ".b4x16_p64"]);
const V1895: Value = Value { role: In, kinds: Kinds(0x4), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1896: Operand = Operand { name: "taddr", optional: false, when: All(&[]), shape:
    Value(V1895) };
static O1897: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1896]) };
static O1898: Operand = Operand { name: "descriptor", optional: false, when: All(&[]), shape:
    Value(V185) };
const C1899: Cond = Any(&[Word(".warpx2::02_13"), Word(".warpx2::01_23")]);
static R1900: Rule = Rule { when: Word(".64x128b"), needs: C1899 };
static R1901: Rule = Rule { when: C1899, needs: Word(".64x128b") };
static R1902: Rule = Rule { when: Word(".32x128b"), needs: Word(".warpx4") };
static R1903: Rule = Rule { when: Word(".warpx4"), needs: Word(".32x128b") };
const C1904: Cond = Cond::Slot(".source_format", &[]);
static R1905: Rule = Rule { when: Word(".b8x16"), needs: C1904 };
static R1906: Rule = Rule { when: C1904, needs: Word(".b8x16") };
static F1907: &[Form] = &[Form { attached: 0, slots: &[&S1871, &S1890, &S1892, &S1893, &S1894],
    operands: &[&O1897, &O1898], rules: &[&R1876, &R1900, &R1901, &R1902, &R1903, &R1905, &R1906]
    }];
static O1908: Operand = Operand { name: "taddr", optional: false, when: All(&[]), shape: Value(V302)
    };
static F1909: &[Form] = &[Form { attached: 0, slots: &[&S1870, &S1871, &S283, &S1089, &S18],
    operands: &[&O1908, &O1875], rules: &[&R1876, &R1877, &R1882] }];
static F1910: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R1876] }];
const W1911: &[&str] = &[".16x64b", ".16x128b", ".16x256b", ".32x32b", ".16x32bx2"];
static S1912: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, W1911);
const W1913: &[&str] = &[".x1", ".x2", ".x4", ".x8", ".x16", ".x32", ".x64", ".x128"];
static S1914: Slot = Slot::new(".num", "Repetition", false, false, W1913);
static S1915: Slot = Slot::new(".pack::16b", "", true, false, &[".pack::16b"]);
const V1916: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Digits(".num", ""), '*', &If(&Word(".16x256b"), &Int(4),
    &If(&Word(".16x128b"), &Int(2), &Int(1))))], spans: &[], selectors: "", space: "" };
static O1917: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1916) };
static O1918: Operand = Operand { name: "half_split_offset", optional: false, when:
    Word(".16x32bx2"), shape: Value(V526) };
const C1919: Cond = Not(&Word(".16x128b"));
const C1920: Cond = Not(&Word(".16x256b"));
const C1921: Cond = All(&[C1919, C1920]);
static R1922: Rule = Rule { when: Word(".x128"), needs: C1921 };
static R1923: Rule = Rule { when: Word(".x64"), needs: C1920 };
static F1924: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1089, &S1912, &S1914, &S1915, &S18],
    operands: &[&O1917, &O1897, &O1918], rules: &[&R1876, &R1922, &R1923] }];
static S1925: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, &[".32x32b",
    ".16x32bx2"]);
const W1926: &[&str] = &[".x2", ".x4", ".x8", ".x16", ".x32", ".x64", ".x128"];
static S1927: Slot = Slot::new(".num", "Repetition", false, false, W1926);
static S1928: Slot = Slot::new(".type", "ScalarType", false, false, &[".f32", ".u32", ".s32"]);
const V1929: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Digits(".num", "")], spans: &[], selectors: "", space: "" };
static O1930: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1929) };
const V1931: Value = Value { role: Out, kinds: Kinds(0x8001), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1932: Operand = Operand { name: "reduced", optional: false, when: All(&[]), shape:
    Value(V1931) };
const C1933: Cond = On(Target::family(103));
const C1934: Cond = Any(&[C1933, C168]);
const C1935: Cond = All(&[C1058, C1934]);
static R1936: Rule = Rule { when: All(&[]), needs: C1935 };
const C1937: Cond = Any(&[Word(".abs"), Word(".NaN")]);
static R1938: Rule = Rule { when: C1937, needs: Word(".f32") };
static F1939: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1089, &S1925, &S1927, &S226, &S1181,
    &S1179, &S1928], operands: &[&O1930, &O1932, &O1897, &O1918], rules: &[&R1936, &R1938] }];
static S1940: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, &[".32x32b"]);
const W1941: &[&str] = &[".x4", ".x8", ".x16", ".x32", ".x64", ".x128"];
static S1942: Slot = Slot::new(".num", "Repetition", false, false, W1941);
static S1943: Slot = Slot::new(".index_type", "ScalarType", false, false, &[".b2"]);
const V1944: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Digits(".num", ""), '+', &Int(31)), '/', &Int(32))], spans: &[],
    selectors: "", space: "" };
static O1945: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1944) };
const V1946: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Digits(".num", ""), '/', &Int(2))], spans: &[], selectors: "", space: "" };
static O1947: Operand = Operand { name: "compressed", optional: false, when: All(&[]), shape:
    Value(V1946) };
static F1948: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1089, &S1940, &S1942, &S226, &S1705,
    &S1181, &S1179, &S6, &S1943], operands: &[&O1945, &O1947, &O1932, &O1897], rules: &[&R1715] }];
static F1949: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1089, &S1940, &S1942, &S226, &S1705,
    &S1181, &S6, &S1943], operands: &[&O1945, &O1947, &O1897], rules: &[&R1715] }];
static S1950: Slot = Slot::new(".sp", "", true, false, &[".sp"]);
const W1951: &[&str] = &[".kind::f16", ".kind::tf32", ".kind::f8f6f4", ".kind::i8", ".kind::ti16"];
static S1952: Slot = Slot::new(".kind", "MmaKind", false, false, W1951);
static S1953: Slot = Slot::new(".decompress::lut::b", "", true, false, &[".decompress::lut::b"]);
const W1954: &[&str] = &[".collector::a::fill", ".collector::a::use", ".collector::a::lastuse",
    ".collector::a::discard"];
static S1955: Slot = Slot::new(".collector_a", "CollectorA", true, false, W1954);
const W1956: &[&str] = &[".collector::b::fill", ".collector::b::use", ".collector::b::lastuse",
    ".collector::b::discard"];
static S1957: Slot = Slot::new(".collector_b", "CollectorB", true, false, W1956);
static O1958: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1895) };
static O1959: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1958]) };
static O1960: Operand = Operand { name: "a_descriptor", optional: false, when: All(&[]), shape:
    Value(V185) };
static O1961: Operand = Operand { name: "b_descriptor", optional: false, when: All(&[]), shape:
    Value(V185) };
static O1962: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1895) };
static O1963: Operand = Operand { name: "", optional: false, when: Word(".sp"), shape:
    Brackets(&[&O1962]) };
static O1964: Operand = Operand { name: "lookup_table", optional: false, when: All(&[]), shape:
    Value(V1895) };
static O1965: Operand = Operand { name: "", optional: false, when: Word(".decompress::lut::b"),
    shape: Brackets(&[&O1964]) };
static O1966: Operand = Operand { name: "instruction_descriptor", optional: false, when: All(&[]),
    shape: Value(V302) };
const V1967: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Int(4), '*', &Digits(".cta_group", ""))], spans: &[], selectors: "", space: "" };
static O1968: Operand = Operand { name: "disable_output_lane", optional: true, when: All(&[]),
    shape: Value(V1967) };
static O1969: Operand = Operand { name: "enable_input_d", optional: false, when: All(&[]), shape:
    Value(V106) };
const V1970: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 15, 1)], selectors: "", space: "" };
const C1971: Cond = Any(&[Word(".kind::f16"), Word(".kind::tf32")]);
static O1972: Operand = Operand { name: "scale_input_d", optional: true, when: C1971, shape:
    Value(V1970) };
const C1973: Cond = Any(&[C86, C737]);
static R1974: Rule = Rule { when: Word(".kind::i8"), needs: C1973 };
static R1975: Rule = Rule { when: Word(".kind::ti16"), needs: All(&[C74, C32]) };
const C1976: Cond = Cond::Slot(".kind", &[".kind::f8f6f4", ".kind::mxf8f6f4"]);
const C1977: Cond = Not(&Word(".sp"));
const C1978: Cond = All(&[C1976, C1977]);
static R1979: Rule = Rule { when: Word(".decompress::lut::b"), needs: C1978 };
const C1980: Cond = Cond::Slot(".collector_b", &[]);
const C1981: Cond = Any(&[Word(".decompress::lut::b"), C1980]);
static R1982: Rule = Rule { when: C1981, needs: All(&[C74, C32]) };
const C1983: Cond = Cond::Operand("scale_input_d", Test::Present);
static R1984: Rule = Rule { when: C1983, needs: C167 };
static S1985: Slot = Slot::new(".ashift", "", true, false, &[".ashift"]);
static O1986: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1895) };
static O1987: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1986]) };
const W1988: &[&str] = &[".collector::a::fill", ".collector::a::use"];
const C1989: Cond = Cond::Slot(".collector_a", W1988);
static R1990: Rule = Rule { when: Word(".ashift"), needs: Not(&C1989) };
const C1991: Cond = Not(&Word(".ashift"));
const C1992: Cond = All(&[C1976, C1977, C1991]);
static R1993: Rule = Rule { when: Word(".decompress::lut::b"), needs: C1992 };
const W1994: &[&str] = &[".kind::mxf8f6f4", ".kind::mxf4", ".kind::mxf4nvf4"];
static S1995: Slot = Slot::new(".kind", "MmaKind", false, false, W1994);
const W1996: &[&str] = &[".scale_vec::1X", ".scale_vec::2X", ".scale_vec::4X", ".block16",
    ".block32"];
static S1997: Slot = Slot::new(".scale_vector", "ScaleVector", true, false, W1996);
static O1998: Operand = Operand { name: "scale_a", optional: false, when: All(&[]), shape:
    Value(V1895) };
static O1999: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1998]) };
static O2000: Operand = Operand { name: "scale_b", optional: false, when: All(&[]), shape:
    Value(V1895) };
static O2001: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2000]) };
static R2002: Rule = Rule { when: Word(".scale_vec::1X"), needs: Word(".kind::mxf8f6f4") };
const C2003: Cond = Any(&[Word(".kind::mxf4"), Word(".kind::mxf4nvf4")]);
static R2004: Rule = Rule { when: Word(".scale_vec::2X"), needs: C2003 };
const C2005: Cond = Any(&[Word(".scale_vec::4X"), Word(".block16")]);
static R2006: Rule = Rule { when: C2005, needs: Word(".kind::mxf4nvf4") };
const C2007: Cond = All(&[C1428, C686]);
static R2008: Rule = Rule { when: Word(".kind::mxf4nvf4"), needs: C2007 };
const C2009: Cond = Any(&[Word(".block16"), Word(".block32")]);
static R2010: Rule = Rule { when: C2009, needs: C1058 };
const C2011: Cond = Any(&[Word(".scale_vec::1X"), Word(".scale_vec::2X"), Word(".scale_vec::4X")]);
const C2012: Cond = Any(&[C86, C87, C687, C737]);
static R2013: Rule = Rule { when: C2011, needs: C2012 };
const C2014: Cond = All(&[Word(".sp"), C2003]);
static R2015: Rule = Rule { when: C2014, needs: C2012 };
static F2016: &[Form] = &[Form { attached: 0, slots: &[&S1950, &S1871, &S1952, &S1953, &S1955,
    &S1957], operands: &[&O1959, &O1960, &O1961, &O1963, &O1965, &O1966, &O1968, &O1969, &O1972],
    rules: &[&R1876, &R1974, &R1975, &R1979, &R1982, &R1984] }, Form { attached: 0, slots: &[&S1950,
    &S1871, &S1952, &S1985, &S1953, &S1955, &S1957], operands: &[&O1959, &O1987, &O1961, &O1963,
    &O1965, &O1966, &O1968, &O1969, &O1972], rules: &[&R1876, &R1974, &R1975, &R1990, &R1993,
    &R1982, &R1984] }, Form { attached: 0, slots: &[&S1950, &S1871, &S1995, &S1402, &S1997, &S1953,
    &S1955, &S1957], operands: &[&O1959, &O1960, &O1961, &O1963, &O1965, &O1966, &O1999, &O2001,
    &O1969], rules: &[&R1876, &R1979, &R1982, &R2002, &R2004, &R2006, &R2008, &R2010, &R2013,
    &R2015] }, Form { attached: 0, slots: &[&S1950, &S1871, &S1995, &S1402, &S1997, &S1953, &S1955,
    &S1957], operands: &[&O1959, &O1987, &O1961, &O1963, &O1965, &O1966, &O1999, &O2001, &O1969],
    rules: &[&R1876, &R1979, &R1982, &R2002, &R2004, &R2006, &R2008, &R2010, &R2013, &R2015] }];
static S2017: Slot = Slot::new(".cta_group", "CtaGroup", false, false, &[".cta_group::1"]);
const W2018: &[&str] = &[".collector::b0::fill", ".collector::b1::fill", ".collector::b2::fill",
    ".collector::b3::fill", ".collector::b0::use", ".collector::b1::use", ".collector::b2::use",
    ".collector::b3::use", ".collector::b0::lastuse", ".collector::b1::lastuse",
    ".collector::b2::lastuse", ".collector::b3::lastuse", ".collector::b0::discard",
    ".collector::b1::discard", ".collector::b2::discard", ".collector::b3::discard"];
static S2019: Slot = Slot::new(".collector_b", "CollectorB", true, false, W2018);
static O2020: Operand = Operand { name: "zero_column_mask", optional: true, when: All(&[]), shape:
    Value(V185) };
static F2021: &[Form] = &[Form { attached: 0, slots: &[&S1950, &S2017, &S1952, &S2019], operands:
    &[&O1959, &O1960, &O1961, &O1963, &O1966, &O1969, &O2020], rules: &[&R1876, &R1974, &R1975] },
    Form { attached: 0, slots: &[&S1950, &S2017, &S1952, &S2019], operands: &[&O1959, &O1987,
    &O1961, &O1963, &O1966, &O1969, &O2020], rules: &[&R1876, &R1974, &R1975] }];
static F2022: &[Form] = &[Form { attached: 0, slots: &[&S1871, &S283, &S1089], operands: &[], rules:
    &[&R1876] }];
static S2023: Slot = Slot::new(".down", "", false, false, &[".down"]);
const C2024: Cond = All(&[C57, C2012]);
static R2025: Rule = Rule { when: All(&[]), needs: C2024 };
static F2026: &[Form] = &[Form { attached: 0, slots: &[&S1871, &S2023], operands: &[&O1897], rules:
    &[&R2025] }];
static S2027: Slot = Slot::new(".unpack::16b", "", true, false, &[".unpack::16b"]);
const V2028: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Digits(".num", ""), '*', &If(&Word(".16x256b"), &Int(4), &If(&Word(".16x128b"),
    &Int(2), &Int(1))))], spans: &[], selectors: "", space: "" };
static O2029: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V2028) };
static F2030: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1089, &S1912, &S1914, &S2027, &S18],
    operands: &[&O1897, &O1918, &O2029], rules: &[&R1876, &R1922, &R1923] }];
static F2031: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1089], operands: &[], rules:
    &[&R1876] }];
static S2032: Slot = Slot::new(".proxy_direction", "ProxyDirection", false, false,
    &[".tensormap::generic"]);
const V2033: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(128, 128, 1)], selectors: "", space: "" };
static O2034: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V2033)
    };
static F2035: &[Form] = &[Form { attached: 0, slots: &[&S485, &S484, &S2032, &S930, &S920, &S283,
    &S1089], operands: &[&O442, &O445, &O2034], rules: &[&R267, &R457, &R945] }];
const W2036: &[&str] = &[".global", ".shared::cta", ".const", ".param", ".param::entry"];
static S2037: Slot = Slot::new(".state_space", "StateSpace", true, false, W2036);
static S2038: Slot = Slot::new(".type", "ScalarType", false, false, &[".b1024"]);
static O2039: Operand = Operand { name: "tensor_map", optional: false, when: All(&[]), shape:
    Value(V112) };
static O2040: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2039]) };
const C2041: Cond = All(&[C394, C1120]);
static R2042: Rule = Rule { when: All(&[]), needs: C2041 };
static F2043: &[Form] = &[Form { attached: 0, slots: &[&S2037, &S2038], operands: &[&O820, &O2040],
    rules: &[&R191, &R793, &R2042] }];
static S2044: Slot = Slot::new(".mode", "LoadMode", false, false, &[".tile"]);
const W2045: &[&str] = &[".global_address", ".rank", ".box_dim", ".global_dim", ".global_stride",
    ".element_stride", ".elemtype", ".interleave_layout", ".swizzle_mode", ".swizzle_atomicity",
    ".fill_mode"];
static S2046: Slot = Slot::new(".field", "TensorMapField", false, false, W2045);
const W2047: &[&str] = &[".alloc_small", ".alloc_large", ".alloc_same"];
static S2048: Slot = Slot::new(".allocation_class", "AllocationClass", true, false, W2047);
static S2049: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global",
    ".shared::cta"]);
static S2050: Slot = Slot::new(".b1024", "", false, false, &[".b1024"]);
const V2051: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 4, 1)], selectors: "", space: "" };
const W2052: &[&str] = &[".box_dim", ".global_dim", ".global_stride", ".element_stride"];
const C2053: Cond = Cond::Slot(".field", W2052);
static O2054: Operand = Operand { name: "ordinal", optional: false, when: C2053, shape: Value(V2051)
    };
const W2055: &[&str] = &[".elemtype", ".interleave_layout", ".swizzle_mode", ".swizzle_atomicity",
    ".fill_mode"];
const C2056: Cond = Cond::Slot(".field", W2055);
static O2057: Operand = Operand { name: "value", optional: false, when: Not(&C2056), shape:
    Value(V3) };
const V2058: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 15, 1)], selectors: "", space: "" };
static O2059: Operand = Operand { name: "value", optional: false, when: Word(".elemtype"), shape:
    Value(V2058) };
const V2060: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 2, 1)], selectors: "", space: "" };
static O2061: Operand = Operand { name: "value", optional: false, when: Word(".interleave_layout"),
    shape: Value(V2060) };
const V2062: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 4, 1)], selectors: "", space: "" };
static O2063: Operand = Operand { name: "value", optional: false, when: Word(".swizzle_mode"),
    shape: Value(V2062) };
const V2064: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 3, 1)], selectors: "", space: "" };
static O2065: Operand = Operand { name: "value", optional: false, when: Word(".swizzle_atomicity"),
    shape: Value(V2064) };
const V2066: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2067: Operand = Operand { name: "value", optional: false, when: Word(".fill_mode"), shape:
    Value(V2066) };
const C2068: Cond = All(&[C255, C1120]);
static R2069: Rule = Rule { when: All(&[]), needs: C2068 };
const C2070: Cond = Any(&[Word(".global_address"), Word(".global_stride")]);
static R2071: Rule = Rule { when: C2070, needs: Word(".b64") };
static R2072: Rule = Rule { when: Word(".b64"), needs: C2070 };
const C2073: Cond = Cond::Slot(".allocation_class", &[]);
const C2074: Cond = All(&[Word(".global_address"), C394]);
static R2075: Rule = Rule { when: C2073, needs: C2074 };
static R2076: Rule = Rule { when: Word(".swizzle_atomicity"), needs: C718 };
const C2077: Cond = Cond::Operand("value", Test::In(&[Span(13, 15, 1)]));
const C2078: Cond = All(&[Word(".elemtype"), C2077]);
const C2079: Cond = All(&[C686, C383]);
static R2080: Rule = Rule { when: C2078, needs: C2079 };
const C2081: Cond = Cond::Operand("value", Test::In(&[Span(4, 4, 1)]));
const C2082: Cond = All(&[Word(".swizzle_mode"), C2081]);
const C2083: Cond = Any(&[C87, C687]);
const C2084: Cond = All(&[C1058, C2083]);
static R2085: Rule = Rule { when: C2082, needs: C2084 };
static F2086: &[Form] = &[Form { attached: 0, slots: &[&S2044, &S2046, &S2048, &S2049, &S2050,
    &S180], operands: &[&O2040, &O2054, &O2057, &O2059, &O2061, &O2063, &O2065, &O2067], rules:
    &[&R191, &R2069, &R2071, &R2072, &R2075, &R2076, &R2080, &R2085] }];
const W2087: &[&str] = &[".finite", ".infinite", ".number", ".notanumber", ".normal", ".subnormal"];
static S2088: Slot = Slot::new(".class", "FloatClass", false, false, W2087);
static F2089: &[Form] = &[Form { attached: 0, slots: &[&S2088, &S388], operands: &[&O820, &O4],
    rules: &[&R292] }];
const W2090: &[&str] = &[".1d", ".2d", ".3d", ".a1d", ".a2d", ".cube", ".acube", ".2dms", ".a2dms"];
static S2091: Slot = Slot::new(".geometry", "Geometry", false, false, W2090);
const W2092: &[&str] = &[".u32", ".s32", ".f16", ".f16x2", ".f32"];
static S2093: Slot = Slot::new(".dtype", "ScalarType", false, false, W2092);
const V2094: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O2095: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2094) };
static O2096: Operand = Operand { name: "p", optional: true, when: All(&[]), shape: Value(V104) };
static O2097: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O2095,
    &O2096]) };
static O2098: Operand = Operand { name: "texture", optional: false, when: All(&[]), shape:
    Value(V1803) };
static O2099: Operand = Operand { name: "sampler", optional: true, when: All(&[]), shape:
    Value(V1803) };
const V2100: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O2101: Operand = Operand { name: "coordinates", optional: false, when: Word(".1d"), shape:
    Value(V2100) };
const V2102: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O2103: Operand = Operand { name: "coordinates", optional: false, when: Word(".2d"), shape:
    Value(V2102) };
const V2104: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C2105: Cond = Any(&[Word(".3d"), Word(".cube")]);
static O2106: Operand = Operand { name: "coordinates", optional: false, when: C2105, shape:
    Value(V2104) };
const V2107: Value = Value { role: In, kinds: Kinds(0x80003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O2108: Operand = Operand { name: "coordinates", optional: false, when: Word(".a1d"), shape:
    Value(V2107) };
const V2109: Value = Value { role: In, kinds: Kinds(0x80003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C2110: Cond = Any(&[Word(".a2d"), Word(".acube"), Word(".2dms"), Word(".a2dms")]);
static O2111: Operand = Operand { name: "coordinates", optional: false, when: C2110, shape:
    Value(V2109) };
static O2112: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2098, &O2099, &O2101, &O2103, &O2106, &O2108, &O2111]) };
const V2113: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
const C2114: Cond = Any(&[Word(".1d"), Word(".a1d")]);
static O2115: Operand = Operand { name: "offset", optional: true, when: C2114, shape: Value(V2113)
    };
const C2116: Cond = Any(&[Word(".2d"), Word(".a2d"), Word(".2dms"), Word(".a2dms")]);
static O2117: Operand = Operand { name: "offset", optional: true, when: C2116, shape: Value(V1808)
    };
static O2118: Operand = Operand { name: "offset", optional: true, when: Word(".3d"), shape:
    Value(V1811) };
const C2119: Cond = Not(&Word(".3d"));
const C2120: Cond = All(&[C1288, C2119]);
static O2121: Operand = Operand { name: "depth_compare", optional: true, when: C2120, shape:
    Value(V588) };
const C2122: Cond = Cond::Operand("texture", Test::Is(Kinds(1)));
static R2123: Rule = Rule { when: C2122, needs: C1819 };
const C2124: Cond = Cond::Operand("sampler", Test::Present);
static R2125: Rule = Rule { when: C2124, needs: C631 };
static R2126: Rule = Rule { when: Word(".uni"), needs: C1153 };
const C2127: Cond = Cond::Operand("texture", Test::Present);
const C2128: Cond = Cond::Operand("sampler", Test::Is(Kinds(1)));
const C2129: Cond = Any(&[C2122, C2128]);
const C2130: Cond = All(&[C2127, C2124, C2129]);
static R2131: Rule = Rule { when: C2130, needs: All(&[C49, C22]) };
const C2132: Cond = Cond::Operand("offset", Test::Present);
const C2133: Cond = Cond::Operand("depth_compare", Test::Present);
const C2134: Cond = Any(&[C2132, C2133]);
static R2135: Rule = Rule { when: C2134, needs: All(&[C49, C22]) };
static R2136: Rule = Rule { when: Word(".f16x2"), needs: Word(".v2") };
static R2137: Rule = Rule { when: Word(".v2"), needs: Word(".f16x2") };
const C2138: Cond = Any(&[Word(".cube"), Word(".acube")]);
const C2139: Cond = All(&[C1288, C1149]);
static R2140: Rule = Rule { when: C2138, needs: C2139 };
const C2141: Cond = Any(&[Word(".2dms"), Word(".a2dms")]);
const C2142: Cond = Cond::Slot(".ctype", &[".s32"]);
const C2143: Cond = All(&[C2142, C1153, C22]);
static R2144: Rule = Rule { when: C2141, needs: C2143 };
const C2145: Cond = Since(Version::new(2, 3));
static R2146: Rule = Rule { when: C1860, needs: C2145 };
static R2147: Rule = Rule { when: Word(".acube"), needs: C50 };
const C2148: Cond = Any(&[Word(".f16"), Word(".f16x2")]);
static R2149: Rule = Rule { when: C2148, needs: All(&[C62, C11]) };
const C2150: Cond = Cond::Operand("p", Test::Present);
const C2151: Cond = All(&[C657, C200]);
static R2152: Rule = Rule { when: C2150, needs: C2151 };
static S2153: Slot = Slot::new(".geometry", "Geometry", false, false, &[".1d", ".2d", ".3d"]);
const V2154: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2155: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2154) };
const V2156: Value = Value { role: In, kinds: Kinds(0x100), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O2157: Operand = Operand { name: "texture", optional: false, when: All(&[]), shape:
    Value(V2156) };
const V2158: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(0), Int(4)], spans: &[], selectors: "", space: "" };
static O2159: Operand = Operand { name: "coordinates", optional: false, when: All(&[]), shape:
    Value(V2158) };
static R2160: Rule = Rule { when: All(&[]), needs: Not(&C45) };
static F2161: &[Form] = &[Form { attached: 0, slots: &[&S2091, &S266, &S2093, &S1700, &S330],
    operands: &[&O2097, &O2112, &O2115, &O2117, &O2118, &O2121], rules: &[&R2123, &R2125, &R2126,
    &R2131, &R2135, &R2136, &R2137, &R2140, &R2144, &R2146, &R2147, &R2149, &R2152] }, Form {
    attached: 0, slots: &[&S2153, &S367, &S1614, &S1700], operands: &[&O2155, &O2157, &O2159],
    rules: &[&R2123, &R2160] }];
static R2162: Rule = Rule { when: All(&[]), needs: C1819 };
static F2163: &[Form] = &[Form { attached: 0, slots: &[&S2091, &S266, &S2093, &S1700, &S330],
    operands: &[&O2097, &O2112, &O2115, &O2117, &O2118, &O2121], rules: &[&R2123, &R2125, &R2126,
    &R2131, &R2135, &R2136, &R2137, &R2140, &R2144, &R2146, &R2147, &R2149, &R2162, &R2152] }];
const W2164: &[&str] = &[".1d", ".2d", ".3d", ".a1d", ".a2d", ".cube", ".acube"];
static S2165: Slot = Slot::new(".geometry", "Geometry", false, false, W2164);
const C2166: Cond = Any(&[Word(".a2d"), Word(".acube")]);
static O2167: Operand = Operand { name: "coordinates", optional: false, when: C2166, shape:
    Value(V2109) };
static O2168: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2098, &O2099, &O2101, &O2103, &O2106, &O2108, &O2167]) };
const C2169: Cond = Any(&[Word(".2d"), Word(".a2d")]);
const V2170: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f32")], lengths:
    &[If(&C2114, &Int(1), &If(&C2169, &Int(2), &Int(4)))], spans: &[], selectors: "", space: "" };
static O2171: Operand = Operand { name: "dpdx", optional: false, when: All(&[]), shape: Value(V2170)
    };
static O2172: Operand = Operand { name: "dpdy", optional: false, when: All(&[]), shape: Value(V2170)
    };
static O2173: Operand = Operand { name: "offset", optional: true, when: C2169, shape: Value(V1808)
    };
static R2174: Rule = Rule { when: C2138, needs: C49 };
static F2175: &[Form] = &[Form { attached: 0, slots: &[&S2165, &S266, &S2093, &S1700, &S330],
    operands: &[&O2097, &O2168, &O2171, &O2172, &O2115, &O2173, &O2118, &O2121], rules: &[&R2123,
    &R2125, &R2126, &R2131, &R2135, &R2136, &R2137, &R2140, &R2146, &R2147, &R2149, &R2162, &R2152,
    &R2174] }];
const V2176: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Slot(".ctype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O2177: Operand = Operand { name: "lod", optional: false, when: All(&[]), shape: Value(V2176)
    };
static F2178: &[Form] = &[Form { attached: 0, slots: &[&S2165, &S266, &S2093, &S1700, &S330],
    operands: &[&O2097, &O2168, &O2177, &O2115, &O2173, &O2118, &O2121], rules: &[&R2123, &R2125,
    &R2126, &R2131, &R2135, &R2136, &R2137, &R2140, &R2146, &R2147, &R2149, &R2162, &R2152] }];
static S2179: Slot = Slot::new(".channel", "Channel", false, false, &[".r", ".g", ".b", ".a"]);
static S2180: Slot = Slot::new(".geometry", "Geometry", false, false, &[".2d", ".a2d", ".cube",
    ".acube"]);
static O2181: Operand = Operand { name: "coordinates", optional: false, when: Word(".cube"), shape:
    Value(V2104) };
static O2182: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2098, &O2099, &O2103, &O2181, &O2167]) };
static O2183: Operand = Operand { name: "depth_compare", optional: true, when: C1288, shape:
    Value(V588) };
const C2184: Cond = Since(Version::new(2, 2));
const C2185: Cond = All(&[C2184, C50]);
static R2186: Rule = Rule { when: All(&[]), needs: C2185 };
const C2187: Cond = Any(&[Word(".a2d"), Word(".cube"), Word(".acube")]);
static R2188: Rule = Rule { when: C2187, needs: All(&[C49, C22]) };
static F2189: &[Form] = &[Form { attached: 0, slots: &[&S2179, &S2180, &S367, &S1614, &S1339,
    &S330], operands: &[&O2097, &O2182, &O2173, &O2183], rules: &[&R2123, &R2125, &R2126, &R2131,
    &R2135, &R2186, &R2188, &R2152] }];
const V2190: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    4095, 1)], selectors: "", space: "" };
static O2191: Operand = Operand { name: "id", optional: false, when: All(&[]), shape: Value(V2190)
    };
const C2192: Cond = All(&[C394, C32]);
static R2193: Rule = Rule { when: All(&[]), needs: C2192 };
static O2194: Operand = Operand { name: "payload", optional: false, when: All(&[]), shape: Value(V3)
    };
static F2195: &[Form] = &[Form { attached: 0, slots: &[], operands: &[&O2191], rules: &[&R2193] },
    Form { attached: 0, slots: &[&S180], operands: &[&O2191, &O2194], rules: &[&R2193] }];
const W2196: &[&str] = &[".width", ".height", ".depth", ".channel_data_type", ".channel_order",
    ".normalized_coords", ".array_size", ".num_mipmap_levels", ".num_samples", ".memory_layout",
    ".force_unnormalized_coords", ".filter_mode", ".addr_mode_0", ".addr_mode_1", ".addr_mode_2"];
static S2197: Slot = Slot::new(".query", "ImageQuery", false, false, W2196);
const C2198: Cond = Not(&Word(".force_unnormalized_coords"));
static O2199: Operand = Operand { name: "", optional: false, when: C2198, shape: Brackets(&[&O2098])
    };
static O2200: Operand = Operand { name: "sampler", optional: false, when: All(&[]), shape:
    Value(V1803) };
static O2201: Operand = Operand { name: "", optional: false, when:
    Word(".force_unnormalized_coords"), shape: Brackets(&[&O2200]) };
static R2202: Rule = Rule { when: Word(".force_unnormalized_coords"), needs: C2184 };
const C2203: Cond = Any(&[Word(".array_size"), Word(".num_mipmap_levels"), Word(".num_samples")]);
static R2204: Rule = Rule { when: C2203, needs: C1831 };
static R2205: Rule = Rule { when: Word(".num_mipmap_levels"), needs: C50 };
static R2206: Rule = Rule { when: Word(".num_samples"), needs: C22 };
static F2207: &[Form] = &[Form { attached: 0, slots: &[&S2197, &S18], operands: &[&O20, &O2199,
    &O2201], rules: &[&R2123, &R2125, &R2131, &R1821, &R1830, &R2202, &R2204, &R2205, &R2206,
    &R1833] }];
static S2208: Slot = Slot::new(".query", "ImageQuery", false, false, &[".width", ".height",
    ".depth"]);
static O2209: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2098]) };
const V2210: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O2211: Operand = Operand { name: "lod", optional: false, when: All(&[]), shape: Value(V2210)
    };
static R2212: Rule = Rule { when: All(&[]), needs: All(&[C49, C22]) };
static F2213: &[Form] = &[Form { attached: 0, slots: &[&S2208, &S18], operands: &[&O20, &O2209,
    &O2211], rules: &[&R2123, &R2212] }];
static S2214: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u32", ".s32"]);
static S2215: Slot = Slot::new(".operation", "Operation", true, false, &[".add", ".min", ".max"]);
const V2216: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2217: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2216) };
const V2218: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2219: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2218) };
const V2220: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2221: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2220) };
static O2222: Operand = Operand { name: "c", optional: true, when: All(&[]), shape: Value(V302) };
const C2223: Cond = Cond::Operand("d", Test::Is(Kinds(131072)));
const C2224: Cond = Any(&[C1619, C2223]);
const C2225: Cond = Cond::Operand("c", Test::Present);
static R2226: Rule = Rule { when: C2224, needs: C2225 };
static R2227: Rule = Rule { when: C1619, needs: Not(&C2223) };
static F2228: &[Form] = &[Form { attached: 0, slots: &[&S2214, &S810, &S811, &S27, &S2215],
    operands: &[&O2217, &O2219, &O2221, &O2222], rules: &[&R292, &R2226, &R2227] }];
static S2229: Slot = Slot::new(".operation", "Operation", true, false, &[".add"]);
const V2230: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "h[01] h10", space: "" };
static O2231: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2230) };
const V2232: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "h[0-3][0-3]", space: "" };
static O2233: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2232) };
const V2234: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "h[0-3][0-3]", space: "" };
static O2235: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2234) };
static O2236: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V843) };
const C2237: Cond = Not(&Word(".add"));
static R2238: Rule = Rule { when: Word(".sat"), needs: C2237 };
static F2239: &[Form] = &[Form { attached: 0, slots: &[&S2214, &S810, &S811, &S27, &S2229],
    operands: &[&O2231, &O2233, &O2235, &O2236], rules: &[&R1692, &R2238] }];
const V2240: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "b[0-3] b10 b2[01] b3[0-2] b210 b310 b32[01] b3210", space:
    "" };
static O2241: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2240) };
const V2242: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "b[0-7][0-7][0-7][0-7]", space: "" };
static O2243: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2242) };
const V2244: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "b[0-7][0-7][0-7][0-7]", space: "" };
static O2245: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2244) };
static F2246: &[Form] = &[Form { attached: 0, slots: &[&S2214, &S810, &S811, &S27, &S2229],
    operands: &[&O2241, &O2243, &O2245, &O2236], rules: &[&R1692, &R2238] }];
static S2247: Slot = Slot::new(".po", "", true, false, &[".po"]);
static S2248: Slot = Slot::new(".scale", "VideoScale", true, false, &[".shr7", ".shr15"]);
const V2249: Value = Value { role: In, kinds: Kinds(0x2003), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2250: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2249) };
const V2251: Value = Value { role: In, kinds: Kinds(0x2003), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2252: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2251) };
const V2253: Value = Value { role: In, kinds: Kinds(0x2003), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O2254: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V2253) };
const C2255: Cond = Cond::Operand("c", Test::Is(Kinds(8192)));
const C2256: Cond = Any(&[Word(".po"), C2255]);
const C2257: Cond = Cond::Operand("a", Test::Is(Kinds(8192)));
const C2258: Cond = Cond::Operand("b", Test::Is(Kinds(8192)));
const C2259: Cond = All(&[C2257, C2258]);
const C2260: Cond = All(&[Not(&C2257), Not(&C2258)]);
const C2261: Cond = Any(&[C2259, C2260]);
static R2262: Rule = Rule { when: C2256, needs: C2261 };
static R2263: Rule = Rule { when: Word(".po"), needs: Not(&C2255) };
static F2264: &[Form] = &[Form { attached: 0, slots: &[&S2214, &S810, &S811, &S2247, &S27, &S2248],
    operands: &[&O706, &O2250, &O2252, &O2254], rules: &[&R292, &R2262, &R2263] }];
static S2265: Slot = Slot::new(".sync", "", true, true, &[".sync"]);
static S2266: Slot = Slot::new(".mode", "VoteMode", false, false, &[".all", ".any", ".uni"]);
static O2267: Operand = Operand { name: "membermask", optional: false, when: Word(".sync"), shape:
    Value(V302) };
static R2268: Rule = Rule { when: All(&[]), needs: C213 };
static R2269: Rule = Rule { when: Word(".sync"), needs: C304 };
const C2270: Cond = Not(&Word(".sync"));
static R2271: Rule = Rule { when: C2270, needs: C1693 };
static S2272: Slot = Slot::new(".mode", "VoteMode", false, false, &[".ballot"]);
static F2273: &[Form] = &[Form { attached: 0, slots: &[&S2265, &S2266, &S103], operands: &[&O105,
    &O107, &O2267], rules: &[&R2268, &R2269, &R2271] }, Form { attached: 0, slots: &[&S2265, &S2272,
    &S18], operands: &[&O20, &O107, &O2267], rules: &[&R2268, &R2269, &R2271, &R292] }];
const W2274: &[&str] = &[".eq", ".ne", ".lt", ".le", ".gt", ".ge"];
static S2275: Slot = Slot::new(".comparison", "Comparison", false, false, W2274);
static F2276: &[Form] = &[Form { attached: 0, slots: &[&S810, &S811, &S2275, &S2215], operands:
    &[&O2217, &O2219, &O2221, &O2222], rules: &[&R292, &R2226, &R2227] }];
static F2277: &[Form] = &[Form { attached: 0, slots: &[&S810, &S811, &S2275, &S2229], operands:
    &[&O2231, &O2233, &O2235, &O2236], rules: &[&R1692] }];
static F2278: &[Form] = &[Form { attached: 0, slots: &[&S810, &S811, &S2275, &S2229], operands:
    &[&O2241, &O2243, &O2245, &O2236], rules: &[&R1692] }];
static S2279: Slot = Slot::new(".btype", "ScalarType", false, false, &[".u32"]);
static F2280: &[Form] = &[Form { attached: 0, slots: &[&S2214, &S810, &S2279, &S27, &S323, &S2215],
    operands: &[&O2217, &O2219, &O2221, &O2222], rules: &[&R292, &R2226, &R2227] }];
const C2281: Cond = All(&[C37, C475]);
static R2282: Rule = Rule { when: All(&[]), needs: C2281 };
static F2283: &[Form] = &[Form { attached: 0, slots: &[&S283, &S307], operands: &[], rules:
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
const V2287: Value = Value { role: InOut, kinds: Kinds(0x100801), types:
    &[TypeRef::Fixed(".f16x2")], lengths: &[Binary(&Digits(".shape", "n"), '/', &Int(4))], spans:
    &[], selectors: "", space: "" };
static O2288: Operand = Operand { name: "d", optional: false, when: C1277, shape: Value(V2287) };
const V2289: Value = Value { role: InOut, kinds: Kinds(0x100801), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Binary(&Digits(".shape", "n"), '/', &Int(2))], spans: &[], selectors: "", space: ""
    };
static O2290: Operand = Operand { name: "d", optional: false, when: Not(&C1277), shape: Value(V2289)
    };
static O2291: Operand = Operand { name: "metadata", optional: false, when: Word(".sp"), shape:
    Value(V1319) };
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
const C2308: Cond = All(&[C1977, C2306, C2307]);
const C2309: Cond = Any(&[C2305, C2308]);
static R2310: Rule = Rule { when: C2302, needs: C2309 };
static R2311: Rule = Rule { when: C2302, needs: Same(".atype", ".btype") };
static R2312: Rule = Rule { when: Word(".bf16"), needs: Word(".f32") };
const C2313: Cond = Cond::Slot(".atype", &[".f16"]);
static O2314: Operand = Operand { name: "a", optional: false, when: C2313, shape: Value(V1284) };
const V2315: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".bf16x2")],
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
const C2324: Cond = All(&[C1977, C2322, C2323]);
const C2325: Cond = Any(&[C2321, C2324]);
static R2326: Rule = Rule { when: C2320, needs: C2325 };
const V2327: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".tf32")],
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
const C2337: Cond = All(&[C1977, C2303, C2304]);
const C2338: Cond = Any(&[C2336, C2337]);
static R2339: Rule = Rule { when: C2333, needs: C2338 };
const C2340: Cond = All(&[Word(".sp"), C2333]);
static R2341: Rule = Rule { when: C2340, needs: C1397 };
const V2342: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".e4m3x4")],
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
static R2347: Rule = Rule { when: C2346, needs: C259 };
const W2348: &[&str] = &[".m64n8k256", ".m64n16k256", ".m64n24k256", ".m64n32k256", ".m64n48k256",
    ".m64n64k256", ".m64n80k256", ".m64n96k256", ".m64n112k256", ".m64n128k256", ".m64n144k256",
    ".m64n160k256", ".m64n176k256", ".m64n192k256", ".m64n208k256", ".m64n224k256", ".m64n240k256",
    ".m64n256k256"];
static S2349: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2348);
static S2350: Slot = Slot::new(".bit_operation", "Operation", false, false, &[".and"]);
static F2351: &[Form] = &[Form { attached: 0, slots: &[&S1950, &S283, &S307, &S2285, &S1272, &S66,
    &S2286], operands: &[&O2288, &O2290, &O1960, &O1961, &O2291, &O2293, &O2295, &O2297, &O2298,
    &O2299, &O2300], rules: &[&R2282, &R2301, &R2310, &R2311, &R2312] }, Form { attached: 0, slots:
    &[&S1950, &S283, &S307, &S2285, &S1272, &S66, &S2286], operands: &[&O2288, &O2290, &O2314,
    &O2316, &O1961, &O2291, &O2293, &O2295, &O2297, &O2298, &O2300], rules: &[&R2282, &R2301,
    &R2310, &R2311, &R2312] }, Form { attached: 0, slots: &[&S1950, &S283, &S307, &S2318, &S1336,
    &S1351, &S1352], operands: &[&O2319, &O1960, &O1961, &O2291, &O2293, &O2295, &O2297, &O2298],
    rules: &[&R2282, &R2301, &R2326] }, Form { attached: 0, slots: &[&S1950, &S283, &S307, &S2318,
    &S1336, &S1351, &S1352], operands: &[&O2319, &O2328, &O1961, &O2291, &O2293, &O2295, &O2297,
    &O2298], rules: &[&R2282, &R2301, &R2326] }, Form { attached: 0, slots: &[&S1950, &S283, &S307,
    &S2330, &S1272, &S2331, &S2332], operands: &[&O2288, &O2290, &O1960, &O1961, &O2291, &O2293,
    &O2295, &O2297, &O2298], rules: &[&R2282, &R2301, &R2339, &R2341] }, Form { attached: 0, slots:
    &[&S1950, &S283, &S307, &S2330, &S1272, &S2331, &S2332], operands: &[&O2288, &O2290, &O2343,
    &O1961, &O2291, &O2293, &O2295, &O2297, &O2298], rules: &[&R2282, &R2301, &R2339, &R2341] },
    Form { attached: 0, slots: &[&S1950, &S283, &S307, &S2345, &S81, &S1436, &S1437, &S1438],
    operands: &[&O2319, &O1960, &O1961, &O2291, &O2293, &O2295], rules: &[&R2282, &R2301, &R2339,
    &R2347, &R2341] }, Form { attached: 0, slots: &[&S1950, &S283, &S307, &S2345, &S81, &S1436,
    &S1437, &S1438], operands: &[&O2319, &O1421, &O1961, &O2291, &O2293, &O2295], rules: &[&R2282,
    &R2301, &R2339, &R2347, &R2341] }, Form { attached: 0, slots: &[&S283, &S307, &S2349, &S1436,
    &S1461, &S1462, &S2350, &S296], operands: &[&O2319, &O1960, &O1961, &O2295], rules: &[&R2282] },
    Form { attached: 0, slots: &[&S283, &S307, &S2349, &S1436, &S1461, &S1462, &S2350, &S296],
    operands: &[&O2319, &O1421, &O1961, &O2295], rules: &[&R2282] }];
const V2352: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 2147483647, 1)], selectors: "", space: "" };
static O2353: Operand = Operand { name: "pending", optional: false, when: All(&[]), shape:
    Value(V2352) };
static F2354: &[Form] = &[Form { attached: 0, slots: &[&S283, &S307], operands: &[&O2353], rules:
    &[&R2282] }];
static S2355: Slot = Slot::new(".layout", "MatrixLayout", false, false, &[".row", ".col"]);
const W2356: &[&str] = &[".m16n16k16", ".m8n32k16", ".m32n8k16", ".m16n16k8", ".m8n8k4", ".m8n8k32",
    ".m8n8k128"];
static S2357: Slot = Slot::new(".shape", "MatrixShape", false, false, W2356);
static S2358: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global", ".shared",
    ".shared::cta"]);
const W2359: &[&str] = &[".f16", ".bf16", ".tf32", ".f64", ".s8", ".u8", ".s4", ".u4", ".b1"];
static S2360: Slot = Slot::new(".type", "ScalarType", false, false, W2359);
const V2361: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
static O2362: Operand = Operand { name: "r", optional: false, when: Word(".f16"), shape:
    Value(V2361) };
const V2363: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".f64")],
    lengths: &[Int(1)], spans: &[], selectors: "", space: "" };
static O2364: Operand = Operand { name: "r", optional: false, when: Word(".f64"), shape:
    Value(V2363) };
const V2365: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
const C2366: Cond = Any(&[Word(".bf16"), Word(".tf32")]);
static O2367: Operand = Operand { name: "r", optional: false, when: C2366, shape: Value(V2365) };
const V2368: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
const C2369: Cond = Cond::Slot(".type", &[".s8", ".u8", ".s4", ".u4", ".b1"]);
static O2370: Operand = Operand { name: "r", optional: false, when: C2369, shape: Value(V2368) };
static O2371: Operand = Operand { name: "stride", optional: true, when: All(&[]), shape: Value(V302)
    };
static R2372: Rule = Rule { when: All(&[]), needs: C195 };
static R2373: Rule = Rule { when: C246, needs: Word(".aligned") };
static R2374: Rule = Rule { when: Word(".aligned"), needs: C246 };
const C2375: Cond = Any(&[Word(".m8n32k16"), Word(".m32n8k16")]);
const C2376: Cond = Since(Version::new(6, 1));
static R2377: Rule = Rule { when: C2375, needs: C2376 };
const C2378: Cond = Any(&[Word(".s8"), Word(".u8")]);
const C2379: Cond = All(&[C246, C775]);
static R2380: Rule = Rule { when: C2378, needs: C2379 };
const C2381: Cond = Any(&[Word(".m8n8k32"), Word(".m8n8k128")]);
static R2382: Rule = Rule { when: C2381, needs: C786 };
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
static F2396: &[Form] = &[Form { attached: 0, slots: &[&S283, &S307, &S2355, &S2357, &S2358,
    &S2360], operands: &[&O2362, &O2364, &O2367, &O2370, &O1097, &O2371], rules: &[&R191, &R2372,
    &R2373, &R2374, &R2377, &R2380, &R2382, &R2384, &R2388, &R2389, &R2390, &R2392, &R2393, &R2395]
    }];
const V2397: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2398: Operand = Operand { name: "r", optional: false, when: C2366, shape: Value(V2397) };
const V2399: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2400: Operand = Operand { name: "r", optional: false, when: C2369, shape: Value(V2399) };
static R2401: Rule = Rule { when: C2394, needs: Word(".col") };
static F2402: &[Form] = &[Form { attached: 0, slots: &[&S283, &S307, &S2355, &S2357, &S2358,
    &S2360], operands: &[&O2362, &O2364, &O2398, &O2400, &O1097, &O2371], rules: &[&R191, &R2372,
    &R2373, &R2374, &R2377, &R2380, &R2382, &R2384, &R2388, &R2389, &R2390, &R2392, &R2393, &R2401]
    }];
static S2403: Slot = Slot::new(".type", "ScalarType", false, false, &[".f16", ".f32", ".s32",
    ".f64"]);
static O2404: Operand = Operand { name: "r", optional: false, when: Word(".f16"), shape:
    Value(V1298) };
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
static F2414: &[Form] = &[Form { attached: 0, slots: &[&S283, &S307, &S2355, &S2357, &S2358,
    &S2403], operands: &[&O2404, &O2407, &O1097, &O2371], rules: &[&R191, &R2372, &R2373, &R2374,
    &R2377, &R2408, &R2382, &R2410, &R2390, &R2411, &R2412, &R2413] }];
static S2415: Slot = Slot::new(".shape", "MatrixShape", false, false, W2386);
static O2416: Operand = Operand { name: "d", optional: false, when: C655, shape: Value(V1300) };
const V2417: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
static O2418: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2417) };
static O2419: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2417) };
static O2420: Operand = Operand { name: "c", optional: false, when: C1288, shape: Value(V1313) };
static R2421: Rule = Rule { when: Word(".satfinite"), needs: Not(&C10) };
const V2422: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2423: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2422) };
const V2424: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2425: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2424) };
const C2426: Cond = Any(&[Word(".s8"), Word(".u8"), Word(".s32")]);
static R2427: Rule = Rule { when: C2426, needs: C2379 };
static R2428: Rule = Rule { when: All(&[]), needs: Same(".atype", ".btype") };
const V2429: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2430: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2429) };
const V2431: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2432: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2431) };
static R2433: Rule = Rule { when: Word(".bf16"), needs: All(&[C14, C15]) };
static S2434: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n16k8"]);
const V2435: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2436: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2435) };
const V2437: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2438: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2437) };
static R2439: Rule = Rule { when: Word(".m16n16k8"), needs: All(&[C14, C15]) };
const V2440: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f64")], lengths:
    &[Int(1)], spans: &[], selectors: "", space: "" };
static O2441: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2440) };
static O2442: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2440) };
static R2443: Rule = Rule { when: Word(".m8n8k4"), needs: All(&[C14, C15]) };
static S2444: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8k32"]);
static R2445: Rule = Rule { when: Word(".m8n8k32"), needs: C786 };
static S2446: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8k128"]);
static R2447: Rule = Rule { when: Word(".m8n8k128"), needs: C786 };
static F2448: &[Form] = &[Form { attached: 0, slots: &[&S283, &S307, &S1270, &S1271, &S2415, &S1272,
    &S1275, &S81], operands: &[&O1299, &O2416, &O2418, &O2419, &O1312, &O2420], rules: &[&R2372,
    &R2373, &R2374, &R2377, &R2421] }, Form { attached: 0, slots: &[&S283, &S307, &S1270, &S1271,
    &S2415, &S1436, &S1437, &S1438, &S1439, &S81], operands: &[&O1362, &O2423, &O2425, &O1368],
    rules: &[&R2372, &R2373, &R2374, &R2377, &R2427, &R2428] }, Form { attached: 0, slots: &[&S283,
    &S307, &S1270, &S1271, &S2415, &S1336, &S1337, &S1338, &S1339], operands: &[&O2416, &O2430,
    &O2432, &O2420], rules: &[&R2372, &R2373, &R2374, &R2377, &R2433] }, Form { attached: 0, slots:
    &[&S283, &S307, &S1270, &S1271, &S2434, &S1336, &S1351, &S1352, &S1339], operands: &[&O2416,
    &O2436, &O2438, &O2420], rules: &[&R2372, &R2373, &R2374, &R2439] }, Form { attached: 0, slots:
    &[&S283, &S307, &S1270, &S1271, &S1269, &S1357, &S1358, &S1359, &S1360, &S52], operands:
    &[&O1362, &O2441, &O2442, &O1368], rules: &[&R2372, &R2373, &R2374, &R2443] }, Form { attached:
    0, slots: &[&S283, &S307, &S1296, &S1297, &S2444, &S1436, &S1451, &S1452, &S1439, &S81],
    operands: &[&O1362, &O2423, &O2425, &O1368], rules: &[&R2372, &R2373, &R2374, &R2408, &R2445,
    &R2428] }, Form { attached: 0, slots: &[&S283, &S307, &S1296, &S1297, &S2446, &S1436, &S1461,
    &S1462, &S1439, &S1463, &S296], operands: &[&O1362, &O2423, &O2425, &O1368], rules: &[&R2372,
    &R2373, &R2374, &R2408, &R2447, &R1466] }];
static O2449: Operand = Operand { name: "r", optional: false, when: Word(".f16"), shape:
    Value(V1311) };
const V2450: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".type")], lengths:
    &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))], spans:
    &[], selectors: "", space: "" };
static O2451: Operand = Operand { name: "r", optional: false, when: C2406, shape: Value(V2450) };
static F2452: &[Form] = &[Form { attached: 0, slots: &[&S283, &S307, &S2355, &S2357, &S2358,
    &S2403], operands: &[&O1097, &O2449, &O2451, &O2371], rules: &[&R191, &R2372, &R2373, &R2374,
    &R2377, &R2408, &R2382, &R2410, &R2390, &R2411, &R2412, &R2413] }];
const C2453: Cond = All(&[C199, C50]);
const C2454: Cond = All(&[C985, C1132]);
const C2455: Cond = All(&[C220, C22]);
const C2456: Cond = All(&[C326, C15]);
const C2457: Cond = All(&[C1831, C50]);
const C2458: Cond = All(&[C37, C1132]);
}
