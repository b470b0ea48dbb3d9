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
        C1795, summary: "The thread's lane in its warp." },
    Register { name: "%warpid", count: 0, section: "10.4", types: &[".u32"], vector: false, needs:
        C1795, summary: "The warp's present slot in its multiprocessor." },
    Register { name: "%nwarpid", count: 0, section: "10.5", types: &[".u32"], vector: false, needs:
        C207, summary: "The number of warp slots." },
    Register { name: "%ctaid", count: 0, section: "10.6", types: &[".u32", ".u16"], vector: true,
        needs: All(&[]), summary: "The CTA's index in its grid." },
    Register { name: "%nctaid", count: 0, section: "10.7", types: &[".u32", ".u16"], vector: true,
        needs: All(&[]), summary: "The size of the grid, in CTAs." },
    Register { name: "%smid", count: 0, section: "10.8", types: &[".u32"], vector: false, needs:
        C1795, summary: "The multiprocessor that the thread runs on." },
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
        needs: C2456, summary: "The high half of the cycle counter." },
    Register { name: "%clock64", count: 0, section: "10.24", types: &[".u64"], vector: false, needs:
        C207, summary: "The cycle counter." },
    Register { name: "%pm#", count: 4, section: "10.25", types: &[".u32"], vector: false, needs:
        C1795, summary: "A performance counter." },
    Register { name: "%pm4", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1153, summary: "A performance counter." },
    Register { name: "%pm5", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1153, summary: "A performance counter." },
    Register { name: "%pm6", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1153, summary: "A performance counter." },
    Register { name: "%pm7", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1153, summary: "A performance counter." },
    Register { name: "%pm#_64", count: 8, section: "10.26", types: &[".u64"], vector: false, needs:
        C2457, summary: "A 64-bit performance counter." },
    Register { name: "%envreg#", count: 32, section: "10.27", types: &[".b32"], vector: false,
        needs: All(&[]), summary: "A value that the driver sets before the launch." },
    Register { name: "%globaltimer", count: 0, section: "10.28", types: &[".u64"], vector: false,
        needs: C2458, summary: "A timer in nanoseconds." },
    Register { name: "%globaltimer_lo", count: 0, section: "10.28", types: &[".u32"], vector: false,
        needs: C2458, summary: "The low half of `%globaltimer`." },
    Register { name: "%globaltimer_hi", count: 0, section: "10.28", types: &[".u32"], vector: false,
        needs: C2458, summary: "The high half of `%globaltimer`." },
    Register { name: "%reserved_smem_offset_begin", count: 0, section: "10.29", types: &[".b32"],
        vector: false, needs: C2459, summary: "Where the system's part of shared memory starts." },
    Register { name: "%reserved_smem_offset_end", count: 0, section: "10.29", types: &[".b32"],
        vector: false, needs: C2459, summary: "Where the system's part of shared memory ends." },
    Register { name: "%reserved_smem_offset_cap", count: 0, section: "10.29", types: &[".b32"],
        vector: false, needs: C2459, summary: "The size of the system's part of shared memory." },
    Register { name: "%reserved_smem_offset_#", count: 2, section: "10.29", types: &[".b32"],
        vector: false, needs: C2459, summary: "An offset into the system's part of shared memory."
        },
    Register { name: "%total_smem_size", count: 0, section: "10.30", types: &[".u32"], vector:
        false, needs: C2460, summary: "The CTA's shared memory in bytes, without the system's part."
        },
    Register { name: "%aggr_smem_size", count: 0, section: "10.31", types: &[".u32"], vector: false,
        needs: C270, summary: "The CTA's shared memory in bytes, with the system's part." },
    Register { name: "%dynamic_smem_size", count: 0, section: "10.32", types: &[".u32"], vector:
        false, needs: C2460, summary: "The bytes of shared memory that the launch asked for." },
    Register { name: "%current_graph_exec", count: 0, section: "10.33", types: &[".u64"], vector:
        false, needs: C2461, summary: "The device graph that is running, or 0." },
    Register { name: "%perctamemoryoffset", count: 0, section: "10", types: &[".u64"], vector:
        false, needs: All(&[C74, C15]), summary: "Where the CTA's own part of global memory starts."
        },
    Register { name: "%perctamemorysize", count: 0, section: "10", types: &[".u64"], vector: false,
        needs: All(&[C74, C15]), summary: "The size of the CTA's own part of global memory." },
    Register { name: "%locality_domain_id", count: 0, section: "10", types: &[".u32"], vector:
        false, needs: C834, summary: "The locality domain of the multiprocessor." },
    Register { name: "%locality_domain_supplemental_sm", count: 0, section: "10", types: &[".u32"],
        vector: false, needs: C834, summary:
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
    Instruction { name: "brx.idx", sections: "9.7.13.4", forms: F343, summary:
        "Jumps to the label at an index in a list." },
    Instruction { name: "call", sections: "9.7.13.5", forms: F357, summary:
        "Calls a function, by name or through a pointer." },
    Instruction { name: "clmad", sections: "9.7.1.5", forms: F363, summary:
        "Multiplies `a` by `b` without carries, and adds `c` likewise." },
    Instruction { name: "clusterlaunchcontrol.query_cancel", sections: "9.7.14.19", forms: F376,
        summary: "Reads the answer to a request to cancel a cluster." },
    Instruction { name: "clusterlaunchcontrol.try_cancel", sections: "9.7.14.18", forms: F388,
        summary: "Asks to cancel a cluster that has not started yet." },
    Instruction { name: "clz", sections: "9.7.1.16", forms: F389, summary:
        "Counts the leading zero bits." },
    Instruction { name: "cnot", sections: "9.7.8.5", forms: F390, summary:
        "Gives 1 for zero, and 0 for anything else." },
    Instruction { name: "copysign", sections: "9.7.3.2", forms: F392, summary:
        "Gives `b` with the sign of `a`." },
    Instruction { name: "cos", sections: "9.7.3.19", forms: F400, summary: "Gives the cosine." },
    Instruction { name: "cp.async", sections: "9.7.9.26.3.1", forms: F433, summary:
        "Starts a copy of up to 16 bytes from global to shared memory." },
    Instruction { name: "cp.async.bulk", sections: "9.7.9.26.4.1", forms: F493, summary:
        "Starts a copy of a block of bytes between global and shared memory, or to another CTA." },
    Instruction { name: "cp.async.bulk.commit_group", sections: "9.7.9.26.6.1", forms: F494,
        summary: "Closes a group of the bulk operations that the thread has started." },
    Instruction { name: "cp.async.bulk.prefetch", sections: "9.7.9.26.4.3", forms: F503, summary:
        "Starts fetching a block of global memory into the L2 cache." },
    Instruction { name: "cp.async.bulk.prefetch.tensor", sections: "9.7.9.26.5.4", forms: F511,
        summary: "Starts fetching a tile of a tensor into the L2 cache." },
    Instruction { name: "cp.async.bulk.tensor", sections: "9.7.9.26.5.2", forms: F526, summary:
        "Starts a copy of a tile of a tensor between global and shared memory." },
    Instruction { name: "cp.async.bulk.wait_group", sections: "9.7.9.26.6.2", forms: F534, summary:
        "Waits until at most `pending` groups of bulk operations are unfinished." },
    Instruction { name: "cp.async.commit_group", sections: "9.7.9.26.3.2", forms: F535, summary:
        "Puts the thread's pending `cp.async` copies into a group." },
    Instruction { name: "cp.async.mbarrier.arrive", sections: "9.7.14.16.18", forms: F539, summary:
        "Arrives at an mbarrier once the thread's `cp.async` copies are done." },
    Instruction { name: "cp.async.wait_all", sections: "9.7.9.26.3.3", forms: F535, summary:
        "Waits for all of the thread's `cp.async` copies." },
    Instruction { name: "cp.async.wait_group", sections: "9.7.9.26.3.3", forms: F542, summary:
        "Waits until at most `n` groups of copies are pending." },
    Instruction { name: "cp.reduce.async.bulk", sections: "9.7.9.26.4.2", forms: F572, summary:
        "Starts combining a block of shared memory into one in global memory or in another CTA." },
    Instruction { name: "cp.reduce.async.bulk.tensor", sections: "9.7.9.26.5.3", forms: F573,
        summary: "Starts combining a tile in shared memory into a tensor in global memory." },
    Instruction { name: "createpolicy", sections: "9.7.9.19", forms: F595, summary:
        "Makes the cache policy that `.L2::cache_hint` takes." },
    Instruction { name: "cvt", sections: "9.7.9.22", forms: F769, summary:
        "Converts a value from one type to another." },
    Instruction { name: "cvt.pack", sections: "9.7.9.23", forms: F791, summary:
        "Narrows two integers with saturation, and packs them into one register." },
    Instruction { name: "cvta", sections: "9.7.9.21", forms: F803, summary:
        "Converts between an address in a state space and a generic address." },
    Instruction { name: "discard", sections: "9.7.9.18", forms: F804, summary:
        "Drops a range from the cache without writing it back." },
    Instruction { name: "div", sections: "9.7.1.9 9.7.3.8", forms: F812, summary:
        "Divides `a` by `b`." },
    Instruction { name: "dp2a", sections: "9.7.1.25", forms: F819, summary:
        "Adds the dot product of two 16-bit values and two bytes to `c`." },
    Instruction { name: "dp4a", sections: "9.7.1.24", forms: F820, summary:
        "Adds the dot product of four pairs of bytes to `c`." },
    Instruction { name: "elect", sections: "9.7.14.15", forms: F825, summary:
        "Chooses one thread out of a set in the warp." },
    Instruction { name: "ex2", sections: "9.7.3.21 9.7.4.10", forms: F828, summary:
        "Gives 2 to the power of `a`." },
    Instruction { name: "exit", sections: "9.7.13.7", forms: F829, summary: "Ends the thread." },
    Instruction { name: "fabric.submit", sections: "9.7.10.5.5", forms: F833, summary:
        "Sends off the fabric operations that the thread has started." },
    Instruction { name: "fabric.submit.commit_group", sections: "9.7.10.5.5", forms: F836, summary:
        "Sends off the fabric operations that the thread has started, as a group to wait for." },
    Instruction { name: "fabric.try_atom.async", sections: "9.7.10.5", forms: F867, summary:
        "Starts an atomic operation on another device, with its operand and result in shared memory."
        },
    Instruction { name: "fabric.try_get.async", sections: "9.7.10.5.1", forms: F870, summary:
        "Starts a copy from another device into shared memory." },
    Instruction { name: "fabric.try_get.async.tensor", sections: "9.7.10.5", forms: F878, summary:
        "Starts a copy of a tile of a tensor from another device into shared memory." },
    Instruction { name: "fabric.try_pullred.async", sections: "9.7.10.5.4", forms: F900, summary:
        "Starts fetching a block from several devices, combined into one in shared memory." },
    Instruction { name: "fabric.try_put.async", sections: "9.7.10.5.2", forms: F909, summary:
        "Starts a copy from shared memory to another device, or to several." },
    Instruction { name: "fabric.try_put.async.tensor", sections: "9.7.10.5", forms: F911, summary:
        "Starts a copy of a tile from shared memory to a tensor on another device, or on several."
        },
    Instruction { name: "fabric.try_red.async", sections: "9.7.10.5.3", forms: F914, summary:
        "Starts combining a block of shared memory into one on another device, or on several." },
    Instruction { name: "fabric.try_red.async.tensor", sections: "9.7.10.5", forms: F915, summary:
        "Starts combining a tile in shared memory into a tensor on another device, or on several."
        },
    Instruction { name: "fabric.wait", sections: "9.7.10.5.6", forms: F920, summary:
        "Waits until submitted fabric operations have read their shared memory, but for `pending` groups."
        },
    Instruction { name: "fence", sections: "9.7.14.4", forms: F959, summary:
        "Orders memory accesses between threads or between proxies." },
    Instruction { name: "fma", sections: "9.7.3.6 9.7.4.4 9.7.5.3", forms: F973, summary:
        "Multiplies `a` by `b` and adds `c`, rounding once." },
    Instruction { name: "fns", sections: "9.7.1.18", forms: F978, summary:
        "Finds the n-th set bit, counting from bit `base`." },
    Instruction { name: "getctarank", sections: "9.7.9.25", forms: F980, summary:
        "Gives the rank of the CTA whose shared memory holds an address." },
    Instruction { name: "griddepcontrol", sections: "9.7.14.14", forms: F982, summary:
        "Lets dependent grids start, or waits for those that this one needs." },
    Instruction { name: "isspacep", sections: "9.7.9.20", forms: F985, summary:
        "Tests whether a generic address points into a state space." },
    Instruction { name: "istypep", sections: "9.7.11.6", forms: F991, summary:
        "Tests whether a handle refers to a texture, a sampler or a surface." },
    Instruction { name: "ld", sections: "9.7.9.8 9.7.9.9", forms: F1091, summary:
        "Loads from memory." },
    Instruction { name: "ldmatrix", sections: "9.7.15.5.15", forms: F1126, summary:
        "Loads matrices from shared memory into a warp's registers, a row from each address." },
    Instruction { name: "ldu", sections: "9.7.9.10", forms: F1129, summary:
        "Loads read-only data from an address that the whole warp shares." },
    Instruction { name: "lg2", sections: "9.7.3.20", forms: F1130, summary:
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
    Instruction { name: "mma", sections: "9.7.15.5.14 9.7.15.6.3", forms: F1472, summary:
        "Computes `a * b + c` on matrices that are spread over a warp, where `a` may be sparse." },
    Instruction { name: "mov", sections: "9.7.9.3 9.7.9.4", forms: F1495, summary:
        "Copies a value or an address, or packs or unpacks a vector." },
    Instruction { name: "movmatrix", sections: "9.7.15.5.17", forms: F1499, summary:
        "Transposes a matrix that is spread over a warp's registers." },
    Instruction { name: "mul", sections: "9.7.1.3 9.7.3.5 9.7.4.3", forms: F1505, summary:
        "Multiplies two numbers." },
    Instruction { name: "mul24", sections: "9.7.1.6", forms: F1506, summary:
        "Multiplies two 24-bit integers." },
    Instruction { name: "multimem.cp.async.bulk", sections: "9.7.9.26.4.4", forms: F1509, summary:
        "Starts a copy of a block of shared memory to all the places of a multimem address." },
    Instruction { name: "multimem.cp.reduce.async.bulk", sections: "9.7.9.26.4.5", forms: F1510,
        summary:
        "Starts combining a block of shared memory into all the places of a multimem address." },
    Instruction { name: "multimem.ld_reduce", sections: "9.7.9.15", forms: F1544, summary:
        "Loads from all the places of a multimem address, and combines the values." },
    Instruction { name: "multimem.red", sections: "9.7.9.15", forms: F1553, summary:
        "Combines a value into all the places of a multimem address." },
    Instruction { name: "multimem.red.async", sections: "9.7.14.8", forms: F1556, summary:
        "Starts a releasing addition to all the places of a multimem address." },
    Instruction { name: "multimem.st", sections: "9.7.9.15", forms: F1558, summary:
        "Stores to all the places of a multimem address." },
    Instruction { name: "multimem.st.async", sections: "9.7.9.13", forms: F1563, summary:
        "Starts a releasing store to all the places of a multimem address." },
    Instruction { name: "nanosleep", sections: "9.7.20.2", forms: F1567, summary:
        "Suspends the thread for about `t` nanoseconds." },
    Instruction { name: "neg", sections: "9.7.1.12 9.7.3.10 9.7.4.5", forms: F1572, summary:
        "Changes the sign." },
    Instruction { name: "not", sections: "9.7.8.4", forms: F1573, summary: "Inverts every bit." },
    Instruction { name: "or", sections: "9.7.8.2", forms: F109, summary:
        "Gives the bits that are set in either operand." },
    Instruction { name: "pmevent", sections: "9.7.20.3", forms: F1579, summary:
        "Triggers performance-monitor events." },
    Instruction { name: "popc", sections: "9.7.1.15", forms: F389, summary:
        "Counts the bits that are set." },
    Instruction { name: "prefetch", sections: "9.7.9.16", forms: F1588, summary:
        "Brings the line at an address into a cache." },
    Instruction { name: "prefetchu", sections: "9.7.9.16", forms: F1592, summary:
        "Brings the line at an address into the uniform cache." },
    Instruction { name: "prmt", sections: "9.7.9.7", forms: F1595, summary:
        "Picks four bytes out of the eight in `a` and `b`." },
    Instruction { name: "rcp", sections: "9.7.3.13 9.7.3.14", forms: F1596, summary:
        "Gives 1 divided by `a`." },
    Instruction { name: "red", sections: "9.7.14.6", forms: F1597, summary:
        "Changes a value in memory atomically." },
    Instruction { name: "red.async", sections: "9.7.14.7", forms: F1602, summary:
        "Starts an atomic change of a value in memory, and does not wait for it." },
    Instruction { name: "redux", sections: "9.7.14.13", forms: F1605, summary:
        "Reduces a value across the warp." },
    Instruction { name: "rem", sections: "9.7.1.10", forms: F1606, summary:
        "Gives the remainder of `a` divided by `b`." },
    Instruction { name: "ret", sections: "9.7.13.6", forms: F1607, summary:
        "Returns from a function, or ends the thread in a kernel." },
    Instruction { name: "rsqrt", sections: "9.7.3.16 9.7.3.17", forms: F1611, summary:
        "Gives 1 divided by the square root." },
    Instruction { name: "sad", sections: "9.7.1.8", forms: F1612, summary:
        "Adds the distance between `a` and `b` to `c`." },
    Instruction { name: "selp", sections: "9.7.6.3", forms: F1613, summary:
        "Gives `a` if `c` is true, or else `b`." },
    Instruction { name: "set", sections: "9.7.6.1 9.7.7.1", forms: F1667, summary:
        "Compares two numbers, and gives the result as a number." },
    Instruction { name: "setmaxnreg", sections: "9.7.20.5", forms: F1673, summary:
        "Changes how many registers each thread of the warp owns." },
    Instruction { name: "setp", sections: "9.7.6.2 9.7.7.2", forms: F1689, summary:
        "Compares two numbers, and gives the result as a predicate." },
    Instruction { name: "shf", sections: "9.7.8.7", forms: F1691, summary:
        "Shifts the 64 bits of `b` and `a` together, and keeps 32 of them." },
    Instruction { name: "shfl", sections: "9.7.9.5 9.7.9.6", forms: F1698, summary:
        "Reads a register of another thread in the warp." },
    Instruction { name: "shl", sections: "9.7.8.8", forms: F1699, summary: "Shifts left." },
    Instruction { name: "shr", sections: "9.7.8.9", forms: F1701, summary:
        "Shifts right, filling with the sign if the type has one." },
    Instruction { name: "sin", sections: "9.7.3.18", forms: F400, summary: "Gives the sine." },
    Instruction { name: "slct", sections: "9.7.6.4", forms: F1705, summary:
        "Gives `a` if `c` is not negative, or else `b`." },
    Instruction { name: "spcompress", sections: "9.7.9", forms: F1719, summary:
        "Keeps two of every four elements of a vector, and notes which." },
    Instruction { name: "spdecompress", sections: "9.7.9", forms: F1738, summary:
        "Puts the elements of a compressed vector back in their places, with zeros between them." },
    Instruction { name: "sqrt", sections: "9.7.3.15", forms: F1739, summary:
        "Gives the square root." },
    Instruction { name: "st", sections: "9.7.9.11", forms: F1762, summary: "Stores to memory." },
    Instruction { name: "st.async", sections: "9.7.9.12", forms: F1774, summary:
        "Starts a store, and does not wait for it." },
    Instruction { name: "st.bulk", sections: "9.7.9.14", forms: F1782, summary:
        "Fills a range of shared memory with zeros." },
    Instruction { name: "stackrestore", sections: "9.7.18.2", forms: F1785, summary:
        "Sets the stack pointer to a saved value." },
    Instruction { name: "stacksave", sections: "9.7.18.1", forms: F1786, summary:
        "Reads the stack pointer." },
    Instruction { name: "stmatrix", sections: "9.7.15.5.16", forms: F1791, summary:
        "Stores matrices from a warp's registers to shared memory, a row to each address." },
    Instruction { name: "sub", sections: "9.7.1.2 9.7.2.3 9.7.3.4 9.7.4.2 9.7.5.2", forms: F1797,
        summary: "Subtracts `b` from `a`." },
    Instruction { name: "subc", sections: "9.7.2.4", forms: F1798, summary:
        "Subtracts `b` and the borrow flag from `a`." },
    Instruction { name: "suld.b", sections: "9.7.12.1", forms: F1828, summary:
        "Loads unformatted data from a surface." },
    Instruction { name: "suq", sections: "9.7.12.4", forms: F1837, summary:
        "Reads a property of a surface." },
    Instruction { name: "sured.b", sections: "9.7.12.3", forms: F1856, summary:
        "Combines a value with the one at a byte address in a surface." },
    Instruction { name: "sured.p", sections: "9.7.12.3", forms: F1858, summary:
        "Combines a value with a sample of a surface, as the type that the surface's format gives."
        },
    Instruction { name: "sust.b", sections: "9.7.12.2", forms: F1862, summary:
        "Stores unformatted data to a surface." },
    Instruction { name: "sust.p", sections: "9.7.12.2", forms: F1866, summary:
        "Stores a sample to a surface, converted to the surface's format." },
    Instruction { name: "szext", sections: "9.7.1.22", forms: F1867, summary:
        "Extends the low `b` bits with zeros or with their sign." },
    Instruction { name: "tanh", sections: "9.7.3.22 9.7.4.9", forms: F1872, summary:
        "Gives the hyperbolic tangent." },
    Instruction { name: "tcgen05.alloc", sections: "9.7.17.7.1", forms: F1886, summary:
        "Reserves columns of tensor memory, and writes their address to `dst`." },
    Instruction { name: "tcgen05.commit", sections: "9.7.17.12.1", forms: F1891, summary:
        "Makes an mbarrier count an arrival when the thread's `tcgen05` operations are done." },
    Instruction { name: "tcgen05.cp", sections: "9.7.17.9.2", forms: F1910, summary:
        "Starts a copy of a matrix from shared memory to tensor memory." },
    Instruction { name: "tcgen05.dealloc", sections: "9.7.17.7.1", forms: F1912, summary:
        "Frees columns of tensor memory." },
    Instruction { name: "tcgen05.fence::after_thread_sync", sections: "9.7.17.11.1", forms: F1913,
        summary: "Orders later `tcgen05` operations after a synchronisation of threads." },
    Instruction { name: "tcgen05.fence::before_thread_sync", sections: "9.7.17.11.1", forms: F1913,
        summary: "Orders earlier `tcgen05` operations before a synchronisation of threads." },
    Instruction { name: "tcgen05.ld", sections: "9.7.17.8.3", forms: F1927, summary:
        "Starts a warp's load from tensor memory into registers." },
    Instruction { name: "tcgen05.ld.red", sections: "9.7.17.8.3", forms: F1942, summary:
        "Starts a warp's load from tensor memory, and finds each thread's least or greatest value."
        },
    Instruction { name: "tcgen05.ld.red.spcompress", sections: "9.7.17.8.3", forms: F1951, summary:
        "Starts a warp's load that keeps two of every four values, and finds the least or greatest of all."
        },
    Instruction { name: "tcgen05.ld.spcompress", sections: "9.7.17.8.3", forms: F1952, summary:
        "Starts a warp's load from tensor memory that keeps two of every four values." },
    Instruction { name: "tcgen05.mma", sections: "9.7.17.10.9.1 9.7.17.10.9.2", forms: F2019,
        summary: "Starts `d = a * b + d` with `d` in tensor memory, where `a` may be sparse." },
    Instruction { name: "tcgen05.mma.ws", sections: "9.7.17.10.9.3 9.7.17.10.9.4", forms: F2024,
        summary: "Starts `d = a * b + d` for a convolution, with the weights `b` kept in place." },
    Instruction { name: "tcgen05.relinquish_alloc_permit", sections: "9.7.17.7.1", forms: F2025,
        summary: "Promises that the CTA will reserve no more tensor memory." },
    Instruction { name: "tcgen05.shift", sections: "9.7.17.9.3", forms: F2029, summary:
        "Starts moving a matrix in tensor memory down by one row." },
    Instruction { name: "tcgen05.st", sections: "9.7.17.8.4", forms: F2033, summary:
        "Starts a warp's store from registers to tensor memory." },
    Instruction { name: "tcgen05.wait::ld", sections: "9.7.17.8.5", forms: F2034, summary:
        "Waits for all of the thread's `tcgen05.ld`." },
    Instruction { name: "tcgen05.wait::st", sections: "9.7.17.8.5", forms: F2034, summary:
        "Waits for all of the thread's `tcgen05.st`." },
    Instruction { name: "tensormap.cp_fenceproxy", sections: "9.7.14.17", forms: F2038, summary:
        "Copies a tensor map from shared to global memory, and releases it to later tensor copies."
        },
    Instruction { name: "tensormap.query.alloc_class_large", sections: "9.7.9", forms: F2046,
        summary: "Tests whether a tensor map says that its tensor lies in a large allocation." },
    Instruction { name: "tensormap.replace", sections: "9.7.9.27", forms: F2089, summary:
        "Changes one field of a tensor map." },
    Instruction { name: "testp", sections: "9.7.3.1", forms: F2092, summary:
        "Tests what kind of number a float is." },
    Instruction { name: "tex", sections: "9.7.11.3", forms: F2164, summary:
        "Reads a texel from a texture." },
    Instruction { name: "tex.base", sections: "9.7.11.3", forms: F2166, summary:
        "Reads a texel from the first level of a mipmapped texture." },
    Instruction { name: "tex.grad", sections: "9.7.11.3", forms: F2178, summary:
        "Reads a texel from a mipmapped texture, at the level of detail that two gradients give." },
    Instruction { name: "tex.level", sections: "9.7.11.3", forms: F2181, summary:
        "Reads a texel from a mipmapped texture, at the level of detail `lod`." },
    Instruction { name: "tld4", sections: "9.7.11.4", forms: F2192, summary:
        "Reads one component from each of the four texels that bilinear filtering would blend." },
    Instruction { name: "trace.mark", sections: "9.7.20", forms: F2198, summary:
        "Emits a marker, described in the metadata section, for a tracing tool." },
    Instruction { name: "trap", sections: "9.7.20.4", forms: F829, summary:
        "Aborts the kernel with an error." },
    Instruction { name: "txq", sections: "9.7.11.5", forms: F2210, summary:
        "Reads a property of a texture or sampler." },
    Instruction { name: "txq.level", sections: "9.7.11.5", forms: F2216, summary:
        "Reads the size of one level of a mipmapped texture." },
    Instruction { name: "vabsdiff", sections: "9.7.19.1.1", forms: F2231, summary:
        "Gives the distance between a byte, half-word or word of `a` and one of `b`." },
    Instruction { name: "vabsdiff2", sections: "9.7.19.2.1", forms: F2242, summary:
        "Gives the distances between two pairs of half-words." },
    Instruction { name: "vabsdiff4", sections: "9.7.19.2.3", forms: F2249, summary:
        "Gives the distances between four pairs of bytes." },
    Instruction { name: "vadd", sections: "9.7.19.1.1", forms: F2231, summary:
        "Adds a byte, half-word or word of `a` to one of `b`." },
    Instruction { name: "vadd2", sections: "9.7.19.2.1", forms: F2242, summary:
        "Adds two pairs of half-words." },
    Instruction { name: "vadd4", sections: "9.7.19.2.3", forms: F2249, summary:
        "Adds four pairs of bytes." },
    Instruction { name: "vavrg2", sections: "9.7.19.2.1", forms: F2242, summary:
        "Averages two pairs of half-words." },
    Instruction { name: "vavrg4", sections: "9.7.19.2.3", forms: F2249, summary:
        "Averages four pairs of bytes." },
    Instruction { name: "vmad", sections: "9.7.19.1.3", forms: F2267, summary:
        "Multiplies a byte, half-word or word of `a` by one of `b`, and adds `c`." },
    Instruction { name: "vmax", sections: "9.7.19.1.1", forms: F2231, summary:
        "Gives the greater of a byte, half-word or word of `a` and one of `b`." },
    Instruction { name: "vmax2", sections: "9.7.19.2.1", forms: F2242, summary:
        "Gives the greater in each of two pairs of half-words." },
    Instruction { name: "vmax4", sections: "9.7.19.2.3", forms: F2249, summary:
        "Gives the greater in each of four pairs of bytes." },
    Instruction { name: "vmin", sections: "9.7.19.1.1", forms: F2231, summary:
        "Gives the lesser of a byte, half-word or word of `a` and one of `b`." },
    Instruction { name: "vmin2", sections: "9.7.19.2.1", forms: F2242, summary:
        "Gives the lesser in each of two pairs of half-words." },
    Instruction { name: "vmin4", sections: "9.7.19.2.3", forms: F2249, summary:
        "Gives the lesser in each of four pairs of bytes." },
    Instruction { name: "vote", sections: "9.7.14.9 9.7.14.10", forms: F2276, summary:
        "Combines a predicate across the warp." },
    Instruction { name: "vset", sections: "9.7.19.1.4", forms: F2279, summary:
        "Compares a byte, half-word or word of `a` with one of `b`, giving 1 or 0." },
    Instruction { name: "vset2", sections: "9.7.19.2.2", forms: F2280, summary:
        "Compares two pairs of half-words, giving 1 or 0 for each." },
    Instruction { name: "vset4", sections: "9.7.19.2.4", forms: F2281, summary:
        "Compares four pairs of bytes, giving 1 or 0 for each." },
    Instruction { name: "vshl", sections: "9.7.19.1.2", forms: F2283, summary:
        "Shifts a byte, half-word or word of `a` to the left." },
    Instruction { name: "vshr", sections: "9.7.19.1.2", forms: F2283, summary:
        "Shifts a byte, half-word or word of `a` to the right." },
    Instruction { name: "vsub", sections: "9.7.19.1.1", forms: F2231, summary:
        "Subtracts a byte, half-word or word of `b` from one of `a`." },
    Instruction { name: "vsub2", sections: "9.7.19.2.1", forms: F2242, summary:
        "Subtracts two pairs of half-words." },
    Instruction { name: "vsub4", sections: "9.7.19.2.3", forms: F2249, summary:
        "Subtracts four pairs of bytes." },
    Instruction { name: "wgmma.commit_group", sections: "9.7.16.7.2", forms: F2286, summary:
        "Closes a group of the `wgmma.mma_async` that the warpgroup has started." },
    Instruction { name: "wgmma.fence", sections: "9.7.16.7.1", forms: F2286, summary:
        "Orders a warpgroup's register accesses before those of the `wgmma.mma_async` that follow."
        },
    Instruction { name: "wgmma.mma_async", sections: "9.7.16.5.2 9.7.16.6.3", forms: F2354, summary:
        "Starts `d = a * b + d` on the matrices of four warps, where `a` may be sparse." },
    Instruction { name: "wgmma.wait_group", sections: "9.7.16.7.3", forms: F2357, summary:
        "Waits until at most `pending` groups of `wgmma.mma_async` are unfinished." },
    Instruction { name: "wmma.load.a", sections: "9.7.15.4.3", forms: F2399, summary:
        "Loads the left factor of a warp's matrix product." },
    Instruction { name: "wmma.load.b", sections: "9.7.15.4.3", forms: F2405, summary:
        "Loads the right factor of a warp's matrix product." },
    Instruction { name: "wmma.load.c", sections: "9.7.15.4.3", forms: F2417, summary:
        "Loads the addend of a warp's matrix product." },
    Instruction { name: "wmma.mma", sections: "9.7.15.4.5", forms: F2451, summary:
        "Computes `a * b + c` on matrices that `wmma.load` has spread over a warp." },
    Instruction { name: "wmma.store.d", sections: "9.7.15.4.4", forms: F2455, summary:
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
const C340: Cond = Since(Version::new(6, 0));
const C341: Cond = All(&[C340, C22]);
static R342: Rule = Rule { when: All(&[]), needs: C341 };
static F343: &[Form] = &[Form { attached: 0, slots: &[&S330], operands: &[&O337, &O339], rules:
    &[&R342] }];
const V344: Value = Value { role: Out, kinds: Kinds(0x40), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O345: Operand = Operand { name: "results", optional: true, when: All(&[]), shape: Value(V344)
    };
const V346: Value = Value { role: In, kinds: Kinds(0x80), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O347: Operand = Operand { name: "callee", optional: false, when: All(&[]), shape: Value(V346)
    };
const V348: Value = Value { role: In, kinds: Kinds(0x40), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O349: Operand = Operand { name: "arguments", optional: true, when: All(&[]), shape:
    Value(V348) };
const V350: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b64"),
    TypeRef::Fixed(".b32")], lengths: &[], spans: &[], selectors: "", space: "" };
static O351: Operand = Operand { name: "callee", optional: false, when: All(&[]), shape: Value(V350)
    };
const V352: Value = Value { role: In, kinds: Kinds(0x20), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O353: Operand = Operand { name: "targets", optional: false, when: All(&[]), shape:
    Value(V352) };
const C354: Cond = Since(Version::new(2, 1));
const C355: Cond = All(&[C354, C50]);
static R356: Rule = Rule { when: All(&[]), needs: C355 };
static F357: &[Form] = &[Form { attached: 0, slots: &[&S330], operands: &[&O345, &O347, &O349],
    rules: &[] }, Form { attached: 0, slots: &[&S330], operands: &[&O345, &O351, &O349, &O353],
    rules: &[&R356] }];
static S358: Slot = Slot::new(".part", "ProductPart", false, false, &[".lo", ".hi"]);
static S359: Slot = Slot::new(".type", "ScalarType", false, false, &[".u64"]);
const C360: Cond = Since(Version::new(9, 3));
const C361: Cond = All(&[C360, C15]);
static R362: Rule = Rule { when: All(&[]), needs: C361 };
static F363: &[Form] = &[Form { attached: 1, slots: &[&S358, &S359], operands: &[&O2, &O4, &O26,
    &O263], rules: &[&R362] }];
static S364: Slot = Slot::new(".query", "CancelQuery", false, false, &[".is_canceled"]);
static S365: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".pred"]);
static S366: Slot = Slot::new(".atype", "ScalarType", false, false, &[".b128"]);
const V367: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b128")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O368: Operand = Operand { name: "response", optional: false, when: All(&[]), shape:
    Value(V367) };
static S369: Slot = Slot::new(".query", "CancelQuery", false, false, &[".get_first_ctaid"]);
static S370: Slot = Slot::new(".vector", "VectorSize", false, false, &[".v4"]);
static S371: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".b32"]);
const V372: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O373: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V372) };
const W374: &[&str] = &[".get_first_ctaid::x", ".get_first_ctaid::y", ".get_first_ctaid::z"];
static S375: Slot = Slot::new(".query", "CancelQuery", false, false, W374);
static F376: &[Form] = &[Form { attached: 0, slots: &[&S364, &S365, &S366], operands: &[&O105,
    &O368], rules: &[&R69] }, Form { attached: 0, slots: &[&S369, &S370, &S371, &S366], operands:
    &[&O373, &O368], rules: &[&R69] }, Form { attached: 0, slots: &[&S375, &S371, &S366], operands:
    &[&O20, &O368], rules: &[&R69] }];
