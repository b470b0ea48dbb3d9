//! No instruction can ask for more registers than a kernel's directives leave a thread.

use ptxkit_ast::view::{Function, FunctionDirective, Literal};
use ptxkit_syntax::SyntaxKind::{self, *};
use ptxkit_syntax::{Diagnostic, TextRange};

use super::{Fact, Footprint};
use crate::check::finding;
use crate::codes;

/// ptxas raises a lower `.maxnreg` to this.
const FEWEST: u64 = 24;
/// From here on a count is no limit.
const MOST: u64 = 255;
/// A multiprocessor has four parts, each with this many registers for one lane of its warps.
const REGISTERS_A_LANE: u64 = 512;
/// What every GPU can hold. ptxas ignores a directive that asks for more than its GPU can.
const RESIDENT_WARPS: u64 = 32;
const RESIDENT_CTAS: u64 = 16;

/// Each directive of one kind: the product of its numbers, and its place.
fn directives(kernel: Function<'_>, kind: SyntaxKind) -> impl Iterator<Item = (u64, TextRange)> {
    let is_wanted = move |directive: &FunctionDirective<'_>| {
        directive.keyword().is_some_and(|word| word.kind() == kind)
    };
    kernel.directives().filter(is_wanted).map(|directive| {
        (
            directive.values().filter_map(Literal::as_u64).fold(1, u64::saturating_mul),
            directive.range(),
        )
    })
}

pub(super) fn note_limits(kernel: Function<'_>, footprint: &mut Footprint) {
    if let Some((count, directive)) = registers_at_entry(kernel) {
        footprint.note(Fact::RegistersAtEntry(count), directive);
    }
    let local = directives(kernel, LOCAL_MAXNREG_KW).next().filter(|_| kernel.is_kernel());
    if let Some((count, directive)) = local.filter(|&(count, _)| count <= MOST) {
        footprint
            .note(Fact::LocalRegisters(if count == MOST { u64::MAX } else { count }), directive);
    }
}

/// The most registers that a thread starts with on any GPU, and the directive that says so.
fn registers_at_entry(kernel: Function<'_>) -> Option<(u64, TextRange)> {
    let last = |kind| directives(kernel, kind).last();
    let of_block = |ctas: u64| {
        let (threads, at) = last(REQNTID_KW).or(last(MAXNTID_KW))?;
        let warps = threads.div_ceil(32).saturating_mul(ctas);
        let fits = (1..=RESIDENT_WARPS).contains(&warps) && ctas <= RESIDENT_CTAS;
        fits.then(|| (REGISTERS_A_LANE / warps.div_ceil(4) / 8 * 8, at))
    };
    let of_all_blocks = last(MINNCTAPERSM_KW).and_then(|(ctas, _)| of_block(ctas));
    let limits = [of_all_blocks, last(MAXNREG_KW).or_else(|| of_block(1))];
    let (count, at) = limits.into_iter().flatten().min_by_key(|&(count, _)| count)?;
    (count < MOST).then_some((count.max(FEWEST), at))
}

pub(super) fn judge(footprints: &[&Footprint], all: &mut Vec<Diagnostic>) {
    // An increase in any device function may be the kernel's own, once that is inlined.
    let functions = footprints.iter().filter(|footprint| !footprint.is_kernel);
    let in_functions = functions.map(|function| largest_increase(function)).max().unwrap_or(0);
    for kernel in footprints {
        let limit = |count_of: fn(Fact) -> Option<u64>| {
            kernel.facts().find_map(|(fact, at)| Some((count_of(fact)?, at)))
        };
        let at_entry =
            limit(|fact| if let Fact::RegistersAtEntry(count) = fact { Some(count) } else { None });
        let local =
            limit(|fact| if let Fact::LocalRegisters(count) = fact { Some(count) } else { None });
        let increase = largest_increase(kernel).max(in_functions);
        let mut judge = |limit: Option<(u64, TextRange)>,
                         fault: &dyn Fn(u64) -> Option<Diagnostic>| {
            let Some((count, directive)) = limit else { return };
            let cause = format!("this leaves a thread at most {count} at the start");
            all.extend(fault(count).map(|error| error.with_related(directive, cause)));
        };
        judge(local.or(at_entry), &|count| decrease(kernel, count.max(increase)));
        judge(at_entry, &|count| wide_instruction(kernel, count));
    }
}

fn largest_increase(footprint: &Footprint) -> u64 {
    let counts = footprint.facts().filter_map(|(fact, _)| match fact {
        Fact::RegisterIncrease(count) => Some(count),
        _ => None,
    });
    counts.max().unwrap_or(0)
}

fn decrease(kernel: &Footprint, peak: u64) -> Option<Diagnostic> {
    let (count, always_runs, at) = kernel.facts().find_map(|(fact, at)| match fact {
        Fact::RegisterDecrease { count, always_runs } if count > peak => {
            Some((count, always_runs, at))
        }
        _ => None,
    })?;
    let message =
        format!("this decreases the registers to {count}, but a thread has at most {peak}");
    // This is the one check that ptxas makes after it has removed dead code.
    Some(match always_runs {
        true => finding(codes::RESOURCE_LIMIT, at, message),
        false => {
            let message = format!("{message}; ptxas refuses it unless it can never run");
            Diagnostic::warning(codes::RESOURCE_LIMIT, at, message)
        }
    })
}

/// ptxas goes by the count at the start, whatever `setmaxnreg.inc` adds.
fn wide_instruction(kernel: &Footprint, at_entry: u64) -> Option<Diagnostic> {
    let (count, at) = kernel.facts().find_map(|(fact, at)| match fact {
        Fact::RegistersAtOnce(count) if count > at_entry => Some((count, at)),
        _ => None,
    })?;
    let message = format!("this needs at least {count} registers, but a thread has {at_entry}");
    Some(finding(codes::RESOURCE_LIMIT, at, message))
}
