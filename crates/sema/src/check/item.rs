//! Hands each statement of one item to the checks of its topic.

use ptxkit_ast::view::{
    Declaration, Function, Instruction, LocDirective, Node, Statement, VariableDecl, View,
};
use ptxkit_syntax::{Diagnostic, Item, TextRange};

use super::backend::{self, Footprint, Tracer};
use super::broken::is_broken;
use super::context::Context;
use super::declarations::{Site, declaration};
use super::findings::Findings;
use super::instructions::Instructions;
use super::locations::{Locations, Locator};
use super::redeclaration::defined_again;
use super::undeclared::{MissingNames, Undeclared, Wanted};
use super::{Summary, characters, initializers, lists, pragmas, sections};
use crate::codes;
use crate::resolve::{Declared, Purpose, Resolution, Resolver, Use};

/// What is found in one item. What needs the rest of the module is left open.
#[derive(Debug, Clone, Default)]
pub(crate) struct Report {
    pub(crate) findings: Findings,
    pub(crate) section_labels: Vec<TextRange>,
    pub(super) has_syntax_error: bool,
    pub(super) undeclared: Vec<Undeclared>,
    pub(super) locations: Locations,
    pub(super) footprint: Option<Box<Footprint>>,
}

impl Report {
    pub(crate) fn has_findings(&self) -> bool {
        self.has_syntax_error || !self.findings.list.is_empty() || !self.undeclared.is_empty()
    }

    pub(crate) fn is_empty(&self) -> bool {
        !self.has_findings()
            && self.findings.needs.is_none()
            && self.locations.files.is_empty()
            && self.section_labels.is_empty()
            && self.footprint.is_none()
    }

    /// Follows an edit in another item.
    pub(crate) fn move_places(&mut self, map: impl Fn(TextRange) -> TextRange + Copy) {
        let errors = self.undeclared.iter_mut().map(|name| &mut name.error);
        errors
            .chain(&mut self.findings.list)
            .for_each(|error| *error = error.clone().map_ranges(map));
        self.locations.move_places(map);
        self.footprint.iter_mut().for_each(|footprint| footprint.move_places(map));
    }

    /// Whether it has no finding, and tells the module what `old` did, if in other places.
    pub(crate) fn only_repeats(mut self, mut old: Report) -> bool {
        [&mut self, &mut old]
            .into_iter()
            .for_each(|report| report.move_places(|_| TextRange::default()));
        !self.has_findings() && (self.locations, self.footprint) == (old.locations, old.footprint)
    }

    fn add_syntax_errors(&mut self, errors: &[Diagnostic]) {
        self.has_syntax_error |= !errors.is_empty();
        let may_be_new =
            |error: &&Diagnostic| self.findings.is_newer && error.code == codes::UNKNOWN_DIRECTIVE;
        let certain: Vec<_> = errors.iter().filter(|error| !may_be_new(error)).cloned().collect();
        self.findings.list.extend(certain);
    }
}

/// What a thread keeps from one item to the next.
#[derive(Debug, Default)]
pub(crate) struct Scratch {
    instructions: Instructions,
    names: Resolution,
}

impl Scratch {
    /// An item that is out of place gets only the findings that an instruction has anywhere.
    pub(crate) fn check_item(
        &mut self,
        text: &str,
        module: &Summary,
        item: &Item,
        is_in_place: bool,
    ) -> Report {
        let mut report =
            Report { findings: module.findings_at(item.range().start()), ..Report::default() };
        if let Some(statement) = Statement::from_item(item) {
            Resolver::new(text, &module.globals, Purpose::Check, &mut self.names).item(statement);
            let mut checker = self.checker(text, module, item.errors(), report.findings);
            checker.top_level(statement);
            report = checker.finish();
            if !is_in_place {
                // A bare word is more likely a piece of something that did not parse.
                let mnemonic = statement.cast().and_then(Instruction::mnemonic);
                report
                    .findings
                    .list
                    .retain(|_| mnemonic.is_some_and(|words| words.dot_words().next().is_some()));
                report = Report { findings: report.findings, ..Report::default() };
            }
        }
        characters(text, item, &mut report.findings);
        report.add_syntax_errors(item.errors());
        report
    }

