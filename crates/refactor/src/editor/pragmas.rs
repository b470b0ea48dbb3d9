//! Keeps a pragma with the code that it is about.
//!
//! ptxas applies `used_bytes_mask` to the next instruction in the text, past labels, declarations
//! and braces. It applies `nounroll` and `frequency` to the basic block that they stand in, and
//! there any label and any guarded instruction ends a block.

use std::cmp::Reverse;

use ptxkit_ast::Parse;
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{TextRange, TextSize};

use super::exits::{ends_block, opcode};
use super::{Editor, Rank, Snippet, delete_items};
use crate::{Refusal, lines, walk};

const MASK: &str = "used_bytes_mask";
const OF_BLOCKS: [&str; 2] = ["nounroll", "frequency"];

/// A directive, and the instruction after it or the label before it that it belongs to.
struct Tie<'a> {
    directive: Node<'a>,
    anchor: Node<'a>,
}

impl Tie<'_> {
    /// What lies between the two.
    fn gap(&self) -> TextRange {
        let (one, other) = (self.directive.range(), self.anchor.range());
        TextRange::new(one.end().min(other.end()), one.start().max(other.start()))
    }
}

/// The instructions that have a `used_bytes_mask`, in order.
pub(crate) fn masked_instructions(parse: &Parse) -> Vec<TextRange> {
    if memchr::memmem::find(parse.text().as_bytes(), MASK.as_bytes()).is_none() {
        return Vec::new();
    }
    let anchors = ties(parse).into_iter().map(|tie| tie.anchor);
    anchors.filter(|anchor| anchor.kind() == INSTRUCTION).map(Node::range).collect()
}

/// Where `replacement` has the instruction that takes over the mask of `old`: the first with the
/// same opcode and destination. Any other load may put other bytes to use.
pub(crate) fn heir(old: Node<'_>, replacement: &str) -> Option<TextSize> {
    fn identity(instruction: Node<'_>) -> Vec<&str> {
        let mut parts = instruction.nodes().filter(|part| part.kind() != GUARD);
        let opcode = parts.next().map(walk::word);
        let destination = parts.next().map(walk::tokens).unwrap_or_default();
        opcode.into_iter().chain(destination.iter().map(|token| token.text())).collect()
    }
    let parse = ptxkit_ast::parse(replacement);
    let mut instructions = walk::instructions(parse.view().syntax()).into_iter();
    instructions.find(|new| identity(*new) == identity(old)).map(|new| new.range().start())
}

fn ties(parse: &Parse) -> Vec<Tie<'_>> {
    let (mut ties, mut masks, mut label) = (Vec::new(), Vec::new(), None);
    for item in parse.view().syntax().nodes().flat_map(Node::nodes) {
        let is_function = item.kind() == FUNCTION;
        let mut visit = |statement| match Node::kind(statement) {
            LABEL => label = Some(statement),
            INSTRUCTION => {
                ties.extend(masks.drain(..).map(|directive| Tie { directive, anchor: statement }));
                label = label.filter(|_| !splits_block(statement));
            }
            PRAGMA_DIRECTIVE => {
                let has = |names| statement.nodes().any(|string| is_one_of(string, names));
                masks.extend(has(&[MASK]).then_some(statement));
                let anchor = label.filter(|_| has(&OF_BLOCKS));
                ties.extend(anchor.map(|anchor| Tie { directive: statement, anchor }));
            }
            _ => {}
        };
        match item.child(BLOCK).filter(|_| is_function) {
            Some(body) => walk::statements(body, &mut visit),
            None if item.kind() == BLOCK => walk::statements(item, &mut visit),
            None => visit(item),
        }
        if is_function {
            masks.clear();
            label = None;
        }
    }
    ties
}

fn splits_block(statement: Node<'_>) -> bool {
    statement.kind() == LABEL
        || statement.child(GUARD).is_some()
        || ends_block(statement)
        || opcode(statement) == Some("call")
}

