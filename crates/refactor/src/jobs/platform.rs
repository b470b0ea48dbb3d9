//! Where a module spells its version and its targets, for the jobs that change them.

use ptxkit_ast::isa::{Platform, Target};
use ptxkit_ast::view::{Module, Statement, TargetDirective, Word};
use ptxkit_syntax::TextRange;

use crate::symbols::is_header;
use crate::{Refusal, flow};

/// A word of a `.target` that is no option.
#[derive(Clone, Copy)]
pub(super) struct Architecture<'a> {
    pub(super) word: Word<'a>,
    pub(super) target: Target,
}

/// The `.version`, `.target` and `.address_size` that begin a module.
pub(super) fn header(module: Module<'_>) -> impl Iterator<Item = Statement<'_>> {
    module.statements().take_while(|statement| is_header(*statement))
}

/// The architectures and options of those that are a `.target`.
pub(super) fn words<'a>(
    statements: impl Iterator<Item = Statement<'a>>,
) -> impl Iterator<Item = Word<'a>> {
    statements.filter_map(Statement::cast).flat_map(TargetDirective::words)
}

/// Of several, the last counts.
pub(super) fn architectures<'a>(
    statements: impl Iterator<Item = Statement<'a>>,
) -> impl Iterator<Item = Architecture<'a>> {
    words(statements).filter_map(|word| Some(Architecture { word, target: word.target()? }))
}

/// The architectures of the `.target` directives inside functions. Each holds until the next one,
/// also past the end of its function.
pub(super) fn body_targets<'a>(text: &str, module: Module<'a>) -> Vec<Architecture<'a>> {
    // Hardly any function has one, which its text shows much sooner than its tree.
    let finder = memchr::memmem::Finder::new(".target");
    let has_one =
        |function: &Statement<'_>| finder.find(text[function.range()].as_bytes()).is_some();
    let functions = module.functions().map(Statement::from).filter(has_one);
    architectures(functions.flat_map(flow::code)).collect()
}

pub(super) fn require_platform(module: Module<'_>, input: usize) -> Result<Platform, Refusal> {
    let platform = architectures(header(module)).next().and(module.platform());
    platform.ok_or_else(|| {
        let start = module.statements().next().map(|first| first.range().start());
        Refusal::new(Refusal::NO_HEADER, "a module must begin with `.version` and `.target`")
            .at_input(input, TextRange::empty(start.unwrap_or_default()), "this one does not")
    })
}
