//! Sokoban: push every crate onto a goal.

mod critique;
mod fingerprint;
mod floorplan;
mod generate;
pub mod inquest;
mod par;
mod plan;
mod reverse;
mod route;
mod savings;
mod solver;
#[cfg(test)]
mod tests;
mod walk;

pub use floorplan::{Floorplan, Solvability};
pub use generate::{GENERATED_SIDES, difficulty_like, generate};
pub use par::find_par;
pub use plan::{Leg, Plan};
pub use route::Routes;
pub use savings::Saving;
pub use solver::{Cause, Loss, Objective, Polish, Verdict, find_loss, improve, solve};
pub use walk::Push;

use super::{Cell, Direction, IllegalMove, PushId, Puzzle, Size};
use crate::language::worded_error;
use reverse::Gait;

/// One square of a level as its author drew it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    Wall,
    Floor,
    Goal,
    Crate,
    CrateOnGoal,
    Keeper,
    KeeperOnGoal,
}

impl Square {
    pub const ALL: [Self; 7] = [
        Self::Wall,
        Self::Floor,
        Self::Goal,
        Self::Crate,
        Self::CrateOnGoal,
        Self::Keeper,
        Self::KeeperOnGoal,
    ];

    fn floor(has_keeper: bool, has_crate: bool, has_goal: bool) -> Self {
        let [plain, on_goal] = match (has_keeper, has_crate) {
            (true, _) => [Self::Keeper, Self::KeeperOnGoal],
            (_, true) => [Self::Crate, Self::CrateOnGoal],
            _ => [Self::Floor, Self::Goal],
        };
        if has_goal { on_goal } else { plain }
    }

    pub fn has_goal(self) -> bool {
        matches!(self, Self::Goal | Self::CrateOnGoal | Self::KeeperOnGoal)
    }

    pub fn has_crate(self) -> bool {
        matches!(self, Self::Crate | Self::CrateOnGoal)
    }

    pub fn has_keeper(self) -> bool {
        matches!(self, Self::Keeper | Self::KeeperOnGoal)
    }

    /// The usual text form, one of `#`, space, `.`, `$`, `*`, `@` and `+`.
    pub fn symbol(self) -> char {
        ['#', ' ', '.', '$', '*', '@', '+'][self as usize]
    }
}

