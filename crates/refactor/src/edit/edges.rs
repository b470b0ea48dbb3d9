//! Puts statements on an edge of the control-flow graph.

use ptxkit_ast::ast;
use ptxkit_ast::effects::Control;
use ptxkit_ast::isa::InstructionKind;
use ptxkit_sema::Usage;
use ptxkit_sema::flow::Block;
use ptxkit_syntax::TextRange;

use super::Editor;
use super::exits::spell;
use crate::Refusal;

/// Text for the threads that a guarded or indexed branch sends to one block.
#[derive(Debug, Clone)]
pub(super) struct Detour {
    branch: TextRange,
    /// The names of that block's labels, in the branch or in its list.
    mentions: Vec<TextRange>,
    text: String,
}

impl Editor {
    /// Inserts statements that run just when control goes from one block to its successor `to`.
    /// The blocks are those of a [flow](ptxkit_sema::Symbol::flow) of the editor's text.
    ///
    /// It refuses an edge of a `brx.idx` whose list is shared, or has the label in a range.
    pub fn insert_on_edge(&mut self, from: Block<'_>, to: Block<'_>, text: &str) {
        self.attempt(|editor| {
            let last =
                from.instructions().next_back().filter(|_| from.successors().any(|it| it == to));
            let last = last.ok_or_else(|| {
                Refusal::new(
                    Refusal::BAD_SELECTION,
                    "no edge leads from the one block to the other",
                )
            })?;
            let instruction = editor.instruction(last.range())?;
            if !std::ptr::eq(instruction.view().syntax().data(), last.view().syntax().data()) {
                return Err(Refusal::new(
                    Refusal::BAD_SELECTION,
                    "the blocks belong to another tree than the editor's",
                ));
            }
            if last.effects().control != Control::Branch {
                editor.insert_after(&instruction, text);
            } else if from.successors().len() == 1 && last.kind() == InstructionKind::Bra {
                editor.insert_before(&instruction, text);
            } else {
                let mentions = editor.mentions(&instruction, to)?;
                let falls_through = instruction.guard().is_some() && to.index() == from.index() + 1;
                editor.statements(text, last.range())?;
                // The same text in two places must not declare a name twice.
                let text = if falls_through && !mentions.is_empty() {
                    &format!("{{\n{text}\n}}")
                } else {
                    text
                };
                if falls_through {
                    editor.insert_after(&instruction, text);
                }
                editor.reserve_names(text);
                let detour = Detour { branch: last.range(), mentions, text: text.to_owned() };
                editor.detours.extend((!detour.mentions.is_empty()).then_some(detour));
            }
            Ok(())
        });
    }

    fn mentions(
        &mut self,
        branch: &ast::Instruction,
        to: Block<'_>,
    ) -> Result<Vec<TextRange>, Refusal> {
        let (names, target) =
            (self.names(), branch.operands().last().map_or(branch.range(), |it| it.range()));
        let list =
            names.symbol_at(target.start()).filter(|_| branch.kind() == InstructionKind::BrxIdx);
        let all = names.references_in(list.map_or(target, |list| list.declaration().statement));
        let own: Vec<_> =
            all.iter().filter(|it| to.labels().any(|label| label == it.symbol)).collect();
        let is_shared = list.is_some_and(|list| list.references().len() > 1);
        if is_shared && !own.is_empty() || own.iter().any(|it| it.usage == Usage::TargetRange) {
            let cause =
                "an edge of `brx.idx` needs a list of its own that names the label outright";
            return Err(Refusal::new(Refusal::BAD_SELECTION, cause).at(target, "this list"));
        }
        Ok(own.iter().map(|it| it.range).collect())
    }

    /// Gives each branch with detours the code for them.
    pub(super) fn settle_detours(&mut self) -> Result<(), Refusal> {
        let (mut detours, parse) = (std::mem::take(&mut self.detours), self.parse.clone());
        detours.sort_by_key(|detour| (detour.branch.start(), detour.mentions[0].start()));
        for of_branch in detours.chunk_by(|one, next| one.branch == next.branch) {
            let branch = self.instruction(of_branch[0].branch)?;
            let (guard, is_indexed) =
                (branch.view().guard(), branch.kind() == InstructionKind::BrxIdx);
            let jump = if branch.effects().is_uniform { "bra.uni" } else { "bra" };
            let mut lines = Vec::new();
            let skip =
                guard.map(|guard| (spell(guard, !guard.is_negated()), self.fresh_label("skip")));
            lines.extend(skip.iter().map(|(unless, skip)| format!("{unless} {jump} {skip};")));
            if is_indexed {
                lines.push(branch.to_string());
            }
            for of_edge in of_branch.chunk_by(|one, next| one.mentions == next.mentions) {
                if is_indexed {
                    let landing = self.fresh_label("edge");
                    of_edge[0].mentions.iter().for_each(|&mention| self.splice(mention, &landing));
                    lines.push(format!("{landing}:"));
                }
                lines.extend(of_edge.iter().map(|detour| detour.text.trim().to_owned()));
                lines.push(format!("{jump} {};", &parse.text()[of_edge[0].mentions[0]]));
            }
            lines.extend(skip.map(|(_, skip)| format!("{skip}:")));
            self.replace(&branch, &lines.join("\n"));
        }
        self.mistake.take().map_or(Ok(()), Err)
    }
}
