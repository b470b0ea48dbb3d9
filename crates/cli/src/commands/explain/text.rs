//! What `ptxkit explain` prints for people.

use ptxkit::isa::{Description, FormDescription, MANUAL_EDITION, Requirements, SpecialRegister};
use textwrap::core::Word;

use super::{Meaning, Topics};

const WIDTH: usize = 100;

pub(super) fn render(topics: &Topics) -> String {
    let family = table(topics.family.iter().map(|it| (it.kind.to_string(), it.summary.to_owned())));
    if let Some(code) = topics.code {
        return format!("{}[{}]\n\n{}", code.severity, code.name, page(code.explanation));
    }
    let meanings = table(topics.meanings.iter().map(meaning));
    match (&topics.instruction, &topics.registers[..]) {
        (Some(own), _) => {
            let parts = [("\n", &meanings), ("\nSee also:\n", &family)].into_iter();
            let parts =
                parts.filter(|(_, part)| !part.is_empty()).flat_map(|(head, part)| [head, part]);
            wrapped(&instruction(own)) + &parts.collect::<String>()
        }
        (None, []) => family + &meanings,
        (None, &[only]) => wrapped(&special_register(only)),
        (None, all) => {
            family + "\n" + &table(all.iter().map(|it| (it.name(), it.summary().to_owned())))
        }
    }
}

/// Fills the prose of a page in Markdown, and makes a list of a table.
fn page(markdown: &str) -> String {
    let item = |text: &str| fill(&format!("- {}", text.replace(" | ", ": ")), "  ");
    let paragraph = |text: &str| -> String {
        let rows = text.lines().map(|row| row.trim_matches(['|', '-', ' ']));
        match text.chars().next() {
            Some('|') => rows.skip(2).map(item).collect(),
            Some('-') => rows.map(item).collect(),
            _ => fill(&text.replace('\n', " "), ""),
        }
    };
    let (prose, example) = markdown.split_at(markdown.find("```").unwrap_or(markdown.len()));
    let paragraphs = prose.trim_end().split("\n\n").map(paragraph);
    let example = (!example.is_empty()).then(|| example.to_owned());
    Vec::from_iter(paragraphs.chain(example)).join("\n")
}

fn meaning(Meaning { words, instructions, sentence }: &Meaning) -> (String, String) {
    const MOST_NAMED: usize = 6;
    let names: Vec<_> = instructions.iter().take(MOST_NAMED).map(|own| own.name()).collect();
    let more = if instructions.len() > MOST_NAMED { ", ..." } else { "" };
    let place =
        if names.is_empty() { String::new() } else { format!(" In {}{more}", names.join(", ")) };
    let words = match &words[..] {
        [first, _, _, _, .., last] => format!("{first} ... {last}"),
        _ => words.join(" "),
    };
    (words, format!("{sentence}{place}"))
}

/// A long name gets a line of its own.
fn table(rows: impl Iterator<Item = (String, String)>) -> String {
    const LONGEST_BESIDE: usize = 34;
    let rows: Vec<_> = rows.collect();
    let width = rows
        .iter()
        .map(|(name, _)| name.len())
        .filter(|&len| len <= LONGEST_BESIDE)
        .max()
        .unwrap_or(0);
    let indent = " ".repeat(width + 2);
    let row = |(name, text): &(String, String)| match name.len() > width {
        true => fill(name, "") + &fill(&format!("{indent}{text}"), &indent),
        false => fill(&format!("{name:width$}  {text}"), &indent),
    };
    rows.iter().map(row).collect()
}

/// A long line goes on further in.
fn wrapped(text: &str) -> String {
    text.lines()
        .map(|line| fill(line, &" ".repeat(line.len() - line.trim_start().len() + 8)))
        .collect()
}

fn fill(line: &str, indent: &str) -> String {
    let options = textwrap::Options::new(WIDTH).subsequent_indent(indent);
    textwrap::fill(line, options.word_separator(textwrap::WordSeparator::Custom(pieces))) + "\n"
}

/// A line breaks after blanks, and a long mnemonic before an optional modifier.
fn pieces(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let starts_piece = |&at: &usize| {
        let (before, after) = line.as_bytes().split_at(at);
        after.starts_with(b"{.") || before.ends_with(b" ") && !matches!(after[0], b' ' | b'}')
    };
    let ends = (1..line.len()).filter(starts_piece).chain([line.len()]);
    Box::new(ends.scan(0, |start, end| Some(Word::from(&line[std::mem::replace(start, end)..end]))))
}

fn special_register(register: SpecialRegister) -> String {
    let components = if register.is_vector() { ", in the components .x, .y and .z" } else { "" };
    format!("{register}: {}\nType: {}{components}\n", register.summary(), register.ty())
        + &needs_and_manual(&register.requirements(), register.section())
}

fn instruction(description: &Description) -> String {
    let kind = description.kind;
    let needs = description.requirements();
    format!("{kind}: {}\n", kind.summary())
        + &needs_and_manual(&needs, &kind.sections().collect::<Vec<_>>().join(", "))
        + &description.forms.iter().map(|own| form(own, &needs)).collect::<String>()
}

fn needs_and_manual(needs: &Requirements, sections: &str) -> String {
    let first = needs.least_version().filter(|&first| first > MANUAL_EDITION);
    let news =
        first.map(|first| format!("new in PTX ISA {first}; it belongs with ")).unwrap_or_default();
    format!("Needs: {needs}\nManual: {news}{sections} of PTX ISA {MANUAL_EDITION}\n")
}

fn form(description: &FormDescription, stated: &Requirements) -> String {
    let form = description.form;
    let choices = form.choices().filter_map(|(name, _)| {
        Some(format!("{name} = {{ {} }}", description.choices.get(name)?.join(", ")))
    });
    let needs = Some(description.requirements()).filter(|needs| needs != stated);
    let lines =
        choices.chain(needs.map(|needs| format!("needs {needs}"))).chain(description.rules());
    format!("\n{form}\n") + &lines.map(|line| format!("    {line}\n")).collect::<String>()
}
