//! Works out which symbols a user means by a name or a place.

use ptxkit_sema::Symbol;
use ptxkit_syntax::{Quoted, TextSize};
use rustc_hash::FxHashSet;

use crate::Refusal;
use crate::jobs::lookup::{ambiguous, find_globals};
use crate::jobs::module::Module;
use crate::symbols::{is_callable, member};

/// A symbol, or one member of a range.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Selected<'a> {
    pub(super) symbol: Symbol<'a>,
    pub(super) member: Option<u32>,
}

impl<'a> Selected<'a> {
    pub(super) fn whole(symbol: Symbol<'a>) -> Selected<'a> {
        Selected { symbol, member: None }
    }

    pub(super) fn is_range(self) -> bool {
        self.symbol.range_len().is_some() && self.member.is_none()
    }

    pub(super) fn name(self) -> String {
        let name = self.symbol.name();
        self.member.map_or_else(|| name.to_owned(), |member| format!("{name}{member}"))
    }
}

/// The `%r` of `%r<8>`.
pub(super) fn without_count(name: &str) -> &str {
    name.strip_suffix('>').and_then(|rest| rest.split_once('<')).map_or(name, |(stem, _)| stem)
}

pub(super) fn at<'a>(modules: &[Module<'a>], offset: TextSize) -> Result<Selected<'a>, Refusal> {
    let symbols = modules.iter().flat_map(|module| &module.symbols);
    let declared = symbols.flat_map(|&symbol| {
        symbol.declarations().iter().map(move |place| (place.name, Selected::whole(symbol)))
    });
    let uses = modules.iter().flat_map(|module| module.uses());
    let used = uses.map(|(used, symbol)| (used.range, Selected { symbol, member: used.member }));
    let touched = declared.chain(used).filter(|(name, _)| name.contains_inclusive(offset));
    let (_, selected) = touched.max_by_key(|(name, _)| name.start()).ok_or_else(|| {
        Refusal::new(Refusal::UNKNOWN_NAME, "there is no name here that this file declares")
    })?;
    Ok(selected)
}

pub(super) fn by_name<'a>(
    modules: &[Module<'a>],
    old: &str,
    function: Option<&str>,
) -> Result<Vec<Selected<'a>>, Refusal> {
    let functions = function.map(|name| find_globals(modules, &[name])).transpose()?;
    let functions: Option<FxHashSet<Symbol<'a>>> =
        functions.map(|found| found.into_iter().collect());
    let is_in_reach = |one: &Selected<'a>| {
        functions.as_ref().is_none_or(|all| one.symbol.owner().is_some_and(|f| all.contains(&f)))
    };
    let mut selected = Vec::new();
    for module in modules {
        let named = module.symbols.iter().filter_map(|symbol| called(*symbol, old));
        selected.extend(outermost(module, old, named.filter(is_in_reach).collect())?);
    }
    match function {
        _ if !selected.is_empty() => Ok(selected),
        None => Ok(find_globals(modules, &[old])?.into_iter().map(Selected::whole).collect()),
        Some(function) => {
            let mut message = format!("{} declares no {}", Quoted(function), Quoted(old));
            if functions.iter().flatten().any(|found| !is_callable(*found)) {
                message = format!("{} is not a function", Quoted(function));
            } else if modules.iter().flat_map(Module::globals).any(|global| global.name() == old) {
                message += "; the module does, so leave out `--in`";
            }
            Err(Refusal::new(Refusal::UNKNOWN_NAME, message))
        }
    }
}

fn called<'a>(symbol: Symbol<'a>, name: &str) -> Option<Selected<'a>> {
    let whole = if symbol.range_len().is_some() { without_count(name) } else { name };
    match symbol.name() == whole {
        true => Some(Selected::whole(symbol)),
        false => Some(Selected { symbol, member: Some(member(symbol, name)?) }),
    }
}

/// Those of `named` that are not within the scope of another, if they are all of one function.
fn outermost<'a>(
    module: &Module<'a>,
    old: &str,
    mut named: Vec<Selected<'a>>,
) -> Result<Vec<Selected<'a>>, Refusal> {
    if named.iter().any(|one| one.member.is_some()) {
        let uses = module.uses().filter(|(reference, _)| module.text()[reference.range] == *old);
        let used: FxHashSet<Symbol<'a>> = uses.map(|(_, symbol)| symbol).collect();
        if !used.is_empty() {
            named.retain(|one| one.member.is_none() || used.contains(&one.symbol));
        }
    }
    named.sort_by_key(|one| {
        let scope = one.symbol.scope();
        (std::cmp::Reverse(scope.end()), scope.start(), one.is_range())
    });
    named.dedup_by(|inner, outer| outer.symbol.scope().contains_range(inner.symbol.scope()));
    named.reverse();
    if named.iter().all(|one| one.symbol.owner() == named[0].symbol.owner()) {
        return Ok(named);
    }
    let message =
        format!("several functions have their own {}; choose one with `--in`", Quoted(old));
    Err(ambiguous(message, named.iter().map(|one| one.symbol)))
}
