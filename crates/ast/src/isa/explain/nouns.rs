//! Nouns, and how to join them so that it stays clear what each "and" and "or" covers.

use std::fmt;

use crate::isa::problem::full_list;

/// Something that an instruction has or lacks. It displays as a noun, without any "no".
pub(crate) struct Noun {
    /// One of these.
    options: Vec<String>,
    pub(crate) is_present: bool,
    /// Whether an option has an "or" or a "with" inside it.
    is_compound: bool,
}

impl Noun {
    pub(crate) fn new(noun: String, is_present: bool) -> Noun {
        Noun::one_of(vec![noun], is_present)
    }

    pub(crate) fn one_of(options: Vec<String>, is_present: bool) -> Noun {
        Noun { options, is_present, is_compound: false }
    }

    pub(crate) fn compound(text: String, is_present: bool) -> Noun {
        Noun { is_compound: true, ..Noun::new(text, is_present) }
    }

    /// "a, b or c", of phrases that are all present or all absent.
    pub(crate) fn any(phrases: Vec<Noun>) -> Option<Noun> {
        phrases.into_iter().reduce(|mut all, next| {
            all.options.extend(next.options);
            Noun { is_compound: all.is_compound || next.is_compound, ..all }
        })
    }

    /// "a, b and c", of phrases that are all present.
    pub(crate) fn all(phrases: Vec<Noun>) -> Option<String> {
        let texts: Vec<_> = phrases.iter().map(Noun::to_string).collect();
        let needs_commas = phrases.iter().any(|part| part.is_compound || part.options.len() > 1);
        (!texts.is_empty()).then(|| joined(&texts, "and", needs_commas))
    }

    /// "a with b and without c".
    pub(crate) fn together(phrases: Vec<Noun>) -> Noun {
        let (mut present, absent): (Vec<_>, Vec<_>) =
            phrases.into_iter().partition(|part| part.is_present);
        let absent = Noun::any(absent);
        if present.is_empty() {
            return absent.unwrap_or_else(|| Noun::new("anything".to_owned(), true));
        }
        let first = present.remove(0);
        let with = Noun::all(present).map(|nouns| format!(" with {nouns}"));
        let without = absent.map(|nouns| format!(" without {nouns}"));
        let rest = with.into_iter().chain(without).collect::<Vec<_>>().join(" and");
        Noun::compound(format!("{first}{rest}"), true)
    }

    /// The same, with an absence put as a thing that is there: "no a".
    pub(crate) fn affirmed(self) -> Noun {
        match &self.options[..] {
            _ if self.is_present => self,
            [only] if !self.is_compound => {
                Noun::new(format!("no {}", only.strip_prefix("a ").unwrap_or(only)), true)
            }
            [one, other] => Noun::compound(format!("neither {one} nor {other}"), true),
            _ => Noun::compound(format!("none of {self}"), true),
        }
    }
}

impl fmt::Display for Noun {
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
