//! The dominator tree, after Lengauer and Tarjan, and dominance frontiers.

use std::cmp::min_by_key;
use std::mem::replace;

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
        let edges: Vec<_> =
            immediate.map(|(parent, &node)| (nodes[parent as usize], node)).collect();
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
                    && replace(&mut latest[node as usize], join) != join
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
fn immediate_dominators(graph: &Graph) -> Vec<u32> {
    let search = &graph.search;
    let (len, number) = (search.preorder.len(), |node: u32| search.number[node as usize]);
    let link = |place| Link { ancestor: NONE, best: Best { semi: place, place } };
    let mut forest = Forest { links: (0..len as u32).map(link).collect(), path: Vec::new() };
    let (mut immediate, mut semis) = (vec![0; len], vec![0; len]);
    // The nodes that wait for a semidominator are a list, which runs through `immediate`.
    let mut buckets = vec![NONE; len];
    for (place, &node) in search.preorder.iter().enumerate().skip(1).rev() {
        let predecessors = graph.predecessors[node].iter().filter(|&&it| search.reaches(it));
        let parent = number(search.parent[node as usize]);
        let semi =
            predecessors.fold(parent, |semi, &it| semi.min(forest.best_above(number(it)).semi));
        semis[place] = semi;
        forest.links[place] = Link { ancestor: parent, best: Best { semi, place: place as u32 } };
        immediate[place] = replace(&mut buckets[semi as usize], place as u32);
        let mut waiting = replace(&mut buckets[parent as usize], NONE);
        while waiting != NONE {
            let best = forest.best_above(waiting);
            let dominator = if best.semi < parent { best.place } else { parent };
            waiting = replace(&mut immediate[waiting as usize], dominator);
        }
    }
    for place in 1..len {
        if immediate[place] != semis[place] {
            immediate[place] = immediate[immediate[place] as usize];
        }
    }
    immediate
}

/// The part of the search tree that has been visited.
struct Forest {
    links: Vec<Link>,
    path: Vec<u32>,
}

/// One record holds all that a step up needs, since each step may miss the processor's cache.
#[derive(Clone, Copy)]
struct Link {
    ancestor: u32,
    /// From the node up to its ancestor, without that.
    best: Best,
}

/// The node with the least semidominator on a way.
#[derive(Clone, Copy)]
struct Best {
    semi: u32,
    place: u32,
}

impl Forest {
    /// On the way up from `start`, which this shortens.
    fn best_above(&mut self, start: u32) -> Best {
        let (mut node, mut top) = (start, self.links[start as usize]);
        while let Some(&above) =
            self.links.get(top.ancestor as usize).filter(|it| it.ancestor != NONE)
        {
            self.path.push(node);
            (node, top) = (top.ancestor, above);
        }
        while let Some(node) = self.path.pop() {
            let link = &mut self.links[node as usize];
            top.best = min_by_key(link.best, top.best, |best| best.semi);
            *link = top;
        }
        top.best
    }
}
