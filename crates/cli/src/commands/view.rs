//! `ptxkit view`

use anyhow::Result;
use ptxkit::names::Names;
use rayon::prelude::*;

use crate::input::Input;
use crate::reading::{self, FunctionChoice, SourceFolders};
use crate::{Status, terminal};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The PTX file, or `-` for standard input
    file: Input,
    #[command(flatten)]
    choice: FunctionChoice,
    #[command(flatten)]
    sources: SourceFolders,
}

pub(super) fn run(args: Args) -> Result<Status> {
    /// So many are listed at once, and then printed.
    const GROUP_LEN: usize = 256;
    let parse = args.file.parse()?;
    let names = Names::new(parse);
    let functions = args.choice.with_bodies(&args.file, &names)?;
    let (inspector, medium) = (args.sources.inspector(&args.file, &names), reading::medium());
    terminal::with_stdout(|out| {
        let groups = functions.chunks(GROUP_LEN).flat_map(|group| {
            group
                .par_iter()
                .map(|&function| inspector.listing(function, medium))
                .collect::<Vec<_>>()
        });
        groups.enumerate().try_for_each(|(index, text)| {
            write!(out, "{}{text}", if index > 0 { "\n" } else { "" })
        })
    })?;
    Ok(reading::status(&args.file, parse))
}
