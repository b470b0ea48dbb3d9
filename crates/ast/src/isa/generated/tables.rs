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
        C1801, summary: "The thread's lane in its warp." },
    Register { name: "%warpid", count: 0, section: "10.4", types: &[".u32"], vector: false, needs:
        C1801, summary: "The warp's present slot in its multiprocessor." },
    Register { name: "%nwarpid", count: 0, section: "10.5", types: &[".u32"], vector: false, needs:
        C207, summary: "The number of warp slots." },
    Register { name: "%ctaid", count: 0, section: "10.6", types: &[".u32", ".u16"], vector: true,
        needs: All(&[]), summary: "The CTA's index in its grid." },
    Register { name: "%nctaid", count: 0, section: "10.7", types: &[".u32", ".u16"], vector: true,
        needs: All(&[]), summary: "The size of the grid, in CTAs." },
    Register { name: "%smid", count: 0, section: "10.8", types: &[".u32"], vector: false, needs:
        C1801, summary: "The multiprocessor that the thread runs on." },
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
        needs: C2462, summary: "The high half of the cycle counter." },
    Register { name: "%clock64", count: 0, section: "10.24", types: &[".u64"], vector: false, needs:
        C207, summary: "The cycle counter." },
    Register { name: "%pm#", count: 4, section: "10.25", types: &[".u32"], vector: false, needs:
        C1801, summary: "A performance counter." },
    Register { name: "%pm4", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1155, summary: "A performance counter." },
    Register { name: "%pm5", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1155, summary: "A performance counter." },
    Register { name: "%pm6", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1155, summary: "A performance counter." },
    Register { name: "%pm7", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1155, summary: "A performance counter." },
    Register { name: "%pm#_64", count: 8, section: "10.26", types: &[".u64"], vector: false, needs:
        C2463, summary: "A 64-bit performance counter." },
    Register { name: "%envreg#", count: 32, section: "10.27", types: &[".b32"], vector: false,
        needs: All(&[]), summary: "A value that the driver sets before the launch." },
    Register { name: "%globaltimer", count: 0, section: "10.28", types: &[".u64"], vector: false,
        needs: C2464, summary: "A timer in nanoseconds." },
    Register { name: "%globaltimer_lo", count: 0, section: "10.28", types: &[".u32"], vector: false,
        needs: C2464, summary: "The low half of `%globaltimer`." },
    Register { name: "%globaltimer_hi", count: 0, section: "10.28", types: &[".u32"], vector: false,
        needs: C2464, summary: "The high half of `%globaltimer`." },
    Register { name: "%reserved_smem_offset_begin", count: 0, section: "10.29", types: &[".b32"],
        vector: false, needs: C2465, summary: "Where the system's part of shared memory starts." },
    Register { name: "%reserved_smem_offset_end", count: 0, section: "10.29", types: &[".b32"],
        vector: false, needs: C2465, summary: "Where the system's part of shared memory ends." },
    Register { name: "%reserved_smem_offset_cap", count: 0, section: "10.29", types: &[".b32"],
        vector: false, needs: C2465, summary: "The size of the system's part of shared memory." },
    Register { name: "%reserved_smem_offset_#", count: 2, section: "10.29", types: &[".b32"],
        vector: false, needs: C2465, summary: "An offset into the system's part of shared memory."
        },
    Register { name: "%total_smem_size", count: 0, section: "10.30", types: &[".u32"], vector:
        false, needs: C2466, summary: "The CTA's shared memory in bytes, without the system's part."
        },
    Register { name: "%aggr_smem_size", count: 0, section: "10.31", types: &[".u32"], vector: false,
        needs: C270, summary: "The CTA's shared memory in bytes, with the system's part." },
    Register { name: "%dynamic_smem_size", count: 0, section: "10.32", types: &[".u32"], vector:
        false, needs: C2466, summary: "The bytes of shared memory that the launch asked for." },
    Register { name: "%current_graph_exec", count: 0, section: "10.33", types: &[".u64"], vector:
        false, needs: C2467, summary: "The device graph that is running, or 0." },
    Register { name: "%perctamemoryoffset", count: 0, section: "10", types: &[".u64"], vector:
        false, needs: All(&[C74, C15]), summary: "Where the CTA's own part of global memory starts."
        },
    Register { name: "%perctamemorysize", count: 0, section: "10", types: &[".u64"], vector: false,
        needs: All(&[C74, C15]), summary: "The size of the CTA's own part of global memory." },
    Register { name: "%locality_domain_id", count: 0, section: "10", types: &[".u32"], vector:
        false, needs: C835, summary: "The locality domain of the multiprocessor." },
    Register { name: "%locality_domain_supplemental_sm", count: 0, section: "10", types: &[".u32"],
        vector: false, needs: C835, summary:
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
    Instruction { name: "cvt", sections: "9.7.9.22", forms: F770, summary:
        "Converts a value from one type to another." },
    Instruction { name: "cvt.pack", sections: "9.7.9.23", forms: F792, summary:
        "Narrows two integers with saturation, and packs them into one register." },
    Instruction { name: "cvta", sections: "9.7.9.21", forms: F804, summary:
        "Converts between an address in a state space and a generic address." },
    Instruction { name: "discard", sections: "9.7.9.18", forms: F805, summary:
        "Drops a range from the cache without writing it back." },
    Instruction { name: "div", sections: "9.7.1.9 9.7.3.8", forms: F813, summary:
        "Divides `a` by `b`." },
    Instruction { name: "dp2a", sections: "9.7.1.25", forms: F820, summary:
        "Adds the dot product of two 16-bit values and two bytes to `c`." },
    Instruction { name: "dp4a", sections: "9.7.1.24", forms: F821, summary:
        "Adds the dot product of four pairs of bytes to `c`." },
    Instruction { name: "elect", sections: "9.7.14.15", forms: F826, summary:
        "Chooses one thread out of a set in the warp." },
    Instruction { name: "ex2", sections: "9.7.3.21 9.7.4.10", forms: F829, summary:
        "Gives 2 to the power of `a`." },
    Instruction { name: "exit", sections: "9.7.13.7", forms: F830, summary: "Ends the thread." },
    Instruction { name: "fabric.submit", sections: "9.7.10.5.5", forms: F834, summary:
        "Sends off the fabric operations that the thread has started." },
    Instruction { name: "fabric.submit.commit_group", sections: "9.7.10.5.5", forms: F837, summary:
        "Sends off the fabric operations that the thread has started, as a group to wait for." },
    Instruction { name: "fabric.try_atom.async", sections: "9.7.10.5", forms: F868, summary:
        "Starts an atomic operation on another device, with its operand and result in shared memory."
        },
    Instruction { name: "fabric.try_get.async", sections: "9.7.10.5.1", forms: F871, summary:
        "Starts a copy from another device into shared memory." },
    Instruction { name: "fabric.try_get.async.tensor", sections: "9.7.10.5", forms: F879, summary:
        "Starts a copy of a tile of a tensor from another device into shared memory." },
    Instruction { name: "fabric.try_pullred.async", sections: "9.7.10.5.4", forms: F901, summary:
        "Starts fetching a block from several devices, combined into one in shared memory." },
    Instruction { name: "fabric.try_put.async", sections: "9.7.10.5.2", forms: F910, summary:
        "Starts a copy from shared memory to another device, or to several." },
    Instruction { name: "fabric.try_put.async.tensor", sections: "9.7.10.5", forms: F912, summary:
        "Starts a copy of a tile from shared memory to a tensor on another device, or on several."
        },
    Instruction { name: "fabric.try_red.async", sections: "9.7.10.5.3", forms: F915, summary:
        "Starts combining a block of shared memory into one on another device, or on several." },
    Instruction { name: "fabric.try_red.async.tensor", sections: "9.7.10.5", forms: F916, summary:
        "Starts combining a tile in shared memory into a tensor on another device, or on several."
        },
    Instruction { name: "fabric.wait", sections: "9.7.10.5.6", forms: F921, summary:
        "Waits until submitted fabric operations have read their shared memory, but for `pending` groups."
        },
    Instruction { name: "fence", sections: "9.7.14.4", forms: F960, summary:
        "Orders memory accesses between threads or between proxies." },
    Instruction { name: "fma", sections: "9.7.3.6 9.7.4.4 9.7.5.3", forms: F974, summary:
        "Multiplies `a` by `b` and adds `c`, rounding once." },
    Instruction { name: "fns", sections: "9.7.1.18", forms: F979, summary:
        "Finds the n-th set bit, counting from bit `base`." },
    Instruction { name: "getctarank", sections: "9.7.9.25", forms: F981, summary:
        "Gives the rank of the CTA whose shared memory holds an address." },
    Instruction { name: "griddepcontrol", sections: "9.7.14.14", forms: F983, summary:
        "Lets dependent grids start, or waits for those that this one needs." },
    Instruction { name: "isspacep", sections: "9.7.9.20", forms: F986, summary:
        "Tests whether a generic address points into a state space." },
    Instruction { name: "istypep", sections: "9.7.11.6", forms: F992, summary:
        "Tests whether a handle refers to a texture, a sampler or a surface." },
    Instruction { name: "ld", sections: "9.7.9.8 9.7.9.9", forms: F1092, summary:
        "Loads from memory." },
    Instruction { name: "ldmatrix", sections: "9.7.15.5.15", forms: F1127, summary:
        "Loads matrices from shared memory into a warp's registers, a row from each address." },
    Instruction { name: "ldu", sections: "9.7.9.10", forms: F1130, summary:
        "Loads read-only data from an address that the whole warp shares." },
    Instruction { name: "lg2", sections: "9.7.3.20", forms: F1131, summary:
        "Gives the logarithm to base 2." },
    Instruction { name: "lop3", sections: "9.7.8.6", forms: F1145, summary:
        "Applies any logical function of three inputs, given by its truth table." },
    Instruction { name: "mad", sections: "9.7.1.4 9.7.2.5 9.7.3.7", forms: F1162, summary:
        "Multiplies `a` by `b` and adds `c`." },
    Instruction { name: "mad24", sections: "9.7.1.7", forms: F1167, summary:
        "Multiplies two 24-bit integers and adds `c`." },
    Instruction { name: "madc", sections: "9.7.2.6", forms: F1168, summary:
        "Multiplies `a` by `b`, and adds `c` and the carry flag." },
    Instruction { name: "mapa", sections: "9.7.9.24", forms: F1169, summary:
        "Gives the address of the same shared variable in another CTA." },
    Instruction { name: "match", sections: "9.7.14.11", forms: F1175, summary:
        "Finds the threads of the warp that hold the same value." },
    Instruction { name: "max", sections: "9.7.1.14 9.7.3.12 9.7.4.8", forms: F1199, summary:
        "Gives the largest operand." },
    Instruction { name: "mbarrier.arrive", sections: "9.7.14.16.16", forms: F1227, summary:
        "Arrives at an mbarrier." },
    Instruction { name: "mbarrier.arrive_drop", sections: "9.7.14.16.17", forms: F1228, summary:
        "Arrives at an mbarrier, and leaves it for all later phases." },
    Instruction { name: "mbarrier.check_layout", sections: "9.7.14.16.21", forms: F1232, summary:
        "Tests whether an mbarrier has the given layout." },
    Instruction { name: "mbarrier.complete_tx", sections: "9.7.14.16.15", forms: F1233, summary:
        "Tells an mbarrier that transactions are done." },
    Instruction { name: "mbarrier.expect_tx", sections: "9.7.14.16.14", forms: F1233, summary:
        "Raises the number of transactions that an mbarrier waits for." },
    Instruction { name: "mbarrier.init", sections: "9.7.14.16.12", forms: F1239, summary:
        "Sets up an mbarrier that expects `count` arrivals." },
    Instruction { name: "mbarrier.inval", sections: "9.7.14.16.13", forms: F1240, summary:
        "Ends the life of an mbarrier." },
    Instruction { name: "mbarrier.pending_count", sections: "9.7.14.16.20", forms: F1244, summary:
        "Reads the number of pending arrivals out of an mbarrier's state." },
    Instruction { name: "mbarrier.test_wait", sections: "9.7.14.16.19", forms: F1266, summary:
        "Tests whether a phase of an mbarrier is over." },
    Instruction { name: "mbarrier.try_wait", sections: "9.7.14.16.19", forms: F1268, summary:
        "Waits for a limited time for a phase of an mbarrier to end." },
    Instruction { name: "membar", sections: "9.7.14.4", forms: F1273, summary:
        "Orders memory accesses, in the style from before `fence`." },
    Instruction { name: "min", sections: "9.7.1.13 9.7.3.11 9.7.4.7", forms: F1199, summary:
        "Gives the smallest operand." },
    Instruction { name: "mma", sections: "9.7.15.5.14 9.7.15.6.3", forms: F1478, summary:
        "Computes `a * b + c` on matrices that are spread over a warp, where `a` may be sparse." },
    Instruction { name: "mov", sections: "9.7.9.3 9.7.9.4", forms: F1501, summary:
        "Copies a value or an address, or packs or unpacks a vector." },
    Instruction { name: "movmatrix", sections: "9.7.15.5.17", forms: F1505, summary:
        "Transposes a matrix that is spread over a warp's registers." },
    Instruction { name: "mul", sections: "9.7.1.3 9.7.3.5 9.7.4.3", forms: F1511, summary:
        "Multiplies two numbers." },
    Instruction { name: "mul24", sections: "9.7.1.6", forms: F1512, summary:
        "Multiplies two 24-bit integers." },
    Instruction { name: "multimem.cp.async.bulk", sections: "9.7.9.26.4.4", forms: F1515, summary:
        "Starts a copy of a block of shared memory to all the places of a multimem address." },
    Instruction { name: "multimem.cp.reduce.async.bulk", sections: "9.7.9.26.4.5", forms: F1516,
        summary:
        "Starts combining a block of shared memory into all the places of a multimem address." },
    Instruction { name: "multimem.ld_reduce", sections: "9.7.9.15", forms: F1550, summary:
        "Loads from all the places of a multimem address, and combines the values." },
    Instruction { name: "multimem.red", sections: "9.7.9.15", forms: F1558, summary:
        "Combines a value into all the places of a multimem address." },
    Instruction { name: "multimem.red.async", sections: "9.7.14.8", forms: F1561, summary:
        "Starts a releasing addition to all the places of a multimem address." },
    Instruction { name: "multimem.st", sections: "9.7.9.15", forms: F1563, summary:
        "Stores to all the places of a multimem address." },
    Instruction { name: "multimem.st.async", sections: "9.7.9.13", forms: F1568, summary:
        "Starts a releasing store to all the places of a multimem address." },
    Instruction { name: "nanosleep", sections: "9.7.20.2", forms: F1572, summary:
        "Suspends the thread for about `t` nanoseconds." },
    Instruction { name: "neg", sections: "9.7.1.12 9.7.3.10 9.7.4.5", forms: F1577, summary:
        "Changes the sign." },
    Instruction { name: "not", sections: "9.7.8.4", forms: F1578, summary: "Inverts every bit." },
    Instruction { name: "or", sections: "9.7.8.2", forms: F109, summary:
        "Gives the bits that are set in either operand." },
    Instruction { name: "pmevent", sections: "9.7.20.3", forms: F1584, summary:
        "Triggers performance-monitor events." },
    Instruction { name: "popc", sections: "9.7.1.15", forms: F389, summary:
        "Counts the bits that are set." },
    Instruction { name: "prefetch", sections: "9.7.9.16", forms: F1593, summary:
        "Brings the line at an address into a cache." },
    Instruction { name: "prefetchu", sections: "9.7.9.16", forms: F1597, summary:
        "Brings the line at an address into the uniform cache." },
    Instruction { name: "prmt", sections: "9.7.9.7", forms: F1600, summary:
        "Picks four bytes out of the eight in `a` and `b`." },
    Instruction { name: "rcp", sections: "9.7.3.13 9.7.3.14", forms: F1601, summary:
        "Gives 1 divided by `a`." },
    Instruction { name: "red", sections: "9.7.14.6", forms: F1602, summary:
        "Changes a value in memory atomically." },
    Instruction { name: "red.async", sections: "9.7.14.7", forms: F1607, summary:
        "Starts an atomic change of a value in memory, and does not wait for it." },
    Instruction { name: "redux", sections: "9.7.14.13", forms: F1610, summary:
        "Reduces a value across the warp." },
    Instruction { name: "rem", sections: "9.7.1.10", forms: F1611, summary:
        "Gives the remainder of `a` divided by `b`." },
    Instruction { name: "ret", sections: "9.7.13.6", forms: F1612, summary:
        "Returns from a function, or ends the thread in a kernel." },
    Instruction { name: "rsqrt", sections: "9.7.3.16 9.7.3.17", forms: F1616, summary:
        "Gives 1 divided by the square root." },
    Instruction { name: "sad", sections: "9.7.1.8", forms: F1617, summary:
        "Adds the distance between `a` and `b` to `c`." },
    Instruction { name: "selp", sections: "9.7.6.3", forms: F1618, summary:
        "Gives `a` if `c` is true, or else `b`." },
    Instruction { name: "set", sections: "9.7.6.1 9.7.7.1", forms: F1672, summary:
        "Compares two numbers, and gives the result as a number." },
    Instruction { name: "setmaxnreg", sections: "9.7.20.5", forms: F1678, summary:
        "Changes how many registers each thread of the warp owns." },
    Instruction { name: "setp", sections: "9.7.6.2 9.7.7.2", forms: F1694, summary:
        "Compares two numbers, and gives the result as a predicate." },
    Instruction { name: "shf", sections: "9.7.8.7", forms: F1696, summary:
        "Shifts the 64 bits of `b` and `a` together, and keeps 32 of them." },
    Instruction { name: "shfl", sections: "9.7.9.5 9.7.9.6", forms: F1703, summary:
        "Reads a register of another thread in the warp." },
    Instruction { name: "shl", sections: "9.7.8.8", forms: F1704, summary: "Shifts left." },
    Instruction { name: "shr", sections: "9.7.8.9", forms: F1706, summary:
        "Shifts right, filling with the sign if the type has one." },
    Instruction { name: "sin", sections: "9.7.3.18", forms: F400, summary: "Gives the sine." },
    Instruction { name: "slct", sections: "9.7.6.4", forms: F1710, summary:
        "Gives `a` if `c` is not negative, or else `b`." },
    Instruction { name: "spcompress", sections: "9.7.9", forms: F1724, summary:
        "Keeps two of every four elements of a vector, and notes which." },
    Instruction { name: "spdecompress", sections: "9.7.9", forms: F1743, summary:
        "Puts the elements of a compressed vector back in their places, with zeros between them." },
    Instruction { name: "sqrt", sections: "9.7.3.15", forms: F1744, summary:
        "Gives the square root." },
    Instruction { name: "st", sections: "9.7.9.11", forms: F1767, summary: "Stores to memory." },
    Instruction { name: "st.async", sections: "9.7.9.12", forms: F1780, summary:
        "Starts a store, and does not wait for it." },
    Instruction { name: "st.bulk", sections: "9.7.9.14", forms: F1788, summary:
        "Fills a range of shared memory with zeros." },
    Instruction { name: "stackrestore", sections: "9.7.18.2", forms: F1791, summary:
        "Sets the stack pointer to a saved value." },
    Instruction { name: "stacksave", sections: "9.7.18.1", forms: F1792, summary:
        "Reads the stack pointer." },
    Instruction { name: "stmatrix", sections: "9.7.15.5.16", forms: F1797, summary:
        "Stores matrices from a warp's registers to shared memory, a row to each address." },
    Instruction { name: "sub", sections: "9.7.1.2 9.7.2.3 9.7.3.4 9.7.4.2 9.7.5.2", forms: F1803,
        summary: "Subtracts `b` from `a`." },
    Instruction { name: "subc", sections: "9.7.2.4", forms: F1804, summary:
        "Subtracts `b` and the borrow flag from `a`." },
    Instruction { name: "suld.b", sections: "9.7.12.1", forms: F1834, summary:
        "Loads unformatted data from a surface." },
    Instruction { name: "suq", sections: "9.7.12.4", forms: F1843, summary:
        "Reads a property of a surface." },
    Instruction { name: "sured.b", sections: "9.7.12.3", forms: F1862, summary:
        "Combines a value with the one at a byte address in a surface." },
    Instruction { name: "sured.p", sections: "9.7.12.3", forms: F1864, summary:
        "Combines a value with a sample of a surface, as the type that the surface's format gives."
        },
    Instruction { name: "sust.b", sections: "9.7.12.2", forms: F1868, summary:
        "Stores unformatted data to a surface." },
    Instruction { name: "sust.p", sections: "9.7.12.2", forms: F1872, summary:
        "Stores a sample to a surface, converted to the surface's format." },
    Instruction { name: "szext", sections: "9.7.1.22", forms: F1873, summary:
        "Extends the low `b` bits with zeros or with their sign." },
    Instruction { name: "tanh", sections: "9.7.3.22 9.7.4.9", forms: F1878, summary:
        "Gives the hyperbolic tangent." },
    Instruction { name: "tcgen05.alloc", sections: "9.7.17.7.1", forms: F1892, summary:
        "Reserves columns of tensor memory, and writes their address to `dst`." },
    Instruction { name: "tcgen05.commit", sections: "9.7.17.12.1", forms: F1897, summary:
        "Makes an mbarrier count an arrival when the thread's `tcgen05` operations are done." },
    Instruction { name: "tcgen05.cp", sections: "9.7.17.9.2", forms: F1916, summary:
        "Starts a copy of a matrix from shared memory to tensor memory." },
    Instruction { name: "tcgen05.dealloc", sections: "9.7.17.7.1", forms: F1918, summary:
        "Frees columns of tensor memory." },
    Instruction { name: "tcgen05.fence::after_thread_sync", sections: "9.7.17.11.1", forms: F1919,
        summary: "Orders later `tcgen05` operations after a synchronisation of threads." },
    Instruction { name: "tcgen05.fence::before_thread_sync", sections: "9.7.17.11.1", forms: F1919,
        summary: "Orders earlier `tcgen05` operations before a synchronisation of threads." },
    Instruction { name: "tcgen05.ld", sections: "9.7.17.8.3", forms: F1933, summary:
        "Starts a warp's load from tensor memory into registers." },
    Instruction { name: "tcgen05.ld.red", sections: "9.7.17.8.3", forms: F1948, summary:
        "Starts a warp's load from tensor memory, and finds each thread's least or greatest value."
        },
    Instruction { name: "tcgen05.ld.red.spcompress", sections: "9.7.17.8.3", forms: F1957, summary:
        "Starts a warp's load that keeps two of every four values, and finds the least or greatest of all."
        },
    Instruction { name: "tcgen05.ld.spcompress", sections: "9.7.17.8.3", forms: F1958, summary:
        "Starts a warp's load from tensor memory that keeps two of every four values." },
    Instruction { name: "tcgen05.mma", sections: "9.7.17.10.9.1 9.7.17.10.9.2", forms: F2025,
        summary: "Starts `d = a * b + d` with `d` in tensor memory, where `a` may be sparse." },
    Instruction { name: "tcgen05.mma.ws", sections: "9.7.17.10.9.3 9.7.17.10.9.4", forms: F2030,
        summary: "Starts `d = a * b + d` for a convolution, with the weights `b` kept in place." },
    Instruction { name: "tcgen05.relinquish_alloc_permit", sections: "9.7.17.7.1", forms: F2031,
        summary: "Promises that the CTA will reserve no more tensor memory." },
    Instruction { name: "tcgen05.shift", sections: "9.7.17.9.3", forms: F2035, summary:
        "Starts moving a matrix in tensor memory down by one row." },
    Instruction { name: "tcgen05.st", sections: "9.7.17.8.4", forms: F2039, summary:
        "Starts a warp's store from registers to tensor memory." },
    Instruction { name: "tcgen05.wait::ld", sections: "9.7.17.8.5", forms: F2040, summary:
        "Waits for all of the thread's `tcgen05.ld`." },
    Instruction { name: "tcgen05.wait::st", sections: "9.7.17.8.5", forms: F2040, summary:
        "Waits for all of the thread's `tcgen05.st`." },
    Instruction { name: "tensormap.cp_fenceproxy", sections: "9.7.14.17", forms: F2044, summary:
        "Copies a tensor map from shared to global memory, and releases it to later tensor copies."
        },
    Instruction { name: "tensormap.query.alloc_class_large", sections: "9.7.9", forms: F2052,
        summary: "Tests whether a tensor map says that its tensor lies in a large allocation." },
    Instruction { name: "tensormap.replace", sections: "9.7.9.27", forms: F2095, summary:
        "Changes one field of a tensor map." },
    Instruction { name: "testp", sections: "9.7.3.1", forms: F2098, summary:
        "Tests what kind of number a float is." },
    Instruction { name: "tex", sections: "9.7.11.3", forms: F2170, summary:
        "Reads a texel from a texture." },
    Instruction { name: "tex.base", sections: "9.7.11.3", forms: F2172, summary:
        "Reads a texel from the first level of a mipmapped texture." },
    Instruction { name: "tex.grad", sections: "9.7.11.3", forms: F2184, summary:
        "Reads a texel from a mipmapped texture, at the level of detail that two gradients give." },
    Instruction { name: "tex.level", sections: "9.7.11.3", forms: F2187, summary:
        "Reads a texel from a mipmapped texture, at the level of detail `lod`." },
    Instruction { name: "tld4", sections: "9.7.11.4", forms: F2198, summary:
        "Reads one component from each of the four texels that bilinear filtering would blend." },
    Instruction { name: "trace.mark", sections: "9.7.20", forms: F2204, summary:
        "Emits a marker, described in the metadata section, for a tracing tool." },
    Instruction { name: "trap", sections: "9.7.20.4", forms: F830, summary:
        "Aborts the kernel with an error." },
    Instruction { name: "txq", sections: "9.7.11.5", forms: F2216, summary:
        "Reads a property of a texture or sampler." },
    Instruction { name: "txq.level", sections: "9.7.11.5", forms: F2222, summary:
        "Reads the size of one level of a mipmapped texture." },
    Instruction { name: "vabsdiff", sections: "9.7.19.1.1", forms: F2237, summary:
        "Gives the distance between a byte, half-word or word of `a` and one of `b`." },
    Instruction { name: "vabsdiff2", sections: "9.7.19.2.1", forms: F2248, summary:
        "Gives the distances between two pairs of half-words." },
    Instruction { name: "vabsdiff4", sections: "9.7.19.2.3", forms: F2255, summary:
        "Gives the distances between four pairs of bytes." },
    Instruction { name: "vadd", sections: "9.7.19.1.1", forms: F2237, summary:
        "Adds a byte, half-word or word of `a` to one of `b`." },
    Instruction { name: "vadd2", sections: "9.7.19.2.1", forms: F2248, summary:
        "Adds two pairs of half-words." },
    Instruction { name: "vadd4", sections: "9.7.19.2.3", forms: F2255, summary:
        "Adds four pairs of bytes." },
    Instruction { name: "vavrg2", sections: "9.7.19.2.1", forms: F2248, summary:
        "Averages two pairs of half-words." },
    Instruction { name: "vavrg4", sections: "9.7.19.2.3", forms: F2255, summary:
        "Averages four pairs of bytes." },
    Instruction { name: "vmad", sections: "9.7.19.1.3", forms: F2273, summary:
        "Multiplies a byte, half-word or word of `a` by one of `b`, and adds `c`." },
    Instruction { name: "vmax", sections: "9.7.19.1.1", forms: F2237, summary:
        "Gives the greater of a byte, half-word or word of `a` and one of `b`." },
    Instruction { name: "vmax2", sections: "9.7.19.2.1", forms: F2248, summary:
        "Gives the greater in each of two pairs of half-words." },
    Instruction { name: "vmax4", sections: "9.7.19.2.3", forms: F2255, summary:
        "Gives the greater in each of four pairs of bytes." },
    Instruction { name: "vmin", sections: "9.7.19.1.1", forms: F2237, summary:
        "Gives the lesser of a byte, half-word or word of `a` and one of `b`." },
    Instruction { name: "vmin2", sections: "9.7.19.2.1", forms: F2248, summary:
        "Gives the lesser in each of two pairs of half-words." },
    Instruction { name: "vmin4", sections: "9.7.19.2.3", forms: F2255, summary:
        "Gives the lesser in each of four pairs of bytes." },
    Instruction { name: "vote", sections: "9.7.14.9 9.7.14.10", forms: F2282, summary:
        "Combines a predicate across the warp." },
    Instruction { name: "vset", sections: "9.7.19.1.4", forms: F2285, summary:
        "Compares a byte, half-word or word of `a` with one of `b`, giving 1 or 0." },
    Instruction { name: "vset2", sections: "9.7.19.2.2", forms: F2286, summary:
        "Compares two pairs of half-words, giving 1 or 0 for each." },
    Instruction { name: "vset4", sections: "9.7.19.2.4", forms: F2287, summary:
        "Compares four pairs of bytes, giving 1 or 0 for each." },
    Instruction { name: "vshl", sections: "9.7.19.1.2", forms: F2289, summary:
        "Shifts a byte, half-word or word of `a` to the left." },
    Instruction { name: "vshr", sections: "9.7.19.1.2", forms: F2289, summary:
        "Shifts a byte, half-word or word of `a` to the right." },
    Instruction { name: "vsub", sections: "9.7.19.1.1", forms: F2237, summary:
        "Subtracts a byte, half-word or word of `b` from one of `a`." },
    Instruction { name: "vsub2", sections: "9.7.19.2.1", forms: F2248, summary:
        "Subtracts two pairs of half-words." },
    Instruction { name: "vsub4", sections: "9.7.19.2.3", forms: F2255, summary:
        "Subtracts four pairs of bytes." },
    Instruction { name: "wgmma.commit_group", sections: "9.7.16.7.2", forms: F2292, summary:
        "Closes a group of the `wgmma.mma_async` that the warpgroup has started." },
    Instruction { name: "wgmma.fence", sections: "9.7.16.7.1", forms: F2292, summary:
        "Orders a warpgroup's register accesses before those of the `wgmma.mma_async` that follow."
        },
    Instruction { name: "wgmma.mma_async", sections: "9.7.16.5.2 9.7.16.6.3", forms: F2360, summary:
        "Starts `d = a * b + d` on the matrices of four warps, where `a` may be sparse." },
    Instruction { name: "wgmma.wait_group", sections: "9.7.16.7.3", forms: F2363, summary:
        "Waits until at most `pending` groups of `wgmma.mma_async` are unfinished." },
    Instruction { name: "wmma.load.a", sections: "9.7.15.4.3", forms: F2405, summary:
        "Loads the left factor of a warp's matrix product." },
    Instruction { name: "wmma.load.b", sections: "9.7.15.4.3", forms: F2411, summary:
        "Loads the right factor of a warp's matrix product." },
    Instruction { name: "wmma.load.c", sections: "9.7.15.4.3", forms: F2423, summary:
        "Loads the addend of a warp's matrix product." },
    Instruction { name: "wmma.mma", sections: "9.7.15.4.5", forms: F2457, summary:
        "Computes `a * b + c` on matrices that `wmma.load` has spread over a warp." },
    Instruction { name: "wmma.store.d", sections: "9.7.15.4.4", forms: F2461, summary:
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
const C277: Cond = Any(&[Word(".f16x2"), Word(".bf16x2")]);
const C278: Cond = All(&[Word(".v8"), C277]);
const C279: Cond = All(&[C272, Not(&C278)]);
static R280: Rule = Rule { when: C268, needs: C279 };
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
    &R210, &R245, &R248, &R250, &R271, &R280] }];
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
const C608: Cond = Cond::Slot(".dtype", &[".u8", ".u16", ".u32", ".u64"]);
const C609: Cond = Cond::Slot(".atype", &[".s8", ".s16", ".s32", ".s64"]);
const C610: Cond = All(&[C608, C609]);
const C611: Cond = All(&[C603, C604]);
const C612: Cond = All(&[Word(".sat"), Not(&C610), Not(&C611)]);
const C613: Cond = AtMost(&Digits(".atype", ""), &Digits(".dtype", ""));
static R614: Rule = Rule { when: C612, needs: Not(&C613) };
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
static R653: Rule = Rule { when: Not(&C613), needs: C652 };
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
const C682: Cond = Not(&Word(".bf16x2"));
static O683: Operand = Operand { name: "d", optional: false, when: C682, shape: Value(V599) };
static O684: Operand = Operand { name: "d", optional: false, when: Not(&C682), shape: Value(V619) };
static O685: Operand = Operand { name: "a", optional: false, when: C682, shape: Value(V621) };
static O686: Operand = Operand { name: "a", optional: false, when: Not(&C682), shape: Value(V67) };
static O687: Operand = Operand { name: "b", optional: false, when: C682, shape: Value(V621) };
static O688: Operand = Operand { name: "b", optional: false, when: Not(&C682), shape: Value(V67) };
static O689: Operand = Operand { name: "rbits", optional: false, when: Word(".rs"), shape:
    Value(V584) };
