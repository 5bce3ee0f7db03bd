//! An unfinished game as it is saved, and how it joins one that another copy or a file brings.

use super::saved::{RESTART, Recency, Unfinished};
use crate::format::Notation;
use crate::session::{History, Session, Step};

impl Unfinished {
    pub fn of<P: Notation>(session: &Session<P>, recency: Recency) -> Self {
        let History { ref steps, played, elapsed_ms: ms, assisted, retried, bookmark } =
            *session.history();
        let steps = steps.iter().map(|step| write_step(session.level(), step)).collect();
        Self { steps, played, ms, assisted, retried, bookmark, recency }
    }

    /// `None` unless the rules accept every move.
    pub fn resume<P: Notation>(&self, level: &P) -> Option<Session<P>> {
        let Self { ref steps, played, ms, assisted, retried, bookmark, .. } = *self;
        let steps = steps.iter().map(|text| read_step(level, text)).collect::<Option<_>>()?;
        let history = History { steps, played, elapsed_ms: ms, assisted, retried, bookmark };
        Session::resume(level.clone(), history).ok()
    }

    /// Whether nothing differs but the time spent looking at them.
    pub fn is_same_play(&self, other: &Self) -> bool {
        let state = |game: &Self| (game.played, game.assisted, game.bookmark);
        state(self) == state(other) && self.steps == other.steps
    }

    fn standing(&self) -> &[String] {
        &self.steps[..self.played]
    }

    fn attempt_length(&self) -> usize {
        self.standing().iter().rev().take_while(|&step| step != RESTART).count()
    }

    /// Whether undo or redo leads through all that stands of the other.
    fn holds(&self, other: &Self) -> bool {
        let mut starts =
            (0..=self.steps.len()).filter(|&at| at == 0 || self.steps[at - 1] == RESTART);
        starts.any(|start| self.steps[start..].starts_with(other.standing()))
    }

    pub fn rivals(&self, other: &Self) -> bool {
        !self.holds(other) && !other.holds(self)
    }

    /// One game that holds both: the one that is further on, after the other and a restart.
    pub fn joined(&self, other: &Self) -> Self {
        let (top, under) = match (self.holds(other), other.holds(self)) {
            (true, false) => (self, other),
            (false, true) => (other, self),
            _ if other.attempt_length() > self.attempt_length() => (other, self),
            _ => (self, other),
        };
        let mut joined = top.clone();
        if !top.holds(under) {
            let beneath = under.standing().iter().cloned().chain([RESTART.to_owned()]);
            joined.steps.splice(..0, beneath);
            joined.played += under.played + 1;
            joined.bookmark =
                top.bookmark.map(|bookmark| bookmark.saturating_add(under.played + 1));
        }
        let (ms, assisted) = (top.ms.max(under.ms), top.assisted || under.assisted);
        Self { ms, assisted, recency: top.recency.max(under.recency), ..joined }
    }
}

fn write_step<P: Notation>(level: &P, step: &Step<P::Move>) -> String {
    match step {
        Step::Moves(moves) => level.write_moves(moves),
        Step::Restart => RESTART.to_owned(),
    }
}

fn read_step<P: Notation>(level: &P, text: &str) -> Option<Step<P::Move>> {
    match text {
        RESTART => Some(Step::Restart),
        moves => level.read_moves(moves).ok().map(Step::Moves),
    }
}
