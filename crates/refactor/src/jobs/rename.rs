//! `rename`: gives a symbol, a range of registers or one member of a range another name.

mod conflicts;
mod selection;

use ptxkit_ast::Parse;
use ptxkit_ast::ast::{Expr, VariableDecl};
use ptxkit_sema::{Names, StorageSpace, Symbol, SymbolKind, Usage};
use ptxkit_syntax::{Quoted, TextRange, TextSize, count};
use rustc_hash::FxHashMap;

use self::selection::Selected;
use super::module::Module;
use super::variables::is_dynamic_shared;
use crate::edit::lines;
use crate::refusal::require_syntax;
use crate::symbols::{is_defined, member, split_digits};
use crate::{Change, Editor, Refusal};

/// Where [`rename`] looks for the old name.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RenameOptions {
    /// Only in this function, whose name may be demangled.
    pub function: Option<String>,
}

/// Renames what is called `old`: any symbol, a whole range (`%r` or `%r<8>`) or one member of a
/// range (`%r3`), which gets a declaration of its own. A function's `OLD_param_N` names follow it.
///
/// Where one `old` hides another, the outer is meant. It refuses if several functions have their
/// own `old`, if `new` is taken or would change what some name means, and for a register under
/// `.target debug`.
pub fn rename(
    parse: &Parse,
    old: &str,
    new: &str,
    options: &RenameOptions,
) -> Result<Change, Refusal> {
    require_syntax(&[parse])?;
    let names = Names::new(parse);
    let modules = Module::all(&names);
    let selected = selection::by_name(&modules, old, options.function.as_deref())?;
    run(&names, &modules, &selected, new)
}

/// As [`rename`], for the one symbol whose name is at `offset`. At the declaration of a range that
/// is the whole range, and at a use one member.
pub fn rename_at(parse: &Parse, offset: TextSize, new: &str) -> Result<Change, Refusal> {
    require_syntax(&[parse])?;
    let names = Names::new(parse);
    let modules = Module::all(&names);
    run(&names, &modules, &[selection::at(&modules, offset)?], new)
}

/// The new name of each thing that gets one.
type Renames<'a> = FxHashMap<Selected<'a>, String>;

fn run<'a>(
    names: &'a Names,
    modules: &[Module<'a>],
    selected: &[Selected<'a>],
    new: &str,
) -> Result<Change, Refusal> {
    let (parse, mut renames) = (names.parse(), Renames::default());
    for &one in selected {
        renames.insert(one, valid_name(one, new)?.to_owned());
    }
    renames.retain(|old, new| old.name() != *new);
    let (mut editor, mut notes, mut places) = (Editor::new(parse), Vec::new(), 0);
    for module in modules {
        add_parameters(module, &mut renames);
        let renamed = |symbol: Symbol<'a>| renames.contains_key(&Selected::whole(symbol));
        if module.globals().any(renamed) && module.debug_data().has_dwarf() {
            notes = vec!["a debugger will still show the name that the source code has".to_owned()];
        }
        places += rename_in(module, &renames, &mut editor)?;
    }
    let is_import = |symbol: Symbol<'_>| {
        symbol.is_top_level() && !is_defined(symbol) && !is_dynamic_shared(symbol)
    };
    if !renames.is_empty() && selected.iter().all(|one| is_import(one.symbol)) {
        notes.push(format!("it is defined elsewhere, so the code will link to {}", Quoted(new)));
    }
    if renames.keys().any(|old| old.member.is_some() && old.symbol.kind() == SymbolKind::Variable) {
        notes.push(format!("{} will not lie where the member of the range did", Quoted(new)));
    }
    for (selected, new) in &renames {
        declare_member(parse, *selected, new, &mut editor);
    }
    let old = selected.first().map(|first| first.name()).unwrap_or_default();
    let summary =
        format!("renamed {} to {} in {}", Quoted(&old), Quoted(new), count(places, "place"));
    let change = editor.into_change(summary, notes)?;
    conflicts::require_none(names, &renames, new, &change.edits)?;
    Ok(change)
}

