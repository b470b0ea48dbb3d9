//! Whether a name fits an operand. The checker judges, on an instruction that is made for it.

use std::collections::HashMap;

use ptxkit::isa::{ExpectedOperand, FormDescription, InstructionKind, SpecialRegister};
use ptxkit::names::{StorageSpace, Symbol};
use ptxkit::{CheckOptions, Diagnostic, Fragment};

use crate::cursor::{OperandCursor, wholes};

const CANDIDATE: &str = "candidate";

pub(super) struct Fit {
    kind: InstructionKind,
    has_parameter_space: bool,
    is_address: bool,
    /// Instructions with the candidate at the cursor, and names that fit anywhere in the other places.
    trials: Vec<String>,
    /// By the candidate's declaration.
    verdicts: HashMap<String, bool>,
}

impl Fit {
    /// `None` if nothing can be told, as while a modifier is missing.
    pub(super) fn new(cursor: &OperandCursor) -> Option<Fit> {
        let each = cursor.description.forms.iter().flat_map(|form| {
            cursor.operands(form).into_iter().flat_map(move |operand| {
                let lengths = operand.lengths.iter().filter(|_| cursor.is_in_braces());
                let mut lists: Vec<_> = lengths.map(|&len| list(CANDIDATE, len)).collect();
                lists.extend(lists.is_empty().then(|| CANDIDATE.to_owned()));
                lists.into_iter().map(move |own| trial(&cursor.mnemonic, form, operand, &own))
            })
        });
        let trials: Vec<_> = each.filter(|text| is_sound(text)).collect();
        let (kind, has_parameter_space) =
            (cursor.description.kind, cursor.mnemonic.contains(".param"));
        // The lists of a call hold names of any type.
        (!trials.is_empty() && kind != InstructionKind::Call).then(|| Fit {
            kind,
            has_parameter_space,
            is_address: cursor.is_in_address(),
            trials,
            verdicts: HashMap::new(),
        })
    }

    pub(super) fn takes_special(&self, register: SpecialRegister) -> bool {
        let name = register.name() + if register.is_vector() { ".x" } else { "" };
        // ptxas takes most of them as an address, but they would bury the pointers.
        !self.is_address && self.trials.iter().any(|text| is_sound(&text.replace(CANDIDATE, &name)))
    }

    pub(super) fn takes(&mut self, symbol: Symbol<'_>) -> bool {
        // No trial declares a function, a list of targets or a parameter, so these go by opcode.
        let takes_any_address = self.kind == InstructionKind::Mov;
        let Some(storage) = symbol.storage() else {
            return takes_any_address || self.kind == InstructionKind::BrxIdx;
        };
        let declaration = match (storage.space(), storage.ty().scalar()) {
            // What a parameter allows depends on whose it is.
            (StorageSpace::Param, _) => return takes_any_address || self.has_parameter_space,
            (space, Some(ty)) if storage.lanes() == 1 => format!("{space} {ty} {CANDIDATE};"),
            (space, Some(ty)) => format!("{space} .v{} {ty} {CANDIDATE};", storage.lanes()),
            (_, None) => format!(".global {} {CANDIDATE};", storage.type_text()),
        };
        // A vector fits if one of its components does.
        let component = format!("{CANDIDATE}.x");
        let names = [CANDIDATE].into_iter().chain((storage.lanes() > 1).then_some(&*component));
        let mut texts =
            names.flat_map(|name| self.trials.iter().map(move |own| own.replace(CANDIDATE, name)));
        let judge = |own: &String| texts.any(|text| is_sound(&format!("{own} {text}")));
        *self.verdicts.entry(declaration).or_insert_with_key(judge)
    }
}

fn list(name: &str, len: u16) -> String {
    format!("{{{}}}", vec![name; len.into()].join(", "))
}

/// With `text` as the operand `chosen`.
fn trial(mnemonic: &str, form: &FormDescription, chosen: &ExpectedOperand, text: &str) -> String {
    let spell = |operand: &ExpectedOperand| match operand.lengths.first() {
        _ if operand == chosen => text.to_owned(),
        Some(&len) => list("other", len),
        None => "other".to_owned(),
    };
    let operands = wholes(form).filter_map(|whole| {
        let parts: Vec<_> =
            whole.iter().filter(|own| !own.is_optional || *own == chosen).map(spell).collect();
        let text = if whole[0].is_in_brackets {
            format!("[{}]", parts.join(", "))
        } else {
            parts.join("|")
        };
        (!parts.is_empty()).then_some(text)
    });
    format!("{mnemonic} {};", Vec::from_iter(operands).join(", "))
}

fn is_sound(text: &str) -> bool {
    let mut options = CheckOptions::default();
    options.fragment = Some(Fragment::default());
    !ptxkit::check(&ptxkit::parse(text), &options).iter().any(Diagnostic::is_error)
}
