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
pub(crate) static REGISTERS: [Register; 47] = [
    Register { name: "%tid", count: 0, section: "10.1", types: &[".u32", ".u16"], vector: true,
        needs: All(&[]), summary: "The thread's index in its CTA." },
    Register { name: "%ntid", count: 0, section: "10.2", types: &[".u32", ".u16"], vector: true,
        needs: All(&[]), summary: "The size of a CTA, in threads." },
    Register { name: "%laneid", count: 0, section: "10.3", types: &[".u32"], vector: false, needs:
        C1747, summary: "The thread's lane in its warp." },
    Register { name: "%warpid", count: 0, section: "10.4", types: &[".u32"], vector: false, needs:
        C1747, summary: "The warp's present slot in its multiprocessor." },
    Register { name: "%nwarpid", count: 0, section: "10.5", types: &[".u32"], vector: false, needs:
        C205, summary: "The number of warp slots." },
    Register { name: "%ctaid", count: 0, section: "10.6", types: &[".u32", ".u16"], vector: true,
        needs: All(&[]), summary: "The CTA's index in its grid." },
    Register { name: "%nctaid", count: 0, section: "10.7", types: &[".u32", ".u16"], vector: true,
        needs: All(&[]), summary: "The size of the grid, in CTAs." },
    Register { name: "%smid", count: 0, section: "10.8", types: &[".u32"], vector: false, needs:
        C1747, summary: "The multiprocessor that the thread runs on." },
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
        needs: C2380, summary: "The high half of the cycle counter." },
    Register { name: "%clock64", count: 0, section: "10.24", types: &[".u64"], vector: false, needs:
        C205, summary: "The cycle counter." },
    Register { name: "%pm#", count: 4, section: "10.25", types: &[".u32"], vector: false, needs:
        C1747, summary: "A performance counter." },
    Register { name: "%pm4", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1124, summary: "A performance counter." },
    Register { name: "%pm5", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1124, summary: "A performance counter." },
    Register { name: "%pm6", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1124, summary: "A performance counter." },
    Register { name: "%pm7", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1124, summary: "A performance counter." },
    Register { name: "%pm#_64", count: 8, section: "10.26", types: &[".u64"], vector: false, needs:
        C2381, summary: "A 64-bit performance counter." },
    Register { name: "%envreg#", count: 32, section: "10.27", types: &[".b32"], vector: false,
        needs: All(&[]), summary: "A value that the driver sets before the launch." },
    Register { name: "%globaltimer", count: 0, section: "10.28", types: &[".u64"], vector: false,
        needs: C2382, summary: "A timer in nanoseconds." },
    Register { name: "%globaltimer_lo", count: 0, section: "10.28", types: &[".u32"], vector: false,
        needs: C2382, summary: "The low half of `%globaltimer`." },
    Register { name: "%globaltimer_hi", count: 0, section: "10.28", types: &[".u32"], vector: false,
        needs: C2382, summary: "The high half of `%globaltimer`." },
    Register { name: "%reserved_smem_offset_begin", count: 0, section: "10.29", types: &[".b32"],
        vector: false, needs: C2383, summary: "Where the system's part of shared memory starts." },
    Register { name: "%reserved_smem_offset_end", count: 0, section: "10.29", types: &[".b32"],
        vector: false, needs: C2383, summary: "Where the system's part of shared memory ends." },
    Register { name: "%reserved_smem_offset_cap", count: 0, section: "10.29", types: &[".b32"],
        vector: false, needs: C2383, summary: "The size of the system's part of shared memory." },
    Register { name: "%reserved_smem_offset_#", count: 2, section: "10.29", types: &[".b32"],
        vector: false, needs: C2383, summary: "An offset into the system's part of shared memory."
        },
    Register { name: "%total_smem_size", count: 0, section: "10.30", types: &[".u32"], vector:
        false, needs: C2384, summary: "The CTA's shared memory in bytes, without the system's part."
        },
    Register { name: "%aggr_smem_size", count: 0, section: "10.31", types: &[".u32"], vector: false,
        needs: C268, summary: "The CTA's shared memory in bytes, with the system's part." },
    Register { name: "%dynamic_smem_size", count: 0, section: "10.32", types: &[".u32"], vector:
        false, needs: C2384, summary: "The bytes of shared memory that the launch asked for." },
    Register { name: "%current_graph_exec", count: 0, section: "10.33", types: &[".u64"], vector:
        false, needs: C2385, summary: "The device graph that is running, or 0." },
    Register { name: "%perctamemoryoffset", count: 0, section: "10", types: &[".u64"], vector:
        false, needs: All(&[C74, C15]), summary: "Where the CTA's own part of global memory starts."
        },
    Register { name: "%perctamemorysize", count: 0, section: "10", types: &[".u64"], vector: false,
        needs: All(&[C74, C15]), summary: "The size of the CTA's own part of global memory." },
    Register { name: "%locality_domain_id", count: 0, section: "10", types: &[".u32"], vector:
        false, needs: C815, summary: "The locality domain of the multiprocessor." },
    Register { name: "%locality_domain_supplemental_sm", count: 0, section: "10", types: &[".u32"],
        vector: false, needs: C815, summary:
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
    Instruction { name: "cp.async", sections: "9.7.9.26.3.1", forms: F423, summary:
        "Starts a copy of up to 16 bytes from global to shared memory." },
    Instruction { name: "cp.async.bulk", sections: "9.7.9.26.4.1", forms: F476, summary:
        "Starts a copy of a block of bytes between global and shared memory, or to another CTA." },
    Instruction { name: "cp.async.bulk.commit_group", sections: "9.7.9.26.6.1", forms: F477,
        summary: "Closes a group of the bulk operations that the thread has started." },
    Instruction { name: "cp.async.bulk.prefetch", sections: "9.7.9.26.4.3", forms: F486, summary:
        "Starts fetching a block of global memory into the L2 cache." },
    Instruction { name: "cp.async.bulk.prefetch.tensor", sections: "9.7.9.26.5.4", forms: F494,
        summary: "Starts fetching a tile of a tensor into the L2 cache." },
    Instruction { name: "cp.async.bulk.tensor", sections: "9.7.9.26.5.2", forms: F511, summary:
        "Starts a copy of a tile of a tensor between global and shared memory." },
    Instruction { name: "cp.async.bulk.wait_group", sections: "9.7.9.26.6.2", forms: F519, summary:
        "Waits until at most `pending` groups of bulk operations are unfinished." },
    Instruction { name: "cp.async.commit_group", sections: "9.7.9.26.3.2", forms: F520, summary:
        "Puts the thread's pending `cp.async` copies into a group." },
    Instruction { name: "cp.async.mbarrier.arrive", sections: "9.7.14.16.18", forms: F524, summary:
        "Arrives at an mbarrier once the thread's `cp.async` copies are done." },
    Instruction { name: "cp.async.wait_all", sections: "9.7.9.26.3.3", forms: F520, summary:
        "Waits for all of the thread's `cp.async` copies." },
    Instruction { name: "cp.async.wait_group", sections: "9.7.9.26.3.3", forms: F526, summary:
        "Waits until at most `n` groups of copies are pending." },
    Instruction { name: "cp.reduce.async.bulk", sections: "9.7.9.26.4.2", forms: F556, summary:
        "Starts combining a block of shared memory into one in global memory or in another CTA." },
    Instruction { name: "cp.reduce.async.bulk.tensor", sections: "9.7.9.26.5.3", forms: F557,
        summary: "Starts combining a tile in shared memory into a tensor in global memory." },
    Instruction { name: "createpolicy", sections: "9.7.9.19", forms: F579, summary:
        "Makes the cache policy that `.L2::cache_hint` takes." },
    Instruction { name: "cvt", sections: "9.7.9.22", forms: F753, summary:
        "Converts a value from one type to another." },
    Instruction { name: "cvt.pack", sections: "9.7.9.23", forms: F772, summary:
        "Narrows two integers with saturation, and packs them into one register." },
    Instruction { name: "cvta", sections: "9.7.9.21", forms: F784, summary:
        "Converts between an address in a state space and a generic address." },
    Instruction { name: "discard", sections: "9.7.9.18", forms: F785, summary:
        "Drops a range from the cache without writing it back." },
    Instruction { name: "div", sections: "9.7.1.9 9.7.3.8", forms: F793, summary:
        "Divides `a` by `b`." },
    Instruction { name: "dp2a", sections: "9.7.1.25", forms: F800, summary:
        "Adds the dot product of two 16-bit values and two bytes to `c`." },
    Instruction { name: "dp4a", sections: "9.7.1.24", forms: F801, summary:
        "Adds the dot product of four pairs of bytes to `c`." },
    Instruction { name: "elect", sections: "9.7.14.15", forms: F806, summary:
        "Chooses one thread out of a set in the warp." },
    Instruction { name: "ex2", sections: "9.7.3.21 9.7.4.10", forms: F809, summary:
        "Gives 2 to the power of `a`." },
    Instruction { name: "exit", sections: "9.7.13.7", forms: F810, summary: "Ends the thread." },
    Instruction { name: "fabric.submit", sections: "9.7.10.5.5", forms: F814, summary:
        "Sends off the fabric operations that the thread has started." },
    Instruction { name: "fabric.submit.commit_group", sections: "9.7.10.5.5", forms: F817, summary:
        "Sends off the fabric operations that the thread has started, as a group to wait for." },
    Instruction { name: "fabric.try_atom.async", sections: "9.7.10.5", forms: F847, summary:
        "Starts an atomic operation on another device, with its operand and result in shared memory."
        },
    Instruction { name: "fabric.try_get.async", sections: "9.7.10.5.1", forms: F849, summary:
        "Starts a copy from another device into shared memory." },
    Instruction { name: "fabric.try_get.async.tensor", sections: "9.7.10.5", forms: F855, summary:
        "Starts a copy of a tile of a tensor from another device into shared memory." },
    Instruction { name: "fabric.try_pullred.async", sections: "9.7.10.5.4", forms: F877, summary:
        "Starts fetching a block from several devices, combined into one in shared memory." },
    Instruction { name: "fabric.try_put.async", sections: "9.7.10.5.2", forms: F884, summary:
        "Starts a copy from shared memory to another device, or to several." },
    Instruction { name: "fabric.try_put.async.tensor", sections: "9.7.10.5", forms: F886, summary:
        "Starts a copy of a tile from shared memory to a tensor on another device, or on several."
        },
    Instruction { name: "fabric.try_red.async", sections: "9.7.10.5.3", forms: F889, summary:
        "Starts combining a block of shared memory into one on another device, or on several." },
    Instruction { name: "fabric.try_red.async.tensor", sections: "9.7.10.5", forms: F890, summary:
        "Starts combining a tile in shared memory into a tensor on another device, or on several."
        },
    Instruction { name: "fabric.wait", sections: "9.7.10.5.6", forms: F895, summary:
        "Waits until submitted fabric operations have read their shared memory, but for `pending` groups."
        },
    Instruction { name: "fence", sections: "9.7.14.4", forms: F934, summary:
        "Orders memory accesses between threads or between proxies." },
    Instruction { name: "fma", sections: "9.7.3.6 9.7.4.4 9.7.5.3", forms: F948, summary:
        "Multiplies `a` by `b` and adds `c`, rounding once." },
    Instruction { name: "fns", sections: "9.7.1.18", forms: F952, summary:
        "Finds the n-th set bit, counting from bit `base`." },
    Instruction { name: "getctarank", sections: "9.7.9.25", forms: F954, summary:
        "Gives the rank of the CTA whose shared memory holds an address." },
    Instruction { name: "griddepcontrol", sections: "9.7.14.14", forms: F956, summary:
        "Lets dependent grids start, or waits for those that this one needs." },
    Instruction { name: "isspacep", sections: "9.7.9.20", forms: F959, summary:
        "Tests whether a generic address points into a state space." },
    Instruction { name: "istypep", sections: "9.7.11.6", forms: F966, summary:
        "Tests whether a handle refers to a texture, a sampler or a surface." },
    Instruction { name: "ld", sections: "9.7.9.8 9.7.9.9", forms: F1066, summary:
        "Loads from memory." },
    Instruction { name: "ldmatrix", sections: "9.7.15.5.15", forms: F1102, summary:
        "Loads matrices from shared memory into a warp's registers, a row from each address." },
    Instruction { name: "ldu", sections: "9.7.9.10", forms: F1105, summary:
        "Loads read-only data from an address that the whole warp shares." },
    Instruction { name: "lg2", sections: "9.7.3.20", forms: F1106, summary:
        "Gives the logarithm to base 2." },
    Instruction { name: "lop3", sections: "9.7.8.6", forms: F1114, summary:
        "Applies any logical function of three inputs, given by its truth table." },
    Instruction { name: "mad", sections: "9.7.1.4 9.7.2.5 9.7.3.7", forms: F1131, summary:
        "Multiplies `a` by `b` and adds `c`." },
    Instruction { name: "mad24", sections: "9.7.1.7", forms: F1136, summary:
        "Multiplies two 24-bit integers and adds `c`." },
    Instruction { name: "madc", sections: "9.7.2.6", forms: F1137, summary:
        "Multiplies `a` by `b`, and adds `c` and the carry flag." },
    Instruction { name: "mapa", sections: "9.7.9.24", forms: F1139, summary:
        "Gives the address of the same shared variable in another CTA." },
    Instruction { name: "match", sections: "9.7.14.11", forms: F1145, summary:
        "Finds the threads of the warp that hold the same value." },
    Instruction { name: "max", sections: "9.7.1.14 9.7.3.12 9.7.4.8", forms: F1169, summary:
        "Gives the largest operand." },
    Instruction { name: "mbarrier.arrive", sections: "9.7.14.16.16", forms: F1194, summary:
        "Arrives at an mbarrier." },
    Instruction { name: "mbarrier.arrive_drop", sections: "9.7.14.16.17", forms: F1195, summary:
        "Arrives at an mbarrier, and leaves it for all later phases." },
    Instruction { name: "mbarrier.check_layout", sections: "9.7.14.16.21", forms: F1199, summary:
        "Tests whether an mbarrier has the given layout." },
    Instruction { name: "mbarrier.complete_tx", sections: "9.7.14.16.15", forms: F1200, summary:
        "Tells an mbarrier that transactions are done." },
    Instruction { name: "mbarrier.expect_tx", sections: "9.7.14.16.14", forms: F1200, summary:
        "Raises the number of transactions that an mbarrier waits for." },
    Instruction { name: "mbarrier.init", sections: "9.7.14.16.12", forms: F1204, summary:
        "Sets up an mbarrier that expects `count` arrivals." },
    Instruction { name: "mbarrier.inval", sections: "9.7.14.16.13", forms: F1205, summary:
        "Ends the life of an mbarrier." },
    Instruction { name: "mbarrier.pending_count", sections: "9.7.14.16.20", forms: F1209, summary:
        "Reads the number of pending arrivals out of an mbarrier's state." },
    Instruction { name: "mbarrier.test_wait", sections: "9.7.14.16.19", forms: F1231, summary:
        "Tests whether a phase of an mbarrier is over." },
    Instruction { name: "mbarrier.try_wait", sections: "9.7.14.16.19", forms: F1233, summary:
        "Waits for a limited time for a phase of an mbarrier to end." },
    Instruction { name: "membar", sections: "9.7.14.4", forms: F1238, summary:
        "Orders memory accesses, in the style from before `fence`." },
    Instruction { name: "min", sections: "9.7.1.13 9.7.3.11 9.7.4.7", forms: F1169, summary:
        "Gives the smallest operand." },
    Instruction { name: "mma", sections: "9.7.15.5.14 9.7.15.6.3", forms: F1431, summary:
        "Computes `a * b + c` on matrices that are spread over a warp, where `a` may be sparse." },
    Instruction { name: "mov", sections: "9.7.9.3 9.7.9.4", forms: F1454, summary:
        "Copies a value or an address, or packs or unpacks a vector." },
    Instruction { name: "movmatrix", sections: "9.7.15.5.17", forms: F1458, summary:
        "Transposes a matrix that is spread over a warp's registers." },
    Instruction { name: "mul", sections: "9.7.1.3 9.7.3.5 9.7.4.3", forms: F1464, summary:
        "Multiplies two numbers." },
    Instruction { name: "mul24", sections: "9.7.1.6", forms: F1465, summary:
        "Multiplies two 24-bit integers." },
    Instruction { name: "multimem.cp.async.bulk", sections: "9.7.9.26.4.4", forms: F1468, summary:
        "Starts a copy of a block of shared memory to all the places of a multimem address." },
    Instruction { name: "multimem.cp.reduce.async.bulk", sections: "9.7.9.26.4.5", forms: F1469,
        summary:
        "Starts combining a block of shared memory into all the places of a multimem address." },
    Instruction { name: "multimem.ld_reduce", sections: "9.7.9.15", forms: F1503, summary:
        "Loads from all the places of a multimem address, and combines the values." },
    Instruction { name: "multimem.red", sections: "9.7.9.15", forms: F1511, summary:
        "Combines a value into all the places of a multimem address." },
    Instruction { name: "multimem.red.async", sections: "9.7.14.8", forms: F1514, summary:
        "Starts a releasing addition to all the places of a multimem address." },
    Instruction { name: "multimem.st", sections: "9.7.9.15", forms: F1516, summary:
        "Stores to all the places of a multimem address." },
    Instruction { name: "multimem.st.async", sections: "9.7.9.13", forms: F1521, summary:
        "Starts a releasing store to all the places of a multimem address." },
    Instruction { name: "nanosleep", sections: "9.7.20.2", forms: F1525, summary:
        "Suspends the thread for about `t` nanoseconds." },
    Instruction { name: "neg", sections: "9.7.1.12 9.7.3.10 9.7.4.5", forms: F1530, summary:
        "Changes the sign." },
    Instruction { name: "not", sections: "9.7.8.4", forms: F1531, summary: "Inverts every bit." },
    Instruction { name: "or", sections: "9.7.8.2", forms: F109, summary:
        "Gives the bits that are set in either operand." },
    Instruction { name: "pmevent", sections: "9.7.20.3", forms: F1537, summary:
        "Triggers performance-monitor events." },
    Instruction { name: "popc", sections: "9.7.1.15", forms: F386, summary:
        "Counts the bits that are set." },
    Instruction { name: "prefetch", sections: "9.7.9.16", forms: F1546, summary:
        "Brings the line at an address into a cache." },
    Instruction { name: "prefetchu", sections: "9.7.9.16", forms: F1550, summary:
        "Brings the line at an address into the uniform cache." },
    Instruction { name: "prmt", sections: "9.7.9.7", forms: F1553, summary:
        "Picks four bytes out of the eight in `a` and `b`." },
    Instruction { name: "rcp", sections: "9.7.3.13 9.7.3.14", forms: F1554, summary:
        "Gives 1 divided by `a`." },
    Instruction { name: "red", sections: "9.7.14.6", forms: F1555, summary:
        "Changes a value in memory atomically." },
    Instruction { name: "red.async", sections: "9.7.14.7", forms: F1561, summary:
        "Starts an atomic change of a value in memory, and does not wait for it." },
    Instruction { name: "redux", sections: "9.7.14.13", forms: F1564, summary:
        "Reduces a value across the warp." },
    Instruction { name: "rem", sections: "9.7.1.10", forms: F1565, summary:
        "Gives the remainder of `a` divided by `b`." },
    Instruction { name: "ret", sections: "9.7.13.6", forms: F1566, summary:
        "Returns from a function, or ends the thread in a kernel." },
    Instruction { name: "rsqrt", sections: "9.7.3.16 9.7.3.17", forms: F1570, summary:
        "Gives 1 divided by the square root." },
    Instruction { name: "sad", sections: "9.7.1.8", forms: F1571, summary:
        "Adds the distance between `a` and `b` to `c`." },
    Instruction { name: "selp", sections: "9.7.6.3", forms: F1572, summary:
        "Gives `a` if `c` is true, or else `b`." },
    Instruction { name: "set", sections: "9.7.6.1 9.7.7.1", forms: F1624, summary:
        "Compares two numbers, and gives the result as a number." },
    Instruction { name: "setmaxnreg", sections: "9.7.20.5", forms: F1630, summary:
        "Changes how many registers each thread of the warp owns." },
    Instruction { name: "setp", sections: "9.7.6.2 9.7.7.2", forms: F1646, summary:
        "Compares two numbers, and gives the result as a predicate." },
    Instruction { name: "shf", sections: "9.7.8.7", forms: F1648, summary:
        "Shifts the 64 bits of `b` and `a` together, and keeps 32 of them." },
    Instruction { name: "shfl", sections: "9.7.9.5 9.7.9.6", forms: F1655, summary:
        "Reads a register of another thread in the warp." },
    Instruction { name: "shl", sections: "9.7.8.8", forms: F1656, summary: "Shifts left." },
    Instruction { name: "shr", sections: "9.7.8.9", forms: F1658, summary:
        "Shifts right, filling with the sign if the type has one." },
    Instruction { name: "sin", sections: "9.7.3.18", forms: F397, summary: "Gives the sine." },
    Instruction { name: "slct", sections: "9.7.6.4", forms: F1662, summary:
        "Gives `a` if `c` is not negative, or else `b`." },
    Instruction { name: "spcompress", sections: "9.7.9", forms: F1676, summary:
        "Keeps two of every four elements of a vector, and notes which." },
    Instruction { name: "spdecompress", sections: "9.7.9", forms: F1695, summary:
        "Puts the elements of a compressed vector back in their places, with zeros between them." },
    Instruction { name: "sqrt", sections: "9.7.3.15", forms: F1696, summary:
        "Gives the square root." },
    Instruction { name: "st", sections: "9.7.9.11", forms: F1719, summary: "Stores to memory." },
    Instruction { name: "st.async", sections: "9.7.9.12", forms: F1726, summary:
        "Starts a store, and does not wait for it." },
    Instruction { name: "st.bulk", sections: "9.7.9.14", forms: F1734, summary:
        "Fills a range of shared memory with zeros." },
    Instruction { name: "stackrestore", sections: "9.7.18.2", forms: F1737, summary:
        "Sets the stack pointer to a saved value." },
    Instruction { name: "stacksave", sections: "9.7.18.1", forms: F1738, summary:
        "Reads the stack pointer." },
    Instruction { name: "stmatrix", sections: "9.7.15.5.16", forms: F1743, summary:
        "Stores matrices from a warp's registers to shared memory, a row to each address." },
    Instruction { name: "sub", sections: "9.7.1.2 9.7.2.3 9.7.3.4 9.7.4.2 9.7.5.2", forms: F1749,
        summary: "Subtracts `b` from `a`." },
    Instruction { name: "subc", sections: "9.7.2.4", forms: F1750, summary:
        "Subtracts `b` and the borrow flag from `a`." },
    Instruction { name: "suld.b", sections: "9.7.12.1", forms: F1780, summary:
        "Loads unformatted data from a surface." },
    Instruction { name: "suq", sections: "9.7.12.4", forms: F1789, summary:
        "Reads a property of a surface." },
    Instruction { name: "sured.b", sections: "9.7.12.3", forms: F1808, summary:
        "Combines a value with the one at a byte address in a surface." },
    Instruction { name: "sured.p", sections: "9.7.12.3", forms: F1810, summary:
        "Combines a value with a sample of a surface, as the type that the surface's format gives."
        },
    Instruction { name: "sust.b", sections: "9.7.12.2", forms: F1813, summary:
        "Stores unformatted data to a surface." },
    Instruction { name: "sust.p", sections: "9.7.12.2", forms: F1817, summary:
        "Stores a sample to a surface, converted to the surface's format." },
    Instruction { name: "szext", sections: "9.7.1.22", forms: F1818, summary:
        "Extends the low `b` bits with zeros or with their sign." },
    Instruction { name: "tanh", sections: "9.7.3.22 9.7.4.9", forms: F1823, summary:
        "Gives the hyperbolic tangent." },
    Instruction { name: "tcgen05.alloc", sections: "9.7.17.7.1", forms: F1837, summary:
        "Reserves columns of tensor memory, and writes their address to `dst`." },
    Instruction { name: "tcgen05.commit", sections: "9.7.17.12.1", forms: F1842, summary:
        "Makes an mbarrier count an arrival when the thread's `tcgen05` operations are done." },
    Instruction { name: "tcgen05.cp", sections: "9.7.17.9.2", forms: F1861, summary:
        "Starts a copy of a matrix from shared memory to tensor memory." },
    Instruction { name: "tcgen05.dealloc", sections: "9.7.17.7.1", forms: F1863, summary:
        "Frees columns of tensor memory." },
    Instruction { name: "tcgen05.fence::after_thread_sync", sections: "9.7.17.11.1", forms: F1864,
        summary: "Orders later `tcgen05` operations after a synchronisation of threads." },
    Instruction { name: "tcgen05.fence::before_thread_sync", sections: "9.7.17.11.1", forms: F1864,
        summary: "Orders earlier `tcgen05` operations before a synchronisation of threads." },
    Instruction { name: "tcgen05.ld", sections: "9.7.17.8.3", forms: F1878, summary:
        "Starts a warp's load from tensor memory into registers." },
    Instruction { name: "tcgen05.ld.red", sections: "9.7.17.8.3", forms: F1890, summary:
        "Starts a warp's load from tensor memory, and finds each thread's least or greatest value."
        },
    Instruction { name: "tcgen05.ld.red.spcompress", sections: "9.7.17.8.3", forms: F1899, summary:
        "Starts a warp's load that keeps two of every four values, and finds the least or greatest of all."
        },
    Instruction { name: "tcgen05.ld.spcompress", sections: "9.7.17.8.3", forms: F1900, summary:
        "Starts a warp's load from tensor memory that keeps two of every four values." },
    Instruction { name: "tcgen05.mma", sections: "9.7.17.10.9.1 9.7.17.10.9.2", forms: F1967,
        summary: "Starts `d = a * b + d` with `d` in tensor memory, where `a` may be sparse." },
    Instruction { name: "tcgen05.mma.ws", sections: "9.7.17.10.9.3 9.7.17.10.9.4", forms: F1972,
        summary: "Starts `d = a * b + d` for a convolution, with the weights `b` kept in place." },
    Instruction { name: "tcgen05.relinquish_alloc_permit", sections: "9.7.17.7.1", forms: F1973,
        summary: "Promises that the CTA will reserve no more tensor memory." },
    Instruction { name: "tcgen05.shift", sections: "9.7.17.9.3", forms: F1977, summary:
        "Starts moving a matrix in tensor memory down by one row." },
    Instruction { name: "tcgen05.st", sections: "9.7.17.8.4", forms: F1981, summary:
        "Starts a warp's store from registers to tensor memory." },
    Instruction { name: "tcgen05.wait::ld", sections: "9.7.17.8.5", forms: F1982, summary:
        "Waits for all of the thread's `tcgen05.ld`." },
    Instruction { name: "tcgen05.wait::st", sections: "9.7.17.8.5", forms: F1982, summary:
        "Waits for all of the thread's `tcgen05.st`." },
    Instruction { name: "tensormap.cp_fenceproxy", sections: "9.7.14.17", forms: F1986, summary:
        "Copies a tensor map from shared to global memory, and releases it to later tensor copies."
        },
    Instruction { name: "tensormap.query.alloc_class_large", sections: "9.7.9", forms: F1994,
        summary: "Tests whether a tensor map says that its tensor lies in a large allocation." },
    Instruction { name: "tensormap.replace", sections: "9.7.9.27", forms: F2037, summary:
        "Changes one field of a tensor map." },
    Instruction { name: "testp", sections: "9.7.3.1", forms: F2040, summary:
        "Tests what kind of number a float is." },
    Instruction { name: "tex", sections: "9.7.11.3", forms: F2102, summary:
        "Reads a texel from a texture." },
    Instruction { name: "tex.base", sections: "9.7.11.3", forms: F2104, summary:
        "Reads a texel from the first level of a mipmapped texture." },
    Instruction { name: "tex.grad", sections: "9.7.11.3", forms: F2116, summary:
        "Reads a texel from a mipmapped texture, at the level of detail that two gradients give." },
    Instruction { name: "tex.level", sections: "9.7.11.3", forms: F2119, summary:
        "Reads a texel from a mipmapped texture, at the level of detail `lod`." },
    Instruction { name: "tld4", sections: "9.7.11.4", forms: F2130, summary:
        "Reads one component from each of the four texels that bilinear filtering would blend." },
    Instruction { name: "trace.mark", sections: "9.7.20", forms: F2136, summary:
        "Emits a marker, described in the metadata section, for a tracing tool." },
    Instruction { name: "trap", sections: "9.7.20.4", forms: F810, summary:
        "Aborts the kernel with an error." },
    Instruction { name: "txq", sections: "9.7.11.5", forms: F2148, summary:
        "Reads a property of a texture or sampler." },
    Instruction { name: "txq.level", sections: "9.7.11.5", forms: F2153, summary:
        "Reads the size of one level of a mipmapped texture." },
    Instruction { name: "vabsdiff", sections: "9.7.19.1.1", forms: F2168, summary:
        "Gives the distance between a byte, half-word or word of `a` and one of `b`." },
    Instruction { name: "vabsdiff2", sections: "9.7.19.2.1", forms: F2179, summary:
        "Gives the distances between two pairs of half-words." },
    Instruction { name: "vabsdiff4", sections: "9.7.19.2.3", forms: F2186, summary:
        "Gives the distances between four pairs of bytes." },
    Instruction { name: "vadd", sections: "9.7.19.1.1", forms: F2168, summary:
        "Adds a byte, half-word or word of `a` to one of `b`." },
    Instruction { name: "vadd2", sections: "9.7.19.2.1", forms: F2179, summary:
        "Adds two pairs of half-words." },
    Instruction { name: "vadd4", sections: "9.7.19.2.3", forms: F2186, summary:
        "Adds four pairs of bytes." },
    Instruction { name: "vavrg2", sections: "9.7.19.2.1", forms: F2179, summary:
        "Averages two pairs of half-words." },
    Instruction { name: "vavrg4", sections: "9.7.19.2.3", forms: F2186, summary:
        "Averages four pairs of bytes." },
    Instruction { name: "vmad", sections: "9.7.19.1.3", forms: F2204, summary:
        "Multiplies a byte, half-word or word of `a` by one of `b`, and adds `c`." },
    Instruction { name: "vmax", sections: "9.7.19.1.1", forms: F2168, summary:
        "Gives the greater of a byte, half-word or word of `a` and one of `b`." },
    Instruction { name: "vmax2", sections: "9.7.19.2.1", forms: F2179, summary:
        "Gives the greater in each of two pairs of half-words." },
    Instruction { name: "vmax4", sections: "9.7.19.2.3", forms: F2186, summary:
        "Gives the greater in each of four pairs of bytes." },
    Instruction { name: "vmin", sections: "9.7.19.1.1", forms: F2168, summary:
        "Gives the lesser of a byte, half-word or word of `a` and one of `b`." },
    Instruction { name: "vmin2", sections: "9.7.19.2.1", forms: F2179, summary:
        "Gives the lesser in each of two pairs of half-words." },
    Instruction { name: "vmin4", sections: "9.7.19.2.3", forms: F2186, summary:
        "Gives the lesser in each of four pairs of bytes." },
    Instruction { name: "vote", sections: "9.7.14.9 9.7.14.10", forms: F2213, summary:
        "Combines a predicate across the warp." },
    Instruction { name: "vset", sections: "9.7.19.1.4", forms: F2219, summary:
        "Compares a byte, half-word or word of `a` with one of `b`, giving 1 or 0." },
    Instruction { name: "vset2", sections: "9.7.19.2.2", forms: F2220, summary:
        "Compares two pairs of half-words, giving 1 or 0 for each." },
    Instruction { name: "vset4", sections: "9.7.19.2.4", forms: F2221, summary:
        "Compares four pairs of bytes, giving 1 or 0 for each." },
    Instruction { name: "vshl", sections: "9.7.19.1.2", forms: F2223, summary:
        "Shifts a byte, half-word or word of `a` to the left." },
    Instruction { name: "vshr", sections: "9.7.19.1.2", forms: F2223, summary:
        "Shifts a byte, half-word or word of `a` to the right." },
    Instruction { name: "vsub", sections: "9.7.19.1.1", forms: F2168, summary:
        "Subtracts a byte, half-word or word of `b` from one of `a`." },
    Instruction { name: "vsub2", sections: "9.7.19.2.1", forms: F2179, summary:
        "Subtracts two pairs of half-words." },
    Instruction { name: "vsub4", sections: "9.7.19.2.3", forms: F2186, summary:
        "Subtracts four pairs of bytes." },
    Instruction { name: "wgmma.commit_group", sections: "9.7.16.7.2", forms: F2226, summary:
        "Closes a group of the `wgmma.mma_async` that the warpgroup has started." },
    Instruction { name: "wgmma.fence", sections: "9.7.16.7.1", forms: F2226, summary:
        "Orders a warpgroup's register accesses before those of the `wgmma.mma_async` that follow."
        },
    Instruction { name: "wgmma.mma_async", sections: "9.7.16.5.2 9.7.16.6.3", forms: F2292, summary:
        "Starts `d = a * b + d` on the matrices of four warps, where `a` may be sparse." },
    Instruction { name: "wgmma.wait_group", sections: "9.7.16.7.3", forms: F2295, summary:
        "Waits until at most `pending` groups of `wgmma.mma_async` are unfinished." },
    Instruction { name: "wmma.load.a", sections: "9.7.15.4.3", forms: F2336, summary:
        "Loads the left factor of a warp's matrix product." },
    Instruction { name: "wmma.load.b", sections: "9.7.15.4.3", forms: F2340, summary:
        "Loads the right factor of a warp's matrix product." },
    Instruction { name: "wmma.load.c", sections: "9.7.15.4.3", forms: F2351, summary:
        "Loads the addend of a warp's matrix product." },
    Instruction { name: "wmma.mma", sections: "9.7.15.4.5", forms: F2375, summary:
        "Computes `a * b + c` on matrices that `wmma.load` has spread over a warp." },
    Instruction { name: "wmma.store.d", sections: "9.7.15.4.4", forms: F2379, summary:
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
    lengths: &[], spans: &[], selectors: "", space: ".state_space" };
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
const V183: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b64")], lengths:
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
const V298: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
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
static F325: &[Form] = &[Form { attached: 0, slots: &[&S319, &S18], operands: &[&O20, &O320, &O321],
    rules: &[&R324] }];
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
const V333: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O334: Operand = Operand { name: "index", optional: false, when: All(&[]), shape: Value(V333)
    };
const V335: Value = Value { role: In, kinds: Kinds(0x10), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O336: Operand = Operand { name: "targets", optional: false, when: All(&[]), shape:
    Value(V335) };
const C337: Cond = Since(Version::new(6, 0));
const C338: Cond = All(&[C337, C22]);
static R339: Rule = Rule { when: All(&[]), needs: C338 };
static F340: &[Form] = &[Form { attached: 0, slots: &[&S326], operands: &[&O334, &O336], rules:
    &[&R339] }];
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
static F354: &[Form] = &[Form { attached: 0, slots: &[&S326], operands: &[&O342, &O344, &O346],
    rules: &[] }, Form { attached: 0, slots: &[&S326], operands: &[&O342, &O348, &O346, &O350],
    rules: &[&R353] }];
static S355: Slot = Slot::new(".part", "ProductPart", false, false, &[".lo", ".hi"]);
static S356: Slot = Slot::new(".type", "ScalarType", false, false, &[".u64"]);
const C357: Cond = Since(Version::new(9, 3));
const C358: Cond = All(&[C357, C15]);
static R359: Rule = Rule { when: All(&[]), needs: C358 };
static F360: &[Form] = &[Form { attached: 1, slots: &[&S355, &S356], operands: &[&O2, &O4, &O26,
    &O261], rules: &[&R359] }];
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
const C383: Cond = Any(&[C165, C166, C33]);
static R384: Rule = Rule { when: Word(".multicast::cluster::all"), needs: C383 };
static F385: &[Form] = &[Form { attached: 1, slots: &[&S374, &S375, &S376, &S377, &S378], operands:
    &[&O380, &O382], rules: &[&R189, &R69, &R384] }];
static F386: &[Form] = &[Form { attached: 0, slots: &[&S178], operands: &[&O294, &O4], rules:
    &[&R290] }];
static F387: &[Form] = &[Form { attached: 0, slots: &[&S102], operands: &[&O2, &O4], rules: &[] }];
static S388: Slot = Slot::new(".type", "ScalarType", false, false, &[".f32", ".f64"]);
static F389: &[Form] = &[Form { attached: 0, slots: &[&S388], operands: &[&O2, &O4, &O26], rules:
    &[&R290] }];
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
static O412: Operand = Operand { name: "src_size", optional: true, when: All(&[]), shape:
    Value(V333) };
const C413: Cond = Not(&Word(".ca"));
const C414: Cond = Not(&Word(".cg"));
const C415: Cond = All(&[Word(".shared::cta"), C413, C414]);
static R416: Rule = Rule { when: C415, needs: C64 };
const C417: Cond = Cond::Slot(".prefetch_size", &[]);
static R418: Rule = Rule { when: C417, needs: C117 };
const V419: Value = Value { role: In, kinds: Kinds(0x1001), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O420: Operand = Operand { name: "ignore_src", optional: false, when: All(&[]), shape:
    Value(V419) };
const C421: Cond = Since(Version::new(7, 5));
static R422: Rule = Rule { when: All(&[]), needs: C421 };
static F423: &[Form] = &[Form { attached: 0, slots: &[&S398, &S399, &S400, &S177, &S401], operands:
    &[&O404, &O407, &O409, &O411, &O412, &O184], rules: &[&R416, &R190, &R16, &R418] }, Form {
    attached: 0, slots: &[&S398, &S399, &S400, &S177, &S401], operands: &[&O404, &O407, &O409,
    &O411, &O420, &O184], rules: &[&R416, &R190, &R16, &R418, &R422] }];
static S424: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak", ".relaxed"]);
static S425: Slot = Slot::new(".dst", "StateSpace", false, false, &[".shared::cta",
    ".shared::cluster"]);
static S426: Slot = Slot::new(".src", "StateSpace", false, false, &[".global"]);
const W427: &[&str] = &[".mbarrier::report::disabled",
    ".mbarrier::report::validity::per_element::ff", ".mbarrier::report::validity::per_16bytes::8",
    ".mbarrier::report::validity::per_16bytes::80",
    ".mbarrier::report::validity::per_16bytes::8000",
    ".mbarrier::report::validity::per_16bytes::80000000"];
static S428: Slot = Slot::new(".report", "Report", true, false, W427);
const W429: &[&str] = &[".multicast::cluster", ".multicast::cluster::16b",
    ".multicast::cluster::32b"];
static S430: Slot = Slot::new(".multicast", "Multicast", true, false, W429);
static S431: Slot = Slot::new(".ignore_oob", "", true, false, &[".ignore_oob"]);
static S432: Slot = Slot::new(".type", "ScalarType", true, false, &[".b128"]);
const V433: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".dst" };
static O434: Operand = Operand { name: "destination", optional: false, when: All(&[]), shape:
    Value(V433) };
static O435: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O434]) };
const V436: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".src" };
static O437: Operand = Operand { name: "source", optional: false, when: All(&[]), shape: Value(V436)
    };
