//! A drawing of nodes in nested groups, whatever language it is written in.

mod calls;
mod control;
mod dot;
mod mermaid;
mod regions;

pub use self::calls::has_indirect_calls;
pub(crate) use self::control::closes_loop;

/// A control-flow graph or a call graph.
#[derive(Debug, Default)]
pub struct Graph {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    groups: Vec<Group>,
    is_wide: bool,
}

#[derive(Debug)]
struct Node {
    title: String,
    lines: Vec<String>,
    look: Look,
    group: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Look {
    Plain,
    /// The first block, or a kernel.
    Entry,
    Exit,
    /// Unreachable, or without a body.
    Absent,
}

#[derive(Debug)]
struct Edge {
    from: usize,
    to: usize,
    label: String,
    stroke: Stroke,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Stroke {
    /// To the next block of the text, or a call.
    Plain,
    Taken,
    ClosesLoop,
    /// A call through a pointer, or an alias.
    Indirect,
}

/// A function, or a loop.
#[derive(Debug)]
struct Group {
    title: String,
    parent: Option<usize>,
    /// 0 for a function.
    depth: u32,
}

#[derive(Clone, Copy)]
enum Step {
    Open(usize),
    Node(usize),
    Close,
}

impl Graph {
    /// The groups and nodes in nested order. Loops may nest too deep for recursion.
    fn steps(&self) -> impl Iterator<Item = Step> {
        let slot = |group: Option<usize>| group.map_or(0, |index| index + 1);
        let mut members = vec![Vec::new(); self.groups.len() + 1];
        self.nodes
            .iter()
            .enumerate()
            .for_each(|(index, own)| members[slot(own.group)].push(Step::Node(index)));
        self.groups
            .iter()
            .enumerate()
            .for_each(|(index, own)| members[slot(own.parent)].push(Step::Open(index)));
        let mut pending: Vec<_> = members[0].iter().rev().copied().collect();
        std::iter::from_fn(move || {
            let step = pending.pop()?;
            if let Step::Open(group) = step {
                pending.push(Step::Close);
                pending.extend(members[group + 1].iter().rev());
            }
            Some(step)
        })
    }
}

impl Look {
    fn fill(self) -> &'static str {
        match self {
            Look::Plain => "#ffffff",
            Look::Entry => "#dff3df",
            Look::Exit => "#fbe3e3",
            Look::Absent => "#eeeeee",
        }
    }
}

impl Group {
    fn fill(&self) -> &'static str {
        ["#fafafa", "#fff6dd", "#ffe9b8", "#ffdb99"][self.depth.min(3) as usize]
    }
}
