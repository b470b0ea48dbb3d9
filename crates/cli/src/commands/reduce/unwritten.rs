//! Keeps candidates from reading a register that nothing has written. A compiler may do anything
//! with such code, so a report that has it shows nothing.

use std::collections::HashSet;

use ptxkit::flow::{Definition, Flow, Instruction, Register};
use ptxkit::names::{Names, SymbolKind};
use ptxkit::view::NameRef;
use ptxkit::{Editor, Parse, ast};

use super::passes::edited;

/// The registers that may be read unwritten: each with its function, and whether that is sure.
pub(super) struct Unwritten(HashSet<(String, String, bool)>);

impl Unwritten {
    pub(super) fn of(parse: &Parse) -> Unwritten {
        let mut all = HashSet::new();
        for_each_read(parse, |function, _, register, is_sure| {
            all.extend([is_sure, false].map(|it| (function.to_owned(), register.name(), it)));
        });
        Unwritten(all)
    }

    /// Gives each new such read a constant or another register, or else takes its instruction out.
    pub(super) fn repair(&self, mut candidate: Parse) -> Option<Parse> {
        /// Each round may leave further reads unwritten.
        const MAX_ROUNDS: usize = 32;
        for _ in 0..MAX_ROUNDS {
            let (mut editor, mut seen) = (Editor::new(&candidate), HashSet::new());
            for_each_read(&candidate, |function, reader, register, is_sure| {
                if !self.0.contains(&(function.to_owned(), register.name(), is_sure))
                    && seen.insert(reader.range())
                {
                    avoid_read(&mut editor, &candidate, reader, register);
                }
            });
            if seen.is_empty() {
                return Some(candidate);
            }
            candidate = edited(&candidate, &editor.finish().ok()?);
        }
        None
    }
}

/// `visit` gets the function's name, the instruction, the register, and whether no write reaches it.
fn for_each_read(parse: &Parse, mut visit: impl FnMut(&str, Instruction<'_>, Register<'_>, bool)) {
    let names = Names::new(parse);
    for function in names.top_level_symbols() {
        let flow: Flow = function.flow();
        let Some(live) = flow.block(0).map(|entry| entry.live_in()) else { continue };
        let is_given = |it: &Register<'_>| {
            it.symbol()
                .map_or(!it.is_carry(), |id| names.symbol(id).kind() == SymbolKind::Parameter)
        };
        let written: HashSet<_> = flow.instructions().flat_map(Instruction::defines).collect();
        for reader in flow.instructions().filter(|it| it.effects().is_known) {
            for register in reader.uses().filter(|it| !is_given(it)) {
                // This holds in unreachable code too, which has no flow to go by.
                if !written.contains(&register) {
                    visit(function.name(), reader, register, true);
                } else if live.contains(register) && reader.block().is_reachable() {
                    let definitions = reader.definitions(register);
                    if definitions.contains(&Definition::Entry) {
                        visit(function.name(), reader, register, definitions.len() == 1);
                    }
                }
            }
        }
    }
}

fn avoid_read(editor: &mut Editor, parse: &Parse, reader: Instruction<'_>, register: Register<'_>) {
    if reader.guard() == Some(register) {
        return editor.remove_guard(reader.range());
    }
    let is_it = |name: &NameRef<'_>| reader.register(*name) == Some(register);
    let sources = reader
        .view()
        .reads()
        .into_iter()
        .filter(|it| reader.view().writes().iter().all(|result| result.range() != it.range()));
    let mention = sources
        .filter_map(|it| Some((it, it.cast().into_iter().chain(it.descendants()).find(is_it)?)))
        .next();
    let stand_in = mention.and_then(|(operand, name)| {
        let instruction = parse.node_at::<ast::Instruction>(reader.range().start())?;
        let (role, _) = instruction
            .named_operands()
            .into_iter()
            .find(|it| it.1.range().contains_range(name.range()))?;
        let mut expected = instruction.expected_operands();
        expected.retain(|it| it.name == role);
        let is_float = expected.iter().any(|it| it.types.iter().all(|ty| ty.starts_with(".f")));
        let takes_constant = expected.iter().any(|it| it.takes_constant);
        let zero = if is_float { "0.0" } else { "0" };
        let text = if takes_constant && operand.range() == name.range() {
            zero.to_owned()
        } else {
            written_before(reader, register)?.name()
        };
        Some((name.range(), text))
    });
    match stand_in {
        Some((range, text)) => editor.replace(range, &text),
        None => editor.delete(reader.range()),
    }
}

/// The first register of the same type that is surely written by then.
fn written_before<'f>(reader: Instruction<'f>, like: Register<'f>) -> Option<Register<'f>> {
    let blocks: Vec<_> =
        std::iter::successors(Some(reader.block()), |block| block.immediate_dominator()).collect();
    let earlier = blocks
        .into_iter()
        .rev()
        .flat_map(|block| block.instructions())
        .take_while(|&it| it != reader);
    earlier
        .flat_map(Instruction::overwrites)
        .find(|it| (it.ty(), it.bits()) == (like.ty(), like.bits()))
}
