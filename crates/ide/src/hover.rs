//! What the word under the cursor means.

mod tables;

use ptxkit::ast::{
    AstNode, ComponentExpr, Constant, Function, Instruction, Literal, Mnemonic, Name, NameRef,
};
use ptxkit::isa::{Form, InstructionKind, SpecialRegister};
use ptxkit::names::{Symbol, SymbolKind};
use ptxkit::syntax::SyntaxToken;
use ptxkit::{Parse, TextRange, TextSize};
use ptxkit_ast::internal::meanings;

use crate::analysis::{enclosing, is_in};
use crate::call_hierarchy::is_function;
use crate::navigation::source_locations;
use crate::{Analysis, SourceLocation, shortened};

/// The description of a word.
#[derive(Debug)]
pub struct Hover {
    /// What is described.
    pub range: TextRange,
    /// What is said about it.
    pub paragraphs: Vec<Paragraph>,
}

/// A part of a [`Hover`].
#[derive(Debug, PartialEq, Eq)]
pub enum Paragraph {
    /// ptxkit's own words, in Markdown.
    Text(String),
    /// To be shown as it is. Whatever comes from a file is this.
    Code {
        /// `ptx`, `cpp` or `text`.
        language: &'static str,
        /// It has no control characters but tabs and LF.
        text: String,
    },
}

/// Describes the word at `offset`. `read_line` gives the line that a `.loc` points to.
pub fn hover(
    analysis: &mut Analysis,
    offset: TextSize,
    read_line: impl Fn(&SourceLocation) -> Option<String>,
) -> Option<Hover> {
    let parse = analysis.parse.clone();
    hover_in(analysis, offset, read_line, |offset| parse.line_col(offset).line)
}

/// `line_of` gives the line on which the user sees an offset.
pub(crate) fn hover_in(
    analysis: &mut Analysis,
    offset: TextSize,
    read_line: impl Fn(&SourceLocation) -> Option<String>,
    line_of: impl Fn(TextSize) -> u32,
) -> Option<Hover> {
    let word = analysis.word_at(offset)?;
    let (parent, range) = (word.parent()?, word.text_range());
    let locations = source_locations(analysis, &word);
    if !locations.is_empty() {
        return Some(Hover { range, paragraphs: source_lines(&locations, read_line) });
    }
    if let Some(mnemonic) = Mnemonic::from_syntax(parent.clone()) {
        return Some(Hover {
            range: parent.text_range(),
            paragraphs: instruction(&mnemonic.ancestor()?, word.text())?,
        });
    }
    let mut paragraphs = if let Some(number) = Literal::from_syntax(parent.clone()) {
        Vec::from_iter(
            number.value().and_then(|value| literal(value, word.text())).map(Paragraph::Text),
        )
    } else if is_in::<Name>(&word) || is_in::<NameRef>(&word) {
        match analysis.names(range).symbol_at(range.start()) {
            Some(found) => symbol(
                &analysis.parse,
                found,
                word.text(),
                line_of(found.declaration().name.start()),
            ),
            None => SpecialRegister::parse(word.text()).map(special_register).unwrap_or_default(),
        }
    } else if is_in::<ComponentExpr>(&word) {
        // The selector `.b1` is not the type.
        Vec::new()
    } else {
        vec![explained(word.text(), meanings::of_word(word.text())?)]
    };
    paragraphs.extend(operand(&word).unwrap_or_default());
    (!paragraphs.is_empty()).then_some(Hover { range, paragraphs })
}

/// `word` is one of the spec's.
fn explained(word: &str, meaning: &str) -> Paragraph {
    Paragraph::Text(format!("`{word}`: {meaning}"))
}

/// What the operand that holds `word` is for.
fn operand(word: &SyntaxToken) -> Option<Vec<Paragraph>> {
    let instruction: Instruction = enclosing(word)?;
    let mut operands = instruction.named_operands().into_iter();
    let (name, _) = operands.find(|(_, own)| own.range().contains_range(word.text_range()))?;
    let meaning = meanings::of_operand(instruction.kind(), name)?;
    let formula = tables::formula(instruction.view()).filter(|(own, _)| *own == name);
    let role = Paragraph::Text(format!("Operand `{name}`: {meaning}"));
    Some(std::iter::once(role).chain(formula.map(|(_, text)| code("text", &text))).collect())
}

