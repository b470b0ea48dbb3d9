//! Every way to check gives the same findings, each in its place, and no query panics.
#![no_main]

use libfuzzer_sys::fuzz_target;
use ptxkit::ast::Instruction;
use ptxkit::info::{self, SourceMap};
use ptxkit::names::Names;
use ptxkit::{CheckOptions, Checker, Parse, TextEdit, TextEdits, TextSize};

fuzz_target!(|text: &str| {
    let (parse, options) = (ptxkit::parse(text), CheckOptions::default());
    let findings = ptxkit::check(&parse, &options);
    assert_eq!(findings, ptxkit::check_text(text, &options));
    let mut parallel = options.clone();
    parallel.parallel = true;
    assert_eq!(findings, ptxkit::check_text(text, &parallel));
    for finding in &findings {
        assert!(text.get(std::ops::Range::<usize>::from(finding.range)).is_some());
        assert!(!finding.message.contains(char::is_control), "{finding}");
        if let Some(fix) = &finding.fix {
            assert_ne!(TextEdits::new(vec![fix.edit.clone()]).unwrap().apply(text), text);
        }
    }
    query(&parse);

    let mut checker = Checker::default();
    assert_eq!(checker.check(&parse, &options), findings);
    let offset = TextSize::new(text.floor_char_boundary(text.len() * 3 / 4) as u32);
    let edited = parse.reparse(&TextEdit::insert(offset, ["1", " ", "ret;"][text.len() % 3]));
    assert_eq!(checker.check(&edited, &options), ptxkit::check(&edited, &options));
});

fn query(parse: &Parse) {
    info::modules(parse).iter().for_each(|module| _ = module.least_platform());
    let (names, sources) = (Names::new(parse), SourceMap::new(parse));
    assert!(names.references().is_sorted_by_key(|reference| reference.range.start()));
    for symbol in names.symbols() {
        assert_eq!(&parse.text()[symbol.declaration().name], symbol.name());
        _ = (symbol.basic_blocks(), symbol.dependencies(), ptxkit::demangle(symbol.name()));
    }
    for instruction in parse.tree().descendants::<Instruction>() {
        let offset = instruction.range().start();
        _ = (instruction.reads(), instruction.writes(), instruction.named_operands());
        _ = (instruction.requirements(), sources.frames_at(offset), names.in_scope_at(offset));
    }
}
