//! Chooses what of a function's body is worth a line.

use ptxkit::flow::{Flow, Instruction};
use ptxkit::isa::InstructionKind;
use ptxkit::names::{Reference, Symbol, Usage};
use ptxkit::syntax::{NodeOrToken, SyntaxKind};
use ptxkit::view::{Block, Statement, View};

use super::code::is_next_register;
use crate::{Inspector, Location};

#[derive(Clone, Copy)]
pub(super) enum Row<'a> {
    Source(Location<'a>),
    /// A line of a function that was inlined at the last source line.
    Inlined(Location<'a>),
    Label(Symbol<'a>),
    /// With the comment that ends its line.
    Instruction(Instruction<'a>, Option<&'a str>),
    /// The first and the last of the `mov`s that put one value into a run of registers.
    Fill([Instruction<'a>; 2]),
    Comment(&'a str),
    /// A pragma or a list of targets.
    Directive(Statement<'a>),
}

pub(super) fn rows<'a>(
    inspector: &'a Inspector<'a>,
    flow: &'a Flow,
    body: Block<'a>,
) -> Vec<Row<'a>> {
    let mut walk =
        Walk { inspector, flow, rows: Vec::new(), shown: [None; 2], next: 0, ends_line: false };
    walk.block(body);
    let mut rows = Vec::with_capacity(walk.rows.len());
    for run in walk.rows.chunk_by(continues_fill) {
        match *run {
            [Row::Instruction(first, _), _, _, .., Row::Instruction(last, _)] => {
                rows.push(Row::Fill([first, last]))
            }
            _ => rows.extend(run),
        }
    }
    rows
}

/// Only a `mov`, since a run of any other instruction is work that the reader should see.
fn continues_fill(one: &Row<'_>, next: &Row<'_>) -> bool {
    let (Row::Instruction(one, None), Row::Instruction(next, None)) = (*one, *next) else {
        return false;
    };
    let is_plain_move = |own: Instruction<'_>| {
        own.kind() == InstructionKind::Mov && own.effects().is_pure && own.guard().is_none()
    };
    let operands = || one.view().operands().zip(next.view().operands());
    is_plain_move(one)
        && is_plain_move(next)
        && one.effects() == next.effects()
        && operands().next().is_some_and(|(one, next)| is_next_register(one, next))
        && operands().skip(1).all(|(one, next)| one.syntax().data() == next.syntax().data())
}

/// Unoptimised code ends most blocks with a `bra` to the next line.
fn is_idle_jump(instruction: Instruction<'_>) -> bool {
    let block = instruction.block();
    instruction.kind() == InstructionKind::Bra
        && instruction.guard().is_none()
        && block.successors().map(|next| next.index()).eq([block.index() + 1])
}

struct Walk<'a> {
    inspector: &'a Inspector<'a>,
    flow: &'a Flow,
    rows: Vec<Row<'a>>,
    /// The last source line and inlined line.
    shown: [Option<Location<'a>>; 2],
    /// The index of the next instruction.
    next: usize,
    /// Whether the current line of the text has an instruction.
    ends_line: bool,
}

impl<'a> Walk<'a> {
    /// Comments are tokens, so this goes through the untyped children.
    fn block(&mut self, block: Block<'a>) {
        for child in block.syntax().children() {
            match child {
                NodeOrToken::Node(node) => {
                    Statement::from_syntax(node).into_iter().for_each(|own| self.statement(own))
                }
                NodeOrToken::Token(token) if token.kind() == SyntaxKind::WHITESPACE => {
                    self.ends_line &= !token.text().contains(['\n', '\r']);
                }
                NodeOrToken::Token(token)
                    if token.kind().is_comment() && !is_routine(token.text()) =>
                {
                    match self.rows.last_mut() {
                        Some(Row::Instruction(_, own @ None)) if self.ends_line => {
                            *own = token.text().lines().next()
                        }
                        _ => self
                            .rows
                            .extend(token.text().lines().map(|line| Row::Comment(line.trim()))),
                    }
                }
                NodeOrToken::Token(_) => {}
            }
        }
    }

    fn statement(&mut self, statement: Statement<'a>) {
        match statement {
            Statement::Block(inner) => self.block(inner),
            Statement::Instruction(_) => {
                let own =
                    self.flow.instruction(self.next).filter(|own| own.range() == statement.range());
                own.into_iter().for_each(|instruction| self.instruction(instruction));
            }
            Statement::Label(label) => {
                let symbol = self.inspector.names.symbol_at(label.range().start());
                let previous =
                    self.next.checked_sub(1).and_then(|index| self.flow.instruction(index));
                let folded = previous
                    .filter(|&own| is_idle_jump(own))
                    .map(Instruction::range)
                    .unwrap_or_default();
                let is_shown =
                    |own: Reference| own.usage != Usage::Debug && !folded.contains_range(own.range);
                let is_used = |own: &Symbol<'_>| own.references().any(is_shown);
                if let Some(symbol) = symbol.filter(is_used) {
                    self.rows.push(Row::Label(symbol));
                    self.shown = [None; 2];
                }
            }
            Statement::PragmaDirective(_)
            | Statement::BranchTargets(_)
            | Statement::CallTargets(_) => {
                self.rows.push(Row::Directive(statement));
            }
            _ => {}
        }
    }

    fn instruction(&mut self, instruction: Instruction<'a>) {
        (self.next, self.ends_line) = (self.next + 1, !is_idle_jump(instruction));
        if is_idle_jump(instruction) {
            return;
        }
        let new @ [source, inlined] = self.inspector.locations(instruction.range().start());
        if new != [None; 2] && new != self.shown {
            // Also when the inlined code has ended.
            let is_news = source != self.shown[0] || inlined.is_none();
            self.rows.extend(source.filter(|_| is_news).map(Row::Source));
            self.rows.extend(inlined.map(Row::Inlined));
            self.shown = new;
        }
        self.rows.push(Row::Instruction(instruction, None));
    }
}

/// What compilers write about blocks, loops, calls and inline assembly, which the listing shows itself.
fn is_routine(comment: &str) -> bool {
    const STARTS: &[&str] = &[
        "begin inline asm",
        "end inline asm",
        "inline asm",
        "callseq",
        "Callseq",
        "demoted variable",
        "%bb.",
        "BB#",
        "<loop>",
        "=>",
        "in Loop:",
        "Parent Loop",
        "Child Loop",
        "-- End function",
        "implicit-def",
        "}",
    ];
    let words = comment.trim_start_matches('/').trim();
    let is_position = || {
        let mut parts = words.rsplitn(3, ':');
        let is_number = |part: &str| part.parse::<u32>().is_ok();
        let rest_is_file = |part: &str| part.contains('.') && !part.contains("  ");
        words.ends_with(']') && words.contains("@[")
            || parts.by_ref().take(2).all(is_number) && parts.next().is_some_and(rest_is_file)
    };
    words.is_empty() || STARTS.iter().any(|start| words.starts_with(start)) || is_position()
}
