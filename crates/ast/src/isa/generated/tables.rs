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
        C1755, summary: "The thread's lane in its warp." },
    Register { name: "%warpid", count: 0, section: "10.4", types: &[".u32"], vector: false, needs:
        C1755, summary: "The warp's present slot in its multiprocessor." },
    Register { name: "%nwarpid", count: 0, section: "10.5", types: &[".u32"], vector: false, needs:
        C205, summary: "The number of warp slots." },
    Register { name: "%ctaid", count: 0, section: "10.6", types: &[".u32", ".u16"], vector: true,
        needs: All(&[]), summary: "The CTA's index in its grid." },
    Register { name: "%nctaid", count: 0, section: "10.7", types: &[".u32", ".u16"], vector: true,
        needs: All(&[]), summary: "The size of the grid, in CTAs." },
    Register { name: "%smid", count: 0, section: "10.8", types: &[".u32"], vector: false, needs:
        C1755, summary: "The multiprocessor that the thread runs on." },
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
        needs: C2389, summary: "The high half of the cycle counter." },
    Register { name: "%clock64", count: 0, section: "10.24", types: &[".u64"], vector: false, needs:
        C205, summary: "The cycle counter." },
    Register { name: "%pm#", count: 4, section: "10.25", types: &[".u32"], vector: false, needs:
        C1755, summary: "A performance counter." },
    Register { name: "%pm4", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1132, summary: "A performance counter." },
    Register { name: "%pm5", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1132, summary: "A performance counter." },
    Register { name: "%pm6", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1132, summary: "A performance counter." },
    Register { name: "%pm7", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1132, summary: "A performance counter." },
    Register { name: "%pm#_64", count: 8, section: "10.26", types: &[".u64"], vector: false, needs:
        C2390, summary: "A 64-bit performance counter." },
    Register { name: "%envreg#", count: 32, section: "10.27", types: &[".b32"], vector: false,
        needs: All(&[]), summary: "A value that the driver sets before the launch." },
    Register { name: "%globaltimer", count: 0, section: "10.28", types: &[".u64"], vector: false,
        needs: C2391, summary: "A timer in nanoseconds." },
    Register { name: "%globaltimer_lo", count: 0, section: "10.28", types: &[".u32"], vector: false,
        needs: C2391, summary: "The low half of `%globaltimer`." },
    Register { name: "%globaltimer_hi", count: 0, section: "10.28", types: &[".u32"], vector: false,
        needs: C2391, summary: "The high half of `%globaltimer`." },
    Register { name: "%reserved_smem_offset_begin", count: 0, section: "10.29", types: &[".b32"],
        vector: false, needs: C2392, summary: "Where the system's part of shared memory starts." },
    Register { name: "%reserved_smem_offset_end", count: 0, section: "10.29", types: &[".b32"],
        vector: false, needs: C2392, summary: "Where the system's part of shared memory ends." },
    Register { name: "%reserved_smem_offset_cap", count: 0, section: "10.29", types: &[".b32"],
        vector: false, needs: C2392, summary: "The size of the system's part of shared memory." },
    Register { name: "%reserved_smem_offset_#", count: 2, section: "10.29", types: &[".b32"],
        vector: false, needs: C2392, summary: "An offset into the system's part of shared memory."
        },
    Register { name: "%total_smem_size", count: 0, section: "10.30", types: &[".u32"], vector:
        false, needs: C2393, summary: "The CTA's shared memory in bytes, without the system's part."
        },
    Register { name: "%aggr_smem_size", count: 0, section: "10.31", types: &[".u32"], vector: false,
        needs: C268, summary: "The CTA's shared memory in bytes, with the system's part." },
    Register { name: "%dynamic_smem_size", count: 0, section: "10.32", types: &[".u32"], vector:
        false, needs: C2393, summary: "The bytes of shared memory that the launch asked for." },
    Register { name: "%current_graph_exec", count: 0, section: "10.33", types: &[".u64"], vector:
        false, needs: C2394, summary: "The device graph that is running, or 0." },
    Register { name: "%perctamemoryoffset", count: 0, section: "10", types: &[".u64"], vector:
        false, needs: All(&[C74, C15]), summary: "Where the CTA's own part of global memory starts."
        },
    Register { name: "%perctamemorysize", count: 0, section: "10", types: &[".u64"], vector: false,
        needs: All(&[C74, C15]), summary: "The size of the CTA's own part of global memory." },
    Register { name: "%locality_domain_id", count: 0, section: "10", types: &[".u32"], vector:
        false, needs: C818, summary: "The locality domain of the multiprocessor." },
    Register { name: "%locality_domain_supplemental_sm", count: 0, section: "10", types: &[".u32"],
        vector: false, needs: C818, summary:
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
    Instruction { name: "cvt.pack", sections: "9.7.9.23", forms: F775, summary:
        "Narrows two integers with saturation, and packs them into one register." },
    Instruction { name: "cvta", sections: "9.7.9.21", forms: F787, summary:
        "Converts between an address in a state space and a generic address." },
    Instruction { name: "discard", sections: "9.7.9.18", forms: F788, summary:
        "Drops a range from the cache without writing it back." },
    Instruction { name: "div", sections: "9.7.1.9 9.7.3.8", forms: F796, summary:
        "Divides `a` by `b`." },
    Instruction { name: "dp2a", sections: "9.7.1.25", forms: F803, summary:
        "Adds the dot product of two 16-bit values and two bytes to `c`." },
    Instruction { name: "dp4a", sections: "9.7.1.24", forms: F804, summary:
        "Adds the dot product of four pairs of bytes to `c`." },
    Instruction { name: "elect", sections: "9.7.14.15", forms: F809, summary:
        "Chooses one thread out of a set in the warp." },
    Instruction { name: "ex2", sections: "9.7.3.21 9.7.4.10", forms: F812, summary:
        "Gives 2 to the power of `a`." },
    Instruction { name: "exit", sections: "9.7.13.7", forms: F813, summary: "Ends the thread." },
    Instruction { name: "fabric.submit", sections: "9.7.10.5.5", forms: F817, summary:
        "Sends off the fabric operations that the thread has started." },
    Instruction { name: "fabric.submit.commit_group", sections: "9.7.10.5.5", forms: F820, summary:
        "Sends off the fabric operations that the thread has started, as a group to wait for." },
    Instruction { name: "fabric.try_atom.async", sections: "9.7.10.5", forms: F850, summary:
        "Starts an atomic operation on another device, with its operand and result in shared memory."
        },
    Instruction { name: "fabric.try_get.async", sections: "9.7.10.5.1", forms: F852, summary:
        "Starts a copy from another device into shared memory." },
    Instruction { name: "fabric.try_get.async.tensor", sections: "9.7.10.5", forms: F858, summary:
        "Starts a copy of a tile of a tensor from another device into shared memory." },
    Instruction { name: "fabric.try_pullred.async", sections: "9.7.10.5.4", forms: F880, summary:
        "Starts fetching a block from several devices, combined into one in shared memory." },
    Instruction { name: "fabric.try_put.async", sections: "9.7.10.5.2", forms: F887, summary:
        "Starts a copy from shared memory to another device, or to several." },
    Instruction { name: "fabric.try_put.async.tensor", sections: "9.7.10.5", forms: F889, summary:
        "Starts a copy of a tile from shared memory to a tensor on another device, or on several."
        },
    Instruction { name: "fabric.try_red.async", sections: "9.7.10.5.3", forms: F892, summary:
        "Starts combining a block of shared memory into one on another device, or on several." },
    Instruction { name: "fabric.try_red.async.tensor", sections: "9.7.10.5", forms: F893, summary:
        "Starts combining a tile in shared memory into a tensor on another device, or on several."
        },
    Instruction { name: "fabric.wait", sections: "9.7.10.5.6", forms: F898, summary:
        "Waits until submitted fabric operations have read their shared memory, but for `pending` groups."
        },
    Instruction { name: "fence", sections: "9.7.14.4", forms: F937, summary:
        "Orders memory accesses between threads or between proxies." },
    Instruction { name: "fma", sections: "9.7.3.6 9.7.4.4 9.7.5.3", forms: F951, summary:
        "Multiplies `a` by `b` and adds `c`, rounding once." },
    Instruction { name: "fns", sections: "9.7.1.18", forms: F955, summary:
        "Finds the n-th set bit, counting from bit `base`." },
    Instruction { name: "getctarank", sections: "9.7.9.25", forms: F957, summary:
        "Gives the rank of the CTA whose shared memory holds an address." },
    Instruction { name: "griddepcontrol", sections: "9.7.14.14", forms: F959, summary:
        "Lets dependent grids start, or waits for those that this one needs." },
    Instruction { name: "isspacep", sections: "9.7.9.20", forms: F962, summary:
        "Tests whether a generic address points into a state space." },
    Instruction { name: "istypep", sections: "9.7.11.6", forms: F968, summary:
        "Tests whether a handle refers to a texture, a sampler or a surface." },
    Instruction { name: "ld", sections: "9.7.9.8 9.7.9.9", forms: F1068, summary:
        "Loads from memory." },
    Instruction { name: "ldmatrix", sections: "9.7.15.5.15", forms: F1104, summary:
        "Loads matrices from shared memory into a warp's registers, a row from each address." },
    Instruction { name: "ldu", sections: "9.7.9.10", forms: F1107, summary:
        "Loads read-only data from an address that the whole warp shares." },
    Instruction { name: "lg2", sections: "9.7.3.20", forms: F1108, summary:
        "Gives the logarithm to base 2." },
    Instruction { name: "lop3", sections: "9.7.8.6", forms: F1122, summary:
        "Applies any logical function of three inputs, given by its truth table." },
    Instruction { name: "mad", sections: "9.7.1.4 9.7.2.5 9.7.3.7", forms: F1139, summary:
        "Multiplies `a` by `b` and adds `c`." },
    Instruction { name: "mad24", sections: "9.7.1.7", forms: F1144, summary:
        "Multiplies two 24-bit integers and adds `c`." },
    Instruction { name: "madc", sections: "9.7.2.6", forms: F1145, summary:
        "Multiplies `a` by `b`, and adds `c` and the carry flag." },
    Instruction { name: "mapa", sections: "9.7.9.24", forms: F1146, summary:
        "Gives the address of the same shared variable in another CTA." },
    Instruction { name: "match", sections: "9.7.14.11", forms: F1152, summary:
        "Finds the threads of the warp that hold the same value." },
    Instruction { name: "max", sections: "9.7.1.14 9.7.3.12 9.7.4.8", forms: F1176, summary:
        "Gives the largest operand." },
    Instruction { name: "mbarrier.arrive", sections: "9.7.14.16.16", forms: F1202, summary:
        "Arrives at an mbarrier." },
    Instruction { name: "mbarrier.arrive_drop", sections: "9.7.14.16.17", forms: F1203, summary:
        "Arrives at an mbarrier, and leaves it for all later phases." },
    Instruction { name: "mbarrier.check_layout", sections: "9.7.14.16.21", forms: F1207, summary:
        "Tests whether an mbarrier has the given layout." },
    Instruction { name: "mbarrier.complete_tx", sections: "9.7.14.16.15", forms: F1208, summary:
        "Tells an mbarrier that transactions are done." },
    Instruction { name: "mbarrier.expect_tx", sections: "9.7.14.16.14", forms: F1208, summary:
        "Raises the number of transactions that an mbarrier waits for." },
    Instruction { name: "mbarrier.init", sections: "9.7.14.16.12", forms: F1212, summary:
        "Sets up an mbarrier that expects `count` arrivals." },
    Instruction { name: "mbarrier.inval", sections: "9.7.14.16.13", forms: F1213, summary:
        "Ends the life of an mbarrier." },
    Instruction { name: "mbarrier.pending_count", sections: "9.7.14.16.20", forms: F1217, summary:
        "Reads the number of pending arrivals out of an mbarrier's state." },
    Instruction { name: "mbarrier.test_wait", sections: "9.7.14.16.19", forms: F1239, summary:
        "Tests whether a phase of an mbarrier is over." },
    Instruction { name: "mbarrier.try_wait", sections: "9.7.14.16.19", forms: F1241, summary:
        "Waits for a limited time for a phase of an mbarrier to end." },
    Instruction { name: "membar", sections: "9.7.14.4", forms: F1246, summary:
        "Orders memory accesses, in the style from before `fence`." },
    Instruction { name: "min", sections: "9.7.1.13 9.7.3.11 9.7.4.7", forms: F1176, summary:
        "Gives the smallest operand." },
    Instruction { name: "mma", sections: "9.7.15.5.14 9.7.15.6.3", forms: F1439, summary:
        "Computes `a * b + c` on matrices that are spread over a warp, where `a` may be sparse." },
    Instruction { name: "mov", sections: "9.7.9.3 9.7.9.4", forms: F1462, summary:
        "Copies a value or an address, or packs or unpacks a vector." },
    Instruction { name: "movmatrix", sections: "9.7.15.5.17", forms: F1466, summary:
        "Transposes a matrix that is spread over a warp's registers." },
    Instruction { name: "mul", sections: "9.7.1.3 9.7.3.5 9.7.4.3", forms: F1472, summary:
        "Multiplies two numbers." },
    Instruction { name: "mul24", sections: "9.7.1.6", forms: F1473, summary:
        "Multiplies two 24-bit integers." },
    Instruction { name: "multimem.cp.async.bulk", sections: "9.7.9.26.4.4", forms: F1476, summary:
        "Starts a copy of a block of shared memory to all the places of a multimem address." },
    Instruction { name: "multimem.cp.reduce.async.bulk", sections: "9.7.9.26.4.5", forms: F1477,
        summary:
        "Starts combining a block of shared memory into all the places of a multimem address." },
    Instruction { name: "multimem.ld_reduce", sections: "9.7.9.15", forms: F1511, summary:
        "Loads from all the places of a multimem address, and combines the values." },
    Instruction { name: "multimem.red", sections: "9.7.9.15", forms: F1519, summary:
        "Combines a value into all the places of a multimem address." },
    Instruction { name: "multimem.red.async", sections: "9.7.14.8", forms: F1522, summary:
        "Starts a releasing addition to all the places of a multimem address." },
    Instruction { name: "multimem.st", sections: "9.7.9.15", forms: F1524, summary:
        "Stores to all the places of a multimem address." },
    Instruction { name: "multimem.st.async", sections: "9.7.9.13", forms: F1529, summary:
        "Starts a releasing store to all the places of a multimem address." },
    Instruction { name: "nanosleep", sections: "9.7.20.2", forms: F1533, summary:
        "Suspends the thread for about `t` nanoseconds." },
    Instruction { name: "neg", sections: "9.7.1.12 9.7.3.10 9.7.4.5", forms: F1538, summary:
        "Changes the sign." },
    Instruction { name: "not", sections: "9.7.8.4", forms: F1539, summary: "Inverts every bit." },
    Instruction { name: "or", sections: "9.7.8.2", forms: F109, summary:
        "Gives the bits that are set in either operand." },
    Instruction { name: "pmevent", sections: "9.7.20.3", forms: F1545, summary:
        "Triggers performance-monitor events." },
    Instruction { name: "popc", sections: "9.7.1.15", forms: F385, summary:
        "Counts the bits that are set." },
    Instruction { name: "prefetch", sections: "9.7.9.16", forms: F1554, summary:
        "Brings the line at an address into a cache." },
    Instruction { name: "prefetchu", sections: "9.7.9.16", forms: F1558, summary:
        "Brings the line at an address into the uniform cache." },
    Instruction { name: "prmt", sections: "9.7.9.7", forms: F1561, summary:
        "Picks four bytes out of the eight in `a` and `b`." },
    Instruction { name: "rcp", sections: "9.7.3.13 9.7.3.14", forms: F1562, summary:
        "Gives 1 divided by `a`." },
    Instruction { name: "red", sections: "9.7.14.6", forms: F1563, summary:
        "Changes a value in memory atomically." },
    Instruction { name: "red.async", sections: "9.7.14.7", forms: F1569, summary:
        "Starts an atomic change of a value in memory, and does not wait for it." },
    Instruction { name: "redux", sections: "9.7.14.13", forms: F1572, summary:
        "Reduces a value across the warp." },
    Instruction { name: "rem", sections: "9.7.1.10", forms: F1573, summary:
        "Gives the remainder of `a` divided by `b`." },
    Instruction { name: "ret", sections: "9.7.13.6", forms: F1574, summary:
        "Returns from a function, or ends the thread in a kernel." },
    Instruction { name: "rsqrt", sections: "9.7.3.16 9.7.3.17", forms: F1578, summary:
        "Gives 1 divided by the square root." },
    Instruction { name: "sad", sections: "9.7.1.8", forms: F1579, summary:
        "Adds the distance between `a` and `b` to `c`." },
    Instruction { name: "selp", sections: "9.7.6.3", forms: F1580, summary:
        "Gives `a` if `c` is true, or else `b`." },
    Instruction { name: "set", sections: "9.7.6.1 9.7.7.1", forms: F1632, summary:
        "Compares two numbers, and gives the result as a number." },
    Instruction { name: "setmaxnreg", sections: "9.7.20.5", forms: F1638, summary:
        "Changes how many registers each thread of the warp owns." },
    Instruction { name: "setp", sections: "9.7.6.2 9.7.7.2", forms: F1654, summary:
        "Compares two numbers, and gives the result as a predicate." },
    Instruction { name: "shf", sections: "9.7.8.7", forms: F1656, summary:
        "Shifts the 64 bits of `b` and `a` together, and keeps 32 of them." },
    Instruction { name: "shfl", sections: "9.7.9.5 9.7.9.6", forms: F1663, summary:
        "Reads a register of another thread in the warp." },
    Instruction { name: "shl", sections: "9.7.8.8", forms: F1664, summary: "Shifts left." },
    Instruction { name: "shr", sections: "9.7.8.9", forms: F1666, summary:
        "Shifts right, filling with the sign if the type has one." },
    Instruction { name: "sin", sections: "9.7.3.18", forms: F396, summary: "Gives the sine." },
    Instruction { name: "slct", sections: "9.7.6.4", forms: F1670, summary:
        "Gives `a` if `c` is not negative, or else `b`." },
    Instruction { name: "spcompress", sections: "9.7.9", forms: F1684, summary:
        "Keeps two of every four elements of a vector, and notes which." },
    Instruction { name: "spdecompress", sections: "9.7.9", forms: F1703, summary:
        "Puts the elements of a compressed vector back in their places, with zeros between them." },
    Instruction { name: "sqrt", sections: "9.7.3.15", forms: F1704, summary:
        "Gives the square root." },
    Instruction { name: "st", sections: "9.7.9.11", forms: F1727, summary: "Stores to memory." },
    Instruction { name: "st.async", sections: "9.7.9.12", forms: F1734, summary:
        "Starts a store, and does not wait for it." },
    Instruction { name: "st.bulk", sections: "9.7.9.14", forms: F1742, summary:
        "Fills a range of shared memory with zeros." },
    Instruction { name: "stackrestore", sections: "9.7.18.2", forms: F1745, summary:
        "Sets the stack pointer to a saved value." },
    Instruction { name: "stacksave", sections: "9.7.18.1", forms: F1746, summary:
        "Reads the stack pointer." },
    Instruction { name: "stmatrix", sections: "9.7.15.5.16", forms: F1751, summary:
        "Stores matrices from a warp's registers to shared memory, a row to each address." },
    Instruction { name: "sub", sections: "9.7.1.2 9.7.2.3 9.7.3.4 9.7.4.2 9.7.5.2", forms: F1757,
        summary: "Subtracts `b` from `a`." },
    Instruction { name: "subc", sections: "9.7.2.4", forms: F1758, summary:
        "Subtracts `b` and the borrow flag from `a`." },
    Instruction { name: "suld.b", sections: "9.7.12.1", forms: F1788, summary:
        "Loads unformatted data from a surface." },
    Instruction { name: "suq", sections: "9.7.12.4", forms: F1797, summary:
        "Reads a property of a surface." },
    Instruction { name: "sured.b", sections: "9.7.12.3", forms: F1816, summary:
        "Combines a value with the one at a byte address in a surface." },
    Instruction { name: "sured.p", sections: "9.7.12.3", forms: F1818, summary:
        "Combines a value with a sample of a surface, as the type that the surface's format gives."
        },
    Instruction { name: "sust.b", sections: "9.7.12.2", forms: F1821, summary:
        "Stores unformatted data to a surface." },
    Instruction { name: "sust.p", sections: "9.7.12.2", forms: F1825, summary:
        "Stores a sample to a surface, converted to the surface's format." },
    Instruction { name: "szext", sections: "9.7.1.22", forms: F1826, summary:
        "Extends the low `b` bits with zeros or with their sign." },
    Instruction { name: "tanh", sections: "9.7.3.22 9.7.4.9", forms: F1831, summary:
        "Gives the hyperbolic tangent." },
    Instruction { name: "tcgen05.alloc", sections: "9.7.17.7.1", forms: F1845, summary:
        "Reserves columns of tensor memory, and writes their address to `dst`." },
    Instruction { name: "tcgen05.commit", sections: "9.7.17.12.1", forms: F1850, summary:
        "Makes an mbarrier count an arrival when the thread's `tcgen05` operations are done." },
    Instruction { name: "tcgen05.cp", sections: "9.7.17.9.2", forms: F1869, summary:
        "Starts a copy of a matrix from shared memory to tensor memory." },
    Instruction { name: "tcgen05.dealloc", sections: "9.7.17.7.1", forms: F1871, summary:
        "Frees columns of tensor memory." },
    Instruction { name: "tcgen05.fence::after_thread_sync", sections: "9.7.17.11.1", forms: F1872,
        summary: "Orders later `tcgen05` operations after a synchronisation of threads." },
    Instruction { name: "tcgen05.fence::before_thread_sync", sections: "9.7.17.11.1", forms: F1872,
        summary: "Orders earlier `tcgen05` operations before a synchronisation of threads." },
    Instruction { name: "tcgen05.ld", sections: "9.7.17.8.3", forms: F1886, summary:
        "Starts a warp's load from tensor memory into registers." },
    Instruction { name: "tcgen05.ld.red", sections: "9.7.17.8.3", forms: F1898, summary:
        "Starts a warp's load from tensor memory, and finds each thread's least or greatest value."
        },
    Instruction { name: "tcgen05.ld.red.spcompress", sections: "9.7.17.8.3", forms: F1907, summary:
        "Starts a warp's load that keeps two of every four values, and finds the least or greatest of all."
        },
    Instruction { name: "tcgen05.ld.spcompress", sections: "9.7.17.8.3", forms: F1908, summary:
        "Starts a warp's load from tensor memory that keeps two of every four values." },
    Instruction { name: "tcgen05.mma", sections: "9.7.17.10.9.1 9.7.17.10.9.2", forms: F1975,
        summary: "Starts `d = a * b + d` with `d` in tensor memory, where `a` may be sparse." },
    Instruction { name: "tcgen05.mma.ws", sections: "9.7.17.10.9.3 9.7.17.10.9.4", forms: F1980,
        summary: "Starts `d = a * b + d` for a convolution, with the weights `b` kept in place." },
    Instruction { name: "tcgen05.relinquish_alloc_permit", sections: "9.7.17.7.1", forms: F1981,
        summary: "Promises that the CTA will reserve no more tensor memory." },
    Instruction { name: "tcgen05.shift", sections: "9.7.17.9.3", forms: F1985, summary:
        "Starts moving a matrix in tensor memory down by one row." },
    Instruction { name: "tcgen05.st", sections: "9.7.17.8.4", forms: F1989, summary:
        "Starts a warp's store from registers to tensor memory." },
    Instruction { name: "tcgen05.wait::ld", sections: "9.7.17.8.5", forms: F1990, summary:
        "Waits for all of the thread's `tcgen05.ld`." },
    Instruction { name: "tcgen05.wait::st", sections: "9.7.17.8.5", forms: F1990, summary:
        "Waits for all of the thread's `tcgen05.st`." },
    Instruction { name: "tensormap.cp_fenceproxy", sections: "9.7.14.17", forms: F1994, summary:
        "Copies a tensor map from shared to global memory, and releases it to later tensor copies."
        },
    Instruction { name: "tensormap.query.alloc_class_large", sections: "9.7.9", forms: F2002,
        summary: "Tests whether a tensor map says that its tensor lies in a large allocation." },
    Instruction { name: "tensormap.replace", sections: "9.7.9.27", forms: F2045, summary:
        "Changes one field of a tensor map." },
    Instruction { name: "testp", sections: "9.7.3.1", forms: F2048, summary:
        "Tests what kind of number a float is." },
    Instruction { name: "tex", sections: "9.7.11.3", forms: F2110, summary:
        "Reads a texel from a texture." },
    Instruction { name: "tex.base", sections: "9.7.11.3", forms: F2112, summary:
        "Reads a texel from the first level of a mipmapped texture." },
    Instruction { name: "tex.grad", sections: "9.7.11.3", forms: F2124, summary:
        "Reads a texel from a mipmapped texture, at the level of detail that two gradients give." },
    Instruction { name: "tex.level", sections: "9.7.11.3", forms: F2127, summary:
        "Reads a texel from a mipmapped texture, at the level of detail `lod`." },
    Instruction { name: "tld4", sections: "9.7.11.4", forms: F2138, summary:
        "Reads one component from each of the four texels that bilinear filtering would blend." },
    Instruction { name: "trace.mark", sections: "9.7.20", forms: F2144, summary:
        "Emits a marker, described in the metadata section, for a tracing tool." },
    Instruction { name: "trap", sections: "9.7.20.4", forms: F813, summary:
        "Aborts the kernel with an error." },
    Instruction { name: "txq", sections: "9.7.11.5", forms: F2156, summary:
        "Reads a property of a texture or sampler." },
    Instruction { name: "txq.level", sections: "9.7.11.5", forms: F2162, summary:
        "Reads the size of one level of a mipmapped texture." },
    Instruction { name: "vabsdiff", sections: "9.7.19.1.1", forms: F2177, summary:
        "Gives the distance between a byte, half-word or word of `a` and one of `b`." },
    Instruction { name: "vabsdiff2", sections: "9.7.19.2.1", forms: F2188, summary:
        "Gives the distances between two pairs of half-words." },
    Instruction { name: "vabsdiff4", sections: "9.7.19.2.3", forms: F2195, summary:
        "Gives the distances between four pairs of bytes." },
    Instruction { name: "vadd", sections: "9.7.19.1.1", forms: F2177, summary:
        "Adds a byte, half-word or word of `a` to one of `b`." },
    Instruction { name: "vadd2", sections: "9.7.19.2.1", forms: F2188, summary:
        "Adds two pairs of half-words." },
    Instruction { name: "vadd4", sections: "9.7.19.2.3", forms: F2195, summary:
        "Adds four pairs of bytes." },
    Instruction { name: "vavrg2", sections: "9.7.19.2.1", forms: F2188, summary:
        "Averages two pairs of half-words." },
    Instruction { name: "vavrg4", sections: "9.7.19.2.3", forms: F2195, summary:
        "Averages four pairs of bytes." },
    Instruction { name: "vmad", sections: "9.7.19.1.3", forms: F2213, summary:
        "Multiplies a byte, half-word or word of `a` by one of `b`, and adds `c`." },
    Instruction { name: "vmax", sections: "9.7.19.1.1", forms: F2177, summary:
        "Gives the greater of a byte, half-word or word of `a` and one of `b`." },
    Instruction { name: "vmax2", sections: "9.7.19.2.1", forms: F2188, summary:
        "Gives the greater in each of two pairs of half-words." },
    Instruction { name: "vmax4", sections: "9.7.19.2.3", forms: F2195, summary:
        "Gives the greater in each of four pairs of bytes." },
    Instruction { name: "vmin", sections: "9.7.19.1.1", forms: F2177, summary:
        "Gives the lesser of a byte, half-word or word of `a` and one of `b`." },
    Instruction { name: "vmin2", sections: "9.7.19.2.1", forms: F2188, summary:
        "Gives the lesser in each of two pairs of half-words." },
    Instruction { name: "vmin4", sections: "9.7.19.2.3", forms: F2195, summary:
        "Gives the lesser in each of four pairs of bytes." },
    Instruction { name: "vote", sections: "9.7.14.9 9.7.14.10", forms: F2222, summary:
        "Combines a predicate across the warp." },
    Instruction { name: "vset", sections: "9.7.19.1.4", forms: F2228, summary:
        "Compares a byte, half-word or word of `a` with one of `b`, giving 1 or 0." },
    Instruction { name: "vset2", sections: "9.7.19.2.2", forms: F2229, summary:
        "Compares two pairs of half-words, giving 1 or 0 for each." },
    Instruction { name: "vset4", sections: "9.7.19.2.4", forms: F2230, summary:
        "Compares four pairs of bytes, giving 1 or 0 for each." },
    Instruction { name: "vshl", sections: "9.7.19.1.2", forms: F2232, summary:
        "Shifts a byte, half-word or word of `a` to the left." },
    Instruction { name: "vshr", sections: "9.7.19.1.2", forms: F2232, summary:
        "Shifts a byte, half-word or word of `a` to the right." },
    Instruction { name: "vsub", sections: "9.7.19.1.1", forms: F2177, summary:
        "Subtracts a byte, half-word or word of `b` from one of `a`." },
    Instruction { name: "vsub2", sections: "9.7.19.2.1", forms: F2188, summary:
        "Subtracts two pairs of half-words." },
    Instruction { name: "vsub4", sections: "9.7.19.2.3", forms: F2195, summary:
        "Subtracts four pairs of bytes." },
    Instruction { name: "wgmma.commit_group", sections: "9.7.16.7.2", forms: F2235, summary:
        "Closes a group of the `wgmma.mma_async` that the warpgroup has started." },
    Instruction { name: "wgmma.fence", sections: "9.7.16.7.1", forms: F2235, summary:
        "Orders a warpgroup's register accesses before those of the `wgmma.mma_async` that follow."
        },
    Instruction { name: "wgmma.mma_async", sections: "9.7.16.5.2 9.7.16.6.3", forms: F2301, summary:
        "Starts `d = a * b + d` on the matrices of four warps, where `a` may be sparse." },
    Instruction { name: "wgmma.wait_group", sections: "9.7.16.7.3", forms: F2304, summary:
        "Waits until at most `pending` groups of `wgmma.mma_async` are unfinished." },
    Instruction { name: "wmma.load.a", sections: "9.7.15.4.3", forms: F2345, summary:
        "Loads the left factor of a warp's matrix product." },
    Instruction { name: "wmma.load.b", sections: "9.7.15.4.3", forms: F2349, summary:
        "Loads the right factor of a warp's matrix product." },
    Instruction { name: "wmma.load.c", sections: "9.7.15.4.3", forms: F2360, summary:
        "Loads the addend of a warp's matrix product." },
    Instruction { name: "wmma.mma", sections: "9.7.15.4.5", forms: F2384, summary:
        "Computes `a * b + c` on matrices that `wmma.load` has spread over a warp." },
    Instruction { name: "wmma.store.d", sections: "9.7.15.4.4", forms: F2388, summary:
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
const V443: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b16")], lengths:
    &[], spans: &[], selectors: "", space: "" };
const W444: &[&str] = &[".multicast::cluster", ".multicast::cluster::16b"];
const C445: Cond = Cond::Slot(".multicast", W444);
static O446: Operand = Operand { name: "cta_mask", optional: false, when: C445, shape: Value(V443)
    };
const V447: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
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
    Value(V443) };
