//! Finding an order in which to fill the targets, by emptying them. A crate that is taken back to a
//! home, where one started, vanishes; one that is only in the way is parked.

use crate::puzzle::sokoban::solver::board::{Spot, SpotMap};
use crate::puzzle::sokoban::solver::budget::Result;
use crate::puzzle::sokoban::solver::course::{Course, Targets};
use crate::puzzle::sokoban::solver::deadlock::Matching;
use crate::puzzle::sokoban::solver::frontier::{Frontier, Queue, Rank, pack};
use crate::puzzle::sokoban::solver::haul::{Haul, Hauler, Stop};
use crate::puzzle::sokoban::solver::novelty::Novelty;
use crate::puzzle::sokoban::solver::pages::Pages;
use crate::puzzle::sokoban::solver::tree::{Edge, NodeId, Tree};
use crate::puzzle::sokoban::solver::yard::Yard;
use crate::puzzle::work::Units;

/// How long an attempt may go without removing one more crate.
const PATIENCE: Units = 30_000;

/// With [`Parking::Needed`], one position in so many may have more crates than the fewest.
const WIDE_TURN_EVERY: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// Where the crate was parked, or `None` for any crate not yet used.
    pub from: Option<Spot>,
    pub to: Spot,
}

/// Which of the homes within its reach a crate takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Homing {
    Nearest,
    Farthest,
}

/// How the search goes on when a crate must be parked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Parking {
    /// Tries any crate, and the fewest parkings first.
    Fewest,
    /// Tries only crates that cannot simply leave, the freshest positions first, and mostly those
    /// with the fewest crates. It finishes far more often, though not always with a better plan.
    Needed,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Recipe(pub Homing, pub Parking);

/// The steps that fill the squares which `course` starts from. Where no way to empty the last few
/// is found, those are simply filled first.
pub async fn packing_order(course: &Course<'_>, recipe: Recipe) -> Result<Vec<Step>> {
    let (mut fewest, mut best) = (usize::MAX, Vec::new());
    for exit in [Exit::Wide, Exit::Any] {
        let attempt = async { Unpacking::new(course, recipe, exit)?.run().await };
        let (left, steps) = course.board.budget.lend(attempt).await?;
        if left < fewest {
            (fewest, best) = (left, steps);
        }
        if left == 0 {
            break;
        }
    }
    Ok(best)
}

/// What a crate must be able to reach before it may vanish.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Exit {
    /// Half of the homes that it could on an empty board, so that the step suits most crates.
    Wide,
    Any,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Remove(Haul),
    Park(Haul),
    /// Stands for all the ways to park, until they are wanted.
    ListParking,
}

#[derive(Clone, Copy)]
struct State {
    /// The homes that no crate has been taken back to.
    vacant: Targets,
    /// The parkings made, or with [`Parking::Needed`] the staleness.
    weight: Rank,
}

struct Unpacking<'a> {
    /// Runs against the course that is being planned, so its targets are the homes.
    course: &'a Course<'a>,
    homing: Homing,
    parking: Parking,
    exit: Exit,
    /// The homes that are not among the squares to empty. They are taken first.
    outer_homes: Targets,
    home_at: SpotMap<Targets>,
    is_source: SpotMap<bool>,
    /// The homes within reach of each square on an empty board.
    open: SpotMap<Targets>,
    tree: Tree<'a>,
    /// By node.
    states: Pages<State>,
    frontier: Frontier<'a, (NodeId, Action)>,
    yard: Yard<'a>,
    hauler: Hauler<'a>,
    matching: Matching,
    novelty: Novelty,
}

impl<'a> Unpacking<'a> {
    fn new(course: &'a Course<'a>, Recipe(homing, parking): Recipe, exit: Exit) -> Result<Self> {
        let board = course.board;
        let (mut home_at, mut open) = (SpotMap::new(board, 0), SpotMap::new(board, 0));
        course.targets.iter().enumerate().for_each(|(index, &home)| home_at[home] = 1 << index);
        board.floor().for_each(|spot| open[spot] = course.open_to(spot));
        let mut is_source = SpotMap::new(board, false);
        course.sources.iter().for_each(|&spot| is_source[spot] = true);
        Ok(Self {
            course,
            homing,
            parking,
            exit,
            outer_homes: !course.sources.iter().map(|&spot| home_at[spot]).sum::<Targets>(),
            home_at,
            is_source,
            open,
            tree: Tree::new(board)?,
            states: Pages::new(1),
            frontier: Frontier::new(&board.budget),
            yard: Yard::new(board),
            hauler: Hauler::new(board),
            matching: Matching::default(),
            novelty: Novelty::default(),
        })
    }

