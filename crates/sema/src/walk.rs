//! Resolves and checks one top-level item against the module's summary.
//!
//! This is the one resolver: `check` keeps its findings, and [`Names`](crate::Names) its references.

mod calls;
mod debug;
mod initializers;
mod instructions;
mod lists;
mod scopes;
mod sections;
mod tracing;
mod unresolved;
mod variables;

use ptxkit_ast::internal::Verifier;
use ptxkit_ast::isa::{Access, Platform, SpecialRegister};
use ptxkit_syntax::SyntaxKind::*;
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{Diagnostic, Item, NodeOrToken, TextRange, codes as syntax_codes};
use rustc_hash::FxHashSet;

use self::debug::LinesIndex;
pub(crate) use self::debug::{Lines, Position};
use self::scopes::Scopes;
use self::tracing::Trace;
pub(crate) use self::unresolved::Undeclared;
use self::unresolved::{Pending, Wanted};
use crate::backend::Footprint;
use crate::declared::{Declared, SymbolKind, params};
use crate::findings::Findings;
use crate::green::{children, for_each_identifier, has_lost_name, is_broken};
use crate::module::{PREDECLARED, Summary};
use crate::names::Usage;
use crate::rules::{self, Site};

/// What the walk of one item finds. What needs the rest of the module is left open.
#[derive(Debug, Clone, Default)]
pub(crate) struct Outcome {
    pub(crate) findings: Findings,
    pub(crate) has_syntax_error: bool,
    pub(crate) undeclared: Vec<Undeclared>,
    pub(crate) lines: Lines,
    pub(crate) section_labels: Vec<TextRange>,
    pub(crate) footprint: Option<Box<Footprint>>,
}

impl Outcome {
    pub(crate) fn is_empty(&self) -> bool {
        let Outcome { findings, has_syntax_error, undeclared, lines, section_labels, footprint } =
            self;
        let has_findings = *has_syntax_error || !findings.list.is_empty() || !undeclared.is_empty();
        !has_findings
            && findings.needs.is_none()
            && lines.files.is_empty()
            && section_labels.is_empty()
            && footprint.is_none()
    }

    /// Follows an edit in another item.
    pub(crate) fn move_places(&mut self, map: impl Fn(TextRange) -> TextRange + Copy) {
        let errors = self.undeclared.iter_mut().map(|it| &mut it.error);
        errors.chain(&mut self.findings.list).for_each(|it| *it = it.clone().map_ranges(map));
        let borrowed = self.lines.borrowed.iter_mut().map(|it| &mut it.1);
        borrowed
            .chain(self.lines.files.iter_mut().map(|it| &mut it.1))
            .for_each(|it| *it = map(*it));
        self.footprint.iter_mut().for_each(|footprint| footprint.move_places(map));
    }
}

/// The names of one item, for the index.
#[derive(Debug, Default)]
pub(crate) struct Record {
    pub(crate) locals: Vec<Local>,
    pub(crate) uses: Vec<Use>,
}

#[derive(Debug, Clone)]
pub(crate) struct Local {
    pub(crate) declared: Declared,
    /// The block, or for its outermost one the whole function.
    pub(crate) scope: TextRange,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Use {
    pub(crate) range: TextRange,
    pub(crate) binding: Binding,
    pub(crate) access: Access,
    pub(crate) usage: Usage,
}

/// What a name resolves to: an index and, in a range, a member.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Binding {
    Local(u32, Option<u32>),
    Global(u32, Option<u32>),
    Special(SpecialRegister),
    /// The one other name that ptxas declares.
    Predeclared,
    Missing,
}

/// What a thread keeps from one item to the next.
#[derive(Debug, Default)]
pub(crate) struct Tools {
    platform: Option<Platform>,
    verifier: Verifier,
}

impl Tools {
    fn aim(&mut self, platform: Option<Platform>) {
        if std::mem::replace(&mut self.platform, platform) != platform {
            self.verifier = platform.map_or_else(Verifier::default, Verifier::new);
        }
    }
}

/// The names in scope: a function's own, then the module's.
struct Environment<'a> {
    text: &'a str,
    module: &'a Summary,
    scopes: Scopes<'a>,
}

