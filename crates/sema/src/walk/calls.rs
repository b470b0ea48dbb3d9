//! Holds the results and arguments of a `call` against the prototype.

use ptxkit_ast::ast::Constant;
use ptxkit_ast::internal::{self, evaluate};
use ptxkit_ast::isa::ScalarType;
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{Diagnostic, Quoted, count};

use super::{Binding, Walker};
use crate::codes;
use crate::declared::SymbolKind;
use crate::green::{children, word};
use crate::storage::{Storage, StorageSpace};

impl Walker<'_> {
    /// The verifier has found the call's shape right.
    pub(super) fn call(&mut self, call: Node<'_>) {
        let error = self.call_fault(call);
        self.out.findings.list.extend(error);
    }

    pub(super) fn binding(&self, name: Node<'_>) -> Binding {
        let index = self.operands.binary_search_by_key(&name.range().start(), |it| it.0.start());
        index.map_or(Binding::Missing, |index| self.operands[index].1)
    }

    fn call_fault(&self, call: Node<'_>) -> Option<Diagnostic> {
        // The prototype of an indirect call comes last.
        let (callee, last) = (call.child(NAME_REF)?, children(call, NAME_REF).last()?);
        let (name, prototype) =
            (Quoted(word(last)), self.names.declared(self.binding(last), last.range())?);
        let error = |at: Node<'_>, message: String| {
            let error = Diagnostic::error(codes::CALL_MISMATCH, at.range(), message);
            Some(error.with_related(prototype.place.name, "declared here"))
        };
        if prototype.operand == internal::Symbol::Kernel {
            return error(last, format!("{name} is a kernel, and only a `.func` can be called"));
        }
        let Some(signature) = &prototype.signature else {
            let is_table = prototype.kind == SymbolKind::Variable && !prototype.is_broken();
            return error(last, format!("{name} is not an array initialised with functions"))
                .filter(|_| is_table);
        };
        let is_results = |list: &Node<'_>| list.range().start() < callee.range().start();
        let results = children(call, ARG_LIST).find(is_results);
        let arguments = children(call, ARG_LIST).find(|list| !is_results(list));
        let lists = [
            (results, &signature.results, "returns", "result"),
            (arguments, &signature.params, "takes", "argument"),
        ];
        for (list, formals, verb, noun) in lists {
            let actuals = list.into_iter().flat_map(Node::nodes);
            let given = actuals.clone().count();
            let omits_open_array =
                list.is_some() && given + 1 == formals.len() && formals[given].is_open();
            if given != formals.len() && !omits_open_array {
                let wanted = count(formals.len(), noun);
                return error(
                    list.unwrap_or(callee),
                    format!("{name} {verb} {wanted}, but this call has {given}"),
                );
            }
            for (number, (actual, formal)) in (1..).zip(actuals.zip(formals)) {
                if let Some(why) = self.misfit(actual, formal, noun == "result") {
                    return error(actual, format!("{noun} {number} of {name} {why}"));
                }
            }
        }
        None
    }

    fn misfit(&self, actual: Node<'_>, formal: &Storage, is_result: bool) -> Option<String> {
        let text = Quoted(&self.names.text[actual.range()]);
        let binding = match actual.kind() {
            SINK => return (!is_result).then(|| "cannot be `_`".to_owned()),
            COMPONENT_EXPR => return Some(format!("must be a whole register, not {text}")),
            NAME_REF => self.binding(actual),
            _ => {
                let fits = constant_fits(evaluate(actual).ok()?, formal);
                return (!fits)
                    .then(|| format!("is `{}`, which {text} does not fit", formal.type_text()));
            }
        };
        let unfit =
            |what: &str| Some(format!("must be a register or a `.param`, but {text} is {what}"));
        if let Binding::Special(_) = binding {
            return unfit("a special register");
        }
        let declared = self.names.declared(binding, actual.range()).filter(|it| !it.is_broken())?;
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
}

fn is_half_pair(storage: &Storage) -> bool {
    storage.ty.is(ScalarType::F16x2)
}

fn types_pair(a: &Storage, b: &Storage) -> bool {
    if a.is_array() || b.is_array() {
        return a.is_array() && b.is_array() && (a.size() == b.size() || b.is_open());
    }
    let class = |it: &Storage| match it.ty.letter() {
        _ if is_half_pair(it) => b'b',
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
