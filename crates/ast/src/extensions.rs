//! The accessors of nodes that the grammar cannot express. Those that give no node call the view's.

use std::fmt;

use ptxkit_syntax::Item;
use ptxkit_syntax::SyntaxKind::*;

use crate::ast::*;
use crate::declarations::Scopes;
use crate::isa::{InstructionKind, Platform, ScalarType, StateSpace, VectorSize, Version};
use crate::support::node_of;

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

/// Gives a node those accessors of its view that do not return nodes.
macro_rules! as_on_view {
    ($($node:ident { $($method:ident -> $ty:ty),* })*) => {$(
        impl $node {$(
            #[doc = concat!("See [the view's](crate::view::", stringify!($node), "::", stringify!($method), ").")]
            pub fn $method(&self) -> $ty {
                self.view().$method()
            }
        )*}
    )*};
}

as_on_view! {
    Name { text -> &str }
    NameRef { text -> &str }
    Word { text -> &str }
    SectionName { text -> &str }
    Literal { text -> &str, value -> Option<Constant>, as_u64 -> Option<u64>, as_str -> Option<&str> }
    Module { platform -> Option<Platform> }
    VersionDirective { version -> Option<Version> }
    VariableDecl { linkage -> Option<Linkage> }
    Function { linkage -> Option<Linkage>, is_kernel -> bool }
    Space { state_space -> Option<StateSpace> }
    Type { scalar_type -> Option<ScalarType>, lanes -> Option<u32> }
    Guard { is_negated -> bool }
    Instruction { kind -> InstructionKind }
    Expr { evaluate -> Result<Constant, ConstantError> }
    CodeBlock { source -> Option<&str> }
}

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

impl Function {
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

impl Address {
    /// The name in `[name]`, `[name+4]` or `name[1]`.
    pub fn base(&self) -> Option<NameRef> {
        node_of(&self.0, self.view().base()?.syntax())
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
        self.view().offset()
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
}
