//! Several searches taking turns, until one finishes or two from opposite ends meet. Each gets
//! stuck on different levels, so together they solve many more than the best would alone.

use std::cell::OnceCell;

use super::budget::{Exhausted, Result};
use super::course::Course;
use super::deadlock::Referee;
use super::delivery::deliver;
use super::explorer::{Explorer, Guide};
use super::fess::{Conflicts, Fess, Plan, Recipe, Step, packing_order};
use super::greedy::Greedy;
use super::haul::Haul;
use super::lanes::Motion;
use super::route;
use super::strategies::{Method, Strategy};
use super::tree::NodeId;
use crate::puzzle::work::Units;

/// Beyond these only the forward greedy search starts quickly enough, and in little enough memory.
const MOST_SPOTS: usize = 4000;
const MOST_CRATES: usize = 500;

/// A search that sets a record has one part in so many of its past work forgiven.
const REWARD_PARTS: Units = 3;

struct Member<'a> {
    explorer: Explorer<'a>,
    strategy: Strategy,
    /// The work that it has had, over its share. The one furthest behind goes next.
    clock: Units,
}

/// What the searches have in common, by motion.
struct Team<'a> {
    courses: [&'a Course<'a>; 2],
    conflicts: &'a [OnceCell<Conflicts>; 2],
    referees: [Referee<'a>; 2],
    /// The packing orders found so far.
    orders: Vec<((Motion, Recipe), Vec<Step>)>,
    members: Vec<Member<'a>>,
}

/// The pushes of a solution. `None` proves that there is none.
pub async fn solve(forward: &Course<'_>, strategies: &[Strategy]) -> Result<Option<Vec<Haul>>> {
    let board = forward.board;
    let is_huge = board.spots() > MOST_SPOTS || board.crates.len() > MOST_CRATES;
    if is_huge
        && board.crates.len() <= MOST_CRATES
        && let Some(pushes) = deliver(forward).await
    {
        return Ok(Some(pushes));
    }
    let mut backward = Course::chart(board, Motion::Pull).await;
    if !is_huge {
        backward.measure_each().await?;
    }
    let (courses, conflicts) = ([forward, &backward], &Default::default());
    let referees = courses.map(Referee::new);
    board.budget.pause().await;
    let mut team = Team { courses, conflicts, referees, orders: Vec::new(), members: Vec::new() };
    let answer = team.run(if is_huge { &strategies[..1] } else { strategies }).await;
    for member in &mut team.members {
        member.explorer.release().await;
    }
    answer
}

impl<'a> Team<'a> {
    async fn run(&mut self, mut waiting: &[Strategy]) -> Result<Option<Vec<Haul>>> {
        let budget = &self.courses[0].board.budget;
        loop {
            while let [next, later @ ..] = waiting
                && next.share(budget.spent()) > 0
            {
                self.enlist(*next).await?;
                waiting = later;
            }
            let index = self.furthest_behind().ok_or(Exhausted)?;
            let motion = self.members[index].explorer.course.motion() as usize;
            // Turns lengthen, since each change of search leaves the processor's caches cold.
            let (started, record) = (budget.spent(), self.members[index].explorer.record());
            while budget.spent() <= started + 8 + started / 256 {
                let explorer = &mut self.members[index].explorer;
                let Some(id) = explorer.advance(&mut self.referees[motion]).await? else {
                    return Ok(None);
                };
                if let Some(pushes) = self.solution(&self.members[index].explorer, id).await {
                    return Ok(Some(pushes));
                }
                self.members[index].explorer.expand(id, &mut self.referees[motion]).await?;
            }
            let member = &mut self.members[index];
            if member.explorer.record() < record {
                member.clock -= member.clock / REWARD_PARTS;
            }
            member.clock += 64 * (budget.spent() - started) / member.strategy.share(started);
        }
    }

    fn furthest_behind(&self) -> Option<usize> {
        (0..self.members.len()).min_by_key(|&index| self.members[index].clock)
    }

    async fn enlist(&mut self, strategy: Strategy) -> Result<()> {
        let Strategy { motion, method, .. } = strategy;
        let [course, opposite] = [motion, motion.reversed()].map(|it| self.courses[it as usize]);
        let guide = match method {
            Method::Greedy { is_curious } => Guide::Greedy(Greedy::new(course, is_curious)),
            _ if !Conflicts::is_affordable(course.board) => return Ok(()),
            Method::Unplanned(temper) => {
                Guide::Fess(Fess::new(course, self.conflicts(motion).await?, None, temper))
            }
            Method::Planned(..) if !opposite.is_measured() => return Ok(()),
            Method::Planned(temper, recipe, foresight) => {
                let plan = Plan::new(course, self.order(motion, recipe).await?, foresight).await?;
                Guide::Fess(Fess::new(course, self.conflicts(motion).await?, Some(plan), temper))
            }
        };
        let explorer = Explorer::new(course, guide, &mut self.referees[motion as usize]).await?;
        let clock = self.furthest_behind().map_or(0, |index| self.members[index].clock);
        self.members.push(Member { explorer, strategy, clock });
        Ok(())
    }

    async fn order(&mut self, motion: Motion, recipe: Recipe) -> Result<Vec<Step>> {
        if let Some((_, steps)) = self.orders.iter().find(|(key, _)| *key == (motion, recipe)) {
            return Ok(steps.clone());
        }
        let steps = packing_order(self.courses[motion.reversed() as usize], recipe).await?;
        self.orders.push(((motion, recipe), steps.clone()));
        Ok(steps)
    }

    async fn conflicts(&self, motion: Motion) -> Result<&'a Conflicts> {
        let cell = &self.conflicts[motion as usize];
        if let Some(known) = cell.get() {
            return Ok(known);
        }
        let measured = Conflicts::measure(self.courses[motion as usize]).await?;
        Ok(cell.get_or_init(|| measured))
    }

    /// The pushes of a whole solution, if `explorer` has just finished one or met another search.
    async fn solution(&self, explorer: &Explorer<'_>, id: NodeId) -> Option<Vec<Haul>> {
        let Explorer { course, tree, yard, .. } = explorer;
        let motion = course.motion();
        if course.is_complete(yard)
            && (motion == Motion::Push || yard.is_reached(yard.board.keeper))
        {
            return Some(route::pushes(course, tree, id).await);
        }
        let others = self.members.iter().map(|member| &member.explorer);
        let mut opposed = others.filter(|other| other.course.motion() != motion);
        let (other, met) = opposed.find_map(|other| Some((other, other.tree.find(yard)?)))?;
        let own = route::pushes(course, tree, id).await;
        let theirs = route::pushes(other.course, &other.tree, met).await;
        Some(if motion == Motion::Push { [own, theirs] } else { [theirs, own] }.concat())
    }
}
