//! Binds each name to its declaration, by ptxas's rules. Nothing here is a check.
//!
//! The [`Globals`] of a module are read item by item. Each item is then resolved alone against them,
//! into a [`Resolution`], which both the checks and [`Names`] read.

mod declared;
mod globals;
mod modules;
mod names;
mod resolver;
mod scopes;

use ptxkit_ast::isa::{Access, SpecialRegister};
use ptxkit_ast::view::{Instruction, View};
use ptxkit_syntax::TextRange;

pub use self::declared::{Declaration, SymbolKind};
pub(crate) use self::declared::{Declared, Signature};
pub(crate) use self::globals::{Global, Globals, PREDECLARED};
pub(crate) use self::modules::{Modules, is_for_module, module_statements_in};
pub use self::names::{Names, Reference, Symbol, SymbolId, TopLevel, Usage};
pub(crate) use self::resolver::{Purpose, Resolver};

/// The names of one item.
#[derive(Debug, Default)]
pub(crate) struct Resolution {
    /// What its parameters and its body declare, in the order of the text.
    pub(crate) locals: Vec<Local>,
    /// In the order of the text.
    pub(crate) uses: Vec<Use>,
}

#[derive(Debug, Clone)]
pub(crate) struct Local {
    pub(crate) declared: Declared,
    /// The block, or for its outermost one the whole function.
    pub(crate) scope: TextRange,
    /// An earlier local of that scope which has its name, or a name of its range.
    pub(crate) rival: Option<u32>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Use {
    pub(crate) range: TextRange,
    pub(crate) binding: Binding,
    /// The 7 of `%r7` in a range. Of a missing `L<8>` in a list, the first member that is missing.
    pub(crate) member: Option<u32>,
    pub(crate) access: Access,
    pub(crate) usage: Usage,
    /// Whether its declaration comes after it, which is right only for a label.
    pub(crate) is_early: bool,
}

/// What a name resolves to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Binding {
    /// An index into [`Resolution::locals`].
    Local(u32),
    /// An index into [`Globals::all`].
    Global(u32),
    Special(SpecialRegister),
    /// See [`PREDECLARED`].
    Predeclared,
    Missing,
}

/// The operands of one sort, such as the bare names, of which a call's first is its callee.
pub(crate) fn operands<'a, V: View<'a>>(
    instruction: Instruction<'a>,
) -> impl Iterator<Item = V> + Clone {
    instruction.operands().filter_map(|operand| operand.cast())
}
