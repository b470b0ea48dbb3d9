//! Changes a function's directives and parameters, along with its prototypes and calls.

use std::sync::Arc;

use ptxkit_ast::view::{ArgList, Expr, FunctionDirective, NameRef, Token};
use ptxkit_ast::{Parse, ast};
use ptxkit_sema::{Names, StorageSpace, SymbolKind, Usage};
use ptxkit_syntax::{Quoted, TextRange, count};

use super::{Editor, Rank, Selection, Snippet, lines, selection, snippet};
use crate::Refusal;
use crate::make::as_parameter;

impl Editor {
    /// Gives a function a directive such as `".maxntid 256"`, in place of any with that keyword.
    /// Its prototypes get it too if they must agree, as about `.noreturn`.
    pub fn set_directive(&mut self, function: impl Selection, directive: &str) {
        self.attempt(|editor| {
            let function = editor.function(function)?;
            let (place, directive) = (function.range(), directive.trim());
            let sample = with_directive(&function, directive);
            let all: Vec<_> = sample.view().descendants::<FunctionDirective>().collect();
            let keyword = match (sample.errors().first(), &all[..]) {
                (None, [only]) if only.to_string() == directive => keyword(*only),
                (error, _) => {
                    let cause = error.map_or("write one, such as `.maxntid 256`", |it| &it.message);
                    return Err(snippet::bad_text(directive, "a directive", cause, place));
                }
            };
            for declaration in editor.declarations(&function)? {
                let is_needed = declaration == function || !function.is_kernel();
                editor.put_directive(&declaration, keyword, Some(directive), is_needed)?;
            }
            Ok(())
        });
    }

    /// Removes the directives with a keyword such as `".maxnreg"`, if the function has any.
    pub fn remove_directive(&mut self, function: impl Selection, keyword: &str) {
        self.attempt(|editor| {
            let function = editor.function(function)?;
            let sample = with_directive(&function, keyword);
            if !sample.view().descendants().any(|it| self::keyword(it) == keyword) {
                return Err(snippet::bad_text(
                    keyword,
                    "the keyword of a directive",
                    "write it as `.maxnreg`",
                    function.range(),
                ));
            }
            editor
                .declarations(&function)?
                .iter()
                .try_for_each(|it| editor.put_directive(it, keyword, None, false))
        });
    }

    fn put_directive(
        &mut self,
        function: &ast::Function,
        word: &str,
        new: Option<&str>,
        is_needed: bool,
    ) -> Result<(), Refusal> {
        let (function, mut new) = (function.view(), new);
        if !self.set_directives.insert((function.range(), word.to_owned())) {
            return Err(Refusal::overlap(function.head(), function.head()));
        }
        self.needs_reparse = true;
        for old in function.directives().filter(|&it| keyword(it) == word) {
            match new.take() {
                Some(new) => self.push(old.range(), new, Rank::Guard),
                None => self.delete_statement(old.range()),
            }
        }
        if let Some(new) = new.filter(|_| is_needed) {
            let end = function.body().map_or(function.range().end(), |body| body.range().start());
            let parts = function.syntax().nodes().map(|part| part.range().end());
            let at = parts.filter(|&at| at <= end).last().unwrap_or(end);
            let indent = lines::indentation(self.text(), function.range().start());
            self.put_after(at, indent.or(Some(TextRange::empty(at))), Snippet(new), Rank::After);
        }
        Ok(())
    }

    /// Adds a parameter before the one at `index`, to a function and its prototypes. Each call gets
    /// `argument`, a register or a constant; without one, use [`Editor::insert_argument`].
    ///
    /// It refuses a function whose address is taken, since not all its calls are known.
    pub fn insert_parameter(
        &mut self,
        function: impl Selection,
        index: usize,
        declaration: &str,
        argument: Option<&str>,
    ) {
        self.attempt(|editor| {
            let function = editor.function(function)?;
            require_index(&function, index, 1)?;
            for call in editor.calls(&function)? {
                argument.into_iter().try_for_each(|it| editor.put_argument(&call, index, it))?;
            }
            editor.put_parameter(&function, Some(index), declaration)
        });
    }

    /// Adds a parameter such as `".param .u64 counter"` after the last one of a function, and of
    /// its prototypes. Calls are left as they are.
    pub fn add_parameter(&mut self, function: impl Selection, declaration: &str) {
        self.attempt(|editor| editor.put_parameter(&editor.function(function)?, None, declaration));
    }

    fn put_parameter(
        &mut self,
        function: &ast::Function,
        index: Option<usize>,
        declaration: &str,
    ) -> Result<(), Refusal> {
        let declaration = snippet::tokens(as_parameter(declaration), function.range())?;
        snippet::require_parse(
            [".func f(.reg .b32 a,", declaration, ");"],
            "a parameter",
            function.range(),
        )?;
        self.reserve_names(declaration);
        self.declares |= !self.has_only_fresh_names(declaration);
        for function in self.declarations(function)? {
            let list = function.view().param_list().map(|list| list.syntax());
            self.add_item(list.unwrap_or(function.view().syntax()), index, declaration)?;
        }
        Ok(())
    }

