//! Rules, solvers and generators. Nothing here knows of pixels or files, and no puzzle knows
//! another.

mod bits;
pub mod critique;
pub mod drawing;
pub mod inquest;
pub mod nonogram;
pub mod pegs;
mod registry;
mod rgb;
mod simplex;
pub mod sokoban;
pub mod stamp;
#[cfg(test)]
mod testing;
pub mod work;

use std::fmt::Debug;

use rand::RngExt;

use crate::language::{Phrase, phrase};

pub use registry::{Kind, Level, Registered};
pub(crate) use registry::{with_kind, with_level};
pub use rgb::Rgb;

/// The only source of randomness: a seed gives the same puzzle on every platform.
pub type Rng = rand::rngs::Xoshiro256PlusPlus;

/// What is pushed, and which way.
pub type PushId = (Cell, Direction);

/// One level, together with the rules of its kind.
pub trait Puzzle: Clone + Debug {
    type Position: Clone + Debug + PartialEq;
    type Move: Copy + Debug + PartialEq;

    /// Wins are compared by their times, since their moves say nothing of skill.
    const IS_RACE: bool = false;
    /// No hand makes moves faster than this, on average, even where one gesture makes many.
    const QUICKEST_MOVE_MS: u64 = 50;

    fn start(&self) -> Self::Position;

    /// Plays a move. An illegal one leaves the position as it was.
    fn play(&self, position: &mut Self::Position, next: Self::Move) -> Result<(), IllegalMove>;

    fn is_won(&self, position: &Self::Position) -> bool;

    /// The pushes made so far, for a puzzle that counts them apart from its moves.
    fn pushes(&self, _position: &Self::Position) -> Option<u32> {
        None
    }

    /// The pushes among legal `moves`, each with the number of moves before it. Lines with the
    /// same pushes differ only in their walking.
    fn course(&self, _moves: &[Self::Move]) -> Vec<(usize, PushId)> {
        Vec::new()
    }

    /// The level played backwards from its end, with the player on `origin`, if it can be.
    fn reversed(&self, _origin: Cell) -> Option<Self> {
        None
    }

    /// Where the player starts, if this is a reversed level.
    fn origin(&self) -> Option<Cell> {
        None
    }

    /// The position that `moves` lead to from the start.
    fn replay(&self, moves: &[Self::Move]) -> Result<Self::Position, ReplayError> {
        let mut position = self.start();
        for (index, &next) in moves.iter().enumerate() {
            self.play(&mut position, next)
                .map_err(|cause| ReplayError { number: index + 1, cause })?;
        }
        Ok(position)
    }
}

/// Why the rules refuse a move, in words for a terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct IllegalMove(pub(crate) &'static str);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number} is illegal: {cause}")]
pub struct ReplayError {
    /// Counted from 1.
    pub number: usize,
    pub cause: IllegalMove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn any(rng: &mut Rng) -> Self {
        Self::ALL[rng.random_range(0..Self::ALL.len())]
    }

    /// The name on a command line and in JSON.
    pub fn tag(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    pub fn name(self) -> Phrase {
        [phrase::EASY, phrase::MEDIUM, phrase::HARD][self as usize]
    }
}

impl Kind {
    /// The name that players know it by.
    pub fn title(self) -> Phrase {
        match self {
            Self::Stamp => phrase::STAMP,
            Self::Pegs => phrase::PEGS,
            Self::Nonogram => phrase::NONOGRAM,
            Self::Sokoban => phrase::SOKOBAN,
        }
    }
}

/// How hard a level is found to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Plain(Difficulty),
    /// Plain reasoning does not finish it.
    Expert,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Up,
    Right,
    Down,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Left, Self::Up, Self::Right, Self::Down];

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// One step as (columns rightward, rows downward).
    pub fn offset(self) -> (i32, i32) {
        match self {
            Self::Left => (-1, 0),
            Self::Up => (0, -1),
            Self::Right => (1, 0),
            Self::Down => (0, 1),
        }
    }
}

/// A square of a grid of at most 255x255, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub column: u8,
    pub row: u8,
}

/// The extent of a grid, which stores its cells by rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: u8,
    pub height: u8,
}

impl Size {
    pub const MAX_SIDE: usize = u8::MAX as usize;

    /// `None` unless both sides are from 1 to [`Self::MAX_SIDE`].
    pub fn new(width: usize, height: usize) -> Option<Self> {
        let side = |length: usize| u8::try_from(length).ok().filter(|&length| length > 0);
        Some(Self { width: side(width)?, height: side(height)? })
    }

    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    pub fn index(self, cell: Cell) -> usize {
        usize::from(cell.row) * usize::from(self.width) + usize::from(cell.column)
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.column < self.width && cell.row < self.height
    }

    /// The cell at these coordinates, if it is on the grid.
    pub fn cell(self, column: i32, row: i32) -> Option<Cell> {
        let cell = Cell { column: column.try_into().ok()?, row: row.try_into().ok()? };
        self.contains(cell).then_some(cell)
    }

    /// The cell so many columns and rows away, if it is on the grid.
    pub fn shifted(self, cell: Cell, (across, down): (i32, i32)) -> Option<Cell> {
        self.cell(i32::from(cell.column) + across, i32::from(cell.row) + down)
    }

    pub fn neighbour(self, cell: Cell, direction: Direction) -> Option<Cell> {
        self.shifted(cell, direction.offset())
    }

    /// The eight cells round one, clockwise from its left, so a side is at twice its direction.
    pub fn ring(self, cell: Cell) -> [Option<Cell>; 8] {
        let offsets = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)];
        offsets.map(|offset| self.shifted(cell, offset))
    }

    pub fn is_at_edge(self, Cell { column, row }: Cell) -> bool {
        column.min(row) == 0 || column + 1 == self.width || row + 1 == self.height
    }

    /// Every cell, by rows.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height)
            .flat_map(move |row| (0..self.width).map(move |column| Cell { column, row }))
    }
}
