//! Reads a pattern or a replacement.
//!
//! The text is given to the real parser with a stand-in for each wildcard. That finds its mistakes,
//! and shows where its instructions, guards and mnemonics are.

use ptxkit_syntax::SyntaxKind::{self, *};
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{Lexer, Quoted, TextRange, TextSize};

use crate::{Refusal, walk};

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

#[derive(Debug, Clone)]
pub(crate) enum Part {
    Instruction(Template),
    /// Braces, declarations, labels and comments, with the layout round them.
    Text(String),
}

pub(crate) fn bad(what: &str, text: &str, cause: &str) -> Refusal {
    Refusal::new(Refusal::BAD_PATTERN, format!("cannot read the {what} {}: {cause}", Quoted(text)))
}

/// The text with stand-ins, and where each piece is in it.
#[derive(Default)]
struct Sample {
    text: String,
    pieces: Vec<(TextRange, Piece)>,
}

impl Sample {
    fn new(text: &str) -> Sample {
        let tokens: Vec<_> = Lexer::new(text).map(|it| (it.kind, &text[it.range])).collect();
        let (mut sample, mut rest) = (Sample::default(), &tokens[..]);
        loop {
            // Only a constant may follow an operator.
            let last = sample.pieces.last().map(|(_, piece)| piece);
            let is_offset = last.is_some_and(|it| [PLUS, MINUS, STAR].iter().any(|&op| it.is(op)));
            let (piece, stand_in, len) = match *rest {
                [] => return sample,
                [(kind, text), ..] if kind.is_trivia() => (None, text, 1),
                [(_, "."), (_, "."), (_, "."), ..] => (Some(Piece::Rest), " rest", 3),
                [(_, "."), (STAR, _), ..] => (Some(Piece::Rest), ".rest", 2),
                [(_, "."), (QUESTION, _), (IDENT | UNDERSCORE, name), ..] => {
                    (Some(Piece::One(name.to_owned())), ".one", 3)
                }
                [(_, word), (COLON, _), (COLON, _), (STAR, _), ..] if word.starts_with('.') => {
                    (Some(Piece::Family(word.to_owned())), word, 4)
                }
                [(QUESTION, _), (IDENT | UNDERSCORE, name), ..] => {
                    (Some(Piece::One(name.to_owned())), if is_offset { "(1)" } else { " one" }, 2)
                }
                [(kind, text), ..] => (Some(Piece::Token(kind, text.to_owned())), text, 1),
            };
            let stand_in = match sample.text.ends_with(|c: char| c.is_ascii_alphanumeric()) {
                false if piece.is_some() => stand_in.trim_start(),
                _ => stand_in,
            };
            sample.text += stand_in;
            let (end, own) = (TextSize::of(&sample.text), TextSize::of(stand_in.trim_start()));
            sample.pieces.extend(piece.map(|piece| (TextRange::new(end - own, end), piece)));
            rest = &rest[len..];
        }
    }

    fn within(&self, range: TextRange) -> &[(TextRange, Piece)] {
        let start = self.pieces.partition_point(|(it, _)| it.start() < range.start());
        &self.pieces[start..self.pieces.partition_point(|(it, _)| it.end() <= range.end())]
    }

    fn template(&self, instruction: Node<'_>) -> Option<Template> {
        let pieces = |range| self.within(range).iter().map(|(_, piece)| piece.clone());
        let mnemonic = instruction.child(MNEMONIC)?.range();
        let operands = TextRange::new(mnemonic.end(), instruction.range().end());
        let is_bare = self.within(operands).is_empty();
        let operands = TextRange::new(operands.start(), operands.end() - TextSize::of(';'));
        let follows_blank = |at: TextSize| self.text[..at.into()].ends_with(char::is_whitespace);
        let is_spaced = self.within(operands).iter().map(|(it, _)| follows_blank(it.start()));
        Some(Template {
            guard: instruction.child(GUARD).map(|guard| pieces(guard.range()).skip(1).collect()),
            words: pieces(mnemonic).collect(),
            operands: pieces(operands).chain(is_bare.then_some(Piece::Rest)).collect(),
            is_spaced: is_spaced.chain(is_bare.then_some(true)).collect(),
            is_bare,
        })
    }
}

/// `what` is "pattern" or "replacement". The last `;` is optional.
pub(crate) fn read(text: &str, what: &str) -> Result<Vec<Part>, Refusal> {
    let mut sample = Sample::new(text.trim());
    let mut parse = ptxkit_ast::parse(&sample.text);
    if let Some((last, piece)) = sample.pieces.last()
        && !piece.is(SEMICOLON)
        && !parse.errors().is_empty()
    {
        sample.text.insert(last.end().into(), ';');
        parse = ptxkit_ast::parse(&sample.text);
    }
    if let Some(error) = parse.errors().first() {
        return Err(bad(what, text, &error.message));
    }

    let instructions = walk::instructions(parse.raw().green());
    let (mut parts, mut copied) = (Vec::new(), TextSize::new(0));
    let end = TextRange::empty(TextSize::of(&sample.text));
    for instruction in instructions.into_iter().map(Some).chain([None]) {
        let range = instruction.map_or(end, Node::range);
        let between = TextRange::new(copied, range.start());
        if sample.within(between).iter().any(|(_, piece)| !matches!(piece, Piece::Token(..))) {
            return Err(bad(what, text, "a wildcard can only stand in an instruction"));
        }
        if !between.is_empty() {
            parts.push(Part::Text(sample.text[between].to_owned()));
        }
        if let Some(template) = instruction.and_then(|it| sample.template(it)) {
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
            neighbour.is_none_or(|it| kinds.iter().any(|&kind| it.is(kind)))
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
    if guard.iter().chain(&template.operands).filter_map(Piece::name).any(in_words) {
        return Err("one name cannot stand for both a modifier and an operand");
    }
    Ok(())
}