const C690: Cond = Since(Version::new(8, 7));
const C691: Cond = On(Target::architecture(107));
const C692: Cond = Any(&[C86, C87, C691]);
const C693: Cond = All(&[C690, C692]);
static R694: Rule = Rule { when: Word(".rs"), needs: C693 };
const C695: Cond = Not(&Word(".rs"));
static R696: Rule = Rule { when: Word(".pzo"), needs: C695 };
static S697: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rna"]);
static S698: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".tf32"]);
const C699: Cond = Not(&Word(".tf32"));
static O700: Operand = Operand { name: "d", optional: false, when: C699, shape: Value(V599) };
static O701: Operand = Operand { name: "d", optional: false, when: Not(&C699), shape: Value(V619) };
static O702: Operand = Operand { name: "a", optional: false, when: C699, shape: Value(V621) };
static O703: Operand = Operand { name: "a", optional: false, when: Not(&C699), shape: Value(V67) };
static R704: Rule = Rule { when: Word(".satfinite"), needs: All(&[C57, C58]) };
static S705: Slot = Slot::new(".satfinite", "", false, true, &[".satfinite"]);
static S706: Slot = Slot::new(".scaled::n1::ue8m0", "", true, false, &[".scaled::n1::ue8m0"]);
const W707: &[&str] = &[".e4m3x2", ".e5m2x2", ".e2m3x2", ".e3m2x2", ".e2m1x2"];
static S708: Slot = Slot::new(".dtype", "ScalarType", false, false, W707);
static S709: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f32", ".f16x2", ".bf16x2"]);
static O710: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V619) };
static O711: Operand = Operand { name: "b", optional: false, when: C655, shape: Value(V67) };
const V712: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b8")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O713: Operand = Operand { name: "scale_factor", optional: false, when:
    Word(".scaled::n1::ue8m0"), shape: Value(V712) };
const C714: Cond = Any(&[Word(".pzo"), Word(".scaled::n1::ue8m0")]);
static R715: Rule = Rule { when: C714, needs: All(&[C74, C32]) };
const C716: Cond = Cond::Slot(".dtype", &[".e4m3x2", ".e5m2x2"]);
const C717: Cond = On(Target::sm(89));
const C718: Cond = All(&[C269, C717]);
const C719: Cond = Any(&[All(&[C64, C38]), C718]);
static R720: Rule = Rule { when: C716, needs: C719 };
const C721: Cond = Any(&[Word(".e2m3x2"), Word(".e3m2x2"), Word(".e2m1x2")]);
const C722: Cond = All(&[C57, C386]);
static R723: Rule = Rule { when: C721, needs: C722 };
static R724: Rule = Rule { when: Word(".rz"), needs: All(&[C74, C32]) };
const C725: Cond = All(&[Word(".f16x2"), Not(&C716)]);
const C726: Cond = Any(&[Word(".bf16x2"), C725]);
const C727: Cond = Since(Version::new(9, 1));
const C728: Cond = All(&[C727, C386]);
static R729: Rule = Rule { when: C726, needs: C728 };
static S730: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn"]);
static S731: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16x2"]);
static S732: Slot = Slot::new(".atype", "ScalarType", false, false, W707);
const C733: Cond = Cond::Slot(".atype", &[".e4m3x2", ".e5m2x2"]);
static R734: Rule = Rule { when: C733, needs: C719 };
static S735: Slot = Slot::new(".scaled::n2::ue8m0", "", true, false, &[".scaled::n2::ue8m0"]);
static S736: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".bf16x2"]);
const W737: &[&str] = &[".e4m3x2", ".e5m2x2", ".e2m3x2", ".e3m2x2", ".e2m1x2", ".s2f6x2"];
static S738: Slot = Slot::new(".atype", "ScalarType", false, false, W737);
const V739: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b16")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O740: Operand = Operand { name: "scale_factor", optional: false, when:
    Word(".scaled::n2::ue8m0"), shape: Value(V739) };
const C741: Cond = On(Target::architecture(110));
const C742: Cond = On(Target::architecture(120));
const C743: Cond = On(Target::architecture(121));
const C744: Cond = Any(&[C86, C87, C691, C741, C742, C743]);
const C745: Cond = All(&[C727, C744]);
static R746: Rule = Rule { when: Word(".s2f6x2"), needs: C745 };
const C747: Cond = Not(&Word(".s2f6x2"));
const C748: Cond = All(&[C31, C386]);
static R749: Rule = Rule { when: C747, needs: C748 };
static S750: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rs"]);
const W751: &[&str] = &[".e4m3x4", ".e5m2x4", ".e2m3x4", ".e3m2x4", ".e2m1x4"];
static S752: Slot = Slot::new(".dtype", "ScalarType", false, false, W751);
const V753: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".atype")], lengths:
    &[Int(4)], spans: &[], selectors: "", space: "" };
static O754: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V753) };
static O755: Operand = Operand { name: "rbits", optional: false, when: All(&[]), shape: Value(V584)
    };
static S756: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rz", ".rp"]);
static S757: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".ue8m0x2"]);
static S758: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f32", ".bf16x2"]);
static R759: Rule = Rule { when: Word(".ue8m0x2"), needs: C722 };
static S760: Slot = Slot::new(".atype", "ScalarType", false, false, &[".ue8m0x2"]);
static S761: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".s2f6x2"]);
static S762: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz", ".rp"]);
static S763: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".ue5m3x2"]);
const C764: Cond = Any(&[Word(".scaled::n1::ue8m0"), Word(".ue5m3x2")]);
static R765: Rule = Rule { when: C764, needs: All(&[C74, C32]) };
const C766: Cond = Not(&Word(".scaled::n1::ue8m0"));
static R767: Rule = Rule { when: Word(".rp"), needs: C766 };
static S768: Slot = Slot::new(".atype", "ScalarType", false, false, &[".ue5m3x2"]);
static R769: Rule = Rule { when: Word(".ue5m3x2"), needs: All(&[C74, C32]) };
static F770: &[Form] = &[Form { attached: 0, slots: &[&S27, &S597, &S598], operands: &[&O600,
    &O602], rules: &[&R607, &R614] }, Form { attached: 0, slots: &[&S615, &S5, &S27, &S597, &S616],
    operands: &[&O618, &O620, &O622, &O623], rules: &[&R8, &R624, &R635, &R636, &R637] }, Form {
    attached: 0, slots: &[&S638, &S5, &S27, &S639, &S598], operands: &[&O618, &O620, &O622, &O623],
    rules: &[&R8, &R624, &R641, &R636, &R637] }, Form { attached: 0, slots: &[&S643, &S5, &S27,
    &S639, &S616], operands: &[&O618, &O620, &O622, &O623], rules: &[&R8, &R624, &R641, &R636,
    &R645, &R651, &R653, &R657, &R662, &R667] }, Form { attached: 0, slots: &[&S668, &S669, &S81,
    &S670, &S671, &S672], operands: &[&O618, &O620, &O622, &O623], rules: &[&R673, &R674, &R676,
    &R678, &R679] }, Form { attached: 0, slots: &[&S680, &S669, &S81, &S670, &S681, &S672],
    operands: &[&O683, &O684, &O685, &O686, &O687, &O688, &O689], rules: &[&R673, &R674, &R694,
    &R16, &R679, &R696] }, Form { attached: 0, slots: &[&S697, &S81, &S698, &S672], operands:
    &[&O700, &O701, &O702, &O703], rules: &[&R673, &R16, &R679] }, Form { attached: 0, slots:
    &[&S668, &S81, &S669, &S670, &S698, &S672], operands: &[&O700, &O701, &O702, &O703], rules:
    &[&R673, &R674, &R65, &R704] }, Form { attached: 0, slots: &[&S668, &S705, &S669, &S670, &S706,
    &S708, &S709], operands: &[&O710, &O68, &O711, &O713], rules: &[&R673, &R715, &R720, &R723,
    &R724, &R729] }, Form { attached: 0, slots: &[&S730, &S669, &S731, &S732], operands: &[&O710,
    &O68], rules: &[&R734, &R723] }, Form { attached: 0, slots: &[&S730, &S669, &S81, &S735, &S736,
    &S738], operands: &[&O710, &O68, &O740], rules: &[&R673, &R734, &R723, &R746, &R749] }, Form {
    attached: 0, slots: &[&S750, &S669, &S705, &S752, &S672], operands: &[&O710, &O754, &O755],
    rules: &[&R673, &R694] }, Form { attached: 0, slots: &[&S756, &S81, &S757, &S758], operands:
    &[&O710, &O68, &O711], rules: &[&R673, &R759] }, Form { attached: 0, slots: &[&S730, &S736,
    &S760], operands: &[&O710, &O68], rules: &[&R759] }, Form { attached: 0, slots: &[&S730, &S705,
    &S669, &S735, &S761, &S758], operands: &[&O710, &O68, &O711, &O740], rules: &[&R673, &R746] },
    Form { attached: 0, slots: &[&S762, &S81, &S706, &S763, &S709], operands: &[&O710, &O68, &O711,
    &O713], rules: &[&R673, &R765, &R767] }, Form { attached: 0, slots: &[&S730, &S731, &S768],
    operands: &[&O710, &O68], rules: &[&R769] }, Form { attached: 0, slots: &[&S730, &S81, &S735,
    &S736, &S768], operands: &[&O710, &O68, &O740], rules: &[&R673, &R769] }];
static S771: Slot = Slot::new(".sat", "", false, true, &[".sat"]);
static S772: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u16", ".s16"]);
static S773: Slot = Slot::new(".atype", "ScalarType", false, false, &[".s32"]);
const V774: Value = Value { role: Out, kinds: Kinds(0x4001), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O775: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V774) };
const V776: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Fixed(".s32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O777: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V776) };
static O778: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V776) };
const C779: Cond = On(Target::sm(72));
const C780: Cond = All(&[C10, C779]);
static R781: Rule = Rule { when: All(&[]), needs: C780 };
const W782: &[&str] = &[".u2", ".s2", ".u4", ".s4", ".u8", ".s8"];
static S783: Slot = Slot::new(".dtype", "ScalarType", false, false, W782);
static S784: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".b32"]);
const V785: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O786: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V785) };
const C787: Cond = Not(&Word(".u8"));
const C788: Cond = Not(&Word(".s8"));
const C789: Cond = All(&[C787, C788]);
const C790: Cond = On(Target::sm(75));
static R791: Rule = Rule { when: C789, needs: C790 };
static F792: &[Form] = &[Form { attached: 0, slots: &[&S771, &S772, &S773], operands: &[&O775,
    &O777, &O778], rules: &[&R781] }, Form { attached: 0, slots: &[&S771, &S783, &S773, &S784],
    operands: &[&O775, &O777, &O778, &O786], rules: &[&R781, &R791] }];
const W793: &[&str] = &[".const", ".global", ".local", ".shared", ".shared::cta",
    ".shared::cluster", ".param", ".param::entry"];
static S794: Slot = Slot::new(".state_space", "StateSpace", false, false, W793);
const V795: Value = Value { role: In, kinds: Kinds(0x203), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: ".state_space" };
static O796: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V795) };
static R797: Rule = Rule { when: Word(".param::entry"), needs: C255 };
static R798: Rule = Rule { when: Word(".const"), needs: C220 };
const C799: Cond = Any(&[Word(".param"), Word(".param::entry")]);
const C800: Cond = Since(Version::new(7, 7));
const C801: Cond = All(&[C800, C195]);
static R802: Rule = Rule { when: C799, needs: C801 };
static S803: Slot = Slot::new(".to", "", false, false, &[".to"]);
static F804: &[Form] = &[Form { attached: 0, slots: &[&S794, &S93], operands: &[&O2, &O796], rules:
    &[&R513, &R191, &R797, &R292, &R798, &R802] }, Form { attached: 1, slots: &[&S803, &S794, &S93],
    operands: &[&O2, &O4], rules: &[&R513, &R191, &R797, &R292, &R798, &R802] }];
static F805: &[Form] = &[Form { attached: 0, slots: &[&S110, &S495], operands: &[&O114, &O116],
    rules: &[&R119] }];
const W806: &[&str] = &[".u16", ".u32", ".u64", ".s16", ".s32", ".s64"];
static S807: Slot = Slot::new(".type", "ScalarType", false, false, W806);
static S808: Slot = Slot::new(".full", "", false, false, &[".full"]);
static R809: Rule = Rule { when: Word(".full"), needs: C7 };
static R810: Rule = Rule { when: All(&[]), needs: C50 };
const C811: Cond = Not(&Word(".rn"));
static R812: Rule = Rule { when: C811, needs: C50 };
static F813: &[Form] = &[Form { attached: 0, slots: &[&S807], operands: &[&O2, &O4, &O26], rules:
    &[] }, Form { attached: 0, slots: &[&S393, &S5, &S6], operands: &[&O2, &O4, &O26], rules: &[&R8,
    &R395] }, Form { attached: 1, slots: &[&S808, &S5, &S6], operands: &[&O2, &O4, &O26], rules:
    &[&R8, &R809] }, Form { attached: 0, slots: &[&S638, &S5, &S6], operands: &[&O2, &O4, &O26],
    rules: &[&R8, &R810] }, Form { attached: 0, slots: &[&S638, &S60], operands: &[&O2, &O4, &O26],
    rules: &[&R812] }, Form { attached: 0, slots: &[&S391], operands: &[&O2, &O4, &O26], rules:
    &[&R399] }];
static S814: Slot = Slot::new(".atype", "ScalarType", false, false, &[".u32", ".s32"]);
static S815: Slot = Slot::new(".btype", "ScalarType", false, false, &[".u32", ".s32"]);
static O816: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V302) };
const C817: Cond = On(Target::sm(61));
const C818: Cond = All(&[C199, C817]);
static R819: Rule = Rule { when: All(&[]), needs: C818 };
static F820: &[Form] = &[Form { attached: 1, slots: &[&S358, &S814, &S815], operands: &[&O298, &O68,
    &O73, &O816], rules: &[&R819] }];
static F821: &[Form] = &[Form { attached: 0, slots: &[&S814, &S815], operands: &[&O298, &O68, &O73,
    &O816], rules: &[&R819] }];
const V822: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O823: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V822) };
static O824: Operand = Operand { name: "p", optional: false, when: All(&[]), shape: Value(V104) };
static O825: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O823,
    &O824]) };
static F826: &[Form] = &[Form { attached: 0, slots: &[&S283], operands: &[&O825, &O303], rules:
    &[&R465] }];
const C827: Cond = All(&[C14, C790]);
static R828: Rule = Rule { when: All(&[]), needs: C827 };
static F829: &[Form] = &[Form { attached: 0, slots: &[&S393, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R395] }, Form { attached: 0, slots: &[&S393, &S9], operands: &[&O2, &O4], rules:
    &[&R395, &R828] }, Form { attached: 0, slots: &[&S393, &S77, &S13], operands: &[&O2, &O4],
    rules: &[&R8, &R395, &R65] }, Form { attached: 0, slots: &[&S6], operands: &[&O2, &O4], rules:
    &[&R399] }];
static F830: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[] }];
static S831: Slot = Slot::new(".op_restrict::fetching", "", true, false,
    &[".op_restrict::fetching"]);
const C832: Cond = All(&[C360, C58]);
static R833: Rule = Rule { when: All(&[]), needs: C832 };
static F834: &[Form] = &[Form { attached: 0, slots: &[&S831], operands: &[], rules: &[&R833] }];
const C835: Cond = All(&[C397, C58]);
static R836: Rule = Rule { when: All(&[]), needs: C835 };
static F837: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R836] }];
static S838: Slot = Slot::new(".state_space", "StateSpace", false, false, &[".shared::cta"]);
static S839: Slot = Slot::new(".completion", "Completion", false, false,
    &[".mbarrier::complete_tx::16B"]);
static S840: Slot = Slot::new(".report", "Report", false, false, &[".mbarrier::report::fabric"]);
static S841: Slot = Slot::new(".semantics", "Semantics", false, false, &[".relaxed"]);
static S842: Slot = Slot::new(".scope", "Scope", false, false, &[".sys"]);
const W843: &[&str] = &[".and", ".or", ".xor", ".add", ".min", ".max", ".exch", ".cas"];
static S844: Slot = Slot::new(".operation", "Operation", false, false, W843);
const W845: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f32", ".f64", ".b128",
    ".f16x2", ".bf16x2"];
static S846: Slot = Slot::new(".type", "ScalarType", false, false, W845);
const V847: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O848: Operand = Operand { name: "endpoint", optional: false, when: All(&[]), shape:
    Value(V847) };
static O849: Operand = Operand { name: "offset", optional: false, when: All(&[]), shape: Value(V133)
    };
static O850: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O848,
    &O849]) };
static O851: Operand = Operand { name: "destination", optional: false, when: All(&[]), shape:
    Value(V112) };
static O852: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O851]) };
static O853: Operand = Operand { name: "mbarrier", optional: false, when: All(&[]), shape:
    Value(V112) };
static O854: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O853]) };
static R855: Rule = Rule { when: Word(".relaxed"), needs: Word(".sys") };
const C856: Cond = Any(&[Word(".s32"), Word(".s64")]);
static R857: Rule = Rule { when: C856, needs: C556 };
const C858: Cond = Any(&[Word(".f32"), Word(".f64")]);
static R859: Rule = Rule { when: C858, needs: Word(".add") };
const C860: Cond = Any(&[Word(".add"), Word(".min"), Word(".max")]);
const C861: Cond = Not(&Word(".b32"));
const C862: Cond = Not(&Word(".b64"));
const C863: Cond = All(&[C861, C862, C470]);
static R864: Rule = Rule { when: C860, needs: C863 };
const C865: Cond = Any(&[Word(".exch"), Word(".cas")]);
const C866: Cond = Any(&[Word(".b32"), Word(".b64"), Word(".b128")]);
static R867: Rule = Rule { when: C865, needs: C866 };
static F868: &[Form] = &[Form { attached: 0, slots: &[&S838, &S839, &S840, &S179, &S841, &S842,
    &S844, &S846], operands: &[&O850, &O852, &O499, &O854, &O186], rules: &[&R191, &R192, &R855,
    &R589, &R564, &R857, &R859, &R864, &R867] }];
static S869: Slot = Slot::new(".scope", "Scope", true, false, &[".sys"]);
static O870: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V302)
    };
static F871: &[Form] = &[Form { attached: 0, slots: &[&S838, &S379, &S840, &S179, &S543, &S869,
    &S381], operands: &[&O852, &O850, &O870, &O854, &O186], rules: &[&R191, &R192, &R855, &R833] }];
static S872: Slot = Slot::new(".load_mode", "LoadMode", true, false, &[".tile"]);
static S873: Slot = Slot::new(".override::global_address", "", false, false,
    &[".override::global_address"]);
const V874: Value = Value { role: In, kinds: Kinds(0x201), types: &[TypeRef::Fixed(".u64")],
    lengths: &[], spans: &[], selectors: "", space: ".state_space" };
static O875: Operand = Operand { name: "tensor_map", optional: false, when: All(&[]), shape:
    Value(V874) };
const V876: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Digits(".dimensions", "")], spans: &[], selectors: "", space: "" };
static O877: Operand = Operand { name: "coordinates", optional: false, when: All(&[]), shape:
    Value(V876) };
static O878: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O875,
    &O848, &O849, &O137, &O139, &O141, &O877]) };
static F879: &[Form] = &[Form { attached: 0, slots: &[&S838, &S379, &S840, &S179, &S125, &S872,
    &S873, &S130, &S543, &S869, &S381], operands: &[&O852, &O878, &O854, &O186], rules: &[&R191,
    &R192, &R855, &R75, &R152, &R154] }];
static S880: Slot = Slot::new(".multimem", "", false, false, &[".multimem"]);
const W881: &[&str] = &[".and", ".or", ".xor", ".add", ".min", ".max"];
static S882: Slot = Slot::new(".operation", "Operation", false, false, W881);
static S883: Slot = Slot::new(".accumulator", "AccumulatorType", true, false, &[".acc::f16",
    ".acc::f32"]);
const W884: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f32", ".f16", ".bf16",
    ".e4m3", ".e5m2"];
static S885: Slot = Slot::new(".type", "ScalarType", false, false, W884);
const V886: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(-1, -1, 1), Span(4294967295, 4294967295, 1)], selectors: "", space: "" };
static O887: Operand = Operand { name: "member_mask", optional: false, when: All(&[]), shape:
    Value(V886) };
static R888: Rule = Rule { when: Word(".f32"), needs: Word(".add") };
const C889: Cond = All(&[C861, C862]);
static R890: Rule = Rule { when: C860, needs: C889 };
const C891: Cond = Cond::Slot(".accumulator", &[]);
static R892: Rule = Rule { when: C891, needs: Word(".add") };
const C893: Cond = Any(&[Word(".e4m3"), Word(".e5m2")]);
const C894: Cond = All(&[Word(".add"), C893]);
static R895: Rule = Rule { when: C894, needs: C891 };
static R896: Rule = Rule { when: Word(".acc::f16"), needs: C893 };
const C897: Cond = Cond::Slot(".type", &[".f16", ".bf16", ".e4m3", ".e5m2"]);
static R898: Rule = Rule { when: Word(".acc::f32"), needs: C897 };
const C899: Cond = Any(&[C891, Word(".e4m3"), Word(".e5m2")]);
static R900: Rule = Rule { when: C899, needs: C386 };
static F901: &[Form] = &[Form { attached: 0, slots: &[&S880, &S838, &S379, &S840, &S543, &S869,
    &S882, &S883, &S885, &S283], operands: &[&O852, &O850, &O870, &O854, &O887], rules: &[&R191,
    &R855, &R833, &R564, &R857, &R888, &R890, &R892, &R895, &R896, &R898, &R900] }];
static S902: Slot = Slot::new(".multimem", "", true, false, &[".multimem"]);
static S903: Slot = Slot::new(".counted::bytes", "", true, false, &[".counted::bytes"]);
static O904: Operand = Operand { name: "counter_offset", optional: false, when:
    Word(".counted::bytes"), shape: Value(V133) };
static O905: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O848,
    &O849, &O904]) };
const V906: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b16")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O907: Operand = Operand { name: "byte_mask", optional: false, when: Word(".cp_mask"), shape:
    Value(V906) };
const C908: Cond = Not(&Word(".counted::bytes"));
static R909: Rule = Rule { when: Word(".cp_mask"), needs: C908 };
static F910: &[Form] = &[Form { attached: 0, slots: &[&S902, &S838, &S839, &S840, &S903, &S179,
    &S489, &S543, &S869, &S381], operands: &[&O905, &O499, &O870, &O854, &O907, &O186], rules:
    &[&R191, &R192, &R855, &R833, &R909] }];
static O911: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O875,
    &O848, &O849, &O904, &O137, &O139, &O141, &O877]) };
static F912: &[Form] = &[Form { attached: 0, slots: &[&S902, &S838, &S839, &S840, &S903, &S179,
    &S125, &S872, &S873, &S130, &S543, &S869, &S381], operands: &[&O911, &O499, &O870, &O854,
    &O186], rules: &[&R191, &R192, &R855, &R75, &R152, &R154] }];
const W913: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f32", ".f16", ".bf16",
    ".f64"];
static S914: Slot = Slot::new(".type", "ScalarType", false, false, W913);
static F915: &[Form] = &[Form { attached: 0, slots: &[&S902, &S838, &S839, &S840, &S903, &S179,
    &S543, &S869, &S882, &S914], operands: &[&O905, &O499, &O870, &O854, &O186], rules: &[&R191,
    &R192, &R855, &R833, &R564, &R857, &R859, &R890] }];
static F916: &[Form] = &[Form { attached: 0, slots: &[&S902, &S838, &S839, &S840, &S903, &S179,
    &S125, &S872, &S873, &S130, &S543, &S869, &S882], operands: &[&O911, &O499, &O870, &O854,
    &O186], rules: &[&R191, &R192, &R855, &R75, &R152, &R154] }];
static S917: Slot = Slot::new(".sync_restrict::reads", "", false, false,
    &[".sync_restrict::reads"]);
static O918: Operand = Operand { name: "pending", optional: true, when: All(&[]), shape: Value(V529)
    };
