//! One game of one level: undo, redo, restart, clock and replay, once for all four puzzles.
//!
//! The position is always the level plus its moves. Undo replays them, which takes microseconds
//! even for ten thousand, so a puzzle needs no way to take a move back.

mod line;

use derive_where::derive_where;

pub use line::Line;

use crate::puzzle::{IllegalMove, Puzzle};

/// What one undo takes back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step<M> {
    /// The moves of one gesture.
    Moves(Vec<M>),
    Restart,
}

/// All that a session knows besides its level: the part that is saved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[derive_where(Default)]
pub struct History<M> {
    /// The steps played, then those that redo would play.
    pub steps: Vec<Step<M>>,
    pub played: usize,
    pub elapsed_ms: u64,
    /// A hint or a solver has helped. Neither undo nor restart clears this.
    pub assisted: bool,
    /// A number of steps played that the player may want to return to.
    pub bookmark: Option<usize>,
    /// Something has been undone, or the game restarted.
    pub retried: bool,
}

#[derive(Clone, Debug)]
pub struct Session<P: Puzzle> {
    level: P,
    history: History<P::Move>,
    position: P::Position,
    is_won: bool,
}

impl<P: Puzzle> Session<P> {
    pub fn new(level: P) -> Self {
        let position = level.start();
        Self { is_won: level.is_won(&position), level, history: History::default(), position }
    }

    /// Reopens a game, after checking every step against the rules, those to redo included.
    pub fn resume(level: P, history: History<P::Move>) -> Result<Self, IllegalMove> {
        if history.played > history.steps.len() {
            return Err(IllegalMove("more steps are played than recorded"));
        }
        position_after(&level, &history.steps)?;
        let mut session = Self { history, ..Self::new(level) };
        session.seek(session.history.played);
        Ok(session)
    }

    /// A game of one step a move, rewound to its start: a solution ready to be replayed.
    pub fn rewound(level: P, moves: &[P::Move]) -> Result<Self, IllegalMove> {
        let steps = moves.iter().map(|&next| Step::Moves(vec![next])).collect();
        Self::resume(level, History { steps, ..History::default() })
    }

    /// A copy to step through with redo: the attempt since the last restart, at its start.
    pub fn replay(&self) -> Self {
        let history = History { steps: self.attempt().to_vec(), ..History::default() };
        Self { history, ..Self::new(self.level.clone()) }
    }

    pub fn level(&self) -> &P {
        &self.level
    }

    pub fn position(&self) -> &P::Position {
        &self.position
    }

    pub fn history(&self) -> &History<P::Move> {
        &self.history
    }

    pub fn is_won(&self) -> bool {
        self.is_won
    }

    /// The steps played since the last restart.
    pub fn attempt(&self) -> &[Step<P::Move>] {
        let played = &self.history.steps[..self.history.played];
        played.rsplit(|step| *step == Step::Restart).next().unwrap_or(played)
    }

    /// The moves that lead from the start to the position.
    pub fn moves(&self) -> Vec<P::Move> {
        self.attempt().iter().flat_map(Step::moves).copied().collect()
    }

    /// Plays one gesture as one step: all of its moves, or none.
    pub fn play(&mut self, moves: &[P::Move]) -> Result<(), IllegalMove> {
        if self.is_won {
            return Err(IllegalMove("the game is already won"));
        }
        let mut position = self.position.clone();
        moves.iter().try_for_each(|&next| self.level.play(&mut position, next))?;
        if position == self.position {
            return Err(IllegalMove("nothing would change"));
        }
        self.record(Step::Moves(moves.to_vec()), position);
        Ok(())
    }

    pub fn can_restart(&self) -> bool {
        !self.attempt().is_empty()
    }

    /// Returns to the start as a step that can be undone. The clock runs on.
    pub fn restart(&mut self) -> bool {
        let can_restart = self.can_restart();
        if can_restart {
            self.history.retried = true;
            self.record(Step::Restart, self.level.start());
        }
        can_restart
    }

    pub fn can_undo(&self) -> bool {
        self.history.played > 0
    }

    pub fn undo(&mut self) -> bool {
        self.can_undo() && self.seek(self.history.played - 1)
    }

    /// Undoes single moves of the attempt. A gesture that is cut becomes two steps, so redo still
    /// has all of it. False if there are not so many moves.
    pub fn take_back(&mut self, count: usize) -> bool {
        let mut left = count;
        let mut lengths = self.attempt().iter().rev().map(|step| step.moves().len());
        let cut = lengths.position(|length| {
            let is_cut = left <= length;
            left -= if is_cut { 0 } else { length };
            is_cut
        });
        let Some(later_steps) = cut.filter(|_| count > 0) else { return false };
        let index = self.history.played - 1 - later_steps;
        let moves = self.history.steps[index].moves();
        let (kept, undone) = moves.split_at(moves.len() - left);
        if kept.is_empty() {
            return self.seek(index);
        }
        let halves = [kept, undone].map(|moves| Step::Moves(moves.to_vec()));
        self.history.steps.splice(index..=index, halves);
        self.history.retried = true;
        self.seek(index + 1)
    }

    pub fn can_redo(&self) -> bool {
        self.history.played < self.history.steps.len()
    }

    pub fn redo(&mut self) -> bool {
        self.seek(self.history.played + 1)
    }

    /// Undoes or redoes until `played` steps stand. False if there are not so many.
    pub fn seek(&mut self, played: usize) -> bool {
        let Some(steps) = self.history.steps.get(..played) else { return false };
        let position = position_after(&self.level, steps).expect("recorded steps were checked");
        self.history.retried |= played < self.history.played;
        self.history.played = played;
        self.arrive(position);
        true
    }

    /// Runs the clock, which stops for good at a win.
    pub fn tick(&mut self, ms: u64) {
        if !self.is_won {
            self.history.elapsed_ms = self.history.elapsed_ms.saturating_add(ms);
        }
    }

    pub fn mark_assisted(&mut self) {
        self.history.assisted = true;
    }

    /// It belongs to the attempt that it was set in, so undoing a restart brings it back.
    pub fn bookmark(&self) -> Option<usize> {
        let History { steps, played, bookmark, .. } = &self.history;
        let between = |bookmark: usize| steps.get(bookmark.min(*played)..bookmark.max(*played));
        bookmark.filter(|&it| between(it).is_some_and(|steps| !steps.contains(&Step::Restart)))
    }

    pub fn set_bookmark(&mut self, bookmark: Option<usize>) {
        self.history.bookmark = bookmark;
    }

    fn record(&mut self, step: Step<P::Move>, position: P::Position) {
        self.history.steps.truncate(self.history.played);
        self.history.bookmark.take_if(|bookmark| *bookmark > self.history.played);
        self.history.steps.push(step);
        self.history.played += 1;
        self.arrive(position);
    }

    fn arrive(&mut self, position: P::Position) {
        self.is_won = self.level.is_won(&position);
        self.position = position;
    }
}

impl<M> Step<M> {
    pub fn moves(&self) -> &[M] {
        match self {
            Self::Moves(moves) => moves,
            Self::Restart => &[],
        }
    }
}

fn position_after<P: Puzzle>(
    level: &P,
    steps: &[Step<P::Move>],
) -> Result<P::Position, IllegalMove> {
    let mut position = level.start();
    for step in steps {
        match step {
            Step::Moves(moves) => {
                moves.iter().try_for_each(|&next| level.play(&mut position, next))?
            }
            Step::Restart => position = level.start(),
        }
    }
    Ok(position)
}

#[cfg(test)]
pub(crate) mod tests;
