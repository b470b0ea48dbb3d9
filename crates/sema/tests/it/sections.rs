//! The plain lines of a section are skipped, and that changes no finding.

use ptxkit_sema::find_with_shortcuts;

use crate::{check, module};

#[rustfmt::skip]
const LINES: [&str; 26] = [
    ".b8 0", ".b8 255,7", ".b8 256", ".b8 08", ".b8 1,", ".b8 ,1", ".b8 1 2", ".b8", ".b8 1;", ".b8 1 // é",
    ".b32 999999999", ".b32 09", ".b64 99999999999999999999", ".b64 $L__1", ".b64 _", ".b64 _a", ".b64 $a.b",
    ".b16 $a", ".b64", ".debug_x", "$a:", ": 1", "+1", "@x", "{", "} .section .t {",
];

#[test]
fn any_neighbours_give_the_findings_of_the_whole_tree() {
    for (first, second) in LINES.iter().flat_map(|first| LINES.map(|second| (first, second))) {
        for (version, end) in [("9.0", "\n"), ("3.1", "\r\n\t"), ("9.0", " ")] {
            let lines = [".b8 1", first, second, ".b8 2", second, "}"].join(end);
            check(&format!(".version {version}\n.target sm_30\n.section .s {{\n{lines}\n"));
        }
    }
}

#[test]
fn only_doubtful_lines_get_nodes() {
    let text = module(".section .s {\n.b8 1,2\n.b64 $L\n.b8 256\n.b32 70\n}\n");
    let mut parse = ptxkit_ast::parse("");
    find_with_shortcuts(&text, &Default::default(), |given| {
        parse = given.clone();
        Vec::new()
    });
    let lines = parse.view().descendants::<ptxkit_ast::view::SectionData>();
    assert_eq!(Vec::from_iter(lines.map(|line| line.to_string())), [".b8 256"]);
    assert_eq!(parse.syntax().to_string(), text);
    assert_eq!(check(&text)[0].message, "256 does not fit in `.b8`");
}