    /// Adds an argument to a `call`, before the one at `index`.
    pub fn insert_argument(&mut self, call: impl Selection, index: usize, argument: &str) {
        self.attempt(|editor| editor.put_argument(&editor.instruction(call)?, index, argument));
    }

    fn put_argument(
        &mut self,
        call: &ast::Instruction,
        index: usize,
        argument: &str,
    ) -> Result<(), Refusal> {
        let argument = snippet::operand(argument, call.range())?;
        let callee = call
            .view()
            .operand("callee")
            .ok_or_else(|| selection::wrong(call.range(), "a call"))?;
        match arguments(call) {
            Some(list) => self.add_item(list.syntax(), Some(index), argument),
            None => self.add_to_new_list(callee.range(), [", (", ")"], index, argument),
        }
    }

    /// Removes the parameter at `index` from a function and its prototypes, and its argument from
    /// each call, with the variable and the stores that carried it.
    ///
    /// It refuses a function whose address is taken. Uses of the parameter are the caller's to remove.
    pub fn remove_parameter(&mut self, function: impl Selection, index: usize) {
        self.attempt(|editor| {
            let function = editor.function(function)?;
            require_index(&function, index, 0)?;
            for call in editor.calls(&function)? {
                let Some(argument) = arguments(&call).and_then(|list| list.args().nth(index))
                else {
                    continue;
                };
                editor.delete(argument.range());
                argument.cast().into_iter().for_each(|name| editor.delete_carrier(name));
            }
            for declaration in editor.declarations(&function)? {
                declaration.params().nth(index).iter().for_each(|param| editor.delete(param));
            }
            Ok(())
        });
    }

    /// A `.param` variable that only stores and this one argument name.
    fn delete_carrier(&mut self, argument: NameRef<'_>) {
        let (names, parse) = (self.names(), self.parse.clone());
        let is_carrier = |it: &ptxkit_sema::Symbol<'_>| {
            it.kind() == SymbolKind::Variable
                && it.storage().is_some_and(|it| it.space() == StorageSpace::Param)
        };
        let Some(variable) = names.symbol_at(argument.range().start()).filter(is_carrier) else {
            return;
        };
        let others = variable.references().filter(|it| it.range != argument.range());
        let stores: Option<Vec<ptxkit_ast::isa::St>> =
            others.map(|it| parse.node_at(it.range.start())).collect();
        let declarator = parse.node_at::<ast::Declarator>(variable.declaration().name.start());
        if let Some((stores, declarator)) = stores.zip(declarator) {
            stores.iter().for_each(|store| self.delete(store));
            self.delete(&declarator);
        }
    }

    /// `function` and the other declarations of its name.
    fn declarations(&mut self, function: &ast::Function) -> Result<Vec<ast::Function>, Refusal> {
        let mut ranges = self.prototypes(function);
        if function.body().is_none() {
            let module =
                function.ancestor::<ast::Module>().into_iter().flat_map(|it| it.functions());
            let name = |it: &ast::Function| it.name().map(|name| name.to_string());
            ranges.extend(
                module
                    .filter(|it| it.body().is_some() && name(it) == name(function))
                    .map(|it| it.range()),
            );
        }
        ranges.retain(|&range| range != function.range());
        ranges.into_iter().chain([function.range()]).map(|range| self.function(range)).collect()
    }

    fn calls(&mut self, function: &ast::Function) -> Result<Vec<ast::Instruction>, Refusal> {
        let names = self.names();
        let symbol = function.name().and_then(|name| names.symbol_at(name.range().start()));
        let references =
            symbol.into_iter().flat_map(|it| it.references()).filter(|it| it.usage != Usage::Debug);
        let each = references.map(|reference| {
            let call = self
                .parse
                .node_at(reference.range.start())
                .filter(|_| reference.usage == Usage::Callee);
            call.ok_or_else(|| {
                let message =
                    format!("not all calls of {} are known", Quoted(&self.text()[reference.range]));
                Refusal::new(Refusal::ADDRESS_TAKEN, message)
                    .at(reference.range, "this takes its address")
            })
        });
        each.collect()
    }

    pub(super) fn names(&mut self) -> Arc<Names> {
        Arc::clone(self.names.get_or_insert_with(|| Arc::new(Names::new(&self.parse))))
    }
}

/// An empty function of the same kind, since the grammar knows which directives each kind takes.
fn with_directive(function: &ast::Function, directive: &str) -> Parse {
    let kind = if function.is_kernel() { ".entry" } else { ".func" };
    ptxkit_ast::parse(&format!("{kind} f() {directive}\n{{}}"))
}

fn keyword(directive: FunctionDirective<'_>) -> &str {
    directive.keyword().map_or("", Token::text)
}

fn arguments(call: &ast::Instruction) -> Option<ArgList<'_>> {
    call.view().operand("arguments").and_then(Expr::cast)
}

/// `spare` is how far `index` may lie beyond the last parameter.
fn require_index(function: &ast::Function, index: usize, spare: usize) -> Result<(), Refusal> {
    let len = function.params().count();
    let message = || format!("there is no index {index} among {}", count(len, "parameter"));
    match index < len + spare {
        true => Ok(()),
        false => {
            Err(Refusal::new(Refusal::BAD_SELECTION, message()).at(function.view().head(), "here"))
        }
    }
}
