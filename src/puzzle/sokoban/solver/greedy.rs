//! A guide that takes single steps, toward whatever seems nearest to solved. With one going each
//! way, they settle most small levels.

use super::board::Spot;
use super::bound::Bound;
use super::budget::Result;
use super::course::Course;
use super::deadlock::Referee;
use super::frontier::{Frontier, Rank};
use super::novelty::{Class, Novelty};
use super::tree::{Edge, NodeId};
use super::yard::Yard;

/// How many steps taken weigh as much as one still needed.
const GREED: Rank = 3;

/// To a curious search, how many steps still needed weigh as much as one more region, or as a
/// position being twice as familiar.
const CURIOSITY: Rank = 10;

pub struct Greedy<'a> {
    course: &'a Course<'a>,
    bound: Bound<'a>,
    /// Each edge with the steps from the root to its end.
    pub frontier: Frontier<'a, (Edge, u32)>,
    /// Of the edge last given out.
    depth: u32,
    urgent: Vec<Spot>,
    /// A curious search keeps to open and unfamiliar positions. That suits crowded levels, where the
    /// way to the goals leads away from them.
    novelty: Option<Novelty>,
    /// The fewest crates off targets so far.
    pub best: u32,
}

impl<'a> Greedy<'a> {
    pub fn new(course: &'a Course<'a>, is_curious: bool) -> Self {
        let frontier = Frontier::new(&course.board.budget);
        let (bound, novelty) = (Bound::new(course), is_curious.then(Novelty::default));
        Self { course, bound, frontier, depth: 0, urgent: Vec::new(), novelty, best: u32::MAX }
    }

    pub fn next(&mut self) -> Option<Edge> {
        let (_, (edge, depth)) = self.frontier.pop(0)?;
        self.depth = depth;
        Some(edge)
    }

    pub async fn expand(
        &mut self,
        parent: NodeId,
        moved: Option<Spot>,
        yard: &Yard<'_>,
        referee: &mut Referee<'_>,
    ) -> Result<()> {
        if !self.bound.set(yard).await {
            return Ok(());
        }
        let depth = self.depth + 1;
        let loose = yard.crates().iter().filter(|&&spot| !self.course.is_target(spot)).count();
        self.best = self.best.min(loose as u32);
        let (base, greed) = match &mut self.novelty {
            None => (Rank::from(depth), GREED),
            Some(novelty) => {
                let regions = yard.regions().len();
                let class = (loose << 8 | regions) as Class;
                let square = novelty.see(class, yard)?;
                let pair = moved.map_or(Ok(0), |moved| novelty.see_pairs(class, yard, moved))?;
                let staleness = if square == 0 { 0 } else { 1 + pair };
                (CURIOSITY * (Rank::from(staleness) + regions as Rank), 1)
            }
        };
        referee.urgent(yard).await.clone_into(&mut self.urgent);
        for &spot in &self.urgent {
            for haul in self.course.steps(yard, spot) {
                if !referee.is_fatal(yard, haul)
                    && let Some(left) = self.bound.after(haul)
                {
                    let rank = base + greed * Rank::from(left);
                    self.frontier.push(0, rank, (Edge { parent, haul }, depth))?;
                }
            }
            yard.board.budget.count(3);
            yard.board.budget.pause().await;
        }
        Ok(())
    }
}