static R475: Rule = Rule { when: Word(".cp_mask"), needs: All(&[C57, C58]) };
static F476: &[Form] = &[Form { attached: 0, slots: &[&S423, &S173, &S424, &S425, &S375, &S427,
    &S429, &S177, &S430, &S431], operands: &[&O434, &O437, &O123, &O438, &O439, &O442, &O446, &O448,
    &O184], rules: &[&R186, &R449, &R450, &R451, &R190, &R453, &R454, &R455, &R457, &R458, &R460,
    &R464, &R468] }, Form { attached: 0, slots: &[&S423, &S469, &S470, &S471, &S375, &S431],
    operands: &[&O434, &O437, &O123, &O442], rules: &[&R186, &R449, &R454, &R455, &R457, &R458,
    &R460] }, Form { attached: 0, slots: &[&S423, &S173, &S472, &S471, &S121, &S177, &S473, &S431],
    operands: &[&O434, &O437, &O123, &O184, &O474], rules: &[&R265, &R449, &R190, &R475, &R454,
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
static F511: &[Form] = &[Form { attached: 0, slots: &[&S125, &S424, &S425, &S488, &S375, &S429,
    &S495, &S427, &S177, &S128, &S130], operands: &[&O434, &O498, &O442, &O149, &O446, &O448,
    &O184], rules: &[&R499, &R449, &R450, &R451, &R190, &R453, &R454, &R150, &R152, &R489, &R157,
    &R161, &R490, &R502, &R464, &R503, &R506] }, Form { attached: 0, slots: &[&S125, &S472, &S471,
    &S121, &S508, &S177, &S128, &S130], operands: &[&O498, &O437, &O184], rules: &[&R449, &R190,
    &R454, &R150, &R152, &R509, &R157, &R161, &R163, &R510] }];
static S512: Slot = Slot::new(".read", "", true, false, &[".read"]);
static S513: Slot = Slot::new(".sync_restrict::proxy::async", "", true, false,
    &[".sync_restrict::proxy::async"]);
const V514: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O515: Operand = Operand { name: "pending", optional: false, when: All(&[]), shape:
    Value(V514) };
const C516: Cond = Not(&Word(".read"));
const C517: Cond = All(&[C393, C516]);
static R518: Rule = Rule { when: Word(".sync_restrict::proxy::async"), needs: C517 };
static F519: &[Form] = &[Form { attached: 0, slots: &[&S512, &S513], operands: &[&O515], rules:
    &[&R454, &R518] }];
static F520: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R16] }];
static S521: Slot = Slot::new(".noinc", "", true, false, &[".noinc"]);
static S522: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared",
    ".shared::cta"]);
static S523: Slot = Slot::new(".type", "ScalarType", false, false, &[".b64"]);
static F524: &[Form] = &[Form { attached: 0, slots: &[&S521, &S522, &S523], operands: &[&O379],
    rules: &[&R189, &R16] }];
static O525: Operand = Operand { name: "n", optional: false, when: All(&[]), shape: Value(V96) };
static F526: &[Form] = &[Form { attached: 0, slots: &[], operands: &[&O525], rules: &[&R16] }];
static S527: Slot = Slot::new(".semantics", "Semantics", true, false, &[".relaxed"]);
const W528: &[&str] = &[".and", ".or", ".xor", ".add", ".inc", ".dec", ".min", ".max"];
static S529: Slot = Slot::new(".operation", "Operation", false, false, W528);
static S530: Slot = Slot::new(".type", "ScalarType", false, false, &[".b32", ".u32", ".s32",
    ".u64"]);
const C531: Cond = All(&[C196, C356]);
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
static F556: &[Form] = &[Form { attached: 0, slots: &[&S527, &S469, &S470, &S471, &S375, &S529,
    &S530], operands: &[&O434, &O437, &O123, &O442], rules: &[&R186, &R449, &R454, &R532, &R458,
    &R534, &R536, &R539, &R543, &R544] }, Form { attached: 0, slots: &[&S527, &S173, &S472, &S471,
    &S121, &S177, &S529, &S263, &S546], operands: &[&O434, &O437, &O123, &O184], rules: &[&R265,
    &R449, &R190, &R454, &R532, &R458, &R548, &R536, &R539, &R543, &R551, &R554, &R555] }];
static F557: &[Form] = &[Form { attached: 0, slots: &[&S125, &S472, &S471, &S121, &S529, &S508,
    &S177, &S128, &S130], operands: &[&O498, &O437, &O184], rules: &[&R449, &R190, &R454, &R150,
    &R152, &R509, &R157, &R161, &R163, &R510] }];
static S558: Slot = Slot::new(".policy_kind", "PolicyKind", false, false, &[".range"]);
const W559: &[&str] = &[".L2::evict_normal", ".L2::evict_first", ".L2::evict_last",
    ".L2::evict_unchanged"];
static S560: Slot = Slot::new(".primary_priority", "EvictionPriority", false, false, W559);
const W561: &[&str] = &[".L2::evict_first", ".L2::evict_unchanged"];
static S562: Slot = Slot::new(".secondary_priority", "EvictionPriority", true, false, W561);
const V563: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u64")], lengths:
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
const C705: Cond = All(&[C57, C382]);
static R706: Rule = Rule { when: C704, needs: C705 };
static R707: Rule = Rule { when: Word(".rz"), needs: All(&[C74, C32]) };
const C708: Cond = All(&[Word(".f16x2"), Not(&C699)]);
const C709: Cond = Any(&[Word(".bf16x2"), C708]);
const C710: Cond = Since(Version::new(9, 1));
const C711: Cond = All(&[C710, C382]);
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
const C731: Cond = All(&[C31, C382]);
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
const V757: Value = Value { role: Out, kinds: Kinds(0x4001), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O758: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V757) };
const V759: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Fixed(".s32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O760: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V759) };
static O761: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V759) };
const C762: Cond = On(Target::sm(72));
const C763: Cond = All(&[C10, C762]);
static R764: Rule = Rule { when: All(&[]), needs: C763 };
const W765: &[&str] = &[".u2", ".s2", ".u4", ".s4", ".u8", ".s8"];
static S766: Slot = Slot::new(".dtype", "ScalarType", false, false, W765);
static S767: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".b32"]);
const V768: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O769: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V768) };
const C770: Cond = Not(&Word(".u8"));
const C771: Cond = Not(&Word(".s8"));
const C772: Cond = All(&[C770, C771]);
const C773: Cond = On(Target::sm(75));
static R774: Rule = Rule { when: C772, needs: C773 };
static F775: &[Form] = &[Form { attached: 0, slots: &[&S754, &S755, &S756], operands: &[&O758,
    &O760, &O761], rules: &[&R764] }, Form { attached: 0, slots: &[&S754, &S766, &S756, &S767],
    operands: &[&O758, &O760, &O761, &O769], rules: &[&R764, &R774] }];
const W776: &[&str] = &[".const", ".global", ".local", ".shared", ".shared::cta",
    ".shared::cluster", ".param", ".param::entry"];
static S777: Slot = Slot::new(".state_space", "StateSpace", false, false, W776);
const V778: Value = Value { role: In, kinds: Kinds(0x203), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: ".state_space" };
static O779: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V778) };
static R780: Rule = Rule { when: Word(".param::entry"), needs: C253 };
static R781: Rule = Rule { when: Word(".const"), needs: C218 };
const C782: Cond = Any(&[Word(".param"), Word(".param::entry")]);
const C783: Cond = Since(Version::new(7, 7));
const C784: Cond = All(&[C783, C193]);
static R785: Rule = Rule { when: C782, needs: C784 };
static S786: Slot = Slot::new(".to", "", false, false, &[".to"]);
static F787: &[Form] = &[Form { attached: 0, slots: &[&S777, &S93], operands: &[&O2, &O779], rules:
    &[&R499, &R189, &R780, &R290, &R781, &R785] }, Form { attached: 1, slots: &[&S786, &S777, &S93],
    operands: &[&O2, &O4], rules: &[&R499, &R189, &R780, &R290, &R781, &R785] }];
static F788: &[Form] = &[Form { attached: 0, slots: &[&S110, &S478], operands: &[&O114, &O116],
    rules: &[&R119] }];
const W789: &[&str] = &[".u16", ".u32", ".u64", ".s16", ".s32", ".s64"];
static S790: Slot = Slot::new(".type", "ScalarType", false, false, W789);
static S791: Slot = Slot::new(".full", "", false, false, &[".full"]);
static R792: Rule = Rule { when: Word(".full"), needs: C7 };
static R793: Rule = Rule { when: All(&[]), needs: C50 };
const C794: Cond = Not(&Word(".rn"));
static R795: Rule = Rule { when: C794, needs: C50 };
static F796: &[Form] = &[Form { attached: 0, slots: &[&S790], operands: &[&O2, &O4, &O26], rules:
    &[] }, Form { attached: 0, slots: &[&S389, &S5, &S6], operands: &[&O2, &O4, &O26], rules: &[&R8,
    &R391] }, Form { attached: 1, slots: &[&S791, &S5, &S6], operands: &[&O2, &O4, &O26], rules:
    &[&R8, &R792] }, Form { attached: 0, slots: &[&S622, &S5, &S6], operands: &[&O2, &O4, &O26],
    rules: &[&R8, &R793] }, Form { attached: 0, slots: &[&S622, &S60], operands: &[&O2, &O4, &O26],
    rules: &[&R795] }, Form { attached: 0, slots: &[&S387], operands: &[&O2, &O4, &O26], rules:
    &[&R395] }];
static S797: Slot = Slot::new(".atype", "ScalarType", false, false, &[".u32", ".s32"]);
static S798: Slot = Slot::new(".btype", "ScalarType", false, false, &[".u32", ".s32"]);
static O799: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V298) };
const C800: Cond = On(Target::sm(61));
const C801: Cond = All(&[C197, C800]);
static R802: Rule = Rule { when: All(&[]), needs: C801 };
static F803: &[Form] = &[Form { attached: 1, slots: &[&S354, &S797, &S798], operands: &[&O294, &O68,
    &O73, &O799], rules: &[&R802] }];
static F804: &[Form] = &[Form { attached: 0, slots: &[&S797, &S798], operands: &[&O294, &O68, &O73,
    &O799], rules: &[&R802] }];
const V805: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O806: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V805) };
static O807: Operand = Operand { name: "p", optional: false, when: All(&[]), shape: Value(V104) };
static O808: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O806,
    &O807]) };
static F809: &[Form] = &[Form { attached: 0, slots: &[&S281], operands: &[&O808, &O299], rules:
    &[&R454] }];
const C810: Cond = All(&[C14, C773]);
static R811: Rule = Rule { when: All(&[]), needs: C810 };
static F812: &[Form] = &[Form { attached: 0, slots: &[&S389, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R391] }, Form { attached: 0, slots: &[&S389, &S9], operands: &[&O2, &O4], rules:
    &[&R391, &R811] }, Form { attached: 0, slots: &[&S389, &S77, &S13], operands: &[&O2, &O4],
    rules: &[&R8, &R391, &R65] }, Form { attached: 0, slots: &[&S6], operands: &[&O2, &O4], rules:
    &[&R395] }];
static F813: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[] }];
static S814: Slot = Slot::new(".op_restrict::fetching", "", true, false,
    &[".op_restrict::fetching"]);
const C815: Cond = All(&[C356, C58]);
static R816: Rule = Rule { when: All(&[]), needs: C815 };
static F817: &[Form] = &[Form { attached: 0, slots: &[&S814], operands: &[], rules: &[&R816] }];
const C818: Cond = All(&[C393, C58]);
static R819: Rule = Rule { when: All(&[]), needs: C818 };
static F820: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R819] }];
static S821: Slot = Slot::new(".state_space", "StateSpace", false, false, &[".shared::cta"]);
static S822: Slot = Slot::new(".completion", "Completion", false, false,
    &[".mbarrier::complete_tx::16B"]);
static S823: Slot = Slot::new(".report", "Report", false, false, &[".mbarrier::report::fabric"]);
static S824: Slot = Slot::new(".semantics", "Semantics", false, false, &[".relaxed"]);
static S825: Slot = Slot::new(".scope", "Scope", false, false, &[".sys"]);
const W826: &[&str] = &[".and", ".or", ".xor", ".add", ".min", ".max", ".exch", ".cas"];
static S827: Slot = Slot::new(".operation", "Operation", false, false, W826);
const W828: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f32", ".f64", ".b128",
    ".f16x2", ".bf16x2"];
static S829: Slot = Slot::new(".type", "ScalarType", false, false, W828);
const V830: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O831: Operand = Operand { name: "endpoint", optional: false, when: All(&[]), shape:
    Value(V830) };
static O832: Operand = Operand { name: "offset", optional: false, when: All(&[]), shape: Value(V133)
    };
static O833: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O831,
    &O832]) };
static O834: Operand = Operand { name: "destination", optional: false, when: All(&[]), shape:
    Value(V112) };
static O835: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O834]) };
static O836: Operand = Operand { name: "mbarrier", optional: false, when: All(&[]), shape:
    Value(V112) };
static O837: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O836]) };
const C838: Cond = Any(&[Word(".s32"), Word(".s64")]);
static R839: Rule = Rule { when: C838, needs: C540 };
const C840: Cond = Any(&[Word(".f32"), Word(".f64")]);
static R841: Rule = Rule { when: C840, needs: Word(".add") };
const C842: Cond = Any(&[Word(".add"), Word(".min"), Word(".max")]);
const C843: Cond = Not(&Word(".b32"));
const C844: Cond = Not(&Word(".b64"));
const C845: Cond = All(&[C843, C844, C459]);
static R846: Rule = Rule { when: C842, needs: C845 };
const C847: Cond = Any(&[Word(".exch"), Word(".cas")]);
const C848: Cond = Any(&[Word(".b32"), Word(".b64"), Word(".b128")]);
static R849: Rule = Rule { when: C847, needs: C848 };
static F850: &[Form] = &[Form { attached: 0, slots: &[&S821, &S822, &S823, &S177, &S824, &S825,
    &S827, &S829], operands: &[&O833, &O835, &O482, &O837, &O184], rules: &[&R189, &R190, &R573,
    &R548, &R839, &R841, &R846, &R849] }];
static O851: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V298)
    };
static F852: &[Form] = &[Form { attached: 0, slots: &[&S821, &S375, &S823, &S177, &S527, &S825,
    &S377], operands: &[&O835, &O833, &O851, &O837, &O184], rules: &[&R189, &R190, &R816] }];
static S853: Slot = Slot::new(".load_mode", "LoadMode", true, false, &[".tile"]);
static S854: Slot = Slot::new(".override::global_address", "", false, false,
    &[".override::global_address"]);
const V855: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Digits(".dimensions", "")], spans: &[], selectors: "", space: "" };
static O856: Operand = Operand { name: "coordinates", optional: false, when: All(&[]), shape:
    Value(V855) };
static O857: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O132,
    &O831, &O832, &O137, &O139, &O141, &O856]) };
static F858: &[Form] = &[Form { attached: 0, slots: &[&S821, &S375, &S823, &S177, &S125, &S853,
    &S854, &S130, &S527, &S825, &S377], operands: &[&O835, &O857, &O837, &O184], rules: &[&R189,
    &R190, &R75, &R150, &R152] }];
static S859: Slot = Slot::new(".multimem", "", false, false, &[".multimem"]);
const W860: &[&str] = &[".and", ".or", ".xor", ".add", ".min", ".max"];
static S861: Slot = Slot::new(".operation", "Operation", false, false, W860);
static S862: Slot = Slot::new(".accumulator", "AccumulatorType", true, false, &[".acc::f16",
    ".acc::f32"]);
const W863: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f32", ".f16", ".bf16",
    ".e4m3", ".e5m2"];
static S864: Slot = Slot::new(".type", "ScalarType", false, false, W863);
const V865: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(-1, -1, 1), Span(4294967295, 4294967295, 1)], selectors: "", space: "" };
static O866: Operand = Operand { name: "member_mask", optional: false, when: All(&[]), shape:
    Value(V865) };
static R867: Rule = Rule { when: Word(".f32"), needs: Word(".add") };
const C868: Cond = All(&[C843, C844]);
static R869: Rule = Rule { when: C842, needs: C868 };
const C870: Cond = Cond::Slot(".accumulator", &[]);
static R871: Rule = Rule { when: C870, needs: Word(".add") };
const C872: Cond = Any(&[Word(".e4m3"), Word(".e5m2")]);
const C873: Cond = All(&[Word(".add"), C872]);
static R874: Rule = Rule { when: C873, needs: C870 };
static R875: Rule = Rule { when: Word(".acc::f16"), needs: C872 };
const C876: Cond = Cond::Slot(".type", &[".f16", ".bf16", ".e4m3", ".e5m2"]);
static R877: Rule = Rule { when: Word(".acc::f32"), needs: C876 };
const C878: Cond = Any(&[C870, Word(".e4m3"), Word(".e5m2")]);
static R879: Rule = Rule { when: C878, needs: C382 };
static F880: &[Form] = &[Form { attached: 0, slots: &[&S859, &S821, &S375, &S823, &S527, &S825,
    &S861, &S862, &S864, &S281], operands: &[&O835, &O833, &O851, &O837, &O866], rules: &[&R189,
    &R816, &R548, &R839, &R867, &R869, &R871, &R874, &R875, &R877, &R879] }];
static S881: Slot = Slot::new(".multimem", "", true, false, &[".multimem"]);
static S882: Slot = Slot::new(".counted::bytes", "", true, false, &[".counted::bytes"]);
static O883: Operand = Operand { name: "counter_offset", optional: false, when:
    Word(".counted::bytes"), shape: Value(V133) };
static O884: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O831,
    &O832, &O883]) };
const C885: Cond = Not(&Word(".counted::bytes"));
static R886: Rule = Rule { when: Word(".cp_mask"), needs: C885 };
static F887: &[Form] = &[Form { attached: 0, slots: &[&S881, &S821, &S822, &S823, &S882, &S177,
    &S473, &S527, &S825, &S377], operands: &[&O884, &O482, &O851, &O837, &O474, &O184], rules:
    &[&R189, &R190, &R816, &R886] }];
static O888: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O132,
    &O831, &O832, &O883, &O137, &O139, &O141, &O856]) };
static F889: &[Form] = &[Form { attached: 0, slots: &[&S881, &S821, &S822, &S823, &S882, &S177,
    &S125, &S853, &S854, &S130, &S527, &S825, &S377], operands: &[&O888, &O482, &O851, &O837,
    &O184], rules: &[&R189, &R190, &R75, &R150, &R152] }];
const W890: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f32", ".f16", ".bf16",
    ".f64"];
static S891: Slot = Slot::new(".type", "ScalarType", false, false, W890);
static F892: &[Form] = &[Form { attached: 0, slots: &[&S881, &S821, &S822, &S823, &S882, &S177,
    &S527, &S825, &S861, &S891], operands: &[&O884, &O482, &O851, &O837, &O184], rules: &[&R189,
    &R190, &R816, &R548, &R839, &R841, &R869] }];
static F893: &[Form] = &[Form { attached: 0, slots: &[&S881, &S821, &S822, &S823, &S882, &S177,
    &S125, &S853, &S854, &S130, &S527, &S825, &S861], operands: &[&O888, &O482, &O851, &O837,
    &O184], rules: &[&R189, &R190, &R75, &R150, &R152] }];
static S894: Slot = Slot::new(".sync_restrict::reads", "", false, false,
    &[".sync_restrict::reads"]);
static O895: Operand = Operand { name: "pending", optional: true, when: All(&[]), shape: Value(V514)
    };
static S896: Slot = Slot::new(".sync_restrict::read", "", false, false, &[".sync_restrict::read"]);
static R897: Rule = Rule { when: All(&[]), needs: C393 };
static F898: &[Form] = &[Form { attached: 0, slots: &[&S894], operands: &[&O895], rules: &[&R816] },
    Form { attached: 0, slots: &[&S896], operands: &[&O515], rules: &[&R816, &R897] }];
const W899: &[&str] = &[".sc", ".acq_rel", ".acquire", ".release"];
static S900: Slot = Slot::new(".semantics", "Semantics", true, false, W899);
static S901: Slot = Slot::new(".scope", "Scope", false, false, &[".cta", ".cluster", ".gpu",
    ".sys"]);
static R902: Rule = Rule { when: All(&[]), needs: C194 };
const C903: Cond = Any(&[Word(".acquire"), Word(".release")]);
static R904: Rule = Rule { when: C903, needs: All(&[C57, C38]) };
static S905: Slot = Slot::new(".semantics", "Semantics", false, false, &[".acquire"]);
static S906: Slot = Slot::new(".restriction", "FenceRestriction", false, false,
    &[".sync_restrict::shared::cluster"]);
static S907: Slot = Slot::new(".scope", "Scope", false, false, &[".cluster"]);
const W908: &[&str] = &[".sync_restrict::shared::cta", ".sync_restrict::shared::cluster"];
const C909: Cond = Cond::Slot(".restriction", W908);
static R910: Rule = Rule { when: C909, needs: All(&[C57, C38]) };
static S911: Slot = Slot::new(".semantics", "Semantics", false, false, &[".release"]);
const W912: &[&str] = &[".sync_restrict::shared::cta", ".mbarrier_init"];
static S913: Slot = Slot::new(".restriction", "FenceRestriction", false, false, W912);
static R914: Rule = Rule { when: All(&[]), needs: C37 };
static S915: Slot = Slot::new(".alias", "", false, false, &[".alias"]);
static S916: Slot = Slot::new(".restriction", "FenceRestriction", false, false,
    &[".sync_restrict::read"]);
const C917: Cond = All(&[C393, C38]);
static R918: Rule = Rule { when: All(&[]), needs: C917 };
static S919: Slot = Slot::new(".proxy", "", false, false, &[".proxy"]);
static R920: Rule = Rule { when: Word(".proxy"), needs: C420 };
static S921: Slot = Slot::new(".semantics", "Semantics", false, false, &[".acquire", ".release"]);
static R922: Rule = Rule { when: All(&[]), needs: All(&[C74, C38]) };
const W923: &[&str] = &[".global", ".shared::cta", ".shared::cluster"];
static S924: Slot = Slot::new(".state_space", "StateSpace", true, false, W923);
static S925: Slot = Slot::new(".direction", "ProxyDirection", false, false,
    &[".tensormap::generic"]);
static R926: Rule = Rule { when: All(&[]), needs: C254 };
const V927: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O928: Operand = Operand { name: "addr", optional: false, when: All(&[]), shape: Value(V927)
    };
static O929: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O928]) };
static S930: Slot = Slot::new(".direction", "ProxyDirection", false, false, &[".async::generic"]);
static S931: Slot = Slot::new(".restriction", "FenceRestriction", false, false,
    &[".sync_restrict::shared::cta"]);
