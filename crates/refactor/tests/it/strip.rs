//! `strip`

use expect_test::expect;
use ptxkit_ast::{Parse, parse};
use ptxkit_refactor::{StripOptions, strip};

use crate::outcome::{module, notes, show};

fn options(what: &str) -> StripOptions {
    let mut options = StripOptions::default();
    options.debug = what.contains("debug");
    options.comments = what.contains("comments");
    options.unused = what.contains("unused");
    options.dead_code = what.contains("dead-code");
    options
}

pub(crate) fn run(input: &Parse, what: &str) -> String {
    show(&[input], strip(input, &options(what)))
}

pub(crate) const DEBUG_BUILD: &str = r#".version 8.0
.target sm_80, debug, texmode_independent
.address_size 64
.global .u32 debug_level;

.func idle()
{
$L__func_begin0:
    ret;
}

.visible .entry k()
{
    .reg .b64 %rd<4>;
    .loc 1 2 3
$L__tmp1:
    mov.u64 %rd3, debug_level; .loc 1 3 3
$L__tmp2:
again: both:
    bra both;
}
.visible .entry other() { ret; }
.file 1 "a.cu"
.section .debug_abbrev { .b8 0 }
.section .debug_info
{
.b64 $L__func_begin0 // low
.b64 $L__tmp1
.b64 both
}
"#;

