//! Replaces the instructions that match a pattern.

mod carries;
mod clobbers;
mod hazards;
mod in_place;
mod instance;
mod replacement;
mod signs;

use ptxkit_ast::Parse;
use ptxkit_syntax::{TextRange, count};

use self::hazards::Hazards;
use self::instance::{Instance, Mnemonics};
use self::replacement::Replacement;
use crate::edit::pragmas;
use crate::pattern::Found;
use crate::pattern::template::Part;
use crate::refusal::require_syntax;
use crate::{Change, Editor, Pattern, Refusal, tokens};

/// Puts `replacement` in place of each instruction that matches `pattern`.
///
/// The replacement uses the pattern's wildcards. It may be several instructions, a block with
/// registers of its own, or empty. Each of its instructions gets the guard of the old one, unless
/// the pattern has a guard: then the replacement says which guards there are. What the old and the
/// new instruction have in common keeps its bytes.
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
    let blank = Editor::for_rewrite(parse);
    let masked = pragmas::masked_instructions(parse);
    let start = || Rewriter {
        text: parse.text(),
        replacement: &replacement,
        masked: &masked,
        editor: blank.clone(),
        mnemonics: Mnemonics::default(),
        hazards: Hazards::default(),
        matched: 0,
        changed: 0,
    };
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

impl Rewriter<'_> {
    fn visit(&mut self, found: &Found<'_, '_>) {
        self.matched += 1;
        self.changed += usize::from(self.replace(found));
    }

    /// Returns whether the text changes.
    fn replace(&mut self, found: &Found<'_, '_>) -> bool {
        let (replacement, range) = (self.replacement, found.instruction.range());
        let new = replacement.templates().enumerate().map(|(index, template)| {
            let mnemonic = self.mnemonics.mnemonic(replacement, index, template, found);
            Instance::new(replacement, template, mnemonic, found, self.text)
        });
        let new: Vec<Instance<'_>> = match new.collect() {
            Ok(new) => new,
            Err(refusal) => {
                self.hazards.refuse(Some(refusal));
                return false;
            }
        };
        self.hazards.look(replacement, found, &new);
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
        if self.masked.binary_search_by_key(&range.start(), |load| load.start()).is_ok() {
            // The mask stays with the instruction that is kept, and else the editor sees to it.
            let heir =
                new.iter().position(|new| pragmas::heir(found.instruction, &new.text()).is_some());
            if heir.is_none() {
                self.hazards.lose_mask(found);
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
