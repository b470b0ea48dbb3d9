//! Finds the node of a statement that differs from a new one only in the digits of its names.
//!
//! Compilers number their registers and labels, so whole statements hardly ever recur. With the
//! numbers left out, nine in ten do. Such a node has the right kinds and lengths throughout, and the
//! wrong text in its names.

use rowan::GreenNode;
use rustc_hash::FxHashMap;

/// With this many it starts again, which bounds the memory.
const MAX_LEN: usize = 7000;

#[derive(Default)]
pub(crate) struct Lookalikes {
    nodes: FxHashMap<Box<[u8]>, GreenNode>,
    key: Vec<u8>,
}

impl Lookalikes {
    pub(crate) fn get(&mut self, text: &str) -> Option<GreenNode> {
        self.set_key(text);
        self.nodes.get(&self.key[..]).cloned()
    }

    /// For the text that was last asked for.
    pub(crate) fn insert(&mut self, node: GreenNode) {
        if self.nodes.len() >= MAX_LEN {
            self.nodes.clear();
        }
        self.nodes.insert(self.key[..].into(), node);
    }

    /// After `%` or `$` no word is a keyword or a number, so its digits cannot change the parse.
    #[inline]
    fn set_key(&mut self, text: &str) {
        let mut in_name = 0;
        self.key.clear();
        self.key.extend(text.bytes().map(|byte| {
            let [begins, continues, value, _] = MASKS[usize::from(byte)];
            in_name = in_name & continues | begins;
            byte & !(in_name & value)
        }));
    }
}

/// For each byte: all ones if it begins a name, the same if it continues one, and the bits of its
/// value as a digit. That leaves the loop without a branch.
const MASKS: [[u8; 4]; 256] = {
    let (mut table, mut byte) = ([[0; 4]; 256], 0_u8);
    while byte.is_ascii() {
        table[byte as usize] = match byte {
            b'%' | b'$' => [0xFF, 0, 0, 0],
            b'0'..=b'9' => [0, 0xFF, 0x0F, 0],
            b'a'..=b'z' | b'A'..=b'Z' | b'_' => [0, 0xFF, 0, 0],
            _ => [0; 4],
        };
        byte += 1;
    }
    table
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_digits_of_names_are_left_out() {
        let mut lookalikes = Lookalikes::default();
        lookalikes.set_key("@%p7 vadd.u32 %r12.b1, [$L_3a4+56], r7, %8-9, 0f3F800000;");
        let expected = "@%p0 vadd.u32 %r00.b1, [$L_0a0+56], r7, %0-9, 0f3F800000;";
        assert_eq!(str::from_utf8(&lookalikes.key), Ok(expected));
    }
}
