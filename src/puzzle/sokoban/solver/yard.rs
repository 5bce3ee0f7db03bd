//! The position in hand: where the crates are, and where the keeper can walk.

use super::board::{Board, Spot, SpotMap};
use super::sides::Sides;

const REACHED: u8 = 1;
const BLOCKED: u8 = 2;

/// Squares past about this many no longer fit the processor's nearest cache, and cost more.
const CACHED_SQUARES: usize = 2048;

pub struct Yard<'a> {
    pub board: &'a Board,
    crates: Vec<Spot>,
    hash: u64,
    marks: SpotMap<u8>,
    /// The squares reached come first, nearest first.
    queue: Box<[Spot]>,
    reached: usize,
}

impl<'a> Yard<'a> {
    pub fn new(board: &'a Board) -> Self {
        let mut marks = SpotMap::new(board, 0);
        marks[Spot::WALL] = BLOCKED;
        let queue = vec![Spot::WALL; board.spots()].into();
        Self { board, crates: Vec::new(), hash: 0, marks, queue, reached: 0 }
    }

    /// Replaces the crates. A wall in the list stands for no crate.
    pub fn set(&mut self, crates: &[Spot]) {
        for spot in self.crates.drain(..) {
            self.marks[spot] = 0;
        }
        self.hash = 0;
        for &spot in crates.iter().filter(|&&spot| spot != Spot::WALL) {
            self.marks[spot] = BLOCKED;
            self.hash ^= spot.key();
            self.crates.push(spot);
        }
        self.board.budget.count(2 + crates.len());
    }

    /// Replaces the crates and the keeper.
    pub fn load(&mut self, crates: &[Spot], keeper: Spot) {
        self.set(crates);
        self.flood(keeper);
    }

    /// Moves a crate, or takes it away if `to` is a wall. What the keeper reaches is left as it was.
    pub fn shift(&mut self, from: Spot, to: Spot) {
        let Some(index) = self.crates.iter().position(|&spot| spot == from) else { return };
        self.marks[from] &= !BLOCKED;
        self.marks[to] |= BLOCKED;
        self.hash ^= from.key() ^ to.key();
        self.crates[index] = to;
        if to == Spot::WALL {
            self.crates.remove(index);
        }
        self.board.budget.count(2 + index / 4);
    }

    /// Puts the keeper on a square, and finds where that lets them walk.
    pub fn flood(&mut self, keeper: Spot) {
        let (marks, queue) = (&mut **self.marks, &mut *self.queue);
        for spot in &queue[..self.reached] {
            marks[spot.index()] &= !REACHED;
        }
        marks[keeper.index()] |= REACHED;
        queue[0] = keeper;
        let (mut done, mut reached) = (0, 1);
        while done < reached {
            // Without branches, since no processor can predict a maze, and reading before writing.
            let neighbours = self.board.neighbours(queue[done]);
            let seen = each_of(neighbours, |next| marks[next.index()]);
            for (next, mark) in neighbours.into_iter().zip(seen) {
                marks[next.index()] = mark | u8::from(mark == 0);
                queue[reached] = next;
                reached += usize::from(mark == 0);
            }
            done += 1;
        }
        self.reached = reached;
        self.board.budget.count(4 + reached + reached / 4 + reached.saturating_sub(CACHED_SQUARES));
    }

    pub fn crates(&self) -> &[Spot] {
        &self.crates
    }

    /// Of the crates alone.
    pub fn hash(&self) -> u64 {
        self.hash
    }

    pub fn keeper(&self) -> Spot {
        self.queue[0]
    }

    /// Nearest first.
    pub fn reached(&self) -> &[Spot] {
        &self.queue[..self.reached]
    }

    /// A hash of the crates and the keeper's region.
    pub fn signature(&self) -> u64 {
        self.hash ^ self.reached().iter().min().map_or(0, |first| first.key().rotate_left(21))
    }

    pub fn is_reached(&self, spot: Spot) -> bool {
        self.marks[spot] == REACHED
    }

    /// By a crate or a wall.
    pub fn is_blocked(&self, spot: Spot) -> bool {
        self.marks[spot] >= BLOCKED
    }

    pub fn has_crate(&self, spot: Spot) -> bool {
        spot != Spot::WALL && self.is_blocked(spot)
    }

    /// Whether the square is empty but shut off from the keeper.
    pub fn is_enclosed(&self, spot: Spot) -> bool {
        self.marks[spot] == 0
    }

    pub fn sides_reached(&self, spot: Spot) -> Sides {
        Sides::from(each_of(self.board.neighbours(spot), |side| self.is_reached(side)))
    }

    /// A square in each region that the crates divide the floor into, the keeper's first.
    pub fn regions(&self) -> Vec<Spot> {
        let mut marks = self.marks.clone();
        let (mut regions, mut pending) = (vec![self.keeper()], Vec::new());
        for seed in self.board.floor() {
            if marks[seed] == 0 {
                regions.push(seed);
                pending.push(seed);
            }
            while let Some(spot) = pending.pop() {
                if std::mem::replace(&mut marks[spot], REACHED) == 0 {
                    pending
                        .extend(self.board.neighbours(spot).iter().filter(|&&at| marks[at] == 0));
                    self.board.budget.count(4);
                }
            }
        }
        self.board.budget.count(16 + self.board.spots() / 4);
        regions
    }
}

/// The compiler does not always inline an array's `map`, which here costs 5% of a search.
fn each_of<T>([left, up, right, down]: [Spot; 4], value: impl Fn(Spot) -> T) -> [T; 4] {
    [value(left), value(up), value(right), value(down)]
}
