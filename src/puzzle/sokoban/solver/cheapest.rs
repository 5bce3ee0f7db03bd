//! A* over pushes, within a [`Scope`]. A node keeps the keeper's own square, so that moves are
//! counted exactly, and is dropped if walking from another with the same crates serves as well.

use super::Objective;
use super::board::Spot;
use super::budget::{Exhausted, Result};
use super::course::Course;
use super::deadlock::Freeze;
use super::frontier::{Frontier, Rank};
use super::haul::Haul;
use super::pages::Pages;
use super::route::{self, Walks};
use super::tree::{Edge, NodeId, Tree};
use super::yard::Yard;
use crate::puzzle::work::Units;

/// Counted from the root.
#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub pushes: u32,
    pub moves: u32,
}

impl Cost {
    /// Every push is a move, so `pushes_left` adds to both counts.
    pub fn rank(self, objective: Objective, pushes_left: u32) -> Rank {
        let pushes = Rank::from(self.pushes.saturating_add(pushes_left));
        let moves = Rank::from(self.moves.saturating_add(pushes_left));
        match objective {
            Objective::FewestMoves => moves << 32 | pushes,
            Objective::FewestPushes | Objective::Any => pushes << 32 | moves,
        }
    }
}

/// The positions that a search may enter, and where it ends.
pub trait Scope {
    /// What [`Self::estimate`] keeps for the calls that follow. The default is the root's.
    type Note: Copy + Default;

    fn is_end(&self, yard: &Yard, keeper: Spot, note: Self::Note) -> bool;

    /// The quick test, before the keeper's walks are known.
    fn admits(&self, _yard: &Yard, _keeper: Spot, _note: Self::Note) -> bool {
        true
    }

    /// Takes up a position, or refuses it. One that `is_known` was entered before, with the keeper
    /// elsewhere in the same region.
    async fn enter(
        &mut self,
        yard: &Yard<'_>,
        haul: Option<Haul>,
        note: Self::Note,
        is_known: bool,
    ) -> Result<bool>;

    /// The pushes left after `haul` from the position entered, unless it leaves the scope.
    fn estimate(&mut self, haul: Haul) -> Option<(u32, Self::Note)>;
}

pub enum Progress {
    Found(Vec<Haul>),
    /// The scope holds nothing that ranks below the ceiling.
    Nothing,
    Paused,
}

pub struct Cheapest<'a, S: Scope> {
    course: &'a Course<'a>,
    objective: Objective,
    scope: S,
    tree: Tree<'a>,
    /// By node.
    costs: Pages<Cost>,
    frontier: Frontier<'a, (Edge, Cost, S::Note)>,
    yard: Yard<'a>,
    walks: Walks,
    freeze: Freeze<'a>,
    /// Only what ranks below this is wanted. It may be lowered between runs.
    pub ceiling: Rank,
}

impl<'a, S: Scope> Cheapest<'a, S> {
    pub async fn new(
        course: &'a Course<'a>,
        objective: Objective,
        scope: S,
        (crates, keeper): (&[Spot], Spot),
    ) -> Result<Self> {
        let board = course.board;
        let mut search = Self {
            course,
            objective,
            scope,
            tree: Tree::new(board)?,
            costs: Pages::new(1),
            frontier: Frontier::new(&board.budget),
            yard: Yard::new(board),
            walks: Walks::new(board),
            freeze: Freeze::new(course),
            ceiling: Rank::MAX,
        };
        board.budget.pause().await;
        search.yard.load(crates, keeper);
        search.walks.measure(&search.yard);
        search.expand(None, Cost::default(), S::Note::default(), false).await?;
        Ok(search)
    }

    /// Searches until the budget has spent so much in all.
    pub async fn run(&mut self, until: Units) -> Result<Progress> {
        let budget = &self.course.board.budget;
        while budget.spent() < until {
            let Some((_, (edge, cost, note))) = self.frontier.pop(0) else {
                return Ok(Progress::Nothing);
            };
            budget.pause().await;
            self.tree.follow(edge, &mut self.yard);
            let keeper = edge.haul.from;
            if self.scope.is_end(&self.yard, keeper, note) {
                let last = self.tree.add(&self.yard, Some(edge))?;
                return Ok(Progress::Found(route::pushes(self.course, &self.tree, last).await));
            }
            let is_repeat =
                |other| self.tree.keeper(other) == keeper && self.is_as_cheap(other, 0, cost);
            if !self.scope.admits(&self.yard, keeper, note)
                || self.tree.with_crates(&self.yard).any(is_repeat)
            {
                continue;
            }
            self.yard.flood(keeper);
            self.walks.measure(&self.yard);
            let mut is_known = false;
            let is_redundant = self.tree.with_crates(&self.yard).any(|other| {
                let walk = self.walks.to(self.tree.keeper(other));
                is_known |= walk.is_some();
                walk.is_some_and(|walk| self.is_as_cheap(other, walk, cost))
            });
            if !is_redundant {
                self.expand(Some(edge), cost, note, is_known).await?;
            }
        }
        Ok(Progress::Paused)
    }

    pub async fn release(&mut self) {
        self.frontier.release().await;
        self.tree.release().await;
        self.costs.release(&self.course.board.budget).await;
    }

    /// Whether reaching `other` and walking on costs no more than `cost`.
    fn is_as_cheap(&self, other: NodeId, walk: u32, cost: Cost) -> bool {
        let Cost { pushes, moves } = *self.costs.get(other.index());
        let walked = Cost { pushes, moves: moves.saturating_add(walk) };
        walked.rank(self.objective, 0) <= cost.rank(self.objective, 0)
    }

    async fn expand(
        &mut self,
        edge: Option<Edge>,
        so_far: Cost,
        note: S::Note,
        is_known: bool,
    ) -> Result<()> {
        let (board, yard) = (self.course.board, &self.yard);
        if !self.scope.enter(yard, edge.map(|edge| edge.haul), note, is_known).await? {
            return Ok(());
        }
        let parent = self.tree.add(yard, edge)?;
        self.costs.push(&[so_far], &board.budget)?;
        for &spot in yard.crates() {
            for haul in self.course.steps(yard, spot) {
                if !self.freeze.is_fatal(yard, haul)
                    && let Some(walk) = self.walks.to(board.ahead(spot, haul.side))
                    && let Some((pushes_left, note)) = self.scope.estimate(haul)
                {
                    let moves = so_far.moves.checked_add(walk + 1).ok_or(Exhausted)?;
                    let cost = Cost { pushes: so_far.pushes + 1, moves };
                    let rank = cost.rank(self.objective, pushes_left);
                    if rank < self.ceiling {
                        self.frontier.push(0, rank, (Edge { parent, haul }, cost, note))?;
                    }
                }
            }
            board.budget.count(3);
            board.budget.pause().await;
        }
        Ok(())
    }
}
