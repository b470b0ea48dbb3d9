//! Turns a template of any host into PTX, with a name in the place of each operand.

use ptxkit_sema::codes::{ASM_COMMENT, ASM_OPERAND};
use ptxkit_syntax::{Diagnostic, Lexer, Quoted, TextEdit, TextRange, TextSize, count};

use crate::mapped::{HOLE, Mapped, span};
use crate::operands::{Class, Operands};
use crate::placeholders::{Fault, Likely, Placeholder, Syntax};
use crate::statement::Obstacle;

#[derive(Debug, Default)]
pub(crate) struct Expanded {
    pub(crate) ptx: Mapped,
    /// The numbers that stand where a name cannot.
    pub(crate) splices: Vec<Splice>,
    /// For each operand, whether the template names it, if only in a comment.
    pub(crate) is_named: Vec<bool>,
    /// With ranges in the host file.
    pub(crate) faults: Vec<Diagnostic>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Splice {
    pub(crate) range: TextRange,
    /// Whether the number is made up, so that nothing may rest on its value.
    pub(crate) is_guess: bool,
}

pub(crate) fn expand(
    syntax: Syntax,
    template: &Mapped,
    operands: &Operands,
) -> Result<Expanded, Obstacle> {
    let text = template.text();
    if let Some(at) = text.find(HOLE) {
        let range = template.locate(span(at..at + HOLE.len_utf8()));
        return Err(Obstacle { range, cause: "a part of its template is no literal" });
    }
    let comments = Lexer::new(text).filter(|it| it.kind.is_comment()).map(|it| it.range).collect();
    let out = Expanded { is_named: vec![false; operands.list.len()], ..Expanded::default() };
    let mut expander = Expander { syntax, template, operands, comments, next_operand: 0, out };
    let (mut copied, mut at) = (0, 0);
    while let Some(plain) = text[at..].find(syntax.marks()) {
        let start = at + plain;
        let (len, placeholder) = syntax.read(&text[start..], operands);
        at = start + len;
        expander.out.ptx.copy(template, span(copied..start));
        let stays = expander.take(placeholder, span(start..at))?;
        copied = if stays { start } else { at };
    }
    expander.out.ptx.copy(template, span(copied..text.len()));
    let swallowing = expander.comments.iter().filter_map(|&it| swallowed_code(template, it));
    expander.out.faults.extend(swallowing);
    Ok(expander.out)
}

struct Expander<'e> {
    syntax: Syntax,
    template: &'e Mapped,
    operands: &'e Operands,
    comments: Vec<TextRange>,
    /// The one that Rust's `{}` stands for.
    next_operand: usize,
    out: Expanded,
}

