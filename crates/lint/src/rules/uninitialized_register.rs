//! A register that nothing has written, and whose value something observes.
//!
//! Compilers copy, pack and select undefined values that they never use, so a read alone is no bug.

use ptxkit_ast::effects::{AccessKind, Control, MemoryAccess};
use ptxkit_ast::isa::{InstructionKind as Kind, StateSpace};
use ptxkit_ast::view::{Expr, Vector};
use ptxkit_sema::SymbolKind;
use ptxkit_sema::codes::UNINITIALIZED_REGISTER;
use ptxkit_sema::flow::{Definition, Dependence, Instruction, Register};
use ptxkit_syntax::Diagnostic;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::function::{Function, head, registers_in, writers};
use crate::places::named_space;

/// The most reads that are followed in one function.
const MAX_READS: usize = 5_000;
/// The most that are traced to their cause and their effect, which takes a pass over the rest.
const MAX_TRACED: usize = 200;

type Read<'f> = (Instruction<'f>, Register<'f>);
/// The instructions whose results are undefined every time, each with a register that makes it so.
type Undefined<'f> = FxHashMap<Instruction<'f>, Register<'f>>;
/// The definitions of each register that an instruction reads and that may be undefined.
type Reads<'f> = FxHashMap<Read<'f>, Vec<Definition<'f>>>;

pub(super) fn check(function: &Function<'_>) -> Vec<Diagnostic> {
    let reads = doubtful_reads(function);
    let undefined = undefined_results(&reads);
    let mut ordered: Vec<_> =
        reads.keys().copied().filter(|&read| is_fault(read, &reads, &undefined)).collect();
    ordered.sort_unstable();
    ordered.truncate(MAX_TRACED);
    let mut reported = FxHashSet::default();
    let findings = ordered.into_iter().filter_map(|read| {
        let (reader, register) =
            first_read(read, &reads, &undefined).filter(|(_, it)| !reported.contains(it))?;
        let observer = observer(read, &undefined).filter(|_| function.can_run(read.0))?;
        reported.insert(register);
        let name = registers_in(reader, reader.range()).filter(|(_, it)| *it == register).last();
        let range = name.map_or(head(reader), |(range, _)| range);
        let finding = Diagnostic::warning(
            UNINITIALIZED_REGISTER,
            range,
            format!("nothing has written `{register}`"),
        );
        Some(match reader == observer {
            true => finding.with_related(
                function.names.symbol(register.symbol()?).declaration().name,
                "declared here",
            ),
            false => finding.with_related(head(observer), "the result is used here"),
        })
    });
    findings.collect()
}

/// Compilers move undefined values about, but fold away any arithmetic on them.
fn computes_with(read: Read<'_>, undefined: &Undefined<'_>) -> bool {
    undefined.get(&read.0) == Some(&read.1)
        && !matches!(read.0.kind(), Kind::Mov | Kind::Cvt | Kind::Shfl)
}

/// The instruction that a faulty read makes a difference to.
fn observer<'f>(read: Read<'f>, undefined: &Undefined<'f>) -> Option<Instruction<'f>> {
    match computes_with(read, undefined) {
        true => read
            .0
            .forward_slice(Dependence::Data)
            .into_iter()
            .find(|it| it.effects().has_side_effects),
        false => Some(read.0),
    }
}

/// Whether `read` is surely of an undefined value, and does more than move it.
fn is_fault<'f>(read: Read<'f>, reads: &Reads<'f>, undefined: &Undefined<'f>) -> bool {
    let (reader, register) = read;
    // What only runs after the reader cannot help it the first time.
    let is_late =
        |writer| reader.guard().is_none_or(|it| it == register) && reader.dominates(writer);
    let is_undefined = |&definition| match definition {
        Definition::Entry => true,
        Definition::Instruction(writer) => undefined.contains_key(&writer) || is_late(writer),
    };
    computes_with(read, undefined)
        || reads[&read].iter().all(is_undefined) && observes(reader, register)
}

