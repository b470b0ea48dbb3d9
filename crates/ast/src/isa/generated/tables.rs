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
        C1789, summary: "The thread's lane in its warp." },
    Register { name: "%warpid", count: 0, section: "10.4", types: &[".u32"], vector: false, needs:
        C1789, summary: "The warp's present slot in its multiprocessor." },
    Register { name: "%nwarpid", count: 0, section: "10.5", types: &[".u32"], vector: false, needs:
        C205, summary: "The number of warp slots." },
    Register { name: "%ctaid", count: 0, section: "10.6", types: &[".u32", ".u16"], vector: true,
        needs: All(&[]), summary: "The CTA's index in its grid." },
    Register { name: "%nctaid", count: 0, section: "10.7", types: &[".u32", ".u16"], vector: true,
        needs: All(&[]), summary: "The size of the grid, in CTAs." },
    Register { name: "%smid", count: 0, section: "10.8", types: &[".u32"], vector: false, needs:
        C1789, summary: "The multiprocessor that the thread runs on." },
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
        needs: C2447, summary: "The high half of the cycle counter." },
    Register { name: "%clock64", count: 0, section: "10.24", types: &[".u64"], vector: false, needs:
        C205, summary: "The cycle counter." },
    Register { name: "%pm#", count: 4, section: "10.25", types: &[".u32"], vector: false, needs:
        C1789, summary: "A performance counter." },
    Register { name: "%pm4", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1153, summary: "A performance counter." },
    Register { name: "%pm5", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1153, summary: "A performance counter." },
    Register { name: "%pm6", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1153, summary: "A performance counter." },
    Register { name: "%pm7", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1153, summary: "A performance counter." },
    Register { name: "%pm#_64", count: 8, section: "10.26", types: &[".u64"], vector: false, needs:
        C2448, summary: "A 64-bit performance counter." },
    Register { name: "%envreg#", count: 32, section: "10.27", types: &[".b32"], vector: false,
        needs: All(&[]), summary: "A value that the driver sets before the launch." },
    Register { name: "%globaltimer", count: 0, section: "10.28", types: &[".u64"], vector: false,
        needs: C2449, summary: "A timer in nanoseconds." },
    Register { name: "%globaltimer_lo", count: 0, section: "10.28", types: &[".u32"], vector: false,
        needs: C2449, summary: "The low half of `%globaltimer`." },
    Register { name: "%globaltimer_hi", count: 0, section: "10.28", types: &[".u32"], vector: false,
        needs: C2449, summary: "The high half of `%globaltimer`." },
    Register { name: "%reserved_smem_offset_begin", count: 0, section: "10.29", types: &[".b32"],
        vector: false, needs: C2450, summary: "Where the system's part of shared memory starts." },
    Register { name: "%reserved_smem_offset_end", count: 0, section: "10.29", types: &[".b32"],
        vector: false, needs: C2450, summary: "Where the system's part of shared memory ends." },
    Register { name: "%reserved_smem_offset_cap", count: 0, section: "10.29", types: &[".b32"],
        vector: false, needs: C2450, summary: "The size of the system's part of shared memory." },
    Register { name: "%reserved_smem_offset_#", count: 2, section: "10.29", types: &[".b32"],
        vector: false, needs: C2450, summary: "An offset into the system's part of shared memory."
        },
    Register { name: "%total_smem_size", count: 0, section: "10.30", types: &[".u32"], vector:
        false, needs: C2451, summary: "The CTA's shared memory in bytes, without the system's part."
        },
    Register { name: "%aggr_smem_size", count: 0, section: "10.31", types: &[".u32"], vector: false,
        needs: C268, summary: "The CTA's shared memory in bytes, with the system's part." },
    Register { name: "%dynamic_smem_size", count: 0, section: "10.32", types: &[".u32"], vector:
        false, needs: C2451, summary: "The bytes of shared memory that the launch asked for." },
    Register { name: "%current_graph_exec", count: 0, section: "10.33", types: &[".u64"], vector:
        false, needs: C2452, summary: "The device graph that is running, or 0." },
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
    Instruction { name: "fabric.try_atom.async", sections: "9.7.10.5", forms: F866, summary:
        "Starts an atomic operation on another device, with its operand and result in shared memory."
        },
    Instruction { name: "fabric.try_get.async", sections: "9.7.10.5.1", forms: F869, summary:
        "Starts a copy from another device into shared memory." },
    Instruction { name: "fabric.try_get.async.tensor", sections: "9.7.10.5", forms: F877, summary:
        "Starts a copy of a tile of a tensor from another device into shared memory." },
    Instruction { name: "fabric.try_pullred.async", sections: "9.7.10.5.4", forms: F899, summary:
        "Starts fetching a block from several devices, combined into one in shared memory." },
    Instruction { name: "fabric.try_put.async", sections: "9.7.10.5.2", forms: F908, summary:
        "Starts a copy from shared memory to another device, or to several." },
    Instruction { name: "fabric.try_put.async.tensor", sections: "9.7.10.5", forms: F910, summary:
        "Starts a copy of a tile from shared memory to a tensor on another device, or on several."
        },
    Instruction { name: "fabric.try_red.async", sections: "9.7.10.5.3", forms: F913, summary:
        "Starts combining a block of shared memory into one on another device, or on several." },
    Instruction { name: "fabric.try_red.async.tensor", sections: "9.7.10.5", forms: F914, summary:
        "Starts combining a tile in shared memory into a tensor on another device, or on several."
        },
    Instruction { name: "fabric.wait", sections: "9.7.10.5.6", forms: F919, summary:
        "Waits until submitted fabric operations have read their shared memory, but for `pending` groups."
        },
    Instruction { name: "fence", sections: "9.7.14.4", forms: F958, summary:
        "Orders memory accesses between threads or between proxies." },
    Instruction { name: "fma", sections: "9.7.3.6 9.7.4.4 9.7.5.3", forms: F972, summary:
        "Multiplies `a` by `b` and adds `c`, rounding once." },
    Instruction { name: "fns", sections: "9.7.1.18", forms: F977, summary:
        "Finds the n-th set bit, counting from bit `base`." },
    Instruction { name: "getctarank", sections: "9.7.9.25", forms: F979, summary:
        "Gives the rank of the CTA whose shared memory holds an address." },
    Instruction { name: "griddepcontrol", sections: "9.7.14.14", forms: F981, summary:
        "Lets dependent grids start, or waits for those that this one needs." },
    Instruction { name: "isspacep", sections: "9.7.9.20", forms: F984, summary:
        "Tests whether a generic address points into a state space." },
    Instruction { name: "istypep", sections: "9.7.11.6", forms: F990, summary:
        "Tests whether a handle refers to a texture, a sampler or a surface." },
    Instruction { name: "ld", sections: "9.7.9.8 9.7.9.9", forms: F1090, summary:
        "Loads from memory." },
    Instruction { name: "ldmatrix", sections: "9.7.15.5.15", forms: F1125, summary:
        "Loads matrices from shared memory into a warp's registers, a row from each address." },
    Instruction { name: "ldu", sections: "9.7.9.10", forms: F1128, summary:
        "Loads read-only data from an address that the whole warp shares." },
    Instruction { name: "lg2", sections: "9.7.3.20", forms: F1129, summary:
        "Gives the logarithm to base 2." },
    Instruction { name: "lop3", sections: "9.7.8.6", forms: F1143, summary:
        "Applies any logical function of three inputs, given by its truth table." },
    Instruction { name: "mad", sections: "9.7.1.4 9.7.2.5 9.7.3.7", forms: F1160, summary:
        "Multiplies `a` by `b` and adds `c`." },
    Instruction { name: "mad24", sections: "9.7.1.7", forms: F1165, summary:
        "Multiplies two 24-bit integers and adds `c`." },
    Instruction { name: "madc", sections: "9.7.2.6", forms: F1166, summary:
        "Multiplies `a` by `b`, and adds `c` and the carry flag." },
    Instruction { name: "mapa", sections: "9.7.9.24", forms: F1167, summary:
        "Gives the address of the same shared variable in another CTA." },
    Instruction { name: "match", sections: "9.7.14.11", forms: F1173, summary:
        "Finds the threads of the warp that hold the same value." },
    Instruction { name: "max", sections: "9.7.1.14 9.7.3.12 9.7.4.8", forms: F1197, summary:
        "Gives the largest operand." },
    Instruction { name: "mbarrier.arrive", sections: "9.7.14.16.16", forms: F1225, summary:
        "Arrives at an mbarrier." },
    Instruction { name: "mbarrier.arrive_drop", sections: "9.7.14.16.17", forms: F1226, summary:
        "Arrives at an mbarrier, and leaves it for all later phases." },
    Instruction { name: "mbarrier.check_layout", sections: "9.7.14.16.21", forms: F1230, summary:
        "Tests whether an mbarrier has the given layout." },
    Instruction { name: "mbarrier.complete_tx", sections: "9.7.14.16.15", forms: F1231, summary:
        "Tells an mbarrier that transactions are done." },
    Instruction { name: "mbarrier.expect_tx", sections: "9.7.14.16.14", forms: F1231, summary:
        "Raises the number of transactions that an mbarrier waits for." },
    Instruction { name: "mbarrier.init", sections: "9.7.14.16.12", forms: F1237, summary:
        "Sets up an mbarrier that expects `count` arrivals." },
    Instruction { name: "mbarrier.inval", sections: "9.7.14.16.13", forms: F1238, summary:
        "Ends the life of an mbarrier." },
    Instruction { name: "mbarrier.pending_count", sections: "9.7.14.16.20", forms: F1242, summary:
        "Reads the number of pending arrivals out of an mbarrier's state." },
    Instruction { name: "mbarrier.test_wait", sections: "9.7.14.16.19", forms: F1264, summary:
        "Tests whether a phase of an mbarrier is over." },
    Instruction { name: "mbarrier.try_wait", sections: "9.7.14.16.19", forms: F1266, summary:
        "Waits for a limited time for a phase of an mbarrier to end." },
    Instruction { name: "membar", sections: "9.7.14.4", forms: F1271, summary:
        "Orders memory accesses, in the style from before `fence`." },
    Instruction { name: "min", sections: "9.7.1.13 9.7.3.11 9.7.4.7", forms: F1197, summary:
        "Gives the smallest operand." },
    Instruction { name: "mma", sections: "9.7.15.5.14 9.7.15.6.3", forms: F1466, summary:
        "Computes `a * b + c` on matrices that are spread over a warp, where `a` may be sparse." },
    Instruction { name: "mov", sections: "9.7.9.3 9.7.9.4", forms: F1489, summary:
        "Copies a value or an address, or packs or unpacks a vector." },
    Instruction { name: "movmatrix", sections: "9.7.15.5.17", forms: F1493, summary:
        "Transposes a matrix that is spread over a warp's registers." },
    Instruction { name: "mul", sections: "9.7.1.3 9.7.3.5 9.7.4.3", forms: F1499, summary:
        "Multiplies two numbers." },
    Instruction { name: "mul24", sections: "9.7.1.6", forms: F1500, summary:
        "Multiplies two 24-bit integers." },
    Instruction { name: "multimem.cp.async.bulk", sections: "9.7.9.26.4.4", forms: F1503, summary:
        "Starts a copy of a block of shared memory to all the places of a multimem address." },
    Instruction { name: "multimem.cp.reduce.async.bulk", sections: "9.7.9.26.4.5", forms: F1504,
        summary:
        "Starts combining a block of shared memory into all the places of a multimem address." },
    Instruction { name: "multimem.ld_reduce", sections: "9.7.9.15", forms: F1538, summary:
        "Loads from all the places of a multimem address, and combines the values." },
    Instruction { name: "multimem.red", sections: "9.7.9.15", forms: F1546, summary:
        "Combines a value into all the places of a multimem address." },
    Instruction { name: "multimem.red.async", sections: "9.7.14.8", forms: F1549, summary:
        "Starts a releasing addition to all the places of a multimem address." },
    Instruction { name: "multimem.st", sections: "9.7.9.15", forms: F1551, summary:
        "Stores to all the places of a multimem address." },
    Instruction { name: "multimem.st.async", sections: "9.7.9.13", forms: F1556, summary:
        "Starts a releasing store to all the places of a multimem address." },
    Instruction { name: "nanosleep", sections: "9.7.20.2", forms: F1560, summary:
        "Suspends the thread for about `t` nanoseconds." },
    Instruction { name: "neg", sections: "9.7.1.12 9.7.3.10 9.7.4.5", forms: F1565, summary:
        "Changes the sign." },
    Instruction { name: "not", sections: "9.7.8.4", forms: F1566, summary: "Inverts every bit." },
    Instruction { name: "or", sections: "9.7.8.2", forms: F109, summary:
        "Gives the bits that are set in either operand." },
    Instruction { name: "pmevent", sections: "9.7.20.3", forms: F1572, summary:
        "Triggers performance-monitor events." },
    Instruction { name: "popc", sections: "9.7.1.15", forms: F387, summary:
        "Counts the bits that are set." },
    Instruction { name: "prefetch", sections: "9.7.9.16", forms: F1581, summary:
        "Brings the line at an address into a cache." },
    Instruction { name: "prefetchu", sections: "9.7.9.16", forms: F1585, summary:
        "Brings the line at an address into the uniform cache." },
    Instruction { name: "prmt", sections: "9.7.9.7", forms: F1588, summary:
        "Picks four bytes out of the eight in `a` and `b`." },
    Instruction { name: "rcp", sections: "9.7.3.13 9.7.3.14", forms: F1589, summary:
        "Gives 1 divided by `a`." },
    Instruction { name: "red", sections: "9.7.14.6", forms: F1590, summary:
        "Changes a value in memory atomically." },
    Instruction { name: "red.async", sections: "9.7.14.7", forms: F1595, summary:
        "Starts an atomic change of a value in memory, and does not wait for it." },
    Instruction { name: "redux", sections: "9.7.14.13", forms: F1598, summary:
        "Reduces a value across the warp." },
    Instruction { name: "rem", sections: "9.7.1.10", forms: F1599, summary:
        "Gives the remainder of `a` divided by `b`." },
    Instruction { name: "ret", sections: "9.7.13.6", forms: F1600, summary:
        "Returns from a function, or ends the thread in a kernel." },
    Instruction { name: "rsqrt", sections: "9.7.3.16 9.7.3.17", forms: F1604, summary:
        "Gives 1 divided by the square root." },
    Instruction { name: "sad", sections: "9.7.1.8", forms: F1605, summary:
        "Adds the distance between `a` and `b` to `c`." },
    Instruction { name: "selp", sections: "9.7.6.3", forms: F1606, summary:
        "Gives `a` if `c` is true, or else `b`." },
    Instruction { name: "set", sections: "9.7.6.1 9.7.7.1", forms: F1660, summary:
        "Compares two numbers, and gives the result as a number." },
    Instruction { name: "setmaxnreg", sections: "9.7.20.5", forms: F1666, summary:
        "Changes how many registers each thread of the warp owns." },
    Instruction { name: "setp", sections: "9.7.6.2 9.7.7.2", forms: F1682, summary:
        "Compares two numbers, and gives the result as a predicate." },
    Instruction { name: "shf", sections: "9.7.8.7", forms: F1684, summary:
        "Shifts the 64 bits of `b` and `a` together, and keeps 32 of them." },
    Instruction { name: "shfl", sections: "9.7.9.5 9.7.9.6", forms: F1691, summary:
        "Reads a register of another thread in the warp." },
    Instruction { name: "shl", sections: "9.7.8.8", forms: F1692, summary: "Shifts left." },
    Instruction { name: "shr", sections: "9.7.8.9", forms: F1694, summary:
        "Shifts right, filling with the sign if the type has one." },
    Instruction { name: "sin", sections: "9.7.3.18", forms: F398, summary: "Gives the sine." },
    Instruction { name: "slct", sections: "9.7.6.4", forms: F1698, summary:
        "Gives `a` if `c` is not negative, or else `b`." },
    Instruction { name: "spcompress", sections: "9.7.9", forms: F1712, summary:
        "Keeps two of every four elements of a vector, and notes which." },
    Instruction { name: "spdecompress", sections: "9.7.9", forms: F1731, summary:
        "Puts the elements of a compressed vector back in their places, with zeros between them." },
    Instruction { name: "sqrt", sections: "9.7.3.15", forms: F1732, summary:
        "Gives the square root." },
    Instruction { name: "st", sections: "9.7.9.11", forms: F1755, summary: "Stores to memory." },
    Instruction { name: "st.async", sections: "9.7.9.12", forms: F1768, summary:
        "Starts a store, and does not wait for it." },
    Instruction { name: "st.bulk", sections: "9.7.9.14", forms: F1776, summary:
        "Fills a range of shared memory with zeros." },
    Instruction { name: "stackrestore", sections: "9.7.18.2", forms: F1779, summary:
        "Sets the stack pointer to a saved value." },
    Instruction { name: "stacksave", sections: "9.7.18.1", forms: F1780, summary:
        "Reads the stack pointer." },
    Instruction { name: "stmatrix", sections: "9.7.15.5.16", forms: F1785, summary:
        "Stores matrices from a warp's registers to shared memory, a row to each address." },
    Instruction { name: "sub", sections: "9.7.1.2 9.7.2.3 9.7.3.4 9.7.4.2 9.7.5.2", forms: F1791,
        summary: "Subtracts `b` from `a`." },
    Instruction { name: "subc", sections: "9.7.2.4", forms: F1792, summary:
        "Subtracts `b` and the borrow flag from `a`." },
    Instruction { name: "suld.b", sections: "9.7.12.1", forms: F1822, summary:
        "Loads unformatted data from a surface." },
    Instruction { name: "suq", sections: "9.7.12.4", forms: F1831, summary:
        "Reads a property of a surface." },
    Instruction { name: "sured.b", sections: "9.7.12.3", forms: F1850, summary:
        "Combines a value with the one at a byte address in a surface." },
    Instruction { name: "sured.p", sections: "9.7.12.3", forms: F1852, summary:
        "Combines a value with a sample of a surface, as the type that the surface's format gives."
        },
    Instruction { name: "sust.b", sections: "9.7.12.2", forms: F1856, summary:
        "Stores unformatted data to a surface." },
    Instruction { name: "sust.p", sections: "9.7.12.2", forms: F1860, summary:
        "Stores a sample to a surface, converted to the surface's format." },
    Instruction { name: "szext", sections: "9.7.1.22", forms: F1861, summary:
        "Extends the low `b` bits with zeros or with their sign." },
    Instruction { name: "tanh", sections: "9.7.3.22 9.7.4.9", forms: F1866, summary:
        "Gives the hyperbolic tangent." },
    Instruction { name: "tcgen05.alloc", sections: "9.7.17.7.1", forms: F1880, summary:
        "Reserves columns of tensor memory, and writes their address to `dst`." },
    Instruction { name: "tcgen05.commit", sections: "9.7.17.12.1", forms: F1885, summary:
        "Makes an mbarrier count an arrival when the thread's `tcgen05` operations are done." },
    Instruction { name: "tcgen05.cp", sections: "9.7.17.9.2", forms: F1904, summary:
        "Starts a copy of a matrix from shared memory to tensor memory." },
    Instruction { name: "tcgen05.dealloc", sections: "9.7.17.7.1", forms: F1906, summary:
        "Frees columns of tensor memory." },
    Instruction { name: "tcgen05.fence::after_thread_sync", sections: "9.7.17.11.1", forms: F1907,
        summary: "Orders later `tcgen05` operations after a synchronisation of threads." },
    Instruction { name: "tcgen05.fence::before_thread_sync", sections: "9.7.17.11.1", forms: F1907,
        summary: "Orders earlier `tcgen05` operations before a synchronisation of threads." },
    Instruction { name: "tcgen05.ld", sections: "9.7.17.8.3", forms: F1921, summary:
        "Starts a warp's load from tensor memory into registers." },
    Instruction { name: "tcgen05.ld.red", sections: "9.7.17.8.3", forms: F1936, summary:
        "Starts a warp's load from tensor memory, and finds each thread's least or greatest value."
        },
    Instruction { name: "tcgen05.ld.red.spcompress", sections: "9.7.17.8.3", forms: F1945, summary:
        "Starts a warp's load that keeps two of every four values, and finds the least or greatest of all."
        },
    Instruction { name: "tcgen05.ld.spcompress", sections: "9.7.17.8.3", forms: F1946, summary:
        "Starts a warp's load from tensor memory that keeps two of every four values." },
    Instruction { name: "tcgen05.mma", sections: "9.7.17.10.9.1 9.7.17.10.9.2", forms: F2013,
        summary: "Starts `d = a * b + d` with `d` in tensor memory, where `a` may be sparse." },
    Instruction { name: "tcgen05.mma.ws", sections: "9.7.17.10.9.3 9.7.17.10.9.4", forms: F2018,
        summary: "Starts `d = a * b + d` for a convolution, with the weights `b` kept in place." },
    Instruction { name: "tcgen05.relinquish_alloc_permit", sections: "9.7.17.7.1", forms: F2019,
        summary: "Promises that the CTA will reserve no more tensor memory." },
    Instruction { name: "tcgen05.shift", sections: "9.7.17.9.3", forms: F2023, summary:
        "Starts moving a matrix in tensor memory down by one row." },
    Instruction { name: "tcgen05.st", sections: "9.7.17.8.4", forms: F2027, summary:
        "Starts a warp's store from registers to tensor memory." },
    Instruction { name: "tcgen05.wait::ld", sections: "9.7.17.8.5", forms: F2028, summary:
        "Waits for all of the thread's `tcgen05.ld`." },
    Instruction { name: "tcgen05.wait::st", sections: "9.7.17.8.5", forms: F2028, summary:
        "Waits for all of the thread's `tcgen05.st`." },
    Instruction { name: "tensormap.cp_fenceproxy", sections: "9.7.14.17", forms: F2032, summary:
        "Copies a tensor map from shared to global memory, and releases it to later tensor copies."
        },
    Instruction { name: "tensormap.query.alloc_class_large", sections: "9.7.9", forms: F2040,
        summary: "Tests whether a tensor map says that its tensor lies in a large allocation." },
    Instruction { name: "tensormap.replace", sections: "9.7.9.27", forms: F2083, summary:
        "Changes one field of a tensor map." },
    Instruction { name: "testp", sections: "9.7.3.1", forms: F2086, summary:
        "Tests what kind of number a float is." },
    Instruction { name: "tex", sections: "9.7.11.3", forms: F2157, summary:
        "Reads a texel from a texture." },
    Instruction { name: "tex.base", sections: "9.7.11.3", forms: F2159, summary:
        "Reads a texel from the first level of a mipmapped texture." },
    Instruction { name: "tex.grad", sections: "9.7.11.3", forms: F2171, summary:
        "Reads a texel from a mipmapped texture, at the level of detail that two gradients give." },
    Instruction { name: "tex.level", sections: "9.7.11.3", forms: F2174, summary:
        "Reads a texel from a mipmapped texture, at the level of detail `lod`." },
    Instruction { name: "tld4", sections: "9.7.11.4", forms: F2185, summary:
        "Reads one component from each of the four texels that bilinear filtering would blend." },
    Instruction { name: "trace.mark", sections: "9.7.20", forms: F2191, summary:
        "Emits a marker, described in the metadata section, for a tracing tool." },
    Instruction { name: "trap", sections: "9.7.20.4", forms: F828, summary:
        "Aborts the kernel with an error." },
    Instruction { name: "txq", sections: "9.7.11.5", forms: F2203, summary:
        "Reads a property of a texture or sampler." },
    Instruction { name: "txq.level", sections: "9.7.11.5", forms: F2209, summary:
        "Reads the size of one level of a mipmapped texture." },
    Instruction { name: "vabsdiff", sections: "9.7.19.1.1", forms: F2224, summary:
        "Gives the distance between a byte, half-word or word of `a` and one of `b`." },
    Instruction { name: "vabsdiff2", sections: "9.7.19.2.1", forms: F2235, summary:
        "Gives the distances between two pairs of half-words." },
    Instruction { name: "vabsdiff4", sections: "9.7.19.2.3", forms: F2242, summary:
        "Gives the distances between four pairs of bytes." },
    Instruction { name: "vadd", sections: "9.7.19.1.1", forms: F2224, summary:
        "Adds a byte, half-word or word of `a` to one of `b`." },
    Instruction { name: "vadd2", sections: "9.7.19.2.1", forms: F2235, summary:
        "Adds two pairs of half-words." },
    Instruction { name: "vadd4", sections: "9.7.19.2.3", forms: F2242, summary:
        "Adds four pairs of bytes." },
    Instruction { name: "vavrg2", sections: "9.7.19.2.1", forms: F2235, summary:
        "Averages two pairs of half-words." },
    Instruction { name: "vavrg4", sections: "9.7.19.2.3", forms: F2242, summary:
        "Averages four pairs of bytes." },
    Instruction { name: "vmad", sections: "9.7.19.1.3", forms: F2260, summary:
        "Multiplies a byte, half-word or word of `a` by one of `b`, and adds `c`." },
    Instruction { name: "vmax", sections: "9.7.19.1.1", forms: F2224, summary:
        "Gives the greater of a byte, half-word or word of `a` and one of `b`." },
    Instruction { name: "vmax2", sections: "9.7.19.2.1", forms: F2235, summary:
        "Gives the greater in each of two pairs of half-words." },
    Instruction { name: "vmax4", sections: "9.7.19.2.3", forms: F2242, summary:
        "Gives the greater in each of four pairs of bytes." },
    Instruction { name: "vmin", sections: "9.7.19.1.1", forms: F2224, summary:
        "Gives the lesser of a byte, half-word or word of `a` and one of `b`." },
    Instruction { name: "vmin2", sections: "9.7.19.2.1", forms: F2235, summary:
        "Gives the lesser in each of two pairs of half-words." },
    Instruction { name: "vmin4", sections: "9.7.19.2.3", forms: F2242, summary:
        "Gives the lesser in each of four pairs of bytes." },
    Instruction { name: "vote", sections: "9.7.14.9 9.7.14.10", forms: F2269, summary:
        "Combines a predicate across the warp." },
    Instruction { name: "vset", sections: "9.7.19.1.4", forms: F2272, summary:
        "Compares a byte, half-word or word of `a` with one of `b`, giving 1 or 0." },
    Instruction { name: "vset2", sections: "9.7.19.2.2", forms: F2273, summary:
        "Compares two pairs of half-words, giving 1 or 0 for each." },
    Instruction { name: "vset4", sections: "9.7.19.2.4", forms: F2274, summary:
        "Compares four pairs of bytes, giving 1 or 0 for each." },
    Instruction { name: "vshl", sections: "9.7.19.1.2", forms: F2276, summary:
        "Shifts a byte, half-word or word of `a` to the left." },
    Instruction { name: "vshr", sections: "9.7.19.1.2", forms: F2276, summary:
        "Shifts a byte, half-word or word of `a` to the right." },
    Instruction { name: "vsub", sections: "9.7.19.1.1", forms: F2224, summary:
        "Subtracts a byte, half-word or word of `b` from one of `a`." },
    Instruction { name: "vsub2", sections: "9.7.19.2.1", forms: F2235, summary:
        "Subtracts two pairs of half-words." },
    Instruction { name: "vsub4", sections: "9.7.19.2.3", forms: F2242, summary:
        "Subtracts four pairs of bytes." },
    Instruction { name: "wgmma.commit_group", sections: "9.7.16.7.2", forms: F2279, summary:
        "Closes a group of the `wgmma.mma_async` that the warpgroup has started." },
    Instruction { name: "wgmma.fence", sections: "9.7.16.7.1", forms: F2279, summary:
        "Orders a warpgroup's register accesses before those of the `wgmma.mma_async` that follow."
        },
    Instruction { name: "wgmma.mma_async", sections: "9.7.16.5.2 9.7.16.6.3", forms: F2347, summary:
        "Starts `d = a * b + d` on the matrices of four warps, where `a` may be sparse." },
    Instruction { name: "wgmma.wait_group", sections: "9.7.16.7.3", forms: F2350, summary:
        "Waits until at most `pending` groups of `wgmma.mma_async` are unfinished." },
    Instruction { name: "wmma.load.a", sections: "9.7.15.4.3", forms: F2392, summary:
        "Loads the left factor of a warp's matrix product." },
    Instruction { name: "wmma.load.b", sections: "9.7.15.4.3", forms: F2398, summary:
        "Loads the right factor of a warp's matrix product." },
    Instruction { name: "wmma.load.c", sections: "9.7.15.4.3", forms: F2410, summary:
        "Loads the addend of a warp's matrix product." },
    Instruction { name: "wmma.mma", sections: "9.7.15.4.5", forms: F2442, summary:
        "Computes `a * b + c` on matrices that `wmma.load` has spread over a warp." },
    Instruction { name: "wmma.store.d", sections: "9.7.15.4.4", forms: F2446, summary:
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
static R853: Rule = Rule { when: Word(".relaxed"), needs: Word(".sys") };
const C854: Cond = Any(&[Word(".s32"), Word(".s64")]);
static R855: Rule = Rule { when: C854, needs: C554 };
const C856: Cond = Any(&[Word(".f32"), Word(".f64")]);
static R857: Rule = Rule { when: C856, needs: Word(".add") };
const C858: Cond = Any(&[Word(".add"), Word(".min"), Word(".max")]);
const C859: Cond = Not(&Word(".b32"));
const C860: Cond = Not(&Word(".b64"));
const C861: Cond = All(&[C859, C860, C468]);
static R862: Rule = Rule { when: C858, needs: C861 };
const C863: Cond = Any(&[Word(".exch"), Word(".cas")]);
const C864: Cond = Any(&[Word(".b32"), Word(".b64"), Word(".b128")]);
static R865: Rule = Rule { when: C863, needs: C864 };
static F866: &[Form] = &[Form { attached: 0, slots: &[&S836, &S837, &S838, &S177, &S839, &S840,
    &S842, &S844], operands: &[&O848, &O850, &O497, &O852, &O184], rules: &[&R189, &R190, &R853,
    &R587, &R562, &R855, &R857, &R862, &R865] }];
static S867: Slot = Slot::new(".scope", "Scope", true, false, &[".sys"]);
static O868: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V300)
    };