fn is_one_of(string: Node<'_>, names: &[&str]) -> bool {
    let name = walk::word(string).trim_matches('"').split_whitespace().next();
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
        let parse = self.parse.clone();
        let has_pragmas = || memchr::memmem::find(parse.text().as_bytes(), b".pragma").is_some();
        if self.edits.is_empty() && self.deleted.is_empty() || !has_pragmas() {
            return Ok(());
        }
        let mut ties = ties(&parse);
        ties.retain(|tie| !self.is_deleted(tie.directive.range()));
        let (of_blocks, masks): (Vec<_>, Vec<_>) =
            ties.into_iter().partition(|tie| tie.anchor.kind() == LABEL);
        let mut moves = Vec::new();
        for (tie, is_parted) in of_blocks.iter().zip(self.parted(&of_blocks, splits_block)) {
            let (label, directive) = (tie.anchor.range(), tie.directive.range());
            let is_edited = |range| self.is_deleted(range) || self.edit_of(range).is_some();
            if is_parted && !is_edited(label) && !is_edited(directive) {
                moves.push((tie, Move::After(label.end())));
            }
        }
        let is_instruction = |statement: Node<'_>| statement.kind() == INSTRUCTION;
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
    fn parted(&self, ties: &[Tie<'_>], is_such: fn(Node<'_>) -> bool) -> Vec<bool> {
        // Gaps may share their edits, and each is parsed once.
        let (mut read, mut culprits) = (0, Vec::new());
        let is_parted = |tie: &Tie<'_>| {
            let between = self.edits_in(tie.gap());
            for index in between.start.max(read)..between.end {
                let (edit, rank) = &self.edits[index];
                let is_guard = *rank == Rank::Guard && edit.range.is_empty();
                let mut parts = is_guard && tie.anchor.kind() == LABEL;
                if !is_guard {
                    let parse = ptxkit_ast::parse(&edit.text);
                    walk::statements(parse.view().syntax(), &mut |new| parts |= is_such(new));
                }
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
            Some(index) if self.edits[index].0.range.contains_range(directive) => None,
            Some(index) => match heir(tie.anchor, &self.edits[index].0.text) {
                None => Some(Move::Nowhere),
                Some(at) if at > 0.into() => Some(Move::Inside { edit: index, at }),
                Some(_) => is_parted.then_some(Move::Before(self.edits[index].0.range.start())),
            },
        };
        let Some(index) = self.edit_of(directive) else { return Ok(planned) };
        // An edited mask cannot be moved as well. One that is replaced along with its load is new.
        let edit = &self.edits[index].0;
        let is_unmasked = edit.range.contains_range(directive) && !edit.text.contains(MASK);
        match !is_unmasked && (is_parted || self.is_deleted(load)) {
            true => Err(Refusal::overlap(directive, load)),
            false => Ok(None),
        }
    }

    fn carry_out(&mut self, tie: &Tie<'_>, planned: Move) {
        let names: &[&str] = if tie.anchor.kind() == LABEL { &OF_BLOCKS } else { &[MASK] };
        let pragma = self.take_strings(tie.directive, names);
        let indent = lines::indentation(self.text(), tie.directive.range().start());
        match planned {
            Move::Nowhere => {}
            Move::Before(at) => self.put_before(at, indent, Snippet(&pragma), Rank::Mask),
            Move::After(at) => self.put_after(at, indent, Snippet(&pragma), Rank::Declaration),
            Move::Inside { edit, at } => {
                let text = &mut self.edits[edit].0.text;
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
    fn take_strings(&mut self, directive: Node<'_>, names: &[&str]) -> String {
        let (text, range) = (self.parse.text(), directive.range());
        let taken = directive.nodes().filter(|string| is_one_of(*string, names));
        if taken.clone().count() == directive.nodes().count() {
            self.deleted.push(range);
            let end = lines::line_end(text, range.end()).map_or(range.end(), TextRange::start);
            return text[range.cover_offset(end)].to_owned();
        }
        let items = directive.nodes().map(|string| (string.range(), !is_one_of(string, names)));
        let mut edits = Vec::new();
        delete_items(text, items.collect(), &mut edits);
        self.edits.extend(edits.into_iter().map(|edit| (edit, Rank::ListItem)));
        format!(".pragma {};", taken.map(walk::word).collect::<Vec<_>>().join(", "))
    }
}
