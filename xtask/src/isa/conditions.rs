//! Rules, conditions and computed numbers in the spec.

use anyhow::{Result, bail};
use ptxkit_spec::{Cond, Form, Kinds, Number, Span, Target, Test, Version};

use super::forms::Scope;
use super::tokens::{Cursor, Token};
use super::{Place, leak};

const NEVER: Cond = Cond::Any(&[]);

#[derive(Clone, Copy)]
pub(super) struct WrittenRule {
    pub(super) when: Cond,
    pub(super) needs: Cond,
    pub(super) place: Place,
    /// Written for many instructions, so it need not apply to this one.
    pub(super) shared: bool,
}

impl WrittenRule {
    pub(super) fn check_applies(&self, forms: &[&Form]) -> Result<()> {
        if self.shared {
            return Ok(());
        }
        if forms.iter().all(|form| matches!(narrow(self.when, form), Cond::Any([]))) {
            bail!("{}: this rule applies to no form", self.place);
        }
        for atom in self.when.atoms().into_iter().chain(self.needs.atoms()) {
            if let Cond::Operand(name, _) = atom
                && !forms.iter().any(|form| is_possible(atom, form))
            {
                bail!("{}: unknown operand `{name}`", self.place);
            }
        }
        Ok(())
    }
}

/// `if condition needs condition;` or `needs condition;`
pub(super) fn rule(input: &mut Cursor, scope: &Scope<'_>) -> Result<WrittenRule> {
    let Token { place, shared, .. } = input.nth(0);
    let when = if input.eat("if") { condition(input, scope)? } else { Cond::ALWAYS };
    input.expect("needs")?;
    let needs = condition(input, scope)?;
    input.expect(";")?;
    Ok(WrittenRule { when, needs, place, shared })
}

pub(super) fn condition(input: &mut Cursor, scope: &Scope<'_>) -> Result<Cond> {
    let all = |input: &mut Cursor| Ok(join(input.separated("&", |it| atom(it, scope))?, true));
    Ok(join(input.separated("|", all)?, false))
}

/// Joins with "and" if `all`, or else with "or", and folds what is constant.
fn join(parts: &[Cond], all: bool) -> Cond {
    let mut flat = Vec::new();
    for part in parts {
        match (part, all) {
            (Cond::All(inner), true) | (Cond::Any(inner), false) => flat.extend(*inner),
            (Cond::Any([]), true) | (Cond::All([]), false) => return *part,
            _ => flat.push(*part),
        }
    }
    match (&*flat.leak(), all) {
        (&[only], _) => only,
        (parts, true) => Cond::All(parts),
        (parts, false) => Cond::Any(parts),
    }
}

fn atom(input: &mut Cursor, scope: &Scope<'_>) -> Result<Cond> {
    if input.eat("!") {
        return Ok(Cond::Not(leak(atom(input, scope)?)));
    }
    if input.eat("(") {
        let inner = condition(input, scope)?;
        return input.expect(")").map(|()| inner);
    }
    if input.eat("[") {
        let left = leak(number(input, scope)?);
        let operator = input.bump()?.text;
        let right = leak(number(input, scope)?);
        let (below, above) = (Cond::AtMost(left, right), Cond::AtMost(right, left));
        let comparison = match operator {
            "<=" => below,
            ">=" => above,
            "==" => join(&[below, above], true),
            _ => return Err(input.error("expected `<=`, `>=` or `==`")),
        };
        return input.expect("]").map(|()| comparison);
    }
    if input.at_dot_word() {
        return modifier_atom(input, scope);
    }
    let text = input.peek();
    if let Some(gate) = Version::parse(text).map(Cond::Since).or(Target::parse(text).map(Cond::On))
    {
        return input.bump().map(|_| gate);
    }
    let name = input.name()?;
    let test = if input.eat("in") {
        Test::In(spans(input)?)
    } else if input.eat("is") {
        let bits = |text: &str| text.parse().ok().map(Test::Bits);
        input.take("a kind or a width", |text| kind(text).map(Test::Is).or_else(|| bits(text)))?
    } else {
        Test::Present
    };
    Ok(Cond::Operand(name, test))
}

