//! A function with its source lines, its branches and its live registers.

pub(crate) mod code;
mod margin;
mod rows;

use std::fmt::Write;

use ptxkit::effects::Control;
use ptxkit::flow::{Block, Flow, Instruction};
use ptxkit::info::{LoopInfo, Mix};
use ptxkit::names::{StorageSpace, Symbol, SymbolId, SymbolKind};
use ptxkit::{TextSize, ast};
use ptxkit_sema::{function_memory, mix_and_loops};
use ptxkit_syntax::count;
use rustc_hash::FxHashMap;

use self::code::Speller;
use self::margin::{Arrow, Margin};
use self::rows::Row;
use crate::figures::{highlights, memory_phrases};
use crate::graph::closes_loop;
use crate::{Canvas, Inspector, Medium, Role};

const TITLE_WIDTH: usize = 160;
const MNEMONIC_WIDTH: usize = 22;

impl Inspector<'_> {
    /// The listing of a kernel or a function.
    pub fn listing(&self, function: Symbol<'_>, medium: Medium) -> String {
        let (flow, statement) = (function.flow(), function.declaration().statement);
        let (mix, loops) = mix_and_loops(self.names, &flow);
        let mut listing = Listing {
            inspector: self,
            speller: Speller::new(self, function),
            canvas: Canvas::new(medium),
            has_color: medium != Medium::Plain,
            digits: (self.line_of(statement.end()).ilog10() as usize + 1).max(4),
            peak: mix.pressure,
            scratch: String::new(),
        };
        listing.heading(function, &mix, loops.len());
        let node = self.names.parse().node_at::<ast::Function>(statement.start());
        let view = node.as_ref().map(ast::Function::view);
        if let Some(body) = view.and_then(|own| own.body()) {
            listing.body(&flow, &rows::rows(self, &flow, body), &loops);
        }
        listing.canvas.finish()
    }
}

struct Listing<'a> {
    inspector: &'a Inspector<'a>,
    speller: Speller<'a>,
    canvas: Canvas,
    has_color: bool,
    /// Of a line number.
    digits: usize,
    peak: u32,
    scratch: String,
}

impl<'a> Listing<'a> {
    fn heading(&mut self, function: Symbol<'a>, mix: &Mix, loops: usize) {
        let title = self.inspector.demangled.title(function.name(), TITLE_WIDTH);
        self.canvas.line(Role::Heading, &format!("{} {title}", function.kind()));
        let size = [count(mix.instructions, "instruction").to_string()].into_iter();
        let figures = size
            .chain((loops > 0).then(|| count(loops, "loop").to_string()))
            .chain([format!("at most {} live", mix.pressure)])
            .chain(memory_phrases(function_memory(function)));
        self.canvas.line(Role::Faint, &format!("  {}", Vec::from_iter(figures).join(", ")));

        let statement = function.declaration().statement;
        let locals =
            function.locals().filter(|own| statement.contains_range(own.declaration().name));
        let (mut parameters, mut variables) = (Vec::new(), Vec::new());
        for symbol in locals.chain(function.dependencies()) {
            let Some(storage) = symbol.storage() else { continue };
            let mut declared =
                || format!("{} {}", storage.type_text(), self.speller.name(symbol.name()));
            match symbol.kind() {
                SymbolKind::Parameter => parameters.push(declared()),
                SymbolKind::Variable if storage.space() != StorageSpace::Param => {
                    variables.push(format!("{} {}", storage.space(), declared()));
                }
                _ => {}
            }
        }
        for list in [parameters, variables] {
            list.chunks(6)
                .for_each(|own| self.canvas.line(Role::Faint, &format!("  {}", own.join(", "))));
        }
    }

