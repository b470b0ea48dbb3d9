//! Finds a module's debug data, tells whether it can outlive a deletion, and removes it.

use ptxkit_ast::internal::is_debug_option;
use ptxkit_ast::view::{self, FileDirective, InlinedAt, Literal, LocDirective, Section};
use ptxkit_ast::view::{SourcePosition, Statement, TargetDirective};
use ptxkit_sema::{Symbol, SymbolKind, Usage};
use ptxkit_syntax::TextRange;
use rustc_hash::{FxHashMap, FxHashSet};

use super::module::Module;
use crate::edit::ListItem;
use crate::symbols::split_digits;
use crate::{Editor, Refusal};

#[derive(Default)]
pub(super) struct DebugData<'a> {
    /// The `.target` directives with the `debug` option.
    flags: Vec<TargetDirective<'a>>,
    pub(super) locs: Vec<LocDirective<'a>>,
    pub(super) files: Vec<FileDirective<'a>>,
    /// `.section`, `@@DWARF` and embedded sources.
    pub(super) sections: Vec<Statement<'a>>,
}

impl<'a> DebugData<'a> {
    pub(super) fn new(module: view::Module<'a>) -> Self {
        use Statement::*;
        let mut data = DebugData::default();
        module.for_each(&mut |statement| match statement {
            TargetDirective(target) if target.words().any(is_debug_option) => {
                data.flags.push(target)
            }
            LocDirective(loc) => data.locs.push(loc),
            FileDirective(file) => data.files.push(file),
            Section(_) | DwarfDirective(_) | SourceSection(_) => data.sections.push(statement),
            _ => {}
        });
        data
    }

    /// Whether there is more than line information, whose only section holds labelled strings.
    /// The rest is full of offsets and file numbers that cannot be told from other data.
    pub(super) fn has_dwarf(&self) -> bool {
        let holds_strings = |section: &Statement<'_>| {
            section.cast().and_then(Section::name).is_some_and(|name| name.text() == ".debug_str")
        };
        let counts_from_section_start = |loc: &LocDirective<'_>| {
            let name = loc.inlined_at().and_then(InlinedAt::function_name);
            name.is_some_and(|name| name.syntax().first_word().starts_with('.'))
        };
        !self.flags.is_empty()
            || self.sections.len() > 1
            || !self.sections.iter().all(holds_strings)
            || self.locs.iter().any(counts_from_section_start)
    }

    /// ptxas wants the place after `inlined_at` in an earlier `.loc`, of any function.
    fn keeps_call_sites(&self, dropped: &[Symbol<'a>]) -> bool {
        let globals = dropped.iter().filter(|symbol| symbol.is_top_level());
        let mut gone: Vec<TextRange> =
            globals.flat_map(|symbol| symbol.declarations()).map(|place| place.extent).collect();
        gone.sort_by_key(|range| range.start());
        let numbers = |position: Option<SourcePosition<'a>>| {
            position.map(|own| [own.file(), own.line(), own.column()].map(|n| n.map(Literal::text)))
        };
        let mut is_kept = FxHashMap::default();
        self.locs.iter().all(|loc| {
            let after = gone.partition_point(|range| range.start() <= loc.range().start());
            let stays = gone[..after].last().is_none_or(|last| !last.contains_range(loc.range()));
            let site = loc.inlined_at().filter(|_| stays).map(|site| numbers(site.position()));
            let is_sound = site.is_none_or(|site| is_kept.get(&site) != Some(&false));
            *is_kept.entry(numbers(loc.position())).or_default() |= stays;
            is_sound
        })
    }
}

impl<'a> Module<'a> {
    /// What the sections name, perhaps repeatedly.
    pub(super) fn described(&self) -> impl Iterator<Item = Symbol<'a>> {
        self.debug_data().sections.iter().flat_map(|section| self.named_in(section.range()))
    }

    /// Whether the debug data would still be right without these symbols.
    pub(super) fn debug_data_outlives(&self, dropped: &[Symbol<'a>]) -> bool {
        let gone: FxHashSet<Symbol<'a>> = dropped.iter().copied().collect();
        let mut needed =
            self.described().flat_map(|symbol| [Some(symbol), symbol.owner()]).flatten();
        !needed.any(|symbol| gone.contains(&symbol)) && self.debug_data().keeps_call_sites(dropped)
    }

    /// The labels that no code needs, and that the sections name or were meant to.
    pub(super) fn debug_labels(&self) -> impl Iterator<Item = Symbol<'a>> {
        let mut is_needed: FxHashMap<Symbol<'a>, bool> = FxHashMap::default();
        for (reference, label) in self.uses().filter(|(_, used)| used.kind() == SymbolKind::Label) {
            *is_needed.entry(label).or_default() |= reference.usage != Usage::Debug;
        }
        let labels = self.symbols.iter().copied().filter(|own| own.kind() == SymbolKind::Label);
        labels.filter(move |label| match is_needed.get(label) {
            Some(is_needed) => !is_needed,
            None => is_marker(label.name()),
        })
    }

    /// Gives the number of statements and options that go.
    pub(super) fn strip_debug_data(&self, editor: &mut Editor) -> usize {
        let DebugData { flags, locs, files, sections } = self.debug_data();
        for flag in flags {
            let item = |word| ListItem { stays: !is_debug_option(word), range: word.range() };
            editor.filter_list(flag.range(), flag.words().map(item).collect());
        }
        locs.iter().for_each(|loc| editor.delete_statement(loc.range()));
        files.iter().for_each(|file| editor.delete_statement(file.range()));
        sections.iter().for_each(|section| editor.delete_statement(section.range()));
        let count = flags.len() + locs.len() + files.len() + sections.len();
        let labels = if count == 0 { Vec::new() } else { self.debug_labels().collect() };
        let places = labels.iter().flat_map(|label| label.declarations());
        places.for_each(|place| editor.delete_statement(place.statement));
        count + labels.len()
    }

    /// Refuses to change the names of registers that DWARF spells out.
    pub(super) fn require_free_registers(&self) -> Result<(), Refusal> {
        let Some(flag) = self.debug_option else { return Ok(()) };
        let message = "debug data holds the names of registers as numbers, and would go wrong; \
                       run `ptxkit strip --debug` first";
        Err(Refusal::new(Refusal::DEBUG_DATA, message)
            .at(flag.range(), "this module is built for debugging"))
    }
}

/// What to tell a user who did not ask for the debug data to go.
pub(super) fn dropped_note(cause: &str, was_debug: bool) -> String {
    let consequence = if was_debug { "; ptxas will now optimise" } else { "" };
    format!("removed all debug data, as `strip --debug` does, because {cause}{consequence}")
}

/// Whether LLVM made this label to mark an address for DWARF, as it does even if none is written.
fn is_marker(label: &str) -> bool {
    let (stem, digits) = split_digits(label);
    let purpose = stem.trim_start_matches(['$', 'L', '_']);
    !digits.is_empty() && matches!(purpose, "tmp" | "func_begin" | "func_end" | "func_exec_begin")
}