    /// Checks top-level items as if they were one body. What that is inside of is not known.
    pub(crate) fn check_body(&mut self, text: &str, module: &Summary, items: &[Item]) -> Report {
        let range = items.iter().map(Item::range).reduce(TextRange::cover).unwrap_or_default();
        let errors: Vec<_> = items.iter().flat_map(Item::errors).cloned().collect();
        let statements = items.iter().filter_map(Statement::from_item);
        let again = items.iter().filter_map(Statement::from_item);
        Resolver::new(text, &module.globals, Purpose::Check, &mut self.names).body(range, again);
        let mut checker = self.checker(text, module, &errors, module.findings_at(range.end()));
        checker.context.site = Site::KernelBody;
        statements.for_each(|statement| checker.statement(statement.syntax()));
        let footprint = checker.tracer.finish(&checker.context);
        let mut report = Report { findings: checker.context.findings, ..Report::default() };
        let target = report.findings.given.and_then(|given| given.target);
        report.findings.list.extend(footprint.and_then(|it| backend::in_fragment(&it, target)));
        items.iter().for_each(|item| characters(text, item, &mut report.findings));
        report.add_syntax_errors(&errors);
        report
    }

    fn checker<'a>(
        &'a mut self,
        text: &'a str,
        module: &'a Summary,
        errors: &'a [Diagnostic],
        findings: Findings,
    ) -> ItemChecker<'a> {
        self.instructions.begin(module, findings.platform);
        let (Resolution { locals, uses }, site) = (&mut self.names, Site::Module);
        ItemChecker {
            context: Context { text, module, errors, site, locals, uses: &[], findings },
            later_uses: uses,
            next_local: 0,
            instructions: &mut self.instructions,
            missing: MissingNames::default(),
            locator: Locator::default(),
            tracer: Tracer::default(),
            section_labels: Vec::new(),
        }
    }
}

/// The context, and the topics that remember something from one statement to the next.
struct ItemChecker<'a> {
    context: Context<'a>,
    later_uses: &'a [Use],
    next_local: usize,
    instructions: &'a mut Instructions,
    missing: MissingNames<'a>,
    locator: Locator,
    tracer: Tracer,
    section_labels: Vec<TextRange>,
}

impl<'a> ItemChecker<'a> {
    fn finish(mut self) -> Report {
        Report {
            undeclared: self.missing.report(&mut self.context),
            footprint: self.tracer.finish(&self.context),
            findings: self.context.findings,
            section_labels: self.section_labels,
            has_syntax_error: false,
            locations: self.locator.found,
        }
    }

    /// Makes the names in `range` those of the current statement.
    #[inline]
    fn enter(&mut self, range: TextRange) {
        let before =
            |uses: &[Use], end| uses.iter().take_while(|name| name.range.start() < end).count();
        let rest = &self.later_uses[before(self.later_uses, range.start())..];
        (self.context.uses, self.later_uses) = rest.split_at(before(rest, range.end()));
    }

    /// The summary has checked what a top-level statement declares.
    fn top_level(&mut self, statement: Statement<'a>) {
        match statement {
            Statement::Function(function) => self.function(function),
            Statement::Section(section) => {
                self.section_labels = sections::section(&mut self.context, section)
            }
            Statement::DwarfDirective(dwarf) => {
                dwarf.data().into_iter().for_each(|data| sections::line(&mut self.context, data));
            }
            Statement::FileDirective(file) => super::locations::file(&mut self.context, file),
            Statement::SourceSection(section) => {
                self.locator.source_section(&mut self.context, section)
            }
            Statement::VariableDecl(variables) => {
                let is_broken = is_broken(self.context.errors, variables.syntax());
                for (declarator, declared) in Declared::variables(variables.into()) {
                    self.enter(declarator.range());
                    self.tracer.variable(&self.context, &declared);
                    initializers::check(
                        &mut self.context,
                        &mut self.missing,
                        declarator,
                        &declared.broken_if(is_broken),
                    );
                }
            }
            Statement::Instruction(_)
            | Statement::PragmaDirective(_)
            | Statement::AliasDirective(_) => {
                self.statement(statement.syntax());
            }
            _ => {}
        }
    }

