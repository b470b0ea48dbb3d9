//! Finds and rewrites instructions inside the literals of a host file.

use std::collections::BTreeSet;

use ptxkit_ast::ast::Instruction;
use ptxkit_ast::parse;
use ptxkit_lint::LintOptions;
use ptxkit_refactor::{
    Change, Match, Pattern, Refusal, find, new_error_refusal, new_errors, rewrite,
};
use ptxkit_sema::{CheckOptions, codes};
use ptxkit_syntax::{
    Diagnostic, Lexer, LineIndex, Quoted, TextEdit, TextEdits, TextRange, Unit, count,
};

use crate::blocks::outside_names;
use crate::file::HostFile;
use crate::statement::{Expansion, Statement};

/// What a statement's expansions are to become.
struct Goal<'f> {
    statement: &'f Statement,
    texts: Vec<String>,
}

impl HostFile {
    /// The instructions that `pattern` matches, in order, with their ranges in the host file.
    pub fn find(&self, pattern: &Pattern) -> Vec<Match> {
        let mut matches = Vec::new();
        for expansion in self.statements().iter().flat_map(Statement::expansions) {
            for mut found in find(expansion.parse(), pattern) {
                let ranges = found
                    .bindings
                    .iter_mut()
                    .map(|(_, range)| range)
                    .chain(&mut found.earlier)
                    .chain([&mut found.range]);
                ranges.for_each(|range| *range = expansion.host_range(*range));
                matches.push(found);
            }
        }
        matches.sort_by_key(|found| (found.range.start(), found.range.end()));
        matches.dedup_by_key(|found| found.range);
        matches
    }

    /// As `refactor::rewrite`, with edits that stay inside the literals. Give them to
    /// [`verify`](Self::verify).
    pub fn rewrite(&self, pattern: &Pattern, replacement: &str) -> Result<Change, Refusal> {
        let mut change = rewrite(&parse(""), pattern, replacement)?;
        let (mut edits, mut goals, mut matched) = (Vec::new(), Vec::new(), 0);
        for statement in self.statements() {
            let (mut own, mut texts, mut most) = (Vec::new(), Vec::new(), 0);
            for expansion in statement.expansions() {
                let matches = find(expansion.parse(), pattern).len();
                let done = if matches > 0 {
                    rewrite(expansion.parse(), pattern, replacement)
                } else {
                    Ok(Change::default())
                };
                let done = done.map_err(|mut refusal| {
                    refusal
                        .places
                        .iter_mut()
                        .for_each(|it| it.range = expansion.host_range(it.range));
                    refusal
                })?;
                own.extend(in_host(expansion, &done.edits)?);
                texts.push(done.edits.apply(expansion.parse().text()));
                change.notes.extend(done.notes);
                most = most.max(matches);
            }
            // Expansions share text, and so edits.
            if texts.len() > 1 {
                own.sort_by_key(|edit| (edit.range.start(), edit.range.end()));
                own.dedup();
            }
            matched += most;
            goals.extend((!own.is_empty()).then_some(Goal { statement, texts }));
            edits.append(&mut own);
        }
        change.edits = TextEdits::new(edits)?;
        let result = change.edits.apply(&self.text);
        self.read_back(&goals, &change.edits, &result)?;
        if matched > 0 {
            change.summary = format!(
                "matched {}, and rewrote {}",
                count(matched, "instruction"),
                count(goals.len(), "statement")
            );
        }
        change.notes.sort();
        change.notes.dedup();
        change.notes.extend(self.consequences(&change.edits, &result));
        Ok(change)
    }

    /// Applies `edits` and gives the new text, unless it has an error that this file does not have.
    pub fn verify(&self, edits: &TextEdits) -> Result<String, Refusal> {
        let result = edits.apply(&self.text);
        let errors = |file: &HostFile| {
            let mut findings = file.check(&CheckOptions::default());
            findings.retain(Diagnostic::is_error);
            findings
        };
        let new = new_errors(&errors(self), edits, errors(&HostFile::new(&result, self.host)));
        let refusal = new_error_refusal(new.len());
        match new.is_empty() {
            true => Ok(result),
            false => Err(new
                .into_iter()
                .fold(refusal, |all, (origin, error)| all.at(origin, error.message))),
        }
    }

