//! Nonogram: paint a picture from the run lengths of its rows and columns. Black and white is the
//! case of one ink.

mod artwork;
mod critique;
mod generate;
mod grade;
mod hint;
mod ink;
mod mend;
mod options;
mod review;
mod solver;

pub use artwork::{Artwork, Fairness};
pub use generate::{GENERATED_SIDES, generate, generate_in};
pub use grade::grade;
pub use hint::{Check, Contradiction, Deduction, End, Hint, Reason, check, hint};
pub use ink::{Ink, Run, gap_after};
use ink::{InkOrder, runs};
pub use mend::mend;
use options::Options;
pub use review::{Extremes, Review, Span, Standing};
pub use solver::{Depth, Solutions, deduce, other_solution};
use solver::{complete_line, narrow_line, solution_without};

use super::{Cell, IllegalMove, Puzzle, Rgb, Size};
use crate::language::{Message, phrase, worded_error};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mark {
    #[default]
    Unknown,
    Filled(Ink),
    Crossed,
}

impl Mark {
    /// In the ink that every puzzle has.
    pub const FILLED: Self = Self::Filled(Ink::A);

    /// As a solution has a cell of this ink, or of none.
    pub fn of(ink: Option<Ink>) -> Self {
        ink.map_or(Self::Crossed, Self::Filled)
    }

    pub fn ink(self) -> Option<Ink> {
        if let Self::Filled(ink) = self { Some(ink) } else { None }
    }
}

/// A pencil note. Dots combine, and never count toward the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dot {
    Red,
    Green,
    Blue,
    Yellow,
}

impl Dot {
    pub const ALL: [Self; 4] = [Self::Red, Self::Green, Self::Blue, Self::Yellow];

    fn bit(self) -> u8 {
        1 << self as u8
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Mark(Mark),
    ToggleDot(Dot),
    /// Removes the mark and the dots.
    Erase,
}

impl Edit {
    /// The ink that it fills a cell with.
    pub fn ink(self) -> Option<Ink> {
        if let Self::Mark(mark) = self { mark.ink() } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub cell: Cell,
    pub edit: Edit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Row(u8),
    Column(u8),
}

impl Line {
    fn length(self, size: Size) -> u8 {
        match self {
            Self::Row(_) => size.width,
            Self::Column(_) => size.height,
        }
    }

    fn holds(self, cell: Cell) -> bool {
        self == Self::Row(cell.row) || self == Self::Column(cell.column)
    }

