//! Tells PTX from the assembly of other processors, even where it has mistakes.

use ptxkit_ast::isa::{InstructionKind, ScalarType, StateSpace};
use ptxkit_syntax::Lexer;

use crate::hosts::Processor;
use crate::mapped::HOLE;

pub(crate) fn is_ptx(template: &str, processor: Processor) -> bool {
    let code: String = Lexer::new(template)
        .map(|token| if token.kind.is_comment() { " " } else { &template[token.range] })
        .collect();
    let mut statements = code.split([';', '\n', '{', '}']).filter_map(words).peekable();
    let has_semicolon = code.contains(';');
    let Some((first, _)) = statements.peek().copied() else {
        // Braces or a label alone are parts of a block. An empty template is a barrier for the compiler.
        return code.contains(['{', '}']) || code.contains(':') && processor != Processor::Any;
    };
    // Each of AMD's instructions has a `_` in its first word, and its comments begin with `;`.
    let is_amd = first.split('.').next().is_some_and(|it| it.contains('_'))
        || code.trim_start().starts_with([';', '#']);
    // In an editor, the name may be half typed.
    let name = first.split('.').next().filter(|name| !name.is_empty());
    let is_instruction =
        name.is_some_and(|name| InstructionKind::ALL.iter().any(|it| it.name().starts_with(name)));
    if is_instruction && code.trim() == first && first.ends_with('.') {
        return true;
    }
    match processor {
        Processor::Nvidia => true,
        Processor::Gpu
            if !is_amd
                && (is_instruction
                    || first.contains(HOLE)
                    || has_semicolon && !first.starts_with('.')) =>
        {
            true
        }
        _ => statements.any(|(first, second)| is_telling(first, second, has_semicolon)),
    }
}

/// The first two words of a statement, after its labels and its guard.
fn words(statement: &str) -> Option<(&str, &str)> {
    let is_prefix = |word: &&str| word.ends_with(':') || word.starts_with('@');
    let mut words = statement.split_whitespace().skip_while(is_prefix);
    Some((words.next()?, words.next().unwrap_or_default()))
}

/// Whether no other assembly language begins a statement like this.
fn is_telling(first: &str, second: &str, has_semicolon: bool) -> bool {
    if first.starts_with('.') {
        let is_declaration = StateSpace::parse(first).is_some() && second.starts_with('.');
        return is_declaration
            || first == ".reg"
            || first.starts_with(".reg.")
            || first == ".pragma";
    }
    let kind = InstructionKind::from_mnemonic(first);
    let starts = first.match_indices('.').map(|(at, _)| at);
    let mut modifiers = starts
        .map(|at| &first[at..=at + first[at + 1..].find('.').unwrap_or(first.len() - at - 1)]);
    let is_type = |word| ScalarType::parse(word).is_some();
    // ARM has `vadd.s32`, `vcvt.f32.s32` and many more.
    let is_like_neon = first.starts_with('v') && kind != InstructionKind::Vote;
    match kind {
        _ if is_like_neon => kind != InstructionKind::Unknown && modifiers.count() > 1,
        InstructionKind::Unknown => has_semicolon && modifiers.any(is_type),
        _ if !first.contains('.') => {
            is_type(second)
                || has_semicolon && matches!(first, "bra" | "brkpt" | "exit" | "pmevent" | "trap")
        }
        _ => {
            // Those of other processors have three letters at most: `ld.bu`, `fence.tso`.
            let known = kind.modifiers();
            kind.name().contains('.')
                || modifiers.any(|word| word.len() > 4 || is_type(word) || known.contains(&word))
        }
    }
}
