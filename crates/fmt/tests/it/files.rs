//! Whole files: line ends, wrapping, errors, threads and size.

use ptxkit_fmt::{LineEnding, Options, format, format_parallel, is_formatted_parallel};

use crate::{fixtures, formatted};

#[track_caller]
fn check(text: &str, expected: &str) {
    assert_eq!(formatted(text, &Options::default()), expected);
}

#[test]
fn the_first_line_end_is_the_files_own() {
    check("ret;\r\n\r\n\r\nexit;\nret; // a\r\n", "ret;\r\n\r\nexit;\r\nret; // a\r\n");
    check("ret;\nexit;\r\n", "ret;\nexit;\n");
    check("ret;\r\rexit;\r", "ret;\n\nexit;\n");
    check("/* a\r\n b */\nret;", "/* a\r\n b */\nret;\n");
}

#[test]
fn a_chosen_line_end_wins() {
    let mut options = Options::default();
    options.line_ending = LineEnding::Crlf;
    assert_eq!(formatted("ret;\nexit;", &options), "ret;\r\nexit;\r\n");
    options.line_ending = LineEnding::Lf;
    assert_eq!(formatted("ret; // a\r\nexit;\r\n", &options), "ret; // a\nexit;\n");
}

#[test]
fn a_comment_keeps_a_carriage_return_of_its_own() {
    check("ret\n; // a\r\r\nexit;\n", "ret; // a\r\r\nexit;\n");
    check("// a\rret;\r", "// a\rret;\r\r\n");
}

#[test]
fn nothing_stays_nothing() {
    check("", "");
    check(" \n\n", "");
    check("\u{FEFF}", "\u{FEFF}");
}

#[test]
fn wrapping_is_kept() {
    check("\u{FEFF}\n  // a\nret ;\0\0", "\u{FEFF}// a\nret;\n\0\0");
    check("ret; // a\0\n", "ret; // a\n\0\n");
    let banner = "Fatbin ptx code:\n====\narch =  sm_75 ";
    check(&format!("{banner}\n ret; {banner}"), &format!("{banner}\n\nret;\n{banner}\n"));
}

#[test]
fn all_syntax_errors_are_returned() {
    let error = format("ret ret ret;\nexit;\n.reg;", &Options::default()).unwrap_err();
    assert_eq!(error.diagnostics().len(), 2);
    assert!(error.to_string().ends_with("and 1 more"), "{error}");
}

#[test]
fn an_error_far_behind_a_difference_is_found() {
    let text = " ret;\n".repeat(20_000) + ".reg;";
    assert!(ptxkit_fmt::is_formatted(&text, &Options::default()).is_err());
}

#[test]
fn any_number_of_threads_gives_one_result() {
    // The fence opens in the middle of one chunk, and reaches across several.
    let all = fixtures().into_iter().map(|(_, text)| text).collect::<String>() + "// fmt: off\n";
    let plain = ".entry  p( ){ }\n".repeat(10_000);
    let text = plain.clone() + &all + &".entry  k( ){ }\n".repeat(10_000) + "// fmt: on\n" + &plain;
    let options = Options::default();
    let expected = formatted(&text, &options);
    assert_eq!(expected.matches(".entry  k( ){ }\n").count(), 10_000);
    assert_eq!(expected.matches(".entry p()\n").count(), 20_000);
    for threads in [1, 3] {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
            assert!(format_parallel(&text, &options).unwrap() == expected);
            assert_eq!(is_formatted_parallel(&expected, &options), Ok(true));
            assert_eq!(is_formatted_parallel(&text, &options), Ok(false));
        });
    }
}

#[test]
fn a_section_that_threads_share_is_formatted_as_a_whole() {
    let lines = |n: usize| {
        let comment = ["", "  // a", "\n\n// b", "\n", " /* c */", "\n#line 1 \"a\""][n % 6];
        format!(".b8  {n}{comment}\n.b8 1,2\n\t.b32   L{n}\n.b8 3\n{}", ["", "L:\n"][n % 7 / 6])
    };
    let part: String = (0..4000).map(lines).collect();
    let text = format!(".section .s {{\n{part}// fmt: off\n{part}// fmt: on\n{part}}}\n");
    let options = Options::default();
    let expected = formatted(&text, &options);
    assert_eq!(expected.matches("\n    .b8 1, 2\n").count(), 8000);
    assert!(format_parallel(&text, &options).unwrap() == expected);
    assert_eq!(is_formatted_parallel(&expected, &options), Ok(true));
}

#[test]
fn the_deepest_nesting_that_parses_is_formatted() {
    let nest = |open: &str, inner: &str, close: &str| open.repeat(250) + inner + &close.repeat(250);
    let statement =
        format!("mov a, {}; .global .b8 x = {};", nest("(", "1", ")"), nest("{", "1", "}"));
    let result = formatted(&nest("{", &statement, "}"), &Options::default());
    let indentation = result.lines().map(|line| line.len() - line.trim_start().len());
    assert_eq!(indentation.max(), Some(32 * 4));
}
