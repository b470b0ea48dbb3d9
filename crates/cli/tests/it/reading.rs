//! `view`, `graph` and `info`.

use std::process::Command;

use expect_test::expect;

use crate::sandbox::Sandbox;

const SOURCE: &str = "\
__global__ void sum(float* data, int n) {
    for (int i = 0; i < n; i++)
        if (data[i] > 0) total += half(data[i]);
}
__device__ float half(float x) { return x * 0.5f; }
";

const MODULE: &str = r#".version 8.0
.target sm_80
.address_size 64
.file 1 "/elsewhere/src/sum.cu"
.extern .func _Z3logv();
.visible .entry _Z3sumPfi(.param .u64 _Z3sumPfi_param_0, .param .u32 _Z3sumPfi_param_1)
{
    .reg .pred %p<3>;
    .reg .b32 %r<3>;
    .reg .f32 %f<9>;
    .reg .b64 %rd<2>;
    .shared .align 16 .b8 _ZZ3sumPfiE6output[16];
    .loc 1 1 1
    ld.param.u64 %rd1, [_Z3sumPfi_param_0];
    ld.param.u32 %r1, [_Z3sumPfi_param_1]; // how many
    mov.f32 %f1, 0f00000000;
    mov.f32 %f2, 0f00000000;
    mov.f32 %f3, 0f00000000;
    mov.f32 %f4, 0f00000000;
    bra.uni $L__next;
$L__next:
$L__head:
    .loc 1 3 9
    ld.global.f32 %f5, [%rd1];
    setp.gt.f32 %p1, %f5, 0fFF800000;
    @!%p1 bra $L__skip;
$L__tmp0:
    .loc 1 5 1, function_name $L__name, inlined_at 1 3 9
    fma.rn.f32 %f1, %f5, 0f3F000000, %f1;
$L__skip:
    .loc 1 2 5
    // begin inline asm
    bar.sync 0;
    sub.s32 %r1, %r1, 1;
    setp.gt.s32 %p2, %r1, 0;
    @%p2 bra $L__head;
    st.shared.v4.f32 [_ZZ3sumPfiE6output], {%f1, %f2, %f3, %f4};
    call.uni
        _Z3logv,
        ();
    ret;
}
.section .debug_str { $L__name: .b8 0 }
"#;

fn sandbox() -> Sandbox {
    Sandbox::new().file("k.ptx", MODULE).file("code/src/sum.cu", SOURCE)
}

