//! What every view is made of.

use std::marker::PhantomData;

use ptxkit_syntax::SyntaxKind;
use ptxkit_syntax::green::{self, Node, Token};

use crate::support::may_hold;

/// A typed, borrowed node.
pub trait View<'a>: Copy {
    /// Whether a node of this kind is one.
    fn can_cast(kind: SyntaxKind) -> bool;

    /// Views `node` as this type, if it is one.
    fn from_syntax(node: Node<'a>) -> Option<Self>;

    /// The untyped node.
    fn syntax(self) -> Node<'a>;
}

/// The methods that every view has without an import.
macro_rules! common_methods {
    ($name:ident) => {
        impl<'a> $name<'a> {
            /// The untyped node.
            #[inline]
            pub fn syntax(self) -> Node<'a> {
                View::syntax(self)
            }

            /// Its place in the text, which never includes trivia at either end.
            #[inline]
            pub fn range(self) -> ptxkit_syntax::TextRange {
                self.syntax().range()
            }

            /// The same node as another type, if it is one.
            #[inline]
            pub fn cast<V: View<'a>>(self) -> Option<V> {
                V::from_syntax(self.syntax())
            }

            /// The nodes of type `V` right inside this one, in order.
            #[inline]
            pub fn children<V: View<'a>>(self) -> $crate::view::Children<'a, V> {
                $crate::view::Children::new(self.syntax())
            }

            /// All nodes of type `V` inside this one, in order.
            pub fn descendants<V: View<'a>>(self) -> $crate::view::Descendants<'a, V> {
                $crate::view::Descendants::new(self.syntax())
            }

            /// Calls `visit` on each of its [`descendants`](Self::descendants), which is quicker.
            #[inline]
            pub fn for_each<V: View<'a>>(self, visit: &mut impl FnMut(V)) {
                $crate::view::support::for_each(self.syntax(), visit)
            }
        }

        /// Its source text.
        impl std::fmt::Display for $name<'_> {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(self.syntax().data(), f)
            }
        }
    };
}

macro_rules! view_struct {
    ($(#[$doc:meta])* $name:ident: $kind:ident) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy)]
        pub struct $name<'a>(pub(crate) Node<'a>);

        impl<'a> View<'a> for $name<'a> {
            #[inline]
            fn can_cast(kind: SyntaxKind) -> bool {
                kind == $kind
            }

            #[inline]
            fn from_syntax(node: Node<'a>) -> Option<Self> {
                node.is($kind).then_some($name(node))
            }

            #[inline]
            fn syntax(self) -> Node<'a> {
                self.0
            }
        }

        impl $crate::ast::$name {
            /// The same node, borrowed.
            pub fn view(&self) -> $name<'_> {
                $name(Node::of(&self.0))
            }
        }

        $crate::view::support::common_methods!($name);
    };
}

macro_rules! view_enum {
    ($(#[$doc:meta])* $name:ident { $($variant:ident: $kind:ident,)* }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy)]
        #[non_exhaustive]
        pub enum $name<'a> {
            $(#[doc = concat!("See [`", stringify!($variant), "`].")] $variant($variant<'a>),)*
        }

        impl<'a> View<'a> for $name<'a> {
            #[inline]
            fn can_cast(kind: SyntaxKind) -> bool {
                matches!(kind, $($kind)|*)
            }

            #[inline]
            fn from_syntax(node: Node<'a>) -> Option<Self> {
                match node.kind() {
                    $($kind => Some($name::$variant($variant(node))),)*
                    _ => None,
                }
            }

            #[inline]
            fn syntax(self) -> Node<'a> {
                match self {
                    $($name::$variant(view) => view.0,)*
                }
            }
        }

        $(impl<'a> From<$variant<'a>> for $name<'a> {
            fn from(view: $variant<'a>) -> Self {
                $name::$variant(view)
            }
        })*

        impl $crate::ast::$name {
            /// The same node, borrowed.
            pub fn view(&self) -> $name<'_> {
                match self {
                    $($crate::ast::$name::$variant(node) => node.view().into(),)*
                }
            }
        }

        $crate::view::support::common_methods!($name);
    };
}

pub(crate) use {common_methods, view_enum, view_struct};

/// The children of a node that have type `V`.
#[derive(Debug, Clone)]
pub struct Children<'a, V> {
    inner: green::Elements<'a>,
    marker: PhantomData<V>,
}

impl<'a, V> Children<'a, V> {
    #[inline]
    pub(crate) fn new(parent: Node<'a>) -> Self {
        Children { inner: parent.children(), marker: PhantomData }
    }
}

impl<'a, V: View<'a>> Iterator for Children<'a, V> {
    type Item = V;

    #[inline(always)]
    fn next(&mut self) -> Option<V> {
        self.inner.find_map(|child| V::from_syntax(child.into_node()?))
    }
}

/// The nodes of type `V` at any depth under a node.
#[derive(Debug, Clone)]
pub struct Descendants<'a, V> {
    /// The unvisited children of the innermost node on the way down, and of those round it.
    inner: green::Elements<'a>,
    outer: Vec<green::Elements<'a>>,
    marker: PhantomData<V>,
}

impl<'a, V> Descendants<'a, V> {
    pub(crate) fn new(root: Node<'a>) -> Self {
        Descendants { inner: root.children(), outer: Vec::new(), marker: PhantomData }
    }
}

impl<'a, V: View<'a>> Iterator for Descendants<'a, V> {
    type Item = V;

    fn next(&mut self) -> Option<V> {
        loop {
            let Some(node) = self.inner.find_map(green::Element::into_node) else {
                self.inner = self.outer.pop()?;
                continue;
            };
            if may_hold(node.kind(), V::can_cast) {
                self.outer.push(std::mem::replace(&mut self.inner, node.children()));
            }
            if let Some(found) = V::from_syntax(node) {
                return Some(found);
            }
        }
    }
}

/// The children of `parent` that are tokens of one of these kinds.
#[inline]
pub(crate) fn tokens<'a>(
    parent: Node<'a>,
    kinds: &'static [SyntaxKind],
) -> impl Iterator<Item = Token<'a>> + Clone {
    parent.tokens().filter(|token| kinds.contains(&token.kind()))
}

pub(crate) fn for_each<'a, V: View<'a>>(parent: Node<'a>, visit: &mut impl FnMut(V)) {
    for node in parent.nodes() {
        V::from_syntax(node).into_iter().for_each(&mut *visit);
        if may_hold(node.kind(), V::can_cast) {
            for_each(node, visit);
        }
    }
}
