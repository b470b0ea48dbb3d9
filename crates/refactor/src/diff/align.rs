//! Pairs the lines of two functions without knowing how their symbols correspond.
//!
//! Shapes alone are not enough: in an unrolled loop hundreds of lines have one shape. So a line is
//! also known by where its inputs come from and by how its results are used.

use std::hash::{BuildHasher, Hash};
use std::ops::Range;

use imara_diff::{Algorithm, Diff, Token};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::lower::Code;

/// A stretch of lines of each function.
pub(super) type Region = [Range<usize>; 2];

/// Pairs of lines with one shape, in order.
pub(super) fn pairs(old: &Code<'_>, new: &Code<'_>) -> Vec<[usize; 2]> {
    let mut aligner = Aligner { sides: [old, new].map(Side::new), pairs: Vec::new() };
    aligner.align([0..old.lines.len(), 0..new.lines.len()], 0);
    aligner.pairs
}

/// The stretches in which two sequences differ.
pub(super) fn edit_script(sequences: [impl Iterator<Item = impl Hash + Eq>; 2]) -> Vec<Region> {
    let mut ids = FxHashMap::default();
    let [old, new] = sequences.map(|sequence| {
        let token = |item| {
            let next = Token(ids.len() as u32);
            *ids.entry(item).or_insert(next)
        };
        sequence.map(token).collect::<Vec<Token>>()
    });
    let mut diff = Diff::default();
    diff.compute_with(Algorithm::Myers, &old, &new, ids.len() as u32);
    let widen = |range: Range<u32>| range.start as usize..range.end as usize;
    diff.hunks().map(|hunk| [widen(hunk.before), widen(hunk.after)]).collect()
}

fn hash(value: impl Hash) -> u64 {
    FxBuildHasher.hash_one(value)
}

/// A function, and fingerprints of it that no renaming changes.
struct Side<'c> {
    code: &'c Code<'c>,
    /// For each line: its shape; that and the shapes of its inputs; then of theirs; then of all.
    histories: Vec<[u64; 4]>,
    /// For each symbol, the shapes of the lines that mention it.
    usages: Vec<u64>,
}

impl<'c> Side<'c> {
    fn new(code: &'c Code<'c>) -> Side<'c> {
        let mut side = Side { code, histories: Vec::new(), usages: vec![0; code.symbols.len()] };
        for (index, line) in code.lines.iter().enumerate() {
            let mut history = [u64::from(line.shape); 4];
            for (position, name) in code.names(index).iter().enumerate() {
                side.usages[name.symbol] = hash((side.usages[name.symbol], line.shape, position));
                let Some(origin) = code.origins[name.symbol] else { continue };
                let Some(input) = side.histories.get(origin.line) else { continue };
                for (depth, from) in [(1, 0), (2, 1), (3, 3)] {
                    history[depth] = hash((history[depth], position, input[from], origin.position));
                }
            }
            side.histories.push(history);
        }
        side
    }

    /// A fingerprint of a line. A higher level is blind to more.
    fn key(&self, line: usize, level: usize) -> u64 {
        let is_own = |symbol: usize| self.code.origins[symbol].is_some_and(|own| own.line == line);
        let results = self.code.names(line).iter().filter(|name| is_own(name.symbol));
        match level {
            0 => results
                .fold(self.histories[line][2], |key, name| hash((key, self.usages[name.symbol]))),
            _ => self.histories[line][0],
        }
    }
}

struct Aligner<'c> {
    sides: [Side<'c>; 2],
    pairs: Vec<[usize; 2]>,
}

/// How far the best path may stray from the straight one, which bounds the work for each line.
const SLACK: usize = 16;
const MAX_WIDTH: usize = 160;
const KEY_LEVELS: usize = 2;

