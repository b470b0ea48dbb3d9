//! Puts a probe at each exit of a function, or under the guard of one instruction.
//!
//! Other edits may add, guard or remove an exit, so the probes go into the text that those make.

use ptxkit_ast::view::{Block, Guard, Instruction, Name, NameRef, Statement};
use ptxkit_ast::{Parse, ast};
use ptxkit_sema::{Names, Symbol};
use ptxkit_syntax::{Quoted, TextEdits, TextRange, TextSize};
use rustc_hash::{FxHashMap, FxHashSet};

use super::compose::compose;
use super::{Editor, Layout, Rank, Selection, Snippet, guard_text, lines, selection};
use crate::symbols::{has_name, visible_range};
use crate::{Refusal, flow, tokens};

/// Statements that are inserted at several places of one function.
#[derive(Debug, Clone)]
pub(super) struct Probe {
    body: TextRange,
    text: String,
    /// Where each instruction starts, if there is nothing else and none has a guard.
    plain_instructions: Option<Vec<usize>>,
    /// The names that it uses and does not declare.
    free_names: FxHashSet<String>,
    /// Those of them that it may write.
    written: FxHashSet<String>,
}

impl Probe {
    fn new(body: TextRange, source: &str) -> Probe {
        let mut text = String::new();
        Snippet(source).write(&mut text, Layout { indent: "", newline: "\n", is_inline: false });
        let parse = ptxkit_ast::parse(&text);
        let starts = parse.view().statements().map(|statement| {
            let plain = statement.cast::<Instruction>().filter(|own| own.guard().is_none());
            plain.map(|instruction| instruction.range().start().into())
        });
        let declares = |statement: Statement<'_>| {
            matches!(statement, Statement::VariableDecl(_))
                || statement.children::<Name>().next().is_some()
        };
        let names = Names::new(&parse);
        let free_names: FxHashSet<String> =
            names.unresolved().iter().map(|&name| text[name].to_owned()).collect();
        let mut written = FxHashSet::default();
        for instruction in parse.tree().descendants::<ast::Instruction>() {
            let is_known = instruction.requirements().is_some();
            let results =
                if is_known { instruction.writes() } else { instruction.operands().collect() };
            let words = results.iter().flat_map(|result| tokens::texts(result.view().syntax()));
            written.extend(words.filter_map(|word| free_names.get(word)).cloned());
        }
        if parse.view().statements().any(declares) {
            text = format!("{{\n{text}\n}}");
        }
        Probe { body, plain_instructions: starts.collect(), text, free_names, written }
    }
}

impl Editor {
    /// Inserts statements before each `ret` and `exit` of a function, and at the end of its body if
    /// control can get there. These are the exits that the function has after all other edits.
    ///
    /// Before a guarded exit the instructions take its guard; where they cannot, as they have
    /// guards of their own, a branch leads round them. Text that declares names is put in a block.
    /// If it writes the guard, the threads that run it leave by an exit of their own.
    pub fn insert_at_exits(&mut self, function: impl Selection, text: &str) {
        self.attempt(|editor| {
            let body = editor.body(function)?.range();
            let (declares, needs_reparse) = (editor.declares, editor.needs_reparse);
            editor.statements(text, body)?;
            editor.sound.remove(text);
            // Here its names are in a block, and the text with the probes is checked on its own.
            (editor.declares, editor.needs_reparse) = (declares, needs_reparse);
            editor.reserve_names(text);
            editor.probes.push(Probe::new(body, text));
            Ok(())
        });
    }

    /// As [`Editor::replace`], but the new statements run only under the instruction's guard. They
    /// take it if they can, and else a branch leads round them.
    pub fn replace_keeping_guard(&mut self, instruction: impl Selection, text: &str) {
        self.attempt(|editor| {
            let instruction = editor.instruction(instruction)?;
            let text = match instruction.view().guard().filter(|_| !text.trim().is_empty()) {
                Some(guard) => {
                    editor.statements(text, instruction.range())?;
                    editor.reserve_names(text);
                    &editor.under_guard(&Probe::new(instruction.range(), text), guard)
                }
                None => text,
            };
            editor.replace(&instruction, text);
            Ok(())
        });
    }

