//! The operands as they are written, with each name looked up once, in a list that is reused.

use std::sync::LazyLock;

use ptxkit_spec::{Kinds, Type};
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::TextRange;
use ptxkit_syntax::green::Node;

use crate::ast::{Constant, ConstantError};
use crate::constant::evaluate;
use crate::isa::{ScalarType, SpecialRegister, StateSpace};
use crate::view::NameRef;

/// What a name stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Symbol {
    /// A `.reg` variable or parameter.
    Register {
        /// Its type, or that of its elements.
        ty: ScalarType,
        /// 1 for a scalar.
        lanes: u8,
    },
    /// A variable or parameter in memory.
    Variable {
        /// Where it lives.
        space: StateSpace,
        /// Its type, or that of its elements.
        ty: ScalarType,
        /// 1 for a scalar.
        lanes: u8,
    },
    /// A texture, sampler or surface.
    Opaque,
    /// A label.
    Label,
    /// A `.branchtargets` list.
    BranchTargets,
    /// A `.calltargets` list or a `.callprototype`.
    CallTargets,
    /// A `.func`.
    Function,
    /// An `.entry`.
    Kernel,
    /// A special register.
    Special(SpecialRegister),
    /// An integer that will stand in its place, if that is known.
    Constant(Option<i32>),
    /// Not declared. It fits everywhere, so that the mistake is reported once.
    Unknown,
}

/// Knows the declarations that are in scope.
pub trait Resolver {
    /// Called once for each name in an instruction, in order.
    fn resolve(&mut self, name: NameRef<'_>) -> Symbol;
}

impl ScalarType {
    /// The width of a value, with all of its lanes. A predicate has 1.
    pub fn bits(self) -> u32 {
        self.as_type().map_or(0, |ty| ty.bits.into())
    }

    #[inline]
    pub(crate) fn as_type(self) -> Option<Type> {
        static TYPES: LazyLock<Vec<Option<Type>>> =
            LazyLock::new(|| ScalarType::ALL.iter().map(|ty| Type::of(ty.as_str())).collect());
        TYPES[self as usize]
    }
}

/// An operand, or a part of one. Its parts follow it in the list.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Argument {
    pub(crate) what: ArgumentKind,
    pub(crate) range: TextRange,
    /// The index after its last part.
    pub(crate) end: u32,
    /// `NOT`, `NEGATED` and `UNIFIED`.
    pub(crate) marks: Kinds,
    pub(crate) component: Component,
}