static O438: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O437]) };
static O439: Operand = Operand { name: "ignore_left", optional: false, when: Word(".ignore_oob"),
    shape: Value(V282) };
static O440: Operand = Operand { name: "ignore_right", optional: false, when: Word(".ignore_oob"),
    shape: Value(V282) };
const V441: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".shared::cluster" };
static O442: Operand = Operand { name: "mbarrier", optional: false, when: All(&[]), shape:
    Value(V441) };
static O443: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O442]) };
const V444: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b16")], lengths:
    &[], spans: &[], selectors: "", space: "" };
const W445: &[&str] = &[".multicast::cluster", ".multicast::cluster::16b"];
const C446: Cond = Cond::Slot(".multicast", W445);
static O447: Operand = Operand { name: "cta_mask", optional: false, when: C446, shape: Value(V444)
    };
static O448: Operand = Operand { name: "cta_mask", optional: false, when:
    Word(".multicast::cluster::32b"), shape: Value(V298) };
static R449: Rule = Rule { when: Word(".shared::cta"), needs: C64 };
static R450: Rule = Rule { when: Word(".multicast::cluster::16b"), needs: C74 };
static R451: Rule = Rule { when: Word(".multicast::cluster::32b"), needs: All(&[C74, C32]) };
const C452: Cond = Cond::Slot(".report", &[]);
static R453: Rule = Rule { when: C452, needs: All(&[C74, C32]) };
static R454: Rule = Rule { when: All(&[]), needs: All(&[C37, C38]) };
static R455: Rule = Rule { when: C191, needs: C357 };
const C456: Cond = All(&[C196, Word(".b128")]);
static R457: Rule = Rule { when: Word(".relaxed"), needs: C456 };
static R458: Rule = Rule { when: C196, needs: Word(".relaxed") };
const C459: Cond = Not(&Word(".b128"));
static R460: Rule = Rule { when: Word(".weak"), needs: C459 };
const C461: Cond = Cond::Slot(".dst", &[".shared::cta"]);
const C462: Cond = Cond::Slot(".multicast", &[]);
const C463: Cond = All(&[C57, Not(&C462)]);
static R464: Rule = Rule { when: C461, needs: C463 };
const W465: &[&str] = &[".mbarrier::report::validity::per_element::ff",
    ".mbarrier::report::validity::per_16bytes::8", ".mbarrier::report::validity::per_16bytes::80",
    ".mbarrier::report::validity::per_16bytes::8000",
    ".mbarrier::report::validity::per_16bytes::80000000"];
const C466: Cond = Cond::Slot(".report", W465);
const C467: Cond = All(&[C31, C461, Not(&C466)]);
static R468: Rule = Rule { when: Word(".ignore_oob"), needs: C467 };
static S469: Slot = Slot::new(".scope", "Scope", true, false, &[".cta", ".cluster"]);
static S470: Slot = Slot::new(".dst", "StateSpace", false, false, &[".shared::cluster"]);
static S471: Slot = Slot::new(".src", "StateSpace", false, false, &[".shared::cta"]);
static S472: Slot = Slot::new(".dst", "StateSpace", false, false, &[".global"]);
static S473: Slot = Slot::new(".cp_mask", "", true, false, &[".cp_mask"]);
static O474: Operand = Operand { name: "byte_mask", optional: false, when: Word(".cp_mask"), shape:
    Value(V444) };
static R475: Rule = Rule { when: Word(".cp_mask"), needs: All(&[C57, C58]) };
static F476: &[Form] = &[Form { attached: 0, slots: &[&S424, &S173, &S425, &S426, &S376, &S428,
    &S430, &S177, &S431, &S432], operands: &[&O435, &O438, &O123, &O439, &O440, &O443, &O447, &O448,
    &O184], rules: &[&R186, &R449, &R450, &R451, &R190, &R453, &R454, &R455, &R457, &R458, &R460,
    &R464, &R468] }, Form { attached: 0, slots: &[&S424, &S469, &S470, &S471, &S376, &S432],
    operands: &[&O435, &O438, &O123, &O443], rules: &[&R186, &R449, &R454, &R455, &R457, &R458,
    &R460] }, Form { attached: 0, slots: &[&S424, &S173, &S472, &S471, &S121, &S177, &S473, &S432],
    operands: &[&O435, &O438, &O123, &O184, &O474], rules: &[&R265, &R449, &R190, &R475, &R454,
    &R455, &R457, &R458, &R460] }];
static F477: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R454] }];
static S478: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L2"]);
static S479: Slot = Slot::new(".state_space", "StateSpace", false, false, &[".global"]);
static S480: Slot = Slot::new(".eviction_priority", "EvictionPriority", true, false,
    &[".L2::evict_last"]);
static O481: Operand = Operand { name: "source", optional: false, when: All(&[]), shape: Value(V112)
    };
static O482: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O481]) };
const C483: Cond = Not(&Word(".L2::cache_hint"));
const C484: Cond = All(&[C74, C32, C483]);
static R485: Rule = Rule { when: Word(".L2::evict_last"), needs: C484 };
static F486: &[Form] = &[Form { attached: 0, slots: &[&S478, &S479, &S177, &S480], operands:
    &[&O482, &O123, &O184], rules: &[&R190, &R454, &R485] }];
const W487: &[&str] = &[".tile", ".tile::gather4", ".im2col", ".im2col::w", ".im2col::w::128"];
static S488: Slot = Slot::new(".load_mode", "LoadMode", true, false, W487);
static R489: Rule = Rule { when: Word(".tile::gather4"), needs: Word(".2d") };
static R490: Rule = Rule { when: Word(".override::global_address"), needs: All(&[C74, C32]) };
static R491: Rule = Rule { when: Word(".im2col::w::128"), needs: C168 };
const C492: Cond = Any(&[Word(".tile::gather4"), Word(".im2col::w")]);
static R493: Rule = Rule { when: C492, needs: C168 };
static F494: &[Form] = &[Form { attached: 0, slots: &[&S125, &S478, &S479, &S488, &S177, &S480,
    &S128, &S130], operands: &[&O145, &O149, &O184], rules: &[&R190, &R454, &R485, &R150, &R152,
    &R489, &R157, &R161, &R490, &R491, &R493] }];
static S495: Slot = Slot::new(".cta_group", "CtaGroup", true, false, &[".cta_group::1",
    ".cta_group::2"]);
const V496: Value = Value { role: In, kinds: Kinds(0x201), types: &[TypeRef::Fixed(".u64")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O497: Operand = Operand { name: "tensor_map", optional: false, when: All(&[]), shape:
    Value(V496) };
static O498: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O497,
    &O134, &O137, &O139, &O141, &O144]) };
static R499: Rule = Rule { when: Word(".shared::cluster"), needs: All(&[C64, C38]) };
const C500: Cond = Cond::Slot(".cta_group", &[]);
const C501: Cond = Any(&[Word(".im2col::w::128"), C500]);
static R502: Rule = Rule { when: C501, needs: C168 };
static R503: Rule = Rule { when: C492, needs: All(&[C57, C58]) };
const C504: Cond = Cond::Slot(".dst", &[".shared::cluster"]);
const C505: Cond = All(&[C492, C504]);
static R506: Rule = Rule { when: C505, needs: C167 };
const W507: &[&str] = &[".tile", ".tile::scatter4", ".im2col_no_offs", ".im2col_no_offs::w"];
static S508: Slot = Slot::new(".load_mode", "LoadMode", true, false, W507);
static R509: Rule = Rule { when: Word(".tile::scatter4"), needs: Word(".2d") };
static R510: Rule = Rule { when: Word(".tile::scatter4"), needs: C168 };
static F511: &[Form] = &[Form { attached: 0, slots: &[&S125, &S425, &S426, &S488, &S376, &S430,
    &S495, &S428, &S177, &S128, &S130], operands: &[&O435, &O498, &O443, &O149, &O447, &O448,
    &O184], rules: &[&R499, &R449, &R450, &R451, &R190, &R453, &R454, &R150, &R152, &R489, &R157,
    &R161, &R490, &R502, &R464, &R503, &R506] }, Form { attached: 0, slots: &[&S125, &S472, &S471,
    &S121, &S508, &S177, &S128, &S130], operands: &[&O498, &O438, &O184], rules: &[&R449, &R190,
    &R454, &R150, &R152, &R509, &R157, &R161, &R163, &R510] }];
static S512: Slot = Slot::new(".read", "", true, false, &[".read"]);
static S513: Slot = Slot::new(".sync_restrict::proxy::async", "", true, false,
    &[".sync_restrict::proxy::async"]);
const V514: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O515: Operand = Operand { name: "pending", optional: false, when: All(&[]), shape:
    Value(V514) };
const C516: Cond = Not(&Word(".read"));
const C517: Cond = All(&[C394, C516]);
static R518: Rule = Rule { when: Word(".sync_restrict::proxy::async"), needs: C517 };
static F519: &[Form] = &[Form { attached: 0, slots: &[&S512, &S513], operands: &[&O515], rules:
    &[&R454, &R518] }];
static F520: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R16] }];
static S521: Slot = Slot::new(".noinc", "", true, false, &[".noinc"]);
static S522: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared",
    ".shared::cta"]);
static S523: Slot = Slot::new(".type", "ScalarType", false, false, &[".b64"]);
static F524: &[Form] = &[Form { attached: 0, slots: &[&S521, &S522, &S523], operands: &[&O380],
    rules: &[&R189, &R16] }];
static O525: Operand = Operand { name: "n", optional: false, when: All(&[]), shape: Value(V96) };
static F526: &[Form] = &[Form { attached: 0, slots: &[], operands: &[&O525], rules: &[&R16] }];
static S527: Slot = Slot::new(".semantics", "Semantics", true, false, &[".relaxed"]);
const W528: &[&str] = &[".and", ".or", ".xor", ".add", ".inc", ".dec", ".min", ".max"];
static S529: Slot = Slot::new(".operation", "Operation", false, false, W528);
static S530: Slot = Slot::new(".type", "ScalarType", false, false, &[".b32", ".u32", ".s32",
    ".u64"]);
const C531: Cond = All(&[C196, C357]);
static R532: Rule = Rule { when: Word(".relaxed"), needs: C531 };
const C533: Cond = Any(&[Word(".and"), Word(".or"), Word(".xor")]);
static R534: Rule = Rule { when: C533, needs: Word(".b32") };
const C535: Cond = Any(&[Word(".inc"), Word(".dec")]);
static R536: Rule = Rule { when: C535, needs: Word(".u32") };
const W537: &[&str] = &[".u32", ".s32", ".u64", ".f16", ".bf16", ".f32", ".f64"];
const C538: Cond = Cond::Slot(".type", W537);
static R539: Rule = Rule { when: Word(".add"), needs: C538 };
const C540: Cond = Any(&[Word(".min"), Word(".max")]);
const W541: &[&str] = &[".u32", ".s32", ".u64", ".s64", ".f16", ".bf16"];
const C542: Cond = Cond::Slot(".type", W541);
static R543: Rule = Rule { when: C540, needs: C542 };
static R544: Rule = Rule { when: Word(".u64"), needs: Word(".add") };
const W545: &[&str] = &[".b32", ".b64", ".u32", ".s32", ".u64", ".s64", ".f16", ".bf16", ".f32",
    ".f64"];
static S546: Slot = Slot::new(".type", "ScalarType", false, false, W545);
const C547: Cond = Any(&[Word(".b32"), Word(".b64")]);
static R548: Rule = Rule { when: C533, needs: C547 };
const C549: Cond = Any(&[Word(".f16"), Word(".bf16")]);
const C550: Cond = All(&[Word(".add"), C549]);
static R551: Rule = Rule { when: C550, needs: Word(".noftz") };
const C552: Cond = Cond::Slot(".type", &[".f16", ".bf16", ".f32"]);
const C553: Cond = All(&[Word(".add"), C552]);
static R554: Rule = Rule { when: Word(".noftz"), needs: C553 };
static R555: Rule = Rule { when: C249, needs: C74 };
static F556: &[Form] = &[Form { attached: 0, slots: &[&S527, &S469, &S470, &S471, &S376, &S529,
    &S530], operands: &[&O435, &O438, &O123, &O443], rules: &[&R186, &R449, &R454, &R532, &R458,
    &R534, &R536, &R539, &R543, &R544] }, Form { attached: 0, slots: &[&S527, &S173, &S472, &S471,
    &S121, &S177, &S529, &S263, &S546], operands: &[&O435, &O438, &O123, &O184], rules: &[&R265,
    &R449, &R190, &R454, &R532, &R458, &R548, &R536, &R539, &R543, &R551, &R554, &R555] }];
static F557: &[Form] = &[Form { attached: 0, slots: &[&S125, &S472, &S471, &S121, &S529, &S508,
    &S177, &S128, &S130], operands: &[&O498, &O438, &O184], rules: &[&R449, &R190, &R454, &R150,
    &R152, &R509, &R157, &R161, &R163, &R510] }];
static S558: Slot = Slot::new(".policy_kind", "PolicyKind", false, false, &[".range"]);
const W559: &[&str] = &[".L2::evict_normal", ".L2::evict_first", ".L2::evict_last",
    ".L2::evict_unchanged"];
static S560: Slot = Slot::new(".primary_priority", "EvictionPriority", false, false, W559);
const W561: &[&str] = &[".L2::evict_first", ".L2::evict_unchanged"];
static S562: Slot = Slot::new(".secondary_priority", "EvictionPriority", true, false, W561);
const V563: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b64")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O564: Operand = Operand { name: "cache_policy", optional: false, when: All(&[]), shape:
    Value(V563) };
static O565: Operand = Operand { name: "primary_size", optional: false, when: All(&[]), shape:
    Value(V298) };
static O566: Operand = Operand { name: "total_size", optional: false, when: All(&[]), shape:
    Value(V298) };
static S567: Slot = Slot::new(".fabric", "", false, false, &[".fabric"]);
const V568: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O569: Operand = Operand { name: "endpoint", optional: false, when: All(&[]), shape:
    Value(V568) };
const V570: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b64")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O571: Operand = Operand { name: "offset", optional: false, when: All(&[]), shape: Value(V570)
    };
static O572: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O569,
    &O571]) };
static R573: Rule = Rule { when: All(&[]), needs: All(&[C74, C58]) };
static S574: Slot = Slot::new(".policy_kind", "PolicyKind", false, false, &[".fractional"]);
const V575: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O576: Operand = Operand { name: "fraction", optional: true, when: All(&[]), shape:
    Value(V575) };
static S577: Slot = Slot::new(".policy_kind", "PolicyKind", false, false, &[".cvt"]);
static O578: Operand = Operand { name: "access_property", optional: false, when: All(&[]), shape:
    Value(V183) };
static F579: &[Form] = &[Form { attached: 1, slots: &[&S558, &S110, &S560, &S562, &S523], operands:
    &[&O564, &O114, &O565, &O566], rules: &[&R119] }, Form { attached: 1, slots: &[&S558, &S567,
    &S110, &S560, &S562, &S523], operands: &[&O564, &O572, &O565, &O566], rules: &[&R119, &R573] },
    Form { attached: 1, slots: &[&S574, &S560, &S562, &S523], operands: &[&O564, &O576], rules:
    &[&R119] }, Form { attached: 1, slots: &[&S577, &S478, &S523], operands: &[&O564, &O578], rules:
    &[&R119] }];
const W580: &[&str] = &[".u8", ".u16", ".u32", ".u64", ".s8", ".s16", ".s32", ".s64"];
static S581: Slot = Slot::new(".dtype", "ScalarType", false, false, W580);
static S582: Slot = Slot::new(".atype", "ScalarType", false, false, W580);
const V583: Value = Value { role: Out, kinds: Kinds(0x4001), types: &[TypeRef::Slot(".dtype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O584: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V583) };
const V585: Value = Value { role: In, kinds: Kinds(0x4403), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O586: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V585) };
const C587: Cond = Cond::Slot(".dtype", &[".s8", ".s16", ".s32", ".s64"]);
const C588: Cond = Cond::Slot(".atype", &[".u8", ".u16", ".u32", ".u64"]);
const C589: Cond = All(&[Word(".sat"), C587, C588]);
const C590: Cond = AtMost(&Digits(".dtype", ""), &Digits(".atype", ""));
static R591: Rule = Rule { when: C589, needs: C590 };
const C592: Cond = Cond::Slot(".dtype", &[".u8", ".u16", ".u32", ".u64"]);
const C593: Cond = Cond::Slot(".atype", &[".s8", ".s16", ".s32", ".s64"]);
const C594: Cond = All(&[C592, C593]);
const C595: Cond = All(&[C587, C588]);
const C596: Cond = All(&[Word(".sat"), Not(&C594), Not(&C595)]);
const C597: Cond = AtMost(&Digits(".atype", ""), &Digits(".dtype", ""));
static R598: Rule = Rule { when: C596, needs: Not(&C597) };
static S599: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rni", ".rzi", ".rmi",
    ".rpi"]);
static S600: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16", ".bf16", ".f32",
    ".f64"]);
const C601: Cond = Not(&Word(".bf16"));
static O602: Operand = Operand { name: "d", optional: false, when: C601, shape: Value(V583) };
const V603: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Slot(".dtype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O604: Operand = Operand { name: "d", optional: false, when: Not(&C601), shape: Value(V603) };
const V605: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O606: Operand = Operand { name: "a", optional: false, when: C601, shape: Value(V605) };
static O607: Operand = Operand { name: "a", optional: false, when: Not(&C601), shape: Value(V67) };
static R608: Rule = Rule { when: Word(".ftz"), needs: Word(".f32") };
const C609: Cond = AtMost(&Digits(".dtype", ""), &Int(64));
const C610: Cond = AtMost(&Int(64), &Digits(".dtype", ""));
const C611: Cond = Cond::Slot(".dtype", W580);
const C612: Cond = All(&[C609, C610, C611]);
const C613: Cond = AtMost(&Digits(".atype", ""), &Int(8));
const C614: Cond = AtMost(&Int(8), &Digits(".atype", ""));
const C615: Cond = All(&[C613, C614]);
const C616: Cond = Any(&[C612, C615]);
const C617: Cond = All(&[Word(".ftz"), C616]);
const C618: Cond = Since(Version::new(1, 5));
static R619: Rule = Rule { when: C617, needs: C618 };
static R620: Rule = Rule { when: Word(".sat"), needs: C601 };
static R621: Rule = Rule { when: Word(".bf16"), needs: All(&[C64, C38]) };
static S622: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz", ".rm", ".rp"]);
static S623: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16", ".bf16", ".f32",
    ".f64"]);
const C624: Cond = All(&[Word(".ftz"), C613, C614]);
static R625: Rule = Rule { when: C624, needs: C618 };
const W626: &[&str] = &[".rn", ".rz", ".rm", ".rp", ".rni", ".rzi", ".rmi", ".rpi"];
static S627: Slot = Slot::new(".rounding", "Rounding", true, false, W626);
const C628: Cond = Cond::Slot(".rounding", &[".rni", ".rzi", ".rmi", ".rpi"]);
static R629: Rule = Rule { when: C628, needs: Same(".dtype", ".atype") };
const C630: Cond = Cond::Slot(".rounding", &[".rn", ".rz", ".rm", ".rp"]);
const C631: Cond = Not(&Same(".dtype", ".atype"));
const C632: Cond = Cond::Slot(".atype", &[".bf16"]);
const C633: Cond = Any(&[C590, C632]);
const C634: Cond = All(&[C631, C633]);
static R635: Rule = Rule { when: C630, needs: C634 };
const C636: Cond = Cond::Slot(".rounding", &[]);
static R637: Rule = Rule { when: Not(&C597), needs: C636 };
const C638: Cond = Cond::Slot(".dtype", &[".bf16"]);
const C639: Cond = Cond::Slot(".atype", &[".f32"]);
const C640: Cond = All(&[C638, C639]);
static R641: Rule = Rule { when: C640, needs: All(&[C14, C15]) };
const C642: Cond = Cond::Slot(".dtype", &[".f32"]);
const C643: Cond = All(&[C642, C632]);
const C644: Cond = Since(Version::new(7, 1));
const C645: Cond = All(&[C644, C15]);
static R646: Rule = Rule { when: C643, needs: C645 };
const C647: Cond = Not(&Word(".f32"));
const C648: Cond = Any(&[C647, Word(".ftz")]);
const C649: Cond = All(&[Word(".bf16"), C648]);
static R650: Rule = Rule { when: C649, needs: All(&[C64, C38]) };
static S651: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz"]);
static S652: Slot = Slot::new(".relu", "", true, true, &[".relu"]);
static S653: Slot = Slot::new(".pzo", "", true, false, &[".pzo"]);
static S654: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16", ".bf16"]);
static S655: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f32"]);
static R656: Rule = Rule { when: Word(".satfinite"), needs: C193 };
static R657: Rule = Rule { when: Word(".pzo"), needs: All(&[C74, C32]) };
const C658: Cond = Any(&[Word(".relu"), Word(".satfinite"), Word(".pzo")]);
static R659: Rule = Rule { when: All(&[]), needs: C658 };
const C660: Cond = Any(&[Word(".relu"), Word(".bf16")]);
static R661: Rule = Rule { when: C660, needs: All(&[C14, C15]) };
static R662: Rule = Rule { when: Word(".satfinite"), needs: C267 };
static S663: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz", ".rs"]);
static S664: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16x2", ".bf16x2"]);
const C665: Cond = Not(&Word(".bf16x2"));
static O666: Operand = Operand { name: "d", optional: false, when: C665, shape: Value(V583) };
static O667: Operand = Operand { name: "d", optional: false, when: Not(&C665), shape: Value(V603) };
static O668: Operand = Operand { name: "a", optional: false, when: C665, shape: Value(V605) };
static O669: Operand = Operand { name: "a", optional: false, when: Not(&C665), shape: Value(V67) };
static O670: Operand = Operand { name: "b", optional: false, when: C665, shape: Value(V605) };
static O671: Operand = Operand { name: "b", optional: false, when: Not(&C665), shape: Value(V67) };
static O672: Operand = Operand { name: "rbits", optional: false, when: Word(".rs"), shape:
    Value(V568) };
const C673: Cond = Since(Version::new(8, 7));
const C674: Cond = On(Target::architecture(107));
const C675: Cond = Any(&[C86, C87, C674]);
const C676: Cond = All(&[C673, C675]);
static R677: Rule = Rule { when: Word(".rs"), needs: C676 };
const C678: Cond = Not(&Word(".rs"));
static R679: Rule = Rule { when: Word(".pzo"), needs: C678 };
static S680: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rna"]);
static S681: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".tf32"]);
const C682: Cond = Not(&Word(".tf32"));
static O683: Operand = Operand { name: "d", optional: false, when: C682, shape: Value(V583) };
static O684: Operand = Operand { name: "d", optional: false, when: Not(&C682), shape: Value(V603) };
static O685: Operand = Operand { name: "a", optional: false, when: C682, shape: Value(V605) };
static O686: Operand = Operand { name: "a", optional: false, when: Not(&C682), shape: Value(V67) };
static R687: Rule = Rule { when: Word(".satfinite"), needs: All(&[C57, C58]) };
static S688: Slot = Slot::new(".satfinite", "", false, true, &[".satfinite"]);
static S689: Slot = Slot::new(".scaled::n1::ue8m0", "", true, false, &[".scaled::n1::ue8m0"]);
const W690: &[&str] = &[".e4m3x2", ".e5m2x2", ".e2m3x2", ".e3m2x2", ".e2m1x2"];
static S691: Slot = Slot::new(".dtype", "ScalarType", false, false, W690);
static S692: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f32", ".f16x2", ".bf16x2"]);
static O693: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V603) };
static O694: Operand = Operand { name: "b", optional: false, when: C639, shape: Value(V67) };
const V695: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b8")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O696: Operand = Operand { name: "scale_factor", optional: false, when:
    Word(".scaled::n1::ue8m0"), shape: Value(V695) };
