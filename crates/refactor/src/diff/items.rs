//! Finds the parts of two texts that are to be compared with each other.

use ptxkit_ast::Parse;
use ptxkit_ast::ast::Linkage;
use ptxkit_ast::view::{Declarator, Function, Name, NameRef, Statement, Token, VariableDecl};
use ptxkit_syntax::{TextRange, TextSize};
use rustc_hash::FxHashMap;

use super::hashes::without_hashes;
use super::{ItemKind, align};
use crate::symbols::{extra_words, is_header, shared_parts};
use crate::tokens;

pub(super) struct Item<'a> {
    /// Its module's place in a listing.
    module: usize,
    pub(super) kind: ItemKind,
    pub(super) name: &'a str,
    pub(super) nodes: Vec<Statement<'a>>,
    /// The prototype whose linkage a function inherits.
    pub(super) prototype: Option<Function<'a>>,
    /// Whether a variable of the second text has another place among those of its state space.
    pub(super) is_moved: bool,
}

impl<'a> Item<'a> {
    pub(super) fn range(&self) -> TextRange {
        self.nodes.iter().map(|node| node.range()).reduce(TextRange::cover).unwrap_or_default()
    }

    pub(super) fn inherited_linkage(&self) -> Option<&'a str> {
        self.prototype.and_then(Function::linkage_token).map(Token::text)
    }

    /// Takes in another statement about the same thing, unless one of the two says it all.
    fn add(&mut self, node: Statement<'a>) {
        let last = self.nodes.len() - 1;
        let earlier = self.nodes[last];
        if self.name.is_empty() {
            self.nodes.push(node);
        } else if is_implied(earlier, node) {
            let inherits = node.cast::<Function>().is_some_and(|own| own.linkage().is_none());
            let source = self.prototype.or(earlier.cast()).filter(|own| own.linkage().is_some());
            (self.nodes[last], self.prototype) = (node, source.filter(|_| inherits));
        } else if !is_implied(node, earlier) {
            self.nodes.push(node);
        }
    }

    /// The state space of a variable to which this module gives an address.
    fn laid_out_in(&self) -> Option<&'a str> {
        let variable =
            self.nodes[0].cast::<VariableDecl>().filter(|_| self.kind == ItemKind::Variable);
        let space = variable?.space()?.keyword()?.text();
        (space == ".shared" || !self.nodes.iter().all(|node| is_extern(*node))).then_some(space)
    }

    fn key(&self) -> (usize, ItemKind, &'a str) {
        (self.module, self.kind, self.name)
    }
}

pub(super) struct Pair<'a> {
    pub(super) old: Option<Item<'a>>,
    pub(super) new: Option<Item<'a>>,
}

impl<'a> Pair<'a> {
    /// Its items, if it has both.
    pub(super) fn sides(&self) -> Option<[&Item<'a>; 2]> {
        Some([self.old.as_ref()?, self.new.as_ref()?])
    }
}

/// For names of the second text, those of the first that differ from them only in a hash.
pub(super) type OldNames<'a> = FxHashMap<&'a str, &'a str>;

/// In the order of `after`, followed by what only `before` has.
pub(super) fn pairs<'a>(before: &'a Parse, after: &'a Parse) -> (Vec<Pair<'a>>, OldNames<'a>) {
    let old = items(before);
    let index: FxHashMap<_, usize> = old.iter().map(Item::key).zip(0..).collect();
    let mut old: Vec<Option<Item<'a>>> = old.into_iter().map(Some).collect();
    let partner = |new: Item<'a>| Pair {
        old: index.get(&new.key()).and_then(|&at| old[at].take()),
        new: Some(new),
    };
    let mut pairs: Vec<Pair<'a>> = items(after).into_iter().map(partner).collect();
    let old_names = pair_by_unhashed_names(&mut old, &mut pairs);
    mark_moved_variables(&mut pairs);

    // One gone and one come is a new name, as when a template argument changes.
    for kind in [ItemKind::Kernel, ItemKind::Function] {
        let has_kind = |item: &Option<Item<'_>>| item.as_ref().is_some_and(|own| own.kind == kind);
        let gone: Vec<_> = old.iter_mut().filter(|item| has_kind(item)).collect();
        let come = pairs.iter_mut().filter(|pair| pair.old.is_none() && has_kind(&pair.new));
        let come: Vec<_> = come.collect();
        if let (Ok([gone]), Ok([come])) = (<[_; 1]>::try_from(gone), <[_; 1]>::try_from(come))
            && gone.as_ref().map(|item| item.module) == come.new.as_ref().map(|item| item.module)
        {
            come.old = gone.take();
        }
    }
    pairs.extend(old.into_iter().flatten().map(|gone| Pair { old: Some(gone), new: None }));
    (pairs, old_names)
}

