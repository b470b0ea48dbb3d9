//! What text that is no PTX was probably meant to be, and how to write that.

use crate::Quoted;

pub(crate) const NAME_CHARACTERS: &str = "it takes only ASCII letters, digits, `_` and `$`";

/// A message, and the fix where it is certain.
pub(crate) struct Hint {
    pub(crate) message: String,
    pub(crate) mend: Option<Mend>,
}

/// What to put in place of the `len` bytes from the start of the text at fault.
pub(crate) struct Mend {
    pub(crate) len: usize,
    pub(crate) text: String,
}

impl Hint {
    fn new(message: impl Into<String>) -> Hint {
        Hint { message: message.into(), mend: None }
    }

    fn with_mend(self, len: usize, text: impl Into<String>) -> Hint {
        Hint { mend: Some(Mend { len, text: text.into() }), ..self }
    }
}

/// Says what is wrong with an `UNKNOWN` token, with which `rest` begins.
pub(crate) fn unknown_token(text: &str, rest: &str) -> Hint {
    if let Some((name, _)) = text.chars().next().and_then(look_alike) {
        let wrong = statement(rest).trim_end_matches(|c| look_alike(c).is_none());
        let right =
            wrong.chars().map(|c| look_alike(c).map_or(c.into(), |alike| alike.1.to_owned()));
        let code = text.chars().next().map_or(0, u32::from);
        let message = format!(
            "this is {name} (U+{code:04X}), as in text copied from a page; PTX takes only ASCII"
        );
        return Hint::new(message).with_mend(wrong.len(), right.collect::<String>());
    }
    Hint::new(match text.as_bytes() {
        [b'/', b'*', ..] => "this comment is never closed with `*/`",
        [b'"', ..] => "this string is never closed with `\"`",
        [b'#', ..] if is_hash_comment(text) => {
            return Hint::new("a comment begins with `//` in PTX, not `#`").with_mend(1, "//");
        }
        [b'#', ..] => "PTX has no preprocessor; `#` only begins a marker like `#line 10 \"a.cu\"`",
        [b'`', b'`', b'`', ..] => {
            return Hint::new("this looks like a Markdown fence; remove it")
                .with_mend(text.len(), "");
        }
        [b'\\', b'n' | b'r' | b't'] => {
            return Hint::new(format!("this looks like an escaped string; PTX has no `{text}`"));
        }
        b".source_begin" => "`.source_begin` must end its line",
        [b'.', b's', ..] => "`.source_begin` needs a later line that holds only `.source_end`",
        b"." => "expected a word right after `.`",
        _ => return Hint::new(format!("{} is not allowed here in PTX", Quoted(text))),
    })
}

/// The name of a character that word processors and web pages put for ASCII, and that ASCII.
fn look_alike(c: char) -> Option<(&'static str, &'static str)> {
    Some(match c {
        '\u{A0}' | '\u{2007}' | '\u{202F}' => ("a no-break space", " "),
        '\u{2000}'..='\u{200A}' | '\u{205F}' | '\u{3000}' => ("a typographic space", " "),
        '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{AD}' => ("an invisible character", ""),
        '\u{FEFF}' => ("a byte order mark", ""),
        '\u{201C}' | '\u{201D}' => ("a curly quote", "\""),
        '\u{2010}'..='\u{2013}' | '\u{2212}' => ("a typographic dash", "-"),
        '\u{FF0C}' => ("a full-width comma", ","),
        '\u{FF1A}' => ("a full-width colon", ":"),
        '\u{FF1B}' => ("a full-width semicolon", ";"),
        _ => return None,
    })
}

/// Whether an `UNKNOWN` token shows as a blank, or not at all.
pub(crate) fn is_blank(text: &str) -> bool {
    text.chars().next().and_then(look_alike).is_some_and(|(_, ascii)| ascii.trim().is_empty())
}

/// Whether an `UNKNOWN` token right after a name reads as more of it.
pub(crate) fn may_be_meant_as_name(text: &str) -> bool {
    text == "." || text.chars().all(char::is_alphabetic)
}

/// `# text`, but not `# define` or `# 10`.
fn is_hash_comment(line: &str) -> bool {
    const DIRECTIVES: &str =
        "define elif else endif error if ifdef ifndef include line pragma undef warning";
    let word = line[1..].split_whitespace().next().unwrap_or_default();
    line[1..].starts_with([' ', '\t', '#'])
        && !word.starts_with(|c: char| c.is_ascii_digit())
        && DIRECTIVES.split(' ').all(|directive| directive != word)
}

/// Says what is wrong with a number that runs on into a word, as `2.0f` does.
pub(crate) fn bad_number(number: &str, suffix: &str) -> Hint {
    let whole = format!("{number}{suffix}");
    let hint = |why: &str| Hint::new(format!("{} is not a valid number{why}", Quoted(&whole)));
    let is_integer = number.bytes().all(|byte| byte.is_ascii_digit())
        || number.get(..2).is_some_and(|prefix| prefix.eq_ignore_ascii_case("0x"));
    let is_decimal_float = !is_integer && number.contains('.');
    match suffix.to_ascii_lowercase().as_str() {
        "f" if is_decimal_float => hint("; a float takes no suffix").with_mend(whole.len(), number),
        "l" | "ll" if is_integer => hint("; the only suffix is `U`").with_mend(whole.len(), number),
        "u" | "ul" | "ull" if is_integer && !number.ends_with('U') => {
            hint("; the only suffix is `U`").with_mend(whole.len(), format!("{number}U"))
        }
        _ => match whole.as_bytes() {
            [b'0', b'f' | b'F', ..] => hint("; `0f` takes exactly 8 hex digits"),
            [b'0', b'd' | b'D', ..] => hint("; `0d` takes exactly 16 hex digits"),
            _ => hint(""),
        },
    }
}

/// A hint, if the statement goes on with the end of a C++ signature, as in `f(int*)_param_0`.
pub(crate) fn demangled_name(rest: &str, is_in_function_head: bool) -> Option<Hint> {
    let rest = statement(rest);
    let has_two_lists = is_in_function_head && rest.contains(")(");
    (has_two_lists || rest.contains(")_param_")).then(|| {
        Hint::new(
            "this looks like a demangled C++ name; PTX needs the mangled one, such as `_Z1fi`",
        )
    })
}

/// The start of `text`, up to where the statement or the line surely ends, or a comment begins.
fn statement(text: &str) -> &str {
    const LONGEST: usize = 4096;
    let text = &text[..text.floor_char_boundary(LONGEST)];
    text.split([';', '\n', '"', '/']).next().unwrap_or_default()
}
