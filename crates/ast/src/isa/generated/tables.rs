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
        C1176, summary: "The thread's lane in its warp." },
    Register { name: "%warpid", count: 0, section: "10.4", types: &[".u32"], vector: false, needs:
        C1176, summary: "The warp's present slot in its multiprocessor." },
    Register { name: "%nwarpid", count: 0, section: "10.5", types: &[".u32"], vector: false, needs:
        C155, summary: "The number of warp slots." },
    Register { name: "%ctaid", count: 0, section: "10.6", types: &[".u32", ".u16"], vector: true,
        needs: All(&[]), summary: "The CTA's index in its grid." },
    Register { name: "%nctaid", count: 0, section: "10.7", types: &[".u32", ".u16"], vector: true,
        needs: All(&[]), summary: "The size of the grid, in CTAs." },
    Register { name: "%smid", count: 0, section: "10.8", types: &[".u32"], vector: false, needs:
        C1176, summary: "The multiprocessor that the thread runs on." },
    Register { name: "%nsmid", count: 0, section: "10.9", types: &[".u32"], vector: false, needs:
        C155, summary: "An upper bound of `%smid`." },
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
        needs: C155, summary: "The bit of the thread's lane." },
    Register { name: "%lanemask_le", count: 0, section: "10.19", types: &[".u32"], vector: false,
        needs: C155, summary: "The bits of the lanes up to the thread's." },
    Register { name: "%lanemask_lt", count: 0, section: "10.20", types: &[".u32"], vector: false,
        needs: C155, summary: "The bits of the lanes below the thread's." },
    Register { name: "%lanemask_ge", count: 0, section: "10.21", types: &[".u32"], vector: false,
        needs: C155, summary: "The bits of the lanes from the thread's up." },
    Register { name: "%lanemask_gt", count: 0, section: "10.22", types: &[".u32"], vector: false,
        needs: C155, summary: "The bits of the lanes above the thread's." },
    Register { name: "%clock", count: 0, section: "10.23", types: &[".u32"], vector: false, needs:
        All(&[]), summary: "The low half of the cycle counter." },
    Register { name: "%clock_hi", count: 0, section: "10.23", types: &[".u32"], vector: false,
        needs: C1204, summary: "The high half of the cycle counter." },
    Register { name: "%clock64", count: 0, section: "10.24", types: &[".u64"], vector: false, needs:
        C155, summary: "The cycle counter." },
    Register { name: "%pm#", count: 4, section: "10.25", types: &[".u32"], vector: false, needs:
        C1176, summary: "A performance counter." },
    Register { name: "%pm4", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C829, summary: "A performance counter." },
    Register { name: "%pm5", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C829, summary: "A performance counter." },
    Register { name: "%pm6", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C829, summary: "A performance counter." },
    Register { name: "%pm7", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C829, summary: "A performance counter." },
    Register { name: "%pm#_64", count: 8, section: "10.26", types: &[".u64"], vector: false, needs:
        C1205, summary: "A 64-bit performance counter." },
    Register { name: "%envreg#", count: 32, section: "10.27", types: &[".b32"], vector: false,
        needs: All(&[]), summary: "A value that the driver sets before the launch." },
    Register { name: "%globaltimer", count: 0, section: "10.28", types: &[".u64"], vector: false,
        needs: C1206, summary: "A timer in nanoseconds." },
    Register { name: "%globaltimer_lo", count: 0, section: "10.28", types: &[".u32"], vector: false,
        needs: C1206, summary: "The low half of `%globaltimer`." },
    Register { name: "%globaltimer_hi", count: 0, section: "10.28", types: &[".u32"], vector: false,
        needs: C1206, summary: "The high half of `%globaltimer`." },
    Register { name: "%reserved_smem_offset_begin", count: 0, section: "10.29", types: &[".b32"],
        vector: false, needs: C1207, summary: "Where the system's part of shared memory starts." },
    Register { name: "%reserved_smem_offset_end", count: 0, section: "10.29", types: &[".b32"],
        vector: false, needs: C1207, summary: "Where the system's part of shared memory ends." },
    Register { name: "%reserved_smem_offset_cap", count: 0, section: "10.29", types: &[".b32"],
        vector: false, needs: C1207, summary: "The size of the system's part of shared memory." },
    Register { name: "%reserved_smem_offset_#", count: 2, section: "10.29", types: &[".b32"],
        vector: false, needs: C1207, summary: "An offset into the system's part of shared memory."
        },
    Register { name: "%total_smem_size", count: 0, section: "10.30", types: &[".u32"], vector:
        false, needs: C1209, summary: "The CTA's shared memory in bytes, without the system's part."
        },
    Register { name: "%aggr_smem_size", count: 0, section: "10.31", types: &[".u32"], vector: false,
        needs: C218, summary: "The CTA's shared memory in bytes, with the system's part." },
    Register { name: "%dynamic_smem_size", count: 0, section: "10.32", types: &[".u32"], vector:
        false, needs: C1209, summary: "The bytes of shared memory that the launch asked for." },
    Register { name: "%current_graph_exec", count: 0, section: "10.33", types: &[".u64"], vector:
        false, needs: C1210, summary: "The device graph that is running, or 0." },
    Register { name: "%perctamemoryoffset", count: 0, section: "10", types: &[".u64"], vector:
        false, needs: All(&[C74, C15]), summary: "Where the CTA's own part of global memory starts."
        },
    Register { name: "%perctamemorysize", count: 0, section: "10", types: &[".u64"], vector: false,
        needs: All(&[C74, C15]), summary: "The size of the CTA's own part of global memory." },
    Register { name: "%locality_domain_id", count: 0, section: "10", types: &[".u32"], vector:
        false, needs: C1211, summary: "The locality domain of the multiprocessor." },
    Register { name: "%locality_domain_supplemental_sm", count: 0, section: "10", types: &[".u32"],
        vector: false, needs: C1211, summary:
        "Whether the multiprocessor is a supplemental one of its locality domain." },
];

#[rustfmt::skip]
pub(crate) static INSTRUCTIONS: [Instruction; 117] = [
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
    Instruction { name: "atom", sections: "9.7.14.5", forms: F229, summary:
        "Changes a value in memory atomically, and gives its old value." },
    Instruction { name: "bar", sections: "9.7.14.1", forms: F247, summary:
        "Waits at, or passes, a barrier that whole warps of the CTA reach together." },
    Instruction { name: "bar.warp", sections: "9.7.14.2", forms: F252, summary:
        "Waits for the named threads of the warp." },
    Instruction { name: "barrier", sections: "9.7.14.1", forms: F254, summary:
        "Waits at, or passes, a barrier of the CTA." },
    Instruction { name: "barrier.cluster", sections: "9.7.14.3", forms: F259, summary:
        "Arrives at, or waits at, the barrier of the cluster." },
    Instruction { name: "bfe", sections: "9.7.1.20", forms: F263, summary:
        "Extracts the `c` bits that start at bit `b`." },
    Instruction { name: "bfi", sections: "9.7.1.21", forms: F266, summary:
        "Puts `d` bits of `a` into `b`, starting at bit `c`." },
    Instruction { name: "bfind", sections: "9.7.1.17", forms: F268, summary:
        "Finds the highest bit that differs from the sign." },
    Instruction { name: "bmsk", sections: "9.7.1.23", forms: F275, summary:
        "Makes a mask of `b` bits that starts at bit `a`." },
    Instruction { name: "bra", sections: "9.7.13.3", forms: F279, summary: "Jumps to a label." },
    Instruction { name: "brev", sections: "9.7.1.19", forms: F280, summary:
        "Reverses the order of the bits." },
    Instruction { name: "brkpt", sections: "9.7.20.1", forms: F282, summary:
        "Stops at a breakpoint." },
    Instruction { name: "brx.idx", sections: "9.7.13.4", forms: F290, summary:
        "Jumps to the label at an index in a list." },
    Instruction { name: "call", sections: "9.7.13.5", forms: F304, summary:
        "Calls a function, by name or through a pointer." },
    Instruction { name: "clmad", sections: "9.7.1.5", forms: F310, summary:
        "Multiplies `a` by `b` without carries, and adds `c` likewise." },
    Instruction { name: "clusterlaunchcontrol.query_cancel", sections: "9.7.14.19", forms: F323,
        summary: "Reads the answer to a request to cancel a cluster." },
    Instruction { name: "clusterlaunchcontrol.try_cancel", sections: "9.7.14.18", forms: F337,
        summary: "Asks to cancel a cluster that has not started yet." },
    Instruction { name: "clz", sections: "9.7.1.16", forms: F338, summary:
        "Counts the leading zero bits." },
    Instruction { name: "cnot", sections: "9.7.8.5", forms: F339, summary:
        "Gives 1 for zero, and 0 for anything else." },
    Instruction { name: "copysign", sections: "9.7.3.2", forms: F341, summary:
        "Gives `b` with the sign of `a`." },
    Instruction { name: "cos", sections: "9.7.3.19", forms: F349, summary: "Gives the cosine." },
    Instruction { name: "cp.async", sections: "9.7.9.26.3.1", forms: F375, summary:
        "Starts a copy of up to 16 bytes from global to shared memory." },
    Instruction { name: "cp.async.commit_group", sections: "9.7.9.26.3.2", forms: F376, summary:
        "Puts the thread's pending `cp.async` copies into a group." },
    Instruction { name: "cp.async.mbarrier.arrive", sections: "9.7.14.16.18", forms: F380, summary:
        "Arrives at an mbarrier once the thread's `cp.async` copies are done." },
    Instruction { name: "cp.async.wait_all", sections: "9.7.9.26.3.3", forms: F376, summary:
        "Waits for all of the thread's `cp.async` copies." },
    Instruction { name: "cp.async.wait_group", sections: "9.7.9.26.3.3", forms: F382, summary:
        "Waits until at most `n` groups of copies are pending." },
    Instruction { name: "createpolicy", sections: "9.7.9.19", forms: F405, summary:
        "Makes the cache policy that `.L2::cache_hint` takes." },
    Instruction { name: "cvt", sections: "9.7.9.22", forms: F579, summary:
        "Converts a value from one type to another." },
    Instruction { name: "cvt.pack", sections: "9.7.9.23", forms: F598, summary:
        "Narrows two integers with saturation, and packs them into one register." },
    Instruction { name: "cvta", sections: "9.7.9.21", forms: F611, summary:
        "Converts between an address in a state space and a generic address." },
    Instruction { name: "discard", sections: "9.7.9.18", forms: F612, summary:
        "Drops a range from the cache without writing it back." },
    Instruction { name: "div", sections: "9.7.1.9 9.7.3.8", forms: F620, summary:
        "Divides `a` by `b`." },
    Instruction { name: "dp2a", sections: "9.7.1.25", forms: F627, summary:
        "Adds the dot product of two 16-bit values and two bytes to `c`." },
    Instruction { name: "dp4a", sections: "9.7.1.24", forms: F628, summary:
        "Adds the dot product of four pairs of bytes to `c`." },
    Instruction { name: "elect", sections: "9.7.14.15", forms: F634, summary:
        "Chooses one thread out of a set in the warp." },
    Instruction { name: "ex2", sections: "9.7.3.21 9.7.4.10", forms: F637, summary:
        "Gives 2 to the power of `a`." },
    Instruction { name: "exit", sections: "9.7.13.7", forms: F638, summary: "Ends the thread." },
    Instruction { name: "fence", sections: "9.7.14.4", forms: F680, summary:
        "Orders memory accesses between threads or between proxies." },
    Instruction { name: "fma", sections: "9.7.3.6 9.7.4.4 9.7.5.3", forms: F694, summary:
        "Multiplies `a` by `b` and adds `c`, rounding once." },
    Instruction { name: "fns", sections: "9.7.1.18", forms: F698, summary:
        "Finds the n-th set bit, counting from bit `base`." },
    Instruction { name: "getctarank", sections: "9.7.9.25", forms: F700, summary:
        "Gives the rank of the CTA whose shared memory holds an address." },
    Instruction { name: "griddepcontrol", sections: "9.7.14.14", forms: F702, summary:
        "Lets dependent grids start, or waits for those that this one needs." },
    Instruction { name: "isspacep", sections: "9.7.9.20", forms: F705, summary:
        "Tests whether a generic address points into a state space." },
    Instruction { name: "ld", sections: "9.7.9.8 9.7.9.9", forms: F807, summary:
        "Loads from memory." },
    Instruction { name: "ldu", sections: "9.7.9.10", forms: F810, summary:
        "Loads read-only data from an address that the whole warp shares." },
    Instruction { name: "lg2", sections: "9.7.3.20", forms: F811, summary:
        "Gives the logarithm to base 2." },
    Instruction { name: "lop3", sections: "9.7.8.6", forms: F819, summary:
        "Applies any logical function of three inputs, given by its truth table." },
    Instruction { name: "mad", sections: "9.7.1.4 9.7.2.5 9.7.3.7", forms: F836, summary:
        "Multiplies `a` by `b` and adds `c`." },
    Instruction { name: "mad24", sections: "9.7.1.7", forms: F841, summary:
        "Multiplies two 24-bit integers and adds `c`." },
    Instruction { name: "madc", sections: "9.7.2.6", forms: F842, summary:
        "Multiplies `a` by `b`, and adds `c` and the carry flag." },
    Instruction { name: "mapa", sections: "9.7.9.24", forms: F844, summary:
        "Gives the address of the same shared variable in another CTA." },
    Instruction { name: "match", sections: "9.7.14.11", forms: F850, summary:
        "Finds the threads of the warp that hold the same value." },
    Instruction { name: "max", sections: "9.7.1.14 9.7.3.12 9.7.4.8", forms: F874, summary:
        "Gives the largest operand." },
    Instruction { name: "mbarrier.arrive", sections: "9.7.14.16.16", forms: F902, summary:
        "Arrives at an mbarrier." },
    Instruction { name: "mbarrier.arrive_drop", sections: "9.7.14.16.17", forms: F903, summary:
        "Arrives at an mbarrier, and leaves it for all later phases." },
    Instruction { name: "mbarrier.check_layout", sections: "9.7.14.16.21", forms: F907, summary:
        "Tests whether an mbarrier has the given layout." },
    Instruction { name: "mbarrier.complete_tx", sections: "9.7.14.16.15", forms: F909, summary:
        "Tells an mbarrier that transactions are done." },
    Instruction { name: "mbarrier.expect_tx", sections: "9.7.14.16.14", forms: F909, summary:
        "Raises the number of transactions that an mbarrier waits for." },
    Instruction { name: "mbarrier.init", sections: "9.7.14.16.12", forms: F913, summary:
        "Sets up an mbarrier that expects `count` arrivals." },
    Instruction { name: "mbarrier.inval", sections: "9.7.14.16.13", forms: F914, summary:
        "Ends the life of an mbarrier." },
    Instruction { name: "mbarrier.pending_count", sections: "9.7.14.16.20", forms: F918, summary:
        "Reads the number of pending arrivals out of an mbarrier's state." },
    Instruction { name: "mbarrier.test_wait", sections: "9.7.14.16.19", forms: F940, summary:
        "Tests whether a phase of an mbarrier is over." },
    Instruction { name: "mbarrier.try_wait", sections: "9.7.14.16.19", forms: F942, summary:
        "Waits for a limited time for a phase of an mbarrier to end." },
    Instruction { name: "membar", sections: "9.7.14.4", forms: F947, summary:
        "Orders memory accesses, in the style from before `fence`." },
    Instruction { name: "min", sections: "9.7.1.13 9.7.3.11 9.7.4.7", forms: F874, summary:
        "Gives the smallest operand." },
    Instruction { name: "mov", sections: "9.7.9.3 9.7.9.4", forms: F970, summary:
        "Copies a value or an address, or packs or unpacks a vector." },
    Instruction { name: "mul", sections: "9.7.1.3 9.7.3.5 9.7.4.3", forms: F976, summary:
        "Multiplies two numbers." },
    Instruction { name: "mul24", sections: "9.7.1.6", forms: F977, summary:
        "Multiplies two 24-bit integers." },
    Instruction { name: "nanosleep", sections: "9.7.20.2", forms: F981, summary:
        "Suspends the thread for about `t` nanoseconds." },
    Instruction { name: "neg", sections: "9.7.1.12 9.7.3.10 9.7.4.5", forms: F986, summary:
        "Changes the sign." },
    Instruction { name: "not", sections: "9.7.8.4", forms: F987, summary: "Inverts every bit." },
    Instruction { name: "or", sections: "9.7.8.2", forms: F109, summary:
        "Gives the bits that are set in either operand." },
    Instruction { name: "pmevent", sections: "9.7.20.3", forms: F993, summary:
        "Triggers performance-monitor events." },
    Instruction { name: "popc", sections: "9.7.1.15", forms: F338, summary:
        "Counts the bits that are set." },
    Instruction { name: "prefetch", sections: "9.7.9.16", forms: F1002, summary:
        "Brings the line at an address into a cache." },
    Instruction { name: "prefetchu", sections: "9.7.9.16", forms: F1006, summary:
        "Brings the line at an address into the uniform cache." },
    Instruction { name: "prmt", sections: "9.7.9.7", forms: F1009, summary:
        "Picks four bytes out of the eight in `a` and `b`." },
    Instruction { name: "rcp", sections: "9.7.3.13 9.7.3.14", forms: F1010, summary:
        "Gives 1 divided by `a`." },
    Instruction { name: "red", sections: "9.7.14.6", forms: F1012, summary:
        "Changes a value in memory atomically." },
    Instruction { name: "red.async", sections: "9.7.14.7", forms: F1022, summary:
        "Starts an atomic change of a value in memory, and does not wait for it." },
    Instruction { name: "redux", sections: "9.7.14.13", forms: F1025, summary:
        "Reduces a value across the warp." },
    Instruction { name: "rem", sections: "9.7.1.10", forms: F1026, summary:
        "Gives the remainder of `a` divided by `b`." },
    Instruction { name: "ret", sections: "9.7.13.6", forms: F1027, summary:
        "Returns from a function, or ends the thread in a kernel." },
    Instruction { name: "rsqrt", sections: "9.7.3.16 9.7.3.17", forms: F1032, summary:
        "Gives 1 divided by the square root." },
    Instruction { name: "sad", sections: "9.7.1.8", forms: F1033, summary:
        "Adds the distance between `a` and `b` to `c`." },
    Instruction { name: "selp", sections: "9.7.6.3", forms: F1034, summary:
        "Gives `a` if `c` is true, or else `b`." },
    Instruction { name: "set", sections: "9.7.6.1 9.7.7.1", forms: F1086, summary:
        "Compares two numbers, and gives the result as a number." },
    Instruction { name: "setmaxnreg", sections: "9.7.20.5", forms: F1095, summary:
        "Changes how many registers each thread of the warp owns." },
    Instruction { name: "setp", sections: "9.7.6.2 9.7.7.2", forms: F1111, summary:
        "Compares two numbers, and gives the result as a predicate." },
    Instruction { name: "shf", sections: "9.7.8.7", forms: F1113, summary:
        "Shifts the 64 bits of `b` and `a` together, and keeps 32 of them." },
    Instruction { name: "shfl", sections: "9.7.9.5 9.7.9.6", forms: F1121, summary:
        "Reads a register of another thread in the warp." },
    Instruction { name: "shl", sections: "9.7.8.8", forms: F1122, summary: "Shifts left." },
    Instruction { name: "shr", sections: "9.7.8.9", forms: F1124, summary:
        "Shifts right, filling with the sign if the type has one." },
    Instruction { name: "sin", sections: "9.7.3.18", forms: F349, summary: "Gives the sine." },
    Instruction { name: "slct", sections: "9.7.6.4", forms: F1129, summary:
        "Gives `a` if `c` is not negative, or else `b`." },
    Instruction { name: "sqrt", sections: "9.7.3.15", forms: F1130, summary:
        "Gives the square root." },
    Instruction { name: "st", sections: "9.7.9.11", forms: F1153, summary: "Stores to memory." },
    Instruction { name: "st.async", sections: "9.7.9.12", forms: F1160, summary:
        "Starts a store, and does not wait for it." },
    Instruction { name: "st.bulk", sections: "9.7.9.14", forms: F1168, summary:
        "Fills a range of shared memory with zeros." },
    Instruction { name: "stackrestore", sections: "9.7.18.2", forms: F1171, summary:
        "Sets the stack pointer to a saved value." },
    Instruction { name: "stacksave", sections: "9.7.18.1", forms: F1172, summary:
        "Reads the stack pointer." },
    Instruction { name: "sub", sections: "9.7.1.2 9.7.2.3 9.7.3.4 9.7.4.2 9.7.5.2", forms: F1178,
        summary: "Subtracts `b` from `a`." },
    Instruction { name: "subc", sections: "9.7.2.4", forms: F1179, summary:
        "Subtracts `b` and the borrow flag from `a`." },
    Instruction { name: "szext", sections: "9.7.1.22", forms: F1180, summary:
        "Extends the low `b` bits with zeros or with their sign." },
    Instruction { name: "tanh", sections: "9.7.3.22 9.7.4.9", forms: F1185, summary:
        "Gives the hyperbolic tangent." },
    Instruction { name: "testp", sections: "9.7.3.1", forms: F1188, summary:
        "Tests what kind of number a float is." },
    Instruction { name: "trace.mark", sections: "9.7.20", forms: F1194, summary:
        "Emits a marker, described in the metadata section, for a tracing tool." },
    Instruction { name: "trap", sections: "9.7.20.4", forms: F638, summary:
        "Aborts the kernel with an error." },
    Instruction { name: "vote", sections: "9.7.14.9 9.7.14.10", forms: F1203, summary:
        "Combines a predicate across the warp." },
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
const W121: &[&str] = &[".relaxed", ".acquire", ".release", ".acq_rel"];
static S122: Slot = Slot::new(".semantics", "Semantics", true, false, W121);
static S123: Slot = Slot::new(".scope", "Scope", true, false, &[".cta", ".cluster", ".gpu",
    ".sys"]);
const W124: &[&str] = &[".global", ".shared", ".shared::cta", ".shared::cluster"];
static S125: Slot = Slot::new(".state_space", "StateSpace", true, false, W124);
static S126: Slot = Slot::new(".operation", "Operation", false, false, &[".and", ".or", ".xor"]);
static S127: Slot = Slot::new(".L2::cache_hint", "", true, false, &[".L2::cache_hint"]);
static S128: Slot = Slot::new(".type", "ScalarType", false, false, &[".b32", ".b64"]);
const V129: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O130: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V129) };
const V131: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".type")], lengths:
    &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O132: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V131) };
