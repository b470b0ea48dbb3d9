//! What holds for any text.

use proptest::prelude::*;
use ptxkit::inline::{Host, HostFile};
use ptxkit::refactor::Pattern;
use ptxkit::syntax::{LineIndex, Unit};
use ptxkit::{Source, TextRange};

use crate::lint_with;

const SAMPLES: [(Host, &str); 5] = [
    (
        Host::Cpp,
        "#if __CUDA_ARCH__ > 700\n__device__ void f() {\n  asm(\"{ .reg .b32 t<2>; L%=: ld.u32 %0, [%1+%2];\\n\" // x\n#ifdef A\n R\"(neg.s32 %0, %%clock;)\"\n#else\n \"popc.s32 %0, 1;\"\n#endif\n \"}\" : \"=r\"(y) : \"l\"(p), \"n\"(N) : \"memory\");\n}\n#endif\n",
    ),
    (
        Host::Python,
        "def f(x):\n  return inline_asm(t, [x], f'''neg.s32 $0, ${{1}};\n popc.s32 $0, $0;''' '\\x20', '=r,0,~{memory}', has_side_effects=False)\n",
    ),
    (
        Host::Python,
        "code = \"\"\"\n#define X \\\\\n asm(\"neg.s32 %0, %0;\\\\n\" \"popc.s32 %0, %0;\" : \"+r\"(y))\n\"\"\"\n",
    ),
    (
        Host::Rust,
        "fn f<'a>() {\n  asm!(\"{{ neg.s32 {}, \\\n {x}; \\u{20}\", r#\"popc.s32 {0}, 1; }}\"#, out(reg32) y, x = const 1);\n}\n",
    ),
    (
        Host::Llvm,
        "define void @f() {\n  call i32 asm \"neg.s32 $0, ${1:r};\\0A$$L${:uid}: popc.s32 $0, $0;\", \"=r,r\"(i32 %x)\n}\n",
    ),
];

fn assert_sound(host: Host, text: &str) {
    let file = HostFile::new(text, host);
    let is_inside = |range: TextRange| text.get(std::ops::Range::<usize>::from(range)).is_some();
    for statement in file.statements() {
        assert!(
            is_inside(statement.range())
                && statement.obstacle().is_none_or(|it| is_inside(it.range))
        );
        for expansion in statement.expansions() {
            let ranges =
                expansion.parse().syntax().descendants_with_tokens().map(|it| it.text_range());
            assert!(ranges.map(|range| expansion.host_range(range)).all(is_inside));
            assert!(expansion.operands().iter().all(|it| is_inside(it.range())));
        }
    }
    for finding in lint_with(host, text, &["all"]) {
        assert!(is_inside(finding.range) && finding.related.iter().all(|it| is_inside(it.range)));
        assert!(!finding.message.contains(char::is_control), "{finding}");
        assert!(finding.fix.iter().flat_map(|fix| fix.edits()).all(|edit| is_inside(edit.range)));
    }
    if let Ok(change) =
        file.rewrite(&Pattern::new("neg.s32 ?d, ?a;").unwrap(), "sub.s32 ?d, 0, ?a;")
    {
        assert_eq!(
            HostFile::new(&change.edits.apply(text), host).statements().len(),
            file.statements().len()
        );
    }
}

proptest! {
    #[test]
    fn any_bytes(sample in 0..SAMPLES.len(), bytes: Vec<u8>) {
        if let Ok(source) = Source::decode([b"asm(\"ld.u32 ", &bytes[..]].concat()) {
            assert_sound(SAMPLES[sample].0, source.text());
        }
    }

    #[test]
    fn any_damage(
        sample in 0..SAMPLES.len(),
        edits in prop::collection::vec((any::<usize>(), 0..4usize, r#"[\\"'%$#{}()\n\r/*:;,0-2é🙂ux ]{0,3}"#), 1..5),
    ) {
        let (host, mut text) = (SAMPLES[sample].0, SAMPLES[sample].1.to_owned());
        for (at, len, new) in edits {
            let start = text.floor_char_boundary(at % text.len());
            text.replace_range(start..text.floor_char_boundary(start + len), &new);
        }
        assert_sound(host, &text);
    }
}

#[test]
fn any_prefix() {
    for (host, text) in SAMPLES {
        (0..text.len()).for_each(|end| assert_sound(host, &text[..end]));
    }
}

#[test]
fn the_way_a_file_is_saved_moves_no_caret() {
    for (host, text) in SAMPLES {
        let carets = |text: &str| {
            let (lines, findings) = (LineIndex::new(text), lint_with(host, text, &[]));
            let each = findings.iter().map(|it| {
                (it.code, lines.line_col(it.range.start(), Unit::Char), text[it.range].to_owned())
            });
            each.collect::<Vec<_>>()
        };
        let comment = match host {
            Host::Python => "#",
            Host::Llvm => ";",
            _ => "//",
        };
        let expected = carets(&format!("{comment}\n{text}"));
        assert!(expected.iter().any(|(.., word)| word == ".s32"), "{text}");
        let wide = format!("{comment} größer 🙂\n{text}");
        assert_eq!(carets(&wide), expected);
        assert_eq!(carets(&format!("\u{feff}{}", wide.replace('\n', "\r\n"))), expected);
    }
}
