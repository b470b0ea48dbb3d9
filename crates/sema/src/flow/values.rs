//! Propagates constants and addresses through a function.

use ptxkit_ast::internal::{Computation, details};
use ptxkit_ast::isa::{InstructionKind, StateSpace};
use ptxkit_ast::view::Expr;

use super::Flow;
use super::bits::Bits;
use super::body::Body;
use super::graph::NONE;
use super::shape::{Special, WARP_SIZE};
use super::ssa::{Ssa, Step};
use super::terms::{Formula, Term, term};
use super::value::{Base, Value};
use super::worklist::Worklist;
use crate::SymbolKind;

#[derive(Debug)]
pub(super) struct Values {
    /// For each instruction.
    pub(super) formulas: Vec<Option<Formula>>,
    /// For each version that has a value yet, its place in `known`, which starts with the unknown one.
    places: Vec<u32>,
    known: Vec<Value>,
}

impl Values {
    pub(super) fn new(flow: &Flow) -> Values {
        let (body, ssa) = (&flow.body, flow.ssa());
        let formulas =
            (0..body.instructions.len() as u32).map(|it| Formula::of(body, it)).collect();
        let mut values =
            Values { formulas, places: vec![NONE; ssa.len()], known: vec![Value::default()] };
        let mut worklist = Worklist::new(flow);
        for register in 0..body.registers.len() as u32 {
            let symbol = body.symbol_of(register);
            let id = symbol.id.filter(|_| symbol.kind == SymbolKind::Parameter);
            values.set(
                ssa.at_entry(register),
                id.map(|id| parameter(id, 0)).unwrap_or_default(),
                &mut worklist,
            );
        }
        while let Some(step) = worklist.next() {
            match step {
                Step::Instruction(instruction) => values.run(body, ssa, instruction, &mut worklist),
                Step::Merge(merge) => {
                    let version = ssa.of_merge(merge);
                    let arriving = ssa.merged[merge].iter().filter_map(|&it| values.so_far(it));
                    let merged = arriving.reduce(Value::merge).unwrap_or_default();
                    let width =
                        body.bits(ssa.merged_registers[merge as usize]).unwrap_or(u64::BITS);
                    let widened =
                        values.so_far(version).map_or(merged, |old| old.widen(merged, width));
                    values.set(version, widened, &mut worklist);
                }
            }
        }
        values
    }

    fn so_far(&self, version: u32) -> Option<Value> {
        self.known.get(self.places[version as usize] as usize).copied()
    }

    pub(super) fn of_version(&self, version: u32) -> Value {
        self.so_far(version).unwrap_or_default()
    }

    fn set(&mut self, version: u32, value: Value, worklist: &mut Worklist<'_>) {
        if self.so_far(version) == Some(value) {
            return;
        }
        match &mut self.places[version as usize] {
            place if value == Value::default() => *place = 0,
            place if *place != 0 && *place != NONE => self.known[*place as usize] = value,
            place => {
                *place = self.known.len() as u32;
                self.known.push(value);
            }
        }
        worklist.wake_readers(version);
    }

    fn run(&mut self, body: &Body, ssa: &Ssa, instruction: u32, worklist: &mut Worklist<'_>) {
        let results = match &self.formulas[instruction as usize] {
            Some(formula) => {
                let mut inputs = formula.inputs.map(|input| self.of_term(body, ssa, input));
                if is_cut(body, formula) {
                    inputs[0] = Value {
                        base: None,
                        offset: None,
                        space: None,
                        is_generic: false,
                        ..inputs[0]
                    };
                }
                let result = (formula.result, Value::computed(&formula.operation, inputs));
                return self.define(body, ssa, instruction, &[result], worklist);
            }
            None => self.without_formula(body, ssa, instruction).unwrap_or_default(),
        };
        self.define(body, ssa, instruction, &results, worklist);
    }

    /// `results` are mentions with their values. Whatever else it defines is unknown.
    fn define(
        &mut self,
        body: &Body,
        ssa: &Ssa,
        instruction: u32,
        results: &[(u32, Value)],
        worklist: &mut Worklist<'_>,
    ) {
        for (number, mention) in body.numbered_mentions(instruction).filter(|(_, it)| it.defines) {
            let result = results.iter().find(|(own, _)| *own == number);
            let result = result.filter(|_| !body.defines_twice(instruction, mention.target));
            let mut value = result.map(|&(_, value)| value).unwrap_or_default();
            if let Some(width) = result.and_then(|_| body.bits(mention.target)) {
                value.bits = value.bits.extend(width, false);
            }
            if mention.may_keep() {
                value = value.merge(self.of_version(ssa.incoming[number as usize]));
            }
            self.set(number, value, worklist);
        }
    }

