//! Writes tokens and the gaps between them. Comments and fenced regions are handled here alone.

use std::iter::repeat_n;

use ptxkit_syntax::SyntaxKind::{self, *};

use crate::trivia::{Comment, Trivia, fence, line_breaks};
use crate::{IndentStyle, Options};

/// An offset of the output on the current line, and its column.
struct Anchor {
    offset: usize,
    column: usize,
}

/// Where a line begins: after whole levels, and then after spaces that align it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Indent {
    levels: usize,
    alignment: usize,
}

impl Indent {
    /// Deeper nesting is not shown, or a small file could format to gigabytes.
    const MAX_LEVELS: usize = 32;

    pub(crate) fn deeper(self) -> Indent {
        Indent { levels: Self::MAX_LEVELS.min(self.levels + 1), ..self }
    }
}

/// What the style puts between two tokens.
#[derive(Clone, Copy)]
pub(crate) enum Gap {
    None,
    Space,
    /// Spaces up to the operand column, and at least one.
    OperandColumn,
    Line(Indent),
}

pub(crate) struct Printer<'o> {
    pub(crate) options: &'o Options,
    line_end: &'static str,
    pub(crate) out: String,
    /// The indentation of the current line.
    pub(crate) indent: Indent,
    anchor: Anchor,
    /// How many lines have been begun.
    pub(crate) lines: usize,
    /// Between `// fmt: off` and `// fmt: on`, every gap is copied.
    pub(crate) is_fenced: bool,
    /// The last thing written is `// fmt: off`. The end of its line is still outside the region.
    opens_fence: bool,
    pub(crate) is_at_file_start: bool,
}

impl<'o> Printer<'o> {
    pub(crate) fn new(options: &'o Options, line_end: &'static str, input_len: usize) -> Self {
        Printer {
            options,
            line_end,
            out: String::with_capacity(input_len + input_len / 2),
            indent: Indent::default(),
            anchor: Anchor { offset: 0, column: 0 },
            lines: 0,
            is_fenced: false,
            opens_fence: false,
            is_at_file_start: false,
        }
    }

    #[inline]
    pub(crate) fn column(&self) -> usize {
        self.anchor.column + self.out.len() - self.anchor.offset
    }

    pub(crate) fn column_of(&self, indent: Indent) -> usize {
        indent.levels * usize::from(self.options.indent_width) + indent.alignment
    }

    /// The indentation that starts a line at `column`, with the levels of the current line.
    pub(crate) fn aligned_at(&self, column: usize) -> Indent {
        let levels = Indent { alignment: 0, ..self.indent };
        Indent { alignment: column.saturating_sub(self.column_of(levels)), ..levels }
    }

    /// Writes a token, which may span lines.
    pub(crate) fn token(&mut self, text: &str) {
        self.out.push_str(text);
        if let Some(line_end) = text.rfind('\n') {
            self.anchor = Anchor { offset: self.out.len(), column: text.len() - line_end - 1 };
        }
    }

    #[inline]
    fn spaces(&mut self, count: usize) {
        const SPACES: &str = "                                ";
        match SPACES.get(..count) {
            Some(spaces) => self.out.push_str(spaces),
            None => self.out.extend(repeat_n(' ', count)),
        }
    }

    #[inline]
    fn end_line(&mut self) {
        // An LF alone would take the CR away from the comment that it belongs to.
        if self.line_end.len() > 1 || self.out.ends_with('\r') {
            self.out.push('\r');
        }
        self.out.push('\n');
    }

    #[inline]
    fn start_line(&mut self, indent: Indent) {
        match self.options.indent_style {
            IndentStyle::Space => self.spaces(self.column_of(indent)),
            IndentStyle::Tab => {
                self.out.extend(repeat_n('\t', indent.levels));
                self.spaces(indent.alignment);
            }
        }
        self.count_from(indent);
    }

    /// Counts columns as though a line had just begun.
    #[inline]
    pub(crate) fn count_from(&mut self, indent: Indent) {
        self.indent = indent;
        self.anchor = Anchor { offset: self.out.len(), column: self.column_of(indent) };
        self.lines += 1;
    }

    #[inline]
    fn new_line(&mut self, indent: Indent, after_blank_line: bool) {
        if !std::mem::take(&mut self.is_at_file_start) {
            self.end_line();
            if after_blank_line {
                self.end_line();
            }
        }
        self.start_line(indent);
    }

    /// Writes a gap that holds no comment.
    #[inline]
    pub(crate) fn plain_gap(&mut self, gap: Gap) {
        match gap {
            Gap::None => {}
            Gap::Space => self.out.push(' '),
            Gap::OperandColumn => {
                let column = usize::from(self.options.operand_column);
                self.spaces(column.saturating_sub(self.column()).max(1));
            }
            Gap::Line(indent) => self.new_line(indent, false),
        }
    }

