//! Chooses which symbol of one function is which of the other, and lists what then differs.

use std::cmp::Reverse;
use std::ops::Range;

use ptxkit_syntax::{Lexer, SyntaxKind};
use rustc_hash::{FxHashMap, FxHashSet};

use super::align::{self, Region};
use super::lower::{Code, Origin, Register};
use super::{DiffLine, Hunk};

/// A one-to-one correspondence between some symbols of the two functions.
struct Renaming<'c> {
    old: &'c Code<'c>,
    new: &'c Code<'c>,
    to_new: Vec<Option<usize>>,
    to_old: Vec<Option<usize>>,
}

pub(super) fn hunks(old: &Code<'_>, new: &Code<'_>) -> Vec<Hunk> {
    let unknown = || {
        let (to_new, to_old) = (vec![None; old.symbols.len()], vec![None; new.symbols.len()]);
        Renaming { old, new, to_new, to_old }
    };
    let mut renaming = unknown();
    if renaming.explains_everything() {
        return renaming.retyped_registers();
    }
    let (mut renaming, pairs) = (unknown(), align::pairs(old, new));
    renaming.follow_origins(&pairs);
    renaming.follow_votes(&pairs);
    let unsettled = renaming.unsettled(&pairs).into_iter();
    let changes: Vec<Region> = unsettled.flat_map(|part| renaming.differing_lines(part)).collect();
    let lines: Vec<Hunk> = changes.iter().map(|change| renaming.hunk(change.clone())).collect();
    renaming.follow_changed_lines(&changes);
    renaming.follow_spellings();
    let mut hunks = renaming.retyped_registers();
    hunks.extend(lines);
    hunks
}

