//! The summary of a module: its header and its top-level names, read item by item.
//!
//! A function is checked alone against this. Every look-up takes the offset that it is made from,
//! so the answer is the same however far the summary has grown by then.

mod alias;
mod globals;
mod header;
mod redeclaration;

use std::sync::{Arc, LazyLock};

use memchr::memmem::Finder;
use ptxkit_syntax::SyntaxKind::{self, *};
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{Diagnostic, Item, Quoted, TextRange};
use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;

pub(crate) use self::globals::{Global, Globals};
pub(crate) use self::header::Header;
pub(crate) use self::redeclaration::PREDECLARED;
use crate::declared::{Declared, Signature};
use crate::findings::{Findings, Gate};
use crate::green::{children, for_each_identifier, integers, is_broken, word};
use crate::storage::StorageSpace;
use crate::{CheckOptions, codes, rules};

#[derive(Debug, Clone, Default)]
pub(crate) struct Summary {
    pub(crate) header: Header,
    pub(crate) globals: Globals,
    pub(crate) findings: Findings,
    /// The number of each `.file`, and where it stands.
    pub(crate) files: FxHashMap<u64, TextRange>,
    pub(crate) section_labels: FxHashMap<SmolStr, TextRange>,
    /// `SECTION` or `DWARF_DIRECTIVE`.
    pub(crate) last_section: Option<SyntaxKind>,
    metadata_section: Option<TextRange>,
    /// Names in broken statements. One of them may have been meant as a declaration.
    pub(crate) suspects: FxHashSet<SmolStr>,
    /// A finding for each run of statements that belong in a function.
    pub(crate) strays: Vec<Diagnostic>,
    is_in_stray_run: bool,
}

impl Summary {
    pub(crate) fn new(options: &CheckOptions, wants_needs: bool) -> Summary {
        let findings = Findings { needs: wants_needs.then(Box::default), ..Findings::default() };
        Summary { header: Header::new(options), findings, ..Summary::default() }
    }

    /// Takes in the next statement. Returns whether it is in its place, and so worth checking.
    pub(crate) fn declare(&mut self, text: &str, item: &Item, statement: Node<'_>) -> bool {
        let is_broken = is_broken(item.errors(), statement);
        // A section declares no such name, and may come in parts that know nothing of each other.
        if is_broken && statement.kind() != SECTION {
            for_each_identifier(statement, |name| _ = self.suspects.insert(name.into()));
        }
        if self.header.take(statement, is_broken, &mut self.findings) {
            return true;
        }
        match statement.kind() {
            FUNCTION => {
                self.is_in_stray_run = false;
                self.function(text, statement, is_broken);
                if may_reach_outside(text, statement) {
                    self.nested(text, item.errors(), statement);
                }
            }
            VARIABLE_DECL => return self.variables(text, statement, is_broken),
            ALIAS_DIRECTIVE if !is_broken => self.alias(statement),
            FILE_DIRECTIVE if !is_broken => self.file(statement),
            SECTION | DWARF_DIRECTIVE => self.section(statement),
            METADATA_SECTION => {
                rules::annotations(statement, false, &mut self.findings);
                self.metadata(statement);
            }
            INSTRUCTION | BLOCK | LABEL | LOC_DIRECTIVE | BRANCH_TARGETS | CALL_TARGETS
            | CALL_PROTOTYPE => {
                self.stray(text, statement);
                return false;
            }
            _ => {}
        }
        true
    }

    fn function(&mut self, text: &str, function: Node<'_>, is_broken: bool) {
        if let Some(declared) = Declared::function(function) {
            let is_broken = is_broken || rules::head(function, &self.header, &mut self.findings);
            self.add(text, declared.broken_if(is_broken));
        }
    }

    fn variables(&mut self, text: &str, statement: Node<'_>, is_broken: bool) -> bool {
        let space = statement.child(SPACE).and_then(StorageSpace::read);
        let needs_function =
            matches!(space, Some(StorageSpace::Reg | StorageSpace::Param | StorageSpace::Local));
        let is_stray = self.is_in_stray_run && needs_function;
        let site = rules::Site::Module;
        let is_faulty = !is_broken
            && !is_stray
            && self.findings.first_of(|it| rules::declaration(statement, site, &self.header, it));
        if is_faulty && needs_function {
            self.strays.extend(self.findings.list.pop());
            self.is_in_stray_run = true;
        }
        let is_broken = is_broken || is_stray || is_faulty;
        for (declarator, mut declared) in Declared::variables(statement) {
            declared.signature = self.table_signature(declarator);
            self.add(text, declared.broken_if(is_broken));
        }
        !is_stray
    }

