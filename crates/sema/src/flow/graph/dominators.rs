//! The dominator tree, after Lengauer and Tarjan, and dominance frontiers.

use super::{Graph, Lists, NONE, Search};

#[derive(Debug)]
pub(in crate::flow) struct Dominators {
    /// Of the tree.
    pub(in crate::flow) search: Search,
}

impl Dominators {
    pub(in crate::flow) fn new(graph: &Graph) -> Dominators {
        let nodes = &graph.search.preorder;
        let immediate = immediate_dominators(graph).into_iter().zip(nodes).skip(1);
        let edges: Vec<_> = immediate.map(|(parent, &node)| (nodes[parent], node)).collect();
        Dominators { search: Search::new(&Lists::new(graph.len(), &edges), graph.root) }
    }

    pub(in crate::flow) fn immediate(&self, node: u32) -> Option<u32> {
        Some(self.search.parent[node as usize]).filter(|&parent| parent != NONE)
    }

    pub(in crate::flow) fn dominates(&self, dominator: u32, node: u32) -> bool {
        self.search.is_ancestor(dominator, node)
    }

    /// For each node, those where its dominance ends. In a nest of loops those are quadratically
    /// many, so with `skips_loops` a node leaves to its loop's header what that has too.
    pub(in crate::flow) fn frontiers(&self, graph: &Graph, skips_loops: bool) -> Lists {
        let (mut pairs, mut latest) = (Vec::new(), vec![NONE; graph.len()]);
        let mut headers = vec![None; graph.len()];
        for &join in self.search.preorder.iter().rev() {
            let end = self.immediate(join);
            for &predecessor in
                graph.predecessors[join].iter().filter(|&&it| graph.search.reaches(it))
            {
                let mut next = Some(predecessor);
                while let Some(node) = next
                    && next != end
                    && std::mem::replace(&mut latest[node as usize], join) != join
                {
                    next = headers[node as usize].filter(|&header| {
                        end.is_none_or(|end| end != header && self.dominates(end, header))
                    });
                    if next.is_none() {
                        pairs.push((node, join));
                        next = self.immediate(node);
                    }
                    if skips_loops && node != join && self.dominates(join, node) {
                        headers[node as usize] = Some(join);
                    }
                }
            }
        }
        pairs.sort_unstable_by_key(|&(_, join)| join);
        Lists::new(graph.len(), &pairs)
    }
}

/// Nodes go by their places in the preorder here.
fn immediate_dominators(graph: &Graph) -> Vec<usize> {
    let search = &graph.search;
    let (len, number) = (search.preorder.len(), |node: u32| search.number[node as usize] as usize);
    let mut forest = Forest {
        semi: (0..len).collect(),
        best: (0..len).collect(),
        ancestor: vec![None; len],
        path: Vec::new(),
    };
    let (mut immediate, mut buckets) = (vec![0; len], vec![Vec::new(); len]);
    for (place, &node) in search.preorder.iter().enumerate().skip(1).rev() {
        for &predecessor in graph.predecessors[node].iter().filter(|&&it| search.reaches(it)) {
            let best = forest.best_above(number(predecessor));
            forest.semi[place] = forest.semi[place].min(forest.semi[best]);
        }
        let parent = number(search.parent[node as usize]);
        buckets[forest.semi[place]].push(place);
        forest.ancestor[place] = Some(parent);
        for waiting in buckets[parent].drain(..) {
            let best = forest.best_above(waiting);
            immediate[waiting] =
                if forest.semi[best] < forest.semi[waiting] { best } else { parent };
        }
    }
    for place in 1..len {
        if immediate[place] != forest.semi[place] {
            immediate[place] = immediate[immediate[place]];
        }
    }
    immediate
}

/// The part of the search tree that has been visited.
struct Forest {
    semi: Vec<usize>,
    best: Vec<usize>,
    ancestor: Vec<Option<usize>>,
    path: Vec<(usize, usize)>,
}

impl Forest {
    /// The node with the least semidominator on the way up from `start`, which this shortens.
    fn best_above(&mut self, start: usize) -> usize {
        let mut node = start;
        while let Some(above) = self.ancestor[node].filter(|&it| self.ancestor[it].is_some()) {
            self.path.push((node, above));
            node = above;
        }
        while let Some((node, above)) = self.path.pop() {
            if self.semi[self.best[above]] < self.semi[self.best[node]] {
                self.best[node] = self.best[above];
            }
            self.ancestor[node] = self.ancestor[above];
        }
        self.best[start]
    }
}