const W932: &[&str] = &[".sync_restrict::shared::cluster::read"];
static S933: Slot = Slot::new(".restriction", "FenceRestriction", false, false, W932);
static S934: Slot = Slot::new(".scope", "Scope", false, false, &[".cta", ".cluster"]);
const W935: &[&str] = &[".generic::fabric", ".fabric::generic", ".fabric::fabric"];
static S936: Slot = Slot::new(".direction", "ProxyDirection", false, false, W935);
static F937: &[Form] = &[Form { attached: 0, slots: &[&S900, &S901], operands: &[], rules: &[&R265,
    &R902, &R904] }, Form { attached: 0, slots: &[&S905, &S906, &S907], operands: &[], rules:
    &[&R265, &R902, &R910] }, Form { attached: 0, slots: &[&S911, &S913, &S907], operands: &[],
    rules: &[&R265, &R902, &R910, &R914] }, Form { attached: 0, slots: &[&S915, &S916, &S911,
    &S825], operands: &[], rules: &[&R902, &R918] }, Form { attached: 1, slots: &[&S919, &S915],
    operands: &[], rules: &[&R902, &R920] }, Form { attached: 1, slots: &[&S919, &S915, &S921,
    &S825], operands: &[], rules: &[&R902, &R920, &R922] }, Form { attached: 1, slots: &[&S919,
    &S373, &S924], operands: &[], rules: &[&R499, &R189, &R902, &R920, &R454] }, Form { attached: 1,
    slots: &[&S919, &S925, &S911, &S901], operands: &[], rules: &[&R265, &R902, &R920, &R926] },
    Form { attached: 1, slots: &[&S919, &S925, &S905, &S901], operands: &[&O929, &O116], rules:
    &[&R265, &R902, &R920, &R926] }, Form { attached: 1, slots: &[&S919, &S930, &S905, &S906,
    &S907], operands: &[], rules: &[&R265, &R902, &R920, &R910] }, Form { attached: 1, slots:
    &[&S919, &S930, &S911, &S931, &S907], operands: &[], rules: &[&R265, &R902, &R920, &R910] },
    Form { attached: 1, slots: &[&S919, &S930, &S911, &S933, &S934], operands: &[], rules: &[&R265,
    &R902, &R920, &R922] }, Form { attached: 1, slots: &[&S919, &S936, &S915, &S921, &S825],
    operands: &[], rules: &[&R902, &R920, &R816] }];
static R938: Rule = Rule { when: All(&[]), needs: C7 };
static S939: Slot = Slot::new(".oob", "", true, false, &[".oob"]);
static R940: Rule = Rule { when: Word(".relu"), needs: All(&[C14, C15]) };
static R941: Rule = Rule { when: Word(".oob"), needs: C268 };
const C942: Cond = Not(&Word(".relu"));
static R943: Rule = Rule { when: Word(".sat"), needs: C942 };
const C944: Cond = Not(&Word(".ftz"));
static R945: Rule = Rule { when: Word(".oob"), needs: C944 };
static O946: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V67) };
static S947: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f32x2"]);
const V948: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O949: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V948) };
static S950: Slot = Slot::new(".btype", "ScalarType", false, false, W83);
static F951: &[Form] = &[Form { attached: 0, slots: &[&S622, &S5, &S27, &S6], operands: &[&O2, &O4,
    &O26, &O261], rules: &[&R8, &R290] }, Form { attached: 0, slots: &[&S622, &S5, &S55], operands:
    &[&O2, &O4, &O26, &O261], rules: &[&R8, &R59] }, Form { attached: 0, slots: &[&S622, &S60],
    operands: &[&O2, &O4, &O26, &O261], rules: &[&R938] }, Form { attached: 0, slots: &[&S713,
    &S939, &S5, &S27, &S652, &S9], operands: &[&O2, &O4, &O26, &O261], rules: &[&R8, &R940, &R941,
    &R63, &R943, &R945] }, Form { attached: 0, slots: &[&S622, &S939, &S652, &S13], operands: &[&O2,
    &O4, &O26, &O261], rules: &[&R940, &R941, &R16] }, Form { attached: 0, slots: &[&S622, &S27,
    &S6, &S66], operands: &[&O2, &O68, &O946, &O261], rules: &[&R69] }, Form { attached: 0, slots:
    &[&S622, &S55, &S70, &S71, &S947], operands: &[&O2, &O68, &O73, &O949], rules: &[&R59, &R75] },
    Form { attached: 0, slots: &[&S61, &S81, &S82, &S84, &S950], operands: &[&O2, &O68, &O73,
    &O261], rules: &[&R89] }];
static O952: Operand = Operand { name: "mask", optional: false, when: All(&[]), shape: Value(V447)
    };
static O953: Operand = Operand { name: "base", optional: false, when: All(&[]), shape: Value(V447)
    };
static O954: Operand = Operand { name: "offset", optional: false, when: All(&[]), shape: Value(V447)
    };
static F955: &[Form] = &[Form { attached: 0, slots: &[&S18], operands: &[&O20, &O952, &O953, &O954],
    rules: &[&R301] }];
static S956: Slot = Slot::new(".state_space", "StateSpace", false, false, &[".shared::cluster"]);
static F957: &[Form] = &[Form { attached: 0, slots: &[&S93], operands: &[&O294, &O4], rules: &[&R65]
    }, Form { attached: 0, slots: &[&S956, &S93], operands: &[&O294, &O779], rules: &[&R499, &R65]
    }];
static S958: Slot = Slot::new(".action", "GridDependency", false, false, &[".launch_dependents",
    ".wait"]);
static F959: &[Form] = &[Form { attached: 0, slots: &[&S958], operands: &[], rules: &[&R65] }];
const V960: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u64"),
    TypeRef::Fixed(".u32")], lengths: &[], spans: &[], selectors: "", space: "" };
static O961: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V960) };
static F962: &[Form] = &[Form { attached: 0, slots: &[&S777], operands: &[&O807, &O961], rules:
    &[&R499, &R189, &R780, &R290, &R781, &R785] }];
static S963: Slot = Slot::new(".opaque_type", "OpaqueType", false, false, &[".texref",
    ".samplerref", ".surfref"]);
static O964: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V183) };
const C965: Cond = Since(Version::new(4, 0));
const C966: Cond = All(&[C965, C22]);
static R967: Rule = Rule { when: All(&[]), needs: C966 };
static F968: &[Form] = &[Form { attached: 0, slots: &[&S963], operands: &[&O807, &O964], rules:
    &[&R967] }];
const W969: &[&str] = &[".weak", ".volatile", ".relaxed", ".acquire"];
static S970: Slot = Slot::new(".semantics", "Semantics", true, false, W969);
const W971: &[&str] = &[".const", ".global", ".local", ".param", ".param::entry", ".param::func",
    ".shared", ".shared::cta", ".shared::cluster"];
static S972: Slot = Slot::new(".state_space", "StateSpace", true, false, W971);
static S973: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".ca", ".cg",
    ".cs", ".lu", ".cv"]);
const W974: &[&str] = &[".L1::evict_normal", ".L1::evict_unchanged", ".L1::evict_first",
    ".L1::evict_last", ".L1::no_allocate"];
static S975: Slot = Slot::new(".l1_eviction_priority", "L1Eviction", true, false, W974);
const W976: &[&str] = &[".L2::evict_normal", ".L2::evict_first", ".L2::evict_last"];
static S977: Slot = Slot::new(".eviction_priority", "EvictionPriority", true, false, W976);
static S978: Slot = Slot::new(".vector", "VectorSize", true, false, &[".v2", ".v4", ".v8"]);
const W979: &[&str] = &[".b8", ".u8", ".s8", ".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16",
    ".s32", ".s64", ".f32", ".f64", ".b128"];
static S980: Slot = Slot::new(".type", "ScalarType", false, false, W979);
const V981: Value = Value { role: Out, kinds: Kinds(0xc001), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O982: Operand = Operand { name: "d", optional: false, when: Not(&C266), shape: Value(V981) };
const V983: Value = Value { role: Out, kinds: Kinds(0x4801), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O984: Operand = Operand { name: "d", optional: false, when: C266, shape: Value(V983) };
const V985: Value = Value { role: In, kinds: Kinds(0x10004), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".state_space" };
static O986: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V985) };
static O987: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O986]) };
const C988: Cond = Any(&[C414, C187]);
static R989: Rule = Rule { when: C988, needs: C64 };
const C990: Cond = Any(&[Word(".param::entry"), Word(".param::func")]);
static R991: Rule = Rule { when: C990, needs: C253 };
const C992: Cond = All(&[C253, C193]);
static R993: Rule = Rule { when: Word(".b128"), needs: C992 };
const C994: Cond = Cond::Slot(".cache_operator", &[]);
const C995: Cond = Any(&[Not(&C201), C994]);
static R996: Rule = Rule { when: C995, needs: C205 };
const C997: Cond = Since(Version::new(1, 1));
static R998: Rule = Rule { when: Word(".volatile"), needs: C997 };
const C999: Cond = Cond::Operand("a", Test::Is(Kinds(1)));
static R1000: Rule = Rule { when: Word(".param::func"), needs: Not(&C999) };
const W1001: &[&str] = &[".weak", ".relaxed", ".acquire", ".release"];
const C1002: Cond = Cond::Slot(".semantics", W1001);
static R1003: Rule = Rule { when: C1002, needs: C194 };
const C1004: Cond = Cond::Slot(".semantics", &[".relaxed", ".acquire", ".release"]);
static R1005: Rule = Rule { when: C1004, needs: C196 };
static R1006: Rule = Rule { when: C196, needs: C1004 };
const W1007: &[&str] = &[".shared", ".shared::cta", ".shared::cluster"];
const C1008: Cond = Cond::Slot(".state_space", W1007);
const C1009: Cond = Any(&[Word(".global"), Not(&C201), C1008]);
static R1010: Rule = Rule { when: C196, needs: C1009 };
const W1011: &[&str] = &[".shared", ".shared::cta", ".shared::cluster", ".local"];
const C1012: Cond = Cond::Slot(".state_space", W1011);
const C1013: Cond = Any(&[Word(".global"), Not(&C201), C1012]);
static R1014: Rule = Rule { when: Word(".volatile"), needs: C1013 };
const C1015: Cond = All(&[Word(".volatile"), Word(".local")]);
static R1016: Rule = Rule { when: C1015, needs: C710 };
const C1017: Cond = Any(&[Not(&C191), Word(".weak")]);
static R1018: Rule = Rule { when: C994, needs: C1017 };
const C1019: Cond = Cond::Slot(".l1_eviction_priority", &[]);
static R1020: Rule = Rule { when: C994, needs: Not(&C1019) };
const C1021: Cond = Any(&[C1019, Word(".L2::cache_hint")]);
const C1022: Cond = Not(&Word(".volatile"));
static R1023: Rule = Rule { when: C1021, needs: C1022 };
const C1024: Cond = Cond::Slot(".eviction_priority", &[]);
const C1025: Cond = Any(&[C1019, C1024, Word(".L2::cache_hint"), C416]);
static R1026: Rule = Rule { when: C1025, needs: C202 };
const C1027: Cond = All(&[C117, C193]);
static R1028: Rule = Rule { when: C1019, needs: C1027 };
const C1029: Cond = All(&[C117, C773]);
static R1030: Rule = Rule { when: C416, needs: C1029 };
static R1031: Rule = Rule { when: Word(".L2::256B"), needs: C15 };
const C1032: Cond = AtMost(&Binary(&Digits(".type", ""), '*', &Digits(".vector", "")), &Int(256));
const C1033: Cond = All(&[C1032, C459]);
static R1034: Rule = Rule { when: C266, needs: C1033 };
const C1035: Cond = AtMost(&Int(256), &Binary(&Digits(".type", ""), '*', &Digits(".vector", "")));
const C1036: Cond = All(&[C266, C1032, C1035]);
static R1037: Rule = Rule { when: C1036, needs: C202 };
const C1038: Cond = Since(Version::new(8, 8));
const C1039: Cond = All(&[C1038, C58]);
static R1040: Rule = Rule { when: C1036, needs: C1039 };
const C1041: Cond = All(&[C1032, C1035]);
static R1042: Rule = Rule { when: C1024, needs: C1041 };
const C1043: Cond = Cond::Operand("a", Test::Is(Kinds(65536)));
const C1044: Cond = All(&[C202, C1017]);
static R1045: Rule = Rule { when: C1043, needs: C1044 };
static R1046: Rule = Rule { when: C1043, needs: All(&[C37, C38]) };
static S1047: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".ca", ".cg",
    ".cs"]);
static S1048: Slot = Slot::new(".nc", "", false, false, &[".nc"]);
static R1049: Rule = Rule { when: C1043, needs: C202 };
static R1050: Rule = Rule { when: All(&[]), needs: C220 };
static S1051: Slot = Slot::new(".mmio", "", false, false, &[".mmio"]);
static S1052: Slot = Slot::new(".semantics", "Semantics", false, false, &[".relaxed", ".acquire"]);
static O1053: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V981) };
static R1054: Rule = Rule { when: C196, needs: C202 };
const C1055: Cond = Since(Version::new(8, 2));
const C1056: Cond = All(&[C1055, C193]);
static R1057: Rule = Rule { when: Word(".mmio"), needs: C1056 };
const C1058: Cond = Not(&Word(".relaxed"));
const C1059: Cond = All(&[Word(".mmio"), C1058]);
static R1060: Rule = Rule { when: C1059, needs: C356 };
const C1061: Cond = All(&[C202, Not(&C191)]);
static R1062: Rule = Rule { when: C1043, needs: C1061 };
static S1063: Slot = Slot::new(".nc", "", true, false, &[".nc"]);
static S1064: Slot = Slot::new(".proxy::readonly", "", false, false, &[".proxy::readonly"]);
static R1065: Rule = Rule { when: Word(".proxy::readonly"), needs: All(&[C74, C38]) };
static R1066: Rule = Rule { when: All(&[]), needs: C459 };
static R1067: Rule = Rule { when: Word(".nc"), needs: Word(".global") };
static F1068: &[Form] = &[Form { attached: 0, slots: &[&S970, &S173, &S972, &S973, &S975, &S977,
    &S177, &S400, &S978, &S980], operands: &[&O982, &O984, &O987, &O184], rules: &[&R186, &R989,
    &R991, &R190, &R993, &R996, &R998, &R1000, &R1003, &R1005, &R1006, &R1010, &R1014, &R1016,
    &R1018, &R1020, &R1023, &R1026, &R1028, &R1030, &R1031, &R258, &R1034, &R1037, &R1040, &R1042,
    &R1045, &R1046] }, Form { attached: 0, slots: &[&S479, &S1047, &S1048, &S975, &S977, &S177,
    &S400, &S978, &S980], operands: &[&O982, &O984, &O987, &O184], rules: &[&R190, &R993, &R996,
    &R1020, &R1026, &R1028, &R1030, &R1031, &R1034, &R1037, &R1040, &R1042, &R1049, &R1046, &R1050]
    }, Form { attached: 0, slots: &[&S1051, &S1052, &S825, &S110, &S980], operands: &[&O1053,
    &O114], rules: &[&R993, &R206, &R1003, &R1005, &R1006, &R1054, &R258, &R1057, &R1060, &R1062,
    &R1046] }, Form { attached: 0, slots: &[&S110, &S1063, &S1064, &S980], operands: &[&O1053,
    &O114], rules: &[&R993, &R206, &R1049, &R1046, &R1065, &R1066, &R1067] }];
static S1069: Slot = Slot::new(".aligned", "", false, false, &[".aligned"]);
static S1070: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8"]);
static S1071: Slot = Slot::new(".num", "Repetition", false, false, &[".x1", ".x2", ".x4"]);
static S1072: Slot = Slot::new(".trans", "", true, false, &[".trans"]);
static S1073: Slot = Slot::new(".type", "ScalarType", false, false, &[".b16"]);
const V1074: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Digits(".num", "")], spans: &[], selectors: "", space: "" };
static O1075: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1074) };
static O1076: Operand = Operand { name: "p", optional: false, when: All(&[]), shape: Value(V112) };
static O1077: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1076]) };
const C1078: Cond = All(&[C10, C773]);
static R1079: Rule = Rule { when: All(&[]), needs: C1078 };
static S1080: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n16"]);
static S1081: Slot = Slot::new(".trans", "", false, false, &[".trans"]);
static S1082: Slot = Slot::new(".type", "ScalarType", false, false, &[".b8"]);
const V1083: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Int(2), '*', &Digits(".num", ""))], spans: &[], selectors: "", space: "" };
static O1084: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1083) };
static R1085: Rule = Rule { when: Word(".b8"), needs: C705 };
const C1086: Cond = Not(&Word(".x4"));
const C1087: Cond = All(&[Word(".trans"), C1086]);
static R1088: Rule = Rule { when: Word(".m16n16"), needs: C1087 };
static S1089: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n16", ".m16n16"]);
static S1090: Slot = Slot::new(".format", "PackedFormat", false, false, &[".b8x16"]);
static S1091: Slot = Slot::new(".source_format", "PackedFormat", false, false, &[".b6x16_p32",
    ".b4x16_p64"]);
const V1092: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '/', &Int(8)), '*', &Digits(".num", ""))],
    spans: &[], selectors: "", space: "" };
static O1093: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1092) };
static R1094: Rule = Rule { when: Word(".b8x16"), needs: C705 };
const C1095: Cond = Not(&Word(".trans"));
static R1096: Rule = Rule { when: Word(".m8n16"), needs: C1095 };
static S1097: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n16"]);
static S1098: Slot = Slot::new(".type", "ScalarType", false, false, &[".s8"]);
static S1099: Slot = Slot::new(".source_type", "ScalarType", false, false, &[".s4"]);
const C1100: Cond = On(Target::architecture(90));
const C1101: Cond = Any(&[C1100, C165, C166, C33]);
const C1102: Cond = All(&[C74, C1101]);
static R1103: Rule = Rule { when: All(&[]), needs: C1102 };
static F1104: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1069, &S1070, &S1071, &S1072, &S522,
    &S1073], operands: &[&O1075, &O1077], rules: &[&R189, &R1079] }, Form { attached: 0, slots:
    &[&S281, &S1069, &S1080, &S1071, &S1081, &S522, &S1082], operands: &[&O1084, &O1077], rules:
    &[&R189, &R1079, &R1085, &R1088] }, Form { attached: 0, slots: &[&S281, &S1069, &S1089, &S1071,
    &S1072, &S522, &S1090, &S1091], operands: &[&O1093, &O1077], rules: &[&R189, &R1079, &R1094,
    &R1088, &R1096] }, Form { attached: 0, slots: &[&S281, &S1069, &S1097, &S1071, &S522, &S1098,
    &S1099], operands: &[&O1075, &O1077], rules: &[&R189, &R1079, &R1103] }];
static S1105: Slot = Slot::new(".vector", "VectorSize", true, false, &[".v2", ".v4"]);
static R1106: Rule = Rule { when: All(&[]), needs: C270 };
static F1107: &[Form] = &[Form { attached: 0, slots: &[&S110, &S1105, &S980], operands: &[&O982,
    &O984, &O114], rules: &[&R993, &R290, &R1106] }];
static F1108: &[Form] = &[Form { attached: 0, slots: &[&S389, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R391] }, Form { attached: 0, slots: &[&S6], operands: &[&O2, &O4], rules:
    &[&R395] }];
static O1109: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V447) };
static O1110: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V447) };
static O1111: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V447) };
const V1112: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 255, 1)], selectors: "", space: "" };
static O1113: Operand = Operand { name: "lut", optional: false, when: All(&[]), shape: Value(V1112)
    };
const C1114: Cond = On(Target::sm(50));
const C1115: Cond = All(&[C49, C1114]);
static R1116: Rule = Rule { when: All(&[]), needs: C1115 };
const V1117: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1118: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1117) };
static O1119: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O1118,
    &O807]) };
static O1120: Operand = Operand { name: "q", optional: false, when: All(&[]), shape: Value(V106) };
static R1121: Rule = Rule { when: All(&[]), needs: C1056 };
static F1122: &[Form] = &[Form { attached: 0, slots: &[&S18], operands: &[&O20, &O1109, &O1110,
    &O1111, &O1113], rules: &[&R1116] }, Form { attached: 0, slots: &[&S296, &S18], operands:
    &[&O1119, &O1109, &O1110, &O1111, &O1113, &O1120], rules: &[&R1116, &R1121] }];
static S1123: Slot = Slot::new(".part", "ProductPart", false, false, &[".hi"]);
static S1124: Slot = Slot::new(".type", "ScalarType", false, false, &[".s32"]);
static S1125: Slot = Slot::new(".part", "ProductPart", false, false, &[".wide"]);
static S1126: Slot = Slot::new(".type", "ScalarType", false, false, &[".u16", ".u32", ".s16",
    ".s32"]);
const V1127: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Scaled(".type", 8)],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1128: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1127) };
const V1129: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Scaled(".type", 8)],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1130: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V1129) };
const C1131: Cond = Since(Version::new(3, 0));
const C1132: Cond = All(&[C1131, C50]);
static R1133: Rule = Rule { when: All(&[]), needs: C1132 };
static R1134: Rule = Rule { when: C636, needs: C50 };
const C1135: Cond = Since(Version::new(3, 2));
const C1136: Cond = Any(&[Not(&C1135), Not(&C50)]);
static R1137: Rule = Rule { when: Not(&C636), needs: C1136 };
static R1138: Rule = Rule { when: Not(&C636), needs: Not(&C7) };
static F1139: &[Form] = &[Form { attached: 1, slots: &[&S354, &S790], operands: &[&O2, &O4, &O26,
    &O261], rules: &[] }, Form { attached: 1, slots: &[&S1123, &S754, &S1124], operands: &[&O2, &O4,
    &O26, &O261], rules: &[] }, Form { attached: 1, slots: &[&S1125, &S1126], operands: &[&O1128,
    &O4, &O26, &O1130], rules: &[] }, Form { attached: 1, slots: &[&S354, &S43, &S44], operands:
    &[&O2, &O4, &O26, &O261], rules: &[&R1133, &R51] }, Form { attached: 0, slots: &[&S52, &S5,
    &S27, &S6], operands: &[&O2, &O4, &O26, &O261], rules: &[&R8, &R1134, &R1137] }, Form {
    attached: 0, slots: &[&S52, &S60], operands: &[&O2, &O4, &O26, &O261], rules: &[&R1138] }];
static S1140: Slot = Slot::new(".type", "ScalarType", false, false, &[".u32", ".s32"]);
const C1141: Cond = Cond::Slot(".part", &[".hi"]);
const C1142: Cond = All(&[C1141, Word(".s32")]);
static R1143: Rule = Rule { when: Word(".sat"), needs: C1142 };
static F1144: &[Form] = &[Form { attached: 1, slots: &[&S354, &S27, &S1140], operands: &[&O2, &O4,
    &O26, &O261], rules: &[&R1143] }];
static F1145: &[Form] = &[Form { attached: 1, slots: &[&S354, &S91, &S44], operands: &[&O2, &O4,
    &O26, &O261], rules: &[&R1133, &R51] }];
static F1146: &[Form] = &[Form { attached: 0, slots: &[&S93], operands: &[&O2, &O4, &O321], rules:
    &[&R65] }, Form { attached: 0, slots: &[&S956, &S93], operands: &[&O2, &O779, &O321], rules:
    &[&R499, &R65] }];
static S1147: Slot = Slot::new(".mode", "VoteMode", false, false, &[".any"]);
static S1148: Slot = Slot::new(".mode", "VoteMode", false, false, &[".all"]);
const V1149: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1150: Operand = Operand { name: "p", optional: true, when: All(&[]), shape: Value(V1149) };
static O1151: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O806,
    &O1150]) };
static F1152: &[Form] = &[Form { attached: 0, slots: &[&S1147, &S281, &S178], operands: &[&O294,
    &O4, &O299], rules: &[&R902] }, Form { attached: 0, slots: &[&S1148, &S281, &S178], operands:
    &[&O1151, &O4, &O299], rules: &[&R902] }];
const W1153: &[&str] = &[".u16", ".u32", ".u64", ".u16x2", ".u8x4", ".s16", ".s64", ".f64"];
static S1154: Slot = Slot::new(".type", "ScalarType", false, false, W1153);
static R1155: Rule = Rule { when: Word(".u8x4"), needs: C34 };
static R1156: Rule = Rule { when: Word(".u16x2"), needs: All(&[C37, C38]) };
static S1157: Slot = Slot::new(".type", "ScalarType", false, false, &[".s16x2", ".s32", ".s8x4"]);
static R1158: Rule = Rule { when: Word(".s8x4"), needs: C34 };
static R1159: Rule = Rule { when: Word(".s16x2"), needs: All(&[C37, C38]) };
static R1160: Rule = Rule { when: Word(".relu"), needs: All(&[C37, C38]) };
static S1161: Slot = Slot::new(".NaN", "", true, true, &[".NaN"]);
static S1162: Slot = Slot::new(".xorsign", "", true, false, &[".xorsign"]);
static S1163: Slot = Slot::new(".abs", "", true, false, &[".abs"]);
static S1164: Slot = Slot::new(".type", "ScalarType", false, false, &[".f32", ".f16", ".f16x2"]);
const C1165: Cond = Cond::Slot(".type", &[".f16", ".f16x2", ".bf16", ".bf16x2"]);
const C1166: Cond = Any(&[Word(".NaN"), C1165]);
static R1167: Rule = Rule { when: C1166, needs: All(&[C14, C15]) };
static R1168: Rule = Rule { when: Word(".xorsign"), needs: Word(".abs") };
const C1169: Cond = Since(Version::new(7, 2));
const C1170: Cond = On(Target::sm(86));
const C1171: Cond = All(&[C1169, C1170]);
static R1172: Rule = Rule { when: Word(".xorsign"), needs: C1171 };
static R1173: Rule = Rule { when: Word(".abs"), needs: Word(".xorsign") };
static R1174: Rule = Rule { when: Word(".NaN"), needs: All(&[C14, C15]) };
static R1175: Rule = Rule { when: All(&[]), needs: C1039 };
static F1176: &[Form] = &[Form { attached: 0, slots: &[&S1154], operands: &[&O2, &O4, &O26], rules:
    &[&R1155, &R1156] }, Form { attached: 0, slots: &[&S652, &S1157], operands: &[&O2, &O4, &O26],
    rules: &[&R1158, &R1159, &R1160] }, Form { attached: 0, slots: &[&S5, &S1161, &S1162, &S1163,
    &S1164], operands: &[&O2, &O4, &O26], rules: &[&R8, &R1167, &R1168, &R1172, &R1173] }, Form {
    attached: 0, slots: &[&S1161, &S1162, &S1163, &S13], operands: &[&O2, &O4, &O26], rules:
    &[&R1167, &R1168, &R1172, &R1173] }, Form { attached: 0, slots: &[&S5, &S1161, &S1163, &S6],
    operands: &[&O2, &O4, &O26, &O261], rules: &[&R8, &R1174, &R1175] }];
static S1177: Slot = Slot::new(".state_space", "StateSpace", true, false, W1007);
static S1178: Slot = Slot::new(".multicast::cluster::32b", "", true, false,
    &[".multicast::cluster::32b"]);
const V1179: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u64")],
    lengths: &[], spans: &[], selectors: "", space: "" };
