//! The top level of a spec file, and the body of an instruction.

use anyhow::{Result, bail};
use ptxkit_spec::{
    Cond, Control, Feature, Foreign, Instruction, Register, Target, Varies, Version,
};

use super::conditions::{WrittenRule, condition, rule};
use super::effects::{Described, effect};
use super::forms::{self, Choice, Scope};
use super::tokens::Cursor;
use super::{COMMON, Entry, Enum, Spec};

pub(super) fn parse(mut files: Vec<Cursor>) -> Result<Spec> {
    let mut spec = Spec::default();
    // Enums are visible in every file, whichever defines them.
    let mut enums = Vec::new();
    for input in &mut files {
        while !input.at_end() {
            if input.bump()?.text == "enum" {
                enums.push(enumeration(input)?);
            }
        }
        input.position = 0;
    }
    let mut common = Scope::new(&enums);
    for input in &mut files {
        let mut scope = common.clone();
        while !input.at_end() {
            item(input, &mut scope, &mut spec)?;
        }
        if input.file == COMMON {
            common = scope;
        }
    }
    Ok(Spec { enums, ..spec })
}

fn item(input: &mut Cursor, scope: &mut Scope<'_>, spec: &mut Spec) -> Result<()> {
    if input.eat("enum") {
        enumeration(input)?;
    } else if input.eat("flags") {
        scope.flags.extend(input.words_until(";")?);
    } else if input.eat("repeatable") {
        scope.repeatable.extend(input.words_until(";")?);
    } else if input.eat("ignored") {
        spec.ignored.extend(input.words_until(";")?);
    } else if input.eat("implied") {
        scope.implied.extend(input.words_until(";")?);
    } else if matches!(input.peek(), "same" | "advise") {
        let (is_same, text) = (input.bump()?.text == "same", input.string()?);
        while !input.eat(";") {
            spec.foreign.push(Foreign { name: input.bump()?.text, text, is_same });
        }
    } else if input.peek() == "if" {
        let rule = rule(input, scope)?;
        scope.rules.push(WrittenRule { shared: true, ..rule });
    } else if input.eat("instruction") {
        instruction(input, scope.clone(), spec)?;
    } else if input.eat("register") {
        spec.registers.push(register(input, scope)?);
    } else if matches!(input.peek(), "keyword" | "pragma") {
        let list =
            if input.bump()?.text == "pragma" { &mut spec.pragmas } else { &mut spec.keywords };
        let mut names = Vec::new();
        while input.peek() != "needs" {
            names.push(input.bump()?.text);
        }
        let needs = needs(input, scope)?;
        list.extend(names.into_iter().map(|name| Feature { name, needs }));
    } else if input.eat("feature") {
        let (constant, name) = (input.name()?, input.string()?);
        spec.features.push((constant, Feature { name, needs: needs(input, scope)? }));
    } else if input.eat("versions") {
        spec.versions.extend(input.separated(",", |it| it.take("a version", Version::parse))?);
        input.expect(";")?;
    } else if input.eat("targets") {
        let targets = input.separated(",", |it| it.take("a target", Target::parse))?;
        input.expect("since")?;
        let since = input.take("a version", Version::parse)?;
        spec.targets.extend(targets.iter().map(|&target| (target, since)));
        spec.targets.sort();
        input.expect(";")?;
    } else {
        return Err(input.expected("an item"));
    }
    Ok(())
}

/// `needs condition;`
fn needs(input: &mut Cursor, scope: &Scope<'_>) -> Result<Cond> {
    input.expect("needs")?;
    let needs = condition(input, scope)?;
    input.expect(";").map(|()| needs)
}

/// `enum Name .slot "doc" = { .a, .b };`
fn enumeration(input: &mut Cursor) -> Result<Enum> {
    let place = input.nth(0).place;
    let (name, slot, doc) = (input.name()?, input.dot_word()?, input.string()?);
    input.expect("=")?;
    input.expect("{")?;
    let values = input.words_until("}")?;
    input.expect(";")?;
    Ok(Enum { name, slot, doc, values, place })
}