worded_error! {
    pub enum LevelError {
        TooLarge { width: usize, height: usize } => ERROR_BOARD_SIZE,
        NoKeeper => ERROR_NO_KEEPER,
        ManyKeepers { count: usize } => ERROR_MANY_KEEPERS,
        NoCrates => ERROR_NO_CRATES,
        Unequal { crates: usize, goals: usize } => ERROR_UNEQUAL_CRATES,
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sokoban {
    size: Size,
    squares: Vec<Square>,
    /// The keeper's walled region. What lies outside it is decoration.
    inside: Vec<bool>,
    keeper: Cell,
    gait: Gait,
}

impl Sokoban {
    /// Rows may be ragged. Blank rows and columns at the edges are dropped, so that one level has
    /// one form.
    pub fn new(rows: &[Vec<Square>]) -> Result<Self, LevelError> {
        let (size, squares) = trimmed(rows)?;
        let keepers: Vec<_> =
            size.cells().filter(|&at| squares[size.index(at)].has_keeper()).collect();
        let keeper = match keepers[..] {
            [] => return Err(LevelError::NoKeeper),
            [keeper] => keeper,
            _ => return Err(LevelError::ManyKeepers { count: keepers.len() }),
        };
        let inside = walled_region(size, &squares, keeper);
        let level = Self { inside, size, squares, keeper, gait: Gait::Push };
        let count =
            |has: fn(Square) -> bool| level.region().filter(|&at| has(level.square(at))).count();
        match (count(Square::has_crate), count(Square::has_goal)) {
            (crates, goals) if crates != goals => Err(LevelError::Unequal { crates, goals }),
            (0, _) => Err(LevelError::NoCrates),
            _ => Ok(level),
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The square as it is at the start.
    pub fn square(&self, cell: Cell) -> Square {
        self.squares[self.size.index(cell)]
    }

    /// The square as it is in `position`.
    pub fn square_in(&self, position: &Position, cell: Cell) -> Square {
        match self.square(cell) {
            Square::Wall => Square::Wall,
            drawn => {
                Square::floor(position.keeper == cell, position.has_crate(cell), drawn.has_goal())
            }
        }
    }

    pub fn is_inside(&self, cell: Cell) -> bool {
        self.inside[self.size.index(cell)]
    }

    /// The cells of the keeper's walled region, by rows.
    pub fn region(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| self.is_inside(cell))
    }

    /// The next cell that way, unless it is a wall or past the edge of the map.
    pub fn floor_beside(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        self.size.neighbour(cell, direction).filter(|&next| self.is_inside(next))
    }
}

fn trimmed(rows: &[Vec<Square>]) -> Result<(Size, Vec<Square>), LevelError> {
    let is_drawn = |square: &Square| *square != Square::Floor;
    let is_used = |row: &Vec<Square>| row.iter().any(is_drawn);
    let top = rows.iter().position(is_used).ok_or(LevelError::NoKeeper)?;
    let rows = &rows[top..=rows.iter().rposition(is_used).unwrap_or(top)];
    let left = rows.iter().filter_map(|row| row.iter().position(is_drawn)).min().unwrap_or(0);
    let right = rows.iter().filter_map(|row| row.iter().rposition(is_drawn)).max().unwrap_or(0);
    let (width, height) = (right + 1 - left, rows.len());
    let size = Size::new(width, height).ok_or(LevelError::TooLarge { width, height })?;
    let square = |cell: Cell| rows[usize::from(cell.row)].get(left + usize::from(cell.column));
    Ok((size, size.cells().map(|cell| *square(cell).unwrap_or(&Square::Floor)).collect()))
}

fn walled_region(size: Size, squares: &[Square], keeper: Cell) -> Vec<bool> {
    let mut inside = vec![false; size.area()];
    let mut pending = vec![keeper];
    while let Some(cell) = pending.pop() {
        let index = size.index(cell);
        if squares[index] != Square::Wall && !std::mem::replace(&mut inside[index], true) {
            pending.extend(Direction::ALL.iter().filter_map(|&way| size.neighbour(cell, way)));
        }
    }
    inside
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    size: Size,
    keeper: Cell,
    crates: Vec<bool>,
    crates_off_goal: usize,
    moves: u32,
    pushes: u32,
}

impl Position {
    pub fn keeper(&self) -> Cell {
        self.keeper
    }

    /// True for decorative crates too.
    pub fn has_crate(&self, cell: Cell) -> bool {
        self.crates[self.size.index(cell)]
    }

    pub fn moves(&self) -> u32 {
        self.moves
    }

    pub fn pushes(&self) -> u32 {
        self.pushes
    }
}

impl Puzzle for Sokoban {
    type Position = Position;
    type Move = Direction;

    const QUICKEST_MOVE_MS: u64 = 1;

    fn start(&self) -> Position {
        Position {
            size: self.size,
            keeper: self.keeper,
            crates: self.squares.iter().map(|square| square.has_crate()).collect(),
            crates_off_goal: self.region().filter(|&at| self.square(at) == Square::Crate).count(),
            moves: 0,
            pushes: 0,
        }
    }

    fn play(&self, position: &mut Position, direction: Direction) -> Result<(), IllegalMove> {
        if self.is_won(position) {
            return Err(IllegalMove("the stage is already clear"));
        }
        let next = self.floor_beside(position.keeper, direction);
        let mut next = next.ok_or(IllegalMove("a wall or the edge is in the way"))?;
        if position.has_crate(next) {
            let is_free = |at: &Cell| !position.has_crate(*at);
            let onward = |from| self.floor_beside(from, self.heading(direction)).filter(is_free);
            let ends = onward(next).zip(match self.gait {
                Gait::Push => Some(next),
                Gait::Pull { .. } => onward(position.keeper),
            });
            let (beyond, keeper) = ends.ok_or(IllegalMove("the crate is blocked"))?;
            position.crates.swap(self.size.index(next), self.size.index(beyond));
            position.crates_off_goal += usize::from(self.square(next).has_goal());
            position.crates_off_goal -= usize::from(self.square(beyond).has_goal());
            position.pushes += 1;
            next = keeper;
        }
        position.keeper = next;
        position.moves += 1;
        Ok(())
    }

    /// A level that starts with every crate on a goal still needs a push.
    fn is_won(&self, position: &Position) -> bool {
        position.crates_off_goal == 0 && position.pushes > 0 && self.gait == Gait::Push
    }

    fn pushes(&self, position: &Position) -> Option<u32> {
        Some(position.pushes)
    }

    fn course(&self, moves: &[Direction]) -> Vec<(usize, PushId)> {
        let pushes = self.pushes_among(&self.start(), moves).into_iter();
        pushes.map(|(before, push)| (before, (push.from, push.direction))).collect()
    }

    fn reversed(&self, origin: Cell) -> Option<Self> {
        self.pulled_from(origin)
    }

    fn origin(&self) -> Option<Cell> {
        self.home().and(Some(self.keeper))
    }
}
