//! Reads a pattern or a replacement.
//!
//! The text is given to the real parser with a stand-in for each wildcard. That finds its mistakes,
//! and shows where its instructions, guards and mnemonics are.

use ptxkit_ast::Parse;
use ptxkit_ast::view::Instruction;
use ptxkit_syntax::SyntaxKind::{self, *};
use ptxkit_syntax::{Diagnostic, Lexer, Quoted, TextRange, TextSize};

use crate::Refusal;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Piece {
    Token(SyntaxKind, String),
    /// `?name` or `.?name`
    One(String),
    /// `.shared::*`, without the `::*`
    Family(String),
    /// `...` or `.*`
    Rest,
}

impl Piece {
    /// The name of a wildcard that binds one.
    pub(crate) fn name(&self) -> Option<&str> {
        match self {
            Piece::One(name) if name != "_" => Some(name),
            _ => None,
        }
    }

    /// Whether it could stand for this word of a mnemonic.
    pub(crate) fn admits(&self, word: &str) -> bool {
        match self {
            Piece::Token(_, own) => own == word,
            Piece::Family(own) => {
                word.strip_prefix(own).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
            }
            Piece::One(_) | Piece::Rest => true,
        }
    }

    pub(crate) fn is(&self, kind: SyntaxKind) -> bool {
        matches!(self, Piece::Token(own, _) if *own == kind)
    }
}

/// One instruction.
#[derive(Debug, Clone)]
pub(crate) struct Template {
    /// What follows the `@`.
    pub(crate) guard: Option<Vec<Piece>>,
    /// The opcode and the modifiers.
    pub(crate) words: Vec<Piece>,
    pub(crate) operands: Vec<Piece>,
    /// For each of `operands`, whether a blank precedes it.
    pub(crate) is_spaced: Vec<bool>,
    /// It has neither operands nor a `;`, and `operands` is a `...` that was not written.
    pub(crate) is_bare: bool,
}

impl Template {
    /// The pieces of its guard and its operands.
    pub(crate) fn values(&self) -> impl Iterator<Item = &Piece> {
        self.guard.iter().flatten().chain(&self.operands)
    }
}

#[derive(Debug, Clone)]
pub(crate) enum Part {
    Instruction(Template),
    /// Braces, declarations, labels and comments, with the layout round them.
    Text(String),
}

pub(crate) fn bad(what: &str, text: &str, cause: &str) -> Refusal {
    Refusal::new(Refusal::BAD_PATTERN, format!("cannot read the {what} {}: {cause}", Quoted(text)))
}

/// Stand-ins. Those that are words are odd enough to be found again in a message.
const ONE: &str = "q9_";
const REST: &str = "q8_";
const CONSTANT: &str = "(1)";

/// The text with stand-ins, and where each piece is in it.
#[derive(Default)]
struct Sample {
    text: String,
    pieces: Vec<(TextRange, Piece)>,
}

