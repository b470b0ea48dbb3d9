//! A lossless syntax tree for NVIDIA PTX, and on it a formatter, a checker and refactorings.

pub use ptxkit_ast::{Parse, ast, isa, parse, parse_bytes, parse_operand, parse_parallel};
pub use ptxkit_syntax::{
    DecodeError, Diagnostic, EncodeError, Encoding, Fix, LineCol, Related, Severity, Source,
    TextEdit, TextEdits, TextRange, TextSize,
};

/// The untyped tree under [`ast`], and parsing one item at a time.
pub mod syntax {
    pub use ptxkit_syntax::{
        Batches, Direction, Item, Items, LineIndex, MAX_DEPTH, MAX_TEXT_LEN, NodeOrToken, Overlap,
        Ptx, SyntaxElement, SyntaxKind, SyntaxNode, SyntaxToken, Unit, WalkEvent, batches, items,
    };
}
