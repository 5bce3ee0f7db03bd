use std::cell::RefCell;

use proptest::prelude::*;

use super::small::{Graph, small_games};
use super::*;
use crate::puzzle::testing::seeded;
use crate::puzzle::work::Units;

fn solution(level: &Sokoban, from: &Position) -> Option<Vec<Direction>> {
    let Verdict::Solved(moves) = verdict(level, from, Any, MEMORY) else { return None };
    Some(moves)
}

/// The counts after so much work, and why it ended if it did.
fn improved(
    level: &Sokoban,
    moves: &[Direction],
    objective: Objective,
    (work, memory): (Units, usize),
) -> (Counts, Option<Polish>) {
    let best = RefCell::new(moves.to_vec());
    let polish = Job::new(|it| improve(level.clone(), &best, objective, memory, it)).advance(work);
    (counts(level, &level.start(), Verdict::Solved(best.into_inner())).unwrap(), polish)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_small_level_is_improved_to_the_best_by_brute_force((level, _) in small_games()) {
        let Some(moves) = solution(&level, &level.start()) else { return Ok(()) };
        let graph = Graph::explore(&level, &level.start());
        let shortest = graph.wins(&level).min_by_key(|win| (win.moves, win.pushes));
        let lightest = graph.wins(&level).min_by_key(|win| (win.pushes, win.moves));
        for (objective, expected) in [(FewestMoves, shortest), (FewestPushes, lightest)] {
            let found = improved(&level, &moves, objective, (Units::MAX, MEMORY));
            prop_assert_eq!(found, (expected.unwrap(), Some(Polish::Fewest)));
        }
    }
}

#[test]
fn a_level_too_large_to_prove_is_still_improved() {
    let level = parse(STORE).unwrap();
    let moves = solution(&level, &level.start()).unwrap();
    let (found, polish) = improved(&level, &moves, FewestMoves, (150_000, MEMORY));
    assert_eq!(polish, None);
    assert!((found.moves as usize) < moves.len() * 19 / 20, "{found:?} from {}", moves.len());
}

#[test]
fn a_solution_longer_than_one_stretch_loses_all_of_its_waste() {
    let level = parse("#######|#     #|#@$  .#|#######").unwrap();
    let moves = directions(&format!("{}rrr", "rurrdlulld".repeat(700)));
    let (found, _) = improved(&level, &moves, FewestPushes, (Units::MAX, MEMORY));
    assert_eq!(found, Counts { moves: 3, pushes: 3 });
}

#[test]
fn any_lack_of_time_or_memory_leaves_a_solution_no_worse() {
    let level = parse(STORE).unwrap();
    let moves = solution(&level, &level.start()).unwrap();
    for limits in [(0, MEMORY), (3_000, MEMORY), (Units::MAX, 0), (Units::MAX, 600_000)] {
        let (found, polish) = improved(&level, &moves, FewestMoves, limits);
        assert!(found.moves as usize <= moves.len());
        assert_eq!(polish, (limits.0 == Units::MAX).then_some(Polish::Stopped));
    }
}

#[test]
fn moves_that_do_not_win_are_left_as_they_are() {
    let (level, best) = (parse("#@ $ .#").unwrap(), RefCell::new(directions("rlrr")));
    let polish = finish(|meter| improve(level, &best, FewestMoves, MEMORY, meter));
    assert_eq!((polish, best.into_inner()), (Polish::Stopped, directions("rlrr")));
}

#[test]
fn a_level_that_starts_solved_keeps_a_push() {
    let level = parse("@*  |    #").unwrap();
    let (found, _) = improved(&level, &directions("durdrrul"), FewestMoves, (Units::MAX, MEMORY));
    assert_eq!(found, Counts { moves: 6, pushes: 2 });
}

#[test]
fn improving_works_in_short_slices() {
    let level = parse(STORE).unwrap();
    let best = RefCell::new(solution(&level, &level.start()).unwrap());
    let job = Job::new(|meter| improve(level, &best, FewestPushes, 1 << 20, meter));
    assert_eq!(in_short_slices(job), Polish::Stopped);
}
