//! The style, and what the options do to it.

use expect_test::{expect, expect_file};
use ptxkit_fmt::{IndentStyle, Options};

use crate::{fixtures, formatted};

#[test]
fn style() {
    for (path, text) in fixtures() {
        expect_file![path.with_extension("out")].assert_eq(&formatted(&text, &Options::default()));
    }
}

#[test]
fn the_manual_shows_the_real_style() {
    let manual = include_str!("../../../../docs/formatter.md");
    let examples = manual.split("```ptx\n").skip(1).map(|it| it.split_once("```").unwrap().0);
    let examples: Vec<_> = examples.collect();
    assert!(!examples.is_empty());
    for example in examples {
        assert_eq!(formatted(example, &Options::default()), example);
    }
}

const KERNEL: &str = ".entry k(.param .u32 a){ld.v4.u32 {%r1,%r2,%r3,%r4},[a];{ret;}}";

#[test]
fn narrow_without_an_operand_column() {
    let mut options = Options::default();
    (options.indent_width, options.line_width, options.operand_column) = (2, 30, 0);
    expect![[r#"
        .entry k(
          .param .u32 a
        )
        {
          ld.v4.u32
            {%r1, %r2, %r3, %r4}, [a];
          {
            ret;
          }
        }
    "#]]
    .assert_eq(&formatted(KERNEL, &options));
}

#[test]
fn tabs_indent_and_spaces_align() {
    let mut options = Options::default();
    (options.indent_style, options.line_width, options.operand_column) = (IndentStyle::Tab, 40, 16);
    let expected = ".entry k(\n\t.param .u32 a\n)\n{\n\tld.v4.u32   {%r1, %r2, %r3, %r4},\n\
                    \t            [a];\n\t{\n\t\tret;\n\t}\n}\n";
    assert_eq!(formatted(KERNEL, &options), expected);
}

#[test]
fn a_line_may_reach_the_width_but_not_pass_it() {
    let mut options = Options::default();
    (options.line_width, options.operand_column) = (12, 0);
    assert_eq!(formatted("mov a,[b+4];", &options), "mov\n    a,\n    [b+4];\n");
    options.line_width = 13;
    assert_eq!(formatted("mov a,[b+4];", &options), "mov a, [b+4];\n");
}
