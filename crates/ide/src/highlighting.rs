//! A class for every word, since few editors have a grammar for PTX.
//!
//! It goes by raw kinds, because it visits every token, those of broken text too.

use ptxkit::TextRange;
use ptxkit::isa::{ScalarType, SpecialRegister};
use ptxkit::names::{Names, SymbolKind};
use ptxkit::syntax::SyntaxKind::{self, *};
use ptxkit::view::{Element, Node, Token};

use crate::Analysis;

/// A token to colour. It may span lines.
#[derive(Debug)]
pub struct Highlight {
    /// The token.
    pub range: TextRange,
    /// What it is.
    pub class: Class,
    /// Whether it is a name in its declaration.
    pub is_declaration: bool,
}

/// What a [`Highlight`] is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Class {
    Opcode,
    Modifier,
    Directive,
    Type,
    Register,
    SpecialRegister,
    Variable,
    Parameter,
    Function,
    Label,
    Number,
    String,
    Comment,
}

/// The tokens that overlap `range`, in order.
pub fn highlights(analysis: &mut Analysis, range: TextRange) -> Vec<Highlight> {
    let (names, mut all) = (analysis.names(range), Vec::new());
    visit(analysis.parse.view().syntax(), range, &names, &mut all);
    all
}

fn visit(parent: Node<'_>, wanted: TextRange, names: &Names, all: &mut Vec<Highlight>) {
    let is_wanted = |range: TextRange| range.start() < wanted.end() && wanted.start() < range.end();
    for child in parent.children() {
        match child {
            Element::Node(node) if is_wanted(node.range()) => visit(node, wanted, names, all),
            Element::Token(token) if is_wanted(token.range()) => {
                all.extend(classify(token, parent.kind(), names).map(|class| {
                    let is_declaration = parent.is(NAME) && class != Class::SpecialRegister;
                    Highlight { range: token.range(), class, is_declaration }
                }));
            }
            _ => {}
        }
    }
}

fn classify(token: Token<'_>, parent: SyntaxKind, names: &Names) -> Option<Class> {
    Some(match (token.kind(), parent) {
        (IDENT, NAME | NAME_REF) => return classify_name(token, names),
        (IDENT, MNEMONIC) => Class::Opcode,
        (IDENT, WORD) | (_, SECTION_NAME) => Class::Label,
        (DOT_WORD, _) if ScalarType::parse(token.text()).is_some() => Class::Type,
        (DOT_WORD, _) => Class::Modifier,
        (TYPE_NAME | VECTOR_SIZE, _) => Class::Type,
        (INT_NUMBER | FLOAT_NUMBER | F32_BITS | F64_BITS | WARP_SZ_KW, _) => Class::Number,
        (STRING | RAW_SOURCE, _) => Class::String,
        (LINE_COMMENT | BLOCK_COMMENT | LINE_MARKER | BANNER, _) => Class::Comment,
        (FUNCTION_NAME_KW | INLINED_AT_KW | DWARF_KW | PROGBITS_KW, _) => Class::Directive,
        (kind, _) if kind.is_directive() => Class::Directive,
        _ => return None,
    })
}

fn classify_name(name: Token<'_>, names: &Names) -> Option<Class> {
    let Some(symbol) = names.symbol_at(name.range().start()) else {
        return SpecialRegister::parse(name.text()).map(|_| Class::SpecialRegister);
    };
    Some(match symbol.kind() {
        SymbolKind::Register => Class::Register,
        SymbolKind::Variable => Class::Variable,
        SymbolKind::Parameter | SymbolKind::Result => Class::Parameter,
        SymbolKind::Function | SymbolKind::Kernel => Class::Function,
        _ => Class::Label,
    })
}
