//! What surrounds the rules: selection, suppression, source lines, edits and fixing.

use ptxkit::{LintOptions, Linter, TextEdit, TextRange, TextSize};

use crate::{codes, lint};

const HEADER: &str = ".version 9.0 .target sm_90\n";

fn lines(body: &str) -> Vec<u32> {
    let text = format!(
        "{HEADER}{}",
        body.replace("BUG", "shl.b32 a, 1, 40;").replace("REGS", ".reg .b32 a;")
    );
    let parse = ptxkit::parse(&text);
    lint(&text, &[]).iter().map(|finding| parse.line_col(finding.range.start()).line - 1).collect()
}

#[test]
fn a_comment_silences_a_statement_or_a_function() {
    let mark = "// ptxkit: ignore[division-by-zero, shift-too-far]";
    for (body, expected) in [
        (".entry k() { REGS\nBUG MARK\nBUG }", &[3][..]),
        (".entry k() { REGS\nMARK\n\nL: BUG\nBUG }", &[5]),
        (".entry k() { REGS\nMARK\n{ BUG\nBUG }\nBUG }", &[5]),
        ("MARK\n.entry k() { REGS\nBUG }\n.entry j() { REGS BUG }", &[4]),
        (".entry k() { MARK\nREGS\nBUG }\n.entry j() { REGS BUG }", &[4]),
        (".entry k() { REGS\nBUG } MARK\n.entry j() { REGS BUG }", &[3]),
        (".entry k() { REGS\nshl.b32 a, MARK\n1, 40;\nBUG }", &[4]),
        (".entry k() { REGS\nBUG // ptxkit: ignore[spin-loop]\n}", &[2]),
        (".entry k() { REGS\nBUG // ptxkit: ignore\n}", &[2, 2]),
        (".entry k() { REGS\nBUG // ptxkit: ignore[]\n}", &[2, 2]),
        (".entry k() { REGS\nBUG // ptxkit: ignore[shift-too-far,]\n}", &[]),
    ] {
        assert_eq!(lines(&body.replace("MARK", mark)), expected, "{body}");
    }
}

#[test]
fn a_function_with_an_error_is_not_linted() {
    let text = format!(
        "{HEADER}.entry k() {{ .reg .b32 a; shl.b32 a, b, 40; }} .entry j() {{ .reg .b32 a; div.u32 a, 1, 0; }}"
    );
    assert_eq!(codes(&text), ["undeclared-name", "division-by-zero"]);
    let selected: Vec<_> = lint(&text, &["unused-result"]).iter().map(|it| it.code).collect();
    assert_eq!(selected, ["undeclared-name", "unused-result"]);
}

#[test]
fn a_finding_names_its_source_line() {
    let text = format!(
        "{HEADER}.file 1 \"a.cu\"\n.entry k() {{ .reg .b32 a; .loc 1 7 3\ndiv.u32 a, 1, 0; }}"
    );
    assert!(lint(&text, &[])[0].to_string().ends_with(" (from a.cu:7)"));
}

#[test]
fn a_linter_follows_edits_in_and_round_a_function() {
    let text = format!(
        "{HEADER}.shared .b64 m[2]; .func f() {{ mbarrier.init.shared.b64 [m], 1; }}
        .entry k() {{ call f; mbarrier.arrive.shared.b64 _, [m]; }} .entry j() {{ st.shared.b64 [m+8], 0; }}"
    );
    let (mut parse, mut linter, options) =
        (ptxkit::parse(&text), Linter::default(), LintOptions::default());
    for (old, new, count) in
        [("", "", 0), ("m[2]", "m[1]", 1), ("mbarrier.init", "st", 2), ("m+8", "m", 1)]
    {
        let range =
            TextRange::at(TextSize::new(parse.text().find(old).unwrap() as u32), TextSize::of(old));
        parse = parse.reparse(&TextEdit::replace(range, new));
        let findings = linter.lint(&parse, &options);
        assert_eq!((findings.len(), &findings), (count, &ptxkit::lint(&parse, &options)), "{new}");
    }
}

