//! The accessors that the grammar cannot express.

use std::fmt;

use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{Item, SyntaxNode, SyntaxToken};

use crate::ast::*;
use crate::constant::evaluate;
use crate::declarations::Scopes;
use crate::isa::{ScalarType, StateSpace, VectorSize, Version};

/// Who else can see a variable or a function. It displays as its keyword.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Linkage {
    /// `.extern`: defined in another module.
    Extern,
    /// `.visible`: other modules can use it.
    Visible,
    /// `.weak`: visible, and gives way to another definition.
    Weak,
    /// `.common`: visible, and the largest definition wins.
    Common,
}

impl Linkage {
    /// The linkage that a keyword stands for.
    #[doc(hidden)]
    pub fn from_kind(kind: ptxkit_syntax::SyntaxKind) -> Option<Linkage> {
        match kind {
            EXTERN_KW => Some(Linkage::Extern),
            VISIBLE_KW => Some(Linkage::Visible),
            WEAK_KW => Some(Linkage::Weak),
            COMMON_KW => Some(Linkage::Common),
            _ => None,
        }
    }
}

impl fmt::Display for Linkage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Linkage::Extern => ".extern",
            Linkage::Visible => ".visible",
            Linkage::Weak => ".weak",
            Linkage::Common => ".common",
        })
    }
}

fn first_text(node: &SyntaxNode) -> &str {
    Node::of(node).first_token().map_or("", |token| token.text())
}

macro_rules! text_of_only_token {
    ($($name:ident)*) => {$(
        impl $name {
            /// Its text.
            pub fn text(&self) -> &str {
                first_text(&self.0)
            }
        }
    )*};
}

text_of_only_token!(Name NameRef Word SectionName Literal);

impl SourceFile {
    /// The top-level statements of all its modules.
    pub fn statements(&self) -> impl Iterator<Item = Statement> + use<> {
        self.modules().flat_map(|module| module.statements())
    }

    /// The kernels, functions and prototypes of all its modules.
    pub fn functions(&self) -> impl Iterator<Item = Function> + use<> {
        self.modules().flat_map(|module| module.functions())
    }
}

impl Module {
    /// Its `.version`.
    pub fn version_directive(&self) -> Option<VersionDirective> {
        AstChildren::new(&self.0).next()
    }

    /// Its `.target` directives; there may be several.
    pub fn target_directives(&self) -> AstChildren<TargetDirective> {
        AstChildren::new(&self.0)
    }

    /// Its `.address_size`.
    pub fn address_size_directive(&self) -> Option<AddressSizeDirective> {
        AstChildren::new(&self.0).next()
    }

    /// Its kernels, functions and prototypes.
    pub fn functions(&self) -> AstChildren<Function> {
        AstChildren::new(&self.0)
    }

    /// Its top-level variable declarations.
    pub fn variables(&self) -> AstChildren<VariableDecl> {
        AstChildren::new(&self.0)
    }
}

impl Statement {
    /// The statement that a top-level item is. Its offsets count from the start of [`Item::range`].
    pub fn from_item(item: &Item) -> Option<Statement> {
        Statement::from_syntax(item.syntax()?)
    }
}

impl VersionDirective {
    /// The version, unless its number is missing or malformed.
    pub fn version(&self) -> Option<Version> {
        Version::parse(self.number()?.text())
    }
}

fn linkage(token: Option<SyntaxToken>) -> Option<Linkage> {
    Linkage::from_kind(token?.kind())
}

impl VariableDecl {
    /// Its linkage; `None` if it is private.
    pub fn linkage(&self) -> Option<Linkage> {
        linkage(self.linkage_token())
    }
}

impl Function {
    /// Its linkage; `None` if it is private.
    pub fn linkage(&self) -> Option<Linkage> {
        linkage(self.linkage_token())
    }

    /// Whether it is an `.entry`.
    pub fn is_kernel(&self) -> bool {
        self.keyword().is_some_and(|keyword| keyword.kind() == ENTRY_KW)
    }

    /// Its parameters.
    pub fn params(&self) -> impl Iterator<Item = Param> + use<> {
        self.param_list().into_iter().flat_map(|list| list.params())
    }