const V133: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b64")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O134: Operand = Operand { name: "cache_policy", optional: false, when:
    Word(".L2::cache_hint"), shape: Value(V133) };
const C135: Cond = Any(&[Word(".cluster"), Word(".shared::cluster")]);
static R136: Rule = Rule { when: C135, needs: All(&[C64, C38]) };
const C137: Cond = Cond::Slot(".state_space", &[".shared::cta"]);
const C138: Cond = Any(&[Word(".shared::cta"), C137]);
static R139: Rule = Rule { when: C138, needs: C64 };
static R140: Rule = Rule { when: Word(".L2::cache_hint"), needs: C118 };
const C141: Cond = Cond::Slot(".semantics", &[]);
const C142: Cond = Since(Version::new(5, 1));
const C143: Cond = On(Target::sm(70));
const C144: Cond = All(&[C142, C143]);
static R145: Rule = Rule { when: C141, needs: C144 };
const C146: Cond = Cond::Slot(".scope", &[]);
const C147: Cond = Since(Version::new(5, 0));
const C148: Cond = On(Target::sm(60));
const C149: Cond = All(&[C147, C148]);
static R150: Rule = Rule { when: C146, needs: C149 };
const C151: Cond = Cond::Slot(".state_space", &[]);
const C152: Cond = Any(&[Word(".global"), Not(&C151)]);
static R153: Rule = Rule { when: Word(".L2::cache_hint"), needs: C152 };
const C154: Cond = Since(Version::new(2, 0));
const C155: Cond = All(&[C154, C50]);
static R156: Rule = Rule { when: Not(&C151), needs: C155 };
const C157: Cond = On(Target::sm(11));
static R158: Rule = Rule { when: Word(".global"), needs: C157 };
const C159: Cond = Any(&[Word(".shared"), Word(".shared::cta")]);
const C160: Cond = On(Target::sm(12));
const C161: Cond = All(&[C45, C160]);
static R162: Rule = Rule { when: C159, needs: C161 };
static R163: Rule = Rule { when: Word(".b64"), needs: C161 };
const C164: Cond = All(&[Word(".b64"), C159]);
static R165: Rule = Rule { when: C164, needs: C155 };
const C166: Cond = Cond::Slot(".operation", &[".and", ".or", ".xor", ".min", ".max"]);
const C167: Cond = All(&[Word(".b64"), C166]);
const C168: Cond = Since(Version::new(3, 1));
const C169: Cond = On(Target::sm(32));
const C170: Cond = All(&[C168, C169]);
static R171: Rule = Rule { when: C167, needs: C170 };
static S172: Slot = Slot::new(".operation", "Operation", false, false, &[".inc", ".dec"]);
static S173: Slot = Slot::new(".type", "ScalarType", false, false, &[".u32"]);
static S174: Slot = Slot::new(".operation", "Operation", false, false, &[".min", ".max"]);
static R175: Rule = Rule { when: C47, needs: C161 };
const C176: Cond = All(&[C47, C159]);
static R177: Rule = Rule { when: C176, needs: C155 };
const C178: Cond = All(&[C47, C166]);
static R179: Rule = Rule { when: C178, needs: C170 };
static S180: Slot = Slot::new(".operation", "Operation", false, false, &[".add"]);
const W181: &[&str] = &[".u32", ".s32", ".u64", ".f32", ".f64"];
static S182: Slot = Slot::new(".type", "ScalarType", false, false, W181);
static R183: Rule = Rule { when: Word(".u64"), needs: C161 };
const C184: Cond = All(&[Word(".u64"), C159]);
const C185: Cond = Any(&[C184, Word(".f32")]);
static R186: Rule = Rule { when: C185, needs: C155 };
static R187: Rule = Rule { when: Word(".f64"), needs: C149 };
static S188: Slot = Slot::new(".noftz", "", false, false, &[".noftz"]);
const W189: &[&str] = &[".f16", ".f16x2", ".bf16", ".bf16x2", ".f32"];
static S190: Slot = Slot::new(".type", "ScalarType", false, false, W189);
static R191: Rule = Rule { when: Word(".f32"), needs: C155 };
const C192: Cond = All(&[C21, C148]);
static R193: Rule = Rule { when: Word(".f16x2"), needs: C192 };
const C194: Cond = Since(Version::new(6, 3));
const C195: Cond = All(&[C194, C143]);
static R196: Rule = Rule { when: Word(".f16"), needs: C195 };
const C197: Cond = Any(&[Word(".bf16"), Word(".bf16x2")]);
static R198: Rule = Rule { when: C197, needs: All(&[C64, C38]) };
const C199: Cond = All(&[Word(".noftz"), Word(".f32")]);
static R200: Rule = Rule { when: C199, needs: All(&[C74, C38]) };
static S201: Slot = Slot::new(".operation", "Operation", false, false, &[".exch"]);
static S202: Slot = Slot::new(".type", "ScalarType", false, false, &[".b32", ".b64", ".b128"]);
const C203: Cond = Since(Version::new(8, 3));
const C204: Cond = All(&[C203, C38]);
static R205: Rule = Rule { when: Word(".b128"), needs: C204 };
const C206: Cond = All(&[Word(".b128"), Word(".sys")]);
const C207: Cond = Since(Version::new(8, 4));
static R208: Rule = Rule { when: C206, needs: C207 };
static S209: Slot = Slot::new(".operation", "Operation", false, false, &[".cas"]);
static S210: Slot = Slot::new(".type", "ScalarType", false, false, &[".b16", ".b32", ".b64",
    ".b128"]);
static O211: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V3) };
static R212: Rule = Rule { when: Word(".b16"), needs: C195 };
static S213: Slot = Slot::new(".noftz", "", true, false, &[".noftz"]);
static S214: Slot = Slot::new(".vector", "VectorSize", false, false, &[".v2", ".v4"]);
static R215: Rule = Rule { when: Word(".cluster"), needs: All(&[C64, C38]) };
const C216: Cond = Cond::Slot(".vector", &[]);
const C217: Cond = Since(Version::new(8, 1));
const C218: Cond = All(&[C217, C38]);
static R219: Rule = Rule { when: C216, needs: C218 };
const C220: Cond = AtMost(&Binary(&Digits(".type", ""), '*', &Digits(".vector", "")), &Int(128));
static R221: Rule = Rule { when: C216, needs: C220 };
static S222: Slot = Slot::new(".operation", "Operation", false, false, &[".add", ".min", ".max"]);
static S223: Slot = Slot::new(".vector", "VectorSize", false, false, &[".v2", ".v4", ".v8"]);
static S224: Slot = Slot::new(".type", "ScalarType", false, false, &[".f16", ".f16x2", ".bf16",
    ".bf16x2"]);
const C225: Cond = Any(&[Word(".f16x2"), Word(".bf16x2")]);
const C226: Cond = All(&[Word(".v8"), C225]);
const C227: Cond = All(&[C220, Not(&C226)]);
static R228: Rule = Rule { when: C216, needs: C227 };
static F229: &[Form] = &[Form { attached: 0, slots: &[&S122, &S123, &S125, &S126, &S127, &S128],
    operands: &[&O130, &O114, &O132, &O134], rules: &[&R136, &R139, &R140, &R145, &R150, &R153,
    &R156, &R158, &R162, &R163, &R165, &R171] }, Form { attached: 0, slots: &[&S122, &S123, &S125,
    &S172, &S127, &S173], operands: &[&O130, &O114, &O132, &O134], rules: &[&R136, &R139, &R140,
    &R145, &R150, &R153, &R156, &R158, &R162] }, Form { attached: 0, slots: &[&S122, &S123, &S125,
    &S174, &S127, &S44], operands: &[&O130, &O114, &O132, &O134], rules: &[&R136, &R139, &R140,
    &R145, &R150, &R153, &R156, &R158, &R162, &R175, &R177, &R179] }, Form { attached: 0, slots:
    &[&S122, &S123, &S125, &S180, &S127, &S182], operands: &[&O130, &O114, &O132, &O134], rules:
    &[&R136, &R139, &R140, &R145, &R150, &R153, &R156, &R158, &R162, &R183, &R186, &R187] }, Form {
    attached: 0, slots: &[&S122, &S123, &S125, &S180, &S188, &S127, &S190], operands: &[&O130,
    &O114, &O132, &O134], rules: &[&R136, &R139, &R140, &R145, &R150, &R153, &R156, &R158, &R162,
    &R191, &R193, &R196, &R198, &R200] }, Form { attached: 0, slots: &[&S122, &S123, &S125, &S201,
    &S127, &S202], operands: &[&O130, &O114, &O132, &O134], rules: &[&R136, &R139, &R140, &R145,
    &R150, &R153, &R156, &R158, &R162, &R163, &R165, &R205, &R208] }, Form { attached: 0, slots:
    &[&S122, &S123, &S125, &S209, &S210], operands: &[&O130, &O114, &O26, &O211], rules: &[&R136,
    &R139, &R145, &R150, &R156, &R158, &R162, &R163, &R165, &R212, &R205, &R208] }, Form { attached:
    0, slots: &[&S122, &S123, &S110, &S180, &S213, &S127, &S214, &S6], operands: &[&O130, &O114,
    &O132, &O134], rules: &[&R215, &R140, &R145, &R150, &R153, &R156, &R158, &R191, &R219, &R221,
    &R200] }, Form { attached: 0, slots: &[&S122, &S123, &S110, &S222, &S188, &S127, &S223, &S224],
    operands: &[&O130, &O114, &O132, &O134], rules: &[&R215, &R140, &R145, &R150, &R153, &R156,
    &R158, &R193, &R196, &R198, &R219, &R228] }];
static S230: Slot = Slot::new(".cta", "", true, false, &[".cta"]);
static S231: Slot = Slot::new(".sync", "", false, true, &[".sync"]);
const V232: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 15, 1)], selectors: "", space: "" };
static O233: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V232) };
const V234: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 4294967264, 32)], selectors: "", space: "" };
static O235: Operand = Operand { name: "b", optional: true, when: All(&[]), shape: Value(V234) };
static R236: Rule = Rule { when: Word(".cta"), needs: C64 };
static R237: Rule = Rule { when: Word(".cta"), needs: C155 };
static S238: Slot = Slot::new(".action", "BarrierAction", false, false, &[".arrive"]);
static O239: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V234) };
static R240: Rule = Rule { when: All(&[]), needs: C155 };
static S241: Slot = Slot::new(".action", "BarrierAction", false, false, &[".red"]);
static S242: Slot = Slot::new(".operation", "Operation", false, false, &[".popc"]);
const V243: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O244: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V243) };
static O245: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V106) };
static S246: Slot = Slot::new(".operation", "Operation", false, false, &[".and", ".or"]);
static F247: &[Form] = &[Form { attached: 1, slots: &[&S230, &S231], operands: &[&O233, &O235],
    rules: &[&R236, &R237] }, Form { attached: 2, slots: &[&S230, &S238], operands: &[&O233, &O239],
    rules: &[&R236, &R240] }, Form { attached: 2, slots: &[&S230, &S241, &S242, &S173], operands:
    &[&O244, &O233, &O235, &O245], rules: &[&R236, &R240] }, Form { attached: 2, slots: &[&S230,
    &S241, &S246, &S103], operands: &[&O105, &O233, &O235, &O245], rules: &[&R236, &R240] }];
const V248: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O249: Operand = Operand { name: "membermask", optional: false, when: All(&[]), shape:
    Value(V248) };
const C250: Cond = All(&[C142, C22]);
static R251: Rule = Rule { when: All(&[]), needs: C250 };
static F252: &[Form] = &[Form { attached: 0, slots: &[&S231], operands: &[&O249], rules: &[&R251]
    }];
static S253: Slot = Slot::new(".aligned", "", true, false, &[".aligned"]);
static F254: &[Form] = &[Form { attached: 1, slots: &[&S230, &S231, &S253], operands: &[&O233,
    &O235], rules: &[&R251, &R236] }, Form { attached: 2, slots: &[&S230, &S238, &S253], operands:
    &[&O233, &O239], rules: &[&R251, &R236] }, Form { attached: 2, slots: &[&S230, &S241, &S242,
    &S253, &S173], operands: &[&O244, &O233, &O235, &O245], rules: &[&R251, &R236] }, Form {
    attached: 2, slots: &[&S230, &S241, &S246, &S253, &S103], operands: &[&O105, &O233, &O235,
    &O245], rules: &[&R251, &R236] }];
