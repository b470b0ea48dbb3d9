//! Keeps a pragma with the code that it is about.
//!
//! ptxas applies `used_bytes_mask` to the next instruction in the text, past labels, declarations
//! and braces. It applies `nounroll` and `frequency` to the basic block that they stand in, and
//! there any label and any guarded instruction ends a block.

use std::cmp::Reverse;

use ptxkit_ast::Parse;
use ptxkit_ast::effects::Control;
use ptxkit_ast::internal::control;
use ptxkit_ast::view::{Instruction, Literal, Mnemonic, PragmaDirective, Statement, Token};
use ptxkit_syntax::{TextRange, TextSize};

use super::{Edit, Editor, List, ListItem, Rank, Snippet, lines};
use crate::{Refusal, flow, tokens};

const MASK: &str = "used_bytes_mask";
const OF_BLOCKS: [&str; 2] = ["nounroll", "frequency"];

/// A directive, and the instruction after it or the label before it that it belongs to.
struct Tie<'a> {
    directive: PragmaDirective<'a>,
    anchor: Statement<'a>,
}

impl Tie<'_> {
    fn is_of_block(&self) -> bool {
        matches!(self.anchor, Statement::Label(_))
    }

    /// What lies between the two.
    fn gap(&self) -> TextRange {
        let (one, other) = (self.directive.range(), self.anchor.range());
        TextRange::new(one.end().min(other.end()), one.start().max(other.start()))
    }
}

/// The instructions that have a `used_bytes_mask`, in order.
pub(crate) fn masked_instructions(parse: &Parse) -> Vec<TextRange> {
    let masks = ties(parse, MASK).into_iter().filter(|tie| !tie.is_of_block());
    masks.map(|tie| tie.anchor.range()).collect()
}

/// Where `replacement` has the instruction that takes over the mask of `old`: the first with the
/// same opcode and destination. Any other load may put other bytes to use.
pub(crate) fn heir(old: Instruction<'_>, replacement: &str) -> Option<TextSize> {
    fn identity(instruction: Instruction<'_>) -> Vec<&str> {
        let opcode = instruction.mnemonic().and_then(Mnemonic::opcode).map(Token::text);
        let destination = instruction.operands().take(1);
        opcode.into_iter().chain(destination.flat_map(|own| tokens::texts(own.syntax()))).collect()
    }
    let parse = ptxkit_ast::parse(replacement);
    let heir = parse.view().descendants().find(|new| identity(*new) == identity(old));
    heir.map(|new| new.range().start())
}

/// Those of the functions whose text has `word`, and of the code outside functions.
fn ties<'a>(parse: &'a Parse, word: &str) -> Vec<Tie<'a>> {
    let finder = memchr::memmem::Finder::new(word);
    let (mut ties, mut masks, mut label) = (Vec::new(), Vec::new(), None);
    for item in parse.view().statements() {
        let is_function = matches!(item, Statement::Function(_));
        let is_plain = is_function && finder.find(parse.text()[item.range()].as_bytes()).is_none();
        let code = if is_plain && masks.is_empty() { None } else { Some(flow::code(item)) };
        for statement in code.into_iter().flatten() {
            match statement {
                Statement::Label(_) => label = Some(statement),
                Statement::Instruction(_) => {
                    let tie = |directive| Tie { directive, anchor: statement };
                    ties.extend(masks.drain(..).map(tie));
                    label = label.filter(|_| !splits_block(statement));
                }
                Statement::PragmaDirective(directive) => {
                    let has = |names| directive.strings().any(|string| is_one_of(string, names));
                    masks.extend(has(&[MASK]).then_some(directive));
                    let anchor = label.filter(|_| has(&OF_BLOCKS));
                    ties.extend(anchor.map(|anchor| Tie { directive, anchor }));
                }
                _ => {}
            }
        }
        if is_function {
            (masks, label) = (Vec::new(), None);
        }
    }
    ties
}

fn splits_block(statement: Statement<'_>) -> bool {
    match statement {
        Statement::Instruction(own) => {
            own.guard().is_some() || control(own.kind()) != Control::Next
        }
        _ => matches!(statement, Statement::Label(_)),
    }
}

fn is_one_of(string: Literal<'_>, names: &[&str]) -> bool {
    let name = string.as_str().and_then(|text| text.split_whitespace().next());
    name.is_some_and(|name| names.contains(&name))
}

/// What must happen to a pragma.
enum Move {
    Nowhere,
    Before(TextSize),
    After(TextSize),
    /// Into the text of an edit.
    Inside {
        edit: usize,
        at: TextSize,
    },
}

