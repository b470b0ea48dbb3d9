//! Nouns, and how to join them so that it stays clear what each "and" and "or" covers.

use std::fmt;

use super::problem::full_list;

/// Something that an instruction has or lacks. It displays as a noun, without any "no".
pub(super) struct Phrase {
    /// One of these.
    options: Vec<String>,
    pub(super) is_present: bool,
    /// Whether an option has an "or" or a "with" inside it.
    is_compound: bool,
}

impl Phrase {
    pub(super) fn new(noun: String, is_present: bool) -> Phrase {
        Phrase::one_of(vec![noun], is_present)
    }

    pub(super) fn one_of(options: Vec<String>, is_present: bool) -> Phrase {
        Phrase { options, is_present, is_compound: false }
    }

    pub(super) fn compound(text: String, is_present: bool) -> Phrase {
        Phrase { is_compound: true, ..Phrase::new(text, is_present) }
    }

    /// "a, b or c", of phrases that are all present or all absent.
    pub(super) fn any(phrases: Vec<Phrase>) -> Option<Phrase> {
        phrases.into_iter().reduce(|mut all, next| {
            all.options.extend(next.options);
            Phrase { is_compound: all.is_compound || next.is_compound, ..all }
        })
    }

    /// "a, b and c", of phrases that are all present.
    pub(super) fn all(phrases: Vec<Phrase>) -> Option<String> {
        let texts: Vec<_> = phrases.iter().map(Phrase::to_string).collect();
        let needs_commas = phrases.iter().any(|it| it.is_compound || it.options.len() > 1);
        (!texts.is_empty()).then(|| joined(&texts, "and", needs_commas))
    }

    /// "a with b and without c".
    pub(super) fn together(phrases: Vec<Phrase>) -> Phrase {
        let (mut present, absent): (Vec<_>, Vec<_>) =
            phrases.into_iter().partition(|it| it.is_present);
        let absent = Phrase::any(absent);
        if present.is_empty() {
            return absent.unwrap_or_else(|| Phrase::new("anything".to_owned(), true));
        }
        let first = present.remove(0);
        let with = Phrase::all(present).map(|it| format!(" with {it}"));
        let without = absent.map(|it| format!(" without {it}"));
        let rest = with.into_iter().chain(without).collect::<Vec<_>>().join(" and");
        Phrase::compound(format!("{first}{rest}"), true)
    }

    /// The same, with an absence put as a thing that is there: "no a".
    pub(super) fn affirmed(self) -> Phrase {
        match &self.options[..] {
            _ if self.is_present => self,
            [only] if !self.is_compound => {
                Phrase::new(format!("no {}", only.strip_prefix("a ").unwrap_or(only)), true)
            }
            [one, other] => Phrase::compound(format!("neither {one} nor {other}"), true),
            _ => Phrase::compound(format!("none of {self}"), true),
        }
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(&self.options, "or", self.is_compound))
    }
}

fn joined(texts: &[String], conjunction: &str, needs_commas: bool) -> String {
    match needs_commas {
        true => texts.join(&format!(", {conjunction} ")),
        false => full_list(texts, conjunction),
    }
}
