//! A form's line in the spec, and the names that it can use.

use std::slice;

use anyhow::{Result, bail};
use ptxkit_spec::{Cond, Form, MAX_SLOTS, Rule, Slot};

use super::conditions::{WrittenRule, narrow, rule};
use super::operands::operands;
use super::tokens::Cursor;
use super::{Enum, Place, leak};

/// A slot as it is declared, before a form says whether it is optional.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) name: &'static str,
    pub(super) class: &'static str,
    pub(super) values: &'static [&'static str],
}

impl Choice {
    pub(super) fn flag(word: &'static &'static str) -> Choice {
        Choice { name: word, class: "", values: slice::from_ref(word) }
    }
}

#[derive(Clone)]
pub(super) struct Scope<'a> {
    pub(super) enums: &'a [Enum],
    pub(super) flags: Vec<&'static str>,
    pub(super) repeatable: Vec<&'static str>,
    pub(super) implied: Vec<&'static str>,
    /// The slots and flags of the instruction at hand.
    pub(super) local: Vec<Choice>,
    pub(super) rules: Vec<WrittenRule>,
}

impl<'a> Scope<'a> {
    pub(super) fn new(enums: &'a [Enum]) -> Scope<'a> {
        Scope {
            enums,
            flags: vec![],
            repeatable: vec![],
            implied: vec![],
            local: vec![],
            rules: vec![],
        }
    }

    fn global(&self) -> impl Iterator<Item = Choice> {
        self.enums.iter().map(|it| Choice { name: it.slot, class: it.name, values: it.values })
    }

    /// The slot or flag of this name. The nearest declaration wins.
    pub(super) fn named(&self, name: &'static str) -> Option<Choice> {
        let flag = || self.flags.contains(&name).then(|| Choice::flag(leak(name)));
        let local = self.local.iter().rev().copied().find(|it| it.name == name);
        local.or_else(flag).or_else(|| self.global().find(|it| it.name == name))
    }

    /// The slots that a bare word may mean: the instruction's own, or else the enums'.
    pub(super) fn owners(&self, word: &str) -> Vec<Choice> {
        let holds = |choice: &Choice| choice.values.contains(&word);
        let local: Vec<_> = self.local.iter().copied().filter(holds).collect();
        if local.is_empty() { self.global().filter(holds).collect() } else { local }
    }
}

pub(super) struct WrittenForm {
    /// Without its rules.
    pub(super) form: Form,
    rules: Vec<WrittenRule>,
    pub(super) place: Place,
}

/// `name.attached .free operands;`, or with `where { rules }` for the semicolon.
pub(super) fn form(input: &mut Cursor, scope: &Scope<'_>, name: &str) -> Result<WrittenForm> {
    let place = input.nth(0).place;
    if !input.eat("@") {
        let mut written = input.name()?.to_owned();
        while written.len() < name.len() && input.at_dot_word() {
            written += input.dot_word()?;
        }
        if written != name {
            bail!("{place}: a form starts with `{name}` or `@`");
        }
    }
    let (mut slots, mut attached) = (Vec::<&Slot>::new(), 0);
    while input.at_dot_word() || input.peek() == "{" {
        attached += usize::from(attached == slots.len() && !input.nth(0).spaced);
        let slot = slot(input, scope)?;
        if slots.iter().any(|earlier| earlier.name == slot.name) {
            bail!("{place}: two slots are called `{}`", slot.name);
        }
        slots.push(leak(slot));
    }
    if slots.len() > MAX_SLOTS {
        bail!("{place}: more than {MAX_SLOTS} slots");
    }
    let mut form = Form { attached, slots: slots.leak(), operands: &[], rules: &[] };
    if !matches!(input.peek(), ";" | "where") {
        form.operands = operands(input, scope, &form)?;
    }
    let mut rules = Vec::new();
    if !input.eat("where") {
        input.expect(";")?;
    } else if input.eat("{") {
        while !input.eat("}") {
            rules.push(rule(input, scope)?);
        }
    } else {
        rules.push(rule(input, scope)?);
    }
    Ok(WrittenForm { form, rules, place })
}

/// `.slot`, `.slot(.a, .b)` or `.word`, in braces if it is optional.
fn slot(input: &mut Cursor, scope: &Scope<'_>) -> Result<Slot> {
    let optional = input.eat("{");
    let word = input.dot_word()?;
    let mut choice = match (scope.named(word), &scope.owners(word)[..]) {
        (Some(choice), _) => choice,
        (None, &[owner]) => Choice { values: slice::from_ref(leak(word)), ..owner },
        (None, []) => return Err(input.error(&format!("unknown slot or modifier `{word}`"))),
        (None, owners) => {
            let options: Vec<_> =
                owners.iter().map(|it| format!("`{}({word})`", it.name)).collect();
            return Err(input.error(&format!("write {}", options.join(" or "))));
        }
    };
    if input.eat("(") {
        choice.values = input.words_until(")")?;
        let class = scope.enums.iter().find(|it| it.name == choice.class);
        check_members(
            input,
            class.ok_or_else(|| input.error("a flag has no values"))?,
            choice.values,
        )?;
    }
    if optional {
        input.expect("}")?;
    }
    let Choice { name, class, values } = choice;
    let repeatable = values.iter().all(|value| scope.repeatable.contains(value));
    Ok(Slot { name, class, optional, repeatable, values })
}

pub(super) fn check_members(input: &Cursor, class: &Enum, words: &[&str]) -> Result<()> {
    match words.iter().find(|word| !class.values.contains(word)) {
        Some(word) => Err(input.error(&format!("`{word}` is not in the enum `{}`", class.name))),
        None => Ok(()),
    }
}

/// Gives each form its own rules, and those of `common` that can apply to it.
pub(super) fn with_rules(
    written: Vec<WrittenForm>,
    common: &[WrittenRule],
) -> Result<&'static [Form]> {
    let forms: Vec<_> = written.iter().map(|it| &it.form).collect();
    for rule in common {
        rule.check_applies(&forms)?;
    }
    let mut finished = Vec::new();
    for WrittenForm { form, rules: own, .. } in written {
        for rule in &own {
            rule.check_applies(&[&form])?;
        }
        let rules: Vec<_> = (common.iter().chain(&own))
            .map(|rule| Rule { when: narrow(rule.when, &form), needs: narrow(rule.needs, &form) })
            .filter(|it| !matches!(it.when, Cond::Any([])) && !matches!(it.needs, Cond::All([])))
            .map(leak)
            .collect();
        finished.push(Form { rules: rules.leak(), ..form });
    }
    Ok(finished.leak())
}
