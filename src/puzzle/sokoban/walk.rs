//! Walking without pushing anything, and the walks that join pushes into moves.

use super::{Position, Sokoban};
use crate::puzzle::{Cell, Direction, Puzzle};

/// One crate moved by one cell. On a reversed level it is pulled there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Push {
    pub from: Cell,
    pub to: Cell,
    pub direction: Direction,
}

impl Sokoban {
    /// A shortest walk for the keeper, if crates and walls allow one.
    pub fn walk(&self, position: &Position, end: Cell) -> Option<Vec<Direction>> {
        let mut floor = Floor::new(self, position);
        floor.walk(floor.spot(position.keeper), floor.spot(end))
    }

    /// The pushes among legal `moves`, each with the number of moves before it.
    pub fn pushes_among(&self, from: &Position, moves: &[Direction]) -> Vec<(usize, Push)> {
        let mut position = from.clone();
        let push = |(index, &direction): (usize, &Direction)| {
            let (pushes, keeper) = (position.pushes, position.keeper);
            self.play(&mut position, direction).ok().filter(|()| position.pushes > pushes)?;
            let (from, direction) =
                (self.floor_beside(keeper, direction)?, self.heading(direction));
            Some((index, Push { from, to: self.floor_beside(from, direction)?, direction }))
        };
        moves.iter().enumerate().filter_map(push).collect()
    }

    /// The fewest moves that make these pushes in turn, if they can be made.
    pub fn moves_for(&self, position: &Position, pushes: &[Push]) -> Option<Vec<Direction>> {
        let (mut floor, mut moves) = (Floor::new(self, position), Vec::new());
        let mut keeper = floor.spot(position.keeper);
        for push in pushes {
            let (from, to) = (floor.spot(push.from), floor.spot(push.to));
            if floor.is_free(from) || !floor.is_free(to) {
                return None;
            }
            let side = self.gait.side(push.direction);
            moves.extend(floor.walk(keeper, floor.beside(from, side))?);
            moves.push(side.opposite());
            floor.free.swap(from, to);
            keeper = Some(floor.beside(to, side)).filter(|&spot| floor.is_free(spot))?;
        }
        Some(moves)
    }
}

/// A cell's place in a [`Floor`].
pub(super) type Spot = usize;

/// The cells with no wall or crate, inside a border that saves checking for the edge of the map.
pub(super) struct Floor {
    stride: usize,
    free: Vec<bool>,
    /// The latest search to reach each spot, and its step from there toward the end. Numbering
    /// the searches lets a short one cost no more than the cells that it visits.
    onward: Vec<(u32, Direction)>,
    searches: u32,
    visited: Vec<Spot>,
}

impl Floor {
    pub(super) fn new(level: &Sokoban, position: &Position) -> Self {
        let (width, height) = (usize::from(level.size.width), usize::from(level.size.height));
        let stride = width + 2;
        let mut free = vec![false; stride * (height + 2)];
        let rows = level.inside.chunks(width).zip(position.crates.chunks(width));
        for (row, (inside, crates)) in free.chunks_mut(stride).skip(1).zip(rows) {
            for (free, (is_inside, has_crate)) in row[1..].iter_mut().zip(inside.iter().zip(crates))
            {
                *free = is_inside & !has_crate;
            }
        }
        let onward = vec![(0, Direction::Left); free.len()];
        Self { stride, free, onward, searches: 0, visited: Vec::new() }
    }

    pub(super) fn spots(&self) -> usize {
        self.free.len()
    }

    pub(super) fn spot(&self, cell: Cell) -> Spot {
        (usize::from(cell.row) + 1) * self.stride + usize::from(cell.column) + 1
    }

    pub(super) fn cell(&self, spot: Spot) -> Cell {
        Cell { column: (spot % self.stride - 1) as u8, row: (spot / self.stride - 1) as u8 }
    }

    pub(super) fn beside(&self, spot: Spot, direction: Direction) -> Spot {
        [spot - 1, spot - self.stride, spot + 1, spot + self.stride][direction as usize]
    }

    pub(super) fn is_free(&self, spot: Spot) -> bool {
        self.free[spot]
    }

    pub(super) fn clear(&mut self, spot: Spot) {
        self.free[spot] = true;
    }

    /// How many cells the latest search looked at.
    pub(super) fn effort(&self) -> usize {
        self.visited.len()
    }

    /// A shortest walk that keeps off one free spot.
    pub(super) fn walk_round(
        &mut self,
        obstacle: Spot,
        start: Spot,
        end: Spot,
    ) -> Option<Vec<Direction>> {
        self.free[obstacle] = false;
        let walk = self.walk(start, end);
        self.free[obstacle] = true;
        walk
    }

    fn walk(&mut self, start: Spot, end: Spot) -> Option<Vec<Direction>> {
        // Spreading from the end leaves each cell knowing its next step, so nothing is reversed.
        self.searches += 1;
        self.visited.clear();
        self.visited.extend(self.free[end].then_some(end));
        self.onward[end].0 = self.searches;
        for index in 0.. {
            let spot = *self.visited.get(index)?;
            if spot == start {
                break;
            }
            for direction in Direction::ALL {
                let before = self.beside(spot, direction.opposite());
                if self.free[before] && self.onward[before].0 != self.searches {
                    self.onward[before] = (self.searches, direction);
                    self.visited.push(before);
                }
            }
        }
        let (mut spot, mut steps) = (start, Vec::new());
        while spot != end {
            let (_, direction) = self.onward[spot];
            steps.push(direction);
            spot = self.beside(spot, direction);
        }
        Some(steps)
    }
}
