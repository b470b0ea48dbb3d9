//! The control-flow graph of a function, with as much in each node as stays readable.

use ptxkit::effects::Control;
use ptxkit::flow::{Block, Instruction};
use ptxkit::info::Mix;
use ptxkit::names::Symbol;
use ptxkit_sema::mix_and_loops;
use ptxkit_syntax::count;
use rustc_hash::FxHashMap;

use super::regions::{Region, regions};
use super::{Edge, Graph, Group, Look, Node, Stroke};
use crate::Inspector;
use crate::figures::highlights;
use crate::listing::code::Speller;

/// A graph with more nodes shows no instructions.
const MAX_DETAILED_NODES: usize = 24;
/// In a graph with more nodes, a whole `if` is one.
const MAX_UNFOLDED_NODES: usize = 48;
/// A node with more instructions shows their figures.
const MAX_LISTED: usize = 8;
const WIDTH: usize = 56;

/// Whether the edge goes back to the header of a loop.
pub(crate) fn closes_loop(from: Block<'_>, to: Block<'_>) -> bool {
    to.innermost_loop().is_some_and(|own| own.header() == to && own.contains(from))
}

impl Inspector<'_> {
    /// A group for each function, and in it one for each loop.
    pub fn control_graph(&self, functions: &[Symbol<'_>]) -> Graph {
        let mut graph = Graph::default();
        functions.iter().for_each(|&function| self.add_function(&mut graph, function));
        graph
    }

    fn add_function(&self, graph: &mut Graph, function: Symbol<'_>) {
        let (flow, whole) = (function.flow(), graph.groups.len());
        let title =
            format!("{} {}", function.kind(), self.demangled.title(function.name(), 2 * WIDTH));
        graph.groups.push(Group { title, parent: None, depth: 0 });
        let groups: FxHashMap<_, _> = flow.loops().zip(whole + 1..).collect();
        let sizes = mix_and_loops(self.names, &flow).1.into_iter();
        let sizes: FxHashMap<_, _> = sizes.map(|own| (own.start, own.mix.instructions)).collect();
        for own in flow.loops() {
            let size = own.header().instruction(0).and_then(|first| sizes.get(&first.range()));
            let kind = if own.is_irreducible() { "irreducible loop" } else { "loop" };
            let title = format!("{kind} of {}", count(size.copied().unwrap_or(0), "instruction"));
            let parent = Some(own.parent().map_or(whole, |outer| groups[&outer]));
            graph.groups.push(Group { title, parent, depth: own.depth() });
        }

        let (all, mut speller) = (regions(&flow, false), Speller::new(self, function));
        let is_detailed = all.len() <= MAX_DETAILED_NODES;
        let all = if all.len() > MAX_UNFOLDED_NODES { regions(&flow, true) } else { all };
        let nodes: FxHashMap<_, _> =
            all.iter().map(|own| own.blocks[0]).zip(graph.nodes.len()..).collect();
        for Region { blocks, edges } in &all {
            let first = blocks[0];
            let look = match () {
                () if !first.is_reachable() => Look::Absent,
                () if first.index() == 0 => Look::Entry,
                () if blocks.iter().any(|own| own.exit().is_some()) => Look::Exit,
                () => Look::Plain,
            };
            let group = Some(first.innermost_loop().map_or(whole, |own| groups[&own]));
            let mut lines = self.lines(blocks, &mut speller, is_detailed);
            let forks = blocks.iter().filter(|own| own.successors().len() > 1).count();
            let folded = forks - usize::from(edges.len() > 1);
            lines.extend((folded > 0).then(|| format!("{} inside", count(folded, "if"))));
            graph.nodes.push(Node { title: self.block_title(first), lines, look, group });
            for &(from, to) in edges {
                let (label, stroke) = describe_edge(from, to);
                graph.edges.push(Edge { from: nodes[&first], to: nodes[&to], label, stroke });
            }
        }
    }

    fn block_title(&self, block: Block<'_>) -> String {
        let label = block.labels().last().map(|id| cut(self.names.symbol(id).name().to_owned()));
        let line =
            block.instruction(0).map(|own| format!("line {}", self.line_of(own.range().start())));
        Vec::from_iter(label.into_iter().chain(line)).join(", ")
    }

    fn lines<'a>(
        &self,
        run: &[Block<'a>],
        speller: &mut Speller<'a>,
        is_detailed: bool,
    ) -> Vec<String> {
        let instructions = || run.iter().flat_map(|block| block.instructions());
        let mut lines = Vec::from_iter(self.source_range(instructions()));
        // Joined blocks need not run in the order of the text.
        if is_detailed && run.is_sorted() && instructions().count() <= MAX_LISTED {
            lines.extend(instructions().map(|instruction| {
                let mut line = String::new();
                speller.head(&mut line, instruction);
                line.push(' ');
                speller.operands(&mut line, instruction);
                cut(line.trim_end().to_owned())
            }));
        } else {
            let mut mix = Mix::default();
            run.iter().for_each(|&block| mix.add(&Mix::of_block(block)));
            lines.push(count(mix.instructions, "instruction").to_string());
            lines.extend(highlights(&mix));
        }
        lines
    }

    /// `gemm.cu:12-15`, of the first file that they come from.
    fn source_range<'a>(
        &self,
        instructions: impl Iterator<Item = Instruction<'a>>,
    ) -> Option<String> {
        let mut locations = instructions.filter_map(|own| self.locations(own.range().start())[0]);
        let first = locations.next()?;
        let lines =
            locations.filter(|own| own.file_name() == first.file_name()).map(|own| own.line);
        let (least, most) =
            lines.fold((first.line, first.line), |(a, b), line| (a.min(line), b.max(line)));
        let end = if most > least { format!("-{most}") } else { String::new() };
        Some(format!("{}:{least}{end}", cut(first.file_name().to_owned())))
    }
}

/// A branch that is taken has its guard as a label.
fn describe_edge(from: Block<'_>, to: Block<'_>) -> (String, Stroke) {
    let branch =
        from.instructions().next_back().filter(|own| own.effects().control == Control::Branch);
    let is_taken = from.successors().len() > 1 && to.index() != from.index() + 1;
    let guard = branch.and_then(|own| own.view().guard()).filter(|_| is_taken);
    let label = guard.and_then(|own| {
        Some(format!("{}{}", if own.is_negated() { "!" } else { "" }, own.predicate()?))
    });
    let stroke = match () {
        () if closes_loop(from, to) => Stroke::ClosesLoop,
        () if is_taken => Stroke::Taken,
        () => Stroke::Plain,
    };
    (cut(label.unwrap_or_default()), stroke)
}

fn cut(mut text: String) -> String {
    if let Some((end, _)) = text.char_indices().nth(WIDTH) {
        text.replace_range(end.., "…");
    }
    text
}
