//! The ways in which a right replacement goes wrong for some instruction.

use ptxkit_ast::Parse;
use ptxkit_sema::{Names, Symbol};
use ptxkit_syntax::SyntaxKind::IDENT;
use ptxkit_syntax::{Quoted, TextRange, count};

use super::carries::{self, CARRY};
use super::clobbers::{self, Clobber};
use super::instance::Instance;
use super::replacement::Replacement;
use crate::pattern::Found;
use crate::pattern::template::Piece;
use crate::symbols::{has_name, visible_range};
use crate::{Refusal, tokens};

/// What has come up, in the order of the text.
#[derive(Default)]
pub(super) struct Hazards {
    /// It has all the places of the first reason.
    refusal: Option<Refusal>,
    /// Matches in which the replacement writes a register before it reads the old value.
    overwritten: Tally,
    /// Matches whose `used_bytes_mask` fits none of the new instructions.
    unmasked: Tally,
    /// Matches that come to write the carry flag.
    carrying: Vec<TextRange>,
    /// All matches, if the replacement brings names of its own.
    naming: Vec<TextRange>,
}

/// Matches that share a note.
#[derive(Default)]
struct Tally {
    count: usize,
    /// With what the note says of it.
    first: Option<(TextRange, String)>,
}

impl Tally {
    fn add(&mut self, instruction: TextRange, remark: impl FnOnce() -> String) {
        self.count += 1;
        self.first.get_or_insert_with(|| (instruction, remark()));
    }

    fn append(&mut self, later: Tally) {
        self.count += later.count;
        self.first = self.first.take().or(later.first);
    }

    fn into_note(self, parse: &Parse) -> Option<String> {
        let (range, remark) = self.first?;
        let line = parse.line_col(range.start()).line;
        Some(format!("in {}, first on line {line}, {remark}", count(self.count, "instruction")))
    }
}

