//! Shortening a solution. Searches of its `vicinity` grow broader as the narrow ones stop paying,
//! and between them the exact search goes on, which on a small level ends with a proof.

mod vicinity;

use std::cell::RefCell;
use std::ops::Range;

use vicinity::{Breadth, Vicinity};

use super::board::Board;
use super::budget::{Budget, Result};
use super::cheapest::{Cheapest, Cost, Progress};
use super::course::Course;
use super::frontier::Rank;
use super::haul::Haul;
use super::lanes::Motion;
use super::yard::Yard;
use super::{Objective, exact, route, wins};
use crate::puzzle::sokoban::Sokoban;
use crate::puzzle::work::{Meter, Units};
use crate::puzzle::{Direction, Puzzle};

/// The pushes searched round at once. A longer solution is taken in stretches that overlap.
const STRETCH: usize = 1024;

/// From the cheapest. More repeats find more, for their cost, than more strays do.
const BREADTHS: [Breadth; 9] = [
    Breadth { strays: 1, repeats: 2 },
    Breadth { strays: 1, repeats: 8 },
    Breadth { strays: 1, repeats: 32 },
    Breadth { strays: 2, repeats: 8 },
    Breadth { strays: 2, repeats: 32 },
    Breadth { strays: 3, repeats: 32 },
    Breadth { strays: 2, repeats: 250 },
    Breadth { strays: 4, repeats: 100 },
    Breadth { strays: 4, repeats: 250 },
];

/// The least work that the exact search gets in a turn.
const SHORTEST_TURN: Units = 1000;

/// Why the search for a shorter solution ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Polish {
    /// The solution is proven to be the best.
    Fewest,
    /// There is nothing more to try, or no memory for it.
    Stopped,
}

/// Replaces `best`, which must win `level`, each time that it finds a better solution. That may go
/// on for a very long time.
pub async fn improve(
    level: Sokoban,
    best: &RefCell<Vec<Direction>>,
    objective: Objective,
    memory_bytes: usize,
    meter: Meter,
) -> Polish {
    let work = async {
        let budget = Budget::new(memory_bytes, meter.clone());
        let board = Board::survey(&level, &level.start(), budget).await?;
        let mut course = Course::chart(&board, Motion::Push).await;
        course.measure_each().await?;
        let moves = best.borrow().clone();
        if !wins(&level, level.start(), &moves, &meter).await {
            return Ok(Polish::Stopped);
        }
        let pushes = route::pushes_among(&board, &moves).await;
        let rank = rank_of(&moves, &pushes, objective);
        let (level, course, meter) = (&level, &course, &meter);
        Improver { level, course, meter, objective, best, pushes, rank }.run().await
    };
    work.await.unwrap_or(Polish::Stopped)
}

struct Improver<'a> {
    level: &'a Sokoban,
    course: &'a Course<'a>,
    meter: &'a Meter,
    objective: Objective,
    best: &'a RefCell<Vec<Direction>>,
    /// Of `best` or of one as good. Drifting among equals brings new positions near.
    pushes: Vec<Haul>,
    rank: Rank,
}

impl Improver<'_> {
    async fn run(&mut self) -> Result<Polish> {
        let budget = &self.course.board.budget;
        self.offer(&self.pushes.clone()).await;
        let reserve = budget.bytes_left() / 2;
        let mut proof = Some(exact::begin(self.course, self.objective).await?);
        // For each breadth, the rank of the last solution that it could not better.
        let mut settled = [Rank::MAX; BREADTHS.len()];
        let mut next = Some(0);
        while next.is_some() || proof.is_some() {
            let (started, rank) = (budget.spent(), self.rank);
            if let Some(index) = next {
                if self.sweep(BREADTHS[index]).await.is_err() {
                    // No broader search would fit in memory either.
                    settled[index..].fill(0);
                } else if self.rank == rank {
                    settled[index] = rank;
                }
                if settled[index] <= self.rank {
                    next = settled.iter().position(|&rank| rank > self.rank);
                }
            }
            let Some(search) = &mut proof else { continue };
            search.ceiling = self.rank;
            let turn = (budget.spent() - started) / self.proof_odds();
            match search.run(budget.spent() + turn.max(SHORTEST_TURN)).await {
                Ok(Progress::Paused) if budget.bytes_left() > reserve => continue,
                Ok(Progress::Found(pushes)) => self.offer(&pushes).await,
                Ok(Progress::Nothing) => {}
                Ok(Progress::Paused) | Err(_) => {
                    search.release().await;
                    proof = None;
                    continue;
                }
            }
            search.release().await;
            return Ok(Polish::Fewest);
        }
        Ok(Polish::Stopped)
    }

    /// How many times the exact search's work the others get. Its chances fall with each crate.
    fn proof_odds(&self) -> Units {
        (self.course.sources.len() as Units).pow(2).div_ceil(16)
    }

    async fn sweep(&mut self, breadth: Breadth) -> Result<()> {
        let mut first = 0;
        loop {
            let last = self.pushes.len().min(first + STRETCH);
            let is_last = last == self.pushes.len();
            let search = self.search_near(first..last, breadth);
            if let Some(found) = self.course.board.budget.lend(search).await? {
                let pushes = [&self.pushes[..first], &found, &self.pushes[last..]].concat();
                self.offer(&pushes).await;
            }
            first += STRETCH * 3 / 4;
            if is_last || first >= self.pushes.len() {
                return Ok(());
            }
        }
    }

    /// The cheapest pushes found that can take the place of a `stretch`.
    async fn search_near(
        &self,
        stretch: Range<usize>,
        breadth: Breadth,
    ) -> Result<Option<Vec<Haul>>> {
        let (course, board) = (self.course, self.course.board);
        let (mut yard, mut keeper) = (Yard::new(board), board.keeper);
        yard.set(&board.crates);
        for push in &self.pushes[..stretch.start] {
            yard.shift(push.from, push.to);
            keeper = push.from;
            board.budget.pause().await;
        }
        let crates = yard.crates().to_vec();
        let scope = Vicinity::new(course, &mut yard, &self.pushes[stretch], breadth).await?;
        let mut search = Cheapest::new(course, self.objective, scope, (&crates, keeper)).await?;
        let progress = search.run(Units::MAX).await;
        search.release().await;
        Ok(if let Progress::Found(pushes) = progress? { Some(pushes) } else { None })
    }

    /// Takes up a solution that is no worse, and reports one that is better.
    async fn offer(&mut self, pushes: &[Haul]) {
        let moves = route::moves(self.course, pushes).await;
        let pushes = route::pushes_among(self.course.board, &moves).await;
        let rank = rank_of(&moves, &pushes, self.objective);
        if rank <= self.rank && wins(self.level, self.level.start(), &moves, self.meter).await {
            if rank < self.rank {
                self.best.replace(moves);
            }
            (self.pushes, self.rank) = (pushes, rank);
        }
    }
}

fn rank_of(moves: &[Direction], pushes: &[Haul], objective: Objective) -> Rank {
    Cost { pushes: pushes.len() as u32, moves: moves.len() as u32 }.rank(objective, 0)
}