static S919: Slot = Slot::new(".sync_restrict::read", "", false, false, &[".sync_restrict::read"]);
static R920: Rule = Rule { when: All(&[]), needs: C397 };
static F921: &[Form] = &[Form { attached: 0, slots: &[&S917], operands: &[&O918], rules: &[&R833] },
    Form { attached: 0, slots: &[&S919], operands: &[&O530], rules: &[&R833, &R920] }];
const W922: &[&str] = &[".sc", ".acq_rel", ".acquire", ".release"];
static S923: Slot = Slot::new(".semantics", "Semantics", true, false, W922);
static S924: Slot = Slot::new(".scope", "Scope", false, false, &[".cta", ".cluster", ".gpu",
    ".sys"]);
static R925: Rule = Rule { when: All(&[]), needs: C196 };
const C926: Cond = Any(&[Word(".acquire"), Word(".release")]);
static R927: Rule = Rule { when: C926, needs: All(&[C57, C38]) };
static S928: Slot = Slot::new(".semantics", "Semantics", false, false, &[".acquire"]);
static S929: Slot = Slot::new(".restriction", "FenceRestriction", false, false,
    &[".sync_restrict::shared::cluster"]);
static S930: Slot = Slot::new(".scope", "Scope", false, false, &[".cluster"]);
const W931: &[&str] = &[".sync_restrict::shared::cta", ".sync_restrict::shared::cluster"];
const C932: Cond = Cond::Slot(".restriction", W931);
static R933: Rule = Rule { when: C932, needs: All(&[C57, C38]) };
static S934: Slot = Slot::new(".semantics", "Semantics", false, false, &[".release"]);
const W935: &[&str] = &[".sync_restrict::shared::cta", ".mbarrier_init"];
static S936: Slot = Slot::new(".restriction", "FenceRestriction", false, false, W935);
static R937: Rule = Rule { when: All(&[]), needs: C37 };
static S938: Slot = Slot::new(".alias", "", false, false, &[".alias"]);
static S939: Slot = Slot::new(".restriction", "FenceRestriction", false, false,
    &[".sync_restrict::read"]);
const C940: Cond = All(&[C397, C38]);
static R941: Rule = Rule { when: All(&[]), needs: C940 };
static S942: Slot = Slot::new(".proxy", "", false, false, &[".proxy"]);
static R943: Rule = Rule { when: Word(".proxy"), needs: C431 };
static S944: Slot = Slot::new(".semantics", "Semantics", false, false, &[".acquire", ".release"]);
static R945: Rule = Rule { when: All(&[]), needs: All(&[C74, C38]) };
const W946: &[&str] = &[".global", ".shared::cta", ".shared::cluster"];
static S947: Slot = Slot::new(".state_space", "StateSpace", true, false, W946);
static S948: Slot = Slot::new(".direction", "ProxyDirection", false, false,
    &[".tensormap::generic"]);
static R949: Rule = Rule { when: All(&[]), needs: C256 };
const V950: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O951: Operand = Operand { name: "addr", optional: false, when: All(&[]), shape: Value(V950)
    };
static O952: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O951]) };
static S953: Slot = Slot::new(".direction", "ProxyDirection", false, false, &[".async::generic"]);
static S954: Slot = Slot::new(".restriction", "FenceRestriction", false, false,
    &[".sync_restrict::shared::cta"]);
const W955: &[&str] = &[".sync_restrict::shared::cluster::read"];
static S956: Slot = Slot::new(".restriction", "FenceRestriction", false, false, W955);
static S957: Slot = Slot::new(".scope", "Scope", false, false, &[".cta", ".cluster"]);
const W958: &[&str] = &[".generic::fabric", ".fabric::generic", ".fabric::fabric"];
static S959: Slot = Slot::new(".direction", "ProxyDirection", false, false, W958);
static F960: &[Form] = &[Form { attached: 0, slots: &[&S923, &S924], operands: &[], rules: &[&R267,
    &R925, &R927] }, Form { attached: 0, slots: &[&S928, &S929, &S930], operands: &[], rules:
    &[&R267, &R925, &R933] }, Form { attached: 0, slots: &[&S934, &S936, &S930], operands: &[],
    rules: &[&R267, &R925, &R933, &R937] }, Form { attached: 0, slots: &[&S938, &S939, &S934,
    &S842], operands: &[], rules: &[&R925, &R941] }, Form { attached: 1, slots: &[&S942, &S938],
    operands: &[], rules: &[&R925, &R943] }, Form { attached: 1, slots: &[&S942, &S938, &S944,
    &S842], operands: &[], rules: &[&R925, &R943, &R945] }, Form { attached: 1, slots: &[&S942,
    &S377, &S947], operands: &[], rules: &[&R513, &R191, &R925, &R943, &R465] }, Form { attached: 1,
    slots: &[&S942, &S948, &S934, &S924], operands: &[], rules: &[&R267, &R925, &R943, &R949] },
    Form { attached: 1, slots: &[&S942, &S948, &S928, &S924], operands: &[&O952, &O116], rules:
    &[&R267, &R925, &R943, &R949] }, Form { attached: 1, slots: &[&S942, &S953, &S928, &S929,
    &S930], operands: &[], rules: &[&R267, &R925, &R943, &R933] }, Form { attached: 1, slots:
    &[&S942, &S953, &S934, &S954, &S930], operands: &[], rules: &[&R267, &R925, &R943, &R933] },
    Form { attached: 1, slots: &[&S942, &S953, &S934, &S956, &S957], operands: &[], rules: &[&R267,
    &R925, &R943, &R945] }, Form { attached: 1, slots: &[&S942, &S959, &S938, &S944, &S842],
    operands: &[], rules: &[&R925, &R943, &R833] }];
static R961: Rule = Rule { when: All(&[]), needs: C7 };
static S962: Slot = Slot::new(".oob", "", true, false, &[".oob"]);
static R963: Rule = Rule { when: Word(".relu"), needs: All(&[C14, C15]) };
static R964: Rule = Rule { when: Word(".oob"), needs: C270 };
const C965: Cond = Not(&Word(".relu"));
static R966: Rule = Rule { when: Word(".sat"), needs: C965 };
const C967: Cond = Not(&Word(".ftz"));
static R968: Rule = Rule { when: Word(".oob"), needs: C967 };
static O969: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V67) };
static S970: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f32x2"]);
const V971: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O972: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V971) };
static S973: Slot = Slot::new(".btype", "ScalarType", false, false, W83);
static F974: &[Form] = &[Form { attached: 0, slots: &[&S638, &S5, &S27, &S6], operands: &[&O2, &O4,
    &O26, &O263], rules: &[&R8, &R292] }, Form { attached: 0, slots: &[&S638, &S5, &S55], operands:
    &[&O2, &O4, &O26, &O263], rules: &[&R8, &R59] }, Form { attached: 0, slots: &[&S638, &S60],
    operands: &[&O2, &O4, &O26, &O263], rules: &[&R961] }, Form { attached: 0, slots: &[&S730,
    &S962, &S5, &S27, &S669, &S9], operands: &[&O2, &O4, &O26, &O263], rules: &[&R8, &R963, &R964,
    &R63, &R966, &R968] }, Form { attached: 0, slots: &[&S638, &S962, &S669, &S13], operands: &[&O2,
    &O4, &O26, &O263], rules: &[&R963, &R964, &R16] }, Form { attached: 0, slots: &[&S638, &S27,
    &S6, &S66], operands: &[&O2, &O68, &O969, &O263], rules: &[&R69] }, Form { attached: 0, slots:
    &[&S638, &S55, &S70, &S71, &S970], operands: &[&O2, &O68, &O73, &O972], rules: &[&R59, &R75] },
    Form { attached: 0, slots: &[&S61, &S81, &S82, &S84, &S973], operands: &[&O2, &O68, &O73,
    &O263], rules: &[&R89] }];
const V975: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O976: Operand = Operand { name: "mask", optional: false, when: All(&[]), shape: Value(V975)
    };
static O977: Operand = Operand { name: "base", optional: false, when: All(&[]), shape: Value(V975)
    };
static O978: Operand = Operand { name: "offset", optional: false, when: All(&[]), shape: Value(V975)
    };
static F979: &[Form] = &[Form { attached: 0, slots: &[&S18], operands: &[&O20, &O976, &O977, &O978],
    rules: &[&R305] }];
static S980: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared::cluster"]);
static F981: &[Form] = &[Form { attached: 0, slots: &[&S980, &S93], operands: &[&O298, &O796],
    rules: &[&R513, &R65] }];
static S982: Slot = Slot::new(".action", "GridDependency", false, false, &[".launch_dependents",
    ".wait"]);
static F983: &[Form] = &[Form { attached: 0, slots: &[&S982], operands: &[], rules: &[&R65] }];
const V984: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u64"),
    TypeRef::Fixed(".u32")], lengths: &[], spans: &[], selectors: "", space: "" };
static O985: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V984) };
static F986: &[Form] = &[Form { attached: 0, slots: &[&S794], operands: &[&O824, &O985], rules:
    &[&R513, &R191, &R797, &R292, &R798, &R802] }];
static S987: Slot = Slot::new(".opaque_type", "OpaqueType", false, false, &[".texref",
    ".samplerref", ".surfref"]);
static O988: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V185) };
const C989: Cond = Since(Version::new(4, 0));
const C990: Cond = All(&[C989, C22]);
static R991: Rule = Rule { when: All(&[]), needs: C990 };
static F992: &[Form] = &[Form { attached: 0, slots: &[&S987], operands: &[&O824, &O988], rules:
    &[&R991] }];
const W993: &[&str] = &[".weak", ".volatile", ".relaxed", ".acquire"];
static S994: Slot = Slot::new(".semantics", "Semantics", true, false, W993);
const W995: &[&str] = &[".const", ".global", ".local", ".param", ".param::entry", ".param::func",
    ".shared", ".shared::cta", ".shared::cluster"];
static S996: Slot = Slot::new(".state_space", "StateSpace", true, false, W995);
static S997: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".ca", ".cg",
    ".cs", ".lu", ".cv"]);
const W998: &[&str] = &[".L1::evict_normal", ".L1::evict_unchanged", ".L1::evict_first",
    ".L1::evict_last", ".L1::no_allocate"];
static S999: Slot = Slot::new(".l1_eviction_priority", "L1Eviction", true, false, W998);
const W1000: &[&str] = &[".L2::evict_normal", ".L2::evict_first", ".L2::evict_last"];
static S1001: Slot = Slot::new(".eviction_priority", "EvictionPriority", true, false, W1000);
static S1002: Slot = Slot::new(".vector", "VectorSize", true, false, &[".v2", ".v4", ".v8"]);
const W1003: &[&str] = &[".b8", ".u8", ".s8", ".b16", ".b32", ".b64", ".u16", ".u32", ".u64",
    ".s16", ".s32", ".s64", ".f32", ".f64", ".b128"];
static S1004: Slot = Slot::new(".type", "ScalarType", false, false, W1003);
const V1005: Value = Value { role: Out, kinds: Kinds(0xc001), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1006: Operand = Operand { name: "d", optional: false, when: Not(&C268), shape: Value(V1005)
    };
const V1007: Value = Value { role: Out, kinds: Kinds(0x4801), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1008: Operand = Operand { name: "d", optional: false, when: C268, shape: Value(V1007) };
const V1009: Value = Value { role: In, kinds: Kinds(0x10004), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".state_space" };
static O1010: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1009) };
static O1011: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1010]) };
const C1012: Cond = Any(&[C419, C189]);
static R1013: Rule = Rule { when: C1012, needs: C64 };
const C1014: Cond = Any(&[Word(".param::entry"), Word(".param::func")]);
static R1015: Rule = Rule { when: C1014, needs: C255 };
const C1016: Cond = All(&[C255, C195]);
static R1017: Rule = Rule { when: Word(".b128"), needs: C1016 };
const C1018: Cond = Cond::Slot(".cache_operator", &[]);
const C1019: Cond = Any(&[Not(&C203), C1018]);
static R1020: Rule = Rule { when: C1019, needs: C207 };
const C1021: Cond = Since(Version::new(1, 1));
static R1022: Rule = Rule { when: Word(".volatile"), needs: C1021 };
const C1023: Cond = Cond::Operand("a", Test::Is(Kinds(1)));
static R1024: Rule = Rule { when: Word(".param::func"), needs: Not(&C1023) };
const W1025: &[&str] = &[".weak", ".relaxed", ".acquire", ".release"];
const C1026: Cond = Cond::Slot(".semantics", W1025);
static R1027: Rule = Rule { when: C1026, needs: C196 };
const C1028: Cond = Cond::Slot(".semantics", &[".relaxed", ".acquire", ".release"]);
static R1029: Rule = Rule { when: C1028, needs: C198 };
static R1030: Rule = Rule { when: C198, needs: C1028 };
const W1031: &[&str] = &[".shared", ".shared::cta", ".shared::cluster"];
const C1032: Cond = Cond::Slot(".state_space", W1031);
const C1033: Cond = Any(&[Word(".global"), Not(&C203), C1032]);
static R1034: Rule = Rule { when: C198, needs: C1033 };
const W1035: &[&str] = &[".shared", ".shared::cta", ".shared::cluster", ".local"];
const C1036: Cond = Cond::Slot(".state_space", W1035);
const C1037: Cond = Any(&[Word(".global"), Not(&C203), C1036]);
static R1038: Rule = Rule { when: Word(".volatile"), needs: C1037 };
const C1039: Cond = All(&[Word(".volatile"), Word(".local")]);
static R1040: Rule = Rule { when: C1039, needs: C727 };
const C1041: Cond = Any(&[Not(&C193), Word(".weak")]);
static R1042: Rule = Rule { when: C1018, needs: C1041 };
const C1043: Cond = Cond::Slot(".l1_eviction_priority", &[]);
static R1044: Rule = Rule { when: C1018, needs: Not(&C1043) };
const C1045: Cond = Any(&[C1043, Word(".L2::cache_hint")]);
const C1046: Cond = Not(&Word(".volatile"));
static R1047: Rule = Rule { when: C1045, needs: C1046 };
const C1048: Cond = Cond::Slot(".eviction_priority", &[]);
const C1049: Cond = Any(&[C1043, C1048, Word(".L2::cache_hint"), C421]);
static R1050: Rule = Rule { when: C1049, needs: C204 };
const C1051: Cond = All(&[C117, C195]);
static R1052: Rule = Rule { when: C1043, needs: C1051 };
const C1053: Cond = All(&[C117, C790]);
static R1054: Rule = Rule { when: C421, needs: C1053 };
static R1055: Rule = Rule { when: Word(".L2::256B"), needs: C15 };
const C1056: Cond = AtMost(&Binary(&Digits(".type", ""), '*', &Digits(".vector", "")), &Int(256));
const C1057: Cond = All(&[C1056, C470]);
static R1058: Rule = Rule { when: C268, needs: C1057 };
const C1059: Cond = AtMost(&Int(256), &Binary(&Digits(".type", ""), '*', &Digits(".vector", "")));
const C1060: Cond = All(&[C268, C1056, C1059]);
static R1061: Rule = Rule { when: C1060, needs: C204 };
const C1062: Cond = Since(Version::new(8, 8));
const C1063: Cond = All(&[C1062, C58]);
static R1064: Rule = Rule { when: C1060, needs: C1063 };
const C1065: Cond = All(&[C1056, C1059]);
static R1066: Rule = Rule { when: C1048, needs: C1065 };
const C1067: Cond = Cond::Operand("a", Test::Is(Kinds(65536)));
const C1068: Cond = All(&[C204, C1041]);
static R1069: Rule = Rule { when: C1067, needs: C1068 };
static R1070: Rule = Rule { when: C1067, needs: All(&[C37, C38]) };
static S1071: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".ca", ".cg",
    ".cs"]);
static S1072: Slot = Slot::new(".nc", "", false, false, &[".nc"]);
static R1073: Rule = Rule { when: C1067, needs: C204 };
static R1074: Rule = Rule { when: All(&[]), needs: C222 };
static S1075: Slot = Slot::new(".mmio", "", false, false, &[".mmio"]);
static S1076: Slot = Slot::new(".semantics", "Semantics", false, false, &[".relaxed", ".acquire"]);
static O1077: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1005) };
static R1078: Rule = Rule { when: C198, needs: C204 };
const C1079: Cond = Since(Version::new(8, 2));
const C1080: Cond = All(&[C1079, C195]);
static R1081: Rule = Rule { when: Word(".mmio"), needs: C1080 };
const C1082: Cond = Not(&Word(".relaxed"));
const C1083: Cond = All(&[Word(".mmio"), C1082]);
static R1084: Rule = Rule { when: C1083, needs: C360 };
const C1085: Cond = All(&[C204, Not(&C193)]);
static R1086: Rule = Rule { when: C1067, needs: C1085 };
static S1087: Slot = Slot::new(".nc", "", true, false, &[".nc"]);
static S1088: Slot = Slot::new(".proxy::readonly", "", false, false, &[".proxy::readonly"]);
static R1089: Rule = Rule { when: Word(".proxy::readonly"), needs: All(&[C74, C38]) };
static R1090: Rule = Rule { when: All(&[]), needs: C470 };
static R1091: Rule = Rule { when: Word(".nc"), needs: Word(".global") };
static F1092: &[Form] = &[Form { attached: 0, slots: &[&S994, &S175, &S996, &S997, &S999, &S1001,
    &S179, &S404, &S1002, &S1004], operands: &[&O1006, &O1008, &O1011, &O186], rules: &[&R188,
    &R1013, &R1015, &R192, &R1017, &R1020, &R1022, &R1024, &R1027, &R1029, &R1030, &R1034, &R1038,
    &R1040, &R1042, &R1044, &R1047, &R1050, &R1052, &R1054, &R1055, &R260, &R1058, &R1061, &R1064,
    &R1066, &R1069, &R1070] }, Form { attached: 0, slots: &[&S496, &S1071, &S1072, &S999, &S1001,
    &S179, &S404, &S1002, &S1004], operands: &[&O1006, &O1008, &O1011, &O186], rules: &[&R192,
    &R1017, &R1020, &R1044, &R1050, &R1052, &R1054, &R1055, &R1058, &R1061, &R1064, &R1066, &R1073,
    &R1070, &R1074] }, Form { attached: 0, slots: &[&S1075, &S1076, &S842, &S110, &S1004], operands:
    &[&O1077, &O114], rules: &[&R1017, &R208, &R1027, &R1029, &R1030, &R1078, &R260, &R1081, &R1084,
    &R1086, &R1070] }, Form { attached: 0, slots: &[&S110, &S1087, &S1088, &S1002, &S1004],
    operands: &[&O1006, &O1008, &O114], rules: &[&R1017, &R208, &R1058, &R1061, &R1064, &R1073,
    &R1070, &R1089, &R1090, &R1091] }];
static S1093: Slot = Slot::new(".aligned", "", false, false, &[".aligned"]);
static S1094: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8"]);
static S1095: Slot = Slot::new(".num", "Repetition", false, false, &[".x1", ".x2", ".x4"]);
static S1096: Slot = Slot::new(".trans", "", true, false, &[".trans"]);
static S1097: Slot = Slot::new(".type", "ScalarType", false, false, &[".b16"]);
const V1098: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Digits(".num", "")], spans: &[], selectors: "", space: "" };
static O1099: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1098) };
static O1100: Operand = Operand { name: "p", optional: false, when: All(&[]), shape: Value(V112) };
static O1101: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1100]) };
const C1102: Cond = All(&[C10, C790]);
static R1103: Rule = Rule { when: All(&[]), needs: C1102 };
static S1104: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n16"]);
static S1105: Slot = Slot::new(".trans", "", false, false, &[".trans"]);
static S1106: Slot = Slot::new(".type", "ScalarType", false, false, &[".b8"]);
const V1107: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Int(2), '*', &Digits(".num", ""))], spans: &[], selectors: "", space: "" };
static O1108: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1107) };
static R1109: Rule = Rule { when: Word(".b8"), needs: C722 };
const C1110: Cond = Not(&Word(".x4"));
const C1111: Cond = All(&[Word(".trans"), C1110]);
static R1112: Rule = Rule { when: Word(".m16n16"), needs: C1111 };
static S1113: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n16", ".m16n16"]);
static S1114: Slot = Slot::new(".format", "PackedFormat", false, false, &[".b8x16"]);
static S1115: Slot = Slot::new(".source_format", "PackedFormat", false, false, &[".b6x16_p32",
    ".b4x16_p64"]);
const V1116: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '/', &Int(8)), '*', &Digits(".num", ""))],
    spans: &[], selectors: "", space: "" };
static O1117: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1116) };
static R1118: Rule = Rule { when: Word(".b8x16"), needs: C722 };
const C1119: Cond = Not(&Word(".trans"));
static R1120: Rule = Rule { when: Word(".m8n16"), needs: C1119 };
static S1121: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n16"]);
static S1122: Slot = Slot::new(".type", "ScalarType", false, false, &[".s8"]);
static S1123: Slot = Slot::new(".source_type", "ScalarType", false, false, &[".s4"]);
const C1124: Cond = Any(&[C478, C167, C168, C33]);
const C1125: Cond = All(&[C74, C1124]);
static R1126: Rule = Rule { when: All(&[]), needs: C1125 };
static F1127: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1093, &S1094, &S1095, &S1096, &S537,
    &S1097], operands: &[&O1099, &O1101], rules: &[&R191, &R1103] }, Form { attached: 0, slots:
    &[&S283, &S1093, &S1104, &S1095, &S1105, &S537, &S1106], operands: &[&O1108, &O1101], rules:
    &[&R191, &R1103, &R1109, &R1112] }, Form { attached: 0, slots: &[&S283, &S1093, &S1113, &S1095,
    &S1096, &S537, &S1114, &S1115], operands: &[&O1117, &O1101], rules: &[&R191, &R1103, &R1118,
    &R1112, &R1120] }, Form { attached: 0, slots: &[&S283, &S1093, &S1121, &S1095, &S537, &S1122,
    &S1123], operands: &[&O1099, &O1101], rules: &[&R191, &R1103, &R1126] }];
static S1128: Slot = Slot::new(".vector", "VectorSize", true, false, &[".v2", ".v4"]);
static R1129: Rule = Rule { when: All(&[]), needs: C272 };
static F1130: &[Form] = &[Form { attached: 0, slots: &[&S110, &S1128, &S1004], operands: &[&O1006,
    &O1008, &O114], rules: &[&R1017, &R292, &R1129] }];
static F1131: &[Form] = &[Form { attached: 0, slots: &[&S393, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R395] }, Form { attached: 0, slots: &[&S6], operands: &[&O2, &O4], rules:
    &[&R399] }];
static O1132: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V975) };
static O1133: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V975) };
static O1134: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V975) };
const V1135: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1136: Operand = Operand { name: "lut", optional: false, when: All(&[]), shape: Value(V1135)
    };
const C1137: Cond = On(Target::sm(50));
const C1138: Cond = All(&[C49, C1137]);
static R1139: Rule = Rule { when: All(&[]), needs: C1138 };
const V1140: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1141: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1140) };
static O1142: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O1141,
    &O824]) };
static O1143: Operand = Operand { name: "q", optional: false, when: All(&[]), shape: Value(V106) };
static R1144: Rule = Rule { when: All(&[]), needs: C1080 };
static F1145: &[Form] = &[Form { attached: 0, slots: &[&S18], operands: &[&O20, &O1132, &O1133,
    &O1134, &O1136], rules: &[&R1139] }, Form { attached: 0, slots: &[&S300, &S18], operands:
    &[&O1142, &O1132, &O1133, &O1134, &O1136, &O1143], rules: &[&R1139, &R1144] }];
static S1146: Slot = Slot::new(".part", "ProductPart", false, false, &[".hi"]);
static S1147: Slot = Slot::new(".type", "ScalarType", false, false, &[".s32"]);
static S1148: Slot = Slot::new(".part", "ProductPart", false, false, &[".wide"]);
static S1149: Slot = Slot::new(".type", "ScalarType", false, false, &[".u16", ".u32", ".s16",
    ".s32"]);
const V1150: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Scaled(".type", 8)],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1151: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1150) };
const V1152: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Scaled(".type", 8)],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1153: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V1152) };
const C1154: Cond = Since(Version::new(3, 0));
const C1155: Cond = All(&[C1154, C50]);
static R1156: Rule = Rule { when: All(&[]), needs: C1155 };
static R1157: Rule = Rule { when: C652, needs: C50 };
const C1158: Cond = Since(Version::new(3, 2));
const C1159: Cond = Any(&[Not(&C1158), Not(&C50)]);
static R1160: Rule = Rule { when: Not(&C652), needs: C1159 };
static R1161: Rule = Rule { when: Not(&C652), needs: Not(&C7) };
static F1162: &[Form] = &[Form { attached: 1, slots: &[&S358, &S807], operands: &[&O2, &O4, &O26,
    &O263], rules: &[] }, Form { attached: 1, slots: &[&S1146, &S771, &S1147], operands: &[&O2, &O4,
    &O26, &O263], rules: &[] }, Form { attached: 1, slots: &[&S1148, &S1149], operands: &[&O1151,
    &O4, &O26, &O1153], rules: &[] }, Form { attached: 1, slots: &[&S358, &S43, &S44], operands:
    &[&O2, &O4, &O26, &O263], rules: &[&R1156, &R51] }, Form { attached: 0, slots: &[&S52, &S5,
    &S27, &S6], operands: &[&O2, &O4, &O26, &O263], rules: &[&R8, &R1157, &R1160] }, Form {
    attached: 0, slots: &[&S52, &S60], operands: &[&O2, &O4, &O26, &O263], rules: &[&R1161] }];
static S1163: Slot = Slot::new(".type", "ScalarType", false, false, &[".u32", ".s32"]);
const C1164: Cond = Cond::Slot(".part", &[".hi"]);
const C1165: Cond = All(&[C1164, Word(".s32")]);
static R1166: Rule = Rule { when: Word(".sat"), needs: C1165 };
static F1167: &[Form] = &[Form { attached: 1, slots: &[&S358, &S27, &S1163], operands: &[&O2, &O4,
    &O26, &O263], rules: &[&R1166] }];
static F1168: &[Form] = &[Form { attached: 1, slots: &[&S358, &S91, &S44], operands: &[&O2, &O4,
    &O26, &O263], rules: &[&R1156, &R51] }];
static F1169: &[Form] = &[Form { attached: 0, slots: &[&S980, &S93], operands: &[&O2, &O796, &O325],
    rules: &[&R513, &R65] }];
static S1170: Slot = Slot::new(".mode", "VoteMode", false, false, &[".any"]);
static S1171: Slot = Slot::new(".mode", "VoteMode", false, false, &[".all"]);
const V1172: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1173: Operand = Operand { name: "p", optional: true, when: All(&[]), shape: Value(V1172) };
static O1174: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O823,
    &O1173]) };
static F1175: &[Form] = &[Form { attached: 0, slots: &[&S1170, &S283, &S180], operands: &[&O298,
    &O4, &O303], rules: &[&R925] }, Form { attached: 0, slots: &[&S1171, &S283, &S180], operands:
    &[&O1174, &O4, &O303], rules: &[&R925] }];