static S255: Slot = Slot::new(".semantics", "Semantics", true, false, &[".release", ".relaxed"]);
static R256: Rule = Rule { when: C141, needs: C37 };
static S257: Slot = Slot::new(".action", "BarrierAction", false, false, &[".wait"]);
static S258: Slot = Slot::new(".semantics", "Semantics", true, false, &[".acquire"]);
static F259: &[Form] = &[Form { attached: 1, slots: &[&S238, &S255, &S253], operands: &[], rules:
    &[&R65, &R256] }, Form { attached: 1, slots: &[&S257, &S258, &S253], operands: &[], rules:
    &[&R65, &R256] }];
const V260: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 255, 1)], selectors: "", space: "" };
static O261: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V260) };
static O262: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V260) };
static F263: &[Form] = &[Form { attached: 0, slots: &[&S44], operands: &[&O2, &O4, &O261, &O262],
    rules: &[&R240] }];
static O264: Operand = Operand { name: "f", optional: false, when: All(&[]), shape: Value(V1) };
static O265: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V260) };
static F266: &[Form] = &[Form { attached: 0, slots: &[&S128], operands: &[&O264, &O4, &O26, &O262,
    &O265], rules: &[&R240] }];
static S267: Slot = Slot::new(".shiftamt", "", true, true, &[".shiftamt"]);
static F268: &[Form] = &[Form { attached: 0, slots: &[&S267, &S44], operands: &[&O244, &O4], rules:
    &[&R240] }];
static S269: Slot = Slot::new(".mode", "Clamping", false, false, &[".clamp", ".wrap"]);
static O270: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V248) };
static O271: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V248) };
const C272: Cond = Since(Version::new(7, 6));
const C273: Cond = All(&[C272, C143]);
static R274: Rule = Rule { when: All(&[]), needs: C273 };
static F275: &[Form] = &[Form { attached: 0, slots: &[&S269, &S18], operands: &[&O20, &O270, &O271],
    rules: &[&R274] }];
static S276: Slot = Slot::new(".uni", "", true, true, &[".uni"]);
const V277: Value = Value { role: In, kinds: Kinds(0x8), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O278: Operand = Operand { name: "target", optional: false, when: All(&[]), shape: Value(V277)
    };
static F279: &[Form] = &[Form { attached: 0, slots: &[&S276], operands: &[&O278], rules: &[] }];
static F280: &[Form] = &[Form { attached: 0, slots: &[&S128], operands: &[&O2, &O4], rules: &[&R240]
    }];
static R281: Rule = Rule { when: All(&[]), needs: C157 };
static F282: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R281] }];
const V283: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O284: Operand = Operand { name: "index", optional: false, when: All(&[]), shape: Value(V283)
    };
const V285: Value = Value { role: In, kinds: Kinds(0x10), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O286: Operand = Operand { name: "targets", optional: false, when: All(&[]), shape:
    Value(V285) };
const C287: Cond = Since(Version::new(6, 0));
const C288: Cond = All(&[C287, C22]);
static R289: Rule = Rule { when: All(&[]), needs: C288 };
static F290: &[Form] = &[Form { attached: 0, slots: &[&S276], operands: &[&O284, &O286], rules:
    &[&R289] }];
const V291: Value = Value { role: Out, kinds: Kinds(0x40), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O292: Operand = Operand { name: "results", optional: true, when: All(&[]), shape: Value(V291)
    };
const V293: Value = Value { role: In, kinds: Kinds(0x80), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O294: Operand = Operand { name: "callee", optional: false, when: All(&[]), shape: Value(V293)
    };
const V295: Value = Value { role: In, kinds: Kinds(0x40), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O296: Operand = Operand { name: "arguments", optional: true, when: All(&[]), shape:
    Value(V295) };
const V297: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b64"),
    TypeRef::Fixed(".b32")], lengths: &[], spans: &[], selectors: "", space: "" };
static O298: Operand = Operand { name: "callee", optional: false, when: All(&[]), shape: Value(V297)
    };
const V299: Value = Value { role: In, kinds: Kinds(0x20), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O300: Operand = Operand { name: "targets", optional: false, when: All(&[]), shape:
    Value(V299) };
const C301: Cond = Since(Version::new(2, 1));
const C302: Cond = All(&[C301, C50]);
static R303: Rule = Rule { when: All(&[]), needs: C302 };
static F304: &[Form] = &[Form { attached: 0, slots: &[&S276], operands: &[&O292, &O294, &O296],
    rules: &[] }, Form { attached: 0, slots: &[&S276], operands: &[&O292, &O298, &O296, &O300],
    rules: &[&R303] }];
static S305: Slot = Slot::new(".part", "ProductPart", false, false, &[".lo", ".hi"]);
static S306: Slot = Slot::new(".type", "ScalarType", false, false, &[".u64"]);
const C307: Cond = Since(Version::new(9, 3));
const C308: Cond = All(&[C307, C15]);
static R309: Rule = Rule { when: All(&[]), needs: C308 };
static F310: &[Form] = &[Form { attached: 1, slots: &[&S305, &S306], operands: &[&O2, &O4, &O26,
    &O211], rules: &[&R309] }];
static S311: Slot = Slot::new(".query", "CancelQuery", false, false, &[".is_canceled"]);
static S312: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".pred"]);
static S313: Slot = Slot::new(".atype", "ScalarType", false, false, &[".b128"]);
const V314: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b128")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O315: Operand = Operand { name: "response", optional: false, when: All(&[]), shape:
    Value(V314) };
static S316: Slot = Slot::new(".query", "CancelQuery", false, false, &[".get_first_ctaid"]);
static S317: Slot = Slot::new(".vector", "VectorSize", false, false, &[".v4"]);
static S318: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".b32"]);
const V319: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O320: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V319) };
const W321: &[&str] = &[".get_first_ctaid::x", ".get_first_ctaid::y", ".get_first_ctaid::z"];
static S322: Slot = Slot::new(".query", "CancelQuery", false, false, W321);
static F323: &[Form] = &[Form { attached: 0, slots: &[&S311, &S312, &S313], operands: &[&O105,
    &O315], rules: &[&R69] }, Form { attached: 0, slots: &[&S316, &S317, &S318, &S313], operands:
    &[&O320, &O315], rules: &[&R69] }, Form { attached: 0, slots: &[&S322, &S318, &S313], operands:
    &[&O20, &O315], rules: &[&R69] }];
static S324: Slot = Slot::new(".async", "", false, false, &[".async"]);
static S325: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared::cta"]);
static S326: Slot = Slot::new(".completion", "Completion", false, false,
    &[".mbarrier::complete_tx::bytes"]);
static S327: Slot = Slot::new(".multicast::cluster::all", "", true, false,
    &[".multicast::cluster::all"]);
static S328: Slot = Slot::new(".type", "ScalarType", false, false, &[".b128"]);
static O329: Operand = Operand { name: "addr", optional: false, when: All(&[]), shape: Value(V112)
    };
static O330: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O329]) };
static O331: Operand = Operand { name: "mbar", optional: false, when: All(&[]), shape: Value(V112)
    };
static O332: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O331]) };
const C333: Cond = On(Target::family(100));
const C334: Cond = On(Target::family(110));
const C335: Cond = Any(&[C333, C334, C33]);
static R336: Rule = Rule { when: Word(".multicast::cluster::all"), needs: C335 };
static F337: &[Form] = &[Form { attached: 1, slots: &[&S324, &S325, &S326, &S327, &S328], operands:
    &[&O330, &O332], rules: &[&R139, &R69, &R336] }];
static F338: &[Form] = &[Form { attached: 0, slots: &[&S128], operands: &[&O244, &O4], rules:
    &[&R240] }];
static F339: &[Form] = &[Form { attached: 0, slots: &[&S102], operands: &[&O2, &O4], rules: &[] }];
static S340: Slot = Slot::new(".type", "ScalarType", false, false, &[".f32", ".f64"]);
static F341: &[Form] = &[Form { attached: 0, slots: &[&S340], operands: &[&O2, &O4, &O26], rules:
    &[&R240] }];
static S342: Slot = Slot::new(".approx", "", false, true, &[".approx"]);
static S343: Slot = Slot::new(".2pi", "", true, false, &[".2pi"]);
static R344: Rule = Rule { when: Word(".approx"), needs: C7 };
static R345: Rule = Rule { when: Word(".2pi"), needs: Word(".ftz") };
const C346: Cond = Since(Version::new(9, 5));
static R347: Rule = Rule { when: Word(".2pi"), needs: C346 };
static R348: Rule = Rule { when: All(&[]), needs: Not(&C7) };
static F349: &[Form] = &[Form { attached: 0, slots: &[&S342, &S343, &S5, &S6], operands: &[&O2,
    &O4], rules: &[&R8, &R344, &R345, &R347] }, Form { attached: 0, slots: &[&S6], operands: &[&O2,
    &O4], rules: &[&R348] }];
static S350: Slot = Slot::new(".cache_operator", "CacheOperator", false, false, &[".ca", ".cg"]);
static S351: Slot = Slot::new(".dst_space", "StateSpace", false, false, &[".shared",
    ".shared::cta"]);
static S352: Slot = Slot::new(".src_space", "StateSpace", false, false, &[".global"]);
static S353: Slot = Slot::new(".prefetch_size", "PrefetchSize", true, false, &[".L2::64B",
    ".L2::128B", ".L2::256B"]);
const V354: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".dst_space" };
static O355: Operand = Operand { name: "dst", optional: false, when: All(&[]), shape: Value(V354) };
static O356: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O355]) };
const V357: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".src_space" };
static O358: Operand = Operand { name: "src", optional: false, when: All(&[]), shape: Value(V357) };
static O359: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O358]) };
const V360: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(4,
    4, 1), Span(8, 8, 1), Span(16, 16, 1)], selectors: "", space: "" };
static O361: Operand = Operand { name: "cp_size", optional: false, when: Word(".ca"), shape:
    Value(V360) };
const V362: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(16,
    16, 1)], selectors: "", space: "" };
static O363: Operand = Operand { name: "cp_size", optional: false, when: Word(".cg"), shape:
    Value(V362) };
static O364: Operand = Operand { name: "src_size", optional: true, when: All(&[]), shape:
    Value(V283) };
const C365: Cond = Not(&Word(".ca"));
const C366: Cond = Not(&Word(".cg"));
const C367: Cond = All(&[Word(".shared::cta"), C365, C366]);
static R368: Rule = Rule { when: C367, needs: C64 };
const C369: Cond = Cond::Slot(".prefetch_size", &[]);
static R370: Rule = Rule { when: C369, needs: C117 };
const V371: Value = Value { role: In, kinds: Kinds(0x1001), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O372: Operand = Operand { name: "ignore_src", optional: false, when: All(&[]), shape:
    Value(V371) };
const C373: Cond = Since(Version::new(7, 5));
static R374: Rule = Rule { when: All(&[]), needs: C373 };
static F375: &[Form] = &[Form { attached: 0, slots: &[&S350, &S351, &S352, &S127, &S353], operands:
    &[&O356, &O359, &O361, &O363, &O364, &O134], rules: &[&R368, &R140, &R16, &R370] }, Form {
    attached: 0, slots: &[&S350, &S351, &S352, &S127, &S353], operands: &[&O356, &O359, &O361,
    &O363, &O372, &O134], rules: &[&R368, &R140, &R16, &R370, &R374] }];
static F376: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R16] }];
static S377: Slot = Slot::new(".noinc", "", true, false, &[".noinc"]);
static S378: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared",
    ".shared::cta"]);
static S379: Slot = Slot::new(".type", "ScalarType", false, false, &[".b64"]);
static F380: &[Form] = &[Form { attached: 0, slots: &[&S377, &S378, &S379], operands: &[&O330],
    rules: &[&R139, &R16] }];
static O381: Operand = Operand { name: "n", optional: false, when: All(&[]), shape: Value(V96) };
static F382: &[Form] = &[Form { attached: 0, slots: &[], operands: &[&O381], rules: &[&R16] }];
static S383: Slot = Slot::new(".policy_kind", "PolicyKind", false, false, &[".range"]);
const W384: &[&str] = &[".L2::evict_normal", ".L2::evict_first", ".L2::evict_last",
    ".L2::evict_unchanged"];
static S385: Slot = Slot::new(".primary_priority", "EvictionPriority", false, false, W384);
const W386: &[&str] = &[".L2::evict_first", ".L2::evict_unchanged"];
static S387: Slot = Slot::new(".secondary_priority", "EvictionPriority", true, false, W386);
const V388: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b64")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O389: Operand = Operand { name: "cache_policy", optional: false, when: All(&[]), shape:
    Value(V388) };
static O390: Operand = Operand { name: "primary_size", optional: false, when: All(&[]), shape:
    Value(V248) };
static O391: Operand = Operand { name: "total_size", optional: false, when: All(&[]), shape:
    Value(V248) };
static S392: Slot = Slot::new(".fabric", "", false, false, &[".fabric"]);
const V393: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O394: Operand = Operand { name: "endpoint", optional: false, when: All(&[]), shape:
    Value(V393) };
const V395: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b64")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O396: Operand = Operand { name: "offset", optional: false, when: All(&[]), shape: Value(V395)
    };
static O397: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O394,
    &O396]) };
static R398: Rule = Rule { when: All(&[]), needs: All(&[C74, C58]) };
static S399: Slot = Slot::new(".policy_kind", "PolicyKind", false, false, &[".fractional"]);
const V400: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O401: Operand = Operand { name: "fraction", optional: true, when: All(&[]), shape:
    Value(V400) };
static S402: Slot = Slot::new(".policy_kind", "PolicyKind", false, false, &[".cvt"]);
static S403: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L2"]);
static O404: Operand = Operand { name: "access_property", optional: false, when: All(&[]), shape:
    Value(V133) };
static F405: &[Form] = &[Form { attached: 1, slots: &[&S383, &S110, &S385, &S387, &S379], operands:
    &[&O389, &O114, &O390, &O391], rules: &[&R119] }, Form { attached: 1, slots: &[&S383, &S392,
    &S110, &S385, &S387, &S379], operands: &[&O389, &O397, &O390, &O391], rules: &[&R119, &R398] },
    Form { attached: 1, slots: &[&S399, &S385, &S387, &S379], operands: &[&O389, &O401], rules:
    &[&R119] }, Form { attached: 1, slots: &[&S402, &S403, &S379], operands: &[&O389, &O404], rules:
    &[&R119] }];
const W406: &[&str] = &[".u8", ".u16", ".u32", ".u64", ".s8", ".s16", ".s32", ".s64"];
static S407: Slot = Slot::new(".dtype", "ScalarType", false, false, W406);
static S408: Slot = Slot::new(".atype", "ScalarType", false, false, W406);
const V409: Value = Value { role: Out, kinds: Kinds(0x4001), types: &[TypeRef::Slot(".dtype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O410: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V409) };
const V411: Value = Value { role: In, kinds: Kinds(0x4403), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O412: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V411) };
const C413: Cond = Cond::Slot(".dtype", &[".s8", ".s16", ".s32", ".s64"]);
const C414: Cond = Cond::Slot(".atype", &[".u8", ".u16", ".u32", ".u64"]);
const C415: Cond = All(&[Word(".sat"), C413, C414]);
const C416: Cond = AtMost(&Digits(".dtype", ""), &Digits(".atype", ""));
static R417: Rule = Rule { when: C415, needs: C416 };
const C418: Cond = Cond::Slot(".dtype", &[".u8", ".u16", ".u32", ".u64"]);
const C419: Cond = Cond::Slot(".atype", &[".s8", ".s16", ".s32", ".s64"]);
const C420: Cond = All(&[C418, C419]);
const C421: Cond = All(&[C413, C414]);
const C422: Cond = All(&[Word(".sat"), Not(&C420), Not(&C421)]);
const C423: Cond = AtMost(&Digits(".atype", ""), &Digits(".dtype", ""));
static R424: Rule = Rule { when: C422, needs: Not(&C423) };
static S425: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rni", ".rzi", ".rmi",
    ".rpi"]);
static S426: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16", ".bf16", ".f32",
    ".f64"]);
const C427: Cond = Not(&Word(".bf16"));
static O428: Operand = Operand { name: "d", optional: false, when: C427, shape: Value(V409) };
const V429: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Slot(".dtype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O430: Operand = Operand { name: "d", optional: false, when: Not(&C427), shape: Value(V429) };
const V431: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O432: Operand = Operand { name: "a", optional: false, when: C427, shape: Value(V431) };
static O433: Operand = Operand { name: "a", optional: false, when: Not(&C427), shape: Value(V67) };
static R434: Rule = Rule { when: Word(".ftz"), needs: Word(".f32") };
const C435: Cond = AtMost(&Digits(".dtype", ""), &Int(64));
const C436: Cond = AtMost(&Int(64), &Digits(".dtype", ""));
const C437: Cond = Cond::Slot(".dtype", W406);
const C438: Cond = All(&[C435, C436, C437]);
const C439: Cond = AtMost(&Digits(".atype", ""), &Int(8));
const C440: Cond = AtMost(&Int(8), &Digits(".atype", ""));
const C441: Cond = All(&[C439, C440]);
const C442: Cond = Any(&[C438, C441]);
const C443: Cond = All(&[Word(".ftz"), C442]);
const C444: Cond = Since(Version::new(1, 5));
static R445: Rule = Rule { when: C443, needs: C444 };
static R446: Rule = Rule { when: Word(".sat"), needs: C427 };
static R447: Rule = Rule { when: Word(".bf16"), needs: All(&[C64, C38]) };
static S448: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz", ".rm", ".rp"]);
static S449: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16", ".bf16", ".f32",
    ".f64"]);