const C1180: Cond = Not(&Word(".shared::cluster"));
static O1181: Operand = Operand { name: "state", optional: false, when: C1180, shape: Value(V1179)
    };
const V1182: Value = Value { role: Out, kinds: Kinds(0x800), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O1183: Operand = Operand { name: "state", optional: false, when: Word(".shared::cluster"),
    shape: Value(V1182) };
static O1184: Operand = Operand { name: "count", optional: true, when: All(&[]), shape: Value(V298)
    };
static R1185: Rule = Rule { when: C191, needs: C196 };
static R1186: Rule = Rule { when: C196, needs: C191 };
const C1187: Cond = Any(&[Word(".shared::cluster"), Not(&C201)]);
static R1188: Rule = Rule { when: Word(".multicast::cluster::32b"), needs: C1187 };
const C1189: Cond = Cond::Operand("state", Test::Is(Kinds(2048)));
static R1190: Rule = Rule { when: C1189, needs: C644 };
static R1191: Rule = Rule { when: Word(".shared::cluster"), needs: C37 };
static R1192: Rule = Rule { when: Word(".relaxed"), needs: All(&[C57, C38]) };
const C1193: Cond = Cond::Operand("count", Test::Present);
static R1194: Rule = Rule { when: C1193, needs: All(&[C64, C38]) };
static S1195: Slot = Slot::new(".expect_tx", "", false, false, &[".expect_tx"]);
static O1196: Operand = Operand { name: "tx_count", optional: false, when: All(&[]), shape:
    Value(V298) };
static S1197: Slot = Slot::new(".noComplete", "", false, false, &[".noComplete"]);
static S1198: Slot = Slot::new(".semantics", "Semantics", true, false, &[".release"]);
static S1199: Slot = Slot::new(".scope", "Scope", true, false, &[".cta"]);
static O1200: Operand = Operand { name: "state", optional: false, when: All(&[]), shape:
    Value(V1179) };
static O1201: Operand = Operand { name: "count", optional: false, when: All(&[]), shape: Value(V298)
    };
static F1202: &[Form] = &[Form { attached: 0, slots: &[&S305, &S469, &S1177, &S1178, &S523],
    operands: &[&O1181, &O1183, &O379, &O1184, &O448], rules: &[&R186, &R189, &R451, &R1185, &R1186,
    &R306, &R1188, &R451, &R1190, &R16, &R1191, &R1192, &R1194] }, Form { attached: 1, slots:
    &[&S1195, &S305, &S469, &S1177, &S1178, &S523], operands: &[&O1181, &O1183, &O379, &O1196,
    &O448], rules: &[&R186, &R189, &R451, &R1185, &R1186, &R306, &R1188, &R451, &R1190, &R16,
    &R1191, &R1192, &R454] }, Form { attached: 0, slots: &[&S1197, &S1198, &S1199, &S522, &S523],
    operands: &[&O1200, &O379, &O1201], rules: &[&R189, &R1185, &R1186, &R306, &R1190, &R16] }];
static F1203: &[Form] = &[Form { attached: 0, slots: &[&S305, &S469, &S1177, &S1178, &S523],
    operands: &[&O1181, &O1183, &O379, &O1184, &O448], rules: &[&R186, &R189, &R451, &R1185, &R1186,
    &R306, &R1188, &R451, &R16, &R1191, &R1192, &R1194] }, Form { attached: 1, slots: &[&S1195,
    &S305, &S469, &S1177, &S1178, &S523], operands: &[&O1181, &O1183, &O379, &O1196, &O448], rules:
    &[&R186, &R189, &R451, &R1185, &R1186, &R306, &R1188, &R451, &R16, &R1191, &R1192, &R454] },
    Form { attached: 0, slots: &[&S1197, &S1198, &S1199, &S522, &S523], operands: &[&O1200, &O379,
    &O1201], rules: &[&R189, &R1185, &R1186, &R306, &R16] }];
static S1204: Slot = Slot::new(".layout", "MbarrierLayout", false, false, &[".layout::v0",
    ".layout::v1"]);
const C1205: Cond = All(&[C356, C38]);
static R1206: Rule = Rule { when: All(&[]), needs: C1205 };
static F1207: &[Form] = &[Form { attached: 0, slots: &[&S1204, &S374, &S523], operands: &[&O807,
    &O379], rules: &[&R189, &R1206] }];
static F1208: &[Form] = &[Form { attached: 0, slots: &[&S527, &S469, &S1177, &S1178, &S523],
    operands: &[&O379, &O1196, &O448], rules: &[&R186, &R189, &R451, &R1185, &R1186, &R306, &R1188,
    &R451, &R454] }];
static S1209: Slot = Slot::new(".layout", "MbarrierLayout", true, false, &[".layout::v0",
    ".layout::v1"]);
const C1210: Cond = Cond::Slot(".layout", &[]);
static R1211: Rule = Rule { when: C1210, needs: C1205 };
static F1212: &[Form] = &[Form { attached: 0, slots: &[&S1209, &S522, &S523], operands: &[&O379,
    &O1201], rules: &[&R189, &R16, &R1211] }];
static F1213: &[Form] = &[Form { attached: 0, slots: &[&S522, &S523], operands: &[&O379], rules:
    &[&R189, &R16] }];
static S1214: Slot = Slot::new(".layout", "MbarrierLayout", true, false, &[".layout::v0"]);
static O1215: Operand = Operand { name: "count", optional: false, when: All(&[]), shape: Value(V293)
    };
static O1216: Operand = Operand { name: "state", optional: false, when: All(&[]), shape: Value(V183)
    };
static F1217: &[Form] = &[Form { attached: 0, slots: &[&S1214, &S523], operands: &[&O1215, &O1216],
    rules: &[&R16, &R1211] }];
static S1218: Slot = Slot::new(".parity", "", true, false, &[".parity"]);
const W1219: &[&str] = &[".phase_type::primary", ".phase_type::conditional"];
static S1220: Slot = Slot::new(".phase_type", "PhaseType", true, false, W1219);
static S1221: Slot = Slot::new(".semantics", "Semantics", true, false, &[".acquire", ".relaxed"]);
static O1222: Operand = Operand { name: "complete", optional: false, when: All(&[]), shape:
    Value(V104) };
static O1223: Operand = Operand { name: "report", optional: true, when: All(&[]), shape: Value(V104)
    };
static O1224: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O1222,
    &O1223]) };
const V1225: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b8")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1226: Operand = Operand { name: "report_value", optional: true, when: All(&[]), shape:
    Value(V1225) };
const C1227: Cond = Not(&Word(".parity"));
static O1228: Operand = Operand { name: "state", optional: false, when: C1227, shape: Value(V183) };
const V1229: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O1230: Operand = Operand { name: "phase_parity", optional: false, when: Word(".parity"),
    shape: Value(V1229) };
static R1231: Rule = Rule { when: Word(".parity"), needs: C644 };
const C1232: Cond = Cond::Slot(".phase_type", &[]);
static R1233: Rule = Rule { when: C1232, needs: C1205 };
static R1234: Rule = Rule { when: Word(".phase_type::conditional"), needs: Word(".parity") };
const C1235: Cond = Cond::Operand("report", Test::Present);
const C1236: Cond = Cond::Operand("report_value", Test::Present);
const C1237: Cond = Any(&[C1235, C1236]);
static R1238: Rule = Rule { when: C1237, needs: Word(".phase_type::primary") };
static F1239: &[Form] = &[Form { attached: 1, slots: &[&S1218, &S1220, &S1221, &S469, &S522, &S523],
    operands: &[&O1224, &O1226, &O379, &O1228, &O1230], rules: &[&R265, &R189, &R1185, &R1186,
    &R306, &R16, &R1231, &R1233, &R1234, &R1238, &R1192] }];
static O1240: Operand = Operand { name: "time_hint", optional: true, when: All(&[]), shape:
    Value(V298) };
static F1241: &[Form] = &[Form { attached: 1, slots: &[&S1218, &S1220, &S1221, &S469, &S522, &S523],
    operands: &[&O1224, &O1226, &O379, &O1228, &O1230, &O1240], rules: &[&R265, &R189, &R1185,
    &R1186, &R306, &R65, &R1233, &R1234, &R1238, &R1192] }];
static S1242: Slot = Slot::new(".scope", "Scope", false, false, &[".cta", ".gl", ".sys"]);
static R1243: Rule = Rule { when: Word(".sys"), needs: C205 };
const C1244: Cond = All(&[C420, C198]);
static R1245: Rule = Rule { when: All(&[]), needs: C1244 };
static F1246: &[Form] = &[Form { attached: 0, slots: &[&S1242], operands: &[], rules: &[&R938,
    &R1243] }, Form { attached: 1, slots: &[&S919, &S915], operands: &[], rules: &[&R1245] }, Form {
    attached: 1, slots: &[&S919, &S373], operands: &[], rules: &[&R454] }];
static S1247: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8k4"]);
static S1248: Slot = Slot::new(".alayout", "MatrixLayout", false, false, &[".row", ".col"]);
static S1249: Slot = Slot::new(".blayout", "MatrixLayout", false, false, &[".row", ".col"]);
static S1250: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16", ".f32"]);
static S1251: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16"]);
static S1252: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f16"]);
static S1253: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f16", ".f32"]);
const V1254: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C1255: Cond = Cond::Slot(".dtype", &[".f16"]);
static O1256: Operand = Operand { name: "d", optional: false, when: C1255, shape: Value(V1254) };
const V1257: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
static O1258: Operand = Operand { name: "d", optional: false, when: C642, shape: Value(V1257) };
const V1259: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1260: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1259) };
static O1261: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1259) };
const V1262: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C1263: Cond = Cond::Slot(".ctype", &[".f16"]);
static O1264: Operand = Operand { name: "c", optional: false, when: C1263, shape: Value(V1262) };
const V1265: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f32")], lengths:
    &[Int(8)], spans: &[], selectors: "", space: "" };
const C1266: Cond = Cond::Slot(".ctype", &[".f32"]);
static O1267: Operand = Operand { name: "c", optional: false, when: C1266, shape: Value(V1265) };
const C1268: Cond = Since(Version::new(6, 4));
const C1269: Cond = All(&[C1268, C193]);
static R1270: Rule = Rule { when: All(&[]), needs: C1269 };
static R1271: Rule = Rule { when: C1266, needs: C642 };
static S1272: Slot = Slot::new(".sparsity", "Sparsity", true, false, &[".sp",
    ".sp::ordered_metadata"]);
static S1273: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k8", ".m16n8k16",
    ".m16n8k32"]);
static S1274: Slot = Slot::new(".alayout", "MatrixLayout", false, false, &[".row"]);
static S1275: Slot = Slot::new(".blayout", "MatrixLayout", false, false, &[".col"]);
const V1276: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(64))],
    spans: &[], selectors: "", space: "" };
static O1277: Operand = Operand { name: "d", optional: false, when: C1255, shape: Value(V1276) };
const V1278: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
static O1279: Operand = Operand { name: "d", optional: false, when: Not(&C1255), shape: Value(V1278)
    };
const C1280: Cond = Cond::Slot(".sparsity", &[]);
const V1281: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"),
    '/', &If(&C1280, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1282: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1281) };
const V1283: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))],
    spans: &[], selectors: "", space: "" };
static O1284: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1283) };
const V1285: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(64))],
    spans: &[], selectors: "", space: "" };
static O1286: Operand = Operand { name: "c", optional: false, when: C1263, shape: Value(V1285) };
const V1287: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
static O1288: Operand = Operand { name: "c", optional: false, when: Not(&C1263), shape: Value(V1287)
    };
const V1289: Value = Value { role: In, kinds: Kinds(0x8001), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1290: Operand = Operand { name: "metadata", optional: false, when: C1280, shape:
    Value(V1289) };
const V1291: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 3, 1)], selectors: "", space: "" };
static O1292: Operand = Operand { name: "selector", optional: false, when: C1280, shape:
    Value(V1291) };
static R1293: Rule = Rule { when: Word(".sp"), needs: C645 };
const C1294: Cond = Since(Version::new(8, 5));
const C1295: Cond = All(&[C1294, C15]);
static R1296: Rule = Rule { when: Word(".sp::ordered_metadata"), needs: C1295 };
const C1297: Cond = All(&[Same(".dtype", ".ctype"), C10, C773]);
static R1298: Rule = Rule { when: All(&[]), needs: C1297 };
static R1299: Rule = Rule { when: Word(".m16n8k8"), needs: Not(&C1280) };
static R1300: Rule = Rule { when: Word(".m16n8k16"), needs: All(&[C14, C15]) };
static R1301: Rule = Rule { when: Word(".m16n8k32"), needs: C1280 };
const C1302: Cond = All(&[Word(".sp"), Word(".f32")]);
const C1303: Cond = All(&[Word(".m16n8k32"), Not(&C1302)]);
const C1304: Cond = Cond::Operand("selector", Test::In(&[Span(0, 0, 1), Span(1, 1, 1)]));
static R1305: Rule = Rule { when: C1303, needs: C1304 };
static S1306: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f32"]);
static S1307: Slot = Slot::new(".atype", "ScalarType", false, false, &[".bf16"]);
static S1308: Slot = Slot::new(".btype", "ScalarType", false, false, &[".bf16"]);
static S1309: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f32"]);
static O1310: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1278) };
const V1311: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"),
    '/', &If(&C1280, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1312: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1311) };
const V1313: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))],
    spans: &[], selectors: "", space: "" };
static O1314: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1313) };
static O1315: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V1287) };
const C1316: Cond = All(&[C1280, C1304]);
static R1317: Rule = Rule { when: Word(".m16n8k32"), needs: C1316 };
static S1318: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k4", ".m16n8k8",
    ".m16n8k16"]);
static S1319: Slot = Slot::new(".atype", "ScalarType", false, false, &[".tf32"]);
static S1320: Slot = Slot::new(".btype", "ScalarType", false, false, &[".tf32"]);
const V1321: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"),
    '/', &If(&C1280, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1322: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1321) };
const V1323: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))],
    spans: &[], selectors: "", space: "" };
static O1324: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1323) };
static R1325: Rule = Rule { when: Word(".m16n8k4"), needs: Not(&C1280) };
static R1326: Rule = Rule { when: Word(".m16n8k16"), needs: C1316 };
const W1327: &[&str] = &[".m8n8k4", ".m16n8k4", ".m16n8k8", ".m16n8k16"];
static S1328: Slot = Slot::new(".shape", "MatrixShape", false, false, W1327);
static S1329: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f64"]);
static S1330: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f64"]);
static S1331: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f64"]);
static S1332: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f64"]);
const V1333: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f64")], lengths:
    &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '/', &Int(32))], spans:
    &[], selectors: "", space: "" };
static O1334: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1333) };
const V1335: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f64")], lengths:
    &[Binary(&Digits(".shape", "k"), '/', &Int(4))], spans: &[], selectors: "", space: "" };
static O1336: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1335) };
const C1337: Cond = Not(&Word(".m8n8k4"));
static R1338: Rule = Rule { when: C1337, needs: All(&[C64, C38]) };
static S1339: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k16", ".m16n8k32",
    ".m16n8k64"]);
static S1340: Slot = Slot::new(".kind", "MmaKind", true, false, &[".kind::f8f6f4"]);
const W1341: &[&str] = &[".e4m3", ".e5m2", ".e3m2", ".e2m3", ".e2m1"];
static S1342: Slot = Slot::new(".atype", "ScalarType", false, false, W1341);
static S1343: Slot = Slot::new(".btype", "ScalarType", false, false, W1341);
const V1344: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Digits(".shape", "k"), '/', &If(&C1280, &Int(2), &Int(1))), '/', &Int(8))],
    spans: &[], selectors: "", space: "" };
static O1345: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1344) };
const V1346: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Digits(".shape", "k"), '/', &Int(16))], spans: &[], selectors: "", space: "" };
static O1347: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1346) };
const C1348: Cond = All(&[Same(".dtype", ".ctype"), C257, C700]);
static R1349: Rule = Rule { when: All(&[]), needs: C1348 };
static R1350: Rule = Rule { when: C1280, needs: Word(".m16n8k64") };
static R1351: Rule = Rule { when: Word(".m16n8k64"), needs: C1280 };
const C1352: Cond = Cond::Slot(".kind", &[]);
const C1353: Cond = Any(&[C1352, Word(".f16")]);
const C1354: Cond = All(&[C1280, C1353]);
static R1355: Rule = Rule { when: C1354, needs: Word(".sp::ordered_metadata") };
const C1356: Cond = Any(&[Word(".m16n8k16"), Word(".f16")]);
static R1357: Rule = Rule { when: C1356, needs: C673 };
static R1358: Rule = Rule { when: C1352, needs: C705 };
const C1359: Cond = All(&[C1280, Word(".f16")]);
static R1360: Rule = Rule { when: C1359, needs: C33 };
const C1361: Cond = Any(&[Word(".e3m2"), Word(".e2m3"), Word(".e2m1")]);
const C1362: Cond = Not(&Word(".m16n8k16"));
const C1363: Cond = All(&[C1352, C1362, C33]);
static R1364: Rule = Rule { when: C1361, needs: C1363 };
const C1365: Cond = Cond::Operand("selector", Test::In(&[Span(0, 0, 1)]));
static R1366: Rule = Rule { when: C1280, needs: C1365 };
static S1367: Slot = Slot::new(".sparsity", "Sparsity", true, false, &[".sp::ordered_metadata"]);
static S1368: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k32", ".m16n8k64"]);
static S1369: Slot = Slot::new(".kind", "MmaKind", false, false, &[".kind::mxf8f6f4"]);
static S1370: Slot = Slot::new(".block_scale", "", false, false, &[".block_scale"]);
static S1371: Slot = Slot::new(".scale_vector", "ScaleVector", true, false, &[".scale_vec::1X"]);
static S1372: Slot = Slot::new(".scale_type", "ScalarType", false, false, &[".ue8m0"]);
static O1373: Operand = Operand { name: "scale_a", optional: false, when: All(&[]), shape:
    Value(V1289) };
const V1374: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u16")], lengths:
    &[Int(2)], spans: &[], selectors: "", space: "" };
static O1375: Operand = Operand { name: "scale_a_ids", optional: false, when: All(&[]), shape:
    Value(V1374) };
static O1376: Operand = Operand { name: "scale_b", optional: false, when: All(&[]), shape:
    Value(V1289) };
static O1377: Operand = Operand { name: "scale_b_ids", optional: false, when: All(&[]), shape:
    Value(V1374) };
const C1378: Cond = All(&[C673, C33]);
static R1379: Rule = Rule { when: All(&[]), needs: C1378 };
const C1380: Cond = All(&[Word(".m16n8k64"), C1365]);
static R1381: Rule = Rule { when: C1280, needs: C1380 };
static S1382: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k64", ".m16n8k128"]);
static S1383: Slot = Slot::new(".kind", "MmaKind", false, false, &[".kind::mxf4",
    ".kind::mxf4nvf4"]);
static S1384: Slot = Slot::new(".scale_vector", "ScaleVector", true, false, &[".scale_vec::2X",
    ".scale_vec::4X"]);
static S1385: Slot = Slot::new(".atype", "ScalarType", false, false, &[".e2m1"]);
static S1386: Slot = Slot::new(".btype", "ScalarType", false, false, &[".e2m1"]);
static S1387: Slot = Slot::new(".scale_type", "ScalarType", false, false, &[".ue8m0", ".ue4m3"]);
const V1388: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Int(4)], spans: &[], selectors: "", space: "" };
static O1389: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1388) };
const V1390: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Digits(".shape", "k"), '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1391: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1390) };
const C1392: Cond = Any(&[C725, C726]);
const C1393: Cond = All(&[Word(".m16n8k128"), C1365, C1392]);
static R1394: Rule = Rule { when: C1280, needs: C1393 };
static R1395: Rule = Rule { when: Word(".m16n8k128"), needs: C1280 };
const C1396: Cond = Cond::Slot(".scale_vector", &[]);
static R1397: Rule = Rule { when: Word(".kind::mxf4nvf4"), needs: C1396 };
static R1398: Rule = Rule { when: Word(".scale_vec::4X"), needs: Word(".kind::mxf4nvf4") };
static R1399: Rule = Rule { when: Word(".ue4m3"), needs: Word(".scale_vec::4X") };
const C1400: Cond = All(&[Word(".scale_vec::4X"), Word(".ue8m0")]);
static R1401: Rule = Rule { when: C1400, needs: C710 };
const W1402: &[&str] = &[".m8n8k16", ".m16n8k16", ".m16n8k32", ".m16n8k64"];
static S1403: Slot = Slot::new(".shape", "MatrixShape", false, false, W1402);
static S1404: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".s32"]);
static S1405: Slot = Slot::new(".atype", "ScalarType", false, false, &[".s8", ".u8"]);
static S1406: Slot = Slot::new(".btype", "ScalarType", false, false, &[".s8", ".u8"]);
static S1407: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".s32"]);
const V1408: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"), '/',
    &If(&C1280, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans: &[],
    selectors: "", space: "" };
static O1409: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1408) };
const V1410: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))], spans:
    &[], selectors: "", space: "" };
static O1411: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1410) };
const C1412: Cond = Not(&Word(".m8n8k16"));
static R1413: Rule = Rule { when: C1412, needs: All(&[C14, C15]) };
const C1414: Cond = Any(&[Word(".m16n8k32"), Word(".m16n8k64")]);
const C1415: Cond = All(&[C1414, C1304]);
static R1416: Rule = Rule { when: C1280, needs: C1415 };
const C1417: Cond = All(&[C1280, C1365]);
static R1418: Rule = Rule { when: Word(".m16n8k64"), needs: C1417 };
const W1419: &[&str] = &[".m8n8k32", ".m16n8k32", ".m16n8k64", ".m16n8k128"];
static S1420: Slot = Slot::new(".shape", "MatrixShape", false, false, W1419);
static S1421: Slot = Slot::new(".atype", "ScalarType", false, false, &[".s4", ".u4"]);
static S1422: Slot = Slot::new(".btype", "ScalarType", false, false, &[".s4", ".u4"]);
const C1423: Cond = Not(&Word(".m8n8k32"));
static R1424: Rule = Rule { when: C1423, needs: All(&[C14, C15]) };
const C1425: Cond = Any(&[Word(".m16n8k64"), Word(".m16n8k128")]);
const C1426: Cond = All(&[C1425, C1304]);
static R1427: Rule = Rule { when: C1280, needs: C1426 };
static R1428: Rule = Rule { when: Word(".m16n8k128"), needs: C1417 };
const W1429: &[&str] = &[".m8n8k128", ".m16n8k128", ".m16n8k256"];
static S1430: Slot = Slot::new(".shape", "MatrixShape", false, false, W1429);
static S1431: Slot = Slot::new(".atype", "ScalarType", false, false, &[".b1"]);
static S1432: Slot = Slot::new(".btype", "ScalarType", false, false, &[".b1"]);
static S1433: Slot = Slot::new(".bit_operation", "Operation", false, false, &[".xor", ".and"]);
const V1434: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1435: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1434) };
static R1436: Rule = Rule { when: Word(".and"), needs: C645 };
const C1437: Cond = Not(&Word(".m8n8k128"));
static R1438: Rule = Rule { when: C1437, needs: C15 };
static F1439: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1069, &S1247, &S1248, &S1249,
    &S1250, &S1251, &S1252, &S1253], operands: &[&O1256, &O1258, &O1260, &O1261, &O1264, &O1267],
    rules: &[&R1270, &R1271] }, Form { attached: 0, slots: &[&S1272, &S281, &S1069, &S1273, &S1274,
    &S1275, &S1250, &S1251, &S1252, &S1253], operands: &[&O1277, &O1279, &O1282, &O1284, &O1286,
    &O1288, &O1290, &O1292], rules: &[&R1270, &R1293, &R1296, &R1298, &R1299, &R1300, &R1301,
    &R1305] }, Form { attached: 0, slots: &[&S1272, &S281, &S1069, &S1273, &S1274, &S1275, &S1306,
    &S1307, &S1308, &S1309], operands: &[&O1310, &O1312, &O1314, &O1315, &O1290, &O1292], rules:
    &[&R1270, &R1293, &R1296, &R16, &R1299, &R1317] }, Form { attached: 0, slots: &[&S1272, &S281,
    &S1069, &S1318, &S1274, &S1275, &S1306, &S1319, &S1320, &S1309], operands: &[&O1310, &O1322,
    &O1324, &O1315, &O1290, &O1292], rules: &[&R1270, &R1293, &R1296, &R16, &R1325, &R1326] }, Form
    { attached: 0, slots: &[&S281, &S1069, &S1328, &S1274, &S1275, &S1329, &S1330, &S1331, &S1332,
    &S52], operands: &[&O1310, &O1334, &O1336, &O1315], rules: &[&R1270, &R16, &R1338] }, Form {
    attached: 0, slots: &[&S1272, &S281, &S1069, &S1339, &S1274, &S1275, &S1340, &S1250, &S1342,
    &S1343, &S1253], operands: &[&O1277, &O1279, &O1345, &O1347, &O1286, &O1288, &O1290, &O1292],
    rules: &[&R1270, &R1293, &R1296, &R1349, &R1350, &R1351, &R1355, &R1357, &R1358, &R1360, &R1364,
    &R1366] }, Form { attached: 0, slots: &[&S1367, &S281, &S1069, &S1368, &S1274, &S1275, &S1369,
    &S1370, &S1371, &S1306, &S1342, &S1343, &S1309, &S1372], operands: &[&O1310, &O1345, &O1347,
    &O1315, &O1290, &O1292, &O1373, &O1375, &O1376, &O1377], rules: &[&R1270, &R1296, &R1379,
    &R1381, &R1351] }, Form { attached: 0, slots: &[&S1367, &S281, &S1069, &S1382, &S1274, &S1275,
    &S1383, &S1370, &S1384, &S1306, &S1385, &S1386, &S1309, &S1387], operands: &[&O1310, &O1389,
    &O1391, &O1315, &O1290, &O1292, &O1373, &O1375, &O1376, &O1377], rules: &[&R1270, &R1296,
    &R1379, &R1394, &R1395, &R1397, &R1398, &R1399, &R1401] }, Form { attached: 0, slots: &[&S1272,
    &S281, &S1069, &S1403, &S1274, &S1275, &S1404, &S1405, &S1406, &S1407, &S81], operands:
    &[&O1310, &O1409, &O1411, &O1315, &O1290, &O1292], rules: &[&R1270, &R1293, &R1296, &R1079,
    &R1413, &R1416, &R1418] }, Form { attached: 0, slots: &[&S1272, &S281, &S1069, &S1420, &S1274,
    &S1275, &S1404, &S1421, &S1422, &S1407, &S81], operands: &[&O1310, &O1409, &O1411, &O1315,
    &O1290, &O1292], rules: &[&R1270, &R1293, &R1296, &R1079, &R1424, &R1427, &R1428] }, Form {
    attached: 0, slots: &[&S281, &S1069, &S1430, &S1274, &S1275, &S1404, &S1431, &S1432, &S1407,
    &S1433, &S292], operands: &[&O1310, &O1435, &O1411, &O1315], rules: &[&R1270, &R1436, &R811,
    &R1438] }];