    /// How many crates could not be removed, and the steps.
    async fn run(mut self) -> Result<(usize, Vec<Step>)> {
        let (course, budget) = (self.course, &self.course.board.budget);
        let vacant = course.targets.iter().map(|&home| self.home_at[home]).sum();
        let (mut fewest, mut best) = (course.sources.len(), None);
        for keeper in course.keeper_starts(&mut self.yard) {
            self.yard.flood(keeper);
            best = Some(self.visit(None, State { vacant, weight: 0 }).await?);
        }
        // One turn goes round all the queues, and the other round those with the fewest crates.
        let (mut turns, mut visits, mut deadline) = ([0; 2], 0, budget.spent() + PATIENCE);
        while fewest > 0 && budget.spent() < deadline {
            let is_deep = self.parking == Parking::Needed && visits % WIDE_TURN_EVERY != 0;
            let turn = &mut turns[usize::from(is_deep)];
            let is_past_deep = |(queue, _)| (queue >> 16) as usize > fewest;
            if is_deep && self.frontier.peek(*turn).is_some_and(is_past_deep) {
                *turn = 0;
            }
            let Some((queue, (parent, action))) = self.frontier.pop(*turn) else { break };
            budget.pause().await;
            let Some(id) = self.take(parent, action).await? else { continue };
            (*turn, visits) = (queue + 1, visits + 1);
            if self.yard.crates().len() < fewest {
                (fewest, best) = (self.yard.crates().len(), Some(id));
                (turns, deadline) = ([self.queue(), 0], budget.spent() + PATIENCE);
            }
        }
        let steps = best.map_or_else(Vec::new, |id| self.steps_from(id));
        self.frontier.release().await;
        self.tree.release().await;
        Ok((fewest, steps))
    }

    /// The node that `action` leads to, if it is new and hopeful.
    async fn take(&mut self, parent: NodeId, action: Action) -> Result<Option<NodeId>> {
        let mut state = *self.states.get(parent.index());
        let (Action::Remove(haul) | Action::Park(haul)) = action else {
            self.tree.load(parent, &mut self.yard);
            return self.list_parking(parent, state).await.map(|()| None);
        };
        self.tree.follow(Edge { parent, haul }, &mut self.yard);
        if action == Action::Remove(haul) {
            self.yard.shift(haul.to, Spot::WALL);
            self.yard.flood(haul.to);
            state.vacant &= !self.home_at[haul.to];
        } else {
            self.yard.flood(haul.keeper(self.course.board));
            state.weight += 1;
        }
        if self.tree.find(&self.yard).is_some() || !self.can_all_go_home(Spot::WALL, state.vacant) {
            return Ok(None);
        }
        self.visit(Some(Edge { parent, haul }), state).await.map(Some)
    }

    /// Adds the position in hand, and lists the crates that can be removed from it.
    async fn visit(&mut self, edge: Option<Edge>, mut state: State) -> Result<NodeId> {
        let (course, queue) = (self.course, self.queue());
        if self.parking == Parking::Needed {
            let class = queue << 6 | self.yard.regions().len() as u32;
            state.weight = self.novelty.see(class, &self.yard)?.into();
        }
        let id = self.tree.add(&self.yard, edge)?;
        self.states.push(&[state], &course.board.budget)?;
        self.frontier.push(queue, (state.weight + 1) << 48, (id, Action::ListParking))?;
        let outer = state.vacant & self.outer_homes;
        let wanted = if outer == 0 { state.vacant } else { outer };
        self.hauler.survey(&self.yard);
        for index in 0..self.yard.crates().len() {
            let from = self.yard.crates()[index];
            if course.can_step(&self.yard, from) || self.home_at[from] & wanted != 0 {
                self.hauler.haul(&self.yard, &course.lanes, from).await;
                if let Some((rank, haul)) = self.way_home(from, wanted, state.vacant) {
                    let rank = state.weight << 48 | rank;
                    self.frontier.push(queue, rank, (id, Action::Remove(haul)))?;
                }
            }
        }
        Ok(id)
    }

