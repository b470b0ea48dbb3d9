//! Files as people really have them.

use ptxkit::syntax::{LineIndex, SyntaxKind, Unit};
use ptxkit::{Encoding, LineCol};

const MODULE: &str = ".version 9.0\r\n.target sm_90 // naïve\n.entry k() {\r ret; }\r\n// end";

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_encoding_and_wrapping_is_kept() {
    let latin1: Vec<u8> = MODULE.chars().map(|c| c as u8).collect();
    for (bytes, encoding) in [
        (MODULE.into(), Encoding::Utf8),
        (format!("\u{FEFF}{MODULE}").into(), Encoding::Utf8),
        (format!("{MODULE}\0").into(), Encoding::Utf8),
        (format!("{MODULE}\n{}\n", "\0".repeat(500)).into(), Encoding::Utf8),
        ([b"\xEF\xBB\xBF", &latin1[..]].concat(), Encoding::Latin1),
        (latin1, Encoding::Latin1),
        (utf16(MODULE, u16::to_le_bytes), Encoding::Utf16Le),
        (utf16(MODULE, u16::to_be_bytes), Encoding::Utf16Be),
    ] {
        let parse = ptxkit::parse_bytes(&bytes[..]).unwrap();
        assert_eq!((parse.source().encoding(), parse.errors()), (encoding, &[][..]));
        assert_eq!(parse.tree().functions().count(), 1);
        assert_eq!(
            parse.source().with_text(parse.tree().to_string()).to_bytes().unwrap(),
            &bytes[..]
        );
        let is_padded = parse.syntax().last_token().unwrap().kind() == SyntaxKind::TRAILING_NUL;
        assert_eq!(is_padded, parse.text().contains('\0'));
    }
}

#[test]
fn a_line_comment_leaves_its_crlf_to_the_whitespace() {
    assert_eq!(ptxkit::parse("// a\r\n").syntax().first_token().unwrap().text(), "// a");
}

#[test]
fn an_empty_file_has_no_module() {
    let parse = ptxkit::parse_bytes([]).unwrap();
    assert_eq!((parse.tree().modules().count(), parse.errors().len()), (0, 0));
}

#[test]
fn text_that_the_encoding_cannot_hold_is_an_error() {
    let source = ptxkit::Source::decode(*b"// \xE9").unwrap();
    assert!(source.with_text("// €".into()).to_bytes().unwrap_err().to_string().contains('€'));
}

#[test]
fn binaries_are_named() {
    let elf = |machine: u8| [&b"\x7FELF"[..], &[0; 14], &[machine, 0]].concat();
    let mut damaged = utf16("ret;", u16::to_le_bytes);
    damaged.pop();
    for (bytes, advice) in [
        (elf(190), "a cubin"),
        (elf(62), "cuobjdump -ptx"),
        (b"\x50\xED\x55\xBA".to_vec(), "a fatbin"),
        (b"BC\xC0\xDE".to_vec(), "LLVM bitcode"),
        (b"\x1F\x8B\x08".to_vec(), "compressed"),
        (utf16(MODULE, u16::to_le_bytes)[2..].to_vec(), "without a byte order mark"),
        (damaged, "damaged"),
        ((0..=255).collect(), "a binary file"),
    ] {
        let message = ptxkit::parse_bytes(bytes).unwrap_err().to_string();
        assert!(message.contains(advice), "{message}");
    }
}

#[test]
fn positions_convert_both_ways() {
    let lines = LineIndex::new("a\r\né😀b\rc\n");
    assert_eq!(lines.line_count(), 4);
    for (unit, column) in [(Unit::Byte, 7), (Unit::Char, 3), (Unit::Utf16, 4)] {
        assert_eq!(lines.line_col(9.into(), unit), LineCol { line: 2, column });
        assert_eq!(lines.offset(LineCol { line: 2, column }, unit), Some(9.into()));
    }
    let offset = |line, column| lines.offset(LineCol { line, column }, Unit::Utf16).map(u32::from);
    assert_eq!(
        [offset(1, 99), offset(2, 3), offset(4, 1), offset(5, 1)],
        [Some(1), Some(5), Some(13), None]
    );
}
