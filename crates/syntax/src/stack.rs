//! The finished elements that wait for their parent.
//!
//! rowan copies the children into a node, so a list of millions would be in memory twice. All but
//! the top of the stack is therefore packed, to about a quarter of its size. For an initialiser of ten
//! million elements that saves three tenths of the peak memory.

use std::collections::VecDeque;

use rowan::{GreenNode, GreenToken, NodeOrToken};

use crate::SyntaxKind;
use crate::green::{Owned, new_node};

const CHUNK_LEN: usize = 2048;
/// Packing takes time, so a list of this many, as long as any usual function, is left as it is.
const MAX_TOP_LEN: usize = 64 * CHUNK_LEN;

#[derive(Default)]
pub(crate) struct Stack {
    bottom: Vec<Chunk>,
    top: Vec<Owned>,
}

impl Stack {
    pub(crate) fn with_capacity(capacity: usize) -> Stack {
        Stack { bottom: Vec::new(), top: Vec::with_capacity(capacity) }
    }

    fn len(&self) -> usize {
        self.bottom.len() * CHUNK_LEN + self.top.len()
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, element: Owned) {
        match self.top.len() < self.top.capacity() {
            true => self.top.push(element),
            false => self.make_room_and_push(element),
        }
    }

    #[cold]
    fn make_room_and_push(&mut self, element: Owned) {
        if self.top.len() >= MAX_TOP_LEN {
            let mut lower = self.top.drain(..MAX_TOP_LEN - CHUNK_LEN);
            while lower.len() > 0 {
                self.bottom.push(Chunk::pack(lower.by_ref().take(CHUNK_LEN)));
            }
        }
        self.top.push(element);
    }

    /// The element that was pushed last.
    pub(crate) fn last(&self) -> Option<&Owned> {
        self.top.last()
    }

    /// Replaces the top `count` elements by a node that holds them.
    #[inline(always)]
    pub(crate) fn wrap(&mut self, kind: SyntaxKind, count: usize) {
        let node = match self.top.len().checked_sub(count) {
            Some(first) => new_node(kind, self.top.drain(first..)),
            None => self.long_node(kind, count),
        };
        self.push(node.into());
    }

    #[cold]
    fn long_node(&mut self, kind: SyntaxKind, count: usize) -> GreenNode {
        new_node(kind, self.pop_many(count))
    }

    /// Removes all elements, and gives them in order.
    pub(crate) fn drain(&mut self) -> std::vec::Drain<'_, Owned> {
        if !self.bottom.is_empty() {
            self.top = self.pop_many(self.len()).collect();
        }
        self.top.drain(..)
    }

    /// Takes the top `count` elements, which reach into `bottom`.
    fn pop_many(&mut self, count: usize) -> Popped {
        let first = self.len() - count;
        let mut popped = Popped {
            len: self.len() - first / CHUNK_LEN * CHUNK_LEN,
            ready: VecDeque::new(),
            chunks: self.bottom.split_off(first / CHUNK_LEN).into_iter(),
            top: std::mem::take(&mut self.top),
        };
        self.top.extend(popped.by_ref().take(first % CHUNK_LEN));
        popped
    }
}

/// Elements off the stack, in order. Only one chunk is unpacked at a time.
struct Popped {
    len: usize,
    ready: VecDeque<Owned>,
    chunks: std::vec::IntoIter<Chunk>,
    top: Vec<Owned>,
}

impl Popped {
    #[cold]
    fn refill(&mut self) {
        match self.chunks.next() {
            Some(chunk) => self.ready.extend(chunk.unpack()),
            None => self.ready = std::mem::take(&mut self.top).into(),
        }
    }
}

impl Iterator for Popped {
    type Item = Owned;

    #[inline]
    fn next(&mut self) -> Option<Owned> {
        self.len = self.len.checked_sub(1)?;
        if self.ready.is_empty() {
            self.refill();
        }
        self.ready.pop_front()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len, Some(self.len))
    }
}

impl ExactSizeIterator for Popped {}

/// [`CHUNK_LEN`] elements. A long list is nodes with the same few tokens between them.
struct Chunk {
    /// For each element, [`NODE`] if it is the next of `nodes`, or else its index in `tokens`.
    places: Box<[u16]>,
    nodes: Box<[GreenNode]>,
    tokens: Box<[GreenToken]>,
}

const NODE: u16 = u16::MAX;

impl Chunk {
    fn pack(elements: impl Iterator<Item = Owned>) -> Chunk {
        /// How far back to look for a token.
        const RECENT: usize = 4;
        let (mut nodes, mut tokens) = (Vec::with_capacity(CHUNK_LEN), Vec::<GreenToken>::new());
        let place = |element: Owned| match element {
            NodeOrToken::Node(node) => {
                nodes.push(node);
                NODE
            }
            NodeOrToken::Token(token) => {
                let mut recent = (0..tokens.len()).rev().take(RECENT);
                let known = recent.find(|&index| std::ptr::eq(&*tokens[index], &*token));
                known.unwrap_or_else(|| {
                    tokens.push(token);
                    tokens.len() - 1
                }) as u16
            }
        };
        let places = elements.map(place).collect();
        // Shrinking may leave a block as large as it was, so the nodes move to one that fits.
        let nodes = nodes.drain(..).collect();
        Chunk { places, nodes, tokens: tokens.into() }
    }

    fn unpack(self) -> impl Iterator<Item = Owned> {
        let (mut nodes, tokens) = (self.nodes.into_iter(), self.tokens);
        self.places.into_iter().filter_map(move |place| match place {
            NODE => nodes.next().map(Owned::from),
            index => Some(tokens[usize::from(index)].clone().into()),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::green::new_token;

    #[test]
    fn it_behaves_like_a_vector_across_the_borders_of_chunks() {
        let tokens: Vec<_> = (0..7).map(|n| new_token(SyntaxKind::IDENT, &n.to_string())).collect();
        let (mut stack, mut plain) = (Stack::default(), Vec::<Owned>::new());
        let (n, top) = (CHUNK_LEN, MAX_TOP_LEN);
        let steps =
            [(top + 9, 3), (1, n), (0, 2 * n + 5), (top, top), (top, top + 4 * n), (top, 2)];
        for (pushed, wrapped) in steps {
            for index in 0..pushed {
                let token = Owned::from(tokens[index * index / 3 % 7].clone());
                stack.push(token.clone());
                plain.push(token);
                if index % 3 == 0 {
                    stack.wrap(SyntaxKind::NAME, 1);
                    let node = new_node(SyntaxKind::NAME, plain.pop().into_iter());
                    plain.push(node.into());
                }
            }
            stack.wrap(SyntaxKind::BLOCK, wrapped);
            let node = new_node(SyntaxKind::BLOCK, plain.drain(plain.len() - wrapped..));
            plain.push(node.into());
            assert_eq!((stack.len(), stack.last()), (plain.len(), plain.last()));
        }
        assert!(stack.drain().eq(plain));
    }
}