const C697: Cond = Any(&[Word(".pzo"), Word(".scaled::n1::ue8m0")]);
static R698: Rule = Rule { when: C697, needs: All(&[C74, C32]) };
const C699: Cond = Cond::Slot(".dtype", &[".e4m3x2", ".e5m2x2"]);
const C700: Cond = On(Target::sm(89));
const C701: Cond = All(&[C267, C700]);
const C702: Cond = Any(&[All(&[C64, C38]), C701]);
static R703: Rule = Rule { when: C699, needs: C702 };
const C704: Cond = Any(&[Word(".e2m3x2"), Word(".e3m2x2"), Word(".e2m1x2")]);
const C705: Cond = All(&[C57, C383]);
static R706: Rule = Rule { when: C704, needs: C705 };
static R707: Rule = Rule { when: Word(".rz"), needs: All(&[C74, C32]) };
const C708: Cond = All(&[Word(".f16x2"), Not(&C699)]);
const C709: Cond = Any(&[Word(".bf16x2"), C708]);
const C710: Cond = Since(Version::new(9, 1));
const C711: Cond = All(&[C710, C383]);
static R712: Rule = Rule { when: C709, needs: C711 };
static S713: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn"]);
static S714: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16x2"]);
static S715: Slot = Slot::new(".atype", "ScalarType", false, false, W690);
const C716: Cond = Cond::Slot(".atype", &[".e4m3x2", ".e5m2x2"]);
static R717: Rule = Rule { when: C716, needs: C702 };
static S718: Slot = Slot::new(".scaled::n2::ue8m0", "", true, false, &[".scaled::n2::ue8m0"]);
static S719: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".bf16x2"]);
const W720: &[&str] = &[".e4m3x2", ".e5m2x2", ".e2m3x2", ".e3m2x2", ".e2m1x2", ".s2f6x2"];
static S721: Slot = Slot::new(".atype", "ScalarType", false, false, W720);
const V722: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b16")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O723: Operand = Operand { name: "scale_factor", optional: false, when:
    Word(".scaled::n2::ue8m0"), shape: Value(V722) };
const C724: Cond = On(Target::architecture(110));
const C725: Cond = On(Target::architecture(120));
const C726: Cond = On(Target::architecture(121));
const C727: Cond = Any(&[C86, C87, C674, C724, C725, C726]);
const C728: Cond = All(&[C710, C727]);
static R729: Rule = Rule { when: Word(".s2f6x2"), needs: C728 };
const C730: Cond = Not(&Word(".s2f6x2"));
const C731: Cond = All(&[C31, C383]);
static R732: Rule = Rule { when: C730, needs: C731 };
static S733: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rs"]);
const W734: &[&str] = &[".e4m3x4", ".e5m2x4", ".e2m3x4", ".e3m2x4", ".e2m1x4"];
static S735: Slot = Slot::new(".dtype", "ScalarType", false, false, W734);
const V736: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".atype")], lengths:
    &[Int(4)], spans: &[], selectors: "", space: "" };
static O737: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V736) };
static O738: Operand = Operand { name: "rbits", optional: false, when: All(&[]), shape: Value(V568)
    };
static S739: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rz", ".rp"]);
static S740: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".ue8m0x2"]);
static S741: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f32", ".bf16x2"]);
static R742: Rule = Rule { when: Word(".ue8m0x2"), needs: C705 };
static S743: Slot = Slot::new(".atype", "ScalarType", false, false, &[".ue8m0x2"]);
static S744: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".s2f6x2"]);
static S745: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz", ".rp"]);
static S746: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".ue5m3x2"]);
const C747: Cond = Any(&[Word(".scaled::n1::ue8m0"), Word(".ue5m3x2")]);
static R748: Rule = Rule { when: C747, needs: All(&[C74, C32]) };
const C749: Cond = Not(&Word(".scaled::n1::ue8m0"));
static R750: Rule = Rule { when: Word(".rp"), needs: C749 };
static S751: Slot = Slot::new(".atype", "ScalarType", false, false, &[".ue5m3x2"]);
static R752: Rule = Rule { when: Word(".ue5m3x2"), needs: All(&[C74, C32]) };
static F753: &[Form] = &[Form { attached: 0, slots: &[&S27, &S581, &S582], operands: &[&O584,
    &O586], rules: &[&R591, &R598] }, Form { attached: 0, slots: &[&S599, &S5, &S27, &S581, &S600],
    operands: &[&O602, &O604, &O606, &O607], rules: &[&R8, &R608, &R619, &R620, &R621] }, Form {
    attached: 0, slots: &[&S622, &S5, &S27, &S623, &S582], operands: &[&O602, &O604, &O606, &O607],
    rules: &[&R8, &R608, &R625, &R620, &R621] }, Form { attached: 0, slots: &[&S627, &S5, &S27,
    &S623, &S600], operands: &[&O602, &O604, &O606, &O607], rules: &[&R8, &R608, &R625, &R620,
    &R629, &R635, &R637, &R641, &R646, &R650] }, Form { attached: 0, slots: &[&S651, &S652, &S81,
    &S653, &S654, &S655], operands: &[&O602, &O604, &O606, &O607], rules: &[&R656, &R657, &R659,
    &R661, &R662] }, Form { attached: 0, slots: &[&S663, &S652, &S81, &S653, &S664, &S655],
    operands: &[&O666, &O667, &O668, &O669, &O670, &O671, &O672], rules: &[&R656, &R657, &R677,
    &R16, &R662, &R679] }, Form { attached: 0, slots: &[&S680, &S81, &S681, &S655], operands:
    &[&O683, &O684, &O685, &O686], rules: &[&R656, &R16, &R662] }, Form { attached: 0, slots:
    &[&S651, &S81, &S652, &S653, &S681, &S655], operands: &[&O683, &O684, &O685, &O686], rules:
    &[&R656, &R657, &R65, &R687] }, Form { attached: 0, slots: &[&S651, &S688, &S652, &S653, &S689,
    &S691, &S692], operands: &[&O693, &O68, &O694, &O696], rules: &[&R656, &R698, &R703, &R706,
    &R707, &R712] }, Form { attached: 0, slots: &[&S713, &S652, &S714, &S715], operands: &[&O693,
    &O68], rules: &[&R717, &R706] }, Form { attached: 0, slots: &[&S713, &S652, &S81, &S718, &S719,
    &S721], operands: &[&O693, &O68, &O723], rules: &[&R656, &R717, &R706, &R729, &R732] }, Form {
    attached: 0, slots: &[&S733, &S652, &S688, &S735, &S655], operands: &[&O693, &O737, &O738],
    rules: &[&R656, &R677] }, Form { attached: 0, slots: &[&S739, &S81, &S740, &S741], operands:
    &[&O693, &O68, &O694], rules: &[&R656, &R742] }, Form { attached: 0, slots: &[&S713, &S719,
    &S743], operands: &[&O693, &O68], rules: &[&R742] }, Form { attached: 0, slots: &[&S713, &S688,
    &S652, &S718, &S744, &S741], operands: &[&O693, &O68, &O694, &O723], rules: &[&R656, &R729] },
    Form { attached: 0, slots: &[&S745, &S81, &S689, &S746, &S692], operands: &[&O693, &O68, &O694,
    &O696], rules: &[&R656, &R748, &R750] }, Form { attached: 0, slots: &[&S713, &S714, &S751],
    operands: &[&O693, &O68], rules: &[&R752] }, Form { attached: 0, slots: &[&S713, &S81, &S718,
    &S719, &S751], operands: &[&O693, &O68, &O723], rules: &[&R656, &R752] }];
static S754: Slot = Slot::new(".sat", "", false, true, &[".sat"]);
static S755: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u16", ".s16"]);
static S756: Slot = Slot::new(".atype", "ScalarType", false, false, &[".s32"]);
const V757: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O758: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V757) };
static O759: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V757) };
const C760: Cond = On(Target::sm(72));
const C761: Cond = All(&[C10, C760]);
static R762: Rule = Rule { when: All(&[]), needs: C761 };
const W763: &[&str] = &[".u2", ".s2", ".u4", ".s4", ".u8", ".s8"];
static S764: Slot = Slot::new(".dtype", "ScalarType", false, false, W763);
static S765: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".b32"]);
static O766: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V298) };
const C767: Cond = Not(&Word(".u8"));
const C768: Cond = Not(&Word(".s8"));
const C769: Cond = All(&[C767, C768]);
const C770: Cond = On(Target::sm(75));
static R771: Rule = Rule { when: C769, needs: C770 };
static F772: &[Form] = &[Form { attached: 0, slots: &[&S754, &S755, &S756], operands: &[&O294,
    &O758, &O759], rules: &[&R762] }, Form { attached: 0, slots: &[&S754, &S764, &S756, &S765],
    operands: &[&O294, &O758, &O759, &O766], rules: &[&R762, &R771] }];
const W773: &[&str] = &[".const", ".global", ".local", ".shared", ".shared::cta",
    ".shared::cluster", ".param", ".param::entry"];
static S774: Slot = Slot::new(".state_space", "StateSpace", false, false, W773);
const V775: Value = Value { role: In, kinds: Kinds(0x203), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: ".state_space" };
static O776: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V775) };
static R777: Rule = Rule { when: Word(".param::entry"), needs: C253 };
static R778: Rule = Rule { when: Word(".const"), needs: C218 };
const C779: Cond = Any(&[Word(".param"), Word(".param::entry")]);
const C780: Cond = Since(Version::new(7, 7));
const C781: Cond = All(&[C780, C193]);
static R782: Rule = Rule { when: C779, needs: C781 };
static S783: Slot = Slot::new(".to", "", false, false, &[".to"]);
static F784: &[Form] = &[Form { attached: 0, slots: &[&S774, &S93], operands: &[&O2, &O776], rules:
    &[&R499, &R189, &R777, &R290, &R778, &R782] }, Form { attached: 1, slots: &[&S783, &S774, &S93],
    operands: &[&O2, &O4], rules: &[&R499, &R189, &R777, &R290, &R778, &R782] }];
static F785: &[Form] = &[Form { attached: 0, slots: &[&S110, &S478], operands: &[&O114, &O116],
    rules: &[&R119] }];
const W786: &[&str] = &[".u16", ".u32", ".u64", ".s16", ".s32", ".s64"];
static S787: Slot = Slot::new(".type", "ScalarType", false, false, W786);
static S788: Slot = Slot::new(".full", "", false, false, &[".full"]);
static R789: Rule = Rule { when: Word(".full"), needs: C7 };
static R790: Rule = Rule { when: All(&[]), needs: C50 };
const C791: Cond = Not(&Word(".rn"));
static R792: Rule = Rule { when: C791, needs: C50 };
static F793: &[Form] = &[Form { attached: 0, slots: &[&S787], operands: &[&O2, &O4, &O26], rules:
    &[] }, Form { attached: 0, slots: &[&S390, &S5, &S6], operands: &[&O2, &O4, &O26], rules: &[&R8,
    &R392] }, Form { attached: 1, slots: &[&S788, &S5, &S6], operands: &[&O2, &O4, &O26], rules:
    &[&R8, &R789] }, Form { attached: 0, slots: &[&S622, &S5, &S6], operands: &[&O2, &O4, &O26],
    rules: &[&R8, &R790] }, Form { attached: 0, slots: &[&S622, &S60], operands: &[&O2, &O4, &O26],
    rules: &[&R792] }, Form { attached: 0, slots: &[&S388], operands: &[&O2, &O4, &O26], rules:
    &[&R396] }];
static S794: Slot = Slot::new(".atype", "ScalarType", false, false, &[".u32", ".s32"]);
static S795: Slot = Slot::new(".btype", "ScalarType", false, false, &[".u32", ".s32"]);
static O796: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V333) };
const C797: Cond = On(Target::sm(61));
const C798: Cond = All(&[C197, C797]);
static R799: Rule = Rule { when: All(&[]), needs: C798 };
static F800: &[Form] = &[Form { attached: 1, slots: &[&S355, &S794, &S795], operands: &[&O294, &O68,
    &O73, &O796], rules: &[&R799] }];
static F801: &[Form] = &[Form { attached: 0, slots: &[&S794, &S795], operands: &[&O294, &O68, &O73,
    &O796], rules: &[&R799] }];
const V802: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O803: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V802) };
static O804: Operand = Operand { name: "p", optional: false, when: All(&[]), shape: Value(V104) };
static O805: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O803,
    &O804]) };
static F806: &[Form] = &[Form { attached: 0, slots: &[&S281], operands: &[&O805, &O299], rules:
    &[&R454] }];
const C807: Cond = All(&[C14, C770]);
static R808: Rule = Rule { when: All(&[]), needs: C807 };
static F809: &[Form] = &[Form { attached: 0, slots: &[&S390, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R392] }, Form { attached: 0, slots: &[&S390, &S9], operands: &[&O2, &O4], rules:
    &[&R392, &R808] }, Form { attached: 0, slots: &[&S390, &S77, &S13], operands: &[&O2, &O4],
    rules: &[&R8, &R392, &R65] }, Form { attached: 0, slots: &[&S6], operands: &[&O2, &O4], rules:
    &[&R396] }];
static F810: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[] }];
static S811: Slot = Slot::new(".op_restrict::fetching", "", true, false,
    &[".op_restrict::fetching"]);
const C812: Cond = All(&[C357, C58]);
static R813: Rule = Rule { when: All(&[]), needs: C812 };
static F814: &[Form] = &[Form { attached: 0, slots: &[&S811], operands: &[], rules: &[&R813] }];
const C815: Cond = All(&[C394, C58]);
static R816: Rule = Rule { when: All(&[]), needs: C815 };
static F817: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R816] }];
static S818: Slot = Slot::new(".state_space", "StateSpace", false, false, &[".shared::cta"]);
static S819: Slot = Slot::new(".completion", "Completion", false, false,
    &[".mbarrier::complete_tx::16B"]);
static S820: Slot = Slot::new(".report", "Report", false, false, &[".mbarrier::report::fabric"]);
static S821: Slot = Slot::new(".semantics", "Semantics", false, false, &[".relaxed"]);
static S822: Slot = Slot::new(".scope", "Scope", false, false, &[".sys"]);
const W823: &[&str] = &[".and", ".or", ".xor", ".add", ".min", ".max", ".exch", ".cas"];
static S824: Slot = Slot::new(".operation", "Operation", false, false, W823);
const W825: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f32", ".f64", ".b128",
    ".f16x2", ".bf16x2"];
static S826: Slot = Slot::new(".type", "ScalarType", false, false, W825);
const V827: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O828: Operand = Operand { name: "endpoint", optional: false, when: All(&[]), shape:
    Value(V827) };
static O829: Operand = Operand { name: "offset", optional: false, when: All(&[]), shape: Value(V133)
    };
static O830: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O828,
    &O829]) };
static O831: Operand = Operand { name: "destination", optional: false, when: All(&[]), shape:
    Value(V112) };
static O832: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O831]) };
static O833: Operand = Operand { name: "mbarrier", optional: false, when: All(&[]), shape:
    Value(V112) };
static O834: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O833]) };
const C835: Cond = Any(&[Word(".s32"), Word(".s64")]);
static R836: Rule = Rule { when: C835, needs: C540 };
const C837: Cond = Any(&[Word(".f32"), Word(".f64")]);
static R838: Rule = Rule { when: C837, needs: Word(".add") };
const C839: Cond = Any(&[Word(".add"), Word(".min"), Word(".max")]);
const C840: Cond = Not(&Word(".b32"));
const C841: Cond = Not(&Word(".b64"));
const C842: Cond = All(&[C840, C841, C459]);
static R843: Rule = Rule { when: C839, needs: C842 };
const C844: Cond = Any(&[Word(".exch"), Word(".cas")]);
const C845: Cond = Any(&[Word(".b32"), Word(".b64"), Word(".b128")]);
static R846: Rule = Rule { when: C844, needs: C845 };
static F847: &[Form] = &[Form { attached: 0, slots: &[&S818, &S819, &S820, &S177, &S821, &S822,
    &S824, &S826], operands: &[&O830, &O832, &O482, &O834, &O184], rules: &[&R189, &R190, &R573,
    &R548, &R836, &R838, &R843, &R846] }];
static O848: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V333)
    };
static F849: &[Form] = &[Form { attached: 0, slots: &[&S818, &S376, &S820, &S177, &S527, &S822,
    &S378], operands: &[&O832, &O830, &O848, &O834, &O184], rules: &[&R189, &R190, &R813] }];
static S850: Slot = Slot::new(".load_mode", "LoadMode", true, false, &[".tile"]);
static S851: Slot = Slot::new(".override::global_address", "", false, false,
    &[".override::global_address"]);
const V852: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Digits(".dimensions", "")], spans: &[], selectors: "", space: "" };
static O853: Operand = Operand { name: "coordinates", optional: false, when: All(&[]), shape:
    Value(V852) };
static O854: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O132,
    &O828, &O829, &O137, &O139, &O141, &O853]) };
static F855: &[Form] = &[Form { attached: 0, slots: &[&S818, &S376, &S820, &S177, &S125, &S850,
    &S851, &S130, &S527, &S822, &S378], operands: &[&O832, &O854, &O834, &O184], rules: &[&R189,
    &R190, &R75, &R150, &R152] }];
static S856: Slot = Slot::new(".multimem", "", false, false, &[".multimem"]);
const W857: &[&str] = &[".and", ".or", ".xor", ".add", ".min", ".max"];
static S858: Slot = Slot::new(".operation", "Operation", false, false, W857);
static S859: Slot = Slot::new(".accumulator", "AccumulatorType", true, false, &[".acc::f16",
    ".acc::f32"]);
const W860: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f32", ".f16", ".bf16",
    ".e4m3", ".e5m2"];
static S861: Slot = Slot::new(".type", "ScalarType", false, false, W860);
const V862: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(-1, -1, 1), Span(4294967295, 4294967295, 1)], selectors: "", space: "" };
static O863: Operand = Operand { name: "member_mask", optional: false, when: All(&[]), shape:
    Value(V862) };
static R864: Rule = Rule { when: Word(".f32"), needs: Word(".add") };
const C865: Cond = All(&[C840, C841]);
static R866: Rule = Rule { when: C839, needs: C865 };
const C867: Cond = Cond::Slot(".accumulator", &[]);
static R868: Rule = Rule { when: C867, needs: Word(".add") };
const C869: Cond = Any(&[Word(".e4m3"), Word(".e5m2")]);
const C870: Cond = All(&[Word(".add"), C869]);
static R871: Rule = Rule { when: C870, needs: C867 };
static R872: Rule = Rule { when: Word(".acc::f16"), needs: C869 };
const C873: Cond = Cond::Slot(".type", &[".f16", ".bf16", ".e4m3", ".e5m2"]);
static R874: Rule = Rule { when: Word(".acc::f32"), needs: C873 };
const C875: Cond = Any(&[C867, Word(".e4m3"), Word(".e5m2")]);
static R876: Rule = Rule { when: C875, needs: C383 };
static F877: &[Form] = &[Form { attached: 0, slots: &[&S856, &S818, &S376, &S820, &S527, &S822,
    &S858, &S859, &S861, &S281], operands: &[&O832, &O830, &O848, &O834, &O863], rules: &[&R189,
    &R813, &R548, &R836, &R864, &R866, &R868, &R871, &R872, &R874, &R876] }];
static S878: Slot = Slot::new(".multimem", "", true, false, &[".multimem"]);
static S879: Slot = Slot::new(".counted::bytes", "", true, false, &[".counted::bytes"]);
static O880: Operand = Operand { name: "counter_offset", optional: false, when:
    Word(".counted::bytes"), shape: Value(V133) };
static O881: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O828,
    &O829, &O880]) };
const C882: Cond = Not(&Word(".counted::bytes"));
static R883: Rule = Rule { when: Word(".cp_mask"), needs: C882 };
static F884: &[Form] = &[Form { attached: 0, slots: &[&S878, &S818, &S819, &S820, &S879, &S177,
    &S473, &S527, &S822, &S378], operands: &[&O881, &O482, &O848, &O834, &O474, &O184], rules:
    &[&R189, &R190, &R813, &R883] }];
static O885: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O132,
    &O828, &O829, &O880, &O137, &O139, &O141, &O853]) };
static F886: &[Form] = &[Form { attached: 0, slots: &[&S878, &S818, &S819, &S820, &S879, &S177,
    &S125, &S850, &S851, &S130, &S527, &S822, &S378], operands: &[&O885, &O482, &O848, &O834,
    &O184], rules: &[&R189, &R190, &R75, &R150, &R152] }];
const W887: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f32", ".f16", ".bf16",
    ".f64"];
static S888: Slot = Slot::new(".type", "ScalarType", false, false, W887);
static F889: &[Form] = &[Form { attached: 0, slots: &[&S878, &S818, &S819, &S820, &S879, &S177,
    &S527, &S822, &S858, &S888], operands: &[&O881, &O482, &O848, &O834, &O184], rules: &[&R189,
    &R190, &R813, &R548, &R836, &R838, &R866] }];
static F890: &[Form] = &[Form { attached: 0, slots: &[&S878, &S818, &S819, &S820, &S879, &S177,
    &S125, &S850, &S851, &S130, &S527, &S822, &S858], operands: &[&O885, &O482, &O848, &O834,
    &O184], rules: &[&R189, &R190, &R75, &R150, &R152] }];
static S891: Slot = Slot::new(".sync_restrict::reads", "", false, false,
    &[".sync_restrict::reads"]);
static O892: Operand = Operand { name: "pending", optional: true, when: All(&[]), shape: Value(V514)
    };
static S893: Slot = Slot::new(".sync_restrict::read", "", false, false, &[".sync_restrict::read"]);
static R894: Rule = Rule { when: All(&[]), needs: C394 };
static F895: &[Form] = &[Form { attached: 0, slots: &[&S891], operands: &[&O892], rules: &[&R813] },
    Form { attached: 0, slots: &[&S893], operands: &[&O515], rules: &[&R813, &R894] }];
const W896: &[&str] = &[".sc", ".acq_rel", ".acquire", ".release"];
static S897: Slot = Slot::new(".semantics", "Semantics", true, false, W896);
static S898: Slot = Slot::new(".scope", "Scope", false, false, &[".cta", ".cluster", ".gpu",
    ".sys"]);
static R899: Rule = Rule { when: All(&[]), needs: C194 };
const C900: Cond = Any(&[Word(".acquire"), Word(".release")]);
static R901: Rule = Rule { when: C900, needs: All(&[C57, C38]) };
static S902: Slot = Slot::new(".semantics", "Semantics", false, false, &[".acquire"]);
static S903: Slot = Slot::new(".restriction", "FenceRestriction", false, false,
    &[".sync_restrict::shared::cluster"]);
static S904: Slot = Slot::new(".scope", "Scope", false, false, &[".cluster"]);
const W905: &[&str] = &[".sync_restrict::shared::cta", ".sync_restrict::shared::cluster"];
const C906: Cond = Cond::Slot(".restriction", W905);
static R907: Rule = Rule { when: C906, needs: All(&[C57, C38]) };
static S908: Slot = Slot::new(".semantics", "Semantics", false, false, &[".release"]);
const W909: &[&str] = &[".sync_restrict::shared::cta", ".mbarrier_init"];
static S910: Slot = Slot::new(".restriction", "FenceRestriction", false, false, W909);
static R911: Rule = Rule { when: All(&[]), needs: C37 };
static S912: Slot = Slot::new(".alias", "", false, false, &[".alias"]);
static S913: Slot = Slot::new(".restriction", "FenceRestriction", false, false,
    &[".sync_restrict::read"]);
const C914: Cond = All(&[C394, C38]);
static R915: Rule = Rule { when: All(&[]), needs: C914 };
static S916: Slot = Slot::new(".proxy", "", false, false, &[".proxy"]);
static R917: Rule = Rule { when: Word(".proxy"), needs: C421 };
static S918: Slot = Slot::new(".semantics", "Semantics", false, false, &[".acquire", ".release"]);
static R919: Rule = Rule { when: All(&[]), needs: All(&[C74, C38]) };
const W920: &[&str] = &[".global", ".shared::cta", ".shared::cluster"];
static S921: Slot = Slot::new(".state_space", "StateSpace", true, false, W920);
static S922: Slot = Slot::new(".direction", "ProxyDirection", false, false,
    &[".tensormap::generic"]);
static R923: Rule = Rule { when: All(&[]), needs: C254 };
const V924: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O925: Operand = Operand { name: "addr", optional: false, when: All(&[]), shape: Value(V924)
    };
static O926: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O925]) };
static S927: Slot = Slot::new(".direction", "ProxyDirection", false, false, &[".async::generic"]);
static S928: Slot = Slot::new(".restriction", "FenceRestriction", false, false,
    &[".sync_restrict::shared::cta"]);
const W929: &[&str] = &[".sync_restrict::shared::cluster::read"];
static S930: Slot = Slot::new(".restriction", "FenceRestriction", false, false, W929);
static S931: Slot = Slot::new(".scope", "Scope", false, false, &[".cta", ".cluster"]);
const W932: &[&str] = &[".generic::fabric", ".fabric::generic", ".fabric::fabric"];
static S933: Slot = Slot::new(".direction", "ProxyDirection", false, false, W932);
static F934: &[Form] = &[Form { attached: 0, slots: &[&S897, &S898], operands: &[], rules: &[&R265,
    &R899, &R901] }, Form { attached: 0, slots: &[&S902, &S903, &S904], operands: &[], rules:
    &[&R265, &R899, &R907] }, Form { attached: 0, slots: &[&S908, &S910, &S904], operands: &[],
    rules: &[&R265, &R899, &R907, &R911] }, Form { attached: 0, slots: &[&S912, &S913, &S908,
    &S822], operands: &[], rules: &[&R899, &R915] }, Form { attached: 1, slots: &[&S916, &S912],
    operands: &[], rules: &[&R899, &R917] }, Form { attached: 1, slots: &[&S916, &S912, &S918,
    &S822], operands: &[], rules: &[&R899, &R917, &R919] }, Form { attached: 1, slots: &[&S916,
    &S374, &S921], operands: &[], rules: &[&R499, &R189, &R899, &R917, &R454] }, Form { attached: 1,
    slots: &[&S916, &S922, &S908, &S898], operands: &[], rules: &[&R265, &R899, &R917, &R923] },
    Form { attached: 1, slots: &[&S916, &S922, &S902, &S898], operands: &[&O926, &O116], rules:
    &[&R265, &R899, &R917, &R923] }, Form { attached: 1, slots: &[&S916, &S927, &S902, &S903,
    &S904], operands: &[], rules: &[&R265, &R899, &R917, &R907] }, Form { attached: 1, slots:
    &[&S916, &S927, &S908, &S928, &S904], operands: &[], rules: &[&R265, &R899, &R917, &R907] },
    Form { attached: 1, slots: &[&S916, &S927, &S908, &S930, &S931], operands: &[], rules: &[&R265,
    &R899, &R917, &R919] }, Form { attached: 1, slots: &[&S916, &S933, &S912, &S918, &S822],
    operands: &[], rules: &[&R899, &R917, &R813] }];
static R935: Rule = Rule { when: All(&[]), needs: C7 };
static S936: Slot = Slot::new(".oob", "", true, false, &[".oob"]);
static R937: Rule = Rule { when: Word(".relu"), needs: All(&[C14, C15]) };
static R938: Rule = Rule { when: Word(".oob"), needs: C268 };
const C939: Cond = Not(&Word(".relu"));
static R940: Rule = Rule { when: Word(".sat"), needs: C939 };
const C941: Cond = Not(&Word(".ftz"));
static R942: Rule = Rule { when: Word(".oob"), needs: C941 };
static O943: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V67) };
static S944: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f32x2"]);
const V945: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O946: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V945) };
static S947: Slot = Slot::new(".btype", "ScalarType", false, false, W83);
static F948: &[Form] = &[Form { attached: 0, slots: &[&S622, &S5, &S27, &S6], operands: &[&O2, &O4,
    &O26, &O261], rules: &[&R8, &R290] }, Form { attached: 0, slots: &[&S622, &S5, &S55], operands:
    &[&O2, &O4, &O26, &O261], rules: &[&R8, &R59] }, Form { attached: 0, slots: &[&S622, &S60],
    operands: &[&O2, &O4, &O26, &O261], rules: &[&R935] }, Form { attached: 0, slots: &[&S713,
    &S936, &S5, &S27, &S652, &S9], operands: &[&O2, &O4, &O26, &O261], rules: &[&R8, &R937, &R938,
    &R63, &R940, &R942] }, Form { attached: 0, slots: &[&S622, &S936, &S652, &S13], operands: &[&O2,
    &O4, &O26, &O261], rules: &[&R937, &R938, &R16] }, Form { attached: 0, slots: &[&S622, &S27,
    &S6, &S66], operands: &[&O2, &O68, &O943, &O261], rules: &[&R69] }, Form { attached: 0, slots:
    &[&S622, &S55, &S70, &S71, &S944], operands: &[&O2, &O68, &O73, &O946], rules: &[&R59, &R75] },
    Form { attached: 0, slots: &[&S61, &S81, &S82, &S84, &S947], operands: &[&O2, &O68, &O73,
    &O261], rules: &[&R89] }];
static O949: Operand = Operand { name: "mask", optional: false, when: All(&[]), shape: Value(V298)
    };
static O950: Operand = Operand { name: "base", optional: false, when: All(&[]), shape: Value(V298)
    };
static O951: Operand = Operand { name: "offset", optional: false, when: All(&[]), shape: Value(V757)
    };
static F952: &[Form] = &[Form { attached: 0, slots: &[&S18], operands: &[&O20, &O949, &O950, &O951],
    rules: &[&R301] }];
static S953: Slot = Slot::new(".state_space", "StateSpace", false, false, &[".shared::cluster"]);
static F954: &[Form] = &[Form { attached: 0, slots: &[&S93], operands: &[&O294, &O4], rules: &[&R65]
    }, Form { attached: 0, slots: &[&S953, &S93], operands: &[&O294, &O776], rules: &[&R499, &R65]
    }];
static S955: Slot = Slot::new(".action", "GridDependency", false, false, &[".launch_dependents",
    ".wait"]);
static F956: &[Form] = &[Form { attached: 0, slots: &[&S955], operands: &[], rules: &[&R65] }];
const V957: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u64"),
    TypeRef::Fixed(".u32")], lengths: &[], spans: &[], selectors: "", space: "" };
static O958: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V957) };
static F959: &[Form] = &[Form { attached: 0, slots: &[&S774], operands: &[&O804, &O958], rules:
    &[&R499, &R189, &R777, &R290, &R778, &R782] }];
static S960: Slot = Slot::new(".opaque_type", "OpaqueType", false, false, &[".texref",
    ".samplerref", ".surfref"]);