    /// Takes the crate just hauled to a `wanted` home. Those go first that can reach the most, then
    /// that are the least hemmed in, then that have the least far to go.
    fn way_home(&mut self, from: Spot, wanted: Targets, vacant: Targets) -> Option<(Rank, Haul)> {
        let is_wanted = |stop: &&Stop| self.home_at[stop.spot] & wanted != 0;
        let mut homes: Vec<_> = self.hauler.stops().iter().filter(is_wanted).copied().collect();
        self.course.board.budget.count(16 + self.hauler.stops().len());
        let reached = homes.iter().fold(0, |all, stop| all | self.home_at[stop.spot]).count_ones();
        if self.exit == Exit::Wide && 2 * reached < (self.open[from] & wanted).count_ones() {
            return None;
        }
        let distance = homes.iter().map(|stop| 4 * Rank::from(stop.steps)).sum::<Rank>();
        let distance = distance.checked_div(homes.len() as Rank)?;
        let sides = self.course.board.neighbours(from).into_iter();
        let hemmed = sides.filter(|&side| self.yard.is_blocked(side)).count() as Rank;
        if self.homing == Homing::Farthest {
            homes.reverse();
        }
        let home =
            homes.iter().find(|it| self.can_all_go_home(from, vacant & !self.home_at[it.spot]))?;
        let rank = Rank::from(Targets::BITS - reached) << 32 | hemmed << 24 | distance;
        Some((rank, Haul { from, to: home.spot, side: home.side }))
    }

    /// Those go first that leave the fewest regions, then crates still packed, then loops cut.
    async fn list_parking(&mut self, id: NodeId, state: State) -> Result<()> {
        let (course, queue) = (self.course, self.queue());
        let (regions, packed) = (self.yard.regions().len() as u32, self.packed());
        let outer = state.vacant & self.outer_homes;
        self.hauler.survey(&self.yard);
        for &from in self.yard.crates().iter().filter(|&&from| course.can_step(&self.yard, from)) {
            self.hauler.haul(&self.yard, &course.lanes, from).await;
            let homes = self.hauler.stops().iter().filter(|it| self.home_at[it.spot] & outer != 0);
            if self.parking == Parking::Needed && 2 * homes.count() > outer.count_ones() as usize {
                continue;
            }
            let regions = regions - self.hauler.regions_parted();
            for stop in &self.hauler.stops()[1..] {
                let rank = pack(&[
                    (regions + u32::from(stop.split.regions), 8),
                    (
                        packed + u32::from(self.is_source[stop.spot])
                            - u32::from(self.is_source[from]),
                        8,
                    ),
                    (stop.split.loops_cut.into(), 16),
                    (u32::from(u16::MAX).saturating_sub(stop.steps), 16),
                ]);
                let action = Action::Park(Haul { from, to: stop.spot, side: stop.side });
                self.frontier.push(queue, (state.weight + 1) << 48 | rank, (id, action))?;
                course.board.budget.pause().await;
            }
        }
        Ok(())
    }

    /// Whether the crates other than `gone` could each have one of the `vacant` homes.
    fn can_all_go_home(&mut self, gone: Spot, vacant: Targets) -> bool {
        let crates = self.yard.crates().iter().copied().filter(|&spot| spot != gone);
        self.matching.shortage(crates, &self.open, vacant, &self.course.board.budget).is_none()
    }

    fn packed(&self) -> u32 {
        self.yard.crates().iter().map(|&spot| u32::from(self.is_source[spot])).sum()
    }

    fn queue(&self) -> Queue {
        (self.yard.crates().len() as Queue) << 16 | self.packed()
    }

    fn steps_from(&mut self, mut id: NodeId) -> Vec<Step> {
        self.tree.load(id, &mut self.yard);
        let mut left = self.yard.crates().to_vec();
        let mut steps = Vec::new();
        while let Some(deepest) = (0..left.len()).max_by_key(|&at| self.course.to_nearest(left[at]))
        {
            steps.push(Step { from: None, to: left.remove(deepest) });
        }
        while let Some(Edge { parent, haul }) = self.tree.edge(id) {
            let [before, after] = [parent, id].map(|id| self.states.get(id.index()).vacant);
            steps.push(Step { from: (before == after).then_some(haul.to), to: haul.from });
            id = parent;
        }
        steps
    }
}
