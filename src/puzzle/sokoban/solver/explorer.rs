//! A search for any solution, in one direction. Its guide says which haul to try next. It leaves
//! out only what is lost or needless, so running out of hauls proves that there is no solution.

use super::board::Spot;
use super::budget::Result;
use super::course::Course;
use super::deadlock::Referee;
use super::fess::Fess;
use super::greedy::Greedy;
use super::tree::{Edge, NodeId, Tree};
use super::yard::Yard;

pub enum Guide<'a> {
    Greedy(Greedy<'a>),
    Fess(Fess<'a>),
}

pub struct Explorer<'a> {
    pub course: &'a Course<'a>,
    pub tree: Tree<'a>,
    /// The position last arrived at.
    pub yard: Yard<'a>,
    guide: Guide<'a>,
    /// The keeper's square in the other nodes with the same crates.
    twins: Vec<Spot>,
}

impl<'a> Explorer<'a> {
    pub async fn new(
        course: &'a Course<'a>,
        guide: Guide<'a>,
        referee: &mut Referee<'_>,
    ) -> Result<Self> {
        let (tree, yard) = (Tree::new(course.board)?, Yard::new(course.board));
        let mut explorer = Self { course, tree, yard, guide, twins: Vec::new() };
        for keeper in course.keeper_starts(&mut explorer.yard) {
            course.board.budget.pause().await;
            explorer.yard.flood(keeper);
            let root = explorer.tree.add(&explorer.yard, None)?;
            explorer.expand(root, referee).await?;
        }
        Ok(explorer)
    }

    /// Goes on to a position not seen before, if there is one.
    pub async fn advance(&mut self, referee: &mut Referee<'_>) -> Result<Option<NodeId>> {
        let Self { course, tree, yard, guide, twins } = self;
        loop {
            course.board.budget.pause().await;
            let edge = match guide {
                Guide::Greedy(greedy) => greedy.next(),
                Guide::Fess(fess) => fess.next(tree, yard, referee).await?,
            };
            let Some(edge @ Edge { haul, .. }) = edge else { return Ok(None) };
            tree.follow(edge, yard);
            twins.clear();
            // Roots do not count: a level that starts with every crate on a goal ends at one.
            let others = tree.with_crates(yard).filter(|&id| tree.edge(id).is_some());
            twins.extend(others.map(|id| tree.keeper(id)));
            let keeper = haul.keeper(course.board);
            if !twins.contains(&keeper) {
                yard.flood(keeper);
                if !twins.iter().any(|&twin| yard.is_reached(twin)) {
                    return tree.add(yard, Some(edge)).map(Some);
                }
            }
        }
    }

    /// Shows the guide the position last arrived at, unless it is lost.
    pub async fn expand(&mut self, id: NodeId, referee: &mut Referee<'_>) -> Result<()> {
        let haul = self.tree.edge(id).map(|edge| edge.haul);
        if referee.is_lost(&self.yard, haul).await? {
            return Ok(());
        }
        match &mut self.guide {
            Guide::Greedy(greedy) => {
                greedy.expand(id, haul.map(|it| it.to), &self.yard, referee).await
            }
            Guide::Fess(fess) => fess.expand(id, &self.yard, referee).await,
        }
    }

    /// Falls each time that the search comes nearer to its end than before.
    pub fn record(&self) -> u32 {
        match &self.guide {
            Guide::Greedy(greedy) => greedy.best,
            Guide::Fess(fess) => fess.record(),
        }
    }

    pub async fn release(&mut self) {
        self.tree.release().await;
        match &mut self.guide {
            Guide::Greedy(greedy) => greedy.frontier.release().await,
            Guide::Fess(fess) => fess.frontier.release().await,
        }
    }
}