    fn function(&mut self, function: Function<'a>) {
        let Some(body) = function.body() else { return };
        let (site, param_site) = match function.is_kernel() {
            true => (Site::KernelBody, Site::KernelParams),
            false => (Site::FunctionBody, Site::FunctionParams),
        };
        self.context.site = site;
        let is_broken = self.missing.note_if_broken(self.context.errors, function.syntax());
        for param in function.results().chain(function.params()) {
            // The summary has reported this.
            let mut ignored = Findings::default();
            declaration(param.into(), param_site, &self.context.module.header, &mut ignored);
            let is_nameless = param.name().is_some_and(|name| name.text() == "_");
            self.declare(param.range(), is_broken || is_nameless || !ignored.list.is_empty());
        }
        self.tracer.head(&self.context, function);
        body.syntax().nodes().for_each(|node| self.statement(node));
    }

    /// `node` may also be text that did not parse.
    #[inline]
    fn statement(&mut self, node: Node<'a>) {
        if let Some(instruction) = View::from_syntax(node) {
            self.enter(node.range());
            self.instructions.check(
                &mut self.context,
                &mut self.missing,
                &mut self.tracer,
                instruction,
            );
        } else if let Some(loc) = LocDirective::from_syntax(node) {
            self.locator.loc(&mut self.context, loc);
        } else {
            self.directive(node);
        }
    }

    fn directive(&mut self, node: Node<'a>) {
        let statement = Statement::from_syntax(node);
        match statement {
            Some(Statement::Block(_)) => {
                return node.nodes().for_each(|inner| self.statement(inner));
            }
            Some(Statement::Label(_)) => {
                self.declare(node.range(), false);
                return;
            }
            _ => {}
        }
        let is_broken = self.missing.note_if_broken(self.context.errors, node);
        if let Some(Statement::VariableDecl(variables)) = statement {
            return self.variables(variables, is_broken);
        }
        self.enter(node.range());
        let context = &mut self.context;
        match statement {
            Some(
                list @ (Statement::BranchTargets(_)
                | Statement::CallTargets(_)
                | Statement::CallPrototype(_)),
            ) => {
                let is_broken = lists::check(context, &mut self.missing, list, is_broken);
                let first =
                    context.uses.iter().find_map(|&name| context.declared(name)?.signature.clone());
                if let Some(declared) =
                    self.declare(node.range(), is_broken).filter(|own| !own.is_broken())
                {
                    declared.signature = declared.signature.take().or(first);
                }
            }
            Some(Statement::PragmaDirective(pragma)) if !is_broken => {
                pragmas::pragma(pragma, context.site, &mut context.findings);
                self.tracer.pragma(pragma);
            }
            Some(Statement::AliasDirective(_)) if !is_broken => {
                self.missing.note_all(context.uses, Wanted::Earlier)
            }
            Some(Statement::TargetDirective(_)) => {
                context
                    .findings
                    .set_platform(context.module.header.platform_at(node.range().end()));
                self.instructions.begin(context.module, context.findings.platform);
            }
            _ => {}
        }
    }

    fn variables(&mut self, statement: VariableDecl<'a>, is_broken: bool) {
        let Context { site, module, ref mut findings, .. } = self.context;
        let check = |findings: &mut Findings| {
            declaration(Declaration::from(statement), site, &module.header, findings)
        };
        let is_broken = is_broken || findings.first_of(check);
        for declarator in statement.declarators() {
            let Some(declared) = self.declare(declarator.range(), is_broken) else { continue };
            if declarator.initializer().is_some() {
                declared.signature =
                    module.globals.table_signature(declarator).filter(|_| !declared.is_broken());
                let declared = declared.clone();
                self.enter(declarator.range());
                initializers::check(&mut self.context, &mut self.missing, declarator, &declared);
            }
        }
    }

    /// Settles whether the local that is declared in `range` is sound.
    fn declare(&mut self, range: TextRange, is_broken: bool) -> Option<&mut Declared> {
        let Context { text, locals, findings, .. } = &mut self.context;
        let passed = locals[self.next_local..]
            .iter()
            .take_while(|local| local.declared.place.name.start() < range.start());
        self.next_local += passed.count();
        let index = self.next_local;
        let local =
            locals.get(index).filter(|local| range.contains_range(local.declared.place.name))?;
        let rival = local.rival.map(|rival| &locals[rival as usize].declared);
        let rival =
            rival.filter(|rival| !rival.is_broken() && !local.declared.is_broken() && !is_broken);
        let error = rival
            .map(|rival| defined_again(&text[local.declared.place.name], rival, &local.declared));
        let declared = &mut locals[index].declared;
        declared.break_if(is_broken || error.is_some());
        findings.list.extend(error);
        Some(declared)
    }
}
