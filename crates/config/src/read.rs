//! Turns the text of a `ptxkit.toml` into settings, or into an error that names a key and a line.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;

use ptxkit_fmt::Options;
use ptxkit_sema::codes;
use ptxkit_syntax::Quoted;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::{CheckConfig, Config, Error, Excludes, LintConfig};

/// A place in the text, and what is wrong there.
struct Fault {
    offset: usize,
    message: String,
}

pub(crate) fn config(text: &str, path: &Path) -> Result<Config, Error> {
    let folder = path.parent().unwrap_or(path);
    let table = DeTable::parse(text).map_err(|error| Fault {
        offset: error.span().map_or(0, |span| span.start),
        message: error.message().to_owned(),
    });
    table.and_then(|table| top_level(table.get_ref(), folder)).map_err(
        |Fault { offset, message }| {
            let line = text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
            Error { line: Some(line), ..Error::new(path, message) }
        },
    )
}

fn top_level(table: &DeTable<'_>, folder: &Path) -> Result<Config, Fault> {
    let mut config = Config::default();
    for entry in entries(table) {
        match entry.key {
            "exclude" => config.exclude = excludes(&entry, folder)?,
            "fmt" => config.fmt = fmt(entry.table()?)?,
            "check" => config.check = check(entry.table()?)?,
            "lint" => config.lint = lint(entry.table()?)?,
            _ => {
                return Err(
                    entry.unknown("the top level has `exclude`, `[fmt]`, `[check]` and `[lint]`")
                );
            }
        }
    }
    Ok(config)
}

fn excludes(entry: &Entry<'_>, folder: &Path) -> Result<Excludes, Fault> {
    let patterns: Vec<&str> = entry.strings()?.into_iter().map(Spanned::into_inner).collect();
    Excludes::new(folder, &patterns).map_err(|error| entry.bad(error.message))
}

fn fmt(table: &DeTable<'_>) -> Result<Options, Fault> {
    const KEYS: &str = "`[fmt]` has `indent-width`, `indent-style`, `line-width`, \
                        `operand-column`, `line-ending` and `align-comments`";
    let mut options = Options::default();
    for entry in entries(table) {
        match entry.key {
            "indent-width" => options.indent_width = entry.number(Options::INDENT_WIDTHS)?,
            "indent-style" => options.indent_style = entry.word()?,
            "line-width" => options.line_width = entry.number(Options::LINE_WIDTHS)?,
            "operand-column" => options.operand_column = entry.number(Options::OPERAND_COLUMNS)?,
            "line-ending" => options.line_ending = entry.word()?,
            "align-comments" => options.align_comments = entry.flag()?,
            _ => return Err(entry.unknown(KEYS)),
        }
    }
    Ok(options)
}

fn check(table: &DeTable<'_>) -> Result<CheckConfig, Fault> {
    let mut config = CheckConfig::default();
    for entry in entries(table) {
        match entry.key {
            "ignore" => config.ignore = entry.codes("finding", codes::ALL.iter().copied())?,
            _ => return Err(entry.unknown("`[check]` has `ignore`")),
        }
    }
    Ok(config)
}

fn lint(table: &DeTable<'_>) -> Result<LintConfig, Fault> {
    let mut config = LintConfig::default();
    for entry in entries(table) {
        match entry.key {
            "select" => config.select = entry.codes("lint", codes::selectors())?,
            "ignore" => config.ignore = entry.codes("finding", codes::ALL.iter().copied())?,
            "deny-warnings" => config.deny_warnings = entry.flag()?,
            _ => return Err(entry.unknown("`[lint]` has `select`, `ignore` and `deny-warnings`")),
        }
    }
    Ok(config)
}

struct Entry<'a> {
    key: &'a str,
    offset: usize,
    value: &'a DeValue<'a>,
}

/// In the order of the text, so that the first mistake is the one reported.
fn entries<'a>(table: &'a DeTable<'a>) -> Vec<Entry<'a>> {
    let entries = table.iter().map(|(key, value)| Entry {
        key: key.get_ref(),
        offset: key.span().start,
        value: value.get_ref(),
    });
    let mut entries: Vec<_> = entries.collect();
    entries.sort_by_key(|entry| entry.offset);
    entries
}

impl<'a> Entry<'a> {
    fn unknown(&self, known: &str) -> Fault {
        let message = format!("unknown key {}; {known}", Quoted(self.key));
        Fault { offset: self.offset, message }
    }

    fn bad(&self, cause: impl Display) -> Fault {
        let message = format!("bad value for {}: {cause}", Quoted(self.key));
        Fault { offset: self.offset, message }
    }

    fn table(&self) -> Result<&'a DeTable<'a>, Fault> {
        self.value.as_table().ok_or_else(|| self.bad("expected a table"))
    }

    fn number<T: TryFrom<i64>>(&self, range: RangeInclusive<i64>) -> Result<T, Fault> {
        let digits = self.value.as_integer();
        let number =
            digits.and_then(|digits| i64::from_str_radix(digits.as_str(), digits.radix()).ok());
        let number = number.filter(|number| range.contains(number));
        number.and_then(|number| number.try_into().ok()).ok_or_else(|| {
            self.bad(format_args!("expected a number from {} to {}", range.start(), range.end()))
        })
    }

    fn flag(&self) -> Result<bool, Fault> {
        self.value.as_bool().ok_or_else(|| self.bad("expected `true` or `false`"))
    }

    fn word<T: FromStr<Err: Display>>(&self) -> Result<T, Fault> {
        self.value.as_str().unwrap_or_default().parse().map_err(|error| self.bad(error))
    }

    fn codes(
        &self,
        noun: &str,
        known: impl Iterator<Item = &'static str> + Clone,
    ) -> Result<Vec<String>, Fault> {
        let code = |code: Spanned<&str>| {
            if known.clone().any(|known| known == *code.get_ref()) {
                return Ok(code.into_inner().to_owned());
            }
            let name = code.get_ref().escape_debug();
            let message =
                format!("no {noun} has the code `{name}`; `ptxkit lint --help` lists them");
            Err(Fault { offset: code.span().start, message })
        };
        self.strings()?.into_iter().map(code).collect()
    }

    fn strings(&self) -> Result<Vec<Spanned<&'a str>>, Fault> {
        let string = |item: &'a Spanned<DeValue<'a>>| {
            Some(Spanned::new(item.span(), item.get_ref().as_str()?))
        };
        let strings = self.value.as_array().and_then(|array| array.iter().map(string).collect());
        strings.ok_or_else(|| self.bad("expected a list of strings"))
    }
}