const C450: Cond = All(&[Word(".ftz"), C439, C440]);
static R451: Rule = Rule { when: C450, needs: C444 };
const W452: &[&str] = &[".rn", ".rz", ".rm", ".rp", ".rni", ".rzi", ".rmi", ".rpi"];
static S453: Slot = Slot::new(".rounding", "Rounding", true, false, W452);
const C454: Cond = Cond::Slot(".rounding", &[".rni", ".rzi", ".rmi", ".rpi"]);
static R455: Rule = Rule { when: C454, needs: Same(".dtype", ".atype") };
const C456: Cond = Cond::Slot(".rounding", &[".rn", ".rz", ".rm", ".rp"]);
const C457: Cond = Not(&Same(".dtype", ".atype"));
const C458: Cond = Cond::Slot(".atype", &[".bf16"]);
const C459: Cond = Any(&[C416, C458]);
const C460: Cond = All(&[C457, C459]);
static R461: Rule = Rule { when: C456, needs: C460 };
const C462: Cond = Cond::Slot(".rounding", &[]);
static R463: Rule = Rule { when: Not(&C423), needs: C462 };
const C464: Cond = Cond::Slot(".dtype", &[".bf16"]);
const C465: Cond = Cond::Slot(".atype", &[".f32"]);
const C466: Cond = All(&[C464, C465]);
static R467: Rule = Rule { when: C466, needs: All(&[C14, C15]) };
const C468: Cond = Cond::Slot(".dtype", &[".f32"]);
const C469: Cond = All(&[C468, C458]);
const C470: Cond = Since(Version::new(7, 1));
const C471: Cond = All(&[C470, C15]);
static R472: Rule = Rule { when: C469, needs: C471 };
const C473: Cond = Not(&Word(".f32"));
const C474: Cond = Any(&[C473, Word(".ftz")]);
const C475: Cond = All(&[Word(".bf16"), C474]);
static R476: Rule = Rule { when: C475, needs: All(&[C64, C38]) };
static S477: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz"]);
static S478: Slot = Slot::new(".relu", "", true, true, &[".relu"]);
static S479: Slot = Slot::new(".pzo", "", true, false, &[".pzo"]);
static S480: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16", ".bf16"]);
static S481: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f32"]);
static R482: Rule = Rule { when: Word(".satfinite"), needs: C143 };
static R483: Rule = Rule { when: Word(".pzo"), needs: All(&[C74, C32]) };
const C484: Cond = Any(&[Word(".relu"), Word(".satfinite"), Word(".pzo")]);
static R485: Rule = Rule { when: All(&[]), needs: C484 };
const C486: Cond = Any(&[Word(".relu"), Word(".bf16")]);
static R487: Rule = Rule { when: C486, needs: All(&[C14, C15]) };
static R488: Rule = Rule { when: Word(".satfinite"), needs: C217 };
static S489: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz", ".rs"]);
static S490: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16x2", ".bf16x2"]);
const C491: Cond = Not(&Word(".bf16x2"));
static O492: Operand = Operand { name: "d", optional: false, when: C491, shape: Value(V409) };
static O493: Operand = Operand { name: "d", optional: false, when: Not(&C491), shape: Value(V429) };
static O494: Operand = Operand { name: "a", optional: false, when: C491, shape: Value(V431) };
static O495: Operand = Operand { name: "a", optional: false, when: Not(&C491), shape: Value(V67) };
static O496: Operand = Operand { name: "b", optional: false, when: C491, shape: Value(V431) };
static O497: Operand = Operand { name: "b", optional: false, when: Not(&C491), shape: Value(V67) };
static O498: Operand = Operand { name: "rbits", optional: false, when: Word(".rs"), shape:
    Value(V393) };
const C499: Cond = Since(Version::new(8, 7));
const C500: Cond = On(Target::architecture(107));
const C501: Cond = Any(&[C86, C87, C500]);
const C502: Cond = All(&[C499, C501]);
static R503: Rule = Rule { when: Word(".rs"), needs: C502 };
const C504: Cond = Not(&Word(".rs"));
static R505: Rule = Rule { when: Word(".pzo"), needs: C504 };
static S506: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rna"]);
static S507: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".tf32"]);
const C508: Cond = Not(&Word(".tf32"));
static O509: Operand = Operand { name: "d", optional: false, when: C508, shape: Value(V409) };
static O510: Operand = Operand { name: "d", optional: false, when: Not(&C508), shape: Value(V429) };
static O511: Operand = Operand { name: "a", optional: false, when: C508, shape: Value(V431) };
static O512: Operand = Operand { name: "a", optional: false, when: Not(&C508), shape: Value(V67) };
static R513: Rule = Rule { when: Word(".satfinite"), needs: All(&[C57, C58]) };
static S514: Slot = Slot::new(".satfinite", "", false, true, &[".satfinite"]);
static S515: Slot = Slot::new(".scaled::n1::ue8m0", "", true, false, &[".scaled::n1::ue8m0"]);
const W516: &[&str] = &[".e4m3x2", ".e5m2x2", ".e2m3x2", ".e3m2x2", ".e2m1x2"];
static S517: Slot = Slot::new(".dtype", "ScalarType", false, false, W516);
static S518: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f32", ".f16x2", ".bf16x2"]);
static O519: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V429) };
static O520: Operand = Operand { name: "b", optional: false, when: C465, shape: Value(V67) };
const V521: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b8")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O522: Operand = Operand { name: "scale_factor", optional: false, when:
    Word(".scaled::n1::ue8m0"), shape: Value(V521) };
const C523: Cond = Any(&[Word(".pzo"), Word(".scaled::n1::ue8m0")]);
static R524: Rule = Rule { when: C523, needs: All(&[C74, C32]) };
const C525: Cond = Cond::Slot(".dtype", &[".e4m3x2", ".e5m2x2"]);
const C526: Cond = On(Target::sm(89));
const C527: Cond = All(&[C217, C526]);
const C528: Cond = Any(&[All(&[C64, C38]), C527]);
static R529: Rule = Rule { when: C525, needs: C528 };
const C530: Cond = Any(&[Word(".e2m3x2"), Word(".e3m2x2"), Word(".e2m1x2")]);
const C531: Cond = All(&[C57, C335]);
static R532: Rule = Rule { when: C530, needs: C531 };
static R533: Rule = Rule { when: Word(".rz"), needs: All(&[C74, C32]) };
const C534: Cond = All(&[Word(".f16x2"), Not(&C525)]);
const C535: Cond = Any(&[Word(".bf16x2"), C534]);
const C536: Cond = Since(Version::new(9, 1));
const C537: Cond = All(&[C536, C335]);
static R538: Rule = Rule { when: C535, needs: C537 };
static S539: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn"]);
static S540: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16x2"]);
static S541: Slot = Slot::new(".atype", "ScalarType", false, false, W516);
const C542: Cond = Cond::Slot(".atype", &[".e4m3x2", ".e5m2x2"]);
static R543: Rule = Rule { when: C542, needs: C528 };
static S544: Slot = Slot::new(".scaled::n2::ue8m0", "", true, false, &[".scaled::n2::ue8m0"]);
static S545: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".bf16x2"]);
const W546: &[&str] = &[".e4m3x2", ".e5m2x2", ".e2m3x2", ".e3m2x2", ".e2m1x2", ".s2f6x2"];
static S547: Slot = Slot::new(".atype", "ScalarType", false, false, W546);
const V548: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b16")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O549: Operand = Operand { name: "scale_factor", optional: false, when:
    Word(".scaled::n2::ue8m0"), shape: Value(V548) };
const C550: Cond = On(Target::architecture(110));
const C551: Cond = On(Target::architecture(120));
const C552: Cond = On(Target::architecture(121));
const C553: Cond = Any(&[C86, C87, C500, C550, C551, C552]);
const C554: Cond = All(&[C536, C553]);
static R555: Rule = Rule { when: Word(".s2f6x2"), needs: C554 };
const C556: Cond = Not(&Word(".s2f6x2"));
const C557: Cond = All(&[C31, C335]);
static R558: Rule = Rule { when: C556, needs: C557 };
static S559: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rs"]);
const W560: &[&str] = &[".e4m3x4", ".e5m2x4", ".e2m3x4", ".e3m2x4", ".e2m1x4"];
static S561: Slot = Slot::new(".dtype", "ScalarType", false, false, W560);
const V562: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".atype")], lengths:
    &[Int(4)], spans: &[], selectors: "", space: "" };
static O563: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V562) };
static O564: Operand = Operand { name: "rbits", optional: false, when: All(&[]), shape: Value(V393)
    };
static S565: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rz", ".rp"]);
static S566: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".ue8m0x2"]);
static S567: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f32", ".bf16x2"]);
static R568: Rule = Rule { when: Word(".ue8m0x2"), needs: C531 };
static S569: Slot = Slot::new(".atype", "ScalarType", false, false, &[".ue8m0x2"]);
static S570: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".s2f6x2"]);
static S571: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz", ".rp"]);
static S572: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".ue5m3x2"]);
const C573: Cond = Any(&[Word(".scaled::n1::ue8m0"), Word(".ue5m3x2")]);
static R574: Rule = Rule { when: C573, needs: All(&[C74, C32]) };
const C575: Cond = Not(&Word(".scaled::n1::ue8m0"));
static R576: Rule = Rule { when: Word(".rp"), needs: C575 };
static S577: Slot = Slot::new(".atype", "ScalarType", false, false, &[".ue5m3x2"]);
static R578: Rule = Rule { when: Word(".ue5m3x2"), needs: All(&[C74, C32]) };
static F579: &[Form] = &[Form { attached: 0, slots: &[&S27, &S407, &S408], operands: &[&O410,
    &O412], rules: &[&R417, &R424] }, Form { attached: 0, slots: &[&S425, &S5, &S27, &S407, &S426],
    operands: &[&O428, &O430, &O432, &O433], rules: &[&R8, &R434, &R445, &R446, &R447] }, Form {
    attached: 0, slots: &[&S448, &S5, &S27, &S449, &S408], operands: &[&O428, &O430, &O432, &O433],
    rules: &[&R8, &R434, &R451, &R446, &R447] }, Form { attached: 0, slots: &[&S453, &S5, &S27,
    &S449, &S426], operands: &[&O428, &O430, &O432, &O433], rules: &[&R8, &R434, &R451, &R446,
    &R455, &R461, &R463, &R467, &R472, &R476] }, Form { attached: 0, slots: &[&S477, &S478, &S81,
    &S479, &S480, &S481], operands: &[&O428, &O430, &O432, &O433], rules: &[&R482, &R483, &R485,
    &R487, &R488] }, Form { attached: 0, slots: &[&S489, &S478, &S81, &S479, &S490, &S481],
    operands: &[&O492, &O493, &O494, &O495, &O496, &O497, &O498], rules: &[&R482, &R483, &R503,
    &R16, &R488, &R505] }, Form { attached: 0, slots: &[&S506, &S81, &S507, &S481], operands:
    &[&O509, &O510, &O511, &O512], rules: &[&R482, &R16, &R488] }, Form { attached: 0, slots:
    &[&S477, &S81, &S478, &S479, &S507, &S481], operands: &[&O509, &O510, &O511, &O512], rules:
    &[&R482, &R483, &R65, &R513] }, Form { attached: 0, slots: &[&S477, &S514, &S478, &S479, &S515,
    &S517, &S518], operands: &[&O519, &O68, &O520, &O522], rules: &[&R482, &R524, &R529, &R532,
    &R533, &R538] }, Form { attached: 0, slots: &[&S539, &S478, &S540, &S541], operands: &[&O519,
    &O68], rules: &[&R543, &R532] }, Form { attached: 0, slots: &[&S539, &S478, &S81, &S544, &S545,
    &S547], operands: &[&O519, &O68, &O549], rules: &[&R482, &R543, &R532, &R555, &R558] }, Form {
    attached: 0, slots: &[&S559, &S478, &S514, &S561, &S481], operands: &[&O519, &O563, &O564],
    rules: &[&R482, &R503] }, Form { attached: 0, slots: &[&S565, &S81, &S566, &S567], operands:
    &[&O519, &O68, &O520], rules: &[&R482, &R568] }, Form { attached: 0, slots: &[&S539, &S545,
    &S569], operands: &[&O519, &O68], rules: &[&R568] }, Form { attached: 0, slots: &[&S539, &S514,
    &S478, &S544, &S570, &S567], operands: &[&O519, &O68, &O520, &O549], rules: &[&R482, &R555] },
    Form { attached: 0, slots: &[&S571, &S81, &S515, &S572, &S518], operands: &[&O519, &O68, &O520,
    &O522], rules: &[&R482, &R574, &R576] }, Form { attached: 0, slots: &[&S539, &S540, &S577],
    operands: &[&O519, &O68], rules: &[&R578] }, Form { attached: 0, slots: &[&S539, &S81, &S544,
    &S545, &S577], operands: &[&O519, &O68, &O549], rules: &[&R482, &R578] }];
static S580: Slot = Slot::new(".sat", "", false, true, &[".sat"]);
static S581: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u16", ".s16"]);
static S582: Slot = Slot::new(".atype", "ScalarType", false, false, &[".s32"]);
const V583: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O584: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V583) };
static O585: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V583) };
const C586: Cond = On(Target::sm(72));
const C587: Cond = All(&[C10, C586]);
static R588: Rule = Rule { when: All(&[]), needs: C587 };
const W589: &[&str] = &[".u2", ".s2", ".u4", ".s4", ".u8", ".s8"];
static S590: Slot = Slot::new(".dtype", "ScalarType", false, false, W589);
static S591: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".b32"]);
static O592: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V248) };
const C593: Cond = Not(&Word(".u8"));
const C594: Cond = Not(&Word(".s8"));
const C595: Cond = All(&[C593, C594]);
const C596: Cond = On(Target::sm(75));
static R597: Rule = Rule { when: C595, needs: C596 };
static F598: &[Form] = &[Form { attached: 0, slots: &[&S580, &S581, &S582], operands: &[&O244,
    &O584, &O585], rules: &[&R588] }, Form { attached: 0, slots: &[&S580, &S590, &S582, &S591],
    operands: &[&O244, &O584, &O585, &O592], rules: &[&R588, &R597] }];
const W599: &[&str] = &[".const", ".global", ".local", ".shared", ".shared::cta",
    ".shared::cluster", ".param", ".param::entry"];
static S600: Slot = Slot::new(".state_space", "StateSpace", false, false, W599);
const V601: Value = Value { role: In, kinds: Kinds(0x203), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: ".state_space" };
static O602: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V601) };
static R603: Rule = Rule { when: Word(".shared::cluster"), needs: All(&[C64, C38]) };
static R604: Rule = Rule { when: Word(".param::entry"), needs: C203 };
static R605: Rule = Rule { when: Word(".const"), needs: C168 };
const C606: Cond = Any(&[Word(".param"), Word(".param::entry")]);
const C607: Cond = Since(Version::new(7, 7));
const C608: Cond = All(&[C607, C143]);
static R609: Rule = Rule { when: C606, needs: C608 };
static S610: Slot = Slot::new(".to", "", false, false, &[".to"]);
static F611: &[Form] = &[Form { attached: 0, slots: &[&S600, &S93], operands: &[&O2, &O602], rules:
    &[&R603, &R139, &R604, &R240, &R605, &R609] }, Form { attached: 1, slots: &[&S610, &S600, &S93],
    operands: &[&O2, &O4], rules: &[&R603, &R139, &R604, &R240, &R605, &R609] }];
static F612: &[Form] = &[Form { attached: 0, slots: &[&S110, &S403], operands: &[&O114, &O116],
    rules: &[&R119] }];
const W613: &[&str] = &[".u16", ".u32", ".u64", ".s16", ".s32", ".s64"];
static S614: Slot = Slot::new(".type", "ScalarType", false, false, W613);
static S615: Slot = Slot::new(".full", "", false, false, &[".full"]);
static R616: Rule = Rule { when: Word(".full"), needs: C7 };
static R617: Rule = Rule { when: All(&[]), needs: C50 };
const C618: Cond = Not(&Word(".rn"));
static R619: Rule = Rule { when: C618, needs: C50 };
static F620: &[Form] = &[Form { attached: 0, slots: &[&S614], operands: &[&O2, &O4, &O26], rules:
    &[] }, Form { attached: 0, slots: &[&S342, &S5, &S6], operands: &[&O2, &O4, &O26], rules: &[&R8,
    &R344] }, Form { attached: 1, slots: &[&S615, &S5, &S6], operands: &[&O2, &O4, &O26], rules:
    &[&R8, &R616] }, Form { attached: 0, slots: &[&S448, &S5, &S6], operands: &[&O2, &O4, &O26],
    rules: &[&R8, &R617] }, Form { attached: 0, slots: &[&S448, &S60], operands: &[&O2, &O4, &O26],
    rules: &[&R619] }, Form { attached: 0, slots: &[&S340], operands: &[&O2, &O4, &O26], rules:
    &[&R348] }];
