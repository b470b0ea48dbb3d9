//! The summary of a module: its header and its top-level names, read item by item.
//!
//! A function is checked alone against this. Every look-up takes the offset that it is made from,
//! so the answer is the same however far the summary has grown by then.

use ptxkit_ast::internal::{Symbol, features};
use ptxkit_ast::view::{
    FileDirective, Function, Literal, MetadataSection, Node, Statement, VariableDecl, View,
};
use ptxkit_syntax::{Diagnostic, Quoted, SyntaxKind, TextRange, TextSize};
use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;

use super::annotations::annotations;
use super::broken::{self, for_each_identifier};
use super::declarations::{Site, declaration};
use super::findings::{Findings, Given, finding, keyword};
use super::header::{Header, too_old};
use super::{alias, parameters, redeclaration};
use crate::resolve::{Declared, Globals, module_statements_in};
use crate::storage::StorageSpace;
use crate::{CheckOptions, codes};

#[derive(Debug, Clone, Default)]
pub(crate) struct Summary {
    pub(crate) header: Header,
    pub(super) globals: Globals,
    /// Those that the caller of a fragment supplies.
    pub(super) bound: FxHashMap<SmolStr, Symbol>,
    pub(crate) findings: Findings,
    /// The number of each `.file`, and where it stands.
    pub(super) files: FxHashMap<u64, TextRange>,
    section_labels: FxHashMap<SmolStr, TextRange>,
    /// The kind of the last `.section` or `@@DWARF`.
    pub(super) last_section: Option<SyntaxKind>,
    metadata_section: Option<TextRange>,
    /// Names in broken statements. One of them may have been meant as a declaration.
    pub(super) suspects: FxHashSet<SmolStr>,
    /// A finding for each run of statements that belong in a function.
    pub(super) strays: Vec<Diagnostic>,
    is_in_stray_run: bool,
}

impl Summary {
    pub(crate) fn new(options: &CheckOptions, wants_needs: bool) -> Summary {
        let mut summary = Summary { header: Header::new(options), ..Summary::default() };
        summary.findings.needs = wants_needs.then(Box::default);
        if let Some(fragment) = &options.fragment {
            summary.findings.given =
                Some(Given { version: options.version, target: options.target });
            summary.findings.list.extend(
                options
                    .version
                    .zip(options.target)
                    .and_then(|(version, target)| too_old(version, target, TextRange::default())),
            );
            for &(ref name, ty) in &fragment.registers {
                summary.bound.insert(name.into(), Symbol::Register { ty, lanes: 1 });
            }
            for (name, value) in &fragment.constants {
                let small = value.and_then(|value| value.try_into().ok());
                summary.bound.insert(name.into(), Symbol::Constant(small));
            }
        }
        summary
    }

    /// Empty findings for the item that starts at `offset`.
    pub(super) fn findings_at(&self, offset: TextSize) -> Findings {
        let Findings { given, is_newer, ref needs, .. } = self.findings;
        let given = given.map(|given| Given {
            version: given.version.or(self.header.version.map(|version| version.value)),
            target: given.target.or(self.header.last_target()),
        });
        let mut findings = Findings {
            given,
            is_newer,
            needs: needs.as_ref().map(|_| Box::default()),
            ..Findings::default()
        };
        findings.set_platform(self.header.platform_at(offset));
        findings
    }

    /// Takes in the next statement, or text that is none. Returns whether it is in its place.
    pub(crate) fn declare(&mut self, text: &str, errors: &[Diagnostic], node: Node<'_>) -> bool {
        let (statement, is_broken) =
            (Statement::from_syntax(node), broken::is_broken(errors, node));
        // A section declares no such name, and may come in parts that know nothing of each other.
        if is_broken && !matches!(statement, Some(Statement::Section(_))) {
            for_each_identifier(node, |name| _ = self.suspects.insert(name.into()));
        }
        let is_of_header = self.header.take(node, is_broken, &mut self.findings);
        let Some(statement) = statement.filter(|_| !is_of_header) else { return true };
        match statement {
            Statement::Function(function) => {
                self.is_in_stray_run = false;
                self.function(text, function, is_broken);
                module_statements_in(text, function)
                    .for_each(|inner| self.nested(text, errors, inner));
            }
            Statement::VariableDecl(variables) => {
                return self.variables(text, variables, is_broken);
            }
            Statement::AliasDirective(_) => self.nested(text, errors, statement),
            Statement::FileDirective(file) if !is_broken => self.file(file),
            Statement::Section(_) | Statement::DwarfDirective(_) => self.section(statement),
            Statement::MetadataSection(section) => self.metadata(section),
            Statement::Instruction(_)
            | Statement::Block(_)
            | Statement::Label(_)
            | Statement::LocDirective(_)
            | Statement::BranchTargets(_)
            | Statement::CallTargets(_)
            | Statement::CallPrototype(_) => {
                self.stray(text, statement);
                return false;
            }
            _ => {}
        }
        true
    }

