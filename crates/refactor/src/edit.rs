//! The editor, in which every pass and every job collects its edits.
//!
//! There is one rule on overlap: deletions of whole things join, and any other two edits of the
//! same text are refused.

mod address;
mod capture;
mod compose;
mod declare;
mod delete;
mod edges;
mod entry;
mod exits;
mod expression;
mod finish;
mod insert;
mod instruction;
pub(crate) mod lines;
mod list;
pub(crate) mod pragmas;
mod prototypes;
mod selection;
mod signature;
mod snippet;

use std::collections::BTreeMap;
use std::sync::Arc;

use ptxkit_ast::Parse;
use ptxkit_ast::ast::{AstNode, Block, Expr, Function, Instruction, SectionData, Statement};
use ptxkit_sema::Names;
use ptxkit_syntax::{NodeOrToken, SyntaxElement, SyntaxNode, TextRange, TextSize};
use rustc_hash::FxHashSet;

pub(crate) use self::compose::compose;
use self::declare::{FreshNames, may_declare};
use self::delete::Deletion;
use self::edges::Detour;
use self::entry::Entry;
use self::exits::Probe;
pub(crate) use self::finish::reparse;
pub(crate) use self::instruction::guard_text;
use self::list::List;
pub(crate) use self::list::ListItem;
use self::prototypes::Prototypes;
pub use self::selection::Selection;
use self::snippet::{Layout, Snippet};
use crate::Refusal;

/// Collects edits to one text, to be applied in one pass.
///
/// Every method selects from the tree as it was parsed, by a node or by a node's range, so edits do
/// not disturb one another. A mistake is kept and reported by [`Editor::finish`].
///
/// A pragma stays with its code: `used_bytes_mask` with the instruction after it, and `nounroll`
/// with its loop's head.
///
/// ```
/// use ptxkit::{Editor, ast, parse};
///
/// let source = "again:\n\tld.global.f32 %f1, [%rd1]; // hot\n";
/// let parse = parse(source);
/// let mut editor = Editor::new(&parse);
/// for load in parse.tree().descendants::<ast::Instruction>() {
///     editor.add_modifier(&load, ".nc");
///     editor.insert_before(&load, "membar.gl;");
/// }
/// assert_eq!(
///     editor.finish()?.apply(source),
///     "again:\n\tmembar.gl;\n\tld.global.nc.f32 %f1, [%rd1]; // hot\n",
/// );
/// # Ok::<(), ptxkit::Refusal>(())
/// ```
#[derive(Debug, Clone)]
pub struct Editor {
    parse: Parse,
    /// The line end for places that have none nearby.
    newline: &'static str,
    edits: Vec<Edit>,
    /// What goes with these depends on which of their neighbours go.
    deleted: Vec<Deletion>,
    /// Likewise for commas. The key is where the list's node starts and ends.
    lists: BTreeMap<(TextSize, TextSize), List>,
    /// Statements that are known to parse; a probe is inserted many times.
    sound: FxHashSet<String>,
    /// Whether some edit might not parse where it goes, although its text parses alone.
    needs_reparse: bool,
    /// Whether some edit adds, changes or removes a declaration that other code could see.
    declares: bool,
    author: Author,
    /// The instructions without a guard that were given one.
    newly_guarded: FxHashSet<TextRange>,
    entries: Vec<Entry>,
    /// The functions with a body that were deleted or replaced.
    removed_definitions: Vec<TextRange>,
    probes: Vec<Probe>,
    detours: Vec<Detour>,
    /// Each function with a keyword whose directive was set or removed.
    set_directives: FxHashSet<(TextRange, String)>,
    prototypes: Option<Prototypes>,
    names: Option<Arc<Names>>,
    fresh_names: FreshNames,
    mistake: Option<Refusal>,
}

#[derive(Debug, Clone)]
struct Edit {
    range: TextRange,
    text: String,
    rank: Rank,
}

/// Who makes the edits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Author {
    Pass,
    /// Its statements are filled-in copies of some that parse, so none can leave a block or a
    /// comment open, which only parsing it alone would show.
    Rewrite,
}

/// The order of insertions at one offset. Within a rank it is the order of the calls.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// Continues the token before it.
    Modifier,
    ListItem,
    Declaration,
    After,
    Entry,
    Before,
    /// A pragma that applies to the instruction after it.
    Mask,
    /// Begins the statement after it.
    Guard,
}

impl Editor {
    /// An editor of `parse`, without edits.
    pub fn new(parse: &Parse) -> Editor {
        Editor {
            parse: parse.clone(),
            newline: lines::newline(parse.text()),
            edits: Vec::new(),
            deleted: Vec::new(),
            lists: BTreeMap::new(),
            sound: FxHashSet::default(),
            needs_reparse: !parse.errors().is_empty(),
            declares: false,
            author: Author::Pass,
            newly_guarded: FxHashSet::default(),
            entries: Vec::new(),
            removed_definitions: Vec::new(),
            probes: Vec::new(),
            detours: Vec::new(),
            set_directives: FxHashSet::default(),
            prototypes: None,
            names: None,
            fresh_names: FreshNames::default(),
            mistake: None,
        }
    }

    pub(crate) fn for_rewrite(parse: &Parse) -> Editor {
        Editor { author: Author::Rewrite, ..Editor::new(parse) }
    }