const W1176: &[&str] = &[".u16", ".u32", ".u64", ".u16x2", ".u8x4", ".s16", ".s64", ".f64"];
static S1177: Slot = Slot::new(".type", "ScalarType", false, false, W1176);
static R1178: Rule = Rule { when: Word(".u8x4"), needs: C34 };
static R1179: Rule = Rule { when: Word(".u16x2"), needs: All(&[C37, C38]) };
static S1180: Slot = Slot::new(".type", "ScalarType", false, false, &[".s16x2", ".s32", ".s8x4"]);
static R1181: Rule = Rule { when: Word(".s8x4"), needs: C34 };
static R1182: Rule = Rule { when: Word(".s16x2"), needs: All(&[C37, C38]) };
static R1183: Rule = Rule { when: Word(".relu"), needs: All(&[C37, C38]) };
static S1184: Slot = Slot::new(".NaN", "", true, true, &[".NaN"]);
static S1185: Slot = Slot::new(".xorsign", "", true, false, &[".xorsign"]);
static S1186: Slot = Slot::new(".abs", "", true, false, &[".abs"]);
static S1187: Slot = Slot::new(".type", "ScalarType", false, false, &[".f32", ".f16", ".f16x2"]);
const C1188: Cond = Cond::Slot(".type", &[".f16", ".f16x2", ".bf16", ".bf16x2"]);
const C1189: Cond = Any(&[Word(".NaN"), C1188]);
static R1190: Rule = Rule { when: C1189, needs: All(&[C14, C15]) };
static R1191: Rule = Rule { when: Word(".xorsign"), needs: Word(".abs") };
const C1192: Cond = Since(Version::new(7, 2));
const C1193: Cond = On(Target::sm(86));
const C1194: Cond = All(&[C1192, C1193]);
static R1195: Rule = Rule { when: Word(".xorsign"), needs: C1194 };
static R1196: Rule = Rule { when: Word(".abs"), needs: Word(".xorsign") };
static R1197: Rule = Rule { when: Word(".NaN"), needs: All(&[C14, C15]) };
static R1198: Rule = Rule { when: All(&[]), needs: C1063 };
static F1199: &[Form] = &[Form { attached: 0, slots: &[&S1177], operands: &[&O2, &O4, &O26], rules:
    &[&R1178, &R1179] }, Form { attached: 0, slots: &[&S669, &S1180], operands: &[&O2, &O4, &O26],
    rules: &[&R1181, &R1182, &R1183] }, Form { attached: 0, slots: &[&S5, &S1184, &S1185, &S1186,
    &S1187], operands: &[&O2, &O4, &O26], rules: &[&R8, &R1190, &R1191, &R1195, &R1196] }, Form {
    attached: 0, slots: &[&S1184, &S1185, &S1186, &S13], operands: &[&O2, &O4, &O26], rules:
    &[&R1190, &R1191, &R1195, &R1196] }, Form { attached: 0, slots: &[&S5, &S1184, &S1186, &S6],
    operands: &[&O2, &O4, &O26, &O263], rules: &[&R8, &R1197, &R1198] }];
static S1200: Slot = Slot::new(".state_space", "StateSpace", true, false, W1031);
static S1201: Slot = Slot::new(".multicast::cluster::32b", "", true, false,
    &[".multicast::cluster::32b"]);
const V1202: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u64")],
    lengths: &[], spans: &[], selectors: "", space: "" };
const C1203: Cond = Not(&Word(".shared::cluster"));
static O1204: Operand = Operand { name: "state", optional: false, when: C1203, shape: Value(V1202)
    };
const V1205: Value = Value { role: Out, kinds: Kinds(0x800), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O1206: Operand = Operand { name: "state", optional: false, when: Word(".shared::cluster"),
    shape: Value(V1205) };
const V1207: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(1, 4294967295, 1)], selectors: "", space: "" };
static O1208: Operand = Operand { name: "count", optional: true, when: All(&[]), shape: Value(V1207)
    };
static O1209: Operand = Operand { name: "cta_mask", optional: false, when:
    Word(".multicast::cluster::32b"), shape: Value(V302) };
static R1210: Rule = Rule { when: C193, needs: C198 };
static R1211: Rule = Rule { when: C198, needs: C193 };
const C1212: Cond = Any(&[Word(".shared::cluster"), Not(&C203)]);
static R1213: Rule = Rule { when: Word(".multicast::cluster::32b"), needs: C1212 };
const C1214: Cond = Cond::Operand("state", Test::Is(Kinds(2048)));
static R1215: Rule = Rule { when: C1214, needs: C660 };
static R1216: Rule = Rule { when: Word(".shared::cluster"), needs: C37 };
static R1217: Rule = Rule { when: Word(".relaxed"), needs: All(&[C57, C38]) };
const C1218: Cond = Cond::Operand("count", Test::Present);
static R1219: Rule = Rule { when: C1218, needs: All(&[C64, C38]) };
static S1220: Slot = Slot::new(".expect_tx", "", false, false, &[".expect_tx"]);
static O1221: Operand = Operand { name: "tx_count", optional: false, when: All(&[]), shape:
    Value(V302) };
static S1222: Slot = Slot::new(".noComplete", "", false, false, &[".noComplete"]);
static S1223: Slot = Slot::new(".semantics", "Semantics", true, false, &[".release"]);
static S1224: Slot = Slot::new(".scope", "Scope", true, false, &[".cta"]);
static O1225: Operand = Operand { name: "state", optional: false, when: All(&[]), shape:
    Value(V1202) };
static O1226: Operand = Operand { name: "count", optional: false, when: All(&[]), shape:
    Value(V1207) };
static F1227: &[Form] = &[Form { attached: 0, slots: &[&S309, &S485, &S1200, &S1201, &S538],
    operands: &[&O1204, &O1206, &O383, &O1208, &O1209], rules: &[&R188, &R191, &R462, &R1210,
    &R1211, &R310, &R1213, &R462, &R1215, &R16, &R1216, &R1217, &R1219] }, Form { attached: 1,
    slots: &[&S1220, &S309, &S485, &S1200, &S1201, &S538], operands: &[&O1204, &O1206, &O383,
    &O1221, &O1209], rules: &[&R188, &R191, &R462, &R1210, &R1211, &R310, &R1213, &R462, &R1215,
    &R16, &R1216, &R1217, &R465] }, Form { attached: 0, slots: &[&S1222, &S1223, &S1224, &S537,
    &S538], operands: &[&O1225, &O383, &O1226], rules: &[&R191, &R1210, &R1211, &R310, &R1215, &R16]
    }];
static F1228: &[Form] = &[Form { attached: 0, slots: &[&S309, &S485, &S1200, &S1201, &S538],
    operands: &[&O1204, &O1206, &O383, &O1208, &O1209], rules: &[&R188, &R191, &R462, &R1210,
    &R1211, &R310, &R1213, &R462, &R16, &R1216, &R1217, &R1219] }, Form { attached: 1, slots:
    &[&S1220, &S309, &S485, &S1200, &S1201, &S538], operands: &[&O1204, &O1206, &O383, &O1221,
    &O1209], rules: &[&R188, &R191, &R462, &R1210, &R1211, &R310, &R1213, &R462, &R16, &R1216,
    &R1217, &R465] }, Form { attached: 0, slots: &[&S1222, &S1223, &S1224, &S537, &S538], operands:
    &[&O1225, &O383, &O1226], rules: &[&R191, &R1210, &R1211, &R310, &R16] }];
static S1229: Slot = Slot::new(".layout", "MbarrierLayout", false, false, &[".layout::v0",
    ".layout::v1"]);
const C1230: Cond = All(&[C360, C38]);
static R1231: Rule = Rule { when: All(&[]), needs: C1230 };
static F1232: &[Form] = &[Form { attached: 0, slots: &[&S1229, &S378, &S538], operands: &[&O824,
    &O383], rules: &[&R191, &R1231] }];
static F1233: &[Form] = &[Form { attached: 0, slots: &[&S543, &S485, &S1200, &S1201, &S538],
    operands: &[&O383, &O1221, &O1209], rules: &[&R188, &R191, &R462, &R1210, &R1211, &R310, &R1213,
    &R462, &R465] }];
static S1234: Slot = Slot::new(".layout", "MbarrierLayout", true, false, &[".layout::v0",
    ".layout::v1"]);
const V1235: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(1, 1048575, 1)], selectors: "", space: "" };
static O1236: Operand = Operand { name: "count", optional: false, when: All(&[]), shape:
    Value(V1235) };
const C1237: Cond = Cond::Slot(".layout", &[]);
static R1238: Rule = Rule { when: C1237, needs: C1230 };
static F1239: &[Form] = &[Form { attached: 0, slots: &[&S1234, &S537, &S538], operands: &[&O383,
    &O1236], rules: &[&R191, &R16, &R1238] }];
static F1240: &[Form] = &[Form { attached: 0, slots: &[&S537, &S538], operands: &[&O383], rules:
    &[&R191, &R16] }];
static S1241: Slot = Slot::new(".layout", "MbarrierLayout", true, false, &[".layout::v0"]);
static O1242: Operand = Operand { name: "count", optional: false, when: All(&[]), shape: Value(V297)
    };
static O1243: Operand = Operand { name: "state", optional: false, when: All(&[]), shape: Value(V185)
    };
static F1244: &[Form] = &[Form { attached: 0, slots: &[&S1241, &S538], operands: &[&O1242, &O1243],
    rules: &[&R16, &R1238] }];
static S1245: Slot = Slot::new(".parity", "", true, false, &[".parity"]);
const W1246: &[&str] = &[".phase_type::primary", ".phase_type::conditional"];
static S1247: Slot = Slot::new(".phase_type", "PhaseType", true, false, W1246);
static S1248: Slot = Slot::new(".semantics", "Semantics", true, false, &[".acquire", ".relaxed"]);
static O1249: Operand = Operand { name: "complete", optional: false, when: All(&[]), shape:
    Value(V104) };
static O1250: Operand = Operand { name: "report", optional: true, when: All(&[]), shape: Value(V104)
    };
static O1251: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O1249,
    &O1250]) };
const V1252: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b8")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1253: Operand = Operand { name: "report_value", optional: true, when: All(&[]), shape:
    Value(V1252) };
const C1254: Cond = Not(&Word(".parity"));
static O1255: Operand = Operand { name: "state", optional: false, when: C1254, shape: Value(V185) };
const V1256: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O1257: Operand = Operand { name: "phase_parity", optional: false, when: Word(".parity"),
    shape: Value(V1256) };
static R1258: Rule = Rule { when: Word(".parity"), needs: C660 };
const C1259: Cond = Cond::Slot(".phase_type", &[]);
static R1260: Rule = Rule { when: C1259, needs: C1230 };
static R1261: Rule = Rule { when: Word(".phase_type::conditional"), needs: Word(".parity") };
const C1262: Cond = Cond::Operand("report", Test::Present);
const C1263: Cond = Cond::Operand("report_value", Test::Present);
const C1264: Cond = Any(&[C1262, C1263]);
static R1265: Rule = Rule { when: C1264, needs: Word(".phase_type::primary") };
static F1266: &[Form] = &[Form { attached: 1, slots: &[&S1245, &S1247, &S1248, &S485, &S537, &S538],
    operands: &[&O1251, &O1253, &O383, &O1255, &O1257], rules: &[&R267, &R191, &R1210, &R1211,
    &R310, &R16, &R1258, &R1260, &R1261, &R1265, &R1217] }];
static O1267: Operand = Operand { name: "time_hint", optional: true, when: All(&[]), shape:
    Value(V302) };
static F1268: &[Form] = &[Form { attached: 1, slots: &[&S1245, &S1247, &S1248, &S485, &S537, &S538],
    operands: &[&O1251, &O1253, &O383, &O1255, &O1257, &O1267], rules: &[&R267, &R191, &R1210,
    &R1211, &R310, &R65, &R1260, &R1261, &R1265, &R1217] }];
static S1269: Slot = Slot::new(".scope", "Scope", false, false, &[".cta", ".gl", ".sys"]);
static R1270: Rule = Rule { when: Word(".sys"), needs: C207 };
const C1271: Cond = All(&[C431, C200]);
static R1272: Rule = Rule { when: All(&[]), needs: C1271 };
static F1273: &[Form] = &[Form { attached: 0, slots: &[&S1269], operands: &[], rules: &[&R961,
    &R1270] }, Form { attached: 1, slots: &[&S942, &S938], operands: &[], rules: &[&R1272] }, Form {
    attached: 1, slots: &[&S942, &S377], operands: &[], rules: &[&R465] }];
static S1274: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8k4"]);
static S1275: Slot = Slot::new(".alayout", "MatrixLayout", false, false, &[".row", ".col"]);
static S1276: Slot = Slot::new(".blayout", "MatrixLayout", false, false, &[".row", ".col"]);
static S1277: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16", ".f32"]);
static S1278: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16"]);
static S1279: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f16"]);
static S1280: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f16", ".f32"]);
const V1281: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C1282: Cond = Cond::Slot(".dtype", &[".f16"]);
static O1283: Operand = Operand { name: "d", optional: false, when: C1282, shape: Value(V1281) };
const V1284: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
static O1285: Operand = Operand { name: "d", optional: false, when: C658, shape: Value(V1284) };
const V1286: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1287: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1286) };
static O1288: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1286) };
const V1289: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C1290: Cond = Cond::Slot(".ctype", &[".f16"]);
static O1291: Operand = Operand { name: "c", optional: false, when: C1290, shape: Value(V1289) };
const V1292: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
const C1293: Cond = Cond::Slot(".ctype", &[".f32"]);
static O1294: Operand = Operand { name: "c", optional: false, when: C1293, shape: Value(V1292) };
const C1295: Cond = Since(Version::new(6, 4));
const C1296: Cond = All(&[C1295, C195]);
static R1297: Rule = Rule { when: All(&[]), needs: C1296 };
static R1298: Rule = Rule { when: C1293, needs: C658 };
static S1299: Slot = Slot::new(".sparsity", "Sparsity", true, false, &[".sp",
    ".sp::ordered_metadata"]);
static S1300: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k8", ".m16n8k16",
    ".m16n8k32"]);
static S1301: Slot = Slot::new(".alayout", "MatrixLayout", false, false, &[".row"]);
static S1302: Slot = Slot::new(".blayout", "MatrixLayout", false, false, &[".col"]);
const V1303: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(64))],
    spans: &[], selectors: "", space: "" };
static O1304: Operand = Operand { name: "d", optional: false, when: C1282, shape: Value(V1303) };
const V1305: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
const C1306: Cond = Cond::Slot(".sparsity", &[]);
const C1307: Cond = All(&[C658, Not(&C1306)]);
static O1308: Operand = Operand { name: "d", optional: false, when: C1307, shape: Value(V1305) };
const V1309: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
const C1310: Cond = All(&[C658, C1306]);
static O1311: Operand = Operand { name: "d", optional: false, when: C1310, shape: Value(V1309) };
const V1312: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"),
    '/', &If(&C1306, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1313: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1312) };
const V1314: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))],
    spans: &[], selectors: "", space: "" };
static O1315: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1314) };
const V1316: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(64))],
    spans: &[], selectors: "", space: "" };
static O1317: Operand = Operand { name: "c", optional: false, when: C1290, shape: Value(V1316) };
const V1318: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
const C1319: Cond = All(&[C1293, Not(&C1306)]);
static O1320: Operand = Operand { name: "c", optional: false, when: C1319, shape: Value(V1318) };
const V1321: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
const C1322: Cond = All(&[C1293, C1306]);
static O1323: Operand = Operand { name: "c", optional: false, when: C1322, shape: Value(V1321) };
const V1324: Value = Value { role: In, kinds: Kinds(0x8001), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1325: Operand = Operand { name: "metadata", optional: false, when: C1306, shape:
    Value(V1324) };
const V1326: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 3, 1)], selectors: "", space: "" };
static O1327: Operand = Operand { name: "selector", optional: false, when: C1306, shape:
    Value(V1326) };
static R1328: Rule = Rule { when: Word(".sp"), needs: C661 };
const C1329: Cond = Since(Version::new(8, 5));
const C1330: Cond = All(&[C1329, C15]);
static R1331: Rule = Rule { when: Word(".sp::ordered_metadata"), needs: C1330 };
const C1332: Cond = All(&[Same(".dtype", ".ctype"), C10, C790]);
static R1333: Rule = Rule { when: All(&[]), needs: C1332 };
static R1334: Rule = Rule { when: Word(".m16n8k8"), needs: Not(&C1306) };
static R1335: Rule = Rule { when: Word(".m16n8k16"), needs: All(&[C14, C15]) };
static R1336: Rule = Rule { when: Word(".m16n8k32"), needs: C1306 };
const C1337: Cond = All(&[Word(".sp"), Word(".f32")]);
const C1338: Cond = All(&[Word(".m16n8k32"), Not(&C1337)]);
const C1339: Cond = Cond::Operand("selector", Test::In(&[Span(0, 0, 1), Span(1, 1, 1)]));
static R1340: Rule = Rule { when: C1338, needs: C1339 };
static S1341: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f32"]);
static S1342: Slot = Slot::new(".atype", "ScalarType", false, false, &[".bf16"]);
static S1343: Slot = Slot::new(".btype", "ScalarType", false, false, &[".bf16"]);
static S1344: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f32"]);
const V1345: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"),
    '/', &If(&C1306, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1346: Operand = Operand { name: "a", optional: false, when: Not(&C1306), shape: Value(V1345)
    };
const V1347: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))],
    spans: &[], selectors: "", space: "" };
static O1348: Operand = Operand { name: "b", optional: false, when: Not(&C1306), shape: Value(V1347)
    };
const V1349: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"), '/',
    &If(&C1306, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans: &[],
    selectors: "", space: "" };
static O1350: Operand = Operand { name: "a", optional: false, when: C1306, shape: Value(V1349) };
const V1351: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))], spans:
    &[], selectors: "", space: "" };
static O1352: Operand = Operand { name: "b", optional: false, when: C1306, shape: Value(V1351) };
const C1353: Cond = All(&[C1306, C1339]);
static R1354: Rule = Rule { when: Word(".m16n8k32"), needs: C1353 };
static S1355: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k4", ".m16n8k8",
    ".m16n8k16"]);
static S1356: Slot = Slot::new(".atype", "ScalarType", false, false, &[".tf32"]);
static S1357: Slot = Slot::new(".btype", "ScalarType", false, false, &[".tf32"]);
const V1358: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"),
    '/', &If(&C1306, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1359: Operand = Operand { name: "a", optional: false, when: Not(&C1306), shape: Value(V1358)
    };
const V1360: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))],
    spans: &[], selectors: "", space: "" };
static O1361: Operand = Operand { name: "b", optional: false, when: Not(&C1306), shape: Value(V1360)
    };
static R1362: Rule = Rule { when: Word(".m16n8k4"), needs: Not(&C1306) };
static R1363: Rule = Rule { when: Word(".m16n8k16"), needs: C1353 };
const W1364: &[&str] = &[".m8n8k4", ".m16n8k4", ".m16n8k8", ".m16n8k16"];
static S1365: Slot = Slot::new(".shape", "MatrixShape", false, false, W1364);
static S1366: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f64"]);
static S1367: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f64"]);
static S1368: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f64"]);
static S1369: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f64"]);
const C1370: Cond = Cond::Slot(".dtype", &[".s32", ".f64"]);
static O1371: Operand = Operand { name: "d", optional: false, when: C1370, shape: Value(V1309) };
const V1372: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f64")], lengths:
    &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '/', &Int(32))], spans:
    &[], selectors: "", space: "" };
static O1373: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1372) };
const V1374: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f64")], lengths:
    &[Binary(&Digits(".shape", "k"), '/', &Int(4))], spans: &[], selectors: "", space: "" };
static O1375: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1374) };
const C1376: Cond = Cond::Slot(".ctype", &[".s32", ".f64"]);
static O1377: Operand = Operand { name: "c", optional: false, when: C1376, shape: Value(V1321) };
const C1378: Cond = Not(&Word(".m8n8k4"));
static R1379: Rule = Rule { when: C1378, needs: All(&[C64, C38]) };
static S1380: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k16", ".m16n8k32",
    ".m16n8k64"]);
static S1381: Slot = Slot::new(".kind", "MmaKind", true, false, &[".kind::f8f6f4"]);
const W1382: &[&str] = &[".e4m3", ".e5m2", ".e3m2", ".e2m3", ".e2m1"];
static S1383: Slot = Slot::new(".atype", "ScalarType", false, false, W1382);
static S1384: Slot = Slot::new(".btype", "ScalarType", false, false, W1382);
const V1385: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Digits(".shape", "k"), '/', &If(&C1306, &Int(2), &Int(1))), '/', &Int(8))],
    spans: &[], selectors: "", space: "" };
static O1386: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1385) };
const V1387: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Digits(".shape", "k"), '/', &Int(16))], spans: &[], selectors: "", space: "" };
static O1388: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1387) };
const C1389: Cond = All(&[Same(".dtype", ".ctype"), C259, C717]);
static R1390: Rule = Rule { when: All(&[]), needs: C1389 };
static R1391: Rule = Rule { when: C1306, needs: Word(".m16n8k64") };
static R1392: Rule = Rule { when: Word(".m16n8k64"), needs: C1306 };
const C1393: Cond = Cond::Slot(".kind", &[]);
const C1394: Cond = Any(&[C1393, Word(".f16")]);
const C1395: Cond = All(&[C1306, C1394]);
static R1396: Rule = Rule { when: C1395, needs: Word(".sp::ordered_metadata") };
const C1397: Cond = Any(&[Word(".m16n8k16"), Word(".f16")]);
static R1398: Rule = Rule { when: C1397, needs: C690 };
static R1399: Rule = Rule { when: C1393, needs: C722 };
const C1400: Cond = All(&[C1306, Word(".f16")]);
static R1401: Rule = Rule { when: C1400, needs: C33 };
const C1402: Cond = Any(&[Word(".e3m2"), Word(".e2m3"), Word(".e2m1")]);
const C1403: Cond = Not(&Word(".m16n8k16"));
const C1404: Cond = All(&[C1393, C1403, C33]);
static R1405: Rule = Rule { when: C1402, needs: C1404 };
const C1406: Cond = Cond::Operand("selector", Test::In(&[Span(0, 0, 1)]));
static R1407: Rule = Rule { when: C1306, needs: C1406 };
static S1408: Slot = Slot::new(".sparsity", "Sparsity", true, false, &[".sp::ordered_metadata"]);
static S1409: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k32", ".m16n8k64"]);
static S1410: Slot = Slot::new(".kind", "MmaKind", false, false, &[".kind::mxf8f6f4"]);
static S1411: Slot = Slot::new(".block_scale", "", false, false, &[".block_scale"]);
static S1412: Slot = Slot::new(".scale_vector", "ScaleVector", true, false, &[".scale_vec::1X"]);
static S1413: Slot = Slot::new(".scale_type", "ScalarType", false, false, &[".ue8m0"]);
static O1414: Operand = Operand { name: "scale_a", optional: false, when: All(&[]), shape:
    Value(V1324) };
const V1415: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u16")], lengths:
    &[Int(2)], spans: &[], selectors: "", space: "" };
static O1416: Operand = Operand { name: "scale_a_ids", optional: false, when: All(&[]), shape:
    Value(V1415) };
static O1417: Operand = Operand { name: "scale_b", optional: false, when: All(&[]), shape:
    Value(V1324) };
static O1418: Operand = Operand { name: "scale_b_ids", optional: false, when: All(&[]), shape:
    Value(V1415) };
const C1419: Cond = All(&[C690, C33]);
static R1420: Rule = Rule { when: All(&[]), needs: C1419 };
const C1421: Cond = All(&[Word(".m16n8k64"), C1406]);
static R1422: Rule = Rule { when: C1306, needs: C1421 };
static S1423: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k64", ".m16n8k128"]);
static S1424: Slot = Slot::new(".kind", "MmaKind", false, false, &[".kind::mxf4",
    ".kind::mxf4nvf4"]);
static S1425: Slot = Slot::new(".scale_vector", "ScaleVector", true, false, &[".scale_vec::2X",
    ".scale_vec::4X"]);
static S1426: Slot = Slot::new(".atype", "ScalarType", false, false, &[".e2m1"]);
static S1427: Slot = Slot::new(".btype", "ScalarType", false, false, &[".e2m1"]);
static S1428: Slot = Slot::new(".scale_type", "ScalarType", false, false, &[".ue8m0", ".ue4m3"]);
const V1429: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Int(4)], spans: &[], selectors: "", space: "" };
static O1430: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1429) };
const V1431: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Digits(".shape", "k"), '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1432: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1431) };
const C1433: Cond = Any(&[C742, C743]);
const C1434: Cond = All(&[Word(".m16n8k128"), C1406, C1433]);
static R1435: Rule = Rule { when: C1306, needs: C1434 };
static R1436: Rule = Rule { when: Word(".m16n8k128"), needs: C1306 };
const C1437: Cond = Cond::Slot(".scale_vector", &[]);
static R1438: Rule = Rule { when: Word(".kind::mxf4nvf4"), needs: C1437 };
static R1439: Rule = Rule { when: Word(".scale_vec::4X"), needs: Word(".kind::mxf4nvf4") };
static R1440: Rule = Rule { when: Word(".ue4m3"), needs: Word(".scale_vec::4X") };
const C1441: Cond = All(&[Word(".scale_vec::4X"), Word(".ue8m0")]);
static R1442: Rule = Rule { when: C1441, needs: C727 };
const W1443: &[&str] = &[".m8n8k16", ".m16n8k16", ".m16n8k32", ".m16n8k64"];
static S1444: Slot = Slot::new(".shape", "MatrixShape", false, false, W1443);
static S1445: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".s32"]);
static S1446: Slot = Slot::new(".atype", "ScalarType", false, false, &[".s8", ".u8"]);
static S1447: Slot = Slot::new(".btype", "ScalarType", false, false, &[".s8", ".u8"]);
static S1448: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".s32"]);
static O1449: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1349) };
static O1450: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1351) };
const C1451: Cond = Not(&Word(".m8n8k16"));
static R1452: Rule = Rule { when: C1451, needs: All(&[C14, C15]) };
const C1453: Cond = Any(&[Word(".m16n8k32"), Word(".m16n8k64")]);
const C1454: Cond = All(&[C1453, C1339]);
static R1455: Rule = Rule { when: C1306, needs: C1454 };
const C1456: Cond = All(&[C1306, C1406]);
static R1457: Rule = Rule { when: Word(".m16n8k64"), needs: C1456 };
const W1458: &[&str] = &[".m8n8k32", ".m16n8k32", ".m16n8k64", ".m16n8k128"];
static S1459: Slot = Slot::new(".shape", "MatrixShape", false, false, W1458);
static S1460: Slot = Slot::new(".atype", "ScalarType", false, false, &[".s4", ".u4"]);
static S1461: Slot = Slot::new(".btype", "ScalarType", false, false, &[".s4", ".u4"]);
const C1462: Cond = Not(&Word(".m8n8k32"));
static R1463: Rule = Rule { when: C1462, needs: All(&[C14, C15]) };
const C1464: Cond = Any(&[Word(".m16n8k64"), Word(".m16n8k128")]);
const C1465: Cond = All(&[C1464, C1339]);
static R1466: Rule = Rule { when: C1306, needs: C1465 };
static R1467: Rule = Rule { when: Word(".m16n8k128"), needs: C1456 };
const W1468: &[&str] = &[".m8n8k128", ".m16n8k128", ".m16n8k256"];
static S1469: Slot = Slot::new(".shape", "MatrixShape", false, false, W1468);
static S1470: Slot = Slot::new(".atype", "ScalarType", false, false, &[".b1"]);
static S1471: Slot = Slot::new(".btype", "ScalarType", false, false, &[".b1"]);
static S1472: Slot = Slot::new(".bit_operation", "Operation", false, false, &[".xor", ".and"]);
const V1473: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1474: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1473) };
static R1475: Rule = Rule { when: Word(".and"), needs: C661 };
const C1476: Cond = Not(&Word(".m8n8k128"));
static R1477: Rule = Rule { when: C1476, needs: C15 };
static F1478: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1093, &S1274, &S1275, &S1276,
    &S1277, &S1278, &S1279, &S1280], operands: &[&O1283, &O1285, &O1287, &O1288, &O1291, &O1294],
    rules: &[&R1297, &R1298] }, Form { attached: 0, slots: &[&S1299, &S283, &S1093, &S1300, &S1301,
    &S1302, &S1277, &S1278, &S1279, &S1280], operands: &[&O1304, &O1308, &O1311, &O1313, &O1315,
    &O1317, &O1320, &O1323, &O1325, &O1327], rules: &[&R1297, &R1328, &R1331, &R1333, &R1334,
    &R1335, &R1336, &R1340] }, Form { attached: 0, slots: &[&S1299, &S283, &S1093, &S1300, &S1301,
    &S1302, &S1341, &S1342, &S1343, &S1344], operands: &[&O1308, &O1311, &O1346, &O1348, &O1350,
    &O1352, &O1320, &O1323, &O1325, &O1327], rules: &[&R1297, &R1328, &R1331, &R16, &R1334, &R1354]
    }, Form { attached: 0, slots: &[&S1299, &S283, &S1093, &S1355, &S1301, &S1302, &S1341, &S1356,
    &S1357, &S1344], operands: &[&O1308, &O1311, &O1359, &O1361, &O1350, &O1352, &O1320, &O1323,
    &O1325, &O1327], rules: &[&R1297, &R1328, &R1331, &R16, &R1362, &R1363] }, Form { attached: 0,
    slots: &[&S283, &S1093, &S1365, &S1301, &S1302, &S1366, &S1367, &S1368, &S1369, &S52], operands:
    &[&O1371, &O1373, &O1375, &O1377], rules: &[&R1297, &R16, &R1379] }, Form { attached: 0, slots:
    &[&S1299, &S283, &S1093, &S1380, &S1301, &S1302, &S1381, &S1277, &S1383, &S1384, &S1280],
    operands: &[&O1304, &O1308, &O1311, &O1386, &O1388, &O1317, &O1320, &O1323, &O1325, &O1327],
    rules: &[&R1297, &R1328, &R1331, &R1390, &R1391, &R1392, &R1396, &R1398, &R1399, &R1401, &R1405,
    &R1407] }, Form { attached: 0, slots: &[&S1408, &S283, &S1093, &S1409, &S1301, &S1302, &S1410,
    &S1411, &S1412, &S1341, &S1383, &S1384, &S1344, &S1413], operands: &[&O1308, &O1311, &O1386,
    &O1388, &O1320, &O1323, &O1325, &O1327, &O1414, &O1416, &O1417, &O1418], rules: &[&R1297,
    &R1331, &R1420, &R1422, &R1392] }, Form { attached: 0, slots: &[&S1408, &S283, &S1093, &S1423,
    &S1301, &S1302, &S1424, &S1411, &S1425, &S1341, &S1426, &S1427, &S1344, &S1428], operands:
    &[&O1308, &O1311, &O1430, &O1432, &O1320, &O1323, &O1325, &O1327, &O1414, &O1416, &O1417,
    &O1418], rules: &[&R1297, &R1331, &R1420, &R1435, &R1436, &R1438, &R1439, &R1440, &R1442] },
    Form { attached: 0, slots: &[&S1299, &S283, &S1093, &S1444, &S1301, &S1302, &S1445, &S1446,
    &S1447, &S1448, &S81], operands: &[&O1371, &O1449, &O1450, &O1377, &O1325, &O1327], rules:
    &[&R1297, &R1328, &R1331, &R1103, &R1452, &R1455, &R1457] }, Form { attached: 0, slots:
    &[&S1299, &S283, &S1093, &S1459, &S1301, &S1302, &S1445, &S1460, &S1461, &S1448, &S81],
    operands: &[&O1371, &O1449, &O1450, &O1377, &O1325, &O1327], rules: &[&R1297, &R1328, &R1331,
    &R1103, &R1463, &R1466, &R1467] }, Form { attached: 0, slots: &[&S283, &S1093, &S1469, &S1301,
    &S1302, &S1445, &S1470, &S1471, &S1448, &S1472, &S296], operands: &[&O1371, &O1474, &O1450,
    &O1377], rules: &[&R1297, &R1475, &R828, &R1477] }];
