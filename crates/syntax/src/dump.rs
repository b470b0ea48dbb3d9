//! Prints a tree for people to read. rowan's own `Debug` cuts long tokens.

use std::fmt;

use rowan::NodeOrToken;

use crate::green::Node;
use crate::{Parse, TextRange};

/// Displays one element a line, as `KIND@start..end "text"`, with offsets in bytes of the file.
pub fn dump(parse: &Parse) -> impl fmt::Display + '_ {
    fmt::from_fn(|f| write_node(f, parse, parse.green(), ""))
}

fn write_node(
    f: &mut fmt::Formatter<'_>,
    parse: &Parse,
    node: Node<'_>,
    indent: &str,
) -> fmt::Result {
    let place = |range: TextRange| {
        let offset = |offset| parse.source().encoding().file_offset(parse.line_index(), offset);
        offset(range.start())..offset(range.end())
    };
    writeln!(f, "{indent}{:?}@{:?}", node.kind(), place(node.range()))?;
    // Padding with `{:width$}` writes one space at a time, which is slow in a deep tree.
    let indent = &format!("{indent}  ");
    node.children().try_for_each(|child| match child {
        NodeOrToken::Node(child) => write_node(f, parse, child, indent),
        NodeOrToken::Token(token) => {
            let (kind, place) = (token.kind(), place(token.range()));
            writeln!(f, "{indent}{kind:?}@{place:?} {:?}", token.text())
        }
    })
}
