//! `extract`: cuts a module down to some kernels and what they need.

use ptxkit_ast::Parse;
use ptxkit_sema::{Names, Symbol, SymbolKind, Usage};
use ptxkit_syntax::{Quoted, count};
use rustc_hash::FxHashSet;

use super::debug_data::dropped_note;
use super::lookup::find_globals;
use super::module::Module;
use super::reach::{lost_target, reach};
use crate::refusal::require_syntax;
use crate::symbols::{is_defined, place};
use crate::{Change, Editor, Refusal};

/// Leaves a module with these kernels, and all that they reach through calls, initialisers,
/// aliases and target lists. A function or a variable can be named too.
///
/// A name may be demangled, with as little as tells it from the others: `ns::scale<float>` or
/// `scale`. If debug data describes something that goes, all of it goes too, and a note says so.
pub fn extract(parse: &Parse, wanted: &[impl AsRef<str>]) -> Result<Change, Refusal> {
    require_syntax(&[parse])?;
    let names = Names::new(parse);
    let modules = Module::all(&names);
    let wanted: Vec<&str> = wanted.iter().map(AsRef::as_ref).collect();
    let mut roots = find_globals(&modules, &wanted)?;
    let module = home(&modules, &mut roots)?;
    let reached = reach(module, roots);
    let (kept, dropped): (Vec<_>, Vec<_>) =
        module.globals().partition(|symbol| reached.contains(symbol));

    let (mut editor, mut notes) = (Editor::new(parse), Vec::new());
    editor.delete_symbols(&dropped);
    if !module.debug_data_outlives(&dropped) {
        module.strip_debug_data(&mut editor);
        notes.push(dropped_note("it describes what is left out", module.debug_option.is_some()));
    }
    notes.extend(lost_target(module, &dropped));
    notes.extend(lost_callee(module, &kept, &dropped));
    editor.keep_only(module.node.range());
    let summary = format!("kept {} of {}", kept.len(), count(kept.len() + dropped.len(), "symbol"));
    editor.into_change(summary, notes)
}

/// The note for a call through a pointer, if a function whose address the module takes is left out.
fn lost_callee<'a>(
    module: &Module<'a>,
    kept: &[Symbol<'a>],
    dropped: &[Symbol<'a>],
) -> Option<String> {
    let caller = kept.iter().find(|function| {
        let mut named = module.named_in(function.declaration().extent);
        named.any(|symbol| symbol.kind() == SymbolKind::CallPrototype)
    })?;
    let functions = dropped.iter().filter(|symbol| symbol.kind() == SymbolKind::Function);
    let callee = functions.filter(|function| is_defined(**function)).find(|function| {
        let mut usages = function.references().map(|reference| reference.usage);
        usages.any(|usage| matches!(usage, Usage::Operand | Usage::Initializer))
    })?;
    Some(format!(
        "{} calls through a pointer, and may need a function that is left out, such as {}; \
         name those that it needs",
        Quoted(caller.name()),
        Quoted(callee.name())
    ))
}

/// The one module that defines `roots`. Other modules' declarations of them are taken out.
fn home<'m, 'a>(
    modules: &'m [Module<'a>],
    roots: &mut Vec<Symbol<'a>>,
) -> Result<&'m Module<'a>, Refusal> {
    let owner = |symbol: Symbol<'a>| {
        &modules
            [modules.partition_point(|module| module.node.range().end() <= place(symbol).start())]
    };
    let declared: Vec<_> = roots.extract_if(.., |root| !is_defined(*root)).collect();
    let defined: FxHashSet<&str> = roots.iter().map(|root| root.name()).collect();
    if let Some(&symbol) = declared.iter().find(|root| !defined.contains(root.name())) {
        let message = format!("{} is not defined in this file", Quoted(symbol.name()));
        return Err(
            Refusal::new(Refusal::NOT_DEFINED, message).at(place(symbol), "it is only declared")
        );
    }
    let &first =
        roots.first().ok_or_else(|| Refusal::new(Refusal::NOTHING_ASKED, "name a kernel"))?;
    match roots.iter().find(|root| !std::ptr::eq(owner(**root), owner(first))) {
        None => Ok(owner(first)),
        Some(&other) => {
            let message = "the names are in several modules; run `ptxkit split` first";
            Err(Refusal::new(Refusal::SEVERAL_MODULES, message)
                .at(place(first), "this is in one module")
                .at(place(other), "this is in another"))
        }
    }
}
