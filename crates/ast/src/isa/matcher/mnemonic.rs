//! All that follows from a mnemonic alone. It is worked out once for each distinct mnemonic.

use std::cell::OnceCell;
use std::ptr;

use ptxkit_spec::{Facts, Fit, Rule};
use ptxkit_syntax::green::Node;
use ptxkit_syntax::{TextRange, TextSize};

use super::expectation::ExpectedList;
use super::roles::Positions;
use crate::isa::effects::Effects;
use crate::isa::explain::modifiers;
use crate::isa::generated::tables::IGNORED;
use crate::isa::{Form, InstructionKind, Platform, Problem, ProblemKind, Requirements};

/// A mnemonic cut into its name and its modifiers. Ranges count from its start.
pub(crate) struct Words<'a> {
    pub(crate) kind: InstructionKind,
    /// Of an unknown instruction, the first word.
    pub(crate) name: &'a str,
    pub(crate) modifiers: Vec<&'a str>,
    pub(crate) ranges: Vec<TextRange>,
    /// How many modifiers follow the name before any space or comment.
    pub(crate) joined: usize,
    /// A word that ptxas takes on any instruction and ignores. It is not among `modifiers`.
    ignored: Option<(&'a str, TextRange)>,
    pub(crate) name_range: TextRange,
    pub(crate) range: TextRange,
}

impl<'a> Words<'a> {
    pub(crate) fn new(mnemonic: Node<'a>) -> Words<'a> {
        let mnemonic = Node::new(mnemonic.data(), TextSize::new(0));
        let (mut words, mut ranges): (Vec<_>, Vec<_>) =
            mnemonic.tokens().map(|token| (token.text(), token.range())).unzip();
        let touching =
            ranges.windows(2).take_while(|pair| pair[0].end() == pair[1].start()).count();
        let joined = words.len().min(touching + 1);
        let kind = InstructionKind::from_mnemonic(&words[..joined].concat());
        let name = Some(kind.name()).filter(|name| !name.is_empty()).or(words.first().copied());
        let name = name.unwrap_or_default();
        let name_words = name.split('.').count().min(joined);
        words.drain(..name_words);
        ranges.drain(..name_words);
        let forms = kind.table().forms;
        let is_ignored =
            |word| IGNORED.contains(word) && !forms.iter().any(|form| form.takes(word));
        let ignored = words.iter().position(is_ignored).filter(|_| !forms.is_empty());
        Words {
            kind,
            name,
            joined: (joined - name_words).min(ignored.unwrap_or(usize::MAX)),
            ignored: ignored.map(|index| (words.remove(index), ranges.remove(index))),
            modifiers: words,
            ranges,
            name_range: TextRange::up_to(TextSize::of(name)),
            range: mnemonic.range(),
        }
    }

    /// How the modifiers fit each form.
    pub(crate) fn fits(&self) -> impl Iterator<Item = Fit> {
        self.kind.table().forms.iter().map(|form| Fit::new(form, &self.modifiers, self.joined))
    }

    /// The mnemonic without spaces or comments.
    pub(crate) fn text(&self) -> String {
        self.name.to_owned() + &self.modifiers.concat()
    }
}

#[derive(Debug)]
pub(crate) struct MnemonicMatch {
    pub(crate) kind: InstructionKind,
    /// The forms that the modifiers fit, or else the nearest one.
    pub(crate) candidates: Vec<Candidate>,
    pub(crate) positions: Option<Positions>,
    /// Whether the operands have no say in which versions and targets allow it.
    pub(crate) has_fixed_requirements: bool,
    /// What is wrong with the name or the modifiers. Its ranges count from the mnemonic's start.
    pub(crate) problem: Option<Problem>,
    /// What to say if nothing else is wrong. Its ranges count likewise.
    pub(crate) warning: Option<Problem>,
    effects: OnceCell<&'static Effects>,
}

#[derive(Debug)]
pub(crate) struct Candidate {
    pub(crate) fit: Fit,
    pub(crate) operands: ExpectedList,
    /// The rules that are broken already, or that the operands may break.
    pub(crate) open_rules: Vec<&'static Rule>,
    /// What the modifiers require, and the rules through which the operands may require more.
    requirements: OnceCell<(Requirements, Vec<&'static Rule>)>,
}

impl MnemonicMatch {
    pub(crate) fn new(words: &Words<'_>, platform: Option<Platform>) -> MnemonicMatch {
        let mut fits: Vec<_> = words.fits().filter(Fit::is_sound).collect();
        let mut problem = None;
        if fits.is_empty() {
            fits.extend(words.fits().min_by_key(distance));
            let found = modifiers::explain(words, fits.first(), platform);
            let nearest = fits.first().map(|fit| Form { kind: words.kind, table: fit.form });
            problem = Some(Problem { nearest, ..found });
        }
        let candidates: Vec<_> =
            fits.into_iter().map(|fit| Candidate::new(fit, platform)).collect();
        let warning = words.ignored.map(|(word, range)| {
            let message = format!("`{word}` means nothing to `{}`; ptxas ignores it", words.name);
            Problem::new(ProblemKind::IgnoredModifier, range, message).proposing(range, "")
        });
        let has_fixed_requirements = candidates.iter().all(|candidate| {
            candidate.gates().all(|gate| !gate.asks_about_operands())
                && candidate.gates().map(ptr::from_ref).eq(candidates[0].gates().map(ptr::from_ref))
        });
        let positions = Positions::of(&candidates);
        MnemonicMatch {
            kind: words.kind,
            positions,
            has_fixed_requirements,
            candidates,
            problem,
            warning,
            effects: OnceCell::new(),
        }
    }