const V1479: Value = Value { role: In, kinds: Kinds(0x1403), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1480: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1479) };
const V1481: Value = Value { role: In, kinds: Kinds(0x783), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1482: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1481) };
const V1483: Value = Value { role: Out, kinds: Kinds(0x8001), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1484: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1483) };
const V1485: Value = Value { role: In, kinds: Kinds(0x8783), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1486: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1485) };
const V1487: Value = Value { role: In, kinds: Kinds(0x803), types: &[TypeRef::Scaled(".type", 2)],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1488: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1487) };
const V1489: Value = Value { role: In, kinds: Kinds(0x803), types: &[TypeRef::Scaled(".type", 1)],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O1490: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1489) };
const V1491: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Scaled(".type", 2)],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1492: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1491) };
const V1493: Value = Value { role: In, kinds: Kinds(0x683), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1494: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1493) };
const V1495: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Scaled(".type", 1)],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O1496: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1495) };
const W1497: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64"];
static S1498: Slot = Slot::new(".type", "ScalarType", false, false, W1497);
const V1499: Value = Value { role: In, kinds: Kinds(0x403), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", ""), Int(0)], spans: &[], selectors: "", space: "" };
static O1500: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1499) };
static F1501: &[Form] = &[Form { attached: 0, slots: &[&S103], operands: &[&O105, &O1480], rules:
    &[] }, Form { attached: 0, slots: &[&S807], operands: &[&O2, &O1482], rules: &[] }, Form {
    attached: 0, slots: &[&S391], operands: &[&O2, &O4], rules: &[] }, Form { attached: 0, slots:
    &[&S262], operands: &[&O1484, &O1486], rules: &[&R1017] }, Form { attached: 0, slots: &[&S262],
    operands: &[&O2, &O1488], rules: &[&R1017] }, Form { attached: 0, slots: &[&S254], operands:
    &[&O2, &O1490], rules: &[&R1017] }, Form { attached: 0, slots: &[&S262], operands: &[&O1492,
    &O1494], rules: &[&R1017] }, Form { attached: 0, slots: &[&S254], operands: &[&O1496, &O1494],
    rules: &[&R1017] }, Form { attached: 0, slots: &[&S266, &S1498], operands: &[&O182, &O1500],
    rules: &[&R1129] }];
static O1502: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V584) };
const C1503: Cond = All(&[C64, C790]);
static R1504: Rule = Rule { when: All(&[]), needs: C1503 };
static F1505: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1093, &S1094, &S1105, &S1097],
    operands: &[&O20, &O1502], rules: &[&R1504] }];
static S1506: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rz"]);
static S1507: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16x2"]);
static S1508: Slot = Slot::new(".btype", "ScalarType", false, false, &[".bf16x2"]);
static S1509: Slot = Slot::new(".atype", "ScalarType", false, false, &[".bf16x2"]);
static S1510: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f16x2"]);
static F1511: &[Form] = &[Form { attached: 1, slots: &[&S358, &S807], operands: &[&O2, &O4, &O26],
    rules: &[] }, Form { attached: 1, slots: &[&S1148, &S1149], operands: &[&O1151, &O4, &O26],
    rules: &[] }, Form { attached: 0, slots: &[&S52, &S5, &S27, &S6], operands: &[&O2, &O4, &O26],
    rules: &[&R8, &R54] }, Form { attached: 0, slots: &[&S52, &S5, &S55], operands: &[&O2, &O4,
    &O26], rules: &[&R8, &R59] }, Form { attached: 0, slots: &[&S52, &S60], operands: &[&O2, &O4,
    &O26], rules: &[] }, Form { attached: 0, slots: &[&S61, &S5, &S27, &S9], operands: &[&O2, &O4,
    &O26], rules: &[&R8, &R63] }, Form { attached: 0, slots: &[&S61, &S13], operands: &[&O2, &O4,
    &O26], rules: &[&R65] }, Form { attached: 0, slots: &[&S1506, &S77, &S78, &S79, &S71], operands:
    &[&O2, &O68, &O73], rules: &[&R8, &R75] }, Form { attached: 0, slots: &[&S1506, &S80, &S79,
    &S71], operands: &[&O2, &O68, &O73], rules: &[&R75] }, Form { attached: 0, slots: &[&S78,
    &S1507, &S1508], operands: &[&O2, &O68, &O73], rules: &[&R75] }, Form { attached: 0, slots:
    &[&S80, &S1509, &S1510], operands: &[&O2, &O68, &O73], rules: &[&R75] }, Form { attached: 0,
    slots: &[&S61, &S81, &S82, &S84, &S973], operands: &[&O2, &O68, &O73], rules: &[&R89] }];
static F1512: &[Form] = &[Form { attached: 1, slots: &[&S358, &S1163], operands: &[&O2, &O4, &O26],
    rules: &[] }];
const C1513: Cond = All(&[C727, C38]);
static R1514: Rule = Rule { when: All(&[]), needs: C1513 };
static F1515: &[Form] = &[Form { attached: 0, slots: &[&S434, &S175, &S488, &S487, &S121, &S489,
    &S442], operands: &[&O445, &O448, &O123, &O491], rules: &[&R267, &R460, &R492, &R1514, &R466,
    &R468, &R469, &R471] }];
static F1516: &[Form] = &[Form { attached: 0, slots: &[&S543, &S175, &S488, &S487, &S121, &S545,
    &S265, &S562], operands: &[&O445, &O448, &O123], rules: &[&R267, &R460, &R1514, &R548, &R469,
    &R564, &R552, &R555, &R559, &R567, &R570, &R571] }];
static S1517: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak", ".relaxed",
    ".acquire"]);
const W1518: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f16", ".f16x2", ".bf16",
    ".bf16x2", ".f32", ".f64", ".e4m3", ".e4m3x2", ".e4m3x4", ".e5m2", ".e5m2x2", ".e5m2x4"];
static S1519: Slot = Slot::new(".type", "ScalarType", false, false, W1518);
const V1520: Value = Value { role: Out, kinds: Kinds(0x8801), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1521: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1520) };
static R1522: Rule = Rule { when: All(&[]), needs: C270 };
const C1523: Cond = Not(&Word(".weak"));
const C1524: Cond = All(&[C193, C1523]);
static R1525: Rule = Rule { when: C1524, needs: C198 };
static R1526: Rule = Rule { when: C198, needs: C1524 };
const W1527: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f64"];
const C1528: Cond = Cond::Slot(".type", W1527);
static R1529: Rule = Rule { when: C268, needs: Not(&C1528) };
const C1530: Cond = Cond::Slot(".type", &[".f16", ".bf16", ".e4m3x2", ".e5m2x2"]);
static R1531: Rule = Rule { when: C1530, needs: C268 };
const C1532: Cond = Cond::Slot(".type", &[".e4m3", ".e5m2"]);
const C1533: Cond = Any(&[Word(".v4"), Word(".v8")]);
static R1534: Rule = Rule { when: C1532, needs: C1533 };
const W1535: &[&str] = &[".f16x2", ".bf16x2", ".f32", ".e4m3x4", ".e5m2x4"];
const C1536: Cond = Cond::Slot(".type", W1535);
const C1537: Cond = Not(&Word(".v8"));
static R1538: Rule = Rule { when: C1536, needs: C1537 };
const W1539: &[&str] = &[".e4m3", ".e4m3x2", ".e4m3x4", ".e5m2", ".e5m2x2", ".e5m2x4"];
const C1540: Cond = Cond::Slot(".type", W1539);
const C1541: Cond = Any(&[C167, C168, C742, C743]);
const C1542: Cond = All(&[C57, C1541]);
static R1543: Rule = Rule { when: C1540, needs: C1542 };
static R1544: Rule = Rule { when: C563, needs: C549 };
static R1545: Rule = Rule { when: Word(".s64"), needs: C556 };
const C1546: Cond = All(&[C1079, Word(".add"), C1188]);
static R1547: Rule = Rule { when: Word(".acc::f32"), needs: C1546 };
const C1548: Cond = All(&[Word(".add"), C1540]);
static R1549: Rule = Rule { when: Word(".acc::f16"), needs: C1548 };
static F1550: &[Form] = &[Form { attached: 0, slots: &[&S1517, &S175, &S110, &S882, &S883, &S1002,
    &S1519], operands: &[&O1521, &O114], rules: &[&R267, &R1522, &R1525, &R1526, &R1529, &R1531,
    &R1534, &R1538, &R1543, &R564, &R1544, &R1545, &R859, &R1547, &R1549] }];
static S1551: Slot = Slot::new(".semantics", "Semantics", true, false, &[".relaxed", ".release"]);
const W1552: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f16", ".f16x2", ".bf16",
    ".bf16x2", ".f32", ".f64"];
static S1553: Slot = Slot::new(".type", "ScalarType", false, false, W1552);
const V1554: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1555: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1554) };
const C1556: Cond = All(&[C556, C277]);
static R1557: Rule = Rule { when: C1556, needs: C268 };
static F1558: &[Form] = &[Form { attached: 0, slots: &[&S1551, &S175, &S110, &S882, &S1002, &S1553],
    operands: &[&O114, &O1555], rules: &[&R267, &R1522, &R1210, &R1211, &R1529, &R1531, &R1538,
    &R564, &R1544, &R1545, &R859, &R1557] }];
static S1559: Slot = Slot::new(".scope", "Scope", false, false, &[".gpu", ".sys"]);
static S1560: Slot = Slot::new(".type", "ScalarType", false, false, &[".u32", ".s32", ".u64"]);
static F1561: &[Form] = &[Form { attached: 0, slots: &[&S934, &S1559, &S110, &S232, &S1560],
    operands: &[&O114, &O26], rules: &[&R833] }];
static S1562: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak", ".relaxed",
    ".release"]);
static F1563: &[Form] = &[Form { attached: 0, slots: &[&S1562, &S175, &S110, &S1002, &S1519],
    operands: &[&O114, &O1555], rules: &[&R267, &R1522, &R1525, &R1526, &R1529, &R1531, &R1534,
    &R1538, &R1543] }];
const W1564: &[&str] = &[".b8", ".b16", ".b32", ".b64", ".u8", ".u16", ".u32", ".u64", ".s8",
    ".s16", ".s32", ".s64", ".f32", ".f64"];
static S1565: Slot = Slot::new(".type", "ScalarType", false, false, W1564);
const V1566: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1567: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1566) };
static F1568: &[Form] = &[Form { attached: 0, slots: &[&S934, &S1559, &S110, &S1565], operands:
    &[&O114, &O1567], rules: &[&R833] }];
static O1569: Operand = Operand { name: "t", optional: false, when: All(&[]), shape: Value(V302) };
const C1570: Cond = All(&[C21, C195]);
static R1571: Rule = Rule { when: All(&[]), needs: C1570 };
static F1572: &[Form] = &[Form { attached: 0, slots: &[&S225], operands: &[&O1569], rules: &[&R1571]
    }];
const W1573: &[&str] = &[".s8x4", ".s16", ".s32", ".s64", ".f64"];
static S1574: Slot = Slot::new(".type", "ScalarType", false, false, W1573);
const C1575: Cond = All(&[C194, C11]);
static R1576: Rule = Rule { when: All(&[]), needs: C1575 };
static F1577: &[Form] = &[Form { attached: 0, slots: &[&S1574], operands: &[&O2, &O4], rules:
    &[&R1181] }, Form { attached: 0, slots: &[&S5, &S6], operands: &[&O2, &O4], rules: &[&R8] },
    Form { attached: 0, slots: &[&S5, &S9], operands: &[&O2, &O4], rules: &[&R8, &R1576] }, Form {
    attached: 0, slots: &[&S13], operands: &[&O2, &O4], rules: &[&R16] }];
static F1578: &[Form] = &[Form { attached: 0, slots: &[&S102], operands: &[&O2, &O4], rules: &[] },
    Form { attached: 0, slots: &[&S103], operands: &[&O105, &O107], rules: &[] }];
const V1579: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    15, 1)], selectors: "", space: "" };
static O1580: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1579) };
static S1581: Slot = Slot::new(".mask", "", false, false, &[".mask"]);
const V1582: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    65535, 1)], selectors: "", space: "" };
static O1583: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1582) };
static F1584: &[Form] = &[Form { attached: 0, slots: &[], operands: &[&O1580], rules: &[&R961] },
    Form { attached: 1, slots: &[&S1581], operands: &[&O1583], rules: &[&R961, &R1156] }];
static S1585: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global", ".local"]);
static S1586: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1", ".L2"]);
static S1587: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1::32B"]);
static S1588: Slot = Slot::new(".valid_addr", "", false, false, &[".valid_addr"]);
const W1589: &[&str] = &[".L2::evict_last", ".L2::evict_normal"];
static S1590: Slot = Slot::new(".eviction_priority", "EvictionPriority", false, false, W1589);
static S1591: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".const", ".param"]);
static S1592: Slot = Slot::new(".tensormap", "", false, false, &[".tensormap"]);
static F1593: &[Form] = &[Form { attached: 0, slots: &[&S1585, &S1586], operands: &[&O114], rules:
    &[&R292] }, Form { attached: 0, slots: &[&S110, &S1587, &S1588], operands: &[&O114], rules:
    &[&R292, &R945] }, Form { attached: 0, slots: &[&S110, &S1590], operands: &[&O114], rules:
    &[&R292, &R119] }, Form { attached: 0, slots: &[&S1591, &S1592], operands: &[&O114], rules:
    &[&R292, &R465] }];
static S1594: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1"]);
static O1595: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V950) };
static O1596: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1595]) };
static F1597: &[Form] = &[Form { attached: 0, slots: &[&S1594], operands: &[&O1596], rules: &[&R292]
    }];
const W1598: &[&str] = &[".f4e", ".b4e", ".rc8", ".ecl", ".ecr", ".rc16"];
static S1599: Slot = Slot::new(".mode", "PermuteMode", true, false, W1598);
static F1600: &[Form] = &[Form { attached: 0, slots: &[&S18, &S1599], operands: &[&O20, &O1132,
    &O1133, &O1134], rules: &[&R292] }];
static F1601: &[Form] = &[Form { attached: 0, slots: &[&S393, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R395] }, Form { attached: 0, slots: &[&S638, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R810] }, Form { attached: 0, slots: &[&S638, &S5, &S60], operands: &[&O2, &O4],
    rules: &[&R8, &R961, &R812] }, Form { attached: 0, slots: &[&S393, &S77, &S60], operands: &[&O2,
    &O4], rules: &[&R8, &R395, &R356] }, Form { attached: 0, slots: &[&S6], operands: &[&O2, &O4],
    rules: &[&R399] }];
static F1602: &[Form] = &[Form { attached: 0, slots: &[&S1551, &S175, &S177, &S178, &S179, &S180],
    operands: &[&O114, &O184, &O186], rules: &[&R188, &R191, &R192, &R46, &R197, &R202, &R205,
    &R208, &R210, &R214, &R215, &R217, &R223] }, Form { attached: 0, slots: &[&S1551, &S175, &S177,
    &S224, &S179, &S225], operands: &[&O114, &O184, &O186], rules: &[&R188, &R191, &R192, &R46,
    &R197, &R202, &R205, &R208, &R210, &R214] }, Form { attached: 0, slots: &[&S1551, &S175, &S177,
    &S226, &S179, &S44], operands: &[&O114, &O184, &O186], rules: &[&R188, &R191, &R192, &R46,
    &R197, &R202, &R205, &R208, &R210, &R214, &R227, &R229, &R231] }, Form { attached: 0, slots:
    &[&S1551, &S175, &S177, &S232, &S179, &S234], operands: &[&O114, &O184, &O186], rules: &[&R188,
    &R191, &R192, &R46, &R197, &R202, &R205, &R208, &R210, &R214, &R235, &R238, &R239] }, Form {
    attached: 0, slots: &[&S1551, &S175, &S177, &S232, &S240, &S179, &S242], operands: &[&O114,
    &O184, &O186], rules: &[&R188, &R191, &R192, &R46, &R197, &R202, &R205, &R208, &R210, &R214,
    &R243, &R245, &R248, &R250, &R252] }, Form { attached: 0, slots: &[&S1551, &S175, &S110, &S232,
    &S265, &S179, &S266, &S6], operands: &[&O114, &O184, &O186], rules: &[&R267, &R192, &R46, &R197,
    &R202, &R205, &R208, &R210, &R243, &R271, &R273, &R252] }, Form { attached: 0, slots: &[&S1551,
    &S175, &S110, &S274, &S240, &S179, &S275, &S276], operands: &[&O114, &O184, &O186], rules:
    &[&R267, &R192, &R46, &R197, &R202, &R205, &R208, &R210, &R245, &R248, &R250, &R271, &R280] }];
static S1603: Slot = Slot::new(".mmio", "", true, false, &[".mmio"]);
const C1604: Cond = All(&[C690, C58]);
static R1605: Rule = Rule { when: All(&[]), needs: C1604 };
static R1606: Rule = Rule { when: Word(".mmio"), needs: Word(".sys") };
static F1607: &[Form] = &[Form { attached: 0, slots: &[&S841, &S930, &S980, &S379, &S224, &S225],
    operands: &[&O114, &O26, &O385], rules: &[&R188, &R1522] }, Form { attached: 0, slots: &[&S841,
    &S930, &S980, &S379, &S226, &S1163], operands: &[&O114, &O26, &O385], rules: &[&R188, &R1522] },
    Form { attached: 0, slots: &[&S841, &S930, &S980, &S379, &S178, &S18], operands: &[&O114, &O26,
    &O385], rules: &[&R188, &R1522] }, Form { attached: 0, slots: &[&S841, &S930, &S980, &S379,
    &S232, &S1560], operands: &[&O114, &O26, &O385], rules: &[&R188, &R1522] }, Form { attached: 0,
    slots: &[&S1603, &S934, &S1559, &S110, &S232, &S44], operands: &[&O114, &O26], rules: &[&R1522,
    &R1605, &R1606] }];
const C1608: Cond = All(&[C57, C167]);
static R1609: Rule = Rule { when: All(&[]), needs: C1608 };
static F1610: &[Form] = &[Form { attached: 0, slots: &[&S283, &S274, &S1163], operands: &[&O2, &O4,
    &O303], rules: &[&R16] }, Form { attached: 0, slots: &[&S283, &S178, &S18], operands: &[&O2,
    &O4, &O303], rules: &[&R16] }, Form { attached: 0, slots: &[&S283, &S226, &S1186, &S1184, &S6],
    operands: &[&O2, &O4, &O303], rules: &[&R16, &R1609] }];
static F1611: &[Form] = &[Form { attached: 0, slots: &[&S807], operands: &[&O2, &O4, &O26], rules:
    &[] }];
static F1612: &[Form] = &[Form { attached: 0, slots: &[&S330], operands: &[], rules: &[] }];
const C1613: Cond = All(&[Word(".ftz"), Word(".f64")]);
const C1614: Cond = All(&[C989, C50]);
static R1615: Rule = Rule { when: C1613, needs: C1614 };
static F1616: &[Form] = &[Form { attached: 0, slots: &[&S393, &S5, &S391], operands: &[&O2, &O4],
    rules: &[&R8, &R395, &R1615] }, Form { attached: 0, slots: &[&S391], operands: &[&O2, &O4],
    rules: &[&R399] }];
static F1617: &[Form] = &[Form { attached: 0, slots: &[&S807], operands: &[&O2, &O4, &O26, &O263],
    rules: &[] }];
static F1618: &[Form] = &[Form { attached: 0, slots: &[&S1498], operands: &[&O2, &O4, &O26, &O299],
    rules: &[] }];
const W1619: &[&str] = &[".eq", ".ne", ".lt", ".le", ".gt", ".ge", ".lo", ".ls", ".hi", ".hs",
    ".equ", ".neu", ".ltu", ".leu", ".gtu", ".geu", ".num", ".nan"];
static S1620: Slot = Slot::new(".comparison", "Comparison", false, false, W1619);
static S1621: Slot = Slot::new(".operation", "Operation", true, false, &[".and", ".or", ".xor"]);
static S1622: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u32", ".s32", ".f32"]);
static S1623: Slot = Slot::new(".stype", "ScalarType", false, false, W1497);
const V1624: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".stype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1625: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1624) };
static O1626: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1624) };
const C1627: Cond = Cond::Slot(".operation", &[]);
static O1628: Operand = Operand { name: "c", optional: false, when: C1627, shape: Value(V106) };
const C1629: Cond = Cond::Slot(".stype", &[".b16", ".b32", ".b64"]);
const C1630: Cond = Any(&[Word(".eq"), Word(".ne")]);
static R1631: Rule = Rule { when: C1629, needs: C1630 };
const C1632: Cond = Cond::Slot(".comparison", &[".lo", ".ls", ".hi", ".hs"]);
const W1633: &[&str] = &[".u16", ".u32", ".u64", ".u8x4", ".u16x2"];
const C1634: Cond = Cond::Slot(".stype", W1633);
static R1635: Rule = Rule { when: C1632, needs: C1634 };
const W1636: &[&str] = &[".equ", ".neu", ".ltu", ".leu", ".gtu", ".geu", ".num", ".nan"];
const C1637: Cond = Cond::Slot(".comparison", W1636);
const W1638: &[&str] = &[".f16", ".f16x2", ".bf16", ".bf16x2", ".f32", ".f64"];
const C1639: Cond = Cond::Slot(".stype", W1638);
static R1640: Rule = Rule { when: C1637, needs: C1639 };
const C1641: Cond = Cond::Slot(".stype", &[".f32"]);
static R1642: Rule = Rule { when: Word(".ftz"), needs: C1641 };
static S1643: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16"]);
const W1644: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64", ".f16"];
static S1645: Slot = Slot::new(".stype", "ScalarType", false, false, W1644);
static R1646: Rule = Rule { when: Word(".f16"), needs: All(&[C62, C11]) };
const C1647: Cond = Cond::Slot(".stype", &[".f16", ".f32"]);
static R1648: Rule = Rule { when: Word(".ftz"), needs: C1647 };
static S1649: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".bf16"]);
const W1650: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64", ".f16", ".bf16"];
static S1651: Slot = Slot::new(".stype", "ScalarType", false, false, W1650);
static S1652: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u16", ".s16", ".u32",
    ".s32"]);
static S1653: Slot = Slot::new(".stype", "ScalarType", false, false, &[".f16"]);
static R1654: Rule = Rule { when: C1632, needs: Any(&[]) };
static R1655: Rule = Rule { when: All(&[]), needs: C10 };
static S1656: Slot = Slot::new(".stype", "ScalarType", false, false, &[".bf16"]);
static S1657: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16x2", ".u32", ".s32"]);
static S1658: Slot = Slot::new(".stype", "ScalarType", false, false, &[".f16x2"]);
static R1659: Rule = Rule { when: Word(".f16x2"), needs: All(&[C62, C11]) };
const C1660: Cond = Cond::Slot(".dtype", &[".f16x2"]);
static R1661: Rule = Rule { when: Not(&C1660), needs: C10 };
static S1662: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".bf16x2", ".u32", ".s32"]);
static S1663: Slot = Slot::new(".stype", "ScalarType", false, false, &[".bf16x2"]);
static R1664: Rule = Rule { when: Word(".bf16x2"), needs: All(&[C64, C38]) };
static S1665: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u8x4", ".s8x4", ".u16x2",
    ".s16x2"]);
const V1666: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".dtype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1667: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1666) };
static O1668: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1666) };
const C1669: Cond = Cond::Slot(".dtype", &[".u8x4", ".u16x2"]);
static R1670: Rule = Rule { when: C1632, needs: C1669 };
static R1671: Rule = Rule { when: C1637, needs: Any(&[]) };
static F1672: &[Form] = &[Form { attached: 0, slots: &[&S1620, &S1621, &S5, &S1622, &S1623],
    operands: &[&O710, &O1625, &O1626, &O1628], rules: &[&R8, &R1631, &R1635, &R1640, &R1642] },
    Form { attached: 0, slots: &[&S1620, &S1621, &S5, &S1643, &S1645], operands: &[&O710, &O1625,
    &O1626, &O1628], rules: &[&R8, &R1631, &R1635, &R1640, &R1646, &R1648] }, Form { attached: 0,
    slots: &[&S1620, &S1621, &S1649, &S1651], operands: &[&O710, &O1625, &O1626, &O1628], rules:
    &[&R637, &R1631, &R1635, &R1640, &R1646] }, Form { attached: 0, slots: &[&S1620, &S1621, &S5,
    &S1652, &S1653], operands: &[&O710, &O1625, &O1626, &O1628], rules: &[&R8, &R1654, &R1640,
    &R1646, &R1655] }, Form { attached: 0, slots: &[&S1620, &S1621, &S1652, &S1656], operands:
    &[&O710, &O1625, &O1626, &O1628], rules: &[&R637, &R1654, &R1640] }, Form { attached: 0, slots:
    &[&S1620, &S1621, &S5, &S1657, &S1658], operands: &[&O710, &O1625, &O1626, &O1628], rules:
    &[&R8, &R1654, &R1640, &R1659, &R1661] }, Form { attached: 0, slots: &[&S1620, &S1621, &S1662,
    &S1663], operands: &[&O710, &O1625, &O1626, &O1628], rules: &[&R1664, &R1654, &R1640] }, Form {
    attached: 0, slots: &[&S1620, &S1665], operands: &[&O710, &O1667, &O1668], rules: &[&R1670,
    &R1671, &R75] }];
static S1673: Slot = Slot::new(".action", "RegisterChange", false, false, &[".inc", ".dec"]);
const V1674: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans:
    &[Span(24, 256, 8)], selectors: "", space: "" };
static O1675: Operand = Operand { name: "count", optional: false, when: All(&[]), shape:
    Value(V1674) };
const C1676: Cond = All(&[C37, C1124]);
static R1677: Rule = Rule { when: All(&[]), needs: C1676 };
static F1678: &[Form] = &[Form { attached: 1, slots: &[&S1673, &S283, &S1093, &S225], operands:
    &[&O1675], rules: &[&R1677] }];