const V1440: Value = Value { role: In, kinds: Kinds(0x1403), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1441: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1440) };
const V1442: Value = Value { role: In, kinds: Kinds(0x783), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1443: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1442) };
const V1444: Value = Value { role: Out, kinds: Kinds(0x8001), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1445: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1444) };
const V1446: Value = Value { role: In, kinds: Kinds(0x8783), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1447: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1446) };
const V1448: Value = Value { role: In, kinds: Kinds(0x803), types: &[TypeRef::Scaled(".type", 2)],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1449: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1448) };
const V1450: Value = Value { role: In, kinds: Kinds(0x803), types: &[TypeRef::Scaled(".type", 1)],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O1451: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1450) };
const V1452: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Scaled(".type", 2)],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1453: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1452) };
const V1454: Value = Value { role: In, kinds: Kinds(0x683), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1455: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1454) };
const V1456: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Scaled(".type", 1)],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O1457: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1456) };
const W1458: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64"];
static S1459: Slot = Slot::new(".type", "ScalarType", false, false, W1458);
const V1460: Value = Value { role: In, kinds: Kinds(0x403), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", ""), Int(0)], spans: &[], selectors: "", space: "" };
static O1461: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1460) };
static F1462: &[Form] = &[Form { attached: 0, slots: &[&S103], operands: &[&O105, &O1441], rules:
    &[] }, Form { attached: 0, slots: &[&S790], operands: &[&O2, &O1443], rules: &[] }, Form {
    attached: 0, slots: &[&S387], operands: &[&O2, &O4], rules: &[] }, Form { attached: 0, slots:
    &[&S260], operands: &[&O1445, &O1447], rules: &[&R993] }, Form { attached: 0, slots: &[&S260],
    operands: &[&O2, &O1449], rules: &[&R993] }, Form { attached: 0, slots: &[&S252], operands:
    &[&O2, &O1451], rules: &[&R993] }, Form { attached: 0, slots: &[&S260], operands: &[&O1453,
    &O1455], rules: &[&R993] }, Form { attached: 0, slots: &[&S252], operands: &[&O1457, &O1455],
    rules: &[&R993] }, Form { attached: 0, slots: &[&S264, &S1459], operands: &[&O180, &O1461],
    rules: &[&R1106] }];
static O1463: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V568) };
const C1464: Cond = All(&[C64, C773]);
static R1465: Rule = Rule { when: All(&[]), needs: C1464 };
static F1466: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1069, &S1070, &S1081, &S1073],
    operands: &[&O20, &O1463], rules: &[&R1465] }];
static S1467: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rz"]);
static S1468: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16x2"]);
static S1469: Slot = Slot::new(".btype", "ScalarType", false, false, &[".bf16x2"]);
static S1470: Slot = Slot::new(".atype", "ScalarType", false, false, &[".bf16x2"]);
static S1471: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f16x2"]);
static F1472: &[Form] = &[Form { attached: 1, slots: &[&S354, &S790], operands: &[&O2, &O4, &O26],
    rules: &[] }, Form { attached: 1, slots: &[&S1125, &S1126], operands: &[&O1128, &O4, &O26],
    rules: &[] }, Form { attached: 0, slots: &[&S52, &S5, &S27, &S6], operands: &[&O2, &O4, &O26],
    rules: &[&R8, &R54] }, Form { attached: 0, slots: &[&S52, &S5, &S55], operands: &[&O2, &O4,
    &O26], rules: &[&R8, &R59] }, Form { attached: 0, slots: &[&S52, &S60], operands: &[&O2, &O4,
    &O26], rules: &[] }, Form { attached: 0, slots: &[&S61, &S5, &S27, &S9], operands: &[&O2, &O4,
    &O26], rules: &[&R8, &R63] }, Form { attached: 0, slots: &[&S61, &S13], operands: &[&O2, &O4,
    &O26], rules: &[&R65] }, Form { attached: 0, slots: &[&S1467, &S77, &S78, &S79, &S71], operands:
    &[&O2, &O68, &O73], rules: &[&R8, &R75] }, Form { attached: 0, slots: &[&S1467, &S80, &S79,
    &S71], operands: &[&O2, &O68, &O73], rules: &[&R75] }, Form { attached: 0, slots: &[&S78,
    &S1468, &S1469], operands: &[&O2, &O68, &O73], rules: &[&R75] }, Form { attached: 0, slots:
    &[&S80, &S1470, &S1471], operands: &[&O2, &O68, &O73], rules: &[&R75] }, Form { attached: 0,
    slots: &[&S61, &S81, &S82, &S84, &S950], operands: &[&O2, &O68, &O73], rules: &[&R89] }];
static F1473: &[Form] = &[Form { attached: 1, slots: &[&S354, &S1140], operands: &[&O2, &O4, &O26],
    rules: &[] }];
const C1474: Cond = All(&[C710, C38]);
static R1475: Rule = Rule { when: All(&[]), needs: C1474 };
static F1476: &[Form] = &[Form { attached: 0, slots: &[&S423, &S173, &S472, &S471, &S121, &S473,
    &S431], operands: &[&O434, &O437, &O123, &O474], rules: &[&R265, &R449, &R475, &R1475, &R455,
    &R457, &R458, &R460] }];
static F1477: &[Form] = &[Form { attached: 0, slots: &[&S527, &S173, &S472, &S471, &S121, &S529,
    &S263, &S546], operands: &[&O434, &O437, &O123], rules: &[&R265, &R449, &R1475, &R532, &R458,
    &R548, &R536, &R539, &R543, &R551, &R554, &R555] }];
static S1478: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak", ".relaxed",
    ".acquire"]);
const W1479: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f16", ".f16x2", ".bf16",
    ".bf16x2", ".f32", ".f64", ".e4m3", ".e4m3x2", ".e4m3x4", ".e5m2", ".e5m2x2", ".e5m2x4"];
static S1480: Slot = Slot::new(".type", "ScalarType", false, false, W1479);
const V1481: Value = Value { role: Out, kinds: Kinds(0x8001), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1482: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1481) };
static R1483: Rule = Rule { when: All(&[]), needs: C268 };
const C1484: Cond = Not(&Word(".weak"));
const C1485: Cond = All(&[C191, C1484]);
static R1486: Rule = Rule { when: C1485, needs: C196 };
static R1487: Rule = Rule { when: C196, needs: C1485 };
const W1488: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f64"];
const C1489: Cond = Cond::Slot(".type", W1488);
static R1490: Rule = Rule { when: C266, needs: Not(&C1489) };
const C1491: Cond = Cond::Slot(".type", &[".f16", ".bf16", ".e4m3x2", ".e5m2x2"]);
static R1492: Rule = Rule { when: C1491, needs: C266 };
const C1493: Cond = Cond::Slot(".type", &[".e4m3", ".e5m2"]);
const C1494: Cond = Any(&[Word(".v4"), Word(".v8")]);
static R1495: Rule = Rule { when: C1493, needs: C1494 };
const W1496: &[&str] = &[".f16x2", ".bf16x2", ".f32", ".e4m3x4", ".e5m2x4"];
const C1497: Cond = Cond::Slot(".type", W1496);
const C1498: Cond = Not(&Word(".v8"));
static R1499: Rule = Rule { when: C1497, needs: C1498 };
const W1500: &[&str] = &[".e4m3", ".e4m3x2", ".e4m3x4", ".e5m2", ".e5m2x2", ".e5m2x4"];
const C1501: Cond = Cond::Slot(".type", W1500);
const C1502: Cond = Any(&[C165, C166, C725, C726]);
const C1503: Cond = All(&[C57, C1502]);
static R1504: Rule = Rule { when: C1501, needs: C1503 };
static R1505: Rule = Rule { when: C547, needs: C533 };
static R1506: Rule = Rule { when: Word(".s64"), needs: C540 };
const C1507: Cond = All(&[C1055, Word(".add"), C1165]);
static R1508: Rule = Rule { when: Word(".acc::f32"), needs: C1507 };
const C1509: Cond = All(&[Word(".add"), C1501]);
static R1510: Rule = Rule { when: Word(".acc::f16"), needs: C1509 };
static F1511: &[Form] = &[Form { attached: 0, slots: &[&S1478, &S173, &S110, &S861, &S862, &S978,
    &S1480], operands: &[&O1482, &O114], rules: &[&R265, &R1483, &R1486, &R1487, &R1490, &R1492,
    &R1495, &R1499, &R1504, &R548, &R1505, &R1506, &R841, &R1508, &R1510] }];
static S1512: Slot = Slot::new(".semantics", "Semantics", true, false, &[".relaxed", ".release"]);
const W1513: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f16", ".f16x2", ".bf16",
    ".bf16x2", ".f32", ".f64"];
static S1514: Slot = Slot::new(".type", "ScalarType", false, false, W1513);
const V1515: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1516: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1515) };
const C1517: Cond = All(&[C540, C275]);
static R1518: Rule = Rule { when: C1517, needs: C266 };
static F1519: &[Form] = &[Form { attached: 0, slots: &[&S1512, &S173, &S110, &S861, &S978, &S1514],
    operands: &[&O114, &O1516], rules: &[&R265, &R1483, &R1185, &R1186, &R1490, &R1492, &R1499,
    &R548, &R1505, &R1506, &R841, &R1518] }];
static S1520: Slot = Slot::new(".scope", "Scope", false, false, &[".gpu", ".sys"]);
static S1521: Slot = Slot::new(".type", "ScalarType", false, false, &[".u32", ".s32", ".u64"]);
static F1522: &[Form] = &[Form { attached: 0, slots: &[&S911, &S1520, &S110, &S230, &S1521],
    operands: &[&O114, &O26], rules: &[&R816] }];
static S1523: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak", ".relaxed",
    ".release"]);
static F1524: &[Form] = &[Form { attached: 0, slots: &[&S1523, &S173, &S110, &S978, &S1480],
    operands: &[&O114, &O1516], rules: &[&R265, &R1483, &R1486, &R1487, &R1490, &R1492, &R1495,
    &R1499, &R1504] }];
const W1525: &[&str] = &[".b8", ".b16", ".b32", ".b64", ".u8", ".u16", ".u32", ".u64", ".s8",
    ".s16", ".s32", ".s64", ".f32", ".f64"];
static S1526: Slot = Slot::new(".type", "ScalarType", false, false, W1525);
const V1527: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1528: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1527) };
static F1529: &[Form] = &[Form { attached: 0, slots: &[&S911, &S1520, &S110, &S1526], operands:
    &[&O114, &O1528], rules: &[&R816] }];
static O1530: Operand = Operand { name: "t", optional: false, when: All(&[]), shape: Value(V298) };
const C1531: Cond = All(&[C21, C193]);
static R1532: Rule = Rule { when: All(&[]), needs: C1531 };
static F1533: &[Form] = &[Form { attached: 0, slots: &[&S223], operands: &[&O1530], rules: &[&R1532]
    }];
const W1534: &[&str] = &[".s8x4", ".s16", ".s32", ".s64", ".f64"];
static S1535: Slot = Slot::new(".type", "ScalarType", false, false, W1534);
const C1536: Cond = All(&[C192, C11]);
static R1537: Rule = Rule { when: All(&[]), needs: C1536 };
static F1538: &[Form] = &[Form { attached: 0, slots: &[&S1535], operands: &[&O2, &O4], rules:
    &[&R1158] }, Form { attached: 0, slots: &[&S5, &S6], operands: &[&O2, &O4], rules: &[&R8] },
    Form { attached: 0, slots: &[&S5, &S9], operands: &[&O2, &O4], rules: &[&R8, &R1537] }, Form {
    attached: 0, slots: &[&S13], operands: &[&O2, &O4], rules: &[&R16] }];
static F1539: &[Form] = &[Form { attached: 0, slots: &[&S102], operands: &[&O2, &O4], rules: &[] },
    Form { attached: 0, slots: &[&S103], operands: &[&O105, &O107], rules: &[] }];
const V1540: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    15, 1)], selectors: "", space: "" };
static O1541: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1540) };
static S1542: Slot = Slot::new(".mask", "", false, false, &[".mask"]);
const V1543: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    65535, 1)], selectors: "", space: "" };
static O1544: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1543) };
static F1545: &[Form] = &[Form { attached: 0, slots: &[], operands: &[&O1541], rules: &[&R938] },
    Form { attached: 1, slots: &[&S1542], operands: &[&O1544], rules: &[&R938, &R1133] }];
static S1546: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global", ".local"]);
static S1547: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1", ".L2"]);
static S1548: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1::32B"]);
static S1549: Slot = Slot::new(".valid_addr", "", false, false, &[".valid_addr"]);
const W1550: &[&str] = &[".L2::evict_last", ".L2::evict_normal"];
static S1551: Slot = Slot::new(".eviction_priority", "EvictionPriority", false, false, W1550);
static S1552: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".const", ".param"]);
static S1553: Slot = Slot::new(".tensormap", "", false, false, &[".tensormap"]);
static F1554: &[Form] = &[Form { attached: 0, slots: &[&S1546, &S1547], operands: &[&O114], rules:
    &[&R290] }, Form { attached: 0, slots: &[&S110, &S1548, &S1549], operands: &[&O114], rules:
    &[&R290, &R922] }, Form { attached: 0, slots: &[&S110, &S1551], operands: &[&O114], rules:
    &[&R290, &R119] }, Form { attached: 0, slots: &[&S1552, &S1553], operands: &[&O114], rules:
    &[&R290, &R454] }];
static S1555: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1"]);
static O1556: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V927) };
static O1557: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1556]) };
static F1558: &[Form] = &[Form { attached: 0, slots: &[&S1555], operands: &[&O1557], rules: &[&R290]
    }];
const W1559: &[&str] = &[".f4e", ".b4e", ".rc8", ".ecl", ".ecr", ".rc16"];
static S1560: Slot = Slot::new(".mode", "PermuteMode", true, false, W1559);
static F1561: &[Form] = &[Form { attached: 0, slots: &[&S18, &S1560], operands: &[&O20, &O1109,
    &O1110, &O1111], rules: &[&R290] }];
static F1562: &[Form] = &[Form { attached: 0, slots: &[&S389, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R391] }, Form { attached: 0, slots: &[&S622, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R793] }, Form { attached: 0, slots: &[&S622, &S5, &S60], operands: &[&O2, &O4],
    rules: &[&R8, &R938, &R795] }, Form { attached: 0, slots: &[&S389, &S77, &S60], operands: &[&O2,
    &O4], rules: &[&R8, &R391, &R352] }, Form { attached: 0, slots: &[&S6], operands: &[&O2, &O4],
    rules: &[&R395] }];
static F1563: &[Form] = &[Form { attached: 0, slots: &[&S1512, &S173, &S175, &S176, &S177, &S178],
    operands: &[&O114, &O182, &O184], rules: &[&R186, &R189, &R190, &R46, &R195, &R200, &R203,
    &R206, &R208, &R212, &R213, &R215, &R221] }, Form { attached: 0, slots: &[&S1512, &S173, &S175,
    &S222, &S177, &S223], operands: &[&O114, &O182, &O184], rules: &[&R186, &R189, &R190, &R46,
    &R195, &R200, &R203, &R206, &R208, &R212] }, Form { attached: 0, slots: &[&S1512, &S173, &S175,
    &S224, &S177, &S44], operands: &[&O114, &O182, &O184], rules: &[&R186, &R189, &R190, &R46,
    &R195, &R200, &R203, &R206, &R208, &R212, &R225, &R227, &R229] }, Form { attached: 0, slots:
    &[&S1512, &S173, &S175, &S230, &S177, &S232], operands: &[&O114, &O182, &O184], rules: &[&R186,
    &R189, &R190, &R46, &R195, &R200, &R203, &R206, &R208, &R212, &R233, &R236, &R237] }, Form {
    attached: 0, slots: &[&S1512, &S173, &S175, &S230, &S238, &S177, &S240], operands: &[&O114,
    &O182, &O184], rules: &[&R186, &R189, &R190, &R46, &R195, &R200, &R203, &R206, &R208, &R212,
    &R241, &R243, &R246, &R248, &R250] }, Form { attached: 0, slots: &[&S1512, &S173, &S110, &S230,
    &S263, &S177, &S264, &S6], operands: &[&O114, &O182, &O184], rules: &[&R265, &R190, &R46, &R195,
    &R200, &R203, &R206, &R208, &R241, &R269, &R271, &R250] }, Form { attached: 0, slots: &[&S1512,
    &S173, &S110, &S272, &S238, &S177, &S273, &S274], operands: &[&O114, &O182, &O184], rules:
    &[&R265, &R190, &R46, &R195, &R200, &R203, &R206, &R208, &R243, &R246, &R248, &R269, &R278] }];
static S1564: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared::cluster"]);
static S1565: Slot = Slot::new(".mmio", "", true, false, &[".mmio"]);
const C1566: Cond = All(&[C673, C58]);
static R1567: Rule = Rule { when: All(&[]), needs: C1566 };
static R1568: Rule = Rule { when: Word(".mmio"), needs: Word(".sys") };
static F1569: &[Form] = &[Form { attached: 0, slots: &[&S824, &S907, &S1564, &S375, &S222, &S223],
    operands: &[&O114, &O26, &O381], rules: &[&R186, &R1483] }, Form { attached: 0, slots: &[&S824,
    &S907, &S1564, &S375, &S224, &S1140], operands: &[&O114, &O26, &O381], rules: &[&R186, &R1483]
    }, Form { attached: 0, slots: &[&S824, &S907, &S1564, &S375, &S176, &S18], operands: &[&O114,
    &O26, &O381], rules: &[&R186, &R1483] }, Form { attached: 0, slots: &[&S824, &S907, &S1564,
    &S375, &S230, &S1521], operands: &[&O114, &O26, &O381], rules: &[&R186, &R1483] }, Form {
    attached: 0, slots: &[&S1565, &S911, &S1520, &S110, &S230, &S44], operands: &[&O114, &O26],
    rules: &[&R1483, &R1567, &R1568] }];
const C1570: Cond = All(&[C57, C165]);
static R1571: Rule = Rule { when: All(&[]), needs: C1570 };
static F1572: &[Form] = &[Form { attached: 0, slots: &[&S281, &S272, &S1140], operands: &[&O2, &O4,
    &O299], rules: &[&R16] }, Form { attached: 0, slots: &[&S281, &S176, &S18], operands: &[&O2,
    &O4, &O299], rules: &[&R16] }, Form { attached: 0, slots: &[&S281, &S224, &S1163, &S1161, &S6],
    operands: &[&O2, &O4, &O299], rules: &[&R16, &R1571] }];
static F1573: &[Form] = &[Form { attached: 0, slots: &[&S790], operands: &[&O2, &O4, &O26], rules:
    &[] }];
static F1574: &[Form] = &[Form { attached: 0, slots: &[&S326], operands: &[], rules: &[] }];
const C1575: Cond = All(&[Word(".ftz"), Word(".f64")]);
const C1576: Cond = All(&[C965, C50]);
static R1577: Rule = Rule { when: C1575, needs: C1576 };
static F1578: &[Form] = &[Form { attached: 0, slots: &[&S389, &S5, &S387], operands: &[&O2, &O4],
    rules: &[&R8, &R391, &R1577] }, Form { attached: 0, slots: &[&S387], operands: &[&O2, &O4],
    rules: &[&R395] }];
static F1579: &[Form] = &[Form { attached: 0, slots: &[&S790], operands: &[&O2, &O4, &O26, &O261],
    rules: &[] }];
static F1580: &[Form] = &[Form { attached: 0, slots: &[&S1459], operands: &[&O2, &O4, &O26, &O295],
    rules: &[] }];
const W1581: &[&str] = &[".eq", ".ne", ".lt", ".le", ".gt", ".ge", ".lo", ".ls", ".hi", ".hs",
    ".equ", ".neu", ".ltu", ".leu", ".gtu", ".geu", ".num", ".nan"];
static S1582: Slot = Slot::new(".comparison", "Comparison", false, false, W1581);
static S1583: Slot = Slot::new(".operation", "Operation", true, false, &[".and", ".or", ".xor"]);
static S1584: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u32", ".s32", ".f32"]);
static S1585: Slot = Slot::new(".stype", "ScalarType", false, false, W1458);
const V1586: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".stype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1587: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1586) };
static O1588: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1586) };
const C1589: Cond = Cond::Slot(".operation", &[]);
static O1590: Operand = Operand { name: "c", optional: false, when: C1589, shape: Value(V106) };
const C1591: Cond = Cond::Slot(".stype", &[".b16", ".b32", ".b64"]);
const C1592: Cond = Any(&[Word(".eq"), Word(".ne")]);
static R1593: Rule = Rule { when: C1591, needs: C1592 };
const C1594: Cond = Cond::Slot(".comparison", &[".lo", ".ls", ".hi", ".hs"]);
const W1595: &[&str] = &[".u16", ".u32", ".u64", ".u8x4", ".u16x2"];
const C1596: Cond = Cond::Slot(".stype", W1595);
static R1597: Rule = Rule { when: C1594, needs: C1596 };
const W1598: &[&str] = &[".equ", ".neu", ".ltu", ".leu", ".gtu", ".geu", ".num", ".nan"];
const C1599: Cond = Cond::Slot(".comparison", W1598);
const W1600: &[&str] = &[".f16", ".f16x2", ".bf16", ".bf16x2", ".f32", ".f64"];
const C1601: Cond = Cond::Slot(".stype", W1600);
static R1602: Rule = Rule { when: C1599, needs: C1601 };
const C1603: Cond = Cond::Slot(".stype", &[".f32"]);
static R1604: Rule = Rule { when: Word(".ftz"), needs: C1603 };
static S1605: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16"]);
const W1606: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64", ".f16"];
static S1607: Slot = Slot::new(".stype", "ScalarType", false, false, W1606);
static R1608: Rule = Rule { when: Word(".f16"), needs: All(&[C62, C11]) };
const C1609: Cond = Cond::Slot(".stype", &[".f16", ".f32"]);
static R1610: Rule = Rule { when: Word(".ftz"), needs: C1609 };
static S1611: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".bf16"]);
static S1612: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u16", ".s16", ".u32",
    ".s32"]);
static S1613: Slot = Slot::new(".stype", "ScalarType", false, false, &[".f16"]);
static R1614: Rule = Rule { when: C1594, needs: Any(&[]) };
static R1615: Rule = Rule { when: All(&[]), needs: C10 };
static S1616: Slot = Slot::new(".stype", "ScalarType", false, false, &[".bf16"]);
static S1617: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16x2", ".u32", ".s32"]);
static S1618: Slot = Slot::new(".stype", "ScalarType", false, false, &[".f16x2"]);
static R1619: Rule = Rule { when: Word(".f16x2"), needs: All(&[C62, C11]) };
const C1620: Cond = Cond::Slot(".dtype", &[".f16x2"]);
static R1621: Rule = Rule { when: Not(&C1620), needs: C10 };
static S1622: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".bf16x2", ".u32", ".s32"]);
static S1623: Slot = Slot::new(".stype", "ScalarType", false, false, &[".bf16x2"]);
static R1624: Rule = Rule { when: Word(".bf16x2"), needs: All(&[C64, C38]) };
static S1625: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u8x4", ".s8x4", ".u16x2",
    ".s16x2"]);
const V1626: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".dtype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1627: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1626) };
static O1628: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1626) };
const C1629: Cond = Cond::Slot(".dtype", &[".u8x4", ".u16x2"]);
static R1630: Rule = Rule { when: C1594, needs: C1629 };
static R1631: Rule = Rule { when: C1599, needs: Any(&[]) };
static F1632: &[Form] = &[Form { attached: 0, slots: &[&S1582, &S1583, &S5, &S1584, &S1585],
    operands: &[&O693, &O1587, &O1588, &O1590], rules: &[&R8, &R1593, &R1597, &R1602, &R1604] },
    Form { attached: 0, slots: &[&S1582, &S1583, &S5, &S1605, &S1607], operands: &[&O693, &O1587,
    &O1588, &O1590], rules: &[&R8, &R1593, &R1597, &R1602, &R1608, &R1610] }, Form { attached: 0,
    slots: &[&S1582, &S1583, &S1611, &S1607], operands: &[&O693, &O1587, &O1588, &O1590], rules:
    &[&R621, &R1593, &R1597, &R1602, &R1608] }, Form { attached: 0, slots: &[&S1582, &S1583, &S5,
    &S1612, &S1613], operands: &[&O693, &O1587, &O1588, &O1590], rules: &[&R8, &R1614, &R1602,
    &R1608, &R1615] }, Form { attached: 0, slots: &[&S1582, &S1583, &S1612, &S1616], operands:
    &[&O693, &O1587, &O1588, &O1590], rules: &[&R621, &R1614, &R1602] }, Form { attached: 0, slots:
    &[&S1582, &S1583, &S5, &S1617, &S1618], operands: &[&O693, &O1587, &O1588, &O1590], rules:
    &[&R8, &R1614, &R1602, &R1619, &R1621] }, Form { attached: 0, slots: &[&S1582, &S1583, &S1622,
    &S1623], operands: &[&O693, &O1587, &O1588, &O1590], rules: &[&R1624, &R1614, &R1602] }, Form {
    attached: 0, slots: &[&S1582, &S1625], operands: &[&O693, &O1627, &O1628], rules: &[&R1630,
    &R1631, &R75] }];
static S1633: Slot = Slot::new(".action", "RegisterChange", false, false, &[".inc", ".dec"]);
const V1634: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans:
    &[Span(24, 256, 8)], selectors: "", space: "" };
static O1635: Operand = Operand { name: "count", optional: false, when: All(&[]), shape:
    Value(V1634) };
const C1636: Cond = All(&[C37, C1101]);
static R1637: Rule = Rule { when: All(&[]), needs: C1636 };
static F1638: &[Form] = &[Form { attached: 1, slots: &[&S1633, &S281, &S1069, &S223], operands:
    &[&O1635], rules: &[&R1637] }];
const W1639: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64", ".f16x2", ".bf16x2"];
static S1640: Slot = Slot::new(".type", "ScalarType", false, false, W1639);
static O1641: Operand = Operand { name: "p", optional: false, when: All(&[]), shape: Value(V1149) };
static O1642: Operand = Operand { name: "q", optional: true, when: All(&[]), shape: Value(V1149) };
static O1643: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O1641,
    &O1642]) };
const C1644: Cond = Cond::Slot(".type", &[".b16", ".b32", ".b64"]);
static R1645: Rule = Rule { when: C1644, needs: C1592 };
const C1646: Cond = Cond::Slot(".type", &[".u16", ".u32", ".u64"]);
static R1647: Rule = Rule { when: C1594, needs: C1646 };
const W1648: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64"];
const C1649: Cond = Cond::Slot(".type", W1648);
static R1650: Rule = Rule { when: C1599, needs: Not(&C1649) };
const C1651: Cond = Cond::Slot(".type", &[".f16", ".f16x2", ".f32"]);
static R1652: Rule = Rule { when: Word(".ftz"), needs: C1651 };
static S1653: Slot = Slot::new(".type", "ScalarType", false, false, &[".f16", ".bf16"]);
static F1654: &[Form] = &[Form { attached: 0, slots: &[&S1582, &S1583, &S5, &S1640], operands:
    &[&O1643, &O4, &O26, &O1590], rules: &[&R8, &R1624, &R1645, &R1647, &R1650, &R1652, &R1619] },
    Form { attached: 0, slots: &[&S1582, &S1583, &S5, &S1653], operands: &[&O1641, &O4, &O26,
    &O1590], rules: &[&R8, &R621, &R1614, &R1652, &R1608] }];
