//! What the puzzles' tests share.

use std::cell::RefCell;

use proptest::test_runner::{Config, RngSeed};

use super::critique::{Coverage, Critic, Fault, Remark};
use super::work::{Job, Units, finish};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// What each slice of a job returns, checking that none takes as much as `limit`.
pub fn slices<T>(mut job: Job<T>, slice: Units, limit: Units) -> impl Iterator<Item = Option<T>> {
    std::iter::repeat_with(move || {
        let before = job.spent();
        let result = job.advance(slice);
        assert!(job.spent() - before < limit, "{} after {before}", job.spent() - before);
        result
    })
}

/// The remarks in the order of play.
pub fn critique<P: Critic>(level: &P, steps: &[Vec<P::Move>]) -> (Vec<Remark<P>>, Coverage) {
    let remarks = RefCell::new(Vec::new());
    let note = |remark| remarks.borrow_mut().push(remark);
    let coverage = finish(async |meter| level.critique(steps, &note, &meter).await);
    let mut remarks = remarks.take();
    remarks.sort_by_key(|remark| remark.steps.start);
    (remarks, coverage)
}

/// Reviews a game move by move, and checks its verdict on the loss against `can_win`.
pub fn review_checked_by<P: Critic>(
    level: &P,
    moves: &[P::Move],
    mut can_win: impl FnMut(&P::Position) -> bool,
) -> Vec<Remark<P>> {
    let (remarks, coverage) = critique(level, &Vec::from_iter(moves.iter().map(|&it| vec![it])));
    let lost_after =
        (0..=moves.len()).find(|&done| !can_win(&level.replay(&moves[..done]).unwrap()));
    let expected = if lost_after == Some(0) { Coverage::Unsolvable } else { Coverage::Whole };
    assert_eq!(coverage, expected, "{level:?} {moves:?}");
    let loss = remarks.iter().find(|remark| remark.fault == Fault::Loss { is_exact: true });
    assert_eq!(loss.map(|it| it.steps.start + 1), lost_after.filter(|&done| done > 0));
    for remark in &remarks {
        let better = [&moves[..remark.steps.start], &remark.instead].concat();
        assert!(level.is_won(&level.replay(&better).unwrap()), "{level:?} {better:?}");
    }
    remarks
}
