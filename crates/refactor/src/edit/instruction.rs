//! Edits to the guard, the modifiers and the operands of one instruction.

use ptxkit_ast::ast::{AstNode, Instruction};
use ptxkit_ast::view::{Mnemonic, Token};
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::{Lexer, Quoted, TextRange};

use super::{Editor, Rank, Selection, lines, selection, snippet};
use crate::Refusal;

impl Editor {
    /// Adds a modifier such as `".nc"`, or several. It goes before the vector size and the types,
    /// where compilers put it; a type goes last.
    pub fn add_modifier(&mut self, instruction: impl Selection, modifier: &str) {
        self.attempt(|editor| {
            let instruction = editor.instruction(instruction)?;
            let mnemonic = mnemonic(&instruction)?;
            let modifier = modifiers(modifier, mnemonic.range())?;
            let mut at = mnemonic.range().end();
            if !is_type(modifier) {
                let is_size = is_vector_size(modifier);
                let precedes = |word: &str| !is_type(word) && (is_size || !is_vector_size(word));
                let last = mnemonic.syntax().tokens().filter(|word| precedes(word.text())).last();
                at = last.map_or(at, |word| word.range().end());
            }
            editor.push(TextRange::empty(at), modifier, Rank::Modifier);
            Ok(())
        });
    }

    /// Removes a modifier that the instruction has; of two equal ones, the first.
    pub fn remove_modifier(&mut self, instruction: impl Selection, modifier: &str) {
        self.attempt(|editor| {
            let range = find_modifier(&editor.instruction(instruction)?, modifier)?;
            editor.push(range, "", Rank::Modifier);
            Ok(())
        });
    }

    /// Puts `new` in place of a modifier that the instruction has; of two equal ones, the first.
    pub fn replace_modifier(&mut self, instruction: impl Selection, old: &str, new: &str) {
        self.attempt(|editor| {
            let range = find_modifier(&editor.instruction(instruction)?, old)?;
            editor.push(range, modifiers(new, range)?, Rank::Modifier);
            Ok(())
        });
    }

    /// Adds an operand after the last.
    pub fn add_operand(&mut self, instruction: impl Selection, operand: &str) {
        self.put_operand(instruction, None, operand);
    }

    /// Adds an operand before the one at `index`, counted from 0.
    ///
    /// [`Editor::replace`] and [`Editor::delete`] act on the operands that are there.
    pub fn insert_operand(&mut self, instruction: impl Selection, index: usize, operand: &str) {
        self.put_operand(instruction, Some(index), operand);
    }

    fn put_operand(&mut self, instruction: impl Selection, index: Option<usize>, operand: &str) {
        self.attempt(|editor| {
            let instruction = editor.instruction(instruction)?;
            let operand = snippet::operand(operand, instruction.range())?;
            editor.add_item(instruction.view().syntax(), index, operand)
        });
    }

    /// Gives an instruction a guard such as `"@%p1"` or `"@!%p1"`, in place of any that it has.
    pub fn set_guard(&mut self, instruction: impl Selection, guard: &str) {
        self.attempt(|editor| {
            let instruction = editor.instruction(instruction)?;
            let (instruction, guard) = (instruction.view(), guard.trim());
            let condition = guard.strip_prefix('@').unwrap_or(guard);
            let kinds = Lexer::new(condition).map(|token| token.kind);
            let kinds: Vec<_> = kinds.filter(|&kind| kind != WHITESPACE).collect();
            if !matches!(kinds[..], [IDENT] | [BANG, IDENT]) {
                let cause = "write `@p` or `@!p`";
                return Err(snippet::bad_text(guard, "a guard", cause, instruction.range()));
            }
            let start = TextRange::empty(instruction.range().start());
            match instruction.guard() {
                Some(old) => editor.push(old.range(), guard_text(condition), Rank::Guard),
                None => {
                    editor.require_no_new_guard(instruction.range())?;
                    editor.push(start, guard_text(condition) + " ", Rank::Guard);
                    editor.newly_guarded.insert(instruction.range());
                }
            }
            Ok(())
        });
    }

    /// Removes an instruction's guard, if it has one.
    pub fn remove_guard(&mut self, instruction: impl Selection) {
        self.attempt(|editor| {
            let instruction = editor.instruction(instruction)?;
            match instruction.guard() {
                Some(guard) => {
                    let blanks = lines::blanks_after(editor.text(), guard.range().end());
                    editor.push(guard.range().cover(blanks), "", Rank::Guard);
                }
                None => editor.require_no_new_guard(instruction.range())?,
            }
            Ok(())
        });
    }

    fn require_no_new_guard(&self, instruction: TextRange) -> Result<(), Refusal> {
        match self.newly_guarded.contains(&instruction) {
            true => Err(Refusal::overlap(instruction, instruction)),
            false => Ok(()),
        }
    }

    /// A new guard only touches its instruction, so a clash over it shows in no range. The edits
    /// and the deletions must be in order.
    pub(super) fn require_undisputed_guards(&self) -> Result<(), Refusal> {
        let is_gone =
            |&&range: &&TextRange| self.is_deleted(range) || self.replacement_of(range).is_some();
        let first = self.newly_guarded.iter().filter(is_gone).min_by_key(|range| range.start());
        first.map_or(Ok(()), |&range| Err(Refusal::overlap(range, range)))
    }

    pub(super) fn instruction(&self, selection: impl Selection) -> Result<Instruction, Refusal> {
        selection::node(selection, &self.parse, "an instruction", AstNode::from_syntax)
    }
}

/// `@` and `condition`, which is a predicate with or without `!`.
pub(crate) fn guard_text(condition: &str) -> String {
    let gap = if ptxkit_syntax::fuses_with_at(condition) { " " } else { "" };
    format!("@{gap}{condition}")
}

fn mnemonic(instruction: &Instruction) -> Result<Mnemonic<'_>, Refusal> {
    let mnemonic = instruction.view().mnemonic();
    mnemonic.ok_or_else(|| selection::wrong(instruction.range(), "a whole instruction"))
}

fn find_modifier(instruction: &Instruction, modifier: &str) -> Result<TextRange, Refusal> {
    let mnemonic = mnemonic(instruction)?;
    let modifier = modifiers(modifier, mnemonic.range())?;
    mnemonic.dot_words().find(|word| word.text() == modifier).map(Token::range).ok_or_else(|| {
        let message =
            format!("{} has no modifier {}", Quoted(&mnemonic.to_string()), Quoted(modifier));
        Refusal::new(Refusal::NO_SUCH_MODIFIER, message).at(mnemonic.range(), "this instruction")
    })
}

/// `text`, if it is one or more dotted words.
fn modifiers(text: &str, place: TextRange) -> Result<&str, Refusal> {
    let text = text.trim();
    let is_modifier =
        |token: ptxkit_syntax::Token| token.kind == DOT_WORD || token.kind.is_directive();
    if text.is_empty() || !Lexer::new(text).all(is_modifier) {
        return Err(snippet::bad_text(text, "a modifier", "write it as `.name`", place));
    }
    Ok(text)
}

fn follows_with_digit(word: &str, prefix: &str) -> bool {
    word.strip_prefix(prefix).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
}

fn is_vector_size(word: &str) -> bool {
    follows_with_digit(word, ".v")
}

/// By its look, so that a modifier also finds its place in an instruction that the spec lacks.
fn is_type(word: &str) -> bool {
    const FAMILIES: [&str; 8] = [".b", ".s", ".u", ".f", ".bf", ".tf", ".e", ".ue"];
    word == ".pred" || FAMILIES.iter().any(|family| follows_with_digit(word, family))
}