    /// Adds the probes to `edits`, which make the text of `edited`.
    pub(super) fn add_probes(
        self,
        edits: &TextEdits,
        edited: &Parse,
    ) -> Result<TextEdits, Refusal> {
        let (map, names, mut next) = (edits.offset_map(), Names::new(edited), Editor::new(edited));
        next.fresh_names = self.fresh_names.for_another_text();
        let in_input = |refusal: Refusal| {
            let back = map.inverse();
            refusal.moved(|range| back.range(range))
        };
        let mut by_body: FxHashMap<TextRange, Vec<&Probe>> = FxHashMap::default();
        self.probes.iter().for_each(|probe| by_body.entry(probe.body).or_default().push(probe));
        for probe in &self.probes {
            let brace = TextRange::at(probe.body.start(), TextSize::of('{'));
            if let Some(edit) = map.shift_in(brace) {
                return Err(Refusal::overlap(probe.body, edit.old));
            }
            let body = edited.node_at::<ast::Block>(map.offset(brace.start()));
            let body =
                body.ok_or_else(|| selection::wrong(probe.body, "a function with a body"))?;
            let (body, exits) = (body.view(), flow::exits(body.view()));
            require_visible_names(probe, &names, body, &exits).map_err(in_input)?;
            next.needs_reparse |= probe.plain_instructions.is_none();
            next.put_at_exits(probe, &by_body[&probe.body], &exits);
            if flow::can_reach_end(body, &names) {
                let brace = body.range().end() - TextSize::of('}');
                next.put_before(brace, next.indent_in(body), Snippet(&probe.text), Rank::Before);
            }
        }
        let probes = next.finish().map_err(in_input)?;
        Ok(TextEdits::new(compose(edits, edited.text(), &probes))?)
    }

    /// `all` are the probes of this body, in order.
    fn put_at_exits(&mut self, probe: &Probe, all: &[&Probe], exits: &[Instruction<'_>]) {
        for exit in exits {
            let is_written = |guard| all.iter().any(|one| one.written.contains(predicate(guard)));
            let text = match exit.guard() {
                // The guard cannot be asked twice, so one branch leads round all the probes.
                Some(guard) if is_written(guard) => {
                    if !std::ptr::eq(probe, all[0]) {
                        continue;
                    }
                    let mut text: String = all.iter().flat_map(|one| [&one.text, "\n"]).collect();
                    let words = exit.mnemonic().into_iter().flat_map(|own| own.syntax().tokens());
                    text.extend(words.map(|word| word.text()).chain([";"]));
                    self.skipped_unless(guard, &text)
                }
                Some(guard) => self.under_guard(probe, guard),
                None => probe.text.clone(),
            };
            let start = exit.range().start();
            let indent = lines::indentation(self.text(), start);
            self.put_before(start, indent, Snippet(&text), Rank::Before);
        }
    }

    fn under_guard(&mut self, probe: &Probe, guard: Guard<'_>) -> String {
        let can_take_guard = |_: &_| !probe.text.contains(predicate(guard));
        let Some(starts) = probe.plain_instructions.as_ref().filter(can_take_guard) else {
            return self.skipped_unless(guard, &probe.text);
        };
        let (guard, mut text, mut copied) = (spell(guard, guard.is_negated()), String::new(), 0);
        for &start in starts {
            text.extend([&probe.text[copied..start], &guard, " "]);
            copied = start;
        }
        text + &probe.text[copied..]
    }

    /// `text`, and a branch round it for the threads that fail `guard`.
    fn skipped_unless(&mut self, guard: Guard<'_>, text: &str) -> String {
        let skip = self.fresh_label("skip");
        format!("{} bra {skip};\n{text}\n{skip}:", spell(guard, !guard.is_negated()))
    }
}

fn predicate(guard: Guard<'_>) -> &str {
    guard.predicate().map_or("", NameRef::text)
}

pub(super) fn spell(guard: Guard<'_>, is_negated: bool) -> String {
    guard_text(&[if is_negated { "!" } else { "" }, predicate(guard)].concat())
}

/// Refuses a probe that uses a name of the function which an inner block hides at some exit.
fn require_visible_names(
    probe: &Probe,
    names: &Names,
    body: Block<'_>,
    exits: &[Instruction<'_>],
) -> Result<(), Refusal> {
    let end = body.range().end() - TextSize::of('}');
    let locals = names.function_at(end).into_iter().flat_map(Symbol::locals);
    let hides_at_exit =
        |local: &Symbol<'_>| local.scope().end() <= end && holds_any(visible_range(*local), exits);
    for local in locals.filter(hides_at_exit) {
        let mut hidden = probe.free_names.iter().filter(|name| has_name(local, name));
        if let Some(name) = hidden.find(|name| names.lookup(name, end).is_some()) {
            let cause =
                format!("the inserted {} would mean another name at one exit", Quoted(name));
            let refusal = Refusal::new(Refusal::NAME_CAPTURE, cause);
            return Err(refusal.at(local.declaration().name, "this hides it"));
        }
    }
    Ok(())
}

fn holds_any(range: TextRange, exits: &[Instruction<'_>]) -> bool {
    let first = exits.partition_point(|exit| exit.range().start() < range.start());
    exits.get(first).is_some_and(|exit| exit.range().end() <= range.end())
}
