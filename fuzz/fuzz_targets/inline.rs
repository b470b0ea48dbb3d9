//! Any text is read as any host without a panic, and every range is inside it.
#![no_main]

use libfuzzer_sys::fuzz_target;
use ptxkit::inline::{Host, HostFile};
use ptxkit::refactor::Pattern;
use ptxkit::{LintOptions, TextRange};

fuzz_target!(|text: &str| {
    let is_inside = |range: TextRange| text.get(std::ops::Range::<usize>::from(range)).is_some();
    let (pattern, mut options) = (Pattern::new("?op.* ?d, ?a;").unwrap(), LintOptions::default());
    options.select.push("all".to_owned());
    for host in [Host::Cpp, Host::Python, Host::Rust, Host::Llvm] {
        let file = HostFile::new(text, host);
        for statement in file.statements() {
            assert!(is_inside(statement.range()));
            assert!(statement.obstacle().is_none_or(|obstacle| is_inside(obstacle.range)));
        }
        for finding in file.lint(&options) {
            assert!(
                is_inside(finding.range) && finding.related.iter().all(|it| is_inside(it.range))
            );
            assert!(!finding.message.contains(char::is_control), "{finding}");
            assert!(finding.fix.iter().flat_map(|fix| fix.edits()).all(|it| is_inside(it.range)));
        }
        assert!(file.find(&pattern).iter().all(|found| is_inside(found.range)));
        if let Ok(change) = file.rewrite(&pattern, "mov.b32 ?d, 0; ?op.* ?d, ?a;") {
            _ = file.verify(&change.edits);
        }
    }
});
