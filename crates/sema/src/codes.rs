//! The registry of findings: for each its stable code, its severity, its default and its explanation.

use ptxkit_syntax::Severity;

/// All that is known about one sort of finding.
#[derive(Debug)]
#[non_exhaustive]
pub struct Code {
    /// What [`Diagnostic::code`](ptxkit_syntax::Diagnostic::code) holds.
    pub name: &'static str,
    /// What it is about.
    pub topic: Topic,
    /// An error is a warning in the cases that its explanation names.
    pub severity: Severity,
    /// Whether it is reported without being selected.
    pub is_on_by_default: bool,
    /// Its entry in the manual, in Markdown.
    pub explanation: &'static str,
}

/// A group of [`Code`]s.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Topic {
    /// The text and the header.
    Text,
    /// Names and declarations.
    Declarations,
    /// Instructions.
    Instructions,
    /// What ptxas refuses only with a real `-arch`. The cause of such a finding lies in several
    /// statements, so an edit may move it from one to another.
    CodeGeneration,
    /// What is worth a look, but need not stop ptxas.
    Doubtful,
    /// The template and the constraints of inline PTX.
    Inline,
    /// What ptxas assembles without a word. Only `lint` reports it.
    Lint,
}

/// The entry for a code such as `operand-type`.
pub fn lookup(name: &str) -> Option<&'static Code> {
    REGISTRY.iter().find(|code| code.name == name)
}

/// What a list of lints to run may hold: `default`, `all`, and the code of each lint.
pub fn selectors() -> impl Iterator<Item = &'static str> + Clone {
    let lints = REGISTRY.iter().filter(|code| code.topic == Topic::Lint);
    ["default", "all"].into_iter().chain(lints.map(|code| code.name))
}

/// Each explanation is the file `codes/NAME.md`. Tests make the manual's lists from them.
macro_rules! registry {
    (@is on) => { true };
    (@is off) => { false };
    ($($topic:ident { $($constant:ident = $name:literal, $severity:ident, $default:ident;)* })*) => {
        $($(
            #[doc = include_str!(concat!("codes/", $name, ".md"))]
            pub const $constant: &str = $name;
        )*)*

        /// Every code.
        pub const ALL: &[&str] = &[$($($name,)*)*];

        static REGISTRY: &[Code] = &[$($(Code {
            name: $name,
            topic: Topic::$topic,
            severity: Severity::$severity,
            is_on_by_default: registry!(@is $default),
            explanation: include_str!(concat!("codes/", $name, ".md")),
        },)*)*];
    };
}

