//! `strip`: removes debug data, comments, dead code, and what nothing uses.

use ptxkit_ast::Parse;
use ptxkit_ast::ast::Linkage;
use ptxkit_ast::view::Token;
use ptxkit_sema::{Names, StorageSpace, Symbol, SymbolKind, Usage};
use ptxkit_syntax::{Quoted, TextEdits, count};

use super::dead_code::strip_dead_code;
use super::debug_data::dropped_note;
use super::module::Module;
use super::reach::{lost_target, reach};
use super::variables::is_shared;
use crate::edit::{compose, lines, reparse};
use crate::refusal::require_syntax;
use crate::{Change, Editor, Refusal, tokens};

/// What [`strip`] removes. By default, nothing.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct StripOptions {
    /// The target's `debug` option, `.loc`, `.file`, sections, and the labels that only they use.
    pub debug: bool,
    /// Every comment.
    pub comments: bool,
    /// Private functions and variables, `.extern` declarations and registers that no kernel or
    /// visible symbol reaches.
    pub unused: bool,
    /// Instructions without effects whose results nobody uses, and blocks that nothing leads to.
    pub dead_code: bool,
}

/// Removes what `options` names.
///
/// If debug data describes something unused, all of it goes too, and a note says so.
pub fn strip(parse: &Parse, options: &StripOptions) -> Result<Change, Refusal> {
    require_syntax(&[parse])?;
    if *options == StripOptions::default() {
        let message = "say what to strip: `--debug`, `--comments`, `--unused` or `--dead-code`";
        return Err(Refusal::new(Refusal::NOTHING_ASKED, message));
    }
    if options.dead_code {
        // It goes first, since more is unused without it.
        let (mut first, rest) =
            (strip_dead_code(parse)?, StripOptions { dead_code: false, ..*options });
        if rest != StripOptions::default() {
            let middle = reparse(parse, first.edits.apply(parse.text()));
            let second = strip(&middle, &rest)?;
            first.edits = TextEdits::new(compose(&first.edits, middle.text(), &second.edits))?;
            first.summary += &second.summary.replacen("removed", ",", 1);
            first.notes.extend(second.notes);
        }
        return Ok(first);
    }
    let (mut editor, mut notes) = (Editor::new(parse), Vec::new());
    let (mut debug_count, mut unused_count) = (0, 0);
    let names = (options.debug || options.unused).then(|| Names::new(parse));
    for module in names.iter().flat_map(Module::all) {
        let mut unused = if options.unused { unused(&module) } else { Vec::new() };
        let was_debug = module.debug_option.is_some();
        if options.debug {
            debug_count += module.strip_debug_data(&mut editor);
        } else if !module.debug_data_outlives(&unused) {
            debug_count += module.strip_debug_data(&mut editor);
            notes.push(dropped_note("it describes what is unused", was_debug));
        } else if was_debug
            && unused.extract_if(.., |symbol| symbol.kind() == SymbolKind::Register).count() > 0
        {
            notes.push("kept unused registers, which the debug data may name".to_owned());
        }
        notes.extend(lost_target(&module, &unused));
        notes.extend(freed_shared_memory(&unused));
        unused_count += unused.len();
        editor.delete_symbols(&unused);
    }
    let comment_count = if options.comments { strip_comments(parse, &mut editor) } else { 0 };
    editor.withdraw_edits_of_deleted();
    let parts = [
        (options.debug || debug_count > 0).then(|| count(debug_count, "debug statement")),
        options.comments.then(|| count(comment_count, "comment")),
        options.unused.then(|| count(unused_count, "unused symbol")),
    ];
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    notes.dedup();
    editor.into_change(format!("removed {}", parts.join(", ")), notes)
}

fn unused<'a>(module: &Module<'a>) -> Vec<Symbol<'a>> {
    let is_root = |symbol: &Symbol<'a>| match symbol.linkage() {
        Some(Linkage::Extern) => false,
        Some(_) => true,
        // The host uses what is `.managed` or `.unified` as its own.
        None => symbol.kind() == SymbolKind::Kernel || !module.extra_words(*symbol).is_empty(),
    };
    let reached = reach(module, module.globals().filter(is_root));
    let is_unused = |symbol: &Symbol<'a>| match symbol.kind() {
        _ if symbol.is_top_level() => !reached.contains(symbol),
        // Before PTX 1.4 a kernel declares its parameters in its body.
        SymbolKind::Register | SymbolKind::Variable => {
            symbol.storage().is_some_and(|storage| storage.space() != StorageSpace::Param)
                && symbol.references().all(|reference| reference.usage == Usage::Debug)
                && symbol.owner().is_some_and(|function| reached.contains(&function))
        }
        _ => false,
    };
    module.symbols.iter().copied().filter(is_unused).collect()
}

/// ptxas reserves a body's shared variables whether or not they are used, and some kernels have one
/// to limit how many blocks run at once.
fn freed_shared_memory(unused: &[Symbol<'_>]) -> Option<String> {
    let variable = unused.iter().find(|symbol| is_shared(**symbol) && !symbol.is_top_level())?;
    Some(format!(
        "{} will take less shared memory without unused variables such as {}",
        Quoted(variable.owner()?.name()),
        Quoted(variable.name())
    ))
}

fn strip_comments(parse: &Parse, editor: &mut Editor) -> usize {
    let (text, comments) = (parse.text(), tokens::comments(parse.view().syntax()));
    let are_neighbours = |one: &Token<'_>, next: &Token<'_>| {
        lines::blanks_after(text, one.range().end()).end() == next.range().start()
    };
    for run in comments.chunk_by(are_neighbours) {
        let range = tokens::span(run).unwrap_or_default();
        let (before, after) = (&text[..range.start().into()], &text[range.end().into()..]);
        let is_set_off = before.is_empty() || before.ends_with([' ', '\t', '\n']);
        if is_set_off || lines::line_end(text, range.end()).is_some() {
            run.iter().for_each(|comment| editor.delete_statement(comment.range()));
            continue;
        }
        let separates = |c: char| c.is_ascii_whitespace() || ",;()[]{}".contains(c);
        let needs_space = !before.ends_with(separates) && !after.starts_with(separates);
        editor.splice(range, if needs_space { " " } else { "" });
    }
    comments.len()
}