impl Sample {
    /// `constants` are the indices of further pieces whose stand-in is a constant.
    fn new(text: &str, constants: &[usize]) -> Sample {
        let tokens: Vec<_> =
            Lexer::new(text).map(|token| (token.kind, &text[token.range])).collect();
        let (mut sample, mut rest) = (Sample::default(), &tokens[..]);
        loop {
            // Only a constant may follow an operator.
            let last = sample.pieces.last().map(|(_, piece)| piece);
            let is_constant = constants.contains(&sample.pieces.len())
                || last.is_some_and(|last| [PLUS, MINUS, STAR].iter().any(|&op| last.is(op)));
            let (piece, stand_in, len) = match *rest {
                [] => return sample,
                [(kind, text), ..] if kind.is_trivia() => (None, text.to_owned(), 1),
                [(_, "."), (_, "."), (_, "."), ..] => (Some(Piece::Rest), format!(" {REST}"), 3),
                [(_, "."), (STAR, _), ..] => (Some(Piece::Rest), format!(".{REST}"), 2),
                [(_, "."), (QUESTION, _), (IDENT | UNDERSCORE, name), ..] => {
                    (Some(Piece::One(name.to_owned())), format!(".{ONE}"), 3)
                }
                [(_, word), (COLON, _), (COLON, _), (STAR, _), ..] if word.starts_with('.') => {
                    (Some(Piece::Family(word.to_owned())), word.to_owned(), 4)
                }
                [(QUESTION, _), (IDENT | UNDERSCORE, name), ..] => {
                    let stand_in =
                        if is_constant { CONSTANT.to_owned() } else { format!(" {ONE}") };
                    (Some(Piece::One(name.to_owned())), stand_in, 2)
                }
                [(kind, text), ..] => {
                    (Some(Piece::Token(kind, text.to_owned())), text.to_owned(), 1)
                }
            };
            let would_fuse = |last: char| last.is_ascii_alphanumeric() || "_$%".contains(last);
            let stand_in = match sample.text.ends_with(would_fuse) {
                false if piece.is_some() => stand_in.trim_start(),
                _ => &stand_in,
            };
            sample.text += stand_in;
            let (end, own) = (TextSize::of(&sample.text), TextSize::of(stand_in.trim_start()));
            sample.pieces.extend(piece.map(|piece| (TextRange::new(end - own, end), piece)));
            rest = &rest[len..];
        }
    }

    /// Adds the last `;` if it is missing.
    fn parse(&mut self) -> Parse {
        let parse = ptxkit_ast::parse(&self.text);
        match self.pieces.last() {
            Some((last, piece)) if !piece.is(SEMICOLON) && !parse.errors().is_empty() => {
                self.text.insert(last.end().into(), ';');
                ptxkit_ast::parse(&self.text)
            }
            _ => parse,
        }
    }

    /// The pieces that begin before `error` ends, or right there.
    fn up_to(&self, error: &Diagnostic) -> &[(TextRange, Piece)] {
        &self.pieces[..self.pieces.partition_point(|(own, _)| own.start() <= error.range.end())]
    }

    /// The index of the wildcard that `error` may come from, as its stand-in is a name.
    fn suspect(&self, error: &Diagnostic) -> Option<usize> {
        let is_in_operand = |(_, (range, piece)): &(usize, &(TextRange, Piece))| {
            range.start() >= error.range.start() || !(piece.is(COMMA) || piece.is(SEMICOLON))
        };
        let mut operand = self.up_to(error).iter().enumerate().rev().take_while(is_in_operand);
        operand.find(|(_, (range, _))| self.text[*range] == *ONE).map(|(index, _)| index)
    }

    /// The message of `error`, with wildcards in place of stand-ins.
    fn explain(&self, error: &Diagnostic) -> String {
        let mut message = error.message.replace(&format!(".{REST}"), ".*").replace(REST, "...");
        let wildcards = self.up_to(error).iter().filter_map(|(range, piece)| match piece {
            Piece::One(name) => Some((*range, format!("?{name}"))),
            _ => None,
        });
        let (earlier, blamed): (Vec<_>, Vec<_>) =
            wildcards.partition(|(range, _)| range.end() <= error.range.start());
        for (range, wildcard) in blamed.iter().chain(earlier.iter().rev()) {
            if self.text[*range] != *CONSTANT {
                message = message.replacen(ONE, wildcard, 1);
            } else if range.start() == error.range.start() {
                message = message.replace("found `(`", &format!("found {}", Quoted(wildcard)));
            }
        }
        message.replace(ONE, "?_")
    }

    fn within(&self, range: TextRange) -> &[(TextRange, Piece)] {
        let start = self.pieces.partition_point(|(own, _)| own.start() < range.start());
        &self.pieces[start..self.pieces.partition_point(|(own, _)| own.end() <= range.end())]
    }

