//! What a solver has proven of a game as it goes: how it can be won, or where it was lost.

use std::cell::RefCell;
use std::rc::Rc;

use derive_where::derive_where;

use super::Puzzle;
use super::work::{Job, Meter, Units, finish};

/// What a search may hold in the game, which a phone's browser must be able to spare.
pub const MEMORY_BYTES: usize = 256 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome<M> {
    /// By these further moves.
    Won(Vec<M>),
    Lost,
    /// The memory ran out, which proves nothing.
    GaveUp,
}

/// A puzzle whose solver answers for any position, move by move.
pub trait Searchable: Puzzle + 'static {
    fn search(
        &self,
        from: &Self::Position,
        memory_bytes: usize,
        meter: &Meter,
    ) -> impl Future<Output = Outcome<Self::Move>>;

    /// Moves that win from a position, found in one go.
    fn finish_from(&self, position: &Self::Position) -> Option<Vec<Self::Move>> {
        let outcome = finish(async |meter| self.search(position, MEMORY_BYTES, &meter).await);
        if let Outcome::Won(moves) = outcome { Some(moves) } else { None }
    }

    fn solve(&self) -> Option<Vec<Self::Move>> {
        self.finish_from(&self.start())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing<M> {
    Unknown,
    /// By these further moves.
    Winning(Vec<M>),
    Lost {
        moves_back: usize,
        /// Going back so far is proven to be enough.
        is_exact: bool,
    },
    Unsolvable,
}

/// Lines of play from the start.
#[derive_where(Default)]
struct Proofs<M> {
    winning: Option<Vec<M>>,
    losing: Option<Vec<M>>,
}

impl<M: Copy + PartialEq> Proofs<M> {
    fn rest_of_win(&self, line: &[M]) -> Option<&[M]> {
        self.winning.as_ref()?.strip_prefix(line)
    }

    fn standing(&self, line: &[M]) -> Standing<M> {
        let losing = self.losing.as_deref().filter(|losing| line.starts_with(losing));
        match (self.rest_of_win(line), losing) {
            (Some(rest), _) => Standing::Winning(rest.to_vec()),
            (_, Some([before @ .., _])) => Standing::Lost {
                moves_back: line.len() - before.len(),
                is_exact: self.rest_of_win(before).is_some(),
            },
            (_, Some([])) => Standing::Unsolvable,
            (None, None) => Standing::Unknown,
        }
    }
}

/// What it has proven outlasts a move or an undo, so hints keep to one solution.
#[derive_where(Default)]
pub struct Inquest<P: Searchable> {
    line: Vec<P::Move>,
    proofs: Rc<RefCell<Proofs<P::Move>>>,
    job: Option<Job<'static, ()>>,
}

impl<P: Searchable> Inquest<P> {
    /// Turns to the game after these moves, and stops any search.
    pub fn follow(&mut self, line: Vec<P::Move>) {
        (self.line, self.job) = (line, None);
    }

    /// Starts on the position, and if that is lost on each one before it, unless that is under way.
    pub fn open(&mut self, level: &P) {
        let (level, line, proofs) = (level.clone(), self.line.clone(), Rc::clone(&self.proofs));
        let examine = async move |meter| examine(&level, &line, &proofs, &meter).await;
        self.job.get_or_insert_with(|| Job::new(examine));
    }

    /// Works for a slice, and stops for good once the search has taken more than `patience`.
    pub fn advance(&mut self, slice: Units, patience: Units) {
        self.job.take_if(|job| job.advance(slice).is_some() || job.spent() > patience);
    }

    pub fn stop(&mut self) {
        self.job = None;
    }

    pub fn is_searching(&self) -> bool {
        self.job.is_some()
    }

    pub fn standing(&self) -> Standing<P::Move> {
        self.proofs.borrow().standing(&self.line)
    }
}

/// How a game stands, as far as `patience` can prove, and if it is lost the moves that would have
/// won in place of the one that lost it.
pub(super) async fn standing_after<P: Searchable>(
    level: &P,
    line: &[P::Move],
    patience: Units,
    meter: &Meter,
) -> (Standing<P::Move>, Option<Vec<P::Move>>) {
    let proofs = RefCell::default();
    meter.within(patience, async |meter| examine(level, line, &proofs, &meter).await).await;
    let proofs = proofs.take();
    let before_loss = proofs.losing.as_deref().and_then(|losing| Some(losing.split_last()?.1));
    let way_out = before_loss.and_then(|before| proofs.rest_of_win(before));
    (proofs.standing(line), way_out.map(<[_]>::to_vec))
}

async fn examine<P: Searchable>(
    level: &P,
    line: &[P::Move],
    proofs: &RefCell<Proofs<P::Move>>,
    meter: &Meter,
) {
    for played in (0..=line.len()).rev().map(|length| &line[..length]) {
        let standing = proofs.borrow().standing(played);
        let position = match (standing, level.replay(played)) {
            (Standing::Lost { .. }, _) => continue,
            (Standing::Unknown, Ok(position)) => position,
            _ => return,
        };
        match level.search(&position, MEMORY_BYTES, meter).await {
            Outcome::Won(rest) => {
                return proofs.borrow_mut().winning = Some([played, &rest].concat());
            }
            Outcome::Lost => proofs.borrow_mut().losing = Some(played.to_vec()),
            Outcome::GaveUp => return,
        }
    }
}