const W1679: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64", ".f16x2", ".bf16x2"];
static S1680: Slot = Slot::new(".type", "ScalarType", false, false, W1679);
static O1681: Operand = Operand { name: "p", optional: false, when: All(&[]), shape: Value(V1172) };
static O1682: Operand = Operand { name: "q", optional: true, when: All(&[]), shape: Value(V1172) };
static O1683: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O1681,
    &O1682]) };
const C1684: Cond = Cond::Slot(".type", &[".b16", ".b32", ".b64"]);
static R1685: Rule = Rule { when: C1684, needs: C1630 };
const C1686: Cond = Cond::Slot(".type", &[".u16", ".u32", ".u64"]);
static R1687: Rule = Rule { when: C1632, needs: C1686 };
const W1688: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64"];
const C1689: Cond = Cond::Slot(".type", W1688);
static R1690: Rule = Rule { when: C1637, needs: Not(&C1689) };
const C1691: Cond = Cond::Slot(".type", &[".f16", ".f16x2", ".f32"]);
static R1692: Rule = Rule { when: Word(".ftz"), needs: C1691 };
static S1693: Slot = Slot::new(".type", "ScalarType", false, false, &[".f16", ".bf16"]);
static F1694: &[Form] = &[Form { attached: 0, slots: &[&S1620, &S1621, &S5, &S1680], operands:
    &[&O1683, &O4, &O26, &O1628], rules: &[&R8, &R1664, &R1685, &R1687, &R1690, &R1692, &R1659] },
    Form { attached: 0, slots: &[&S1620, &S1621, &S5, &S1693], operands: &[&O1681, &O4, &O26,
    &O1628], rules: &[&R8, &R637, &R1654, &R1692, &R1646] }];
static S1695: Slot = Slot::new(".direction", "ShiftDirection", false, false, &[".l", ".r"]);
static F1696: &[Form] = &[Form { attached: 1, slots: &[&S1695, &S323, &S18], operands: &[&O20,
    &O1132, &O1133, &O1134], rules: &[&R1074] }];
static S1697: Slot = Slot::new(".mode", "ShuffleMode", false, false, &[".up", ".down", ".bfly",
    ".idx"]);
static O1698: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O20,
    &O1173]) };
const C1699: Cond = All(&[C1154, C22]);
static R1700: Rule = Rule { when: All(&[]), needs: C1699 };
const C1701: Cond = Any(&[Not(&C1295), Not(&C195)]);
static R1702: Rule = Rule { when: All(&[]), needs: C1701 };
static F1703: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1697, &S18], operands: &[&O1698,
    &O1132, &O1133, &O1134, &O303], rules: &[&R305] }, Form { attached: 0, slots: &[&S1697, &S18],
    operands: &[&O1698, &O1132, &O1133, &O1134], rules: &[&R1700, &R1702] }];
static F1704: &[Form] = &[Form { attached: 0, slots: &[&S102], operands: &[&O2, &O4, &O325], rules:
    &[] }];
static S1705: Slot = Slot::new(".type", "ScalarType", false, false, W1688);
static F1706: &[Form] = &[Form { attached: 0, slots: &[&S1705], operands: &[&O2, &O4, &O325], rules:
    &[] }];
static S1707: Slot = Slot::new(".dtype", "ScalarType", false, false, W1497);
static S1708: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".s32", ".f32"]);
static R1709: Rule = Rule { when: Word(".ftz"), needs: C1293 };
static F1710: &[Form] = &[Form { attached: 0, slots: &[&S5, &S1707, &S1708], operands: &[&O710,
    &O1667, &O1668, &O972], rules: &[&R8, &R1709] }];
static S1711: Slot = Slot::new(".element_type", "ScalarType", false, false, &[".b8", ".b16"]);
static S1712: Slot = Slot::new(".index_type", "ScalarType", false, false, &[".b2", ".b4"]);
static S1713: Slot = Slot::new(".ratio", "SparseRatio", false, false, &[".sp::2:4"]);
const W1714: &[&str] = &[".x1", ".x2", ".x4", ".x8", ".x16", ".x32", ".x64"];
static S1715: Slot = Slot::new(".num", "Repetition", false, false, W1714);
const V1716: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Binary(&Binary(&Digits(".num", ""), '*', &Digits(".index_type", "")),
    '+', &Digits(".element_type", "")), '-', &Int(1)), '/', &Digits(".element_type", ""))], spans:
    &[], selectors: "", space: "" };
static O1717: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1716) };
static O1718: Operand = Operand { name: "compressed", optional: false, when: All(&[]), shape:
    Value(V1098) };
const V1719: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Int(2), '*', &Digits(".num", ""))], spans: &[], selectors: "", space: "" };
static O1720: Operand = Operand { name: "data", optional: false, when: All(&[]), shape: Value(V1719)
    };
static O1721: Operand = Operand { name: "descriptor", optional: false, when: All(&[]), shape:
    Value(V847) };
const C1722: Cond = All(&[C74, C691]);
static R1723: Rule = Rule { when: All(&[]), needs: C1722 };
static F1724: &[Form] = &[Form { attached: 0, slots: &[&S1711, &S1712, &S1713, &S1715], operands:
    &[&O1717, &O1718, &O1720, &O1721], rules: &[&R1723] }];
const W1725: &[&str] = &[".sp::1:2", ".sp::1:4", ".sp::1:8", ".sp::1:16", ".sp::2:4", ".sp::2:8",
    ".sp::2:16", ".sp::4:8", ".sp::4:16"];
static S1726: Slot = Slot::new(".ratio", "SparseRatio", false, false, W1725);
const C1727: Cond = Any(&[Word(".sp::1:4"), Word(".sp::2:4")]);
const C1728: Cond = Any(&[Word(".sp::1:8"), Word(".sp::2:8"), Word(".sp::4:8")]);
const V1729: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Binary(&If(&Word(".sp::1:2"), &Int(2), &If(&C1727, &Int(4),
    &If(&C1728, &Int(8), &Int(16)))), '*', &Digits(".element_type", "")), '*', &Digits(".num", "")),
    '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1730: Operand = Operand { name: "data", optional: false, when: All(&[]), shape: Value(V1729)
    };
const V1731: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Binary(&Binary(&Digits(".ratio", ""), '*', &Digits(".index_type", "")), '*',
    &Digits(".num", "")), '+', &Int(31)), '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1732: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1731) };
const V1733: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Binary(&Binary(&Digits(".ratio", ""), '*', &Digits(".element_type", "")), '*',
    &Digits(".num", "")), '+', &Int(31)), '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1734: Operand = Operand { name: "compressed", optional: false, when: All(&[]), shape:
    Value(V1733) };
const C1735: Cond = Any(&[Word(".sp::1:2"), Word(".sp::1:4"), Word(".sp::2:4")]);
static R1736: Rule = Rule { when: Word(".b2"), needs: C1735 };
const C1737: Cond = Any(&[Word(".sp::4:8"), Word(".sp::4:16")]);
static R1738: Rule = Rule { when: C1737, needs: Word(".b8") };
const C1739: Cond = AtMost(&Int(32), &Binary(&Binary(&If(&Word(".sp::1:2"), &Int(2), &If(&C1727,
    &Int(4), &If(&C1728, &Int(8), &Int(16)))), '*', &Digits(".element_type", "")), '*',
    &Digits(".num", "")));
const C1740: Cond = AtMost(&Binary(&Binary(&If(&Word(".sp::1:2"), &Int(2), &If(&C1727, &Int(4),
    &If(&C1728, &Int(8), &Int(16)))), '*', &Digits(".element_type", "")), '*', &Digits(".num", "")),
    &Int(4096));
const C1741: Cond = All(&[C1739, C1740]);
static R1742: Rule = Rule { when: All(&[]), needs: C1741 };
static F1743: &[Form] = &[Form { attached: 0, slots: &[&S1711, &S1712, &S1726, &S1715], operands:
    &[&O1730, &O1732, &O1734], rules: &[&R1723, &R1736, &R1738, &R1742] }];
static F1744: &[Form] = &[Form { attached: 0, slots: &[&S393, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R395] }, Form { attached: 0, slots: &[&S638, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R810] }, Form { attached: 0, slots: &[&S638, &S60], operands: &[&O2, &O4], rules:
    &[&R812] }, Form { attached: 0, slots: &[&S391], operands: &[&O2, &O4], rules: &[&R399] }];
const W1745: &[&str] = &[".weak", ".volatile", ".relaxed", ".release"];
static S1746: Slot = Slot::new(".semantics", "Semantics", true, false, W1745);
const W1747: &[&str] = &[".global", ".local", ".param", ".param::func", ".shared", ".shared::cta",
    ".shared::cluster"];
static S1748: Slot = Slot::new(".state_space", "StateSpace", true, false, W1747);
static S1749: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".wb", ".cg",
    ".cs", ".wt"]);
const V1750: Value = Value { role: In, kinds: Kinds(0xc003), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1751: Operand = Operand { name: "b", optional: false, when: Not(&C268), shape: Value(V1750)
    };
const V1752: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
const C1753: Cond = All(&[C268, Not(&C1065)]);
static O1754: Operand = Operand { name: "b", optional: false, when: C1753, shape: Value(V1752) };
const V1755: Value = Value { role: In, kinds: Kinds(0x4803), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1756: Operand = Operand { name: "b", optional: false, when: C1065, shape: Value(V1755) };
const C1757: Cond = All(&[Word(".shared::cta"), C418]);
const C1758: Cond = Any(&[C1757, C189]);
static R1759: Rule = Rule { when: C1758, needs: C64 };
static R1760: Rule = Rule { when: Word(".param::func"), needs: C255 };
const C1761: Cond = Any(&[C1043, C1048, Word(".L2::cache_hint")]);
static R1762: Rule = Rule { when: C1761, needs: C204 };
const C1763: Cond = Any(&[Word(".param"), Word(".param::func")]);
static R1764: Rule = Rule { when: C1763, needs: C50 };
static S1765: Slot = Slot::new(".semantics", "Semantics", false, false, &[".relaxed", ".release"]);
static O1766: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1750) };
static F1767: &[Form] = &[Form { attached: 0, slots: &[&S1746, &S175, &S1748, &S1749, &S999, &S1001,
    &S179, &S1002, &S1004], operands: &[&O114, &O1751, &O1754, &O1756, &O186], rules: &[&R188,
    &R1759, &R1760, &R192, &R1017, &R1020, &R1022, &R1024, &R1027, &R1029, &R1030, &R1034, &R1038,
    &R1040, &R1042, &R1044, &R1047, &R1762, &R1052, &R260, &R1058, &R1061, &R1064, &R1066, &R1764]
    }, Form { attached: 0, slots: &[&S1075, &S1765, &S842, &S110, &S1004], operands: &[&O114,
    &O1766, &O1756], rules: &[&R1017, &R208, &R1027, &R1029, &R1030, &R1078, &R260, &R1081, &R1084]
    }];
static S1768: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak"]);
static S1769: Slot = Slot::new(".scope", "Scope", true, false, &[".cluster"]);
static S1770: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared",
    ".shared::cluster"]);
static S1771: Slot = Slot::new(".completion", "Completion", true, false,
    &[".mbarrier::complete_tx::bytes"]);
const W1772: &[&str] = &[".b32", ".b64", ".b128", ".u32", ".u64", ".s32", ".s64", ".f32", ".f64"];
static S1773: Slot = Slot::new(".type", "ScalarType", false, false, W1772);
static R1774: Rule = Rule { when: Word(".b128"), needs: C31 };
static R1775: Rule = Rule { when: Word(".cluster"), needs: C1523 };
const C1776: Cond = Cond::Slot(".completion", &[]);
static R1777: Rule = Rule { when: C187, needs: C1776 };
const W1778: &[&str] = &[".b8", ".u8", ".s8", ".b16", ".b32", ".b64", ".u16", ".u32", ".u64",
    ".s16", ".s32", ".s64", ".f32", ".f64"];
static S1779: Slot = Slot::new(".type", "ScalarType", false, false, W1778);
static F1780: &[Form] = &[Form { attached: 0, slots: &[&S1768, &S1769, &S1770, &S1771, &S1128,
    &S1773], operands: &[&O114, &O184, &O385], rules: &[&R188, &R1017, &R1522, &R1129, &R1774,
    &R1775, &R1777] }, Form { attached: 0, slots: &[&S1603, &S934, &S1559, &S110, &S1779], operands:
    &[&O114, &O26], rules: &[&R1522, &R1605, &R1606] }];
const V1781: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u64"),
    TypeRef::Fixed(".u32")], lengths: &[], spans: &[Span(0, 16777216, 8)], selectors: "", space: ""
    };
static O1782: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V1781)
    };
const V1783: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    0, 1)], selectors: "", space: "" };
static O1784: Operand = Operand { name: "initial_value", optional: false, when: All(&[]), shape:
    Value(V1783) };
const C1785: Cond = Cond::Operand("size", Test::Bits(32));
const C1786: Cond = Since(Version::new(9, 0));
static R1787: Rule = Rule { when: C1785, needs: C1786 };
static F1788: &[Form] = &[Form { attached: 0, slots: &[&S1768, &S378], operands: &[&O114, &O1782,
    &O1784], rules: &[&R191, &R69, &R1787] }];
const V1789: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".type")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1790: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1789) };
static F1791: &[Form] = &[Form { attached: 0, slots: &[&S93], operands: &[&O1790], rules: &[&R100]
    }];
static F1792: &[Form] = &[Form { attached: 0, slots: &[&S93], operands: &[&O2], rules: &[&R100] }];
const V1793: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Digits(".num", "")], spans: &[], selectors: "", space: "" };
static O1794: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1793) };
static S1795: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8"]);
static R1796: Rule = Rule { when: All(&[]), needs: C722 };
static F1797: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1093, &S1094, &S1095, &S1096, &S537,
    &S1097], operands: &[&O1101, &O1794], rules: &[&R191, &R65] }, Form { attached: 0, slots:
    &[&S283, &S1093, &S1795, &S1095, &S1105, &S537, &S1106], operands: &[&O1101, &O1794], rules:
    &[&R191, &R65, &R1796] }];
const W1798: &[&str] = &[".u16", ".u32", ".u64", ".s16", ".s64"];
static S1799: Slot = Slot::new(".type", "ScalarType", false, false, W1798);
static S1800: Slot = Slot::new(".type", "ScalarType", false, false, &[".s32", ".u8x4", ".s8x4"]);
const C1801: Cond = Since(Version::new(1, 3));
static R1802: Rule = Rule { when: All(&[]), needs: C1801 };
static F1803: &[Form] = &[Form { attached: 0, slots: &[&S1799], operands: &[&O2, &O4, &O26], rules:
    &[] }, Form { attached: 0, slots: &[&S27, &S1800], operands: &[&O2, &O4, &O26], rules: &[&R35]
    }, Form { attached: 0, slots: &[&S43, &S44], operands: &[&O2, &O4, &O26], rules: &[&R1802, &R51]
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
static F1804: &[Form] = &[Form { attached: 0, slots: &[&S91, &S44], operands: &[&O2, &O4, &O26],
    rules: &[&R1802, &R51] }];
const W1805: &[&str] = &[".1d", ".2d", ".3d", ".a1d", ".a2d", ".1d_buffer"];
static S1806: Slot = Slot::new(".geometry", "Geometry", false, false, W1805);
static S1807: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".ca", ".cg",
    ".cs", ".cv"]);
static S1808: Slot = Slot::new(".type", "ScalarType", false, false, &[".b8", ".b16", ".b32",
    ".b64"]);
static S1809: Slot = Slot::new(".bounds_mode", "BoundsMode", false, false, &[".trap", ".clamp",
    ".zero"]);
const V1810: Value = Value { role: Out, kinds: Kinds(0x4801), types: &[TypeRef::Slot(".type")],
    lengths: &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O1811: Operand = Operand { name: "d", optional: false, when: Not(&C268), shape: Value(V1810)
    };
const V1812: Value = Value { role: In, kinds: Kinds(0x101), types: &[TypeRef::Fixed(".u64")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1813: Operand = Operand { name: "surface", optional: false, when: All(&[]), shape:
    Value(V1812) };
const V1814: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
const C1815: Cond = Any(&[Word(".1d"), Word(".1d_buffer")]);
static O1816: Operand = Operand { name: "coordinates", optional: false, when: C1815, shape:
    Value(V1814) };
const V1817: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(2), Int(4)], spans: &[], selectors: "", space: "" };
const C1818: Cond = Any(&[Word(".2d"), Word(".a1d")]);
static O1819: Operand = Operand { name: "coordinates", optional: false, when: C1818, shape:
    Value(V1817) };
const V1820: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(4)], spans: &[], selectors: "", space: "" };
const C1821: Cond = Any(&[Word(".3d"), Word(".a2d")]);
static O1822: Operand = Operand { name: "coordinates", optional: false, when: C1821, shape:
    Value(V1820) };
static O1823: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1813, &O1816, &O1819, &O1822]) };
const C1824: Cond = Any(&[Word(".3d"), Word(".a1d"), Word(".a2d")]);
static R1825: Rule = Rule { when: C1824, needs: C1155 };
static R1826: Rule = Rule { when: Word(".1d_buffer"), needs: All(&[C49, C22]) };
const C1827: Cond = Cond::Operand("surface", Test::Is(Kinds(1)));
const C1828: Cond = All(&[C220, C50]);
static R1829: Rule = Rule { when: C1827, needs: C1828 };
static R1830: Rule = Rule { when: All(&[]), needs: C634 };
static R1831: Rule = Rule { when: C1018, needs: C207 };
const C1832: Cond = Not(&Word(".trap"));
static R1833: Rule = Rule { when: C1832, needs: C206 };
static F1834: &[Form] = &[Form { attached: 0, slots: &[&S1806, &S1807, &S1128, &S1808, &S1809],
    operands: &[&O1008, &O1811, &O1823], rules: &[&R1825, &R1826, &R1829, &R1830, &R1129, &R1831,
    &R1833] }];
const W1835: &[&str] = &[".width", ".height", ".depth", ".channel_data_type", ".channel_order",
    ".array_size", ".memory_layout"];
static S1836: Slot = Slot::new(".query", "ImageQuery", false, false, W1835);
static O1837: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1813]) };
const C1838: Cond = Any(&[Word(".channel_data_type"), Word(".channel_order")]);
static R1839: Rule = Rule { when: C1838, needs: C354 };
const C1840: Cond = Since(Version::new(4, 1));
static R1841: Rule = Rule { when: Word(".array_size"), needs: C1840 };
static R1842: Rule = Rule { when: Word(".memory_layout"), needs: C62 };
static F1843: &[Form] = &[Form { attached: 0, slots: &[&S1836, &S18], operands: &[&O20, &O1837],
    rules: &[&R1829, &R1830, &R1839, &R1841, &R1842] }];
static S1844: Slot = Slot::new(".operation", "Operation", false, false, &[".add", ".min", ".max",
    ".and", ".or"]);
static S1845: Slot = Slot::new(".geometry", "Geometry", false, false, &[".1d", ".2d", ".3d",
    ".1d_buffer"]);
const W1846: &[&str] = &[".b32", ".u32", ".s32", ".u64", ".s64"];
static S1847: Slot = Slot::new(".type", "ScalarType", false, false, W1846);
static O1848: Operand = Operand { name: "coordinates", optional: false, when: Word(".2d"), shape:
    Value(V1817) };
static O1849: Operand = Operand { name: "coordinates", optional: false, when: Word(".3d"), shape:
    Value(V1820) };
static O1850: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1813, &O1816, &O1848, &O1849]) };
static O1851: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V1566) };
static R1852: Rule = Rule { when: Word(".3d"), needs: C1155 };
const C1853: Cond = Any(&[Word(".and"), Word(".or")]);
static R1854: Rule = Rule { when: C1853, needs: Word(".b32") };
const C1855: Cond = Cond::Slot(".operation", &[".min", ".max"]);
const C1856: Cond = AtMost(&Digits(".type", ""), &Int(64));
const C1857: Cond = AtMost(&Int(64), &Digits(".type", ""));
const C1858: Cond = All(&[C1855, C1856, C1857]);
const C1859: Cond = All(&[C269, C1137]);
static R1860: Rule = Rule { when: C1858, needs: C1859 };
static R1861: Rule = Rule { when: Word(".b32"), needs: C1853 };
static F1862: &[Form] = &[Form { attached: 0, slots: &[&S1844, &S1845, &S1847, &S1809], operands:
    &[&O1850, &O1851], rules: &[&R1852, &R1826, &R1829, &R292, &R1854, &R1860, &R1861, &R1545] }];
static R1863: Rule = Rule { when: Word(".b64"), needs: C556 };
static F1864: &[Form] = &[Form { attached: 0, slots: &[&S1844, &S1845, &S180, &S1809], operands:
    &[&O1850, &O1851], rules: &[&R1852, &R1826, &R1829, &R292, &R1854, &R1860, &R1863] }];
static O1865: Operand = Operand { name: "c", optional: false, when: C268, shape: Value(V1752) };
const V1866: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".type")],
    lengths: &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O1867: Operand = Operand { name: "c", optional: false, when: Not(&C268), shape: Value(V1866)
    };
static F1868: &[Form] = &[Form { attached: 0, slots: &[&S1806, &S1749, &S1128, &S1808, &S1809],
    operands: &[&O1823, &O1865, &O1867], rules: &[&R1825, &R1826, &R1829, &R1830, &R1129, &R1831,
    &R1833] }];
const C1869: Cond = Any(&[Word(".a1d"), Word(".a2d")]);
const C1870: Cond = All(&[C1840, C22]);
static R1871: Rule = Rule { when: C1869, needs: C1870 };
static F1872: &[Form] = &[Form { attached: 0, slots: &[&S1806, &S1749, &S1128, &S18, &S1809],
    operands: &[&O1823, &O1865, &O1867], rules: &[&R1825, &R1826, &R1829, &R1830, &R1129, &R1831,
    &R1833, &R292, &R1871] }];
static F1873: &[Form] = &[Form { attached: 0, slots: &[&S323, &S1163], operands: &[&O2, &O4, &O325],
    rules: &[&R328] }];
const W1874: &[&str] = &[".f32", ".f16", ".f16x2", ".bf16", ".bf16x2"];
static S1875: Slot = Slot::new(".type", "ScalarType", false, false, W1874);
const C1876: Cond = Cond::Slot(".type", &[".bf16", ".bf16x2"]);
static R1877: Rule = Rule { when: C1876, needs: All(&[C64, C38]) };
static F1878: &[Form] = &[Form { attached: 0, slots: &[&S393, &S1875], operands: &[&O2, &O4], rules:
    &[&R395, &R828, &R1877] }];
static S1879: Slot = Slot::new(".exclusive", "", true, false, &[".exclusive"]);
static S1880: Slot = Slot::new(".cta_group", "CtaGroup", false, false, &[".cta_group::1",
    ".cta_group::2"]);
static O1881: Operand = Operand { name: "dst", optional: false, when: All(&[]), shape: Value(V112)
    };
static O1882: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1881]) };
const V1883: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(32, 2147483616, 32)], selectors: "", space: "" };
static O1884: Operand = Operand { name: "columns", optional: false, when: All(&[]), shape:
    Value(V1883) };
static R1885: Rule = Rule { when: All(&[]), needs: C170 };
static R1886: Rule = Rule { when: Word(".exclusive"), needs: C74 };
const C1887: Cond = Not(&Word(".exclusive"));
const C1888: Cond = Cond::Operand("columns", Test::Is(Kinds(2)));
const C1889: Cond = All(&[C1887, C1888]);
const C1890: Cond = Cond::Operand("columns", Test::In(&[Span(32, 32, 1), Span(64, 64, 1), Span(128,
    128, 1), Span(256, 256, 1), Span(512, 512, 1)]));
static R1891: Rule = Rule { when: C1889, needs: C1890 };
static F1892: &[Form] = &[Form { attached: 0, slots: &[&S1879, &S1880, &S283, &S1093, &S378, &S18],
    operands: &[&O1882, &O1884], rules: &[&R191, &R1885, &R1886, &R1891] }];
static S1893: Slot = Slot::new(".completion", "Completion", false, false,
    &[".mbarrier::arrive::one"]);
const W1894: &[&str] = &[".sync_restrict::shared::read::mma::a"];
static S1895: Slot = Slot::new(".sync_restrict::shared::read::mma::a", "", true, false, W1894);
static R1896: Rule = Rule { when: Word(".sync_restrict::shared::read::mma::a"), needs: All(&[C74,
    C32]) };
static F1897: &[Form] = &[Form { attached: 0, slots: &[&S1880, &S1893, &S1895, &S980, &S440, &S538],
    operands: &[&O854, &O457, &O459], rules: &[&R513, &R461, &R462, &R1885, &R1896] }];
const W1898: &[&str] = &[".128x256b", ".4x256b", ".128x128b", ".64x128b", ".32x128b"];
static S1899: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, W1898);
const W1900: &[&str] = &[".warpx2::02_13", ".warpx2::01_23", ".warpx4"];
static S1901: Slot = Slot::new(".multicast", "WarpMulticast", true, false, W1900);
static S1902: Slot = Slot::new(".format", "PackedFormat", true, false, &[".b8x16"]);
static S1903: Slot = Slot::new(".source_format", "PackedFormat", true, false, &[".b6x16_p32",
    ".b4x16_p64"]);
const V1904: Value = Value { role: In, kinds: Kinds(0x4), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1905: Operand = Operand { name: "taddr", optional: false, when: All(&[]), shape:
    Value(V1904) };
static O1906: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1905]) };
static O1907: Operand = Operand { name: "descriptor", optional: false, when: All(&[]), shape:
    Value(V185) };
const C1908: Cond = Any(&[Word(".warpx2::02_13"), Word(".warpx2::01_23")]);
static R1909: Rule = Rule { when: Word(".64x128b"), needs: C1908 };
static R1910: Rule = Rule { when: C1908, needs: Word(".64x128b") };
static R1911: Rule = Rule { when: Word(".32x128b"), needs: Word(".warpx4") };
static R1912: Rule = Rule { when: Word(".warpx4"), needs: Word(".32x128b") };
const C1913: Cond = Cond::Slot(".source_format", &[]);
static R1914: Rule = Rule { when: Word(".b8x16"), needs: C1913 };
static R1915: Rule = Rule { when: C1913, needs: Word(".b8x16") };
static F1916: &[Form] = &[Form { attached: 0, slots: &[&S1880, &S1899, &S1901, &S1902, &S1903],
    operands: &[&O1906, &O1907], rules: &[&R1885, &R1909, &R1910, &R1911, &R1912, &R1914, &R1915]
    }];
static O1917: Operand = Operand { name: "taddr", optional: false, when: All(&[]), shape: Value(V302)
    };
static F1918: &[Form] = &[Form { attached: 0, slots: &[&S1879, &S1880, &S283, &S1093, &S18],
    operands: &[&O1917, &O1884], rules: &[&R1885, &R1886, &R1891] }];
static F1919: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R1885] }];
const W1920: &[&str] = &[".16x64b", ".16x128b", ".16x256b", ".32x32b", ".16x32bx2"];
static S1921: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, W1920);
const W1922: &[&str] = &[".x1", ".x2", ".x4", ".x8", ".x16", ".x32", ".x64", ".x128"];
static S1923: Slot = Slot::new(".num", "Repetition", false, false, W1922);
static S1924: Slot = Slot::new(".pack::16b", "", true, false, &[".pack::16b"]);
const V1925: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Digits(".num", ""), '*', &If(&Word(".16x256b"), &Int(4),
    &If(&Word(".16x128b"), &Int(2), &Int(1))))], spans: &[], selectors: "", space: "" };
static O1926: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1925) };
static O1927: Operand = Operand { name: "half_split_offset", optional: false, when:
    Word(".16x32bx2"), shape: Value(V529) };
const C1928: Cond = Not(&Word(".16x128b"));
const C1929: Cond = Not(&Word(".16x256b"));
const C1930: Cond = All(&[C1928, C1929]);
static R1931: Rule = Rule { when: Word(".x128"), needs: C1930 };
static R1932: Rule = Rule { when: Word(".x64"), needs: C1929 };
static F1933: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1093, &S1921, &S1923, &S1924, &S18],
    operands: &[&O1926, &O1906, &O1927], rules: &[&R1885, &R1931, &R1932] }];
static S1934: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, &[".32x32b",
    ".16x32bx2"]);
