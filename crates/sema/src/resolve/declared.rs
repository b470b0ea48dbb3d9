//! One declaration of one name, read from the tree, as both the module and a function keep it.

use std::fmt;
use std::sync::Arc;

use ptxkit_ast::ast::Linkage;
use ptxkit_ast::internal;
use ptxkit_ast::view::{
    self, Attribute, Attributes, Declarator, Function, Literal, NameRange, Prototype, Statement,
};
use ptxkit_syntax::TextRange;

use crate::storage::{Storage, StorageSpace};

/// What sort of thing a name stands for. It displays as a noun, such as `kernel`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SymbolKind {
    /// A `.reg` variable, or a range of them.
    Register,
    /// A variable in memory, a texture, or a `.param` that a body declares for a call.
    Variable,
    /// An input of a kernel or a function.
    Parameter,
    /// An output of a function.
    Result,
    /// A label in a body.
    Label,
    /// A `.branchtargets` list.
    BranchTargets,
    /// A `.calltargets` list.
    CallTargets,
    /// A `.callprototype`.
    CallPrototype,
    /// A `.func`.
    Function,
    /// An `.entry`.
    Kernel,
    /// A label in a debug section.
    SectionLabel,
}

impl fmt::Display for SymbolKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            SymbolKind::Register => "register",
            SymbolKind::Variable => "variable",
            SymbolKind::Parameter => "parameter",
            SymbolKind::Result => "result",
            SymbolKind::Label => "label",
            SymbolKind::BranchTargets => "list of branch targets",
            SymbolKind::CallTargets => "list of call targets",
            SymbolKind::CallPrototype => "call prototype",
            SymbolKind::Function => "function",
            SymbolKind::Kernel => "kernel",
            SymbolKind::SectionLabel => "section label",
        })
    }
}

/// A place where a symbol is declared.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Declaration {
    /// The name; of `%r<8>`, the `%r`.
    pub name: TextRange,
    /// What is the symbol's alone: a declarator with its initialiser, else the whole statement.
    pub extent: TextRange,
    /// The whole statement, function or parameter.
    pub statement: TextRange,
    /// False for a prototype and its parameters, and for an `.extern` variable.
    pub is_definition: bool,
}

#[derive(Debug, Clone)]
pub(crate) struct Declared {
    pub(crate) kind: SymbolKind,
    pub(crate) place: Declaration,
    pub(crate) linkage: Option<Linkage>,
    pub(crate) storage: Option<Storage>,
    /// The 8 of `%r<8>`.
    pub(crate) count: Option<u32>,
    /// What a call through this name must fit.
    pub(crate) signature: Option<Arc<Signature>>,
    /// `Unknown` once a mistake in the declaration is reported, so that its uses are left alone.
    pub(crate) operand: internal::Symbol,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Signature {
    pub(crate) results: Vec<Storage>,
    pub(crate) params: Vec<Storage>,
    pub(crate) is_noreturn: bool,
    pub(crate) uuid: Vec<u64>,
}

impl Declared {
    fn new(
        kind: SymbolKind,
        operand: internal::Symbol,
        name: TextRange,
        statement: TextRange,
    ) -> Self {
        let place = Declaration { name, extent: statement, statement, is_definition: true };
        Declared {
            kind,
            place,
            linkage: None,
            storage: None,
            count: None,
            signature: None,
            operand,
        }
    }

    /// `None` unless it is a label, a list of targets or a call prototype.
    pub(crate) fn labelled(statement: Statement<'_>) -> Option<Declared> {
        use internal::Symbol::{BranchTargets, CallTargets, Label};
        let (name, kind, operand) = match statement {
            Statement::Label(label) => (label.name(), SymbolKind::Label, Label),
            Statement::BranchTargets(list) => {
                (list.name(), SymbolKind::BranchTargets, BranchTargets)
            }
            Statement::CallTargets(list) => (list.name(), SymbolKind::CallTargets, CallTargets),
            Statement::CallPrototype(head) => (head.name(), SymbolKind::CallPrototype, CallTargets),
            _ => return None,
        };
        let declared = Declared::new(kind, operand, name?.range(), statement.range());
        Some(Declared { signature: statement.cast().and_then(Signature::read), ..declared })
    }

