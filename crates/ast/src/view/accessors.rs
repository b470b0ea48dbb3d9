//! The accessors that the grammar cannot express. The nodes of [`ast`](crate::ast) call these.

use ptxkit_syntax::SyntaxKind::{self, *};
use ptxkit_syntax::{Item, TextRange};

use super::support::common_methods;
use super::*;
use crate::ast::{Constant, ConstantError, Linkage};
use crate::constant::evaluate;
use crate::isa::{Platform, ScalarType, StateSpace, Target, Version};

macro_rules! text_of_only_token {
    ($($name:ident)*) => {$(
        impl<'a> $name<'a> {
            /// Its text.
            #[inline]
            pub fn text(self) -> &'a str {
                self.0.first_word()
            }
        }
    )*};
}

text_of_only_token!(Name NameRef Word SectionName Literal);

/// Defines a view of what two kinds of node have in common.
macro_rules! shared_view {
    ($(#[$doc:meta])* $name:ident: $($node:ident $kind:ident),*) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy)]
        pub struct $name<'a>(Node<'a>);

        impl<'a> View<'a> for $name<'a> {
            fn can_cast(kind: SyntaxKind) -> bool {
                matches!(kind, $($kind)|*)
            }

            fn from_syntax(node: Node<'a>) -> Option<Self> {
                Self::can_cast(node.kind()).then_some($name(node))
            }

            fn syntax(self) -> Node<'a> {
                self.0
            }
        }

        $(impl<'a> From<$node<'a>> for $name<'a> {
            fn from(view: $node<'a>) -> Self {
                $name(view.0)
            }
        })*

        common_methods!($name);
    };
}

shared_view! {
    /// What a [`VariableDecl`] and a [`Param`] have in common.
    Declaration: VariableDecl VARIABLE_DECL, Param PARAM
}

shared_view! {
    /// What a [`Function`] and a [`CallPrototype`] have in common.
    Prototype: Function FUNCTION, CallPrototype CALL_PROTOTYPE
}

impl<'a> Declaration<'a> {
    /// The linkage; `None` if it is private.
    pub fn linkage(self) -> Option<Linkage> {
        VariableDecl(self.0).linkage()
    }

    /// The space, if it is there.
    pub fn space(self) -> Option<Space<'a>> {
        VariableDecl(self.0).space()
    }

    /// The type, if it is there.
    pub fn ty(self) -> Option<Type<'a>> {
        VariableDecl(self.0).ty()
    }

    /// The alignments before the type. One after it is about what a parameter points to.
    pub fn alignments(self) -> impl Iterator<Item = Alignment<'a>> + Clone {
        self.0.nodes().take_while(|node| !node.is(TYPE)).filter_map(Alignment::from_syntax)
    }

    /// The declared names. A parameter has one.
    pub fn declarators(self) -> Children<'a, Declarator<'a>> {
        Children::new(self.0)
    }
}

impl<'a> Prototype<'a> {
    /// The parameters.
    pub fn params(self) -> impl Iterator<Item = Param<'a>> + Clone {
        Function(self.0).params()
    }

    /// The parameters that hold the results.
    pub fn results(self) -> impl Iterator<Item = Param<'a>> + Clone {
        Function(self.0).results()
    }

    /// The directives after the parameters.
    pub fn directives(self) -> Children<'a, FunctionDirective<'a>> {
        Children::new(self.0)
    }

    /// Whether it has `.noreturn`.
    pub fn is_noreturn(self) -> bool {
        self.directives()
            .filter_map(FunctionDirective::keyword)
            .any(|word| word.kind() == NORETURN_KW)
    }
}

impl<'a> SourceFile<'a> {
    /// The top-level statements of all its modules.
    pub fn statements(self) -> impl Iterator<Item = Statement<'a>> + Clone {
        self.modules().flat_map(Module::statements)
    }

    /// The kernels, functions and prototypes of all its modules.
    pub fn functions(self) -> impl Iterator<Item = Function<'a>> + Clone {
        self.modules().flat_map(Module::functions)
    }
}

impl<'a> Module<'a> {
    /// Its `.version`.
    pub fn version_directive(self) -> Option<VersionDirective<'a>> {
        Children::new(self.0).next()
    }

    /// Its `.target` directives; there may be several.
    pub fn target_directives(self) -> Children<'a, TargetDirective<'a>> {
        Children::new(self.0)
    }

    /// Its `.address_size`.
    pub fn address_size_directive(self) -> Option<AddressSizeDirective<'a>> {
        Children::new(self.0).next()
    }

    /// Its kernels, functions and prototypes.
    pub fn functions(self) -> Children<'a, Function<'a>> {
        Children::new(self.0)
    }

    /// Its top-level variable declarations.
    pub fn variables(self) -> Children<'a, VariableDecl<'a>> {
        Children::new(self.0)
    }

    /// Its `.version`, and the last architecture that its `.target` names.
    pub fn platform(self) -> Option<Platform> {
        let words = self.target_directives().flat_map(TargetDirective::words);
        let target = words.filter_map(Word::target).last()?;
        Some(Platform::new(self.version_directive()?.version()?, target))
    }
}

