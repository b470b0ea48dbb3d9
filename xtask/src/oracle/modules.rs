//! Edits the declarations, directives and scopes of whole modules, and compares verdicts.

use anyhow::{Result, ensure};
use fastrand::Rng;
use ptxkit::TextRange;
use ptxkit::ast::Statement;
use ptxkit::syntax::{SyntaxKind, SyntaxNode, SyntaxToken};
use rayon::prelude::*;

use super::ptxas::virtual_arch;
use super::real_architecture::without_real_architecture;
use super::{Oracle, cubin};
use crate::corpus::{File, Verdict};
use crate::exceptions;

const EDITS: usize = 600;
const EDITS_WITH_ALL: usize = 12_000;
const LONGEST_FILE: usize = 12_000;

/// Words that can stand for each other.
const FAMILIES: &[&[&str]] = &[
    &[".reg", ".global", ".const", ".local", ".shared", ".param"],
    &[".extern", ".visible", ".weak", ".common", ""],
    &[".entry", ".func"],
    &[
        ".pred", ".b8", ".b16", ".b32", ".b64", ".b128", ".u8", ".u32", ".u64", ".s32", ".f16",
        ".f32", ".f64", ".v2 .b32", ".texref",
    ],
    &[".maxntid", ".reqntid", ".maxnreg", ".minnctapersm", ".maxclusterrank", ".reqnctapercluster"],
    &[
        "sm_13", "sm_20", "sm_30", "sm_50", "sm_52", "sm_70", "sm_75", "sm_80", "sm_86", "sm_90",
        "sm_90a", "sm_100a",
    ],
];
const NUMBERS: &[&str] = &["0", "1", "2", "3", "8", "256", "4294967296", "1.5", ""];

struct Edited {
    description: String,
    text: String,
}

pub(super) fn module_edits(oracle: &Oracle) -> Result<()> {
    let mut corpus = oracle.corpus()?;
    corpus.files.retain(|file| {
        file.verdict == Verdict::Ok && file.bytes.len() <= LONGEST_FILE && file.bytes.is_ascii()
    });
    let mut random = Rng::with_seed(oracle.options.seed);
    let edits = std::iter::repeat_with(|| {
        edit(&corpus.files[random.usize(..corpus.files.len())], &mut random)
    });
    let edits: Vec<_> =
        edits.flatten().take(if oracle.options.all { EDITS_WITH_ALL } else { EDITS }).collect();
    let options = without_real_architecture();
    let verdicts = edits.par_iter().map(|edited| {
        let error = ptxkit::check_text(&edited.text, &options).into_iter().find(|it| it.is_error());
        Ok((edited, rejection(oracle, &edited.text)?, error))
    });
    let (mut rejected, mut missed, mut accepted, mut false_errors) = (0, 0, 0, 0);
    let mut differences = Vec::new();
    for (edited, verdict, error) in verdicts.collect::<Result<Vec<_>>>()? {
        let (sort, message) = match (verdict, error) {
            (None, _) => continue,
            (Some(Ok(())), None) => {
                accepted += 1;
                continue;
            }
            (Some(Err(_)), Some(_)) => {
                rejected += 1;
                continue;
            }
            (Some(Ok(())), Some(error)) => {
                false_errors += 1;
                (error.code, error.message)
            }
            (Some(Err(message)), None) => {
                missed += 1;
                ("missed", message)
            }
        };
        println!("  {sort}: {}: {message}", edited.description);
        differences.push(format!("{sort}: {}", edited.description));
    }
    println!("an error in {rejected} of {} edited modules that ptxas rejects", rejected + missed);
    println!("an error in {false_errors} of {} that it accepts", accepted + false_errors);
    ensure!(rejected > 0 && accepted > 0, "the edits have only one verdict");
    if oracle.options.seed != 1 {
        // Another seed is for finding what the lists lack.
        ensure!(differences.is_empty(), "only the exceptions of seed 1 are known");
        return Ok(());
    }
    let list = if oracle.options.all { "module-edits-all" } else { "module-edits" };
    exceptions::hold(list, differences)
}

