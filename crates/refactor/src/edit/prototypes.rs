//! Finds a function's prototypes, which follow what happens to it.

use ptxkit_ast::ast::{self, Linkage};
use ptxkit_ast::view::{Function, Name};
use ptxkit_syntax::{TextRange, TextSize};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Editor;

/// The declarations without a body, by the module's start and the name.
pub(super) type Prototypes = FxHashMap<(TextSize, String), Vec<TextRange>>;

impl Editor {
    pub(super) fn prototypes(&mut self, function: &ast::Function) -> Vec<TextRange> {
        let all = self.prototypes.get_or_insert_with(|| {
            let mut all = Prototypes::default();
            for module in self.parse.view().modules() {
                // A prototype may stand in a body too.
                for prototype in module.descendants::<Function>().filter(|f| f.body().is_none()) {
                    let key = (module.range().start(), name(prototype));
                    all.entry(key).or_default().push(prototype.range());
                }
            }
            all
        });
        let module = function.ancestor::<ast::Module>();
        let key = module.map(|module| (module.range().start(), name(function.view())));
        key.and_then(|key| all.get(&key)).cloned().unwrap_or_default()
    }

    /// ptxas refuses a prototype without a definition, unless it is `.extern`. One stays if an edit
    /// declares the function anew, or changes the prototype. The edits must be in order.
    pub(super) fn delete_orphaned_prototypes(&mut self) {
        if self.removed_definitions.is_empty() {
            return;
        }
        let starts: Vec<_> = self.parse.view().modules().map(|own| own.range().start()).collect();
        let module_at = |range: TextRange| starts.partition_point(|&start| start <= range.start());
        let mut declared = FxHashSet::default();
        for edit in &self.edits {
            if edit.text.contains(".func") || edit.text.contains(".entry") {
                let new = ptxkit_ast::parse(&edit.text);
                let names = new.view().descendants().map(name);
                declared.extend(names.map(|name| (module_at(edit.range), name)));
            }
        }
        for range in std::mem::take(&mut self.removed_definitions) {
            let Ok(function) = self.function(range) else { continue };
            if declared.contains(&(module_at(range), name(function.view()))) {
                continue;
            }
            for prototype in self.prototypes(&function) {
                let linkage = self.function(prototype).ok().and_then(|own| own.linkage());
                if linkage != Some(Linkage::Extern) && self.edit_of(prototype).is_none() {
                    self.delete_statement(prototype);
                }
            }
        }
    }
}

fn name(function: Function<'_>) -> String {
    function.name().map_or("", Name::text).to_owned()
}
