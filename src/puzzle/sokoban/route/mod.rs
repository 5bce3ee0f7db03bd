//! Where one crate can be pushed while the others stay still, and the moves that take it there.

mod blocks;
#[cfg(test)]
mod tests;

use blocks::Blocks;

use super::reverse::Gait;
use super::walk::{Floor, Push, Spot};
use super::{Position, Sokoban};
use crate::puzzle::{Cell, Direction};

/// How many cells may be searched to compare walks round the crate. Only a huge maze uses them
/// up, and then a route still has the fewest pushes but perhaps not the fewest moves.
const MEASURING_EFFORT: usize = 100_000;
/// What a walk round the crate is taken to cost after that.
const UNMEASURED_WALK: u32 = 16;
const NEVER: u32 = u32::MAX;

/// The crate has just been moved onto `spot`, so the keeper stands next to it.
#[derive(Clone, Copy)]
struct Arrival {
    spot: Spot,
    heading: Direction,
}

impl Arrival {
    fn index(self) -> usize {
        4 * self.spot + self.heading as usize
    }

    /// `None` unless there is room for both the crate and the keeper.
    fn leaving(spot: Spot, heading: Direction, floor: &Floor, gait: Gait) -> Option<Self> {
        let spot = floor.beside(spot, heading);
        let has_room = floor.is_free(spot) && floor.is_free(floor.beside(spot, gait.side(heading)));
        has_room.then_some(Self { spot, heading })
    }
}

/// Every place that one crate can reach, found in time proportional to the floor.
pub struct Routes {
    origin: Cell,
    gait: Gait,
    /// With the crate lifted off it.
    floor: Floor,
    blocks: Blocks,
    /// The last empty goal, where the game would end before the crate could go on.
    finish: Option<Spot>,
    /// The first pushes, each with the length of the walk to it.
    openings: Vec<(Arrival, u32)>,
    /// The fewest pushes for each arrival, or [`NEVER`].
    pushes: Vec<u32>,
    /// Those that can happen, fewest pushes first.
    arrivals: Vec<Arrival>,
}

impl Sokoban {
    /// `None` unless a crate that is no decoration stands on `origin`.
    pub fn routes(&self, position: &Position, origin: Cell) -> Option<Routes> {
        if !self.is_inside(origin) || !position.has_crate(origin) {
            return None;
        }
        let mut floor = Floor::new(self, position);
        let (start, keeper) = (floor.spot(origin), floor.spot(position.keeper));
        floor.clear(start);
        let opening = |heading: Direction| {
            let arrival = Arrival::leaving(start, heading, &floor, self.gait)?;
            let side = floor.beside(start, self.gait.side(heading));
            Some((arrival, floor.walk_round(start, keeper, side)?.len() as u32))
        };
        let mut routes = Routes {
            origin,
            gait: self.gait,
            openings: Direction::ALL.into_iter().filter_map(opening).collect(),
            finish: self.winning_cell(position, origin).map(|cell| floor.spot(cell)),
            blocks: Blocks::find(&floor, start),
            pushes: vec![NEVER; 4 * floor.spots()],
            arrivals: Vec::new(),
            floor,
        };
        routes.spread();
        Some(routes)
    }

    /// Where the crate on `origin` would win the game.
    fn winning_cell(&self, position: &Position, origin: Cell) -> Option<Cell> {
        let others_off_goal =
            position.crates_off_goal - usize::from(!self.square(origin).has_goal());
        let is_open = |&cell: &Cell| {
            self.square(cell).has_goal() && (cell == origin || !position.has_crate(cell))
        };
        let can_win = others_off_goal == 0 && self.gait == Gait::Push;
        if can_win { self.region().find(is_open) } else { None }
    }
}

impl Routes {
    pub fn origin(&self) -> Cell {
        self.origin
    }

    /// Whether the crate cannot be pushed at all.
    pub fn is_empty(&self) -> bool {
        self.arrivals.is_empty()
    }

    /// False for the cell that the crate is on.
    pub fn reaches(&self, cell: Cell) -> bool {
        cell != self.origin && self.fewest_pushes(self.floor.spot(cell)) != NEVER
    }