static S377: Slot = Slot::new(".async", "", false, false, &[".async"]);
static S378: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared::cta"]);
static S379: Slot = Slot::new(".completion", "Completion", false, false,
    &[".mbarrier::complete_tx::bytes"]);
static S380: Slot = Slot::new(".multicast::cluster::all", "", true, false,
    &[".multicast::cluster::all"]);
static S381: Slot = Slot::new(".type", "ScalarType", false, false, &[".b128"]);
static O382: Operand = Operand { name: "addr", optional: false, when: All(&[]), shape: Value(V112)
    };
static O383: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O382]) };
static O384: Operand = Operand { name: "mbar", optional: false, when: All(&[]), shape: Value(V112)
    };
static O385: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O384]) };
const C386: Cond = Any(&[C167, C168, C33]);
static R387: Rule = Rule { when: Word(".multicast::cluster::all"), needs: C386 };
static F388: &[Form] = &[Form { attached: 1, slots: &[&S377, &S378, &S379, &S380, &S381], operands:
    &[&O383, &O385], rules: &[&R191, &R69, &R387] }];
static F389: &[Form] = &[Form { attached: 0, slots: &[&S180], operands: &[&O298, &O4], rules:
    &[&R292] }];
static F390: &[Form] = &[Form { attached: 0, slots: &[&S102], operands: &[&O2, &O4], rules: &[] }];
static S391: Slot = Slot::new(".type", "ScalarType", false, false, &[".f32", ".f64"]);
static F392: &[Form] = &[Form { attached: 0, slots: &[&S391], operands: &[&O2, &O4, &O26], rules:
    &[&R292] }];
static S393: Slot = Slot::new(".approx", "", false, true, &[".approx"]);
static S394: Slot = Slot::new(".2pi", "", true, false, &[".2pi"]);
static R395: Rule = Rule { when: Word(".approx"), needs: C7 };
static R396: Rule = Rule { when: Word(".2pi"), needs: Word(".ftz") };
const C397: Cond = Since(Version::new(9, 5));
static R398: Rule = Rule { when: Word(".2pi"), needs: C397 };
static R399: Rule = Rule { when: All(&[]), needs: Not(&C7) };
static F400: &[Form] = &[Form { attached: 0, slots: &[&S393, &S394, &S5, &S6], operands: &[&O2,
    &O4], rules: &[&R8, &R395, &R396, &R398] }, Form { attached: 0, slots: &[&S6], operands: &[&O2,
    &O4], rules: &[&R399] }];
static S401: Slot = Slot::new(".cache_operator", "CacheOperator", false, false, &[".ca", ".cg"]);
static S402: Slot = Slot::new(".dst_space", "StateSpace", false, false, &[".shared",
    ".shared::cta"]);
static S403: Slot = Slot::new(".src_space", "StateSpace", false, false, &[".global"]);
static S404: Slot = Slot::new(".prefetch_size", "PrefetchSize", true, false, &[".L2::64B",
    ".L2::128B", ".L2::256B"]);
const V405: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".dst_space" };
static O406: Operand = Operand { name: "dst", optional: false, when: All(&[]), shape: Value(V405) };
static O407: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O406]) };
const V408: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".src_space" };
static O409: Operand = Operand { name: "src", optional: false, when: All(&[]), shape: Value(V408) };
static O410: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O409]) };
const V411: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(4,
    4, 1), Span(8, 8, 1), Span(16, 16, 1)], selectors: "", space: "" };
static O412: Operand = Operand { name: "cp_size", optional: false, when: Word(".ca"), shape:
    Value(V411) };
const V413: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(16,
    16, 1)], selectors: "", space: "" };
static O414: Operand = Operand { name: "cp_size", optional: false, when: Word(".cg"), shape:
    Value(V413) };
const V415: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 16, 1)], selectors: "", space: "" };
static O416: Operand = Operand { name: "src_size", optional: true, when: All(&[]), shape:
    Value(V415) };
const C417: Cond = Not(&Word(".ca"));
const C418: Cond = Not(&Word(".cg"));
const C419: Cond = All(&[Word(".shared::cta"), C417, C418]);
static R420: Rule = Rule { when: C419, needs: C64 };
const C421: Cond = Cond::Slot(".prefetch_size", &[]);
static R422: Rule = Rule { when: C421, needs: C117 };
const C423: Cond = Cond::Operand("src_size", Test::In(&[Span(5, 8, 1)]));
const C424: Cond = Cond::Operand("cp_size", Test::In(&[Span(4, 4, 1)]));
static R425: Rule = Rule { when: C423, needs: Not(&C424) };
const C426: Cond = Cond::Operand("src_size", Test::In(&[Span(9, 16, 1)]));
const C427: Cond = Cond::Operand("cp_size", Test::In(&[Span(4, 4, 1), Span(8, 8, 1)]));
static R428: Rule = Rule { when: C426, needs: Not(&C427) };
const V429: Value = Value { role: In, kinds: Kinds(0x1001), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O430: Operand = Operand { name: "ignore_src", optional: false, when: All(&[]), shape:
    Value(V429) };
const C431: Cond = Since(Version::new(7, 5));
static R432: Rule = Rule { when: All(&[]), needs: C431 };
static F433: &[Form] = &[Form { attached: 0, slots: &[&S401, &S402, &S403, &S179, &S404], operands:
    &[&O407, &O410, &O412, &O414, &O416, &O186], rules: &[&R420, &R192, &R16, &R422, &R425, &R428]
    }, Form { attached: 0, slots: &[&S401, &S402, &S403, &S179, &S404], operands: &[&O407, &O410,
    &O412, &O414, &O430, &O186], rules: &[&R420, &R192, &R16, &R422, &R432] }];
static S434: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak", ".relaxed"]);
static S435: Slot = Slot::new(".dst", "StateSpace", false, false, &[".shared::cta",
    ".shared::cluster"]);
static S436: Slot = Slot::new(".src", "StateSpace", false, false, &[".global"]);
const W437: &[&str] = &[".mbarrier::report::disabled",
    ".mbarrier::report::validity::per_element::ff", ".mbarrier::report::validity::per_16bytes::8",
    ".mbarrier::report::validity::per_16bytes::80",
    ".mbarrier::report::validity::per_16bytes::8000",
    ".mbarrier::report::validity::per_16bytes::80000000"];
static S438: Slot = Slot::new(".report", "Report", true, false, W437);
const W439: &[&str] = &[".multicast::cluster", ".multicast::cluster::16b",
    ".multicast::cluster::32b"];
static S440: Slot = Slot::new(".multicast", "Multicast", true, false, W439);
static S441: Slot = Slot::new(".ignore_oob", "", true, false, &[".ignore_oob"]);
static S442: Slot = Slot::new(".type", "ScalarType", true, false, &[".b128"]);
const V443: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".dst" };
static O444: Operand = Operand { name: "destination", optional: false, when: All(&[]), shape:
    Value(V443) };
static O445: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O444]) };
const V446: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".src" };
static O447: Operand = Operand { name: "source", optional: false, when: All(&[]), shape: Value(V446)
    };
static O448: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O447]) };
static O449: Operand = Operand { name: "ignore_left", optional: false, when: Word(".ignore_oob"),
    shape: Value(V284) };
static O450: Operand = Operand { name: "ignore_right", optional: false, when: Word(".ignore_oob"),
    shape: Value(V284) };
const V451: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".shared::cluster" };
static O452: Operand = Operand { name: "mbarrier", optional: false, when: All(&[]), shape:
    Value(V451) };
static O453: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O452]) };
const V454: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Fixed(".b16")],
    lengths: &[], spans: &[Span(0, 65535, 1)], selectors: "", space: "" };
const W455: &[&str] = &[".multicast::cluster", ".multicast::cluster::16b"];
const C456: Cond = Cond::Slot(".multicast", W455);
static O457: Operand = Operand { name: "cta_mask", optional: false, when: C456, shape: Value(V454)
    };
const V458: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[Span(0, 4294967295, 1)], selectors: "", space: "" };
static O459: Operand = Operand { name: "cta_mask", optional: false, when:
    Word(".multicast::cluster::32b"), shape: Value(V458) };
static R460: Rule = Rule { when: Word(".shared::cta"), needs: C64 };
static R461: Rule = Rule { when: Word(".multicast::cluster::16b"), needs: C74 };
static R462: Rule = Rule { when: Word(".multicast::cluster::32b"), needs: All(&[C74, C32]) };
const C463: Cond = Cond::Slot(".report", &[]);
static R464: Rule = Rule { when: C463, needs: All(&[C74, C32]) };
static R465: Rule = Rule { when: All(&[]), needs: All(&[C37, C38]) };
static R466: Rule = Rule { when: C193, needs: C360 };
const C467: Cond = All(&[C198, Word(".b128")]);
static R468: Rule = Rule { when: Word(".relaxed"), needs: C467 };
static R469: Rule = Rule { when: C198, needs: Word(".relaxed") };
const C470: Cond = Not(&Word(".b128"));
static R471: Rule = Rule { when: Word(".weak"), needs: C470 };
const C472: Cond = Cond::Slot(".dst", &[".shared::cta"]);
const C473: Cond = Cond::Slot(".multicast", &[]);
const C474: Cond = All(&[C57, Not(&C473)]);
static R475: Rule = Rule { when: C472, needs: C474 };
const C476: Cond = Cond::Slot(".dst", &[".shared::cluster"]);
const C477: Cond = All(&[Word(".relaxed"), C476]);
const C478: Cond = On(Target::architecture(90));
const C479: Cond = Any(&[C478, C167, C168]);
static R480: Rule = Rule { when: C477, needs: C479 };
const W481: &[&str] = &[".mbarrier::report::validity::per_element::ff",
    ".mbarrier::report::validity::per_16bytes::8", ".mbarrier::report::validity::per_16bytes::80",
    ".mbarrier::report::validity::per_16bytes::8000",
    ".mbarrier::report::validity::per_16bytes::80000000"];
const C482: Cond = Cond::Slot(".report", W481);
const C483: Cond = All(&[C31, C472, Not(&C482)]);
static R484: Rule = Rule { when: Word(".ignore_oob"), needs: C483 };
static S485: Slot = Slot::new(".scope", "Scope", true, false, &[".cta", ".cluster"]);
static S486: Slot = Slot::new(".dst", "StateSpace", false, false, &[".shared::cluster"]);
static S487: Slot = Slot::new(".src", "StateSpace", false, false, &[".shared::cta"]);
static S488: Slot = Slot::new(".dst", "StateSpace", false, false, &[".global"]);
static S489: Slot = Slot::new(".cp_mask", "", true, false, &[".cp_mask"]);
const V490: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Fixed(".b16")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O491: Operand = Operand { name: "byte_mask", optional: false, when: Word(".cp_mask"), shape:
    Value(V490) };
static R492: Rule = Rule { when: Word(".cp_mask"), needs: All(&[C57, C58]) };
static F493: &[Form] = &[Form { attached: 0, slots: &[&S434, &S175, &S435, &S436, &S379, &S438,
    &S440, &S179, &S441, &S442], operands: &[&O445, &O448, &O123, &O449, &O450, &O453, &O457, &O459,
    &O186], rules: &[&R188, &R460, &R461, &R462, &R192, &R464, &R465, &R466, &R468, &R469, &R471,
    &R475, &R480, &R484] }, Form { attached: 0, slots: &[&S434, &S485, &S486, &S487, &S379, &S442],
    operands: &[&O445, &O448, &O123, &O453], rules: &[&R188, &R460, &R465, &R466, &R468, &R469,
    &R471] }, Form { attached: 0, slots: &[&S434, &S175, &S488, &S487, &S121, &S179, &S489, &S442],
    operands: &[&O445, &O448, &O123, &O186, &O491], rules: &[&R267, &R460, &R192, &R492, &R465,
    &R466, &R468, &R469, &R471] }];
static F494: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R465] }];
static S495: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L2"]);
static S496: Slot = Slot::new(".state_space", "StateSpace", false, false, &[".global"]);
static S497: Slot = Slot::new(".eviction_priority", "EvictionPriority", true, false,
    &[".L2::evict_last"]);
static O498: Operand = Operand { name: "source", optional: false, when: All(&[]), shape: Value(V112)
    };
static O499: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O498]) };
const C500: Cond = Not(&Word(".L2::cache_hint"));
const C501: Cond = All(&[C74, C32, C500]);
static R502: Rule = Rule { when: Word(".L2::evict_last"), needs: C501 };
static F503: &[Form] = &[Form { attached: 0, slots: &[&S495, &S496, &S179, &S497], operands:
    &[&O499, &O123, &O186], rules: &[&R192, &R465, &R502] }];
const W504: &[&str] = &[".tile", ".tile::gather4", ".im2col", ".im2col::w", ".im2col::w::128"];
static S505: Slot = Slot::new(".load_mode", "LoadMode", true, false, W504);
static R506: Rule = Rule { when: Word(".tile::gather4"), needs: Word(".2d") };
static R507: Rule = Rule { when: Word(".override::global_address"), needs: All(&[C74, C32]) };
static R508: Rule = Rule { when: Word(".im2col::w::128"), needs: C170 };
const C509: Cond = Any(&[Word(".tile::gather4"), Word(".im2col::w")]);
static R510: Rule = Rule { when: C509, needs: C170 };
static F511: &[Form] = &[Form { attached: 0, slots: &[&S125, &S495, &S496, &S505, &S179, &S497,
    &S128, &S130], operands: &[&O147, &O151, &O186], rules: &[&R192, &R465, &R502, &R152, &R154,
    &R506, &R159, &R163, &R507, &R508, &R510] }];
static S512: Slot = Slot::new(".cta_group", "CtaGroup", true, false, &[".cta_group::1",
    ".cta_group::2"]);
static R513: Rule = Rule { when: Word(".shared::cluster"), needs: All(&[C64, C38]) };
const C514: Cond = Cond::Slot(".cta_group", &[]);
const C515: Cond = Any(&[Word(".im2col::w::128"), C514]);
static R516: Rule = Rule { when: C515, needs: C170 };
const C517: Cond = All(&[C136, C473]);
static R518: Rule = Rule { when: C517, needs: Word(".multicast::cluster::32b") };
static R519: Rule = Rule { when: C509, needs: All(&[C57, C58]) };
const C520: Cond = All(&[C509, C476]);
static R521: Rule = Rule { when: C520, needs: C169 };
const W522: &[&str] = &[".tile", ".tile::scatter4", ".im2col_no_offs", ".im2col_no_offs::w"];
static S523: Slot = Slot::new(".load_mode", "LoadMode", true, false, W522);
static R524: Rule = Rule { when: Word(".tile::scatter4"), needs: Word(".2d") };
static R525: Rule = Rule { when: Word(".tile::scatter4"), needs: C170 };
static F526: &[Form] = &[Form { attached: 0, slots: &[&S125, &S435, &S436, &S505, &S379, &S440,
    &S512, &S438, &S179, &S128, &S130], operands: &[&O445, &O147, &O453, &O151, &O457, &O459,
    &O186], rules: &[&R513, &R460, &R461, &R462, &R192, &R464, &R465, &R152, &R154, &R506, &R159,
    &R163, &R507, &R516, &R475, &R518, &R519, &R521] }, Form { attached: 0, slots: &[&S125, &S488,
    &S487, &S121, &S523, &S179, &S128, &S130], operands: &[&O147, &O448, &O186], rules: &[&R460,
    &R192, &R465, &R152, &R154, &R524, &R159, &R163, &R165, &R525] }];
static S527: Slot = Slot::new(".read", "", true, false, &[".read"]);
static S528: Slot = Slot::new(".sync_restrict::proxy::async", "", true, false,
    &[".sync_restrict::proxy::async"]);
const V529: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O530: Operand = Operand { name: "pending", optional: false, when: All(&[]), shape:
    Value(V529) };
const C531: Cond = Not(&Word(".read"));
const C532: Cond = All(&[C397, C531]);
static R533: Rule = Rule { when: Word(".sync_restrict::proxy::async"), needs: C532 };
static F534: &[Form] = &[Form { attached: 0, slots: &[&S527, &S528], operands: &[&O530], rules:
    &[&R465, &R533] }];
static F535: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R16] }];
static S536: Slot = Slot::new(".noinc", "", true, false, &[".noinc"]);
static S537: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared",
    ".shared::cta"]);
static S538: Slot = Slot::new(".type", "ScalarType", false, false, &[".b64"]);
static F539: &[Form] = &[Form { attached: 0, slots: &[&S536, &S537, &S538], operands: &[&O383],
    rules: &[&R191, &R16] }];
const V540: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O541: Operand = Operand { name: "n", optional: false, when: All(&[]), shape: Value(V540) };
static F542: &[Form] = &[Form { attached: 0, slots: &[], operands: &[&O541], rules: &[&R16] }];
static S543: Slot = Slot::new(".semantics", "Semantics", true, false, &[".relaxed"]);
const W544: &[&str] = &[".and", ".or", ".xor", ".add", ".inc", ".dec", ".min", ".max"];
static S545: Slot = Slot::new(".operation", "Operation", false, false, W544);
static S546: Slot = Slot::new(".type", "ScalarType", false, false, &[".b32", ".u32", ".s32",
    ".u64"]);
const C547: Cond = All(&[C198, C360]);
static R548: Rule = Rule { when: Word(".relaxed"), needs: C547 };
const C549: Cond = Any(&[Word(".and"), Word(".or"), Word(".xor")]);
static R550: Rule = Rule { when: C549, needs: Word(".b32") };
const C551: Cond = Any(&[Word(".inc"), Word(".dec")]);
static R552: Rule = Rule { when: C551, needs: Word(".u32") };
const W553: &[&str] = &[".u32", ".s32", ".u64", ".f16", ".bf16", ".f32", ".f64"];
const C554: Cond = Cond::Slot(".type", W553);
static R555: Rule = Rule { when: Word(".add"), needs: C554 };
const C556: Cond = Any(&[Word(".min"), Word(".max")]);
const W557: &[&str] = &[".u32", ".s32", ".u64", ".s64", ".f16", ".bf16"];
const C558: Cond = Cond::Slot(".type", W557);
static R559: Rule = Rule { when: C556, needs: C558 };
static R560: Rule = Rule { when: Word(".u64"), needs: Word(".add") };
const W561: &[&str] = &[".b32", ".b64", ".u32", ".s32", ".u64", ".s64", ".f16", ".bf16", ".f32",
    ".f64"];
static S562: Slot = Slot::new(".type", "ScalarType", false, false, W561);
const C563: Cond = Any(&[Word(".b32"), Word(".b64")]);
static R564: Rule = Rule { when: C549, needs: C563 };
const C565: Cond = Any(&[Word(".f16"), Word(".bf16")]);
const C566: Cond = All(&[Word(".add"), C565]);
static R567: Rule = Rule { when: C566, needs: Word(".noftz") };
const C568: Cond = Cond::Slot(".type", &[".f16", ".bf16", ".f32"]);
const C569: Cond = All(&[Word(".add"), C568]);
static R570: Rule = Rule { when: Word(".noftz"), needs: C569 };
static R571: Rule = Rule { when: C251, needs: C74 };
static F572: &[Form] = &[Form { attached: 0, slots: &[&S543, &S485, &S486, &S487, &S379, &S545,
    &S546], operands: &[&O445, &O448, &O123, &O453], rules: &[&R188, &R460, &R465, &R548, &R469,
    &R550, &R552, &R555, &R559, &R560] }, Form { attached: 0, slots: &[&S543, &S175, &S488, &S487,
    &S121, &S179, &S545, &S265, &S562], operands: &[&O445, &O448, &O123, &O186], rules: &[&R267,
    &R460, &R192, &R465, &R548, &R469, &R564, &R552, &R555, &R559, &R567, &R570, &R571] }];
static F573: &[Form] = &[Form { attached: 0, slots: &[&S125, &S488, &S487, &S121, &S545, &S523,
    &S179, &S128, &S130], operands: &[&O147, &O448, &O186], rules: &[&R460, &R192, &R465, &R152,
    &R154, &R524, &R159, &R163, &R165, &R525] }];
static S574: Slot = Slot::new(".policy_kind", "PolicyKind", false, false, &[".range"]);
const W575: &[&str] = &[".L2::evict_normal", ".L2::evict_first", ".L2::evict_last",
    ".L2::evict_unchanged"];
static S576: Slot = Slot::new(".primary_priority", "EvictionPriority", false, false, W575);
const W577: &[&str] = &[".L2::evict_first", ".L2::evict_unchanged"];
static S578: Slot = Slot::new(".secondary_priority", "EvictionPriority", true, false, W577);
const V579: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u64")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O580: Operand = Operand { name: "cache_policy", optional: false, when: All(&[]), shape:
    Value(V579) };
static O581: Operand = Operand { name: "primary_size", optional: false, when: All(&[]), shape:
    Value(V302) };
static O582: Operand = Operand { name: "total_size", optional: false, when: All(&[]), shape:
    Value(V302) };
static S583: Slot = Slot::new(".fabric", "", false, false, &[".fabric"]);
const V584: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O585: Operand = Operand { name: "endpoint", optional: false, when: All(&[]), shape:
    Value(V584) };
const V586: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b64")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O587: Operand = Operand { name: "offset", optional: false, when: All(&[]), shape: Value(V586)
    };
static O588: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O585,
    &O587]) };
static R589: Rule = Rule { when: All(&[]), needs: All(&[C74, C58]) };
static S590: Slot = Slot::new(".policy_kind", "PolicyKind", false, false, &[".fractional"]);
const V591: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O592: Operand = Operand { name: "fraction", optional: true, when: All(&[]), shape:
    Value(V591) };
static S593: Slot = Slot::new(".policy_kind", "PolicyKind", false, false, &[".cvt"]);
static O594: Operand = Operand { name: "access_property", optional: false, when: All(&[]), shape:
    Value(V185) };
static F595: &[Form] = &[Form { attached: 1, slots: &[&S574, &S110, &S576, &S578, &S538], operands:
    &[&O580, &O114, &O581, &O582], rules: &[&R119] }, Form { attached: 1, slots: &[&S574, &S583,
    &S110, &S576, &S578, &S538], operands: &[&O580, &O588, &O581, &O582], rules: &[&R119, &R589] },
    Form { attached: 1, slots: &[&S590, &S576, &S578, &S538], operands: &[&O580, &O592], rules:
    &[&R119] }, Form { attached: 1, slots: &[&S593, &S495, &S538], operands: &[&O580, &O594], rules:
    &[&R119] }];
const W596: &[&str] = &[".u8", ".u16", ".u32", ".u64", ".s8", ".s16", ".s32", ".s64"];
static S597: Slot = Slot::new(".dtype", "ScalarType", false, false, W596);
static S598: Slot = Slot::new(".atype", "ScalarType", false, false, W596);
const V599: Value = Value { role: Out, kinds: Kinds(0x4001), types: &[TypeRef::Slot(".dtype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O600: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V599) };
const V601: Value = Value { role: In, kinds: Kinds(0x4403), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O602: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V601) };
const C603: Cond = Cond::Slot(".dtype", &[".s8", ".s16", ".s32", ".s64"]);
const C604: Cond = Cond::Slot(".atype", &[".u8", ".u16", ".u32", ".u64"]);
const C605: Cond = All(&[Word(".sat"), C603, C604]);
const C606: Cond = AtMost(&Digits(".dtype", ""), &Digits(".atype", ""));
static R607: Rule = Rule { when: C605, needs: C606 };
const C608: Cond = Cond::Slot(".atype", &[".s8", ".s16", ".s32", ".s64"]);
const C609: Cond = All(&[Word(".sat"), C603, C608]);
const C610: Cond = AtMost(&Digits(".atype", ""), &Digits(".dtype", ""));
static R611: Rule = Rule { when: C609, needs: Not(&C610) };
const C612: Cond = Cond::Slot(".dtype", &[".u8", ".u16", ".u32", ".u64"]);
const C613: Cond = All(&[Word(".sat"), C612, C604]);
static R614: Rule = Rule { when: C613, needs: Not(&C610) };
static S615: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rni", ".rzi", ".rmi",
    ".rpi"]);
static S616: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16", ".bf16", ".f32",
    ".f64"]);
const C617: Cond = Not(&Word(".bf16"));
static O618: Operand = Operand { name: "d", optional: false, when: C617, shape: Value(V599) };
const V619: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Slot(".dtype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O620: Operand = Operand { name: "d", optional: false, when: Not(&C617), shape: Value(V619) };
const V621: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O622: Operand = Operand { name: "a", optional: false, when: C617, shape: Value(V621) };
static O623: Operand = Operand { name: "a", optional: false, when: Not(&C617), shape: Value(V67) };
static R624: Rule = Rule { when: Word(".ftz"), needs: Word(".f32") };
const C625: Cond = AtMost(&Digits(".dtype", ""), &Int(64));
const C626: Cond = AtMost(&Int(64), &Digits(".dtype", ""));
const C627: Cond = Cond::Slot(".dtype", W596);
const C628: Cond = All(&[C625, C626, C627]);
const C629: Cond = AtMost(&Digits(".atype", ""), &Int(8));
const C630: Cond = AtMost(&Int(8), &Digits(".atype", ""));
const C631: Cond = All(&[C629, C630]);
const C632: Cond = Any(&[C628, C631]);
const C633: Cond = All(&[Word(".ftz"), C632]);
const C634: Cond = Since(Version::new(1, 5));
static R635: Rule = Rule { when: C633, needs: C634 };
static R636: Rule = Rule { when: Word(".sat"), needs: C617 };
static R637: Rule = Rule { when: Word(".bf16"), needs: All(&[C64, C38]) };
static S638: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz", ".rm", ".rp"]);
static S639: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16", ".bf16", ".f32",
    ".f64"]);
const C640: Cond = All(&[Word(".ftz"), C629, C630]);
static R641: Rule = Rule { when: C640, needs: C634 };
const W642: &[&str] = &[".rn", ".rz", ".rm", ".rp", ".rni", ".rzi", ".rmi", ".rpi"];
static S643: Slot = Slot::new(".rounding", "Rounding", true, false, W642);
const C644: Cond = Cond::Slot(".rounding", &[".rni", ".rzi", ".rmi", ".rpi"]);
static R645: Rule = Rule { when: C644, needs: Same(".dtype", ".atype") };
const C646: Cond = Cond::Slot(".rounding", &[".rn", ".rz", ".rm", ".rp"]);
const C647: Cond = Not(&Same(".dtype", ".atype"));
const C648: Cond = Cond::Slot(".atype", &[".bf16"]);
const C649: Cond = Any(&[C606, C648]);
const C650: Cond = All(&[C647, C649]);
static R651: Rule = Rule { when: C646, needs: C650 };
const C652: Cond = Cond::Slot(".rounding", &[]);
static R653: Rule = Rule { when: Not(&C610), needs: C652 };
const C654: Cond = Cond::Slot(".dtype", &[".bf16"]);
const C655: Cond = Cond::Slot(".atype", &[".f32"]);
const C656: Cond = All(&[C654, C655]);
static R657: Rule = Rule { when: C656, needs: All(&[C14, C15]) };
const C658: Cond = Cond::Slot(".dtype", &[".f32"]);
const C659: Cond = All(&[C658, C648]);
const C660: Cond = Since(Version::new(7, 1));
const C661: Cond = All(&[C660, C15]);
static R662: Rule = Rule { when: C659, needs: C661 };
const C663: Cond = Not(&Word(".f32"));
const C664: Cond = All(&[Word(".ftz"), C648]);
const C665: Cond = Any(&[C663, C664]);
const C666: Cond = All(&[Word(".bf16"), C665]);
static R667: Rule = Rule { when: C666, needs: All(&[C64, C38]) };
static S668: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz"]);
static S669: Slot = Slot::new(".relu", "", true, true, &[".relu"]);
static S670: Slot = Slot::new(".pzo", "", true, false, &[".pzo"]);
static S671: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16", ".bf16"]);
static S672: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f32"]);
static R673: Rule = Rule { when: Word(".satfinite"), needs: C195 };
static R674: Rule = Rule { when: Word(".pzo"), needs: All(&[C74, C32]) };
const C675: Cond = Any(&[Word(".relu"), Word(".satfinite"), Word(".pzo")]);
static R676: Rule = Rule { when: All(&[]), needs: C675 };
const C677: Cond = Any(&[Word(".relu"), Word(".bf16")]);
static R678: Rule = Rule { when: C677, needs: All(&[C14, C15]) };
static R679: Rule = Rule { when: Word(".satfinite"), needs: C269 };
static S680: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz", ".rs"]);
static S681: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16x2", ".bf16x2"]);
static O682: Operand = Operand { name: "d", optional: false, when: C278, shape: Value(V599) };
static O683: Operand = Operand { name: "d", optional: false, when: Not(&C278), shape: Value(V619) };
static O684: Operand = Operand { name: "a", optional: false, when: C278, shape: Value(V621) };
static O685: Operand = Operand { name: "a", optional: false, when: Not(&C278), shape: Value(V67) };
static O686: Operand = Operand { name: "b", optional: false, when: C278, shape: Value(V621) };
static O687: Operand = Operand { name: "b", optional: false, when: Not(&C278), shape: Value(V67) };
static O688: Operand = Operand { name: "rbits", optional: false, when: Word(".rs"), shape:
    Value(V584) };
