//! What every typed node is made of.

use std::marker::PhantomData;

use ptxkit_syntax::{NodeOrToken, SyntaxKind, SyntaxNode, SyntaxToken, green};

/// A typed view of a [`SyntaxNode`].
pub trait AstNode: Sized {
    /// Whether a node of this kind might be one. An instruction's wrapper also looks at the name.
    fn can_cast(kind: SyntaxKind) -> bool;

    /// Views `node` as this type, if it is one.
    fn from_syntax(node: SyntaxNode) -> Option<Self>;

    /// The untyped node.
    fn syntax(&self) -> &SyntaxNode;
}

/// The methods that every typed node has without an import.
macro_rules! common_methods {
    ($name:ident) => {
        impl $name {
            /// The untyped node.
            pub fn syntax(&self) -> &ptxkit_syntax::SyntaxNode {
                $crate::support::AstNode::syntax(self)
            }

            /// Its place in the text, which never includes trivia at either end.
            pub fn range(&self) -> ptxkit_syntax::TextRange {
                self.syntax().text_range()
            }

            /// The same node as another type, if it is one.
            pub fn cast<N: $crate::support::AstNode>(&self) -> Option<N> {
                N::from_syntax(self.syntax().clone())
            }

            /// All nodes of type `N` inside this one, in order.
            pub fn descendants<N: $crate::support::AstNode>(
                &self,
            ) -> $crate::support::Descendants<N> {
                $crate::support::Descendants::new(self.syntax())
            }

            /// The nearest node of type `N` that this one is inside.
            pub fn ancestor<N: $crate::support::AstNode>(&self) -> Option<N> {
                self.syntax().ancestors().skip(1).find_map(N::from_syntax)
            }
        }

        /// Its source text.
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(self.syntax().green(), f)
            }
        }
    };
}

macro_rules! node_struct {
    ($(#[$doc:meta])* $name:ident: $kind:ident) => {
        $(#[$doc])*
        #[derive(Debug, Clone, PartialEq, Eq, Hash)]
        pub struct $name(pub(crate) SyntaxNode);

        impl AstNode for $name {
            fn can_cast(kind: SyntaxKind) -> bool {
                kind == $kind
            }

            fn from_syntax(node: SyntaxNode) -> Option<Self> {
                (node.kind() == $kind).then_some($name(node))
            }

            fn syntax(&self) -> &SyntaxNode {
                &self.0
            }
        }

        $crate::support::common_methods!($name);
    };
}

macro_rules! node_enum {
    ($(#[$doc:meta])* $name:ident { $($variant:ident: $kind:ident,)* }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $(#[doc = concat!("See [`", stringify!($variant), "`].")] $variant($variant),)*
        }

        impl AstNode for $name {
            fn can_cast(kind: SyntaxKind) -> bool {
                matches!(kind, $($kind)|*)
            }

            fn from_syntax(node: SyntaxNode) -> Option<Self> {
                match node.kind() {
                    $($kind => Some($name::$variant($variant(node))),)*
                    _ => None,
                }
            }

            fn syntax(&self) -> &SyntaxNode {
                match self {
                    $($name::$variant(it) => &it.0,)*
                }
            }
        }

        $(impl From<$variant> for $name {
            fn from(node: $variant) -> Self {
                $name::$variant(node)
            }
        })*

        $crate::support::common_methods!($name);
    };
}

pub(crate) use {common_methods, node_enum, node_struct};

/// The children of a node that have type `N`.
#[derive(Debug, Clone)]
pub struct AstChildren<N> {
    inner: rowan::SyntaxNodeChildren<ptxkit_syntax::Ptx>,
    marker: PhantomData<N>,
}

impl<N> AstChildren<N> {
    pub(crate) fn new(parent: &SyntaxNode) -> Self {
        AstChildren { inner: parent.children(), marker: PhantomData }
    }
}

impl<N: AstNode> Iterator for AstChildren<N> {
    type Item = N;

    fn next(&mut self) -> Option<N> {
        self.inner.find_map(N::from_syntax)
    }
}

/// The nodes of type `N` at any depth under a node.
#[derive(Debug, Clone)]
pub struct Descendants<N> {
    /// The unvisited children of each node on the way down.
    pending: Vec<rowan::SyntaxNodeChildren<ptxkit_syntax::Ptx>>,
    marker: PhantomData<N>,
}

impl<N> Descendants<N> {
    pub(crate) fn new(root: &SyntaxNode) -> Self {
        Descendants { pending: vec![root.children()], marker: PhantomData }
    }
}

impl<N: AstNode> Iterator for Descendants<N> {
    type Item = N;

    fn next(&mut self) -> Option<N> {
        loop {
            let Some(node) = self.pending.last_mut()?.next() else {
                self.pending.pop();
                continue;
            };
            let kind = node.kind();
            if may_hold(kind, N::can_cast) {
                self.pending.push(node.children());
            }
            if N::can_cast(kind)
                && let Some(found) = N::from_syntax(node)
            {
                return Some(found);
            }
        }
    }
}

/// A search for statements need not enter instructions or data.
#[inline(always)]
pub(crate) fn may_hold(kind: SyntaxKind, is_wanted: impl Fn(SyntaxKind) -> bool) -> bool {
    use SyntaxKind::*;
    const STATEMENTS: [SyntaxKind; 5] = [INSTRUCTION, FUNCTION, BLOCK, VARIABLE_DECL, LABEL];
    let wants_parts = is_wanted(NAME_REF) || !STATEMENTS.into_iter().any(&is_wanted);
    match kind {
        NAME | NAME_REF | LITERAL | MNEMONIC => false,
        INSTRUCTION | VARIABLE_DECL | LOC_DIRECTIVE | SECTION_DATA | LABEL => wants_parts,
        SECTION => wants_parts || is_wanted(LABEL),
        _ => true,
    }
}

/// The children of `parent` that are tokens of one of these kinds.
pub(crate) fn tokens(
    parent: &SyntaxNode,
    kinds: &'static [SyntaxKind],
) -> impl Iterator<Item = SyntaxToken> + use<> {
    let tokens = parent.children_with_tokens().filter_map(NodeOrToken::into_token);
    tokens.filter(|token| kinds.contains(&token.kind()))
}

/// The node of `part`, which is a view of something inside `parent`.
#[inline(always)]
pub(crate) fn node_of<N: AstNode>(parent: &SyntaxNode, part: green::Node<'_>) -> Option<N> {
    let child = |node: &SyntaxNode| node.child_or_token_at_range(part.range())?.into_node();
    let mut node = child(parent)?;
    while !std::ptr::eq(node.green(), part.data()) {
        node = child(&node)?;
    }
    N::from_syntax(node)
}
