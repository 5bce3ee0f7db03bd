//! How much a position has in common with those that a search has seen, after Lipovetzky and
//! Geffner's width-based search. Most positions only recombine a few moves already tried. One that
//! puts a square to a new use is rare, and far more often the way on.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::board::{Spot, SpotMap};
use super::budget::Result;
use super::haul::Haul;
use super::yard::Yard;

const PAIR_SLOT_BITS: u32 = 20;

/// Positions are compared only within a class, so that any progress makes every square new again.
pub type Class = u32;

/// 0 for something never seen, and one more each time that the sightings double.
pub type Staleness = u16;

/// How many positions had a square in each state.
#[derive(Clone, Copy, Default)]
struct Sightings {
    filled: u16,
    reached: u16,
    enclosed: u16,
}

#[derive(Default)]
pub struct Novelty {
    classes: BTreeMap<Class, SpotMap<Sightings>>,
    /// By a hash of a class and two crates' squares. Made when first wanted.
    pairs: Vec<u8>,
}

impl Novelty {
    /// Counts a position, which is as stale as its least seen square.
    pub fn see(&mut self, class: Class, yard: &Yard) -> Result<Staleness> {
        let board = yard.board;
        let squares = match self.classes.entry(class) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                // The map's own links take about as much as 16 squares.
                board.budget.claim::<Sightings>(board.spots() + 16)?;
                new.insert(SpotMap::new(board, Sightings::default()))
            }
        };
        let mut fewest = u16::MAX;
        for spot in board.floor() {
            let Sightings { filled, reached, enclosed } = &mut squares[spot];
            let empty = if yard.is_reached(spot) { reached } else { enclosed };
            let count = if yard.is_blocked(spot) { filled } else { empty };
            fewest = fewest.min(*count);
            *count = count.saturating_add(1);
        }
        board.budget.count(8 + board.spots() / 2);
        Ok(staleness(fewest))
    }

    /// Counts the pairs of crates that the one just `moved` is in. Small levels soon run out of new
    /// squares, but not of new pairs.
    pub fn see_pairs(&mut self, class: Class, yard: &Yard, moved: Spot) -> Result<Staleness> {
        let budget = &yard.board.budget;
        if self.pairs.is_empty() {
            self.pairs = budget.filled(0, 1 << PAIR_SLOT_BITS)?;
        }
        let key = moved.key() ^ (u64::from(class) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut fewest = u8::MAX;
        for other in yard.crates().iter().filter(|&&other| other != moved) {
            let hash = (key ^ other.key()).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let count = &mut self.pairs[(hash >> (u64::BITS - PAIR_SLOT_BITS)) as usize];
            fewest = fewest.min(*count);
            *count = count.saturating_add(1);
        }
        budget.count(2 * yard.crates().len());
        Ok(staleness(fewest.into()))
    }

    /// A guess, before the haul is made, from the two squares that it changes.
    pub fn foresee(&self, class: Class, Haul { from, to, .. }: Haul) -> Staleness {
        let squares = self.classes.get(&class);
        squares.map_or(0, |squares| staleness(squares[to].filled.min(squares[from].reached)))
    }
}

fn staleness(sightings: u16) -> Staleness {
    (u32::from(sightings) + 1).ilog2() as Staleness
}