    /// The parameters that hold its results.
    pub fn results(&self) -> impl Iterator<Item = Param> + use<> {
        self.return_list().into_iter().flat_map(|list| list.params())
    }
}

impl Param {
    /// Its name.
    pub fn name(&self) -> Option<Name> {
        self.declarator()?.name()
    }
}

impl Space {
    /// Which space it is; `None` for `.reg` and `.tex`, which have no addresses.
    pub fn state_space(&self) -> Option<StateSpace> {
        StateSpace::parse(first_text(&self.0))
    }
}

impl Type {
    /// The `.f32` of `.v4 .f32`; `None` for `.texref` and the like.
    pub fn scalar_type(&self) -> Option<ScalarType> {
        ScalarType::parse(self.name_token()?.text())
    }

    /// The 4 of `.v4 .f32`; `None` for a scalar.
    pub fn lanes(&self) -> Option<u32> {
        self.vector_token()?.text().strip_prefix(".v")?.parse().ok()
    }
}

impl VectorSize {
    /// The 4 of `.v4`.
    pub fn lanes(self) -> u32 {
        match self {
            VectorSize::V2 => 2,
            VectorSize::V4 => 4,
            VectorSize::V8 => 8,
        }
    }
}

impl Guard {
    /// Whether the instruction runs when the predicate is false.
    pub fn is_negated(&self) -> bool {
        self.bang().is_some()
    }
}

impl Address {
    /// The name in `[name]`, `[name+4]` or `name[1]`.
    pub fn base(&self) -> Option<NameRef> {
        match self.parts().next()? {
            Expr::BinExpr(sum) => sum.lhs()?.cast(),
            other => other.cast(),
        }
    }

    /// The constant in `[name+4]` or `[4]`, and 0 for `[name]`. It counts bytes, so of `name[1]`
    /// it is the size of the type that `name` is declared with.
    pub fn offset(&self) -> Option<i64> {
        if let Some(element) = self.cast::<IndexExpr>() {
            let array = Scopes::round(&self.0).lookup(self.base()?.text())?;
            // ptxas steps by one scalar, in an array of vectors or of arrays too.
            let step = array.ty.filter(|_| !array.is_register)?.bits() / 8;
            let index = u32::try_from(element.index()?.evaluate().ok()?.as_i64()?).ok()?;
            return index.checked_mul(step).map(i64::from);
        }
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

impl Expr {
    /// The address that it is: one in brackets, or the element `name[1]` of an array, whose
    /// [`parts`](Address::parts) are the name and the index.
    ///
    /// ```
    /// use ptxkit::isa::Mov;
    ///
    /// let parse = ptxkit::parse(".global .u32 table[4]; mov.u64 %rd1, table[3];");
    /// let source = parse.tree().descendants::<Mov>().next().unwrap().a().unwrap();
    /// assert_eq!(source.address().unwrap().offset(), Some(12));
    /// ```
    pub fn address(&self) -> Option<Address> {
        matches!(self.syntax().kind(), ADDRESS | INDEX_EXPR).then(|| Address(self.syntax().clone()))
    }

    /// Its value, if it is a constant expression.
    pub fn evaluate(&self) -> Result<Constant, ConstantError> {
        evaluate(Node::of(self.syntax()))
    }
}

impl Literal {
    /// The value of a number or of `WARP_SZ`; `None` for a string or a number out of range.
    pub fn value(&self) -> Option<Constant> {
        evaluate(Node::of(&self.0)).ok()
    }

    /// The value of an integer.
    pub fn as_u64(&self) -> Option<u64> {
        self.value()?.as_u64()
    }

    /// The text between the quotes of a string. PTX has no escapes.
    pub fn as_str(&self) -> Option<&str> {
        self.text().strip_prefix('"')?.strip_suffix('"')
    }
}

impl CodeBlock {
    /// The lines between `.source_begin` and `.source_end`.
    pub fn source(&self) -> Option<&str> {
        let raw = Node::of(&self.0).tokens().find(|token| token.kind() == RAW_SOURCE)?.text();
        raw.get(raw.find('\n')? + 1..=raw.rfind('\n')?)
    }
}
