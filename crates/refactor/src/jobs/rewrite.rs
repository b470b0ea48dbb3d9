//! Replaces the instructions that match a pattern.

mod carries;
mod clobbers;
mod hazards;
mod in_place;
mod instance;
mod replacement;
mod safety;
mod signs;

use std::collections::BTreeMap;

use ptxkit_ast::Parse;
use ptxkit_syntax::{TextEdit, TextEdits, TextRange, TextSize, count};
use rustc_hash::FxHashSet;

use self::hazards::Hazards;
use self::instance::{Instance, Mnemonics};
use self::replacement::Replacement;
use crate::edit::pragmas;
use crate::pattern::template::Part;
use crate::pattern::{Found, chains};
use crate::refusal::require_syntax;
use crate::{Change, Editor, Pattern, Refusal, tokens};

/// Puts `replacement` in place of each instruction that matches `pattern`.
///
/// The replacement uses the pattern's wildcards. It may be several instructions, a block with
/// registers of its own, or empty. Each of its instructions gets the guard of the old one, unless
/// the pattern has a guard: then the replacement says which guards there are. What the old and the
/// new instruction have in common keeps its bytes.
///
/// A match of several instructions is replaced at its last, and only where that is safe. A note
/// counts the others, and says why.
///
/// ```
/// use ptxkit::refactor::{Pattern, rewrite};
///
/// let source = "@%p1 ld.global.f32 \t%f1, [%rd1]; // x[i]";
/// let pattern = Pattern::new("ld.global.f32 ?d, ?a;")?;
/// let change = rewrite(&ptxkit::parse(source), &pattern, "ld.global.nc.f32 ?d, ?a;")?;
/// assert_eq!(change.edits.apply(source), "@%p1 ld.global.nc.f32 \t%f1, [%rd1]; // x[i]");
/// # Ok::<(), ptxkit::Refusal>(())
/// ```
pub fn rewrite(parse: &Parse, pattern: &Pattern, replacement: &str) -> Result<Change, Refusal> {
    let replacement = Replacement::new(pattern, replacement)?;
    require_syntax(&[parse])?;
    if !pattern.earlier.is_empty() {
        return rewrite_chains(parse, pattern, &replacement);
    }
    let (blank, masked) = (Editor::for_rewrite(parse), pragmas::masked_instructions(parse));
    let start = || Rewriter::new(parse, blank.clone(), &replacement, &masked);
    let Rewriter { mut editor, mut hazards, mut matched, mut changed, .. } = start();
    for stretch in pattern.search(parse, start, Rewriter::visit) {
        editor.append(stretch.editor);
        hazards.append(stretch.hazards);
        (matched, changed) = (matched + stretch.matched, changed + stretch.changed);
    }
    let mut notes = hazards.into_notes(parse, &replacement)?;
    notes.extend(pattern.passed_over(parse));
    let summary = match matched - changed {
        _ if matched == 0 => {
            pattern.unknown_word().unwrap_or_else(|| "no instruction matches".to_owned())
        }
        0 => format!("rewrote {}", count(changed, "instruction")),
        same => format!("rewrote {}; {same} needed no change", count(changed, "instruction")),
    };
    Ok(Change { edits: editor.finish()?, summary, notes })
}

fn rewrite_chains(
    input: &Parse,
    pattern: &Pattern,
    replacement: &Replacement<'_>,
) -> Result<Change, Refusal> {
    let (wrapped, start) = chains::in_function(input).unzip();
    let (parse, start) = (wrapped.as_ref().unwrap_or(input), start.unwrap_or_default());
    let masked = pragmas::masked_instructions(parse);
    let mut rewriter = Rewriter::new(parse, Editor::for_rewrite(parse), replacement, &masked);
    let (mut taken, mut passed_over) =
        (FxHashSet::default(), BTreeMap::<_, (usize, TextRange)>::new());
    pattern.search_chains(parse, |chain| {
        // A mnemonic may depend on the other instructions.
        rewriter.mnemonics = Mnemonics::default();
        let Some(new) = rewriter.instances(&chain.found) else { return };
        let ranges: Vec<_> = chain.links.iter().map(|link| link.instruction.range()).collect();
        let overlap =
            ranges.iter().any(|range| taken.contains(range)).then_some("it overlaps another match");
        if let Some(cause) =
            overlap.or_else(|| safety::obstacle(chain, replacement, &new, wrapped.is_some()))
        {
            passed_over.entry(cause).or_insert((0, chain.found.instruction.range())).0 += 1;
            return;
        }
        for &range in &ranges[..ranges.len() - 1] {
            rewriter.editor.delete(range);
            if rewriter.is_masked(range) {
                rewriter.hazards.lose_mask(range);
            }
        }
        rewriter.replace(&chain.found, &new);
        rewriter.changed += 1;
        taken.extend(ranges);
    });
    let in_input = |range: TextRange| range.checked_sub(start).unwrap_or_default();
    let moved = |refusal: Refusal| refusal.moved(in_input);
    let matches = |count: usize| format!("{count} match{}", if count == 1 { "" } else { "es" });
    let mut notes = rewriter.hazards.into_notes(parse, replacement).map_err(moved)?;
    notes.extend(passed_over.iter().map(|(cause, &(count, first))| {
        format!(
            "passed over {}, first on line {}: {cause}",
            matches(count),
            input.line_col(in_input(first).start()).line
        )
    }));
    let summary = match (rewriter.changed, passed_over.values().map(|(count, _)| count).sum()) {
        (0, 0) => pattern.unknown_word().unwrap_or_else(|| "nothing matches".to_owned()),
        (changed, 0) => format!("rewrote {}", matches(changed)),
        (changed, others) => format!("rewrote {}; passed over {others}", matches(changed)),
    };
    let whole = TextRange::up_to(TextSize::of(input.text()));
    let edits = rewriter.editor.finish().map_err(moved)?;
    let edits = edits.iter().map(|edit| {
        let range = in_input(edit.range).intersect(whole).unwrap_or(TextRange::empty(whole.end()));
        TextEdit::replace(range, edit.text.as_str())
    });
    Ok(Change { edits: TextEdits::new(edits.collect())?, summary, notes })
}

