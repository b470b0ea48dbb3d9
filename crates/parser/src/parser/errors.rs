//! Reports the one error of a statement, in the words that best fit what stands there.

use text_size::{TextRange, TextSize};

use super::Parser;
use crate::SyntaxKind::{self, *};
use crate::hints::{self, Hint};
use crate::{ErrorKind, Quoted, Replacement, SyntaxError};

impl Parser<'_> {
    /// Lets the next mistake be reported.
    #[inline]
    pub(crate) fn begin_statement(&mut self) {
        self.statement_start = self.current;
        self.failed = false;
        self.unclosed_braces = 0;
    }

    #[inline]
    pub(crate) fn failed(&self) -> bool {
        self.failed
    }

    /// Whether an error reaches as far as the last token, so that what is missing here is no news.
    pub(crate) fn just_failed(&self) -> bool {
        self.last_error_end.is_some_and(|end| end >= self.previous.range.end())
    }

    #[cold]
    fn report(&mut self, error: SyntaxError) {
        if !std::mem::replace(&mut self.failed, true) {
            self.last_error_end = Some(error.range.end());
            self.sink.error(error);
        }
    }

    pub(crate) fn error_at(&mut self, range: TextRange, message: String, mend: Option<&str>) {
        let replacement = mend.map(|text| Replacement { range, text: text.to_owned() });
        self.report(SyntaxError { kind: ErrorKind::Syntax, range, message, replacement });
    }

    fn error_with_hint(&mut self, range: TextRange, Hint { message, mend }: Hint) {
        let replacement = mend.map(|mend| Replacement {
            range: TextRange::at(range.start(), TextSize::new(mend.len as u32)),
            text: mend.text,
        });
        self.report(SyntaxError { kind: ErrorKind::Syntax, range, message, replacement });
    }

    /// Reports the current token.
    #[cold]
    pub(crate) fn error(&mut self, message: impl Into<String>) {
        self.error_of_kind(ErrorKind::Syntax, message.into());
    }

    #[cold]
    pub(crate) fn error_of_kind(&mut self, kind: ErrorKind, message: String) {
        self.report(SyntaxError { kind, range: self.current.range, message, replacement: None });
    }

    /// Reports the current token, which is fixed by putting `replacement` in its place.
    #[cold]
    pub(crate) fn error_with_fix(&mut self, message: &str, replacement: &str) {
        self.error_at(self.current.range, message.to_owned(), Some(replacement));
    }

    /// Reports that something is missing right after the last token.
    #[cold]
    pub(crate) fn error_missing(&mut self, message: String, insertion: Option<&str>) {
        self.error_at(TextRange::empty(self.previous.range.end()), message, insertion);
    }

    /// Reports that `what` should stand here.
    #[cold]
    pub(crate) fn error_expected(&mut self, what: &str) {
        self.error_if_cut_off();
        self.error_if_demangled(false);
        if self.failed {
            return;
        }
        let (text, range) = (self.current_text(), self.current.range);
        let is_number = |kind| matches!(kind, INT_NUMBER | FLOAT_NUMBER | F32_BITS | F64_BITS);
        let follows = |kind| self.gap().is_empty() && self.previous.kind == kind;
        let glued = self.gap().is_empty() && (self.at(IDENT) || is_number(self.current.kind));
        let is_inside_name = follows(IDENT)
            && hints::may_be_meant_as_name(text)
            && (text != "." || self.next_byte() == Some(b'.'));
        if self.at(UNKNOWN) && is_inside_name {
            self.error(format!("a name cannot hold {}; {}", Quoted(text), hints::NAME_CHARACTERS));
        } else if self.at(UNKNOWN) {
            self.error_with_hint(
                range,
                hints::unknown_token(text, &self.text[range.start().into()..]),
            );
        } else if glued && is_number(self.previous.kind) {
            let hint = hints::bad_number(self.text_of(self.previous), text);
            self.error_with_hint(self.previous.range.cover(range), hint);
        } else if self.at_end() || (self.at_line_start() && self.previous.kind != EOF) {
            self.error_missing(format!("expected {what}"), None);
        } else {
            self.error(format!("expected {what}, found {}", Quoted(text)));
        }
    }

    /// Says so if the text ends in a body, at or right after a token that does not fit.
    #[cold]
    pub(crate) fn error_if_cut_off(&mut self) {
        let is_end = |kind| matches!(kind, EOF | TRAILING_NUL);
        let is_half_a_token = || {
            let is_whole = matches!(self.current.kind, SEMICOLON | R_BRACE)
                || (self.at(UNKNOWN) && self.current_text() != ".");
            !is_whole && matches!(self.next_byte(), None | Some(0))
        };
        if self.is_in_body && (is_end(self.current.kind) || is_half_a_token()) {
            let is_instruction = matches!(self.statement_start.kind, IDENT | AT);
            let what = if is_instruction { "an instruction" } else { "a statement" };
            let message = format!("the file ends in the middle of {what}; was it cut short?");
            match is_end(self.current.kind) {
                true => self.error_missing(message, None),
                false => self.error(message),
            }
        }
    }

    /// Says so if a C++ signature stands where a name should.
    #[cold]
    pub(crate) fn error_if_demangled(&mut self, is_in_function_head: bool) {
        let rest = &self.text[self.current.range.start().into()..];
        if !self.failed
            && !self.at_line_start()
            && let Some(hint) = hints::demangled_name(rest, is_in_function_head)
        {
            self.error_with_hint(self.current.range, hint);
        }
    }

    /// Takes a keyword or punctuation, or reports that it is missing.
    #[inline]
    pub(crate) fn expect(&mut self, kind: SyntaxKind) -> bool {
        let found = self.eat(kind);
        if !found {
            self.error_expected_token(kind);
        }
        found
    }

    #[cold]
    fn error_expected_token(&mut self, kind: SyntaxKind) {
        self.error_expected(&format!("`{}`", kind.fixed_text().unwrap_or_default()));
    }
}
