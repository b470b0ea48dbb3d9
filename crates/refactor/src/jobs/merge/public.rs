//! The names that modules share: which declaration stands for each, and whether the others agree
//! with it. The rules are nvlink's.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use ptxkit_ast::ast::{IndexExpr, Linkage};
use ptxkit_ast::isa::ScalarType;
use ptxkit_ast::view::Function;
use ptxkit_sema::{ElementType, Storage, Symbol, SymbolKind};
use ptxkit_syntax::{Quoted, TextRange, count};
use rustc_hash::FxHashMap;

use super::{Placed, Unit};
use crate::Refusal;
use crate::jobs::module::Module;
use crate::jobs::variables::{is_dynamic_shared, stride};
use crate::symbols::{is_callable, is_defined};

/// For each name that modules share, the symbol that a linker would choose.
pub(super) struct Owners<'a>(FxHashMap<&'a str, Placed<'a>>);

impl<'a> Owners<'a> {
    pub(super) fn new(units: &[Unit<'a>]) -> Owners<'a> {
        let mut all: Vec<Placed<'a>> = Vec::new();
        for (unit, Unit { module, .. }) in units.iter().enumerate() {
            let shared = module.globals().filter(|symbol| !is_private(*symbol));
            all.extend(shared.map(|symbol| Placed { unit, symbol }));
        }
        all.sort_by_key(|placed| Reverse(rank(placed.symbol)));
        let mut owners = FxHashMap::default();
        for placed in all {
            owners.entry(placed.symbol.name()).or_insert(placed);
        }
        // All such arrays are the same memory, under any name and type.
        owners.retain(|_, owner| !is_dynamic_shared(owner.symbol));
        Owners(owners)
    }

    pub(super) fn of_name(&self, name: &str) -> Option<Placed<'a>> {
        self.0.get(name).copied()
    }

    /// What stands for `symbol` in the result, unless it is private.
    pub(super) fn of(&self, symbol: Symbol<'a>) -> Option<Placed<'a>> {
        self.of_name(symbol.name()).filter(|_| !is_private(symbol))
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Extern { size: u64 },
    Common { size: u64 },
    Weak,
    Strong,
}

fn rank(symbol: Symbol<'_>) -> Rank {
    let size = symbol.storage().map_or(0, |storage| storage.size());
    match symbol.linkage() {
        _ if !is_defined(symbol) => Rank::Extern { size },
        Some(Linkage::Common) => Rank::Common { size },
        Some(Linkage::Weak) => Rank::Weak,
        _ => Rank::Strong,
    }
}

pub(super) fn is_private(symbol: Symbol<'_>) -> bool {
    symbol.linkage().is_none() && symbol.kind() != SymbolKind::Kernel && is_defined(symbol)
}

pub(super) fn is_strong(symbol: Symbol<'_>) -> bool {
    rank(symbol) == Rank::Strong
}

/// Refuses unless the code that was written against `other` means the same with `owner`.
pub(super) fn require_agreement(
    units: &[Unit<'_>],
    owner: Placed<'_>,
    other: Placed<'_>,
) -> Result<(), Refusal> {
    let name = Quoted(other.symbol.name());
    if let Some(Mismatch { aspect, values: [first, second] }) = mismatch(units, [owner, other]) {
        let message = format!("the modules differ in the {aspect} of {name}");
        return Err(Refusal::new(Refusal::DEFINITION_CLASH, message)
            .at_symbol(units, owner, format!("this {first}"))
            .at_symbol(units, other, format!("this {second}")));
    }
    let [new, old] = [owner, other].map(|placed| placed.symbol.storage().map_or(0, stride));
    let module = &units[other.unit].module;
    let Some(index) = (new != old).then(|| first_index(module, other.symbol)).flatten() else {
        return Ok(());
    };
    let message = format!(
        "the modules differ in the element type of {name}, so an index would reach another byte; \
         write it as an offset in bytes"
    );
    let elements = |bytes: u32| format!("elements of {}", count(bytes as usize, "byte"));
    Err(Refusal::new(Refusal::DEFINITION_CLASH, message)
        .at_symbol(units, owner, format!("this has {}", elements(new)))
        .at_input(units[other.unit].input, index, format!("this counts {}", elements(old))))
}

/// In what two declarations differ, and a phrase about each.
struct Mismatch {
    aspect: &'static str,
    values: [String; 2],
}

fn mismatch(units: &[Unit<'_>], pair: [Placed<'_>; 2]) -> Option<Mismatch> {
    let [owner, other] = pair.map(|placed| placed.symbol);
    let words = pair.map(|at| units[at.unit].module.extra_words(at.symbol));
    // Those of `other` would be lost, and both sides must know of a managed variable.
    let mut lacking = words[0].symmetric_difference(&words[1]);
    if let Some(word) = lacking.find(|word| *word == ".managed" || words[1].contains(*word)) {
        let describe = |own: &BTreeSet<String>| {
            format!("{} {}", if own.contains(word) { "has" } else { "lacks" }, Quoted(word))
        };
        return Some(Mismatch { aspect: "attributes", values: words.each_ref().map(describe) });
    }
    // ptxas leaves no trace of a prototype that nothing uses.
    if is_callable(other) && !is_defined(other) && other.references().len() == 0 {
        return None;
    }
    let compare = |aspect, describe: &dyn Fn(&Module<'_>, Symbol<'_>) -> Option<String>| {
        let [first, second] = pair.map(|at| describe(&units[at.unit].module, at.symbol));
        let values = [first?, second?];
        (values[0] != values[1]).then_some(Mismatch { aspect, values })
    };
    // A `.common` variable grows to the size of another one, or of one with an initialiser.
    let is_common = |symbol| matches!(rank(symbol), Rank::Common { .. });
    let may_be_smaller = is_common(other)
        && size(other) <= size(owner)
        && (is_common(owner) || units[pair[0].unit].module.has_initializer(owner));
    compare("kind", &|_, symbol| Some(format!("is a {}", kind(symbol))))
        .or_else(|| compare("state space", &|_, v| Some(format!("is `{}`", v.storage()?.space()))))
        .or_else(|| {
            compare("size", &|_, symbol| {
                let bytes = size(symbol).filter(|_| !may_be_smaller)?;
                Some(format!("has {}", count(bytes as usize, "byte")))
            })
        })
        .or_else(|| compare("prototype", &|module, symbol| prototype(module, symbol)))
}

fn kind(symbol: Symbol<'_>) -> String {
    let opaque = symbol.storage().map(|storage| storage.ty()).filter(|ty| ty.scalar().is_none());
    let kind = opaque.map_or_else(|| symbol.kind().to_string(), |ty| format!("`{ty}`"));
    match symbol.range_len() {
        Some(len) => format!("range of {}", count(len as usize, &kind)),
        None => kind,
    }
}

/// `None` for a function, and for an array whose size is left open.
fn size(symbol: Symbol<'_>) -> Option<u64> {
    Some(symbol.storage()?.size()).filter(|&bytes| bytes > 0)
}

/// A function's parameters and results, with the types that a call cannot tell apart made equal.
fn prototype(module: &Module<'_>, function: Symbol<'_>) -> Option<String> {
    let statement = function.declaration().statement;
    // A prototype inside a body has no symbols for its parameters.
    module.statement::<Function>(statement)?;
    let list = |kind| {
        let own = function.locals().filter(|local| {
            local.kind() == kind && statement.contains_range(local.declaration().name)
        });
        own.filter_map(Symbol::storage).map(passed_as).collect::<Vec<_>>().join(", ")
    };
    let [parameters, results] = [SymbolKind::Parameter, SymbolKind::Result].map(list);
    Some(format!("takes ({parameters}) and gives ({results})"))
}

fn passed_as(storage: Storage) -> String {
    match storage.ty() {
        ElementType::Scalar(ty) if !matches!(ty, ScalarType::F32 | ScalarType::F64) => {
            storage.type_text().replace(ty.as_str(), &format!(".b{}", ty.bits()))
        }
        _ => storage.type_text(),
    }
}

/// The first use such as `t[1]`.
fn first_index(module: &Module<'_>, variable: Symbol<'_>) -> Option<TextRange> {
    variable.references().find_map(|reference| {
        let indexed = module.names.parse().node_at::<IndexExpr>(reference.range.start())?.range();
        (indexed.start() == reference.range.start()).then_some(indexed)
    })
}