/// `None` if ptxas crashes. Some PTX passes only with separate compilation, and some only without.
fn rejection(oracle: &Oracle, text: &str) -> Result<Option<Result<(), String>>> {
    let arch = virtual_arch(cubin::target(text.as_bytes())?);
    let mut outcome = oracle.ptxas.run(text.as_bytes(), &[&arch, "-c"])?;
    let is_about_mode = ["compile-only", "Compile only", "ABI", "Position"]
        .iter()
        .any(|it| outcome.messages.contains(it));
    if outcome.accepted == Some(false) && (is_about_mode || !outcome.messages.contains("line")) {
        outcome = oracle.ptxas.run(text.as_bytes(), &[&arch])?;
    }
    let first = outcome.messages.lines().find(|line| !line.contains("warning")).unwrap_or_default();
    Ok(outcome.accepted.map(|is_accepted| if is_accepted { Ok(()) } else { Err(first.to_owned()) }))
}

fn edit(file: &File, random: &mut Rng) -> Option<Edited> {
    let parse = ptxkit::parse_bytes(&file.bytes[..]).ok()?;
    let statements: Vec<_> =
        parse.tree().descendants::<Statement>().map(|it| it.syntax().clone()).collect();
    // By kind first, so that the rare directives get their share.
    let mut kinds: Vec<_> = statements.iter().map(SyntaxNode::kind).collect();
    kinds.sort_by_key(|&kind| kind as u16);
    kinds.dedup();
    kinds.retain(|&kind| kind != SyntaxKind::INSTRUCTION);
    kinds.extend([SyntaxKind::VARIABLE_DECL, SyntaxKind::VARIABLE_DECL, SyntaxKind::FUNCTION]);
    let kind = random.choice(kinds)?;
    let statement =
        random.choice(statements.iter().filter(|it| it.kind() == kind).collect::<Vec<_>>())?;
    let (range, whole) = (statement.text_range(), statement.to_string());
    let elsewhere = random.choice(&statements)?.text_range().start();

    let (at, with, what) = match random.u32(0..10) {
        0 => (range, String::new(), "deleted".to_owned()),
        1 => (range, format!("{whole}\n{whole}"), "doubled".to_owned()),
        2 => (range, format!("{{\n{whole}\n}}"), "put in a block".to_owned()),
        3 => {
            let what = format!("copied to {}", parse.line_col(elsewhere));
            (TextRange::empty(elsewhere), format!("{whole}\n"), what)
        }
        _ => {
            let (token, with) = word_edit(statement, &parse.syntax(), random)?;
            let at = token.text_range();
            // The lists of exceptions hold this, so it quotes nothing of the corpus.
            let new = if token.kind() == SyntaxKind::IDENT {
                "another name"
            } else {
                &format!("`{with}`")
            };
            (at, format!(" {with} "), format!("with {new} at {}", parse.line_col(at.start())))
        }
    };
    let mut text = parse.text().to_owned();
    text.replace_range(std::ops::Range::<usize>::from(at), &with);
    Some(Edited {
        description: format!("{}:{}: {kind:?} {what}", file.name, parse.line_col(range.start())),
        text,
    })
}

fn word_edit(
    statement: &SyntaxNode,
    file: &SyntaxNode,
    random: &mut Rng,
) -> Option<(SyntaxToken, String)> {
    let tokens =
        |node: &SyntaxNode| node.descendants_with_tokens().filter_map(|it| it.into_token());
    let in_head = tokens(statement)
        .take_while(|it| it.parent().is_some_and(|it| it.kind() != SyntaxKind::BLOCK));
    let token = random.choice(in_head.filter(|it| !it.kind().is_trivia()).collect::<Vec<_>>())?;
    let family = FAMILIES.iter().find(|family| family.contains(&token.text()));
    let with = match (token.kind(), family) {
        (_, Some(family)) => (*random.choice(*family)?).to_owned(),
        (SyntaxKind::FLOAT_NUMBER, _) => random.choice(ptxkit::isa::versions())?.to_string(),
        (SyntaxKind::INT_NUMBER, _) => (*random.choice(NUMBERS)?).to_owned(),
        (SyntaxKind::IDENT, _) => {
            let names = tokens(file)
                .filter(|it| it.parent().is_some_and(|it| it.kind() == SyntaxKind::NAME));
            random.choice(names.collect::<Vec<_>>())?.text().to_owned()
        }
        _ => return None,
    };
    (with != token.text()).then_some((token, with))
}