    fn add(&mut self, text: &str, declared: Declared) {
        let name = &text[declared.place.name];
        let error = redeclaration::fault(&self.globals, name, &declared);
        self.globals.add(name, declared.broken_if(error.is_some()));
        self.findings.list.extend(error);
    }

    fn function(&mut self, text: &str, function: Function<'_>, is_broken: bool) {
        if let Some(declared) = Declared::function(function) {
            let is_broken =
                is_broken || parameters::head(function.into(), &self.header, &mut self.findings);
            self.add(text, declared.broken_if(is_broken));
        }
    }

    fn variables(&mut self, text: &str, statement: VariableDecl<'_>, is_broken: bool) -> bool {
        use StorageSpace::{Local, Param, Reg};
        let needs_function =
            matches!(StorageSpace::of(statement.into()), Some(Reg | Param | Local));
        let is_stray = self.is_in_stray_run && needs_function;
        let check = |findings: &mut Findings| {
            declaration(statement.into(), Site::Module, &self.header, findings)
        };
        let is_faulty = !is_broken && !is_stray && self.findings.first_of(check);
        if is_faulty && needs_function {
            self.strays.extend(self.findings.list.pop());
            self.is_in_stray_run = true;
        }
        for (declarator, mut declared) in Declared::variables(statement.into()) {
            declared.signature = self.globals.table_signature(declarator);
            self.add(text, declared.broken_if(is_broken || is_stray || is_faulty));
        }
        !is_stray
    }

    /// What means the same inside a body and outside.
    fn nested(&mut self, text: &str, errors: &[Diagnostic], statement: Statement<'_>) {
        let is_broken = broken::is_broken(errors, statement.syntax());
        match statement {
            Statement::Function(function) => self.function(text, function, is_broken),
            Statement::AliasDirective(directive) if !is_broken => {
                alias::check(directive, &self.globals, &mut self.findings);
                self.globals.add_alias(directive);
            }
            Statement::TargetDirective(directive) => {
                self.header.retarget(directive, &mut self.findings)
            }
            _ => {}
        }
    }

    fn stray(&mut self, text: &str, statement: Statement<'_>) {
        if !std::mem::replace(&mut self.is_in_stray_run, true) {
            let message = "this can stand only inside a function";
            self.strays.push(finding(codes::OUTSIDE_FUNCTION, keyword(statement), message));
        }
        if let Some(declared) = Declared::labelled(statement) {
            self.suspects.insert(text[declared.place.name].into());
            self.add(text, declared.broken_if(true));
        }
    }

    fn file(&mut self, directive: FileDirective<'_>) {
        let Some((range, number)) = directive.index().and_then(numbered) else { return };
        let first = *self.files.entry(number).or_insert(range);
        if first != range {
            let error =
                finding(codes::DEBUG_DATA, range, format!("there is already a `.file {number}`"));
            self.findings.push(error.with_related(first, "first declared here"));
        }
    }

    /// One finding does for all the lines of old or new debug data.
    fn section(&mut self, section: Statement<'_>) {
        let kind = section.syntax().kind();
        match section {
            _ if self.last_section.replace(kind) == Some(kind) => {}
            Statement::Section(_) => self.findings.require_keyword(section.syntax().first_token()),
            _ => self.findings.require(features::DWARF_DIRECTIVE, keyword(section)),
        }
    }

    fn metadata(&mut self, section: MetadataSection<'_>) {
        annotations(section.syntax(), false, &mut self.findings);
        let mut repeated = |range, first, message: &str| {
            self.findings.push(
                finding(codes::DEBUG_DATA, range, message).with_related(first, "the first is here"),
            );
        };
        if let Some(first) = self.metadata_section.replace(keyword(section)) {
            return repeated(
                keyword(section),
                first,
                "a module can have only one `.metadata_section`",
            );
        }
        let mut numbers = FxHashMap::default();
        for (range, number) in section.entries().filter_map(|entry| numbered(entry.index()?)) {
            if let Some(first) = numbers.insert(number, range) {
                repeated(range, first, &format!("there is already a `.metadata {number}`"));
            }
        }
    }

    /// Section labels have one namespace of their own.
    pub(crate) fn add_section_label(&mut self, text: &str, label: TextRange) {
        let first = *self.section_labels.entry(text[label].into()).or_insert(label);
        if first != label {
            let message = format!("{} is already defined", Quoted(&text[label]));
            let error = finding(codes::DUPLICATE_NAME, label, message);
            self.findings.push(error.with_related(first, "first declared here"));
        }
    }

    /// Follows an edit inside a body, which changes nothing here but places.
    pub(crate) fn move_places(&mut self, range: impl Fn(TextRange) -> TextRange + Copy) {
        self.header.move_places(range);
        self.globals.move_places(range);
        let findings = self.findings.list.iter_mut().chain(&mut self.strays);
        findings.for_each(|error| *error = error.clone().map_ranges(range));
    }
}

fn numbered(index: Literal<'_>) -> Option<(TextRange, u64)> {
    Some((index.range(), index.as_u64()?))
}
