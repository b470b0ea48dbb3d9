//! `ptxkit explain`

use std::io::{self, Write};

use anyhow::{Result, bail};
use ptxkit::ast::Instruction;
use ptxkit::isa::{Form, InstructionKind, MANUAL_EDITION, Requirements, SpecialRegister};

use crate::{Status, terminal};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// An instruction (`ld`, `cp.async.bulk`), a family (`mbarrier`) or a special register
    /// (`%tid`). Without one, all are listed
    name: Option<String>,
}

pub(super) fn run(args: Args) -> Result<Status> {
    let Some(name) = args.name else {
        terminal::with_stdout(|out| {
            list(out, InstructionKind::ALL.iter().map(|it| (it.name().to_owned(), it.summary())))?;
            writeln!(out)?;
            list(out, SpecialRegister::all().map(|it| (it.name(), it.summary())))
        })?;
        return Ok(Status::Fine);
    };
    let opcode = name.split('.').next().unwrap_or_default();
    let register = SpecialRegister::parse(&format!("%{}", opcode.trim_start_matches('%')));
    let prefix = format!("{name}.");
    let family = InstructionKind::ALL.iter().filter(|it| it.name().starts_with(&prefix));
    let family: Vec<_> = family.map(|it| (it.name().to_owned(), it.summary())).collect();
    match (InstructionKind::from_mnemonic(&name), register) {
        (InstructionKind::Unknown, Some(it)) => {
            terminal::with_stdout(|out| special_register(out, it))?
        }
        (InstructionKind::Unknown, None) if family.is_empty() => bail!(not_found(&name)),
        (kind, _) => terminal::with_stdout(|out| {
            if kind != InstructionKind::Unknown {
                instruction(out, kind)?;
                write!(out, "{}", if family.is_empty() { "" } else { "\nSee also:\n" })?;
            }
            list(out, family.into_iter())
        })?,
    }
    Ok(Status::Fine)
}

fn not_found(name: &str) -> String {
    let parse = ptxkit::parse(&format!("{name};"));
    let instruction = parse.tree().descendants::<Instruction>().next();
    let is_a_name = parse.errors().is_empty() && !name.starts_with('%') && !name.contains(' ');
    match instruction.filter(|_| is_a_name).and_then(|it| it.form().err()) {
        Some(problem) => problem.message,
        None => format!("`{}` is no instruction or special register", terminal::printable(name)),
    }
}

fn list(out: &mut dyn Write, rows: impl Iterator<Item = (String, &'static str)>) -> io::Result<()> {
    let rows: Vec<_> = rows.collect();
    let width = rows.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
    rows.iter().try_for_each(|(name, summary)| writeln!(out, "{name:width$}  {summary}"))
}

fn special_register(out: &mut dyn Write, register: SpecialRegister) -> io::Result<()> {
    writeln!(out, "{register}: {}", register.summary())?;
    let components = if register.is_vector() { ", in the components .x, .y and .z" } else { "" };
    writeln!(out, "Type: {}{components}", register.ty())?;
    writeln!(out, "Needs: {}", register.requirements())?;
    manual(out, &[register.section()], &register.requirements())
}

fn instruction(out: &mut dyn Write, kind: InstructionKind) -> io::Result<()> {
    writeln!(out, "{}: {}", kind.name(), kind.summary())?;
    writeln!(out, "Needs: {}", kind.requirements())?;
    manual(out, &kind.sections().collect::<Vec<_>>(), &kind.requirements())?;
    kind.forms().try_for_each(|it| form(out, it))
}

fn manual(out: &mut dyn Write, sections: &[&str], needs: &Requirements) -> io::Result<()> {
    let sections = sections.join(", ");
    match needs.least_version().filter(|&first| first > MANUAL_EDITION) {
        Some(first) => {
            writeln!(
                out,
                "Manual: new in PTX ISA {first}; it belongs with {sections} of PTX ISA {MANUAL_EDITION}"
            )
        }
        None => writeln!(out, "Manual: {sections} of PTX ISA {MANUAL_EDITION}"),
    }
}

fn form(out: &mut dyn Write, form: Form) -> io::Result<()> {
    writeln!(out, "\n{form}")?;
    for (placeholder, words) in form.choices() {
        writeln!(out, "    {placeholder} = {{ {} }}", words.join(", "))?;
    }
    if form.requirements() != form.kind().requirements() {
        writeln!(out, "    needs {}", form.requirements())?;
    }
    form.rules().try_for_each(|rule| writeln!(out, "    {rule}"))
}
