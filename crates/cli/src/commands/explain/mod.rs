//! `ptxkit explain`

mod json;
mod text;
mod words;

use anyhow::{Context, Result, anyhow};
use ptxkit::ast::Instruction;
use ptxkit::codes::{self, Code};
use ptxkit::isa::{
    self, Description, InstructionKind, Platform, SpecialRegister, Target, TargetInfo,
};
use ptxkit_ast::internal::closest_name;

use self::words::Meaning;
use super::DataFormat;
use crate::{Status, terminal};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// An instruction (`ld`, `ld.global.f32`), a family (`mbarrier`), a special register (`%tid`), a
    /// directive, modifier or target, or a finding's code (`operand-type`). Without one, instructions and registers are listed
    name: Option<String>,
    /// Leave out what this architecture lacks, such as `sm_80`
    #[arg(long, value_name = "ARCH")]
    target: Option<Target>,
    /// How to print it
    #[arg(long, value_enum, default_value_t)]
    format: DataFormat,
}

/// What a name stands for.
#[derive(Default)]
struct Topics {
    /// The instruction that it is a mnemonic of.
    instruction: Option<Description>,
    /// The instructions whose names continue it.
    family: Vec<Description>,
    registers: Vec<SpecialRegister>,
    code: Option<&'static Code>,
    /// Of a directive, a modifier or a target, or else of the instruction's modifiers and operands.
    meanings: Vec<Meaning>,
}

pub(super) fn run(args: Args) -> Result<Status> {
    let platform = args.target.map(newest_platform).transpose()?;
    let topics = match &args.name {
        Some(name) => look_up(name, platform, args.format)?,
        None => Topics {
            family: family("", platform),
            registers: SpecialRegister::all().filter(|&it| has(platform, it)).collect(),
            ..Topics::default()
        },
    };
    match args.format {
        DataFormat::Text => terminal::print(text::render(&topics))?,
        DataFormat::Json => terminal::with_stdout(|out| json::print(out, &topics))?,
    }
    Ok(Status::Fine)
}

fn newest_platform(target: Target) -> Result<Platform> {
    let version = TargetInfo::of(target).and(isa::versions().last());
    Ok(Platform::new(*version.with_context(|| format!("`{target}` is no known target"))?, target))
}

fn has(platform: Option<Platform>, register: SpecialRegister) -> bool {
    platform.is_none_or(|platform| register.requirements().allows(platform))
}

fn look_up(name: &str, platform: Option<Platform>, format: DataFormat) -> Result<Topics> {
    let family = family(&format!("{name}."), platform);
    let kind = InstructionKind::from_mnemonic(name);
    if kind != InstructionKind::Unknown {
        // A person who mistypes a modifier is best served by all the forms.
        let is_lenient = platform.is_none() && format == DataFormat::Text;
        let described = isa::describe(name, platform).or_else(|problem| {
            if !is_lenient {
                return Err(problem);
            }
            terminal::message(format!("warning: {}", problem.message));
            isa::describe(kind.name(), None)
        });
        let instruction = described.map_err(|problem| anyhow!(problem.message))?;
        let meanings = words::of_instruction(&instruction);
        return Ok(Topics {
            instruction: Some(instruction),
            family,
            meanings,
            ..Topics::default()
        });
    }
    let first_word = name.split('.').next().unwrap_or_default();
    if let Some(register) =
        SpecialRegister::parse(&format!("%{}", first_word.trim_start_matches('%')))
    {
        anyhow::ensure!(has(platform, register), "`{register}` needs {}", register.requirements());
        return Ok(Topics { registers: vec![register], ..Topics::default() });
    }
    if !family.is_empty() {
        return Ok(Topics { family, ..Topics::default() });
    }
    let meanings = words::of_word(name);
    if !meanings.is_empty() {
        return Ok(Topics { meanings, ..Topics::default() });
    }
    let code = codes::lookup(name).with_context(|| not_found(name, platform))?;
    Ok(Topics { code: Some(code), ..Topics::default() })
}

fn not_found(name: &str, platform: Option<Platform>) -> String {
    if let Some(platform) = platform.filter(|_| !family(&format!("{name}."), None).is_empty()) {
        return format!("`{}` has no `{name}` instruction", platform.target);
    }
    if let Some(code) = closest_name(name, codes::ALL.iter().copied()) {
        return format!(
            "no finding has the code `{}`; did you mean `{code}`?",
            terminal::printable(name)
        );
    }
    let parse = ptxkit::parse(&format!("{name};"));
    let instruction = parse.tree().descendants::<Instruction>().next();
    let is_a_name =
        parse.errors().is_empty() && !name.starts_with('%') && !name.contains([' ', '-']);
    match instruction.filter(|_| is_a_name).and_then(|found| found.form().err()) {
        Some(problem) => problem.message,
        None => {
            let kinds = "instruction, special register, directive, modifier, target or finding";
            format!("`{}` is no {kinds}", terminal::printable(name))
        }
    }
}

/// The instructions whose names begin with `prefix`.
fn family(prefix: &str, platform: Option<Platform>) -> Vec<Description> {
    let kinds = InstructionKind::ALL.iter().filter(|kind| kind.name().starts_with(prefix));
    kinds.filter_map(|kind| isa::describe(kind.name(), platform).ok()).collect()
}
