//! The list of findings in `docs/checks.md` is made from the registry, and each example there gives
//! its finding alone.

use ptxkit_sema::codes::{self, Code, Topic};

const REGISTERS: &str = ".reg .pred %p<4>; .reg .b32 %r<4>; .reg .b64 %rd<4>; .reg .f32 %f<4>;";
const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/checks.md");
const START: &str =
    "<!-- From crates/sema/src/codes by `UPDATE_EXPECT=1 cargo test`. Do not edit. -->\n";
const END: &str = "<!-- End of the generated list. -->\n";

fn registry() -> Vec<&'static Code> {
    let all = codes::ALL.iter().map(|code| codes::lookup(code).unwrap());
    all.filter(|code| code.topic != Topic::Lint).collect()
}

#[test]
fn the_manual_lists_the_registry() {
    let mut list = String::new();
    for group in registry().chunk_by(|one, next| one.topic == next.topic) {
        list += match group[0].topic {
            Topic::Text => "\n## Text and header\n",
            Topic::Declarations => "\n## Names and declarations\n",
            Topic::Instructions => "\n## Instructions\n",
            Topic::CodeGeneration => "\n## Code generation\n",
            Topic::Inline => "\n## Inline PTX\n",
            _ => "\n## Warnings\n",
        };
        for Code { name, severity, is_on_by_default, explanation, .. } in group {
            let default = if *is_on_by_default { "" } else { ", off by default" };
            list += &format!("\n### `{name}`\n\n*{severity}{default}*: {explanation}");
        }
    }
    let page = std::fs::read_to_string(PAGE).unwrap().replace('\r', "");
    let (before, after) = (page.split_once(START).unwrap().0, page.split_once(END).unwrap().1);
    expect_test::expect_file![PAGE]
        .assert_eq(&format!("{before}{START}{list}\n{END}{after}").replace('\r', ""));
}

#[test]
fn every_code_has_an_example_that_gives_it() {
    // `embed` tests those of inline PTX.
    for Code { name, severity, explanation, .. } in
        registry().into_iter().filter(|it| it.topic != Topic::Inline)
    {
        let explanation = explanation.replace('\r', "");
        let example = match explanation.split_once("```ptx\n") {
            Some((_, rest)) => rest.split_once("```").unwrap().0.to_owned(),
            None => format!(".global .u32 one = {}1{};", "(".repeat(300), ")".repeat(300)),
        };
        let is_in_kernel = example.starts_with(' ');
        let text =
            if is_in_kernel { format!(".entry k() {{ {REGISTERS}\n{example} }}") } else { example };
        let findings = crate::check(&crate::module(&text));
        let found: Vec<_> =
            findings.iter().map(|finding| (finding.code, finding.severity)).collect();
        assert_eq!(found, [(*name, *severity)], "{text}");
    }
}