    fn cell(self, along: u8) -> Cell {
        match self {
            Self::Row(row) => Cell { column: along, row },
            Self::Column(column) => Cell { column, row: along },
        }
    }
}

/// Counts from 1, as people do.
impl From<Line> for Message {
    fn from(line: Line) -> Self {
        let (phrase, index) = match line {
            Line::Row(row) => (phrase::ERROR_ROW, row),
            Line::Column(column) => (phrase::ERROR_COLUMN, column),
        };
        Self::Phrase(phrase, vec![(usize::from(index) + 1).into()])
    }
}

worded_error! {
    pub enum LevelError {
        Size { width: usize, height: usize } => ERROR_NONOGRAM_SIZE,
        ClueTooLong { line: Line, needed: usize, length: usize } => ERROR_CLUE_TOO_LONG,
        Totals { rows: usize, columns: usize } => ERROR_CLUE_TOTALS,
        InkTotals { colour: String, rows: usize, columns: usize } => ERROR_INK_TOTALS,
        InkWithoutColour => ERROR_INK_WITHOUT_COLOUR,
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nonogram {
    size: Size,
    rows: Vec<Vec<Run>>,
    columns: Vec<Vec<Run>>,
    /// By ink. A single ink has none, so that a puzzle is the same whatever it is printed in.
    colours: Vec<Rgb>,
}

/// A clue that has yet to be checked: the length and the ink of each run.
pub type StatedClue = Vec<(usize, Ink)>;

impl Nonogram {
    /// In one ink.
    pub fn new(rows: &[Vec<usize>], columns: &[Vec<usize>]) -> Result<Self, LevelError> {
        let clue = |runs: &Vec<usize>| runs.iter().map(|&length| (length, Ink::A)).collect();
        let [rows, columns] = [rows, columns].map(|list| Vec::from_iter(list.iter().map(clue)));
        Self::of_clues(&rows, &columns, &[])
    }

    /// `colours` are by ink, and one ink needs none. Runs of 0 are dropped.
    pub fn of_clues(
        rows: &[StatedClue],
        columns: &[StatedClue],
        colours: &[Rgb],
    ) -> Result<Self, LevelError> {
        let (width, height) = (columns.len(), rows.len());
        let size = Size::new(width, height).ok_or(LevelError::Size { width, height })?;
        let rows = checked_clues(rows, width, Line::Row)?;
        let columns = checked_clues(columns, height, Line::Column)?;
        let mut totals = [[0; 2]; Ink::ALL.len()];
        for (side, clues) in [&rows, &columns].into_iter().enumerate() {
            clues.iter().flatten().for_each(|run| totals[run.ink.index()][side] += run.cells());
        }
        let used = totals.into_iter().enumerate().filter(|&(_, totals)| totals != [0; 2]);
        for (ink, [rows, columns]) in used.clone() {
            match (used.clone().count(), colours.get(ink)) {
                (2.., None) => return Err(LevelError::InkWithoutColour),
                _ if rows == columns => {}
                (2.., Some(rgb)) => {
                    return Err(LevelError::InkTotals { colour: format!("#{rgb}"), rows, columns });
                }
                _ => return Err(LevelError::Totals { rows, columns }),
            }
        }
        Ok(Self { size, rows, columns, colours: Vec::new() }.with_colours(colours))
    }

    /// The puzzle whose clues describe a picture in one ink.
    pub fn from_picture(size: Size, is_filled: impl Fn(Cell) -> bool) -> Self {
        Self::from_inks(size, &[], |cell| is_filled(cell).then_some(Ink::A))
    }

    /// Likewise in any inks, whose colours are given.
    pub fn from_inks(size: Size, colours: &[Rgb], ink: impl Fn(Cell) -> Option<Ink>) -> Self {
        let clue = |line| runs(cells_of(size, line).map(&ink));
        let rows = (0..size.height).map(|row| clue(Line::Row(row))).collect();
        let columns = (0..size.width).map(|column| clue(Line::Column(column))).collect();
        Self { size, rows, columns, colours: Vec::new() }.with_colours(colours)
    }

    /// Renames the inks, so that a puzzle has one form whatever the order of its palette.
    fn with_colours(mut self, colours: &[Rgb]) -> Self {
        if self.rows.iter().flatten().all(|run| run.ink == Ink::A) {
            return self;
        }
        let order = InkOrder::of(self.rows.iter().flatten().map(|run| run.ink));
        for run in self.rows.iter_mut().chain(&mut self.columns).flatten() {
            run.ink = order.renamed(run.ink);
        }
        if order.0.len() > 1 {
            self.colours = order.0.iter().map(|ink| colours[ink.index()]).collect();
        }
        self
    }

    /// By ink; none if there is only one.
    pub fn colours(&self) -> &[Rgb] {
        &self.colours
    }

    pub fn is_in_colour(&self) -> bool {
        !self.colours.is_empty()
    }

    pub fn ink_count(&self) -> usize {
        self.colours.len().max(1)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The rows, then the columns.
    pub fn lines(&self) -> impl Iterator<Item = Line> + use<> {
        (0..self.size.height).map(Line::Row).chain((0..self.size.width).map(Line::Column))
    }

    /// A line's runs; none for an empty line.
    pub fn clue(&self, line: Line) -> &[Run] {
        match line {
            Line::Row(row) => &self.rows[usize::from(row)],
            Line::Column(column) => &self.columns[usize::from(column)],
        }
    }

    pub fn cells(&self, line: Line) -> impl Iterator<Item = Cell> + use<> {
        cells_of(self.size, line)
    }

    /// Whether the filled cells of a line are exactly its clue.
    pub fn is_satisfied(&self, position: &Position, line: Line) -> bool {
        runs(self.cells(line).map(|cell| position.mark(cell).ink())) == self.clue(line)
    }
}

fn cells_of(size: Size, line: Line) -> impl Iterator<Item = Cell> {
    (0..line.length(size)).map(move |along| line.cell(along))
}

fn checked_clues(
    clues: &[StatedClue],
    length: usize,
    line: fn(u8) -> Line,
) -> Result<Vec<Vec<Run>>, LevelError> {
    let check = |(clue, index): (&StatedClue, u8)| {
        let runs = || clue.iter().copied().filter(|&(length, _)| length > 0);
        let gaps = runs().zip(runs().skip(1)).filter(|(run, next)| run.1 == next.1).count();
        let needed = runs().map(|(length, _)| length).fold(gaps, usize::saturating_add);
        if needed > length {
            return Err(LevelError::ClueTooLong { line: line(index), needed, length });
        }
        Ok(runs().map(|(length, ink)| Run { length: length as u8, ink }).collect())
    };
    clues.iter().zip(0..=u8::MAX).map(check).collect()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    size: Size,
    marks: Vec<Mark>,
    dots: Vec<u8>,
}

impl Position {
    /// Moves for those of the marks that it lacks.
    pub fn moves_toward(&self, cells: impl Iterator<Item = Cell>, marks: &[Mark]) -> Vec<Move> {
        let new = cells.zip(marks).filter(|&(cell, &mark)| mark != self.mark(cell));
        new.map(|(cell, &mark)| Move { cell, edit: Edit::Mark(mark) }).collect()
    }

    /// Every cell's mark, by rows.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    pub fn mark(&self, cell: Cell) -> Mark {
        self.marks[self.size.index(cell)]
    }

    pub fn has_dot(&self, cell: Cell, dot: Dot) -> bool {
        self.dots[self.size.index(cell)] & dot.bit() != 0
    }
}

impl Puzzle for Nonogram {
    type Position = Position;
    type Move = Move;

    const IS_RACE: bool = true;
    const QUICKEST_MOVE_MS: u64 = 10;

    fn start(&self) -> Position {
        let area = self.size.area();
        Position { size: self.size, marks: vec![Mark::Unknown; area], dots: vec![0; area] }
    }

    fn play(&self, position: &mut Position, Move { cell, edit }: Move) -> Result<(), IllegalMove> {
        if !self.size.contains(cell) {
            return Err(IllegalMove("the cell is off the grid"));
        }
        let index = self.size.index(cell);
        match edit {
            Edit::Mark(Mark::Filled(ink)) if ink.index() >= self.ink_count() => {
                return Err(IllegalMove("the puzzle has no such ink"));
            }
            Edit::Mark(mark) => position.marks[index] = mark,
            Edit::ToggleDot(dot) => position.dots[index] ^= dot.bit(),
            Edit::Erase => (position.marks[index], position.dots[index]) = (Mark::Unknown, 0),
        }
        Ok(())
    }

    /// Any grid that fits the clues wins; empty cells need no cross.
    fn is_won(&self, position: &Position) -> bool {
        self.lines().all(|line| self.is_satisfied(position, line))
    }
}

#[cfg(test)]
mod tests;