const V961: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u64")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O962: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V961) };
const C963: Cond = Since(Version::new(4, 0));
const C964: Cond = All(&[C963, C22]);
static R965: Rule = Rule { when: All(&[]), needs: C964 };
static F966: &[Form] = &[Form { attached: 0, slots: &[&S960], operands: &[&O804, &O962], rules:
    &[&R965] }];
const W967: &[&str] = &[".weak", ".volatile", ".relaxed", ".acquire"];
static S968: Slot = Slot::new(".semantics", "Semantics", true, false, W967);
const W969: &[&str] = &[".const", ".global", ".local", ".param", ".param::entry", ".param::func",
    ".shared", ".shared::cta", ".shared::cluster"];
static S970: Slot = Slot::new(".state_space", "StateSpace", true, false, W969);
static S971: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".ca", ".cg",
    ".cs", ".lu", ".cv"]);
const W972: &[&str] = &[".L1::evict_normal", ".L1::evict_unchanged", ".L1::evict_first",
    ".L1::evict_last", ".L1::no_allocate"];
static S973: Slot = Slot::new(".l1_eviction_priority", "L1Eviction", true, false, W972);
const W974: &[&str] = &[".L2::evict_normal", ".L2::evict_first", ".L2::evict_last"];
static S975: Slot = Slot::new(".eviction_priority", "EvictionPriority", true, false, W974);
static S976: Slot = Slot::new(".vector", "VectorSize", true, false, &[".v2", ".v4", ".v8"]);
const W977: &[&str] = &[".b8", ".u8", ".s8", ".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16",
    ".s32", ".s64", ".f32", ".f64", ".b128"];
static S978: Slot = Slot::new(".type", "ScalarType", false, false, W977);
const V979: Value = Value { role: Out, kinds: Kinds(0xc001), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O980: Operand = Operand { name: "d", optional: false, when: Not(&C266), shape: Value(V979) };
const V981: Value = Value { role: Out, kinds: Kinds(0x4801), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O982: Operand = Operand { name: "d", optional: false, when: C266, shape: Value(V981) };
const V983: Value = Value { role: In, kinds: Kinds(0x10004), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".state_space" };
static O984: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V983) };
static O985: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O984]) };
const C986: Cond = Any(&[C415, C187]);
static R987: Rule = Rule { when: C986, needs: C64 };
const C988: Cond = Any(&[Word(".param::entry"), Word(".param::func")]);
static R989: Rule = Rule { when: C988, needs: C253 };
const C990: Cond = All(&[C253, C193]);
static R991: Rule = Rule { when: Word(".b128"), needs: C990 };
const C992: Cond = Cond::Slot(".cache_operator", &[]);
const C993: Cond = Any(&[Not(&C201), C992]);
static R994: Rule = Rule { when: C993, needs: C205 };
const C995: Cond = Since(Version::new(1, 1));
static R996: Rule = Rule { when: Word(".volatile"), needs: C995 };
const C997: Cond = Cond::Operand("a", Test::Is(Kinds(1)));
static R998: Rule = Rule { when: Word(".param::func"), needs: Not(&C997) };
const W999: &[&str] = &[".weak", ".relaxed", ".acquire", ".release"];
const C1000: Cond = Cond::Slot(".semantics", W999);
static R1001: Rule = Rule { when: C1000, needs: C194 };
const C1002: Cond = Cond::Slot(".semantics", &[".relaxed", ".acquire", ".release"]);
static R1003: Rule = Rule { when: C1002, needs: C196 };
static R1004: Rule = Rule { when: C196, needs: C1002 };
const W1005: &[&str] = &[".shared", ".shared::cta", ".shared::cluster"];
const C1006: Cond = Cond::Slot(".state_space", W1005);
const C1007: Cond = Any(&[Word(".global"), Not(&C201), C1006]);
static R1008: Rule = Rule { when: C196, needs: C1007 };
const W1009: &[&str] = &[".shared", ".shared::cta", ".shared::cluster", ".local"];
const C1010: Cond = Cond::Slot(".state_space", W1009);
const C1011: Cond = Any(&[Word(".global"), Not(&C201), C1010]);
static R1012: Rule = Rule { when: Word(".volatile"), needs: C1011 };
const C1013: Cond = All(&[Word(".volatile"), Word(".local")]);
static R1014: Rule = Rule { when: C1013, needs: C710 };
const C1015: Cond = Any(&[Not(&C191), Word(".weak")]);
static R1016: Rule = Rule { when: C992, needs: C1015 };
const C1017: Cond = Cond::Slot(".l1_eviction_priority", &[]);
static R1018: Rule = Rule { when: C992, needs: Not(&C1017) };
const C1019: Cond = Any(&[C1017, Word(".L2::cache_hint")]);
const C1020: Cond = Not(&Word(".volatile"));
static R1021: Rule = Rule { when: C1019, needs: C1020 };
const C1022: Cond = Cond::Slot(".eviction_priority", &[]);
const C1023: Cond = Any(&[C1017, C1022, Word(".L2::cache_hint"), C417]);
static R1024: Rule = Rule { when: C1023, needs: C202 };
const C1025: Cond = All(&[C117, C193]);
static R1026: Rule = Rule { when: C1017, needs: C1025 };
const C1027: Cond = All(&[C117, C770]);
static R1028: Rule = Rule { when: C417, needs: C1027 };
static R1029: Rule = Rule { when: Word(".L2::256B"), needs: C15 };
const C1030: Cond = AtMost(&Binary(&Digits(".type", ""), '*', &Digits(".vector", "")), &Int(256));
const C1031: Cond = All(&[C1030, C459]);
static R1032: Rule = Rule { when: C266, needs: C1031 };
const C1033: Cond = AtMost(&Int(256), &Binary(&Digits(".type", ""), '*', &Digits(".vector", "")));
const C1034: Cond = All(&[C266, C1030, C1033]);
static R1035: Rule = Rule { when: C1034, needs: C202 };
const C1036: Cond = Since(Version::new(8, 8));
const C1037: Cond = All(&[C1036, C58]);
static R1038: Rule = Rule { when: C1034, needs: C1037 };
const C1039: Cond = All(&[C1030, C1033]);
static R1040: Rule = Rule { when: C1022, needs: C1039 };
const C1041: Cond = Cond::Operand("a", Test::Is(Kinds(65536)));
const C1042: Cond = All(&[C202, C1015]);
static R1043: Rule = Rule { when: C1041, needs: C1042 };
static R1044: Rule = Rule { when: C1041, needs: All(&[C37, C38]) };
static S1045: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".ca", ".cg",
    ".cs"]);
static S1046: Slot = Slot::new(".nc", "", false, false, &[".nc"]);
static R1047: Rule = Rule { when: C1041, needs: C202 };
static R1048: Rule = Rule { when: All(&[]), needs: C220 };
static S1049: Slot = Slot::new(".mmio", "", false, false, &[".mmio"]);
static S1050: Slot = Slot::new(".semantics", "Semantics", false, false, &[".relaxed", ".acquire"]);
static O1051: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V979) };
static R1052: Rule = Rule { when: C196, needs: C202 };
const C1053: Cond = Since(Version::new(8, 2));
const C1054: Cond = All(&[C1053, C193]);
static R1055: Rule = Rule { when: Word(".mmio"), needs: C1054 };
const C1056: Cond = Not(&Word(".relaxed"));
const C1057: Cond = All(&[Word(".mmio"), C1056]);
static R1058: Rule = Rule { when: C1057, needs: C357 };
const C1059: Cond = All(&[C202, Not(&C191)]);
static R1060: Rule = Rule { when: C1041, needs: C1059 };
static S1061: Slot = Slot::new(".nc", "", true, false, &[".nc"]);
static S1062: Slot = Slot::new(".proxy::readonly", "", false, false, &[".proxy::readonly"]);
static R1063: Rule = Rule { when: Word(".proxy::readonly"), needs: All(&[C74, C38]) };
static R1064: Rule = Rule { when: All(&[]), needs: C459 };
static R1065: Rule = Rule { when: Word(".nc"), needs: Word(".global") };
static F1066: &[Form] = &[Form { attached: 0, slots: &[&S968, &S173, &S970, &S971, &S973, &S975,
    &S177, &S401, &S976, &S978], operands: &[&O980, &O982, &O985, &O184], rules: &[&R186, &R987,
    &R989, &R190, &R991, &R994, &R996, &R998, &R1001, &R1003, &R1004, &R1008, &R1012, &R1014,
    &R1016, &R1018, &R1021, &R1024, &R1026, &R1028, &R1029, &R258, &R1032, &R1035, &R1038, &R1040,
    &R1043, &R1044] }, Form { attached: 0, slots: &[&S479, &S1045, &S1046, &S973, &S975, &S177,
    &S401, &S976, &S978], operands: &[&O980, &O982, &O985, &O184], rules: &[&R190, &R991, &R994,
    &R1018, &R1024, &R1026, &R1028, &R1029, &R1032, &R1035, &R1038, &R1040, &R1047, &R1044, &R1048]
    }, Form { attached: 0, slots: &[&S1049, &S1050, &S822, &S110, &S978], operands: &[&O1051,
    &O114], rules: &[&R991, &R206, &R1001, &R1003, &R1004, &R1052, &R258, &R1055, &R1058, &R1060,
    &R1044] }, Form { attached: 0, slots: &[&S110, &S1061, &S1062, &S978], operands: &[&O1051,
    &O114], rules: &[&R991, &R206, &R1047, &R1044, &R1063, &R1064, &R1065] }];
static S1067: Slot = Slot::new(".aligned", "", false, false, &[".aligned"]);
static S1068: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8"]);
static S1069: Slot = Slot::new(".num", "Repetition", false, false, &[".x1", ".x2", ".x4"]);
static S1070: Slot = Slot::new(".trans", "", true, false, &[".trans"]);
static S1071: Slot = Slot::new(".type", "ScalarType", false, false, &[".b16"]);
const V1072: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Digits(".num", "")], spans: &[], selectors: "", space: "" };
static O1073: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1072) };
static O1074: Operand = Operand { name: "p", optional: false, when: All(&[]), shape: Value(V112) };
static O1075: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1074]) };
const C1076: Cond = All(&[C10, C770]);
static R1077: Rule = Rule { when: All(&[]), needs: C1076 };
static S1078: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n16"]);
static S1079: Slot = Slot::new(".trans", "", false, false, &[".trans"]);
static S1080: Slot = Slot::new(".type", "ScalarType", false, false, &[".b8"]);
const V1081: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Int(2), '*', &Digits(".num", ""))], spans: &[], selectors: "", space: "" };
static O1082: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1081) };
static R1083: Rule = Rule { when: Word(".b8"), needs: C705 };
const C1084: Cond = Not(&Word(".x4"));
const C1085: Cond = All(&[Word(".trans"), C1084]);
static R1086: Rule = Rule { when: Word(".m16n16"), needs: C1085 };
static S1087: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n16", ".m16n16"]);
static S1088: Slot = Slot::new(".format", "PackedFormat", false, false, &[".b8x16"]);
static S1089: Slot = Slot::new(".source_format", "PackedFormat", false, false, &[".b6x16_p32",
    ".b4x16_p64"]);
const V1090: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '/', &Int(8)), '*', &Digits(".num", ""))],
    spans: &[], selectors: "", space: "" };
static O1091: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1090) };
static R1092: Rule = Rule { when: Word(".b8x16"), needs: C705 };
const C1093: Cond = Not(&Word(".trans"));
static R1094: Rule = Rule { when: Word(".m8n16"), needs: C1093 };
static S1095: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n16"]);
static S1096: Slot = Slot::new(".type", "ScalarType", false, false, &[".s8"]);
static S1097: Slot = Slot::new(".source_type", "ScalarType", false, false, &[".s4"]);
const C1098: Cond = On(Target::architecture(90));
const C1099: Cond = Any(&[C1098, C165, C166, C33]);
const C1100: Cond = All(&[C74, C1099]);
static R1101: Rule = Rule { when: All(&[]), needs: C1100 };
static F1102: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1067, &S1068, &S1069, &S1070, &S522,
    &S1071], operands: &[&O1073, &O1075], rules: &[&R189, &R1077] }, Form { attached: 0, slots:
    &[&S281, &S1067, &S1078, &S1069, &S1079, &S522, &S1080], operands: &[&O1082, &O1075], rules:
    &[&R189, &R1077, &R1083, &R1086] }, Form { attached: 0, slots: &[&S281, &S1067, &S1087, &S1069,
    &S1070, &S522, &S1088, &S1089], operands: &[&O1091, &O1075], rules: &[&R189, &R1077, &R1092,
    &R1086, &R1094] }, Form { attached: 0, slots: &[&S281, &S1067, &S1095, &S1069, &S522, &S1096,
    &S1097], operands: &[&O1073, &O1075], rules: &[&R189, &R1077, &R1101] }];
static S1103: Slot = Slot::new(".vector", "VectorSize", true, false, &[".v2", ".v4"]);
static R1104: Rule = Rule { when: All(&[]), needs: C270 };
static F1105: &[Form] = &[Form { attached: 0, slots: &[&S110, &S1103, &S978], operands: &[&O980,
    &O982, &O114], rules: &[&R991, &R290, &R1104] }];
static F1106: &[Form] = &[Form { attached: 0, slots: &[&S390, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R392] }, Form { attached: 0, slots: &[&S6], operands: &[&O2, &O4], rules:
    &[&R396] }];
const V1107: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 255, 1)], selectors: "", space: "" };
static O1108: Operand = Operand { name: "lut", optional: false, when: All(&[]), shape: Value(V1107)
    };
const C1109: Cond = On(Target::sm(50));
const C1110: Cond = All(&[C49, C1109]);
static R1111: Rule = Rule { when: All(&[]), needs: C1110 };
static O1112: Operand = Operand { name: "q", optional: false, when: All(&[]), shape: Value(V106) };
static R1113: Rule = Rule { when: All(&[]), needs: C1054 };
static F1114: &[Form] = &[Form { attached: 0, slots: &[&S18], operands: &[&O20, &O320, &O321, &O766,
    &O1108], rules: &[&R1111] }, Form { attached: 0, slots: &[&S296, &S18], operands: &[&O805,
    &O320, &O321, &O766, &O1108, &O1112], rules: &[&R1111, &R1113] }];
static S1115: Slot = Slot::new(".part", "ProductPart", false, false, &[".hi"]);
static S1116: Slot = Slot::new(".type", "ScalarType", false, false, &[".s32"]);
static S1117: Slot = Slot::new(".part", "ProductPart", false, false, &[".wide"]);
static S1118: Slot = Slot::new(".type", "ScalarType", false, false, &[".u16", ".u32", ".s16",
    ".s32"]);
const V1119: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Scaled(".type", 8)],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1120: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1119) };
const V1121: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Scaled(".type", 8)],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1122: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V1121) };
const C1123: Cond = Since(Version::new(3, 0));
const C1124: Cond = All(&[C1123, C50]);
static R1125: Rule = Rule { when: All(&[]), needs: C1124 };
static R1126: Rule = Rule { when: C636, needs: C50 };
const C1127: Cond = Since(Version::new(3, 2));
const C1128: Cond = Any(&[Not(&C1127), Not(&C50)]);
static R1129: Rule = Rule { when: Not(&C636), needs: C1128 };
static R1130: Rule = Rule { when: Not(&C636), needs: Not(&C7) };
static F1131: &[Form] = &[Form { attached: 1, slots: &[&S355, &S787], operands: &[&O2, &O4, &O26,
    &O261], rules: &[] }, Form { attached: 1, slots: &[&S1115, &S754, &S1116], operands: &[&O2, &O4,
    &O26, &O261], rules: &[] }, Form { attached: 1, slots: &[&S1117, &S1118], operands: &[&O1120,
    &O4, &O26, &O1122], rules: &[] }, Form { attached: 1, slots: &[&S355, &S43, &S44], operands:
    &[&O2, &O4, &O26, &O261], rules: &[&R1125, &R51] }, Form { attached: 0, slots: &[&S52, &S5,
    &S27, &S6], operands: &[&O2, &O4, &O26, &O261], rules: &[&R8, &R1126, &R1129] }, Form {
    attached: 0, slots: &[&S52, &S60], operands: &[&O2, &O4, &O26, &O261], rules: &[&R1130] }];
static S1132: Slot = Slot::new(".type", "ScalarType", false, false, &[".u32", ".s32"]);
const C1133: Cond = Cond::Slot(".part", &[".hi"]);
const C1134: Cond = All(&[C1133, Word(".s32")]);
static R1135: Rule = Rule { when: Word(".sat"), needs: C1134 };
static F1136: &[Form] = &[Form { attached: 1, slots: &[&S355, &S27, &S1132], operands: &[&O2, &O4,
    &O26, &O261], rules: &[&R1135] }];
static F1137: &[Form] = &[Form { attached: 1, slots: &[&S355, &S91, &S44], operands: &[&O2, &O4,
    &O26, &O261], rules: &[&R1125, &R51] }];
static O1138: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V333) };
static F1139: &[Form] = &[Form { attached: 0, slots: &[&S93], operands: &[&O2, &O4, &O1138], rules:
    &[&R65] }, Form { attached: 0, slots: &[&S953, &S93], operands: &[&O2, &O776, &O1138], rules:
    &[&R499, &R65] }];
static S1140: Slot = Slot::new(".mode", "VoteMode", false, false, &[".any"]);
static S1141: Slot = Slot::new(".mode", "VoteMode", false, false, &[".all"]);
const V1142: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1143: Operand = Operand { name: "p", optional: true, when: All(&[]), shape: Value(V1142) };
static O1144: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O803,
    &O1143]) };
static F1145: &[Form] = &[Form { attached: 0, slots: &[&S1140, &S281, &S178], operands: &[&O20, &O4,
    &O299], rules: &[&R899] }, Form { attached: 0, slots: &[&S1141, &S281, &S178], operands:
    &[&O1144, &O4, &O299], rules: &[&R899] }];
const W1146: &[&str] = &[".u16", ".u32", ".u64", ".u16x2", ".u8x4", ".s16", ".s64", ".f64"];
static S1147: Slot = Slot::new(".type", "ScalarType", false, false, W1146);
static R1148: Rule = Rule { when: Word(".u8x4"), needs: C34 };
static R1149: Rule = Rule { when: Word(".u16x2"), needs: All(&[C37, C38]) };
static S1150: Slot = Slot::new(".type", "ScalarType", false, false, &[".s16x2", ".s32", ".s8x4"]);
static R1151: Rule = Rule { when: Word(".s8x4"), needs: C34 };
static R1152: Rule = Rule { when: Word(".s16x2"), needs: All(&[C37, C38]) };
static R1153: Rule = Rule { when: Word(".relu"), needs: All(&[C37, C38]) };
static S1154: Slot = Slot::new(".NaN", "", true, true, &[".NaN"]);
static S1155: Slot = Slot::new(".xorsign", "", true, false, &[".xorsign"]);
static S1156: Slot = Slot::new(".abs", "", true, false, &[".abs"]);
static S1157: Slot = Slot::new(".type", "ScalarType", false, false, &[".f32", ".f16", ".f16x2"]);
const C1158: Cond = Cond::Slot(".type", &[".f16", ".f16x2", ".bf16", ".bf16x2"]);
const C1159: Cond = Any(&[Word(".NaN"), C1158]);
static R1160: Rule = Rule { when: C1159, needs: All(&[C14, C15]) };
static R1161: Rule = Rule { when: Word(".xorsign"), needs: Word(".abs") };
const C1162: Cond = Since(Version::new(7, 2));
const C1163: Cond = On(Target::sm(86));
const C1164: Cond = All(&[C1162, C1163]);
static R1165: Rule = Rule { when: Word(".xorsign"), needs: C1164 };
static R1166: Rule = Rule { when: Word(".abs"), needs: Word(".xorsign") };
static R1167: Rule = Rule { when: Word(".NaN"), needs: All(&[C14, C15]) };
static R1168: Rule = Rule { when: All(&[]), needs: C1037 };
static F1169: &[Form] = &[Form { attached: 0, slots: &[&S1147], operands: &[&O2, &O4, &O26], rules:
    &[&R1148, &R1149] }, Form { attached: 0, slots: &[&S652, &S1150], operands: &[&O2, &O4, &O26],
    rules: &[&R1151, &R1152, &R1153] }, Form { attached: 0, slots: &[&S5, &S1154, &S1155, &S1156,
    &S1157], operands: &[&O2, &O4, &O26], rules: &[&R8, &R1160, &R1161, &R1165, &R1166] }, Form {
    attached: 0, slots: &[&S1154, &S1155, &S1156, &S13], operands: &[&O2, &O4, &O26], rules:
    &[&R1160, &R1161, &R1165, &R1166] }, Form { attached: 0, slots: &[&S5, &S1154, &S1156, &S6],
    operands: &[&O2, &O4, &O26, &O261], rules: &[&R8, &R1167, &R1168] }];
static S1170: Slot = Slot::new(".state_space", "StateSpace", true, false, W1005);
static S1171: Slot = Slot::new(".multicast::cluster::32b", "", true, false,
    &[".multicast::cluster::32b"]);
const V1172: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b64")],
    lengths: &[], spans: &[], selectors: "", space: "" };
const C1173: Cond = Not(&Word(".shared::cluster"));
static O1174: Operand = Operand { name: "state", optional: false, when: C1173, shape: Value(V1172)
    };
const V1175: Value = Value { role: Out, kinds: Kinds(0x800), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O1176: Operand = Operand { name: "state", optional: false, when: Word(".shared::cluster"),
    shape: Value(V1175) };
static O1177: Operand = Operand { name: "count", optional: true, when: All(&[]), shape: Value(V333)
    };
static R1178: Rule = Rule { when: C191, needs: C196 };
static R1179: Rule = Rule { when: C196, needs: C191 };
static R1180: Rule = Rule { when: Word(".multicast::cluster::32b"), needs: Word(".shared::cluster")
    };
const C1181: Cond = Cond::Operand("state", Test::Is(Kinds(2048)));
static R1182: Rule = Rule { when: C1181, needs: C644 };
static R1183: Rule = Rule { when: Word(".shared::cluster"), needs: C37 };
static R1184: Rule = Rule { when: Word(".relaxed"), needs: All(&[C57, C38]) };
const C1185: Cond = Cond::Operand("count", Test::Present);
static R1186: Rule = Rule { when: C1185, needs: All(&[C64, C38]) };
static S1187: Slot = Slot::new(".expect_tx", "", false, false, &[".expect_tx"]);
static O1188: Operand = Operand { name: "tx_count", optional: false, when: All(&[]), shape:
    Value(V333) };
static S1189: Slot = Slot::new(".noComplete", "", false, false, &[".noComplete"]);
static S1190: Slot = Slot::new(".semantics", "Semantics", true, false, &[".release"]);
static S1191: Slot = Slot::new(".scope", "Scope", true, false, &[".cta"]);
static O1192: Operand = Operand { name: "state", optional: false, when: All(&[]), shape:
    Value(V1172) };
static O1193: Operand = Operand { name: "count", optional: false, when: All(&[]), shape: Value(V333)
    };
static F1194: &[Form] = &[Form { attached: 0, slots: &[&S305, &S469, &S1170, &S1171, &S523],
    operands: &[&O1174, &O1176, &O380, &O1177, &O448], rules: &[&R186, &R189, &R451, &R1178, &R1179,
    &R306, &R1180, &R451, &R1182, &R16, &R1183, &R1184, &R1186] }, Form { attached: 1, slots:
    &[&S1187, &S305, &S469, &S1170, &S1171, &S523], operands: &[&O1174, &O1176, &O380, &O1188,
    &O448], rules: &[&R186, &R189, &R451, &R1178, &R1179, &R306, &R1180, &R451, &R1182, &R16,
    &R1183, &R1184, &R454] }, Form { attached: 0, slots: &[&S1189, &S1190, &S1191, &S522, &S523],
    operands: &[&O1192, &O380, &O1193], rules: &[&R189, &R1178, &R1179, &R306, &R1182, &R16] }];
static F1195: &[Form] = &[Form { attached: 0, slots: &[&S305, &S469, &S1170, &S1171, &S523],
    operands: &[&O1174, &O1176, &O380, &O1177, &O448], rules: &[&R186, &R189, &R451, &R1178, &R1179,
    &R306, &R1180, &R451, &R16, &R1183, &R1184, &R1186] }, Form { attached: 1, slots: &[&S1187,
    &S305, &S469, &S1170, &S1171, &S523], operands: &[&O1174, &O1176, &O380, &O1188, &O448], rules:
    &[&R186, &R189, &R451, &R1178, &R1179, &R306, &R1180, &R451, &R16, &R1183, &R1184, &R454] },
    Form { attached: 0, slots: &[&S1189, &S1190, &S1191, &S522, &S523], operands: &[&O1192, &O380,
    &O1193], rules: &[&R189, &R1178, &R1179, &R306, &R16] }];
static S1196: Slot = Slot::new(".layout", "MbarrierLayout", false, false, &[".layout::v0",
    ".layout::v1"]);
const C1197: Cond = All(&[C357, C38]);
static R1198: Rule = Rule { when: All(&[]), needs: C1197 };
static F1199: &[Form] = &[Form { attached: 0, slots: &[&S1196, &S375, &S523], operands: &[&O804,
    &O380], rules: &[&R189, &R1198] }];
static F1200: &[Form] = &[Form { attached: 0, slots: &[&S527, &S469, &S1170, &S1171, &S523],
    operands: &[&O380, &O1188, &O448], rules: &[&R186, &R189, &R451, &R1178, &R1179, &R306, &R1180,
    &R451, &R454] }];
static S1201: Slot = Slot::new(".layout", "MbarrierLayout", true, false, &[".layout::v0",
    ".layout::v1"]);
const C1202: Cond = Cond::Slot(".layout", &[]);
static R1203: Rule = Rule { when: C1202, needs: C1197 };
static F1204: &[Form] = &[Form { attached: 0, slots: &[&S1201, &S522, &S523], operands: &[&O380,
    &O1193], rules: &[&R189, &R16, &R1203] }];
static F1205: &[Form] = &[Form { attached: 0, slots: &[&S522, &S523], operands: &[&O380], rules:
    &[&R189, &R16] }];
static S1206: Slot = Slot::new(".layout", "MbarrierLayout", true, false, &[".layout::v0"]);
static O1207: Operand = Operand { name: "count", optional: false, when: All(&[]), shape: Value(V293)
    };
static O1208: Operand = Operand { name: "state", optional: false, when: All(&[]), shape: Value(V183)
    };
static F1209: &[Form] = &[Form { attached: 0, slots: &[&S1206, &S523], operands: &[&O1207, &O1208],
    rules: &[&R16, &R1203] }];
static S1210: Slot = Slot::new(".parity", "", true, false, &[".parity"]);
const W1211: &[&str] = &[".phase_type::primary", ".phase_type::conditional"];
static S1212: Slot = Slot::new(".phase_type", "PhaseType", true, false, W1211);
static S1213: Slot = Slot::new(".semantics", "Semantics", true, false, &[".acquire", ".relaxed"]);
static O1214: Operand = Operand { name: "complete", optional: false, when: All(&[]), shape:
    Value(V104) };
static O1215: Operand = Operand { name: "report", optional: true, when: All(&[]), shape: Value(V104)
    };
static O1216: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O1214,
    &O1215]) };
const V1217: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b8")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1218: Operand = Operand { name: "report_value", optional: true, when: All(&[]), shape:
    Value(V1217) };
const C1219: Cond = Not(&Word(".parity"));
static O1220: Operand = Operand { name: "state", optional: false, when: C1219, shape: Value(V183) };
const V1221: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O1222: Operand = Operand { name: "phase_parity", optional: false, when: Word(".parity"),
    shape: Value(V1221) };
static R1223: Rule = Rule { when: Word(".parity"), needs: C644 };
const C1224: Cond = Cond::Slot(".phase_type", &[]);
static R1225: Rule = Rule { when: C1224, needs: C1197 };
static R1226: Rule = Rule { when: Word(".phase_type::conditional"), needs: Word(".parity") };
const C1227: Cond = Cond::Operand("report", Test::Present);
const C1228: Cond = Cond::Operand("report_value", Test::Present);
const C1229: Cond = Any(&[C1227, C1228]);
static R1230: Rule = Rule { when: C1229, needs: Word(".phase_type::primary") };
static F1231: &[Form] = &[Form { attached: 1, slots: &[&S1210, &S1212, &S1213, &S469, &S522, &S523],
    operands: &[&O1216, &O1218, &O380, &O1220, &O1222], rules: &[&R265, &R189, &R1178, &R1179,
    &R306, &R16, &R1223, &R1225, &R1226, &R1230, &R1184] }];
static O1232: Operand = Operand { name: "time_hint", optional: true, when: All(&[]), shape:
    Value(V333) };
static F1233: &[Form] = &[Form { attached: 1, slots: &[&S1210, &S1212, &S1213, &S469, &S522, &S523],
    operands: &[&O1216, &O1218, &O380, &O1220, &O1222, &O1232], rules: &[&R265, &R189, &R1178,
    &R1179, &R306, &R65, &R1225, &R1226, &R1230, &R1184] }];
static S1234: Slot = Slot::new(".scope", "Scope", false, false, &[".cta", ".gl", ".sys"]);
static R1235: Rule = Rule { when: Word(".sys"), needs: C205 };
const C1236: Cond = All(&[C421, C198]);
static R1237: Rule = Rule { when: All(&[]), needs: C1236 };
static F1238: &[Form] = &[Form { attached: 0, slots: &[&S1234], operands: &[], rules: &[&R935,
    &R1235] }, Form { attached: 1, slots: &[&S916, &S912], operands: &[], rules: &[&R1237] }, Form {
    attached: 1, slots: &[&S916, &S374], operands: &[], rules: &[&R454] }];
static S1239: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8k4"]);
static S1240: Slot = Slot::new(".alayout", "MatrixLayout", false, false, &[".row", ".col"]);
static S1241: Slot = Slot::new(".blayout", "MatrixLayout", false, false, &[".row", ".col"]);
static S1242: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16", ".f32"]);
static S1243: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16"]);
static S1244: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f16"]);
static S1245: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f16", ".f32"]);
const V1246: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C1247: Cond = Cond::Slot(".dtype", &[".f16"]);
static O1248: Operand = Operand { name: "d", optional: false, when: C1247, shape: Value(V1246) };
const V1249: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
static O1250: Operand = Operand { name: "d", optional: false, when: C642, shape: Value(V1249) };
const V1251: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1252: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1251) };
static O1253: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1251) };
const V1254: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C1255: Cond = Cond::Slot(".ctype", &[".f16"]);
static O1256: Operand = Operand { name: "c", optional: false, when: C1255, shape: Value(V1254) };
const V1257: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f32")], lengths:
    &[Int(8)], spans: &[], selectors: "", space: "" };
const C1258: Cond = Cond::Slot(".ctype", &[".f32"]);
static O1259: Operand = Operand { name: "c", optional: false, when: C1258, shape: Value(V1257) };
const C1260: Cond = Since(Version::new(6, 4));
const C1261: Cond = All(&[C1260, C193]);
static R1262: Rule = Rule { when: All(&[]), needs: C1261 };
static R1263: Rule = Rule { when: C1258, needs: C642 };
static S1264: Slot = Slot::new(".sparsity", "Sparsity", true, false, &[".sp",
    ".sp::ordered_metadata"]);
static S1265: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k8", ".m16n8k16",
    ".m16n8k32"]);