impl Editor {
    /// Moves or deletes each pragma that the edits would part from its code. The edits and the
    /// deletions must be in order.
    pub(super) fn keep_pragmas_in_place(&mut self) -> Result<(), Refusal> {
        let is_of_modifier = |edit: &Edit| {
            edit.rank == Rank::Modifier && (edit.text.is_empty() || edit.text.starts_with('.'))
        };
        if self.deleted.is_empty() && self.edits.iter().all(is_of_modifier) {
            return Ok(());
        }
        let parse = self.parse.clone();
        let mut ties = ties(&parse, ".pragma");
        ties.retain(|tie| !self.is_deleted(tie.directive.range()));
        let (of_blocks, masks): (Vec<_>, Vec<_>) = ties.into_iter().partition(Tie::is_of_block);
        let mut moves = Vec::new();
        for (tie, is_parted) in of_blocks.iter().zip(self.parted(&of_blocks, splits_block)) {
            let (label, directive) = (tie.anchor.range(), tie.directive.range());
            let is_edited = |range| self.is_deleted(range) || self.edit_of(range).is_some();
            if is_parted && !is_edited(label) && !is_edited(directive) {
                moves.push((tie, Move::After(label.end())));
            }
        }
        let is_instruction =
            |statement: Statement<'_>| matches!(statement, Statement::Instruction(_));
        for (tie, is_parted) in masks.iter().zip(self.parted(&masks, is_instruction)) {
            moves.extend(self.plan_for_mask(tie, is_parted)?.map(|planned| (tie, planned)));
        }
        // From the end, so that the places inside an edit's text stay right.
        moves.sort_by_key(|(_, planned)| match planned {
            Move::Inside { at, .. } => Reverse(*at),
            _ => Reverse(TextSize::default()),
        });
        for (tie, planned) in moves {
            self.carry_out(tie, planned);
        }
        self.sort();
        Ok(())
    }

    /// For each of `ties`, which are in order, whether an edit puts such a statement in its gap.
    fn parted(&self, ties: &[Tie<'_>], is_such: fn(Statement<'_>) -> bool) -> Vec<bool> {
        // Gaps may share their edits, and each is parsed once.
        let (mut read, mut culprits) = (0, Vec::new());
        let is_parted = |tie: &Tie<'_>| {
            let between = self.edits_in(tie.gap());
            for index in between.start.max(read)..between.end {
                let edit = &self.edits[index];
                let is_guard = edit.rank == Rank::Guard && edit.range.is_empty();
                let has_such =
                    |new: Parse| new.view().statements().flat_map(flow::code).any(is_such);
                let parts = if is_guard {
                    tie.is_of_block()
                } else {
                    has_such(ptxkit_ast::parse(&edit.text))
                };
                culprits.extend(parts.then_some(index));
            }
            read = read.max(between.end);
            culprits.last().is_some_and(|last| between.contains(last))
        };
        ties.iter().map(is_parted).collect()
    }

    fn plan_for_mask(&self, tie: &Tie<'_>, is_parted: bool) -> Result<Option<Move>, Refusal> {
        let (directive, load) = (tie.directive.range(), tie.anchor.range());
        let planned = match self.replacement_of(load) {
            _ if self.is_deleted(load) => Some(Move::Nowhere),
            None => is_parted.then_some(Move::Before(load.start())),
            // One edit, of a block or a function, says what becomes of both.
            Some(index) if self.edits[index].range.contains_range(directive) => None,
            Some(index) => {
                match tie.anchor.cast().and_then(|load| heir(load, &self.edits[index].text)) {
                    None => Some(Move::Nowhere),
                    Some(at) if at > 0.into() => Some(Move::Inside { edit: index, at }),
                    Some(_) => is_parted.then_some(Move::Before(self.edits[index].range.start())),
                }
            }
        };
        let Some(index) = self.edit_of(directive) else { return Ok(planned) };
        // An edited mask cannot be moved as well. One that is replaced along with its load is new.
        let edit = &self.edits[index];
        let is_unmasked = edit.range.contains_range(directive) && !edit.text.contains(MASK);
        match !is_unmasked && (is_parted || self.is_deleted(load)) {
            true => Err(Refusal::overlap(directive, load)),
            false => Ok(None),
        }
    }

    fn carry_out(&mut self, tie: &Tie<'_>, planned: Move) {
        let names: &[&str] = if tie.is_of_block() { &OF_BLOCKS } else { &[MASK] };
        let pragma = self.take_strings(tie.directive, names);
        let indent = lines::indentation(self.text(), tie.directive.range().start());
        match planned {
            Move::Nowhere => {}
            Move::Before(at) => self.put_before(at, indent, Snippet(&pragma), Rank::Mask),
            Move::After(at) => self.put_after(at, indent, Snippet(&pragma), Rank::Declaration),
            Move::Inside { edit, at } => {
                let text = &mut self.edits[edit].text;
                let gap = match lines::indentation(text, at) {
                    Some(indent) => [self.newline, &text[indent]].concat(),
                    None if pragma.contains("//") => self.newline.to_owned(),
                    None => " ".to_owned(),
                };
                text.insert_str(at.into(), &(pragma + &gap));
            }
        }
    }

    /// Deletes these pragmas from a directive, and returns one that has just them.
    fn take_strings(&mut self, directive: PragmaDirective<'_>, names: &[&str]) -> String {
        let (text, range) = (self.parse.text(), directive.range());
        let taken = directive.strings().filter(|string| is_one_of(*string, names));
        if taken.clone().count() == directive.strings().count() {
            let end = lines::line_end(text, range.end()).map_or(range.end(), TextRange::start);
            let pragma = text[range.cover_offset(end)].to_owned();
            self.delete_statement(range);
            return pragma;
        }
        // As edits, two moves that would leave it empty are refused.
        let item = |string| ListItem { stays: !is_one_of(string, names), range: string.range() };
        self.push_list(List::new(directive.strings().map(item).collect()));
        format!(".pragma {};", taken.map(Literal::text).collect::<Vec<_>>().join(", "))
    }
}
