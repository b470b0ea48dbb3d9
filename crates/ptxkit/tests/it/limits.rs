//! Nothing overflows the stack, even in a debug build on a small one.

use ptxkit::syntax::MAX_DEPTH;

/// The codes of the errors in `text`, after everything that recurses has been done to its tree.
fn error_codes(text: String) -> Vec<&'static str> {
    let work = move || {
        let parse = ptxkit::parse(&text);
        assert!(parse.tree().to_string() == text);
        assert!(!parse.dump().to_string().is_empty());
        parse.tree().descendants::<ptxkit::ast::Expr>().take(1).for_each(|it| _ = it.evaluate());
        parse.errors().iter().map(|error| error.code).collect()
    };
    std::thread::Builder::new().stack_size(2 << 20).spawn(work).unwrap().join().unwrap()
}

fn shapes(n: usize) -> [String; 9] {
    let operand = |text: String| format!("mov.b64 a, {text};");
    [
        format!(".entry k() {}{}", "{".repeat(n), "}".repeat(n)),
        format!(".global .b8 a[] = {}1{};", "{".repeat(n), "}".repeat(n)),
        operand(format!("{}1{}", "(".repeat(n), ")".repeat(n))),
        operand(format!("{}1", "-".repeat(n))),
        operand(format!("{}1", "(.s64)".repeat(n))),
        operand(format!("{}1", "1+".repeat(n))),
        operand(format!("{}1", "1?1:".repeat(n))),
        operand(format!(
            "{}1{}",
            "(".repeat(n / 20),
            format!("{})", "+1".repeat(19)).repeat(n / 20)
        )),
        format!("{}mov.b64 a, {}1;{}", "{".repeat(250), "~".repeat(n), "}".repeat(250)),
    ]
}

#[test]
fn nesting_within_the_limit_parses() {
    for text in shapes(MAX_DEPTH as usize - 1) {
        assert_eq!(error_codes(text), [""; 0]);
    }
}

#[test]
fn nesting_past_the_limit_is_one_error() {
    for text in shapes(MAX_DEPTH as usize + 30).into_iter().chain(shapes(20_000)) {
        let start = text[..40].to_owned();
        assert_eq!(error_codes(text), ["limit"], "{start}");
    }
}

#[test]
fn nesting_that_is_never_closed_is_one_error() {
    for opening in [".entry k() ", "mov.b64 a, ", ".global .b8 a[] = "] {
        for bracket in ["{", "("] {
            assert_eq!(
                error_codes(opening.to_owned() + &bracket.repeat(20_000)).len(),
                1,
                "{opening}{bracket}"
            );
        }
    }
}

#[test]
fn long_tokens_need_no_stack() {
    let long = |part: &str| part.repeat(200_000);
    let texts = [
        format!("{0} {0}, 1{1}, 0x{1}, 1.{1}e{1};", long("a"), long("0")),
        format!("a.{};{}// {}\n/* {} */", long("b"), long(" \n"), long("c"), long("* ")),
        format!(".file 1 \"{}\"", long("a\n")),
        format!("member {};", long("a")),
    ];
    for text in texts {
        assert_eq!(error_codes(text), [""; 0]);
    }
    assert_eq!(error_codes(format!("a.b{};", long("::c"))), ["syntax"]);
}

#[test]
fn a_file_of_4_gib_is_refused() {
    assert!(ptxkit_syntax::check_len((1 << 32) - 1).is_ok());
    assert!(ptxkit_syntax::check_len(1 << 32).unwrap_err().to_string().contains("4 GiB"));
}