static F869: &[Form] = &[Form { attached: 0, slots: &[&S836, &S377, &S838, &S177, &S541, &S867,
    &S379], operands: &[&O850, &O848, &O868, &O852, &O184], rules: &[&R189, &R190, &R853, &R831] }];
static S870: Slot = Slot::new(".load_mode", "LoadMode", true, false, &[".tile"]);
static S871: Slot = Slot::new(".override::global_address", "", false, false,
    &[".override::global_address"]);
const V872: Value = Value { role: In, kinds: Kinds(0x201), types: &[TypeRef::Fixed(".u64")],
    lengths: &[], spans: &[], selectors: "", space: ".state_space" };
static O873: Operand = Operand { name: "tensor_map", optional: false, when: All(&[]), shape:
    Value(V872) };
const V874: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Digits(".dimensions", "")], spans: &[], selectors: "", space: "" };
static O875: Operand = Operand { name: "coordinates", optional: false, when: All(&[]), shape:
    Value(V874) };
static O876: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O873,
    &O846, &O847, &O137, &O139, &O141, &O875]) };
static F877: &[Form] = &[Form { attached: 0, slots: &[&S836, &S377, &S838, &S177, &S125, &S870,
    &S871, &S130, &S541, &S867, &S379], operands: &[&O850, &O876, &O852, &O184], rules: &[&R189,
    &R190, &R853, &R75, &R150, &R152] }];
static S878: Slot = Slot::new(".multimem", "", false, false, &[".multimem"]);
const W879: &[&str] = &[".and", ".or", ".xor", ".add", ".min", ".max"];
static S880: Slot = Slot::new(".operation", "Operation", false, false, W879);
static S881: Slot = Slot::new(".accumulator", "AccumulatorType", true, false, &[".acc::f16",
    ".acc::f32"]);
const W882: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f32", ".f16", ".bf16",
    ".e4m3", ".e5m2"];
static S883: Slot = Slot::new(".type", "ScalarType", false, false, W882);
const V884: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(-1, -1, 1), Span(4294967295, 4294967295, 1)], selectors: "", space: "" };
static O885: Operand = Operand { name: "member_mask", optional: false, when: All(&[]), shape:
    Value(V884) };
static R886: Rule = Rule { when: Word(".f32"), needs: Word(".add") };
const C887: Cond = All(&[C859, C860]);
static R888: Rule = Rule { when: C858, needs: C887 };
const C889: Cond = Cond::Slot(".accumulator", &[]);
static R890: Rule = Rule { when: C889, needs: Word(".add") };
const C891: Cond = Any(&[Word(".e4m3"), Word(".e5m2")]);
const C892: Cond = All(&[Word(".add"), C891]);
static R893: Rule = Rule { when: C892, needs: C889 };
static R894: Rule = Rule { when: Word(".acc::f16"), needs: C891 };
const C895: Cond = Cond::Slot(".type", &[".f16", ".bf16", ".e4m3", ".e5m2"]);
static R896: Rule = Rule { when: Word(".acc::f32"), needs: C895 };
const C897: Cond = Any(&[C889, Word(".e4m3"), Word(".e5m2")]);
static R898: Rule = Rule { when: C897, needs: C384 };
static F899: &[Form] = &[Form { attached: 0, slots: &[&S878, &S836, &S377, &S838, &S541, &S867,
    &S880, &S881, &S883, &S281], operands: &[&O850, &O848, &O868, &O852, &O885], rules: &[&R189,
    &R853, &R831, &R562, &R855, &R886, &R888, &R890, &R893, &R894, &R896, &R898] }];
static S900: Slot = Slot::new(".multimem", "", true, false, &[".multimem"]);
static S901: Slot = Slot::new(".counted::bytes", "", true, false, &[".counted::bytes"]);
static O902: Operand = Operand { name: "counter_offset", optional: false, when:
    Word(".counted::bytes"), shape: Value(V133) };
static O903: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O846,
    &O847, &O902]) };
const V904: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b16")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O905: Operand = Operand { name: "byte_mask", optional: false, when: Word(".cp_mask"), shape:
    Value(V904) };
const C906: Cond = Not(&Word(".counted::bytes"));
static R907: Rule = Rule { when: Word(".cp_mask"), needs: C906 };
static F908: &[Form] = &[Form { attached: 0, slots: &[&S900, &S836, &S837, &S838, &S901, &S177,
    &S487, &S541, &S867, &S379], operands: &[&O903, &O497, &O868, &O852, &O905, &O184], rules:
    &[&R189, &R190, &R853, &R831, &R907] }];
static O909: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O873,
    &O846, &O847, &O902, &O137, &O139, &O141, &O875]) };
static F910: &[Form] = &[Form { attached: 0, slots: &[&S900, &S836, &S837, &S838, &S901, &S177,
    &S125, &S870, &S871, &S130, &S541, &S867, &S379], operands: &[&O909, &O497, &O868, &O852,
    &O184], rules: &[&R189, &R190, &R853, &R75, &R150, &R152] }];
const W911: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f32", ".f16", ".bf16",
    ".f64"];
static S912: Slot = Slot::new(".type", "ScalarType", false, false, W911);
static F913: &[Form] = &[Form { attached: 0, slots: &[&S900, &S836, &S837, &S838, &S901, &S177,
    &S541, &S867, &S880, &S912], operands: &[&O903, &O497, &O868, &O852, &O184], rules: &[&R189,
    &R190, &R853, &R831, &R562, &R855, &R857, &R888] }];
static F914: &[Form] = &[Form { attached: 0, slots: &[&S900, &S836, &S837, &S838, &S901, &S177,
    &S125, &S870, &S871, &S130, &S541, &S867, &S880], operands: &[&O909, &O497, &O868, &O852,
    &O184], rules: &[&R189, &R190, &R853, &R75, &R150, &R152] }];
static S915: Slot = Slot::new(".sync_restrict::reads", "", false, false,
    &[".sync_restrict::reads"]);
static O916: Operand = Operand { name: "pending", optional: true, when: All(&[]), shape: Value(V527)
    };
static S917: Slot = Slot::new(".sync_restrict::read", "", false, false, &[".sync_restrict::read"]);
static R918: Rule = Rule { when: All(&[]), needs: C395 };
static F919: &[Form] = &[Form { attached: 0, slots: &[&S915], operands: &[&O916], rules: &[&R831] },
    Form { attached: 0, slots: &[&S917], operands: &[&O528], rules: &[&R831, &R918] }];
const W920: &[&str] = &[".sc", ".acq_rel", ".acquire", ".release"];
static S921: Slot = Slot::new(".semantics", "Semantics", true, false, W920);
static S922: Slot = Slot::new(".scope", "Scope", false, false, &[".cta", ".cluster", ".gpu",
    ".sys"]);
static R923: Rule = Rule { when: All(&[]), needs: C194 };
const C924: Cond = Any(&[Word(".acquire"), Word(".release")]);
static R925: Rule = Rule { when: C924, needs: All(&[C57, C38]) };
static S926: Slot = Slot::new(".semantics", "Semantics", false, false, &[".acquire"]);
static S927: Slot = Slot::new(".restriction", "FenceRestriction", false, false,
    &[".sync_restrict::shared::cluster"]);
static S928: Slot = Slot::new(".scope", "Scope", false, false, &[".cluster"]);
const W929: &[&str] = &[".sync_restrict::shared::cta", ".sync_restrict::shared::cluster"];
const C930: Cond = Cond::Slot(".restriction", W929);
static R931: Rule = Rule { when: C930, needs: All(&[C57, C38]) };
static S932: Slot = Slot::new(".semantics", "Semantics", false, false, &[".release"]);
const W933: &[&str] = &[".sync_restrict::shared::cta", ".mbarrier_init"];
static S934: Slot = Slot::new(".restriction", "FenceRestriction", false, false, W933);
static R935: Rule = Rule { when: All(&[]), needs: C37 };
static S936: Slot = Slot::new(".alias", "", false, false, &[".alias"]);
static S937: Slot = Slot::new(".restriction", "FenceRestriction", false, false,
    &[".sync_restrict::read"]);
const C938: Cond = All(&[C395, C38]);
static R939: Rule = Rule { when: All(&[]), needs: C938 };
static S940: Slot = Slot::new(".proxy", "", false, false, &[".proxy"]);
static R941: Rule = Rule { when: Word(".proxy"), needs: C429 };
static S942: Slot = Slot::new(".semantics", "Semantics", false, false, &[".acquire", ".release"]);
static R943: Rule = Rule { when: All(&[]), needs: All(&[C74, C38]) };
const W944: &[&str] = &[".global", ".shared::cta", ".shared::cluster"];
static S945: Slot = Slot::new(".state_space", "StateSpace", true, false, W944);
static S946: Slot = Slot::new(".direction", "ProxyDirection", false, false,
    &[".tensormap::generic"]);
static R947: Rule = Rule { when: All(&[]), needs: C254 };
const V948: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O949: Operand = Operand { name: "addr", optional: false, when: All(&[]), shape: Value(V948)
    };
static O950: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O949]) };
static S951: Slot = Slot::new(".direction", "ProxyDirection", false, false, &[".async::generic"]);
static S952: Slot = Slot::new(".restriction", "FenceRestriction", false, false,
    &[".sync_restrict::shared::cta"]);
const W953: &[&str] = &[".sync_restrict::shared::cluster::read"];
static S954: Slot = Slot::new(".restriction", "FenceRestriction", false, false, W953);
static S955: Slot = Slot::new(".scope", "Scope", false, false, &[".cta", ".cluster"]);
const W956: &[&str] = &[".generic::fabric", ".fabric::generic", ".fabric::fabric"];
static S957: Slot = Slot::new(".direction", "ProxyDirection", false, false, W956);
static F958: &[Form] = &[Form { attached: 0, slots: &[&S921, &S922], operands: &[], rules: &[&R265,
    &R923, &R925] }, Form { attached: 0, slots: &[&S926, &S927, &S928], operands: &[], rules:
    &[&R265, &R923, &R931] }, Form { attached: 0, slots: &[&S932, &S934, &S928], operands: &[],
    rules: &[&R265, &R923, &R931, &R935] }, Form { attached: 0, slots: &[&S936, &S937, &S932,
    &S840], operands: &[], rules: &[&R923, &R939] }, Form { attached: 1, slots: &[&S940, &S936],
    operands: &[], rules: &[&R923, &R941] }, Form { attached: 1, slots: &[&S940, &S936, &S942,
    &S840], operands: &[], rules: &[&R923, &R941, &R943] }, Form { attached: 1, slots: &[&S940,
    &S375, &S945], operands: &[], rules: &[&R511, &R189, &R923, &R941, &R463] }, Form { attached: 1,
    slots: &[&S940, &S946, &S932, &S922], operands: &[], rules: &[&R265, &R923, &R941, &R947] },
    Form { attached: 1, slots: &[&S940, &S946, &S926, &S922], operands: &[&O950, &O116], rules:
    &[&R265, &R923, &R941, &R947] }, Form { attached: 1, slots: &[&S940, &S951, &S926, &S927,
    &S928], operands: &[], rules: &[&R265, &R923, &R941, &R931] }, Form { attached: 1, slots:
    &[&S940, &S951, &S932, &S952, &S928], operands: &[], rules: &[&R265, &R923, &R941, &R931] },
    Form { attached: 1, slots: &[&S940, &S951, &S932, &S954, &S955], operands: &[], rules: &[&R265,
    &R923, &R941, &R943] }, Form { attached: 1, slots: &[&S940, &S957, &S936, &S942, &S840],
    operands: &[], rules: &[&R923, &R941, &R831] }];
static R959: Rule = Rule { when: All(&[]), needs: C7 };
static S960: Slot = Slot::new(".oob", "", true, false, &[".oob"]);
static R961: Rule = Rule { when: Word(".relu"), needs: All(&[C14, C15]) };
static R962: Rule = Rule { when: Word(".oob"), needs: C268 };
const C963: Cond = Not(&Word(".relu"));
static R964: Rule = Rule { when: Word(".sat"), needs: C963 };
const C965: Cond = Not(&Word(".ftz"));
static R966: Rule = Rule { when: Word(".oob"), needs: C965 };
static O967: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V67) };
static S968: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f32x2"]);
const V969: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O970: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V969) };
static S971: Slot = Slot::new(".btype", "ScalarType", false, false, W83);
static F972: &[Form] = &[Form { attached: 0, slots: &[&S636, &S5, &S27, &S6], operands: &[&O2, &O4,
    &O26, &O261], rules: &[&R8, &R290] }, Form { attached: 0, slots: &[&S636, &S5, &S55], operands:
    &[&O2, &O4, &O26, &O261], rules: &[&R8, &R59] }, Form { attached: 0, slots: &[&S636, &S60],
    operands: &[&O2, &O4, &O26, &O261], rules: &[&R959] }, Form { attached: 0, slots: &[&S728,
    &S960, &S5, &S27, &S667, &S9], operands: &[&O2, &O4, &O26, &O261], rules: &[&R8, &R961, &R962,
    &R63, &R964, &R966] }, Form { attached: 0, slots: &[&S636, &S960, &S667, &S13], operands: &[&O2,
    &O4, &O26, &O261], rules: &[&R961, &R962, &R16] }, Form { attached: 0, slots: &[&S636, &S27,
    &S6, &S66], operands: &[&O2, &O68, &O967, &O261], rules: &[&R69] }, Form { attached: 0, slots:
    &[&S636, &S55, &S70, &S71, &S968], operands: &[&O2, &O68, &O73, &O970], rules: &[&R59, &R75] },
    Form { attached: 0, slots: &[&S61, &S81, &S82, &S84, &S971], operands: &[&O2, &O68, &O73,
    &O261], rules: &[&R89] }];
const V973: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O974: Operand = Operand { name: "mask", optional: false, when: All(&[]), shape: Value(V973)
    };
static O975: Operand = Operand { name: "base", optional: false, when: All(&[]), shape: Value(V973)
    };
static O976: Operand = Operand { name: "offset", optional: false, when: All(&[]), shape: Value(V973)
    };
static F977: &[Form] = &[Form { attached: 0, slots: &[&S18], operands: &[&O20, &O974, &O975, &O976],
    rules: &[&R303] }];
static S978: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared::cluster"]);
static F979: &[Form] = &[Form { attached: 0, slots: &[&S978, &S93], operands: &[&O296, &O794],
    rules: &[&R511, &R65] }];
static S980: Slot = Slot::new(".action", "GridDependency", false, false, &[".launch_dependents",
    ".wait"]);
static F981: &[Form] = &[Form { attached: 0, slots: &[&S980], operands: &[], rules: &[&R65] }];
const V982: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u64"),
    TypeRef::Fixed(".u32")], lengths: &[], spans: &[], selectors: "", space: "" };
static O983: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V982) };
static F984: &[Form] = &[Form { attached: 0, slots: &[&S792], operands: &[&O822, &O983], rules:
    &[&R511, &R189, &R795, &R290, &R796, &R800] }];
static S985: Slot = Slot::new(".opaque_type", "OpaqueType", false, false, &[".texref",
    ".samplerref", ".surfref"]);
static O986: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V183) };
const C987: Cond = Since(Version::new(4, 0));
const C988: Cond = All(&[C987, C22]);
static R989: Rule = Rule { when: All(&[]), needs: C988 };
static F990: &[Form] = &[Form { attached: 0, slots: &[&S985], operands: &[&O822, &O986], rules:
    &[&R989] }];
const W991: &[&str] = &[".weak", ".volatile", ".relaxed", ".acquire"];
static S992: Slot = Slot::new(".semantics", "Semantics", true, false, W991);
const W993: &[&str] = &[".const", ".global", ".local", ".param", ".param::entry", ".param::func",
    ".shared", ".shared::cta", ".shared::cluster"];
static S994: Slot = Slot::new(".state_space", "StateSpace", true, false, W993);
static S995: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".ca", ".cg",
    ".cs", ".lu", ".cv"]);
const W996: &[&str] = &[".L1::evict_normal", ".L1::evict_unchanged", ".L1::evict_first",
    ".L1::evict_last", ".L1::no_allocate"];
static S997: Slot = Slot::new(".l1_eviction_priority", "L1Eviction", true, false, W996);
const W998: &[&str] = &[".L2::evict_normal", ".L2::evict_first", ".L2::evict_last"];
static S999: Slot = Slot::new(".eviction_priority", "EvictionPriority", true, false, W998);
static S1000: Slot = Slot::new(".vector", "VectorSize", true, false, &[".v2", ".v4", ".v8"]);
const W1001: &[&str] = &[".b8", ".u8", ".s8", ".b16", ".b32", ".b64", ".u16", ".u32", ".u64",
    ".s16", ".s32", ".s64", ".f32", ".f64", ".b128"];
static S1002: Slot = Slot::new(".type", "ScalarType", false, false, W1001);
const V1003: Value = Value { role: Out, kinds: Kinds(0xc001), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1004: Operand = Operand { name: "d", optional: false, when: Not(&C266), shape: Value(V1003)
    };
const V1005: Value = Value { role: Out, kinds: Kinds(0x4801), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1006: Operand = Operand { name: "d", optional: false, when: C266, shape: Value(V1005) };
const V1007: Value = Value { role: In, kinds: Kinds(0x10004), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".state_space" };
static O1008: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1007) };
static O1009: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1008]) };
const C1010: Cond = Any(&[C417, C187]);
static R1011: Rule = Rule { when: C1010, needs: C64 };
const C1012: Cond = Any(&[Word(".param::entry"), Word(".param::func")]);
static R1013: Rule = Rule { when: C1012, needs: C253 };
const C1014: Cond = All(&[C253, C193]);
static R1015: Rule = Rule { when: Word(".b128"), needs: C1014 };
const C1016: Cond = Cond::Slot(".cache_operator", &[]);
const C1017: Cond = Any(&[Not(&C201), C1016]);
static R1018: Rule = Rule { when: C1017, needs: C205 };
const C1019: Cond = Since(Version::new(1, 1));
static R1020: Rule = Rule { when: Word(".volatile"), needs: C1019 };
const C1021: Cond = Cond::Operand("a", Test::Is(Kinds(1)));
static R1022: Rule = Rule { when: Word(".param::func"), needs: Not(&C1021) };
const W1023: &[&str] = &[".weak", ".relaxed", ".acquire", ".release"];
const C1024: Cond = Cond::Slot(".semantics", W1023);
static R1025: Rule = Rule { when: C1024, needs: C194 };
const C1026: Cond = Cond::Slot(".semantics", &[".relaxed", ".acquire", ".release"]);
static R1027: Rule = Rule { when: C1026, needs: C196 };
static R1028: Rule = Rule { when: C196, needs: C1026 };
const W1029: &[&str] = &[".shared", ".shared::cta", ".shared::cluster"];
const C1030: Cond = Cond::Slot(".state_space", W1029);
const C1031: Cond = Any(&[Word(".global"), Not(&C201), C1030]);
static R1032: Rule = Rule { when: C196, needs: C1031 };
const W1033: &[&str] = &[".shared", ".shared::cta", ".shared::cluster", ".local"];
const C1034: Cond = Cond::Slot(".state_space", W1033);
const C1035: Cond = Any(&[Word(".global"), Not(&C201), C1034]);
static R1036: Rule = Rule { when: Word(".volatile"), needs: C1035 };
const C1037: Cond = All(&[Word(".volatile"), Word(".local")]);
static R1038: Rule = Rule { when: C1037, needs: C725 };
const C1039: Cond = Any(&[Not(&C191), Word(".weak")]);
static R1040: Rule = Rule { when: C1016, needs: C1039 };
const C1041: Cond = Cond::Slot(".l1_eviction_priority", &[]);
static R1042: Rule = Rule { when: C1016, needs: Not(&C1041) };
const C1043: Cond = Any(&[C1041, Word(".L2::cache_hint")]);
const C1044: Cond = Not(&Word(".volatile"));
static R1045: Rule = Rule { when: C1043, needs: C1044 };
const C1046: Cond = Cond::Slot(".eviction_priority", &[]);
const C1047: Cond = Any(&[C1041, C1046, Word(".L2::cache_hint"), C419]);
static R1048: Rule = Rule { when: C1047, needs: C202 };
const C1049: Cond = All(&[C117, C193]);
static R1050: Rule = Rule { when: C1041, needs: C1049 };
const C1051: Cond = All(&[C117, C788]);
static R1052: Rule = Rule { when: C419, needs: C1051 };
static R1053: Rule = Rule { when: Word(".L2::256B"), needs: C15 };
const C1054: Cond = AtMost(&Binary(&Digits(".type", ""), '*', &Digits(".vector", "")), &Int(256));
const C1055: Cond = All(&[C1054, C468]);
static R1056: Rule = Rule { when: C266, needs: C1055 };
const C1057: Cond = AtMost(&Int(256), &Binary(&Digits(".type", ""), '*', &Digits(".vector", "")));
const C1058: Cond = All(&[C266, C1054, C1057]);
static R1059: Rule = Rule { when: C1058, needs: C202 };
const C1060: Cond = Since(Version::new(8, 8));
const C1061: Cond = All(&[C1060, C58]);
static R1062: Rule = Rule { when: C1058, needs: C1061 };
const C1063: Cond = All(&[C1054, C1057]);
static R1064: Rule = Rule { when: C1046, needs: C1063 };
const C1065: Cond = Cond::Operand("a", Test::Is(Kinds(65536)));
const C1066: Cond = All(&[C202, C1039]);
static R1067: Rule = Rule { when: C1065, needs: C1066 };
static R1068: Rule = Rule { when: C1065, needs: All(&[C37, C38]) };
static S1069: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".ca", ".cg",
    ".cs"]);