    /// An array of functions can stand for the targets of a call, by its first element.
    pub(crate) fn table_signature(&self, declarator: Node<'_>) -> Option<Arc<Signature>> {
        let first =
            declarator.child(INIT_LIST)?.nodes().next().filter(|it| it.kind() == NAME_REF)?;
        self.globals.lookup(word(first), first.range().start())?.declared.signature.clone()
    }

    /// A prototype or an alias in a body belongs to the module, and `.target` there lasts.
    fn nested(&mut self, text: &str, errors: &[Diagnostic], parent: Node<'_>) {
        for statement in parent.nodes() {
            match statement.kind() {
                BLOCK => self.nested(text, errors, statement),
                FUNCTION => self.function(text, statement, is_broken(errors, statement)),
                ALIAS_DIRECTIVE if !is_broken(errors, statement) => self.alias(statement),
                TARGET_DIRECTIVE => self.header.retarget(statement, &mut self.findings),
                _ => {}
            }
        }
    }

    fn stray(&mut self, text: &str, statement: Node<'_>) {
        if !std::mem::replace(&mut self.is_in_stray_run, true) {
            let message = "this can stand only inside a function";
            self.strays.push(Diagnostic::error(
                codes::OUTSIDE_FUNCTION,
                rules::keyword(statement),
                message,
            ));
        }
        if let Some(declared) = Declared::labelled(statement) {
            self.suspects.insert(text[declared.place.name].into());
            self.add(text, declared.broken_if(true));
        }
    }

    fn file(&mut self, directive: Node<'_>) {
        let (Some(literal), Some(number)) = (directive.child(LITERAL), integers(directive).next())
        else {
            return;
        };
        let first = *self.files.entry(number).or_insert(literal.range());
        if first != literal.range() {
            let message = format!("there is already a `.file {number}`");
            let error = Diagnostic::error(codes::DEBUG_DATA, literal.range(), message);
            self.findings.push(error.with_related(first, "first declared here"));
        }
    }

    /// One finding does for all the lines of old or new debug data.
    fn section(&mut self, section: Node<'_>) {
        let gate =
            if section.kind() == SECTION { Gate::since(2, 0) } else { Gate::OPEN.removed_in(2, 0) };
        if self.last_section.replace(section.kind()) != Some(section.kind()) {
            rules::require_keyword(section, gate, &mut self.findings);
        }
    }

    fn metadata(&mut self, section: Node<'_>) {
        let mut repeated = |range, first, message: String| {
            let error = Diagnostic::error(codes::DEBUG_DATA, range, message);
            self.findings.push(error.with_related(first, "the first is here"));
        };
        let keyword = section.first_token().map_or(section.range(), |token| token.range());
        if let Some(first) = self.metadata_section.replace(keyword) {
            return repeated(
                keyword,
                first,
                "a module can have only one `.metadata_section`".into(),
            );
        }
        let mut numbers = FxHashMap::default();
        for entry in children(section, METADATA) {
            let Some((literal, number)) = entry.child(LITERAL).zip(integers(entry).next()) else {
                continue;
            };
            if let Some(first) = numbers.insert(number, literal.range()) {
                repeated(
                    literal.range(),
                    first,
                    format!("there is already a `.metadata {number}`"),
                );
            }
        }
    }

    /// Section labels have one namespace of their own.
    pub(crate) fn add_section_label(&mut self, text: &str, label: TextRange) {
        let first = *self.section_labels.entry(text[label].into()).or_insert(label);
        if first != label {
            let message = format!("{} is already defined", Quoted(&text[label]));
            let error = Diagnostic::error(codes::DUPLICATE_NAME, label, message);
            self.findings.push(error.with_related(first, "first declared here"));
        }
    }

    /// Follows an edit inside a body, which changes nothing here but places.
    pub(crate) fn move_places(&mut self, range: impl Fn(TextRange) -> TextRange + Copy) {
        self.header.move_places(range);
        self.globals.move_places(range);
        let findings = self.findings.list.iter_mut().chain(&mut self.strays);
        findings.for_each(|it| *it = it.clone().map_ranges(range));
    }
}

/// Whether a function's body may hold a statement that concerns the module. Searching the text is
/// much faster than walking the tree, and nearly always says no.
pub(crate) fn may_reach_outside(text: &str, function: Node<'_>) -> bool {
    static KEYWORDS: LazyLock<[Finder<'_>; 4]> =
        LazyLock::new(|| [".func", ".entry", ".alias", ".target"].map(Finder::new));
    let body = function.child(BLOCK).map_or("", |body| &text[body.range()]);
    KEYWORDS.iter().any(|keyword| keyword.find(body.as_bytes()).is_some())
}
