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

#[test]
fn a_listing_names_its_archives_by_any_path() {
    for path in ["l.a", "/home/zoë/my libs/l.a", r"C:\Program Files (x86)\l.lib", "//srv/a;b/l.a"]
    {
        let module = ".version 9.0\n.target sm_90\n.entry k() { ret; }\n";
        let member = format!("\nmember {path}:a b.o:\r\n\nFatbin ptx code:\n====\n\n{module}");
        let parse = ptxkit::parse(&member.repeat(2));
        assert_eq!((parse.errors(), parse.tree().modules().count()), (&[][..], 2), "{path}");
    }
}

#[test]
fn member_is_also_a_name() {
    for line in
        ["member : a:", "bra\nmember ; a: b:", "bra\nmember // to: there:\n;", "bra member;"]
    {
        let parse = ptxkit::parse(&format!(".entry k() {{\n{line}\nret; }}"));
        assert_eq!(parse.errors(), [], "{line}");
    }
}

#[test]
fn files_joined_with_cat_are_a_module_each() {
    let module = |name| format!("// {name}\n.version 9.0\n.target sm_90\n.func f() {{}} // end\n");
    let parse = ptxkit::parse(&(module("one") + &module("two")));
    let texts: Vec<_> = parse.tree().modules().map(|it| it.to_string()).collect();
    assert_eq!(texts, [module("one"), module("two")]);
    assert_eq!(ptxkit::info::modules(&parse).len(), 2);
    let [finding] = &ptxkit::check(&parse, &Default::default())[..] else { panic!() };
    assert_eq!((finding.code, parse.line_col(finding.range.start()).line), ("header", 6));

    let slip = ptxkit::parse(".version 9.0 .target sm_90 .func f(); .version 9.0 .func g();");
    assert_eq!(slip.tree().modules().count(), 1);
}

#[test]
fn a_module_in_a_log_or_a_string_gets_one_finding() {
    let module = "// a kernel\n.version 9.0\n.target sm_90\n.entry k()\n{\n\tret;\n}\n";
    let prefixed = |prefix| module.lines().map(|line| format!("{prefix}{line}\n")).collect();
    for (text, cause) in [
        (prefixed("DEBUG:jit: "), "a log"),
        (prefixed("[rank0] 12:00:00 "), "a log"),
        (prefixed("+"), "a diff"),
        (format!("{module:?}"), "an escaped string"),
        (module.escape_default().to_string(), "an escaped string"),
        (prefixed("// "), "must begin with `.version`"),
    ] {
        let [finding] = &ptxkit::check_text(&text, &Default::default())[..] else {
            panic!("{text}")
        };
        assert!(finding.is_error() && finding.message.contains(cause), "{text}: {finding}");
    }
}
