//! Each puzzle's board, and what the menus know of it. No puzzle knows another.

pub(super) mod nonogram;
pub(super) mod pegs;
pub(super) mod sokoban;
pub(super) mod stamp;

use crate::puzzle::work::Job;
use crate::puzzle::{Grade, with_kind};
use crate::scene::play::{Board, Pictured};
use crate::scene::prelude::*;

/// Draws a level in miniature, in a place in interface pixels.
pub(super) type Thumbnail = Box<dyn Fn(&mut Canvas, Rect)>;

/// Ties the type of a level to its screen.
pub(super) trait Playable {
    type Board: Pictured<Puzzle = Self>;

    fn thumbnail(self, profile: &Profile) -> Thumbnail;

    /// Its size, and the work of grading it, if a look at its tile would tell neither.
    fn measure(&self) -> Option<(Size, Job<'static, Grade>)> {
        None
    }
}

pub(super) fn descriptor(kind: Kind) -> &'static Descriptor {
    with_kind!(kind, P => <P as Playable>::Board::DESCRIPTOR)
}

/// In the order of the menus.
pub(super) fn descriptors() -> impl Iterator<Item = &'static Descriptor> {
    Kind::ALL.into_iter().map(descriptor)
}