pub(crate) fn code(language: &'static str, text: &str) -> Paragraph {
    const LONGEST: usize = 2000;
    Paragraph::Code { language, text: shortened(text, LONGEST) }
}

/// `word` is the part of the mnemonic under the cursor.
fn instruction(instruction: &Instruction, word: &str) -> Option<Vec<Paragraph>> {
    let kind = Some(instruction.kind()).filter(|&kind| kind != InstructionKind::Unknown)?;
    let needs = instruction.requirements().unwrap_or_else(|| kind.requirements());
    let paragraphs = [
        meanings::of_modifier(kind, word).map(|meaning| explained(word, meaning)),
        Some(explained(kind.name(), kind.summary())),
        tables::formula(instruction.view()).map(|(_, text)| code("text", &text)),
        Some(code("ptx", &instruction.form().map_or_else(|_| all_forms(kind), with_choices))),
        Some(Paragraph::Text(format!("Needs {needs}."))),
    ];
    Some(paragraphs.into_iter().flatten().collect())
}

fn all_forms(kind: InstructionKind) -> String {
    const MOST_FORMS: usize = 12;
    let mut forms: Vec<_> = kind.forms().map(|form| form.to_string()).collect();
    if forms.len() > MOST_FORMS {
        let rest = format!("// `ptxkit explain {kind}` lists all {}", forms.len());
        forms.splice(MOST_FORMS.., [rest]);
    }
    forms.join("\n")
}

fn with_choices(form: Form) -> String {
    let choices =
        form.choices().map(|(name, words)| format!("\n{name} = {{ {} }}", words.join(", ")));
    form.to_string() + &choices.collect::<String>()
}

/// A number in the notation that it is not written in.
fn literal(value: Constant, written: &str) -> Option<String> {
    let is_decimal = !written.starts_with('0') || written.contains('.');
    Some(match value {
        Constant::F32(_) => format!("{value} (`.f32`)"),
        Constant::F64(_) if written.starts_with("0d") || written.starts_with("0D") => {
            format!("{value} (`.f64`)")
        }
        Constant::F64(double) => {
            let single = double as f32;
            format!("`0d{:016X}`, or as `.f32` `0f{:08X}`", double.to_bits(), single.to_bits())
        }
        _ if value.as_u64()? < 8 => return None,
        _ if is_decimal && written != "WARP_SZ" => format!("`0x{:X}`", value.as_u64()?),
        _ => value.to_string(),
    })
}

fn symbol(parse: &Parse, symbol: Symbol<'_>, written: &str, line: u32) -> Vec<Paragraph> {
    let declaration = symbol.declaration();
    let mut facts = symbol.kind().to_string();
    facts[..1].make_ascii_uppercase();
    let declared = match symbol.storage() {
        Some(storage) => {
            if symbol.kind() != SymbolKind::Register && storage.size() > 0 {
                let unit = if storage.size() == 1 { "byte" } else { "bytes" };
                facts += &format!(" of {} {unit}", storage.size());
            }
            code("ptx", &format!("{written}: {storage}"))
        }
        None => {
            let function = parse.node_at::<Function>(declaration.name.start());
            let head =
                function.filter(|_| is_function(&symbol)).map(|function| function.view().head());
            code("ptx", parse.text()[head.unwrap_or(declaration.statement)].trim_end())
        }
    };
    let facts = Paragraph::Text(format!("{facts}, declared on line {line}."));
    let demangled = ptxkit::demangle(written).map(|name| code("cpp", &name));
    demangled.into_iter().chain([declared, facts]).collect()
}

fn special_register(register: SpecialRegister) -> Vec<Paragraph> {
    let vector = if register.is_vector() { " .v4" } else { "" };
    vec![
        code("ptx", &format!("{register}: .sreg{vector} {}", register.ty())),
        Paragraph::Text(register.summary().to_owned()),
        Paragraph::Text(format!("Needs {}.", register.requirements())),
    ]
}

fn source_lines(
    locations: &[SourceLocation],
    read_line: impl Fn(&SourceLocation) -> Option<String>,
) -> Vec<Paragraph> {
    let mut paragraphs = Vec::new();
    for location @ SourceLocation { path, line, column } in locations {
        let prefix = if paragraphs.is_empty() { "" } else { "inlined at " };
        paragraphs.push(code("text", &format!("{prefix}{path}:{line}:{column}")));
        paragraphs.extend(read_line(location).map(|line| code("cpp", &line)));
    }
    paragraphs
}
