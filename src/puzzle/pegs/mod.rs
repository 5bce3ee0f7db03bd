//! Pegs: peg solitaire on any board, in which a coloured peg never jumps its own colour.

mod board;
mod deal;
mod generate;
mod loss;
mod shape;
mod sketch;
mod solver;
mod table;

pub use board::{Board, Grid, Hole};
pub use deal::Deal;
pub use generate::{GENERATED_SIDES, generate};
pub use loss::Loss;
pub use sketch::{Sketch, Spot, Ways};
pub use table::Table;

use std::sync::Arc;

use super::bits::{has, set_of};
use super::{Cell, IllegalMove, Puzzle};
use crate::language::worded_error;
use board::Jump;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Peg {
    /// It may jump any peg, and any may jump it.
    Plain,
    Red,
    Green,
    Blue,
}

impl Peg {
    pub const ALL: [Self; 4] = [Self::Plain, Self::Red, Self::Green, Self::Blue];
    pub const COLOURS: [Self; 3] = [Self::Red, Self::Green, Self::Blue];

    /// What stands for a hole with this in it.
    pub fn digit(peg: Option<Self>) -> char {
        peg.map_or('0', |peg| ['4', '1', '2', '3'][peg as usize])
    }

    pub fn of_digit(digit: char) -> Option<Option<Self>> {
        Self::ALL.map(Some).into_iter().chain([None]).find(|&peg| Self::digit(peg) == digit)
    }

    fn may_jump(self, other: Self) -> bool {
        self != other || self == Self::Plain
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// The first move on a full board, and only that.
    Remove(Hole),
    Jump {
        from: Hole,
        to: Hole,
    },
}

worded_error! {
    pub enum LevelError {
        NoHoles => ERROR_PEGS_NO_HOLES,
        TooManyHoles => ERROR_PEGS_TOO_MANY_HOLES,
        TooLong => ERROR_PEGS_TOO_LONG,
        NoSuchGoal { last: usize } => ERROR_PEGS_GOAL,
    }
}

/// The holes that hold a peg, and then the two bits of each peg's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position([u64; 3]);

impl Position {
    /// By hole.
    fn of(pegs: impl IntoIterator<Item = Option<Peg>>) -> Self {
        let put = |position: Self, (peg, hole)| position.with(Hole(hole), peg);
        pegs.into_iter().zip(0..).fold(Self([0; 3]), put)
    }

    fn with(self, hole: Hole, peg: Option<Peg>) -> Self {
        let bits = peg.map_or(0, |peg| (peg as u64) << 1 | 1);
        Self(std::array::from_fn(|at| self.0[at] & !hole.bit() | (bits >> at & 1) << hole.0))
    }

    fn full(self) -> u64 {
        self.0[0]
    }

    pub fn peg(&self, hole: Hole) -> Option<Peg> {
        let [is_full, low, high] = self.0.map(|plane| has(plane, hole.index()));
        is_full.then(|| Peg::ALL[usize::from(low) + 2 * usize::from(high)])
    }

    pub fn peg_count(&self) -> usize {
        self.full().count_ones() as usize
    }

    fn allows(self, jump: Jump) -> bool {
        let pegs = || self.peg(jump.from).zip(self.peg(jump.over));
        jump.fits(self.full()) && pegs().is_some_and(|(peg, other)| peg.may_jump(other))
    }

    fn jumped(self, jump: Jump) -> Self {
        Self(self.0.map(|plane| moved(plane, jump)))
    }
}

/// One plane of a position, after a jump.
fn moved(plane: u64, jump: Jump) -> u64 {
    plane & !jump.holes | (plane >> jump.from.0 & 1) << jump.to.0
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pegs {
    board: Arc<Board>,
    start: Position,
}

impl Pegs {
    /// `holes` come by rows, each with its peg. `goal` is the number of one.
    pub fn new(
        grid: Grid,
        holes: impl IntoIterator<Item = (Cell, Option<Peg>)>,
        goal: Option<usize>,
    ) -> Result<Self, LevelError> {
        let (cells, pegs): (Vec<_>, Vec<_>) = holes.into_iter().take(Board::MOST_HOLES + 1).unzip();
        let last = cells.len().checked_sub(1).ok_or(LevelError::NoHoles)?;
        if last >= Board::MOST_HOLES {
            return Err(LevelError::TooManyHoles);
        }

        if goal.is_some_and(|goal| goal > last) {
            return Err(LevelError::NoSuchGoal { last });
        }
        let board = Board::new(grid, cells, goal.map(|goal| Hole(goal as u8)));
        if board.size().width.max(board.size().height) > Board::LONGEST_SIDE {
            return Err(LevelError::TooLong);
        }
        Ok(Self { board: board.into(), start: Position::of(pegs) })
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whether the next move removes a peg.
    pub fn is_full(&self, position: &Position) -> bool {
        position.full() == self.board.all()
    }

    fn jumps(&self, position: Position) -> impl Iterator<Item = Jump> {
        self.board.jumps.iter().copied().filter(move |&jump| position.allows(jump))
    }

    /// Every legal move.
    pub fn moves(&self, position: &Position) -> impl Iterator<Item = Move> {
        let removals = self.board.holes().filter(|_| self.is_full(position)).map(Move::Remove);
        removals.chain(self.jumps(*position).map(|Jump { from, to, .. }| Move::Jump { from, to }))
    }

    /// The holes that the peg in `from` can jump to.
    pub fn landings(&self, position: &Position, from: Hole) -> impl Iterator<Item = Hole> {
        self.jumps(*position).filter(move |jump| jump.from == from).map(|jump| jump.to)
    }

    /// Where the last peg may stand.
    fn goals(&self) -> u64 {
        self.board.goal().map_or(self.board.all(), |goal| set_of([goal.index()]))
    }
}

impl Puzzle for Pegs {
    type Position = Position;
    type Move = Move;

    const IS_RACE: bool = true;

    fn start(&self) -> Position {
        self.start
    }

    fn play(&self, position: &mut Position, next: Move) -> Result<(), IllegalMove> {
        let refuse = |cause| Err(IllegalMove(cause));
        *position = match next {
            Move::Remove(hole) if self.is_full(position) && position.peg(hole).is_some() => {
                position.with(hole, None)
            }
            Move::Remove(_) if self.is_full(&self.start) => {
                return refuse("only the first move removes a peg");
            }
            Move::Remove(_) => return refuse("a peg is removed only from a full board"),
            Move::Jump { from, to } => {
                let Some(over) = self.board.between(from, to) else {
                    return refuse("a jump passes one hole in a line");
                };
                match [from, over, to].map(|hole| position.peg(hole)) {
                    [None, ..] => return refuse("there is no peg to move"),
                    [_, None, _] => return refuse("there is no peg to jump over"),
                    [.., Some(_)] => return refuse("the landing hole is not empty"),
                    [Some(peg), Some(other), _] if !peg.may_jump(other) => {
                        return refuse("a peg cannot jump its own colour");
                    }
                    [peg, ..] => position.with(from, None).with(over, None).with(to, peg),
                }
            }
        };
        Ok(())
    }

    fn is_won(&self, position: &Position) -> bool {
        position.peg_count() == 1 && position.full() & self.goals() != 0
    }
}

#[cfg(test)]
mod tests;