const C689: Cond = Since(Version::new(8, 7));
const C690: Cond = On(Target::architecture(107));
const C691: Cond = Any(&[C86, C87, C690]);
const C692: Cond = All(&[C689, C691]);
static R693: Rule = Rule { when: Word(".rs"), needs: C692 };
const C694: Cond = Not(&Word(".rs"));
static R695: Rule = Rule { when: Word(".pzo"), needs: C694 };
static S696: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rna"]);
static S697: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".tf32"]);
const C698: Cond = Not(&Word(".tf32"));
static O699: Operand = Operand { name: "d", optional: false, when: C698, shape: Value(V599) };
static O700: Operand = Operand { name: "d", optional: false, when: Not(&C698), shape: Value(V619) };
static O701: Operand = Operand { name: "a", optional: false, when: C698, shape: Value(V621) };
static O702: Operand = Operand { name: "a", optional: false, when: Not(&C698), shape: Value(V67) };
static R703: Rule = Rule { when: Word(".satfinite"), needs: All(&[C57, C58]) };
static S704: Slot = Slot::new(".satfinite", "", false, true, &[".satfinite"]);
static S705: Slot = Slot::new(".scaled::n1::ue8m0", "", true, false, &[".scaled::n1::ue8m0"]);
const W706: &[&str] = &[".e4m3x2", ".e5m2x2", ".e2m3x2", ".e3m2x2", ".e2m1x2"];
static S707: Slot = Slot::new(".dtype", "ScalarType", false, false, W706);
static S708: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f32", ".f16x2", ".bf16x2"]);
static O709: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V619) };
static O710: Operand = Operand { name: "b", optional: false, when: C655, shape: Value(V67) };
const V711: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b8")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O712: Operand = Operand { name: "scale_factor", optional: false, when:
    Word(".scaled::n1::ue8m0"), shape: Value(V711) };
const C713: Cond = Any(&[Word(".pzo"), Word(".scaled::n1::ue8m0")]);
static R714: Rule = Rule { when: C713, needs: All(&[C74, C32]) };
const C715: Cond = Cond::Slot(".dtype", &[".e4m3x2", ".e5m2x2"]);
const C716: Cond = On(Target::sm(89));
const C717: Cond = All(&[C269, C716]);
const C718: Cond = Any(&[All(&[C64, C38]), C717]);
static R719: Rule = Rule { when: C715, needs: C718 };
const C720: Cond = Any(&[Word(".e2m3x2"), Word(".e3m2x2"), Word(".e2m1x2")]);
const C721: Cond = All(&[C57, C386]);
static R722: Rule = Rule { when: C720, needs: C721 };
static R723: Rule = Rule { when: Word(".rz"), needs: All(&[C74, C32]) };
const C724: Cond = All(&[Word(".f16x2"), Not(&C715)]);
const C725: Cond = Any(&[Word(".bf16x2"), C724]);
const C726: Cond = Since(Version::new(9, 1));
const C727: Cond = All(&[C726, C386]);
static R728: Rule = Rule { when: C725, needs: C727 };
static S729: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn"]);
static S730: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16x2"]);
static S731: Slot = Slot::new(".atype", "ScalarType", false, false, W706);
const C732: Cond = Cond::Slot(".atype", &[".e4m3x2", ".e5m2x2"]);
static R733: Rule = Rule { when: C732, needs: C718 };
static S734: Slot = Slot::new(".scaled::n2::ue8m0", "", true, false, &[".scaled::n2::ue8m0"]);
static S735: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".bf16x2"]);
const W736: &[&str] = &[".e4m3x2", ".e5m2x2", ".e2m3x2", ".e3m2x2", ".e2m1x2", ".s2f6x2"];
static S737: Slot = Slot::new(".atype", "ScalarType", false, false, W736);
const V738: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b16")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O739: Operand = Operand { name: "scale_factor", optional: false, when:
    Word(".scaled::n2::ue8m0"), shape: Value(V738) };
const C740: Cond = On(Target::architecture(110));
const C741: Cond = On(Target::architecture(120));
const C742: Cond = On(Target::architecture(121));
const C743: Cond = Any(&[C86, C87, C690, C740, C741, C742]);
const C744: Cond = All(&[C726, C743]);
static R745: Rule = Rule { when: Word(".s2f6x2"), needs: C744 };
const C746: Cond = Not(&Word(".s2f6x2"));
const C747: Cond = All(&[C31, C386]);
static R748: Rule = Rule { when: C746, needs: C747 };
static S749: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rs"]);
const W750: &[&str] = &[".e4m3x4", ".e5m2x4", ".e2m3x4", ".e3m2x4", ".e2m1x4"];
static S751: Slot = Slot::new(".dtype", "ScalarType", false, false, W750);
const V752: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".atype")], lengths:
    &[Int(4)], spans: &[], selectors: "", space: "" };
static O753: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V752) };
static O754: Operand = Operand { name: "rbits", optional: false, when: All(&[]), shape: Value(V584)
    };
static S755: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rz", ".rp"]);
static S756: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".ue8m0x2"]);
static S757: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f32", ".bf16x2"]);
static R758: Rule = Rule { when: Word(".ue8m0x2"), needs: C721 };
static S759: Slot = Slot::new(".atype", "ScalarType", false, false, &[".ue8m0x2"]);
static S760: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".s2f6x2"]);
static S761: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz", ".rp"]);
static S762: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".ue5m3x2"]);
const C763: Cond = Any(&[Word(".scaled::n1::ue8m0"), Word(".ue5m3x2")]);
static R764: Rule = Rule { when: C763, needs: All(&[C74, C32]) };
const C765: Cond = Not(&Word(".scaled::n1::ue8m0"));
static R766: Rule = Rule { when: Word(".rp"), needs: C765 };
static S767: Slot = Slot::new(".atype", "ScalarType", false, false, &[".ue5m3x2"]);
static R768: Rule = Rule { when: Word(".ue5m3x2"), needs: All(&[C74, C32]) };
static F769: &[Form] = &[Form { attached: 0, slots: &[&S27, &S597, &S598], operands: &[&O600,
    &O602], rules: &[&R607, &R611, &R614] }, Form { attached: 0, slots: &[&S615, &S5, &S27, &S597,
    &S616], operands: &[&O618, &O620, &O622, &O623], rules: &[&R8, &R624, &R635, &R636, &R637] },
    Form { attached: 0, slots: &[&S638, &S5, &S27, &S639, &S598], operands: &[&O618, &O620, &O622,
    &O623], rules: &[&R8, &R624, &R641, &R636, &R637] }, Form { attached: 0, slots: &[&S643, &S5,
    &S27, &S639, &S616], operands: &[&O618, &O620, &O622, &O623], rules: &[&R8, &R624, &R641, &R636,
    &R645, &R651, &R653, &R657, &R662, &R667] }, Form { attached: 0, slots: &[&S668, &S669, &S81,
    &S670, &S671, &S672], operands: &[&O618, &O620, &O622, &O623], rules: &[&R673, &R674, &R676,
    &R678, &R679] }, Form { attached: 0, slots: &[&S680, &S669, &S81, &S670, &S681, &S672],
    operands: &[&O682, &O683, &O684, &O685, &O686, &O687, &O688], rules: &[&R673, &R674, &R693,
    &R16, &R679, &R695] }, Form { attached: 0, slots: &[&S696, &S81, &S697, &S672], operands:
    &[&O699, &O700, &O701, &O702], rules: &[&R673, &R16, &R679] }, Form { attached: 0, slots:
    &[&S668, &S81, &S669, &S670, &S697, &S672], operands: &[&O699, &O700, &O701, &O702], rules:
    &[&R673, &R674, &R65, &R703] }, Form { attached: 0, slots: &[&S668, &S704, &S669, &S670, &S705,
    &S707, &S708], operands: &[&O709, &O68, &O710, &O712], rules: &[&R673, &R714, &R719, &R722,
    &R723, &R728] }, Form { attached: 0, slots: &[&S729, &S669, &S730, &S731], operands: &[&O709,
    &O68], rules: &[&R733, &R722] }, Form { attached: 0, slots: &[&S729, &S669, &S81, &S734, &S735,
    &S737], operands: &[&O709, &O68, &O739], rules: &[&R673, &R733, &R722, &R745, &R748] }, Form {
    attached: 0, slots: &[&S749, &S669, &S704, &S751, &S672], operands: &[&O709, &O753, &O754],
    rules: &[&R673, &R693] }, Form { attached: 0, slots: &[&S755, &S81, &S756, &S757], operands:
    &[&O709, &O68, &O710], rules: &[&R673, &R758] }, Form { attached: 0, slots: &[&S729, &S735,
    &S759], operands: &[&O709, &O68], rules: &[&R758] }, Form { attached: 0, slots: &[&S729, &S704,
    &S669, &S734, &S760, &S757], operands: &[&O709, &O68, &O710, &O739], rules: &[&R673, &R745] },
    Form { attached: 0, slots: &[&S761, &S81, &S705, &S762, &S708], operands: &[&O709, &O68, &O710,
    &O712], rules: &[&R673, &R764, &R766] }, Form { attached: 0, slots: &[&S729, &S730, &S767],
    operands: &[&O709, &O68], rules: &[&R768] }, Form { attached: 0, slots: &[&S729, &S81, &S734,
    &S735, &S767], operands: &[&O709, &O68, &O739], rules: &[&R673, &R768] }];
static S770: Slot = Slot::new(".sat", "", false, true, &[".sat"]);
static S771: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u16", ".s16"]);
static S772: Slot = Slot::new(".atype", "ScalarType", false, false, &[".s32"]);
const V773: Value = Value { role: Out, kinds: Kinds(0x4001), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O774: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V773) };
const V775: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Fixed(".s32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O776: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V775) };
static O777: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V775) };
const C778: Cond = On(Target::sm(72));
const C779: Cond = All(&[C10, C778]);
static R780: Rule = Rule { when: All(&[]), needs: C779 };
const W781: &[&str] = &[".u2", ".s2", ".u4", ".s4", ".u8", ".s8"];
static S782: Slot = Slot::new(".dtype", "ScalarType", false, false, W781);
static S783: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".b32"]);
const V784: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O785: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V784) };
const C786: Cond = Not(&Word(".u8"));
const C787: Cond = Not(&Word(".s8"));
const C788: Cond = All(&[C786, C787]);
const C789: Cond = On(Target::sm(75));
static R790: Rule = Rule { when: C788, needs: C789 };
static F791: &[Form] = &[Form { attached: 0, slots: &[&S770, &S771, &S772], operands: &[&O774,
    &O776, &O777], rules: &[&R780] }, Form { attached: 0, slots: &[&S770, &S782, &S772, &S783],
    operands: &[&O774, &O776, &O777, &O785], rules: &[&R780, &R790] }];
const W792: &[&str] = &[".const", ".global", ".local", ".shared", ".shared::cta",
    ".shared::cluster", ".param", ".param::entry"];
static S793: Slot = Slot::new(".state_space", "StateSpace", false, false, W792);
const V794: Value = Value { role: In, kinds: Kinds(0x203), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: ".state_space" };
static O795: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V794) };
static R796: Rule = Rule { when: Word(".param::entry"), needs: C255 };
static R797: Rule = Rule { when: Word(".const"), needs: C220 };
const C798: Cond = Any(&[Word(".param"), Word(".param::entry")]);
const C799: Cond = Since(Version::new(7, 7));
const C800: Cond = All(&[C799, C195]);
static R801: Rule = Rule { when: C798, needs: C800 };
static S802: Slot = Slot::new(".to", "", false, false, &[".to"]);
static F803: &[Form] = &[Form { attached: 0, slots: &[&S793, &S93], operands: &[&O2, &O795], rules:
    &[&R513, &R191, &R796, &R292, &R797, &R801] }, Form { attached: 1, slots: &[&S802, &S793, &S93],
    operands: &[&O2, &O4], rules: &[&R513, &R191, &R796, &R292, &R797, &R801] }];
static F804: &[Form] = &[Form { attached: 0, slots: &[&S110, &S495], operands: &[&O114, &O116],
    rules: &[&R119] }];
const W805: &[&str] = &[".u16", ".u32", ".u64", ".s16", ".s32", ".s64"];
static S806: Slot = Slot::new(".type", "ScalarType", false, false, W805);
static S807: Slot = Slot::new(".full", "", false, false, &[".full"]);
static R808: Rule = Rule { when: Word(".full"), needs: C7 };
static R809: Rule = Rule { when: All(&[]), needs: C50 };
const C810: Cond = Not(&Word(".rn"));
static R811: Rule = Rule { when: C810, needs: C50 };
static F812: &[Form] = &[Form { attached: 0, slots: &[&S806], operands: &[&O2, &O4, &O26], rules:
    &[] }, Form { attached: 0, slots: &[&S393, &S5, &S6], operands: &[&O2, &O4, &O26], rules: &[&R8,
    &R395] }, Form { attached: 1, slots: &[&S807, &S5, &S6], operands: &[&O2, &O4, &O26], rules:
    &[&R8, &R808] }, Form { attached: 0, slots: &[&S638, &S5, &S6], operands: &[&O2, &O4, &O26],
    rules: &[&R8, &R809] }, Form { attached: 0, slots: &[&S638, &S60], operands: &[&O2, &O4, &O26],
    rules: &[&R811] }, Form { attached: 0, slots: &[&S391], operands: &[&O2, &O4, &O26], rules:
    &[&R399] }];
static S813: Slot = Slot::new(".atype", "ScalarType", false, false, &[".u32", ".s32"]);
static S814: Slot = Slot::new(".btype", "ScalarType", false, false, &[".u32", ".s32"]);
static O815: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V302) };
const C816: Cond = On(Target::sm(61));
const C817: Cond = All(&[C199, C816]);
static R818: Rule = Rule { when: All(&[]), needs: C817 };
static F819: &[Form] = &[Form { attached: 1, slots: &[&S358, &S813, &S814], operands: &[&O298, &O68,
    &O73, &O815], rules: &[&R818] }];
static F820: &[Form] = &[Form { attached: 0, slots: &[&S813, &S814], operands: &[&O298, &O68, &O73,
    &O815], rules: &[&R818] }];
const V821: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O822: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V821) };
static O823: Operand = Operand { name: "p", optional: false, when: All(&[]), shape: Value(V104) };
static O824: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O822,
    &O823]) };
static F825: &[Form] = &[Form { attached: 0, slots: &[&S283], operands: &[&O824, &O303], rules:
    &[&R465] }];
const C826: Cond = All(&[C14, C789]);
static R827: Rule = Rule { when: All(&[]), needs: C826 };
static F828: &[Form] = &[Form { attached: 0, slots: &[&S393, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R395] }, Form { attached: 0, slots: &[&S393, &S9], operands: &[&O2, &O4], rules:
    &[&R395, &R827] }, Form { attached: 0, slots: &[&S393, &S77, &S13], operands: &[&O2, &O4],
    rules: &[&R8, &R395, &R65] }, Form { attached: 0, slots: &[&S6], operands: &[&O2, &O4], rules:
    &[&R399] }];
static F829: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[] }];
static S830: Slot = Slot::new(".op_restrict::fetching", "", true, false,
    &[".op_restrict::fetching"]);
const C831: Cond = All(&[C360, C58]);
static R832: Rule = Rule { when: All(&[]), needs: C831 };
static F833: &[Form] = &[Form { attached: 0, slots: &[&S830], operands: &[], rules: &[&R832] }];
const C834: Cond = All(&[C397, C58]);
static R835: Rule = Rule { when: All(&[]), needs: C834 };
static F836: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R835] }];
static S837: Slot = Slot::new(".state_space", "StateSpace", false, false, &[".shared::cta"]);
static S838: Slot = Slot::new(".completion", "Completion", false, false,
    &[".mbarrier::complete_tx::16B"]);
static S839: Slot = Slot::new(".report", "Report", false, false, &[".mbarrier::report::fabric"]);
static S840: Slot = Slot::new(".semantics", "Semantics", false, false, &[".relaxed"]);
static S841: Slot = Slot::new(".scope", "Scope", false, false, &[".sys"]);
const W842: &[&str] = &[".and", ".or", ".xor", ".add", ".min", ".max", ".exch", ".cas"];
static S843: Slot = Slot::new(".operation", "Operation", false, false, W842);
const W844: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f32", ".f64", ".b128",
    ".f16x2", ".bf16x2"];
static S845: Slot = Slot::new(".type", "ScalarType", false, false, W844);
const V846: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O847: Operand = Operand { name: "endpoint", optional: false, when: All(&[]), shape:
    Value(V846) };
static O848: Operand = Operand { name: "offset", optional: false, when: All(&[]), shape: Value(V133)
    };
static O849: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O847,
    &O848]) };
static O850: Operand = Operand { name: "destination", optional: false, when: All(&[]), shape:
    Value(V112) };
static O851: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O850]) };
static O852: Operand = Operand { name: "mbarrier", optional: false, when: All(&[]), shape:
    Value(V112) };
static O853: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O852]) };
static R854: Rule = Rule { when: Word(".relaxed"), needs: Word(".sys") };
const C855: Cond = Any(&[Word(".s32"), Word(".s64")]);
static R856: Rule = Rule { when: C855, needs: C556 };
const C857: Cond = Any(&[Word(".f32"), Word(".f64")]);
static R858: Rule = Rule { when: C857, needs: Word(".add") };
const C859: Cond = Any(&[Word(".add"), Word(".min"), Word(".max")]);
const C860: Cond = Not(&Word(".b32"));
const C861: Cond = Not(&Word(".b64"));
const C862: Cond = All(&[C860, C861, C470]);
static R863: Rule = Rule { when: C859, needs: C862 };
const C864: Cond = Any(&[Word(".exch"), Word(".cas")]);
const C865: Cond = Any(&[Word(".b32"), Word(".b64"), Word(".b128")]);
static R866: Rule = Rule { when: C864, needs: C865 };
static F867: &[Form] = &[Form { attached: 0, slots: &[&S837, &S838, &S839, &S179, &S840, &S841,
    &S843, &S845], operands: &[&O849, &O851, &O499, &O853, &O186], rules: &[&R191, &R192, &R854,
    &R589, &R564, &R856, &R858, &R863, &R866] }];
static S868: Slot = Slot::new(".scope", "Scope", true, false, &[".sys"]);
static O869: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V302)
    };
static F870: &[Form] = &[Form { attached: 0, slots: &[&S837, &S379, &S839, &S179, &S543, &S868,
    &S381], operands: &[&O851, &O849, &O869, &O853, &O186], rules: &[&R191, &R192, &R854, &R832] }];
static S871: Slot = Slot::new(".load_mode", "LoadMode", true, false, &[".tile"]);
static S872: Slot = Slot::new(".override::global_address", "", false, false,
    &[".override::global_address"]);
const V873: Value = Value { role: In, kinds: Kinds(0x201), types: &[TypeRef::Fixed(".u64")],
    lengths: &[], spans: &[], selectors: "", space: ".state_space" };
static O874: Operand = Operand { name: "tensor_map", optional: false, when: All(&[]), shape:
    Value(V873) };
const V875: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Digits(".dimensions", "")], spans: &[], selectors: "", space: "" };
static O876: Operand = Operand { name: "coordinates", optional: false, when: All(&[]), shape:
    Value(V875) };
static O877: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O874,
    &O847, &O848, &O137, &O139, &O141, &O876]) };
static F878: &[Form] = &[Form { attached: 0, slots: &[&S837, &S379, &S839, &S179, &S125, &S871,
    &S872, &S130, &S543, &S868, &S381], operands: &[&O851, &O877, &O853, &O186], rules: &[&R191,
    &R192, &R854, &R75, &R152, &R154] }];
static S879: Slot = Slot::new(".multimem", "", false, false, &[".multimem"]);
const W880: &[&str] = &[".and", ".or", ".xor", ".add", ".min", ".max"];
static S881: Slot = Slot::new(".operation", "Operation", false, false, W880);
static S882: Slot = Slot::new(".accumulator", "AccumulatorType", true, false, &[".acc::f16",
    ".acc::f32"]);
const W883: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f32", ".f16", ".bf16",
    ".e4m3", ".e5m2"];
static S884: Slot = Slot::new(".type", "ScalarType", false, false, W883);
const V885: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(-1, -1, 1), Span(4294967295, 4294967295, 1)], selectors: "", space: "" };
static O886: Operand = Operand { name: "member_mask", optional: false, when: All(&[]), shape:
    Value(V885) };
static R887: Rule = Rule { when: Word(".f32"), needs: Word(".add") };
const C888: Cond = All(&[C860, C861]);
static R889: Rule = Rule { when: C859, needs: C888 };
const C890: Cond = Cond::Slot(".accumulator", &[]);
static R891: Rule = Rule { when: C890, needs: Word(".add") };
const C892: Cond = Any(&[Word(".e4m3"), Word(".e5m2")]);
const C893: Cond = All(&[Word(".add"), C892]);
static R894: Rule = Rule { when: C893, needs: C890 };
static R895: Rule = Rule { when: Word(".acc::f16"), needs: C892 };
const C896: Cond = Cond::Slot(".type", &[".f16", ".bf16", ".e4m3", ".e5m2"]);
static R897: Rule = Rule { when: Word(".acc::f32"), needs: C896 };
const C898: Cond = Any(&[C890, Word(".e4m3"), Word(".e5m2")]);
static R899: Rule = Rule { when: C898, needs: C386 };
static F900: &[Form] = &[Form { attached: 0, slots: &[&S879, &S837, &S379, &S839, &S543, &S868,
    &S881, &S882, &S884, &S283], operands: &[&O851, &O849, &O869, &O853, &O886], rules: &[&R191,
    &R854, &R832, &R564, &R856, &R887, &R889, &R891, &R894, &R895, &R897, &R899] }];
static S901: Slot = Slot::new(".multimem", "", true, false, &[".multimem"]);
static S902: Slot = Slot::new(".counted::bytes", "", true, false, &[".counted::bytes"]);
static O903: Operand = Operand { name: "counter_offset", optional: false, when:
    Word(".counted::bytes"), shape: Value(V133) };
static O904: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O847,
    &O848, &O903]) };
const V905: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b16")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O906: Operand = Operand { name: "byte_mask", optional: false, when: Word(".cp_mask"), shape:
    Value(V905) };
const C907: Cond = Not(&Word(".counted::bytes"));
static R908: Rule = Rule { when: Word(".cp_mask"), needs: C907 };
static F909: &[Form] = &[Form { attached: 0, slots: &[&S901, &S837, &S838, &S839, &S902, &S179,
    &S489, &S543, &S868, &S381], operands: &[&O904, &O499, &O869, &O853, &O906, &O186], rules:
    &[&R191, &R192, &R854, &R832, &R908] }];
static O910: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O874,
    &O847, &O848, &O903, &O137, &O139, &O141, &O876]) };
static F911: &[Form] = &[Form { attached: 0, slots: &[&S901, &S837, &S838, &S839, &S902, &S179,
    &S125, &S871, &S872, &S130, &S543, &S868, &S381], operands: &[&O910, &O499, &O869, &O853,
    &O186], rules: &[&R191, &R192, &R854, &R75, &R152, &R154] }];
const W912: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f32", ".f16", ".bf16",
    ".f64"];
static S913: Slot = Slot::new(".type", "ScalarType", false, false, W912);
static F914: &[Form] = &[Form { attached: 0, slots: &[&S901, &S837, &S838, &S839, &S902, &S179,
    &S543, &S868, &S881, &S913], operands: &[&O904, &O499, &O869, &O853, &O186], rules: &[&R191,
    &R192, &R854, &R832, &R564, &R856, &R858, &R889] }];
static F915: &[Form] = &[Form { attached: 0, slots: &[&S901, &S837, &S838, &S839, &S902, &S179,
    &S125, &S871, &S872, &S130, &S543, &S868, &S881], operands: &[&O910, &O499, &O869, &O853,
    &O186], rules: &[&R191, &R192, &R854, &R75, &R152, &R154] }];
static S916: Slot = Slot::new(".sync_restrict::reads", "", false, false,
    &[".sync_restrict::reads"]);
static O917: Operand = Operand { name: "pending", optional: true, when: All(&[]), shape: Value(V529)
    };
static S918: Slot = Slot::new(".sync_restrict::read", "", false, false, &[".sync_restrict::read"]);
static R919: Rule = Rule { when: All(&[]), needs: C397 };
static F920: &[Form] = &[Form { attached: 0, slots: &[&S916], operands: &[&O917], rules: &[&R832] },
    Form { attached: 0, slots: &[&S918], operands: &[&O530], rules: &[&R832, &R919] }];
const W921: &[&str] = &[".sc", ".acq_rel", ".acquire", ".release"];
static S922: Slot = Slot::new(".semantics", "Semantics", true, false, W921);
static S923: Slot = Slot::new(".scope", "Scope", false, false, &[".cta", ".cluster", ".gpu",
    ".sys"]);
static R924: Rule = Rule { when: All(&[]), needs: C196 };
const C925: Cond = Any(&[Word(".acquire"), Word(".release")]);
static R926: Rule = Rule { when: C925, needs: All(&[C57, C38]) };
static S927: Slot = Slot::new(".semantics", "Semantics", false, false, &[".acquire"]);
static S928: Slot = Slot::new(".restriction", "FenceRestriction", false, false,
    &[".sync_restrict::shared::cluster"]);
static S929: Slot = Slot::new(".scope", "Scope", false, false, &[".cluster"]);
const W930: &[&str] = &[".sync_restrict::shared::cta", ".sync_restrict::shared::cluster"];
const C931: Cond = Cond::Slot(".restriction", W930);
static R932: Rule = Rule { when: C931, needs: All(&[C57, C38]) };
static S933: Slot = Slot::new(".semantics", "Semantics", false, false, &[".release"]);
const W934: &[&str] = &[".sync_restrict::shared::cta", ".mbarrier_init"];
static S935: Slot = Slot::new(".restriction", "FenceRestriction", false, false, W934);
static R936: Rule = Rule { when: All(&[]), needs: C37 };
static S937: Slot = Slot::new(".alias", "", false, false, &[".alias"]);
static S938: Slot = Slot::new(".restriction", "FenceRestriction", false, false,
    &[".sync_restrict::read"]);
const C939: Cond = All(&[C397, C38]);
static R940: Rule = Rule { when: All(&[]), needs: C939 };
static S941: Slot = Slot::new(".proxy", "", false, false, &[".proxy"]);
static R942: Rule = Rule { when: Word(".proxy"), needs: C431 };
static S943: Slot = Slot::new(".semantics", "Semantics", false, false, &[".acquire", ".release"]);
static R944: Rule = Rule { when: All(&[]), needs: All(&[C74, C38]) };
const W945: &[&str] = &[".global", ".shared::cta", ".shared::cluster"];
static S946: Slot = Slot::new(".state_space", "StateSpace", true, false, W945);
static S947: Slot = Slot::new(".direction", "ProxyDirection", false, false,
    &[".tensormap::generic"]);
static R948: Rule = Rule { when: All(&[]), needs: C256 };
const V949: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O950: Operand = Operand { name: "addr", optional: false, when: All(&[]), shape: Value(V949)
    };
static O951: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O950]) };
static S952: Slot = Slot::new(".direction", "ProxyDirection", false, false, &[".async::generic"]);
static S953: Slot = Slot::new(".restriction", "FenceRestriction", false, false,
    &[".sync_restrict::shared::cta"]);
const W954: &[&str] = &[".sync_restrict::shared::cluster::read"];
static S955: Slot = Slot::new(".restriction", "FenceRestriction", false, false, W954);
static S956: Slot = Slot::new(".scope", "Scope", false, false, &[".cta", ".cluster"]);
const W957: &[&str] = &[".generic::fabric", ".fabric::generic", ".fabric::fabric"];
static S958: Slot = Slot::new(".direction", "ProxyDirection", false, false, W957);
static F959: &[Form] = &[Form { attached: 0, slots: &[&S922, &S923], operands: &[], rules: &[&R267,
    &R924, &R926] }, Form { attached: 0, slots: &[&S927, &S928, &S929], operands: &[], rules:
    &[&R267, &R924, &R932] }, Form { attached: 0, slots: &[&S933, &S935, &S929], operands: &[],
    rules: &[&R267, &R924, &R932, &R936] }, Form { attached: 0, slots: &[&S937, &S938, &S933,
    &S841], operands: &[], rules: &[&R924, &R940] }, Form { attached: 1, slots: &[&S941, &S937],
    operands: &[], rules: &[&R924, &R942] }, Form { attached: 1, slots: &[&S941, &S937, &S943,
    &S841], operands: &[], rules: &[&R924, &R942, &R944] }, Form { attached: 1, slots: &[&S941,
    &S377, &S946], operands: &[], rules: &[&R513, &R191, &R924, &R942, &R465] }, Form { attached: 1,
    slots: &[&S941, &S947, &S933, &S923], operands: &[], rules: &[&R267, &R924, &R942, &R948] },
    Form { attached: 1, slots: &[&S941, &S947, &S927, &S923], operands: &[&O951, &O116], rules:
    &[&R267, &R924, &R942, &R948] }, Form { attached: 1, slots: &[&S941, &S952, &S927, &S928,
    &S929], operands: &[], rules: &[&R267, &R924, &R942, &R932] }, Form { attached: 1, slots:
    &[&S941, &S952, &S933, &S953, &S929], operands: &[], rules: &[&R267, &R924, &R942, &R932] },
    Form { attached: 1, slots: &[&S941, &S952, &S933, &S955, &S956], operands: &[], rules: &[&R267,
    &R924, &R942, &R944] }, Form { attached: 1, slots: &[&S941, &S958, &S937, &S943, &S841],
    operands: &[], rules: &[&R924, &R942, &R832] }];
static R960: Rule = Rule { when: All(&[]), needs: C7 };
static S961: Slot = Slot::new(".oob", "", true, false, &[".oob"]);
static R962: Rule = Rule { when: Word(".relu"), needs: All(&[C14, C15]) };
static R963: Rule = Rule { when: Word(".oob"), needs: C270 };
const C964: Cond = Not(&Word(".relu"));
static R965: Rule = Rule { when: Word(".sat"), needs: C964 };
const C966: Cond = Not(&Word(".ftz"));
static R967: Rule = Rule { when: Word(".oob"), needs: C966 };
static O968: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V67) };
static S969: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f32x2"]);
const V970: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O971: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V970) };
static S972: Slot = Slot::new(".btype", "ScalarType", false, false, W83);
static F973: &[Form] = &[Form { attached: 0, slots: &[&S638, &S5, &S27, &S6], operands: &[&O2, &O4,
    &O26, &O263], rules: &[&R8, &R292] }, Form { attached: 0, slots: &[&S638, &S5, &S55], operands:
    &[&O2, &O4, &O26, &O263], rules: &[&R8, &R59] }, Form { attached: 0, slots: &[&S638, &S60],
    operands: &[&O2, &O4, &O26, &O263], rules: &[&R960] }, Form { attached: 0, slots: &[&S729,
    &S961, &S5, &S27, &S669, &S9], operands: &[&O2, &O4, &O26, &O263], rules: &[&R8, &R962, &R963,
    &R63, &R965, &R967] }, Form { attached: 0, slots: &[&S638, &S961, &S669, &S13], operands: &[&O2,
    &O4, &O26, &O263], rules: &[&R962, &R963, &R16] }, Form { attached: 0, slots: &[&S638, &S27,
    &S6, &S66], operands: &[&O2, &O68, &O968, &O263], rules: &[&R69] }, Form { attached: 0, slots:
    &[&S638, &S55, &S70, &S71, &S969], operands: &[&O2, &O68, &O73, &O971], rules: &[&R59, &R75] },
    Form { attached: 0, slots: &[&S61, &S81, &S82, &S84, &S972], operands: &[&O2, &O68, &O73,
    &O263], rules: &[&R89] }];
