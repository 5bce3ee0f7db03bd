//! A guide for large levels, after Shoham and Schaeffer's FESS (feature space search).
//!
//! A move is a whole haul. Positions are sorted into queues by a few coarse features, and the queues
//! take turns, each giving its lightest haul. A haul weighs as much as the position that it starts
//! from if an advisor names it, and one more if none does. So progress of any kind is followed up at
//! once, while a dead end only ever holds up its own queue.
//!
//! Where no advisor knows the way on, that tries every combination of a few hauls. The other
//! [`Temper`]s weigh a position by its staleness instead, and so follow a long chain of hauls that
//! each open something new.

mod conflicts;
mod features;
mod plan;
mod unpack;

pub use conflicts::Conflicts;
use features::{Appraiser, Features, Prospect};
pub use plan::{Foresight, Plan};
pub use unpack::{Homing, Parking, Recipe, Step, packing_order};

use super::budget::Result;
use super::course::Course;
use super::deadlock::Referee;
use super::frontier::{Frontier, Queue, Rank};
use super::haul::Haul;
use super::novelty::{Novelty, Staleness};
use super::tree::{Edge, NodeId, Tree};
use super::yard::Yard;
use crate::puzzle::work::Units;

/// Studying positions for knots gets one part in this many of all work.
const STUDY_SHARE: Units = 8;

/// The hauls from a position this stale are not worked out until it is their turn.
const TIRESOME: Staleness = 3;

/// A queue of stale positions still has one turn in two to this power.
const MOST_HALVINGS: u32 = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Temper {
    /// Weighs by the advisors alone.
    Steady,
    /// Compares positions that share a queue.
    Curious,
    /// Compares only those that are also about as far from the targets, so more seem new.
    Roaming,
    /// Curious, and weighs each haul that no advisor names by its own squares.
    Bold,
}

const ADVISORS: usize = 7;

/// Whether each advisor would consider a haul. It names the best ranked of those that it would.
fn advice(now: Features, next: Features) -> [bool; ADVISORS] {
    let packs = next.unpacked < now.unpacked;
    let is_harmless = next.unpacked <= now.unpacked && next.regions <= now.regions;
    [
        packs,
        is_harmless && packs,
        is_harmless && next.stranded < now.stranded,
        is_harmless && next.regions < now.regions,
        is_harmless && next.loops_cut < now.loops_cut,
        is_harmless && next.conflicts < now.conflicts,
        is_harmless && next.distance < now.distance,
    ]
}

#[derive(Clone, Copy)]
pub struct Candidate {
    parent: NodeId,
    /// `None` stands for all the hauls that no advisor named. Most are never wanted.
    haul: Option<Haul>,
    weight: u16,
}

pub struct Fess<'a> {
    appraiser: Appraiser<'a>,
    pub frontier: Frontier<'a, Candidate>,
    temper: Temper,
    novelty: Novelty,
    turn: Queue,
    /// How many times the turn has gone round.
    round: u32,
    /// Of the candidate last given out.
    queue: Queue,
    weight: u16,
    best: Queue,
    next_study: Units,
}

impl<'a> Fess<'a> {
    pub fn new(
        course: &'a Course<'a>,
        conflicts: &'a Conflicts,
        plan: Option<Plan>,
        temper: Temper,
    ) -> Self {
        Self {
            appraiser: Appraiser::new(course, conflicts, plan),
            frontier: Frontier::new(&course.board.budget),
            temper,
            novelty: Novelty::default(),
            turn: 0,
            round: 0,
            queue: Queue::MAX,
            weight: 0,
            best: Queue::MAX,
            next_study: 0,
        }
    }

    /// The furthest that the packing has come.
    pub fn record(&self) -> u32 {
        Features::packing_of(self.best)
    }

    /// Takes the next queue's lightest candidate. Staleness halves a queue's turns.
    fn pop(&mut self) -> Option<(Queue, Candidate)> {
        loop {
            let top @ (queue, rank) = self.frontier.peek(self.turn)?;
            self.round = self.round.wrapping_add((queue < self.turn).into());
            self.turn = queue;
            let halvings = ((rank >> Prospect::RANK_BITS) as u32).min(MOST_HALVINGS);
            if self.temper == Temper::Steady || self.round.trailing_zeros() >= halvings {
                return self.frontier.take(top);
            }
            self.turn += 1;
        }
    }