static S1266: Slot = Slot::new(".alayout", "MatrixLayout", false, false, &[".row"]);
static S1267: Slot = Slot::new(".blayout", "MatrixLayout", false, false, &[".col"]);
const V1268: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(64))],
    spans: &[], selectors: "", space: "" };
static O1269: Operand = Operand { name: "d", optional: false, when: C1247, shape: Value(V1268) };
const V1270: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
static O1271: Operand = Operand { name: "d", optional: false, when: Not(&C1247), shape: Value(V1270)
    };
const C1272: Cond = Cond::Slot(".sparsity", &[]);
const V1273: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"),
    '/', &If(&C1272, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1274: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1273) };
const V1275: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))],
    spans: &[], selectors: "", space: "" };
static O1276: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1275) };
const V1277: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(64))],
    spans: &[], selectors: "", space: "" };
static O1278: Operand = Operand { name: "c", optional: false, when: C1255, shape: Value(V1277) };
const V1279: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
static O1280: Operand = Operand { name: "c", optional: false, when: Not(&C1255), shape: Value(V1279)
    };
const V1281: Value = Value { role: In, kinds: Kinds(0x8001), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1282: Operand = Operand { name: "metadata", optional: false, when: C1272, shape:
    Value(V1281) };
const V1283: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 3, 1)], selectors: "", space: "" };
static O1284: Operand = Operand { name: "selector", optional: false, when: C1272, shape:
    Value(V1283) };
static R1285: Rule = Rule { when: Word(".sp"), needs: C645 };
const C1286: Cond = Since(Version::new(8, 5));
const C1287: Cond = All(&[C1286, C15]);
static R1288: Rule = Rule { when: Word(".sp::ordered_metadata"), needs: C1287 };
const C1289: Cond = All(&[Same(".dtype", ".ctype"), C10, C770]);
static R1290: Rule = Rule { when: All(&[]), needs: C1289 };
static R1291: Rule = Rule { when: Word(".m16n8k8"), needs: Not(&C1272) };
static R1292: Rule = Rule { when: Word(".m16n8k16"), needs: All(&[C14, C15]) };
static R1293: Rule = Rule { when: Word(".m16n8k32"), needs: C1272 };
const C1294: Cond = All(&[Word(".sp"), Word(".f32")]);
const C1295: Cond = All(&[Word(".m16n8k32"), Not(&C1294)]);
const C1296: Cond = Cond::Operand("selector", Test::In(&[Span(0, 0, 1), Span(1, 1, 1)]));
static R1297: Rule = Rule { when: C1295, needs: C1296 };
static S1298: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f32"]);
static S1299: Slot = Slot::new(".atype", "ScalarType", false, false, &[".bf16"]);
static S1300: Slot = Slot::new(".btype", "ScalarType", false, false, &[".bf16"]);
static S1301: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f32"]);
static O1302: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1270) };
const V1303: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"),
    '/', &If(&C1272, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1304: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1303) };
const V1305: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))],
    spans: &[], selectors: "", space: "" };
static O1306: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1305) };
static O1307: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V1279) };
const C1308: Cond = All(&[C1272, C1296]);
static R1309: Rule = Rule { when: Word(".m16n8k32"), needs: C1308 };
static S1310: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k4", ".m16n8k8",
    ".m16n8k16"]);
static S1311: Slot = Slot::new(".atype", "ScalarType", false, false, &[".tf32"]);
static S1312: Slot = Slot::new(".btype", "ScalarType", false, false, &[".tf32"]);
const V1313: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"),
    '/', &If(&C1272, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1314: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1313) };
const V1315: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))],
    spans: &[], selectors: "", space: "" };
static O1316: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1315) };
static R1317: Rule = Rule { when: Word(".m16n8k4"), needs: Not(&C1272) };
static R1318: Rule = Rule { when: Word(".m16n8k16"), needs: C1308 };
const W1319: &[&str] = &[".m8n8k4", ".m16n8k4", ".m16n8k8", ".m16n8k16"];
static S1320: Slot = Slot::new(".shape", "MatrixShape", false, false, W1319);
static S1321: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f64"]);
static S1322: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f64"]);
static S1323: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f64"]);
static S1324: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f64"]);
const V1325: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f64")], lengths:
    &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '/', &Int(32))], spans:
    &[], selectors: "", space: "" };
static O1326: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1325) };
const V1327: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f64")], lengths:
    &[Binary(&Digits(".shape", "k"), '/', &Int(4))], spans: &[], selectors: "", space: "" };
static O1328: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1327) };
const C1329: Cond = Not(&Word(".m8n8k4"));
static R1330: Rule = Rule { when: C1329, needs: All(&[C64, C38]) };
static S1331: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k16", ".m16n8k32",
    ".m16n8k64"]);
static S1332: Slot = Slot::new(".kind", "MmaKind", true, false, &[".kind::f8f6f4"]);
const W1333: &[&str] = &[".e4m3", ".e5m2", ".e3m2", ".e2m3", ".e2m1"];
static S1334: Slot = Slot::new(".atype", "ScalarType", false, false, W1333);
static S1335: Slot = Slot::new(".btype", "ScalarType", false, false, W1333);
const V1336: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Digits(".shape", "k"), '/', &If(&C1272, &Int(2), &Int(1))), '/', &Int(8))],
    spans: &[], selectors: "", space: "" };
static O1337: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1336) };
const V1338: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Digits(".shape", "k"), '/', &Int(16))], spans: &[], selectors: "", space: "" };
static O1339: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1338) };
const C1340: Cond = All(&[Same(".dtype", ".ctype"), C257, C700]);
static R1341: Rule = Rule { when: All(&[]), needs: C1340 };
static R1342: Rule = Rule { when: C1272, needs: Word(".m16n8k64") };
static R1343: Rule = Rule { when: Word(".m16n8k64"), needs: C1272 };
const C1344: Cond = Cond::Slot(".kind", &[]);
const C1345: Cond = Any(&[C1344, Word(".f16")]);
const C1346: Cond = All(&[C1272, C1345]);
static R1347: Rule = Rule { when: C1346, needs: Word(".sp::ordered_metadata") };
const C1348: Cond = Any(&[Word(".m16n8k16"), Word(".f16")]);
static R1349: Rule = Rule { when: C1348, needs: C673 };
static R1350: Rule = Rule { when: C1344, needs: C705 };
const C1351: Cond = All(&[C1272, Word(".f16")]);
static R1352: Rule = Rule { when: C1351, needs: C33 };
const C1353: Cond = Any(&[Word(".e3m2"), Word(".e2m3"), Word(".e2m1")]);
const C1354: Cond = Not(&Word(".m16n8k16"));
const C1355: Cond = All(&[C1344, C1354, C33]);
static R1356: Rule = Rule { when: C1353, needs: C1355 };
const C1357: Cond = Cond::Operand("selector", Test::In(&[Span(0, 0, 1)]));
static R1358: Rule = Rule { when: C1272, needs: C1357 };
static S1359: Slot = Slot::new(".sparsity", "Sparsity", true, false, &[".sp::ordered_metadata"]);
static S1360: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k32", ".m16n8k64"]);
static S1361: Slot = Slot::new(".kind", "MmaKind", false, false, &[".kind::mxf8f6f4"]);
static S1362: Slot = Slot::new(".block_scale", "", false, false, &[".block_scale"]);
static S1363: Slot = Slot::new(".scale_vector", "ScaleVector", true, false, &[".scale_vec::1X"]);
static S1364: Slot = Slot::new(".scale_type", "ScalarType", false, false, &[".ue8m0"]);
static O1365: Operand = Operand { name: "scale_a", optional: false, when: All(&[]), shape:
    Value(V1281) };
const V1366: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u16")], lengths:
    &[Int(2)], spans: &[], selectors: "", space: "" };
static O1367: Operand = Operand { name: "scale_a_ids", optional: false, when: All(&[]), shape:
    Value(V1366) };
static O1368: Operand = Operand { name: "scale_b", optional: false, when: All(&[]), shape:
    Value(V1281) };
static O1369: Operand = Operand { name: "scale_b_ids", optional: false, when: All(&[]), shape:
    Value(V1366) };
const C1370: Cond = All(&[C673, C33]);
static R1371: Rule = Rule { when: All(&[]), needs: C1370 };
const C1372: Cond = All(&[Word(".m16n8k64"), C1357]);
static R1373: Rule = Rule { when: C1272, needs: C1372 };
static S1374: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k64", ".m16n8k128"]);
static S1375: Slot = Slot::new(".kind", "MmaKind", false, false, &[".kind::mxf4",
    ".kind::mxf4nvf4"]);
static S1376: Slot = Slot::new(".scale_vector", "ScaleVector", true, false, &[".scale_vec::2X",
    ".scale_vec::4X"]);
static S1377: Slot = Slot::new(".atype", "ScalarType", false, false, &[".e2m1"]);
static S1378: Slot = Slot::new(".btype", "ScalarType", false, false, &[".e2m1"]);
static S1379: Slot = Slot::new(".scale_type", "ScalarType", false, false, &[".ue8m0", ".ue4m3"]);
const V1380: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Int(4)], spans: &[], selectors: "", space: "" };
static O1381: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1380) };
const V1382: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Digits(".shape", "k"), '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1383: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1382) };
const C1384: Cond = Any(&[C725, C726]);
const C1385: Cond = All(&[Word(".m16n8k128"), C1357, C1384]);
static R1386: Rule = Rule { when: C1272, needs: C1385 };
static R1387: Rule = Rule { when: Word(".m16n8k128"), needs: C1272 };
const C1388: Cond = Cond::Slot(".scale_vector", &[]);
static R1389: Rule = Rule { when: Word(".kind::mxf4nvf4"), needs: C1388 };
static R1390: Rule = Rule { when: Word(".scale_vec::4X"), needs: Word(".kind::mxf4nvf4") };
static R1391: Rule = Rule { when: Word(".ue4m3"), needs: Word(".scale_vec::4X") };
const C1392: Cond = All(&[Word(".scale_vec::4X"), Word(".ue8m0")]);
static R1393: Rule = Rule { when: C1392, needs: C710 };
const W1394: &[&str] = &[".m8n8k16", ".m16n8k16", ".m16n8k32", ".m16n8k64"];
static S1395: Slot = Slot::new(".shape", "MatrixShape", false, false, W1394);
static S1396: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".s32"]);
static S1397: Slot = Slot::new(".atype", "ScalarType", false, false, &[".s8", ".u8"]);
static S1398: Slot = Slot::new(".btype", "ScalarType", false, false, &[".s8", ".u8"]);
static S1399: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".s32"]);
const V1400: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"), '/',
    &If(&C1272, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans: &[],
    selectors: "", space: "" };
static O1401: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1400) };
const V1402: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))], spans:
    &[], selectors: "", space: "" };
static O1403: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1402) };
const C1404: Cond = Not(&Word(".m8n8k16"));
static R1405: Rule = Rule { when: C1404, needs: All(&[C14, C15]) };
const C1406: Cond = Any(&[Word(".m16n8k32"), Word(".m16n8k64")]);
const C1407: Cond = All(&[C1406, C1296]);
static R1408: Rule = Rule { when: C1272, needs: C1407 };
const C1409: Cond = All(&[C1272, C1357]);
static R1410: Rule = Rule { when: Word(".m16n8k64"), needs: C1409 };
const W1411: &[&str] = &[".m8n8k32", ".m16n8k32", ".m16n8k64", ".m16n8k128"];
static S1412: Slot = Slot::new(".shape", "MatrixShape", false, false, W1411);
static S1413: Slot = Slot::new(".atype", "ScalarType", false, false, &[".s4", ".u4"]);
static S1414: Slot = Slot::new(".btype", "ScalarType", false, false, &[".s4", ".u4"]);
const C1415: Cond = Not(&Word(".m8n8k32"));
static R1416: Rule = Rule { when: C1415, needs: All(&[C14, C15]) };
const C1417: Cond = Any(&[Word(".m16n8k64"), Word(".m16n8k128")]);
const C1418: Cond = All(&[C1417, C1296]);
static R1419: Rule = Rule { when: C1272, needs: C1418 };
static R1420: Rule = Rule { when: Word(".m16n8k128"), needs: C1409 };
const W1421: &[&str] = &[".m8n8k128", ".m16n8k128", ".m16n8k256"];
static S1422: Slot = Slot::new(".shape", "MatrixShape", false, false, W1421);
static S1423: Slot = Slot::new(".atype", "ScalarType", false, false, &[".b1"]);
static S1424: Slot = Slot::new(".btype", "ScalarType", false, false, &[".b1"]);
static S1425: Slot = Slot::new(".bit_operation", "Operation", false, false, &[".xor", ".and"]);
const V1426: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1427: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1426) };
static R1428: Rule = Rule { when: Word(".and"), needs: C645 };
const C1429: Cond = Not(&Word(".m8n8k128"));
static R1430: Rule = Rule { when: C1429, needs: C15 };
static F1431: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1067, &S1239, &S1240, &S1241,
    &S1242, &S1243, &S1244, &S1245], operands: &[&O1248, &O1250, &O1252, &O1253, &O1256, &O1259],
    rules: &[&R1262, &R1263] }, Form { attached: 0, slots: &[&S1264, &S281, &S1067, &S1265, &S1266,
    &S1267, &S1242, &S1243, &S1244, &S1245], operands: &[&O1269, &O1271, &O1274, &O1276, &O1278,
    &O1280, &O1282, &O1284], rules: &[&R1262, &R1285, &R1288, &R1290, &R1291, &R1292, &R1293,
    &R1297] }, Form { attached: 0, slots: &[&S1264, &S281, &S1067, &S1265, &S1266, &S1267, &S1298,
    &S1299, &S1300, &S1301], operands: &[&O1302, &O1304, &O1306, &O1307, &O1282, &O1284], rules:
    &[&R1262, &R1285, &R1288, &R16, &R1291, &R1309] }, Form { attached: 0, slots: &[&S1264, &S281,
    &S1067, &S1310, &S1266, &S1267, &S1298, &S1311, &S1312, &S1301], operands: &[&O1302, &O1314,
    &O1316, &O1307, &O1282, &O1284], rules: &[&R1262, &R1285, &R1288, &R16, &R1317, &R1318] }, Form
    { attached: 0, slots: &[&S281, &S1067, &S1320, &S1266, &S1267, &S1321, &S1322, &S1323, &S1324,
    &S52], operands: &[&O1302, &O1326, &O1328, &O1307], rules: &[&R1262, &R16, &R1330] }, Form {
    attached: 0, slots: &[&S1264, &S281, &S1067, &S1331, &S1266, &S1267, &S1332, &S1242, &S1334,
    &S1335, &S1245], operands: &[&O1269, &O1271, &O1337, &O1339, &O1278, &O1280, &O1282, &O1284],
    rules: &[&R1262, &R1285, &R1288, &R1341, &R1342, &R1343, &R1347, &R1349, &R1350, &R1352, &R1356,
    &R1358] }, Form { attached: 0, slots: &[&S1359, &S281, &S1067, &S1360, &S1266, &S1267, &S1361,
    &S1362, &S1363, &S1298, &S1334, &S1335, &S1301, &S1364], operands: &[&O1302, &O1337, &O1339,
    &O1307, &O1282, &O1284, &O1365, &O1367, &O1368, &O1369], rules: &[&R1262, &R1288, &R1371,
    &R1373, &R1343] }, Form { attached: 0, slots: &[&S1359, &S281, &S1067, &S1374, &S1266, &S1267,
    &S1375, &S1362, &S1376, &S1298, &S1377, &S1378, &S1301, &S1379], operands: &[&O1302, &O1381,
    &O1383, &O1307, &O1282, &O1284, &O1365, &O1367, &O1368, &O1369], rules: &[&R1262, &R1288,
    &R1371, &R1386, &R1387, &R1389, &R1390, &R1391, &R1393] }, Form { attached: 0, slots: &[&S1264,
    &S281, &S1067, &S1395, &S1266, &S1267, &S1396, &S1397, &S1398, &S1399, &S81], operands:
    &[&O1302, &O1401, &O1403, &O1307, &O1282, &O1284], rules: &[&R1262, &R1285, &R1288, &R1077,
    &R1405, &R1408, &R1410] }, Form { attached: 0, slots: &[&S1264, &S281, &S1067, &S1412, &S1266,
    &S1267, &S1396, &S1413, &S1414, &S1399, &S81], operands: &[&O1302, &O1401, &O1403, &O1307,
    &O1282, &O1284], rules: &[&R1262, &R1285, &R1288, &R1077, &R1416, &R1419, &R1420] }, Form {
    attached: 0, slots: &[&S281, &S1067, &S1422, &S1266, &S1267, &S1396, &S1423, &S1424, &S1399,
    &S1425, &S292], operands: &[&O1302, &O1427, &O1403, &O1307], rules: &[&R1262, &R1428, &R808,
    &R1430] }];
const V1432: Value = Value { role: In, kinds: Kinds(0x1403), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1433: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1432) };
const V1434: Value = Value { role: In, kinds: Kinds(0x783), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1435: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1434) };
const V1436: Value = Value { role: Out, kinds: Kinds(0x8001), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1437: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1436) };
const V1438: Value = Value { role: In, kinds: Kinds(0x8783), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1439: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1438) };
const V1440: Value = Value { role: In, kinds: Kinds(0x803), types: &[TypeRef::Scaled(".type", 2)],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1441: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1440) };
const V1442: Value = Value { role: In, kinds: Kinds(0x803), types: &[TypeRef::Scaled(".type", 1)],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O1443: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1442) };
const V1444: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Scaled(".type", 2)],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1445: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1444) };
const V1446: Value = Value { role: In, kinds: Kinds(0x683), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1447: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1446) };
const V1448: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Scaled(".type", 1)],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O1449: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1448) };
const W1450: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64"];
static S1451: Slot = Slot::new(".type", "ScalarType", false, false, W1450);
const V1452: Value = Value { role: In, kinds: Kinds(0x403), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1453: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1452) };
static F1454: &[Form] = &[Form { attached: 0, slots: &[&S103], operands: &[&O105, &O1433], rules:
    &[] }, Form { attached: 0, slots: &[&S787], operands: &[&O2, &O1435], rules: &[] }, Form {
    attached: 0, slots: &[&S388], operands: &[&O2, &O4], rules: &[] }, Form { attached: 0, slots:
    &[&S260], operands: &[&O1437, &O1439], rules: &[&R991] }, Form { attached: 0, slots: &[&S260],
    operands: &[&O2, &O1441], rules: &[&R991] }, Form { attached: 0, slots: &[&S252], operands:
    &[&O2, &O1443], rules: &[&R991] }, Form { attached: 0, slots: &[&S260], operands: &[&O1445,
    &O1447], rules: &[&R991] }, Form { attached: 0, slots: &[&S252], operands: &[&O1449, &O1447],
    rules: &[&R991] }, Form { attached: 0, slots: &[&S264, &S1451], operands: &[&O180, &O1453],
    rules: &[&R1104] }];
static O1455: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V568) };
const C1456: Cond = All(&[C64, C770]);
static R1457: Rule = Rule { when: All(&[]), needs: C1456 };
static F1458: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1067, &S1068, &S1079, &S1071],
    operands: &[&O20, &O1455], rules: &[&R1457] }];
static S1459: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rz"]);
static S1460: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16x2"]);
static S1461: Slot = Slot::new(".btype", "ScalarType", false, false, &[".bf16x2"]);
static S1462: Slot = Slot::new(".atype", "ScalarType", false, false, &[".bf16x2"]);
static S1463: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f16x2"]);
static F1464: &[Form] = &[Form { attached: 1, slots: &[&S355, &S787], operands: &[&O2, &O4, &O26],
    rules: &[] }, Form { attached: 1, slots: &[&S1117, &S1118], operands: &[&O1120, &O4, &O26],
    rules: &[] }, Form { attached: 0, slots: &[&S52, &S5, &S27, &S6], operands: &[&O2, &O4, &O26],
    rules: &[&R8, &R54] }, Form { attached: 0, slots: &[&S52, &S5, &S55], operands: &[&O2, &O4,
    &O26], rules: &[&R8, &R59] }, Form { attached: 0, slots: &[&S52, &S60], operands: &[&O2, &O4,
    &O26], rules: &[] }, Form { attached: 0, slots: &[&S61, &S5, &S27, &S9], operands: &[&O2, &O4,
    &O26], rules: &[&R8, &R63] }, Form { attached: 0, slots: &[&S61, &S13], operands: &[&O2, &O4,
    &O26], rules: &[&R65] }, Form { attached: 0, slots: &[&S1459, &S77, &S78, &S79, &S71], operands:
    &[&O2, &O68, &O73], rules: &[&R8, &R75] }, Form { attached: 0, slots: &[&S1459, &S80, &S79,
    &S71], operands: &[&O2, &O68, &O73], rules: &[&R75] }, Form { attached: 0, slots: &[&S78,
    &S1460, &S1461], operands: &[&O2, &O68, &O73], rules: &[&R75] }, Form { attached: 0, slots:
    &[&S80, &S1462, &S1463], operands: &[&O2, &O68, &O73], rules: &[&R75] }, Form { attached: 0,
    slots: &[&S61, &S81, &S82, &S84, &S947], operands: &[&O2, &O68, &O73], rules: &[&R89] }];
static F1465: &[Form] = &[Form { attached: 1, slots: &[&S355, &S1132], operands: &[&O2, &O4, &O26],
    rules: &[] }];
const C1466: Cond = All(&[C710, C38]);
static R1467: Rule = Rule { when: All(&[]), needs: C1466 };
static F1468: &[Form] = &[Form { attached: 0, slots: &[&S424, &S173, &S472, &S471, &S121, &S473,
    &S432], operands: &[&O435, &O438, &O123, &O474], rules: &[&R265, &R449, &R475, &R1467, &R455,
    &R457, &R458, &R460] }];
static F1469: &[Form] = &[Form { attached: 0, slots: &[&S527, &S173, &S472, &S471, &S121, &S529,
    &S263, &S546], operands: &[&O435, &O438, &O123], rules: &[&R265, &R449, &R1467, &R532, &R458,
    &R548, &R536, &R539, &R543, &R551, &R554, &R555] }];
static S1470: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak", ".relaxed",
    ".acquire"]);
const W1471: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f16", ".f16x2", ".bf16",
    ".bf16x2", ".f32", ".f64", ".e4m3", ".e4m3x2", ".e4m3x4", ".e5m2", ".e5m2x2", ".e5m2x4"];
static S1472: Slot = Slot::new(".type", "ScalarType", false, false, W1471);
const V1473: Value = Value { role: Out, kinds: Kinds(0x8001), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1474: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1473) };
static R1475: Rule = Rule { when: All(&[]), needs: C268 };
const C1476: Cond = Not(&Word(".weak"));
const C1477: Cond = All(&[C191, C1476]);
static R1478: Rule = Rule { when: C1477, needs: C196 };
static R1479: Rule = Rule { when: C196, needs: C1477 };
const W1480: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f64"];
const C1481: Cond = Cond::Slot(".type", W1480);
static R1482: Rule = Rule { when: C266, needs: Not(&C1481) };
const C1483: Cond = Cond::Slot(".type", &[".f16", ".bf16", ".e4m3x2", ".e5m2x2"]);
static R1484: Rule = Rule { when: C1483, needs: C266 };
const C1485: Cond = Cond::Slot(".type", &[".e4m3", ".e5m2"]);
const C1486: Cond = Any(&[Word(".v4"), Word(".v8")]);
static R1487: Rule = Rule { when: C1485, needs: C1486 };
const W1488: &[&str] = &[".f16x2", ".bf16x2", ".f32", ".e4m3x4", ".e5m2x4"];
const C1489: Cond = Cond::Slot(".type", W1488);
const C1490: Cond = Not(&Word(".v8"));
static R1491: Rule = Rule { when: C1489, needs: C1490 };
const W1492: &[&str] = &[".e4m3", ".e4m3x2", ".e4m3x4", ".e5m2", ".e5m2x2", ".e5m2x4"];
const C1493: Cond = Cond::Slot(".type", W1492);
const C1494: Cond = Any(&[C165, C166, C725, C726]);
const C1495: Cond = All(&[C57, C1494]);
static R1496: Rule = Rule { when: C1493, needs: C1495 };
static R1497: Rule = Rule { when: C547, needs: C533 };
static R1498: Rule = Rule { when: Word(".s64"), needs: C540 };
const C1499: Cond = All(&[C1053, Word(".add"), C1158]);
static R1500: Rule = Rule { when: Word(".acc::f32"), needs: C1499 };
const C1501: Cond = All(&[Word(".add"), C1493]);
static R1502: Rule = Rule { when: Word(".acc::f16"), needs: C1501 };
static F1503: &[Form] = &[Form { attached: 0, slots: &[&S1470, &S173, &S110, &S858, &S859, &S976,
    &S1472], operands: &[&O1474, &O114], rules: &[&R265, &R1475, &R1478, &R1479, &R1482, &R1484,
    &R1487, &R1491, &R1496, &R548, &R1497, &R1498, &R838, &R1500, &R1502] }];
static S1504: Slot = Slot::new(".semantics", "Semantics", true, false, &[".relaxed", ".release"]);
const W1505: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f16", ".f16x2", ".bf16",
    ".bf16x2", ".f32", ".f64"];
static S1506: Slot = Slot::new(".type", "ScalarType", false, false, W1505);
const V1507: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1508: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1507) };
const C1509: Cond = All(&[C540, C275]);
static R1510: Rule = Rule { when: C1509, needs: C266 };
static F1511: &[Form] = &[Form { attached: 0, slots: &[&S1504, &S173, &S110, &S858, &S976, &S1506],
    operands: &[&O114, &O1508], rules: &[&R265, &R1475, &R1178, &R1179, &R1482, &R1484, &R1491,
    &R548, &R1497, &R1498, &R838, &R1510] }];
static S1512: Slot = Slot::new(".scope", "Scope", false, false, &[".gpu", ".sys"]);
static S1513: Slot = Slot::new(".type", "ScalarType", false, false, &[".u32", ".s32", ".u64"]);
static F1514: &[Form] = &[Form { attached: 0, slots: &[&S908, &S1512, &S110, &S230, &S1513],
    operands: &[&O114, &O26], rules: &[&R813] }];
static S1515: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak", ".relaxed",
    ".release"]);
static F1516: &[Form] = &[Form { attached: 0, slots: &[&S1515, &S173, &S110, &S976, &S1472],
    operands: &[&O114, &O1508], rules: &[&R265, &R1475, &R1478, &R1479, &R1482, &R1484, &R1487,
    &R1491, &R1496] }];
const W1517: &[&str] = &[".b8", ".b16", ".b32", ".b64", ".u8", ".u16", ".u32", ".u64", ".s8",
    ".s16", ".s32", ".s64", ".f32", ".f64"];
static S1518: Slot = Slot::new(".type", "ScalarType", false, false, W1517);
const V1519: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1520: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1519) };
static F1521: &[Form] = &[Form { attached: 0, slots: &[&S908, &S1512, &S110, &S1518], operands:
    &[&O114, &O1520], rules: &[&R813] }];
static O1522: Operand = Operand { name: "t", optional: false, when: All(&[]), shape: Value(V333) };
const C1523: Cond = All(&[C21, C193]);
static R1524: Rule = Rule { when: All(&[]), needs: C1523 };
static F1525: &[Form] = &[Form { attached: 0, slots: &[&S223], operands: &[&O1522], rules: &[&R1524]
    }];
const W1526: &[&str] = &[".s8x4", ".s16", ".s32", ".s64", ".f64"];
static S1527: Slot = Slot::new(".type", "ScalarType", false, false, W1526);
const C1528: Cond = All(&[C192, C11]);
static R1529: Rule = Rule { when: All(&[]), needs: C1528 };
static F1530: &[Form] = &[Form { attached: 0, slots: &[&S1527], operands: &[&O2, &O4], rules:
    &[&R1151] }, Form { attached: 0, slots: &[&S5, &S6], operands: &[&O2, &O4], rules: &[&R8] },
    Form { attached: 0, slots: &[&S5, &S9], operands: &[&O2, &O4], rules: &[&R8, &R1529] }, Form {
    attached: 0, slots: &[&S13], operands: &[&O2, &O4], rules: &[&R16] }];
static F1531: &[Form] = &[Form { attached: 0, slots: &[&S102], operands: &[&O2, &O4], rules: &[] },
    Form { attached: 0, slots: &[&S103], operands: &[&O105, &O107], rules: &[] }];
const V1532: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    15, 1)], selectors: "", space: "" };
static O1533: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1532) };
static S1534: Slot = Slot::new(".mask", "", false, false, &[".mask"]);
const V1535: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    65535, 1)], selectors: "", space: "" };
static O1536: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1535) };
static F1537: &[Form] = &[Form { attached: 0, slots: &[], operands: &[&O1533], rules: &[&R935] },
    Form { attached: 1, slots: &[&S1534], operands: &[&O1536], rules: &[&R935, &R1125] }];
static S1538: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global", ".local"]);
static S1539: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1", ".L2"]);
static S1540: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1::32B"]);
static S1541: Slot = Slot::new(".valid_addr", "", false, false, &[".valid_addr"]);
const W1542: &[&str] = &[".L2::evict_last", ".L2::evict_normal"];
static S1543: Slot = Slot::new(".eviction_priority", "EvictionPriority", false, false, W1542);
static S1544: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".const", ".param"]);
static S1545: Slot = Slot::new(".tensormap", "", false, false, &[".tensormap"]);
static F1546: &[Form] = &[Form { attached: 0, slots: &[&S1538, &S1539], operands: &[&O114], rules:
    &[&R290] }, Form { attached: 0, slots: &[&S110, &S1540, &S1541], operands: &[&O114], rules:
    &[&R290, &R919] }, Form { attached: 0, slots: &[&S110, &S1543], operands: &[&O114], rules:
    &[&R290, &R119] }, Form { attached: 0, slots: &[&S1544, &S1545], operands: &[&O114], rules:
    &[&R290, &R454] }];
static S1547: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1"]);
static O1548: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V924) };
static O1549: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1548]) };
static F1550: &[Form] = &[Form { attached: 0, slots: &[&S1547], operands: &[&O1549], rules: &[&R290]
    }];
const W1551: &[&str] = &[".f4e", ".b4e", ".rc8", ".ecl", ".ecr", ".rc16"];
static S1552: Slot = Slot::new(".mode", "PermuteMode", true, false, W1551);
static F1553: &[Form] = &[Form { attached: 0, slots: &[&S18, &S1552], operands: &[&O20, &O320,
    &O321, &O766], rules: &[&R290] }];
static F1554: &[Form] = &[Form { attached: 0, slots: &[&S390, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R392] }, Form { attached: 0, slots: &[&S622, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R790] }, Form { attached: 0, slots: &[&S622, &S5, &S60], operands: &[&O2, &O4],
    rules: &[&R8, &R935, &R792] }, Form { attached: 0, slots: &[&S390, &S77, &S60], operands: &[&O2,
    &O4], rules: &[&R8, &R392, &R353] }, Form { attached: 0, slots: &[&S6], operands: &[&O2, &O4],
    rules: &[&R396] }];
