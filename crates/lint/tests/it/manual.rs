//! The list in `docs/lints.md` is made from the registry, and each example there gives its lint.

use ptxkit::codes::{self, Code};

use crate::{REGISTERS, lint};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/lints.md");
const START: &str =
    "<!-- From crates/sema/src/codes by `UPDATE_EXPECT=1 cargo test`. Do not edit. -->\n";

fn lints() -> Vec<&'static Code> {
    codes::selectors().filter_map(codes::lookup).collect()
}

#[test]
fn the_manual_lists_the_lints() {
    let page = std::fs::read_to_string(PAGE).unwrap().replace('\r', "");
    let mut expected = page.split_once(START).unwrap().0.to_owned() + START;
    for group in lints().chunk_by(|one, next| one.is_on_by_default == next.is_on_by_default) {
        expected += if group[0].is_on_by_default {
            "\n## On by default\n"
        } else {
            "\n## Off by default\n"
        };
        expected
            .extend(group.iter().map(|it| format!("\n### `{}`\n\n{}", it.name, it.explanation)));
    }
    expect_test::expect_file![PAGE].assert_eq(&expected.replace('\r', ""));
}

#[test]
fn every_example_gives_its_lint_and_no_default_one_beside_it() {
    for Code { name, explanation, is_on_by_default, .. } in lints() {
        // `embed` tests those of inline PTX.
        if name.starts_with("asm-") {
            continue;
        }
        let explanation = explanation.replace('\r', "");
        let example = explanation.split_once("```ptx\n").unwrap().1.split_once("```").unwrap().0;
        let text = match example {
            _ if example.starts_with(".version") => example.to_owned(),
            _ if example.starts_with(' ') => {
                format!(".version 9.0 .target sm_90 .entry k() {{ {REGISTERS}\n{example} }}")
            }
            _ => format!(".version 9.0 .target sm_90 {example}"),
        };
        let found: Vec<_> = lint(&text, &["default", name]).iter().map(|it| it.code).collect();
        assert_eq!(found, [*name], "{text}");
        assert_eq!(lint(&text, &[]).is_empty(), !is_on_by_default, "{text}");
    }
}