static S1070: Slot = Slot::new(".nc", "", false, false, &[".nc"]);
static R1071: Rule = Rule { when: C1065, needs: C202 };
static R1072: Rule = Rule { when: All(&[]), needs: C220 };
static S1073: Slot = Slot::new(".mmio", "", false, false, &[".mmio"]);
static S1074: Slot = Slot::new(".semantics", "Semantics", false, false, &[".relaxed", ".acquire"]);
static O1075: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1003) };
static R1076: Rule = Rule { when: C196, needs: C202 };
const C1077: Cond = Since(Version::new(8, 2));
const C1078: Cond = All(&[C1077, C193]);
static R1079: Rule = Rule { when: Word(".mmio"), needs: C1078 };
const C1080: Cond = Not(&Word(".relaxed"));
const C1081: Cond = All(&[Word(".mmio"), C1080]);
static R1082: Rule = Rule { when: C1081, needs: C358 };
const C1083: Cond = All(&[C202, Not(&C191)]);
static R1084: Rule = Rule { when: C1065, needs: C1083 };
static S1085: Slot = Slot::new(".nc", "", true, false, &[".nc"]);
static S1086: Slot = Slot::new(".proxy::readonly", "", false, false, &[".proxy::readonly"]);
static R1087: Rule = Rule { when: Word(".proxy::readonly"), needs: All(&[C74, C38]) };
static R1088: Rule = Rule { when: All(&[]), needs: C468 };
static R1089: Rule = Rule { when: Word(".nc"), needs: Word(".global") };
static F1090: &[Form] = &[Form { attached: 0, slots: &[&S992, &S173, &S994, &S995, &S997, &S999,
    &S177, &S402, &S1000, &S1002], operands: &[&O1004, &O1006, &O1009, &O184], rules: &[&R186,
    &R1011, &R1013, &R190, &R1015, &R1018, &R1020, &R1022, &R1025, &R1027, &R1028, &R1032, &R1036,
    &R1038, &R1040, &R1042, &R1045, &R1048, &R1050, &R1052, &R1053, &R258, &R1056, &R1059, &R1062,
    &R1064, &R1067, &R1068] }, Form { attached: 0, slots: &[&S494, &S1069, &S1070, &S997, &S999,
    &S177, &S402, &S1000, &S1002], operands: &[&O1004, &O1006, &O1009, &O184], rules: &[&R190,
    &R1015, &R1018, &R1042, &R1048, &R1050, &R1052, &R1053, &R1056, &R1059, &R1062, &R1064, &R1071,
    &R1068, &R1072] }, Form { attached: 0, slots: &[&S1073, &S1074, &S840, &S110, &S1002], operands:
    &[&O1075, &O114], rules: &[&R1015, &R206, &R1025, &R1027, &R1028, &R1076, &R258, &R1079, &R1082,
    &R1084, &R1068] }, Form { attached: 0, slots: &[&S110, &S1085, &S1086, &S1000, &S1002],
    operands: &[&O1004, &O1006, &O114], rules: &[&R1015, &R206, &R1056, &R1059, &R1062, &R1071,
    &R1068, &R1087, &R1088, &R1089] }];
static S1091: Slot = Slot::new(".aligned", "", false, false, &[".aligned"]);
static S1092: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8"]);
static S1093: Slot = Slot::new(".num", "Repetition", false, false, &[".x1", ".x2", ".x4"]);
static S1094: Slot = Slot::new(".trans", "", true, false, &[".trans"]);
static S1095: Slot = Slot::new(".type", "ScalarType", false, false, &[".b16"]);
const V1096: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Digits(".num", "")], spans: &[], selectors: "", space: "" };
static O1097: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1096) };
static O1098: Operand = Operand { name: "p", optional: false, when: All(&[]), shape: Value(V112) };
static O1099: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1098]) };
const C1100: Cond = All(&[C10, C788]);
static R1101: Rule = Rule { when: All(&[]), needs: C1100 };
static S1102: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n16"]);
static S1103: Slot = Slot::new(".trans", "", false, false, &[".trans"]);
static S1104: Slot = Slot::new(".type", "ScalarType", false, false, &[".b8"]);
const V1105: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Int(2), '*', &Digits(".num", ""))], spans: &[], selectors: "", space: "" };
static O1106: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1105) };
static R1107: Rule = Rule { when: Word(".b8"), needs: C720 };
const C1108: Cond = Not(&Word(".x4"));
const C1109: Cond = All(&[Word(".trans"), C1108]);
static R1110: Rule = Rule { when: Word(".m16n16"), needs: C1109 };
static S1111: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n16", ".m16n16"]);
static S1112: Slot = Slot::new(".format", "PackedFormat", false, false, &[".b8x16"]);
static S1113: Slot = Slot::new(".source_format", "PackedFormat", false, false, &[".b6x16_p32",
    ".b4x16_p64"]);
const V1114: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '/', &Int(8)), '*', &Digits(".num", ""))],
    spans: &[], selectors: "", space: "" };
static O1115: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1114) };
static R1116: Rule = Rule { when: Word(".b8x16"), needs: C720 };
const C1117: Cond = Not(&Word(".trans"));
static R1118: Rule = Rule { when: Word(".m8n16"), needs: C1117 };
static S1119: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n16"]);
static S1120: Slot = Slot::new(".type", "ScalarType", false, false, &[".s8"]);
static S1121: Slot = Slot::new(".source_type", "ScalarType", false, false, &[".s4"]);
const C1122: Cond = Any(&[C476, C165, C166, C33]);
const C1123: Cond = All(&[C74, C1122]);
static R1124: Rule = Rule { when: All(&[]), needs: C1123 };
static F1125: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1091, &S1092, &S1093, &S1094, &S535,
    &S1095], operands: &[&O1097, &O1099], rules: &[&R189, &R1101] }, Form { attached: 0, slots:
    &[&S281, &S1091, &S1102, &S1093, &S1103, &S535, &S1104], operands: &[&O1106, &O1099], rules:
    &[&R189, &R1101, &R1107, &R1110] }, Form { attached: 0, slots: &[&S281, &S1091, &S1111, &S1093,
    &S1094, &S535, &S1112, &S1113], operands: &[&O1115, &O1099], rules: &[&R189, &R1101, &R1116,
    &R1110, &R1118] }, Form { attached: 0, slots: &[&S281, &S1091, &S1119, &S1093, &S535, &S1120,
    &S1121], operands: &[&O1097, &O1099], rules: &[&R189, &R1101, &R1124] }];
static S1126: Slot = Slot::new(".vector", "VectorSize", true, false, &[".v2", ".v4"]);
static R1127: Rule = Rule { when: All(&[]), needs: C270 };
static F1128: &[Form] = &[Form { attached: 0, slots: &[&S110, &S1126, &S1002], operands: &[&O1004,
    &O1006, &O114], rules: &[&R1015, &R290, &R1127] }];
static F1129: &[Form] = &[Form { attached: 0, slots: &[&S391, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R393] }, Form { attached: 0, slots: &[&S6], operands: &[&O2, &O4], rules:
    &[&R397] }];
static O1130: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V973) };
static O1131: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V973) };
static O1132: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V973) };
const V1133: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1134: Operand = Operand { name: "lut", optional: false, when: All(&[]), shape: Value(V1133)
    };
const C1135: Cond = On(Target::sm(50));
const C1136: Cond = All(&[C49, C1135]);
static R1137: Rule = Rule { when: All(&[]), needs: C1136 };
const V1138: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1139: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1138) };
static O1140: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O1139,
    &O822]) };
static O1141: Operand = Operand { name: "q", optional: false, when: All(&[]), shape: Value(V106) };
static R1142: Rule = Rule { when: All(&[]), needs: C1078 };
static F1143: &[Form] = &[Form { attached: 0, slots: &[&S18], operands: &[&O20, &O1130, &O1131,
    &O1132, &O1134], rules: &[&R1137] }, Form { attached: 0, slots: &[&S298, &S18], operands:
    &[&O1140, &O1130, &O1131, &O1132, &O1134, &O1141], rules: &[&R1137, &R1142] }];
static S1144: Slot = Slot::new(".part", "ProductPart", false, false, &[".hi"]);
static S1145: Slot = Slot::new(".type", "ScalarType", false, false, &[".s32"]);
static S1146: Slot = Slot::new(".part", "ProductPart", false, false, &[".wide"]);
static S1147: Slot = Slot::new(".type", "ScalarType", false, false, &[".u16", ".u32", ".s16",
    ".s32"]);
const V1148: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Scaled(".type", 8)],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1149: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1148) };
const V1150: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Scaled(".type", 8)],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1151: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V1150) };
const C1152: Cond = Since(Version::new(3, 0));
const C1153: Cond = All(&[C1152, C50]);
static R1154: Rule = Rule { when: All(&[]), needs: C1153 };
static R1155: Rule = Rule { when: C650, needs: C50 };
const C1156: Cond = Since(Version::new(3, 2));
const C1157: Cond = Any(&[Not(&C1156), Not(&C50)]);
static R1158: Rule = Rule { when: Not(&C650), needs: C1157 };
static R1159: Rule = Rule { when: Not(&C650), needs: Not(&C7) };
static F1160: &[Form] = &[Form { attached: 1, slots: &[&S356, &S805], operands: &[&O2, &O4, &O26,
    &O261], rules: &[] }, Form { attached: 1, slots: &[&S1144, &S769, &S1145], operands: &[&O2, &O4,
    &O26, &O261], rules: &[] }, Form { attached: 1, slots: &[&S1146, &S1147], operands: &[&O1149,
    &O4, &O26, &O1151], rules: &[] }, Form { attached: 1, slots: &[&S356, &S43, &S44], operands:
    &[&O2, &O4, &O26, &O261], rules: &[&R1154, &R51] }, Form { attached: 0, slots: &[&S52, &S5,
    &S27, &S6], operands: &[&O2, &O4, &O26, &O261], rules: &[&R8, &R1155, &R1158] }, Form {
    attached: 0, slots: &[&S52, &S60], operands: &[&O2, &O4, &O26, &O261], rules: &[&R1159] }];
static S1161: Slot = Slot::new(".type", "ScalarType", false, false, &[".u32", ".s32"]);
const C1162: Cond = Cond::Slot(".part", &[".hi"]);
const C1163: Cond = All(&[C1162, Word(".s32")]);
static R1164: Rule = Rule { when: Word(".sat"), needs: C1163 };
static F1165: &[Form] = &[Form { attached: 1, slots: &[&S356, &S27, &S1161], operands: &[&O2, &O4,
    &O26, &O261], rules: &[&R1164] }];
static F1166: &[Form] = &[Form { attached: 1, slots: &[&S356, &S91, &S44], operands: &[&O2, &O4,
    &O26, &O261], rules: &[&R1154, &R51] }];
static F1167: &[Form] = &[Form { attached: 0, slots: &[&S978, &S93], operands: &[&O2, &O794, &O323],
    rules: &[&R511, &R65] }];
static S1168: Slot = Slot::new(".mode", "VoteMode", false, false, &[".any"]);
static S1169: Slot = Slot::new(".mode", "VoteMode", false, false, &[".all"]);
const V1170: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1171: Operand = Operand { name: "p", optional: true, when: All(&[]), shape: Value(V1170) };
static O1172: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O821,
    &O1171]) };
static F1173: &[Form] = &[Form { attached: 0, slots: &[&S1168, &S281, &S178], operands: &[&O296,
    &O4, &O301], rules: &[&R923] }, Form { attached: 0, slots: &[&S1169, &S281, &S178], operands:
    &[&O1172, &O4, &O301], rules: &[&R923] }];
const W1174: &[&str] = &[".u16", ".u32", ".u64", ".u16x2", ".u8x4", ".s16", ".s64", ".f64"];
static S1175: Slot = Slot::new(".type", "ScalarType", false, false, W1174);
static R1176: Rule = Rule { when: Word(".u8x4"), needs: C34 };
static R1177: Rule = Rule { when: Word(".u16x2"), needs: All(&[C37, C38]) };
static S1178: Slot = Slot::new(".type", "ScalarType", false, false, &[".s16x2", ".s32", ".s8x4"]);
static R1179: Rule = Rule { when: Word(".s8x4"), needs: C34 };
static R1180: Rule = Rule { when: Word(".s16x2"), needs: All(&[C37, C38]) };
static R1181: Rule = Rule { when: Word(".relu"), needs: All(&[C37, C38]) };
static S1182: Slot = Slot::new(".NaN", "", true, true, &[".NaN"]);
static S1183: Slot = Slot::new(".xorsign", "", true, false, &[".xorsign"]);
static S1184: Slot = Slot::new(".abs", "", true, false, &[".abs"]);
static S1185: Slot = Slot::new(".type", "ScalarType", false, false, &[".f32", ".f16", ".f16x2"]);
const C1186: Cond = Cond::Slot(".type", &[".f16", ".f16x2", ".bf16", ".bf16x2"]);
const C1187: Cond = Any(&[Word(".NaN"), C1186]);
static R1188: Rule = Rule { when: C1187, needs: All(&[C14, C15]) };
static R1189: Rule = Rule { when: Word(".xorsign"), needs: Word(".abs") };
const C1190: Cond = Since(Version::new(7, 2));
const C1191: Cond = On(Target::sm(86));
const C1192: Cond = All(&[C1190, C1191]);
static R1193: Rule = Rule { when: Word(".xorsign"), needs: C1192 };
static R1194: Rule = Rule { when: Word(".abs"), needs: Word(".xorsign") };
static R1195: Rule = Rule { when: Word(".NaN"), needs: All(&[C14, C15]) };
static R1196: Rule = Rule { when: All(&[]), needs: C1061 };
static F1197: &[Form] = &[Form { attached: 0, slots: &[&S1175], operands: &[&O2, &O4, &O26], rules:
    &[&R1176, &R1177] }, Form { attached: 0, slots: &[&S667, &S1178], operands: &[&O2, &O4, &O26],
    rules: &[&R1179, &R1180, &R1181] }, Form { attached: 0, slots: &[&S5, &S1182, &S1183, &S1184,
    &S1185], operands: &[&O2, &O4, &O26], rules: &[&R8, &R1188, &R1189, &R1193, &R1194] }, Form {
    attached: 0, slots: &[&S1182, &S1183, &S1184, &S13], operands: &[&O2, &O4, &O26], rules:
    &[&R1188, &R1189, &R1193, &R1194] }, Form { attached: 0, slots: &[&S5, &S1182, &S1184, &S6],
    operands: &[&O2, &O4, &O26, &O261], rules: &[&R8, &R1195, &R1196] }];
static S1198: Slot = Slot::new(".state_space", "StateSpace", true, false, W1029);
static S1199: Slot = Slot::new(".multicast::cluster::32b", "", true, false,
    &[".multicast::cluster::32b"]);
const V1200: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u64")],
    lengths: &[], spans: &[], selectors: "", space: "" };
const C1201: Cond = Not(&Word(".shared::cluster"));
static O1202: Operand = Operand { name: "state", optional: false, when: C1201, shape: Value(V1200)
    };
const V1203: Value = Value { role: Out, kinds: Kinds(0x800), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O1204: Operand = Operand { name: "state", optional: false, when: Word(".shared::cluster"),
    shape: Value(V1203) };
const V1205: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(1, 4294967295, 1)], selectors: "", space: "" };
static O1206: Operand = Operand { name: "count", optional: true, when: All(&[]), shape: Value(V1205)
    };
static O1207: Operand = Operand { name: "cta_mask", optional: false, when:
    Word(".multicast::cluster::32b"), shape: Value(V300) };
static R1208: Rule = Rule { when: C191, needs: C196 };
static R1209: Rule = Rule { when: C196, needs: C191 };
const C1210: Cond = Any(&[Word(".shared::cluster"), Not(&C201)]);
static R1211: Rule = Rule { when: Word(".multicast::cluster::32b"), needs: C1210 };
const C1212: Cond = Cond::Operand("state", Test::Is(Kinds(2048)));
static R1213: Rule = Rule { when: C1212, needs: C658 };
static R1214: Rule = Rule { when: Word(".shared::cluster"), needs: C37 };
static R1215: Rule = Rule { when: Word(".relaxed"), needs: All(&[C57, C38]) };
const C1216: Cond = Cond::Operand("count", Test::Present);
static R1217: Rule = Rule { when: C1216, needs: All(&[C64, C38]) };
static S1218: Slot = Slot::new(".expect_tx", "", false, false, &[".expect_tx"]);
static O1219: Operand = Operand { name: "tx_count", optional: false, when: All(&[]), shape:
    Value(V300) };
static S1220: Slot = Slot::new(".noComplete", "", false, false, &[".noComplete"]);
static S1221: Slot = Slot::new(".semantics", "Semantics", true, false, &[".release"]);
static S1222: Slot = Slot::new(".scope", "Scope", true, false, &[".cta"]);
static O1223: Operand = Operand { name: "state", optional: false, when: All(&[]), shape:
    Value(V1200) };
static O1224: Operand = Operand { name: "count", optional: false, when: All(&[]), shape:
    Value(V1205) };
static F1225: &[Form] = &[Form { attached: 0, slots: &[&S307, &S483, &S1198, &S1199, &S536],
    operands: &[&O1202, &O1204, &O381, &O1206, &O1207], rules: &[&R186, &R189, &R460, &R1208,
    &R1209, &R308, &R1211, &R460, &R1213, &R16, &R1214, &R1215, &R1217] }, Form { attached: 1,
    slots: &[&S1218, &S307, &S483, &S1198, &S1199, &S536], operands: &[&O1202, &O1204, &O381,
    &O1219, &O1207], rules: &[&R186, &R189, &R460, &R1208, &R1209, &R308, &R1211, &R460, &R1213,
    &R16, &R1214, &R1215, &R463] }, Form { attached: 0, slots: &[&S1220, &S1221, &S1222, &S535,
    &S536], operands: &[&O1223, &O381, &O1224], rules: &[&R189, &R1208, &R1209, &R308, &R1213, &R16]
    }];
static F1226: &[Form] = &[Form { attached: 0, slots: &[&S307, &S483, &S1198, &S1199, &S536],
    operands: &[&O1202, &O1204, &O381, &O1206, &O1207], rules: &[&R186, &R189, &R460, &R1208,
    &R1209, &R308, &R1211, &R460, &R16, &R1214, &R1215, &R1217] }, Form { attached: 1, slots:
    &[&S1218, &S307, &S483, &S1198, &S1199, &S536], operands: &[&O1202, &O1204, &O381, &O1219,
    &O1207], rules: &[&R186, &R189, &R460, &R1208, &R1209, &R308, &R1211, &R460, &R16, &R1214,
    &R1215, &R463] }, Form { attached: 0, slots: &[&S1220, &S1221, &S1222, &S535, &S536], operands:
    &[&O1223, &O381, &O1224], rules: &[&R189, &R1208, &R1209, &R308, &R16] }];
static S1227: Slot = Slot::new(".layout", "MbarrierLayout", false, false, &[".layout::v0",
    ".layout::v1"]);
const C1228: Cond = All(&[C358, C38]);
static R1229: Rule = Rule { when: All(&[]), needs: C1228 };
static F1230: &[Form] = &[Form { attached: 0, slots: &[&S1227, &S376, &S536], operands: &[&O822,
    &O381], rules: &[&R189, &R1229] }];
static F1231: &[Form] = &[Form { attached: 0, slots: &[&S541, &S483, &S1198, &S1199, &S536],
    operands: &[&O381, &O1219, &O1207], rules: &[&R186, &R189, &R460, &R1208, &R1209, &R308, &R1211,
    &R460, &R463] }];
static S1232: Slot = Slot::new(".layout", "MbarrierLayout", true, false, &[".layout::v0",
    ".layout::v1"]);
const V1233: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(1, 1048575, 1)], selectors: "", space: "" };
static O1234: Operand = Operand { name: "count", optional: false, when: All(&[]), shape:
    Value(V1233) };
const C1235: Cond = Cond::Slot(".layout", &[]);
static R1236: Rule = Rule { when: C1235, needs: C1228 };
static F1237: &[Form] = &[Form { attached: 0, slots: &[&S1232, &S535, &S536], operands: &[&O381,
    &O1234], rules: &[&R189, &R16, &R1236] }];
static F1238: &[Form] = &[Form { attached: 0, slots: &[&S535, &S536], operands: &[&O381], rules:
    &[&R189, &R16] }];
static S1239: Slot = Slot::new(".layout", "MbarrierLayout", true, false, &[".layout::v0"]);
static O1240: Operand = Operand { name: "count", optional: false, when: All(&[]), shape: Value(V295)
    };
static O1241: Operand = Operand { name: "state", optional: false, when: All(&[]), shape: Value(V183)
    };
static F1242: &[Form] = &[Form { attached: 0, slots: &[&S1239, &S536], operands: &[&O1240, &O1241],
    rules: &[&R16, &R1236] }];
static S1243: Slot = Slot::new(".parity", "", true, false, &[".parity"]);
const W1244: &[&str] = &[".phase_type::primary", ".phase_type::conditional"];
static S1245: Slot = Slot::new(".phase_type", "PhaseType", true, false, W1244);
static S1246: Slot = Slot::new(".semantics", "Semantics", true, false, &[".acquire", ".relaxed"]);
static O1247: Operand = Operand { name: "complete", optional: false, when: All(&[]), shape:
    Value(V104) };
static O1248: Operand = Operand { name: "report", optional: true, when: All(&[]), shape: Value(V104)
    };
static O1249: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O1247,
    &O1248]) };
const V1250: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b8")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1251: Operand = Operand { name: "report_value", optional: true, when: All(&[]), shape:
    Value(V1250) };
const C1252: Cond = Not(&Word(".parity"));
static O1253: Operand = Operand { name: "state", optional: false, when: C1252, shape: Value(V183) };
const V1254: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O1255: Operand = Operand { name: "phase_parity", optional: false, when: Word(".parity"),
    shape: Value(V1254) };
static R1256: Rule = Rule { when: Word(".parity"), needs: C658 };
const C1257: Cond = Cond::Slot(".phase_type", &[]);
static R1258: Rule = Rule { when: C1257, needs: C1228 };
static R1259: Rule = Rule { when: Word(".phase_type::conditional"), needs: Word(".parity") };
const C1260: Cond = Cond::Operand("report", Test::Present);
const C1261: Cond = Cond::Operand("report_value", Test::Present);
const C1262: Cond = Any(&[C1260, C1261]);
static R1263: Rule = Rule { when: C1262, needs: Word(".phase_type::primary") };
static F1264: &[Form] = &[Form { attached: 1, slots: &[&S1243, &S1245, &S1246, &S483, &S535, &S536],
    operands: &[&O1249, &O1251, &O381, &O1253, &O1255], rules: &[&R265, &R189, &R1208, &R1209,
    &R308, &R16, &R1256, &R1258, &R1259, &R1263, &R1215] }];
static O1265: Operand = Operand { name: "time_hint", optional: true, when: All(&[]), shape:
    Value(V300) };
static F1266: &[Form] = &[Form { attached: 1, slots: &[&S1243, &S1245, &S1246, &S483, &S535, &S536],
    operands: &[&O1249, &O1251, &O381, &O1253, &O1255, &O1265], rules: &[&R265, &R189, &R1208,
    &R1209, &R308, &R65, &R1258, &R1259, &R1263, &R1215] }];
static S1267: Slot = Slot::new(".scope", "Scope", false, false, &[".cta", ".gl", ".sys"]);
static R1268: Rule = Rule { when: Word(".sys"), needs: C205 };
const C1269: Cond = All(&[C429, C198]);
static R1270: Rule = Rule { when: All(&[]), needs: C1269 };
static F1271: &[Form] = &[Form { attached: 0, slots: &[&S1267], operands: &[], rules: &[&R959,
    &R1268] }, Form { attached: 1, slots: &[&S940, &S936], operands: &[], rules: &[&R1270] }, Form {
    attached: 1, slots: &[&S940, &S375], operands: &[], rules: &[&R463] }];
static S1272: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8k4"]);
static S1273: Slot = Slot::new(".alayout", "MatrixLayout", false, false, &[".row", ".col"]);
static S1274: Slot = Slot::new(".blayout", "MatrixLayout", false, false, &[".row", ".col"]);
static S1275: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16", ".f32"]);
static S1276: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16"]);
static S1277: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f16"]);
static S1278: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f16", ".f32"]);
const V1279: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C1280: Cond = Cond::Slot(".dtype", &[".f16"]);
static O1281: Operand = Operand { name: "d", optional: false, when: C1280, shape: Value(V1279) };
const V1282: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
static O1283: Operand = Operand { name: "d", optional: false, when: C656, shape: Value(V1282) };
const V1284: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1285: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1284) };
static O1286: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1284) };
const V1287: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C1288: Cond = Cond::Slot(".ctype", &[".f16"]);
static O1289: Operand = Operand { name: "c", optional: false, when: C1288, shape: Value(V1287) };
const V1290: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f32")], lengths:
    &[Int(8)], spans: &[], selectors: "", space: "" };
const C1291: Cond = Cond::Slot(".ctype", &[".f32"]);
static O1292: Operand = Operand { name: "c", optional: false, when: C1291, shape: Value(V1290) };
const C1293: Cond = Since(Version::new(6, 4));
const C1294: Cond = All(&[C1293, C193]);
static R1295: Rule = Rule { when: All(&[]), needs: C1294 };
static R1296: Rule = Rule { when: C1291, needs: C656 };
static S1297: Slot = Slot::new(".sparsity", "Sparsity", true, false, &[".sp",
    ".sp::ordered_metadata"]);
