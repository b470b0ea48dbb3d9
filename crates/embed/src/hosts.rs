//! A plain lexer for each host language, and what they find: statements before their expansion.

pub(crate) mod cpp;
mod llvm;
pub(crate) mod python;
mod rust;
mod tokens;

use std::path::Path;

use ptxkit_syntax::{TextEdit, TextRange, TextSize};

use self::cpp::conditions::Targets;
use crate::mapped::Mapped;
use crate::operands::Operands;
use crate::placeholders::Syntax;

/// A language that holds PTX in strings.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Host {
    /// C, C++ and CUDA C++.
    Cpp,
    /// Triton, CuTe DSL and Numba, and CUDA C++ in a string.
    Python,
    /// `asm!` and `ptx_asm!`.
    Rust,
    /// LLVM IR as text.
    Llvm,
}

impl Host {
    /// The language of a file, by its extension.
    pub fn of_path(path: &Path) -> Option<Host> {
        Some(match path.extension()?.to_ascii_lowercase().to_str()? {
            "cu" | "cuh" | "c" | "cc" | "cpp" | "cxx" => Host::Cpp,
            "h" | "hh" | "hpp" | "hxx" | "inl" | "ipp" | "tpp" => Host::Cpp,
            "py" => Host::Python,
            "rs" => Host::Rust,
            "ll" => Host::Llvm,
            _ => return None,
        })
    }

    /// All its inline assembly in `text`, for whatever processor, in order.
    pub(crate) fn find(self, text: &str) -> Vec<Asm> {
        let has = |word| memchr::memmem::find(text.as_bytes(), word).is_some();
        if !(has(b"asm") || self == Host::Python && (has(b"Asm") || has(b"ptx"))) {
            return Vec::new();
        }
        let source = Mapped::whole(text);
        match self {
            Host::Cpp => cpp::find(&source),
            Host::Python => python::find(&source),
            Host::Rust => rust::find(&source),
            Host::Llvm => llvm::find(&source),
        }
    }
}

/// One statement of inline assembly. All ranges are in the host file.
#[derive(Debug, Clone)]
pub(crate) struct Asm {
    pub(crate) range: TextRange,
    pub(crate) syntax: Syntax,
    pub(crate) site: Site,
    /// `None` if it is volatile, or may be.
    pub(crate) purity: Option<Purity>,
    /// One for each way through the `#if`s inside it.
    pub(crate) variants: Vec<Variant>,
}

/// What is known of the code round a statement.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Site {
    pub(crate) processor: Processor,
    pub(crate) owner: Owner,
    /// Tells its function or macro from the others.
    pub(crate) owner_start: TextSize,
    /// Whether the file shows that the compiler makes several copies of it.
    pub(crate) is_copied: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Processor {
    #[default]
    Any,
    /// NVIDIA's or AMD's.
    Gpu,
    Nvidia,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Owner {
    #[default]
    File,
    Macro,
    Function,
}

/// How to make a statement volatile.
#[derive(Debug, Clone)]
pub(crate) struct Purity {
    pub(crate) remedy: &'static str,
    pub(crate) fix: Option<TextEdit>,
}

#[derive(Debug, Clone)]
pub(crate) struct Variant {
    pub(crate) template: Mapped,
    pub(crate) operands: Operands,
    /// Where each `#if`, `#elif` or `#else` stands whose text it has.
    pub(crate) branches: Vec<TextSize>,
    /// Those for which it is surely compiled.
    pub(crate) targets: Targets,
    /// What new text must not have, since Python may yet fill in the string.
    pub(crate) reserved: Vec<char>,
}

impl Variant {
    fn new(template: Mapped, operands: Operands) -> Variant {
        Variant {
            template,
            operands,
            branches: Vec::new(),
            targets: Targets::ALL,
            reserved: Vec::new(),
        }
    }
}