    /// Writes a gap inside a statement, before a `next`. A line that a comment makes begins at
    /// `continuation`.
    pub(crate) fn gap(
        &mut self,
        trivia: &Trivia,
        gap: Gap,
        next: SyntaxKind,
        continuation: Indent,
    ) {
        let leading = match gap {
            Gap::Line(_) if is_closer(next) => &[],
            _ => trivia.leading(),
        };
        let above = &trivia.comments[..trivia.comments.len() - leading.len()];
        let gap = match gap {
            Gap::Line(_) => gap,
            _ if above.is_empty() => gap,
            _ => Gap::Line(continuation),
        };
        above.iter().for_each(|comment| self.comment(comment, continuation, false));
        if self.is_fenced {
            self.copy(leading, trivia.last_space);
        } else {
            self.gap_with(leading, gap, next);
        }
    }

    /// Writes `gap` and the block comments that stand right before a `next`.
    pub(crate) fn gap_with(&mut self, comments: &[Comment], gap: Gap, next: SyntaxKind) {
        self.plain_gap(match gap {
            Gap::None if !comments.is_empty() && !self.out.ends_with(['(', '[', '{']) => Gap::Space,
            _ => gap,
        });
        for (index, comment) in comments.iter().enumerate() {
            self.token(comment.text);
            if index + 1 < comments.len() || !is_closer(next) {
                self.out.push(' ');
            }
        }
    }

    /// Writes the gap before a statement that begins at `indent`, or before the end of a list of
    /// statements. The others in the list begin at `list_indent`.
    #[inline]
    pub(crate) fn statement_gap(
        &mut self,
        trivia: &Trivia,
        next: SyntaxKind,
        indent: Indent,
        list_indent: Indent,
    ) {
        if trivia.comments.is_empty() && !self.is_fenced {
            return self.new_line(indent, next != EOF && line_breaks(trivia.last_space) > 1);
        }
        let all = trivia.comments.len();
        let is_statement = !matches!(next, R_BRACE | EOF) && !next.is_wrapping();
        let at_file_start = self.is_at_file_start.then_some(0);
        let above = trivia.comments_before_breaks(1).or(at_file_start);
        let (above, leading) =
            trivia.comments.split_at(above.filter(|_| is_statement).unwrap_or(all));
        // Comments between a blank line and a label are its heading.
        let heading = trivia.comments_before_breaks(2).filter(|_| is_statement).unwrap_or(all);
        for (index, comment) in above.iter().enumerate() {
            self.comment(comment, if index < heading { list_indent } else { indent }, true);
        }
        if self.is_fenced {
            self.copy(leading, trivia.last_space);
            return self.count_from(indent);
        }
        let space = leading.first().map_or(trivia.last_space, |first| first.space_before);
        self.new_line(indent, next != EOF && line_breaks(space) > 1);
        for comment in leading {
            self.token(comment.text);
            self.out.push(' ');
        }
    }

    /// Writes a comment after the last token or on a line of its own, wherever it stood.
    fn comment(&mut self, comment: &Comment, indent: Indent, keeps_blank_line: bool) {
        let fence = fence(comment.kind, comment.text);
        let breaks = line_breaks(comment.space_before);
        if self.is_fenced {
            match comment.space_before.rfind('\n') {
                Some(line_end) if fence == Some(false) => {
                    self.copy_space(&comment.space_before[..=line_end]);
                    self.start_line(indent);
                }
                _ => self.copy_space(comment.space_before),
            }
        } else if comment.kind == LINE_MARKER {
            let statement_indent = self.indent;
            self.new_line(Indent::default(), keeps_blank_line && breaks > 1);
            self.indent = statement_indent;
        } else if breaks > 0 || self.is_at_file_start {
            self.new_line(indent, keeps_blank_line && breaks > 1);
        } else {
            self.out.push(' ');
        }
        self.token(comment.text);
        if let Some(is_fenced) = fence {
            self.opens_fence = is_fenced && !self.is_fenced;
            self.is_fenced = is_fenced;
        }
    }

    fn copy(&mut self, comments: &[Comment], last_space: &str) {
        for comment in comments {
            self.copy_space(comment.space_before);
            self.token(comment.text);
        }
        self.copy_space(last_space);
    }

    fn copy_space(&mut self, mut space: &str) {
        if std::mem::take(&mut self.opens_fence)
            && let Some((_, fenced)) = space.split_once('\n')
        {
            self.end_line();
            self.count_from(Indent::default());
            space = fenced;
        }
        self.token(space);
    }
}

/// Whether a token of this kind clings to what is before it.
#[inline]
pub(crate) fn is_closer(kind: SyntaxKind) -> bool {
    matches!(kind, COMMA | SEMICOLON | R_PAREN | R_BRACKET | R_BRACE)
}