static S1298: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k8", ".m16n8k16",
    ".m16n8k32"]);
static S1299: Slot = Slot::new(".alayout", "MatrixLayout", false, false, &[".row"]);
static S1300: Slot = Slot::new(".blayout", "MatrixLayout", false, false, &[".col"]);
const V1301: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(64))],
    spans: &[], selectors: "", space: "" };
static O1302: Operand = Operand { name: "d", optional: false, when: C1280, shape: Value(V1301) };
const V1303: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
static O1304: Operand = Operand { name: "d", optional: false, when: Not(&C1280), shape: Value(V1303)
    };
const C1305: Cond = Cond::Slot(".sparsity", &[]);
const V1306: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"),
    '/', &If(&C1305, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1307: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1306) };
const V1308: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))],
    spans: &[], selectors: "", space: "" };
static O1309: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1308) };
const V1310: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(64))],
    spans: &[], selectors: "", space: "" };
static O1311: Operand = Operand { name: "c", optional: false, when: C1288, shape: Value(V1310) };
const V1312: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
static O1313: Operand = Operand { name: "c", optional: false, when: Not(&C1288), shape: Value(V1312)
    };
const V1314: Value = Value { role: In, kinds: Kinds(0x8001), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1315: Operand = Operand { name: "metadata", optional: false, when: C1305, shape:
    Value(V1314) };
const V1316: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 3, 1)], selectors: "", space: "" };
static O1317: Operand = Operand { name: "selector", optional: false, when: C1305, shape:
    Value(V1316) };
static R1318: Rule = Rule { when: Word(".sp"), needs: C659 };
const C1319: Cond = Since(Version::new(8, 5));
const C1320: Cond = All(&[C1319, C15]);
static R1321: Rule = Rule { when: Word(".sp::ordered_metadata"), needs: C1320 };
const C1322: Cond = All(&[Same(".dtype", ".ctype"), C10, C788]);
static R1323: Rule = Rule { when: All(&[]), needs: C1322 };
static R1324: Rule = Rule { when: Word(".m16n8k8"), needs: Not(&C1305) };
static R1325: Rule = Rule { when: Word(".m16n8k16"), needs: All(&[C14, C15]) };
static R1326: Rule = Rule { when: Word(".m16n8k32"), needs: C1305 };
const C1327: Cond = All(&[Word(".sp"), Word(".f32")]);
const C1328: Cond = All(&[Word(".m16n8k32"), Not(&C1327)]);
const C1329: Cond = Cond::Operand("selector", Test::In(&[Span(0, 0, 1), Span(1, 1, 1)]));
static R1330: Rule = Rule { when: C1328, needs: C1329 };
static S1331: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f32"]);
static S1332: Slot = Slot::new(".atype", "ScalarType", false, false, &[".bf16"]);
static S1333: Slot = Slot::new(".btype", "ScalarType", false, false, &[".bf16"]);
static S1334: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f32"]);
static O1335: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1303) };
const V1336: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"),
    '/', &If(&C1305, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1337: Operand = Operand { name: "a", optional: false, when: Not(&C1305), shape: Value(V1336)
    };
const V1338: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))],
    spans: &[], selectors: "", space: "" };
static O1339: Operand = Operand { name: "b", optional: false, when: Not(&C1305), shape: Value(V1338)
    };
const V1340: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"), '/',
    &If(&C1305, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans: &[],
    selectors: "", space: "" };
static O1341: Operand = Operand { name: "a", optional: false, when: C1305, shape: Value(V1340) };
const V1342: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))], spans:
    &[], selectors: "", space: "" };
static O1343: Operand = Operand { name: "b", optional: false, when: C1305, shape: Value(V1342) };
static O1344: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V1312) };
const C1345: Cond = All(&[C1305, C1329]);
static R1346: Rule = Rule { when: Word(".m16n8k32"), needs: C1345 };
static S1347: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k4", ".m16n8k8",
    ".m16n8k16"]);
static S1348: Slot = Slot::new(".atype", "ScalarType", false, false, &[".tf32"]);
static S1349: Slot = Slot::new(".btype", "ScalarType", false, false, &[".tf32"]);
const V1350: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"),
    '/', &If(&C1305, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1351: Operand = Operand { name: "a", optional: false, when: Not(&C1305), shape: Value(V1350)
    };
const V1352: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))],
    spans: &[], selectors: "", space: "" };
static O1353: Operand = Operand { name: "b", optional: false, when: Not(&C1305), shape: Value(V1352)
    };
static R1354: Rule = Rule { when: Word(".m16n8k4"), needs: Not(&C1305) };
static R1355: Rule = Rule { when: Word(".m16n8k16"), needs: C1345 };
const W1356: &[&str] = &[".m8n8k4", ".m16n8k4", ".m16n8k8", ".m16n8k16"];
static S1357: Slot = Slot::new(".shape", "MatrixShape", false, false, W1356);
static S1358: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f64"]);
static S1359: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f64"]);
static S1360: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f64"]);
static S1361: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f64"]);
const V1362: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f64")], lengths:
    &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '/', &Int(32))], spans:
    &[], selectors: "", space: "" };
static O1363: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1362) };
const V1364: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f64")], lengths:
    &[Binary(&Digits(".shape", "k"), '/', &Int(4))], spans: &[], selectors: "", space: "" };
static O1365: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1364) };
const C1366: Cond = Not(&Word(".m8n8k4"));
static R1367: Rule = Rule { when: C1366, needs: All(&[C64, C38]) };
static S1368: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k16", ".m16n8k32",
    ".m16n8k64"]);
static S1369: Slot = Slot::new(".kind", "MmaKind", true, false, &[".kind::f8f6f4"]);
const W1370: &[&str] = &[".e4m3", ".e5m2", ".e3m2", ".e2m3", ".e2m1"];
static S1371: Slot = Slot::new(".atype", "ScalarType", false, false, W1370);
static S1372: Slot = Slot::new(".btype", "ScalarType", false, false, W1370);
const V1373: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Digits(".shape", "k"), '/', &If(&C1305, &Int(2), &Int(1))), '/', &Int(8))],
    spans: &[], selectors: "", space: "" };
static O1374: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1373) };
const V1375: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Digits(".shape", "k"), '/', &Int(16))], spans: &[], selectors: "", space: "" };
static O1376: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1375) };
const C1377: Cond = All(&[Same(".dtype", ".ctype"), C257, C715]);
static R1378: Rule = Rule { when: All(&[]), needs: C1377 };
static R1379: Rule = Rule { when: C1305, needs: Word(".m16n8k64") };
static R1380: Rule = Rule { when: Word(".m16n8k64"), needs: C1305 };
const C1381: Cond = Cond::Slot(".kind", &[]);
const C1382: Cond = Any(&[C1381, Word(".f16")]);
const C1383: Cond = All(&[C1305, C1382]);
static R1384: Rule = Rule { when: C1383, needs: Word(".sp::ordered_metadata") };
const C1385: Cond = Any(&[Word(".m16n8k16"), Word(".f16")]);
static R1386: Rule = Rule { when: C1385, needs: C688 };
static R1387: Rule = Rule { when: C1381, needs: C720 };
const C1388: Cond = All(&[C1305, Word(".f16")]);
static R1389: Rule = Rule { when: C1388, needs: C33 };
const C1390: Cond = Any(&[Word(".e3m2"), Word(".e2m3"), Word(".e2m1")]);
const C1391: Cond = Not(&Word(".m16n8k16"));
const C1392: Cond = All(&[C1381, C1391, C33]);
static R1393: Rule = Rule { when: C1390, needs: C1392 };
const C1394: Cond = Cond::Operand("selector", Test::In(&[Span(0, 0, 1)]));
static R1395: Rule = Rule { when: C1305, needs: C1394 };
static S1396: Slot = Slot::new(".sparsity", "Sparsity", true, false, &[".sp::ordered_metadata"]);
static S1397: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k32", ".m16n8k64"]);
static S1398: Slot = Slot::new(".kind", "MmaKind", false, false, &[".kind::mxf8f6f4"]);
static S1399: Slot = Slot::new(".block_scale", "", false, false, &[".block_scale"]);
static S1400: Slot = Slot::new(".scale_vector", "ScaleVector", true, false, &[".scale_vec::1X"]);
static S1401: Slot = Slot::new(".scale_type", "ScalarType", false, false, &[".ue8m0"]);
static O1402: Operand = Operand { name: "scale_a", optional: false, when: All(&[]), shape:
    Value(V1314) };
const V1403: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u16")], lengths:
    &[Int(2)], spans: &[], selectors: "", space: "" };
static O1404: Operand = Operand { name: "scale_a_ids", optional: false, when: All(&[]), shape:
    Value(V1403) };
static O1405: Operand = Operand { name: "scale_b", optional: false, when: All(&[]), shape:
    Value(V1314) };
static O1406: Operand = Operand { name: "scale_b_ids", optional: false, when: All(&[]), shape:
    Value(V1403) };
const C1407: Cond = All(&[C688, C33]);
static R1408: Rule = Rule { when: All(&[]), needs: C1407 };
const C1409: Cond = All(&[Word(".m16n8k64"), C1394]);
static R1410: Rule = Rule { when: C1305, needs: C1409 };
static S1411: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k64", ".m16n8k128"]);
static S1412: Slot = Slot::new(".kind", "MmaKind", false, false, &[".kind::mxf4",
    ".kind::mxf4nvf4"]);
static S1413: Slot = Slot::new(".scale_vector", "ScaleVector", true, false, &[".scale_vec::2X",
    ".scale_vec::4X"]);
static S1414: Slot = Slot::new(".atype", "ScalarType", false, false, &[".e2m1"]);
static S1415: Slot = Slot::new(".btype", "ScalarType", false, false, &[".e2m1"]);
static S1416: Slot = Slot::new(".scale_type", "ScalarType", false, false, &[".ue8m0", ".ue4m3"]);
const V1417: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Int(4)], spans: &[], selectors: "", space: "" };
static O1418: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1417) };
const V1419: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Digits(".shape", "k"), '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1420: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1419) };
const C1421: Cond = Any(&[C740, C741]);
const C1422: Cond = All(&[Word(".m16n8k128"), C1394, C1421]);
static R1423: Rule = Rule { when: C1305, needs: C1422 };
static R1424: Rule = Rule { when: Word(".m16n8k128"), needs: C1305 };
const C1425: Cond = Cond::Slot(".scale_vector", &[]);
static R1426: Rule = Rule { when: Word(".kind::mxf4nvf4"), needs: C1425 };
static R1427: Rule = Rule { when: Word(".scale_vec::4X"), needs: Word(".kind::mxf4nvf4") };
static R1428: Rule = Rule { when: Word(".ue4m3"), needs: Word(".scale_vec::4X") };
const C1429: Cond = All(&[Word(".scale_vec::4X"), Word(".ue8m0")]);
static R1430: Rule = Rule { when: C1429, needs: C725 };
const W1431: &[&str] = &[".m8n8k16", ".m16n8k16", ".m16n8k32", ".m16n8k64"];
static S1432: Slot = Slot::new(".shape", "MatrixShape", false, false, W1431);
static S1433: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".s32"]);
static S1434: Slot = Slot::new(".atype", "ScalarType", false, false, &[".s8", ".u8"]);
static S1435: Slot = Slot::new(".btype", "ScalarType", false, false, &[".s8", ".u8"]);
static S1436: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".s32"]);
static O1437: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1340) };
static O1438: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1342) };
const C1439: Cond = Not(&Word(".m8n8k16"));
static R1440: Rule = Rule { when: C1439, needs: All(&[C14, C15]) };
const C1441: Cond = Any(&[Word(".m16n8k32"), Word(".m16n8k64")]);
const C1442: Cond = All(&[C1441, C1329]);
static R1443: Rule = Rule { when: C1305, needs: C1442 };
const C1444: Cond = All(&[C1305, C1394]);
static R1445: Rule = Rule { when: Word(".m16n8k64"), needs: C1444 };
const W1446: &[&str] = &[".m8n8k32", ".m16n8k32", ".m16n8k64", ".m16n8k128"];
static S1447: Slot = Slot::new(".shape", "MatrixShape", false, false, W1446);
static S1448: Slot = Slot::new(".atype", "ScalarType", false, false, &[".s4", ".u4"]);
static S1449: Slot = Slot::new(".btype", "ScalarType", false, false, &[".s4", ".u4"]);
const C1450: Cond = Not(&Word(".m8n8k32"));
static R1451: Rule = Rule { when: C1450, needs: All(&[C14, C15]) };
const C1452: Cond = Any(&[Word(".m16n8k64"), Word(".m16n8k128")]);
const C1453: Cond = All(&[C1452, C1329]);
static R1454: Rule = Rule { when: C1305, needs: C1453 };
static R1455: Rule = Rule { when: Word(".m16n8k128"), needs: C1444 };
const W1456: &[&str] = &[".m8n8k128", ".m16n8k128", ".m16n8k256"];
static S1457: Slot = Slot::new(".shape", "MatrixShape", false, false, W1456);
static S1458: Slot = Slot::new(".atype", "ScalarType", false, false, &[".b1"]);
static S1459: Slot = Slot::new(".btype", "ScalarType", false, false, &[".b1"]);
static S1460: Slot = Slot::new(".bit_operation", "Operation", false, false, &[".xor", ".and"]);
const V1461: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1462: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1461) };
static R1463: Rule = Rule { when: Word(".and"), needs: C659 };
const C1464: Cond = Not(&Word(".m8n8k128"));
static R1465: Rule = Rule { when: C1464, needs: C15 };
static F1466: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1091, &S1272, &S1273, &S1274,
    &S1275, &S1276, &S1277, &S1278], operands: &[&O1281, &O1283, &O1285, &O1286, &O1289, &O1292],
    rules: &[&R1295, &R1296] }, Form { attached: 0, slots: &[&S1297, &S281, &S1091, &S1298, &S1299,
    &S1300, &S1275, &S1276, &S1277, &S1278], operands: &[&O1302, &O1304, &O1307, &O1309, &O1311,
    &O1313, &O1315, &O1317], rules: &[&R1295, &R1318, &R1321, &R1323, &R1324, &R1325, &R1326,
    &R1330] }, Form { attached: 0, slots: &[&S1297, &S281, &S1091, &S1298, &S1299, &S1300, &S1331,
    &S1332, &S1333, &S1334], operands: &[&O1335, &O1337, &O1339, &O1341, &O1343, &O1344, &O1315,
    &O1317], rules: &[&R1295, &R1318, &R1321, &R16, &R1324, &R1346] }, Form { attached: 0, slots:
    &[&S1297, &S281, &S1091, &S1347, &S1299, &S1300, &S1331, &S1348, &S1349, &S1334], operands:
    &[&O1335, &O1351, &O1353, &O1341, &O1343, &O1344, &O1315, &O1317], rules: &[&R1295, &R1318,
    &R1321, &R16, &R1354, &R1355] }, Form { attached: 0, slots: &[&S281, &S1091, &S1357, &S1299,
    &S1300, &S1358, &S1359, &S1360, &S1361, &S52], operands: &[&O1335, &O1363, &O1365, &O1344],
    rules: &[&R1295, &R16, &R1367] }, Form { attached: 0, slots: &[&S1297, &S281, &S1091, &S1368,
    &S1299, &S1300, &S1369, &S1275, &S1371, &S1372, &S1278], operands: &[&O1302, &O1304, &O1374,
    &O1376, &O1311, &O1313, &O1315, &O1317], rules: &[&R1295, &R1318, &R1321, &R1378, &R1379,
    &R1380, &R1384, &R1386, &R1387, &R1389, &R1393, &R1395] }, Form { attached: 0, slots: &[&S1396,
    &S281, &S1091, &S1397, &S1299, &S1300, &S1398, &S1399, &S1400, &S1331, &S1371, &S1372, &S1334,
    &S1401], operands: &[&O1335, &O1374, &O1376, &O1344, &O1315, &O1317, &O1402, &O1404, &O1405,
    &O1406], rules: &[&R1295, &R1321, &R1408, &R1410, &R1380] }, Form { attached: 0, slots:
    &[&S1396, &S281, &S1091, &S1411, &S1299, &S1300, &S1412, &S1399, &S1413, &S1331, &S1414, &S1415,
    &S1334, &S1416], operands: &[&O1335, &O1418, &O1420, &O1344, &O1315, &O1317, &O1402, &O1404,
    &O1405, &O1406], rules: &[&R1295, &R1321, &R1408, &R1423, &R1424, &R1426, &R1427, &R1428,
    &R1430] }, Form { attached: 0, slots: &[&S1297, &S281, &S1091, &S1432, &S1299, &S1300, &S1433,
    &S1434, &S1435, &S1436, &S81], operands: &[&O1335, &O1437, &O1438, &O1344, &O1315, &O1317],
    rules: &[&R1295, &R1318, &R1321, &R1101, &R1440, &R1443, &R1445] }, Form { attached: 0, slots:
    &[&S1297, &S281, &S1091, &S1447, &S1299, &S1300, &S1433, &S1448, &S1449, &S1436, &S81],
    operands: &[&O1335, &O1437, &O1438, &O1344, &O1315, &O1317], rules: &[&R1295, &R1318, &R1321,
    &R1101, &R1451, &R1454, &R1455] }, Form { attached: 0, slots: &[&S281, &S1091, &S1457, &S1299,
    &S1300, &S1433, &S1458, &S1459, &S1436, &S1460, &S294], operands: &[&O1335, &O1462, &O1438,
    &O1344], rules: &[&R1295, &R1463, &R826, &R1465] }];
const V1467: Value = Value { role: In, kinds: Kinds(0x1403), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1468: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1467) };
const V1469: Value = Value { role: In, kinds: Kinds(0x783), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1470: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1469) };
const V1471: Value = Value { role: Out, kinds: Kinds(0x8001), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1472: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1471) };
const V1473: Value = Value { role: In, kinds: Kinds(0x8783), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1474: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1473) };
const V1475: Value = Value { role: In, kinds: Kinds(0x803), types: &[TypeRef::Scaled(".type", 2)],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1476: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1475) };
const V1477: Value = Value { role: In, kinds: Kinds(0x803), types: &[TypeRef::Scaled(".type", 1)],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O1478: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1477) };
const V1479: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Scaled(".type", 2)],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1480: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1479) };
const V1481: Value = Value { role: In, kinds: Kinds(0x683), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1482: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1481) };
const V1483: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Scaled(".type", 1)],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O1484: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1483) };
const W1485: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64"];
static S1486: Slot = Slot::new(".type", "ScalarType", false, false, W1485);
const V1487: Value = Value { role: In, kinds: Kinds(0x403), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", ""), Int(0)], spans: &[], selectors: "", space: "" };
static O1488: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1487) };
static F1489: &[Form] = &[Form { attached: 0, slots: &[&S103], operands: &[&O105, &O1468], rules:
    &[] }, Form { attached: 0, slots: &[&S805], operands: &[&O2, &O1470], rules: &[] }, Form {
    attached: 0, slots: &[&S389], operands: &[&O2, &O4], rules: &[] }, Form { attached: 0, slots:
    &[&S260], operands: &[&O1472, &O1474], rules: &[&R1015] }, Form { attached: 0, slots: &[&S260],
    operands: &[&O2, &O1476], rules: &[&R1015] }, Form { attached: 0, slots: &[&S252], operands:
    &[&O2, &O1478], rules: &[&R1015] }, Form { attached: 0, slots: &[&S260], operands: &[&O1480,
    &O1482], rules: &[&R1015] }, Form { attached: 0, slots: &[&S252], operands: &[&O1484, &O1482],
    rules: &[&R1015] }, Form { attached: 0, slots: &[&S264, &S1486], operands: &[&O180, &O1488],
    rules: &[&R1127] }];
static O1490: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V582) };
const C1491: Cond = All(&[C64, C788]);
static R1492: Rule = Rule { when: All(&[]), needs: C1491 };
static F1493: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1091, &S1092, &S1103, &S1095],
    operands: &[&O20, &O1490], rules: &[&R1492] }];
static S1494: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rz"]);
static S1495: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16x2"]);
static S1496: Slot = Slot::new(".btype", "ScalarType", false, false, &[".bf16x2"]);
static S1497: Slot = Slot::new(".atype", "ScalarType", false, false, &[".bf16x2"]);
static S1498: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f16x2"]);
static F1499: &[Form] = &[Form { attached: 1, slots: &[&S356, &S805], operands: &[&O2, &O4, &O26],
    rules: &[] }, Form { attached: 1, slots: &[&S1146, &S1147], operands: &[&O1149, &O4, &O26],
    rules: &[] }, Form { attached: 0, slots: &[&S52, &S5, &S27, &S6], operands: &[&O2, &O4, &O26],
    rules: &[&R8, &R54] }, Form { attached: 0, slots: &[&S52, &S5, &S55], operands: &[&O2, &O4,
    &O26], rules: &[&R8, &R59] }, Form { attached: 0, slots: &[&S52, &S60], operands: &[&O2, &O4,
    &O26], rules: &[] }, Form { attached: 0, slots: &[&S61, &S5, &S27, &S9], operands: &[&O2, &O4,
    &O26], rules: &[&R8, &R63] }, Form { attached: 0, slots: &[&S61, &S13], operands: &[&O2, &O4,
    &O26], rules: &[&R65] }, Form { attached: 0, slots: &[&S1494, &S77, &S78, &S79, &S71], operands:
    &[&O2, &O68, &O73], rules: &[&R8, &R75] }, Form { attached: 0, slots: &[&S1494, &S80, &S79,
    &S71], operands: &[&O2, &O68, &O73], rules: &[&R75] }, Form { attached: 0, slots: &[&S78,
    &S1495, &S1496], operands: &[&O2, &O68, &O73], rules: &[&R75] }, Form { attached: 0, slots:
    &[&S80, &S1497, &S1498], operands: &[&O2, &O68, &O73], rules: &[&R75] }, Form { attached: 0,
    slots: &[&S61, &S81, &S82, &S84, &S971], operands: &[&O2, &O68, &O73], rules: &[&R89] }];
static F1500: &[Form] = &[Form { attached: 1, slots: &[&S356, &S1161], operands: &[&O2, &O4, &O26],
    rules: &[] }];
const C1501: Cond = All(&[C725, C38]);
static R1502: Rule = Rule { when: All(&[]), needs: C1501 };
static F1503: &[Form] = &[Form { attached: 0, slots: &[&S432, &S173, &S486, &S485, &S121, &S487,
    &S440], operands: &[&O443, &O446, &O123, &O489], rules: &[&R265, &R458, &R490, &R1502, &R464,
    &R466, &R467, &R469] }];
static F1504: &[Form] = &[Form { attached: 0, slots: &[&S541, &S173, &S486, &S485, &S121, &S543,
    &S263, &S560], operands: &[&O443, &O446, &O123], rules: &[&R265, &R458, &R1502, &R546, &R467,
    &R562, &R550, &R553, &R557, &R565, &R568, &R569] }];
static S1505: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak", ".relaxed",
    ".acquire"]);
const W1506: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f16", ".f16x2", ".bf16",
    ".bf16x2", ".f32", ".f64", ".e4m3", ".e4m3x2", ".e4m3x4", ".e5m2", ".e5m2x2", ".e5m2x4"];
static S1507: Slot = Slot::new(".type", "ScalarType", false, false, W1506);
const V1508: Value = Value { role: Out, kinds: Kinds(0x8801), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1509: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1508) };
static R1510: Rule = Rule { when: All(&[]), needs: C268 };
const C1511: Cond = Not(&Word(".weak"));
const C1512: Cond = All(&[C191, C1511]);
static R1513: Rule = Rule { when: C1512, needs: C196 };
static R1514: Rule = Rule { when: C196, needs: C1512 };
const W1515: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f64"];
const C1516: Cond = Cond::Slot(".type", W1515);
static R1517: Rule = Rule { when: C266, needs: Not(&C1516) };
const C1518: Cond = Cond::Slot(".type", &[".f16", ".bf16", ".e4m3x2", ".e5m2x2"]);
static R1519: Rule = Rule { when: C1518, needs: C266 };
const C1520: Cond = Cond::Slot(".type", &[".e4m3", ".e5m2"]);
const C1521: Cond = Any(&[Word(".v4"), Word(".v8")]);
static R1522: Rule = Rule { when: C1520, needs: C1521 };
const W1523: &[&str] = &[".f16x2", ".bf16x2", ".f32", ".e4m3x4", ".e5m2x4"];
const C1524: Cond = Cond::Slot(".type", W1523);
const C1525: Cond = Not(&Word(".v8"));
static R1526: Rule = Rule { when: C1524, needs: C1525 };
const W1527: &[&str] = &[".e4m3", ".e4m3x2", ".e4m3x4", ".e5m2", ".e5m2x2", ".e5m2x4"];
const C1528: Cond = Cond::Slot(".type", W1527);
const C1529: Cond = Any(&[C165, C166, C740, C741]);
const C1530: Cond = All(&[C57, C1529]);
static R1531: Rule = Rule { when: C1528, needs: C1530 };
static R1532: Rule = Rule { when: C561, needs: C547 };
static R1533: Rule = Rule { when: Word(".s64"), needs: C554 };
const C1534: Cond = All(&[C1077, Word(".add"), C1186]);
static R1535: Rule = Rule { when: Word(".acc::f32"), needs: C1534 };
const C1536: Cond = All(&[Word(".add"), C1528]);
static R1537: Rule = Rule { when: Word(".acc::f16"), needs: C1536 };
static F1538: &[Form] = &[Form { attached: 0, slots: &[&S1505, &S173, &S110, &S880, &S881, &S1000,
    &S1507], operands: &[&O1509, &O114], rules: &[&R265, &R1510, &R1513, &R1514, &R1517, &R1519,
    &R1522, &R1526, &R1531, &R562, &R1532, &R1533, &R857, &R1535, &R1537] }];
