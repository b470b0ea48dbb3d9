//! Colours for every word, since few editors have a grammar for PTX.

use lsp_server::ErrorCode;
use lsp_types::*;
use ptxkit::isa::{ScalarType, SpecialRegister};
use ptxkit::names::{Names, SymbolKind};
use ptxkit::syntax::NodeOrToken;
use ptxkit::syntax::SyntaxKind::{self, *};
use ptxkit::{TextRange, TextSize};
use ptxkit_syntax::green::{Node, Token};

use crate::document::Document;
use crate::failure::{Result, failure};

/// Editors ask for all tokens after each change. Above this size that would make typing lag.
const LARGEST_IN_FULL: usize = 1_000_000;

/// In the order of [`TYPES`].
#[derive(Clone, Copy)]
enum Class {
    Opcode,
    Modifier,
    Directive,
    Type,
    Variable,
    Parameter,
    Function,
    Label,
    Number,
    String,
    Comment,
}

const DECLARATION: u32 = 1;
const IN_MEMORY: u32 = 2;
const BUILT_IN: u32 = 4;

/// Only types that editors colour by default, which `label` and `modifier` are not.
const TYPES: &str =
    "keyword decorator macro type variable parameter function enumMember number string comment";
const MODIFIERS: &str = "declaration static defaultLibrary";

/// The types and the modifiers that an editor knows, a bit for each.
#[derive(Clone, Copy)]
pub(crate) struct Palette {
    types: u32,
    modifiers: u32,
}

impl Palette {
    pub(crate) fn new(
        knows_type: impl Fn(&str) -> bool,
        knows_modifier: impl Fn(&str) -> bool,
    ) -> Palette {
        let bits = |list: &str, knows: &dyn Fn(&str) -> bool| {
            list.split(' ').enumerate().map(|(bit, name)| u32::from(knows(name)) << bit).sum()
        };
        Palette { types: bits(TYPES, &knows_type), modifiers: bits(MODIFIERS, &knows_modifier) }
    }

    pub(crate) fn legend(self) -> SemanticTokensLegend {
        let known = |list: &str, bits: u32| {
            let names = list.split(' ').enumerate().filter(|(bit, _)| bits >> bit & 1 == 1);
            names.map(|(_, name)| name.to_owned()).collect()
        };
        SemanticTokensLegend {
            token_types: known(TYPES, self.types),
            token_modifiers: known(MODIFIERS, self.modifiers),
        }
    }

    /// The index in the legend of `class`, or of what stands in for it.
    fn token_type(self, class: Class) -> Option<u32> {
        let stand_in = if matches!(class, Class::Modifier) { Class::Opcode } else { class };
        [class, stand_in].into_iter().find_map(|class| index(self.types, 1 << class as u32))
    }

    fn token_modifiers(self, modifiers: u32) -> u32 {
        let set = [DECLARATION, IN_MEMORY, BUILT_IN].into_iter().filter(|bit| modifiers & bit != 0);
        set.filter_map(|bit| index(self.modifiers, bit)).map(|index| 1 << index).sum()
    }
}

/// How many of `bits` lie below `bit`, if that is among them.
fn index(bits: u32, bit: u32) -> Option<u32> {
    (bits & bit != 0).then(|| (bits & (bit - 1)).count_ones())
}

pub(crate) fn full(
    document: &mut Document,
    _: SemanticTokensParams,
) -> Result<Option<SemanticTokens>> {
    if document.text().len() > LARGEST_IN_FULL && document.client.asks_for_token_ranges {
        // An empty answer would count as complete, and the editor would stop asking for ranges.
        return Err(failure(ErrorCode::RequestCanceled, "the file is large; ask for ranges"));
    }
    Ok(Some(tokens(document, document.whole())))
}

pub(crate) fn range(
    document: &mut Document,
    params: SemanticTokensRangeParams,
) -> Result<Option<SemanticTokens>> {
    Ok(Some(tokens(document, document.text_range(params.range))))
}

fn tokens(document: &mut Document, range: TextRange) -> SemanticTokens {
    let names = document.names(range);
    let mut painter =
        Painter { document, names: &names, range, last: Position::default(), data: Vec::new() };
    painter.visit(document.parse.view().syntax());
    SemanticTokens { result_id: None, data: painter.data }
}

struct Painter<'a> {
    document: &'a Document,
    names: &'a Names,
    range: TextRange,
    last: Position,
    data: Vec<SemanticToken>,
}

impl Painter<'_> {
    fn visit(&mut self, parent: Node<'_>) {
        let wanted = self.range;
        let is_wanted =
            |range: TextRange| range.start() < wanted.end() && wanted.start() < range.end();
        for child in parent.children() {
            match child {
                NodeOrToken::Node(node) if is_wanted(node.range()) => self.visit(node),
                NodeOrToken::Token(token) if is_wanted(token.range()) => {
                    if let Some((class, modifiers)) = self.classify(token, parent.kind()) {
                        self.paint(token, class, modifiers);
                    }
                }
                _ => {}
            }
        }
    }

    fn classify(&self, token: Token<'_>, parent: SyntaxKind) -> Option<(Class, u32)> {
        let class = match (token.kind(), parent) {
            (IDENT, NAME | NAME_REF) => return self.name(token, parent),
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
        };
        Some((class, 0))
    }

    fn name(&self, token: Token<'_>, parent: SyntaxKind) -> Option<(Class, u32)> {
        let Some(symbol) = self.names.symbol_at(token.range().start()) else {
            return SpecialRegister::parse(token.text()).map(|_| (Class::Variable, BUILT_IN));
        };
        let (class, modifiers) = match symbol.kind() {
            SymbolKind::Register => (Class::Variable, 0),
            SymbolKind::Variable => (Class::Variable, IN_MEMORY),
            SymbolKind::Parameter | SymbolKind::Result => (Class::Parameter, 0),
            SymbolKind::Function | SymbolKind::Kernel => (Class::Function, 0),
            _ => (Class::Label, 0),
        };
        Some((class, modifiers | if parent == NAME { DECLARATION } else { 0 }))
    }

    /// Line by line: not every editor takes a token that spans lines.
    fn paint(&mut self, token: Token<'_>, class: Class, modifiers: u32) {
        let Some(palette) = self.document.client.palette else { return };
        let Some(token_type) = palette.token_type(class) else { return };
        let mut offset = token.range().start();
        for line in token.text().split(['\r', '\n']) {
            if !line.is_empty() {
                let Range { start, end } =
                    self.document.range(TextRange::at(offset, TextSize::of(line)));
                let from = if start.line == self.last.line { self.last.character } else { 0 };
                self.data.push(SemanticToken {
                    delta_line: start.line - self.last.line,
                    delta_start: start.character - from,
                    length: end.character - start.character,
                    token_type,
                    token_modifiers_bitset: palette.token_modifiers(modifiers),
                });
                self.last = start;
            }
            offset += TextSize::new(line.len() as u32 + 1);
        }
    }
}
