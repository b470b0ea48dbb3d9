//! What can be typed next. The editor narrows the list down as the user goes on.

mod context;

use lsp_types::*;
use ptxkit::TextRange;
use ptxkit::ast::Module;
use ptxkit::isa::{self, InstructionKind, Platform, Requirements, SpecialRegister};
use ptxkit::names::{Symbol, SymbolKind};

use self::context::{Context, Expected};
use super::shortened;
use crate::client::Client;
use crate::document::Document;
use crate::failure::Result;

const MODULE_DIRECTIVES: &str = ".version .target .address_size .visible .extern .weak .common \
    .entry .func .global .const .shared .alias .pragma .file .section";
const BODY_DIRECTIVES: &str = ".reg .local .shared .param .const .global .loc .pragma \
    .branchtargets .calltargets .callprototype";
const FUNCTION_DIRECTIVES: &str = ".maxnreg .maxntid .reqntid .minnctapersm .reqnctapercluster \
    .explicitcluster .maxclusterrank .blocksareclusters .noreturn .abi_preserve \
    .abi_preserve_control .pragma";
const DECLARATION_WORDS: &str = ".pred .b8 .b16 .b32 .b64 .b128 .u8 .u16 .u32 .u64 \
    .s8 .s16 .s32 .s64 .f16 .f16x2 .f32 .f64 .v2 .v4 .align .ptr .attribute \
    .texref .samplerref .surfref";

/// Of one range such as `%r<5000>`.
const MOST_MEMBERS: usize = 100;

pub(crate) fn completion(
    document: &mut Document,
    params: CompletionParams,
) -> Result<Option<CompletionResponse>> {
    let (parse, offset) =
        (document.parse.clone(), document.offset(params.text_document_position_params.position));
    let Some(context) = Context::at(&parse, offset) else { return Ok(None) };
    let module = parse.tree().modules().take_while(|it| it.range().start() <= offset).last();
    // Of a target that is newer than the tables, nothing is known to be missing.
    let platform =
        module.as_ref().and_then(Module::platform).filter(|&it| Requirements::default().allows(it));
    let mut list = List {
        client: document.client,
        range: document.range(context.range),
        platform,
        list: CompletionList::default(),
    };
    match context.expected {
        Expected::Mnemonic => list.mnemonics(context.head),
        Expected::Directive { is_in_block: true } => list.keywords(BODY_DIRECTIVES),
        Expected::Directive { is_in_block: false } => list.keywords(MODULE_DIRECTIVES),
        Expected::FunctionDirective => list.keywords(FUNCTION_DIRECTIVES),
        Expected::DeclarationWord => list.keywords(DECLARATION_WORDS),
        Expected::Target => list.targets(),
        Expected::Component
        | Expected::Predicate
        | Expected::Label
        | Expected::Callee
        | Expected::Name => {
            // Typing may have gone past the end of the statement before, and of an unclosed body.
            let start = parse.text()[..offset.into()].trim_end().len().try_into().unwrap_or(offset);
            list.names(&context, document.names(TextRange::empty(start)).in_scope_at(start));
        }
    }
    Ok(Some(CompletionResponse::CompletionList(list.list)))
}

struct List {
    client: Client,
    /// What each item replaces.
    range: Range,
    platform: Option<Platform>,
    list: CompletionList,
}

impl List {
    fn add(&mut self, label: &str, kind: CompletionItemKind, detail: Option<String>) {
        let edit = TextEdit { range: self.range, new_text: label.to_owned() };
        self.list.items.push(CompletionItem {
            label: label.to_owned(),
            kind: self.client.completion_kind(kind),
            detail,
            text_edit: Some(CompletionItemTextEdit::TextEdit(edit)),
            ..Default::default()
        });
    }

    fn allows(&self, requirements: Requirements) -> bool {
        self.platform.is_none_or(|platform| requirements.allows(platform))
    }

    fn keywords(&mut self, words: &str) {
        words.split(' ').for_each(|word| self.add(word, CompletionItemKind::Keyword, None));
    }

    fn targets(&mut self) {
        for info in isa::targets() {
            let detail = format!("since PTX {}", info.since());
            self.add(&info.target().to_string(), CompletionItemKind::Constant, Some(detail));
        }
    }

