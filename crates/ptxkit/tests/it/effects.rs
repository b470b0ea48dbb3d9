//! The effects of every instruction. `UPDATE_EXPECT=1 cargo test` rewrites the golden.

use expect_test::{expect, expect_file};
use ptxkit::effects::Control;
use ptxkit::isa::{self, Platform};

use crate::wrappers::{instruction, statements};

/// Those whose modifiers or operands change their effects in ways that the generated ones miss.
const MORE: &str = "ld.global.f32 %f1, [%rd1]; ld.u8 %r1, [%rd1]; ld.weak.global.f32 %f1, [%rd1];
    ld.volatile.shared.u32 %r1, [%r2]; ld.global.v2.f32 {%f1, _}, [%rd1]; st.local.v2.u16 [%rd1], {%rs1, %rs2};
    atom.global.add.u32 %r1, [%rd1], 1; add.s32 %r1, %r2, %r3; addc.u32 %r1, %r2, %r3; membar.gl;
    membar.sys; fence.sc.gpu; fence.proxy.async; bar.sync 0; bar.arrive 1, 64; barrier.sync 0;
    cp.async.ca.shared.global [%r1], [%rd1], 16; cp.async.ca.shared.global [%r1], [%rd1], 16, 4;
    cp.async.ca.shared.global [%r1], [%rd1], 16, %r2; bra done; frobnicate %r1; ld.gloabl.u32 %r1, [%rd1];";

fn describe(statement: &str) -> String {
    let instruction = instruction(statement);
    let effects = instruction.effects();
    let flags = [
        (!effects.is_known, "unknown"),
        (effects.is_pure, "pure"),
        (effects.has_side_effects, "side effects"),
        (effects.reads_carry, "reads carry"),
        (effects.writes_carry, "writes carry"),
        (effects.uses_stack, "stack"),
        (effects.is_aligned, "aligned"),
        (effects.is_uniform, "uniform"),
    ];
    let mut words: Vec<_> = flags.iter().filter(|it| it.0).map(|it| it.1.to_owned()).collect();
    let completers: Vec<_> = effects.completed_by().iter().map(|kind| kind.name()).collect();
    let named = [
        (effects.control != Control::Next).then(|| effects.control.to_string()),
        effects.ordering.map(|it| format!("orders {it}")),
        effects.scope.map(|it| format!("in {it}")),
        effects.fence.map(|it| format!("fences {it}")),
        effects.together.map(|it| format!("together {it}")),
        effects.starts.map(|it| format!("starts {it} until [{}]", completers.join(" "))),
        effects.commits.map(|it| format!("commits {it}")),
        effects.awaits.map(|it| format!("awaits {it}")),
        effects.signals.map(|it| format!("signals {it}")),
    ];
    words.extend(named.into_iter().flatten());
    let mut text = format!("{statement}\n");
    text += &if words.is_empty() { String::new() } else { format!("    {}\n", words.join(", ")) };
    for access in instruction.accesses() {
        let details = [
            access.address.map(|it| format!(" at {it}")),
            access.size.map(|it| format!(" size {it}")),
            access.alignment.map(|it| format!(" align {it}")),
            access.is_partial.then(|| " partly".to_owned()),
            access.is_mbarrier.then(|| " mbarrier".to_owned()),
            access.is_async_proxy.then(|| " async".to_owned()),
        ];
        let details: String = details.into_iter().flatten().collect();
        text += &format!("    {} {}{details}\n", access.kind, access.space);
    }
    text
}

#[test]
fn every_instruction_has_the_effects_that_the_golden_says() {
    let all = statements().chain(MORE.split_inclusive(';').map(str::trim));
    let golden: String = all.map(describe).collect();
    expect_file!["../../../../test_data/isa/effects.txt"].assert_eq(&golden);
}

#[test]
fn borrowed_and_owned_operands_agree() {
    for statement in statements() {
        let instruction = instruction(statement);
        for access in instruction.accesses() {
            let named = instruction.named_operands();
            let is_named = |address| named.iter().any(|(_, operand)| *operand == address);
            assert!(access.address.is_none_or(is_named), "{statement}");
        }
        let expected = instruction.expected_operands();
        for (name, _) in instruction.named_operands() {
            assert!(expected.iter().any(|it| it.name == name), "{name} of {statement}");
        }
    }
}

#[test]
fn an_operand_tells_its_type_and_whether_it_takes_a_constant() {
    let operands = instruction("mad.wide.s32 %rd1, %r1, 4, %rd2;").expected_operands();
    let found: Vec<_> =
        operands.iter().map(|it| (it.name, it.types.concat(), it.takes_constant)).collect();
    let expected =
        [("d", ".s64", false), ("a", ".s32", true), ("b", ".s32", true), ("c", ".s64", true)];
    assert_eq!(found, expected.map(|(name, ty, constant)| (name, ty.to_owned(), constant)));
    let packed = instruction("max.s16x2 %r1, %r2, %r3;").expected_operands();
    assert!(packed.iter().all(|operand| !operand.takes_constant));
}

#[test]
fn a_description_narrows_to_the_modifiers_and_the_target() {
    let on = |target: &str| {
        Some(Platform::new(*isa::versions().last().unwrap(), target.parse().unwrap()))
    };
    let vectors = |target| {
        isa::describe("ld.global.f32", on(target)).unwrap().forms[0].choices[".vector"].clone()
    };
    assert_eq!(vectors("sm_80"), [".v2", ".v4"]);
    assert_eq!(vectors("sm_100"), [".v2", ".v4", ".v8"]);
    assert!(isa::describe("ld.global", None).unwrap().effects.is_none());
    let refusals = ["redux.sync", "ld.global.f32 %f1", "", "lod"]
        .map(|it| isa::describe(it, on("sm_70")).unwrap_err().message);
    expect![[r#"
        [
            "`redux.sync` needs PTX 7.0, sm_80 or later",
            "expected a mnemonic such as `ld.global.f32`",
            "expected a mnemonic such as `ld.global.f32`",
            "unknown instruction `lod`; did you mean `ld`?",
        ]
    "#]]
    .assert_debug_eq(&refusals);
}