impl Environment<'_> {
    #[inline]
    fn lookup(&self, name: &str, at: TextRange) -> Binding {
        match self.scopes.lookup(name) {
            Some((index, member)) => Binding::Local(index, member),
            None => self.lookup_outside(name, at),
        }
    }

    fn lookup_outside(&self, name: &str, at: TextRange) -> Binding {
        if let Some(found) = self.module.globals.lookup(name, at.start()) {
            return Binding::Global(found.index, found.member);
        }
        match name.starts_with('%').then(|| SpecialRegister::parse(name)).flatten() {
            Some(register) => Binding::Special(register),
            None if name == PREDECLARED => Binding::Predeclared,
            None => Binding::Missing,
        }
    }

    #[inline]
    fn declared(&self, binding: Binding, at: TextRange) -> Option<&Declared> {
        match binding {
            Binding::Local(index, _) => Some(&self.scopes.locals[index as usize].declared),
            Binding::Global(index, _) => self.module.globals.all[index as usize].at(at.start()),
            _ => None,
        }
    }
}

struct Walker<'a> {
    names: Environment<'a>,
    errors: &'a [Diagnostic],
    tools: &'a mut Tools,
    site: Site,
    out: Outcome,
    /// `None` unless the index is being built.
    uses: Option<Vec<Use>>,
    /// The names of the current instruction.
    operands: Vec<(TextRange, Binding)>,
    pending: Vec<Pending<'a>>,
    suspects: FxHashSet<&'a str>,
    /// Whether a syntax error has swallowed a declared name, which any missing one may then be.
    has_lost_name: bool,
    lines_index: LinesIndex,
    trace: Trace,
    /// How many more members of ranges in target lists may be looked up.
    expansion_budget: u32,
}

/// Walks `item`. One that is out of place is resolved, but gets only its syntax errors reported.
pub(crate) fn walk(
    text: &str,
    module: &Summary,
    (item, is_in_place): (&Item, bool),
    tools: &mut Tools,
    record: Option<&mut Record>,
) -> Outcome {
    let findings = Findings {
        platform: module.header.platform_at(item.range().start()),
        is_newer: module.findings.is_newer,
        needs: module.findings.needs.as_ref().map(|_| Box::default()),
        list: Vec::new(),
    };
    tools.aim(findings.platform);
    let mut walker = Walker {
        names: Environment { text, module, scopes: Scopes::default() },
        errors: item.errors(),
        tools,
        site: Site::Module,
        out: Outcome { findings, ..Outcome::default() },
        uses: record.is_some().then(Vec::new),
        operands: Vec::new(),
        pending: Vec::new(),
        suspects: FxHashSet::default(),
        has_lost_name: false,
        lines_index: LinesIndex::default(),
        trace: Trace::default(),
        expansion_budget: item.range().len().into(),
    };
    if let NodeOrToken::Node(statement) = item.green() {
        walker.top_level(statement);
        walker.report_unresolved();
        walker.out.footprint = walker.take_footprint();
    }
    let mut out = walker.out;
    if let Some(record) = record {
        *record =
            Record { locals: walker.names.scopes.locals, uses: walker.uses.unwrap_or_default() };
    }
    if !is_in_place {
        (out.findings.list, out.undeclared, out.lines, out.footprint) = Default::default();
    }
    rules::characters(text, item, &mut out.findings);
    out.has_syntax_error = !item.errors().is_empty();
    let is_newer = out.findings.is_newer;
    let errors =
        item.errors().iter().filter(|it| !(is_newer && it.code == syntax_codes::UNKNOWN_DIRECTIVE));
    out.findings.list.extend(errors.cloned());
    out
}

impl<'a> Walker<'a> {
    fn top_level(&mut self, statement: Node<'a>) {
        match statement.kind() {
            FUNCTION => self.function(statement),
            SECTION | DWARF_DIRECTIVE => self.section(statement),
            FILE_DIRECTIVE => self.file(statement),
            SOURCE_SECTION => self.source_section(statement),
            VARIABLE_DECL => {
                let is_broken = is_broken(self.errors, statement);
                for (declarator, declared) in Declared::variables(statement) {
                    self.trace_variable(&declared);
                    self.initializer(declarator, &declared.broken_if(is_broken));
                }
            }
            INSTRUCTION | BLOCK | LOC_DIRECTIVE | PRAGMA_DIRECTIVE | ALIAS_DIRECTIVE => {
                self.statement(statement)
            }
            _ => {}
        }
    }

