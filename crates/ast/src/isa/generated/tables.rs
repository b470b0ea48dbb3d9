// Generated from `spec/` by `cargo xtask codegen`. Do not edit.

use ptxkit_spec::{Cond, Foreign, Form, Instruction, Kinds, Operand, Register, Rule, Slot, Span};
use ptxkit_spec::{Cond::*, Number::*, Role::*, Shape::*};
use ptxkit_spec::{Control, Feature, Target, Test, TypeRef, Value, Version};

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
    Feature { name: ".address_size", needs: C2189 },
    Feature { name: "debug", needs: C1174 },
    Feature { name: "texmode_independent", needs: C652 },
    Feature { name: ".weak", needs: C223 },
    Feature { name: ".common", needs: C202 },
    Feature { name: ".managed", needs: C1010 },
    Feature { name: ".unified", needs: All(&[C37, C38]) },
    Feature { name: ".b128", needs: C1036 },
    Feature { name: ".f16x2", needs: All(&[C64, C11]) },
    Feature { name: ".texref", needs: C652 },
    Feature { name: ".samplerref", needs: C652 },
    Feature { name: ".surfref", needs: C652 },
    Feature { name: "channel_data_type", needs: C358 },
    Feature { name: "channel_order", needs: C358 },
    Feature { name: "force_unnormalized_coords", needs: C2229 },
    Feature { name: ".alias", needs: C2512 },
    Feature { name: ".hidden", needs: C1082 },
    Feature { name: ".ptr", needs: C2229 },
    Feature { name: ".maxnreg", needs: C1833 },
    Feature { name: ".maxntid", needs: C1833 },
    Feature { name: ".maxnctapersm", needs: C2513 },
    Feature { name: ".minnctapersm", needs: C209 },
    Feature { name: ".reqntid", needs: C358 },
    Feature { name: ".noreturn", needs: C2514 },
    Feature { name: ".reqnctapercluster", needs: All(&[C66, C38]) },
    Feature { name: ".explicitcluster", needs: All(&[C66, C38]) },
    Feature { name: ".maxclusterrank", needs: All(&[C66, C38]) },
    Feature { name: ".local_maxnreg", needs: C1082 },
    Feature { name: ".blocksareclusters", needs: C2515 },
    Feature { name: ".abi_preserve", needs: C2516 },
    Feature { name: ".abi_preserve_control", needs: C2516 },
    Feature { name: ".language", needs: C31 },
    Feature { name: ".minperctamemory", needs: All(&[C76, C15]) },
    Feature { name: ".branchtargets", needs: C311 },
    Feature { name: ".calltargets", needs: C359 },
    Feature { name: ".callprototype", needs: C359 },
    Feature { name: ".pragma", needs: C209 },
    Feature { name: ".section", needs: C209 },
    Feature { name: ".loc_intermediate", needs: C76 },
    Feature { name: ".nv_intermediate_source_section", needs: C76 },
    Feature { name: ".metadata_domain", needs: C2237 },
];

#[rustfmt::skip]
pub(crate) static PRAGMAS: [Feature; 5] = [
    Feature { name: "nounroll", needs: C2517 },
    Feature { name: "used_bytes_mask", needs: C2518 },
    Feature { name: "enable_smem_spilling", needs: C2519 },
    Feature { name: "frequency", needs: C1818 },
    Feature { name: "mma_throughput", needs: C364 },
];

#[rustfmt::skip]
#[allow(missing_docs)]
pub(crate) mod features {
    use super::*;
    pub const TEX_SPACE: &Feature = &Feature { name: "`.tex` in favour of `.global .texref`", needs:
        Not(&C652) };
    pub const MODULE_REGISTER: &Feature = &Feature { name: "`.reg` or `.local` outside a function",
        needs: Not(&C1174) };
    pub const CONSTANT_BANK: &Feature = &Feature { name: "the bank of `.const[n]`", needs:
        Not(&C2229) };
    pub const EXTRA_CONSTANT_BANK: &Feature = &Feature { name: "the bank of `.const[n]`", needs:
        C2520 };
    pub const INITIAL_ADDRESS: &Feature = &Feature { name: "an address in an initialiser", needs:
        C358 };
    pub const INITIAL_FUNCTION: &Feature = &Feature { name: "a function in an initialiser", needs:
        C359 };
    pub const INITIAL_KERNEL: &Feature = &Feature { name: "a kernel in an initialiser", needs: C2522
        };
    pub const GENERIC_ADDRESS: &Feature = &Feature { name: "`generic()`", needs: C223 };
    pub const MASK: &Feature = &Feature { name: "a mask in an initialiser", needs: C676 };
    pub const MASKED_CONSTANT: &Feature = &Feature { name: "a mask on a constant", needs: C1212 };
    pub const OPAQUE_POINTER: &Feature = &Feature { name: "`.ptr` to a texture, sampler or surface",
        needs: C49 };
    pub const KERNEL_PROTOTYPE: &Feature = &Feature { name: "a kernel's prototype", needs: C1174 };
    pub const KERNEL_ADDRESS: &Feature = &Feature { name: "a kernel's address", needs: C2522 };
    pub const PARAMETER_LIST: &Feature = &Feature { name: "a kernel's parameter list", needs: C7 };
    pub const LONG_PARAMETER_LIST: &Feature = &Feature { name:
        "a kernel with more than 256 bytes of parameters", needs: C652 };
    pub const HUGE_PARAMETER_LIST: &Feature = &Feature { name:
        "a kernel with more than 4352 bytes of parameters", needs: C2523 };
    pub const FUNCTION_PARAMETER: &Feature = &Feature { name: "a function's `.param` parameter",
        needs: C210 };
    pub const CALL_PARAMETER: &Feature = &Feature { name: "the `.param` of a call", needs: C209 };
    pub const OPEN_PARAMETER: &Feature = &Feature { name: "an array parameter without a size",
        needs: C311 };
    pub const RESULT_ADDRESS: &Feature = &Feature { name: "the address of a result", needs: C311 };
    pub const DWARF_DIRECTIVE: &Feature = &Feature { name: "`@@DWARF`", needs: Not(&C209) };
    pub const FILE_TIMESTAMP: &Feature = &Feature { name: "a timestamp in `.file`", needs: C1178 };
    pub const SECTION_OFFSET: &Feature = &Feature { name: "an offset in a section", needs: C1178 };
    pub const SECTION_LABEL: &Feature = &Feature { name: "a label in a section", needs: C14 };
    pub const LABEL_DIFFERENCE: &Feature = &Feature { name: "a difference of labels", needs: C435 };
    pub const NEGATIVE_DATA: &Feature = &Feature { name: "a negative number in a section", needs:
        C435 };
}

#[rustfmt::skip]
pub(crate) static REGISTERS: [Register; 47] = [
    Register { name: "%tid", count: 0, section: "10.1", types: &[".u32", ".u16"], vector: true,
        needs: All(&[]), summary: "The thread's index in its CTA." },
    Register { name: "%ntid", count: 0, section: "10.2", types: &[".u32", ".u16"], vector: true,
        needs: All(&[]), summary: "The size of a CTA, in threads." },
    Register { name: "%laneid", count: 0, section: "10.3", types: &[".u32"], vector: false, needs:
        C1833, summary: "The thread's lane in its warp." },
    Register { name: "%warpid", count: 0, section: "10.4", types: &[".u32"], vector: false, needs:
        C1833, summary: "The warp's present slot in its multiprocessor." },
    Register { name: "%nwarpid", count: 0, section: "10.5", types: &[".u32"], vector: false, needs:
        C210, summary: "The number of warp slots." },
    Register { name: "%ctaid", count: 0, section: "10.6", types: &[".u32", ".u16"], vector: true,
        needs: All(&[]), summary: "The CTA's index in its grid." },
    Register { name: "%nctaid", count: 0, section: "10.7", types: &[".u32", ".u16"], vector: true,
        needs: All(&[]), summary: "The size of the grid, in CTAs." },
    Register { name: "%smid", count: 0, section: "10.8", types: &[".u32"], vector: false, needs:
        C1833, summary: "The multiprocessor that the thread runs on." },
    Register { name: "%nsmid", count: 0, section: "10.9", types: &[".u32"], vector: false, needs:
        C210, summary: "An upper bound of `%smid`." },
    Register { name: "%gridid", count: 0, section: "10.10", types: &[".u64", ".u32", ".u16"],
        vector: false, needs: All(&[]), summary: "The number of this launch within its context." },
    Register { name: "%is_explicit_cluster", count: 0, section: "10.11", types: &[".pred"], vector:
        false, needs: All(&[C66, C38]), summary: "Whether the launch asked for clusters." },
    Register { name: "%clusterid", count: 0, section: "10.12", types: &[".u32"], vector: true,
        needs: All(&[C66, C38]), summary: "The cluster's index in its grid." },
    Register { name: "%nclusterid", count: 0, section: "10.13", types: &[".u32"], vector: true,
        needs: All(&[C66, C38]), summary: "The size of the grid, in clusters." },
    Register { name: "%cluster_ctaid", count: 0, section: "10.14", types: &[".u32"], vector: true,
        needs: All(&[C66, C38]), summary: "The CTA's index in its cluster." },
    Register { name: "%cluster_nctaid", count: 0, section: "10.15", types: &[".u32"], vector: true,
        needs: All(&[C66, C38]), summary: "The size of a cluster, in CTAs." },
    Register { name: "%cluster_ctarank", count: 0, section: "10.16", types: &[".u32"], vector:
        false, needs: All(&[C66, C38]), summary:
        "The CTA's rank in its cluster, over all dimensions." },
    Register { name: "%cluster_nctarank", count: 0, section: "10.17", types: &[".u32"], vector:
        false, needs: All(&[C66, C38]), summary: "The number of CTAs in a cluster." },
    Register { name: "%lanemask_eq", count: 0, section: "10.18", types: &[".u32"], vector: false,
        needs: C210, summary: "The bit of the thread's lane." },
    Register { name: "%lanemask_le", count: 0, section: "10.19", types: &[".u32"], vector: false,
        needs: C210, summary: "The bits of the lanes up to the thread's." },
    Register { name: "%lanemask_lt", count: 0, section: "10.20", types: &[".u32"], vector: false,
        needs: C210, summary: "The bits of the lanes below the thread's." },
    Register { name: "%lanemask_ge", count: 0, section: "10.21", types: &[".u32"], vector: false,
        needs: C210, summary: "The bits of the lanes from the thread's up." },
    Register { name: "%lanemask_gt", count: 0, section: "10.22", types: &[".u32"], vector: false,
        needs: C210, summary: "The bits of the lanes above the thread's." },
    Register { name: "%clock", count: 0, section: "10.23", types: &[".u32"], vector: false, needs:
        All(&[]), summary: "The low half of the cycle counter." },
    Register { name: "%clock_hi", count: 0, section: "10.23", types: &[".u32"], vector: false,
        needs: C2506, summary: "The high half of the cycle counter." },
    Register { name: "%clock64", count: 0, section: "10.24", types: &[".u64"], vector: false, needs:
        C210, summary: "The cycle counter." },
    Register { name: "%pm#", count: 4, section: "10.25", types: &[".u32"], vector: false, needs:
        C1833, summary: "A performance counter." },
    Register { name: "%pm4", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1175, summary: "A performance counter." },
    Register { name: "%pm5", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1175, summary: "A performance counter." },
    Register { name: "%pm6", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1175, summary: "A performance counter." },
    Register { name: "%pm7", count: 0, section: "10.25", types: &[".u32"], vector: false, needs:
        C1175, summary: "A performance counter." },
    Register { name: "%pm#_64", count: 8, section: "10.26", types: &[".u64"], vector: false, needs:
        C2507, summary: "A 64-bit performance counter." },
    Register { name: "%envreg#", count: 32, section: "10.27", types: &[".b32"], vector: false,
        needs: All(&[]), summary: "A value that the driver sets before the launch." },
    Register { name: "%globaltimer", count: 0, section: "10.28", types: &[".u64"], vector: false,
        needs: C2508, summary: "A timer in nanoseconds." },
    Register { name: "%globaltimer_lo", count: 0, section: "10.28", types: &[".u32"], vector: false,
        needs: C2508, summary: "The low half of `%globaltimer`." },
    Register { name: "%globaltimer_hi", count: 0, section: "10.28", types: &[".u32"], vector: false,
        needs: C2508, summary: "The high half of `%globaltimer`." },
    Register { name: "%reserved_smem_offset_begin", count: 0, section: "10.29", types: &[".b32"],
        vector: false, needs: C2509, summary: "Where the system's part of shared memory starts." },
    Register { name: "%reserved_smem_offset_end", count: 0, section: "10.29", types: &[".b32"],
        vector: false, needs: C2509, summary: "Where the system's part of shared memory ends." },
    Register { name: "%reserved_smem_offset_cap", count: 0, section: "10.29", types: &[".b32"],
        vector: false, needs: C2509, summary: "The size of the system's part of shared memory." },
    Register { name: "%reserved_smem_offset_#", count: 2, section: "10.29", types: &[".b32"],
        vector: false, needs: C2509, summary: "An offset into the system's part of shared memory."
        },
    Register { name: "%total_smem_size", count: 0, section: "10.30", types: &[".u32"], vector:
        false, needs: C2510, summary: "The CTA's shared memory in bytes, without the system's part."
        },
    Register { name: "%aggr_smem_size", count: 0, section: "10.31", types: &[".u32"], vector: false,
        needs: C273, summary: "The CTA's shared memory in bytes, with the system's part." },
    Register { name: "%dynamic_smem_size", count: 0, section: "10.32", types: &[".u32"], vector:
        false, needs: C2510, summary: "The bytes of shared memory that the launch asked for." },
    Register { name: "%current_graph_exec", count: 0, section: "10.33", types: &[".u64"], vector:
        false, needs: C2511, summary: "The device graph that is running, or 0." },
    Register { name: "%perctamemoryoffset", count: 0, section: "10", types: &[".u64"], vector:
        false, needs: All(&[C76, C15]), summary: "Where the CTA's own part of global memory starts."
        },
    Register { name: "%perctamemorysize", count: 0, section: "10", types: &[".u64"], vector: false,
        needs: All(&[C76, C15]), summary: "The size of the CTA's own part of global memory." },
    Register { name: "%locality_domain_id", count: 0, section: "10", types: &[".u32"], vector:
        false, needs: C850, summary: "The locality domain of the multiprocessor." },
    Register { name: "%locality_domain_supplemental_sm", count: 0, section: "10", types: &[".u32"],
        vector: false, needs: C850, summary:
        "Whether the multiprocessor is a supplemental one of its locality domain." },
];

#[rustfmt::skip]
pub(crate) static INSTRUCTIONS: [Instruction; 217] = [
    Instruction { name: "abs", sections: "9.7.1.11 9.7.3.9 9.7.4.6", forms: F17, is_bitwise: false,
        implied: &[], control: Control::Next, summary: "Gives the absolute value." },
    Instruction { name: "activemask", sections: "9.7.14.12", forms: F24, is_bitwise: false, implied:
        &[], control: Control::Next, summary:
        "Gives the mask of the threads of the warp that are running." },
    Instruction { name: "add", sections: "9.7.1.1 9.7.2.1 9.7.3.3 9.7.4.1 9.7.5.1", forms: F92,
        is_bitwise: false, implied: &[".rn"], control: Control::Next, summary: "Adds two numbers."
        },
    Instruction { name: "addc", sections: "9.7.2.2", forms: F94, is_bitwise: false, implied: &[],
        control: Control::Next, summary: "Adds two integers and the carry flag." },
    Instruction { name: "alloca", sections: "9.7.18.3", forms: F104, is_bitwise: false, implied:
        &[], control: Control::Next, summary:
        "Takes memory from the stack, and gives its local address." },
    Instruction { name: "and", sections: "9.7.8.1", forms: F112, is_bitwise: true, implied: &[],
        control: Control::Next, summary: "Gives the bits that are set in both operands." },
    Instruction { name: "applypriority", sections: "9.7.9.17", forms: F123, is_bitwise: false,
        implied: &[], control: Control::Next, summary:
        "Sets the eviction priority of a range in the cache." },
    Instruction { name: "applypriority.async.bulk", sections: "9.7.9", forms: F127, is_bitwise:
        false, implied: &[".bulk_group"], control: Control::Next, summary:
        "Starts giving a block of global memory the normal eviction priority in the L2 cache." },
    Instruction { name: "applypriority.async.bulk.tensor", sections: "9.7.9", forms: F175,
        is_bitwise: false, implied: &[".bulk_group"], control: Control::Next, summary:
        "Starts giving a tile of a tensor the normal eviction priority in the L2 cache." },
    Instruction { name: "atom", sections: "9.7.14.5", forms: F284, is_bitwise: false, implied:
        &[".noftz"], control: Control::Next, summary:
        "Changes a value in memory atomically, and gives its old value." },
    Instruction { name: "bar", sections: "9.7.14.1", forms: F304, is_bitwise: false, implied:
        &[".sync"], control: Control::Next, summary:
        "Waits at, or passes, a barrier that whole warps of the CTA reach together." },
    Instruction { name: "bar.warp", sections: "9.7.14.2", forms: F313, is_bitwise: false, implied:
        &[".sync"], control: Control::Next, summary: "Waits for the named threads of the warp." },
    Instruction { name: "barrier", sections: "9.7.14.1", forms: F315, is_bitwise: false, implied:
        &[".sync", ".aligned"], control: Control::Next, summary:
        "Waits at, or passes, a barrier of the CTA." },
    Instruction { name: "barrier.cluster", sections: "9.7.14.3", forms: F320, is_bitwise: false,
        implied: &[".aligned"], control: Control::Next, summary:
        "Arrives at, or waits at, the barrier of the cluster." },
    Instruction { name: "bfe", sections: "9.7.1.20", forms: F324, is_bitwise: false, implied: &[],
        control: Control::Next, summary: "Extracts the `c` bits that start at bit `b`." },
    Instruction { name: "bfi", sections: "9.7.1.21", forms: F327, is_bitwise: false, implied: &[],
        control: Control::Next, summary: "Puts `d` bits of `a` into `b`, starting at bit `c`." },
    Instruction { name: "bfind", sections: "9.7.1.17", forms: F329, is_bitwise: false, implied: &[],
        control: Control::Next, summary: "Finds the highest bit that differs from the sign." },
    Instruction { name: "bmsk", sections: "9.7.1.23", forms: F336, is_bitwise: false, implied: &[],
        control: Control::Next, summary: "Makes a mask of `b` bits that starts at bit `a`." },
    Instruction { name: "bra", sections: "9.7.13.3", forms: F340, is_bitwise: false, implied: &[],
        control: Control::Branch, summary: "Jumps to a label." },
    Instruction { name: "brev", sections: "9.7.1.19", forms: F341, is_bitwise: false, implied: &[],
        control: Control::Next, summary: "Reverses the order of the bits." },
    Instruction { name: "brkpt", sections: "9.7.20.1", forms: F343, is_bitwise: false, implied: &[],
        control: Control::Next, summary: "Stops at a breakpoint." },
    Instruction { name: "brx.idx", sections: "9.7.13.4", forms: F347, is_bitwise: false, implied:
        &[], control: Control::Branch, summary: "Jumps to the label at an index in a list." },
    Instruction { name: "call", sections: "9.7.13.5", forms: F361, is_bitwise: false, implied: &[],
        control: Control::Call, summary: "Calls a function, by name or through a pointer." },
    Instruction { name: "clmad", sections: "9.7.1.5", forms: F367, is_bitwise: false, implied: &[],
        control: Control::Next, summary:
        "Multiplies `a` by `b` without carries, and adds `c` likewise." },
    Instruction { name: "clusterlaunchcontrol.query_cancel", sections: "9.7.14.19", forms: F380,
        is_bitwise: false, implied: &[], control: Control::Next, summary:
        "Reads the answer to a request to cancel a cluster." },
    Instruction { name: "clusterlaunchcontrol.try_cancel", sections: "9.7.14.18", forms: F392,
        is_bitwise: false, implied: &[".mbarrier::complete_tx::bytes"], control: Control::Next,
        summary: "Asks to cancel a cluster that has not started yet." },
    Instruction { name: "clz", sections: "9.7.1.16", forms: F393, is_bitwise: false, implied: &[],
        control: Control::Next, summary: "Counts the leading zero bits." },
    Instruction { name: "cnot", sections: "9.7.8.5", forms: F394, is_bitwise: false, implied: &[],
        control: Control::Next, summary: "Gives 1 for zero, and 0 for anything else." },
    Instruction { name: "copysign", sections: "9.7.3.2", forms: F396, is_bitwise: false, implied:
        &[], control: Control::Next, summary: "Gives `b` with the sign of `a`." },
    Instruction { name: "cos", sections: "9.7.3.19", forms: F404, is_bitwise: false, implied: &[],
        control: Control::Next, summary: "Gives the cosine." },
    Instruction { name: "cp.async", sections: "9.7.9.26.3.1", forms: F437, is_bitwise: false,
        implied: &[], control: Control::Next, summary:
        "Starts a copy of up to 16 bytes from global to shared memory." },
    Instruction { name: "cp.async.bulk", sections: "9.7.9.26.4.1", forms: F497, is_bitwise: false,
        implied: &[".mbarrier::complete_tx::bytes", ".bulk_group"], control: Control::Next, summary:
        "Starts a copy of a block of bytes between global and shared memory, or to another CTA." },
    Instruction { name: "cp.async.bulk.commit_group", sections: "9.7.9.26.6.1", forms: F498,
        is_bitwise: false, implied: &[], control: Control::Next, summary:
        "Closes a group of the bulk operations that the thread has started." },
    Instruction { name: "cp.async.bulk.prefetch", sections: "9.7.9.26.4.3", forms: F507, is_bitwise:
        false, implied: &[], control: Control::Next, summary:
        "Starts fetching a block of global memory into the L2 cache." },
    Instruction { name: "cp.async.bulk.prefetch.tensor", sections: "9.7.9.26.5.4", forms: F515,
        is_bitwise: false, implied: &[], control: Control::Next, summary:
        "Starts fetching a tile of a tensor into the L2 cache." },
    Instruction { name: "cp.async.bulk.tensor", sections: "9.7.9.26.5.2", forms: F545, is_bitwise:
        false, implied: &[".mbarrier::complete_tx::bytes", ".bulk_group"], control: Control::Next,
        summary: "Starts a copy of a tile of a tensor between global and shared memory." },
    Instruction { name: "cp.async.bulk.wait_group", sections: "9.7.9.26.6.2", forms: F553,
        is_bitwise: false, implied: &[], control: Control::Next, summary:
        "Waits until at most `pending` groups of bulk operations are unfinished." },
    Instruction { name: "cp.async.commit_group", sections: "9.7.9.26.3.2", forms: F554, is_bitwise:
        false, implied: &[], control: Control::Next, summary:
        "Puts the thread's pending `cp.async` copies into a group." },
    Instruction { name: "cp.async.mbarrier.arrive", sections: "9.7.14.16.18", forms: F558,
        is_bitwise: false, implied: &[], control: Control::Next, summary:
        "Arrives at an mbarrier once the thread's `cp.async` copies are done." },
    Instruction { name: "cp.async.wait_all", sections: "9.7.9.26.3.3", forms: F554, is_bitwise:
        false, implied: &[], control: Control::Next, summary:
        "Waits for all of the thread's `cp.async` copies." },
    Instruction { name: "cp.async.wait_group", sections: "9.7.9.26.3.3", forms: F561, is_bitwise:
        false, implied: &[], control: Control::Next, summary:
        "Waits until at most `n` groups of copies are pending." },
    Instruction { name: "cp.reduce.async.bulk", sections: "9.7.9.26.4.2", forms: F591, is_bitwise:
        false, implied: &[".noftz", ".mbarrier::complete_tx::bytes", ".bulk_group"], control:
        Control::Next, summary:
        "Starts combining a block of shared memory into one in global memory or in another CTA." },
    Instruction { name: "cp.reduce.async.bulk.tensor", sections: "9.7.9.26.5.3", forms: F592,
        is_bitwise: false, implied: &[".bulk_group"], control: Control::Next, summary:
        "Starts combining a tile in shared memory into a tensor in global memory." },
    Instruction { name: "createpolicy", sections: "9.7.9.19", forms: F614, is_bitwise: false,
        implied: &[], control: Control::Next, summary:
        "Makes the cache policy that `.L2::cache_hint` takes." },
    Instruction { name: "cvt", sections: "9.7.9.22", forms: F785, is_bitwise: false, implied:
        &[".rn"], control: Control::Next, summary: "Converts a value from one type to another." },
    Instruction { name: "cvt.pack", sections: "9.7.9.23", forms: F807, is_bitwise: false, implied:
        &[], control: Control::Next, summary:
        "Narrows two integers with saturation, and packs them into one register." },
    Instruction { name: "cvta", sections: "9.7.9.21", forms: F819, is_bitwise: false, implied: &[],
        control: Control::Next, summary:
        "Converts between an address in a state space and a generic address." },
    Instruction { name: "discard", sections: "9.7.9.18", forms: F820, is_bitwise: false, implied:
        &[], control: Control::Next, summary:
        "Drops a range from the cache without writing it back." },
    Instruction { name: "div", sections: "9.7.1.9 9.7.3.8", forms: F828, is_bitwise: false, implied:
        &[".rn"], control: Control::Next, summary: "Divides `a` by `b`." },
    Instruction { name: "dp2a", sections: "9.7.1.25", forms: F835, is_bitwise: false, implied: &[],
        control: Control::Next, summary:
        "Adds the dot product of two 16-bit values and two bytes to `c`." },
    Instruction { name: "dp4a", sections: "9.7.1.24", forms: F836, is_bitwise: false, implied: &[],
        control: Control::Next, summary: "Adds the dot product of four pairs of bytes to `c`." },
    Instruction { name: "elect", sections: "9.7.14.15", forms: F841, is_bitwise: false, implied:
        &[".sync"], control: Control::Next, summary: "Chooses one thread out of a set in the warp."
        },
    Instruction { name: "ex2", sections: "9.7.3.21 9.7.4.10", forms: F844, is_bitwise: false,
        implied: &[], control: Control::Next, summary: "Gives 2 to the power of `a`." },
    Instruction { name: "exit", sections: "9.7.13.7", forms: F845, is_bitwise: false, implied: &[],
        control: Control::Leave, summary: "Ends the thread." },
    Instruction { name: "fabric.submit", sections: "9.7.10.5.5", forms: F849, is_bitwise: false,
        implied: &[], control: Control::Next, summary:
        "Sends off the fabric operations that the thread has started." },
    Instruction { name: "fabric.submit.commit_group", sections: "9.7.10.5.5", forms: F852,
        is_bitwise: false, implied: &[], control: Control::Next, summary:
        "Sends off the fabric operations that the thread has started, as a group to wait for." },
    Instruction { name: "fabric.try_atom.async", sections: "9.7.10.5", forms: F886, is_bitwise:
        false, implied: &[], control: Control::Next, summary:
        "Starts an atomic operation on another device, with its operand and result in shared memory."
        },
    Instruction { name: "fabric.try_get.async", sections: "9.7.10.5.1", forms: F891, is_bitwise:
        false, implied: &[".mbarrier::complete_tx::bytes"], control: Control::Next, summary:
        "Starts a copy from another device into shared memory." },
    Instruction { name: "fabric.try_get.async.tensor", sections: "9.7.10.5", forms: F899,
        is_bitwise: false, implied: &[".mbarrier::complete_tx::bytes"], control: Control::Next,
        summary: "Starts a copy of a tile of a tensor from another device into shared memory." },
    Instruction { name: "fabric.try_pullred.async", sections: "9.7.10.5.4", forms: F921, is_bitwise:
        false, implied: &[".sync", ".mbarrier::complete_tx::bytes"], control: Control::Next,
        summary: "Starts fetching a block from several devices, combined into one in shared memory."
        },
    Instruction { name: "fabric.try_put.async", sections: "9.7.10.5.2", forms: F930, is_bitwise:
        false, implied: &[], control: Control::Next, summary:
        "Starts a copy from shared memory to another device, or to several." },
    Instruction { name: "fabric.try_put.async.tensor", sections: "9.7.10.5", forms: F932,
        is_bitwise: false, implied: &[], control: Control::Next, summary:
        "Starts a copy of a tile from shared memory to a tensor on another device, or on several."
        },
    Instruction { name: "fabric.try_red.async", sections: "9.7.10.5.3", forms: F935, is_bitwise:
        false, implied: &[], control: Control::Next, summary:
        "Starts combining a block of shared memory into one on another device, or on several." },
    Instruction { name: "fabric.try_red.async.tensor", sections: "9.7.10.5", forms: F936,
        is_bitwise: false, implied: &[], control: Control::Next, summary:
        "Starts combining a tile in shared memory into a tensor on another device, or on several."
        },
    Instruction { name: "fabric.wait", sections: "9.7.10.5.6", forms: F941, is_bitwise: false,
        implied: &[], control: Control::Next, summary:
        "Waits until submitted fabric operations have read their shared memory, but for `pending` groups."
        },
    Instruction { name: "fence", sections: "9.7.14.4", forms: F980, is_bitwise: false, implied: &[],
        control: Control::Next, summary:
        "Orders memory accesses between threads or between proxies." },
    Instruction { name: "fma", sections: "9.7.3.6 9.7.4.4 9.7.5.3", forms: F994, is_bitwise: false,
        implied: &[".rn"], control: Control::Next, summary:
        "Multiplies `a` by `b` and adds `c`, rounding once." },
    Instruction { name: "fns", sections: "9.7.1.18", forms: F999, is_bitwise: false, implied: &[],
        control: Control::Next, summary: "Finds the n-th set bit, counting from bit `base`." },
    Instruction { name: "getctarank", sections: "9.7.9.25", forms: F1001, is_bitwise: false,
        implied: &[], control: Control::Next, summary:
        "Gives the rank of the CTA whose shared memory holds an address." },
    Instruction { name: "griddepcontrol", sections: "9.7.14.14", forms: F1003, is_bitwise: false,
        implied: &[], control: Control::Next, summary:
        "Lets dependent grids start, or waits for those that this one needs." },
    Instruction { name: "isspacep", sections: "9.7.9.20", forms: F1006, is_bitwise: false, implied:
        &[], control: Control::Next, summary:
        "Tests whether a generic address points into a state space." },
    Instruction { name: "istypep", sections: "9.7.11.6", forms: F1012, is_bitwise: false, implied:
        &[], control: Control::Next, summary:
        "Tests whether a handle refers to a texture, a sampler or a surface." },
    Instruction { name: "ld", sections: "9.7.9.8 9.7.9.9", forms: F1114, is_bitwise: true, implied:
        &[], control: Control::Next, summary: "Loads from memory." },
    Instruction { name: "ldmatrix", sections: "9.7.15.5.15", forms: F1149, is_bitwise: true,
        implied: &[".sync", ".aligned"], control: Control::Next, summary:
        "Loads matrices from shared memory into a warp's registers, a row from each address." },
    Instruction { name: "ldu", sections: "9.7.9.10", forms: F1152, is_bitwise: true, implied: &[],
        control: Control::Next, summary:
        "Loads read-only data from an address that the whole warp shares." },
    Instruction { name: "lg2", sections: "9.7.3.20", forms: F1153, is_bitwise: false, implied: &[],
        control: Control::Next, summary: "Gives the logarithm to base 2." },
    Instruction { name: "lop3", sections: "9.7.8.6", forms: F1165, is_bitwise: true, implied: &[],
        control: Control::Next, summary:
        "Applies any logical function of three inputs, given by its truth table." },
    Instruction { name: "mad", sections: "9.7.1.4 9.7.2.5 9.7.3.7", forms: F1182, is_bitwise: false,
        implied: &[".rn", ".lo", ".wide"], control: Control::Next, summary:
        "Multiplies `a` by `b` and adds `c`." },
    Instruction { name: "mad24", sections: "9.7.1.7", forms: F1187, is_bitwise: false, implied:
        &[".lo"], control: Control::Next, summary: "Multiplies two 24-bit integers and adds `c`." },
    Instruction { name: "madc", sections: "9.7.2.6", forms: F1188, is_bitwise: false, implied:
        &[".lo"], control: Control::Next, summary:
        "Multiplies `a` by `b`, and adds `c` and the carry flag." },
    Instruction { name: "mapa", sections: "9.7.9.24", forms: F1189, is_bitwise: false, implied: &[],
        control: Control::Next, summary:
        "Gives the address of the same shared variable in another CTA." },
    Instruction { name: "match", sections: "9.7.14.11", forms: F1195, is_bitwise: false, implied:
        &[".sync"], control: Control::Next, summary:
        "Finds the threads of the warp that hold the same value." },
    Instruction { name: "max", sections: "9.7.1.14 9.7.3.12 9.7.4.8", forms: F1219, is_bitwise:
        false, implied: &[], control: Control::Next, summary: "Gives the largest operand." },
    Instruction { name: "mbarrier.arrive", sections: "9.7.14.16.16", forms: F1247, is_bitwise:
        false, implied: &[], control: Control::Next, summary: "Arrives at an mbarrier." },
    Instruction { name: "mbarrier.arrive_drop", sections: "9.7.14.16.17", forms: F1248, is_bitwise:
        false, implied: &[], control: Control::Next, summary:
        "Arrives at an mbarrier, and leaves it for all later phases." },
    Instruction { name: "mbarrier.check_layout", sections: "9.7.14.16.21", forms: F1252, is_bitwise:
        false, implied: &[], control: Control::Next, summary:
        "Tests whether an mbarrier has the given layout." },
    Instruction { name: "mbarrier.complete_tx", sections: "9.7.14.16.15", forms: F1253, is_bitwise:
        false, implied: &[], control: Control::Next, summary:
        "Tells an mbarrier that transactions are done." },
    Instruction { name: "mbarrier.expect_tx", sections: "9.7.14.16.14", forms: F1253, is_bitwise:
        false, implied: &[], control: Control::Next, summary:
        "Raises the number of transactions that an mbarrier waits for." },
    Instruction { name: "mbarrier.init", sections: "9.7.14.16.12", forms: F1259, is_bitwise: false,
        implied: &[], control: Control::Next, summary:
        "Sets up an mbarrier that expects `count` arrivals." },
    Instruction { name: "mbarrier.inval", sections: "9.7.14.16.13", forms: F1260, is_bitwise: false,
        implied: &[], control: Control::Next, summary: "Ends the life of an mbarrier." },
    Instruction { name: "mbarrier.pending_count", sections: "9.7.14.16.20", forms: F1264,
        is_bitwise: false, implied: &[], control: Control::Next, summary:
        "Reads the number of pending arrivals out of an mbarrier's state." },
    Instruction { name: "mbarrier.test_wait", sections: "9.7.14.16.19", forms: F1286, is_bitwise:
        false, implied: &[], control: Control::Next, summary:
        "Tests whether a phase of an mbarrier is over." },
    Instruction { name: "mbarrier.try_wait", sections: "9.7.14.16.19", forms: F1288, is_bitwise:
        false, implied: &[], control: Control::Next, summary:
        "Waits for a limited time for a phase of an mbarrier to end." },
    Instruction { name: "membar", sections: "9.7.14.4", forms: F1293, is_bitwise: false, implied:
        &[], control: Control::Next, summary:
        "Orders memory accesses, in the style from before `fence`." },
    Instruction { name: "min", sections: "9.7.1.13 9.7.3.11 9.7.4.7", forms: F1219, is_bitwise:
        false, implied: &[], control: Control::Next, summary: "Gives the smallest operand." },
    Instruction { name: "mma", sections: "9.7.15.5.14 9.7.15.6.3", forms: F1501, is_bitwise: false,
        implied: &[".rn", ".sync", ".aligned"], control: Control::Next, summary:
        "Computes `a * b + c` on matrices that are spread over a warp, where `a` may be sparse." },
    Instruction { name: "mov", sections: "9.7.9.3 9.7.9.4", forms: F1532, is_bitwise: true, implied:
        &[], control: Control::Next, summary:
        "Copies a value or an address, or packs or unpacks a vector." },
    Instruction { name: "movmatrix", sections: "9.7.15.5.17", forms: F1536, is_bitwise: true,
        implied: &[".sync", ".aligned"], control: Control::Next, summary:
        "Transposes a matrix that is spread over a warp's registers." },
    Instruction { name: "mul", sections: "9.7.1.3 9.7.3.5 9.7.4.3", forms: F1542, is_bitwise: false,
        implied: &[".rn", ".lo", ".wide"], control: Control::Next, summary:
        "Multiplies two numbers." },
    Instruction { name: "mul24", sections: "9.7.1.6", forms: F1543, is_bitwise: false, implied:
        &[".lo"], control: Control::Next, summary: "Multiplies two 24-bit integers." },
    Instruction { name: "multimem.cp.async.bulk", sections: "9.7.9.26.4.4", forms: F1546,
        is_bitwise: false, implied: &[".bulk_group"], control: Control::Next, summary:
        "Starts a copy of a block of shared memory to all the places of a multimem address." },
    Instruction { name: "multimem.cp.reduce.async.bulk", sections: "9.7.9.26.4.5", forms: F1547,
        is_bitwise: false, implied: &[".noftz", ".bulk_group"], control: Control::Next, summary:
        "Starts combining a block of shared memory into all the places of a multimem address." },
    Instruction { name: "multimem.ld_reduce", sections: "9.7.9.15", forms: F1581, is_bitwise: false,
        implied: &[], control: Control::Next, summary:
        "Loads from all the places of a multimem address, and combines the values." },
    Instruction { name: "multimem.red", sections: "9.7.9.15", forms: F1590, is_bitwise: false,
        implied: &[], control: Control::Next, summary:
        "Combines a value into all the places of a multimem address." },
    Instruction { name: "multimem.red.async", sections: "9.7.14.8", forms: F1593, is_bitwise: false,
        implied: &[], control: Control::Next, summary:
        "Starts a releasing addition to all the places of a multimem address." },
    Instruction { name: "multimem.st", sections: "9.7.9.15", forms: F1595, is_bitwise: false,
        implied: &[], control: Control::Next, summary:
        "Stores to all the places of a multimem address." },
    Instruction { name: "multimem.st.async", sections: "9.7.9.13", forms: F1600, is_bitwise: false,
        implied: &[], control: Control::Next, summary:
        "Starts a releasing store to all the places of a multimem address." },
    Instruction { name: "nanosleep", sections: "9.7.20.2", forms: F1604, is_bitwise: false, implied:
        &[], control: Control::Next, summary: "Suspends the thread for about `t` nanoseconds." },
    Instruction { name: "neg", sections: "9.7.1.12 9.7.3.10 9.7.4.5", forms: F1609, is_bitwise:
        false, implied: &[], control: Control::Next, summary: "Changes the sign." },
    Instruction { name: "not", sections: "9.7.8.4", forms: F1610, is_bitwise: true, implied: &[],
        control: Control::Next, summary: "Inverts every bit." },
    Instruction { name: "or", sections: "9.7.8.2", forms: F112, is_bitwise: true, implied: &[],
        control: Control::Next, summary: "Gives the bits that are set in either operand." },
    Instruction { name: "pmevent", sections: "9.7.20.3", forms: F1616, is_bitwise: false, implied:
        &[], control: Control::Next, summary: "Triggers performance-monitor events." },
    Instruction { name: "popc", sections: "9.7.1.15", forms: F393, is_bitwise: false, implied: &[],
        control: Control::Next, summary: "Counts the bits that are set." },
    Instruction { name: "prefetch", sections: "9.7.9.16", forms: F1625, is_bitwise: false, implied:
        &[], control: Control::Next, summary: "Brings the line at an address into a cache." },
    Instruction { name: "prefetchu", sections: "9.7.9.16", forms: F1629, is_bitwise: false, implied:
        &[], control: Control::Next, summary:
        "Brings the line at an address into the uniform cache." },
    Instruction { name: "prmt", sections: "9.7.9.7", forms: F1632, is_bitwise: true, implied: &[],
        control: Control::Next, summary: "Picks four bytes out of the eight in `a` and `b`." },
    Instruction { name: "rcp", sections: "9.7.3.13 9.7.3.14", forms: F1633, is_bitwise: false,
        implied: &[".rn"], control: Control::Next, summary: "Gives 1 divided by `a`." },
    Instruction { name: "red", sections: "9.7.14.6", forms: F1634, is_bitwise: false, implied:
        &[".noftz"], control: Control::Next, summary: "Changes a value in memory atomically." },
    Instruction { name: "red.async", sections: "9.7.14.7", forms: F1639, is_bitwise: false, implied:
        &[".mbarrier::complete_tx::bytes"], control: Control::Next, summary:
        "Starts an atomic change of a value in memory, and does not wait for it." },
    Instruction { name: "redux", sections: "9.7.14.13", forms: F1642, is_bitwise: false, implied:
        &[".sync"], control: Control::Next, summary: "Reduces a value across the warp." },
    Instruction { name: "rem", sections: "9.7.1.10", forms: F1643, is_bitwise: false, implied: &[],
        control: Control::Next, summary: "Gives the remainder of `a` divided by `b`." },
    Instruction { name: "ret", sections: "9.7.13.6", forms: F1644, is_bitwise: false, implied: &[],
        control: Control::Leave, summary: "Returns from a function, or ends the thread in a kernel."
        },
    Instruction { name: "rsqrt", sections: "9.7.3.16 9.7.3.17", forms: F1648, is_bitwise: false,
        implied: &[], control: Control::Next, summary: "Gives 1 divided by the square root." },
    Instruction { name: "sad", sections: "9.7.1.8", forms: F1649, is_bitwise: false, implied: &[],
        control: Control::Next, summary: "Adds the distance between `a` and `b` to `c`." },
    Instruction { name: "selp", sections: "9.7.6.3", forms: F1650, is_bitwise: true, implied: &[],
        control: Control::Next, summary: "Gives `a` if `c` is true, or else `b`." },
    Instruction { name: "set", sections: "9.7.6.1 9.7.7.1", forms: F1704, is_bitwise: false,
        implied: &[], control: Control::Next, summary:
        "Compares two numbers, and gives the result as a number." },
    Instruction { name: "setmaxnreg", sections: "9.7.20.5", forms: F1710, is_bitwise: false,
        implied: &[".sync", ".aligned"], control: Control::Next, summary:
        "Changes how many registers each thread of the warp owns." },
    Instruction { name: "setp", sections: "9.7.6.2 9.7.7.2", forms: F1726, is_bitwise: false,
        implied: &[], control: Control::Next, summary:
        "Compares two numbers, and gives the result as a predicate." },
    Instruction { name: "shf", sections: "9.7.8.7", forms: F1728, is_bitwise: false, implied: &[],
        control: Control::Next, summary:
        "Shifts the 64 bits of `b` and `a` together, and keeps 32 of them." },
    Instruction { name: "shfl", sections: "9.7.9.5 9.7.9.6", forms: F1735, is_bitwise: true,
        implied: &[".sync"], control: Control::Next, summary:
        "Reads a register of another thread in the warp." },
    Instruction { name: "shl", sections: "9.7.8.8", forms: F1736, is_bitwise: false, implied: &[],
        control: Control::Next, summary: "Shifts left." },
    Instruction { name: "shr", sections: "9.7.8.9", forms: F1738, is_bitwise: false, implied: &[],
        control: Control::Next, summary: "Shifts right, filling with the sign if the type has one."
        },
    Instruction { name: "sin", sections: "9.7.3.18", forms: F404, is_bitwise: false, implied: &[],
        control: Control::Next, summary: "Gives the sine." },
    Instruction { name: "slct", sections: "9.7.6.4", forms: F1742, is_bitwise: true, implied: &[],
        control: Control::Next, summary: "Gives `a` if `c` is not negative, or else `b`." },
    Instruction { name: "spcompress", sections: "9.7.9", forms: F1757, is_bitwise: false, implied:
        &[], control: Control::Next, summary:
        "Keeps two of every four elements of a vector, and notes which." },
    Instruction { name: "spdecompress", sections: "9.7.9", forms: F1776, is_bitwise: false, implied:
        &[], control: Control::Next, summary:
        "Puts the elements of a compressed vector back in their places, with zeros between them." },
    Instruction { name: "sqrt", sections: "9.7.3.15", forms: F1777, is_bitwise: false, implied:
        &[".rn"], control: Control::Next, summary: "Gives the square root." },
    Instruction { name: "st", sections: "9.7.9.11", forms: F1800, is_bitwise: true, implied: &[],
        control: Control::Next, summary: "Stores to memory." },
    Instruction { name: "st.async", sections: "9.7.9.12", forms: F1812, is_bitwise: true, implied:
        &[".mbarrier::complete_tx::bytes"], control: Control::Next, summary:
        "Starts a store, and does not wait for it." },
    Instruction { name: "st.bulk", sections: "9.7.9.14", forms: F1820, is_bitwise: false, implied:
        &[], control: Control::Next, summary: "Fills a range of shared memory with zeros." },
    Instruction { name: "stackrestore", sections: "9.7.18.2", forms: F1823, is_bitwise: false,
        implied: &[], control: Control::Next, summary: "Sets the stack pointer to a saved value." },
    Instruction { name: "stacksave", sections: "9.7.18.1", forms: F1824, is_bitwise: false, implied:
        &[], control: Control::Next, summary: "Reads the stack pointer." },
    Instruction { name: "stmatrix", sections: "9.7.15.5.16", forms: F1829, is_bitwise: true,
        implied: &[".sync", ".aligned"], control: Control::Next, summary:
        "Stores matrices from a warp's registers to shared memory, a row to each address." },
    Instruction { name: "sub", sections: "9.7.1.2 9.7.2.3 9.7.3.4 9.7.4.2 9.7.5.2", forms: F1835,
        is_bitwise: false, implied: &[".rn"], control: Control::Next, summary:
        "Subtracts `b` from `a`." },
    Instruction { name: "subc", sections: "9.7.2.4", forms: F1836, is_bitwise: false, implied: &[],
        control: Control::Next, summary: "Subtracts `b` and the borrow flag from `a`." },
    Instruction { name: "suld.b", sections: "9.7.12.1", forms: F1866, is_bitwise: false, implied:
        &[], control: Control::Next, summary: "Loads unformatted data from a surface." },
    Instruction { name: "suq", sections: "9.7.12.4", forms: F1875, is_bitwise: false, implied: &[],
        control: Control::Next, summary: "Reads a property of a surface." },
    Instruction { name: "sured.b", sections: "9.7.12.3", forms: F1894, is_bitwise: false, implied:
        &[], control: Control::Next, summary:
        "Combines a value with the one at a byte address in a surface." },
    Instruction { name: "sured.p", sections: "9.7.12.3", forms: F1896, is_bitwise: false, implied:
        &[], control: Control::Next, summary:
        "Combines a value with a sample of a surface, as the type that the surface's format gives."
        },
    Instruction { name: "sust.b", sections: "9.7.12.2", forms: F1900, is_bitwise: false, implied:
        &[], control: Control::Next, summary: "Stores unformatted data to a surface." },
    Instruction { name: "sust.p", sections: "9.7.12.2", forms: F1904, is_bitwise: false, implied:
        &[], control: Control::Next, summary:
        "Stores a sample to a surface, converted to the surface's format." },
    Instruction { name: "szext", sections: "9.7.1.22", forms: F1905, is_bitwise: false, implied:
        &[], control: Control::Next, summary:
        "Extends the low `b` bits with zeros or with their sign." },
    Instruction { name: "tanh", sections: "9.7.3.22 9.7.4.9", forms: F1910, is_bitwise: false,
        implied: &[], control: Control::Next, summary: "Gives the hyperbolic tangent." },
    Instruction { name: "tcgen05.alloc", sections: "9.7.17.7.1", forms: F1924, is_bitwise: false,
        implied: &[".sync", ".aligned"], control: Control::Next, summary:
        "Reserves columns of tensor memory, and writes their address to `dst`." },
    Instruction { name: "tcgen05.commit", sections: "9.7.17.12.1", forms: F1929, is_bitwise: false,
        implied: &[], control: Control::Next, summary:
        "Makes an mbarrier count an arrival when the thread's `tcgen05` operations are done." },
    Instruction { name: "tcgen05.cp", sections: "9.7.17.9.2", forms: F1948, is_bitwise: false,
        implied: &[], control: Control::Next, summary:
        "Starts a copy of a matrix from shared memory to tensor memory." },
    Instruction { name: "tcgen05.dealloc", sections: "9.7.17.7.1", forms: F1950, is_bitwise: false,
        implied: &[".sync", ".aligned"], control: Control::Next, summary:
        "Frees columns of tensor memory." },
    Instruction { name: "tcgen05.fence::after_thread_sync", sections: "9.7.17.11.1", forms: F1951,
        is_bitwise: false, implied: &[], control: Control::Next, summary:
        "Orders later `tcgen05` operations after a synchronisation of threads." },
    Instruction { name: "tcgen05.fence::before_thread_sync", sections: "9.7.17.11.1", forms: F1951,
        is_bitwise: false, implied: &[], control: Control::Next, summary:
        "Orders earlier `tcgen05` operations before a synchronisation of threads." },
    Instruction { name: "tcgen05.ld", sections: "9.7.17.8.3", forms: F1965, is_bitwise: true,
        implied: &[".sync", ".aligned"], control: Control::Next, summary:
        "Starts a warp's load from tensor memory into registers." },
    Instruction { name: "tcgen05.ld.red", sections: "9.7.17.8.3", forms: F1980, is_bitwise: false,
        implied: &[".sync", ".aligned"], control: Control::Next, summary:
        "Starts a warp's load from tensor memory, and finds each thread's least or greatest value."
        },
    Instruction { name: "tcgen05.ld.red.spcompress", sections: "9.7.17.8.3", forms: F1989,
        is_bitwise: false, implied: &[".sync", ".aligned"], control: Control::Next, summary:
        "Starts a warp's load that keeps two of every four values, and finds the least or greatest of all."
        },
    Instruction { name: "tcgen05.ld.spcompress", sections: "9.7.17.8.3", forms: F1990, is_bitwise:
        false, implied: &[".sync", ".aligned"], control: Control::Next, summary:
        "Starts a warp's load from tensor memory that keeps two of every four values." },
    Instruction { name: "tcgen05.mma", sections: "9.7.17.10.9.1 9.7.17.10.9.2", forms: F2057,
        is_bitwise: false, implied: &[], control: Control::Next, summary:
        "Starts `d = a * b + d` with `d` in tensor memory, where `a` may be sparse." },
    Instruction { name: "tcgen05.mma.ws", sections: "9.7.17.10.9.3 9.7.17.10.9.4", forms: F2062,
        is_bitwise: false, implied: &[], control: Control::Next, summary:
        "Starts `d = a * b + d` for a convolution, with the weights in `a`, and buffers that can keep the other factor."
        },
    Instruction { name: "tcgen05.relinquish_alloc_permit", sections: "9.7.17.7.1", forms: F2063,
        is_bitwise: false, implied: &[".sync", ".aligned"], control: Control::Next, summary:
        "Promises that the CTA will reserve no more tensor memory." },
    Instruction { name: "tcgen05.shift", sections: "9.7.17.9.3", forms: F2067, is_bitwise: false,
        implied: &[], control: Control::Next, summary:
        "Starts moving a matrix in tensor memory down by one row." },
    Instruction { name: "tcgen05.st", sections: "9.7.17.8.4", forms: F2071, is_bitwise: true,
        implied: &[".sync", ".aligned"], control: Control::Next, summary:
        "Starts a warp's store from registers to tensor memory." },
    Instruction { name: "tcgen05.wait::ld", sections: "9.7.17.8.5", forms: F2072, is_bitwise: false,
        implied: &[".sync", ".aligned"], control: Control::Next, summary:
        "Waits for all of the thread's `tcgen05.ld`." },
    Instruction { name: "tcgen05.wait::st", sections: "9.7.17.8.5", forms: F2072, is_bitwise: false,
        implied: &[".sync", ".aligned"], control: Control::Next, summary:
        "Waits for all of the thread's `tcgen05.st`." },
    Instruction { name: "tensormap.cp_fenceproxy", sections: "9.7.14.17", forms: F2076, is_bitwise:
        false, implied: &[".sync", ".aligned"], control: Control::Next, summary:
        "Copies a tensor map from shared to global memory, and releases it to later tensor copies."
        },
    Instruction { name: "tensormap.query.alloc_class_large", sections: "9.7.9", forms: F2084,
        is_bitwise: false, implied: &[], control: Control::Next, summary:
        "Tests whether a tensor map says that its tensor lies in a large allocation." },
    Instruction { name: "tensormap.replace", sections: "9.7.9.27", forms: F2127, is_bitwise: false,
        implied: &[], control: Control::Next, summary: "Changes one field of a tensor map." },
    Instruction { name: "testp", sections: "9.7.3.1", forms: F2130, is_bitwise: false, implied: &[],
        control: Control::Next, summary: "Tests what kind of number a float is." },
    Instruction { name: "tex", sections: "9.7.11.3", forms: F2205, is_bitwise: false, implied: &[],
        control: Control::Next, summary: "Reads a texel from a texture." },
    Instruction { name: "tex.base", sections: "9.7.11.3", forms: F2207, is_bitwise: false, implied:
        &[], control: Control::Next, summary:
        "Reads a texel from the first level of a mipmapped texture." },
    Instruction { name: "tex.grad", sections: "9.7.11.3", forms: F2219, is_bitwise: false, implied:
        &[], control: Control::Next, summary:
        "Reads a texel from a mipmapped texture, at the level of detail that two gradients give." },
    Instruction { name: "tex.level", sections: "9.7.11.3", forms: F2222, is_bitwise: false, implied:
        &[], control: Control::Next, summary:
        "Reads a texel from a mipmapped texture, at the level of detail `lod`." },
    Instruction { name: "tld4", sections: "9.7.11.4", forms: F2234, is_bitwise: false, implied: &[],
        control: Control::Next, summary:
        "Reads one component from each of the four texels that bilinear filtering would blend." },
    Instruction { name: "trace.mark", sections: "9.7.20", forms: F2240, is_bitwise: false, implied:
        &[], control: Control::Next, summary:
        "Emits a marker, described in the metadata section, for a tracing tool." },
    Instruction { name: "trap", sections: "9.7.20.4", forms: F845, is_bitwise: false, implied: &[],
        control: Control::Abort, summary: "Aborts the kernel with an error." },
    Instruction { name: "txq", sections: "9.7.11.5", forms: F2252, is_bitwise: false, implied: &[],
        control: Control::Next, summary: "Reads a property of a texture or sampler." },
    Instruction { name: "txq.level", sections: "9.7.11.5", forms: F2258, is_bitwise: false, implied:
        &[], control: Control::Next, summary: "Reads the size of one level of a mipmapped texture."
        },
    Instruction { name: "vabsdiff", sections: "9.7.19.1.1", forms: F2273, is_bitwise: false,
        implied: &[], control: Control::Next, summary:
        "Gives the distance between a byte, half-word or word of `a` and one of `b`." },
    Instruction { name: "vabsdiff2", sections: "9.7.19.2.1", forms: F2284, is_bitwise: false,
        implied: &[], control: Control::Next, summary:
        "Gives the distances between two pairs of half-words." },
    Instruction { name: "vabsdiff4", sections: "9.7.19.2.3", forms: F2291, is_bitwise: false,
        implied: &[], control: Control::Next, summary:
        "Gives the distances between four pairs of bytes." },
    Instruction { name: "vadd", sections: "9.7.19.1.1", forms: F2273, is_bitwise: false, implied:
        &[], control: Control::Next, summary: "Adds a byte, half-word or word of `a` to one of `b`."
        },
    Instruction { name: "vadd2", sections: "9.7.19.2.1", forms: F2284, is_bitwise: false, implied:
        &[], control: Control::Next, summary: "Adds two pairs of half-words." },
    Instruction { name: "vadd4", sections: "9.7.19.2.3", forms: F2291, is_bitwise: false, implied:
        &[], control: Control::Next, summary: "Adds four pairs of bytes." },
    Instruction { name: "vavrg2", sections: "9.7.19.2.1", forms: F2284, is_bitwise: false, implied:
        &[], control: Control::Next, summary: "Averages two pairs of half-words." },
    Instruction { name: "vavrg4", sections: "9.7.19.2.3", forms: F2291, is_bitwise: false, implied:
        &[], control: Control::Next, summary: "Averages four pairs of bytes." },
    Instruction { name: "vmad", sections: "9.7.19.1.3", forms: F2309, is_bitwise: false, implied:
        &[], control: Control::Next, summary:
        "Multiplies a byte, half-word or word of `a` by one of `b`, and adds `c`." },
    Instruction { name: "vmax", sections: "9.7.19.1.1", forms: F2273, is_bitwise: false, implied:
        &[], control: Control::Next, summary:
        "Gives the greater of a byte, half-word or word of `a` and one of `b`." },
    Instruction { name: "vmax2", sections: "9.7.19.2.1", forms: F2284, is_bitwise: false, implied:
        &[], control: Control::Next, summary:
        "Gives the greater in each of two pairs of half-words." },
    Instruction { name: "vmax4", sections: "9.7.19.2.3", forms: F2291, is_bitwise: false, implied:
        &[], control: Control::Next, summary: "Gives the greater in each of four pairs of bytes." },
    Instruction { name: "vmin", sections: "9.7.19.1.1", forms: F2273, is_bitwise: false, implied:
        &[], control: Control::Next, summary:
        "Gives the lesser of a byte, half-word or word of `a` and one of `b`." },
    Instruction { name: "vmin2", sections: "9.7.19.2.1", forms: F2284, is_bitwise: false, implied:
        &[], control: Control::Next, summary: "Gives the lesser in each of two pairs of half-words."
        },
    Instruction { name: "vmin4", sections: "9.7.19.2.3", forms: F2291, is_bitwise: false, implied:
        &[], control: Control::Next, summary: "Gives the lesser in each of four pairs of bytes." },
    Instruction { name: "vote", sections: "9.7.14.9 9.7.14.10", forms: F2319, is_bitwise: false,
        implied: &[".sync"], control: Control::Next, summary:
        "Combines a predicate across the warp." },
    Instruction { name: "vset", sections: "9.7.19.1.4", forms: F2322, is_bitwise: false, implied:
        &[], control: Control::Next, summary:
        "Compares a byte, half-word or word of `a` with one of `b`, giving 1 or 0." },
    Instruction { name: "vset2", sections: "9.7.19.2.2", forms: F2323, is_bitwise: false, implied:
        &[], control: Control::Next, summary:
        "Compares two pairs of half-words, giving 1 or 0 for each." },
    Instruction { name: "vset4", sections: "9.7.19.2.4", forms: F2324, is_bitwise: false, implied:
        &[], control: Control::Next, summary:
        "Compares four pairs of bytes, giving 1 or 0 for each." },
    Instruction { name: "vshl", sections: "9.7.19.1.2", forms: F2326, is_bitwise: false, implied:
        &[], control: Control::Next, summary: "Shifts a byte, half-word or word of `a` to the left."
        },
    Instruction { name: "vshr", sections: "9.7.19.1.2", forms: F2326, is_bitwise: false, implied:
        &[], control: Control::Next, summary:
        "Shifts a byte, half-word or word of `a` to the right." },
    Instruction { name: "vsub", sections: "9.7.19.1.1", forms: F2273, is_bitwise: false, implied:
        &[], control: Control::Next, summary:
        "Subtracts a byte, half-word or word of `b` from one of `a`." },
    Instruction { name: "vsub2", sections: "9.7.19.2.1", forms: F2284, is_bitwise: false, implied:
        &[], control: Control::Next, summary: "Subtracts two pairs of half-words." },
    Instruction { name: "vsub4", sections: "9.7.19.2.3", forms: F2291, is_bitwise: false, implied:
        &[], control: Control::Next, summary: "Subtracts four pairs of bytes." },
    Instruction { name: "wgmma.commit_group", sections: "9.7.16.7.2", forms: F2329, is_bitwise:
        false, implied: &[".sync", ".aligned"], control: Control::Next, summary:
        "Closes a group of the `wgmma.mma_async` that the warpgroup has started." },
    Instruction { name: "wgmma.fence", sections: "9.7.16.7.1", forms: F2329, is_bitwise: false,
        implied: &[".sync", ".aligned"], control: Control::Next, summary:
        "Orders a warpgroup's register accesses before those of the `wgmma.mma_async` that follow."
        },
    Instruction { name: "wgmma.mma_async", sections: "9.7.16.5.2 9.7.16.6.3", forms: F2397,
        is_bitwise: false, implied: &[".sync", ".aligned"], control: Control::Next, summary:
        "Starts `d = a * b + d` on the matrices of four warps, where `a` may be sparse." },
    Instruction { name: "wgmma.wait_group", sections: "9.7.16.7.3", forms: F2400, is_bitwise: false,
        implied: &[".sync", ".aligned"], control: Control::Next, summary:
        "Waits until at most `pending` groups of `wgmma.mma_async` are unfinished." },
    Instruction { name: "wmma.load.a", sections: "9.7.15.4.3", forms: F2442, is_bitwise: false,
        implied: &[".sync", ".aligned"], control: Control::Next, summary:
        "Loads the left factor of a warp's matrix product." },
    Instruction { name: "wmma.load.b", sections: "9.7.15.4.3", forms: F2448, is_bitwise: false,
        implied: &[".sync", ".aligned"], control: Control::Next, summary:
        "Loads the right factor of a warp's matrix product." },
    Instruction { name: "wmma.load.c", sections: "9.7.15.4.3", forms: F2460, is_bitwise: false,
        implied: &[".sync", ".aligned"], control: Control::Next, summary:
        "Loads the addend of a warp's matrix product." },
    Instruction { name: "wmma.mma", sections: "9.7.15.4.5", forms: F2498, is_bitwise: false,
        implied: &[".rn", ".sync", ".aligned"], control: Control::Next, summary:
        "Computes `a * b + c` on matrices that `wmma.load` has spread over a warp." },
    Instruction { name: "wmma.store.d", sections: "9.7.15.4.4", forms: F2505, is_bitwise: false,
        implied: &[".sync", ".aligned"], control: Control::Next, summary:
        "Stores the result of a warp's matrix product." },
    Instruction { name: "xor", sections: "9.7.8.3", forms: F112, is_bitwise: true, implied: &[],
        control: Control::Next, summary: "Gives the bits in which the operands differ." },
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
const C61: Cond = On(Target::sm(13));
static R62: Rule = Rule { when: C53, needs: C61 };
static S63: Slot = Slot::new(".rounding", "Rounding", true, false, &[".rn"]);
const C64: Cond = Since(Version::new(4, 2));
static R65: Rule = Rule { when: All(&[]), needs: All(&[C64, C11]) };
const C66: Cond = Since(Version::new(7, 8));
static R67: Rule = Rule { when: All(&[]), needs: All(&[C66, C38]) };
static S68: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16", ".bf16"]);
const V69: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".atype")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O70: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V69) };
static R71: Rule = Rule { when: All(&[]), needs: All(&[C57, C58]) };
static S72: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16x2", ".bf16x2"]);
static S73: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f32x2"]);
const V74: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".btype")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O75: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V74) };
const C76: Cond = Since(Version::new(9, 4));
static R77: Rule = Rule { when: All(&[]), needs: All(&[C76, C32]) };
static S78: Slot = Slot::new(".rounding", "Rounding", true, false, &[".rz"]);
static S79: Slot = Slot::new(".ftz", "", false, false, &[".ftz"]);
static S80: Slot = Slot::new(".type", "ScalarType", false, false, &[".f16x2"]);
static S81: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f32x2"]);
static S82: Slot = Slot::new(".type", "ScalarType", false, false, &[".bf16x2"]);
static S83: Slot = Slot::new(".satfinite", "", true, true, &[".satfinite"]);
static S84: Slot = Slot::new(".type", "ScalarType", false, false, &[".e4m3x4", ".e5m2x4"]);
const W85: &[&str] = &[".e4m3x4", ".e5m2x4", ".e3m2x4", ".e2m3x4", ".e2m1x4", ".e2m1p4x4",
    ".ue8m0x4"];
static S86: Slot = Slot::new(".atype", "ScalarType", false, false, W85);
const C87: Cond = Cond::Slot(".type", &[".e4m3x4", ".e5m2x4"]);
const C88: Cond = On(Target::architecture(100));
const C89: Cond = On(Target::architecture(103));
const C90: Cond = All(&[C76, Any(&[C88, C89])]);
static R91: Rule = Rule { when: C87, needs: C90 };
static F92: &[Form] = &[Form { attached: 0, slots: &[&S25], operands: &[&O2, &O4, &O26], rules: &[]
    }, Form { attached: 0, slots: &[&S27, &S29], operands: &[&O2, &O4, &O26], rules: &[&R35, &R39,
    &R42] }, Form { attached: 0, slots: &[&S43, &S44], operands: &[&O2, &O4, &O26], rules: &[&R46,
    &R51] }, Form { attached: 0, slots: &[&S52, &S5, &S27, &S6], operands: &[&O2, &O4, &O26], rules:
    &[&R8, &R54] }, Form { attached: 0, slots: &[&S52, &S5, &S55], operands: &[&O2, &O4, &O26],
    rules: &[&R8, &R59] }, Form { attached: 0, slots: &[&S52, &S60], operands: &[&O2, &O4, &O26],
    rules: &[&R62] }, Form { attached: 0, slots: &[&S63, &S5, &S27, &S9], operands: &[&O2, &O4,
    &O26], rules: &[&R8, &R65] }, Form { attached: 0, slots: &[&S63, &S13], operands: &[&O2, &O4,
    &O26], rules: &[&R67] }, Form { attached: 0, slots: &[&S52, &S27, &S6, &S68], operands: &[&O2,
    &O70, &O26], rules: &[&R71] }, Form { attached: 0, slots: &[&S52, &S55, &S72, &S73], operands:
    &[&O2, &O70, &O75], rules: &[&R59, &R77] }, Form { attached: 0, slots: &[&S78, &S79, &S80, &S81,
    &S73], operands: &[&O2, &O70, &O75], rules: &[&R8, &R77] }, Form { attached: 0, slots: &[&S78,
    &S82, &S81, &S73], operands: &[&O2, &O70, &O75], rules: &[&R77] }, Form { attached: 0, slots:
    &[&S63, &S83, &S84, &S86], operands: &[&O2, &O70, &O26], rules: &[&R91] }];
static S93: Slot = Slot::new(".cc", "", true, true, &[".cc"]);
static F94: &[Form] = &[Form { attached: 0, slots: &[&S93, &S44], operands: &[&O2, &O4, &O26],
    rules: &[&R46, &R51] }];
static S95: Slot = Slot::new(".type", "ScalarType", false, false, &[".u32", ".u64"]);
static O96: Operand = Operand { name: "pointer", optional: false, when: All(&[]), shape: Value(V1)
    };
static O97: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V3) };
const V98: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(1,
    1, 1), Span(2, 2, 1), Span(4, 4, 1), Span(8, 8, 1), Span(16, 16, 1), Span(32, 32, 1), Span(64,
    64, 1), Span(128, 128, 1), Span(256, 256, 1), Span(512, 512, 1), Span(1024, 1024, 1), Span(2048,
    2048, 1), Span(4096, 4096, 1), Span(8192, 8192, 1), Span(16384, 16384, 1), Span(32768, 32768,
    1), Span(65536, 65536, 1), Span(131072, 131072, 1), Span(262144, 262144, 1), Span(524288,
    524288, 1), Span(1048576, 1048576, 1), Span(2097152, 2097152, 1), Span(4194304, 4194304, 1),
    Span(8388608, 8388608, 1)], selectors: "", space: "" };
static O99: Operand = Operand { name: "alignment", optional: true, when: All(&[]), shape: Value(V98)
    };
const C100: Cond = Since(Version::new(7, 3));
const C101: Cond = On(Target::sm(52));
const C102: Cond = All(&[C100, C101]);
static R103: Rule = Rule { when: All(&[]), needs: C102 };
static F104: &[Form] = &[Form { attached: 0, slots: &[&S95], operands: &[&O96, &O97, &O99], rules:
    &[&R103] }];
static S105: Slot = Slot::new(".type", "ScalarType", false, false, &[".b16", ".b32", ".b64"]);
static S106: Slot = Slot::new(".type", "ScalarType", false, false, &[".pred"]);
const V107: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O108: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V107) };
const V109: Value = Value { role: In, kinds: Kinds(0x1003), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O110: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V109) };
static O111: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V109) };
static F112: &[Form] = &[Form { attached: 0, slots: &[&S105], operands: &[&O2, &O4, &O26], rules:
    &[] }, Form { attached: 0, slots: &[&S106], operands: &[&O108, &O110, &O111], rules: &[] }];
static S113: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global"]);
static S114: Slot = Slot::new(".eviction_priority", "EvictionPriority", false, false,
    &[".L2::evict_normal"]);
const V115: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".state_space" };
static O116: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V115) };
static O117: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O116]) };
const V118: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans:
    &[Span(128, 128, 1)], selectors: "", space: "" };
static O119: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V118)
    };
const C120: Cond = Since(Version::new(7, 4));
const C121: Cond = All(&[C120, C15]);
static R122: Rule = Rule { when: All(&[]), needs: C121 };
static F123: &[Form] = &[Form { attached: 0, slots: &[&S113, &S114], operands: &[&O117, &O119],
    rules: &[&R122] }];
static S124: Slot = Slot::new(".completion", "Completion", false, false, &[".bulk_group"]);
const V125: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 1048560, 16)], selectors: "", space: "" };
static O126: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V125)
    };
static F127: &[Form] = &[Form { attached: 0, slots: &[&S113, &S124, &S114], operands: &[&O117,
    &O126], rules: &[&R77] }];
static S128: Slot = Slot::new(".dimensions", "Dimensions", false, false, &[".1d", ".2d", ".3d",
    ".4d", ".5d"]);
const W129: &[&str] = &[".tile", ".tile::gather4", ".tile::scatter4", ".im2col", ".im2col::w",
    ".im2col::w::128", ".im2col_no_offs", ".im2col_no_offs::w"];
static S130: Slot = Slot::new(".load_mode", "LoadMode", true, false, W129);
static S131: Slot = Slot::new(".override::global_address", "", true, false,
    &[".override::global_address"]);
const W132: &[&str] = &[".override::global_dim", ".override::global_dim_stride"];
static S133: Slot = Slot::new(".attribute_override", "AttributeOverride", true, false, W132);
const V134: Value = Value { role: In, kinds: Kinds(0x1000201), types: &[TypeRef::Fixed(".b64")],
    lengths: &[], spans: &[], selectors: "", space: ".global" };
static O135: Operand = Operand { name: "tensor_map", optional: false, when: All(&[]), shape:
    Value(V134) };
const V136: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u64")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O137: Operand = Operand { name: "global_address", optional: false, when:
    Word(".override::global_address"), shape: Value(V136) };
const V138: Value = Value { role: In, kinds: Kinds(0x200003), types: &[TypeRef::Fixed(".u16")],
    lengths: &[Digits(".dimensions", "")], spans: &[], selectors: "", space: "" };
const C139: Cond = Cond::Slot(".attribute_override", &[]);
static O140: Operand = Operand { name: "global_dimensions", optional: false, when: C139, shape:
    Value(V138) };
const V141: Value = Value { role: In, kinds: Kinds(0x200003), types: &[TypeRef::Fixed(".u32")],
    lengths: &[Binary(&Digits(".dimensions", ""), '-', &Int(1))], spans: &[], selectors: "", space:
    "" };
static O142: Operand = Operand { name: "lower_strides", optional: false, when:
    Word(".override::global_dim_stride"), shape: Value(V141) };
const V143: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u16")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O144: Operand = Operand { name: "upper_strides", optional: false, when:
    Word(".override::global_dim_stride"), shape: Value(V143) };
const C145: Cond = Any(&[Word(".tile::gather4"), Word(".tile::scatter4")]);
const V146: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[If(&C145, &Int(5), &Digits(".dimensions", ""))], spans: &[], selectors: "", space: "" };
static O147: Operand = Operand { name: "coordinates", optional: false, when: Not(&C139), shape:
    Value(V146) };
const V148: Value = Value { role: In, kinds: Kinds(0x200003), types: &[TypeRef::Fixed(".s32")],
    lengths: &[Digits(".dimensions", "")], spans: &[Span(0, 0, 1)], selectors: "", space: "" };
static O149: Operand = Operand { name: "coordinates", optional: false, when: C139, shape:
    Value(V148) };
static O150: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O135,
    &O137, &O140, &O142, &O144, &O147, &O149]) };
const V151: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u16")], lengths:
    &[If(&Word(".im2col"), &Binary(&Digits(".dimensions", ""), '-', &Int(2)), &Int(2))], spans: &[],
    selectors: "", space: "" };
const W152: &[&str] = &[".im2col", ".im2col::w", ".im2col::w::128"];
const C153: Cond = Cond::Slot(".load_mode", W152);
static O154: Operand = Operand { name: "im2col_info", optional: false, when: C153, shape:
    Value(V151) };
static R155: Rule = Rule { when: Word(".override::global_dim"), needs: Word(".1d") };
const C156: Cond = Not(&Word(".1d"));
static R157: Rule = Rule { when: Word(".override::global_dim_stride"), needs: C156 };
static R158: Rule = Rule { when: C145, needs: Word(".2d") };
const W159: &[&str] = &[".im2col", ".im2col::w", ".im2col::w::128", ".im2col_no_offs",
    ".im2col_no_offs::w"];
const C160: Cond = Cond::Slot(".load_mode", W159);
const C161: Cond = Any(&[Word(".3d"), Word(".4d"), Word(".5d")]);
static R162: Rule = Rule { when: C160, needs: C161 };
const C163: Cond = Cond::Slot(".load_mode", &[]);
const C164: Cond = Any(&[Word(".tile"), Not(&C163)]);
const C165: Cond = All(&[Word(".override::global_address"), C164]);
static R166: Rule = Rule { when: C139, needs: C165 };
const C167: Cond = Any(&[Word(".override::global_address"), Word(".im2col_no_offs::w")]);
static R168: Rule = Rule { when: C167, needs: All(&[C76, C32]) };
const C169: Cond = Any(&[Word(".tile::scatter4"), Word(".im2col::w::128")]);
const C170: Cond = On(Target::family(100));
const C171: Cond = On(Target::family(110));
const C172: Cond = Any(&[C170, C171]);
const C173: Cond = All(&[C57, C172]);
static R174: Rule = Rule { when: C169, needs: C173 };
static F175: &[Form] = &[Form { attached: 0, slots: &[&S128, &S113, &S124, &S130, &S114, &S131,
    &S133], operands: &[&O150, &O154], rules: &[&R77, &R155, &R157, &R158, &R162, &R166, &R168,
    &R174] }];
const W176: &[&str] = &[".relaxed", ".acquire", ".release", ".acq_rel"];
static S177: Slot = Slot::new(".semantics", "Semantics", true, false, W176);
static S178: Slot = Slot::new(".scope", "Scope", true, false, &[".cta", ".cluster", ".gpu",
    ".sys"]);
const W179: &[&str] = &[".global", ".shared", ".shared::cta", ".shared::cluster"];
static S180: Slot = Slot::new(".state_space", "StateSpace", true, false, W179);
static S181: Slot = Slot::new(".operation", "Operation", false, false, &[".and", ".or", ".xor"]);
static S182: Slot = Slot::new(".L2::cache_hint", "", true, false, &[".L2::cache_hint"]);
static S183: Slot = Slot::new(".type", "ScalarType", false, false, &[".b32", ".b64"]);
const V184: Value = Value { role: Out, kinds: Kinds(0x800801), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O185: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V184) };
const V186: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".type")], lengths:
    &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O187: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V186) };
const V188: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u64")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O189: Operand = Operand { name: "cache_policy", optional: false, when:
    Word(".L2::cache_hint"), shape: Value(V188) };
const C190: Cond = Any(&[Word(".cluster"), Word(".shared::cluster")]);
static R191: Rule = Rule { when: C190, needs: All(&[C66, C38]) };
const C192: Cond = Cond::Slot(".state_space", &[".shared::cta"]);
const C193: Cond = Any(&[Word(".shared::cta"), C192]);
static R194: Rule = Rule { when: C193, needs: C66 };
static R195: Rule = Rule { when: Word(".L2::cache_hint"), needs: C121 };
const C196: Cond = Cond::Slot(".semantics", &[]);
const C197: Cond = Since(Version::new(5, 1));
const C198: Cond = On(Target::sm(70));
const C199: Cond = All(&[C197, C198]);
static R200: Rule = Rule { when: C196, needs: C199 };
const C201: Cond = Cond::Slot(".scope", &[]);
const C202: Cond = Since(Version::new(5, 0));
const C203: Cond = On(Target::sm(60));
const C204: Cond = All(&[C202, C203]);
static R205: Rule = Rule { when: C201, needs: C204 };
const C206: Cond = Cond::Slot(".state_space", &[]);
const C207: Cond = Any(&[Word(".global"), Not(&C206)]);
static R208: Rule = Rule { when: Word(".L2::cache_hint"), needs: C207 };
const C209: Cond = Since(Version::new(2, 0));
const C210: Cond = All(&[C209, C50]);
static R211: Rule = Rule { when: Not(&C206), needs: C210 };
const C212: Cond = On(Target::sm(11));
static R213: Rule = Rule { when: Word(".global"), needs: C212 };
const C214: Cond = Any(&[Word(".shared"), Word(".shared::cta")]);
const C215: Cond = On(Target::sm(12));
const C216: Cond = All(&[C45, C215]);
static R217: Rule = Rule { when: C214, needs: C216 };
static R218: Rule = Rule { when: Word(".b64"), needs: C216 };
const C219: Cond = All(&[Word(".b64"), C214]);
static R220: Rule = Rule { when: C219, needs: C210 };
const C221: Cond = Cond::Slot(".operation", &[".and", ".or", ".xor", ".min", ".max"]);
const C222: Cond = All(&[Word(".b64"), C221]);
const C223: Cond = Since(Version::new(3, 1));
const C224: Cond = On(Target::sm(32));
const C225: Cond = All(&[C223, C224]);
static R226: Rule = Rule { when: C222, needs: C225 };
static S227: Slot = Slot::new(".operation", "Operation", false, false, &[".inc", ".dec"]);
static S228: Slot = Slot::new(".type", "ScalarType", false, false, &[".u32"]);
static S229: Slot = Slot::new(".operation", "Operation", false, false, &[".min", ".max"]);
static R230: Rule = Rule { when: C47, needs: C216 };
const C231: Cond = All(&[C47, C214]);
static R232: Rule = Rule { when: C231, needs: C210 };
const C233: Cond = All(&[C47, C221]);
static R234: Rule = Rule { when: C233, needs: C225 };
static S235: Slot = Slot::new(".operation", "Operation", false, false, &[".add"]);
const W236: &[&str] = &[".u32", ".s32", ".u64", ".f32", ".f64"];
static S237: Slot = Slot::new(".type", "ScalarType", false, false, W236);
static R238: Rule = Rule { when: Word(".u64"), needs: C216 };
const C239: Cond = All(&[Word(".u64"), C214]);
const C240: Cond = Any(&[C239, Word(".f32")]);
static R241: Rule = Rule { when: C240, needs: C210 };
static R242: Rule = Rule { when: Word(".f64"), needs: C204 };
static S243: Slot = Slot::new(".noftz", "", false, false, &[".noftz"]);
const W244: &[&str] = &[".f16", ".f16x2", ".bf16", ".bf16x2", ".f32"];
static S245: Slot = Slot::new(".type", "ScalarType", false, false, W244);
static R246: Rule = Rule { when: Word(".f32"), needs: C210 };
const C247: Cond = All(&[C21, C203]);
static R248: Rule = Rule { when: Word(".f16x2"), needs: C247 };
const C249: Cond = Since(Version::new(6, 3));
const C250: Cond = All(&[C249, C198]);
static R251: Rule = Rule { when: Word(".f16"), needs: C250 };
const C252: Cond = Any(&[Word(".bf16"), Word(".bf16x2")]);
static R253: Rule = Rule { when: C252, needs: All(&[C66, C38]) };
const C254: Cond = All(&[Word(".noftz"), Word(".f32")]);
static R255: Rule = Rule { when: C254, needs: All(&[C76, C38]) };
static S256: Slot = Slot::new(".operation", "Operation", false, false, &[".exch"]);
static S257: Slot = Slot::new(".type", "ScalarType", false, false, &[".b32", ".b64", ".b128"]);
const C258: Cond = Since(Version::new(8, 3));
const C259: Cond = All(&[C258, C38]);
static R260: Rule = Rule { when: Word(".b128"), needs: C259 };
const C261: Cond = All(&[Word(".b128"), Word(".sys")]);
const C262: Cond = Since(Version::new(8, 4));
static R263: Rule = Rule { when: C261, needs: C262 };
static S264: Slot = Slot::new(".operation", "Operation", false, false, &[".cas"]);
static S265: Slot = Slot::new(".type", "ScalarType", false, false, &[".b16", ".b32", ".b64",
    ".b128"]);
static O266: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V3) };
static R267: Rule = Rule { when: Word(".b16"), needs: C250 };
static S268: Slot = Slot::new(".noftz", "", true, false, &[".noftz"]);
static S269: Slot = Slot::new(".vector", "VectorSize", false, false, &[".v2", ".v4"]);
static R270: Rule = Rule { when: Word(".cluster"), needs: All(&[C66, C38]) };
const C271: Cond = Cond::Slot(".vector", &[]);
const C272: Cond = Since(Version::new(8, 1));
const C273: Cond = All(&[C272, C38]);
static R274: Rule = Rule { when: C271, needs: C273 };
const C275: Cond = AtMost(&Binary(&Digits(".type", ""), '*', &Digits(".vector", "")), &Int(128));
static R276: Rule = Rule { when: C271, needs: C275 };
static S277: Slot = Slot::new(".operation", "Operation", false, false, &[".add", ".min", ".max"]);
static S278: Slot = Slot::new(".vector", "VectorSize", false, false, &[".v2", ".v4", ".v8"]);
static S279: Slot = Slot::new(".type", "ScalarType", false, false, &[".f16", ".f16x2", ".bf16",
    ".bf16x2"]);
const C280: Cond = Not(&Word(".f16x2"));
const C281: Cond = Not(&Word(".bf16x2"));
const C282: Cond = All(&[C280, C281]);
static R283: Rule = Rule { when: Word(".v8"), needs: C282 };
static F284: &[Form] = &[Form { attached: 0, slots: &[&S177, &S178, &S180, &S181, &S182, &S183],
    operands: &[&O185, &O117, &O187, &O189], rules: &[&R191, &R194, &R195, &R200, &R205, &R208,
    &R211, &R213, &R217, &R218, &R220, &R226] }, Form { attached: 0, slots: &[&S177, &S178, &S180,
    &S227, &S182, &S228], operands: &[&O185, &O117, &O187, &O189], rules: &[&R191, &R194, &R195,
    &R200, &R205, &R208, &R211, &R213, &R217] }, Form { attached: 0, slots: &[&S177, &S178, &S180,
    &S229, &S182, &S44], operands: &[&O185, &O117, &O187, &O189], rules: &[&R191, &R194, &R195,
    &R200, &R205, &R208, &R211, &R213, &R217, &R230, &R232, &R234] }, Form { attached: 0, slots:
    &[&S177, &S178, &S180, &S235, &S182, &S237], operands: &[&O185, &O117, &O187, &O189], rules:
    &[&R191, &R194, &R195, &R200, &R205, &R208, &R211, &R213, &R217, &R238, &R241, &R242] }, Form {
    attached: 0, slots: &[&S177, &S178, &S180, &S235, &S243, &S182, &S245], operands: &[&O185,
    &O117, &O187, &O189], rules: &[&R191, &R194, &R195, &R200, &R205, &R208, &R211, &R213, &R217,
    &R246, &R248, &R251, &R253, &R255] }, Form { attached: 0, slots: &[&S177, &S178, &S180, &S256,
    &S182, &S257], operands: &[&O185, &O117, &O187, &O189], rules: &[&R191, &R194, &R195, &R200,
    &R205, &R208, &R211, &R213, &R217, &R218, &R220, &R260, &R263] }, Form { attached: 0, slots:
    &[&S177, &S178, &S180, &S264, &S265], operands: &[&O185, &O117, &O26, &O266], rules: &[&R191,
    &R194, &R200, &R205, &R211, &R213, &R217, &R218, &R220, &R267, &R260, &R263] }, Form { attached:
    0, slots: &[&S177, &S178, &S113, &S235, &S268, &S182, &S269, &S6], operands: &[&O185, &O117,
    &O187, &O189], rules: &[&R270, &R195, &R200, &R205, &R208, &R211, &R213, &R246, &R274, &R276,
    &R255] }, Form { attached: 0, slots: &[&S177, &S178, &S113, &S277, &S243, &S182, &S278, &S279],
    operands: &[&O185, &O117, &O187, &O189], rules: &[&R270, &R195, &R200, &R205, &R208, &R211,
    &R213, &R248, &R251, &R253, &R274, &R276, &R283] }];
static S285: Slot = Slot::new(".cta", "", true, false, &[".cta"]);
static S286: Slot = Slot::new(".sync", "", false, true, &[".sync"]);
const V287: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 15, 1)], selectors: "", space: "" };
static O288: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V287) };
const V289: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 4294967264, 32)], selectors: "", space: "" };
static O290: Operand = Operand { name: "b", optional: true, when: All(&[]), shape: Value(V289) };
static R291: Rule = Rule { when: Word(".cta"), needs: C66 };
static R292: Rule = Rule { when: Word(".cta"), needs: C210 };
static S293: Slot = Slot::new(".action", "BarrierAction", false, false, &[".arrive"]);
static O294: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V289) };
static R295: Rule = Rule { when: All(&[]), needs: C210 };
const C296: Cond = Cond::Operand("b", Test::In(&[Span(0, 0, 1)]));
static R297: Rule = Rule { when: All(&[]), needs: Not(&C296) };
static S298: Slot = Slot::new(".action", "BarrierAction", false, false, &[".red"]);
static S299: Slot = Slot::new(".operation", "Operation", false, false, &[".popc"]);
const V300: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O301: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V300) };
static O302: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V109) };
static S303: Slot = Slot::new(".operation", "Operation", false, false, &[".and", ".or"]);
static F304: &[Form] = &[Form { attached: 1, slots: &[&S285, &S286], operands: &[&O288, &O290],
    rules: &[&R291, &R292] }, Form { attached: 2, slots: &[&S285, &S293], operands: &[&O288, &O294],
    rules: &[&R291, &R295, &R297] }, Form { attached: 2, slots: &[&S285, &S298, &S299, &S228],
    operands: &[&O301, &O288, &O290, &O302], rules: &[&R291, &R295] }, Form { attached: 2, slots:
    &[&S285, &S298, &S303, &S106], operands: &[&O108, &O288, &O290, &O302], rules: &[&R291, &R295]
    }];
static S305: Slot = Slot::new(".no_membermask_overlap", "", true, false,
    &[".no_membermask_overlap"]);
const V306: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O307: Operand = Operand { name: "membermask", optional: false, when: All(&[]), shape:
    Value(V306) };
const C308: Cond = On(Target::sm(50));
const C309: Cond = All(&[C262, C308]);
static R310: Rule = Rule { when: Word(".no_membermask_overlap"), needs: C309 };
const C311: Cond = All(&[C197, C22]);
static R312: Rule = Rule { when: All(&[]), needs: C311 };
static F313: &[Form] = &[Form { attached: 0, slots: &[&S286, &S305], operands: &[&O307], rules:
    &[&R310, &R312] }];
static S314: Slot = Slot::new(".aligned", "", true, false, &[".aligned"]);
static F315: &[Form] = &[Form { attached: 1, slots: &[&S285, &S286, &S314], operands: &[&O288,
    &O290], rules: &[&R312, &R291] }, Form { attached: 2, slots: &[&S285, &S293, &S314], operands:
    &[&O288, &O294], rules: &[&R312, &R291, &R297] }, Form { attached: 2, slots: &[&S285, &S298,
    &S299, &S314, &S228], operands: &[&O301, &O288, &O290, &O302], rules: &[&R312, &R291] }, Form {
    attached: 2, slots: &[&S285, &S298, &S303, &S314, &S106], operands: &[&O108, &O288, &O290,
    &O302], rules: &[&R312, &R291] }];
static S316: Slot = Slot::new(".semantics", "Semantics", true, false, &[".release", ".relaxed"]);
static R317: Rule = Rule { when: C196, needs: C37 };
static S318: Slot = Slot::new(".action", "BarrierAction", false, false, &[".wait"]);
static S319: Slot = Slot::new(".semantics", "Semantics", true, false, &[".acquire"]);
static F320: &[Form] = &[Form { attached: 1, slots: &[&S293, &S316, &S314], operands: &[], rules:
    &[&R67, &R317] }, Form { attached: 1, slots: &[&S318, &S319, &S314], operands: &[], rules:
    &[&R67, &R317] }];
const V321: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 255, 1)], selectors: "", space: "" };
static O322: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V321) };
static O323: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V321) };
static F324: &[Form] = &[Form { attached: 0, slots: &[&S44], operands: &[&O2, &O4, &O322, &O323],
    rules: &[&R295] }];
static O325: Operand = Operand { name: "f", optional: false, when: All(&[]), shape: Value(V1) };
static O326: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V321) };
static F327: &[Form] = &[Form { attached: 0, slots: &[&S183], operands: &[&O325, &O4, &O26, &O323,
    &O326], rules: &[&R295] }];
static S328: Slot = Slot::new(".shiftamt", "", true, true, &[".shiftamt"]);
static F329: &[Form] = &[Form { attached: 0, slots: &[&S328, &S44], operands: &[&O301, &O4], rules:
    &[&R295] }];
static S330: Slot = Slot::new(".mode", "Clamping", false, false, &[".clamp", ".wrap"]);
static O331: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V306) };
static O332: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V306) };
const C333: Cond = Since(Version::new(7, 6));
const C334: Cond = All(&[C333, C198]);
static R335: Rule = Rule { when: All(&[]), needs: C334 };
static F336: &[Form] = &[Form { attached: 0, slots: &[&S330, &S18], operands: &[&O301, &O331,
    &O332], rules: &[&R335] }];
static S337: Slot = Slot::new(".uni", "", true, true, &[".uni"]);
const V338: Value = Value { role: In, kinds: Kinds(0x8), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O339: Operand = Operand { name: "target", optional: false, when: All(&[]), shape: Value(V338)
    };
static F340: &[Form] = &[Form { attached: 0, slots: &[&S337], operands: &[&O339], rules: &[] }];
static F341: &[Form] = &[Form { attached: 0, slots: &[&S183], operands: &[&O2, &O4], rules: &[&R295]
    }];
static R342: Rule = Rule { when: All(&[]), needs: C212 };
static F343: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R342] }];
static O344: Operand = Operand { name: "index", optional: false, when: All(&[]), shape: Value(V306)
    };
const V345: Value = Value { role: In, kinds: Kinds(0x10), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O346: Operand = Operand { name: "targets", optional: false, when: All(&[]), shape:
    Value(V345) };
static F347: &[Form] = &[Form { attached: 0, slots: &[&S337], operands: &[&O344, &O346], rules:
    &[&R312] }];
const V348: Value = Value { role: Out, kinds: Kinds(0x40), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O349: Operand = Operand { name: "results", optional: true, when: All(&[]), shape: Value(V348)
    };
const V350: Value = Value { role: In, kinds: Kinds(0x80), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O351: Operand = Operand { name: "callee", optional: false, when: All(&[]), shape: Value(V350)
    };
const V352: Value = Value { role: In, kinds: Kinds(0x40), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O353: Operand = Operand { name: "arguments", optional: true, when: All(&[]), shape:
    Value(V352) };
const V354: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b64"),
    TypeRef::Fixed(".b32")], lengths: &[], spans: &[], selectors: "", space: "" };
static O355: Operand = Operand { name: "callee", optional: false, when: All(&[]), shape: Value(V354)
    };
const V356: Value = Value { role: In, kinds: Kinds(0x20), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O357: Operand = Operand { name: "targets", optional: false, when: All(&[]), shape:
    Value(V356) };
const C358: Cond = Since(Version::new(2, 1));
const C359: Cond = All(&[C358, C50]);
static R360: Rule = Rule { when: All(&[]), needs: C359 };
static F361: &[Form] = &[Form { attached: 0, slots: &[&S337], operands: &[&O349, &O351, &O353],
    rules: &[] }, Form { attached: 0, slots: &[&S337], operands: &[&O349, &O355, &O353, &O357],
    rules: &[&R360] }];
static S362: Slot = Slot::new(".part", "ProductPart", false, false, &[".lo", ".hi"]);
static S363: Slot = Slot::new(".type", "ScalarType", false, false, &[".u64"]);
const C364: Cond = Since(Version::new(9, 3));
const C365: Cond = All(&[C364, C15]);
static R366: Rule = Rule { when: All(&[]), needs: C365 };
static F367: &[Form] = &[Form { attached: 1, slots: &[&S362, &S363], operands: &[&O2, &O4, &O26,
    &O266], rules: &[&R366] }];
static S368: Slot = Slot::new(".query", "CancelQuery", false, false, &[".is_canceled"]);
static S369: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".pred"]);
static S370: Slot = Slot::new(".atype", "ScalarType", false, false, &[".b128"]);
const V371: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b128")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O372: Operand = Operand { name: "response", optional: false, when: All(&[]), shape:
    Value(V371) };
static S373: Slot = Slot::new(".query", "CancelQuery", false, false, &[".get_first_ctaid"]);
static S374: Slot = Slot::new(".vector", "VectorSize", false, false, &[".v4"]);
static S375: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".b32"]);
const V376: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O377: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V376) };
const W378: &[&str] = &[".get_first_ctaid::x", ".get_first_ctaid::y", ".get_first_ctaid::z"];
static S379: Slot = Slot::new(".query", "CancelQuery", false, false, W378);
static F380: &[Form] = &[Form { attached: 0, slots: &[&S368, &S369, &S370], operands: &[&O108,
    &O372], rules: &[&R71] }, Form { attached: 0, slots: &[&S373, &S374, &S375, &S370], operands:
    &[&O377, &O372], rules: &[&R71] }, Form { attached: 0, slots: &[&S379, &S375, &S370], operands:
    &[&O20, &O372], rules: &[&R71] }];
static S381: Slot = Slot::new(".async", "", false, false, &[".async"]);
static S382: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared::cta"]);
static S383: Slot = Slot::new(".completion", "Completion", false, false,
    &[".mbarrier::complete_tx::bytes"]);
static S384: Slot = Slot::new(".multicast::cluster::all", "", true, false,
    &[".multicast::cluster::all"]);
static S385: Slot = Slot::new(".type", "ScalarType", false, false, &[".b128"]);
static O386: Operand = Operand { name: "addr", optional: false, when: All(&[]), shape: Value(V115)
    };
static O387: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O386]) };
static O388: Operand = Operand { name: "mbar", optional: false, when: All(&[]), shape: Value(V115)
    };
static O389: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O388]) };
const C390: Cond = Any(&[C170, C171, C33]);
static R391: Rule = Rule { when: Word(".multicast::cluster::all"), needs: C390 };
static F392: &[Form] = &[Form { attached: 1, slots: &[&S381, &S382, &S383, &S384, &S385], operands:
    &[&O387, &O389], rules: &[&R194, &R71, &R391] }];
static F393: &[Form] = &[Form { attached: 0, slots: &[&S183], operands: &[&O301, &O4], rules:
    &[&R295] }];
static F394: &[Form] = &[Form { attached: 0, slots: &[&S105], operands: &[&O2, &O4], rules: &[] }];
static S395: Slot = Slot::new(".type", "ScalarType", false, false, &[".f32", ".f64"]);
static F396: &[Form] = &[Form { attached: 0, slots: &[&S395], operands: &[&O2, &O4, &O26], rules:
    &[&R295] }];
static S397: Slot = Slot::new(".approx", "", false, true, &[".approx"]);
static S398: Slot = Slot::new(".2pi", "", true, false, &[".2pi"]);
static R399: Rule = Rule { when: Word(".approx"), needs: C7 };
static R400: Rule = Rule { when: Word(".2pi"), needs: Word(".ftz") };
const C401: Cond = Since(Version::new(9, 5));
static R402: Rule = Rule { when: Word(".2pi"), needs: C401 };
static R403: Rule = Rule { when: All(&[]), needs: Not(&C7) };
static F404: &[Form] = &[Form { attached: 0, slots: &[&S397, &S398, &S5, &S6], operands: &[&O2,
    &O4], rules: &[&R8, &R399, &R400, &R402] }, Form { attached: 0, slots: &[&S6], operands: &[&O2,
    &O4], rules: &[&R403] }];
static S405: Slot = Slot::new(".cache_operator", "CacheOperator", false, false, &[".ca", ".cg"]);
static S406: Slot = Slot::new(".dst_space", "StateSpace", false, false, &[".shared",
    ".shared::cta"]);
static S407: Slot = Slot::new(".src_space", "StateSpace", false, false, &[".global"]);
static S408: Slot = Slot::new(".prefetch_size", "PrefetchSize", true, false, &[".L2::64B",
    ".L2::128B", ".L2::256B"]);
const V409: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".dst_space" };
static O410: Operand = Operand { name: "dst", optional: false, when: All(&[]), shape: Value(V409) };
static O411: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O410]) };
const V412: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".src_space" };
static O413: Operand = Operand { name: "src", optional: false, when: All(&[]), shape: Value(V412) };
static O414: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O413]) };
const V415: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(4,
    4, 1), Span(8, 8, 1), Span(16, 16, 1)], selectors: "", space: "" };
static O416: Operand = Operand { name: "cp_size", optional: false, when: Word(".ca"), shape:
    Value(V415) };
const V417: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(16,
    16, 1)], selectors: "", space: "" };
static O418: Operand = Operand { name: "cp_size", optional: false, when: Word(".cg"), shape:
    Value(V417) };
const V419: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 16, 1)], selectors: "", space: "" };
static O420: Operand = Operand { name: "src_size", optional: true, when: All(&[]), shape:
    Value(V419) };
const C421: Cond = Not(&Word(".ca"));
const C422: Cond = Not(&Word(".cg"));
const C423: Cond = All(&[Word(".shared::cta"), C421, C422]);
static R424: Rule = Rule { when: C423, needs: C66 };
const C425: Cond = Cond::Slot(".prefetch_size", &[]);
static R426: Rule = Rule { when: C425, needs: C120 };
const C427: Cond = Cond::Operand("src_size", Test::In(&[Span(5, 8, 1)]));
const C428: Cond = Cond::Operand("cp_size", Test::In(&[Span(4, 4, 1)]));
static R429: Rule = Rule { when: C427, needs: Not(&C428) };
const C430: Cond = Cond::Operand("src_size", Test::In(&[Span(9, 16, 1)]));
const C431: Cond = Cond::Operand("cp_size", Test::In(&[Span(4, 4, 1), Span(8, 8, 1)]));
static R432: Rule = Rule { when: C430, needs: Not(&C431) };
const V433: Value = Value { role: In, kinds: Kinds(0x1001), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O434: Operand = Operand { name: "ignore_src", optional: false, when: All(&[]), shape:
    Value(V433) };
const C435: Cond = Since(Version::new(7, 5));
static R436: Rule = Rule { when: All(&[]), needs: C435 };
static F437: &[Form] = &[Form { attached: 0, slots: &[&S405, &S406, &S407, &S182, &S408], operands:
    &[&O411, &O414, &O416, &O418, &O420, &O189], rules: &[&R424, &R195, &R16, &R426, &R429, &R432]
    }, Form { attached: 0, slots: &[&S405, &S406, &S407, &S182, &S408], operands: &[&O411, &O414,
    &O416, &O418, &O434, &O189], rules: &[&R424, &R195, &R16, &R426, &R436] }];
static S438: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak", ".relaxed"]);
static S439: Slot = Slot::new(".dst", "StateSpace", false, false, &[".shared::cta",
    ".shared::cluster"]);
static S440: Slot = Slot::new(".src", "StateSpace", false, false, &[".global"]);
const W441: &[&str] = &[".mbarrier::report::disabled",
    ".mbarrier::report::validity::per_element::ff", ".mbarrier::report::validity::per_16bytes::8",
    ".mbarrier::report::validity::per_16bytes::80",
    ".mbarrier::report::validity::per_16bytes::8000",
    ".mbarrier::report::validity::per_16bytes::80000000"];
static S442: Slot = Slot::new(".report", "Report", true, false, W441);
const W443: &[&str] = &[".multicast::cluster", ".multicast::cluster::16b",
    ".multicast::cluster::32b"];
static S444: Slot = Slot::new(".multicast", "Multicast", true, false, W443);
static S445: Slot = Slot::new(".ignore_oob", "", true, false, &[".ignore_oob"]);
static S446: Slot = Slot::new(".type", "ScalarType", true, false, &[".b128"]);
const V447: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".dst" };
static O448: Operand = Operand { name: "destination", optional: false, when: All(&[]), shape:
    Value(V447) };
static O449: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O448]) };
const V450: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".src" };
static O451: Operand = Operand { name: "source", optional: false, when: All(&[]), shape: Value(V450)
    };
static O452: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O451]) };
static O453: Operand = Operand { name: "ignore_left", optional: false, when: Word(".ignore_oob"),
    shape: Value(V287) };
static O454: Operand = Operand { name: "ignore_right", optional: false, when: Word(".ignore_oob"),
    shape: Value(V287) };
const V455: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".shared::cluster" };
static O456: Operand = Operand { name: "mbarrier", optional: false, when: All(&[]), shape:
    Value(V455) };
static O457: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O456]) };
const V458: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Fixed(".b16")],
    lengths: &[], spans: &[Span(0, 65535, 1)], selectors: "", space: "" };
const W459: &[&str] = &[".multicast::cluster", ".multicast::cluster::16b"];
const C460: Cond = Cond::Slot(".multicast", W459);
static O461: Operand = Operand { name: "cta_mask", optional: false, when: C460, shape: Value(V458)
    };
const V462: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[Span(0, 4294967295, 1)], selectors: "", space: "" };
static O463: Operand = Operand { name: "cta_mask", optional: false, when:
    Word(".multicast::cluster::32b"), shape: Value(V462) };
static R464: Rule = Rule { when: Word(".shared::cta"), needs: C66 };
static R465: Rule = Rule { when: Word(".multicast::cluster::16b"), needs: C76 };
static R466: Rule = Rule { when: Word(".multicast::cluster::32b"), needs: All(&[C76, C32]) };
const C467: Cond = Cond::Slot(".report", &[]);
static R468: Rule = Rule { when: C467, needs: All(&[C76, C32]) };
static R469: Rule = Rule { when: All(&[]), needs: All(&[C37, C38]) };
static R470: Rule = Rule { when: C196, needs: C364 };
const C471: Cond = All(&[C201, Word(".b128")]);
static R472: Rule = Rule { when: Word(".relaxed"), needs: C471 };
static R473: Rule = Rule { when: C201, needs: Word(".relaxed") };
const C474: Cond = Not(&Word(".b128"));
static R475: Rule = Rule { when: Word(".weak"), needs: C474 };
const C476: Cond = Cond::Slot(".dst", &[".shared::cta"]);
const C477: Cond = Cond::Slot(".multicast", &[]);
const C478: Cond = All(&[C57, Not(&C477)]);
static R479: Rule = Rule { when: C476, needs: C478 };
const C480: Cond = Cond::Slot(".dst", &[".shared::cluster"]);
const C481: Cond = All(&[Word(".relaxed"), C480]);
const C482: Cond = On(Target::architecture(90));
const C483: Cond = Any(&[C482, C170, C171]);
static R484: Rule = Rule { when: C481, needs: C483 };
const W485: &[&str] = &[".mbarrier::report::validity::per_element::ff",
    ".mbarrier::report::validity::per_16bytes::8", ".mbarrier::report::validity::per_16bytes::80",
    ".mbarrier::report::validity::per_16bytes::8000",
    ".mbarrier::report::validity::per_16bytes::80000000"];
const C486: Cond = Cond::Slot(".report", W485);
const C487: Cond = All(&[C31, C476, Not(&C486)]);
static R488: Rule = Rule { when: Word(".ignore_oob"), needs: C487 };
static S489: Slot = Slot::new(".scope", "Scope", true, false, &[".cta", ".cluster"]);
static S490: Slot = Slot::new(".dst", "StateSpace", false, false, &[".shared::cluster"]);
static S491: Slot = Slot::new(".src", "StateSpace", false, false, &[".shared::cta"]);
static S492: Slot = Slot::new(".dst", "StateSpace", false, false, &[".global"]);
static S493: Slot = Slot::new(".cp_mask", "", true, false, &[".cp_mask"]);
const V494: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Fixed(".b16")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O495: Operand = Operand { name: "byte_mask", optional: false, when: Word(".cp_mask"), shape:
    Value(V494) };
static R496: Rule = Rule { when: Word(".cp_mask"), needs: All(&[C57, C58]) };
static F497: &[Form] = &[Form { attached: 0, slots: &[&S438, &S178, &S439, &S440, &S383, &S442,
    &S444, &S182, &S445, &S446], operands: &[&O449, &O452, &O126, &O453, &O454, &O457, &O461, &O463,
    &O189], rules: &[&R191, &R464, &R465, &R466, &R195, &R468, &R469, &R470, &R472, &R473, &R475,
    &R479, &R484, &R488] }, Form { attached: 0, slots: &[&S438, &S489, &S490, &S491, &S383, &S446],
    operands: &[&O449, &O452, &O126, &O457], rules: &[&R191, &R464, &R469, &R470, &R472, &R473,
    &R475] }, Form { attached: 0, slots: &[&S438, &S178, &S492, &S491, &S124, &S182, &S493, &S446],
    operands: &[&O449, &O452, &O126, &O189, &O495], rules: &[&R270, &R464, &R195, &R496, &R469,
    &R470, &R472, &R473, &R475] }];
static F498: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R469] }];
static S499: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L2"]);
static S500: Slot = Slot::new(".state_space", "StateSpace", false, false, &[".global"]);
static S501: Slot = Slot::new(".eviction_priority", "EvictionPriority", true, false,
    &[".L2::evict_last"]);
static O502: Operand = Operand { name: "source", optional: false, when: All(&[]), shape: Value(V115)
    };
static O503: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O502]) };
const C504: Cond = Not(&Word(".L2::cache_hint"));
const C505: Cond = All(&[C76, C32, C504]);
static R506: Rule = Rule { when: Word(".L2::evict_last"), needs: C505 };
static F507: &[Form] = &[Form { attached: 0, slots: &[&S499, &S500, &S182, &S501], operands:
    &[&O503, &O126, &O189], rules: &[&R195, &R469, &R506] }];
const W508: &[&str] = &[".tile", ".tile::gather4", ".im2col", ".im2col::w", ".im2col::w::128"];
static S509: Slot = Slot::new(".load_mode", "LoadMode", true, false, W508);
static R510: Rule = Rule { when: Word(".tile::gather4"), needs: Word(".2d") };
static R511: Rule = Rule { when: Word(".override::global_address"), needs: All(&[C76, C32]) };
static R512: Rule = Rule { when: Word(".im2col::w::128"), needs: C173 };
const C513: Cond = Any(&[Word(".tile::gather4"), Word(".im2col::w")]);
static R514: Rule = Rule { when: C513, needs: C173 };
static F515: &[Form] = &[Form { attached: 0, slots: &[&S128, &S499, &S500, &S509, &S182, &S501,
    &S131, &S133], operands: &[&O150, &O154, &O189], rules: &[&R195, &R469, &R506, &R155, &R157,
    &R510, &R162, &R166, &R511, &R512, &R514] }];
static S516: Slot = Slot::new(".cta_group", "CtaGroup", true, false, &[".cta_group::1",
    ".cta_group::2"]);
const V517: Value = Value { role: In, kinds: Kinds(0x400004), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".dst" };
static O518: Operand = Operand { name: "destination", optional: false, when: All(&[]), shape:
    Value(V517) };
static O519: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O518]) };
const V520: Value = Value { role: In, kinds: Kinds(0x400004), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".shared::cluster" };
static O521: Operand = Operand { name: "mbarrier", optional: false, when: All(&[]), shape:
    Value(V520) };
static O522: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O521]) };
static R523: Rule = Rule { when: Word(".shared::cluster"), needs: All(&[C66, C38]) };
const C524: Cond = Cond::Slot(".cta_group", &[]);
const C525: Cond = Any(&[Word(".im2col::w::128"), C524]);
static R526: Rule = Rule { when: C525, needs: C173 };
const C527: Cond = All(&[C139, C477]);
static R528: Rule = Rule { when: C527, needs: Word(".multicast::cluster::32b") };
const C529: Cond = On(Target::sm(120));
const C530: Cond = All(&[C480, C529]);
const C531: Cond = Cond::Operand("tensor_map", Test::Bits(16));
const C532: Cond = Cond::Operand("tensor_map", Test::Bits(32));
const C533: Cond = Any(&[C531, C532]);
static R534: Rule = Rule { when: C530, needs: Not(&C533) };
static R535: Rule = Rule { when: C513, needs: All(&[C57, C58]) };
const C536: Cond = All(&[C513, C480]);
static R537: Rule = Rule { when: C536, needs: C172 };
const W538: &[&str] = &[".tile", ".tile::scatter4", ".im2col_no_offs", ".im2col_no_offs::w"];
static S539: Slot = Slot::new(".load_mode", "LoadMode", true, false, W538);
const V540: Value = Value { role: In, kinds: Kinds(0x400004), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".src" };
static O541: Operand = Operand { name: "source", optional: false, when: All(&[]), shape: Value(V540)
    };
static O542: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O541]) };
static R543: Rule = Rule { when: Word(".tile::scatter4"), needs: Word(".2d") };
static R544: Rule = Rule { when: Word(".tile::scatter4"), needs: C173 };
static F545: &[Form] = &[Form { attached: 0, slots: &[&S128, &S439, &S440, &S509, &S383, &S444,
    &S516, &S442, &S182, &S131, &S133], operands: &[&O519, &O150, &O522, &O154, &O461, &O463,
    &O189], rules: &[&R523, &R464, &R465, &R466, &R195, &R468, &R469, &R155, &R157, &R510, &R162,
    &R166, &R511, &R526, &R479, &R528, &R534, &R535, &R537] }, Form { attached: 0, slots: &[&S128,
    &S492, &S491, &S124, &S539, &S182, &S131, &S133], operands: &[&O150, &O542, &O189], rules:
    &[&R464, &R195, &R469, &R155, &R157, &R543, &R162, &R166, &R168, &R544] }];
static S546: Slot = Slot::new(".read", "", true, false, &[".read"]);
static S547: Slot = Slot::new(".sync_restrict::proxy::async", "", true, false,
    &[".sync_restrict::proxy::async"]);
const V548: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O549: Operand = Operand { name: "pending", optional: false, when: All(&[]), shape:
    Value(V548) };
const C550: Cond = Not(&Word(".read"));
const C551: Cond = All(&[C401, C550]);
static R552: Rule = Rule { when: Word(".sync_restrict::proxy::async"), needs: C551 };
static F553: &[Form] = &[Form { attached: 0, slots: &[&S546, &S547], operands: &[&O549], rules:
    &[&R469, &R552] }];
static F554: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R16] }];
static S555: Slot = Slot::new(".noinc", "", true, false, &[".noinc"]);
static S556: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared",
    ".shared::cta"]);
static S557: Slot = Slot::new(".type", "ScalarType", false, false, &[".b64"]);
static F558: &[Form] = &[Form { attached: 0, slots: &[&S555, &S556, &S557], operands: &[&O387],
    rules: &[&R194, &R16] }];
const V559: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O560: Operand = Operand { name: "n", optional: false, when: All(&[]), shape: Value(V559) };
static F561: &[Form] = &[Form { attached: 0, slots: &[], operands: &[&O560], rules: &[&R16] }];
static S562: Slot = Slot::new(".semantics", "Semantics", true, false, &[".relaxed"]);
const W563: &[&str] = &[".and", ".or", ".xor", ".add", ".inc", ".dec", ".min", ".max"];
static S564: Slot = Slot::new(".operation", "Operation", false, false, W563);
static S565: Slot = Slot::new(".type", "ScalarType", false, false, &[".b32", ".u32", ".s32",
    ".u64"]);
const C566: Cond = All(&[C201, C364]);
static R567: Rule = Rule { when: Word(".relaxed"), needs: C566 };
const C568: Cond = Any(&[Word(".and"), Word(".or"), Word(".xor")]);
static R569: Rule = Rule { when: C568, needs: Word(".b32") };
const C570: Cond = Any(&[Word(".inc"), Word(".dec")]);
static R571: Rule = Rule { when: C570, needs: Word(".u32") };
const W572: &[&str] = &[".u32", ".s32", ".u64", ".f16", ".bf16", ".f32", ".f64"];
const C573: Cond = Cond::Slot(".type", W572);
static R574: Rule = Rule { when: Word(".add"), needs: C573 };
const C575: Cond = Any(&[Word(".min"), Word(".max")]);
const W576: &[&str] = &[".u32", ".s32", ".u64", ".s64", ".f16", ".bf16"];
const C577: Cond = Cond::Slot(".type", W576);
static R578: Rule = Rule { when: C575, needs: C577 };
static R579: Rule = Rule { when: Word(".u64"), needs: Word(".add") };
const W580: &[&str] = &[".b32", ".b64", ".u32", ".s32", ".u64", ".s64", ".f16", ".bf16", ".f32",
    ".f64"];
static S581: Slot = Slot::new(".type", "ScalarType", false, false, W580);
const C582: Cond = Any(&[Word(".b32"), Word(".b64")]);
static R583: Rule = Rule { when: C568, needs: C582 };
const C584: Cond = Any(&[Word(".f16"), Word(".bf16")]);
const C585: Cond = All(&[Word(".add"), C584]);
static R586: Rule = Rule { when: C585, needs: Word(".noftz") };
const C587: Cond = Cond::Slot(".type", &[".f16", ".bf16", ".f32"]);
const C588: Cond = All(&[Word(".add"), C587]);
static R589: Rule = Rule { when: Word(".noftz"), needs: C588 };
static R590: Rule = Rule { when: C254, needs: C76 };
static F591: &[Form] = &[Form { attached: 0, slots: &[&S562, &S489, &S490, &S491, &S383, &S564,
    &S565], operands: &[&O449, &O452, &O126, &O457], rules: &[&R191, &R464, &R469, &R567, &R473,
    &R569, &R571, &R574, &R578, &R579] }, Form { attached: 0, slots: &[&S562, &S178, &S492, &S491,
    &S124, &S182, &S564, &S268, &S581], operands: &[&O449, &O452, &O126, &O189], rules: &[&R270,
    &R464, &R195, &R469, &R567, &R473, &R583, &R571, &R574, &R578, &R586, &R589, &R590] }];
static F592: &[Form] = &[Form { attached: 0, slots: &[&S128, &S492, &S491, &S124, &S564, &S539,
    &S182, &S131, &S133], operands: &[&O150, &O542, &O189], rules: &[&R464, &R195, &R469, &R155,
    &R157, &R543, &R162, &R166, &R168, &R544] }];
static S593: Slot = Slot::new(".policy_kind", "PolicyKind", false, false, &[".range"]);
const W594: &[&str] = &[".L2::evict_normal", ".L2::evict_first", ".L2::evict_last",
    ".L2::evict_unchanged"];
static S595: Slot = Slot::new(".primary_priority", "EvictionPriority", false, false, W594);
const W596: &[&str] = &[".L2::evict_first", ".L2::evict_unchanged"];
static S597: Slot = Slot::new(".secondary_priority", "EvictionPriority", true, false, W596);
const V598: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u64")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O599: Operand = Operand { name: "cache_policy", optional: false, when: All(&[]), shape:
    Value(V598) };
static O600: Operand = Operand { name: "primary_size", optional: false, when: All(&[]), shape:
    Value(V306) };
static O601: Operand = Operand { name: "total_size", optional: false, when: All(&[]), shape:
    Value(V306) };
static S602: Slot = Slot::new(".fabric", "", false, false, &[".fabric"]);
const V603: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O604: Operand = Operand { name: "endpoint", optional: false, when: All(&[]), shape:
    Value(V603) };
const V605: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b64")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O606: Operand = Operand { name: "offset", optional: false, when: All(&[]), shape: Value(V605)
    };
static O607: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O604,
    &O606]) };
static R608: Rule = Rule { when: All(&[]), needs: All(&[C76, C58]) };
static S609: Slot = Slot::new(".policy_kind", "PolicyKind", false, false, &[".fractional"]);
const V610: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O611: Operand = Operand { name: "fraction", optional: true, when: All(&[]), shape:
    Value(V610) };
static S612: Slot = Slot::new(".policy_kind", "PolicyKind", false, false, &[".cvt"]);
static O613: Operand = Operand { name: "access_property", optional: false, when: All(&[]), shape:
    Value(V188) };
static F614: &[Form] = &[Form { attached: 1, slots: &[&S593, &S113, &S595, &S597, &S557], operands:
    &[&O599, &O117, &O600, &O601], rules: &[&R122] }, Form { attached: 1, slots: &[&S593, &S602,
    &S113, &S595, &S597, &S557], operands: &[&O599, &O607, &O600, &O601], rules: &[&R122, &R608] },
    Form { attached: 1, slots: &[&S609, &S595, &S597, &S557], operands: &[&O599, &O611], rules:
    &[&R122] }, Form { attached: 1, slots: &[&S612, &S499, &S557], operands: &[&O599, &O613], rules:
    &[&R122] }];
const W615: &[&str] = &[".u8", ".u16", ".u32", ".u64", ".s8", ".s16", ".s32", ".s64"];
static S616: Slot = Slot::new(".dtype", "ScalarType", false, false, W615);
static S617: Slot = Slot::new(".atype", "ScalarType", false, false, W615);
const V618: Value = Value { role: Out, kinds: Kinds(0x4001), types: &[TypeRef::Slot(".dtype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O619: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V618) };
const V620: Value = Value { role: In, kinds: Kinds(0x4403), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O621: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V620) };
const C622: Cond = Cond::Slot(".dtype", &[".s8", ".s16", ".s32", ".s64"]);
const C623: Cond = Cond::Slot(".atype", &[".u8", ".u16", ".u32", ".u64"]);
const C624: Cond = All(&[Word(".sat"), C622, C623]);
const C625: Cond = AtMost(&Digits(".dtype", ""), &Digits(".atype", ""));
static R626: Rule = Rule { when: C624, needs: C625 };
const C627: Cond = Cond::Slot(".atype", &[".s8", ".s16", ".s32", ".s64"]);
const C628: Cond = All(&[Word(".sat"), C622, C627]);
const C629: Cond = AtMost(&Digits(".atype", ""), &Digits(".dtype", ""));
static R630: Rule = Rule { when: C628, needs: Not(&C629) };
const C631: Cond = Cond::Slot(".dtype", &[".u8", ".u16", ".u32", ".u64"]);
const C632: Cond = All(&[Word(".sat"), C631, C623]);
static R633: Rule = Rule { when: C632, needs: Not(&C629) };
static S634: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rni", ".rzi", ".rmi",
    ".rpi"]);
static S635: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16", ".bf16", ".f32",
    ".f64"]);
const C636: Cond = Not(&Word(".bf16"));
static O637: Operand = Operand { name: "d", optional: false, when: C636, shape: Value(V618) };
const V638: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Slot(".dtype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O639: Operand = Operand { name: "d", optional: false, when: Not(&C636), shape: Value(V638) };
const V640: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O641: Operand = Operand { name: "a", optional: false, when: C636, shape: Value(V640) };
static O642: Operand = Operand { name: "a", optional: false, when: Not(&C636), shape: Value(V69) };
static R643: Rule = Rule { when: Word(".ftz"), needs: Word(".f32") };
const C644: Cond = AtMost(&Digits(".dtype", ""), &Int(64));
const C645: Cond = AtMost(&Int(64), &Digits(".dtype", ""));
const C646: Cond = All(&[C644, C645]);
const C647: Cond = AtMost(&Digits(".atype", ""), &Int(8));
const C648: Cond = AtMost(&Int(8), &Digits(".atype", ""));
const C649: Cond = All(&[C647, C648]);
const C650: Cond = Any(&[C646, C649]);
const C651: Cond = All(&[Word(".ftz"), C650]);
const C652: Cond = Since(Version::new(1, 5));
static R653: Rule = Rule { when: C651, needs: C652 };
static R654: Rule = Rule { when: Word(".sat"), needs: C636 };
static R655: Rule = Rule { when: Word(".bf16"), needs: All(&[C66, C38]) };
static S656: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz", ".rm", ".rp"]);
static S657: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16", ".bf16", ".f32",
    ".f64"]);
const W658: &[&str] = &[".rn", ".rz", ".rm", ".rp", ".rni", ".rzi", ".rmi", ".rpi"];
static S659: Slot = Slot::new(".rounding", "Rounding", true, false, W658);
const C660: Cond = Cond::Slot(".rounding", &[".rni", ".rzi", ".rmi", ".rpi"]);
static R661: Rule = Rule { when: C660, needs: Same(".dtype", ".atype") };
const C662: Cond = Cond::Slot(".rounding", &[".rn", ".rz", ".rm", ".rp"]);
const C663: Cond = Not(&Same(".dtype", ".atype"));
const C664: Cond = Cond::Slot(".atype", &[".bf16"]);
const C665: Cond = Any(&[C625, C664]);
const C666: Cond = All(&[C663, C665]);
static R667: Rule = Rule { when: C662, needs: C666 };
const C668: Cond = Cond::Slot(".rounding", &[]);
static R669: Rule = Rule { when: Not(&C629), needs: C668 };
const C670: Cond = Cond::Slot(".dtype", &[".bf16"]);
const C671: Cond = Cond::Slot(".atype", &[".f32"]);
const C672: Cond = All(&[C670, C671]);
static R673: Rule = Rule { when: C672, needs: All(&[C14, C15]) };
const C674: Cond = Cond::Slot(".dtype", &[".f32"]);
const C675: Cond = All(&[C674, C664]);
const C676: Cond = Since(Version::new(7, 1));
const C677: Cond = All(&[C676, C15]);
static R678: Rule = Rule { when: C675, needs: C677 };
const C679: Cond = Not(&Word(".f32"));
const C680: Cond = All(&[Word(".ftz"), C664]);
const C681: Cond = Any(&[C679, C680]);
const C682: Cond = All(&[Word(".bf16"), C681]);
static R683: Rule = Rule { when: C682, needs: All(&[C66, C38]) };
static S684: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz"]);
static S685: Slot = Slot::new(".relu", "", true, true, &[".relu"]);
static S686: Slot = Slot::new(".pzo", "", true, false, &[".pzo"]);
static S687: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16", ".bf16"]);
static S688: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f32"]);
static R689: Rule = Rule { when: Word(".satfinite"), needs: C198 };
static R690: Rule = Rule { when: Word(".pzo"), needs: All(&[C76, C32]) };
const C691: Cond = Any(&[Word(".relu"), Word(".satfinite"), Word(".pzo")]);
static R692: Rule = Rule { when: All(&[]), needs: C691 };
const C693: Cond = Any(&[Word(".relu"), Word(".bf16")]);
static R694: Rule = Rule { when: C693, needs: All(&[C14, C15]) };
static R695: Rule = Rule { when: Word(".satfinite"), needs: C272 };
static S696: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz", ".rs"]);
static S697: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16x2", ".bf16x2"]);
static O698: Operand = Operand { name: "d", optional: false, when: C281, shape: Value(V618) };
static O699: Operand = Operand { name: "d", optional: false, when: Not(&C281), shape: Value(V638) };
static O700: Operand = Operand { name: "a", optional: false, when: C281, shape: Value(V640) };
static O701: Operand = Operand { name: "a", optional: false, when: Not(&C281), shape: Value(V69) };
static O702: Operand = Operand { name: "b", optional: false, when: C281, shape: Value(V640) };
static O703: Operand = Operand { name: "b", optional: false, when: Not(&C281), shape: Value(V69) };
static O704: Operand = Operand { name: "rbits", optional: false, when: Word(".rs"), shape:
    Value(V603) };
const C705: Cond = Since(Version::new(8, 7));
const C706: Cond = On(Target::architecture(107));
const C707: Cond = Any(&[C88, C89, C706]);
const C708: Cond = All(&[C705, C707]);
static R709: Rule = Rule { when: Word(".rs"), needs: C708 };
const C710: Cond = Not(&Word(".rs"));
static R711: Rule = Rule { when: Word(".pzo"), needs: C710 };
static S712: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rna"]);
static S713: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".tf32"]);
const C714: Cond = Not(&Word(".tf32"));
static O715: Operand = Operand { name: "d", optional: false, when: C714, shape: Value(V618) };
static O716: Operand = Operand { name: "d", optional: false, when: Not(&C714), shape: Value(V638) };
static O717: Operand = Operand { name: "a", optional: false, when: C714, shape: Value(V640) };
static O718: Operand = Operand { name: "a", optional: false, when: Not(&C714), shape: Value(V69) };
static R719: Rule = Rule { when: Word(".satfinite"), needs: All(&[C57, C58]) };
static S720: Slot = Slot::new(".satfinite", "", false, true, &[".satfinite"]);
static S721: Slot = Slot::new(".scaled::n1::ue8m0", "", true, false, &[".scaled::n1::ue8m0"]);
const W722: &[&str] = &[".e4m3x2", ".e5m2x2", ".e2m3x2", ".e3m2x2", ".e2m1x2"];
static S723: Slot = Slot::new(".dtype", "ScalarType", false, false, W722);
static S724: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f32", ".f16x2", ".bf16x2"]);
static O725: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V638) };
static O726: Operand = Operand { name: "b", optional: false, when: C671, shape: Value(V69) };
const V727: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b8")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O728: Operand = Operand { name: "scale_factor", optional: false, when:
    Word(".scaled::n1::ue8m0"), shape: Value(V727) };
const C729: Cond = Any(&[Word(".pzo"), Word(".scaled::n1::ue8m0")]);
static R730: Rule = Rule { when: C729, needs: All(&[C76, C32]) };
const C731: Cond = Cond::Slot(".dtype", &[".e4m3x2", ".e5m2x2"]);
const C732: Cond = On(Target::sm(89));
const C733: Cond = All(&[C272, C732]);
const C734: Cond = Any(&[All(&[C66, C38]), C733]);
static R735: Rule = Rule { when: C731, needs: C734 };
const C736: Cond = Any(&[Word(".e2m3x2"), Word(".e3m2x2"), Word(".e2m1x2")]);
const C737: Cond = All(&[C57, C390]);
static R738: Rule = Rule { when: C736, needs: C737 };
static R739: Rule = Rule { when: Word(".rz"), needs: All(&[C76, C32]) };
const C740: Cond = All(&[Word(".f16x2"), Not(&C731)]);
const C741: Cond = Any(&[Word(".bf16x2"), C740]);
const C742: Cond = Since(Version::new(9, 1));
const C743: Cond = All(&[C742, C390]);
static R744: Rule = Rule { when: C741, needs: C743 };
static S745: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn"]);
static S746: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16x2"]);
static S747: Slot = Slot::new(".atype", "ScalarType", false, false, W722);
const C748: Cond = Cond::Slot(".atype", &[".e4m3x2", ".e5m2x2"]);
static R749: Rule = Rule { when: C748, needs: C734 };
static S750: Slot = Slot::new(".scaled::n2::ue8m0", "", true, false, &[".scaled::n2::ue8m0"]);
static S751: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".bf16x2"]);
const W752: &[&str] = &[".e4m3x2", ".e5m2x2", ".e2m3x2", ".e3m2x2", ".e2m1x2", ".s2f6x2"];
static S753: Slot = Slot::new(".atype", "ScalarType", false, false, W752);
const V754: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b16")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O755: Operand = Operand { name: "scale_factor", optional: false, when:
    Word(".scaled::n2::ue8m0"), shape: Value(V754) };
const C756: Cond = On(Target::architecture(110));
const C757: Cond = On(Target::architecture(120));
const C758: Cond = On(Target::architecture(121));
const C759: Cond = Any(&[C88, C89, C706, C756, C757, C758]);
const C760: Cond = All(&[C742, C759]);
static R761: Rule = Rule { when: Word(".s2f6x2"), needs: C760 };
const C762: Cond = Not(&Word(".s2f6x2"));
const C763: Cond = All(&[C31, C390]);
static R764: Rule = Rule { when: C762, needs: C763 };
static S765: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rs"]);
const W766: &[&str] = &[".e4m3x4", ".e5m2x4", ".e2m3x4", ".e3m2x4", ".e2m1x4"];
static S767: Slot = Slot::new(".dtype", "ScalarType", false, false, W766);
const V768: Value = Value { role: In, kinds: Kinds(0x200003), types: &[TypeRef::Slot(".atype")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O769: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V768) };
static O770: Operand = Operand { name: "rbits", optional: false, when: All(&[]), shape: Value(V603)
    };
static S771: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rz", ".rp"]);
static S772: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".ue8m0x2"]);
static S773: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f32", ".bf16x2"]);
static R774: Rule = Rule { when: Word(".ue8m0x2"), needs: C737 };
static S775: Slot = Slot::new(".atype", "ScalarType", false, false, &[".ue8m0x2"]);
static S776: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".s2f6x2"]);
static S777: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rn", ".rz", ".rp"]);
static S778: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".ue5m3x2"]);
const C779: Cond = Any(&[Word(".scaled::n1::ue8m0"), Word(".ue5m3x2")]);
static R780: Rule = Rule { when: C779, needs: All(&[C76, C32]) };
const C781: Cond = Not(&Word(".scaled::n1::ue8m0"));
static R782: Rule = Rule { when: Word(".rp"), needs: C781 };
static S783: Slot = Slot::new(".atype", "ScalarType", false, false, &[".ue5m3x2"]);
static R784: Rule = Rule { when: Word(".ue5m3x2"), needs: All(&[C76, C32]) };
static F785: &[Form] = &[Form { attached: 0, slots: &[&S27, &S616, &S617], operands: &[&O619,
    &O621], rules: &[&R626, &R630, &R633] }, Form { attached: 0, slots: &[&S634, &S5, &S27, &S616,
    &S635], operands: &[&O637, &O639, &O641, &O642], rules: &[&R8, &R643, &R653, &R654, &R655] },
    Form { attached: 0, slots: &[&S656, &S5, &S27, &S657, &S617], operands: &[&O637, &O639, &O641,
    &O642], rules: &[&R8, &R643, &R653, &R654, &R655] }, Form { attached: 0, slots: &[&S659, &S5,
    &S27, &S657, &S635], operands: &[&O637, &O639, &O641, &O642], rules: &[&R8, &R643, &R653, &R654,
    &R661, &R667, &R669, &R673, &R678, &R683] }, Form { attached: 0, slots: &[&S684, &S685, &S83,
    &S686, &S687, &S688], operands: &[&O637, &O639, &O641, &O642], rules: &[&R689, &R690, &R692,
    &R694, &R695] }, Form { attached: 0, slots: &[&S696, &S685, &S83, &S686, &S697, &S688],
    operands: &[&O698, &O699, &O700, &O701, &O702, &O703, &O704], rules: &[&R689, &R690, &R709,
    &R16, &R695, &R711] }, Form { attached: 0, slots: &[&S712, &S83, &S713, &S688], operands:
    &[&O715, &O716, &O717, &O718], rules: &[&R689, &R16, &R695] }, Form { attached: 0, slots:
    &[&S684, &S83, &S685, &S686, &S713, &S688], operands: &[&O715, &O716, &O717, &O718], rules:
    &[&R689, &R690, &R67, &R719] }, Form { attached: 0, slots: &[&S684, &S720, &S685, &S686, &S721,
    &S723, &S724], operands: &[&O725, &O70, &O726, &O728], rules: &[&R689, &R730, &R735, &R738,
    &R739, &R744] }, Form { attached: 0, slots: &[&S745, &S685, &S746, &S747], operands: &[&O725,
    &O70], rules: &[&R749, &R738] }, Form { attached: 0, slots: &[&S745, &S685, &S83, &S750, &S751,
    &S753], operands: &[&O725, &O70, &O755], rules: &[&R689, &R749, &R738, &R761, &R764] }, Form {
    attached: 0, slots: &[&S765, &S685, &S720, &S767, &S688], operands: &[&O725, &O769, &O770],
    rules: &[&R689, &R709] }, Form { attached: 0, slots: &[&S771, &S83, &S772, &S773], operands:
    &[&O725, &O70, &O726], rules: &[&R689, &R774] }, Form { attached: 0, slots: &[&S745, &S751,
    &S775], operands: &[&O725, &O70], rules: &[&R774] }, Form { attached: 0, slots: &[&S745, &S720,
    &S685, &S750, &S776, &S773], operands: &[&O725, &O70, &O726, &O755], rules: &[&R689, &R761] },
    Form { attached: 0, slots: &[&S777, &S83, &S721, &S778, &S724], operands: &[&O725, &O70, &O726,
    &O728], rules: &[&R689, &R780, &R782] }, Form { attached: 0, slots: &[&S745, &S746, &S783],
    operands: &[&O725, &O70], rules: &[&R784] }, Form { attached: 0, slots: &[&S745, &S83, &S750,
    &S751, &S783], operands: &[&O725, &O70, &O755], rules: &[&R689, &R784] }];
static S786: Slot = Slot::new(".sat", "", false, true, &[".sat"]);
static S787: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u16", ".s16"]);
static S788: Slot = Slot::new(".atype", "ScalarType", false, false, &[".s32"]);
const V789: Value = Value { role: Out, kinds: Kinds(0x4001), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O790: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V789) };
const V791: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Fixed(".s32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O792: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V791) };
static O793: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V791) };
const C794: Cond = On(Target::sm(72));
const C795: Cond = All(&[C10, C794]);
static R796: Rule = Rule { when: All(&[]), needs: C795 };
const W797: &[&str] = &[".u2", ".s2", ".u4", ".s4", ".u8", ".s8"];
static S798: Slot = Slot::new(".dtype", "ScalarType", false, false, W797);
static S799: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".b32"]);
const V800: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O801: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V800) };
const C802: Cond = Not(&Word(".u8"));
const C803: Cond = Not(&Word(".s8"));
const C804: Cond = All(&[C802, C803]);
const C805: Cond = On(Target::sm(75));
static R806: Rule = Rule { when: C804, needs: C805 };
static F807: &[Form] = &[Form { attached: 0, slots: &[&S786, &S787, &S788], operands: &[&O790,
    &O792, &O793], rules: &[&R796] }, Form { attached: 0, slots: &[&S786, &S798, &S788, &S799],
    operands: &[&O790, &O792, &O793, &O801], rules: &[&R796, &R806] }];
const W808: &[&str] = &[".const", ".global", ".local", ".shared", ".shared::cta",
    ".shared::cluster", ".param", ".param::entry"];
static S809: Slot = Slot::new(".state_space", "StateSpace", false, false, W808);
const V810: Value = Value { role: In, kinds: Kinds(0x203), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: ".state_space" };
static O811: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V810) };
static R812: Rule = Rule { when: Word(".param::entry"), needs: C258 };
static R813: Rule = Rule { when: Word(".const"), needs: C223 };
const C814: Cond = Any(&[Word(".param"), Word(".param::entry")]);
const C815: Cond = Since(Version::new(7, 7));
const C816: Cond = All(&[C815, C198]);
static R817: Rule = Rule { when: C814, needs: C816 };
static S818: Slot = Slot::new(".to", "", false, false, &[".to"]);
static F819: &[Form] = &[Form { attached: 0, slots: &[&S809, &S95], operands: &[&O2, &O811], rules:
    &[&R523, &R194, &R812, &R295, &R813, &R817] }, Form { attached: 1, slots: &[&S818, &S809, &S95],
    operands: &[&O2, &O4], rules: &[&R523, &R194, &R812, &R295, &R813, &R817] }];
static F820: &[Form] = &[Form { attached: 0, slots: &[&S113, &S499], operands: &[&O117, &O119],
    rules: &[&R122] }];
const W821: &[&str] = &[".u16", ".u32", ".u64", ".s16", ".s32", ".s64"];
static S822: Slot = Slot::new(".type", "ScalarType", false, false, W821);
static S823: Slot = Slot::new(".full", "", false, false, &[".full"]);
static R824: Rule = Rule { when: Word(".full"), needs: C7 };
static R825: Rule = Rule { when: All(&[]), needs: C50 };
const C826: Cond = Not(&Word(".rn"));
static R827: Rule = Rule { when: C826, needs: C50 };
static F828: &[Form] = &[Form { attached: 0, slots: &[&S822], operands: &[&O2, &O4, &O26], rules:
    &[] }, Form { attached: 0, slots: &[&S397, &S5, &S6], operands: &[&O2, &O4, &O26], rules: &[&R8,
    &R399] }, Form { attached: 1, slots: &[&S823, &S5, &S6], operands: &[&O2, &O4, &O26], rules:
    &[&R8, &R824] }, Form { attached: 0, slots: &[&S656, &S5, &S6], operands: &[&O2, &O4, &O26],
    rules: &[&R8, &R825] }, Form { attached: 0, slots: &[&S656, &S60], operands: &[&O2, &O4, &O26],
    rules: &[&R827] }, Form { attached: 0, slots: &[&S395], operands: &[&O2, &O4, &O26], rules:
    &[&R403] }];
static S829: Slot = Slot::new(".atype", "ScalarType", false, false, &[".u32", ".s32"]);
static S830: Slot = Slot::new(".btype", "ScalarType", false, false, &[".u32", ".s32"]);
static O831: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V306) };
const C832: Cond = On(Target::sm(61));
const C833: Cond = All(&[C202, C832]);
static R834: Rule = Rule { when: All(&[]), needs: C833 };
static F835: &[Form] = &[Form { attached: 1, slots: &[&S362, &S829, &S830], operands: &[&O301, &O70,
    &O75, &O831], rules: &[&R834] }];
static F836: &[Form] = &[Form { attached: 0, slots: &[&S829, &S830], operands: &[&O301, &O70, &O75,
    &O831], rules: &[&R834] }];
const V837: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O838: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V837) };
static O839: Operand = Operand { name: "p", optional: false, when: All(&[]), shape: Value(V107) };
static O840: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O838,
    &O839]) };
static F841: &[Form] = &[Form { attached: 0, slots: &[&S286], operands: &[&O840, &O307], rules:
    &[&R469] }];
const C842: Cond = All(&[C14, C805]);
static R843: Rule = Rule { when: All(&[]), needs: C842 };
static F844: &[Form] = &[Form { attached: 0, slots: &[&S397, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R399] }, Form { attached: 0, slots: &[&S397, &S9], operands: &[&O2, &O4], rules:
    &[&R399, &R843] }, Form { attached: 0, slots: &[&S397, &S79, &S13], operands: &[&O2, &O4],
    rules: &[&R8, &R399, &R67] }, Form { attached: 0, slots: &[&S6], operands: &[&O2, &O4], rules:
    &[&R403] }];
static F845: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[] }];
static S846: Slot = Slot::new(".op_restrict::fetching", "", true, false,
    &[".op_restrict::fetching"]);
const C847: Cond = All(&[C364, C58]);
static R848: Rule = Rule { when: All(&[]), needs: C847 };
static F849: &[Form] = &[Form { attached: 0, slots: &[&S846], operands: &[], rules: &[&R848] }];
const C850: Cond = All(&[C401, C58]);
static R851: Rule = Rule { when: All(&[]), needs: C850 };
static F852: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R851] }];
static S853: Slot = Slot::new(".state_space", "StateSpace", false, false, &[".shared::cta"]);
static S854: Slot = Slot::new(".completion", "Completion", false, false,
    &[".mbarrier::complete_tx::16B"]);
static S855: Slot = Slot::new(".report", "Report", false, false, &[".mbarrier::report::fabric"]);
static S856: Slot = Slot::new(".semantics", "Semantics", false, false, &[".relaxed"]);
static S857: Slot = Slot::new(".scope", "Scope", false, false, &[".sys"]);
const W858: &[&str] = &[".and", ".or", ".xor", ".add", ".min", ".max", ".exch", ".cas"];
static S859: Slot = Slot::new(".operation", "Operation", false, false, W858);
const W860: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f32", ".f64", ".b128",
    ".f16x2", ".bf16x2"];
static S861: Slot = Slot::new(".type", "ScalarType", false, false, W860);
const V862: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O863: Operand = Operand { name: "endpoint", optional: false, when: All(&[]), shape:
    Value(V862) };
static O864: Operand = Operand { name: "offset", optional: false, when: All(&[]), shape: Value(V136)
    };
static O865: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O863,
    &O864]) };
const V866: Value = Value { role: In, kinds: Kinds(0x400004), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".state_space" };
static O867: Operand = Operand { name: "destination", optional: false, when: All(&[]), shape:
    Value(V866) };
static O868: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O867]) };
static O869: Operand = Operand { name: "source", optional: false, when: All(&[]), shape: Value(V866)
    };
static O870: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O869]) };
static O871: Operand = Operand { name: "mbarrier", optional: false, when: All(&[]), shape:
    Value(V115) };
static O872: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O871]) };
static R873: Rule = Rule { when: Word(".relaxed"), needs: Word(".sys") };
const C874: Cond = Any(&[Word(".s32"), Word(".s64")]);
static R875: Rule = Rule { when: C874, needs: C575 };
const C876: Cond = Any(&[Word(".f32"), Word(".f64")]);
static R877: Rule = Rule { when: C876, needs: Word(".add") };
const C878: Cond = Any(&[Word(".add"), Word(".min"), Word(".max")]);
const C879: Cond = Not(&Word(".b32"));
const C880: Cond = Not(&Word(".b64"));
const C881: Cond = All(&[C879, C880, C474]);
static R882: Rule = Rule { when: C878, needs: C881 };
const C883: Cond = Any(&[Word(".exch"), Word(".cas")]);
const C884: Cond = Any(&[Word(".b32"), Word(".b64"), Word(".b128")]);
static R885: Rule = Rule { when: C883, needs: C884 };
static F886: &[Form] = &[Form { attached: 0, slots: &[&S853, &S854, &S855, &S182, &S856, &S857,
    &S859, &S861], operands: &[&O865, &O868, &O870, &O872, &O189], rules: &[&R194, &R195, &R873,
    &R608, &R583, &R875, &R877, &R882, &R885] }];
static S887: Slot = Slot::new(".scope", "Scope", true, false, &[".sys"]);
static O888: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V306)
    };
static O889: Operand = Operand { name: "mbarrier", optional: false, when: All(&[]), shape:
    Value(V866) };
static O890: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O889]) };
static F891: &[Form] = &[Form { attached: 0, slots: &[&S853, &S383, &S855, &S182, &S562, &S887,
    &S385], operands: &[&O868, &O865, &O888, &O890, &O189], rules: &[&R194, &R195, &R873, &R848] }];
static S892: Slot = Slot::new(".load_mode", "LoadMode", true, false, &[".tile"]);
static S893: Slot = Slot::new(".override::global_address", "", false, false,
    &[".override::global_address"]);
const V894: Value = Value { role: In, kinds: Kinds(0x201), types: &[TypeRef::Fixed(".u64")],
    lengths: &[], spans: &[], selectors: "", space: ".state_space" };
static O895: Operand = Operand { name: "tensor_map", optional: false, when: All(&[]), shape:
    Value(V894) };
const V896: Value = Value { role: In, kinds: Kinds(0x200003), types: &[TypeRef::Fixed(".s32")],
    lengths: &[Digits(".dimensions", "")], spans: &[], selectors: "", space: "" };
static O897: Operand = Operand { name: "coordinates", optional: false, when: All(&[]), shape:
    Value(V896) };
static O898: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O895,
    &O863, &O864, &O140, &O142, &O144, &O897]) };
static F899: &[Form] = &[Form { attached: 0, slots: &[&S853, &S383, &S855, &S182, &S128, &S892,
    &S893, &S133, &S562, &S887, &S385], operands: &[&O868, &O898, &O890, &O189], rules: &[&R194,
    &R195, &R873, &R77, &R155, &R157] }];
static S900: Slot = Slot::new(".multimem", "", false, false, &[".multimem"]);
const W901: &[&str] = &[".and", ".or", ".xor", ".add", ".min", ".max"];
static S902: Slot = Slot::new(".operation", "Operation", false, false, W901);
static S903: Slot = Slot::new(".accumulator", "AccumulatorType", true, false, &[".acc::f16",
    ".acc::f32"]);
const W904: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f32", ".f16", ".bf16",
    ".e4m3", ".e5m2"];
static S905: Slot = Slot::new(".type", "ScalarType", false, false, W904);
const V906: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(-1, -1, 1), Span(4294967295, 4294967295, 1)], selectors: "", space: "" };
static O907: Operand = Operand { name: "member_mask", optional: false, when: All(&[]), shape:
    Value(V906) };
static R908: Rule = Rule { when: Word(".f32"), needs: Word(".add") };
const C909: Cond = All(&[C879, C880]);
static R910: Rule = Rule { when: C878, needs: C909 };
const C911: Cond = Cond::Slot(".accumulator", &[]);
static R912: Rule = Rule { when: C911, needs: Word(".add") };
const C913: Cond = Any(&[Word(".e4m3"), Word(".e5m2")]);
const C914: Cond = All(&[Word(".add"), C913]);
static R915: Rule = Rule { when: C914, needs: C911 };
static R916: Rule = Rule { when: Word(".acc::f16"), needs: C913 };
const C917: Cond = Cond::Slot(".type", &[".f16", ".bf16", ".e4m3", ".e5m2"]);
static R918: Rule = Rule { when: Word(".acc::f32"), needs: C917 };
const C919: Cond = Any(&[C911, Word(".e4m3"), Word(".e5m2")]);
static R920: Rule = Rule { when: C919, needs: C390 };
static F921: &[Form] = &[Form { attached: 0, slots: &[&S900, &S853, &S383, &S855, &S562, &S887,
    &S902, &S903, &S905, &S286], operands: &[&O868, &O865, &O888, &O890, &O907], rules: &[&R194,
    &R873, &R848, &R583, &R875, &R908, &R910, &R912, &R915, &R916, &R918, &R920] }];
static S922: Slot = Slot::new(".multimem", "", true, false, &[".multimem"]);
static S923: Slot = Slot::new(".counted::bytes", "", true, false, &[".counted::bytes"]);
static O924: Operand = Operand { name: "counter_offset", optional: false, when:
    Word(".counted::bytes"), shape: Value(V136) };
static O925: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O863,
    &O864, &O924]) };
const V926: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b16")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O927: Operand = Operand { name: "byte_mask", optional: false, when: Word(".cp_mask"), shape:
    Value(V926) };
const C928: Cond = Not(&Word(".counted::bytes"));
static R929: Rule = Rule { when: Word(".cp_mask"), needs: C928 };
static F930: &[Form] = &[Form { attached: 0, slots: &[&S922, &S853, &S854, &S855, &S923, &S182,
    &S493, &S562, &S887, &S385], operands: &[&O925, &O870, &O888, &O890, &O927, &O189], rules:
    &[&R194, &R195, &R873, &R848, &R929] }];
static O931: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Brackets(&[&O895,
    &O863, &O864, &O924, &O140, &O142, &O144, &O897]) };
static F932: &[Form] = &[Form { attached: 0, slots: &[&S922, &S853, &S854, &S855, &S923, &S182,
    &S128, &S892, &S893, &S133, &S562, &S887, &S385], operands: &[&O931, &O870, &O888, &O872,
    &O189], rules: &[&R194, &R195, &R873, &R77, &R155, &R157] }];
const W933: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f32", ".f16", ".bf16",
    ".f64"];
static S934: Slot = Slot::new(".type", "ScalarType", false, false, W933);
static F935: &[Form] = &[Form { attached: 0, slots: &[&S922, &S853, &S854, &S855, &S923, &S182,
    &S562, &S887, &S902, &S934], operands: &[&O925, &O870, &O888, &O890, &O189], rules: &[&R194,
    &R195, &R873, &R848, &R583, &R875, &R877, &R910] }];
static F936: &[Form] = &[Form { attached: 0, slots: &[&S922, &S853, &S854, &S855, &S923, &S182,
    &S128, &S892, &S893, &S133, &S562, &S887, &S902], operands: &[&O931, &O870, &O888, &O872,
    &O189], rules: &[&R194, &R195, &R873, &R77, &R155, &R157] }];
static S937: Slot = Slot::new(".sync_restrict::reads", "", false, false,
    &[".sync_restrict::reads"]);
static O938: Operand = Operand { name: "pending", optional: true, when: All(&[]), shape: Value(V548)
    };
static S939: Slot = Slot::new(".sync_restrict::read", "", false, false, &[".sync_restrict::read"]);
static R940: Rule = Rule { when: All(&[]), needs: C401 };
static F941: &[Form] = &[Form { attached: 0, slots: &[&S937], operands: &[&O938], rules: &[&R848] },
    Form { attached: 0, slots: &[&S939], operands: &[&O549], rules: &[&R848, &R940] }];
const W942: &[&str] = &[".sc", ".acq_rel", ".acquire", ".release"];
static S943: Slot = Slot::new(".semantics", "Semantics", true, false, W942);
static S944: Slot = Slot::new(".scope", "Scope", false, false, &[".cta", ".cluster", ".gpu",
    ".sys"]);
static R945: Rule = Rule { when: All(&[]), needs: C199 };
const C946: Cond = Any(&[Word(".acquire"), Word(".release")]);
static R947: Rule = Rule { when: C946, needs: All(&[C57, C38]) };
static S948: Slot = Slot::new(".semantics", "Semantics", false, false, &[".acquire"]);
static S949: Slot = Slot::new(".restriction", "FenceRestriction", false, false,
    &[".sync_restrict::shared::cluster"]);
static S950: Slot = Slot::new(".scope", "Scope", false, false, &[".cluster"]);
const W951: &[&str] = &[".sync_restrict::shared::cta", ".sync_restrict::shared::cluster"];
const C952: Cond = Cond::Slot(".restriction", W951);
static R953: Rule = Rule { when: C952, needs: All(&[C57, C38]) };
static S954: Slot = Slot::new(".semantics", "Semantics", false, false, &[".release"]);
const W955: &[&str] = &[".sync_restrict::shared::cta", ".mbarrier_init"];
static S956: Slot = Slot::new(".restriction", "FenceRestriction", false, false, W955);
static R957: Rule = Rule { when: All(&[]), needs: C37 };
static S958: Slot = Slot::new(".alias", "", false, false, &[".alias"]);
static S959: Slot = Slot::new(".restriction", "FenceRestriction", false, false,
    &[".sync_restrict::read"]);
const C960: Cond = All(&[C401, C38]);
static R961: Rule = Rule { when: All(&[]), needs: C960 };
static S962: Slot = Slot::new(".proxy", "", false, false, &[".proxy"]);
static R963: Rule = Rule { when: Word(".proxy"), needs: C435 };
static S964: Slot = Slot::new(".semantics", "Semantics", false, false, &[".acquire", ".release"]);
static R965: Rule = Rule { when: All(&[]), needs: All(&[C76, C38]) };
const W966: &[&str] = &[".global", ".shared::cta", ".shared::cluster"];
static S967: Slot = Slot::new(".state_space", "StateSpace", true, false, W966);
static S968: Slot = Slot::new(".direction", "ProxyDirection", false, false,
    &[".tensormap::generic"]);
static R969: Rule = Rule { when: All(&[]), needs: C259 };
const V970: Value = Value { role: In, kinds: Kinds(0x4), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O971: Operand = Operand { name: "addr", optional: false, when: All(&[]), shape: Value(V970)
    };
static O972: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O971]) };
static S973: Slot = Slot::new(".direction", "ProxyDirection", false, false, &[".async::generic"]);
static S974: Slot = Slot::new(".restriction", "FenceRestriction", false, false,
    &[".sync_restrict::shared::cta"]);
const W975: &[&str] = &[".sync_restrict::shared::cluster::read"];
static S976: Slot = Slot::new(".restriction", "FenceRestriction", false, false, W975);
static S977: Slot = Slot::new(".scope", "Scope", false, false, &[".cta", ".cluster"]);
const W978: &[&str] = &[".generic::fabric", ".fabric::generic", ".fabric::fabric"];
static S979: Slot = Slot::new(".direction", "ProxyDirection", false, false, W978);
static F980: &[Form] = &[Form { attached: 0, slots: &[&S943, &S944], operands: &[], rules: &[&R270,
    &R945, &R947] }, Form { attached: 0, slots: &[&S948, &S949, &S950], operands: &[], rules:
    &[&R270, &R945, &R953] }, Form { attached: 0, slots: &[&S954, &S956, &S950], operands: &[],
    rules: &[&R270, &R945, &R953, &R957] }, Form { attached: 0, slots: &[&S958, &S959, &S954,
    &S857], operands: &[], rules: &[&R945, &R961] }, Form { attached: 1, slots: &[&S962, &S958],
    operands: &[], rules: &[&R945, &R963] }, Form { attached: 1, slots: &[&S962, &S958, &S964,
    &S857], operands: &[], rules: &[&R945, &R963, &R965] }, Form { attached: 1, slots: &[&S962,
    &S381, &S967], operands: &[], rules: &[&R523, &R194, &R945, &R963, &R469] }, Form { attached: 1,
    slots: &[&S962, &S968, &S954, &S944], operands: &[], rules: &[&R270, &R945, &R963, &R969] },
    Form { attached: 1, slots: &[&S962, &S968, &S948, &S944], operands: &[&O972, &O119], rules:
    &[&R270, &R945, &R963, &R969] }, Form { attached: 1, slots: &[&S962, &S973, &S948, &S949,
    &S950], operands: &[], rules: &[&R270, &R945, &R963, &R953] }, Form { attached: 1, slots:
    &[&S962, &S973, &S954, &S974, &S950], operands: &[], rules: &[&R270, &R945, &R963, &R953] },
    Form { attached: 1, slots: &[&S962, &S973, &S954, &S976, &S977], operands: &[], rules: &[&R270,
    &R945, &R963, &R965] }, Form { attached: 1, slots: &[&S962, &S979, &S958, &S964, &S857],
    operands: &[], rules: &[&R945, &R963, &R848] }];
static R981: Rule = Rule { when: All(&[]), needs: C7 };
static S982: Slot = Slot::new(".oob", "", true, false, &[".oob"]);
static R983: Rule = Rule { when: Word(".relu"), needs: All(&[C14, C15]) };
static R984: Rule = Rule { when: Word(".oob"), needs: C273 };
const C985: Cond = Not(&Word(".relu"));
static R986: Rule = Rule { when: Word(".sat"), needs: C985 };
const C987: Cond = Not(&Word(".ftz"));
static R988: Rule = Rule { when: Word(".oob"), needs: C987 };
static O989: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V69) };
static S990: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f32x2"]);
const V991: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O992: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V991) };
static S993: Slot = Slot::new(".btype", "ScalarType", false, false, W85);
static F994: &[Form] = &[Form { attached: 0, slots: &[&S656, &S5, &S27, &S6], operands: &[&O2, &O4,
    &O26, &O266], rules: &[&R8, &R295] }, Form { attached: 0, slots: &[&S656, &S5, &S55], operands:
    &[&O2, &O4, &O26, &O266], rules: &[&R8, &R59] }, Form { attached: 0, slots: &[&S656, &S60],
    operands: &[&O2, &O4, &O26, &O266], rules: &[&R981, &R62] }, Form { attached: 0, slots: &[&S745,
    &S982, &S5, &S27, &S685, &S9], operands: &[&O2, &O4, &O26, &O266], rules: &[&R8, &R983, &R984,
    &R65, &R986, &R988] }, Form { attached: 0, slots: &[&S656, &S982, &S685, &S13], operands: &[&O2,
    &O4, &O26, &O266], rules: &[&R983, &R984, &R16] }, Form { attached: 0, slots: &[&S656, &S27,
    &S6, &S68], operands: &[&O2, &O70, &O989, &O266], rules: &[&R71] }, Form { attached: 0, slots:
    &[&S656, &S55, &S72, &S73, &S990], operands: &[&O2, &O70, &O75, &O992], rules: &[&R59, &R77] },
    Form { attached: 0, slots: &[&S63, &S83, &S84, &S86, &S993], operands: &[&O2, &O70, &O75,
    &O266], rules: &[&R91] }];
const V995: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O996: Operand = Operand { name: "mask", optional: false, when: All(&[]), shape: Value(V995)
    };
static O997: Operand = Operand { name: "base", optional: false, when: All(&[]), shape: Value(V995)
    };
static O998: Operand = Operand { name: "offset", optional: false, when: All(&[]), shape: Value(V995)
    };
static F999: &[Form] = &[Form { attached: 0, slots: &[&S18], operands: &[&O20, &O996, &O997, &O998],
    rules: &[&R312] }];
static S1000: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared::cluster"]);
static F1001: &[Form] = &[Form { attached: 0, slots: &[&S1000, &S95], operands: &[&O301, &O811],
    rules: &[&R523, &R67] }];
static S1002: Slot = Slot::new(".action", "GridDependency", false, false, &[".launch_dependents",
    ".wait"]);
static F1003: &[Form] = &[Form { attached: 0, slots: &[&S1002], operands: &[], rules: &[&R67] }];
const V1004: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u64"),
    TypeRef::Fixed(".u32")], lengths: &[], spans: &[], selectors: "", space: "" };
static O1005: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1004) };
static F1006: &[Form] = &[Form { attached: 0, slots: &[&S809], operands: &[&O839, &O1005], rules:
    &[&R523, &R194, &R812, &R295, &R813, &R817] }];
static S1007: Slot = Slot::new(".opaque_type", "OpaqueType", false, false, &[".texref",
    ".samplerref", ".surfref"]);
static O1008: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V188) };
const C1009: Cond = Since(Version::new(4, 0));
const C1010: Cond = All(&[C1009, C22]);
static R1011: Rule = Rule { when: All(&[]), needs: C1010 };
static F1012: &[Form] = &[Form { attached: 0, slots: &[&S1007], operands: &[&O839, &O1008], rules:
    &[&R1011] }];
const W1013: &[&str] = &[".weak", ".volatile", ".relaxed", ".acquire"];
static S1014: Slot = Slot::new(".semantics", "Semantics", true, false, W1013);
const W1015: &[&str] = &[".const", ".global", ".local", ".param", ".param::entry", ".param::func",
    ".shared", ".shared::cta", ".shared::cluster"];
static S1016: Slot = Slot::new(".state_space", "StateSpace", true, false, W1015);
static S1017: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".ca", ".cg",
    ".cs", ".lu", ".cv"]);
const W1018: &[&str] = &[".L1::evict_normal", ".L1::evict_unchanged", ".L1::evict_first",
    ".L1::evict_last", ".L1::no_allocate"];
static S1019: Slot = Slot::new(".l1_eviction_priority", "L1Eviction", true, false, W1018);
const W1020: &[&str] = &[".L2::evict_normal", ".L2::evict_first", ".L2::evict_last"];
static S1021: Slot = Slot::new(".eviction_priority", "EvictionPriority", true, false, W1020);
static S1022: Slot = Slot::new(".vector", "VectorSize", true, false, &[".v2", ".v4", ".v8"]);
const W1023: &[&str] = &[".b8", ".u8", ".s8", ".b16", ".b32", ".b64", ".u16", ".u32", ".u64",
    ".s16", ".s32", ".s64", ".f32", ".f64", ".b128"];
static S1024: Slot = Slot::new(".type", "ScalarType", false, false, W1023);
const V1025: Value = Value { role: Out, kinds: Kinds(0xc001), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1026: Operand = Operand { name: "d", optional: false, when: Not(&C271), shape: Value(V1025)
    };
const V1027: Value = Value { role: Out, kinds: Kinds(0x4801), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1028: Operand = Operand { name: "d", optional: false, when: C271, shape: Value(V1027) };
const V1029: Value = Value { role: In, kinds: Kinds(0x410004), types: &[], lengths: &[], spans: &[],
    selectors: "", space: ".state_space" };
static O1030: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1029) };
static O1031: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1030]) };
const C1032: Cond = Any(&[C423, C192]);
static R1033: Rule = Rule { when: C1032, needs: C66 };
const C1034: Cond = Any(&[Word(".param::entry"), Word(".param::func")]);
static R1035: Rule = Rule { when: C1034, needs: C258 };
const C1036: Cond = All(&[C258, C198]);
static R1037: Rule = Rule { when: Word(".b128"), needs: C1036 };
const C1038: Cond = Cond::Slot(".cache_operator", &[]);
const C1039: Cond = Any(&[Not(&C206), C1038]);
static R1040: Rule = Rule { when: C1039, needs: C210 };
const C1041: Cond = Since(Version::new(1, 1));
static R1042: Rule = Rule { when: Word(".volatile"), needs: C1041 };
const C1043: Cond = Cond::Operand("a", Test::Is(Kinds(1)));
static R1044: Rule = Rule { when: Word(".param::func"), needs: Not(&C1043) };
const W1045: &[&str] = &[".weak", ".relaxed", ".acquire", ".release"];
const C1046: Cond = Cond::Slot(".semantics", W1045);
static R1047: Rule = Rule { when: C1046, needs: C199 };
const C1048: Cond = Cond::Slot(".semantics", &[".relaxed", ".acquire", ".release"]);
static R1049: Rule = Rule { when: C1048, needs: C201 };
static R1050: Rule = Rule { when: C201, needs: C1048 };
const W1051: &[&str] = &[".shared", ".shared::cta", ".shared::cluster"];
const C1052: Cond = Cond::Slot(".state_space", W1051);
const C1053: Cond = Any(&[Word(".global"), Not(&C206), C1052]);
static R1054: Rule = Rule { when: C201, needs: C1053 };
const W1055: &[&str] = &[".shared", ".shared::cta", ".shared::cluster", ".local"];
const C1056: Cond = Cond::Slot(".state_space", W1055);
const C1057: Cond = Any(&[Word(".global"), Not(&C206), C1056]);
static R1058: Rule = Rule { when: Word(".volatile"), needs: C1057 };
const C1059: Cond = All(&[Word(".volatile"), Word(".local")]);
static R1060: Rule = Rule { when: C1059, needs: C742 };
const C1061: Cond = Any(&[Not(&C196), Word(".weak")]);
static R1062: Rule = Rule { when: C1038, needs: C1061 };
const C1063: Cond = Cond::Slot(".l1_eviction_priority", &[]);
static R1064: Rule = Rule { when: C1038, needs: Not(&C1063) };
const C1065: Cond = Any(&[C1063, Word(".L2::cache_hint")]);
const C1066: Cond = Not(&Word(".volatile"));
static R1067: Rule = Rule { when: C1065, needs: C1066 };
const C1068: Cond = Cond::Slot(".eviction_priority", &[]);
const C1069: Cond = Any(&[C1063, C1068, Word(".L2::cache_hint"), C425]);
static R1070: Rule = Rule { when: C1069, needs: C207 };
const C1071: Cond = All(&[C120, C198]);
static R1072: Rule = Rule { when: C1063, needs: C1071 };
const C1073: Cond = All(&[C120, C805]);
static R1074: Rule = Rule { when: C425, needs: C1073 };
static R1075: Rule = Rule { when: Word(".L2::256B"), needs: C15 };
const C1076: Cond = AtMost(&Binary(&Digits(".type", ""), '*', &Digits(".vector", "")), &Int(256));
const C1077: Cond = All(&[C1076, C474]);
static R1078: Rule = Rule { when: C271, needs: C1077 };
const C1079: Cond = AtMost(&Int(256), &Binary(&Digits(".type", ""), '*', &Digits(".vector", "")));
const C1080: Cond = All(&[C271, C1076, C1079]);
static R1081: Rule = Rule { when: C1080, needs: C207 };
const C1082: Cond = Since(Version::new(8, 8));
const C1083: Cond = All(&[C1082, C58]);
static R1084: Rule = Rule { when: C1080, needs: C1083 };
const C1085: Cond = All(&[C1076, C1079]);
static R1086: Rule = Rule { when: C1068, needs: C1085 };
const C1087: Cond = Cond::Operand("a", Test::Is(Kinds(65536)));
const C1088: Cond = All(&[C207, C1061]);
static R1089: Rule = Rule { when: C1087, needs: C1088 };
static R1090: Rule = Rule { when: C1087, needs: All(&[C37, C38]) };
static S1091: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".ca", ".cg",
    ".cs"]);
static S1092: Slot = Slot::new(".nc", "", false, false, &[".nc"]);
static R1093: Rule = Rule { when: C1087, needs: C207 };
static R1094: Rule = Rule { when: All(&[]), needs: C225 };
static S1095: Slot = Slot::new(".mmio", "", false, false, &[".mmio"]);
static S1096: Slot = Slot::new(".semantics", "Semantics", false, false, &[".relaxed", ".acquire"]);
static O1097: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1025) };
static O1098: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V866) };
static O1099: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1098]) };
static R1100: Rule = Rule { when: C201, needs: C207 };
const C1101: Cond = Since(Version::new(8, 2));
const C1102: Cond = All(&[C1101, C198]);
static R1103: Rule = Rule { when: Word(".mmio"), needs: C1102 };
const C1104: Cond = Not(&Word(".relaxed"));
const C1105: Cond = All(&[Word(".mmio"), C1104]);
static R1106: Rule = Rule { when: C1105, needs: C364 };
const C1107: Cond = All(&[C207, Not(&C196)]);
static R1108: Rule = Rule { when: C1087, needs: C1107 };
static S1109: Slot = Slot::new(".nc", "", true, false, &[".nc"]);
static S1110: Slot = Slot::new(".proxy::readonly", "", false, false, &[".proxy::readonly"]);
static R1111: Rule = Rule { when: Word(".proxy::readonly"), needs: All(&[C76, C38]) };
static R1112: Rule = Rule { when: All(&[]), needs: C474 };
static R1113: Rule = Rule { when: Word(".nc"), needs: Word(".global") };
static F1114: &[Form] = &[Form { attached: 0, slots: &[&S1014, &S178, &S1016, &S1017, &S1019,
    &S1021, &S182, &S408, &S1022, &S1024], operands: &[&O1026, &O1028, &O1031, &O189], rules:
    &[&R191, &R1033, &R1035, &R195, &R1037, &R1040, &R1042, &R1044, &R1047, &R1049, &R1050, &R1054,
    &R1058, &R1060, &R1062, &R1064, &R1067, &R1070, &R1072, &R1074, &R1075, &R263, &R1078, &R1081,
    &R1084, &R1086, &R1089, &R1090] }, Form { attached: 0, slots: &[&S500, &S1091, &S1092, &S1019,
    &S1021, &S182, &S408, &S1022, &S1024], operands: &[&O1026, &O1028, &O1031, &O189], rules:
    &[&R195, &R1037, &R1040, &R1064, &R1070, &R1072, &R1074, &R1075, &R1078, &R1081, &R1084, &R1086,
    &R1093, &R1090, &R1094] }, Form { attached: 0, slots: &[&S1095, &S1096, &S857, &S113, &S1024],
    operands: &[&O1097, &O1099], rules: &[&R1037, &R211, &R1047, &R1049, &R1050, &R1100, &R263,
    &R1103, &R1106, &R1108, &R1090] }, Form { attached: 0, slots: &[&S113, &S1109, &S1110, &S1022,
    &S1024], operands: &[&O1026, &O1028, &O1099], rules: &[&R1037, &R211, &R1078, &R1081, &R1084,
    &R1093, &R1090, &R1111, &R1112, &R1113] }];
static S1115: Slot = Slot::new(".aligned", "", false, false, &[".aligned"]);
static S1116: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8"]);
static S1117: Slot = Slot::new(".num", "Repetition", false, false, &[".x1", ".x2", ".x4"]);
static S1118: Slot = Slot::new(".trans", "", true, false, &[".trans"]);
static S1119: Slot = Slot::new(".type", "ScalarType", false, false, &[".b16"]);
const V1120: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Digits(".num", "")], spans: &[], selectors: "", space: "" };
static O1121: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1120) };
static O1122: Operand = Operand { name: "p", optional: false, when: All(&[]), shape: Value(V115) };
static O1123: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1122]) };
const C1124: Cond = All(&[C10, C805]);
static R1125: Rule = Rule { when: All(&[]), needs: C1124 };
static S1126: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n16"]);
static S1127: Slot = Slot::new(".trans", "", false, false, &[".trans"]);
static S1128: Slot = Slot::new(".type", "ScalarType", false, false, &[".b8"]);
const V1129: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Int(2), '*', &Digits(".num", ""))], spans: &[], selectors: "", space: "" };
static O1130: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1129) };
static R1131: Rule = Rule { when: Word(".b8"), needs: C737 };
const C1132: Cond = Not(&Word(".x4"));
const C1133: Cond = All(&[Word(".trans"), C1132]);
static R1134: Rule = Rule { when: Word(".m16n16"), needs: C1133 };
static S1135: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n16", ".m16n16"]);
static S1136: Slot = Slot::new(".format", "PackedFormat", false, false, &[".b8x16"]);
static S1137: Slot = Slot::new(".source_format", "PackedFormat", false, false, &[".b6x16_p32",
    ".b4x16_p64"]);
const V1138: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '/', &Int(8)), '*', &Digits(".num", ""))],
    spans: &[], selectors: "", space: "" };
static O1139: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1138) };
static R1140: Rule = Rule { when: Word(".b8x16"), needs: C737 };
const C1141: Cond = Not(&Word(".trans"));
static R1142: Rule = Rule { when: Word(".m8n16"), needs: C1141 };
static S1143: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n16"]);
static S1144: Slot = Slot::new(".type", "ScalarType", false, false, &[".s8"]);
static S1145: Slot = Slot::new(".source_type", "ScalarType", false, false, &[".s4"]);
const C1146: Cond = Any(&[C482, C170, C171, C33]);
const C1147: Cond = All(&[C76, C1146]);
static R1148: Rule = Rule { when: All(&[]), needs: C1147 };
static F1149: &[Form] = &[Form { attached: 0, slots: &[&S286, &S1115, &S1116, &S1117, &S1118, &S556,
    &S1119], operands: &[&O1121, &O1123], rules: &[&R194, &R1125] }, Form { attached: 0, slots:
    &[&S286, &S1115, &S1126, &S1117, &S1127, &S556, &S1128], operands: &[&O1130, &O1123], rules:
    &[&R194, &R1125, &R1131, &R1134] }, Form { attached: 0, slots: &[&S286, &S1115, &S1135, &S1117,
    &S1118, &S556, &S1136, &S1137], operands: &[&O1139, &O1123], rules: &[&R194, &R1125, &R1140,
    &R1134, &R1142] }, Form { attached: 0, slots: &[&S286, &S1115, &S1143, &S1117, &S556, &S1144,
    &S1145], operands: &[&O1121, &O1123], rules: &[&R194, &R1125, &R1148] }];
static S1150: Slot = Slot::new(".vector", "VectorSize", true, false, &[".v2", ".v4"]);
static R1151: Rule = Rule { when: All(&[]), needs: C275 };
static F1152: &[Form] = &[Form { attached: 0, slots: &[&S113, &S1150, &S1024], operands: &[&O1026,
    &O1028, &O1099], rules: &[&R1037, &R295, &R1151] }];
static F1153: &[Form] = &[Form { attached: 0, slots: &[&S397, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R399] }, Form { attached: 0, slots: &[&S6], operands: &[&O2, &O4], rules:
    &[&R403] }];
const V1154: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1155: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1154) };
static O1156: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V995) };
static O1157: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V995) };
static O1158: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V995) };
static O1159: Operand = Operand { name: "lut", optional: false, when: All(&[]), shape: Value(V559)
    };
const C1160: Cond = All(&[C49, C308]);
static R1161: Rule = Rule { when: All(&[]), needs: C1160 };
static O1162: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O1155,
    &O839]) };
static O1163: Operand = Operand { name: "q", optional: false, when: All(&[]), shape: Value(V109) };
static R1164: Rule = Rule { when: All(&[]), needs: C1102 };
static F1165: &[Form] = &[Form { attached: 0, slots: &[&S18], operands: &[&O1155, &O1156, &O1157,
    &O1158, &O1159], rules: &[&R1161] }, Form { attached: 0, slots: &[&S303, &S18], operands:
    &[&O1162, &O1156, &O1157, &O1158, &O1159, &O1163], rules: &[&R1161, &R1164] }];
static S1166: Slot = Slot::new(".part", "ProductPart", false, false, &[".hi"]);
static S1167: Slot = Slot::new(".type", "ScalarType", false, false, &[".s32"]);
static S1168: Slot = Slot::new(".part", "ProductPart", false, false, &[".wide"]);
static S1169: Slot = Slot::new(".type", "ScalarType", false, false, &[".u16", ".u32", ".s16",
    ".s32"]);
const V1170: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Scaled(".type", 8)],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1171: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1170) };
const V1172: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Scaled(".type", 8)],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1173: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V1172) };
const C1174: Cond = Since(Version::new(3, 0));
const C1175: Cond = All(&[C1174, C50]);
static R1176: Rule = Rule { when: All(&[]), needs: C1175 };
static R1177: Rule = Rule { when: C668, needs: C50 };
const C1178: Cond = Since(Version::new(3, 2));
const C1179: Cond = Any(&[Not(&C1178), Not(&C50)]);
static R1180: Rule = Rule { when: Not(&C668), needs: C1179 };
static R1181: Rule = Rule { when: Not(&C668), needs: Not(&C7) };
static F1182: &[Form] = &[Form { attached: 1, slots: &[&S362, &S822], operands: &[&O2, &O4, &O26,
    &O266], rules: &[] }, Form { attached: 1, slots: &[&S1166, &S786, &S1167], operands: &[&O2, &O4,
    &O26, &O266], rules: &[] }, Form { attached: 1, slots: &[&S1168, &S1169], operands: &[&O1171,
    &O4, &O26, &O1173], rules: &[] }, Form { attached: 1, slots: &[&S362, &S43, &S44], operands:
    &[&O2, &O4, &O26, &O266], rules: &[&R1176, &R51] }, Form { attached: 0, slots: &[&S52, &S5,
    &S27, &S6], operands: &[&O2, &O4, &O26, &O266], rules: &[&R8, &R1177, &R1180] }, Form {
    attached: 0, slots: &[&S52, &S60], operands: &[&O2, &O4, &O26, &O266], rules: &[&R62, &R1181]
    }];
static S1183: Slot = Slot::new(".type", "ScalarType", false, false, &[".u32", ".s32"]);
const C1184: Cond = Cond::Slot(".part", &[".hi"]);
const C1185: Cond = All(&[C1184, Word(".s32")]);
static R1186: Rule = Rule { when: Word(".sat"), needs: C1185 };
static F1187: &[Form] = &[Form { attached: 1, slots: &[&S362, &S27, &S1183], operands: &[&O2, &O4,
    &O26, &O266], rules: &[&R1186] }];
static F1188: &[Form] = &[Form { attached: 1, slots: &[&S362, &S93, &S44], operands: &[&O2, &O4,
    &O26, &O266], rules: &[&R1176, &R51] }];
static F1189: &[Form] = &[Form { attached: 0, slots: &[&S1000, &S95], operands: &[&O2, &O811,
    &O332], rules: &[&R523, &R67] }];
static S1190: Slot = Slot::new(".mode", "VoteMode", false, false, &[".any"]);
static S1191: Slot = Slot::new(".mode", "VoteMode", false, false, &[".all"]);
const V1192: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1193: Operand = Operand { name: "p", optional: true, when: All(&[]), shape: Value(V1192) };
static O1194: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O838,
    &O1193]) };
static F1195: &[Form] = &[Form { attached: 0, slots: &[&S1190, &S286, &S305, &S183], operands:
    &[&O301, &O4, &O307], rules: &[&R310, &R945] }, Form { attached: 0, slots: &[&S1191, &S286,
    &S305, &S183], operands: &[&O1194, &O4, &O307], rules: &[&R310, &R945] }];
const W1196: &[&str] = &[".u16", ".u32", ".u64", ".u16x2", ".u8x4", ".s16", ".s64", ".f64"];
static S1197: Slot = Slot::new(".type", "ScalarType", false, false, W1196);
static R1198: Rule = Rule { when: Word(".u8x4"), needs: C34 };
static R1199: Rule = Rule { when: Word(".u16x2"), needs: All(&[C37, C38]) };
static S1200: Slot = Slot::new(".type", "ScalarType", false, false, &[".s16x2", ".s32", ".s8x4"]);
static R1201: Rule = Rule { when: Word(".s8x4"), needs: C34 };
static R1202: Rule = Rule { when: Word(".s16x2"), needs: All(&[C37, C38]) };
static R1203: Rule = Rule { when: Word(".relu"), needs: All(&[C37, C38]) };
static S1204: Slot = Slot::new(".NaN", "", true, true, &[".NaN"]);
static S1205: Slot = Slot::new(".xorsign", "", true, false, &[".xorsign"]);
static S1206: Slot = Slot::new(".abs", "", true, false, &[".abs"]);
static S1207: Slot = Slot::new(".type", "ScalarType", false, false, &[".f32", ".f16", ".f16x2"]);
const C1208: Cond = Cond::Slot(".type", &[".f16", ".f16x2", ".bf16", ".bf16x2"]);
const C1209: Cond = Any(&[Word(".NaN"), C1208]);
static R1210: Rule = Rule { when: C1209, needs: All(&[C14, C15]) };
static R1211: Rule = Rule { when: Word(".xorsign"), needs: Word(".abs") };
const C1212: Cond = Since(Version::new(7, 2));
const C1213: Cond = On(Target::sm(86));
const C1214: Cond = All(&[C1212, C1213]);
static R1215: Rule = Rule { when: Word(".xorsign"), needs: C1214 };
static R1216: Rule = Rule { when: Word(".abs"), needs: Word(".xorsign") };
static R1217: Rule = Rule { when: Word(".NaN"), needs: All(&[C14, C15]) };
static R1218: Rule = Rule { when: All(&[]), needs: C1083 };
static F1219: &[Form] = &[Form { attached: 0, slots: &[&S1197], operands: &[&O2, &O4, &O26], rules:
    &[&R1198, &R1199] }, Form { attached: 0, slots: &[&S685, &S1200], operands: &[&O2, &O4, &O26],
    rules: &[&R1201, &R1202, &R1203] }, Form { attached: 0, slots: &[&S5, &S1204, &S1205, &S1206,
    &S1207], operands: &[&O2, &O4, &O26], rules: &[&R8, &R1210, &R1211, &R1215, &R1216] }, Form {
    attached: 0, slots: &[&S1204, &S1205, &S1206, &S13], operands: &[&O2, &O4, &O26], rules:
    &[&R1210, &R1211, &R1215, &R1216] }, Form { attached: 0, slots: &[&S5, &S1204, &S1206, &S6],
    operands: &[&O2, &O4, &O26, &O266], rules: &[&R8, &R1217, &R1218] }];
static S1220: Slot = Slot::new(".state_space", "StateSpace", true, false, W1051);
static S1221: Slot = Slot::new(".multicast::cluster::32b", "", true, false,
    &[".multicast::cluster::32b"]);
const V1222: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u64")],
    lengths: &[], spans: &[], selectors: "", space: "" };
const C1223: Cond = Not(&Word(".shared::cluster"));
static O1224: Operand = Operand { name: "state", optional: false, when: C1223, shape: Value(V1222)
    };
const V1225: Value = Value { role: Out, kinds: Kinds(0x800), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O1226: Operand = Operand { name: "state", optional: false, when: Word(".shared::cluster"),
    shape: Value(V1225) };
const V1227: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(1, 4294967295, 1)], selectors: "", space: "" };
static O1228: Operand = Operand { name: "count", optional: true, when: All(&[]), shape: Value(V1227)
    };
static O1229: Operand = Operand { name: "cta_mask", optional: false, when:
    Word(".multicast::cluster::32b"), shape: Value(V306) };
static R1230: Rule = Rule { when: C196, needs: C201 };
static R1231: Rule = Rule { when: C201, needs: C196 };
const C1232: Cond = Any(&[Word(".shared::cluster"), Not(&C206)]);
static R1233: Rule = Rule { when: Word(".multicast::cluster::32b"), needs: C1232 };
const C1234: Cond = Cond::Operand("state", Test::Is(Kinds(2048)));
static R1235: Rule = Rule { when: C1234, needs: C676 };
static R1236: Rule = Rule { when: Word(".shared::cluster"), needs: C37 };
static R1237: Rule = Rule { when: Word(".relaxed"), needs: All(&[C57, C38]) };
const C1238: Cond = Cond::Operand("count", Test::Present);
static R1239: Rule = Rule { when: C1238, needs: All(&[C66, C38]) };
static S1240: Slot = Slot::new(".expect_tx", "", false, false, &[".expect_tx"]);
static O1241: Operand = Operand { name: "tx_count", optional: false, when: All(&[]), shape:
    Value(V306) };
static S1242: Slot = Slot::new(".noComplete", "", false, false, &[".noComplete"]);
static S1243: Slot = Slot::new(".semantics", "Semantics", true, false, &[".release"]);
static S1244: Slot = Slot::new(".scope", "Scope", true, false, &[".cta"]);
static O1245: Operand = Operand { name: "state", optional: false, when: All(&[]), shape:
    Value(V1222) };
static O1246: Operand = Operand { name: "count", optional: false, when: All(&[]), shape:
    Value(V1227) };
static F1247: &[Form] = &[Form { attached: 0, slots: &[&S316, &S489, &S1220, &S1221, &S557],
    operands: &[&O1224, &O1226, &O387, &O1228, &O1229], rules: &[&R191, &R194, &R466, &R1230,
    &R1231, &R317, &R1233, &R466, &R1235, &R16, &R1236, &R1237, &R1239] }, Form { attached: 1,
    slots: &[&S1240, &S316, &S489, &S1220, &S1221, &S557], operands: &[&O1224, &O1226, &O387,
    &O1241, &O1229], rules: &[&R191, &R194, &R466, &R1230, &R1231, &R317, &R1233, &R466, &R1235,
    &R16, &R1236, &R1237, &R469] }, Form { attached: 0, slots: &[&S1242, &S1243, &S1244, &S556,
    &S557], operands: &[&O1245, &O387, &O1246], rules: &[&R194, &R1230, &R1231, &R317, &R1235, &R16]
    }];
static F1248: &[Form] = &[Form { attached: 0, slots: &[&S316, &S489, &S1220, &S1221, &S557],
    operands: &[&O1224, &O1226, &O387, &O1228, &O1229], rules: &[&R191, &R194, &R466, &R1230,
    &R1231, &R317, &R1233, &R466, &R16, &R1236, &R1237, &R1239] }, Form { attached: 1, slots:
    &[&S1240, &S316, &S489, &S1220, &S1221, &S557], operands: &[&O1224, &O1226, &O387, &O1241,
    &O1229], rules: &[&R191, &R194, &R466, &R1230, &R1231, &R317, &R1233, &R466, &R16, &R1236,
    &R1237, &R469] }, Form { attached: 0, slots: &[&S1242, &S1243, &S1244, &S556, &S557], operands:
    &[&O1245, &O387, &O1246], rules: &[&R194, &R1230, &R1231, &R317, &R16] }];
static S1249: Slot = Slot::new(".layout", "MbarrierLayout", false, false, &[".layout::v0",
    ".layout::v1"]);
const C1250: Cond = All(&[C364, C38]);
static R1251: Rule = Rule { when: All(&[]), needs: C1250 };
static F1252: &[Form] = &[Form { attached: 0, slots: &[&S1249, &S382, &S557], operands: &[&O839,
    &O387], rules: &[&R194, &R1251] }];
static F1253: &[Form] = &[Form { attached: 0, slots: &[&S562, &S489, &S1220, &S1221, &S557],
    operands: &[&O387, &O1241, &O1229], rules: &[&R191, &R194, &R466, &R1230, &R1231, &R317, &R1233,
    &R466, &R469] }];
static S1254: Slot = Slot::new(".layout", "MbarrierLayout", true, false, &[".layout::v0",
    ".layout::v1"]);
const V1255: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(1, 1048575, 1)], selectors: "", space: "" };
static O1256: Operand = Operand { name: "count", optional: false, when: All(&[]), shape:
    Value(V1255) };
const C1257: Cond = Cond::Slot(".layout", &[]);
static R1258: Rule = Rule { when: C1257, needs: C1250 };
static F1259: &[Form] = &[Form { attached: 0, slots: &[&S1254, &S556, &S557], operands: &[&O387,
    &O1256], rules: &[&R194, &R16, &R1258] }];
static F1260: &[Form] = &[Form { attached: 0, slots: &[&S556, &S557], operands: &[&O387], rules:
    &[&R194, &R16] }];
static S1261: Slot = Slot::new(".layout", "MbarrierLayout", true, false, &[".layout::v0"]);
static O1262: Operand = Operand { name: "count", optional: false, when: All(&[]), shape: Value(V300)
    };
static O1263: Operand = Operand { name: "state", optional: false, when: All(&[]), shape: Value(V188)
    };
static F1264: &[Form] = &[Form { attached: 0, slots: &[&S1261, &S557], operands: &[&O1262, &O1263],
    rules: &[&R16, &R1258] }];
static S1265: Slot = Slot::new(".parity", "", true, false, &[".parity"]);
const W1266: &[&str] = &[".phase_type::primary", ".phase_type::conditional"];
static S1267: Slot = Slot::new(".phase_type", "PhaseType", true, false, W1266);
static S1268: Slot = Slot::new(".semantics", "Semantics", true, false, &[".acquire", ".relaxed"]);
static O1269: Operand = Operand { name: "complete", optional: false, when: All(&[]), shape:
    Value(V107) };
static O1270: Operand = Operand { name: "report", optional: true, when: All(&[]), shape: Value(V107)
    };
static O1271: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O1269,
    &O1270]) };
const V1272: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b8")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1273: Operand = Operand { name: "report_value", optional: true, when: All(&[]), shape:
    Value(V1272) };
const C1274: Cond = Not(&Word(".parity"));
static O1275: Operand = Operand { name: "state", optional: false, when: C1274, shape: Value(V188) };
const V1276: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O1277: Operand = Operand { name: "phase_parity", optional: false, when: Word(".parity"),
    shape: Value(V1276) };
static R1278: Rule = Rule { when: Word(".parity"), needs: C676 };
const C1279: Cond = Cond::Slot(".phase_type", &[]);
static R1280: Rule = Rule { when: C1279, needs: C1250 };
static R1281: Rule = Rule { when: Word(".phase_type::conditional"), needs: Word(".parity") };
const C1282: Cond = Cond::Operand("report", Test::Present);
const C1283: Cond = Cond::Operand("report_value", Test::Present);
const C1284: Cond = Any(&[C1282, C1283]);
static R1285: Rule = Rule { when: C1284, needs: Word(".phase_type::primary") };
static F1286: &[Form] = &[Form { attached: 1, slots: &[&S1265, &S1267, &S1268, &S489, &S556, &S557],
    operands: &[&O1271, &O1273, &O387, &O1275, &O1277], rules: &[&R270, &R194, &R1230, &R1231,
    &R317, &R16, &R1278, &R1280, &R1281, &R1285, &R1237] }];
static O1287: Operand = Operand { name: "time_hint", optional: true, when: All(&[]), shape:
    Value(V306) };
static F1288: &[Form] = &[Form { attached: 1, slots: &[&S1265, &S1267, &S1268, &S489, &S556, &S557],
    operands: &[&O1271, &O1273, &O387, &O1275, &O1277, &O1287], rules: &[&R270, &R194, &R1230,
    &R1231, &R317, &R67, &R1280, &R1281, &R1285, &R1237] }];
static S1289: Slot = Slot::new(".scope", "Scope", false, false, &[".cta", ".gl", ".sys"]);
static R1290: Rule = Rule { when: Word(".sys"), needs: C210 };
const C1291: Cond = All(&[C435, C203]);
static R1292: Rule = Rule { when: All(&[]), needs: C1291 };
static F1293: &[Form] = &[Form { attached: 0, slots: &[&S1289], operands: &[], rules: &[&R981,
    &R1290] }, Form { attached: 1, slots: &[&S962, &S958], operands: &[], rules: &[&R1292] }, Form {
    attached: 1, slots: &[&S962, &S381], operands: &[], rules: &[&R469] }];
static S1294: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8k4"]);
static S1295: Slot = Slot::new(".alayout", "MatrixLayout", false, false, &[".row", ".col"]);
static S1296: Slot = Slot::new(".blayout", "MatrixLayout", false, false, &[".row", ".col"]);
static S1297: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16", ".f32"]);
static S1298: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16"]);
static S1299: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f16"]);
static S1300: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f16", ".f32"]);
const V1301: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C1302: Cond = Cond::Slot(".dtype", &[".f16"]);
static O1303: Operand = Operand { name: "d", optional: false, when: C1302, shape: Value(V1301) };
const V1304: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
static O1305: Operand = Operand { name: "d", optional: false, when: C674, shape: Value(V1304) };
const V1306: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1307: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1306) };
static O1308: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1306) };
const V1309: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C1310: Cond = Cond::Slot(".ctype", &[".f16"]);
static O1311: Operand = Operand { name: "c", optional: false, when: C1310, shape: Value(V1309) };
const V1312: Value = Value { role: In, kinds: Kinds(0x2100003), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
const C1313: Cond = Cond::Slot(".ctype", &[".f32"]);
static O1314: Operand = Operand { name: "c", optional: false, when: C1313, shape: Value(V1312) };
const C1315: Cond = Since(Version::new(6, 4));
const C1316: Cond = All(&[C1315, C198]);
static R1317: Rule = Rule { when: All(&[]), needs: C1316 };
static R1318: Rule = Rule { when: C1313, needs: C674 };
static S1319: Slot = Slot::new(".sparsity", "Sparsity", true, false, &[".sp",
    ".sp::ordered_metadata"]);
static S1320: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k8", ".m16n8k16",
    ".m16n8k32"]);
static S1321: Slot = Slot::new(".alayout", "MatrixLayout", false, false, &[".row"]);
static S1322: Slot = Slot::new(".blayout", "MatrixLayout", false, false, &[".col"]);
const V1323: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(64))],
    spans: &[], selectors: "", space: "" };
static O1324: Operand = Operand { name: "d", optional: false, when: C1302, shape: Value(V1323) };
const V1325: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
const C1326: Cond = Cond::Slot(".sparsity", &[]);
const C1327: Cond = All(&[C674, Not(&C1326)]);
static O1328: Operand = Operand { name: "d", optional: false, when: C1327, shape: Value(V1325) };
const V1329: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
const C1330: Cond = All(&[C674, C1326]);
static O1331: Operand = Operand { name: "d", optional: false, when: C1330, shape: Value(V1329) };
const V1332: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"),
    '/', &If(&C1326, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1333: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1332) };
const V1334: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))],
    spans: &[], selectors: "", space: "" };
static O1335: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1334) };
const V1336: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(64))],
    spans: &[], selectors: "", space: "" };
static O1337: Operand = Operand { name: "c", optional: false, when: C1310, shape: Value(V1336) };
const V1338: Value = Value { role: In, kinds: Kinds(0x2100003), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
const C1339: Cond = All(&[C1313, Not(&C1326)]);
static O1340: Operand = Operand { name: "c", optional: false, when: C1339, shape: Value(V1338) };
const V1341: Value = Value { role: In, kinds: Kinds(0x2000003), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
const C1342: Cond = All(&[C1313, C1326]);
static O1343: Operand = Operand { name: "c", optional: false, when: C1342, shape: Value(V1341) };
const V1344: Value = Value { role: In, kinds: Kinds(0x8001), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1345: Operand = Operand { name: "metadata", optional: false, when: C1326, shape:
    Value(V1344) };
const V1346: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 3, 1)], selectors: "", space: "" };
static O1347: Operand = Operand { name: "selector", optional: false, when: C1326, shape:
    Value(V1346) };
static R1348: Rule = Rule { when: Word(".sp"), needs: C677 };
const C1349: Cond = Since(Version::new(8, 5));
const C1350: Cond = All(&[C1349, C15]);
static R1351: Rule = Rule { when: Word(".sp::ordered_metadata"), needs: C1350 };
const C1352: Cond = All(&[Same(".dtype", ".ctype"), C10, C805]);
static R1353: Rule = Rule { when: All(&[]), needs: C1352 };
static R1354: Rule = Rule { when: Word(".m16n8k8"), needs: Not(&C1326) };
static R1355: Rule = Rule { when: Word(".m16n8k16"), needs: All(&[C14, C15]) };
static R1356: Rule = Rule { when: Word(".m16n8k32"), needs: C1326 };
const C1357: Cond = All(&[Word(".sp"), Word(".f32")]);
const C1358: Cond = All(&[Word(".m16n8k32"), Not(&C1357)]);
const C1359: Cond = Cond::Operand("selector", Test::In(&[Span(0, 0, 1), Span(1, 1, 1)]));
static R1360: Rule = Rule { when: C1358, needs: C1359 };
static S1361: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f32"]);
static S1362: Slot = Slot::new(".atype", "ScalarType", false, false, &[".bf16"]);
static S1363: Slot = Slot::new(".btype", "ScalarType", false, false, &[".bf16"]);
static S1364: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f32"]);
const V1365: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"),
    '/', &If(&C1326, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1366: Operand = Operand { name: "a", optional: false, when: Not(&C1326), shape: Value(V1365)
    };
const V1367: Value = Value { role: In, kinds: Kinds(0x2000003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Binary(&Digits(".shape", "k"),
    '/', &If(&C1326, &Int(2), &Int(1)))), '*', &Digits(".atype", "")), '/', &Int(1024))], spans:
    &[], selectors: "", space: "" };
static O1368: Operand = Operand { name: "a", optional: false, when: C1326, shape: Value(V1367) };
const V1369: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))],
    spans: &[], selectors: "", space: "" };
static O1370: Operand = Operand { name: "b", optional: false, when: Not(&C1326), shape: Value(V1369)
    };
const V1371: Value = Value { role: In, kinds: Kinds(0x2000003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".atype", "")), '/', &Int(128))],
    spans: &[], selectors: "", space: "" };
static O1372: Operand = Operand { name: "b", optional: false, when: C1326, shape: Value(V1371) };
const C1373: Cond = All(&[C1326, C1359]);
static R1374: Rule = Rule { when: Word(".m16n8k32"), needs: C1373 };
static S1375: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k4", ".m16n8k8",
    ".m16n8k16"]);
static S1376: Slot = Slot::new(".atype", "ScalarType", false, false, &[".tf32"]);
static S1377: Slot = Slot::new(".btype", "ScalarType", false, false, &[".tf32"]);
static R1378: Rule = Rule { when: Word(".m16n8k4"), needs: Not(&C1326) };
static R1379: Rule = Rule { when: Word(".m16n8k16"), needs: C1373 };
const W1380: &[&str] = &[".m8n8k4", ".m16n8k4", ".m16n8k8", ".m16n8k16"];
static S1381: Slot = Slot::new(".shape", "MatrixShape", false, false, W1380);
static S1382: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f64"]);
static S1383: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f64"]);
static S1384: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f64"]);
static S1385: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".f64"]);
const C1386: Cond = Cond::Slot(".dtype", &[".s32", ".f64"]);
static O1387: Operand = Operand { name: "d", optional: false, when: C1386, shape: Value(V1329) };
const V1388: Value = Value { role: In, kinds: Kinds(0x2000003), types: &[TypeRef::Fixed(".f64")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
static O1389: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1388) };
const V1390: Value = Value { role: In, kinds: Kinds(0x2000003), types: &[TypeRef::Fixed(".f64")],
    lengths: &[Binary(&Digits(".shape", "k"), '/', &Int(4))], spans: &[], selectors: "", space: ""
    };
static O1391: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1390) };
const C1392: Cond = Cond::Slot(".ctype", &[".f64"]);
static O1393: Operand = Operand { name: "c", optional: false, when: C1392, shape: Value(V1341) };
const C1394: Cond = Not(&Word(".m8n8k4"));
static R1395: Rule = Rule { when: C1394, needs: All(&[C66, C38]) };
static S1396: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k16", ".m16n8k32",
    ".m16n8k64"]);
static S1397: Slot = Slot::new(".kind", "MmaKind", true, false, &[".kind::f8f6f4"]);
const W1398: &[&str] = &[".e4m3", ".e5m2", ".e3m2", ".e2m3", ".e2m1"];
static S1399: Slot = Slot::new(".atype", "ScalarType", false, false, W1398);
static S1400: Slot = Slot::new(".btype", "ScalarType", false, false, W1398);
const V1401: Value = Value { role: In, kinds: Kinds(0x2000003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "k"), '/', &If(&C1326, &Int(2), &Int(1))), '/',
    &Int(8))], spans: &[], selectors: "", space: "" };
static O1402: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1401) };
const V1403: Value = Value { role: In, kinds: Kinds(0x2000003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Digits(".shape", "k"), '/', &Int(16))], spans: &[], selectors: "", space: ""
    };
static O1404: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1403) };
const V1405: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
static O1406: Operand = Operand { name: "c", optional: false, when: C1339, shape: Value(V1405) };
const V1407: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f32")], lengths:
    &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))], spans:
    &[], selectors: "", space: "" };
static O1408: Operand = Operand { name: "c", optional: false, when: C1342, shape: Value(V1407) };
const C1409: Cond = All(&[Same(".dtype", ".ctype"), C262, C732]);
static R1410: Rule = Rule { when: All(&[]), needs: C1409 };
static R1411: Rule = Rule { when: C1326, needs: Word(".m16n8k64") };
static R1412: Rule = Rule { when: Word(".m16n8k64"), needs: C1326 };
const C1413: Cond = Cond::Slot(".kind", &[]);
const C1414: Cond = Any(&[C1413, Word(".f16")]);
const C1415: Cond = All(&[C1326, C1414]);
static R1416: Rule = Rule { when: C1415, needs: Word(".sp::ordered_metadata") };
const C1417: Cond = Any(&[Word(".m16n8k16"), Word(".f16")]);
static R1418: Rule = Rule { when: C1417, needs: C705 };
static R1419: Rule = Rule { when: C1413, needs: C737 };
const C1420: Cond = All(&[C1326, Word(".f16")]);
static R1421: Rule = Rule { when: C1420, needs: C33 };
const C1422: Cond = Any(&[Word(".e3m2"), Word(".e2m3"), Word(".e2m1")]);
const C1423: Cond = Not(&Word(".m16n8k16"));
const C1424: Cond = All(&[C1413, C1423, C33]);
static R1425: Rule = Rule { when: C1422, needs: C1424 };
const C1426: Cond = Cond::Operand("selector", Test::In(&[Span(0, 0, 1)]));
static R1427: Rule = Rule { when: C1326, needs: C1426 };
static S1428: Slot = Slot::new(".sparsity", "Sparsity", true, false, &[".sp::ordered_metadata"]);
static S1429: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k32", ".m16n8k64"]);
static S1430: Slot = Slot::new(".kind", "MmaKind", false, false, &[".kind::mxf8f6f4"]);
static S1431: Slot = Slot::new(".block_scale", "", false, false, &[".block_scale"]);
static S1432: Slot = Slot::new(".scale_vector", "ScaleVector", true, false, &[".scale_vec::1X"]);
static S1433: Slot = Slot::new(".scale_type", "ScalarType", false, false, &[".ue8m0"]);
static O1434: Operand = Operand { name: "scale_a", optional: false, when: All(&[]), shape:
    Value(V1344) };
const V1435: Value = Value { role: In, kinds: Kinds(0x200003), types: &[TypeRef::Fixed(".u16")],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1436: Operand = Operand { name: "scale_a_ids", optional: false, when: All(&[]), shape:
    Value(V1435) };
static O1437: Operand = Operand { name: "scale_b", optional: false, when: All(&[]), shape:
    Value(V1344) };
static O1438: Operand = Operand { name: "scale_b_ids", optional: false, when: All(&[]), shape:
    Value(V1435) };
const C1439: Cond = All(&[C705, C33]);
static R1440: Rule = Rule { when: All(&[]), needs: C1439 };
const C1441: Cond = All(&[Word(".m16n8k64"), C1426]);
static R1442: Rule = Rule { when: C1326, needs: C1441 };
static S1443: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8k64", ".m16n8k128"]);
static S1444: Slot = Slot::new(".kind", "MmaKind", false, false, &[".kind::mxf4",
    ".kind::mxf4nvf4"]);
static S1445: Slot = Slot::new(".scale_vector", "ScaleVector", true, false, &[".scale_vec::2X",
    ".scale_vec::4X"]);
static S1446: Slot = Slot::new(".atype", "ScalarType", false, false, &[".e2m1"]);
static S1447: Slot = Slot::new(".btype", "ScalarType", false, false, &[".e2m1"]);
static S1448: Slot = Slot::new(".scale_type", "ScalarType", false, false, &[".ue8m0", ".ue4m3"]);
const V1449: Value = Value { role: In, kinds: Kinds(0x2000003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O1450: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1449) };
const V1451: Value = Value { role: In, kinds: Kinds(0x2000003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Digits(".shape", "k"), '/', &Int(32))], spans: &[], selectors: "", space: ""
    };
static O1452: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1451) };
const C1453: Cond = Any(&[C757, C758]);
const C1454: Cond = All(&[Word(".m16n8k128"), C1426, C1453]);
static R1455: Rule = Rule { when: C1326, needs: C1454 };
static R1456: Rule = Rule { when: Word(".m16n8k128"), needs: C1326 };
const C1457: Cond = Cond::Slot(".scale_vector", &[]);
static R1458: Rule = Rule { when: Word(".kind::mxf4nvf4"), needs: C1457 };
static R1459: Rule = Rule { when: Word(".scale_vec::4X"), needs: Word(".kind::mxf4nvf4") };
static R1460: Rule = Rule { when: Word(".ue4m3"), needs: Word(".scale_vec::4X") };
const C1461: Cond = All(&[Word(".scale_vec::4X"), Word(".ue8m0")]);
static R1462: Rule = Rule { when: C1461, needs: C742 };
const W1463: &[&str] = &[".m8n8k16", ".m16n8k16", ".m16n8k32", ".m16n8k64"];
static S1464: Slot = Slot::new(".shape", "MatrixShape", false, false, W1463);
static S1465: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".s32"]);
static S1466: Slot = Slot::new(".atype", "ScalarType", false, false, &[".s8", ".u8"]);
static S1467: Slot = Slot::new(".btype", "ScalarType", false, false, &[".s8", ".u8"]);
static S1468: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".s32"]);
static O1469: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1367) };
static O1470: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1371) };
const V1471: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))], spans:
    &[], selectors: "", space: "" };
const C1472: Cond = Cond::Slot(".ctype", &[".s32"]);
static O1473: Operand = Operand { name: "c", optional: false, when: C1472, shape: Value(V1471) };
const C1474: Cond = Not(&Word(".m8n8k16"));
static R1475: Rule = Rule { when: C1474, needs: All(&[C14, C15]) };
const C1476: Cond = Any(&[Word(".m16n8k32"), Word(".m16n8k64")]);
const C1477: Cond = All(&[C1476, C1359]);
static R1478: Rule = Rule { when: C1326, needs: C1477 };
const C1479: Cond = All(&[C1326, C1426]);
static R1480: Rule = Rule { when: Word(".m16n8k64"), needs: C1479 };
const W1481: &[&str] = &[".m8n8k32", ".m16n8k32", ".m16n8k64", ".m16n8k128"];
static S1482: Slot = Slot::new(".shape", "MatrixShape", false, false, W1481);
static S1483: Slot = Slot::new(".atype", "ScalarType", false, false, &[".s4", ".u4"]);
static S1484: Slot = Slot::new(".btype", "ScalarType", false, false, &[".s4", ".u4"]);
const C1485: Cond = Not(&Word(".m8n8k32"));
static R1486: Rule = Rule { when: C1485, needs: All(&[C14, C15]) };
const C1487: Cond = Any(&[Word(".m16n8k64"), Word(".m16n8k128")]);
const C1488: Cond = All(&[C1487, C1359]);
static R1489: Rule = Rule { when: C1326, needs: C1488 };
static R1490: Rule = Rule { when: Word(".m16n8k128"), needs: C1479 };
const W1491: &[&str] = &[".m8n8k128", ".m16n8k128", ".m16n8k256"];
static S1492: Slot = Slot::new(".shape", "MatrixShape", false, false, W1491);
static S1493: Slot = Slot::new(".atype", "ScalarType", false, false, &[".b1"]);
static S1494: Slot = Slot::new(".btype", "ScalarType", false, false, &[".b1"]);
static S1495: Slot = Slot::new(".bit_operation", "Operation", false, false, &[".xor", ".and"]);
const V1496: Value = Value { role: In, kinds: Kinds(0x2000003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '/',
    &Int(1024))], spans: &[], selectors: "", space: "" };
static O1497: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1496) };
static R1498: Rule = Rule { when: Word(".and"), needs: C677 };
const C1499: Cond = Not(&Word(".m8n8k128"));
static R1500: Rule = Rule { when: C1499, needs: C15 };
static F1501: &[Form] = &[Form { attached: 0, slots: &[&S286, &S1115, &S1294, &S1295, &S1296,
    &S1297, &S1298, &S1299, &S1300], operands: &[&O1303, &O1305, &O1307, &O1308, &O1311, &O1314],
    rules: &[&R1317, &R1318] }, Form { attached: 0, slots: &[&S1319, &S286, &S1115, &S1320, &S1321,
    &S1322, &S1297, &S1298, &S1299, &S1300], operands: &[&O1324, &O1328, &O1331, &O1333, &O1335,
    &O1337, &O1340, &O1343, &O1345, &O1347], rules: &[&R1317, &R1348, &R1351, &R1353, &R1354,
    &R1355, &R1356, &R1360] }, Form { attached: 0, slots: &[&S1319, &S286, &S1115, &S1320, &S1321,
    &S1322, &S1361, &S1362, &S1363, &S1364], operands: &[&O1328, &O1331, &O1366, &O1368, &O1370,
    &O1372, &O1340, &O1343, &O1345, &O1347], rules: &[&R1317, &R1348, &R1351, &R16, &R1354, &R1374]
    }, Form { attached: 0, slots: &[&S1319, &S286, &S1115, &S1375, &S1321, &S1322, &S1361, &S1376,
    &S1377, &S1364], operands: &[&O1328, &O1331, &O1366, &O1368, &O1370, &O1372, &O1340, &O1343,
    &O1345, &O1347], rules: &[&R1317, &R1348, &R1351, &R16, &R1378, &R1379] }, Form { attached: 0,
    slots: &[&S286, &S1115, &S1381, &S1321, &S1322, &S1382, &S1383, &S1384, &S1385, &S52], operands:
    &[&O1387, &O1389, &O1391, &O1393], rules: &[&R1317, &R16, &R1395] }, Form { attached: 0, slots:
    &[&S1319, &S286, &S1115, &S1396, &S1321, &S1322, &S1397, &S1297, &S1399, &S1400, &S1300],
    operands: &[&O1324, &O1328, &O1331, &O1402, &O1404, &O1337, &O1406, &O1408, &O1345, &O1347],
    rules: &[&R1317, &R1348, &R1351, &R1410, &R1411, &R1412, &R1416, &R1418, &R1419, &R1421, &R1425,
    &R1427] }, Form { attached: 0, slots: &[&S1428, &S286, &S1115, &S1429, &S1321, &S1322, &S1430,
    &S1431, &S1432, &S1361, &S1399, &S1400, &S1364, &S1433], operands: &[&O1328, &O1331, &O1402,
    &O1404, &O1406, &O1408, &O1345, &O1347, &O1434, &O1436, &O1437, &O1438], rules: &[&R1317,
    &R1351, &R1440, &R1442, &R1412] }, Form { attached: 0, slots: &[&S1428, &S286, &S1115, &S1443,
    &S1321, &S1322, &S1444, &S1431, &S1445, &S1361, &S1446, &S1447, &S1364, &S1448], operands:
    &[&O1328, &O1331, &O1450, &O1452, &O1340, &O1343, &O1345, &O1347, &O1434, &O1436, &O1437,
    &O1438], rules: &[&R1317, &R1351, &R1440, &R1455, &R1456, &R1458, &R1459, &R1460, &R1462] },
    Form { attached: 0, slots: &[&S1319, &S286, &S1115, &S1464, &S1321, &S1322, &S1465, &S1466,
    &S1467, &S1468, &S83], operands: &[&O1387, &O1469, &O1470, &O1473, &O1345, &O1347], rules:
    &[&R1317, &R1348, &R1351, &R1125, &R1475, &R1478, &R1480] }, Form { attached: 0, slots:
    &[&S1319, &S286, &S1115, &S1482, &S1321, &S1322, &S1465, &S1483, &S1484, &S1468, &S83],
    operands: &[&O1387, &O1469, &O1470, &O1473, &O1345, &O1347], rules: &[&R1317, &R1348, &R1351,
    &R1125, &R1486, &R1489, &R1490] }, Form { attached: 0, slots: &[&S286, &S1115, &S1492, &S1321,
    &S1322, &S1465, &S1493, &S1494, &S1468, &S1495, &S299], operands: &[&O1387, &O1497, &O1470,
    &O1473], rules: &[&R1317, &R1498, &R843, &R1500] }];
const V1502: Value = Value { role: In, kinds: Kinds(0x1403), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1503: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1502) };
const V1504: Value = Value { role: In, kinds: Kinds(0x783), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1505: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1504) };
const V1506: Value = Value { role: Out, kinds: Kinds(0x8001), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1507: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1506) };
const V1508: Value = Value { role: In, kinds: Kinds(0x8783), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1509: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1508) };
const V1510: Value = Value { role: In, kinds: Kinds(0x803), types: &[TypeRef::Scaled(".type", 2)],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1511: Operand = Operand { name: "a", optional: false, when: Word(".b32"), shape:
    Value(V1510) };
const V1512: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Scaled(".type", 2)],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1513: Operand = Operand { name: "a", optional: false, when: C879, shape: Value(V1512) };
const V1514: Value = Value { role: In, kinds: Kinds(0x803), types: &[TypeRef::Scaled(".type", 1)],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O1515: Operand = Operand { name: "a", optional: false, when: Word(".b32"), shape:
    Value(V1514) };
const V1516: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Scaled(".type", 1)],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O1517: Operand = Operand { name: "a", optional: false, when: C879, shape: Value(V1516) };
const V1518: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Scaled(".type", 2)],
    lengths: &[Int(2)], spans: &[], selectors: "", space: "" };
static O1519: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1518) };
const V1520: Value = Value { role: In, kinds: Kinds(0x683), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1521: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1520) };
const V1522: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Scaled(".type", 1)],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O1523: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1522) };
const W1524: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64"];
static S1525: Slot = Slot::new(".type", "ScalarType", false, false, W1524);
const V1526: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1527: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1526) };
const V1528: Value = Value { role: In, kinds: Kinds(0xc03), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", ""), Int(0)], spans: &[], selectors: "", space: "" };
static O1529: Operand = Operand { name: "a", optional: false, when: Word(".b32"), shape:
    Value(V1528) };
const V1530: Value = Value { role: In, kinds: Kinds(0x403), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", ""), Int(0)], spans: &[], selectors: "", space: "" };
static O1531: Operand = Operand { name: "a", optional: false, when: C879, shape: Value(V1530) };
static F1532: &[Form] = &[Form { attached: 0, slots: &[&S106], operands: &[&O108, &O1503], rules:
    &[] }, Form { attached: 0, slots: &[&S822], operands: &[&O2, &O1505], rules: &[] }, Form {
    attached: 0, slots: &[&S395], operands: &[&O2, &O4], rules: &[] }, Form { attached: 0, slots:
    &[&S265], operands: &[&O1507, &O1509], rules: &[&R1037] }, Form { attached: 0, slots: &[&S265],
    operands: &[&O2, &O1511, &O1513], rules: &[&R1037] }, Form { attached: 0, slots: &[&S257],
    operands: &[&O2, &O1515, &O1517], rules: &[&R1037] }, Form { attached: 0, slots: &[&S265],
    operands: &[&O1519, &O1521], rules: &[&R1037] }, Form { attached: 0, slots: &[&S257], operands:
    &[&O1523, &O1521], rules: &[&R1037] }, Form { attached: 0, slots: &[&S269, &S1525], operands:
    &[&O1527, &O1529, &O1531], rules: &[&R1151] }];
static O1533: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V603) };
const C1534: Cond = All(&[C66, C805]);
static R1535: Rule = Rule { when: All(&[]), needs: C1534 };
static F1536: &[Form] = &[Form { attached: 0, slots: &[&S286, &S1115, &S1116, &S1127, &S1119],
    operands: &[&O20, &O1533], rules: &[&R1535] }];
static S1537: Slot = Slot::new(".rounding", "Rounding", false, false, &[".rz"]);
static S1538: Slot = Slot::new(".atype", "ScalarType", false, false, &[".f16x2"]);
static S1539: Slot = Slot::new(".btype", "ScalarType", false, false, &[".bf16x2"]);
static S1540: Slot = Slot::new(".atype", "ScalarType", false, false, &[".bf16x2"]);
static S1541: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f16x2"]);
static F1542: &[Form] = &[Form { attached: 1, slots: &[&S362, &S822], operands: &[&O2, &O4, &O26],
    rules: &[] }, Form { attached: 1, slots: &[&S1168, &S1169], operands: &[&O1171, &O4, &O26],
    rules: &[] }, Form { attached: 0, slots: &[&S52, &S5, &S27, &S6], operands: &[&O2, &O4, &O26],
    rules: &[&R8, &R54] }, Form { attached: 0, slots: &[&S52, &S5, &S55], operands: &[&O2, &O4,
    &O26], rules: &[&R8, &R59] }, Form { attached: 0, slots: &[&S52, &S60], operands: &[&O2, &O4,
    &O26], rules: &[&R62] }, Form { attached: 0, slots: &[&S63, &S5, &S27, &S9], operands: &[&O2,
    &O4, &O26], rules: &[&R8, &R65] }, Form { attached: 0, slots: &[&S63, &S13], operands: &[&O2,
    &O4, &O26], rules: &[&R67] }, Form { attached: 0, slots: &[&S1537, &S79, &S80, &S81, &S73],
    operands: &[&O2, &O70, &O75], rules: &[&R8, &R77] }, Form { attached: 0, slots: &[&S1537, &S82,
    &S81, &S73], operands: &[&O2, &O70, &O75], rules: &[&R77] }, Form { attached: 0, slots: &[&S80,
    &S1538, &S1539], operands: &[&O2, &O70, &O75], rules: &[&R77] }, Form { attached: 0, slots:
    &[&S82, &S1540, &S1541], operands: &[&O2, &O70, &O75], rules: &[&R77] }, Form { attached: 0,
    slots: &[&S63, &S83, &S84, &S86, &S993], operands: &[&O2, &O70, &O75], rules: &[&R91] }];
static F1543: &[Form] = &[Form { attached: 1, slots: &[&S362, &S1183], operands: &[&O2, &O4, &O26],
    rules: &[] }];
const C1544: Cond = All(&[C742, C38]);
static R1545: Rule = Rule { when: All(&[]), needs: C1544 };
static F1546: &[Form] = &[Form { attached: 0, slots: &[&S438, &S178, &S492, &S491, &S124, &S493,
    &S446], operands: &[&O449, &O452, &O126, &O495], rules: &[&R270, &R464, &R496, &R1545, &R470,
    &R472, &R473, &R475] }];
static F1547: &[Form] = &[Form { attached: 0, slots: &[&S562, &S178, &S492, &S491, &S124, &S564,
    &S268, &S581], operands: &[&O449, &O452, &O126], rules: &[&R270, &R464, &R1545, &R567, &R473,
    &R583, &R571, &R574, &R578, &R586, &R589, &R590] }];
static S1548: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak", ".relaxed",
    ".acquire"]);
const W1549: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f16", ".f16x2", ".bf16",
    ".bf16x2", ".f32", ".f64", ".e4m3", ".e4m3x2", ".e4m3x4", ".e5m2", ".e5m2x2", ".e5m2x4"];
static S1550: Slot = Slot::new(".type", "ScalarType", false, false, W1549);
const V1551: Value = Value { role: Out, kinds: Kinds(0x208801), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1552: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1551) };
static R1553: Rule = Rule { when: All(&[]), needs: C273 };
const C1554: Cond = Not(&Word(".weak"));
const C1555: Cond = All(&[C196, C1554]);
static R1556: Rule = Rule { when: C1555, needs: C201 };
static R1557: Rule = Rule { when: C201, needs: C1555 };
const W1558: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f64"];
const C1559: Cond = Cond::Slot(".type", W1558);
static R1560: Rule = Rule { when: C271, needs: Not(&C1559) };
const C1561: Cond = Cond::Slot(".type", &[".f16", ".bf16", ".e4m3x2", ".e5m2x2"]);
static R1562: Rule = Rule { when: C1561, needs: C271 };
const C1563: Cond = Cond::Slot(".type", &[".e4m3", ".e5m2"]);
const C1564: Cond = Any(&[Word(".v4"), Word(".v8")]);
static R1565: Rule = Rule { when: C1563, needs: C1564 };
const W1566: &[&str] = &[".f16x2", ".bf16x2", ".f32", ".e4m3x4", ".e5m2x4"];
const C1567: Cond = Cond::Slot(".type", W1566);
const C1568: Cond = Not(&Word(".v8"));
static R1569: Rule = Rule { when: C1567, needs: C1568 };
const W1570: &[&str] = &[".e4m3", ".e4m3x2", ".e4m3x4", ".e5m2", ".e5m2x2", ".e5m2x4"];
const C1571: Cond = Cond::Slot(".type", W1570);
const C1572: Cond = Any(&[C170, C171, C757, C758]);
const C1573: Cond = All(&[C57, C1572]);
static R1574: Rule = Rule { when: C1571, needs: C1573 };
static R1575: Rule = Rule { when: C582, needs: C568 };
static R1576: Rule = Rule { when: Word(".s64"), needs: C575 };
const C1577: Cond = All(&[C1101, Word(".add"), C1208]);
static R1578: Rule = Rule { when: Word(".acc::f32"), needs: C1577 };
const C1579: Cond = All(&[Word(".add"), C1571]);
static R1580: Rule = Rule { when: Word(".acc::f16"), needs: C1579 };
static F1581: &[Form] = &[Form { attached: 0, slots: &[&S1548, &S178, &S113, &S902, &S903, &S1022,
    &S1550], operands: &[&O1552, &O117], rules: &[&R270, &R1553, &R1556, &R1557, &R1560, &R1562,
    &R1565, &R1569, &R1574, &R583, &R1575, &R1576, &R877, &R1578, &R1580] }];
static S1582: Slot = Slot::new(".semantics", "Semantics", true, false, &[".relaxed", ".release"]);
const W1583: &[&str] = &[".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f16", ".f16x2", ".bf16",
    ".bf16x2", ".f32", ".f64"];
static S1584: Slot = Slot::new(".type", "ScalarType", false, false, W1583);
const V1585: Value = Value { role: In, kinds: Kinds(0x208003), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1586: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1585) };
const C1587: Cond = Any(&[Word(".f16x2"), Word(".bf16x2")]);
const C1588: Cond = All(&[C575, C1587]);
static R1589: Rule = Rule { when: C1588, needs: C271 };
static F1590: &[Form] = &[Form { attached: 0, slots: &[&S1582, &S178, &S113, &S902, &S1022, &S1584],
    operands: &[&O1099, &O1586], rules: &[&R270, &R1553, &R1230, &R1231, &R1560, &R1562, &R1569,
    &R583, &R1575, &R1576, &R877, &R1589] }];
static S1591: Slot = Slot::new(".scope", "Scope", false, false, &[".gpu", ".sys"]);
static S1592: Slot = Slot::new(".type", "ScalarType", false, false, &[".u32", ".s32", ".u64"]);
static F1593: &[Form] = &[Form { attached: 0, slots: &[&S954, &S1591, &S113, &S235, &S1592],
    operands: &[&O117, &O26], rules: &[&R848] }];
static S1594: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak", ".relaxed",
    ".release"]);
static F1595: &[Form] = &[Form { attached: 0, slots: &[&S1594, &S178, &S113, &S1022, &S1550],
    operands: &[&O117, &O1586], rules: &[&R270, &R1553, &R1556, &R1557, &R1560, &R1562, &R1565,
    &R1569, &R1574] }];
const W1596: &[&str] = &[".b8", ".b16", ".b32", ".b64", ".u8", ".u16", ".u32", ".u64", ".s8",
    ".s16", ".s32", ".s64", ".f32", ".f64"];
static S1597: Slot = Slot::new(".type", "ScalarType", false, false, W1596);
const V1598: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1599: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1598) };
static F1600: &[Form] = &[Form { attached: 0, slots: &[&S954, &S1591, &S113, &S1597], operands:
    &[&O117, &O1599], rules: &[&R848] }];
static O1601: Operand = Operand { name: "t", optional: false, when: All(&[]), shape: Value(V306) };
const C1602: Cond = All(&[C21, C198]);
static R1603: Rule = Rule { when: All(&[]), needs: C1602 };
static F1604: &[Form] = &[Form { attached: 0, slots: &[&S228], operands: &[&O1601], rules: &[&R1603]
    }];
const W1605: &[&str] = &[".s8x4", ".s16", ".s32", ".s64", ".f64"];
static S1606: Slot = Slot::new(".type", "ScalarType", false, false, W1605);
const C1607: Cond = All(&[C197, C11]);
static R1608: Rule = Rule { when: All(&[]), needs: C1607 };
static F1609: &[Form] = &[Form { attached: 0, slots: &[&S1606], operands: &[&O2, &O4], rules:
    &[&R1201] }, Form { attached: 0, slots: &[&S5, &S6], operands: &[&O2, &O4], rules: &[&R8] },
    Form { attached: 0, slots: &[&S5, &S9], operands: &[&O2, &O4], rules: &[&R8, &R1608] }, Form {
    attached: 0, slots: &[&S13], operands: &[&O2, &O4], rules: &[&R16] }];
static F1610: &[Form] = &[Form { attached: 0, slots: &[&S105], operands: &[&O2, &O4], rules: &[] },
    Form { attached: 0, slots: &[&S106], operands: &[&O108, &O110], rules: &[] }];
const V1611: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    15, 1)], selectors: "", space: "" };
static O1612: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1611) };
static S1613: Slot = Slot::new(".mask", "", false, false, &[".mask"]);
const V1614: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    65535, 1)], selectors: "", space: "" };
static O1615: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1614) };
static F1616: &[Form] = &[Form { attached: 0, slots: &[], operands: &[&O1612], rules: &[&R981] },
    Form { attached: 1, slots: &[&S1613], operands: &[&O1615], rules: &[&R981, &R1176] }];
static S1617: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global", ".local"]);
static S1618: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1", ".L2"]);
static S1619: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1::32B"]);
static S1620: Slot = Slot::new(".valid_addr", "", false, false, &[".valid_addr"]);
const W1621: &[&str] = &[".L2::evict_last", ".L2::evict_normal"];
static S1622: Slot = Slot::new(".eviction_priority", "EvictionPriority", false, false, W1621);
static S1623: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".const", ".param"]);
static S1624: Slot = Slot::new(".tensormap", "", false, false, &[".tensormap"]);
static F1625: &[Form] = &[Form { attached: 0, slots: &[&S1617, &S1618], operands: &[&O117], rules:
    &[&R295] }, Form { attached: 0, slots: &[&S113, &S1619, &S1620], operands: &[&O117], rules:
    &[&R295, &R965] }, Form { attached: 0, slots: &[&S113, &S1622], operands: &[&O117], rules:
    &[&R295, &R122] }, Form { attached: 0, slots: &[&S1623, &S1624], operands: &[&O117], rules:
    &[&R295, &R469] }];
static S1626: Slot = Slot::new(".cache_level", "CacheLevel", false, false, &[".L1"]);
static O1627: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V970) };
static O1628: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1627]) };
static F1629: &[Form] = &[Form { attached: 0, slots: &[&S1626], operands: &[&O1628], rules: &[&R295]
    }];
const W1630: &[&str] = &[".f4e", ".b4e", ".rc8", ".ecl", ".ecr", ".rc16"];
static S1631: Slot = Slot::new(".mode", "PermuteMode", true, false, W1630);
static F1632: &[Form] = &[Form { attached: 0, slots: &[&S18, &S1631], operands: &[&O20, &O1156,
    &O1157, &O1158], rules: &[&R295] }];
static F1633: &[Form] = &[Form { attached: 0, slots: &[&S397, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R399] }, Form { attached: 0, slots: &[&S656, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R825] }, Form { attached: 0, slots: &[&S656, &S5, &S60], operands: &[&O2, &O4],
    rules: &[&R8, &R981, &R827] }, Form { attached: 0, slots: &[&S397, &S79, &S60], operands: &[&O2,
    &O4], rules: &[&R8, &R399, &R360] }, Form { attached: 0, slots: &[&S6], operands: &[&O2, &O4],
    rules: &[&R403] }];
static F1634: &[Form] = &[Form { attached: 0, slots: &[&S1582, &S178, &S180, &S181, &S182, &S183],
    operands: &[&O117, &O187, &O189], rules: &[&R191, &R194, &R195, &R46, &R200, &R205, &R208,
    &R211, &R213, &R217, &R218, &R220, &R226] }, Form { attached: 0, slots: &[&S1582, &S178, &S180,
    &S227, &S182, &S228], operands: &[&O117, &O187, &O189], rules: &[&R191, &R194, &R195, &R46,
    &R200, &R205, &R208, &R211, &R213, &R217] }, Form { attached: 0, slots: &[&S1582, &S178, &S180,
    &S229, &S182, &S44], operands: &[&O117, &O187, &O189], rules: &[&R191, &R194, &R195, &R46,
    &R200, &R205, &R208, &R211, &R213, &R217, &R230, &R232, &R234] }, Form { attached: 0, slots:
    &[&S1582, &S178, &S180, &S235, &S182, &S237], operands: &[&O117, &O187, &O189], rules: &[&R191,
    &R194, &R195, &R46, &R200, &R205, &R208, &R211, &R213, &R217, &R238, &R241, &R242] }, Form {
    attached: 0, slots: &[&S1582, &S178, &S180, &S235, &S243, &S182, &S245], operands: &[&O117,
    &O187, &O189], rules: &[&R191, &R194, &R195, &R46, &R200, &R205, &R208, &R211, &R213, &R217,
    &R246, &R248, &R251, &R253, &R255] }, Form { attached: 0, slots: &[&S1582, &S178, &S113, &S235,
    &S268, &S182, &S269, &S6], operands: &[&O117, &O187, &O189], rules: &[&R270, &R195, &R46, &R200,
    &R205, &R208, &R211, &R213, &R246, &R274, &R276, &R255] }, Form { attached: 0, slots: &[&S1582,
    &S178, &S113, &S277, &S243, &S182, &S278, &S279], operands: &[&O117, &O187, &O189], rules:
    &[&R270, &R195, &R46, &R200, &R205, &R208, &R211, &R213, &R248, &R251, &R253, &R274, &R276,
    &R283] }];
static S1635: Slot = Slot::new(".mmio", "", true, false, &[".mmio"]);
const C1636: Cond = All(&[C705, C58]);
static R1637: Rule = Rule { when: All(&[]), needs: C1636 };
static R1638: Rule = Rule { when: Word(".mmio"), needs: Word(".sys") };
static F1639: &[Form] = &[Form { attached: 0, slots: &[&S856, &S950, &S1000, &S383, &S227, &S228],
    operands: &[&O117, &O26, &O389], rules: &[&R191, &R1553] }, Form { attached: 0, slots: &[&S856,
    &S950, &S1000, &S383, &S229, &S1183], operands: &[&O117, &O26, &O389], rules: &[&R191, &R1553]
    }, Form { attached: 0, slots: &[&S856, &S950, &S1000, &S383, &S181, &S18], operands: &[&O117,
    &O26, &O389], rules: &[&R191, &R1553] }, Form { attached: 0, slots: &[&S856, &S950, &S1000,
    &S383, &S235, &S1592], operands: &[&O117, &O26, &O389], rules: &[&R191, &R1553] }, Form {
    attached: 0, slots: &[&S1635, &S954, &S1591, &S113, &S235, &S44], operands: &[&O117, &O26],
    rules: &[&R1553, &R1637, &R1638] }];
const C1640: Cond = All(&[C57, C170]);
static R1641: Rule = Rule { when: All(&[]), needs: C1640 };
static F1642: &[Form] = &[Form { attached: 0, slots: &[&S286, &S305, &S277, &S1183], operands:
    &[&O2, &O4, &O307], rules: &[&R310, &R16] }, Form { attached: 0, slots: &[&S286, &S305, &S181,
    &S18], operands: &[&O2, &O4, &O307], rules: &[&R310, &R16] }, Form { attached: 0, slots:
    &[&S286, &S305, &S229, &S1206, &S1204, &S6], operands: &[&O2, &O4, &O307], rules: &[&R310, &R16,
    &R1641] }];
static F1643: &[Form] = &[Form { attached: 0, slots: &[&S822], operands: &[&O2, &O4, &O26], rules:
    &[] }];
static F1644: &[Form] = &[Form { attached: 0, slots: &[&S337], operands: &[], rules: &[] }];
const C1645: Cond = All(&[Word(".ftz"), Word(".f64")]);
const C1646: Cond = All(&[C1009, C50]);
static R1647: Rule = Rule { when: C1645, needs: C1646 };
static F1648: &[Form] = &[Form { attached: 0, slots: &[&S397, &S5, &S395], operands: &[&O2, &O4],
    rules: &[&R8, &R399, &R1647] }, Form { attached: 0, slots: &[&S395], operands: &[&O2, &O4],
    rules: &[&R403] }];
static F1649: &[Form] = &[Form { attached: 0, slots: &[&S822], operands: &[&O2, &O4, &O26, &O266],
    rules: &[] }];
static F1650: &[Form] = &[Form { attached: 0, slots: &[&S1525], operands: &[&O2, &O4, &O26, &O302],
    rules: &[] }];
const W1651: &[&str] = &[".eq", ".ne", ".lt", ".le", ".gt", ".ge", ".lo", ".ls", ".hi", ".hs",
    ".equ", ".neu", ".ltu", ".leu", ".gtu", ".geu", ".num", ".nan"];
static S1652: Slot = Slot::new(".comparison", "Comparison", false, false, W1651);
static S1653: Slot = Slot::new(".operation", "Operation", true, false, &[".and", ".or", ".xor"]);
static S1654: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u32", ".s32", ".f32"]);
static S1655: Slot = Slot::new(".stype", "ScalarType", false, false, W1524);
const V1656: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".stype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1657: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1656) };
static O1658: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1656) };
const C1659: Cond = Cond::Slot(".operation", &[]);
static O1660: Operand = Operand { name: "c", optional: false, when: C1659, shape: Value(V109) };
const C1661: Cond = Cond::Slot(".stype", &[".b16", ".b32", ".b64"]);
const C1662: Cond = Any(&[Word(".eq"), Word(".ne")]);
static R1663: Rule = Rule { when: C1661, needs: C1662 };
const C1664: Cond = Cond::Slot(".comparison", &[".lo", ".ls", ".hi", ".hs"]);
const W1665: &[&str] = &[".u16", ".u32", ".u64", ".u8x4", ".u16x2"];
const C1666: Cond = Cond::Slot(".stype", W1665);
static R1667: Rule = Rule { when: C1664, needs: C1666 };
const W1668: &[&str] = &[".equ", ".neu", ".ltu", ".leu", ".gtu", ".geu", ".num", ".nan"];
const C1669: Cond = Cond::Slot(".comparison", W1668);
const W1670: &[&str] = &[".f16", ".f16x2", ".bf16", ".bf16x2", ".f32", ".f64"];
const C1671: Cond = Cond::Slot(".stype", W1670);
static R1672: Rule = Rule { when: C1669, needs: C1671 };
const C1673: Cond = Cond::Slot(".stype", &[".f32"]);
static R1674: Rule = Rule { when: Word(".ftz"), needs: C1673 };
static S1675: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16"]);
const W1676: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64", ".f16"];
static S1677: Slot = Slot::new(".stype", "ScalarType", false, false, W1676);
static R1678: Rule = Rule { when: Word(".f16"), needs: All(&[C64, C11]) };
const C1679: Cond = Cond::Slot(".stype", &[".f16", ".f32"]);
static R1680: Rule = Rule { when: Word(".ftz"), needs: C1679 };
static S1681: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".bf16"]);
const W1682: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64", ".f16", ".bf16"];
static S1683: Slot = Slot::new(".stype", "ScalarType", false, false, W1682);
static S1684: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u16", ".s16", ".u32",
    ".s32"]);
static S1685: Slot = Slot::new(".stype", "ScalarType", false, false, &[".f16"]);
static R1686: Rule = Rule { when: C1664, needs: Any(&[]) };
static R1687: Rule = Rule { when: All(&[]), needs: C10 };
static S1688: Slot = Slot::new(".stype", "ScalarType", false, false, &[".bf16"]);
static S1689: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".f16x2", ".u32", ".s32"]);
static S1690: Slot = Slot::new(".stype", "ScalarType", false, false, &[".f16x2"]);
static R1691: Rule = Rule { when: Word(".f16x2"), needs: All(&[C64, C11]) };
const C1692: Cond = Cond::Slot(".dtype", &[".f16x2"]);
static R1693: Rule = Rule { when: Not(&C1692), needs: C10 };
static S1694: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".bf16x2", ".u32", ".s32"]);
static S1695: Slot = Slot::new(".stype", "ScalarType", false, false, &[".bf16x2"]);
static R1696: Rule = Rule { when: Word(".bf16x2"), needs: All(&[C66, C38]) };
static S1697: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u8x4", ".s8x4", ".u16x2",
    ".s16x2"]);
const V1698: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".dtype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1699: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1698) };
static O1700: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1698) };
const C1701: Cond = Cond::Slot(".dtype", &[".u8x4", ".u16x2"]);
static R1702: Rule = Rule { when: C1664, needs: C1701 };
static R1703: Rule = Rule { when: C1669, needs: Any(&[]) };
static F1704: &[Form] = &[Form { attached: 0, slots: &[&S1652, &S1653, &S5, &S1654, &S1655],
    operands: &[&O725, &O1657, &O1658, &O1660], rules: &[&R8, &R1663, &R1667, &R1672, &R1674] },
    Form { attached: 0, slots: &[&S1652, &S1653, &S5, &S1675, &S1677], operands: &[&O725, &O1657,
    &O1658, &O1660], rules: &[&R8, &R1663, &R1667, &R1672, &R1678, &R1680] }, Form { attached: 0,
    slots: &[&S1652, &S1653, &S1681, &S1683], operands: &[&O725, &O1657, &O1658, &O1660], rules:
    &[&R655, &R1663, &R1667, &R1672, &R1678] }, Form { attached: 0, slots: &[&S1652, &S1653, &S5,
    &S1684, &S1685], operands: &[&O725, &O1657, &O1658, &O1660], rules: &[&R8, &R1686, &R1672,
    &R1678, &R1687] }, Form { attached: 0, slots: &[&S1652, &S1653, &S1684, &S1688], operands:
    &[&O725, &O1657, &O1658, &O1660], rules: &[&R655, &R1686, &R1672] }, Form { attached: 0, slots:
    &[&S1652, &S1653, &S5, &S1689, &S1690], operands: &[&O725, &O1657, &O1658, &O1660], rules:
    &[&R8, &R1686, &R1672, &R1691, &R1693] }, Form { attached: 0, slots: &[&S1652, &S1653, &S1694,
    &S1695], operands: &[&O725, &O1657, &O1658, &O1660], rules: &[&R1696, &R1686, &R1672] }, Form {
    attached: 0, slots: &[&S1652, &S1697], operands: &[&O725, &O1699, &O1700], rules: &[&R1702,
    &R1703, &R77] }];
static S1705: Slot = Slot::new(".action", "RegisterChange", false, false, &[".inc", ".dec"]);
const V1706: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans:
    &[Span(24, 256, 8)], selectors: "", space: "" };
static O1707: Operand = Operand { name: "count", optional: false, when: All(&[]), shape:
    Value(V1706) };
const C1708: Cond = All(&[C37, C1146]);
static R1709: Rule = Rule { when: All(&[]), needs: C1708 };
static F1710: &[Form] = &[Form { attached: 1, slots: &[&S1705, &S286, &S1115, &S228], operands:
    &[&O1707], rules: &[&R1709] }];
const W1711: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64",
    ".f32", ".f64", ".f16x2", ".bf16x2"];
static S1712: Slot = Slot::new(".type", "ScalarType", false, false, W1711);
static O1713: Operand = Operand { name: "p", optional: false, when: All(&[]), shape: Value(V1192) };
static O1714: Operand = Operand { name: "q", optional: true, when: All(&[]), shape: Value(V1192) };
static O1715: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O1713,
    &O1714]) };
const C1716: Cond = Cond::Slot(".type", &[".b16", ".b32", ".b64"]);
static R1717: Rule = Rule { when: C1716, needs: C1662 };
const C1718: Cond = Cond::Slot(".type", &[".u16", ".u32", ".u64"]);
static R1719: Rule = Rule { when: C1664, needs: C1718 };
const W1720: &[&str] = &[".b16", ".b32", ".b64", ".u16", ".u32", ".u64", ".s16", ".s32", ".s64"];
const C1721: Cond = Cond::Slot(".type", W1720);
static R1722: Rule = Rule { when: C1669, needs: Not(&C1721) };
const C1723: Cond = Cond::Slot(".type", &[".f16", ".f16x2", ".f32"]);
static R1724: Rule = Rule { when: Word(".ftz"), needs: C1723 };
static S1725: Slot = Slot::new(".type", "ScalarType", false, false, &[".f16", ".bf16"]);
static F1726: &[Form] = &[Form { attached: 0, slots: &[&S1652, &S1653, &S5, &S1712], operands:
    &[&O1715, &O4, &O26, &O1660], rules: &[&R8, &R1696, &R1717, &R1719, &R1722, &R1724, &R1691] },
    Form { attached: 0, slots: &[&S1652, &S1653, &S5, &S1725], operands: &[&O1713, &O4, &O26,
    &O1660], rules: &[&R8, &R655, &R1686, &R1724, &R1678] }];
static S1727: Slot = Slot::new(".direction", "ShiftDirection", false, false, &[".l", ".r"]);
static F1728: &[Form] = &[Form { attached: 1, slots: &[&S1727, &S330, &S18], operands: &[&O20,
    &O1156, &O1157, &O1158], rules: &[&R1094] }];
static S1729: Slot = Slot::new(".mode", "ShuffleMode", false, false, &[".up", ".down", ".bfly",
    ".idx"]);
static O1730: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O20,
    &O1193]) };
const C1731: Cond = All(&[C1174, C22]);
static R1732: Rule = Rule { when: All(&[]), needs: C1731 };
const C1733: Cond = Any(&[Not(&C1315), Not(&C198)]);
static R1734: Rule = Rule { when: All(&[]), needs: C1733 };
static F1735: &[Form] = &[Form { attached: 0, slots: &[&S286, &S305, &S1729, &S18], operands:
    &[&O1730, &O1156, &O1157, &O1158, &O307], rules: &[&R310, &R312] }, Form { attached: 0, slots:
    &[&S1729, &S18], operands: &[&O1730, &O1156, &O1157, &O1158], rules: &[&R1732, &R1734] }];
static F1736: &[Form] = &[Form { attached: 0, slots: &[&S105], operands: &[&O2, &O4, &O332], rules:
    &[] }];
static S1737: Slot = Slot::new(".type", "ScalarType", false, false, W1720);
static F1738: &[Form] = &[Form { attached: 0, slots: &[&S1737], operands: &[&O2, &O4, &O332], rules:
    &[] }];
static S1739: Slot = Slot::new(".dtype", "ScalarType", false, false, W1524);
static S1740: Slot = Slot::new(".ctype", "ScalarType", false, false, &[".s32", ".f32"]);
static R1741: Rule = Rule { when: Word(".ftz"), needs: C1313 };
static F1742: &[Form] = &[Form { attached: 0, slots: &[&S5, &S1739, &S1740], operands: &[&O725,
    &O1699, &O1700, &O992], rules: &[&R8, &R1741] }];
static S1743: Slot = Slot::new(".element_type", "ScalarType", false, false, &[".b8", ".b16"]);
static S1744: Slot = Slot::new(".index_type", "ScalarType", false, false, &[".b2", ".b4"]);
static S1745: Slot = Slot::new(".ratio", "SparseRatio", false, false, &[".sp::2:4"]);
const W1746: &[&str] = &[".x1", ".x2", ".x4", ".x8", ".x16", ".x32", ".x64"];
static S1747: Slot = Slot::new(".num", "Repetition", false, false, W1746);
const V1748: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Binary(&Binary(&Digits(".num", ""), '*', &Digits(".index_type", "")),
    '+', &Digits(".element_type", "")), '-', &Int(1)), '/', &Digits(".element_type", ""))], spans:
    &[], selectors: "", space: "" };
static O1749: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1748) };
const V1750: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Digits(".num", "")], spans: &[], selectors: "", space: "" };
static O1751: Operand = Operand { name: "compressed", optional: false, when: All(&[]), shape:
    Value(V1750) };
const V1752: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Int(2), '*', &Digits(".num", ""))], spans: &[], selectors: "", space: "" };
static O1753: Operand = Operand { name: "data", optional: false, when: All(&[]), shape: Value(V1752)
    };
static O1754: Operand = Operand { name: "descriptor", optional: false, when: All(&[]), shape:
    Value(V862) };
const C1755: Cond = All(&[C76, C706]);
static R1756: Rule = Rule { when: All(&[]), needs: C1755 };
static F1757: &[Form] = &[Form { attached: 0, slots: &[&S1743, &S1744, &S1745, &S1747], operands:
    &[&O1749, &O1751, &O1753, &O1754], rules: &[&R1756] }];
const W1758: &[&str] = &[".sp::1:2", ".sp::1:4", ".sp::1:8", ".sp::1:16", ".sp::2:4", ".sp::2:8",
    ".sp::2:16", ".sp::4:8", ".sp::4:16"];
static S1759: Slot = Slot::new(".ratio", "SparseRatio", false, false, W1758);
const C1760: Cond = Any(&[Word(".sp::1:4"), Word(".sp::2:4")]);
const C1761: Cond = Any(&[Word(".sp::1:8"), Word(".sp::2:8"), Word(".sp::4:8")]);
const V1762: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Binary(&If(&Word(".sp::1:2"), &Int(2), &If(&C1760, &Int(4),
    &If(&C1761, &Int(8), &Int(16)))), '*', &Digits(".element_type", "")), '*', &Digits(".num", "")),
    '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1763: Operand = Operand { name: "data", optional: false, when: All(&[]), shape: Value(V1762)
    };
const V1764: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Binary(&Binary(&Digits(".ratio", ""), '*', &Digits(".index_type", "")), '*',
    &Digits(".num", "")), '+', &Int(31)), '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1765: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1764) };
const V1766: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".b32")], lengths:
    &[Binary(&Binary(&Binary(&Binary(&Digits(".ratio", ""), '*', &Digits(".element_type", "")), '*',
    &Digits(".num", "")), '+', &Int(31)), '/', &Int(32))], spans: &[], selectors: "", space: "" };
static O1767: Operand = Operand { name: "compressed", optional: false, when: All(&[]), shape:
    Value(V1766) };
const C1768: Cond = Any(&[Word(".sp::1:2"), Word(".sp::1:4"), Word(".sp::2:4")]);
static R1769: Rule = Rule { when: Word(".b2"), needs: C1768 };
const C1770: Cond = Any(&[Word(".sp::4:8"), Word(".sp::4:16")]);
static R1771: Rule = Rule { when: C1770, needs: Word(".b8") };
const C1772: Cond = AtMost(&Int(32), &Binary(&Binary(&If(&Word(".sp::1:2"), &Int(2), &If(&C1760,
    &Int(4), &If(&C1761, &Int(8), &Int(16)))), '*', &Digits(".element_type", "")), '*',
    &Digits(".num", "")));
static R1773: Rule = Rule { when: All(&[]), needs: C1772 };
const C1774: Cond = AtMost(&Binary(&Binary(&If(&Word(".sp::1:2"), &Int(2), &If(&C1760, &Int(4),
    &If(&C1761, &Int(8), &Int(16)))), '*', &Digits(".element_type", "")), '*', &Digits(".num", "")),
    &Int(4096));
static R1775: Rule = Rule { when: All(&[]), needs: C1774 };
static F1776: &[Form] = &[Form { attached: 0, slots: &[&S1743, &S1744, &S1759, &S1747], operands:
    &[&O1763, &O1765, &O1767], rules: &[&R1756, &R1769, &R1771, &R1773, &R1775] }];
static F1777: &[Form] = &[Form { attached: 0, slots: &[&S397, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R399] }, Form { attached: 0, slots: &[&S656, &S5, &S6], operands: &[&O2, &O4],
    rules: &[&R8, &R825] }, Form { attached: 0, slots: &[&S656, &S60], operands: &[&O2, &O4], rules:
    &[&R827] }, Form { attached: 0, slots: &[&S395], operands: &[&O2, &O4], rules: &[&R403] }];
const W1778: &[&str] = &[".weak", ".volatile", ".relaxed", ".release"];
static S1779: Slot = Slot::new(".semantics", "Semantics", true, false, W1778);
const W1780: &[&str] = &[".global", ".local", ".param", ".param::func", ".shared", ".shared::cta",
    ".shared::cluster"];
static S1781: Slot = Slot::new(".state_space", "StateSpace", true, false, W1780);
static S1782: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".wb", ".cg",
    ".cs", ".wt"]);
const V1783: Value = Value { role: In, kinds: Kinds(0xc003), types: &[TypeRef::Slot(".type")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1784: Operand = Operand { name: "b", optional: false, when: Not(&C271), shape: Value(V1783)
    };
const V1785: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
const C1786: Cond = All(&[C271, Not(&C1085)]);
static O1787: Operand = Operand { name: "b", optional: false, when: C1786, shape: Value(V1785) };
const V1788: Value = Value { role: In, kinds: Kinds(0x4803), types: &[TypeRef::Slot(".type")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O1789: Operand = Operand { name: "b", optional: false, when: C1085, shape: Value(V1788) };
const C1790: Cond = All(&[Word(".shared::cta"), C422]);
const C1791: Cond = Any(&[C1790, C192]);
static R1792: Rule = Rule { when: C1791, needs: C66 };
static R1793: Rule = Rule { when: Word(".param::func"), needs: C258 };
const C1794: Cond = Any(&[C1063, C1068, Word(".L2::cache_hint")]);
static R1795: Rule = Rule { when: C1794, needs: C207 };
const C1796: Cond = Any(&[Word(".param"), Word(".param::func")]);
static R1797: Rule = Rule { when: C1796, needs: C50 };
static S1798: Slot = Slot::new(".semantics", "Semantics", false, false, &[".relaxed", ".release"]);
static O1799: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V1783) };
static F1800: &[Form] = &[Form { attached: 0, slots: &[&S1779, &S178, &S1781, &S1782, &S1019,
    &S1021, &S182, &S1022, &S1024], operands: &[&O1099, &O1784, &O1787, &O1789, &O189], rules:
    &[&R191, &R1792, &R1793, &R195, &R1037, &R1040, &R1042, &R1044, &R1047, &R1049, &R1050, &R1054,
    &R1058, &R1060, &R1062, &R1064, &R1067, &R1795, &R1072, &R263, &R1078, &R1081, &R1084, &R1086,
    &R1797] }, Form { attached: 0, slots: &[&S1095, &S1798, &S857, &S113, &S1024], operands:
    &[&O1099, &O1799, &O1789], rules: &[&R1037, &R211, &R1047, &R1049, &R1050, &R1100, &R263,
    &R1103, &R1106] }];
static S1801: Slot = Slot::new(".semantics", "Semantics", true, false, &[".weak"]);
static S1802: Slot = Slot::new(".scope", "Scope", true, false, &[".cluster"]);
static S1803: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".shared",
    ".shared::cluster"]);
const W1804: &[&str] = &[".b32", ".b64", ".b128", ".u32", ".u64", ".s32", ".s64", ".f32", ".f64"];
static S1805: Slot = Slot::new(".type", "ScalarType", false, false, W1804);
static R1806: Rule = Rule { when: Word(".b128"), needs: C31 };
const C1807: Cond = Not(&Word(".shared"));
const C1808: Cond = All(&[C1554, C1807]);
static R1809: Rule = Rule { when: Word(".cluster"), needs: C1808 };
const W1810: &[&str] = &[".b8", ".u8", ".s8", ".b16", ".b32", ".b64", ".u16", ".u32", ".u64",
    ".s16", ".s32", ".s64", ".f32", ".f64"];
static S1811: Slot = Slot::new(".type", "ScalarType", false, false, W1810);
static F1812: &[Form] = &[Form { attached: 0, slots: &[&S1801, &S1802, &S1803, &S383, &S1150,
    &S1805], operands: &[&O117, &O187, &O389], rules: &[&R191, &R1037, &R1553, &R1151, &R1806,
    &R1809] }, Form { attached: 0, slots: &[&S1635, &S954, &S1591, &S113, &S1811], operands:
    &[&O117, &O26], rules: &[&R1553, &R1637, &R1638] }];
const V1813: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u64"),
    TypeRef::Fixed(".u32")], lengths: &[], spans: &[Span(0, 16777216, 8)], selectors: "", space: ""
    };
static O1814: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V1813)
    };
const V1815: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    0, 1)], selectors: "", space: "" };
static O1816: Operand = Operand { name: "initial_value", optional: false, when: All(&[]), shape:
    Value(V1815) };
const C1817: Cond = Cond::Operand("size", Test::Bits(32));
const C1818: Cond = Since(Version::new(9, 0));
static R1819: Rule = Rule { when: C1817, needs: C1818 };
static F1820: &[Form] = &[Form { attached: 0, slots: &[&S1801, &S382], operands: &[&O117, &O1814,
    &O1816], rules: &[&R194, &R71, &R1819] }];
const V1821: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".type")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1822: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1821) };
static F1823: &[Form] = &[Form { attached: 0, slots: &[&S95], operands: &[&O1822], rules: &[&R103]
    }];
static F1824: &[Form] = &[Form { attached: 0, slots: &[&S95], operands: &[&O2], rules: &[&R103] }];
const V1825: Value = Value { role: In, kinds: Kinds(0x2000003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Digits(".num", "")], spans: &[], selectors: "", space: "" };
static O1826: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1825) };
static S1827: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n8"]);
static R1828: Rule = Rule { when: All(&[]), needs: C737 };
static F1829: &[Form] = &[Form { attached: 0, slots: &[&S286, &S1115, &S1116, &S1117, &S1118, &S556,
    &S1119], operands: &[&O1123, &O1826], rules: &[&R194, &R67] }, Form { attached: 0, slots:
    &[&S286, &S1115, &S1827, &S1117, &S1127, &S556, &S1128], operands: &[&O1123, &O1826], rules:
    &[&R194, &R67, &R1828] }];
const W1830: &[&str] = &[".u16", ".u32", ".u64", ".s16", ".s64"];
static S1831: Slot = Slot::new(".type", "ScalarType", false, false, W1830);
static S1832: Slot = Slot::new(".type", "ScalarType", false, false, &[".s32", ".u8x4", ".s8x4"]);
const C1833: Cond = Since(Version::new(1, 3));
static R1834: Rule = Rule { when: All(&[]), needs: C1833 };
static F1835: &[Form] = &[Form { attached: 0, slots: &[&S1831], operands: &[&O2, &O4, &O26], rules:
    &[] }, Form { attached: 0, slots: &[&S27, &S1832], operands: &[&O2, &O4, &O26], rules: &[&R35]
    }, Form { attached: 0, slots: &[&S43, &S44], operands: &[&O2, &O4, &O26], rules: &[&R1834, &R51]
    }, Form { attached: 0, slots: &[&S52, &S5, &S27, &S6], operands: &[&O2, &O4, &O26], rules:
    &[&R8, &R54] }, Form { attached: 0, slots: &[&S52, &S5, &S55], operands: &[&O2, &O4, &O26],
    rules: &[&R8, &R59] }, Form { attached: 0, slots: &[&S52, &S60], operands: &[&O2, &O4, &O26],
    rules: &[&R62] }, Form { attached: 0, slots: &[&S63, &S5, &S27, &S9], operands: &[&O2, &O4,
    &O26], rules: &[&R8, &R65] }, Form { attached: 0, slots: &[&S63, &S13], operands: &[&O2, &O4,
    &O26], rules: &[&R67] }, Form { attached: 0, slots: &[&S52, &S27, &S6, &S68], operands: &[&O2,
    &O70, &O26], rules: &[&R71] }, Form { attached: 0, slots: &[&S52, &S55, &S72, &S73], operands:
    &[&O2, &O70, &O75], rules: &[&R59, &R77] }, Form { attached: 0, slots: &[&S78, &S79, &S80, &S81,
    &S73], operands: &[&O2, &O70, &O75], rules: &[&R8, &R77] }, Form { attached: 0, slots: &[&S78,
    &S82, &S81, &S73], operands: &[&O2, &O70, &O75], rules: &[&R77] }, Form { attached: 0, slots:
    &[&S63, &S83, &S84, &S86], operands: &[&O2, &O70, &O26], rules: &[&R91] }];
static F1836: &[Form] = &[Form { attached: 0, slots: &[&S93, &S44], operands: &[&O2, &O4, &O26],
    rules: &[&R1834, &R51] }];
const W1837: &[&str] = &[".1d", ".2d", ".3d", ".a1d", ".a2d", ".1d_buffer"];
static S1838: Slot = Slot::new(".geometry", "Geometry", false, false, W1837);
static S1839: Slot = Slot::new(".cache_operator", "CacheOperator", true, false, &[".ca", ".cg",
    ".cs", ".cv"]);
static S1840: Slot = Slot::new(".type", "ScalarType", false, false, &[".b8", ".b16", ".b32",
    ".b64"]);
static S1841: Slot = Slot::new(".bounds_mode", "BoundsMode", false, false, &[".trap", ".clamp",
    ".zero"]);
const V1842: Value = Value { role: Out, kinds: Kinds(0x4801), types: &[TypeRef::Slot(".type")],
    lengths: &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O1843: Operand = Operand { name: "d", optional: false, when: Not(&C271), shape: Value(V1842)
    };
const V1844: Value = Value { role: In, kinds: Kinds(0x101), types: &[TypeRef::Fixed(".u64")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1845: Operand = Operand { name: "surface", optional: false, when: All(&[]), shape:
    Value(V1844) };
const V1846: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
const C1847: Cond = Any(&[Word(".1d"), Word(".1d_buffer")]);
static O1848: Operand = Operand { name: "coordinates", optional: false, when: C1847, shape:
    Value(V1846) };
const V1849: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(2), Int(4)], spans: &[], selectors: "", space: "" };
const C1850: Cond = Any(&[Word(".2d"), Word(".a1d")]);
static O1851: Operand = Operand { name: "coordinates", optional: false, when: C1850, shape:
    Value(V1849) };
const V1852: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(4)], spans: &[], selectors: "", space: "" };
const C1853: Cond = Any(&[Word(".3d"), Word(".a2d")]);
static O1854: Operand = Operand { name: "coordinates", optional: false, when: C1853, shape:
    Value(V1852) };
static O1855: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1845, &O1848, &O1851, &O1854]) };
const C1856: Cond = Any(&[Word(".3d"), Word(".a1d"), Word(".a2d")]);
static R1857: Rule = Rule { when: C1856, needs: C1175 };
static R1858: Rule = Rule { when: Word(".1d_buffer"), needs: All(&[C49, C22]) };
const C1859: Cond = Cond::Operand("surface", Test::Is(Kinds(1)));
const C1860: Cond = All(&[C223, C50]);
static R1861: Rule = Rule { when: C1859, needs: C1860 };
static R1862: Rule = Rule { when: All(&[]), needs: C652 };
static R1863: Rule = Rule { when: C1038, needs: C210 };
const C1864: Cond = Not(&Word(".trap"));
static R1865: Rule = Rule { when: C1864, needs: C209 };
static F1866: &[Form] = &[Form { attached: 0, slots: &[&S1838, &S1839, &S1150, &S1840, &S1841],
    operands: &[&O1028, &O1843, &O1855], rules: &[&R1857, &R1858, &R1861, &R1862, &R1151, &R1863,
    &R1865] }];
const W1867: &[&str] = &[".width", ".height", ".depth", ".channel_data_type", ".channel_order",
    ".array_size", ".memory_layout"];
static S1868: Slot = Slot::new(".query", "ImageQuery", false, false, W1867);
static O1869: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1845]) };
const C1870: Cond = Any(&[Word(".channel_data_type"), Word(".channel_order")]);
static R1871: Rule = Rule { when: C1870, needs: C358 };
const C1872: Cond = Since(Version::new(4, 1));
static R1873: Rule = Rule { when: Word(".array_size"), needs: C1872 };
static R1874: Rule = Rule { when: Word(".memory_layout"), needs: C64 };
static F1875: &[Form] = &[Form { attached: 0, slots: &[&S1868, &S18], operands: &[&O20, &O1869],
    rules: &[&R1861, &R1862, &R1871, &R1873, &R1874] }];
static S1876: Slot = Slot::new(".operation", "Operation", false, false, &[".add", ".min", ".max",
    ".and", ".or"]);
static S1877: Slot = Slot::new(".geometry", "Geometry", false, false, &[".1d", ".2d", ".3d",
    ".1d_buffer"]);
const W1878: &[&str] = &[".b32", ".u32", ".s32", ".u64", ".s64"];
static S1879: Slot = Slot::new(".type", "ScalarType", false, false, W1878);
static O1880: Operand = Operand { name: "coordinates", optional: false, when: Word(".2d"), shape:
    Value(V1849) };
static O1881: Operand = Operand { name: "coordinates", optional: false, when: Word(".3d"), shape:
    Value(V1852) };
static O1882: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1845, &O1848, &O1880, &O1881]) };
static O1883: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V1598) };
static R1884: Rule = Rule { when: Word(".3d"), needs: C1175 };
const C1885: Cond = Any(&[Word(".and"), Word(".or")]);
static R1886: Rule = Rule { when: C1885, needs: Word(".b32") };
const C1887: Cond = Cond::Slot(".operation", &[".min", ".max"]);
const C1888: Cond = AtMost(&Digits(".type", ""), &Int(64));
const C1889: Cond = AtMost(&Int(64), &Digits(".type", ""));
const C1890: Cond = All(&[C1887, C1888, C1889]);
const C1891: Cond = All(&[C272, C308]);
static R1892: Rule = Rule { when: C1890, needs: C1891 };
static R1893: Rule = Rule { when: Word(".b32"), needs: C1885 };
static F1894: &[Form] = &[Form { attached: 0, slots: &[&S1876, &S1877, &S1879, &S1841], operands:
    &[&O1882, &O1883], rules: &[&R1884, &R1858, &R1861, &R295, &R1886, &R1892, &R1893, &R1576] }];
static R1895: Rule = Rule { when: Word(".b64"), needs: C575 };
static F1896: &[Form] = &[Form { attached: 0, slots: &[&S1876, &S1877, &S183, &S1841], operands:
    &[&O1882, &O1883], rules: &[&R1884, &R1858, &R1861, &R295, &R1886, &R1892, &R1895] }];
static O1897: Operand = Operand { name: "c", optional: false, when: C271, shape: Value(V1785) };
const V1898: Value = Value { role: In, kinds: Kinds(0x4003), types: &[TypeRef::Slot(".type")],
    lengths: &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O1899: Operand = Operand { name: "c", optional: false, when: Not(&C271), shape: Value(V1898)
    };
static F1900: &[Form] = &[Form { attached: 0, slots: &[&S1838, &S1782, &S1150, &S1840, &S1841],
    operands: &[&O1855, &O1897, &O1899], rules: &[&R1857, &R1858, &R1861, &R1862, &R1151, &R1863,
    &R1865] }];
const C1901: Cond = Any(&[Word(".a1d"), Word(".a2d")]);
const C1902: Cond = All(&[C1872, C22]);
static R1903: Rule = Rule { when: C1901, needs: C1902 };
static F1904: &[Form] = &[Form { attached: 0, slots: &[&S1838, &S1782, &S1150, &S18, &S1841],
    operands: &[&O1855, &O1897, &O1899], rules: &[&R1857, &R1858, &R1861, &R1862, &R1151, &R1863,
    &R1865, &R295, &R1903] }];
static F1905: &[Form] = &[Form { attached: 0, slots: &[&S330, &S1183], operands: &[&O2, &O4, &O332],
    rules: &[&R335] }];
const W1906: &[&str] = &[".f32", ".f16", ".f16x2", ".bf16", ".bf16x2"];
static S1907: Slot = Slot::new(".type", "ScalarType", false, false, W1906);
const C1908: Cond = Cond::Slot(".type", &[".bf16", ".bf16x2"]);
static R1909: Rule = Rule { when: C1908, needs: All(&[C66, C38]) };
static F1910: &[Form] = &[Form { attached: 0, slots: &[&S397, &S1907], operands: &[&O2, &O4], rules:
    &[&R399, &R843, &R1909] }];
static S1911: Slot = Slot::new(".exclusive", "", true, false, &[".exclusive"]);
static S1912: Slot = Slot::new(".cta_group", "CtaGroup", false, false, &[".cta_group::1",
    ".cta_group::2"]);
static O1913: Operand = Operand { name: "dst", optional: false, when: All(&[]), shape: Value(V115)
    };
static O1914: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1913]) };
const V1915: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(32, 2147483616, 32)], selectors: "", space: "" };
static O1916: Operand = Operand { name: "columns", optional: false, when: All(&[]), shape:
    Value(V1915) };
static R1917: Rule = Rule { when: All(&[]), needs: C173 };
static R1918: Rule = Rule { when: Word(".exclusive"), needs: C76 };
const C1919: Cond = Not(&Word(".exclusive"));
const C1920: Cond = Cond::Operand("columns", Test::Is(Kinds(2)));
const C1921: Cond = All(&[C1919, C1920]);
const C1922: Cond = Cond::Operand("columns", Test::In(&[Span(32, 32, 1), Span(64, 64, 1), Span(128,
    128, 1), Span(256, 256, 1), Span(512, 512, 1)]));
static R1923: Rule = Rule { when: C1921, needs: C1922 };
static F1924: &[Form] = &[Form { attached: 0, slots: &[&S1911, &S1912, &S286, &S1115, &S382, &S18],
    operands: &[&O1914, &O1916], rules: &[&R194, &R1917, &R1918, &R1923] }];
static S1925: Slot = Slot::new(".completion", "Completion", false, false,
    &[".mbarrier::arrive::one"]);
const W1926: &[&str] = &[".sync_restrict::shared::read::mma::a"];
static S1927: Slot = Slot::new(".sync_restrict::shared::read::mma::a", "", true, false, W1926);
static R1928: Rule = Rule { when: Word(".sync_restrict::shared::read::mma::a"), needs: All(&[C76,
    C32]) };
static F1929: &[Form] = &[Form { attached: 0, slots: &[&S1912, &S1925, &S1927, &S1000, &S444,
    &S557], operands: &[&O872, &O461, &O463], rules: &[&R523, &R465, &R466, &R1917, &R1928] }];
const W1930: &[&str] = &[".128x256b", ".4x256b", ".128x128b", ".64x128b", ".32x128b"];
static S1931: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, W1930);
const W1932: &[&str] = &[".warpx2::02_13", ".warpx2::01_23", ".warpx4"];
static S1933: Slot = Slot::new(".multicast", "WarpMulticast", true, false, W1932);
static S1934: Slot = Slot::new(".format", "PackedFormat", true, false, &[".b8x16"]);
static S1935: Slot = Slot::new(".source_format", "PackedFormat", true, false, &[".b6x16_p32",
    ".b4x16_p64"]);
const V1936: Value = Value { role: In, kinds: Kinds(0x4), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O1937: Operand = Operand { name: "taddr", optional: false, when: All(&[]), shape:
    Value(V1936) };
static O1938: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1937]) };
static O1939: Operand = Operand { name: "descriptor", optional: false, when: All(&[]), shape:
    Value(V188) };
const C1940: Cond = Any(&[Word(".warpx2::02_13"), Word(".warpx2::01_23")]);
static R1941: Rule = Rule { when: Word(".64x128b"), needs: C1940 };
static R1942: Rule = Rule { when: C1940, needs: Word(".64x128b") };
static R1943: Rule = Rule { when: Word(".32x128b"), needs: Word(".warpx4") };
static R1944: Rule = Rule { when: Word(".warpx4"), needs: Word(".32x128b") };
const C1945: Cond = Cond::Slot(".source_format", &[]);
static R1946: Rule = Rule { when: Word(".b8x16"), needs: C1945 };
static R1947: Rule = Rule { when: C1945, needs: Word(".b8x16") };
static F1948: &[Form] = &[Form { attached: 0, slots: &[&S1912, &S1931, &S1933, &S1934, &S1935],
    operands: &[&O1938, &O1939], rules: &[&R1917, &R1941, &R1942, &R1943, &R1944, &R1946, &R1947]
    }];
static O1949: Operand = Operand { name: "taddr", optional: false, when: All(&[]), shape: Value(V306)
    };
static F1950: &[Form] = &[Form { attached: 0, slots: &[&S1911, &S1912, &S286, &S1115, &S18],
    operands: &[&O1949, &O1916], rules: &[&R1917, &R1918, &R1923] }];
static F1951: &[Form] = &[Form { attached: 0, slots: &[], operands: &[], rules: &[&R1917] }];
const W1952: &[&str] = &[".16x64b", ".16x128b", ".16x256b", ".32x32b", ".16x32bx2"];
static S1953: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, W1952);
const W1954: &[&str] = &[".x1", ".x2", ".x4", ".x8", ".x16", ".x32", ".x64", ".x128"];
static S1955: Slot = Slot::new(".num", "Repetition", false, false, W1954);
static S1956: Slot = Slot::new(".pack::16b", "", true, false, &[".pack::16b"]);
const V1957: Value = Value { role: Out, kinds: Kinds(0x200001), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Digits(".num", ""), '*', &If(&Word(".16x256b"), &Int(4),
    &If(&Word(".16x128b"), &Int(2), &Int(1))))], spans: &[], selectors: "", space: "" };
static O1958: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1957) };
static O1959: Operand = Operand { name: "half_split_offset", optional: false, when:
    Word(".16x32bx2"), shape: Value(V548) };
const C1960: Cond = Not(&Word(".16x128b"));
const C1961: Cond = Not(&Word(".16x256b"));
const C1962: Cond = All(&[C1960, C1961]);
static R1963: Rule = Rule { when: Word(".x128"), needs: C1962 };
static R1964: Rule = Rule { when: Word(".x64"), needs: C1961 };
static F1965: &[Form] = &[Form { attached: 0, slots: &[&S286, &S1115, &S1953, &S1955, &S1956, &S18],
    operands: &[&O1958, &O1938, &O1959], rules: &[&R1917, &R1963, &R1964] }];
static S1966: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, &[".32x32b",
    ".16x32bx2"]);
const W1967: &[&str] = &[".x2", ".x4", ".x8", ".x16", ".x32", ".x64", ".x128"];
static S1968: Slot = Slot::new(".num", "Repetition", false, false, W1967);
static S1969: Slot = Slot::new(".type", "ScalarType", false, false, &[".f32", ".u32", ".s32"]);
const V1970: Value = Value { role: Out, kinds: Kinds(0x200001), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Digits(".num", "")], spans: &[], selectors: "", space: "" };
static O1971: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V1970) };
const V1972: Value = Value { role: Out, kinds: Kinds(0x8001), types: &[TypeRef::Fixed(".b32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O1973: Operand = Operand { name: "reduced", optional: false, when: All(&[]), shape:
    Value(V1972) };
const C1974: Cond = On(Target::family(103));
const C1975: Cond = Any(&[C1974, C171]);
const C1976: Cond = All(&[C1082, C1975]);
static R1977: Rule = Rule { when: All(&[]), needs: C1976 };
const C1978: Cond = Any(&[Word(".abs"), Word(".NaN")]);
static R1979: Rule = Rule { when: C1978, needs: Word(".f32") };
static F1980: &[Form] = &[Form { attached: 0, slots: &[&S286, &S1115, &S1966, &S1968, &S229, &S1206,
    &S1204, &S1969], operands: &[&O1971, &O1973, &O1938, &O1959], rules: &[&R1977, &R1979] }];
static S1981: Slot = Slot::new(".shape", "TensorMemoryShape", false, false, &[".32x32b"]);
const W1982: &[&str] = &[".x4", ".x8", ".x16", ".x32", ".x64", ".x128"];
static S1983: Slot = Slot::new(".num", "Repetition", false, false, W1982);
static S1984: Slot = Slot::new(".index_type", "ScalarType", false, false, &[".b2"]);
const V1985: Value = Value { role: Out, kinds: Kinds(0x200001), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Binary(&Digits(".num", ""), '+', &Int(31)), '/', &Int(32))], spans: &[],
    selectors: "", space: "" };
static O1986: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1985) };
const V1987: Value = Value { role: Out, kinds: Kinds(0x200001), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Digits(".num", ""), '/', &Int(2))], spans: &[], selectors: "", space: "" };
static O1988: Operand = Operand { name: "compressed", optional: false, when: All(&[]), shape:
    Value(V1987) };
static F1989: &[Form] = &[Form { attached: 0, slots: &[&S286, &S1115, &S1981, &S1983, &S229, &S1745,
    &S1206, &S1204, &S6, &S1984], operands: &[&O1986, &O1988, &O1973, &O1938], rules: &[&R1756] }];
static F1990: &[Form] = &[Form { attached: 0, slots: &[&S286, &S1115, &S1981, &S1983, &S229, &S1745,
    &S1206, &S6, &S1984], operands: &[&O1986, &O1988, &O1938], rules: &[&R1756] }];
static S1991: Slot = Slot::new(".sp", "", true, false, &[".sp"]);
const W1992: &[&str] = &[".kind::f16", ".kind::tf32", ".kind::f8f6f4", ".kind::i8", ".kind::ti16"];
static S1993: Slot = Slot::new(".kind", "MmaKind", false, false, W1992);
static S1994: Slot = Slot::new(".decompress::lut::b", "", true, false, &[".decompress::lut::b"]);
const W1995: &[&str] = &[".collector::a::fill", ".collector::a::use", ".collector::a::lastuse",
    ".collector::a::discard"];
static S1996: Slot = Slot::new(".collector_a", "CollectorA", true, false, W1995);
const W1997: &[&str] = &[".collector::b::fill", ".collector::b::use", ".collector::b::lastuse",
    ".collector::b::discard"];
static S1998: Slot = Slot::new(".collector_b", "CollectorB", true, false, W1997);
static O1999: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V1936) };
static O2000: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O1999]) };
static O2001: Operand = Operand { name: "a_descriptor", optional: false, when: All(&[]), shape:
    Value(V188) };
static O2002: Operand = Operand { name: "b_descriptor", optional: false, when: All(&[]), shape:
    Value(V188) };
static O2003: Operand = Operand { name: "metadata", optional: false, when: All(&[]), shape:
    Value(V1936) };
static O2004: Operand = Operand { name: "", optional: false, when: Word(".sp"), shape:
    Brackets(&[&O2003]) };
static O2005: Operand = Operand { name: "lookup_table", optional: false, when: All(&[]), shape:
    Value(V1936) };
static O2006: Operand = Operand { name: "", optional: false, when: Word(".decompress::lut::b"),
    shape: Brackets(&[&O2005]) };
static O2007: Operand = Operand { name: "instruction_descriptor", optional: false, when: All(&[]),
    shape: Value(V306) };
const V2008: Value = Value { role: In, kinds: Kinds(0x2200003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Int(4), '*', &Digits(".cta_group", ""))], spans: &[], selectors: "", space:
    "" };
static O2009: Operand = Operand { name: "disable_output_lane", optional: true, when: All(&[]),
    shape: Value(V2008) };
static O2010: Operand = Operand { name: "enable_input_d", optional: false, when: All(&[]), shape:
    Value(V109) };
const V2011: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 15, 1)], selectors: "", space: "" };
const C2012: Cond = Any(&[Word(".kind::f16"), Word(".kind::tf32")]);
static O2013: Operand = Operand { name: "scale_input_d", optional: true, when: C2012, shape:
    Value(V2011) };
const C2014: Cond = Any(&[C88, C756]);
static R2015: Rule = Rule { when: Word(".kind::i8"), needs: C2014 };
static R2016: Rule = Rule { when: Word(".kind::ti16"), needs: All(&[C76, C32]) };
const C2017: Cond = Cond::Slot(".kind", &[".kind::f8f6f4", ".kind::mxf8f6f4"]);
const C2018: Cond = Not(&Word(".sp"));
const C2019: Cond = All(&[C2017, C2018]);
static R2020: Rule = Rule { when: Word(".decompress::lut::b"), needs: C2019 };
const C2021: Cond = Cond::Slot(".collector_b", &[]);
const C2022: Cond = Any(&[Word(".decompress::lut::b"), C2021]);
static R2023: Rule = Rule { when: C2022, needs: All(&[C76, C32]) };
const C2024: Cond = Cond::Operand("scale_input_d", Test::Present);
static R2025: Rule = Rule { when: C2024, needs: C170 };
static S2026: Slot = Slot::new(".ashift", "", true, false, &[".ashift"]);
static O2027: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V1936) };
static O2028: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2027]) };
const W2029: &[&str] = &[".collector::a::fill", ".collector::a::use"];
const C2030: Cond = Cond::Slot(".collector_a", W2029);
static R2031: Rule = Rule { when: Word(".ashift"), needs: Not(&C2030) };
const C2032: Cond = Not(&Word(".ashift"));
const C2033: Cond = All(&[C2017, C2018, C2032]);
static R2034: Rule = Rule { when: Word(".decompress::lut::b"), needs: C2033 };
const W2035: &[&str] = &[".kind::mxf8f6f4", ".kind::mxf4", ".kind::mxf4nvf4"];
static S2036: Slot = Slot::new(".kind", "MmaKind", false, false, W2035);
const W2037: &[&str] = &[".scale_vec::1X", ".scale_vec::2X", ".scale_vec::4X", ".block16",
    ".block32"];
static S2038: Slot = Slot::new(".scale_vector", "ScaleVector", true, false, W2037);
static O2039: Operand = Operand { name: "scale_a", optional: false, when: All(&[]), shape:
    Value(V1936) };
static O2040: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2039]) };
static O2041: Operand = Operand { name: "scale_b", optional: false, when: All(&[]), shape:
    Value(V1936) };
static O2042: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2041]) };
static R2043: Rule = Rule { when: Word(".scale_vec::1X"), needs: Word(".kind::mxf8f6f4") };
const C2044: Cond = Any(&[Word(".kind::mxf4"), Word(".kind::mxf4nvf4")]);
static R2045: Rule = Rule { when: Word(".scale_vec::2X"), needs: C2044 };
const C2046: Cond = Any(&[Word(".scale_vec::4X"), Word(".block16")]);
static R2047: Rule = Rule { when: C2046, needs: Word(".kind::mxf4nvf4") };
const C2048: Cond = All(&[C1457, C705]);
static R2049: Rule = Rule { when: Word(".kind::mxf4nvf4"), needs: C2048 };
const C2050: Cond = Any(&[Word(".block16"), Word(".block32")]);
static R2051: Rule = Rule { when: C2050, needs: C1082 };
const C2052: Cond = Any(&[Word(".scale_vec::1X"), Word(".scale_vec::2X"), Word(".scale_vec::4X")]);
const C2053: Cond = Any(&[C88, C89, C706, C756]);
static R2054: Rule = Rule { when: C2052, needs: C2053 };
const C2055: Cond = All(&[Word(".sp"), C2044]);
static R2056: Rule = Rule { when: C2055, needs: C2053 };
static F2057: &[Form] = &[Form { attached: 0, slots: &[&S1991, &S1912, &S1993, &S1994, &S1996,
    &S1998], operands: &[&O2000, &O2001, &O2002, &O2004, &O2006, &O2007, &O2009, &O2010, &O2013],
    rules: &[&R1917, &R2015, &R2016, &R2020, &R2023, &R2025] }, Form { attached: 0, slots: &[&S1991,
    &S1912, &S1993, &S2026, &S1994, &S1996, &S1998], operands: &[&O2000, &O2028, &O2002, &O2004,
    &O2006, &O2007, &O2009, &O2010, &O2013], rules: &[&R1917, &R2015, &R2016, &R2031, &R2034,
    &R2023, &R2025] }, Form { attached: 0, slots: &[&S1991, &S1912, &S2036, &S1431, &S2038, &S1994,
    &S1996, &S1998], operands: &[&O2000, &O2001, &O2002, &O2004, &O2006, &O2007, &O2040, &O2042,
    &O2010], rules: &[&R1917, &R2020, &R2023, &R2043, &R2045, &R2047, &R2049, &R2051, &R2054,
    &R2056] }, Form { attached: 0, slots: &[&S1991, &S1912, &S2036, &S1431, &S2038, &S1994, &S1996,
    &S1998], operands: &[&O2000, &O2028, &O2002, &O2004, &O2006, &O2007, &O2040, &O2042, &O2010],
    rules: &[&R1917, &R2020, &R2023, &R2043, &R2045, &R2047, &R2049, &R2051, &R2054, &R2056] }];
static S2058: Slot = Slot::new(".cta_group", "CtaGroup", false, false, &[".cta_group::1"]);
const W2059: &[&str] = &[".collector::b0::fill", ".collector::b1::fill", ".collector::b2::fill",
    ".collector::b3::fill", ".collector::b0::use", ".collector::b1::use", ".collector::b2::use",
    ".collector::b3::use", ".collector::b0::lastuse", ".collector::b1::lastuse",
    ".collector::b2::lastuse", ".collector::b3::lastuse", ".collector::b0::discard",
    ".collector::b1::discard", ".collector::b2::discard", ".collector::b3::discard"];
static S2060: Slot = Slot::new(".collector_b", "CollectorB", true, false, W2059);
static O2061: Operand = Operand { name: "zero_column_mask", optional: true, when: All(&[]), shape:
    Value(V188) };
static F2062: &[Form] = &[Form { attached: 0, slots: &[&S1991, &S2058, &S1993, &S2060], operands:
    &[&O2000, &O2001, &O2002, &O2004, &O2007, &O2010, &O2061], rules: &[&R1917, &R2015, &R2016] },
    Form { attached: 0, slots: &[&S1991, &S2058, &S1993, &S2060], operands: &[&O2000, &O2028,
    &O2002, &O2004, &O2007, &O2010, &O2061], rules: &[&R1917, &R2015, &R2016] }];
static F2063: &[Form] = &[Form { attached: 0, slots: &[&S1912, &S286, &S1115], operands: &[], rules:
    &[&R1917] }];
static S2064: Slot = Slot::new(".down", "", false, false, &[".down"]);
const C2065: Cond = All(&[C57, C2053]);
static R2066: Rule = Rule { when: All(&[]), needs: C2065 };
static F2067: &[Form] = &[Form { attached: 0, slots: &[&S1912, &S2064], operands: &[&O1938], rules:
    &[&R2066] }];
static S2068: Slot = Slot::new(".unpack::16b", "", true, false, &[".unpack::16b"]);
const V2069: Value = Value { role: In, kinds: Kinds(0x2200003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Binary(&Digits(".num", ""), '*', &If(&Word(".16x256b"), &Int(4),
    &If(&Word(".16x128b"), &Int(2), &Int(1))))], spans: &[], selectors: "", space: "" };
static O2070: Operand = Operand { name: "r", optional: false, when: All(&[]), shape: Value(V2069) };
static F2071: &[Form] = &[Form { attached: 0, slots: &[&S286, &S1115, &S1953, &S1955, &S2068, &S18],
    operands: &[&O1938, &O1959, &O2070], rules: &[&R1917, &R1963, &R1964] }];
static F2072: &[Form] = &[Form { attached: 0, slots: &[&S286, &S1115], operands: &[], rules:
    &[&R1917] }];
static S2073: Slot = Slot::new(".proxy_direction", "ProxyDirection", false, false,
    &[".tensormap::generic"]);
const V2074: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(128, 128, 1)], selectors: "", space: "" };
static O2075: Operand = Operand { name: "size", optional: false, when: All(&[]), shape: Value(V2074)
    };
static F2076: &[Form] = &[Form { attached: 0, slots: &[&S492, &S491, &S2073, &S954, &S944, &S286,
    &S1115], operands: &[&O449, &O452, &O2075], rules: &[&R270, &R464, &R969] }];
const W2077: &[&str] = &[".global", ".shared::cta", ".const", ".param", ".param::entry"];
static S2078: Slot = Slot::new(".state_space", "StateSpace", true, false, W2077);
static S2079: Slot = Slot::new(".type", "ScalarType", false, false, &[".b1024"]);
static O2080: Operand = Operand { name: "tensor_map", optional: false, when: All(&[]), shape:
    Value(V115) };
static O2081: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2080]) };
const C2082: Cond = All(&[C401, C1146]);
static R2083: Rule = Rule { when: All(&[]), needs: C2082 };
static F2084: &[Form] = &[Form { attached: 0, slots: &[&S2078, &S2079], operands: &[&O839, &O2081],
    rules: &[&R194, &R812, &R2083] }];
static S2085: Slot = Slot::new(".mode", "LoadMode", false, false, &[".tile"]);
const W2086: &[&str] = &[".global_address", ".rank", ".box_dim", ".global_dim", ".global_stride",
    ".element_stride", ".elemtype", ".interleave_layout", ".swizzle_mode", ".swizzle_atomicity",
    ".fill_mode"];
static S2087: Slot = Slot::new(".field", "TensorMapField", false, false, W2086);
const W2088: &[&str] = &[".alloc_small", ".alloc_large", ".alloc_same"];
static S2089: Slot = Slot::new(".allocation_class", "AllocationClass", true, false, W2088);
static S2090: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global",
    ".shared::cta"]);
static S2091: Slot = Slot::new(".b1024", "", false, false, &[".b1024"]);
const V2092: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 4, 1)], selectors: "", space: "" };
const W2093: &[&str] = &[".box_dim", ".global_dim", ".global_stride", ".element_stride"];
const C2094: Cond = Cond::Slot(".field", W2093);
static O2095: Operand = Operand { name: "ordinal", optional: false, when: C2094, shape: Value(V2092)
    };
const W2096: &[&str] = &[".elemtype", ".interleave_layout", ".swizzle_mode", ".swizzle_atomicity",
    ".fill_mode"];
const C2097: Cond = Cond::Slot(".field", W2096);
static O2098: Operand = Operand { name: "value", optional: false, when: Not(&C2097), shape:
    Value(V3) };
const V2099: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 15, 1)], selectors: "", space: "" };
static O2100: Operand = Operand { name: "value", optional: false, when: Word(".elemtype"), shape:
    Value(V2099) };
const V2101: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 2, 1)], selectors: "", space: "" };
static O2102: Operand = Operand { name: "value", optional: false, when: Word(".interleave_layout"),
    shape: Value(V2101) };
const V2103: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 4, 1)], selectors: "", space: "" };
static O2104: Operand = Operand { name: "value", optional: false, when: Word(".swizzle_mode"),
    shape: Value(V2103) };
const V2105: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 3, 1)], selectors: "", space: "" };
static O2106: Operand = Operand { name: "value", optional: false, when: Word(".swizzle_atomicity"),
    shape: Value(V2105) };
const V2107: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".b32")], lengths:
    &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2108: Operand = Operand { name: "value", optional: false, when: Word(".fill_mode"), shape:
    Value(V2107) };
const C2109: Cond = All(&[C258, C1146]);
static R2110: Rule = Rule { when: All(&[]), needs: C2109 };
const C2111: Cond = Any(&[Word(".global_address"), Word(".global_stride")]);
static R2112: Rule = Rule { when: C2111, needs: Word(".b64") };
static R2113: Rule = Rule { when: Word(".b64"), needs: C2111 };
const C2114: Cond = Cond::Slot(".allocation_class", &[]);
const C2115: Cond = All(&[Word(".global_address"), C401]);
static R2116: Rule = Rule { when: C2114, needs: C2115 };
static R2117: Rule = Rule { when: Word(".swizzle_atomicity"), needs: C737 };
const C2118: Cond = Cond::Operand("value", Test::In(&[Span(13, 15, 1)]));
const C2119: Cond = All(&[Word(".elemtype"), C2118]);
const C2120: Cond = All(&[C705, C390]);
static R2121: Rule = Rule { when: C2119, needs: C2120 };
const C2122: Cond = Cond::Operand("value", Test::In(&[Span(4, 4, 1)]));
const C2123: Cond = All(&[Word(".swizzle_mode"), C2122]);
const C2124: Cond = Any(&[C89, C706]);
const C2125: Cond = All(&[C1082, C2124]);
static R2126: Rule = Rule { when: C2123, needs: C2125 };
static F2127: &[Form] = &[Form { attached: 0, slots: &[&S2085, &S2087, &S2089, &S2090, &S2091,
    &S183], operands: &[&O2081, &O2095, &O2098, &O2100, &O2102, &O2104, &O2106, &O2108], rules:
    &[&R194, &R2110, &R2112, &R2113, &R2116, &R2117, &R2121, &R2126] }];
const W2128: &[&str] = &[".finite", ".infinite", ".number", ".notanumber", ".normal", ".subnormal"];
static S2129: Slot = Slot::new(".class", "FloatClass", false, false, W2128);
static F2130: &[Form] = &[Form { attached: 0, slots: &[&S2129, &S395], operands: &[&O839, &O4],
    rules: &[&R295] }];
const W2131: &[&str] = &[".1d", ".2d", ".3d", ".a1d", ".a2d", ".cube", ".acube", ".2dms", ".a2dms"];
static S2132: Slot = Slot::new(".geometry", "Geometry", false, false, W2131);
const W2133: &[&str] = &[".u32", ".s32", ".f16", ".f16x2", ".f32"];
static S2134: Slot = Slot::new(".dtype", "ScalarType", false, false, W2133);
const V2135: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O2136: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2135) };
static O2137: Operand = Operand { name: "p", optional: true, when: All(&[]), shape: Value(V107) };
const C2138: Cond = Not(&Word(".v2"));
static O2139: Operand = Operand { name: "", optional: false, when: C2138, shape: Pair(&[&O2136,
    &O2137]) };
const V2140: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Digits(".vector", "")], spans: &[], selectors: "", space: "" };
static O2141: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2140) };
static O2142: Operand = Operand { name: "", optional: false, when: Word(".v2"), shape:
    Pair(&[&O2141, &O2137]) };
static O2143: Operand = Operand { name: "texture", optional: false, when: All(&[]), shape:
    Value(V1844) };
static O2144: Operand = Operand { name: "sampler", optional: true, when: All(&[]), shape:
    Value(V1844) };
const V2145: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(0), Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O2146: Operand = Operand { name: "coordinates", optional: false, when: Word(".1d"), shape:
    Value(V2145) };
const V2147: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O2148: Operand = Operand { name: "coordinates", optional: false, when: Word(".2d"), shape:
    Value(V2147) };
const V2149: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C2150: Cond = Any(&[Word(".3d"), Word(".cube")]);
static O2151: Operand = Operand { name: "coordinates", optional: false, when: C2150, shape:
    Value(V2149) };
const V2152: Value = Value { role: In, kinds: Kinds(0x80003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Int(2), Int(4)], spans: &[], selectors: "", space: "" };
static O2153: Operand = Operand { name: "coordinates", optional: false, when: Word(".a1d"), shape:
    Value(V2152) };
const V2154: Value = Value { role: In, kinds: Kinds(0x80003), types: &[TypeRef::Fixed(".b32")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
const C2155: Cond = Any(&[Word(".a2d"), Word(".acube"), Word(".2dms"), Word(".a2dms")]);
static O2156: Operand = Operand { name: "coordinates", optional: false, when: C2155, shape:
    Value(V2154) };
static O2157: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2143, &O2144, &O2146, &O2148, &O2151, &O2153, &O2156]) };
const V2158: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[Int(1), Int(2), Int(4)], spans: &[], selectors: "", space: "" };
const C2159: Cond = Any(&[Word(".1d"), Word(".a1d")]);
static O2160: Operand = Operand { name: "offset", optional: true, when: C2159, shape: Value(V2158)
    };
const C2161: Cond = Any(&[Word(".2d"), Word(".a2d"), Word(".2dms"), Word(".a2dms")]);
static O2162: Operand = Operand { name: "offset", optional: true, when: C2161, shape: Value(V1849)
    };
static O2163: Operand = Operand { name: "offset", optional: true, when: Word(".3d"), shape:
    Value(V1852) };
const C2164: Cond = Not(&Word(".3d"));
const C2165: Cond = All(&[C1313, C2164]);
static O2166: Operand = Operand { name: "depth_compare", optional: true, when: C2165, shape:
    Value(V610) };
const C2167: Cond = Cond::Operand("texture", Test::Is(Kinds(1)));
static R2168: Rule = Rule { when: C2167, needs: C1860 };
const C2169: Cond = Cond::Operand("sampler", Test::Present);
static R2170: Rule = Rule { when: C2169, needs: C652 };
static R2171: Rule = Rule { when: Word(".uni"), needs: C1178 };
const C2172: Cond = Cond::Operand("texture", Test::Present);
const C2173: Cond = Cond::Operand("sampler", Test::Is(Kinds(1)));
const C2174: Cond = Any(&[C2167, C2173]);
const C2175: Cond = All(&[C2172, C2169, C2174]);
static R2176: Rule = Rule { when: C2175, needs: All(&[C49, C22]) };
const C2177: Cond = Cond::Operand("offset", Test::Present);
const C2178: Cond = Cond::Operand("depth_compare", Test::Present);
const C2179: Cond = Any(&[C2177, C2178]);
static R2180: Rule = Rule { when: C2179, needs: All(&[C49, C22]) };
static R2181: Rule = Rule { when: Word(".f16x2"), needs: Word(".v2") };
static R2182: Rule = Rule { when: Word(".v2"), needs: Word(".f16x2") };
const C2183: Cond = Any(&[Word(".cube"), Word(".acube")]);
const C2184: Cond = All(&[C1313, C1174]);
static R2185: Rule = Rule { when: C2183, needs: C2184 };
const C2186: Cond = Any(&[Word(".2dms"), Word(".a2dms")]);
const C2187: Cond = All(&[C1472, C1178, C22]);
static R2188: Rule = Rule { when: C2186, needs: C2187 };
const C2189: Cond = Since(Version::new(2, 3));
static R2190: Rule = Rule { when: C1901, needs: C2189 };
static R2191: Rule = Rule { when: Word(".acube"), needs: C50 };
const C2192: Cond = Any(&[Word(".f16"), Word(".f16x2")]);
static R2193: Rule = Rule { when: C2192, needs: All(&[C64, C11]) };
const C2194: Cond = Cond::Operand("p", Test::Present);
const C2195: Cond = All(&[C676, C203]);
static R2196: Rule = Rule { when: C2194, needs: C2195 };
static S2197: Slot = Slot::new(".geometry", "Geometry", false, false, &[".1d", ".2d", ".3d"]);
const V2198: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2199: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2198) };
const V2200: Value = Value { role: In, kinds: Kinds(0x100), types: &[], lengths: &[], spans: &[],
    selectors: "", space: "" };
static O2201: Operand = Operand { name: "texture", optional: false, when: All(&[]), shape:
    Value(V2200) };
const V2202: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".ctype")],
    lengths: &[Int(0), Int(4)], spans: &[], selectors: "", space: "" };
static O2203: Operand = Operand { name: "coordinates", optional: false, when: All(&[]), shape:
    Value(V2202) };
static R2204: Rule = Rule { when: All(&[]), needs: Not(&C45) };
static F2205: &[Form] = &[Form { attached: 0, slots: &[&S2132, &S269, &S2134, &S1740, &S337],
    operands: &[&O2139, &O2142, &O2157, &O2160, &O2162, &O2163, &O2166], rules: &[&R2168, &R2170,
    &R2171, &R2176, &R2180, &R2181, &R2182, &R2185, &R2188, &R2190, &R2191, &R2193, &R2196] }, Form
    { attached: 0, slots: &[&S2197, &S374, &S1654, &S1740], operands: &[&O2199, &O2201, &O2203],
    rules: &[&R2168, &R2204] }];
static R2206: Rule = Rule { when: All(&[]), needs: C1860 };
static F2207: &[Form] = &[Form { attached: 0, slots: &[&S2132, &S269, &S2134, &S1740, &S337],
    operands: &[&O2139, &O2142, &O2157, &O2160, &O2162, &O2163, &O2166], rules: &[&R2168, &R2170,
    &R2171, &R2176, &R2180, &R2181, &R2182, &R2185, &R2188, &R2190, &R2191, &R2193, &R2206, &R2196]
    }];
const W2208: &[&str] = &[".1d", ".2d", ".3d", ".a1d", ".a2d", ".cube", ".acube"];
static S2209: Slot = Slot::new(".geometry", "Geometry", false, false, W2208);
const C2210: Cond = Any(&[Word(".a2d"), Word(".acube")]);
static O2211: Operand = Operand { name: "coordinates", optional: false, when: C2210, shape:
    Value(V2154) };
static O2212: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2143, &O2144, &O2146, &O2148, &O2151, &O2153, &O2211]) };
const C2213: Cond = Any(&[Word(".2d"), Word(".a2d")]);
const V2214: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f32")], lengths:
    &[If(&C2159, &Int(1), &If(&C2213, &Int(2), &Int(4)))], spans: &[], selectors: "", space: "" };
static O2215: Operand = Operand { name: "dpdx", optional: false, when: All(&[]), shape: Value(V2214)
    };
static O2216: Operand = Operand { name: "dpdy", optional: false, when: All(&[]), shape: Value(V2214)
    };
static O2217: Operand = Operand { name: "offset", optional: true, when: C2213, shape: Value(V1849)
    };
static R2218: Rule = Rule { when: C2183, needs: C49 };
static F2219: &[Form] = &[Form { attached: 0, slots: &[&S2209, &S269, &S2134, &S1740, &S337],
    operands: &[&O2139, &O2142, &O2212, &O2215, &O2216, &O2160, &O2217, &O2163, &O2166], rules:
    &[&R2168, &R2170, &R2171, &R2176, &R2180, &R2181, &R2182, &R2185, &R2190, &R2191, &R2193,
    &R2206, &R2196, &R2218] }];
const V2220: Value = Value { role: In, kinds: Kinds(0x8003), types: &[TypeRef::Slot(".ctype")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O2221: Operand = Operand { name: "lod", optional: false, when: All(&[]), shape: Value(V2220)
    };
static F2222: &[Form] = &[Form { attached: 0, slots: &[&S2209, &S269, &S2134, &S1740, &S337],
    operands: &[&O2139, &O2142, &O2212, &O2221, &O2160, &O2217, &O2163, &O2166], rules: &[&R2168,
    &R2170, &R2171, &R2176, &R2180, &R2181, &R2182, &R2185, &R2190, &R2191, &R2193, &R2206, &R2196]
    }];
static S2223: Slot = Slot::new(".channel", "Channel", false, false, &[".r", ".g", ".b", ".a"]);
static S2224: Slot = Slot::new(".geometry", "Geometry", false, false, &[".2d", ".a2d", ".cube",
    ".acube"]);
static O2225: Operand = Operand { name: "", optional: false, when: All(&[]), shape: Pair(&[&O2136,
    &O2137]) };
static O2226: Operand = Operand { name: "coordinates", optional: false, when: Word(".cube"), shape:
    Value(V2149) };
static O2227: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2143, &O2144, &O2148, &O2226, &O2211]) };
static O2228: Operand = Operand { name: "depth_compare", optional: true, when: C1313, shape:
    Value(V610) };
const C2229: Cond = Since(Version::new(2, 2));
const C2230: Cond = All(&[C2229, C50]);
static R2231: Rule = Rule { when: All(&[]), needs: C2230 };
const C2232: Cond = Any(&[Word(".a2d"), Word(".cube"), Word(".acube")]);
static R2233: Rule = Rule { when: C2232, needs: All(&[C49, C22]) };
static F2234: &[Form] = &[Form { attached: 0, slots: &[&S2223, &S2224, &S374, &S1654, &S1364,
    &S337], operands: &[&O2225, &O2227, &O2217, &O2228], rules: &[&R2168, &R2170, &R2171, &R2176,
    &R2180, &R2231, &R2233, &R2196] }];
const V2235: Value = Value { role: In, kinds: Kinds(0x2), types: &[], lengths: &[], spans: &[Span(0,
    4095, 1)], selectors: "", space: "" };
static O2236: Operand = Operand { name: "id", optional: false, when: All(&[]), shape: Value(V2235)
    };
const C2237: Cond = All(&[C401, C32]);
static R2238: Rule = Rule { when: All(&[]), needs: C2237 };
static O2239: Operand = Operand { name: "payload", optional: false, when: All(&[]), shape: Value(V3)
    };
static F2240: &[Form] = &[Form { attached: 0, slots: &[], operands: &[&O2236], rules: &[&R2238] },
    Form { attached: 0, slots: &[&S183], operands: &[&O2236, &O2239], rules: &[&R2238] }];
const W2241: &[&str] = &[".width", ".height", ".depth", ".channel_data_type", ".channel_order",
    ".normalized_coords", ".array_size", ".num_mipmap_levels", ".num_samples", ".memory_layout",
    ".force_unnormalized_coords", ".filter_mode", ".addr_mode_0", ".addr_mode_1", ".addr_mode_2"];
static S2242: Slot = Slot::new(".query", "ImageQuery", false, false, W2241);
const C2243: Cond = Not(&Word(".force_unnormalized_coords"));
static O2244: Operand = Operand { name: "", optional: false, when: C2243, shape: Brackets(&[&O2143])
    };
static O2245: Operand = Operand { name: "sampler", optional: false, when: All(&[]), shape:
    Value(V1844) };
static O2246: Operand = Operand { name: "", optional: false, when:
    Word(".force_unnormalized_coords"), shape: Brackets(&[&O2245]) };
static R2247: Rule = Rule { when: Word(".force_unnormalized_coords"), needs: C2229 };
const C2248: Cond = Any(&[Word(".array_size"), Word(".num_mipmap_levels"), Word(".num_samples")]);
static R2249: Rule = Rule { when: C2248, needs: C1872 };
static R2250: Rule = Rule { when: Word(".num_mipmap_levels"), needs: C50 };
static R2251: Rule = Rule { when: Word(".num_samples"), needs: C22 };
static F2252: &[Form] = &[Form { attached: 0, slots: &[&S2242, &S18], operands: &[&O20, &O2244,
    &O2246], rules: &[&R2168, &R2170, &R2176, &R1862, &R1871, &R2247, &R2249, &R2250, &R2251,
    &R1874] }];
static S2253: Slot = Slot::new(".query", "ImageQuery", false, false, &[".width", ".height",
    ".depth"]);
static O2254: Operand = Operand { name: "", optional: false, when: All(&[]), shape:
    Brackets(&[&O2143]) };
const V2255: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".s32")], lengths:
    &[], spans: &[], selectors: "", space: "" };
static O2256: Operand = Operand { name: "lod", optional: false, when: All(&[]), shape: Value(V2255)
    };
static R2257: Rule = Rule { when: All(&[]), needs: All(&[C49, C22]) };
static F2258: &[Form] = &[Form { attached: 0, slots: &[&S2253, &S18], operands: &[&O20, &O2254,
    &O2256], rules: &[&R2168, &R2257] }];
static S2259: Slot = Slot::new(".dtype", "ScalarType", false, false, &[".u32", ".s32"]);
static S2260: Slot = Slot::new(".operation", "Operation", true, false, &[".add", ".min", ".max"]);
const V2261: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2262: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2261) };
const V2263: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2264: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2263) };
const V2265: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2266: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2265) };
static O2267: Operand = Operand { name: "c", optional: true, when: All(&[]), shape: Value(V306) };
const C2268: Cond = Cond::Operand("d", Test::Is(Kinds(131072)));
const C2269: Cond = Any(&[C1659, C2268]);
const C2270: Cond = Cond::Operand("c", Test::Present);
static R2271: Rule = Rule { when: C2269, needs: C2270 };
static R2272: Rule = Rule { when: C1659, needs: Not(&C2268) };
static F2273: &[Form] = &[Form { attached: 0, slots: &[&S2259, &S829, &S830, &S27, &S2260],
    operands: &[&O2262, &O2264, &O2266, &O2267], rules: &[&R295, &R2271, &R2272] }];
static S2274: Slot = Slot::new(".operation", "Operation", true, false, &[".add"]);
const V2275: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "h[01] h10", space: "" };
static O2276: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2275) };
const V2277: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "h[0-3][0-3]", space: "" };
static O2278: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2277) };
const V2279: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "h[0-3][0-3]", space: "" };
static O2280: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2279) };
static O2281: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V862) };
const C2282: Cond = Not(&Word(".add"));
static R2283: Rule = Rule { when: Word(".sat"), needs: C2282 };
static F2284: &[Form] = &[Form { attached: 0, slots: &[&S2259, &S829, &S830, &S27, &S2274],
    operands: &[&O2276, &O2278, &O2280, &O2281], rules: &[&R1732, &R2283] }];
const V2285: Value = Value { role: Out, kinds: Kinds(0x1), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "b[0-3] b10 b2[01] b3[0-2] b210 b310 b32[01] b3210", space:
    "" };
static O2286: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2285) };
const V2287: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "b[0-7][0-7][0-7][0-7]", space: "" };
static O2288: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2287) };
const V2289: Value = Value { role: In, kinds: Kinds(0x1), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "b[0-7][0-7][0-7][0-7]", space: "" };
static O2290: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2289) };
static F2291: &[Form] = &[Form { attached: 0, slots: &[&S2259, &S829, &S830, &S27, &S2274],
    operands: &[&O2286, &O2288, &O2290, &O2281], rules: &[&R1732, &R2283] }];
static S2292: Slot = Slot::new(".po", "", true, false, &[".po"]);
static S2293: Slot = Slot::new(".scale", "VideoScale", true, false, &[".shr7", ".shr15"]);
const V2294: Value = Value { role: In, kinds: Kinds(0x2003), types: &[TypeRef::Slot(".atype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2295: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2294) };
const V2296: Value = Value { role: In, kinds: Kinds(0x2003), types: &[TypeRef::Slot(".btype")],
    lengths: &[], spans: &[], selectors: "b[0-3] h[01]", space: "" };
static O2297: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2296) };
const V2298: Value = Value { role: In, kinds: Kinds(0x2003), types: &[TypeRef::Fixed(".u32")],
    lengths: &[], spans: &[], selectors: "", space: "" };
static O2299: Operand = Operand { name: "c", optional: false, when: All(&[]), shape: Value(V2298) };
const C2300: Cond = Cond::Operand("c", Test::Is(Kinds(8192)));
const C2301: Cond = Any(&[Word(".po"), C2300]);
const C2302: Cond = Cond::Operand("a", Test::Is(Kinds(8192)));
const C2303: Cond = Cond::Operand("b", Test::Is(Kinds(8192)));
const C2304: Cond = All(&[C2302, C2303]);
const C2305: Cond = All(&[Not(&C2302), Not(&C2303)]);
const C2306: Cond = Any(&[C2304, C2305]);
static R2307: Rule = Rule { when: C2301, needs: C2306 };
static R2308: Rule = Rule { when: Word(".po"), needs: Not(&C2300) };
static F2309: &[Form] = &[Form { attached: 0, slots: &[&S2259, &S829, &S830, &S2292, &S27, &S2293],
    operands: &[&O725, &O2295, &O2297, &O2299], rules: &[&R295, &R2307, &R2308] }];
static S2310: Slot = Slot::new(".sync", "", true, true, &[".sync"]);
static S2311: Slot = Slot::new(".mode", "VoteMode", false, false, &[".all", ".any", ".uni"]);
static O2312: Operand = Operand { name: "membermask", optional: false, when: Word(".sync"), shape:
    Value(V306) };
static R2313: Rule = Rule { when: All(&[]), needs: C216 };
static R2314: Rule = Rule { when: Word(".sync"), needs: C311 };
static R2315: Rule = Rule { when: Word(".no_membermask_overlap"), needs: Word(".sync") };
const C2316: Cond = Not(&Word(".sync"));
static R2317: Rule = Rule { when: C2316, needs: C1733 };
static S2318: Slot = Slot::new(".mode", "VoteMode", false, false, &[".ballot"]);
static F2319: &[Form] = &[Form { attached: 0, slots: &[&S2310, &S305, &S2311, &S106], operands:
    &[&O108, &O110, &O2312], rules: &[&R310, &R2313, &R2314, &R2315, &R2317] }, Form { attached: 0,
    slots: &[&S2310, &S305, &S2318, &S18], operands: &[&O20, &O110, &O2312], rules: &[&R310, &R2313,
    &R2314, &R2315, &R2317, &R295] }];
const W2320: &[&str] = &[".eq", ".ne", ".lt", ".le", ".gt", ".ge"];
static S2321: Slot = Slot::new(".comparison", "Comparison", false, false, W2320);
static F2322: &[Form] = &[Form { attached: 0, slots: &[&S829, &S830, &S2321, &S2260], operands:
    &[&O2262, &O2264, &O2266, &O2267], rules: &[&R295, &R2271, &R2272] }];
static F2323: &[Form] = &[Form { attached: 0, slots: &[&S829, &S830, &S2321, &S2274], operands:
    &[&O2276, &O2278, &O2280, &O2281], rules: &[&R1732] }];
static F2324: &[Form] = &[Form { attached: 0, slots: &[&S829, &S830, &S2321, &S2274], operands:
    &[&O2286, &O2288, &O2290, &O2281], rules: &[&R1732] }];
static S2325: Slot = Slot::new(".btype", "ScalarType", false, false, &[".u32"]);
static F2326: &[Form] = &[Form { attached: 0, slots: &[&S2259, &S829, &S2325, &S27, &S330, &S2260],
    operands: &[&O2262, &O2264, &O2266, &O2267], rules: &[&R295, &R2271, &R2272] }];
const C2327: Cond = All(&[C37, C482]);
static R2328: Rule = Rule { when: All(&[]), needs: C2327 };
static F2329: &[Form] = &[Form { attached: 0, slots: &[&S286, &S314], operands: &[], rules:
    &[&R2328] }];
const W2330: &[&str] = &[".m64n8k16", ".m64n16k16", ".m64n24k16", ".m64n32k16", ".m64n40k16",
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
static S2331: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2330);
static S2332: Slot = Slot::new(".btype", "ScalarType", false, false, &[".f16", ".bf16"]);
const V2333: Value = Value { role: InOut, kinds: Kinds(0x100001), types:
    &[TypeRef::Fixed(".f16x2")], lengths: &[Binary(&Digits(".shape", "n"), '/', &Int(4))], spans:
    &[], selectors: "", space: "" };
static O2334: Operand = Operand { name: "d", optional: false, when: C1302, shape: Value(V2333) };
const V2335: Value = Value { role: InOut, kinds: Kinds(0x100001), types: &[TypeRef::Slot(".dtype")],
    lengths: &[Binary(&Digits(".shape", "n"), '/', &Int(2))], spans: &[], selectors: "", space: ""
    };
static O2336: Operand = Operand { name: "d", optional: false, when: Not(&C1302), shape: Value(V2335)
    };
static O2337: Operand = Operand { name: "metadata", optional: false, when: Word(".sp"), shape:
    Value(V1344) };
const V2338: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2339: Operand = Operand { name: "selector", optional: false, when: Word(".sp"), shape:
    Value(V2338) };
const V2340: Value = Value { role: In, kinds: Kinds(0x1003), types: &[TypeRef::Fixed(".pred")],
    lengths: &[], spans: &[Span(0, 0, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2341: Operand = Operand { name: "scale_d", optional: false, when: All(&[]), shape:
    Value(V2340) };
const V2342: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".s32")], lengths:
    &[], spans: &[Span(-1, -1, 1), Span(1, 1, 1)], selectors: "", space: "" };
static O2343: Operand = Operand { name: "scale_a", optional: false, when: All(&[]), shape:
    Value(V2342) };
static O2344: Operand = Operand { name: "scale_b", optional: false, when: All(&[]), shape:
    Value(V2342) };
static O2345: Operand = Operand { name: "transpose_a", optional: false, when: All(&[]), shape:
    Value(V2338) };
static O2346: Operand = Operand { name: "transpose_b", optional: false, when: All(&[]), shape:
    Value(V2338) };
static R2347: Rule = Rule { when: Word(".sp"), needs: C1101 };
const C2348: Cond = Cond::Slot(".atype", &[".f16", ".bf16"]);
const C2349: Cond = AtMost(&Digits(".shape", "k"), &Int(32));
const C2350: Cond = AtMost(&Int(32), &Digits(".shape", "k"));
const C2351: Cond = All(&[Word(".sp"), C2349, C2350]);
const C2352: Cond = AtMost(&Digits(".shape", "k"), &Int(16));
const C2353: Cond = AtMost(&Int(16), &Digits(".shape", "k"));
const C2354: Cond = All(&[C2018, C2352, C2353]);
const C2355: Cond = Any(&[C2351, C2354]);
static R2356: Rule = Rule { when: C2348, needs: C2355 };
static R2357: Rule = Rule { when: C2348, needs: Same(".atype", ".btype") };
static R2358: Rule = Rule { when: Word(".bf16"), needs: Word(".f32") };
const C2359: Cond = Cond::Slot(".atype", &[".f16"]);
static O2360: Operand = Operand { name: "a", optional: false, when: C2359, shape: Value(V1309) };
const V2361: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2362: Operand = Operand { name: "a", optional: false, when: Word(".bf16"), shape:
    Value(V2361) };
const W2363: &[&str] = &[".m64n8k8", ".m64n16k8", ".m64n24k8", ".m64n32k8", ".m64n40k8",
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
static S2364: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2363);
static O2365: Operand = Operand { name: "d", optional: false, when: All(&[]), shape: Value(V2335) };
const C2366: Cond = Cond::Slot(".atype", &[".tf32"]);
const C2367: Cond = All(&[Word(".sp"), C2352, C2353]);
const C2368: Cond = AtMost(&Digits(".shape", "k"), &Int(8));
const C2369: Cond = AtMost(&Int(8), &Digits(".shape", "k"));
const C2370: Cond = All(&[C2018, C2368, C2369]);
const C2371: Cond = Any(&[C2367, C2370]);
static R2372: Rule = Rule { when: C2366, needs: C2371 };
const V2373: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2374: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2373) };
const W2375: &[&str] = &[".m64n8k32", ".m64n16k32", ".m64n24k32", ".m64n32k32", ".m64n40k32",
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
static S2376: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2375);
static S2377: Slot = Slot::new(".atype", "ScalarType", false, false, &[".e4m3", ".e5m2"]);
static S2378: Slot = Slot::new(".btype", "ScalarType", false, false, &[".e4m3", ".e5m2"]);
const C2379: Cond = Cond::Slot(".atype", &[".e4m3", ".e5m2", ".s8", ".u8"]);
const C2380: Cond = AtMost(&Digits(".shape", "k"), &Int(64));
const C2381: Cond = AtMost(&Int(64), &Digits(".shape", "k"));
const C2382: Cond = All(&[Word(".sp"), C2380, C2381]);
const C2383: Cond = All(&[C2018, C2349, C2350]);
const C2384: Cond = Any(&[C2382, C2383]);
static R2385: Rule = Rule { when: C2379, needs: C2384 };
const C2386: Cond = All(&[Word(".sp"), C2379]);
static R2387: Rule = Rule { when: C2386, needs: C1426 };
const V2388: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".e4m3x4")],
    lengths: &[Int(4)], spans: &[], selectors: "", space: "" };
static O2389: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2388) };
const W2390: &[&str] = &[".m64n8k32", ".m64n16k32", ".m64n24k32", ".m64n32k32", ".m64n48k32",
    ".m64n64k32", ".m64n80k32", ".m64n96k32", ".m64n112k32", ".m64n128k32", ".m64n144k32",
    ".m64n160k32", ".m64n176k32", ".m64n192k32", ".m64n208k32", ".m64n224k32", ".m64n240k32",
    ".m64n256k32", ".m64n8k64", ".m64n16k64", ".m64n24k64", ".m64n32k64", ".m64n48k64",
    ".m64n64k64", ".m64n80k64", ".m64n96k64", ".m64n112k64", ".m64n128k64", ".m64n144k64",
    ".m64n160k64", ".m64n176k64", ".m64n192k64", ".m64n208k64", ".m64n224k64", ".m64n240k64",
    ".m64n256k64"];
static S2391: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2390);
const C2392: Cond = All(&[Word(".s8"), Word(".u8")]);
static R2393: Rule = Rule { when: C2392, needs: C262 };
const W2394: &[&str] = &[".m64n8k256", ".m64n16k256", ".m64n24k256", ".m64n32k256", ".m64n48k256",
    ".m64n64k256", ".m64n80k256", ".m64n96k256", ".m64n112k256", ".m64n128k256", ".m64n144k256",
    ".m64n160k256", ".m64n176k256", ".m64n192k256", ".m64n208k256", ".m64n224k256", ".m64n240k256",
    ".m64n256k256"];
static S2395: Slot = Slot::new(".shape", "WarpgroupShape", false, false, W2394);
static S2396: Slot = Slot::new(".bit_operation", "Operation", false, false, &[".and"]);
static F2397: &[Form] = &[Form { attached: 0, slots: &[&S1991, &S286, &S314, &S2331, &S1297, &S68,
    &S2332], operands: &[&O2334, &O2336, &O2001, &O2002, &O2337, &O2339, &O2341, &O2343, &O2344,
    &O2345, &O2346], rules: &[&R2328, &R2347, &R2356, &R2357, &R2358] }, Form { attached: 0, slots:
    &[&S1991, &S286, &S314, &S2331, &S1297, &S68, &S2332], operands: &[&O2334, &O2336, &O2360,
    &O2362, &O2002, &O2337, &O2339, &O2341, &O2343, &O2344, &O2346], rules: &[&R2328, &R2347,
    &R2356, &R2357, &R2358] }, Form { attached: 0, slots: &[&S1991, &S286, &S314, &S2364, &S1361,
    &S1376, &S1377], operands: &[&O2365, &O2001, &O2002, &O2337, &O2339, &O2341, &O2343, &O2344],
    rules: &[&R2328, &R2347, &R2372] }, Form { attached: 0, slots: &[&S1991, &S286, &S314, &S2364,
    &S1361, &S1376, &S1377], operands: &[&O2365, &O2374, &O2002, &O2337, &O2339, &O2341, &O2343,
    &O2344], rules: &[&R2328, &R2347, &R2372] }, Form { attached: 0, slots: &[&S1991, &S286, &S314,
    &S2376, &S1297, &S2377, &S2378], operands: &[&O2334, &O2336, &O2001, &O2002, &O2337, &O2339,
    &O2341, &O2343, &O2344], rules: &[&R2328, &R2347, &R2385, &R2387] }, Form { attached: 0, slots:
    &[&S1991, &S286, &S314, &S2376, &S1297, &S2377, &S2378], operands: &[&O2334, &O2336, &O2389,
    &O2002, &O2337, &O2339, &O2341, &O2343, &O2344], rules: &[&R2328, &R2347, &R2385, &R2387] },
    Form { attached: 0, slots: &[&S1991, &S286, &S314, &S2391, &S83, &S1465, &S1466, &S1467],
    operands: &[&O2365, &O2001, &O2002, &O2337, &O2339, &O2341], rules: &[&R2328, &R2347, &R2385,
    &R2393, &R2387] }, Form { attached: 0, slots: &[&S1991, &S286, &S314, &S2391, &S83, &S1465,
    &S1466, &S1467], operands: &[&O2365, &O1450, &O2002, &O2337, &O2339, &O2341], rules: &[&R2328,
    &R2347, &R2385, &R2393, &R2387] }, Form { attached: 0, slots: &[&S286, &S314, &S2395, &S1465,
    &S1493, &S1494, &S2396, &S299], operands: &[&O2365, &O2001, &O2002, &O2341], rules: &[&R2328] },
    Form { attached: 0, slots: &[&S286, &S314, &S2395, &S1465, &S1493, &S1494, &S2396, &S299],
    operands: &[&O2365, &O1450, &O2002, &O2341], rules: &[&R2328] }];
const V2398: Value = Value { role: In, kinds: Kinds(0x2), types: &[TypeRef::Fixed(".u32")], lengths:
    &[], spans: &[Span(0, 2147483647, 1)], selectors: "", space: "" };
static O2399: Operand = Operand { name: "pending", optional: false, when: All(&[]), shape:
    Value(V2398) };
static F2400: &[Form] = &[Form { attached: 0, slots: &[&S286, &S314], operands: &[&O2399], rules:
    &[&R2328] }];
static S2401: Slot = Slot::new(".layout", "MatrixLayout", false, false, &[".row", ".col"]);
const W2402: &[&str] = &[".m16n16k16", ".m8n32k16", ".m32n8k16", ".m16n16k8", ".m8n8k4", ".m8n8k32",
    ".m8n8k128"];
static S2403: Slot = Slot::new(".shape", "MatrixShape", false, false, W2402);
static S2404: Slot = Slot::new(".state_space", "StateSpace", true, false, &[".global", ".shared",
    ".shared::cta"]);
const W2405: &[&str] = &[".f16", ".bf16", ".tf32", ".f64", ".s8", ".u8", ".s4", ".u4", ".b1"];
static S2406: Slot = Slot::new(".type", "ScalarType", false, false, W2405);
const V2407: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
static O2408: Operand = Operand { name: "r", optional: false, when: Word(".f16"), shape:
    Value(V2407) };
const V2409: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".f64")],
    lengths: &[Int(1)], spans: &[], selectors: "", space: "" };
static O2410: Operand = Operand { name: "r", optional: false, when: Word(".f64"), shape:
    Value(V2409) };
const V2411: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
const C2412: Cond = Any(&[Word(".bf16"), Word(".tf32")]);
static O2413: Operand = Operand { name: "r", optional: false, when: C2412, shape: Value(V2411) };
const V2414: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
const C2415: Cond = Cond::Slot(".type", &[".s8", ".u8", ".s4", ".u4", ".b1"]);
static O2416: Operand = Operand { name: "r", optional: false, when: C2415, shape: Value(V2414) };
static O2417: Operand = Operand { name: "stride", optional: true, when: All(&[]), shape: Value(V306)
    };
static R2418: Rule = Rule { when: All(&[]), needs: C198 };
static R2419: Rule = Rule { when: C249, needs: Word(".aligned") };
static R2420: Rule = Rule { when: Word(".aligned"), needs: C249 };
const C2421: Cond = Any(&[Word(".m8n32k16"), Word(".m32n8k16")]);
const C2422: Cond = Since(Version::new(6, 1));
static R2423: Rule = Rule { when: C2421, needs: C2422 };
const C2424: Cond = Any(&[Word(".s8"), Word(".u8")]);
const C2425: Cond = All(&[C249, C794]);
static R2426: Rule = Rule { when: C2424, needs: C2425 };
const C2427: Cond = Any(&[Word(".m8n8k32"), Word(".m8n8k128")]);
static R2428: Rule = Rule { when: C2427, needs: C805 };
const C2429: Cond = Any(&[Word(".bf16"), Word(".m16n16k8"), Word(".m8n8k4")]);
static R2430: Rule = Rule { when: C2429, needs: All(&[C14, C15]) };
const C2431: Cond = Any(&[Word(".f16"), Word(".bf16"), Word(".s8"), Word(".u8")]);
const W2432: &[&str] = &[".m16n16k16", ".m8n32k16", ".m32n8k16"];
const C2433: Cond = Cond::Slot(".shape", W2432);
static R2434: Rule = Rule { when: C2431, needs: C2433 };
static R2435: Rule = Rule { when: Word(".tf32"), needs: Word(".m16n16k8") };
static R2436: Rule = Rule { when: Word(".f64"), needs: Word(".m8n8k4") };
const C2437: Cond = Any(&[Word(".s4"), Word(".u4")]);
static R2438: Rule = Rule { when: C2437, needs: Word(".m8n8k32") };
static R2439: Rule = Rule { when: Word(".b1"), needs: Word(".m8n8k128") };
const C2440: Cond = Any(&[Word(".s4"), Word(".u4"), Word(".b1")]);
static R2441: Rule = Rule { when: C2440, needs: Word(".row") };
static F2442: &[Form] = &[Form { attached: 0, slots: &[&S286, &S314, &S2401, &S2403, &S2404,
    &S2406], operands: &[&O2408, &O2410, &O2413, &O2416, &O1123, &O2417], rules: &[&R194, &R2418,
    &R2419, &R2420, &R2423, &R2426, &R2428, &R2430, &R2434, &R2435, &R2436, &R2438, &R2439, &R2441]
    }];
const V2443: Value = Value { role: Out, kinds: Kinds(0x100801), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2444: Operand = Operand { name: "r", optional: false, when: C2412, shape: Value(V2443) };
const V2445: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Fixed(".u32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".type", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2446: Operand = Operand { name: "r", optional: false, when: C2415, shape: Value(V2445) };
static R2447: Rule = Rule { when: C2440, needs: Word(".col") };
static F2448: &[Form] = &[Form { attached: 0, slots: &[&S286, &S314, &S2401, &S2403, &S2404,
    &S2406], operands: &[&O2408, &O2410, &O2444, &O2446, &O1123, &O2417], rules: &[&R194, &R2418,
    &R2419, &R2420, &R2423, &R2426, &R2428, &R2430, &R2434, &R2435, &R2436, &R2438, &R2439, &R2447]
    }];
static S2449: Slot = Slot::new(".type", "ScalarType", false, false, &[".f16", ".f32", ".s32",
    ".f64"]);
static O2450: Operand = Operand { name: "r", optional: false, when: Word(".f16"), shape:
    Value(V1323) };
const V2451: Value = Value { role: Out, kinds: Kinds(0x801), types: &[TypeRef::Slot(".type")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
const C2452: Cond = Not(&Word(".f16"));
static O2453: Operand = Operand { name: "r", optional: false, when: C2452, shape: Value(V2451) };
static R2454: Rule = Rule { when: Word(".s32"), needs: C2425 };
const C2455: Cond = Any(&[Word(".m16n16k8"), Word(".m8n8k4")]);
static R2456: Rule = Rule { when: C2455, needs: All(&[C14, C15]) };
static R2457: Rule = Rule { when: Word(".m8n8k4"), needs: Word(".f64") };
static R2458: Rule = Rule { when: Word(".m16n16k8"), needs: Word(".f32") };
static R2459: Rule = Rule { when: C2427, needs: Word(".s32") };
static F2460: &[Form] = &[Form { attached: 0, slots: &[&S286, &S314, &S2401, &S2403, &S2404,
    &S2449], operands: &[&O2450, &O2453, &O1123, &O2417], rules: &[&R194, &R2418, &R2419, &R2420,
    &R2423, &R2454, &R2428, &R2456, &R2436, &R2457, &R2458, &R2459] }];
static S2461: Slot = Slot::new(".shape", "MatrixShape", false, false, W2432);
static O2462: Operand = Operand { name: "d", optional: false, when: C674, shape: Value(V1325) };
const V2463: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".f16x2")],
    lengths: &[Int(8)], spans: &[], selectors: "", space: "" };
static O2464: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2463) };
static O2465: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2463) };
static O2466: Operand = Operand { name: "c", optional: false, when: C1313, shape: Value(V1338) };
static R2467: Rule = Rule { when: Word(".satfinite"), needs: Not(&C10) };
const V2468: Value = Value { role: In, kinds: Kinds(0x2000003), types: &[TypeRef::Fixed(".u32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2469: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2468) };
const V2470: Value = Value { role: In, kinds: Kinds(0x2000003), types: &[TypeRef::Fixed(".u32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2471: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2470) };
const C2472: Cond = Any(&[Word(".s8"), Word(".u8"), Word(".s32")]);
static R2473: Rule = Rule { when: C2472, needs: C2425 };
static R2474: Rule = Rule { when: All(&[]), needs: Same(".atype", ".btype") };
const V2475: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2476: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2475) };
const V2477: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".bf16x2")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2478: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2477) };
static R2479: Rule = Rule { when: Word(".bf16"), needs: All(&[C14, C15]) };
static S2480: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m16n16k8"]);
const V2481: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2482: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2481) };
const V2483: Value = Value { role: In, kinds: Kinds(0x100003), types: &[TypeRef::Fixed(".tf32")],
    lengths: &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2484: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2483) };
static R2485: Rule = Rule { when: Word(".m16n16k8"), needs: All(&[C14, C15]) };
const V2486: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".f64")], lengths:
    &[Int(1)], spans: &[], selectors: "", space: "" };
static O2487: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2486) };
static O2488: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2486) };
static R2489: Rule = Rule { when: Word(".m8n8k4"), needs: All(&[C14, C15]) };
static S2490: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8k32"]);
const V2491: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[Binary(&Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "k")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2492: Operand = Operand { name: "a", optional: false, when: All(&[]), shape: Value(V2491) };
const V2493: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Fixed(".u32")], lengths:
    &[Binary(&Binary(&Binary(&Digits(".shape", "k"), '*', &Digits(".shape", "n")), '*',
    &Digits(".atype", "")), '/', &Int(1024))], spans: &[], selectors: "", space: "" };
static O2494: Operand = Operand { name: "b", optional: false, when: All(&[]), shape: Value(V2493) };
static R2495: Rule = Rule { when: Word(".m8n8k32"), needs: C805 };
static S2496: Slot = Slot::new(".shape", "MatrixShape", false, false, &[".m8n8k128"]);
static R2497: Rule = Rule { when: Word(".m8n8k128"), needs: C805 };
static F2498: &[Form] = &[Form { attached: 0, slots: &[&S286, &S314, &S1295, &S1296, &S2461, &S1297,
    &S1300, &S83], operands: &[&O1324, &O2462, &O2464, &O2465, &O1337, &O2466], rules: &[&R2418,
    &R2419, &R2420, &R2423, &R2467] }, Form { attached: 0, slots: &[&S286, &S314, &S1295, &S1296,
    &S2461, &S1465, &S1466, &S1467, &S1468, &S83], operands: &[&O1387, &O2469, &O2471, &O1473],
    rules: &[&R2418, &R2419, &R2420, &R2423, &R2473, &R2474] }, Form { attached: 0, slots: &[&S286,
    &S314, &S1295, &S1296, &S2461, &S1361, &S1362, &S1363, &S1364], operands: &[&O2462, &O2476,
    &O2478, &O2466], rules: &[&R2418, &R2419, &R2420, &R2423, &R2479] }, Form { attached: 0, slots:
    &[&S286, &S314, &S1295, &S1296, &S2480, &S1361, &S1376, &S1377, &S1364], operands: &[&O2462,
    &O2482, &O2484, &O2466], rules: &[&R2418, &R2419, &R2420, &R2485] }, Form { attached: 0, slots:
    &[&S286, &S314, &S1295, &S1296, &S1294, &S1382, &S1383, &S1384, &S1385, &S52], operands:
    &[&O1387, &O2487, &O2488, &O1393], rules: &[&R2418, &R2419, &R2420, &R2489] }, Form { attached:
    0, slots: &[&S286, &S314, &S1321, &S1322, &S2490, &S1465, &S1483, &S1484, &S1468, &S83],
    operands: &[&O1387, &O2492, &O2494, &O1473], rules: &[&R2418, &R2419, &R2420, &R2454, &R2495,
    &R2474] }, Form { attached: 0, slots: &[&S286, &S314, &S1321, &S1322, &S2496, &S1465, &S1493,
    &S1494, &S1468, &S1495, &S299], operands: &[&O1387, &O2469, &O2471, &O1473], rules: &[&R2418,
    &R2419, &R2420, &R2454, &R2497, &R1498] }];
static O2499: Operand = Operand { name: "r", optional: false, when: Word(".f16"), shape:
    Value(V1336) };
const V2500: Value = Value { role: In, kinds: Kinds(0x2000003), types: &[TypeRef::Fixed(".f32")],
    lengths: &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))],
    spans: &[], selectors: "", space: "" };
static O2501: Operand = Operand { name: "r", optional: false, when: Word(".f32"), shape:
    Value(V2500) };
const V2502: Value = Value { role: In, kinds: Kinds(0x3), types: &[TypeRef::Slot(".type")], lengths:
    &[Binary(&Binary(&Digits(".shape", "m"), '*', &Digits(".shape", "n")), '/', &Int(32))], spans:
    &[], selectors: "", space: "" };
const C2503: Cond = Any(&[Word(".s32"), Word(".f64")]);
static O2504: Operand = Operand { name: "r", optional: false, when: C2503, shape: Value(V2502) };
static F2505: &[Form] = &[Form { attached: 0, slots: &[&S286, &S314, &S2401, &S2403, &S2404,
    &S2449], operands: &[&O1123, &O2499, &O2501, &O2504, &O2417], rules: &[&R194, &R2418, &R2419,
    &R2420, &R2423, &R2454, &R2428, &R2456, &R2436, &R2457, &R2458, &R2459] }];
const C2506: Cond = All(&[C202, C50]);
const C2507: Cond = All(&[C1009, C308]);
const C2508: Cond = All(&[C223, C22]);
const C2509: Cond = All(&[C333, C15]);
const C2510: Cond = All(&[C1872, C50]);
const C2511: Cond = All(&[C37, C308]);
const C2512: Cond = All(&[C249, C22]);
const C2513: Cond = All(&[C1833, Not(&C358)]);
const C2514: Cond = All(&[C1315, C22]);
const C2515: Cond = All(&[C1818, C38]);
const C2516: Cond = All(&[C1818, C15]);
const C2517: Cond = Since(Version::new(1, 0));
const C2518: Cond = All(&[C258, C308]);
const C2519: Cond = All(&[C705, C805]);
const C2520: Cond = All(&[C652, Not(&C2229)]);
const C2521: Cond = On(Target::sm(35));
const C2522: Cond = All(&[C223, C2521]);
const C2523: Cond = All(&[C272, C198]);
}
