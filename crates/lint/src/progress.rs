//! How far one asynchronous operation may have come, along the paths from its start.

use ptxkit_ast::effects::{Effects, Work};
use ptxkit_sema::flow::{Block, Instruction};
use rustc_hash::FxHashMap;

use crate::function::Function;

/// A set of stages: started, in the newest group, in the one before, and so on, or complete.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Stages(u16);

impl Stages {
    pub(crate) const STARTED: Stages = Stages(1);
    /// An operation that is older than the bits can tell counts as complete too.
    const COMPLETE: u16 = 1 << 15;

    fn may_be_complete(self) -> bool {
        self.0 & Stages::COMPLETE != 0
    }

    pub(crate) fn may_be_committed(self) -> bool {
        self.0 > Stages::STARTED.0
    }

    pub(crate) fn is_pending(self) -> bool {
        self.0 != 0 && !self.may_be_complete()
    }

    /// The stages after `instruction`.
    pub(crate) fn after(
        self,
        function: &Function<'_>,
        instruction: Instruction<'_>,
        work: Work,
    ) -> Stages {
        let (effects, mut stages) = (instruction.effects(), self.0);
        if stages == 0 || !function.may_do(instruction, |_, effects| advances(effects, work)) {
            return self;
        }
        if effects.commits == Some(work) {
            stages = stages << 1 | stages & Stages::COMPLETE;
        }
        if effects.awaits == Some(work) {
            let pending = instruction
                .view()
                .operands()
                .next()
                .and_then(|it| instruction.value_of(it).constant());
            let kept = stages & !u16::MAX.unbounded_shl(pending.unwrap_or(0).min(14) as u32 + 1);
            stages = if kept == stages { stages } else { kept | Stages::COMPLETE };
        }
        // An mbarrier or a callee may see to the rest.
        if effects.commits != Some(work) && effects.awaits != Some(work) {
            stages |= Stages::COMPLETE;
        }
        Stages(if instruction.guard().is_some() { stages | self.0 } else { stages })
    }
}

fn advances(effects: &Effects, work: Work) -> bool {
    [effects.commits, effects.awaits, effects.signals].contains(&Some(work))
}

/// The instructions of a function that start or advance one kind of work.
pub(crate) struct Events<'f> {
    function: &'f Function<'f>,
    work: Work,
    by_block: FxHashMap<Block<'f>, Vec<Instruction<'f>>>,
}

impl<'f> Events<'f> {
    pub(crate) fn new(function: &'f Function<'f>, work: Work) -> Events<'f> {
        let mut by_block = FxHashMap::<_, Vec<_>>::default();
        let matters = |it: &Instruction<'_>| {
            function.may_do(*it, |_, own| own.starts == Some(work) || advances(own, work))
        };
        function
            .instructions()
            .filter(matters)
            .for_each(|it| by_block.entry(it.block()).or_default().push(it));
        Events { function, work, by_block }
    }

    /// Follows what `start` starts, and returns its stages before any instruction. If `restarts`,
    /// only its latest run counts.
    pub(crate) fn follow(
        &self,
        start: Instruction<'f>,
        restarts: bool,
    ) -> impl Fn(Instruction<'f>) -> Stages {
        let run = move |block: Block<'f>, stages: Stages, end: Option<Instruction<'f>>| {
            let events = self
                .by_block
                .get(&block)
                .into_iter()
                .flatten()
                .take_while(|&&it| end.is_none_or(|end| it < end));
            events.fold(stages, |stages, &event| match event == start {
                true if restarts => Stages::STARTED,
                true => Stages(stages.0 | Stages::STARTED.0),
                false => stages.after(self.function, event, self.work),
            })
        };
        let (mut at_starts, mut pending) = (FxHashMap::<_, Stages>::default(), vec![start.block()]);
        while let Some(block) = pending.pop() {
            let at_end = run(block, at_starts.get(&block).copied().unwrap_or_default(), None);
            for next in block.successors() {
                let known = at_starts.entry(next).or_default();
                pending.extend((at_end.0 & !known.0 != 0).then_some(next));
                known.0 |= at_end.0;
            }
        }
        move |place| {
            run(
                place.block(),
                at_starts.get(&place.block()).copied().unwrap_or_default(),
                Some(place),
            )
        }
    }
}