static S621: Slot = Slot::new(".atype", "ScalarType", false, false, &[".u32", ".s32"]);
static S622: Slot = Slot::new(".btype", "ScalarType", false, false, &[".u32", ".s32"]);
static O623: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V283) };
const C624: Cond = On(Target::sm(61));
const C625: Cond = All(&[C147, C624]);
static R626: Rule = Rule { when: All(&[]), needs: C625 };
static F627: &[Form] = &[Form { attached: 1, slots: &[&S305, &S621, &S622], operands: &[&O244, &O68,
    &O73, &O623], rules: &[&R626] }];
static F628: &[Form] = &[Form { attached: 0, slots: &[&S621, &S622], operands: &[&O244, &O68, &O73,
    &O623], rules: &[&R626] }];
const V629: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O630: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V629) };
static O631: Operand = Operand { name: "p", optional: false, when: All(&[]), shape: Value(V104) };
static O632: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O630,
    &O631]) };
static R633: Rule = Rule { when: All(&[]), needs: All(&[C37, C38]) };
static F634: &[Form] = &[Form { attached: 0, slots: &[&S231], operands: &[&O632, &O249], rules:
    &[&R633] }];
const C635: Cond = All(&[C14, C596]);
static R636: Rule = Rule { when: All(&[]), needs: C635 };
static F637: &[Form] = &[Form { attached: 0, slots: &[&S342, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R344] }, Form { attached: 0, slots: &[&S342, &S9], operands: &[&O2, &O4], rules:
    &[&R344, &R636] }, Form { attached: 0, slots: &[&S342, &S77, &S13], operands: &[&O2, &O4],
    rules: &[&R8, &R344, &R65] }, Form { attached: 0, slots: &[&S6], operands: &[&O2, &O4], rules:
    &[&R348] }];
static F638: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[] }];
const W639: &[&str] = &[".sc", ".acq_rel", ".acquire", ".release"];
static S640: Slot = Slot::new(".semantics", "Semantics", true, false, W639);
static S641: Slot = Slot::new(".scope", "Scope", false, false, &[".cta", ".cluster", ".gpu",
    ".sys"]);
static R642: Rule = Rule { when: All(&[]), needs: C144 };
const C643: Cond = Any(&[Word(".acquire"), Word(".release")]);
static R644: Rule = Rule { when: C643, needs: All(&[C57, C38]) };
static S645: Slot = Slot::new(".semantics", "Semantics", false, false, &[".acquire"]);
static S646: Slot = Slot::new(".restriction", "FenceRestriction", false, false,
    &[".sync_restrict::shared::cluster"]);
static S647: Slot = Slot::new(".scope", "Scope", false, false, &[".cluster"]);
const W648: &[&str] = &[".sync_restrict::shared::cta", ".sync_restrict::shared::cluster"];
const C649: Cond = Cond::Slot(".restriction", W648);
static R650: Rule = Rule { when: C649, needs: All(&[C57, C38]) };
static S651: Slot = Slot::new(".semantics", "Semantics", false, false, &[".release"]);
const W652: &[&str] = &[".sync_restrict::shared::cta", ".mbarrier_init"];
static S653: Slot = Slot::new(".restriction", "FenceRestriction", false, false, W652);
static R654: Rule = Rule { when: All(&[]), needs: C37 };
static S655: Slot = Slot::new(".alias", "", false, false, &[".alias"]);
static S656: Slot = Slot::new(".restriction", "FenceRestriction", false, false,
    &[".sync_restrict::read"]);
static S657: Slot = Slot::new(".scope", "Scope", false, false, &[".sys"]);
const C658: Cond = All(&[C346, C38]);
static R659: Rule = Rule { when: All(&[]), needs: C658 };
static S660: Slot = Slot::new(".proxy", "", false, false, &[".proxy"]);
static R661: Rule = Rule { when: Word(".proxy"), needs: C373 };
static S662: Slot = Slot::new(".semantics", "Semantics", false, false, &[".acquire", ".release"]);
static R663: Rule = Rule { when: All(&[]), needs: All(&[C74, C38]) };
const W664: &[&str] = &[".global", ".shared::cta", ".shared::cluster"];
static S665: Slot = Slot::new(".state_space", "StateSpace", true, false, W664);
static S666: Slot = Slot::new(".direction", "ProxyDirection", false, false,
    &[".tensormap::generic"]);
static R667: Rule = Rule { when: All(&[]), needs: C204 };
const V668: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O669: Operand = Operand { name: "addr", optional: false, when: All(&[]), shape: Value(V668)
    };
static O670: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O669]) };
static S671: Slot = Slot::new(".direction", "ProxyDirection", false, false, &[".async::generic"]);
static S672: Slot = Slot::new(".restriction", "FenceRestriction", false, false,
    &[".sync_restrict::shared::cta"]);
const W673: &[&str] = &[".sync_restrict::shared::cluster::read"];
static S674: Slot = Slot::new(".restriction", "FenceRestriction", false, false, W673);
static S675: Slot = Slot::new(".scope", "Scope", false, false, &[".cta", ".cluster"]);
const W676: &[&str] = &[".generic::fabric", ".fabric::generic", ".fabric::fabric"];
static S677: Slot = Slot::new(".direction", "ProxyDirection", false, false, W676);
const C678: Cond = All(&[C307, C58]);
static R679: Rule = Rule { when: All(&[]), needs: C678 };
static F680: &[Form] = &[Form { attached: 0, slots: &[&S640, &S641], operands: &[], rules: &[&R215,
    &R642, &R644] }, Form { attached: 0, slots: &[&S645, &S646, &S647], operands: &[], rules:
    &[&R215, &R642, &R650] }, Form { attached: 0, slots: &[&S651, &S653, &S647], operands: &[],
    rules: &[&R215, &R642, &R650, &R654] }, Form { attached: 0, slots: &[&S655, &S656, &S651,
    &S657], operands: &[], rules: &[&R642, &R659] }, Form { attached: 1, slots: &[&S660, &S655],
    operands: &[], rules: &[&R642, &R661] }, Form { attached: 1, slots: &[&S660, &S655, &S662,
    &S657], operands: &[], rules: &[&R642, &R661, &R663] }, Form { attached: 1, slots: &[&S660,
    &S324, &S665], operands: &[], rules: &[&R603, &R139, &R642, &R661, &R633] }, Form { attached: 1,
    slots: &[&S660, &S666, &S651, &S641], operands: &[], rules: &[&R215, &R642, &R661, &R667] },
    Form { attached: 1, slots: &[&S660, &S666, &S645, &S641], operands: &[&O670, &O116], rules:
    &[&R215, &R642, &R661, &R667] }, Form { attached: 1, slots: &[&S660, &S671, &S645, &S646,
    &S647], operands: &[], rules: &[&R215, &R642, &R661, &R650] }, Form { attached: 1, slots:
    &[&S660, &S671, &S651, &S672, &S647], operands: &[], rules: &[&R215, &R642, &R661, &R650] },
    Form { attached: 1, slots: &[&S660, &S671, &S651, &S674, &S675], operands: &[], rules: &[&R215,
    &R642, &R661, &R663] }, Form { attached: 1, slots: &[&S660, &S677, &S655, &S662, &S657],
    operands: &[], rules: &[&R642, &R661, &R679] }];
static R681: Rule = Rule { when: All(&[]), needs: C7 };
static S682: Slot = Slot::new(".oob", "", true, false, &[".oob"]);
static R683: Rule = Rule { when: Word(".relu"), needs: All(&[C14, C15]) };
static R684: Rule = Rule { when: Word(".oob"), needs: C218 };
const C685: Cond = Not(&Word(".relu"));
static R686: Rule = Rule { when: Word(".sat"), needs: C685 };
const C687: Cond = Not(&Word(".ftz"));
static R688: Rule = Rule { when: Word(".oob"), needs: C687 };
static O689: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V67) };
static S690: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f32x2"]);
const V691: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O692: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V691) };
static S693: Slot = Slot::new(".btype", "ScalarType", false, false, W83);
static F694: &[Form] = &[Form { attached: 0, slots: &[&S448, &S5, &S27, &S6], operands: &[&O2, &O4,
    &O26, &O211], rules: &[&R8, &R240] }, Form { attached: 0, slots: &[&S448, &S5, &S55], operands:
    &[&O2, &O4, &O26, &O211], rules: &[&R8, &R59] }, Form { attached: 0, slots: &[&S448, &S60],
    operands: &[&O2, &O4, &O26, &O211], rules: &[&R681] }, Form { attached: 0, slots: &[&S539,
    &S682, &S5, &S27, &S478, &S9], operands: &[&O2, &O4, &O26, &O211], rules: &[&R8, &R683, &R684,
    &R63, &R686, &R688] }, Form { attached: 0, slots: &[&S448, &S682, &S478, &S13], operands: &[&O2,
    &O4, &O26, &O211], rules: &[&R683, &R684, &R16] }, Form { attached: 0, slots: &[&S448, &S27,
    &S6, &S66], operands: &[&O2, &O68, &O689, &O211], rules: &[&R69] }, Form { attached: 0, slots:
    &[&S448, &S55, &S70, &S71, &S690], operands: &[&O2, &O68, &O73, &O692], rules: &[&R59, &R75] },
    Form { attached: 0, slots: &[&S61, &S81, &S82, &S84, &S693], operands: &[&O2, &O68, &O73,
    &O211], rules: &[&R89] }];
static O695: Operand = Operand { name: "mask", optional: false, when: All(&[]), shape: Value(V248)
    };
static O696: Operand = Operand { name: "base", optional: false, when: All(&[]), shape: Value(V248)
    };
static O697: Operand = Operand { name: "offset", optional: false, when: All(&[]), shape: Value(V583)
    };
static F698: &[Form] = &[Form { attached: 0, slots: &[&S18], operands: &[&O20, &O695, &O696, &O697],
    rules: &[&R251] }];
static S699: Slot = Slot::new(".state_space", "StateSpace", false, false, &[".shared::cluster"]);
static F700: &[Form] = &[Form { attached: 0, slots: &[&S93], operands: &[&O244, &O4], rules: &[&R65]
    }, Form { attached: 0, slots: &[&S699, &S93], operands: &[&O244, &O602], rules: &[&R603, &R65]
    }];
static S701: Slot = Slot::new(".action", "GridDependency", false, false, &[".launch_dependents",
    ".wait"]);
static F702: &[Form] = &[Form { attached: 0, slots: &[&S701], operands: &[], rules: &[&R65] }];
const V703: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u64"),
    TypeRef::Fixed(".u32")], lengths: &[], spans: &[], selectors: "", space: "" };
static O704: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V703) };
static F705: &[Form] = &[Form { attached: 0, slots: &[&S600], operands: &[&O631, &O704], rules:
    &[&R603, &R139, &R604, &R240, &R605, &R609] }];
const W706: &[&str] = &[".weak", ".volatile", ".relaxed", ".acquire"];
static S707: Slot = Slot::new(".semantics", "Semantics", true, false, W706);
const W708: &[&str] = &[".const", ".global", ".local", ".param", ".param::entry", ".param::func",
    ".shared", ".shared::cta", ".shared::cluster"];
static S709: Slot = Slot::new(".state_space", "StateSpace", true, false, W708);
static S710: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".ca", ".cg",
    ".cs", ".lu", ".cv"]);
const W711: &[&str] = &[".L1::evict_normal", ".L1::evict_unchanged", ".L1::evict_first",
    ".L1::evict_last", ".L1::no_allocate"];
static S712: Slot = Slot::new(".l1_eviction_priority", "L1Eviction", true, false, W711);
const W713: &[&str] = &[".L2::evict_normal", ".L2::evict_first", ".L2::evict_last"];
static S714: Slot = Slot::new(".eviction_priority", "EvictionPriority", true, false, W713);
static S715: Slot = Slot::new(".vector", "VectorSize", true, false, &[".v2", ".v4", ".v8"]);
const W716: &[&str] = &[".b8", ".u8", ".s8", ".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16",
    ".s32", ".s64", ".f32", ".f64", ".b128"];
static S717: Slot = Slot::new(".type", "ScalarType", false, false, W716);
const V718: Value = Value { role: Out, kinds: Kinds(0xc001), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O719: Operand = Operand { name: "d", optional: false, when: Not(&C216), shape: Value(V718) };
const V720: Value = Value { role: Out, kinds: Kinds(0x4801), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O721: Operand = Operand { name: "d", optional: false, when: C216, shape: Value(V720) };
const V722: Value = Value { role: In, kinds: Kinds(0x10004), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".state_space" };
static O723: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V722) };
static O724: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O723]) };
const C725: Cond = Any(&[C367, C137]);
static R726: Rule = Rule { when: C725, needs: C64 };
const C727: Cond = Any(&[Word(".param::entry"), Word(".param::func")]);
static R728: Rule = Rule { when: C727, needs: C203 };
const C729: Cond = All(&[C203, C143]);
static R730: Rule = Rule { when: Word(".b128"), needs: C729 };
const C731: Cond = Cond::Slot(".cache_operator", &[]);
const C732: Cond = Any(&[Not(&C151), C731]);
static R733: Rule = Rule { when: C732, needs: C155 };
const C734: Cond = Since(Version::new(1, 1));
static R735: Rule = Rule { when: Word(".volatile"), needs: C734 };
const C736: Cond = Cond::Operand("a", Test::Is(Kinds(1)));
static R737: Rule = Rule { when: Word(".param::func"), needs: Not(&C736) };
const W738: &[&str] = &[".weak", ".relaxed", ".acquire", ".release"];
const C739: Cond = Cond::Slot(".semantics", W738);
static R740: Rule = Rule { when: C739, needs: C144 };
const C741: Cond = Cond::Slot(".semantics", &[".relaxed", ".acquire", ".release"]);
static R742: Rule = Rule { when: C741, needs: C146 };
static R743: Rule = Rule { when: C146, needs: C741 };
const W744: &[&str] = &[".shared", ".shared::cta", ".shared::cluster"];
const C745: Cond = Cond::Slot(".state_space", W744);
const C746: Cond = Any(&[Word(".global"), Not(&C151), C745]);
static R747: Rule = Rule { when: C146, needs: C746 };
const W748: &[&str] = &[".shared", ".shared::cta", ".shared::cluster", ".local"];
const C749: Cond = Cond::Slot(".state_space", W748);
const C750: Cond = Any(&[Word(".global"), Not(&C151), C749]);
static R751: Rule = Rule { when: Word(".volatile"), needs: C750 };
const C752: Cond = All(&[Word(".volatile"), Word(".local")]);
static R753: Rule = Rule { when: C752, needs: C536 };
const C754: Cond = Any(&[Not(&C141), Word(".weak")]);
static R755: Rule = Rule { when: C731, needs: C754 };
const C756: Cond = Cond::Slot(".l1_eviction_priority", &[]);
static R757: Rule = Rule { when: C731, needs: Not(&C756) };
const C758: Cond = Any(&[C756, Word(".L2::cache_hint")]);
const C759: Cond = Not(&Word(".volatile"));
static R760: Rule = Rule { when: C758, needs: C759 };
const C761: Cond = Cond::Slot(".eviction_priority", &[]);
const C762: Cond = Any(&[C756, C761, Word(".L2::cache_hint"), C369]);
static R763: Rule = Rule { when: C762, needs: C152 };
const C764: Cond = All(&[C117, C143]);
static R765: Rule = Rule { when: C756, needs: C764 };
const C766: Cond = All(&[C117, C596]);
static R767: Rule = Rule { when: C369, needs: C766 };
static R768: Rule = Rule { when: Word(".L2::256B"), needs: C15 };
const C769: Cond = AtMost(&Binary(&Digits(".type", ""), '*', &Digits(".vector", "")), &Int(256));
const C770: Cond = Not(&Word(".b128"));
const C771: Cond = All(&[C769, C770]);
static R772: Rule = Rule { when: C216, needs: C771 };
const C773: Cond = AtMost(&Int(256), &Binary(&Digits(".type", ""), '*', &Digits(".vector", "")));
const C774: Cond = All(&[C216, C769, C773]);
static R775: Rule = Rule { when: C774, needs: C152 };
const C776: Cond = Since(Version::new(8, 8));
const C777: Cond = All(&[C776, C58]);
static R778: Rule = Rule { when: C774, needs: C777 };
const C779: Cond = All(&[C769, C773]);
static R780: Rule = Rule { when: C761, needs: C779 };
const C781: Cond = Cond::Operand("a", Test::Is(Kinds(65536)));
const C782: Cond = All(&[C152, C754]);
static R783: Rule = Rule { when: C781, needs: C782 };
static R784: Rule = Rule { when: C781, needs: All(&[C37, C38]) };
static S785: Slot = Slot::new(".state_space", "StateSpace", false, false, &[".global"]);
static S786: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".ca", ".cg",
    ".cs"]);
