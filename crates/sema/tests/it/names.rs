//! The index of symbols and references.

use expect_test::expect;
use ptxkit_sema::{Names, Symbol};
use ptxkit_syntax::{TextRange, TextSize};

const TEXT: &str = "\
.extern .global .u32 counter;
.func helper(.reg .b32 x);
.func twin(.reg .b32 x);
.alias twin, helper;
.global .u64 table[] = {helper};
.visible .global .u32 counter;
.func helper(.reg .b32 x) { st.global.u32 [counter], x; }
.entry k(.param .u32 n) {
  .reg .b32 %r<8>;
  t: .branchtargets L<2>;
  ld.param.u32 %r1, [n];
  { .reg .b32 %r<2>; add.s32 %r1, %r5, 1; /* inner */ }
  brx.idx %r01, t;
L0: call twin, (%r1);
L1: mov.u32 %r2, %tid.x; bra nowhere;
}
.section .debug_info { .b64 L1 .b64 n .b32 name }
.section .debug_str { name: .b8 0 }
";

fn offset(needle: &str) -> TextSize {
    TextSize::new(TEXT.find(needle).unwrap() as u32)
}

fn listed(symbols: Vec<Symbol<'_>>) -> String {
    symbols.iter().map(|it| it.name()).collect::<Vec<_>>().join(" ")
}

#[test]
fn symbols_and_their_references() {
    let parse = ptxkit_ast::parse(TEXT);
    let (names, mut shown) = (Names::new(&parse), String::new());
    let at = |range: TextRange| parse.line_col(range.start()).to_string();
    for symbol in names.symbols() {
        let places: Vec<_> = symbol.declarations().iter().map(|it| at(it.name)).collect();
        let owner = symbol.owner().map(|it| format!(" in {}", it.name())).unwrap_or_default();
        shown += &format!("{} {}{owner} at {}\n", symbol.kind(), symbol.name(), places.join(", "));
        for it in symbol.references() {
            shown +=
                &format!("    {} {:?} {:?} {:?}\n", at(it.range), it.member, it.access, it.usage);
            assert!(
                it.member.is_some()
                    || it.usage == ptxkit_sema::Usage::TargetRange
                    || &TEXT[it.range] == symbol.name()
            );
        }
        assert!(
            symbol.declarations().iter().all(|it| names.symbol_at(it.name.start()) == Some(symbol))
        );
    }
    expect![[r#"
        variable counter at 1:22, 6:23
            7:44 None Read Operand
        function helper at 2:7, 7:7
            4:14 None Read Alias
            5:25 None Read Initializer
        function twin at 3:7
            4:8 None Read Alias
            14:10 None Read Callee
        variable table at 5:14
        kernel k at 8:8
        parameter x in helper at 2:24
        parameter x in twin at 3:22
        parameter x in helper at 7:24
            7:54 None Read Operand
        parameter n in k at 8:22
            11:22 None Read Operand
            17:37 None Read Debug
        register %r in k at 9:13
            11:16 Some(1) Write Operand
            12:35 Some(5) Read Operand
            13:11 Some(1) Read Operand
            14:17 Some(1) Read Operand
            15:13 Some(2) Write Operand
        list of branch targets t in k at 10:3
            13:17 None Read Operand
        register %r in k at 12:15
            12:30 Some(1) Write Operand
        label L0 in k at 14:1
            10:21 None Read TargetRange
        label L1 in k at 15:1
            10:21 None Read TargetRange
            17:29 None Read Debug
        section label name at 18:23
            17:44 None Read Debug
    "#]]
    .assert_eq(&shown);
    assert_eq!(names.unresolved(), [TextRange::at(offset("nowhere"), 7.into())]);
}

#[test]
fn look_ups_agree_with_references() {
    let names = Names::new(&ptxkit_ast::parse(TEXT));
    for it in names.references().iter().filter(|it| it.usage == ptxkit_sema::Usage::Operand) {
        assert_eq!(
            names.lookup(&TEXT[it.range], it.range.start()).map(Symbol::id),
            Some(it.symbol)
        );
    }
    assert_eq!(
        listed(names.in_scope_at(offset("/* inner"))),
        "%r %r n t counter helper twin table k L0 L1"
    );
    assert_eq!(listed(names.in_scope_at(offset(".alias"))), "counter helper twin");
}

#[test]
fn the_call_graph_and_dependencies() {
    let names = Names::new(&ptxkit_ast::parse(TEXT));
    let symbol = |name| names.top_level(name).unwrap();
    assert_eq!(listed(symbol("k").callees()), "twin");
    assert_eq!(listed(symbol("twin").callers()), "k");
    assert_eq!(listed(symbol("twin").dependencies()), "helper");
    assert_eq!(listed(symbol("table").dependencies()), "helper");
    assert_eq!(listed(symbol("helper").dependencies()), "counter");
}

#[test]
fn one_function_can_be_resolved_alone() {
    let parse = ptxkit_ast::parse(TEXT);
    let names = Names::within(&parse, TextRange::empty(offset("st.global")));
    let used: Vec<_> = names.references().iter().map(|it| names.symbol(it.symbol)).collect();
    assert_eq!(listed(used), "counter x");
}