impl Argument {
    /// Its type, if it is a scalar register with nothing before or after its name.
    #[inline]
    pub(crate) fn plain_register(&self) -> Option<ScalarType> {
        let ArgumentKind::Name(Symbol::Register { ty, lanes: 1 }) = self.what else { return None };
        (self.marks == Kinds::default() && !self.component.is_some()).then_some(ty)
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum ArgumentKind {
    Name(Symbol),
    /// `name + 4`
    Offset(Symbol),
    /// `name[4]`
    Element(Symbol),
    Constant(Constant),
    Sink,
    Vector,
    Brackets,
    Pair,
    List,
    /// A constant without a value, or text that did not parse. It fits everywhere.
    Broken,
}

/// The `x` of `%tid.x` or the `b0` of `%r1.b0`, padded with zeros. No valid one is longer.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Component([u8; 7]);

impl Component {
    fn new(word: &str) -> Component {
        let mut bytes = [0; 7];
        bytes.iter_mut().zip(word.bytes().skip(1)).for_each(|(to, from)| *to = from);
        Component(bytes)
    }

    #[inline]
    pub(crate) fn is_some(self) -> bool {
        self.0[0] != 0
    }

    pub(crate) fn text(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }
}

#[derive(Debug, Default)]
pub(crate) struct Arguments {
    pub(crate) all: Vec<Argument>,
    /// Every name, in order, with those of the guard and of indices.
    pub(crate) names: Vec<(TextRange, Symbol)>,
    /// How many operands there are.
    pub(crate) count: usize,
    pub(crate) has_special_register: bool,
    pub(crate) constant_error: Option<ConstantError>,
    /// The first index or offset that is no integer.
    pub(crate) bad_offset: Option<TextRange>,
    /// The first predicate that is an element of a vector.
    pub(crate) packed_predicate: Option<TextRange>,
}

impl Arguments {
    pub(crate) fn clear(&mut self) {
        self.all.clear();
        self.names.clear();
        (self.count, self.has_special_register) = (0, false);
        (self.constant_error, self.bad_offset, self.packed_predicate) = (None, None, None);
    }

    /// Whether something is wrong that no form has a say in.
    #[inline]
    pub(crate) fn is_suspect(&self) -> bool {
        self.constant_error.is_some()
            || self.bad_offset.is_some()
            || self.packed_predicate.is_some()
    }

    /// The indices of the arguments that stand side by side in `start..end`.
    pub(crate) fn siblings(&self, start: usize, end: usize) -> impl Iterator<Item = usize> + Clone {
        let within = move |index: usize| (index < end).then_some(index);
        std::iter::successors(within(start), move |&index| within(self.all[index].end as usize))
    }

    pub(crate) fn parts(&self, index: usize) -> impl Iterator<Item = usize> + Clone {
        self.siblings(index + 1, self.all[index].end as usize)
    }

    #[inline]
    pub(crate) fn push_operand(&mut self, node: Node<'_>, resolver: &mut impl Resolver) {
        self.count += 1;
        self.push(node, resolver);
    }

    #[inline]
    fn push(&mut self, node: Node<'_>, resolver: &mut impl Resolver) {
        let index = self.all.len();
        let what = match node.kind() {
            NAME_REF => match self.name(node, resolver) {
                Symbol::Constant(Some(value)) => {
                    ArgumentKind::Constant(Constant::S64(value.into()))
                }
                symbol => ArgumentKind::Name(symbol),
            },
            _ => ArgumentKind::Broken,
        };
        let (marks, component) = Default::default();
        self.all.push(Argument {
            what,
            range: node.range(),
            end: index as u32 + 1,
            marks,
            component,
        });
        if node.kind() != NAME_REF {
            self.all[index].what = self.lower(node, index, resolver);
            self.all[index].end = self.all.len() as u32;
        }
    }

    fn lower(
        &mut self,
        node: Node<'_>,
        index: usize,
        resolver: &mut impl Resolver,
    ) -> ArgumentKind {
        let group = match node.kind() {
            NAME_REF => return ArgumentKind::Name(self.name(node, resolver)),
            LITERAL => return self.constant(node),
            SINK => return ArgumentKind::Sink,
            ADDRESS => ArgumentKind::Brackets,
            VECTOR => ArgumentKind::Vector,
            PAIR => ArgumentKind::Pair,
            ARG_LIST => ArgumentKind::List,
            _ => return self.lower_expression(node, index, resolver),
        };
        node.nodes().for_each(|part| self.push(part, resolver));
        if node.kind() == VECTOR && self.packed_predicate.is_none() {
            let is_predicate = |part: &&Argument| {
                matches!(
                    part.what,
                    ArgumentKind::Name(Symbol::Register { ty: ScalarType::Pred, .. })
                )
            };
            self.packed_predicate =
                self.all[index..].iter().find(is_predicate).map(|part| part.range);
        }
        if node.data().children().next_back().is_some_and(|last| last.kind().0 == UNIFIED_KW as u16)
        {
            self.all[index].marks = Kinds::UNIFIED;
            if let Some(address) = self.all.get_mut(index + 1) {
                address.marks = Kinds::UNIFIED;
            }
        }
        group
    }

    fn lower_expression(
        &mut self,
        node: Node<'_>,
        index: usize,
        resolver: &mut impl Resolver,
    ) -> ArgumentKind {
        let mut parts = node.nodes();
        let (Some(first), second) = (parts.next(), parts.next()) else {
            return ArgumentKind::Broken;
        };
        match (node.kind(), first.kind()) {
            (BIN_EXPR, NAME_REF) => {
                let symbol = self.name(first, resolver);
                second.into_iter().for_each(|offset| self.offset(offset, resolver));
                ArgumentKind::Offset(symbol)
            }
            (INDEX_EXPR, NAME_REF) => {
                let symbol = self.name(first, resolver);
                second.into_iter().for_each(|offset| self.offset(offset, resolver));
                ArgumentKind::Element(symbol)
            }
            (COMPONENT_EXPR, _) => {
                let word = node.tokens().next().map_or("", |token| token.text());
                self.all[index].component = Component::new(word);
                ArgumentKind::Name(self.name(first, resolver))
            }
            (PREFIX_EXPR, NAME_REF | COMPONENT_EXPR) => {
                let is_not = node.first_token().is_some_and(|token| token.kind() == BANG);
                self.all[index].marks = if is_not { Kinds::NOT } else { Kinds::NEGATED };
                self.lower(first, index, resolver)
            }
            _ => self.constant(node),
        }
    }

    /// `4`, or in an index also `name` and `name + 4`.
    fn offset(&mut self, node: Node<'_>, resolver: &mut impl Resolver) {
        let is_sum = || node.kind() == BIN_EXPR && node.nodes().any(|part| part.kind() == NAME_REF);
        let is_integer = if node.kind() == NAME_REF {
            super::values::can_address(match self.name(node, resolver) {
                // ptxas asks only for the type of an index.
                Symbol::Variable { ty, lanes, .. } => Symbol::Register { ty, lanes },
                other => other,
            })
        } else if is_sum() {
            return node.nodes().for_each(|part| self.offset(part, resolver));
        } else {
            !matches!(self.constant(node), ArgumentKind::Constant(value) if value.as_i64().is_none())
        };
        if !is_integer {
            self.bad_offset.get_or_insert(node.range());
        }
    }

    fn constant(&mut self, node: Node<'_>) -> ArgumentKind {
        evaluate(node).map(ArgumentKind::Constant).unwrap_or_else(|error| {
            self.constant_error.get_or_insert(error);
            ArgumentKind::Broken
        })
    }

    #[inline(always)]
    pub(crate) fn name(&mut self, node: Node<'_>, resolver: &mut impl Resolver) -> Symbol {
        let symbol = resolver.resolve(NameRef(node));
        self.has_special_register |= matches!(symbol, Symbol::Special(_));
        self.names.push((node.range(), symbol));
        symbol
    }
}
