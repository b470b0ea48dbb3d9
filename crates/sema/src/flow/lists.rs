//! Many short lists of numbers in one allocation.

use std::ops::Index;

/// A list for each key from 0 up.
#[derive(Debug, Default)]
pub(super) struct Lists {
    starts: Vec<u32>,
    items: Vec<u32>,
}

impl Lists {
    /// Groups `(key, item)` pairs by their keys, which are below `len`. Items keep their order.
    pub(super) fn new(len: usize, pairs: &[(u32, u32)]) -> Lists {
        let mut starts = vec![0; len + 1];
        pairs.iter().for_each(|&(key, _)| starts[key as usize] += 1);
        (1..=len).for_each(|key| starts[key] += starts[key - 1]);
        let mut items = vec![0; pairs.len()];
        for &(key, item) in pairs.iter().rev() {
            starts[key as usize] -= 1;
            items[starts[key as usize] as usize] = item;
        }
        Lists { starts, items }
    }

    pub(super) fn len(&self) -> usize {
        self.starts.len().saturating_sub(1)
    }

    pub(super) fn pairs(&self) -> impl Iterator<Item = (u32, u32)> {
        (0..self.len() as u32).flat_map(|key| self[key].iter().map(move |&item| (key, item)))
    }

    /// For each item below `len`, the keys that have it.
    pub(super) fn inverse(&self, len: usize) -> Lists {
        Lists::new(len, &self.pairs().map(|(key, item)| (item, key)).collect::<Vec<_>>())
    }
}

impl Index<u32> for Lists {
    type Output = [u32];

    #[inline]
    fn index(&self, key: u32) -> &[u32] {
        let key = key as usize;
        &self.items[self.starts[key] as usize..self.starts[key + 1] as usize]
    }
}