const V974: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O975: Operand = Operand { name: "mask", optional: false, when: All(&[]), shape: Value(V974)
    };
static O976: Operand = Operand { name: "base", optional: false, when: All(&[]), shape: Value(V974)
    };
static O977: Operand = Operand { name: "offset", optional: false, when: All(&[]), shape: Value(V974)
    };
static F978: &[Form] = &[Form { attached: 0, slots: &[&S18], operands: &[&O20, &O975, &O976, &O977],
    rules: &[&R305] }];
static S979: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared::cluster"]);
static F980: &[Form] = &[Form { attached: 0, slots: &[&S979, &S93], operands: &[&O298, &O795],
    rules: &[&R513, &R65] }];
static S981: Slot = Slot::new(".action", "GridDependency", false, false, &[".launch_dependents",
    ".wait"]);
static F982: &[Form] = &[Form { attached: 0, slots: &[&S981], operands: &[], rules: &[&R65] }];
const V983: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u64"),
    TypeRef::Fixed(".u32")], lengths: &[], spans: &[], selectors: "", space: "" };
static O984: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V983) };
static F985: &[Form] = &[Form { attached: 0, slots: &[&S793], operands: &[&O823, &O984], rules:
    &[&R513, &R191, &R796, &R292, &R797, &R801] }];
static S986: Slot = Slot::new(".opaque_type", "OpaqueType", false, false, &[".texref",
    ".samplerref", ".surfref"]);
static O987: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V185) };
const C988: Cond = Since(Version::new(4, 0));
const C989: Cond = All(&[C988, C22]);
static R990: Rule = Rule { when: All(&[]), needs: C989 };
static F991: &[Form] = &[Form { attached: 0, slots: &[&S986], operands: &[&O823, &O987], rules:
    &[&R990] }];
const W992: &[&str] = &[".weak", ".volatile", ".relaxed", ".acquire"];
static S993: Slot = Slot::new(".semantics", "Semantics", true, false, W992);
const W994: &[&str] = &[".const", ".global", ".local", ".param", ".param::entry", ".param::func",
    ".shared", ".shared::cta", ".shared::cluster"];
static S995: Slot = Slot::new(".state_space", "StateSpace", true, false, W994);
static S996: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".ca", ".cg",
    ".cs", ".lu", ".cv"]);
const W997: &[&str] = &[".L1::evict_normal", ".L1::evict_unchanged", ".L1::evict_first",
    ".L1::evict_last", ".L1::no_allocate"];
static S998: Slot = Slot::new(".l1_eviction_priority", "L1Eviction", true, false, W997);
const W999: &[&str] = &[".L2::evict_normal", ".L2::evict_first", ".L2::evict_last"];
static S1000: Slot = Slot::new(".eviction_priority", "EvictionPriority", true, false, W999);
static S1001: Slot = Slot::new(".vector", "VectorSize", true, false, &[".v2", ".v4", ".v8"]);
const W1002: &[&str] = &[".b8", ".u8", ".s8", ".b16", ".b32", ".b64", ".u16", ".u32", ".u64",
    ".s16", ".s32", ".s64", ".f32", ".f64", ".b128"];
static S1003: Slot = Slot::new(".type", "ScalarType", false, false, W1002);
const V1004: Value = Value { role: Out, kinds: Kinds(0xc001), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1005: Operand = Operand { name: "d", optional: false, when: Not(&C268), shape: Value(V1004)
    };
const V1006: Value = Value { role: Out, kinds: Kinds(0x4801), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1007: Operand = Operand { name: "d", optional: false, when: C268, shape: Value(V1006) };
const V1008: Value = Value { role: In, kinds: Kinds(0x10004), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".state_space" };
static O1009: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1008) };
static O1010: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1009]) };
const C1011: Cond = Any(&[C419, C189]);
static R1012: Rule = Rule { when: C1011, needs: C64 };
const C1013: Cond = Any(&[Word(".param::entry"), Word(".param::func")]);
static R1014: Rule = Rule { when: C1013, needs: C255 };
const C1015: Cond = All(&[C255, C195]);
static R1016: Rule = Rule { when: Word(".b128"), needs: C1015 };
const C1017: Cond = Cond::Slot(".cache_operator", &[]);
const C1018: Cond = Any(&[Not(&C203), C1017]);
static R1019: Rule = Rule { when: C1018, needs: C207 };
const C1020: Cond = Since(Version::new(1, 1));
static R1021: Rule = Rule { when: Word(".volatile"), needs: C1020 };
const C1022: Cond = Cond::Operand("a", Test::Is(Kinds(1)));
static R1023: Rule = Rule { when: Word(".param::func"), needs: Not(&C1022) };
const W1024: &[&str] = &[".weak", ".relaxed", ".acquire", ".release"];
const C1025: Cond = Cond::Slot(".semantics", W1024);
static R1026: Rule = Rule { when: C1025, needs: C196 };
const C1027: Cond = Cond::Slot(".semantics", &[".relaxed", ".acquire", ".release"]);
static R1028: Rule = Rule { when: C1027, needs: C198 };
static R1029: Rule = Rule { when: C198, needs: C1027 };
const W1030: &[&str] = &[".shared", ".shared::cta", ".shared::cluster"];
const C1031: Cond = Cond::Slot(".state_space", W1030);
const C1032: Cond = Any(&[Word(".global"), Not(&C203), C1031]);
static R1033: Rule = Rule { when: C198, needs: C1032 };
const W1034: &[&str] = &[".shared", ".shared::cta", ".shared::cluster", ".local"];
const C1035: Cond = Cond::Slot(".state_space", W1034);
const C1036: Cond = Any(&[Word(".global"), Not(&C203), C1035]);
static R1037: Rule = Rule { when: Word(".volatile"), needs: C1036 };
const C1038: Cond = All(&[Word(".volatile"), Word(".local")]);
static R1039: Rule = Rule { when: C1038, needs: C726 };
const C1040: Cond = Any(&[Not(&C193), Word(".weak")]);
static R1041: Rule = Rule { when: C1017, needs: C1040 };
const C1042: Cond = Cond::Slot(".l1_eviction_priority", &[]);
static R1043: Rule = Rule { when: C1017, needs: Not(&C1042) };
const C1044: Cond = Any(&[C1042, Word(".L2::cache_hint")]);
const C1045: Cond = Not(&Word(".volatile"));
static R1046: Rule = Rule { when: C1044, needs: C1045 };
const C1047: Cond = Cond::Slot(".eviction_priority", &[]);
const C1048: Cond = Any(&[C1042, C1047, Word(".L2::cache_hint"), C421]);
static R1049: Rule = Rule { when: C1048, needs: C204 };
const C1050: Cond = All(&[C117, C195]);
static R1051: Rule = Rule { when: C1042, needs: C1050 };
const C1052: Cond = All(&[C117, C789]);
static R1053: Rule = Rule { when: C421, needs: C1052 };
static R1054: Rule = Rule { when: Word(".L2::256B"), needs: C15 };
const C1055: Cond = AtMost(&Binary(&Digits(".type", ""), '*', &Digits(".vector", "")), &Int(256));
const C1056: Cond = All(&[C1055, C470]);
static R1057: Rule = Rule { when: C268, needs: C1056 };
const C1058: Cond = AtMost(&Int(256), &Binary(&Digits(".type", ""), '*', &Digits(".vector", "")));
const C1059: Cond = All(&[C268, C1055, C1058]);
static R1060: Rule = Rule { when: C1059, needs: C204 };
const C1061: Cond = Since(Version::new(8, 8));
const C1062: Cond = All(&[C1061, C58]);
static R1063: Rule = Rule { when: C1059, needs: C1062 };
const C1064: Cond = All(&[C1055, C1058]);
static R1065: Rule = Rule { when: C1047, needs: C1064 };
const C1066: Cond = Cond::Operand("a", Test::Is(Kinds(65536)));
const C1067: Cond = All(&[C204, C1040]);
static R1068: Rule = Rule { when: C1066, needs: C1067 };
static R1069: Rule = Rule { when: C1066, needs: All(&[C37, C38]) };
static S1070: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".ca", ".cg",
    ".cs"]);
static S1071: Slot = Slot::new(".nc", "", false, false, &[".nc"]);
static R1072: Rule = Rule { when: C1066, needs: C204 };
static R1073: Rule = Rule { when: All(&[]), needs: C222 };
static S1074: Slot = Slot::new(".mmio", "", false, false, &[".mmio"]);
static S1075: Slot = Slot::new(".semantics", "Semantics", false, false, &[".relaxed", ".acquire"]);
static O1076: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1004) };
static R1077: Rule = Rule { when: C198, needs: C204 };
const C1078: Cond = Since(Version::new(8, 2));
const C1079: Cond = All(&[C1078, C195]);
static R1080: Rule = Rule { when: Word(".mmio"), needs: C1079 };
const C1081: Cond = Not(&Word(".relaxed"));
const C1082: Cond = All(&[Word(".mmio"), C1081]);
static R1083: Rule = Rule { when: C1082, needs: C360 };
const C1084: Cond = All(&[C204, Not(&C193)]);
static R1085: Rule = Rule { when: C1066, needs: C1084 };
static S1086: Slot = Slot::new(".nc", "", true, false, &[".nc"]);
static S1087: Slot = Slot::new(".proxy::readonly", "", false, false, &[".proxy::readonly"]);
static R1088: Rule = Rule { when: Word(".proxy::readonly"), needs: All(&[C74, C38]) };
static R1089: Rule = Rule { when: All(&[]), needs: C470 };
static R1090: Rule = Rule { when: Word(".nc"), needs: Word(".global") };
static F1091: &[Form] = &[Form { attached: 0, slots: &[&S993, &S175, &S995, &S996, &S998, &S1000,
    &S179, &S404, &S1001, &S1003], operands: &[&O1005, &O1007, &O1010, &O186], rules: &[&R188,
    &R1012, &R1014, &R192, &R1016, &R1019, &R1021, &R1023, &R1026, &R1028, &R1029, &R1033, &R1037,
    &R1039, &R1041, &R1043, &R1046, &R1049, &R1051, &R1053, &R1054, &R260, &R1057, &R1060, &R1063,
    &R1065, &R1068, &R1069] }, Form { attached: 0, slots: &[&S496, &S1070, &S1071, &S998, &S1000,
    &S179, &S404, &S1001, &S1003], operands: &[&O1005, &O1007, &O1010, &O186], rules: &[&R192,
    &R1016, &R1019, &R1043, &R1049, &R1051, &R1053, &R1054, &R1057, &R1060, &R1063, &R1065, &R1072,
    &R1069, &R1073] }, Form { attached: 0, slots: &[&S1074, &S1075, &S841, &S110, &S1003], operands:
    &[&O1076, &O114], rules: &[&R1016, &R208, &R1026, &R1028, &R1029, &R1077, &R260, &R1080, &R1083,
    &R1085, &R1069] }, Form { attached: 0, slots: &[&S110, &S1086, &S1087, &S1001, &S1003],
    operands: &[&O1005, &O1007, &O114], rules: &[&R1016, &R208, &R1057, &R1060, &R1063, &R1072,
    &R1069, &R1088, &R1089, &R1090] }];
static S1092: Slot = Slot::new(".aligned", "", false, false, &[".aligned"]);
static S1093: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8"]);
static S1094: Slot = Slot::new(".num", "Repetition", false, false, &[".x1", ".x2", ".x4"]);
static S1095: Slot = Slot::new(".trans", "", true, false, &[".trans"]);
static S1096: Slot = Slot::new(".type", "ScalarType", false, false, &[".b16"]);
const V1097: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Digits(".num", "")], spans: &[], selectors: "", space: "" };
static O1098: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1097) };
static O1099: Operand = Operand { name: "p", optional: false, when: All(&[]), shape: Value(V112) };
static O1100: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1099]) };
const C1101: Cond = All(&[C10, C789]);
static R1102: Rule = Rule { when: All(&[]), needs: C1101 };
static S1103: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n16"]);
static S1104: Slot = Slot::new(".trans", "", false, false, &[".trans"]);
static S1105: Slot = Slot::new(".type", "ScalarType", false, false, &[".b8"]);
const V1106: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Int(2), '*', &Digits(".num", ""))], spans: &[], selectors: "", space: "" };
static O1107: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1106) };
static R1108: Rule = Rule { when: Word(".b8"), needs: C721 };
const C1109: Cond = Not(&Word(".x4"));
const C1110: Cond = All(&[Word(".trans"), C1109]);
static R1111: Rule = Rule { when: Word(".m16n16"), needs: C1110 };
static S1112: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n16", ".m16n16"]);
static S1113: Slot = Slot::new(".format", "PackedFormat", false, false, &[".b8x16"]);
static S1114: Slot = Slot::new(".source_format", "PackedFormat", false, false, &[".b6x16_p32",
    ".b4x16_p64"]);
const V1115: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '/', &Int(8)), '*', &Digits(".num", ""))],
    spans: &[], selectors: "", space: "" };
static O1116: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1115) };
static R1117: Rule = Rule { when: Word(".b8x16"), needs: C721 };
const C1118: Cond = Not(&Word(".trans"));
static R1119: Rule = Rule { when: Word(".m8n16"), needs: C1118 };
static S1120: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n16"]);
static S1121: Slot = Slot::new(".type", "ScalarType", false, false, &[".s8"]);
static S1122: Slot = Slot::new(".source_type", "ScalarType", false, false, &[".s4"]);
const C1123: Cond = Any(&[C478, C167, C168, C33]);
const C1124: Cond = All(&[C74, C1123]);
static R1125: Rule = Rule { when: All(&[]), needs: C1124 };
static F1126: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1092, &S1093, &S1094, &S1095, &S537,
    &S1096], operands: &[&O1098, &O1100], rules: &[&R191, &R1102] }, Form { attached: 0, slots:
    &[&S283, &S1092, &S1103, &S1094, &S1104, &S537, &S1105], operands: &[&O1107, &O1100], rules:
    &[&R191, &R1102, &R1108, &R1111] }, Form { attached: 0, slots: &[&S283, &S1092, &S1112, &S1094,
    &S1095, &S537, &S1113, &S1114], operands: &[&O1116, &O1100], rules: &[&R191, &R1102, &R1117,
    &R1111, &R1119] }, Form { attached: 0, slots: &[&S283, &S1092, &S1120, &S1094, &S537, &S1121,
    &S1122], operands: &[&O1098, &O1100], rules: &[&R191, &R1102, &R1125] }];
static S1127: Slot = Slot::new(".vector", "VectorSize", true, false, &[".v2", ".v4"]);
static R1128: Rule = Rule { when: All(&[]), needs: C272 };
static F1129: &[Form] = &[Form { attached: 0, slots: &[&S110, &S1127, &S1003], operands: &[&O1005,
    &O1007, &O114], rules: &[&R1016, &R292, &R1128] }];
static F1130: &[Form] = &[Form { attached: 0, slots: &[&S393, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R395] }, Form { attached: 0, slots: &[&S6], operands: &[&O2, &O4], rules:
    &[&R399] }];
static O1131: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V974) };
static O1132: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V974) };
static O1133: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V974) };
static O1134: Operand = Operand { name: "lut", optional: false, when: All(&[]), shape: Value(V540)
    };
const C1135: Cond = On(Target::sm(50));
const C1136: Cond = All(&[C49, C1135]);
static R1137: Rule = Rule { when: All(&[]), needs: C1136 };
const V1138: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1139: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1138) };
static O1140: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O1139,
    &O823]) };
static O1141: Operand = Operand { name: "q", optional: false, when: All(&[]), shape: Value(V106) };
static R1142: Rule = Rule { when: All(&[]), needs: C1079 };
static F1143: &[Form] = &[Form { attached: 0, slots: &[&S18], operands: &[&O20, &O1131, &O1132,
    &O1133, &O1134], rules: &[&R1137] }, Form { attached: 0, slots: &[&S300, &S18], operands:
    &[&O1140, &O1131, &O1132, &O1133, &O1134, &O1141], rules: &[&R1137, &R1142] }];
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
static R1155: Rule = Rule { when: C652, needs: C50 };
const C1156: Cond = Since(Version::new(3, 2));
const C1157: Cond = Any(&[Not(&C1156), Not(&C50)]);
static R1158: Rule = Rule { when: Not(&C652), needs: C1157 };
static R1159: Rule = Rule { when: Not(&C652), needs: Not(&C7) };
static F1160: &[Form] = &[Form { attached: 1, slots: &[&S358, &S806], operands: &[&O2, &O4, &O26,
    &O263], rules: &[] }, Form { attached: 1, slots: &[&S1144, &S770, &S1145], operands: &[&O2, &O4,
    &O26, &O263], rules: &[] }, Form { attached: 1, slots: &[&S1146, &S1147], operands: &[&O1149,
    &O4, &O26, &O1151], rules: &[] }, Form { attached: 1, slots: &[&S358, &S43, &S44], operands:
    &[&O2, &O4, &O26, &O263], rules: &[&R1154, &R51] }, Form { attached: 0, slots: &[&S52, &S5,
    &S27, &S6], operands: &[&O2, &O4, &O26, &O263], rules: &[&R8, &R1155, &R1158] }, Form {
    attached: 0, slots: &[&S52, &S60], operands: &[&O2, &O4, &O26, &O263], rules: &[&R1159] }];
static S1161: Slot = Slot::new(".type", "ScalarType", false, false, &[".u32", ".s32"]);
const C1162: Cond = Cond::Slot(".part", &[".hi"]);
const C1163: Cond = All(&[C1162, Word(".s32")]);
static R1164: Rule = Rule { when: Word(".sat"), needs: C1163 };
static F1165: &[Form] = &[Form { attached: 1, slots: &[&S358, &S27, &S1161], operands: &[&O2, &O4,
    &O26, &O263], rules: &[&R1164] }];
static F1166: &[Form] = &[Form { attached: 1, slots: &[&S358, &S91, &S44], operands: &[&O2, &O4,
    &O26, &O263], rules: &[&R1154, &R51] }];
static F1167: &[Form] = &[Form { attached: 0, slots: &[&S979, &S93], operands: &[&O2, &O795, &O325],
    rules: &[&R513, &R65] }];
static S1168: Slot = Slot::new(".mode", "VoteMode", false, false, &[".any"]);
static S1169: Slot = Slot::new(".mode", "VoteMode", false, false, &[".all"]);
const V1170: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1171: Operand = Operand { name: "p", optional: true, when: All(&[]), shape: Value(V1170) };
static O1172: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O822,
    &O1171]) };
static F1173: &[Form] = &[Form { attached: 0, slots: &[&S1168, &S283, &S180], operands: &[&O298,
    &O4, &O303], rules: &[&R924] }, Form { attached: 0, slots: &[&S1169, &S283, &S180], operands:
    &[&O1172, &O4, &O303], rules: &[&R924] }];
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
static R1196: Rule = Rule { when: All(&[]), needs: C1062 };
static F1197: &[Form] = &[Form { attached: 0, slots: &[&S1175], operands: &[&O2, &O4, &O26], rules:
    &[&R1176, &R1177] }, Form { attached: 0, slots: &[&S669, &S1178], operands: &[&O2, &O4, &O26],
    rules: &[&R1179, &R1180, &R1181] }, Form { attached: 0, slots: &[&S5, &S1182, &S1183, &S1184,
    &S1185], operands: &[&O2, &O4, &O26], rules: &[&R8, &R1188, &R1189, &R1193, &R1194] }, Form {
    attached: 0, slots: &[&S1182, &S1183, &S1184, &S13], operands: &[&O2, &O4, &O26], rules:
    &[&R1188, &R1189, &R1193, &R1194] }, Form { attached: 0, slots: &[&S5, &S1182, &S1184, &S6],
    operands: &[&O2, &O4, &O26, &O263], rules: &[&R8, &R1195, &R1196] }];
static S1198: Slot = Slot::new(".state_space", "StateSpace", true, false, W1030);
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
    Word(".multicast::cluster::32b"), shape: Value(V302) };
static R1208: Rule = Rule { when: C193, needs: C198 };
static R1209: Rule = Rule { when: C198, needs: C193 };
const C1210: Cond = Any(&[Word(".shared::cluster"), Not(&C203)]);
static R1211: Rule = Rule { when: Word(".multicast::cluster::32b"), needs: C1210 };
const C1212: Cond = Cond::Operand("state", Test::Is(Kinds(2048)));
static R1213: Rule = Rule { when: C1212, needs: C660 };
static R1214: Rule = Rule { when: Word(".shared::cluster"), needs: C37 };
static R1215: Rule = Rule { when: Word(".relaxed"), needs: All(&[C57, C38]) };
const C1216: Cond = Cond::Operand("count", Test::Present);
static R1217: Rule = Rule { when: C1216, needs: All(&[C64, C38]) };
static S1218: Slot = Slot::new(".expect_tx", "", false, false, &[".expect_tx"]);
static O1219: Operand = Operand { name: "tx_count", optional: false, when: All(&[]), shape:
    Value(V302) };
static S1220: Slot = Slot::new(".noComplete", "", false, false, &[".noComplete"]);
static S1221: Slot = Slot::new(".semantics", "Semantics", true, false, &[".release"]);
static S1222: Slot = Slot::new(".scope", "Scope", true, false, &[".cta"]);
static O1223: Operand = Operand { name: "state", optional: false, when: All(&[]), shape:
    Value(V1200) };
static O1224: Operand = Operand { name: "count", optional: false, when: All(&[]), shape:
    Value(V1205) };
static F1225: &[Form] = &[Form { attached: 0, slots: &[&S309, &S485, &S1198, &S1199, &S538],
    operands: &[&O1202, &O1204, &O383, &O1206, &O1207], rules: &[&R188, &R191, &R462, &R1208,
    &R1209, &R310, &R1211, &R462, &R1213, &R16, &R1214, &R1215, &R1217] }, Form { attached: 1,
    slots: &[&S1218, &S309, &S485, &S1198, &S1199, &S538], operands: &[&O1202, &O1204, &O383,
    &O1219, &O1207], rules: &[&R188, &R191, &R462, &R1208, &R1209, &R310, &R1211, &R462, &R1213,
    &R16, &R1214, &R1215, &R465] }, Form { attached: 0, slots: &[&S1220, &S1221, &S1222, &S537,
    &S538], operands: &[&O1223, &O383, &O1224], rules: &[&R191, &R1208, &R1209, &R310, &R1213, &R16]
    }];
static F1226: &[Form] = &[Form { attached: 0, slots: &[&S309, &S485, &S1198, &S1199, &S538],
    operands: &[&O1202, &O1204, &O383, &O1206, &O1207], rules: &[&R188, &R191, &R462, &R1208,
    &R1209, &R310, &R1211, &R462, &R16, &R1214, &R1215, &R1217] }, Form { attached: 1, slots:
    &[&S1218, &S309, &S485, &S1198, &S1199, &S538], operands: &[&O1202, &O1204, &O383, &O1219,
    &O1207], rules: &[&R188, &R191, &R462, &R1208, &R1209, &R310, &R1211, &R462, &R16, &R1214,
    &R1215, &R465] }, Form { attached: 0, slots: &[&S1220, &S1221, &S1222, &S537, &S538], operands:
    &[&O1223, &O383, &O1224], rules: &[&R191, &R1208, &R1209, &R310, &R16] }];
static S1227: Slot = Slot::new(".layout", "MbarrierLayout", false, false, &[".layout::v0",
    ".layout::v1"]);
const C1228: Cond = All(&[C360, C38]);
static R1229: Rule = Rule { when: All(&[]), needs: C1228 };
static F1230: &[Form] = &[Form { attached: 0, slots: &[&S1227, &S378, &S538], operands: &[&O823,
    &O383], rules: &[&R191, &R1229] }];
static F1231: &[Form] = &[Form { attached: 0, slots: &[&S543, &S485, &S1198, &S1199, &S538],
    operands: &[&O383, &O1219, &O1207], rules: &[&R188, &R191, &R462, &R1208, &R1209, &R310, &R1211,
    &R462, &R465] }];
static S1232: Slot = Slot::new(".layout", "MbarrierLayout", true, false, &[".layout::v0",
    ".layout::v1"]);
const V1233: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(1, 1048575, 1)], selectors: "", space: "" };
static O1234: Operand = Operand { name: "count", optional: false, when: All(&[]), shape:
    Value(V1233) };
const C1235: Cond = Cond::Slot(".layout", &[]);
static R1236: Rule = Rule { when: C1235, needs: C1228 };
static F1237: &[Form] = &[Form { attached: 0, slots: &[&S1232, &S537, &S538], operands: &[&O383,
    &O1234], rules: &[&R191, &R16, &R1236] }];
static F1238: &[Form] = &[Form { attached: 0, slots: &[&S537, &S538], operands: &[&O383], rules:
    &[&R191, &R16] }];
static S1239: Slot = Slot::new(".layout", "MbarrierLayout", true, false, &[".layout::v0"]);
static O1240: Operand = Operand { name: "count", optional: false, when: All(&[]), shape: Value(V297)
    };
static O1241: Operand = Operand { name: "state", optional: false, when: All(&[]), shape: Value(V185)
    };
static F1242: &[Form] = &[Form { attached: 0, slots: &[&S1239, &S538], operands: &[&O1240, &O1241],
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
static O1253: Operand = Operand { name: "state", optional: false, when: C1252, shape: Value(V185) };
const V1254: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O1255: Operand = Operand { name: "phase_parity", optional: false, when: Word(".parity"),
    shape: Value(V1254) };
static R1256: Rule = Rule { when: Word(".parity"), needs: C660 };
const C1257: Cond = Cond::Slot(".phase_type", &[]);
static R1258: Rule = Rule { when: C1257, needs: C1228 };
static R1259: Rule = Rule { when: Word(".phase_type::conditional"), needs: Word(".parity") };
const C1260: Cond = Cond::Operand("report", Test::Present);
const C1261: Cond = Cond::Operand("report_value", Test::Present);
const C1262: Cond = Any(&[C1260, C1261]);
static R1263: Rule = Rule { when: C1262, needs: Word(".phase_type::primary") };
static F1264: &[Form] = &[Form { attached: 1, slots: &[&S1243, &S1245, &S1246, &S485, &S537, &S538],
    operands: &[&O1249, &O1251, &O383, &O1253, &O1255], rules: &[&R267, &R191, &R1208, &R1209,
    &R310, &R16, &R1256, &R1258, &R1259, &R1263, &R1215] }];
static O1265: Operand = Operand { name: "time_hint", optional: true, when: All(&[]), shape:
    Value(V302) };
static F1266: &[Form] = &[Form { attached: 1, slots: &[&S1243, &S1245, &S1246, &S485, &S537, &S538],
    operands: &[&O1249, &O1251, &O383, &O1253, &O1255, &O1265], rules: &[&R267, &R191, &R1208,
    &R1209, &R310, &R65, &R1258, &R1259, &R1263, &R1215] }];
static S1267: Slot = Slot::new(".scope", "Scope", false, false, &[".cta", ".gl", ".sys"]);
static R1268: Rule = Rule { when: Word(".sys"), needs: C207 };
const C1269: Cond = All(&[C431, C200]);
static R1270: Rule = Rule { when: All(&[]), needs: C1269 };
static F1271: &[Form] = &[Form { attached: 0, slots: &[&S1267], operands: &[], rules: &[&R960,
    &R1268] }, Form { attached: 1, slots: &[&S941, &S937], operands: &[], rules: &[&R1270] }, Form {
    attached: 1, slots: &[&S941, &S377], operands: &[], rules: &[&R465] }];
static S1272: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8k4"]);
static S1273: Slot = Slot::new(".alayout", "MatrixLayout", false, false, &[".row", ".col"]);
static S1274: Slot = Slot::new(".blayout", "MatrixLayout", false, false, &[".row", ".col"]);
static S1275: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16", ".f32"]);
static S1276: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16"]);
static S1277: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f16"]);
static S1278: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f16", ".f32"]);
const V1279: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C1280: Cond = Cond::Slot(".dtype", &[".f16"]);
static O1281: Operand = Operand { name: "d", optional: false, when: C1280, shape: Value(V1279) };
const V1282: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
static O1283: Operand = Operand { name: "d", optional: false, when: C658, shape: Value(V1282) };
const V1284: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1285: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1284) };
static O1286: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1284) };
const V1287: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C1288: Cond = Cond::Slot(".ctype", &[".f16"]);
static O1289: Operand = Operand { name: "c", optional: false, when: C1288, shape: Value(V1287) };
const V1290: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
const C1291: Cond = Cond::Slot(".ctype", &[".f32"]);
static O1292: Operand = Operand { name: "c", optional: false, when: C1291, shape: Value(V1290) };
const C1293: Cond = Since(Version::new(6, 4));
const C1294: Cond = All(&[C1293, C195]);
static R1295: Rule = Rule { when: All(&[]), needs: C1294 };
static R1296: Rule = Rule { when: C1291, needs: C658 };
static S1297: Slot = Slot::new(".sparsity", "Sparsity", true, false, &[".sp",
    ".sp::ordered_metadata"]);
static S1298: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k8", ".m16n8k16",
    ".m16n8k32"]);
static S1299: Slot = Slot::new(".alayout", "MatrixLayout", false, false, &[".row"]);
static S1300: Slot = Slot::new(".blayout", "MatrixLayout", false, false, &[".col"]);
const V1301: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(64))],
    spans: &[], selectors: "", space: "" };
static O1302: Operand = Operand { name: "d", optional: false, when: C1280, shape: Value(V1301) };
const V1303: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
const C1304: Cond = Cond::Slot(".sparsity", &[]);
const C1305: Cond = All(&[C658, Not(&C1304)]);
static O1306: Operand = Operand { name: "d", optional: false, when: C1305, shape: Value(V1303) };
const V1307: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
const C1308: Cond = All(&[C658, C1304]);
static O1309: Operand = Operand { name: "d", optional: false, when: C1308, shape: Value(V1307) };
const V1310: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"),
    '/', &If(&C1304, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1311: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1310) };
const V1312: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))],
    spans: &[], selectors: "", space: "" };
static O1313: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1312) };
const V1314: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(64))],
    spans: &[], selectors: "", space: "" };
static O1315: Operand = Operand { name: "c", optional: false, when: C1288, shape: Value(V1314) };
const V1316: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
const C1317: Cond = All(&[C1291, Not(&C1304)]);
static O1318: Operand = Operand { name: "c", optional: false, when: C1317, shape: Value(V1316) };
const V1319: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
const C1320: Cond = All(&[C1291, C1304]);
static O1321: Operand = Operand { name: "c", optional: false, when: C1320, shape: Value(V1319) };
const V1322: Value = Value { role: In, kinds: Kinds(0x8001), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1323: Operand = Operand { name: "metadata", optional: false, when: C1304, shape:
    Value(V1322) };
const V1324: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 3, 1)], selectors: "", space: "" };
static O1325: Operand = Operand { name: "selector", optional: false, when: C1304, shape:
    Value(V1324) };
