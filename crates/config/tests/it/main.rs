//! Reading and finding `ptxkit.toml`.

use std::fs;
use std::path::Path;

use expect_test::expect;
use ptxkit_config::{Config, Finder};
use ptxkit_fmt::{IndentStyle, LineEnding, Options};

#[test]
fn the_manuals_example_is_read() {
    let manual = include_str!("../../../../docs/configuration.md");
    let example = manual.split_once("```toml\n").unwrap().1.split_once("```").unwrap().0;
    let config = Config::from_toml(example, Path::new("project/ptxkit.toml")).unwrap();
    let mut expected = Options::default();
    (expected.indent_width, expected.line_width, expected.operand_column) = (8, 120, 32);
    (expected.indent_style, expected.line_ending) = (IndentStyle::Tab, LineEnding::Lf);
    assert_eq!(config.fmt, expected);
    assert_eq!(config.check.ignore.len(), 1);
    for (path, is_excluded) in [
        ("project/src/build/deep/a.ptx", true),
        ("project/src/../a.gen.ptx", true),
        ("project/keep.gen.ptx", false),
        ("project/build.ptx", false),
        ("elsewhere/a.gen.ptx", false),
    ] {
        assert_eq!(config.exclude.contains(Path::new(path)), is_excluded, "{path}");
    }
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let mistakes = [
        "line-width = 80",
        "[fmt]\n\nline_width = 80\nalso = 1",
        "[fmt]\nindent-width = 0",
        "[fmt]\nline-width = \"wide\"",
        "[fmt]\nline-ending = \"cr\"",
        "[check]\nignore = [1]",
        "[check]\n\"\\u001b\" = 1",
        "fmt = 1",
        "\nexclude = [\"a[\"]",
        "\n[fmt",
    ];
    let error = |text| Config::from_toml(text, Path::new("ptxkit.toml")).unwrap_err();
    expect![[r#"
        ptxkit.toml:1: unknown key `line-width`; the top level has `exclude`, `[fmt]`, `[check]` and `[lint]`
        ptxkit.toml:3: unknown key `line_width`; `[fmt]` has `indent-width`, `indent-style`, `line-width`, `operand-column`, `line-ending` and `align-comments`
        ptxkit.toml:2: bad value for `indent-width`: expected a number from 1 to 16
        ptxkit.toml:2: bad value for `line-width`: expected a number from 1 to 65535
        ptxkit.toml:2: bad value for `line-ending`: expected "auto", "lf" or "crlf"
        ptxkit.toml:2: bad value for `ignore`: expected a list of strings
        ptxkit.toml:2: unknown key `\u{1b}`; `[check]` has `ignore`
        ptxkit.toml:1: bad value for `fmt`: expected a table
        ptxkit.toml:2: bad value for `exclude`: `a[` is not a pattern: unclosed character class; missing ']'
        ptxkit.toml:2: unclosed table, expected `]`
    "#]].assert_eq(&mistakes.map(|text| format!("{}\n", error(text))).concat());
}

#[test]
fn the_nearest_file_holds_alone() {
    let root = tempfile::tempdir().unwrap();
    let path = |name: &str| root.path().join(name);
    fs::create_dir_all(path("inner/deep")).unwrap();
    fs::write(path("ptxkit.toml"), "exclude = ['inner']\nfmt.line-width = 50").unwrap();
    fs::write(path("inner/ptxkit.toml"), "fmt.indent-width = 2").unwrap();
    let finder = Finder::default();
    for (name, expected) in [
        ("inner/deep/a.ptx", (2, 100)),
        ("inner", (2, 100)),
        ("inner/../a.ptx", (4, 50)),
        ("not/yet/there.ptx", (4, 50)),
    ] {
        let options = &finder.config_for(&path(name)).unwrap().fmt;
        assert_eq!((options.indent_width, options.line_width), expected, "{name}");
        assert_eq!(&Config::find(&path(name)).unwrap().fmt, options);
    }
    assert!(finder.is_excluded(root.path(), &path("inner/deep/a.ptx")));
    assert!(!finder.is_excluded(&path("inner"), &path("inner/deep/a.ptx")));
}
