//! What can be typed next. The editor narrows the list down as the user goes on.

mod context;
mod fit;

use ptxkit::isa::{self, InstructionKind, Platform, Requirements, SpecialRegister};
use ptxkit::names::{Symbol, SymbolKind};
use ptxkit::{TextRange, TextSize};
use ptxkit_ast::internal::meanings;

use self::context::{Context, Expected};
use self::fit::Fit;
use crate::analysis::platform_at;
use crate::cursor::OperandCursor;
use crate::{Analysis, shortened};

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

/// What can stand at the cursor.
#[derive(Debug, Default)]
pub struct Completions {
    /// What each item replaces.
    pub range: TextRange,
    /// The choices.
    pub items: Vec<Completion>,
    /// Whether typing on may bring others.
    pub is_incomplete: bool,
}

/// One of [`Completions`].
#[derive(Debug)]
pub struct Completion {
    /// The text to put in.
    pub label: String,
    /// What it is.
    pub kind: CompletionKind,
    /// A summary, a type or a demangled name.
    pub detail: Option<String>,
}

/// What a [`Completion`] is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum CompletionKind {
    Keyword,
    Target,
    Instruction,
    Modifier,
    Component,
    SpecialRegister,
    Function,
    Variable,
    Label,
}

/// `None` where nothing is offered, as in a comment.
pub fn completions(analysis: &mut Analysis, offset: TextSize) -> Option<Completions> {
    let parse = analysis.parse.clone();
    let context = Context::at(&parse, offset)?;
    let platform = platform_at(&parse, offset);
    let found = Completions { range: context.range, ..Completions::default() };
    let mut list = List { platform, found };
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
            let cursor =
                OperandCursor::at(&parse, offset).filter(|_| context.expected == Expected::Name);
            let fit = cursor.as_ref().and_then(Fit::new);
            list.names(&context, analysis.names(TextRange::empty(start)).in_scope_at(start), fit);
        }
    }
    Some(list.found)
}

struct List {
    platform: Option<Platform>,
    found: Completions,
}

impl List {
    fn add(&mut self, label: &str, kind: CompletionKind, detail: Option<String>) {
        self.found.items.push(Completion { label: label.to_owned(), kind, detail });
    }

    fn allows(&self, requirements: Requirements) -> bool {
        self.platform.is_none_or(|platform| requirements.allows(platform))
    }

    fn keywords(&mut self, words: &str) {
        words.split(' ').for_each(|word| {
            self.add(word, CompletionKind::Keyword, meanings::of_word(word).map(str::to_owned))
        });
    }

    fn targets(&mut self) {
        for info in isa::targets() {
            let name = info.target().to_string();
            let meaning = meanings::of_word(&name).unwrap_or_default();
            self.add(
                &name,
                CompletionKind::Target,
                Some(format!("{meaning} Since PTX {}.", info.since())),
            );
        }
    }

    /// The instructions whose names go on from `head`, and the modifiers that can follow it.
    fn mnemonics(&mut self, head: &str) {
        for kind in InstructionKind::ALL {
            let rest = kind.name().strip_prefix(head);
            let rest = rest.filter(|rest| head.is_empty() || rest.starts_with('.'));
            if let Some(rest) = rest.filter(|_| self.allows(kind.requirements())) {
                self.add(rest, CompletionKind::Instruction, Some(kind.summary().to_owned()));
            }
        }
        let kind = InstructionKind::from_mnemonic(head);
        let modifiers = &head[kind.name().len()..];
        let starts: Vec<usize> =
            modifiers.match_indices('.').map(|(at, _)| at).chain([modifiers.len()]).collect();
        let written: Vec<&str> =
            starts.windows(2).map(|ends| &modifiers[ends[0]..ends[1]]).collect();
        for modifier in kind.next_modifiers(&written, self.platform) {
            let meaning = meanings::of_modifier(kind, modifier).map(str::to_owned);
            self.add(modifier, CompletionKind::Modifier, meaning);
        }
    }

    fn names(&mut self, context: &Context<'_>, in_scope: Vec<Symbol<'_>>, mut fit: Option<Fit>) {
        let is_predicate = |symbol: &Symbol<'_>| {
            symbol
                .storage()
                .is_some_and(|storage| storage.ty().scalar() == Some(isa::ScalarType::Pred))
        };
        if context.expected == Expected::Component {
            let components = [".x", ".y", ".z", ".w"].into_iter();
            let components = components.take(component_count(context.head, &in_scope));
            return components.for_each(|word| self.add(word, CompletionKind::Component, None));
        }
        let wanted = in_scope.into_iter().filter(|symbol| match context.expected {
            Expected::Predicate => is_predicate(symbol),
            Expected::Label => symbol.kind() == SymbolKind::Label,
            Expected::Callee if !context.typed.starts_with('%') => {
                symbol.kind() == SymbolKind::Function
            }
            _ => {
                symbol.kind() != SymbolKind::Label
                    && fit.as_mut().is_none_or(|own| own.takes(*symbol))
            }
        });
        wanted.for_each(|symbol| self.symbol(symbol, context.typed));
        // A `%` brings other names than a letter does.
        self.found.is_incomplete |= context.typed.is_empty();
        if context.expected == Expected::Name {
            for register in SpecialRegister::all() {
                if self.allows(register.requirements())
                    && fit.as_ref().is_none_or(|own| own.takes_special(register))
                {
                    let summary = register.summary().to_owned();
                    self.add(&register.name(), CompletionKind::SpecialRegister, Some(summary));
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
            SymbolKind::Function | SymbolKind::Kernel => CompletionKind::Function,
            _ if symbol.storage().is_some() => CompletionKind::Variable,
            _ => CompletionKind::Label,
        };
        let detail = symbol.storage().map(|storage| storage.to_string());
        let detail = detail.or_else(|| Some(shortened(&ptxkit::demangle(name)?, 200)));
        let Some(len) = symbol.range_len() else { return self.add(name, kind, detail) };
        let digits = typed.strip_prefix(name).and_then(|digits| digits.parse().ok());
        self.found.is_incomplete |= len as usize > MOST_MEMBERS;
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
    let is_named = |symbol: &&Symbol<'_>| {
        symbol.name() == if symbol.range_len().is_some() { stem } else { name }
    };
    let storage = in_scope.iter().find(is_named).and_then(|symbol| symbol.storage());
    storage.map(|storage| storage.lanes() as usize).filter(|&lanes| lanes > 1).unwrap_or(0)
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
