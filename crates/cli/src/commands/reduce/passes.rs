//! The ways to make a module smaller.

use ptxkit::names::{Names, SymbolKind};
use ptxkit::refactor::{self, StripOptions};
use ptxkit::view::{Block, Declarator, Expr, Function, FunctionDirective, Instruction, Statement};
use ptxkit::{Editor, Parse, TextEdit, TextEdits, TextRange, ast, fmt};

pub(super) struct Pass {
    pub(super) name: &'static str,
    /// No two of them overlap.
    pub(super) steps: fn(&Parse) -> Vec<Step>,
}

pub(super) enum Step {
    /// These nodes go.
    Delete(Vec<TextRange>),
    /// This operand becomes 0.
    Zero(TextRange),
    /// The function loses the parameter at this index.
    Parameter(TextRange, usize),
    /// For what the tree has no node for.
    Edit(TextEdits),
}

/// What removes much comes first.
pub(super) const PASSES: &[Pass] = &[
    Pass { name: "debug data", steps: |parse| strip(parse, |options| options.debug = true) },
    Pass { name: "comments", steps: |parse| strip(parse, |options| options.comments = true) },
    Pass { name: "functions", steps: functions },
    Pass { name: "unused symbols", steps: |parse| strip(parse, |options| options.unused = true) },
    Pass { name: "blocks", steps: blocks },
    Pass { name: "dead code", steps: |parse| strip(parse, |options| options.dead_code = true) },
    Pass { name: "instructions", steps: instructions },
    Pass { name: "operands", steps: operands },
    Pass { name: "guards", steps: guards },
    Pass { name: "parameters", steps: parameters },
    Pass { name: "declarations", steps: declarations },
    Pass { name: "directives", steps: directives },
    Pass { name: "lines", steps: lines },
    Pass { name: "layout", steps: layout },
];

pub(super) fn apply(parse: &Parse, steps: &[Step]) -> Option<Parse> {
    let (mut editor, mut edits) = (Editor::new(parse), Vec::new());
    for step in steps {
        match step {
            Step::Delete(ranges) => ranges.iter().for_each(|&range| editor.delete(range)),
            Step::Zero(operand) => editor.replace(*operand, "0"),
            Step::Parameter(function, index) => editor.remove_parameter(*function, *index),
            Step::Edit(own) => edits.extend(own.iter().cloned()),
        }
    }
    edits.extend(editor.finish().ok()?.iter().cloned());
    Some(edited(parse, &TextEdits::new(edits).ok()?))
}

pub(super) fn edited(parse: &Parse, edits: &TextEdits) -> Parse {
    Parse::new(parse.source().with_text(edits.apply(parse.text())))
}

fn each(ranges: impl Iterator<Item = TextRange>) -> Vec<Step> {
    ranges.map(|range| Step::Delete(vec![range])).collect()
}

fn strip(parse: &Parse, choose: fn(&mut StripOptions)) -> Vec<Step> {
    let mut options = StripOptions::default();
    choose(&mut options);
    refactor::strip(parse, &options).into_iter().map(|change| Step::Edit(change.edits)).collect()
}

/// Each with its calls.
fn functions(parse: &Parse) -> Vec<Step> {
    let names = Names::new(parse);
    let all = names
        .top_level_symbols()
        .filter(|it| matches!(it.kind(), SymbolKind::Kernel | SymbolKind::Function));
    let each = all.map(|function| {
        let calls = function
            .references()
            .filter_map(|it| parse.node_at::<ast::Instruction>(it.range.start()));
        let declarations = function.declarations().iter().map(|declaration| declaration.statement);
        Step::Delete(calls.map(|call| call.range()).chain(declarations).collect())
    });
    each.collect()
}

fn blocks(parse: &Parse) -> Vec<Step> {
    let (names, mut steps) = (Names::new(parse), Vec::new());
    for flow in names.top_level_symbols().map(|symbol| symbol.flow()) {
        steps.extend(
            flow.blocks()
                .map(|block| Step::Delete(block.instructions().map(|it| it.range()).collect())),
        );
    }
    steps
}

fn instructions(parse: &Parse) -> Vec<Step> {
    each(parse.view().descendants().map(Instruction::range))
}

/// A constant in the place of a register frees all that led to that.
fn operands(parse: &Parse) -> Vec<Step> {
    let instructions = parse.view().descendants::<Instruction>();
    let sources =
        instructions.flat_map(Instruction::reads).filter(|it| matches!(it, Expr::NameRef(_)));
    sources.map(|source| Step::Zero(source.range())).collect()
}

fn guards(parse: &Parse) -> Vec<Step> {
    each(parse.view().descendants().filter_map(Instruction::guard).map(|guard| guard.range()))
}

fn parameters(parse: &Parse) -> Vec<Step> {
    let defined = parse.view().functions().filter(|function| function.body().is_some());
    let of = |function: Function<'_>| {
        let range = function.range();
        (0..function.params().count()).map(move |index| Step::Parameter(range, index))
    };
    defined.flat_map(of).collect()
}

/// Variables, registers and labels, and what else is neither code nor header.
fn declarations(parse: &Parse) -> Vec<Step> {
    use Statement::*;
    let is_empty = |block: self::Block<'_>| block.statements().next().is_none();
    let bodies: Vec<_> =
        parse.view().functions().filter_map(|it| Some(it.body()?.range())).collect();
    let ranges = parse.view().descendants::<Statement>().flat_map(|statement| match statement {
        VariableDecl(all) => all.descendants().map(Declarator::range).collect(),
        Block(block)
            if is_empty(block)
                && bodies
                    .binary_search_by_key(&block.range().start(), |it| it.start())
                    .is_err() =>
        {
            vec![block.range()]
        }
        VersionDirective(_) | TargetDirective(_) | AddressSizeDirective(_) => Vec::new(),
        Instruction(_) | Function(_) | Block(_) => Vec::new(),
        other => vec![other.range()],
    });
    each(ranges)
}

fn directives(parse: &Parse) -> Vec<Step> {
    each(parse.view().descendants().map(FunctionDirective::range))
}

/// Text that does not parse has few nodes to go by.
fn lines(parse: &Parse) -> Vec<Step> {
    let index = parse.line_index();
    let all = (1..index.line_count()).filter(|_| !parse.errors().is_empty());
    let ranges = all.filter_map(|line| {
        Some(TextRange::new(index.line_range(line)?.start(), index.line_range(line + 1)?.start()))
    });
    ranges
        .filter_map(|range| TextEdits::new(vec![TextEdit::delete(range)]).ok())
        .map(Step::Edit)
        .collect()
}

/// Deleted statements leave blank lines behind.
fn layout(parse: &Parse) -> Vec<Step> {
    let whole = TextRange::up_to(ptxkit::TextSize::of(parse.text()));
    let formatted = fmt::format(parse.text(), &Default::default()).ok();
    formatted
        .and_then(|text| TextEdits::new(vec![TextEdit::replace(whole, text)]).ok())
        .map(Step::Edit)
        .into_iter()
        .collect()
}
