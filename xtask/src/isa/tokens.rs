//! Cuts spec files into tokens, and replaces each `$name` with the tokens of its `let`.

use std::collections::HashMap;

use anyhow::{Error, Result, anyhow, bail};
use ptxkit_spec::Span;

use super::conditions::spans_between;
use super::{COMMON, Place};

#[derive(Clone, Copy)]
pub(super) struct Token {
    pub(super) text: &'static str,
    pub(super) place: Place,
    /// Whether white space comes before it, which ends an instruction's name.
    pub(super) spaced: bool,
    /// Whether a `let` supplied it. Shared rules need not apply everywhere that they are used.
    pub(super) shared: bool,
}

struct Let {
    tokens: Vec<Token>,
    place: Place,
    used: bool,
}

/// One cursor for each file.
pub(super) fn read(files: &[(&'static str, &'static str)]) -> Result<Vec<Cursor>> {
    let mut lets = HashMap::new();
    let mut cursors = Vec::new();
    for &(file, text) in files {
        let mut tokens = Vec::new();
        let mut input = Cursor::new(lex(file, text)?, file);
        while !input.at_end() {
            if input.eat("let") {
                define(&mut input, &mut lets)?;
            } else {
                expand(input.bump()?, &mut lets, &mut tokens)?;
            }
        }
        cursors.push(Cursor::new(tokens, file));
    }
    let unused = lets.iter().filter(|(_, it)| !it.used).min_by_key(|(key, _)| **key);
    if let Some(((_, name), unused)) = unused {
        bail!("{}: `{name}` is never used", unused.place);
    }
    Ok(cursors)
}

/// By file and name.
type Lets = HashMap<(&'static str, &'static str), Let>;

/// `let $name = tokens;`, or `let $name { tokens }` where the tokens hold semicolons.
fn define(input: &mut Cursor, lets: &mut Lets) -> Result<()> {
    let Token { text: name, place, .. } = input.bump()?;
    let end = if input.eat("{") { "}" } else { input.expect("=").map(|()| ";")? };
    let (mut tokens, mut depth) = (Vec::new(), 0);
    while depth > 0 || !input.eat(end) {
        let token = input.bump()?;
        depth += i32::from(token.text == "{") - i32::from(token.text == "}");
        expand(token, lets, &mut tokens)?;
    }
    if lets.insert((place.file, name), Let { tokens, place, used: false }).is_some() {
        bail!("{place}: `{name}` is defined twice");
    }
    Ok(())
}

fn expand(token: Token, lets: &mut Lets, output: &mut Vec<Token>) -> Result<()> {
    let Token { text, place, spaced, .. } = token;
    if !text.starts_with('$') {
        output.push(token);
        return Ok(());
    }
    let file = if lets.contains_key(&(place.file, text)) { place.file } else { COMMON };
    let found = lets.get_mut(&(file, text)).ok_or_else(|| anyhow!("{place}: unknown `{text}`"))?;
    found.used = true;
    output.extend(found.tokens.iter().enumerate().map(|(index, inner)| Token {
        text: inner.text,
        place,
        spaced: if index == 0 { spaced } else { inner.spaced },
        shared: true,
    }));
    Ok(())
}

fn lex(file: &'static str, text: &'static str) -> Result<Vec<Token>> {
    let mut tokens = Vec::new();
    for (index, mut rest) in text.lines().enumerate() {
        let place = Place { file, line: index + 1 };
        let mut spaced = true;
        loop {
            spaced |= rest.starts_with(char::is_whitespace);
            rest = rest.trim_start();
            if rest.is_empty() || rest.starts_with("//") {
                break;
            }
            let length = token_length(rest).ok_or_else(|| anyhow!("{place}: unreadable text"))?;
            tokens.push(Token { text: &rest[..length], place, spaced, shared: false });
            (rest, spaced) = (&rest[length..], false);
        }
    }
    Ok(tokens)
}

fn token_length(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    let is_word = |at: usize| {
        bytes.get(at).is_some_and(|&byte| byte.is_ascii_alphanumeric() || b"_#".contains(&byte))
    };
    if let Some(rest) = text.strip_prefix('"') {
        return Some(rest.find('"')? + 2);
    }
    if ["..", "==", "<=", ">="].iter().any(|pair| text.starts_with(pair)) {
        return Some(2);
    }
    let starts_word = is_word(0) || b".$%".contains(&bytes[0]) && is_word(1);
    if !starts_word {
        return bytes[0].is_ascii_punctuation().then_some(1);
    }
    let mut end = 1;
    loop {
        let in_version = bytes[0].is_ascii_digit() && bytes.get(end) == Some(&b'.');
        if is_word(end) || in_version && is_word(end + 1) {
            end += 1;
        } else if text[end..].starts_with("::") {
            end += 2;
        } else if bytes[0] == b'.' && bytes.get(end) == Some(&b':') && is_word(end + 1) {
            // As in `.sp::2:4`.
            end += 1;
        } else {
            return Some(end);
        }
    }
}

