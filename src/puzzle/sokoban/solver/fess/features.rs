//! The few numbers by which FESS tells a good position from a bad one, and the hauls that lead from
//! a position with the numbers that each would bring.

use super::conflicts::Conflicts;
use super::plan::Plan;
use crate::puzzle::sokoban::solver::board::{Spot, SpotMap};
use crate::puzzle::sokoban::solver::course::Course;
use crate::puzzle::sokoban::solver::frontier::{Queue, Rank, pack};
use crate::puzzle::sokoban::solver::haul::{Haul, Hauler};
use crate::puzzle::sokoban::solver::yard::Yard;

/// The most important first. Less of each is better.
#[derive(Clone, Copy, Default)]
pub struct Features {
    /// Crates that the plan is about to shut in.
    pub stranded: u32,
    /// Steps of the plan not yet done, or without one, crates off targets.
    pub unpacked: u32,
    /// Parts that the crates divide the floor into.
    pub regions: u32,
    /// Ways round islands of walls that crates close.
    pub loops_cut: u32,
    /// Times that one crate is in the way of another.
    pub conflicts: u32,
    /// Steps from each crate to its nearest target.
    pub distance: u32,
}

impl Features {
    /// Positions alike in the coarsest features share a queue.
    pub fn queue(self) -> Queue {
        pack(&[(self.stranded, 6), (self.unpacked, 9), (self.regions, 6)]) as Queue
    }

    /// Whether the packing has come as far as in `queue`, whatever the regions.
    pub fn is_as_far_as(self, queue: Queue) -> bool {
        Self::packing_of(self.queue()) <= Self::packing_of(queue)
    }

    /// A queue's features other than the regions.
    pub fn packing_of(queue: Queue) -> u32 {
        queue >> 6
    }

    /// Of a haul of so many `steps` that leads here.
    pub fn rank(self, steps: u32) -> Rank {
        pack(&[(self.queue(), 21), (self.loops_cut, 6), (self.conflicts, 9), (steps, 12)])
    }
}

/// A haul that can be made, and what it leads to.
#[derive(Clone, Copy)]
pub struct Prospect {
    pub haul: Haul,
    pub features: Features,
    steps: u32,
}

impl Prospect {
    pub const RANK_BITS: u32 = 48;

    pub fn rank(&self) -> Rank {
        self.features.rank(self.steps)
    }
}

pub struct Appraiser<'a> {
    course: &'a Course<'a>,
    conflicts: &'a Conflicts,
    plan: Option<Plan>,
    hauler: Hauler<'a>,
    /// The conflicts that a crate on each square would have.
    heat: SpotMap<u16>,
    prospects: Vec<Prospect>,
}

impl<'a> Appraiser<'a> {
    pub fn new(course: &'a Course<'a>, conflicts: &'a Conflicts, plan: Option<Plan>) -> Self {
        let (hauler, heat) = (Hauler::new(course.board), SpotMap::new(course.board, 0));
        Self { course, conflicts, plan, hauler, heat, prospects: Vec::new() }
    }

    /// The features of a position. [`Self::prospects`] may follow.
    pub fn appraise(&mut self, yard: &Yard) -> Features {
        let regions = yard.regions().len() as u32;
        self.hauler.survey(yard);
        self.conflicts.total(yard, &mut self.heat);
        let mut now = Features {
            stranded: 0,
            unpacked: sum(yard, |spot| !self.course.is_target(spot)),
            regions,
            loops_cut: self.hauler.loops_cut(),
            conflicts: sum(yard, |spot| self.heat[spot]) / 2,
            distance: sum(yard, |spot| self.course.to_nearest(spot)),
        };
        if let Some(plan) = &mut self.plan {
            plan.lift(yard, Spot::WALL);
            now.unpacked = plan.left_with(Spot::WALL);
            now.stranded = sum(yard, |spot| plan.strands(now.unpacked, spot));
        }
        now
    }

    /// Every haul of `crates`. Each one's features follow from those of the position, `now`.
    pub async fn prospects(
        &mut self,
        yard: &Yard<'_>,
        now: Features,
        crates: &[Spot],
    ) -> &[Prospect] {
        self.prospects.clear();
        for &from in crates.iter().filter(|&&from| self.course.can_step(yard, from)) {
            self.hauler.haul(yard, &self.course.lanes, from).await;
            self.list_stops(yard, now, from);
        }
        &self.prospects
    }

    fn list_stops(&mut self, yard: &Yard, now: Features, from: Spot) {
        let Self { course, conflicts, plan, hauler, heat, prospects } = self;
        let lifted = Features {
            stranded: 0,
            unpacked: now.unpacked + u32::from(course.is_target(from)),
            regions: now.regions - hauler.regions_parted(),
            loops_cut: hauler.loops_left_cut(),
            conflicts: now.conflicts - u32::from(heat[from]),
            distance: now.distance - u32::from(course.to_nearest(from)),
        };
        plan.iter_mut().for_each(|plan| plan.lift(yard, from));
        // How many other crates are stranded, with so many steps left. Most stops leave the same.
        let mut others = (u32::MAX, 0);
        for stop in &hauler.stops()[1..] {
            let to = stop.spot;
            let (unpacked, stranded) = match plan {
                None => (lifted.unpacked - u32::from(course.is_target(to)), 0),
                Some(plan) => {
                    let left = plan.left_with(to);
                    if others.0 != left {
                        others = (left, sum(yard, |spot| spot != from && plan.strands(left, spot)));
                    }
                    (left, others.1 + u32::from(plan.strands(left, to)))
                }
            };
            let features = Features {
                stranded,
                unpacked,
                regions: lifted.regions + u32::from(stop.split.regions),
                loops_cut: lifted.loops_cut + u32::from(stop.split.loops_cut),
                conflicts: lifted.conflicts + u32::from(heat[to]) - conflicts.between(from, to),
                distance: lifted.distance + u32::from(course.to_nearest(to)),
            };
            let haul = Haul { from, to, side: stop.side };
            prospects.push(Prospect { haul, features, steps: stop.steps });
        }
        yard.board.budget.count(3 * hauler.stops().len());
    }
}

fn sum<T: Into<u32>>(yard: &Yard, of: impl Fn(Spot) -> T) -> u32 {
    yard.board.budget.count(yard.crates().len() / 2);
    yard.crates().iter().map(|&spot| of(spot).into()).sum()
}
