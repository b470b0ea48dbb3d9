//! Highlights as the protocol's semantic tokens, in the terms that the editor knows.

use lsp_types::{Position, Range, SemanticToken, SemanticTokens, SemanticTokensLegend};
use ptxkit::{TextRange, TextSize};
use ptxkit_ide::{Class, Highlight};

use crate::document::Document;
use crate::to_proto;

/// Only types that editors colour by default, which `label` and `modifier` are not.
const TYPES: &str =
    "keyword decorator macro type variable parameter function enumMember number string comment";
const MODIFIERS: &str = "declaration static defaultLibrary";

pub(crate) fn legend(
    knows_type: impl Fn(&&str) -> bool,
    knows_modifier: impl Fn(&&str) -> bool,
) -> SemanticTokensLegend {
    SemanticTokensLegend {
        token_types: TYPES.split(' ').filter(knows_type).map(String::from).collect(),
        token_modifiers: MODIFIERS.split(' ').filter(knows_modifier).map(String::from).collect(),
    }
}

pub(crate) fn encode(document: &Document, highlights: Vec<Highlight>) -> SemanticTokens {
    let (mut data, mut last) = (Vec::new(), Position::default());
    let Some(legend) = &document.client.legend else { return SemanticTokens::default() };
    for highlight in highlights {
        let Some(token_type) = token_type(legend, highlight.class) else { continue };
        // Line by line: not every editor takes a token that spans lines.
        let mut offset = highlight.range.start();
        for line in document.text()[highlight.range].split(['\r', '\n']) {
            if !line.is_empty() {
                let range = TextRange::at(offset, TextSize::of(line));
                let Range { start, end } = to_proto::range(document, range);
                let from = if start.line == last.line { last.character } else { 0 };
                data.push(SemanticToken {
                    delta_line: start.line - last.line,
                    delta_start: start.character - from,
                    length: end.character - start.character,
                    token_type,
                    token_modifiers_bitset: token_modifiers(legend, &highlight),
                });
                last = start;
            }
            offset += TextSize::new(line.len() as u32 + 1);
        }
    }
    SemanticTokens { result_id: None, data }
}

fn token_type(legend: &SemanticTokensLegend, class: Class) -> Option<u32> {
    let known = |name| index(&legend.token_types, name);
    match class {
        Class::Opcode => known("keyword"),
        Class::Modifier => known("decorator").or_else(|| known("keyword")),
        Class::Directive => known("macro"),
        Class::Type => known("type"),
        Class::Register | Class::SpecialRegister | Class::Variable => known("variable"),
        Class::Parameter => known("parameter"),
        Class::Function => known("function"),
        Class::Label => known("enumMember"),
        Class::Number => known("number"),
        Class::String => known("string"),
        Class::Comment => known("comment"),
    }
}

fn token_modifiers(legend: &SemanticTokensLegend, highlight: &Highlight) -> u32 {
    let bit = |name, is_set: bool| {
        index(&legend.token_modifiers, name).map_or(0, |index| u32::from(is_set) << index)
    };
    bit("declaration", highlight.is_declaration)
        | bit("static", highlight.class == Class::Variable)
        | bit("defaultLibrary", highlight.class == Class::SpecialRegister)
}

fn index(names: &[String], wanted: &str) -> Option<u32> {
    names.iter().position(|name| name == wanted).map(|index| index as u32)
}
