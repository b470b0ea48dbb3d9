//! What `ptxkit explain` prints for programs. These fields are stable: see `docs/cli.md`.

use std::io::{self, Write};

use ptxkit::isa::Description;
use serde::Serialize;

use super::{Meaning, Topics};

#[derive(Serialize)]
struct Output<'a> {
    instructions: Vec<&'a Description>,
    registers: Vec<Register>,
    codes: Vec<Code>,
    meanings: &'a [Meaning],
}

#[derive(Serialize)]
struct Register {
    name: String,
    summary: &'static str,
    #[serde(rename = "type")]
    ty: &'static str,
    is_vector: bool,
    can_change: bool,
}

#[derive(Serialize)]
struct Code {
    name: &'static str,
    severity: String,
    explanation: &'static str,
}

pub(super) fn print(out: &mut dyn Write, topics: &Topics) -> io::Result<()> {
    let registers = topics.registers.iter().map(|register| Register {
        name: register.name(),
        summary: register.summary(),
        ty: register.ty().as_str(),
        is_vector: register.is_vector(),
        can_change: register.can_change(),
    });
    let codes = topics.code.iter().map(|code| Code {
        name: code.name,
        severity: code.severity.to_string(),
        explanation: code.explanation,
    });
    let output = Output {
        instructions: topics.instruction.iter().chain(&topics.family).collect(),
        registers: registers.collect(),
        codes: codes.collect(),
        meanings: &topics.meanings,
    };
    serde_json::to_writer_pretty(&mut *out, &output)?;
    writeln!(out)
}
