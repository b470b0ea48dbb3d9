//! `rename`: gives a symbol, a range of registers or one member of a range another name.

mod conflicts;
mod selection;

use ptxkit_ast::Parse;
use ptxkit_ast::ast::{Expr, VariableDecl};
use ptxkit_sema::{Names, StorageSpace, Symbol, SymbolKind, Usage};
use ptxkit_syntax::{Quoted, TextEdit, TextRange, TextSize, count};
use rustc_hash::FxHashMap;

use self::selection::Selected;
use crate::debug_data::{DebugData, require_free_registers};
use crate::module::{Module, is_defined, split_digits};
use crate::refusal::require_syntax;
use crate::variables::is_dynamic_shared;
use crate::{Change, Refusal, lines};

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
    for &it in selected {
        renames.insert(it, valid_name(it, new)?.to_owned());
    }
    renames.retain(|it, new| it.name() != *new);
    let (mut edits, mut notes) = (Vec::new(), Vec::new());
    for module in modules {
        add_parameters(module, &mut renames);
        let renamed = |symbol: Symbol<'a>| renames.contains_key(&Selected::whole(symbol));
        if module.globals().any(renamed) && DebugData::new(module).has_dwarf() {
            notes = vec!["a debugger will still show the name that the source code has".to_owned()];
        }
        rename_in(module, &renames, &mut edits)?;
    }
    let is_import = |symbol: Symbol<'_>| {
        symbol.is_top_level() && !is_defined(symbol) && !is_dynamic_shared(symbol)
    };
    if !renames.is_empty() && selected.iter().all(|one| is_import(one.symbol)) {
        notes.push(format!("it is defined elsewhere, so the code will link to {}", Quoted(new)));
    }
    if renames.keys().any(|it| it.member.is_some() && it.symbol.kind() == SymbolKind::Variable) {
        notes.push(format!("{} will not lie where the member of the range did", Quoted(new)));
    }
    let places = edits.len();
    for (it, new) in &renames {
        edits.extend(declaration(parse, *it, new));
    }
    let old = selected.first().map(|it| it.name()).unwrap_or_default();
    let summary =
        format!("renamed {} to {} in {}", Quoted(&old), Quoted(new), count(places, "place"));
    let change = Change { notes, ..Change::new(edits, summary)? };
    conflicts::require_none(parse, names, &renames, new, &change.edits)?;
    Ok(change)
}

fn valid_name<'n>(selected: Selected<'_>, new: &'n str) -> Result<&'n str, Refusal> {
    let name = if selected.is_range() { selection::without_count(new) } else { new };
    let problem = match ptxkit_ast::parse_operand(name) {
        Ok(Expr::NameRef(it)) if it.text() == name => {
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

fn rename_in<'a>(
    module: &Module<'a>,
    renames: &Renames<'a>,
    edits: &mut Vec<TextEdit>,
) -> Result<(), Refusal> {
    let text = module.text();
    let mut replace = |symbol: Symbol<'a>, range: TextRange, new: &str| {
        if symbol.storage().is_some_and(|it| it.space() == StorageSpace::Reg) {
            require_free_registers(module)?;
        }
        // Only a `%` can begin a name right after another word, as in `add.s32%r1`.
        let is_glued =
            text[..range.start().into()].ends_with(|c: char| c.is_ascii_alphanumeric() || c == '_');
        let space = if is_glued && !new.starts_with('%') { " " } else { "" };
        edits.push(TextEdit::replace(range, [space, new].concat()));
        Ok::<(), Refusal>(())
    };
    for &symbol in &module.symbols {
        let Some(new) = renames.get(&Selected::whole(symbol)) else { continue };
        symbol.declarations().iter().try_for_each(|it| replace(symbol, it.name, new))?;
    }
    for (reference, symbol) in module.uses() {
        if let Some(new) = renames.get(&Selected::whole(symbol)) {
            if reference.usage == Usage::TargetRange {
                let message = format!("a list names {} without spelling it", Quoted(symbol.name()));
                return Err(Refusal::new(Refusal::LISTED_AS_RANGE, message)
                    .at(reference.range, "write these labels out one by one first"));
            }
            replace(
                symbol,
                TextRange::at(reference.range.start(), TextSize::of(symbol.name())),
                new,
            )?;
        } else if let Some(new) = renames.get(&Selected { symbol, member: reference.member }) {
            replace(symbol, reference.range, new)?;
        }
    }
    Ok(())
}

/// Declares the new name of a member, after its range, unless that is a member too.
fn declaration(parse: &Parse, selected: Selected<'_>, new: &str) -> Option<TextEdit> {
    selected.member.filter(|_| selection::member(selected.symbol, new).is_none())?;
    let (text, statement) = (parse.text(), selected.symbol.declarations()[0].statement);
    let first = parse.node_at::<VariableDecl>(statement.start())?.declarators().next()?;
    let words = &text[TextRange::new(statement.start(), first.range().start())];
    let space = if words.ends_with(char::is_whitespace) { "" } else { " " };
    let line =
        lines::indentation(text, statement.start()).zip(lines::line_end(text, statement.end()));
    Some(match line.filter(|(_, end)| !end.is_empty()) {
        Some((indentation, end)) => TextEdit::insert(
            end.end(),
            format!("{}{words}{space}{new};{}", &text[indentation], &text[end]),
        ),
        None => TextEdit::insert(statement.end(), format!(" {words}{space}{new};")),
    })
}
