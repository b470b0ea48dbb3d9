//! Forms and rules as text in the style of the ISA manual, for help, hovers and rustdoc.

use std::fmt::{self, Write};

use crate::{Cond, Form, Kinds, Number, Operand, Rule, Shape, Slot, Span, Test};

impl Form {
    /// The form on one line, such as `bmsk.mode.b32 d, a, b;`.
    pub fn syntax(&self, name: &str) -> String {
        let mut text = name.to_owned();
        for slot in self.slots {
            let word = if let [only] = slot.values { only } else { slot.name };
            let _ = if slot.optional { write!(text, "{{{word}}}") } else { write!(text, "{word}") };
        }
        if !self.operands.is_empty() {
            text.push(' ');
        }
        write_operands(&mut text, self.operands, ", ");
        text + ";"
    }

    /// The slots that [`Form::syntax`] shows by name.
    pub fn choices(&self) -> impl Iterator<Item = &'static Slot> + use<> {
        self.slots.iter().copied().filter(|slot| slot.values.len() > 1)
    }
}

fn write_operands(text: &mut String, operands: &[&Operand], separator: &str) {
    let mut started = false;
    for operand in operands {
        let optional = operand.optional || !matches!(operand.when, Cond::All([]));
        text.push_str(if optional { "{" } else { "" });
        text.push_str(if started { separator } else { "" });
        match &operand.shape {
            Shape::Value(value) => {
                text.push_str(if value.kinds.has(Kinds::NOT) { "{!}" } else { "" });
                text.push_str(if value.kinds.has(Kinds::NEGATED) { "{-}" } else { "" });
                text.push_str(if value.kinds == Kinds::SINK { "_" } else { operand.name });
            }
            Shape::Brackets(parts) => {
                text.push('[');
                write_operands(text, parts, ", ");
                text.push(']');
            }
            Shape::Pair(parts) => write_operands(text, parts, "|"),
        }
        if optional {
            text.push_str(if started { "" } else { separator });
            text.push('}');
        }
        started |= !optional;
    }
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
