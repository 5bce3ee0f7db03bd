//! What can be played: shipped and imported packs, dailies, what follows a level, its stars,
//! and the box that they open.

mod challenge;
pub mod daily;
pub(crate) mod export;
mod import;
mod pack;
mod playlist;
mod reading;
pub mod shipped;
mod stars;
#[cfg(test)]
mod tests;
mod trick_box;

pub(crate) use challenge::{Challenge, Feat, Figure, Outcome, Score};
pub use import::Opening;
pub(crate) use import::{Arrival, ImportProblem, ImportReport};
pub(crate) use pack::{Pack, Place, Tally};
pub(crate) use playlist::{Order, Playlist, Sequel};
pub(crate) use reading::{Incoming, Parcel};
pub(crate) use stars::Stars;
pub(crate) use trick_box::{Milestone, Side};