static R1326: Rule = Rule { when: Word(".sp"), needs: C661 };
const C1327: Cond = Since(Version::new(8, 5));
const C1328: Cond = All(&[C1327, C15]);
static R1329: Rule = Rule { when: Word(".sp::ordered_metadata"), needs: C1328 };
const C1330: Cond = All(&[Same(".dtype", ".ctype"), C10, C789]);
static R1331: Rule = Rule { when: All(&[]), needs: C1330 };
static R1332: Rule = Rule { when: Word(".m16n8k8"), needs: Not(&C1304) };
static R1333: Rule = Rule { when: Word(".m16n8k16"), needs: All(&[C14, C15]) };
static R1334: Rule = Rule { when: Word(".m16n8k32"), needs: C1304 };
const C1335: Cond = All(&[Word(".sp"), Word(".f32")]);
const C1336: Cond = All(&[Word(".m16n8k32"), Not(&C1335)]);
const C1337: Cond = Cond::Operand("selector", Test::In(&[Span(0, 0, 1), Span(1, 1, 1)]));
static R1338: Rule = Rule { when: C1336, needs: C1337 };
static S1339: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f32"]);
static S1340: Slot = Slot::new(".atype", "ScalarType", false, false, &[".bf16"]);
static S1341: Slot = Slot::new(".btype", "ScalarType", false, false, &[".bf16"]);
static S1342: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f32"]);
const V1343: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"),
    '/', &If(&C1304, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1344: Operand = Operand { name: "a", optional: false, when: Not(&C1304), shape: Value(V1343)
    };
const V1345: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"), '/',
    &If(&C1304, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans: &[],
    selectors: "", space: "" };
static O1346: Operand = Operand { name: "a", optional: false, when: C1304, shape: Value(V1345) };
const V1347: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))],
    spans: &[], selectors: "", space: "" };
static O1348: Operand = Operand { name: "b", optional: false, when: Not(&C1304), shape: Value(V1347)
    };
const V1349: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))], spans:
    &[], selectors: "", space: "" };
static O1350: Operand = Operand { name: "b", optional: false, when: C1304, shape: Value(V1349) };
const C1351: Cond = All(&[C1304, C1337]);
static R1352: Rule = Rule { when: Word(".m16n8k32"), needs: C1351 };
static S1353: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k4", ".m16n8k8",
    ".m16n8k16"]);
static S1354: Slot = Slot::new(".atype", "ScalarType", false, false, &[".tf32"]);
static S1355: Slot = Slot::new(".btype", "ScalarType", false, false, &[".tf32"]);
static R1356: Rule = Rule { when: Word(".m16n8k4"), needs: Not(&C1304) };
static R1357: Rule = Rule { when: Word(".m16n8k16"), needs: C1351 };
const W1358: &[&str] = &[".m8n8k4", ".m16n8k4", ".m16n8k8", ".m16n8k16"];
static S1359: Slot = Slot::new(".shape", "MatrixShape", false, false, W1358);
static S1360: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f64"]);
static S1361: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f64"]);
static S1362: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f64"]);
static S1363: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f64"]);
const C1364: Cond = Cond::Slot(".dtype", &[".s32", ".f64"]);
static O1365: Operand = Operand { name: "d", optional: false, when: C1364, shape: Value(V1307) };
const V1366: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f64")], lengths:
    &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '/', &Int(32))], spans:
    &[], selectors: "", space: "" };
static O1367: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1366) };
const V1368: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f64")], lengths:
    &[Binary(&Digits(".shape", "k"), '/', &Int(4))], spans: &[], selectors: "", space: "" };
static O1369: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1368) };
const C1370: Cond = Cond::Slot(".ctype", &[".s32", ".f64"]);
static O1371: Operand = Operand { name: "c", optional: false, when: C1370, shape: Value(V1319) };
const C1372: Cond = Not(&Word(".m8n8k4"));
static R1373: Rule = Rule { when: C1372, needs: All(&[C64, C38]) };
static S1374: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k16", ".m16n8k32",
    ".m16n8k64"]);
static S1375: Slot = Slot::new(".kind", "MmaKind", true, false, &[".kind::f8f6f4"]);
const W1376: &[&str] = &[".e4m3", ".e5m2", ".e3m2", ".e2m3", ".e2m1"];
static S1377: Slot = Slot::new(".atype", "ScalarType", false, false, W1376);
static S1378: Slot = Slot::new(".btype", "ScalarType", false, false, W1376);
const V1379: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Digits(".shape", "k"), '/', &If(&C1304, &Int(2), &Int(1))), '/', &Int(8))],
    spans: &[], selectors: "", space: "" };
static O1380: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1379) };
const V1381: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Digits(".shape", "k"), '/', &Int(16))], spans: &[], selectors: "", space: "" };
static O1382: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1381) };
const C1383: Cond = All(&[Same(".dtype", ".ctype"), C259, C716]);
static R1384: Rule = Rule { when: All(&[]), needs: C1383 };
static R1385: Rule = Rule { when: C1304, needs: Word(".m16n8k64") };
static R1386: Rule = Rule { when: Word(".m16n8k64"), needs: C1304 };
const C1387: Cond = Cond::Slot(".kind", &[]);
const C1388: Cond = Any(&[C1387, Word(".f16")]);
const C1389: Cond = All(&[C1304, C1388]);
static R1390: Rule = Rule { when: C1389, needs: Word(".sp::ordered_metadata") };
const C1391: Cond = Any(&[Word(".m16n8k16"), Word(".f16")]);
static R1392: Rule = Rule { when: C1391, needs: C689 };
static R1393: Rule = Rule { when: C1387, needs: C721 };
const C1394: Cond = All(&[C1304, Word(".f16")]);
static R1395: Rule = Rule { when: C1394, needs: C33 };
const C1396: Cond = Any(&[Word(".e3m2"), Word(".e2m3"), Word(".e2m1")]);
const C1397: Cond = Not(&Word(".m16n8k16"));
const C1398: Cond = All(&[C1387, C1397, C33]);
static R1399: Rule = Rule { when: C1396, needs: C1398 };
const C1400: Cond = Cond::Operand("selector", Test::In(&[Span(0, 0, 1)]));
static R1401: Rule = Rule { when: C1304, needs: C1400 };
static S1402: Slot = Slot::new(".sparsity", "Sparsity", true, false, &[".sp::ordered_metadata"]);
static S1403: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k32", ".m16n8k64"]);
static S1404: Slot = Slot::new(".kind", "MmaKind", false, false, &[".kind::mxf8f6f4"]);
static S1405: Slot = Slot::new(".block_scale", "", false, false, &[".block_scale"]);
static S1406: Slot = Slot::new(".scale_vector", "ScaleVector", true, false, &[".scale_vec::1X"]);
static S1407: Slot = Slot::new(".scale_type", "ScalarType", false, false, &[".ue8m0"]);
static O1408: Operand = Operand { name: "scale_a", optional: false, when: All(&[]), shape:
    Value(V1322) };
const V1409: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u16")], lengths:
    &[Int(2)], spans: &[], selectors: "", space: "" };
static O1410: Operand = Operand { name: "scale_a_ids", optional: false, when: All(&[]), shape:
    Value(V1409) };
static O1411: Operand = Operand { name: "scale_b", optional: false, when: All(&[]), shape:
    Value(V1322) };
static O1412: Operand = Operand { name: "scale_b_ids", optional: false, when: All(&[]), shape:
    Value(V1409) };
const C1413: Cond = All(&[C689, C33]);
static R1414: Rule = Rule { when: All(&[]), needs: C1413 };
const C1415: Cond = All(&[Word(".m16n8k64"), C1400]);
static R1416: Rule = Rule { when: C1304, needs: C1415 };
static S1417: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k64", ".m16n8k128"]);
static S1418: Slot = Slot::new(".kind", "MmaKind", false, false, &[".kind::mxf4",
    ".kind::mxf4nvf4"]);
static S1419: Slot = Slot::new(".scale_vector", "ScaleVector", true, false, &[".scale_vec::2X",
    ".scale_vec::4X"]);
static S1420: Slot = Slot::new(".atype", "ScalarType", false, false, &[".e2m1"]);
static S1421: Slot = Slot::new(".btype", "ScalarType", false, false, &[".e2m1"]);
static S1422: Slot = Slot::new(".scale_type", "ScalarType", false, false, &[".ue8m0", ".ue4m3"]);
const V1423: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Int(4)], spans: &[], selectors: "", space: "" };
static O1424: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1423) };
const V1425: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Digits(".shape", "k"), '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1426: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1425) };
const C1427: Cond = Any(&[C741, C742]);
const C1428: Cond = All(&[Word(".m16n8k128"), C1400, C1427]);
static R1429: Rule = Rule { when: C1304, needs: C1428 };
static R1430: Rule = Rule { when: Word(".m16n8k128"), needs: C1304 };
const C1431: Cond = Cond::Slot(".scale_vector", &[]);
static R1432: Rule = Rule { when: Word(".kind::mxf4nvf4"), needs: C1431 };
static R1433: Rule = Rule { when: Word(".scale_vec::4X"), needs: Word(".kind::mxf4nvf4") };
static R1434: Rule = Rule { when: Word(".ue4m3"), needs: Word(".scale_vec::4X") };
const C1435: Cond = All(&[Word(".scale_vec::4X"), Word(".ue8m0")]);
static R1436: Rule = Rule { when: C1435, needs: C726 };
const W1437: &[&str] = &[".m8n8k16", ".m16n8k16", ".m16n8k32", ".m16n8k64"];
static S1438: Slot = Slot::new(".shape", "MatrixShape", false, false, W1437);
static S1439: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".s32"]);
static S1440: Slot = Slot::new(".atype", "ScalarType", false, false, &[".s8", ".u8"]);
static S1441: Slot = Slot::new(".btype", "ScalarType", false, false, &[".s8", ".u8"]);
static S1442: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".s32"]);
static O1443: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1345) };
static O1444: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1349) };
const C1445: Cond = Not(&Word(".m8n8k16"));
static R1446: Rule = Rule { when: C1445, needs: All(&[C14, C15]) };
const C1447: Cond = Any(&[Word(".m16n8k32"), Word(".m16n8k64")]);
const C1448: Cond = All(&[C1447, C1337]);
static R1449: Rule = Rule { when: C1304, needs: C1448 };
const C1450: Cond = All(&[C1304, C1400]);
static R1451: Rule = Rule { when: Word(".m16n8k64"), needs: C1450 };
const W1452: &[&str] = &[".m8n8k32", ".m16n8k32", ".m16n8k64", ".m16n8k128"];
static S1453: Slot = Slot::new(".shape", "MatrixShape", false, false, W1452);
static S1454: Slot = Slot::new(".atype", "ScalarType", false, false, &[".s4", ".u4"]);
static S1455: Slot = Slot::new(".btype", "ScalarType", false, false, &[".s4", ".u4"]);
const C1456: Cond = Not(&Word(".m8n8k32"));
static R1457: Rule = Rule { when: C1456, needs: All(&[C14, C15]) };
const C1458: Cond = Any(&[Word(".m16n8k64"), Word(".m16n8k128")]);
const C1459: Cond = All(&[C1458, C1337]);
static R1460: Rule = Rule { when: C1304, needs: C1459 };
static R1461: Rule = Rule { when: Word(".m16n8k128"), needs: C1450 };
const W1462: &[&str] = &[".m8n8k128", ".m16n8k128", ".m16n8k256"];
static S1463: Slot = Slot::new(".shape", "MatrixShape", false, false, W1462);
static S1464: Slot = Slot::new(".atype", "ScalarType", false, false, &[".b1"]);
static S1465: Slot = Slot::new(".btype", "ScalarType", false, false, &[".b1"]);
static S1466: Slot = Slot::new(".bit_operation", "Operation", false, false, &[".xor", ".and"]);
const V1467: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1468: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1467) };
static R1469: Rule = Rule { when: Word(".and"), needs: C661 };
const C1470: Cond = Not(&Word(".m8n8k128"));
static R1471: Rule = Rule { when: C1470, needs: C15 };
static F1472: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1092, &S1272, &S1273, &S1274,
    &S1275, &S1276, &S1277, &S1278], operands: &[&O1281, &O1283, &O1285, &O1286, &O1289, &O1292],
    rules: &[&R1295, &R1296] }, Form { attached: 0, slots: &[&S1297, &S283, &S1092, &S1298, &S1299,
    &S1300, &S1275, &S1276, &S1277, &S1278], operands: &[&O1302, &O1306, &O1309, &O1311, &O1313,
    &O1315, &O1318, &O1321, &O1323, &O1325], rules: &[&R1295, &R1326, &R1329, &R1331, &R1332,
    &R1333, &R1334, &R1338] }, Form { attached: 0, slots: &[&S1297, &S283, &S1092, &S1298, &S1299,
    &S1300, &S1339, &S1340, &S1341, &S1342], operands: &[&O1306, &O1309, &O1344, &O1346, &O1348,
    &O1350, &O1318, &O1321, &O1323, &O1325], rules: &[&R1295, &R1326, &R1329, &R16, &R1332, &R1352]
    }, Form { attached: 0, slots: &[&S1297, &S283, &S1092, &S1353, &S1299, &S1300, &S1339, &S1354,
    &S1355, &S1342], operands: &[&O1306, &O1309, &O1344, &O1346, &O1348, &O1350, &O1318, &O1321,
    &O1323, &O1325], rules: &[&R1295, &R1326, &R1329, &R16, &R1356, &R1357] }, Form { attached: 0,
    slots: &[&S283, &S1092, &S1359, &S1299, &S1300, &S1360, &S1361, &S1362, &S1363, &S52], operands:
    &[&O1365, &O1367, &O1369, &O1371], rules: &[&R1295, &R16, &R1373] }, Form { attached: 0, slots:
    &[&S1297, &S283, &S1092, &S1374, &S1299, &S1300, &S1375, &S1275, &S1377, &S1378, &S1278],
    operands: &[&O1302, &O1306, &O1309, &O1380, &O1382, &O1315, &O1318, &O1321, &O1323, &O1325],
    rules: &[&R1295, &R1326, &R1329, &R1384, &R1385, &R1386, &R1390, &R1392, &R1393, &R1395, &R1399,
    &R1401] }, Form { attached: 0, slots: &[&S1402, &S283, &S1092, &S1403, &S1299, &S1300, &S1404,
    &S1405, &S1406, &S1339, &S1377, &S1378, &S1342, &S1407], operands: &[&O1306, &O1309, &O1380,
    &O1382, &O1318, &O1321, &O1323, &O1325, &O1408, &O1410, &O1411, &O1412], rules: &[&R1295,
    &R1329, &R1414, &R1416, &R1386] }, Form { attached: 0, slots: &[&S1402, &S283, &S1092, &S1417,
    &S1299, &S1300, &S1418, &S1405, &S1419, &S1339, &S1420, &S1421, &S1342, &S1422], operands:
    &[&O1306, &O1309, &O1424, &O1426, &O1318, &O1321, &O1323, &O1325, &O1408, &O1410, &O1411,
    &O1412], rules: &[&R1295, &R1329, &R1414, &R1429, &R1430, &R1432, &R1433, &R1434, &R1436] },
    Form { attached: 0, slots: &[&S1297, &S283, &S1092, &S1438, &S1299, &S1300, &S1439, &S1440,
    &S1441, &S1442, &S81], operands: &[&O1365, &O1443, &O1444, &O1371, &O1323, &O1325], rules:
    &[&R1295, &R1326, &R1329, &R1102, &R1446, &R1449, &R1451] }, Form { attached: 0, slots:
    &[&S1297, &S283, &S1092, &S1453, &S1299, &S1300, &S1439, &S1454, &S1455, &S1442, &S81],
    operands: &[&O1365, &O1443, &O1444, &O1371, &O1323, &O1325], rules: &[&R1295, &R1326, &R1329,
    &R1102, &R1457, &R1460, &R1461] }, Form { attached: 0, slots: &[&S283, &S1092, &S1463, &S1299,
    &S1300, &S1439, &S1464, &S1465, &S1442, &S1466, &S296], operands: &[&O1365, &O1468, &O1444,
    &O1371], rules: &[&R1295, &R1469, &R827, &R1471] }];
const V1473: Value = Value { role: In, kinds: Kinds(0x1403), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1474: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1473) };
const V1475: Value = Value { role: In, kinds: Kinds(0x783), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1476: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1475) };
const V1477: Value = Value { role: Out, kinds: Kinds(0x8001), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1478: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1477) };
const V1479: Value = Value { role: In, kinds: Kinds(0x8783), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1480: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1479) };
const V1481: Value = Value { role: In, kinds: Kinds(0x803), types: &[TypeRef::Scaled(".type", 2)],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1482: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1481) };
const V1483: Value = Value { role: In, kinds: Kinds(0x803), types: &[TypeRef::Scaled(".type", 1)],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O1484: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1483) };
const V1485: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Scaled(".type", 2)],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1486: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1485) };
const V1487: Value = Value { role: In, kinds: Kinds(0x683), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1488: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1487) };
const V1489: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Scaled(".type", 1)],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O1490: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1489) };
const W1491: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64"];
static S1492: Slot = Slot::new(".type", "ScalarType", false, false, W1491);
const V1493: Value = Value { role: In, kinds: Kinds(0x403), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", ""), Int(0)], spans: &[], selectors: "", space: "" };
static O1494: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1493) };
static F1495: &[Form] = &[Form { attached: 0, slots: &[&S103], operands: &[&O105, &O1474], rules:
    &[] }, Form { attached: 0, slots: &[&S806], operands: &[&O2, &O1476], rules: &[] }, Form {
    attached: 0, slots: &[&S391], operands: &[&O2, &O4], rules: &[] }, Form { attached: 0, slots:
    &[&S262], operands: &[&O1478, &O1480], rules: &[&R1016] }, Form { attached: 0, slots: &[&S262],
    operands: &[&O2, &O1482], rules: &[&R1016] }, Form { attached: 0, slots: &[&S254], operands:
    &[&O2, &O1484], rules: &[&R1016] }, Form { attached: 0, slots: &[&S262], operands: &[&O1486,
    &O1488], rules: &[&R1016] }, Form { attached: 0, slots: &[&S254], operands: &[&O1490, &O1488],
    rules: &[&R1016] }, Form { attached: 0, slots: &[&S266, &S1492], operands: &[&O182, &O1494],
    rules: &[&R1128] }];
static O1496: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V584) };
const C1497: Cond = All(&[C64, C789]);
static R1498: Rule = Rule { when: All(&[]), needs: C1497 };
static F1499: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1092, &S1093, &S1104, &S1096],
    operands: &[&O20, &O1496], rules: &[&R1498] }];
static S1500: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rz"]);
static S1501: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16x2"]);
static S1502: Slot = Slot::new(".btype", "ScalarType", false, false, &[".bf16x2"]);
static S1503: Slot = Slot::new(".atype", "ScalarType", false, false, &[".bf16x2"]);
static S1504: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f16x2"]);
static F1505: &[Form] = &[Form { attached: 1, slots: &[&S358, &S806], operands: &[&O2, &O4, &O26],
    rules: &[] }, Form { attached: 1, slots: &[&S1146, &S1147], operands: &[&O1149, &O4, &O26],
    rules: &[] }, Form { attached: 0, slots: &[&S52, &S5, &S27, &S6], operands: &[&O2, &O4, &O26],
    rules: &[&R8, &R54] }, Form { attached: 0, slots: &[&S52, &S5, &S55], operands: &[&O2, &O4,
    &O26], rules: &[&R8, &R59] }, Form { attached: 0, slots: &[&S52, &S60], operands: &[&O2, &O4,
    &O26], rules: &[] }, Form { attached: 0, slots: &[&S61, &S5, &S27, &S9], operands: &[&O2, &O4,
    &O26], rules: &[&R8, &R63] }, Form { attached: 0, slots: &[&S61, &S13], operands: &[&O2, &O4,
    &O26], rules: &[&R65] }, Form { attached: 0, slots: &[&S1500, &S77, &S78, &S79, &S71], operands:
    &[&O2, &O68, &O73], rules: &[&R8, &R75] }, Form { attached: 0, slots: &[&S1500, &S80, &S79,
    &S71], operands: &[&O2, &O68, &O73], rules: &[&R75] }, Form { attached: 0, slots: &[&S78,
    &S1501, &S1502], operands: &[&O2, &O68, &O73], rules: &[&R75] }, Form { attached: 0, slots:
    &[&S80, &S1503, &S1504], operands: &[&O2, &O68, &O73], rules: &[&R75] }, Form { attached: 0,
    slots: &[&S61, &S81, &S82, &S84, &S972], operands: &[&O2, &O68, &O73], rules: &[&R89] }];
static F1506: &[Form] = &[Form { attached: 1, slots: &[&S358, &S1161], operands: &[&O2, &O4, &O26],
    rules: &[] }];
const C1507: Cond = All(&[C726, C38]);
static R1508: Rule = Rule { when: All(&[]), needs: C1507 };
static F1509: &[Form] = &[Form { attached: 0, slots: &[&S434, &S175, &S488, &S487, &S121, &S489,
    &S442], operands: &[&O445, &O448, &O123, &O491], rules: &[&R267, &R460, &R492, &R1508, &R466,
    &R468, &R469, &R471] }];
static F1510: &[Form] = &[Form { attached: 0, slots: &[&S543, &S175, &S488, &S487, &S121, &S545,
    &S265, &S562], operands: &[&O445, &O448, &O123], rules: &[&R267, &R460, &R1508, &R548, &R469,
    &R564, &R552, &R555, &R559, &R567, &R570, &R571] }];
static S1511: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak", ".relaxed",
    ".acquire"]);
const W1512: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f16", ".f16x2", ".bf16",
    ".bf16x2", ".f32", ".f64", ".e4m3", ".e4m3x2", ".e4m3x4", ".e5m2", ".e5m2x2", ".e5m2x4"];
static S1513: Slot = Slot::new(".type", "ScalarType", false, false, W1512);
const V1514: Value = Value { role: Out, kinds: Kinds(0x8801), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1515: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1514) };
static R1516: Rule = Rule { when: All(&[]), needs: C270 };
const C1517: Cond = Not(&Word(".weak"));
const C1518: Cond = All(&[C193, C1517]);
static R1519: Rule = Rule { when: C1518, needs: C198 };
static R1520: Rule = Rule { when: C198, needs: C1518 };
const W1521: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f64"];
const C1522: Cond = Cond::Slot(".type", W1521);
static R1523: Rule = Rule { when: C268, needs: Not(&C1522) };
const C1524: Cond = Cond::Slot(".type", &[".f16", ".bf16", ".e4m3x2", ".e5m2x2"]);
static R1525: Rule = Rule { when: C1524, needs: C268 };
const C1526: Cond = Cond::Slot(".type", &[".e4m3", ".e5m2"]);
const C1527: Cond = Any(&[Word(".v4"), Word(".v8")]);
static R1528: Rule = Rule { when: C1526, needs: C1527 };
const W1529: &[&str] = &[".f16x2", ".bf16x2", ".f32", ".e4m3x4", ".e5m2x4"];
const C1530: Cond = Cond::Slot(".type", W1529);
const C1531: Cond = Not(&Word(".v8"));
static R1532: Rule = Rule { when: C1530, needs: C1531 };
const W1533: &[&str] = &[".e4m3", ".e4m3x2", ".e4m3x4", ".e5m2", ".e5m2x2", ".e5m2x4"];
const C1534: Cond = Cond::Slot(".type", W1533);
const C1535: Cond = Any(&[C167, C168, C741, C742]);
const C1536: Cond = All(&[C57, C1535]);
static R1537: Rule = Rule { when: C1534, needs: C1536 };
static R1538: Rule = Rule { when: C563, needs: C549 };
static R1539: Rule = Rule { when: Word(".s64"), needs: C556 };
const C1540: Cond = All(&[C1078, Word(".add"), C1186]);
static R1541: Rule = Rule { when: Word(".acc::f32"), needs: C1540 };
const C1542: Cond = All(&[Word(".add"), C1534]);
static R1543: Rule = Rule { when: Word(".acc::f16"), needs: C1542 };
static F1544: &[Form] = &[Form { attached: 0, slots: &[&S1511, &S175, &S110, &S881, &S882, &S1001,
    &S1513], operands: &[&O1515, &O114], rules: &[&R267, &R1516, &R1519, &R1520, &R1523, &R1525,
    &R1528, &R1532, &R1537, &R564, &R1538, &R1539, &R858, &R1541, &R1543] }];
static S1545: Slot = Slot::new(".semantics", "Semantics", true, false, &[".relaxed", ".release"]);
const W1546: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f16", ".f16x2", ".bf16",
    ".bf16x2", ".f32", ".f64"];
static S1547: Slot = Slot::new(".type", "ScalarType", false, false, W1546);
const V1548: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1549: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1548) };
const C1550: Cond = Any(&[Word(".f16x2"), Word(".bf16x2")]);
const C1551: Cond = All(&[C556, C1550]);
static R1552: Rule = Rule { when: C1551, needs: C268 };
static F1553: &[Form] = &[Form { attached: 0, slots: &[&S1545, &S175, &S110, &S881, &S1001, &S1547],
    operands: &[&O114, &O1549], rules: &[&R267, &R1516, &R1208, &R1209, &R1523, &R1525, &R1532,
    &R564, &R1538, &R1539, &R858, &R1552] }];
static S1554: Slot = Slot::new(".scope", "Scope", false, false, &[".gpu", ".sys"]);
static S1555: Slot = Slot::new(".type", "ScalarType", false, false, &[".u32", ".s32", ".u64"]);
static F1556: &[Form] = &[Form { attached: 0, slots: &[&S933, &S1554, &S110, &S232, &S1555],
    operands: &[&O114, &O26], rules: &[&R832] }];
static S1557: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak", ".relaxed",
    ".release"]);
static F1558: &[Form] = &[Form { attached: 0, slots: &[&S1557, &S175, &S110, &S1001, &S1513],
    operands: &[&O114, &O1549], rules: &[&R267, &R1516, &R1519, &R1520, &R1523, &R1525, &R1528,
    &R1532, &R1537] }];
const W1559: &[&str] = &[".b8", ".b16", ".b32", ".b64", ".u8", ".u16", ".u32", ".u64", ".s8",
    ".s16", ".s32", ".s64", ".f32", ".f64"];
static S1560: Slot = Slot::new(".type", "ScalarType", false, false, W1559);
const V1561: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1562: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1561) };
static F1563: &[Form] = &[Form { attached: 0, slots: &[&S933, &S1554, &S110, &S1560], operands:
    &[&O114, &O1562], rules: &[&R832] }];
static O1564: Operand = Operand { name: "t", optional: false, when: All(&[]), shape: Value(V302) };
const C1565: Cond = All(&[C21, C195]);
static R1566: Rule = Rule { when: All(&[]), needs: C1565 };
static F1567: &[Form] = &[Form { attached: 0, slots: &[&S225], operands: &[&O1564], rules: &[&R1566]
    }];
const W1568: &[&str] = &[".s8x4", ".s16", ".s32", ".s64", ".f64"];
static S1569: Slot = Slot::new(".type", "ScalarType", false, false, W1568);
const C1570: Cond = All(&[C194, C11]);
static R1571: Rule = Rule { when: All(&[]), needs: C1570 };
static F1572: &[Form] = &[Form { attached: 0, slots: &[&S1569], operands: &[&O2, &O4], rules:
    &[&R1179] }, Form { attached: 0, slots: &[&S5, &S6], operands: &[&O2, &O4], rules: &[&R8] },
    Form { attached: 0, slots: &[&S5, &S9], operands: &[&O2, &O4], rules: &[&R8, &R1571] }, Form {
    attached: 0, slots: &[&S13], operands: &[&O2, &O4], rules: &[&R16] }];
static F1573: &[Form] = &[Form { attached: 0, slots: &[&S102], operands: &[&O2, &O4], rules: &[] },
    Form { attached: 0, slots: &[&S103], operands: &[&O105, &O107], rules: &[] }];
const V1574: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    15, 1)], selectors: "", space: "" };
static O1575: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1574) };
static S1576: Slot = Slot::new(".mask", "", false, false, &[".mask"]);
const V1577: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    65535, 1)], selectors: "", space: "" };
static O1578: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1577) };
static F1579: &[Form] = &[Form { attached: 0, slots: &[], operands: &[&O1575], rules: &[&R960] },
    Form { attached: 1, slots: &[&S1576], operands: &[&O1578], rules: &[&R960, &R1154] }];
static S1580: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global", ".local"]);
static S1581: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1", ".L2"]);
static S1582: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1::32B"]);
static S1583: Slot = Slot::new(".valid_addr", "", false, false, &[".valid_addr"]);
const W1584: &[&str] = &[".L2::evict_last", ".L2::evict_normal"];
static S1585: Slot = Slot::new(".eviction_priority", "EvictionPriority", false, false, W1584);
static S1586: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".const", ".param"]);
static S1587: Slot = Slot::new(".tensormap", "", false, false, &[".tensormap"]);
static F1588: &[Form] = &[Form { attached: 0, slots: &[&S1580, &S1581], operands: &[&O114], rules:
    &[&R292] }, Form { attached: 0, slots: &[&S110, &S1582, &S1583], operands: &[&O114], rules:
    &[&R292, &R944] }, Form { attached: 0, slots: &[&S110, &S1585], operands: &[&O114], rules:
    &[&R292, &R119] }, Form { attached: 0, slots: &[&S1586, &S1587], operands: &[&O114], rules:
    &[&R292, &R465] }];
static S1589: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1"]);
static O1590: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V949) };
static O1591: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1590]) };
static F1592: &[Form] = &[Form { attached: 0, slots: &[&S1589], operands: &[&O1591], rules: &[&R292]
    }];
const W1593: &[&str] = &[".f4e", ".b4e", ".rc8", ".ecl", ".ecr", ".rc16"];
static S1594: Slot = Slot::new(".mode", "PermuteMode", true, false, W1593);
static F1595: &[Form] = &[Form { attached: 0, slots: &[&S18, &S1594], operands: &[&O20, &O1131,
    &O1132, &O1133], rules: &[&R292] }];
static F1596: &[Form] = &[Form { attached: 0, slots: &[&S393, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R395] }, Form { attached: 0, slots: &[&S638, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R809] }, Form { attached: 0, slots: &[&S638, &S5, &S60], operands: &[&O2, &O4],
    rules: &[&R8, &R960, &R811] }, Form { attached: 0, slots: &[&S393, &S77, &S60], operands: &[&O2,
    &O4], rules: &[&R8, &R395, &R356] }, Form { attached: 0, slots: &[&S6], operands: &[&O2, &O4],
    rules: &[&R399] }];
static F1597: &[Form] = &[Form { attached: 0, slots: &[&S1545, &S175, &S177, &S178, &S179, &S180],
    operands: &[&O114, &O184, &O186], rules: &[&R188, &R191, &R192, &R46, &R197, &R202, &R205,
    &R208, &R210, &R214, &R215, &R217, &R223] }, Form { attached: 0, slots: &[&S1545, &S175, &S177,
    &S224, &S179, &S225], operands: &[&O114, &O184, &O186], rules: &[&R188, &R191, &R192, &R46,
    &R197, &R202, &R205, &R208, &R210, &R214] }, Form { attached: 0, slots: &[&S1545, &S175, &S177,
    &S226, &S179, &S44], operands: &[&O114, &O184, &O186], rules: &[&R188, &R191, &R192, &R46,
    &R197, &R202, &R205, &R208, &R210, &R214, &R227, &R229, &R231] }, Form { attached: 0, slots:
    &[&S1545, &S175, &S177, &S232, &S179, &S234], operands: &[&O114, &O184, &O186], rules: &[&R188,
    &R191, &R192, &R46, &R197, &R202, &R205, &R208, &R210, &R214, &R235, &R238, &R239] }, Form {
    attached: 0, slots: &[&S1545, &S175, &S177, &S232, &S240, &S179, &S242], operands: &[&O114,
    &O184, &O186], rules: &[&R188, &R191, &R192, &R46, &R197, &R202, &R205, &R208, &R210, &R214,
    &R243, &R245, &R248, &R250, &R252] }, Form { attached: 0, slots: &[&S1545, &S175, &S110, &S232,
    &S265, &S179, &S266, &S6], operands: &[&O114, &O184, &O186], rules: &[&R267, &R192, &R46, &R197,
    &R202, &R205, &R208, &R210, &R243, &R271, &R273, &R252] }, Form { attached: 0, slots: &[&S1545,
    &S175, &S110, &S274, &S240, &S179, &S275, &S276], operands: &[&O114, &O184, &O186], rules:
    &[&R267, &R192, &R46, &R197, &R202, &R205, &R208, &R210, &R245, &R248, &R250, &R271, &R273,
    &R280] }];