/// Pairs what is left of `old` with what has no partner yet, where just one of each fits.
fn pair_by_unhashed_names<'a>(
    old: &mut [Option<Item<'a>>],
    pairs: &mut [Pair<'a>],
) -> OldNames<'a> {
    let key = |item: &Item<'_>| Some((item.module, item.kind, without_hashes(item.name)?));
    let mut groups: FxHashMap<_, (Vec<_>, Vec<_>)> = FxHashMap::default();
    for gone in old {
        if let Some(key) = gone.as_ref().and_then(key) {
            groups.entry(key).or_default().0.push(gone);
        }
    }
    for pair in pairs.iter_mut().filter(|pair| pair.old.is_none()) {
        if let Some(key) = pair.new.as_ref().and_then(key) {
            groups.entry(key).or_default().1.push(pair);
        }
    }
    let mut old_names = OldNames::default();
    for (mut gone, mut come) in groups.into_values() {
        if let ([gone], [come]) = (&mut gone[..], &mut come[..]) {
            come.old = gone.take();
            old_names.extend(come.sides().map(|[old, new]| (new.name, old.name)));
        }
    }
    old_names
}

fn items(parse: &Parse) -> Vec<Item<'_>> {
    let mut items: Vec<Item<'_>> = Vec::new();
    let mut index = FxHashMap::default();
    for (module, node) in parse.view().modules().enumerate() {
        let is_code = |own| matches!(own, Statement::Instruction(_) | Statement::Block(_));
        let is_fragment = node.version_directive().is_none() && node.statements().any(is_code);
        for statement in node.statements().filter(|statement| !is_debug_data(*statement)) {
            let (kind, name) = classify(statement, is_fragment);
            let at = *index.entry((module, kind, name)).or_insert(items.len());
            if let Some(item) = items.get_mut(at) {
                item.add(statement);
                continue;
            }
            let nodes = vec![statement];
            items.push(Item { module, kind, name, nodes, prototype: None, is_moved: false });
        }
    }
    items
}

/// ptxas lays variables out in the order of their declarations.
fn mark_moved_variables(pairs: &mut [Pair<'_>]) {
    let mut spaces: FxHashMap<_, Vec<(TextSize, &mut Item<'_>)>> = FxHashMap::default();
    for pair in pairs {
        if let Pair { old: Some(old), new: Some(new) } = pair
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

fn is_extern(statement: Statement<'_>) -> bool {
    statement.cast().and_then(VariableDecl::linkage) == Some(Linkage::Extern)
}

/// Whether `declaration` says nothing that `other` does not, but for its linkage. ptxas holds a
/// prototype's parameters and directives to that, but takes other words from each declaration.
fn is_implied(declaration: Statement<'_>, other: Statement<'_>) -> bool {
    fn outline(variable: VariableDecl<'_>) -> Vec<Vec<&str>> {
        let own = variable.declarators().next();
        let range = own.and_then(Declarator::name_range).map(|range| range.syntax());
        let dimensions = own.into_iter().flat_map(Declarator::dimensions).map(|own| own.syntax());
        let parts = shared_parts(variable).chain(range).chain(dimensions);
        parts.map(|part| tokens::texts(part).collect()).collect()
    }
    match (declaration, other) {
        (Statement::Function(function), _) => {
            function.body().is_none() && extra_words(declaration).is_subset(&extra_words(other))
        }
        (Statement::VariableDecl(own), Statement::VariableDecl(other))
            if is_extern(declaration) && own.declarators().count() == 1 =>
        {
            let (own, others) = (outline(own), outline(other));
            own.len() == others.len()
                && own.iter().zip(&others).all(|(own, other)| own == other || *own == ["[", "]"])
        }
        _ => false,
    }
}

pub(super) fn is_debug_data(statement: Statement<'_>) -> bool {
    use Statement::*;
    matches!(statement, FileDirective(_) | LocDirective(_))
        || matches!(statement, Section(_) | DwarfDirective(_) | SourceSection(_))
}

fn classify(statement: Statement<'_>, is_fragment: bool) -> (ItemKind, &str) {
    match statement {
        Statement::Function(function) => {
            let kind = if function.is_kernel() { ItemKind::Kernel } else { ItemKind::Function };
            (kind, function.name().map_or("", Name::text))
        }
        _ if is_fragment => (ItemKind::Code, ""),
        Statement::VariableDecl(variable) => {
            let name = variable.declarators().next().and_then(Declarator::name);
            (ItemKind::Variable, name.map_or("", Name::text))
        }
        Statement::AliasDirective(own) => (ItemKind::Alias, own.alias().map_or("", NameRef::text)),
        Statement::PragmaDirective(_) | Statement::MetadataSection(_) => (ItemKind::Header, ""),
        _ => (if is_header(statement) { ItemKind::Header } else { ItemKind::Code }, ""),
    }
}
