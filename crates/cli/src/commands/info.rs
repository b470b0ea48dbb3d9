//! `ptxkit info`

mod inline;
mod json;
mod summary;
mod text;

use anyhow::Result;
use ptxkit::Parse;
use ptxkit::ast::Linkage;
use ptxkit::info::{self, FunctionInfo, ModuleInfo};
use ptxkit::isa::InstructionKind;
use ptxkit::names::Names;

use super::DataFormat;
use crate::input::Input;
use crate::reading::{self, FunctionChoice};
use crate::{Status, discover, parallel, terminal};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// PTX files, files with inline PTX, folders to walk for `*.ptx`, or `-` for standard input
    #[arg(required = true, value_name = "FILE")]
    inputs: Vec<Input>,
    #[command(flatten)]
    choice: FunctionChoice,
    /// Print one row for each kernel
    #[arg(long, conflicts_with = "format")]
    summary: bool,
    /// How to print it
    #[arg(long, alias = "output-format", value_enum, default_value_t)]
    format: DataFormat,
    #[command(flatten)]
    walk: discover::Options,
}

/// What there is to say about one file.
enum Description {
    Text(String),
    /// An object.
    Json(String),
    Rows(Vec<summary::Row>),
}

pub(super) fn run(args: Args) -> Result<Status> {
    let is_single =
        matches!(&args.inputs[..], [only] if only.path().is_none_or(|path| !path.is_dir()));
    let files = discover::files(&args.inputs, &args.walk, false, |_, _| false);
    let (mut worst, mut shown, mut objects, mut rows) = (Status::Fine, 0, Vec::new(), Vec::new());
    let work = |input: &Input| Ok((input.name(), describe(input, &args, is_single)?));
    let failures = parallel::for_each_file(files, work, |(name, found)| {
        let Some((description, status)) = found else { return Ok(()) };
        (worst, shown) = (worst.max(status), shown + 1);
        match description {
            Description::Text(text) | Description::Json(text) if is_single => {
                terminal::print(text)?
            }
            Description::Text(text) => {
                terminal::print(format!("{}{name}\n{text}", if shown > 1 { "\n" } else { "" }))?
            }
            Description::Json(object) => objects.push(object),
            Description::Rows(own) => rows.extend(own),
        }
        Ok(())
    })?;
    if let Some(name) = args.choice.function.as_ref().filter(|_| shown + failures.files == 0) {
        anyhow::bail!("no file has a function `{name}`");
    }
    if args.summary {
        terminal::print(summary::table(&rows, !is_single))?;
    } else if args.format == DataFormat::Json && !is_single {
        terminal::print(format!("{{\"files\": [\n{}]}}\n", objects.join(",")))?;
    }
    Ok(worst.max(failures.status(false)))
}

/// Of several files, one without the chosen function has no description.
fn describe(input: &Input, args: &Args, is_single: bool) -> Result<Option<(Description, Status)>> {
    if let Some(host) = input.host() {
        let name = input.name();
        anyhow::ensure!(
            !args.summary && args.choice.function.is_none(),
            "the inline PTX of {name} has no kernels to choose or sum up"
        );
        return inline::describe(input, host, args.format).map(Some);
    }
    let owned;
    let parse: &Parse = if is_single {
        input.parse()?
    } else {
        owned = ptxkit::parse_parallel(input.read()?);
        &owned
    };
    let mut modules = info::modules(parse);
    if args.choice.function.is_some() {
        let names = Names::new(parse);
        let chosen = match args.choice.find(&names) {
            Err(why) if why.reason == ptxkit::Refusal::UNKNOWN_NAME && !is_single => {
                return Ok(None);
            }
            found => found.map_err(|why| reading::explain(input, &why))?,
        };
        let keep =
            |module: &mut ModuleInfo| module.functions.retain(|own| own.name == chosen[0].name());
        modules.iter_mut().for_each(keep);
    }
    let description = match args.format {
        _ if args.summary => {
            Description::Rows(summary::rows(input, &modules, args.choice.function.is_some()))
        }
        DataFormat::Text => Description::Text(text::describe(&modules, parse)?),
        DataFormat::Json => Description::Json(json::describe(input, &modules, parse)?),
    };
    Ok(Some((description, reading::status(input, parse))))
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
