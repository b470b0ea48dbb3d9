//! Makes one small random edit to each of many statements, and holds the checker's verdicts
//! against those of ptxas. A new seed gives edits that nobody has tuned the spec on.

use anyhow::Result;
use fastrand::Rng;
use ptxkit::ast::{Instruction, NameRef};
use ptxkit::isa::InstructionKind;
use ptxkit_spec::Platform;

use super::Oracle;
use super::batch::{Verdict, verdicts};
use super::spec::draw_all;
use crate::isa::Spec;
use crate::statements::{self, Row};

const REGISTERS: &[&str] =
    &["%p7", "%rb7", "%rs7", "%r7", "%rd7", "%f7", "%fd7", "%us7", "%s7", "%ud7", "%h7", "%hh7"];
const OTHER_OPERANDS: &[&str] = &[
    "1",
    "0",
    "300",
    "-1",
    "0f3F800000",
    "1.5",
    "[%rd7]",
    "{%r7, %r8}",
    "%r7",
    "%tid.x",
    "!%p7",
    "_",
    "{%r7}",
    "%pair",
    "%quad",
    "%quad.x",
    "global_data",
    "[global_data]",
    "[shared_data+8]",
];

pub(super) fn fresh_edits(oracle: &Oracle) -> Result<()> {
    let spec = Spec::load()?;
    let drawn = draw_all(oracle, &spec, 6).into_iter();
    let written: Vec<_> =
        drawn.map(|it| (it.sample.platform, it.sample.text(it.entry.table.name))).collect();
    let of_spec = edit_and_hold(oracle, &spec, "edits of the spec's forms", &written);
    if !oracle.options.only.is_empty() {
        return of_spec;
    }
    let real = statements::read(&oracle.options.corpus.join("statements/valid.tsv"))?;
    let real: Vec<_> = real.into_iter().map(|row| (row.platform, row.text)).collect();
    edit_and_hold(oracle, &spec, "edits of valid.tsv", &real).and(of_spec)
}

fn edit_and_hold(
    oracle: &Oracle,
    spec: &Spec,
    what: &str,
    originals: &[(Platform, String)],
) -> Result<()> {
    let mut words: Vec<_> = InstructionKind::ALL.iter().flat_map(|kind| kind.modifiers()).collect();
    words.sort_unstable();
    words.dedup();
    let mut rng = Rng::with_seed(oracle.options.seed);
    // A few dozen headers, because each costs a run of ptxas.
    let platforms = rng.choose_multiple(spec.platforms().filter(|it| it.target.number() >= 50), 40);
    let mut editor = Editor { rng, words, platforms };
    let mut edited = Vec::new();
    for original in originals {
        edited.extend((0..2).filter_map(|_| editor.edit(original)).filter(|it| it != original));
    }
    let mut first = verdicts(&oracle.ptxas, &edited)?;
    // ptxas expands some instructions, and finds their errors, only in a module without others.
    let (places, passed): (Vec<_>, Vec<_>) = edited
        .iter()
        .cloned()
        .enumerate()
        .filter(|(at, _)| first[*at] == Verdict::Accepted)
        .unzip();
    for (at, verdict) in places.into_iter().zip(verdicts(&oracle.ptxas, &passed)?) {
        first[at] = verdict;
    }
    let rows = edited.into_iter().zip(first).filter_map(|((platform, text), verdict)| {
        let refusal = match verdict {
            Verdict::Accepted => None,
            Verdict::Refused(message) => Some(message),
            Verdict::Crashed => return None,
        };
        Some(Row { platform, text, refusal })
    });
    statements::hold_edited(what, &rows.collect::<Vec<_>>(), oracle.options.verbose)
}

struct Editor {
    rng: Rng,
    /// The modifiers of all instructions.
    words: Vec<&'static str>,
    platforms: Vec<Platform>,
}

impl Editor {
    /// `None` if the edit that was drawn does not apply, such as dropping an operand of `exit`.
    fn edit(&mut self, (platform, text): &(Platform, String)) -> Option<(Platform, String)> {
        let instruction = ptxkit::parse(text).tree().descendants::<Instruction>().next()?;
        let mnemonic = instruction.mnemonic()?;
        let mut words: Vec<_> = mnemonic.dot_words().map(|it| it.text().to_owned()).collect();
        let mut operands: Vec<_> = instruction.operands().map(|it| it.to_string()).collect();
        let own = instruction.kind().modifiers();
        let rng = &mut self.rng;
        let (word, operand) = (rng.choice(0..words.len()), rng.choice(0..operands.len()));
        match rng.u8(0..11) {
            0 => words.insert(rng.usize(0..=words.len()), rng.choice(own)?.to_owned()),
            1 => words.insert(rng.usize(0..=words.len()), (*rng.choice(&self.words)?).to_owned()),
            2 => _ = words.remove(word?),
            3 | 4 => words[word?] = rng.choice(own)?.to_owned(),
            5 => {
                let moved = words.remove(word?);
                words.insert(rng.usize(0..=words.len()), moved);
            }
            6 if rng.bool() => _ = operands.remove(operand?),
            6 => operands.push("%r7".to_owned()),
            7 => operands[operand?] = (*rng.choice(OTHER_OPERANDS)?).to_owned(),
            8 => {
                let name = rng.choice(instruction.descendants::<NameRef>().collect::<Vec<_>>())?;
                let mut text = text.clone();
                text.replace_range(
                    std::ops::Range::<usize>::from(name.range()),
                    rng.choice(REGISTERS)?,
                );
                return Some((*platform, text));
            }
            // The module declares 128-bit registers only where they exist.
            _ if text.contains("%rq") => return None,
            _ => return Some((*rng.choice(&self.platforms)?, text.clone())),
        }
        let opcode = mnemonic.opcode()?;
        Some((*platform, format!("{opcode}{} {};", words.concat(), operands.join(", "))))
    }
}