    fn body<'l>(&mut self, flow: &'a Flow, rows: &[Row<'a>], loops: &'l [LoopInfo]) {
        self.canvas.line(Role::Faint, &format!("{:>1$} live", "line", self.digits));
        let labels = LabelRows::new(rows);
        let mut margin = Margin::new(arrows(rows, &labels));
        let by_row = |own: &'l LoopInfo| {
            Some((labels.of(flow.instruction_at(own.start.start())?.block())?, own))
        };
        let loops: FxHashMap<usize, &LoopInfo> = loops.iter().filter_map(by_row).collect();
        for (index, row) in rows.iter().enumerate() {
            match *row {
                Row::Instruction(own, _) => self.numbers(own.range().start(), own.pressure()),
                Row::Fill([first, last]) => self.numbers(first.range().start(), last.pressure()),
                _ => self.canvas.spaces(self.digits + 6),
            }
            margin.draw(&mut self.canvas, index);
            self.canvas.spaces(
                if matches!(row, Row::Instruction(..) | Row::Fill(_) | Row::Directive(_)) {
                    3
                } else {
                    1
                },
            );
            match *row {
                Row::Source(location) => {
                    self.inspector.put_source(&mut self.canvas, location, Role::Source)
                }
                Row::Inlined(location) => {
                    self.canvas.put(Role::Faint, "↳ ");
                    self.inspector.put_source(&mut self.canvas, location, Role::Faint);
                }
                Row::Label(label) => self.label(label, loops.get(&index).copied()),
                Row::Instruction(instruction, comment) => {
                    self.instruction(instruction, None, comment)
                }
                Row::Fill([first, last]) => self.instruction(first, Some(last), None),
                Row::Comment(text) => self.canvas.line(Role::Faint, text),
                Row::Directive(statement) => {
                    self.scratch.clear();
                    self.speller.node(&mut self.scratch, statement.syntax());
                    self.canvas.line(Role::Faint, &self.scratch);
                }
            }
        }
    }

    fn numbers(&mut self, offset: TextSize, pressure: u32) {
        self.scratch.clear();
        _ = write!(
            self.scratch,
            "{:1$} {pressure:4} ",
            self.inspector.line_of(offset),
            self.digits
        );
        let (line, live) = self.scratch.split_at(self.digits);
        self.canvas.put(Role::Faint, line);
        self.canvas.put(if pressure == self.peak { Role::Peak } else { Role::Plain }, live);
    }

    fn label(&mut self, label: Symbol<'_>, own_loop: Option<&LoopInfo>) {
        let Some(LoopInfo { mix, .. }) = own_loop else {
            return self.canvas.line(Role::Branch, &format!("{}:", label.name()));
        };
        let figures: String = highlights(mix).iter().flat_map(|own| [", ", own]).collect();
        let size = count(mix.instructions, "instruction");
        self.canvas.line(Role::Loop, &format!("{}:  loop of {size}{figures}", label.name()));
    }

    /// With `last`, it stands for a run of moves.
    fn instruction(
        &mut self,
        instruction: Instruction<'a>,
        last: Option<Instruction<'a>>,
        comment: Option<&str>,
    ) {
        self.scratch.clear();
        self.speller.head(&mut self.scratch, instruction);
        let head_len = self.scratch.len();
        self.speller.operands(&mut self.scratch, instruction);
        if let Some((result, at)) =
            last.and_then(|own| own.view().operands().next()).zip(self.scratch.find(','))
        {
            self.scratch.insert_str(at, &format!("…{result}"));
        }
        let (head, operands) = self.scratch.split_at(head_len);
        self.canvas.put(if self.has_color { code::role(instruction) } else { Role::Plain }, head);
        if !operands.is_empty() {
            self.canvas.spaces(MNEMONIC_WIDTH.saturating_sub(head_len) + 1);
            self.canvas.put(Role::Plain, operands);
        }
        self.canvas.spaces(comment.map_or(0, |_| 2));
        self.canvas.line(Role::Faint, comment.unwrap_or_default());
    }
}

struct LabelRows(FxHashMap<SymbolId, usize>);

impl LabelRows {
    fn new(rows: &[Row<'_>]) -> LabelRows {
        let label = |(index, row): (usize, &Row<'_>)| match row {
            Row::Label(label) => Some((label.id(), index)),
            _ => None,
        };
        LabelRows(rows.iter().enumerate().filter_map(label).collect())
    }

    /// That of its last label.
    fn of(&self, block: Block<'_>) -> Option<usize> {
        block.labels().filter_map(|label| self.0.get(&label).copied()).max()
    }
}

/// A branch to the next block gets none.
fn arrows(rows: &[Row<'_>], labels: &LabelRows) -> Vec<Arrow> {
    let mut sources = FxHashMap::<_, Vec<_>>::default();
    for (row, own) in rows.iter().enumerate() {
        if let Row::Instruction(branch, _) = *own
            && branch.effects().control == Control::Branch
        {
            let from = branch.block();
            for to in from.successors().filter(|to| to.index() != from.index() + 1) {
                sources.entry((to, closes_loop(from, to))).or_default().push(row);
            }
        }
    }
    let arrow = |((to, is_loop), sources)| Some(Arrow { target: labels.of(to)?, sources, is_loop });
    sources.into_iter().filter_map(arrow).collect()
}
