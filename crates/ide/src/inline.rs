//! Hover, completion and signature help inside the strings of a host file. Outside them there is nothing.
//!
//! The statement at the cursor is put into a function that declares its operands, and the features
//! for PTX answer there.

use ptxkit::config::Config;
use ptxkit::inline::{Expansion, Host, HostFile, Operand};
use ptxkit::isa::{Access, ScalarType};
use ptxkit::syntax::{LineIndex, Unit};
use ptxkit::{Diagnostic, TextEdit, TextRange, TextSize};

use crate::hover::{code, hover_in};
use crate::{Analysis, Completions, Hover, Paragraph, Signature, completions, signatures};

/// A C++, Python, Rust or LLVM file, and its inline PTX.
pub struct HostAnalysis {
    pub(crate) text: String,
    pub(crate) lines: LineIndex,
    pub(crate) host: Host,
    file: HostFile,
}

impl HostAnalysis {
    pub(crate) fn new(text: String, host: Host) -> HostAnalysis {
        HostAnalysis { lines: LineIndex::new(&text), file: HostFile::new(&text, host), text, host }
    }

    pub(crate) fn findings(&self, config: &Config) -> Vec<Diagnostic> {
        self.file.lint(&config.lint_options())
    }

    pub(crate) fn hover(&self, offset: TextSize) -> Option<Hover> {
        let (function, offset) = self.function_at(offset)?;
        let mut analysis = Analysis::new(function.text.clone());
        let line = |at| {
            self.lines.line_col(function.in_host(TextRange::empty(at)).start(), Unit::Byte).line
        };
        let word = analysis.word_at(offset)?;
        let mut hover =
            match function.expansion.operands().iter().find(|it| it.name() == word.text()) {
                Some(operand) => {
                    Hover { range: word.text_range(), paragraphs: self.describe(operand) }
                }
                None => hover_in(&mut analysis, offset, |_| None, line)?,
            };
        hover.range = function.in_host(hover.range);
        Some(hover)
    }

    fn describe(&self, operand: &Operand) -> Vec<Paragraph> {
        let role = match operand.access() {
            Access::Read => "An input",
            Access::Write => "An output",
            Access::ReadWrite => "An input and output",
        };
        let register =
            operand.ty(None).map(|ty| format!(" in a `{ty}` register")).unwrap_or_default();
        let line = self.lines.line_col(operand.range().start(), Unit::Byte).line;
        let facts = format!("{role}{register}, with its constraint on line {line}.");
        vec![code("text", &self.text[operand.range()]), Paragraph::Text(facts)]
    }

    pub(crate) fn completions(&self, offset: TextSize) -> Option<Completions> {
        let (function, offset) = self.function_at(offset)?;
        let mut found = completions(&mut Analysis::new(function.text.clone()), offset)?;
        let typed = found.range.checked_sub(function.start)?;
        // Each choice is spelt as the literal needs it, such as `%%tid`.
        found.items.retain_mut(|item| {
            let edits =
                function.expansion.host_edits(&TextEdit::replace(typed, item.label.as_str()));
            let Some([edit]) = edits.as_deref().filter(|_| item.label != NAME) else {
                return false;
            };
            (found.range, item.label) = (edit.range, edit.text.clone());
            true
        });
        Some(found).filter(|found| !found.items.is_empty())
    }

    pub(crate) fn signatures(&self, offset: TextSize) -> Option<Vec<Signature>> {
        let (function, offset) = self.function_at(offset)?;
        signatures(&Analysis::new(function.text), offset)
    }

    /// With the offset in its text.
    fn function_at(&self, offset: TextSize) -> Option<(Function<'_>, TextSize)> {
        let (expansion, offset) = self.file.expansion_at(offset)?;
        let fragment = expansion.fragment(None);
        let constants = fragment.constants.into_iter().map(|(name, _)| (name, ScalarType::S64));
        let names = fragment.registers.into_iter().chain(constants);
        let declarations: String = names.map(|(name, ty)| format!(".reg {ty} {name};\n")).collect();
        let head = format!(".func {NAME}() {{\n{declarations}{{\n");
        let (start, text) =
            (TextSize::of(&head), format!("{head}{}\n}}}}", expansion.parse().text()));
        Some((Function { expansion, text, start }, start + offset))
    }
}

const NAME: &str = "__inline_statement";

struct Function<'a> {
    expansion: &'a Expansion,
    text: String,
    /// Where the statement begins in the text.
    start: TextSize,
}

impl Function<'_> {
    fn in_host(&self, range: TextRange) -> TextRange {
        self.expansion.host_range(range.checked_sub(self.start).unwrap_or_default())
    }
}
