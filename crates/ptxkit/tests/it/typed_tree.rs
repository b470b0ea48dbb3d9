//! What the typed nodes say.

use ptxkit::ast::Constant::{F32, F64, S64, U64};
use ptxkit::ast::ConstantErrorKind::*;
use ptxkit::ast::*;

fn first<N: AstNode>(text: &str) -> N {
    ptxkit::parse(text).tree().descendants().next().unwrap()
}

#[test]
fn a_parse_crosses_threads() {
    let parse = ptxkit::parse(".entry k() { ret; }");
    let count = || parse.tree().descendants::<Instruction>().count();
    assert_eq!(std::thread::scope(|scope| scope.spawn(count).join().unwrap()), 1);
}

#[test]
fn constants_have_their_values() {
    for (text, value) in [
        ("10", Ok(S64(10))),
        ("017", Ok(S64(15))),
        ("0", Ok(S64(0))),
        ("0XfF", Ok(S64(255))),
        ("0b101U", Ok(U64(5))),
        ("0xFFFFFFFFFFFFFFFF", Ok(U64(u64::MAX))),
        ("18446744073709551616", Ok(S64(0))),
        ("99999999999999999999999", Err(Overflow)),
        ("0f3FC00000", Ok(F32(1.5))),
        ("0dC000000000000000", Ok(F64(-2.0))),
        (".5e1", Ok(F64(5.0))),
        ("1.", Ok(F64(1.0))),
        ("0.0e-999", Ok(F64(0.0))),
        ("1e999", Err(Overflow)),
        ("1e-320", Err(Overflow)),
        ("WARP_SZ * 2 + 1", Ok(S64(65))),
        ("8 - 2 - 1", Ok(S64(5))),
        ("1 | 2 << 2 & 8", Ok(S64(9))),
        ("0 ? 1 : 0 ? 2 : 3", Ok(S64(3))),
        ("-1 < 0", Ok(S64(1))),
        ("-1 < 0U", Ok(S64(0))),
        ("-8 >> 1", Ok(S64(-4))),
        ("1 << 65", Ok(S64(2))),
        ("~0", Ok(U64(u64::MAX))),
        ("7 % 4", Ok(U64(3))),
        ("(.s64)~0 / 2", Ok(S64(0))),
        ("+(0f3F800000)", Ok(F32(1.0))),
        ("-(0f3F800000)", Ok(F64(f64::from_bits(0x8000_0000_3F80_0000)))),
        ("(0f3F800000) * 2.0", Ok(F64(f64::from_bits(0x7F00_0000)))),
        ("(0f3F800000) < (0fBF800000)", Ok(S64(1))),
        ("1.5 * 2.0 > 2.5", Ok(S64(1))),
        ("0 && 1 / 0", Err(DivisionByZero)),
        ("1 + 1.0", Err(MixedTypes)),
        ("1.0 & 2.0", Err(IntegerExpected)),
        ("(.u32)1", Err(UnsupportedCast)),
        ("a + 1", Err(NotConstant)),
    ] {
        let operand = ptxkit::parse_operand(text).unwrap();
        assert_eq!(operand.evaluate().map_err(|error| error.kind), value, "{text}");
    }
}

#[test]
fn an_offset_keeps_its_sign_in_broken_text() {
    let parse = ptxkit::parse("ld.u8 a, [p-4];");
    assert_eq!(parse.errors().len(), 1);
    assert_eq!(parse.tree().descendants::<Address>().next().unwrap().offset(), Some(-4));
}

#[test]
fn an_operand_fragment_must_be_exactly_one() {
    let address: Address = ptxkit::parse_operand(" [%rd1 + 2*-4] ").unwrap().cast().unwrap();
    assert_eq!((address.base().unwrap().text(), address.offset()), ("%rd1", Some(-8)));
    for text in ["", "a, b", "a;", "[a"] {
        assert!(ptxkit::parse_operand(text).is_err(), "{text}");
    }
}

#[test]
fn comments_belong_to_one_statement() {
    let text =
        "// far\r\n\r\n// one\r\n/* two */ a; /* after a */ b; // after b\n// above c\nc;\n// last";
    let owned = |statement: Statement| {
        let Comments { leading, trailing, .. } = statement.comments();
        [leading, trailing]
            .map(|tokens| tokens.iter().map(|it| it.text()).collect::<Vec<_>>().join("|"))
    };
    let comments: Vec<_> = ptxkit::parse(text).tree().statements().map(owned).collect();
    assert_eq!(
        comments,
        [["// one|/* two */", "/* after a */"], ["", "// after b"], ["// above c", ""]]
    );
}