static S1655: Slot = Slot::new(".direction", "ShiftDirection", false, false, &[".l", ".r"]);
static F1656: &[Form] = &[Form { attached: 1, slots: &[&S1655, &S319, &S18], operands: &[&O20,
    &O1109, &O1110, &O1111], rules: &[&R1050] }];
static S1657: Slot = Slot::new(".mode", "ShuffleMode", false, false, &[".up", ".down", ".bfly",
    ".idx"]);
static O1658: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O20,
    &O1150]) };
const C1659: Cond = All(&[C1131, C22]);
static R1660: Rule = Rule { when: All(&[]), needs: C1659 };
const C1661: Cond = Any(&[Not(&C1268), Not(&C193)]);
static R1662: Rule = Rule { when: All(&[]), needs: C1661 };
static F1663: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1657, &S18], operands: &[&O1658,
    &O1109, &O1110, &O1111, &O299], rules: &[&R301] }, Form { attached: 0, slots: &[&S1657, &S18],
    operands: &[&O1658, &O1109, &O1110, &O1111], rules: &[&R1660, &R1662] }];
static F1664: &[Form] = &[Form { attached: 0, slots: &[&S102], operands: &[&O2, &O4, &O321], rules:
    &[] }];
static S1665: Slot = Slot::new(".type", "ScalarType", false, false, W1648);
static F1666: &[Form] = &[Form { attached: 0, slots: &[&S1665], operands: &[&O2, &O4, &O321], rules:
    &[] }];
static S1667: Slot = Slot::new(".dtype", "ScalarType", false, false, W1458);
static S1668: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".s32", ".f32"]);
static R1669: Rule = Rule { when: Word(".ftz"), needs: C1266 };
static F1670: &[Form] = &[Form { attached: 0, slots: &[&S5, &S1667, &S1668], operands: &[&O693,
    &O1627, &O1628, &O949], rules: &[&R8, &R1669] }];
static S1671: Slot = Slot::new(".element_type", "ScalarType", false, false, &[".b8", ".b16"]);
static S1672: Slot = Slot::new(".index_type", "ScalarType", false, false, &[".b2", ".b4"]);
static S1673: Slot = Slot::new(".ratio", "SparseRatio", false, false, &[".sp::2:4"]);
const W1674: &[&str] = &[".x1", ".x2", ".x4", ".x8", ".x16", ".x32", ".x64"];
static S1675: Slot = Slot::new(".num", "Repetition", false, false, W1674);
const V1676: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Binary(&Binary(&Digits(".num", ""), '*', &Digits(".index_type", "")),
    '+', &Digits(".element_type", "")), '-', &Int(1)), '/', &Digits(".element_type", ""))], spans:
    &[], selectors: "", space: "" };
static O1677: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1676) };
static O1678: Operand = Operand { name: "compressed", optional: false, when: All(&[]), shape:
    Value(V1074) };
const V1679: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Int(2), '*', &Digits(".num", ""))], spans: &[], selectors: "", space: "" };
static O1680: Operand = Operand { name: "data", optional: false, when: All(&[]), shape: Value(V1679)
    };
static O1681: Operand = Operand { name: "descriptor", optional: false, when: All(&[]), shape:
    Value(V830) };
const C1682: Cond = All(&[C74, C674]);
static R1683: Rule = Rule { when: All(&[]), needs: C1682 };
static F1684: &[Form] = &[Form { attached: 0, slots: &[&S1671, &S1672, &S1673, &S1675], operands:
    &[&O1677, &O1678, &O1680, &O1681], rules: &[&R1683] }];
const W1685: &[&str] = &[".sp::1:2", ".sp::1:4", ".sp::1:8", ".sp::1:16", ".sp::2:4", ".sp::2:8",
    ".sp::2:16", ".sp::4:8", ".sp::4:16"];
static S1686: Slot = Slot::new(".ratio", "SparseRatio", false, false, W1685);
const C1687: Cond = Any(&[Word(".sp::1:4"), Word(".sp::2:4")]);
const C1688: Cond = Any(&[Word(".sp::1:8"), Word(".sp::2:8"), Word(".sp::4:8")]);
const V1689: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Binary(&If(&Word(".sp::1:2"), &Int(2), &If(&C1687, &Int(4),
    &If(&C1688, &Int(8), &Int(16)))), '*', &Digits(".element_type", "")), '*', &Digits(".num", "")),
    '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1690: Operand = Operand { name: "data", optional: false, when: All(&[]), shape: Value(V1689)
    };
const V1691: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Binary(&Binary(&Digits(".ratio", ""), '*', &Digits(".index_type", "")), '*',
    &Digits(".num", "")), '+', &Int(31)), '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1692: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1691) };
const V1693: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Binary(&Binary(&Digits(".ratio", ""), '*', &Digits(".element_type", "")), '*',
    &Digits(".num", "")), '+', &Int(31)), '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1694: Operand = Operand { name: "compressed", optional: false, when: All(&[]), shape:
    Value(V1693) };
const C1695: Cond = Any(&[Word(".sp::1:2"), Word(".sp::1:4"), Word(".sp::2:4")]);
static R1696: Rule = Rule { when: Word(".b2"), needs: C1695 };
const C1697: Cond = Any(&[Word(".sp::4:8"), Word(".sp::4:16")]);
static R1698: Rule = Rule { when: C1697, needs: Word(".b8") };
const C1699: Cond = AtMost(&Int(32), &Binary(&Binary(&If(&Word(".sp::1:2"), &Int(2), &If(&C1687,
    &Int(4), &If(&C1688, &Int(8), &Int(16)))), '*', &Digits(".element_type", "")), '*',
    &Digits(".num", "")));
const C1700: Cond = AtMost(&Binary(&Binary(&If(&Word(".sp::1:2"), &Int(2), &If(&C1687, &Int(4),
    &If(&C1688, &Int(8), &Int(16)))), '*', &Digits(".element_type", "")), '*', &Digits(".num", "")),
    &Int(4096));
const C1701: Cond = All(&[C1699, C1700]);
static R1702: Rule = Rule { when: All(&[]), needs: C1701 };
static F1703: &[Form] = &[Form { attached: 0, slots: &[&S1671, &S1672, &S1686, &S1675], operands:
    &[&O1690, &O1692, &O1694], rules: &[&R1683, &R1696, &R1698, &R1702] }];
static F1704: &[Form] = &[Form { attached: 0, slots: &[&S389, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R391] }, Form { attached: 0, slots: &[&S622, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R793] }, Form { attached: 0, slots: &[&S622, &S60], operands: &[&O2, &O4], rules:
    &[&R795] }, Form { attached: 0, slots: &[&S387], operands: &[&O2, &O4], rules: &[&R395] }];
const W1705: &[&str] = &[".weak", ".volatile", ".relaxed", ".release"];
static S1706: Slot = Slot::new(".semantics", "Semantics", true, false, W1705);
const W1707: &[&str] = &[".global", ".local", ".param", ".param::func", ".shared", ".shared::cta",
    ".shared::cluster"];
static S1708: Slot = Slot::new(".state_space", "StateSpace", true, false, W1707);
static S1709: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".wb", ".cg",
    ".cs", ".wt"]);
const V1710: Value = Value { role: In, kinds: Kinds(0xc003), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1711: Operand = Operand { name: "b", optional: false, when: Not(&C266), shape: Value(V1710)
    };
const V1712: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
const C1713: Cond = All(&[C266, Not(&C1041)]);
static O1714: Operand = Operand { name: "b", optional: false, when: C1713, shape: Value(V1712) };
const V1715: Value = Value { role: In, kinds: Kinds(0x4803), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1716: Operand = Operand { name: "b", optional: false, when: C1041, shape: Value(V1715) };
const C1717: Cond = All(&[Word(".shared::cta"), C413]);
const C1718: Cond = Any(&[C1717, C187]);
static R1719: Rule = Rule { when: C1718, needs: C64 };
static R1720: Rule = Rule { when: Word(".param::func"), needs: C253 };
const C1721: Cond = Any(&[C1019, C1024, Word(".L2::cache_hint")]);
static R1722: Rule = Rule { when: C1721, needs: C202 };
const C1723: Cond = Any(&[Word(".param"), Word(".param::func")]);
static R1724: Rule = Rule { when: C1723, needs: C50 };
static S1725: Slot = Slot::new(".semantics", "Semantics", false, false, &[".relaxed", ".release"]);
static O1726: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1710) };
static F1727: &[Form] = &[Form { attached: 0, slots: &[&S1706, &S173, &S1708, &S1709, &S975, &S977,
    &S177, &S978, &S980], operands: &[&O114, &O1711, &O1714, &O1716, &O184], rules: &[&R186, &R1719,
    &R1720, &R190, &R993, &R996, &R998, &R1000, &R1003, &R1005, &R1006, &R1010, &R1014, &R1016,
    &R1018, &R1020, &R1023, &R1722, &R1028, &R258, &R1034, &R1037, &R1040, &R1042, &R1724] }, Form {
    attached: 0, slots: &[&S1051, &S1725, &S825, &S110, &S980], operands: &[&O114, &O1726, &O1716],
    rules: &[&R993, &R206, &R1003, &R1005, &R1006, &R1054, &R258, &R1057, &R1060] }];
static S1728: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak"]);
const W1729: &[&str] = &[".b32", ".b64", ".b128", ".u32", ".u64", ".s32", ".s64", ".f32", ".f64"];
static S1730: Slot = Slot::new(".type", "ScalarType", false, false, W1729);
static R1731: Rule = Rule { when: Word(".b128"), needs: C31 };
const W1732: &[&str] = &[".b8", ".u8", ".s8", ".b16", ".b32", ".b64", ".u16", ".u32", ".u64",
    ".s16", ".s32", ".s64", ".f32", ".f64"];
static S1733: Slot = Slot::new(".type", "ScalarType", false, false, W1732);
static F1734: &[Form] = &[Form { attached: 0, slots: &[&S1728, &S1564, &S375, &S1105, &S1730],
    operands: &[&O114, &O182, &O381], rules: &[&R499, &R993, &R1483, &R1106, &R1731] }, Form {
    attached: 0, slots: &[&S1565, &S911, &S1520, &S110, &S1733], operands: &[&O114, &O26], rules:
    &[&R1483, &R1567, &R1568] }];
const V1735: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u64"),
    TypeRef::Fixed(".u32")], lengths: &[], spans: &[Span(0, 16777216, 8)], selectors: "", space: ""
    };
static O1736: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V1735)
    };
const V1737: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    0, 1)], selectors: "", space: "" };
static O1738: Operand = Operand { name: "initial_value", optional: false, when: All(&[]), shape:
    Value(V1737) };
const C1739: Cond = Cond::Operand("size", Test::Bits(32));
const C1740: Cond = Since(Version::new(9, 0));
static R1741: Rule = Rule { when: C1739, needs: C1740 };
static F1742: &[Form] = &[Form { attached: 0, slots: &[&S1728, &S374], operands: &[&O114, &O1736,
    &O1738], rules: &[&R189, &R69, &R1741] }];
const V1743: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".type")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1744: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1743) };
static F1745: &[Form] = &[Form { attached: 0, slots: &[&S93], operands: &[&O1744], rules: &[&R100]
    }];
static F1746: &[Form] = &[Form { attached: 0, slots: &[&S93], operands: &[&O2], rules: &[&R100] }];
const V1747: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Digits(".num", "")], spans: &[], selectors: "", space: "" };
static O1748: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1747) };
static S1749: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8"]);
static R1750: Rule = Rule { when: All(&[]), needs: C705 };
static F1751: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1069, &S1070, &S1071, &S1072, &S522,
    &S1073], operands: &[&O1077, &O1748], rules: &[&R189, &R65] }, Form { attached: 0, slots:
    &[&S281, &S1069, &S1749, &S1071, &S1081, &S522, &S1082], operands: &[&O1077, &O1748], rules:
    &[&R189, &R65, &R1750] }];
const W1752: &[&str] = &[".u16", ".u32", ".u64", ".s16", ".s64"];
static S1753: Slot = Slot::new(".type", "ScalarType", false, false, W1752);
static S1754: Slot = Slot::new(".type", "ScalarType", false, false, &[".s32", ".u8x4", ".s8x4"]);
const C1755: Cond = Since(Version::new(1, 3));
static R1756: Rule = Rule { when: All(&[]), needs: C1755 };
static F1757: &[Form] = &[Form { attached: 0, slots: &[&S1753], operands: &[&O2, &O4, &O26], rules:
    &[] }, Form { attached: 0, slots: &[&S27, &S1754], operands: &[&O2, &O4, &O26], rules: &[&R35]
    }, Form { attached: 0, slots: &[&S43, &S44], operands: &[&O2, &O4, &O26], rules: &[&R1756, &R51]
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
static F1758: &[Form] = &[Form { attached: 0, slots: &[&S91, &S44], operands: &[&O2, &O4, &O26],
    rules: &[&R1756, &R51] }];
const W1759: &[&str] = &[".1d", ".2d", ".3d", ".a1d", ".a2d", ".1d_buffer"];
static S1760: Slot = Slot::new(".geometry", "Geometry", false, false, W1759);
static S1761: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".ca", ".cg",
    ".cs", ".cv"]);
static S1762: Slot = Slot::new(".type", "ScalarType", false, false, &[".b8", ".b16", ".b32",
    ".b64"]);
static S1763: Slot = Slot::new(".bounds_mode", "BoundsMode", false, false, &[".trap", ".clamp",
    ".zero"]);
const V1764: Value = Value { role: Out, kinds: Kinds(0xc801), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1765: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1764) };
const V1766: Value = Value { role: In, kinds: Kinds(0x101), types: &[TypeRef::Fixed(".u64")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1767: Operand = Operand { name: "surface", optional: false, when: All(&[]), shape:
    Value(V1766) };
const V1768: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
const C1769: Cond = Any(&[Word(".1d"), Word(".1d_buffer")]);
static O1770: Operand = Operand { name: "coordinates", optional: false, when: C1769, shape:
    Value(V1768) };
const V1771: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(2), Int(4)], spans: &[], selectors: "", space: "" };
const C1772: Cond = Any(&[Word(".2d"), Word(".a1d")]);
static O1773: Operand = Operand { name: "coordinates", optional: false, when: C1772, shape:
    Value(V1771) };
const V1774: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(4)], spans: &[], selectors: "", space: "" };
const C1775: Cond = Any(&[Word(".3d"), Word(".a2d")]);
static O1776: Operand = Operand { name: "coordinates", optional: false, when: C1775, shape:
    Value(V1774) };
static O1777: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1767, &O1770, &O1773, &O1776]) };
const C1778: Cond = Any(&[Word(".3d"), Word(".a1d"), Word(".a2d")]);
static R1779: Rule = Rule { when: C1778, needs: C1132 };
static R1780: Rule = Rule { when: Word(".1d_buffer"), needs: All(&[C49, C22]) };
const C1781: Cond = Cond::Operand("surface", Test::Is(Kinds(1)));
const C1782: Cond = All(&[C218, C50]);
static R1783: Rule = Rule { when: C1781, needs: C1782 };
static R1784: Rule = Rule { when: All(&[]), needs: C618 };
const C1785: Cond = Not(&Word(".trap"));
const C1786: Cond = Any(&[C994, C1785]);
static R1787: Rule = Rule { when: C1786, needs: C205 };
static F1788: &[Form] = &[Form { attached: 0, slots: &[&S1760, &S1761, &S1105, &S1762, &S1763],
    operands: &[&O1765, &O1777], rules: &[&R1779, &R1780, &R1783, &R1784, &R1106, &R1787] }];
const W1789: &[&str] = &[".width", ".height", ".depth", ".channel_data_type", ".channel_order",
    ".array_size", ".memory_layout"];
static S1790: Slot = Slot::new(".query", "ImageQuery", false, false, W1789);
static O1791: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1767]) };
const C1792: Cond = Any(&[Word(".channel_data_type"), Word(".channel_order")]);
static R1793: Rule = Rule { when: C1792, needs: C350 };
const C1794: Cond = Since(Version::new(4, 1));
static R1795: Rule = Rule { when: Word(".array_size"), needs: C1794 };
static R1796: Rule = Rule { when: Word(".memory_layout"), needs: C62 };
static F1797: &[Form] = &[Form { attached: 0, slots: &[&S1790, &S18], operands: &[&O20, &O1791],
    rules: &[&R1783, &R1784, &R1793, &R1795, &R1796] }];
static S1798: Slot = Slot::new(".operation", "Operation", false, false, &[".add", ".min", ".max",
    ".and", ".or"]);
static S1799: Slot = Slot::new(".geometry", "Geometry", false, false, &[".1d", ".2d", ".3d",
    ".1d_buffer"]);
const W1800: &[&str] = &[".b32", ".u32", ".s32", ".u64", ".s64"];
static S1801: Slot = Slot::new(".type", "ScalarType", false, false, W1800);
static O1802: Operand = Operand { name: "coordinates", optional: false, when: Word(".2d"), shape:
    Value(V1771) };
static O1803: Operand = Operand { name: "coordinates", optional: false, when: Word(".3d"), shape:
    Value(V1774) };
static O1804: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1767, &O1770, &O1802, &O1803]) };
static O1805: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V1527) };
static R1806: Rule = Rule { when: Word(".3d"), needs: C1132 };
const C1807: Cond = Any(&[Word(".and"), Word(".or")]);
static R1808: Rule = Rule { when: C1807, needs: Word(".b32") };
const C1809: Cond = Cond::Slot(".operation", &[".min", ".max"]);
const C1810: Cond = AtMost(&Digits(".type", ""), &Int(64));
const C1811: Cond = AtMost(&Int(64), &Digits(".type", ""));
const C1812: Cond = All(&[C1809, C1810, C1811]);
const C1813: Cond = All(&[C267, C1114]);
static R1814: Rule = Rule { when: C1812, needs: C1813 };
static R1815: Rule = Rule { when: Word(".b32"), needs: C1807 };
static F1816: &[Form] = &[Form { attached: 0, slots: &[&S1798, &S1799, &S1801, &S1763], operands:
    &[&O1804, &O1805], rules: &[&R1806, &R1780, &R1783, &R290, &R1808, &R1814, &R1815, &R1506] }];
static R1817: Rule = Rule { when: Word(".b64"), needs: C540 };
static F1818: &[Form] = &[Form { attached: 0, slots: &[&S1798, &S1799, &S178, &S1763], operands:
    &[&O1804, &O1805], rules: &[&R1806, &R1780, &R1783, &R290, &R1808, &R1814, &R1817] }];
const V1819: Value = Value { role: In, kinds: Kinds(0xc003), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1820: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V1819) };
static F1821: &[Form] = &[Form { attached: 0, slots: &[&S1760, &S1709, &S1105, &S1762, &S1763],
    operands: &[&O1777, &O1820], rules: &[&R1779, &R1780, &R1783, &R1784, &R1106, &R1787] }];
const C1822: Cond = Any(&[Word(".a1d"), Word(".a2d")]);
const C1823: Cond = All(&[C1794, C22]);
static R1824: Rule = Rule { when: C1822, needs: C1823 };
static F1825: &[Form] = &[Form { attached: 0, slots: &[&S1760, &S1709, &S1105, &S18, &S1763],
    operands: &[&O1777, &O1820], rules: &[&R1779, &R1780, &R1783, &R1784, &R1106, &R1787, &R290,
    &R1824] }];
static F1826: &[Form] = &[Form { attached: 0, slots: &[&S319, &S1140], operands: &[&O2, &O4, &O321],
    rules: &[&R324] }];
const W1827: &[&str] = &[".f32", ".f16", ".f16x2", ".bf16", ".bf16x2"];
static S1828: Slot = Slot::new(".type", "ScalarType", false, false, W1827);
const C1829: Cond = Cond::Slot(".type", &[".bf16", ".bf16x2"]);
static R1830: Rule = Rule { when: C1829, needs: All(&[C64, C38]) };
static F1831: &[Form] = &[Form { attached: 0, slots: &[&S389, &S1828], operands: &[&O2, &O4], rules:
    &[&R391, &R811, &R1830] }];
static S1832: Slot = Slot::new(".exclusive", "", true, false, &[".exclusive"]);
static S1833: Slot = Slot::new(".cta_group", "CtaGroup", false, false, &[".cta_group::1",
    ".cta_group::2"]);
static O1834: Operand = Operand { name: "dst", optional: false, when: All(&[]), shape: Value(V112)
    };
static O1835: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1834]) };
const V1836: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(32, 2147483616, 32)], selectors: "", space: "" };
static O1837: Operand = Operand { name: "columns", optional: false, when: All(&[]), shape:
    Value(V1836) };
static R1838: Rule = Rule { when: All(&[]), needs: C168 };
static R1839: Rule = Rule { when: Word(".exclusive"), needs: C74 };
const C1840: Cond = Not(&Word(".exclusive"));
const C1841: Cond = Cond::Operand("columns", Test::Is(Kinds(2)));
const C1842: Cond = All(&[C1840, C1841]);
const C1843: Cond = Cond::Operand("columns", Test::In(&[Span(32, 32, 1), Span(64, 64, 1), Span(128,
    128, 1), Span(256, 256, 1), Span(512, 512, 1)]));
static R1844: Rule = Rule { when: C1842, needs: C1843 };
static F1845: &[Form] = &[Form { attached: 0, slots: &[&S1832, &S1833, &S281, &S1069, &S374, &S18],
    operands: &[&O1835, &O1837], rules: &[&R189, &R1838, &R1839, &R1844] }];
static S1846: Slot = Slot::new(".completion", "Completion", false, false,
    &[".mbarrier::arrive::one"]);
const W1847: &[&str] = &[".sync_restrict::shared::read::mma::a"];
static S1848: Slot = Slot::new(".sync_restrict::shared::read::mma::a", "", true, false, W1847);
static R1849: Rule = Rule { when: Word(".sync_restrict::shared::read::mma::a"), needs: All(&[C74,
    C32]) };
static F1850: &[Form] = &[Form { attached: 0, slots: &[&S1833, &S1846, &S1848, &S1564, &S429,
    &S523], operands: &[&O837, &O446, &O448], rules: &[&R499, &R450, &R451, &R1838, &R1849] }];
const W1851: &[&str] = &[".128x256b", ".4x256b", ".128x128b", ".64x128b", ".32x128b"];
static S1852: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, W1851);
const W1853: &[&str] = &[".warpx2::02_13", ".warpx2::01_23", ".warpx4"];
static S1854: Slot = Slot::new(".multicast", "WarpMulticast", true, false, W1853);
static S1855: Slot = Slot::new(".format", "PackedFormat", true, false, &[".b8x16"]);
static S1856: Slot = Slot::new(".source_format", "PackedFormat", true, false, &[".b6x16_p32",
    ".b4x16_p64"]);
const V1857: Value = Value { role: In, kinds: Kinds(0x4), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1858: Operand = Operand { name: "taddr", optional: false, when: All(&[]), shape:
    Value(V1857) };
static O1859: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1858]) };
static O1860: Operand = Operand { name: "descriptor", optional: false, when: All(&[]), shape:
    Value(V183) };
const C1861: Cond = Any(&[Word(".warpx2::02_13"), Word(".warpx2::01_23")]);
static R1862: Rule = Rule { when: Word(".64x128b"), needs: C1861 };
static R1863: Rule = Rule { when: C1861, needs: Word(".64x128b") };
static R1864: Rule = Rule { when: Word(".32x128b"), needs: Word(".warpx4") };
static R1865: Rule = Rule { when: Word(".warpx4"), needs: Word(".32x128b") };
const C1866: Cond = Cond::Slot(".source_format", &[]);
static R1867: Rule = Rule { when: Word(".b8x16"), needs: C1866 };
static R1868: Rule = Rule { when: C1866, needs: Word(".b8x16") };
static F1869: &[Form] = &[Form { attached: 0, slots: &[&S1833, &S1852, &S1854, &S1855, &S1856],
    operands: &[&O1859, &O1860], rules: &[&R1838, &R1862, &R1863, &R1864, &R1865, &R1867, &R1868]
    }];
static O1870: Operand = Operand { name: "taddr", optional: false, when: All(&[]), shape: Value(V298)
    };
static F1871: &[Form] = &[Form { attached: 0, slots: &[&S1832, &S1833, &S281, &S1069, &S18],
    operands: &[&O1870, &O1837], rules: &[&R1838, &R1839, &R1844] }];
static F1872: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R1838] }];
const W1873: &[&str] = &[".16x64b", ".16x128b", ".16x256b", ".32x32b", ".16x32bx2"];
static S1874: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, W1873);
const W1875: &[&str] = &[".x1", ".x2", ".x4", ".x8", ".x16", ".x32", ".x64", ".x128"];
static S1876: Slot = Slot::new(".num", "Repetition", false, false, W1875);
static S1877: Slot = Slot::new(".pack::16b", "", true, false, &[".pack::16b"]);
const V1878: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Digits(".num", ""), '*', &If(&Word(".16x256b"), &Int(4),
    &If(&Word(".16x128b"), &Int(2), &Int(1))))], spans: &[], selectors: "", space: "" };
static O1879: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1878) };
static O1880: Operand = Operand { name: "half_split_offset", optional: false, when:
    Word(".16x32bx2"), shape: Value(V514) };
const C1881: Cond = Not(&Word(".16x128b"));
const C1882: Cond = Not(&Word(".16x256b"));
const C1883: Cond = All(&[C1881, C1882]);
static R1884: Rule = Rule { when: Word(".x128"), needs: C1883 };
static R1885: Rule = Rule { when: Word(".x64"), needs: C1882 };
static F1886: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1069, &S1874, &S1876, &S1877, &S18],
    operands: &[&O1879, &O1859, &O1880], rules: &[&R1838, &R1884, &R1885] }];
static S1887: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, &[".32x32b",
    ".16x32bx2"]);
const W1888: &[&str] = &[".x2", ".x4", ".x8", ".x16", ".x32", ".x64", ".x128"];
static S1889: Slot = Slot::new(".num", "Repetition", false, false, W1888);
static S1890: Slot = Slot::new(".type", "ScalarType", false, false, &[".f32", ".u32", ".s32"]);
static O1891: Operand = Operand { name: "reduced", optional: false, when: All(&[]), shape:
    Value(V19) };
const C1892: Cond = On(Target::family(103));
const C1893: Cond = Any(&[C1892, C166]);
const C1894: Cond = All(&[C1038, C1893]);
static R1895: Rule = Rule { when: All(&[]), needs: C1894 };
const C1896: Cond = Any(&[Word(".abs"), Word(".NaN")]);
static R1897: Rule = Rule { when: C1896, needs: Word(".f32") };
static F1898: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1069, &S1887, &S1889, &S224, &S1163,
    &S1161, &S1890], operands: &[&O1075, &O1891, &O1859, &O1880], rules: &[&R1895, &R1897] }];