impl Hazards {
    pub(super) fn look(
        &mut self,
        replacement: &Replacement<'_>,
        found: &Found<'_, '_>,
        new: &[Instance<'_>],
    ) {
        self.refuse(capture(replacement, found));
        self.refuse(two_guards(replacement, found));
        let carries = |instance: &Instance<'_>| instance.mnemonic.iter().any(|word| word == CARRY);
        if new.iter().any(carries) && !found.words.texts.contains(&CARRY) {
            self.carrying.push(found.instruction.range());
        }
        if !replacement.spelled.is_empty() {
            self.naming.push(found.instruction.range());
        }
        match clobbers::find(replacement, found, new) {
            Some(clobber) if clobber.is_of_guard() => {
                let cause =
                    "the replacement would write a guard that its later instructions depend on";
                let label = format!("{} would change halfway", Quoted(clobber.read.text));
                let refusal = Refusal::new(Refusal::GUARD_WRITTEN, cause);
                self.refuse(Some(refusal.at(found.instruction.range(), label)));
            }
            Some(clobber) => {
                self.overwritten.add(found.instruction.range(), || describe(&clobber, found))
            }
            None => {}
        }
    }

    pub(super) fn lose_mask(&mut self, load: TextRange) {
        let remark = "the `used_bytes_mask` pragma fits no new instruction, and is removed";
        self.unmasked.add(load, || remark.to_owned());
    }

    pub(super) fn append(&mut self, later: Hazards) {
        self.refuse(later.refusal);
        self.overwritten.append(later.overwritten);
        self.unmasked.append(later.unmasked);
        self.carrying.extend(later.carrying);
        self.naming.extend(later.naming);
    }

    pub(super) fn refuse(&mut self, new: Option<Refusal>) {
        match (&mut self.refusal, new) {
            (None, new) => self.refusal = new,
            (Some(first), Some(new)) if first.reason == new.reason => {
                first.places.extend(new.places);
            }
            _ => {}
        }
    }

    /// What to warn of, unless the rewrite must be refused.
    pub(super) fn into_notes(
        self,
        parse: &Parse,
        replacement: &Replacement<'_>,
    ) -> Result<Vec<String>, Refusal> {
        if let Some(refusal) = self.refusal {
            return Err(refusal);
        }
        let mut tallies =
            vec![self.overwritten, self.unmasked, broken_carries(parse, &self.carrying)];
        if self.naming.len() > 1 {
            let names = Names::new(parse);
            let spelled = replacement.spelled.iter();
            tallies.extend(spelled.map(|name| hidden_symbol(&names, name, &self.naming)));
        }
        Ok(tallies.into_iter().filter_map(|tally| tally.into_note(parse)).collect())
    }
}

fn broken_carries(parse: &Parse, matches: &[TextRange]) -> Tally {
    let mut tally = Tally::default();
    for carry in carries::live_after(parse, matches) {
        let remark =
            || format!("the replacement writes the carry flag of a later `{}`", carry.reader);
        tally.add(carry.instruction, remark);
    }
    tally
}

/// Those of `matches` where `name` is a local, if at another it is a symbol of the module.
fn hidden_symbol(names: &Names, name: &str, matches: &[TextRange]) -> Tally {
    let named = names.symbols().filter(|symbol| has_name(*symbol, name));
    let (globals, locals): (Vec<_>, Vec<_>) = named.partition(|symbol| symbol.is_top_level());
    let (sees_global, sees_local) = (sees_any(&globals, matches), sees_any(&locals, matches));
    let mut tally = Tally::default();
    if sees_global.iter().zip(&sees_local).any(|(global, local)| *global && !local) {
        let name = Quoted(name);
        let remark =
            || format!("the replacement's {name} means a local name, and elsewhere the module's");
        let hidden = matches.iter().zip(sees_local).filter(|(_, is_local)| *is_local);
        hidden.for_each(|(&instruction, _)| tally.add(instruction, remark));
    }
    tally
}

/// For each of `instructions`, which are in order, whether one of `symbols` is in scope there.
fn sees_any(symbols: &[Symbol<'_>], instructions: &[TextRange]) -> Vec<bool> {
    let mut ranges: Vec<TextRange> = symbols.iter().copied().map(visible_range).collect();
    ranges.sort_by_key(|range| range.start());
    let (mut ranges, mut end) = (ranges.into_iter().peekable(), None);
    let sees = |instruction: &TextRange| {
        while let Some(range) = ranges.next_if(|range| range.start() <= instruction.start()) {
            end = end.max(Some(range.end()));
        }
        end >= Some(instruction.end())
    };
    instructions.iter().map(sees).collect()
}

fn describe(clobber: &Clobber<'_>, found: &Found<'_, '_>) -> String {
    let is_bare = |name: &str| found.operands.named(name).len() == 1;
    let place = match (clobber.written.wildcard, clobber.read.wildcard) {
        (Some(Piece::One(written)), Some(Piece::One(read)))
            if is_bare(written) && is_bare(read) =>
        {
            return format!(
                "`?{written}` and `?{read}` are one register: \
                 the replacement writes it before it reads `?{read}`"
            );
        }
        (_, Some(Piece::One(read))) => format!(" in `?{read}`"),
        (_, Some(_)) => " in `...`".to_owned(),
        (_, None) => String::new(),
    };
    format!("the replacement writes {} before it reads it{place}", Quoted(clobber.read.text))
}

fn capture(replacement: &Replacement<'_>, found: &Found<'_, '_>) -> Option<Refusal> {
    if replacement.declared.is_empty() {
        return None;
    }
    let opcode = found.mnemonic.range().start();
    let mut tokens = tokens::of(found.instruction.syntax()).into_iter();
    let name = tokens.find(|token| {
        token.kind() == IDENT
            && token.range().start() != opcode
            && replacement.declares(token.text())
    })?;
    let cause = "the replacement declares a name that an instruction uses; choose another";
    let label = format!("{} would be hidden", Quoted(name.text()));
    Some(Refusal::new(Refusal::NAME_CAPTURE, cause).at(name.range(), label))
}

fn two_guards(replacement: &Replacement<'_>, found: &Found<'_, '_>) -> Option<Refusal> {
    let guard = found.instruction.guard().filter(|_| replacement.inherits_guard)?;
    replacement.templates().find(|template| template.guard.is_some())?;
    let cause = "the replacement has a guard, and an instruction cannot have two; \
                 match the guard with `@?p` to say what becomes of it";
    let label = format!("this is guarded by {}", Quoted(guard.predicate()?.text()));
    Some(Refusal::new(Refusal::TWO_GUARDS, cause).at(found.instruction.range(), label))
}
