//! `strip`: removes debug data, comments, and what nothing uses.

use ptxkit_ast::Parse;
use ptxkit_ast::ast::Linkage;
use ptxkit_sema::{Names, StorageSpace, Symbol, SymbolKind, Usage};
use ptxkit_syntax::{Quoted, TextEdit, TextRange, count};

use crate::debug_data::{DebugData, dropped_note};
use crate::module::Module;
use crate::patch::Patch;
use crate::reach::{lost_target, reach};
use crate::refusal::require_syntax;
use crate::variables::is_shared;
use crate::{Change, Refusal, lines};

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
}

/// Removes what `options` names.
///
/// If debug data describes something unused, all of it goes too, and a note says so.
pub fn strip(parse: &Parse, options: &StripOptions) -> Result<Change, Refusal> {
    require_syntax(&[parse])?;
    if *options == StripOptions::default() {
        let message = "say what to strip: `--debug`, `--comments` or `--unused`";
        return Err(Refusal::new(Refusal::NOTHING_ASKED, message));
    }
    let (mut patch, mut notes) = (Patch::new(parse), Vec::new());
    let (mut debug_count, mut unused_count) = (0, 0);
    let names = (options.debug || options.unused).then(|| Names::new(parse));
    for module in names.iter().flat_map(Module::all) {
        let debug = DebugData::new(&module);
        let mut unused = if options.unused { unused(&module) } else { Vec::new() };
        let was_debug = module.header.is_debug();
        if options.debug {
            debug_count += debug.strip(&mut patch);
        } else if !debug.outlives(&unused) {
            debug_count += debug.strip(&mut patch);
            notes.push(dropped_note("it describes what is unused", was_debug));
        } else if was_debug
            && unused.extract_if(.., |it| it.kind() == SymbolKind::Register).count() > 0
        {
            notes.push("kept unused registers, which the debug data may name".to_owned());
        }
        notes.extend(lost_target(&module, &unused));
        notes.extend(freed_shared_memory(&unused));
        unused_count += unused.len();
        patch.delete_symbols(&unused);
    }
    let comment_count = if options.comments { strip_comments(parse, &mut patch) } else { 0 };
    let parts = [
        (options.debug || debug_count > 0, debug_count, "debug statement"),
        (options.comments, comment_count, "comment"),
        (options.unused, unused_count, "unused symbol"),
    ];
    let parts: Vec<String> = parts.iter().filter(|it| it.0).map(|it| count(it.1, it.2)).collect();
    notes.dedup();
    Ok(Change { notes, ..Change::new(patch.finish(), format!("removed {}", parts.join(", ")))? })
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
            symbol.storage().is_some_and(|it| it.space() != StorageSpace::Param)
                && symbol.references().all(|it| it.usage == Usage::Debug)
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

fn strip_comments(parse: &Parse, patch: &mut Patch<'_>) -> usize {
    let text = parse.text();
    let (mut count, mut runs) = (0, Vec::<TextRange>::new());
    parse.view().syntax().for_each_token(&mut |token| {
        if token.kind().is_comment() {
            count += 1;
            match runs.last_mut() {
                Some(run)
                    if lines::blanks_after(text, run.end()).end() == token.range().start() =>
                {
                    *run = run.cover(token.range());
                }
                _ => runs.push(token.range()),
            }
        }
    });
    for run in runs {
        let (before, after) = (&text[..run.start().into()], &text[run.end().into()..]);
        let is_set_off = before.is_empty() || before.ends_with([' ', '\t', '\n']);
        if is_set_off || lines::line_end(text, run.end()).is_some() {
            patch.delete(run);
            continue;
        }
        let separates = |c: char| c.is_ascii_whitespace() || ",;()[]{}".contains(c);
        let needs_space = !before.ends_with(separates) && !after.starts_with(separates);
        patch.edit(TextEdit::replace(run, if needs_space { " " } else { "" }));
    }
    count
}
