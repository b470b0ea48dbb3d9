//! Finds a module's debug data, tells whether it can outlive a deletion, and removes it.

use ptxkit_sema::{Symbol, SymbolKind, Usage};
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{TextRange, TextSize};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::Refusal;
use crate::module::{Module, split_digits};
use crate::patch::Patch;
use crate::walk::{self, word};

pub(crate) struct DebugData<'m, 'a> {
    module: &'m Module<'a>,
    /// The `.target` directives with the `debug` option.
    flags: Vec<Node<'a>>,
    pub(crate) locs: Vec<Node<'a>>,
    pub(crate) files: Vec<Node<'a>>,
    /// `.section`, `@@DWARF` and embedded sources.
    pub(crate) sections: Vec<Node<'a>>,
}

impl<'m, 'a> DebugData<'m, 'a> {
    pub(crate) fn new(module: &'m Module<'a>) -> Self {
        let (flags, locs, files, sections) = Default::default();
        let mut data = DebugData { module, flags, locs, files, sections };
        walk::statements(module.node, &mut |node| match node.kind() {
            TARGET_DIRECTIVE if node.nodes().any(is_flag) => data.flags.push(node),
            LOC_DIRECTIVE => data.locs.push(node),
            FILE_DIRECTIVE => data.files.push(node),
            SECTION | DWARF_DIRECTIVE | SOURCE_SECTION => data.sections.push(node),
            _ => {}
        });
        data
    }

    /// Whether there is more than line information, whose only section holds labelled strings.
    /// The rest is full of offsets and file numbers that cannot be told from other data.
    pub(crate) fn has_dwarf(&self) -> bool {
        let holds_strings = |section: &Node<'_>| {
            section.child(SECTION_NAME).is_some_and(|it| word(it) == ".debug_str")
        };
        let counts_from_section_start = |loc: &Node<'_>| {
            let name = loc.child(INLINED_AT).and_then(|it| it.nodes().next());
            name.is_some_and(|it| word(it).starts_with('.'))
        };
        !self.flags.is_empty()
            || self.sections.len() > 1
            || !self.sections.iter().all(holds_strings)
            || self.locs.iter().any(counts_from_section_start)
    }

    /// What the sections name, perhaps repeatedly.
    pub(crate) fn described(&self) -> impl Iterator<Item = Symbol<'a>> {
        self.sections
            .iter()
            .flat_map(|it| self.module.uses_in(it.range()))
            .map(|(_, symbol)| symbol)
    }

    /// Whether it would still be right without these symbols.
    pub(crate) fn outlives(&self, dropped: &[Symbol<'a>]) -> bool {
        let set: FxHashSet<Symbol<'a>> = dropped.iter().copied().collect();
        let is_gone =
            |it: Symbol<'a>| set.contains(&it) || it.owner().is_some_and(|f| set.contains(&f));
        !self.described().any(is_gone) && self.keeps_call_sites(dropped)
    }

    /// ptxas wants the place after `inlined_at` in an earlier `.loc`, of any function.
    fn keeps_call_sites(&self, dropped: &[Symbol<'a>]) -> bool {
        let globals = dropped.iter().filter(|it| it.is_top_level());
        let mut gone: Vec<TextRange> =
            globals.flat_map(|it| it.declarations()).map(|it| it.extent).collect();
        gone.sort_by_key(|range| range.start());
        let position = |owner: Node<'a>| {
            let mut numbers = owner.child(SOURCE_POSITION).into_iter().flat_map(Node::nodes);
            [(); 3].map(|()| numbers.next().map(word))
        };
        let mut is_kept = FxHashMap::default();
        self.locs.iter().all(|&loc| {
            let stays = !covers(&gone, loc.range().start());
            let site = loc.child(INLINED_AT).filter(|_| stays).map(position);
            let is_sound = site.is_none_or(|site| is_kept.get(&site) != Some(&false));
            *is_kept.entry(position(loc)).or_default() |= stays;
            is_sound
        })
    }

    /// The labels that no code needs, and that the sections name or were meant to.
    pub(crate) fn labels(&self) -> Vec<Symbol<'a>> {
        let module = self.module;
        let mut is_needed: FxHashMap<Symbol<'a>, bool> = FxHashMap::default();
        let uses = module.uses();
        for (reference, label) in uses.filter(|(_, it)| it.kind() == SymbolKind::Label) {
            *is_needed.entry(label).or_default() |= reference.usage != Usage::Debug;
        }
        let is_for_debugging = |label: &Symbol<'a>| match is_needed.get(label) {
            Some(is_needed) => !is_needed,
            None => is_marker(label.name()),
        };
        let labels = module.symbols.iter().copied().filter(|it| it.kind() == SymbolKind::Label);
        labels.filter(is_for_debugging).collect()
    }

    /// Removes all of it. Gives the number of statements and options that go.
    pub(crate) fn strip(&self, patch: &mut Patch<'_>) -> usize {
        for flag in &self.flags {
            let words = flag.nodes().map(|it| (it.range(), !is_flag(it)));
            patch.filter_list(flag.range(), words.collect());
        }
        let directives = [&self.locs, &self.files, &self.sections];
        directives.into_iter().flatten().for_each(|it| patch.delete(it.range()));
        let count = self.flags.len() + directives.map(Vec::len).iter().sum::<usize>();
        let labels = if count == 0 { Vec::new() } else { self.labels() };
        labels.iter().flat_map(|it| it.declarations()).for_each(|it| patch.delete(it.statement));
        count + labels.len()
    }
}

/// What to tell a user who did not ask for the debug data to go.
pub(crate) fn dropped_note(cause: &str, was_debug: bool) -> String {
    let consequence = if was_debug { "; ptxas will now optimise" } else { "" };
    format!("removed all debug data, as `strip --debug` does, because {cause}{consequence}")
}

/// Refuses to change the names of registers that DWARF spells out.
pub(crate) fn require_free_registers(module: &Module<'_>) -> Result<(), Refusal> {
    let Some(flag) = module.header.words().find(|it| it.text() == "debug") else { return Ok(()) };
    let message = "debug data holds the names of registers as numbers, and would go wrong; \
                   run `ptxkit strip --debug` first";
    Err(Refusal::new(Refusal::DEBUG_DATA, message)
        .at(flag.range(), "this module is built for debugging"))
}

/// Whether LLVM made this label to mark an address for DWARF, as it does even if none is written.
fn is_marker(label: &str) -> bool {
    let (stem, digits) = split_digits(label);
    let purpose = stem.trim_start_matches(['$', 'L', '_']);
    !digits.is_empty() && matches!(purpose, "tmp" | "func_begin" | "func_end" | "func_exec_begin")
}

fn is_flag(option: Node<'_>) -> bool {
    word(option) == "debug"
}

/// Whether one of `sorted` holds `offset`.
fn covers(sorted: &[TextRange], offset: TextSize) -> bool {
    let after = sorted.partition_point(|it| it.start() <= offset);
    sorted[..after].last().is_some_and(|it| it.contains(offset))
}
