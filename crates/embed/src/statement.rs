//! A statement of inline PTX, and the PTX that it expands to.

use ptxkit_ast::isa::{Requirements, ScalarType, Target};
use ptxkit_ast::{Parse, parse};
use ptxkit_sema::codes::{ASM_COMMENT, ASM_OPERAND};
use ptxkit_sema::{Fragment, fragment_requirements};
use ptxkit_syntax::{Diagnostic, Lexer, Severity, SyntaxKind, TextEdit, TextRange, TextSize};

use crate::expand::{Expanded, Splice, expand};
use crate::hosts::cpp::conditions::Targets;
use crate::hosts::{Asm, Purity, Site, Variant};
use crate::mapped::Mapped;
use crate::operands::{Class, Operand, Operands};
use crate::placeholders::Syntax;

/// One `asm` statement, call or macro that holds PTX.
#[derive(Debug)]
pub struct Statement {
    range: TextRange,
    pub(crate) site: Site,
    pub(crate) purity: Option<Purity>,
    pub(crate) expansions: Vec<Expansion>,
    /// With the template, as far as it is known.
    pub(crate) unjudged: Option<(Obstacle, String)>,
}

/// Why a statement cannot be judged.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Obstacle {
    /// What stands in the way, in the host file.
    pub range: TextRange,
    /// For a person: "a part of its template is no literal".
    pub cause: &'static str,
}

impl Statement {
    pub(crate) fn new(Asm { range, syntax, site, purity, variants }: Asm) -> Statement {
        let each = variants.into_iter().map(|variant| Expansion::new(syntax, variant));
        let (expansions, unjudged) = match each.collect() {
            Ok(expansions) => (expansions, None),
            Err(unjudged) => (Vec::new(), Some(unjudged)),
        };
        Statement { range, site, purity, expansions, unjudged }
    }

    /// Where it is in the host file.
    pub fn range(&self) -> TextRange {
        self.range
    }

    /// Its PTX: one for each way through the `#if`s inside it, and none if there is an obstacle.
    pub fn expansions(&self) -> &[Expansion] {
        &self.expansions
    }

    /// Why it cannot be judged, if so.
    pub fn obstacle(&self) -> Option<Obstacle> {
        self.unjudged.as_ref().map(|(obstacle, _)| *obstacle)
    }
}

/// The PTX of a statement, with a name in the place of each operand.
///
/// Where PTX takes no name, as in `[%0+%1]`, a constant operand is a number: 1, unless it is known.
/// The part of a block that is split over several statements gets the braces that it lacks.
#[derive(Debug)]
pub struct Expansion {
    parse: Parse,
    pub(crate) ptx: Mapped,
    pub(crate) syntax: Syntax,
    pub(crate) operands: Operands,
    pub(crate) is_named: Vec<bool>,
    pub(crate) splices: Vec<Splice>,
    /// What is wrong with the template or the constraints, with ranges in the host file.
    pub(crate) faults: Vec<Diagnostic>,
    pub(crate) braces: Braces,
    /// The registers that earlier statements have declared for it.
    pub(crate) inherited: Vec<(String, ScalarType)>,
    pub(crate) branches: Vec<TextSize>,
    pub(crate) targets: Targets,
    reserved: Vec<char>,
}

/// The braces whose partners are in other statements, in the host file.
#[derive(Debug, Default)]
pub(crate) struct Braces {
    pub(crate) closing: Vec<TextRange>,
    pub(crate) opening: Vec<TextRange>,
}

impl Braces {
    fn new(ptx: &Mapped) -> Braces {
        let mut braces = Braces::default();
        for token in Lexer::new(ptx.text()) {
            match token.kind {
                SyntaxKind::L_BRACE => braces.opening.push(ptx.locate(token.range)),
                SyntaxKind::R_BRACE if braces.opening.pop().is_none() => {
                    braces.closing.push(ptx.locate(token.range))
                }
                _ => {}
            }
        }
        braces
    }

    pub(crate) fn are_paired(&self) -> bool {
        self.closing.is_empty() && self.opening.is_empty()
    }
}

