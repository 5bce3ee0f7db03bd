//! A review's verdicts against brute force.

use proptest::prelude::*;

use super::small::{Graph, pulled_levels};
use super::*;
use crate::puzzle::Size;
use crate::puzzle::critique::{Cost, Coverage, Fault};
use crate::puzzle::testing::{critique, review_checked_by, seeded};

/// Of the best win that a position can still come to.
fn best_total(level: &Sokoban, position: &Position) -> Option<Cost> {
    let cost = |Counts { moves, pushes }| Cost { pushes: pushes as isize, moves: moves as isize };
    Graph::explore(level, position).wins(level).map(cost).min()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_loss_and_each_detour_are_those_that_brute_force_finds(
        level in pulled_levels(Size { width: 6, height: 5 }, 1..=2),
        wishes in prop::collection::vec(prop::sample::select(&Direction::ALL[..]), 0..30),
        finishes in any::<bool>(),
    ) {
        let mut position = level.start();
        let mut moves = wishes;
        moves.retain(|&step| level.play(&mut position, step).is_ok());
        if let (true, Verdict::Solved(rest)) = (finishes, verdict(&level, &position, Any, MEMORY)) {
            moves.extend(rest);
        }
        let total = |done: usize| best_total(&level, &level.replay(&moves[..done]).unwrap());
        let remarks = review_checked_by(&level, &moves, |at| best_total(&level, at).is_some());
        let mut sum = Cost::default();
        for remark in remarks {
            let Fault::Detour(cost) = remark.fault else { continue };
            let [before, after] = [remark.steps.start, remark.steps.end].map(|done| total(done).unwrap());
            prop_assert!(cost == after - before && cost > Cost::default());
            sum = sum + cost;
        }
        // Nothing is left out, up to the last push that kept the game alive.
        let ends = level.course(&moves).into_iter().filter_map(|(before, _)| total(before + 1));
        prop_assert_eq!(ends.max().or(total(0)), total(0).map(|best| best + sum));
    }
}

#[test]
fn a_level_too_large_to_prove_still_has_its_long_walks_marked() {
    let level = parse(&format!("#@{}", "|#  $        .|#".repeat(20))).unwrap();
    let moves = directions("rldrr");
    let (remarks, coverage) = critique(&level, &Vec::from_iter(moves.iter().map(|&it| vec![it])));
    let faults = Vec::from_iter(remarks.iter().map(|remark| remark.fault));
    let idle = Fault::Detour(Cost { pushes: 0, moves: 2 });
    assert_eq!((faults, coverage), (vec![idle], Coverage::Partial));
}
