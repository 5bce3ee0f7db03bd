//! The searches that take turns at a level, and how the work is shared among them as it goes on.

use super::fess::{Foresight, Homing, Parking, Recipe, Temper};
use super::lanes::Motion;
use crate::puzzle::work::Units;

/// The work after which each phase begins. Searches join in late so that easy levels do not pay to
/// set them up. A packing order that is right wins early, so the last phase favours searches that
/// meet in the middle.
const PHASES: [Units; 6] = [0, 5_000, 25_000, 100_000, 450_000, 2_000_000];

#[derive(Clone, Copy)]
pub enum Method {
    Greedy {
        is_curious: bool,
    },
    /// Counts crates on targets, in any order.
    Unplanned(Temper),
    Planned(Temper, Recipe, Foresight),
}

#[derive(Clone, Copy)]
pub struct Strategy {
    pub motion: Motion,
    pub method: Method,
    /// Its parts of the work in each phase. Once it has any, it always has some.
    pub shares: [u8; PHASES.len()],
}

impl Strategy {
    /// Its parts of the work, once so much is `spent`.
    pub fn share(&self, spent: Units) -> Units {
        self.shares[PHASES.partition_point(|&start| start <= spent) - 1].into()
    }
}

/// In the order in which they join.
pub const STRATEGIES: [Strategy; 13] = {
    use Foresight::{Long, Short};
    use Method::{Greedy, Planned, Unplanned};
    use Motion::{Pull, Push};
    use Temper::{Bold, Curious, Roaming, Steady};
    const FAR: Recipe = Recipe(Homing::Farthest, Parking::Needed);
    const NEAR: Recipe = Recipe(Homing::Nearest, Parking::Needed);
    const FAR_PLAIN: Recipe = Recipe(Homing::Farthest, Parking::Fewest);
    const NEAR_PLAIN: Recipe = Recipe(Homing::Nearest, Parking::Fewest);
    const fn strategy(motion: Motion, method: Method, shares: [u8; PHASES.len()]) -> Strategy {
        Strategy { motion, method, shares }
    }
    [
        strategy(Push, Greedy { is_curious: false }, [1, 2, 1, 1, 1, 1]),
        strategy(Pull, Greedy { is_curious: false }, [1, 2, 1, 1, 1, 1]),
        strategy(Push, Planned(Steady, FAR, Long), [0, 10, 4, 3, 2, 1]),
        strategy(Push, Planned(Steady, NEAR_PLAIN, Short), [0, 0, 12, 12, 4, 2]),
        strategy(Push, Planned(Curious, FAR, Long), [0, 0, 3, 3, 6, 3]),
        strategy(Push, Planned(Roaming, NEAR, Short), [0, 0, 3, 3, 7, 3]),
        strategy(Push, Greedy { is_curious: true }, [0, 0, 0, 1, 2, 9]),
        strategy(Pull, Greedy { is_curious: true }, [0, 0, 0, 1, 2, 9]),
        strategy(Pull, Planned(Steady, FAR_PLAIN, Short), [0, 0, 0, 0, 4, 2]),
        strategy(Push, Planned(Bold, NEAR, Short), [0, 0, 0, 0, 4, 2]),
        strategy(Pull, Planned(Curious, FAR, Short), [0, 0, 0, 0, 0, 5]),
        strategy(Push, Unplanned(Curious), [0, 0, 0, 0, 0, 4]),
        strategy(Pull, Unplanned(Curious), [0, 0, 0, 0, 0, 4]),
    ]
};