    fn template(&self, instruction: Instruction<'_>) -> Option<Template> {
        let pieces = |range| self.within(range).iter().map(|(_, piece)| piece.clone());
        let mnemonic = instruction.mnemonic()?.range();
        let operands = TextRange::new(mnemonic.end(), instruction.range().end());
        let is_bare = self.within(operands).is_empty();
        let operands = TextRange::new(operands.start(), operands.end() - TextSize::of(';'));
        let follows_blank = |at: TextSize| self.text[..at.into()].ends_with(char::is_whitespace);
        let is_spaced = self.within(operands).iter().map(|(own, _)| follows_blank(own.start()));
        Some(Template {
            guard: instruction.guard().map(|guard| pieces(guard.range()).skip(1).collect()),
            words: pieces(mnemonic).collect(),
            operands: pieces(operands).chain(is_bare.then_some(Piece::Rest)).collect(),
            is_spaced: is_spaced.chain(is_bare.then_some(true)).collect(),
            is_bare,
        })
    }
}

/// A sample that parses, or else the cause. A wildcard is taken for a name until the parser objects,
/// and then for a constant.
fn sound_sample(text: &str) -> Result<(Sample, Parse), String> {
    const MAX_ATTEMPTS: usize = 256;
    let (mut constants, mut cause, mut furthest) = (Vec::new(), String::new(), None);
    for _ in 0..MAX_ATTEMPTS {
        let mut sample = Sample::new(text, &constants);
        let parse = sample.parse();
        let Some(error) = parse.errors().first() else { return Ok((sample, parse)) };
        let passed = sample.pieces.partition_point(|(own, _)| own.end() <= error.range.start());
        if furthest < Some(passed) {
            (cause, furthest) = (sample.explain(error), Some(passed));
        }
        let Some(suspect) = sample.suspect(error) else { break };
        constants.push(suspect);
    }
    Err(cause)
}

/// `what` is "pattern" or "replacement". The last `;` is optional.
pub(crate) fn read(text: &str, what: &str) -> Result<Vec<Part>, Refusal> {
    let (sample, parse) = sound_sample(text.trim()).map_err(|cause| bad(what, text, &cause))?;
    let (mut parts, mut copied) = (Vec::new(), TextSize::new(0));
    let end = TextRange::empty(TextSize::of(&sample.text));
    for instruction in parse.view().descendants().map(Some).chain([None]) {
        let range = instruction.map_or(end, Instruction::range);
        let between = TextRange::new(copied, range.start());
        if sample.within(between).iter().any(|(_, piece)| !matches!(piece, Piece::Token(..))) {
            return Err(bad(what, text, "a wildcard can only stand in an instruction"));
        }
        if !between.is_empty() {
            parts.push(Part::Text(sample.text[between].to_owned()));
        }
        if let Some(template) = instruction.and_then(|instruction| sample.template(instruction)) {
            check(&template).map_err(|cause| bad(what, text, cause))?;
            parts.push(Part::Instruction(template));
        }
        copied = range.end();
    }
    Ok(parts)
}

fn check(template: &Template) -> Result<(), &'static str> {
    let guard = template.guard.as_deref().unwrap_or_default();
    let is_misplaced = |(index, piece): (usize, &Piece)| {
        let is_any = |index: Option<usize>, kinds: [SyntaxKind; 4]| {
            let neighbour = index.and_then(|index| template.operands.get(index));
            neighbour.is_none_or(|piece| kinds.iter().any(|&kind| piece.is(kind)))
        };
        *piece == Piece::Rest
            && !(is_any(index.checked_sub(1), [COMMA, L_BRACE, L_BRACKET, L_PAREN])
                && is_any(Some(index + 1), [COMMA, R_BRACE, R_BRACKET, R_PAREN]))
    };
    if guard.contains(&Piece::Rest)
        || template.words.first() == Some(&Piece::Rest)
        || template.operands.iter().enumerate().any(is_misplaced)
    {
        return Err("`...` stands for whole operands, and `.*` for modifiers after an opcode");
    }
    if template.operands.iter().any(|piece| matches!(piece, Piece::Family(_))) {
        return Err("`::*` can only end a modifier");
    }
    let in_words = |name| template.words.iter().any(|word| word.name() == Some(name));
    if template.values().filter_map(Piece::name).any(in_words) {
        return Err("one name cannot stand for both a modifier and an operand");
    }
    Ok(())
}
