//! One declaration of one name, read from the tree, as both the module and a function keep it.

use std::fmt;
use std::sync::Arc;

use ptxkit_ast::ast::Linkage;
use ptxkit_ast::internal;
use ptxkit_syntax::SyntaxKind::{self, *};
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{Diagnostic, Quoted, TextRange, count};

use crate::codes;
use crate::green::{children, first_kind, integers};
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

    /// A label, a list of targets or a call prototype.
    pub(crate) fn labelled(statement: Node<'_>) -> Option<Declared> {
        let (kind, operand) = match statement.kind() {
            BRANCH_TARGETS => (SymbolKind::BranchTargets, internal::Symbol::BranchTargets),
            CALL_TARGETS => (SymbolKind::CallTargets, internal::Symbol::CallTargets),
            CALL_PROTOTYPE => (SymbolKind::CallPrototype, internal::Symbol::CallTargets),
            _ => (SymbolKind::Label, internal::Symbol::Label),
        };
        let declared =
            Declared::new(kind, operand, statement.child(NAME)?.range(), statement.range());
        let signature = (kind == SymbolKind::CallPrototype).then(|| Signature::read(statement));
        Some(Declared { signature: signature.flatten(), ..declared })
    }

    pub(crate) fn section_label(name: TextRange) -> Declared {
        Declared::new(SymbolKind::SectionLabel, internal::Symbol::Label, name, name)
    }

    pub(crate) fn function(function: Node<'_>) -> Option<Declared> {
        let (kind, operand) = match function.tokens().any(|token| token.kind() == ENTRY_KW) {
            true => (SymbolKind::Kernel, internal::Symbol::Kernel),
            false => (SymbolKind::Function, internal::Symbol::Function),
        };
        let mut declared =
            Declared::new(kind, operand, function.child(NAME)?.range(), function.range());
        declared.place.is_definition = function.child(BLOCK).is_some();
        Some(Declared {
            linkage: linkage(function),
            signature: Signature::read(function),
            ..declared
        })
    }

    /// Each name of a `VARIABLE_DECL` or a `PARAM`, with its declarator.
    pub(crate) fn variables(statement: Node<'_>) -> impl Iterator<Item = (Node<'_>, Declared)> {
        let (shared, linkage) = (Storage::read(statement), linkage(statement));
        let kind = match statement.child(SPACE).and_then(StorageSpace::read) {
            Some(StorageSpace::Reg) => SymbolKind::Register,
            _ => SymbolKind::Variable,
        };
        children(statement, DECLARATOR).filter_map(move |declarator| {
            let storage = shared.map(|shared| shared.with_dimensions(declarator));
            let operand = storage.map_or(internal::Symbol::Unknown, |storage| storage.operand());
            let mut declared =
                Declared::new(kind, operand, declarator.child(NAME)?.range(), statement.range());
            declared.place.extent = declarator.range();
            declared.place.is_definition = linkage != Some(Linkage::Extern);
            let count = declarator.child(NAME_RANGE).map(range_len);
            Some((declarator, Declared { linkage, storage, count, ..declared }))
        })
    }

    pub(crate) fn is_broken(&self) -> bool {
        self.operand == internal::Symbol::Unknown
    }

    pub(crate) fn broken_if(mut self, is_broken: bool) -> Declared {
        if is_broken {
            (self.operand, self.signature) = (internal::Symbol::Unknown, None);
        }
        self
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

    /// The finding for a second definition of `name`, of which this is the first.
    pub(crate) fn defined_again(&self, name: &str, again: &Declared) -> Diagnostic {
        let quoted = Quoted(name);
        let message = match (self.count, again.count) {
            (Some(_), Some(_)) => format!("this scope already has a range of {quoted}"),
            (Some(_), None) => format!("{quoted} is already defined, as a member of a range"),
            (None, Some(_)) => format!("a member of this range of {quoted} is already defined"),
            _ if self.kind == again.kind => format!("{quoted} is already defined"),
            _ => format!("{quoted} is already the name of {}", self.describe()),
        };
        Diagnostic::error(codes::DUPLICATE_NAME, again.place.name, message)
            .with_related(self.place.name, "first declared here")
    }
}

/// The 8 of `<8>`. A number that is too large is reported elsewhere, and then covers everything.
pub(crate) fn range_len(range: Node<'_>) -> u32 {
    integers(range).next().and_then(|it| u32::try_from(it).ok()).unwrap_or(u32::MAX)
}

pub(crate) fn linkage(statement: Node<'_>) -> Option<Linkage> {
    // An annotation before it is a node, and so is passed over.
    Linkage::from_kind(statement.tokens().find(|token| !token.kind().is_trivia())?.kind())
}

/// The `PARAM`s in a function's `RETURN_LIST` or `PARAM_LIST`.
pub(crate) fn params(function: Node<'_>, list: SyntaxKind) -> impl Iterator<Item = Node<'_>> {
    function.child(list).into_iter().flat_map(|list| children(list, PARAM))
}

pub(crate) fn param_storage(param: Node<'_>) -> Option<Storage> {
    Some(Storage::read(param)?.with_dimensions(param.child(DECLARATOR)?))
}

impl Signature {
    /// Of a function or a call prototype; `None` if a parameter makes no sense.
    fn read(function: Node<'_>) -> Option<Arc<Signature>> {
        let list = |kind| params(function, kind).map(param_storage).collect::<Option<Vec<_>>>();
        let mut directives = children(function, FUNCTION_DIRECTIVE);
        let attributes = children(function, ATTRIBUTES).flat_map(Node::nodes);
        Some(Arc::new(Signature {
            results: list(RETURN_LIST)?,
            params: list(PARAM_LIST)?,
            is_noreturn: directives.any(|it| first_kind(it) == Some(NORETURN_KW)),
            uuid: attributes.flat_map(integers).collect(),
        }))
    }

    /// How this differs from `other`, as in "it has 2 parameters here, and 1 there".
    pub(crate) fn difference(&self, other: &Signature) -> Option<String> {
        let lists =
            [(&self.results, &other.results, "result"), (&self.params, &other.params, "parameter")];
        for (here, there, noun) in lists {
            if here.len() != there.len() {
                return Some(format!(
                    "it has {} here, and {} there",
                    count(here.len(), noun),
                    there.len()
                ));
            }
            let differs = |(_, (a, b)): &(usize, (&Storage, &Storage))| {
                a.space != b.space || !a.has_type_of(b) || a.alignment() != b.alignment()
            };
            if let Some((number, (a, b))) = (1..).zip(here.iter().zip(there)).find(differs) {
                return Some(format!("{noun} {number} is `{a}` here, and `{b}` there"));
            }
        }
        let has_other_uuid =
            !self.uuid.is_empty() && !other.uuid.is_empty() && self.uuid != other.uuid;
        match (self.is_noreturn, other.is_noreturn) {
            (true, false) => Some("it is `.noreturn` only here".to_owned()),
            (false, true) => Some("it is `.noreturn` only there".to_owned()),
            _ => has_other_uuid.then(|| "the `.unified` numbers differ".to_owned()),
        }
    }
}
