//! Instructions, their forms and their modifier slots.

use crate::{Cond, Control, Effect, Operand, Rule};

/// Everything that the spec says about one instruction.
#[derive(Debug)]
pub struct Instruction {
    /// Such as `ld` or `cp.async.bulk`.
    pub name: &'static str,
    /// The sections of the manual that describe it, separated by spaces.
    pub sections: &'static str,
    /// One sentence.
    pub summary: &'static str,
    /// The ways to write it. Where several fit, the first wins.
    pub forms: &'static [Form],
    /// Whether it only moves or combines bits, so that any type means the `.b` type of its width.
    pub is_bitwise: bool,
    /// The modifiers that an author means who leaves out one that is needed.
    pub implied: &'static [&'static str],
    /// Where it sends the thread.
    pub control: Control,
    /// What else it does.
    pub effects: &'static [Effect],
}

/// Something other than an instruction that not every version or target has.
#[derive(Debug)]
pub struct Feature {
    /// A keyword, the name of a pragma, or a phrase for a message.
    pub name: &'static str,
    /// The versions and targets that have it.
    pub needs: Cond,
}

/// A name from another language that people write in PTX by habit.
#[derive(Debug)]
pub struct Foreign {
    /// Such as `threadIdx`.
    pub name: &'static str,
    /// What PTX has in its place, such as `%tid`, or else advice for a person.
    pub text: &'static str,
    /// Whether `text` is PTX that means just the same.
    pub is_same: bool,
}

/// One way to write an instruction.
#[derive(Debug)]
pub struct Form {
    /// How many of the first slots continue the name: in order, and with no space before them.
    pub attached: usize,
    /// The modifiers.
    pub slots: &'static [&'static Slot],
    /// The operands, in order.
    pub operands: &'static [&'static Operand],
    /// What else must hold.
    pub rules: &'static [&'static Rule],
}

/// A place for one modifier.
#[derive(Debug, PartialEq)]
pub struct Slot {
    /// With its dot. A flag is named after its word.
    pub name: &'static str,
    /// The enum that the values belong to, or empty for a flag. Slots of one class fill in order.
    pub class: &'static str,
    /// Whether it may stay empty.
    pub optional: bool,
    /// Whether ptxas lets the word appear again.
    pub repeatable: bool,
    /// The words that fill it, with their dots.
    pub values: &'static [&'static str],
}

/// A special register, or a numbered run of them.
#[derive(Debug)]
pub struct Register {
    /// Such as `%tid`. In a run, `#` stands for the number.
    pub name: &'static str,
    /// The length of the run, or 0.
    pub count: u8,
    /// The section of the manual.
    pub section: &'static str,
    /// One sentence.
    pub summary: &'static str,
    /// Its type, then any others that it may be read as.
    pub types: &'static [&'static str],
    /// Whether it has the components `.x` to `.w`.
    pub vector: bool,
    /// What its value depends on.
    pub varies: Varies,
    /// The versions and targets that have it.
    pub needs: Cond,
}

/// What the value of a special register depends on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Varies {
    /// At most on the block.
    PerBlock,
    /// On the thread.
    PerThread,
    /// On the moment when it is read.
    PerRead,
}

impl Slot {
    /// The fields in their order, which keeps generated tables short.
    pub const fn new(
        name: &'static str,
        class: &'static str,
        optional: bool,
        repeatable: bool,
        values: &'static [&'static str],
    ) -> Slot {
        Slot { name, class, optional, repeatable, values }
    }

    /// What it may hold: first nothing, if it is optional, and then each of its words.
    pub fn options(&self) -> impl Iterator<Item = Option<&'static str>> + use<> {
        self.optional.then_some(None).into_iter().chain(self.values.iter().copied().map(Some))
    }
}

impl Form {
    /// The slot with this name, and its index.
    pub fn slot(&self, name: &str) -> Option<(usize, &'static Slot)> {
        self.slots.iter().copied().enumerate().find(|(_, slot)| slot.name == name)
    }

    /// Whether some slot takes this word.
    pub fn takes(&self, word: &str) -> bool {
        self.slots.iter().any(|slot| slot.values.contains(&word))
    }

    /// All operands, with those inside brackets and pairs.
    pub fn leaves(&self) -> impl Iterator<Item = &'static Operand> + use<> {
        self.operands.iter().flat_map(|operand| operand.leaves())
    }
}
