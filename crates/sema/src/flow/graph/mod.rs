//! Algorithms on a directed graph with a root. None of them knows PTX, and none recurses.

mod dominators;
mod loops;

pub(super) use self::dominators::Dominators;
pub(super) use self::loops::Loops;
use super::lists::Lists;

/// Stands for no node.
pub(super) const NONE: u32 = u32::MAX;

#[derive(Debug)]
pub(super) struct Graph {
    pub(super) root: u32,
    pub(super) successors: Lists,
    pub(super) predecessors: Lists,
    pub(super) search: Search,
}

/// A depth-first search from a root.
#[derive(Debug)]
pub(super) struct Search {
    pub(super) preorder: Vec<u32>,
    pub(super) postorder: Vec<u32>,
    /// For each node, its place in `preorder`.
    number: Vec<u32>,
    /// For each node, the place in `preorder` after its last descendant.
    end: Vec<u32>,
    parent: Vec<u32>,
}

impl Graph {
    pub(super) fn new(len: usize, root: u32, edges: &[(u32, u32)]) -> Graph {
        let successors = Lists::new(len, edges);
        let (predecessors, search) = (successors.inverse(len), Search::new(&successors, root));
        Graph { root, successors, predecessors, search }
    }

    pub(super) fn len(&self) -> usize {
        self.successors.len()
    }

    pub(super) fn unreachable(&self) -> impl DoubleEndedIterator<Item = u32> {
        (0..self.len() as u32).filter(|&node| !self.search.reaches(node))
    }

    /// The graph backwards, from a new last node that all `exits` lead to. A cycle with no way to
    /// an exit is given one.
    pub(super) fn reversed(&self, exits: impl Iterator<Item = u32>) -> Graph {
        let root = self.len() as u32;
        let mut edges: Vec<_> = self.predecessors.pairs().collect();
        let mut gets_out = vec![false; self.len()];
        let others = self.search.postorder.iter().copied().chain((0..root).rev());
        for (node, is_exit) in exits.map(|exit| (exit, true)).chain(others.map(|it| (it, false))) {
            if is_exit || !gets_out[node as usize] {
                edges.push((root, node));
            }
            let mut pending = vec![node];
            while let Some(next) = pending.pop() {
                if !std::mem::replace(&mut gets_out[next as usize], true) {
                    pending.extend(&self.predecessors[next]);
                }
            }
        }
        Graph::new(self.len() + 1, root, &edges)
    }
}

impl Search {
    fn new(successors: &Lists, root: u32) -> Search {
        let none = vec![NONE; successors.len()];
        let (mut number, mut end, mut parent) = (none.clone(), none.clone(), none);
        let (mut preorder, mut postorder, mut path) = (Vec::new(), Vec::new(), Vec::new());
        let mut next = Some(root).filter(|_| successors.len() > 0);
        loop {
            if let Some(node) = next {
                number[node as usize] = preorder.len() as u32;
                parent[node as usize] = path.last().map_or(NONE, |&(parent, _)| parent);
                preorder.push(node);
                path.push((node, successors[node].iter()));
            }
            let Some((node, rest)) = path.last_mut() else { break };
            next = rest.find(|&&successor| number[successor as usize] == NONE).copied();
            if next.is_none() {
                end[*node as usize] = preorder.len() as u32;
                postorder.push(*node);
                path.pop();
            }
        }
        Search { preorder, postorder, number, end, parent }
    }

    pub(super) fn reaches(&self, node: u32) -> bool {
        self.number[node as usize] != NONE
    }

    /// A node counts as its own ancestor.
    pub(super) fn is_ancestor(&self, ancestor: u32, node: u32) -> bool {
        let ancestor = ancestor as usize;
        (self.number[ancestor]..self.end[ancestor]).contains(&self.number[node as usize])
    }
}