    /// The fewest pushes that take the crate to `end`, chosen to need few moves.
    pub fn to(&mut self, end: Cell) -> Option<Vec<Push>> {
        if !self.reaches(end) {
            return None;
        }
        let end = self.floor.spot(end);
        let ways = self.ways_to(end);
        let total = |&&(first, walk): &&(Arrival, u32)| ways[first.index()].0.saturating_add(walk);
        let mut arrival = self.openings.iter().min_by_key(total)?.0;
        let mut pushes = vec![self.push(arrival)];
        while arrival.spot != end {
            let (_, heading) = ways[arrival.index()];
            arrival = Arrival { spot: self.floor.beside(arrival.spot, heading), heading };
            pushes.push(self.push(arrival));
        }
        Some(pushes)
    }

    fn spread(&mut self) {
        for &(first, _) in &self.openings {
            self.pushes[first.index()] = 1;
            self.arrivals.push(first);
        }
        let mut done = 0;
        while let Some(&arrival) = self.arrivals.get(done) {
            for heading in Direction::ALL {
                if let Some(next) = self.after(arrival, heading)
                    && self.pushes[next.index()] == NEVER
                {
                    self.pushes[next.index()] = self.pushes[arrival.index()] + 1;
                    self.arrivals.push(next);
                }
            }
            done += 1;
        }
    }

    /// For each arrival on a route of fewest pushes: the walking still to do, and the next push.
    fn ways_to(&mut self, end: Spot) -> Vec<(u32, Direction)> {
        let fewest = self.fewest_pushes(end);
        let mut ways = vec![(NEVER, Direction::Left); self.pushes.len()];
        let mut effort = 0;
        let near = self.arrivals.partition_point(|arrival| self.pushes[arrival.index()] <= fewest);
        for index in (0..near).rev() {
            let arrival = self.arrivals[index];
            if arrival.spot == end {
                ways[arrival.index()].0 = 0;
                continue;
            }
            for heading in Direction::ALL {
                let next = Arrival { spot: self.floor.beside(arrival.spot, heading), heading };
                let (rest, _) = ways[next.index()];
                if rest < ways[arrival.index()].0
                    && self.pushes[next.index()] == self.pushes[arrival.index()] + 1
                    && self.after(arrival, heading).is_some()
                {
                    let walking = rest + self.turning(arrival, heading, &mut effort);
                    if walking < ways[arrival.index()].0 {
                        ways[arrival.index()] = (walking, heading);
                    }
                }
            }
        }
        ways
    }

    /// The steps round the crate that let the keeper push it another way.
    fn turning(&mut self, arrival: Arrival, heading: Direction, effort: &mut usize) -> u32 {
        if heading == arrival.heading {
            return 0;
        }
        let [keeper, side] = self.sides(arrival, heading);
        let corner = self.floor.beside(keeper, self.gait.side(heading));
        if corner != arrival.spot && self.floor.is_free(corner) {
            return 2;
        }
        if *effort >= MEASURING_EFFORT {
            return UNMEASURED_WALK;
        }
        let walk = self.floor.walk_round(arrival.spot, keeper, side);
        *effort += self.floor.effort();
        walk.map_or(UNMEASURED_WALK, |walk| walk.len() as u32)
    }

    /// Where one more push leads, if it can be made.
    fn after(&self, arrival: Arrival, heading: Direction) -> Option<Arrival> {
        let next = Arrival::leaving(arrival.spot, heading, &self.floor, self.gait)?;
        let sides = self.sides(arrival, heading);
        let can_push = self.floor.is_free(sides[1])
            && self.finish != Some(arrival.spot)
            && self.blocks.join(arrival.spot, sides);
        can_push.then_some(next)
    }

    /// Where the keeper stands, and where he must stand to push toward `heading`.
    fn sides(&self, arrival: Arrival, heading: Direction) -> [Spot; 2] {
        [arrival.heading, heading].map(|way| self.floor.beside(arrival.spot, self.gait.side(way)))
    }

    fn fewest_pushes(&self, spot: Spot) -> u32 {
        self.pushes[4 * spot..][..4].iter().copied().fold(NEVER, u32::min)
    }

    fn push(&self, Arrival { spot, heading }: Arrival) -> Push {
        let from = self.floor.cell(self.floor.beside(spot, heading.opposite()));
        Push { from, to: self.floor.cell(spot), direction: heading }
    }
}