static S787: Slot = Slot::new(".nc", "", false, false, &[".nc"]);
static R788: Rule = Rule { when: C781, needs: C152 };
static R789: Rule = Rule { when: All(&[]), needs: C170 };
static S790: Slot = Slot::new(".mmio", "", false, false, &[".mmio"]);
static S791: Slot = Slot::new(".semantics", "Semantics", false, false, &[".relaxed", ".acquire"]);
static O792: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V718) };
static R793: Rule = Rule { when: C146, needs: C152 };
const C794: Cond = Since(Version::new(8, 2));
const C795: Cond = All(&[C794, C143]);
static R796: Rule = Rule { when: Word(".mmio"), needs: C795 };
const C797: Cond = Not(&Word(".relaxed"));
const C798: Cond = All(&[Word(".mmio"), C797]);
static R799: Rule = Rule { when: C798, needs: C307 };
const C800: Cond = All(&[C152, Not(&C141)]);
static R801: Rule = Rule { when: C781, needs: C800 };
static S802: Slot = Slot::new(".nc", "", true, false, &[".nc"]);
static S803: Slot = Slot::new(".proxy::readonly", "", false, false, &[".proxy::readonly"]);
static R804: Rule = Rule { when: Word(".proxy::readonly"), needs: All(&[C74, C38]) };
static R805: Rule = Rule { when: All(&[]), needs: C770 };
static R806: Rule = Rule { when: Word(".nc"), needs: Word(".global") };
static F807: &[Form] = &[Form { attached: 0, slots: &[&S707, &S123, &S709, &S710, &S712, &S714,
    &S127, &S353, &S715, &S717], operands: &[&O719, &O721, &O724, &O134], rules: &[&R136, &R726,
    &R728, &R140, &R730, &R733, &R735, &R737, &R740, &R742, &R743, &R747, &R751, &R753, &R755,
    &R757, &R760, &R763, &R765, &R767, &R768, &R208, &R772, &R775, &R778, &R780, &R783, &R784] },
    Form { attached: 0, slots: &[&S785, &S786, &S787, &S712, &S714, &S127, &S353, &S715, &S717],
    operands: &[&O719, &O721, &O724, &O134], rules: &[&R140, &R730, &R733, &R757, &R763, &R765,
    &R767, &R768, &R772, &R775, &R778, &R780, &R788, &R784, &R789] }, Form { attached: 0, slots:
    &[&S790, &S791, &S657, &S110, &S717], operands: &[&O792, &O114], rules: &[&R730, &R156, &R740,
    &R742, &R743, &R793, &R208, &R796, &R799, &R801, &R784] }, Form { attached: 0, slots: &[&S110,
    &S802, &S803, &S717], operands: &[&O792, &O114], rules: &[&R730, &R156, &R788, &R784, &R804,
    &R805, &R806] }];
static S808: Slot = Slot::new(".vector", "VectorSize", true, false, &[".v2", ".v4"]);
static R809: Rule = Rule { when: All(&[]), needs: C220 };
static F810: &[Form] = &[Form { attached: 0, slots: &[&S110, &S808, &S717], operands: &[&O719,
    &O721, &O114], rules: &[&R730, &R240, &R809] }];
static F811: &[Form] = &[Form { attached: 0, slots: &[&S342, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R344] }, Form { attached: 0, slots: &[&S6], operands: &[&O2, &O4], rules:
    &[&R348] }];
const V812: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 255, 1)], selectors: "", space: "" };
static O813: Operand = Operand { name: "lut", optional: false, when: All(&[]), shape: Value(V812) };
const C814: Cond = On(Target::sm(50));
const C815: Cond = All(&[C49, C814]);
static R816: Rule = Rule { when: All(&[]), needs: C815 };
static O817: Operand = Operand { name: "q", optional: false, when: All(&[]), shape: Value(V106) };
static R818: Rule = Rule { when: All(&[]), needs: C795 };
static F819: &[Form] = &[Form { attached: 0, slots: &[&S18], operands: &[&O20, &O270, &O271, &O592,
    &O813], rules: &[&R816] }, Form { attached: 0, slots: &[&S246, &S18], operands: &[&O632, &O270,
    &O271, &O592, &O813, &O817], rules: &[&R816, &R818] }];
static S820: Slot = Slot::new(".part", "ProductPart", false, false, &[".hi"]);
static S821: Slot = Slot::new(".type", "ScalarType", false, false, &[".s32"]);
static S822: Slot = Slot::new(".part", "ProductPart", false, false, &[".wide"]);
static S823: Slot = Slot::new(".type", "ScalarType", false, false, &[".u16", ".u32", ".s16",
    ".s32"]);
const V824: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Scaled(".type", 8)],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O825: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V824) };
const V826: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Scaled(".type", 8)],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O827: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V826) };
const C828: Cond = Since(Version::new(3, 0));
const C829: Cond = All(&[C828, C50]);
static R830: Rule = Rule { when: All(&[]), needs: C829 };
static R831: Rule = Rule { when: C462, needs: C50 };
const C832: Cond = Since(Version::new(3, 2));
const C833: Cond = Any(&[Not(&C832), Not(&C50)]);
static R834: Rule = Rule { when: Not(&C462), needs: C833 };
static R835: Rule = Rule { when: Not(&C462), needs: Not(&C7) };
static F836: &[Form] = &[Form { attached: 1, slots: &[&S305, &S614], operands: &[&O2, &O4, &O26,
    &O211], rules: &[] }, Form { attached: 1, slots: &[&S820, &S580, &S821], operands: &[&O2, &O4,
    &O26, &O211], rules: &[] }, Form { attached: 1, slots: &[&S822, &S823], operands: &[&O825, &O4,
    &O26, &O827], rules: &[] }, Form { attached: 1, slots: &[&S305, &S43, &S44], operands: &[&O2,
    &O4, &O26, &O211], rules: &[&R830, &R51] }, Form { attached: 0, slots: &[&S52, &S5, &S27, &S6],
    operands: &[&O2, &O4, &O26, &O211], rules: &[&R8, &R831, &R834] }, Form { attached: 0, slots:
    &[&S52, &S60], operands: &[&O2, &O4, &O26, &O211], rules: &[&R835] }];
static S837: Slot = Slot::new(".type", "ScalarType", false, false, &[".u32", ".s32"]);
const C838: Cond = Cond::Slot(".part", &[".hi"]);
const C839: Cond = All(&[C838, Word(".s32")]);
static R840: Rule = Rule { when: Word(".sat"), needs: C839 };
static F841: &[Form] = &[Form { attached: 1, slots: &[&S305, &S27, &S837], operands: &[&O2, &O4,
    &O26, &O211], rules: &[&R840] }];
static F842: &[Form] = &[Form { attached: 1, slots: &[&S305, &S91, &S44], operands: &[&O2, &O4,
    &O26, &O211], rules: &[&R830, &R51] }];
static O843: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V283) };
static F844: &[Form] = &[Form { attached: 0, slots: &[&S93], operands: &[&O2, &O4, &O843], rules:
    &[&R65] }, Form { attached: 0, slots: &[&S699, &S93], operands: &[&O2, &O602, &O843], rules:
    &[&R603, &R65] }];
static S845: Slot = Slot::new(".mode", "VoteMode", false, false, &[".any"]);
static S846: Slot = Slot::new(".mode", "VoteMode", false, false, &[".all"]);
const V847: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O848: Operand = Operand { name: "p", optional: true, when: All(&[]), shape: Value(V847) };
static O849: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O630,
    &O848]) };
static F850: &[Form] = &[Form { attached: 0, slots: &[&S845, &S231, &S128], operands: &[&O20, &O4,
    &O249], rules: &[&R642] }, Form { attached: 0, slots: &[&S846, &S231, &S128], operands: &[&O849,
    &O4, &O249], rules: &[&R642] }];
const W851: &[&str] = &[".u16", ".u32", ".u64", ".u16x2", ".u8x4", ".s16", ".s64", ".f64"];
static S852: Slot = Slot::new(".type", "ScalarType", false, false, W851);
static R853: Rule = Rule { when: Word(".u8x4"), needs: C34 };
static R854: Rule = Rule { when: Word(".u16x2"), needs: All(&[C37, C38]) };
static S855: Slot = Slot::new(".type", "ScalarType", false, false, &[".s16x2", ".s32", ".s8x4"]);
static R856: Rule = Rule { when: Word(".s8x4"), needs: C34 };
static R857: Rule = Rule { when: Word(".s16x2"), needs: All(&[C37, C38]) };
static R858: Rule = Rule { when: Word(".relu"), needs: All(&[C37, C38]) };
static S859: Slot = Slot::new(".NaN", "", true, true, &[".NaN"]);
static S860: Slot = Slot::new(".xorsign", "", true, false, &[".xorsign"]);
static S861: Slot = Slot::new(".abs", "", true, false, &[".abs"]);
static S862: Slot = Slot::new(".type", "ScalarType", false, false, &[".f32", ".f16", ".f16x2"]);
const C863: Cond = Cond::Slot(".type", &[".f16", ".f16x2", ".bf16", ".bf16x2"]);
const C864: Cond = Any(&[Word(".NaN"), C863]);
static R865: Rule = Rule { when: C864, needs: All(&[C14, C15]) };
static R866: Rule = Rule { when: Word(".xorsign"), needs: Word(".abs") };
const C867: Cond = Since(Version::new(7, 2));
const C868: Cond = On(Target::sm(86));
const C869: Cond = All(&[C867, C868]);
static R870: Rule = Rule { when: Word(".xorsign"), needs: C869 };
static R871: Rule = Rule { when: Word(".abs"), needs: Word(".xorsign") };
static R872: Rule = Rule { when: Word(".NaN"), needs: All(&[C14, C15]) };
static R873: Rule = Rule { when: All(&[]), needs: C777 };
static F874: &[Form] = &[Form { attached: 0, slots: &[&S852], operands: &[&O2, &O4, &O26], rules:
    &[&R853, &R854] }, Form { attached: 0, slots: &[&S478, &S855], operands: &[&O2, &O4, &O26],
    rules: &[&R856, &R857, &R858] }, Form { attached: 0, slots: &[&S5, &S859, &S860, &S861, &S862],
    operands: &[&O2, &O4, &O26], rules: &[&R8, &R865, &R866, &R870, &R871] }, Form { attached: 0,
    slots: &[&S859, &S860, &S861, &S13], operands: &[&O2, &O4, &O26], rules: &[&R865, &R866, &R870,
    &R871] }, Form { attached: 0, slots: &[&S5, &S859, &S861, &S6], operands: &[&O2, &O4, &O26,
    &O211], rules: &[&R8, &R872, &R873] }];
static S875: Slot = Slot::new(".scope", "Scope", true, false, &[".cta", ".cluster"]);
static S876: Slot = Slot::new(".state_space", "StateSpace", true, false, W744);
static S877: Slot = Slot::new(".multicast::cluster::32b", "", true, false,
    &[".multicast::cluster::32b"]);
const V878: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b64")],
    lengths: &[], spans: &[], selectors: "", space: "" };
const C879: Cond = Not(&Word(".shared::cluster"));
static O880: Operand = Operand { name: "state", optional: false, when: C879, shape: Value(V878) };
const V881: Value = Value { role: Out, kinds: Kinds(0x800), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O882: Operand = Operand { name: "state", optional: false, when: Word(".shared::cluster"),
    shape: Value(V881) };
static O883: Operand = Operand { name: "count", optional: true, when: All(&[]), shape: Value(V283)
    };
static O884: Operand = Operand { name: "cta_mask", optional: false, when:
    Word(".multicast::cluster::32b"), shape: Value(V248) };
static R885: Rule = Rule { when: C141, needs: C146 };
static R886: Rule = Rule { when: C146, needs: C141 };
static R887: Rule = Rule { when: Word(".multicast::cluster::32b"), needs: Word(".shared::cluster")
    };
static R888: Rule = Rule { when: Word(".multicast::cluster::32b"), needs: All(&[C74, C32]) };
const C889: Cond = Cond::Operand("state", Test::Is(Kinds(2048)));
static R890: Rule = Rule { when: C889, needs: C470 };
static R891: Rule = Rule { when: Word(".shared::cluster"), needs: C37 };
static R892: Rule = Rule { when: Word(".relaxed"), needs: All(&[C57, C38]) };
const C893: Cond = Cond::Operand("count", Test::Present);
static R894: Rule = Rule { when: C893, needs: All(&[C64, C38]) };
static S895: Slot = Slot::new(".expect_tx", "", false, false, &[".expect_tx"]);
static O896: Operand = Operand { name: "tx_count", optional: false, when: All(&[]), shape:
    Value(V283) };
static S897: Slot = Slot::new(".noComplete", "", false, false, &[".noComplete"]);
static S898: Slot = Slot::new(".semantics", "Semantics", true, false, &[".release"]);
static S899: Slot = Slot::new(".scope", "Scope", true, false, &[".cta"]);
static O900: Operand = Operand { name: "state", optional: false, when: All(&[]), shape: Value(V878)
    };
static O901: Operand = Operand { name: "count", optional: false, when: All(&[]), shape: Value(V283)
    };
static F902: &[Form] = &[Form { attached: 0, slots: &[&S255, &S875, &S876, &S877, &S379], operands:
    &[&O880, &O882, &O330, &O883, &O884], rules: &[&R136, &R139, &R885, &R886, &R256, &R887, &R888,
    &R890, &R16, &R891, &R892, &R894] }, Form { attached: 1, slots: &[&S895, &S255, &S875, &S876,
    &S877, &S379], operands: &[&O880, &O882, &O330, &O896, &O884], rules: &[&R136, &R139, &R885,
    &R886, &R256, &R887, &R888, &R890, &R16, &R891, &R892, &R633] }, Form { attached: 0, slots:
    &[&S897, &S898, &S899, &S378, &S379], operands: &[&O900, &O330, &O901], rules: &[&R139, &R885,
    &R886, &R256, &R890, &R16] }];
static F903: &[Form] = &[Form { attached: 0, slots: &[&S255, &S875, &S876, &S877, &S379], operands:
    &[&O880, &O882, &O330, &O883, &O884], rules: &[&R136, &R139, &R885, &R886, &R256, &R887, &R888,
    &R16, &R891, &R892, &R894] }, Form { attached: 1, slots: &[&S895, &S255, &S875, &S876, &S877,
    &S379], operands: &[&O880, &O882, &O330, &O896, &O884], rules: &[&R136, &R139, &R885, &R886,
    &R256, &R887, &R888, &R16, &R891, &R892, &R633] }, Form { attached: 0, slots: &[&S897, &S898,
    &S899, &S378, &S379], operands: &[&O900, &O330, &O901], rules: &[&R139, &R885, &R886, &R256,
    &R16] }];
static S904: Slot = Slot::new(".layout", "MbarrierLayout", false, false, &[".layout::v0",
    ".layout::v1"]);
const C905: Cond = All(&[C307, C38]);
static R906: Rule = Rule { when: All(&[]), needs: C905 };
static F907: &[Form] = &[Form { attached: 0, slots: &[&S904, &S325, &S379], operands: &[&O631,
    &O330], rules: &[&R139, &R906] }];
static S908: Slot = Slot::new(".semantics", "Semantics", true, false, &[".relaxed"]);
static F909: &[Form] = &[Form { attached: 0, slots: &[&S908, &S875, &S876, &S877, &S379], operands:
    &[&O330, &O896, &O884], rules: &[&R136, &R139, &R885, &R886, &R256, &R887, &R888, &R633] }];
static S910: Slot = Slot::new(".layout", "MbarrierLayout", true, false, &[".layout::v0",
    ".layout::v1"]);
const C911: Cond = Cond::Slot(".layout", &[]);
static R912: Rule = Rule { when: C911, needs: C905 };
static F913: &[Form] = &[Form { attached: 0, slots: &[&S910, &S378, &S379], operands: &[&O330,
    &O901], rules: &[&R139, &R16, &R912] }];
static F914: &[Form] = &[Form { attached: 0, slots: &[&S378, &S379], operands: &[&O330], rules:
    &[&R139, &R16] }];
static S915: Slot = Slot::new(".layout", "MbarrierLayout", true, false, &[".layout::v0"]);
static O916: Operand = Operand { name: "count", optional: false, when: All(&[]), shape: Value(V243)
    };
static O917: Operand = Operand { name: "state", optional: false, when: All(&[]), shape: Value(V133)
    };
static F918: &[Form] = &[Form { attached: 0, slots: &[&S915, &S379], operands: &[&O916, &O917],
    rules: &[&R16, &R912] }];
static S919: Slot = Slot::new(".parity", "", true, false, &[".parity"]);
const W920: &[&str] = &[".phase_type::primary", ".phase_type::conditional"];
static S921: Slot = Slot::new(".phase_type", "PhaseType", true, false, W920);
static S922: Slot = Slot::new(".semantics", "Semantics", true, false, &[".acquire", ".relaxed"]);
static O923: Operand = Operand { name: "complete", optional: false, when: All(&[]), shape:
    Value(V104) };
static O924: Operand = Operand { name: "report", optional: true, when: All(&[]), shape: Value(V104)
    };
static O925: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O923,
    &O924]) };
const V926: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b8")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O927: Operand = Operand { name: "report_value", optional: true, when: All(&[]), shape:
    Value(V926) };
const C928: Cond = Not(&Word(".parity"));
static O929: Operand = Operand { name: "state", optional: false, when: C928, shape: Value(V133) };
const V930: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O931: Operand = Operand { name: "phase_parity", optional: false, when: Word(".parity"),
    shape: Value(V930) };
static R932: Rule = Rule { when: Word(".parity"), needs: C470 };
const C933: Cond = Cond::Slot(".phase_type", &[]);
static R934: Rule = Rule { when: C933, needs: C905 };
static R935: Rule = Rule { when: Word(".phase_type::conditional"), needs: Word(".parity") };
const C936: Cond = Cond::Operand("report", Test::Present);
const C937: Cond = Cond::Operand("report_value", Test::Present);
const C938: Cond = Any(&[C936, C937]);
static R939: Rule = Rule { when: C938, needs: Word(".phase_type::primary") };
static F940: &[Form] = &[Form { attached: 1, slots: &[&S919, &S921, &S922, &S875, &S378, &S379],
    operands: &[&O925, &O927, &O330, &O929, &O931], rules: &[&R215, &R139, &R885, &R886, &R256,
    &R16, &R932, &R934, &R935, &R939, &R892] }];
