//! `cargo xtask bench`: times ptxkit beside `ptx-syntax` and ptxas, in one run.
//!
//! Every measurement is a fresh process. The rounds are interleaved, so that a busy spell of the
//! machine falls on all contenders, and the best round of each counts. A short run finds a quiet
//! spell more easily than a long one, so the ratio of the medians stands beside that of the best.

pub(crate) mod measure;
mod python;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use self::Goal::*;
use self::Program::*;
use self::measure::Measurement;
use crate::oracle::ptxas::Ptxas;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// A folder of large PTX files, or a corpus with a `bench` folder.
    dir: PathBuf,
    /// How often to run each row. The peer runs half as often.
    #[arg(long, default_value_t = 15)]
    rounds: usize,
    /// Leave out `ptx-syntax` and Python, which take minutes to build.
    #[arg(long)]
    no_peers: bool,
}

#[derive(Clone, Copy)]
enum Program {
    Peer,
    Assembler,
    /// A library call with this allocator. The probe reports the time of the call alone.
    Probe(&'static str),
    Ptxkit,
    /// An interpreter that has the package. Its script reports as a probe does.
    Python,
}

#[derive(Clone, Copy)]
enum Goal {
    Reference,
    /// The ratio to this row, with the least that we aim for.
    FasterThan(&'static str, Option<f64>),
    /// At most this many times as slow as `parse`.
    Parses(f64),
    /// At most ten times as slow as `parse`.
    Job,
}

struct Row(&'static str, Program, &'static [&'static str], Goal);

const PEER: &str = "ptx-syntax parse-file";
const PTXAS: &str = "ptxas -arch=compute_90a";
const PARSE: &str = "parse";
const CHECK: &str = "ptxkit check";
/// The most memory that `check` aims to take, as a multiple of the source.
const CHECK_PEAK: f64 = 6.0;

/// In the arguments, `FILE` is the input and `KERNEL` the name of its first kernel.
#[rustfmt::skip]
const ROWS: &[Row] = &[
    Row(PEER, Peer, &["parse-file", "FILE"], Reference),
    Row(PTXAS, Assembler, &["-arch=compute_90a", "FILE"], Reference),
    Row("lexer alone", Probe("mimalloc"), &["lex", "FILE"], FasterThan(PEER, None)),
    Row(PARSE, Probe("mimalloc"), &["parse", "FILE"], FasterThan(PEER, Some(50.0))),
    Row("parse, system allocator", Probe("system"), &["parse", "FILE"], FasterThan(PEER, None)),
    Row("parse, all cores", Probe("mimalloc"), &["parse-parallel", "FILE"], FasterThan(PEER, Some(80.0))),
    Row("ptxkit fmt --check", Ptxkit, &["fmt", "--check", "FILE"], FasterThan(PEER, Some(40.0))),
    Row("the same, on the formatted file", Ptxkit, &["fmt", "--check", "formatted.ptx"], FasterThan(PEER, None)),
    Row("parse from Python", Python, &["-c", python::PARSE, "FILE"], Parses(1.3)),
    Row(CHECK, Ptxkit, &["check", "FILE"], FasterThan(PTXAS, Some(10.0))),
    Row("ptxkit lint", Ptxkit, &["lint", "FILE"], FasterThan(PTXAS, Some(4.0))),
    Row("keystroke to diagnostics", Probe("mimalloc"), &["keystroke", "FILE"], FasterThan(CHECK, Some(10.0))),
    Row("reads() and writes() of every instruction", Probe("mimalloc"), &["accesses", "FILE"], Parses(0.5)),
    Row("the same, on views", Probe("mimalloc"), &["accesses-of-views", "FILE"], Parses(0.5)),
    Row("Names::new", Probe("mimalloc"), &["names", "FILE"], Parses(0.6)),
    Row("graph, dominators, loops and liveness, with names", Probe("mimalloc"), &["flow", "FILE"], Parses(2.0)),
    Row("all analyses, with names", Probe("mimalloc"), &["all-analyses", "FILE"], Job),
    Row("ptxkit rewrite of .nc, one thread", Ptxkit, &["--threads=1", "rewrite", "ld.global.nc.*", "ld.global.*", "FILE"], Parses(3.0)),
    Row("ptxkit retarget, one thread", Ptxkit, &["--threads=1", "retarget", "--ptx-version=9.0", "FILE"], Parses(3.0)),
    Row("ptxkit retarget --minimum, one thread", Ptxkit, &["--threads=1", "retarget", "--minimum", "FILE"], Parses(3.0)),
    Row("100,000 edits", Probe("mimalloc"), &["edit", "FILE"], Job),
    Row("ptxkit view", Ptxkit, &["view", "FILE"], Parses(5.0)),
    Row("ptxkit info", Ptxkit, &["info", "FILE"], Parses(5.0)),
    Row("diff, with two parses", Probe("mimalloc"), &["diff", "FILE"], Job),
    Row("ptxkit find", Ptxkit, &["find", "ld.* ?d, [?a];", "FILE"], Job),
    Row("ptxkit rewrite", Ptxkit, &["rewrite", "add.* ?d, ?a, ?b;", "add.* ?d, ?b, ?a;", "FILE"], Job),
    Row("ptxkit retarget", Ptxkit, &["retarget", "--minimum", "FILE"], Job),
    Row("ptxkit strip", Ptxkit, &["strip", "--debug", "--comments", "--unused", "FILE"], Job),
    Row("ptxkit rename", Ptxkit, &["rename", "FILE", "KERNEL", "renamed"], Job),
    Row("renumber, with its parse and check", Probe("mimalloc"), &["renumber", "FILE"], Job),
    Row("ptxkit extract", Ptxkit, &["extract", "FILE", "KERNEL"], Job),
    Row("ptxkit split", Ptxkit, &["split", "FILE", "--out-dir", "modules"], Job),
    Row("ptxkit merge, with itself", Ptxkit, &["merge", "FILE", "FILE"], Job),
];

pub(crate) fn run(options: Options) -> Result<()> {
    let release = measure::build_release()?;
    let (ptxas, has_peers) = (Ptxas::find()?, !options.no_peers);
    let peer = has_peers.then(measure::peer).transpose()?.unwrap_or_default();
    let python = has_peers.then(python::install).transpose()?.unwrap_or_default();
    let path = |program| match program {
        Peer => peer.clone(),
        Python => python.clone(),
        Assembler => ptxas.program().to_owned(),
        Probe(allocator) => measure::executable(&release, &format!("probe-{allocator}")),
        Ptxkit => measure::executable(&release, "ptxkit"),
    };
    let scratch = tempfile::tempdir()?;
    for file in large_files(&std::path::absolute(&options.dir)?)? {
        // `fmt --check` stops printing at the first difference, so this is its slower case.
        let formatted = ptxkit::fmt::format(&fs::read_to_string(&file)?, &Default::default())?;
        fs::write(scratch.path().join("formatted.ptx"), formatted)?;
        let kernel = first_kernel(&file)?;
        let mut runs: Vec<Vec<Measurement>> = vec![Vec::new(); ROWS.len()];
        for round in 0..options.rounds.max(1) {
            for (Row(name, program, args, _), runs) in ROWS.iter().zip(&mut runs) {
                if matches!(program, Peer) && round % 2 != 0
                    || matches!(program, Peer | Python) && !has_peers
                {
                    continue;
                }
                let mut command = Command::new(path(*program));
                command.args(arguments(args, &file, &kernel)).current_dir(scratch.path());
                runs.push(measure_row(&command, *program).context(*name)?);
            }
        }
        runs.iter_mut().for_each(|runs| runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds)));
        print_table(&file, &runs)?;
    }
    Ok(())
}

/// The `*.ptx` files of `dir/bench`, or else of `dir`.
pub(crate) fn large_files(dir: &Path) -> Result<Vec<PathBuf>> {
    let dir = Some(dir.join("bench")).filter(|it| it.is_dir()).unwrap_or(dir.to_owned());
    let entries = fs::read_dir(&dir).with_context(|| format!("cannot read {}", dir.display()))?;
    let mut files = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|it| it == "ptx"));
    ensure!(!files.is_empty(), "{} holds no `*.ptx` file", dir.display());
    files.sort();
    Ok(files)
}

