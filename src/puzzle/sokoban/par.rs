//! A par for a level that came without one, found with a bounded amount of work.

use std::cell::RefCell;

use super::{Objective, Polish, Sokoban, Verdict, improve, solve};
use crate::puzzle::work::{Meter, SECOND, Units};
use crate::puzzle::{Direction, Puzzle};

/// About ten seconds of frames to find a solution, and as long again to shorten it.
const PATIENCE: Units = 10 * SECOND;
const MEMORY_BYTES: usize = 64 << 20;

/// A solution of few pushes, and whether those are proven the fewest. It starts from one that is
/// `known`, if any is.
pub async fn find_par(
    level: Sokoban,
    known: Option<Vec<Direction>>,
    meter: Meter,
) -> Option<(Vec<Direction>, bool)> {
    let solving = |meter| solve(level.clone(), level.start(), Objective::Any, MEMORY_BYTES, meter);
    let best = RefCell::new(match known {
        Some(moves) => moves,
        None => match meter.within(PATIENCE, solving).await? {
            Verdict::Solved(moves) => moves,
            Verdict::Impossible | Verdict::GaveUp => return None,
        },
    });
    let improving = |meter| improve(level, &best, Objective::FewestPushes, MEMORY_BYTES, meter);
    let polish = meter.within(PATIENCE, improving).await;
    Some((best.take(), matches!(polish, Some(Polish::Fewest))))
}
