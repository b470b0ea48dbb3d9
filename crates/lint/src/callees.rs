//! What a call may do. Any function of the file is taken to be a possible callee.

use std::sync::OnceLock;

use ptxkit_ast::Parse;
use ptxkit_ast::effects::{Control, Effects};
use ptxkit_ast::isa::InstructionKind;
use ptxkit_ast::view::{Expr, Instruction, NameRef};
use rustc_hash::FxHashSet;

/// The driver provides these, and none of them synchronises or touches shared memory on its own.
const SYSTEM_CALLS: [&str; 5] = ["vprintf", "__assertfail", "malloc", "free", "__profile"];

pub(crate) struct Callees<'a> {
    parse: &'a Parse,
    summary: OnceLock<Summary>,
}

struct Summary {
    defined: FxHashSet<String>,
    /// Of every instruction in a function that is no kernel.
    doings: Vec<(InstructionKind, &'static Effects)>,
    /// Whether one of those is unknown, or calls something that is not in the file.
    is_open: bool,
}

impl<'a> Callees<'a> {
    pub(crate) fn new(parse: &'a Parse) -> Callees<'a> {
        Callees { parse, summary: OnceLock::new() }
    }

    /// Whether `call` may come to an instruction that `is_wanted`.
    pub(crate) fn may_do(
        &self,
        call: Instruction<'_>,
        is_wanted: impl Fn(InstructionKind, &Effects) -> bool,
    ) -> bool {
        let summary = || self.summary.get_or_init(|| Summary::new(self.parse));
        match callee(self.parse, call) {
            name if SYSTEM_CALLS.contains(&name) => false,
            name if !summary().defined.contains(name) || summary().is_open => true,
            _ => summary().doings.iter().any(|&(kind, effects)| is_wanted(kind, effects)),
        }
    }
}

impl Summary {
    fn new(parse: &Parse) -> Summary {
        let functions =
            parse.view().functions().filter(|it| !it.is_kernel() && it.body().is_some());
        let defined =
            functions.clone().filter_map(|it| Some(it.name()?.text().to_owned())).collect();
        let mut summary = Summary { defined, doings: Vec::new(), is_open: false };
        let mut seen = FxHashSet::default();
        for instruction in functions.flat_map(|function| function.descendants::<Instruction>()) {
            let effects = instruction.effects();
            let is_foreign =
                |name: &str| !summary.defined.contains(name) && !SYSTEM_CALLS.contains(&name);
            summary.is_open |= !effects.is_known
                || effects.control == Control::Call && is_foreign(callee(parse, instruction));
            if effects.has_side_effects
                && seen.insert((instruction.kind(), std::ptr::from_ref(effects)))
            {
                summary.doings.push((instruction.kind(), effects));
            }
        }
        summary
    }
}

/// From the text, since calls that look alike may share their tokens.
fn callee<'a>(parse: &'a Parse, call: Instruction<'_>) -> &'a str {
    call.operands().find_map(Expr::cast::<NameRef>).map_or("", |name| &parse.text()[name.range()])
}
