//! The stable names of findings. `docs/checks.md` has an example of each.

pub use ptxkit_syntax::codes::{LIMIT, SYNTAX, UNKNOWN_DIRECTIVE};

macro_rules! codes {
    ($($(#[$doc:meta])* $name:ident = $code:literal;)*) => {
        $($(#[$doc])* pub const $name: &str = $code;)*

        /// Every code.
        pub const ALL: &[&str] = &[SYNTAX, UNKNOWN_DIRECTIVE, LIMIT, $($name),*];
    };
}

codes! {
    /// A character that ptxas refuses in a comment or a string.
    CHARACTER = "character";
    /// `.version`, `.target` or `.address_size` is missing, misplaced or wrong.
    HEADER = "header";
    /// A statement that needs a function stands outside one.
    OUTSIDE_FUNCTION = "outside-function";
    /// The module's `.version` does not allow this.
    VERSION = "version";
    /// The module's `.target` does not allow this.
    TARGET = "target";
    /// No declaration of this name is in scope.
    UNDECLARED_NAME = "undeclared-name";
    /// A name is defined twice in one scope.
    DUPLICATE_NAME = "duplicate-name";
    /// Two declarations of one name disagree.
    CONFLICTING_DECLARATION = "conflicting-declaration";
    /// A variable cannot be declared like this.
    DECLARATION = "declaration";
    /// A parameter cannot be declared like this.
    PARAMETER = "parameter";
    /// An initialiser does not fit its variable.
    INITIALIZER = "initializer";
    /// A constant outside an instruction has no value, or is too large for its place.
    CONSTANT = "constant";
    /// A directive of a function is wrong, or clashes with another.
    DIRECTIVE = "directive";
    /// An `.alias` joins what cannot be joined.
    ALIAS = "alias";
    /// A pragma is malformed or misplaced.
    PRAGMA = "pragma";
    /// A `.file`, a `.loc` or a section is wrong.
    DEBUG_DATA = "debug-data";
    /// No instruction has this name.
    UNKNOWN_INSTRUCTION = "unknown-instruction";
    /// The instruction never takes this modifier.
    UNKNOWN_MODIFIER = "unknown-modifier";
    /// A modifier must be added.
    MISSING_MODIFIER = "missing-modifier";
    /// A modifier stands twice.
    REPEATED_MODIFIER = "repeated-modifier";
    /// The modifiers do not go together, or not in this order.
    CLASHING_MODIFIERS = "clashing-modifiers";
    /// There are too many or too few operands.
    OPERAND_COUNT = "operand-count";
    /// An operand is the wrong sort of thing.
    OPERAND_KIND = "operand-kind";
    /// An operand has the wrong type.
    OPERAND_TYPE = "operand-type";
    /// A vector has the wrong number of elements.
    VECTOR_LENGTH = "vector-length";
    /// A constant operand has no value, or one that is not allowed.
    IMMEDIATE_VALUE = "immediate-value";
    /// A result goes to something that cannot be written.
    NOT_WRITABLE = "not-writable";
    /// A branch or a list of targets names the wrong sort of thing.
    BRANCH_TARGET = "branch-target";
    /// A call does not fit the prototype.
    CALL_MISMATCH = "call-mismatch";
    /// A `.param` is used in a way that the calling convention forbids.
    PARAMETER_ACCESS = "parameter-access";
    /// A global or generic address has 32 bits. Before sm_90 this is a warning.
    NARROW_ADDRESS = "narrow-address";
    /// The code needs more memory, registers or textures than there are. If that depends on the
    /// options of ptxas, this is a warning.
    RESOURCE_LIMIT = "resource-limit";
    /// ptxas cannot generate code for this. If that depends on its options, this is a warning.
    CODE_GENERATION = "code-generation";
    /// A warning: ptxas accepts the instruction, but a modifier or an operand makes no sense.
    SENSELESS_INSTRUCTION = "senseless-instruction";
    /// A warning: something round the PTX that ptxas refuses.
    WRAPPING = "wrapping";
    /// A warning: the `.version` or `.target` is newer than ptxkit.
    NEWER_THAN_SPEC = "newer-than-spec";
    /// A warning: a `.loc` names a file that no `.file` declares.
    UNDECLARED_FILE = "undeclared-file";
    /// A warning: ptxas will ignore this directive or pragma.
    NO_EFFECT = "no-effect";
}

/// What ptxas refuses only with a real `-arch`. Such a finding has its cause in several statements,
/// so an edit may move it from one to another.
#[doc(hidden)]
pub const OF_REAL_ARCHITECTURES: [&str; 3] = [NARROW_ADDRESS, RESOURCE_LIMIT, CODE_GENERATION];