static S1598: Slot = Slot::new(".mmio", "", true, false, &[".mmio"]);
const C1599: Cond = All(&[C689, C58]);
static R1600: Rule = Rule { when: All(&[]), needs: C1599 };
static R1601: Rule = Rule { when: Word(".mmio"), needs: Word(".sys") };
static F1602: &[Form] = &[Form { attached: 0, slots: &[&S840, &S929, &S979, &S379, &S224, &S225],
    operands: &[&O114, &O26, &O385], rules: &[&R188, &R1516] }, Form { attached: 0, slots: &[&S840,
    &S929, &S979, &S379, &S226, &S1161], operands: &[&O114, &O26, &O385], rules: &[&R188, &R1516] },
    Form { attached: 0, slots: &[&S840, &S929, &S979, &S379, &S178, &S18], operands: &[&O114, &O26,
    &O385], rules: &[&R188, &R1516] }, Form { attached: 0, slots: &[&S840, &S929, &S979, &S379,
    &S232, &S1555], operands: &[&O114, &O26, &O385], rules: &[&R188, &R1516] }, Form { attached: 0,
    slots: &[&S1598, &S933, &S1554, &S110, &S232, &S44], operands: &[&O114, &O26], rules: &[&R1516,
    &R1600, &R1601] }];
const C1603: Cond = All(&[C57, C167]);
static R1604: Rule = Rule { when: All(&[]), needs: C1603 };
static F1605: &[Form] = &[Form { attached: 0, slots: &[&S283, &S274, &S1161], operands: &[&O2, &O4,
    &O303], rules: &[&R16] }, Form { attached: 0, slots: &[&S283, &S178, &S18], operands: &[&O2,
    &O4, &O303], rules: &[&R16] }, Form { attached: 0, slots: &[&S283, &S226, &S1184, &S1182, &S6],
    operands: &[&O2, &O4, &O303], rules: &[&R16, &R1604] }];
static F1606: &[Form] = &[Form { attached: 0, slots: &[&S806], operands: &[&O2, &O4, &O26], rules:
    &[] }];
static F1607: &[Form] = &[Form { attached: 0, slots: &[&S330], operands: &[], rules: &[] }];
const C1608: Cond = All(&[Word(".ftz"), Word(".f64")]);
const C1609: Cond = All(&[C988, C50]);
static R1610: Rule = Rule { when: C1608, needs: C1609 };
static F1611: &[Form] = &[Form { attached: 0, slots: &[&S393, &S5, &S391], operands: &[&O2, &O4],
    rules: &[&R8, &R395, &R1610] }, Form { attached: 0, slots: &[&S391], operands: &[&O2, &O4],
    rules: &[&R399] }];
static F1612: &[Form] = &[Form { attached: 0, slots: &[&S806], operands: &[&O2, &O4, &O26, &O263],
    rules: &[] }];
static F1613: &[Form] = &[Form { attached: 0, slots: &[&S1492], operands: &[&O2, &O4, &O26, &O299],
    rules: &[] }];
const W1614: &[&str] = &[".eq", ".ne", ".lt", ".le", ".gt", ".ge", ".lo", ".ls", ".hi", ".hs",
    ".equ", ".neu", ".ltu", ".leu", ".gtu", ".geu", ".num", ".nan"];
static S1615: Slot = Slot::new(".comparison", "Comparison", false, false, W1614);
static S1616: Slot = Slot::new(".operation", "Operation", true, false, &[".and", ".or", ".xor"]);
static S1617: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u32", ".s32", ".f32"]);
static S1618: Slot = Slot::new(".stype", "ScalarType", false, false, W1491);
const V1619: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".stype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1620: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1619) };
static O1621: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1619) };
const C1622: Cond = Cond::Slot(".operation", &[]);
static O1623: Operand = Operand { name: "c", optional: false, when: C1622, shape: Value(V106) };
const C1624: Cond = Cond::Slot(".stype", &[".b16", ".b32", ".b64"]);
const C1625: Cond = Any(&[Word(".eq"), Word(".ne")]);
static R1626: Rule = Rule { when: C1624, needs: C1625 };
const C1627: Cond = Cond::Slot(".comparison", &[".lo", ".ls", ".hi", ".hs"]);
const W1628: &[&str] = &[".u16", ".u32", ".u64", ".u8x4", ".u16x2"];
const C1629: Cond = Cond::Slot(".stype", W1628);
static R1630: Rule = Rule { when: C1627, needs: C1629 };
const W1631: &[&str] = &[".equ", ".neu", ".ltu", ".leu", ".gtu", ".geu", ".num", ".nan"];
const C1632: Cond = Cond::Slot(".comparison", W1631);
const W1633: &[&str] = &[".f16", ".f16x2", ".bf16", ".bf16x2", ".f32", ".f64"];
const C1634: Cond = Cond::Slot(".stype", W1633);
static R1635: Rule = Rule { when: C1632, needs: C1634 };
const C1636: Cond = Cond::Slot(".stype", &[".f32"]);
static R1637: Rule = Rule { when: Word(".ftz"), needs: C1636 };
static S1638: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16"]);
const W1639: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64", ".f16"];
static S1640: Slot = Slot::new(".stype", "ScalarType", false, false, W1639);
static R1641: Rule = Rule { when: Word(".f16"), needs: All(&[C62, C11]) };
const C1642: Cond = Cond::Slot(".stype", &[".f16", ".f32"]);
static R1643: Rule = Rule { when: Word(".ftz"), needs: C1642 };
static S1644: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".bf16"]);
const W1645: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64", ".f16", ".bf16"];
static S1646: Slot = Slot::new(".stype", "ScalarType", false, false, W1645);
static S1647: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u16", ".s16", ".u32",
    ".s32"]);
static S1648: Slot = Slot::new(".stype", "ScalarType", false, false, &[".f16"]);
static R1649: Rule = Rule { when: C1627, needs: Any(&[]) };
static R1650: Rule = Rule { when: All(&[]), needs: C10 };
static S1651: Slot = Slot::new(".stype", "ScalarType", false, false, &[".bf16"]);
static S1652: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16x2", ".u32", ".s32"]);
static S1653: Slot = Slot::new(".stype", "ScalarType", false, false, &[".f16x2"]);
static R1654: Rule = Rule { when: Word(".f16x2"), needs: All(&[C62, C11]) };
const C1655: Cond = Cond::Slot(".dtype", &[".f16x2"]);
static R1656: Rule = Rule { when: Not(&C1655), needs: C10 };
static S1657: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".bf16x2", ".u32", ".s32"]);
static S1658: Slot = Slot::new(".stype", "ScalarType", false, false, &[".bf16x2"]);
static R1659: Rule = Rule { when: Word(".bf16x2"), needs: All(&[C64, C38]) };
static S1660: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u8x4", ".s8x4", ".u16x2",
    ".s16x2"]);
const V1661: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".dtype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1662: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1661) };
static O1663: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1661) };
const C1664: Cond = Cond::Slot(".dtype", &[".u8x4", ".u16x2"]);
static R1665: Rule = Rule { when: C1627, needs: C1664 };
static R1666: Rule = Rule { when: C1632, needs: Any(&[]) };
static F1667: &[Form] = &[Form { attached: 0, slots: &[&S1615, &S1616, &S5, &S1617, &S1618],
    operands: &[&O709, &O1620, &O1621, &O1623], rules: &[&R8, &R1626, &R1630, &R1635, &R1637] },
    Form { attached: 0, slots: &[&S1615, &S1616, &S5, &S1638, &S1640], operands: &[&O709, &O1620,
    &O1621, &O1623], rules: &[&R8, &R1626, &R1630, &R1635, &R1641, &R1643] }, Form { attached: 0,
    slots: &[&S1615, &S1616, &S1644, &S1646], operands: &[&O709, &O1620, &O1621, &O1623], rules:
    &[&R637, &R1626, &R1630, &R1635, &R1641] }, Form { attached: 0, slots: &[&S1615, &S1616, &S5,
    &S1647, &S1648], operands: &[&O709, &O1620, &O1621, &O1623], rules: &[&R8, &R1649, &R1635,
    &R1641, &R1650] }, Form { attached: 0, slots: &[&S1615, &S1616, &S1647, &S1651], operands:
    &[&O709, &O1620, &O1621, &O1623], rules: &[&R637, &R1649, &R1635] }, Form { attached: 0, slots:
    &[&S1615, &S1616, &S5, &S1652, &S1653], operands: &[&O709, &O1620, &O1621, &O1623], rules:
    &[&R8, &R1649, &R1635, &R1654, &R1656] }, Form { attached: 0, slots: &[&S1615, &S1616, &S1657,
    &S1658], operands: &[&O709, &O1620, &O1621, &O1623], rules: &[&R1659, &R1649, &R1635] }, Form {
    attached: 0, slots: &[&S1615, &S1660], operands: &[&O709, &O1662, &O1663], rules: &[&R1665,
    &R1666, &R75] }];
static S1668: Slot = Slot::new(".action", "RegisterChange", false, false, &[".inc", ".dec"]);
const V1669: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans:
    &[Span(24, 256, 8)], selectors: "", space: "" };
static O1670: Operand = Operand { name: "count", optional: false, when: All(&[]), shape:
    Value(V1669) };
const C1671: Cond = All(&[C37, C1123]);
static R1672: Rule = Rule { when: All(&[]), needs: C1671 };
static F1673: &[Form] = &[Form { attached: 1, slots: &[&S1668, &S283, &S1092, &S225], operands:
    &[&O1670], rules: &[&R1672] }];
const W1674: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64", ".f16x2", ".bf16x2"];
static S1675: Slot = Slot::new(".type", "ScalarType", false, false, W1674);
static O1676: Operand = Operand { name: "p", optional: false, when: All(&[]), shape: Value(V1170) };
static O1677: Operand = Operand { name: "q", optional: true, when: All(&[]), shape: Value(V1170) };
static O1678: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O1676,
    &O1677]) };
const C1679: Cond = Cond::Slot(".type", &[".b16", ".b32", ".b64"]);
static R1680: Rule = Rule { when: C1679, needs: C1625 };
const C1681: Cond = Cond::Slot(".type", &[".u16", ".u32", ".u64"]);
static R1682: Rule = Rule { when: C1627, needs: C1681 };
const W1683: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64"];
const C1684: Cond = Cond::Slot(".type", W1683);
static R1685: Rule = Rule { when: C1632, needs: Not(&C1684) };
const C1686: Cond = Cond::Slot(".type", &[".f16", ".f16x2", ".f32"]);
static R1687: Rule = Rule { when: Word(".ftz"), needs: C1686 };
static S1688: Slot = Slot::new(".type", "ScalarType", false, false, &[".f16", ".bf16"]);
static F1689: &[Form] = &[Form { attached: 0, slots: &[&S1615, &S1616, &S5, &S1675], operands:
    &[&O1678, &O4, &O26, &O1623], rules: &[&R8, &R1659, &R1680, &R1682, &R1685, &R1687, &R1654] },
    Form { attached: 0, slots: &[&S1615, &S1616, &S5, &S1688], operands: &[&O1676, &O4, &O26,
    &O1623], rules: &[&R8, &R637, &R1649, &R1687, &R1641] }];
static S1690: Slot = Slot::new(".direction", "ShiftDirection", false, false, &[".l", ".r"]);
static F1691: &[Form] = &[Form { attached: 1, slots: &[&S1690, &S323, &S18], operands: &[&O20,
    &O1131, &O1132, &O1133], rules: &[&R1073] }];
static S1692: Slot = Slot::new(".mode", "ShuffleMode", false, false, &[".up", ".down", ".bfly",
    ".idx"]);
static O1693: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O20,
    &O1171]) };
const C1694: Cond = All(&[C1152, C22]);
static R1695: Rule = Rule { when: All(&[]), needs: C1694 };
const C1696: Cond = Any(&[Not(&C1293), Not(&C195)]);
static R1697: Rule = Rule { when: All(&[]), needs: C1696 };
static F1698: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1692, &S18], operands: &[&O1693,
    &O1131, &O1132, &O1133, &O303], rules: &[&R305] }, Form { attached: 0, slots: &[&S1692, &S18],
    operands: &[&O1693, &O1131, &O1132, &O1133], rules: &[&R1695, &R1697] }];
static F1699: &[Form] = &[Form { attached: 0, slots: &[&S102], operands: &[&O2, &O4, &O325], rules:
    &[] }];
static S1700: Slot = Slot::new(".type", "ScalarType", false, false, W1683);
static F1701: &[Form] = &[Form { attached: 0, slots: &[&S1700], operands: &[&O2, &O4, &O325], rules:
    &[] }];
static S1702: Slot = Slot::new(".dtype", "ScalarType", false, false, W1491);
static S1703: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".s32", ".f32"]);
static R1704: Rule = Rule { when: Word(".ftz"), needs: C1291 };
static F1705: &[Form] = &[Form { attached: 0, slots: &[&S5, &S1702, &S1703], operands: &[&O709,
    &O1662, &O1663, &O971], rules: &[&R8, &R1704] }];
static S1706: Slot = Slot::new(".element_type", "ScalarType", false, false, &[".b8", ".b16"]);
static S1707: Slot = Slot::new(".index_type", "ScalarType", false, false, &[".b2", ".b4"]);
static S1708: Slot = Slot::new(".ratio", "SparseRatio", false, false, &[".sp::2:4"]);
const W1709: &[&str] = &[".x1", ".x2", ".x4", ".x8", ".x16", ".x32", ".x64"];
static S1710: Slot = Slot::new(".num", "Repetition", false, false, W1709);
const V1711: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Binary(&Binary(&Digits(".num", ""), '*', &Digits(".index_type", "")),
    '+', &Digits(".element_type", "")), '-', &Int(1)), '/', &Digits(".element_type", ""))], spans:
    &[], selectors: "", space: "" };
static O1712: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1711) };
static O1713: Operand = Operand { name: "compressed", optional: false, when: All(&[]), shape:
    Value(V1097) };
const V1714: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Int(2), '*', &Digits(".num", ""))], spans: &[], selectors: "", space: "" };
static O1715: Operand = Operand { name: "data", optional: false, when: All(&[]), shape: Value(V1714)
    };
static O1716: Operand = Operand { name: "descriptor", optional: false, when: All(&[]), shape:
    Value(V846) };
const C1717: Cond = All(&[C74, C690]);
static R1718: Rule = Rule { when: All(&[]), needs: C1717 };
static F1719: &[Form] = &[Form { attached: 0, slots: &[&S1706, &S1707, &S1708, &S1710], operands:
    &[&O1712, &O1713, &O1715, &O1716], rules: &[&R1718] }];
const W1720: &[&str] = &[".sp::1:2", ".sp::1:4", ".sp::1:8", ".sp::1:16", ".sp::2:4", ".sp::2:8",
    ".sp::2:16", ".sp::4:8", ".sp::4:16"];
static S1721: Slot = Slot::new(".ratio", "SparseRatio", false, false, W1720);
const C1722: Cond = Any(&[Word(".sp::1:4"), Word(".sp::2:4")]);
const C1723: Cond = Any(&[Word(".sp::1:8"), Word(".sp::2:8"), Word(".sp::4:8")]);
const V1724: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Binary(&If(&Word(".sp::1:2"), &Int(2), &If(&C1722, &Int(4),
    &If(&C1723, &Int(8), &Int(16)))), '*', &Digits(".element_type", "")), '*', &Digits(".num", "")),
    '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1725: Operand = Operand { name: "data", optional: false, when: All(&[]), shape: Value(V1724)
    };
const V1726: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Binary(&Binary(&Digits(".ratio", ""), '*', &Digits(".index_type", "")), '*',
    &Digits(".num", "")), '+', &Int(31)), '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1727: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1726) };
const V1728: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Binary(&Binary(&Digits(".ratio", ""), '*', &Digits(".element_type", "")), '*',
    &Digits(".num", "")), '+', &Int(31)), '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1729: Operand = Operand { name: "compressed", optional: false, when: All(&[]), shape:
    Value(V1728) };
const C1730: Cond = Any(&[Word(".sp::1:2"), Word(".sp::1:4"), Word(".sp::2:4")]);
static R1731: Rule = Rule { when: Word(".b2"), needs: C1730 };
const C1732: Cond = Any(&[Word(".sp::4:8"), Word(".sp::4:16")]);
static R1733: Rule = Rule { when: C1732, needs: Word(".b8") };
const C1734: Cond = AtMost(&Int(32), &Binary(&Binary(&If(&Word(".sp::1:2"), &Int(2), &If(&C1722,
    &Int(4), &If(&C1723, &Int(8), &Int(16)))), '*', &Digits(".element_type", "")), '*',
    &Digits(".num", "")));
static R1735: Rule = Rule { when: All(&[]), needs: C1734 };
const C1736: Cond = AtMost(&Binary(&Binary(&If(&Word(".sp::1:2"), &Int(2), &If(&C1722, &Int(4),
    &If(&C1723, &Int(8), &Int(16)))), '*', &Digits(".element_type", "")), '*', &Digits(".num", "")),
    &Int(4096));
static R1737: Rule = Rule { when: All(&[]), needs: C1736 };
static F1738: &[Form] = &[Form { attached: 0, slots: &[&S1706, &S1707, &S1721, &S1710], operands:
    &[&O1725, &O1727, &O1729], rules: &[&R1718, &R1731, &R1733, &R1735, &R1737] }];
static F1739: &[Form] = &[Form { attached: 0, slots: &[&S393, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R395] }, Form { attached: 0, slots: &[&S638, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R809] }, Form { attached: 0, slots: &[&S638, &S60], operands: &[&O2, &O4], rules:
    &[&R811] }, Form { attached: 0, slots: &[&S391], operands: &[&O2, &O4], rules: &[&R399] }];
const W1740: &[&str] = &[".weak", ".volatile", ".relaxed", ".release"];
static S1741: Slot = Slot::new(".semantics", "Semantics", true, false, W1740);
const W1742: &[&str] = &[".global", ".local", ".param", ".param::func", ".shared", ".shared::cta",
    ".shared::cluster"];
static S1743: Slot = Slot::new(".state_space", "StateSpace", true, false, W1742);
static S1744: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".wb", ".cg",
    ".cs", ".wt"]);
const V1745: Value = Value { role: In, kinds: Kinds(0xc003), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1746: Operand = Operand { name: "b", optional: false, when: Not(&C268), shape: Value(V1745)
    };
const V1747: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
const C1748: Cond = All(&[C268, Not(&C1064)]);
static O1749: Operand = Operand { name: "b", optional: false, when: C1748, shape: Value(V1747) };
const V1750: Value = Value { role: In, kinds: Kinds(0x4803), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1751: Operand = Operand { name: "b", optional: false, when: C1064, shape: Value(V1750) };
const C1752: Cond = All(&[Word(".shared::cta"), C418]);
const C1753: Cond = Any(&[C1752, C189]);
static R1754: Rule = Rule { when: C1753, needs: C64 };
static R1755: Rule = Rule { when: Word(".param::func"), needs: C255 };
const C1756: Cond = Any(&[C1042, C1047, Word(".L2::cache_hint")]);
static R1757: Rule = Rule { when: C1756, needs: C204 };
const C1758: Cond = Any(&[Word(".param"), Word(".param::func")]);
static R1759: Rule = Rule { when: C1758, needs: C50 };
static S1760: Slot = Slot::new(".semantics", "Semantics", false, false, &[".relaxed", ".release"]);
static O1761: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1745) };
static F1762: &[Form] = &[Form { attached: 0, slots: &[&S1741, &S175, &S1743, &S1744, &S998, &S1000,
    &S179, &S1001, &S1003], operands: &[&O114, &O1746, &O1749, &O1751, &O186], rules: &[&R188,
    &R1754, &R1755, &R192, &R1016, &R1019, &R1021, &R1023, &R1026, &R1028, &R1029, &R1033, &R1037,
    &R1039, &R1041, &R1043, &R1046, &R1757, &R1051, &R260, &R1057, &R1060, &R1063, &R1065, &R1759]
    }, Form { attached: 0, slots: &[&S1074, &S1760, &S841, &S110, &S1003], operands: &[&O114,
    &O1761, &O1751], rules: &[&R1016, &R208, &R1026, &R1028, &R1029, &R1077, &R260, &R1080, &R1083]
    }];
static S1763: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak"]);
static S1764: Slot = Slot::new(".scope", "Scope", true, false, &[".cluster"]);
static S1765: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared",
    ".shared::cluster"]);
const W1766: &[&str] = &[".b32", ".b64", ".b128", ".u32", ".u64", ".s32", ".s64", ".f32", ".f64"];
static S1767: Slot = Slot::new(".type", "ScalarType", false, false, W1766);
static R1768: Rule = Rule { when: Word(".b128"), needs: C31 };
const C1769: Cond = Not(&Word(".shared"));
const C1770: Cond = All(&[C1517, C1769]);
static R1771: Rule = Rule { when: Word(".cluster"), needs: C1770 };
const W1772: &[&str] = &[".b8", ".u8", ".s8", ".b16", ".b32", ".b64", ".u16", ".u32", ".u64",
    ".s16", ".s32", ".s64", ".f32", ".f64"];
static S1773: Slot = Slot::new(".type", "ScalarType", false, false, W1772);
static F1774: &[Form] = &[Form { attached: 0, slots: &[&S1763, &S1764, &S1765, &S379, &S1127,
    &S1767], operands: &[&O114, &O184, &O385], rules: &[&R188, &R1016, &R1516, &R1128, &R1768,
    &R1771] }, Form { attached: 0, slots: &[&S1598, &S933, &S1554, &S110, &S1773], operands:
    &[&O114, &O26], rules: &[&R1516, &R1600, &R1601] }];
const V1775: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u64"),
    TypeRef::Fixed(".u32")], lengths: &[], spans: &[Span(0, 16777216, 8)], selectors: "", space: ""
    };
static O1776: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V1775)
    };
const V1777: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    0, 1)], selectors: "", space: "" };
static O1778: Operand = Operand { name: "initial_value", optional: false, when: All(&[]), shape:
    Value(V1777) };
const C1779: Cond = Cond::Operand("size", Test::Bits(32));
const C1780: Cond = Since(Version::new(9, 0));
static R1781: Rule = Rule { when: C1779, needs: C1780 };
static F1782: &[Form] = &[Form { attached: 0, slots: &[&S1763, &S378], operands: &[&O114, &O1776,
    &O1778], rules: &[&R191, &R69, &R1781] }];
const V1783: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".type")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1784: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1783) };
static F1785: &[Form] = &[Form { attached: 0, slots: &[&S93], operands: &[&O1784], rules: &[&R100]
    }];
static F1786: &[Form] = &[Form { attached: 0, slots: &[&S93], operands: &[&O2], rules: &[&R100] }];
const V1787: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Digits(".num", "")], spans: &[], selectors: "", space: "" };
static O1788: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1787) };
static S1789: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8"]);
static R1790: Rule = Rule { when: All(&[]), needs: C721 };
static F1791: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1092, &S1093, &S1094, &S1095, &S537,
    &S1096], operands: &[&O1100, &O1788], rules: &[&R191, &R65] }, Form { attached: 0, slots:
    &[&S283, &S1092, &S1789, &S1094, &S1104, &S537, &S1105], operands: &[&O1100, &O1788], rules:
    &[&R191, &R65, &R1790] }];
const W1792: &[&str] = &[".u16", ".u32", ".u64", ".s16", ".s64"];
static S1793: Slot = Slot::new(".type", "ScalarType", false, false, W1792);
static S1794: Slot = Slot::new(".type", "ScalarType", false, false, &[".s32", ".u8x4", ".s8x4"]);
const C1795: Cond = Since(Version::new(1, 3));
static R1796: Rule = Rule { when: All(&[]), needs: C1795 };
static F1797: &[Form] = &[Form { attached: 0, slots: &[&S1793], operands: &[&O2, &O4, &O26], rules:
    &[] }, Form { attached: 0, slots: &[&S27, &S1794], operands: &[&O2, &O4, &O26], rules: &[&R35]
    }, Form { attached: 0, slots: &[&S43, &S44], operands: &[&O2, &O4, &O26], rules: &[&R1796, &R51]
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
static F1798: &[Form] = &[Form { attached: 0, slots: &[&S91, &S44], operands: &[&O2, &O4, &O26],
    rules: &[&R1796, &R51] }];
const W1799: &[&str] = &[".1d", ".2d", ".3d", ".a1d", ".a2d", ".1d_buffer"];
static S1800: Slot = Slot::new(".geometry", "Geometry", false, false, W1799);
static S1801: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".ca", ".cg",
    ".cs", ".cv"]);
static S1802: Slot = Slot::new(".type", "ScalarType", false, false, &[".b8", ".b16", ".b32",
    ".b64"]);
static S1803: Slot = Slot::new(".bounds_mode", "BoundsMode", false, false, &[".trap", ".clamp",
    ".zero"]);
const V1804: Value = Value { role: Out, kinds: Kinds(0x4801), types: &[TypeRef::Slot(".type")],
    lengths: &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O1805: Operand = Operand { name: "d", optional: false, when: Not(&C268), shape: Value(V1804)
    };
const V1806: Value = Value { role: In, kinds: Kinds(0x101), types: &[TypeRef::Fixed(".u64")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1807: Operand = Operand { name: "surface", optional: false, when: All(&[]), shape:
    Value(V1806) };
const V1808: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
const C1809: Cond = Any(&[Word(".1d"), Word(".1d_buffer")]);
static O1810: Operand = Operand { name: "coordinates", optional: false, when: C1809, shape:
    Value(V1808) };
const V1811: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(2), Int(4)], spans: &[], selectors: "", space: "" };
const C1812: Cond = Any(&[Word(".2d"), Word(".a1d")]);
static O1813: Operand = Operand { name: "coordinates", optional: false, when: C1812, shape:
    Value(V1811) };
const V1814: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(4)], spans: &[], selectors: "", space: "" };
const C1815: Cond = Any(&[Word(".3d"), Word(".a2d")]);
static O1816: Operand = Operand { name: "coordinates", optional: false, when: C1815, shape:
    Value(V1814) };
static O1817: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1807, &O1810, &O1813, &O1816]) };
const C1818: Cond = Any(&[Word(".3d"), Word(".a1d"), Word(".a2d")]);
static R1819: Rule = Rule { when: C1818, needs: C1153 };
static R1820: Rule = Rule { when: Word(".1d_buffer"), needs: All(&[C49, C22]) };
const C1821: Cond = Cond::Operand("surface", Test::Is(Kinds(1)));
const C1822: Cond = All(&[C220, C50]);
static R1823: Rule = Rule { when: C1821, needs: C1822 };
static R1824: Rule = Rule { when: All(&[]), needs: C634 };
static R1825: Rule = Rule { when: C1017, needs: C207 };
const C1826: Cond = Not(&Word(".trap"));
static R1827: Rule = Rule { when: C1826, needs: C206 };
static F1828: &[Form] = &[Form { attached: 0, slots: &[&S1800, &S1801, &S1127, &S1802, &S1803],
    operands: &[&O1007, &O1805, &O1817], rules: &[&R1819, &R1820, &R1823, &R1824, &R1128, &R1825,
    &R1827] }];
const W1829: &[&str] = &[".width", ".height", ".depth", ".channel_data_type", ".channel_order",
    ".array_size", ".memory_layout"];
static S1830: Slot = Slot::new(".query", "ImageQuery", false, false, W1829);
static O1831: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1807]) };
const C1832: Cond = Any(&[Word(".channel_data_type"), Word(".channel_order")]);
static R1833: Rule = Rule { when: C1832, needs: C354 };
const C1834: Cond = Since(Version::new(4, 1));
static R1835: Rule = Rule { when: Word(".array_size"), needs: C1834 };
static R1836: Rule = Rule { when: Word(".memory_layout"), needs: C62 };
static F1837: &[Form] = &[Form { attached: 0, slots: &[&S1830, &S18], operands: &[&O20, &O1831],
    rules: &[&R1823, &R1824, &R1833, &R1835, &R1836] }];
static S1838: Slot = Slot::new(".operation", "Operation", false, false, &[".add", ".min", ".max",
    ".and", ".or"]);
static S1839: Slot = Slot::new(".geometry", "Geometry", false, false, &[".1d", ".2d", ".3d",
    ".1d_buffer"]);
const W1840: &[&str] = &[".b32", ".u32", ".s32", ".u64", ".s64"];
static S1841: Slot = Slot::new(".type", "ScalarType", false, false, W1840);
static O1842: Operand = Operand { name: "coordinates", optional: false, when: Word(".2d"), shape:
    Value(V1811) };
static O1843: Operand = Operand { name: "coordinates", optional: false, when: Word(".3d"), shape:
    Value(V1814) };
static O1844: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1807, &O1810, &O1842, &O1843]) };
static O1845: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V1561) };
static R1846: Rule = Rule { when: Word(".3d"), needs: C1153 };
const C1847: Cond = Any(&[Word(".and"), Word(".or")]);
static R1848: Rule = Rule { when: C1847, needs: Word(".b32") };
const C1849: Cond = Cond::Slot(".operation", &[".min", ".max"]);
const C1850: Cond = AtMost(&Digits(".type", ""), &Int(64));
const C1851: Cond = AtMost(&Int(64), &Digits(".type", ""));
const C1852: Cond = All(&[C1849, C1850, C1851]);
const C1853: Cond = All(&[C269, C1135]);
static R1854: Rule = Rule { when: C1852, needs: C1853 };
static R1855: Rule = Rule { when: Word(".b32"), needs: C1847 };
static F1856: &[Form] = &[Form { attached: 0, slots: &[&S1838, &S1839, &S1841, &S1803], operands:
    &[&O1844, &O1845], rules: &[&R1846, &R1820, &R1823, &R292, &R1848, &R1854, &R1855, &R1539] }];
static R1857: Rule = Rule { when: Word(".b64"), needs: C556 };
static F1858: &[Form] = &[Form { attached: 0, slots: &[&S1838, &S1839, &S180, &S1803], operands:
    &[&O1844, &O1845], rules: &[&R1846, &R1820, &R1823, &R292, &R1848, &R1854, &R1857] }];
static O1859: Operand = Operand { name: "c", optional: false, when: C268, shape: Value(V1747) };
const V1860: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".type")],
    lengths: &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O1861: Operand = Operand { name: "c", optional: false, when: Not(&C268), shape: Value(V1860)
    };
static F1862: &[Form] = &[Form { attached: 0, slots: &[&S1800, &S1744, &S1127, &S1802, &S1803],
    operands: &[&O1817, &O1859, &O1861], rules: &[&R1819, &R1820, &R1823, &R1824, &R1128, &R1825,
    &R1827] }];
const C1863: Cond = Any(&[Word(".a1d"), Word(".a2d")]);
const C1864: Cond = All(&[C1834, C22]);
static R1865: Rule = Rule { when: C1863, needs: C1864 };
static F1866: &[Form] = &[Form { attached: 0, slots: &[&S1800, &S1744, &S1127, &S18, &S1803],
    operands: &[&O1817, &O1859, &O1861], rules: &[&R1819, &R1820, &R1823, &R1824, &R1128, &R1825,
    &R1827, &R292, &R1865] }];
