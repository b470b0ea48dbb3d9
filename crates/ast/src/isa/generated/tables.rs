// Generated from `spec/` by `cargo xtask codegen`. Do not edit.

use ptxkit_spec::{
    AccessKind, Action, Bytes, Computation, Effect, FenceKind, Memory, ThreadGroup, Work,
};
use ptxkit_spec::{Cond, Foreign, Form, Instruction, Kinds, Operand, Register, Rule, Slot, Span};
use ptxkit_spec::{Cond::*, Number::*, Role::*, Shape::*};
use ptxkit_spec::{Control, Feature, Target, Test, TypeRef, Value, Varies, Version};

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
pub(crate) static KEYWORDS: [Feature; 41] = [
    Feature { name: ".address_size", needs: C2390 },
    Feature { name: "debug", needs: C1285 },
    Feature { name: "texmode_independent", needs: C716 },
    Feature { name: ".weak", needs: C239 },
    Feature { name: ".common", needs: C218 },
    Feature { name: ".managed", needs: C1112 },
    Feature { name: ".unified", needs: All(&[C39, C40]) },
    Feature { name: ".b128", needs: C1138 },
    Feature { name: ".f16x2", needs: All(&[C66, C11]) },
    Feature { name: ".texref", needs: C716 },
    Feature { name: ".samplerref", needs: C716 },
    Feature { name: ".surfref", needs: C716 },
    Feature { name: "channel_data_type", needs: C385 },
    Feature { name: "channel_order", needs: C385 },
    Feature { name: "force_unnormalized_coords", needs: C2432 },
    Feature { name: ".alias", needs: C2724 },
    Feature { name: ".hidden", needs: C1184 },
    Feature { name: ".ptr", needs: C2432 },
    Feature { name: ".maxnreg", needs: C1992 },
    Feature { name: ".maxntid", needs: C1992 },
    Feature { name: ".maxnctapersm", needs: C2725 },
    Feature { name: ".minnctapersm", needs: C225 },
    Feature { name: ".reqntid", needs: C385 },
    Feature { name: ".noreturn", needs: C2726 },
    Feature { name: ".reqnctapercluster", needs: All(&[C68, C40]) },
    Feature { name: ".explicitcluster", needs: All(&[C68, C40]) },
    Feature { name: ".maxclusterrank", needs: All(&[C68, C40]) },
    Feature { name: ".local_maxnreg", needs: C1184 },
    Feature { name: ".blocksareclusters", needs: C2727 },
    Feature { name: ".abi_preserve", needs: C2728 },
    Feature { name: ".abi_preserve_control", needs: C2728 },
    Feature { name: ".language", needs: C33 },
    Feature { name: ".minperctamemory", needs: All(&[C78, C15]) },
    Feature { name: ".branchtargets", needs: C331 },
    Feature { name: ".calltargets", needs: C386 },
    Feature { name: ".callprototype", needs: C386 },
    Feature { name: ".pragma", needs: C225 },
    Feature { name: ".section", needs: C225 },
    Feature { name: ".loc_intermediate", needs: C78 },
    Feature { name: ".nv_intermediate_source_section", needs: C78 },
    Feature { name: ".metadata_domain", needs: C2440 },
];

#[rustfmt::skip]
pub(crate) static PRAGMAS: [Feature; 5] = [
    Feature { name: "nounroll", needs: C2729 },
    Feature { name: "used_bytes_mask", needs: C2730 },
    Feature { name: "enable_smem_spilling", needs: C2731 },
    Feature { name: "frequency", needs: C1971 },
    Feature { name: "mma_throughput", needs: C393 },
];

#[rustfmt::skip]
#[allow(missing_docs)]
pub(crate) mod features {
    use super::*;
    pub const TEX_SPACE: &Feature = &Feature { name: "`.tex` in favour of `.global .texref`", needs:
        Not(&C716) };
    pub const MODULE_REGISTER: &Feature = &Feature { name: "`.reg` or `.local` outside a function",
        needs: Not(&C1285) };
    pub const CONSTANT_BANK: &Feature = &Feature { name: "the bank of `.const[n]`", needs:
        Not(&C2432) };
    pub const EXTRA_CONSTANT_BANK: &Feature = &Feature { name: "the bank of `.const[n]`", needs:
        C2732 };
    pub const INITIAL_ADDRESS: &Feature = &Feature { name: "an address in an initialiser", needs:
        C385 };
    pub const INITIAL_FUNCTION: &Feature = &Feature { name: "a function in an initialiser", needs:
        C386 };
    pub const INITIAL_KERNEL: &Feature = &Feature { name: "a kernel in an initialiser", needs: C2734
        };
    pub const GENERIC_ADDRESS: &Feature = &Feature { name: "`generic()`", needs: C239 };
    pub const MASK: &Feature = &Feature { name: "a mask in an initialiser", needs: C740 };
    pub const MASKED_CONSTANT: &Feature = &Feature { name: "a mask on a constant", needs: C1327 };
    pub const OPAQUE_POINTER: &Feature = &Feature { name: "`.ptr` to a texture, sampler or surface",
        needs: C51 };
    pub const KERNEL_PROTOTYPE: &Feature = &Feature { name: "a kernel's prototype", needs: C1285 };
    pub const KERNEL_ADDRESS: &Feature = &Feature { name: "a kernel's address", needs: C2734 };
    pub const PARAMETER_LIST: &Feature = &Feature { name: "a kernel's parameter list", needs: C7 };
    pub const LONG_PARAMETER_LIST: &Feature = &Feature { name:
        "a kernel with more than 256 bytes of parameters", needs: C716 };
    pub const HUGE_PARAMETER_LIST: &Feature = &Feature { name:
        "a kernel with more than 4352 bytes of parameters", needs: C2735 };
    pub const FUNCTION_PARAMETER: &Feature = &Feature { name: "a function's `.param` parameter",
        needs: C226 };
    pub const CALL_PARAMETER: &Feature = &Feature { name: "the `.param` of a call", needs: C225 };
    pub const OPEN_PARAMETER: &Feature = &Feature { name: "an array parameter without a size",
        needs: C331 };
    pub const RESULT_ADDRESS: &Feature = &Feature { name: "the address of a result", needs: C331 };
    pub const DWARF_DIRECTIVE: &Feature = &Feature { name: "`@@DWARF`", needs: Not(&C225) };
    pub const FILE_TIMESTAMP: &Feature = &Feature { name: "a timestamp in `.file`", needs: C1289 };
    pub const SECTION_OFFSET: &Feature = &Feature { name: "an offset in a section", needs: C1289 };
    pub const SECTION_LABEL: &Feature = &Feature { name: "a label in a section", needs: C14 };
    pub const LABEL_DIFFERENCE: &Feature = &Feature { name: "a difference of labels", needs: C467 };
    pub const NEGATIVE_DATA: &Feature = &Feature { name: "a negative number in a section", needs:
        C467 };
}

#[rustfmt::skip]
pub(crate) static REGISTERS: [Register; 47] = [
    Register { name: "%tid", count: 0, section: "10.1", types: &[".u32", ".u16"], vector: true,
        varies: Varies::PerThread, needs: All(&[]), summary: "The thread's index in its CTA." },
    Register { name: "%ntid", count: 0, section: "10.2", types: &[".u32", ".u16"], vector: true,
        varies: Varies::PerBlock, needs: All(&[]), summary: "The size of a CTA, in threads." },
    Register { name: "%laneid", count: 0, section: "10.3", types: &[".u32"], vector: false, varies:
        Varies::PerThread, needs: C1992, summary: "The thread's lane in its warp." },
    Register { name: "%warpid", count: 0, section: "10.4", types: &[".u32"], vector: false, varies:
        Varies::PerRead, needs: C1992, summary: "The warp's present slot in its multiprocessor." },
    Register { name: "%nwarpid", count: 0, section: "10.5", types: &[".u32"], vector: false, varies:
        Varies::PerBlock, needs: C226, summary: "The number of warp slots." },
    Register { name: "%ctaid", count: 0, section: "10.6", types: &[".u32", ".u16"], vector: true,
        varies: Varies::PerBlock, needs: All(&[]), summary: "The CTA's index in its grid." },
    Register { name: "%nctaid", count: 0, section: "10.7", types: &[".u32", ".u16"], vector: true,
        varies: Varies::PerBlock, needs: All(&[]), summary: "The size of the grid, in CTAs." },
    Register { name: "%smid", count: 0, section: "10.8", types: &[".u32"], vector: false, varies:
        Varies::PerRead, needs: C1992, summary: "The multiprocessor that the thread runs on." },
    Register { name: "%nsmid", count: 0, section: "10.9", types: &[".u32"], vector: false, varies:
        Varies::PerBlock, needs: C226, summary: "An upper bound of `%smid`." },
    Register { name: "%gridid", count: 0, section: "10.10", types: &[".u64", ".u32", ".u16"],
        vector: false, varies: Varies::PerBlock, needs: All(&[]), summary:
        "The number of this launch within its context." },
    Register { name: "%is_explicit_cluster", count: 0, section: "10.11", types: &[".pred"], vector:
        false, varies: Varies::PerBlock, needs: All(&[C68, C40]), summary:
        "Whether the launch asked for clusters." },
    Register { name: "%clusterid", count: 0, section: "10.12", types: &[".u32"], vector: true,
        varies: Varies::PerBlock, needs: All(&[C68, C40]), summary:
        "The cluster's index in its grid." },
    Register { name: "%nclusterid", count: 0, section: "10.13", types: &[".u32"], vector: true,
        varies: Varies::PerBlock, needs: All(&[C68, C40]), summary:
        "The size of the grid, in clusters." },
    Register { name: "%cluster_ctaid", count: 0, section: "10.14", types: &[".u32"], vector: true,
        varies: Varies::PerBlock, needs: All(&[C68, C40]), summary:
        "The CTA's index in its cluster." },
    Register { name: "%cluster_nctaid", count: 0, section: "10.15", types: &[".u32"], vector: true,
        varies: Varies::PerBlock, needs: All(&[C68, C40]), summary:
        "The size of a cluster, in CTAs." },
    Register { name: "%cluster_ctarank", count: 0, section: "10.16", types: &[".u32"], vector:
        false, varies: Varies::PerBlock, needs: All(&[C68, C40]), summary:
        "The CTA's rank in its cluster, over all dimensions." },
    Register { name: "%cluster_nctarank", count: 0, section: "10.17", types: &[".u32"], vector:
        false, varies: Varies::PerBlock, needs: All(&[C68, C40]), summary:
        "The number of CTAs in a cluster." },
    Register { name: "%lanemask_eq", count: 0, section: "10.18", types: &[".u32"], vector: false,
        varies: Varies::PerThread, needs: C226, summary: "The bit of the thread's lane." },
    Register { name: "%lanemask_le", count: 0, section: "10.19", types: &[".u32"], vector: false,
        varies: Varies::PerThread, needs: C226, summary: "The bits of the lanes up to the thread's."
        },
    Register { name: "%lanemask_lt", count: 0, section: "10.20", types: &[".u32"], vector: false,
        varies: Varies::PerThread, needs: C226, summary: "The bits of the lanes below the thread's."
        },
    Register { name: "%lanemask_ge", count: 0, section: "10.21", types: &[".u32"], vector: false,
        varies: Varies::PerThread, needs: C226, summary:
        "The bits of the lanes from the thread's up." },
    Register { name: "%lanemask_gt", count: 0, section: "10.22", types: &[".u32"], vector: false,
        varies: Varies::PerThread, needs: C226, summary: "The bits of the lanes above the thread's."
        },
    Register { name: "%clock", count: 0, section: "10.23", types: &[".u32"], vector: false, varies:
        Varies::PerRead, needs: All(&[]), summary: "The low half of the cycle counter." },
    Register { name: "%clock_hi", count: 0, section: "10.23", types: &[".u32"], vector: false,
        varies: Varies::PerRead, needs: C2718, summary: "The high half of the cycle counter." },
    Register { name: "%clock64", count: 0, section: "10.24", types: &[".u64"], vector: false,
        varies: Varies::PerRead, needs: C226, summary: "The cycle counter." },
    Register { name: "%pm#", count: 4, section: "10.25", types: &[".u32"], vector: false, varies:
        Varies::PerRead, needs: C1992, summary: "A performance counter." },
    Register { name: "%pm4", count: 0, section: "10.25", types: &[".u32"], vector: false, varies:
        Varies::PerRead, needs: C1286, summary: "A performance counter." },
    Register { name: "%pm5", count: 0, section: "10.25", types: &[".u32"], vector: false, varies:
        Varies::PerRead, needs: C1286, summary: "A performance counter." },
    Register { name: "%pm6", count: 0, section: "10.25", types: &[".u32"], vector: false, varies:
        Varies::PerRead, needs: C1286, summary: "A performance counter." },
    Register { name: "%pm7", count: 0, section: "10.25", types: &[".u32"], vector: false, varies:
        Varies::PerRead, needs: C1286, summary: "A performance counter." },
    Register { name: "%pm#_64", count: 8, section: "10.26", types: &[".u64"], vector: false, varies:
        Varies::PerRead, needs: C2719, summary: "A 64-bit performance counter." },
    Register { name: "%envreg#", count: 32, section: "10.27", types: &[".b32"], vector: false,
        varies: Varies::PerBlock, needs: All(&[]), summary:
        "A value that the driver sets before the launch." },
    Register { name: "%globaltimer", count: 0, section: "10.28", types: &[".u64"], vector: false,
        varies: Varies::PerRead, needs: C2720, summary: "A timer in nanoseconds." },
    Register { name: "%globaltimer_lo", count: 0, section: "10.28", types: &[".u32"], vector: false,
        varies: Varies::PerRead, needs: C2720, summary: "The low half of `%globaltimer`." },
    Register { name: "%globaltimer_hi", count: 0, section: "10.28", types: &[".u32"], vector: false,
        varies: Varies::PerRead, needs: C2720, summary: "The high half of `%globaltimer`." },
    Register { name: "%reserved_smem_offset_begin", count: 0, section: "10.29", types: &[".b32"],
        vector: false, varies: Varies::PerBlock, needs: C2721, summary:
        "Where the system's part of shared memory starts." },
    Register { name: "%reserved_smem_offset_end", count: 0, section: "10.29", types: &[".b32"],
        vector: false, varies: Varies::PerBlock, needs: C2721, summary:
        "Where the system's part of shared memory ends." },
    Register { name: "%reserved_smem_offset_cap", count: 0, section: "10.29", types: &[".b32"],
        vector: false, varies: Varies::PerBlock, needs: C2721, summary:
        "The size of the system's part of shared memory." },
    Register { name: "%reserved_smem_offset_#", count: 2, section: "10.29", types: &[".b32"],
        vector: false, varies: Varies::PerBlock, needs: C2721, summary:
        "An offset into the system's part of shared memory." },
    Register { name: "%total_smem_size", count: 0, section: "10.30", types: &[".u32"], vector:
        false, varies: Varies::PerBlock, needs: C2722, summary:
        "The CTA's shared memory in bytes, without the system's part." },
    Register { name: "%aggr_smem_size", count: 0, section: "10.31", types: &[".u32"], vector: false,
        varies: Varies::PerBlock, needs: C289, summary:
        "The CTA's shared memory in bytes, with the system's part." },
    Register { name: "%dynamic_smem_size", count: 0, section: "10.32", types: &[".u32"], vector:
        false, varies: Varies::PerBlock, needs: C2722, summary:
        "The bytes of shared memory that the launch asked for." },
    Register { name: "%current_graph_exec", count: 0, section: "10.33", types: &[".u64"], vector:
        false, varies: Varies::PerBlock, needs: C2723, summary:
        "The device graph that is running, or 0." },
    Register { name: "%perctamemoryoffset", count: 0, section: "10", types: &[".u64"], vector:
        false, varies: Varies::PerBlock, needs: All(&[C78, C15]), summary:
        "Where the CTA's own part of global memory starts." },
    Register { name: "%perctamemorysize", count: 0, section: "10", types: &[".u64"], vector: false,
        varies: Varies::PerBlock, needs: All(&[C78, C15]), summary:
        "The size of the CTA's own part of global memory." },
    Register { name: "%locality_domain_id", count: 0, section: "10", types: &[".u32"], vector:
        false, varies: Varies::PerRead, needs: C925, summary:
        "The locality domain of the multiprocessor." },
    Register { name: "%locality_domain_supplemental_sm", count: 0, section: "10", types: &[".u32"],
        vector: false, varies: Varies::PerRead, needs: C925, summary:
        "Whether the multiprocessor is a supplemental one of its locality domain." },
];

#[rustfmt::skip]
pub(crate) static INSTRUCTIONS: [Instruction; 217] = [
    Instruction { name: "abs", sections: "9.7.1.11 9.7.3.9 9.7.4.6", forms: F17, is_bitwise: false,
        implied: &[], control: Control::Next, effects: E18, summary: "Gives the absolute value." },
    Instruction { name: "activemask", sections: "9.7.14.12", forms: F25, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E26, summary:
        "Gives the mask of the threads of the warp that are running." },
    Instruction { name: "add", sections: "9.7.1.1 9.7.2.1 9.7.3.3 9.7.4.1 9.7.5.1", forms: F94,
        is_bitwise: false, implied: &[".rn"], control: Control::Next, effects: E98, summary:
        "Adds two numbers." },
    Instruction { name: "addc", sections: "9.7.2.2", forms: F100, is_bitwise: false, implied: &[],
        control: Control::Next, effects: E101, summary: "Adds two integers and the carry flag." },
    Instruction { name: "alloca", sections: "9.7.18.3", forms: F111, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E112, summary:
        "Takes memory from the stack, and gives its local address." },
    Instruction { name: "and", sections: "9.7.8.1", forms: F120, is_bitwise: true, implied: &[],
        control: Control::Next, effects: E121, summary:
        "Gives the bits that are set in both operands." },
    Instruction { name: "applypriority", sections: "9.7.9.17", forms: F132, is_bitwise: false,
        implied: &[], control: Control::Next, effects: E134, summary:
        "Sets the eviction priority of a range in the cache." },
    Instruction { name: "applypriority.async.bulk", sections: "9.7.9", forms: F138, is_bitwise:
        false, implied: &[".bulk_group"], control: Control::Next, effects: E140, summary:
        "Starts giving a block of global memory the normal eviction priority in the L2 cache." },
    Instruction { name: "applypriority.async.bulk.tensor", sections: "9.7.9", forms: F188,
        is_bitwise: false, implied: &[".bulk_group"], control: Control::Next, effects: E191,
        summary: "Starts giving a tile of a tensor the normal eviction priority in the L2 cache." },
    Instruction { name: "atom", sections: "9.7.14.5", forms: F300, is_bitwise: false, implied:
        &[".noftz"], control: Control::Next, effects: E302, summary:
        "Changes a value in memory atomically, and gives its old value." },
    Instruction { name: "bar", sections: "9.7.14.1", forms: F322, is_bitwise: false, implied:
        &[".sync"], control: Control::Next, effects: E324, summary:
        "Waits at, or passes, a barrier that whole warps of the CTA reach together." },
    Instruction { name: "bar.warp", sections: "9.7.14.2", forms: F333, is_bitwise: false, implied:
        &[".sync"], control: Control::Next, effects: E334, summary:
        "Waits for the named threads of the warp." },
    Instruction { name: "barrier", sections: "9.7.14.1", forms: F336, is_bitwise: false, implied:
        &[".sync", ".aligned"], control: Control::Next, effects: E337, summary:
        "Waits at, or passes, a barrier of the CTA." },
    Instruction { name: "barrier.cluster", sections: "9.7.14.3", forms: F342, is_bitwise: false,
        implied: &[".aligned"], control: Control::Next, effects: E344, summary:
        "Arrives at, or waits at, the barrier of the cluster." },
    Instruction { name: "bfe", sections: "9.7.1.20", forms: F348, is_bitwise: false, implied: &[],
        control: Control::Next, effects: E349, summary:
        "Extracts the `c` bits that start at bit `b`." },
    Instruction { name: "bfi", sections: "9.7.1.21", forms: F352, is_bitwise: false, implied: &[],
        control: Control::Next, effects: E18, summary:
        "Puts `d` bits of `a` into `b`, starting at bit `c`." },
    Instruction { name: "bfind", sections: "9.7.1.17", forms: F354, is_bitwise: false, implied: &[],
        control: Control::Next, effects: E18, summary:
        "Finds the highest bit that differs from the sign." },
    Instruction { name: "bmsk", sections: "9.7.1.23", forms: F361, is_bitwise: false, implied: &[],
        control: Control::Next, effects: E18, summary:
        "Makes a mask of `b` bits that starts at bit `a`." },
    Instruction { name: "bra", sections: "9.7.13.3", forms: F365, is_bitwise: false, implied: &[],
        control: Control::Branch, effects: E366, summary: "Jumps to a label." },
    Instruction { name: "brev", sections: "9.7.1.19", forms: F367, is_bitwise: false, implied: &[],
        control: Control::Next, effects: E18, summary: "Reverses the order of the bits." },
    Instruction { name: "brkpt", sections: "9.7.20.1", forms: F369, is_bitwise: false, implied: &[],
        control: Control::Next, effects: E370, summary: "Stops at a breakpoint." },
    Instruction { name: "brx.idx", sections: "9.7.13.4", forms: F374, is_bitwise: false, implied:
        &[], control: Control::Branch, effects: E366, summary:
        "Jumps to the label at an index in a list." },
    Instruction { name: "call", sections: "9.7.13.5", forms: F388, is_bitwise: false, implied: &[],
        control: Control::Call, effects: E390, summary:
        "Calls a function, by name or through a pointer." },
    Instruction { name: "clmad", sections: "9.7.1.5", forms: F396, is_bitwise: false, implied: &[],
        control: Control::Next, effects: E18, summary:
        "Multiplies `a` by `b` without carries, and adds `c` likewise." },
    Instruction { name: "clusterlaunchcontrol.query_cancel", sections: "9.7.14.19", forms: F409,
        is_bitwise: false, implied: &[], control: Control::Next, effects: E18, summary:
        "Reads the answer to a request to cancel a cluster." },
    Instruction { name: "clusterlaunchcontrol.try_cancel", sections: "9.7.14.18", forms: F421,
        is_bitwise: false, implied: &[".mbarrier::complete_tx::bytes"], control: Control::Next,
        effects: E424, summary: "Asks to cancel a cluster that has not started yet." },
    Instruction { name: "clz", sections: "9.7.1.16", forms: F425, is_bitwise: false, implied: &[],
        control: Control::Next, effects: E18, summary: "Counts the leading zero bits." },
    Instruction { name: "cnot", sections: "9.7.8.5", forms: F426, is_bitwise: false, implied: &[],
        control: Control::Next, effects: E18, summary: "Gives 1 for zero, and 0 for anything else."
        },
    Instruction { name: "copysign", sections: "9.7.3.2", forms: F428, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E18, summary: "Gives `b` with the sign of `a`." },
    Instruction { name: "cos", sections: "9.7.3.19", forms: F436, is_bitwise: false, implied: &[],
        control: Control::Next, effects: E18, summary: "Gives the cosine." },
    Instruction { name: "cp.async", sections: "9.7.9.26.3.1", forms: F469, is_bitwise: false,
        implied: &[], control: Control::Next, effects: E472, summary:
        "Starts a copy of up to 16 bytes from global to shared memory." },
    Instruction { name: "cp.async.bulk", sections: "9.7.9.26.4.1", forms: F532, is_bitwise: false,
        implied: &[".mbarrier::complete_tx::bytes", ".bulk_group"], control: Control::Next, effects:
        E540, summary:
        "Starts a copy of a block of bytes between global and shared memory, or to another CTA." },
    Instruction { name: "cp.async.bulk.commit_group", sections: "9.7.9.26.6.1", forms: F541,
        is_bitwise: false, implied: &[], control: Control::Next, effects: E542, summary:
        "Closes a group of the bulk operations that the thread has started." },
    Instruction { name: "cp.async.bulk.prefetch", sections: "9.7.9.26.4.3", forms: F551, is_bitwise:
        false, implied: &[], control: Control::Next, effects: E553, summary:
        "Starts fetching a block of global memory into the L2 cache." },
    Instruction { name: "cp.async.bulk.prefetch.tensor", sections: "9.7.9.26.5.4", forms: F561,
        is_bitwise: false, implied: &[], control: Control::Next, effects: E562, summary:
        "Starts fetching a tile of a tensor into the L2 cache." },
    Instruction { name: "cp.async.bulk.tensor", sections: "9.7.9.26.5.2", forms: F592, is_bitwise:
        false, implied: &[".mbarrier::complete_tx::bytes", ".bulk_group"], control: Control::Next,
        effects: E599, summary:
        "Starts a copy of a tile of a tensor between global and shared memory." },
    Instruction { name: "cp.async.bulk.wait_group", sections: "9.7.9.26.6.2", forms: F607,
        is_bitwise: false, implied: &[], control: Control::Next, effects: E608, summary:
        "Waits until at most `pending` groups of bulk operations are unfinished." },
    Instruction { name: "cp.async.commit_group", sections: "9.7.9.26.3.2", forms: F609, is_bitwise:
        false, implied: &[], control: Control::Next, effects: E610, summary:
        "Puts the thread's pending `cp.async` copies into a group." },
    Instruction { name: "cp.async.mbarrier.arrive", sections: "9.7.14.16.18", forms: F614,
        is_bitwise: false, implied: &[], control: Control::Next, effects: E616, summary:
        "Arrives at an mbarrier once the thread's `cp.async` copies are done." },
    Instruction { name: "cp.async.wait_all", sections: "9.7.9.26.3.3", forms: F609, is_bitwise:
        false, implied: &[], control: Control::Next, effects: E617, summary:
        "Waits for all of the thread's `cp.async` copies." },
    Instruction { name: "cp.async.wait_group", sections: "9.7.9.26.3.3", forms: F620, is_bitwise:
        false, implied: &[], control: Control::Next, effects: E621, summary:
        "Waits until at most `n` groups of copies are pending." },
    Instruction { name: "cp.reduce.async.bulk", sections: "9.7.9.26.4.2", forms: F651, is_bitwise:
        false, implied: &[".noftz", ".mbarrier::complete_tx::bytes", ".bulk_group"], control:
        Control::Next, effects: E653, summary:
        "Starts combining a block of shared memory into one in global memory or in another CTA." },
    Instruction { name: "cp.reduce.async.bulk.tensor", sections: "9.7.9.26.5.3", forms: F654,
        is_bitwise: false, implied: &[".bulk_group"], control: Control::Next, effects: E656,
        summary: "Starts combining a tile in shared memory into a tensor in global memory." },
    Instruction { name: "createpolicy", sections: "9.7.9.19", forms: F678, is_bitwise: false,
        implied: &[], control: Control::Next, effects: E18, summary:
        "Makes the cache policy that `.L2::cache_hint` takes." },
    Instruction { name: "cvt", sections: "9.7.9.22", forms: F849, is_bitwise: false, implied:
        &[".rn"], control: Control::Next, effects: E853, summary:
        "Converts a value from one type to another." },
    Instruction { name: "cvt.pack", sections: "9.7.9.23", forms: F875, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E18, summary:
        "Narrows two integers with saturation, and packs them into one register." },
    Instruction { name: "cvta", sections: "9.7.9.21", forms: F887, is_bitwise: false, implied: &[],
        control: Control::Next, effects: E889, summary:
        "Converts between an address in a state space and a generic address." },
    Instruction { name: "discard", sections: "9.7.9.18", forms: F890, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E892, summary:
        "Drops a range from the cache without writing it back." },
    Instruction { name: "div", sections: "9.7.1.9 9.7.3.8", forms: F899, is_bitwise: false, implied:
        &[".rn"], control: Control::Next, effects: E900, summary: "Divides `a` by `b`." },
    Instruction { name: "dp2a", sections: "9.7.1.25", forms: F907, is_bitwise: false, implied: &[],
        control: Control::Next, effects: E18, summary:
        "Adds the dot product of two 16-bit values and two bytes to `c`." },
    Instruction { name: "dp4a", sections: "9.7.1.24", forms: F908, is_bitwise: false, implied: &[],
        control: Control::Next, effects: E18, summary:
        "Adds the dot product of four pairs of bytes to `c`." },
    Instruction { name: "elect", sections: "9.7.14.15", forms: F913, is_bitwise: false, implied:
        &[".sync"], control: Control::Next, effects: E914, summary:
        "Chooses one thread out of a set in the warp." },
    Instruction { name: "ex2", sections: "9.7.3.21 9.7.4.10", forms: F917, is_bitwise: false,
        implied: &[], control: Control::Next, effects: E18, summary: "Gives 2 to the power of `a`."
        },
    Instruction { name: "exit", sections: "9.7.13.7", forms: F918, is_bitwise: false, implied: &[],
        control: Control::Exit, effects: E919, summary: "Ends the thread." },
    Instruction { name: "fabric.submit", sections: "9.7.10.5.5", forms: F923, is_bitwise: false,
        implied: &[], control: Control::Next, effects: E924, summary:
        "Sends off the fabric operations that the thread has started." },
    Instruction { name: "fabric.submit.commit_group", sections: "9.7.10.5.5", forms: F927,
        is_bitwise: false, implied: &[], control: Control::Next, effects: E924, summary:
        "Sends off the fabric operations that the thread has started, as a group to wait for." },
    Instruction { name: "fabric.try_atom.async", sections: "9.7.10.5", forms: F961, is_bitwise:
        false, implied: &[], control: Control::Next, effects: E965, summary:
        "Starts an atomic operation on another device, with its operand and result in shared memory."
        },
    Instruction { name: "fabric.try_get.async", sections: "9.7.10.5.1", forms: F970, is_bitwise:
        false, implied: &[".mbarrier::complete_tx::bytes"], control: Control::Next, effects: E972,
        summary: "Starts a copy from another device into shared memory." },
    Instruction { name: "fabric.try_get.async.tensor", sections: "9.7.10.5", forms: F980,
        is_bitwise: false, implied: &[".mbarrier::complete_tx::bytes"], control: Control::Next,
        effects: E982, summary:
        "Starts a copy of a tile of a tensor from another device into shared memory." },
    Instruction { name: "fabric.try_pullred.async", sections: "9.7.10.5.4", forms: F1004,
        is_bitwise: false, implied: &[".sync", ".mbarrier::complete_tx::bytes"], control:
        Control::Next, effects: E1005, summary:
        "Starts fetching a block from several devices, combined into one in shared memory." },
    Instruction { name: "fabric.try_put.async", sections: "9.7.10.5.2", forms: F1014, is_bitwise:
        false, implied: &[], control: Control::Next, effects: E1016, summary:
        "Starts a copy from shared memory to another device, or to several." },
    Instruction { name: "fabric.try_put.async.tensor", sections: "9.7.10.5", forms: F1018,
        is_bitwise: false, implied: &[], control: Control::Next, effects: E1020, summary:
        "Starts a copy of a tile from shared memory to a tensor on another device, or on several."
        },
    Instruction { name: "fabric.try_red.async", sections: "9.7.10.5.3", forms: F1023, is_bitwise:
        false, implied: &[], control: Control::Next, effects: E1025, summary:
        "Starts combining a block of shared memory into one on another device, or on several." },
    Instruction { name: "fabric.try_red.async.tensor", sections: "9.7.10.5", forms: F1026,
        is_bitwise: false, implied: &[], control: Control::Next, effects: E1027, summary:
        "Starts combining a tile in shared memory into a tensor on another device, or on several."
        },
    Instruction { name: "fabric.wait", sections: "9.7.10.5.6", forms: F1032, is_bitwise: false,
        implied: &[], control: Control::Next, effects: E1033, summary:
        "Waits until submitted fabric operations have read their shared memory, but for `pending` groups."
        },
    Instruction { name: "fence", sections: "9.7.14.4", forms: F1072, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E1080, summary:
        "Orders memory accesses between threads or between proxies." },
    Instruction { name: "fma", sections: "9.7.3.6 9.7.4.4 9.7.5.3", forms: F1094, is_bitwise: false,
        implied: &[".rn"], control: Control::Next, effects: E18, summary:
        "Multiplies `a` by `b` and adds `c`, rounding once." },
    Instruction { name: "fns", sections: "9.7.1.18", forms: F1099, is_bitwise: false, implied: &[],
        control: Control::Next, effects: E18, summary:
        "Finds the n-th set bit, counting from bit `base`." },
    Instruction { name: "getctarank", sections: "9.7.9.25", forms: F1101, is_bitwise: false,
        implied: &[], control: Control::Next, effects: E18, summary:
        "Gives the rank of the CTA whose shared memory holds an address." },
    Instruction { name: "griddepcontrol", sections: "9.7.14.14", forms: F1103, is_bitwise: false,
        implied: &[], control: Control::Next, effects: E1104, summary:
        "Lets dependent grids start, or waits for those that this one needs." },
    Instruction { name: "isspacep", sections: "9.7.9.20", forms: F1107, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E1108, summary:
        "Tests whether a generic address points into a state space." },
    Instruction { name: "istypep", sections: "9.7.11.6", forms: F1114, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E18, summary:
        "Tests whether a handle refers to a texture, a sampler or a surface." },
    Instruction { name: "ld", sections: "9.7.9.8 9.7.9.9", forms: F1216, is_bitwise: true, implied:
        &[], control: Control::Next, effects: E1219, summary: "Loads from memory." },
    Instruction { name: "ldmatrix", sections: "9.7.15.5.15", forms: F1254, is_bitwise: true,
        implied: &[".sync", ".aligned"], control: Control::Next, effects: E1259, summary:
        "Loads matrices from shared memory into a warp's registers, a row from each address." },
    Instruction { name: "ldu", sections: "9.7.9.10", forms: F1262, is_bitwise: true, implied: &[],
        control: Control::Next, effects: E1263, summary:
        "Loads read-only data from an address that the whole warp shares." },
    Instruction { name: "lg2", sections: "9.7.3.20", forms: F1264, is_bitwise: false, implied: &[],
        control: Control::Next, effects: E18, summary: "Gives the logarithm to base 2." },
    Instruction { name: "lop3", sections: "9.7.8.6", forms: F1276, is_bitwise: true, implied: &[],
        control: Control::Next, effects: E18, summary:
        "Applies any logical function of three inputs, given by its truth table." },
    Instruction { name: "mad", sections: "9.7.1.4 9.7.2.5 9.7.3.7", forms: F1293, is_bitwise: false,
        implied: &[".rn", ".lo", ".wide"], control: Control::Next, effects: E1296, summary:
        "Multiplies `a` by `b` and adds `c`." },
    Instruction { name: "mad24", sections: "9.7.1.7", forms: F1301, is_bitwise: false, implied:
        &[".lo"], control: Control::Next, effects: E18, summary:
        "Multiplies two 24-bit integers and adds `c`." },
    Instruction { name: "madc", sections: "9.7.2.6", forms: F1302, is_bitwise: false, implied:
        &[".lo"], control: Control::Next, effects: E101, summary:
        "Multiplies `a` by `b`, and adds `c` and the carry flag." },
    Instruction { name: "mapa", sections: "9.7.9.24", forms: F1303, is_bitwise: false, implied: &[],
        control: Control::Next, effects: E18, summary:
        "Gives the address of the same shared variable in another CTA." },
    Instruction { name: "match", sections: "9.7.14.11", forms: F1309, is_bitwise: false, implied:
        &[".sync"], control: Control::Next, effects: E1310, summary:
        "Finds the threads of the warp that hold the same value." },
    Instruction { name: "max", sections: "9.7.1.14 9.7.3.12 9.7.4.8", forms: F1334, is_bitwise:
        false, implied: &[], control: Control::Next, effects: E1336, summary:
        "Gives the largest operand." },
    Instruction { name: "mbarrier.arrive", sections: "9.7.14.16.16", forms: F1364, is_bitwise:
        false, implied: &[], control: Control::Next, effects: E1365, summary:
        "Arrives at an mbarrier." },
    Instruction { name: "mbarrier.arrive_drop", sections: "9.7.14.16.17", forms: F1366, is_bitwise:
        false, implied: &[], control: Control::Next, effects: E1365, summary:
        "Arrives at an mbarrier, and leaves it for all later phases." },
    Instruction { name: "mbarrier.check_layout", sections: "9.7.14.16.21", forms: F1370, is_bitwise:
        false, implied: &[], control: Control::Next, effects: E1372, summary:
        "Tests whether an mbarrier has the given layout." },
    Instruction { name: "mbarrier.complete_tx", sections: "9.7.14.16.15", forms: F1373, is_bitwise:
        false, implied: &[], control: Control::Next, effects: E1374, summary:
        "Tells an mbarrier that transactions are done." },
    Instruction { name: "mbarrier.expect_tx", sections: "9.7.14.16.14", forms: F1373, is_bitwise:
        false, implied: &[], control: Control::Next, effects: E1374, summary:
        "Raises the number of transactions that an mbarrier waits for." },
    Instruction { name: "mbarrier.init", sections: "9.7.14.16.12", forms: F1380, is_bitwise: false,
        implied: &[], control: Control::Next, effects: E1382, summary:
        "Sets up an mbarrier that expects `count` arrivals." },
    Instruction { name: "mbarrier.inval", sections: "9.7.14.16.13", forms: F1383, is_bitwise: false,
        implied: &[], control: Control::Next, effects: E1384, summary:
        "Ends the life of an mbarrier." },
    Instruction { name: "mbarrier.pending_count", sections: "9.7.14.16.20", forms: F1388,
        is_bitwise: false, implied: &[], control: Control::Next, effects: E18, summary:
        "Reads the number of pending arrivals out of an mbarrier's state." },
    Instruction { name: "mbarrier.test_wait", sections: "9.7.14.16.19", forms: F1410, is_bitwise:
        false, implied: &[], control: Control::Next, effects: E1411, summary:
        "Tests whether a phase of an mbarrier is over." },
    Instruction { name: "mbarrier.try_wait", sections: "9.7.14.16.19", forms: F1413, is_bitwise:
        false, implied: &[], control: Control::Next, effects: E1411, summary:
        "Waits for a limited time for a phase of an mbarrier to end." },
    Instruction { name: "membar", sections: "9.7.14.4", forms: F1418, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E1419, summary:
        "Orders memory accesses, in the style from before `fence`." },
    Instruction { name: "min", sections: "9.7.1.13 9.7.3.11 9.7.4.7", forms: F1334, is_bitwise:
        false, implied: &[], control: Control::Next, effects: E1420, summary:
        "Gives the smallest operand." },
    Instruction { name: "mma", sections: "9.7.15.5.14 9.7.15.6.3", forms: F1628, is_bitwise: false,
        implied: &[".rn", ".sync", ".aligned"], control: Control::Next, effects: E1629, summary:
        "Computes `a * b + c` on matrices that are spread over a warp, where `a` may be sparse." },
    Instruction { name: "mov", sections: "9.7.9.3 9.7.9.4", forms: F1660, is_bitwise: true, implied:
        &[], control: Control::Next, effects: E1661, summary:
        "Copies a value or an address, or packs or unpacks a vector." },
    Instruction { name: "movmatrix", sections: "9.7.15.5.17", forms: F1665, is_bitwise: true,
        implied: &[".sync", ".aligned"], control: Control::Next, effects: E1629, summary:
        "Transposes a matrix that is spread over a warp's registers." },
    Instruction { name: "mul", sections: "9.7.1.3 9.7.3.5 9.7.4.3", forms: F1671, is_bitwise: false,
        implied: &[".rn", ".lo", ".wide"], control: Control::Next, effects: E1672, summary:
        "Multiplies two numbers." },
    Instruction { name: "mul24", sections: "9.7.1.6", forms: F1673, is_bitwise: false, implied:
        &[".lo"], control: Control::Next, effects: E18, summary: "Multiplies two 24-bit integers."
        },
    Instruction { name: "multimem.cp.async.bulk", sections: "9.7.9.26.4.4", forms: F1676,
        is_bitwise: false, implied: &[".bulk_group"], control: Control::Next, effects: E1677,
        summary:
        "Starts a copy of a block of shared memory to all the places of a multimem address." },
    Instruction { name: "multimem.cp.reduce.async.bulk", sections: "9.7.9.26.4.5", forms: F1678,
        is_bitwise: false, implied: &[".noftz", ".bulk_group"], control: Control::Next, effects:
        E1679, summary:
        "Starts combining a block of shared memory into all the places of a multimem address." },
    Instruction { name: "multimem.ld_reduce", sections: "9.7.9.15", forms: F1711, is_bitwise: false,
        implied: &[], control: Control::Next, effects: E1712, summary:
        "Loads from all the places of a multimem address, and combines the values." },
    Instruction { name: "multimem.red", sections: "9.7.9.15", forms: F1721, is_bitwise: false,
        implied: &[], control: Control::Next, effects: E1722, summary:
        "Combines a value into all the places of a multimem address." },
    Instruction { name: "multimem.red.async", sections: "9.7.14.8", forms: F1725, is_bitwise: false,
        implied: &[], control: Control::Next, effects: E1726, summary:
        "Starts a releasing addition to all the places of a multimem address." },
    Instruction { name: "multimem.st", sections: "9.7.9.15", forms: F1728, is_bitwise: false,
        implied: &[], control: Control::Next, effects: E1730, summary:
        "Stores to all the places of a multimem address." },
    Instruction { name: "multimem.st.async", sections: "9.7.9.13", forms: F1735, is_bitwise: false,
        implied: &[], control: Control::Next, effects: E1736, summary:
        "Starts a releasing store to all the places of a multimem address." },
    Instruction { name: "nanosleep", sections: "9.7.20.2", forms: F1740, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E370, summary:
        "Suspends the thread for about `t` nanoseconds." },
    Instruction { name: "neg", sections: "9.7.1.12 9.7.3.10 9.7.4.5", forms: F1745, is_bitwise:
        false, implied: &[], control: Control::Next, effects: E1746, summary: "Changes the sign." },
    Instruction { name: "not", sections: "9.7.8.4", forms: F1747, is_bitwise: true, implied: &[],
        control: Control::Next, effects: E1748, summary: "Inverts every bit." },
    Instruction { name: "or", sections: "9.7.8.2", forms: F120, is_bitwise: true, implied: &[],
        control: Control::Next, effects: E1749, summary:
        "Gives the bits that are set in either operand." },
    Instruction { name: "pmevent", sections: "9.7.20.3", forms: F1755, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E370, summary: "Triggers performance-monitor events."
        },
    Instruction { name: "popc", sections: "9.7.1.15", forms: F425, is_bitwise: false, implied: &[],
        control: Control::Next, effects: E18, summary: "Counts the bits that are set." },
    Instruction { name: "prefetch", sections: "9.7.9.16", forms: F1764, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E1766, summary:
        "Brings the line at an address into a cache." },
    Instruction { name: "prefetchu", sections: "9.7.9.16", forms: F1770, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E1766, summary:
        "Brings the line at an address into the uniform cache." },
    Instruction { name: "prmt", sections: "9.7.9.7", forms: F1773, is_bitwise: true, implied: &[],
        control: Control::Next, effects: E18, summary:
        "Picks four bytes out of the eight in `a` and `b`." },
    Instruction { name: "rcp", sections: "9.7.3.13 9.7.3.14", forms: F1774, is_bitwise: false,
        implied: &[".rn"], control: Control::Next, effects: E18, summary: "Gives 1 divided by `a`."
        },
    Instruction { name: "red", sections: "9.7.14.6", forms: F1775, is_bitwise: false, implied:
        &[".noftz"], control: Control::Next, effects: E302, summary:
        "Changes a value in memory atomically." },
    Instruction { name: "red.async", sections: "9.7.14.7", forms: F1780, is_bitwise: false, implied:
        &[".mbarrier::complete_tx::bytes"], control: Control::Next, effects: E1782, summary:
        "Starts an atomic change of a value in memory, and does not wait for it." },
    Instruction { name: "redux", sections: "9.7.14.13", forms: F1785, is_bitwise: false, implied:
        &[".sync"], control: Control::Next, effects: E1786, summary:
        "Reduces a value across the warp." },
    Instruction { name: "rem", sections: "9.7.1.10", forms: F1787, is_bitwise: false, implied: &[],
        control: Control::Next, effects: E1788, summary:
        "Gives the remainder of `a` divided by `b`." },
    Instruction { name: "ret", sections: "9.7.13.6", forms: F1789, is_bitwise: false, implied: &[],
        control: Control::Return, effects: E366, summary:
        "Returns from a function, or ends the thread in a kernel." },
    Instruction { name: "rsqrt", sections: "9.7.3.16 9.7.3.17", forms: F1793, is_bitwise: false,
        implied: &[], control: Control::Next, effects: E18, summary:
        "Gives 1 divided by the square root." },
    Instruction { name: "sad", sections: "9.7.1.8", forms: F1794, is_bitwise: false, implied: &[],
        control: Control::Next, effects: E18, summary:
        "Adds the distance between `a` and `b` to `c`." },
    Instruction { name: "selp", sections: "9.7.6.3", forms: F1795, is_bitwise: true, implied: &[],
        control: Control::Next, effects: E1796, summary: "Gives `a` if `c` is true, or else `b`." },
    Instruction { name: "set", sections: "9.7.6.1 9.7.7.1", forms: F1850, is_bitwise: false,
        implied: &[], control: Control::Next, effects: E18, summary:
        "Compares two numbers, and gives the result as a number." },
    Instruction { name: "setmaxnreg", sections: "9.7.20.5", forms: F1856, is_bitwise: false,
        implied: &[".sync", ".aligned"], control: Control::Next, effects: E1857, summary:
        "Changes how many registers each thread of the warp owns." },
    Instruction { name: "setp", sections: "9.7.6.2 9.7.7.2", forms: F1873, is_bitwise: false,
        implied: &[], control: Control::Next, effects: E1874, summary:
        "Compares two numbers, and gives the result as a predicate." },
    Instruction { name: "shf", sections: "9.7.8.7", forms: F1876, is_bitwise: false, implied: &[],
        control: Control::Next, effects: E18, summary:
        "Shifts the 64 bits of `b` and `a` together, and keeps 32 of them." },
    Instruction { name: "shfl", sections: "9.7.9.5 9.7.9.6", forms: F1883, is_bitwise: true,
        implied: &[".sync"], control: Control::Next, effects: E1885, summary:
        "Reads a register of another thread in the warp." },
    Instruction { name: "shl", sections: "9.7.8.8", forms: F1886, is_bitwise: false, implied: &[],
        control: Control::Next, effects: E1887, summary: "Shifts left." },
    Instruction { name: "shr", sections: "9.7.8.9", forms: F1889, is_bitwise: false, implied: &[],
        control: Control::Next, effects: E1890, summary:
        "Shifts right, filling with the sign if the type has one." },
    Instruction { name: "sin", sections: "9.7.3.18", forms: F436, is_bitwise: false, implied: &[],
        control: Control::Next, effects: E18, summary: "Gives the sine." },
    Instruction { name: "slct", sections: "9.7.6.4", forms: F1894, is_bitwise: true, implied: &[],
        control: Control::Next, effects: E18, summary:
        "Gives `a` if `c` is not negative, or else `b`." },
    Instruction { name: "spcompress", sections: "9.7.9", forms: F1909, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E18, summary:
        "Keeps two of every four elements of a vector, and notes which." },
    Instruction { name: "spdecompress", sections: "9.7.9", forms: F1928, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E18, summary:
        "Puts the elements of a compressed vector back in their places, with zeros between them." },
    Instruction { name: "sqrt", sections: "9.7.3.15", forms: F1929, is_bitwise: false, implied:
        &[".rn"], control: Control::Next, effects: E18, summary: "Gives the square root." },
    Instruction { name: "st", sections: "9.7.9.11", forms: F1952, is_bitwise: true, implied: &[],
        control: Control::Next, effects: E1730, summary: "Stores to memory." },
    Instruction { name: "st.async", sections: "9.7.9.12", forms: F1964, is_bitwise: true, implied:
        &[".mbarrier::complete_tx::bytes"], control: Control::Next, effects: E1965, summary:
        "Starts a store, and does not wait for it." },
    Instruction { name: "st.bulk", sections: "9.7.9.14", forms: F1973, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E1975, summary:
        "Fills a range of shared memory with zeros." },
    Instruction { name: "stackrestore", sections: "9.7.18.2", forms: F1978, is_bitwise: false,
        implied: &[], control: Control::Next, effects: E1979, summary:
        "Sets the stack pointer to a saved value." },
    Instruction { name: "stacksave", sections: "9.7.18.1", forms: F1980, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E1981, summary: "Reads the stack pointer." },
    Instruction { name: "stmatrix", sections: "9.7.15.5.16", forms: F1986, is_bitwise: true,
        implied: &[".sync", ".aligned"], control: Control::Next, effects: E1988, summary:
        "Stores matrices from a warp's registers to shared memory, a row to each address." },
    Instruction { name: "sub", sections: "9.7.1.2 9.7.2.3 9.7.3.4 9.7.4.2 9.7.5.2", forms: F1994,
        is_bitwise: false, implied: &[".rn"], control: Control::Next, effects: E1995, summary:
        "Subtracts `b` from `a`." },
    Instruction { name: "subc", sections: "9.7.2.4", forms: F1996, is_bitwise: false, implied: &[],
        control: Control::Next, effects: E101, summary:
        "Subtracts `b` and the borrow flag from `a`." },
    Instruction { name: "suld.b", sections: "9.7.12.1", forms: F2026, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E2028, summary:
        "Loads unformatted data from a surface." },
    Instruction { name: "suq", sections: "9.7.12.4", forms: F2037, is_bitwise: false, implied: &[],
        control: Control::Next, effects: E18, summary: "Reads a property of a surface." },
    Instruction { name: "sured.b", sections: "9.7.12.3", forms: F2056, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E2058, summary:
        "Combines a value with the one at a byte address in a surface." },
    Instruction { name: "sured.p", sections: "9.7.12.3", forms: F2060, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E2058, summary:
        "Combines a value with a sample of a surface, as the type that the surface's format gives."
        },
    Instruction { name: "sust.b", sections: "9.7.12.2", forms: F2064, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E2066, summary:
        "Stores unformatted data to a surface." },
    Instruction { name: "sust.p", sections: "9.7.12.2", forms: F2070, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E2066, summary:
        "Stores a sample to a surface, converted to the surface's format." },
    Instruction { name: "szext", sections: "9.7.1.22", forms: F2071, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E18, summary:
        "Extends the low `b` bits with zeros or with their sign." },
    Instruction { name: "tanh", sections: "9.7.3.22 9.7.4.9", forms: F2076, is_bitwise: false,
        implied: &[], control: Control::Next, effects: E18, summary: "Gives the hyperbolic tangent."
        },
    Instruction { name: "tcgen05.alloc", sections: "9.7.17.7.1", forms: F2090, is_bitwise: false,
        implied: &[".sync", ".aligned"], control: Control::Next, effects: E2092, summary:
        "Reserves columns of tensor memory, and writes their address to `dst`." },
    Instruction { name: "tcgen05.commit", sections: "9.7.17.12.1", forms: F2097, is_bitwise: false,
        implied: &[], control: Control::Next, effects: E2098, summary:
        "Makes an mbarrier count an arrival when the thread's `tcgen05` operations are done." },
    Instruction { name: "tcgen05.cp", sections: "9.7.17.9.2", forms: F2117, is_bitwise: false,
        implied: &[], control: Control::Next, effects: E2120, summary:
        "Starts a copy of a matrix from shared memory to tensor memory." },
    Instruction { name: "tcgen05.dealloc", sections: "9.7.17.7.1", forms: F2122, is_bitwise: false,
        implied: &[".sync", ".aligned"], control: Control::Next, effects: E2123, summary:
        "Frees columns of tensor memory." },
    Instruction { name: "tcgen05.fence::after_thread_sync", sections: "9.7.17.11.1", forms: F2124,
        is_bitwise: false, implied: &[], control: Control::Next, effects: E2125, summary:
        "Orders later `tcgen05` operations after a synchronisation of threads." },
    Instruction { name: "tcgen05.fence::before_thread_sync", sections: "9.7.17.11.1", forms: F2124,
        is_bitwise: false, implied: &[], control: Control::Next, effects: E2125, summary:
        "Orders earlier `tcgen05` operations before a synchronisation of threads." },
    Instruction { name: "tcgen05.ld", sections: "9.7.17.8.3", forms: F2139, is_bitwise: true,
        implied: &[".sync", ".aligned"], control: Control::Next, effects: E2141, summary:
        "Starts a warp's load from tensor memory into registers." },
    Instruction { name: "tcgen05.ld.red", sections: "9.7.17.8.3", forms: F2156, is_bitwise: false,
        implied: &[".sync", ".aligned"], control: Control::Next, effects: E2141, summary:
        "Starts a warp's load from tensor memory, and finds each thread's least or greatest value."
        },
    Instruction { name: "tcgen05.ld.red.spcompress", sections: "9.7.17.8.3", forms: F2165,
        is_bitwise: false, implied: &[".sync", ".aligned"], control: Control::Next, effects: E2141,
        summary:
        "Starts a warp's load that keeps two of every four values, and finds the least or greatest of all."
        },
    Instruction { name: "tcgen05.ld.spcompress", sections: "9.7.17.8.3", forms: F2166, is_bitwise:
        false, implied: &[".sync", ".aligned"], control: Control::Next, effects: E2141, summary:
        "Starts a warp's load from tensor memory that keeps two of every four values." },
    Instruction { name: "tcgen05.mma", sections: "9.7.17.10.9.1 9.7.17.10.9.2", forms: F2233,
        is_bitwise: false, implied: &[], control: Control::Next, effects: E2243, summary:
        "Starts `d = a * b + d` with `d` in tensor memory, where `a` may be sparse." },
    Instruction { name: "tcgen05.mma.ws", sections: "9.7.17.10.9.3 9.7.17.10.9.4", forms: F2248,
        is_bitwise: false, implied: &[], control: Control::Next, effects: E2249, summary:
        "Starts `d = a * b + d` for a convolution, with the weights in `a`, and buffers that can keep the other factor."
        },
    Instruction { name: "tcgen05.relinquish_alloc_permit", sections: "9.7.17.7.1", forms: F2250,
        is_bitwise: false, implied: &[".sync", ".aligned"], control: Control::Next, effects: E2251,
        summary: "Promises that the CTA will reserve no more tensor memory." },
    Instruction { name: "tcgen05.shift", sections: "9.7.17.9.3", forms: F2255, is_bitwise: false,
        implied: &[], control: Control::Next, effects: E2257, summary:
        "Starts moving a matrix in tensor memory down by one row." },
    Instruction { name: "tcgen05.st", sections: "9.7.17.8.4", forms: F2261, is_bitwise: true,
        implied: &[".sync", ".aligned"], control: Control::Next, effects: E2262, summary:
        "Starts a warp's store from registers to tensor memory." },
    Instruction { name: "tcgen05.wait::ld", sections: "9.7.17.8.5", forms: F2263, is_bitwise: false,
        implied: &[".sync", ".aligned"], control: Control::Next, effects: E2264, summary:
        "Waits for all of the thread's `tcgen05.ld`." },
    Instruction { name: "tcgen05.wait::st", sections: "9.7.17.8.5", forms: F2263, is_bitwise: false,
        implied: &[".sync", ".aligned"], control: Control::Next, effects: E2265, summary:
        "Waits for all of the thread's `tcgen05.st`." },
    Instruction { name: "tensormap.cp_fenceproxy", sections: "9.7.14.17", forms: F2269, is_bitwise:
        false, implied: &[".sync", ".aligned"], control: Control::Next, effects: E2272, summary:
        "Copies a tensor map from shared to global memory, and releases it to later tensor copies."
        },
    Instruction { name: "tensormap.query.alloc_class_large", sections: "9.7.9", forms: F2280,
        is_bitwise: false, implied: &[], control: Control::Next, effects: E2282, summary:
        "Tests whether a tensor map says that its tensor lies in a large allocation." },
    Instruction { name: "tensormap.replace", sections: "9.7.9.27", forms: F2326, is_bitwise: false,
        implied: &[], control: Control::Next, effects: E2328, summary:
        "Changes one field of a tensor map." },
    Instruction { name: "testp", sections: "9.7.3.1", forms: F2331, is_bitwise: false, implied: &[],
        control: Control::Next, effects: E18, summary: "Tests what kind of number a float is." },
    Instruction { name: "tex", sections: "9.7.11.3", forms: F2406, is_bitwise: false, implied: &[],
        control: Control::Next, effects: E2408, summary: "Reads a texel from a texture." },
    Instruction { name: "tex.base", sections: "9.7.11.3", forms: F2410, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E2408, summary:
        "Reads a texel from the first level of a mipmapped texture." },
    Instruction { name: "tex.grad", sections: "9.7.11.3", forms: F2422, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E2408, summary:
        "Reads a texel from a mipmapped texture, at the level of detail that two gradients give." },
    Instruction { name: "tex.level", sections: "9.7.11.3", forms: F2425, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E2408, summary:
        "Reads a texel from a mipmapped texture, at the level of detail `lod`." },
    Instruction { name: "tld4", sections: "9.7.11.4", forms: F2437, is_bitwise: false, implied: &[],
        control: Control::Next, effects: E2408, summary:
        "Reads one component from each of the four texels that bilinear filtering would blend." },
    Instruction { name: "trace.mark", sections: "9.7.20", forms: F2443, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E370, summary:
        "Emits a marker, described in the metadata section, for a tracing tool." },
    Instruction { name: "trap", sections: "9.7.20.4", forms: F918, is_bitwise: false, implied: &[],
        control: Control::Abort, effects: E919, summary: "Aborts the kernel with an error." },
    Instruction { name: "txq", sections: "9.7.11.5", forms: F2455, is_bitwise: false, implied: &[],
        control: Control::Next, effects: E18, summary: "Reads a property of a texture or sampler."
        },
    Instruction { name: "txq.level", sections: "9.7.11.5", forms: F2461, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E18, summary:
        "Reads the size of one level of a mipmapped texture." },
    Instruction { name: "vabsdiff", sections: "9.7.19.1.1", forms: F2476, is_bitwise: false,
        implied: &[], control: Control::Next, effects: E18, summary:
        "Gives the distance between a byte, half-word or word of `a` and one of `b`." },
    Instruction { name: "vabsdiff2", sections: "9.7.19.2.1", forms: F2487, is_bitwise: false,
        implied: &[], control: Control::Next, effects: E18, summary:
        "Gives the distances between two pairs of half-words." },
    Instruction { name: "vabsdiff4", sections: "9.7.19.2.3", forms: F2494, is_bitwise: false,
        implied: &[], control: Control::Next, effects: E18, summary:
        "Gives the distances between four pairs of bytes." },
    Instruction { name: "vadd", sections: "9.7.19.1.1", forms: F2476, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E18, summary:
        "Adds a byte, half-word or word of `a` to one of `b`." },
    Instruction { name: "vadd2", sections: "9.7.19.2.1", forms: F2487, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E18, summary: "Adds two pairs of half-words." },
    Instruction { name: "vadd4", sections: "9.7.19.2.3", forms: F2494, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E18, summary: "Adds four pairs of bytes." },
    Instruction { name: "vavrg2", sections: "9.7.19.2.1", forms: F2487, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E18, summary: "Averages two pairs of half-words." },
    Instruction { name: "vavrg4", sections: "9.7.19.2.3", forms: F2494, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E18, summary: "Averages four pairs of bytes." },
    Instruction { name: "vmad", sections: "9.7.19.1.3", forms: F2512, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E18, summary:
        "Multiplies a byte, half-word or word of `a` by one of `b`, and adds `c`." },
    Instruction { name: "vmax", sections: "9.7.19.1.1", forms: F2476, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E18, summary:
        "Gives the greater of a byte, half-word or word of `a` and one of `b`." },
    Instruction { name: "vmax2", sections: "9.7.19.2.1", forms: F2487, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E18, summary:
        "Gives the greater in each of two pairs of half-words." },
    Instruction { name: "vmax4", sections: "9.7.19.2.3", forms: F2494, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E18, summary:
        "Gives the greater in each of four pairs of bytes." },
    Instruction { name: "vmin", sections: "9.7.19.1.1", forms: F2476, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E18, summary:
        "Gives the lesser of a byte, half-word or word of `a` and one of `b`." },
    Instruction { name: "vmin2", sections: "9.7.19.2.1", forms: F2487, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E18, summary:
        "Gives the lesser in each of two pairs of half-words." },
    Instruction { name: "vmin4", sections: "9.7.19.2.3", forms: F2494, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E18, summary:
        "Gives the lesser in each of four pairs of bytes." },
    Instruction { name: "vote", sections: "9.7.14.9 9.7.14.10", forms: F2521, is_bitwise: false,
        implied: &[".sync"], control: Control::Next, effects: E2522, summary:
        "Combines a predicate across the warp." },
    Instruction { name: "vset", sections: "9.7.19.1.4", forms: F2525, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E18, summary:
        "Compares a byte, half-word or word of `a` with one of `b`, giving 1 or 0." },
    Instruction { name: "vset2", sections: "9.7.19.2.2", forms: F2526, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E18, summary:
        "Compares two pairs of half-words, giving 1 or 0 for each." },
    Instruction { name: "vset4", sections: "9.7.19.2.4", forms: F2527, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E18, summary:
        "Compares four pairs of bytes, giving 1 or 0 for each." },
    Instruction { name: "vshl", sections: "9.7.19.1.2", forms: F2529, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E18, summary:
        "Shifts a byte, half-word or word of `a` to the left." },
    Instruction { name: "vshr", sections: "9.7.19.1.2", forms: F2529, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E18, summary:
        "Shifts a byte, half-word or word of `a` to the right." },
    Instruction { name: "vsub", sections: "9.7.19.1.1", forms: F2476, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E18, summary:
        "Subtracts a byte, half-word or word of `b` from one of `a`." },
    Instruction { name: "vsub2", sections: "9.7.19.2.1", forms: F2487, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E18, summary: "Subtracts two pairs of half-words." },
    Instruction { name: "vsub4", sections: "9.7.19.2.3", forms: F2494, is_bitwise: false, implied:
        &[], control: Control::Next, effects: E18, summary: "Subtracts four pairs of bytes." },
    Instruction { name: "wgmma.commit_group", sections: "9.7.16.7.2", forms: F2532, is_bitwise:
        false, implied: &[".sync", ".aligned"], control: Control::Next, effects: E2533, summary:
        "Closes a group of the `wgmma.mma_async` that the warpgroup has started." },
    Instruction { name: "wgmma.fence", sections: "9.7.16.7.1", forms: F2532, is_bitwise: false,
        implied: &[".sync", ".aligned"], control: Control::Next, effects: E2534, summary:
        "Orders a warpgroup's register accesses before those of the `wgmma.mma_async` that follow."
        },
    Instruction { name: "wgmma.mma_async", sections: "9.7.16.5.2 9.7.16.6.3", forms: F2602,
        is_bitwise: false, implied: &[".sync", ".aligned"], control: Control::Next, effects: E2603,
        summary: "Starts `d = a * b + d` on the matrices of four warps, where `a` may be sparse." },
    Instruction { name: "wgmma.wait_group", sections: "9.7.16.7.3", forms: F2606, is_bitwise: false,
        implied: &[".sync", ".aligned"], control: Control::Next, effects: E2607, summary:
        "Waits until at most `pending` groups of `wgmma.mma_async` are unfinished." },
    Instruction { name: "wmma.load.a", sections: "9.7.15.4.3", forms: F2649, is_bitwise: false,
        implied: &[".sync", ".aligned"], control: Control::Next, effects: E2651, summary:
        "Loads the left factor of a warp's matrix product." },
    Instruction { name: "wmma.load.b", sections: "9.7.15.4.3", forms: F2657, is_bitwise: false,
        implied: &[".sync", ".aligned"], control: Control::Next, effects: E2651, summary:
        "Loads the right factor of a warp's matrix product." },
    Instruction { name: "wmma.load.c", sections: "9.7.15.4.3", forms: F2669, is_bitwise: false,
        implied: &[".sync", ".aligned"], control: Control::Next, effects: E2651, summary:
        "Loads the addend of a warp's matrix product." },
    Instruction { name: "wmma.mma", sections: "9.7.15.4.5", forms: F2707, is_bitwise: false,
        implied: &[".rn", ".sync", ".aligned"], control: Control::Next, effects: E1629, summary:
        "Computes `a * b + c` on matrices that `wmma.load` has spread over a warp." },
    Instruction { name: "wmma.store.d", sections: "9.7.15.4.4", forms: F2714, is_bitwise: false,
        implied: &[".sync", ".aligned"], control: Control::Next, effects: E2716, summary:
        "Stores the result of a warp's matrix product." },
    Instruction { name: "xor", sections: "9.7.8.3", forms: F120, is_bitwise: true, implied: &[],
        control: Control::Next, effects: E2717, summary:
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
static E18: &[Effect] = &[Effect { when: All(&[]), action: Action::Pure }];
static S19: Slot = Slot::new(".type", "ScalarType", false, false, &[".b32"]);
const V20: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O21: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V20) };
const C22: Cond = Since(Version::new(6, 2));
const C23: Cond = On(Target::sm(30));
static R24: Rule = Rule { when: All(&[]), needs: All(&[C22, C23]) };
static F25: &[Form] = &[Form { attached: 0, slots: &[&S19], operands: &[&O21], rules: &[&R24] }];
static E26: &[Effect] = &[Effect { when: All(&[]), action: Action::Together(ThreadGroup::Active, "")
    }, Effect { when: All(&[]), action: Action::Agrees }];
static S27: Slot = Slot::new(".type", "ScalarType", false, false, &[".u16", ".u64", ".s16",
    ".s64"]);
static O28: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V3) };
static S29: Slot = Slot::new(".sat", "", true, true, &[".sat"]);
const W30: &[&str] = &[".u32", ".s32", ".u16x2", ".s16x2", ".u8x4", ".s8x4"];
static S31: Slot = Slot::new(".type", "ScalarType", false, false, W30);
const C32: Cond = Any(&[Word(".u8x4"), Word(".s8x4")]);
const C33: Cond = Since(Version::new(9, 2));
const C34: Cond = On(Target::family(107));
const C35: Cond = On(Target::family(120));
const C36: Cond = All(&[C33, Any(&[C34, C35])]);
static R37: Rule = Rule { when: C32, needs: C36 };
const C38: Cond = Any(&[Word(".u16x2"), Word(".s16x2")]);
const C39: Cond = Since(Version::new(8, 0));
const C40: Cond = On(Target::sm(90));
static R41: Rule = Rule { when: C38, needs: All(&[C39, C40]) };
const C42: Cond = Not(&Word(".s32"));
const C43: Cond = All(&[Word(".sat"), C42]);
static R44: Rule = Rule { when: C43, needs: C36 };
static S45: Slot = Slot::new(".cc", "", false, true, &[".cc"]);
static S46: Slot = Slot::new(".type", "ScalarType", false, false, &[".u32", ".s32", ".u64",
    ".s64"]);
const C47: Cond = Since(Version::new(1, 2));
static R48: Rule = Rule { when: All(&[]), needs: C47 };
const C49: Cond = Any(&[Word(".u64"), Word(".s64")]);
const C50: Cond = All(&[Word(".cc"), C49]);
const C51: Cond = Since(Version::new(4, 3));
const C52: Cond = On(Target::sm(20));
static R53: Rule = Rule { when: C50, needs: All(&[C51, C52]) };
static S54: Slot = Slot::new(".rounding", "Rounding", true, false, &[".rn", ".rz", ".rm", ".rp"]);
const C55: Cond = Any(&[Word(".rm"), Word(".rp")]);
static R56: Rule = Rule { when: C55, needs: C52 };
static S57: Slot = Slot::new(".type", "ScalarType", false, false, &[".f32x2"]);
const C58: Cond = Cond::Slot(".type", &[".f32x2"]);
const C59: Cond = Since(Version::new(8, 6));
const C60: Cond = On(Target::sm(100));
static R61: Rule = Rule { when: C58, needs: All(&[C59, C60]) };
static S62: Slot = Slot::new(".type", "ScalarType", false, false, &[".f64"]);
const C63: Cond = On(Target::sm(13));
static R64: Rule = Rule { when: C55, needs: C63 };
static S65: Slot = Slot::new(".rounding", "Rounding", true, false, &[".rn"]);
const C66: Cond = Since(Version::new(4, 2));
static R67: Rule = Rule { when: All(&[]), needs: All(&[C66, C11]) };
const C68: Cond = Since(Version::new(7, 8));
static R69: Rule = Rule { when: All(&[]), needs: All(&[C68, C40]) };
static S70: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16", ".bf16"]);
const V71: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".atype")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O72: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V71) };
static R73: Rule = Rule { when: All(&[]), needs: All(&[C59, C60]) };
static S74: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16x2", ".bf16x2"]);
static S75: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f32x2"]);
const V76: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".btype")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O77: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V76) };
const C78: Cond = Since(Version::new(9, 4));
static R79: Rule = Rule { when: All(&[]), needs: All(&[C78, C34]) };
static S80: Slot = Slot::new(".rounding", "Rounding", true, false, &[".rz"]);
static S81: Slot = Slot::new(".ftz", "", false, false, &[".ftz"]);
static S82: Slot = Slot::new(".type", "ScalarType", false, false, &[".f16x2"]);
static S83: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f32x2"]);
static S84: Slot = Slot::new(".type", "ScalarType", false, false, &[".bf16x2"]);
static S85: Slot = Slot::new(".satfinite", "", true, true, &[".satfinite"]);
static S86: Slot = Slot::new(".type", "ScalarType", false, false, &[".e4m3x4", ".e5m2x4"]);
const W87: &[&str] = &[".e4m3x4", ".e5m2x4", ".e3m2x4", ".e2m3x4", ".e2m1x4", ".e2m1p4x4",
    ".ue8m0x4"];
static S88: Slot = Slot::new(".atype", "ScalarType", false, false, W87);
const C89: Cond = Cond::Slot(".type", &[".e4m3x4", ".e5m2x4"]);
const C90: Cond = On(Target::architecture(100));
const C91: Cond = On(Target::architecture(103));
const C92: Cond = All(&[C78, Any(&[C90, C91])]);
static R93: Rule = Rule { when: C89, needs: C92 };
static F94: &[Form] = &[Form { attached: 0, slots: &[&S27], operands: &[&O2, &O4, &O28], rules: &[]
    }, Form { attached: 0, slots: &[&S29, &S31], operands: &[&O2, &O4, &O28], rules: &[&R37, &R41,
    &R44] }, Form { attached: 0, slots: &[&S45, &S46], operands: &[&O2, &O4, &O28], rules: &[&R48,
    &R53] }, Form { attached: 0, slots: &[&S54, &S5, &S29, &S6], operands: &[&O2, &O4, &O28], rules:
    &[&R8, &R56] }, Form { attached: 0, slots: &[&S54, &S5, &S57], operands: &[&O2, &O4, &O28],
    rules: &[&R8, &R61] }, Form { attached: 0, slots: &[&S54, &S62], operands: &[&O2, &O4, &O28],
    rules: &[&R64] }, Form { attached: 0, slots: &[&S65, &S5, &S29, &S9], operands: &[&O2, &O4,
    &O28], rules: &[&R8, &R67] }, Form { attached: 0, slots: &[&S65, &S13], operands: &[&O2, &O4,
    &O28], rules: &[&R69] }, Form { attached: 0, slots: &[&S54, &S29, &S6, &S70], operands: &[&O2,
    &O72, &O28], rules: &[&R73] }, Form { attached: 0, slots: &[&S54, &S57, &S74, &S75], operands:
    &[&O2, &O72, &O77], rules: &[&R61, &R79] }, Form { attached: 0, slots: &[&S80, &S81, &S82, &S83,
    &S75], operands: &[&O2, &O72, &O77], rules: &[&R8, &R79] }, Form { attached: 0, slots: &[&S80,
    &S84, &S83, &S75], operands: &[&O2, &O72, &O77], rules: &[&R79] }, Form { attached: 0, slots:
    &[&S65, &S85, &S86, &S88], operands: &[&O2, &O72, &O28], rules: &[&R93] }];
const W95: &[&str] = &[".u16", ".u32", ".u64", ".s16", ".s32", ".s64"];
const C96: Cond = Cond::Slot(".type", W95);
const C97: Cond = Not(&Word(".sat"));
static E98: &[Effect] = &[Effect { when: All(&[]), action: Action::Pure }, Effect { when: All(&[C96,
    C97]), action: Action::Computes(Computation::Add) }, Effect { when: Word(".cc"), action:
    Action::Carry(AccessKind::Write) }];
static S99: Slot = Slot::new(".cc", "", true, true, &[".cc"]);
static F100: &[Form] = &[Form { attached: 0, slots: &[&S99, &S46], operands: &[&O2, &O4, &O28],
    rules: &[&R48, &R53] }];
static E101: &[Effect] = &[Effect { when: All(&[]), action: Action::Pure }, Effect { when: All(&[]),
    action: Action::Carry(AccessKind::Read) }, Effect { when: Word(".cc"), action:
    Action::Carry(AccessKind::Write) }];
static S102: Slot = Slot::new(".type", "ScalarType", false, false, &[".u32", ".u64"]);
static O103: Operand = Operand { name: "pointer", optional: false, when: All(&[]), shape: Value(V1)
    };
static O104: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V3) };
const V105: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(1,
    1, 1), Span(2, 2, 1), Span(4, 4, 1), Span(8, 8, 1), Span(16, 16, 1), Span(32, 32, 1), Span(64,
    64, 1), Span(128, 128, 1), Span(256, 256, 1), Span(512, 512, 1), Span(1024, 1024, 1), Span(2048,
    2048, 1), Span(4096, 4096, 1), Span(8192, 8192, 1), Span(16384, 16384, 1), Span(32768, 32768,
    1), Span(65536, 65536, 1), Span(131072, 131072, 1), Span(262144, 262144, 1), Span(524288,
    524288, 1), Span(1048576, 1048576, 1), Span(2097152, 2097152, 1), Span(4194304, 4194304, 1),
    Span(8388608, 8388608, 1)], selectors: "", space: "" };
static O106: Operand = Operand { name: "alignment", optional: true, when: All(&[]), shape:
    Value(V105) };
const C107: Cond = Since(Version::new(7, 3));
const C108: Cond = On(Target::sm(52));
const C109: Cond = All(&[C107, C108]);
static R110: Rule = Rule { when: All(&[]), needs: C109 };
static F111: &[Form] = &[Form { attached: 0, slots: &[&S102], operands: &[&O103, &O104, &O106],
    rules: &[&R110] }];
static E112: &[Effect] = &[Effect { when: All(&[]), action: Action::Stack(AccessKind::ReadWrite) }];
static S113: Slot = Slot::new(".type", "ScalarType", false, false, &[".b16", ".b32", ".b64"]);
static S114: Slot = Slot::new(".type", "ScalarType", false, false, &[".pred"]);
const V115: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O116: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V115) };
const V117: Value = Value { role: In, kinds: Kinds(0x1003), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O118: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V117) };
static O119: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V117) };
static F120: &[Form] = &[Form { attached: 0, slots: &[&S113], operands: &[&O2, &O4, &O28], rules:
    &[] }, Form { attached: 0, slots: &[&S114], operands: &[&O116, &O118, &O119], rules: &[] }];
static E121: &[Effect] = &[Effect { when: All(&[]), action: Action::Pure }, Effect { when: All(&[]),
    action: Action::Computes(Computation::And) }];
static S122: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global"]);
static S123: Slot = Slot::new(".eviction_priority", "EvictionPriority", false, false,
    &[".L2::evict_normal"]);
const V124: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".state_space" };
static O125: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V124) };
static O126: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O125]) };
const V127: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans:
    &[Span(128, 128, 1)], selectors: "", space: "" };
static O128: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V127)
    };
const C129: Cond = Since(Version::new(7, 4));
const C130: Cond = All(&[C129, C15]);
static R131: Rule = Rule { when: All(&[]), needs: C130 };
static F132: &[Form] = &[Form { attached: 0, slots: &[&S122, &S123], operands: &[&O126, &O128],
    rules: &[&R131] }];
const M133: Memory = Memory { kind: AccessKind::Hint, operand: "a", is_indirect: false, space: "",
    size: Bytes::Operands(&["size"]), alignment: Bytes::Fixed(128), is_mbarrier: false,
    is_async_proxy: false };
static E134: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M133) }];
static S135: Slot = Slot::new(".completion", "Completion", false, false, &[".bulk_group"]);
const V136: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 1048560, 16)], selectors: "", space: "" };
static O137: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V136)
    };
static F138: &[Form] = &[Form { attached: 0, slots: &[&S122, &S135, &S123], operands: &[&O126,
    &O137], rules: &[&R79] }];
const M139: Memory = Memory { kind: AccessKind::Hint, operand: "a", is_indirect: false, space: "",
    size: Bytes::Operands(&["size"]), alignment: Bytes::Fixed(16), is_mbarrier: false,
    is_async_proxy: true };
static E140: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M139) }, Effect { when:
    All(&[]), action: Action::Starts(Work::Bulk) }];
static S141: Slot = Slot::new(".dimensions", "Dimensions", false, false, &[".1d", ".2d", ".3d",
    ".4d", ".5d"]);
const W142: &[&str] = &[".tile", ".tile::gather4", ".tile::scatter4", ".im2col", ".im2col::w",
    ".im2col::w::128", ".im2col_no_offs", ".im2col_no_offs::w"];
static S143: Slot = Slot::new(".load_mode", "LoadMode", true, false, W142);
static S144: Slot = Slot::new(".override::global_address", "", true, false,
    &[".override::global_address"]);
const W145: &[&str] = &[".override::global_dim", ".override::global_dim_stride"];
static S146: Slot = Slot::new(".attribute_override", "AttributeOverride", true, false, W145);
const V147: Value = Value { role: In, kinds: Kinds(0x1000201), types: &[TypeRef::Fixed(".b64")],
    lengths: &[], spans: &[], selectors: "", space: ".global" };
static O148: Operand = Operand { name: "tensor_map", optional: false, when: All(&[]), shape:
    Value(V147) };
const V149: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u64")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O150: Operand = Operand { name: "global_address", optional: false, when:
    Word(".override::global_address"), shape: Value(V149) };
const V151: Value = Value { role: In, kinds: Kinds(0x200003), types: &[TypeRef::Fixed(".u16")],
    lengths: &[Digits(".dimensions", "")], spans: &[], selectors: "", space: "" };
const C152: Cond = Cond::Slot(".attribute_override", &[]);
static O153: Operand = Operand { name: "global_dimensions", optional: false, when: C152, shape:
    Value(V151) };
const V154: Value = Value { role: In, kinds: Kinds(0x200003), types: &[TypeRef::Fixed(".u32")],
    lengths: &[Binary(&Digits(".dimensions", ""), '-', &Int(1))], spans: &[], selectors: "", space:
    "" };
static O155: Operand = Operand { name: "lower_strides", optional: false, when:
    Word(".override::global_dim_stride"), shape: Value(V154) };
const V156: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u16")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O157: Operand = Operand { name: "upper_strides", optional: false, when:
    Word(".override::global_dim_stride"), shape: Value(V156) };
const C158: Cond = Any(&[Word(".tile::gather4"), Word(".tile::scatter4")]);
const V159: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[If(&C158, &Int(5), &Digits(".dimensions", ""))], spans: &[], selectors: "", space: "" };
static O160: Operand = Operand { name: "coordinates", optional: false, when: Not(&C152), shape:
    Value(V159) };
const V161: Value = Value { role: In, kinds: Kinds(0x200003), types: &[TypeRef::Fixed(".s32")],
    lengths: &[Digits(".dimensions", "")], spans: &[Span(0, 0, 1)], selectors: "", space: "" };
static O162: Operand = Operand { name: "coordinates", optional: false, when: C152, shape:
    Value(V161) };
static O163: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O148,
    &O150, &O153, &O155, &O157, &O160, &O162]) };
const V164: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u16")], lengths:
    &[If(&Word(".im2col"), &Binary(&Digits(".dimensions", ""), '-', &Int(2)), &Int(2))], spans: &[],
    selectors: "", space: "" };
const W165: &[&str] = &[".im2col", ".im2col::w", ".im2col::w::128"];
const C166: Cond = Cond::Slot(".load_mode", W165);
static O167: Operand = Operand { name: "im2col_info", optional: false, when: C166, shape:
    Value(V164) };
static R168: Rule = Rule { when: Word(".override::global_dim"), needs: Word(".1d") };
const C169: Cond = Not(&Word(".1d"));
static R170: Rule = Rule { when: Word(".override::global_dim_stride"), needs: C169 };
static R171: Rule = Rule { when: C158, needs: Word(".2d") };
const W172: &[&str] = &[".im2col", ".im2col::w", ".im2col::w::128", ".im2col_no_offs",
    ".im2col_no_offs::w"];
const C173: Cond = Cond::Slot(".load_mode", W172);
const C174: Cond = Any(&[Word(".3d"), Word(".4d"), Word(".5d")]);
static R175: Rule = Rule { when: C173, needs: C174 };
const C176: Cond = Cond::Slot(".load_mode", &[]);
const C177: Cond = Any(&[Word(".tile"), Not(&C176)]);
const C178: Cond = All(&[Word(".override::global_address"), C177]);
static R179: Rule = Rule { when: C152, needs: C178 };
const C180: Cond = Any(&[Word(".override::global_address"), Word(".im2col_no_offs::w")]);
static R181: Rule = Rule { when: C180, needs: All(&[C78, C34]) };
const C182: Cond = Any(&[Word(".tile::scatter4"), Word(".im2col::w::128")]);
const C183: Cond = On(Target::family(100));
const C184: Cond = On(Target::family(110));
const C185: Cond = Any(&[C183, C184]);
const C186: Cond = All(&[C59, C185]);
static R187: Rule = Rule { when: C182, needs: C186 };
static F188: &[Form] = &[Form { attached: 0, slots: &[&S141, &S122, &S135, &S143, &S123, &S144,
    &S146], operands: &[&O163, &O167], rules: &[&R79, &R168, &R170, &R171, &R175, &R179, &R181,
    &R187] }];
const M189: Memory = Memory { kind: AccessKind::Hint, operand: "tensor_map", is_indirect: true,
    space: "global", size: Bytes::Unknown, alignment: Bytes::Unknown, is_mbarrier: false,
    is_async_proxy: true };
const M190: Memory = Memory { kind: AccessKind::Read, operand: "tensor_map", is_indirect: false,
    space: "generic", size: Bytes::Fixed(128), alignment: Bytes::Fixed(64), is_mbarrier: false,
    is_async_proxy: false };
static E191: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M189) }, Effect { when:
    All(&[]), action: Action::Memory(M190) }, Effect { when: All(&[]), action:
    Action::Starts(Work::Bulk) }];
const W192: &[&str] = &[".relaxed", ".acquire", ".release", ".acq_rel"];
static S193: Slot = Slot::new(".semantics", "Semantics", true, false, W192);
static S194: Slot = Slot::new(".scope", "Scope", true, false, &[".cta", ".cluster", ".gpu",
    ".sys"]);
const W195: &[&str] = &[".global", ".shared", ".shared::cta", ".shared::cluster"];
static S196: Slot = Slot::new(".state_space", "StateSpace", true, false, W195);
static S197: Slot = Slot::new(".operation", "Operation", false, false, &[".and", ".or", ".xor"]);
static S198: Slot = Slot::new(".L2::cache_hint", "", true, false, &[".L2::cache_hint"]);
static S199: Slot = Slot::new(".type", "ScalarType", false, false, &[".b32", ".b64"]);
const V200: Value = Value { role: Out, kinds: Kinds(0x800801), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O201: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V200) };
const V202: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".type")], lengths:
    &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O203: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V202) };
const V204: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u64")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O205: Operand = Operand { name: "cache_policy", optional: false, when:
    Word(".L2::cache_hint"), shape: Value(V204) };
const C206: Cond = Any(&[Word(".cluster"), Word(".shared::cluster")]);
static R207: Rule = Rule { when: C206, needs: All(&[C68, C40]) };
const C208: Cond = Cond::Slot(".state_space", &[".shared::cta"]);
const C209: Cond = Any(&[Word(".shared::cta"), C208]);
static R210: Rule = Rule { when: C209, needs: C68 };
static R211: Rule = Rule { when: Word(".L2::cache_hint"), needs: C130 };
const C212: Cond = Cond::Slot(".semantics", &[]);
const C213: Cond = Since(Version::new(5, 1));
const C214: Cond = On(Target::sm(70));
const C215: Cond = All(&[C213, C214]);
static R216: Rule = Rule { when: C212, needs: C215 };
const C217: Cond = Cond::Slot(".scope", &[]);
const C218: Cond = Since(Version::new(5, 0));
const C219: Cond = On(Target::sm(60));
const C220: Cond = All(&[C218, C219]);
static R221: Rule = Rule { when: C217, needs: C220 };
const C222: Cond = Cond::Slot(".state_space", &[]);
const C223: Cond = Any(&[Word(".global"), Not(&C222)]);
static R224: Rule = Rule { when: Word(".L2::cache_hint"), needs: C223 };
const C225: Cond = Since(Version::new(2, 0));
const C226: Cond = All(&[C225, C52]);
static R227: Rule = Rule { when: Not(&C222), needs: C226 };
const C228: Cond = On(Target::sm(11));
static R229: Rule = Rule { when: Word(".global"), needs: C228 };
const C230: Cond = Any(&[Word(".shared"), Word(".shared::cta")]);
const C231: Cond = On(Target::sm(12));
const C232: Cond = All(&[C47, C231]);
static R233: Rule = Rule { when: C230, needs: C232 };
static R234: Rule = Rule { when: Word(".b64"), needs: C232 };
const C235: Cond = All(&[Word(".b64"), C230]);
static R236: Rule = Rule { when: C235, needs: C226 };
const C237: Cond = Cond::Slot(".operation", &[".and", ".or", ".xor", ".min", ".max"]);
const C238: Cond = All(&[Word(".b64"), C237]);
const C239: Cond = Since(Version::new(3, 1));
const C240: Cond = On(Target::sm(32));
const C241: Cond = All(&[C239, C240]);
static R242: Rule = Rule { when: C238, needs: C241 };
static S243: Slot = Slot::new(".operation", "Operation", false, false, &[".inc", ".dec"]);
static S244: Slot = Slot::new(".type", "ScalarType", false, false, &[".u32"]);
static S245: Slot = Slot::new(".operation", "Operation", false, false, &[".min", ".max"]);
static R246: Rule = Rule { when: C49, needs: C232 };
const C247: Cond = All(&[C49, C230]);
static R248: Rule = Rule { when: C247, needs: C226 };
const C249: Cond = All(&[C49, C237]);
static R250: Rule = Rule { when: C249, needs: C241 };
static S251: Slot = Slot::new(".operation", "Operation", false, false, &[".add"]);
const W252: &[&str] = &[".u32", ".s32", ".u64", ".f32", ".f64"];
static S253: Slot = Slot::new(".type", "ScalarType", false, false, W252);
static R254: Rule = Rule { when: Word(".u64"), needs: C232 };
const C255: Cond = All(&[Word(".u64"), C230]);
const C256: Cond = Any(&[C255, Word(".f32")]);
static R257: Rule = Rule { when: C256, needs: C226 };
static R258: Rule = Rule { when: Word(".f64"), needs: C220 };
static S259: Slot = Slot::new(".noftz", "", false, false, &[".noftz"]);
const W260: &[&str] = &[".f16", ".f16x2", ".bf16", ".bf16x2", ".f32"];
static S261: Slot = Slot::new(".type", "ScalarType", false, false, W260);
static R262: Rule = Rule { when: Word(".f32"), needs: C226 };
const C263: Cond = All(&[C22, C219]);
static R264: Rule = Rule { when: Word(".f16x2"), needs: C263 };
const C265: Cond = Since(Version::new(6, 3));
const C266: Cond = All(&[C265, C214]);
static R267: Rule = Rule { when: Word(".f16"), needs: C266 };
const C268: Cond = Any(&[Word(".bf16"), Word(".bf16x2")]);
static R269: Rule = Rule { when: C268, needs: All(&[C68, C40]) };
const C270: Cond = All(&[Word(".noftz"), Word(".f32")]);
static R271: Rule = Rule { when: C270, needs: All(&[C78, C40]) };
static S272: Slot = Slot::new(".operation", "Operation", false, false, &[".exch"]);
static S273: Slot = Slot::new(".type", "ScalarType", false, false, &[".b32", ".b64", ".b128"]);
const C274: Cond = Since(Version::new(8, 3));
const C275: Cond = All(&[C274, C40]);
static R276: Rule = Rule { when: Word(".b128"), needs: C275 };
const C277: Cond = All(&[Word(".b128"), Word(".sys")]);
const C278: Cond = Since(Version::new(8, 4));
static R279: Rule = Rule { when: C277, needs: C278 };
static S280: Slot = Slot::new(".operation", "Operation", false, false, &[".cas"]);
static S281: Slot = Slot::new(".type", "ScalarType", false, false, &[".b16", ".b32", ".b64",
    ".b128"]);
static O282: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V3) };
static R283: Rule = Rule { when: Word(".b16"), needs: C266 };
static S284: Slot = Slot::new(".noftz", "", true, false, &[".noftz"]);
static S285: Slot = Slot::new(".vector", "VectorSize", false, false, &[".v2", ".v4"]);
static R286: Rule = Rule { when: Word(".cluster"), needs: All(&[C68, C40]) };
const C287: Cond = Cond::Slot(".vector", &[]);
const C288: Cond = Since(Version::new(8, 1));
const C289: Cond = All(&[C288, C40]);
static R290: Rule = Rule { when: C287, needs: C289 };
const C291: Cond = AtMost(&Binary(&Digits(".type", ""), '*', &Digits(".vector", "")), &Int(128));
static R292: Rule = Rule { when: C287, needs: C291 };
static S293: Slot = Slot::new(".operation", "Operation", false, false, &[".add", ".min", ".max"]);
static S294: Slot = Slot::new(".vector", "VectorSize", false, false, &[".v2", ".v4", ".v8"]);
static S295: Slot = Slot::new(".type", "ScalarType", false, false, &[".f16", ".f16x2", ".bf16",
    ".bf16x2"]);
const C296: Cond = Not(&Word(".f16x2"));
const C297: Cond = Not(&Word(".bf16x2"));
const C298: Cond = All(&[C296, C297]);
static R299: Rule = Rule { when: Word(".v8"), needs: C298 };
static F300: &[Form] = &[Form { attached: 0, slots: &[&S193, &S194, &S196, &S197, &S198, &S199],
    operands: &[&O201, &O126, &O203, &O205], rules: &[&R207, &R210, &R211, &R216, &R221, &R224,
    &R227, &R229, &R233, &R234, &R236, &R242] }, Form { attached: 0, slots: &[&S193, &S194, &S196,
    &S243, &S198, &S244], operands: &[&O201, &O126, &O203, &O205], rules: &[&R207, &R210, &R211,
    &R216, &R221, &R224, &R227, &R229, &R233] }, Form { attached: 0, slots: &[&S193, &S194, &S196,
    &S245, &S198, &S46], operands: &[&O201, &O126, &O203, &O205], rules: &[&R207, &R210, &R211,
    &R216, &R221, &R224, &R227, &R229, &R233, &R246, &R248, &R250] }, Form { attached: 0, slots:
    &[&S193, &S194, &S196, &S251, &S198, &S253], operands: &[&O201, &O126, &O203, &O205], rules:
    &[&R207, &R210, &R211, &R216, &R221, &R224, &R227, &R229, &R233, &R254, &R257, &R258] }, Form {
    attached: 0, slots: &[&S193, &S194, &S196, &S251, &S259, &S198, &S261], operands: &[&O201,
    &O126, &O203, &O205], rules: &[&R207, &R210, &R211, &R216, &R221, &R224, &R227, &R229, &R233,
    &R262, &R264, &R267, &R269, &R271] }, Form { attached: 0, slots: &[&S193, &S194, &S196, &S272,
    &S198, &S273], operands: &[&O201, &O126, &O203, &O205], rules: &[&R207, &R210, &R211, &R216,
    &R221, &R224, &R227, &R229, &R233, &R234, &R236, &R276, &R279] }, Form { attached: 0, slots:
    &[&S193, &S194, &S196, &S280, &S281], operands: &[&O201, &O126, &O28, &O282], rules: &[&R207,
    &R210, &R216, &R221, &R227, &R229, &R233, &R234, &R236, &R283, &R276, &R279] }, Form { attached:
    0, slots: &[&S193, &S194, &S122, &S251, &S284, &S198, &S285, &S6], operands: &[&O201, &O126,
    &O203, &O205], rules: &[&R286, &R211, &R216, &R221, &R224, &R227, &R229, &R262, &R290, &R292,
    &R271] }, Form { attached: 0, slots: &[&S193, &S194, &S122, &S293, &S259, &S198, &S294, &S295],
    operands: &[&O201, &O126, &O203, &O205], rules: &[&R286, &R211, &R216, &R221, &R224, &R227,
    &R229, &R264, &R267, &R269, &R290, &R292, &R299] }];
const M301: Memory = Memory { kind: AccessKind::ReadWrite, operand: "a", is_indirect: false, space:
    "", size: Bytes::Typed(".type", ".vector"), alignment: Bytes::Typed(".type", ".vector"),
    is_mbarrier: false, is_async_proxy: false };
static E302: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M301) }, Effect { when:
    All(&[]), action: Action::Orders(".relaxed", ".gpu") }];
static S303: Slot = Slot::new(".cta", "", true, false, &[".cta"]);
static S304: Slot = Slot::new(".sync", "", false, true, &[".sync"]);
const V305: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 15, 1)], selectors: "", space: "" };
static O306: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V305) };
const V307: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 4294967264, 32)], selectors: "", space: "" };
static O308: Operand = Operand { name: "b", optional: true, when: All(&[]), shape: Value(V307) };
static R309: Rule = Rule { when: Word(".cta"), needs: C68 };
static R310: Rule = Rule { when: Word(".cta"), needs: C226 };
static S311: Slot = Slot::new(".action", "BarrierAction", false, false, &[".arrive"]);
static O312: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V307) };
static R313: Rule = Rule { when: All(&[]), needs: C226 };
const C314: Cond = Cond::Operand("b", Test::In(&[Span(0, 0, 1)]));
static R315: Rule = Rule { when: All(&[]), needs: Not(&C314) };
static S316: Slot = Slot::new(".action", "BarrierAction", false, false, &[".red"]);
static S317: Slot = Slot::new(".operation", "Operation", false, false, &[".popc"]);
const V318: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O319: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V318) };
static O320: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V117) };
static S321: Slot = Slot::new(".operation", "Operation", false, false, &[".and", ".or"]);
static F322: &[Form] = &[Form { attached: 1, slots: &[&S303, &S304], operands: &[&O306, &O308],
    rules: &[&R309, &R310] }, Form { attached: 2, slots: &[&S303, &S311], operands: &[&O306, &O312],
    rules: &[&R309, &R313, &R315] }, Form { attached: 2, slots: &[&S303, &S316, &S317, &S244],
    operands: &[&O319, &O306, &O308, &O320], rules: &[&R309, &R313] }, Form { attached: 2, slots:
    &[&S303, &S316, &S321, &S114], operands: &[&O116, &O306, &O308, &O320], rules: &[&R309, &R313]
    }];
const C323: Cond = Not(&Word(".arrive"));
static E324: &[Effect] = &[Effect { when: All(&[]), action: Action::Together(ThreadGroup::Block,
    "b") }, Effect { when: C323, action: Action::Orders(".acq_rel", ".cta") }, Effect { when:
    Word(".arrive"), action: Action::Orders(".release", ".cta") }, Effect { when: Word(".red"),
    action: Action::Agrees }, Effect { when: All(&[]), action: Action::Aligned }];
static S325: Slot = Slot::new(".no_membermask_overlap", "", true, false,
    &[".no_membermask_overlap"]);
const V326: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O327: Operand = Operand { name: "membermask", optional: false, when: All(&[]), shape:
    Value(V326) };
const C328: Cond = On(Target::sm(50));
const C329: Cond = All(&[C278, C328]);
static R330: Rule = Rule { when: Word(".no_membermask_overlap"), needs: C329 };
const C331: Cond = All(&[C213, C23]);
static R332: Rule = Rule { when: All(&[]), needs: C331 };
static F333: &[Form] = &[Form { attached: 0, slots: &[&S304, &S325], operands: &[&O327], rules:
    &[&R330, &R332] }];
static E334: &[Effect] = &[Effect { when: All(&[]), action: Action::Together(ThreadGroup::Mask,
    "membermask") }, Effect { when: All(&[]), action: Action::Orders(".acq_rel", "") }];
static S335: Slot = Slot::new(".aligned", "", true, false, &[".aligned"]);
static F336: &[Form] = &[Form { attached: 1, slots: &[&S303, &S304, &S335], operands: &[&O306,
    &O308], rules: &[&R332, &R309] }, Form { attached: 2, slots: &[&S303, &S311, &S335], operands:
    &[&O306, &O312], rules: &[&R332, &R309, &R315] }, Form { attached: 2, slots: &[&S303, &S316,
    &S317, &S335, &S244], operands: &[&O319, &O306, &O308, &O320], rules: &[&R332, &R309] }, Form {
    attached: 2, slots: &[&S303, &S316, &S321, &S335, &S114], operands: &[&O116, &O306, &O308,
    &O320], rules: &[&R332, &R309] }];
static E337: &[Effect] = &[Effect { when: All(&[]), action: Action::Together(ThreadGroup::Block,
    "b") }, Effect { when: C323, action: Action::Orders(".acq_rel", ".cta") }, Effect { when:
    Word(".arrive"), action: Action::Orders(".release", ".cta") }, Effect { when: Word(".red"),
    action: Action::Agrees }, Effect { when: Word(".aligned"), action: Action::Aligned }];
static S338: Slot = Slot::new(".semantics", "Semantics", true, false, &[".release", ".relaxed"]);
static R339: Rule = Rule { when: C212, needs: C39 };
static S340: Slot = Slot::new(".action", "BarrierAction", false, false, &[".wait"]);
static S341: Slot = Slot::new(".semantics", "Semantics", true, false, &[".acquire"]);
static F342: &[Form] = &[Form { attached: 1, slots: &[&S311, &S338, &S335], operands: &[], rules:
    &[&R69, &R339] }, Form { attached: 1, slots: &[&S340, &S341, &S335], operands: &[], rules:
    &[&R69, &R339] }];
const C343: Cond = Cond::Slot(".action", &[".wait"]);
static E344: &[Effect] = &[Effect { when: All(&[]), action: Action::Together(ThreadGroup::Cluster,
    "") }, Effect { when: Word(".aligned"), action: Action::Aligned }, Effect { when:
    Word(".arrive"), action: Action::Orders(".release", ".cluster") }, Effect { when: C343, action:
    Action::Orders(".acquire", ".cluster") }];
const V345: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 255, 1)], selectors: "", space: "" };
static O346: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V345) };
static O347: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V345) };
static F348: &[Form] = &[Form { attached: 0, slots: &[&S46], operands: &[&O2, &O4, &O346, &O347],
    rules: &[&R313] }];
static E349: &[Effect] = &[Effect { when: All(&[]), action: Action::Pure }, Effect { when: All(&[]),
    action: Action::Computes(Computation::Extract) }];
static O350: Operand = Operand { name: "f", optional: false, when: All(&[]), shape: Value(V1) };
static O351: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V345) };
static F352: &[Form] = &[Form { attached: 0, slots: &[&S199], operands: &[&O350, &O4, &O28, &O347,
    &O351], rules: &[&R313] }];
static S353: Slot = Slot::new(".shiftamt", "", true, true, &[".shiftamt"]);
static F354: &[Form] = &[Form { attached: 0, slots: &[&S353, &S46], operands: &[&O319, &O4], rules:
    &[&R313] }];
static S355: Slot = Slot::new(".mode", "Clamping", false, false, &[".clamp", ".wrap"]);
static O356: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V326) };
static O357: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V326) };
const C358: Cond = Since(Version::new(7, 6));
const C359: Cond = All(&[C358, C214]);
static R360: Rule = Rule { when: All(&[]), needs: C359 };
static F361: &[Form] = &[Form { attached: 0, slots: &[&S355, &S19], operands: &[&O319, &O356,
    &O357], rules: &[&R360] }];
static S362: Slot = Slot::new(".uni", "", true, true, &[".uni"]);
const V363: Value = Value { role: In, kinds: Kinds(0x8), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O364: Operand = Operand { name: "target", optional: false, when: All(&[]), shape: Value(V363)
    };
static F365: &[Form] = &[Form { attached: 0, slots: &[&S362], operands: &[&O364], rules: &[] }];
static E366: &[Effect] = &[Effect { when: Word(".uni"), action: Action::Uniform }];
static F367: &[Form] = &[Form { attached: 0, slots: &[&S199], operands: &[&O2, &O4], rules: &[&R313]
    }];
static R368: Rule = Rule { when: All(&[]), needs: C228 };
static F369: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R368] }];
static E370: &[Effect] = &[Effect { when: All(&[]), action: Action::Stays }];
static O371: Operand = Operand { name: "index", optional: false, when: All(&[]), shape: Value(V326)
    };
const V372: Value = Value { role: In, kinds: Kinds(0x10), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O373: Operand = Operand { name: "targets", optional: false, when: All(&[]), shape:
    Value(V372) };
static F374: &[Form] = &[Form { attached: 0, slots: &[&S362], operands: &[&O371, &O373], rules:
    &[&R332] }];
const V375: Value = Value { role: Out, kinds: Kinds(0x40), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O376: Operand = Operand { name: "results", optional: true, when: All(&[]), shape: Value(V375)
    };
const V377: Value = Value { role: In, kinds: Kinds(0x80), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O378: Operand = Operand { name: "callee", optional: false, when: All(&[]), shape: Value(V377)
    };
const V379: Value = Value { role: In, kinds: Kinds(0x40), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O380: Operand = Operand { name: "arguments", optional: true, when: All(&[]), shape:
    Value(V379) };
const V381: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u64"),
    TypeRef::Fixed(".u32")], lengths: &[], spans: &[], selectors: "", space: "" };
static O382: Operand = Operand { name: "callee", optional: false, when: All(&[]), shape: Value(V381)
    };
const V383: Value = Value { role: In, kinds: Kinds(0x20), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O384: Operand = Operand { name: "targets", optional: false, when: All(&[]), shape:
    Value(V383) };
const C385: Cond = Since(Version::new(2, 1));
const C386: Cond = All(&[C385, C52]);
static R387: Rule = Rule { when: All(&[]), needs: C386 };
static F388: &[Form] = &[Form { attached: 0, slots: &[&S362], operands: &[&O376, &O378, &O380],
    rules: &[] }, Form { attached: 0, slots: &[&S362], operands: &[&O376, &O382, &O380, &O384],
    rules: &[&R387] }];
const M389: Memory = Memory { kind: AccessKind::ReadWrite, operand: "", is_indirect: true, space:
    "", size: Bytes::Unknown, alignment: Bytes::Unknown, is_mbarrier: false, is_async_proxy: false
    };
static E390: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M389) }, Effect { when:
    All(&[]), action: Action::Carry(AccessKind::Write) }, Effect { when: Word(".uni"), action:
    Action::Uniform }];
static S391: Slot = Slot::new(".part", "ProductPart", false, false, &[".lo", ".hi"]);
static S392: Slot = Slot::new(".type", "ScalarType", false, false, &[".u64"]);
const C393: Cond = Since(Version::new(9, 3));
const C394: Cond = All(&[C393, C15]);
static R395: Rule = Rule { when: All(&[]), needs: C394 };
static F396: &[Form] = &[Form { attached: 1, slots: &[&S391, &S392], operands: &[&O2, &O4, &O28,
    &O282], rules: &[&R395] }];
static S397: Slot = Slot::new(".query", "CancelQuery", false, false, &[".is_canceled"]);
static S398: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".pred"]);
static S399: Slot = Slot::new(".atype", "ScalarType", false, false, &[".b128"]);
const V400: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b128")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O401: Operand = Operand { name: "response", optional: false, when: All(&[]), shape:
    Value(V400) };
static S402: Slot = Slot::new(".query", "CancelQuery", false, false, &[".get_first_ctaid"]);
static S403: Slot = Slot::new(".vector", "VectorSize", false, false, &[".v4"]);
static S404: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".b32"]);
const V405: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O406: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V405) };
const W407: &[&str] = &[".get_first_ctaid::x", ".get_first_ctaid::y", ".get_first_ctaid::z"];
static S408: Slot = Slot::new(".query", "CancelQuery", false, false, W407);
static F409: &[Form] = &[Form { attached: 0, slots: &[&S397, &S398, &S399], operands: &[&O116,
    &O401], rules: &[&R73] }, Form { attached: 0, slots: &[&S402, &S403, &S404, &S399], operands:
    &[&O406, &O401], rules: &[&R73] }, Form { attached: 0, slots: &[&S408, &S404, &S399], operands:
    &[&O21, &O401], rules: &[&R73] }];
static S410: Slot = Slot::new(".async", "", false, false, &[".async"]);
static S411: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared::cta"]);
static S412: Slot = Slot::new(".completion", "Completion", false, false,
    &[".mbarrier::complete_tx::bytes"]);
static S413: Slot = Slot::new(".multicast::cluster::all", "", true, false,
    &[".multicast::cluster::all"]);
static S414: Slot = Slot::new(".type", "ScalarType", false, false, &[".b128"]);
static O415: Operand = Operand { name: "addr", optional: false, when: All(&[]), shape: Value(V124)
    };
static O416: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O415]) };
static O417: Operand = Operand { name: "mbar", optional: false, when: All(&[]), shape: Value(V124)
    };
static O418: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O417]) };
const C419: Cond = Any(&[C183, C184, C35]);
static R420: Rule = Rule { when: Word(".multicast::cluster::all"), needs: C419 };
static F421: &[Form] = &[Form { attached: 1, slots: &[&S410, &S411, &S412, &S413, &S414], operands:
    &[&O416, &O418], rules: &[&R210, &R73, &R420] }];
const M422: Memory = Memory { kind: AccessKind::Write, operand: "addr", is_indirect: false, space:
    "", size: Bytes::Fixed(16), alignment: Bytes::Fixed(16), is_mbarrier: false, is_async_proxy:
    true };
const M423: Memory = Memory { kind: AccessKind::ReadWrite, operand: "mbar", is_indirect: false,
    space: "", size: Bytes::Fixed(8), alignment: Bytes::Fixed(8), is_mbarrier: true, is_async_proxy:
    false };
static E424: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M422) }, Effect { when:
    All(&[]), action: Action::Memory(M423) }, Effect { when: All(&[]), action:
    Action::Starts(Work::Signalled) }];
static F425: &[Form] = &[Form { attached: 0, slots: &[&S199], operands: &[&O319, &O4], rules:
    &[&R313] }];
static F426: &[Form] = &[Form { attached: 0, slots: &[&S113], operands: &[&O2, &O4], rules: &[] }];
static S427: Slot = Slot::new(".type", "ScalarType", false, false, &[".f32", ".f64"]);
static F428: &[Form] = &[Form { attached: 0, slots: &[&S427], operands: &[&O2, &O4, &O28], rules:
    &[&R313] }];
static S429: Slot = Slot::new(".approx", "", false, true, &[".approx"]);
static S430: Slot = Slot::new(".2pi", "", true, false, &[".2pi"]);
static R431: Rule = Rule { when: Word(".approx"), needs: C7 };
static R432: Rule = Rule { when: Word(".2pi"), needs: Word(".ftz") };
const C433: Cond = Since(Version::new(9, 5));
static R434: Rule = Rule { when: Word(".2pi"), needs: C433 };
static R435: Rule = Rule { when: All(&[]), needs: Not(&C7) };
static F436: &[Form] = &[Form { attached: 0, slots: &[&S429, &S430, &S5, &S6], operands: &[&O2,
    &O4], rules: &[&R8, &R431, &R432, &R434] }, Form { attached: 0, slots: &[&S6], operands: &[&O2,
    &O4], rules: &[&R435] }];
static S437: Slot = Slot::new(".cache_operator", "CacheOperator", false, false, &[".ca", ".cg"]);
static S438: Slot = Slot::new(".dst_space", "StateSpace", false, false, &[".shared",
    ".shared::cta"]);
static S439: Slot = Slot::new(".src_space", "StateSpace", false, false, &[".global"]);
static S440: Slot = Slot::new(".prefetch_size", "PrefetchSize", true, false, &[".L2::64B",
    ".L2::128B", ".L2::256B"]);
const V441: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".dst_space" };
static O442: Operand = Operand { name: "dst", optional: false, when: All(&[]), shape: Value(V441) };
static O443: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O442]) };
const V444: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".src_space" };
static O445: Operand = Operand { name: "src", optional: false, when: All(&[]), shape: Value(V444) };
static O446: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O445]) };
const V447: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(4,
    4, 1), Span(8, 8, 1), Span(16, 16, 1)], selectors: "", space: "" };
static O448: Operand = Operand { name: "cp_size", optional: false, when: Word(".ca"), shape:
    Value(V447) };
const V449: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(16,
    16, 1)], selectors: "", space: "" };
static O450: Operand = Operand { name: "cp_size", optional: false, when: Word(".cg"), shape:
    Value(V449) };
const V451: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 16, 1)], selectors: "", space: "" };
static O452: Operand = Operand { name: "src_size", optional: true, when: All(&[]), shape:
    Value(V451) };
const C453: Cond = Not(&Word(".ca"));
const C454: Cond = Not(&Word(".cg"));
const C455: Cond = All(&[Word(".shared::cta"), C453, C454]);
static R456: Rule = Rule { when: C455, needs: C68 };
const C457: Cond = Cond::Slot(".prefetch_size", &[]);
static R458: Rule = Rule { when: C457, needs: C129 };
const C459: Cond = Cond::Operand("src_size", Test::In(&[Span(5, 8, 1)]));
const C460: Cond = Cond::Operand("cp_size", Test::In(&[Span(4, 4, 1)]));
static R461: Rule = Rule { when: C459, needs: Not(&C460) };
const C462: Cond = Cond::Operand("src_size", Test::In(&[Span(9, 16, 1)]));
const C463: Cond = Cond::Operand("cp_size", Test::In(&[Span(4, 4, 1), Span(8, 8, 1)]));
static R464: Rule = Rule { when: C462, needs: Not(&C463) };
const V465: Value = Value { role: In, kinds: Kinds(0x1001), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O466: Operand = Operand { name: "ignore_src", optional: false, when: All(&[]), shape:
    Value(V465) };
const C467: Cond = Since(Version::new(7, 5));
static R468: Rule = Rule { when: All(&[]), needs: C467 };
static F469: &[Form] = &[Form { attached: 0, slots: &[&S437, &S438, &S439, &S198, &S440], operands:
    &[&O443, &O446, &O448, &O450, &O452, &O205], rules: &[&R456, &R211, &R16, &R458, &R461, &R464]
    }, Form { attached: 0, slots: &[&S437, &S438, &S439, &S198, &S440], operands: &[&O443, &O446,
    &O448, &O450, &O466, &O205], rules: &[&R456, &R211, &R16, &R458, &R468] }];
const M470: Memory = Memory { kind: AccessKind::Write, operand: "dst", is_indirect: false, space:
    "", size: Bytes::Operands(&["cp_size"]), alignment: Bytes::Operands(&["cp_size"]), is_mbarrier:
    false, is_async_proxy: false };
const M471: Memory = Memory { kind: AccessKind::Read, operand: "src", is_indirect: false, space: "",
    size: Bytes::Operands(&["src_size", "ignore_src", "cp_size"]), alignment:
    Bytes::Operands(&["cp_size"]), is_mbarrier: false, is_async_proxy: false };
static E472: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M470) }, Effect { when:
    All(&[]), action: Action::Memory(M471) }, Effect { when: All(&[]), action:
    Action::Starts(Work::Copy) }];
static S473: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak", ".relaxed"]);
static S474: Slot = Slot::new(".dst", "StateSpace", false, false, &[".shared::cta",
    ".shared::cluster"]);
static S475: Slot = Slot::new(".src", "StateSpace", false, false, &[".global"]);
const W476: &[&str] = &[".mbarrier::report::disabled",
    ".mbarrier::report::validity::per_element::ff", ".mbarrier::report::validity::per_16bytes::8",
    ".mbarrier::report::validity::per_16bytes::80",
    ".mbarrier::report::validity::per_16bytes::8000",
    ".mbarrier::report::validity::per_16bytes::80000000"];
static S477: Slot = Slot::new(".report", "Report", true, false, W476);
const W478: &[&str] = &[".multicast::cluster", ".multicast::cluster::16b",
    ".multicast::cluster::32b"];
static S479: Slot = Slot::new(".multicast", "Multicast", true, false, W478);
static S480: Slot = Slot::new(".ignore_oob", "", true, false, &[".ignore_oob"]);
static S481: Slot = Slot::new(".type", "ScalarType", true, false, &[".b128"]);
const V482: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".dst" };
static O483: Operand = Operand { name: "destination", optional: false, when: All(&[]), shape:
    Value(V482) };
static O484: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O483]) };
const V485: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".src" };
static O486: Operand = Operand { name: "source", optional: false, when: All(&[]), shape: Value(V485)
    };
static O487: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O486]) };
static O488: Operand = Operand { name: "ignore_left", optional: false, when: Word(".ignore_oob"),
    shape: Value(V305) };
static O489: Operand = Operand { name: "ignore_right", optional: false, when: Word(".ignore_oob"),
    shape: Value(V305) };
const V490: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".shared::cluster" };
static O491: Operand = Operand { name: "mbarrier", optional: false, when: All(&[]), shape:
    Value(V490) };
static O492: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O491]) };
const V493: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Fixed(".b16")],
    lengths: &[], spans: &[Span(0, 65535, 1)], selectors: "", space: "" };
const W494: &[&str] = &[".multicast::cluster", ".multicast::cluster::16b"];
const C495: Cond = Cond::Slot(".multicast", W494);
static O496: Operand = Operand { name: "cta_mask", optional: false, when: C495, shape: Value(V493)
    };
const V497: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[Span(0, 4294967295, 1)], selectors: "", space: "" };
static O498: Operand = Operand { name: "cta_mask", optional: false, when:
    Word(".multicast::cluster::32b"), shape: Value(V497) };
static R499: Rule = Rule { when: Word(".shared::cta"), needs: C68 };
static R500: Rule = Rule { when: Word(".multicast::cluster::16b"), needs: C78 };
static R501: Rule = Rule { when: Word(".multicast::cluster::32b"), needs: All(&[C78, C34]) };
const C502: Cond = Cond::Slot(".report", &[]);
static R503: Rule = Rule { when: C502, needs: All(&[C78, C34]) };
static R504: Rule = Rule { when: All(&[]), needs: All(&[C39, C40]) };
static R505: Rule = Rule { when: C212, needs: C393 };
const C506: Cond = All(&[C217, Word(".b128")]);
static R507: Rule = Rule { when: Word(".relaxed"), needs: C506 };
static R508: Rule = Rule { when: C217, needs: Word(".relaxed") };
const C509: Cond = Not(&Word(".b128"));
static R510: Rule = Rule { when: Word(".weak"), needs: C509 };
const C511: Cond = Cond::Slot(".dst", &[".shared::cta"]);
const C512: Cond = Cond::Slot(".multicast", &[]);
const C513: Cond = All(&[C59, Not(&C512)]);
static R514: Rule = Rule { when: C511, needs: C513 };
const C515: Cond = Cond::Slot(".dst", &[".shared::cluster"]);
const C516: Cond = All(&[Word(".relaxed"), C515]);
const C517: Cond = On(Target::architecture(90));
const C518: Cond = Any(&[C517, C183, C184]);
static R519: Rule = Rule { when: C516, needs: C518 };
const W520: &[&str] = &[".mbarrier::report::validity::per_element::ff",
    ".mbarrier::report::validity::per_16bytes::8", ".mbarrier::report::validity::per_16bytes::80",
    ".mbarrier::report::validity::per_16bytes::8000",
    ".mbarrier::report::validity::per_16bytes::80000000"];
const C521: Cond = Cond::Slot(".report", W520);
const C522: Cond = All(&[C33, C511, Not(&C521)]);
static R523: Rule = Rule { when: Word(".ignore_oob"), needs: C522 };
static S524: Slot = Slot::new(".scope", "Scope", true, false, &[".cta", ".cluster"]);
static S525: Slot = Slot::new(".dst", "StateSpace", false, false, &[".shared::cluster"]);
static S526: Slot = Slot::new(".src", "StateSpace", false, false, &[".shared::cta"]);
static S527: Slot = Slot::new(".dst", "StateSpace", false, false, &[".global"]);
static S528: Slot = Slot::new(".cp_mask", "", true, false, &[".cp_mask"]);
const V529: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Fixed(".b16")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O530: Operand = Operand { name: "byte_mask", optional: false, when: Word(".cp_mask"), shape:
    Value(V529) };
static R531: Rule = Rule { when: Word(".cp_mask"), needs: All(&[C59, C60]) };
static F532: &[Form] = &[Form { attached: 0, slots: &[&S473, &S194, &S474, &S475, &S412, &S477,
    &S479, &S198, &S480, &S481], operands: &[&O484, &O487, &O137, &O488, &O489, &O492, &O496, &O498,
    &O205], rules: &[&R207, &R499, &R500, &R501, &R211, &R503, &R504, &R505, &R507, &R508, &R510,
    &R514, &R519, &R523] }, Form { attached: 0, slots: &[&S473, &S524, &S525, &S526, &S412, &S481],
    operands: &[&O484, &O487, &O137, &O492], rules: &[&R207, &R499, &R504, &R505, &R507, &R508,
    &R510] }, Form { attached: 0, slots: &[&S473, &S194, &S527, &S526, &S135, &S198, &S528, &S481],
    operands: &[&O484, &O487, &O137, &O205, &O530], rules: &[&R286, &R499, &R211, &R531, &R504,
    &R505, &R507, &R508, &R510] }];
const M533: Memory = Memory { kind: AccessKind::Write, operand: "destination", is_indirect: false,
    space: "", size: Bytes::Operands(&["size"]), alignment: Bytes::Fixed(16), is_mbarrier: false,
    is_async_proxy: true };
const M534: Memory = Memory { kind: AccessKind::Read, operand: "source", is_indirect: false, space:
    "", size: Bytes::Operands(&["size"]), alignment: Bytes::Fixed(16), is_mbarrier: false,
    is_async_proxy: true };
const C535: Cond = Any(&[Word(".cp_mask"), Word(".ignore_oob")]);
const M536: Memory = Memory { kind: AccessKind::ReadWrite, operand: "mbarrier", is_indirect: false,
    space: "", size: Bytes::Fixed(8), alignment: Bytes::Fixed(8), is_mbarrier: true, is_async_proxy:
    false };
const C537: Cond = Not(&Word(".bulk_group"));
const C538: Cond = Not(&Word(".weak"));
const C539: Cond = All(&[C212, C538]);
static E540: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M533) }, Effect { when:
    All(&[]), action: Action::Memory(M534) }, Effect { when: C535, action: Action::Partly }, Effect
    { when: All(&[]), action: Action::Memory(M536) }, Effect { when: C537, action:
    Action::Starts(Work::Signalled) }, Effect { when: Word(".bulk_group"), action:
    Action::Starts(Work::Bulk) }, Effect { when: C539, action: Action::Orders("", "") }];
static F541: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R504] }];
static E542: &[Effect] = &[Effect { when: All(&[]), action: Action::Commits(Work::Bulk) }];
static S543: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L2"]);
static S544: Slot = Slot::new(".state_space", "StateSpace", false, false, &[".global"]);
static S545: Slot = Slot::new(".eviction_priority", "EvictionPriority", true, false,
    &[".L2::evict_last"]);
static O546: Operand = Operand { name: "source", optional: false, when: All(&[]), shape: Value(V124)
    };
static O547: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O546]) };
const C548: Cond = Not(&Word(".L2::cache_hint"));
const C549: Cond = All(&[C78, C34, C548]);
static R550: Rule = Rule { when: Word(".L2::evict_last"), needs: C549 };
static F551: &[Form] = &[Form { attached: 0, slots: &[&S543, &S544, &S198, &S545], operands:
    &[&O547, &O137, &O205], rules: &[&R211, &R504, &R550] }];
const M552: Memory = Memory { kind: AccessKind::Hint, operand: "source", is_indirect: false, space:
    "", size: Bytes::Operands(&["size"]), alignment: Bytes::Fixed(16), is_mbarrier: false,
    is_async_proxy: true };
static E553: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M552) }, Effect { when:
    All(&[]), action: Action::Starts(Work::Unawaited) }];
const W554: &[&str] = &[".tile", ".tile::gather4", ".im2col", ".im2col::w", ".im2col::w::128"];
static S555: Slot = Slot::new(".load_mode", "LoadMode", true, false, W554);
static R556: Rule = Rule { when: Word(".tile::gather4"), needs: Word(".2d") };
static R557: Rule = Rule { when: Word(".override::global_address"), needs: All(&[C78, C34]) };
static R558: Rule = Rule { when: Word(".im2col::w::128"), needs: C186 };
const C559: Cond = Any(&[Word(".tile::gather4"), Word(".im2col::w")]);
static R560: Rule = Rule { when: C559, needs: C186 };
static F561: &[Form] = &[Form { attached: 0, slots: &[&S141, &S543, &S544, &S555, &S198, &S545,
    &S144, &S146], operands: &[&O163, &O167, &O205], rules: &[&R211, &R504, &R550, &R168, &R170,
    &R556, &R175, &R179, &R557, &R558, &R560] }];
static E562: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M189) }, Effect { when:
    All(&[]), action: Action::Memory(M190) }, Effect { when: All(&[]), action:
    Action::Starts(Work::Unawaited) }];
static S563: Slot = Slot::new(".cta_group", "CtaGroup", true, false, &[".cta_group::1",
    ".cta_group::2"]);
const V564: Value = Value { role: In, kinds: Kinds(0x400004), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".dst" };
static O565: Operand = Operand { name: "destination", optional: false, when: All(&[]), shape:
    Value(V564) };
static O566: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O565]) };
const V567: Value = Value { role: In, kinds: Kinds(0x400004), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".shared::cluster" };
static O568: Operand = Operand { name: "mbarrier", optional: false, when: All(&[]), shape:
    Value(V567) };
static O569: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O568]) };
static R570: Rule = Rule { when: Word(".shared::cluster"), needs: All(&[C68, C40]) };
const C571: Cond = Cond::Slot(".cta_group", &[]);
const C572: Cond = Any(&[Word(".im2col::w::128"), C571]);
static R573: Rule = Rule { when: C572, needs: C186 };
const C574: Cond = All(&[C152, C512]);
static R575: Rule = Rule { when: C574, needs: Word(".multicast::cluster::32b") };
const C576: Cond = On(Target::sm(120));
const C577: Cond = All(&[C515, C576]);
const C578: Cond = Cond::Operand("tensor_map", Test::Bits(16));
const C579: Cond = Cond::Operand("tensor_map", Test::Bits(32));
const C580: Cond = Any(&[C578, C579]);
static R581: Rule = Rule { when: C577, needs: Not(&C580) };
static R582: Rule = Rule { when: C559, needs: All(&[C59, C60]) };
const C583: Cond = All(&[C559, C515]);
static R584: Rule = Rule { when: C583, needs: C185 };
const W585: &[&str] = &[".tile", ".tile::scatter4", ".im2col_no_offs", ".im2col_no_offs::w"];
static S586: Slot = Slot::new(".load_mode", "LoadMode", true, false, W585);
const V587: Value = Value { role: In, kinds: Kinds(0x400004), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".src" };
static O588: Operand = Operand { name: "source", optional: false, when: All(&[]), shape: Value(V587)
    };
static O589: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O588]) };
static R590: Rule = Rule { when: Word(".tile::scatter4"), needs: Word(".2d") };
static R591: Rule = Rule { when: Word(".tile::scatter4"), needs: C186 };
static F592: &[Form] = &[Form { attached: 0, slots: &[&S141, &S474, &S475, &S555, &S412, &S479,
    &S563, &S477, &S198, &S144, &S146], operands: &[&O566, &O163, &O569, &O167, &O496, &O498,
    &O205], rules: &[&R570, &R499, &R500, &R501, &R211, &R503, &R504, &R168, &R170, &R556, &R175,
    &R179, &R557, &R573, &R514, &R575, &R581, &R582, &R584] }, Form { attached: 0, slots: &[&S141,
    &S527, &S526, &S135, &S586, &S198, &S144, &S146], operands: &[&O163, &O589, &O205], rules:
    &[&R499, &R211, &R504, &R168, &R170, &R590, &R175, &R179, &R181, &R591] }];
const M593: Memory = Memory { kind: AccessKind::Write, operand: "destination", is_indirect: false,
    space: "", size: Bytes::Unknown, alignment: Bytes::Fixed(128), is_mbarrier: false,
    is_async_proxy: true };
const M594: Memory = Memory { kind: AccessKind::Write, operand: "tensor_map", is_indirect: true,
    space: "global", size: Bytes::Unknown, alignment: Bytes::Unknown, is_mbarrier: false,
    is_async_proxy: true };
const C595: Cond = Cond::Slot(".dst", &[".global"]);
const M596: Memory = Memory { kind: AccessKind::Read, operand: "source", is_indirect: false, space:
    "", size: Bytes::Unknown, alignment: Bytes::Fixed(128), is_mbarrier: false, is_async_proxy: true
    };
const M597: Memory = Memory { kind: AccessKind::Read, operand: "tensor_map", is_indirect: true,
    space: "global", size: Bytes::Unknown, alignment: Bytes::Unknown, is_mbarrier: false,
    is_async_proxy: true };
const C598: Cond = Cond::Slot(".src", &[".global"]);
static E599: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M593) }, Effect { when:
    C595, action: Action::Memory(M594) }, Effect { when: All(&[]), action: Action::Memory(M596) },
    Effect { when: C598, action: Action::Memory(M597) }, Effect { when: All(&[]), action:
    Action::Memory(M190) }, Effect { when: All(&[]), action: Action::Memory(M536) }, Effect { when:
    C537, action: Action::Starts(Work::Signalled) }, Effect { when: Word(".bulk_group"), action:
    Action::Starts(Work::Bulk) }];
static S600: Slot = Slot::new(".read", "", true, false, &[".read"]);
static S601: Slot = Slot::new(".sync_restrict::proxy::async", "", true, false,
    &[".sync_restrict::proxy::async"]);
const V602: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O603: Operand = Operand { name: "pending", optional: false, when: All(&[]), shape:
    Value(V602) };
const C604: Cond = Not(&Word(".read"));
const C605: Cond = All(&[C433, C604]);
static R606: Rule = Rule { when: Word(".sync_restrict::proxy::async"), needs: C605 };
static F607: &[Form] = &[Form { attached: 0, slots: &[&S600, &S601], operands: &[&O603], rules:
    &[&R504, &R606] }];
static E608: &[Effect] = &[Effect { when: All(&[]), action: Action::Awaits(Work::Bulk, "pending")
    }];
static F609: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R16] }];
static E610: &[Effect] = &[Effect { when: All(&[]), action: Action::Commits(Work::Copy) }];
static S611: Slot = Slot::new(".noinc", "", true, false, &[".noinc"]);
static S612: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared",
    ".shared::cta"]);
static S613: Slot = Slot::new(".type", "ScalarType", false, false, &[".b64"]);
static F614: &[Form] = &[Form { attached: 0, slots: &[&S611, &S612, &S613], operands: &[&O416],
    rules: &[&R210, &R16] }];
const M615: Memory = Memory { kind: AccessKind::ReadWrite, operand: "addr", is_indirect: false,
    space: "", size: Bytes::Fixed(8), alignment: Bytes::Fixed(8), is_mbarrier: true, is_async_proxy:
    false };
static E616: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M615) }, Effect { when:
    All(&[]), action: Action::Signals(Work::Copy) }];
static E617: &[Effect] = &[Effect { when: All(&[]), action: Action::Commits(Work::Copy) }, Effect {
    when: All(&[]), action: Action::Awaits(Work::Copy, "") }];
const V618: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O619: Operand = Operand { name: "n", optional: false, when: All(&[]), shape: Value(V618) };
static F620: &[Form] = &[Form { attached: 0, slots: &[], operands: &[&O619], rules: &[&R16] }];
static E621: &[Effect] = &[Effect { when: All(&[]), action: Action::Awaits(Work::Copy, "n") }];
static S622: Slot = Slot::new(".semantics", "Semantics", true, false, &[".relaxed"]);
const W623: &[&str] = &[".and", ".or", ".xor", ".add", ".inc", ".dec", ".min", ".max"];
static S624: Slot = Slot::new(".operation", "Operation", false, false, W623);
static S625: Slot = Slot::new(".type", "ScalarType", false, false, &[".b32", ".u32", ".s32",
    ".u64"]);
const C626: Cond = All(&[C217, C393]);
static R627: Rule = Rule { when: Word(".relaxed"), needs: C626 };
const C628: Cond = Any(&[Word(".and"), Word(".or"), Word(".xor")]);
static R629: Rule = Rule { when: C628, needs: Word(".b32") };
const C630: Cond = Any(&[Word(".inc"), Word(".dec")]);
static R631: Rule = Rule { when: C630, needs: Word(".u32") };
const W632: &[&str] = &[".u32", ".s32", ".u64", ".f16", ".bf16", ".f32", ".f64"];
const C633: Cond = Cond::Slot(".type", W632);
static R634: Rule = Rule { when: Word(".add"), needs: C633 };
const C635: Cond = Any(&[Word(".min"), Word(".max")]);
const W636: &[&str] = &[".u32", ".s32", ".u64", ".s64", ".f16", ".bf16"];
const C637: Cond = Cond::Slot(".type", W636);
static R638: Rule = Rule { when: C635, needs: C637 };
static R639: Rule = Rule { when: Word(".u64"), needs: Word(".add") };
const W640: &[&str] = &[".b32", ".b64", ".u32", ".s32", ".u64", ".s64", ".f16", ".bf16", ".f32",
    ".f64"];
static S641: Slot = Slot::new(".type", "ScalarType", false, false, W640);
const C642: Cond = Any(&[Word(".b32"), Word(".b64")]);
static R643: Rule = Rule { when: C628, needs: C642 };
const C644: Cond = Any(&[Word(".f16"), Word(".bf16")]);
const C645: Cond = All(&[Word(".add"), C644]);
static R646: Rule = Rule { when: C645, needs: Word(".noftz") };
const C647: Cond = Cond::Slot(".type", &[".f16", ".bf16", ".f32"]);
const C648: Cond = All(&[Word(".add"), C647]);
static R649: Rule = Rule { when: Word(".noftz"), needs: C648 };
static R650: Rule = Rule { when: C270, needs: C78 };
static F651: &[Form] = &[Form { attached: 0, slots: &[&S622, &S524, &S525, &S526, &S412, &S624,
    &S625], operands: &[&O484, &O487, &O137, &O492], rules: &[&R207, &R499, &R504, &R627, &R508,
    &R629, &R631, &R634, &R638, &R639] }, Form { attached: 0, slots: &[&S622, &S194, &S527, &S526,
    &S135, &S198, &S624, &S284, &S641], operands: &[&O484, &O487, &O137, &O205], rules: &[&R286,
    &R499, &R211, &R504, &R627, &R508, &R643, &R631, &R634, &R638, &R646, &R649, &R650] }];
const M652: Memory = Memory { kind: AccessKind::ReadWrite, operand: "destination", is_indirect:
    false, space: "", size: Bytes::Operands(&["size"]), alignment: Bytes::Fixed(16), is_mbarrier:
    false, is_async_proxy: true };
static E653: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M652) }, Effect { when:
    All(&[]), action: Action::Memory(M534) }, Effect { when: All(&[]), action: Action::Memory(M536)
    }, Effect { when: C537, action: Action::Starts(Work::Signalled) }, Effect { when:
    Word(".bulk_group"), action: Action::Starts(Work::Bulk) }, Effect { when: All(&[]), action:
    Action::Orders(".relaxed", ".sys") }];
static F654: &[Form] = &[Form { attached: 0, slots: &[&S141, &S527, &S526, &S135, &S624, &S586,
    &S198, &S144, &S146], operands: &[&O163, &O589, &O205], rules: &[&R499, &R211, &R504, &R168,
    &R170, &R590, &R175, &R179, &R181, &R591] }];
const M655: Memory = Memory { kind: AccessKind::ReadWrite, operand: "tensor_map", is_indirect: true,
    space: "global", size: Bytes::Unknown, alignment: Bytes::Unknown, is_mbarrier: false,
    is_async_proxy: true };
static E656: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M655) }, Effect { when:
    All(&[]), action: Action::Memory(M596) }, Effect { when: All(&[]), action: Action::Memory(M190)
    }, Effect { when: All(&[]), action: Action::Starts(Work::Bulk) }, Effect { when: All(&[]),
    action: Action::Orders(".relaxed", ".gpu") }];
static S657: Slot = Slot::new(".policy_kind", "PolicyKind", false, false, &[".range"]);
const W658: &[&str] = &[".L2::evict_normal", ".L2::evict_first", ".L2::evict_last",
    ".L2::evict_unchanged"];
static S659: Slot = Slot::new(".primary_priority", "EvictionPriority", false, false, W658);
const W660: &[&str] = &[".L2::evict_first", ".L2::evict_unchanged"];
static S661: Slot = Slot::new(".secondary_priority", "EvictionPriority", true, false, W660);
const V662: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u64")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O663: Operand = Operand { name: "cache_policy", optional: false, when: All(&[]), shape:
    Value(V662) };
static O664: Operand = Operand { name: "primary_size", optional: false, when: All(&[]), shape:
    Value(V326) };
static O665: Operand = Operand { name: "total_size", optional: false, when: All(&[]), shape:
    Value(V326) };
static S666: Slot = Slot::new(".fabric", "", false, false, &[".fabric"]);
const V667: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O668: Operand = Operand { name: "endpoint", optional: false, when: All(&[]), shape:
    Value(V667) };
const V669: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b64")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O670: Operand = Operand { name: "offset", optional: false, when: All(&[]), shape: Value(V669)
    };
static O671: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O668,
    &O670]) };
static R672: Rule = Rule { when: All(&[]), needs: All(&[C78, C60]) };
static S673: Slot = Slot::new(".policy_kind", "PolicyKind", false, false, &[".fractional"]);
const V674: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O675: Operand = Operand { name: "fraction", optional: true, when: All(&[]), shape:
    Value(V674) };
static S676: Slot = Slot::new(".policy_kind", "PolicyKind", false, false, &[".cvt"]);
static O677: Operand = Operand { name: "access_property", optional: false, when: All(&[]), shape:
    Value(V204) };
static F678: &[Form] = &[Form { attached: 1, slots: &[&S657, &S122, &S659, &S661, &S613], operands:
    &[&O663, &O126, &O664, &O665], rules: &[&R131] }, Form { attached: 1, slots: &[&S657, &S666,
    &S122, &S659, &S661, &S613], operands: &[&O663, &O671, &O664, &O665], rules: &[&R131, &R672] },
    Form { attached: 1, slots: &[&S673, &S659, &S661, &S613], operands: &[&O663, &O675], rules:
    &[&R131] }, Form { attached: 1, slots: &[&S676, &S543, &S613], operands: &[&O663, &O677], rules:
    &[&R131] }];
const W679: &[&str] = &[".u8", ".u16", ".u32", ".u64", ".s8", ".s16", ".s32", ".s64"];
static S680: Slot = Slot::new(".dtype", "ScalarType", false, false, W679);
static S681: Slot = Slot::new(".atype", "ScalarType", false, false, W679);
const V682: Value = Value { role: Out, kinds: Kinds(0x4001), types: &[TypeRef::Slot(".dtype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O683: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V682) };
const V684: Value = Value { role: In, kinds: Kinds(0x4403), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O685: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V684) };
const C686: Cond = Cond::Slot(".dtype", &[".s8", ".s16", ".s32", ".s64"]);
const C687: Cond = Cond::Slot(".atype", &[".u8", ".u16", ".u32", ".u64"]);
const C688: Cond = All(&[Word(".sat"), C686, C687]);
const C689: Cond = AtMost(&Digits(".dtype", ""), &Digits(".atype", ""));
static R690: Rule = Rule { when: C688, needs: C689 };
const C691: Cond = Cond::Slot(".atype", &[".s8", ".s16", ".s32", ".s64"]);
const C692: Cond = All(&[Word(".sat"), C686, C691]);
const C693: Cond = AtMost(&Digits(".atype", ""), &Digits(".dtype", ""));
static R694: Rule = Rule { when: C692, needs: Not(&C693) };
const C695: Cond = Cond::Slot(".dtype", &[".u8", ".u16", ".u32", ".u64"]);
const C696: Cond = All(&[Word(".sat"), C695, C687]);
static R697: Rule = Rule { when: C696, needs: Not(&C693) };
static S698: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rni", ".rzi", ".rmi",
    ".rpi"]);
static S699: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16", ".bf16", ".f32",
    ".f64"]);
const C700: Cond = Not(&Word(".bf16"));
static O701: Operand = Operand { name: "d", optional: false, when: C700, shape: Value(V682) };
const V702: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Slot(".dtype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O703: Operand = Operand { name: "d", optional: false, when: Not(&C700), shape: Value(V702) };
const V704: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O705: Operand = Operand { name: "a", optional: false, when: C700, shape: Value(V704) };
static O706: Operand = Operand { name: "a", optional: false, when: Not(&C700), shape: Value(V71) };
static R707: Rule = Rule { when: Word(".ftz"), needs: Word(".f32") };
const C708: Cond = AtMost(&Digits(".dtype", ""), &Int(64));
const C709: Cond = AtMost(&Int(64), &Digits(".dtype", ""));
const C710: Cond = All(&[C708, C709]);
const C711: Cond = AtMost(&Digits(".atype", ""), &Int(8));
const C712: Cond = AtMost(&Int(8), &Digits(".atype", ""));
const C713: Cond = All(&[C711, C712]);
const C714: Cond = Any(&[C710, C713]);
const C715: Cond = All(&[Word(".ftz"), C714]);
const C716: Cond = Since(Version::new(1, 5));
static R717: Rule = Rule { when: C715, needs: C716 };
static R718: Rule = Rule { when: Word(".sat"), needs: C700 };
static R719: Rule = Rule { when: Word(".bf16"), needs: All(&[C68, C40]) };
static S720: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz", ".rm", ".rp"]);
static S721: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16", ".bf16", ".f32",
    ".f64"]);
const W722: &[&str] = &[".rn", ".rz", ".rm", ".rp", ".rni", ".rzi", ".rmi", ".rpi"];
static S723: Slot = Slot::new(".rounding", "Rounding", true, false, W722);
const C724: Cond = Cond::Slot(".rounding", &[".rni", ".rzi", ".rmi", ".rpi"]);
static R725: Rule = Rule { when: C724, needs: Same(".dtype", ".atype") };
const C726: Cond = Cond::Slot(".rounding", &[".rn", ".rz", ".rm", ".rp"]);
const C727: Cond = Not(&Same(".dtype", ".atype"));
const C728: Cond = Cond::Slot(".atype", &[".bf16"]);
const C729: Cond = Any(&[C689, C728]);
const C730: Cond = All(&[C727, C729]);
static R731: Rule = Rule { when: C726, needs: C730 };
const C732: Cond = Cond::Slot(".rounding", &[]);
static R733: Rule = Rule { when: Not(&C693), needs: C732 };
const C734: Cond = Cond::Slot(".dtype", &[".bf16"]);
const C735: Cond = Cond::Slot(".atype", &[".f32"]);
const C736: Cond = All(&[C734, C735]);
static R737: Rule = Rule { when: C736, needs: All(&[C14, C15]) };
const C738: Cond = Cond::Slot(".dtype", &[".f32"]);
const C739: Cond = All(&[C738, C728]);
const C740: Cond = Since(Version::new(7, 1));
const C741: Cond = All(&[C740, C15]);
static R742: Rule = Rule { when: C739, needs: C741 };
const C743: Cond = Not(&Word(".f32"));
const C744: Cond = All(&[Word(".ftz"), C728]);
const C745: Cond = Any(&[C743, C744]);
const C746: Cond = All(&[Word(".bf16"), C745]);
static R747: Rule = Rule { when: C746, needs: All(&[C68, C40]) };
static S748: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz"]);
static S749: Slot = Slot::new(".relu", "", true, true, &[".relu"]);
static S750: Slot = Slot::new(".pzo", "", true, false, &[".pzo"]);
static S751: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16", ".bf16"]);
static S752: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f32"]);
static R753: Rule = Rule { when: Word(".satfinite"), needs: C214 };
static R754: Rule = Rule { when: Word(".pzo"), needs: All(&[C78, C34]) };
const C755: Cond = Any(&[Word(".relu"), Word(".satfinite"), Word(".pzo")]);
static R756: Rule = Rule { when: All(&[]), needs: C755 };
const C757: Cond = Any(&[Word(".relu"), Word(".bf16")]);
static R758: Rule = Rule { when: C757, needs: All(&[C14, C15]) };
static R759: Rule = Rule { when: Word(".satfinite"), needs: C288 };
static S760: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz", ".rs"]);
static S761: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16x2", ".bf16x2"]);
static O762: Operand = Operand { name: "d", optional: false, when: C297, shape: Value(V682) };
static O763: Operand = Operand { name: "d", optional: false, when: Not(&C297), shape: Value(V702) };
static O764: Operand = Operand { name: "a", optional: false, when: C297, shape: Value(V704) };
static O765: Operand = Operand { name: "a", optional: false, when: Not(&C297), shape: Value(V71) };
static O766: Operand = Operand { name: "b", optional: false, when: C297, shape: Value(V704) };
static O767: Operand = Operand { name: "b", optional: false, when: Not(&C297), shape: Value(V71) };
static O768: Operand = Operand { name: "rbits", optional: false, when: Word(".rs"), shape:
    Value(V667) };
const C769: Cond = Since(Version::new(8, 7));
const C770: Cond = On(Target::architecture(107));
const C771: Cond = Any(&[C90, C91, C770]);
const C772: Cond = All(&[C769, C771]);
static R773: Rule = Rule { when: Word(".rs"), needs: C772 };
const C774: Cond = Not(&Word(".rs"));
static R775: Rule = Rule { when: Word(".pzo"), needs: C774 };
static S776: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rna"]);
static S777: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".tf32"]);
const C778: Cond = Not(&Word(".tf32"));
static O779: Operand = Operand { name: "d", optional: false, when: C778, shape: Value(V682) };
static O780: Operand = Operand { name: "d", optional: false, when: Not(&C778), shape: Value(V702) };
static O781: Operand = Operand { name: "a", optional: false, when: C778, shape: Value(V704) };
static O782: Operand = Operand { name: "a", optional: false, when: Not(&C778), shape: Value(V71) };
static R783: Rule = Rule { when: Word(".satfinite"), needs: All(&[C59, C60]) };
static S784: Slot = Slot::new(".satfinite", "", false, true, &[".satfinite"]);
static S785: Slot = Slot::new(".scaled::n1::ue8m0", "", true, false, &[".scaled::n1::ue8m0"]);
const W786: &[&str] = &[".e4m3x2", ".e5m2x2", ".e2m3x2", ".e3m2x2", ".e2m1x2"];
static S787: Slot = Slot::new(".dtype", "ScalarType", false, false, W786);
static S788: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f32", ".f16x2", ".bf16x2"]);
static O789: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V702) };
static O790: Operand = Operand { name: "b", optional: false, when: C735, shape: Value(V71) };
const V791: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b8")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O792: Operand = Operand { name: "scale_factor", optional: false, when:
    Word(".scaled::n1::ue8m0"), shape: Value(V791) };
const C793: Cond = Any(&[Word(".pzo"), Word(".scaled::n1::ue8m0")]);
static R794: Rule = Rule { when: C793, needs: All(&[C78, C34]) };
const C795: Cond = Cond::Slot(".dtype", &[".e4m3x2", ".e5m2x2"]);
const C796: Cond = On(Target::sm(89));
const C797: Cond = All(&[C288, C796]);
const C798: Cond = Any(&[All(&[C68, C40]), C797]);
static R799: Rule = Rule { when: C795, needs: C798 };
const C800: Cond = Any(&[Word(".e2m3x2"), Word(".e3m2x2"), Word(".e2m1x2")]);
const C801: Cond = All(&[C59, C419]);
static R802: Rule = Rule { when: C800, needs: C801 };
static R803: Rule = Rule { when: Word(".rz"), needs: All(&[C78, C34]) };
const C804: Cond = All(&[Word(".f16x2"), Not(&C795)]);
const C805: Cond = Any(&[Word(".bf16x2"), C804]);
const C806: Cond = Since(Version::new(9, 1));
const C807: Cond = All(&[C806, C419]);
static R808: Rule = Rule { when: C805, needs: C807 };
static S809: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn"]);
static S810: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16x2"]);
static S811: Slot = Slot::new(".atype", "ScalarType", false, false, W786);
const C812: Cond = Cond::Slot(".atype", &[".e4m3x2", ".e5m2x2"]);
static R813: Rule = Rule { when: C812, needs: C798 };
static S814: Slot = Slot::new(".scaled::n2::ue8m0", "", true, false, &[".scaled::n2::ue8m0"]);
static S815: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".bf16x2"]);
const W816: &[&str] = &[".e4m3x2", ".e5m2x2", ".e2m3x2", ".e3m2x2", ".e2m1x2", ".s2f6x2"];
static S817: Slot = Slot::new(".atype", "ScalarType", false, false, W816);
const V818: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b16")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O819: Operand = Operand { name: "scale_factor", optional: false, when:
    Word(".scaled::n2::ue8m0"), shape: Value(V818) };
const C820: Cond = On(Target::architecture(110));
const C821: Cond = On(Target::architecture(120));
const C822: Cond = On(Target::architecture(121));
const C823: Cond = Any(&[C90, C91, C770, C820, C821, C822]);
const C824: Cond = All(&[C806, C823]);
static R825: Rule = Rule { when: Word(".s2f6x2"), needs: C824 };
const C826: Cond = Not(&Word(".s2f6x2"));
const C827: Cond = All(&[C33, C419]);
static R828: Rule = Rule { when: C826, needs: C827 };
static S829: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rs"]);
const W830: &[&str] = &[".e4m3x4", ".e5m2x4", ".e2m3x4", ".e3m2x4", ".e2m1x4"];
static S831: Slot = Slot::new(".dtype", "ScalarType", false, false, W830);
const V832: Value = Value { role: In, kinds: Kinds(0x200003), types: &[TypeRef::Slot(".atype")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O833: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V832) };
static O834: Operand = Operand { name: "rbits", optional: false, when: All(&[]), shape: Value(V667)
    };
static S835: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rz", ".rp"]);
static S836: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".ue8m0x2"]);
static S837: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f32", ".bf16x2"]);
static R838: Rule = Rule { when: Word(".ue8m0x2"), needs: C801 };
static S839: Slot = Slot::new(".atype", "ScalarType", false, false, &[".ue8m0x2"]);
static S840: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".s2f6x2"]);
static S841: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz", ".rp"]);
static S842: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".ue5m3x2"]);
const C843: Cond = Any(&[Word(".scaled::n1::ue8m0"), Word(".ue5m3x2")]);
static R844: Rule = Rule { when: C843, needs: All(&[C78, C34]) };
const C845: Cond = Not(&Word(".scaled::n1::ue8m0"));
static R846: Rule = Rule { when: Word(".rp"), needs: C845 };
static S847: Slot = Slot::new(".atype", "ScalarType", false, false, &[".ue5m3x2"]);
static R848: Rule = Rule { when: Word(".ue5m3x2"), needs: All(&[C78, C34]) };
static F849: &[Form] = &[Form { attached: 0, slots: &[&S29, &S680, &S681], operands: &[&O683,
    &O685], rules: &[&R690, &R694, &R697] }, Form { attached: 0, slots: &[&S698, &S5, &S29, &S680,
    &S699], operands: &[&O701, &O703, &O705, &O706], rules: &[&R8, &R707, &R717, &R718, &R719] },
    Form { attached: 0, slots: &[&S720, &S5, &S29, &S721, &S681], operands: &[&O701, &O703, &O705,
    &O706], rules: &[&R8, &R707, &R717, &R718, &R719] }, Form { attached: 0, slots: &[&S723, &S5,
    &S29, &S721, &S699], operands: &[&O701, &O703, &O705, &O706], rules: &[&R8, &R707, &R717, &R718,
    &R725, &R731, &R733, &R737, &R742, &R747] }, Form { attached: 0, slots: &[&S748, &S749, &S85,
    &S750, &S751, &S752], operands: &[&O701, &O703, &O705, &O706], rules: &[&R753, &R754, &R756,
    &R758, &R759] }, Form { attached: 0, slots: &[&S760, &S749, &S85, &S750, &S761, &S752],
    operands: &[&O762, &O763, &O764, &O765, &O766, &O767, &O768], rules: &[&R753, &R754, &R773,
    &R16, &R759, &R775] }, Form { attached: 0, slots: &[&S776, &S85, &S777, &S752], operands:
    &[&O779, &O780, &O781, &O782], rules: &[&R753, &R16, &R759] }, Form { attached: 0, slots:
    &[&S748, &S85, &S749, &S750, &S777, &S752], operands: &[&O779, &O780, &O781, &O782], rules:
    &[&R753, &R754, &R69, &R783] }, Form { attached: 0, slots: &[&S748, &S784, &S749, &S750, &S785,
    &S787, &S788], operands: &[&O789, &O72, &O790, &O792], rules: &[&R753, &R794, &R799, &R802,
    &R803, &R808] }, Form { attached: 0, slots: &[&S809, &S749, &S810, &S811], operands: &[&O789,
    &O72], rules: &[&R813, &R802] }, Form { attached: 0, slots: &[&S809, &S749, &S85, &S814, &S815,
    &S817], operands: &[&O789, &O72, &O819], rules: &[&R753, &R813, &R802, &R825, &R828] }, Form {
    attached: 0, slots: &[&S829, &S749, &S784, &S831, &S752], operands: &[&O789, &O833, &O834],
    rules: &[&R753, &R773] }, Form { attached: 0, slots: &[&S835, &S85, &S836, &S837], operands:
    &[&O789, &O72, &O790], rules: &[&R753, &R838] }, Form { attached: 0, slots: &[&S809, &S815,
    &S839], operands: &[&O789, &O72], rules: &[&R838] }, Form { attached: 0, slots: &[&S809, &S784,
    &S749, &S814, &S840, &S837], operands: &[&O789, &O72, &O790, &O819], rules: &[&R753, &R825] },
    Form { attached: 0, slots: &[&S841, &S85, &S785, &S842, &S788], operands: &[&O789, &O72, &O790,
    &O792], rules: &[&R753, &R844, &R846] }, Form { attached: 0, slots: &[&S809, &S810, &S847],
    operands: &[&O789, &O72], rules: &[&R848] }, Form { attached: 0, slots: &[&S809, &S85, &S814,
    &S815, &S847], operands: &[&O789, &O72, &O819], rules: &[&R753, &R848] }];
const C850: Cond = Cond::Slot(".dtype", W679);
const C851: Cond = Cond::Slot(".atype", W679);
const C852: Cond = All(&[C850, C851, C97]);
static E853: &[Effect] = &[Effect { when: All(&[]), action: Action::Pure }, Effect { when: C852,
    action: Action::Computes(Computation::Convert) }];
static S854: Slot = Slot::new(".sat", "", false, true, &[".sat"]);
static S855: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u16", ".s16"]);
static S856: Slot = Slot::new(".atype", "ScalarType", false, false, &[".s32"]);
const V857: Value = Value { role: Out, kinds: Kinds(0x4001), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O858: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V857) };
const V859: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Fixed(".s32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O860: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V859) };
static O861: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V859) };
const C862: Cond = On(Target::sm(72));
const C863: Cond = All(&[C10, C862]);
static R864: Rule = Rule { when: All(&[]), needs: C863 };
const W865: &[&str] = &[".u2", ".s2", ".u4", ".s4", ".u8", ".s8"];
static S866: Slot = Slot::new(".dtype", "ScalarType", false, false, W865);
static S867: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".b32"]);
const V868: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O869: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V868) };
const C870: Cond = Not(&Word(".u8"));
const C871: Cond = Not(&Word(".s8"));
const C872: Cond = All(&[C870, C871]);
const C873: Cond = On(Target::sm(75));
static R874: Rule = Rule { when: C872, needs: C873 };
static F875: &[Form] = &[Form { attached: 0, slots: &[&S854, &S855, &S856], operands: &[&O858,
    &O860, &O861], rules: &[&R864] }, Form { attached: 0, slots: &[&S854, &S866, &S856, &S867],
    operands: &[&O858, &O860, &O861, &O869], rules: &[&R864, &R874] }];
const W876: &[&str] = &[".const", ".global", ".local", ".shared", ".shared::cta",
    ".shared::cluster", ".param", ".param::entry"];
static S877: Slot = Slot::new(".state_space", "StateSpace", false, false, W876);
const V878: Value = Value { role: In, kinds: Kinds(0x203), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: ".state_space" };
static O879: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V878) };
static R880: Rule = Rule { when: Word(".param::entry"), needs: C274 };
static R881: Rule = Rule { when: Word(".const"), needs: C239 };
const C882: Cond = Any(&[Word(".param"), Word(".param::entry")]);
const C883: Cond = Since(Version::new(7, 7));
const C884: Cond = All(&[C883, C214]);
static R885: Rule = Rule { when: C882, needs: C884 };
static S886: Slot = Slot::new(".to", "", false, false, &[".to"]);
static F887: &[Form] = &[Form { attached: 0, slots: &[&S877, &S102], operands: &[&O2, &O879], rules:
    &[&R570, &R210, &R880, &R313, &R881, &R885] }, Form { attached: 1, slots: &[&S886, &S877,
    &S102], operands: &[&O2, &O4], rules: &[&R570, &R210, &R880, &R313, &R881, &R885] }];
const C888: Cond = Not(&Word(".to"));
static E889: &[Effect] = &[Effect { when: All(&[]), action: Action::Pure }, Effect { when: C888,
    action: Action::Computes(Computation::ToGeneric) }, Effect { when: Word(".to"), action:
    Action::Computes(Computation::FromGeneric) }];
static F890: &[Form] = &[Form { attached: 0, slots: &[&S122, &S543], operands: &[&O126, &O128],
    rules: &[&R131] }];
const M891: Memory = Memory { kind: AccessKind::Write, operand: "a", is_indirect: false, space: "",
    size: Bytes::Operands(&["size"]), alignment: Bytes::Fixed(128), is_mbarrier: false,
    is_async_proxy: false };
static E892: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M891) }];
static S893: Slot = Slot::new(".type", "ScalarType", false, false, W95);
static S894: Slot = Slot::new(".full", "", false, false, &[".full"]);
static R895: Rule = Rule { when: Word(".full"), needs: C7 };
static R896: Rule = Rule { when: All(&[]), needs: C52 };
const C897: Cond = Not(&Word(".rn"));
static R898: Rule = Rule { when: C897, needs: C52 };
static F899: &[Form] = &[Form { attached: 0, slots: &[&S893], operands: &[&O2, &O4, &O28], rules:
    &[] }, Form { attached: 0, slots: &[&S429, &S5, &S6], operands: &[&O2, &O4, &O28], rules: &[&R8,
    &R431] }, Form { attached: 1, slots: &[&S894, &S5, &S6], operands: &[&O2, &O4, &O28], rules:
    &[&R8, &R895] }, Form { attached: 0, slots: &[&S720, &S5, &S6], operands: &[&O2, &O4, &O28],
    rules: &[&R8, &R896] }, Form { attached: 0, slots: &[&S720, &S62], operands: &[&O2, &O4, &O28],
    rules: &[&R898] }, Form { attached: 0, slots: &[&S427], operands: &[&O2, &O4, &O28], rules:
    &[&R435] }];
static E900: &[Effect] = &[Effect { when: All(&[]), action: Action::Pure }, Effect { when: C96,
    action: Action::Computes(Computation::Div) }];
static S901: Slot = Slot::new(".atype", "ScalarType", false, false, &[".u32", ".s32"]);
static S902: Slot = Slot::new(".btype", "ScalarType", false, false, &[".u32", ".s32"]);
static O903: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V326) };
const C904: Cond = On(Target::sm(61));
const C905: Cond = All(&[C218, C904]);
static R906: Rule = Rule { when: All(&[]), needs: C905 };
static F907: &[Form] = &[Form { attached: 1, slots: &[&S391, &S901, &S902], operands: &[&O319, &O72,
    &O77, &O903], rules: &[&R906] }];
static F908: &[Form] = &[Form { attached: 0, slots: &[&S901, &S902], operands: &[&O319, &O72, &O77,
    &O903], rules: &[&R906] }];
const V909: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O910: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V909) };
static O911: Operand = Operand { name: "p", optional: false, when: All(&[]), shape: Value(V115) };
static O912: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O910,
    &O911]) };
static F913: &[Form] = &[Form { attached: 0, slots: &[&S304], operands: &[&O912, &O327], rules:
    &[&R504] }];
static E914: &[Effect] = &[Effect { when: All(&[]), action: Action::Together(ThreadGroup::Mask,
    "membermask") }];
const C915: Cond = All(&[C14, C873]);
static R916: Rule = Rule { when: All(&[]), needs: C915 };
static F917: &[Form] = &[Form { attached: 0, slots: &[&S429, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R431] }, Form { attached: 0, slots: &[&S429, &S9], operands: &[&O2, &O4], rules:
    &[&R431, &R916] }, Form { attached: 0, slots: &[&S429, &S81, &S13], operands: &[&O2, &O4],
    rules: &[&R8, &R431, &R69] }, Form { attached: 0, slots: &[&S6], operands: &[&O2, &O4], rules:
    &[&R435] }];
static F918: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[] }];
static E919: &[Effect] = &[];
static S920: Slot = Slot::new(".op_restrict::fetching", "", true, false,
    &[".op_restrict::fetching"]);
const C921: Cond = All(&[C393, C60]);
static R922: Rule = Rule { when: All(&[]), needs: C921 };
static F923: &[Form] = &[Form { attached: 0, slots: &[&S920], operands: &[], rules: &[&R922] }];
static E924: &[Effect] = &[Effect { when: All(&[]), action: Action::Commits(Work::Fabric) }];
const C925: Cond = All(&[C433, C60]);
static R926: Rule = Rule { when: All(&[]), needs: C925 };
static F927: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R926] }];
static S928: Slot = Slot::new(".state_space", "StateSpace", false, false, &[".shared::cta"]);
static S929: Slot = Slot::new(".completion", "Completion", false, false,
    &[".mbarrier::complete_tx::16B"]);
static S930: Slot = Slot::new(".report", "Report", false, false, &[".mbarrier::report::fabric"]);
static S931: Slot = Slot::new(".semantics", "Semantics", false, false, &[".relaxed"]);
static S932: Slot = Slot::new(".scope", "Scope", false, false, &[".sys"]);
const W933: &[&str] = &[".and", ".or", ".xor", ".add", ".min", ".max", ".exch", ".cas"];
static S934: Slot = Slot::new(".operation", "Operation", false, false, W933);
const W935: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f32", ".f64", ".b128",
    ".f16x2", ".bf16x2"];
static S936: Slot = Slot::new(".type", "ScalarType", false, false, W935);
const V937: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O938: Operand = Operand { name: "endpoint", optional: false, when: All(&[]), shape:
    Value(V937) };
static O939: Operand = Operand { name: "offset", optional: false, when: All(&[]), shape: Value(V149)
    };
static O940: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O938,
    &O939]) };
const V941: Value = Value { role: In, kinds: Kinds(0x400004), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".state_space" };
static O942: Operand = Operand { name: "destination", optional: false, when: All(&[]), shape:
    Value(V941) };
static O943: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O942]) };
static O944: Operand = Operand { name: "source", optional: false, when: All(&[]), shape: Value(V941)
    };
static O945: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O944]) };
static O946: Operand = Operand { name: "mbarrier", optional: false, when: All(&[]), shape:
    Value(V124) };
static O947: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O946]) };
static R948: Rule = Rule { when: Word(".relaxed"), needs: Word(".sys") };
const C949: Cond = Any(&[Word(".s32"), Word(".s64")]);
static R950: Rule = Rule { when: C949, needs: C635 };
const C951: Cond = Any(&[Word(".f32"), Word(".f64")]);
static R952: Rule = Rule { when: C951, needs: Word(".add") };
const C953: Cond = Any(&[Word(".add"), Word(".min"), Word(".max")]);
const C954: Cond = Not(&Word(".b32"));
const C955: Cond = Not(&Word(".b64"));
const C956: Cond = All(&[C954, C955, C509]);
static R957: Rule = Rule { when: C953, needs: C956 };
const C958: Cond = Any(&[Word(".exch"), Word(".cas")]);
const C959: Cond = Any(&[Word(".b32"), Word(".b64"), Word(".b128")]);
static R960: Rule = Rule { when: C958, needs: C959 };
static F961: &[Form] = &[Form { attached: 0, slots: &[&S928, &S929, &S930, &S198, &S931, &S932,
    &S934, &S936], operands: &[&O940, &O943, &O945, &O947, &O205], rules: &[&R210, &R211, &R948,
    &R672, &R643, &R950, &R952, &R957, &R960] }];
const M962: Memory = Memory { kind: AccessKind::ReadWrite, operand: "endpoint", is_indirect: true,
    space: "remote", size: Bytes::Unknown, alignment: Bytes::Unknown, is_mbarrier: false,
    is_async_proxy: false };
const M963: Memory = Memory { kind: AccessKind::Write, operand: "destination", is_indirect: false,
    space: "", size: Bytes::Unknown, alignment: Bytes::Unknown, is_mbarrier: false, is_async_proxy:
    true };
const M964: Memory = Memory { kind: AccessKind::Read, operand: "source", is_indirect: false, space:
    "", size: Bytes::Unknown, alignment: Bytes::Unknown, is_mbarrier: false, is_async_proxy: true };
static E965: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M962) }, Effect { when:
    All(&[]), action: Action::Memory(M963) }, Effect { when: All(&[]), action: Action::Memory(M964)
    }, Effect { when: All(&[]), action: Action::Memory(M536) }, Effect { when: All(&[]), action:
    Action::Starts(Work::Fabric) }, Effect { when: C539, action: Action::Orders("", "") }];
static S966: Slot = Slot::new(".scope", "Scope", true, false, &[".sys"]);
static O967: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V326)
    };
static O968: Operand = Operand { name: "mbarrier", optional: false, when: All(&[]), shape:
    Value(V941) };
static O969: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O968]) };
static F970: &[Form] = &[Form { attached: 0, slots: &[&S928, &S412, &S930, &S198, &S622, &S966,
    &S414], operands: &[&O943, &O940, &O967, &O969, &O205], rules: &[&R210, &R211, &R948, &R922] }];
const M971: Memory = Memory { kind: AccessKind::Read, operand: "endpoint", is_indirect: true, space:
    "remote", size: Bytes::Operands(&["size"]), alignment: Bytes::Unknown, is_mbarrier: false,
    is_async_proxy: false };
static E972: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M533) }, Effect { when:
    All(&[]), action: Action::Memory(M971) }, Effect { when: All(&[]), action: Action::Memory(M536)
    }, Effect { when: All(&[]), action: Action::Starts(Work::Fabric) }, Effect { when: C539, action:
    Action::Orders("", "") }];
static S973: Slot = Slot::new(".load_mode", "LoadMode", true, false, &[".tile"]);
static S974: Slot = Slot::new(".override::global_address", "", false, false,
    &[".override::global_address"]);
const V975: Value = Value { role: In, kinds: Kinds(0x201), types: &[TypeRef::Fixed(".u64")],
    lengths: &[], spans: &[], selectors: "", space: ".state_space" };
static O976: Operand = Operand { name: "tensor_map", optional: false, when: All(&[]), shape:
    Value(V975) };
const V977: Value = Value { role: In, kinds: Kinds(0x200003), types: &[TypeRef::Fixed(".s32")],
    lengths: &[Digits(".dimensions", "")], spans: &[], selectors: "", space: "" };
static O978: Operand = Operand { name: "coordinates", optional: false, when: All(&[]), shape:
    Value(V977) };
static O979: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O976,
    &O938, &O939, &O153, &O155, &O157, &O978]) };
static F980: &[Form] = &[Form { attached: 0, slots: &[&S928, &S412, &S930, &S198, &S141, &S973,
    &S974, &S146, &S622, &S966, &S414], operands: &[&O943, &O979, &O969, &O205], rules: &[&R210,
    &R211, &R948, &R79, &R168, &R170] }];
const M981: Memory = Memory { kind: AccessKind::Read, operand: "endpoint", is_indirect: true, space:
    "remote", size: Bytes::Unknown, alignment: Bytes::Unknown, is_mbarrier: false, is_async_proxy:
    false };
static E982: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M963) }, Effect { when:
    All(&[]), action: Action::Memory(M981) }, Effect { when: All(&[]), action: Action::Memory(M190)
    }, Effect { when: All(&[]), action: Action::Memory(M536) }, Effect { when: All(&[]), action:
    Action::Starts(Work::Fabric) }, Effect { when: C539, action: Action::Orders("", "") }];
static S983: Slot = Slot::new(".multimem", "", false, false, &[".multimem"]);
const W984: &[&str] = &[".and", ".or", ".xor", ".add", ".min", ".max"];
static S985: Slot = Slot::new(".operation", "Operation", false, false, W984);
static S986: Slot = Slot::new(".accumulator", "AccumulatorType", true, false, &[".acc::f16",
    ".acc::f32"]);
const W987: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f32", ".f16", ".bf16",
    ".e4m3", ".e5m2"];
static S988: Slot = Slot::new(".type", "ScalarType", false, false, W987);
const V989: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(-1, -1, 1), Span(4294967295, 4294967295, 1)], selectors: "", space: "" };
static O990: Operand = Operand { name: "member_mask", optional: false, when: All(&[]), shape:
    Value(V989) };
static R991: Rule = Rule { when: Word(".f32"), needs: Word(".add") };
const C992: Cond = All(&[C954, C955]);
static R993: Rule = Rule { when: C953, needs: C992 };
const C994: Cond = Cond::Slot(".accumulator", &[]);
static R995: Rule = Rule { when: C994, needs: Word(".add") };
const C996: Cond = Any(&[Word(".e4m3"), Word(".e5m2")]);
const C997: Cond = All(&[Word(".add"), C996]);
static R998: Rule = Rule { when: C997, needs: C994 };
static R999: Rule = Rule { when: Word(".acc::f16"), needs: C996 };
const C1000: Cond = Cond::Slot(".type", &[".f16", ".bf16", ".e4m3", ".e5m2"]);
static R1001: Rule = Rule { when: Word(".acc::f32"), needs: C1000 };
const C1002: Cond = Any(&[C994, Word(".e4m3"), Word(".e5m2")]);
static R1003: Rule = Rule { when: C1002, needs: C419 };
static F1004: &[Form] = &[Form { attached: 0, slots: &[&S983, &S928, &S412, &S930, &S622, &S966,
    &S985, &S986, &S988, &S304], operands: &[&O943, &O940, &O967, &O969, &O990], rules: &[&R210,
    &R948, &R922, &R643, &R950, &R991, &R993, &R995, &R998, &R999, &R1001, &R1003] }];
static E1005: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M533) }, Effect { when:
    All(&[]), action: Action::Memory(M971) }, Effect { when: All(&[]), action:
    Action::Together(ThreadGroup::Mask, "member_mask") }, Effect { when: All(&[]), action:
    Action::Memory(M536) }, Effect { when: All(&[]), action: Action::Starts(Work::Fabric) }, Effect
    { when: C539, action: Action::Orders("", "") }];
static S1006: Slot = Slot::new(".multimem", "", true, false, &[".multimem"]);
static S1007: Slot = Slot::new(".counted::bytes", "", true, false, &[".counted::bytes"]);
static O1008: Operand = Operand { name: "counter_offset", optional: false, when:
    Word(".counted::bytes"), shape: Value(V149) };
static O1009: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O938, &O939, &O1008]) };
const V1010: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b16")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1011: Operand = Operand { name: "byte_mask", optional: false, when: Word(".cp_mask"), shape:
    Value(V1010) };
const C1012: Cond = Not(&Word(".counted::bytes"));
static R1013: Rule = Rule { when: Word(".cp_mask"), needs: C1012 };
static F1014: &[Form] = &[Form { attached: 0, slots: &[&S1006, &S928, &S929, &S930, &S1007, &S198,
    &S528, &S622, &S966, &S414], operands: &[&O1009, &O945, &O967, &O969, &O1011, &O205], rules:
    &[&R210, &R211, &R948, &R922, &R1013] }];
const M1015: Memory = Memory { kind: AccessKind::Write, operand: "endpoint", is_indirect: true,
    space: "remote", size: Bytes::Operands(&["size"]), alignment: Bytes::Unknown, is_mbarrier:
    false, is_async_proxy: false };
static E1016: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M1015) }, Effect { when:
    All(&[]), action: Action::Memory(M534) }, Effect { when: Word(".cp_mask"), action:
    Action::Partly }, Effect { when: All(&[]), action: Action::Memory(M536) }, Effect { when:
    All(&[]), action: Action::Starts(Work::Fabric) }, Effect { when: C539, action:
    Action::Orders("", "") }];
static O1017: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O976, &O938, &O939, &O1008, &O153, &O155, &O157, &O978]) };
static F1018: &[Form] = &[Form { attached: 0, slots: &[&S1006, &S928, &S929, &S930, &S1007, &S198,
    &S141, &S973, &S974, &S146, &S622, &S966, &S414], operands: &[&O1017, &O945, &O967, &O947,
    &O205], rules: &[&R210, &R211, &R948, &R79, &R168, &R170] }];
const M1019: Memory = Memory { kind: AccessKind::Write, operand: "endpoint", is_indirect: true,
    space: "remote", size: Bytes::Unknown, alignment: Bytes::Unknown, is_mbarrier: false,
    is_async_proxy: false };
static E1020: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M1019) }, Effect { when:
    All(&[]), action: Action::Memory(M964) }, Effect { when: All(&[]), action: Action::Memory(M190)
    }, Effect { when: All(&[]), action: Action::Memory(M536) }, Effect { when: All(&[]), action:
    Action::Starts(Work::Fabric) }, Effect { when: C539, action: Action::Orders("", "") }];
const W1021: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f32", ".f16", ".bf16",
    ".f64"];
static S1022: Slot = Slot::new(".type", "ScalarType", false, false, W1021);
static F1023: &[Form] = &[Form { attached: 0, slots: &[&S1006, &S928, &S929, &S930, &S1007, &S198,
    &S622, &S966, &S985, &S1022], operands: &[&O1009, &O945, &O967, &O969, &O205], rules: &[&R210,
    &R211, &R948, &R922, &R643, &R950, &R952, &R993] }];
const M1024: Memory = Memory { kind: AccessKind::ReadWrite, operand: "endpoint", is_indirect: true,
    space: "remote", size: Bytes::Operands(&["size"]), alignment: Bytes::Unknown, is_mbarrier:
    false, is_async_proxy: false };
static E1025: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M1024) }, Effect { when:
    All(&[]), action: Action::Memory(M534) }, Effect { when: All(&[]), action: Action::Memory(M536)
    }, Effect { when: All(&[]), action: Action::Starts(Work::Fabric) }, Effect { when: C539, action:
    Action::Orders("", "") }];
static F1026: &[Form] = &[Form { attached: 0, slots: &[&S1006, &S928, &S929, &S930, &S1007, &S198,
    &S141, &S973, &S974, &S146, &S622, &S966, &S985], operands: &[&O1017, &O945, &O967, &O947,
    &O205], rules: &[&R210, &R211, &R948, &R79, &R168, &R170] }];
static E1027: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M962) }, Effect { when:
    All(&[]), action: Action::Memory(M964) }, Effect { when: All(&[]), action: Action::Memory(M190)
    }, Effect { when: All(&[]), action: Action::Memory(M536) }, Effect { when: All(&[]), action:
    Action::Starts(Work::Fabric) }, Effect { when: C539, action: Action::Orders("", "") }];
static S1028: Slot = Slot::new(".sync_restrict::reads", "", false, false,
    &[".sync_restrict::reads"]);
static O1029: Operand = Operand { name: "pending", optional: true, when: All(&[]), shape:
    Value(V602) };
static S1030: Slot = Slot::new(".sync_restrict::read", "", false, false, &[".sync_restrict::read"]);
static R1031: Rule = Rule { when: All(&[]), needs: C433 };
static F1032: &[Form] = &[Form { attached: 0, slots: &[&S1028], operands: &[&O1029], rules: &[&R922]
    }, Form { attached: 0, slots: &[&S1030], operands: &[&O603], rules: &[&R922, &R1031] }];
static E1033: &[Effect] = &[Effect { when: All(&[]), action: Action::Awaits(Work::Fabric, "pending")
    }];
const W1034: &[&str] = &[".sc", ".acq_rel", ".acquire", ".release"];
static S1035: Slot = Slot::new(".semantics", "Semantics", true, false, W1034);
static S1036: Slot = Slot::new(".scope", "Scope", false, false, &[".cta", ".cluster", ".gpu",
    ".sys"]);
static R1037: Rule = Rule { when: All(&[]), needs: C215 };
const C1038: Cond = Any(&[Word(".acquire"), Word(".release")]);
static R1039: Rule = Rule { when: C1038, needs: All(&[C59, C40]) };
static S1040: Slot = Slot::new(".semantics", "Semantics", false, false, &[".acquire"]);
static S1041: Slot = Slot::new(".restriction", "FenceRestriction", false, false,
    &[".sync_restrict::shared::cluster"]);
static S1042: Slot = Slot::new(".scope", "Scope", false, false, &[".cluster"]);
const W1043: &[&str] = &[".sync_restrict::shared::cta", ".sync_restrict::shared::cluster"];
const C1044: Cond = Cond::Slot(".restriction", W1043);
static R1045: Rule = Rule { when: C1044, needs: All(&[C59, C40]) };
static S1046: Slot = Slot::new(".semantics", "Semantics", false, false, &[".release"]);
const W1047: &[&str] = &[".sync_restrict::shared::cta", ".mbarrier_init"];
static S1048: Slot = Slot::new(".restriction", "FenceRestriction", false, false, W1047);
static R1049: Rule = Rule { when: All(&[]), needs: C39 };
static S1050: Slot = Slot::new(".alias", "", false, false, &[".alias"]);
static S1051: Slot = Slot::new(".restriction", "FenceRestriction", false, false,
    &[".sync_restrict::read"]);
const C1052: Cond = All(&[C433, C40]);
static R1053: Rule = Rule { when: All(&[]), needs: C1052 };
static S1054: Slot = Slot::new(".proxy", "", false, false, &[".proxy"]);
static R1055: Rule = Rule { when: Word(".proxy"), needs: C467 };
static S1056: Slot = Slot::new(".semantics", "Semantics", false, false, &[".acquire", ".release"]);
static R1057: Rule = Rule { when: All(&[]), needs: All(&[C78, C40]) };
const W1058: &[&str] = &[".global", ".shared::cta", ".shared::cluster"];
static S1059: Slot = Slot::new(".state_space", "StateSpace", true, false, W1058);
static S1060: Slot = Slot::new(".direction", "ProxyDirection", false, false,
    &[".tensormap::generic"]);
static R1061: Rule = Rule { when: All(&[]), needs: C275 };
const V1062: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O1063: Operand = Operand { name: "addr", optional: false, when: All(&[]), shape: Value(V1062)
    };
static O1064: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1063]) };
static S1065: Slot = Slot::new(".direction", "ProxyDirection", false, false, &[".async::generic"]);
static S1066: Slot = Slot::new(".restriction", "FenceRestriction", false, false,
    &[".sync_restrict::shared::cta"]);
const W1067: &[&str] = &[".sync_restrict::shared::cluster::read"];
static S1068: Slot = Slot::new(".restriction", "FenceRestriction", false, false, W1067);
static S1069: Slot = Slot::new(".scope", "Scope", false, false, &[".cta", ".cluster"]);
const W1070: &[&str] = &[".generic::fabric", ".fabric::generic", ".fabric::fabric"];
static S1071: Slot = Slot::new(".direction", "ProxyDirection", false, false, W1070);
static F1072: &[Form] = &[Form { attached: 0, slots: &[&S1035, &S1036], operands: &[], rules:
    &[&R286, &R1037, &R1039] }, Form { attached: 0, slots: &[&S1040, &S1041, &S1042], operands: &[],
    rules: &[&R286, &R1037, &R1045] }, Form { attached: 0, slots: &[&S1046, &S1048, &S1042],
    operands: &[], rules: &[&R286, &R1037, &R1045, &R1049] }, Form { attached: 0, slots: &[&S1050,
    &S1051, &S1046, &S932], operands: &[], rules: &[&R1037, &R1053] }, Form { attached: 1, slots:
    &[&S1054, &S1050], operands: &[], rules: &[&R1037, &R1055] }, Form { attached: 1, slots:
    &[&S1054, &S1050, &S1056, &S932], operands: &[], rules: &[&R1037, &R1055, &R1057] }, Form {
    attached: 1, slots: &[&S1054, &S410, &S1059], operands: &[], rules: &[&R570, &R210, &R1037,
    &R1055, &R504] }, Form { attached: 1, slots: &[&S1054, &S1060, &S1046, &S1036], operands: &[],
    rules: &[&R286, &R1037, &R1055, &R1061] }, Form { attached: 1, slots: &[&S1054, &S1060, &S1040,
    &S1036], operands: &[&O1064, &O128], rules: &[&R286, &R1037, &R1055, &R1061] }, Form { attached:
    1, slots: &[&S1054, &S1065, &S1040, &S1041, &S1042], operands: &[], rules: &[&R286, &R1037,
    &R1055, &R1045] }, Form { attached: 1, slots: &[&S1054, &S1065, &S1046, &S1066, &S1042],
    operands: &[], rules: &[&R286, &R1037, &R1055, &R1045] }, Form { attached: 1, slots: &[&S1054,
    &S1065, &S1046, &S1068, &S1069], operands: &[], rules: &[&R286, &R1037, &R1055, &R1057] }, Form
    { attached: 1, slots: &[&S1054, &S1071, &S1050, &S1056, &S932], operands: &[], rules: &[&R1037,
    &R1055, &R922] }];
const C1073: Cond = Not(&Word(".proxy"));
const C1074: Cond = Any(&[C1073, C212]);
const C1075: Cond = Any(&[Word(".async"), Word(".async::generic")]);
const C1076: Cond = Not(&Word(".async"));
const C1077: Cond = Not(&Word(".async::generic"));
const C1078: Cond = All(&[Word(".proxy"), C1076, C1077]);
const M1079: Memory = Memory { kind: AccessKind::Hint, operand: "addr", is_indirect: false, space:
    "", size: Bytes::Operands(&["size"]), alignment: Bytes::Unknown, is_mbarrier: false,
    is_async_proxy: false };
static E1080: &[Effect] = &[Effect { when: C1074, action: Action::Orders(".acq_rel", "") }, Effect {
    when: C1073, action: Action::Fences(FenceKind::Memory) }, Effect { when: C1075, action:
    Action::Fences(FenceKind::AsyncProxy) }, Effect { when: C1078, action:
    Action::Fences(FenceKind::OtherProxy) }, Effect { when: All(&[]), action: Action::Memory(M1079)
    }];
static R1081: Rule = Rule { when: All(&[]), needs: C7 };
static S1082: Slot = Slot::new(".oob", "", true, false, &[".oob"]);
static R1083: Rule = Rule { when: Word(".relu"), needs: All(&[C14, C15]) };
static R1084: Rule = Rule { when: Word(".oob"), needs: C289 };
const C1085: Cond = Not(&Word(".relu"));
static R1086: Rule = Rule { when: Word(".sat"), needs: C1085 };
const C1087: Cond = Not(&Word(".ftz"));
static R1088: Rule = Rule { when: Word(".oob"), needs: C1087 };
static O1089: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V71) };
static S1090: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f32x2"]);
const V1091: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1092: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V1091) };
static S1093: Slot = Slot::new(".btype", "ScalarType", false, false, W87);
static F1094: &[Form] = &[Form { attached: 0, slots: &[&S720, &S5, &S29, &S6], operands: &[&O2, &O4,
    &O28, &O282], rules: &[&R8, &R313] }, Form { attached: 0, slots: &[&S720, &S5, &S57], operands:
    &[&O2, &O4, &O28, &O282], rules: &[&R8, &R61] }, Form { attached: 0, slots: &[&S720, &S62],
    operands: &[&O2, &O4, &O28, &O282], rules: &[&R1081, &R64] }, Form { attached: 0, slots:
    &[&S809, &S1082, &S5, &S29, &S749, &S9], operands: &[&O2, &O4, &O28, &O282], rules: &[&R8,
    &R1083, &R1084, &R67, &R1086, &R1088] }, Form { attached: 0, slots: &[&S720, &S1082, &S749,
    &S13], operands: &[&O2, &O4, &O28, &O282], rules: &[&R1083, &R1084, &R16] }, Form { attached: 0,
    slots: &[&S720, &S29, &S6, &S70], operands: &[&O2, &O72, &O1089, &O282], rules: &[&R73] }, Form
    { attached: 0, slots: &[&S720, &S57, &S74, &S75, &S1090], operands: &[&O2, &O72, &O77, &O1092],
    rules: &[&R61, &R79] }, Form { attached: 0, slots: &[&S65, &S85, &S86, &S88, &S1093], operands:
    &[&O2, &O72, &O77, &O282], rules: &[&R93] }];
const V1095: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1096: Operand = Operand { name: "mask", optional: false, when: All(&[]), shape: Value(V1095)
    };
static O1097: Operand = Operand { name: "base", optional: false, when: All(&[]), shape: Value(V1095)
    };
static O1098: Operand = Operand { name: "offset", optional: false, when: All(&[]), shape:
    Value(V1095) };
static F1099: &[Form] = &[Form { attached: 0, slots: &[&S19], operands: &[&O21, &O1096, &O1097,
    &O1098], rules: &[&R332] }];
static S1100: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared::cluster"]);
static F1101: &[Form] = &[Form { attached: 0, slots: &[&S1100, &S102], operands: &[&O319, &O879],
    rules: &[&R570, &R69] }];
static S1102: Slot = Slot::new(".action", "GridDependency", false, false, &[".launch_dependents",
    ".wait"]);
static F1103: &[Form] = &[Form { attached: 0, slots: &[&S1102], operands: &[], rules: &[&R69] }];
static E1104: &[Effect] = &[Effect { when: All(&[]), action: Action::Stays }, Effect { when: C343,
    action: Action::Fences(FenceKind::Memory) }];
const V1105: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u64"),
    TypeRef::Fixed(".u32")], lengths: &[], spans: &[], selectors: "", space: "" };
static O1106: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1105) };
static F1107: &[Form] = &[Form { attached: 0, slots: &[&S877], operands: &[&O911, &O1106], rules:
    &[&R570, &R210, &R880, &R313, &R881, &R885] }];
static E1108: &[Effect] = &[Effect { when: All(&[]), action: Action::Pure }, Effect { when:
    All(&[]), action: Action::Computes(Computation::SpaceTest) }];
static S1109: Slot = Slot::new(".opaque_type", "OpaqueType", false, false, &[".texref",
    ".samplerref", ".surfref"]);
static O1110: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V204) };
const C1111: Cond = Since(Version::new(4, 0));
const C1112: Cond = All(&[C1111, C23]);
static R1113: Rule = Rule { when: All(&[]), needs: C1112 };
static F1114: &[Form] = &[Form { attached: 0, slots: &[&S1109], operands: &[&O911, &O1110], rules:
    &[&R1113] }];
const W1115: &[&str] = &[".weak", ".volatile", ".relaxed", ".acquire"];
static S1116: Slot = Slot::new(".semantics", "Semantics", true, false, W1115);
const W1117: &[&str] = &[".const", ".global", ".local", ".param", ".param::entry", ".param::func",
    ".shared", ".shared::cta", ".shared::cluster"];
static S1118: Slot = Slot::new(".state_space", "StateSpace", true, false, W1117);
static S1119: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".ca", ".cg",
    ".cs", ".lu", ".cv"]);
const W1120: &[&str] = &[".L1::evict_normal", ".L1::evict_unchanged", ".L1::evict_first",
    ".L1::evict_last", ".L1::no_allocate"];
static S1121: Slot = Slot::new(".l1_eviction_priority", "L1Eviction", true, false, W1120);
const W1122: &[&str] = &[".L2::evict_normal", ".L2::evict_first", ".L2::evict_last"];
static S1123: Slot = Slot::new(".eviction_priority", "EvictionPriority", true, false, W1122);
static S1124: Slot = Slot::new(".vector", "VectorSize", true, false, &[".v2", ".v4", ".v8"]);
const W1125: &[&str] = &[".b8", ".u8", ".s8", ".b16", ".b32", ".b64", ".u16", ".u32", ".u64",
    ".s16", ".s32", ".s64", ".f32", ".f64", ".b128"];
static S1126: Slot = Slot::new(".type", "ScalarType", false, false, W1125);
const V1127: Value = Value { role: Out, kinds: Kinds(0xc001), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1128: Operand = Operand { name: "d", optional: false, when: Not(&C287), shape: Value(V1127)
    };
const V1129: Value = Value { role: Out, kinds: Kinds(0x4801), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1130: Operand = Operand { name: "d", optional: false, when: C287, shape: Value(V1129) };
const V1131: Value = Value { role: In, kinds: Kinds(0x410004), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".state_space" };
static O1132: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1131) };
static O1133: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1132]) };
const C1134: Cond = Any(&[C455, C208]);
static R1135: Rule = Rule { when: C1134, needs: C68 };
const C1136: Cond = Any(&[Word(".param::entry"), Word(".param::func")]);
static R1137: Rule = Rule { when: C1136, needs: C274 };
const C1138: Cond = All(&[C274, C214]);
static R1139: Rule = Rule { when: Word(".b128"), needs: C1138 };
const C1140: Cond = Cond::Slot(".cache_operator", &[]);
const C1141: Cond = Any(&[Not(&C222), C1140]);
static R1142: Rule = Rule { when: C1141, needs: C226 };
const C1143: Cond = Since(Version::new(1, 1));
static R1144: Rule = Rule { when: Word(".volatile"), needs: C1143 };
const C1145: Cond = Cond::Operand("a", Test::Is(Kinds(1)));
static R1146: Rule = Rule { when: Word(".param::func"), needs: Not(&C1145) };
const W1147: &[&str] = &[".weak", ".relaxed", ".acquire", ".release"];
const C1148: Cond = Cond::Slot(".semantics", W1147);
static R1149: Rule = Rule { when: C1148, needs: C215 };
const C1150: Cond = Cond::Slot(".semantics", &[".relaxed", ".acquire", ".release"]);
static R1151: Rule = Rule { when: C1150, needs: C217 };
static R1152: Rule = Rule { when: C217, needs: C1150 };
const W1153: &[&str] = &[".shared", ".shared::cta", ".shared::cluster"];
const C1154: Cond = Cond::Slot(".state_space", W1153);
const C1155: Cond = Any(&[Word(".global"), Not(&C222), C1154]);
static R1156: Rule = Rule { when: C217, needs: C1155 };
const W1157: &[&str] = &[".shared", ".shared::cta", ".shared::cluster", ".local"];
const C1158: Cond = Cond::Slot(".state_space", W1157);
const C1159: Cond = Any(&[Word(".global"), Not(&C222), C1158]);
static R1160: Rule = Rule { when: Word(".volatile"), needs: C1159 };
const C1161: Cond = All(&[Word(".volatile"), Word(".local")]);
static R1162: Rule = Rule { when: C1161, needs: C806 };
const C1163: Cond = Any(&[Not(&C212), Word(".weak")]);
static R1164: Rule = Rule { when: C1140, needs: C1163 };
const C1165: Cond = Cond::Slot(".l1_eviction_priority", &[]);
static R1166: Rule = Rule { when: C1140, needs: Not(&C1165) };
const C1167: Cond = Any(&[C1165, Word(".L2::cache_hint")]);
const C1168: Cond = Not(&Word(".volatile"));
static R1169: Rule = Rule { when: C1167, needs: C1168 };
const C1170: Cond = Cond::Slot(".eviction_priority", &[]);
const C1171: Cond = Any(&[C1165, C1170, Word(".L2::cache_hint"), C457]);
static R1172: Rule = Rule { when: C1171, needs: C223 };
const C1173: Cond = All(&[C129, C214]);
static R1174: Rule = Rule { when: C1165, needs: C1173 };
const C1175: Cond = All(&[C129, C873]);
static R1176: Rule = Rule { when: C457, needs: C1175 };
static R1177: Rule = Rule { when: Word(".L2::256B"), needs: C15 };
const C1178: Cond = AtMost(&Binary(&Digits(".type", ""), '*', &Digits(".vector", "")), &Int(256));
const C1179: Cond = All(&[C1178, C509]);
static R1180: Rule = Rule { when: C287, needs: C1179 };
const C1181: Cond = AtMost(&Int(256), &Binary(&Digits(".type", ""), '*', &Digits(".vector", "")));
const C1182: Cond = All(&[C287, C1178, C1181]);
static R1183: Rule = Rule { when: C1182, needs: C223 };
const C1184: Cond = Since(Version::new(8, 8));
const C1185: Cond = All(&[C1184, C60]);
static R1186: Rule = Rule { when: C1182, needs: C1185 };
const C1187: Cond = All(&[C1178, C1181]);
static R1188: Rule = Rule { when: C1170, needs: C1187 };
const C1189: Cond = Cond::Operand("a", Test::Is(Kinds(65536)));
const C1190: Cond = All(&[C223, C1163]);
static R1191: Rule = Rule { when: C1189, needs: C1190 };
static R1192: Rule = Rule { when: C1189, needs: All(&[C39, C40]) };
static S1193: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".ca", ".cg",
    ".cs"]);
static S1194: Slot = Slot::new(".nc", "", false, false, &[".nc"]);
static R1195: Rule = Rule { when: C1189, needs: C223 };
static R1196: Rule = Rule { when: All(&[]), needs: C241 };
static S1197: Slot = Slot::new(".mmio", "", false, false, &[".mmio"]);
static S1198: Slot = Slot::new(".semantics", "Semantics", false, false, &[".relaxed", ".acquire"]);
static O1199: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1127) };
static O1200: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V941) };
static O1201: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1200]) };
static R1202: Rule = Rule { when: C217, needs: C223 };
const C1203: Cond = Since(Version::new(8, 2));
const C1204: Cond = All(&[C1203, C214]);
static R1205: Rule = Rule { when: Word(".mmio"), needs: C1204 };
const C1206: Cond = Not(&Word(".relaxed"));
const C1207: Cond = All(&[Word(".mmio"), C1206]);
static R1208: Rule = Rule { when: C1207, needs: C393 };
const C1209: Cond = All(&[C223, Not(&C212)]);
static R1210: Rule = Rule { when: C1189, needs: C1209 };
static S1211: Slot = Slot::new(".nc", "", true, false, &[".nc"]);
static S1212: Slot = Slot::new(".proxy::readonly", "", false, false, &[".proxy::readonly"]);
static R1213: Rule = Rule { when: Word(".proxy::readonly"), needs: All(&[C78, C40]) };
static R1214: Rule = Rule { when: All(&[]), needs: C509 };
static R1215: Rule = Rule { when: Word(".nc"), needs: Word(".global") };
static F1216: &[Form] = &[Form { attached: 0, slots: &[&S1116, &S194, &S1118, &S1119, &S1121,
    &S1123, &S198, &S440, &S1124, &S1126], operands: &[&O1128, &O1130, &O1133, &O205], rules:
    &[&R207, &R1135, &R1137, &R211, &R1139, &R1142, &R1144, &R1146, &R1149, &R1151, &R1152, &R1156,
    &R1160, &R1162, &R1164, &R1166, &R1169, &R1172, &R1174, &R1176, &R1177, &R279, &R1180, &R1183,
    &R1186, &R1188, &R1191, &R1192] }, Form { attached: 0, slots: &[&S544, &S1193, &S1194, &S1121,
    &S1123, &S198, &S440, &S1124, &S1126], operands: &[&O1128, &O1130, &O1133, &O205], rules:
    &[&R211, &R1139, &R1142, &R1166, &R1172, &R1174, &R1176, &R1177, &R1180, &R1183, &R1186, &R1188,
    &R1195, &R1192, &R1196] }, Form { attached: 0, slots: &[&S1197, &S1198, &S932, &S122, &S1126],
    operands: &[&O1199, &O1201], rules: &[&R1139, &R227, &R1149, &R1151, &R1152, &R1202, &R279,
    &R1205, &R1208, &R1210, &R1192] }, Form { attached: 0, slots: &[&S122, &S1211, &S1212, &S1124,
    &S1126], operands: &[&O1128, &O1130, &O1201], rules: &[&R1139, &R227, &R1180, &R1183, &R1186,
    &R1195, &R1192, &R1213, &R1214, &R1215] }];
const M1217: Memory = Memory { kind: AccessKind::Read, operand: "a", is_indirect: false, space: "",
    size: Bytes::Typed(".type", ".vector"), alignment: Bytes::Typed(".type", ".vector"),
    is_mbarrier: false, is_async_proxy: false };
const C1218: Cond = Any(&[Word(".nc"), Word(".proxy::readonly"), Word(".const")]);
static E1219: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M1217) }, Effect { when:
    C539, action: Action::Orders("", "") }, Effect { when: C1218, action: Action::Stable }];
static S1220: Slot = Slot::new(".aligned", "", false, false, &[".aligned"]);
static S1221: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8"]);
static S1222: Slot = Slot::new(".num", "Repetition", false, false, &[".x1", ".x2", ".x4"]);
static S1223: Slot = Slot::new(".trans", "", true, false, &[".trans"]);
static S1224: Slot = Slot::new(".type", "ScalarType", false, false, &[".b16"]);
const V1225: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Digits(".num", "")], spans: &[], selectors: "", space: "" };
static O1226: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1225) };
static O1227: Operand = Operand { name: "p", optional: false, when: All(&[]), shape: Value(V124) };
static O1228: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1227]) };
const C1229: Cond = All(&[C10, C873]);
static R1230: Rule = Rule { when: All(&[]), needs: C1229 };
static S1231: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n16"]);
static S1232: Slot = Slot::new(".trans", "", false, false, &[".trans"]);
static S1233: Slot = Slot::new(".type", "ScalarType", false, false, &[".b8"]);
const V1234: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Int(2), '*', &Digits(".num", ""))], spans: &[], selectors: "", space: "" };
static O1235: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1234) };
static R1236: Rule = Rule { when: Word(".b8"), needs: C801 };
const C1237: Cond = Not(&Word(".x4"));
const C1238: Cond = All(&[Word(".trans"), C1237]);
static R1239: Rule = Rule { when: Word(".m16n16"), needs: C1238 };
static S1240: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n16", ".m16n16"]);
static S1241: Slot = Slot::new(".format", "PackedFormat", false, false, &[".b8x16"]);
static S1242: Slot = Slot::new(".source_format", "PackedFormat", false, false, &[".b6x16_p32",
    ".b4x16_p64"]);
const V1243: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '/', &Int(8)), '*', &Digits(".num", ""))],
    spans: &[], selectors: "", space: "" };
static O1244: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1243) };
static R1245: Rule = Rule { when: Word(".b8x16"), needs: C801 };
const C1246: Cond = Not(&Word(".trans"));
static R1247: Rule = Rule { when: Word(".m8n16"), needs: C1246 };
static S1248: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n16"]);
static S1249: Slot = Slot::new(".type", "ScalarType", false, false, &[".s8"]);
static S1250: Slot = Slot::new(".source_type", "ScalarType", false, false, &[".s4"]);
const C1251: Cond = Any(&[C517, C183, C184, C35]);
const C1252: Cond = All(&[C78, C1251]);
static R1253: Rule = Rule { when: All(&[]), needs: C1252 };
static F1254: &[Form] = &[Form { attached: 0, slots: &[&S304, &S1220, &S1221, &S1222, &S1223, &S612,
    &S1224], operands: &[&O1226, &O1228], rules: &[&R210, &R1230] }, Form { attached: 0, slots:
    &[&S304, &S1220, &S1231, &S1222, &S1232, &S612, &S1233], operands: &[&O1235, &O1228], rules:
    &[&R210, &R1230, &R1236, &R1239] }, Form { attached: 0, slots: &[&S304, &S1220, &S1240, &S1222,
    &S1223, &S612, &S1241, &S1242], operands: &[&O1244, &O1228], rules: &[&R210, &R1230, &R1245,
    &R1239, &R1247] }, Form { attached: 0, slots: &[&S304, &S1220, &S1248, &S1222, &S612, &S1249,
    &S1250], operands: &[&O1226, &O1228], rules: &[&R210, &R1230, &R1253] }];
const M1255: Memory = Memory { kind: AccessKind::Read, operand: "p", is_indirect: false, space: "",
    size: Bytes::Fixed(16), alignment: Bytes::Fixed(16), is_mbarrier: false, is_async_proxy: false
    };
const C1256: Cond = Not(&Word(".m16n16"));
const C1257: Cond = All(&[Word(".x2"), C1256]);
const C1258: Cond = Any(&[Word(".x1"), C1257]);
static E1259: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M1255) }, Effect { when:
    C1258, action: Action::Partly }, Effect { when: All(&[]), action:
    Action::Together(ThreadGroup::Warp, "") }, Effect { when: All(&[]), action: Action::Aligned }];
static S1260: Slot = Slot::new(".vector", "VectorSize", true, false, &[".v2", ".v4"]);
static R1261: Rule = Rule { when: All(&[]), needs: C291 };
static F1262: &[Form] = &[Form { attached: 0, slots: &[&S122, &S1260, &S1126], operands: &[&O1128,
    &O1130, &O1201], rules: &[&R1139, &R313, &R1261] }];
static E1263: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M1217) }, Effect { when:
    All(&[]), action: Action::Stable }];
static F1264: &[Form] = &[Form { attached: 0, slots: &[&S429, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R431] }, Form { attached: 0, slots: &[&S6], operands: &[&O2, &O4], rules:
    &[&R435] }];
const V1265: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1266: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1265) };
static O1267: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1095) };
static O1268: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1095) };
static O1269: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V1095) };
static O1270: Operand = Operand { name: "lut", optional: false, when: All(&[]), shape: Value(V618)
    };
const C1271: Cond = All(&[C51, C328]);
static R1272: Rule = Rule { when: All(&[]), needs: C1271 };
static O1273: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O1266,
    &O911]) };
static O1274: Operand = Operand { name: "q", optional: false, when: All(&[]), shape: Value(V117) };
static R1275: Rule = Rule { when: All(&[]), needs: C1204 };
static F1276: &[Form] = &[Form { attached: 0, slots: &[&S19], operands: &[&O1266, &O1267, &O1268,
    &O1269, &O1270], rules: &[&R1272] }, Form { attached: 0, slots: &[&S321, &S19], operands:
    &[&O1273, &O1267, &O1268, &O1269, &O1270, &O1274], rules: &[&R1272, &R1275] }];
static S1277: Slot = Slot::new(".part", "ProductPart", false, false, &[".hi"]);
static S1278: Slot = Slot::new(".type", "ScalarType", false, false, &[".s32"]);
static S1279: Slot = Slot::new(".part", "ProductPart", false, false, &[".wide"]);
static S1280: Slot = Slot::new(".type", "ScalarType", false, false, &[".u16", ".u32", ".s16",
    ".s32"]);
const V1281: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Scaled(".type", 8)],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1282: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1281) };
const V1283: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Scaled(".type", 8)],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1284: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V1283) };
const C1285: Cond = Since(Version::new(3, 0));
const C1286: Cond = All(&[C1285, C52]);
static R1287: Rule = Rule { when: All(&[]), needs: C1286 };
static R1288: Rule = Rule { when: C732, needs: C52 };
const C1289: Cond = Since(Version::new(3, 2));
const C1290: Cond = Any(&[Not(&C1289), Not(&C52)]);
static R1291: Rule = Rule { when: Not(&C732), needs: C1290 };
static R1292: Rule = Rule { when: Not(&C732), needs: Not(&C7) };
static F1293: &[Form] = &[Form { attached: 1, slots: &[&S391, &S893], operands: &[&O2, &O4, &O28,
    &O282], rules: &[] }, Form { attached: 1, slots: &[&S1277, &S854, &S1278], operands: &[&O2, &O4,
    &O28, &O282], rules: &[] }, Form { attached: 1, slots: &[&S1279, &S1280], operands: &[&O1282,
    &O4, &O28, &O1284], rules: &[] }, Form { attached: 1, slots: &[&S391, &S45, &S46], operands:
    &[&O2, &O4, &O28, &O282], rules: &[&R1287, &R53] }, Form { attached: 0, slots: &[&S54, &S5,
    &S29, &S6], operands: &[&O2, &O4, &O28, &O282], rules: &[&R8, &R1288, &R1291] }, Form {
    attached: 0, slots: &[&S54, &S62], operands: &[&O2, &O4, &O28, &O282], rules: &[&R64, &R1292]
    }];
const C1294: Cond = Cond::Slot(".part", &[".lo"]);
const C1295: Cond = Cond::Slot(".part", &[".wide"]);
static E1296: &[Effect] = &[Effect { when: All(&[]), action: Action::Pure }, Effect { when: C1294,
    action: Action::Computes(Computation::Mad) }, Effect { when: C1295, action:
    Action::Computes(Computation::MadWide) }, Effect { when: Word(".cc"), action:
    Action::Carry(AccessKind::Write) }];
static S1297: Slot = Slot::new(".type", "ScalarType", false, false, &[".u32", ".s32"]);
const C1298: Cond = Cond::Slot(".part", &[".hi"]);
const C1299: Cond = All(&[C1298, Word(".s32")]);
static R1300: Rule = Rule { when: Word(".sat"), needs: C1299 };
static F1301: &[Form] = &[Form { attached: 1, slots: &[&S391, &S29, &S1297], operands: &[&O2, &O4,
    &O28, &O282], rules: &[&R1300] }];
static F1302: &[Form] = &[Form { attached: 1, slots: &[&S391, &S99, &S46], operands: &[&O2, &O4,
    &O28, &O282], rules: &[&R1287, &R53] }];
static F1303: &[Form] = &[Form { attached: 0, slots: &[&S1100, &S102], operands: &[&O2, &O879,
    &O357], rules: &[&R570, &R69] }];
static S1304: Slot = Slot::new(".mode", "VoteMode", false, false, &[".any"]);
static S1305: Slot = Slot::new(".mode", "VoteMode", false, false, &[".all"]);
const V1306: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1307: Operand = Operand { name: "p", optional: true, when: All(&[]), shape: Value(V1306) };
static O1308: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O910,
    &O1307]) };
static F1309: &[Form] = &[Form { attached: 0, slots: &[&S1304, &S304, &S325, &S199], operands:
    &[&O319, &O4, &O327], rules: &[&R330, &R1037] }, Form { attached: 0, slots: &[&S1305, &S304,
    &S325, &S199], operands: &[&O1308, &O4, &O327], rules: &[&R330, &R1037] }];
static E1310: &[Effect] = &[Effect { when: All(&[]), action: Action::Together(ThreadGroup::Mask,
    "membermask") }, Effect { when: Word(".all"), action: Action::Agrees }];
const W1311: &[&str] = &[".u16", ".u32", ".u64", ".u16x2", ".u8x4", ".s16", ".s64", ".f64"];
static S1312: Slot = Slot::new(".type", "ScalarType", false, false, W1311);
static R1313: Rule = Rule { when: Word(".u8x4"), needs: C36 };
static R1314: Rule = Rule { when: Word(".u16x2"), needs: All(&[C39, C40]) };
static S1315: Slot = Slot::new(".type", "ScalarType", false, false, &[".s16x2", ".s32", ".s8x4"]);
static R1316: Rule = Rule { when: Word(".s8x4"), needs: C36 };
static R1317: Rule = Rule { when: Word(".s16x2"), needs: All(&[C39, C40]) };
static R1318: Rule = Rule { when: Word(".relu"), needs: All(&[C39, C40]) };
static S1319: Slot = Slot::new(".NaN", "", true, true, &[".NaN"]);
static S1320: Slot = Slot::new(".xorsign", "", true, false, &[".xorsign"]);
static S1321: Slot = Slot::new(".abs", "", true, false, &[".abs"]);
static S1322: Slot = Slot::new(".type", "ScalarType", false, false, &[".f32", ".f16", ".f16x2"]);
const C1323: Cond = Cond::Slot(".type", &[".f16", ".f16x2", ".bf16", ".bf16x2"]);
const C1324: Cond = Any(&[Word(".NaN"), C1323]);
static R1325: Rule = Rule { when: C1324, needs: All(&[C14, C15]) };
static R1326: Rule = Rule { when: Word(".xorsign"), needs: Word(".abs") };
const C1327: Cond = Since(Version::new(7, 2));
const C1328: Cond = On(Target::sm(86));
const C1329: Cond = All(&[C1327, C1328]);
static R1330: Rule = Rule { when: Word(".xorsign"), needs: C1329 };
static R1331: Rule = Rule { when: Word(".abs"), needs: Word(".xorsign") };
static R1332: Rule = Rule { when: Word(".NaN"), needs: All(&[C14, C15]) };
static R1333: Rule = Rule { when: All(&[]), needs: C1185 };
static F1334: &[Form] = &[Form { attached: 0, slots: &[&S1312], operands: &[&O2, &O4, &O28], rules:
    &[&R1313, &R1314] }, Form { attached: 0, slots: &[&S749, &S1315], operands: &[&O2, &O4, &O28],
    rules: &[&R1316, &R1317, &R1318] }, Form { attached: 0, slots: &[&S5, &S1319, &S1320, &S1321,
    &S1322], operands: &[&O2, &O4, &O28], rules: &[&R8, &R1325, &R1326, &R1330, &R1331] }, Form {
    attached: 0, slots: &[&S1319, &S1320, &S1321, &S13], operands: &[&O2, &O4, &O28], rules:
    &[&R1325, &R1326, &R1330, &R1331] }, Form { attached: 0, slots: &[&S5, &S1319, &S1321, &S6],
    operands: &[&O2, &O4, &O28, &O282], rules: &[&R8, &R1332, &R1333] }];
const C1335: Cond = All(&[C96, C1085]);
static E1336: &[Effect] = &[Effect { when: All(&[]), action: Action::Pure }, Effect { when: C1335,
    action: Action::Computes(Computation::Max) }];
static S1337: Slot = Slot::new(".state_space", "StateSpace", true, false, W1153);
static S1338: Slot = Slot::new(".multicast::cluster::32b", "", true, false,
    &[".multicast::cluster::32b"]);
const V1339: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u64")],
    lengths: &[], spans: &[], selectors: "", space: "" };
const C1340: Cond = Not(&Word(".shared::cluster"));
static O1341: Operand = Operand { name: "state", optional: false, when: C1340, shape: Value(V1339)
    };
const V1342: Value = Value { role: Out, kinds: Kinds(0x800), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O1343: Operand = Operand { name: "state", optional: false, when: Word(".shared::cluster"),
    shape: Value(V1342) };
const V1344: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(1, 4294967295, 1)], selectors: "", space: "" };
static O1345: Operand = Operand { name: "count", optional: true, when: All(&[]), shape: Value(V1344)
    };
static O1346: Operand = Operand { name: "cta_mask", optional: false, when:
    Word(".multicast::cluster::32b"), shape: Value(V326) };
static R1347: Rule = Rule { when: C212, needs: C217 };
static R1348: Rule = Rule { when: C217, needs: C212 };
const C1349: Cond = Any(&[Word(".shared::cluster"), Not(&C222)]);
static R1350: Rule = Rule { when: Word(".multicast::cluster::32b"), needs: C1349 };
const C1351: Cond = Cond::Operand("state", Test::Is(Kinds(2048)));
static R1352: Rule = Rule { when: C1351, needs: C740 };
static R1353: Rule = Rule { when: Word(".shared::cluster"), needs: C39 };
static R1354: Rule = Rule { when: Word(".relaxed"), needs: All(&[C59, C40]) };
const C1355: Cond = Cond::Operand("count", Test::Present);
static R1356: Rule = Rule { when: C1355, needs: All(&[C68, C40]) };
static S1357: Slot = Slot::new(".expect_tx", "", false, false, &[".expect_tx"]);
static O1358: Operand = Operand { name: "tx_count", optional: false, when: All(&[]), shape:
    Value(V326) };
static S1359: Slot = Slot::new(".noComplete", "", false, false, &[".noComplete"]);
static S1360: Slot = Slot::new(".semantics", "Semantics", true, false, &[".release"]);
static S1361: Slot = Slot::new(".scope", "Scope", true, false, &[".cta"]);
static O1362: Operand = Operand { name: "state", optional: false, when: All(&[]), shape:
    Value(V1339) };
static O1363: Operand = Operand { name: "count", optional: false, when: All(&[]), shape:
    Value(V1344) };
static F1364: &[Form] = &[Form { attached: 0, slots: &[&S338, &S524, &S1337, &S1338, &S613],
    operands: &[&O1341, &O1343, &O416, &O1345, &O1346], rules: &[&R207, &R210, &R501, &R1347,
    &R1348, &R339, &R1350, &R501, &R1352, &R16, &R1353, &R1354, &R1356] }, Form { attached: 1,
    slots: &[&S1357, &S338, &S524, &S1337, &S1338, &S613], operands: &[&O1341, &O1343, &O416,
    &O1358, &O1346], rules: &[&R207, &R210, &R501, &R1347, &R1348, &R339, &R1350, &R501, &R1352,
    &R16, &R1353, &R1354, &R504] }, Form { attached: 0, slots: &[&S1359, &S1360, &S1361, &S612,
    &S613], operands: &[&O1362, &O416, &O1363], rules: &[&R210, &R1347, &R1348, &R339, &R1352, &R16]
    }];
static E1365: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M615) }, Effect { when:
    All(&[]), action: Action::Orders(".release", ".cta") }];
static F1366: &[Form] = &[Form { attached: 0, slots: &[&S338, &S524, &S1337, &S1338, &S613],
    operands: &[&O1341, &O1343, &O416, &O1345, &O1346], rules: &[&R207, &R210, &R501, &R1347,
    &R1348, &R339, &R1350, &R501, &R16, &R1353, &R1354, &R1356] }, Form { attached: 1, slots:
    &[&S1357, &S338, &S524, &S1337, &S1338, &S613], operands: &[&O1341, &O1343, &O416, &O1358,
    &O1346], rules: &[&R207, &R210, &R501, &R1347, &R1348, &R339, &R1350, &R501, &R16, &R1353,
    &R1354, &R504] }, Form { attached: 0, slots: &[&S1359, &S1360, &S1361, &S612, &S613], operands:
    &[&O1362, &O416, &O1363], rules: &[&R210, &R1347, &R1348, &R339, &R16] }];
static S1367: Slot = Slot::new(".layout", "MbarrierLayout", false, false, &[".layout::v0",
    ".layout::v1"]);
const C1368: Cond = All(&[C393, C40]);
static R1369: Rule = Rule { when: All(&[]), needs: C1368 };
static F1370: &[Form] = &[Form { attached: 0, slots: &[&S1367, &S411, &S613], operands: &[&O911,
    &O416], rules: &[&R210, &R1369] }];
const M1371: Memory = Memory { kind: AccessKind::Read, operand: "addr", is_indirect: false, space:
    "", size: Bytes::Fixed(8), alignment: Bytes::Fixed(8), is_mbarrier: true, is_async_proxy: false
    };
static E1372: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M1371) }];
static F1373: &[Form] = &[Form { attached: 0, slots: &[&S622, &S524, &S1337, &S1338, &S613],
    operands: &[&O416, &O1358, &O1346], rules: &[&R207, &R210, &R501, &R1347, &R1348, &R339, &R1350,
    &R501, &R504] }];
static E1374: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M615) }, Effect { when:
    All(&[]), action: Action::Orders(".relaxed", ".cta") }];
static S1375: Slot = Slot::new(".layout", "MbarrierLayout", true, false, &[".layout::v0",
    ".layout::v1"]);
const V1376: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(1, 1048575, 1)], selectors: "", space: "" };
static O1377: Operand = Operand { name: "count", optional: false, when: All(&[]), shape:
    Value(V1376) };
const C1378: Cond = Cond::Slot(".layout", &[]);
static R1379: Rule = Rule { when: C1378, needs: C1368 };
static F1380: &[Form] = &[Form { attached: 0, slots: &[&S1375, &S612, &S613], operands: &[&O416,
    &O1377], rules: &[&R210, &R16, &R1379] }];
const M1381: Memory = Memory { kind: AccessKind::Write, operand: "addr", is_indirect: false, space:
    "", size: Bytes::Fixed(8), alignment: Bytes::Fixed(8), is_mbarrier: true, is_async_proxy: false
    };
static E1382: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M1381) }];
static F1383: &[Form] = &[Form { attached: 0, slots: &[&S612, &S613], operands: &[&O416], rules:
    &[&R210, &R16] }];
static E1384: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M615) }];
static S1385: Slot = Slot::new(".layout", "MbarrierLayout", true, false, &[".layout::v0"]);
static O1386: Operand = Operand { name: "count", optional: false, when: All(&[]), shape: Value(V318)
    };
static O1387: Operand = Operand { name: "state", optional: false, when: All(&[]), shape: Value(V204)
    };
static F1388: &[Form] = &[Form { attached: 0, slots: &[&S1385, &S613], operands: &[&O1386, &O1387],
    rules: &[&R16, &R1379] }];
static S1389: Slot = Slot::new(".parity", "", true, false, &[".parity"]);
const W1390: &[&str] = &[".phase_type::primary", ".phase_type::conditional"];
static S1391: Slot = Slot::new(".phase_type", "PhaseType", true, false, W1390);
static S1392: Slot = Slot::new(".semantics", "Semantics", true, false, &[".acquire", ".relaxed"]);
static O1393: Operand = Operand { name: "complete", optional: false, when: All(&[]), shape:
    Value(V115) };
static O1394: Operand = Operand { name: "report", optional: true, when: All(&[]), shape: Value(V115)
    };
static O1395: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O1393,
    &O1394]) };
const V1396: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b8")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1397: Operand = Operand { name: "report_value", optional: true, when: All(&[]), shape:
    Value(V1396) };
const C1398: Cond = Not(&Word(".parity"));
static O1399: Operand = Operand { name: "state", optional: false, when: C1398, shape: Value(V204) };
const V1400: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O1401: Operand = Operand { name: "phase_parity", optional: false, when: Word(".parity"),
    shape: Value(V1400) };
static R1402: Rule = Rule { when: Word(".parity"), needs: C740 };
const C1403: Cond = Cond::Slot(".phase_type", &[]);
static R1404: Rule = Rule { when: C1403, needs: C1368 };
static R1405: Rule = Rule { when: Word(".phase_type::conditional"), needs: Word(".parity") };
const C1406: Cond = Cond::Operand("report", Test::Present);
const C1407: Cond = Cond::Operand("report_value", Test::Present);
const C1408: Cond = Any(&[C1406, C1407]);
static R1409: Rule = Rule { when: C1408, needs: Word(".phase_type::primary") };
static F1410: &[Form] = &[Form { attached: 1, slots: &[&S1389, &S1391, &S1392, &S524, &S612, &S613],
    operands: &[&O1395, &O1397, &O416, &O1399, &O1401], rules: &[&R286, &R210, &R1347, &R1348,
    &R339, &R16, &R1402, &R1404, &R1405, &R1409, &R1354] }];
static E1411: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M1371) }, Effect { when:
    All(&[]), action: Action::Orders(".acquire", ".cta") }, Effect { when: All(&[]), action:
    Action::Awaits(Work::Signalled, "") }];
static O1412: Operand = Operand { name: "time_hint", optional: true, when: All(&[]), shape:
    Value(V326) };
static F1413: &[Form] = &[Form { attached: 1, slots: &[&S1389, &S1391, &S1392, &S524, &S612, &S613],
    operands: &[&O1395, &O1397, &O416, &O1399, &O1401, &O1412], rules: &[&R286, &R210, &R1347,
    &R1348, &R339, &R69, &R1404, &R1405, &R1409, &R1354] }];
static S1414: Slot = Slot::new(".scope", "Scope", false, false, &[".cta", ".gl", ".sys"]);
static R1415: Rule = Rule { when: Word(".sys"), needs: C226 };
const C1416: Cond = All(&[C467, C219]);
static R1417: Rule = Rule { when: All(&[]), needs: C1416 };
static F1418: &[Form] = &[Form { attached: 0, slots: &[&S1414], operands: &[], rules: &[&R1081,
    &R1415] }, Form { attached: 1, slots: &[&S1054, &S1050], operands: &[], rules: &[&R1417] }, Form
    { attached: 1, slots: &[&S1054, &S410], operands: &[], rules: &[&R504] }];
static E1419: &[Effect] = &[Effect { when: C1073, action: Action::Orders(".sc", "") }, Effect {
    when: C1073, action: Action::Fences(FenceKind::Memory) }, Effect { when: Word(".async"), action:
    Action::Fences(FenceKind::AsyncProxy) }, Effect { when: Word(".alias"), action:
    Action::Fences(FenceKind::OtherProxy) }];
static E1420: &[Effect] = &[Effect { when: All(&[]), action: Action::Pure }, Effect { when: C1335,
    action: Action::Computes(Computation::Min) }];
static S1421: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8k4"]);
static S1422: Slot = Slot::new(".alayout", "MatrixLayout", false, false, &[".row", ".col"]);
static S1423: Slot = Slot::new(".blayout", "MatrixLayout", false, false, &[".row", ".col"]);
static S1424: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16", ".f32"]);
static S1425: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16"]);
static S1426: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f16"]);
static S1427: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f16", ".f32"]);
const V1428: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C1429: Cond = Cond::Slot(".dtype", &[".f16"]);
static O1430: Operand = Operand { name: "d", optional: false, when: C1429, shape: Value(V1428) };
const V1431: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
static O1432: Operand = Operand { name: "d", optional: false, when: C738, shape: Value(V1431) };
const V1433: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1434: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1433) };
static O1435: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1433) };
const V1436: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C1437: Cond = Cond::Slot(".ctype", &[".f16"]);
static O1438: Operand = Operand { name: "c", optional: false, when: C1437, shape: Value(V1436) };
const V1439: Value = Value { role: In, kinds: Kinds(0x2100003), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
const C1440: Cond = Cond::Slot(".ctype", &[".f32"]);
static O1441: Operand = Operand { name: "c", optional: false, when: C1440, shape: Value(V1439) };
const C1442: Cond = Since(Version::new(6, 4));
const C1443: Cond = All(&[C1442, C214]);
static R1444: Rule = Rule { when: All(&[]), needs: C1443 };
static R1445: Rule = Rule { when: C1440, needs: C738 };
static S1446: Slot = Slot::new(".sparsity", "Sparsity", true, false, &[".sp",
    ".sp::ordered_metadata"]);
static S1447: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k8", ".m16n8k16",
    ".m16n8k32"]);
static S1448: Slot = Slot::new(".alayout", "MatrixLayout", false, false, &[".row"]);
static S1449: Slot = Slot::new(".blayout", "MatrixLayout", false, false, &[".col"]);
const V1450: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(64))],
    spans: &[], selectors: "", space: "" };
static O1451: Operand = Operand { name: "d", optional: false, when: C1429, shape: Value(V1450) };
const V1452: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
const C1453: Cond = Cond::Slot(".sparsity", &[]);
const C1454: Cond = All(&[C738, Not(&C1453)]);
static O1455: Operand = Operand { name: "d", optional: false, when: C1454, shape: Value(V1452) };
const V1456: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
const C1457: Cond = All(&[C738, C1453]);
static O1458: Operand = Operand { name: "d", optional: false, when: C1457, shape: Value(V1456) };
const V1459: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"),
    '/', &If(&C1453, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1460: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1459) };
const V1461: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))],
    spans: &[], selectors: "", space: "" };
static O1462: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1461) };
const V1463: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(64))],
    spans: &[], selectors: "", space: "" };
static O1464: Operand = Operand { name: "c", optional: false, when: C1437, shape: Value(V1463) };
const V1465: Value = Value { role: In, kinds: Kinds(0x2100003), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
const C1466: Cond = All(&[C1440, Not(&C1453)]);
static O1467: Operand = Operand { name: "c", optional: false, when: C1466, shape: Value(V1465) };
const V1468: Value = Value { role: In, kinds: Kinds(0x2000003), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
const C1469: Cond = All(&[C1440, C1453]);
static O1470: Operand = Operand { name: "c", optional: false, when: C1469, shape: Value(V1468) };
const V1471: Value = Value { role: In, kinds: Kinds(0x8001), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1472: Operand = Operand { name: "metadata", optional: false, when: C1453, shape:
    Value(V1471) };
const V1473: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 3, 1)], selectors: "", space: "" };
static O1474: Operand = Operand { name: "selector", optional: false, when: C1453, shape:
    Value(V1473) };
static R1475: Rule = Rule { when: Word(".sp"), needs: C741 };
const C1476: Cond = Since(Version::new(8, 5));
const C1477: Cond = All(&[C1476, C15]);
static R1478: Rule = Rule { when: Word(".sp::ordered_metadata"), needs: C1477 };
const C1479: Cond = All(&[Same(".dtype", ".ctype"), C10, C873]);
static R1480: Rule = Rule { when: All(&[]), needs: C1479 };
static R1481: Rule = Rule { when: Word(".m16n8k8"), needs: Not(&C1453) };
static R1482: Rule = Rule { when: Word(".m16n8k16"), needs: All(&[C14, C15]) };
static R1483: Rule = Rule { when: Word(".m16n8k32"), needs: C1453 };
const C1484: Cond = All(&[Word(".sp"), Word(".f32")]);
const C1485: Cond = All(&[Word(".m16n8k32"), Not(&C1484)]);
const C1486: Cond = Cond::Operand("selector", Test::In(&[Span(0, 0, 1), Span(1, 1, 1)]));
static R1487: Rule = Rule { when: C1485, needs: C1486 };
static S1488: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f32"]);
static S1489: Slot = Slot::new(".atype", "ScalarType", false, false, &[".bf16"]);
static S1490: Slot = Slot::new(".btype", "ScalarType", false, false, &[".bf16"]);
static S1491: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f32"]);
const V1492: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"),
    '/', &If(&C1453, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1493: Operand = Operand { name: "a", optional: false, when: Not(&C1453), shape: Value(V1492)
    };
const V1494: Value = Value { role: In, kinds: Kinds(0x2000003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"),
    '/', &If(&C1453, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1495: Operand = Operand { name: "a", optional: false, when: C1453, shape: Value(V1494) };
const V1496: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))],
    spans: &[], selectors: "", space: "" };
static O1497: Operand = Operand { name: "b", optional: false, when: Not(&C1453), shape: Value(V1496)
    };
const V1498: Value = Value { role: In, kinds: Kinds(0x2000003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))],
    spans: &[], selectors: "", space: "" };
static O1499: Operand = Operand { name: "b", optional: false, when: C1453, shape: Value(V1498) };
const C1500: Cond = All(&[C1453, C1486]);
static R1501: Rule = Rule { when: Word(".m16n8k32"), needs: C1500 };
static S1502: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k4", ".m16n8k8",
    ".m16n8k16"]);
static S1503: Slot = Slot::new(".atype", "ScalarType", false, false, &[".tf32"]);
static S1504: Slot = Slot::new(".btype", "ScalarType", false, false, &[".tf32"]);
static R1505: Rule = Rule { when: Word(".m16n8k4"), needs: Not(&C1453) };
static R1506: Rule = Rule { when: Word(".m16n8k16"), needs: C1500 };
const W1507: &[&str] = &[".m8n8k4", ".m16n8k4", ".m16n8k8", ".m16n8k16"];
static S1508: Slot = Slot::new(".shape", "MatrixShape", false, false, W1507);
static S1509: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f64"]);
static S1510: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f64"]);
static S1511: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f64"]);
static S1512: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f64"]);
const C1513: Cond = Cond::Slot(".dtype", &[".s32", ".f64"]);
static O1514: Operand = Operand { name: "d", optional: false, when: C1513, shape: Value(V1456) };
const V1515: Value = Value { role: In, kinds: Kinds(0x2000003), types: &[TypeRef::Fixed(".f64")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
static O1516: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1515) };
const V1517: Value = Value { role: In, kinds: Kinds(0x2000003), types: &[TypeRef::Fixed(".f64")],
    lengths: &[Binary(&Digits(".shape", "k"), '/', &Int(4))], spans: &[], selectors: "", space: ""
    };
static O1518: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1517) };
const C1519: Cond = Cond::Slot(".ctype", &[".f64"]);
static O1520: Operand = Operand { name: "c", optional: false, when: C1519, shape: Value(V1468) };
const C1521: Cond = Not(&Word(".m8n8k4"));
static R1522: Rule = Rule { when: C1521, needs: All(&[C68, C40]) };
static S1523: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k16", ".m16n8k32",
    ".m16n8k64"]);
static S1524: Slot = Slot::new(".kind", "MmaKind", true, false, &[".kind::f8f6f4"]);
const W1525: &[&str] = &[".e4m3", ".e5m2", ".e3m2", ".e2m3", ".e2m1"];
static S1526: Slot = Slot::new(".atype", "ScalarType", false, false, W1525);
static S1527: Slot = Slot::new(".btype", "ScalarType", false, false, W1525);
const V1528: Value = Value { role: In, kinds: Kinds(0x2000003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "k"), '/', &If(&C1453, &Int(2), &Int(1))), '/',
    &Int(8))], spans: &[], selectors: "", space: "" };
static O1529: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1528) };
const V1530: Value = Value { role: In, kinds: Kinds(0x2000003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Digits(".shape", "k"), '/', &Int(16))], spans: &[], selectors: "", space: ""
    };
static O1531: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1530) };
const V1532: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
static O1533: Operand = Operand { name: "c", optional: false, when: C1466, shape: Value(V1532) };
const V1534: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f32")], lengths:
    &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))], spans:
    &[], selectors: "", space: "" };
static O1535: Operand = Operand { name: "c", optional: false, when: C1469, shape: Value(V1534) };
const C1536: Cond = All(&[Same(".dtype", ".ctype"), C278, C796]);
static R1537: Rule = Rule { when: All(&[]), needs: C1536 };
static R1538: Rule = Rule { when: C1453, needs: Word(".m16n8k64") };
static R1539: Rule = Rule { when: Word(".m16n8k64"), needs: C1453 };
const C1540: Cond = Cond::Slot(".kind", &[]);
const C1541: Cond = Any(&[C1540, Word(".f16")]);
const C1542: Cond = All(&[C1453, C1541]);
static R1543: Rule = Rule { when: C1542, needs: Word(".sp::ordered_metadata") };
const C1544: Cond = Any(&[Word(".m16n8k16"), Word(".f16")]);
static R1545: Rule = Rule { when: C1544, needs: C769 };
static R1546: Rule = Rule { when: C1540, needs: C801 };
const C1547: Cond = All(&[C1453, Word(".f16")]);
static R1548: Rule = Rule { when: C1547, needs: C35 };
const C1549: Cond = Any(&[Word(".e3m2"), Word(".e2m3"), Word(".e2m1")]);
const C1550: Cond = Not(&Word(".m16n8k16"));
const C1551: Cond = All(&[C1540, C1550, C35]);
static R1552: Rule = Rule { when: C1549, needs: C1551 };
const C1553: Cond = Cond::Operand("selector", Test::In(&[Span(0, 0, 1)]));
static R1554: Rule = Rule { when: C1453, needs: C1553 };
static S1555: Slot = Slot::new(".sparsity", "Sparsity", true, false, &[".sp::ordered_metadata"]);
static S1556: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k32", ".m16n8k64"]);
static S1557: Slot = Slot::new(".kind", "MmaKind", false, false, &[".kind::mxf8f6f4"]);
static S1558: Slot = Slot::new(".block_scale", "", false, false, &[".block_scale"]);
static S1559: Slot = Slot::new(".scale_vector", "ScaleVector", true, false, &[".scale_vec::1X"]);
static S1560: Slot = Slot::new(".scale_type", "ScalarType", false, false, &[".ue8m0"]);
static O1561: Operand = Operand { name: "scale_a", optional: false, when: All(&[]), shape:
    Value(V1471) };
const V1562: Value = Value { role: In, kinds: Kinds(0x200003), types: &[TypeRef::Fixed(".u16")],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1563: Operand = Operand { name: "scale_a_ids", optional: false, when: All(&[]), shape:
    Value(V1562) };
static O1564: Operand = Operand { name: "scale_b", optional: false, when: All(&[]), shape:
    Value(V1471) };
static O1565: Operand = Operand { name: "scale_b_ids", optional: false, when: All(&[]), shape:
    Value(V1562) };
const C1566: Cond = All(&[C769, C35]);
static R1567: Rule = Rule { when: All(&[]), needs: C1566 };
const C1568: Cond = All(&[Word(".m16n8k64"), C1553]);
static R1569: Rule = Rule { when: C1453, needs: C1568 };
static S1570: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k64", ".m16n8k128"]);
static S1571: Slot = Slot::new(".kind", "MmaKind", false, false, &[".kind::mxf4",
    ".kind::mxf4nvf4"]);
static S1572: Slot = Slot::new(".scale_vector", "ScaleVector", true, false, &[".scale_vec::2X",
    ".scale_vec::4X"]);
static S1573: Slot = Slot::new(".atype", "ScalarType", false, false, &[".e2m1"]);
static S1574: Slot = Slot::new(".btype", "ScalarType", false, false, &[".e2m1"]);
static S1575: Slot = Slot::new(".scale_type", "ScalarType", false, false, &[".ue8m0", ".ue4m3"]);
const V1576: Value = Value { role: In, kinds: Kinds(0x2000003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O1577: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1576) };
const V1578: Value = Value { role: In, kinds: Kinds(0x2000003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Digits(".shape", "k"), '/', &Int(32))], spans: &[], selectors: "", space: ""
    };
static O1579: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1578) };
const C1580: Cond = Any(&[C821, C822]);
const C1581: Cond = All(&[Word(".m16n8k128"), C1553, C1580]);
static R1582: Rule = Rule { when: C1453, needs: C1581 };
static R1583: Rule = Rule { when: Word(".m16n8k128"), needs: C1453 };
const C1584: Cond = Cond::Slot(".scale_vector", &[]);
static R1585: Rule = Rule { when: Word(".kind::mxf4nvf4"), needs: C1584 };
static R1586: Rule = Rule { when: Word(".scale_vec::4X"), needs: Word(".kind::mxf4nvf4") };
static R1587: Rule = Rule { when: Word(".ue4m3"), needs: Word(".scale_vec::4X") };
const C1588: Cond = All(&[Word(".scale_vec::4X"), Word(".ue8m0")]);
static R1589: Rule = Rule { when: C1588, needs: C806 };
const W1590: &[&str] = &[".m8n8k16", ".m16n8k16", ".m16n8k32", ".m16n8k64"];
static S1591: Slot = Slot::new(".shape", "MatrixShape", false, false, W1590);
static S1592: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".s32"]);
static S1593: Slot = Slot::new(".atype", "ScalarType", false, false, &[".s8", ".u8"]);
static S1594: Slot = Slot::new(".btype", "ScalarType", false, false, &[".s8", ".u8"]);
static S1595: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".s32"]);
static O1596: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1494) };
static O1597: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1498) };
const V1598: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))], spans:
    &[], selectors: "", space: "" };
const C1599: Cond = Cond::Slot(".ctype", &[".s32"]);
static O1600: Operand = Operand { name: "c", optional: false, when: C1599, shape: Value(V1598) };
const C1601: Cond = Not(&Word(".m8n8k16"));
static R1602: Rule = Rule { when: C1601, needs: All(&[C14, C15]) };
const C1603: Cond = Any(&[Word(".m16n8k32"), Word(".m16n8k64")]);
const C1604: Cond = All(&[C1603, C1486]);
static R1605: Rule = Rule { when: C1453, needs: C1604 };
const C1606: Cond = All(&[C1453, C1553]);
static R1607: Rule = Rule { when: Word(".m16n8k64"), needs: C1606 };
const W1608: &[&str] = &[".m8n8k32", ".m16n8k32", ".m16n8k64", ".m16n8k128"];
static S1609: Slot = Slot::new(".shape", "MatrixShape", false, false, W1608);
static S1610: Slot = Slot::new(".atype", "ScalarType", false, false, &[".s4", ".u4"]);
static S1611: Slot = Slot::new(".btype", "ScalarType", false, false, &[".s4", ".u4"]);
const C1612: Cond = Not(&Word(".m8n8k32"));
static R1613: Rule = Rule { when: C1612, needs: All(&[C14, C15]) };
const C1614: Cond = Any(&[Word(".m16n8k64"), Word(".m16n8k128")]);
const C1615: Cond = All(&[C1614, C1486]);
static R1616: Rule = Rule { when: C1453, needs: C1615 };
static R1617: Rule = Rule { when: Word(".m16n8k128"), needs: C1606 };
const W1618: &[&str] = &[".m8n8k128", ".m16n8k128", ".m16n8k256"];
static S1619: Slot = Slot::new(".shape", "MatrixShape", false, false, W1618);
static S1620: Slot = Slot::new(".atype", "ScalarType", false, false, &[".b1"]);
static S1621: Slot = Slot::new(".btype", "ScalarType", false, false, &[".b1"]);
static S1622: Slot = Slot::new(".bit_operation", "Operation", false, false, &[".xor", ".and"]);
const V1623: Value = Value { role: In, kinds: Kinds(0x2000003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '/',
    &Int(1024))], spans: &[], selectors: "", space: "" };
static O1624: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1623) };
static R1625: Rule = Rule { when: Word(".and"), needs: C741 };
const C1626: Cond = Not(&Word(".m8n8k128"));
static R1627: Rule = Rule { when: C1626, needs: C15 };
static F1628: &[Form] = &[Form { attached: 0, slots: &[&S304, &S1220, &S1421, &S1422, &S1423,
    &S1424, &S1425, &S1426, &S1427], operands: &[&O1430, &O1432, &O1434, &O1435, &O1438, &O1441],
    rules: &[&R1444, &R1445] }, Form { attached: 0, slots: &[&S1446, &S304, &S1220, &S1447, &S1448,
    &S1449, &S1424, &S1425, &S1426, &S1427], operands: &[&O1451, &O1455, &O1458, &O1460, &O1462,
    &O1464, &O1467, &O1470, &O1472, &O1474], rules: &[&R1444, &R1475, &R1478, &R1480, &R1481,
    &R1482, &R1483, &R1487] }, Form { attached: 0, slots: &[&S1446, &S304, &S1220, &S1447, &S1448,
    &S1449, &S1488, &S1489, &S1490, &S1491], operands: &[&O1455, &O1458, &O1493, &O1495, &O1497,
    &O1499, &O1467, &O1470, &O1472, &O1474], rules: &[&R1444, &R1475, &R1478, &R16, &R1481, &R1501]
    }, Form { attached: 0, slots: &[&S1446, &S304, &S1220, &S1502, &S1448, &S1449, &S1488, &S1503,
    &S1504, &S1491], operands: &[&O1455, &O1458, &O1493, &O1495, &O1497, &O1499, &O1467, &O1470,
    &O1472, &O1474], rules: &[&R1444, &R1475, &R1478, &R16, &R1505, &R1506] }, Form { attached: 0,
    slots: &[&S304, &S1220, &S1508, &S1448, &S1449, &S1509, &S1510, &S1511, &S1512, &S54], operands:
    &[&O1514, &O1516, &O1518, &O1520], rules: &[&R1444, &R16, &R1522] }, Form { attached: 0, slots:
    &[&S1446, &S304, &S1220, &S1523, &S1448, &S1449, &S1524, &S1424, &S1526, &S1527, &S1427],
    operands: &[&O1451, &O1455, &O1458, &O1529, &O1531, &O1464, &O1533, &O1535, &O1472, &O1474],
    rules: &[&R1444, &R1475, &R1478, &R1537, &R1538, &R1539, &R1543, &R1545, &R1546, &R1548, &R1552,
    &R1554] }, Form { attached: 0, slots: &[&S1555, &S304, &S1220, &S1556, &S1448, &S1449, &S1557,
    &S1558, &S1559, &S1488, &S1526, &S1527, &S1491, &S1560], operands: &[&O1455, &O1458, &O1529,
    &O1531, &O1533, &O1535, &O1472, &O1474, &O1561, &O1563, &O1564, &O1565], rules: &[&R1444,
    &R1478, &R1567, &R1569, &R1539] }, Form { attached: 0, slots: &[&S1555, &S304, &S1220, &S1570,
    &S1448, &S1449, &S1571, &S1558, &S1572, &S1488, &S1573, &S1574, &S1491, &S1575], operands:
    &[&O1455, &O1458, &O1577, &O1579, &O1467, &O1470, &O1472, &O1474, &O1561, &O1563, &O1564,
    &O1565], rules: &[&R1444, &R1478, &R1567, &R1582, &R1583, &R1585, &R1586, &R1587, &R1589] },
    Form { attached: 0, slots: &[&S1446, &S304, &S1220, &S1591, &S1448, &S1449, &S1592, &S1593,
    &S1594, &S1595, &S85], operands: &[&O1514, &O1596, &O1597, &O1600, &O1472, &O1474], rules:
    &[&R1444, &R1475, &R1478, &R1230, &R1602, &R1605, &R1607] }, Form { attached: 0, slots:
    &[&S1446, &S304, &S1220, &S1609, &S1448, &S1449, &S1592, &S1610, &S1611, &S1595, &S85],
    operands: &[&O1514, &O1596, &O1597, &O1600, &O1472, &O1474], rules: &[&R1444, &R1475, &R1478,
    &R1230, &R1613, &R1616, &R1617] }, Form { attached: 0, slots: &[&S304, &S1220, &S1619, &S1448,
    &S1449, &S1592, &S1620, &S1621, &S1595, &S1622, &S317], operands: &[&O1514, &O1624, &O1597,
    &O1600], rules: &[&R1444, &R1625, &R916, &R1627] }];
static E1629: &[Effect] = &[Effect { when: All(&[]), action: Action::Together(ThreadGroup::Warp, "")
    }, Effect { when: All(&[]), action: Action::Aligned }];
const V1630: Value = Value { role: In, kinds: Kinds(0x1403), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1631: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1630) };
const V1632: Value = Value { role: In, kinds: Kinds(0x783), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1633: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1632) };
const V1634: Value = Value { role: Out, kinds: Kinds(0x8001), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1635: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1634) };
const V1636: Value = Value { role: In, kinds: Kinds(0x8783), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1637: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1636) };
const V1638: Value = Value { role: In, kinds: Kinds(0x803), types: &[TypeRef::Scaled(".type", 2)],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1639: Operand = Operand { name: "a", optional: false, when: Word(".b32"), shape:
    Value(V1638) };
const V1640: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Scaled(".type", 2)],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1641: Operand = Operand { name: "a", optional: false, when: C954, shape: Value(V1640) };
const V1642: Value = Value { role: In, kinds: Kinds(0x803), types: &[TypeRef::Scaled(".type", 1)],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O1643: Operand = Operand { name: "a", optional: false, when: Word(".b32"), shape:
    Value(V1642) };
const V1644: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Scaled(".type", 1)],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O1645: Operand = Operand { name: "a", optional: false, when: C954, shape: Value(V1644) };
const V1646: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Scaled(".type", 2)],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1647: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1646) };
const V1648: Value = Value { role: In, kinds: Kinds(0x683), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1649: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1648) };
const V1650: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Scaled(".type", 1)],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O1651: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1650) };
const W1652: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64"];
static S1653: Slot = Slot::new(".type", "ScalarType", false, false, W1652);
const V1654: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1655: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1654) };
const V1656: Value = Value { role: In, kinds: Kinds(0xc03), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", ""), Int(0)], spans: &[], selectors: "", space: "" };
static O1657: Operand = Operand { name: "a", optional: false, when: Word(".b32"), shape:
    Value(V1656) };
const V1658: Value = Value { role: In, kinds: Kinds(0x403), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", ""), Int(0)], spans: &[], selectors: "", space: "" };
static O1659: Operand = Operand { name: "a", optional: false, when: C954, shape: Value(V1658) };
static F1660: &[Form] = &[Form { attached: 0, slots: &[&S114], operands: &[&O116, &O1631], rules:
    &[] }, Form { attached: 0, slots: &[&S893], operands: &[&O2, &O1633], rules: &[] }, Form {
    attached: 0, slots: &[&S427], operands: &[&O2, &O4], rules: &[] }, Form { attached: 0, slots:
    &[&S281], operands: &[&O1635, &O1637], rules: &[&R1139] }, Form { attached: 0, slots: &[&S281],
    operands: &[&O2, &O1639, &O1641], rules: &[&R1139] }, Form { attached: 0, slots: &[&S273],
    operands: &[&O2, &O1643, &O1645], rules: &[&R1139] }, Form { attached: 0, slots: &[&S281],
    operands: &[&O1647, &O1649], rules: &[&R1139] }, Form { attached: 0, slots: &[&S273], operands:
    &[&O1651, &O1649], rules: &[&R1139] }, Form { attached: 0, slots: &[&S285, &S1653], operands:
    &[&O1655, &O1657, &O1659], rules: &[&R1261] }];
static E1661: &[Effect] = &[Effect { when: All(&[]), action: Action::Pure }, Effect { when:
    All(&[]), action: Action::Computes(Computation::Copy) }];
static O1662: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V667) };
const C1663: Cond = All(&[C68, C873]);
static R1664: Rule = Rule { when: All(&[]), needs: C1663 };
static F1665: &[Form] = &[Form { attached: 0, slots: &[&S304, &S1220, &S1221, &S1232, &S1224],
    operands: &[&O21, &O1662], rules: &[&R1664] }];
static S1666: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rz"]);
static S1667: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16x2"]);
static S1668: Slot = Slot::new(".btype", "ScalarType", false, false, &[".bf16x2"]);
static S1669: Slot = Slot::new(".atype", "ScalarType", false, false, &[".bf16x2"]);
static S1670: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f16x2"]);
static F1671: &[Form] = &[Form { attached: 1, slots: &[&S391, &S893], operands: &[&O2, &O4, &O28],
    rules: &[] }, Form { attached: 1, slots: &[&S1279, &S1280], operands: &[&O1282, &O4, &O28],
    rules: &[] }, Form { attached: 0, slots: &[&S54, &S5, &S29, &S6], operands: &[&O2, &O4, &O28],
    rules: &[&R8, &R56] }, Form { attached: 0, slots: &[&S54, &S5, &S57], operands: &[&O2, &O4,
    &O28], rules: &[&R8, &R61] }, Form { attached: 0, slots: &[&S54, &S62], operands: &[&O2, &O4,
    &O28], rules: &[&R64] }, Form { attached: 0, slots: &[&S65, &S5, &S29, &S9], operands: &[&O2,
    &O4, &O28], rules: &[&R8, &R67] }, Form { attached: 0, slots: &[&S65, &S13], operands: &[&O2,
    &O4, &O28], rules: &[&R69] }, Form { attached: 0, slots: &[&S1666, &S81, &S82, &S83, &S75],
    operands: &[&O2, &O72, &O77], rules: &[&R8, &R79] }, Form { attached: 0, slots: &[&S1666, &S84,
    &S83, &S75], operands: &[&O2, &O72, &O77], rules: &[&R79] }, Form { attached: 0, slots: &[&S82,
    &S1667, &S1668], operands: &[&O2, &O72, &O77], rules: &[&R79] }, Form { attached: 0, slots:
    &[&S84, &S1669, &S1670], operands: &[&O2, &O72, &O77], rules: &[&R79] }, Form { attached: 0,
    slots: &[&S65, &S85, &S86, &S88, &S1093], operands: &[&O2, &O72, &O77], rules: &[&R93] }];
static E1672: &[Effect] = &[Effect { when: All(&[]), action: Action::Pure }, Effect { when: C1294,
    action: Action::Computes(Computation::Mul) }, Effect { when: C1298, action:
    Action::Computes(Computation::MulHigh) }, Effect { when: C1295, action:
    Action::Computes(Computation::MulWide) }];
static F1673: &[Form] = &[Form { attached: 1, slots: &[&S391, &S1297], operands: &[&O2, &O4, &O28],
    rules: &[] }];
const C1674: Cond = All(&[C806, C40]);
static R1675: Rule = Rule { when: All(&[]), needs: C1674 };
static F1676: &[Form] = &[Form { attached: 0, slots: &[&S473, &S194, &S527, &S526, &S135, &S528,
    &S481], operands: &[&O484, &O487, &O137, &O530], rules: &[&R286, &R499, &R531, &R1675, &R505,
    &R507, &R508, &R510] }];
static E1677: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M533) }, Effect { when:
    All(&[]), action: Action::Memory(M534) }, Effect { when: Word(".cp_mask"), action:
    Action::Partly }, Effect { when: All(&[]), action: Action::Starts(Work::Bulk) }, Effect { when:
    C539, action: Action::Orders("", "") }];
static F1678: &[Form] = &[Form { attached: 0, slots: &[&S622, &S194, &S527, &S526, &S135, &S624,
    &S284, &S641], operands: &[&O484, &O487, &O137], rules: &[&R286, &R499, &R1675, &R627, &R508,
    &R643, &R631, &R634, &R638, &R646, &R649, &R650] }];
static E1679: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M652) }, Effect { when:
    All(&[]), action: Action::Memory(M534) }, Effect { when: All(&[]), action:
    Action::Starts(Work::Bulk) }, Effect { when: All(&[]), action: Action::Orders(".relaxed",
    ".sys") }];
static S1680: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak", ".relaxed",
    ".acquire"]);
const W1681: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f16", ".f16x2", ".bf16",
    ".bf16x2", ".f32", ".f64", ".e4m3", ".e4m3x2", ".e4m3x4", ".e5m2", ".e5m2x2", ".e5m2x4"];
static S1682: Slot = Slot::new(".type", "ScalarType", false, false, W1681);
const V1683: Value = Value { role: Out, kinds: Kinds(0x208801), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1684: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1683) };
static R1685: Rule = Rule { when: All(&[]), needs: C289 };
static R1686: Rule = Rule { when: C539, needs: C217 };
static R1687: Rule = Rule { when: C217, needs: C539 };
const W1688: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f64"];
const C1689: Cond = Cond::Slot(".type", W1688);
static R1690: Rule = Rule { when: C287, needs: Not(&C1689) };
const C1691: Cond = Cond::Slot(".type", &[".f16", ".bf16", ".e4m3x2", ".e5m2x2"]);
static R1692: Rule = Rule { when: C1691, needs: C287 };
const C1693: Cond = Cond::Slot(".type", &[".e4m3", ".e5m2"]);
const C1694: Cond = Any(&[Word(".v4"), Word(".v8")]);
static R1695: Rule = Rule { when: C1693, needs: C1694 };
const W1696: &[&str] = &[".f16x2", ".bf16x2", ".f32", ".e4m3x4", ".e5m2x4"];
const C1697: Cond = Cond::Slot(".type", W1696);
const C1698: Cond = Not(&Word(".v8"));
static R1699: Rule = Rule { when: C1697, needs: C1698 };
const W1700: &[&str] = &[".e4m3", ".e4m3x2", ".e4m3x4", ".e5m2", ".e5m2x2", ".e5m2x4"];
const C1701: Cond = Cond::Slot(".type", W1700);
const C1702: Cond = Any(&[C183, C184, C821, C822]);
const C1703: Cond = All(&[C59, C1702]);
static R1704: Rule = Rule { when: C1701, needs: C1703 };
static R1705: Rule = Rule { when: C642, needs: C628 };
static R1706: Rule = Rule { when: Word(".s64"), needs: C635 };
const C1707: Cond = All(&[C1203, Word(".add"), C1323]);
static R1708: Rule = Rule { when: Word(".acc::f32"), needs: C1707 };
const C1709: Cond = All(&[Word(".add"), C1701]);
static R1710: Rule = Rule { when: Word(".acc::f16"), needs: C1709 };
static F1711: &[Form] = &[Form { attached: 0, slots: &[&S1680, &S194, &S122, &S985, &S986, &S1124,
    &S1682], operands: &[&O1684, &O126], rules: &[&R286, &R1685, &R1686, &R1687, &R1690, &R1692,
    &R1695, &R1699, &R1704, &R643, &R1705, &R1706, &R952, &R1708, &R1710] }];
static E1712: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M1217) }, Effect { when:
    C539, action: Action::Orders("", "") }];
static S1713: Slot = Slot::new(".semantics", "Semantics", true, false, &[".relaxed", ".release"]);
const W1714: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f16", ".f16x2", ".bf16",
    ".bf16x2", ".f32", ".f64"];
static S1715: Slot = Slot::new(".type", "ScalarType", false, false, W1714);
const V1716: Value = Value { role: In, kinds: Kinds(0x208003), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1717: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1716) };
const C1718: Cond = Any(&[Word(".f16x2"), Word(".bf16x2")]);
const C1719: Cond = All(&[C635, C1718]);
static R1720: Rule = Rule { when: C1719, needs: C287 };
static F1721: &[Form] = &[Form { attached: 0, slots: &[&S1713, &S194, &S122, &S985, &S1124, &S1715],
    operands: &[&O1201, &O1717], rules: &[&R286, &R1685, &R1347, &R1348, &R1690, &R1692, &R1699,
    &R643, &R1705, &R1706, &R952, &R1720] }];
static E1722: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M301) }, Effect { when:
    All(&[]), action: Action::Orders(".relaxed", ".sys") }];
static S1723: Slot = Slot::new(".scope", "Scope", false, false, &[".gpu", ".sys"]);
static S1724: Slot = Slot::new(".type", "ScalarType", false, false, &[".u32", ".s32", ".u64"]);
static F1725: &[Form] = &[Form { attached: 0, slots: &[&S1046, &S1723, &S122, &S251, &S1724],
    operands: &[&O126, &O28], rules: &[&R922] }];
static E1726: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M301) }, Effect { when:
    All(&[]), action: Action::Starts(Work::Unawaited) }, Effect { when: C539, action:
    Action::Orders("", "") }];
static S1727: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak", ".relaxed",
    ".release"]);
static F1728: &[Form] = &[Form { attached: 0, slots: &[&S1727, &S194, &S122, &S1124, &S1682],
    operands: &[&O126, &O1717], rules: &[&R286, &R1685, &R1686, &R1687, &R1690, &R1692, &R1695,
    &R1699, &R1704] }];
const M1729: Memory = Memory { kind: AccessKind::Write, operand: "a", is_indirect: false, space: "",
    size: Bytes::Typed(".type", ".vector"), alignment: Bytes::Typed(".type", ".vector"),
    is_mbarrier: false, is_async_proxy: false };
static E1730: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M1729) }, Effect { when:
    C539, action: Action::Orders("", "") }];
const W1731: &[&str] = &[".b8", ".b16", ".b32", ".b64", ".u8", ".u16", ".u32", ".u64", ".s8",
    ".s16", ".s32", ".s64", ".f32", ".f64"];
static S1732: Slot = Slot::new(".type", "ScalarType", false, false, W1731);
const V1733: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1734: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1733) };
static F1735: &[Form] = &[Form { attached: 0, slots: &[&S1046, &S1723, &S122, &S1732], operands:
    &[&O126, &O1734], rules: &[&R922] }];
static E1736: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M1729) }, Effect { when:
    All(&[]), action: Action::Starts(Work::Unawaited) }, Effect { when: C539, action:
    Action::Orders("", "") }];
static O1737: Operand = Operand { name: "t", optional: false, when: All(&[]), shape: Value(V326) };
const C1738: Cond = All(&[C22, C214]);
static R1739: Rule = Rule { when: All(&[]), needs: C1738 };
static F1740: &[Form] = &[Form { attached: 0, slots: &[&S244], operands: &[&O1737], rules: &[&R1739]
    }];
const W1741: &[&str] = &[".s8x4", ".s16", ".s32", ".s64", ".f64"];
static S1742: Slot = Slot::new(".type", "ScalarType", false, false, W1741);
const C1743: Cond = All(&[C213, C11]);
static R1744: Rule = Rule { when: All(&[]), needs: C1743 };
static F1745: &[Form] = &[Form { attached: 0, slots: &[&S1742], operands: &[&O2, &O4], rules:
    &[&R1316] }, Form { attached: 0, slots: &[&S5, &S6], operands: &[&O2, &O4], rules: &[&R8] },
    Form { attached: 0, slots: &[&S5, &S9], operands: &[&O2, &O4], rules: &[&R8, &R1744] }, Form {
    attached: 0, slots: &[&S13], operands: &[&O2, &O4], rules: &[&R16] }];
static E1746: &[Effect] = &[Effect { when: All(&[]), action: Action::Pure }, Effect { when: C96,
    action: Action::Computes(Computation::Neg) }];
static F1747: &[Form] = &[Form { attached: 0, slots: &[&S113], operands: &[&O2, &O4], rules: &[] },
    Form { attached: 0, slots: &[&S114], operands: &[&O116, &O118], rules: &[] }];
static E1748: &[Effect] = &[Effect { when: All(&[]), action: Action::Pure }, Effect { when:
    All(&[]), action: Action::Computes(Computation::Not) }];
static E1749: &[Effect] = &[Effect { when: All(&[]), action: Action::Pure }, Effect { when:
    All(&[]), action: Action::Computes(Computation::Or) }];
const V1750: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    15, 1)], selectors: "", space: "" };
static O1751: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1750) };
static S1752: Slot = Slot::new(".mask", "", false, false, &[".mask"]);
const V1753: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    65535, 1)], selectors: "", space: "" };
static O1754: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1753) };
static F1755: &[Form] = &[Form { attached: 0, slots: &[], operands: &[&O1751], rules: &[&R1081] },
    Form { attached: 1, slots: &[&S1752], operands: &[&O1754], rules: &[&R1081, &R1287] }];
static S1756: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global", ".local"]);
static S1757: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1", ".L2"]);
static S1758: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1::32B"]);
static S1759: Slot = Slot::new(".valid_addr", "", false, false, &[".valid_addr"]);
const W1760: &[&str] = &[".L2::evict_last", ".L2::evict_normal"];
static S1761: Slot = Slot::new(".eviction_priority", "EvictionPriority", false, false, W1760);
static S1762: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".const", ".param"]);
static S1763: Slot = Slot::new(".tensormap", "", false, false, &[".tensormap"]);
static F1764: &[Form] = &[Form { attached: 0, slots: &[&S1756, &S1757], operands: &[&O126], rules:
    &[&R313] }, Form { attached: 0, slots: &[&S122, &S1758, &S1759], operands: &[&O126], rules:
    &[&R313, &R1057] }, Form { attached: 0, slots: &[&S122, &S1761], operands: &[&O126], rules:
    &[&R313, &R131] }, Form { attached: 0, slots: &[&S1762, &S1763], operands: &[&O126], rules:
    &[&R313, &R504] }];
const M1765: Memory = Memory { kind: AccessKind::Hint, operand: "a", is_indirect: false, space: "",
    size: Bytes::Unknown, alignment: Bytes::Unknown, is_mbarrier: false, is_async_proxy: false };
static E1766: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M1765) }];
static S1767: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1"]);
static O1768: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1062) };
static O1769: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1768]) };
static F1770: &[Form] = &[Form { attached: 0, slots: &[&S1767], operands: &[&O1769], rules: &[&R313]
    }];
const W1771: &[&str] = &[".f4e", ".b4e", ".rc8", ".ecl", ".ecr", ".rc16"];
static S1772: Slot = Slot::new(".mode", "PermuteMode", true, false, W1771);
static F1773: &[Form] = &[Form { attached: 0, slots: &[&S19, &S1772], operands: &[&O21, &O1267,
    &O1268, &O1269], rules: &[&R313] }];
static F1774: &[Form] = &[Form { attached: 0, slots: &[&S429, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R431] }, Form { attached: 0, slots: &[&S720, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R896] }, Form { attached: 0, slots: &[&S720, &S5, &S62], operands: &[&O2, &O4],
    rules: &[&R8, &R1081, &R898] }, Form { attached: 0, slots: &[&S429, &S81, &S62], operands:
    &[&O2, &O4], rules: &[&R8, &R431, &R387] }, Form { attached: 0, slots: &[&S6], operands: &[&O2,
    &O4], rules: &[&R435] }];
static F1775: &[Form] = &[Form { attached: 0, slots: &[&S1713, &S194, &S196, &S197, &S198, &S199],
    operands: &[&O126, &O203, &O205], rules: &[&R207, &R210, &R211, &R48, &R216, &R221, &R224,
    &R227, &R229, &R233, &R234, &R236, &R242] }, Form { attached: 0, slots: &[&S1713, &S194, &S196,
    &S243, &S198, &S244], operands: &[&O126, &O203, &O205], rules: &[&R207, &R210, &R211, &R48,
    &R216, &R221, &R224, &R227, &R229, &R233] }, Form { attached: 0, slots: &[&S1713, &S194, &S196,
    &S245, &S198, &S46], operands: &[&O126, &O203, &O205], rules: &[&R207, &R210, &R211, &R48,
    &R216, &R221, &R224, &R227, &R229, &R233, &R246, &R248, &R250] }, Form { attached: 0, slots:
    &[&S1713, &S194, &S196, &S251, &S198, &S253], operands: &[&O126, &O203, &O205], rules: &[&R207,
    &R210, &R211, &R48, &R216, &R221, &R224, &R227, &R229, &R233, &R254, &R257, &R258] }, Form {
    attached: 0, slots: &[&S1713, &S194, &S196, &S251, &S259, &S198, &S261], operands: &[&O126,
    &O203, &O205], rules: &[&R207, &R210, &R211, &R48, &R216, &R221, &R224, &R227, &R229, &R233,
    &R262, &R264, &R267, &R269, &R271] }, Form { attached: 0, slots: &[&S1713, &S194, &S122, &S251,
    &S284, &S198, &S285, &S6], operands: &[&O126, &O203, &O205], rules: &[&R286, &R211, &R48, &R216,
    &R221, &R224, &R227, &R229, &R262, &R290, &R292, &R271] }, Form { attached: 0, slots: &[&S1713,
    &S194, &S122, &S293, &S259, &S198, &S294, &S295], operands: &[&O126, &O203, &O205], rules:
    &[&R286, &R211, &R48, &R216, &R221, &R224, &R227, &R229, &R264, &R267, &R269, &R290, &R292,
    &R299] }];
static S1776: Slot = Slot::new(".mmio", "", true, false, &[".mmio"]);
const C1777: Cond = All(&[C769, C60]);
static R1778: Rule = Rule { when: All(&[]), needs: C1777 };
static R1779: Rule = Rule { when: Word(".mmio"), needs: Word(".sys") };
static F1780: &[Form] = &[Form { attached: 0, slots: &[&S931, &S1042, &S1100, &S412, &S243, &S244],
    operands: &[&O126, &O28, &O418], rules: &[&R207, &R1685] }, Form { attached: 0, slots: &[&S931,
    &S1042, &S1100, &S412, &S245, &S1297], operands: &[&O126, &O28, &O418], rules: &[&R207, &R1685]
    }, Form { attached: 0, slots: &[&S931, &S1042, &S1100, &S412, &S197, &S19], operands: &[&O126,
    &O28, &O418], rules: &[&R207, &R1685] }, Form { attached: 0, slots: &[&S931, &S1042, &S1100,
    &S412, &S251, &S1724], operands: &[&O126, &O28, &O418], rules: &[&R207, &R1685] }, Form {
    attached: 0, slots: &[&S1776, &S1046, &S1723, &S122, &S251, &S46], operands: &[&O126, &O28],
    rules: &[&R1685, &R1778, &R1779] }];
const C1781: Cond = Cond::Slot(".completion", &[]);
static E1782: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M301) }, Effect { when:
    All(&[]), action: Action::Memory(M423) }, Effect { when: C539, action: Action::Orders("", "") },
    Effect { when: C1781, action: Action::Starts(Work::Signalled) }, Effect { when: Not(&C1781),
    action: Action::Starts(Work::Unawaited) }];
const C1783: Cond = All(&[C59, C183]);
static R1784: Rule = Rule { when: All(&[]), needs: C1783 };
static F1785: &[Form] = &[Form { attached: 0, slots: &[&S304, &S325, &S293, &S1297], operands:
    &[&O2, &O4, &O327], rules: &[&R330, &R16] }, Form { attached: 0, slots: &[&S304, &S325, &S197,
    &S19], operands: &[&O2, &O4, &O327], rules: &[&R330, &R16] }, Form { attached: 0, slots:
    &[&S304, &S325, &S245, &S1321, &S1319, &S6], operands: &[&O2, &O4, &O327], rules: &[&R330, &R16,
    &R1784] }];
static E1786: &[Effect] = &[Effect { when: All(&[]), action: Action::Together(ThreadGroup::Mask,
    "membermask") }, Effect { when: All(&[]), action: Action::Agrees }];
static F1787: &[Form] = &[Form { attached: 0, slots: &[&S893], operands: &[&O2, &O4, &O28], rules:
    &[] }];
static E1788: &[Effect] = &[Effect { when: All(&[]), action: Action::Pure }, Effect { when:
    All(&[]), action: Action::Computes(Computation::Rem) }];
static F1789: &[Form] = &[Form { attached: 0, slots: &[&S362], operands: &[], rules: &[] }];
const C1790: Cond = All(&[Word(".ftz"), Word(".f64")]);
const C1791: Cond = All(&[C1111, C52]);
static R1792: Rule = Rule { when: C1790, needs: C1791 };
static F1793: &[Form] = &[Form { attached: 0, slots: &[&S429, &S5, &S427], operands: &[&O2, &O4],
    rules: &[&R8, &R431, &R1792] }, Form { attached: 0, slots: &[&S427], operands: &[&O2, &O4],
    rules: &[&R435] }];
static F1794: &[Form] = &[Form { attached: 0, slots: &[&S893], operands: &[&O2, &O4, &O28, &O282],
    rules: &[] }];
static F1795: &[Form] = &[Form { attached: 0, slots: &[&S1653], operands: &[&O2, &O4, &O28, &O320],
    rules: &[] }];
static E1796: &[Effect] = &[Effect { when: All(&[]), action: Action::Pure }, Effect { when:
    All(&[]), action: Action::Computes(Computation::Select) }];
const W1797: &[&str] = &[".eq", ".ne", ".lt", ".le", ".gt", ".ge", ".lo", ".ls", ".hi", ".hs",
    ".equ", ".neu", ".ltu", ".leu", ".gtu", ".geu", ".num", ".nan"];
static S1798: Slot = Slot::new(".comparison", "Comparison", false, false, W1797);
static S1799: Slot = Slot::new(".operation", "Operation", true, false, &[".and", ".or", ".xor"]);
static S1800: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u32", ".s32", ".f32"]);
static S1801: Slot = Slot::new(".stype", "ScalarType", false, false, W1652);
const V1802: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".stype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1803: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1802) };
static O1804: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1802) };
const C1805: Cond = Cond::Slot(".operation", &[]);
static O1806: Operand = Operand { name: "c", optional: false, when: C1805, shape: Value(V117) };
const C1807: Cond = Cond::Slot(".stype", &[".b16", ".b32", ".b64"]);
const C1808: Cond = Any(&[Word(".eq"), Word(".ne")]);
static R1809: Rule = Rule { when: C1807, needs: C1808 };
const C1810: Cond = Cond::Slot(".comparison", &[".lo", ".ls", ".hi", ".hs"]);
const W1811: &[&str] = &[".u16", ".u32", ".u64", ".u8x4", ".u16x2"];
const C1812: Cond = Cond::Slot(".stype", W1811);
static R1813: Rule = Rule { when: C1810, needs: C1812 };
const W1814: &[&str] = &[".equ", ".neu", ".ltu", ".leu", ".gtu", ".geu", ".num", ".nan"];
const C1815: Cond = Cond::Slot(".comparison", W1814);
const W1816: &[&str] = &[".f16", ".f16x2", ".bf16", ".bf16x2", ".f32", ".f64"];
const C1817: Cond = Cond::Slot(".stype", W1816);
static R1818: Rule = Rule { when: C1815, needs: C1817 };
const C1819: Cond = Cond::Slot(".stype", &[".f32"]);
static R1820: Rule = Rule { when: Word(".ftz"), needs: C1819 };
static S1821: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16"]);
const W1822: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64", ".f16"];
static S1823: Slot = Slot::new(".stype", "ScalarType", false, false, W1822);
static R1824: Rule = Rule { when: Word(".f16"), needs: All(&[C66, C11]) };
const C1825: Cond = Cond::Slot(".stype", &[".f16", ".f32"]);
static R1826: Rule = Rule { when: Word(".ftz"), needs: C1825 };
static S1827: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".bf16"]);
const W1828: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64", ".f16", ".bf16"];
static S1829: Slot = Slot::new(".stype", "ScalarType", false, false, W1828);
static S1830: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u16", ".s16", ".u32",
    ".s32"]);
static S1831: Slot = Slot::new(".stype", "ScalarType", false, false, &[".f16"]);
static R1832: Rule = Rule { when: C1810, needs: Any(&[]) };
static R1833: Rule = Rule { when: All(&[]), needs: C10 };
static S1834: Slot = Slot::new(".stype", "ScalarType", false, false, &[".bf16"]);
static S1835: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16x2", ".u32", ".s32"]);
static S1836: Slot = Slot::new(".stype", "ScalarType", false, false, &[".f16x2"]);
static R1837: Rule = Rule { when: Word(".f16x2"), needs: All(&[C66, C11]) };
const C1838: Cond = Cond::Slot(".dtype", &[".f16x2"]);
static R1839: Rule = Rule { when: Not(&C1838), needs: C10 };
static S1840: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".bf16x2", ".u32", ".s32"]);
static S1841: Slot = Slot::new(".stype", "ScalarType", false, false, &[".bf16x2"]);
static R1842: Rule = Rule { when: Word(".bf16x2"), needs: All(&[C68, C40]) };
static S1843: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u8x4", ".s8x4", ".u16x2",
    ".s16x2"]);
const V1844: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".dtype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1845: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1844) };
static O1846: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1844) };
const C1847: Cond = Cond::Slot(".dtype", &[".u8x4", ".u16x2"]);
static R1848: Rule = Rule { when: C1810, needs: C1847 };
static R1849: Rule = Rule { when: C1815, needs: Any(&[]) };
static F1850: &[Form] = &[Form { attached: 0, slots: &[&S1798, &S1799, &S5, &S1800, &S1801],
    operands: &[&O789, &O1803, &O1804, &O1806], rules: &[&R8, &R1809, &R1813, &R1818, &R1820] },
    Form { attached: 0, slots: &[&S1798, &S1799, &S5, &S1821, &S1823], operands: &[&O789, &O1803,
    &O1804, &O1806], rules: &[&R8, &R1809, &R1813, &R1818, &R1824, &R1826] }, Form { attached: 0,
    slots: &[&S1798, &S1799, &S1827, &S1829], operands: &[&O789, &O1803, &O1804, &O1806], rules:
    &[&R719, &R1809, &R1813, &R1818, &R1824] }, Form { attached: 0, slots: &[&S1798, &S1799, &S5,
    &S1830, &S1831], operands: &[&O789, &O1803, &O1804, &O1806], rules: &[&R8, &R1832, &R1818,
    &R1824, &R1833] }, Form { attached: 0, slots: &[&S1798, &S1799, &S1830, &S1834], operands:
    &[&O789, &O1803, &O1804, &O1806], rules: &[&R719, &R1832, &R1818] }, Form { attached: 0, slots:
    &[&S1798, &S1799, &S5, &S1835, &S1836], operands: &[&O789, &O1803, &O1804, &O1806], rules:
    &[&R8, &R1832, &R1818, &R1837, &R1839] }, Form { attached: 0, slots: &[&S1798, &S1799, &S1840,
    &S1841], operands: &[&O789, &O1803, &O1804, &O1806], rules: &[&R1842, &R1832, &R1818] }, Form {
    attached: 0, slots: &[&S1798, &S1843], operands: &[&O789, &O1845, &O1846], rules: &[&R1848,
    &R1849, &R79] }];
static S1851: Slot = Slot::new(".action", "RegisterChange", false, false, &[".inc", ".dec"]);
const V1852: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans:
    &[Span(24, 256, 8)], selectors: "", space: "" };
static O1853: Operand = Operand { name: "count", optional: false, when: All(&[]), shape:
    Value(V1852) };
const C1854: Cond = All(&[C39, C1251]);
static R1855: Rule = Rule { when: All(&[]), needs: C1854 };
static F1856: &[Form] = &[Form { attached: 1, slots: &[&S1851, &S304, &S1220, &S244], operands:
    &[&O1853], rules: &[&R1855] }];
static E1857: &[Effect] = &[Effect { when: All(&[]), action: Action::Stays }, Effect { when:
    All(&[]), action: Action::Together(ThreadGroup::Warpgroup, "") }, Effect { when: All(&[]),
    action: Action::Aligned }];
const W1858: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64", ".f16x2", ".bf16x2"];
static S1859: Slot = Slot::new(".type", "ScalarType", false, false, W1858);
static O1860: Operand = Operand { name: "p", optional: false, when: All(&[]), shape: Value(V1306) };
static O1861: Operand = Operand { name: "q", optional: true, when: All(&[]), shape: Value(V1306) };
static O1862: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O1860,
    &O1861]) };
const C1863: Cond = Cond::Slot(".type", &[".b16", ".b32", ".b64"]);
static R1864: Rule = Rule { when: C1863, needs: C1808 };
const C1865: Cond = Cond::Slot(".type", &[".u16", ".u32", ".u64"]);
static R1866: Rule = Rule { when: C1810, needs: C1865 };
const W1867: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64"];
const C1868: Cond = Cond::Slot(".type", W1867);
static R1869: Rule = Rule { when: C1815, needs: Not(&C1868) };
const C1870: Cond = Cond::Slot(".type", &[".f16", ".f16x2", ".f32"]);
static R1871: Rule = Rule { when: Word(".ftz"), needs: C1870 };
static S1872: Slot = Slot::new(".type", "ScalarType", false, false, &[".f16", ".bf16"]);
static F1873: &[Form] = &[Form { attached: 0, slots: &[&S1798, &S1799, &S5, &S1859], operands:
    &[&O1862, &O4, &O28, &O1806], rules: &[&R8, &R1842, &R1864, &R1866, &R1869, &R1871, &R1837] },
    Form { attached: 0, slots: &[&S1798, &S1799, &S5, &S1872], operands: &[&O1860, &O4, &O28,
    &O1806], rules: &[&R8, &R719, &R1832, &R1871, &R1824] }];
static E1874: &[Effect] = &[Effect { when: All(&[]), action: Action::Pure }, Effect { when: C1868,
    action: Action::Computes(Computation::Compare) }];
static S1875: Slot = Slot::new(".direction", "ShiftDirection", false, false, &[".l", ".r"]);
static F1876: &[Form] = &[Form { attached: 1, slots: &[&S1875, &S355, &S19], operands: &[&O21,
    &O1267, &O1268, &O1269], rules: &[&R1196] }];
static S1877: Slot = Slot::new(".mode", "ShuffleMode", false, false, &[".up", ".down", ".bfly",
    ".idx"]);
static O1878: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O21,
    &O1307]) };
const C1879: Cond = All(&[C1285, C23]);
static R1880: Rule = Rule { when: All(&[]), needs: C1879 };
const C1881: Cond = Any(&[Not(&C1442), Not(&C214)]);
static R1882: Rule = Rule { when: All(&[]), needs: C1881 };
static F1883: &[Form] = &[Form { attached: 0, slots: &[&S304, &S325, &S1877, &S19], operands:
    &[&O1878, &O1267, &O1268, &O1269, &O327], rules: &[&R330, &R332] }, Form { attached: 0, slots:
    &[&S1877, &S19], operands: &[&O1878, &O1267, &O1268, &O1269], rules: &[&R1880, &R1882] }];
const C1884: Cond = Not(&Word(".sync"));
static E1885: &[Effect] = &[Effect { when: Word(".sync"), action:
    Action::Together(ThreadGroup::Mask, "membermask") }, Effect { when: C1884, action:
    Action::Together(ThreadGroup::Active, "") }, Effect { when: Word(".idx"), action:
    Action::Computes(Computation::Broadcast) }];
static F1886: &[Form] = &[Form { attached: 0, slots: &[&S113], operands: &[&O2, &O4, &O357], rules:
    &[] }];
static E1887: &[Effect] = &[Effect { when: All(&[]), action: Action::Pure }, Effect { when:
    All(&[]), action: Action::Computes(Computation::Shl) }];
static S1888: Slot = Slot::new(".type", "ScalarType", false, false, W1867);
static F1889: &[Form] = &[Form { attached: 0, slots: &[&S1888], operands: &[&O2, &O4, &O357], rules:
    &[] }];
static E1890: &[Effect] = &[Effect { when: All(&[]), action: Action::Pure }, Effect { when:
    All(&[]), action: Action::Computes(Computation::Shr) }];
static S1891: Slot = Slot::new(".dtype", "ScalarType", false, false, W1652);
static S1892: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".s32", ".f32"]);
static R1893: Rule = Rule { when: Word(".ftz"), needs: C1440 };
static F1894: &[Form] = &[Form { attached: 0, slots: &[&S5, &S1891, &S1892], operands: &[&O789,
    &O1845, &O1846, &O1092], rules: &[&R8, &R1893] }];
static S1895: Slot = Slot::new(".element_type", "ScalarType", false, false, &[".b8", ".b16"]);
static S1896: Slot = Slot::new(".index_type", "ScalarType", false, false, &[".b2", ".b4"]);
static S1897: Slot = Slot::new(".ratio", "SparseRatio", false, false, &[".sp::2:4"]);
const W1898: &[&str] = &[".x1", ".x2", ".x4", ".x8", ".x16", ".x32", ".x64"];
static S1899: Slot = Slot::new(".num", "Repetition", false, false, W1898);
const V1900: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Binary(&Binary(&Digits(".num", ""), '*', &Digits(".index_type", "")),
    '+', &Digits(".element_type", "")), '-', &Int(1)), '/', &Digits(".element_type", ""))], spans:
    &[], selectors: "", space: "" };
static O1901: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1900) };
const V1902: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Digits(".num", "")], spans: &[], selectors: "", space: "" };
static O1903: Operand = Operand { name: "compressed", optional: false, when: All(&[]), shape:
    Value(V1902) };
const V1904: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Int(2), '*', &Digits(".num", ""))], spans: &[], selectors: "", space: "" };
static O1905: Operand = Operand { name: "data", optional: false, when: All(&[]), shape: Value(V1904)
    };
static O1906: Operand = Operand { name: "descriptor", optional: false, when: All(&[]), shape:
    Value(V937) };
const C1907: Cond = All(&[C78, C770]);
static R1908: Rule = Rule { when: All(&[]), needs: C1907 };
static F1909: &[Form] = &[Form { attached: 0, slots: &[&S1895, &S1896, &S1897, &S1899], operands:
    &[&O1901, &O1903, &O1905, &O1906], rules: &[&R1908] }];
const W1910: &[&str] = &[".sp::1:2", ".sp::1:4", ".sp::1:8", ".sp::1:16", ".sp::2:4", ".sp::2:8",
    ".sp::2:16", ".sp::4:8", ".sp::4:16"];
static S1911: Slot = Slot::new(".ratio", "SparseRatio", false, false, W1910);
const C1912: Cond = Any(&[Word(".sp::1:4"), Word(".sp::2:4")]);
const C1913: Cond = Any(&[Word(".sp::1:8"), Word(".sp::2:8"), Word(".sp::4:8")]);
const V1914: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Binary(&If(&Word(".sp::1:2"), &Int(2), &If(&C1912, &Int(4),
    &If(&C1913, &Int(8), &Int(16)))), '*', &Digits(".element_type", "")), '*', &Digits(".num", "")),
    '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1915: Operand = Operand { name: "data", optional: false, when: All(&[]), shape: Value(V1914)
    };
const V1916: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Binary(&Binary(&Digits(".ratio", ""), '*', &Digits(".index_type", "")), '*',
    &Digits(".num", "")), '+', &Int(31)), '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1917: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1916) };
const V1918: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Binary(&Binary(&Digits(".ratio", ""), '*', &Digits(".element_type", "")), '*',
    &Digits(".num", "")), '+', &Int(31)), '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1919: Operand = Operand { name: "compressed", optional: false, when: All(&[]), shape:
    Value(V1918) };
const C1920: Cond = Any(&[Word(".sp::1:2"), Word(".sp::1:4"), Word(".sp::2:4")]);
static R1921: Rule = Rule { when: Word(".b2"), needs: C1920 };
const C1922: Cond = Any(&[Word(".sp::4:8"), Word(".sp::4:16")]);
static R1923: Rule = Rule { when: C1922, needs: Word(".b8") };
const C1924: Cond = AtMost(&Int(32), &Binary(&Binary(&If(&Word(".sp::1:2"), &Int(2), &If(&C1912,
    &Int(4), &If(&C1913, &Int(8), &Int(16)))), '*', &Digits(".element_type", "")), '*',
    &Digits(".num", "")));
static R1925: Rule = Rule { when: All(&[]), needs: C1924 };
const C1926: Cond = AtMost(&Binary(&Binary(&If(&Word(".sp::1:2"), &Int(2), &If(&C1912, &Int(4),
    &If(&C1913, &Int(8), &Int(16)))), '*', &Digits(".element_type", "")), '*', &Digits(".num", "")),
    &Int(4096));
static R1927: Rule = Rule { when: All(&[]), needs: C1926 };
static F1928: &[Form] = &[Form { attached: 0, slots: &[&S1895, &S1896, &S1911, &S1899], operands:
    &[&O1915, &O1917, &O1919], rules: &[&R1908, &R1921, &R1923, &R1925, &R1927] }];
static F1929: &[Form] = &[Form { attached: 0, slots: &[&S429, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R431] }, Form { attached: 0, slots: &[&S720, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R896] }, Form { attached: 0, slots: &[&S720, &S62], operands: &[&O2, &O4], rules:
    &[&R898] }, Form { attached: 0, slots: &[&S427], operands: &[&O2, &O4], rules: &[&R435] }];
const W1930: &[&str] = &[".weak", ".volatile", ".relaxed", ".release"];
static S1931: Slot = Slot::new(".semantics", "Semantics", true, false, W1930);
const W1932: &[&str] = &[".global", ".local", ".param", ".param::func", ".shared", ".shared::cta",
    ".shared::cluster"];
static S1933: Slot = Slot::new(".state_space", "StateSpace", true, false, W1932);
static S1934: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".wb", ".cg",
    ".cs", ".wt"]);
const V1935: Value = Value { role: In, kinds: Kinds(0xc003), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1936: Operand = Operand { name: "b", optional: false, when: Not(&C287), shape: Value(V1935)
    };
const V1937: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
const C1938: Cond = All(&[C287, Not(&C1187)]);
static O1939: Operand = Operand { name: "b", optional: false, when: C1938, shape: Value(V1937) };
const V1940: Value = Value { role: In, kinds: Kinds(0x4803), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1941: Operand = Operand { name: "b", optional: false, when: C1187, shape: Value(V1940) };
const C1942: Cond = All(&[Word(".shared::cta"), C454]);
const C1943: Cond = Any(&[C1942, C208]);
static R1944: Rule = Rule { when: C1943, needs: C68 };
static R1945: Rule = Rule { when: Word(".param::func"), needs: C274 };
const C1946: Cond = Any(&[C1165, C1170, Word(".L2::cache_hint")]);
static R1947: Rule = Rule { when: C1946, needs: C223 };
const C1948: Cond = Any(&[Word(".param"), Word(".param::func")]);
static R1949: Rule = Rule { when: C1948, needs: C52 };
static S1950: Slot = Slot::new(".semantics", "Semantics", false, false, &[".relaxed", ".release"]);
static O1951: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1935) };
static F1952: &[Form] = &[Form { attached: 0, slots: &[&S1931, &S194, &S1933, &S1934, &S1121,
    &S1123, &S198, &S1124, &S1126], operands: &[&O1201, &O1936, &O1939, &O1941, &O205], rules:
    &[&R207, &R1944, &R1945, &R211, &R1139, &R1142, &R1144, &R1146, &R1149, &R1151, &R1152, &R1156,
    &R1160, &R1162, &R1164, &R1166, &R1169, &R1947, &R1174, &R279, &R1180, &R1183, &R1186, &R1188,
    &R1949] }, Form { attached: 0, slots: &[&S1197, &S1950, &S932, &S122, &S1126], operands:
    &[&O1201, &O1951, &O1941], rules: &[&R1139, &R227, &R1149, &R1151, &R1152, &R1202, &R279,
    &R1205, &R1208] }];
static S1953: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak"]);
static S1954: Slot = Slot::new(".scope", "Scope", true, false, &[".cluster"]);
static S1955: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared",
    ".shared::cluster"]);
const W1956: &[&str] = &[".b32", ".b64", ".b128", ".u32", ".u64", ".s32", ".s64", ".f32", ".f64"];
static S1957: Slot = Slot::new(".type", "ScalarType", false, false, W1956);
static R1958: Rule = Rule { when: Word(".b128"), needs: C33 };
const C1959: Cond = Not(&Word(".shared"));
const C1960: Cond = All(&[C538, C1959]);
static R1961: Rule = Rule { when: Word(".cluster"), needs: C1960 };
const W1962: &[&str] = &[".b8", ".u8", ".s8", ".b16", ".b32", ".b64", ".u16", ".u32", ".u64",
    ".s16", ".s32", ".s64", ".f32", ".f64"];
static S1963: Slot = Slot::new(".type", "ScalarType", false, false, W1962);
static F1964: &[Form] = &[Form { attached: 0, slots: &[&S1953, &S1954, &S1955, &S412, &S1260,
    &S1957], operands: &[&O126, &O203, &O418], rules: &[&R207, &R1139, &R1685, &R1261, &R1958,
    &R1961] }, Form { attached: 0, slots: &[&S1776, &S1046, &S1723, &S122, &S1963], operands:
    &[&O126, &O28], rules: &[&R1685, &R1778, &R1779] }];
static E1965: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M1729) }, Effect { when:
    All(&[]), action: Action::Memory(M423) }, Effect { when: C539, action: Action::Orders("", "") },
    Effect { when: C1781, action: Action::Starts(Work::Signalled) }, Effect { when: Not(&C1781),
    action: Action::Starts(Work::Unawaited) }];
const V1966: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u64"),
    TypeRef::Fixed(".u32")], lengths: &[], spans: &[Span(0, 16777216, 8)], selectors: "", space: ""
    };
static O1967: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V1966)
    };
const V1968: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    0, 1)], selectors: "", space: "" };
static O1969: Operand = Operand { name: "initial_value", optional: false, when: All(&[]), shape:
    Value(V1968) };
const C1970: Cond = Cond::Operand("size", Test::Bits(32));
const C1971: Cond = Since(Version::new(9, 0));
static R1972: Rule = Rule { when: C1970, needs: C1971 };
static F1973: &[Form] = &[Form { attached: 0, slots: &[&S1953, &S411], operands: &[&O126, &O1967,
    &O1969], rules: &[&R210, &R73, &R1972] }];
const M1974: Memory = Memory { kind: AccessKind::Write, operand: "a", is_indirect: false, space: "",
    size: Bytes::Operands(&["size"]), alignment: Bytes::Fixed(8), is_mbarrier: false,
    is_async_proxy: false };
static E1975: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M1974) }];
const V1976: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".type")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1977: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1976) };
static F1978: &[Form] = &[Form { attached: 0, slots: &[&S102], operands: &[&O1977], rules: &[&R110]
    }];
static E1979: &[Effect] = &[Effect { when: All(&[]), action: Action::Stack(AccessKind::Write) }];
static F1980: &[Form] = &[Form { attached: 0, slots: &[&S102], operands: &[&O2], rules: &[&R110] }];
static E1981: &[Effect] = &[Effect { when: All(&[]), action: Action::Stack(AccessKind::Read) }];
const V1982: Value = Value { role: In, kinds: Kinds(0x2000003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Digits(".num", "")], spans: &[], selectors: "", space: "" };
static O1983: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1982) };
static S1984: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8"]);
static R1985: Rule = Rule { when: All(&[]), needs: C801 };
static F1986: &[Form] = &[Form { attached: 0, slots: &[&S304, &S1220, &S1221, &S1222, &S1223, &S612,
    &S1224], operands: &[&O1228, &O1983], rules: &[&R210, &R69] }, Form { attached: 0, slots:
    &[&S304, &S1220, &S1984, &S1222, &S1232, &S612, &S1233], operands: &[&O1228, &O1983], rules:
    &[&R210, &R69, &R1985] }];
const M1987: Memory = Memory { kind: AccessKind::Write, operand: "p", is_indirect: false, space: "",
    size: Bytes::Fixed(16), alignment: Bytes::Fixed(16), is_mbarrier: false, is_async_proxy: false
    };
static E1988: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M1987) }, Effect { when:
    C1237, action: Action::Partly }, Effect { when: All(&[]), action:
    Action::Together(ThreadGroup::Warp, "") }, Effect { when: All(&[]), action: Action::Aligned }];
const W1989: &[&str] = &[".u16", ".u32", ".u64", ".s16", ".s64"];
static S1990: Slot = Slot::new(".type", "ScalarType", false, false, W1989);
static S1991: Slot = Slot::new(".type", "ScalarType", false, false, &[".s32", ".u8x4", ".s8x4"]);
const C1992: Cond = Since(Version::new(1, 3));
static R1993: Rule = Rule { when: All(&[]), needs: C1992 };
static F1994: &[Form] = &[Form { attached: 0, slots: &[&S1990], operands: &[&O2, &O4, &O28], rules:
    &[] }, Form { attached: 0, slots: &[&S29, &S1991], operands: &[&O2, &O4, &O28], rules: &[&R37]
    }, Form { attached: 0, slots: &[&S45, &S46], operands: &[&O2, &O4, &O28], rules: &[&R1993, &R53]
    }, Form { attached: 0, slots: &[&S54, &S5, &S29, &S6], operands: &[&O2, &O4, &O28], rules:
    &[&R8, &R56] }, Form { attached: 0, slots: &[&S54, &S5, &S57], operands: &[&O2, &O4, &O28],
    rules: &[&R8, &R61] }, Form { attached: 0, slots: &[&S54, &S62], operands: &[&O2, &O4, &O28],
    rules: &[&R64] }, Form { attached: 0, slots: &[&S65, &S5, &S29, &S9], operands: &[&O2, &O4,
    &O28], rules: &[&R8, &R67] }, Form { attached: 0, slots: &[&S65, &S13], operands: &[&O2, &O4,
    &O28], rules: &[&R69] }, Form { attached: 0, slots: &[&S54, &S29, &S6, &S70], operands: &[&O2,
    &O72, &O28], rules: &[&R73] }, Form { attached: 0, slots: &[&S54, &S57, &S74, &S75], operands:
    &[&O2, &O72, &O77], rules: &[&R61, &R79] }, Form { attached: 0, slots: &[&S80, &S81, &S82, &S83,
    &S75], operands: &[&O2, &O72, &O77], rules: &[&R8, &R79] }, Form { attached: 0, slots: &[&S80,
    &S84, &S83, &S75], operands: &[&O2, &O72, &O77], rules: &[&R79] }, Form { attached: 0, slots:
    &[&S65, &S85, &S86, &S88], operands: &[&O2, &O72, &O28], rules: &[&R93] }];
static E1995: &[Effect] = &[Effect { when: All(&[]), action: Action::Pure }, Effect { when:
    All(&[C96, C97]), action: Action::Computes(Computation::Sub) }, Effect { when: Word(".cc"),
    action: Action::Carry(AccessKind::Write) }];
static F1996: &[Form] = &[Form { attached: 0, slots: &[&S99, &S46], operands: &[&O2, &O4, &O28],
    rules: &[&R1993, &R53] }];
const W1997: &[&str] = &[".1d", ".2d", ".3d", ".a1d", ".a2d", ".1d_buffer"];
static S1998: Slot = Slot::new(".geometry", "Geometry", false, false, W1997);
static S1999: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".ca", ".cg",
    ".cs", ".cv"]);
static S2000: Slot = Slot::new(".type", "ScalarType", false, false, &[".b8", ".b16", ".b32",
    ".b64"]);
static S2001: Slot = Slot::new(".bounds_mode", "BoundsMode", false, false, &[".trap", ".clamp",
    ".zero"]);
const V2002: Value = Value { role: Out, kinds: Kinds(0x4801), types: &[TypeRef::Slot(".type")],
    lengths: &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O2003: Operand = Operand { name: "d", optional: false, when: Not(&C287), shape: Value(V2002)
    };
const V2004: Value = Value { role: In, kinds: Kinds(0x101), types: &[TypeRef::Fixed(".u64")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O2005: Operand = Operand { name: "surface", optional: false, when: All(&[]), shape:
    Value(V2004) };
const V2006: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
const C2007: Cond = Any(&[Word(".1d"), Word(".1d_buffer")]);
static O2008: Operand = Operand { name: "coordinates", optional: false, when: C2007, shape:
    Value(V2006) };
const V2009: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(2), Int(4)], spans: &[], selectors: "", space: "" };
const C2010: Cond = Any(&[Word(".2d"), Word(".a1d")]);
static O2011: Operand = Operand { name: "coordinates", optional: false, when: C2010, shape:
    Value(V2009) };
const V2012: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(4)], spans: &[], selectors: "", space: "" };
const C2013: Cond = Any(&[Word(".3d"), Word(".a2d")]);
static O2014: Operand = Operand { name: "coordinates", optional: false, when: C2013, shape:
    Value(V2012) };
static O2015: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2005, &O2008, &O2011, &O2014]) };
const C2016: Cond = Any(&[Word(".3d"), Word(".a1d"), Word(".a2d")]);
static R2017: Rule = Rule { when: C2016, needs: C1286 };
static R2018: Rule = Rule { when: Word(".1d_buffer"), needs: All(&[C51, C23]) };
const C2019: Cond = Cond::Operand("surface", Test::Is(Kinds(1)));
const C2020: Cond = All(&[C239, C52]);
static R2021: Rule = Rule { when: C2019, needs: C2020 };
static R2022: Rule = Rule { when: All(&[]), needs: C716 };
static R2023: Rule = Rule { when: C1140, needs: C226 };
const C2024: Cond = Not(&Word(".trap"));
static R2025: Rule = Rule { when: C2024, needs: C225 };
static F2026: &[Form] = &[Form { attached: 0, slots: &[&S1998, &S1999, &S1260, &S2000, &S2001],
    operands: &[&O1130, &O2003, &O2015], rules: &[&R2017, &R2018, &R2021, &R2022, &R1261, &R2023,
    &R2025] }];
const M2027: Memory = Memory { kind: AccessKind::Read, operand: "surface", is_indirect: true, space:
    "global", size: Bytes::Unknown, alignment: Bytes::Unknown, is_mbarrier: false, is_async_proxy:
    false };
static E2028: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M2027) }, Effect { when:
    Word(".trap"), action: Action::Stays }];
const W2029: &[&str] = &[".width", ".height", ".depth", ".channel_data_type", ".channel_order",
    ".array_size", ".memory_layout"];
static S2030: Slot = Slot::new(".query", "ImageQuery", false, false, W2029);
static O2031: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2005]) };
const C2032: Cond = Any(&[Word(".channel_data_type"), Word(".channel_order")]);
static R2033: Rule = Rule { when: C2032, needs: C385 };
const C2034: Cond = Since(Version::new(4, 1));
static R2035: Rule = Rule { when: Word(".array_size"), needs: C2034 };
static R2036: Rule = Rule { when: Word(".memory_layout"), needs: C66 };
static F2037: &[Form] = &[Form { attached: 0, slots: &[&S2030, &S19], operands: &[&O21, &O2031],
    rules: &[&R2021, &R2022, &R2033, &R2035, &R2036] }];
static S2038: Slot = Slot::new(".operation", "Operation", false, false, &[".add", ".min", ".max",
    ".and", ".or"]);
static S2039: Slot = Slot::new(".geometry", "Geometry", false, false, &[".1d", ".2d", ".3d",
    ".1d_buffer"]);
const W2040: &[&str] = &[".b32", ".u32", ".s32", ".u64", ".s64"];
static S2041: Slot = Slot::new(".type", "ScalarType", false, false, W2040);
static O2042: Operand = Operand { name: "coordinates", optional: false, when: Word(".2d"), shape:
    Value(V2009) };
static O2043: Operand = Operand { name: "coordinates", optional: false, when: Word(".3d"), shape:
    Value(V2012) };
static O2044: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2005, &O2008, &O2042, &O2043]) };
static O2045: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V1733) };
static R2046: Rule = Rule { when: Word(".3d"), needs: C1286 };
const C2047: Cond = Any(&[Word(".and"), Word(".or")]);
static R2048: Rule = Rule { when: C2047, needs: Word(".b32") };
const C2049: Cond = Cond::Slot(".operation", &[".min", ".max"]);
const C2050: Cond = AtMost(&Digits(".type", ""), &Int(64));
const C2051: Cond = AtMost(&Int(64), &Digits(".type", ""));
const C2052: Cond = All(&[C2049, C2050, C2051]);
const C2053: Cond = All(&[C288, C328]);
static R2054: Rule = Rule { when: C2052, needs: C2053 };
static R2055: Rule = Rule { when: Word(".b32"), needs: C2047 };
static F2056: &[Form] = &[Form { attached: 0, slots: &[&S2038, &S2039, &S2041, &S2001], operands:
    &[&O2044, &O2045], rules: &[&R2046, &R2018, &R2021, &R313, &R2048, &R2054, &R2055, &R1706] }];
const M2057: Memory = Memory { kind: AccessKind::ReadWrite, operand: "surface", is_indirect: true,
    space: "global", size: Bytes::Unknown, alignment: Bytes::Unknown, is_mbarrier: false,
    is_async_proxy: false };
static E2058: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M2057) }];
static R2059: Rule = Rule { when: Word(".b64"), needs: C635 };
static F2060: &[Form] = &[Form { attached: 0, slots: &[&S2038, &S2039, &S199, &S2001], operands:
    &[&O2044, &O2045], rules: &[&R2046, &R2018, &R2021, &R313, &R2048, &R2054, &R2059] }];
static O2061: Operand = Operand { name: "c", optional: false, when: C287, shape: Value(V1937) };
const V2062: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".type")],
    lengths: &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O2063: Operand = Operand { name: "c", optional: false, when: Not(&C287), shape: Value(V2062)
    };
static F2064: &[Form] = &[Form { attached: 0, slots: &[&S1998, &S1934, &S1260, &S2000, &S2001],
    operands: &[&O2015, &O2061, &O2063], rules: &[&R2017, &R2018, &R2021, &R2022, &R1261, &R2023,
    &R2025] }];
const M2065: Memory = Memory { kind: AccessKind::Write, operand: "surface", is_indirect: true,
    space: "global", size: Bytes::Unknown, alignment: Bytes::Unknown, is_mbarrier: false,
    is_async_proxy: false };
static E2066: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M2065) }];
const C2067: Cond = Any(&[Word(".a1d"), Word(".a2d")]);
const C2068: Cond = All(&[C2034, C23]);
static R2069: Rule = Rule { when: C2067, needs: C2068 };
static F2070: &[Form] = &[Form { attached: 0, slots: &[&S1998, &S1934, &S1260, &S19, &S2001],
    operands: &[&O2015, &O2061, &O2063], rules: &[&R2017, &R2018, &R2021, &R2022, &R1261, &R2023,
    &R2025, &R313, &R2069] }];
static F2071: &[Form] = &[Form { attached: 0, slots: &[&S355, &S1297], operands: &[&O2, &O4, &O357],
    rules: &[&R360] }];
const W2072: &[&str] = &[".f32", ".f16", ".f16x2", ".bf16", ".bf16x2"];
static S2073: Slot = Slot::new(".type", "ScalarType", false, false, W2072);
const C2074: Cond = Cond::Slot(".type", &[".bf16", ".bf16x2"]);
static R2075: Rule = Rule { when: C2074, needs: All(&[C68, C40]) };
static F2076: &[Form] = &[Form { attached: 0, slots: &[&S429, &S2073], operands: &[&O2, &O4], rules:
    &[&R431, &R916, &R2075] }];
static S2077: Slot = Slot::new(".exclusive", "", true, false, &[".exclusive"]);
static S2078: Slot = Slot::new(".cta_group", "CtaGroup", false, false, &[".cta_group::1",
    ".cta_group::2"]);
static O2079: Operand = Operand { name: "dst", optional: false, when: All(&[]), shape: Value(V124)
    };
static O2080: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2079]) };
const V2081: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(32, 2147483616, 32)], selectors: "", space: "" };
static O2082: Operand = Operand { name: "columns", optional: false, when: All(&[]), shape:
    Value(V2081) };
static R2083: Rule = Rule { when: All(&[]), needs: C186 };
static R2084: Rule = Rule { when: Word(".exclusive"), needs: C78 };
const C2085: Cond = Not(&Word(".exclusive"));
const C2086: Cond = Cond::Operand("columns", Test::Is(Kinds(2)));
const C2087: Cond = All(&[C2085, C2086]);
const C2088: Cond = Cond::Operand("columns", Test::In(&[Span(32, 32, 1), Span(64, 64, 1), Span(128,
    128, 1), Span(256, 256, 1), Span(512, 512, 1)]));
static R2089: Rule = Rule { when: C2087, needs: C2088 };
static F2090: &[Form] = &[Form { attached: 0, slots: &[&S2077, &S2078, &S304, &S1220, &S411, &S19],
    operands: &[&O2080, &O2082], rules: &[&R210, &R2083, &R2084, &R2089] }];
const M2091: Memory = Memory { kind: AccessKind::Write, operand: "dst", is_indirect: false, space:
    "", size: Bytes::Fixed(4), alignment: Bytes::Fixed(4), is_mbarrier: false, is_async_proxy: false
    };
static E2092: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M2091) }, Effect { when:
    All(&[]), action: Action::Reserves }, Effect { when: All(&[]), action:
    Action::Together(ThreadGroup::Warp, "") }, Effect { when: All(&[]), action: Action::Aligned }];
static S2093: Slot = Slot::new(".completion", "Completion", false, false,
    &[".mbarrier::arrive::one"]);
const W2094: &[&str] = &[".sync_restrict::shared::read::mma::a"];
static S2095: Slot = Slot::new(".sync_restrict::shared::read::mma::a", "", true, false, W2094);
static R2096: Rule = Rule { when: Word(".sync_restrict::shared::read::mma::a"), needs: All(&[C78,
    C34]) };
static F2097: &[Form] = &[Form { attached: 0, slots: &[&S2078, &S2093, &S2095, &S1100, &S479,
    &S613], operands: &[&O947, &O496, &O498], rules: &[&R570, &R500, &R501, &R2083, &R2096] }];
static E2098: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M536) }, Effect { when:
    All(&[]), action: Action::Signals(Work::TensorCore) }];
const W2099: &[&str] = &[".128x256b", ".4x256b", ".128x128b", ".64x128b", ".32x128b"];
static S2100: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, W2099);
const W2101: &[&str] = &[".warpx2::02_13", ".warpx2::01_23", ".warpx4"];
static S2102: Slot = Slot::new(".multicast", "WarpMulticast", true, false, W2101);
static S2103: Slot = Slot::new(".format", "PackedFormat", true, false, &[".b8x16"]);
static S2104: Slot = Slot::new(".source_format", "PackedFormat", true, false, &[".b6x16_p32",
    ".b4x16_p64"]);
const V2105: Value = Value { role: In, kinds: Kinds(0x4), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O2106: Operand = Operand { name: "taddr", optional: false, when: All(&[]), shape:
    Value(V2105) };
static O2107: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2106]) };
static O2108: Operand = Operand { name: "descriptor", optional: false, when: All(&[]), shape:
    Value(V204) };
const C2109: Cond = Any(&[Word(".warpx2::02_13"), Word(".warpx2::01_23")]);
static R2110: Rule = Rule { when: Word(".64x128b"), needs: C2109 };
static R2111: Rule = Rule { when: C2109, needs: Word(".64x128b") };
static R2112: Rule = Rule { when: Word(".32x128b"), needs: Word(".warpx4") };
static R2113: Rule = Rule { when: Word(".warpx4"), needs: Word(".32x128b") };
const C2114: Cond = Cond::Slot(".source_format", &[]);
static R2115: Rule = Rule { when: Word(".b8x16"), needs: C2114 };
static R2116: Rule = Rule { when: C2114, needs: Word(".b8x16") };
static F2117: &[Form] = &[Form { attached: 0, slots: &[&S2078, &S2100, &S2102, &S2103, &S2104],
    operands: &[&O2107, &O2108], rules: &[&R2083, &R2110, &R2111, &R2112, &R2113, &R2115, &R2116]
    }];
const M2118: Memory = Memory { kind: AccessKind::Write, operand: "taddr", is_indirect: false, space:
    "tensor", size: Bytes::Unknown, alignment: Bytes::Unknown, is_mbarrier: false, is_async_proxy:
    false };
const M2119: Memory = Memory { kind: AccessKind::Read, operand: "descriptor", is_indirect: true,
    space: "shared", size: Bytes::Unknown, alignment: Bytes::Unknown, is_mbarrier: false,
    is_async_proxy: true };
static E2120: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M2118) }, Effect { when:
    All(&[]), action: Action::Memory(M2119) }, Effect { when: All(&[]), action:
    Action::Starts(Work::TensorCore) }];
static O2121: Operand = Operand { name: "taddr", optional: false, when: All(&[]), shape: Value(V326)
    };
static F2122: &[Form] = &[Form { attached: 0, slots: &[&S2077, &S2078, &S304, &S1220, &S19],
    operands: &[&O2121, &O2082], rules: &[&R2083, &R2084, &R2089] }];
static E2123: &[Effect] = &[Effect { when: All(&[]), action: Action::Frees }, Effect { when:
    All(&[]), action: Action::Together(ThreadGroup::Warp, "") }, Effect { when: All(&[]), action:
    Action::Aligned }];
static F2124: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R2083] }];
static E2125: &[Effect] = &[Effect { when: All(&[]), action: Action::Fences(FenceKind::TensorCore)
    }];
const W2126: &[&str] = &[".16x64b", ".16x128b", ".16x256b", ".32x32b", ".16x32bx2"];
static S2127: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, W2126);
const W2128: &[&str] = &[".x1", ".x2", ".x4", ".x8", ".x16", ".x32", ".x64", ".x128"];
static S2129: Slot = Slot::new(".num", "Repetition", false, false, W2128);
static S2130: Slot = Slot::new(".pack::16b", "", true, false, &[".pack::16b"]);
const V2131: Value = Value { role: Out, kinds: Kinds(0x200001), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Digits(".num", ""), '*', &If(&Word(".16x256b"), &Int(4),
    &If(&Word(".16x128b"), &Int(2), &Int(1))))], spans: &[], selectors: "", space: "" };
static O2132: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V2131) };
static O2133: Operand = Operand { name: "half_split_offset", optional: false, when:
    Word(".16x32bx2"), shape: Value(V602) };
const C2134: Cond = Not(&Word(".16x128b"));
const C2135: Cond = Not(&Word(".16x256b"));
const C2136: Cond = All(&[C2134, C2135]);
static R2137: Rule = Rule { when: Word(".x128"), needs: C2136 };
static R2138: Rule = Rule { when: Word(".x64"), needs: C2135 };
static F2139: &[Form] = &[Form { attached: 0, slots: &[&S304, &S1220, &S2127, &S2129, &S2130, &S19],
    operands: &[&O2132, &O2107, &O2133], rules: &[&R2083, &R2137, &R2138] }];
const M2140: Memory = Memory { kind: AccessKind::Read, operand: "taddr", is_indirect: false, space:
    "tensor", size: Bytes::Unknown, alignment: Bytes::Unknown, is_mbarrier: false, is_async_proxy:
    false };
static E2141: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M2140) }, Effect { when:
    All(&[]), action: Action::Starts(Work::TensorLoad) }, Effect { when: All(&[]), action:
    Action::Together(ThreadGroup::Warp, "") }, Effect { when: All(&[]), action: Action::Aligned }];
static S2142: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, &[".32x32b",
    ".16x32bx2"]);
const W2143: &[&str] = &[".x2", ".x4", ".x8", ".x16", ".x32", ".x64", ".x128"];
static S2144: Slot = Slot::new(".num", "Repetition", false, false, W2143);
static S2145: Slot = Slot::new(".type", "ScalarType", false, false, &[".f32", ".u32", ".s32"]);
const V2146: Value = Value { role: Out, kinds: Kinds(0x200001), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Digits(".num", "")], spans: &[], selectors: "", space: "" };
static O2147: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V2146) };
const V2148: Value = Value { role: Out, kinds: Kinds(0x8001), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O2149: Operand = Operand { name: "reduced", optional: false, when: All(&[]), shape:
    Value(V2148) };
const C2150: Cond = On(Target::family(103));
const C2151: Cond = Any(&[C2150, C184]);
const C2152: Cond = All(&[C1184, C2151]);
static R2153: Rule = Rule { when: All(&[]), needs: C2152 };
const C2154: Cond = Any(&[Word(".abs"), Word(".NaN")]);
static R2155: Rule = Rule { when: C2154, needs: Word(".f32") };
static F2156: &[Form] = &[Form { attached: 0, slots: &[&S304, &S1220, &S2142, &S2144, &S245, &S1321,
    &S1319, &S2145], operands: &[&O2147, &O2149, &O2107, &O2133], rules: &[&R2153, &R2155] }];
static S2157: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, &[".32x32b"]);
const W2158: &[&str] = &[".x4", ".x8", ".x16", ".x32", ".x64", ".x128"];
static S2159: Slot = Slot::new(".num", "Repetition", false, false, W2158);
static S2160: Slot = Slot::new(".index_type", "ScalarType", false, false, &[".b2"]);
const V2161: Value = Value { role: Out, kinds: Kinds(0x200001), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Digits(".num", ""), '+', &Int(31)), '/', &Int(32))], spans: &[],
    selectors: "", space: "" };
static O2162: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V2161) };
const V2163: Value = Value { role: Out, kinds: Kinds(0x200001), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Digits(".num", ""), '/', &Int(2))], spans: &[], selectors: "", space: "" };
static O2164: Operand = Operand { name: "compressed", optional: false, when: All(&[]), shape:
    Value(V2163) };
static F2165: &[Form] = &[Form { attached: 0, slots: &[&S304, &S1220, &S2157, &S2159, &S245, &S1897,
    &S1321, &S1319, &S6, &S2160], operands: &[&O2162, &O2164, &O2149, &O2107], rules: &[&R1908] }];
static F2166: &[Form] = &[Form { attached: 0, slots: &[&S304, &S1220, &S2157, &S2159, &S245, &S1897,
    &S1321, &S6, &S2160], operands: &[&O2162, &O2164, &O2107], rules: &[&R1908] }];
static S2167: Slot = Slot::new(".sp", "", true, false, &[".sp"]);
const W2168: &[&str] = &[".kind::f16", ".kind::tf32", ".kind::f8f6f4", ".kind::i8", ".kind::ti16"];
static S2169: Slot = Slot::new(".kind", "MmaKind", false, false, W2168);
static S2170: Slot = Slot::new(".decompress::lut::b", "", true, false, &[".decompress::lut::b"]);
const W2171: &[&str] = &[".collector::a::fill", ".collector::a::use", ".collector::a::lastuse",
    ".collector::a::discard"];
static S2172: Slot = Slot::new(".collector_a", "CollectorA", true, false, W2171);
const W2173: &[&str] = &[".collector::b::fill", ".collector::b::use", ".collector::b::lastuse",
    ".collector::b::discard"];
static S2174: Slot = Slot::new(".collector_b", "CollectorB", true, false, W2173);
static O2175: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2105) };
static O2176: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2175]) };
static O2177: Operand = Operand { name: "a_descriptor", optional: false, when: All(&[]), shape:
    Value(V204) };
static O2178: Operand = Operand { name: "b_descriptor", optional: false, when: All(&[]), shape:
    Value(V204) };
static O2179: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V2105) };
static O2180: Operand = Operand { name: "", optional: false, when: Word(".sp"), shape:
    Brackets(&[&O2179]) };
static O2181: Operand = Operand { name: "lookup_table", optional: false, when: All(&[]), shape:
    Value(V2105) };
static O2182: Operand = Operand { name: "", optional: false, when: Word(".decompress::lut::b"),
    shape: Brackets(&[&O2181]) };
static O2183: Operand = Operand { name: "instruction_descriptor", optional: false, when: All(&[]),
    shape: Value(V326) };
const V2184: Value = Value { role: In, kinds: Kinds(0x2200003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Int(4), '*', &Digits(".cta_group", ""))], spans: &[], selectors: "", space:
    "" };
static O2185: Operand = Operand { name: "disable_output_lane", optional: true, when: All(&[]),
    shape: Value(V2184) };
static O2186: Operand = Operand { name: "enable_input_d", optional: false, when: All(&[]), shape:
    Value(V117) };
const V2187: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 15, 1)], selectors: "", space: "" };
const C2188: Cond = Any(&[Word(".kind::f16"), Word(".kind::tf32")]);
static O2189: Operand = Operand { name: "scale_input_d", optional: true, when: C2188, shape:
    Value(V2187) };
const C2190: Cond = Any(&[C90, C820]);
static R2191: Rule = Rule { when: Word(".kind::i8"), needs: C2190 };
static R2192: Rule = Rule { when: Word(".kind::ti16"), needs: All(&[C78, C34]) };
const C2193: Cond = Cond::Slot(".kind", &[".kind::f8f6f4", ".kind::mxf8f6f4"]);
const C2194: Cond = Not(&Word(".sp"));
const C2195: Cond = All(&[C2193, C2194]);
static R2196: Rule = Rule { when: Word(".decompress::lut::b"), needs: C2195 };
const C2197: Cond = Cond::Slot(".collector_b", &[]);
const C2198: Cond = Any(&[Word(".decompress::lut::b"), C2197]);
static R2199: Rule = Rule { when: C2198, needs: All(&[C78, C34]) };
const C2200: Cond = Cond::Operand("scale_input_d", Test::Present);
static R2201: Rule = Rule { when: C2200, needs: C183 };
static S2202: Slot = Slot::new(".ashift", "", true, false, &[".ashift"]);
static O2203: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2105) };
static O2204: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2203]) };
const W2205: &[&str] = &[".collector::a::fill", ".collector::a::use"];
const C2206: Cond = Cond::Slot(".collector_a", W2205);
static R2207: Rule = Rule { when: Word(".ashift"), needs: Not(&C2206) };
const C2208: Cond = Not(&Word(".ashift"));
const C2209: Cond = All(&[C2193, C2194, C2208]);
static R2210: Rule = Rule { when: Word(".decompress::lut::b"), needs: C2209 };
const W2211: &[&str] = &[".kind::mxf8f6f4", ".kind::mxf4", ".kind::mxf4nvf4"];
static S2212: Slot = Slot::new(".kind", "MmaKind", false, false, W2211);
const W2213: &[&str] = &[".scale_vec::1X", ".scale_vec::2X", ".scale_vec::4X", ".block16",
    ".block32"];
static S2214: Slot = Slot::new(".scale_vector", "ScaleVector", true, false, W2213);
static O2215: Operand = Operand { name: "scale_a", optional: false, when: All(&[]), shape:
    Value(V2105) };
static O2216: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2215]) };
static O2217: Operand = Operand { name: "scale_b", optional: false, when: All(&[]), shape:
    Value(V2105) };
static O2218: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2217]) };
static R2219: Rule = Rule { when: Word(".scale_vec::1X"), needs: Word(".kind::mxf8f6f4") };
const C2220: Cond = Any(&[Word(".kind::mxf4"), Word(".kind::mxf4nvf4")]);
static R2221: Rule = Rule { when: Word(".scale_vec::2X"), needs: C2220 };
const C2222: Cond = Any(&[Word(".scale_vec::4X"), Word(".block16")]);
static R2223: Rule = Rule { when: C2222, needs: Word(".kind::mxf4nvf4") };
const C2224: Cond = All(&[C1584, C769]);
static R2225: Rule = Rule { when: Word(".kind::mxf4nvf4"), needs: C2224 };
const C2226: Cond = Any(&[Word(".block16"), Word(".block32")]);
static R2227: Rule = Rule { when: C2226, needs: C1184 };
const C2228: Cond = Any(&[Word(".scale_vec::1X"), Word(".scale_vec::2X"), Word(".scale_vec::4X")]);
const C2229: Cond = Any(&[C90, C91, C770, C820]);
static R2230: Rule = Rule { when: C2228, needs: C2229 };
const C2231: Cond = All(&[Word(".sp"), C2220]);
static R2232: Rule = Rule { when: C2231, needs: C2229 };
static F2233: &[Form] = &[Form { attached: 0, slots: &[&S2167, &S2078, &S2169, &S2170, &S2172,
    &S2174], operands: &[&O2176, &O2177, &O2178, &O2180, &O2182, &O2183, &O2185, &O2186, &O2189],
    rules: &[&R2083, &R2191, &R2192, &R2196, &R2199, &R2201] }, Form { attached: 0, slots: &[&S2167,
    &S2078, &S2169, &S2202, &S2170, &S2172, &S2174], operands: &[&O2176, &O2204, &O2178, &O2180,
    &O2182, &O2183, &O2185, &O2186, &O2189], rules: &[&R2083, &R2191, &R2192, &R2207, &R2210,
    &R2199, &R2201] }, Form { attached: 0, slots: &[&S2167, &S2078, &S2212, &S1558, &S2214, &S2170,
    &S2172, &S2174], operands: &[&O2176, &O2177, &O2178, &O2180, &O2182, &O2183, &O2216, &O2218,
    &O2186], rules: &[&R2083, &R2196, &R2199, &R2219, &R2221, &R2223, &R2225, &R2227, &R2230,
    &R2232] }, Form { attached: 0, slots: &[&S2167, &S2078, &S2212, &S1558, &S2214, &S2170, &S2172,
    &S2174], operands: &[&O2176, &O2204, &O2178, &O2180, &O2182, &O2183, &O2216, &O2218, &O2186],
    rules: &[&R2083, &R2196, &R2199, &R2219, &R2221, &R2223, &R2225, &R2227, &R2230, &R2232] }];
const M2234: Memory = Memory { kind: AccessKind::ReadWrite, operand: "d", is_indirect: false, space:
    "tensor", size: Bytes::Unknown, alignment: Bytes::Unknown, is_mbarrier: false, is_async_proxy:
    false };
const M2235: Memory = Memory { kind: AccessKind::Read, operand: "a", is_indirect: false, space:
    "tensor", size: Bytes::Unknown, alignment: Bytes::Unknown, is_mbarrier: false, is_async_proxy:
    false };
const M2236: Memory = Memory { kind: AccessKind::Read, operand: "a_descriptor", is_indirect: true,
    space: "shared", size: Bytes::Unknown, alignment: Bytes::Unknown, is_mbarrier: false,
    is_async_proxy: true };
const M2237: Memory = Memory { kind: AccessKind::Read, operand: "b_descriptor", is_indirect: true,
    space: "shared", size: Bytes::Unknown, alignment: Bytes::Unknown, is_mbarrier: false,
    is_async_proxy: true };
const M2238: Memory = Memory { kind: AccessKind::Read, operand: "metadata", is_indirect: false,
    space: "tensor", size: Bytes::Unknown, alignment: Bytes::Unknown, is_mbarrier: false,
    is_async_proxy: false };
const M2239: Memory = Memory { kind: AccessKind::Read, operand: "lookup_table", is_indirect: false,
    space: "tensor", size: Bytes::Unknown, alignment: Bytes::Unknown, is_mbarrier: false,
    is_async_proxy: false };
const M2240: Memory = Memory { kind: AccessKind::Read, operand: "scale_a", is_indirect: false,
    space: "tensor", size: Bytes::Unknown, alignment: Bytes::Unknown, is_mbarrier: false,
    is_async_proxy: false };
const M2241: Memory = Memory { kind: AccessKind::Read, operand: "scale_b", is_indirect: false,
    space: "tensor", size: Bytes::Unknown, alignment: Bytes::Unknown, is_mbarrier: false,
    is_async_proxy: false };
const M2242: Memory = Memory { kind: AccessKind::ReadWrite, operand: "a", is_indirect: false, space:
    "tensor", size: Bytes::Unknown, alignment: Bytes::Unknown, is_mbarrier: false, is_async_proxy:
    false };
static E2243: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M2234) }, Effect { when:
    All(&[]), action: Action::Memory(M2235) }, Effect { when: All(&[]), action:
    Action::Memory(M2236) }, Effect { when: All(&[]), action: Action::Memory(M2237) }, Effect {
    when: All(&[]), action: Action::Memory(M2238) }, Effect { when: All(&[]), action:
    Action::Starts(Work::TensorCore) }, Effect { when: All(&[]), action: Action::Memory(M2239) },
    Effect { when: All(&[]), action: Action::Memory(M2240) }, Effect { when: All(&[]), action:
    Action::Memory(M2241) }, Effect { when: Word(".ashift"), action: Action::Memory(M2242) }];
static S2244: Slot = Slot::new(".cta_group", "CtaGroup", false, false, &[".cta_group::1"]);
const W2245: &[&str] = &[".collector::b0::fill", ".collector::b1::fill", ".collector::b2::fill",
    ".collector::b3::fill", ".collector::b0::use", ".collector::b1::use", ".collector::b2::use",
    ".collector::b3::use", ".collector::b0::lastuse", ".collector::b1::lastuse",
    ".collector::b2::lastuse", ".collector::b3::lastuse", ".collector::b0::discard",
    ".collector::b1::discard", ".collector::b2::discard", ".collector::b3::discard"];
static S2246: Slot = Slot::new(".collector_b", "CollectorB", true, false, W2245);
static O2247: Operand = Operand { name: "zero_column_mask", optional: true, when: All(&[]), shape:
    Value(V204) };
static F2248: &[Form] = &[Form { attached: 0, slots: &[&S2167, &S2244, &S2169, &S2246], operands:
    &[&O2176, &O2177, &O2178, &O2180, &O2183, &O2186, &O2247], rules: &[&R2083, &R2191, &R2192] },
    Form { attached: 0, slots: &[&S2167, &S2244, &S2169, &S2246], operands: &[&O2176, &O2204,
    &O2178, &O2180, &O2183, &O2186, &O2247], rules: &[&R2083, &R2191, &R2192] }];
static E2249: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M2234) }, Effect { when:
    All(&[]), action: Action::Memory(M2235) }, Effect { when: All(&[]), action:
    Action::Memory(M2236) }, Effect { when: All(&[]), action: Action::Memory(M2237) }, Effect {
    when: All(&[]), action: Action::Memory(M2238) }, Effect { when: All(&[]), action:
    Action::Starts(Work::TensorCore) }];
static F2250: &[Form] = &[Form { attached: 0, slots: &[&S2078, &S304, &S1220], operands: &[], rules:
    &[&R2083] }];
static E2251: &[Effect] = &[Effect { when: All(&[]), action: Action::Stays }, Effect { when:
    All(&[]), action: Action::Together(ThreadGroup::Warp, "") }, Effect { when: All(&[]), action:
    Action::Aligned }];
static S2252: Slot = Slot::new(".down", "", false, false, &[".down"]);
const C2253: Cond = All(&[C59, C2229]);
static R2254: Rule = Rule { when: All(&[]), needs: C2253 };
static F2255: &[Form] = &[Form { attached: 0, slots: &[&S2078, &S2252], operands: &[&O2107], rules:
    &[&R2254] }];
const M2256: Memory = Memory { kind: AccessKind::ReadWrite, operand: "taddr", is_indirect: false,
    space: "tensor", size: Bytes::Unknown, alignment: Bytes::Unknown, is_mbarrier: false,
    is_async_proxy: false };
static E2257: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M2256) }, Effect { when:
    All(&[]), action: Action::Starts(Work::TensorCore) }];
static S2258: Slot = Slot::new(".unpack::16b", "", true, false, &[".unpack::16b"]);
const V2259: Value = Value { role: In, kinds: Kinds(0x2200003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Digits(".num", ""), '*', &If(&Word(".16x256b"), &Int(4),
    &If(&Word(".16x128b"), &Int(2), &Int(1))))], spans: &[], selectors: "", space: "" };
static O2260: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V2259) };
static F2261: &[Form] = &[Form { attached: 0, slots: &[&S304, &S1220, &S2127, &S2129, &S2258, &S19],
    operands: &[&O2107, &O2133, &O2260], rules: &[&R2083, &R2137, &R2138] }];
static E2262: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M2118) }, Effect { when:
    All(&[]), action: Action::Starts(Work::TensorStore) }, Effect { when: All(&[]), action:
    Action::Together(ThreadGroup::Warp, "") }, Effect { when: All(&[]), action: Action::Aligned }];
static F2263: &[Form] = &[Form { attached: 0, slots: &[&S304, &S1220], operands: &[], rules:
    &[&R2083] }];
static E2264: &[Effect] = &[Effect { when: All(&[]), action: Action::Awaits(Work::TensorLoad, "") },
    Effect { when: All(&[]), action: Action::Together(ThreadGroup::Warp, "") }, Effect { when:
    All(&[]), action: Action::Aligned }];
static E2265: &[Effect] = &[Effect { when: All(&[]), action: Action::Awaits(Work::TensorStore, "")
    }, Effect { when: All(&[]), action: Action::Together(ThreadGroup::Warp, "") }, Effect { when:
    All(&[]), action: Action::Aligned }];
static S2266: Slot = Slot::new(".proxy_direction", "ProxyDirection", false, false,
    &[".tensormap::generic"]);
const V2267: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(128, 128, 1)], selectors: "", space: "" };
static O2268: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V2267)
    };
static F2269: &[Form] = &[Form { attached: 0, slots: &[&S527, &S526, &S2266, &S1046, &S1036, &S304,
    &S1220], operands: &[&O484, &O487, &O2268], rules: &[&R286, &R499, &R1061] }];
const M2270: Memory = Memory { kind: AccessKind::Write, operand: "destination", is_indirect: false,
    space: "", size: Bytes::Operands(&["size"]), alignment: Bytes::Unknown, is_mbarrier: false,
    is_async_proxy: false };
const M2271: Memory = Memory { kind: AccessKind::Read, operand: "source", is_indirect: false, space:
    "", size: Bytes::Operands(&["size"]), alignment: Bytes::Unknown, is_mbarrier: false,
    is_async_proxy: false };
static E2272: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M2270) }, Effect { when:
    All(&[]), action: Action::Memory(M2271) }, Effect { when: All(&[]), action:
    Action::Fences(FenceKind::OtherProxy) }, Effect { when: C539, action: Action::Orders("", "") },
    Effect { when: All(&[]), action: Action::Together(ThreadGroup::Warp, "") }, Effect { when:
    All(&[]), action: Action::Aligned }];
const W2273: &[&str] = &[".global", ".shared::cta", ".const", ".param", ".param::entry"];
static S2274: Slot = Slot::new(".state_space", "StateSpace", true, false, W2273);
static S2275: Slot = Slot::new(".type", "ScalarType", false, false, &[".b1024"]);
static O2276: Operand = Operand { name: "tensor_map", optional: false, when: All(&[]), shape:
    Value(V124) };
static O2277: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2276]) };
const C2278: Cond = All(&[C433, C1251]);
static R2279: Rule = Rule { when: All(&[]), needs: C2278 };
static F2280: &[Form] = &[Form { attached: 0, slots: &[&S2274, &S2275], operands: &[&O911, &O2277],
    rules: &[&R210, &R880, &R2279] }];
const M2281: Memory = Memory { kind: AccessKind::Read, operand: "tensor_map", is_indirect: false,
    space: "", size: Bytes::Fixed(128), alignment: Bytes::Fixed(64), is_mbarrier: false,
    is_async_proxy: false };
static E2282: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M2281) }, Effect { when:
    All(&[]), action: Action::Partly }];
static S2283: Slot = Slot::new(".mode", "LoadMode", false, false, &[".tile"]);
const W2284: &[&str] = &[".global_address", ".rank", ".box_dim", ".global_dim", ".global_stride",
    ".element_stride", ".elemtype", ".interleave_layout", ".swizzle_mode", ".swizzle_atomicity",
    ".fill_mode"];
static S2285: Slot = Slot::new(".field", "TensorMapField", false, false, W2284);
const W2286: &[&str] = &[".alloc_small", ".alloc_large", ".alloc_same"];
static S2287: Slot = Slot::new(".allocation_class", "AllocationClass", true, false, W2286);
static S2288: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global",
    ".shared::cta"]);
static S2289: Slot = Slot::new(".b1024", "", false, false, &[".b1024"]);
const V2290: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 4, 1)], selectors: "", space: "" };
const W2291: &[&str] = &[".box_dim", ".global_dim", ".global_stride", ".element_stride"];
const C2292: Cond = Cond::Slot(".field", W2291);
static O2293: Operand = Operand { name: "ordinal", optional: false, when: C2292, shape: Value(V2290)
    };
const W2294: &[&str] = &[".elemtype", ".interleave_layout", ".swizzle_mode", ".swizzle_atomicity",
    ".fill_mode"];
const C2295: Cond = Cond::Slot(".field", W2294);
static O2296: Operand = Operand { name: "value", optional: false, when: Not(&C2295), shape:
    Value(V3) };
const V2297: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 15, 1)], selectors: "", space: "" };
static O2298: Operand = Operand { name: "value", optional: false, when: Word(".elemtype"), shape:
    Value(V2297) };
const V2299: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 2, 1)], selectors: "", space: "" };
static O2300: Operand = Operand { name: "value", optional: false, when: Word(".interleave_layout"),
    shape: Value(V2299) };
const V2301: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 4, 1)], selectors: "", space: "" };
static O2302: Operand = Operand { name: "value", optional: false, when: Word(".swizzle_mode"),
    shape: Value(V2301) };
const V2303: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 3, 1)], selectors: "", space: "" };
static O2304: Operand = Operand { name: "value", optional: false, when: Word(".swizzle_atomicity"),
    shape: Value(V2303) };
const V2305: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2306: Operand = Operand { name: "value", optional: false, when: Word(".fill_mode"), shape:
    Value(V2305) };
const C2307: Cond = All(&[C274, C1251]);
static R2308: Rule = Rule { when: All(&[]), needs: C2307 };
const C2309: Cond = Any(&[Word(".global_address"), Word(".global_stride")]);
static R2310: Rule = Rule { when: C2309, needs: Word(".b64") };
static R2311: Rule = Rule { when: Word(".b64"), needs: C2309 };
const C2312: Cond = Cond::Slot(".allocation_class", &[]);
static R2313: Rule = Rule { when: C2312, needs: C433 };
static R2314: Rule = Rule { when: Word(".swizzle_atomicity"), needs: C801 };
const C2315: Cond = Cond::Operand("value", Test::In(&[Span(13, 15, 1)]));
const C2316: Cond = All(&[Word(".elemtype"), C2315]);
const C2317: Cond = All(&[C769, C419]);
static R2318: Rule = Rule { when: C2316, needs: C2317 };
const C2319: Cond = Cond::Operand("value", Test::In(&[Span(4, 4, 1)]));
const C2320: Cond = All(&[Word(".swizzle_mode"), C2319]);
const C2321: Cond = Any(&[C91, C770]);
const C2322: Cond = All(&[C1184, C2321]);
static R2323: Rule = Rule { when: C2320, needs: C2322 };
static R2324: Rule = Rule { when: C2312, needs: Word(".global_address") };
static S2325: Slot = Slot::new(".allocation_class", "AllocationClass", false, false,
    &[".alloc_small", ".alloc_large"]);
static F2326: &[Form] = &[Form { attached: 0, slots: &[&S2283, &S2285, &S2287, &S2288, &S2289,
    &S199], operands: &[&O2277, &O2293, &O2296, &O2298, &O2300, &O2302, &O2304, &O2306], rules:
    &[&R210, &R2308, &R2310, &R2311, &R2313, &R2314, &R2318, &R2323, &R2324] }, Form { attached: 0,
    slots: &[&S2283, &S2325, &S2288, &S2289], operands: &[&O2277], rules: &[&R210, &R2308, &R2313]
    }];
const M2327: Memory = Memory { kind: AccessKind::Write, operand: "tensor_map", is_indirect: false,
    space: "", size: Bytes::Fixed(128), alignment: Bytes::Fixed(64), is_mbarrier: false,
    is_async_proxy: false };
static E2328: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M2327) }, Effect { when:
    All(&[]), action: Action::Partly }];
const W2329: &[&str] = &[".finite", ".infinite", ".number", ".notanumber", ".normal", ".subnormal"];
static S2330: Slot = Slot::new(".class", "FloatClass", false, false, W2329);
static F2331: &[Form] = &[Form { attached: 0, slots: &[&S2330, &S427], operands: &[&O911, &O4],
    rules: &[&R313] }];
const W2332: &[&str] = &[".1d", ".2d", ".3d", ".a1d", ".a2d", ".cube", ".acube", ".2dms", ".a2dms"];
static S2333: Slot = Slot::new(".geometry", "Geometry", false, false, W2332);
const W2334: &[&str] = &[".u32", ".s32", ".f16", ".f16x2", ".f32"];
static S2335: Slot = Slot::new(".dtype", "ScalarType", false, false, W2334);
const V2336: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O2337: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2336) };
static O2338: Operand = Operand { name: "p", optional: true, when: All(&[]), shape: Value(V115) };
const C2339: Cond = Not(&Word(".v2"));
static O2340: Operand = Operand { name: "", optional: false, when: C2339, shape: Pair(&[&O2337,
    &O2338]) };
const V2341: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O2342: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2341) };
static O2343: Operand = Operand { name: "", optional: false, when: Word(".v2"), shape:
    Pair(&[&O2342, &O2338]) };
static O2344: Operand = Operand { name: "texture", optional: false, when: All(&[]), shape:
    Value(V2004) };
static O2345: Operand = Operand { name: "sampler", optional: true, when: All(&[]), shape:
    Value(V2004) };
const V2346: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O2347: Operand = Operand { name: "coordinates", optional: false, when: Word(".1d"), shape:
    Value(V2346) };
const V2348: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O2349: Operand = Operand { name: "coordinates", optional: false, when: Word(".2d"), shape:
    Value(V2348) };
const V2350: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C2351: Cond = Any(&[Word(".3d"), Word(".cube")]);
static O2352: Operand = Operand { name: "coordinates", optional: false, when: C2351, shape:
    Value(V2350) };
const V2353: Value = Value { role: In, kinds: Kinds(0x80003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O2354: Operand = Operand { name: "coordinates", optional: false, when: Word(".a1d"), shape:
    Value(V2353) };
const V2355: Value = Value { role: In, kinds: Kinds(0x80003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C2356: Cond = Any(&[Word(".a2d"), Word(".acube"), Word(".2dms"), Word(".a2dms")]);
static O2357: Operand = Operand { name: "coordinates", optional: false, when: C2356, shape:
    Value(V2355) };
static O2358: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2344, &O2345, &O2347, &O2349, &O2352, &O2354, &O2357]) };
const V2359: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
const C2360: Cond = Any(&[Word(".1d"), Word(".a1d")]);
static O2361: Operand = Operand { name: "offset", optional: true, when: C2360, shape: Value(V2359)
    };
const C2362: Cond = Any(&[Word(".2d"), Word(".a2d"), Word(".2dms"), Word(".a2dms")]);
static O2363: Operand = Operand { name: "offset", optional: true, when: C2362, shape: Value(V2009)
    };
static O2364: Operand = Operand { name: "offset", optional: true, when: Word(".3d"), shape:
    Value(V2012) };
const C2365: Cond = Not(&Word(".3d"));
const C2366: Cond = All(&[C1440, C2365]);
static O2367: Operand = Operand { name: "depth_compare", optional: true, when: C2366, shape:
    Value(V674) };
const C2368: Cond = Cond::Operand("texture", Test::Is(Kinds(1)));
static R2369: Rule = Rule { when: C2368, needs: C2020 };
const C2370: Cond = Cond::Operand("sampler", Test::Present);
static R2371: Rule = Rule { when: C2370, needs: C716 };
static R2372: Rule = Rule { when: Word(".uni"), needs: C1289 };
const C2373: Cond = Cond::Operand("texture", Test::Present);
const C2374: Cond = Cond::Operand("sampler", Test::Is(Kinds(1)));
const C2375: Cond = Any(&[C2368, C2374]);
const C2376: Cond = All(&[C2373, C2370, C2375]);
static R2377: Rule = Rule { when: C2376, needs: All(&[C51, C23]) };
const C2378: Cond = Cond::Operand("offset", Test::Present);
const C2379: Cond = Cond::Operand("depth_compare", Test::Present);
const C2380: Cond = Any(&[C2378, C2379]);
static R2381: Rule = Rule { when: C2380, needs: All(&[C51, C23]) };
static R2382: Rule = Rule { when: Word(".f16x2"), needs: Word(".v2") };
static R2383: Rule = Rule { when: Word(".v2"), needs: Word(".f16x2") };
const C2384: Cond = Any(&[Word(".cube"), Word(".acube")]);
const C2385: Cond = All(&[C1440, C1285]);
static R2386: Rule = Rule { when: C2384, needs: C2385 };
const C2387: Cond = Any(&[Word(".2dms"), Word(".a2dms")]);
const C2388: Cond = All(&[C1599, C1289, C23]);
static R2389: Rule = Rule { when: C2387, needs: C2388 };
const C2390: Cond = Since(Version::new(2, 3));
static R2391: Rule = Rule { when: C2067, needs: C2390 };
static R2392: Rule = Rule { when: Word(".acube"), needs: C52 };
const C2393: Cond = Any(&[Word(".f16"), Word(".f16x2")]);
static R2394: Rule = Rule { when: C2393, needs: All(&[C66, C11]) };
const C2395: Cond = Cond::Operand("p", Test::Present);
const C2396: Cond = All(&[C740, C219]);
static R2397: Rule = Rule { when: C2395, needs: C2396 };
static S2398: Slot = Slot::new(".geometry", "Geometry", false, false, &[".1d", ".2d", ".3d"]);
const V2399: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2400: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2399) };
const V2401: Value = Value { role: In, kinds: Kinds(0x100), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O2402: Operand = Operand { name: "texture", optional: false, when: All(&[]), shape:
    Value(V2401) };
const V2403: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(0), Int(4)], spans: &[], selectors: "", space: "" };
static O2404: Operand = Operand { name: "coordinates", optional: false, when: All(&[]), shape:
    Value(V2403) };
static R2405: Rule = Rule { when: All(&[]), needs: Not(&C47) };
static F2406: &[Form] = &[Form { attached: 0, slots: &[&S2333, &S285, &S2335, &S1892, &S362],
    operands: &[&O2340, &O2343, &O2358, &O2361, &O2363, &O2364, &O2367], rules: &[&R2369, &R2371,
    &R2372, &R2377, &R2381, &R2382, &R2383, &R2386, &R2389, &R2391, &R2392, &R2394, &R2397] }, Form
    { attached: 0, slots: &[&S2398, &S403, &S1800, &S1892], operands: &[&O2400, &O2402, &O2404],
    rules: &[&R2369, &R2405] }];
const M2407: Memory = Memory { kind: AccessKind::Read, operand: "texture", is_indirect: true, space:
    "global", size: Bytes::Unknown, alignment: Bytes::Unknown, is_mbarrier: false, is_async_proxy:
    false };
static E2408: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M2407) }];
static R2409: Rule = Rule { when: All(&[]), needs: C2020 };
static F2410: &[Form] = &[Form { attached: 0, slots: &[&S2333, &S285, &S2335, &S1892, &S362],
    operands: &[&O2340, &O2343, &O2358, &O2361, &O2363, &O2364, &O2367], rules: &[&R2369, &R2371,
    &R2372, &R2377, &R2381, &R2382, &R2383, &R2386, &R2389, &R2391, &R2392, &R2394, &R2409, &R2397]
    }];
const W2411: &[&str] = &[".1d", ".2d", ".3d", ".a1d", ".a2d", ".cube", ".acube"];
static S2412: Slot = Slot::new(".geometry", "Geometry", false, false, W2411);
const C2413: Cond = Any(&[Word(".a2d"), Word(".acube")]);
static O2414: Operand = Operand { name: "coordinates", optional: false, when: C2413, shape:
    Value(V2355) };
static O2415: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2344, &O2345, &O2347, &O2349, &O2352, &O2354, &O2414]) };
const C2416: Cond = Any(&[Word(".2d"), Word(".a2d")]);
const V2417: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f32")], lengths:
    &[If(&C2360, &Int(1), &If(&C2416, &Int(2), &Int(4)))], spans: &[], selectors: "", space: "" };
static O2418: Operand = Operand { name: "dpdx", optional: false, when: All(&[]), shape: Value(V2417)
    };
static O2419: Operand = Operand { name: "dpdy", optional: false, when: All(&[]), shape: Value(V2417)
    };
static O2420: Operand = Operand { name: "offset", optional: true, when: C2416, shape: Value(V2009)
    };
static R2421: Rule = Rule { when: C2384, needs: C51 };
static F2422: &[Form] = &[Form { attached: 0, slots: &[&S2412, &S285, &S2335, &S1892, &S362],
    operands: &[&O2340, &O2343, &O2415, &O2418, &O2419, &O2361, &O2420, &O2364, &O2367], rules:
    &[&R2369, &R2371, &R2372, &R2377, &R2381, &R2382, &R2383, &R2386, &R2391, &R2392, &R2394,
    &R2409, &R2397, &R2421] }];
const V2423: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Slot(".ctype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O2424: Operand = Operand { name: "lod", optional: false, when: All(&[]), shape: Value(V2423)
    };
static F2425: &[Form] = &[Form { attached: 0, slots: &[&S2412, &S285, &S2335, &S1892, &S362],
    operands: &[&O2340, &O2343, &O2415, &O2424, &O2361, &O2420, &O2364, &O2367], rules: &[&R2369,
    &R2371, &R2372, &R2377, &R2381, &R2382, &R2383, &R2386, &R2391, &R2392, &R2394, &R2409, &R2397]
    }];
static S2426: Slot = Slot::new(".channel", "Channel", false, false, &[".r", ".g", ".b", ".a"]);
static S2427: Slot = Slot::new(".geometry", "Geometry", false, false, &[".2d", ".a2d", ".cube",
    ".acube"]);
static O2428: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O2337,
    &O2338]) };
static O2429: Operand = Operand { name: "coordinates", optional: false, when: Word(".cube"), shape:
    Value(V2350) };
static O2430: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2344, &O2345, &O2349, &O2429, &O2414]) };
static O2431: Operand = Operand { name: "depth_compare", optional: true, when: C1440, shape:
    Value(V674) };
const C2432: Cond = Since(Version::new(2, 2));
const C2433: Cond = All(&[C2432, C52]);
static R2434: Rule = Rule { when: All(&[]), needs: C2433 };
const C2435: Cond = Any(&[Word(".a2d"), Word(".cube"), Word(".acube")]);
static R2436: Rule = Rule { when: C2435, needs: All(&[C51, C23]) };
static F2437: &[Form] = &[Form { attached: 0, slots: &[&S2426, &S2427, &S403, &S1800, &S1491,
    &S362], operands: &[&O2428, &O2430, &O2420, &O2431], rules: &[&R2369, &R2371, &R2372, &R2377,
    &R2381, &R2434, &R2436, &R2397] }];
const V2438: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    4095, 1)], selectors: "", space: "" };
static O2439: Operand = Operand { name: "id", optional: false, when: All(&[]), shape: Value(V2438)
    };
const C2440: Cond = All(&[C433, C34]);
static R2441: Rule = Rule { when: All(&[]), needs: C2440 };
static O2442: Operand = Operand { name: "payload", optional: false, when: All(&[]), shape: Value(V3)
    };
static F2443: &[Form] = &[Form { attached: 0, slots: &[], operands: &[&O2439], rules: &[&R2441] },
    Form { attached: 0, slots: &[&S199], operands: &[&O2439, &O2442], rules: &[&R2441] }];
const W2444: &[&str] = &[".width", ".height", ".depth", ".channel_data_type", ".channel_order",
    ".normalized_coords", ".array_size", ".num_mipmap_levels", ".num_samples", ".memory_layout",
    ".force_unnormalized_coords", ".filter_mode", ".addr_mode_0", ".addr_mode_1", ".addr_mode_2"];
static S2445: Slot = Slot::new(".query", "ImageQuery", false, false, W2444);
const C2446: Cond = Not(&Word(".force_unnormalized_coords"));
static O2447: Operand = Operand { name: "", optional: false, when: C2446, shape: Brackets(&[&O2344])
    };
static O2448: Operand = Operand { name: "sampler", optional: false, when: All(&[]), shape:
    Value(V2004) };
static O2449: Operand = Operand { name: "", optional: false, when:
    Word(".force_unnormalized_coords"), shape: Brackets(&[&O2448]) };
static R2450: Rule = Rule { when: Word(".force_unnormalized_coords"), needs: C2432 };
const C2451: Cond = Any(&[Word(".array_size"), Word(".num_mipmap_levels"), Word(".num_samples")]);
static R2452: Rule = Rule { when: C2451, needs: C2034 };
static R2453: Rule = Rule { when: Word(".num_mipmap_levels"), needs: C52 };
static R2454: Rule = Rule { when: Word(".num_samples"), needs: C23 };
static F2455: &[Form] = &[Form { attached: 0, slots: &[&S2445, &S19], operands: &[&O21, &O2447,
    &O2449], rules: &[&R2369, &R2371, &R2377, &R2022, &R2033, &R2450, &R2452, &R2453, &R2454,
    &R2036] }];
static S2456: Slot = Slot::new(".query", "ImageQuery", false, false, &[".width", ".height",
    ".depth"]);
static O2457: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2344]) };
const V2458: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O2459: Operand = Operand { name: "lod", optional: false, when: All(&[]), shape: Value(V2458)
    };
static R2460: Rule = Rule { when: All(&[]), needs: All(&[C51, C23]) };
static F2461: &[Form] = &[Form { attached: 0, slots: &[&S2456, &S19], operands: &[&O21, &O2457,
    &O2459], rules: &[&R2369, &R2460] }];
static S2462: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u32", ".s32"]);
static S2463: Slot = Slot::new(".operation", "Operation", true, false, &[".add", ".min", ".max"]);
const V2464: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2465: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2464) };
const V2466: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2467: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2466) };
const V2468: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2469: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2468) };
static O2470: Operand = Operand { name: "c", optional: true, when: All(&[]), shape: Value(V326) };
const C2471: Cond = Cond::Operand("d", Test::Is(Kinds(131072)));
const C2472: Cond = Any(&[C1805, C2471]);
const C2473: Cond = Cond::Operand("c", Test::Present);
static R2474: Rule = Rule { when: C2472, needs: C2473 };
static R2475: Rule = Rule { when: C1805, needs: Not(&C2471) };
static F2476: &[Form] = &[Form { attached: 0, slots: &[&S2462, &S901, &S902, &S29, &S2463],
    operands: &[&O2465, &O2467, &O2469, &O2470], rules: &[&R313, &R2474, &R2475] }];
static S2477: Slot = Slot::new(".operation", "Operation", true, false, &[".add"]);
const V2478: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "h[01] h10", space: "" };
static O2479: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2478) };
const V2480: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "h[0-3][0-3]", space: "" };
static O2481: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2480) };
const V2482: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "h[0-3][0-3]", space: "" };
static O2483: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2482) };
static O2484: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V937) };
const C2485: Cond = Not(&Word(".add"));
static R2486: Rule = Rule { when: Word(".sat"), needs: C2485 };
static F2487: &[Form] = &[Form { attached: 0, slots: &[&S2462, &S901, &S902, &S29, &S2477],
    operands: &[&O2479, &O2481, &O2483, &O2484], rules: &[&R1880, &R2486] }];
const V2488: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "b[0-3] b10 b2[01] b3[0-2] b210 b310 b32[01] b3210", space:
    "" };
static O2489: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2488) };
const V2490: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "b[0-7][0-7][0-7][0-7]", space: "" };
static O2491: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2490) };
const V2492: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "b[0-7][0-7][0-7][0-7]", space: "" };
static O2493: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2492) };
static F2494: &[Form] = &[Form { attached: 0, slots: &[&S2462, &S901, &S902, &S29, &S2477],
    operands: &[&O2489, &O2491, &O2493, &O2484], rules: &[&R1880, &R2486] }];
static S2495: Slot = Slot::new(".po", "", true, false, &[".po"]);
static S2496: Slot = Slot::new(".scale", "VideoScale", true, false, &[".shr7", ".shr15"]);
const V2497: Value = Value { role: In, kinds: Kinds(0x2003), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2498: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2497) };
const V2499: Value = Value { role: In, kinds: Kinds(0x2003), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2500: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2499) };
const V2501: Value = Value { role: In, kinds: Kinds(0x2003), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O2502: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V2501) };
const C2503: Cond = Cond::Operand("c", Test::Is(Kinds(8192)));
const C2504: Cond = Any(&[Word(".po"), C2503]);
const C2505: Cond = Cond::Operand("a", Test::Is(Kinds(8192)));
const C2506: Cond = Cond::Operand("b", Test::Is(Kinds(8192)));
const C2507: Cond = All(&[C2505, C2506]);
const C2508: Cond = All(&[Not(&C2505), Not(&C2506)]);
const C2509: Cond = Any(&[C2507, C2508]);
static R2510: Rule = Rule { when: C2504, needs: C2509 };
static R2511: Rule = Rule { when: Word(".po"), needs: Not(&C2503) };
static F2512: &[Form] = &[Form { attached: 0, slots: &[&S2462, &S901, &S902, &S2495, &S29, &S2496],
    operands: &[&O789, &O2498, &O2500, &O2502], rules: &[&R313, &R2510, &R2511] }];
static S2513: Slot = Slot::new(".sync", "", true, true, &[".sync"]);
static S2514: Slot = Slot::new(".mode", "VoteMode", false, false, &[".all", ".any", ".uni"]);
static O2515: Operand = Operand { name: "membermask", optional: false, when: Word(".sync"), shape:
    Value(V326) };
static R2516: Rule = Rule { when: All(&[]), needs: C232 };
static R2517: Rule = Rule { when: Word(".sync"), needs: C331 };
static R2518: Rule = Rule { when: Word(".no_membermask_overlap"), needs: Word(".sync") };
static R2519: Rule = Rule { when: C1884, needs: C1881 };
static S2520: Slot = Slot::new(".mode", "VoteMode", false, false, &[".ballot"]);
static F2521: &[Form] = &[Form { attached: 0, slots: &[&S2513, &S325, &S2514, &S114], operands:
    &[&O116, &O118, &O2515], rules: &[&R330, &R2516, &R2517, &R2518, &R2519] }, Form { attached: 0,
    slots: &[&S2513, &S325, &S2520, &S19], operands: &[&O21, &O118, &O2515], rules: &[&R330, &R2516,
    &R2517, &R2518, &R2519, &R313] }];
static E2522: &[Effect] = &[Effect { when: Word(".sync"), action:
    Action::Together(ThreadGroup::Mask, "membermask") }, Effect { when: C1884, action:
    Action::Together(ThreadGroup::Active, "") }, Effect { when: All(&[]), action: Action::Agrees }];
const W2523: &[&str] = &[".eq", ".ne", ".lt", ".le", ".gt", ".ge"];
static S2524: Slot = Slot::new(".comparison", "Comparison", false, false, W2523);
static F2525: &[Form] = &[Form { attached: 0, slots: &[&S901, &S902, &S2524, &S2463], operands:
    &[&O2465, &O2467, &O2469, &O2470], rules: &[&R313, &R2474, &R2475] }];
static F2526: &[Form] = &[Form { attached: 0, slots: &[&S901, &S902, &S2524, &S2477], operands:
    &[&O2479, &O2481, &O2483, &O2484], rules: &[&R1880] }];
static F2527: &[Form] = &[Form { attached: 0, slots: &[&S901, &S902, &S2524, &S2477], operands:
    &[&O2489, &O2491, &O2493, &O2484], rules: &[&R1880] }];
static S2528: Slot = Slot::new(".btype", "ScalarType", false, false, &[".u32"]);
static F2529: &[Form] = &[Form { attached: 0, slots: &[&S2462, &S901, &S2528, &S29, &S355, &S2463],
    operands: &[&O2465, &O2467, &O2469, &O2470], rules: &[&R313, &R2474, &R2475] }];
const C2530: Cond = All(&[C39, C517]);
static R2531: Rule = Rule { when: All(&[]), needs: C2530 };
static F2532: &[Form] = &[Form { attached: 0, slots: &[&S304, &S335], operands: &[], rules:
    &[&R2531] }];
static E2533: &[Effect] = &[Effect { when: All(&[]), action: Action::Commits(Work::Wgmma) }, Effect
    { when: All(&[]), action: Action::Together(ThreadGroup::Warpgroup, "") }, Effect { when:
    All(&[]), action: Action::Aligned }];
static E2534: &[Effect] = &[Effect { when: All(&[]), action: Action::Fences(FenceKind::Wgmma) },
    Effect { when: All(&[]), action: Action::Together(ThreadGroup::Warpgroup, "") }, Effect { when:
    All(&[]), action: Action::Aligned }];
const W2535: &[&str] = &[".m64n8k16", ".m64n16k16", ".m64n24k16", ".m64n32k16", ".m64n40k16",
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
static S2536: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2535);
static S2537: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f16", ".bf16"]);
const V2538: Value = Value { role: InOut, kinds: Kinds(0x100001), types:
    &[TypeRef::Fixed(".f16x2")], lengths: &[Binary(&Digits(".shape", "n"), '/', &Int(4))], spans:
    &[], selectors: "", space: "" };
static O2539: Operand = Operand { name: "d", optional: false, when: C1429, shape: Value(V2538) };
const V2540: Value = Value { role: InOut, kinds: Kinds(0x100001), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Binary(&Digits(".shape", "n"), '/', &Int(2))], spans: &[], selectors: "", space: ""
    };
static O2541: Operand = Operand { name: "d", optional: false, when: Not(&C1429), shape: Value(V2540)
    };
static O2542: Operand = Operand { name: "metadata", optional: false, when: Word(".sp"), shape:
    Value(V1471) };
const V2543: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2544: Operand = Operand { name: "selector", optional: false, when: Word(".sp"), shape:
    Value(V2543) };
const V2545: Value = Value { role: In, kinds: Kinds(0x1003), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2546: Operand = Operand { name: "scale_d", optional: false, when: All(&[]), shape:
    Value(V2545) };
const V2547: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".s32")], lengths:
    &[], spans: &[Span(-1, -1, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2548: Operand = Operand { name: "scale_a", optional: false, when: All(&[]), shape:
    Value(V2547) };
static O2549: Operand = Operand { name: "scale_b", optional: false, when: All(&[]), shape:
    Value(V2547) };
static O2550: Operand = Operand { name: "transpose_a", optional: false, when: All(&[]), shape:
    Value(V2543) };
static O2551: Operand = Operand { name: "transpose_b", optional: false, when: All(&[]), shape:
    Value(V2543) };
static R2552: Rule = Rule { when: Word(".sp"), needs: C1203 };
const C2553: Cond = Cond::Slot(".atype", &[".f16", ".bf16"]);
const C2554: Cond = AtMost(&Digits(".shape", "k"), &Int(32));
const C2555: Cond = AtMost(&Int(32), &Digits(".shape", "k"));
const C2556: Cond = All(&[Word(".sp"), C2554, C2555]);
const C2557: Cond = AtMost(&Digits(".shape", "k"), &Int(16));
const C2558: Cond = AtMost(&Int(16), &Digits(".shape", "k"));
const C2559: Cond = All(&[C2194, C2557, C2558]);
const C2560: Cond = Any(&[C2556, C2559]);
static R2561: Rule = Rule { when: C2553, needs: C2560 };
static R2562: Rule = Rule { when: C2553, needs: Same(".atype", ".btype") };
static R2563: Rule = Rule { when: Word(".bf16"), needs: Word(".f32") };
const C2564: Cond = Cond::Slot(".atype", &[".f16"]);
static O2565: Operand = Operand { name: "a", optional: false, when: C2564, shape: Value(V1436) };
const V2566: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2567: Operand = Operand { name: "a", optional: false, when: Word(".bf16"), shape:
    Value(V2566) };
const W2568: &[&str] = &[".m64n8k8", ".m64n16k8", ".m64n24k8", ".m64n32k8", ".m64n40k8",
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
static S2569: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2568);
static O2570: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2540) };
const C2571: Cond = Cond::Slot(".atype", &[".tf32"]);
const C2572: Cond = All(&[Word(".sp"), C2557, C2558]);
const C2573: Cond = AtMost(&Digits(".shape", "k"), &Int(8));
const C2574: Cond = AtMost(&Int(8), &Digits(".shape", "k"));
const C2575: Cond = All(&[C2194, C2573, C2574]);
const C2576: Cond = Any(&[C2572, C2575]);
static R2577: Rule = Rule { when: C2571, needs: C2576 };
const V2578: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2579: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2578) };
const W2580: &[&str] = &[".m64n8k32", ".m64n16k32", ".m64n24k32", ".m64n32k32", ".m64n40k32",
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
static S2581: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2580);
static S2582: Slot = Slot::new(".atype", "ScalarType", false, false, &[".e4m3", ".e5m2"]);
static S2583: Slot = Slot::new(".btype", "ScalarType", false, false, &[".e4m3", ".e5m2"]);
const C2584: Cond = Cond::Slot(".atype", &[".e4m3", ".e5m2", ".s8", ".u8"]);
const C2585: Cond = AtMost(&Digits(".shape", "k"), &Int(64));
const C2586: Cond = AtMost(&Int(64), &Digits(".shape", "k"));
const C2587: Cond = All(&[Word(".sp"), C2585, C2586]);
const C2588: Cond = All(&[C2194, C2554, C2555]);
const C2589: Cond = Any(&[C2587, C2588]);
static R2590: Rule = Rule { when: C2584, needs: C2589 };
const C2591: Cond = All(&[Word(".sp"), C2584]);
static R2592: Rule = Rule { when: C2591, needs: C1553 };
const V2593: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".e4m3x4")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2594: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2593) };
const W2595: &[&str] = &[".m64n8k32", ".m64n16k32", ".m64n24k32", ".m64n32k32", ".m64n48k32",
    ".m64n64k32", ".m64n80k32", ".m64n96k32", ".m64n112k32", ".m64n128k32", ".m64n144k32",
    ".m64n160k32", ".m64n176k32", ".m64n192k32", ".m64n208k32", ".m64n224k32", ".m64n240k32",
    ".m64n256k32", ".m64n8k64", ".m64n16k64", ".m64n24k64", ".m64n32k64", ".m64n48k64",
    ".m64n64k64", ".m64n80k64", ".m64n96k64", ".m64n112k64", ".m64n128k64", ".m64n144k64",
    ".m64n160k64", ".m64n176k64", ".m64n192k64", ".m64n208k64", ".m64n224k64", ".m64n240k64",
    ".m64n256k64"];
static S2596: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2595);
const C2597: Cond = All(&[Word(".s8"), Word(".u8")]);
static R2598: Rule = Rule { when: C2597, needs: C278 };
const W2599: &[&str] = &[".m64n8k256", ".m64n16k256", ".m64n24k256", ".m64n32k256", ".m64n48k256",
    ".m64n64k256", ".m64n80k256", ".m64n96k256", ".m64n112k256", ".m64n128k256", ".m64n144k256",
    ".m64n160k256", ".m64n176k256", ".m64n192k256", ".m64n208k256", ".m64n224k256", ".m64n240k256",
    ".m64n256k256"];
static S2600: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2599);
static S2601: Slot = Slot::new(".bit_operation", "Operation", false, false, &[".and"]);
static F2602: &[Form] = &[Form { attached: 0, slots: &[&S2167, &S304, &S335, &S2536, &S1424, &S70,
    &S2537], operands: &[&O2539, &O2541, &O2177, &O2178, &O2542, &O2544, &O2546, &O2548, &O2549,
    &O2550, &O2551], rules: &[&R2531, &R2552, &R2561, &R2562, &R2563] }, Form { attached: 0, slots:
    &[&S2167, &S304, &S335, &S2536, &S1424, &S70, &S2537], operands: &[&O2539, &O2541, &O2565,
    &O2567, &O2178, &O2542, &O2544, &O2546, &O2548, &O2549, &O2551], rules: &[&R2531, &R2552,
    &R2561, &R2562, &R2563] }, Form { attached: 0, slots: &[&S2167, &S304, &S335, &S2569, &S1488,
    &S1503, &S1504], operands: &[&O2570, &O2177, &O2178, &O2542, &O2544, &O2546, &O2548, &O2549],
    rules: &[&R2531, &R2552, &R2577] }, Form { attached: 0, slots: &[&S2167, &S304, &S335, &S2569,
    &S1488, &S1503, &S1504], operands: &[&O2570, &O2579, &O2178, &O2542, &O2544, &O2546, &O2548,
    &O2549], rules: &[&R2531, &R2552, &R2577] }, Form { attached: 0, slots: &[&S2167, &S304, &S335,
    &S2581, &S1424, &S2582, &S2583], operands: &[&O2539, &O2541, &O2177, &O2178, &O2542, &O2544,
    &O2546, &O2548, &O2549], rules: &[&R2531, &R2552, &R2590, &R2592] }, Form { attached: 0, slots:
    &[&S2167, &S304, &S335, &S2581, &S1424, &S2582, &S2583], operands: &[&O2539, &O2541, &O2594,
    &O2178, &O2542, &O2544, &O2546, &O2548, &O2549], rules: &[&R2531, &R2552, &R2590, &R2592] },
    Form { attached: 0, slots: &[&S2167, &S304, &S335, &S2596, &S85, &S1592, &S1593, &S1594],
    operands: &[&O2570, &O2177, &O2178, &O2542, &O2544, &O2546], rules: &[&R2531, &R2552, &R2590,
    &R2598, &R2592] }, Form { attached: 0, slots: &[&S2167, &S304, &S335, &S2596, &S85, &S1592,
    &S1593, &S1594], operands: &[&O2570, &O1577, &O2178, &O2542, &O2544, &O2546], rules: &[&R2531,
    &R2552, &R2590, &R2598, &R2592] }, Form { attached: 0, slots: &[&S304, &S335, &S2600, &S1592,
    &S1620, &S1621, &S2601, &S317], operands: &[&O2570, &O2177, &O2178, &O2546], rules: &[&R2531] },
    Form { attached: 0, slots: &[&S304, &S335, &S2600, &S1592, &S1620, &S1621, &S2601, &S317],
    operands: &[&O2570, &O1577, &O2178, &O2546], rules: &[&R2531] }];
static E2603: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M2236) }, Effect { when:
    All(&[]), action: Action::Memory(M2237) }, Effect { when: All(&[]), action: Action::Ignores("d",
    "scale_d") }, Effect { when: All(&[]), action: Action::Starts(Work::Wgmma) }, Effect { when:
    All(&[]), action: Action::Together(ThreadGroup::Warpgroup, "") }, Effect { when: All(&[]),
    action: Action::Aligned }];
const V2604: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 2147483647, 1)], selectors: "", space: "" };
static O2605: Operand = Operand { name: "pending", optional: false, when: All(&[]), shape:
    Value(V2604) };
static F2606: &[Form] = &[Form { attached: 0, slots: &[&S304, &S335], operands: &[&O2605], rules:
    &[&R2531] }];
static E2607: &[Effect] = &[Effect { when: All(&[]), action: Action::Awaits(Work::Wgmma, "pending")
    }, Effect { when: All(&[]), action: Action::Together(ThreadGroup::Warpgroup, "") }, Effect {
    when: All(&[]), action: Action::Aligned }];
static S2608: Slot = Slot::new(".layout", "MatrixLayout", false, false, &[".row", ".col"]);
const W2609: &[&str] = &[".m16n16k16", ".m8n32k16", ".m32n8k16", ".m16n16k8", ".m8n8k4", ".m8n8k32",
    ".m8n8k128"];
static S2610: Slot = Slot::new(".shape", "MatrixShape", false, false, W2609);
static S2611: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global", ".shared",
    ".shared::cta"]);
const W2612: &[&str] = &[".f16", ".bf16", ".tf32", ".f64", ".s8", ".u8", ".s4", ".u4", ".b1"];
static S2613: Slot = Slot::new(".type", "ScalarType", false, false, W2612);
const V2614: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
static O2615: Operand = Operand { name: "r", optional: false, when: Word(".f16"), shape:
    Value(V2614) };
const V2616: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".f64")],
    lengths: &[Int(1)], spans: &[], selectors: "", space: "" };
static O2617: Operand = Operand { name: "r", optional: false, when: Word(".f64"), shape:
    Value(V2616) };
const V2618: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
const C2619: Cond = Any(&[Word(".bf16"), Word(".tf32")]);
static O2620: Operand = Operand { name: "r", optional: false, when: C2619, shape: Value(V2618) };
const V2621: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
const C2622: Cond = Cond::Slot(".type", &[".s8", ".u8", ".s4", ".u4", ".b1"]);
static O2623: Operand = Operand { name: "r", optional: false, when: C2622, shape: Value(V2621) };
static O2624: Operand = Operand { name: "stride", optional: true, when: All(&[]), shape: Value(V326)
    };
static R2625: Rule = Rule { when: All(&[]), needs: C214 };
static R2626: Rule = Rule { when: C265, needs: Word(".aligned") };
static R2627: Rule = Rule { when: Word(".aligned"), needs: C265 };
const C2628: Cond = Any(&[Word(".m8n32k16"), Word(".m32n8k16")]);
const C2629: Cond = Since(Version::new(6, 1));
static R2630: Rule = Rule { when: C2628, needs: C2629 };
const C2631: Cond = Any(&[Word(".s8"), Word(".u8")]);
const C2632: Cond = All(&[C265, C862]);
static R2633: Rule = Rule { when: C2631, needs: C2632 };
const C2634: Cond = Any(&[Word(".m8n8k32"), Word(".m8n8k128")]);
static R2635: Rule = Rule { when: C2634, needs: C873 };
const C2636: Cond = Any(&[Word(".bf16"), Word(".m16n16k8"), Word(".m8n8k4")]);
static R2637: Rule = Rule { when: C2636, needs: All(&[C14, C15]) };
const C2638: Cond = Any(&[Word(".f16"), Word(".bf16"), Word(".s8"), Word(".u8")]);
const W2639: &[&str] = &[".m16n16k16", ".m8n32k16", ".m32n8k16"];
const C2640: Cond = Cond::Slot(".shape", W2639);
static R2641: Rule = Rule { when: C2638, needs: C2640 };
static R2642: Rule = Rule { when: Word(".tf32"), needs: Word(".m16n16k8") };
static R2643: Rule = Rule { when: Word(".f64"), needs: Word(".m8n8k4") };
const C2644: Cond = Any(&[Word(".s4"), Word(".u4")]);
static R2645: Rule = Rule { when: C2644, needs: Word(".m8n8k32") };
static R2646: Rule = Rule { when: Word(".b1"), needs: Word(".m8n8k128") };
const C2647: Cond = Any(&[Word(".s4"), Word(".u4"), Word(".b1")]);
static R2648: Rule = Rule { when: C2647, needs: Word(".row") };
static F2649: &[Form] = &[Form { attached: 0, slots: &[&S304, &S335, &S2608, &S2610, &S2611,
    &S2613], operands: &[&O2615, &O2617, &O2620, &O2623, &O1228, &O2624], rules: &[&R210, &R2625,
    &R2626, &R2627, &R2630, &R2633, &R2635, &R2637, &R2641, &R2642, &R2643, &R2645, &R2646, &R2648]
    }];
const M2650: Memory = Memory { kind: AccessKind::Read, operand: "p", is_indirect: false, space: "",
    size: Bytes::Unknown, alignment: Bytes::Unknown, is_mbarrier: false, is_async_proxy: false };
static E2651: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M2650) }, Effect { when:
    All(&[]), action: Action::Together(ThreadGroup::Warp, "") }, Effect { when: All(&[]), action:
    Action::Aligned }];
const V2652: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2653: Operand = Operand { name: "r", optional: false, when: C2619, shape: Value(V2652) };
const V2654: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2655: Operand = Operand { name: "r", optional: false, when: C2622, shape: Value(V2654) };
static R2656: Rule = Rule { when: C2647, needs: Word(".col") };
static F2657: &[Form] = &[Form { attached: 0, slots: &[&S304, &S335, &S2608, &S2610, &S2611,
    &S2613], operands: &[&O2615, &O2617, &O2653, &O2655, &O1228, &O2624], rules: &[&R210, &R2625,
    &R2626, &R2627, &R2630, &R2633, &R2635, &R2637, &R2641, &R2642, &R2643, &R2645, &R2646, &R2656]
    }];
static S2658: Slot = Slot::new(".type", "ScalarType", false, false, &[".f16", ".f32", ".s32",
    ".f64"]);
static O2659: Operand = Operand { name: "r", optional: false, when: Word(".f16"), shape:
    Value(V1450) };
const V2660: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".type")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
const C2661: Cond = Not(&Word(".f16"));
static O2662: Operand = Operand { name: "r", optional: false, when: C2661, shape: Value(V2660) };
static R2663: Rule = Rule { when: Word(".s32"), needs: C2632 };
const C2664: Cond = Any(&[Word(".m16n16k8"), Word(".m8n8k4")]);
static R2665: Rule = Rule { when: C2664, needs: All(&[C14, C15]) };
static R2666: Rule = Rule { when: Word(".m8n8k4"), needs: Word(".f64") };
static R2667: Rule = Rule { when: Word(".m16n16k8"), needs: Word(".f32") };
static R2668: Rule = Rule { when: C2634, needs: Word(".s32") };
static F2669: &[Form] = &[Form { attached: 0, slots: &[&S304, &S335, &S2608, &S2610, &S2611,
    &S2658], operands: &[&O2659, &O2662, &O1228, &O2624], rules: &[&R210, &R2625, &R2626, &R2627,
    &R2630, &R2663, &R2635, &R2665, &R2643, &R2666, &R2667, &R2668] }];
static S2670: Slot = Slot::new(".shape", "MatrixShape", false, false, W2639);
static O2671: Operand = Operand { name: "d", optional: false, when: C738, shape: Value(V1452) };
const V2672: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
static O2673: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2672) };
static O2674: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2672) };
static O2675: Operand = Operand { name: "c", optional: false, when: C1440, shape: Value(V1465) };
static R2676: Rule = Rule { when: Word(".satfinite"), needs: Not(&C10) };
const V2677: Value = Value { role: In, kinds: Kinds(0x2000003), types: &[TypeRef::Fixed(".u32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2678: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2677) };
const V2679: Value = Value { role: In, kinds: Kinds(0x2000003), types: &[TypeRef::Fixed(".u32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2680: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2679) };
const C2681: Cond = Any(&[Word(".s8"), Word(".u8"), Word(".s32")]);
static R2682: Rule = Rule { when: C2681, needs: C2632 };
static R2683: Rule = Rule { when: All(&[]), needs: Same(".atype", ".btype") };
const V2684: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2685: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2684) };
const V2686: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2687: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2686) };
static R2688: Rule = Rule { when: Word(".bf16"), needs: All(&[C14, C15]) };
static S2689: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n16k8"]);
const V2690: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2691: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2690) };
const V2692: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2693: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2692) };
static R2694: Rule = Rule { when: Word(".m16n16k8"), needs: All(&[C14, C15]) };
const V2695: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f64")], lengths:
    &[Int(1)], spans: &[], selectors: "", space: "" };
static O2696: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2695) };
static O2697: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2695) };
static R2698: Rule = Rule { when: Word(".m8n8k4"), needs: All(&[C14, C15]) };
static S2699: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8k32"]);
const V2700: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2701: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2700) };
const V2702: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2703: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2702) };
static R2704: Rule = Rule { when: Word(".m8n8k32"), needs: C873 };
static S2705: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8k128"]);
static R2706: Rule = Rule { when: Word(".m8n8k128"), needs: C873 };
static F2707: &[Form] = &[Form { attached: 0, slots: &[&S304, &S335, &S1422, &S1423, &S2670, &S1424,
    &S1427, &S85], operands: &[&O1451, &O2671, &O2673, &O2674, &O1464, &O2675], rules: &[&R2625,
    &R2626, &R2627, &R2630, &R2676] }, Form { attached: 0, slots: &[&S304, &S335, &S1422, &S1423,
    &S2670, &S1592, &S1593, &S1594, &S1595, &S85], operands: &[&O1514, &O2678, &O2680, &O1600],
    rules: &[&R2625, &R2626, &R2627, &R2630, &R2682, &R2683] }, Form { attached: 0, slots: &[&S304,
    &S335, &S1422, &S1423, &S2670, &S1488, &S1489, &S1490, &S1491], operands: &[&O2671, &O2685,
    &O2687, &O2675], rules: &[&R2625, &R2626, &R2627, &R2630, &R2688] }, Form { attached: 0, slots:
    &[&S304, &S335, &S1422, &S1423, &S2689, &S1488, &S1503, &S1504, &S1491], operands: &[&O2671,
    &O2691, &O2693, &O2675], rules: &[&R2625, &R2626, &R2627, &R2694] }, Form { attached: 0, slots:
    &[&S304, &S335, &S1422, &S1423, &S1421, &S1509, &S1510, &S1511, &S1512, &S54], operands:
    &[&O1514, &O2696, &O2697, &O1520], rules: &[&R2625, &R2626, &R2627, &R2698] }, Form { attached:
    0, slots: &[&S304, &S335, &S1448, &S1449, &S2699, &S1592, &S1610, &S1611, &S1595, &S85],
    operands: &[&O1514, &O2701, &O2703, &O1600], rules: &[&R2625, &R2626, &R2627, &R2663, &R2704,
    &R2683] }, Form { attached: 0, slots: &[&S304, &S335, &S1448, &S1449, &S2705, &S1592, &S1620,
    &S1621, &S1595, &S1622, &S317], operands: &[&O1514, &O2678, &O2680, &O1600], rules: &[&R2625,
    &R2626, &R2627, &R2663, &R2706, &R1625] }];
static O2708: Operand = Operand { name: "r", optional: false, when: Word(".f16"), shape:
    Value(V1463) };
const V2709: Value = Value { role: In, kinds: Kinds(0x2000003), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
static O2710: Operand = Operand { name: "r", optional: false, when: Word(".f32"), shape:
    Value(V2709) };
const V2711: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".type")], lengths:
    &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))], spans:
    &[], selectors: "", space: "" };
const C2712: Cond = Any(&[Word(".s32"), Word(".f64")]);
static O2713: Operand = Operand { name: "r", optional: false, when: C2712, shape: Value(V2711) };
static F2714: &[Form] = &[Form { attached: 0, slots: &[&S304, &S335, &S2608, &S2610, &S2611,
    &S2658], operands: &[&O1228, &O2708, &O2710, &O2713, &O2624], rules: &[&R210, &R2625, &R2626,
    &R2627, &R2630, &R2663, &R2635, &R2665, &R2643, &R2666, &R2667, &R2668] }];
const M2715: Memory = Memory { kind: AccessKind::Write, operand: "p", is_indirect: false, space: "",
    size: Bytes::Unknown, alignment: Bytes::Unknown, is_mbarrier: false, is_async_proxy: false };
static E2716: &[Effect] = &[Effect { when: All(&[]), action: Action::Memory(M2715) }, Effect { when:
    All(&[]), action: Action::Together(ThreadGroup::Warp, "") }, Effect { when: All(&[]), action:
    Action::Aligned }];
static E2717: &[Effect] = &[Effect { when: All(&[]), action: Action::Pure }, Effect { when:
    All(&[]), action: Action::Computes(Computation::Xor) }];
const C2718: Cond = All(&[C218, C52]);
const C2719: Cond = All(&[C1111, C328]);
const C2720: Cond = All(&[C239, C23]);
const C2721: Cond = All(&[C358, C15]);
const C2722: Cond = All(&[C2034, C52]);
const C2723: Cond = All(&[C39, C328]);
const C2724: Cond = All(&[C265, C23]);
const C2725: Cond = All(&[C1992, Not(&C385)]);
const C2726: Cond = All(&[C1442, C23]);
const C2727: Cond = All(&[C1971, C40]);
const C2728: Cond = All(&[C1971, C15]);
const C2729: Cond = Since(Version::new(1, 0));
const C2730: Cond = All(&[C274, C328]);
const C2731: Cond = All(&[C769, C873]);
const C2732: Cond = All(&[C716, Not(&C2432)]);
const C2733: Cond = On(Target::sm(35));
const C2734: Cond = All(&[C239, C2733]);
const C2735: Cond = All(&[C288, C214]);
}