    /// Takes over the edits of another editor of this text, as if they had been made next. The two
    /// must have edited only instructions, and different ones.
    pub(crate) fn append(&mut self, mut later: Editor) {
        self.edits.append(&mut later.edits);
        self.deleted.append(&mut later.deleted);
        self.lists.extend(later.lists);
        self.newly_guarded.extend(later.newly_guarded);
        self.declares |= later.declares;
        self.needs_reparse |= later.needs_reparse;
        self.mistake = self.mistake.take().or(later.mistake);
    }

    /// Puts `text` in place of a node or a token. A statement may become several, and a part of an
    /// expression gets the parentheses that keep it whole. A `0f` literal is refused under an
    /// operator, where ptxas misreads it.
    pub fn replace(&mut self, selection: impl Selection, text: &str) {
        self.attempt(|editor| {
            let element = selection.element(&editor.parse)?;
            let range = element.text_range();
            expression::require_readable(&element, text)?;
            editor.note_removal(&element);
            let text = match element.as_node() {
                Some(node) if Statement::can_cast(node.kind()) => {
                    if text.trim().is_empty() {
                        editor.needs_reparse |= !is_child_of::<Block>(node);
                        editor.delete_statement(range);
                        return Ok(());
                    }
                    let snippet = editor.statements_beside(node, text)?;
                    editor.in_place_of(range, snippet)
                }
                Some(node) if Expr::can_cast(node.kind()) && is_inside::<Instruction>(node) => {
                    let is_whole = is_child_of::<Instruction>(node);
                    editor.needs_reparse |= !is_whole || text.contains(['(', '\n']);
                    editor.grouped(node, snippet::operand(text, range)?)
                }
                // ptxas takes no parentheses in a section.
                Some(node) if Expr::can_cast(node.kind()) && !is_inside::<SectionData>(node) => {
                    editor.needs_reparse = true;
                    editor.grouped(node, snippet::tokens(text, range)?)
                }
                _ => {
                    editor.needs_reparse = true;
                    snippet::tokens(text, range)?.to_owned()
                }
            };
            editor.push(range, text, Rank::Guard);
            Ok(())
        });
    }

    /// Deletes a node or a token.
    ///
    /// A statement takes the comments that end its line, and the line if it stood alone. An item of
    /// a list, such as an operand, a parameter or a `.target` option, takes its comma.
    /// A declaration goes with its last name, and a function's prototypes go with its definition.
    pub fn delete(&mut self, selection: impl Selection) {
        self.attempt(|editor| {
            let element = selection.element(&editor.parse)?;
            let range = element.text_range();
            editor.needs_reparse |= !element.as_node().is_some_and(is_child_of::<Block>);
            editor.note_removal(&element);
            let same = element.ancestors().take_while(|node| node.text_range() == range);
            for node in same {
                if is_statement(&node) {
                    editor.delete_statement(range);
                    return Ok(());
                }
                if editor.remove_item(&node) {
                    return Ok(());
                }
            }
            match element {
                NodeOrToken::Token(token) if !token.kind().is_comment() => {
                    editor.push(range, "", Rank::Guard);
                }
                _ => editor.delete_statement(range),
            }
            Ok(())
        });
    }

    /// Remembers what `finish` must look into when `element` goes.
    fn note_removal(&mut self, element: &SyntaxElement) {
        let statement = element.ancestors().find_map(Statement::from_syntax);
        self.declares |= !element.kind().is_trivia()
            && statement.is_some_and(|statement| may_declare(statement.view()));
        let function = element.as_node().cloned().and_then(Function::from_syntax);
        if function.is_some_and(|function| function.body().is_some()) {
            self.removed_definitions.push(element.text_range());
        }
    }

    /// Replaces text without looking it up or checking it, for a job that knows both.
    pub(crate) fn splice(&mut self, range: TextRange, text: impl Into<String>) {
        self.push(range, text, Rank::Modifier);
    }

    /// As [`Editor::splice`], for tokens that `finish` must parse in their place.
    pub(crate) fn splice_unsure(&mut self, range: TextRange, text: impl Into<String>) {
        self.needs_reparse = true;
        self.splice(range, text);
    }

    /// The first mistake so far, for a caller that wants to stop at the edit that made it.
    pub fn mistake(&self) -> Option<&Refusal> {
        self.mistake.as_ref()
    }

    /// The first mistake stays, also if `edit` makes it through another method.
    fn attempt(&mut self, edit: impl FnOnce(&mut Editor) -> Result<(), Refusal>) {
        if self.mistake.is_none()
            && let Err(mistake) = edit(self)
        {
            self.mistake.get_or_insert(mistake);
        }
    }

    fn push(&mut self, range: TextRange, text: impl Into<String>, rank: Rank) {
        self.edits.push(Edit { range, text: text.into(), rank });
    }

    pub(crate) fn text(&self) -> &str {
        self.parse.text()
    }
}

/// A line of data in a section is edited like a statement.
fn is_statement(node: &SyntaxNode) -> bool {
    Statement::can_cast(node.kind()) || SectionData::can_cast(node.kind())
}

fn is_child_of<N: AstNode>(node: &SyntaxNode) -> bool {
    node.parent().is_some_and(|parent| N::can_cast(parent.kind()))
}

fn is_inside<N: AstNode>(node: &SyntaxNode) -> bool {
    node.ancestors().any(|ancestor| N::can_cast(ancestor.kind()))
}