static S1539: Slot = Slot::new(".semantics", "Semantics", true, false, &[".relaxed", ".release"]);
const W1540: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f16", ".f16x2", ".bf16",
    ".bf16x2", ".f32", ".f64"];
static S1541: Slot = Slot::new(".type", "ScalarType", false, false, W1540);
const V1542: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1543: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1542) };
const C1544: Cond = All(&[C554, C275]);
static R1545: Rule = Rule { when: C1544, needs: C266 };
static F1546: &[Form] = &[Form { attached: 0, slots: &[&S1539, &S173, &S110, &S880, &S1000, &S1541],
    operands: &[&O114, &O1543], rules: &[&R265, &R1510, &R1208, &R1209, &R1517, &R1519, &R1526,
    &R562, &R1532, &R1533, &R857, &R1545] }];
static S1547: Slot = Slot::new(".scope", "Scope", false, false, &[".gpu", ".sys"]);
static S1548: Slot = Slot::new(".type", "ScalarType", false, false, &[".u32", ".s32", ".u64"]);
static F1549: &[Form] = &[Form { attached: 0, slots: &[&S932, &S1547, &S110, &S230, &S1548],
    operands: &[&O114, &O26], rules: &[&R831] }];
static S1550: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak", ".relaxed",
    ".release"]);
static F1551: &[Form] = &[Form { attached: 0, slots: &[&S1550, &S173, &S110, &S1000, &S1507],
    operands: &[&O114, &O1543], rules: &[&R265, &R1510, &R1513, &R1514, &R1517, &R1519, &R1522,
    &R1526, &R1531] }];
const W1552: &[&str] = &[".b8", ".b16", ".b32", ".b64", ".u8", ".u16", ".u32", ".u64", ".s8",
    ".s16", ".s32", ".s64", ".f32", ".f64"];
static S1553: Slot = Slot::new(".type", "ScalarType", false, false, W1552);
const V1554: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1555: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1554) };
static F1556: &[Form] = &[Form { attached: 0, slots: &[&S932, &S1547, &S110, &S1553], operands:
    &[&O114, &O1555], rules: &[&R831] }];
static O1557: Operand = Operand { name: "t", optional: false, when: All(&[]), shape: Value(V300) };
const C1558: Cond = All(&[C21, C193]);
static R1559: Rule = Rule { when: All(&[]), needs: C1558 };
static F1560: &[Form] = &[Form { attached: 0, slots: &[&S223], operands: &[&O1557], rules: &[&R1559]
    }];
const W1561: &[&str] = &[".s8x4", ".s16", ".s32", ".s64", ".f64"];
static S1562: Slot = Slot::new(".type", "ScalarType", false, false, W1561);
const C1563: Cond = All(&[C192, C11]);
static R1564: Rule = Rule { when: All(&[]), needs: C1563 };
static F1565: &[Form] = &[Form { attached: 0, slots: &[&S1562], operands: &[&O2, &O4], rules:
    &[&R1179] }, Form { attached: 0, slots: &[&S5, &S6], operands: &[&O2, &O4], rules: &[&R8] },
    Form { attached: 0, slots: &[&S5, &S9], operands: &[&O2, &O4], rules: &[&R8, &R1564] }, Form {
    attached: 0, slots: &[&S13], operands: &[&O2, &O4], rules: &[&R16] }];
static F1566: &[Form] = &[Form { attached: 0, slots: &[&S102], operands: &[&O2, &O4], rules: &[] },
    Form { attached: 0, slots: &[&S103], operands: &[&O105, &O107], rules: &[] }];
const V1567: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    15, 1)], selectors: "", space: "" };
static O1568: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1567) };
static S1569: Slot = Slot::new(".mask", "", false, false, &[".mask"]);
const V1570: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    65535, 1)], selectors: "", space: "" };
static O1571: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1570) };
static F1572: &[Form] = &[Form { attached: 0, slots: &[], operands: &[&O1568], rules: &[&R959] },
    Form { attached: 1, slots: &[&S1569], operands: &[&O1571], rules: &[&R959, &R1154] }];
static S1573: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global", ".local"]);
static S1574: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1", ".L2"]);
static S1575: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1::32B"]);
static S1576: Slot = Slot::new(".valid_addr", "", false, false, &[".valid_addr"]);
const W1577: &[&str] = &[".L2::evict_last", ".L2::evict_normal"];
static S1578: Slot = Slot::new(".eviction_priority", "EvictionPriority", false, false, W1577);
static S1579: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".const", ".param"]);
static S1580: Slot = Slot::new(".tensormap", "", false, false, &[".tensormap"]);
static F1581: &[Form] = &[Form { attached: 0, slots: &[&S1573, &S1574], operands: &[&O114], rules:
    &[&R290] }, Form { attached: 0, slots: &[&S110, &S1575, &S1576], operands: &[&O114], rules:
    &[&R290, &R943] }, Form { attached: 0, slots: &[&S110, &S1578], operands: &[&O114], rules:
    &[&R290, &R119] }, Form { attached: 0, slots: &[&S1579, &S1580], operands: &[&O114], rules:
    &[&R290, &R463] }];
static S1582: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1"]);
static O1583: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V948) };
static O1584: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1583]) };
static F1585: &[Form] = &[Form { attached: 0, slots: &[&S1582], operands: &[&O1584], rules: &[&R290]
    }];
const W1586: &[&str] = &[".f4e", ".b4e", ".rc8", ".ecl", ".ecr", ".rc16"];
static S1587: Slot = Slot::new(".mode", "PermuteMode", true, false, W1586);
static F1588: &[Form] = &[Form { attached: 0, slots: &[&S18, &S1587], operands: &[&O20, &O1130,
    &O1131, &O1132], rules: &[&R290] }];
static F1589: &[Form] = &[Form { attached: 0, slots: &[&S391, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R393] }, Form { attached: 0, slots: &[&S636, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R808] }, Form { attached: 0, slots: &[&S636, &S5, &S60], operands: &[&O2, &O4],
    rules: &[&R8, &R959, &R810] }, Form { attached: 0, slots: &[&S391, &S77, &S60], operands: &[&O2,
    &O4], rules: &[&R8, &R393, &R354] }, Form { attached: 0, slots: &[&S6], operands: &[&O2, &O4],
    rules: &[&R397] }];
static F1590: &[Form] = &[Form { attached: 0, slots: &[&S1539, &S173, &S175, &S176, &S177, &S178],
    operands: &[&O114, &O182, &O184], rules: &[&R186, &R189, &R190, &R46, &R195, &R200, &R203,
    &R206, &R208, &R212, &R213, &R215, &R221] }, Form { attached: 0, slots: &[&S1539, &S173, &S175,
    &S222, &S177, &S223], operands: &[&O114, &O182, &O184], rules: &[&R186, &R189, &R190, &R46,
    &R195, &R200, &R203, &R206, &R208, &R212] }, Form { attached: 0, slots: &[&S1539, &S173, &S175,
    &S224, &S177, &S44], operands: &[&O114, &O182, &O184], rules: &[&R186, &R189, &R190, &R46,
    &R195, &R200, &R203, &R206, &R208, &R212, &R225, &R227, &R229] }, Form { attached: 0, slots:
    &[&S1539, &S173, &S175, &S230, &S177, &S232], operands: &[&O114, &O182, &O184], rules: &[&R186,
    &R189, &R190, &R46, &R195, &R200, &R203, &R206, &R208, &R212, &R233, &R236, &R237] }, Form {
    attached: 0, slots: &[&S1539, &S173, &S175, &S230, &S238, &S177, &S240], operands: &[&O114,
    &O182, &O184], rules: &[&R186, &R189, &R190, &R46, &R195, &R200, &R203, &R206, &R208, &R212,
    &R241, &R243, &R246, &R248, &R250] }, Form { attached: 0, slots: &[&S1539, &S173, &S110, &S230,
    &S263, &S177, &S264, &S6], operands: &[&O114, &O182, &O184], rules: &[&R265, &R190, &R46, &R195,
    &R200, &R203, &R206, &R208, &R241, &R269, &R271, &R250] }, Form { attached: 0, slots: &[&S1539,
    &S173, &S110, &S272, &S238, &S177, &S273, &S274], operands: &[&O114, &O182, &O184], rules:
    &[&R265, &R190, &R46, &R195, &R200, &R203, &R206, &R208, &R243, &R246, &R248, &R269, &R278] }];
static S1591: Slot = Slot::new(".mmio", "", true, false, &[".mmio"]);
const C1592: Cond = All(&[C688, C58]);
static R1593: Rule = Rule { when: All(&[]), needs: C1592 };
static R1594: Rule = Rule { when: Word(".mmio"), needs: Word(".sys") };
static F1595: &[Form] = &[Form { attached: 0, slots: &[&S839, &S928, &S978, &S377, &S222, &S223],
    operands: &[&O114, &O26, &O383], rules: &[&R186, &R1510] }, Form { attached: 0, slots: &[&S839,
    &S928, &S978, &S377, &S224, &S1161], operands: &[&O114, &O26, &O383], rules: &[&R186, &R1510] },
    Form { attached: 0, slots: &[&S839, &S928, &S978, &S377, &S176, &S18], operands: &[&O114, &O26,
    &O383], rules: &[&R186, &R1510] }, Form { attached: 0, slots: &[&S839, &S928, &S978, &S377,
    &S230, &S1548], operands: &[&O114, &O26, &O383], rules: &[&R186, &R1510] }, Form { attached: 0,
    slots: &[&S1591, &S932, &S1547, &S110, &S230, &S44], operands: &[&O114, &O26], rules: &[&R1510,
    &R1593, &R1594] }];
const C1596: Cond = All(&[C57, C165]);
static R1597: Rule = Rule { when: All(&[]), needs: C1596 };
static F1598: &[Form] = &[Form { attached: 0, slots: &[&S281, &S272, &S1161], operands: &[&O2, &O4,
    &O301], rules: &[&R16] }, Form { attached: 0, slots: &[&S281, &S176, &S18], operands: &[&O2,
    &O4, &O301], rules: &[&R16] }, Form { attached: 0, slots: &[&S281, &S224, &S1184, &S1182, &S6],
    operands: &[&O2, &O4, &O301], rules: &[&R16, &R1597] }];
static F1599: &[Form] = &[Form { attached: 0, slots: &[&S805], operands: &[&O2, &O4, &O26], rules:
    &[] }];
static F1600: &[Form] = &[Form { attached: 0, slots: &[&S328], operands: &[], rules: &[] }];
const C1601: Cond = All(&[Word(".ftz"), Word(".f64")]);
const C1602: Cond = All(&[C987, C50]);
static R1603: Rule = Rule { when: C1601, needs: C1602 };
static F1604: &[Form] = &[Form { attached: 0, slots: &[&S391, &S5, &S389], operands: &[&O2, &O4],
    rules: &[&R8, &R393, &R1603] }, Form { attached: 0, slots: &[&S389], operands: &[&O2, &O4],
    rules: &[&R397] }];
static F1605: &[Form] = &[Form { attached: 0, slots: &[&S805], operands: &[&O2, &O4, &O26, &O261],
    rules: &[] }];
static F1606: &[Form] = &[Form { attached: 0, slots: &[&S1486], operands: &[&O2, &O4, &O26, &O297],
    rules: &[] }];
const W1607: &[&str] = &[".eq", ".ne", ".lt", ".le", ".gt", ".ge", ".lo", ".ls", ".hi", ".hs",
    ".equ", ".neu", ".ltu", ".leu", ".gtu", ".geu", ".num", ".nan"];
static S1608: Slot = Slot::new(".comparison", "Comparison", false, false, W1607);
static S1609: Slot = Slot::new(".operation", "Operation", true, false, &[".and", ".or", ".xor"]);
static S1610: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u32", ".s32", ".f32"]);
static S1611: Slot = Slot::new(".stype", "ScalarType", false, false, W1485);
const V1612: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".stype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1613: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1612) };
static O1614: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1612) };
const C1615: Cond = Cond::Slot(".operation", &[]);
static O1616: Operand = Operand { name: "c", optional: false, when: C1615, shape: Value(V106) };
const C1617: Cond = Cond::Slot(".stype", &[".b16", ".b32", ".b64"]);
const C1618: Cond = Any(&[Word(".eq"), Word(".ne")]);
static R1619: Rule = Rule { when: C1617, needs: C1618 };
const C1620: Cond = Cond::Slot(".comparison", &[".lo", ".ls", ".hi", ".hs"]);
const W1621: &[&str] = &[".u16", ".u32", ".u64", ".u8x4", ".u16x2"];
const C1622: Cond = Cond::Slot(".stype", W1621);
static R1623: Rule = Rule { when: C1620, needs: C1622 };
const W1624: &[&str] = &[".equ", ".neu", ".ltu", ".leu", ".gtu", ".geu", ".num", ".nan"];
const C1625: Cond = Cond::Slot(".comparison", W1624);
const W1626: &[&str] = &[".f16", ".f16x2", ".bf16", ".bf16x2", ".f32", ".f64"];
const C1627: Cond = Cond::Slot(".stype", W1626);
static R1628: Rule = Rule { when: C1625, needs: C1627 };
const C1629: Cond = Cond::Slot(".stype", &[".f32"]);
static R1630: Rule = Rule { when: Word(".ftz"), needs: C1629 };
static S1631: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16"]);
const W1632: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64", ".f16"];
static S1633: Slot = Slot::new(".stype", "ScalarType", false, false, W1632);
static R1634: Rule = Rule { when: Word(".f16"), needs: All(&[C62, C11]) };
const C1635: Cond = Cond::Slot(".stype", &[".f16", ".f32"]);
static R1636: Rule = Rule { when: Word(".ftz"), needs: C1635 };
static S1637: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".bf16"]);
const W1638: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64", ".f16", ".bf16"];
static S1639: Slot = Slot::new(".stype", "ScalarType", false, false, W1638);
static S1640: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u16", ".s16", ".u32",
    ".s32"]);
static S1641: Slot = Slot::new(".stype", "ScalarType", false, false, &[".f16"]);
static R1642: Rule = Rule { when: C1620, needs: Any(&[]) };
static R1643: Rule = Rule { when: All(&[]), needs: C10 };
static S1644: Slot = Slot::new(".stype", "ScalarType", false, false, &[".bf16"]);
static S1645: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16x2", ".u32", ".s32"]);
static S1646: Slot = Slot::new(".stype", "ScalarType", false, false, &[".f16x2"]);
static R1647: Rule = Rule { when: Word(".f16x2"), needs: All(&[C62, C11]) };
const C1648: Cond = Cond::Slot(".dtype", &[".f16x2"]);
static R1649: Rule = Rule { when: Not(&C1648), needs: C10 };
static S1650: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".bf16x2", ".u32", ".s32"]);
static S1651: Slot = Slot::new(".stype", "ScalarType", false, false, &[".bf16x2"]);
static R1652: Rule = Rule { when: Word(".bf16x2"), needs: All(&[C64, C38]) };
static S1653: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u8x4", ".s8x4", ".u16x2",
    ".s16x2"]);
const V1654: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".dtype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1655: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1654) };
static O1656: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1654) };
const C1657: Cond = Cond::Slot(".dtype", &[".u8x4", ".u16x2"]);
static R1658: Rule = Rule { when: C1620, needs: C1657 };
static R1659: Rule = Rule { when: C1625, needs: Any(&[]) };
static F1660: &[Form] = &[Form { attached: 0, slots: &[&S1608, &S1609, &S5, &S1610, &S1611],
    operands: &[&O708, &O1613, &O1614, &O1616], rules: &[&R8, &R1619, &R1623, &R1628, &R1630] },
    Form { attached: 0, slots: &[&S1608, &S1609, &S5, &S1631, &S1633], operands: &[&O708, &O1613,
    &O1614, &O1616], rules: &[&R8, &R1619, &R1623, &R1628, &R1634, &R1636] }, Form { attached: 0,
    slots: &[&S1608, &S1609, &S1637, &S1639], operands: &[&O708, &O1613, &O1614, &O1616], rules:
    &[&R635, &R1619, &R1623, &R1628, &R1634] }, Form { attached: 0, slots: &[&S1608, &S1609, &S5,
    &S1640, &S1641], operands: &[&O708, &O1613, &O1614, &O1616], rules: &[&R8, &R1642, &R1628,
    &R1634, &R1643] }, Form { attached: 0, slots: &[&S1608, &S1609, &S1640, &S1644], operands:
    &[&O708, &O1613, &O1614, &O1616], rules: &[&R635, &R1642, &R1628] }, Form { attached: 0, slots:
    &[&S1608, &S1609, &S5, &S1645, &S1646], operands: &[&O708, &O1613, &O1614, &O1616], rules:
    &[&R8, &R1642, &R1628, &R1647, &R1649] }, Form { attached: 0, slots: &[&S1608, &S1609, &S1650,
    &S1651], operands: &[&O708, &O1613, &O1614, &O1616], rules: &[&R1652, &R1642, &R1628] }, Form {
    attached: 0, slots: &[&S1608, &S1653], operands: &[&O708, &O1655, &O1656], rules: &[&R1658,
    &R1659, &R75] }];
static S1661: Slot = Slot::new(".action", "RegisterChange", false, false, &[".inc", ".dec"]);
const V1662: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans:
    &[Span(24, 256, 8)], selectors: "", space: "" };
static O1663: Operand = Operand { name: "count", optional: false, when: All(&[]), shape:
    Value(V1662) };
const C1664: Cond = All(&[C37, C1122]);
static R1665: Rule = Rule { when: All(&[]), needs: C1664 };
static F1666: &[Form] = &[Form { attached: 1, slots: &[&S1661, &S281, &S1091, &S223], operands:
    &[&O1663], rules: &[&R1665] }];
const W1667: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64", ".f16x2", ".bf16x2"];
static S1668: Slot = Slot::new(".type", "ScalarType", false, false, W1667);
static O1669: Operand = Operand { name: "p", optional: false, when: All(&[]), shape: Value(V1170) };
static O1670: Operand = Operand { name: "q", optional: true, when: All(&[]), shape: Value(V1170) };
static O1671: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O1669,
    &O1670]) };
const C1672: Cond = Cond::Slot(".type", &[".b16", ".b32", ".b64"]);
static R1673: Rule = Rule { when: C1672, needs: C1618 };
const C1674: Cond = Cond::Slot(".type", &[".u16", ".u32", ".u64"]);
static R1675: Rule = Rule { when: C1620, needs: C1674 };
const W1676: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64"];
const C1677: Cond = Cond::Slot(".type", W1676);
static R1678: Rule = Rule { when: C1625, needs: Not(&C1677) };
const C1679: Cond = Cond::Slot(".type", &[".f16", ".f16x2", ".f32"]);
static R1680: Rule = Rule { when: Word(".ftz"), needs: C1679 };
static S1681: Slot = Slot::new(".type", "ScalarType", false, false, &[".f16", ".bf16"]);
static F1682: &[Form] = &[Form { attached: 0, slots: &[&S1608, &S1609, &S5, &S1668], operands:
    &[&O1671, &O4, &O26, &O1616], rules: &[&R8, &R1652, &R1673, &R1675, &R1678, &R1680, &R1647] },
    Form { attached: 0, slots: &[&S1608, &S1609, &S5, &S1681], operands: &[&O1669, &O4, &O26,
    &O1616], rules: &[&R8, &R635, &R1642, &R1680, &R1634] }];
static S1683: Slot = Slot::new(".direction", "ShiftDirection", false, false, &[".l", ".r"]);
static F1684: &[Form] = &[Form { attached: 1, slots: &[&S1683, &S321, &S18], operands: &[&O20,
    &O1130, &O1131, &O1132], rules: &[&R1072] }];
static S1685: Slot = Slot::new(".mode", "ShuffleMode", false, false, &[".up", ".down", ".bfly",
    ".idx"]);
static O1686: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O20,
    &O1171]) };
const C1687: Cond = All(&[C1152, C22]);
static R1688: Rule = Rule { when: All(&[]), needs: C1687 };
const C1689: Cond = Any(&[Not(&C1293), Not(&C193)]);
static R1690: Rule = Rule { when: All(&[]), needs: C1689 };
static F1691: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1685, &S18], operands: &[&O1686,
    &O1130, &O1131, &O1132, &O301], rules: &[&R303] }, Form { attached: 0, slots: &[&S1685, &S18],
    operands: &[&O1686, &O1130, &O1131, &O1132], rules: &[&R1688, &R1690] }];
static F1692: &[Form] = &[Form { attached: 0, slots: &[&S102], operands: &[&O2, &O4, &O323], rules:
    &[] }];
static S1693: Slot = Slot::new(".type", "ScalarType", false, false, W1676);
static F1694: &[Form] = &[Form { attached: 0, slots: &[&S1693], operands: &[&O2, &O4, &O323], rules:
    &[] }];
static S1695: Slot = Slot::new(".dtype", "ScalarType", false, false, W1485);
static S1696: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".s32", ".f32"]);
static R1697: Rule = Rule { when: Word(".ftz"), needs: C1291 };
static F1698: &[Form] = &[Form { attached: 0, slots: &[&S5, &S1695, &S1696], operands: &[&O708,
    &O1655, &O1656, &O970], rules: &[&R8, &R1697] }];
static S1699: Slot = Slot::new(".element_type", "ScalarType", false, false, &[".b8", ".b16"]);
static S1700: Slot = Slot::new(".index_type", "ScalarType", false, false, &[".b2", ".b4"]);
static S1701: Slot = Slot::new(".ratio", "SparseRatio", false, false, &[".sp::2:4"]);
const W1702: &[&str] = &[".x1", ".x2", ".x4", ".x8", ".x16", ".x32", ".x64"];
static S1703: Slot = Slot::new(".num", "Repetition", false, false, W1702);
const V1704: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Binary(&Binary(&Digits(".num", ""), '*', &Digits(".index_type", "")),
    '+', &Digits(".element_type", "")), '-', &Int(1)), '/', &Digits(".element_type", ""))], spans:
    &[], selectors: "", space: "" };
static O1705: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1704) };
static O1706: Operand = Operand { name: "compressed", optional: false, when: All(&[]), shape:
    Value(V1096) };
const V1707: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Int(2), '*', &Digits(".num", ""))], spans: &[], selectors: "", space: "" };
static O1708: Operand = Operand { name: "data", optional: false, when: All(&[]), shape: Value(V1707)
    };
static O1709: Operand = Operand { name: "descriptor", optional: false, when: All(&[]), shape:
    Value(V845) };
const C1710: Cond = All(&[C74, C689]);
static R1711: Rule = Rule { when: All(&[]), needs: C1710 };
static F1712: &[Form] = &[Form { attached: 0, slots: &[&S1699, &S1700, &S1701, &S1703], operands:
    &[&O1705, &O1706, &O1708, &O1709], rules: &[&R1711] }];
const W1713: &[&str] = &[".sp::1:2", ".sp::1:4", ".sp::1:8", ".sp::1:16", ".sp::2:4", ".sp::2:8",
    ".sp::2:16", ".sp::4:8", ".sp::4:16"];
static S1714: Slot = Slot::new(".ratio", "SparseRatio", false, false, W1713);
const C1715: Cond = Any(&[Word(".sp::1:4"), Word(".sp::2:4")]);
const C1716: Cond = Any(&[Word(".sp::1:8"), Word(".sp::2:8"), Word(".sp::4:8")]);
const V1717: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Binary(&If(&Word(".sp::1:2"), &Int(2), &If(&C1715, &Int(4),
    &If(&C1716, &Int(8), &Int(16)))), '*', &Digits(".element_type", "")), '*', &Digits(".num", "")),
    '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1718: Operand = Operand { name: "data", optional: false, when: All(&[]), shape: Value(V1717)
    };
const V1719: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Binary(&Binary(&Digits(".ratio", ""), '*', &Digits(".index_type", "")), '*',
    &Digits(".num", "")), '+', &Int(31)), '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1720: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1719) };
const V1721: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Binary(&Binary(&Digits(".ratio", ""), '*', &Digits(".element_type", "")), '*',
    &Digits(".num", "")), '+', &Int(31)), '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1722: Operand = Operand { name: "compressed", optional: false, when: All(&[]), shape:
    Value(V1721) };
const C1723: Cond = Any(&[Word(".sp::1:2"), Word(".sp::1:4"), Word(".sp::2:4")]);
static R1724: Rule = Rule { when: Word(".b2"), needs: C1723 };
const C1725: Cond = Any(&[Word(".sp::4:8"), Word(".sp::4:16")]);
static R1726: Rule = Rule { when: C1725, needs: Word(".b8") };
const C1727: Cond = AtMost(&Int(32), &Binary(&Binary(&If(&Word(".sp::1:2"), &Int(2), &If(&C1715,
    &Int(4), &If(&C1716, &Int(8), &Int(16)))), '*', &Digits(".element_type", "")), '*',
    &Digits(".num", "")));
const C1728: Cond = AtMost(&Binary(&Binary(&If(&Word(".sp::1:2"), &Int(2), &If(&C1715, &Int(4),
    &If(&C1716, &Int(8), &Int(16)))), '*', &Digits(".element_type", "")), '*', &Digits(".num", "")),
    &Int(4096));
const C1729: Cond = All(&[C1727, C1728]);
static R1730: Rule = Rule { when: All(&[]), needs: C1729 };
static F1731: &[Form] = &[Form { attached: 0, slots: &[&S1699, &S1700, &S1714, &S1703], operands:
    &[&O1718, &O1720, &O1722], rules: &[&R1711, &R1724, &R1726, &R1730] }];
static F1732: &[Form] = &[Form { attached: 0, slots: &[&S391, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R393] }, Form { attached: 0, slots: &[&S636, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R808] }, Form { attached: 0, slots: &[&S636, &S60], operands: &[&O2, &O4], rules:
    &[&R810] }, Form { attached: 0, slots: &[&S389], operands: &[&O2, &O4], rules: &[&R397] }];
