//! Sokoban in the terminal.

use std::ops::RangeInclusive;

use rand::SeedableRng;

use super::{lurd, move_text};
use crate::format::terminal::{Answer, Limits, Rejection, Terminal, Verdict, counted, rows, win};
use crate::puzzle::sokoban::{self, Sokoban};
use crate::puzzle::work::{Meter, finish};
use crate::puzzle::{Difficulty, Direction, Puzzle, Rng, Size};

/// Reads moves, and refuses those that do not win.
pub fn winning_moves(level: &Sokoban, text: &str) -> Result<Vec<Direction>, Rejection> {
    let moves = move_text::read(text)?;
    win(level, &moves)?;
    Ok(moves)
}

impl Terminal for Sokoban {
    const GENERATED_SIDES: RangeInclusive<u8> = sokoban::GENERATED_SIDES;

    fn draw(&self) -> Vec<String> {
        rows(self.size(), |cell| self.square(cell).symbol())
    }

    fn verify(&self, moves: &str) -> Result<String, Rejection> {
        let end = win(self, &move_text::read(moves)?)?;
        Ok(format!("Solved in {}, {}", counted(end.moves(), "move"), counted(end.pushes(), "push")))
    }

    async fn answer(&self, answer: &mut Answer, limits: Limits, meter: Meter) {
        let Limits { objective, memory_bytes, .. } = limits;
        let moves = match sokoban::solve(self.clone(), self.start(), objective, memory_bytes, meter)
            .await
        {
            sokoban::Verdict::Solved(steps) => lurd(self, &steps),
            sokoban::Verdict::Impossible => return answer.verdict = Verdict::Impossible,
            sokoban::Verdict::GaveUp => return,
        };
        let pushes = moves.matches(char::is_uppercase).count();
        let summary =
            format!("{}, {}\n{moves}", counted(moves.len(), "move"), counted(pushes, "push"));
        *answer = Answer::solved(summary, [("moves", moves.into()), ("pushes", pushes.into())]);
    }

    fn generate(difficulty: Option<Difficulty>, size: Option<Size>, rng: &mut Rng) -> Self {
        let difficulty = difficulty.unwrap_or_else(|| Difficulty::any(rng));
        finish(|meter| sokoban::generate(difficulty, size, rng.fork(), meter))
    }
}
