//! `ptxkit info`

mod inline;
mod json;
mod text;

use anyhow::Result;
use ptxkit::ast::Linkage;
use ptxkit::info::{self, FunctionInfo};
use ptxkit::isa::InstructionKind;
use ptxkit_syntax::count;

use super::DataFormat;
use crate::input::Input;
use crate::{Status, terminal};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A PTX file, a file with inline PTX, or `-` for standard input
    #[arg(value_name = "FILE")]
    input: Input,
    /// How to print it
    #[arg(long, alias = "output-format", value_enum, default_value_t)]
    format: DataFormat,
}

pub(super) fn run(args: Args) -> Result<Status> {
    if let Some(host) = args.input.host() {
        return inline::run(&args.input, host, args.format);
    }
    let parse = args.input.parse()?;
    let modules = info::modules(parse);
    terminal::with_stdout(|out| match args.format {
        DataFormat::Text => text::print(out, &modules),
        DataFormat::Json => json::print(out, &modules, parse),
    })?;
    if parse.errors().is_empty() {
        return Ok(Status::Fine);
    }
    let (name, errors) = (args.input.name(), count(parse.errors().len(), "syntax error"));
    terminal::message(format_args!(
        "{name} has {errors}, so this may be incomplete; run `ptxkit check`"
    ));
    Ok(Status::Findings)
}

fn kind(function: &FunctionInfo) -> &'static str {
    if function.is_kernel { "kernel" } else { "function" }
}

fn linkage(linkage: Option<Linkage>) -> Option<&'static str> {
    Some(match linkage? {
        Linkage::Extern => "extern",
        Linkage::Weak => "weak",
        _ => "visible",
    })
}

fn instruction_name(kind: InstructionKind) -> &'static str {
    Some(kind.name()).filter(|name| !name.is_empty()).unwrap_or("unknown")
}

fn instruction_count(function: &FunctionInfo) -> usize {
    function.instructions.iter().map(|(_, count)| count).sum()
}