const W1935: &[&str] = &[".x2", ".x4", ".x8", ".x16", ".x32", ".x64", ".x128"];
static S1936: Slot = Slot::new(".num", "Repetition", false, false, W1935);
static S1937: Slot = Slot::new(".type", "ScalarType", false, false, &[".f32", ".u32", ".s32"]);
const V1938: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Digits(".num", "")], spans: &[], selectors: "", space: "" };
static O1939: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1938) };
const V1940: Value = Value { role: Out, kinds: Kinds(0x8001), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1941: Operand = Operand { name: "reduced", optional: false, when: All(&[]), shape:
    Value(V1940) };
const C1942: Cond = On(Target::family(103));
const C1943: Cond = Any(&[C1942, C168]);
const C1944: Cond = All(&[C1062, C1943]);
static R1945: Rule = Rule { when: All(&[]), needs: C1944 };
const C1946: Cond = Any(&[Word(".abs"), Word(".NaN")]);
static R1947: Rule = Rule { when: C1946, needs: Word(".f32") };
static F1948: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1093, &S1934, &S1936, &S226, &S1186,
    &S1184, &S1937], operands: &[&O1939, &O1941, &O1906, &O1927], rules: &[&R1945, &R1947] }];
static S1949: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, &[".32x32b"]);
const W1950: &[&str] = &[".x4", ".x8", ".x16", ".x32", ".x64", ".x128"];
static S1951: Slot = Slot::new(".num", "Repetition", false, false, W1950);
static S1952: Slot = Slot::new(".index_type", "ScalarType", false, false, &[".b2"]);
const V1953: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Digits(".num", ""), '+', &Int(31)), '/', &Int(32))], spans: &[],
    selectors: "", space: "" };
static O1954: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1953) };
const V1955: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Digits(".num", ""), '/', &Int(2))], spans: &[], selectors: "", space: "" };
static O1956: Operand = Operand { name: "compressed", optional: false, when: All(&[]), shape:
    Value(V1955) };
static F1957: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1093, &S1949, &S1951, &S226, &S1713,
    &S1186, &S1184, &S6, &S1952], operands: &[&O1954, &O1956, &O1941, &O1906], rules: &[&R1723] }];
static F1958: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1093, &S1949, &S1951, &S226, &S1713,
    &S1186, &S6, &S1952], operands: &[&O1954, &O1956, &O1906], rules: &[&R1723] }];
static S1959: Slot = Slot::new(".sp", "", true, false, &[".sp"]);
const W1960: &[&str] = &[".kind::f16", ".kind::tf32", ".kind::f8f6f4", ".kind::i8", ".kind::ti16"];
static S1961: Slot = Slot::new(".kind", "MmaKind", false, false, W1960);
static S1962: Slot = Slot::new(".decompress::lut::b", "", true, false, &[".decompress::lut::b"]);
const W1963: &[&str] = &[".collector::a::fill", ".collector::a::use", ".collector::a::lastuse",
    ".collector::a::discard"];
static S1964: Slot = Slot::new(".collector_a", "CollectorA", true, false, W1963);
const W1965: &[&str] = &[".collector::b::fill", ".collector::b::use", ".collector::b::lastuse",
    ".collector::b::discard"];
static S1966: Slot = Slot::new(".collector_b", "CollectorB", true, false, W1965);
static O1967: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1904) };
static O1968: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1967]) };
static O1969: Operand = Operand { name: "a_descriptor", optional: false, when: All(&[]), shape:
    Value(V185) };
static O1970: Operand = Operand { name: "b_descriptor", optional: false, when: All(&[]), shape:
    Value(V185) };
static O1971: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1904) };
static O1972: Operand = Operand { name: "", optional: false, when: Word(".sp"), shape:
    Brackets(&[&O1971]) };
static O1973: Operand = Operand { name: "lookup_table", optional: false, when: All(&[]), shape:
    Value(V1904) };
static O1974: Operand = Operand { name: "", optional: false, when: Word(".decompress::lut::b"),
    shape: Brackets(&[&O1973]) };
static O1975: Operand = Operand { name: "instruction_descriptor", optional: false, when: All(&[]),
    shape: Value(V302) };
const V1976: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Int(4), '*', &Digits(".cta_group", ""))], spans: &[], selectors: "", space: "" };
static O1977: Operand = Operand { name: "disable_output_lane", optional: true, when: All(&[]),
    shape: Value(V1976) };
static O1978: Operand = Operand { name: "enable_input_d", optional: false, when: All(&[]), shape:
    Value(V106) };
const V1979: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 15, 1)], selectors: "", space: "" };
const C1980: Cond = Any(&[Word(".kind::f16"), Word(".kind::tf32")]);
static O1981: Operand = Operand { name: "scale_input_d", optional: true, when: C1980, shape:
    Value(V1979) };
const C1982: Cond = Any(&[C86, C741]);
static R1983: Rule = Rule { when: Word(".kind::i8"), needs: C1982 };
static R1984: Rule = Rule { when: Word(".kind::ti16"), needs: All(&[C74, C32]) };
const C1985: Cond = Cond::Slot(".kind", &[".kind::f8f6f4", ".kind::mxf8f6f4"]);
const C1986: Cond = Not(&Word(".sp"));
const C1987: Cond = All(&[C1985, C1986]);
static R1988: Rule = Rule { when: Word(".decompress::lut::b"), needs: C1987 };
const C1989: Cond = Cond::Slot(".collector_b", &[]);
const C1990: Cond = Any(&[Word(".decompress::lut::b"), C1989]);
static R1991: Rule = Rule { when: C1990, needs: All(&[C74, C32]) };
const C1992: Cond = Cond::Operand("scale_input_d", Test::Present);
static R1993: Rule = Rule { when: C1992, needs: C167 };
static S1994: Slot = Slot::new(".ashift", "", true, false, &[".ashift"]);
static O1995: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1904) };
static O1996: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1995]) };
const W1997: &[&str] = &[".collector::a::fill", ".collector::a::use"];
const C1998: Cond = Cond::Slot(".collector_a", W1997);
static R1999: Rule = Rule { when: Word(".ashift"), needs: Not(&C1998) };
const C2000: Cond = Not(&Word(".ashift"));
const C2001: Cond = All(&[C1985, C1986, C2000]);
static R2002: Rule = Rule { when: Word(".decompress::lut::b"), needs: C2001 };
const W2003: &[&str] = &[".kind::mxf8f6f4", ".kind::mxf4", ".kind::mxf4nvf4"];
static S2004: Slot = Slot::new(".kind", "MmaKind", false, false, W2003);
const W2005: &[&str] = &[".scale_vec::1X", ".scale_vec::2X", ".scale_vec::4X", ".block16",
    ".block32"];
static S2006: Slot = Slot::new(".scale_vector", "ScaleVector", true, false, W2005);
static O2007: Operand = Operand { name: "scale_a", optional: false, when: All(&[]), shape:
    Value(V1904) };
static O2008: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2007]) };
static O2009: Operand = Operand { name: "scale_b", optional: false, when: All(&[]), shape:
    Value(V1904) };
static O2010: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2009]) };
static R2011: Rule = Rule { when: Word(".scale_vec::1X"), needs: Word(".kind::mxf8f6f4") };
const C2012: Cond = Any(&[Word(".kind::mxf4"), Word(".kind::mxf4nvf4")]);
static R2013: Rule = Rule { when: Word(".scale_vec::2X"), needs: C2012 };
const C2014: Cond = Any(&[Word(".scale_vec::4X"), Word(".block16")]);
static R2015: Rule = Rule { when: C2014, needs: Word(".kind::mxf4nvf4") };
const C2016: Cond = All(&[C1437, C690]);
static R2017: Rule = Rule { when: Word(".kind::mxf4nvf4"), needs: C2016 };
const C2018: Cond = Any(&[Word(".block16"), Word(".block32")]);
static R2019: Rule = Rule { when: C2018, needs: C1062 };
const C2020: Cond = Any(&[Word(".scale_vec::1X"), Word(".scale_vec::2X"), Word(".scale_vec::4X")]);
const C2021: Cond = Any(&[C86, C87, C691, C741]);
static R2022: Rule = Rule { when: C2020, needs: C2021 };
const C2023: Cond = All(&[Word(".sp"), C2012]);
static R2024: Rule = Rule { when: C2023, needs: C2021 };
static F2025: &[Form] = &[Form { attached: 0, slots: &[&S1959, &S1880, &S1961, &S1962, &S1964,
    &S1966], operands: &[&O1968, &O1969, &O1970, &O1972, &O1974, &O1975, &O1977, &O1978, &O1981],
    rules: &[&R1885, &R1983, &R1984, &R1988, &R1991, &R1993] }, Form { attached: 0, slots: &[&S1959,
    &S1880, &S1961, &S1994, &S1962, &S1964, &S1966], operands: &[&O1968, &O1996, &O1970, &O1972,
    &O1974, &O1975, &O1977, &O1978, &O1981], rules: &[&R1885, &R1983, &R1984, &R1999, &R2002,
    &R1991, &R1993] }, Form { attached: 0, slots: &[&S1959, &S1880, &S2004, &S1411, &S2006, &S1962,
    &S1964, &S1966], operands: &[&O1968, &O1969, &O1970, &O1972, &O1974, &O1975, &O2008, &O2010,
    &O1978], rules: &[&R1885, &R1988, &R1991, &R2011, &R2013, &R2015, &R2017, &R2019, &R2022,
    &R2024] }, Form { attached: 0, slots: &[&S1959, &S1880, &S2004, &S1411, &S2006, &S1962, &S1964,
    &S1966], operands: &[&O1968, &O1996, &O1970, &O1972, &O1974, &O1975, &O2008, &O2010, &O1978],
    rules: &[&R1885, &R1988, &R1991, &R2011, &R2013, &R2015, &R2017, &R2019, &R2022, &R2024] }];
static S2026: Slot = Slot::new(".cta_group", "CtaGroup", false, false, &[".cta_group::1"]);
const W2027: &[&str] = &[".collector::b0::fill", ".collector::b1::fill", ".collector::b2::fill",
    ".collector::b3::fill", ".collector::b0::use", ".collector::b1::use", ".collector::b2::use",
    ".collector::b3::use", ".collector::b0::lastuse", ".collector::b1::lastuse",
    ".collector::b2::lastuse", ".collector::b3::lastuse", ".collector::b0::discard",
    ".collector::b1::discard", ".collector::b2::discard", ".collector::b3::discard"];
static S2028: Slot = Slot::new(".collector_b", "CollectorB", true, false, W2027);
static O2029: Operand = Operand { name: "zero_column_mask", optional: true, when: All(&[]), shape:
    Value(V185) };
static F2030: &[Form] = &[Form { attached: 0, slots: &[&S1959, &S2026, &S1961, &S2028], operands:
    &[&O1968, &O1969, &O1970, &O1972, &O1975, &O1978, &O2029], rules: &[&R1885, &R1983, &R1984] },
    Form { attached: 0, slots: &[&S1959, &S2026, &S1961, &S2028], operands: &[&O1968, &O1996,
    &O1970, &O1972, &O1975, &O1978, &O2029], rules: &[&R1885, &R1983, &R1984] }];
static F2031: &[Form] = &[Form { attached: 0, slots: &[&S1880, &S283, &S1093], operands: &[], rules:
    &[&R1885] }];
static S2032: Slot = Slot::new(".down", "", false, false, &[".down"]);
const C2033: Cond = All(&[C57, C2021]);
static R2034: Rule = Rule { when: All(&[]), needs: C2033 };
static F2035: &[Form] = &[Form { attached: 0, slots: &[&S1880, &S2032], operands: &[&O1906], rules:
    &[&R2034] }];
static S2036: Slot = Slot::new(".unpack::16b", "", true, false, &[".unpack::16b"]);
const V2037: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Digits(".num", ""), '*', &If(&Word(".16x256b"), &Int(4), &If(&Word(".16x128b"),
    &Int(2), &Int(1))))], spans: &[], selectors: "", space: "" };
static O2038: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V2037) };
static F2039: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1093, &S1921, &S1923, &S2036, &S18],
    operands: &[&O1906, &O1927, &O2038], rules: &[&R1885, &R1931, &R1932] }];
static F2040: &[Form] = &[Form { attached: 0, slots: &[&S283, &S1093], operands: &[], rules:
    &[&R1885] }];
static S2041: Slot = Slot::new(".proxy_direction", "ProxyDirection", false, false,
    &[".tensormap::generic"]);
const V2042: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(128, 128, 1)], selectors: "", space: "" };
static O2043: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V2042)
    };
static F2044: &[Form] = &[Form { attached: 0, slots: &[&S488, &S487, &S2041, &S934, &S924, &S283,
    &S1093], operands: &[&O445, &O448, &O2043], rules: &[&R267, &R460, &R949] }];
const W2045: &[&str] = &[".global", ".shared::cta", ".const", ".param", ".param::entry"];
static S2046: Slot = Slot::new(".state_space", "StateSpace", true, false, W2045);
static S2047: Slot = Slot::new(".type", "ScalarType", false, false, &[".b1024"]);
static O2048: Operand = Operand { name: "tensor_map", optional: false, when: All(&[]), shape:
    Value(V112) };
static O2049: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2048]) };
const C2050: Cond = All(&[C397, C1124]);
static R2051: Rule = Rule { when: All(&[]), needs: C2050 };
static F2052: &[Form] = &[Form { attached: 0, slots: &[&S2046, &S2047], operands: &[&O824, &O2049],
    rules: &[&R191, &R797, &R2051] }];
static S2053: Slot = Slot::new(".mode", "LoadMode", false, false, &[".tile"]);
const W2054: &[&str] = &[".global_address", ".rank", ".box_dim", ".global_dim", ".global_stride",
    ".element_stride", ".elemtype", ".interleave_layout", ".swizzle_mode", ".swizzle_atomicity",
    ".fill_mode"];
static S2055: Slot = Slot::new(".field", "TensorMapField", false, false, W2054);
const W2056: &[&str] = &[".alloc_small", ".alloc_large", ".alloc_same"];
static S2057: Slot = Slot::new(".allocation_class", "AllocationClass", true, false, W2056);
static S2058: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global",
    ".shared::cta"]);
static S2059: Slot = Slot::new(".b1024", "", false, false, &[".b1024"]);
const V2060: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 4, 1)], selectors: "", space: "" };
const W2061: &[&str] = &[".box_dim", ".global_dim", ".global_stride", ".element_stride"];
const C2062: Cond = Cond::Slot(".field", W2061);
static O2063: Operand = Operand { name: "ordinal", optional: false, when: C2062, shape: Value(V2060)
    };
const W2064: &[&str] = &[".elemtype", ".interleave_layout", ".swizzle_mode", ".swizzle_atomicity",
    ".fill_mode"];
const C2065: Cond = Cond::Slot(".field", W2064);
static O2066: Operand = Operand { name: "value", optional: false, when: Not(&C2065), shape:
    Value(V3) };
const V2067: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 15, 1)], selectors: "", space: "" };
static O2068: Operand = Operand { name: "value", optional: false, when: Word(".elemtype"), shape:
    Value(V2067) };
const V2069: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 2, 1)], selectors: "", space: "" };
static O2070: Operand = Operand { name: "value", optional: false, when: Word(".interleave_layout"),
    shape: Value(V2069) };
const V2071: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 4, 1)], selectors: "", space: "" };
static O2072: Operand = Operand { name: "value", optional: false, when: Word(".swizzle_mode"),
    shape: Value(V2071) };
const V2073: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 3, 1)], selectors: "", space: "" };
static O2074: Operand = Operand { name: "value", optional: false, when: Word(".swizzle_atomicity"),
    shape: Value(V2073) };
const V2075: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2076: Operand = Operand { name: "value", optional: false, when: Word(".fill_mode"), shape:
    Value(V2075) };
const C2077: Cond = All(&[C255, C1124]);
static R2078: Rule = Rule { when: All(&[]), needs: C2077 };
const C2079: Cond = Any(&[Word(".global_address"), Word(".global_stride")]);
static R2080: Rule = Rule { when: C2079, needs: Word(".b64") };
static R2081: Rule = Rule { when: Word(".b64"), needs: C2079 };
const C2082: Cond = Cond::Slot(".allocation_class", &[]);
const C2083: Cond = All(&[Word(".global_address"), C397]);
static R2084: Rule = Rule { when: C2082, needs: C2083 };
static R2085: Rule = Rule { when: Word(".swizzle_atomicity"), needs: C722 };
const C2086: Cond = Cond::Operand("value", Test::In(&[Span(13, 15, 1)]));
const C2087: Cond = All(&[Word(".elemtype"), C2086]);
const C2088: Cond = All(&[C690, C386]);
static R2089: Rule = Rule { when: C2087, needs: C2088 };
const C2090: Cond = Cond::Operand("value", Test::In(&[Span(4, 4, 1)]));
const C2091: Cond = All(&[Word(".swizzle_mode"), C2090]);
const C2092: Cond = Any(&[C87, C691]);
const C2093: Cond = All(&[C1062, C2092]);
static R2094: Rule = Rule { when: C2091, needs: C2093 };
static F2095: &[Form] = &[Form { attached: 0, slots: &[&S2053, &S2055, &S2057, &S2058, &S2059,
    &S180], operands: &[&O2049, &O2063, &O2066, &O2068, &O2070, &O2072, &O2074, &O2076], rules:
    &[&R191, &R2078, &R2080, &R2081, &R2084, &R2085, &R2089, &R2094] }];
const W2096: &[&str] = &[".finite", ".infinite", ".number", ".notanumber", ".normal", ".subnormal"];
static S2097: Slot = Slot::new(".class", "FloatClass", false, false, W2096);
static F2098: &[Form] = &[Form { attached: 0, slots: &[&S2097, &S391], operands: &[&O824, &O4],
    rules: &[&R292] }];
const W2099: &[&str] = &[".1d", ".2d", ".3d", ".a1d", ".a2d", ".cube", ".acube", ".2dms", ".a2dms"];
static S2100: Slot = Slot::new(".geometry", "Geometry", false, false, W2099);
const W2101: &[&str] = &[".u32", ".s32", ".f16", ".f16x2", ".f32"];
static S2102: Slot = Slot::new(".dtype", "ScalarType", false, false, W2101);
const V2103: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O2104: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2103) };
static O2105: Operand = Operand { name: "p", optional: true, when: All(&[]), shape: Value(V104) };
static O2106: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O2104,
    &O2105]) };
static O2107: Operand = Operand { name: "texture", optional: false, when: All(&[]), shape:
    Value(V1812) };
static O2108: Operand = Operand { name: "sampler", optional: true, when: All(&[]), shape:
    Value(V1812) };
const V2109: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O2110: Operand = Operand { name: "coordinates", optional: false, when: Word(".1d"), shape:
    Value(V2109) };
const V2111: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O2112: Operand = Operand { name: "coordinates", optional: false, when: Word(".2d"), shape:
    Value(V2111) };
const V2113: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C2114: Cond = Any(&[Word(".3d"), Word(".cube")]);
static O2115: Operand = Operand { name: "coordinates", optional: false, when: C2114, shape:
    Value(V2113) };
const V2116: Value = Value { role: In, kinds: Kinds(0x80003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O2117: Operand = Operand { name: "coordinates", optional: false, when: Word(".a1d"), shape:
    Value(V2116) };
const V2118: Value = Value { role: In, kinds: Kinds(0x80003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C2119: Cond = Any(&[Word(".a2d"), Word(".acube"), Word(".2dms"), Word(".a2dms")]);
static O2120: Operand = Operand { name: "coordinates", optional: false, when: C2119, shape:
    Value(V2118) };
static O2121: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2107, &O2108, &O2110, &O2112, &O2115, &O2117, &O2120]) };
const V2122: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
const C2123: Cond = Any(&[Word(".1d"), Word(".a1d")]);
static O2124: Operand = Operand { name: "offset", optional: true, when: C2123, shape: Value(V2122)
    };
const C2125: Cond = Any(&[Word(".2d"), Word(".a2d"), Word(".2dms"), Word(".a2dms")]);
static O2126: Operand = Operand { name: "offset", optional: true, when: C2125, shape: Value(V1817)
    };
static O2127: Operand = Operand { name: "offset", optional: true, when: Word(".3d"), shape:
    Value(V1820) };
const C2128: Cond = Not(&Word(".3d"));
const C2129: Cond = All(&[C1293, C2128]);
static O2130: Operand = Operand { name: "depth_compare", optional: true, when: C2129, shape:
    Value(V591) };
const C2131: Cond = Cond::Operand("texture", Test::Is(Kinds(1)));
static R2132: Rule = Rule { when: C2131, needs: C1828 };
const C2133: Cond = Cond::Operand("sampler", Test::Present);
static R2134: Rule = Rule { when: C2133, needs: C634 };
static R2135: Rule = Rule { when: Word(".uni"), needs: C1158 };
const C2136: Cond = Cond::Operand("texture", Test::Present);
const C2137: Cond = Cond::Operand("sampler", Test::Is(Kinds(1)));
const C2138: Cond = Any(&[C2131, C2137]);
const C2139: Cond = All(&[C2136, C2133, C2138]);
static R2140: Rule = Rule { when: C2139, needs: All(&[C49, C22]) };
const C2141: Cond = Cond::Operand("offset", Test::Present);
const C2142: Cond = Cond::Operand("depth_compare", Test::Present);
const C2143: Cond = Any(&[C2141, C2142]);
static R2144: Rule = Rule { when: C2143, needs: All(&[C49, C22]) };
static R2145: Rule = Rule { when: Word(".f16x2"), needs: Word(".v2") };
static R2146: Rule = Rule { when: Word(".v2"), needs: Word(".f16x2") };
const C2147: Cond = Any(&[Word(".cube"), Word(".acube")]);
const C2148: Cond = All(&[C1293, C1154]);
static R2149: Rule = Rule { when: C2147, needs: C2148 };
const C2150: Cond = Any(&[Word(".2dms"), Word(".a2dms")]);
const C2151: Cond = Cond::Slot(".ctype", &[".s32"]);
const C2152: Cond = All(&[C2151, C1158, C22]);
static R2153: Rule = Rule { when: C2150, needs: C2152 };
const C2154: Cond = Since(Version::new(2, 3));
static R2155: Rule = Rule { when: C1869, needs: C2154 };
static R2156: Rule = Rule { when: Word(".acube"), needs: C50 };
const C2157: Cond = Any(&[Word(".f16"), Word(".f16x2")]);
static R2158: Rule = Rule { when: C2157, needs: All(&[C62, C11]) };
const C2159: Cond = Cond::Operand("p", Test::Present);
const C2160: Cond = All(&[C660, C200]);
static R2161: Rule = Rule { when: C2159, needs: C2160 };
static S2162: Slot = Slot::new(".geometry", "Geometry", false, false, &[".1d", ".2d", ".3d"]);
const V2163: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2164: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2163) };
const V2165: Value = Value { role: In, kinds: Kinds(0x100), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O2166: Operand = Operand { name: "texture", optional: false, when: All(&[]), shape:
    Value(V2165) };
const V2167: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(0), Int(4)], spans: &[], selectors: "", space: "" };
static O2168: Operand = Operand { name: "coordinates", optional: false, when: All(&[]), shape:
    Value(V2167) };
static R2169: Rule = Rule { when: All(&[]), needs: Not(&C45) };
static F2170: &[Form] = &[Form { attached: 0, slots: &[&S2100, &S266, &S2102, &S1708, &S330],
    operands: &[&O2106, &O2121, &O2124, &O2126, &O2127, &O2130], rules: &[&R2132, &R2134, &R2135,
    &R2140, &R2144, &R2145, &R2146, &R2149, &R2153, &R2155, &R2156, &R2158, &R2161] }, Form {
    attached: 0, slots: &[&S2162, &S370, &S1622, &S1708], operands: &[&O2164, &O2166, &O2168],
    rules: &[&R2132, &R2169] }];
static R2171: Rule = Rule { when: All(&[]), needs: C1828 };
static F2172: &[Form] = &[Form { attached: 0, slots: &[&S2100, &S266, &S2102, &S1708, &S330],
    operands: &[&O2106, &O2121, &O2124, &O2126, &O2127, &O2130], rules: &[&R2132, &R2134, &R2135,
    &R2140, &R2144, &R2145, &R2146, &R2149, &R2153, &R2155, &R2156, &R2158, &R2171, &R2161] }];
const W2173: &[&str] = &[".1d", ".2d", ".3d", ".a1d", ".a2d", ".cube", ".acube"];
static S2174: Slot = Slot::new(".geometry", "Geometry", false, false, W2173);
const C2175: Cond = Any(&[Word(".a2d"), Word(".acube")]);
static O2176: Operand = Operand { name: "coordinates", optional: false, when: C2175, shape:
    Value(V2118) };
static O2177: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2107, &O2108, &O2110, &O2112, &O2115, &O2117, &O2176]) };
const C2178: Cond = Any(&[Word(".2d"), Word(".a2d")]);
const V2179: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f32")], lengths:
    &[If(&C2123, &Int(1), &If(&C2178, &Int(2), &Int(4)))], spans: &[], selectors: "", space: "" };
static O2180: Operand = Operand { name: "dpdx", optional: false, when: All(&[]), shape: Value(V2179)
    };
static O2181: Operand = Operand { name: "dpdy", optional: false, when: All(&[]), shape: Value(V2179)
    };
static O2182: Operand = Operand { name: "offset", optional: true, when: C2178, shape: Value(V1817)
    };
static R2183: Rule = Rule { when: C2147, needs: C49 };
static F2184: &[Form] = &[Form { attached: 0, slots: &[&S2174, &S266, &S2102, &S1708, &S330],
    operands: &[&O2106, &O2177, &O2180, &O2181, &O2124, &O2182, &O2127, &O2130], rules: &[&R2132,
    &R2134, &R2135, &R2140, &R2144, &R2145, &R2146, &R2149, &R2155, &R2156, &R2158, &R2171, &R2161,
    &R2183] }];
const V2185: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Slot(".ctype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O2186: Operand = Operand { name: "lod", optional: false, when: All(&[]), shape: Value(V2185)
    };
static F2187: &[Form] = &[Form { attached: 0, slots: &[&S2174, &S266, &S2102, &S1708, &S330],
    operands: &[&O2106, &O2177, &O2186, &O2124, &O2182, &O2127, &O2130], rules: &[&R2132, &R2134,
    &R2135, &R2140, &R2144, &R2145, &R2146, &R2149, &R2155, &R2156, &R2158, &R2171, &R2161] }];
static S2188: Slot = Slot::new(".channel", "Channel", false, false, &[".r", ".g", ".b", ".a"]);
static S2189: Slot = Slot::new(".geometry", "Geometry", false, false, &[".2d", ".a2d", ".cube",
    ".acube"]);
static O2190: Operand = Operand { name: "coordinates", optional: false, when: Word(".cube"), shape:
    Value(V2113) };
static O2191: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2107, &O2108, &O2112, &O2190, &O2176]) };
static O2192: Operand = Operand { name: "depth_compare", optional: true, when: C1293, shape:
    Value(V591) };
const C2193: Cond = Since(Version::new(2, 2));
const C2194: Cond = All(&[C2193, C50]);
static R2195: Rule = Rule { when: All(&[]), needs: C2194 };
const C2196: Cond = Any(&[Word(".a2d"), Word(".cube"), Word(".acube")]);
static R2197: Rule = Rule { when: C2196, needs: All(&[C49, C22]) };
static F2198: &[Form] = &[Form { attached: 0, slots: &[&S2188, &S2189, &S370, &S1622, &S1344,
    &S330], operands: &[&O2106, &O2191, &O2182, &O2192], rules: &[&R2132, &R2134, &R2135, &R2140,
    &R2144, &R2195, &R2197, &R2161] }];
const V2199: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    4095, 1)], selectors: "", space: "" };
static O2200: Operand = Operand { name: "id", optional: false, when: All(&[]), shape: Value(V2199)
    };
const C2201: Cond = All(&[C397, C32]);
static R2202: Rule = Rule { when: All(&[]), needs: C2201 };
static O2203: Operand = Operand { name: "payload", optional: false, when: All(&[]), shape: Value(V3)
    };
static F2204: &[Form] = &[Form { attached: 0, slots: &[], operands: &[&O2200], rules: &[&R2202] },
    Form { attached: 0, slots: &[&S180], operands: &[&O2200, &O2203], rules: &[&R2202] }];
const W2205: &[&str] = &[".width", ".height", ".depth", ".channel_data_type", ".channel_order",
    ".normalized_coords", ".array_size", ".num_mipmap_levels", ".num_samples", ".memory_layout",
    ".force_unnormalized_coords", ".filter_mode", ".addr_mode_0", ".addr_mode_1", ".addr_mode_2"];