impl Aligner<'_> {
    fn align(&mut self, region: Region, level: usize) {
        let [old, new] = &region;
        if old.is_empty() || new.is_empty() {
            return;
        }
        let is_small = old.len().max(new.len()) <= 4 * SLACK;
        if level < KEY_LEVELS && !is_small {
            let mut next = [old.start, new.start];
            for [a, b] in self.anchors(&region, level) {
                self.align([next[0]..a, next[1]..b], level + 1);
                self.pairs.push([a, b]);
                next = [a + 1, b + 1];
            }
            self.align([next[0]..old.end, next[1]..new.end], level + 1);
        } else if old.len().abs_diff(new.len()) + 2 * SLACK < MAX_WIDTH {
            self.align_by_score(region);
        } else {
            self.align_by_shape(region);
        }
    }

    /// The most lines that each have a key of their own on both sides, in one order on both.
    fn anchors(&self, region: &Region, level: usize) -> Vec<[usize; 2]> {
        let unique = self.unique_pairs(region, level);
        // A longest increasing subsequence: `ends[n]` is the lowest end of one with `n + 1` pairs.
        let (mut ends, mut previous) = (Vec::<usize>::new(), Vec::new());
        for (index, pair) in unique.iter().enumerate() {
            let len = ends.partition_point(|&end| unique[end][1] < pair[1]);
            previous.push(len.checked_sub(1).map(|shorter| ends[shorter]));
            ends.splice(len..ends.len().min(len + 1), [index]);
        }
        let backwards = std::iter::successors(ends.last().copied(), |&index| previous[index]);
        let mut anchors: Vec<[usize; 2]> = backwards.map(|index| unique[index]).collect();
        anchors.reverse();
        anchors
    }

    /// The lines whose key no other line of either side has, in the order of the old side.
    fn unique_pairs(&self, [old, new]: &Region, level: usize) -> Vec<[usize; 2]> {
        #[derive(Clone, Copy)]
        enum Partner {
            None,
            One(usize),
            Ambiguous,
        }
        // With no more than an index in it, the table of a long function stays small.
        let mut first_with_key = FxHashMap::with_capacity_and_hasher(old.len(), FxBuildHasher);
        let mut partners = vec![Partner::None; old.len()];
        for (index, line) in old.clone().enumerate() {
            let first = *first_with_key.entry(self.sides[0].key(line, level)).or_insert(index);
            if first != index {
                partners[first] = Partner::Ambiguous;
            }
        }
        for line in new.clone() {
            if let Some(&first) = first_with_key.get(&self.sides[1].key(line, level)) {
                partners[first] = match partners[first] {
                    Partner::None => Partner::One(line),
                    _ => Partner::Ambiguous,
                };
            }
        }
        let pairs = old.clone().zip(partners).filter_map(|(a, partner)| match partner {
            Partner::One(b) => Some([a, b]),
            _ => None,
        });
        pairs.filter(|&pair| self.has_one_shape(pair)).collect()
    }

    fn has_one_shape(&self, [a, b]: [usize; 2]) -> bool {
        self.sides[0].code.lines[a].shape == self.sides[1].code.lines[b].shape
    }

    /// How much speaks for a pair of lines with one shape.
    fn score(&self, [a, b]: [usize; 2]) -> u64 {
        const FOR_THE_SHAPE: usize = 8;
        // A list of branch targets may be as long as the function.
        const MAX_NAMES: usize = 16;
        let [old, new] = &self.sides;
        let names = old.code.names(a).iter().zip(new.code.names(b)).take(MAX_NAMES);
        let evidence = names.map(|(x, y)| {
            let is_used_alike = usize::from(old.usages[x.symbol] == new.usages[y.symbol]);
            match old.code.origins[x.symbol].zip(new.code.origins[y.symbol]) {
                Some((x, y)) if x.position != y.position || (x.line == a) != (y.line == b) => 0,
                Some((x, _)) if x.line == a => 2 * is_used_alike,
                Some((x, y)) => {
                    let histories = old.histories[x.line].iter().zip(&new.histories[y.line]);
                    is_used_alike + histories.filter(|(x, y)| x == y).count()
                }
                None => 0,
            }
        });
        (FOR_THE_SHAPE + evidence.sum::<usize>()) as u64
    }

    /// The pairing with the best score, among those near the straight path through the region.
    fn align_by_score(&mut self, [old, new]: Region) {
        #[derive(Clone, Copy)]
        enum Step {
            Pair,
            SkipOld,
            SkipNew,
        }
        // The cell `(a, column)` stands for `a` old lines and `a + column - left` new ones.
        let left = (old.len().saturating_sub(new.len()) + SLACK).min(old.len());
        let width = left + (new.len().saturating_sub(old.len()) + SLACK).min(new.len()) + 1;
        let mut steps = vec![Step::SkipNew; (old.len() + 1) * width];
        let mut scores = vec![0; width];
        for a in 1..=old.len() {
            for column in left.saturating_sub(a)..width.min(new.len() + left + 1 - a) {
                let b = a + column - left;
                let mut best = match scores.get(column + 1) {
                    Some(&score) => (score, Step::SkipOld),
                    None => (0, Step::SkipNew),
                };
                if b > 0 {
                    let pair = [old.start + a - 1, new.start + b - 1];
                    if column > 0 && scores[column - 1] >= best.0 {
                        best = (scores[column - 1], Step::SkipNew);
                    }
                    let paired =
                        self.has_one_shape(pair).then(|| scores[column] + self.score(pair));
                    if let Some(score) = paired.filter(|&score| score > best.0) {
                        best = (score, Step::Pair);
                    }
                }
                (scores[column], steps[a * width + column]) = best;
            }
        }
        let (first, mut a, mut b) = (self.pairs.len(), old.len(), new.len());
        while a > 0 && b > 0 {
            match steps[a * width + b + left - a] {
                Step::SkipOld => a -= 1,
                Step::SkipNew => b -= 1,
                Step::Pair => {
                    (a, b) = (a - 1, b - 1);
                    self.pairs.push([old.start + a, new.start + b]);
                }
            }
        }
        self.pairs[first..].reverse();
    }

    fn align_by_shape(&mut self, [old, new]: Region) {
        let shapes = [(0, &old), (1, &new)].map(|(side, lines)| {
            self.sides[side].code.lines[lines.clone()].iter().map(|line| line.shape)
        });
        let end = [old.len()..old.len(), new.len()..new.len()];
        let mut next = [0, 0];
        for [gone, come] in edit_script(shapes).into_iter().chain([end]) {
            let same = (next[0]..gone.start).zip(next[1]..);
            self.pairs.extend(same.map(|(a, b)| [old.start + a, new.start + b]));
            next = [gone.end, come.end];
        }
    }
}
