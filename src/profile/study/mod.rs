//! What is kept of a level beside its game and its wins: snapshots, the game played backwards,
//! improved solutions, and a par that the game has worked out.

mod reverse;
mod snapshots;
mod solutions;
#[cfg(test)]
mod tests;

pub use snapshots::{MOST_SNAPSHOTS, Snapshot};
pub use solutions::Par;

use super::saved;
use crate::format::Notation;
use reverse::Reverse;
use solutions::{ParSearch, Solution};

/// Moves stay as text, and all of it has passed the rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Study {
    /// The latest is first.
    snapshots: Vec<Snapshot>,
    reverse: Option<Reverse>,
    /// The one of fewest moves, then that of fewest pushes if it is another.
    improved: Vec<Solution>,
    par: Option<ParSearch>,
}

impl Study {
    pub(super) const NONE: &Self =
        &Self { snapshots: Vec::new(), reverse: None, improved: Vec::new(), par: None };

    /// What is stored, with whatever the player has done here since `before`.
    pub(super) fn rebased(&self, before: &Self, stored: &Self) -> Self {
        let mut merged = stored.clone();
        merged.snapshots.retain(|it| self.snapshots.contains(it) || !before.snapshots.contains(it));
        merged.add_snapshots(self.snapshots.iter().filter(|it| !before.snapshots.contains(it)));
        if Reverse::is_same_play(&stored.reverse, &before.reverse) {
            merged.reverse.clone_from(&self.reverse);
        } else if !Reverse::is_same_play(&self.reverse, &before.reverse) {
            merged.choose_reverse(&self.reverse, &stored.reverse);
        }
        merged.with_solutions_of(self)
    }

    /// All of both.
    pub(super) fn joined(&self, other: &Self) -> Self {
        let mut merged = self.clone();
        merged.add_snapshots(other.snapshots.iter());
        merged.choose_reverse(&self.reverse, &other.reverse);
        merged.with_solutions_of(other)
    }

    /// `None` unless the rules accept every move.
    pub(super) fn checked<P: Notation>(level: &P, saved: saved::Study) -> Option<Self> {
        let mut study = Self::default();
        for snapshot in saved.snapshots.into_iter().rev() {
            study.add_snapshot(Snapshot::checked(level, snapshot)?);
        }
        if let Some(reverse) = saved.reverse {
            study.reverse = Some(Reverse::checked(level, reverse)?);
        }
        for moves in saved.improved {
            study.add_solution(Solution::checked(level, moves)?);
        }
        if let Some(par) = saved.par {
            study.par = Some(ParSearch::checked(level, par)?);
        }
        Some(study)
    }

    /// `None` if it is empty, so that its level's record can stay at version 1.
    pub(super) fn to_saved(&self) -> Option<saved::Study> {
        (self != Self::NONE).then(|| saved::Study {
            snapshots: self.snapshots.iter().map(|it| it.saved.clone()).collect(),
            reverse: self.reverse.as_ref().map(|it| it.saved.clone()),
            improved: self.improved.iter().map(|it| it.text.clone()).collect(),
            par: self.par.as_ref().map(ParSearch::to_saved),
        })
    }
}
