//! The lints of a statement. Its page for users is `codes/NAME.md` in `sema`.
//!
//! The PTX is put into a function whose parameters are the operands, so that it has a flow.

mod constraints;
mod effects;
mod names;

use ptxkit_ast::isa::{Access, ScalarType};
use ptxkit_ast::parse;
use ptxkit_ast::view::NameRef;
use ptxkit_lint::{LintOptions, lint_excerpt};
use ptxkit_sema::flow::{Flow, Instruction, Register};
use ptxkit_sema::{Names, SymbolKind};
use ptxkit_syntax::{Diagnostic, TextRange, TextSize};
use rustc_hash::FxHashMap;

use crate::operands::Operand;
use crate::statement::{Expansion, Statement};

/// `statements` start with the one that `expansion` is of. The ranges are in the host file.
pub(crate) fn run(
    file: &str,
    statements: &[Statement],
    expansion: &Expansion,
    options: &LintOptions,
) -> Vec<Diagnostic> {
    let mut findings = names::captures(expansion);
    findings.extend(names::misspellings(file, statements[0].range(), expansion));
    findings.extend(effects::missing_volatile(statements, expansion));
    findings.extend(effects::missing_memory(&statements[0], expansion));
    findings.extend(constraints::unused(expansion));

    let parameter =
        |it: &Operand| format!(".reg {} {}", it.ty(None).unwrap_or(ScalarType::B64), it.name);
    let parameters: Vec<_> = expansion.operands().iter().map(parameter).collect();
    let (head, ptx) = (
        format!(".func __inline_statement({}) {{\n", parameters.join(", ")),
        expansion.parse().text(),
    );
    let function = parse(&format!("{head}{ptx}\nret; }}"));
    // A statement may hold whole functions, which cannot stand in another.
    if !function.errors().is_empty() {
        return findings;
    }
    let (names, range) =
        (Names::new(&function), TextRange::at(TextSize::of(&head), TextSize::of(ptx)));
    let Some(flow) = names.function_at(range.start()).map(|it| it.flow()) else { return findings };
    findings.extend(constraints::check(&Body::new(expansion, &names, &flow, range)));

    let is_whole = names.unresolved().is_empty() && expansion.braces.are_paired();
    if is_whole && expansion.splices.iter().all(|splice| !splice.is_guess) {
        for mut finding in lint_excerpt(&names, options) {
            finding.related.take_if(|related| !range.contains_range(related.range));
            if range.contains_range(finding.range) {
                findings.push(expansion.in_host(finding.map_ranges(|it| it - range.start())));
            }
        }
    }
    findings
}

/// A statement as the body of a function.
struct Body<'b> {
    expansion: &'b Expansion,
    flow: &'b Flow,
    /// The statement in the text of the function.
    range: TextRange,
    /// The operands that are registers, each with its own if an instruction names it.
    operands: Vec<(&'b Operand, Option<Register<'b>>)>,
}

impl<'b> Body<'b> {
    fn new(expansion: &'b Expansion, names: &Names, flow: &'b Flow, range: TextRange) -> Body<'b> {
        let is_operand = |it: &Register<'_>| {
            it.symbol().is_some_and(|id| names.symbol(id).kind() == SymbolKind::Parameter)
        };
        let registers: FxHashMap<_, _> =
            flow.registers().filter(is_operand).map(|it| (it.name(), it)).collect();
        let operands =
            expansion.operands().iter().filter(|it| it.ty(None).is_some() && it.tied_to.is_none());
        let operands =
            operands.map(|operand| (operand, registers.get(&operand.name).copied())).collect();
        Body { expansion, flow, range, operands }
    }

    /// The registers of the operands with this access.
    fn registers(
        &self,
        access: Access,
    ) -> impl Iterator<Item = (&'b Operand, Register<'b>)> + Clone {
        let wanted = self.operands.iter().filter(move |(operand, _)| operand.access == access);
        wanted.filter_map(|&(operand, register)| Some((operand, register?)))
    }

    /// Where `instruction` names `register`, in the host file.
    fn mentions(
        &self,
        instruction: Instruction<'b>,
        register: Register<'b>,
    ) -> impl Iterator<Item = TextRange> {
        let names = instruction.view().descendants::<NameRef>();
        let own = names.filter(move |&name| instruction.register(name) == Some(register));
        own.map(|name| self.expansion.host_range(name.range() - self.range.start()))
    }
}
