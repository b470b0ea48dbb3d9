//! A register that nothing has written, and whose value something observes.
//!
//! Compilers copy, pack and select undefined values that they never use, so a read alone is no bug.

use ptxkit_ast::effects::{AccessKind, Control};
use ptxkit_ast::isa::{InstructionKind as Kind, StateSpace};
use ptxkit_ast::view::Expr;
use ptxkit_sema::SymbolKind;
use ptxkit_sema::codes::UNINITIALIZED_REGISTER;
use ptxkit_sema::flow::{Definition, Instruction, Register};
use ptxkit_syntax::Diagnostic;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::function::{Function, head, registers_in};
use crate::places::named_space;

/// The most reads that are followed in one function.
const MAX_READS: usize = 5_000;

/// The definitions of each register that an instruction reads and that may be undefined.
type Reads<'f> = FxHashMap<(Instruction<'f>, Register<'f>), Vec<Definition<'f>>>;

pub(super) fn check(function: &Function<'_>) -> Vec<Diagnostic> {
    let reads = doubtful_reads(function);
    let undefined = undefined_results(&reads);
    let mut observers: Vec<_> = reads
        .iter()
        .filter(|&(&(reader, register), definitions)| {
            // What only runs after the reader cannot help it the first time.
            let is_late = |writer: Instruction<'_>| {
                reader.guard().is_none_or(|it| it == register) && reader.dominates(writer)
            };
            let is_undefined = |definition: &Definition<'_>| match *definition {
                Definition::Entry => true,
                Definition::Instruction(writer) => {
                    undefined.contains_key(&writer) || is_late(writer)
                }
            };
            definitions.iter().all(is_undefined)
                && observes(reader, register)
                && function.can_run(reader)
        })
        .map(|(&read, _)| read)
        .collect();
    observers.sort_unstable();
    let mut reported = FxHashSet::default();
    let findings = observers.into_iter().filter_map(|observer| {
        let (reader, register) =
            first_read(observer, &reads, &undefined).filter(|(_, it)| reported.insert(*it))?;
        let name = registers_in(reader, reader.range()).filter(|(_, it)| *it == register).last();
        let range = name.map_or(head(reader), |(range, _)| range);
        let finding = Diagnostic::warning(
            UNINITIALIZED_REGISTER,
            range,
            format!("nothing has written `{register}`"),
        );
        Some(match reader == observer.0 {
            true => finding.with_related(
                function.names.symbol(register.symbol()?).declaration().name,
                "declared here",
            ),
            false => finding.with_related(head(observer.0), "the result is used here"),
        })
    });
    findings.collect()
}

/// The reads that the function's entry may reach, with the registers that must be written first.
pub(super) fn reads_from_entry<'f>(
    function: &'f Function<'_>,
) -> impl Iterator<Item = ((Instruction<'f>, Register<'f>), Vec<Definition<'f>>)> {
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

/// The instructions whose results are undefined every time, each with a register that makes it so.
fn undefined_results<'f>(reads: &Reads<'f>) -> FxHashMap<Instruction<'f>, Register<'f>> {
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
    observer: (Instruction<'f>, Register<'f>),
    reads: &Reads<'f>,
    undefined: &FxHashMap<Instruction<'f>, Register<'f>>,
) -> Option<(Instruction<'f>, Register<'f>)> {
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

/// Whether the result surely depends on `register`. Packing, masking and selecting may drop it.
fn passes_on(instruction: Instruction<'_>, register: Register<'_>) -> bool {
    let is_picky = match instruction.kind() {
        Kind::Mov => instruction.view().operands().any(|it| matches!(it, Expr::Vector(_))),
        Kind::Cvt => instruction.uses().count() > 1,
        Kind::Selp
        | Kind::Slct
        | Kind::Prmt
        | Kind::Bfi
        | Kind::Shf
        | Kind::CvtPack
        | Kind::Lop3 => true,
        Kind::And | Kind::Or => instruction.uses().any(|other| other != register),
        _ => false,
    };
    let is_computed = instruction.effects().is_pure || instruction.kind() == Kind::Mma;
    is_computed && !is_picky && instruction.guard() != Some(register)
}

/// Whether the value decides a guard, an address, or all that is stored for others to see.
fn observes(instruction: Instruction<'_>, register: Register<'_>) -> bool {
    let is_in = |operand: Expr<'_>| {
        registers_in(instruction, operand.range()).any(|(_, it)| it == register)
    };
    let accesses = instruction.view().accesses();
    let is_private =
        |space| matches!(named_space(space), Some(StateSpace::Local | StateSpace::Param));
    let is_stored = || {
        let mut scalars = instruction
            .view()
            .operands()
            .filter(|it| !matches!(it, Expr::Vector(_) | Expr::ArgList(_)));
        accesses.iter().any(|it| it.kind.writes() && !is_private(it.space)) && scalars.any(is_in)
    };
    let mut addresses =
        accesses.iter().filter(|it| it.kind != AccessKind::Hint).filter_map(|it| it.address);
    instruction.effects().is_known
        && (instruction.guard() == Some(register)
            || matches!(instruction.effects().control, Control::Branch | Control::Return)
            || addresses.any(is_in)
            || is_stored())
}
