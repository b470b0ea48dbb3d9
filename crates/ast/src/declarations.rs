//! Looks up the declaration of a variable from a place in the tree, for the few accessors whose
//! answer depends on a type. `sema` resolves all names of a function at once, and judges them.

use std::cell::RefCell;

use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::{GreenNode, GreenNodeData, Node};
use ptxkit_syntax::{SyntaxNode, TextSize};
use rustc_hash::FxHashMap;

use crate::isa::ScalarType;
use crate::view::{Declaration, Function, Space, Type, View};

thread_local! {
    /// The last scope that was searched at each depth. Without it, a walk over a function would
    /// read the whole function again for each instruction.
    static INDEXES: RefCell<Vec<Option<Index>>> = const { RefCell::new(Vec::new()) };
}

/// What a declaration says about its names.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Variable {
    pub(crate) is_register: bool,
    /// `None` for a texture and its like.
    pub(crate) ty: Option<ScalarType>,
    pub(crate) lanes: u8,
}

/// The scopes round a node, the outermost first.
pub(crate) struct Scopes {
    nodes: Vec<SyntaxNode>,
    /// How many of them are not searched.
    skipped: usize,
    at: TextSize,
}

impl Scopes {
    pub(crate) fn round(node: &SyntaxNode) -> Scopes {
        let is_scope = |node: &SyntaxNode| matches!(node.kind(), BLOCK | FUNCTION | MODULE);
        let mut nodes: Vec<_> = node.ancestors().filter(is_scope).collect();
        nodes.reverse();
        Scopes { nodes, skipped: 0, at: node.text_range().start() }
    }

    /// Leaves out what is outside the function, where ptxas takes no registers. An index of the
    /// module would keep its whole tree alive.
    pub(crate) fn within_function(self) -> Scopes {
        let skipped = self.nodes.iter().position(|node| node.kind() == FUNCTION).unwrap_or(0);
        Scopes { skipped, ..self }
    }

    pub(crate) fn lookup(&self, name: &str) -> Option<Variable> {
        INDEXES.with_borrow_mut(|indexes| {
            indexes.resize_with(self.nodes.len().max(indexes.len()), || None);
            let mut scopes = self.nodes.iter().zip(indexes).skip(self.skipped).rev();
            scopes.find_map(|(scope, index)| {
                index.take_if(|index| !std::ptr::eq::<GreenNodeData>(&*index.scope, scope.green()));
                let index = index.get_or_insert_with(|| Index::new(scope.green()));
                index.lookup(name, self.at - scope.text_range().start())
            })
        })
    }
}

/// The variables that one scope declares.
struct Index {
    /// Kept alive, so that no other node takes its address.
    scope: GreenNode,
    singles: FxHashMap<String, Entry>,
    ranges: FxHashMap<String, Entry>,
}

struct Entry {
    variable: Variable,
    /// From the start of the scope.
    offset: TextSize,
    /// The 8 of `%r<8>`.
    count: Option<u64>,
}

impl Index {
    fn new(scope: &GreenNodeData) -> Index {
        let (singles, ranges) = Default::default();
        let mut index = Index { scope: scope.to_owned(), singles, ranges };
        let scope = Node::new(scope, TextSize::new(0));
        let function = Function::from_syntax(scope).into_iter();
        let params = function.flat_map(|function| function.results().chain(function.params()));
        let variables = scope.nodes().filter_map(Declaration::from_syntax);
        params.map(Declaration::from).chain(variables).for_each(|each| index.add(each));
        index
    }

    fn add(&mut self, declaration: Declaration<'_>) {
        let (space, ty) = (declaration.space().and_then(Space::keyword), declaration.ty());
        let variable = Variable {
            is_register: space.is_some_and(|space| space.kind() == REG_KW),
            ty: ty.and_then(Type::scalar_type),
            lanes: ty.and_then(|ty| ty.lanes()?.try_into().ok()).unwrap_or(1),
        };
        for declarator in declaration.declarators() {
            let Some(name) = declarator.name() else { continue };
            let count = declarator.name_range().and_then(|range| range.count()?.as_u64());
            let names = if count.is_some() { &mut self.ranges } else { &mut self.singles };
            let entry = Entry { variable, offset: name.range().start(), count };
            names.entry(name.text().to_owned()).or_insert(entry);
        }
    }

    fn lookup(&self, name: &str, at: TextSize) -> Option<Variable> {
        let range = split_number(name).and_then(|(stem, number)| {
            self.ranges.get(stem).filter(|entry| entry.count > Some(number.into()))
        });
        let mut entries = range.into_iter().chain(self.singles.get(name));
        entries.find(|entry| entry.offset < at).map(|entry| entry.variable)
    }
}

/// Splits `%r12` into `%r` and 12, as ptxas does to look it up in a range: modulo 2^32.
#[inline]
pub fn split_number(name: &str) -> Option<(&str, u32)> {
    let (mut stem_len, mut number, mut weight) = (name.len(), 0_u32, 1_u32);
    for digit in
        name.bytes().rev().map(|byte| byte.wrapping_sub(b'0')).take_while(|&digit| digit < 10)
    {
        number = number.wrapping_add(weight.wrapping_mul(digit.into()));
        (stem_len, weight) = (stem_len - 1, weight.wrapping_mul(10));
    }
    Some((name.get(..stem_len).filter(|_| stem_len < name.len())?, number))
}