    /// May leave any position in `yard`.
    pub async fn next(
        &mut self,
        tree: &Tree<'_>,
        yard: &mut Yard<'_>,
        referee: &mut Referee<'_>,
    ) -> Result<Option<Edge>> {
        while let Some((queue, Candidate { parent, haul, weight })) = self.pop() {
            if let Some(haul) = haul {
                (self.queue, self.weight) = (queue, weight);
                return Ok(Some(Edge { parent, haul }));
            }
            tree.load(parent, yard);
            yard.board.budget.pause().await;
            if referee.is_condemned(yard) {
                continue;
            }
            let now = self.appraiser.appraise(yard);
            for prospect in self.appraiser.prospects(yard, now, referee.urgent(yard).await).await {
                if !referee.is_fatal(yard, prospect.haul) {
                    let weight = match self.temper {
                        Temper::Bold => {
                            self.novelty.foresee(prospect.features.queue(), prospect.haul)
                        }
                        _ => weight,
                    };
                    let candidate = Candidate { parent, haul: Some(prospect.haul), weight };
                    candidate.file(&mut self.frontier, queue, prospect.rank())?;
                }
                yard.board.budget.pause().await;
            }
        }
        Ok(None)
    }

    pub async fn expand(
        &mut self,
        parent: NodeId,
        yard: &Yard<'_>,
        referee: &mut Referee<'_>,
    ) -> Result<()> {
        let budget = &yard.board.budget;
        let now = self.appraiser.appraise(yard);
        let is_record = now.queue() < self.best;
        // A lost position wastes the most where it looks the most promising.
        let started = budget.spent();
        if is_record || now.is_as_far_as(self.best) && started >= self.next_study {
            let is_lost = referee.study(yard).await?.is_some();
            self.next_study =
                self.next_study.max(started) + STUDY_SHARE * (budget.spent() - started);
            if is_lost {
                return Ok(());
            }
        }
        // A step back stays in the queue that it came from, so as not to earn turns of its own.
        let queue = now.queue().min(self.queue);
        self.turn = if is_record { queue } else { self.queue.wrapping_add(1) };
        self.best = self.best.min(queue);
        let weight = match self.temper {
            Temper::Steady => self.weight,
            Temper::Curious | Temper::Bold => self.novelty.see(now.queue(), yard)?,
            Temper::Roaming => self.novelty.see((now.queue() << 8) ^ (now.distance / 4), yard)?,
        };
        let rest = Candidate { parent, haul: None, weight: weight.saturating_add(1) };
        if matches!(self.temper, Temper::Curious | Temper::Roaming) && weight >= TIRESOME {
            return rest.file(&mut self.frontier, queue, now.rank(0));
        }

        let prospects = self.appraiser.prospects(yard, now, referee.urgent(yard).await).await;
        let mut picks: [Option<(Rank, Haul)>; ADVISORS] = [None; ADVISORS];
        let mut least = None;
        for prospect in prospects {
            let (rank, haul) = (prospect.rank(), prospect.haul);
            least = Some(rank.min(least.unwrap_or(rank)));
            let advice = advice(now, prospect.features);
            for (pick, _) in picks.iter_mut().zip(advice).filter(|&(_, would)| would) {
                if pick.is_none_or(|(best, _)| rank < best) && !referee.is_fatal(yard, haul) {
                    *pick = Some((rank, haul));
                }
            }
            budget.count(4);
            budget.pause().await;
        }
        for (index, pick) in picks.iter().enumerate() {
            if let Some((rank, haul)) = pick.filter(|_| !picks[..index].contains(pick)) {
                let candidate = Candidate { parent, haul: Some(haul), weight };
                candidate.file(&mut self.frontier, queue, rank)?;
            }
        }
        least.map_or(Ok(()), |rank| rest.file(&mut self.frontier, queue, rank))
    }
}

impl Candidate {
    fn file(self, frontier: &mut Frontier<Self>, queue: Queue, rank: Rank) -> Result<()> {
        frontier.push(queue, Rank::from(self.weight) << Prospect::RANK_BITS | rank, self)
    }
}
