//! Puts a probe at each exit of a function.
//!
//! Other edits may add, guard or remove an exit, so the probes go into the text that those make.

use std::fmt::Write;

use ptxkit_ast::Parse;
use ptxkit_ast::ast::Instruction;
use ptxkit_sema::{Names, Symbol};
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{Quoted, TextEdits, TextRange, TextSize};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Editor, Layout, Rank, Selection, Snippet, selection};
use crate::module::{has_name, visible_range};
use crate::shifts::{self, Shifts};
use crate::{Refusal, lines, walk};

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
        let statements = || parse.view().syntax().nodes().flat_map(Node::nodes);
        let is_plain = |node: Node<'_>| node.kind() == INSTRUCTION && node.child(GUARD).is_none();
        let starts = statements().map(|node| is_plain(node).then(|| node.range().start().into()));
        let declares = |node: Node<'_>| node.kind() == VARIABLE_DECL || node.child(NAME).is_some();
        let names = Names::new(&parse);
        let free_names: FxHashSet<String> =
            names.unresolved().iter().map(|&name| text[name].to_owned()).collect();
        let mut written = FxHashSet::default();
        for instruction in parse.tree().descendants::<Instruction>() {
            let is_known = instruction.requirements().is_some();
            let results =
                if is_known { instruction.writes() } else { instruction.operands().collect() };
            for result in results {
                let tokens = walk::tokens(Node::of(result.syntax()));
                written.extend(
                    tokens.iter().filter_map(|token| free_names.get(token.text())).cloned(),
                );
            }
        }
        if statements().any(declares) {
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
            let body = editor.body(function)?.text_range();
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

    /// Adds the probes to `edits`, which make the text of `edited`.
    pub(super) fn add_probes(
        self,
        edits: &TextEdits,
        edited: &Parse,
    ) -> Result<TextEdits, Refusal> {
        let shifts = Shifts::new(edits);
        let mut next = Editor::new(edited);
        next.names = self.names.map(|names| names.for_another_text());
        let mut names = None;
        let in_input = |mut refusal: Refusal| {
            refusal.places.iter_mut().for_each(|place| place.range = shifts.origin(place.range));
            refusal
        };
        let mut by_body: FxHashMap<TextRange, Vec<&Probe>> = FxHashMap::default();
        self.probes.iter().for_each(|probe| by_body.entry(probe.body).or_default().push(probe));
        for probe in &self.probes {
            let brace = TextRange::at(probe.body.start(), TextSize::of('{'));
            if let Some(edit) = shifts.edit_of(brace) {
                return Err(Refusal::overlap(probe.body, edit));
            }
            let brace = TextRange::at(shifts.new_start(brace), brace.len());
            let mut around = edited.syntax().covering_element(brace).ancestors();
            let body = around.find(|node| node.kind() == BLOCK);
            let body =
                body.ok_or_else(|| selection::wrong(probe.body, "a function with a body"))?;
            let body = Node::of(&body);
            let exits = exits(body);
            if body.nodes().any(|block| block.kind() == BLOCK && holds_any(block.range(), &exits)) {
                let names = names.get_or_insert_with(|| Names::new(edited));
                require_visible_names(probe, names, body, &exits).map_err(in_input)?;
            }
            next.needs_reparse |= probe.plain_instructions.is_none();
            next.put_probe(probe, &by_body[&probe.body], body, &exits);
        }
        let probes = next.finish().map_err(in_input)?;
        Ok(TextEdits::new(shifts::compose(edits, edited.text(), &probes))?)
    }

    /// `all` are the probes of this body, in order.
    fn put_probe(&mut self, probe: &Probe, all: &[&Probe], body: Node<'_>, exits: &[Node<'_>]) {
        for exit in exits {
            let is_written = |guard| all.iter().any(|one| one.written.contains(predicate(guard)));
            let text = match exit.child(GUARD) {
                // The guard cannot be asked twice, so one branch leads round all the probes.
                Some(guard) if is_written(guard) => {
                    if !std::ptr::eq(probe, all[0]) {
                        continue;
                    }
                    let mut text: String = all.iter().flat_map(|one| [&one.text, "\n"]).collect();
                    let words = exit.child(MNEMONIC).into_iter().flat_map(walk::tokens);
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
        if can_reach_end(body) {
            let brace = body.range().end() - TextSize::of('}');
            self.put_before(brace, self.indent_in(body), Snippet(&probe.text), Rank::Before);
        }
    }

    fn under_guard(&mut self, probe: &Probe, guard: Node<'_>) -> String {
        let (predicate, same) = (predicate(guard), if is_negated(guard) { "!" } else { "" });
        let Some(starts) =
            probe.plain_instructions.as_ref().filter(|_| !probe.text.contains(predicate))
        else {
            return self.skipped_unless(guard, &probe.text);
        };
        let (mut text, mut copied) = (String::new(), 0);
        for &start in starts {
            let guard = crate::guard::text(&format!("{same}{predicate}"));
            _ = write!(text, "{}{guard} ", &probe.text[copied..start]);
            copied = start;
        }
        text + &probe.text[copied..]
    }

    /// `text`, and a branch round it for the threads that fail `guard`.
    fn skipped_unless(&mut self, guard: Node<'_>, text: &str) -> String {
        let (skip, opposite) = (self.fresh_label("skip"), if is_negated(guard) { "" } else { "!" });
        let guard = crate::guard::text(&format!("{opposite}{}", predicate(guard)));
        format!("{guard} bra {skip};\n{text}\n{skip}:")
    }
}

fn predicate(guard: Node<'_>) -> &str {
    guard.child(NAME_REF).map_or("", walk::word)
}

fn is_negated(guard: Node<'_>) -> bool {
    guard.tokens().any(|token| token.kind() == BANG)
}

/// Refuses a probe that uses a name of the function which an inner block hides at some exit.
fn require_visible_names(
    probe: &Probe,
    names: &Names,
    body: Node<'_>,
    exits: &[Node<'_>],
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

fn holds_any(range: TextRange, exits: &[Node<'_>]) -> bool {
    let first = exits.partition_point(|exit| exit.range().start() < range.start());
    exits.get(first).is_some_and(|exit| exit.range().end() <= range.end())
}

pub(super) fn opcode(instruction: Node<'_>) -> Option<&str> {
    instruction.child(MNEMONIC).map(walk::word)
}

/// Whether control may go elsewhere than to the next instruction.
pub(super) fn ends_block(instruction: Node<'_>) -> bool {
    matches!(opcode(instruction), Some("ret" | "exit" | "bra" | "brx" | "trap"))
}

fn exits(body: Node<'_>) -> Vec<Node<'_>> {
    let mut exits = walk::instructions(body);
    exits.retain(|instruction| matches!(opcode(*instruction), Some("ret" | "exit")));
    exits
}

/// Compilers end a body with labels for the debugger, to which nothing jumps.
fn can_reach_end(body: Node<'_>) -> bool {
    let (mut falls_through, mut last_labels) = (true, Vec::new());
    let (mut targets, mut has_target_list) = (FxHashSet::default(), false);
    walk::statements(body, &mut |node| match node.kind() {
        LABEL => last_labels.push(walk::word(node)),
        BRANCH_TARGETS => has_target_list = true,
        INSTRUCTION => {
            if opcode(node) == Some("bra") {
                targets.extend(node.child(NAME_REF).map(walk::word));
            }
            falls_through = !ends_block(node) || node.child(GUARD).is_some();
            last_labels.clear();
        }
        _ => {}
    });
    falls_through || last_labels.iter().any(|label| has_target_list || targets.contains(label))
}
