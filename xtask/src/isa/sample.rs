//! Writes out statements that a form allows.

use fastrand::Rng;
use ptxkit_spec::{
    Facts, Family, Fit, Form, Kinds, Operand, Platform, Role, Seen, Shape, Span, Type, Value,
};

use super::Spec;

/// How often to draw before a wish counts as impossible.
const ATTEMPTS: usize = 300;

/// A statement that the spec allows on `platform`.
#[derive(Clone)]
pub(crate) struct Sample {
    pub(crate) words: Vec<&'static str>,
    pub(crate) operands: Vec<String>,
    pub(crate) platform: Platform,
    pub(crate) fit: Fit,
    pub(super) seen: Vec<(&'static str, Seen)>,
}

impl Sample {
    pub(crate) fn facts(&self) -> Facts<'_> {
        Facts { operands: Some(&self.seen), ..Facts::of(&self.fit) }
    }

    pub(crate) fn is_allowed_on(&self, platform: Platform) -> bool {
        self.fit.broken_rules(&self.facts().on(platform)).next().is_none()
    }

    pub(crate) fn text(&self, name: &str) -> String {
        format!("{name}{} {};", self.words.concat(), self.operands.join(", "))
    }
}

/// The random choices for the thing called `name`, which a change to another thing leaves alone.
pub(crate) fn rng_for(seed: u64, name: &str) -> Rng {
    name.bytes()
        .fold(Rng::with_seed(seed), |mut rng, byte| Rng::with_seed(rng.u64(..) ^ u64::from(byte)))
}

/// Samples that between them have every value of every slot, each optional slot empty, and
/// `extra` more drawn freely.
pub(crate) fn cover(spec: &Spec, form: &'static Form, extra: usize, rng: &mut Rng) -> Vec<Sample> {
    let mut samples: Vec<Sample> = Vec::new();
    for (index, slot) in form.slots.iter().enumerate() {
        for value in slot.values.iter().copied().map(Some).chain(slot.optional.then_some(None)) {
            if !samples.iter().any(|sample| sample.fit.value(slot.name) == value) {
                samples.extend(draw(spec, form, Some((index, value)), rng));
            }
        }
    }
    samples.extend((0..extra).map_while(|_| draw(spec, form, None, rng)));
    samples
}

