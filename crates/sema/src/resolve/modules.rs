//! Which module each item belongs to, and which statements of a body belong to the module.

use std::sync::LazyLock;

use memchr::memmem::Finder;
use ptxkit_ast::view::{Function, Statement};
use ptxkit_syntax::{Headers, Item, SyntaxKind, TextRange};

/// Follows the items of a file.
#[derive(Debug, Clone)]
pub(crate) struct Modules {
    /// The text of each so far. There is at least one.
    pub(crate) ranges: Vec<TextRange>,
    last_has_statements: bool,
    headers: Headers,
}

impl Modules {
    pub(crate) fn new() -> Modules {
        let ranges = vec![TextRange::default()];
        Modules { ranges, last_has_statements: false, headers: Headers::default() }
    }

    /// Takes the next item, and says whether a further module begins with it or right after it.
    pub(crate) fn take(&mut self, text: &str, item: &Item) -> bool {
        let start = match self.headers.begins_module(text, item) {
            true => Some(item.range().start()),
            false if item.kind() == SyntaxKind::BANNER && self.last_has_statements => {
                Some(item.range().end())
            }
            false => None,
        };
        self.ranges.extend(start.map(TextRange::empty));
        self.last_has_statements &= start.is_none();
        if let Some(range) = self.ranges.last_mut().filter(|_| !item.kind().is_wrapping()) {
            *range = range.cover(item.range());
            self.last_has_statements |= item.element().as_node().is_some();
        }
        start.is_some()
    }

    /// After the last item: a banner that no statement follows has begun no module.
    pub(crate) fn finish(&mut self) {
        if self.ranges.len() > 1 && !self.last_has_statements {
            self.ranges.pop();
        }
    }
}

/// The prototypes and aliases in a body, which belong to the module, and its `.target`s, which last.
pub(crate) fn module_statements_in<'a>(
    text: &str,
    function: Function<'a>,
) -> impl Iterator<Item = Statement<'a>> + use<'a> {
    // Searching the text is much faster than walking the tree, and nearly always finds nothing.
    static KEYWORDS: LazyLock<[Finder<'_>; 4]> =
        LazyLock::new(|| [".func", ".entry", ".alias", ".target"].map(Finder::new));
    let body = function.body().filter(|body| {
        KEYWORDS.iter().any(|keyword| keyword.find(text[body.range()].as_bytes()).is_some())
    });
    body.into_iter()
        .flat_map(|body| body.descendants())
        .filter(|&statement| is_for_module(statement))
}

pub(crate) fn is_for_module(statement: Statement<'_>) -> bool {
    matches!(
        statement,
        Statement::Function(_) | Statement::AliasDirective(_) | Statement::TargetDirective(_)
    )
}
