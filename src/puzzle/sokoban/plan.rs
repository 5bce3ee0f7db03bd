//! One solution, kept so that hint after hint leads the same way.

use super::fingerprint::Fingerprint;
use crate::puzzle::sokoban::{Position, Push, Sokoban};
use crate::puzzle::{Cell, Direction};

/// Each push, with the layout that it is made from. So the player may join the plan anywhere, by
/// any way, and walk as they like.
pub struct Plan(Vec<(Fingerprint, Push)>);

impl Plan {
    pub fn new(level: &Sokoban, from: &Position, moves: &[Direction]) -> Self {
        let mut layout = Fingerprint::of(level, from);
        let stage = |(_, push): (usize, Push)| {
            let before = layout;
            layout = layout.after(push);
            (before, push)
        };
        Self(level.pushes_among(from, moves).into_iter().map(stage).collect())
    }

    /// What to do next, if the plan passes through `position`.
    pub fn leg(&self, level: &Sokoban, position: &Position) -> Option<Leg> {
        let layout = Fingerprint::of(level, position);
        let stage = self.0.iter().rposition(|&(before, push)| {
            before == layout && level.moves_for(position, &[push]).is_some()
        })?;
        let mut pushes = vec![self.0[stage].1];
        for &(_, push) in &self.0[stage + 1..] {
            // A path that crossed itself could not be read from the board.
            let turns_back = pushes.iter().any(|earlier| earlier.from == push.to);
            if push.from != pushes[pushes.len() - 1].to || turns_back {
                break;
            }
            pushes.push(push);
        }
        Some(Leg(pushes))
    }
}

/// One or more pushes of one crate.
pub struct Leg(Vec<Push>);

impl Leg {
    pub fn pushes(&self) -> &[Push] {
        &self.0
    }

    pub fn start(&self) -> Cell {
        self.0[0].from
    }

    pub fn end(&self) -> Cell {
        self.0[self.0.len() - 1].to
    }
}