impl<'a> Statement<'a> {
    /// The statement that a top-level item is, at its place in the whole text.
    pub fn from_item(item: &'a Item) -> Option<Statement<'a>> {
        Statement::from_syntax(item.element().into_node()?)
    }
}

impl VersionDirective<'_> {
    /// The version, unless its number is missing or malformed.
    pub fn version(self) -> Option<Version> {
        Version::parse(self.number()?.text())
    }
}

impl Word<'_> {
    /// The architecture that it names in a `.target`; `None` for an option such as `debug`.
    pub fn target(self) -> Option<Target> {
        Target::parse(self.text())
    }
}

impl VariableDecl<'_> {
    /// Its linkage; `None` if it is private.
    pub fn linkage(self) -> Option<Linkage> {
        Some(match self.linkage_token()?.kind() {
            EXTERN_KW => Linkage::Extern,
            WEAK_KW => Linkage::Weak,
            COMMON_KW => Linkage::Common,
            _ => Linkage::Visible,
        })
    }
}

impl<'a> Function<'a> {
    /// Its linkage; `None` if it is private.
    pub fn linkage(self) -> Option<Linkage> {
        VariableDecl(self.0).linkage()
    }

    /// Whether it is an `.entry`.
    pub fn is_kernel(self) -> bool {
        self.keyword().is_some_and(|keyword| keyword.kind() == ENTRY_KW)
    }

    /// Its parameters.
    pub fn params(self) -> impl Iterator<Item = Param<'a>> + Clone {
        self.param_list().into_iter().flat_map(ParamList::params)
    }

    /// The parameters that hold its results.
    pub fn results(self) -> impl Iterator<Item = Param<'a>> + Clone {
        self.return_list().into_iter().flat_map(ReturnList::params)
    }

    /// Its text before its body.
    pub fn head(self) -> TextRange {
        let end = self.body().map_or(self.range().end(), |body| body.range().start());
        TextRange::new(self.range().start(), end)
    }
}

impl<'a> Param<'a> {
    /// Its name.
    pub fn name(self) -> Option<Name<'a>> {
        self.declarator()?.name()
    }
}

impl Space<'_> {
    /// Which space it is; `None` for `.reg` and `.tex`, which have no addresses.
    pub fn state_space(self) -> Option<StateSpace> {
        StateSpace::parse(self.0.first_word())
    }
}

impl Type<'_> {
    /// The `.f32` of `.v4 .f32`; `None` for `.texref` and the like.
    pub fn scalar_type(self) -> Option<ScalarType> {
        ScalarType::parse(self.name_token()?.text())
    }

    /// The 4 of `.v4 .f32`; `None` for a scalar.
    pub fn lanes(self) -> Option<u32> {
        self.vector_token()?.text().strip_prefix(".v")?.parse().ok()
    }
}

impl Guard<'_> {
    /// Whether the instruction runs when the predicate is false.
    pub fn is_negated(self) -> bool {
        self.bang().is_some()
    }
}

impl<'a> Address<'a> {
    /// The name in `[name]` or `[name+4]`.
    pub fn base(self) -> Option<NameRef<'a>> {
        match self.parts().next()? {
            Expr::BinExpr(sum) => sum.lhs()?.cast(),
            other => other.cast(),
        }
    }

    /// The constant in `[name+4]` or `[4]`, and 0 for `[name]`.
    pub fn offset(self) -> Option<i64> {
        match self.parts().next()? {
            Expr::NameRef(_) => Some(0),
            Expr::BinExpr(sum) if self.base().is_some() => {
                let offset = sum.rhs()?.evaluate().ok()?.as_i64()?;
                // `[name-4]` is a syntax error, but it has a tree.
                Some(if sum.operator()?.kind() == MINUS { offset.wrapping_neg() } else { offset })
            }
            other => other.evaluate().ok()?.as_i64(),
        }
    }
}

impl Expr<'_> {
    /// Its value, if it is a constant expression.
    #[inline]
    pub fn evaluate(self) -> Result<Constant, ConstantError> {
        evaluate(self.syntax())
    }
}

impl<'a> Literal<'a> {
    /// The value of a number or of `WARP_SZ`; `None` for a string or a number out of range.
    #[inline]
    pub fn value(self) -> Option<Constant> {
        evaluate(self.0).ok()
    }

    /// The value of an integer.
    #[inline]
    pub fn as_u64(self) -> Option<u64> {
        self.value()?.as_u64()
    }

    /// The text between the quotes of a string. PTX has no escapes.
    pub fn as_str(self) -> Option<&'a str> {
        self.text().strip_prefix('"')?.strip_suffix('"')
    }
}

impl<'a> CodeBlock<'a> {
    /// The lines between `.source_begin` and `.source_end`.
    pub fn source(self) -> Option<&'a str> {
        let raw = self.source_token()?.text();
        raw.get(raw.find('\n')? + 1..=raw.rfind('\n')?)
    }
}
