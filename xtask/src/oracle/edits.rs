//! Makes one small random edit to each of many statements, and holds the checker's verdicts
//! against those of ptxas. A new seed gives edits that nobody has tuned the spec on.

use anyhow::Result;
use fastrand::Rng;
use ptxkit::ast::{Instruction, NameRef};
use ptxkit::isa::InstructionKind;
use ptxkit_spec::Platform;
use rayon::prelude::*;

use super::Oracle;
use super::batch::{Verdict, verdicts};
use super::spec::draw_all;
use crate::isa::Spec;
use crate::isa::sample::rng_for;
use crate::statements::{self, Row, Statement};

const MOST_CRASHES: usize = 10;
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
    let corpus = oracle.options.only.is_empty().then(|| oracle.corpus()).transpose()?;
    let spec = Spec::load()?;
    let editor = Editor::new(oracle, &spec);
    let hold = |what, list, edited| {
        let differences = statements::compare(what, &judged(oracle, edited)?);
        differences.hold(list, oracle.options.verbose)
    };

    let drawn = draw_all(oracle, &spec, 6).into_iter();
    let written =
        drawn.map(|it| Statement::own(it.sample.platform, it.sample.text(it.entry.table.name)));
    let edited =
        written.flat_map(|it| editor.edits(&it)).map(|it| Statement::own(it.platform, it.text));
    let list = oracle.exceptions("fresh-edits-of-forms");
    let of_spec = hold("edits of the spec's forms", list.as_deref(), edited.collect());
    let Some(corpus) = corpus else { return of_spec };

    let real = statements::read(&corpus.dir, "valid.tsv")?;
    let edited = real.iter().flat_map(|row| editor.edits(&row.statement));
    // `--all` adds nothing to these.
    let list = list.as_ref().map(|_| "fresh-edits-of-corpus");
    hold("edits of valid.tsv", list, edited.collect()).and(of_spec)
}

/// The statements with ptxas's verdicts, without those that crash it.
pub(super) fn judged(oracle: &Oracle, statements: Vec<Statement>) -> Result<Vec<Row>> {
    let input = |it: &Statement| (it.platform, it.text.clone());
    let mut first = verdicts(&oracle.ptxas, &statements.iter().map(input).collect::<Vec<_>>())?;
    // ptxas expands some instructions, and finds their errors, only in a module without others.
    let passed: Vec<_> = (0..first.len()).filter(|&at| first[at] == Verdict::Accepted).collect();
    let again: Vec<_> = passed.iter().map(|&at| input(&statements[at])).collect();
    for (at, verdict) in passed.into_iter().zip(verdicts(&oracle.ptxas, &again)?) {
        first[at] = verdict;
    }
    // Even so, one such error can hide the next, so a verdict that counts is had alone.
    let rows = statements.into_par_iter().zip(first).map(|(statement, verdict)| {
        let (mut found, mut tries) = (row(statement.clone(), verdict), 0);
        // Some statements crash ptxas in only a part of its runs.
        while found.as_ref().map_or(tries < MOST_CRASHES, |row| tries == 0 && row.is_disputed()) {
            found =
                row(statement.clone(), verdicts(&oracle.ptxas, &[input(&statement)])?.remove(0));
            tries += 1;
        }
        Ok(found)
    });
    rows.filter_map(Result::transpose).collect()
}

fn row(statement: Statement, verdict: Verdict) -> Option<Row> {
    let refusal = match verdict {
        Verdict::Accepted => None,
        Verdict::Refused(message) => Some(message),
        Verdict::Crashed => return None,
    };
    Some(Row { statement, refusal })
}

struct Editor {
    seed: u64,
    /// The modifiers of all instructions.
    words: Vec<&'static str>,
    platforms: Vec<Platform>,
}

impl Editor {
    fn new(oracle: &Oracle, spec: &Spec) -> Editor {
        let mut words: Vec<_> =
            InstructionKind::ALL.iter().flat_map(|kind| kind.modifiers()).collect();
        words.sort_unstable();
        words.dedup();
        let seed = oracle.options.seed;
        // A few dozen headers, because each costs a run of ptxas.
        let recent = spec.platforms().filter(|it| it.target.number() >= 50);
        Editor { seed, words, platforms: Rng::with_seed(seed).choose_multiple(recent, 40) }
    }

    fn edits(&self, original: &Statement) -> Vec<Statement> {
        let mut rng = rng_for(self.seed, &original.name);
        let edits = (1..=2).filter_map(|number| {
            let (platform, text) = self.edit(original, &mut rng)?;
            Some(Statement { name: format!("{}, edit {number}", original.name), platform, text })
        });
        edits.filter(|it| it.platform != original.platform || it.text != original.text).collect()
    }

    /// `None` if the edit that was drawn does not apply, such as dropping an operand of `exit`.
    fn edit(&self, original: &Statement, rng: &mut Rng) -> Option<(Platform, String)> {
        let Statement { platform, text, .. } = original;
        let instruction = ptxkit::parse(text).tree().descendants::<Instruction>().next()?;
        let mnemonic = instruction.mnemonic()?;
        let mut words: Vec<_> = mnemonic.dot_words().map(|it| it.text().to_owned()).collect();
        let mut operands: Vec<_> = instruction.operands().map(|it| it.to_string()).collect();
        let own = instruction.kind().modifiers();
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