const W1733: &[&str] = &[".weak", ".volatile", ".relaxed", ".release"];
static S1734: Slot = Slot::new(".semantics", "Semantics", true, false, W1733);
const W1735: &[&str] = &[".global", ".local", ".param", ".param::func", ".shared", ".shared::cta",
    ".shared::cluster"];
static S1736: Slot = Slot::new(".state_space", "StateSpace", true, false, W1735);
static S1737: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".wb", ".cg",
    ".cs", ".wt"]);
const V1738: Value = Value { role: In, kinds: Kinds(0xc003), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1739: Operand = Operand { name: "b", optional: false, when: Not(&C266), shape: Value(V1738)
    };
const V1740: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
const C1741: Cond = All(&[C266, Not(&C1063)]);
static O1742: Operand = Operand { name: "b", optional: false, when: C1741, shape: Value(V1740) };
const V1743: Value = Value { role: In, kinds: Kinds(0x4803), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1744: Operand = Operand { name: "b", optional: false, when: C1063, shape: Value(V1743) };
const C1745: Cond = All(&[Word(".shared::cta"), C416]);
const C1746: Cond = Any(&[C1745, C187]);
static R1747: Rule = Rule { when: C1746, needs: C64 };
static R1748: Rule = Rule { when: Word(".param::func"), needs: C253 };
const C1749: Cond = Any(&[C1041, C1046, Word(".L2::cache_hint")]);
static R1750: Rule = Rule { when: C1749, needs: C202 };
const C1751: Cond = Any(&[Word(".param"), Word(".param::func")]);
static R1752: Rule = Rule { when: C1751, needs: C50 };
static S1753: Slot = Slot::new(".semantics", "Semantics", false, false, &[".relaxed", ".release"]);
static O1754: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1738) };
static F1755: &[Form] = &[Form { attached: 0, slots: &[&S1734, &S173, &S1736, &S1737, &S997, &S999,
    &S177, &S1000, &S1002], operands: &[&O114, &O1739, &O1742, &O1744, &O184], rules: &[&R186,
    &R1747, &R1748, &R190, &R1015, &R1018, &R1020, &R1022, &R1025, &R1027, &R1028, &R1032, &R1036,
    &R1038, &R1040, &R1042, &R1045, &R1750, &R1050, &R258, &R1056, &R1059, &R1062, &R1064, &R1752]
    }, Form { attached: 0, slots: &[&S1073, &S1753, &S840, &S110, &S1002], operands: &[&O114,
    &O1754, &O1744], rules: &[&R1015, &R206, &R1025, &R1027, &R1028, &R1076, &R258, &R1079, &R1082]
    }];
static S1756: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak"]);
static S1757: Slot = Slot::new(".scope", "Scope", true, false, &[".cluster"]);
static S1758: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared",
    ".shared::cluster"]);
static S1759: Slot = Slot::new(".completion", "Completion", true, false,
    &[".mbarrier::complete_tx::bytes"]);
const W1760: &[&str] = &[".b32", ".b64", ".b128", ".u32", ".u64", ".s32", ".s64", ".f32", ".f64"];
static S1761: Slot = Slot::new(".type", "ScalarType", false, false, W1760);
static R1762: Rule = Rule { when: Word(".b128"), needs: C31 };
static R1763: Rule = Rule { when: Word(".cluster"), needs: C1511 };
const C1764: Cond = Cond::Slot(".completion", &[]);
static R1765: Rule = Rule { when: C185, needs: C1764 };
const W1766: &[&str] = &[".b8", ".u8", ".s8", ".b16", ".b32", ".b64", ".u16", ".u32", ".u64",
    ".s16", ".s32", ".s64", ".f32", ".f64"];
static S1767: Slot = Slot::new(".type", "ScalarType", false, false, W1766);
static F1768: &[Form] = &[Form { attached: 0, slots: &[&S1756, &S1757, &S1758, &S1759, &S1126,
    &S1761], operands: &[&O114, &O182, &O383], rules: &[&R186, &R1015, &R1510, &R1127, &R1762,
    &R1763, &R1765] }, Form { attached: 0, slots: &[&S1591, &S932, &S1547, &S110, &S1767], operands:
    &[&O114, &O26], rules: &[&R1510, &R1593, &R1594] }];
const V1769: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u64"),
    TypeRef::Fixed(".u32")], lengths: &[], spans: &[Span(0, 16777216, 8)], selectors: "", space: ""
    };
static O1770: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V1769)
    };
const V1771: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    0, 1)], selectors: "", space: "" };
static O1772: Operand = Operand { name: "initial_value", optional: false, when: All(&[]), shape:
    Value(V1771) };
const C1773: Cond = Cond::Operand("size", Test::Bits(32));
const C1774: Cond = Since(Version::new(9, 0));
static R1775: Rule = Rule { when: C1773, needs: C1774 };
static F1776: &[Form] = &[Form { attached: 0, slots: &[&S1756, &S376], operands: &[&O114, &O1770,
    &O1772], rules: &[&R189, &R69, &R1775] }];
const V1777: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".type")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1778: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1777) };
static F1779: &[Form] = &[Form { attached: 0, slots: &[&S93], operands: &[&O1778], rules: &[&R100]
    }];
static F1780: &[Form] = &[Form { attached: 0, slots: &[&S93], operands: &[&O2], rules: &[&R100] }];
const V1781: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Digits(".num", "")], spans: &[], selectors: "", space: "" };
static O1782: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1781) };
static S1783: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8"]);
static R1784: Rule = Rule { when: All(&[]), needs: C720 };
static F1785: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1091, &S1092, &S1093, &S1094, &S535,
    &S1095], operands: &[&O1099, &O1782], rules: &[&R189, &R65] }, Form { attached: 0, slots:
    &[&S281, &S1091, &S1783, &S1093, &S1103, &S535, &S1104], operands: &[&O1099, &O1782], rules:
    &[&R189, &R65, &R1784] }];
const W1786: &[&str] = &[".u16", ".u32", ".u64", ".s16", ".s64"];
static S1787: Slot = Slot::new(".type", "ScalarType", false, false, W1786);
static S1788: Slot = Slot::new(".type", "ScalarType", false, false, &[".s32", ".u8x4", ".s8x4"]);
const C1789: Cond = Since(Version::new(1, 3));
static R1790: Rule = Rule { when: All(&[]), needs: C1789 };
static F1791: &[Form] = &[Form { attached: 0, slots: &[&S1787], operands: &[&O2, &O4, &O26], rules:
    &[] }, Form { attached: 0, slots: &[&S27, &S1788], operands: &[&O2, &O4, &O26], rules: &[&R35]
    }, Form { attached: 0, slots: &[&S43, &S44], operands: &[&O2, &O4, &O26], rules: &[&R1790, &R51]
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
static F1792: &[Form] = &[Form { attached: 0, slots: &[&S91, &S44], operands: &[&O2, &O4, &O26],
    rules: &[&R1790, &R51] }];
const W1793: &[&str] = &[".1d", ".2d", ".3d", ".a1d", ".a2d", ".1d_buffer"];
static S1794: Slot = Slot::new(".geometry", "Geometry", false, false, W1793);
static S1795: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".ca", ".cg",
    ".cs", ".cv"]);
static S1796: Slot = Slot::new(".type", "ScalarType", false, false, &[".b8", ".b16", ".b32",
    ".b64"]);
static S1797: Slot = Slot::new(".bounds_mode", "BoundsMode", false, false, &[".trap", ".clamp",
    ".zero"]);
const V1798: Value = Value { role: Out, kinds: Kinds(0x4801), types: &[TypeRef::Slot(".type")],
    lengths: &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O1799: Operand = Operand { name: "d", optional: false, when: Not(&C266), shape: Value(V1798)
    };
const V1800: Value = Value { role: In, kinds: Kinds(0x101), types: &[TypeRef::Fixed(".u64")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1801: Operand = Operand { name: "surface", optional: false, when: All(&[]), shape:
    Value(V1800) };
const V1802: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
const C1803: Cond = Any(&[Word(".1d"), Word(".1d_buffer")]);
static O1804: Operand = Operand { name: "coordinates", optional: false, when: C1803, shape:
    Value(V1802) };
const V1805: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(2), Int(4)], spans: &[], selectors: "", space: "" };
const C1806: Cond = Any(&[Word(".2d"), Word(".a1d")]);
static O1807: Operand = Operand { name: "coordinates", optional: false, when: C1806, shape:
    Value(V1805) };
const V1808: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(4)], spans: &[], selectors: "", space: "" };
const C1809: Cond = Any(&[Word(".3d"), Word(".a2d")]);
static O1810: Operand = Operand { name: "coordinates", optional: false, when: C1809, shape:
    Value(V1808) };
static O1811: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1801, &O1804, &O1807, &O1810]) };
const C1812: Cond = Any(&[Word(".3d"), Word(".a1d"), Word(".a2d")]);
static R1813: Rule = Rule { when: C1812, needs: C1153 };
static R1814: Rule = Rule { when: Word(".1d_buffer"), needs: All(&[C49, C22]) };
const C1815: Cond = Cond::Operand("surface", Test::Is(Kinds(1)));
const C1816: Cond = All(&[C218, C50]);
static R1817: Rule = Rule { when: C1815, needs: C1816 };
static R1818: Rule = Rule { when: All(&[]), needs: C632 };
static R1819: Rule = Rule { when: C1016, needs: C205 };
const C1820: Cond = Not(&Word(".trap"));
static R1821: Rule = Rule { when: C1820, needs: C204 };
static F1822: &[Form] = &[Form { attached: 0, slots: &[&S1794, &S1795, &S1126, &S1796, &S1797],
    operands: &[&O1006, &O1799, &O1811], rules: &[&R1813, &R1814, &R1817, &R1818, &R1127, &R1819,
    &R1821] }];
const W1823: &[&str] = &[".width", ".height", ".depth", ".channel_data_type", ".channel_order",
    ".array_size", ".memory_layout"];
static S1824: Slot = Slot::new(".query", "ImageQuery", false, false, W1823);
static O1825: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1801]) };
const C1826: Cond = Any(&[Word(".channel_data_type"), Word(".channel_order")]);
static R1827: Rule = Rule { when: C1826, needs: C352 };
const C1828: Cond = Since(Version::new(4, 1));
static R1829: Rule = Rule { when: Word(".array_size"), needs: C1828 };
static R1830: Rule = Rule { when: Word(".memory_layout"), needs: C62 };
static F1831: &[Form] = &[Form { attached: 0, slots: &[&S1824, &S18], operands: &[&O20, &O1825],
    rules: &[&R1817, &R1818, &R1827, &R1829, &R1830] }];
static S1832: Slot = Slot::new(".operation", "Operation", false, false, &[".add", ".min", ".max",
    ".and", ".or"]);
static S1833: Slot = Slot::new(".geometry", "Geometry", false, false, &[".1d", ".2d", ".3d",
    ".1d_buffer"]);
const W1834: &[&str] = &[".b32", ".u32", ".s32", ".u64", ".s64"];
static S1835: Slot = Slot::new(".type", "ScalarType", false, false, W1834);
static O1836: Operand = Operand { name: "coordinates", optional: false, when: Word(".2d"), shape:
    Value(V1805) };
static O1837: Operand = Operand { name: "coordinates", optional: false, when: Word(".3d"), shape:
    Value(V1808) };
static O1838: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1801, &O1804, &O1836, &O1837]) };
static O1839: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V1554) };
static R1840: Rule = Rule { when: Word(".3d"), needs: C1153 };
const C1841: Cond = Any(&[Word(".and"), Word(".or")]);
static R1842: Rule = Rule { when: C1841, needs: Word(".b32") };
const C1843: Cond = Cond::Slot(".operation", &[".min", ".max"]);
const C1844: Cond = AtMost(&Digits(".type", ""), &Int(64));
const C1845: Cond = AtMost(&Int(64), &Digits(".type", ""));
const C1846: Cond = All(&[C1843, C1844, C1845]);
const C1847: Cond = All(&[C267, C1135]);
static R1848: Rule = Rule { when: C1846, needs: C1847 };
static R1849: Rule = Rule { when: Word(".b32"), needs: C1841 };
static F1850: &[Form] = &[Form { attached: 0, slots: &[&S1832, &S1833, &S1835, &S1797], operands:
    &[&O1838, &O1839], rules: &[&R1840, &R1814, &R1817, &R290, &R1842, &R1848, &R1849, &R1533] }];
static R1851: Rule = Rule { when: Word(".b64"), needs: C554 };
static F1852: &[Form] = &[Form { attached: 0, slots: &[&S1832, &S1833, &S178, &S1797], operands:
    &[&O1838, &O1839], rules: &[&R1840, &R1814, &R1817, &R290, &R1842, &R1848, &R1851] }];
static O1853: Operand = Operand { name: "c", optional: false, when: C266, shape: Value(V1740) };
const V1854: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".type")],
    lengths: &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O1855: Operand = Operand { name: "c", optional: false, when: Not(&C266), shape: Value(V1854)
    };
static F1856: &[Form] = &[Form { attached: 0, slots: &[&S1794, &S1737, &S1126, &S1796, &S1797],
    operands: &[&O1811, &O1853, &O1855], rules: &[&R1813, &R1814, &R1817, &R1818, &R1127, &R1819,
    &R1821] }];
const C1857: Cond = Any(&[Word(".a1d"), Word(".a2d")]);
const C1858: Cond = All(&[C1828, C22]);
static R1859: Rule = Rule { when: C1857, needs: C1858 };
static F1860: &[Form] = &[Form { attached: 0, slots: &[&S1794, &S1737, &S1126, &S18, &S1797],
    operands: &[&O1811, &O1853, &O1855], rules: &[&R1813, &R1814, &R1817, &R1818, &R1127, &R1819,
    &R1821, &R290, &R1859] }];
static F1861: &[Form] = &[Form { attached: 0, slots: &[&S321, &S1161], operands: &[&O2, &O4, &O323],
    rules: &[&R326] }];
const W1862: &[&str] = &[".f32", ".f16", ".f16x2", ".bf16", ".bf16x2"];
static S1863: Slot = Slot::new(".type", "ScalarType", false, false, W1862);
const C1864: Cond = Cond::Slot(".type", &[".bf16", ".bf16x2"]);
static R1865: Rule = Rule { when: C1864, needs: All(&[C64, C38]) };
static F1866: &[Form] = &[Form { attached: 0, slots: &[&S391, &S1863], operands: &[&O2, &O4], rules:
    &[&R393, &R826, &R1865] }];
static S1867: Slot = Slot::new(".exclusive", "", true, false, &[".exclusive"]);
static S1868: Slot = Slot::new(".cta_group", "CtaGroup", false, false, &[".cta_group::1",
    ".cta_group::2"]);
static O1869: Operand = Operand { name: "dst", optional: false, when: All(&[]), shape: Value(V112)
    };
static O1870: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1869]) };
const V1871: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(32, 2147483616, 32)], selectors: "", space: "" };
static O1872: Operand = Operand { name: "columns", optional: false, when: All(&[]), shape:
    Value(V1871) };
static R1873: Rule = Rule { when: All(&[]), needs: C168 };
static R1874: Rule = Rule { when: Word(".exclusive"), needs: C74 };
const C1875: Cond = Not(&Word(".exclusive"));
const C1876: Cond = Cond::Operand("columns", Test::Is(Kinds(2)));
const C1877: Cond = All(&[C1875, C1876]);
const C1878: Cond = Cond::Operand("columns", Test::In(&[Span(32, 32, 1), Span(64, 64, 1), Span(128,
    128, 1), Span(256, 256, 1), Span(512, 512, 1)]));
static R1879: Rule = Rule { when: C1877, needs: C1878 };
static F1880: &[Form] = &[Form { attached: 0, slots: &[&S1867, &S1868, &S281, &S1091, &S376, &S18],
    operands: &[&O1870, &O1872], rules: &[&R189, &R1873, &R1874, &R1879] }];
static S1881: Slot = Slot::new(".completion", "Completion", false, false,
    &[".mbarrier::arrive::one"]);
const W1882: &[&str] = &[".sync_restrict::shared::read::mma::a"];
static S1883: Slot = Slot::new(".sync_restrict::shared::read::mma::a", "", true, false, W1882);
static R1884: Rule = Rule { when: Word(".sync_restrict::shared::read::mma::a"), needs: All(&[C74,
    C32]) };
static F1885: &[Form] = &[Form { attached: 0, slots: &[&S1868, &S1881, &S1883, &S978, &S438, &S536],
    operands: &[&O852, &O455, &O457], rules: &[&R511, &R459, &R460, &R1873, &R1884] }];
const W1886: &[&str] = &[".128x256b", ".4x256b", ".128x128b", ".64x128b", ".32x128b"];
static S1887: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, W1886);
const W1888: &[&str] = &[".warpx2::02_13", ".warpx2::01_23", ".warpx4"];
static S1889: Slot = Slot::new(".multicast", "WarpMulticast", true, false, W1888);
static S1890: Slot = Slot::new(".format", "PackedFormat", true, false, &[".b8x16"]);
static S1891: Slot = Slot::new(".source_format", "PackedFormat", true, false, &[".b6x16_p32",
    ".b4x16_p64"]);
const V1892: Value = Value { role: In, kinds: Kinds(0x4), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1893: Operand = Operand { name: "taddr", optional: false, when: All(&[]), shape:
    Value(V1892) };
static O1894: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1893]) };
static O1895: Operand = Operand { name: "descriptor", optional: false, when: All(&[]), shape:
    Value(V183) };
const C1896: Cond = Any(&[Word(".warpx2::02_13"), Word(".warpx2::01_23")]);
static R1897: Rule = Rule { when: Word(".64x128b"), needs: C1896 };
static R1898: Rule = Rule { when: C1896, needs: Word(".64x128b") };
static R1899: Rule = Rule { when: Word(".32x128b"), needs: Word(".warpx4") };
static R1900: Rule = Rule { when: Word(".warpx4"), needs: Word(".32x128b") };
const C1901: Cond = Cond::Slot(".source_format", &[]);
static R1902: Rule = Rule { when: Word(".b8x16"), needs: C1901 };
static R1903: Rule = Rule { when: C1901, needs: Word(".b8x16") };
static F1904: &[Form] = &[Form { attached: 0, slots: &[&S1868, &S1887, &S1889, &S1890, &S1891],
    operands: &[&O1894, &O1895], rules: &[&R1873, &R1897, &R1898, &R1899, &R1900, &R1902, &R1903]
    }];
static O1905: Operand = Operand { name: "taddr", optional: false, when: All(&[]), shape: Value(V300)
    };
static F1906: &[Form] = &[Form { attached: 0, slots: &[&S1867, &S1868, &S281, &S1091, &S18],
    operands: &[&O1905, &O1872], rules: &[&R1873, &R1874, &R1879] }];
static F1907: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R1873] }];
const W1908: &[&str] = &[".16x64b", ".16x128b", ".16x256b", ".32x32b", ".16x32bx2"];
static S1909: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, W1908);
const W1910: &[&str] = &[".x1", ".x2", ".x4", ".x8", ".x16", ".x32", ".x64", ".x128"];
static S1911: Slot = Slot::new(".num", "Repetition", false, false, W1910);
static S1912: Slot = Slot::new(".pack::16b", "", true, false, &[".pack::16b"]);
const V1913: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Digits(".num", ""), '*', &If(&Word(".16x256b"), &Int(4),
    &If(&Word(".16x128b"), &Int(2), &Int(1))))], spans: &[], selectors: "", space: "" };
static O1914: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1913) };
static O1915: Operand = Operand { name: "half_split_offset", optional: false, when:
    Word(".16x32bx2"), shape: Value(V527) };
const C1916: Cond = Not(&Word(".16x128b"));
const C1917: Cond = Not(&Word(".16x256b"));
const C1918: Cond = All(&[C1916, C1917]);
static R1919: Rule = Rule { when: Word(".x128"), needs: C1918 };
static R1920: Rule = Rule { when: Word(".x64"), needs: C1917 };
static F1921: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1091, &S1909, &S1911, &S1912, &S18],
    operands: &[&O1914, &O1894, &O1915], rules: &[&R1873, &R1919, &R1920] }];
static S1922: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, &[".32x32b",
    ".16x32bx2"]);
const W1923: &[&str] = &[".x2", ".x4", ".x8", ".x16", ".x32", ".x64", ".x128"];
static S1924: Slot = Slot::new(".num", "Repetition", false, false, W1923);
static S1925: Slot = Slot::new(".type", "ScalarType", false, false, &[".f32", ".u32", ".s32"]);
const V1926: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Digits(".num", "")], spans: &[], selectors: "", space: "" };
static O1927: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1926) };
const V1928: Value = Value { role: Out, kinds: Kinds(0x8001), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1929: Operand = Operand { name: "reduced", optional: false, when: All(&[]), shape:
    Value(V1928) };
const C1930: Cond = On(Target::family(103));
const C1931: Cond = Any(&[C1930, C166]);
const C1932: Cond = All(&[C1060, C1931]);
static R1933: Rule = Rule { when: All(&[]), needs: C1932 };
const C1934: Cond = Any(&[Word(".abs"), Word(".NaN")]);
static R1935: Rule = Rule { when: C1934, needs: Word(".f32") };
static F1936: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1091, &S1922, &S1924, &S224, &S1184,
    &S1182, &S1925], operands: &[&O1927, &O1929, &O1894, &O1915], rules: &[&R1933, &R1935] }];
static S1937: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, &[".32x32b"]);
const W1938: &[&str] = &[".x4", ".x8", ".x16", ".x32", ".x64", ".x128"];
static S1939: Slot = Slot::new(".num", "Repetition", false, false, W1938);
static S1940: Slot = Slot::new(".index_type", "ScalarType", false, false, &[".b2"]);
const V1941: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Digits(".num", ""), '+', &Int(31)), '/', &Int(32))], spans: &[],
    selectors: "", space: "" };
static O1942: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1941) };
const V1943: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Digits(".num", ""), '/', &Int(2))], spans: &[], selectors: "", space: "" };
static O1944: Operand = Operand { name: "compressed", optional: false, when: All(&[]), shape:
    Value(V1943) };
static F1945: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1091, &S1937, &S1939, &S224, &S1701,
    &S1184, &S1182, &S6, &S1940], operands: &[&O1942, &O1944, &O1929, &O1894], rules: &[&R1711] }];
static F1946: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1091, &S1937, &S1939, &S224, &S1701,
    &S1184, &S6, &S1940], operands: &[&O1942, &O1944, &O1894], rules: &[&R1711] }];
static S1947: Slot = Slot::new(".sp", "", true, false, &[".sp"]);
const W1948: &[&str] = &[".kind::f16", ".kind::tf32", ".kind::f8f6f4", ".kind::i8", ".kind::ti16"];
static S1949: Slot = Slot::new(".kind", "MmaKind", false, false, W1948);
static S1950: Slot = Slot::new(".decompress::lut::b", "", true, false, &[".decompress::lut::b"]);
const W1951: &[&str] = &[".collector::a::fill", ".collector::a::use", ".collector::a::lastuse",
    ".collector::a::discard"];
static S1952: Slot = Slot::new(".collector_a", "CollectorA", true, false, W1951);
const W1953: &[&str] = &[".collector::b::fill", ".collector::b::use", ".collector::b::lastuse",
    ".collector::b::discard"];
static S1954: Slot = Slot::new(".collector_b", "CollectorB", true, false, W1953);
static O1955: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1892) };
static O1956: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1955]) };
static O1957: Operand = Operand { name: "a_descriptor", optional: false, when: All(&[]), shape:
    Value(V183) };
static O1958: Operand = Operand { name: "b_descriptor", optional: false, when: All(&[]), shape:
    Value(V183) };
static O1959: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1892) };
static O1960: Operand = Operand { name: "", optional: false, when: Word(".sp"), shape:
    Brackets(&[&O1959]) };
static O1961: Operand = Operand { name: "lookup_table", optional: false, when: All(&[]), shape:
    Value(V1892) };
static O1962: Operand = Operand { name: "", optional: false, when: Word(".decompress::lut::b"),
    shape: Brackets(&[&O1961]) };
static O1963: Operand = Operand { name: "instruction_descriptor", optional: false, when: All(&[]),
    shape: Value(V300) };
const V1964: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Int(4), '*', &Digits(".cta_group", ""))], spans: &[], selectors: "", space: "" };
static O1965: Operand = Operand { name: "disable_output_lane", optional: true, when: All(&[]),
    shape: Value(V1964) };
static O1966: Operand = Operand { name: "enable_input_d", optional: false, when: All(&[]), shape:
    Value(V106) };
const V1967: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 15, 1)], selectors: "", space: "" };
const C1968: Cond = Any(&[Word(".kind::f16"), Word(".kind::tf32")]);
static O1969: Operand = Operand { name: "scale_input_d", optional: true, when: C1968, shape:
    Value(V1967) };