static S1899: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, &[".32x32b"]);
const W1900: &[&str] = &[".x4", ".x8", ".x16", ".x32", ".x64", ".x128"];
static S1901: Slot = Slot::new(".num", "Repetition", false, false, W1900);
static S1902: Slot = Slot::new(".index_type", "ScalarType", false, false, &[".b2"]);
const V1903: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Digits(".num", ""), '+', &Int(31)), '/', &Int(32))], spans: &[],
    selectors: "", space: "" };
static O1904: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1903) };
const V1905: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Digits(".num", ""), '/', &Int(2))], spans: &[], selectors: "", space: "" };
static O1906: Operand = Operand { name: "compressed", optional: false, when: All(&[]), shape:
    Value(V1905) };
static F1907: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1069, &S1899, &S1901, &S224, &S1673,
    &S1163, &S1161, &S6, &S1902], operands: &[&O1904, &O1906, &O1891, &O1859], rules: &[&R1683] }];
static F1908: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1069, &S1899, &S1901, &S224, &S1673,
    &S1163, &S6, &S1902], operands: &[&O1904, &O1906, &O1859], rules: &[&R1683] }];
static S1909: Slot = Slot::new(".sp", "", true, false, &[".sp"]);
const W1910: &[&str] = &[".kind::f16", ".kind::tf32", ".kind::f8f6f4", ".kind::i8", ".kind::ti16"];
static S1911: Slot = Slot::new(".kind", "MmaKind", false, false, W1910);
static S1912: Slot = Slot::new(".decompress::lut::b", "", true, false, &[".decompress::lut::b"]);
const W1913: &[&str] = &[".collector::a::fill", ".collector::a::use", ".collector::a::lastuse",
    ".collector::a::discard"];
static S1914: Slot = Slot::new(".collector_a", "CollectorA", true, false, W1913);
const W1915: &[&str] = &[".collector::b::fill", ".collector::b::use", ".collector::b::lastuse",
    ".collector::b::discard"];
static S1916: Slot = Slot::new(".collector_b", "CollectorB", true, false, W1915);
static O1917: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1857) };
static O1918: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1917]) };
static O1919: Operand = Operand { name: "a_descriptor", optional: false, when: All(&[]), shape:
    Value(V183) };
static O1920: Operand = Operand { name: "b_descriptor", optional: false, when: All(&[]), shape:
    Value(V183) };
static O1921: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1857) };
static O1922: Operand = Operand { name: "", optional: false, when: Word(".sp"), shape:
    Brackets(&[&O1921]) };
static O1923: Operand = Operand { name: "lookup_table", optional: false, when: All(&[]), shape:
    Value(V1857) };
static O1924: Operand = Operand { name: "", optional: false, when: Word(".decompress::lut::b"),
    shape: Brackets(&[&O1923]) };
static O1925: Operand = Operand { name: "instruction_descriptor", optional: false, when: All(&[]),
    shape: Value(V298) };
const V1926: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Int(4), '*', &Digits(".cta_group", ""))], spans: &[], selectors: "", space: "" };
static O1927: Operand = Operand { name: "disable_output_lane", optional: true, when: All(&[]),
    shape: Value(V1926) };
static O1928: Operand = Operand { name: "enable_input_d", optional: false, when: All(&[]), shape:
    Value(V106) };
const V1929: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 15, 1)], selectors: "", space: "" };
const C1930: Cond = Any(&[Word(".kind::f16"), Word(".kind::tf32")]);
static O1931: Operand = Operand { name: "scale_input_d", optional: true, when: C1930, shape:
    Value(V1929) };
const C1932: Cond = Any(&[C86, C724]);
static R1933: Rule = Rule { when: Word(".kind::i8"), needs: C1932 };
static R1934: Rule = Rule { when: Word(".kind::ti16"), needs: All(&[C74, C32]) };
const C1935: Cond = Cond::Slot(".kind", &[".kind::f8f6f4", ".kind::mxf8f6f4"]);
const C1936: Cond = Not(&Word(".sp"));
const C1937: Cond = All(&[C1935, C1936]);
static R1938: Rule = Rule { when: Word(".decompress::lut::b"), needs: C1937 };
const C1939: Cond = Cond::Slot(".collector_b", &[]);
const C1940: Cond = Any(&[Word(".decompress::lut::b"), C1939]);
static R1941: Rule = Rule { when: C1940, needs: All(&[C74, C32]) };
const C1942: Cond = Cond::Operand("scale_input_d", Test::Present);
static R1943: Rule = Rule { when: C1942, needs: C165 };
static S1944: Slot = Slot::new(".ashift", "", true, false, &[".ashift"]);
static O1945: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1857) };
static O1946: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1945]) };
const W1947: &[&str] = &[".collector::a::fill", ".collector::a::use"];
const C1948: Cond = Cond::Slot(".collector_a", W1947);
static R1949: Rule = Rule { when: Word(".ashift"), needs: Not(&C1948) };
const C1950: Cond = Not(&Word(".ashift"));
const C1951: Cond = All(&[C1935, C1936, C1950]);
static R1952: Rule = Rule { when: Word(".decompress::lut::b"), needs: C1951 };
const W1953: &[&str] = &[".kind::mxf8f6f4", ".kind::mxf4", ".kind::mxf4nvf4"];
static S1954: Slot = Slot::new(".kind", "MmaKind", false, false, W1953);
const W1955: &[&str] = &[".scale_vec::1X", ".scale_vec::2X", ".scale_vec::4X", ".block16",
    ".block32"];
static S1956: Slot = Slot::new(".scale_vector", "ScaleVector", true, false, W1955);
static O1957: Operand = Operand { name: "scale_a", optional: false, when: All(&[]), shape:
    Value(V1857) };
static O1958: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1957]) };
static O1959: Operand = Operand { name: "scale_b", optional: false, when: All(&[]), shape:
    Value(V1857) };
static O1960: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1959]) };
static R1961: Rule = Rule { when: Word(".scale_vec::1X"), needs: Word(".kind::mxf8f6f4") };
const C1962: Cond = Any(&[Word(".kind::mxf4"), Word(".kind::mxf4nvf4")]);
static R1963: Rule = Rule { when: Word(".scale_vec::2X"), needs: C1962 };
const C1964: Cond = Any(&[Word(".scale_vec::4X"), Word(".block16")]);
static R1965: Rule = Rule { when: C1964, needs: Word(".kind::mxf4nvf4") };
const C1966: Cond = All(&[C1396, C673]);
static R1967: Rule = Rule { when: Word(".kind::mxf4nvf4"), needs: C1966 };
const C1968: Cond = Any(&[Word(".block16"), Word(".block32")]);
static R1969: Rule = Rule { when: C1968, needs: C1038 };
const C1970: Cond = Any(&[Word(".scale_vec::1X"), Word(".scale_vec::2X"), Word(".scale_vec::4X")]);
const C1971: Cond = Any(&[C86, C87, C674, C724]);
static R1972: Rule = Rule { when: C1970, needs: C1971 };
const C1973: Cond = All(&[Word(".sp"), C1962]);
static R1974: Rule = Rule { when: C1973, needs: C1971 };
static F1975: &[Form] = &[Form { attached: 0, slots: &[&S1909, &S1833, &S1911, &S1912, &S1914,
    &S1916], operands: &[&O1918, &O1919, &O1920, &O1922, &O1924, &O1925, &O1927, &O1928, &O1931],
    rules: &[&R1838, &R1933, &R1934, &R1938, &R1941, &R1943] }, Form { attached: 0, slots: &[&S1909,
    &S1833, &S1911, &S1944, &S1912, &S1914, &S1916], operands: &[&O1918, &O1946, &O1920, &O1922,
    &O1924, &O1925, &O1927, &O1928, &O1931], rules: &[&R1838, &R1933, &R1934, &R1949, &R1952,
    &R1941, &R1943] }, Form { attached: 0, slots: &[&S1909, &S1833, &S1954, &S1370, &S1956, &S1912,
    &S1914, &S1916], operands: &[&O1918, &O1919, &O1920, &O1922, &O1924, &O1925, &O1958, &O1960,
    &O1928], rules: &[&R1838, &R1938, &R1941, &R1961, &R1963, &R1965, &R1967, &R1969, &R1972,
    &R1974] }, Form { attached: 0, slots: &[&S1909, &S1833, &S1954, &S1370, &S1956, &S1912, &S1914,
    &S1916], operands: &[&O1918, &O1946, &O1920, &O1922, &O1924, &O1925, &O1958, &O1960, &O1928],
    rules: &[&R1838, &R1938, &R1941, &R1961, &R1963, &R1965, &R1967, &R1969, &R1972, &R1974] }];
static S1976: Slot = Slot::new(".cta_group", "CtaGroup", false, false, &[".cta_group::1"]);
const W1977: &[&str] = &[".collector::b0::fill", ".collector::b1::fill", ".collector::b2::fill",
    ".collector::b3::fill", ".collector::b0::use", ".collector::b1::use", ".collector::b2::use",
    ".collector::b3::use", ".collector::b0::lastuse", ".collector::b1::lastuse",
    ".collector::b2::lastuse", ".collector::b3::lastuse", ".collector::b0::discard",
    ".collector::b1::discard", ".collector::b2::discard", ".collector::b3::discard"];
static S1978: Slot = Slot::new(".collector_b", "CollectorB", true, false, W1977);
static O1979: Operand = Operand { name: "zero_column_mask", optional: true, when: All(&[]), shape:
    Value(V183) };
static F1980: &[Form] = &[Form { attached: 0, slots: &[&S1909, &S1976, &S1911, &S1978], operands:
    &[&O1918, &O1919, &O1920, &O1922, &O1925, &O1928, &O1979], rules: &[&R1838, &R1933, &R1934] },
    Form { attached: 0, slots: &[&S1909, &S1976, &S1911, &S1978], operands: &[&O1918, &O1946,
    &O1920, &O1922, &O1925, &O1928, &O1979], rules: &[&R1838, &R1933, &R1934] }];
static F1981: &[Form] = &[Form { attached: 0, slots: &[&S1833, &S281, &S1069], operands: &[], rules:
    &[&R1838] }];
static S1982: Slot = Slot::new(".down", "", false, false, &[".down"]);
const C1983: Cond = All(&[C57, C1971]);
static R1984: Rule = Rule { when: All(&[]), needs: C1983 };
static F1985: &[Form] = &[Form { attached: 0, slots: &[&S1833, &S1982], operands: &[&O1859], rules:
    &[&R1984] }];
static S1986: Slot = Slot::new(".unpack::16b", "", true, false, &[".unpack::16b"]);
const V1987: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Digits(".num", ""), '*', &If(&Word(".16x256b"), &Int(4), &If(&Word(".16x128b"),
    &Int(2), &Int(1))))], spans: &[], selectors: "", space: "" };
static O1988: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1987) };
static F1989: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1069, &S1874, &S1876, &S1986, &S18],
    operands: &[&O1859, &O1880, &O1988], rules: &[&R1838, &R1884, &R1885] }];
static F1990: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1069], operands: &[], rules:
    &[&R1838] }];
static S1991: Slot = Slot::new(".proxy_direction", "ProxyDirection", false, false,
    &[".tensormap::generic"]);
const V1992: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(128, 128, 1)], selectors: "", space: "" };
static O1993: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V1992)
    };
static F1994: &[Form] = &[Form { attached: 0, slots: &[&S472, &S471, &S1991, &S911, &S901, &S281,
    &S1069], operands: &[&O434, &O437, &O1993], rules: &[&R265, &R449, &R926] }];
const W1995: &[&str] = &[".global", ".shared::cta", ".const", ".param", ".param::entry"];
static S1996: Slot = Slot::new(".state_space", "StateSpace", true, false, W1995);
static S1997: Slot = Slot::new(".type", "ScalarType", false, false, &[".b1024"]);
static O1998: Operand = Operand { name: "tensor_map", optional: false, when: All(&[]), shape:
    Value(V112) };
static O1999: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1998]) };
const C2000: Cond = All(&[C393, C1101]);
static R2001: Rule = Rule { when: All(&[]), needs: C2000 };
static F2002: &[Form] = &[Form { attached: 0, slots: &[&S1996, &S1997], operands: &[&O807, &O1999],
    rules: &[&R189, &R780, &R2001] }];
static S2003: Slot = Slot::new(".mode", "LoadMode", false, false, &[".tile"]);
const W2004: &[&str] = &[".global_address", ".rank", ".box_dim", ".global_dim", ".global_stride",
    ".element_stride", ".elemtype", ".interleave_layout", ".swizzle_mode", ".swizzle_atomicity",
    ".fill_mode"];
static S2005: Slot = Slot::new(".field", "TensorMapField", false, false, W2004);
const W2006: &[&str] = &[".alloc_small", ".alloc_large", ".alloc_same"];
static S2007: Slot = Slot::new(".allocation_class", "AllocationClass", true, false, W2006);
static S2008: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global",
    ".shared::cta"]);
static S2009: Slot = Slot::new(".b1024", "", false, false, &[".b1024"]);
const V2010: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 4, 1)], selectors: "", space: "" };
const W2011: &[&str] = &[".box_dim", ".global_dim", ".global_stride", ".element_stride"];
const C2012: Cond = Cond::Slot(".field", W2011);
static O2013: Operand = Operand { name: "ordinal", optional: false, when: C2012, shape: Value(V2010)
    };
const W2014: &[&str] = &[".elemtype", ".interleave_layout", ".swizzle_mode", ".swizzle_atomicity",
    ".fill_mode"];
const C2015: Cond = Cond::Slot(".field", W2014);
static O2016: Operand = Operand { name: "value", optional: false, when: Not(&C2015), shape:
    Value(V3) };
const V2017: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 15, 1)], selectors: "", space: "" };
static O2018: Operand = Operand { name: "value", optional: false, when: Word(".elemtype"), shape:
    Value(V2017) };
const V2019: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 2, 1)], selectors: "", space: "" };
static O2020: Operand = Operand { name: "value", optional: false, when: Word(".interleave_layout"),
    shape: Value(V2019) };
const V2021: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 4, 1)], selectors: "", space: "" };
static O2022: Operand = Operand { name: "value", optional: false, when: Word(".swizzle_mode"),
    shape: Value(V2021) };
const V2023: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 3, 1)], selectors: "", space: "" };
static O2024: Operand = Operand { name: "value", optional: false, when: Word(".swizzle_atomicity"),
    shape: Value(V2023) };
const V2025: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2026: Operand = Operand { name: "value", optional: false, when: Word(".fill_mode"), shape:
    Value(V2025) };
const C2027: Cond = All(&[C253, C1101]);
static R2028: Rule = Rule { when: All(&[]), needs: C2027 };
const C2029: Cond = Any(&[Word(".global_address"), Word(".global_stride")]);
static R2030: Rule = Rule { when: C2029, needs: Word(".b64") };
static R2031: Rule = Rule { when: Word(".b64"), needs: C2029 };
const C2032: Cond = Cond::Slot(".allocation_class", &[]);
const C2033: Cond = All(&[Word(".global_address"), C393]);
static R2034: Rule = Rule { when: C2032, needs: C2033 };
static R2035: Rule = Rule { when: Word(".swizzle_atomicity"), needs: C705 };
const C2036: Cond = Cond::Operand("value", Test::In(&[Span(13, 15, 1)]));
const C2037: Cond = All(&[Word(".elemtype"), C2036]);
const C2038: Cond = All(&[C673, C382]);
static R2039: Rule = Rule { when: C2037, needs: C2038 };
const C2040: Cond = Cond::Operand("value", Test::In(&[Span(4, 4, 1)]));
const C2041: Cond = All(&[Word(".swizzle_mode"), C2040]);
const C2042: Cond = Any(&[C87, C674]);
const C2043: Cond = All(&[C1038, C2042]);
static R2044: Rule = Rule { when: C2041, needs: C2043 };
static F2045: &[Form] = &[Form { attached: 0, slots: &[&S2003, &S2005, &S2007, &S2008, &S2009,
    &S178], operands: &[&O1999, &O2013, &O2016, &O2018, &O2020, &O2022, &O2024, &O2026], rules:
    &[&R189, &R2028, &R2030, &R2031, &R2034, &R2035, &R2039, &R2044] }];
const W2046: &[&str] = &[".finite", ".infinite", ".number", ".notanumber", ".normal", ".subnormal"];
static S2047: Slot = Slot::new(".class", "FloatClass", false, false, W2046);
static F2048: &[Form] = &[Form { attached: 0, slots: &[&S2047, &S387], operands: &[&O807, &O4],
    rules: &[&R290] }];
const W2049: &[&str] = &[".1d", ".2d", ".3d", ".a1d", ".a2d", ".cube", ".acube", ".2dms", ".a2dms"];
static S2050: Slot = Slot::new(".geometry", "Geometry", false, false, W2049);
const W2051: &[&str] = &[".u32", ".s32", ".f16", ".f16x2", ".f32"];
static S2052: Slot = Slot::new(".dtype", "ScalarType", false, false, W2051);
const V2053: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O2054: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2053) };
static O2055: Operand = Operand { name: "p", optional: true, when: All(&[]), shape: Value(V104) };
static O2056: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O2054,
    &O2055]) };
static O2057: Operand = Operand { name: "texture", optional: false, when: All(&[]), shape:
    Value(V1766) };
static O2058: Operand = Operand { name: "sampler", optional: true, when: All(&[]), shape:
    Value(V1766) };
const V2059: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O2060: Operand = Operand { name: "coordinates", optional: false, when: Word(".1d"), shape:
    Value(V2059) };
const V2061: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O2062: Operand = Operand { name: "coordinates", optional: false, when: Word(".2d"), shape:
    Value(V2061) };
const V2063: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C2064: Cond = Any(&[Word(".3d"), Word(".cube")]);
static O2065: Operand = Operand { name: "coordinates", optional: false, when: C2064, shape:
    Value(V2063) };
const V2066: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O2067: Operand = Operand { name: "coordinates", optional: false, when: Word(".a1d"), shape:
    Value(V2066) };
const C2068: Cond = Any(&[Word(".a2d"), Word(".acube"), Word(".2dms"), Word(".a2dms")]);
static O2069: Operand = Operand { name: "coordinates", optional: false, when: C2068, shape:
    Value(V1388) };
static O2070: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2057, &O2058, &O2060, &O2062, &O2065, &O2067, &O2069]) };
const V2071: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
const C2072: Cond = Any(&[Word(".1d"), Word(".a1d")]);
static O2073: Operand = Operand { name: "offset", optional: true, when: C2072, shape: Value(V2071)
    };
const C2074: Cond = Any(&[Word(".2d"), Word(".a2d"), Word(".2dms"), Word(".a2dms")]);
static O2075: Operand = Operand { name: "offset", optional: true, when: C2074, shape: Value(V1771)
    };
static O2076: Operand = Operand { name: "offset", optional: true, when: Word(".3d"), shape:
    Value(V1774) };
const C2077: Cond = Not(&Word(".3d"));
const C2078: Cond = All(&[C1266, C2077]);
static O2079: Operand = Operand { name: "depth_compare", optional: true, when: C2078, shape:
    Value(V575) };
const C2080: Cond = Cond::Operand("texture", Test::Is(Kinds(1)));
static R2081: Rule = Rule { when: C2080, needs: C1782 };
const C2082: Cond = Cond::Operand("sampler", Test::Present);
static R2083: Rule = Rule { when: C2082, needs: C618 };
const C2084: Cond = Cond::Operand("texture", Test::Present);
const C2085: Cond = Cond::Operand("sampler", Test::Is(Kinds(1)));
const C2086: Cond = Any(&[C2080, C2085]);
const C2087: Cond = All(&[C2084, C2082, C2086]);
static R2088: Rule = Rule { when: C2087, needs: All(&[C49, C22]) };
const C2089: Cond = Cond::Operand("offset", Test::Present);
const C2090: Cond = Cond::Operand("depth_compare", Test::Present);
const C2091: Cond = Any(&[C2089, C2090]);
static R2092: Rule = Rule { when: C2091, needs: All(&[C49, C22]) };
static R2093: Rule = Rule { when: Word(".f16x2"), needs: Word(".v2") };
static R2094: Rule = Rule { when: Word(".v2"), needs: Word(".f16x2") };
const C2095: Cond = Any(&[Word(".cube"), Word(".acube")]);
const C2096: Cond = All(&[C1266, C1131]);
static R2097: Rule = Rule { when: C2095, needs: C2096 };
const C2098: Cond = Any(&[Word(".2dms"), Word(".a2dms")]);
const C2099: Cond = Cond::Slot(".ctype", &[".s32"]);
const C2100: Cond = All(&[C2099, C1135, C22]);
static R2101: Rule = Rule { when: C2098, needs: C2100 };
const C2102: Cond = Since(Version::new(2, 3));
static R2103: Rule = Rule { when: C1822, needs: C2102 };
static R2104: Rule = Rule { when: Word(".acube"), needs: C50 };
const C2105: Cond = Any(&[Word(".f16"), Word(".f16x2")]);
static R2106: Rule = Rule { when: C2105, needs: All(&[C62, C11]) };
const C2107: Cond = Cond::Operand("p", Test::Present);
const C2108: Cond = All(&[C644, C198]);
static R2109: Rule = Rule { when: C2107, needs: C2108 };
static F2110: &[Form] = &[Form { attached: 0, slots: &[&S2050, &S264, &S2052, &S1668], operands:
    &[&O2056, &O2070, &O2073, &O2075, &O2076, &O2079], rules: &[&R2081, &R2083, &R2088, &R2092,
    &R2093, &R2094, &R2097, &R2101, &R2103, &R2104, &R2106, &R2109] }];
static R2111: Rule = Rule { when: All(&[]), needs: C1782 };
static F2112: &[Form] = &[Form { attached: 0, slots: &[&S2050, &S264, &S2052, &S1668], operands:
    &[&O2056, &O2070, &O2073, &O2075, &O2076, &O2079], rules: &[&R2081, &R2083, &R2088, &R2092,
    &R2093, &R2094, &R2097, &R2101, &R2103, &R2104, &R2106, &R2111, &R2109] }];
const W2113: &[&str] = &[".1d", ".2d", ".3d", ".a1d", ".a2d", ".cube", ".acube"];
static S2114: Slot = Slot::new(".geometry", "Geometry", false, false, W2113);
const C2115: Cond = Any(&[Word(".a2d"), Word(".acube")]);
static O2116: Operand = Operand { name: "coordinates", optional: false, when: C2115, shape:
    Value(V1388) };
static O2117: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2057, &O2058, &O2060, &O2062, &O2065, &O2067, &O2116]) };
const C2118: Cond = Any(&[Word(".2d"), Word(".a2d")]);
const V2119: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f32")], lengths:
    &[If(&C2072, &Int(1), &If(&C2118, &Int(2), &Int(4)))], spans: &[], selectors: "", space: "" };
static O2120: Operand = Operand { name: "dpdx", optional: false, when: All(&[]), shape: Value(V2119)
    };
static O2121: Operand = Operand { name: "dpdy", optional: false, when: All(&[]), shape: Value(V2119)
    };
static O2122: Operand = Operand { name: "offset", optional: true, when: C2118, shape: Value(V1771)
    };
static R2123: Rule = Rule { when: C2095, needs: C49 };
static F2124: &[Form] = &[Form { attached: 0, slots: &[&S2114, &S264, &S2052, &S1668], operands:
    &[&O2056, &O2117, &O2120, &O2121, &O2073, &O2122, &O2076, &O2079], rules: &[&R2081, &R2083,
    &R2088, &R2092, &R2093, &R2094, &R2097, &R2103, &R2104, &R2106, &R2111, &R2109, &R2123] }];
const V2125: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Slot(".ctype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O2126: Operand = Operand { name: "lod", optional: false, when: All(&[]), shape: Value(V2125)
    };
static F2127: &[Form] = &[Form { attached: 0, slots: &[&S2114, &S264, &S2052, &S1668], operands:
    &[&O2056, &O2117, &O2126, &O2073, &O2122, &O2076, &O2079], rules: &[&R2081, &R2083, &R2088,
    &R2092, &R2093, &R2094, &R2097, &R2103, &R2104, &R2106, &R2111, &R2109] }];
static S2128: Slot = Slot::new(".channel", "Channel", false, false, &[".r", ".g", ".b", ".a"]);
static S2129: Slot = Slot::new(".geometry", "Geometry", false, false, &[".2d", ".a2d", ".cube",
    ".acube"]);
static O2130: Operand = Operand { name: "coordinates", optional: false, when: Word(".cube"), shape:
    Value(V2063) };
static O2131: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2057, &O2058, &O2062, &O2130, &O2116]) };
static O2132: Operand = Operand { name: "depth_compare", optional: true, when: C1266, shape:
    Value(V575) };
const C2133: Cond = Since(Version::new(2, 2));
const C2134: Cond = All(&[C2133, C50]);
static R2135: Rule = Rule { when: All(&[]), needs: C2134 };
const C2136: Cond = Any(&[Word(".a2d"), Word(".cube"), Word(".acube")]);
static R2137: Rule = Rule { when: C2136, needs: All(&[C49, C22]) };
static F2138: &[Form] = &[Form { attached: 0, slots: &[&S2128, &S2129, &S366, &S1584, &S1309],
    operands: &[&O2056, &O2131, &O2122, &O2132], rules: &[&R2081, &R2083, &R2088, &R2092, &R2135,
    &R2137, &R2109] }];
const V2139: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    4095, 1)], selectors: "", space: "" };
static O2140: Operand = Operand { name: "id", optional: false, when: All(&[]), shape: Value(V2139)
    };
const C2141: Cond = All(&[C393, C32]);
static R2142: Rule = Rule { when: All(&[]), needs: C2141 };
static O2143: Operand = Operand { name: "payload", optional: false, when: All(&[]), shape: Value(V3)
    };
static F2144: &[Form] = &[Form { attached: 0, slots: &[], operands: &[&O2140], rules: &[&R2142] },
    Form { attached: 0, slots: &[&S178], operands: &[&O2140, &O2143], rules: &[&R2142] }];
const W2145: &[&str] = &[".width", ".height", ".depth", ".channel_data_type", ".channel_order",
    ".normalized_coords", ".array_size", ".num_mipmap_levels", ".num_samples", ".memory_layout",
    ".force_unnormalized_coords", ".filter_mode", ".addr_mode_0", ".addr_mode_1", ".addr_mode_2"];
static S2146: Slot = Slot::new(".query", "ImageQuery", false, false, W2145);
const C2147: Cond = Not(&Word(".force_unnormalized_coords"));
static O2148: Operand = Operand { name: "", optional: false, when: C2147, shape: Brackets(&[&O2057])
    };
static O2149: Operand = Operand { name: "sampler", optional: false, when: All(&[]), shape:
    Value(V1766) };
static O2150: Operand = Operand { name: "", optional: false, when:
    Word(".force_unnormalized_coords"), shape: Brackets(&[&O2149]) };
static R2151: Rule = Rule { when: Word(".force_unnormalized_coords"), needs: C2133 };
const C2152: Cond = Any(&[Word(".array_size"), Word(".num_mipmap_levels"), Word(".num_samples")]);
static R2153: Rule = Rule { when: C2152, needs: C1794 };
static R2154: Rule = Rule { when: Word(".num_mipmap_levels"), needs: C50 };
static R2155: Rule = Rule { when: Word(".num_samples"), needs: C22 };
static F2156: &[Form] = &[Form { attached: 0, slots: &[&S2146, &S18], operands: &[&O20, &O2148,
    &O2150], rules: &[&R2081, &R2083, &R2088, &R1784, &R1793, &R2151, &R2153, &R2154, &R2155,
    &R1796] }];