impl Expansion {
    fn new(syntax: Syntax, variant: Variant) -> Result<Expansion, (Obstacle, String)> {
        let Variant { template, mut operands, branches, targets, reserved } = variant;
        let Expanded { mut ptx, mut splices, is_named, mut faults } =
            expand(syntax, &template, &operands).map_err(|it| (it, template.text().to_owned()))?;
        faults.append(&mut operands.errors);
        let unnamed = operands
            .list
            .iter()
            .zip(&is_named)
            .filter(|(_, is_named)| !**is_named && syntax == Syntax::Rust);
        faults.extend(unnamed.map(|(it, _)| {
            Diagnostic::error(
                ASM_OPERAND,
                it.range,
                "the template never uses this operand, which rustc refuses",
            )
        }));
        let mut braces = Braces::new(&ptx);
        if !braces.are_paired() {
            let before = "{".repeat(braces.closing.len());
            ptx = ptx.between(&before, &"\n}".repeat(braces.opening.len()));
            splices.iter_mut().for_each(|splice| splice.range += TextSize::of(&before));
        }
        let parse = parse(ptx.text());
        // ptxas refuses a comment that has swallowed a brace or the end of an instruction.
        if let Some(comment) = faults.iter_mut().find(|fault| fault.code == ASM_COMMENT)
            && !(braces.are_paired() && parse.errors().is_empty())
        {
            (comment.severity, braces) = (Severity::Error, Braces::default());
        }
        let inherited = Vec::new();
        Ok(Expansion {
            parse,
            ptx,
            syntax,
            operands,
            is_named,
            splices,
            faults,
            braces,
            inherited,
            branches,
            targets,
            reserved,
        })
    }

    /// Its tree. The ranges there are in [`Parse::text`].
    pub fn parse(&self) -> &Parse {
        &self.parse
    }

    /// By their numbers, up to the first that a macro gives.
    pub fn operands(&self) -> &[Operand] {
        &self.operands.list
    }

    /// Where a range of its tree is in the host file, through escapes and joined literals.
    pub fn host_range(&self, range: TextRange) -> TextRange {
        self.ptx.locate(range)
    }

    /// The offset in its tree of one in the host file, if that is in one of its literals.
    pub fn offset_of(&self, host_offset: TextSize) -> Option<TextSize> {
        self.ptx.offset_of(host_offset)
    }

    /// The versions and targets that allow it.
    pub fn requirements(&self) -> Requirements {
        fragment_requirements(&self.parse, self.fragment(None))
    }

    /// What is known of the names that it does not declare.
    pub fn fragment(&self, target: Option<Target>) -> Fragment {
        let mut fragment = Fragment::default();
        fragment.registers.clone_from(&self.inherited);
        for operand in self.operands() {
            fragment.registers.extend(operand.ty(target).map(|ty| (operand.name.clone(), ty)));
            if let Class::Constant(value) = operand.class {
                fragment.constants.push((operand.name.clone(), value));
            }
        }
        fragment
    }

    /// The edits of the host file that make this one of its PTX, if its literals can spell it.
    pub fn host_edits(&self, edit: &TextEdit) -> Option<Vec<TextEdit>> {
        if self.splices_in(edit.range).next().is_some() || edit.text.contains(&self.reserved[..]) {
            return None;
        }
        self.ptx.host_edits(edit.range, &self.syntax.write(&edit.text, &self.operands))
    }

    /// Whether `name` is that of an operand, be it one that a macro gives.
    pub(crate) fn is_operand(&self, name: &str) -> bool {
        let Some(rest) = name.strip_prefix(self.syntax.sigil()) else { return false };
        let is_numbered = rest.trim_start_matches(['r', 'w']).parse::<usize>().is_ok();
        is_numbered && (self.syntax == Syntax::Mlir || !rest.starts_with(['r', 'w']))
            || self.operands().iter().any(|it| it.name == name)
    }

    pub(crate) fn splices_in(&self, range: TextRange) -> impl Iterator<Item = &Splice> {
        let first = self.splices.partition_point(|splice| splice.range.end() <= range.start());
        self.splices[first..].iter().take_while(move |splice| splice.range.start() < range.end())
    }

    /// A finding about its PTX, as one about the host file.
    pub(crate) fn in_host(&self, mut finding: Diagnostic) -> Diagnostic {
        let fix = finding.fix.take().and_then(|mut fix| {
            let single = |edit: &TextEdit| {
                <[TextEdit; 1]>::try_from(self.host_edits(edit)?).ok().map(|[edit]| edit)
            };
            fix.further_edits = fix.further_edits.iter().filter_map(single).collect();
            fix.edit = single(&fix.edit)?;
            Some(fix)
        });
        let mut finding = finding.map_ranges(|range| self.host_range(range));
        finding.fix = fix;
        finding
    }
}
