//! Formatting part of a text.

use ptxkit_fmt::{Options, format_range};
use ptxkit_syntax::{TextRange, TextSize};

/// `«` and `»` mark the range.
#[track_caller]
fn check(marked: &str, expected: &str) {
    let start = marked.find('«').unwrap();
    let end = marked.find('»').unwrap() - '«'.len_utf8();
    let text = marked.replace(['«', '»'], "");
    let range = TextRange::new(TextSize::new(start as u32), TextSize::new(end as u32));
    assert_eq!(format_range(&text, range, &Options::default()).unwrap().apply(&text), expected);
}

#[test]
fn only_the_touched_lines_change() {
    check("{\na ; \n«b ; c ; \n»d ;\n}", "{\na ; \n    b;\n    c;\nd ;\n}");
    check(" a ;\n b «»;\n c ;", " a ;\nb;\n c ;");
    check(" a ;\n«» b ;\n c ;", " a ;\nb;\n c ;");
    check(" a ;\n b ;«»", " a ;\nb;\n");
}

#[test]
fn lines_that_are_joined_change_together() {
    check(" a ;\ncall f,\n(\n«x»\n);\n b ;", " a ;\ncall                    f, (x);\n b ;");
}

#[test]
fn a_fence_that_opens_above_the_range_holds() {
    check("// fmt: off\n a ;\n« b ;»\n", "// fmt: off\n a ;\n b ;\n");
}