static F1555: &[Form] = &[Form { attached: 0, slots: &[&S1504, &S173, &S175, &S176, &S177, &S178],
    operands: &[&O114, &O182, &O184], rules: &[&R186, &R189, &R190, &R46, &R195, &R200, &R203,
    &R206, &R208, &R212, &R213, &R215, &R221] }, Form { attached: 0, slots: &[&S1504, &S173, &S175,
    &S222, &S177, &S223], operands: &[&O114, &O182, &O184], rules: &[&R186, &R189, &R190, &R46,
    &R195, &R200, &R203, &R206, &R208, &R212] }, Form { attached: 0, slots: &[&S1504, &S173, &S175,
    &S224, &S177, &S44], operands: &[&O114, &O182, &O184], rules: &[&R186, &R189, &R190, &R46,
    &R195, &R200, &R203, &R206, &R208, &R212, &R225, &R227, &R229] }, Form { attached: 0, slots:
    &[&S1504, &S173, &S175, &S230, &S177, &S232], operands: &[&O114, &O182, &O184], rules: &[&R186,
    &R189, &R190, &R46, &R195, &R200, &R203, &R206, &R208, &R212, &R233, &R236, &R237] }, Form {
    attached: 0, slots: &[&S1504, &S173, &S175, &S230, &S238, &S177, &S240], operands: &[&O114,
    &O182, &O184], rules: &[&R186, &R189, &R190, &R46, &R195, &R200, &R203, &R206, &R208, &R212,
    &R241, &R243, &R246, &R248, &R250] }, Form { attached: 0, slots: &[&S1504, &S173, &S110, &S230,
    &S263, &S177, &S264, &S6], operands: &[&O114, &O182, &O184], rules: &[&R265, &R190, &R46, &R195,
    &R200, &R203, &R206, &R208, &R241, &R269, &R271, &R250] }, Form { attached: 0, slots: &[&S1504,
    &S173, &S110, &S272, &S238, &S177, &S273, &S274], operands: &[&O114, &O182, &O184], rules:
    &[&R265, &R190, &R46, &R195, &R200, &R203, &R206, &R208, &R243, &R246, &R248, &R269, &R278] }];
static S1556: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared::cluster"]);
static S1557: Slot = Slot::new(".mmio", "", true, false, &[".mmio"]);
const C1558: Cond = All(&[C673, C58]);
static R1559: Rule = Rule { when: All(&[]), needs: C1558 };
static R1560: Rule = Rule { when: Word(".mmio"), needs: Word(".sys") };
static F1561: &[Form] = &[Form { attached: 0, slots: &[&S821, &S904, &S1556, &S376, &S222, &S223],
    operands: &[&O114, &O26, &O382], rules: &[&R186, &R1475] }, Form { attached: 0, slots: &[&S821,
    &S904, &S1556, &S376, &S224, &S1132], operands: &[&O114, &O26, &O382], rules: &[&R186, &R1475]
    }, Form { attached: 0, slots: &[&S821, &S904, &S1556, &S376, &S176, &S18], operands: &[&O114,
    &O26, &O382], rules: &[&R186, &R1475] }, Form { attached: 0, slots: &[&S821, &S904, &S1556,
    &S376, &S230, &S1513], operands: &[&O114, &O26, &O382], rules: &[&R186, &R1475] }, Form {
    attached: 0, slots: &[&S1557, &S908, &S1512, &S110, &S230, &S44], operands: &[&O114, &O26],
    rules: &[&R1475, &R1559, &R1560] }];
const C1562: Cond = All(&[C57, C165]);
static R1563: Rule = Rule { when: All(&[]), needs: C1562 };
static F1564: &[Form] = &[Form { attached: 0, slots: &[&S281, &S272, &S1132], operands: &[&O2, &O4,
    &O299], rules: &[&R16] }, Form { attached: 0, slots: &[&S281, &S176, &S18], operands: &[&O2,
    &O4, &O299], rules: &[&R16] }, Form { attached: 0, slots: &[&S281, &S224, &S1156, &S1154, &S6],
    operands: &[&O2, &O4, &O299], rules: &[&R16, &R1563] }];
static F1565: &[Form] = &[Form { attached: 0, slots: &[&S787], operands: &[&O2, &O4, &O26], rules:
    &[] }];
static F1566: &[Form] = &[Form { attached: 0, slots: &[&S326], operands: &[], rules: &[] }];
const C1567: Cond = All(&[Word(".ftz"), Word(".f64")]);
const C1568: Cond = All(&[C963, C50]);
static R1569: Rule = Rule { when: C1567, needs: C1568 };
static F1570: &[Form] = &[Form { attached: 0, slots: &[&S390, &S5, &S388], operands: &[&O2, &O4],
    rules: &[&R8, &R392, &R1569] }, Form { attached: 0, slots: &[&S388], operands: &[&O2, &O4],
    rules: &[&R396] }];
static F1571: &[Form] = &[Form { attached: 0, slots: &[&S787], operands: &[&O2, &O4, &O26, &O261],
    rules: &[] }];
static F1572: &[Form] = &[Form { attached: 0, slots: &[&S1451], operands: &[&O2, &O4, &O26, &O295],
    rules: &[] }];
const W1573: &[&str] = &[".eq", ".ne", ".lt", ".le", ".gt", ".ge", ".lo", ".ls", ".hi", ".hs",
    ".equ", ".neu", ".ltu", ".leu", ".gtu", ".geu", ".num", ".nan"];
static S1574: Slot = Slot::new(".comparison", "Comparison", false, false, W1573);
static S1575: Slot = Slot::new(".operation", "Operation", true, false, &[".and", ".or", ".xor"]);
static S1576: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u32", ".s32", ".f32"]);
static S1577: Slot = Slot::new(".stype", "ScalarType", false, false, W1450);
const V1578: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".stype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1579: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1578) };
static O1580: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1578) };
const C1581: Cond = Cond::Slot(".operation", &[]);
static O1582: Operand = Operand { name: "c", optional: false, when: C1581, shape: Value(V106) };
const C1583: Cond = Cond::Slot(".stype", &[".b16", ".b32", ".b64"]);
const C1584: Cond = Any(&[Word(".eq"), Word(".ne")]);
static R1585: Rule = Rule { when: C1583, needs: C1584 };
const C1586: Cond = Cond::Slot(".comparison", &[".lo", ".ls", ".hi", ".hs"]);
const W1587: &[&str] = &[".u16", ".u32", ".u64", ".u8x4", ".u16x2"];
const C1588: Cond = Cond::Slot(".stype", W1587);
static R1589: Rule = Rule { when: C1586, needs: C1588 };
const W1590: &[&str] = &[".equ", ".neu", ".ltu", ".leu", ".gtu", ".geu", ".num", ".nan"];
const C1591: Cond = Cond::Slot(".comparison", W1590);
const W1592: &[&str] = &[".f16", ".f16x2", ".bf16", ".bf16x2", ".f32", ".f64"];
const C1593: Cond = Cond::Slot(".stype", W1592);
static R1594: Rule = Rule { when: C1591, needs: C1593 };
const C1595: Cond = Cond::Slot(".stype", &[".f32"]);
static R1596: Rule = Rule { when: Word(".ftz"), needs: C1595 };
static S1597: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16"]);
const W1598: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64", ".f16"];
static S1599: Slot = Slot::new(".stype", "ScalarType", false, false, W1598);
static R1600: Rule = Rule { when: Word(".f16"), needs: All(&[C62, C11]) };
const C1601: Cond = Cond::Slot(".stype", &[".f16", ".f32"]);
static R1602: Rule = Rule { when: Word(".ftz"), needs: C1601 };
static S1603: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".bf16"]);
static S1604: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u16", ".s16", ".u32",
    ".s32"]);
static S1605: Slot = Slot::new(".stype", "ScalarType", false, false, &[".f16"]);
static R1606: Rule = Rule { when: C1586, needs: Any(&[]) };
static R1607: Rule = Rule { when: All(&[]), needs: C10 };
static S1608: Slot = Slot::new(".stype", "ScalarType", false, false, &[".bf16"]);
static S1609: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16x2", ".u32", ".s32"]);
static S1610: Slot = Slot::new(".stype", "ScalarType", false, false, &[".f16x2"]);
static R1611: Rule = Rule { when: Word(".f16x2"), needs: All(&[C62, C11]) };
const C1612: Cond = Cond::Slot(".dtype", &[".f16x2"]);
static R1613: Rule = Rule { when: Not(&C1612), needs: C10 };
static S1614: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".bf16x2", ".u32", ".s32"]);
static S1615: Slot = Slot::new(".stype", "ScalarType", false, false, &[".bf16x2"]);
static R1616: Rule = Rule { when: Word(".bf16x2"), needs: All(&[C64, C38]) };
static S1617: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u8x4", ".s8x4", ".u16x2",
    ".s16x2"]);
const V1618: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".dtype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1619: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1618) };
static O1620: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1618) };
const C1621: Cond = Cond::Slot(".dtype", &[".u8x4", ".u16x2"]);
static R1622: Rule = Rule { when: C1586, needs: C1621 };
static R1623: Rule = Rule { when: C1591, needs: Any(&[]) };
static F1624: &[Form] = &[Form { attached: 0, slots: &[&S1574, &S1575, &S5, &S1576, &S1577],
    operands: &[&O693, &O1579, &O1580, &O1582], rules: &[&R8, &R1585, &R1589, &R1594, &R1596] },
    Form { attached: 0, slots: &[&S1574, &S1575, &S5, &S1597, &S1599], operands: &[&O693, &O1579,
    &O1580, &O1582], rules: &[&R8, &R1585, &R1589, &R1594, &R1600, &R1602] }, Form { attached: 0,
    slots: &[&S1574, &S1575, &S1603, &S1599], operands: &[&O693, &O1579, &O1580, &O1582], rules:
    &[&R621, &R1585, &R1589, &R1594, &R1600] }, Form { attached: 0, slots: &[&S1574, &S1575, &S5,
    &S1604, &S1605], operands: &[&O693, &O1579, &O1580, &O1582], rules: &[&R8, &R1606, &R1594,
    &R1600, &R1607] }, Form { attached: 0, slots: &[&S1574, &S1575, &S1604, &S1608], operands:
    &[&O693, &O1579, &O1580, &O1582], rules: &[&R621, &R1606, &R1594] }, Form { attached: 0, slots:
    &[&S1574, &S1575, &S5, &S1609, &S1610], operands: &[&O693, &O1579, &O1580, &O1582], rules:
    &[&R8, &R1606, &R1594, &R1611, &R1613] }, Form { attached: 0, slots: &[&S1574, &S1575, &S1614,
    &S1615], operands: &[&O693, &O1579, &O1580, &O1582], rules: &[&R1616, &R1606, &R1594] }, Form {
    attached: 0, slots: &[&S1574, &S1617], operands: &[&O693, &O1619, &O1620], rules: &[&R1622,
    &R1623, &R75] }];
static S1625: Slot = Slot::new(".action", "RegisterChange", false, false, &[".inc", ".dec"]);
const V1626: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans:
    &[Span(24, 256, 8)], selectors: "", space: "" };
static O1627: Operand = Operand { name: "count", optional: false, when: All(&[]), shape:
    Value(V1626) };
const C1628: Cond = All(&[C37, C1099]);
static R1629: Rule = Rule { when: All(&[]), needs: C1628 };
static F1630: &[Form] = &[Form { attached: 1, slots: &[&S1625, &S281, &S1067, &S223], operands:
    &[&O1627], rules: &[&R1629] }];
const W1631: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64", ".f16x2", ".bf16x2"];
static S1632: Slot = Slot::new(".type", "ScalarType", false, false, W1631);
static O1633: Operand = Operand { name: "p", optional: false, when: All(&[]), shape: Value(V1142) };
static O1634: Operand = Operand { name: "q", optional: true, when: All(&[]), shape: Value(V1142) };
static O1635: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O1633,
    &O1634]) };
const C1636: Cond = Cond::Slot(".type", &[".b16", ".b32", ".b64"]);
static R1637: Rule = Rule { when: C1636, needs: C1584 };
const C1638: Cond = Cond::Slot(".type", &[".u16", ".u32", ".u64"]);
static R1639: Rule = Rule { when: C1586, needs: C1638 };
const W1640: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64"];
const C1641: Cond = Cond::Slot(".type", W1640);
static R1642: Rule = Rule { when: C1591, needs: Not(&C1641) };
const C1643: Cond = Cond::Slot(".type", &[".f16", ".f16x2", ".f32"]);
static R1644: Rule = Rule { when: Word(".ftz"), needs: C1643 };
static S1645: Slot = Slot::new(".type", "ScalarType", false, false, &[".f16", ".bf16"]);
static F1646: &[Form] = &[Form { attached: 0, slots: &[&S1574, &S1575, &S5, &S1632], operands:
    &[&O1635, &O4, &O26, &O1582], rules: &[&R8, &R1616, &R1637, &R1639, &R1642, &R1644, &R1611] },
    Form { attached: 0, slots: &[&S1574, &S1575, &S5, &S1645], operands: &[&O1633, &O4, &O26,
    &O1582], rules: &[&R8, &R621, &R1606, &R1644, &R1600] }];
static S1647: Slot = Slot::new(".direction", "ShiftDirection", false, false, &[".l", ".r"]);
static F1648: &[Form] = &[Form { attached: 1, slots: &[&S1647, &S319, &S18], operands: &[&O20,
    &O320, &O321, &O766], rules: &[&R1048] }];
static S1649: Slot = Slot::new(".mode", "ShuffleMode", false, false, &[".up", ".down", ".bfly",
    ".idx"]);
static O1650: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O20,
    &O1143]) };
const C1651: Cond = All(&[C1123, C22]);
static R1652: Rule = Rule { when: All(&[]), needs: C1651 };
const C1653: Cond = Any(&[Not(&C1260), Not(&C193)]);
static R1654: Rule = Rule { when: All(&[]), needs: C1653 };
static F1655: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1649, &S18], operands: &[&O1650,
    &O320, &O321, &O766, &O299], rules: &[&R301] }, Form { attached: 0, slots: &[&S1649, &S18],
    operands: &[&O1650, &O320, &O321, &O766], rules: &[&R1652, &R1654] }];
static F1656: &[Form] = &[Form { attached: 0, slots: &[&S102], operands: &[&O2, &O4, &O1138], rules:
    &[] }];
static S1657: Slot = Slot::new(".type", "ScalarType", false, false, W1640);
static F1658: &[Form] = &[Form { attached: 0, slots: &[&S1657], operands: &[&O2, &O4, &O1138],
    rules: &[] }];
static S1659: Slot = Slot::new(".dtype", "ScalarType", false, false, W1450);
static S1660: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".s32", ".f32"]);
static R1661: Rule = Rule { when: Word(".ftz"), needs: C1258 };
static F1662: &[Form] = &[Form { attached: 0, slots: &[&S5, &S1659, &S1660], operands: &[&O693,
    &O1619, &O1620, &O946], rules: &[&R8, &R1661] }];
static S1663: Slot = Slot::new(".element_type", "ScalarType", false, false, &[".b8", ".b16"]);
static S1664: Slot = Slot::new(".index_type", "ScalarType", false, false, &[".b2", ".b4"]);
static S1665: Slot = Slot::new(".ratio", "SparseRatio", false, false, &[".sp::2:4"]);
const W1666: &[&str] = &[".x1", ".x2", ".x4", ".x8", ".x16", ".x32", ".x64"];
static S1667: Slot = Slot::new(".num", "Repetition", false, false, W1666);
const V1668: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Binary(&Binary(&Digits(".num", ""), '*', &Digits(".index_type", "")),
    '+', &Digits(".element_type", "")), '-', &Int(1)), '/', &Digits(".element_type", ""))], spans:
    &[], selectors: "", space: "" };
static O1669: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1668) };
static O1670: Operand = Operand { name: "compressed", optional: false, when: All(&[]), shape:
    Value(V1072) };
const V1671: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Int(2), '*', &Digits(".num", ""))], spans: &[], selectors: "", space: "" };
static O1672: Operand = Operand { name: "data", optional: false, when: All(&[]), shape: Value(V1671)
    };
static O1673: Operand = Operand { name: "descriptor", optional: false, when: All(&[]), shape:
    Value(V827) };
const C1674: Cond = All(&[C74, C674]);
static R1675: Rule = Rule { when: All(&[]), needs: C1674 };
static F1676: &[Form] = &[Form { attached: 0, slots: &[&S1663, &S1664, &S1665, &S1667], operands:
    &[&O1669, &O1670, &O1672, &O1673], rules: &[&R1675] }];
const W1677: &[&str] = &[".sp::1:2", ".sp::1:4", ".sp::1:8", ".sp::1:16", ".sp::2:4", ".sp::2:8",
    ".sp::2:16", ".sp::4:8", ".sp::4:16"];
static S1678: Slot = Slot::new(".ratio", "SparseRatio", false, false, W1677);
const C1679: Cond = Any(&[Word(".sp::1:4"), Word(".sp::2:4")]);
const C1680: Cond = Any(&[Word(".sp::1:8"), Word(".sp::2:8"), Word(".sp::4:8")]);
const V1681: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Binary(&If(&Word(".sp::1:2"), &Int(2), &If(&C1679, &Int(4),
    &If(&C1680, &Int(8), &Int(16)))), '*', &Digits(".element_type", "")), '*', &Digits(".num", "")),
    '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1682: Operand = Operand { name: "data", optional: false, when: All(&[]), shape: Value(V1681)
    };
const V1683: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Binary(&Binary(&Digits(".ratio", ""), '*', &Digits(".index_type", "")), '*',
    &Digits(".num", "")), '+', &Int(31)), '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1684: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1683) };
const V1685: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Binary(&Binary(&Digits(".ratio", ""), '*', &Digits(".element_type", "")), '*',
    &Digits(".num", "")), '+', &Int(31)), '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1686: Operand = Operand { name: "compressed", optional: false, when: All(&[]), shape:
    Value(V1685) };
const C1687: Cond = Any(&[Word(".sp::1:2"), Word(".sp::1:4"), Word(".sp::2:4")]);
static R1688: Rule = Rule { when: Word(".b2"), needs: C1687 };
const C1689: Cond = Any(&[Word(".sp::4:8"), Word(".sp::4:16")]);
static R1690: Rule = Rule { when: C1689, needs: Word(".b8") };
const C1691: Cond = AtMost(&Int(32), &Binary(&Binary(&If(&Word(".sp::1:2"), &Int(2), &If(&C1679,
    &Int(4), &If(&C1680, &Int(8), &Int(16)))), '*', &Digits(".element_type", "")), '*',
    &Digits(".num", "")));
const C1692: Cond = AtMost(&Binary(&Binary(&If(&Word(".sp::1:2"), &Int(2), &If(&C1679, &Int(4),
    &If(&C1680, &Int(8), &Int(16)))), '*', &Digits(".element_type", "")), '*', &Digits(".num", "")),
    &Int(4096));
const C1693: Cond = All(&[C1691, C1692]);
static R1694: Rule = Rule { when: All(&[]), needs: C1693 };
static F1695: &[Form] = &[Form { attached: 0, slots: &[&S1663, &S1664, &S1678, &S1667], operands:
    &[&O1682, &O1684, &O1686], rules: &[&R1675, &R1688, &R1690, &R1694] }];
static F1696: &[Form] = &[Form { attached: 0, slots: &[&S390, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R392] }, Form { attached: 0, slots: &[&S622, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R790] }, Form { attached: 0, slots: &[&S622, &S60], operands: &[&O2, &O4], rules:
    &[&R792] }, Form { attached: 0, slots: &[&S388], operands: &[&O2, &O4], rules: &[&R396] }];
const W1697: &[&str] = &[".weak", ".volatile", ".relaxed", ".release"];
static S1698: Slot = Slot::new(".semantics", "Semantics", true, false, W1697);
const W1699: &[&str] = &[".global", ".local", ".param", ".param::func", ".shared", ".shared::cta",
    ".shared::cluster"];
static S1700: Slot = Slot::new(".state_space", "StateSpace", true, false, W1699);
static S1701: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".wb", ".cg",
    ".cs", ".wt"]);
const V1702: Value = Value { role: In, kinds: Kinds(0xc003), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1703: Operand = Operand { name: "b", optional: false, when: Not(&C266), shape: Value(V1702)
    };
const V1704: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
const C1705: Cond = All(&[C266, Not(&C1039)]);
static O1706: Operand = Operand { name: "b", optional: false, when: C1705, shape: Value(V1704) };
const V1707: Value = Value { role: In, kinds: Kinds(0x4803), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1708: Operand = Operand { name: "b", optional: false, when: C1039, shape: Value(V1707) };
const C1709: Cond = All(&[Word(".shared::cta"), C414]);
const C1710: Cond = Any(&[C1709, C187]);
static R1711: Rule = Rule { when: C1710, needs: C64 };
static R1712: Rule = Rule { when: Word(".param::func"), needs: C253 };
const C1713: Cond = Any(&[C1017, C1022, Word(".L2::cache_hint")]);
static R1714: Rule = Rule { when: C1713, needs: C202 };
const C1715: Cond = Any(&[Word(".param"), Word(".param::func")]);
static R1716: Rule = Rule { when: C1715, needs: C50 };
static S1717: Slot = Slot::new(".semantics", "Semantics", false, false, &[".relaxed", ".release"]);
static O1718: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1702) };
static F1719: &[Form] = &[Form { attached: 0, slots: &[&S1698, &S173, &S1700, &S1701, &S973, &S975,
    &S177, &S976, &S978], operands: &[&O114, &O1703, &O1706, &O1708, &O184], rules: &[&R186, &R1711,
    &R1712, &R190, &R991, &R994, &R996, &R998, &R1001, &R1003, &R1004, &R1008, &R1012, &R1014,
    &R1016, &R1018, &R1021, &R1714, &R1026, &R258, &R1032, &R1035, &R1038, &R1040, &R1716] }, Form {
    attached: 0, slots: &[&S1049, &S1717, &S822, &S110, &S978], operands: &[&O114, &O1718, &O1708],
    rules: &[&R991, &R206, &R1001, &R1003, &R1004, &R1052, &R258, &R1055, &R1058] }];
static S1720: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak"]);
const W1721: &[&str] = &[".b32", ".b64", ".b128", ".u32", ".u64", ".s32", ".s64", ".f32", ".f64"];
static S1722: Slot = Slot::new(".type", "ScalarType", false, false, W1721);
static R1723: Rule = Rule { when: Word(".b128"), needs: C31 };
const W1724: &[&str] = &[".b8", ".u8", ".s8", ".b16", ".b32", ".b64", ".u16", ".u32", ".u64",
    ".s16", ".s32", ".s64", ".f32", ".f64"];
static S1725: Slot = Slot::new(".type", "ScalarType", false, false, W1724);
static F1726: &[Form] = &[Form { attached: 0, slots: &[&S1720, &S1556, &S376, &S1103, &S1722],
    operands: &[&O114, &O182, &O382], rules: &[&R499, &R991, &R1475, &R1104, &R1723] }, Form {
    attached: 0, slots: &[&S1557, &S908, &S1512, &S110, &S1725], operands: &[&O114, &O26], rules:
    &[&R1475, &R1559, &R1560] }];
const V1727: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u64"),
    TypeRef::Fixed(".u32")], lengths: &[], spans: &[Span(0, 16777216, 8)], selectors: "", space: ""
    };
static O1728: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V1727)
    };
const V1729: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    0, 1)], selectors: "", space: "" };
static O1730: Operand = Operand { name: "initial_value", optional: false, when: All(&[]), shape:
    Value(V1729) };
const C1731: Cond = Cond::Operand("size", Test::Bits(32));
const C1732: Cond = Since(Version::new(9, 0));
static R1733: Rule = Rule { when: C1731, needs: C1732 };
static F1734: &[Form] = &[Form { attached: 0, slots: &[&S1720, &S375], operands: &[&O114, &O1728,
    &O1730], rules: &[&R189, &R69, &R1733] }];
const V1735: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".type")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1736: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1735) };
static F1737: &[Form] = &[Form { attached: 0, slots: &[&S93], operands: &[&O1736], rules: &[&R100]
    }];
static F1738: &[Form] = &[Form { attached: 0, slots: &[&S93], operands: &[&O2], rules: &[&R100] }];
const V1739: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Digits(".num", "")], spans: &[], selectors: "", space: "" };
static O1740: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1739) };
static S1741: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8"]);
static R1742: Rule = Rule { when: All(&[]), needs: C705 };
static F1743: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1067, &S1068, &S1069, &S1070, &S522,
    &S1071], operands: &[&O1075, &O1740], rules: &[&R189, &R65] }, Form { attached: 0, slots:
    &[&S281, &S1067, &S1741, &S1069, &S1079, &S522, &S1080], operands: &[&O1075, &O1740], rules:
    &[&R189, &R65, &R1742] }];
const W1744: &[&str] = &[".u16", ".u32", ".u64", ".s16", ".s64"];
static S1745: Slot = Slot::new(".type", "ScalarType", false, false, W1744);
static S1746: Slot = Slot::new(".type", "ScalarType", false, false, &[".s32", ".u8x4", ".s8x4"]);
const C1747: Cond = Since(Version::new(1, 3));
static R1748: Rule = Rule { when: All(&[]), needs: C1747 };
static F1749: &[Form] = &[Form { attached: 0, slots: &[&S1745], operands: &[&O2, &O4, &O26], rules:
    &[] }, Form { attached: 0, slots: &[&S27, &S1746], operands: &[&O2, &O4, &O26], rules: &[&R35]
    }, Form { attached: 0, slots: &[&S43, &S44], operands: &[&O2, &O4, &O26], rules: &[&R1748, &R51]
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
static F1750: &[Form] = &[Form { attached: 0, slots: &[&S91, &S44], operands: &[&O2, &O4, &O26],
    rules: &[&R1748, &R51] }];
const W1751: &[&str] = &[".1d", ".2d", ".3d", ".a1d", ".a2d", ".1d_buffer"];
static S1752: Slot = Slot::new(".geometry", "Geometry", false, false, W1751);
static S1753: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".ca", ".cg",
    ".cs", ".cv"]);
static S1754: Slot = Slot::new(".type", "ScalarType", false, false, &[".b8", ".b16", ".b32",
    ".b64"]);
static S1755: Slot = Slot::new(".bounds_mode", "BoundsMode", false, false, &[".trap", ".clamp",
    ".zero"]);
const V1756: Value = Value { role: Out, kinds: Kinds(0xc801), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1757: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1756) };
const V1758: Value = Value { role: In, kinds: Kinds(0x101), types: &[TypeRef::Fixed(".u64")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1759: Operand = Operand { name: "surface", optional: false, when: All(&[]), shape:
    Value(V1758) };
const V1760: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
const C1761: Cond = Any(&[Word(".1d"), Word(".1d_buffer")]);
static O1762: Operand = Operand { name: "coordinates", optional: false, when: C1761, shape:
    Value(V1760) };
const V1763: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(2), Int(4)], spans: &[], selectors: "", space: "" };
const C1764: Cond = Any(&[Word(".2d"), Word(".a1d")]);
static O1765: Operand = Operand { name: "coordinates", optional: false, when: C1764, shape:
    Value(V1763) };
const V1766: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(4)], spans: &[], selectors: "", space: "" };
const C1767: Cond = Any(&[Word(".3d"), Word(".a2d")]);
static O1768: Operand = Operand { name: "coordinates", optional: false, when: C1767, shape:
    Value(V1766) };
static O1769: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1759, &O1762, &O1765, &O1768]) };
const C1770: Cond = Any(&[Word(".3d"), Word(".a1d"), Word(".a2d")]);
static R1771: Rule = Rule { when: C1770, needs: C1124 };
static R1772: Rule = Rule { when: Word(".1d_buffer"), needs: All(&[C49, C22]) };
const C1773: Cond = Cond::Operand("surface", Test::Is(Kinds(1)));
const C1774: Cond = All(&[C218, C50]);
static R1775: Rule = Rule { when: C1773, needs: C1774 };
static R1776: Rule = Rule { when: All(&[]), needs: C618 };
const C1777: Cond = Not(&Word(".trap"));
const C1778: Cond = Any(&[C992, C1777]);
static R1779: Rule = Rule { when: C1778, needs: C205 };
static F1780: &[Form] = &[Form { attached: 0, slots: &[&S1752, &S1753, &S1103, &S1754, &S1755],
    operands: &[&O1757, &O1769], rules: &[&R1771, &R1772, &R1775, &R1776, &R1104, &R1779] }];
const W1781: &[&str] = &[".width", ".height", ".depth", ".channel_data_type", ".channel_order",
    ".array_size", ".memory_layout"];
static S1782: Slot = Slot::new(".query", "ImageQuery", false, false, W1781);
static O1783: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1759]) };
const C1784: Cond = Any(&[Word(".channel_data_type"), Word(".channel_order")]);
static R1785: Rule = Rule { when: C1784, needs: C351 };
const C1786: Cond = Since(Version::new(4, 1));
static R1787: Rule = Rule { when: Word(".array_size"), needs: C1786 };
static R1788: Rule = Rule { when: Word(".memory_layout"), needs: C62 };
static F1789: &[Form] = &[Form { attached: 0, slots: &[&S1782, &S18], operands: &[&O20, &O1783],
    rules: &[&R1775, &R1776, &R1785, &R1787, &R1788] }];
static S1790: Slot = Slot::new(".operation", "Operation", false, false, &[".add", ".min", ".max",
    ".and", ".or"]);
static S1791: Slot = Slot::new(".geometry", "Geometry", false, false, &[".1d", ".2d", ".3d",
    ".1d_buffer"]);
const W1792: &[&str] = &[".b32", ".u32", ".s32", ".u64", ".s64"];
static S1793: Slot = Slot::new(".type", "ScalarType", false, false, W1792);
static O1794: Operand = Operand { name: "coordinates", optional: false, when: Word(".2d"), shape:
    Value(V1763) };
static O1795: Operand = Operand { name: "coordinates", optional: false, when: Word(".3d"), shape:
    Value(V1766) };
static O1796: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1759, &O1762, &O1794, &O1795]) };
static O1797: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V1519) };
static R1798: Rule = Rule { when: Word(".3d"), needs: C1124 };
const C1799: Cond = Any(&[Word(".and"), Word(".or")]);
static R1800: Rule = Rule { when: C1799, needs: Word(".b32") };
const C1801: Cond = Cond::Slot(".operation", &[".min", ".max"]);
const C1802: Cond = AtMost(&Digits(".type", ""), &Int(64));
const C1803: Cond = AtMost(&Int(64), &Digits(".type", ""));
const C1804: Cond = All(&[C1801, C1802, C1803]);
const C1805: Cond = All(&[C267, C1109]);
static R1806: Rule = Rule { when: C1804, needs: C1805 };
static R1807: Rule = Rule { when: Word(".b32"), needs: C1799 };
static F1808: &[Form] = &[Form { attached: 0, slots: &[&S1790, &S1791, &S1793, &S1755], operands:
    &[&O1796, &O1797], rules: &[&R1798, &R1772, &R1775, &R290, &R1800, &R1806, &R1807, &R1498] }];
static R1809: Rule = Rule { when: Word(".b64"), needs: C540 };
static F1810: &[Form] = &[Form { attached: 0, slots: &[&S1790, &S1791, &S178, &S1755], operands:
    &[&O1796, &O1797], rules: &[&R1798, &R1772, &R1775, &R290, &R1800, &R1806, &R1809] }];
