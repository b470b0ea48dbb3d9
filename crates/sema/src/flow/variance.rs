//! Which bits of each value may differ between the threads of a warp, or of a block.

use ptxkit_ast::effects::{Control, ThreadGroup};
use ptxkit_ast::internal::{Computation, Varies, details, varies};
use ptxkit_ast::isa::{Comparison, StateSpace};
use ptxkit_ast::view::NameRef;

use super::arithmetic::Operation;
use super::bits::{Bits, low_bits, upwards};
use super::joins::Joins;
use super::shape::{Special, WARP_SIZE};
use super::ssa::Step;
use super::terms::{Formula, Term, term};
use super::values::own_parameter;
use super::worklist::Worklist;
use super::{Across, Flow};
use crate::StorageSpace;

const ALL: u64 = u64::MAX;

#[derive(Debug)]
pub(super) struct Variance {
    across: Across,
    /// For each version.
    masks: Vec<u64>,
    /// Whether each row of the block is whole warps.
    has_whole_rows: bool,
}

impl Variance {
    pub(super) fn new(flow: &Flow, across: Across) -> Variance {
        let (body, ssa) = (&flow.body, flow.ssa());
        let has_whole_rows = match body.shape.required {
            Some([x, y, z]) => x % WARP_SIZE == 0 || y * z == 1,
            None => flow.looks_one_dimensional(),
        };
        let mut own = Variance { across, masks: vec![0; ssa.len()], has_whole_rows };
        (0..body.registers.len() as u32).for_each(|it| own.masks[ssa.at_entry(it) as usize] = ALL);
        let (mut worklist, mut joins) = (Worklist::new(flow), Joins::new(flow));
        while let Some(step) = worklist.next() {
            match step {
                Step::Merge(merge) => {
                    let arriving =
                        ssa.merged[merge].iter().fold(0, |all, &it| all | own.masks[it as usize]);
                    let mask = if joins.is_split[merge as usize] { ALL } else { upwards(arriving) };
                    own.add(flow, ssa.of_merge(merge), mask, &mut worklist);
                }
                Step::Instruction(instruction) => {
                    let data = body.instruction(instruction);
                    own.run(flow, instruction, &mut worklist);
                    let is_fork = data.effects.control == Control::Branch || !data.effects.is_known;
                    if is_fork && own.reads_varying(flow, instruction) {
                        joins.split_at(flow, data.block, &mut worklist);
                    }
                }
            }
        }
        own
    }

    fn add(&mut self, flow: &Flow, version: u32, mask: u64, worklist: &mut Worklist<'_>) {
        let new =
            mask & !self.masks[version as usize] & !flow.values().of_version(version).bits.known();
        if new != 0 {
            self.masks[version as usize] |= new;
            worklist.wake_readers(version);
        }
    }

    fn run(&mut self, flow: &Flow, instruction: u32, worklist: &mut Worklist<'_>) {
        let (body, data) = (&flow.body, flow.body.instruction(instruction));
        let mut defined =
            body.numbered_mentions(instruction).filter(|(_, it)| it.defines).peekable();
        if defined.peek().is_none() {
            return;
        }
        let incoming = |own: &Variance, mention: u32| {
            own.masks[flow.ssa().incoming[mention as usize] as usize]
        };
        let formula = flow.values().formulas[instruction as usize].as_ref();
        let is_guard_varying = data.is_guarded && incoming(self, data.mentions.start) != 0;
        let mut otherwise = None;
        for (number, mention) in defined {
            let mask = match formula.filter(|it| {
                it.result == number && !body.defines_twice(instruction, mention.target)
            }) {
                _ if is_guard_varying => ALL,
                Some(formula) => self.of_formula(flow, formula),
                None => *otherwise
                    .get_or_insert_with(|| if self.agrees(flow, instruction) { 0 } else { ALL }),
            };
            let kept = if mention.may_keep() { incoming(self, number) } else { 0 };
            self.add(flow, number, mask | kept, worklist);
        }
    }

    fn reads_varying(&self, flow: &Flow, instruction: u32) -> bool {
        let mut used = flow.body.numbered_mentions(instruction).filter(|(_, mention)| mention.uses);
        used.any(|(number, _)| self.of_term(flow, Term::Register(number, 0)) != 0)
    }