/// Rewrites the matches in one stretch of the text.
struct Rewriter<'r> {
    text: &'r str,
    replacement: &'r Replacement<'r>,
    /// The instructions that have a `used_bytes_mask`, in order.
    masked: &'r [TextRange],
    editor: Editor,
    mnemonics: Mnemonics,
    hazards: Hazards,
    matched: usize,
    changed: usize,
}

impl<'r> Rewriter<'r> {
    fn new(
        parse: &'r Parse,
        editor: Editor,
        replacement: &'r Replacement<'r>,
        masked: &'r [TextRange],
    ) -> Self {
        let (mnemonics, hazards, matched, changed) = Default::default();
        Rewriter {
            text: parse.text(),
            replacement,
            masked,
            editor,
            mnemonics,
            hazards,
            matched,
            changed,
        }
    }

    fn visit(&mut self, found: &Found<'_, '_>) {
        self.matched += 1;
        self.changed +=
            usize::from(self.instances(found).is_some_and(|new| self.replace(found, &new)));
    }

    /// The new instructions. Without them, the rewrite is refused.
    fn instances(&mut self, found: &Found<'_, '_>) -> Option<Vec<Instance<'r>>> {
        let replacement = self.replacement;
        let new = replacement.templates().enumerate().map(|(index, template)| {
            let mnemonic = self.mnemonics.mnemonic(replacement, index, template, found);
            Instance::new(replacement, template, mnemonic, found, self.text)
        });
        new.collect::<Result<_, _>>().map_err(|refusal| self.hazards.refuse(Some(refusal))).ok()
    }

    fn is_masked(&self, instruction: TextRange) -> bool {
        self.masked.binary_search_by_key(&instruction.start(), |load| load.start()).is_ok()
    }

    /// Returns whether the text changes.
    fn replace(&mut self, found: &Found<'_, '_>, new: &[Instance<'_>]) -> bool {
        let (replacement, range) = (self.replacement, found.instruction.range());
        self.hazards.look(replacement, found, new);
        if new.is_empty() && replacement.is_flat {
            self.editor.delete(range);
            return true;
        }

        // The instruction that is most like the old one is made from it, and keeps its comment.
        let is_alike = |instance: &Instance<'_>| {
            instance.mnemonic.first().is_some_and(|opcode| opcode == found.words.texts[0])
        };
        let mut kept = replacement.is_flat.then(|| {
            let has_operands = || new.iter().position(|instance| !instance.operands.is_empty());
            new.iter().position(is_alike).or_else(has_operands).unwrap_or(0)
        });
        if self.is_masked(range) {
            // The mask stays with the instruction that is kept, and else the editor sees to it.
            let heir =
                new.iter().position(|new| pragmas::heir(found.instruction, &new.text()).is_some());
            if heir.is_none() {
                self.hazards.lose_mask(range);
            }
            kept = kept.and(heir);
        }
        let (mut sides, mut side) = ([String::new(), String::new()], 0);
        let mut instances = new.iter().enumerate();
        for part in &replacement.parts {
            match part {
                Part::Text(text) => sides[side] += text,
                Part::Instruction(_) => match instances.next() {
                    Some((index, _)) if Some(index) == kept => side = 1,
                    Some((_, instance)) => sides[side] += &instance.text(),
                    None => {}
                },
            }
        }
        let [before, after] = sides;
        let mut lost = Vec::new();
        let is_edited = match kept {
            Some(kept) => in_place::edit(&mut self.editor, found, &new[kept], &mut lost),
            None => {
                lost = tokens::comments(found.instruction.syntax());
                true
            }
        };
        let is_copied =
            |comment: &str| new.iter().any(|instance| instance.operands.contains(comment));
        for comment in lost.iter().filter(|comment| !is_copied(comment.text())) {
            self.editor.insert_before(range, comment.text());
        }
        match kept {
            None => self.editor.replace(range, &before),
            Some(_) if before.is_empty() => {}
            Some(_) => self.editor.insert_before(range, &before),
        }
        if !after.is_empty() {
            self.editor.insert_after(range, &after);
        }
        is_edited || !before.is_empty() || !after.is_empty()
    }
}