const V1811: Value = Value { role: In, kinds: Kinds(0xc003), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1812: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V1811) };
static F1813: &[Form] = &[Form { attached: 0, slots: &[&S1752, &S1701, &S1103, &S1754, &S1755],
    operands: &[&O1769, &O1812], rules: &[&R1771, &R1772, &R1775, &R1776, &R1104, &R1779] }];
const C1814: Cond = Any(&[Word(".a1d"), Word(".a2d")]);
const C1815: Cond = All(&[C1786, C22]);
static R1816: Rule = Rule { when: C1814, needs: C1815 };
static F1817: &[Form] = &[Form { attached: 0, slots: &[&S1752, &S1701, &S1103, &S18, &S1755],
    operands: &[&O1769, &O1812], rules: &[&R1771, &R1772, &R1775, &R1776, &R1104, &R1779, &R290,
    &R1816] }];
static F1818: &[Form] = &[Form { attached: 0, slots: &[&S319, &S1132], operands: &[&O2, &O4,
    &O1138], rules: &[&R324] }];
const W1819: &[&str] = &[".f32", ".f16", ".f16x2", ".bf16", ".bf16x2"];
static S1820: Slot = Slot::new(".type", "ScalarType", false, false, W1819);
const C1821: Cond = Cond::Slot(".type", &[".bf16", ".bf16x2"]);
static R1822: Rule = Rule { when: C1821, needs: All(&[C64, C38]) };
static F1823: &[Form] = &[Form { attached: 0, slots: &[&S390, &S1820], operands: &[&O2, &O4], rules:
    &[&R392, &R808, &R1822] }];
static S1824: Slot = Slot::new(".exclusive", "", true, false, &[".exclusive"]);
static S1825: Slot = Slot::new(".cta_group", "CtaGroup", false, false, &[".cta_group::1",
    ".cta_group::2"]);
static O1826: Operand = Operand { name: "dst", optional: false, when: All(&[]), shape: Value(V112)
    };
static O1827: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1826]) };
const V1828: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(32, 2147483616, 32)], selectors: "", space: "" };
static O1829: Operand = Operand { name: "columns", optional: false, when: All(&[]), shape:
    Value(V1828) };
static R1830: Rule = Rule { when: All(&[]), needs: C168 };
static R1831: Rule = Rule { when: Word(".exclusive"), needs: C74 };
const C1832: Cond = Not(&Word(".exclusive"));
const C1833: Cond = Cond::Operand("columns", Test::Is(Kinds(2)));
const C1834: Cond = All(&[C1832, C1833]);
const C1835: Cond = Cond::Operand("columns", Test::In(&[Span(32, 32, 1), Span(64, 64, 1), Span(128,
    128, 1), Span(256, 256, 1), Span(512, 512, 1)]));
static R1836: Rule = Rule { when: C1834, needs: C1835 };
static F1837: &[Form] = &[Form { attached: 0, slots: &[&S1824, &S1825, &S281, &S1067, &S375, &S18],
    operands: &[&O1827, &O1829], rules: &[&R189, &R1830, &R1831, &R1836] }];
static S1838: Slot = Slot::new(".completion", "Completion", false, false,
    &[".mbarrier::arrive::one"]);
const W1839: &[&str] = &[".sync_restrict::shared::read::mma::a"];
static S1840: Slot = Slot::new(".sync_restrict::shared::read::mma::a", "", true, false, W1839);
static R1841: Rule = Rule { when: Word(".sync_restrict::shared::read::mma::a"), needs: All(&[C74,
    C32]) };
static F1842: &[Form] = &[Form { attached: 0, slots: &[&S1825, &S1838, &S1840, &S1556, &S430,
    &S523], operands: &[&O834, &O447, &O448], rules: &[&R499, &R450, &R451, &R1830, &R1841] }];
const W1843: &[&str] = &[".128x256b", ".4x256b", ".128x128b", ".64x128b", ".32x128b"];
static S1844: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, W1843);
const W1845: &[&str] = &[".warpx2::02_13", ".warpx2::01_23", ".warpx4"];
static S1846: Slot = Slot::new(".multicast", "WarpMulticast", true, false, W1845);
static S1847: Slot = Slot::new(".format", "PackedFormat", true, false, &[".b8x16"]);
static S1848: Slot = Slot::new(".source_format", "PackedFormat", true, false, &[".b6x16_p32",
    ".b4x16_p64"]);
const V1849: Value = Value { role: In, kinds: Kinds(0x4), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1850: Operand = Operand { name: "taddr", optional: false, when: All(&[]), shape:
    Value(V1849) };
static O1851: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1850]) };
static O1852: Operand = Operand { name: "descriptor", optional: false, when: All(&[]), shape:
    Value(V961) };
const C1853: Cond = Any(&[Word(".warpx2::02_13"), Word(".warpx2::01_23")]);
static R1854: Rule = Rule { when: Word(".64x128b"), needs: C1853 };
static R1855: Rule = Rule { when: C1853, needs: Word(".64x128b") };
static R1856: Rule = Rule { when: Word(".32x128b"), needs: Word(".warpx4") };
static R1857: Rule = Rule { when: Word(".warpx4"), needs: Word(".32x128b") };
const C1858: Cond = Cond::Slot(".source_format", &[]);
static R1859: Rule = Rule { when: Word(".b8x16"), needs: C1858 };
static R1860: Rule = Rule { when: C1858, needs: Word(".b8x16") };
static F1861: &[Form] = &[Form { attached: 0, slots: &[&S1825, &S1844, &S1846, &S1847, &S1848],
    operands: &[&O1851, &O1852], rules: &[&R1830, &R1854, &R1855, &R1856, &R1857, &R1859, &R1860]
    }];
static O1862: Operand = Operand { name: "taddr", optional: false, when: All(&[]), shape: Value(V333)
    };
static F1863: &[Form] = &[Form { attached: 0, slots: &[&S1824, &S1825, &S281, &S1067, &S18],
    operands: &[&O1862, &O1829], rules: &[&R1830, &R1831, &R1836] }];
static F1864: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R1830] }];
const W1865: &[&str] = &[".16x64b", ".16x128b", ".16x256b", ".32x32b", ".16x32bx2"];
static S1866: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, W1865);
const W1867: &[&str] = &[".x1", ".x2", ".x4", ".x8", ".x16", ".x32", ".x64", ".x128"];
static S1868: Slot = Slot::new(".num", "Repetition", false, false, W1867);
static S1869: Slot = Slot::new(".pack::16b", "", true, false, &[".pack::16b"]);
const V1870: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Digits(".num", ""), '*', &If(&Word(".16x256b"), &Int(4),
    &If(&Word(".16x128b"), &Int(2), &Int(1))))], spans: &[], selectors: "", space: "" };
static O1871: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1870) };
static O1872: Operand = Operand { name: "half_split_offset", optional: false, when:
    Word(".16x32bx2"), shape: Value(V514) };
const C1873: Cond = Not(&Word(".16x128b"));
const C1874: Cond = Not(&Word(".16x256b"));
const C1875: Cond = All(&[C1873, C1874]);
static R1876: Rule = Rule { when: Word(".x128"), needs: C1875 };
static R1877: Rule = Rule { when: Word(".x64"), needs: C1874 };
static F1878: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1067, &S1866, &S1868, &S1869, &S18],
    operands: &[&O1871, &O1851, &O1872], rules: &[&R1830, &R1876, &R1877] }];
static S1879: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, &[".32x32b",
    ".16x32bx2"]);
const W1880: &[&str] = &[".x2", ".x4", ".x8", ".x16", ".x32", ".x64", ".x128"];
static S1881: Slot = Slot::new(".num", "Repetition", false, false, W1880);
static S1882: Slot = Slot::new(".type", "ScalarType", false, false, &[".f32", ".u32", ".s32"]);
static O1883: Operand = Operand { name: "reduced", optional: false, when: All(&[]), shape:
    Value(V19) };
const C1884: Cond = On(Target::family(103));
const C1885: Cond = Any(&[C1884, C166]);
const C1886: Cond = All(&[C1036, C1885]);
static R1887: Rule = Rule { when: All(&[]), needs: C1886 };
const C1888: Cond = Any(&[Word(".abs"), Word(".NaN")]);
static R1889: Rule = Rule { when: C1888, needs: Word(".f32") };
static F1890: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1067, &S1879, &S1881, &S224, &S1156,
    &S1154, &S1882], operands: &[&O1073, &O1883, &O1851, &O1872], rules: &[&R1887, &R1889] }];
static S1891: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, &[".32x32b"]);
const W1892: &[&str] = &[".x4", ".x8", ".x16", ".x32", ".x64", ".x128"];
static S1893: Slot = Slot::new(".num", "Repetition", false, false, W1892);
static S1894: Slot = Slot::new(".index_type", "ScalarType", false, false, &[".b2"]);
const V1895: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Digits(".num", ""), '+', &Int(31)), '/', &Int(32))], spans: &[],
    selectors: "", space: "" };
static O1896: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1895) };
const V1897: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Digits(".num", ""), '/', &Int(2))], spans: &[], selectors: "", space: "" };
static O1898: Operand = Operand { name: "compressed", optional: false, when: All(&[]), shape:
    Value(V1897) };
static F1899: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1067, &S1891, &S1893, &S224, &S1665,
    &S1156, &S1154, &S6, &S1894], operands: &[&O1896, &O1898, &O1883, &O1851], rules: &[&R1675] }];
static F1900: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1067, &S1891, &S1893, &S224, &S1665,
    &S1156, &S6, &S1894], operands: &[&O1896, &O1898, &O1851], rules: &[&R1675] }];
static S1901: Slot = Slot::new(".sp", "", true, false, &[".sp"]);
const W1902: &[&str] = &[".kind::f16", ".kind::tf32", ".kind::f8f6f4", ".kind::i8", ".kind::ti16"];
static S1903: Slot = Slot::new(".kind", "MmaKind", false, false, W1902);
static S1904: Slot = Slot::new(".decompress::lut::b", "", true, false, &[".decompress::lut::b"]);
const W1905: &[&str] = &[".collector::a::fill", ".collector::a::use", ".collector::a::lastuse",
    ".collector::a::discard"];
static S1906: Slot = Slot::new(".collector_a", "CollectorA", true, false, W1905);
const W1907: &[&str] = &[".collector::b::fill", ".collector::b::use", ".collector::b::lastuse",
    ".collector::b::discard"];
static S1908: Slot = Slot::new(".collector_b", "CollectorB", true, false, W1907);
static O1909: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1849) };
static O1910: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1909]) };
static O1911: Operand = Operand { name: "a_descriptor", optional: false, when: All(&[]), shape:
    Value(V961) };
static O1912: Operand = Operand { name: "b_descriptor", optional: false, when: All(&[]), shape:
    Value(V961) };
static O1913: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1849) };
static O1914: Operand = Operand { name: "", optional: false, when: Word(".sp"), shape:
    Brackets(&[&O1913]) };
static O1915: Operand = Operand { name: "lookup_table", optional: false, when: All(&[]), shape:
    Value(V1849) };
static O1916: Operand = Operand { name: "", optional: false, when: Word(".decompress::lut::b"),
    shape: Brackets(&[&O1915]) };
static O1917: Operand = Operand { name: "instruction_descriptor", optional: false, when: All(&[]),
    shape: Value(V333) };
const V1918: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Int(4), '*', &Digits(".cta_group", ""))], spans: &[], selectors: "", space: "" };
static O1919: Operand = Operand { name: "disable_output_lane", optional: true, when: All(&[]),
    shape: Value(V1918) };
static O1920: Operand = Operand { name: "enable_input_d", optional: false, when: All(&[]), shape:
    Value(V106) };
const V1921: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 15, 1)], selectors: "", space: "" };
const C1922: Cond = Any(&[Word(".kind::f16"), Word(".kind::tf32")]);
static O1923: Operand = Operand { name: "scale_input_d", optional: true, when: C1922, shape:
    Value(V1921) };
const C1924: Cond = Any(&[C86, C724]);
static R1925: Rule = Rule { when: Word(".kind::i8"), needs: C1924 };
static R1926: Rule = Rule { when: Word(".kind::ti16"), needs: All(&[C74, C32]) };
const C1927: Cond = Cond::Slot(".kind", &[".kind::f8f6f4", ".kind::mxf8f6f4"]);
const C1928: Cond = Not(&Word(".sp"));
const C1929: Cond = All(&[C1927, C1928]);
static R1930: Rule = Rule { when: Word(".decompress::lut::b"), needs: C1929 };
const C1931: Cond = Cond::Slot(".collector_b", &[]);
const C1932: Cond = Any(&[Word(".decompress::lut::b"), C1931]);
static R1933: Rule = Rule { when: C1932, needs: All(&[C74, C32]) };
const C1934: Cond = Cond::Operand("scale_input_d", Test::Present);
static R1935: Rule = Rule { when: C1934, needs: C165 };
static S1936: Slot = Slot::new(".ashift", "", true, false, &[".ashift"]);
static O1937: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1849) };
static O1938: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1937]) };
const W1939: &[&str] = &[".collector::a::fill", ".collector::a::use"];
const C1940: Cond = Cond::Slot(".collector_a", W1939);
static R1941: Rule = Rule { when: Word(".ashift"), needs: Not(&C1940) };
const C1942: Cond = Not(&Word(".ashift"));
const C1943: Cond = All(&[C1927, C1928, C1942]);
static R1944: Rule = Rule { when: Word(".decompress::lut::b"), needs: C1943 };
const W1945: &[&str] = &[".kind::mxf8f6f4", ".kind::mxf4", ".kind::mxf4nvf4"];
static S1946: Slot = Slot::new(".kind", "MmaKind", false, false, W1945);
const W1947: &[&str] = &[".scale_vec::1X", ".scale_vec::2X", ".scale_vec::4X", ".block16",
    ".block32"];
static S1948: Slot = Slot::new(".scale_vector", "ScaleVector", true, false, W1947);
static O1949: Operand = Operand { name: "scale_a", optional: false, when: All(&[]), shape:
    Value(V1849) };
static O1950: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1949]) };
static O1951: Operand = Operand { name: "scale_b", optional: false, when: All(&[]), shape:
    Value(V1849) };
static O1952: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1951]) };
static R1953: Rule = Rule { when: Word(".scale_vec::1X"), needs: Word(".kind::mxf8f6f4") };
const C1954: Cond = Any(&[Word(".kind::mxf4"), Word(".kind::mxf4nvf4")]);
static R1955: Rule = Rule { when: Word(".scale_vec::2X"), needs: C1954 };
const C1956: Cond = Any(&[Word(".scale_vec::4X"), Word(".block16")]);
static R1957: Rule = Rule { when: C1956, needs: Word(".kind::mxf4nvf4") };
const C1958: Cond = All(&[C1388, C673]);
static R1959: Rule = Rule { when: Word(".kind::mxf4nvf4"), needs: C1958 };
const C1960: Cond = Any(&[Word(".block16"), Word(".block32")]);
static R1961: Rule = Rule { when: C1960, needs: C1036 };
const C1962: Cond = Any(&[Word(".scale_vec::1X"), Word(".scale_vec::2X"), Word(".scale_vec::4X")]);
const C1963: Cond = Any(&[C86, C87, C674, C724]);
static R1964: Rule = Rule { when: C1962, needs: C1963 };
const C1965: Cond = All(&[Word(".sp"), C1954]);
static R1966: Rule = Rule { when: C1965, needs: C1963 };
static F1967: &[Form] = &[Form { attached: 0, slots: &[&S1901, &S1825, &S1903, &S1904, &S1906,
    &S1908], operands: &[&O1910, &O1911, &O1912, &O1914, &O1916, &O1917, &O1919, &O1920, &O1923],
    rules: &[&R1830, &R1925, &R1926, &R1930, &R1933, &R1935] }, Form { attached: 0, slots: &[&S1901,
    &S1825, &S1903, &S1936, &S1904, &S1906, &S1908], operands: &[&O1910, &O1938, &O1912, &O1914,
    &O1916, &O1917, &O1919, &O1920, &O1923], rules: &[&R1830, &R1925, &R1926, &R1941, &R1944,
    &R1933, &R1935] }, Form { attached: 0, slots: &[&S1901, &S1825, &S1946, &S1362, &S1948, &S1904,
    &S1906, &S1908], operands: &[&O1910, &O1911, &O1912, &O1914, &O1916, &O1917, &O1950, &O1952,
    &O1920], rules: &[&R1830, &R1930, &R1933, &R1953, &R1955, &R1957, &R1959, &R1961, &R1964,
    &R1966] }, Form { attached: 0, slots: &[&S1901, &S1825, &S1946, &S1362, &S1948, &S1904, &S1906,
    &S1908], operands: &[&O1910, &O1938, &O1912, &O1914, &O1916, &O1917, &O1950, &O1952, &O1920],
    rules: &[&R1830, &R1930, &R1933, &R1953, &R1955, &R1957, &R1959, &R1961, &R1964, &R1966] }];
static S1968: Slot = Slot::new(".cta_group", "CtaGroup", false, false, &[".cta_group::1"]);
const W1969: &[&str] = &[".collector::b0::fill", ".collector::b1::fill", ".collector::b2::fill",
    ".collector::b3::fill", ".collector::b0::use", ".collector::b1::use", ".collector::b2::use",
    ".collector::b3::use", ".collector::b0::lastuse", ".collector::b1::lastuse",
    ".collector::b2::lastuse", ".collector::b3::lastuse", ".collector::b0::discard",
    ".collector::b1::discard", ".collector::b2::discard", ".collector::b3::discard"];
static S1970: Slot = Slot::new(".collector_b", "CollectorB", true, false, W1969);
static O1971: Operand = Operand { name: "zero_column_mask", optional: true, when: All(&[]), shape:
    Value(V961) };
static F1972: &[Form] = &[Form { attached: 0, slots: &[&S1901, &S1968, &S1903, &S1970], operands:
    &[&O1910, &O1911, &O1912, &O1914, &O1917, &O1920, &O1971], rules: &[&R1830, &R1925, &R1926] },
    Form { attached: 0, slots: &[&S1901, &S1968, &S1903, &S1970], operands: &[&O1910, &O1938,
    &O1912, &O1914, &O1917, &O1920, &O1971], rules: &[&R1830, &R1925, &R1926] }];
static F1973: &[Form] = &[Form { attached: 0, slots: &[&S1825, &S281, &S1067], operands: &[], rules:
    &[&R1830] }];
static S1974: Slot = Slot::new(".down", "", false, false, &[".down"]);
const C1975: Cond = All(&[C57, C1963]);
static R1976: Rule = Rule { when: All(&[]), needs: C1975 };
static F1977: &[Form] = &[Form { attached: 0, slots: &[&S1825, &S1974], operands: &[&O1851], rules:
    &[&R1976] }];
static S1978: Slot = Slot::new(".unpack::16b", "", true, false, &[".unpack::16b"]);
const V1979: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Digits(".num", ""), '*', &If(&Word(".16x256b"), &Int(4), &If(&Word(".16x128b"),
    &Int(2), &Int(1))))], spans: &[], selectors: "", space: "" };
static O1980: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1979) };
static F1981: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1067, &S1866, &S1868, &S1978, &S18],
    operands: &[&O1851, &O1872, &O1980], rules: &[&R1830, &R1876, &R1877] }];
static F1982: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1067], operands: &[], rules:
    &[&R1830] }];
static S1983: Slot = Slot::new(".proxy_direction", "ProxyDirection", false, false,
    &[".tensormap::generic"]);
const V1984: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(128, 128, 1)], selectors: "", space: "" };
static O1985: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V1984)
    };
static F1986: &[Form] = &[Form { attached: 0, slots: &[&S472, &S471, &S1983, &S908, &S898, &S281,
    &S1067], operands: &[&O435, &O438, &O1985], rules: &[&R265, &R449, &R923] }];
const W1987: &[&str] = &[".global", ".shared::cta", ".const", ".param", ".param::entry"];
static S1988: Slot = Slot::new(".state_space", "StateSpace", true, false, W1987);
static S1989: Slot = Slot::new(".type", "ScalarType", false, false, &[".b1024"]);
static O1990: Operand = Operand { name: "tensor_map", optional: false, when: All(&[]), shape:
    Value(V112) };
static O1991: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1990]) };
const C1992: Cond = All(&[C394, C1099]);
static R1993: Rule = Rule { when: All(&[]), needs: C1992 };
static F1994: &[Form] = &[Form { attached: 0, slots: &[&S1988, &S1989], operands: &[&O804, &O1991],
    rules: &[&R189, &R777, &R1993] }];
static S1995: Slot = Slot::new(".mode", "LoadMode", false, false, &[".tile"]);
const W1996: &[&str] = &[".global_address", ".rank", ".box_dim", ".global_dim", ".global_stride",
    ".element_stride", ".elemtype", ".interleave_layout", ".swizzle_mode", ".swizzle_atomicity",
    ".fill_mode"];
static S1997: Slot = Slot::new(".field", "TensorMapField", false, false, W1996);
const W1998: &[&str] = &[".alloc_small", ".alloc_large", ".alloc_same"];
static S1999: Slot = Slot::new(".allocation_class", "AllocationClass", true, false, W1998);
static S2000: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global",
    ".shared::cta"]);
static S2001: Slot = Slot::new(".b1024", "", false, false, &[".b1024"]);
const V2002: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 4, 1)], selectors: "", space: "" };
const W2003: &[&str] = &[".box_dim", ".global_dim", ".global_stride", ".element_stride"];
const C2004: Cond = Cond::Slot(".field", W2003);
static O2005: Operand = Operand { name: "ordinal", optional: false, when: C2004, shape: Value(V2002)
    };
const W2006: &[&str] = &[".elemtype", ".interleave_layout", ".swizzle_mode", ".swizzle_atomicity",
    ".fill_mode"];
const C2007: Cond = Cond::Slot(".field", W2006);
static O2008: Operand = Operand { name: "value", optional: false, when: Not(&C2007), shape:
    Value(V3) };
const V2009: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 15, 1)], selectors: "", space: "" };
static O2010: Operand = Operand { name: "value", optional: false, when: Word(".elemtype"), shape:
    Value(V2009) };
const V2011: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 2, 1)], selectors: "", space: "" };
static O2012: Operand = Operand { name: "value", optional: false, when: Word(".interleave_layout"),
    shape: Value(V2011) };
const V2013: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 4, 1)], selectors: "", space: "" };
static O2014: Operand = Operand { name: "value", optional: false, when: Word(".swizzle_mode"),
    shape: Value(V2013) };
const V2015: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 3, 1)], selectors: "", space: "" };
static O2016: Operand = Operand { name: "value", optional: false, when: Word(".swizzle_atomicity"),
    shape: Value(V2015) };
const V2017: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2018: Operand = Operand { name: "value", optional: false, when: Word(".fill_mode"), shape:
    Value(V2017) };
const C2019: Cond = All(&[C253, C1099]);
static R2020: Rule = Rule { when: All(&[]), needs: C2019 };
const C2021: Cond = Any(&[Word(".global_address"), Word(".global_stride")]);
static R2022: Rule = Rule { when: C2021, needs: Word(".b64") };
static R2023: Rule = Rule { when: Word(".b64"), needs: C2021 };
const C2024: Cond = Cond::Slot(".allocation_class", &[]);
const C2025: Cond = All(&[Word(".global_address"), C394]);
static R2026: Rule = Rule { when: C2024, needs: C2025 };
static R2027: Rule = Rule { when: Word(".swizzle_atomicity"), needs: C705 };
const C2028: Cond = Cond::Operand("value", Test::In(&[Span(13, 15, 1)]));
const C2029: Cond = All(&[Word(".elemtype"), C2028]);
const C2030: Cond = All(&[C673, C383]);
static R2031: Rule = Rule { when: C2029, needs: C2030 };
const C2032: Cond = Cond::Operand("value", Test::In(&[Span(4, 4, 1)]));
const C2033: Cond = All(&[Word(".swizzle_mode"), C2032]);
const C2034: Cond = Any(&[C87, C674]);
const C2035: Cond = All(&[C1036, C2034]);
static R2036: Rule = Rule { when: C2033, needs: C2035 };
static F2037: &[Form] = &[Form { attached: 0, slots: &[&S1995, &S1997, &S1999, &S2000, &S2001,
    &S178], operands: &[&O1991, &O2005, &O2008, &O2010, &O2012, &O2014, &O2016, &O2018], rules:
    &[&R189, &R2020, &R2022, &R2023, &R2026, &R2027, &R2031, &R2036] }];
const W2038: &[&str] = &[".finite", ".infinite", ".number", ".notanumber", ".normal", ".subnormal"];
static S2039: Slot = Slot::new(".class", "FloatClass", false, false, W2038);
static F2040: &[Form] = &[Form { attached: 0, slots: &[&S2039, &S388], operands: &[&O804, &O4],
    rules: &[&R290] }];
const W2041: &[&str] = &[".1d", ".2d", ".3d", ".a1d", ".a2d", ".cube", ".acube", ".2dms", ".a2dms"];
static S2042: Slot = Slot::new(".geometry", "Geometry", false, false, W2041);
const W2043: &[&str] = &[".u32", ".s32", ".f16", ".f16x2", ".f32"];
static S2044: Slot = Slot::new(".dtype", "ScalarType", false, false, W2043);
const V2045: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O2046: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2045) };
static O2047: Operand = Operand { name: "p", optional: true, when: All(&[]), shape: Value(V104) };
static O2048: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O2046,
    &O2047]) };
static O2049: Operand = Operand { name: "texture", optional: false, when: All(&[]), shape:
    Value(V1758) };
static O2050: Operand = Operand { name: "sampler", optional: true, when: All(&[]), shape:
    Value(V1758) };
const V2051: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O2052: Operand = Operand { name: "coordinates", optional: false, when: Word(".1d"), shape:
    Value(V2051) };
const V2053: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O2054: Operand = Operand { name: "coordinates", optional: false, when: Word(".2d"), shape:
    Value(V2053) };
const V2055: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C2056: Cond = Any(&[Word(".3d"), Word(".cube")]);
static O2057: Operand = Operand { name: "coordinates", optional: false, when: C2056, shape:
    Value(V2055) };
const V2058: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O2059: Operand = Operand { name: "coordinates", optional: false, when: Word(".a1d"), shape:
    Value(V2058) };
const C2060: Cond = Any(&[Word(".a2d"), Word(".acube"), Word(".2dms"), Word(".a2dms")]);
static O2061: Operand = Operand { name: "coordinates", optional: false, when: C2060, shape:
    Value(V1380) };
static O2062: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2049, &O2050, &O2052, &O2054, &O2057, &O2059, &O2061]) };
const V2063: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
const C2064: Cond = Any(&[Word(".1d"), Word(".a1d")]);
static O2065: Operand = Operand { name: "offset", optional: true, when: C2064, shape: Value(V2063)
    };
const C2066: Cond = Any(&[Word(".2d"), Word(".a2d"), Word(".2dms"), Word(".a2dms")]);
static O2067: Operand = Operand { name: "offset", optional: true, when: C2066, shape: Value(V1763)
    };
static O2068: Operand = Operand { name: "offset", optional: true, when: Word(".3d"), shape:
    Value(V1766) };
const C2069: Cond = Not(&Word(".3d"));
const C2070: Cond = All(&[C1258, C2069]);
static O2071: Operand = Operand { name: "depth_compare", optional: true, when: C2070, shape:
    Value(V575) };
const C2072: Cond = Cond::Operand("texture", Test::Is(Kinds(1)));
static R2073: Rule = Rule { when: C2072, needs: C1774 };
const C2074: Cond = Cond::Operand("sampler", Test::Present);
static R2075: Rule = Rule { when: C2074, needs: C618 };
const C2076: Cond = Cond::Operand("texture", Test::Present);
const C2077: Cond = Cond::Operand("sampler", Test::Is(Kinds(1)));
const C2078: Cond = Any(&[C2072, C2077]);
const C2079: Cond = All(&[C2076, C2074, C2078]);
static R2080: Rule = Rule { when: C2079, needs: All(&[C49, C22]) };
const C2081: Cond = Cond::Operand("offset", Test::Present);
const C2082: Cond = Cond::Operand("depth_compare", Test::Present);
const C2083: Cond = Any(&[C2081, C2082]);
static R2084: Rule = Rule { when: C2083, needs: All(&[C49, C22]) };
static R2085: Rule = Rule { when: Word(".f16x2"), needs: Word(".v2") };
static R2086: Rule = Rule { when: Word(".v2"), needs: Word(".f16x2") };
const C2087: Cond = Any(&[Word(".cube"), Word(".acube")]);
const C2088: Cond = All(&[C1258, C1123]);
static R2089: Rule = Rule { when: C2087, needs: C2088 };
const C2090: Cond = Any(&[Word(".2dms"), Word(".a2dms")]);
const C2091: Cond = Cond::Slot(".ctype", &[".s32"]);
const C2092: Cond = All(&[C2091, C1127, C22]);
static R2093: Rule = Rule { when: C2090, needs: C2092 };
const C2094: Cond = Since(Version::new(2, 3));
static R2095: Rule = Rule { when: C1814, needs: C2094 };
static R2096: Rule = Rule { when: Word(".acube"), needs: C50 };
const C2097: Cond = Any(&[Word(".f16"), Word(".f16x2")]);
static R2098: Rule = Rule { when: C2097, needs: All(&[C62, C11]) };
const C2099: Cond = Cond::Operand("p", Test::Present);
const C2100: Cond = All(&[C644, C198]);
static R2101: Rule = Rule { when: C2099, needs: C2100 };
static F2102: &[Form] = &[Form { attached: 0, slots: &[&S2042, &S264, &S2044, &S1660], operands:
    &[&O2048, &O2062, &O2065, &O2067, &O2068, &O2071], rules: &[&R2073, &R2075, &R2080, &R2084,
    &R2085, &R2086, &R2089, &R2093, &R2095, &R2096, &R2098, &R2101] }];
static R2103: Rule = Rule { when: All(&[]), needs: C1774 };
static F2104: &[Form] = &[Form { attached: 0, slots: &[&S2042, &S264, &S2044, &S1660], operands:
    &[&O2048, &O2062, &O2065, &O2067, &O2068, &O2071], rules: &[&R2073, &R2075, &R2080, &R2084,
    &R2085, &R2086, &R2089, &R2093, &R2095, &R2096, &R2098, &R2103, &R2101] }];
const W2105: &[&str] = &[".1d", ".2d", ".3d", ".a1d", ".a2d", ".cube", ".acube"];
static S2106: Slot = Slot::new(".geometry", "Geometry", false, false, W2105);
const C2107: Cond = Any(&[Word(".a2d"), Word(".acube")]);
static O2108: Operand = Operand { name: "coordinates", optional: false, when: C2107, shape:
    Value(V1380) };
static O2109: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2049, &O2050, &O2052, &O2054, &O2057, &O2059, &O2108]) };
const C2110: Cond = Any(&[Word(".2d"), Word(".a2d")]);
const V2111: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f32")], lengths:
    &[If(&C2064, &Int(1), &If(&C2110, &Int(2), &Int(4)))], spans: &[], selectors: "", space: "" };
static O2112: Operand = Operand { name: "dpdx", optional: false, when: All(&[]), shape: Value(V2111)
    };
static O2113: Operand = Operand { name: "dpdy", optional: false, when: All(&[]), shape: Value(V2111)
    };
static O2114: Operand = Operand { name: "offset", optional: true, when: C2110, shape: Value(V1763)
    };