static O941: Operand = Operand { name: "time_hint", optional: true, when: All(&[]), shape:
    Value(V283) };
static F942: &[Form] = &[Form { attached: 1, slots: &[&S919, &S921, &S922, &S875, &S378, &S379],
    operands: &[&O925, &O927, &O330, &O929, &O931, &O941], rules: &[&R215, &R139, &R885, &R886,
    &R256, &R65, &R934, &R935, &R939, &R892] }];
static S943: Slot = Slot::new(".scope", "Scope", false, false, &[".cta", ".gl", ".sys"]);
static R944: Rule = Rule { when: Word(".sys"), needs: C155 };
const C945: Cond = All(&[C373, C148]);
static R946: Rule = Rule { when: All(&[]), needs: C945 };
static F947: &[Form] = &[Form { attached: 0, slots: &[&S943], operands: &[], rules: &[&R681, &R944]
    }, Form { attached: 1, slots: &[&S660, &S655], operands: &[], rules: &[&R946] }, Form {
    attached: 1, slots: &[&S660, &S324], operands: &[], rules: &[&R633] }];
const V948: Value = Value { role: In, kinds: Kinds(0x1403), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O949: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V948) };
const V950: Value = Value { role: In, kinds: Kinds(0x783), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O951: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V950) };
const V952: Value = Value { role: Out, kinds: Kinds(0x8001), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O953: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V952) };
const V954: Value = Value { role: In, kinds: Kinds(0x8783), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O955: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V954) };
const V956: Value = Value { role: In, kinds: Kinds(0x803), types: &[TypeRef::Scaled(".type", 2)],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O957: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V956) };
const V958: Value = Value { role: In, kinds: Kinds(0x803), types: &[TypeRef::Scaled(".type", 1)],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O959: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V958) };
const V960: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Scaled(".type", 2)],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O961: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V960) };
const V962: Value = Value { role: In, kinds: Kinds(0x683), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O963: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V962) };
const V964: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Scaled(".type", 1)],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O965: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V964) };
const W966: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64"];
static S967: Slot = Slot::new(".type", "ScalarType", false, false, W966);
const V968: Value = Value { role: In, kinds: Kinds(0x403), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O969: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V968) };
static F970: &[Form] = &[Form { attached: 0, slots: &[&S103], operands: &[&O105, &O949], rules: &[]
    }, Form { attached: 0, slots: &[&S614], operands: &[&O2, &O951], rules: &[] }, Form { attached:
    0, slots: &[&S340], operands: &[&O2, &O4], rules: &[] }, Form { attached: 0, slots: &[&S210],
    operands: &[&O953, &O955], rules: &[&R730] }, Form { attached: 0, slots: &[&S210], operands:
    &[&O2, &O957], rules: &[&R730] }, Form { attached: 0, slots: &[&S202], operands: &[&O2, &O959],
    rules: &[&R730] }, Form { attached: 0, slots: &[&S210], operands: &[&O961, &O963], rules:
    &[&R730] }, Form { attached: 0, slots: &[&S202], operands: &[&O965, &O963], rules: &[&R730] },
    Form { attached: 0, slots: &[&S214, &S967], operands: &[&O130, &O969], rules: &[&R809] }];
static S971: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rz"]);
static S972: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16x2"]);
static S973: Slot = Slot::new(".btype", "ScalarType", false, false, &[".bf16x2"]);
static S974: Slot = Slot::new(".atype", "ScalarType", false, false, &[".bf16x2"]);
static S975: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f16x2"]);
static F976: &[Form] = &[Form { attached: 1, slots: &[&S305, &S614], operands: &[&O2, &O4, &O26],
    rules: &[] }, Form { attached: 1, slots: &[&S822, &S823], operands: &[&O825, &O4, &O26], rules:
    &[] }, Form { attached: 0, slots: &[&S52, &S5, &S27, &S6], operands: &[&O2, &O4, &O26], rules:
    &[&R8, &R54] }, Form { attached: 0, slots: &[&S52, &S5, &S55], operands: &[&O2, &O4, &O26],
    rules: &[&R8, &R59] }, Form { attached: 0, slots: &[&S52, &S60], operands: &[&O2, &O4, &O26],
    rules: &[] }, Form { attached: 0, slots: &[&S61, &S5, &S27, &S9], operands: &[&O2, &O4, &O26],
    rules: &[&R8, &R63] }, Form { attached: 0, slots: &[&S61, &S13], operands: &[&O2, &O4, &O26],
    rules: &[&R65] }, Form { attached: 0, slots: &[&S971, &S77, &S78, &S79, &S71], operands: &[&O2,
    &O68, &O73], rules: &[&R8, &R75] }, Form { attached: 0, slots: &[&S971, &S80, &S79, &S71],
    operands: &[&O2, &O68, &O73], rules: &[&R75] }, Form { attached: 0, slots: &[&S78, &S972,
    &S973], operands: &[&O2, &O68, &O73], rules: &[&R75] }, Form { attached: 0, slots: &[&S80,
    &S974, &S975], operands: &[&O2, &O68, &O73], rules: &[&R75] }, Form { attached: 0, slots:
    &[&S61, &S81, &S82, &S84, &S693], operands: &[&O2, &O68, &O73], rules: &[&R89] }];
static F977: &[Form] = &[Form { attached: 1, slots: &[&S305, &S837], operands: &[&O2, &O4, &O26],
    rules: &[] }];
static O978: Operand = Operand { name: "t", optional: false, when: All(&[]), shape: Value(V283) };
const C979: Cond = All(&[C21, C143]);
static R980: Rule = Rule { when: All(&[]), needs: C979 };
static F981: &[Form] = &[Form { attached: 0, slots: &[&S173], operands: &[&O978], rules: &[&R980]
    }];
const W982: &[&str] = &[".s8x4", ".s16", ".s32", ".s64", ".f64"];
static S983: Slot = Slot::new(".type", "ScalarType", false, false, W982);
const C984: Cond = All(&[C142, C11]);
static R985: Rule = Rule { when: All(&[]), needs: C984 };
static F986: &[Form] = &[Form { attached: 0, slots: &[&S983], operands: &[&O2, &O4], rules: &[&R856]
    }, Form { attached: 0, slots: &[&S5, &S6], operands: &[&O2, &O4], rules: &[&R8] }, Form {
    attached: 0, slots: &[&S5, &S9], operands: &[&O2, &O4], rules: &[&R8, &R985] }, Form { attached:
    0, slots: &[&S13], operands: &[&O2, &O4], rules: &[&R16] }];
static F987: &[Form] = &[Form { attached: 0, slots: &[&S102], operands: &[&O2, &O4], rules: &[] },
    Form { attached: 0, slots: &[&S103], operands: &[&O105, &O107], rules: &[] }];
const V988: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    15, 1)], selectors: "", space: "" };
static O989: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V988) };
static S990: Slot = Slot::new(".mask", "", false, false, &[".mask"]);
const V991: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    65535, 1)], selectors: "", space: "" };
static O992: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V991) };
static F993: &[Form] = &[Form { attached: 0, slots: &[], operands: &[&O989], rules: &[&R681] }, Form
    { attached: 1, slots: &[&S990], operands: &[&O992], rules: &[&R681, &R830] }];
static S994: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global", ".local"]);
static S995: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1", ".L2"]);
static S996: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1::32B"]);
static S997: Slot = Slot::new(".valid_addr", "", false, false, &[".valid_addr"]);
const W998: &[&str] = &[".L2::evict_last", ".L2::evict_normal"];
static S999: Slot = Slot::new(".eviction_priority", "EvictionPriority", false, false, W998);
static S1000: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".const", ".param"]);
static S1001: Slot = Slot::new(".tensormap", "", false, false, &[".tensormap"]);
static F1002: &[Form] = &[Form { attached: 0, slots: &[&S994, &S995], operands: &[&O114], rules:
    &[&R240] }, Form { attached: 0, slots: &[&S110, &S996, &S997], operands: &[&O114], rules:
    &[&R240, &R663] }, Form { attached: 0, slots: &[&S110, &S999], operands: &[&O114], rules:
    &[&R240, &R119] }, Form { attached: 0, slots: &[&S1000, &S1001], operands: &[&O114], rules:
    &[&R240, &R633] }];
static S1003: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1"]);
static O1004: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V668) };
static O1005: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1004]) };
static F1006: &[Form] = &[Form { attached: 0, slots: &[&S1003], operands: &[&O1005], rules: &[&R240]
    }];
const W1007: &[&str] = &[".f4e", ".b4e", ".rc8", ".ecl", ".ecr", ".rc16"];
static S1008: Slot = Slot::new(".mode", "PermuteMode", true, false, W1007);
static F1009: &[Form] = &[Form { attached: 0, slots: &[&S18, &S1008], operands: &[&O20, &O270,
    &O271, &O592], rules: &[&R240] }];
static F1010: &[Form] = &[Form { attached: 0, slots: &[&S342, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R344] }, Form { attached: 0, slots: &[&S448, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R617] }, Form { attached: 0, slots: &[&S448, &S5, &S60], operands: &[&O2, &O4],
    rules: &[&R8, &R681, &R619] }, Form { attached: 0, slots: &[&S342, &S77, &S60], operands: &[&O2,
    &O4], rules: &[&R8, &R344, &R303] }, Form { attached: 0, slots: &[&S6], operands: &[&O2, &O4],
    rules: &[&R348] }];
static S1011: Slot = Slot::new(".semantics", "Semantics", true, false, &[".relaxed", ".release"]);
static F1012: &[Form] = &[Form { attached: 0, slots: &[&S1011, &S123, &S125, &S126, &S127, &S128],
    operands: &[&O114, &O132, &O134], rules: &[&R136, &R139, &R140, &R46, &R145, &R150, &R153,
    &R156, &R158, &R162, &R163, &R165, &R171] }, Form { attached: 0, slots: &[&S1011, &S123, &S125,
    &S172, &S127, &S173], operands: &[&O114, &O132, &O134], rules: &[&R136, &R139, &R140, &R46,
    &R145, &R150, &R153, &R156, &R158, &R162] }, Form { attached: 0, slots: &[&S1011, &S123, &S125,
    &S174, &S127, &S44], operands: &[&O114, &O132, &O134], rules: &[&R136, &R139, &R140, &R46,
    &R145, &R150, &R153, &R156, &R158, &R162, &R175, &R177, &R179] }, Form { attached: 0, slots:
    &[&S1011, &S123, &S125, &S180, &S127, &S182], operands: &[&O114, &O132, &O134], rules: &[&R136,
    &R139, &R140, &R46, &R145, &R150, &R153, &R156, &R158, &R162, &R183, &R186, &R187] }, Form {
    attached: 0, slots: &[&S1011, &S123, &S125, &S180, &S188, &S127, &S190], operands: &[&O114,
    &O132, &O134], rules: &[&R136, &R139, &R140, &R46, &R145, &R150, &R153, &R156, &R158, &R162,
    &R191, &R193, &R196, &R198, &R200] }, Form { attached: 0, slots: &[&S1011, &S123, &S110, &S180,
    &S213, &S127, &S214, &S6], operands: &[&O114, &O132, &O134], rules: &[&R215, &R140, &R46, &R145,
    &R150, &R153, &R156, &R158, &R191, &R219, &R221, &R200] }, Form { attached: 0, slots: &[&S1011,
    &S123, &S110, &S222, &S188, &S127, &S223, &S224], operands: &[&O114, &O132, &O134], rules:
    &[&R215, &R140, &R46, &R145, &R150, &R153, &R156, &R158, &R193, &R196, &R198, &R219, &R228] }];
static S1013: Slot = Slot::new(".semantics", "Semantics", false, false, &[".relaxed"]);
static S1014: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared::cluster"]);
static R1015: Rule = Rule { when: All(&[]), needs: C218 };
static S1016: Slot = Slot::new(".type", "ScalarType", false, false, &[".u32", ".s32", ".u64"]);
static S1017: Slot = Slot::new(".mmio", "", true, false, &[".mmio"]);
static S1018: Slot = Slot::new(".scope", "Scope", false, false, &[".gpu", ".sys"]);
const C1019: Cond = All(&[C499, C58]);
static R1020: Rule = Rule { when: All(&[]), needs: C1019 };
static R1021: Rule = Rule { when: Word(".mmio"), needs: Word(".sys") };
static F1022: &[Form] = &[Form { attached: 0, slots: &[&S1013, &S647, &S1014, &S326, &S172, &S173],
    operands: &[&O114, &O26, &O332], rules: &[&R136, &R1015] }, Form { attached: 0, slots: &[&S1013,
    &S647, &S1014, &S326, &S174, &S837], operands: &[&O114, &O26, &O332], rules: &[&R136, &R1015] },
    Form { attached: 0, slots: &[&S1013, &S647, &S1014, &S326, &S126, &S18], operands: &[&O114,
    &O26, &O332], rules: &[&R136, &R1015] }, Form { attached: 0, slots: &[&S1013, &S647, &S1014,
    &S326, &S180, &S1016], operands: &[&O114, &O26, &O332], rules: &[&R136, &R1015] }, Form {
    attached: 0, slots: &[&S1017, &S651, &S1018, &S110, &S180, &S44], operands: &[&O114, &O26],
    rules: &[&R1015, &R1020, &R1021] }];
const C1023: Cond = All(&[C57, C333]);
static R1024: Rule = Rule { when: All(&[]), needs: C1023 };
static F1025: &[Form] = &[Form { attached: 0, slots: &[&S231, &S222, &S837], operands: &[&O2, &O4,
    &O249], rules: &[&R16] }, Form { attached: 0, slots: &[&S231, &S126, &S18], operands: &[&O2,
    &O4, &O249], rules: &[&R16] }, Form { attached: 0, slots: &[&S231, &S174, &S861, &S859, &S6],
    operands: &[&O2, &O4, &O249], rules: &[&R16, &R1024] }];
static F1026: &[Form] = &[Form { attached: 0, slots: &[&S614], operands: &[&O2, &O4, &O26], rules:
    &[] }];
static F1027: &[Form] = &[Form { attached: 0, slots: &[&S276], operands: &[], rules: &[] }];
const C1028: Cond = All(&[Word(".ftz"), Word(".f64")]);
const C1029: Cond = Since(Version::new(4, 0));
const C1030: Cond = All(&[C1029, C50]);
static R1031: Rule = Rule { when: C1028, needs: C1030 };
static F1032: &[Form] = &[Form { attached: 0, slots: &[&S342, &S5, &S340], operands: &[&O2, &O4],
    rules: &[&R8, &R344, &R1031] }, Form { attached: 0, slots: &[&S340], operands: &[&O2, &O4],
    rules: &[&R348] }];
static F1033: &[Form] = &[Form { attached: 0, slots: &[&S614], operands: &[&O2, &O4, &O26, &O211],
    rules: &[] }];
static F1034: &[Form] = &[Form { attached: 0, slots: &[&S967], operands: &[&O2, &O4, &O26, &O245],
    rules: &[] }];
const W1035: &[&str] = &[".eq", ".ne", ".lt", ".le", ".gt", ".ge", ".lo", ".ls", ".hi", ".hs",
    ".equ", ".neu", ".ltu", ".leu", ".gtu", ".geu", ".num", ".nan"];
static S1036: Slot = Slot::new(".comparison", "Comparison", false, false, W1035);
static S1037: Slot = Slot::new(".operation", "Operation", true, false, &[".and", ".or", ".xor"]);
static S1038: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u32", ".s32", ".f32"]);
static S1039: Slot = Slot::new(".stype", "ScalarType", false, false, W966);
const V1040: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".stype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1041: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1040) };
static O1042: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1040) };
const C1043: Cond = Cond::Slot(".operation", &[]);
static O1044: Operand = Operand { name: "c", optional: false, when: C1043, shape: Value(V106) };
const C1045: Cond = Cond::Slot(".stype", &[".b16", ".b32", ".b64"]);
const C1046: Cond = Any(&[Word(".eq"), Word(".ne")]);
static R1047: Rule = Rule { when: C1045, needs: C1046 };
const C1048: Cond = Cond::Slot(".comparison", &[".lo", ".ls", ".hi", ".hs"]);
const W1049: &[&str] = &[".u16", ".u32", ".u64", ".u8x4", ".u16x2"];
const C1050: Cond = Cond::Slot(".stype", W1049);
static R1051: Rule = Rule { when: C1048, needs: C1050 };
const W1052: &[&str] = &[".equ", ".neu", ".ltu", ".leu", ".gtu", ".geu", ".num", ".nan"];
const C1053: Cond = Cond::Slot(".comparison", W1052);
const W1054: &[&str] = &[".f16", ".f16x2", ".bf16", ".bf16x2", ".f32", ".f64"];
const C1055: Cond = Cond::Slot(".stype", W1054);
static R1056: Rule = Rule { when: C1053, needs: C1055 };
const C1057: Cond = Cond::Slot(".stype", &[".f32"]);
static R1058: Rule = Rule { when: Word(".ftz"), needs: C1057 };
static S1059: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16"]);
const W1060: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64", ".f16"];
static S1061: Slot = Slot::new(".stype", "ScalarType", false, false, W1060);
static R1062: Rule = Rule { when: Word(".f16"), needs: All(&[C62, C11]) };
const C1063: Cond = Cond::Slot(".stype", &[".f16", ".f32"]);
static R1064: Rule = Rule { when: Word(".ftz"), needs: C1063 };
static S1065: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".bf16"]);
static S1066: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u16", ".s16", ".u32",
    ".s32"]);