    /// Refuses unless the new literals expand to the tokens that were meant. An edit may renumber
    /// Rust's `{}`, or change text that another branch of an `#if` shares.
    fn read_back(
        &self,
        goals: &[Goal<'_>],
        edits: &TextEdits,
        result: &str,
    ) -> Result<(), Refusal> {
        let (map, mut found) = (edits.offset_map(), self.host.find(result).into_iter());
        let tokens = |text: &'_ str| -> Vec<String> {
            Lexer::new(text)
                .filter(|it| !it.kind.is_trivia())
                .map(|it| text[it.range].to_owned())
                .collect()
        };
        for Goal { statement, texts } in goals {
            let start = map.offset(statement.range().start());
            let new = found.find(|asm| asm.range.start() == start).map(Statement::new);
            let expansions = new.as_ref().map_or(&[][..], Statement::expansions);
            if !expansions
                .iter()
                .map(|it| tokens(it.parse().text()))
                .eq(texts.iter().map(|it| tokens(it)))
            {
                return Err(unwritable(
                    statement.range(),
                    "the new template would expand to other PTX than was meant",
                ));
            }
        }
        Ok(())
    }

    /// What the user may not expect: statements that were not searched, new warnings and new needs.
    fn consequences(&self, edits: &TextEdits, result: &str) -> Vec<String> {
        let mut notes = Vec::from_iter(self.hidden());
        if edits.is_empty() {
            return notes;
        }
        let (new, lines, mut options) =
            (HostFile::new(result, self.host), LineIndex::new(&self.text), LintOptions::default());
        let line = |range: TextRange| lines.line_col(range.start(), Unit::Byte).line;
        options.select = ["default", codes::ASM_EARLY_CLOBBER, codes::ASM_MISSING_MEMORY]
            .map(str::to_owned)
            .into();
        let mut warnings = new.lint(&options);
        warnings.retain(|finding| !finding.is_error());
        for (origin, warning) in new_errors(&self.lint(&options), edits, warnings) {
            notes.push(format!("line {} now has a {warning}", line(origin)));
        }
        let outside = |file: &HostFile| -> BTreeSet<String> {
            let expansions = file.statements().iter().flat_map(Statement::expansions);
            expansions.flat_map(outside_names).map(|name| name.text().to_owned()).collect()
        };
        let (old_names, new_names) = (outside(self), outside(&new));
        notes.extend(
            new_names
                .difference(&old_names)
                .map(|name| format!("no statement declares {}, which is now used", Quoted(name))),
        );
        let map = edits.offset_map();
        let needs =
            |statement: &Statement| statement.expansions().first().map(Expansion::requirements);
        let raised = self
            .statements()
            .iter()
            .filter(|old| map.shift_in(old.range()).is_some())
            .filter_map(|old| {
                let index =
                    new.statements().binary_search_by_key(&map.offset(old.range().start()), |it| {
                        it.range().start()
                    });
                let (before, after) = (needs(old)?, needs(&new.statements()[index.ok()?])?);
                (before.intersection(&after) != before)
                    .then(|| format!("line {} now needs {after}", line(old.range())))
            });
        notes.extend(raised);
        notes
    }

    /// A note on the statements in which a search may miss something, if there are any.
    pub fn hidden(&self) -> Option<String> {
        let is_broken = |it: &Expansion| !it.parse().errors().is_empty();
        let hidden = self
            .statements()
            .iter()
            .filter(|it| it.obstacle().is_some() || it.expansions().iter().any(is_broken));
        let number = Some(hidden.count()).filter(|&number| number > 0)?;
        Some(format!("{} cannot be read, which may hide matches", count(number, "statement")))
    }
}

fn in_host(expansion: &Expansion, edits: &TextEdits) -> Result<Vec<TextEdit>, Refusal> {
    let mut all = Vec::new();
    for edit in edits.iter() {
        let place = expansion.host_range(edit.range);
        let host = expansion.host_edits(edit);
        all.extend(
            host.ok_or_else(|| {
                unwritable(place, "the new text cannot be written in this literal")
            })?,
        );
    }
    // A number that stands for an operand must not be copied, or take part in arithmetic.
    for splice in &expansion.splices {
        let Some(instruction) = expansion.parse().node_at::<Instruction>(splice.range.start())
        else {
            continue;
        };
        let (whole, mnemonic) = (instruction.range(), instruction.mnemonic().map(|it| it.range()));
        let is_in_mnemonic = |edit: &TextEdit| {
            mnemonic.is_some_and(|it| it.contains_range(edit.range)) && !edit.text.contains(';')
        };
        if edits.iter().any(|edit| edit.range.intersect(whole).is_some() && !is_in_mnemonic(edit)) {
            return Err(unwritable(
                expansion.host_range(splice.range),
                "only the modifiers can change where this is a part of an operand",
            ));
        }
    }
    Ok(all)
}

fn unwritable(range: TextRange, cause: &str) -> Refusal {
    Refusal::new(Refusal::HOST_LITERAL, "the rewrite cannot be written into the template")
        .at(range, cause)
}
