//! An address of one space used in another.

use ptxkit_ast::effects::{AccessKind, MemorySpace};
use ptxkit_ast::isa::{InstructionKind as Kind, StateSpace};
use ptxkit_ast::view::Token;
use ptxkit_sema::codes::ADDRESS_SPACE;
use ptxkit_sema::flow::{Instruction, Value};
use ptxkit_syntax::{Diagnostic, TextRange};

use crate::function::{Function, head, registers_in, writers};
use crate::paths::conditions;
use crate::places::{named_space, variable};

pub(super) fn check(function: &Function<'_>) -> Vec<Diagnostic> {
    let mut findings = Vec::new();
    let mut judge = |instruction: Instruction<'_>,
                     range: TextRange,
                     address: Value,
                     wanted: Option<StateSpace>| {
        // Of a variable's own name, ptxas makes whichever address is wanted.
        if let Some(message) = mismatch(address, wanted)
            && registers_in(instruction, range).next().is_some()
            && is_unconditional(function, instruction)
        {
            let finding = Diagnostic::warning(
                ADDRESS_SPACE,
                range,
                format!("`{}` {message}", instruction.kind()),
            );
            findings.push(match origin(function, instruction, range, address) {
                Some(origin) => finding.with_related(origin, "the address comes from here"),
                None => finding,
            });
        }
    };
    for access in function.accesses().filter(|it| it.memory.kind != AccessKind::Hint) {
        // It only takes the low bits of its address, and Triton relies on that.
        let is_lenient = access.instruction.kind() == Kind::Tcgen05Commit;
        let has_space = matches!(access.memory.space, MemorySpace::Generic | MemorySpace::State(_));
        if has_space && !is_lenient {
            judge(
                access.instruction,
                access.range,
                access.address,
                named_space(access.memory.space),
            );
        }
    }
    for conversion in function.of_kind(Kind::Cvta) {
        let space = conversion
            .view()
            .modifiers()
            .map(Token::text)
            .find_map(StateSpace::parse)
            .map(StateSpace::base);
        let Some(operand) = conversion.view().operand("a") else { continue };
        let address = conversion.value_of(operand);
        let is_from_generic = conversion.view().has_modifier(".to");
        judge(conversion, operand.range(), address, space.filter(|_| !is_from_generic));
        if is_from_generic && address.is_generic() && address.space() != space {
            judge(conversion, operand.range(), address, space);
        }
    }
    findings
}

/// `wanted` is `None` for a generic address. A global address is its own generic one.
fn mismatch(address: Value, wanted: Option<StateSpace>) -> Option<String> {
    let space = address.space()?;
    let is_fine = match wanted {
        None => address.is_generic() || space == StateSpace::Global,
        // Constants and parameters lie in global memory, and Slang reads them there.
        Some(StateSpace::Global) if address.is_generic() => {
            !matches!(space, StateSpace::Shared | StateSpace::Local)
        }
        Some(wanted) => wanted == space && !address.is_generic(),
    };
    let found = || match address.is_generic() {
        true => format!("a generic one into `{space}` memory"),
        false => format!("a `{space}` one"),
    };
    (!is_fine).then(|| match wanted {
        None => format!(
            "takes a generic address here, but this is {}; `cvta{space}` converts it",
            found()
        ),
        Some(wanted) if wanted == space => format!(
            "takes a `{wanted}` address here, but this is {}; `cvta.to{space}` converts it",
            found()
        ),
        Some(wanted) => format!("takes a `{wanted}` address here, but this is {}", found()),
    })
}

/// Code that tests the space of an address has an arm for each space, of which only one runs.
fn is_unconditional(function: &Function<'_>, instruction: Instruction<'_>) -> bool {
    let is_conditional = conditions(instruction).next().is_some();
    function.can_run(instruction)
        && !(is_conditional && function.of_kind(Kind::Isspacep).next().is_some())
}

/// The nearest conversion that the address went through, or else where its variable is named.
fn origin(
    function: &Function<'_>,
    user: Instruction<'_>,
    range: TextRange,
    address: Value,
) -> Option<TextRange> {
    const MAX_STEPS: usize = 64;
    let mut step = (user, registers_in(user, range).next()?.1);
    for _ in 0..MAX_STEPS {
        let writer = writers(step.0, step.1).next()?;
        let source = writer.uses().find(|&it| writer.value_before(it).space() == address.space());
        match source.filter(|_| writer.kind() != Kind::Cvta) {
            Some(source) => step = (writer, source),
            None => return Some(head(writer)),
        }
    }
    Some(variable(function, address)?.declaration().name)
}