    /// The instructions whose names go on from `head`, and the modifiers that can follow it.
    fn mnemonics(&mut self, head: &str) {
        for kind in InstructionKind::ALL {
            let rest =
                kind.name().strip_prefix(head).filter(|it| head.is_empty() || it.starts_with('.'));
            if let Some(rest) = rest.filter(|_| self.allows(kind.requirements())) {
                self.add(rest, CompletionItemKind::Operator, Some(kind.summary().to_owned()));
            }
        }
        let kind = InstructionKind::from_mnemonic(head);
        let modifiers = &head[kind.name().len()..];
        let starts: Vec<usize> =
            modifiers.match_indices('.').map(|it| it.0).chain([modifiers.len()]).collect();
        let written: Vec<&str> = starts.windows(2).map(|it| &modifiers[it[0]..it[1]]).collect();
        for modifier in kind.next_modifiers(&written, self.platform) {
            self.add(modifier, CompletionItemKind::EnumMember, None);
        }
    }

    fn names(&mut self, context: &Context<'_>, in_scope: Vec<Symbol<'_>>) {
        let is_predicate = |it: &Symbol<'_>| {
            it.storage().is_some_and(|it| it.ty().scalar() == Some(isa::ScalarType::Pred))
        };
        if context.expected == Expected::Component {
            let components = [".x", ".y", ".z", ".w"].into_iter();
            let components = components.take(component_count(context.head, &in_scope));
            return components.for_each(|it| self.add(it, CompletionItemKind::Field, None));
        }
        let wanted = in_scope.into_iter().filter(|symbol| match context.expected {
            Expected::Predicate => is_predicate(symbol),
            Expected::Label => symbol.kind() == SymbolKind::Label,
            Expected::Callee if !context.typed.starts_with('%') => {
                symbol.kind() == SymbolKind::Function
            }
            _ => symbol.kind() != SymbolKind::Label,
        });
        wanted.for_each(|symbol| self.symbol(symbol, context.typed));
        // A `%` brings other names than a letter does.
        self.list.is_incomplete |= context.typed.is_empty();
        if context.expected == Expected::Name {
            for register in SpecialRegister::all() {
                if self.allows(register.requirements()) {
                    self.add(
                        &register.name(),
                        CompletionItemKind::Constant,
                        Some(register.summary().to_owned()),
                    );
                }
            }
        }
    }

    fn symbol(&mut self, symbol: Symbol<'_>, typed: &str) {
        let name = symbol.name();
        // A module can have thousands of names, each of hundreds of characters.
        if typed.starts_with('%') && !name.starts_with('%') {
            return;
        }
        let kind = match symbol.kind() {
            SymbolKind::Function | SymbolKind::Kernel => CompletionItemKind::Function,
            _ if symbol.storage().is_some() => CompletionItemKind::Variable,
            _ => CompletionItemKind::Reference,
        };
        let detail = symbol.storage().map(|it| it.to_string());
        let detail = detail.or_else(|| Some(shortened(&ptxkit::demangle(name)?, 200)));
        let Some(len) = symbol.range_len() else { return self.add(name, kind, detail) };
        let digits = typed.strip_prefix(name).and_then(|digits| digits.parse().ok());
        self.list.is_incomplete |= len as usize > MOST_MEMBERS;
        for number in numbers_beginning_with(digits, len).take(MOST_MEMBERS) {
            self.add(&format!("{name}{number}"), kind, detail.clone());
        }
    }
}

/// How many components the register called `name` has; none unless it is a vector.
fn component_count(name: &str, in_scope: &[Symbol<'_>]) -> usize {
    if let Some(register) = SpecialRegister::parse(name) {
        return if register.is_vector() { 3 } else { 0 };
    }
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_named =
        |it: &&Symbol<'_>| it.name() == if it.range_len().is_some() { stem } else { name };
    let storage = in_scope.iter().find(is_named).and_then(|it| it.storage());
    storage.map(|it| it.lanes() as usize).filter(|&lanes| lanes > 1).unwrap_or(0)
}

/// Those below `len` whose first digits are `digits`, in order.
fn numbers_beginning_with(digits: Option<u32>, len: u32) -> impl Iterator<Item = u64> {
    let len = u64::from(len);
    let first = digits.map_or(0..len, |digits| u64::from(digits)..u64::from(digits) + 1);
    let runs = std::iter::successors(Some(first), move |run| {
        (0 < run.start && run.start < len).then(|| run.start * 10..run.end * 10)
    });
    runs.flat_map(move |run| run.start..run.end.min(len))
}
