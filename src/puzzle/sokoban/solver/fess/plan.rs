//! The order in which to fill the targets, and how far along it a position is.

use super::unpack::Step;
use crate::puzzle::sokoban::solver::board::{Spot, SpotMap};
use crate::puzzle::sokoban::solver::budget::Result;
use crate::puzzle::sokoban::solver::course::Course;
use crate::puzzle::sokoban::solver::haul::Hauler;
use crate::puzzle::sokoban::solver::yard::Yard;

/// When a crate that is not in its place counts as stranded.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Foresight {
    /// If it can serve no step that is left.
    Short,
    /// If it could not serve the very last, so that the way in is cleared early.
    Long,
}

pub struct Plan {
    steps: Vec<Step>,
    /// For each number of steps left, the squares where a crate is stranded.
    stranded: Vec<SpotMap<bool>>,
    /// The steps left with one crate lifted.
    left: u32,
    /// The squares where putting it down would leave fewer, and how many.
    shortcuts: Vec<(Spot, u32)>,
    missing: Vec<Spot>,
}

impl Plan {
    pub async fn new(course: &Course<'_>, steps: Vec<Step>, foresight: Foresight) -> Result<Self> {
        let board = course.board;
        board.budget.claim::<u8>((steps.len() + 1) * (board.spots() + 2 * board.crates.len()))?;
        let (mut yard, mut hauler) = (Yard::new(board), Hauler::new(board));
        // The last step that a crate on each square can serve, counted from 1.
        let (mut last_use, mut last) = (SpotMap::new(board, 0), 0);
        let (mut stages, mut placed) = (vec![Vec::new()], Vec::new());
        for (step, number) in steps.iter().zip(1..) {
            if step.from.is_none() {
                yard.set(&placed);
                hauler.survey(&yard);
                hauler.radiate(&yard, &course.return_lanes, &[step.to]).await;
                hauler.stops().iter().for_each(|stop| last_use[stop.spot] = number);
                last = number;
            }
            placed.retain(|&spot| Some(spot) != step.from);
            placed.push(step.to);
            stages.push(placed.clone());
        }
        let mut stranded = Vec::new();
        for (done, placed) in stages.iter().enumerate().rev() {
            let needed = if foresight == Foresight::Long { last } else { last.min(done + 1) };
            let mut map = SpotMap::new(board, false);
            board.floor().for_each(|spot| map[spot] = last_use[spot] < needed);
            placed.iter().for_each(|&spot| map[spot] = false);
            stranded.push(map);
            board.budget.count(board.spots() / 2);
            board.budget.pause().await;
        }
        Ok(Self { steps, stranded, left: 0, shortcuts: Vec::new(), missing: Vec::new() })
    }

    /// Prepares [`Self::left_with`] for the yard without its crate on `lifted`. A step counts as
    /// done if every square that is full after it is full now.
    pub fn lift(&mut self, yard: &Yard, lifted: Spot) {
        self.shortcuts.clear();
        self.missing.clear();
        self.left = self.steps.len() as u32;
        for (step, left) in self.steps.iter().zip((0..self.left).rev()) {
            if let Some(from) = step.from {
                self.missing.retain(|&spot| spot != from);
            }
            if step.to == lifted || !yard.is_blocked(step.to) {
                self.missing.push(step.to);
            }
            match self.missing[..] {
                [] => self.left = left,
                [spot] => {
                    self.shortcuts.pop_if(|last| last.0 == spot);
                    self.shortcuts.push((spot, left));
                }
                _ => {}
            }
        }
        yard.board.budget.count(4 + self.steps.len());
    }

    /// How many steps are left once the lifted crate is put on `spot`.
    pub fn left_with(&self, spot: Spot) -> u32 {
        let shortcuts = self.shortcuts.iter().filter(|shortcut| shortcut.0 == spot);
        shortcuts.fold(self.left, |least, &(_, left)| least.min(left))
    }

    /// Whether a crate on `spot` is stranded with so many steps `left`.
    pub fn strands(&self, left: u32, spot: Spot) -> bool {
        self.stranded[left as usize][spot]
    }
}
