//! How each kind of template names its operands and escapes its marks, in both directions.

use ptxkit_sema::codes::{ASM_ESCAPE, ASM_OPERAND};
use ptxkit_syntax::Lexer;

use crate::operands::Operands;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Syntax {
    /// `%0`
    Cuda,
    /// `%0`, without the quirks of nvcc.
    Oxide,
    /// `$0`
    Llvm,
    /// `{$r0}`
    Mlir,
    /// `{}`, `{0}` and `{name}`
    Rust,
    /// None at all.
    Plain,
}

/// What a mark and the text after it stand for.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Placeholder<'a> {
    /// By its number, by its name, or the next one if this is empty.
    Operand(&'a str),
    Text(&'a str),
    /// A number that differs in each copy of the statement.
    Unique,
    /// Compilers disagree about it, or we do not know it.
    Doubtful,
    Fault(Fault),
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Fault {
    pub(crate) code: &'static str,
    /// Follows the quoted text.
    pub(crate) cause: &'static str,
    /// Whether the compiler itself refuses it, even in a PTX comment.
    pub(crate) is_refused: bool,
    pub(crate) likely: Likely,
}

/// What was likely meant.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Likely {
    Doubled,
    Single,
    Unknown,
}

fn refused(code: &'static str, cause: &'static str, likely: Likely) -> Placeholder<'static> {
    Placeholder::Fault(Fault { code, cause, is_refused: true, likely })
}

/// What ptxas refuses, once the compiler has passed it on.
fn garbled(code: &'static str, cause: &'static str, likely: Likely) -> Placeholder<'static> {
    Placeholder::Fault(Fault { code, cause, is_refused: false, likely })
}

fn digits(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_digit).count()]
}

/// What stands between `open` and `close`, if that is short and plain.
fn enclosed<'a>(text: &'a str, open: &str, close: char) -> Option<&'a str> {
    let rest = text.strip_prefix(open)?;
    let len =
        rest.bytes().take_while(|it| it.is_ascii_alphanumeric() || b"_:".contains(it)).count();
    rest[len..].starts_with(close).then_some(&rest[..len])
}

impl Syntax {
    /// The characters that begin a placeholder.
    pub(crate) fn marks(self) -> &'static [char] {
        match self {
            Syntax::Cuda | Syntax::Oxide => &['%'],
            Syntax::Llvm => &['$'],
            Syntax::Mlir => &['{'],
            Syntax::Rust => &['{', '}'],
            Syntax::Plain => &[],
        }
    }

    /// The first character of an operand's name in the tree. Both begin identifiers in PTX.
    pub(crate) fn sigil(self) -> char {
        if matches!(self, Syntax::Cuda | Syntax::Oxide) { '%' } else { '$' }
    }

    /// nvcc copies a template as it is if there are no operands.
    fn is_verbatim(self, operands: &Operands) -> bool {
        self == Syntax::Cuda && operands.list.is_empty() && operands.is_complete()
    }

    /// The length and the meaning of the placeholder that `text` starts with.
    pub(crate) fn read<'a>(self, text: &'a str, operands: &Operands) -> (usize, Placeholder<'a>) {
        let (mark, rest) = text.split_at(1);
        let number = digits(rest);
        match self {
            Syntax::Cuda if self.is_verbatim(operands) => verbatim(rest),
            Syntax::Mlir => match enclosed(text, "{$", '}') {
                Some(name) => (name.len() + 3, Placeholder::Operand(name)),
                None => (1, Placeholder::Text(mark)),
            },
            // A register may be called `%0`, but could not be told from the operand.
            _ if text.starts_with("%%") && !digits(&text[2..]).is_empty() => {
                (2, Placeholder::Doubtful)
            }
            _ if rest.starts_with(mark) => (2, Placeholder::Text(mark)),
            Syntax::Rust => rust(text),
            _ if !number.is_empty() => (1 + number.len(), Placeholder::Operand(number)),
            Syntax::Cuda => cuda(rest),
            Syntax::Llvm => llvm(rest),
            Syntax::Oxide | Syntax::Plain => (1, Placeholder::Text(mark)),
        }
    }

    /// The template that expands to `ptx`.
    pub(crate) fn write(self, ptx: &str, operands: &Operands) -> String {
        let mut template = String::new();
        for token in Lexer::new(ptx) {
            let text = &ptx[token.range];
            let name = text.strip_prefix(self.sigil()).unwrap_or_default();
            let is_number = |text: &str| !text.is_empty() && digits(text) == text;
            let is_operand = is_number(name) || operands.list.iter().any(|it| it.name == text);
            match self {
                Syntax::Rust if is_operand => template += &format!("{{{name}}}"),
                Syntax::Mlir if is_number(name.trim_start_matches(['r', 'w'])) && !is_operand => {
                    template += &format!("{{{text}}}")
                }
                _ if is_operand || self == Syntax::Mlir || self.is_verbatim(operands) => {
                    template += text
                }
                _ => text.chars().for_each(|it| {
                    template.extend(&[it; 2][..1 + usize::from(self.marks().contains(&it))])
                }),
            }
        }
        template
    }
}

