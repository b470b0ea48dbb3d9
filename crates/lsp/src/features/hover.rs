//! What the word under the cursor means.

mod card;

use lsp_types::{Contents, Hover, HoverParams};
use ptxkit::TextRange;
use ptxkit::ast::{AstNode, Constant, Function, Instruction, Literal};
use ptxkit::isa::{Form, InstructionKind, SpecialRegister};
use ptxkit::names::{Symbol, SymbolKind};
use ptxkit::syntax::SyntaxKind::*;
use ptxkit::syntax::SyntaxToken;

use self::card::Card;
use crate::document::Document;
use crate::failure::Result;
use crate::source_file::{self, SourceLine};

pub(crate) fn hover(document: &mut Document, params: HoverParams) -> Result<Option<Hover>> {
    let mut card = Card::new(document.client.reads_markdown);
    let word = document.word_at(params.text_document_position_params.position);
    let range = word.and_then(|word| describe(document, &word, &mut card));
    Ok(range.map(|range| Hover {
        contents: Contents::MarkupContent(card.finish()),
        range: Some(document.range(range)),
    }))
}

/// Returns the part of the text that it has described.
fn describe(document: &mut Document, word: &SyntaxToken, card: &mut Card) -> Option<TextRange> {
    let (parent, range) = (word.parent()?, word.text_range());
    if let Some((source, callers)) = source_file::lines_at(document, word).split_first() {
        source_line("", source, card);
        callers.iter().for_each(|caller| source_line("inlined at ", caller, card));
        return Some(range);
    }
    match parent.kind() {
        MNEMONIC => instruction(&parent.ancestors().find_map(Instruction::from_syntax)?, card)?,
        LITERAL => literal(Literal::from_syntax(parent.clone())?.value()?, word.text(), card)?,
        NAME | NAME_REF => match document.names(range).symbol_at(range.start()) {
            Some(found) => symbol(document, found, word.text(), card),
            None => special_register(SpecialRegister::parse(word.text())?, card),
        },
        _ => return None,
    }
    Some(parent.text_range())
}

fn instruction(instruction: &Instruction, card: &mut Card) -> Option<()> {
    const MOST_FORMS: usize = 12;
    let kind = Some(instruction.kind()).filter(|&kind| kind != InstructionKind::Unknown)?;
    card.text(kind.summary());
    match instruction.form() {
        Ok(form) => card.code("ptx", &with_choices(form)),
        Err(_) => {
            let mut forms: Vec<_> = kind.forms().map(|form| form.to_string()).collect();
            if forms.len() > MOST_FORMS {
                let rest = format!("// `ptxkit explain {}` lists all {}", kind.name(), forms.len());
                forms.splice(MOST_FORMS.., [rest]);
            }
            card.code("ptx", &forms.join("\n"));
        }
    }
    card.text(format!(
        "Needs {}.",
        instruction.requirements().unwrap_or_else(|| kind.requirements())
    ));
    Some(())
}

fn with_choices(form: Form) -> String {
    let choices =
        form.choices().map(|(name, words)| format!("\n{name} = {{ {} }}", words.join(", ")));
    form.to_string() + &choices.collect::<String>()
}

/// Shows a number in the notation that it is not written in.
fn literal(value: Constant, written: &str, card: &mut Card) -> Option<()> {
    let is_decimal = !written.starts_with('0') || written.contains('.');
    card.text(match value {
        Constant::F32(_) => format!("{value} (`.f32`)"),
        Constant::F64(_) if written.starts_with("0d") || written.starts_with("0D") => {
            format!("{value} (`.f64`)")
        }
        Constant::F64(it) => {
            format!("`0d{:016X}`, or as `.f32` `0f{:08X}`", it.to_bits(), (it as f32).to_bits())
        }
        _ if value.as_u64()? < 8 => return None,
        _ if is_decimal && written != "WARP_SZ" => format!("`0x{:X}`", value.as_u64()?),
        _ => value.to_string(),
    });
    Some(())
}

fn symbol(document: &Document, symbol: Symbol<'_>, written: &str, card: &mut Card) {
    let declaration = symbol.declaration();
    if let Some(demangled) = ptxkit::demangle(written) {
        card.code("cpp", &demangled);
    }
    let mut facts = symbol.kind().to_string();
    facts[..1].make_ascii_uppercase();
    match symbol.storage() {
        Some(storage) => {
            card.code("ptx", &format!("{written}: {storage}"));
            if symbol.kind() != SymbolKind::Register && storage.size() > 0 {
                let unit = if storage.size() == 1 { "byte" } else { "bytes" };
                facts += &format!(" of {} {unit}", storage.size());
            }
        }
        None => {
            let is_function = matches!(symbol.kind(), SymbolKind::Function | SymbolKind::Kernel);
            let function = document
                .parse
                .node_at::<Function>(declaration.name.start())
                .filter(|_| is_function);
            let end = function
                .and_then(|it| it.body())
                .map_or(declaration.statement.end(), |it| it.range().start());
            card.code(
                "ptx",
                document.text()[TextRange::new(declaration.statement.start(), end)].trim_end(),
            );
        }
    }
    card.text(format!(
        "{facts}, declared on line {}.",
        document.parse.line_col(declaration.name.start()).line
    ));
}

fn special_register(register: SpecialRegister, card: &mut Card) {
    let vector = if register.is_vector() { " .v4" } else { "" };
    card.code("ptx", &format!("{register}: .sreg{vector} {}", register.ty()));
    card.text(register.summary());
    card.text(format!("Needs {}.", register.requirements()));
}

fn source_line(prefix: &str, source: &SourceLine, card: &mut Card) {
    card.code("text", &format!("{prefix}{}:{}:{}", source.name, source.line, source.column));
    if let Some(line) = source.read() {
        card.code("cpp", &line);
    }
}