fn valid_name<'n>(selected: Selected<'_>, new: &'n str) -> Result<&'n str, Refusal> {
    let name = if selected.is_range() { selection::without_count(new) } else { new };
    let problem = match ptxkit_ast::parse_operand(name) {
        Ok(Expr::NameRef(parsed)) if parsed.text() == name => {
            if !selected.is_range() || split_digits(name).1.is_empty() {
                return Ok(name);
            }
            "the name of a range cannot end in a digit"
        }
        _ => {
            "a name is an unreserved word of letters, digits, `_` and `$`, \
             which may begin with `%` but not with a digit"
        }
    };
    Err(Refusal::new(Refusal::BAD_NAME, format!("cannot rename to {}: {problem}", Quoted(new))))
}

fn add_parameters<'a>(module: &Module<'a>, renames: &mut Renames<'a>) {
    for &symbol in &module.symbols {
        let new = symbol.owner().and_then(|function| {
            let new = renames.get(&Selected::whole(function))?;
            let suffix = symbol.name().strip_prefix(function.name())?;
            let (stem, digits) = split_digits(suffix);
            let follows = stem == "_param_" && !digits.is_empty();
            (follows && symbol.kind() != SymbolKind::Register).then(|| format!("{new}{suffix}"))
        });
        renames.extend(new.map(|new| (Selected::whole(symbol), new)));
    }
}

/// Gives the number of places.
fn rename_in<'a>(
    module: &Module<'a>,
    renames: &Renames<'a>,
    editor: &mut Editor,
) -> Result<usize, Refusal> {
    let (text, mut places) = (module.text(), 0);
    let mut replace = |symbol: Symbol<'a>, range: TextRange, new: &str| {
        if symbol.storage().is_some_and(|storage| storage.space() == StorageSpace::Reg) {
            module.require_free_registers()?;
        }
        // Only a `%` can begin a name right after another word, as in `add.s32%r1`.
        let is_glued =
            text[..range.start().into()].ends_with(|c: char| c.is_ascii_alphanumeric() || c == '_');
        let space = if is_glued && !new.starts_with('%') { " " } else { "" };
        editor.splice(range, [space, new].concat());
        places += 1;
        Ok::<(), Refusal>(())
    };
    for &symbol in &module.symbols {
        let Some(new) = renames.get(&Selected::whole(symbol)) else { continue };
        symbol.declarations().iter().try_for_each(|place| replace(symbol, place.name, new))?;
    }
    for (reference, symbol) in module.uses() {
        if let Some(new) = renames.get(&Selected::whole(symbol)) {
            if reference.usage == Usage::TargetRange {
                let message = format!("a list names {} without spelling it", Quoted(symbol.name()));
                return Err(Refusal::new(Refusal::LISTED_AS_RANGE, message)
                    .at(reference.range, "write these labels out one by one first"));
            }
            let stem = TextRange::at(reference.range.start(), TextSize::of(symbol.name()));
            replace(symbol, stem, new)?;
        } else if let Some(new) = renames.get(&Selected { symbol, member: reference.member }) {
            replace(symbol, reference.range, new)?;
        }
    }
    Ok(places)
}

/// Declares the new name of a member, after its range, unless that is a member too.
fn declare_member(parse: &Parse, selected: Selected<'_>, new: &str, editor: &mut Editor) {
    if selected.member.is_none() || member(selected.symbol, new).is_some() {
        return;
    }
    let (text, statement) = (parse.text(), selected.symbol.declarations()[0].statement);
    let node = parse.node_at::<VariableDecl>(statement.start());
    let Some(first) = node.and_then(|node| node.declarators().next()) else { return };
    let words = &text[TextRange::new(statement.start(), first.range().start())];
    let space = if words.ends_with(char::is_whitespace) { "" } else { " " };
    let line_end = lines::line_end(text, statement.end()).filter(|end| !end.is_empty());
    let (at, before, after) = match lines::indentation(text, statement.start()).zip(line_end) {
        Some((indentation, end)) => (end.end(), &text[indentation], &text[end]),
        None => (statement.end(), " ", ""),
    };
    editor.splice(TextRange::empty(at), format!("{before}{words}{space}{new};{after}"));
}
