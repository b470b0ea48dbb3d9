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
    words: [u64; 2],
    value: T,
}

#[derive(Clone, Copy)]
pub(crate) struct Key {
    /// A short text itself, padded with [`PAD`], and then its kind. For a long one, its range, and
    /// then its kind and hash.
    words: [u64; 2],
    /// Texts that differ only in their last byte get slots side by side. Compilers count their
    /// registers and labels up, so the next one is already in the processor's cache.
    slot: usize,
}

const MAX_SHORT_LEN: usize = 15;
/// No UTF-8 text has this byte.
const PAD: u8 = 0xFF;
/// The second word of a long key is below this, and that of a short key never is.
const LONG_LIMIT: u64 = 1 << 56;

/// For each length, the padding of a text of that length.
const PADDING: [u128; MAX_SHORT_LEN + 1] = {
    let (mut table, mut len) = ([0; MAX_SHORT_LEN + 1], 0);
    while len <= MAX_SHORT_LEN {
        table[len] = u128::from_le_bytes([PAD; 16]) << (8 * len);
        len += 1;
    }
    table
};

impl Key {
    #[inline(always)]
    pub(crate) fn new(source: &str, kind: SyntaxKind, range: TextRange) -> Key {
        let rest = &source.as_bytes()[range.start().into()..];
        let len = usize::from(range.len());
        match rest.first_chunk() {
            Some(window) if (1..=MAX_SHORT_LEN).contains(&len) => Key::short(window, len, kind),
            _ => Key::long(&rest[..len], range, kind),
        }
    }

    /// The text is the first `len` bytes of `window`.
    #[inline(always)]
    fn short(window: &[u8; 16], len: usize, kind: SyntaxKind) -> Key {
        let words = |len: usize| {
            let padded = u128::from_le_bytes(*window) | PADDING[len];
            [padded as u64, (padded >> 64) as u64 ^ (kind as u64) << 56]
        };
        let [low, high] = words(len - 1);
        let product =
            u128::from(low ^ 0x243F_6A88_85A3_08D3) * u128::from(high ^ 0x1319_8A2E_0370_7344);
        let mixed = (product as u64 >> 32) ^ (product >> 64) as u64;
        Key { words: words(len), slot: (mixed as usize).wrapping_add(window[len - 1].into()) }
    }

    #[inline(never)]
    fn long(text: &[u8], range: TextRange, kind: SyntaxKind) -> Key {
        let (last, stem) = text.split_last().unwrap_or((&0, &[]));
        let mut hasher = FxHasher::default();
        hasher.write(stem);
        let hash = hasher.finish();
        let place = u64::from(u32::from(range.start())) << 32 | u64::from(u32::from(range.len()));
        let words = [place, (kind as u64) << 40 | hash >> 24];
        Key { words, slot: (hash as usize).wrapping_add(usize::from(*last)) }
    }

    #[inline(always)]
    fn matches(self, words: &mut [u64; 2], source: &str) -> bool {
        self.words == *words
            || self.words[1] == words[1]
                && words[1] < LONG_LIMIT
                && same_text(self.words[0], &mut words[0], source)
    }
}

/// If so, `known` moves to `place`: the nearest copy is the likeliest to be in the processor's cache.
#[inline(never)]
fn same_text(place: u64, known: &mut u64, source: &str) -> bool {
    let text = |place: u64| &source.as_bytes()[(place >> 32) as usize..][..place as u32 as usize];
    let is_same = text(place) == text(*known);
    if is_same {
        *known = place;
    }
    is_same
}

impl<T: Clone> Cache<T> {
    pub(crate) fn new(slots: usize) -> Self {
        Cache { slots: vec![None; slots.next_power_of_two()].into() }
    }

    #[inline]
    fn slot(&mut self, key: Key) -> &mut Option<Slot<T>> {
        &mut self.slots[key.slot & (self.slots.len() - 1)]
    }

    #[inline(always)]
    pub(crate) fn get(&mut self, source: &str, key: Key) -> Option<T> {
        let slot = self.slot(key).as_mut()?;
        key.matches(&mut slot.words, source).then(|| slot.value.clone())
    }

    #[inline]
    pub(crate) fn insert(&mut self, key: Key, value: T) {
        *self.slot(key) = Some(Slot { words: key.words, value });
    }

    #[inline(always)]
    pub(crate) fn get_or_insert(&mut self, source: &str, key: Key, make: impl FnOnce() -> T) -> T {
        self.get(source, key).unwrap_or_else(|| self.insert_new(key, make))
    }

    #[cold]
    fn insert_new(&mut self, key: Key, make: impl FnOnce() -> T) -> T {
        let value = make();
        self.insert(key, value.clone());
        value
    }
}
