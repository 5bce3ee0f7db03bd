//! Solutions that the game has found. They are never wins.

use std::cmp::Reverse;

use super::Study;
use crate::format::Notation;
use crate::profile::saved;

/// The pushes that earn a third star.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par {
    pub pushes: u32,
    /// Otherwise it is only the best known.
    pub is_proven: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Solution {
    pub text: String,
    moves: usize,
    pushes: u32,
}

impl Solution {
    /// `None` unless the moves win.
    pub fn checked<P: Notation>(level: &P, text: String) -> Option<Self> {
        let moves = level.read_moves(&text).ok()?;
        let end = level.replay(&moves).ok().filter(|end| level.is_won(end))?;
        Some(Self { text, moves: moves.len(), pushes: level.pushes(&end)? })
    }
}

/// How the search for a par ended. Even a failure is kept, so that it is not repeated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct ParSearch {
    found: Option<Solution>,
    is_proven: bool,
}

impl ParSearch {
    pub fn checked<P: Notation>(level: &P, saved: saved::Par) -> Option<Self> {
        let found = match saved.moves {
            Some(moves) => Some(Solution::checked(level, moves)?),
            None => None,
        };
        Some(Self { found, is_proven: saved.proven })
    }

    pub fn to_saved(&self) -> saved::Par {
        saved::Par { moves: self.found.as_ref().map(|it| it.text.clone()), proven: self.is_proven }
    }

    fn par(&self) -> Option<Par> {
        Some(Par { pushes: self.found.as_ref()?.pushes, is_proven: self.is_proven })
    }
}

impl Study {
    /// The one of fewest moves, then that of fewest pushes if it is another.
    pub fn improved<P: Notation>(&self, level: &P) -> Vec<Vec<P::Move>> {
        self.improved.iter().filter_map(|it| level.read_moves(&it.text).ok()).collect()
    }

    pub(in crate::profile) fn improved_pushes(&self) -> Option<u32> {
        self.improved.last().map(|solution| solution.pushes)
    }

    pub fn add_improved<P: Notation>(&mut self, level: &P, moves: &[P::Move]) {
        if let Some(solution) = Solution::checked(level, level.write_moves(moves)) {
            self.add_solution(solution);
        }
    }

    pub fn par(&self) -> Option<Par> {
        self.par.as_ref()?.par()
    }

    pub fn has_sought_par(&self) -> bool {
        self.par.is_some()
    }

    /// Takes a solution if one was found, with whether its pushes are proven the fewest.
    pub fn set_par<P: Notation>(&mut self, level: &P, found: Option<(&[P::Move], bool)>) {
        let moves = found.map(|(moves, _)| level.write_moves(moves));
        let proven = found.is_some_and(|(_, is_proven)| is_proven);
        self.add_par(ParSearch::checked(level, saved::Par { moves, proven }));
    }

    pub(super) fn with_solutions_of(mut self, other: &Self) -> Self {
        other.improved.iter().for_each(|solution| self.add_solution(solution.clone()));
        self.add_par(other.par.clone());
        self
    }

    pub(super) fn add_solution(&mut self, new: Solution) {
        self.improved.push(new);
        let fewest_moves = self.improved.iter().min_by_key(|it| (it.moves, it.pushes));
        let fewest_pushes = self.improved.iter().min_by_key(|it| (it.pushes, it.moves));
        self.improved = fewest_moves.into_iter().chain(fewest_pushes).cloned().collect();
        self.improved.dedup();
    }

    /// Of two pars the easier stands, since it may have given a star.
    fn add_par(&mut self, other: Option<ParSearch>) {
        let ease = |search: &ParSearch| Reverse(search.par().map(|it| (it.pushes, it.is_proven)));
        self.par = self.par.take().into_iter().chain(other).min_by_key(ease);
    }
}
