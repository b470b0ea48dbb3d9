//! Layouts, requirements, basic blocks and source positions.

use ptxkit_ast::parse;
use ptxkit_sema::{Names, SourceMap, modules};
use ptxkit_syntax::TextSize;

fn offsets(target: &str, params: &str) -> Vec<u64> {
    let text = format!(".version 9.0 .target {target} .entry k({params}) {{ ret; }}");
    modules(&parse(&text))[0].functions[0].params.iter().filter_map(|it| it.offset).collect()
}

#[test]
fn parameters_lie_where_ptxas_puts_them() {
    assert_eq!(offsets("sm_90", ".param .u8 a, .param .u64 .ptr .align 16 p"), [0, 8]);
    assert_eq!(offsets("sm_90", ".param .u8 a, .param .align 16 .u64 .ptr p"), [0, 16]);
    assert_eq!(offsets("sm_90", ".param .u8 a, .param .align 1 .u32 b"), [0, 4]);
    assert_eq!(offsets("sm_90", ".param .u8 a, .param .texref t, .param .u8 b"), [0, 4]);
    let tensor_map = ".param .u8 a, .param .align 64 .b8 map[128]";
    assert_eq!(["sm_80", "sm_90", "sm_100"].map(|it| offsets(it, tensor_map)[1]), [32, 48, 64]);
}

#[test]
fn the_least_header_counts_instructions_registers_and_directives() {
    let least = |text: &str| {
        let platform = modules(&parse(&crate::module(text)))[0].least_platform().unwrap();
        format!("{} {}", platform.version, platform.target)
    };
    assert_eq!(least(".entry k() { ret; }"), "2.3 sm_10");
    assert_eq!(least(".entry k() { nanosleep.u32 1; }"), "6.2 sm_70");
    assert_eq!(least(".entry k() { .reg .b32 r; mov.u32 r, %aggr_smem_size; }"), "8.1 sm_90");
    assert_eq!(least(".func f() .noreturn { trap; }"), "6.4 sm_30");
}

#[test]
fn basic_blocks_follow_branches_lists_and_exits() {
    let text = ".func stop() .noreturn; .entry k() {
        .reg .pred p; .reg .b32 i;
        t: .branchtargets A, B;
        @p ret;
        unused: brx.idx i, t;
        A: { @p bra B; }
        call stop;
        B: mov.b32 i, 0; @p bra A;
    }";
    let blocks = Names::new(&parse(text)).top_level("k").unwrap().basic_blocks();
    let shape: Vec<_> =
        blocks.iter().map(|it| (it.instructions.len(), &it.successors[..], it.can_exit)).collect();
    let expected: [(_, &[usize], _); 5] = [
        (1, &[1], true),
        (1, &[2, 4], false),
        (1, &[3, 4], false),
        (1, &[], true),
        (2, &[2], true),
    ];
    assert_eq!(shape, expected);
}

#[test]
fn a_position_has_its_chain_of_inlined_calls() {
    let text = r#".entry k() {
        .loc 1 30 2
        .loc 2 20 3, function_name outer, inlined_at 1 30 2
        .loc 2 10 4, function_name .debug_str+2, inlined_at 2 20 3
        ret;
    }
    .entry j() { exit; }
    .file 1 "k.cu" .file 2 "util.h"
    .section .debug_str { outer: .b8 102, 0 .b8 103, 0 }"#;
    let map = SourceMap::new(&parse(text));
    let frames = |needle| {
        let frames = map.frames_at(TextSize::new(text.find(needle).unwrap() as u32));
        frames.map(|it| (it.path.unwrap(), it.line, it.function)).collect::<Vec<_>>()
    };
    assert_eq!(
        frames("ret;"),
        [("util.h", 10, Some("g")), ("util.h", 20, Some("f")), ("k.cu", 30, None)]
    );
    assert_eq!(frames("exit;"), []);
}

fn first_module(text: &str) -> ptxkit_sema::ModuleInfo {
    ptxkit_sema::modules(&ptxkit_ast::parse(text)).remove(0)
}

#[test]
fn the_target_of_a_module_is_its_last_even_in_a_body() {
    let target = |bodies: &str| {
        let module = first_module(&format!(".version 9.0 .target sm_86 {bodies}"));
        module.target.unwrap().to_string()
    };
    assert_eq!(target(".entry k() { ret; }"), "sm_86");
    assert_eq!(target(".entry k() { { .target sm_100a } }"), "sm_100a");
    assert_eq!(target(".func f() { .target sm_90 } .func g() { .target sm_75 }"), "sm_75");
}

#[test]
fn a_large_parameter_list_is_aligned_from_zero_before_sm_90() {
    let first_offset = |target: &str, rest: u32, body: &str| {
        let params = format!(".param .align 128 .b8 head[128], .param .b8 rest[{rest}]");
        let text = format!(".version 9.0 .target {target} .entry k({params}) {{ {body} }}");
        first_module(&text).functions[0].params[0].offset.unwrap()
    };
    assert_eq!(first_offset("sm_89", 4352 - 128, ""), 32);
    assert_eq!(first_offset("sm_89", 4353 - 128, ""), 0);
    assert_eq!(first_offset("sm_90", 4353 - 128, ""), 112);
    assert_eq!(first_offset("sm_89", 4353 - 128, ".target sm_90"), 112);
}
