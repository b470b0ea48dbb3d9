//! The outline: what a module defines, with the labels of each function under it.

use lsp_types::*;
use ptxkit::syntax::SyntaxKind::*;
use ptxkit_syntax::green::Node;

use super::shortened;
use crate::document::Document;
use crate::failure::Result;

/// A demangled template can run to many kilobytes.
const LONGEST_NAME: usize = 300;

pub(crate) fn outline(
    document: &mut Document,
    _: DocumentSymbolParams,
) -> Result<Option<DocumentSymbolResponse>> {
    let statements = document.parse.view().syntax().nodes().flat_map(Node::nodes);
    let mut symbols = Vec::new();
    statements.for_each(|statement| add_top_level(document, statement, &mut symbols));
    Ok(Some(match document.client.nests_symbols {
        true => DocumentSymbolResponse::DocumentSymbolList(symbols),
        false => DocumentSymbolResponse::SymbolInformationList(flattened(document, symbols)),
    }))
}

fn add_top_level(document: &Document, statement: Node<'_>, symbols: &mut Vec<DocumentSymbol>) {
    match statement.kind() {
        FUNCTION => {
            let is_kernel = statement.tokens().any(|token| token.kind() == ENTRY_KW);
            let detail = match (statement.child(BLOCK), is_kernel) {
                (None, _) => "prototype",
                (_, true) => "kernel",
                (_, false) => "function",
            };
            let mut labels = Vec::new();
            add_labels(document, statement, &mut labels);
            let function = symbol(document, statement, SymbolKind::Function, detail);
            symbols.extend(function.map(|it| DocumentSymbol { children: Some(labels), ..it }));
        }
        VARIABLE_DECL => {
            let words =
                [SPACE, TYPE].map(|kind| statement.child(kind).into_iter().flat_map(Node::tokens));
            let words: Vec<&str> = words.into_iter().flatten().map(|token| token.text()).collect();
            let declarators = statement.nodes().filter(|it| it.kind() == DECLARATOR);
            let variable = |it| symbol(document, it, SymbolKind::Variable, &words.join(" "));
            symbols.extend(declarators.filter_map(variable));
        }
        SECTION => symbols.extend(symbol(document, statement, SymbolKind::Namespace, "section")),
        _ => {}
    }
}

fn add_labels(document: &Document, parent: Node<'_>, labels: &mut Vec<DocumentSymbol>) {
    for statement in parent.nodes() {
        match statement.kind() {
            BLOCK => add_labels(document, statement, labels),
            LABEL => labels.extend(symbol(document, statement, SymbolKind::Constant, "label")),
            _ => {}
        }
    }
}

fn symbol(
    document: &Document,
    node: Node<'_>,
    kind: SymbolKind,
    detail: &str,
) -> Option<DocumentSymbol> {
    let name = node.nodes().find(|it| matches!(it.kind(), NAME | SECTION_NAME))?.range();
    let written = &document.text()[name];
    #[expect(deprecated, reason = "the field must be named")]
    Some(DocumentSymbol {
        name: shortened(ptxkit::demangle(written).as_deref().unwrap_or(written), LONGEST_NAME),
        detail: Some(detail.to_owned()),
        kind,
        tags: None,
        deprecated: None,
        range: document.range(node.range()),
        selection_range: document.range(name),
        children: None,
    })
}

fn flattened(document: &Document, symbols: Vec<DocumentSymbol>) -> Vec<SymbolInformation> {
    let information = |symbol: &DocumentSymbol, container_name| {
        let (name, kind) = (symbol.name.clone(), symbol.kind);
        #[expect(deprecated, reason = "the field must be named")]
        SymbolInformation {
            deprecated: None,
            location: Location { uri: document.uri.clone(), range: symbol.range },
            base_symbol_information: BaseSymbolInformation {
                name,
                kind,
                tags: None,
                container_name,
            },
        }
    };
    let with_children = symbols.iter().flat_map(|parent| {
        let children = parent.children.iter().flatten();
        let children = children.map(|child| information(child, Some(parent.name.clone())));
        [information(parent, None)].into_iter().chain(children)
    });
    with_children.collect()
}
