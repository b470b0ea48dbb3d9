//! What `ptxkit explain` prints for people.

use ptxkit::isa::{Description, FormDescription, MANUAL_EDITION, Requirements, SpecialRegister};

use super::Topics;

pub(super) fn render(topics: &Topics) -> String {
    let family = table(topics.family.iter().map(|it| (it.kind.to_string(), it.summary)).collect());
    if let Some(code) = topics.code {
        return format!("{}[{}]\n\n{}", code.severity, code.name, code.explanation);
    }
    match (&topics.instruction, &topics.registers[..]) {
        (Some(only), _) if family.is_empty() => instruction(only),
        (Some(first), _) => instruction(first) + "\nSee also:\n" + &family,
        (None, []) => family,
        (None, &[only]) => special_register(only),
        (None, all) => {
            family + "\n" + &table(all.iter().map(|it| (it.name(), it.summary())).collect())
        }
    }
}

fn table(rows: Vec<(String, &str)>) -> String {
    let width = rows.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
    rows.iter().map(|(name, summary)| format!("{name:width$}  {summary}\n")).collect()
}

fn special_register(register: SpecialRegister) -> String {
    let components = if register.is_vector() { ", in the components .x, .y and .z" } else { "" };
    format!("{register}: {}\nType: {}{components}\n", register.summary(), register.ty())
        + &needs_and_manual(register.requirements(), register.section())
}

fn instruction(description: &Description) -> String {
    let kind = description.kind;
    format!("{kind}: {}\n", kind.summary())
        + &needs_and_manual(kind.requirements(), &kind.sections().collect::<Vec<_>>().join(", "))
        + &description.forms.iter().map(form).collect::<String>()
}

fn needs_and_manual(needs: Requirements, sections: &str) -> String {
    let first = needs.least_version().filter(|&first| first > MANUAL_EDITION);
    let news =
        first.map(|first| format!("new in PTX ISA {first}; it belongs with ")).unwrap_or_default();
    format!("Needs: {needs}\nManual: {news}{sections} of PTX ISA {MANUAL_EDITION}\n")
}

fn form(description: &FormDescription) -> String {
    let form = description.form;
    let choices = form.choices().filter_map(|(name, _)| {
        Some(format!("{name} = {{ {} }}", description.choices.get(name)?.join(", ")))
    });
    let needs = Some(form.requirements()).filter(|needs| *needs != form.kind().requirements());
    let lines = choices.chain(needs.map(|needs| format!("needs {needs}"))).chain(form.rules());
    format!("\n{form}\n") + &lines.map(|line| format!("    {line}\n")).collect::<String>()
}
