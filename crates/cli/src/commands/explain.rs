//! `ptxkit explain`

use anyhow::{Context, Result};
use ptxkit::ast::Instruction;
use ptxkit::codes;
use ptxkit::isa::{Form, InstructionKind, MANUAL_EDITION, Requirements, SpecialRegister};

use crate::{Status, terminal};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// An instruction (`ld`, `cp.async.bulk`), a family (`mbarrier`), a special register (`%tid`)
    /// or a finding's code (`operand-type`). Without one, instructions and registers are listed
    name: Option<String>,
}

pub(super) fn run(args: Args) -> Result<Status> {
    terminal::print(match args.name {
        Some(name) => explain(&name)?,
        None => {
            let registers =
                SpecialRegister::all().map(|register| (register.name(), register.summary()));
            family("") + "\n" + &table(registers.collect())
        }
    })?;
    Ok(Status::Fine)
}

fn explain(name: &str) -> Result<String> {
    let first_word = name.split('.').next().unwrap_or_default();
    let register = SpecialRegister::parse(&format!("%{}", first_word.trim_start_matches('%')));
    let family = family(&format!("{name}."));
    Ok(match (InstructionKind::from_mnemonic(name), register) {
        (InstructionKind::Unknown, Some(register)) => special_register(register),
        (InstructionKind::Unknown, None) if family.is_empty() => {
            let code = codes::lookup(name).with_context(|| not_found(name))?;
            format!("{}[{name}]\n\n{}", code.severity, code.explanation)
        }
        (InstructionKind::Unknown, None) => family,
        (kind, _) if family.is_empty() => instruction(kind),
        (kind, _) => instruction(kind) + "\nSee also:\n" + &family,
    })
}

fn not_found(name: &str) -> String {
    let parse = ptxkit::parse(&format!("{name};"));
    let instruction = parse.tree().descendants::<Instruction>().next();
    let is_a_name = parse.errors().is_empty() && !name.starts_with('%') && !name.contains(' ');
    match instruction.filter(|_| is_a_name).and_then(|found| found.form().err()) {
        Some(problem) => problem.message,
        None => {
            format!("`{}` is no instruction, special register or code", terminal::printable(name))
        }
    }
}

/// A table of the instructions whose names begin with `prefix`.
fn family(prefix: &str) -> String {
    let kinds = InstructionKind::ALL.iter().filter(|kind| kind.name().starts_with(prefix));
    table(kinds.map(|kind| (kind.to_string(), kind.summary())).collect())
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

fn instruction(kind: InstructionKind) -> String {
    format!("{kind}: {}\n", kind.summary())
        + &needs_and_manual(kind.requirements(), &kind.sections().collect::<Vec<_>>().join(", "))
        + &kind.forms().map(form).collect::<String>()
}

fn needs_and_manual(needs: Requirements, sections: &str) -> String {
    let first = needs.least_version().filter(|&first| first > MANUAL_EDITION);
    let news =
        first.map(|first| format!("new in PTX ISA {first}; it belongs with ")).unwrap_or_default();
    format!("Needs: {needs}\nManual: {news}{sections} of PTX ISA {MANUAL_EDITION}\n")
}

fn form(form: Form) -> String {
    let choices =
        form.choices().map(|(name, words)| format!("{name} = {{ {} }}", words.join(", ")));
    let needs = Some(form.requirements()).filter(|needs| *needs != form.kind().requirements());
    let lines = choices.chain(needs.map(|needs| format!("needs {needs}"))).chain(form.rules());
    format!("\n{form}\n") + &lines.map(|line| format!("    {line}\n")).collect::<String>()
}
