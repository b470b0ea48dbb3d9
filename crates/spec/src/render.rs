//! Forms as text in the style of the ISA manual, for help, hovers and rustdoc.

use std::fmt::{self, Write};

use crate::{Cond, Facts, Fit, Form, Kinds, Operand, Shape, Slot, Span};

impl Form {
    /// The form on one line, such as `bmsk.mode.b32 d, a, b;`.
    pub fn syntax(&'static self, name: &str) -> String {
        let mut text = name.to_owned();
        for slot in self.slots {
            let word = if let [only] = slot.values { only } else { slot.name };
            let _ = if slot.optional { write!(text, "{{{word}}}") } else { write!(text, "{word}") };
        }
        if !self.operands.is_empty() {
            text.push(' ');
        }
        text + &operands_text(self, self.operands, ", ") + ";"
    }

    /// The slots that [`Form::syntax`] shows by name.
    pub fn choices(&self) -> impl Iterator<Item = &'static Slot> + use<> {
        self.slots.iter().copied().filter(|slot| slot.values.len() > 1)
    }
}

fn operands_text(form: &'static Form, operands: &[&Operand], separator: &str) -> String {
    let outlines = operands.iter().map(|&operand| (outline(form, operand), operand));
    let outlines: Vec<_> = outlines.collect();
    let (mut text, mut started) = (String::new(), false);
    // An operand whose type depends on the modifiers stands in the table once for each case.
    for cases in outlines.chunk_by(|one, other| {
        one.1.name == other.1.name && (one.0 == other.0 || !one.1.name.is_empty())
    }) {
        let conditions: Vec<_> = cases.iter().map(|(_, operand)| operand.when).collect();
        let is_required = cases.iter().all(|(_, case)| !case.optional) && cover(form, &conditions);
        let outline = &cases[0].0;
        let _ = match (is_required, started) {
            (true, true) => write!(text, "{separator}{outline}"),
            (true, false) => write!(text, "{outline}"),
            (false, true) => write!(text, "{{{separator}{outline}}}"),
            (false, false) => write!(text, "{{{outline}{separator}}}"),
        };
        started |= is_required;
    }
    match text.strip_suffix(&format!("{separator}}}")) {
        Some(only_optional) => format!("{only_optional}}}"),
        None => text,
    }
}

fn outline(form: &'static Form, operand: &Operand) -> String {
    match &operand.shape {
        Shape::Value(value) if value.kinds == Kinds::SINK => "_".to_owned(),
        Shape::Value(value) if value.kinds.has(Kinds::NOT) => format!("{{!}}{}", operand.name),
        Shape::Value(value) if value.kinds.has(Kinds::NEGATED) => format!("{{-}}{}", operand.name),
        Shape::Value(_) => operand.name.to_owned(),
        Shape::Brackets(parts) => format!("[{}]", operands_text(form, parts, ", ")),
        Shape::Pair(parts) => operands_text(form, parts, "|"),
    }
}

/// Whether one of the conditions holds however the slots that they name are filled.
fn cover(form: &'static Form, conditions: &[Cond]) -> bool {
    let is_covered =
        |fit: &Fit| conditions.iter().any(|cond| cond.holds(&Facts::of(fit)) == Some(true));
    Fit::each_way(form, conditions).iter().all(is_covered)
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Span(first, last, _) if first == last => write!(f, "{first}"),
            Span(first, last, 1) => write!(f, "{first} to {last}"),
            Span(first, last, step) => write!(f, "{first} to {last} in steps of {step}"),
        }
    }
}