/// One sample. `pinned` fixes the content of one slot.
pub(crate) fn draw(
    spec: &Spec,
    form: &'static Form,
    pinned: Option<(usize, Option<&'static str>)>,
    rng: &mut Rng,
) -> Option<Sample> {
    (0..ATTEMPTS).find_map(|_| {
        let fullness = rng.f32();
        let words: Vec<_> = (form.slots.iter().enumerate())
            .filter_map(|(index, slot)| match pinned {
                Some((at, value)) if at == index => value,
                _ if slot.optional && rng.f32() > fullness => None,
                _ => rng.choice(slot.values).copied(),
            })
            .collect();
        let fit = Fit::new(form, &words, words.len());
        if !fit.is_sound() {
            return None;
        }
        let (operands, seen) = write_operands(&fit, rng);
        let platform = spec.platforms().next()?;
        let mut sample = Sample { words, operands, platform, fit, seen };
        if sample.fit.broken_rules(&sample.facts()).next().is_some() {
            return None;
        }
        sample.platform = spec.platforms().find(|&platform| sample.is_allowed_on(platform))?;
        Some(sample)
    })
}

/// Operands for these modifiers, and what the rules would see in them.
pub(crate) fn write_operands(fit: &Fit, rng: &mut Rng) -> (Vec<String>, Vec<(&'static str, Seen)>) {
    let mut writer = Writer { fit, rng, seen: Vec::new(), registers: 0, in_brackets: false };
    (writer.list(fit.form.operands), writer.seen)
}

struct Writer<'a> {
    fit: &'a Fit,
    rng: &'a mut Rng,
    seen: Vec<(&'static str, Seen)>,
    registers: usize,
    in_brackets: bool,
}

impl Writer<'_> {
    fn list(&mut self, operands: &[&'static Operand]) -> Vec<String> {
        let mut texts = Vec::new();
        for operand in operands {
            if operand.exists(self.fit) && (!operand.optional || self.rng.bool()) {
                texts.push(match &operand.shape {
                    Shape::Brackets(parts) => {
                        self.in_brackets = true;
                        let parts = self.list(parts);
                        self.in_brackets = false;
                        format!("[{}]", parts.join(", "))
                    }
                    Shape::Value(value)
                        if value.kinds.has(Kinds::OPAQUE) && !value.kinds.has(Kinds::CONSTANT) =>
                    {
                        self.handle(operand.name, value)
                    }
                    Shape::Pair(parts) => self.list(parts).join("|"),
                    Shape::Value(value) => {
                        let (text, seen) = self.value(value);
                        self.seen.push((operand.name, seen));
                        text
                    }
                });
            }
        }
        texts
    }

    /// A texture, sampler or surface. The oracle declares a variable and a register for each.
    fn handle(&mut self, name: &'static str, value: &Value) -> String {
        let indirect = value.kinds.has(Kinds::REGISTER) && self.rng.bool();
        let (kinds, prefix) = if indirect { (Kinds::REGISTER, "%") } else { (Kinds::OPAQUE, "") };
        self.seen.push((name, Seen { kinds, ..Seen::default() }));
        format!("{prefix}{name}")
    }

    fn value(&mut self, value: &Value) -> (String, Seen) {
        let ty = self.rng.choice(value.types).and_then(|ty| ty.resolve(self.fit));
        let length = self.rng.choice(value.lengths).map_or(0, |length| length.value(self.fit));
        if length == 0 {
            return self.scalar(value, ty);
        }
        let kind = if value.kinds.has(Kinds::REGISTER) { Kinds::REGISTER } else { Kinds::CONSTANT };
        let elements: Vec<_> = (0..length).map(|_| self.of_kind(kind, value, ty).0).collect();
        (format!("{{{}}}", elements.join(", ")), Seen { kinds: Kinds::VECTOR, ..Seen::default() })
    }

    fn scalar(&mut self, value: &Value, ty: Option<Type>) -> (String, Seen) {
        let has_literals = ty.is_none_or(|ty| match ty.family {
            Family::Integer | Family::Bits => ty.bits <= 64,
            Family::Float => ty.bits > 16,
            _ => !value.kinds.has(Kinds::REGISTER),
        });
        let offered = [
            (Kinds::REGISTER, true),
            // Between brackets, ptxas reads a constant only as an address or in a vector.
            (Kinds::CONSTANT, has_literals && !self.in_brackets),
            (Kinds::ADDRESS, true),
            (Kinds::LABEL, true),
            (Kinds::BRANCH_TARGETS, true),
            (Kinds::CALL_TARGETS, true),
            (Kinds::LIST, true),
            (Kinds::FUNCTION, !value.kinds.has(Kinds::REGISTER)),
            // ptxas refuses a pair or a vector that is all sinks.
            (
                Kinds::SINK,
                value.takes_lone_sink()
                    && self.seen.iter().all(|(_, seen)| seen.kinds != Kinds::SINK),
            ),
        ];
        let offered = offered.iter().filter(|&&(kind, fits)| fits && value.kinds.has(kind));
        let offered: Vec<_> = offered.map(|&(kind, _)| kind).collect();
        let has_choice = !value.lengths.is_empty() && value.role != Role::In;
        let kind = if has_choice { offered.first().copied() } else { self.rng.choice(offered) };
        let kind = kind.unwrap_or(Kinds::REGISTER);
        let (mut text, mut seen) = self.of_kind(kind, value, ty);
        if kind == Kinds::REGISTER {
            self.decorate(value, ty, &mut text, &mut seen.kinds);
        }
        (text, seen)
    }

    fn decorate(&mut self, value: &Value, ty: Option<Type>, text: &mut String, kinds: &mut Kinds) {
        let is_predicate = ty.is_some_and(|ty| ty.family == Family::Predicate);
        for (kind, prefix, fits) in [(Kinds::NOT, '!', is_predicate), (Kinds::NEGATED, '-', true)] {
            if fits && value.kinds.has(kind) && self.rng.bool() {
                text.insert(0, prefix);
                *kinds = kinds.with(kind);
            }
        }
        if let Some(pattern) = self.rng.choice(value.selector_patterns().collect::<Vec<_>>())
            && (value.kinds.has(Kinds::SELECTOR) || self.rng.bool())
        {
            text.push('.');
            text.extend(pattern.into_iter().filter_map(|set| self.rng.choice(set)).map(char::from));
            // ptxas reads this one selector as a type.
            *text = text.replace(".b1024", ".b1025");
            *kinds = kinds.with(Kinds::SELECTOR);
        }
    }

    /// The names are those that the oracle's module declares.
    fn of_kind(&mut self, kinds: Kinds, value: &Value, ty: Option<Type>) -> (String, Seen) {
        let mut seen = Seen { kinds, ..Seen::default() };
        let text = match (kinds, ty) {
            (Kinds::SINK, _) => "_".to_owned(),
            (Kinds::LABEL, _) => "label".to_owned(),
            (Kinds::BRANCH_TARGETS, _) => "branch_targets".to_owned(),
            (Kinds::CALL_TARGETS, _) => "prototype".to_owned(),
            (Kinds::FUNCTION, _) => "function".to_owned(),
            (Kinds::LIST, _) => "()".to_owned(),
            (Kinds::CONSTANT, Some(Type { family: Family::Float, bits })) => {
                if bits == 32 { "0f3F800000" } else { "0d3FF0000000000000" }.to_owned()
            }
            (Kinds::CONSTANT, _) => {
                let Span(first, last, step) =
                    *self.rng.choice(value.spans).unwrap_or(&Span(1, 1, 1));
                let number = first + step * self.rng.i64(0..=(last - first) / step);
                seen.value = Some(number);
                number.to_string()
            }
            _ => {
                let ty = ty.unwrap_or(Type { family: Family::Bits, bits: 64 });
                (seen.kinds, seen.bits) = (Kinds::REGISTER, ty.bits);
                self.registers += 1;
                format!("%{}{}", register_prefix(ty), self.registers)
            }
        };
        (text, seen)
    }
}

pub(crate) fn register_prefix(ty: Type) -> &'static str {
    match (ty.family, ty.bits) {
        (Family::Predicate, _) => "p",
        (Family::Float, 32) => "f",
        (Family::Float, 64) => "fd",
        (_, ..=8) => "rb",
        (_, 16) => "rs",
        (_, 32) => "r",
        (_, 64) => "rd",
        _ => "rq",
    }
}
