//! One solution, kept so that hint after hint leads the same way.

use super::fingerprint::Fingerprint;
use crate::puzzle::sokoban::{Position, Push, Sokoban};
use crate::puzzle::work::{Meter, Units};
use crate::puzzle::{Cell, Direction, Puzzle};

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

    /// The last place where the plan passes through `position`.
    fn stage(&self, level: &Sokoban, position: &Position) -> Option<usize> {
        let layout = Fingerprint::of(level, position);
        self.0.iter().rposition(|&(before, push)| {
            before == layout && level.moves_for(position, &[push]).is_some()
        })
    }

    /// The plan's pushes from `position` on, less any that only lead back to where they began.
    pub(super) async fn moves_from(
        &self,
        level: &Sokoban,
        mut position: Position,
        meter: &Meter,
    ) -> Option<Vec<Direction>> {
        let mut moves = Vec::new();
        loop {
            meter.spend(1 + (level.size.area() + self.0.len()) as Units / 50).await;
            let stage = self.stage(level, &position)?;
            for step in level.moves_for(&position, &[self.0[stage].1])? {
                level.play(&mut position, step).ok()?;
                moves.push(step);
            }
            if stage + 1 == self.0.len() {
                return Some(moves);
            }
        }
    }

    /// What to do next, if the plan passes through `position`.
    pub fn leg(&self, level: &Sokoban, position: &Position) -> Option<Leg> {
        let stage = self.stage(level, position)?;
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