    fn function(&mut self, function: Node<'a>) {
        let is_kernel = function.tokens().any(|token| token.kind() == ENTRY_KW);
        self.site = if is_kernel { Site::KernelBody } else { Site::FunctionBody };
        let body = function.child(BLOCK);
        if body.is_none() && self.uses.is_none() {
            return;
        }
        let is_broken = self.note_if_broken(function);
        self.names.scopes.open(function.range(), 0);
        for (list, kind) in [(RETURN_LIST, SymbolKind::Result), (PARAM_LIST, SymbolKind::Parameter)]
        {
            for param in params(function, list) {
                // The summary has reported this.
                let mut ignored = Findings::default();
                let site = if is_kernel { Site::KernelParams } else { Site::FunctionParams };
                rules::declaration(param, site, &self.names.module.header, &mut ignored);
                for (_, mut declared) in Declared::variables(param) {
                    (declared.kind, declared.place.is_definition) = (kind, body.is_some());
                    let is_nameless = &self.names.text[declared.place.name] == "_";
                    self.declare(
                        declared.broken_if(is_broken || is_nameless || !ignored.list.is_empty()),
                    );
                }
            }
        }
        if body.is_some() {
            self.trace_head(function, is_kernel);
        }
        body.into_iter().flat_map(Node::nodes).for_each(|statement| self.statement(statement));
        self.close_scope();
    }

    #[inline]
    fn statement(&mut self, statement: Node<'a>) {
        match statement.kind() {
            INSTRUCTION => self.instruction(statement),
            LOC_DIRECTIVE => self.loc(statement),
            _ => self.other_statement(statement),
        }
    }

    fn other_statement(&mut self, statement: Node<'a>) {
        if statement.kind() == BLOCK {
            self.names.scopes.open(statement.range(), self.pending.len());
            statement.nodes().for_each(|statement| self.statement(statement));
            return self.close_scope();
        }
        let is_broken = statement.kind() != LABEL && self.note_if_broken(statement);
        match statement.kind() {
            VARIABLE_DECL => self.variables(statement, is_broken),
            LABEL | BRANCH_TARGETS | CALL_TARGETS | CALL_PROTOTYPE => {
                self.labelled(statement, is_broken)
            }
            PRAGMA_DIRECTIVE if !is_broken => {
                rules::pragma(statement, self.site, &mut self.out.findings);
                self.trace_pragma(statement);
            }
            ALIAS_DIRECTIVE => {
                for name in children(statement, NAME_REF) {
                    self.resolve(
                        name,
                        Usage::Alias,
                        if is_broken { Wanted::Nothing } else { Wanted::Earlier },
                    );
                }
            }
            TARGET_DIRECTIVE => {
                self.out.findings.platform =
                    self.names.module.header.platform_at(statement.range().end());
                self.tools.aim(self.out.findings.platform);
            }
            _ => {}
        }
    }

    #[inline]
    fn note_if_broken(&mut self, statement: Node<'a>) -> bool {
        let is_broken = is_broken(self.errors, statement);
        if is_broken {
            for_each_identifier(statement, |name| _ = self.suspects.insert(name));
            self.has_lost_name |= has_lost_name(statement);
        }
        is_broken
    }

    fn variables(&mut self, statement: Node<'a>, is_broken: bool) {
        let (site, header) = (self.site, &self.names.module.header);
        let is_broken = is_broken
            || self.out.findings.first_of(|it| rules::declaration(statement, site, header, it));
        for (declarator, mut declared) in Declared::variables(statement) {
            declared.signature = self.names.module.table_signature(declarator);
            let declared = declared.broken_if(is_broken);
            self.declare(declared.clone());
            self.initializer(declarator, &declared);
        }
    }

    fn declare(&mut self, declared: Declared) {
        let name = &self.names.text[declared.place.name];
        let rival = self
            .names
            .scopes
            .rival(name, &declared)
            .filter(|it| !it.is_broken() && !declared.is_broken());
        let error = rival.map(|rival| rival.defined_again(name, &declared));
        self.names.scopes.add(name, declared.broken_if(error.is_some()));
        self.out.findings.list.extend(error);
    }

    /// Resolves a name outside an instruction.
    fn resolve(&mut self, name: Node<'a>, usage: Usage, wanted: Wanted<'a>) -> Binding {
        let range = name.range();
        let binding = self.names.lookup(&self.names.text[range], range);
        self.note(Use { range, binding, access: Access::Read, usage }, wanted);
        binding
    }

    /// Records a use, and keeps it for later if nothing is declared yet.
    #[inline]
    fn note(&mut self, it: Use, wanted: Wanted<'a>) {
        if it.binding == Binding::Missing {
            let slot = self.uses.as_ref().map_or(0, Vec::len);
            self.pending.push(Pending { range: it.range, usage: it.usage, wanted, slot });
        }
        if let Some(uses) = &mut self.uses {
            if let Binding::Local(index, _) = it.binding
                && self.names.scopes.is_outer_label(index)
            {
                let (wanted, slot) = (Wanted::NearerLabel, uses.len());
                self.pending.push(Pending { range: it.range, usage: it.usage, wanted, slot });
            }
            uses.push(it);
        }
    }
}
