//! From hauls to single pushes, and from pushes to the keeper's every move.

use super::board::{Board, Spot, SpotMap};
use super::course::Course;
use super::haul::{Haul, Hauler};
use super::lanes::Motion;
use super::tree::{NodeId, Tree};
use super::yard::Yard;
use crate::puzzle::Direction;

/// The pushes between a tree's root and the node `last`, in the order of play.
pub async fn pushes(course: &Course<'_>, tree: &Tree<'_>, last: NodeId) -> Vec<Haul> {
    let (mut yard, mut hauler) = (Yard::new(course.board), Hauler::new(course.board));
    let mut steps = Vec::new();
    for edge in tree.ancestry(last) {
        tree.load(edge.parent, &mut yard);
        if course.steps(&yard, edge.haul.from).any(|step| step == edge.haul) {
            steps.push(edge.haul);
        } else {
            hauler.survey(&yard);
            hauler.haul(&yard, &course.lanes, edge.haul.from).await;
            steps.extend(
                hauler.stop_for(edge.haul).into_iter().flat_map(|it| hauler.steps_back(it)),
            );
        }
        course.board.budget.pause().await;
    }
    match course.motion() {
        Motion::Push => steps.reverse(),
        Motion::Pull => {
            steps.iter_mut().for_each(|pull| (pull.from, pull.to) = (pull.to, pull.from))
        }
    }
    steps
}

/// The pushes with the walks between them filled in, as far as the first win.
pub async fn moves(course: &Course<'_>, pushes: &[Haul]) -> Vec<Direction> {
    let board = course.board;
    let (mut yard, mut walks) = (Yard::new(board), Walks::new(board));
    yard.set(&board.crates);
    let mut keeper = board.keeper;
    let mut moves = Vec::new();
    for push in pushes {
        let (foothold, way) = (board.ahead(push.from, push.side), push.side.opposite());
        if foothold != keeper {
            yard.flood(keeper);
            walks.measure(&yard);
            let walked = moves.len();
            moves.extend(walks.reversed(&yard, foothold, way));
            moves[walked..].reverse();
        }
        moves.push(way);
        yard.shift(push.from, push.to);
        keeper = push.from;
        if course.is_complete(&yard) {
            break;
        }
        board.budget.pause().await;
    }
    moves
}

/// The pushes among legal moves from the start.
pub async fn pushes_among(board: &Board, moves: &[Direction]) -> Vec<Haul> {
    let (mut yard, mut keeper, mut pushes) = (Yard::new(board), board.keeper, Vec::new());
    yard.set(&board.crates);
    for &way in moves {
        keeper = board.ahead(keeper, way);
        if yard.has_crate(keeper) {
            let push = Haul { from: keeper, to: board.ahead(keeper, way), side: way.opposite() };
            yard.shift(push.from, push.to);
            pushes.push(push);
        }
        board.budget.count(2);
        board.budget.pause().await;
    }
    pushes
}

/// How far the keeper must walk to each square reached.
pub struct Walks {
    lengths: SpotMap<u16>,
    measured: Vec<Spot>,
}

impl Walks {
    pub fn new(board: &Board) -> Self {
        Self { lengths: SpotMap::new(board, u16::MAX), measured: Vec::new() }
    }

    pub fn measure(&mut self, yard: &Yard) {
        self.measured.iter().for_each(|&spot| self.lengths[spot] = u16::MAX);
        yard.reached().clone_into(&mut self.measured);
        self.lengths[yard.keeper()] = 0;
        for &spot in &self.measured[1..] {
            let [left, up, right, down] = yard.board.neighbours(spot);
            let nearer = |one, other| self.lengths[one].min(self.lengths[other]);
            self.lengths[spot] = nearer(left, up).min(nearer(right, down)) + 1;
        }
        yard.board.budget.count(2 + self.measured.len() * 3 / 4);
    }

    pub fn to(&self, spot: Spot) -> Option<u32> {
        Some(self.lengths[spot]).filter(|&length| length != u16::MAX).map(u32::from)
    }

    /// The steps of a shortest walk to `end`, last first. Like a person, it goes straight while it
    /// can, and arrives facing `heading` if it can.
    fn reversed(
        &self,
        yard: &Yard,
        mut end: Spot,
        mut heading: Direction,
    ) -> impl Iterator<Item = Direction> {
        std::iter::from_fn(move || {
            let nearer = Some(self.to(end)?.checked_sub(1)?);
            let mut ways = [heading].into_iter().chain(Direction::ALL);
            heading = ways.find(|&way| self.to(yard.board.behind(end, way)) == nearer)?;
            end = yard.board.behind(end, heading);
            Some(heading)
        })
    }
}