#[test]
fn statements_that_look_alike_keep_their_own_names() {
    let start = format!("{HEADER}.extern .func $f1(); .func $f2() {{ ret; }}");
    let kernel = |name, n| {
        let body = format!("call $f{n};\nmbarrier.arrive.shared.b64 _, [s];\nbar.sync %r{n};");
        format!(".entry {name}() {{ .shared .b64 s; .reg .b32 %r<3>; mov.b32 %r1, 0;\n{body} }}")
    };
    let findings = lint(&format!("{start}{}{}", kernel("a", 1), kernel("b", 2)), &[]);
    let [mbarrier, register] = &findings[..] else { panic!("{findings:?}") };
    assert_eq!(mbarrier.code, "uninitialized-mbarrier");
    assert_eq!(register.message, "nothing has written `%r2`");
}

#[test]
fn only_safe_fixes_are_applied() {
    let text =
        format!("{HEADER}.entry k() {{ .reg .b32 a; and.u32 a, 1, 2 shl.u32 a, a, 1; bar.sync; }}");
    let fixed = ptxkit::fix(&text, |text| lint(text, &[]));
    assert!(
        fixed.text.ends_with("and.b32 a, 1, 2; shl.b32 a, a, 1; bar.sync; }"),
        "{}",
        fixed.text
    );
    assert_eq!((fixed.count, fixed.remaining.len()), (3, 1));
    assert_eq!(fixed.edits.apply(&text), fixed.text);
}

#[test]
fn a_sign_that_may_lack_its_comma_is_not_made_an_offset() {
    let module = |statement| format!("{HEADER}.entry k() {{ .reg .b32 a; {statement} }}");
    let fixed = |statement| ptxkit::fix(&module(statement), |text| lint(text, &[])).text;
    assert_eq!(fixed("add.s32 a, a -1;"), module("add.s32 a, a -1;"));
    assert_eq!(fixed("ld.shared.u32 a, [a -4];"), module("ld.shared.u32 a, [a +-4];"));
}

#[test]
fn the_likeliest_remedy_is_a_fix_that_is_not_safe() {
    for (statement, expected) in [
        ("bar.sync;", "bar.sync 0;"),
        ("mov.u32 a, %tid;", "mov.u32 a, %tid.x;"),
        ("cvt.s32.f32 a, a;", "cvt.rzi.s32.f32 a, a;"),
        ("shfl.sync.down.b32 a, a, 1, 31;", "shfl.sync.down.b32 a, a, 1, 31, 0xffffffff;"),
        ("shfl.down.b32 a, a, 1, 31;", "shfl.sync.down.b32 a, a, 1, 31, 0xffffffff;"),
        ("ld.shared.nc.u32 a, [a];", "ld.shared.u32 a, [a];"),
        ("ld.param.u32 a, [pz];", "ld.param.u32 a, [px];"),
    ] {
        let module =
            |statement| format!("{HEADER}.entry k(.param .u32 px) {{ .reg .b32 a; {statement} }}");
        let fix = lint(&module(statement), &[]).remove(0).fix.expect(statement);
        let edits = ptxkit::TextEdits::new(fix.edits().cloned().collect()).unwrap();
        assert_eq!((edits.apply(&module(statement)), fix.is_safe), (module(expected), false));
    }
}

#[test]
fn fixes_of_fixes_add_up_to_one_set_of_edits() {
    let steps = [("bc", "xyz"), ("ax", ""), ("zd", "Q"), ("f", "gg"), ("Qeg", "!")];
    let fixed = ptxkit::fix("0abcdef1", |text| {
        let found = steps.iter().find_map(|&(old, new)| Some((text.find(old)?, old, new)));
        Vec::from_iter(found.map(|(at, old, new)| {
            let range = TextRange::at(TextSize::new(at as u32), TextSize::of(old));
            ptxkit::Diagnostic::error("syntax", range, "").with_fix(TextEdit::replace(range, new))
        }))
    });
    assert_eq!((fixed.edits.apply("0abcdef1"), fixed.text), ("0y!g1".into(), "0y!g1".into()));
}

#[test]
fn an_instruction_of_one_architecture_offers_that_target() {
    let text = format!("{HEADER}.entry k() {{ wgmma.fence.sync.aligned; }}");
    let fix = lint(&text, &[]).remove(0).fix.unwrap();
    assert_eq!(
        (&text[fix.edit.range], fix.edit.text.as_str(), fix.is_safe),
        ("sm_90", "sm_90a", false)
    );
}
