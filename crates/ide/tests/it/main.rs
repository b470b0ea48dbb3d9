//! The features on offsets. `crates/cli/tests` has them through the protocol.

use ptxkit::config::Config;
use ptxkit::isa::Access;
use ptxkit::{TextEdit, TextEdits, TextRange, TextSize};
use ptxkit_ide::{self as ide, Analysis, Class, Definition, File, Paragraph, SourceLocation};

const MODULE: &str = r#".version 8.0
.target sm_80
// One,
// two.
.global .v2 .u32 pair;
.entry _Z4fillv()
{
    .reg .b32 %r<3>;
    .loc 1 7 2
    mov.u32 %r1, %tid.x;
    { again: add.s32 %r2, %r1, 255; }
    bra done;
done: ret;
}
.file 1 "fill.cu"
"#;

fn analysis() -> Analysis {
    Analysis::new(MODULE.to_owned())
}

/// The first `text` in the module.
fn range(text: &str) -> TextRange {
    TextRange::at(MODULE.find(text).unwrap().try_into().unwrap(), TextSize::of(text))
}

#[test]
fn a_hover_gets_source_lines_from_its_caller() {
    let read_line = |source: &SourceLocation| Some(format!("line{}();\x1b", source.line));
    let hover = |word| ide::hover(&mut analysis(), range(word).start(), read_line).unwrap();
    let code = |language, text: &str| Paragraph::Code { language, text: text.to_owned() };
    let expected = [code("text", "fill.cu:7:2"), code("cpp", "line7();\u{FFFD}")];
    assert_eq!(hover(".loc").paragraphs, expected);
    assert_eq!(hover("255").paragraphs[0], Paragraph::Text("`0xFF`".to_owned()));
    assert_eq!(hover(".s32").range, range("add.s32"));
}

#[test]
fn only_the_labels_in_scope_follow_a_branch() {
    let found = ide::completions(&mut analysis(), range("bra do").end()).unwrap();
    assert_eq!(found.range, range("do"));
    assert_eq!(found.items.iter().map(|item| &item.label).collect::<Vec<_>>(), ["done"]);
}

#[test]
fn a_register_leads_to_its_range_and_its_uses() {
    let offset = range("%r1").start();
    assert_eq!(ide::definition(&mut analysis(), offset), Some(Definition::Name(range("%r"))));
    let found = ide::occurrences(&mut analysis(), offset).unwrap();
    let accesses: Vec<_> = found.iter().map(|occurrence| occurrence.access).collect();
    assert_eq!(accesses, [None, Some(Access::Write), Some(Access::Read)]);
}

#[test]
fn the_outline_has_the_labels_of_nested_blocks() {
    let [pair, kernel] = &ide::outline(&analysis())[..] else { panic!("two items") };
    assert_eq!((&pair.detail[..], pair.name_range), (".global .v2 .u32", range("pair")));
    assert_eq!((&kernel.name[..], &kernel.detail[..]), ("fill()", "kernel"));
    let labels: Vec<_> = kernel.children.iter().map(|label| &label.name).collect();
    assert_eq!(labels, ["again", "done"]);
}

#[test]
fn a_fold_leaves_the_closing_brace_in_sight() {
    for line_end in ["\n", "\r\n"] {
        let text = "// a\n// b\n.entry k()\n{\nret;\n}\n.func f() {\n}".replace('\n', line_end);
        let folds = ide::folds(&Analysis::new(text.clone()));
        let folded = folds.iter().map(|fold| text[fold.range].trim_end().replace(line_end, "|"));
        assert_eq!(folded.collect::<Vec<_>>(), ["// a|// b", ".entry k()|{|ret;"]);
    }
}

#[test]
fn highlights_cover_only_the_range() {
    let found = ide::highlights(&mut analysis(), range("mov.u32 %r1, %tid"));
    let classes: Vec<_> = found.iter().map(|highlight| highlight.class).collect();
    assert_eq!(classes, [Class::Opcode, Class::Type, Class::Register, Class::SpecialRegister]);
}

#[test]
fn a_fix_undoes_a_lost_semicolon() {
    let (config, end) = (Config::default(), range("255").end());
    assert_eq!(ide::diagnostics(&mut File::new(MODULE.to_owned(), None), &config), []);
    let analysis = analysis().edited(&TextEdit::delete(TextRange::at(end, 1.into())));
    let refusal = ide::format(&analysis, analysis.whole(), &config.fmt).unwrap_err();
    assert!(refusal.starts_with("cannot format: line 11: "), "{refusal}");

    let mut file = File::Ptx(Box::new(analysis));
    assert_eq!(ide::fixable(&mut file, range("mov"), &config), []);
    let fix = ide::fixable(&mut file, range("again"), &config).remove(0).fix.unwrap();
    let edits = TextEdits::new(fix.edits().cloned().collect()).unwrap();
    assert_eq!(edits.apply(file.text()), MODULE);
}

#[test]
fn a_rename_gives_edits_or_its_reason() {
    let rename = |new_name| ide::rename(&analysis(), range("done").end(), new_name);
    assert_eq!(rename("out").unwrap().apply(MODULE), MODULE.replace("done", "out"));
    assert!(rename("%r1").unwrap_err().contains("(line 8: "));
    assert_eq!(ide::prepare_rename(&mut analysis(), range("%tid").start()), None);
}