pub(crate) fn first_kernel(file: &Path) -> Result<String> {
    let parse = ptxkit::parse_bytes(fs::read(file)?)?;
    let name = parse.tree().functions().filter(|it| it.is_kernel()).find_map(|it| it.name());
    Ok(name.map_or_else(String::new, |name| name.text().to_owned()))
}

pub(crate) fn arguments(args: &[&str], file: &Path, kernel: &str) -> Vec<std::ffi::OsString> {
    let argument = |arg: &&str| match *arg {
        "FILE" => file.into(),
        "KERNEL" => kernel.into(),
        other => other.into(),
    };
    args.iter().map(argument).collect()
}

fn measure_row(command: &Command, program: Program) -> Result<Measurement> {
    let (mut measurement, messages) = measure::process(command)?;
    let did_its_work = matches!((program, measurement.exit_code), (_, Some(0)) | (Ptxkit, Some(1)));
    ensure!(did_its_work, "{command:?} failed: {messages}");
    if let Probe(_) | Python = program {
        measurement.seconds = messages.trim().parse()?;
    }
    Ok(measurement)
}

/// The runs of each row are in order of time.
fn print_table(file: &Path, runs: &[Vec<Measurement>]) -> Result<()> {
    let size = fs::metadata(file)?.len() as f64;
    let best_and_median = |name: &str| {
        let runs = &runs[ROWS.iter().position(|row| row.0 == name).context("no such row")?];
        anyhow::Ok([runs[0].seconds, runs[runs.len() / 2].seconds])
    };
    let ratios = |above: &str, below: &str| {
        let (above, below) = (best_and_median(above)?, best_and_median(below)?);
        anyhow::Ok((above[0] / below[0], above[1] / below[1]))
    };
    println!("\n{} ({:.1} MB)\n", file.file_name().unwrap_or_default().display(), size / 1e6);
    println!("| work | ms | MB/s | peak / source | ratio (of medians) | target |");
    println!("|---|--:|--:|--:|---|---|");
    let has_peer = !runs[0].is_empty();
    for (Row(name, _, _, goal), runs) in ROWS.iter().zip(runs).filter(|(_, runs)| !runs.is_empty())
    {
        let verdict = |target: String, is_met| target + if is_met { "" } else { ": MISSED" };
        let (ratio, target) = match *goal {
            Reference => Default::default(),
            FasterThan(PEER, _) if !has_peer => Default::default(),
            FasterThan(other, least) => {
                let (ratio, median) = ratios(other, name)?;
                let target = least.map(|least| verdict(format!("{least}x"), ratio >= least));
                let other = other.strip_prefix("ptxkit ").unwrap_or(other).split(' ').next();
                let other = other.unwrap_or_default();
                (format!("{ratio:.1}x {other} ({median:.1})"), target.unwrap_or_default())
            }
            Job | Parses(_) => {
                let most = if let Parses(most) = *goal { most } else { 10.0 };
                let (parses, median) = ratios(name, PARSE)?;
                let target = verdict(format!("at most {most}"), parses <= most);
                (format!("{parses:.2} parses ({median:.2})"), target)
            }
        };
        let (ms, speed) = (runs[0].seconds * 1e3, size / 1e6 / runs[0].seconds);
        let memory = runs.iter().map(|run| run.peak_bytes).max().unwrap_or(0) as f64 / size;
        let target = match *name {
            CHECK => {
                format!("{target}; {}", verdict(format!("peak {CHECK_PEAK}"), memory <= CHECK_PEAK))
            }
            _ => target,
        };
        println!("| {name} | {ms:.1} | {speed:.1} | {memory:.1} | {ratio} | {target} |");
    }
    Ok(())
}
