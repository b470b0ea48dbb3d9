//! Whether a match of several instructions can be replaced at the place of its last.
//!
//! The earlier instructions go, so their reads and effects move down, and their results are lost
//! unless the replacement writes them.

use ptxkit_ast::view::{self, NameRef};
use ptxkit_sema::flow::{Instruction, Register};
use ptxkit_syntax::TextRange;
use rustc_hash::{FxHashMap, FxHashSet};

use super::clobbers::{self, Mention};
use super::instance::Instance;
use super::replacement::Replacement;
use crate::pattern::chains::{Chain, Link, lies_between, reads_clock, registers};

/// The name of the carry flag as a register.
const CARRY: &str = "CC.CF";

/// Why the match must be passed over, as a clause. In a fragment, unseen code may read its results.
pub(super) fn obstacle(
    chain: &Chain<'_, '_>,
    replacement: &Replacement<'_>,
    new: &[Instance<'_>],
    is_fragment: bool,
) -> Option<&'static str> {
    let (last, earlier) = chain.links.split_last()?;
    let safety = Safety { chain, last: last.instruction, earlier, is_fragment };
    if !safety.guards_agree(last) {
        return Some("the guards differ");
    }
    if safety.has_two_spellings() {
        return Some("one register is spelt in two ways");
    }
    if earlier.iter().any(|link| safety.source_changes(link.instruction)) || safety.carry_changes()
    {
        return Some("a source changes in between");
    }
    if earlier.iter().any(|link| safety.crosses_effect(link.instruction)) {
        return Some("an instruction would move across an effect");
    }
    if earlier.iter().any(|link| safety.loses_name(link.instruction, replacement)) {
        return Some("a name means something else at the last instruction");
    }
    let Some(written) = safety.written_by(replacement, new) else {
        return Some("the replacement would read a register that no longer has the same value");
    };
    let loses_result = chain.links.iter().any(|link| {
        link.instruction.defines().any(|it| safety.is_missed(link.instruction, it, &written))
    });
    loses_result.then_some("other code reads or writes a result")
}

struct Safety<'s, 'c, 'f> {
    chain: &'s Chain<'c, 'f>,
    last: Instruction<'f>,
    earlier: &'s [&'c Link<'c, 'f>],
    is_fragment: bool,
}

impl<'f> Safety<'_, '_, 'f> {
    fn is_passed(&self, places: Option<&Vec<usize>>, from: Instruction<'_>) -> bool {
        lies_between(places, [from, self.last], self.chain.links)
    }

    /// The replacement takes the last instruction's guard, unless the pattern speaks of that.
    fn guards_agree(&self, last: &Link<'_, 'f>) -> bool {
        let guard =
            |it: Instruction<'f>| it.view().guard().map(|guard| (it.guard(), guard.is_negated()));
        let inherited = guard(self.last).filter(|_| last.template.guard.is_none());
        let predicate = inherited.and_then(|(predicate, _)| predicate);
        self.earlier.iter().all(|link| {
            let wanted = if link.template.guard.is_some() { None } else { guard(link.instruction) };
            wanted == inherited && link.instruction.defines().all(|it| Some(it) != predicate)
        })
    }

    /// A source that the match itself has worked out is no longer read.
    fn source_changes(&self, instruction: Instruction<'f>) -> bool {
        let mut sources = instruction.uses().filter(|&it| {
            !self.is_produced(it, instruction) || self.is_passed_before(it, instruction)
        });
        let own = self.earlier.iter().filter(|link| link.instruction >= instruction).count();
        sources.any(|source| self.is_passed(self.chain.block.writers.get(&source), instruction))
            || reads_clock(instruction) && self.last.index() - instruction.index() > own
    }

    /// Whether the match writes the carry flag, but its last instruction reads that of another.
    fn carry_changes(&self) -> bool {
        self.last.uses().any(|it| it.is_carry() && self.is_passed_before(it, self.last))
    }

    /// As `%r1` and `%r01`. The replacement's registers are told apart by their text.
    fn has_two_spellings(&self) -> bool {
        let mut spellings = FxHashMap::default();
        self.chain.links.iter().map(|link| link.instruction).any(|instruction| {
            instruction.view().descendants::<NameRef>().any(|name| {
                let register = instruction.register(name);
                register
                    .is_some_and(|it| *spellings.entry(it).or_insert(name.text()) != name.text())
            })
        })
    }

    /// Whether another instruction writes `register` between the match's write and `reader`.
    fn is_passed_before(&self, register: Register<'f>, reader: Instruction<'f>) -> bool {
        let mut producers = self.producers(register, reader);
        producers.any(|it| {
            lies_between(self.chain.block.writers.get(&register), [it, reader], self.chain.links)
        })
    }

