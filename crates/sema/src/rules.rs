//! The rules that need no names: each looks at one statement and the module's header.

mod annotations;
mod characters;
mod declarations;
mod directives;
mod parameters;
mod pragmas;

use ptxkit_syntax::green::Node;
use ptxkit_syntax::{Quoted, TextRange};

pub(crate) use self::annotations::annotations;
pub(crate) use self::characters::characters;
pub(crate) use self::declarations::{Site, declaration};
pub(crate) use self::parameters::head;
pub(crate) use self::pragmas::pragma;
use crate::findings::{Findings, Gate};
use crate::green::word;

/// Where a node's first word stands.
pub(crate) fn keyword(node: Node<'_>) -> TextRange {
    node.first_token().map_or(node.range(), |token| token.range())
}

/// Holds a directive against the header, by its first word.
pub(crate) fn require_keyword(directive: Node<'_>, gate: Gate, findings: &mut Findings) {
    findings.require(gate, keyword(directive), Quoted(word(directive)));
}
