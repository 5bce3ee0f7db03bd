//! Lines of play: what a game would lose to its next step, and turning a game to another line.

use super::{Session, Step};
use crate::puzzle::{Cell, IllegalMove, Puzzle};

/// Moves from the start, apart from any game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line<M> {
    /// For a line that is played backwards, the origin of its reversed level.
    pub origin: Option<Cell>,
    pub moves: Vec<M>,
    /// The help and the time that it took go with it, so that no later game gets it for nothing.
    pub assisted: bool,
    pub elapsed_ms: u64,
}

impl<M> Line<M> {
    /// What it is played on: `level`, or that reversed.
    pub fn level<P: Puzzle>(&self, level: &P) -> Option<P> {
        self.origin.map_or_else(|| Some(level.clone()), |origin| level.reversed(origin))
    }
}

impl<P: Puzzle> Session<P> {
    /// The one that leads to the position.
    pub fn line(&self) -> Line<P::Move> {
        self.line_of(self.moves())
    }

    /// The attempt with all that redo would add to it, and each later one, up to their last pushes.
    pub fn open_lines(&self) -> Vec<Line<P::Move>> {
        let steps = &self.history.steps[self.history.played - self.attempt().len()..];
        let line = |attempt: &[Step<P::Move>]| {
            let mut moves = Vec::from_iter(attempt.iter().flat_map(Step::moves).copied());
            moves.truncate(self.level.course(&moves).last()?.0 + 1);
            Some(self.line_of(moves))
        };
        steps.split(|step| *step == Step::Restart).filter_map(line).collect()
    }

    /// Goes back to where `line` parts from the attempt, and plays the rest a push to a step.
    pub fn turn_to(&mut self, line: &Line<P::Move>) -> Result<(), IllegalMove> {
        if line.origin != self.level.origin() {
            return Err(IllegalMove("the line starts elsewhere"));
        }
        self.level.replay(&line.moves).map_err(|fault| fault.cause)?;
        let moves = self.moves();
        let ends = self.level.course(&line.moves).into_iter().map(|(before, _)| before + 1);
        let mut done = moves.iter().zip(&line.moves).take_while(|(a, b)| a == b).count();
        self.take_back(moves.len() - done);
        for end in ends.chain([line.moves.len()]) {
            if end > done {
                self.play(&line.moves[done..end])?;
                done = end;
            }
        }
        self.inherit(line);
        Ok(())
    }

    /// Takes on the help and the time of a line that it is to use, which is no first try.
    pub fn inherit(&mut self, line: &Line<P::Move>) {
        self.history.assisted |= line.assisted;
        self.history.elapsed_ms = self.history.elapsed_ms.max(line.elapsed_ms);
        self.history.retried = true;
    }

    fn line_of(&self, moves: Vec<P::Move>) -> Line<P::Move> {
        let (assisted, elapsed_ms) = (self.history.assisted, self.history.elapsed_ms);
        Line { origin: self.level.origin(), moves, assisted, elapsed_ms }
    }
}