    /// Whether all threads get the same results from an instruction without a formula.
    fn agrees(&self, flow: &Flow, instruction: u32) -> bool {
        let (body, data) = (&flow.body, flow.body.instruction(instruction));
        let details = details(data.effects);
        let value = |operand| flow.value_of_term(term(body, instruction, operand, None));
        if details.agrees {
            let threads = data.view().operand(details.threads_operand);
            return match data.effects.together {
                Some(ThreadGroup::Block) => threads.is_none(),
                Some(ThreadGroup::Mask) if self.across == Across::Warp => threads
                    .and_then(|mask| value(mask).constant())
                    .is_some_and(|it| it as u32 == u32::MAX),
                _ => false,
            };
        }
        let reads_parameter = || {
            let address = data.view().accesses().pop().and_then(|access| access.address);
            address.is_some_and(|address| own_parameter(body, value(address)).is_some())
        };
        let is_repeatable = data.effects.is_pure
            || details.is_stable
            || body.is_kernel
                && details.space.map(StateSpace::base) == Some(StateSpace::Param)
                && reads_parameter();
        let is_varying_special = |name: NameRef<'_>| {
            body.mention_at(instruction, name).is_none()
                && Special::parse(name.text(), None).is_some_and(|it| self.of_special(it) != 0)
        };
        is_repeatable
            && !data.effects.has_side_effects
            && !self.reads_varying(flow, instruction)
            && !data.view().descendants().any(is_varying_special)
    }

    fn of_special(&self, special: Special) -> u64 {
        match special {
            Special::Thread(axis) if self.across == Across::Warp && self.has_whole_rows => {
                if axis == 0 { u64::from(WARP_SIZE) - 1 } else { 0 }
            }
            Special::Extent(_) => 0,
            Special::Other(register) if varies(register) == Varies::PerBlock => 0,
            _ => ALL,
        }
    }

    pub(super) fn of_term(&self, flow: &Flow, term: Term) -> u64 {
        let register = |mention: u32| self.masks[flow.ssa().incoming[mention as usize] as usize];
        match term {
            Term::Register(mention, 0) | Term::Negated(mention) => register(mention),
            Term::Register(mention, _) => upwards(register(mention)),
            Term::Result(mention) => self.masks[mention as usize],
            Term::Special(special) => {
                self.of_special(special) & !flow.value_of_term(term).bits.known()
            }
            Term::Constant(_) => 0,
            // A function's own memory lies wherever each thread's stack has got to.
            Term::Address(symbol, _) => {
                let symbol = &flow.body.symbols[symbol as usize];
                let is_local = symbol.storage.is_some_and(|it| {
                    matches!(it.space(), StorageSpace::Local | StorageSpace::Param)
                });
                if is_local && !flow.body.is_kernel { ALL } else { 0 }
            }
            Term::Other => ALL,
        }
    }

    fn of_formula(&self, flow: &Flow, formula: &Formula) -> u64 {
        let masks = formula.inputs.map(|input| self.of_term(flow, input));
        let operation = &formula.operation;
        let is_broadcast = operation.computation == Computation::Broadcast;
        if masks == [0; 3] && !is_broadcast {
            return 0;
        }
        let bits = formula.inputs.map(|input| flow.value_of_term(input).bits);
        if is_broadcast {
            let is_whole_warp = bits[2].constant() == Some(u64::from(WARP_SIZE) - 1);
            let is_same =
                masks[1] == 0 && is_whole_warp && (self.across == Across::Warp || masks[0] == 0);
            return if is_same { 0 } else { ALL };
        }
        carried_over(operation, masks, bits)
    }
}

/// The bits of the result that may vary, if those in `masks` of the inputs do.
fn carried_over(operation: &Operation, masks: [u64; 3], bits: [Bits; 3]) -> u64 {
    let ([a, b, c], [a_bits, b_bits, c_bits]) = (masks, bits);
    let all_unless = |is_same: bool| if is_same { 0 } else { ALL };
    let varying_width = u64::BITS - a.leading_zeros();
    // Whether the bits of `a` that vary cannot take it across a multiple of `step`.
    let stays_between = |step: Option<u64>| {
        step.is_some_and(|it| varying_width <= it.trailing_zeros().min(operation.width - 1))
    };
    match operation.computation {
        Computation::And | Computation::Or | Computation::Xor | Computation::Not => a | b,
        // These only move bits about, so running them on the mask shows where they go.
        Computation::Copy
        | Computation::Convert
        | Computation::Shl
        | Computation::Shr
        | Computation::Extract => {
            all_unless(b | c == 0)
                | !operation.apply([Bits { zeros: !a, ones: 0 }, b_bits, c_bits]).zeros
        }
        Computation::Add => sum(a, a_bits, b, b_bits),
        Computation::Mad if a | b == 0 => sum(0, a_bits.times(b_bits), c, c_bits),
        Computation::Select => a | b | all_unless(c == 0),
        Computation::Div => {
            let is_natural =
                a_bits.extend(operation.width, operation.is_signed).bounds(operation.is_signed).0
                    >= 0;
            all_unless(is_natural && stays_between(b_bits.constant().filter(|&by| by != 0)))
        }
        Computation::Compare => {
            let bound = b_bits.constant().and_then(|bound| match operation.comparison? {
                Comparison::Lt | Comparison::Lo | Comparison::Ge | Comparison::Hs => Some(bound),
                Comparison::Gt | Comparison::Hi | Comparison::Le | Comparison::Ls => {
                    Some(bound.wrapping_add(1))
                }
                _ => None,
            });
            all_unless(c == 0 && stays_between(bound))
        }
        _ => ALL,
    }
}

/// Nothing is carried out of the bits that vary if one summand has only zeros there.
fn sum(a: u64, a_bits: Bits, b: u64, b_bits: Bits) -> u64 {
    let varying = low_bits(u64::BITS - (a | b).leading_zeros());
    if varying & !a_bits.zeros & !b_bits.zeros == 0 { a | b } else { upwards(a | b) }
}
