//! A set of numbers whose copies share what they have in common. Plain bit sets would take a
//! gigabyte for 100,000 registers in as many blocks.

use std::sync::Arc;

const FAN_OUT: usize = 8;
/// A leaf holds two to the power of this.
const LEAF_BITS: u32 = 9;
const LEVEL_BITS: u32 = FAN_OUT.ilog2();

/// Sets that meet in one operation must have been made with the same limit.
#[derive(Debug, Clone)]
pub(super) struct BitSet {
    root: Tree,
    levels: u32,
}

type Tree = Option<Arc<Node>>;

#[derive(Debug, Clone)]
enum Node {
    Leaf([u64; FAN_OUT]),
    Branch([Tree; FAN_OUT]),
}

impl BitSet {
    /// An empty set for the numbers below `limit`.
    pub(super) fn new(limit: usize) -> BitSet {
        let bits = limit.next_power_of_two().ilog2();
        BitSet { root: None, levels: bits.saturating_sub(LEAF_BITS).div_ceil(LEVEL_BITS) }
    }

    #[inline]
    pub(super) fn contains(&self, number: u32) -> bool {
        let (mut tree, mut level) = (&self.root, self.levels);
        loop {
            match tree.as_deref() {
                None => return false,
                Some(Node::Leaf(words)) => return words[slot(number, 0)] >> (number % 64) & 1 == 1,
                Some(Node::Branch(children)) => tree = &children[slot(number, level)],
            }
            level -= 1;
        }
    }

    /// Puts `number` in or takes it out, and tells whether that changed the set.
    #[inline]
    pub(super) fn set(&mut self, number: u32, is_member: bool) -> bool {
        let changes = self.contains(number) != is_member;
        if changes {
            flip(&mut self.root, number, self.levels);
        }
        changes
    }

    /// Tells whether the set grew.
    pub(super) fn add_all(&mut self, other: &BitSet) -> bool {
        let (all, grew) = union(&self.root, &other.root);
        self.root = all;
        grew
    }

    /// Visits, in ascending order, the numbers that are in just one of the two sets.
    pub(super) fn for_each_difference(&self, other: &BitSet, visit: &mut impl FnMut(u32)) {
        differences(&self.root, &other.root, 0, self.levels, visit);
    }

    pub(super) fn for_each(&self, visit: &mut impl FnMut(u32)) {
        differences(&self.root, &None, 0, self.levels, visit);
    }
}

/// How many numbers each word or child of a node stands for, as a power of two.
fn shift(level: u32) -> u32 {
    LEAF_BITS + LEVEL_BITS * level - LEVEL_BITS
}

fn slot(number: u32, level: u32) -> usize {
    (number >> shift(level)) as usize % FAN_OUT
}

fn flip(tree: &mut Tree, number: u32, level: u32) {
    let empty =
        || if level == 0 { Node::Leaf([0; FAN_OUT]) } else { Node::Branch(Default::default()) };
    match Arc::make_mut(tree.get_or_insert_with(|| Arc::new(empty()))) {
        Node::Leaf(words) => words[slot(number, 0)] ^= 1 << (number % 64),
        Node::Branch(children) => flip(&mut children[slot(number, level)], number, level - 1),
    }
}

fn is_same(one: &Tree, other: &Tree) -> bool {
    one.as_ref().map(Arc::as_ptr) == other.as_ref().map(Arc::as_ptr)
}

/// The union, which shares all it can, and whether it has more than `own`.
fn union(own: &Tree, other: &Tree) -> (Tree, bool) {
    let (Some(own_node), Some(other_node)) = (own, other) else {
        return (own.clone().or_else(|| other.clone()), own.is_none() && other.is_some());
    };
    match (&**own_node, &**other_node) {
        _ if is_same(own, other) => (own.clone(), false),
        (Node::Leaf(own_words), Node::Leaf(other_words)) => {
            let all = std::array::from_fn(|index| own_words[index] | other_words[index]);
            let tree = match all {
                _ if all == *other_words => other.clone(),
                _ if all == *own_words => own.clone(),
                _ => Some(Arc::new(Node::Leaf(all))),
            };
            (tree, all != *own_words)
        }
        (Node::Branch(own_children), Node::Branch(other_children)) => {
            let mut grew = false;
            let all: [Tree; FAN_OUT] = std::array::from_fn(|index| {
                let (tree, has_more) = union(&own_children[index], &other_children[index]);
                grew |= has_more;
                tree
            });
            let equals = |children: &[Tree]| all.iter().zip(children).all(|(a, b)| is_same(a, b));
            let tree = match () {
                () if equals(other_children) => other.clone(),
                () if equals(own_children) => own.clone(),
                () => Some(Arc::new(Node::Branch(all))),
            };
            (tree, grew)
        }
        _ => unreachable!("sets of different limits"),
    }
}

fn differences(one: &Tree, other: &Tree, first: u32, level: u32, visit: &mut impl FnMut(u32)) {
    if is_same(one, other) {
        return;
    }
    for index in 0..FAN_OUT {
        let first = first + ((index as u32) << shift(level));
        let [(one_word, one), (other_word, other)] =
            [one, other].map(|tree| match tree.as_deref() {
                Some(Node::Leaf(words)) => (words[index], &None),
                Some(Node::Branch(children)) => (0, &children[index]),
                None => (0, &None),
            });
        let mut word = one_word ^ other_word;
        while word != 0 {
            visit(first + word.trailing_zeros());
            word &= word - 1;
        }
        differences(one, other, first, level.saturating_sub(1), visit);
    }
}