pub(super) struct Cursor {
    tokens: Vec<Token>,
    pub(super) position: usize,
    pub(super) file: &'static str,
}

impl Cursor {
    fn new(tokens: Vec<Token>, file: &'static str) -> Cursor {
        Cursor { tokens, position: 0, file }
    }

    pub(super) fn at_end(&self) -> bool {
        self.position == self.tokens.len()
    }

    /// Past the end, an empty token.
    pub(super) fn nth(&self, n: usize) -> Token {
        self.tokens.get(self.position + n).copied().unwrap_or_else(|| {
            let place =
                self.tokens.last().map_or(Place { file: self.file, line: 1 }, |it| it.place);
            Token { text: "", place, spaced: true, shared: false }
        })
    }

    pub(super) fn peek(&self) -> &'static str {
        self.nth(0).text
    }

    pub(super) fn at_dot_word(&self) -> bool {
        self.peek().starts_with('.') && self.peek() != ".."
    }

    pub(super) fn bump(&mut self) -> Result<Token> {
        if self.at_end() {
            return Err(self.expected("more"));
        }
        self.position += 1;
        Ok(self.tokens[self.position - 1])
    }

    pub(super) fn eat(&mut self, text: &str) -> bool {
        let found = self.peek() == text;
        self.position += usize::from(found);
        found
    }

    pub(super) fn expect(&mut self, text: &str) -> Result<()> {
        if self.eat(text) { Ok(()) } else { Err(self.expected(&format!("`{text}`"))) }
    }

    /// Takes the next token if `read` makes something of it.
    pub(super) fn take<T>(
        &mut self,
        what: &str,
        read: impl FnOnce(&'static str) -> Option<T>,
    ) -> Result<T> {
        let value = read(self.peek()).ok_or_else(|| self.expected(what))?;
        self.position += 1;
        Ok(value)
    }

    pub(super) fn name(&mut self) -> Result<&'static str> {
        self.take("a name", |text| text.starts_with(char::is_alphabetic).then_some(text))
    }

    pub(super) fn dot_word(&mut self) -> Result<&'static str> {
        let found = self.at_dot_word();
        self.take("a word with a dot", |text| found.then_some(text))
    }

    pub(super) fn string(&mut self) -> Result<&'static str> {
        self.take("a string", |text| text.strip_prefix('"')?.strip_suffix('"'))
    }

    pub(super) fn integer(&mut self) -> Result<i64> {
        let sign = if self.eat("-") { -1 } else { 1 };
        Ok(sign * self.take("an integer", |text| text.parse::<i64>().ok())?)
    }

    /// One or more items with `separator` between them.
    pub(super) fn separated<T>(
        &mut self,
        separator: &str,
        mut item: impl FnMut(&mut Cursor) -> Result<T>,
    ) -> Result<&'static [T]> {
        let mut items = vec![item(self)?];
        while self.eat(separator) {
            items.push(item(self)?);
        }
        Ok(items.leak())
    }

    /// Dot words, with or without commas, and then `end`.
    pub(super) fn words_until(&mut self, end: &str) -> Result<&'static [&'static str]> {
        let mut words = Vec::new();
        while !self.eat(end) {
            for word in self.numbered_words()? {
                if words.contains(&word) {
                    return Err(self.error(&format!("`{word}` is listed twice")));
                }
                words.push(word);
            }
            self.eat(",");
        }
        Ok(words.leak())
    }

    /// A dot word, or all those that a pattern such as `.m64n<8..256 step 8>k16` stands for.
    fn numbered_words(&mut self) -> Result<Vec<&'static str>> {
        let start = self.dot_word()?;
        if self.peek() != "<" {
            return Ok(vec![start]);
        }
        let spans = spans_between(self, "<", ">")?;
        let mut end = String::new();
        while !self.nth(0).spaced
            && (self.peek() == ":" || self.peek().starts_with(char::is_alphabetic))
        {
            end += self.bump()?.text;
        }
        let numbers =
            spans.iter().flat_map(|&Span(first, last, step)| (first..=last).step_by(step as usize));
        Ok(numbers.map(|number| &*format!("{start}{number}{end}").leak()).collect())
    }

    /// An error about the token before the cursor.
    pub(super) fn error(&self, message: &str) -> Error {
        anyhow!("{}: {message}", self.tokens[self.position.saturating_sub(1)].place)
    }

    pub(super) fn expected(&self, what: &str) -> Error {
        anyhow!("{}: expected {what}, found `{}`", self.nth(0).place, self.peek())
    }
}
