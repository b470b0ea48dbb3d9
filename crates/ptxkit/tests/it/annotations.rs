//! Words that the manual omits, in declarations and in the heads of functions.

use ptxkit::ast::Linkage;
use ptxkit::{Diagnostic, codes};

fn findings(header: &str, text: &str) -> Vec<Diagnostic> {
    ptxkit::check_text(&format!("{header}\n{text}"), &Default::default())
}

/// `^` marks each place where a word can stand.
const PLACES: &str = "^.visible ^.global ^.align 4 ^.b32 ^g[2] = {1, 2} ^;
^.extern ^.func ^(^.param ^.b32 ^r) ^f(.param .b32 a) ^;
^.visible ^.entry ^k ^(^.param ^.u64 ^.ptr .global ^.align 8 ^p ^, ^.param .b32 q) ^.maxntid 32 ^
{
    ^.reg ^.b32 ^%r<2> ^, %s ^;
    shape: .callprototype _ ^(^.param .b32 _) ^;
    ld.global.b32 %r1, [g];
}";

#[test]
fn an_unknown_word_costs_one_finding_and_nothing_else() {
    for word in [".novel", ".novel 4", ".novel 1, \"a\"", ".novel(1, 2)"] {
        for (at, _) in PLACES.match_indices('^') {
            let text = format!("{}{word} {}", &PLACES[..at], &PLACES[at..]).replace('^', "");
            let [finding] = &findings(".version 9.0 .target sm_90", &text)[..] else {
                panic!("{text}")
            };
            assert_eq!(finding.code, codes::UNKNOWN_DIRECTIVE, "{text}");
            assert_eq!(finding.message, "unknown directive `.novel`");
            let newer = findings(".version 99.0 .target sm_90", &text);
            assert!(!newer.iter().any(Diagnostic::is_error), "{text}");

            let formatted = ptxkit::fmt::format(&text, &Default::default()).unwrap();
            assert!(formatted.contains(word), "{formatted}");
            assert!(ptxkit::fmt::is_formatted(&formatted, &Default::default()).unwrap());
            let parse = ptxkit::parse(&text);
            let names = ptxkit::names::Names::new(&parse);
            let linkages: Vec<_> = names.symbols().filter_map(|it| it.linkage()).collect();
            assert_eq!(linkages, [Linkage::Visible, Linkage::Extern, Linkage::Visible], "{text}");
        }
    }
}

#[test]
fn a_misspelt_keyword_or_a_word_with_a_name_costs_one_finding() {
    for (text, word) in [
        (".entry k() .novel name { ret; }", ".novel"),
        (".entry k() .novel name .maxntid 32\n{ ret; }", ".novel"),
        (".visible .entyr k(.param .b32 a) { ret; }", ".entyr"),
        (".entyr k(\n.param .b32 a,\n.param .b32 b\n)\n{\n.reg .b32 r;\nret;\n}", ".entyr"),
        (".extern .fnuc (.param .b32 r) f();", ".fnuc"),
    ] {
        let found = findings(".version 9.0 .target sm_90", &format!("{text}\n.entry next() {{}}"));
        let messages = Vec::from_iter(found.iter().map(|it| it.message.as_str()));
        assert_eq!(messages, [format!("unknown directive `{word}`")], "{text}");
    }
    let formatted = ptxkit::fmt::format(".entry k() .novel name {}", &Default::default()).unwrap();
    assert!(formatted.contains(".novel name\n"), "{formatted}");
}

#[test]
fn a_word_on_the_next_line_does_not_hide_a_missing_semicolon() {
    let parse = ptxkit::parse(".global .b32 a\n.novel;");
    assert!(parse.errors()[0].message.contains("`;`"), "{:?}", parse.errors());
}

#[test]
fn the_words_that_ptxas_knows_have_its_limits() {
    let domain = ".metadata_section { .metadata_domain 1 .metadata 1 { \"a\", \"b\" } }";
    for (version, target, text, code) in [
        ("8.8", "80", ".entry k(.param .b8 a, .hidden .align 4 .param .b8 b[4]) {}", None),
        ("8.8", "80", ".entry k() { p: .callprototype _ (.hidden .param .b32 _); }", None),
        ("8.7", "80", ".entry k(.hidden .param .b32 a) {}", Some(codes::VERSION)),
        ("8.8", "80", ".func f(.hidden .param .b32 a) {}", Some(codes::DIRECTIVE)),
        ("8.8", "80", ".entry k(.param .hidden .b32 a) {}", Some(codes::DIRECTIVE)),
        ("8.8", "80", ".entry k(.hidden .hidden .param .b32 a) {}", Some(codes::DIRECTIVE)),
        ("8.8", "80", ".hidden .global .b32 a;", Some(codes::DIRECTIVE)),
        ("8.8", "80", ".global .attribute(.novel) .b32 a;", Some(codes::UNKNOWN_DIRECTIVE)),
        ("9.5", "107f", domain, None),
        ("9.5", "120f", domain, Some(codes::TARGET)),
        ("9.5", "107f", ".metadata_section { .metadata_domain 2 }", Some(codes::DIRECTIVE)),
    ] {
        let found = findings(&format!(".version {version} .target sm_{target}"), text);
        assert_eq!(Vec::from_iter(found.iter().map(|it| it.code)), code.as_slice(), "{text}");
    }
}