static S2157: Slot = Slot::new(".query", "ImageQuery", false, false, &[".width", ".height",
    ".depth"]);
static O2158: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2057]) };
const V2159: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O2160: Operand = Operand { name: "lod", optional: false, when: All(&[]), shape: Value(V2159)
    };
static R2161: Rule = Rule { when: All(&[]), needs: All(&[C49, C22]) };
static F2162: &[Form] = &[Form { attached: 0, slots: &[&S2157, &S18], operands: &[&O20, &O2158,
    &O2160], rules: &[&R2081, &R2161] }];
static S2163: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u32", ".s32"]);
static S2164: Slot = Slot::new(".operation", "Operation", true, false, &[".add", ".min", ".max"]);
const V2165: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2166: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2165) };
const V2167: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2168: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2167) };
const V2169: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2170: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2169) };
static O2171: Operand = Operand { name: "c", optional: true, when: All(&[]), shape: Value(V298) };
const C2172: Cond = Cond::Operand("d", Test::Is(Kinds(131072)));
const C2173: Cond = Any(&[C1589, C2172]);
const C2174: Cond = Cond::Operand("c", Test::Present);
static R2175: Rule = Rule { when: C2173, needs: C2174 };
static R2176: Rule = Rule { when: C1589, needs: Not(&C2172) };
static F2177: &[Form] = &[Form { attached: 0, slots: &[&S2163, &S797, &S798, &S27, &S2164],
    operands: &[&O2166, &O2168, &O2170, &O2171], rules: &[&R290, &R2175, &R2176] }];
static S2178: Slot = Slot::new(".operation", "Operation", true, false, &[".add"]);
const V2179: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "h[01] h10", space: "" };
static O2180: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2179) };
const V2181: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "h[0-3][0-3]", space: "" };
static O2182: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2181) };
const V2183: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "h[0-3][0-3]", space: "" };
static O2184: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2183) };
static O2185: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V830) };
const C2186: Cond = Not(&Word(".add"));
static R2187: Rule = Rule { when: Word(".sat"), needs: C2186 };
static F2188: &[Form] = &[Form { attached: 0, slots: &[&S2163, &S797, &S798, &S27, &S2178],
    operands: &[&O2180, &O2182, &O2184, &O2185], rules: &[&R1660, &R2187] }];
const V2189: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "b[0-3] b10 b2[01] b3[0-2] b210 b310 b32[01] b3210", space:
    "" };
static O2190: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2189) };
const V2191: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "b[0-7][0-7][0-7][0-7]", space: "" };
static O2192: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2191) };
const V2193: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "b[0-7][0-7][0-7][0-7]", space: "" };
static O2194: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2193) };
static F2195: &[Form] = &[Form { attached: 0, slots: &[&S2163, &S797, &S798, &S27, &S2178],
    operands: &[&O2190, &O2192, &O2194, &O2185], rules: &[&R1660, &R2187] }];
static S2196: Slot = Slot::new(".po", "", true, false, &[".po"]);
static S2197: Slot = Slot::new(".scale", "VideoScale", true, false, &[".shr7", ".shr15"]);
const V2198: Value = Value { role: In, kinds: Kinds(0x2003), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2199: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2198) };
const V2200: Value = Value { role: In, kinds: Kinds(0x2003), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2201: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2200) };
const V2202: Value = Value { role: In, kinds: Kinds(0x2003), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O2203: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V2202) };
const C2204: Cond = Cond::Operand("c", Test::Is(Kinds(8192)));
const C2205: Cond = Any(&[Word(".po"), C2204]);
const C2206: Cond = Cond::Operand("a", Test::Is(Kinds(8192)));
const C2207: Cond = Cond::Operand("b", Test::Is(Kinds(8192)));
const C2208: Cond = All(&[C2206, C2207]);
const C2209: Cond = All(&[Not(&C2206), Not(&C2207)]);
const C2210: Cond = Any(&[C2208, C2209]);
static R2211: Rule = Rule { when: C2205, needs: C2210 };
static R2212: Rule = Rule { when: Word(".po"), needs: Not(&C2204) };
static F2213: &[Form] = &[Form { attached: 0, slots: &[&S2163, &S797, &S798, &S2196, &S27, &S2197],
    operands: &[&O693, &O2199, &O2201, &O2203], rules: &[&R290, &R2211, &R2212] }];
static S2214: Slot = Slot::new(".sync", "", true, true, &[".sync"]);
static S2215: Slot = Slot::new(".mode", "VoteMode", false, false, &[".all", ".any", ".uni"]);
static O2216: Operand = Operand { name: "membermask", optional: false, when: Word(".sync"), shape:
    Value(V298) };
static R2217: Rule = Rule { when: All(&[]), needs: C211 };
static R2218: Rule = Rule { when: Word(".sync"), needs: C300 };
const C2219: Cond = Not(&Word(".sync"));
static R2220: Rule = Rule { when: C2219, needs: C1661 };
static S2221: Slot = Slot::new(".mode", "VoteMode", false, false, &[".ballot"]);
static F2222: &[Form] = &[Form { attached: 0, slots: &[&S2214, &S2215, &S103], operands: &[&O105,
    &O107, &O2216], rules: &[&R2217, &R2218, &R2220] }, Form { attached: 0, slots: &[&S2214, &S2221,
    &S18], operands: &[&O20, &O107, &O2216], rules: &[&R2217, &R2218, &R2220, &R290] }];
const W2223: &[&str] = &[".eq", ".ne", ".lt", ".le", ".gt", ".ge", ".lo", ".ls", ".hi", ".hs"];
static S2224: Slot = Slot::new(".comparison", "Comparison", false, false, W2223);
const C2225: Cond = Any(&[Word(".lo"), Word(".ls"), Word(".hi"), Word(".hs")]);
const C2226: Cond = Cond::Slot(".btype", &[".u32"]);
static R2227: Rule = Rule { when: C2225, needs: C2226 };
static F2228: &[Form] = &[Form { attached: 0, slots: &[&S797, &S798, &S2224, &S2164], operands:
    &[&O2166, &O2168, &O2170, &O2171], rules: &[&R290, &R2175, &R2176, &R2227] }];
static F2229: &[Form] = &[Form { attached: 0, slots: &[&S797, &S798, &S2224, &S2178], operands:
    &[&O2180, &O2182, &O2184, &O2185], rules: &[&R1660, &R2227] }];
static F2230: &[Form] = &[Form { attached: 0, slots: &[&S797, &S798, &S2224, &S2178], operands:
    &[&O2190, &O2192, &O2194, &O2185], rules: &[&R1660, &R2227] }];
static S2231: Slot = Slot::new(".btype", "ScalarType", false, false, &[".u32"]);
static F2232: &[Form] = &[Form { attached: 0, slots: &[&S2163, &S797, &S2231, &S27, &S319, &S2164],
    operands: &[&O2166, &O2168, &O2170, &O2171], rules: &[&R290, &R2175, &R2176] }];
const C2233: Cond = All(&[C37, C1100]);
static R2234: Rule = Rule { when: All(&[]), needs: C2233 };
static F2235: &[Form] = &[Form { attached: 0, slots: &[&S281, &S303], operands: &[], rules:
    &[&R2234] }];
const W2236: &[&str] = &[".m64n8k16", ".m64n16k16", ".m64n24k16", ".m64n32k16", ".m64n40k16",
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
static S2237: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2236);
static S2238: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f16", ".bf16"]);
const V2239: Value = Value { role: InOut, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Digits(".shape", "n"), '/', &Int(4))], spans: &[], selectors: "", space: ""
    };
static O2240: Operand = Operand { name: "d", optional: false, when: C1255, shape: Value(V2239) };
const V2241: Value = Value { role: InOut, kinds: Kinds(0x1), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Binary(&Digits(".shape", "n"), '/', &Int(2))], spans: &[], selectors: "", space: ""
    };
static O2242: Operand = Operand { name: "d", optional: false, when: Not(&C1255), shape: Value(V2241)
    };
static O2243: Operand = Operand { name: "metadata", optional: false, when: Word(".sp"), shape:
    Value(V568) };
const V2244: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2245: Operand = Operand { name: "selector", optional: false, when: Word(".sp"), shape:
    Value(V2244) };
const V2246: Value = Value { role: In, kinds: Kinds(0x1003), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2247: Operand = Operand { name: "scale_d", optional: false, when: All(&[]), shape:
    Value(V2246) };
const V2248: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".s32")], lengths:
    &[], spans: &[Span(-1, -1, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2249: Operand = Operand { name: "scale_a", optional: false, when: All(&[]), shape:
    Value(V2248) };
static O2250: Operand = Operand { name: "scale_b", optional: false, when: All(&[]), shape:
    Value(V2248) };
static O2251: Operand = Operand { name: "transpose_a", optional: false, when: All(&[]), shape:
    Value(V2244) };
static O2252: Operand = Operand { name: "transpose_b", optional: false, when: All(&[]), shape:
    Value(V2244) };
static R2253: Rule = Rule { when: Word(".sp"), needs: C1055 };
const C2254: Cond = Cond::Slot(".atype", &[".f16", ".bf16"]);
const C2255: Cond = AtMost(&Digits(".shape", "k"), &Int(32));
const C2256: Cond = AtMost(&Int(32), &Digits(".shape", "k"));
const C2257: Cond = All(&[Word(".sp"), C2255, C2256]);
const C2258: Cond = AtMost(&Digits(".shape", "k"), &Int(16));
const C2259: Cond = AtMost(&Int(16), &Digits(".shape", "k"));
const C2260: Cond = All(&[C1936, C2258, C2259]);
const C2261: Cond = Any(&[C2257, C2260]);
static R2262: Rule = Rule { when: C2254, needs: C2261 };
static R2263: Rule = Rule { when: C2254, needs: Same(".atype", ".btype") };
static R2264: Rule = Rule { when: Word(".bf16"), needs: Word(".f32") };
const C2265: Cond = Cond::Slot(".atype", &[".f16"]);
static O2266: Operand = Operand { name: "a", optional: false, when: C2265, shape: Value(V1262) };
const V2267: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2268: Operand = Operand { name: "a", optional: false, when: Word(".bf16"), shape:
    Value(V2267) };
const W2269: &[&str] = &[".m64n8k8", ".m64n16k8", ".m64n24k8", ".m64n32k8", ".m64n40k8",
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
static S2270: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2269);
static O2271: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2241) };
const C2272: Cond = Cond::Slot(".atype", &[".tf32"]);
const C2273: Cond = All(&[Word(".sp"), C2258, C2259]);
const C2274: Cond = AtMost(&Digits(".shape", "k"), &Int(8));
const C2275: Cond = AtMost(&Int(8), &Digits(".shape", "k"));
const C2276: Cond = All(&[C1936, C2274, C2275]);
const C2277: Cond = Any(&[C2273, C2276]);
static R2278: Rule = Rule { when: C2272, needs: C2277 };
const V2279: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2280: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2279) };
const W2281: &[&str] = &[".m64n8k32", ".m64n16k32", ".m64n24k32", ".m64n32k32", ".m64n40k32",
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
static S2282: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2281);
static S2283: Slot = Slot::new(".atype", "ScalarType", false, false, &[".e4m3", ".e5m2"]);
static S2284: Slot = Slot::new(".btype", "ScalarType", false, false, &[".e4m3", ".e5m2"]);
const C2285: Cond = Cond::Slot(".atype", &[".e4m3", ".e5m2", ".s8", ".u8"]);
const C2286: Cond = AtMost(&Digits(".shape", "k"), &Int(64));
const C2287: Cond = AtMost(&Int(64), &Digits(".shape", "k"));
const C2288: Cond = All(&[Word(".sp"), C2286, C2287]);
const C2289: Cond = All(&[C1936, C2255, C2256]);
const C2290: Cond = Any(&[C2288, C2289]);
static R2291: Rule = Rule { when: C2285, needs: C2290 };
const C2292: Cond = All(&[Word(".sp"), C2285]);
static R2293: Rule = Rule { when: C2292, needs: C1365 };
const W2294: &[&str] = &[".m64n8k32", ".m64n16k32", ".m64n24k32", ".m64n32k32", ".m64n48k32",
    ".m64n64k32", ".m64n80k32", ".m64n96k32", ".m64n112k32", ".m64n128k32", ".m64n144k32",
    ".m64n160k32", ".m64n176k32", ".m64n192k32", ".m64n208k32", ".m64n224k32", ".m64n240k32",
    ".m64n256k32", ".m64n8k64", ".m64n16k64", ".m64n24k64", ".m64n32k64", ".m64n48k64",
    ".m64n64k64", ".m64n80k64", ".m64n96k64", ".m64n112k64", ".m64n128k64", ".m64n144k64",
    ".m64n160k64", ".m64n176k64", ".m64n192k64", ".m64n208k64", ".m64n224k64", ".m64n240k64",
    ".m64n256k64"];
static S2295: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2294);
const C2296: Cond = All(&[Word(".s8"), Word(".u8")]);
static R2297: Rule = Rule { when: C2296, needs: C257 };
const W2298: &[&str] = &[".m64n8k256", ".m64n16k256", ".m64n24k256", ".m64n32k256", ".m64n48k256",
    ".m64n64k256", ".m64n80k256", ".m64n96k256", ".m64n112k256", ".m64n128k256", ".m64n144k256",
    ".m64n160k256", ".m64n176k256", ".m64n192k256", ".m64n208k256", ".m64n224k256", ".m64n240k256",
    ".m64n256k256"];
static S2299: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2298);
static S2300: Slot = Slot::new(".bit_operation", "Operation", false, false, &[".and"]);
static F2301: &[Form] = &[Form { attached: 0, slots: &[&S1909, &S281, &S303, &S2237, &S1250, &S66,
    &S2238], operands: &[&O2240, &O2242, &O1919, &O1920, &O2243, &O2245, &O2247, &O2249, &O2250,
    &O2251, &O2252], rules: &[&R2234, &R2253, &R2262, &R2263, &R2264] }, Form { attached: 0, slots:
    &[&S1909, &S281, &S303, &S2237, &S1250, &S66, &S2238], operands: &[&O2240, &O2242, &O2266,
    &O2268, &O1920, &O2243, &O2245, &O2247, &O2249, &O2250, &O2252], rules: &[&R2234, &R2253,
    &R2262, &R2263, &R2264] }, Form { attached: 0, slots: &[&S1909, &S281, &S303, &S2270, &S1306,
    &S1319, &S1320], operands: &[&O2271, &O1919, &O1920, &O2243, &O2245, &O2247, &O2249, &O2250],
    rules: &[&R2234, &R2253, &R2278] }, Form { attached: 0, slots: &[&S1909, &S281, &S303, &S2270,
    &S1306, &S1319, &S1320], operands: &[&O2271, &O2280, &O1920, &O2243, &O2245, &O2247, &O2249,
    &O2250], rules: &[&R2234, &R2253, &R2278] }, Form { attached: 0, slots: &[&S1909, &S281, &S303,
    &S2282, &S1250, &S2283, &S2284], operands: &[&O2240, &O2242, &O1919, &O1920, &O2243, &O2245,
    &O2247, &O2249, &O2250], rules: &[&R2234, &R2253, &R2291, &R2293] }, Form { attached: 0, slots:
    &[&S1909, &S281, &S303, &S2282, &S1250, &S2283, &S2284], operands: &[&O2240, &O2242, &O1389,
    &O1920, &O2243, &O2245, &O2247, &O2249, &O2250], rules: &[&R2234, &R2253, &R2291, &R2293] },
    Form { attached: 0, slots: &[&S1909, &S281, &S303, &S2295, &S81, &S1404, &S1405, &S1406],
    operands: &[&O2271, &O1919, &O1920, &O2243, &O2245, &O2247], rules: &[&R2234, &R2253, &R2291,
    &R2297, &R2293] }, Form { attached: 0, slots: &[&S1909, &S281, &S303, &S2295, &S81, &S1404,
    &S1405, &S1406], operands: &[&O2271, &O1389, &O1920, &O2243, &O2245, &O2247], rules: &[&R2234,
    &R2253, &R2291, &R2297, &R2293] }, Form { attached: 0, slots: &[&S281, &S303, &S2299, &S1404,
    &S1431, &S1432, &S2300, &S292], operands: &[&O2271, &O1919, &O1920, &O2247], rules: &[&R2234] },
    Form { attached: 0, slots: &[&S281, &S303, &S2299, &S1404, &S1431, &S1432, &S2300, &S292],
    operands: &[&O2271, &O1389, &O1920, &O2247], rules: &[&R2234] }];
const V2302: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 2147483647, 1)], selectors: "", space: "" };
static O2303: Operand = Operand { name: "pending", optional: false, when: All(&[]), shape:
    Value(V2302) };
static F2304: &[Form] = &[Form { attached: 0, slots: &[&S281, &S303], operands: &[&O2303], rules:
    &[&R2234] }];
static S2305: Slot = Slot::new(".layout", "MatrixLayout", false, false, &[".row", ".col"]);
const W2306: &[&str] = &[".m16n16k16", ".m8n32k16", ".m32n8k16", ".m16n16k8", ".m8n8k4", ".m8n8k32",
    ".m8n8k128"];
static S2307: Slot = Slot::new(".shape", "MatrixShape", false, false, W2306);
static S2308: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global", ".shared",
    ".shared::cta"]);
const W2309: &[&str] = &[".f16", ".bf16", ".tf32", ".f64", ".s8", ".u8", ".s4", ".u4", ".b1"];
static S2310: Slot = Slot::new(".type", "ScalarType", false, false, W2309);
const V2311: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
static O2312: Operand = Operand { name: "r", optional: false, when: Word(".f16"), shape:
    Value(V2311) };
const V2313: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".f64")],
    lengths: &[Int(1)], spans: &[], selectors: "", space: "" };
static O2314: Operand = Operand { name: "r", optional: false, when: Word(".f64"), shape:
    Value(V2313) };
const V2315: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
const C2316: Cond = Not(&Word(".f16"));
const C2317: Cond = Not(&Word(".f64"));
const C2318: Cond = All(&[C2316, C2317]);
static O2319: Operand = Operand { name: "r", optional: false, when: C2318, shape: Value(V2315) };
static O2320: Operand = Operand { name: "stride", optional: true, when: All(&[]), shape: Value(V298)
    };
static R2321: Rule = Rule { when: All(&[]), needs: C193 };
static R2322: Rule = Rule { when: C244, needs: Word(".aligned") };
static R2323: Rule = Rule { when: Word(".aligned"), needs: C244 };
const C2324: Cond = Any(&[Word(".m8n32k16"), Word(".m32n8k16")]);
const C2325: Cond = Since(Version::new(6, 1));
static R2326: Rule = Rule { when: C2324, needs: C2325 };
const C2327: Cond = Any(&[Word(".s8"), Word(".u8")]);
const C2328: Cond = All(&[C244, C762]);
static R2329: Rule = Rule { when: C2327, needs: C2328 };
const C2330: Cond = Any(&[Word(".m8n8k32"), Word(".m8n8k128")]);
static R2331: Rule = Rule { when: C2330, needs: C773 };
const C2332: Cond = Any(&[Word(".bf16"), Word(".m16n16k8"), Word(".m8n8k4")]);
static R2333: Rule = Rule { when: C2332, needs: All(&[C14, C15]) };
const C2334: Cond = Any(&[Word(".f16"), Word(".bf16"), Word(".s8"), Word(".u8")]);
const W2335: &[&str] = &[".m16n16k16", ".m8n32k16", ".m32n8k16"];
const C2336: Cond = Cond::Slot(".shape", W2335);
static R2337: Rule = Rule { when: C2334, needs: C2336 };
static R2338: Rule = Rule { when: Word(".tf32"), needs: Word(".m16n16k8") };
static R2339: Rule = Rule { when: Word(".f64"), needs: Word(".m8n8k4") };
const C2340: Cond = Any(&[Word(".s4"), Word(".u4")]);
static R2341: Rule = Rule { when: C2340, needs: Word(".m8n8k32") };
static R2342: Rule = Rule { when: Word(".b1"), needs: Word(".m8n8k128") };
const C2343: Cond = Any(&[Word(".s4"), Word(".u4"), Word(".b1")]);
static R2344: Rule = Rule { when: C2343, needs: Word(".row") };
static F2345: &[Form] = &[Form { attached: 0, slots: &[&S281, &S303, &S2305, &S2307, &S2308,
    &S2310], operands: &[&O2312, &O2314, &O2319, &O1077, &O2320], rules: &[&R189, &R2321, &R2322,
    &R2323, &R2326, &R2329, &R2331, &R2333, &R2337, &R2338, &R2339, &R2341, &R2342, &R2344] }];
const V2346: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2347: Operand = Operand { name: "r", optional: false, when: C2318, shape: Value(V2346) };
static R2348: Rule = Rule { when: C2343, needs: Word(".col") };
static F2349: &[Form] = &[Form { attached: 0, slots: &[&S281, &S303, &S2305, &S2307, &S2308,
    &S2310], operands: &[&O2312, &O2314, &O2347, &O1077, &O2320], rules: &[&R189, &R2321, &R2322,
    &R2323, &R2326, &R2329, &R2331, &R2333, &R2337, &R2338, &R2339, &R2341, &R2342, &R2348] }];
static S2350: Slot = Slot::new(".type", "ScalarType", false, false, &[".f16", ".f32", ".s32",
    ".f64"]);
static O2351: Operand = Operand { name: "r", optional: false, when: Word(".f16"), shape:
    Value(V1276) };
const V2352: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Slot(".type")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
static O2353: Operand = Operand { name: "r", optional: false, when: C2316, shape: Value(V2352) };
static R2354: Rule = Rule { when: Word(".s32"), needs: C2328 };
const C2355: Cond = Any(&[Word(".m16n16k8"), Word(".m8n8k4")]);
static R2356: Rule = Rule { when: C2355, needs: All(&[C14, C15]) };
static R2357: Rule = Rule { when: Word(".m8n8k4"), needs: Word(".f64") };
static R2358: Rule = Rule { when: Word(".m16n16k8"), needs: Word(".f32") };
static R2359: Rule = Rule { when: C2330, needs: Word(".s32") };
static F2360: &[Form] = &[Form { attached: 0, slots: &[&S281, &S303, &S2305, &S2307, &S2308,
    &S2350], operands: &[&O2351, &O2353, &O1077, &O2320], rules: &[&R189, &R2321, &R2322, &R2323,
    &R2326, &R2354, &R2331, &R2356, &R2339, &R2357, &R2358, &R2359] }];
static S2361: Slot = Slot::new(".shape", "MatrixShape", false, false, W2335);
const V2362: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
static O2363: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2362) };
static O2364: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2362) };
static R2365: Rule = Rule { when: Word(".satfinite"), needs: Not(&C10) };
const V2366: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2367: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2366) };
const V2368: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2369: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2368) };
const C2370: Cond = Any(&[Word(".s8"), Word(".u8"), Word(".s32")]);
static R2371: Rule = Rule { when: C2370, needs: C2328 };
static R2372: Rule = Rule { when: All(&[]), needs: Same(".atype", ".btype") };
static R2373: Rule = Rule { when: Word(".bf16"), needs: All(&[C14, C15]) };
static S2374: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n16k8"]);
static R2375: Rule = Rule { when: Word(".m16n16k8"), needs: All(&[C14, C15]) };
const V2376: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f64")], lengths:
    &[Int(1)], spans: &[], selectors: "", space: "" };
static O2377: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2376) };
static O2378: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2376) };
static R2379: Rule = Rule { when: Word(".m8n8k4"), needs: All(&[C14, C15]) };
static S2380: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8k32"]);
static R2381: Rule = Rule { when: Word(".m8n8k32"), needs: C773 };
static S2382: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8k128"]);
static R2383: Rule = Rule { when: Word(".m8n8k128"), needs: C773 };
static F2384: &[Form] = &[Form { attached: 0, slots: &[&S281, &S303, &S1248, &S1249, &S2361, &S1250,
    &S1253, &S81], operands: &[&O1277, &O1279, &O2363, &O2364, &O1286, &O1288], rules: &[&R2321,
    &R2322, &R2323, &R2326, &R2365] }, Form { attached: 0, slots: &[&S281, &S303, &S1248, &S1249,
    &S2361, &S1404, &S1405, &S1406, &S1407, &S81], operands: &[&O1310, &O2367, &O2369, &O1315],
    rules: &[&R2321, &R2322, &R2323, &R2326, &R2371, &R2372] }, Form { attached: 0, slots: &[&S281,
    &S303, &S1248, &S1249, &S2361, &S1306, &S1307, &S1308, &S1309], operands: &[&O1310, &O2367,
    &O2369, &O1315], rules: &[&R2321, &R2322, &R2323, &R2326, &R2373] }, Form { attached: 0, slots:
    &[&S281, &S303, &S1248, &S1249, &S2374, &S1306, &S1319, &S1320, &S1309], operands: &[&O1310,
    &O2367, &O2369, &O1315], rules: &[&R2321, &R2322, &R2323, &R2375] }, Form { attached: 0, slots:
    &[&S281, &S303, &S1248, &S1249, &S1247, &S1329, &S1330, &S1331, &S1332, &S52], operands:
    &[&O1310, &O2377, &O2378, &O1315], rules: &[&R2321, &R2322, &R2323, &R2379] }, Form { attached:
    0, slots: &[&S281, &S303, &S1274, &S1275, &S2380, &S1404, &S1421, &S1422, &S1407, &S81],
    operands: &[&O1310, &O2367, &O2369, &O1315], rules: &[&R2321, &R2322, &R2323, &R2354, &R2381,
    &R2372] }, Form { attached: 0, slots: &[&S281, &S303, &S1274, &S1275, &S2382, &S1404, &S1431,
    &S1432, &S1407, &S1433, &S292], operands: &[&O1310, &O2367, &O2369, &O1315], rules: &[&R2321,
    &R2322, &R2323, &R2354, &R2383, &R1436] }];
static O2385: Operand = Operand { name: "r", optional: false, when: Word(".f16"), shape:
    Value(V1285) };
const V2386: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".type")], lengths:
    &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))], spans:
    &[], selectors: "", space: "" };
static O2387: Operand = Operand { name: "r", optional: false, when: C2316, shape: Value(V2386) };
static F2388: &[Form] = &[Form { attached: 0, slots: &[&S281, &S303, &S2305, &S2307, &S2308,
    &S2350], operands: &[&O1077, &O2385, &O2387, &O2320], rules: &[&R189, &R2321, &R2322, &R2323,
    &R2326, &R2354, &R2331, &R2356, &R2339, &R2357, &R2358, &R2359] }];
const C2389: Cond = All(&[C197, C50]);
const C2390: Cond = All(&[C965, C1114]);
const C2391: Cond = All(&[C218, C22]);
const C2392: Cond = All(&[C322, C15]);
const C2393: Cond = All(&[C1794, C50]);
const C2394: Cond = All(&[C37, C1114]);
}