#[test]
fn debug_data_goes_with_the_labels_that_only_it_needs() {
    expect![[r#"
        .version 8.0
        .target sm_80, texmode_independent
        .address_size 64
        .global .u32 debug_level;

        .func idle()
        {
            ret;
        }

        .visible .entry k()
        {
            .reg .b64 %rd<4>;
            mov.u64 %rd3, debug_level;
        again: both:
            bra both;
        }
        .visible .entry other() { ret; }
        --- removed 9 debug statements
    "#]]
    .assert_eq(&run(&parse(DEBUG_BUILD), "debug"));
}

#[test]
fn debug_data_goes_when_it_describes_what_is_unused() {
    expect![[r#"
        .version 8.0
        .target sm_80, texmode_independent
        .address_size 64
        .global .u32 debug_level;

        .visible .entry k()
        {
            .reg .b64 %rd<4>;
            mov.u64 %rd3, debug_level;
        again: both:
            bra both;
        }
        .visible .entry other() { ret; }
        --- removed all debug data, as `strip --debug` does, because it describes what is unused; ptxas will now optimise
        --- removed 9 debug statements, 1 unused symbol
    "#]].assert_eq(&run(&parse(DEBUG_BUILD), "unused"));
}

#[test]
fn debug_data_keeps_the_registers_that_it_may_name() {
    let text =
        DEBUG_BUILD.replace(".func idle", ".visible .func idle").replace("%rd<4>", "%rd<4>, %SP");
    let change = strip(&parse(&text), &options("unused")).unwrap();
    assert!(change.edits.is_empty());
    assert_eq!(change.notes, ["kept unused registers, which the debug data may name"]);
}

#[test]
fn comments_go_and_tokens_stay_apart() {
    let input = module(
        r#"
// alone
.file 1 "a//b.cu" // trailing
.entry k() { /* a */ /* b */
    .reg .b32/**/a,/**/b;
    /* over
       lines */ mov.b32 a, /* c */ b/* d */ ;
}"#,
    );
    expect![[r#"
        .file 1 "a//b.cu"
        .entry k() {
            .reg .b32 a,b;
            mov.b32 a, b ;
        }
        --- removed 9 comments
    "#]]
    .assert_eq(&run(&input, "comments"));
}

#[test]
fn line_ends_stay() {
    let input = parse(
        "// a\r\n.version 8.0 // b\r\n.target sm_80\r\n\r\n// c\r\n.func f() {}\r\n\r\n.entry k() {}\r\n",
    );
    let change = strip(&input, &options("comments unused")).unwrap();
    assert_eq!(
        change.edits.apply(input.text()),
        ".version 8.0\r\n.target sm_80\r\n\r\n.entry k() {}\r\n"
    );
}

#[test]
fn unused_follows_calls_initialisers_and_aliases() {
    let input = module(
        "
.extern .func only_for_dead();
.func pong();
// Calls its twin.
.func ping() { call pong; call only_for_dead; }
.func pong() { call ping; }

.func pointed() {}
.global .u64 a, /* why */ table[1] = {pointed}, b;
.global .attribute(.managed) .u32 for_host;
.func real() {}
.visible .func other_name();
.alias other_name, real;
.entry k(.param .u32 ignored)
{
    .reg .pred %p<2>;
    .reg .b64 spare, %rd<2>;
    .local .b8 depot[8];
    { .reg .b32 t; mov.u64 %rd1, table; }
}",
    );
    expect![[r#"

        .func pointed() {}
        .global .u64  /* why */ table[1] = {pointed};
        .global .attribute(.managed) .u32 for_host;
        .func real() {}
        .visible .func other_name();
        .alias other_name, real;
        .entry k(.param .u32 ignored)
        {
            .reg .b64 %rd<2>;
            { mov.u64 %rd1, table; }
        }
        --- removed 9 unused symbols
    "#]]
    .assert_eq(&run(&input, "unused"));
}

#[test]
fn refusals() {
    expect![[r#"
        syntax-error: the input has 1 syntax error
          0:4 ``: expected `;` after this instruction
        nothing-asked: say what to strip: `--debug`, `--comments`, `--unused` or `--dead-code`
    "#]]
    .assert_eq(&(run(&module(".entry k() { ret }"), "debug") + &run(&module(""), "")));
}

#[test]
fn a_comment_with_a_nul_goes_whole_and_the_trailing_nul_stays() {
    let text = ".version 8.0\n.target sm_80\n.func unused() // a\0b\0";
    let change = strip(&parse(text), &options("unused")).unwrap();
    assert_eq!(change.edits.apply(text), ".version 8.0\n.target sm_80\n\0");
}

/// The dynamic arrays that stay when a kernel has this body.
fn arrays_left(body: &str) -> String {
    let arrays = [("a", 4), ("b", 64), ("c", 128), ("d", 8), ("e", 32), ("f", 256), ("g", 4)];
    let line = |(name, bytes)| format!(".extern .shared .align {bytes} .b8 {name}[];\n");
    let shown =
        run(&module(&format!("{}.entry k() {{ {body} }}", arrays.map(line).concat())), "unused");
    arrays.iter().map(|it| it.0).filter(|name| shown.contains(&format!(" {name}[]"))).collect()
}

#[test]
fn an_unused_array_stays_if_it_aligns_shared_memory() {
    assert_eq!(arrays_left("st.u8 [d], 0;"), "cdf");
    assert_eq!(arrays_left("st.u8 [f], 0;"), "f");
    assert_eq!(arrays_left(".shared .b8 own; st.u8 [own], 0;"), "f");
    assert_eq!(arrays_left(""), "");
}

#[test]
fn what_an_unused_thing_did_all_the_same_is_noted() {
    let input = module(".func idle() { .target sm_75 }\n.entry k() { .shared .b8 ballast[9000]; }");
    expect![[r#"
        --- `.target sm_75` goes with `idle`, and stops holding for the functions after it
        --- `k` will take less shared memory without unused variables such as `ballast`
    "#]]
    .assert_eq(&notes(&run(&input, "unused")));
}

#[test]
fn a_word_that_ptxkit_does_not_know_may_be_a_reason_to_stay() {
    let input = module(".global .retained .u32 v;\n.func f() .novel {}\n");
    assert!(strip(&input, &options("unused")).unwrap().edits.is_empty());
}

#[test]
fn a_comment_inside_what_is_unused_goes_with_it() {
    let parse = module(
        ".func unused(/*a*/) { ret/*b*/; }
.entry k() { .reg .b32 used, idle /* c */ <2>, spare/*d*/<2>; mov.b32 used, 1; }",
    );
    let mut options = StripOptions::default();
    (options.comments, options.unused) = (true, true);
    expect![[r#"
        .entry k() { .reg .b32 used; mov.b32 used, 1; }
        --- removed 4 comments, 3 unused symbols
    "#]]
    .assert_eq(&show(&[&parse], strip(&parse, &options)));
}