/// `register %name<count> "section" "summary" .type | .type vector per thread needs condition;`
fn register(input: &mut Cursor, scope: &Scope<'_>) -> Result<Register> {
    let name = input.take("a register", |text| text.starts_with('%').then_some(text))?;
    let mut count = 0;
    if input.eat("<") {
        count = input.take("a count", |text| text.parse().ok())?;
        input.expect(">")?;
    }
    let (section, summary) = (input.string()?, input.string()?);
    let types = input.separated("|", Cursor::dot_word)?;
    let vector = input.eat("vector");
    let varies = match input.eat("per") {
        true if input.eat("thread") => Varies::PerThread,
        true => input.expect("read").map(|()| Varies::PerRead)?,
        false => Varies::PerBlock,
    };
    let needs = if input.eat("needs") { condition(input, scope)? } else { Cond::ALWAYS };
    input.expect(";")?;
    Ok(Register { name, count, section, summary, types, vector, varies, needs })
}

/// `instruction name "sections" "summary", more… { body }`
fn instruction(input: &mut Cursor, mut scope: Scope<'_>, spec: &mut Spec) -> Result<()> {
    let place = input.nth(0).place;
    let heads = input.separated(",", |input| {
        let mut name = input.name()?.to_owned();
        while input.at_dot_word() {
            name += input.dot_word()?;
        }
        Ok((&*name.leak(), input.string()?, input.string()?))
    })?;
    input.expect("{")?;
    let (mut written, mut is_bitwise, mut control) = (Vec::new(), false, Control::Next);
    let mut written_effects = Vec::new();
    while !input.eat("}") {
        if matches!(input.peek(), "if" | "needs") {
            let rule = rule(input, &scope)?;
            scope.rules.push(rule);
        } else if input.eat("flags") {
            let flags = input.words_until(";")?.iter().map(Choice::flag);
            scope.local.extend(flags);
        } else if input.eat("implied") {
            scope.implied.extend(input.words_until(";")?);
        } else if input.eat("bitwise") {
            is_bitwise = true;
            input.expect(";")?;
        } else if input.eat("control") {
            control = input.take("a kind of control", Control::parse)?;
            input.expect(";")?;
        } else if let Some(effect) = effect(input, &scope)? {
            written_effects.push(effect);
        } else if input.at_dot_word() {
            slots(input, &mut scope)?;
        } else {
            written.push(forms::form(input, &scope, heads[0].0)?);
        }
    }
    for choice in &scope.local {
        if !written.iter().any(|form| form.form.slot(choice.name).is_some()) {
            bail!("{place}: no form uses `{}`", choice.name);
        }
    }
    let form_places: Vec<_> = written.iter().map(|form| form.place).collect();
    let forms = forms::with_rules(written, &scope.rules)?;
    scope.implied.retain(|word| forms.iter().any(|form| form.takes(word)));
    let implied = &*scope.implied.leak();
    for &(name, sections, summary) in heads {
        let effects = Described { name, place, forms, control }.effects(&written_effects)?;
        let table =
            Instruction { name, sections, summary, forms, is_bitwise, implied, control, effects };
        spec.instructions.push(Entry { table, place, form_places: form_places.clone() });
    }
    Ok(())
}

/// `.a, .b: Enum = { .x, .y };`, where either the enum or the values may be left out.
fn slots(input: &mut Cursor, scope: &mut Scope<'_>) -> Result<()> {
    let names = input.separated(",", Cursor::dot_word)?;
    let class = if input.eat(":") {
        input.take("an enum", |name| scope.enums.iter().find(|it| it.name == name))?
    } else {
        let found = scope.enums.iter().find(|it| it.slot == names[0]);
        found.ok_or_else(|| input.expected("`:` and an enum"))?
    };
    let mut values = class.values;
    if input.eat("=") {
        input.expect("{")?;
        values = input.words_until("}")?;
        forms::check_members(input, class, values)?;
    }
    scope.local.extend(names.iter().map(|&name| Choice { name, class: class.name, values }));
    input.expect(";")
}