registry! {
    Text {
        SYNTAX = "syntax", Error, on;
        UNKNOWN_DIRECTIVE = "unknown-directive", Error, on;
        LIMIT = "limit", Error, on;
        CHARACTER = "character", Error, on;
        HEADER = "header", Error, on;
        OUTSIDE_FUNCTION = "outside-function", Error, on;
        VERSION = "version", Error, on;
        TARGET = "target", Error, on;
    }
    Declarations {
        UNDECLARED_NAME = "undeclared-name", Error, on;
        DUPLICATE_NAME = "duplicate-name", Error, on;
        CONFLICTING_DECLARATION = "conflicting-declaration", Error, on;
        DECLARATION = "declaration", Error, on;
        PARAMETER = "parameter", Error, on;
        INITIALIZER = "initializer", Error, on;
        CONSTANT = "constant", Error, on;
        DIRECTIVE = "directive", Error, on;
        ALIAS = "alias", Error, on;
        PRAGMA = "pragma", Error, on;
        DEBUG_DATA = "debug-data", Error, on;
    }
    Instructions {
        UNKNOWN_INSTRUCTION = "unknown-instruction", Error, on;
        UNKNOWN_MODIFIER = "unknown-modifier", Error, on;
        MISSING_MODIFIER = "missing-modifier", Error, on;
        REPEATED_MODIFIER = "repeated-modifier", Error, on;
        CLASHING_MODIFIERS = "clashing-modifiers", Error, on;
        OPERAND_COUNT = "operand-count", Error, on;
        OPERAND_KIND = "operand-kind", Error, on;
        OPERAND_TYPE = "operand-type", Error, on;
        VECTOR_LENGTH = "vector-length", Error, on;
        IMMEDIATE_VALUE = "immediate-value", Error, on;
        NOT_WRITABLE = "not-writable", Error, on;
        BRANCH_TARGET = "branch-target", Error, on;
        CALL_MISMATCH = "call-mismatch", Error, on;
        PARAMETER_ACCESS = "parameter-access", Error, on;
    }
    CodeGeneration {
        NARROW_ADDRESS = "narrow-address", Error, on;
        RESOURCE_LIMIT = "resource-limit", Error, on;
        CODE_GENERATION = "code-generation", Error, on;
    }
    Doubtful {
        WRAPPING = "wrapping", Warning, on;
        NEWER_THAN_SPEC = "newer-than-spec", Warning, on;
        UNDECLARED_FILE = "undeclared-file", Warning, on;
        NO_EFFECT = "no-effect", Warning, on;
        SENSELESS_INSTRUCTION = "senseless-instruction", Warning, on;
    }
    Inline {
        ASM_OPERAND = "asm-operand", Error, on;
        ASM_CONSTRAINT = "asm-constraint", Error, on;
        ASM_ESCAPE = "asm-escape", Error, on;
        ASM_COMMENT = "asm-comment", Error, on;
        ASM_SCOPE = "asm-scope", Error, on;
    }
    Lint {
        UNINITIALIZED_REGISTER = "uninitialized-register", Warning, on;
        UNSET_CARRY = "unset-carry", Warning, on;
        ADDRESS_SPACE = "address-space", Warning, on;
        MISALIGNED_ACCESS = "misaligned-access", Warning, on;
        OUT_OF_BOUNDS = "out-of-bounds", Warning, on;
        DIVERGENT_BARRIER = "divergent-barrier", Warning, on;
        DIVERGENT_UNIFORM = "divergent-uniform", Warning, on;
        BARRIER_COUNT = "barrier-count", Warning, on;
        MEMBER_MASK = "member-mask", Warning, on;
        UNAWAITED_WORK = "unawaited-work", Warning, on;
        UNFENCED_WGMMA = "unfenced-wgmma", Warning, on;
        UNFINISHED_WGMMA = "unfinished-wgmma", Warning, on;
        MISSING_PROXY_FENCE = "missing-proxy-fence", Warning, on;
        UNINITIALIZED_MBARRIER = "uninitialized-mbarrier", Warning, on;
        TENSOR_MEMORY_LEAK = "tensor-memory-leak", Warning, on;
        SPIN_LOOP = "spin-loop", Warning, on;
        DIVISION_BY_ZERO = "division-by-zero", Warning, on;
        SHIFT_TOO_FAR = "shift-too-far", Warning, on;
        CONSTANT_TOO_WIDE = "constant-too-wide", Warning, on;
        FLOAT_BITS_IN_EXPRESSION = "float-bits-in-expression", Warning, on;
        IGNORED_SETMAXNREG = "ignored-setmaxnreg", Warning, on;
        NON_ASCII_COMMENT = "non-ascii-comment", Warning, on;
        BAD_SUPPRESSION = "bad-suppression", Warning, on;
        ASM_OUTPUT_READ = "asm-output-read", Warning, on;
        ASM_OUTPUT_UNWRITTEN = "asm-output-unwritten", Warning, on;
        ASM_INPUT_WRITTEN = "asm-input-written", Warning, on;
        ASM_UNUSED_OPERAND = "asm-unused-operand", Warning, on;
        ASM_CAPTURED_NAME = "asm-captured-name", Warning, on;
        ASM_MISSPELT_NAME = "asm-misspelt-name", Warning, on;
        ASM_MISSING_VOLATILE = "asm-missing-volatile", Warning, on;
        MAYBE_UNINITIALIZED = "maybe-uninitialized", Warning, off;
        UNUSED_REGISTER = "unused-register", Warning, off;
        UNUSED_RESULT = "unused-result", Warning, off;
        UNREACHABLE_CODE = "unreachable-code", Warning, off;
        LOCAL_MEMORY = "local-memory", Warning, off;
        DOUBLE_PRECISION = "double-precision", Warning, off;
        GENERIC_ACCESS = "generic-access", Warning, off;
        ASM_EARLY_CLOBBER = "asm-early-clobber", Warning, off;
        ASM_MISSING_MEMORY = "asm-missing-memory", Warning, off;
    }
}
