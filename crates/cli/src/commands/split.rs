//! `ptxkit split`

use std::path::PathBuf;

use anyhow::{Context, Result};
use ptxkit::refactor;
use ptxkit_syntax::count;

use crate::input::Input;
use crate::{Status, refactoring, terminal, write};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// What `cuobjdump -ptx` printed, or `-` for standard input
    file: Input,
    /// The folder for the modules, which are named like `FILE.1.sm_80.ptx`
    #[arg(long, value_name = "DIR")]
    out_dir: PathBuf,
}

pub(super) fn run(args: Args) -> Result<Status> {
    let parse = args.file.parse()?;
    let parts = match refactor::split(parse) {
        Ok(parts) => parts,
        Err(refusal) => return Ok(refactoring::refuse(&refusal, &[args.file], [parse.source()])),
    };
    let folder = terminal::path_name(&args.out_dir);
    std::fs::create_dir_all(&args.out_dir).with_context(|| format!("cannot create {folder}"))?;
    let stem = args.file.path().and_then(|path| path.file_stem()).unwrap_or("module".as_ref());
    let mut listing = String::new();
    for (part, number) in parts.iter().zip(1..) {
        let target = part.target.map(|target| format!(".{target}")).unwrap_or_default();
        let mut name = stem.to_owned();
        name.push(format!(".{number}{target}.ptx"));
        let path = args.out_dir.join(name);
        write::file(&path, &part.to_bytes(parse))?;
        listing.extend([&terminal::path_name(&path), "\n"]);
    }
    terminal::print(listing)?;
    let modules = count(parts.len(), "module");
    terminal::message(format_args!("{}: wrote {modules} to {folder}", args.file.name()));
    Ok(Status::Fine)
}
