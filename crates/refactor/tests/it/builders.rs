//! Builders and makers, and the Editor with what they give.

use expect_test::expect;
use ptxkit_ast::ast::{Instruction, Linkage};
use ptxkit_ast::isa::{Add, Builder, Call, Ld, Mov, Platform, ScalarType, St, StateSpace};
use ptxkit_refactor::make;

use crate::editor::check;

#[test]
fn modifiers_come_in_the_order_of_the_manual() {
    let load = Ld::make().ty(ScalarType::U32).nc(true).state_space(StateSpace::Global);
    assert_eq!(&*load.a("%rd1").d("%r1").finish().unwrap(), "ld.global.nc.u32 %r1, [%rd1];");
    let by_name = Builder::new("cvt").modifier("atype", ".s32").modifier("dtype", ".u64");
    let made = by_name.operand("a", -1).operand("d", "x").finish().unwrap();
    assert_eq!(&*made, "cvt.u64.s32 x, -1;");
}

#[test]
fn a_float_has_the_width_of_its_operand() {
    let add = |ty| Add::make().ty(ty).d("x").a("y").b(0.1).finish().unwrap().to_string();
    assert_eq!(add(ScalarType::F32), "add.f32 x, y, 0f3DCCCCCD;");
    assert_eq!(add(ScalarType::F64), "add.f64 x, y, 0d3FB999999999999A;");
    assert_eq!(&*make::f32(-0.0), "0f80000000");
    let variable = make::variable(StateSpace::Global, ScalarType::B32, "x").initializer(1.5);
    assert_eq!(&*variable.finish().unwrap(), ".global .b32 x = 0f3FC00000;");
}

#[test]
fn lists_and_addresses_are_operands() {
    let store = St::make().ty(ScalarType::U32).modifier("vector", ".v2");
    let store = store.a(make::address("p", -4)).b(make::vector(["x", "y"])).finish().unwrap();
    assert_eq!(&*store, "st.v2.u32 [p+-4], {x, y};");
    let call = Call::make().callee("f").arguments(make::arguments([1, 2])).finish().unwrap();
    assert_eq!(&*call, "call f, (1, 2);");
}

#[test]
fn an_instruction_gives_its_parts() {
    let parse = ptxkit_ast::parse("@!p ld.f32.global.volatile /* x */ a,[b + 4];");
    let old = parse.tree().descendants::<Instruction>().next().unwrap().to_builder();
    assert_eq!(&*old.finish().unwrap(), "@!p ld.volatile.global.f32 a, [b + 4];");
    let new = old.guard("").modifier("state_space", None).operand("d", "c");
    assert_eq!(&*new.finish().unwrap(), "ld.volatile.f32 c, [b + 4];");

    let parse = ptxkit_ast::parse("bar.sync 0, 64;");
    let counted = parse.tree().descendants::<Instruction>().next().unwrap().to_builder();
    assert_eq!(&*counted.without_operand("b").finish().unwrap(), "bar.sync 0;");
}

#[test]
fn a_wrong_instruction_is_an_error() {
    let mov = || Builder::new("mov").modifier("type", ".u32").operand("d", "x");
    let wrong = [
        Builder::new("move"),
        mov(),
        mov().operand("a", "y").operand("b", "z"),
        mov().operand("a", "y").modifier("type", ".u8"),
        mov().operand("a", "y").modifier("tpye", ".u32"),
        mov().operand("a", "y, z"),
        mov().operand("a", "y; exit"),
        mov().operand("a", "y").guard("p q"),
    ];
    let messages = wrong.map(|builder| builder.finish().unwrap_err().message + "\n");
    expect![[r#"
        unknown instruction `move`; PTX calls it `mov`
        `mov.u32` takes 2 operands (`d, a`), but has 1
        `mov` has no operand called `b`; it has `d` and `a`
        `mov` has no modifier `.u8`; here it takes `.pred`, `.u16`, `.u32`, `.u64`, `.s16`, `.s32`, `.s64`, `.f32`, `.f64`, `.b16` or 3 more
        `mov` has no modifier called `.tpye`; it has `.type` and `.vector`
        `mov.u32` takes 2 operands (`d, a`), but has 3
        cannot read `mov.u32 x, y; exit;`: it is not one instruction
        cannot read `@p q mov.u32 x, y;`: expected `,` or `;`, found `x`
    "#]].assert_eq(&messages.concat());
}

#[test]
fn a_module_is_made_from_parts() {
    let table = make::variable(StateSpace::Global, ScalarType::U32, "table");
    let table = table.linkage(Linkage::Visible).align(8).array(2).initializer(make::vector([1, 2]));
    let [result, registers] =
        [make::register(ScalarType::U32, "out"), make::register(ScalarType::U32, "%r").count(2)];
    let function = make::function("one").result(&result.finish().unwrap());
    let function = function.statement(&registers.finish().unwrap());
    let function =
        function.statement(&Mov::make().ty(ScalarType::U32).d("out").a(1).finish().unwrap());
    let items = [table.finish().unwrap().to_string(), function.finish().unwrap().to_string()];
    let platform = Platform::new("8.0".parse().unwrap(), "sm_80".parse().unwrap());
    expect![[r#"
        .version 8.0
        .target sm_80
        .address_size 64

        .visible .global .align 8 .u32 table[2] = {1, 2};

        .func (.reg .u32 out) one()
        {
        	.reg .u32 %r<2>;
        	mov.u32 out, 1;
        }
    "#]]
    .assert_eq(&make::module(platform, items.iter().map(String::as_str)).unwrap());

    let errors = [
        make::module(platform, [".entry k() { call missing; }"]).unwrap_err(),
        make::register(ScalarType::U32, "a b").finish().unwrap_err(),
        make::kernel("k").statement("ret; } .entry other() {").finish().unwrap_err(),
    ];
    expect![[r#"
        `missing` is not declared; a function of another module needs an `.extern .func` prototype
        expected `,` or `;`, found `b`
        a part of `.visible .entry k()\n{\n\tret; } .entry other() {\n}` ends it early
    "#]]
    .assert_eq(&errors.map(|error| error.message + "\n").concat());
}

#[test]
fn the_editor_takes_what_is_made() {
    check(
        ".entry k() {\n  ld.u32 a, [b];\n}",
        |editor, text| {
            let load: Ld = text.at("ld");
            let copy = Mov::make().ty(ScalarType::U32).d("c").a(load.d().unwrap());
            editor.insert_after(&load, &copy.finish().unwrap());
            editor.replace(&load.a().unwrap(), &make::address("b", 8));
            let parameter = make::variable(StateSpace::Param, ScalarType::U64, "out");
            editor.add_parameter(&text.function(), &parameter.finish().unwrap());
        },
        ".entry k(.param .u64 out) {\n  ld.u32 a, [b+8];\n  mov.u32 c, a;\n}",
    );
}
