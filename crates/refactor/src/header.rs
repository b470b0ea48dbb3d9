//! Reads the directives that begin a module.

use ptxkit_ast::Parse;
use ptxkit_ast::isa::{Target, Version};
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::{Node, Token};
use ptxkit_syntax::{TextRange, TextSize};

use crate::{Refusal, walk};

/// The modules of a file. A `cuobjdump` listing has several, and so have files joined end to end.
pub(crate) fn module_nodes(parse: &Parse) -> impl Iterator<Item = Node<'_>> {
    parse.view().syntax().nodes().filter(|node| node.kind() == MODULE)
}

pub(crate) fn is_part(statement: Node<'_>) -> bool {
    matches!(statement.kind(), VERSION_DIRECTIVE | TARGET_DIRECTIVE | ADDRESS_SIZE_DIRECTIVE)
}

type Spelled<'a, T> = (Token<'a>, T);

/// The architectures that a `.target` directive names.
pub(crate) fn architectures(directive: Node<'_>) -> impl Iterator<Item = Spelled<'_, Target>> {
    let words = directive.nodes().filter_map(Node::first_token);
    words.filter_map(|word| Some((word, Target::parse(word.text())?)))
}

/// The architectures of the `.target` directives inside functions. Each holds until the next one,
/// also past the end of its function.
pub(crate) fn body_targets(module: Node<'_>) -> Vec<Spelled<'_, Target>> {
    let mut all = Vec::new();
    for body in module.nodes().filter_map(|function| function.child(BLOCK)) {
        walk::statements(body, &mut |statement| {
            if statement.kind() == TARGET_DIRECTIVE {
                all.extend(architectures(statement));
            }
        });
    }
    all
}

/// The `.version`, `.target` and `.address_size` directives of a module.
pub(crate) struct Header<'a> {
    pub(crate) directives: Vec<Node<'a>>,
    start: TextSize,
}

impl<'a> Header<'a> {
    pub(crate) fn new(statements: impl Iterator<Item = Node<'a>>) -> Header<'a> {
        let mut statements = statements.peekable();
        let start = statements.peek().map(|it| it.range().start()).unwrap_or_default();
        Header { directives: statements.take_while(|it| is_part(*it)).collect(), start }
    }

    fn version(&self) -> Option<Spelled<'a, Version>> {
        let directive = self.directives.iter().find(|it| it.kind() == VERSION_DIRECTIVE)?;
        let number = directive.tokens().last()?;
        Some((number, Version::parse(number.text())?))
    }

    /// The architectures and options of every `.target`.
    pub(crate) fn words(&self) -> impl Iterator<Item = Token<'a>> {
        let targets = self.directives.iter().filter(|it| it.kind() == TARGET_DIRECTIVE);
        targets.flat_map(|it| it.nodes()).filter_map(Node::first_token)
    }

    /// Of several architectures, the last counts.
    pub(crate) fn target(&self) -> Option<Spelled<'a, Target>> {
        self.architectures().last()
    }

    pub(crate) fn architectures(&self) -> impl Iterator<Item = Spelled<'a, Target>> {
        self.directives.iter().flat_map(|directive| architectures(*directive))
    }

    /// The version and the target, each with its token.
    pub(crate) fn platform(&self) -> Result<(Spelled<'a, Version>, Spelled<'a, Target>), Refusal> {
        self.version().zip(self.target()).ok_or_else(|| {
            Refusal::new(Refusal::NO_HEADER, "a module must begin with `.version` and `.target`")
                .at(TextRange::empty(self.start), "this one does not")
        })
    }

    pub(crate) fn has_option(&self, option: &str) -> bool {
        self.words().any(|word| word.text() == option)
    }

    /// Whether the module is compiled for a debugger, and so not optimised.
    pub(crate) fn is_debug(&self) -> bool {
        self.has_option("debug")
    }
}
