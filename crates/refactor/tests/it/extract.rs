//! `extract` and `split`

use expect_test::expect;
use ptxkit_ast::{Parse, parse, parse_bytes};
use ptxkit_refactor::{extract, split};

use crate::outcome::{HEADER, module, notes, show};
use crate::strip::DEBUG_BUILD;

fn run(input: &Parse, names: &[&str]) -> String {
    show(&[input], extract(input, names))
}

#[test]
fn keeps_all_that_a_kernel_reaches() {
    let input = module(
        "
.func real() {}
.func alias();
.alias alias, real;
.func listed() {}
.global .u32 deep, shallow;
.visible .global .u64 pointer = generic(deep);

// The other kernel.
.visible .entry other() { st.u32 [shallow], 0; }

// The one.
.visible .entry k()
{
    .reg .b64 f;
    ld.u64 f, [pointer];
    call alias;
    list: .calltargets listed;
    call f, list;
}
",
    );
    expect![[r#"
        .func real() {}
        .func alias();
        .alias alias, real;
        .func listed() {}
        .global .u32 deep;
        .visible .global .u64 pointer = generic(deep);

        // The one.
        .visible .entry k()
        {
            .reg .b64 f;
            ld.u64 f, [pointer];
            call alias;
            list: .calltargets listed;
            call f, list;
        }
        --- kept 6 of 8 symbols
    "#]]
    .assert_eq(&run(&input, &["k"]));
}

#[test]
fn takes_as_much_of_a_demangled_name_as_is_needed() {
    let kernels = ["_ZN2ns5scaleIfEEvPT_", "_ZN2ns5scaleIiEEvPT_", "_Z3addPfi"];
    let input = module(&kernels.map(|name| format!(".entry {name}() {{}}\n")).concat());
    for (name, index) in [
        ("void ns::scale<float>(float*)", 0),
        ("ns::scale<int>", 1),
        ("add(float *,int)", 2),
        ("add", 2),
    ] {
        assert!(
            run(&input, &[name]).starts_with(&format!(".entry {}() {{}}\n---", kernels[index])),
            "{name}"
        );
    }
    expect![[r#"
        ambiguous-name: `scale` fits 2 symbols; give more of the name
          0:4 `_ZN2ns5scaleIfEEvPT_`: kernel `void ns::scale<float>(float*)`
          0:5 `_ZN2ns5scaleIiEEvPT_`: kernel `void ns::scale<int>(int*)`
        unknown-name: the file declares no `sca`; these have it in their names: `void ns::scale<float>(float*)`, `void ns::scale<int>(int*)`
        unknown-name: the file declares no `mul`; its kernels are: `void ns::scale<float>(float*)`, `void ns::scale<int>(int*)`, `add(float*, int)`
    "#]].assert_eq(&["scale", "sca", "mul"].map(|name| run(&input, &[name])).concat());
}

#[test]
fn dwarf_goes_only_if_it_must() {
    let input = parse(DEBUG_BUILD);
    expect![[r#"
        .version 8.0
        .target sm_80, texmode_independent
        .address_size 64

        .visible .entry other() { ret; }
        --- removed all debug data, as `strip --debug` does, because it describes what is left out; ptxas will now optimise
        --- kept 1 of 4 symbols
    "#]].assert_eq(&run(&input, &["other"]));
    assert!(run(&input, &["k", "idle"]).contains(".debug_info"));
}

#[test]
fn line_information_stays_unless_a_call_site_goes() {
    let input = module(
        r#"
.entry a() { .loc 1 1 1
}
.entry b() { .loc 1 2 2, function_name name, inlined_at 1 1 1
}
.file 1 "a.cu"
.section .debug_str { name: .b8 0 }
"#,
    );
    expect![[r#"
        .entry a() { .loc 1 1 1
        }
        .file 1 "a.cu"
        .section .debug_str { name: .b8 0 }
        --- kept 1 of 2 symbols
        .entry b() {
        }
        --- removed all debug data, as `strip --debug` does, because it describes what is left out
        --- kept 1 of 2 symbols
    "#]]
    .assert_eq(&(run(&input, &["a"]) + &run(&input, &["b"])));
}

fn listing() -> String {
    let banner = |kind| format!("\nFatbin {kind} code:\n================\narch = sm_80\n\n\n");
    let (elf, ptx, newer) = (banner("elf"), banner("ptx"), HEADER.replace("sm_80", "sm_90a"));
    format!(
        "{elf}{ptx}{HEADER}.entry both() {{}}\n\n{ptx}{newer}.entry both() {{}}\n.entry last() {{}}\n{elf}"
    )
}

#[test]
fn a_listing_gives_the_one_module() {
    let input = parse(&listing());
    expect![[r#"
        .version 8.0
        .target sm_90a
        .address_size 64
        .entry last() {}
        --- kept 1 of 2 symbols
        several-modules: the names are in several modules; run `ptxkit split` first
          0:16 `both`: this is in one module
          0:27 `both`: this is in another
    "#]]
    .assert_eq(&(run(&input, &["last"]) + &run(&input, &["both"])));
}

#[test]
fn split_gives_what_ptxas_reads() {
    let joined = format!("{HEADER}.entry a() {{}} // a\n// b\n{HEADER}\0");
    let utf16 =
        format!("\u{FEFF}{}", listing()).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mut shown = String::new();
    for bytes in [utf16, joined.into_bytes()] {
        let input = parse_bytes(bytes).unwrap();
        for part in split(&input).unwrap() {
            let text = String::from_utf8(part.to_bytes(&input).into_owned()).unwrap();
            shown += &format!("--- {}\n{text}", part.target.unwrap());
        }
    }
    expect![[r#"
        --- sm_80
        .version 8.0
        .target sm_80
        .address_size 64
        .entry both() {}
        --- sm_90a
        .version 8.0
        .target sm_90a
        .address_size 64
        .entry both() {}
        .entry last() {}
        --- sm_80
        .version 8.0
        .target sm_80
        .address_size 64
        .entry a() {} // a
        --- sm_80
        // b
        .version 8.0
        .target sm_80
        .address_size 64
    "#]]
    .assert_eq(&shown);
    assert_eq!(split(&parse("// nothing")).unwrap_err().reason, "no-module");
}

#[test]
fn another_kernels_array_stays_if_it_aligns_shared_memory() {
    let input = module(
        "
.extern .shared .align 512 .b8 tiles[];
.extern .shared .align 4 .b8 words[];
.entry a() { st.u8 [tiles], 0; }
.entry b() { st.u8 [words], 0; }",
    );
    assert!(run(&input, &["b"]).contains("tiles[]"));
    assert!(!run(&input, &["a"]).contains("words[]"));
}

#[test]
fn a_function_that_a_pointer_may_reach_is_noted() {
    let input = module(
        "
.func callback() {}
.visible .global .u64 handler = callback;
.entry k(.param .u64 p) { .reg .b64 f; ld.param.u64 f, [p]; type: .callprototype _(); call f, type; }",
    );
    expect![[r#"
        --- `k` calls through a pointer, and may need a function that is left out, such as `callback`; name those that it needs
    "#]].assert_eq(&notes(&run(&input, &["k"])));
    assert_eq!(notes(&run(&input, &["k", "callback"])), "");
}