/// The reads that the function's entry may reach, with the registers that must be written first.
pub(super) fn reads_from_entry<'f>(
    function: &'f Function<'_>,
) -> impl Iterator<Item = (Read<'f>, Vec<Definition<'f>>)> {
    let is_own = |register: &Register<'_>| {
        let symbol = register.symbol().map(|id| function.names.symbol(id));
        symbol.is_some_and(|it| it.kind() != SymbolKind::Parameter && !it.is_top_level())
    };
    let live = function.flow.block(0).into_iter().flat_map(|entry| entry.live_in().iter());
    let candidates: FxHashSet<_> = live.filter(is_own).collect();
    let instructions =
        (!candidates.is_empty()).then(|| function.instructions()).into_iter().flatten();
    let reads = instructions.flat_map(|it| it.uses().map(move |register| (it, register)));
    let doubtful = reads
        .filter(move |(it, register)| candidates.contains(register) && it.effects().is_known)
        .take(MAX_READS);
    doubtful
        .map(|read| (read, read.0.definitions(read.1)))
        .filter(|(_, all)| all.contains(&Definition::Entry))
}

fn doubtful_reads<'f>(function: &'f Function<'_>) -> Reads<'f> {
    let mut reads: Reads<'f> = reads_from_entry(function).collect();
    let mut pending: Vec<_> = reads.keys().copied().collect();
    pending.sort_unstable();
    let mut followed = FxHashSet::default();
    while let Some((reader, register)) = pending.pop().filter(|_| reads.len() < 2 * MAX_READS) {
        if passes_on(reader, register) && followed.insert(reader) {
            for read in reader
                .defines()
                .flat_map(|result| reader.users(result).into_iter().map(move |it| (it, result)))
            {
                reads.entry(read).or_insert_with(|| read.0.definitions(read.1));
                pending.push(read);
            }
        }
    }
    reads
}

/// Starts from all suspects and drops the innocent, so that a counter that feeds itself stays.
fn undefined_results<'f>(reads: &Reads<'f>) -> Undefined<'f> {
    let mut suspects: Vec<_> =
        reads.keys().copied().filter(|&(it, register)| passes_on(it, register)).collect();
    suspects.sort_unstable();
    loop {
        let mut undefined: FxHashMap<_, _> = FxHashMap::default();
        let mut counts = FxHashMap::<_, usize>::default();
        suspects.iter().for_each(|(reader, _)| *counts.entry(*reader).or_default() += 1);
        let before = suspects.len();
        suspects.retain(|read| {
            let is_undefined = |definition: &Definition<'_>| match definition {
                Definition::Entry => true,
                Definition::Instruction(writer) => {
                    counts.get(writer).is_some_and(|&count| count > 0)
                }
            };
            let holds = reads[read].iter().all(is_undefined);
            match holds {
                true => _ = undefined.entry(read.0).or_insert(read.1),
                false => *counts.entry(read.0).or_default() -= 1,
            }
            holds
        });
        if suspects.len() == before {
            return undefined;
        }
    }
}

/// Goes back from an observer to where the undefined value is first read.
fn first_read<'f>(
    observer: Read<'f>,
    reads: &Reads<'f>,
    undefined: &Undefined<'f>,
) -> Option<Read<'f>> {
    let (mut pending, mut seen) = (vec![observer], FxHashSet::default());
    while let Some(read) = pending.pop() {
        for definition in &reads[&read] {
            let Definition::Instruction(writer) = *definition else { return Some(read) };
            pending.extend(
                undefined.get(&writer).filter(|_| seen.insert(writer)).map(|&it| (writer, it)),
            );
        }
    }
    None
}

