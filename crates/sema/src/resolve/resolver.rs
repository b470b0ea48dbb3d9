//! Walks one item, and binds its names.

use ptxkit_ast::internal::for_each_name;
use ptxkit_ast::isa::{Access, InstructionKind};
use ptxkit_ast::view::{Declarator, Function, Instruction, ListedTarget, NameRef, Statement};
use ptxkit_syntax::TextRange;

use super::declared::range_len;
use super::scopes::Scopes;
use super::{Binding, Declared, Globals, Local, Resolution, SymbolKind, Usage, Use, operands};

/// Who wants the names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// The checks, which need neither debug data nor what an instruction does with a name.
    Check,
    /// [`Names`](super::Names), which needs both.
    Index,
}

pub(crate) struct Resolver<'a> {
    text: &'a str,
    globals: &'a Globals,
    purpose: Purpose,
    scopes: Scopes<'a>,
    found: &'a mut Resolution,
    pending: Vec<Pending>,
    /// How many more members of ranges in target lists may be looked up.
    member_budget: u32,
}

/// What a declaration further down may still settle. A number is an index into the uses.
#[derive(Clone, Copy)]
enum Pending {
    Missing(usize),
    /// It names an outer label, unless its own block has one of that name.
    OuterLabel(usize),
    /// The members of `L<n>` in a list.
    Members {
        stem: TextRange,
        next: u32,
        end: u32,
    },
}

impl<'a> Resolver<'a> {
    /// The result goes to `found`, whose memory is used again.
    pub(crate) fn new(
        text: &'a str,
        globals: &'a Globals,
        purpose: Purpose,
        found: &'a mut Resolution,
    ) -> Self {
        found.locals.clear();
        found.uses.clear();
        let (scopes, pending) = Default::default();
        Resolver { text, globals, purpose, scopes, found, pending, member_budget: 0 }
    }

    /// Resolves a top-level statement. What that declares is among the globals.
    pub(crate) fn item(mut self, statement: Statement<'a>) {
        self.member_budget = statement.range().len().into();
        match statement {
            Statement::Function(function) => self.function(function),
            Statement::VariableDecl(variables) => {
                variables.declarators().for_each(|declarator| self.initializer(declarator));
            }
            Statement::Label(_) | Statement::CallPrototype(_) => {}
            Statement::BranchTargets(_) | Statement::CallTargets(_) => {}
            _ => self.statement(statement),
        }
        self.finish();
    }

    /// Resolves statements as if they were one body that spans `range`.
    pub(crate) fn body(
        mut self,
        range: TextRange,
        statements: impl Iterator<Item = Statement<'a>>,
    ) {
        self.member_budget = range.len().into();
        self.in_scope(range, |this| statements.for_each(|statement| this.statement(statement)));
        self.finish();
    }

    fn finish(mut self) {
        for pending in std::mem::take(&mut self.pending) {
            if let Pending::Members { stem, next, .. } = pending {
                self.add_use(
                    stem,
                    (Binding::Missing, Some(next)),
                    Access::Read,
                    Usage::TargetRange,
                );
            }
        }
        if !self.found.uses.is_sorted_by_key(|name| name.range.start()) {
            self.found.uses.sort_by_key(|name| name.range.start());
        }
    }

    fn function(&mut self, function: Function<'a>) {
        let body = function.body();
        // A list that grows by steps touches twice the memory.
        let len = usize::from(function.range().len()).min(1 << 19);
        self.found.uses.reserve(len / 8);
        self.found.locals.reserve(len / 64);
        self.in_scope(function.range(), |this| {
            let results = function.results().map(|param| (param, SymbolKind::Result));
            for (param, kind) in
                results.chain(function.params().map(|param| (param, SymbolKind::Parameter)))
            {
                for (_, mut declared) in Declared::variables(param.into()) {
                    (declared.kind, declared.place.is_definition) = (kind, body.is_some());
                    this.declare(declared);
                }
            }
            if let Some(body) = body {
                body.statements().for_each(|statement| this.statement(statement));
            }
        });
    }

    #[inline]
    fn statement(&mut self, statement: Statement<'a>) {
        match statement {
            Statement::Instruction(instruction) => self.instruction(instruction),
            Statement::LocDirective(_) if self.purpose == Purpose::Check => {}
            _ => self.directive(statement),
        }
    }

