//! The forest of loops, after Havlak. Of the entries of an irreducible loop, the one that the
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
        // Each finished loop shrinks to its header, which takes over the side entries.
        let mut merged: Vec<u32> = (0..len as u32).collect();
        let mut side_entries = vec![Vec::new(); len];
        for &header in search.preorder.iter().rev() {
            let latches = graph.predecessors[header].iter().copied();
            let mut pending: Vec<_> =
                latches.filter(|&it| search.is_ancestor(header, it)).collect();
            is_header[header as usize] = !pending.is_empty();
            let mut outside = Vec::new();
            while let Some(source) = pending.pop() {
                let node = find(&mut merged, source);
                if !search.is_ancestor(header, node) {
                    outside.push(node);
                } else if node != header {
                    (parents[node as usize], merged[node as usize]) = (header, header);
                    pending
                        .extend(graph.predecessors[node].iter().filter(|&&it| search.reaches(it)));
                    pending.append(&mut std::mem::take(&mut side_entries[node as usize]));
                }
            }
            outside.sort_unstable();
            outside.dedup();
            is_irreducible[header as usize] = !outside.is_empty();
            side_entries[header as usize] = outside;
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

fn find(merged: &mut [u32], mut node: u32) -> u32 {
    while merged[node as usize] != node {
        merged[node as usize] = merged[merged[node as usize] as usize];
        node = merged[node as usize];
    }
    node
}