static F1867: &[Form] = &[Form { attached: 0, slots: &[&S323, &S1161], operands: &[&O2, &O4, &O325],
    rules: &[&R328] }];
const W1868: &[&str] = &[".f32", ".f16", ".f16x2", ".bf16", ".bf16x2"];
static S1869: Slot = Slot::new(".type", "ScalarType", false, false, W1868);
const C1870: Cond = Cond::Slot(".type", &[".bf16", ".bf16x2"]);
static R1871: Rule = Rule { when: C1870, needs: All(&[C64, C38]) };
static F1872: &[Form] = &[Form { attached: 0, slots: &[&S393, &S1869], operands: &[&O2, &O4], rules:
    &[&R395, &R827, &R1871] }];
static S1873: Slot = Slot::new(".exclusive", "", true, false, &[".exclusive"]);
static S1874: Slot = Slot::new(".cta_group", "CtaGroup", false, false, &[".cta_group::1",
    ".cta_group::2"]);
static O1875: Operand = Operand { name: "dst", optional: false, when: All(&[]), shape: Value(V112)
    };
static O1876: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1875]) };
const V1877: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(32, 2147483616, 32)], selectors: "", space: "" };
static O1878: Operand = Operand { name: "columns", optional: false, when: All(&[]), shape:
    Value(V1877) };
static R1879: Rule = Rule { when: All(&[]), needs: C170 };
static R1880: Rule = Rule { when: Word(".exclusive"), needs: C74 };
const C1881: Cond = Not(&Word(".exclusive"));
const C1882: Cond = Cond::Operand("columns", Test::Is(Kinds(2)));
const C1883: Cond = All(&[C1881, C1882]);
const C1884: Cond = Cond::Operand("columns", Test::In(&[Span(32, 32, 1), Span(64, 64, 1), Span(128,
    128, 1), Span(256, 256, 1), Span(512, 512, 1)]));
static R1885: Rule = Rule { when: C1883, needs: C1884 };
static F1886: &[Form] = &[Form { attached: 0, slots: &[&S1873, &S1874, &S283, &S1092, &S378, &S18],
    operands: &[&O1876, &O1878], rules: &[&R191, &R1879, &R1880, &R1885] }];
static S1887: Slot = Slot::new(".completion", "Completion", false, false,
    &[".mbarrier::arrive::one"]);
const W1888: &[&str] = &[".sync_restrict::shared::read::mma::a"];
static S1889: Slot = Slot::new(".sync_restrict::shared::read::mma::a", "", true, false, W1888);
static R1890: Rule = Rule { when: Word(".sync_restrict::shared::read::mma::a"), needs: All(&[C74,
    C32]) };
static F1891: &[Form] = &[Form { attached: 0, slots: &[&S1874, &S1887, &S1889, &S979, &S440, &S538],
    operands: &[&O853, &O457, &O459], rules: &[&R513, &R461, &R462, &R1879, &R1890] }];
const W1892: &[&str] = &[".128x256b", ".4x256b", ".128x128b", ".64x128b", ".32x128b"];
static S1893: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, W1892);
const W1894: &[&str] = &[".warpx2::02_13", ".warpx2::01_23", ".warpx4"];
static S1895: Slot = Slot::new(".multicast", "WarpMulticast", true, false, W1894);
static S1896: Slot = Slot::new(".format", "PackedFormat", true, false, &[".b8x16"]);
static S1897: Slot = Slot::new(".source_format", "PackedFormat", true, false, &[".b6x16_p32",
    ".b4x16_p64"]);
const V1898: Value = Value { role: In, kinds: Kinds(0x4), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1899: Operand = Operand { name: "taddr", optional: false, when: All(&[]), shape:
    Value(V1898) };
static O1900: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1899]) };
static O1901: Operand = Operand { name: "descriptor", optional: false, when: All(&[]), shape:
    Value(V185) };
const C1902: Cond = Any(&[Word(".warpx2::02_13"), Word(".warpx2::01_23")]);
static R1903: Rule = Rule { when: Word(".64x128b"), needs: C1902 };
static R1904: Rule = Rule { when: C1902, needs: Word(".64x128b") };
static R1905: Rule = Rule { when: Word(".32x128b"), needs: Word(".warpx4") };
static R1906: Rule = Rule { when: Word(".warpx4"), needs: Word(".32x128b") };
const C1907: Cond = Cond::Slot(".source_format", &[]);
static R1908: Rule = Rule { when: Word(".b8x16"), needs: C1907 };
static R1909: Rule = Rule { when: C1907, needs: Word(".b8x16") };
static F1910: &[Form] = &[Form { attached: 0, slots: &[&S1874, &S1893, &S1895, &S1896, &S1897],
    operands: &[&O1900, &O1901], rules: &[&R1879, &R1903, &R1904, &R1905, &R1906, &R1908, &R1909]
    }];
static O1911: Operand = Operand { name: "taddr", optional: false, when: All(&[]), shape: Value(V302)
    };
static F1912: &[Form] = &[Form { attached: 0, slots: &[&S1873, &S1874, &S283, &S1092, &S18],
    operands: &[&O1911, &O1878], rules: &[&R1879, &R1880, &R1885] }];
static F1913: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R1879] }];
const W1914: &[&str] = &[".16x64b", ".16x128b", ".16x256b", ".32x32b", ".16x32bx2"];
static S1915: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, W1914);
const W1916: &[&str] = &[".x1", ".x2", ".x4", ".x8", ".x16", ".x32", ".x64", ".x128"];
static S1917: Slot = Slot::new(".num", "Repetition", false, false, W1916);
static S1918: Slot = Slot::new(".pack::16b", "", true, false, &[".pack::16b"]);
const V1919: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Digits(".num", ""), '*', &If(&Word(".16x256b"), &Int(4),
    &If(&Word(".16x128b"), &Int(2), &Int(1))))], spans: &[], selectors: "", space: "" };
static O1920: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1919) };
static O1921: Operand = Operand { name: "half_split_offset", optional: false, when:
    Word(".16x32bx2"), shape: Value(V529) };
const C1922: Cond = Not(&Word(".16x128b"));
const C1923: Cond = Not(&Word(".16x256b"));
const C1924: Cond = All(&[C1922, C1923]);
static R1925: Rule = Rule { when: Word(".x128"), needs: C1924 };
static R1926: Rule = Rule { when: Word(".x64"), needs: C1923 };
static F1927: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1092, &S1915, &S1917, &S1918, &S18],
    operands: &[&O1920, &O1900, &O1921], rules: &[&R1879, &R1925, &R1926] }];
static S1928: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, &[".32x32b",
    ".16x32bx2"]);
const W1929: &[&str] = &[".x2", ".x4", ".x8", ".x16", ".x32", ".x64", ".x128"];
static S1930: Slot = Slot::new(".num", "Repetition", false, false, W1929);
static S1931: Slot = Slot::new(".type", "ScalarType", false, false, &[".f32", ".u32", ".s32"]);
const V1932: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Digits(".num", "")], spans: &[], selectors: "", space: "" };
static O1933: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1932) };
const V1934: Value = Value { role: Out, kinds: Kinds(0x8001), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1935: Operand = Operand { name: "reduced", optional: false, when: All(&[]), shape:
    Value(V1934) };
const C1936: Cond = On(Target::family(103));
const C1937: Cond = Any(&[C1936, C168]);
const C1938: Cond = All(&[C1061, C1937]);
static R1939: Rule = Rule { when: All(&[]), needs: C1938 };
const C1940: Cond = Any(&[Word(".abs"), Word(".NaN")]);
static R1941: Rule = Rule { when: C1940, needs: Word(".f32") };
static F1942: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1092, &S1928, &S1930, &S226, &S1184,
    &S1182, &S1931], operands: &[&O1933, &O1935, &O1900, &O1921], rules: &[&R1939, &R1941] }];
static S1943: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, &[".32x32b"]);
const W1944: &[&str] = &[".x4", ".x8", ".x16", ".x32", ".x64", ".x128"];
static S1945: Slot = Slot::new(".num", "Repetition", false, false, W1944);
static S1946: Slot = Slot::new(".index_type", "ScalarType", false, false, &[".b2"]);
const V1947: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Digits(".num", ""), '+', &Int(31)), '/', &Int(32))], spans: &[],
    selectors: "", space: "" };
static O1948: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1947) };
const V1949: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Digits(".num", ""), '/', &Int(2))], spans: &[], selectors: "", space: "" };
static O1950: Operand = Operand { name: "compressed", optional: false, when: All(&[]), shape:
    Value(V1949) };
static F1951: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1092, &S1943, &S1945, &S226, &S1708,
    &S1184, &S1182, &S6, &S1946], operands: &[&O1948, &O1950, &O1935, &O1900], rules: &[&R1718] }];
static F1952: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1092, &S1943, &S1945, &S226, &S1708,
    &S1184, &S6, &S1946], operands: &[&O1948, &O1950, &O1900], rules: &[&R1718] }];
static S1953: Slot = Slot::new(".sp", "", true, false, &[".sp"]);
const W1954: &[&str] = &[".kind::f16", ".kind::tf32", ".kind::f8f6f4", ".kind::i8", ".kind::ti16"];
static S1955: Slot = Slot::new(".kind", "MmaKind", false, false, W1954);
static S1956: Slot = Slot::new(".decompress::lut::b", "", true, false, &[".decompress::lut::b"]);
const W1957: &[&str] = &[".collector::a::fill", ".collector::a::use", ".collector::a::lastuse",
    ".collector::a::discard"];
static S1958: Slot = Slot::new(".collector_a", "CollectorA", true, false, W1957);
const W1959: &[&str] = &[".collector::b::fill", ".collector::b::use", ".collector::b::lastuse",
    ".collector::b::discard"];
static S1960: Slot = Slot::new(".collector_b", "CollectorB", true, false, W1959);
static O1961: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1898) };
static O1962: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1961]) };
static O1963: Operand = Operand { name: "a_descriptor", optional: false, when: All(&[]), shape:
    Value(V185) };
static O1964: Operand = Operand { name: "b_descriptor", optional: false, when: All(&[]), shape:
    Value(V185) };
static O1965: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1898) };
static O1966: Operand = Operand { name: "", optional: false, when: Word(".sp"), shape:
    Brackets(&[&O1965]) };
static O1967: Operand = Operand { name: "lookup_table", optional: false, when: All(&[]), shape:
    Value(V1898) };
static O1968: Operand = Operand { name: "", optional: false, when: Word(".decompress::lut::b"),
    shape: Brackets(&[&O1967]) };
static O1969: Operand = Operand { name: "instruction_descriptor", optional: false, when: All(&[]),
    shape: Value(V302) };
const V1970: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Int(4), '*', &Digits(".cta_group", ""))], spans: &[], selectors: "", space: "" };
static O1971: Operand = Operand { name: "disable_output_lane", optional: true, when: All(&[]),
    shape: Value(V1970) };
static O1972: Operand = Operand { name: "enable_input_d", optional: false, when: All(&[]), shape:
    Value(V106) };
const V1973: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 15, 1)], selectors: "", space: "" };
const C1974: Cond = Any(&[Word(".kind::f16"), Word(".kind::tf32")]);
static O1975: Operand = Operand { name: "scale_input_d", optional: true, when: C1974, shape:
    Value(V1973) };
const C1976: Cond = Any(&[C86, C740]);
static R1977: Rule = Rule { when: Word(".kind::i8"), needs: C1976 };
static R1978: Rule = Rule { when: Word(".kind::ti16"), needs: All(&[C74, C32]) };
const C1979: Cond = Cond::Slot(".kind", &[".kind::f8f6f4", ".kind::mxf8f6f4"]);
const C1980: Cond = Not(&Word(".sp"));
const C1981: Cond = All(&[C1979, C1980]);
static R1982: Rule = Rule { when: Word(".decompress::lut::b"), needs: C1981 };
const C1983: Cond = Cond::Slot(".collector_b", &[]);
const C1984: Cond = Any(&[Word(".decompress::lut::b"), C1983]);
static R1985: Rule = Rule { when: C1984, needs: All(&[C74, C32]) };
const C1986: Cond = Cond::Operand("scale_input_d", Test::Present);
static R1987: Rule = Rule { when: C1986, needs: C167 };
static S1988: Slot = Slot::new(".ashift", "", true, false, &[".ashift"]);
static O1989: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1898) };
static O1990: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1989]) };
const W1991: &[&str] = &[".collector::a::fill", ".collector::a::use"];
const C1992: Cond = Cond::Slot(".collector_a", W1991);
static R1993: Rule = Rule { when: Word(".ashift"), needs: Not(&C1992) };
const C1994: Cond = Not(&Word(".ashift"));
const C1995: Cond = All(&[C1979, C1980, C1994]);
static R1996: Rule = Rule { when: Word(".decompress::lut::b"), needs: C1995 };
const W1997: &[&str] = &[".kind::mxf8f6f4", ".kind::mxf4", ".kind::mxf4nvf4"];
static S1998: Slot = Slot::new(".kind", "MmaKind", false, false, W1997);
const W1999: &[&str] = &[".scale_vec::1X", ".scale_vec::2X", ".scale_vec::4X", ".block16",
    ".block32"];
static S2000: Slot = Slot::new(".scale_vector", "ScaleVector", true, false, W1999);
static O2001: Operand = Operand { name: "scale_a", optional: false, when: All(&[]), shape:
    Value(V1898) };
static O2002: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2001]) };
static O2003: Operand = Operand { name: "scale_b", optional: false, when: All(&[]), shape:
    Value(V1898) };
static O2004: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2003]) };
static R2005: Rule = Rule { when: Word(".scale_vec::1X"), needs: Word(".kind::mxf8f6f4") };
const C2006: Cond = Any(&[Word(".kind::mxf4"), Word(".kind::mxf4nvf4")]);
static R2007: Rule = Rule { when: Word(".scale_vec::2X"), needs: C2006 };
const C2008: Cond = Any(&[Word(".scale_vec::4X"), Word(".block16")]);
static R2009: Rule = Rule { when: C2008, needs: Word(".kind::mxf4nvf4") };
const C2010: Cond = All(&[C1431, C689]);
static R2011: Rule = Rule { when: Word(".kind::mxf4nvf4"), needs: C2010 };
const C2012: Cond = Any(&[Word(".block16"), Word(".block32")]);
static R2013: Rule = Rule { when: C2012, needs: C1061 };
const C2014: Cond = Any(&[Word(".scale_vec::1X"), Word(".scale_vec::2X"), Word(".scale_vec::4X")]);
const C2015: Cond = Any(&[C86, C87, C690, C740]);
static R2016: Rule = Rule { when: C2014, needs: C2015 };
const C2017: Cond = All(&[Word(".sp"), C2006]);
static R2018: Rule = Rule { when: C2017, needs: C2015 };
static F2019: &[Form] = &[Form { attached: 0, slots: &[&S1953, &S1874, &S1955, &S1956, &S1958,
    &S1960], operands: &[&O1962, &O1963, &O1964, &O1966, &O1968, &O1969, &O1971, &O1972, &O1975],
    rules: &[&R1879, &R1977, &R1978, &R1982, &R1985, &R1987] }, Form { attached: 0, slots: &[&S1953,
    &S1874, &S1955, &S1988, &S1956, &S1958, &S1960], operands: &[&O1962, &O1990, &O1964, &O1966,
    &O1968, &O1969, &O1971, &O1972, &O1975], rules: &[&R1879, &R1977, &R1978, &R1993, &R1996,
    &R1985, &R1987] }, Form { attached: 0, slots: &[&S1953, &S1874, &S1998, &S1405, &S2000, &S1956,
    &S1958, &S1960], operands: &[&O1962, &O1963, &O1964, &O1966, &O1968, &O1969, &O2002, &O2004,
    &O1972], rules: &[&R1879, &R1982, &R1985, &R2005, &R2007, &R2009, &R2011, &R2013, &R2016,
    &R2018] }, Form { attached: 0, slots: &[&S1953, &S1874, &S1998, &S1405, &S2000, &S1956, &S1958,
    &S1960], operands: &[&O1962, &O1990, &O1964, &O1966, &O1968, &O1969, &O2002, &O2004, &O1972],
    rules: &[&R1879, &R1982, &R1985, &R2005, &R2007, &R2009, &R2011, &R2013, &R2016, &R2018] }];
static S2020: Slot = Slot::new(".cta_group", "CtaGroup", false, false, &[".cta_group::1"]);
const W2021: &[&str] = &[".collector::b0::fill", ".collector::b1::fill", ".collector::b2::fill",
    ".collector::b3::fill", ".collector::b0::use", ".collector::b1::use", ".collector::b2::use",
    ".collector::b3::use", ".collector::b0::lastuse", ".collector::b1::lastuse",
    ".collector::b2::lastuse", ".collector::b3::lastuse", ".collector::b0::discard",
    ".collector::b1::discard", ".collector::b2::discard", ".collector::b3::discard"];
static S2022: Slot = Slot::new(".collector_b", "CollectorB", true, false, W2021);
static O2023: Operand = Operand { name: "zero_column_mask", optional: true, when: All(&[]), shape:
    Value(V185) };
static F2024: &[Form] = &[Form { attached: 0, slots: &[&S1953, &S2020, &S1955, &S2022], operands:
    &[&O1962, &O1963, &O1964, &O1966, &O1969, &O1972, &O2023], rules: &[&R1879, &R1977, &R1978] },
    Form { attached: 0, slots: &[&S1953, &S2020, &S1955, &S2022], operands: &[&O1962, &O1990,
    &O1964, &O1966, &O1969, &O1972, &O2023], rules: &[&R1879, &R1977, &R1978] }];
static F2025: &[Form] = &[Form { attached: 0, slots: &[&S1874, &S283, &S1092], operands: &[], rules:
    &[&R1879] }];
static S2026: Slot = Slot::new(".down", "", false, false, &[".down"]);
const C2027: Cond = All(&[C57, C2015]);
static R2028: Rule = Rule { when: All(&[]), needs: C2027 };
static F2029: &[Form] = &[Form { attached: 0, slots: &[&S1874, &S2026], operands: &[&O1900], rules:
    &[&R2028] }];
static S2030: Slot = Slot::new(".unpack::16b", "", true, false, &[".unpack::16b"]);
const V2031: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Digits(".num", ""), '*', &If(&Word(".16x256b"), &Int(4), &If(&Word(".16x128b"),
    &Int(2), &Int(1))))], spans: &[], selectors: "", space: "" };
static O2032: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V2031) };
static F2033: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1092, &S1915, &S1917, &S2030, &S18],
    operands: &[&O1900, &O1921, &O2032], rules: &[&R1879, &R1925, &R1926] }];
static F2034: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1092], operands: &[], rules:
    &[&R1879] }];
static S2035: Slot = Slot::new(".proxy_direction", "ProxyDirection", false, false,
    &[".tensormap::generic"]);
const V2036: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(128, 128, 1)], selectors: "", space: "" };
static O2037: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V2036)
    };
static F2038: &[Form] = &[Form { attached: 0, slots: &[&S488, &S487, &S2035, &S933, &S923, &S283,
    &S1092], operands: &[&O445, &O448, &O2037], rules: &[&R267, &R460, &R948] }];
const W2039: &[&str] = &[".global", ".shared::cta", ".const", ".param", ".param::entry"];
static S2040: Slot = Slot::new(".state_space", "StateSpace", true, false, W2039);
static S2041: Slot = Slot::new(".type", "ScalarType", false, false, &[".b1024"]);
static O2042: Operand = Operand { name: "tensor_map", optional: false, when: All(&[]), shape:
    Value(V112) };
static O2043: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2042]) };
const C2044: Cond = All(&[C397, C1123]);
static R2045: Rule = Rule { when: All(&[]), needs: C2044 };
static F2046: &[Form] = &[Form { attached: 0, slots: &[&S2040, &S2041], operands: &[&O823, &O2043],
    rules: &[&R191, &R796, &R2045] }];
static S2047: Slot = Slot::new(".mode", "LoadMode", false, false, &[".tile"]);
const W2048: &[&str] = &[".global_address", ".rank", ".box_dim", ".global_dim", ".global_stride",
    ".element_stride", ".elemtype", ".interleave_layout", ".swizzle_mode", ".swizzle_atomicity",
    ".fill_mode"];
static S2049: Slot = Slot::new(".field", "TensorMapField", false, false, W2048);
const W2050: &[&str] = &[".alloc_small", ".alloc_large", ".alloc_same"];
static S2051: Slot = Slot::new(".allocation_class", "AllocationClass", true, false, W2050);
static S2052: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global",
    ".shared::cta"]);
static S2053: Slot = Slot::new(".b1024", "", false, false, &[".b1024"]);
const V2054: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 4, 1)], selectors: "", space: "" };
const W2055: &[&str] = &[".box_dim", ".global_dim", ".global_stride", ".element_stride"];
const C2056: Cond = Cond::Slot(".field", W2055);
static O2057: Operand = Operand { name: "ordinal", optional: false, when: C2056, shape: Value(V2054)
    };
const W2058: &[&str] = &[".elemtype", ".interleave_layout", ".swizzle_mode", ".swizzle_atomicity",
    ".fill_mode"];
const C2059: Cond = Cond::Slot(".field", W2058);
static O2060: Operand = Operand { name: "value", optional: false, when: Not(&C2059), shape:
    Value(V3) };
const V2061: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 15, 1)], selectors: "", space: "" };
static O2062: Operand = Operand { name: "value", optional: false, when: Word(".elemtype"), shape:
    Value(V2061) };
const V2063: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 2, 1)], selectors: "", space: "" };
static O2064: Operand = Operand { name: "value", optional: false, when: Word(".interleave_layout"),
    shape: Value(V2063) };
const V2065: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 4, 1)], selectors: "", space: "" };
static O2066: Operand = Operand { name: "value", optional: false, when: Word(".swizzle_mode"),
    shape: Value(V2065) };
const V2067: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 3, 1)], selectors: "", space: "" };
static O2068: Operand = Operand { name: "value", optional: false, when: Word(".swizzle_atomicity"),
    shape: Value(V2067) };
const V2069: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2070: Operand = Operand { name: "value", optional: false, when: Word(".fill_mode"), shape:
    Value(V2069) };
const C2071: Cond = All(&[C255, C1123]);
static R2072: Rule = Rule { when: All(&[]), needs: C2071 };
const C2073: Cond = Any(&[Word(".global_address"), Word(".global_stride")]);
static R2074: Rule = Rule { when: C2073, needs: Word(".b64") };
static R2075: Rule = Rule { when: Word(".b64"), needs: C2073 };
const C2076: Cond = Cond::Slot(".allocation_class", &[]);
const C2077: Cond = All(&[Word(".global_address"), C397]);
static R2078: Rule = Rule { when: C2076, needs: C2077 };
static R2079: Rule = Rule { when: Word(".swizzle_atomicity"), needs: C721 };
const C2080: Cond = Cond::Operand("value", Test::In(&[Span(13, 15, 1)]));
const C2081: Cond = All(&[Word(".elemtype"), C2080]);
const C2082: Cond = All(&[C689, C386]);
static R2083: Rule = Rule { when: C2081, needs: C2082 };
const C2084: Cond = Cond::Operand("value", Test::In(&[Span(4, 4, 1)]));
const C2085: Cond = All(&[Word(".swizzle_mode"), C2084]);
const C2086: Cond = Any(&[C87, C690]);
const C2087: Cond = All(&[C1061, C2086]);
static R2088: Rule = Rule { when: C2085, needs: C2087 };
static F2089: &[Form] = &[Form { attached: 0, slots: &[&S2047, &S2049, &S2051, &S2052, &S2053,
    &S180], operands: &[&O2043, &O2057, &O2060, &O2062, &O2064, &O2066, &O2068, &O2070], rules:
    &[&R191, &R2072, &R2074, &R2075, &R2078, &R2079, &R2083, &R2088] }];
const W2090: &[&str] = &[".finite", ".infinite", ".number", ".notanumber", ".normal", ".subnormal"];
static S2091: Slot = Slot::new(".class", "FloatClass", false, false, W2090);
static F2092: &[Form] = &[Form { attached: 0, slots: &[&S2091, &S391], operands: &[&O823, &O4],
    rules: &[&R292] }];
const W2093: &[&str] = &[".1d", ".2d", ".3d", ".a1d", ".a2d", ".cube", ".acube", ".2dms", ".a2dms"];
static S2094: Slot = Slot::new(".geometry", "Geometry", false, false, W2093);
const W2095: &[&str] = &[".u32", ".s32", ".f16", ".f16x2", ".f32"];
static S2096: Slot = Slot::new(".dtype", "ScalarType", false, false, W2095);
const V2097: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O2098: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2097) };
static O2099: Operand = Operand { name: "p", optional: true, when: All(&[]), shape: Value(V104) };
static O2100: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O2098,
    &O2099]) };
static O2101: Operand = Operand { name: "texture", optional: false, when: All(&[]), shape:
    Value(V1806) };
static O2102: Operand = Operand { name: "sampler", optional: true, when: All(&[]), shape:
    Value(V1806) };
const V2103: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O2104: Operand = Operand { name: "coordinates", optional: false, when: Word(".1d"), shape:
    Value(V2103) };
const V2105: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O2106: Operand = Operand { name: "coordinates", optional: false, when: Word(".2d"), shape:
    Value(V2105) };
const V2107: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C2108: Cond = Any(&[Word(".3d"), Word(".cube")]);
static O2109: Operand = Operand { name: "coordinates", optional: false, when: C2108, shape:
    Value(V2107) };
const V2110: Value = Value { role: In, kinds: Kinds(0x80003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O2111: Operand = Operand { name: "coordinates", optional: false, when: Word(".a1d"), shape:
    Value(V2110) };
const V2112: Value = Value { role: In, kinds: Kinds(0x80003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C2113: Cond = Any(&[Word(".a2d"), Word(".acube"), Word(".2dms"), Word(".a2dms")]);
static O2114: Operand = Operand { name: "coordinates", optional: false, when: C2113, shape:
    Value(V2112) };
static O2115: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2101, &O2102, &O2104, &O2106, &O2109, &O2111, &O2114]) };
const V2116: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
const C2117: Cond = Any(&[Word(".1d"), Word(".a1d")]);
static O2118: Operand = Operand { name: "offset", optional: true, when: C2117, shape: Value(V2116)
    };
const C2119: Cond = Any(&[Word(".2d"), Word(".a2d"), Word(".2dms"), Word(".a2dms")]);
static O2120: Operand = Operand { name: "offset", optional: true, when: C2119, shape: Value(V1811)
    };
static O2121: Operand = Operand { name: "offset", optional: true, when: Word(".3d"), shape:
    Value(V1814) };
const C2122: Cond = Not(&Word(".3d"));
const C2123: Cond = All(&[C1291, C2122]);
static O2124: Operand = Operand { name: "depth_compare", optional: true, when: C2123, shape:
    Value(V591) };
const C2125: Cond = Cond::Operand("texture", Test::Is(Kinds(1)));
static R2126: Rule = Rule { when: C2125, needs: C1822 };
const C2127: Cond = Cond::Operand("sampler", Test::Present);
static R2128: Rule = Rule { when: C2127, needs: C634 };
static R2129: Rule = Rule { when: Word(".uni"), needs: C1156 };
const C2130: Cond = Cond::Operand("texture", Test::Present);
const C2131: Cond = Cond::Operand("sampler", Test::Is(Kinds(1)));
const C2132: Cond = Any(&[C2125, C2131]);
const C2133: Cond = All(&[C2130, C2127, C2132]);
static R2134: Rule = Rule { when: C2133, needs: All(&[C49, C22]) };
const C2135: Cond = Cond::Operand("offset", Test::Present);
const C2136: Cond = Cond::Operand("depth_compare", Test::Present);
const C2137: Cond = Any(&[C2135, C2136]);
static R2138: Rule = Rule { when: C2137, needs: All(&[C49, C22]) };
static R2139: Rule = Rule { when: Word(".f16x2"), needs: Word(".v2") };
static R2140: Rule = Rule { when: Word(".v2"), needs: Word(".f16x2") };
const C2141: Cond = Any(&[Word(".cube"), Word(".acube")]);
const C2142: Cond = All(&[C1291, C1152]);
static R2143: Rule = Rule { when: C2141, needs: C2142 };
const C2144: Cond = Any(&[Word(".2dms"), Word(".a2dms")]);
const C2145: Cond = Cond::Slot(".ctype", &[".s32"]);
const C2146: Cond = All(&[C2145, C1156, C22]);
static R2147: Rule = Rule { when: C2144, needs: C2146 };
const C2148: Cond = Since(Version::new(2, 3));
static R2149: Rule = Rule { when: C1863, needs: C2148 };
static R2150: Rule = Rule { when: Word(".acube"), needs: C50 };
const C2151: Cond = Any(&[Word(".f16"), Word(".f16x2")]);
static R2152: Rule = Rule { when: C2151, needs: All(&[C62, C11]) };
const C2153: Cond = Cond::Operand("p", Test::Present);
const C2154: Cond = All(&[C660, C200]);
static R2155: Rule = Rule { when: C2153, needs: C2154 };
static S2156: Slot = Slot::new(".geometry", "Geometry", false, false, &[".1d", ".2d", ".3d"]);
const V2157: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2158: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2157) };
const V2159: Value = Value { role: In, kinds: Kinds(0x100), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O2160: Operand = Operand { name: "texture", optional: false, when: All(&[]), shape:
    Value(V2159) };
const V2161: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(0), Int(4)], spans: &[], selectors: "", space: "" };
static O2162: Operand = Operand { name: "coordinates", optional: false, when: All(&[]), shape:
    Value(V2161) };
static R2163: Rule = Rule { when: All(&[]), needs: Not(&C45) };
static F2164: &[Form] = &[Form { attached: 0, slots: &[&S2094, &S266, &S2096, &S1703, &S330],
    operands: &[&O2100, &O2115, &O2118, &O2120, &O2121, &O2124], rules: &[&R2126, &R2128, &R2129,
    &R2134, &R2138, &R2139, &R2140, &R2143, &R2147, &R2149, &R2150, &R2152, &R2155] }, Form {
    attached: 0, slots: &[&S2156, &S370, &S1617, &S1703], operands: &[&O2158, &O2160, &O2162],
    rules: &[&R2126, &R2163] }];
static R2165: Rule = Rule { when: All(&[]), needs: C1822 };
static F2166: &[Form] = &[Form { attached: 0, slots: &[&S2094, &S266, &S2096, &S1703, &S330],
    operands: &[&O2100, &O2115, &O2118, &O2120, &O2121, &O2124], rules: &[&R2126, &R2128, &R2129,
    &R2134, &R2138, &R2139, &R2140, &R2143, &R2147, &R2149, &R2150, &R2152, &R2165, &R2155] }];
const W2167: &[&str] = &[".1d", ".2d", ".3d", ".a1d", ".a2d", ".cube", ".acube"];
static S2168: Slot = Slot::new(".geometry", "Geometry", false, false, W2167);
const C2169: Cond = Any(&[Word(".a2d"), Word(".acube")]);
static O2170: Operand = Operand { name: "coordinates", optional: false, when: C2169, shape:
    Value(V2112) };
static O2171: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2101, &O2102, &O2104, &O2106, &O2109, &O2111, &O2170]) };
const C2172: Cond = Any(&[Word(".2d"), Word(".a2d")]);
const V2173: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f32")], lengths:
    &[If(&C2117, &Int(1), &If(&C2172, &Int(2), &Int(4)))], spans: &[], selectors: "", space: "" };
static O2174: Operand = Operand { name: "dpdx", optional: false, when: All(&[]), shape: Value(V2173)
    };
static O2175: Operand = Operand { name: "dpdy", optional: false, when: All(&[]), shape: Value(V2173)
    };
static O2176: Operand = Operand { name: "offset", optional: true, when: C2172, shape: Value(V1811)
    };
