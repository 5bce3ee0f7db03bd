//! Solving Sokoban from any position, deterministically, in slices and within a memory budget.
//!
//! A position is a set of crates and the keeper's region (`yard`). A move is a *haul*: one crate
//! taken anywhere that it can go (`haul`). A search runs along a `course`, either pushing toward the
//! goals or pulling back from them.
//!
//! - **Any solution.** Several searches take turns (`portfolio`), and a solution is found when one
//!   finishes or two from opposite ends meet. Two `greedy` ones settle small levels. On larger ones
//!   they are joined by `fess`, which follows a packing order found by unpacking the goals, and by
//!   searches that prefer what they have not seen (`novelty`). The result is then tidied (`shorten`).
//! - **A best solution.** A* over pushes (`cheapest`), through every position (`exact`), bounded by a
//!   matching of crates to goals (`bound`).
//! - **A better solution.** The same A*, through the positions near a known one (`improve`).
//! - **Pruning** (`deadlock`), which also warns the player (`loss`): dead squares, frozen groups,
//!   goals cut off by frozen crates, corrals that cannot be opened, and knots of crates learnt on
//!   the way. The searches for any solution also deal with a PI-corral before anything else.
//!
//! Nothing that could lead to a solution is pruned, so a search that runs out of moves proves that
//! there is none. Every solution is replayed through the rules before it is given.

mod board;
mod bound;
mod budget;
mod cheapest;
mod course;
mod deadlock;
mod delivery;
mod exact;
mod explorer;
mod fess;
mod frontier;
mod greedy;
mod haul;
mod improve;
mod lanes;
mod loss;
mod novelty;
mod pages;
mod portfolio;
mod route;
mod shorten;
mod sides;
mod strategies;
#[cfg(test)]
mod tests;
mod tree;
mod yard;

use board::Board;
use budget::{Budget, Exhausted, Result};
use course::Course;
pub use improve::{Polish, improve};
use lanes::Motion;
pub use loss::{Cause, Loss, find_loss};

use super::{Position, Sokoban};
use crate::puzzle::work::Meter;
use crate::puzzle::{Direction, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objective {
    /// Quick, and seldom much longer than it need be. Solving again partway may give another plan.
    Any,
    /// Of the solutions with the fewest pushes, one with the fewest moves.
    FewestPushes,
    /// Of the solutions with the fewest moves, one with the fewest pushes.
    FewestMoves,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The moves that win from the position given: none if it is already won.
    Solved(Vec<Direction>),
    /// Proven.
    Impossible,
    /// The memory budget ran out first.
    GaveUp,
}

/// Solves `level` from `from`, which must be one of its positions.
pub async fn solve(
    level: Sokoban,
    from: Position,
    objective: Objective,
    memory_bytes: usize,
    meter: Meter,
) -> Verdict {
    if level.is_won(&from) {
        return Verdict::Solved(Vec::new());
    }
    match find(&level, &from, objective, Budget::new(memory_bytes, meter.clone())).await {
        Ok(Some(moves)) => {
            let is_right = wins(&level, from, &moves, &meter).await;
            debug_assert!(is_right, "the rules refuse the solver's answer: {moves:?}");
            if is_right { Verdict::Solved(moves) } else { Verdict::GaveUp }
        }
        Ok(None) => Verdict::Impossible,
        Err(Exhausted) => Verdict::GaveUp,
    }
}

/// `None` proves that there is no solution.
async fn find(
    level: &Sokoban,
    from: &Position,
    objective: Objective,
    budget: Budget,
) -> Result<Option<Vec<Direction>>> {
    let board = Board::survey(level, from, budget).await?;
    let mut course = Course::chart(&board, Motion::Push).await;
    course.measure_each().await?;
    let pushes = match objective {
        Objective::Any => match portfolio::solve(&course, &strategies::STRATEGIES).await? {
            Some(pushes) => Some(shorten::shorten(&course, pushes).await),
            None => None,
        },
        Objective::FewestPushes | Objective::FewestMoves => {
            exact::solve(&course, objective).await?
        }
    };
    let Some(pushes) = pushes else { return Ok(None) };
    Ok(Some(route::moves(&course, &pushes).await))
}

async fn wins(level: &Sokoban, mut position: Position, moves: &[Direction], meter: &Meter) -> bool {
    for stretch in moves.chunks(64) {
        if stretch.iter().any(|&step| level.play(&mut position, step).is_err()) {
            return false;
        }
        meter.spend(1).await;
    }
    level.is_won(&position)
}
