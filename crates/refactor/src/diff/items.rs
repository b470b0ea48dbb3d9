//! Finds the parts of two texts that are to be compared with each other.

use ptxkit_ast::Parse;
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::{Node, Token};
use ptxkit_syntax::{TextRange, TextSize};
use rustc_hash::FxHashMap;

use super::{ItemKind, align};
use crate::walk::{self, extra_words, linkage, word};

pub(super) struct Item<'a> {
    /// Its module's place in a listing.
    module: usize,
    pub(super) kind: ItemKind,
    pub(super) name: &'a str,
    pub(super) nodes: Vec<Node<'a>>,
    /// The prototype whose linkage a function inherits.
    pub(super) prototype: Option<Node<'a>>,
    /// Whether a variable of the second text has another place among those of its state space.
    pub(super) is_moved: bool,
}

impl<'a> Item<'a> {
    pub(super) fn range(&self) -> TextRange {
        self.nodes.iter().map(|node| node.range()).reduce(TextRange::cover).unwrap_or_default()
    }

    pub(super) fn inherited_linkage(&self) -> Option<&'a str> {
        self.prototype.and_then(linkage).map(Token::text)
    }

    /// Takes in another statement about the same thing, unless one of the two says it all.
    fn add(&mut self, node: Node<'a>) {
        let last = self.nodes.len() - 1;
        let earlier = self.nodes[last];
        if self.name.is_empty() {
            self.nodes.push(node);
        } else if is_implied(earlier, node) {
            let inherits = node.kind() == FUNCTION && linkage(node).is_none();
            let source = self.prototype.or(Some(earlier)).filter(|p| linkage(*p).is_some());
            (self.nodes[last], self.prototype) = (node, source.filter(|_| inherits));
        } else if !is_implied(node, earlier) {
            self.nodes.push(node);
        }
    }

    /// The state space of a variable to which this module gives an address.
    fn laid_out_in(&self) -> Option<&'a str> {
        let space = word(self.nodes[0].child(SPACE).filter(|_| self.kind == ItemKind::Variable)?);
        (space == ".shared" || !self.nodes.iter().all(|node| is_extern(*node))).then_some(space)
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
    mark_moved_variables(&mut pairs);

    // One gone and one come is a new name, as when a template argument changes.
    for kind in [ItemKind::Kernel, ItemKind::Function] {
        let is_it = |item: &Option<Item<'_>>| item.as_ref().is_some_and(|it| it.kind == kind);
        let gone: Vec<_> = old.iter_mut().filter(|it| is_it(it)).collect();
        let come: Vec<_> = pairs.iter_mut().filter(|it| it.0.is_none() && is_it(&it.1)).collect();
        if let (Ok([gone]), Ok([come])) = (<[_; 1]>::try_from(gone), <[_; 1]>::try_from(come))
            && gone.as_ref().map(|item| item.module) == come.1.as_ref().map(|item| item.module)
        {
            come.0 = gone.take();
        }
    }
    pairs.extend(old.into_iter().flatten().map(|gone| (Some(gone), None)));
    pairs
}

fn items(parse: &Parse) -> Vec<Item<'_>> {
    let mut items: Vec<Item<'_>> = Vec::new();
    let mut index = FxHashMap::default();
    for (module, statements) in parse.view().syntax().nodes().enumerate() {
        let is_fragment = statements.child(VERSION_DIRECTIVE).is_none()
            && statements.nodes().any(|it| matches!(it.kind(), INSTRUCTION | BLOCK));
        for node in statements.nodes() {
            let Some((kind, name)) = classify(node, is_fragment) else { continue };
            let at = *index.entry((module, kind, name)).or_insert(items.len());
            match items.get_mut(at) {
                Some(item) => item.add(node),
                None => {
                    let nodes = vec![node];
                    items.push(Item {
                        module,
                        kind,
                        name,
                        nodes,
                        prototype: None,
                        is_moved: false,
                    });
                }
            }
        }
    }
    items
}

/// ptxas lays variables out in the order of their declarations.
fn mark_moved_variables(pairs: &mut [Pair<'_>]) {
    let mut spaces: FxHashMap<_, Vec<(TextSize, &mut Item<'_>)>> = FxHashMap::default();
    for pair in pairs {
        if let (Some(old), Some(new)) = pair
            && let Some(space) = new.laid_out_in()
        {
            spaces.entry((new.module, space)).or_default().push((old.range().start(), new));
        }
    }
    for mut variables in spaces.into_values() {
        let new_order: Vec<TextSize> = variables.iter().map(|(old_place, _)| *old_place).collect();
        let mut old_order = new_order.clone();
        old_order.sort_unstable();
        for [_, come] in align::edit_script([old_order, new_order].map(Vec::into_iter)) {
            variables[come].iter_mut().for_each(|(_, item)| item.is_moved = true);
        }
    }
}

fn is_extern(statement: Node<'_>) -> bool {
    linkage(statement).is_some_and(|word| word.kind() == EXTERN_KW)
}

/// Whether `declaration` says nothing that `other` does not, but for its linkage. ptxas holds a
/// prototype's parameters and directives to that, but takes other words from each declaration.
fn is_implied(declaration: Node<'_>, other: Node<'_>) -> bool {
    if declaration.kind() == FUNCTION {
        return declaration.child(BLOCK).is_none()
            && extra_words(declaration).is_subset(&extra_words(other));
    }
    let has_one_name = declaration.nodes().filter(|part| part.kind() == DECLARATOR).count() == 1;
    if !has_one_name || !is_extern(declaration) {
        return false;
    }
    fn outline(statement: Node<'_>) -> Vec<Vec<&str>> {
        let words = statement.nodes().take_while(|part| part.kind() != DECLARATOR);
        let own = statement.child(DECLARATOR).into_iter().flat_map(Node::nodes);
        let parts = words.chain(own.filter(|part| matches!(part.kind(), DIMENSION | NAME_RANGE)));
        parts.map(|part| walk::tokens(part).into_iter().map(Token::text).collect()).collect()
    }
    let (own, others) = (outline(declaration), outline(other));
    own.len() == others.len()
        && own.iter().zip(&others).all(|(own, other)| own == other || *own == ["[", "]"])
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
