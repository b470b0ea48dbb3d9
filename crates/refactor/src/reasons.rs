//! The stable names of refusals. `docs/stability.md` says which command gives each.

use crate::Refusal;

macro_rules! reasons {
    ($($(#[$doc:meta])* $name:ident = $reason:literal;)*) => {
        /// The values of [`reason`](Refusal::reason).
        impl Refusal {
            $($(#[$doc])* pub const $name: &'static str = $reason;)*

            /// Every reason.
            pub const ALL: &'static [&'static str] = &[$(Self::$name),*];
        }
    };
}

reasons! {
    /// The input does not parse.
    SYNTAX_ERROR = "syntax-error";
    /// The result has an error that the input did not have.
    NEW_ERROR = "new-error";
    /// No option or name says what to do.
    NOTHING_ASKED = "nothing-asked";
    /// The input holds no module.
    NO_MODULE = "no-module";
    /// A module lacks its `.version` or `.target`.
    NO_HEADER = "no-header";
    /// The file's encoding cannot hold the new text.
    ENCODING = "encoding";
    /// The result would be 4 GiB or more.
    TOO_LARGE = "too-large";
    /// The node or range is not one that this edit takes.
    BAD_SELECTION = "bad-selection";
    /// The new text does not parse where it goes.
    BAD_TEXT = "bad-text";
    /// The instruction lacks the modifier to remove or replace.
    NO_SUCH_MODIFIER = "no-such-modifier";
    /// Two edits change the same text.
    OVERLAP = "overlap";
    /// An edit would join two tokens.
    RUN_TOGETHER = "run-together";
    /// The name means nothing.
    UNKNOWN_NAME = "unknown-name";
    /// The name means several things.
    AMBIGUOUS_NAME = "ambiguous-name";
    /// The new name is not an identifier.
    BAD_NAME = "bad-name";
    /// The new name is taken.
    NAME_COLLISION = "name-collision";
    /// A name would come to mean something else.
    NAME_CAPTURE = "name-capture";
    /// The label is listed as a member of a range.
    LISTED_AS_RANGE = "listed-as-range";
    /// Debug data holds the names of the registers.
    DEBUG_DATA = "debug-data";
    /// The name has only a prototype.
    NOT_DEFINED = "not-defined";
    /// The names are in different modules.
    SEVERAL_MODULES = "several-modules";
    /// The inputs disagree about the header.
    HEADER_CLASH = "header-clash";
    /// The inputs disagree about a definition.
    DEFINITION_CLASH = "definition-clash";
    /// Several inputs have metadata.
    METADATA_CLASH = "metadata-clash";
    /// ptxkit does not know the version or the target.
    UNKNOWN_PLATFORM = "unknown-platform";
    /// The pattern or the replacement cannot be read.
    BAD_PATTERN = "bad-pattern";
    /// The replacement of a guarded instruction has a guard of its own.
    TWO_GUARDS = "two-guards";
    /// The replacement of a guarded instruction changes the predicate.
    GUARD_WRITTEN = "guard-written";
    /// The address of the function is taken, so not all its calls are known.
    ADDRESS_TAKEN = "address-taken";
    /// The literals of a host file cannot spell the result.
    HOST_LITERAL = "host-literal";
    /// The formatter would have changed a token, which is a bug in ptxkit.
    INTERNAL = "internal";
}
