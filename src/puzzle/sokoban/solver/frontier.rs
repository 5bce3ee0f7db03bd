//! The hauls that wait to be tried, most promising first.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::budget::{Budget, Exhausted, Result};
use super::pages::Pages;

/// Lower is better.
pub type Rank = u64;

/// Names one of several queues, which take turns.
pub type Queue = u32;

/// Joins values into a rank, the most important first, each capped to its number of bits.
pub fn pack(fields: &[(u32, u32)]) -> Rank {
    fields
        .iter()
        .fold(0, |all, &(value, bits)| all << bits | Rank::from(value.min((1 << bits) - 1)))
}

#[derive(Clone, Copy)]
struct Slot<T> {
    candidate: T,
    below: Option<u32>,
}

/// A stack for each rank, since many candidates share few ranks. Taking the newest first keeps to
/// one line of play while it goes well.
pub struct Frontier<'a, T> {
    budget: &'a Budget,
    tops: BTreeMap<(Queue, Rank), u32>,
    most_ranks: usize,
    slots: Pages<Slot<T>>,
    /// The top of the stack of slots not in use.
    spare: Option<u32>,
}

impl<'a, T: Copy> Frontier<'a, T> {
    pub fn new(budget: &'a Budget) -> Self {
        Self { budget, tops: BTreeMap::new(), most_ranks: 0, slots: Pages::new(1), spare: None }
    }

    pub fn push(&mut self, queue: Queue, rank: Rank, candidate: T) -> Result<()> {
        self.count_visit();
        if self.tops.len() == self.most_ranks {
            // A B-tree may be half empty, and has links besides.
            self.budget.claim::<(Queue, Rank, u32)>(4)?;
            self.most_ranks += 1;
        }
        let index = match self.spare {
            Some(spare) => spare,
            None => {
                self.slots.push(&[Slot { candidate, below: None }], self.budget)?;
                u32::try_from(self.slots.len() - 1).map_err(|_| Exhausted)?
            }
        };
        let below = self.tops.insert((queue, rank), index);
        let slot = self.slots.get_mut(index as usize);
        self.spare = std::mem::replace(slot, Slot { candidate, below }).below;
        Ok(())
    }

    /// The first queue that has any candidate, counting round from `first`, and its best rank.
    pub fn peek(&self, first: Queue) -> Option<(Queue, Rank)> {
        self.count_visit();
        let top = self.tops.range((first, 0)..).next().or_else(|| self.tops.first_key_value());
        top.map(|(&key, _)| key)
    }

    /// The candidate that [`Self::peek`] finds.
    pub fn pop(&mut self, first: Queue) -> Option<(Queue, T)> {
        self.take(self.peek(first)?)
    }

    pub fn take(&mut self, key: (Queue, Rank)) -> Option<(Queue, T)> {
        let Entry::Occupied(mut top) = self.tops.entry(key) else { return None };
        let index = *top.get();
        let slot = self.slots.get_mut(index as usize);
        match std::mem::replace(&mut slot.below, self.spare.replace(index)) {
            Some(below) => top.insert(below),
            None => top.remove(),
        };
        Some((key.0, slot.candidate))
    }

    pub async fn release(&mut self) {
        while self.tops.pop_last().is_some() {
            self.budget.count(10);
            self.budget.pause().await;
        }
        self.slots.release(self.budget).await;
    }

    fn count_visit(&self) {
        self.budget.count(4 + 2 * (self.tops.len() + 1).ilog2() as usize);
    }
}
