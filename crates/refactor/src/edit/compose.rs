//! Makes one set of edits of two that follow one another.

use ptxkit_syntax::{Shift, TextEdit, TextEdits, TextRange, TextSize};

/// The edits that do both `first`, which make the text `middle`, and then `second`.
pub(crate) fn compose(first: &TextEdits, middle: &str, second: &TextEdits) -> Vec<TextEdit> {
    let map = first.offset_map();
    let (mut first, mut second) = (map.shifts().iter().peekable(), second.iter().peekable());
    let (mut composed, mut last) = (Vec::new(), Shift::default());
    let old_offset = |last: Shift, offset: TextSize| last.old.end() + (offset - last.new.end());
    loop {
        let starts = first.peek().map(|shift| shift.new.start()).into_iter();
        let Some(start) = starts.chain(second.peek().map(|edit| edit.range.start())).min() else {
            return composed;
        };
        // Edits that touch one another in `middle` become one.
        let old_start = old_offset(last, start);
        let (mut text, mut copied, mut end) = (String::new(), start, start);
        loop {
            if let Some(&shift) = first.next_if(|shift| shift.new.start() <= end) {
                (last, end) = (shift, end.max(shift.new.end()));
            } else if let Some(edit) = second.next_if(|edit| edit.range.start() <= end) {
                text.extend([&middle[TextRange::new(copied, edit.range.start())], &edit.text]);
                (copied, end) = (edit.range.end(), end.max(edit.range.end()));
            } else {
                break;
            }
        }
        text += &middle[TextRange::new(copied, end)];
        composed.push(TextEdit::replace(TextRange::new(old_start, old_offset(last, end)), text));
    }
}
