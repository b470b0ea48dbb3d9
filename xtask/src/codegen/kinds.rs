//! Generates `SyntaxKind` from the tokens and nodes of the grammar.

use std::fmt::Write;

use anyhow::{Context, Result};

use super::grammar::{Grammar, Shape};

const PUNCTUATION: &[(&str, &str)] = &[
    (";", "SEMICOLON"),
    (",", "COMMA"),
    (":", "COLON"),
    ("(", "L_PAREN"),
    (")", "R_PAREN"),
    ("{", "L_BRACE"),
    ("}", "R_BRACE"),
    ("[", "L_BRACKET"),
    ("]", "R_BRACKET"),
    ("<", "LT"),
    (">", "GT"),
    ("<=", "LT_EQ"),
    (">=", "GT_EQ"),
    ("==", "EQ_EQ"),
    ("!=", "BANG_EQ"),
    ("<<", "SHL"),
    (">>", "SHR"),
    ("=", "EQ"),
    ("+", "PLUS"),
    ("-", "MINUS"),
    ("*", "STAR"),
    ("/", "SLASH"),
    ("%", "PERCENT"),
    ("&", "AMP"),
    ("&&", "AMP_AMP"),
    ("|", "PIPE"),
    ("||", "PIPE_PIPE"),
    ("^", "CARET"),
    ("~", "TILDE"),
    ("!", "BANG"),
    ("?", "QUESTION"),
    ("@", "AT"),
    ("_", "UNDERSCORE"),
];

/// Tokens whose text varies. The grammar writes them as `'#lower_case'`.
const VARYING: &[(&str, &str)] = &[
    ("WHITESPACE", "Spaces, tabs and line ends."),
    ("LINE_COMMENT", "`// ...`, without its line end."),
    ("BLOCK_COMMENT", "`/* ... */`"),
    ("LINE_MARKER", "`#line 10 \"a.cu\"`, without its line end. It may stand between any tokens."),
    ("BOM", "A byte order mark at the start of the file."),
    ("BANNER", "What `cuobjdump` prints before a module."),
    ("TRAILING_NUL", "The NUL that ends NVRTC's output, with any padding after it."),
    ("IDENT", "`add`, `%r1` or `$L__BB0_1`"),
    ("DOT_WORD", "A modifier, a component or a section's name."),
    ("TYPE_NAME", "The `.f32` of a declaration, a cast or section data."),
    ("VECTOR_SIZE", "The `.v4` of a declaration."),
    ("INT_NUMBER", "`10`, `017`, `0xFF` or `0b1U`"),
    ("FLOAT_NUMBER", "`1.5` or `1e3`"),
    ("F32_BITS", "`0f3F800000`"),
    ("F64_BITS", "`0d3FF0000000000000`"),
    ("STRING", "`\"text\"`"),
    ("RAW_SOURCE", "From `.source_begin` to `.source_end`, both included."),
    ("UNKNOWN", "Text that is no token of PTX."),
    ("EOF", "The end of the input. Never in a tree."),
];

/// The name of the `SyntaxKind` for a token of the grammar.
pub(super) fn token_kind(token: &str) -> Result<String> {
    if let Some((_, name)) = PUNCTUATION.iter().find(|(text, _)| *text == token) {
        return Ok((*name).to_owned());
    }
    if let Some(name) = token.strip_prefix('#') {
        let known = VARYING.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        return Ok(known.with_context(|| format!("unknown token '{token}'"))?.0.to_owned());
    }
    Ok(format!("{}_KW", upper_snake(token.trim_matches(['.', '@', ':']))))
}

pub(super) fn upper_snake(name: &str) -> String {
    let mut result = String::new();
    let mut after_lower = false;
    for c in name.chars() {
        if after_lower && c.is_ascii_uppercase() {
            result.push('_');
        }
        after_lower = c.is_ascii_lowercase();
        result.push(c.to_ascii_uppercase());
    }
    result
}

pub(super) fn generate(grammar: &Grammar) -> Result<String> {
    let is_keyword =
        |token: &&str| !token.starts_with('#') && PUNCTUATION.iter().all(|(text, _)| text != token);
    let keywords = grammar.tokens.iter().map(String::as_str).filter(is_keyword);
    let (directives, words): (Vec<&str>, Vec<&str>) =
        keywords.partition(|token| token.starts_with('.') && !token.ends_with(':'));
    let fixed = PUNCTUATION.iter().map(|(text, _)| *text).chain(words).chain(directives.clone());

    let mut kinds: Vec<(String, String)> = Vec::new();
    let (mut texts, mut lookup) = (String::new(), String::new());
    for text in fixed {
        let kind = token_kind(text)?;
        writeln!(texts, "{kind} => {text:?},")?;
        if directives.contains(&text) {
            writeln!(lookup, "{text:?} => {kind},")?;
        }
        kinds.push((kind, format!("`{text}`")));
    }
    let first_directive = kinds[kinds.len() - directives.len()].0.clone();
    let last_directive = kinds[kinds.len() - 1].0.clone();
    kinds.extend(VARYING.iter().map(|(name, doc)| ((*name).to_owned(), (*doc).to_owned())));
    kinds.push(("ERROR".to_owned(), "A node of text that fits nowhere.".to_owned()));
    for node in grammar.nodes.iter().filter(|node| matches!(node.shape, Shape::Struct(_))) {
        kinds.push((upper_snake(&node.name), node.doc.clone()));
    }

    let variants: String =
        kinds.iter().map(|(name, doc)| format!("/// {doc}\n{name},\n")).collect();
    let all: String = kinds.iter().map(|(name, _)| format!("{name},")).collect();
    Ok(format!(
        "use SyntaxKind::*;

        /// The kind of a token or a node. The numbers behind the names are not stable.
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        #[repr(u8)]
        pub enum SyntaxKind {{ {variants} }}

        pub(crate) const ALL: [SyntaxKind; {count}] = [{all}];

        pub(crate) const DIRECTIVES: std::ops::RangeInclusive<SyntaxKind> =
            {first_directive}..={last_directive};

        pub(crate) fn fixed_text(kind: SyntaxKind) -> Option<&'static str> {{
            Some(match kind {{ {texts} _ => return None }})
        }}

        pub(crate) fn directive(text: &str) -> Option<SyntaxKind> {{
            Some(match text {{ {lookup} _ => return None }})
        }}
        ",
        count = kinds.len(),
    ))
}
