//! Times one library call in a fresh process, so that it meets cold memory as a user's call does.

use std::hint::black_box;
use std::time::Instant;

use anyhow::{Result, bail, ensure};

/// `probe WORK FILE` prints on standard error the seconds that the work alone took.
pub fn main() -> Result<()> {
    let [_, work, path] = &std::env::args().collect::<Vec<_>>()[..] else {
        bail!("usage: probe WORK FILE")
    };
    let text = std::fs::read_to_string(path)?;
    let start = Instant::now();
    let parse = match work.as_str() {
        "lex" => {
            black_box(
                ptxkit_syntax::Lexer::new(&text).map(|token| token.kind as usize).sum::<usize>(),
            );
            None
        }
        "parse" => Some(ptxkit::parse(&text)),
        "parse-parallel" => Some(ptxkit::parse_parallel(text.as_str())),
        _ => bail!("unknown work `{work}`"),
    };
    eprintln!("{}", start.elapsed().as_secs_f64());
    ensure!(parse.is_none_or(|parse| parse.errors().is_empty()), "{path} has syntax errors");
    Ok(())
}