static S1067: Slot = Slot::new(".stype", "ScalarType", false, false, &[".f16"]);
static R1068: Rule = Rule { when: C1048, needs: Any(&[]) };
static R1069: Rule = Rule { when: All(&[]), needs: C10 };
static S1070: Slot = Slot::new(".stype", "ScalarType", false, false, &[".bf16"]);
static S1071: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16x2", ".u32", ".s32"]);
static S1072: Slot = Slot::new(".stype", "ScalarType", false, false, &[".f16x2"]);
static R1073: Rule = Rule { when: Word(".f16x2"), needs: All(&[C62, C11]) };
const C1074: Cond = Cond::Slot(".dtype", &[".f16x2"]);
static R1075: Rule = Rule { when: Not(&C1074), needs: C10 };
static S1076: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".bf16x2", ".u32", ".s32"]);
static S1077: Slot = Slot::new(".stype", "ScalarType", false, false, &[".bf16x2"]);
static R1078: Rule = Rule { when: Word(".bf16x2"), needs: All(&[C64, C38]) };
static S1079: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u8x4", ".s8x4", ".u16x2",
    ".s16x2"]);
const V1080: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".dtype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1081: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1080) };
static O1082: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1080) };
const C1083: Cond = Cond::Slot(".dtype", &[".u8x4", ".u16x2"]);
static R1084: Rule = Rule { when: C1048, needs: C1083 };
static R1085: Rule = Rule { when: C1053, needs: Any(&[]) };
static F1086: &[Form] = &[Form { attached: 0, slots: &[&S1036, &S1037, &S5, &S1038, &S1039],
    operands: &[&O519, &O1041, &O1042, &O1044], rules: &[&R8, &R1047, &R1051, &R1056, &R1058] },
    Form { attached: 0, slots: &[&S1036, &S1037, &S5, &S1059, &S1061], operands: &[&O519, &O1041,
    &O1042, &O1044], rules: &[&R8, &R1047, &R1051, &R1056, &R1062, &R1064] }, Form { attached: 0,
    slots: &[&S1036, &S1037, &S1065, &S1061], operands: &[&O519, &O1041, &O1042, &O1044], rules:
    &[&R447, &R1047, &R1051, &R1056, &R1062] }, Form { attached: 0, slots: &[&S1036, &S1037, &S5,
    &S1066, &S1067], operands: &[&O519, &O1041, &O1042, &O1044], rules: &[&R8, &R1068, &R1056,
    &R1062, &R1069] }, Form { attached: 0, slots: &[&S1036, &S1037, &S1066, &S1070], operands:
    &[&O519, &O1041, &O1042, &O1044], rules: &[&R447, &R1068, &R1056] }, Form { attached: 0, slots:
    &[&S1036, &S1037, &S5, &S1071, &S1072], operands: &[&O519, &O1041, &O1042, &O1044], rules:
    &[&R8, &R1068, &R1056, &R1073, &R1075] }, Form { attached: 0, slots: &[&S1036, &S1037, &S1076,
    &S1077], operands: &[&O519, &O1041, &O1042, &O1044], rules: &[&R1078, &R1068, &R1056] }, Form {
    attached: 0, slots: &[&S1036, &S1079], operands: &[&O519, &O1081, &O1082], rules: &[&R1084,
    &R1085, &R75] }];
static S1087: Slot = Slot::new(".action", "RegisterChange", false, false, &[".inc", ".dec"]);
static S1088: Slot = Slot::new(".aligned", "", false, false, &[".aligned"]);
const V1089: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans:
    &[Span(24, 256, 8)], selectors: "", space: "" };
static O1090: Operand = Operand { name: "count", optional: false, when: All(&[]), shape:
    Value(V1089) };
const C1091: Cond = On(Target::architecture(90));
const C1092: Cond = Any(&[C1091, C333, C334, C33]);
const C1093: Cond = All(&[C37, C1092]);
static R1094: Rule = Rule { when: All(&[]), needs: C1093 };
static F1095: &[Form] = &[Form { attached: 1, slots: &[&S1087, &S231, &S1088, &S173], operands:
    &[&O1090], rules: &[&R1094] }];
const W1096: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64", ".f16x2", ".bf16x2"];
static S1097: Slot = Slot::new(".type", "ScalarType", false, false, W1096);
static O1098: Operand = Operand { name: "p", optional: false, when: All(&[]), shape: Value(V847) };
static O1099: Operand = Operand { name: "q", optional: true, when: All(&[]), shape: Value(V847) };
static O1100: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O1098,
    &O1099]) };
const C1101: Cond = Cond::Slot(".type", &[".b16", ".b32", ".b64"]);
static R1102: Rule = Rule { when: C1101, needs: C1046 };
const C1103: Cond = Cond::Slot(".type", &[".u16", ".u32", ".u64"]);
static R1104: Rule = Rule { when: C1048, needs: C1103 };
const W1105: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64"];
const C1106: Cond = Cond::Slot(".type", W1105);
static R1107: Rule = Rule { when: C1053, needs: Not(&C1106) };
const C1108: Cond = Cond::Slot(".type", &[".f16", ".f16x2", ".f32"]);
static R1109: Rule = Rule { when: Word(".ftz"), needs: C1108 };
static S1110: Slot = Slot::new(".type", "ScalarType", false, false, &[".f16", ".bf16"]);
static F1111: &[Form] = &[Form { attached: 0, slots: &[&S1036, &S1037, &S5, &S1097], operands:
    &[&O1100, &O4, &O26, &O1044], rules: &[&R8, &R1078, &R1102, &R1104, &R1107, &R1109, &R1073] },
    Form { attached: 0, slots: &[&S1036, &S1037, &S5, &S1110], operands: &[&O1098, &O4, &O26,
    &O1044], rules: &[&R8, &R447, &R1068, &R1109, &R1062] }];
static S1112: Slot = Slot::new(".direction", "ShiftDirection", false, false, &[".l", ".r"]);
static F1113: &[Form] = &[Form { attached: 1, slots: &[&S1112, &S269, &S18], operands: &[&O20,
    &O270, &O271, &O592], rules: &[&R789] }];
static S1114: Slot = Slot::new(".mode", "ShuffleMode", false, false, &[".up", ".down", ".bfly",
    ".idx"]);
static O1115: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O20,
    &O848]) };
const C1116: Cond = All(&[C828, C22]);
static R1117: Rule = Rule { when: All(&[]), needs: C1116 };
const C1118: Cond = Since(Version::new(6, 4));
const C1119: Cond = Any(&[Not(&C1118), Not(&C143)]);
static R1120: Rule = Rule { when: All(&[]), needs: C1119 };
static F1121: &[Form] = &[Form { attached: 0, slots: &[&S231, &S1114, &S18], operands: &[&O1115,
    &O270, &O271, &O592, &O249], rules: &[&R251] }, Form { attached: 0, slots: &[&S1114, &S18],
    operands: &[&O1115, &O270, &O271, &O592], rules: &[&R1117, &R1120] }];
static F1122: &[Form] = &[Form { attached: 0, slots: &[&S102], operands: &[&O2, &O4, &O843], rules:
    &[] }];
static S1123: Slot = Slot::new(".type", "ScalarType", false, false, W1105);
static F1124: &[Form] = &[Form { attached: 0, slots: &[&S1123], operands: &[&O2, &O4, &O843], rules:
    &[] }];
static S1125: Slot = Slot::new(".dtype", "ScalarType", false, false, W966);
static S1126: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".s32", ".f32"]);
const C1127: Cond = Cond::Slot(".ctype", &[".f32"]);
static R1128: Rule = Rule { when: Word(".ftz"), needs: C1127 };
static F1129: &[Form] = &[Form { attached: 0, slots: &[&S5, &S1125, &S1126], operands: &[&O519,
    &O1081, &O1082, &O692], rules: &[&R8, &R1128] }];
static F1130: &[Form] = &[Form { attached: 0, slots: &[&S342, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R344] }, Form { attached: 0, slots: &[&S448, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R617] }, Form { attached: 0, slots: &[&S448, &S60], operands: &[&O2, &O4], rules:
    &[&R619] }, Form { attached: 0, slots: &[&S340], operands: &[&O2, &O4], rules: &[&R348] }];
const W1131: &[&str] = &[".weak", ".volatile", ".relaxed", ".release"];
static S1132: Slot = Slot::new(".semantics", "Semantics", true, false, W1131);
const W1133: &[&str] = &[".global", ".local", ".param", ".param::func", ".shared", ".shared::cta",
    ".shared::cluster"];
static S1134: Slot = Slot::new(".state_space", "StateSpace", true, false, W1133);
static S1135: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".wb", ".cg",
    ".cs", ".wt"]);
const V1136: Value = Value { role: In, kinds: Kinds(0xc003), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1137: Operand = Operand { name: "b", optional: false, when: Not(&C216), shape: Value(V1136)
    };
const V1138: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
const C1139: Cond = All(&[C216, Not(&C779)]);
static O1140: Operand = Operand { name: "b", optional: false, when: C1139, shape: Value(V1138) };
const V1141: Value = Value { role: In, kinds: Kinds(0x4803), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1142: Operand = Operand { name: "b", optional: false, when: C779, shape: Value(V1141) };
const C1143: Cond = All(&[Word(".shared::cta"), C366]);
const C1144: Cond = Any(&[C1143, C137]);
static R1145: Rule = Rule { when: C1144, needs: C64 };
static R1146: Rule = Rule { when: Word(".param::func"), needs: C203 };
const C1147: Cond = Any(&[C756, C761, Word(".L2::cache_hint")]);
static R1148: Rule = Rule { when: C1147, needs: C152 };
const C1149: Cond = Any(&[Word(".param"), Word(".param::func")]);
static R1150: Rule = Rule { when: C1149, needs: C50 };
static S1151: Slot = Slot::new(".semantics", "Semantics", false, false, &[".relaxed", ".release"]);
static O1152: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1136) };
static F1153: &[Form] = &[Form { attached: 0, slots: &[&S1132, &S123, &S1134, &S1135, &S712, &S714,
    &S127, &S715, &S717], operands: &[&O114, &O1137, &O1140, &O1142, &O134], rules: &[&R136, &R1145,
    &R1146, &R140, &R730, &R733, &R735, &R737, &R740, &R742, &R743, &R747, &R751, &R753, &R755,
    &R757, &R760, &R1148, &R765, &R208, &R772, &R775, &R778, &R780, &R1150] }, Form { attached: 0,
    slots: &[&S790, &S1151, &S657, &S110, &S717], operands: &[&O114, &O1152, &O1142], rules:
    &[&R730, &R156, &R740, &R742, &R743, &R793, &R208, &R796, &R799] }];
static S1154: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak"]);
const W1155: &[&str] = &[".b32", ".b64", ".b128", ".u32", ".u64", ".s32", ".s64", ".f32", ".f64"];
static S1156: Slot = Slot::new(".type", "ScalarType", false, false, W1155);
static R1157: Rule = Rule { when: Word(".b128"), needs: C31 };
const W1158: &[&str] = &[".b8", ".u8", ".s8", ".b16", ".b32", ".b64", ".u16", ".u32", ".u64",
    ".s16", ".s32", ".s64", ".f32", ".f64"];
static S1159: Slot = Slot::new(".type", "ScalarType", false, false, W1158);
static F1160: &[Form] = &[Form { attached: 0, slots: &[&S1154, &S1014, &S326, &S808, &S1156],
    operands: &[&O114, &O132, &O332], rules: &[&R603, &R730, &R1015, &R809, &R1157] }, Form {
    attached: 0, slots: &[&S1017, &S651, &S1018, &S110, &S1159], operands: &[&O114, &O26], rules:
    &[&R1015, &R1020, &R1021] }];
const V1161: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u64"),
    TypeRef::Fixed(".u32")], lengths: &[], spans: &[Span(0, 16777216, 8)], selectors: "", space: ""
    };
static O1162: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V1161)
    };
const V1163: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    0, 1)], selectors: "", space: "" };
static O1164: Operand = Operand { name: "initial_value", optional: false, when: All(&[]), shape:
    Value(V1163) };
const C1165: Cond = Cond::Operand("size", Test::Bits(32));
const C1166: Cond = Since(Version::new(9, 0));
static R1167: Rule = Rule { when: C1165, needs: C1166 };
static F1168: &[Form] = &[Form { attached: 0, slots: &[&S1154, &S325], operands: &[&O114, &O1162,
    &O1164], rules: &[&R139, &R69, &R1167] }];
const V1169: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".type")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1170: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1169) };
static F1171: &[Form] = &[Form { attached: 0, slots: &[&S93], operands: &[&O1170], rules: &[&R100]
    }];
static F1172: &[Form] = &[Form { attached: 0, slots: &[&S93], operands: &[&O2], rules: &[&R100] }];
const W1173: &[&str] = &[".u16", ".u32", ".u64", ".s16", ".s64"];
static S1174: Slot = Slot::new(".type", "ScalarType", false, false, W1173);
static S1175: Slot = Slot::new(".type", "ScalarType", false, false, &[".s32", ".u8x4", ".s8x4"]);
const C1176: Cond = Since(Version::new(1, 3));
static R1177: Rule = Rule { when: All(&[]), needs: C1176 };
static F1178: &[Form] = &[Form { attached: 0, slots: &[&S1174], operands: &[&O2, &O4, &O26], rules:
    &[] }, Form { attached: 0, slots: &[&S27, &S1175], operands: &[&O2, &O4, &O26], rules: &[&R35]
    }, Form { attached: 0, slots: &[&S43, &S44], operands: &[&O2, &O4, &O26], rules: &[&R1177, &R51]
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
static F1179: &[Form] = &[Form { attached: 0, slots: &[&S91, &S44], operands: &[&O2, &O4, &O26],
    rules: &[&R1177, &R51] }];
static F1180: &[Form] = &[Form { attached: 0, slots: &[&S269, &S837], operands: &[&O2, &O4, &O843],
    rules: &[&R274] }];
const W1181: &[&str] = &[".f32", ".f16", ".f16x2", ".bf16", ".bf16x2"];
static S1182: Slot = Slot::new(".type", "ScalarType", false, false, W1181);
const C1183: Cond = Cond::Slot(".type", &[".bf16", ".bf16x2"]);
static R1184: Rule = Rule { when: C1183, needs: All(&[C64, C38]) };
static F1185: &[Form] = &[Form { attached: 0, slots: &[&S342, &S1182], operands: &[&O2, &O4], rules:
    &[&R344, &R636, &R1184] }];
const W1186: &[&str] = &[".finite", ".infinite", ".number", ".notanumber", ".normal", ".subnormal"];
static S1187: Slot = Slot::new(".class", "FloatClass", false, false, W1186);
static F1188: &[Form] = &[Form { attached: 0, slots: &[&S1187, &S340], operands: &[&O631, &O4],
    rules: &[&R240] }];
const V1189: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    4095, 1)], selectors: "", space: "" };
static O1190: Operand = Operand { name: "id", optional: false, when: All(&[]), shape: Value(V1189)
    };
const C1191: Cond = All(&[C346, C32]);
static R1192: Rule = Rule { when: All(&[]), needs: C1191 };
static O1193: Operand = Operand { name: "payload", optional: false, when: All(&[]), shape: Value(V3)
    };
static F1194: &[Form] = &[Form { attached: 0, slots: &[], operands: &[&O1190], rules: &[&R1192] },
    Form { attached: 0, slots: &[&S128], operands: &[&O1190, &O1193], rules: &[&R1192] }];
static S1195: Slot = Slot::new(".sync", "", true, true, &[".sync"]);
static S1196: Slot = Slot::new(".mode", "VoteMode", false, false, &[".all", ".any", ".uni"]);
static O1197: Operand = Operand { name: "membermask", optional: false, when: Word(".sync"), shape:
    Value(V248) };
static R1198: Rule = Rule { when: All(&[]), needs: C161 };
static R1199: Rule = Rule { when: Word(".sync"), needs: C250 };
const C1200: Cond = Not(&Word(".sync"));
static R1201: Rule = Rule { when: C1200, needs: C1119 };
static S1202: Slot = Slot::new(".mode", "VoteMode", false, false, &[".ballot"]);
static F1203: &[Form] = &[Form { attached: 0, slots: &[&S1195, &S1196, &S103], operands: &[&O105,
    &O107, &O1197], rules: &[&R1198, &R1199, &R1201] }, Form { attached: 0, slots: &[&S1195, &S1202,
    &S18], operands: &[&O20, &O107, &O1197], rules: &[&R1198, &R1199, &R1201, &R240] }];
const C1204: Cond = All(&[C147, C50]);
const C1205: Cond = All(&[C1029, C814]);
const C1206: Cond = All(&[C168, C22]);
const C1207: Cond = All(&[C272, C15]);
const C1208: Cond = Since(Version::new(4, 1));
const C1209: Cond = All(&[C1208, C50]);
const C1210: Cond = All(&[C37, C814]);
const C1211: Cond = All(&[C346, C58]);
}
