//! What the commands share that show a file to a reader.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use ptxkit::names::{Names, Symbol};
use ptxkit::{Parse, Refusal};
use ptxkit_inspect::{Inspector, Medium};
use ptxkit_syntax::count;

use crate::input::Input;
use crate::{Status, terminal};

#[derive(clap::Args)]
pub(crate) struct FunctionChoice {
    /// Only this kernel or function, mangled or demangled: `_Z5scalePf`, `scale(float*)` or `scale`
    #[arg(long, value_name = "NAME")]
    pub(crate) function: Option<String>,
}

impl FunctionChoice {
    /// The one that is named, once for each module that has it, or else all.
    pub(crate) fn find<'n>(&self, names: &'n Names) -> Result<Vec<Symbol<'n>>, Refusal> {
        match &self.function {
            Some(name) => ptxkit_refactor::find_function(names, name),
            None => Ok(ptxkit_inspect::functions(names)),
        }
    }

    /// As `find`, for a command that has nothing to show without a body.
    pub(crate) fn with_bodies<'n>(
        &self,
        input: &Input,
        names: &'n Names,
    ) -> Result<Vec<Symbol<'n>>> {
        let mut functions = self.find(names).map_err(|why| explain(input, &why))?;
        functions.retain(|function| function.declaration().is_definition);
        match &self.function {
            Some(name) if functions.is_empty() => {
                bail!("{} has no body for `{name}`", input.name())
            }
            None if functions.is_empty() => {
                terminal::message(format_args!("note: {} defines no function", input.name()))
            }
            _ => {}
        }
        Ok(functions)
    }
}

/// A name that is unknown, or that fits several functions. Their heads say less than their names.
pub(crate) fn explain(input: &Input, refusal: &Refusal) -> anyhow::Error {
    const MAX_LISTED: usize = 20;
    let places =
        refusal.places.iter().take(MAX_LISTED).map(|place| format!("\n  {}", place.message));
    anyhow::anyhow!("{}: {refusal}{}", input.name(), places.collect::<String>())
}

#[derive(clap::Args)]
pub(crate) struct SourceFolders {
    /// Also look here for the source files that `.file` names; may be repeated
    #[arg(long, value_name = "DIR")]
    source_dir: Vec<PathBuf>,
}

impl SourceFolders {
    /// It looks beside `input` too.
    pub(crate) fn inspector<'n>(&self, input: &Input, names: &'n Names) -> Inspector<'n> {
        let beside = input.path().and_then(Path::parent).map(Path::to_owned);
        Inspector::new(names, self.source_dir.iter().cloned().chain(beside).collect())
    }
}

/// That of standard output.
pub(crate) fn medium() -> Medium {
    if terminal::stdout_has_color() { Medium::Terminal } else { Medium::Plain }
}

/// Warns if what was shown rests on broken text.
pub(crate) fn status(input: &Input, parse: &Parse) -> Status {
    if parse.errors().is_empty() {
        return Status::Fine;
    }
    let (name, errors) = (input.name(), count(parse.errors().len(), "syntax error"));
    terminal::message(format_args!(
        "{name} has {errors}, so this may be incomplete; run `ptxkit check`"
    ));
    Status::Findings
}
