//! Finds an element that was already built for the same text, so that equal text is stored once.
//!
//! Each text has one slot, and a newcomer evicts what was there. That bounds the memory, needs no
//! rehashing, and keeps what is recent, which is what compiler output repeats.

use std::hash::Hasher;

use rustc_hash::FxHasher;
use text_size::TextRange;

use crate::SyntaxKind;

pub(crate) struct Cache<T> {
    slots: Box<[Option<Slot<T>>]>,
}

#[derive(Clone)]
struct Slot<T> {
    key: Key,
    value: T,
}

#[derive(Clone, Copy)]
pub(crate) struct Key {
    /// A short text itself, or the hash of a long one; the kind is mixed into the top byte.
    digest: u64,
    range: TextRange,
}

const SHORT: usize = 7;

impl Key {
    #[inline(always)]
    pub(crate) fn new(source: &str, kind: SyntaxKind, range: TextRange) -> Key {
        let rest = &source.as_bytes()[range.start().into()..];
        let len = usize::from(range.len());
        let digest = match rest.first_chunk() {
            Some(word) if len <= SHORT => u64::from_le_bytes(*word) & !(u64::MAX << (len * 8)),
            _ => digest(&rest[..len]),
        };
        Key { digest: digest ^ (kind as u64) << 56, range }
    }

    #[inline]
    fn matches(self, other: Key, source: &str) -> bool {
        let bytes = |range: TextRange| &source.as_bytes()[std::ops::Range::<usize>::from(range)];
        self.digest == other.digest
            && self.range.len() == other.range.len()
            && (usize::from(self.range.len()) <= SHORT || bytes(self.range) == bytes(other.range))
    }
}

#[inline(never)]
fn digest(text: &[u8]) -> u64 {
    if text.len() <= SHORT {
        return text.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte));
    }
    let mut hasher = FxHasher::default();
    hasher.write(text);
    hasher.finish()
}

impl<T: Clone> Cache<T> {
    pub(crate) fn new(slots: usize) -> Self {
        Cache { slots: vec![None; slots.next_power_of_two()].into() }
    }

    #[inline]
    fn slot(&mut self, key: Key) -> &mut Option<Slot<T>> {
        const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
        let product = u128::from(key.digest) * u128::from(GOLDEN_RATIO);
        let mixed = (product as u64 >> 32) ^ (product >> 64) as u64;
        &mut self.slots[mixed as usize & (self.slots.len() - 1)]
    }

    #[inline(always)]
    pub(crate) fn get(&mut self, source: &str, key: Key) -> Option<T> {
        let slot = self.slot(key).as_mut().filter(|slot| slot.key.matches(key, source))?;
        // The nearest copy of the text is the likeliest to be in the processor's cache.
        slot.key = key;
        Some(slot.value.clone())
    }

    #[inline]
    pub(crate) fn insert(&mut self, key: Key, value: T) {
        *self.slot(key) = Some(Slot { key, value });
    }

    #[inline(always)]
    pub(crate) fn get_or_insert(&mut self, source: &str, key: Key, make: impl FnOnce() -> T) -> T {
        self.get(source, key).unwrap_or_else(|| {
            let value = make();
            self.insert(key, value.clone());
            value
        })
    }
}