const C1970: Cond = Any(&[C86, C739]);
static R1971: Rule = Rule { when: Word(".kind::i8"), needs: C1970 };
static R1972: Rule = Rule { when: Word(".kind::ti16"), needs: All(&[C74, C32]) };
const C1973: Cond = Cond::Slot(".kind", &[".kind::f8f6f4", ".kind::mxf8f6f4"]);
const C1974: Cond = Not(&Word(".sp"));
const C1975: Cond = All(&[C1973, C1974]);
static R1976: Rule = Rule { when: Word(".decompress::lut::b"), needs: C1975 };
const C1977: Cond = Cond::Slot(".collector_b", &[]);
const C1978: Cond = Any(&[Word(".decompress::lut::b"), C1977]);
static R1979: Rule = Rule { when: C1978, needs: All(&[C74, C32]) };
const C1980: Cond = Cond::Operand("scale_input_d", Test::Present);
static R1981: Rule = Rule { when: C1980, needs: C165 };
static S1982: Slot = Slot::new(".ashift", "", true, false, &[".ashift"]);
static O1983: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1892) };
static O1984: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1983]) };
const W1985: &[&str] = &[".collector::a::fill", ".collector::a::use"];
const C1986: Cond = Cond::Slot(".collector_a", W1985);
static R1987: Rule = Rule { when: Word(".ashift"), needs: Not(&C1986) };
const C1988: Cond = Not(&Word(".ashift"));
const C1989: Cond = All(&[C1973, C1974, C1988]);
static R1990: Rule = Rule { when: Word(".decompress::lut::b"), needs: C1989 };
const W1991: &[&str] = &[".kind::mxf8f6f4", ".kind::mxf4", ".kind::mxf4nvf4"];
static S1992: Slot = Slot::new(".kind", "MmaKind", false, false, W1991);
const W1993: &[&str] = &[".scale_vec::1X", ".scale_vec::2X", ".scale_vec::4X", ".block16",
    ".block32"];
static S1994: Slot = Slot::new(".scale_vector", "ScaleVector", true, false, W1993);
static O1995: Operand = Operand { name: "scale_a", optional: false, when: All(&[]), shape:
    Value(V1892) };
static O1996: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1995]) };
static O1997: Operand = Operand { name: "scale_b", optional: false, when: All(&[]), shape:
    Value(V1892) };
static O1998: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1997]) };
static R1999: Rule = Rule { when: Word(".scale_vec::1X"), needs: Word(".kind::mxf8f6f4") };
const C2000: Cond = Any(&[Word(".kind::mxf4"), Word(".kind::mxf4nvf4")]);
static R2001: Rule = Rule { when: Word(".scale_vec::2X"), needs: C2000 };
const C2002: Cond = Any(&[Word(".scale_vec::4X"), Word(".block16")]);
static R2003: Rule = Rule { when: C2002, needs: Word(".kind::mxf4nvf4") };
const C2004: Cond = All(&[C1425, C688]);
static R2005: Rule = Rule { when: Word(".kind::mxf4nvf4"), needs: C2004 };
const C2006: Cond = Any(&[Word(".block16"), Word(".block32")]);
static R2007: Rule = Rule { when: C2006, needs: C1060 };
const C2008: Cond = Any(&[Word(".scale_vec::1X"), Word(".scale_vec::2X"), Word(".scale_vec::4X")]);
const C2009: Cond = Any(&[C86, C87, C689, C739]);
static R2010: Rule = Rule { when: C2008, needs: C2009 };
const C2011: Cond = All(&[Word(".sp"), C2000]);
static R2012: Rule = Rule { when: C2011, needs: C2009 };
static F2013: &[Form] = &[Form { attached: 0, slots: &[&S1947, &S1868, &S1949, &S1950, &S1952,
    &S1954], operands: &[&O1956, &O1957, &O1958, &O1960, &O1962, &O1963, &O1965, &O1966, &O1969],
    rules: &[&R1873, &R1971, &R1972, &R1976, &R1979, &R1981] }, Form { attached: 0, slots: &[&S1947,
    &S1868, &S1949, &S1982, &S1950, &S1952, &S1954], operands: &[&O1956, &O1984, &O1958, &O1960,
    &O1962, &O1963, &O1965, &O1966, &O1969], rules: &[&R1873, &R1971, &R1972, &R1987, &R1990,
    &R1979, &R1981] }, Form { attached: 0, slots: &[&S1947, &S1868, &S1992, &S1399, &S1994, &S1950,
    &S1952, &S1954], operands: &[&O1956, &O1957, &O1958, &O1960, &O1962, &O1963, &O1996, &O1998,
    &O1966], rules: &[&R1873, &R1976, &R1979, &R1999, &R2001, &R2003, &R2005, &R2007, &R2010,
    &R2012] }, Form { attached: 0, slots: &[&S1947, &S1868, &S1992, &S1399, &S1994, &S1950, &S1952,
    &S1954], operands: &[&O1956, &O1984, &O1958, &O1960, &O1962, &O1963, &O1996, &O1998, &O1966],
    rules: &[&R1873, &R1976, &R1979, &R1999, &R2001, &R2003, &R2005, &R2007, &R2010, &R2012] }];
static S2014: Slot = Slot::new(".cta_group", "CtaGroup", false, false, &[".cta_group::1"]);
const W2015: &[&str] = &[".collector::b0::fill", ".collector::b1::fill", ".collector::b2::fill",
    ".collector::b3::fill", ".collector::b0::use", ".collector::b1::use", ".collector::b2::use",
    ".collector::b3::use", ".collector::b0::lastuse", ".collector::b1::lastuse",
    ".collector::b2::lastuse", ".collector::b3::lastuse", ".collector::b0::discard",
    ".collector::b1::discard", ".collector::b2::discard", ".collector::b3::discard"];
static S2016: Slot = Slot::new(".collector_b", "CollectorB", true, false, W2015);
static O2017: Operand = Operand { name: "zero_column_mask", optional: true, when: All(&[]), shape:
    Value(V183) };
static F2018: &[Form] = &[Form { attached: 0, slots: &[&S1947, &S2014, &S1949, &S2016], operands:
    &[&O1956, &O1957, &O1958, &O1960, &O1963, &O1966, &O2017], rules: &[&R1873, &R1971, &R1972] },
    Form { attached: 0, slots: &[&S1947, &S2014, &S1949, &S2016], operands: &[&O1956, &O1984,
    &O1958, &O1960, &O1963, &O1966, &O2017], rules: &[&R1873, &R1971, &R1972] }];
static F2019: &[Form] = &[Form { attached: 0, slots: &[&S1868, &S281, &S1091], operands: &[], rules:
    &[&R1873] }];
static S2020: Slot = Slot::new(".down", "", false, false, &[".down"]);
const C2021: Cond = All(&[C57, C2009]);
static R2022: Rule = Rule { when: All(&[]), needs: C2021 };
static F2023: &[Form] = &[Form { attached: 0, slots: &[&S1868, &S2020], operands: &[&O1894], rules:
    &[&R2022] }];
static S2024: Slot = Slot::new(".unpack::16b", "", true, false, &[".unpack::16b"]);
const V2025: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Digits(".num", ""), '*', &If(&Word(".16x256b"), &Int(4), &If(&Word(".16x128b"),
    &Int(2), &Int(1))))], spans: &[], selectors: "", space: "" };
static O2026: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V2025) };
static F2027: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1091, &S1909, &S1911, &S2024, &S18],
    operands: &[&O1894, &O1915, &O2026], rules: &[&R1873, &R1919, &R1920] }];
static F2028: &[Form] = &[Form { attached: 0, slots: &[&S281, &S1091], operands: &[], rules:
    &[&R1873] }];
static S2029: Slot = Slot::new(".proxy_direction", "ProxyDirection", false, false,
    &[".tensormap::generic"]);
const V2030: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(128, 128, 1)], selectors: "", space: "" };
static O2031: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V2030)
    };
static F2032: &[Form] = &[Form { attached: 0, slots: &[&S486, &S485, &S2029, &S932, &S922, &S281,
    &S1091], operands: &[&O443, &O446, &O2031], rules: &[&R265, &R458, &R947] }];
const W2033: &[&str] = &[".global", ".shared::cta", ".const", ".param", ".param::entry"];
static S2034: Slot = Slot::new(".state_space", "StateSpace", true, false, W2033);
static S2035: Slot = Slot::new(".type", "ScalarType", false, false, &[".b1024"]);
static O2036: Operand = Operand { name: "tensor_map", optional: false, when: All(&[]), shape:
    Value(V112) };
static O2037: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2036]) };
const C2038: Cond = All(&[C395, C1122]);
static R2039: Rule = Rule { when: All(&[]), needs: C2038 };
static F2040: &[Form] = &[Form { attached: 0, slots: &[&S2034, &S2035], operands: &[&O822, &O2037],
    rules: &[&R189, &R795, &R2039] }];
static S2041: Slot = Slot::new(".mode", "LoadMode", false, false, &[".tile"]);
const W2042: &[&str] = &[".global_address", ".rank", ".box_dim", ".global_dim", ".global_stride",
    ".element_stride", ".elemtype", ".interleave_layout", ".swizzle_mode", ".swizzle_atomicity",
    ".fill_mode"];
static S2043: Slot = Slot::new(".field", "TensorMapField", false, false, W2042);
const W2044: &[&str] = &[".alloc_small", ".alloc_large", ".alloc_same"];
static S2045: Slot = Slot::new(".allocation_class", "AllocationClass", true, false, W2044);
static S2046: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global",
    ".shared::cta"]);
static S2047: Slot = Slot::new(".b1024", "", false, false, &[".b1024"]);
const V2048: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 4, 1)], selectors: "", space: "" };
const W2049: &[&str] = &[".box_dim", ".global_dim", ".global_stride", ".element_stride"];
const C2050: Cond = Cond::Slot(".field", W2049);
static O2051: Operand = Operand { name: "ordinal", optional: false, when: C2050, shape: Value(V2048)
    };
const W2052: &[&str] = &[".elemtype", ".interleave_layout", ".swizzle_mode", ".swizzle_atomicity",
    ".fill_mode"];
const C2053: Cond = Cond::Slot(".field", W2052);
static O2054: Operand = Operand { name: "value", optional: false, when: Not(&C2053), shape:
    Value(V3) };
const V2055: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 15, 1)], selectors: "", space: "" };
static O2056: Operand = Operand { name: "value", optional: false, when: Word(".elemtype"), shape:
    Value(V2055) };
const V2057: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 2, 1)], selectors: "", space: "" };
static O2058: Operand = Operand { name: "value", optional: false, when: Word(".interleave_layout"),
    shape: Value(V2057) };
const V2059: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 4, 1)], selectors: "", space: "" };
static O2060: Operand = Operand { name: "value", optional: false, when: Word(".swizzle_mode"),
    shape: Value(V2059) };
const V2061: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 3, 1)], selectors: "", space: "" };
static O2062: Operand = Operand { name: "value", optional: false, when: Word(".swizzle_atomicity"),
    shape: Value(V2061) };
const V2063: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2064: Operand = Operand { name: "value", optional: false, when: Word(".fill_mode"), shape:
    Value(V2063) };
const C2065: Cond = All(&[C253, C1122]);
static R2066: Rule = Rule { when: All(&[]), needs: C2065 };
const C2067: Cond = Any(&[Word(".global_address"), Word(".global_stride")]);
static R2068: Rule = Rule { when: C2067, needs: Word(".b64") };
static R2069: Rule = Rule { when: Word(".b64"), needs: C2067 };
const C2070: Cond = Cond::Slot(".allocation_class", &[]);
const C2071: Cond = All(&[Word(".global_address"), C395]);
static R2072: Rule = Rule { when: C2070, needs: C2071 };
static R2073: Rule = Rule { when: Word(".swizzle_atomicity"), needs: C720 };
const C2074: Cond = Cond::Operand("value", Test::In(&[Span(13, 15, 1)]));
const C2075: Cond = All(&[Word(".elemtype"), C2074]);
const C2076: Cond = All(&[C688, C384]);
static R2077: Rule = Rule { when: C2075, needs: C2076 };
const C2078: Cond = Cond::Operand("value", Test::In(&[Span(4, 4, 1)]));
const C2079: Cond = All(&[Word(".swizzle_mode"), C2078]);
const C2080: Cond = Any(&[C87, C689]);
const C2081: Cond = All(&[C1060, C2080]);
static R2082: Rule = Rule { when: C2079, needs: C2081 };
static F2083: &[Form] = &[Form { attached: 0, slots: &[&S2041, &S2043, &S2045, &S2046, &S2047,
    &S178], operands: &[&O2037, &O2051, &O2054, &O2056, &O2058, &O2060, &O2062, &O2064], rules:
    &[&R189, &R2066, &R2068, &R2069, &R2072, &R2073, &R2077, &R2082] }];
const W2084: &[&str] = &[".finite", ".infinite", ".number", ".notanumber", ".normal", ".subnormal"];
static S2085: Slot = Slot::new(".class", "FloatClass", false, false, W2084);
static F2086: &[Form] = &[Form { attached: 0, slots: &[&S2085, &S389], operands: &[&O822, &O4],
    rules: &[&R290] }];
const W2087: &[&str] = &[".1d", ".2d", ".3d", ".a1d", ".a2d", ".cube", ".acube", ".2dms", ".a2dms"];
static S2088: Slot = Slot::new(".geometry", "Geometry", false, false, W2087);
const W2089: &[&str] = &[".u32", ".s32", ".f16", ".f16x2", ".f32"];
static S2090: Slot = Slot::new(".dtype", "ScalarType", false, false, W2089);
const V2091: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O2092: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2091) };
static O2093: Operand = Operand { name: "p", optional: true, when: All(&[]), shape: Value(V104) };
static O2094: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O2092,
    &O2093]) };
static O2095: Operand = Operand { name: "texture", optional: false, when: All(&[]), shape:
    Value(V1800) };
static O2096: Operand = Operand { name: "sampler", optional: true, when: All(&[]), shape:
    Value(V1800) };
const V2097: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O2098: Operand = Operand { name: "coordinates", optional: false, when: Word(".1d"), shape:
    Value(V2097) };
const V2099: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O2100: Operand = Operand { name: "coordinates", optional: false, when: Word(".2d"), shape:
    Value(V2099) };
const V2101: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C2102: Cond = Any(&[Word(".3d"), Word(".cube")]);
static O2103: Operand = Operand { name: "coordinates", optional: false, when: C2102, shape:
    Value(V2101) };
const V2104: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O2105: Operand = Operand { name: "coordinates", optional: false, when: Word(".a1d"), shape:
    Value(V2104) };
const C2106: Cond = Any(&[Word(".a2d"), Word(".acube"), Word(".2dms"), Word(".a2dms")]);
static O2107: Operand = Operand { name: "coordinates", optional: false, when: C2106, shape:
    Value(V1417) };
static O2108: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2095, &O2096, &O2098, &O2100, &O2103, &O2105, &O2107]) };
const V2109: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
const C2110: Cond = Any(&[Word(".1d"), Word(".a1d")]);
static O2111: Operand = Operand { name: "offset", optional: true, when: C2110, shape: Value(V2109)
    };
const C2112: Cond = Any(&[Word(".2d"), Word(".a2d"), Word(".2dms"), Word(".a2dms")]);
static O2113: Operand = Operand { name: "offset", optional: true, when: C2112, shape: Value(V1805)
    };
static O2114: Operand = Operand { name: "offset", optional: true, when: Word(".3d"), shape:
    Value(V1808) };
const C2115: Cond = Not(&Word(".3d"));
const C2116: Cond = All(&[C1291, C2115]);
static O2117: Operand = Operand { name: "depth_compare", optional: true, when: C2116, shape:
    Value(V589) };
const C2118: Cond = Cond::Operand("texture", Test::Is(Kinds(1)));
static R2119: Rule = Rule { when: C2118, needs: C1816 };
const C2120: Cond = Cond::Operand("sampler", Test::Present);
static R2121: Rule = Rule { when: C2120, needs: C632 };
static R2122: Rule = Rule { when: Word(".uni"), needs: C1156 };
const C2123: Cond = Cond::Operand("texture", Test::Present);
const C2124: Cond = Cond::Operand("sampler", Test::Is(Kinds(1)));
const C2125: Cond = Any(&[C2118, C2124]);
const C2126: Cond = All(&[C2123, C2120, C2125]);
static R2127: Rule = Rule { when: C2126, needs: All(&[C49, C22]) };
const C2128: Cond = Cond::Operand("offset", Test::Present);
const C2129: Cond = Cond::Operand("depth_compare", Test::Present);
const C2130: Cond = Any(&[C2128, C2129]);
static R2131: Rule = Rule { when: C2130, needs: All(&[C49, C22]) };
static R2132: Rule = Rule { when: Word(".f16x2"), needs: Word(".v2") };
static R2133: Rule = Rule { when: Word(".v2"), needs: Word(".f16x2") };
const C2134: Cond = Any(&[Word(".cube"), Word(".acube")]);
const C2135: Cond = All(&[C1291, C1152]);
static R2136: Rule = Rule { when: C2134, needs: C2135 };
const C2137: Cond = Any(&[Word(".2dms"), Word(".a2dms")]);
const C2138: Cond = Cond::Slot(".ctype", &[".s32"]);
const C2139: Cond = All(&[C2138, C1156, C22]);
static R2140: Rule = Rule { when: C2137, needs: C2139 };
const C2141: Cond = Since(Version::new(2, 3));
static R2142: Rule = Rule { when: C1857, needs: C2141 };
static R2143: Rule = Rule { when: Word(".acube"), needs: C50 };
const C2144: Cond = Any(&[Word(".f16"), Word(".f16x2")]);
static R2145: Rule = Rule { when: C2144, needs: All(&[C62, C11]) };
const C2146: Cond = Cond::Operand("p", Test::Present);
const C2147: Cond = All(&[C658, C198]);
static R2148: Rule = Rule { when: C2146, needs: C2147 };
static S2149: Slot = Slot::new(".geometry", "Geometry", false, false, &[".1d", ".2d", ".3d"]);
const V2150: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2151: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2150) };
const V2152: Value = Value { role: In, kinds: Kinds(0x100), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O2153: Operand = Operand { name: "texture", optional: false, when: All(&[]), shape:
    Value(V2152) };
const V2154: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(0), Int(4)], spans: &[], selectors: "", space: "" };
static O2155: Operand = Operand { name: "coordinates", optional: false, when: All(&[]), shape:
    Value(V2154) };
static R2156: Rule = Rule { when: All(&[]), needs: Not(&C45) };
static F2157: &[Form] = &[Form { attached: 0, slots: &[&S2088, &S264, &S2090, &S1696, &S328],
    operands: &[&O2094, &O2108, &O2111, &O2113, &O2114, &O2117], rules: &[&R2119, &R2121, &R2122,
    &R2127, &R2131, &R2132, &R2133, &R2136, &R2140, &R2142, &R2143, &R2145, &R2148] }, Form {
    attached: 0, slots: &[&S2149, &S368, &S1610, &S1696], operands: &[&O2151, &O2153, &O2155],
    rules: &[&R2119, &R2156] }];
static R2158: Rule = Rule { when: All(&[]), needs: C1816 };
static F2159: &[Form] = &[Form { attached: 0, slots: &[&S2088, &S264, &S2090, &S1696, &S328],
    operands: &[&O2094, &O2108, &O2111, &O2113, &O2114, &O2117], rules: &[&R2119, &R2121, &R2122,
    &R2127, &R2131, &R2132, &R2133, &R2136, &R2140, &R2142, &R2143, &R2145, &R2158, &R2148] }];
const W2160: &[&str] = &[".1d", ".2d", ".3d", ".a1d", ".a2d", ".cube", ".acube"];
static S2161: Slot = Slot::new(".geometry", "Geometry", false, false, W2160);
const C2162: Cond = Any(&[Word(".a2d"), Word(".acube")]);
static O2163: Operand = Operand { name: "coordinates", optional: false, when: C2162, shape:
    Value(V1417) };
static O2164: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2095, &O2096, &O2098, &O2100, &O2103, &O2105, &O2163]) };
const C2165: Cond = Any(&[Word(".2d"), Word(".a2d")]);
const V2166: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f32")], lengths:
    &[If(&C2110, &Int(1), &If(&C2165, &Int(2), &Int(4)))], spans: &[], selectors: "", space: "" };
static O2167: Operand = Operand { name: "dpdx", optional: false, when: All(&[]), shape: Value(V2166)
    };
static O2168: Operand = Operand { name: "dpdy", optional: false, when: All(&[]), shape: Value(V2166)
    };
static O2169: Operand = Operand { name: "offset", optional: true, when: C2165, shape: Value(V1805)
    };
static R2170: Rule = Rule { when: C2134, needs: C49 };
static F2171: &[Form] = &[Form { attached: 0, slots: &[&S2161, &S264, &S2090, &S1696, &S328],
    operands: &[&O2094, &O2164, &O2167, &O2168, &O2111, &O2169, &O2114, &O2117], rules: &[&R2119,
    &R2121, &R2122, &R2127, &R2131, &R2132, &R2133, &R2136, &R2142, &R2143, &R2145, &R2158, &R2148,
    &R2170] }];
const V2172: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Slot(".ctype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O2173: Operand = Operand { name: "lod", optional: false, when: All(&[]), shape: Value(V2172)
    };
static F2174: &[Form] = &[Form { attached: 0, slots: &[&S2161, &S264, &S2090, &S1696, &S328],
    operands: &[&O2094, &O2164, &O2173, &O2111, &O2169, &O2114, &O2117], rules: &[&R2119, &R2121,
    &R2122, &R2127, &R2131, &R2132, &R2133, &R2136, &R2142, &R2143, &R2145, &R2158, &R2148] }];
static S2175: Slot = Slot::new(".channel", "Channel", false, false, &[".r", ".g", ".b", ".a"]);
static S2176: Slot = Slot::new(".geometry", "Geometry", false, false, &[".2d", ".a2d", ".cube",
    ".acube"]);
static O2177: Operand = Operand { name: "coordinates", optional: false, when: Word(".cube"), shape:
    Value(V2101) };
static O2178: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2095, &O2096, &O2100, &O2177, &O2163]) };
static O2179: Operand = Operand { name: "depth_compare", optional: true, when: C1291, shape:
    Value(V589) };
const C2180: Cond = Since(Version::new(2, 2));
const C2181: Cond = All(&[C2180, C50]);
static R2182: Rule = Rule { when: All(&[]), needs: C2181 };
const C2183: Cond = Any(&[Word(".a2d"), Word(".cube"), Word(".acube")]);
static R2184: Rule = Rule { when: C2183, needs: All(&[C49, C22]) };
static F2185: &[Form] = &[Form { attached: 0, slots: &[&S2175, &S2176, &S368, &S1610, &S1334,
    &S328], operands: &[&O2094, &O2178, &O2169, &O2179], rules: &[&R2119, &R2121, &R2122, &R2127,
    &R2131, &R2182, &R2184, &R2148] }];
const V2186: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    4095, 1)], selectors: "", space: "" };
static O2187: Operand = Operand { name: "id", optional: false, when: All(&[]), shape: Value(V2186)
    };
const C2188: Cond = All(&[C395, C32]);
static R2189: Rule = Rule { when: All(&[]), needs: C2188 };
static O2190: Operand = Operand { name: "payload", optional: false, when: All(&[]), shape: Value(V3)
    };
static F2191: &[Form] = &[Form { attached: 0, slots: &[], operands: &[&O2187], rules: &[&R2189] },
    Form { attached: 0, slots: &[&S178], operands: &[&O2187, &O2190], rules: &[&R2189] }];
const W2192: &[&str] = &[".width", ".height", ".depth", ".channel_data_type", ".channel_order",
    ".normalized_coords", ".array_size", ".num_mipmap_levels", ".num_samples", ".memory_layout",
    ".force_unnormalized_coords", ".filter_mode", ".addr_mode_0", ".addr_mode_1", ".addr_mode_2"];
static S2193: Slot = Slot::new(".query", "ImageQuery", false, false, W2192);
const C2194: Cond = Not(&Word(".force_unnormalized_coords"));
static O2195: Operand = Operand { name: "", optional: false, when: C2194, shape: Brackets(&[&O2095])
    };
static O2196: Operand = Operand { name: "sampler", optional: false, when: All(&[]), shape:
    Value(V1800) };
static O2197: Operand = Operand { name: "", optional: false, when:
    Word(".force_unnormalized_coords"), shape: Brackets(&[&O2196]) };
static R2198: Rule = Rule { when: Word(".force_unnormalized_coords"), needs: C2180 };
const C2199: Cond = Any(&[Word(".array_size"), Word(".num_mipmap_levels"), Word(".num_samples")]);
static R2200: Rule = Rule { when: C2199, needs: C1828 };
static R2201: Rule = Rule { when: Word(".num_mipmap_levels"), needs: C50 };
static R2202: Rule = Rule { when: Word(".num_samples"), needs: C22 };
static F2203: &[Form] = &[Form { attached: 0, slots: &[&S2193, &S18], operands: &[&O20, &O2195,
    &O2197], rules: &[&R2119, &R2121, &R2127, &R1818, &R1827, &R2198, &R2200, &R2201, &R2202,
    &R1830] }];
static S2204: Slot = Slot::new(".query", "ImageQuery", false, false, &[".width", ".height",
    ".depth"]);
static O2205: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2095]) };
const V2206: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O2207: Operand = Operand { name: "lod", optional: false, when: All(&[]), shape: Value(V2206)
    };
static R2208: Rule = Rule { when: All(&[]), needs: All(&[C49, C22]) };
static F2209: &[Form] = &[Form { attached: 0, slots: &[&S2204, &S18], operands: &[&O20, &O2205,
    &O2207], rules: &[&R2119, &R2208] }];
static S2210: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u32", ".s32"]);
static S2211: Slot = Slot::new(".operation", "Operation", true, false, &[".add", ".min", ".max"]);
const V2212: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2213: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2212) };
const V2214: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2215: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2214) };
const V2216: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2217: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2216) };
static O2218: Operand = Operand { name: "c", optional: true, when: All(&[]), shape: Value(V300) };
const C2219: Cond = Cond::Operand("d", Test::Is(Kinds(131072)));
const C2220: Cond = Any(&[C1615, C2219]);
const C2221: Cond = Cond::Operand("c", Test::Present);
static R2222: Rule = Rule { when: C2220, needs: C2221 };
static R2223: Rule = Rule { when: C1615, needs: Not(&C2219) };
static F2224: &[Form] = &[Form { attached: 0, slots: &[&S2210, &S812, &S813, &S27, &S2211],
    operands: &[&O2213, &O2215, &O2217, &O2218], rules: &[&R290, &R2222, &R2223] }];
