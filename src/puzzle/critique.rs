//! Going over a game with the solver. Every remark is proven; what could not be settled is left out.

use std::convert::Infallible;
use std::ops::Range;

use super::Puzzle;
use super::inquest::{Searchable, Standing, standing_after};
use super::work::{Meter, SECOND, Units};

/// For each question put to a solver: about ten seconds of frames.
pub(super) const PATIENCE: Units = 10 * SECOND;

/// Pushes come first, as they do for a par.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, derive_more::Add, derive_more::Sub,
)]
pub struct Cost {
    pub pushes: isize,
    pub moves: isize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// No win follows it.
    Loss {
        /// One could be had just before it.
        is_exact: bool,
    },
    /// Another way is shorter by so much.
    Detour(Cost),
    /// Marks that no solution has together with the others.
    Mistake { is_mended: bool },
    /// A mark that its row and column did not force, while some line had a deduction to give.
    Guess,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Remark<P: Critic> {
    /// The steps that it weighs on. It is about the first of them.
    pub steps: Range<usize>,
    pub fault: Fault,
    /// The moves at fault.
    pub played: Vec<P::Move>,
    /// Better moves from the same position, if any are known.
    pub instead: Vec<P::Move>,
    /// Why those hold.
    pub reason: Option<P::Reason>,
}

impl<P: Critic> Remark<P> {
    pub(super) fn new(steps: Range<usize>, fault: Fault, played: &[P::Move]) -> Self {
        Self { steps, fault, played: played.to_vec(), instead: Vec::new(), reason: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Coverage {
    /// There is nothing more to find.
    Whole,
    /// Some question was too hard.
    Partial,
    /// The level has no solution, so no move is to blame.
    Unsolvable,
}

/// A puzzle whose games can be reviewed.
pub trait Critic: Puzzle + 'static {
    type Reason: Clone;

    /// Whether a step of a review is a whole gesture. Otherwise it is one move.
    const JUDGES_GESTURES: bool = false;

    /// Gives `note` the remarks on legal steps from the start, at most one for a step.
    fn critique(
        &self,
        steps: &[Vec<Self::Move>],
        note: &dyn Fn(Remark<Self>),
        meter: &Meter,
    ) -> impl Future<Output = Coverage>;
}

/// Every win of these puzzles takes as many moves, so a game can only be lost.
impl<P: Searchable> Critic for P {
    type Reason = Infallible;

    async fn critique(
        &self,
        steps: &[Vec<P::Move>],
        note: &dyn Fn(Remark<P>),
        meter: &Meter,
    ) -> Coverage {
        let moves = steps.concat();
        match standing_after(self, &moves, PATIENCE, meter).await {
            (Standing::Winning(_), _) => Coverage::Whole,
            (Standing::Unknown, _) => Coverage::Partial,
            (Standing::Unsolvable, _) => Coverage::Unsolvable,
            (Standing::Lost { moves_back, .. }, way_out) => {
                note_loss(&moves, moves.len() - moves_back, way_out, note)
            }
        }
    }
}

/// The move at `index` left the game lost. `way_out` wins from just before it.
pub(super) fn note_loss<P: Critic>(
    moves: &[P::Move],
    index: usize,
    way_out: Option<Vec<P::Move>>,
    note: &dyn Fn(Remark<P>),
) -> Coverage {
    let is_exact = way_out.is_some();
    let remark = Remark::new(index..moves.len(), Fault::Loss { is_exact }, &moves[index..=index]);
    note(Remark { instead: way_out.unwrap_or_default(), ..remark });
    if is_exact { Coverage::Whole } else { Coverage::Partial }
}