impl Expander<'_> {
    /// Gives whether the text at `range` stays as it is.
    fn take(&mut self, placeholder: Placeholder<'_>, range: TextRange) -> Result<bool, Obstacle> {
        match placeholder {
            Placeholder::Operand(name) => return self.operand(name, range),
            Placeholder::Text(text) => return Ok(self.put(range, text)),
            Placeholder::Unique => self.splice(range, 0, true),
            Placeholder::Doubtful => {
                return Err(self.obstacle(range, "compilers differ on one of its placeholders"));
            }
            Placeholder::Fault(fault) => {
                if fault.is_refused || !self.is_in_comment(range) {
                    self.out.faults.push(self.report(fault, range));
                }
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn put(&mut self, range: TextRange, text: &str) -> bool {
        let stays = self.template.text()[range] == *text;
        if !stays {
            self.out.ptx.substitute(self.template, range, text);
        }
        stays
    }

    fn splice(&mut self, range: TextRange, value: i64, is_guess: bool) {
        let start = self.out.ptx.len();
        self.out.ptx.substitute(self.template, range, &value.to_string());
        self.out
            .splices
            .push(Splice { range: TextRange::new(start, self.out.ptx.len()), is_guess });
    }

    fn obstacle(&self, range: TextRange, cause: &'static str) -> Obstacle {
        Obstacle { range: self.template.locate(range), cause }
    }

    fn is_in_comment(&self, range: TextRange) -> bool {
        let next = self.comments.partition_point(|comment| comment.end() <= range.start());
        self.comments.get(next).is_some_and(|comment| comment.contains(range.start()))
    }

    fn operand(&mut self, written: &str, range: TextRange) -> Result<bool, Obstacle> {
        let Operands { list, .. } = self.operands;
        let number = match written.parse::<usize>() {
            _ if written.is_empty() => {
                self.next_operand += 1;
                Some(self.next_operand - 1)
            }
            Ok(number) => Some(number),
            Err(_) => list.iter().position(|operand| operand.name[1..] == *written),
        };
        let (name, class) = match number.filter(|&number| number < list.len()) {
            Some(number) => {
                self.out.is_named[number] = true;
                let operand = &list[list[number].tied_to.unwrap_or(number)];
                (operand.name.clone(), operand.class)
            }
            None => {
                if self.operands.is_complete() {
                    self.out.faults.push(self.out_of_range(range));
                }
                let stem = number.map_or(written.to_owned(), |number| number.to_string());
                (format!("{}{stem}", self.syntax.sigil()), Class::Unknown)
            }
        };
        let place = Place::new(
            self.out.ptx.text(),
            &self.template.text()[range.end().into()..],
            self.syntax,
        );
        match class {
            _ if self.is_in_comment(range) => {}
            Class::Text => return Err(self.obstacle(range, "an operand gives a part of its text")),
            Class::Constant(Some(value)) if place.is_in_word() || !place.is_whole_operand => {
                self.splice(range, value, false);
                return Ok(false);
            }
            Class::Constant(_) | Class::Unknown if place.is_in_word() => {
                return Err(self.obstacle(range, "an operand gives a part of a word"));
            }
            Class::Constant(_) | Class::Unknown
                if place.needs_number || class != Class::Unknown && !place.is_whole_operand =>
            {
                self.splice(range, 1, true);
                return Ok(false);
            }
            _ if place.joins_after => {
                return Err(self.obstacle(range, "an operand gives a part of a word"));
            }
            // The register's own name begins with `%`, which ends a word.
            _ if place.joins_before && name.starts_with('$') => {
                return Ok(self.put(range, &format!(" {name}")));
            }
            _ => {}
        }
        Ok(self.put(range, &name))
    }

    fn out_of_range(&self, range: TextRange) -> Diagnostic {
        let (text, operands) =
            (Quoted(&self.template.text()[range]), count(self.operands.list.len(), "operand"));
        let message =
            format!("{text} stands for no operand: the statement has {operands}, counted from 0");
        Diagnostic::error(ASM_OPERAND, self.template.locate(range), message)
    }

    fn report(&self, Fault { code, cause, likely, .. }: Fault, range: TextRange) -> Diagnostic {
        let text = &self.template.text()[range];
        let error = Diagnostic::error(
            code,
            self.template.locate(range),
            format!("{} {cause}", Quoted(text)),
        );
        let (mark, first) = (&text[..1], TextRange::at(range.start(), 1.into()));
        match likely {
            Likely::Doubled => with_guess(error, self.template.host_edits(first, &mark.repeat(2))),
            Likely::Single => with_guess(error, self.template.host_edits(range, mark)),
            Likely::Unknown => error,
        }
    }
}

/// What stands round a placeholder.
struct Place {
    joins_before: bool,
    joins_after: bool,
    /// Whether a `.` follows at once.
    has_suffix: bool,
    is_whole_operand: bool,
    /// Whether PTX takes no name there.
    needs_number: bool,
}

impl Place {
    fn new(before: &str, after: &str, syntax: Syntax) -> Place {
        /// A declaration is shorter than this.
        const LOOK_BACK: usize = 128;
        let is_word = |it: char| it.is_ascii_alphanumeric() || it == '_';
        let statement = before
            [before.floor_char_boundary(before.len().saturating_sub(LOOK_BACK))..]
            .rsplit([';', '\n'])
            .next();
        let is_directive = statement
            .is_some_and(|it| it.trim_start_matches([' ', '\t', '{', '}']).starts_with('.'));
        let (previous, next) = (before.trim_end(), after.trim_start());
        let needs_number = is_directive
            || previous.ends_with(['+', '*', '<', '>', '&', '^', '~', '?'])
            || next.starts_with(['*', '<', '>', '&', '^', '?']);
        Place {
            joins_before: before.ends_with(|it| is_word(it) || ".:".contains(it)),
            joins_after: after.starts_with(is_word) || after.starts_with(syntax.sigil()),
            has_suffix: after.starts_with(['.', ':']),
            is_whole_operand: !needs_number
                && previous.ends_with(|it| is_word(it) || ",{[".contains(it))
                && next.chars().next().is_none_or(|it| ",;}]".contains(it)),
            needs_number,
        }
    }

    /// If a number stood there.
    fn is_in_word(&self) -> bool {
        self.joins_before || self.joins_after || self.has_suffix
    }
}

/// A `//` comment that goes on in a later literal, which looks like code.
fn swallowed_code(template: &Mapped, comment: TextRange) -> Option<Diagnostic> {
    let text = template.text();
    let seam: TextSize = template.seam_in(comment).filter(|_| text[comment].starts_with("//"))?;
    let (own, hidden) =
        (TextRange::new(comment.start(), seam), TextRange::new(seam, comment.end()));
    let message = "this comment has no `\\n`, so it goes on in the next literal";
    let warning = Diagnostic::warning(ASM_COMMENT, template.locate(own), message)
        .with_related(template.locate(hidden), "this is a part of the comment");
    let is_code = text[hidden].contains([';', '{', '}']);
    is_code.then(|| with_guess(warning, template.host_edits(TextRange::empty(seam), "\n")))
}

/// Adds a fix that a person should look at, if it is one edit.
fn with_guess(finding: Diagnostic, edits: Option<Vec<TextEdit>>) -> Diagnostic {
    let edit = edits.filter(|it| it.len() == 1).into_iter().flatten();
    edit.fold(finding, Diagnostic::with_unsafe_fix)
}