#[test]
fn view_shows_source_lines_loops_and_live_registers() {
    let run = sandbox().run(&["view", "k.ptx", "--function", "sum", "--source-dir", "code"]);
    expect![[r#"
        kernel sum(float*, int)
          18 instructions, 1 loop, at most 8 live, 16 B shared
          .u64 param_0, .u32 param_1
          .shared .b8[16] output
        line live
                      sum.cu:1  __global__ void sum(float* data, int n) {
          14    2       ld.param.u64           %rd1, [param_0]
          15    3       ld.param.u32           %r1, [param_1]  // how many
          16    7       mov.f32                %f1…%f4, 0.0f
                  ┏━> $L__head:  loop of 8 instructions, 1 global load, 2 .f32 ops, 1 barrier
                  ┃   sum.cu:3  if (data[i] > 0) total += half(data[i]);
          24    8 ┃     ld.global.f32          %f5, [%rd1]
          25    8 ┃     setp.gt.f32            %p1, %f5, -inf
          26    8 ┃╭─   @!%p1 bra              $L__skip
                  ┃│  ↳ sum.cu:5  __device__ float half(float x) { return x * 0.5f; }
          29    8 ┃│    fma.rn.f32             %f1, %f5, 0.5f, %f1
                  ┃╰> $L__skip:
                  ┃   sum.cu:2  for (int i = 0; i < n; i++)
          33    7 ┃     bar.sync               0
          34    7 ┃     sub.s32                %r1, %r1, 1
          35    7 ┃     setp.gt.s32            %p2, %r1, 0
          36    7 ┗━━   @%p2 bra               $L__head
          37    4       st.shared.v4.f32       [output], {%f1, %f2, %f3, %f4}
          38    0       call.uni               log, ()
          41    0       ret
        --- stderr
        --- exit 0
    "#]]
    .assert_eq(&run.transcript());
}

#[test]
fn a_source_is_found_beside_the_file_however_it_was_saved() {
    let utf16 = "\u{FEFF}".encode_utf16().chain(SOURCE.encode_utf16()).flat_map(u16::to_le_bytes);
    let expected = sandbox().run(&["view", "k.ptx", "--source-dir", "code"]).text();
    for bytes in [format!("\u{FEFF}{SOURCE}").replace('\n', "\r\n").into_bytes(), utf16.collect()] {
        assert_eq!(sandbox().file("sum.cu", bytes).run(&["view", "k.ptx"]).text(), expected);
    }
    assert!(sandbox().run(&["view", "k.ptx"]).text().contains(" sum.cu:3\n"));
}

#[test]
fn colour_adds_nothing_but_colour() {
    let sandbox = sandbox();
    let output = sandbox
        .command(&["view", "k.ptx"])
        .env_remove("NO_COLOR")
        .env("CLICOLOR_FORCE", "1")
        .output();
    let text = String::from_utf8(output.unwrap().stdout).unwrap();
    assert!(text.contains('\x1b'));
    assert_eq!(
        anstream::adapter::strip_str(&text).to_string(),
        sandbox.run(&["view", "k.ptx"]).text()
    );
}

#[test]
fn arrows_beyond_the_margin_keep_their_ends() {
    let jumps: String = (0..9).map(|n| format!("@p bra L{n};\n")).collect();
    let labels: String = (0..9).map(|n| format!("pmevent 1;\nL{n}:\n")).collect();
    let module = format!(".entry k() {{ .reg .pred p;\n{jumps}{labels}ret; }}");
    let text = sandbox().run_with_input(&["view", "-"], module).text();
    assert_eq!(['╭', '↓', '>'].map(|mark| text.matches(mark).count()), [7, 2, 9], "{text}");
}

#[test]
fn graph_speaks_three_languages() {
    let graph = |flags: &[&str]| sandbox().run(&[&["graph", "k.ptx"], flags].concat()).text();
    expect![[r##"
        digraph ptx {
        graph [fontname="Helvetica", fontsize=11, labeljust=l, nodesep=0.25, ranksep=0.3];
        node [shape=box, fontname="Courier", fontsize=10, height=0.2, margin="0.08,0.04"];
        edge [fontname="Courier", fontsize=9, arrowsize=0.6];
        subgraph cluster_0 {
        label="kernel sum(float*, int)"; fillcolor="#fafafa"; style="filled,rounded"; color="#c8b88a";
        n0 [label="line 14\lsum.cu:1\lld.param.u64 %rd1, [param_0]\lld.param.u32 %r1, [param_1]\lmov.f32 %f1, 0.0f\lmov.f32 %f2, 0.0f\lmov.f32 %f3, 0.0f\lmov.f32 %f4, 0.0f\lbra.uni $L__next\l", style="filled", fillcolor="#dff3df"];
        n4 [label="line 37\lsum.cu:2\lst.shared.v4.f32 [output], {%f1, %f2, %f3, %f4}\lcall.uni log, ()\lret\l", style="filled", fillcolor="#fbe3e3"];
        subgraph cluster_1 {
        label="loop of 8 instructions"; fillcolor="#fff6dd"; style="filled,rounded"; color="#c8b88a";
        n1 [label="$L__head, line 24\lsum.cu:3\lld.global.f32 %f5, [%rd1]\lsetp.gt.f32 %p1, %f5, -inf\l@!%p1 bra $L__skip\l", style="filled", fillcolor="#ffffff"];
        n2 [label="line 29\lsum.cu:3\lfma.rn.f32 %f1, %f5, 0.5f, %f1\l", style="filled", fillcolor="#ffffff"];
        n3 [label="$L__skip, line 33\lsum.cu:2\lbar.sync 0\lsub.s32 %r1, %r1, 1\lsetp.gt.s32 %p2, %r1, 0\l@%p2 bra $L__head\l", style="filled", fillcolor="#ffffff"];
        }
        }
        n0 -> n1 [weight=4];
        n1 -> n2 [weight=4];
        n1 -> n3 [label=" !%p1", color="#7a3fa0"];
        n2 -> n3 [weight=4];
        n1 -> n3 [label=" %p2", dir=back, color="#c47f00", penwidth=2];
        n3 -> n4 [weight=4];
        }
    "##]].assert_eq(&graph(&[]));
    expect![[r#"
        flowchart LR
        n0["<b>log#40;#41;</b>"]:::Absent
        n1["<b>sum#40;float#42;, int#41;</b><br>18 instructions"]:::Entry
        n1 --> n0
        classDef Plain fill:#ffffff,color:#000,stroke:#555,text-align:left
        classDef Entry fill:#dff3df,color:#000,stroke:#555,text-align:left
        classDef Exit fill:#fbe3e3,color:#000,stroke:#555,text-align:left
        classDef Absent fill:#eeeeee,color:#000,stroke:#555,text-align:left
    "#]]
    .assert_eq(&graph(&["--calls", "--format", "mermaid"]));
    expect![[r#"
        {"functions":[{"blocks":[{"end_line":20,"exit":null,"instruction_count":7,"labels":[],"line":14,"loop":null,"reachable":true,"successors":[1]},{"end_line":26,"exit":null,"instruction_count":3,"labels":["$L__next","$L__head"],"line":24,"loop":0,"reachable":true,"successors":[2,3]},{"end_line":29,"exit":null,"instruction_count":1,"labels":[],"line":29,"loop":0,"reachable":true,"successors":[3]},{"end_line":36,"exit":null,"instruction_count":4,"labels":["$L__skip"],"line":33,"loop":0,"reachable":true,"successors":[1,4]},{"end_line":41,"exit":"return","instruction_count":3,"labels":[],"line":37,"loop":null,"reachable":true,"successors":[]}],"demangled":"sum(float*, int)","loops":[{"depth":1,"header":1,"irreducible":false,"parent":null}],"name":"_Z3sumPfi"}]}
        {"functions":[{"alias_of":null,"callees":[],"calls_through_pointer":false,"defined":false,"demangled":"log()","kind":"function","name":"_Z3logv"},{"alias_of":null,"callees":["_Z3logv"],"calls_through_pointer":false,"defined":true,"demangled":"sum(float*, int)","kind":"kernel","name":"_Z3sumPfi"}]}
    "#]]
        .assert_eq(&(graph(&["--format", "json"]) + &graph(&["--calls", "--format", "json"])));
}

#[test]
fn a_large_graph_folds_its_ifs_and_keeps_its_loops() {
    let ifs = |name| (0..50).map(move |n| format!("@p bra {name}{n}; pmevent 1; {name}{n}:\n"));
    let [before, inside]: [String; 2] = ["before", "inside"].map(|name| ifs(name).collect());
    let module = format!(
        ".entry k() {{ .reg .pred p; {before} pmevent 1; head: {inside} @p bra head; ret; }}"
    );
    let text = sandbox().run_with_input(&["graph", "-"], module).text();
    let counts = ["style=\"filled\"", "50 ifs inside", "loop of 101", "->"]
        .map(|part| text.matches(part).count());
    assert_eq!(counts, [3, 2, 1, 3], "{text}");
}

const AWKWARD: &str = "a\"<b>&lt;\x1b[1m`$$.cu";

/// The path has an apostrophe for the quote, which no PTX string can hold.
fn awkward_sandbox() -> Sandbox {
    let path = AWKWARD.replace('"', "'");
    let module =
        MODULE.replace("/elsewhere/src/sum.cu", &path).replace("_Z3sumPfi", "_Z3sumIiEvPf");
    Sandbox::new().file("k.ptx", module.replace("how many", AWKWARD)).file(&path, AWKWARD)
}

#[test]
#[cfg(unix)]
fn awkward_characters_stay_text() {
    let sandbox = awkward_sandbox();
    let view = sandbox.run(&["view", "k.ptx"]).text();
    assert!(view.contains(r#"a'<b>&lt;\u{1b}[1m`$$.cu:1  a"<b>&lt;\u{1b}[1m`$$.cu"#), "{view}");
    let mermaid = sandbox.run(&["graph", "k.ptx", "--format", "mermaid"]).text();
    assert!(mermaid.contains("sum#60;int#62;") && !mermaid.contains(['`', '$', '&']), "{mermaid}");
    let dot = sandbox.run(&["graph", "k.ptx"]).text();
    assert!(![view, mermaid, dot].concat().contains('\x1b'));
}

#[test]
#[ignore = "needs Graphviz"]
fn graphviz_draws_awkward_characters_as_they_are() {
    let sandbox = awkward_sandbox();
    std::fs::write(sandbox.path("k.dot"), sandbox.run(&["graph", "k.ptx"]).stdout).unwrap();
    let svg = Command::new("dot").arg("-Tsvg").arg(sandbox.path("k.dot")).output().unwrap().stdout;
    let svg = String::from_utf8(svg).unwrap();
    assert!(svg.contains(r"a&#39;&lt;b&gt;&amp;lt;\u{1b}[1m`$$.cu:1"), "{svg}");
    assert!(svg.contains("sum&lt;int&gt;(float*)"), "{svg}");
}

#[test]
fn info_counts_each_function_and_loop() {
    expect![[r#"
        version       8.0
        target        sm_80
        address size  64
        needs         PTX 7.0, sm_20 or later

        kernel _Z3sumPfi (visible)
          demangled     sum(float*, int)
          parameters    offset 0     size 8     align 8   .u64       _Z3sumPfi_param_0
                        offset 8     size 4     align 4   .u32       _Z3sumPfi_param_1
          registers     3 .pred, 3 .b32, 9 .f32, 2 .b64
          memory        16 B shared
          calls         _Z3logv
          instructions  18: 4 mov, 3 bra, 3 ld, 2 setp, 1 bar, 1 call, 1 fma, 1 ret, 1 st, 1 sub
          global        1 load of 4 B
          param         1 load of 4 B, 1 load of 8 B
          shared        1 store of 16 B
          arithmetic    2 .f32, 2 .s32
          others        1 barrier, 1 call
          live          at most 8 registers
          loop $L__head at line 24: 8 instructions
            global        1 load of 4 B
            arithmetic    2 .f32, 2 .s32
            others        1 barrier
            live          at most 8 registers
    "#]]
    .assert_eq(&sandbox().run(&["info", "k.ptx", "--function", "sum"]).text());
    let json = sandbox().run(&["info", "k.ptx", "--format", "json"]).json();
    expect![[r#"[{"depth":1,"label":"$L__head","line":24,"mix":{"accesses":[{"count":1,"kind":"read","size":4,"space":".global"}],"arithmetic":{".f32":2,".s32":2},"barriers":1,"calls":0,"conversions":0,"instructions":8,"matrix_multiplies":0,"pressure":8}}]"#]].assert_eq(&json["modules"][0]["functions"][1]["loops"].to_string());
}

#[test]
fn info_takes_folders() {
    let other = MODULE.replace("_Z3sumPfi", "other").replace("sm_80", "sm_90a");
    let sandbox = sandbox().file("cache/1/k.ptx", MODULE).file("cache/2/k.ptx", other);
    expect![[r#"
        kernel            target  instr  loops  live  global  shared  local  generic  f64  mma  barriers  memory       file
        sum(float*, int)  sm_80      18      1     8       1       1      0        0    0    0         1  16 B shared  cache/1/k.ptx
        other             sm_90a     18      1     8       1       1      0        0    0    0         1  16 B shared  cache/2/k.ptx
    "#]]
        .assert_eq(&sandbox.run(&["info", "--summary", "cache"]).text().replace('\\', "/"));
    let json =
        sandbox.run(&["info", "cache", "k.ptx", "--format", "json", "--function", "sum"]).json();
    assert_eq!(json["files"].as_array().unwrap().len(), 2);
    assert_eq!(json["files"][1]["path"], "k.ptx");
}

#[test]
fn a_wrong_name_or_broken_text_is_reported() {
    let sandbox = sandbox()
        .file("two.ptx", ".entry _Z1fi() {} .entry _Z1ff() {}")
        .file("broken.ptx", ".entry k() { ret }");
    let runs = [
        &["view", "k.ptx", "--function", "total"][..],
        &["graph", "k.ptx", "--function", "log"],
        &["info", "two.ptx", "--function", "f"],
        &["info", "two.ptx", "k.ptx", "--function", "g"],
        &["view", "broken.ptx"],
    ];
    expect![[r#"
        --- stderr
        error: k.ptx: the file declares no `total`; its kernels are: `sum(float*, int)`
        --- exit 2
        --- stderr
        error: k.ptx has no body for `log`
        --- exit 2
        --- stderr
        error: two.ptx: `f` fits 2 symbols; give more of the name
          kernel `f(int)`
          kernel `f(float)`
        --- exit 2
        --- stderr
        error: no file has a function `g`
        --- exit 2
        kernel k
          1 instruction, at most 0 live
        line live
           1    0     ret
        --- stderr
        broken.ptx has 1 syntax error, so this may be incomplete; run `ptxkit check`
        --- exit 1
    "#]]
    .assert_eq(&runs.map(|args| sandbox.run(args).transcript()).concat());
}

#[test]
fn a_name_needs_only_what_tells_it_from_the_others() {
    let module =
        ".func _ZN2ns1fEi() {} .func _ZN2ns1fEf() {} .func _ZN1SD0Ev() {} .func _ZN1SD1Ev() {}
        .entry __nv_static_25__104aca48_4_k_cu_1b2c3d4e__Z1kv() {}";
    let run = |name| sandbox().run_with_input(&["view", "-", "--function", name], module);
    assert!(run("f(float)").text().starts_with("function ns::f(float)\n"));
    assert!(run("k").text().starts_with("kernel k()\n"));
    assert!(run("S::~S()").stderr.contains("function `_ZN1SD1Ev`"));
}

#[test]
fn a_comparison_counts_for_the_type_that_it_compares() {
    let module = ".entry k() { .reg .b32 r; .reg .f64 d; set.lt.u32.f64 r, d, d; }";
    let json = sandbox().run_with_input(&["info", "-", "--format", "json"], module).json();
    assert_eq!(
        json["modules"][0]["functions"][0]["mix"]["arithmetic"].to_string(),
        r#"{".f64":1}"#
    );
}
