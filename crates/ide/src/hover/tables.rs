//! The constants that are programs: the truth table of `lop3`, and the selector of `prmt`.

use std::sync::LazyLock;

use ptxkit::isa::InstructionKind;
use ptxkit::view::Instruction;

/// What the instruction works out, if a constant operand tells. Also gives that operand's name.
pub(super) fn formula(instruction: Instruction<'_>) -> Option<(&'static str, String)> {
    let constant = |name| instruction.operand(name)?.evaluate().ok()?.as_u64();
    match instruction.kind() {
        InstructionKind::Lop3 => Some((
            "lut",
            format!(
                "d = {}",
                FORMULAS.get(usize::try_from(constant("lut")?).ok()?)?.as_ref()?.text
            ),
        )),
        // A mode reads the selector in a way of its own.
        InstructionKind::Prmt if instruction.modifiers().count() == 1 => {
            Some(("c", bytes(constant("c")?)))
        }
        _ => None,
    }
}

fn bytes(selector: u64) -> String {
    let byte = |place: u64| {
        let nibble = selector >> (4 * place) & 0xF;
        let source = format!("{}.b{}", if nibble & 4 == 0 { 'a' } else { 'b' }, nibble & 3);
        if nibble & 8 == 0 { source } else { format!("sign({source})") }
    };
    format!("d.b3, d.b2, d.b1, d.b0 = {}", [3, 2, 1, 0].map(byte).join(", "))
}

#[derive(Clone)]
struct Formula {
    text: String,
    /// Its outermost operator, if that takes two operands.
    operator: Option<char>,
}

impl Formula {
    fn under(&self, operator: char) -> String {
        match self.operator {
            Some(own) if own != operator => format!("({})", self.text),
            _ => self.text.clone(),
        }
    }
}

/// A short formula for each truth table, found by joining shorter ones until none improves.
static FORMULAS: LazyLock<Vec<Option<Formula>>> = LazyLock::new(|| {
    let mut best = vec![None; 256];
    for (table, text) in [(0x00, "0"), (0xFF, "~0"), (0xF0, "a"), (0xCC, "b"), (0xAA, "c")] {
        best[table] = Some(Formula { text: text.to_owned(), operator: None });
    }
    let mut has_improved = true;
    while std::mem::take(&mut has_improved) {
        let known: Vec<(usize, Formula)> = best
            .iter()
            .cloned()
            .enumerate()
            .filter_map(|(table, own)| Some((table, own?)))
            .collect();
        let mut offer = |table: usize, operator, least_len: usize, spell: &dyn Fn() -> String| {
            let rank = |text: &str| (text.len(), text.replace(['(', '~'], ""));
            let old: &mut Option<Formula> = &mut best[table];
            if old
                .as_ref()
                .is_none_or(|old| least_len <= old.text.len() && rank(&spell()) < rank(&old.text))
            {
                (*old, has_improved) = (Some(Formula { text: spell(), operator }), true);
            }
        };
        for (x, left) in &known {
            offer(!x & 0xFF, None, left.text.len() + 1, &|| format!("~{}", left.under('~')));
            for (y, right) in &known {
                for (operator, table) in [('&', x & y), ('|', x | y), ('^', x ^ y)] {
                    let spell =
                        || format!("{} {operator} {}", left.under(operator), right.under(operator));
                    offer(table, Some(operator), left.text.len() + right.text.len() + 3, &spell);
                }
            }
        }
    }
    best
});

#[cfg(test)]
mod tests {
    use super::FORMULAS;

    #[test]
    fn each_formula_gives_its_table() {
        for (table, formula) in FORMULAS.iter().enumerate() {
            let text = &formula.as_ref().unwrap().text;
            let numbers = text.replace('a', "240").replace('b', "204").replace('c', "170");
            let value = ptxkit::parse_operand(&numbers).unwrap().evaluate().unwrap();
            assert_eq!(value.as_u64().unwrap() & 0xFF, table as u64, "{text}");
        }
    }
}
