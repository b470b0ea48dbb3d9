//! `ptxkit check` beyond syntax, and `ptxkit info`.

use expect_test::expect;

use crate::sandbox::Sandbox;

const KERNEL: &str = "\
.version 8.0
.target sm_80
.address_size 64
.extern .func _Z4stepi(.param .b32 n);
.const .f32 weights[4];
.visible .entry _Z5scalePfi(.param .u32 n, .param .u64 data) .maxntid 256
{
    .reg .b32 %r<2>;
    .shared .align 4 .b8 tile[1024];
    ld.param.u32 %r1, [n];
    ld.const.b32 %r1, [weights];
    call _Z4stepi, (%r1);
    ret;
}
";

#[test]
fn errors_exit_with_1_and_carry_their_fix() {
    let sandbox = Sandbox::new().file("k.ptx", KERNEL.replace("(%r1)", "(%r2)"));
    expect![[r#"
        error[undeclared-name]: `%r2` is not declared: `%r<2>` ends at `%r1`
          --> k.ptx:12:21
           |
        12 |     call _Z4stepi, (%r2);
           |                     ^^^
           |
          ::: k.ptx:8:15
           |
         8 |     .reg .b32 %r<2>;
           |               ----- declared here
           |
           = help: replace with `<3>` (not safe: it may not be what you meant)

        --- stderr
        1 file checked: 1 error, 0 warnings
        --- exit 1
    "#]]
    .assert_eq(&sandbox.run(&["check", "k.ptx"]).transcript());
    let json = sandbox.run(&["check", "--output-format", "json", "k.ptx"]).text();
    assert!(json.contains("\"<3>\"") && json.contains("\"safe\":false"), "{json}");
    assert_eq!(sandbox.run(&["check", "--syntax-only", "k.ptx"]).code, 0);
}

#[test]
fn a_fix_has_an_edit_for_each_place() {
    let text = KERNEL.replace("ret;", "mov.u32 %r0, tid.x; mov.u32 %r1, tid.y;");
    let sandbox = Sandbox::new().file("k.ptx", &text);
    let shown = sandbox.run(&["check", "k.ptx"]).text();
    assert!(shown.contains("help: replace with `%tid`, here and in 1 more place\n"), "{shown}");
    let json = sandbox.run(&["check", "--output-format", "json", "k.ptx"]).json();
    assert_eq!(json[0]["fix"]["edits"][1]["start"], text.find("tid.y").unwrap());
}

#[test]
fn warnings_exit_with_0_and_codes_can_be_ignored() {
    let text = format!("\u{FEFF}{KERNEL}");
    let sandbox = Sandbox::new().file("k.ptx", &text).file("quiet/k.ptx", &text);
    let sandbox = sandbox.file("quiet/ptxkit.toml", "[check]\nignore = [\"wrapping\"]");
    let run = sandbox.run(&["check", "k.ptx"]);
    assert!(run.code == 0 && run.text().contains("warning[wrapping]"));
    assert_eq!(sandbox.run(&["check", "--ignore", "wrapping", "k.ptx"]).text(), "");
    assert_eq!(sandbox.run(&["check", "quiet"]).text(), "");
}

#[test]
fn an_unknown_code_is_refused() {
    let sandbox = Sandbox::new().file("k.ptx", KERNEL);
    assert_eq!(sandbox.run(&["check", "--ignore", "wraping", "k.ptx"]).code, 2);
    let run =
        sandbox.file("ptxkit.toml", "[check]\nignore = [\"wraping\"]").run(&["check", "k.ptx"]);
    assert!(
        run.code == 2 && run.stderr.contains("ptxkit.toml:2: no finding has the code `wraping`")
    );
}

#[test]
fn info_describes_each_function() {
    let sandbox = Sandbox::new().file("k.ptx", KERNEL);
    expect![[r#"
        version       8.0
        target        sm_80
        address size  64
        needs         PTX 2.3, sm_20 or later
        memory        16 B const

        function _Z4stepi (extern, no body)
          demangled     step(int)
          parameters    size 4     align 4   .b32       n

        kernel _Z5scalePfi (visible)
          demangled     scale(float*, int)
          parameters    offset 0     size 4     align 4   .u32       n
                        offset 8     size 8     align 8   .u64       data
          directives    .maxntid 256
          registers     2 .b32
          memory        16 B const, 1024 B shared
          calls         _Z4stepi
          instructions  4: 2 ld, 1 call, 1 ret
          const         1 load of 4 B
          param         1 load of 4 B
          others        1 call
          live          at most 1 register
        --- stderr
        --- exit 0
    "#]]
    .assert_eq(&sandbox.run(&["info", "k.ptx"]).transcript());
    let json = sandbox.run(&["info", "--format", "json", "k.ptx"]).json();
    let kernel = &json["modules"][0]["functions"][1];
    assert_eq!(json["modules"][0]["least_target"], "sm_20");
    assert_eq!(kernel["line"], 6);
    assert_eq!(kernel["params"][1]["type"], ".u64");
    assert_eq!(kernel["memory"]["const"], 16);
    assert_eq!(kernel["params"][1]["offset"], 8);
    assert_eq!(kernel["memory"]["shared"], 1024);
    assert_eq!(sandbox.run_with_input(&["info", "-"], ".entry k( {").code, 1);
}

#[test]
fn a_comment_that_swallows_lines_ended_by_cr_gets_a_warning() {
    let check = |end: &str| {
        let text = ".version 8.0\n.target sm_80 // note\n.entry k() { ret; }\n".replace('\n', end);
        Sandbox::new().run_with_input(&["check", "--output-format", "concise", "-"], text).text()
    };
    assert!(check("\r").starts_with("<stdin>:2:22: warning[character]: only LF ends"));
    assert_eq!([check("\r\n"), check("\r\r\n")], ["", ""]);
}

#[test]
fn any_number_of_threads_gives_the_same_output() {
    let function = |index| format!(".visible .entry k{index}()\n{{\nbra far{index};\nret ;\n}}\n");
    let text =
        ".version 8.0\n.target sm_80\n".to_owned() + &(0..3000).map(function).collect::<String>();
    let sandbox = Sandbox::new().file("a.ptx", &text).file("b.ptx", "}").file("c.ptx", &text);
    for args in [&["check", "--output-format=concise", "."][..], &["fmt", "--diff", "."]] {
        let run = |threads| sandbox.run(&[args, &["--threads", threads]].concat()).transcript();
        let alone = run("1");
        assert!(alone.contains("far2999"));
        assert!(alone == run("5"), "{args:?}");
    }
}

#[test]
fn completions_name_the_commands() {
    assert!(Sandbox::new().run(&["completions", "bash"]).text().contains("retarget"));
}

#[test]
fn a_related_place_on_a_long_line_keeps_its_column() {
    let gap = " ".repeat(300);
    let line = format!(".version 8.0 .target sm_80{gap}.global .u32 a;{gap}.global .u32 a;");
    let text = Sandbox::new().run_with_input(&["check", "-"], &line).text();
    let places: Vec<_> = text.lines().filter_map(|it| it.split_once("<stdin>:1:")).collect();
    let columns = line.rmatch_indices("a;").map(|(offset, _)| (offset + 1).to_string());
    assert!(places.iter().map(|it| it.1).eq(columns), "{text}");
    assert!(!text.contains("::: \n"), "{text}");
}
