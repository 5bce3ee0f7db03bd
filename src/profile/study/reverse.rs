//! The game that is played backwards from the solved position.

use super::{Snapshot, Study};
use crate::format::Notation;
use crate::profile::saved::{self, Recency, Unfinished};
use crate::puzzle::Cell;
use crate::session::Session;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Reverse {
    pub saved: saved::Reverse,
    /// What is left of it if another copy's takes its place.
    line: Snapshot,
}

impl Reverse {
    fn new<P: Notation>(game: &Session<P>, shown: bool) -> Option<Self> {
        let Cell { column, row } = game.level().origin()?;
        let line = Snapshot::new(game.level(), &game.line(), true);
        let game = Unfinished::of(game, Recency::default());
        Some(Self { saved: saved::Reverse { origin: [column, row], game, shown }, line })
    }

    pub fn checked<P: Notation>(level: &P, saved: saved::Reverse) -> Option<Self> {
        Self::new(&resume(level, &saved)?, saved.shown)
    }

    /// Whether nothing differs but the time spent looking at them.
    pub fn is_same_play(one: &Option<Self>, other: &Option<Self>) -> bool {
        let (Some(Self { saved: one, .. }), Some(Self { saved: other, .. })) = (one, other) else {
            return one == other;
        };
        (one.origin, one.shown) == (other.origin, other.shown) && one.game.is_same_play(&other.game)
    }
}

fn resume<P: Notation>(level: &P, saved: &saved::Reverse) -> Option<Session<P>> {
    let [column, row] = saved.origin;
    saved.game.resume(&level.reversed(Cell { column, row })?)
}

impl Study {
    pub fn reverse<P: Notation>(&self, level: &P) -> Option<Session<P>> {
        resume(level, &self.reverse.as_ref()?.saved)
    }

    /// Whether the level was left being played backwards.
    pub fn is_reversed(&self) -> bool {
        self.reverse.as_ref().is_some_and(|reverse| reverse.saved.shown)
    }

    /// Keeps a game of the reversed level, as the one being played.
    pub fn play_reverse<P: Notation>(&mut self, game: &Session<P>) {
        self.reverse = Reverse::new(game, true);
    }

    /// Turns to the forward game. The reverse one waits, unless it is untouched.
    pub fn leave_reverse(&mut self) {
        self.reverse.take_if(|reverse| reverse.saved.game.steps.is_empty());
        self.reverse.iter_mut().for_each(|reverse| reverse.saved.shown = false);
    }

    /// Makes a snapshot of the reverse game, so that the next forward one starts on its own.
    pub fn end_reverse(&mut self) {
        if let Some(reverse) = self.reverse.take() {
            self.add_snapshot(reverse.line);
        }
    }

    /// The first goes on if there is one, and the second is then kept as a snapshot.
    pub(super) fn choose_reverse(&mut self, first: &Option<Reverse>, second: &Option<Reverse>) {
        if let (Some(first), Some(second)) = (first, second)
            && !first.line.covers(&second.line)
        {
            self.add_snapshot(second.line.clone());
        }
        self.reverse = first.as_ref().or(second.as_ref()).cloned();
    }
}