fn modifier_atom(input: &mut Cursor, scope: &Scope<'_>) -> Result<Cond> {
    let word = input.dot_word()?;
    match scope.named(word) {
        Some(choice) if !choice.class.is_empty() => {
            if input.eat("==") {
                return Ok(Cond::Same(word, slot_name(input, scope)?));
            }
            let words = if input.eat("(") { input.words_until(")")? } else { &[] };
            if let Some(class) = scope.enums.iter().find(|it| it.name == choice.class) {
                super::forms::check_members(input, class, words)?;
            }
            Ok(Cond::Slot(word, words))
        }
        None if scope.owners(word).is_empty() => {
            Err(input.error(&format!("unknown slot or modifier `{word}`")))
        }
        _ => Ok(Cond::Word(word)),
    }
}

fn slot_name(input: &mut Cursor, scope: &Scope<'_>) -> Result<&'static str> {
    input.take("a slot", |name| scope.named(name).map(|choice| choice.name))
}

pub(super) fn kind(keyword: &str) -> Option<Kinds> {
    Kinds::KEYWORDS.iter().find(|(word, _)| *word == keyword).map(|&(_, kind)| kind)
}

/// `{ 1, 4..8, 16..256 step 8 }`
pub(super) fn spans(input: &mut Cursor) -> Result<&'static [Span]> {
    spans_between(input, "{", "}")
}

pub(super) fn spans_between(
    input: &mut Cursor,
    open: &str,
    close: &str,
) -> Result<&'static [Span]> {
    input.expect(open)?;
    let spans = input.separated(",", |input| {
        let first = input.integer()?;
        let last = if input.eat("..") { input.integer()? } else { first };
        let step = if input.eat("step") { input.integer()? } else { 1 };
        if first > last || step < 1 {
            return Err(input.error("an empty range"));
        }
        Ok(Span(first, last, step))
    })?;
    input.expect(close).map(|()| spans)
}

fn number(input: &mut Cursor, scope: &Scope<'_>) -> Result<Number> {
    if input.eat("if") {
        let cond = leak(condition(input, scope)?);
        input.expect("then")?;
        let then = leak(number(input, scope)?);
        input.expect("else")?;
        return Ok(Number::If(cond, then, leak(number(input, scope)?)));
    }
    chain(input, &["+", "-"], |input| chain(input, &["*", "/"], |input| factor(input, scope)))
}

fn chain(
    input: &mut Cursor,
    operators: &[&str],
    part: impl Fn(&mut Cursor) -> Result<Number>,
) -> Result<Number> {
    let mut left = part(input)?;
    while operators.contains(&input.peek()) {
        let operator = input.take("an operator", |text| text.chars().next())?;
        left = Number::Binary(leak(left), operator, leak(part(input)?));
    }
    Ok(left)
}

/// `4`, `.vector`, `.shape[n]` or `(number)`.
pub(super) fn factor(input: &mut Cursor, scope: &Scope<'_>) -> Result<Number> {
    if input.eat("(") {
        let inner = number(input, scope)?;
        return input.expect(")").map(|()| inner);
    }
    if !input.at_dot_word() {
        return input.integer().map(Number::Int);
    }
    let (slot, mut after) = (slot_name(input, scope)?, "");
    if input.eat("[") {
        after = input.name()?;
        input.expect("]")?;
    }
    Ok(Number::Digits(slot, after))
}

/// Drops from a condition all that cannot occur in `form`.
pub(super) fn narrow(cond: Cond, form: &Form) -> Cond {
    let each = |parts: &[Cond]| parts.iter().map(|&part| narrow(part, form)).collect::<Vec<_>>();
    match cond {
        Cond::All(parts) => join(&each(parts), true),
        Cond::Any(parts) => join(&each(parts), false),
        Cond::Not(inner) => match narrow(*inner, form) {
            Cond::Any([]) => Cond::ALWAYS,
            Cond::All([]) => NEVER,
            inner => Cond::Not(leak(inner)),
        },
        atom if is_possible(atom, form) => atom,
        _ => NEVER,
    }
}

fn is_possible(atom: Cond, form: &Form) -> bool {
    match atom {
        Cond::Word(word) => form.takes(word),
        Cond::Slot(name, words) => form.slot(name).is_some_and(|(_, slot)| {
            words.is_empty() || words.iter().any(|word| slot.values.contains(word))
        }),
        Cond::Operand(name, _) => form.leaves().any(|operand| operand.name == name),
        _ => true,
    }
}
