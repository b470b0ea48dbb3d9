//! Reads `spec/meanings.txt`, and holds it against the words that the spec has.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;

use anyhow::{Context, Result, ensure};
use ptxkit_spec::{Form, Meaning};

use super::Spec;
use crate::project_root;

const PATH: &str = "spec/meanings.txt";

/// An instruction, or none, and a word of it.
type Words = BTreeSet<(&'static str, String)>;

pub(super) fn generate(spec: &Spec) -> Result<String> {
    let text: &'static str = fs::read_to_string(project_root().join(PATH))?.leak();
    let mut code = "use ptxkit_spec::Meaning;\n".to_owned();
    for (section, words) in vocabulary(spec)? {
        let (lines, all): (Vec<_>, Vec<_>) = read_section(text, section)?.into_iter().unzip();
        let mut unused: BTreeSet<_> = lines.iter().collect();
        for (instruction, word) in &words {
            let index = Meaning::find(&all, instruction, word);
            let place = if instruction.is_empty() { "" } else { " in " };
            unused.remove(
                &lines[index.with_context(|| {
                    format!("{PATH}: [{section}] lacks `{word}{place}{instruction}`")
                })?],
            );
        }
        // The grammar has words for directives that the spec does not.
        ensure!(
            section == "directives" || unused.is_empty(),
            "{PATH}: lines {unused:?} are the first for no word"
        );
        writeln!(
            code,
            "\n#[rustfmt::skip]\npub(crate) static {}: &[Meaning] = &[",
            section.to_uppercase()
        )?;
        for Meaning { words, instructions, sentence } in all {
            writeln!(
                code,
                "    Meaning {{ words: &{words:?}, instructions: &{instructions:?}, sentence: {sentence:?} }},"
            )?;
        }
        code += "];\n";
    }
    Ok(code)
}

fn vocabulary(spec: &Spec) -> Result<[(&'static str, Words); 4]> {
    let of_forms = |words: fn(&Form) -> Vec<&'static str>| {
        let each = spec.instructions.iter().flat_map(|entry| {
            entry.table.forms.iter().flat_map(words).map(|word| (entry.table.name, word.to_owned()))
        });
        each.collect()
    };
    let grammar = fs::read_to_string(project_root().join("spec/ptx.ungram"))?;
    let rules = grammar.lines().filter(|line| !line.starts_with("//"));
    let dotted = rules
        .flat_map(|line| line.split('\''))
        .filter(|word| word.starts_with('.') && word.len() > 1 && !word.ends_with(':'));
    let directives = dotted.chain(spec.keywords.iter().map(|keyword| keyword.name));
    Ok([
        (
            "modifiers",
            of_forms(|form| form.slots.iter().flat_map(|slot| slot.values).copied().collect()),
        ),
        ("operands", of_forms(|form| form.leaves().map(|leaf| leaf.name).collect())),
        ("directives", directives.map(|word| ("", word.to_owned())).collect()),
        ("targets", spec.targets.iter().map(|(target, _)| ("", target.to_string())).collect()),
    ])
}

/// Each with its line.
fn read_section(text: &'static str, section: &str) -> Result<Vec<(usize, Meaning)>> {
    let lines =
        (1..).zip(text.lines()).skip_while(|(_, line)| *line != format!("[{section}]")).skip(1);
    let own = lines.take_while(|(_, line)| !line.starts_with('['));
    let read = |(number, line): (usize, &'static str)| {
        let parts = line.split_once(" = ").filter(|(_, sentence)| sentence.ends_with('.'));
        let (subject, sentence) =
            parts.with_context(|| format!("{PATH}:{number}: expected `WORDS = Sentence.`"))?;
        let (words, instructions) = subject.split_once(" in ").unwrap_or((subject, ""));
        let list = |text: &'static str| &*Vec::from_iter(text.split_whitespace()).leak();
        Ok((number, Meaning { words: list(words), instructions: list(instructions), sentence }))
    };
    own.filter(|(_, line)| !line.is_empty() && !line.starts_with("//")).map(read).collect()
}
