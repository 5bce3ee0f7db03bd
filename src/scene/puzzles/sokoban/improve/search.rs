//! One search for a shorter version of a solution, and what it has saved so far.

use std::cell::RefCell;
use std::rc::Rc;

use crate::puzzle::sokoban::{Objective, Polish, Saving, Sokoban, improve};
use crate::puzzle::work::{Job, SECOND, SLICE, Units};
use crate::scene::prelude::*;

/// About twenty seconds of frames, after which it asks whether to go on.
const PATIENCE: Units = 20 * SECOND;
const MEMORY_BYTES: usize = 128 << 20;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Status {
    Searching,
    /// It could go on.
    Paused,
    Proven,
    Exhausted,
}

/// A winning line with its pushes.
pub(super) struct Solution {
    pub(super) moves: Vec<Direction>,
    pushes: usize,
}

impl Solution {
    pub(super) fn new(level: &Sokoban, moves: Vec<Direction>) -> Self {
        Self { pushes: level.course(&moves).len(), moves }
    }

    /// The figure to be lowered, then the other.
    pub(super) fn cost(&self, objective: Objective) -> [usize; 2] {
        match objective {
            Objective::FewestPushes => [self.pushes, self.moves.len()],
            _ => [self.moves.len(), self.pushes],
        }
    }
}

pub(super) struct Search {
    pub(super) objective: Objective,
    pub(super) own: Solution,
    pub(super) best: Solution,
    pub(super) savings: Vec<Saving>,
    pub(super) status: Status,
    job: Job<'static, Polish>,
    /// Where the job leaves its best line.
    latest: Rc<RefCell<Vec<Direction>>>,
    /// The work at which it pauses.
    limit: Units,
}

impl Search {
    /// It goes on from the best of the `earlier` results, if that beats the player's `own`.
    pub(super) fn new(
        level: &Sokoban,
        own: Vec<Direction>,
        earlier: Vec<Vec<Direction>>,
        objective: Objective,
    ) -> Self {
        let cost = |moves: &Vec<_>| Solution::new(level, moves.clone()).cost(objective);
        let best = earlier.into_iter().filter(|moves| cost(moves) < cost(&own)).min_by_key(cost);
        let best = best.unwrap_or_else(|| own.clone());
        let latest = Rc::new(RefCell::new(best.clone()));
        let (shared, copy) = (Rc::clone(&latest), level.clone());
        Self {
            objective,
            savings: level.savings(&own, &best, objective),
            own: Solution::new(level, own),
            best: Solution::new(level, best),
            status: Status::Searching,
            job: Job::new(async move |meter| {
                improve(copy, &shared, objective, MEMORY_BYTES, meter).await
            }),
            latest,
            limit: PATIENCE,
        }
    }

    /// Works for one slice. True if that found a better line.
    pub(super) fn advance(&mut self, level: &Sokoban) -> bool {
        self.status = match self.job.advance(SLICE) {
            Some(Polish::Fewest) => Status::Proven,
            Some(Polish::Stopped) => Status::Exhausted,
            None if self.job.spent() >= self.limit => Status::Paused,
            None => Status::Searching,
        };
        let latest = self.latest.borrow();
        let is_better = *latest != self.best.moves;
        if is_better {
            self.savings = level.savings(&self.own.moves, &latest, self.objective);
            self.best = Solution::new(level, latest.clone());
        }
        is_better
    }

    pub(super) fn go_on(&mut self) {
        (self.status, self.limit) = (Status::Searching, self.job.spent() + PATIENCE);
    }

    /// How much of its time it has used.
    pub(super) fn percent(&self) -> Units {
        100 - 100 * self.limit.saturating_sub(self.job.spent()) / PATIENCE
    }
}
