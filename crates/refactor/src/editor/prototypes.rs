//! Finds a function's prototypes, which follow what happens to it.

use ptxkit_ast::Parse;
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{SyntaxNode, TextRange, TextSize};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Editor;
use crate::walk;

/// The declarations without a body, by the module's start and the name.
#[derive(Debug, Clone)]
pub(super) struct Prototypes(FxHashMap<(TextSize, String), Vec<TextRange>>);

impl Prototypes {
    fn new(parse: &Parse) -> Prototypes {
        let mut all: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for module in parse.view().syntax().nodes() {
            for_each_function(module, &mut |function| {
                if !is_definition(function) {
                    let key = (module.range().start(), name(function).to_owned());
                    all.entry(key).or_default().push(function.range());
                }
            });
        }
        Prototypes(all)
    }
}

impl Editor {
    pub(super) fn prototypes(&mut self, function: &SyntaxNode) -> Vec<TextRange> {
        let all = self.prototypes.get_or_insert_with(|| Prototypes::new(&self.parse));
        let module = function.ancestors().find(|ancestor| ancestor.kind() == MODULE);
        let name = name(Node::of(function)).to_owned();
        let key = module.map(|module| (module.text_range().start(), name));
        key.and_then(|key| all.0.get(&key)).cloned().unwrap_or_default()
    }

    /// ptxas refuses a prototype without a definition, unless it is `.extern`. One stays if an edit
    /// declares the function anew, or changes the prototype. The edits must be in order.
    pub(super) fn delete_orphaned_prototypes(&mut self) {
        if self.removed_definitions.is_empty() {
            return;
        }
        let parse = self.parse.clone();
        let modules: Vec<_> = parse.view().syntax().nodes().map(|it| it.range().start()).collect();
        let module_at = |range: TextRange| modules.partition_point(|&it| it <= range.start());
        let mut declared = FxHashSet::default();
        for (edit, _) in &self.edits {
            if edit.text.contains(".func") || edit.text.contains(".entry") {
                for_each_function(ptxkit_ast::parse(&edit.text).view().syntax(), &mut |function| {
                    declared.insert((module_at(edit.range), name(function).to_owned()));
                });
            }
        }
        let mut orphans = Vec::new();
        for range in std::mem::take(&mut self.removed_definitions) {
            let Ok(function) = self.function(range) else { continue };
            if !declared.contains(&(module_at(range), name(Node::of(&function)).to_owned())) {
                orphans.append(&mut self.prototypes(&function));
            }
        }
        orphans
            .retain(|&it| !parse.text()[it].starts_with(".extern") && self.edit_of(it).is_none());
        self.deleted.append(&mut orphans);
        self.sort();
    }
}

/// A prototype may stand in a body too.
fn for_each_function<'a>(parent: Node<'a>, visit: &mut impl FnMut(Node<'a>)) {
    for child in parent.nodes().filter(|child| matches!(child.kind(), MODULE | FUNCTION | BLOCK)) {
        if child.kind() == FUNCTION {
            visit(child);
        }
        for_each_function(child, visit);
    }
}

fn name(function: Node<'_>) -> &str {
    function.child(NAME).map_or("", walk::word)
}

pub(super) fn is_definition(node: Node<'_>) -> bool {
    node.kind() == FUNCTION && node.child(BLOCK).is_some()
}