static R2115: Rule = Rule { when: C2087, needs: C49 };
static F2116: &[Form] = &[Form { attached: 0, slots: &[&S2106, &S264, &S2044, &S1660], operands:
    &[&O2048, &O2109, &O2112, &O2113, &O2065, &O2114, &O2068, &O2071], rules: &[&R2073, &R2075,
    &R2080, &R2084, &R2085, &R2086, &R2089, &R2095, &R2096, &R2098, &R2103, &R2101, &R2115] }];
const V2117: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Slot(".ctype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O2118: Operand = Operand { name: "lod", optional: false, when: All(&[]), shape: Value(V2117)
    };
static F2119: &[Form] = &[Form { attached: 0, slots: &[&S2106, &S264, &S2044, &S1660], operands:
    &[&O2048, &O2109, &O2118, &O2065, &O2114, &O2068, &O2071], rules: &[&R2073, &R2075, &R2080,
    &R2084, &R2085, &R2086, &R2089, &R2095, &R2096, &R2098, &R2103, &R2101] }];
static S2120: Slot = Slot::new(".channel", "Channel", false, false, &[".r", ".g", ".b", ".a"]);
static S2121: Slot = Slot::new(".geometry", "Geometry", false, false, &[".2d", ".a2d", ".cube",
    ".acube"]);
static O2122: Operand = Operand { name: "coordinates", optional: false, when: Word(".cube"), shape:
    Value(V2055) };
static O2123: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2049, &O2050, &O2054, &O2122, &O2108]) };
static O2124: Operand = Operand { name: "depth_compare", optional: true, when: C1258, shape:
    Value(V575) };
const C2125: Cond = Since(Version::new(2, 2));
const C2126: Cond = All(&[C2125, C50]);
static R2127: Rule = Rule { when: All(&[]), needs: C2126 };
const C2128: Cond = Any(&[Word(".a2d"), Word(".cube"), Word(".acube")]);
static R2129: Rule = Rule { when: C2128, needs: All(&[C49, C22]) };
static F2130: &[Form] = &[Form { attached: 0, slots: &[&S2120, &S2121, &S367, &S1576, &S1301],
    operands: &[&O2048, &O2123, &O2114, &O2124], rules: &[&R2073, &R2075, &R2080, &R2084, &R2127,
    &R2129, &R2101] }];
const V2131: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    4095, 1)], selectors: "", space: "" };
static O2132: Operand = Operand { name: "id", optional: false, when: All(&[]), shape: Value(V2131)
    };
const C2133: Cond = All(&[C394, C32]);
static R2134: Rule = Rule { when: All(&[]), needs: C2133 };
static O2135: Operand = Operand { name: "payload", optional: false, when: All(&[]), shape: Value(V3)
    };
static F2136: &[Form] = &[Form { attached: 0, slots: &[], operands: &[&O2132], rules: &[&R2134] },
    Form { attached: 0, slots: &[&S178], operands: &[&O2132, &O2135], rules: &[&R2134] }];
const W2137: &[&str] = &[".width", ".height", ".depth", ".channel_data_type", ".channel_order",
    ".normalized_coords", ".array_size", ".num_mipmap_levels", ".num_samples", ".memory_layout",
    ".force_unnormalized_coords", ".filter_mode", ".addr_mode_0", ".addr_mode_1", ".addr_mode_2"];
static S2138: Slot = Slot::new(".query", "ImageQuery", false, false, W2137);
const C2139: Cond = Not(&Word(".force_unnormalized_coords"));
static O2140: Operand = Operand { name: "", optional: false, when: C2139, shape: Brackets(&[&O2049])
    };
static O2141: Operand = Operand { name: "sampler", optional: false, when: All(&[]), shape:
    Value(V1758) };
static O2142: Operand = Operand { name: "", optional: false, when:
    Word(".force_unnormalized_coords"), shape: Brackets(&[&O2141]) };
static R2143: Rule = Rule { when: Word(".force_unnormalized_coords"), needs: C2125 };
const C2144: Cond = Any(&[Word(".array_size"), Word(".num_mipmap_levels"), Word(".num_samples")]);
static R2145: Rule = Rule { when: C2144, needs: C1786 };
static R2146: Rule = Rule { when: Word(".num_mipmap_levels"), needs: C50 };
static R2147: Rule = Rule { when: Word(".num_samples"), needs: C22 };
static F2148: &[Form] = &[Form { attached: 0, slots: &[&S2138, &S18], operands: &[&O20, &O2140,
    &O2142], rules: &[&R2073, &R2075, &R2080, &R1776, &R1785, &R2143, &R2145, &R2146, &R2147,
    &R1788] }];
static S2149: Slot = Slot::new(".query", "ImageQuery", false, false, &[".width", ".height",
    ".depth"]);
static O2150: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2049]) };
static O2151: Operand = Operand { name: "lod", optional: false, when: All(&[]), shape: Value(V757)
    };
static R2152: Rule = Rule { when: All(&[]), needs: All(&[C49, C22]) };
static F2153: &[Form] = &[Form { attached: 0, slots: &[&S2149, &S18], operands: &[&O20, &O2150,
    &O2151], rules: &[&R2073, &R2152] }];
static S2154: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u32", ".s32"]);
static S2155: Slot = Slot::new(".operation", "Operation", true, false, &[".add", ".min", ".max"]);
const V2156: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2157: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2156) };
const V2158: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2159: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2158) };
const V2160: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2161: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2160) };
static O2162: Operand = Operand { name: "c", optional: true, when: All(&[]), shape: Value(V333) };
const C2163: Cond = Cond::Operand("d", Test::Is(Kinds(131072)));
const C2164: Cond = Any(&[C1581, C2163]);
const C2165: Cond = Cond::Operand("c", Test::Present);
static R2166: Rule = Rule { when: C2164, needs: C2165 };
static R2167: Rule = Rule { when: C1581, needs: Not(&C2163) };
static F2168: &[Form] = &[Form { attached: 0, slots: &[&S2154, &S794, &S795, &S27, &S2155],
    operands: &[&O2157, &O2159, &O2161, &O2162], rules: &[&R290, &R2166, &R2167] }];
static S2169: Slot = Slot::new(".operation", "Operation", true, false, &[".add"]);
const V2170: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "h[01] h10", space: "" };
static O2171: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2170) };
const V2172: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "h[0-3][0-3]", space: "" };
static O2173: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2172) };
const V2174: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "h[0-3][0-3]", space: "" };
static O2175: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2174) };
static O2176: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V827) };
const C2177: Cond = Not(&Word(".add"));
static R2178: Rule = Rule { when: Word(".sat"), needs: C2177 };
static F2179: &[Form] = &[Form { attached: 0, slots: &[&S2154, &S794, &S795, &S27, &S2169],
    operands: &[&O2171, &O2173, &O2175, &O2176], rules: &[&R1652, &R2178] }];
const V2180: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "b[0-3] b10 b2[01] b3[0-2] b210 b310 b32[01] b3210", space:
    "" };
static O2181: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2180) };
const V2182: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "b[0-7][0-7][0-7][0-7]", space: "" };
static O2183: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2182) };
const V2184: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "b[0-7][0-7][0-7][0-7]", space: "" };
static O2185: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2184) };
static F2186: &[Form] = &[Form { attached: 0, slots: &[&S2154, &S794, &S795, &S27, &S2169],
    operands: &[&O2181, &O2183, &O2185, &O2176], rules: &[&R1652, &R2178] }];
static S2187: Slot = Slot::new(".po", "", true, false, &[".po"]);
static S2188: Slot = Slot::new(".scale", "VideoScale", true, false, &[".shr7", ".shr15"]);
const V2189: Value = Value { role: In, kinds: Kinds(0x2003), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2190: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2189) };
const V2191: Value = Value { role: In, kinds: Kinds(0x2003), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2192: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2191) };
const V2193: Value = Value { role: In, kinds: Kinds(0x2003), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O2194: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V2193) };
const C2195: Cond = Cond::Operand("c", Test::Is(Kinds(8192)));
const C2196: Cond = Any(&[Word(".po"), C2195]);
const C2197: Cond = Cond::Operand("a", Test::Is(Kinds(8192)));
const C2198: Cond = Cond::Operand("b", Test::Is(Kinds(8192)));
const C2199: Cond = All(&[C2197, C2198]);
const C2200: Cond = All(&[Not(&C2197), Not(&C2198)]);
const C2201: Cond = Any(&[C2199, C2200]);
static R2202: Rule = Rule { when: C2196, needs: C2201 };
static R2203: Rule = Rule { when: Word(".po"), needs: Not(&C2195) };
static F2204: &[Form] = &[Form { attached: 0, slots: &[&S2154, &S794, &S795, &S2187, &S27, &S2188],
    operands: &[&O693, &O2190, &O2192, &O2194], rules: &[&R290, &R2202, &R2203] }];
static S2205: Slot = Slot::new(".sync", "", true, true, &[".sync"]);
static S2206: Slot = Slot::new(".mode", "VoteMode", false, false, &[".all", ".any", ".uni"]);
static O2207: Operand = Operand { name: "membermask", optional: false, when: Word(".sync"), shape:
    Value(V298) };
static R2208: Rule = Rule { when: All(&[]), needs: C211 };
static R2209: Rule = Rule { when: Word(".sync"), needs: C300 };
const C2210: Cond = Not(&Word(".sync"));
static R2211: Rule = Rule { when: C2210, needs: C1653 };
static S2212: Slot = Slot::new(".mode", "VoteMode", false, false, &[".ballot"]);
static F2213: &[Form] = &[Form { attached: 0, slots: &[&S2205, &S2206, &S103], operands: &[&O105,
    &O107, &O2207], rules: &[&R2208, &R2209, &R2211] }, Form { attached: 0, slots: &[&S2205, &S2212,
    &S18], operands: &[&O20, &O107, &O2207], rules: &[&R2208, &R2209, &R2211, &R290] }];
const W2214: &[&str] = &[".eq", ".ne", ".lt", ".le", ".gt", ".ge", ".lo", ".ls", ".hi", ".hs"];
static S2215: Slot = Slot::new(".comparison", "Comparison", false, false, W2214);
const C2216: Cond = Any(&[Word(".lo"), Word(".ls"), Word(".hi"), Word(".hs")]);
const C2217: Cond = Cond::Slot(".btype", &[".u32"]);
static R2218: Rule = Rule { when: C2216, needs: C2217 };
static F2219: &[Form] = &[Form { attached: 0, slots: &[&S794, &S795, &S2215, &S2155], operands:
    &[&O2157, &O2159, &O2161, &O2162], rules: &[&R290, &R2166, &R2167, &R2218] }];
static F2220: &[Form] = &[Form { attached: 0, slots: &[&S794, &S795, &S2215, &S2169], operands:
    &[&O2171, &O2173, &O2175, &O2176], rules: &[&R1652, &R2218] }];
static F2221: &[Form] = &[Form { attached: 0, slots: &[&S794, &S795, &S2215, &S2169], operands:
    &[&O2181, &O2183, &O2185, &O2176], rules: &[&R1652, &R2218] }];
static S2222: Slot = Slot::new(".btype", "ScalarType", false, false, &[".u32"]);
static F2223: &[Form] = &[Form { attached: 0, slots: &[&S2154, &S794, &S2222, &S27, &S319, &S2155],
    operands: &[&O2157, &O2159, &O2161, &O2162], rules: &[&R290, &R2166, &R2167] }];
const C2224: Cond = All(&[C37, C1098]);
static R2225: Rule = Rule { when: All(&[]), needs: C2224 };
static F2226: &[Form] = &[Form { attached: 0, slots: &[&S281, &S303], operands: &[], rules:
    &[&R2225] }];
const W2227: &[&str] = &[".m64n8k16", ".m64n16k16", ".m64n24k16", ".m64n32k16", ".m64n40k16",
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
static S2228: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2227);
static S2229: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f16", ".bf16"]);
const V2230: Value = Value { role: InOut, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Digits(".shape", "n"), '/', &Int(4))], spans: &[], selectors: "", space: ""
    };
static O2231: Operand = Operand { name: "d", optional: false, when: C1247, shape: Value(V2230) };
const V2232: Value = Value { role: InOut, kinds: Kinds(0x1), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Binary(&Digits(".shape", "n"), '/', &Int(2))], spans: &[], selectors: "", space: ""
    };
static O2233: Operand = Operand { name: "d", optional: false, when: Not(&C1247), shape: Value(V2232)
    };
static O2234: Operand = Operand { name: "metadata", optional: false, when: Word(".sp"), shape:
    Value(V568) };
const V2235: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2236: Operand = Operand { name: "selector", optional: false, when: Word(".sp"), shape:
    Value(V2235) };
const V2237: Value = Value { role: In, kinds: Kinds(0x1003), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2238: Operand = Operand { name: "scale_d", optional: false, when: All(&[]), shape:
    Value(V2237) };
const V2239: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".s32")], lengths:
    &[], spans: &[Span(-1, -1, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2240: Operand = Operand { name: "scale_a", optional: false, when: All(&[]), shape:
    Value(V2239) };
static O2241: Operand = Operand { name: "scale_b", optional: false, when: All(&[]), shape:
    Value(V2239) };
static O2242: Operand = Operand { name: "transpose_a", optional: false, when: All(&[]), shape:
    Value(V2235) };
static O2243: Operand = Operand { name: "transpose_b", optional: false, when: All(&[]), shape:
    Value(V2235) };
static R2244: Rule = Rule { when: Word(".sp"), needs: C1053 };
const C2245: Cond = Cond::Slot(".atype", &[".f16", ".bf16"]);
const C2246: Cond = AtMost(&Digits(".shape", "k"), &Int(32));
const C2247: Cond = AtMost(&Int(32), &Digits(".shape", "k"));
const C2248: Cond = All(&[Word(".sp"), C2246, C2247]);
const C2249: Cond = AtMost(&Digits(".shape", "k"), &Int(16));
const C2250: Cond = AtMost(&Int(16), &Digits(".shape", "k"));
const C2251: Cond = All(&[C1928, C2249, C2250]);
const C2252: Cond = Any(&[C2248, C2251]);
static R2253: Rule = Rule { when: C2245, needs: C2252 };
static R2254: Rule = Rule { when: C2245, needs: Same(".atype", ".btype") };
static R2255: Rule = Rule { when: Word(".bf16"), needs: Word(".f32") };
const C2256: Cond = Cond::Slot(".atype", &[".f16"]);
static O2257: Operand = Operand { name: "a", optional: false, when: C2256, shape: Value(V1254) };
const V2258: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2259: Operand = Operand { name: "a", optional: false, when: Word(".bf16"), shape:
    Value(V2258) };
const W2260: &[&str] = &[".m64n8k8", ".m64n16k8", ".m64n24k8", ".m64n32k8", ".m64n40k8",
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
static S2261: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2260);
static O2262: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2232) };
const C2263: Cond = Cond::Slot(".atype", &[".tf32"]);
const C2264: Cond = All(&[Word(".sp"), C2249, C2250]);
const C2265: Cond = AtMost(&Digits(".shape", "k"), &Int(8));
const C2266: Cond = AtMost(&Int(8), &Digits(".shape", "k"));
const C2267: Cond = All(&[C1928, C2265, C2266]);
const C2268: Cond = Any(&[C2264, C2267]);
static R2269: Rule = Rule { when: C2263, needs: C2268 };
const V2270: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2271: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2270) };
const W2272: &[&str] = &[".m64n8k32", ".m64n16k32", ".m64n24k32", ".m64n32k32", ".m64n40k32",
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
static S2273: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2272);
static S2274: Slot = Slot::new(".atype", "ScalarType", false, false, &[".e4m3", ".e5m2"]);
static S2275: Slot = Slot::new(".btype", "ScalarType", false, false, &[".e4m3", ".e5m2"]);
const C2276: Cond = Cond::Slot(".atype", &[".e4m3", ".e5m2", ".s8", ".u8"]);
const C2277: Cond = AtMost(&Digits(".shape", "k"), &Int(64));
const C2278: Cond = AtMost(&Int(64), &Digits(".shape", "k"));
const C2279: Cond = All(&[Word(".sp"), C2277, C2278]);
const C2280: Cond = All(&[C1928, C2246, C2247]);
const C2281: Cond = Any(&[C2279, C2280]);
static R2282: Rule = Rule { when: C2276, needs: C2281 };
const C2283: Cond = All(&[Word(".sp"), C2276]);
static R2284: Rule = Rule { when: C2283, needs: C1357 };
const W2285: &[&str] = &[".m64n8k32", ".m64n16k32", ".m64n24k32", ".m64n32k32", ".m64n48k32",
    ".m64n64k32", ".m64n80k32", ".m64n96k32", ".m64n112k32", ".m64n128k32", ".m64n144k32",
    ".m64n160k32", ".m64n176k32", ".m64n192k32", ".m64n208k32", ".m64n224k32", ".m64n240k32",
    ".m64n256k32", ".m64n8k64", ".m64n16k64", ".m64n24k64", ".m64n32k64", ".m64n48k64",
    ".m64n64k64", ".m64n80k64", ".m64n96k64", ".m64n112k64", ".m64n128k64", ".m64n144k64",
    ".m64n160k64", ".m64n176k64", ".m64n192k64", ".m64n208k64", ".m64n224k64", ".m64n240k64",
    ".m64n256k64"];
static S2286: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2285);
const C2287: Cond = All(&[Word(".s8"), Word(".u8")]);
static R2288: Rule = Rule { when: C2287, needs: C257 };
const W2289: &[&str] = &[".m64n8k256", ".m64n16k256", ".m64n24k256", ".m64n32k256", ".m64n48k256",
    ".m64n64k256", ".m64n80k256", ".m64n96k256", ".m64n112k256", ".m64n128k256", ".m64n144k256",
    ".m64n160k256", ".m64n176k256", ".m64n192k256", ".m64n208k256", ".m64n224k256", ".m64n240k256",
    ".m64n256k256"];
static S2290: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2289);
static S2291: Slot = Slot::new(".bit_operation", "Operation", false, false, &[".and"]);
static F2292: &[Form] = &[Form { attached: 0, slots: &[&S1901, &S281, &S303, &S2228, &S1242, &S66,
    &S2229], operands: &[&O2231, &O2233, &O1911, &O1912, &O2234, &O2236, &O2238, &O2240, &O2241,
    &O2242, &O2243], rules: &[&R2225, &R2244, &R2253, &R2254, &R2255] }, Form { attached: 0, slots:
    &[&S1901, &S281, &S303, &S2228, &S1242, &S66, &S2229], operands: &[&O2231, &O2233, &O2257,
    &O2259, &O1912, &O2234, &O2236, &O2238, &O2240, &O2241, &O2243], rules: &[&R2225, &R2244,
    &R2253, &R2254, &R2255] }, Form { attached: 0, slots: &[&S1901, &S281, &S303, &S2261, &S1298,
    &S1311, &S1312], operands: &[&O2262, &O1911, &O1912, &O2234, &O2236, &O2238, &O2240, &O2241],
    rules: &[&R2225, &R2244, &R2269] }, Form { attached: 0, slots: &[&S1901, &S281, &S303, &S2261,
    &S1298, &S1311, &S1312], operands: &[&O2262, &O2271, &O1912, &O2234, &O2236, &O2238, &O2240,
    &O2241], rules: &[&R2225, &R2244, &R2269] }, Form { attached: 0, slots: &[&S1901, &S281, &S303,
    &S2273, &S1242, &S2274, &S2275], operands: &[&O2231, &O2233, &O1911, &O1912, &O2234, &O2236,
    &O2238, &O2240, &O2241], rules: &[&R2225, &R2244, &R2282, &R2284] }, Form { attached: 0, slots:
    &[&S1901, &S281, &S303, &S2273, &S1242, &S2274, &S2275], operands: &[&O2231, &O2233, &O1381,
    &O1912, &O2234, &O2236, &O2238, &O2240, &O2241], rules: &[&R2225, &R2244, &R2282, &R2284] },
    Form { attached: 0, slots: &[&S1901, &S281, &S303, &S2286, &S81, &S1396, &S1397, &S1398],
    operands: &[&O2262, &O1911, &O1912, &O2234, &O2236, &O2238], rules: &[&R2225, &R2244, &R2282,
    &R2288, &R2284] }, Form { attached: 0, slots: &[&S1901, &S281, &S303, &S2286, &S81, &S1396,
    &S1397, &S1398], operands: &[&O2262, &O1381, &O1912, &O2234, &O2236, &O2238], rules: &[&R2225,
    &R2244, &R2282, &R2288, &R2284] }, Form { attached: 0, slots: &[&S281, &S303, &S2290, &S1396,
    &S1423, &S1424, &S2291, &S292], operands: &[&O2262, &O1911, &O1912, &O2238], rules: &[&R2225] },
    Form { attached: 0, slots: &[&S281, &S303, &S2290, &S1396, &S1423, &S1424, &S2291, &S292],
    operands: &[&O2262, &O1381, &O1912, &O2238], rules: &[&R2225] }];
const V2293: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 2147483647, 1)], selectors: "", space: "" };
static O2294: Operand = Operand { name: "pending", optional: false, when: All(&[]), shape:
    Value(V2293) };
static F2295: &[Form] = &[Form { attached: 0, slots: &[&S281, &S303], operands: &[&O2294], rules:
    &[&R2225] }];
static S2296: Slot = Slot::new(".layout", "MatrixLayout", false, false, &[".row", ".col"]);
const W2297: &[&str] = &[".m16n16k16", ".m8n32k16", ".m32n8k16", ".m16n16k8", ".m8n8k4", ".m8n8k32",
    ".m8n8k128"];
static S2298: Slot = Slot::new(".shape", "MatrixShape", false, false, W2297);
static S2299: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global", ".shared",
    ".shared::cta"]);
const W2300: &[&str] = &[".f16", ".bf16", ".tf32", ".f64", ".s8", ".u8", ".s4", ".u4", ".b1"];
static S2301: Slot = Slot::new(".type", "ScalarType", false, false, W2300);
const V2302: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
static O2303: Operand = Operand { name: "r", optional: false, when: Word(".f16"), shape:
    Value(V2302) };
const V2304: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".f64")],
    lengths: &[Int(1)], spans: &[], selectors: "", space: "" };
static O2305: Operand = Operand { name: "r", optional: false, when: Word(".f64"), shape:
    Value(V2304) };
const V2306: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
const C2307: Cond = Not(&Word(".f16"));
const C2308: Cond = Not(&Word(".f64"));
const C2309: Cond = All(&[C2307, C2308]);
static O2310: Operand = Operand { name: "r", optional: false, when: C2309, shape: Value(V2306) };
static O2311: Operand = Operand { name: "stride", optional: true, when: All(&[]), shape: Value(V333)
    };
static R2312: Rule = Rule { when: All(&[]), needs: C193 };
static R2313: Rule = Rule { when: C244, needs: Word(".aligned") };
static R2314: Rule = Rule { when: Word(".aligned"), needs: C244 };
const C2315: Cond = Any(&[Word(".m8n32k16"), Word(".m32n8k16")]);
const C2316: Cond = Since(Version::new(6, 1));
static R2317: Rule = Rule { when: C2315, needs: C2316 };
const C2318: Cond = Any(&[Word(".s8"), Word(".u8")]);
const C2319: Cond = All(&[C244, C760]);
static R2320: Rule = Rule { when: C2318, needs: C2319 };
const C2321: Cond = Any(&[Word(".m8n8k32"), Word(".m8n8k128")]);
static R2322: Rule = Rule { when: C2321, needs: C770 };
const C2323: Cond = Any(&[Word(".bf16"), Word(".m16n16k8"), Word(".m8n8k4")]);
static R2324: Rule = Rule { when: C2323, needs: All(&[C14, C15]) };
const C2325: Cond = Any(&[Word(".f16"), Word(".bf16"), Word(".s8"), Word(".u8")]);
const W2326: &[&str] = &[".m16n16k16", ".m8n32k16", ".m32n8k16"];
const C2327: Cond = Cond::Slot(".shape", W2326);
static R2328: Rule = Rule { when: C2325, needs: C2327 };
static R2329: Rule = Rule { when: Word(".tf32"), needs: Word(".m16n16k8") };
static R2330: Rule = Rule { when: Word(".f64"), needs: Word(".m8n8k4") };
const C2331: Cond = Any(&[Word(".s4"), Word(".u4")]);
static R2332: Rule = Rule { when: C2331, needs: Word(".m8n8k32") };
static R2333: Rule = Rule { when: Word(".b1"), needs: Word(".m8n8k128") };
const C2334: Cond = Any(&[Word(".s4"), Word(".u4"), Word(".b1")]);
static R2335: Rule = Rule { when: C2334, needs: Word(".row") };
static F2336: &[Form] = &[Form { attached: 0, slots: &[&S281, &S303, &S2296, &S2298, &S2299,
    &S2301], operands: &[&O2303, &O2305, &O2310, &O1075, &O2311], rules: &[&R189, &R2312, &R2313,
    &R2314, &R2317, &R2320, &R2322, &R2324, &R2328, &R2329, &R2330, &R2332, &R2333, &R2335] }];
const V2337: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2338: Operand = Operand { name: "r", optional: false, when: C2309, shape: Value(V2337) };
static R2339: Rule = Rule { when: C2334, needs: Word(".col") };
static F2340: &[Form] = &[Form { attached: 0, slots: &[&S281, &S303, &S2296, &S2298, &S2299,
    &S2301], operands: &[&O2303, &O2305, &O2338, &O1075, &O2311], rules: &[&R189, &R2312, &R2313,
    &R2314, &R2317, &R2320, &R2322, &R2324, &R2328, &R2329, &R2330, &R2332, &R2333, &R2339] }];
static S2341: Slot = Slot::new(".type", "ScalarType", false, false, &[".f16", ".f32", ".s32",
    ".f64"]);
static O2342: Operand = Operand { name: "r", optional: false, when: Word(".f16"), shape:
    Value(V1268) };
const V2343: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Slot(".type")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
static O2344: Operand = Operand { name: "r", optional: false, when: C2307, shape: Value(V2343) };
static R2345: Rule = Rule { when: Word(".s32"), needs: C2319 };
const C2346: Cond = Any(&[Word(".m16n16k8"), Word(".m8n8k4")]);
static R2347: Rule = Rule { when: C2346, needs: All(&[C14, C15]) };
static R2348: Rule = Rule { when: Word(".m8n8k4"), needs: Word(".f64") };
static R2349: Rule = Rule { when: Word(".m16n16k8"), needs: Word(".f32") };
static R2350: Rule = Rule { when: C2321, needs: Word(".s32") };
static F2351: &[Form] = &[Form { attached: 0, slots: &[&S281, &S303, &S2296, &S2298, &S2299,
    &S2341], operands: &[&O2342, &O2344, &O1075, &O2311], rules: &[&R189, &R2312, &R2313, &R2314,
    &R2317, &R2345, &R2322, &R2347, &R2330, &R2348, &R2349, &R2350] }];
static S2352: Slot = Slot::new(".shape", "MatrixShape", false, false, W2326);
const V2353: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
static O2354: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2353) };
static O2355: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2353) };
static R2356: Rule = Rule { when: Word(".satfinite"), needs: Not(&C10) };
const V2357: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2358: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2357) };
const V2359: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2360: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2359) };
const C2361: Cond = Any(&[Word(".s8"), Word(".u8"), Word(".s32")]);
static R2362: Rule = Rule { when: C2361, needs: C2319 };
static R2363: Rule = Rule { when: All(&[]), needs: Same(".atype", ".btype") };
static R2364: Rule = Rule { when: Word(".bf16"), needs: All(&[C14, C15]) };
static S2365: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n16k8"]);
static R2366: Rule = Rule { when: Word(".m16n16k8"), needs: All(&[C14, C15]) };
const V2367: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f64")], lengths:
    &[Int(1)], spans: &[], selectors: "", space: "" };
static O2368: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2367) };
static O2369: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2367) };
static R2370: Rule = Rule { when: Word(".m8n8k4"), needs: All(&[C14, C15]) };
static S2371: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8k32"]);
static R2372: Rule = Rule { when: Word(".m8n8k32"), needs: C770 };
static S2373: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8k128"]);
static R2374: Rule = Rule { when: Word(".m8n8k128"), needs: C770 };
static F2375: &[Form] = &[Form { attached: 0, slots: &[&S281, &S303, &S1240, &S1241, &S2352, &S1242,
    &S1245, &S81], operands: &[&O1269, &O1271, &O2354, &O2355, &O1278, &O1280], rules: &[&R2312,
    &R2313, &R2314, &R2317, &R2356] }, Form { attached: 0, slots: &[&S281, &S303, &S1240, &S1241,
    &S2352, &S1396, &S1397, &S1398, &S1399, &S81], operands: &[&O1302, &O2358, &O2360, &O1307],
    rules: &[&R2312, &R2313, &R2314, &R2317, &R2362, &R2363] }, Form { attached: 0, slots: &[&S281,
    &S303, &S1240, &S1241, &S2352, &S1298, &S1299, &S1300, &S1301], operands: &[&O1302, &O2358,
    &O2360, &O1307], rules: &[&R2312, &R2313, &R2314, &R2317, &R2364] }, Form { attached: 0, slots:
    &[&S281, &S303, &S1240, &S1241, &S2365, &S1298, &S1311, &S1312, &S1301], operands: &[&O1302,
    &O2358, &O2360, &O1307], rules: &[&R2312, &R2313, &R2314, &R2366] }, Form { attached: 0, slots:
    &[&S281, &S303, &S1240, &S1241, &S1239, &S1321, &S1322, &S1323, &S1324, &S52], operands:
    &[&O1302, &O2368, &O2369, &O1307], rules: &[&R2312, &R2313, &R2314, &R2370] }, Form { attached:
    0, slots: &[&S281, &S303, &S1266, &S1267, &S2371, &S1396, &S1413, &S1414, &S1399, &S81],
    operands: &[&O1302, &O2358, &O2360, &O1307], rules: &[&R2312, &R2313, &R2314, &R2345, &R2372,
    &R2363] }, Form { attached: 0, slots: &[&S281, &S303, &S1266, &S1267, &S2373, &S1396, &S1423,
    &S1424, &S1399, &S1425, &S292], operands: &[&O1302, &O2358, &O2360, &O1307], rules: &[&R2312,
    &R2313, &R2314, &R2345, &R2374, &R1428] }];
static O2376: Operand = Operand { name: "r", optional: false, when: Word(".f16"), shape:
    Value(V1277) };
const V2377: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".type")], lengths:
    &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))], spans:
    &[], selectors: "", space: "" };
static O2378: Operand = Operand { name: "r", optional: false, when: C2307, shape: Value(V2377) };
static F2379: &[Form] = &[Form { attached: 0, slots: &[&S281, &S303, &S2296, &S2298, &S2299,
    &S2341], operands: &[&O1075, &O2376, &O2378, &O2311], rules: &[&R189, &R2312, &R2313, &R2314,
    &R2317, &R2345, &R2322, &R2347, &R2330, &R2348, &R2349, &R2350] }];
const C2380: Cond = All(&[C197, C50]);
const C2381: Cond = All(&[C963, C1109]);
const C2382: Cond = All(&[C218, C22]);
const C2383: Cond = All(&[C322, C15]);
const C2384: Cond = All(&[C1786, C50]);
const C2385: Cond = All(&[C37, C1109]);
}
