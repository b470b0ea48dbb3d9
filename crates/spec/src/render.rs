//! Forms and rules as text in the style of the ISA manual, for help, hovers and rustdoc.

use std::fmt::{self, Write};

use crate::{Cond, Facts, Fit, Form, Kinds, Number, Operand, Rule, Shape, Slot, Span, Test};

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
        let is_required = cases.iter().all(|(_, it)| !it.optional) && cover(form, &conditions);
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
    let atoms: Vec<_> = conditions.iter().flat_map(Cond::atoms).collect();
    let mut fillings: Vec<Vec<&str>> = vec![Vec::new()];
    for slot in form.slots {
        let is_named = atoms.iter().any(|atom| match *atom {
            Cond::Word(word) => slot.values.contains(&word),
            Cond::Slot(name, _) => slot.name == name,
            _ => false,
        });
        let values = slot.values.chunks(1);
        let options = slot.optional.then_some(&[][..]).into_iter().chain(values);
        let options = options.take(if is_named { usize::MAX } else { 1 });
        fillings =
            options.flat_map(|word| fillings.iter().map(move |it| [it, word].concat())).collect();
    }
    fillings.iter().all(|words| {
        let fit = Fit::new(form, words, words.len());
        conditions.iter().any(|it| it.holds(&Facts::of(&fit)) == Some(true))
    })
}

/// `.mode = { .clamp, .wrap }`.
impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} = {{ {} }}", self.name, self.values.join(", "))
    }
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

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.when, self.needs) {
            (Cond::All([]), needs) => write!(f, "needs {needs}"),
            (when, Cond::Any([])) => write!(f, "not with {when}"),
            (when, needs) => write!(f, "with {when}: needs {needs}"),
        }
    }
}

impl fmt::Display for Cond {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Cond::Word(word) | Cond::Slot(word, []) => write!(f, "{word}"),
            Cond::Slot(name, words) => write!(f, "{name} = {}", words.join("/")),
            Cond::Same(first, second) => write!(f, "{first} = {second}"),
            Cond::AtMost(first, second) => write!(f, "{first} <= {second}"),
            Cond::Operand(name, Test::Present) => write!(f, "operand {name}"),
            Cond::Operand(name, Test::Bits(bits)) => write!(f, "a {bits}-bit {name}"),
            Cond::Operand(name, Test::Is(kinds)) => {
                let words = Kinds::KEYWORDS.iter().filter(|(_, kind)| kinds.has(*kind));
                write!(f, "{name} as {}", words.map(|it| it.0).collect::<Vec<_>>().join("/"))
            }
            Cond::Operand(name, Test::In(spans)) => {
                let spans: Vec<_> = spans.iter().map(Span::to_string).collect();
                write!(f, "{name} = {}", spans.join("/"))
            }
            Cond::Since(version) => write!(f, "PTX {version}"),
            Cond::On(target) => write!(f, "{target}"),
            Cond::Not(Cond::Since(version)) => write!(f, "PTX before {version}"),
            Cond::Not(Cond::On(target)) if target.is_portable() => {
                write!(f, "a target before {target}")
            }
            Cond::Not(inner) => write_joined(f, "no ", std::slice::from_ref(inner), ""),
            Cond::All([]) => write!(f, "nothing"),
            Cond::All(parts) => write_joined(f, "", parts, " and "),
            Cond::Any(parts) => write_joined(f, "", parts, " or "),
        }
    }
}

fn write_joined(f: &mut fmt::Formatter<'_>, start: &str, parts: &[Cond], by: &str) -> fmt::Result {
    for (index, part) in parts.iter().enumerate() {
        f.write_str(if index == 0 { start } else { by })?;
        match part {
            Cond::All(_) | Cond::Any(_) => write!(f, "({part})")?,
            _ => write!(f, "{part}")?,
        }
    }
    Ok(())
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Number::Int(value) => write!(f, "{value}"),
            Number::Digits(slot, "") => write!(f, "{slot}"),
            Number::Digits(slot, after) => write!(f, "{slot}[{after}]"),
            Number::Binary(left, operator, right) => write!(f, "({left} {operator} {right})"),
            Number::If(cond, then, otherwise) => {
                write!(f, "({then} with {cond}, else {otherwise})")
            }
        }
    }
}