    fn producers(
        &self,
        register: Register<'f>,
        reader: Instruction<'f>,
    ) -> impl Iterator<Item = Instruction<'f>> {
        let before =
            self.earlier.iter().map(|link| link.instruction).filter(move |&it| it < reader);
        before.filter(move |it| it.defines().any(|own| own == register))
    }

    fn is_produced(&self, register: Register<'f>, reader: Instruction<'f>) -> bool {
        self.producers(register, reader).next().is_some()
    }

    /// Plain loads may pass each other.
    fn crosses_effect(&self, instruction: Instruction<'_>) -> bool {
        let block = self.chain.block;
        let has = |places: &[usize]| places.binary_search(&instruction.index()).is_ok();
        has(&block.timed)
            && self.is_passed(
                Some(if has(&block.ordered) { &block.timed } else { &block.ordered }),
                instruction,
            )
    }

    fn loses_name(&self, instruction: Instruction<'_>, replacement: &Replacement<'_>) -> bool {
        let names = self.chain.names;
        instruction.view().descendants::<NameRef>().any(|name| {
            let [here, there] =
                [name.range(), self.last.range()].map(|at| names.lookup(name.text(), at.start()));
            here != there || replacement.declares(name.text())
        })
    }

    /// The registers that the replacement surely writes, unless it reads one that is not as it was.
    fn written_by(
        &self,
        replacement: &Replacement<'_>,
        new: &[Instance<'_>],
    ) -> Option<FxHashSet<String>> {
        if clobbers::find(replacement, &self.chain.found, new).is_some() {
            return None;
        }
        let mut written = FxHashSet::default();
        let loses_carry =
            self.earlier.iter().any(|link| link.instruction.defines().any(Register::is_carry));
        for (mentions, instance) in clobbers::mentions(replacement, &self.chain.found, new).zip(new)
        {
            let is_lost = |it: &Mention<'_>| {
                it.reads && self.is_result(it.name, it.origin) && !written.contains(it.name)
            };
            if mentions.iter().any(is_lost) {
                return None;
            }
            let parse = ptxkit_ast::parse(&instance.text());
            let effects = parse.view().descendants::<view::Instruction>().next()?.effects();
            if loses_carry && effects.reads_carry && !written.contains(CARRY) {
                return None;
            }
            let results =
                mentions.iter().filter(|mention| mention.writes).map(|mention| mention.name);
            if instance.guard.is_none() || instance.has_old_guard || self.last.guard().is_some() {
                written.extend(
                    results.chain(effects.writes_carry.then_some(CARRY)).map(str::to_owned),
                );
            }
        }
        Some(written)
    }

    /// The instruction that a name was taken from. One that the replacement spells means what it does
    /// at the last.
    fn owner(&self, origin: Option<TextRange>) -> Instruction<'f> {
        let mut all = self.earlier.iter().map(|link| link.instruction);
        all.find(|it| origin.is_some_and(|origin| it.range().contains_range(origin)))
            .unwrap_or(self.last)
    }

    /// Whether the name stands for a value that an earlier instruction of the match works out.
    fn is_result(&self, name: &str, origin: Option<TextRange>) -> bool {
        let owner = self.owner(origin);
        let is_written_there = owner != self.last
            && origin.is_some_and(|origin| {
                registers(owner, origin).any(|it| owner.uses().all(|used| used != it))
            });
        let before = self.earlier.iter().map(|link| link.instruction).filter(|&it| it < owner);
        is_written_there || before.flat_map(Instruction::defines).any(|it| it.name() == name)
    }

    /// Whether other code would miss what `writer` puts into `register`, or get it at the wrong time.
    fn is_missed(
        &self,
        writer: Instruction<'f>,
        register: Register<'f>,
        written: &FxHashSet<String>,
    ) -> bool {
        let block = self.chain.block;
        let is_outer = |id| {
            let symbol = self.chain.names.symbol(id);
            symbol
                .owner()
                .is_some_and(|owner| owner.declaration().statement.end() <= symbol.scope().end())
        };
        let is_seen_outside =
            self.is_fragment && !register.is_carry() && register.symbol().is_none_or(is_outer);
        let is_live = is_seen_outside || self.last.live_after().contains(register);
        // Of a vector, the replacement may write another lane.
        let is_vector = register.bits() > register.ty().map(|ty| ty.bits());
        let is_rewritten =
            written.contains(&register.name()) && (writer == self.last || !is_vector);
        let is_replaced = self.is_passed(block.writers.get(&register), writer)
            && self.last.defines().all(|it| it != register);
        self.is_passed(block.readers.get(&register), writer)
            || is_live && (!is_rewritten || is_replaced)
    }
}