fn verbatim(rest: &str) -> (usize, Placeholder<'static>) {
    match rest.as_bytes() {
        [b'%', ..] => (
            2,
            garbled(
                ASM_ESCAPE,
                "stays as it is, for the statement has no operands; write `%`",
                Likely::Single,
            ),
        ),
        [b'=', ..] => (
            2,
            garbled(
                ASM_ESCAPE,
                "stays as it is, for the statement has no operands",
                Likely::Unknown,
            ),
        ),
        [b'0'..=b'9', ..] => (
            1 + digits(rest).len(),
            garbled(ASM_OPERAND, "is out of range: the statement has no operands", Likely::Unknown),
        ),
        _ => (1, Placeholder::Text("%")),
    }
}

fn cuda(rest: &str) -> (usize, Placeholder<'static>) {
    match rest.as_bytes() {
        [b'=', ..] => (2, Placeholder::Unique),
        [b'{' | b'}' | b'|', ..] => (2, Placeholder::Doubtful),
        _ if let Some(name) = enclosed(rest, "[", ']') => (
            name.len() + 3,
            refused(ASM_OPERAND, "names an operand, but nvcc takes only numbers", Likely::Unknown),
        ),
        [letter, b'0'..=b'9', ..] if letter.is_ascii_alphabetic() => {
            let cause = "is to nvcc an operand with a modifier; write a register with `%%`";
            (2 + digits(&rest[1..]).len(), refused(ASM_ESCAPE, cause, Likely::Doubled))
        }
        [letter, ..] if letter.is_ascii_alphabetic() => (1, Placeholder::Text("%")),
        [] => (1, refused(ASM_ESCAPE, "cannot end a template; write `%%`", Likely::Doubled)),
        _ => (1, garbled(ASM_ESCAPE, "is dropped by nvcc; write `%%`", Likely::Doubled)),
    }
}

fn llvm(rest: &str) -> (usize, Placeholder<'_>) {
    let Some(inner) = enclosed(rest, "{", '}') else {
        return match rest.starts_with(['(', '|', ')']) {
            true => (2, Placeholder::Doubtful),
            false => (
                1,
                refused(
                    ASM_ESCAPE,
                    "must begin an operand; write `$$` for the character",
                    Likely::Doubled,
                ),
            ),
        };
    };
    let placeholder = match inner.split_once(':').unwrap_or((inner, "r")) {
        ("", "uid") => Placeholder::Unique,
        ("", _) | (_, "c" | "n" | "a" | "s") => Placeholder::Doubtful,
        (number, "r") if digits(number) == number => Placeholder::Operand(number),
        _ => refused(
            ASM_OPERAND,
            "is no operand on a GPU, where the one modifier is `r`",
            Likely::Unknown,
        ),
    };
    (inner.len() + 3, placeholder)
}

fn rust(text: &str) -> (usize, Placeholder<'_>) {
    let inner = text.strip_prefix('{').and_then(|rest| rest.split_inclusive(['{', '}']).next());
    let name = inner.and_then(|inner| inner.strip_suffix('}')).map(str::trim);
    let is_plain = |name: &&str| name.chars().all(|it| it.is_alphanumeric() || "_:".contains(it));
    match inner.zip(name.filter(is_plain)) {
        Some((inner, name)) if name.contains(':') => (inner.len() + 1, Placeholder::Doubtful),
        Some((inner, name)) => (inner.len() + 1, Placeholder::Operand(name)),
        None => (
            1,
            refused(
                ASM_ESCAPE,
                "must be doubled where it is no part of an operand",
                Likely::Doubled,
            ),
        ),
    }
}