static S2206: Slot = Slot::new(".query", "ImageQuery", false, false, W2205);
const C2207: Cond = Not(&Word(".force_unnormalized_coords"));
static O2208: Operand = Operand { name: "", optional: false, when: C2207, shape: Brackets(&[&O2107])
    };
static O2209: Operand = Operand { name: "sampler", optional: false, when: All(&[]), shape:
    Value(V1812) };
static O2210: Operand = Operand { name: "", optional: false, when:
    Word(".force_unnormalized_coords"), shape: Brackets(&[&O2209]) };
static R2211: Rule = Rule { when: Word(".force_unnormalized_coords"), needs: C2193 };
const C2212: Cond = Any(&[Word(".array_size"), Word(".num_mipmap_levels"), Word(".num_samples")]);
static R2213: Rule = Rule { when: C2212, needs: C1840 };
static R2214: Rule = Rule { when: Word(".num_mipmap_levels"), needs: C50 };
static R2215: Rule = Rule { when: Word(".num_samples"), needs: C22 };
static F2216: &[Form] = &[Form { attached: 0, slots: &[&S2206, &S18], operands: &[&O20, &O2208,
    &O2210], rules: &[&R2132, &R2134, &R2140, &R1830, &R1839, &R2211, &R2213, &R2214, &R2215,
    &R1842] }];
static S2217: Slot = Slot::new(".query", "ImageQuery", false, false, &[".width", ".height",
    ".depth"]);
static O2218: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2107]) };
const V2219: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O2220: Operand = Operand { name: "lod", optional: false, when: All(&[]), shape: Value(V2219)
    };
static R2221: Rule = Rule { when: All(&[]), needs: All(&[C49, C22]) };
static F2222: &[Form] = &[Form { attached: 0, slots: &[&S2217, &S18], operands: &[&O20, &O2218,
    &O2220], rules: &[&R2132, &R2221] }];
static S2223: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u32", ".s32"]);
static S2224: Slot = Slot::new(".operation", "Operation", true, false, &[".add", ".min", ".max"]);
const V2225: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2226: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2225) };
const V2227: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2228: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2227) };
const V2229: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2230: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2229) };
static O2231: Operand = Operand { name: "c", optional: true, when: All(&[]), shape: Value(V302) };
const C2232: Cond = Cond::Operand("d", Test::Is(Kinds(131072)));
const C2233: Cond = Any(&[C1627, C2232]);
const C2234: Cond = Cond::Operand("c", Test::Present);
static R2235: Rule = Rule { when: C2233, needs: C2234 };
static R2236: Rule = Rule { when: C1627, needs: Not(&C2232) };
static F2237: &[Form] = &[Form { attached: 0, slots: &[&S2223, &S814, &S815, &S27, &S2224],
    operands: &[&O2226, &O2228, &O2230, &O2231], rules: &[&R292, &R2235, &R2236] }];
static S2238: Slot = Slot::new(".operation", "Operation", true, false, &[".add"]);
const V2239: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "h[01] h10", space: "" };
static O2240: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2239) };
const V2241: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "h[0-3][0-3]", space: "" };
static O2242: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2241) };
const V2243: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "h[0-3][0-3]", space: "" };
static O2244: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2243) };
static O2245: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V847) };
const C2246: Cond = Not(&Word(".add"));
static R2247: Rule = Rule { when: Word(".sat"), needs: C2246 };
static F2248: &[Form] = &[Form { attached: 0, slots: &[&S2223, &S814, &S815, &S27, &S2238],
    operands: &[&O2240, &O2242, &O2244, &O2245], rules: &[&R1700, &R2247] }];
const V2249: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "b[0-3] b10 b2[01] b3[0-2] b210 b310 b32[01] b3210", space:
    "" };
static O2250: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2249) };
const V2251: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "b[0-7][0-7][0-7][0-7]", space: "" };
static O2252: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2251) };
const V2253: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "b[0-7][0-7][0-7][0-7]", space: "" };
static O2254: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2253) };
static F2255: &[Form] = &[Form { attached: 0, slots: &[&S2223, &S814, &S815, &S27, &S2238],
    operands: &[&O2250, &O2252, &O2254, &O2245], rules: &[&R1700, &R2247] }];
static S2256: Slot = Slot::new(".po", "", true, false, &[".po"]);
static S2257: Slot = Slot::new(".scale", "VideoScale", true, false, &[".shr7", ".shr15"]);
const V2258: Value = Value { role: In, kinds: Kinds(0x2003), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2259: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2258) };
const V2260: Value = Value { role: In, kinds: Kinds(0x2003), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2261: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2260) };
const V2262: Value = Value { role: In, kinds: Kinds(0x2003), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O2263: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V2262) };
const C2264: Cond = Cond::Operand("c", Test::Is(Kinds(8192)));
const C2265: Cond = Any(&[Word(".po"), C2264]);
const C2266: Cond = Cond::Operand("a", Test::Is(Kinds(8192)));
const C2267: Cond = Cond::Operand("b", Test::Is(Kinds(8192)));
const C2268: Cond = All(&[C2266, C2267]);
const C2269: Cond = All(&[Not(&C2266), Not(&C2267)]);
const C2270: Cond = Any(&[C2268, C2269]);
static R2271: Rule = Rule { when: C2265, needs: C2270 };
static R2272: Rule = Rule { when: Word(".po"), needs: Not(&C2264) };
static F2273: &[Form] = &[Form { attached: 0, slots: &[&S2223, &S814, &S815, &S2256, &S27, &S2257],
    operands: &[&O710, &O2259, &O2261, &O2263], rules: &[&R292, &R2271, &R2272] }];
static S2274: Slot = Slot::new(".sync", "", true, true, &[".sync"]);
static S2275: Slot = Slot::new(".mode", "VoteMode", false, false, &[".all", ".any", ".uni"]);
static O2276: Operand = Operand { name: "membermask", optional: false, when: Word(".sync"), shape:
    Value(V302) };
static R2277: Rule = Rule { when: All(&[]), needs: C213 };
static R2278: Rule = Rule { when: Word(".sync"), needs: C304 };
const C2279: Cond = Not(&Word(".sync"));
static R2280: Rule = Rule { when: C2279, needs: C1701 };
static S2281: Slot = Slot::new(".mode", "VoteMode", false, false, &[".ballot"]);
static F2282: &[Form] = &[Form { attached: 0, slots: &[&S2274, &S2275, &S103], operands: &[&O105,
    &O107, &O2276], rules: &[&R2277, &R2278, &R2280] }, Form { attached: 0, slots: &[&S2274, &S2281,
    &S18], operands: &[&O20, &O107, &O2276], rules: &[&R2277, &R2278, &R2280, &R292] }];
const W2283: &[&str] = &[".eq", ".ne", ".lt", ".le", ".gt", ".ge"];
static S2284: Slot = Slot::new(".comparison", "Comparison", false, false, W2283);
static F2285: &[Form] = &[Form { attached: 0, slots: &[&S814, &S815, &S2284, &S2224], operands:
    &[&O2226, &O2228, &O2230, &O2231], rules: &[&R292, &R2235, &R2236] }];
static F2286: &[Form] = &[Form { attached: 0, slots: &[&S814, &S815, &S2284, &S2238], operands:
    &[&O2240, &O2242, &O2244, &O2245], rules: &[&R1700] }];
static F2287: &[Form] = &[Form { attached: 0, slots: &[&S814, &S815, &S2284, &S2238], operands:
    &[&O2250, &O2252, &O2254, &O2245], rules: &[&R1700] }];
static S2288: Slot = Slot::new(".btype", "ScalarType", false, false, &[".u32"]);
static F2289: &[Form] = &[Form { attached: 0, slots: &[&S2223, &S814, &S2288, &S27, &S323, &S2224],
    operands: &[&O2226, &O2228, &O2230, &O2231], rules: &[&R292, &R2235, &R2236] }];
const C2290: Cond = All(&[C37, C478]);
static R2291: Rule = Rule { when: All(&[]), needs: C2290 };
static F2292: &[Form] = &[Form { attached: 0, slots: &[&S283, &S307], operands: &[], rules:
    &[&R2291] }];
const W2293: &[&str] = &[".m64n8k16", ".m64n16k16", ".m64n24k16", ".m64n32k16", ".m64n40k16",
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
static S2294: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2293);
static S2295: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f16", ".bf16"]);
const V2296: Value = Value { role: InOut, kinds: Kinds(0x100801), types:
    &[TypeRef::Fixed(".f16x2")], lengths: &[Binary(&Digits(".shape", "n"), '/', &Int(4))], spans:
    &[], selectors: "", space: "" };
static O2297: Operand = Operand { name: "d", optional: false, when: C1282, shape: Value(V2296) };
const V2298: Value = Value { role: InOut, kinds: Kinds(0x100801), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Binary(&Digits(".shape", "n"), '/', &Int(2))], spans: &[], selectors: "", space: ""
    };
static O2299: Operand = Operand { name: "d", optional: false, when: Not(&C1282), shape: Value(V2298)
    };
static O2300: Operand = Operand { name: "metadata", optional: false, when: Word(".sp"), shape:
    Value(V1324) };
const V2301: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2302: Operand = Operand { name: "selector", optional: false, when: Word(".sp"), shape:
    Value(V2301) };
const V2303: Value = Value { role: In, kinds: Kinds(0x1003), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2304: Operand = Operand { name: "scale_d", optional: false, when: All(&[]), shape:
    Value(V2303) };
const V2305: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".s32")], lengths:
    &[], spans: &[Span(-1, -1, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2306: Operand = Operand { name: "scale_a", optional: false, when: All(&[]), shape:
    Value(V2305) };
static O2307: Operand = Operand { name: "scale_b", optional: false, when: All(&[]), shape:
    Value(V2305) };
static O2308: Operand = Operand { name: "transpose_a", optional: false, when: All(&[]), shape:
    Value(V2301) };
static O2309: Operand = Operand { name: "transpose_b", optional: false, when: All(&[]), shape:
    Value(V2301) };
static R2310: Rule = Rule { when: Word(".sp"), needs: C1079 };
const C2311: Cond = Cond::Slot(".atype", &[".f16", ".bf16"]);
const C2312: Cond = AtMost(&Digits(".shape", "k"), &Int(32));
const C2313: Cond = AtMost(&Int(32), &Digits(".shape", "k"));
const C2314: Cond = All(&[Word(".sp"), C2312, C2313]);
const C2315: Cond = AtMost(&Digits(".shape", "k"), &Int(16));
const C2316: Cond = AtMost(&Int(16), &Digits(".shape", "k"));
const C2317: Cond = All(&[C1986, C2315, C2316]);
const C2318: Cond = Any(&[C2314, C2317]);
static R2319: Rule = Rule { when: C2311, needs: C2318 };
static R2320: Rule = Rule { when: C2311, needs: Same(".atype", ".btype") };
static R2321: Rule = Rule { when: Word(".bf16"), needs: Word(".f32") };
const C2322: Cond = Cond::Slot(".atype", &[".f16"]);
static O2323: Operand = Operand { name: "a", optional: false, when: C2322, shape: Value(V1289) };
const V2324: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2325: Operand = Operand { name: "a", optional: false, when: Word(".bf16"), shape:
    Value(V2324) };
const W2326: &[&str] = &[".m64n8k8", ".m64n16k8", ".m64n24k8", ".m64n32k8", ".m64n40k8",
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
static S2327: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2326);
static O2328: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2298) };
const C2329: Cond = Cond::Slot(".atype", &[".tf32"]);
const C2330: Cond = All(&[Word(".sp"), C2315, C2316]);
const C2331: Cond = AtMost(&Digits(".shape", "k"), &Int(8));
const C2332: Cond = AtMost(&Int(8), &Digits(".shape", "k"));
const C2333: Cond = All(&[C1986, C2331, C2332]);
const C2334: Cond = Any(&[C2330, C2333]);
static R2335: Rule = Rule { when: C2329, needs: C2334 };
const V2336: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2337: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2336) };
const W2338: &[&str] = &[".m64n8k32", ".m64n16k32", ".m64n24k32", ".m64n32k32", ".m64n40k32",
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
static S2339: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2338);
static S2340: Slot = Slot::new(".atype", "ScalarType", false, false, &[".e4m3", ".e5m2"]);
static S2341: Slot = Slot::new(".btype", "ScalarType", false, false, &[".e4m3", ".e5m2"]);
const C2342: Cond = Cond::Slot(".atype", &[".e4m3", ".e5m2", ".s8", ".u8"]);
const C2343: Cond = AtMost(&Digits(".shape", "k"), &Int(64));
const C2344: Cond = AtMost(&Int(64), &Digits(".shape", "k"));
const C2345: Cond = All(&[Word(".sp"), C2343, C2344]);
const C2346: Cond = All(&[C1986, C2312, C2313]);
const C2347: Cond = Any(&[C2345, C2346]);
static R2348: Rule = Rule { when: C2342, needs: C2347 };
const C2349: Cond = All(&[Word(".sp"), C2342]);
static R2350: Rule = Rule { when: C2349, needs: C1406 };
const V2351: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".e4m3x4")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2352: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2351) };
const W2353: &[&str] = &[".m64n8k32", ".m64n16k32", ".m64n24k32", ".m64n32k32", ".m64n48k32",
    ".m64n64k32", ".m64n80k32", ".m64n96k32", ".m64n112k32", ".m64n128k32", ".m64n144k32",
    ".m64n160k32", ".m64n176k32", ".m64n192k32", ".m64n208k32", ".m64n224k32", ".m64n240k32",
    ".m64n256k32", ".m64n8k64", ".m64n16k64", ".m64n24k64", ".m64n32k64", ".m64n48k64",
    ".m64n64k64", ".m64n80k64", ".m64n96k64", ".m64n112k64", ".m64n128k64", ".m64n144k64",
    ".m64n160k64", ".m64n176k64", ".m64n192k64", ".m64n208k64", ".m64n224k64", ".m64n240k64",
    ".m64n256k64"];
static S2354: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2353);
const C2355: Cond = All(&[Word(".s8"), Word(".u8")]);
static R2356: Rule = Rule { when: C2355, needs: C259 };
const W2357: &[&str] = &[".m64n8k256", ".m64n16k256", ".m64n24k256", ".m64n32k256", ".m64n48k256",
    ".m64n64k256", ".m64n80k256", ".m64n96k256", ".m64n112k256", ".m64n128k256", ".m64n144k256",
    ".m64n160k256", ".m64n176k256", ".m64n192k256", ".m64n208k256", ".m64n224k256", ".m64n240k256",
    ".m64n256k256"];
static S2358: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2357);
static S2359: Slot = Slot::new(".bit_operation", "Operation", false, false, &[".and"]);
static F2360: &[Form] = &[Form { attached: 0, slots: &[&S1959, &S283, &S307, &S2294, &S1277, &S66,
    &S2295], operands: &[&O2297, &O2299, &O1969, &O1970, &O2300, &O2302, &O2304, &O2306, &O2307,
    &O2308, &O2309], rules: &[&R2291, &R2310, &R2319, &R2320, &R2321] }, Form { attached: 0, slots:
    &[&S1959, &S283, &S307, &S2294, &S1277, &S66, &S2295], operands: &[&O2297, &O2299, &O2323,
    &O2325, &O1970, &O2300, &O2302, &O2304, &O2306, &O2307, &O2309], rules: &[&R2291, &R2310,
    &R2319, &R2320, &R2321] }, Form { attached: 0, slots: &[&S1959, &S283, &S307, &S2327, &S1341,
    &S1356, &S1357], operands: &[&O2328, &O1969, &O1970, &O2300, &O2302, &O2304, &O2306, &O2307],
    rules: &[&R2291, &R2310, &R2335] }, Form { attached: 0, slots: &[&S1959, &S283, &S307, &S2327,
    &S1341, &S1356, &S1357], operands: &[&O2328, &O2337, &O1970, &O2300, &O2302, &O2304, &O2306,
    &O2307], rules: &[&R2291, &R2310, &R2335] }, Form { attached: 0, slots: &[&S1959, &S283, &S307,
    &S2339, &S1277, &S2340, &S2341], operands: &[&O2297, &O2299, &O1969, &O1970, &O2300, &O2302,
    &O2304, &O2306, &O2307], rules: &[&R2291, &R2310, &R2348, &R2350] }, Form { attached: 0, slots:
    &[&S1959, &S283, &S307, &S2339, &S1277, &S2340, &S2341], operands: &[&O2297, &O2299, &O2352,
    &O1970, &O2300, &O2302, &O2304, &O2306, &O2307], rules: &[&R2291, &R2310, &R2348, &R2350] },
    Form { attached: 0, slots: &[&S1959, &S283, &S307, &S2354, &S81, &S1445, &S1446, &S1447],
    operands: &[&O2328, &O1969, &O1970, &O2300, &O2302, &O2304], rules: &[&R2291, &R2310, &R2348,
    &R2356, &R2350] }, Form { attached: 0, slots: &[&S1959, &S283, &S307, &S2354, &S81, &S1445,
    &S1446, &S1447], operands: &[&O2328, &O1430, &O1970, &O2300, &O2302, &O2304], rules: &[&R2291,
    &R2310, &R2348, &R2356, &R2350] }, Form { attached: 0, slots: &[&S283, &S307, &S2358, &S1445,
    &S1470, &S1471, &S2359, &S296], operands: &[&O2328, &O1969, &O1970, &O2304], rules: &[&R2291] },
    Form { attached: 0, slots: &[&S283, &S307, &S2358, &S1445, &S1470, &S1471, &S2359, &S296],
    operands: &[&O2328, &O1430, &O1970, &O2304], rules: &[&R2291] }];
const V2361: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 2147483647, 1)], selectors: "", space: "" };
static O2362: Operand = Operand { name: "pending", optional: false, when: All(&[]), shape:
    Value(V2361) };
static F2363: &[Form] = &[Form { attached: 0, slots: &[&S283, &S307], operands: &[&O2362], rules:
    &[&R2291] }];
static S2364: Slot = Slot::new(".layout", "MatrixLayout", false, false, &[".row", ".col"]);
const W2365: &[&str] = &[".m16n16k16", ".m8n32k16", ".m32n8k16", ".m16n16k8", ".m8n8k4", ".m8n8k32",
    ".m8n8k128"];
static S2366: Slot = Slot::new(".shape", "MatrixShape", false, false, W2365);
static S2367: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global", ".shared",
    ".shared::cta"]);
const W2368: &[&str] = &[".f16", ".bf16", ".tf32", ".f64", ".s8", ".u8", ".s4", ".u4", ".b1"];
static S2369: Slot = Slot::new(".type", "ScalarType", false, false, W2368);
const V2370: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
static O2371: Operand = Operand { name: "r", optional: false, when: Word(".f16"), shape:
    Value(V2370) };
const V2372: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".f64")],
    lengths: &[Int(1)], spans: &[], selectors: "", space: "" };
static O2373: Operand = Operand { name: "r", optional: false, when: Word(".f64"), shape:
    Value(V2372) };
const V2374: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
const C2375: Cond = Any(&[Word(".bf16"), Word(".tf32")]);
static O2376: Operand = Operand { name: "r", optional: false, when: C2375, shape: Value(V2374) };
const V2377: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
const C2378: Cond = Cond::Slot(".type", &[".s8", ".u8", ".s4", ".u4", ".b1"]);
static O2379: Operand = Operand { name: "r", optional: false, when: C2378, shape: Value(V2377) };
static O2380: Operand = Operand { name: "stride", optional: true, when: All(&[]), shape: Value(V302)
    };
static R2381: Rule = Rule { when: All(&[]), needs: C195 };
static R2382: Rule = Rule { when: C246, needs: Word(".aligned") };
static R2383: Rule = Rule { when: Word(".aligned"), needs: C246 };
const C2384: Cond = Any(&[Word(".m8n32k16"), Word(".m32n8k16")]);
const C2385: Cond = Since(Version::new(6, 1));
static R2386: Rule = Rule { when: C2384, needs: C2385 };
const C2387: Cond = Any(&[Word(".s8"), Word(".u8")]);
const C2388: Cond = All(&[C246, C779]);
static R2389: Rule = Rule { when: C2387, needs: C2388 };
const C2390: Cond = Any(&[Word(".m8n8k32"), Word(".m8n8k128")]);
static R2391: Rule = Rule { when: C2390, needs: C790 };
const C2392: Cond = Any(&[Word(".bf16"), Word(".m16n16k8"), Word(".m8n8k4")]);
static R2393: Rule = Rule { when: C2392, needs: All(&[C14, C15]) };
const C2394: Cond = Any(&[Word(".f16"), Word(".bf16"), Word(".s8"), Word(".u8")]);
const W2395: &[&str] = &[".m16n16k16", ".m8n32k16", ".m32n8k16"];
const C2396: Cond = Cond::Slot(".shape", W2395);
static R2397: Rule = Rule { when: C2394, needs: C2396 };
static R2398: Rule = Rule { when: Word(".tf32"), needs: Word(".m16n16k8") };
static R2399: Rule = Rule { when: Word(".f64"), needs: Word(".m8n8k4") };
const C2400: Cond = Any(&[Word(".s4"), Word(".u4")]);
static R2401: Rule = Rule { when: C2400, needs: Word(".m8n8k32") };
static R2402: Rule = Rule { when: Word(".b1"), needs: Word(".m8n8k128") };
const C2403: Cond = Any(&[Word(".s4"), Word(".u4"), Word(".b1")]);
static R2404: Rule = Rule { when: C2403, needs: Word(".row") };
static F2405: &[Form] = &[Form { attached: 0, slots: &[&S283, &S307, &S2364, &S2366, &S2367,
    &S2369], operands: &[&O2371, &O2373, &O2376, &O2379, &O1101, &O2380], rules: &[&R191, &R2381,
    &R2382, &R2383, &R2386, &R2389, &R2391, &R2393, &R2397, &R2398, &R2399, &R2401, &R2402, &R2404]
    }];
const V2406: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2407: Operand = Operand { name: "r", optional: false, when: C2375, shape: Value(V2406) };
const V2408: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2409: Operand = Operand { name: "r", optional: false, when: C2378, shape: Value(V2408) };
static R2410: Rule = Rule { when: C2403, needs: Word(".col") };
static F2411: &[Form] = &[Form { attached: 0, slots: &[&S283, &S307, &S2364, &S2366, &S2367,
    &S2369], operands: &[&O2371, &O2373, &O2407, &O2409, &O1101, &O2380], rules: &[&R191, &R2381,
    &R2382, &R2383, &R2386, &R2389, &R2391, &R2393, &R2397, &R2398, &R2399, &R2401, &R2402, &R2410]
    }];
static S2412: Slot = Slot::new(".type", "ScalarType", false, false, &[".f16", ".f32", ".s32",
    ".f64"]);
static O2413: Operand = Operand { name: "r", optional: false, when: Word(".f16"), shape:
    Value(V1303) };
const V2414: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".type")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
const C2415: Cond = Not(&Word(".f16"));
static O2416: Operand = Operand { name: "r", optional: false, when: C2415, shape: Value(V2414) };
static R2417: Rule = Rule { when: Word(".s32"), needs: C2388 };
const C2418: Cond = Any(&[Word(".m16n16k8"), Word(".m8n8k4")]);
static R2419: Rule = Rule { when: C2418, needs: All(&[C14, C15]) };
static R2420: Rule = Rule { when: Word(".m8n8k4"), needs: Word(".f64") };
static R2421: Rule = Rule { when: Word(".m16n16k8"), needs: Word(".f32") };
static R2422: Rule = Rule { when: C2390, needs: Word(".s32") };
static F2423: &[Form] = &[Form { attached: 0, slots: &[&S283, &S307, &S2364, &S2366, &S2367,
    &S2412], operands: &[&O2413, &O2416, &O1101, &O2380], rules: &[&R191, &R2381, &R2382, &R2383,
    &R2386, &R2417, &R2391, &R2419, &R2399, &R2420, &R2421, &R2422] }];
static S2424: Slot = Slot::new(".shape", "MatrixShape", false, false, W2395);
static O2425: Operand = Operand { name: "d", optional: false, when: C658, shape: Value(V1305) };
const V2426: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
static O2427: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2426) };
static O2428: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2426) };
static O2429: Operand = Operand { name: "c", optional: false, when: C1293, shape: Value(V1318) };
static R2430: Rule = Rule { when: Word(".satfinite"), needs: Not(&C10) };
const V2431: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2432: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2431) };
const V2433: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2434: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2433) };
const C2435: Cond = Any(&[Word(".s8"), Word(".u8"), Word(".s32")]);
static R2436: Rule = Rule { when: C2435, needs: C2388 };
static R2437: Rule = Rule { when: All(&[]), needs: Same(".atype", ".btype") };
const V2438: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2439: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2438) };
const V2440: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2441: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2440) };
static R2442: Rule = Rule { when: Word(".bf16"), needs: All(&[C14, C15]) };
static S2443: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n16k8"]);
const V2444: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2445: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2444) };
const V2446: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2447: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2446) };
static R2448: Rule = Rule { when: Word(".m16n16k8"), needs: All(&[C14, C15]) };
const V2449: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f64")], lengths:
    &[Int(1)], spans: &[], selectors: "", space: "" };
static O2450: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2449) };
static O2451: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2449) };
static R2452: Rule = Rule { when: Word(".m8n8k4"), needs: All(&[C14, C15]) };
static S2453: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8k32"]);
static R2454: Rule = Rule { when: Word(".m8n8k32"), needs: C790 };
static S2455: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8k128"]);
static R2456: Rule = Rule { when: Word(".m8n8k128"), needs: C790 };
static F2457: &[Form] = &[Form { attached: 0, slots: &[&S283, &S307, &S1275, &S1276, &S2424, &S1277,
    &S1280, &S81], operands: &[&O1304, &O2425, &O2427, &O2428, &O1317, &O2429], rules: &[&R2381,
    &R2382, &R2383, &R2386, &R2430] }, Form { attached: 0, slots: &[&S283, &S307, &S1275, &S1276,
    &S2424, &S1445, &S1446, &S1447, &S1448, &S81], operands: &[&O1371, &O2432, &O2434, &O1377],
    rules: &[&R2381, &R2382, &R2383, &R2386, &R2436, &R2437] }, Form { attached: 0, slots: &[&S283,
    &S307, &S1275, &S1276, &S2424, &S1341, &S1342, &S1343, &S1344], operands: &[&O2425, &O2439,
    &O2441, &O2429], rules: &[&R2381, &R2382, &R2383, &R2386, &R2442] }, Form { attached: 0, slots:
    &[&S283, &S307, &S1275, &S1276, &S2443, &S1341, &S1356, &S1357, &S1344], operands: &[&O2425,
    &O2445, &O2447, &O2429], rules: &[&R2381, &R2382, &R2383, &R2448] }, Form { attached: 0, slots:
    &[&S283, &S307, &S1275, &S1276, &S1274, &S1366, &S1367, &S1368, &S1369, &S52], operands:
    &[&O1371, &O2450, &O2451, &O1377], rules: &[&R2381, &R2382, &R2383, &R2452] }, Form { attached:
    0, slots: &[&S283, &S307, &S1301, &S1302, &S2453, &S1445, &S1460, &S1461, &S1448, &S81],
    operands: &[&O1371, &O2432, &O2434, &O1377], rules: &[&R2381, &R2382, &R2383, &R2417, &R2454,
    &R2437] }, Form { attached: 0, slots: &[&S283, &S307, &S1301, &S1302, &S2455, &S1445, &S1470,
    &S1471, &S1448, &S1472, &S296], operands: &[&O1371, &O2432, &O2434, &O1377], rules: &[&R2381,
    &R2382, &R2383, &R2417, &R2456, &R1475] }];
static O2458: Operand = Operand { name: "r", optional: false, when: Word(".f16"), shape:
    Value(V1316) };
const V2459: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".type")], lengths:
    &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))], spans:
    &[], selectors: "", space: "" };
static O2460: Operand = Operand { name: "r", optional: false, when: C2415, shape: Value(V2459) };
static F2461: &[Form] = &[Form { attached: 0, slots: &[&S283, &S307, &S2364, &S2366, &S2367,
    &S2412], operands: &[&O1101, &O2458, &O2460, &O2380], rules: &[&R191, &R2381, &R2382, &R2383,
    &R2386, &R2417, &R2391, &R2419, &R2399, &R2420, &R2421, &R2422] }];
const C2462: Cond = All(&[C199, C50]);
const C2463: Cond = All(&[C989, C1137]);
const C2464: Cond = All(&[C220, C22]);
const C2465: Cond = All(&[C326, C15]);
const C2466: Cond = All(&[C1840, C50]);
const C2467: Cond = All(&[C37, C1137]);
}
