//! The operands of a form in the spec.

use anyhow::Result;
use ptxkit_spec::{
    Cond, Form, Kinds, MAX_ALTERNATIVES, Operand, Role, Shape, Type, TypeRef, Value,
};

use super::conditions::{condition, factor, kind, narrow, spans};
use super::forms::Scope;
use super::leak;
use super::tokens::Cursor;

/// Naming one of these kinds switches off the default of registers and constants.
const BASIC_KINDS: Kinds = Kinds::REGISTER
    .with(Kinds::CONSTANT)
    .with(Kinds::ADDRESS)
    .with(Kinds::LABEL)
    .with(Kinds::BRANCH_TARGETS)
    .with(Kinds::CALL_TARGETS)
    .with(Kinds::LIST);

/// The words that scale a type, each with the quarters of the width that it gives.
const SCALES: [(&str, u16); 3] = [("double", 8), ("half", 2), ("quarter", 1)];

pub(super) fn operands(
    input: &mut Cursor,
    scope: &Scope<'_>,
    form: &Form,
) -> Result<&'static [&'static Operand]> {
    let all = input.separated(",", |input| operand(input, scope, form).map(leak))?;
    // A list that comes from a `let` may hold operands that this form can never have.
    let possible = all.iter().copied().filter(|it| !matches!(it.when, Cond::Any([])));
    Ok(possible.collect::<Vec<_>>().leak())
}

fn operand(input: &mut Cursor, scope: &Scope<'_>, form: &Form) -> Result<Operand> {
    let mut operand = if input.eat("[") {
        let parts = if input.nth(1).text == "]" {
            // `[a]` is short for `[a: addr]`.
            let (name, address) = (input.name()?, new_value(Role::In, Kinds::ADDRESS, form));
            vec![leak(always(name, false, Shape::Value(address)))].leak()
        } else {
            operands(input, scope, form)?
        };
        input.expect("]")?;
        always("", input.eat("?"), Shape::Brackets(parts))
    } else {
        let first = named(input, scope, form)?;
        if input.eat("|") {
            let parts = vec![leak(first), leak(named(input, scope, form)?)];
            always("", false, Shape::Pair(parts.leak()))
        } else {
            first
        }
    };
    if input.eat("if") {
        operand.when = narrow(condition(input, scope)?, form);
    }
    Ok(operand)
}

fn always(name: &'static str, optional: bool, shape: Shape) -> Operand {
    Operand { name, optional, when: Cond::ALWAYS, shape }
}

fn new_value(role: Role, kinds: Kinds, form: &Form) -> Value {
    let has_space = kinds.has(Kinds::ADDRESS.with(Kinds::VARIABLE));
    let space = form.slot(".state_space").filter(|_| has_space).map_or("", |(_, slot)| slot.name);
    Value { role, kinds, types: &[], lengths: &[], spans: &[], selectors: "", space }
}

/// `name?: role kinds types x lengths in {spans} sel "patterns" of .space`
fn named(input: &mut Cursor, scope: &Scope<'_>, form: &Form) -> Result<Operand> {
    let (name, optional) = (input.name()?, input.eat("?"));
    input.expect(":")?;
    let role = [("out", Role::Out), ("inout", Role::InOut)].into_iter().find(|it| input.eat(it.0));
    let role = role.map_or(Role::In, |(_, role)| role);
    let mut kinds = Kinds::default();
    while let Some(found) = kind(input.peek()) {
        kinds = kinds.with(found);
        input.bump()?;
    }
    let mut value = new_value(role, kinds, form);
    if input.at_dot_word() || SCALES.iter().any(|(word, _)| *word == input.peek()) {
        value.types = input.separated("/", |input| type_ref(input, form))?;
        if !kinds.has(BASIC_KINDS) {
            let constant = if role == Role::In { Kinds::CONSTANT } else { Kinds::default() };
            value.kinds = kinds.with(Kinds::REGISTER).with(constant);
        }
    } else if kinds == Kinds::default() {
        return Err(input.expected("a kind or a type"));
    }
    if input.eat("x") {
        value.lengths = input.separated("/", |input| factor(input, scope))?;
    }
    if value.types.len().max(value.lengths.len()) > MAX_ALTERNATIVES {
        return Err(input.error(&format!("more than {MAX_ALTERNATIVES} alternatives")));
    }
    if input.eat("in") {
        value.spans = spans(input)?;
    }
    if input.eat("sel") {
        value.selectors = input.string()?;
    }
    if input.eat("of") {
        let spaces = scope.enums.iter().find(|it| it.slot == ".state_space");
        let spaces = spaces.map_or(&[][..], |it| it.values);
        value.space = input.take("a state space or its slot", |word| {
            (form.slot(word).is_some() || spaces.contains(&word)).then_some(word)
        })?;
    }
    Ok(always(name, optional, Shape::Value(value)))
}

fn type_ref(input: &mut Cursor, form: &Form) -> Result<TypeRef> {
    let quarters = SCALES.iter().find(|(word, _)| input.eat(word)).map(|&(_, quarters)| quarters);
    input.take("a type, or a slot of this form", |word| match form.slot(word) {
        Some(_) => Some(quarters.map_or(TypeRef::Slot(word), |it| TypeRef::Scaled(word, it))),
        None => Type::of(word).filter(|_| quarters.is_none()).map(|_| TypeRef::Fixed(word)),
    })
}
