//! A lossless syntax tree for NVIDIA PTX, and on it a formatter, a checker and refactorings.
//!
//! ```
//! use ptxkit::isa::{Ld, StateSpace};
//!
//! let source = "ld.global.f32 %f1, [%rd1]; // hot\nld.shared.f32 %f2, [%r1];\n";
//! let parse = ptxkit::parse(source);
//! let mut editor = ptxkit::Editor::new(&parse);
//! for load in parse.tree().descendants::<Ld>() {
//!     if load.state_space() == Some(StateSpace::Global) {
//!         editor.add_modifier(&load, ".nc");
//!     }
//! }
//! let result = editor.finish()?.apply(source);
//! assert_eq!(result, "ld.global.nc.f32 %f1, [%rd1]; // hot\nld.shared.f32 %f2, [%r1];\n");
//! # Ok::<(), ptxkit::Refusal>(())
//! ```
//!
//! | to | start at |
//! |---|---|
//! | read PTX | [`parse()`], then the nodes in [`ast`] and the instructions in [`isa`] |
//! | walk a large tree quickly | the borrowed nodes in [`view`] |
//! | find what ptxas would reject | [`check()`] |
//! | find bugs that it would not | [`lint()`] |
//! | follow names, calls and branches | [`names::Names`] |
//! | learn what an instruction does | [`effects`] |
//! | get loops, liveness, slices and values | [`flow`] |
//! | get layouts and requirements | [`info::modules`] |
//! | do the same for `asm` in C++, Python or Rust | [`inline::HostFile`] |
//! | format | [`fmt::format`] |
//! | write new PTX | [`isa::Builder`] and [`make`] |
//! | change PTX | the [`Editor`], or a job in [`refactor`] |
//!
//! An offset counts bytes of [`Parse::text`] from 0, and a range excludes its end. Lines and
//! columns count from 1. Options are `#[non_exhaustive]`: start from `default()`, and set fields.

pub use ptxkit_ast::{
    DecodeError, Diagnostic, EncodeError, Encoding, Fix, LineCol, OffsetMap, Overlap, Parse,
    Related, Severity, Shift, Source, SourceLine, TextEdit, TextEdits, TextRange, TextSize, ast,
    effects, isa, parse, parse_bytes, parse_operand, parse_parallel, syntax, view,
};
pub use ptxkit_lint::{Fixed, LintOptions, Linter, fix, lint};
pub use ptxkit_refactor::{Editor, Refusal};
pub use ptxkit_sema::{CheckOptions, Checker, Fragment, check, check_text, codes, demangle};

/// The settings of a project, from its `ptxkit.toml`.
pub mod config {
    pub use ptxkit_config::{CheckConfig, Config, Error, Excludes, FILE_NAME, Finder, LintConfig};
}

/// Control flow and data flow: blocks, loops, liveness, slices, values and uniformity.
///
/// Start at [`Symbol::flow`](names::Symbol::flow).
pub mod flow {
    pub use ptxkit_sema::flow::{
        Across, Base, Block, Call, Definition, Dependence, Exit, Flow, Instruction, Loop, Passed,
        Register, RegisterSet, Sequence, ThreadSet, Uniformity, Value,
    };
}

/// The formatter. It changes only whitespace. Start at [`format`](fmt::format).
pub mod fmt {
    pub use ptxkit_fmt::{
        Error, IndentStyle, LineEnding, Options, UnknownValue, format, format_parallel,
        format_range, is_formatted, is_formatted_parallel,
    };
}

/// Facts about a module: what it needs, its parameter layouts, and where its code comes from.
pub mod info {
    pub use ptxkit_sema::{
        AccessCount, FunctionInfo, LoopInfo, Memory, Mix, ModuleInfo, ParamInfo, SourceFrame,
        SourceMap, modules,
    };
}

/// PTX in the strings of C++, Python, Rust and LLVM IR. Start at [`HostFile`](inline::HostFile).
pub mod inline {
    pub use ptxkit_embed::{Expansion, Host, HostFile, Obstacle, Operand, Statement};
}

/// Makes operands, declarations, functions and modules. An instruction comes from its
/// [`Builder`](isa::Builder).
pub mod make {
    pub use ptxkit_refactor::make::{
        Declaration, Function, function, kernel, module, register, variable,
    };
    pub use ptxkit_refactor::make::{address, arguments, f32, f64, vector};
}

/// What names mean: symbols, their declarations and every reference to them.
pub mod names {
    pub use ptxkit_sema::{
        BasicBlock, Declaration, ElementType, Names, Reference, Storage, StorageSpace, Symbol,
        SymbolId, SymbolKind, Usage,
    };
}

/// The jobs that are built on the [`Editor`]. Each gives text edits, or says why it refuses.
///
/// [`verify`](refactor::verify) applies the edits, and refuses a result with a new error.
///
/// ```
/// use ptxkit::isa::Target;
/// use ptxkit::refactor::{self, RetargetOptions};
///
/// let parse = ptxkit::parse(".version 8.0\n.target sm_80\n.entry k() { fence.sc.gpu; }");
/// let mut options = RetargetOptions::default();
/// options.target = Target::parse("sm_90");
/// let change = refactor::retarget(&parse, &options)?;
/// assert!(refactor::verify(&parse, &change.edits)?.contains(".target sm_90"));
///
/// options.target = Target::parse("sm_60");
/// let change = refactor::retarget(&parse, &options)?;
/// let refusal = refactor::verify(&parse, &change.edits).unwrap_err();
/// assert_eq!(refusal.reason, ptxkit::Refusal::NEW_ERROR);
/// assert_eq!(parse.line_col(refusal.places[0].range.start()).line, 3);
/// # Ok::<(), ptxkit::Refusal>(())
/// ```
pub mod refactor {
    pub use ptxkit_refactor::{Change, Place, Selection, verify, verify_text};
    pub use ptxkit_refactor::{DiffLine, DiffOptions, Difference, Hunk, ItemKind, diff, diff_with};
    pub use ptxkit_refactor::{Match, Pattern, find, rewrite};
    pub use ptxkit_refactor::{Part, extract, merge, renumber, split};
    pub use ptxkit_refactor::{RenameOptions, rename, rename_at};
    pub use ptxkit_refactor::{RetargetOptions, StripOptions, retarget, strip};
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct LibraryGuide;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/analysis.md")]
struct AnalysisGuide;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/inline.md")]
struct InlineGuide;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/passes.md")]
struct PassesGuide;
