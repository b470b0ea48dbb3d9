//! Draws branches and loops to the left of the code.

use std::collections::BTreeMap;

use crate::{Canvas, Role};

/// All the branches to one label that close a loop, or all that do not.
pub(super) struct Arrow {
    pub(super) target: usize,
    /// Rows, in order.
    pub(super) sources: Vec<usize>,
    pub(super) is_loop: bool,
}

impl Arrow {
    fn ends(&self) -> (usize, usize) {
        let (first, last) = (self.sources[0], self.sources[self.sources.len() - 1]);
        (first.min(self.target), last.max(self.target))
    }
}

/// An arrow that finds no lane shows only its ends. Loops may go further out.
const BRANCH_LANES: usize = 7;
const LOOP_LANES: usize = 12;

struct Stop {
    row: usize,
    lane: Option<usize>,
    is_loop: bool,
    shape: Shape,
    /// What stands next to the code.
    tip: char,
}

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Top,
    Middle,
    Bottom,
}

pub(super) struct Margin {
    /// From the last row to the first.
    stops: Vec<Stop>,
    /// From the code outwards, whether each holds a loop, if it holds anything.
    lanes: Vec<Option<bool>>,
}

impl Margin {
    pub(super) fn new(mut arrows: Vec<Arrow>) -> Margin {
        arrows.sort_by_key(|arrow| (arrow.ends().1 - arrow.ends().0, arrow.target, arrow.is_loop));
        // For each lane, the last row of each arrow by its first.
        let (mut taken, mut stops) = (vec![BTreeMap::new(); LOOP_LANES], Vec::new());
        for arrow in arrows {
            let ((first, last), is_loop) = (arrow.ends(), arrow.is_loop);
            let is_free = |lane: &BTreeMap<usize, usize>| {
                lane.range(..=last).next_back().is_none_or(|(_, &end)| end < first)
            };
            let lane =
                taken[..if is_loop { LOOP_LANES } else { BRANCH_LANES }].iter().position(is_free);
            lane.into_iter().for_each(|lane| _ = taken[lane].insert(first, last));
            for &row in arrow.sources.iter().chain([&arrow.target]) {
                let shape = match row {
                    _ if row == first => Shape::Top,
                    _ if row == last => Shape::Bottom,
                    _ => Shape::Middle,
                };
                let tip = match lane {
                    _ if row == arrow.target => '>',
                    None if row < arrow.target => '↓',
                    None => '↑',
                    Some(_) => across(is_loop, None),
                };
                stops.push(Stop { row, lane, is_loop, shape, tip });
            }
        }
        stops.sort_by_key(|stop| std::cmp::Reverse(stop.row));
        Margin { stops, lanes: vec![None; taken.iter().filter(|lane| !lane.is_empty()).count()] }
    }

    /// Each row must be drawn, in order.
    pub(super) fn draw(&mut self, canvas: &mut Canvas, row: usize) {
        let own = self.stops.iter().rev().take_while(|stop| stop.row == row).count();
        let stops = self.stops.split_off(self.stops.len() - own);
        let role = |is_loop| if is_loop { Role::Loop } else { Role::Branch };
        let mut put = |is_loop, c: char| canvas.put(role(is_loop), c.encode_utf8(&mut [0; 4]));
        // Whether the line that runs to the code is a loop's.
        let mut running = None;
        for (index, lane) in self.lanes.iter_mut().enumerate().rev() {
            match (stops.iter().find(|stop| stop.lane == Some(index)), running, *lane) {
                (Some(&Stop { is_loop, shape, .. }), ..) => {
                    let corners =
                        if is_loop { ['┏', '┣', '┗'] } else { ['╭', '├', '╰'] };
                    put(is_loop, corners[shape as usize]);
                    (running, *lane) = (Some(is_loop), (shape != Shape::Bottom).then_some(is_loop));
                }
                (None, Some(is_loop), crossed) => put(is_loop, across(is_loop, crossed)),
                (None, None, Some(is_loop)) => put(is_loop, if is_loop { '┃' } else { '│' }),
                (None, None, None) => put(false, ' '),
            }
        }
        put(running == Some(true), stops.first().map_or(' ', |stop| stop.tip));
    }
}

/// A horizontal line, and the vertical one that it crosses. Those of loops are heavy.
fn across(is_loop: bool, crossed: Option<bool>) -> char {
    match (is_loop, crossed) {
        (false, None) => '─',
        (false, Some(false)) => '┼',
        (false, Some(true)) => '╂',
        (true, None) => '━',
        (true, Some(false)) => '┿',
        (true, Some(true)) => '╋',
    }
}
