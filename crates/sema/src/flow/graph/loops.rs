//! The forest of loops, after Havlak and Ramalingam. Of the entries of an irreducible loop, the one that the
//! depth-first search meets first is its header.

use super::{Graph, Lists, NONE, Search};

/// A loop goes by its header.
#[derive(Debug)]
pub(in crate::flow) struct Loops {
    /// A tree in which a node's parent is the header of the innermost loop round it, other than its
    /// own, or else an extra root.
    tree: Search,
    is_header: Vec<bool>,
    is_irreducible: Vec<bool>,
    /// For each node, how many loops it is in.
    depths: Vec<u32>,
}

impl Loops {
    pub(in crate::flow) fn new(graph: &Graph) -> Loops {
        let (search, len) = (&graph.search, graph.len());
        let (mut is_header, mut is_irreducible) = (vec![false; len], vec![false; len]);
        let mut parents = vec![len as u32; len];
        // Each finished loop shrinks to its header.
        let mut merged: Vec<u32> = (0..len as u32).collect();
        // An edge can be in no loop below the common ancestor of its ends, so it waits for that.
        let edges = forward_edges(graph);
        let keyed: Vec<_> =
            edges.iter().zip(0..).map(|(edge, index)| (edge.ancestor, index)).collect();
        let (waiting, mut sources) = (Lists::new(len, &keyed), vec![Vec::new(); len]);
        // The earliest such ancestor of an edge into each node, or into the loop that it heads.
        let mut entered_from = vec![NONE; len];
        for edge in &edges {
            let earliest = &mut entered_from[edge.to as usize];
            *earliest = search.number[edge.ancestor as usize].min(*earliest);
        }
        for &header in search.preorder.iter().rev() {
            for edge in waiting[header].iter().map(|&index| &edges[index as usize]) {
                sources[find(&mut merged, edge.to) as usize].push(edge.from);
            }
            let latches = graph.predecessors[header].iter().copied();
            let mut pending: Vec<_> =
                latches.filter(|&it| search.is_ancestor(header, it)).collect();
            is_header[header as usize] = !pending.is_empty();
            let mut earliest = NONE;
            while let Some(source) = pending.pop() {
                let node = find(&mut merged, source) as usize;
                if node != header as usize {
                    (parents[node], merged[node]) = (header, header);
                    pending.append(&mut std::mem::take(&mut sources[node]));
                    earliest = earliest.min(entered_from[node]);
                }
            }
            is_irreducible[header as usize] = earliest < search.number[header as usize];
            entered_from[header as usize] = earliest.min(entered_from[header as usize]);
        }
        let edges: Vec<_> = parents.iter().copied().zip(0..).collect();
        let tree = Search::new(&Lists::new(len + 1, &edges), len as u32);
        let mut depths = vec![0; len + 1];
        for node in tree.preorder.iter().skip(1).map(|&node| node as usize) {
            depths[node] = depths[parents[node] as usize] + u32::from(is_header[node]);
        }
        Loops { tree, is_header, is_irreducible, depths }
    }

    /// Each before those inside it, and otherwise in the order of the headers.
    pub(in crate::flow) fn headers(&self) -> impl Iterator<Item = u32> + Clone {
        self.tree.preorder.iter().skip(1).copied().filter(|&node| self.is_header[node as usize])
    }

    pub(in crate::flow) fn innermost(&self, node: u32) -> Option<u32> {
        if self.is_header[node as usize] { Some(node) } else { self.parent(node) }
    }

    pub(in crate::flow) fn parent(&self, node: u32) -> Option<u32> {
        let parent = self.tree.parent[node as usize];
        Some(parent).filter(|&parent| self.tree.parent[parent as usize] != NONE)
    }

    /// The header comes first.
    pub(in crate::flow) fn nodes(&self, header: u32) -> &[u32] {
        let header = header as usize;
        &self.tree.preorder[self.tree.number[header] as usize..self.tree.end[header] as usize]
    }

    pub(in crate::flow) fn contains(&self, header: u32, node: u32) -> bool {
        self.tree.is_ancestor(header, node)
    }

    pub(in crate::flow) fn depth(&self, node: u32) -> u32 {
        self.depths[node as usize]
    }

    pub(in crate::flow) fn is_irreducible(&self, header: u32) -> bool {
        self.is_irreducible[header as usize]
    }
}

/// An edge that does not go back to an ancestor.
struct Edge {
    from: u32,
    to: u32,
    /// The nearest that both ends have in the search tree.
    ancestor: u32,
}

fn forward_edges(graph: &Graph) -> Vec<Edge> {
    let search = &graph.search;
    // A node that the search has left points to its parent, and any other to itself.
    let mut open: Vec<u32> = (0..graph.len() as u32).collect();
    let (mut left, mut edges) = (search.postorder.iter().peekable(), Vec::new());
    for &from in &search.preorder {
        while let Some(&node) =
            left.next_if(|&&it| search.end[it as usize] <= search.number[from as usize])
        {
            open[node as usize] = search.parent[node as usize];
        }
        for &to in graph.successors[from].iter().filter(|&&to| !search.is_ancestor(to, from)) {
            let ancestor = if search.is_ancestor(from, to) { from } else { find(&mut open, to) };
            edges.push(Edge { from, to, ancestor });
        }
    }
    edges
}

fn find(merged: &mut [u32], mut node: u32) -> u32 {
    while merged[node as usize] != node {
        merged[node as usize] = merged[merged[node as usize] as usize];
        node = merged[node as usize];
    }
    node
}
