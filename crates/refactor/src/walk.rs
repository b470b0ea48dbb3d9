//! Visits statements on the green tree, where a step costs nothing.

use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::Node;

/// Calls `visit` on the statements under `node`, in order, and goes inside functions and blocks
/// instead of visiting them.
pub(crate) fn statements<'a>(node: Node<'a>, visit: &mut impl FnMut(Node<'a>)) {
    for child in node.nodes() {
        match child.kind() {
            MODULE | BLOCK => statements(child, visit),
            FUNCTION => child.child(BLOCK).into_iter().for_each(|body| statements(body, visit)),
            _ => visit(child),
        }
    }
}