    fn directive(&mut self, statement: Statement<'a>) {
        match statement {
            Statement::Block(block) => {
                self.in_scope(block.range(), |this| {
                    block.statements().for_each(|inner| this.statement(inner))
                });
            }
            Statement::VariableDecl(variables) => {
                for (declarator, declared) in Declared::variables(variables.into()) {
                    self.declare(declared);
                    self.initializer(declarator);
                }
            }
            Statement::AliasDirective(alias) => {
                alias.for_each(&mut |name| self.resolve(name, Access::Read, Usage::Alias));
            }
            Statement::BranchTargets(list) => list.targets().for_each(|target| self.listed(target)),
            Statement::CallTargets(list) => list.targets().for_each(|target| self.listed(target)),
            // ptxas takes any name here. They can mean anything in the module, so `Names` binds them last.
            Statement::LocDirective(_) | Statement::Section(_) | Statement::DwarfDirective(_)
                if self.purpose == Purpose::Index =>
            {
                statement.for_each(&mut |name: NameRef<'a>| {
                    self.add_use(
                        name.range(),
                        (Binding::Missing, None),
                        Access::Read,
                        Usage::Debug,
                    );
                });
            }
            _ => {}
        }
        if let Some(declared) = Declared::labelled(statement) {
            self.declare(declared);
        }
    }

    #[inline]
    fn instruction(&mut self, instruction: Instruction<'a>) {
        if self.purpose == Purpose::Check {
            return instruction
                .for_each(&mut |name| self.resolve(name, Access::Read, Usage::Operand));
        }
        let is_call = instruction.kind() == InstructionKind::Call;
        let callee = is_call.then(|| operands(instruction).next().map(NameRef::range)).flatten();
        for_each_name(instruction, |name, access| {
            let usage = if Some(name.range()) == callee { Usage::Callee } else { Usage::Operand };
            self.resolve(name, access, usage);
        });
    }

    fn initializer(&mut self, declarator: Declarator<'a>) {
        declarator.for_each(&mut |name| self.resolve(name, Access::Read, Usage::Initializer));
    }

    fn listed(&mut self, target: ListedTarget<'a>) {
        let Some(name) = target.name_ref() else { return };
        match target.name_range().map(range_len) {
            Some(end) => self.pending.push(Pending::Members { stem: name.range(), next: 0, end }),
            None => self.resolve(name, Access::Read, Usage::TargetList),
        }
    }

    fn declare(&mut self, declared: Declared) {
        let Some(scope) = self.scopes.range() else { return };
        let (name, index) = (&self.text[declared.place.name], self.found.locals.len() as u32);
        let rival = self.scopes.add(name, &declared, index);
        self.found.locals.push(Local { declared, scope, rival });
    }

    #[inline(always)]
    fn lookup(&self, name: &str, at: TextRange) -> (Binding, Option<u32>) {
        match self.scopes.lookup(name) {
            Some((index, member)) => (Binding::Local(index), member),
            None => self.globals.bind(name, at.start()),
        }
    }

    #[inline(always)]
    fn resolve(&mut self, name: NameRef<'a>, access: Access, usage: Usage) {
        let (found, index) =
            (self.lookup(&self.text[name.range()], name.range()), self.found.uses.len());
        match found {
            (Binding::Missing, _) => self.pending.push(Pending::Missing(index)),
            (Binding::Local(local), None) if self.is_outer_label(local) => {
                self.pending.push(Pending::OuterLabel(index));
            }
            _ => {}
        }
        self.add_use(name.range(), found, access, usage);
    }

    #[inline]
    fn add_use(
        &mut self,
        range: TextRange,
        (binding, member): (Binding, Option<u32>),
        access: Access,
        usage: Usage,
    ) {
        self.found.uses.push(Use { range, binding, member, access, usage, is_early: false });
    }

    fn is_outer_label(&self, index: u32) -> bool {
        let local = &self.found.locals[index as usize];
        local.declared.kind == SymbolKind::Label && self.scopes.range() != Some(local.scope)
    }

    /// At its end, what a scope declares settles the names that were missing in it.
    fn in_scope(&mut self, range: TextRange, resolve: impl FnOnce(&mut Self)) {
        let first = self.pending.len();
        self.scopes.open(range);
        resolve(self);
        let mut own = self.pending.split_off(first);
        own.retain_mut(|pending| !self.settle(pending));
        self.pending.append(&mut own);
        self.scopes.close();
    }

    fn settle(&mut self, pending: &mut Pending) -> bool {
        let (index, is_early) = match pending {
            Pending::Missing(index) => (*index, true),
            Pending::OuterLabel(index) => (*index, false),
            Pending::Members { stem, next, end } => return self.settle_members(*stem, next, *end),
        };
        let name = &mut self.found.uses[index];
        let Some((local, member)) = self.scopes.lookup(&self.text[name.range]) else {
            return false;
        };
        if is_early || self.found.locals[local as usize].declared.kind == SymbolKind::Label {
            *name = Use { binding: Binding::Local(local), member, is_early, ..*name };
        }
        true
    }

    /// Binds the members from `next` on, as far as they are declared by now.
    fn settle_members(&mut self, stem: TextRange, next: &mut u32, end: u32) -> bool {
        while *next < end {
            let name = format!("{}{next}", &self.text[stem]);
            let Some(budget) = self.member_budget.checked_sub(1 + name.len() as u32 / 64) else {
                break;
            };
            match self.lookup(&name, stem) {
                (Binding::Missing, _) => return false,
                found => self.add_use(stem, found, Access::Read, Usage::TargetRange),
            }
            (self.member_budget, *next) = (budget, *next + 1);
        }
        true
    }
}