/// Whether the result surely depends on `register`. Packing and selecting may drop it.
fn passes_on(instruction: Instruction<'_>, register: Register<'_>) -> bool {
    let is_picky = match instruction.kind() {
        Kind::Mov => instruction.view().operands().any(|it| matches!(it, Expr::Vector(_))),
        Kind::Cvt => instruction.uses().count() > 1,
        // These clear a register, or make a mask of the carry, whatever it holds.
        Kind::Xor | Kind::Sub | Kind::Subc | Kind::Setp | Kind::Set => {
            let reads = |name| {
                instruction.view().operand(name).and_then(|it| instruction.register(it.cast()?))
            };
            reads("a") == Some(register) && reads("b") == Some(register)
        }
        Kind::And | Kind::Or | Kind::Mul => {
            instruction.defines().all(|it| instruction.value_after(it).constant().is_some())
        }
        // The rows from 8 on may be left out.
        Kind::Mma => {
            ["a", "c"].iter().flat_map(|name| instruction.view().operand(name)).any(|rows| {
                registers_in(instruction, rows.range()).skip(1).any(|(_, it)| it == register)
            })
        }
        Kind::Selp => register.bits() != Some(1),
        Kind::Slct | Kind::Prmt | Kind::Bfi | Kind::Shf | Kind::CvtPack | Kind::Lop3 => true,
        _ => false,
    };
    let is_computed =
        instruction.effects().is_pure || matches!(instruction.kind(), Kind::Mma | Kind::Shfl);
    is_computed && !is_picky && instruction.guard() != Some(register)
}

/// Whether the value decides a guard, an address, or an operand of something that others see.
fn observes(instruction: Instruction<'_>, register: Register<'_>) -> bool {
    let is_in = |operand: Expr<'_>| {
        registers_in(instruction, operand.range()).any(|(_, it)| it == register)
    };
    let accesses = instruction.view().accesses();
    // Compilers spill undefined values, and copy the one byte of an empty struct.
    let is_public = |access: &MemoryAccess<Expr<'_>>| {
        let space =
            named_space(access.space).or_else(|| instruction.value_of(access.address?).space());
        !matches!(space, Some(StateSpace::Local | StateSpace::Param))
            && (space, access.size) != (None, Some(1))
    };
    let is_acted_on = || {
        let is_part = |operand| match operand {
            Expr::ArgList(_) => false,
            Expr::Vector(vector) => !may_be_padding(instruction, vector, register),
            _ => true,
        };
        let mut parts = instruction.view().operands().filter(|&it| is_in(it));
        let acts = instruction.effects().has_side_effects && instruction.kind() != Kind::Shfl;
        acts && accesses.iter().filter(|it| it.kind.writes()).all(is_public) && parts.any(is_part)
    };
    let mut addresses =
        accesses.iter().filter(|it| it.kind != AccessKind::Hint).filter_map(|it| it.address);
    instruction.effects().is_known
        && (instruction.guard() == Some(register)
            || matches!(instruction.effects().control, Control::Branch | Control::Return)
            || addresses.any(is_in)
            || is_acted_on())
}

/// Compilers store a struct with its padding and its unset fields. One hole in the middle of a row
/// of a tile is neither. An accumulator may be ignored under a condition.
fn may_be_padding(
    instruction: Instruction<'_>,
    vector: Vector<'_>,
    register: Register<'_>,
) -> bool {
    let is_hole_in_tile = || {
        let lanes: Vec<_> = registers_in(instruction, vector.range()).map(|(_, it)| it).collect();
        let is_written =
            |&lane: &Register<'_>| lane != register && writers(instruction, lane).next().is_some();
        instruction
            .view()
            .accesses()
            .iter()
            .all(|it| named_space(it.space) == Some(StateSpace::Shared))
            && lanes.last().is_some_and(is_written)
            && lanes.iter().filter(|lane| !is_written(lane)).count() == 1
    };
    match instruction.kind() {
        Kind::Stmatrix | Kind::Tcgen05St => false,
        Kind::St => register.bits() < Some(32) || !is_hole_in_tile(),
        Kind::WgmmaMmaAsync => instruction.defines().any(|it| it == register),
        _ => true,
    }
}
