//! Holds the results and arguments of a `call` against the prototype.

use ptxkit_ast::ast::Constant;
use ptxkit_ast::internal::Symbol;
use ptxkit_ast::isa::ScalarType;
use ptxkit_ast::view::{ArgList, Expr, Instruction, NameRef};
use ptxkit_syntax::{Diagnostic, Quoted, TextRange, count};

use super::context::Context;
use super::findings::finding;
use crate::codes;
use crate::resolve::{Binding, SymbolKind, operands};
use crate::storage::{Storage, StorageSpace};

/// The operands of a `call`.
pub(super) struct Call<'a> {
    pub(super) results: Option<ArgList<'a>>,
    callee: NameRef<'a>,
    arguments: Option<ArgList<'a>>,
    /// The callee again, unless the call is indirect.
    pub(super) prototype: NameRef<'a>,
}

impl<'a> Call<'a> {
    pub(super) fn new(call: Instruction<'a>) -> Option<Call<'a>> {
        let callee: NameRef<'a> = operands(call).next()?;
        let is_results = |list: &ArgList<'_>| list.range().start() < callee.range().start();
        let (results, arguments) =
            (operands(call).find(is_results), operands(call).find(|list| !is_results(list)));
        Some(Call { results, callee, arguments, prototype: operands(call).last()? })
    }
}

/// The verifier has found the call's shape right.
pub(super) fn fault(context: &Context<'_>, call: Instruction<'_>) -> Option<Diagnostic> {
    let Call { results, callee, arguments, prototype: last } = Call::new(call)?;
    let (name, prototype) = (Quoted(last.text()), context.declaration_of(last)?);
    let error = |at: TextRange, message: String| {
        Some(
            finding(codes::CALL_MISMATCH, at, message)
                .with_related(prototype.place.name, "declared here"),
        )
    };
    if prototype.operand == Symbol::Kernel {
        return error(
            last.range(),
            format!("{name} is a kernel, and only a `.func` can be called"),
        );
    }
    let Some(signature) = &prototype.signature else {
        let is_table = prototype.storage.is_some() && !prototype.is_broken();
        return error(last.range(), format!("{name} is not an array initialised with functions"))
            .filter(|_| is_table);
    };
    let lists = [
        (results, &signature.results, "returns", "result"),
        (arguments, &signature.params, "takes", "argument"),
    ];
    for (list, formals, verb, noun) in lists {
        let actuals = list.into_iter().flat_map(ArgList::args);
        let given = actuals.clone().count();
        let omits_open_array =
            list.is_some() && given + 1 == formals.len() && formals[given].is_open();
        if given != formals.len() && !omits_open_array {
            let wanted = count(formals.len(), noun);
            return error(
                list.map_or(callee.range(), ArgList::range),
                format!("{name} {verb} {wanted}, but this call has {given}"),
            );
        }
        for (number, (actual, formal)) in (1..).zip(actuals.zip(formals)) {
            if let Some(why) = misfit(context, actual, formal, noun == "result") {
                return error(actual.range(), format!("{noun} {number} of {name} {why}"));
            }
        }
    }
    None
}

fn misfit(
    context: &Context<'_>,
    actual: Expr<'_>,
    formal: &Storage,
    is_result: bool,
) -> Option<String> {
    let text = Quoted(&context.text[actual.range()]);
    let name = match actual {
        Expr::Sink(_) => return (!is_result).then(|| "cannot be `_`".to_owned()),
        Expr::ComponentExpr(_) => return Some(format!("must be a whole register, not {text}")),
        Expr::NameRef(name) => context.use_of(name)?,
        _ => {
            let fits = constant_fits(actual.evaluate().ok()?, formal);
            return (!fits)
                .then(|| format!("is `{}`, which {text} does not fit", formal.type_text()));
        }
    };
    let unfit =
        |what: &str| Some(format!("must be a register or a `.param`, but {text} is {what}"));
    if let Binding::Special(_) = name.binding {
        return unfit("a special register");
    }
    if context.is_label(name) {
        return unfit("a label");
    }
    let declared = context.declared(name).filter(|declared| !declared.is_broken())?;
    let storage = match declared.storage {
        Some(storage) if storage.space == StorageSpace::Reg => storage,
        Some(storage) if storage.space == StorageSpace::Param => match declared.kind {
            SymbolKind::Variable => storage,
            kind => {
                return Some(format!(
                    "cannot be the caller's own `.param` {kind} {text}; pass a copy"
                ));
            }
        },
        _ => return unfit(&declared.describe()),
    };
    if !types_pair(&storage, formal) {
        return Some(format!(
            "is `{}`, but {text} is `{}`",
            formal.type_text(),
            storage.type_text()
        ));
    }
    let (wanted, given) = (formal.alignment(), storage.alignment());
    let is_lax = is_half_pair(formal) || is_half_pair(&storage);
    (wanted != given && !is_lax)
        .then(|| format!("is aligned to {wanted} bytes, but {text} to {given}"))
}

fn is_half_pair(storage: &Storage) -> bool {
    storage.ty.is(ScalarType::F16x2)
}

fn types_pair(a: &Storage, b: &Storage) -> bool {
    if a.is_array() || b.is_array() {
        return a.is_array() && b.is_array() && (a.size() == b.size() || b.is_open());
    }
    let class = |storage: &Storage| match storage.ty.letter() {
        _ if is_half_pair(storage) => b'b',
        Some(b's') => b'u',
        letter => letter.unwrap_or_default(),
    };
    match (class(a), class(b)) {
        (b'p', other) | (other, b'p') => other == b'p',
        (x, y) => a.size() == b.size() && (x == y || x == b'b' || y == b'b' || a.lanes != b.lanes),
    }
}

fn constant_fits(value: Constant, formal: &Storage) -> bool {
    let is_integer = value.as_u64().is_some();
    match formal.ty.letter() {
        _ if formal.is_array() => false,
        Some(b'b') => true,
        Some(b'f') => !is_integer,
        Some(b'p') => false,
        _ => is_integer,
    }
}