static R2177: Rule = Rule { when: C2141, needs: C49 };
static F2178: &[Form] = &[Form { attached: 0, slots: &[&S2168, &S266, &S2096, &S1703, &S330],
    operands: &[&O2100, &O2171, &O2174, &O2175, &O2118, &O2176, &O2121, &O2124], rules: &[&R2126,
    &R2128, &R2129, &R2134, &R2138, &R2139, &R2140, &R2143, &R2149, &R2150, &R2152, &R2165, &R2155,
    &R2177] }];
const V2179: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Slot(".ctype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O2180: Operand = Operand { name: "lod", optional: false, when: All(&[]), shape: Value(V2179)
    };
static F2181: &[Form] = &[Form { attached: 0, slots: &[&S2168, &S266, &S2096, &S1703, &S330],
    operands: &[&O2100, &O2171, &O2180, &O2118, &O2176, &O2121, &O2124], rules: &[&R2126, &R2128,
    &R2129, &R2134, &R2138, &R2139, &R2140, &R2143, &R2149, &R2150, &R2152, &R2165, &R2155] }];
static S2182: Slot = Slot::new(".channel", "Channel", false, false, &[".r", ".g", ".b", ".a"]);
static S2183: Slot = Slot::new(".geometry", "Geometry", false, false, &[".2d", ".a2d", ".cube",
    ".acube"]);
static O2184: Operand = Operand { name: "coordinates", optional: false, when: Word(".cube"), shape:
    Value(V2107) };
static O2185: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2101, &O2102, &O2106, &O2184, &O2170]) };
static O2186: Operand = Operand { name: "depth_compare", optional: true, when: C1291, shape:
    Value(V591) };
const C2187: Cond = Since(Version::new(2, 2));
const C2188: Cond = All(&[C2187, C50]);
static R2189: Rule = Rule { when: All(&[]), needs: C2188 };
const C2190: Cond = Any(&[Word(".a2d"), Word(".cube"), Word(".acube")]);
static R2191: Rule = Rule { when: C2190, needs: All(&[C49, C22]) };
static F2192: &[Form] = &[Form { attached: 0, slots: &[&S2182, &S2183, &S370, &S1617, &S1342,
    &S330], operands: &[&O2100, &O2185, &O2176, &O2186], rules: &[&R2126, &R2128, &R2129, &R2134,
    &R2138, &R2189, &R2191, &R2155] }];
const V2193: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    4095, 1)], selectors: "", space: "" };
static O2194: Operand = Operand { name: "id", optional: false, when: All(&[]), shape: Value(V2193)
    };
const C2195: Cond = All(&[C397, C32]);
static R2196: Rule = Rule { when: All(&[]), needs: C2195 };
static O2197: Operand = Operand { name: "payload", optional: false, when: All(&[]), shape: Value(V3)
    };
static F2198: &[Form] = &[Form { attached: 0, slots: &[], operands: &[&O2194], rules: &[&R2196] },
    Form { attached: 0, slots: &[&S180], operands: &[&O2194, &O2197], rules: &[&R2196] }];
const W2199: &[&str] = &[".width", ".height", ".depth", ".channel_data_type", ".channel_order",
    ".normalized_coords", ".array_size", ".num_mipmap_levels", ".num_samples", ".memory_layout",
    ".force_unnormalized_coords", ".filter_mode", ".addr_mode_0", ".addr_mode_1", ".addr_mode_2"];
static S2200: Slot = Slot::new(".query", "ImageQuery", false, false, W2199);
const C2201: Cond = Not(&Word(".force_unnormalized_coords"));
static O2202: Operand = Operand { name: "", optional: false, when: C2201, shape: Brackets(&[&O2101])
    };
static O2203: Operand = Operand { name: "sampler", optional: false, when: All(&[]), shape:
    Value(V1806) };
static O2204: Operand = Operand { name: "", optional: false, when:
    Word(".force_unnormalized_coords"), shape: Brackets(&[&O2203]) };
static R2205: Rule = Rule { when: Word(".force_unnormalized_coords"), needs: C2187 };
const C2206: Cond = Any(&[Word(".array_size"), Word(".num_mipmap_levels"), Word(".num_samples")]);
static R2207: Rule = Rule { when: C2206, needs: C1834 };
static R2208: Rule = Rule { when: Word(".num_mipmap_levels"), needs: C50 };
static R2209: Rule = Rule { when: Word(".num_samples"), needs: C22 };
static F2210: &[Form] = &[Form { attached: 0, slots: &[&S2200, &S18], operands: &[&O20, &O2202,
    &O2204], rules: &[&R2126, &R2128, &R2134, &R1824, &R1833, &R2205, &R2207, &R2208, &R2209,
    &R1836] }];
static S2211: Slot = Slot::new(".query", "ImageQuery", false, false, &[".width", ".height",
    ".depth"]);
static O2212: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2101]) };
const V2213: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O2214: Operand = Operand { name: "lod", optional: false, when: All(&[]), shape: Value(V2213)
    };
static R2215: Rule = Rule { when: All(&[]), needs: All(&[C49, C22]) };
static F2216: &[Form] = &[Form { attached: 0, slots: &[&S2211, &S18], operands: &[&O20, &O2212,
    &O2214], rules: &[&R2126, &R2215] }];
static S2217: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u32", ".s32"]);
static S2218: Slot = Slot::new(".operation", "Operation", true, false, &[".add", ".min", ".max"]);
const V2219: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2220: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2219) };
const V2221: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2222: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2221) };
const V2223: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2224: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2223) };
static O2225: Operand = Operand { name: "c", optional: true, when: All(&[]), shape: Value(V302) };
const C2226: Cond = Cond::Operand("d", Test::Is(Kinds(131072)));
const C2227: Cond = Any(&[C1622, C2226]);
const C2228: Cond = Cond::Operand("c", Test::Present);
static R2229: Rule = Rule { when: C2227, needs: C2228 };
static R2230: Rule = Rule { when: C1622, needs: Not(&C2226) };
static F2231: &[Form] = &[Form { attached: 0, slots: &[&S2217, &S813, &S814, &S27, &S2218],
    operands: &[&O2220, &O2222, &O2224, &O2225], rules: &[&R292, &R2229, &R2230] }];
static S2232: Slot = Slot::new(".operation", "Operation", true, false, &[".add"]);
const V2233: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "h[01] h10", space: "" };
static O2234: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2233) };
const V2235: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "h[0-3][0-3]", space: "" };
static O2236: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2235) };
const V2237: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "h[0-3][0-3]", space: "" };
static O2238: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2237) };
static O2239: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V846) };
const C2240: Cond = Not(&Word(".add"));
static R2241: Rule = Rule { when: Word(".sat"), needs: C2240 };
static F2242: &[Form] = &[Form { attached: 0, slots: &[&S2217, &S813, &S814, &S27, &S2232],
    operands: &[&O2234, &O2236, &O2238, &O2239], rules: &[&R1695, &R2241] }];
const V2243: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "b[0-3] b10 b2[01] b3[0-2] b210 b310 b32[01] b3210", space:
    "" };
static O2244: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2243) };
const V2245: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "b[0-7][0-7][0-7][0-7]", space: "" };
static O2246: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2245) };
const V2247: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "b[0-7][0-7][0-7][0-7]", space: "" };
static O2248: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2247) };
static F2249: &[Form] = &[Form { attached: 0, slots: &[&S2217, &S813, &S814, &S27, &S2232],
    operands: &[&O2244, &O2246, &O2248, &O2239], rules: &[&R1695, &R2241] }];
static S2250: Slot = Slot::new(".po", "", true, false, &[".po"]);
static S2251: Slot = Slot::new(".scale", "VideoScale", true, false, &[".shr7", ".shr15"]);
const V2252: Value = Value { role: In, kinds: Kinds(0x2003), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2253: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2252) };
const V2254: Value = Value { role: In, kinds: Kinds(0x2003), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2255: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2254) };
const V2256: Value = Value { role: In, kinds: Kinds(0x2003), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O2257: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V2256) };
const C2258: Cond = Cond::Operand("c", Test::Is(Kinds(8192)));
const C2259: Cond = Any(&[Word(".po"), C2258]);
const C2260: Cond = Cond::Operand("a", Test::Is(Kinds(8192)));
const C2261: Cond = Cond::Operand("b", Test::Is(Kinds(8192)));
const C2262: Cond = All(&[C2260, C2261]);
const C2263: Cond = All(&[Not(&C2260), Not(&C2261)]);
const C2264: Cond = Any(&[C2262, C2263]);
static R2265: Rule = Rule { when: C2259, needs: C2264 };
static R2266: Rule = Rule { when: Word(".po"), needs: Not(&C2258) };
static F2267: &[Form] = &[Form { attached: 0, slots: &[&S2217, &S813, &S814, &S2250, &S27, &S2251],
    operands: &[&O709, &O2253, &O2255, &O2257], rules: &[&R292, &R2265, &R2266] }];
static S2268: Slot = Slot::new(".sync", "", true, true, &[".sync"]);
static S2269: Slot = Slot::new(".mode", "VoteMode", false, false, &[".all", ".any", ".uni"]);
static O2270: Operand = Operand { name: "membermask", optional: false, when: Word(".sync"), shape:
    Value(V302) };
static R2271: Rule = Rule { when: All(&[]), needs: C213 };
static R2272: Rule = Rule { when: Word(".sync"), needs: C304 };
const C2273: Cond = Not(&Word(".sync"));
static R2274: Rule = Rule { when: C2273, needs: C1696 };
static S2275: Slot = Slot::new(".mode", "VoteMode", false, false, &[".ballot"]);
static F2276: &[Form] = &[Form { attached: 0, slots: &[&S2268, &S2269, &S103], operands: &[&O105,
    &O107, &O2270], rules: &[&R2271, &R2272, &R2274] }, Form { attached: 0, slots: &[&S2268, &S2275,
    &S18], operands: &[&O20, &O107, &O2270], rules: &[&R2271, &R2272, &R2274, &R292] }];
const W2277: &[&str] = &[".eq", ".ne", ".lt", ".le", ".gt", ".ge"];
static S2278: Slot = Slot::new(".comparison", "Comparison", false, false, W2277);
static F2279: &[Form] = &[Form { attached: 0, slots: &[&S813, &S814, &S2278, &S2218], operands:
    &[&O2220, &O2222, &O2224, &O2225], rules: &[&R292, &R2229, &R2230] }];
static F2280: &[Form] = &[Form { attached: 0, slots: &[&S813, &S814, &S2278, &S2232], operands:
    &[&O2234, &O2236, &O2238, &O2239], rules: &[&R1695] }];
static F2281: &[Form] = &[Form { attached: 0, slots: &[&S813, &S814, &S2278, &S2232], operands:
    &[&O2244, &O2246, &O2248, &O2239], rules: &[&R1695] }];
static S2282: Slot = Slot::new(".btype", "ScalarType", false, false, &[".u32"]);
static F2283: &[Form] = &[Form { attached: 0, slots: &[&S2217, &S813, &S2282, &S27, &S323, &S2218],
    operands: &[&O2220, &O2222, &O2224, &O2225], rules: &[&R292, &R2229, &R2230] }];
const C2284: Cond = All(&[C37, C478]);
static R2285: Rule = Rule { when: All(&[]), needs: C2284 };
static F2286: &[Form] = &[Form { attached: 0, slots: &[&S283, &S307], operands: &[], rules:
    &[&R2285] }];
const W2287: &[&str] = &[".m64n8k16", ".m64n16k16", ".m64n24k16", ".m64n32k16", ".m64n40k16",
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
static S2288: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2287);
static S2289: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f16", ".bf16"]);
const V2290: Value = Value { role: InOut, kinds: Kinds(0x100801), types:
    &[TypeRef::Fixed(".f16x2")], lengths: &[Binary(&Digits(".shape", "n"), '/', &Int(4))], spans:
    &[], selectors: "", space: "" };
static O2291: Operand = Operand { name: "d", optional: false, when: C1280, shape: Value(V2290) };
const V2292: Value = Value { role: InOut, kinds: Kinds(0x100801), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Binary(&Digits(".shape", "n"), '/', &Int(2))], spans: &[], selectors: "", space: ""
    };
static O2293: Operand = Operand { name: "d", optional: false, when: Not(&C1280), shape: Value(V2292)
    };
static O2294: Operand = Operand { name: "metadata", optional: false, when: Word(".sp"), shape:
    Value(V1322) };
const V2295: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2296: Operand = Operand { name: "selector", optional: false, when: Word(".sp"), shape:
    Value(V2295) };
const V2297: Value = Value { role: In, kinds: Kinds(0x1003), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2298: Operand = Operand { name: "scale_d", optional: false, when: All(&[]), shape:
    Value(V2297) };
const V2299: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".s32")], lengths:
    &[], spans: &[Span(-1, -1, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2300: Operand = Operand { name: "scale_a", optional: false, when: All(&[]), shape:
    Value(V2299) };
static O2301: Operand = Operand { name: "scale_b", optional: false, when: All(&[]), shape:
    Value(V2299) };
static O2302: Operand = Operand { name: "transpose_a", optional: false, when: All(&[]), shape:
    Value(V2295) };
static O2303: Operand = Operand { name: "transpose_b", optional: false, when: All(&[]), shape:
    Value(V2295) };
static R2304: Rule = Rule { when: Word(".sp"), needs: C1078 };
const C2305: Cond = Cond::Slot(".atype", &[".f16", ".bf16"]);
const C2306: Cond = AtMost(&Digits(".shape", "k"), &Int(32));
const C2307: Cond = AtMost(&Int(32), &Digits(".shape", "k"));
const C2308: Cond = All(&[Word(".sp"), C2306, C2307]);
const C2309: Cond = AtMost(&Digits(".shape", "k"), &Int(16));
const C2310: Cond = AtMost(&Int(16), &Digits(".shape", "k"));
const C2311: Cond = All(&[C1980, C2309, C2310]);
const C2312: Cond = Any(&[C2308, C2311]);
static R2313: Rule = Rule { when: C2305, needs: C2312 };
static R2314: Rule = Rule { when: C2305, needs: Same(".atype", ".btype") };
static R2315: Rule = Rule { when: Word(".bf16"), needs: Word(".f32") };
const C2316: Cond = Cond::Slot(".atype", &[".f16"]);
static O2317: Operand = Operand { name: "a", optional: false, when: C2316, shape: Value(V1287) };
const V2318: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2319: Operand = Operand { name: "a", optional: false, when: Word(".bf16"), shape:
    Value(V2318) };
const W2320: &[&str] = &[".m64n8k8", ".m64n16k8", ".m64n24k8", ".m64n32k8", ".m64n40k8",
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
static S2321: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2320);
static O2322: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2292) };
const C2323: Cond = Cond::Slot(".atype", &[".tf32"]);
const C2324: Cond = All(&[Word(".sp"), C2309, C2310]);
const C2325: Cond = AtMost(&Digits(".shape", "k"), &Int(8));
const C2326: Cond = AtMost(&Int(8), &Digits(".shape", "k"));
const C2327: Cond = All(&[C1980, C2325, C2326]);
const C2328: Cond = Any(&[C2324, C2327]);
static R2329: Rule = Rule { when: C2323, needs: C2328 };
const V2330: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2331: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2330) };
const W2332: &[&str] = &[".m64n8k32", ".m64n16k32", ".m64n24k32", ".m64n32k32", ".m64n40k32",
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
static S2333: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2332);
static S2334: Slot = Slot::new(".atype", "ScalarType", false, false, &[".e4m3", ".e5m2"]);
static S2335: Slot = Slot::new(".btype", "ScalarType", false, false, &[".e4m3", ".e5m2"]);
const C2336: Cond = Cond::Slot(".atype", &[".e4m3", ".e5m2", ".s8", ".u8"]);
const C2337: Cond = AtMost(&Digits(".shape", "k"), &Int(64));
const C2338: Cond = AtMost(&Int(64), &Digits(".shape", "k"));
const C2339: Cond = All(&[Word(".sp"), C2337, C2338]);
const C2340: Cond = All(&[C1980, C2306, C2307]);
const C2341: Cond = Any(&[C2339, C2340]);
static R2342: Rule = Rule { when: C2336, needs: C2341 };
const C2343: Cond = All(&[Word(".sp"), C2336]);
static R2344: Rule = Rule { when: C2343, needs: C1400 };
const V2345: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".e4m3x4")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2346: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2345) };
const W2347: &[&str] = &[".m64n8k32", ".m64n16k32", ".m64n24k32", ".m64n32k32", ".m64n48k32",
    ".m64n64k32", ".m64n80k32", ".m64n96k32", ".m64n112k32", ".m64n128k32", ".m64n144k32",
    ".m64n160k32", ".m64n176k32", ".m64n192k32", ".m64n208k32", ".m64n224k32", ".m64n240k32",
    ".m64n256k32", ".m64n8k64", ".m64n16k64", ".m64n24k64", ".m64n32k64", ".m64n48k64",
    ".m64n64k64", ".m64n80k64", ".m64n96k64", ".m64n112k64", ".m64n128k64", ".m64n144k64",
    ".m64n160k64", ".m64n176k64", ".m64n192k64", ".m64n208k64", ".m64n224k64", ".m64n240k64",
    ".m64n256k64"];
static S2348: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2347);
const C2349: Cond = All(&[Word(".s8"), Word(".u8")]);
static R2350: Rule = Rule { when: C2349, needs: C259 };
const W2351: &[&str] = &[".m64n8k256", ".m64n16k256", ".m64n24k256", ".m64n32k256", ".m64n48k256",
    ".m64n64k256", ".m64n80k256", ".m64n96k256", ".m64n112k256", ".m64n128k256", ".m64n144k256",
    ".m64n160k256", ".m64n176k256", ".m64n192k256", ".m64n208k256", ".m64n224k256", ".m64n240k256",
    ".m64n256k256"];
static S2352: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2351);
static S2353: Slot = Slot::new(".bit_operation", "Operation", false, false, &[".and"]);
static F2354: &[Form] = &[Form { attached: 0, slots: &[&S1953, &S283, &S307, &S2288, &S1275, &S66,
    &S2289], operands: &[&O2291, &O2293, &O1963, &O1964, &O2294, &O2296, &O2298, &O2300, &O2301,
    &O2302, &O2303], rules: &[&R2285, &R2304, &R2313, &R2314, &R2315] }, Form { attached: 0, slots:
    &[&S1953, &S283, &S307, &S2288, &S1275, &S66, &S2289], operands: &[&O2291, &O2293, &O2317,
    &O2319, &O1964, &O2294, &O2296, &O2298, &O2300, &O2301, &O2303], rules: &[&R2285, &R2304,
    &R2313, &R2314, &R2315] }, Form { attached: 0, slots: &[&S1953, &S283, &S307, &S2321, &S1339,
    &S1354, &S1355], operands: &[&O2322, &O1963, &O1964, &O2294, &O2296, &O2298, &O2300, &O2301],
    rules: &[&R2285, &R2304, &R2329] }, Form { attached: 0, slots: &[&S1953, &S283, &S307, &S2321,
    &S1339, &S1354, &S1355], operands: &[&O2322, &O2331, &O1964, &O2294, &O2296, &O2298, &O2300,
    &O2301], rules: &[&R2285, &R2304, &R2329] }, Form { attached: 0, slots: &[&S1953, &S283, &S307,
    &S2333, &S1275, &S2334, &S2335], operands: &[&O2291, &O2293, &O1963, &O1964, &O2294, &O2296,
    &O2298, &O2300, &O2301], rules: &[&R2285, &R2304, &R2342, &R2344] }, Form { attached: 0, slots:
    &[&S1953, &S283, &S307, &S2333, &S1275, &S2334, &S2335], operands: &[&O2291, &O2293, &O2346,
    &O1964, &O2294, &O2296, &O2298, &O2300, &O2301], rules: &[&R2285, &R2304, &R2342, &R2344] },
    Form { attached: 0, slots: &[&S1953, &S283, &S307, &S2348, &S81, &S1439, &S1440, &S1441],
    operands: &[&O2322, &O1963, &O1964, &O2294, &O2296, &O2298], rules: &[&R2285, &R2304, &R2342,
    &R2350, &R2344] }, Form { attached: 0, slots: &[&S1953, &S283, &S307, &S2348, &S81, &S1439,
    &S1440, &S1441], operands: &[&O2322, &O1424, &O1964, &O2294, &O2296, &O2298], rules: &[&R2285,
    &R2304, &R2342, &R2350, &R2344] }, Form { attached: 0, slots: &[&S283, &S307, &S2352, &S1439,
    &S1464, &S1465, &S2353, &S296], operands: &[&O2322, &O1963, &O1964, &O2298], rules: &[&R2285] },
    Form { attached: 0, slots: &[&S283, &S307, &S2352, &S1439, &S1464, &S1465, &S2353, &S296],
    operands: &[&O2322, &O1424, &O1964, &O2298], rules: &[&R2285] }];
const V2355: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 2147483647, 1)], selectors: "", space: "" };
static O2356: Operand = Operand { name: "pending", optional: false, when: All(&[]), shape:
    Value(V2355) };
static F2357: &[Form] = &[Form { attached: 0, slots: &[&S283, &S307], operands: &[&O2356], rules:
    &[&R2285] }];
static S2358: Slot = Slot::new(".layout", "MatrixLayout", false, false, &[".row", ".col"]);
const W2359: &[&str] = &[".m16n16k16", ".m8n32k16", ".m32n8k16", ".m16n16k8", ".m8n8k4", ".m8n8k32",
    ".m8n8k128"];
static S2360: Slot = Slot::new(".shape", "MatrixShape", false, false, W2359);
static S2361: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global", ".shared",
    ".shared::cta"]);
const W2362: &[&str] = &[".f16", ".bf16", ".tf32", ".f64", ".s8", ".u8", ".s4", ".u4", ".b1"];
static S2363: Slot = Slot::new(".type", "ScalarType", false, false, W2362);
const V2364: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
static O2365: Operand = Operand { name: "r", optional: false, when: Word(".f16"), shape:
    Value(V2364) };
const V2366: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".f64")],
    lengths: &[Int(1)], spans: &[], selectors: "", space: "" };
static O2367: Operand = Operand { name: "r", optional: false, when: Word(".f64"), shape:
    Value(V2366) };
const V2368: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
const C2369: Cond = Any(&[Word(".bf16"), Word(".tf32")]);
static O2370: Operand = Operand { name: "r", optional: false, when: C2369, shape: Value(V2368) };
const V2371: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
const C2372: Cond = Cond::Slot(".type", &[".s8", ".u8", ".s4", ".u4", ".b1"]);
static O2373: Operand = Operand { name: "r", optional: false, when: C2372, shape: Value(V2371) };
static O2374: Operand = Operand { name: "stride", optional: true, when: All(&[]), shape: Value(V302)
    };
static R2375: Rule = Rule { when: All(&[]), needs: C195 };
static R2376: Rule = Rule { when: C246, needs: Word(".aligned") };
static R2377: Rule = Rule { when: Word(".aligned"), needs: C246 };
const C2378: Cond = Any(&[Word(".m8n32k16"), Word(".m32n8k16")]);
const C2379: Cond = Since(Version::new(6, 1));
static R2380: Rule = Rule { when: C2378, needs: C2379 };
const C2381: Cond = Any(&[Word(".s8"), Word(".u8")]);
const C2382: Cond = All(&[C246, C778]);
static R2383: Rule = Rule { when: C2381, needs: C2382 };
const C2384: Cond = Any(&[Word(".m8n8k32"), Word(".m8n8k128")]);
static R2385: Rule = Rule { when: C2384, needs: C789 };
const C2386: Cond = Any(&[Word(".bf16"), Word(".m16n16k8"), Word(".m8n8k4")]);
static R2387: Rule = Rule { when: C2386, needs: All(&[C14, C15]) };
const C2388: Cond = Any(&[Word(".f16"), Word(".bf16"), Word(".s8"), Word(".u8")]);
const W2389: &[&str] = &[".m16n16k16", ".m8n32k16", ".m32n8k16"];
const C2390: Cond = Cond::Slot(".shape", W2389);
static R2391: Rule = Rule { when: C2388, needs: C2390 };
static R2392: Rule = Rule { when: Word(".tf32"), needs: Word(".m16n16k8") };
static R2393: Rule = Rule { when: Word(".f64"), needs: Word(".m8n8k4") };
const C2394: Cond = Any(&[Word(".s4"), Word(".u4")]);
static R2395: Rule = Rule { when: C2394, needs: Word(".m8n8k32") };
static R2396: Rule = Rule { when: Word(".b1"), needs: Word(".m8n8k128") };
const C2397: Cond = Any(&[Word(".s4"), Word(".u4"), Word(".b1")]);
static R2398: Rule = Rule { when: C2397, needs: Word(".row") };
static F2399: &[Form] = &[Form { attached: 0, slots: &[&S283, &S307, &S2358, &S2360, &S2361,
    &S2363], operands: &[&O2365, &O2367, &O2370, &O2373, &O1100, &O2374], rules: &[&R191, &R2375,
    &R2376, &R2377, &R2380, &R2383, &R2385, &R2387, &R2391, &R2392, &R2393, &R2395, &R2396, &R2398]
    }];
const V2400: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2401: Operand = Operand { name: "r", optional: false, when: C2369, shape: Value(V2400) };
const V2402: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2403: Operand = Operand { name: "r", optional: false, when: C2372, shape: Value(V2402) };
static R2404: Rule = Rule { when: C2397, needs: Word(".col") };
static F2405: &[Form] = &[Form { attached: 0, slots: &[&S283, &S307, &S2358, &S2360, &S2361,
    &S2363], operands: &[&O2365, &O2367, &O2401, &O2403, &O1100, &O2374], rules: &[&R191, &R2375,
    &R2376, &R2377, &R2380, &R2383, &R2385, &R2387, &R2391, &R2392, &R2393, &R2395, &R2396, &R2404]
    }];
static S2406: Slot = Slot::new(".type", "ScalarType", false, false, &[".f16", ".f32", ".s32",
    ".f64"]);
static O2407: Operand = Operand { name: "r", optional: false, when: Word(".f16"), shape:
    Value(V1301) };
const V2408: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".type")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
const C2409: Cond = Not(&Word(".f16"));
static O2410: Operand = Operand { name: "r", optional: false, when: C2409, shape: Value(V2408) };
static R2411: Rule = Rule { when: Word(".s32"), needs: C2382 };
const C2412: Cond = Any(&[Word(".m16n16k8"), Word(".m8n8k4")]);
static R2413: Rule = Rule { when: C2412, needs: All(&[C14, C15]) };
static R2414: Rule = Rule { when: Word(".m8n8k4"), needs: Word(".f64") };
static R2415: Rule = Rule { when: Word(".m16n16k8"), needs: Word(".f32") };
static R2416: Rule = Rule { when: C2384, needs: Word(".s32") };
static F2417: &[Form] = &[Form { attached: 0, slots: &[&S283, &S307, &S2358, &S2360, &S2361,
    &S2406], operands: &[&O2407, &O2410, &O1100, &O2374], rules: &[&R191, &R2375, &R2376, &R2377,
    &R2380, &R2411, &R2385, &R2413, &R2393, &R2414, &R2415, &R2416] }];
static S2418: Slot = Slot::new(".shape", "MatrixShape", false, false, W2389);
static O2419: Operand = Operand { name: "d", optional: false, when: C658, shape: Value(V1303) };
const V2420: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
static O2421: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2420) };
static O2422: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2420) };
static O2423: Operand = Operand { name: "c", optional: false, when: C1291, shape: Value(V1316) };
static R2424: Rule = Rule { when: Word(".satfinite"), needs: Not(&C10) };
const V2425: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2426: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2425) };
const V2427: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2428: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2427) };
const C2429: Cond = Any(&[Word(".s8"), Word(".u8"), Word(".s32")]);
static R2430: Rule = Rule { when: C2429, needs: C2382 };
static R2431: Rule = Rule { when: All(&[]), needs: Same(".atype", ".btype") };
const V2432: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2433: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2432) };
const V2434: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2435: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2434) };
static R2436: Rule = Rule { when: Word(".bf16"), needs: All(&[C14, C15]) };
static S2437: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n16k8"]);
const V2438: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2439: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2438) };
const V2440: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2441: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2440) };
static R2442: Rule = Rule { when: Word(".m16n16k8"), needs: All(&[C14, C15]) };
const V2443: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f64")], lengths:
    &[Int(1)], spans: &[], selectors: "", space: "" };
static O2444: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2443) };
static O2445: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2443) };
static R2446: Rule = Rule { when: Word(".m8n8k4"), needs: All(&[C14, C15]) };
static S2447: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8k32"]);
static R2448: Rule = Rule { when: Word(".m8n8k32"), needs: C789 };
static S2449: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8k128"]);
static R2450: Rule = Rule { when: Word(".m8n8k128"), needs: C789 };
static F2451: &[Form] = &[Form { attached: 0, slots: &[&S283, &S307, &S1273, &S1274, &S2418, &S1275,
    &S1278, &S81], operands: &[&O1302, &O2419, &O2421, &O2422, &O1315, &O2423], rules: &[&R2375,
    &R2376, &R2377, &R2380, &R2424] }, Form { attached: 0, slots: &[&S283, &S307, &S1273, &S1274,
    &S2418, &S1439, &S1440, &S1441, &S1442, &S81], operands: &[&O1365, &O2426, &O2428, &O1371],
    rules: &[&R2375, &R2376, &R2377, &R2380, &R2430, &R2431] }, Form { attached: 0, slots: &[&S283,
    &S307, &S1273, &S1274, &S2418, &S1339, &S1340, &S1341, &S1342], operands: &[&O2419, &O2433,
    &O2435, &O2423], rules: &[&R2375, &R2376, &R2377, &R2380, &R2436] }, Form { attached: 0, slots:
    &[&S283, &S307, &S1273, &S1274, &S2437, &S1339, &S1354, &S1355, &S1342], operands: &[&O2419,
    &O2439, &O2441, &O2423], rules: &[&R2375, &R2376, &R2377, &R2442] }, Form { attached: 0, slots:
    &[&S283, &S307, &S1273, &S1274, &S1272, &S1360, &S1361, &S1362, &S1363, &S52], operands:
    &[&O1365, &O2444, &O2445, &O1371], rules: &[&R2375, &R2376, &R2377, &R2446] }, Form { attached:
    0, slots: &[&S283, &S307, &S1299, &S1300, &S2447, &S1439, &S1454, &S1455, &S1442, &S81],
    operands: &[&O1365, &O2426, &O2428, &O1371], rules: &[&R2375, &R2376, &R2377, &R2411, &R2448,
    &R2431] }, Form { attached: 0, slots: &[&S283, &S307, &S1299, &S1300, &S2449, &S1439, &S1464,
    &S1465, &S1442, &S1466, &S296], operands: &[&O1365, &O2426, &O2428, &O1371], rules: &[&R2375,
    &R2376, &R2377, &R2411, &R2450, &R1469] }];
static O2452: Operand = Operand { name: "r", optional: false, when: Word(".f16"), shape:
    Value(V1314) };
const V2453: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".type")], lengths:
    &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))], spans:
    &[], selectors: "", space: "" };
static O2454: Operand = Operand { name: "r", optional: false, when: C2409, shape: Value(V2453) };
static F2455: &[Form] = &[Form { attached: 0, slots: &[&S283, &S307, &S2358, &S2360, &S2361,
    &S2406], operands: &[&O1100, &O2452, &O2454, &O2374], rules: &[&R191, &R2375, &R2376, &R2377,
    &R2380, &R2411, &R2385, &R2413, &R2393, &R2414, &R2415, &R2416] }];
const C2456: Cond = All(&[C199, C50]);
const C2457: Cond = All(&[C988, C1135]);
const C2458: Cond = All(&[C220, C22]);
const C2459: Cond = All(&[C326, C15]);
const C2460: Cond = All(&[C1834, C50]);
const C2461: Cond = All(&[C37, C1135]);
}