#[test]
fn functions_give_their_parts() {
    let text = ".weak .func (.reg .b32 r) f(.param .u64 .ptr .global .align 16 p) .noreturn { }";
    let function: Function = first(text);
    assert_eq!((function.linkage(), function.is_kernel()), (Some(Linkage::Weak), false));
    assert_eq!(function.name().unwrap().text(), "f");
    assert_eq!(function.results().next().unwrap().name().unwrap().text(), "r");
    let pointer = function.params().next().unwrap().pointer().unwrap();
    assert_eq!(pointer.space().unwrap().state_space(), Some(ptxkit::isa::StateSpace::Global));
    let ty = function.params().next().unwrap().ty().unwrap();
    assert_eq!(ty.scalar_type(), Some(ptxkit::isa::ScalarType::U64));
    assert_eq!(pointer.alignment().unwrap().bytes().unwrap().as_u64(), Some(16));
    assert_eq!(function.directives().next().unwrap().keyword().unwrap().text(), ".noreturn");
    assert_eq!(function.body().unwrap().to_string(), "{ }");
}

#[test]
fn debug_data_gives_its_parts() {
    let file: FileDirective = first(".file 3 \"C:\\a.cu\", 7");
    assert_eq!(file.path().unwrap().as_str(), Some("C:\\a.cu"));
    assert_eq!((file.timestamp().unwrap().as_u64(), file.size()), (Some(7), None));
    let inlined: InlinedAt = first(".loc 1 2 3, function_name f, inlined_at 4 5 6");
    assert_eq!(inlined.position().unwrap().line().unwrap().as_u64(), Some(5));
    let block: CodeBlock =
        first(include_str!("../../../../test_data/parser/ok/metadata_and_source.ptx"));
    assert_eq!(block.source(), Some("} \" /* .source_end\n"));
    let token = ptxkit::parse("mov\n# 12 \"a b.cu\" 3\n.b32;").token_at(4.into()).unwrap();
    let marker = LineMarker::from_token(token).unwrap();
    assert_eq!((marker.line(), marker.path()), (Some(12), "a b.cu"));
}

#[test]
fn nodes_are_found_by_offset_and_by_type() {
    let parse = ptxkit::parse(".entry k() {\n  { L: bra L; }\n}\n.section .s { M: .b8 L }");
    let name: NameRef = parse.node_at(24.into()).unwrap();
    assert_eq!(parse.line_col(name.range().start()).to_string(), "2:12");
    assert_eq!(name.ancestor::<Function>().unwrap().name().unwrap().text(), "k");
    assert_eq!(parse.node_at::<Statement>(24.into()).unwrap().to_string(), "bra L;");
    assert!(parse.node_at::<Statement>(999.into()).is_none());
    assert_eq!(parse.tree().descendants::<Label>().count(), 2);
    assert_eq!(parse.tree().descendants::<NameRef>().count(), 2);
}

#[test]
fn repeated_text_is_read_in_its_own_context() {
    let parse = ptxkit::parse(
        &".section .s {\n.b8 1\n.b8 1\n, 2\n}\nld.u32 a;\nld.u32\n.global a;\n".repeat(99),
    );
    let lengths: Vec<_> =
        parse.tree().descendants::<SectionData>().map(|it| it.values().count()).collect();
    assert_eq!(lengths, [1, 2].repeat(99));
    let words: Vec<_> =
        parse.tree().descendants::<Mnemonic>().map(|it| it.dot_words().count()).collect();
    assert_eq!(words, [1, 2].repeat(99));
}

#[test]
fn items_come_one_at_a_time() {
    let items: Vec<_> = ptxkit::syntax::items("// c\n.version 8.7\n.entry k() { ret }").collect();
    let statements: Vec<_> = items.iter().filter_map(Statement::from_item).collect();
    let [Statement::VersionDirective(version), Statement::Function(_)] = &statements[..] else {
        panic!()
    };
    assert_eq!(version.version(), Some(ptxkit::isa::Version::new(8, 7)));
    let last = items.last().unwrap();
    assert_eq!((last.range().start(), last.errors()[0].range.start()), (18.into(), 34.into()));
}

#[test]
fn a_choice_has_the_type_of_the_arm_that_is_chosen() {
    let value = |text| ptxkit::parse_operand(text).unwrap().evaluate().unwrap();
    assert_eq!(value("(1 ? -8 : 0U) >> 62"), Constant::S64(-1));
    assert_eq!(value("(0 ? -8 : -8U) >> 62"), Constant::U64(3));
}