impl Renaming<'_> {
    /// The symbols at the same places of two lines.
    fn facing(&self, [a, b]: [usize; 2]) -> impl Iterator<Item = (usize, usize)> + use<'_> {
        self.old.names(a).iter().zip(self.new.names(b)).map(|(x, y)| (x.symbol, y.symbol))
    }

    fn is_possible(&self, x: usize, y: usize) -> bool {
        self.to_new[x] == Some(y) || self.to_new[x].is_none() && self.to_old[y].is_none()
    }

    fn link(&mut self, x: usize, y: usize) -> bool {
        let is_possible = self.is_possible(x, y);
        if is_possible {
            (self.to_new[x], self.to_old[y]) = (Some(y), Some(x));
        }
        is_possible
    }

    fn explains_everything(&mut self) -> bool {
        let (old, new) = (self.old, self.new);
        old.lines.len() == new.lines.len()
            && (0..old.lines.len()).all(|line| {
                let mut names = old.names(line).iter().zip(new.names(line));
                old.lines[line].shape == new.lines[line].shape
                    && names.all(|(x, y)| self.link(x.symbol, y.symbol))
            })
    }

    /// Two lines that agree in all else define the same thing. Definitions outrank uses, so that
    /// it is the changed use that is reported, however many there are.
    fn follow_origins(&mut self, pairs: &[[usize; 2]]) {
        for &pair in pairs {
            if self.facing(pair).all(|(x, y)| self.is_possible(x, y)) {
                brought_in(self.old, self.new, pair).for_each(|(x, y)| _ = self.link(x, y));
            }
        }
    }

    /// A symbol whose definition changed or moved is the one that it most often faces.
    fn follow_votes(&mut self, pairs: &[[usize; 2]]) {
        let mut votes: FxHashMap<(usize, usize), (usize, Reverse<usize>)> = FxHashMap::default();
        for (order, (x, y)) in pairs.iter().flat_map(|&pair| self.facing(pair)).enumerate() {
            if self.to_new[x].is_none() && self.to_old[y].is_none() {
                let (count, _) = votes.entry((x, y)).or_insert((0, Reverse(order)));
                *count += 1;
            }
        }
        let mut votes: Vec<_> = votes.into_iter().collect();
        votes.sort_unstable_by_key(|&(_, support)| Reverse(support));
        votes.into_iter().for_each(|((x, y), _)| _ = self.link(x, y));
    }

    /// A register whose type changed may be in no line that stayed the same. It is the one that an
    /// instruction of the same name brings in at the same place.
    fn follow_changed_lines(&mut self, changes: &[Region]) {
        let (old, new) = (self.old, self.new);
        for [gone, come] in changes.iter().filter(|[gone, come]| gone.len() == come.len()) {
            for (a, b) in gone.clone().zip(come.clone()) {
                if opcode(old, a) == opcode(new, b) {
                    brought_in(old, new, [a, b]).for_each(|(x, y)| self.link_registers(x, y));
                }
            }
        }
    }

    /// Failing that, it is the one with the same name.
    fn follow_spellings(&mut self) {
        let news: FxHashMap<&str, usize> = unlinked(self.new, &self.to_old).collect();
        for (name, x) in unlinked(self.old, &self.to_new).collect::<Vec<_>>() {
            news.get(name).into_iter().for_each(|&y| self.link_registers(x, y));
        }
    }

    fn link_registers(&mut self, x: usize, y: usize) {
        if self.old.symbols[x].register.is_some() && self.new.symbols[y].register.is_some() {
            self.link(x, y);
        }
    }

    /// The declarations of corresponding registers that have different types.
    fn retyped_registers(&self) -> Vec<Hunk> {
        let mut seen = FxHashSet::default();
        let linked = self.to_new.iter().enumerate().filter_map(|(x, y)| Some((x, (*y)?)));
        let types =
            linked.map(|(x, y)| [self.old.symbols[x].register, self.new.symbols[y].register]);
        let differing = types.filter(|[old, new]| old.map(|own| own.ty) != new.map(|own| own.ty));
        let lines = |register: Option<Register>| {
            Vec::from_iter(
                register.map(|own| DiffLine { range: own.declaration, names: Vec::new() }),
            )
        };
        let distinct = differing.filter(|&declarations| seen.insert(declarations));
        distinct
            .map(|[old, new]| Hunk {
                removed: lines(old),
                added: lines(new),
                position: new.map_or(self.new.position(0), |own| own.declaration.start()),
            })
            .collect()
    }

    /// What lies between the long runs of lines that are the same under this renaming. Only that
    /// needs a general diff, which is more than linear.
    fn unsettled(&self, pairs: &[[usize; 2]]) -> Vec<Region> {
        /// A shorter run may be chance, and stand in the way of a better match.
        const MIN_RUN: usize = 16;
        let is_same = |pair: [usize; 2]| self.facing(pair).all(|(x, y)| self.to_new[x] == Some(y));
        let same: Vec<[usize; 2]> = pairs.iter().copied().filter(|&pair| is_same(pair)).collect();
        let runs = same.chunk_by(|last, next| last.map(|line| line + 1) == *next);
        let (mut regions, mut next) = (Vec::new(), [0, 0]);
        for run in runs.filter(|run| run.len() >= MIN_RUN) {
            regions.push([next[0]..run[0][0], next[1]..run[0][1]]);
            next = run[0].map(|line| line + run.len());
        }
        regions.push([next[0]..self.old.lines.len(), next[1]..self.new.lines.len()]);
        regions
    }

    fn differing_lines(&self, [old, new]: Region) -> Vec<Region> {
        // An old symbol keeps its number. A new one takes its partner's, or an unused one.
        let number = |is_new, symbol| match is_new {
            true => {
                self.to_old.get(symbol).copied().flatten().unwrap_or(self.to_new.len() + symbol)
            }
            false => symbol,
        };
        let sides = [(self.old, &old, false), (self.new, &new, true)];
        let sequences = sides.map(|(code, lines, is_new)| {
            lines.clone().map(move |line| {
                let names = code.names(line).iter().map(|name| number(is_new, name.symbol));
                (code.lines[line].shape, names.collect::<Vec<usize>>())
            })
        });
        let within =
            |all: &Range<usize>, part: Range<usize>| all.start + part.start..all.start + part.end;
        let script = align::edit_script(sequences).into_iter();
        script.map(|[gone, come]| [within(&old, gone), within(&new, come)]).collect()
    }

    fn hunk(&self, [gone, come]: Region) -> Hunk {
        let (removed, added) = (self.old.lines_of(gone.clone()), self.new.lines_of(come.clone()));
        let mut hunk = Hunk { removed, added, position: self.new.position(come.start) };
        // Counted from the end, since an added instruction comes before the uses that it changes.
        let facing = gone.clone().rev().zip(come.clone().rev());
        for (a, b) in facing.filter(|&(a, b)| self.old.lines[a].shape == self.new.lines[b].shape) {
            for (x, y) in self.old.names(a).iter().zip(self.new.names(b)) {
                if self.to_new[x.symbol] != Some(y.symbol) {
                    hunk.removed[a - gone.start].names.push(x.range);
                    hunk.added[b - come.start].names.push(y.range);
                }
            }
        }
        hunk
    }
}

/// The symbols that begin to exist at the same places of two lines.
fn brought_in(
    old: &Code<'_>,
    new: &Code<'_>,
    [a, b]: [usize; 2],
) -> impl Iterator<Item = (usize, usize)> {
    let facing = old.names(a).iter().zip(new.names(b)).enumerate();
    facing.filter_map(move |(position, (x, y))| {
        let origins = [old.origins[x.symbol], new.origins[y.symbol]];
        (origins == [a, b].map(|line| Some(Origin { line, position })))
            .then_some((x.symbol, y.symbol))
    })
}

/// The first word of a line, after any guard.
fn opcode<'c>(code: &Code<'c>, line: usize) -> Option<&'c str> {
    let text = &code.text[code.lines[line].range];
    let mut names = Lexer::new(text).filter(|token| token.kind == SyntaxKind::IDENT);
    Some(&text[names.nth(usize::from(text.starts_with('@')))?.range])
}

/// The symbols that have no partner, each after its spelling.
fn unlinked<'c>(
    code: &'c Code<'c>,
    partners: &[Option<usize>],
) -> impl Iterator<Item = (&'c str, usize)> {
    (0..partners.len()).filter(|&symbol| partners[symbol].is_none()).filter_map(|symbol| {
        let Origin { line, position } = code.origins[symbol]?;
        Some((&code.text[code.names(line)[position].range], symbol))
    })
}
