//! Knowing a layout of crates again without comparing every cell.

use super::{Position, Push, Sokoban};
use crate::puzzle::Cell;

/// Tells layouts of crates apart: the sum of a scrambled number for each crate's cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fingerprint(u64);

impl Fingerprint {
    pub(super) fn of(level: &Sokoban, position: &Position) -> Self {
        let crates = level.region().filter(|&cell| position.has_crate(cell));
        Self(crates.map(scrambled).fold(0, u64::wrapping_add))
    }

    pub(super) fn after(self, push: Push) -> Self {
        Self(self.0.wrapping_sub(scrambled(push.from)).wrapping_add(scrambled(push.to)))
    }
}

/// SplitMix64's output for a cell's number.
fn scrambled(cell: Cell) -> u64 {
    let number = u64::from(u16::from_le_bytes([cell.column, cell.row])) + 1;
    let mut bits = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