    /// Loads of parameters, and moves that pack or unpack.
    fn without_formula(
        &self,
        body: &Body,
        ssa: &Ssa,
        instruction: u32,
    ) -> Option<Vec<(u32, Value)>> {
        let (data, details) =
            (body.instruction(instruction), details(body.instruction(instruction).effects));
        let is_move = details.computation == Some(Computation::Copy);
        let is_load = data.kind == InstructionKind::Ld
            && details.space.map(StateSpace::base) == Some(StateSpace::Param);
        let mut operands = (is_move || is_load).then(|| data.view().operands())?;
        let terms = |operand: Expr<'_>| match operand {
            Expr::Vector(vector) => {
                vector.elements().map(|it| term(body, instruction, it, None)).collect()
            }
            _ => vec![term(body, instruction, operand, None)],
        };
        let (results, inputs, width): (Vec<_>, Vec<_>, _) =
            (terms(operands.next()?), terms(operands.next()?), details.ty?.bits());
        let input = |index: usize| self.of_term(body, ssa, inputs[index]);
        let part = width / results.len().max(inputs.len()).max(1) as u32;
        let value = |index: u32, register| match (results.len(), inputs.len()) {
            (_, 1) if is_load => {
                let at =
                    own_parameter(body, input(0)).filter(|_| body.bits(register) == Some(width))?;
                Some(parameter(at.0, at.1.checked_add(index * width / 8)?))
            }
            // `mov.v2` moves lanes and packs nothing, though the spec calls both a copy.
            _ if width > u64::BITS
                || data.view().modifiers().any(|it| it.text().starts_with(".v")) =>
            {
                None
            }
            (2.., 1) => Some(Value::of_bits(
                input(0).bits.shift_right(index * part, false).extend(part, false),
            )),
            (1, 2..) => {
                let parts = (0..inputs.len())
                    .map(|at| input(at).bits.extend(part, false).shift_left(at as u32 * part));
                parts.reduce(|all, part| all | part).map(Value::of_bits)
            }
            _ => None,
        };
        let rests_on_launch = (0..inputs.len()).any(|at| input(at).rests_on_launch);
        let each = (0..).zip(&results).filter_map(|(index, &result)| {
            let Term::Register(mention, 0) = result else { return None };
            let value = value(index, body.mentions[mention as usize].target)?;
            Some((mention, Value { rests_on_launch, ..value }))
        });
        Some(each.collect())
    }

    fn of_term(&self, body: &Body, ssa: &Ssa, term: Term) -> Value {
        of_term(body, term, |it| self.of_version(it), |it| ssa.incoming[it as usize])
    }
}

/// The closures let a constant or a variable's name do without the analysis.
#[inline]
pub(super) fn of_term(
    body: &Body,
    term: Term,
    of_version: impl Fn(u32) -> Value,
    incoming: impl Fn(u32) -> u32,
) -> Value {
    let register = |mention: u32| of_version(incoming(mention));
    match term {
        Term::Register(mention, 0) => register(mention),
        Term::Register(mention, addend) => register(mention).plus(addend),
        Term::Result(mention) => of_version(mention),
        Term::Negated(mention) => {
            Value { bits: (!register(mention).bits).extend(1, false), ..register(mention) }
        }
        Term::Address(symbol, addend) => address(body, symbol).plus(addend),
        Term::Constant(value) => Value::of_bits(Bits::exactly(value)),
        Term::Special(special) => {
            Value { rests_on_launch: true, ..Value::of_bits(special_bits(body, special)) }
        }
        Term::Other => Value::default(),
    }
}

/// `cvt` may read or write a register that is wider than its type.
fn is_cut(body: &Body, Formula { operation, result, inputs }: &Formula) -> bool {
    let is_wider =
        |mention: u32, width| body.bits(body.mentions[mention as usize].target) > Some(width);
    operation.computation == Computation::Convert
        && (is_wider(*result, operation.result_width)
            || matches!(inputs[0], Term::Register(it, _) if is_wider(it, operation.width)))
}

fn parameter(symbol: crate::SymbolId, at: u32) -> Value {
    Value { base: Some(Base::Parameter(symbol, at)), offset: Some(0), ..Value::default() }
}

/// The parameter of this function that `address` points into, and where.
pub(super) fn own_parameter(body: &Body, address: Value) -> Option<(crate::SymbolId, u32)> {
    let Some(Base::Address(symbol)) = address.base else { return None };
    let at = u32::try_from(address.offset?).ok()?;
    body.fixed_parameters.binary_search(&symbol).is_ok().then_some((symbol, at))
}

fn address(body: &Body, symbol: u32) -> Value {
    let symbol = &body.symbols[symbol as usize];
    let storage = symbol.storage.filter(|it| !it.is_opaque());
    // To take the address of any other parameter moves it to local memory.
    let is_of_kernel = body.is_kernel && symbol.kind == SymbolKind::Parameter;
    let space = storage.and_then(|it| it.space().state_space());
    let space = space.filter(|&it| it != StateSpace::Param || is_of_kernel);
    let bits = Bits::multiple_of(storage.map_or(1, |it| it.alignment()).into());
    Value { bits, base: symbol.id.map(Base::Address), offset: Some(0), space, ..Value::default() }
}

fn special_bits(body: &Body, special: Special) -> Bits {
    let (required, most) = (body.shape.required, body.shape.most_threads());
    match special {
        Special::Thread(axis) => Bits::at_most(u64::from(required.map_or(most, |it| it[axis])) - 1),
        Special::Extent(axis) => {
            required.map_or(Bits::at_most(most.into()), |it| Bits::exactly(it[axis].into()))
        }
        Special::Lane => Bits::at_most(u64::from(WARP_SIZE) - 1),
        Special::Other(_) => Bits::UNKNOWN,
    }
}