    pub(crate) fn section_label(name: TextRange) -> Declared {
        Declared::new(SymbolKind::SectionLabel, internal::Symbol::Label, name, name)
    }

    pub(crate) fn function(function: Function<'_>) -> Option<Declared> {
        let (kind, operand) = match function.is_kernel() {
            true => (SymbolKind::Kernel, internal::Symbol::Kernel),
            false => (SymbolKind::Function, internal::Symbol::Function),
        };
        let mut declared = Declared::new(kind, operand, function.name()?.range(), function.range());
        declared.place.is_definition = function.body().is_some();
        Some(Declared {
            linkage: function.linkage(),
            signature: Signature::read(function.into()),
            ..declared
        })
    }

    /// Each name of a declaration, with its declarator.
    pub(crate) fn variables(
        statement: view::Declaration<'_>,
    ) -> impl Iterator<Item = (Declarator<'_>, Declared)> {
        let (shared, linkage) = (Storage::read(statement), statement.linkage());
        let kind = match StorageSpace::of(statement) {
            Some(StorageSpace::Reg) => SymbolKind::Register,
            _ => SymbolKind::Variable,
        };
        statement.declarators().filter_map(move |declarator| {
            let storage = shared.map(|shared| shared.with_dimensions(declarator));
            let operand = storage.map_or(internal::Symbol::Unknown, |storage| storage.operand());
            let mut declared =
                Declared::new(kind, operand, declarator.name()?.range(), statement.range());
            declared.place.extent = declarator.range();
            declared.place.is_definition = linkage != Some(Linkage::Extern);
            let count = declarator.name_range().map(range_len);
            Some((declarator, Declared { linkage, storage, count, ..declared }))
        })
    }

    pub(crate) fn is_broken(&self) -> bool {
        self.operand == internal::Symbol::Unknown
    }

    pub(crate) fn broken_if(mut self, is_broken: bool) -> Declared {
        self.break_if(is_broken);
        self
    }

    pub(crate) fn break_if(&mut self, is_broken: bool) {
        if is_broken {
            (self.operand, self.signature) = (internal::Symbol::Unknown, None);
        }
    }

    pub(crate) fn space(&self) -> Option<StorageSpace> {
        self.storage.map(|storage| storage.space)
    }

    pub(crate) fn is_callable(&self) -> bool {
        matches!(self.kind, SymbolKind::Function | SymbolKind::Kernel)
    }

    /// With an article: `a `.shared` variable`.
    pub(crate) fn describe(&self) -> String {
        match (self.kind, self.space()) {
            (SymbolKind::Variable, Some(space)) => format!("a `{space}` variable"),
            (kind, _) => format!("a {kind}"),
        }
    }
}

/// The 8 of `<8>`. A number that is too large is reported elsewhere, and then covers everything.
pub(super) fn range_len(range: NameRange<'_>) -> u32 {
    range.count().and_then(|count| u32::try_from(count.as_u64()?).ok()).unwrap_or(u32::MAX)
}

impl Signature {
    /// `None` if a parameter makes no sense.
    fn read(head: Prototype<'_>) -> Option<Arc<Signature>> {
        let lists = head.cast().into_iter().flat_map(Function::attributes);
        let numbers = lists.flat_map(Attributes::attributes).flat_map(Attribute::arguments);
        Some(Arc::new(Signature {
            results: head.results().map(Storage::of_param).collect::<Option<_>>()?,
            params: head.params().map(Storage::of_param).collect::<Option<_>>()?,
            is_noreturn: head.is_noreturn(),
            uuid: numbers.filter_map(Literal::as_u64).collect(),
        }))
    }
}
