//! One mistake gives one error, and what stands round it comes out whole.

use std::fmt::Write;

use expect_test::expect;
use ptxkit::ast::Statement;

const NEXT_FUNCTION: &str = ".visible .entry next()\n{\n\tret;\n}";

/// Puts each mistake between each pair of `before` and `after`, and lists the messages.
fn messages(mistakes: &[&str], before: &str, neighbours: &[&str], after: &str) -> String {
    let mut listing = String::new();
    for mistake in mistakes {
        for (index, neighbour) in neighbours.iter().enumerate() {
            let text = format!("{before}{mistake}\n{neighbour}\n{after}{NEXT_FUNCTION}\n");
            let parse = ptxkit::parse(&text);
            let [error] = parse.errors() else { panic!("{text}{:#?}", parse.errors()) };
            let statements: Vec<_> =
                parse.tree().descendants::<Statement>().map(|it| it.to_string()).collect();
            for whole in [neighbour, NEXT_FUNCTION] {
                assert!(statements.iter().any(|it| it == whole), "{text}{}", parse.dump());
            }
            if index == 0 {
                writeln!(listing, "{}\n    {}", mistake.replace('\n', " "), error.message).unwrap();
            }
        }
    }
    listing
}

#[test]
fn mistakes_in_a_body() {
    let mistakes = [
        "mov.b32 %r0, 1",
        "ret",
        "ld.global.",
        "ld.u32 %r0,",
        "ld.u32 %r0, [",
        "ld.u32 %r0, [%rd1;",
        "ld.u32 %r0, [%rd1-4];",
        "ld.u32 %r0, [%rd1+%rd2];",
        "st.u32 %rd0], %r1;",
        "@",
        "@%p L: ret;",
        "mov.b64 {%r1, %r2, %rd1;",
        "mov.b64 %rd1, {%r1,",
        "mov.b64 %rd1, {%r1 %r2};",
        "mov.b64 %r1, %r2}, %rd1;",
        "add.s32 %r1 %r2 %r3;",
        "add.s32 %r1, %r2,;",
        "mov.f32 %f1, 1.0f;",
        "mov.f32 %f1, -0f3F800000;",
        "mov.b32 %r1, (1 + ;",
        "mov.b32 a, 'x';",
        ".reg",
        ".reg .b32 %r<4;",
        ".reg .b32 WARP_SZ;",
        ".b32 a;",
        ".regg .b32 a;",
        ".local .b32 .align 4 a;",
        ".local .f32 .v2 a;",
        ".local .b8 a[2*4];",
        ".loc 1 2",
        ".loc 1 2 3;",
        ".pragma \"a",
        "call f, (a, b",
        "P: .callprototype (.reg .b32 _) _",
        ".branchtargets A;",
        ".file 1 \"a\"",
        ".entry",
        "#define N 4",
        ";",
        "{",
        "}",
        "é",
        "ld.u32 %r0, [%rd1 - %rd2];",
        "ld.u32 %r0, [%rd1*4];",
        "ld.u32 %r0, [table.first];",
        "mov.u64 %rd0, core..fmt;",
        "mov.u64 %rd0, naïve;",
        ".reg .b32 my-counter;",
        ".reg .b32 a.b, c;",
        "loop.begin:",
        "mov.u32 %r0, 10u;",
        "mov.f32 %f0, 0f3F80;",
        "ld.param.u32 %r0, [f(int, float*)_param_0];",
        "while (%r1 < (2 + 3)) {\nadd.u32 %r1, %r1, 1;\n}",
        "for (i = 0; i < 4; i++)\n{\n}",
        "if (%p1) bra X;",
        "else if (%p1) { ret; }",
        "repeat 4 times {\nadd.u32 %r1, %r1, 1;\n}",
        "# count the lanes",
        "```",
        "\u{A0}\u{A0}mov.b32\u{A0}%r0, 1;",
        "mov.b32 %r0, \u{2212}1;",
        "mov.b32 %r0, 1;\\n",
    ];
    let neighbours =
        ["mov.u32 %r5, 1;", "$L1:", ".loc 1 2 3", "@%p2 bra X;", ".reg .b32 z;", "st.u32 [a], 1;"];
    expect![[r#"
        mov.b32 %r0, 1
            expected `;` after this instruction
        ret
            expected `;` after this instruction
        ld.global.
            expected a word right after `.`
        ld.u32 %r0,
            expected an operand
        ld.u32 %r0, [
            expected an address
        ld.u32 %r0, [%rd1;
            expected `]`, found `;`
        ld.u32 %r0, [%rd1-4];
            PTX cannot subtract from a name; write `+-` for a negative offset
        ld.u32 %r0, [%rd1+%rd2];
            only a constant can be added here; compute the address with `add` first
        st.u32 %rd0], %r1;
            expected `,` or `;`, found `]`
        @
            expected a predicate after `@`
        @%p L: ret;
            a label goes before the guard
        mov.b64 {%r1, %r2, %rd1;
            expected `,` or `}`, found `;`
        mov.b64 %rd1, {%r1,
            expected an element of the vector
        mov.b64 %rd1, {%r1 %r2};
            expected `,` or `}`, found `%r2`
        mov.b64 %r1, %r2}, %rd1;
            expected `,` or `;`, found `}`
        add.s32 %r1 %r2 %r3;
            expected `,` or `;`, found `%r2`
        add.s32 %r1, %r2,;
            expected an operand, found `;`
        mov.f32 %f1, 1.0f;
            `1.0f` is not a valid number; a float takes no suffix
        mov.f32 %f1, -0f3F800000;
            a `0f` literal takes no sign; write the negated bits, `0fBF800000`
        mov.b32 %r1, (1 + ;
            expected a constant, found `;`
        mov.b32 a, 'x';
            `'` is not allowed here in PTX
        .reg
            expected a type such as `.b32`
        .reg .b32 %r<4;
            expected `>`, found `;`
        .reg .b32 WARP_SZ;
            `WARP_SZ` is reserved and cannot be a name
        .b32 a;
            expected a state space such as `.reg` before the type `.b32`
        .regg .b32 a;
            unknown directive `.regg`
        .local .b32 .align 4 a;
            `.align` goes before the type of a variable
        .local .f32 .v2 a;
            the vector size goes before the type
        .local .b8 a[2*4];
            the size of the array must be a single number, not an expression
        .loc 1 2
            expected a column number
        .loc 1 2 3;
            this directive takes no `;`
        .pragma "a
            this string is never closed with `"`
        call f, (a, b
            expected `,` or `)`
        P: .callprototype (.reg .b32 _) _
            expected `;` after this prototype
        .branchtargets A;
            `.branchtargets` needs a label before it
        .file 1 "a"
            `.file` is not allowed inside a function
        .entry
            `.entry` is not allowed inside a function
        #define N 4
            PTX has no preprocessor; `#` only begins a marker like `#line 10 "a.cu"`
        ;
            PTX has no empty statement; remove this `;`
        {
            expected `}` to close this body
        }
            this `}` closes nothing
        é
            `é` is not allowed here in PTX
        ld.u32 %r0, [%rd1 - %rd2];
            only a constant can be added here; compute the address with `add` first
        ld.u32 %r0, [%rd1*4];
            only a constant can be added here; compute the address with `add` first
        ld.u32 %r0, [table.first];
            a name cannot hold `.`; it takes only ASCII letters, digits, `_` and `$`
        mov.u64 %rd0, core..fmt;
            a name cannot hold `.`; it takes only ASCII letters, digits, `_` and `$`
        mov.u64 %rd0, naïve;
            a name cannot hold `ï`; it takes only ASCII letters, digits, `_` and `$`
        .reg .b32 my-counter;
            a name cannot hold `-`; it takes only ASCII letters, digits, `_` and `$`
        .reg .b32 a.b, c;
            a name cannot hold `.`; it takes only ASCII letters, digits, `_` and `$`
        loop.begin:
            a label's name cannot hold `.`; it takes only ASCII letters, digits, `_` and `$`
        mov.u32 %r0, 10u;
            `10u` is not a valid number; the only suffix is `U`
        mov.f32 %f0, 0f3F80;
            `0f3F80` is not a valid number; `0f` takes exactly 8 hex digits
        ld.param.u32 %r0, [f(int, float*)_param_0];
            this looks like a demangled C++ name; PTX needs the mangled one, such as `_Z1fi`
        while (%r1 < (2 + 3)) { add.u32 %r1, %r1, 1; }
            PTX has no `while`; write it with `setp`, a guarded `bra` and labels
        for (i = 0; i < 4; i++) { }
            PTX has no `for`; write it with `setp`, a guarded `bra` and labels
        if (%p1) bra X;
            PTX has no `if`; write it with `setp`, a guarded `bra` and labels
        else if (%p1) { ret; }
            PTX has no `else`; write it with `setp`, a guarded `bra` and labels
        repeat 4 times { add.u32 %r1, %r1, 1; }
            expected `,` or `;`, found `times`
        # count the lanes
            a comment begins with `//` in PTX, not `#`
        ```
            this looks like a Markdown fence; remove it
          mov.b32 %r0, 1;
            this is a no-break space (U+00A0), as in text copied from a page; PTX takes only ASCII
        mov.b32 %r0, −1;
            this is a typographic dash (U+2212), as in text copied from a page; PTX takes only ASCII
        mov.b32 %r0, 1;\n
            this looks like an escaped string; PTX has no `\n`
    "#]]
    .assert_eq(&messages(&mistakes, ".entry first()\n{\n", &neighbours, "}\n"));
}

#[test]
fn mistakes_at_the_top_level() {
    let mistakes = [
        ".version",
        ".version 9",
        ".version\n9.0",
        ".target",
        ".target sm_90;",
        ".address_size",
        ".global .b8 a[2] = {1, 2",
        ".global .b8 a[2] = {1, 2;",
        ".global .b8 a[2] = {1,\n2\n3\n};",
        ".global .b8 a[2][1] = {{1} {2}};",
        ".global .b8 a[2] = {1, 2,};",
        ".global .b8 a",
        ".global .visible .b8 a;",
        ".entry",
        ".entry k(",
        ".func (",
        ".entry k(.param .b32 a { ret; }",
        ".entry k(.param .b32 a\n.param .b32 b) { ret; }",
        ".entry k(.param .b32 a,) { ret; }",
        ".entry k(.param a) { ret; }",
        ".entry k(int a) { ret; }",
        ".entry k .param .b32 a) { ret; }",
        ".entry k(\n.param .b32 a;\n.param .b32 b\n) { ret; }",
        ".entry () { ret; }",
        ".entry k() { ret;",
        ".entry k() { { ret; }",
        ".entry k() { ret }",
        ".entry k()\n.reg .b32 a;\nret;\n}",
        ".entry k() { ret; };",
        ".entry k() .maxntid 1; { ret; }",
        ".entry k() .maxntid 1, 1, 1, 1 { ret; }",
        ".func f() .maxnreg 4 { ret; }",
        ".func f() .abi_preserve 1 .noreturn;",
        ".func f() { .func g() { ret; } }",
        ".file 1 \"a.cu",
        ".file \"a.cu\"",
        ".alias a b;",
        ".section .s { .b8 1",
        ".section .s { .b8 }",
        ".section .s { .b8 1; }",
        ".section { .b8 1 }",
        ".section .s\n.b8 1\n}",
        ".future { a b\nc; }",
        ".future 1",
        ".visible .gloabl .b32 a;",
        ".visible .entyr k();",
        ".entry k(.parma .b32 a) { ret; }",
        ".entry core.main(.param .b32 a) { ret; }",
        ".entry scale(float*)(\n.param .u64 scale(float*)_param_0\n) { ret; }",
        ".entry void ns::fill<int>()() { ret; }",
        ".global .u64 p = a.b;",
        ".section .s {\n.b64 a.b\n.b8 0\n}",
        "```ptx",
        "12:00:01 INFO .entry k() {\n12:00:02 INFO ret; }",
    ];
    let neighbours = [".global .b32 g;", ".file 2 \"b.cu\"", ".func p(.param .b32 a);"];
    expect![[r#"
        .version
            expected a version such as `9.0`
        .version 9
            expected a version such as `9.0`, found `9`
        .version 9.0
            only spaces may stand between `.version` and its number
        .target
            expected a target such as `sm_90`
        .target sm_90;
            this directive takes no `;`
        .address_size
            expected the address size
        .global .b8 a[2] = {1, 2
            expected `,` or `}`
        .global .b8 a[2] = {1, 2;
            expected `,` or `}`, found `;`
        .global .b8 a[2] = {1, 2 3 };
            expected `,` or `}`
        .global .b8 a[2][1] = {{1} {2}};
            expected `,` or `}`, found `{`
        .global .b8 a[2] = {1, 2,};
            expected a value, found `}`
        .global .b8 a
            expected `;` after this declaration
        .global .visible .b8 a;
            `.visible` goes first in a declaration
        .entry
            expected the function's name
        .entry k(
            expected a parameter
        .func (
            expected a parameter
        .entry k(.param .b32 a { ret; }
            expected `,` or `)`, found `{`
        .entry k(.param .b32 a .param .b32 b) { ret; }
            expected `,` or `)`
        .entry k(.param .b32 a,) { ret; }
            expected a parameter, found `)`
        .entry k(.param a) { ret; }
            expected a type such as `.b32`, found `a`
        .entry k(int a) { ret; }
            expected a parameter, found `int`
        .entry k .param .b32 a) { ret; }
            expected `(`, found `.param`
        .entry k( .param .b32 a; .param .b32 b ) { ret; }
            parameters are separated by `,`, not `;`
        .entry () { ret; }
            expected the kernel's name, found `(`
        .entry k() { ret;
            expected `}` to close this body
        .entry k() { { ret; }
            expected `}` to close this body
        .entry k() { ret }
            expected `;` after this instruction
        .entry k() .reg .b32 a; ret; }
            expected `{` to open the function's body
        .entry k() { ret; };
            PTX has no empty statement; remove this `;`
        .entry k() .maxntid 1; { ret; }
            this directive takes no `;`
        .entry k() .maxntid 1, 1, 1, 1 { ret; }
            `.maxntid` takes at most three values
        .func f() .maxnreg 4 { ret; }
            `.maxnreg` applies to a kernel, not to a `.func`
        .func f() .abi_preserve 1 .noreturn;
            `.noreturn` must come before `.abi_preserve`
        .func f() { .func g() { ret; } }
            a function cannot be defined inside a block
        .file 1 "a.cu
            this string is never closed with `"`
        .file "a.cu"
            expected the file's number, found `"a.cu"`
        .alias a b;
            expected `,`, found `b`
        .section .s { .b8 1
            expected `}` to close this section
        .section .s { .b8 }
            expected a value, found `}`
        .section .s { .b8 1; }
            this directive takes no `;`
        .section { .b8 1 }
            expected a section name such as `.debug_info`, found `{`
        .section .s .b8 1 }
            expected `{`
        .future { a b c; }
            unknown directive `.future`
        .future 1
            unknown directive `.future`
        .visible .gloabl .b32 a;
            expected a state space such as `.global`, found `.gloabl`
        .visible .entyr k();
            unknown directive `.entyr`
        .entry k(.parma .b32 a) { ret; }
            expected a parameter, found `.parma`
        .entry core.main(.param .b32 a) { ret; }
            a name cannot hold `.`; it takes only ASCII letters, digits, `_` and `$`
        .entry scale(float*)( .param .u64 scale(float*)_param_0 ) { ret; }
            this looks like a demangled C++ name; PTX needs the mangled one, such as `_Z1fi`
        .entry void ns::fill<int>()() { ret; }
            this looks like a demangled C++ name; PTX needs the mangled one, such as `_Z1fi`
        .global .u64 p = a.b;
            a name cannot hold `.`; it takes only ASCII letters, digits, `_` and `$`
        .section .s { .b64 a.b .b8 0 }
            a name cannot hold `.`; it takes only ASCII letters, digits, `_` and `$`
        ```ptx
            this looks like a Markdown fence; remove it
        12:00:01 INFO .entry k() { 12:00:02 INFO ret; }
            this looks like a log; remove what stands before the PTX on each line
    "#]]
    .assert_eq(&messages(&mistakes, "", &neighbours, ""));
}

#[test]
fn an_unclosed_comment_is_the_only_error() {
    let parse = ptxkit::parse(".entry k() { { /* open\nret; } }");
    let messages: Vec<_> = parse.errors().iter().map(|error| &error.message).collect();
    assert_eq!(messages, ["this comment is never closed with `*/`"]);
}

#[test]
fn fixes_mend_the_text() {
    let text = ".version 9.0;\nld.u32 a, [b-4]\nmov.b32 a, 1 // one\nret;;";
    let fix = |text: &str| {
        let edits =
            ptxkit::parse(text).errors().iter().map(|it| it.fix.clone().unwrap().edit).collect();
        ptxkit::TextEdits::new(edits).unwrap().apply(text)
    };
    assert_eq!(fix(&fix(text)), ".version 9.0\nld.u32 a, [b+-4];\nmov.b32 a, 1; // one\nret;");
}

#[test]
fn what_other_languages_and_editors_write_is_mended() {
    for (wrong, right) in [
        ("mul.f32 a, b, 2.5f;", "mul.f32 a, b, 2.5;"),
        ("add.u64 a, 1ull, b; add.s64 a, 0x1FL, b;", "add.u64 a, 1U, b; add.s64 a, 0x1F, b;"),
        ("ret; # done", "ret; // done"),
        ("```ptx\nret;\n```", "\nret;\n"),
        ("\u{A0}add.s32\u{A0}a, b, \u{2013}1; // \u{A0}", " add.s32 a, b, -1; // \u{A0}"),
        (".pragma \u{201C}nounroll\u{201D};", ".pragma \"nounroll\";"),
        ("ret;\n\u{FEFF}ret;", "ret;\nret;"),
    ] {
        let parse = ptxkit::parse(wrong);
        let edits = parse.errors().iter().map(|it| it.fix.clone().unwrap().edit).collect();
        assert_eq!(ptxkit::TextEdits::new(edits).unwrap().apply(wrong), right);
    }
    for unclear in ["#define N 4", "# if 0", "mov.f32 a, 0f3F80;", "mov.f32 a, 1f;"] {
        assert_eq!(ptxkit::parse(unclear).errors()[0].fix, None, "{unclear}");
    }
}

#[test]
fn a_file_that_is_cut_in_an_instruction_says_so_once() {
    let instruction = "@!%p1 ld.global.v2.u32 {%r1, %r2}, [%rd1+8]";
    for len in 1..=instruction.len() {
        for end in ["", "\0"] {
            let parse = ptxkit::parse(&format!(".entry k() {{ {{\n{}{end}", &instruction[..len]));
            let [error] = parse.errors() else { panic!("{}: {:?}", parse.text(), parse.errors()) };
            let is_said =
                error.message.starts_with("the file ends in the middle of an instruction");
            assert!(is_said && error.fix.is_none(), "{}: {error}", parse.text());
        }
    }
}

#[test]
fn the_title_and_text_of_a_fix() {
    for (operand, fix) in [
        ("-0f3F800000", Some(("replace with `0fBF800000`", "0fBF800000"))),
        ("-0Fbf800000", Some(("replace with `0F3F800000`", "0F3F800000"))),
        ("-0f3F800000 * 2.0", None),
        ("(-0f3F800000) * 2.0", None),
        ("2.0 * -0f3F800000", None),
        ("\u{a0}1.0", Some(("replace with a space", " "))),
    ] {
        let text =
            format!(".version 9.0 .target sm_90 .func f() {{ .reg .f32 a; mov.f32 a,{operand}; }}");
        let found = ptxkit::check_text(&text, &Default::default());
        let error = found.iter().find(|it| it.is_error()).unwrap();
        assert_eq!(error.fix.as_ref().map(|fix| (&*fix.title, &*fix.edit.text)), fix, "{operand}");
    }
}
