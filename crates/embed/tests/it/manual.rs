//! Each example in the manual's pages on inline PTX gives its finding.

use ptxkit::codes;
use ptxkit::inline::Host;

use crate::{device, lint_with};

#[test]
fn every_example_gives_its_finding_and_no_default_one_beside_it() {
    let own = codes::ALL.iter().filter(|name| name.starts_with("asm-"));
    for code in own.map(|name| codes::lookup(name).unwrap()) {
        let explanation = code.explanation.replace('\r', "");
        let text =
            device(explanation.split_once("```cuda\n").unwrap().1.split_once("```").unwrap().0);
        let found = lint_with(Host::Cpp, &text, &["default", code.name]);
        let found: Vec<_> = found.iter().map(|it| (it.code, it.severity)).collect();
        assert_eq!(found, [(code.name, code.severity)], "{text}");
        assert_eq!(lint_with(Host::Cpp, &text, &[]).is_empty(), !code.is_on_by_default, "{text}");
    }
}