    #[inline]
    pub(crate) fn effects(&self) -> &'static Effects {
        self.effects.get_or_init(|| Effects::interned(Some(self)))
    }

    /// Where the operand of this name stands in all forms, whatever else is left out.
    pub(crate) fn position_of(&self, name: &str) -> Option<usize> {
        let mut all = self.candidates.iter().map(|candidate| candidate.operands.position_of(name));
        let first = all.next()?;
        first.filter(|_| all.all(|other| other == first))
    }

    /// Whether the types of registers can decide the form, the operands' names or the requirements.
    pub(crate) fn depends_on_declarations(&self) -> bool {
        match &self.candidates[..] {
            [only] => {
                only.operands.has_choice() || only.open_rules.iter().any(|rule| rule.is_gate())
            }
            _ => true,
        }
    }
}

/// A form that takes more of the words is nearer than one that merely asks for less.
fn distance(fit: &Fit) -> (usize, usize) {
    let missing = fit.missing().count();
    (2 * fit.faults() - missing, fit.broken_rules(&Facts::of(fit)).count())
}

impl Candidate {
    fn new(fit: Fit, platform: Option<Platform>) -> Candidate {
        let facts = Facts { platform, ..Facts::of(&fit) };
        let is_open = |rule: &&Rule| match rule.holds(&facts) {
            Some(holds) => !holds,
            None => rule.asks_about_operands(),
        };
        Candidate {
            operands: ExpectedList::new(fit.form.operands, &fit),
            open_rules: fit.form.rules.iter().copied().filter(is_open).collect(),
            requirements: OnceCell::new(),
            fit,
        }
    }

    /// The rules about versions and targets that these modifiers do not settle.
    fn gates(&self) -> impl Iterator<Item = &'static Rule> {
        let is_open = |rule: &&Rule| rule.holds(&Facts::of(&self.fit)) != Some(true);
        self.fit.form.rules.iter().copied().filter(|rule| rule.is_gate()).filter(is_open)
    }

    /// What allows these modifiers with the operands in `facts`.
    pub(crate) fn requirements(&self, facts: &Facts<'_>) -> Requirements {
        let (fixed, open) = self.requirements.get_or_init(|| {
            let facts = Facts::of(&self.fit);
            let unsettled =
                self.fit.form.rules.iter().filter(|rule| rule.holds(&facts) != Some(true));
            let (open, fixed): (Vec<_>, Vec<_>) =
                unsettled.partition(|rule| rule.asks_about_operands());
            (Requirements::default().with_rules(&fixed, &facts), open)
        });
        fixed.clone().with_rules(open, facts)
    }
}
