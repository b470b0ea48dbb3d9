//! Finds the parts of two texts that are to be compared with each other.

use ptxkit_ast::Parse;
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::TextRange;
use ptxkit_syntax::green::Node;
use rustc_hash::FxHashMap;

use super::ItemKind;
use crate::walk::word;

pub(super) struct Item<'a> {
    /// Its module's place in a listing.
    module: usize,
    pub(super) kind: ItemKind,
    pub(super) name: &'a str,
    pub(super) nodes: Vec<Node<'a>>,
}

impl<'a> Item<'a> {
    pub(super) fn range(&self) -> TextRange {
        self.nodes.iter().map(|node| node.range()).reduce(TextRange::cover).unwrap_or_default()
    }

    fn key(&self) -> (usize, ItemKind, &'a str) {
        (self.module, self.kind, self.name)
    }
}

pub(super) type Pair<'a> = (Option<Item<'a>>, Option<Item<'a>>);

/// In the order of `after`, followed by what only `before` has.
pub(super) fn pairs<'a>(before: &'a Parse, after: &'a Parse) -> Vec<Pair<'a>> {
    let old = items(before);
    let index: FxHashMap<_, usize> = old.iter().map(Item::key).zip(0..).collect();
    let mut old: Vec<Option<Item<'a>>> = old.into_iter().map(Some).collect();
    let partner = |new: Item<'a>| (index.get(&new.key()).and_then(|&it| old[it].take()), Some(new));
    let mut pairs: Vec<Pair<'a>> = items(after).into_iter().map(partner).collect();

    // One gone and one come is a new name, as when a template argument changes.
    for kind in [ItemKind::Kernel, ItemKind::Function] {
        let is_it = |item: &Option<Item<'_>>| item.as_ref().is_some_and(|it| it.kind == kind);
        let gone: Vec<_> = old.iter_mut().filter(|it| is_it(it)).collect();
        let come: Vec<_> = pairs.iter_mut().filter(|it| it.0.is_none() && is_it(&it.1)).collect();
        if let (Ok([gone]), Ok([come])) = (<[_; 1]>::try_from(gone), <[_; 1]>::try_from(come)) {
            come.0 = gone.take();
        }
    }
    pairs.extend(old.into_iter().flatten().map(|gone| (Some(gone), None)));
    pairs
}

fn items(parse: &Parse) -> Vec<Item<'_>> {
    let mut items: Vec<Item<'_>> = Vec::new();
    let mut index = FxHashMap::default();
    for (module, statements) in parse.raw().green().nodes().enumerate() {
        let is_fragment = statements.child(VERSION_DIRECTIVE).is_none()
            && statements.nodes().any(|it| matches!(it.kind(), INSTRUCTION | BLOCK));
        for node in statements.nodes() {
            let Some((kind, name)) = classify(node, is_fragment) else { continue };
            let at = *index.entry((module, kind, name)).or_insert(items.len());
            match items.get_mut(at) {
                None => items.push(Item { module, kind, name, nodes: vec![node] }),
                // A declaration says nothing that the definition does not.
                Some(item) if !name.is_empty() && is_declaration(item.nodes[0]) => {
                    item.nodes[0] = node
                }
                Some(_) if !name.is_empty() && is_declaration(node) => {}
                Some(item) => item.nodes.push(node),
            }
        }
    }
    items
}

fn is_declaration(node: Node<'_>) -> bool {
    match node.kind() {
        FUNCTION => node.child(BLOCK).is_none(),
        _ => {
            let names = node.nodes().filter(|it| it.kind() == DECLARATOR).count();
            names == 1 && node.tokens().any(|token| token.kind() == EXTERN_KW)
        }
    }
}

/// `None` for debug data.
fn classify<'a>(node: Node<'a>, is_fragment: bool) -> Option<(ItemKind, &'a str)> {
    let text = |name: Option<Node<'a>>| name.map_or("", word);
    Some(match node.kind() {
        FILE_DIRECTIVE | LOC_DIRECTIVE | SECTION | DWARF_DIRECTIVE | SOURCE_SECTION => return None,
        FUNCTION if node.tokens().any(|token| token.kind() == ENTRY_KW) => {
            (ItemKind::Kernel, text(node.child(NAME)))
        }
        FUNCTION => (ItemKind::Function, text(node.child(NAME))),
        _ if is_fragment => (ItemKind::Code, ""),
        VARIABLE_DECL => (ItemKind::Variable, text(node.child(DECLARATOR))),
        ALIAS_DIRECTIVE => (ItemKind::Alias, text(node.child(NAME_REF))),
        VERSION_DIRECTIVE
        | TARGET_DIRECTIVE
        | ADDRESS_SIZE_DIRECTIVE
        | PRAGMA_DIRECTIVE
        | METADATA_SECTION => (ItemKind::Header, ""),
        _ => (ItemKind::Code, ""),
    })
}
