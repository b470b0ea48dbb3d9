//! Numbers the distinct shapes of lines, so that comparing two costs nothing.
//!
//! A function may have a million. So they share one buffer, and the table holds only their hashes:
//! it stays small, and growing it visits no shape.

use std::collections::hash_map::Entry;
use std::hash::BuildHasher;
use std::ops::Range;

use rustc_hash::{FxBuildHasher, FxHashMap};

#[derive(Default)]
pub(super) struct Shapes {
    bytes: Vec<u8>,
    /// Where each is in `bytes`.
    ranges: Vec<Range<usize>>,
    numbers: FxHashMap<u64, u32>,
}

impl Shapes {
    pub(super) fn number(&mut self, shape: &[u8]) -> u32 {
        self.number_from(FxBuildHasher.hash_one(shape), shape)
    }

    /// A shape whose hash another one has taken goes under the next free key.
    fn number_from(&mut self, mut key: u64, shape: &[u8]) -> u32 {
        loop {
            match self.numbers.entry(key) {
                Entry::Occupied(known) => {
                    if self.bytes[self.ranges[*known.get() as usize].clone()] == *shape {
                        return *known.get();
                    }
                    key = key.wrapping_add(1);
                }
                Entry::Vacant(free) => {
                    let number = *free.insert(self.ranges.len() as u32);
                    self.ranges.push(self.bytes.len()..self.bytes.len() + shape.len());
                    self.bytes.extend_from_slice(shape);
                    return number;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Shapes;

    #[test]
    fn shapes_with_one_hash_stay_apart() {
        let mut shapes = Shapes::default();
        let numbers = ["a", "b", "a", "", "b"].map(|shape| shapes.number_from(7, shape.as_bytes()));
        assert_eq!(numbers, [0, 1, 0, 2, 1]);
    }
}