static S2225: Slot = Slot::new(".operation", "Operation", true, false, &[".add"]);
const V2226: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "h[01] h10", space: "" };
static O2227: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2226) };
const V2228: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "h[0-3][0-3]", space: "" };
static O2229: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2228) };
const V2230: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "h[0-3][0-3]", space: "" };
static O2231: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2230) };
static O2232: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V845) };
const C2233: Cond = Not(&Word(".add"));
static R2234: Rule = Rule { when: Word(".sat"), needs: C2233 };
static F2235: &[Form] = &[Form { attached: 0, slots: &[&S2210, &S812, &S813, &S27, &S2225],
    operands: &[&O2227, &O2229, &O2231, &O2232], rules: &[&R1688, &R2234] }];
const V2236: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "b[0-3] b10 b2[01] b3[0-2] b210 b310 b32[01] b3210", space:
    "" };
static O2237: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2236) };
const V2238: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "b[0-7][0-7][0-7][0-7]", space: "" };
static O2239: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2238) };
const V2240: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "b[0-7][0-7][0-7][0-7]", space: "" };
static O2241: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2240) };
static F2242: &[Form] = &[Form { attached: 0, slots: &[&S2210, &S812, &S813, &S27, &S2225],
    operands: &[&O2237, &O2239, &O2241, &O2232], rules: &[&R1688, &R2234] }];
static S2243: Slot = Slot::new(".po", "", true, false, &[".po"]);
static S2244: Slot = Slot::new(".scale", "VideoScale", true, false, &[".shr7", ".shr15"]);
const V2245: Value = Value { role: In, kinds: Kinds(0x2003), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2246: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2245) };
const V2247: Value = Value { role: In, kinds: Kinds(0x2003), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2248: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2247) };
const V2249: Value = Value { role: In, kinds: Kinds(0x2003), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O2250: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V2249) };
const C2251: Cond = Cond::Operand("c", Test::Is(Kinds(8192)));
const C2252: Cond = Any(&[Word(".po"), C2251]);
const C2253: Cond = Cond::Operand("a", Test::Is(Kinds(8192)));
const C2254: Cond = Cond::Operand("b", Test::Is(Kinds(8192)));
const C2255: Cond = All(&[C2253, C2254]);
const C2256: Cond = All(&[Not(&C2253), Not(&C2254)]);
const C2257: Cond = Any(&[C2255, C2256]);
static R2258: Rule = Rule { when: C2252, needs: C2257 };
static R2259: Rule = Rule { when: Word(".po"), needs: Not(&C2251) };
static F2260: &[Form] = &[Form { attached: 0, slots: &[&S2210, &S812, &S813, &S2243, &S27, &S2244],
    operands: &[&O708, &O2246, &O2248, &O2250], rules: &[&R290, &R2258, &R2259] }];
static S2261: Slot = Slot::new(".sync", "", true, true, &[".sync"]);
static S2262: Slot = Slot::new(".mode", "VoteMode", false, false, &[".all", ".any", ".uni"]);
static O2263: Operand = Operand { name: "membermask", optional: false, when: Word(".sync"), shape:
    Value(V300) };
static R2264: Rule = Rule { when: All(&[]), needs: C211 };
static R2265: Rule = Rule { when: Word(".sync"), needs: C302 };
const C2266: Cond = Not(&Word(".sync"));
static R2267: Rule = Rule { when: C2266, needs: C1689 };
static S2268: Slot = Slot::new(".mode", "VoteMode", false, false, &[".ballot"]);
static F2269: &[Form] = &[Form { attached: 0, slots: &[&S2261, &S2262, &S103], operands: &[&O105,
    &O107, &O2263], rules: &[&R2264, &R2265, &R2267] }, Form { attached: 0, slots: &[&S2261, &S2268,
    &S18], operands: &[&O20, &O107, &O2263], rules: &[&R2264, &R2265, &R2267, &R290] }];
const W2270: &[&str] = &[".eq", ".ne", ".lt", ".le", ".gt", ".ge"];
static S2271: Slot = Slot::new(".comparison", "Comparison", false, false, W2270);
static F2272: &[Form] = &[Form { attached: 0, slots: &[&S812, &S813, &S2271, &S2211], operands:
    &[&O2213, &O2215, &O2217, &O2218], rules: &[&R290, &R2222, &R2223] }];
static F2273: &[Form] = &[Form { attached: 0, slots: &[&S812, &S813, &S2271, &S2225], operands:
    &[&O2227, &O2229, &O2231, &O2232], rules: &[&R1688] }];
static F2274: &[Form] = &[Form { attached: 0, slots: &[&S812, &S813, &S2271, &S2225], operands:
    &[&O2237, &O2239, &O2241, &O2232], rules: &[&R1688] }];
static S2275: Slot = Slot::new(".btype", "ScalarType", false, false, &[".u32"]);
static F2276: &[Form] = &[Form { attached: 0, slots: &[&S2210, &S812, &S2275, &S27, &S321, &S2211],
    operands: &[&O2213, &O2215, &O2217, &O2218], rules: &[&R290, &R2222, &R2223] }];
const C2277: Cond = All(&[C37, C476]);
static R2278: Rule = Rule { when: All(&[]), needs: C2277 };
static F2279: &[Form] = &[Form { attached: 0, slots: &[&S281, &S305], operands: &[], rules:
    &[&R2278] }];
const W2280: &[&str] = &[".m64n8k16", ".m64n16k16", ".m64n24k16", ".m64n32k16", ".m64n40k16",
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
static S2281: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2280);
static S2282: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f16", ".bf16"]);
const V2283: Value = Value { role: InOut, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Digits(".shape", "n"), '/', &Int(4))], spans: &[], selectors: "", space: ""
    };
static O2284: Operand = Operand { name: "d", optional: false, when: C1280, shape: Value(V2283) };
const V2285: Value = Value { role: InOut, kinds: Kinds(0x801), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Binary(&Digits(".shape", "n"), '/', &Int(2))], spans: &[], selectors: "", space: ""
    };
static O2286: Operand = Operand { name: "d", optional: false, when: Not(&C1280), shape: Value(V2285)
    };
static O2287: Operand = Operand { name: "metadata", optional: false, when: Word(".sp"), shape:
    Value(V1314) };
const V2288: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2289: Operand = Operand { name: "selector", optional: false, when: Word(".sp"), shape:
    Value(V2288) };
const V2290: Value = Value { role: In, kinds: Kinds(0x1003), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2291: Operand = Operand { name: "scale_d", optional: false, when: All(&[]), shape:
    Value(V2290) };
const V2292: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".s32")], lengths:
    &[], spans: &[Span(-1, -1, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2293: Operand = Operand { name: "scale_a", optional: false, when: All(&[]), shape:
    Value(V2292) };
static O2294: Operand = Operand { name: "scale_b", optional: false, when: All(&[]), shape:
    Value(V2292) };
static O2295: Operand = Operand { name: "transpose_a", optional: false, when: All(&[]), shape:
    Value(V2288) };
static O2296: Operand = Operand { name: "transpose_b", optional: false, when: All(&[]), shape:
    Value(V2288) };
static R2297: Rule = Rule { when: Word(".sp"), needs: C1077 };
const C2298: Cond = Cond::Slot(".atype", &[".f16", ".bf16"]);
const C2299: Cond = AtMost(&Digits(".shape", "k"), &Int(32));
const C2300: Cond = AtMost(&Int(32), &Digits(".shape", "k"));
const C2301: Cond = All(&[Word(".sp"), C2299, C2300]);
const C2302: Cond = AtMost(&Digits(".shape", "k"), &Int(16));
const C2303: Cond = AtMost(&Int(16), &Digits(".shape", "k"));
const C2304: Cond = All(&[C1974, C2302, C2303]);
const C2305: Cond = Any(&[C2301, C2304]);
static R2306: Rule = Rule { when: C2298, needs: C2305 };
static R2307: Rule = Rule { when: C2298, needs: Same(".atype", ".btype") };
static R2308: Rule = Rule { when: Word(".bf16"), needs: Word(".f32") };
const C2309: Cond = Cond::Slot(".atype", &[".f16"]);
static O2310: Operand = Operand { name: "a", optional: false, when: C2309, shape: Value(V1287) };
const V2311: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2312: Operand = Operand { name: "a", optional: false, when: Word(".bf16"), shape:
    Value(V2311) };
const W2313: &[&str] = &[".m64n8k8", ".m64n16k8", ".m64n24k8", ".m64n32k8", ".m64n40k8",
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
static S2314: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2313);
static O2315: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2285) };
const C2316: Cond = Cond::Slot(".atype", &[".tf32"]);
const C2317: Cond = All(&[Word(".sp"), C2302, C2303]);
const C2318: Cond = AtMost(&Digits(".shape", "k"), &Int(8));
const C2319: Cond = AtMost(&Int(8), &Digits(".shape", "k"));
const C2320: Cond = All(&[C1974, C2318, C2319]);
const C2321: Cond = Any(&[C2317, C2320]);
static R2322: Rule = Rule { when: C2316, needs: C2321 };
const V2323: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2324: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2323) };
const W2325: &[&str] = &[".m64n8k32", ".m64n16k32", ".m64n24k32", ".m64n32k32", ".m64n40k32",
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
static S2326: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2325);
static S2327: Slot = Slot::new(".atype", "ScalarType", false, false, &[".e4m3", ".e5m2"]);
static S2328: Slot = Slot::new(".btype", "ScalarType", false, false, &[".e4m3", ".e5m2"]);
const C2329: Cond = Cond::Slot(".atype", &[".e4m3", ".e5m2", ".s8", ".u8"]);
const C2330: Cond = AtMost(&Digits(".shape", "k"), &Int(64));
const C2331: Cond = AtMost(&Int(64), &Digits(".shape", "k"));
const C2332: Cond = All(&[Word(".sp"), C2330, C2331]);
const C2333: Cond = All(&[C1974, C2299, C2300]);
const C2334: Cond = Any(&[C2332, C2333]);
static R2335: Rule = Rule { when: C2329, needs: C2334 };
const C2336: Cond = All(&[Word(".sp"), C2329]);
static R2337: Rule = Rule { when: C2336, needs: C1394 };
const V2338: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".e4m3x4")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2339: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2338) };
const W2340: &[&str] = &[".m64n8k32", ".m64n16k32", ".m64n24k32", ".m64n32k32", ".m64n48k32",
    ".m64n64k32", ".m64n80k32", ".m64n96k32", ".m64n112k32", ".m64n128k32", ".m64n144k32",
    ".m64n160k32", ".m64n176k32", ".m64n192k32", ".m64n208k32", ".m64n224k32", ".m64n240k32",
    ".m64n256k32", ".m64n8k64", ".m64n16k64", ".m64n24k64", ".m64n32k64", ".m64n48k64",
    ".m64n64k64", ".m64n80k64", ".m64n96k64", ".m64n112k64", ".m64n128k64", ".m64n144k64",
    ".m64n160k64", ".m64n176k64", ".m64n192k64", ".m64n208k64", ".m64n224k64", ".m64n240k64",
    ".m64n256k64"];
static S2341: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2340);
const C2342: Cond = All(&[Word(".s8"), Word(".u8")]);
static R2343: Rule = Rule { when: C2342, needs: C257 };
const W2344: &[&str] = &[".m64n8k256", ".m64n16k256", ".m64n24k256", ".m64n32k256", ".m64n48k256",
    ".m64n64k256", ".m64n80k256", ".m64n96k256", ".m64n112k256", ".m64n128k256", ".m64n144k256",
    ".m64n160k256", ".m64n176k256", ".m64n192k256", ".m64n208k256", ".m64n224k256", ".m64n240k256",
    ".m64n256k256"];
static S2345: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2344);
static S2346: Slot = Slot::new(".bit_operation", "Operation", false, false, &[".and"]);
static F2347: &[Form] = &[Form { attached: 0, slots: &[&S1947, &S281, &S305, &S2281, &S1275, &S66,
    &S2282], operands: &[&O2284, &O2286, &O1957, &O1958, &O2287, &O2289, &O2291, &O2293, &O2294,
    &O2295, &O2296], rules: &[&R2278, &R2297, &R2306, &R2307, &R2308] }, Form { attached: 0, slots:
    &[&S1947, &S281, &S305, &S2281, &S1275, &S66, &S2282], operands: &[&O2284, &O2286, &O2310,
    &O2312, &O1958, &O2287, &O2289, &O2291, &O2293, &O2294, &O2296], rules: &[&R2278, &R2297,
    &R2306, &R2307, &R2308] }, Form { attached: 0, slots: &[&S1947, &S281, &S305, &S2314, &S1331,
    &S1348, &S1349], operands: &[&O2315, &O1957, &O1958, &O2287, &O2289, &O2291, &O2293, &O2294],
    rules: &[&R2278, &R2297, &R2322] }, Form { attached: 0, slots: &[&S1947, &S281, &S305, &S2314,
    &S1331, &S1348, &S1349], operands: &[&O2315, &O2324, &O1958, &O2287, &O2289, &O2291, &O2293,
    &O2294], rules: &[&R2278, &R2297, &R2322] }, Form { attached: 0, slots: &[&S1947, &S281, &S305,
    &S2326, &S1275, &S2327, &S2328], operands: &[&O2284, &O2286, &O1957, &O1958, &O2287, &O2289,
    &O2291, &O2293, &O2294], rules: &[&R2278, &R2297, &R2335, &R2337] }, Form { attached: 0, slots:
    &[&S1947, &S281, &S305, &S2326, &S1275, &S2327, &S2328], operands: &[&O2284, &O2286, &O2339,
    &O1958, &O2287, &O2289, &O2291, &O2293, &O2294], rules: &[&R2278, &R2297, &R2335, &R2337] },
    Form { attached: 0, slots: &[&S1947, &S281, &S305, &S2341, &S81, &S1433, &S1434, &S1435],
    operands: &[&O2315, &O1957, &O1958, &O2287, &O2289, &O2291], rules: &[&R2278, &R2297, &R2335,
    &R2343, &R2337] }, Form { attached: 0, slots: &[&S1947, &S281, &S305, &S2341, &S81, &S1433,
    &S1434, &S1435], operands: &[&O2315, &O1418, &O1958, &O2287, &O2289, &O2291], rules: &[&R2278,
    &R2297, &R2335, &R2343, &R2337] }, Form { attached: 0, slots: &[&S281, &S305, &S2345, &S1433,
    &S1458, &S1459, &S2346, &S294], operands: &[&O2315, &O1957, &O1958, &O2291], rules: &[&R2278] },
    Form { attached: 0, slots: &[&S281, &S305, &S2345, &S1433, &S1458, &S1459, &S2346, &S294],
    operands: &[&O2315, &O1418, &O1958, &O2291], rules: &[&R2278] }];
const V2348: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 2147483647, 1)], selectors: "", space: "" };
static O2349: Operand = Operand { name: "pending", optional: false, when: All(&[]), shape:
    Value(V2348) };
static F2350: &[Form] = &[Form { attached: 0, slots: &[&S281, &S305], operands: &[&O2349], rules:
    &[&R2278] }];
static S2351: Slot = Slot::new(".layout", "MatrixLayout", false, false, &[".row", ".col"]);
const W2352: &[&str] = &[".m16n16k16", ".m8n32k16", ".m32n8k16", ".m16n16k8", ".m8n8k4", ".m8n8k32",
    ".m8n8k128"];
static S2353: Slot = Slot::new(".shape", "MatrixShape", false, false, W2352);
static S2354: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global", ".shared",
    ".shared::cta"]);
const W2355: &[&str] = &[".f16", ".bf16", ".tf32", ".f64", ".s8", ".u8", ".s4", ".u4", ".b1"];
static S2356: Slot = Slot::new(".type", "ScalarType", false, false, W2355);
const V2357: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
static O2358: Operand = Operand { name: "r", optional: false, when: Word(".f16"), shape:
    Value(V2357) };
const V2359: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".f64")],
    lengths: &[Int(1)], spans: &[], selectors: "", space: "" };
static O2360: Operand = Operand { name: "r", optional: false, when: Word(".f64"), shape:
    Value(V2359) };
const V2361: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
const C2362: Cond = Any(&[Word(".bf16"), Word(".tf32")]);
static O2363: Operand = Operand { name: "r", optional: false, when: C2362, shape: Value(V2361) };
const V2364: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
const C2365: Cond = Cond::Slot(".type", &[".s8", ".u8", ".s4", ".u4", ".b1"]);
static O2366: Operand = Operand { name: "r", optional: false, when: C2365, shape: Value(V2364) };
static O2367: Operand = Operand { name: "stride", optional: true, when: All(&[]), shape: Value(V300)
    };
static R2368: Rule = Rule { when: All(&[]), needs: C193 };
static R2369: Rule = Rule { when: C244, needs: Word(".aligned") };
static R2370: Rule = Rule { when: Word(".aligned"), needs: C244 };
const C2371: Cond = Any(&[Word(".m8n32k16"), Word(".m32n8k16")]);
const C2372: Cond = Since(Version::new(6, 1));
static R2373: Rule = Rule { when: C2371, needs: C2372 };
const C2374: Cond = Any(&[Word(".s8"), Word(".u8")]);
const C2375: Cond = All(&[C244, C777]);
static R2376: Rule = Rule { when: C2374, needs: C2375 };
const C2377: Cond = Any(&[Word(".m8n8k32"), Word(".m8n8k128")]);
static R2378: Rule = Rule { when: C2377, needs: C788 };
const C2379: Cond = Any(&[Word(".bf16"), Word(".m16n16k8"), Word(".m8n8k4")]);
static R2380: Rule = Rule { when: C2379, needs: All(&[C14, C15]) };
const C2381: Cond = Any(&[Word(".f16"), Word(".bf16"), Word(".s8"), Word(".u8")]);
const W2382: &[&str] = &[".m16n16k16", ".m8n32k16", ".m32n8k16"];
const C2383: Cond = Cond::Slot(".shape", W2382);
static R2384: Rule = Rule { when: C2381, needs: C2383 };
static R2385: Rule = Rule { when: Word(".tf32"), needs: Word(".m16n16k8") };
static R2386: Rule = Rule { when: Word(".f64"), needs: Word(".m8n8k4") };
const C2387: Cond = Any(&[Word(".s4"), Word(".u4")]);
static R2388: Rule = Rule { when: C2387, needs: Word(".m8n8k32") };
static R2389: Rule = Rule { when: Word(".b1"), needs: Word(".m8n8k128") };
const C2390: Cond = Any(&[Word(".s4"), Word(".u4"), Word(".b1")]);
static R2391: Rule = Rule { when: C2390, needs: Word(".row") };
static F2392: &[Form] = &[Form { attached: 0, slots: &[&S281, &S305, &S2351, &S2353, &S2354,
    &S2356], operands: &[&O2358, &O2360, &O2363, &O2366, &O1099, &O2367], rules: &[&R189, &R2368,
    &R2369, &R2370, &R2373, &R2376, &R2378, &R2380, &R2384, &R2385, &R2386, &R2388, &R2389, &R2391]
    }];
const V2393: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2394: Operand = Operand { name: "r", optional: false, when: C2362, shape: Value(V2393) };
const V2395: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2396: Operand = Operand { name: "r", optional: false, when: C2365, shape: Value(V2395) };
static R2397: Rule = Rule { when: C2390, needs: Word(".col") };
static F2398: &[Form] = &[Form { attached: 0, slots: &[&S281, &S305, &S2351, &S2353, &S2354,
    &S2356], operands: &[&O2358, &O2360, &O2394, &O2396, &O1099, &O2367], rules: &[&R189, &R2368,
    &R2369, &R2370, &R2373, &R2376, &R2378, &R2380, &R2384, &R2385, &R2386, &R2388, &R2389, &R2397]
    }];
static S2399: Slot = Slot::new(".type", "ScalarType", false, false, &[".f16", ".f32", ".s32",
    ".f64"]);
static O2400: Operand = Operand { name: "r", optional: false, when: Word(".f16"), shape:
    Value(V1301) };
const V2401: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".type")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
const C2402: Cond = Not(&Word(".f16"));
static O2403: Operand = Operand { name: "r", optional: false, when: C2402, shape: Value(V2401) };
static R2404: Rule = Rule { when: Word(".s32"), needs: C2375 };
const C2405: Cond = Any(&[Word(".m16n16k8"), Word(".m8n8k4")]);
static R2406: Rule = Rule { when: C2405, needs: All(&[C14, C15]) };
static R2407: Rule = Rule { when: Word(".m8n8k4"), needs: Word(".f64") };
static R2408: Rule = Rule { when: Word(".m16n16k8"), needs: Word(".f32") };
static R2409: Rule = Rule { when: C2377, needs: Word(".s32") };
static F2410: &[Form] = &[Form { attached: 0, slots: &[&S281, &S305, &S2351, &S2353, &S2354,
    &S2399], operands: &[&O2400, &O2403, &O1099, &O2367], rules: &[&R189, &R2368, &R2369, &R2370,
    &R2373, &R2404, &R2378, &R2406, &R2386, &R2407, &R2408, &R2409] }];
static S2411: Slot = Slot::new(".shape", "MatrixShape", false, false, W2382);
const V2412: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
static O2413: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2412) };
static O2414: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2412) };
static R2415: Rule = Rule { when: Word(".satfinite"), needs: Not(&C10) };
const V2416: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2417: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2416) };
const V2418: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2419: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2418) };
const C2420: Cond = Any(&[Word(".s8"), Word(".u8"), Word(".s32")]);
static R2421: Rule = Rule { when: C2420, needs: C2375 };
static R2422: Rule = Rule { when: All(&[]), needs: Same(".atype", ".btype") };
const V2423: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2424: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2423) };
const V2425: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2426: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2425) };
static R2427: Rule = Rule { when: Word(".bf16"), needs: All(&[C14, C15]) };
static S2428: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n16k8"]);
const V2429: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2430: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2429) };
const V2431: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2432: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2431) };
static R2433: Rule = Rule { when: Word(".m16n16k8"), needs: All(&[C14, C15]) };
const V2434: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f64")], lengths:
    &[Int(1)], spans: &[], selectors: "", space: "" };
static O2435: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2434) };
static O2436: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2434) };
static R2437: Rule = Rule { when: Word(".m8n8k4"), needs: All(&[C14, C15]) };
static S2438: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8k32"]);
static R2439: Rule = Rule { when: Word(".m8n8k32"), needs: C788 };
static S2440: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8k128"]);
static R2441: Rule = Rule { when: Word(".m8n8k128"), needs: C788 };
static F2442: &[Form] = &[Form { attached: 0, slots: &[&S281, &S305, &S1273, &S1274, &S2411, &S1275,
    &S1278, &S81], operands: &[&O1302, &O1304, &O2413, &O2414, &O1311, &O1313], rules: &[&R2368,
    &R2369, &R2370, &R2373, &R2415] }, Form { attached: 0, slots: &[&S281, &S305, &S1273, &S1274,
    &S2411, &S1433, &S1434, &S1435, &S1436, &S81], operands: &[&O1335, &O2417, &O2419, &O1344],
    rules: &[&R2368, &R2369, &R2370, &R2373, &R2421, &R2422] }, Form { attached: 0, slots: &[&S281,
    &S305, &S1273, &S1274, &S2411, &S1331, &S1332, &S1333, &S1334], operands: &[&O1335, &O2424,
    &O2426, &O1344], rules: &[&R2368, &R2369, &R2370, &R2373, &R2427] }, Form { attached: 0, slots:
    &[&S281, &S305, &S1273, &S1274, &S2428, &S1331, &S1348, &S1349, &S1334], operands: &[&O1335,
    &O2430, &O2432, &O1344], rules: &[&R2368, &R2369, &R2370, &R2433] }, Form { attached: 0, slots:
    &[&S281, &S305, &S1273, &S1274, &S1272, &S1358, &S1359, &S1360, &S1361, &S52], operands:
    &[&O1335, &O2435, &O2436, &O1344], rules: &[&R2368, &R2369, &R2370, &R2437] }, Form { attached:
    0, slots: &[&S281, &S305, &S1299, &S1300, &S2438, &S1433, &S1448, &S1449, &S1436, &S81],
    operands: &[&O1335, &O2417, &O2419, &O1344], rules: &[&R2368, &R2369, &R2370, &R2404, &R2439,
    &R2422] }, Form { attached: 0, slots: &[&S281, &S305, &S1299, &S1300, &S2440, &S1433, &S1458,
    &S1459, &S1436, &S1460, &S294], operands: &[&O1335, &O2417, &O2419, &O1344], rules: &[&R2368,
    &R2369, &R2370, &R2404, &R2441, &R1463] }];
static O2443: Operand = Operand { name: "r", optional: false, when: Word(".f16"), shape:
    Value(V1310) };
const V2444: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".type")], lengths:
    &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))], spans:
    &[], selectors: "", space: "" };
static O2445: Operand = Operand { name: "r", optional: false, when: C2402, shape: Value(V2444) };
static F2446: &[Form] = &[Form { attached: 0, slots: &[&S281, &S305, &S2351, &S2353, &S2354,
    &S2399], operands: &[&O1099, &O2443, &O2445, &O2367], rules: &[&R189, &R2368, &R2369, &R2370,
    &R2373, &R2404, &R2378, &R2406, &R2386, &R2407, &R2408, &R2409] }];
const C2447: Cond = All(&[C197, C50]);
const C2448: Cond = All(&[C987, C1135]);
const C2449: Cond = All(&[C218, C22]);
const C2450: Cond = All(&[C324, C15]);
const C2451: Cond = All(&[C1828, C50]);
const C2452: Cond = All(&[C37, C1135]);
}
