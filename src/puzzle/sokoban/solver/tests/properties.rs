use std::collections::HashSet;

use proptest::prelude::*;

use super::small::{Graph, pulled_levels, small_games};
use super::*;
use crate::puzzle::Size;
use crate::puzzle::sokoban::solver::board::Spot;
use crate::puzzle::sokoban::solver::deadlock::Referee;
use crate::puzzle::sokoban::solver::haul::Hauler;
use crate::puzzle::sokoban::solver::strategies::STRATEGIES;
use crate::puzzle::sokoban::solver::yard::Yard;
use crate::puzzle::testing::seeded;

fn crowded_levels() -> impl Strategy<Value = Sokoban> {
    pulled_levels(Size { width: 8, height: 7 }, 5..=8)
        .prop_filter("no pull was possible", |level| level.start().crates_off_goal > 0)
}

fn on_course<T>(
    level: &Sokoban,
    from: &Position,
    motion: Motion,
    work: impl AsyncFnOnce(&Course) -> T,
) -> T {
    finish(|meter| async move {
        let board = Board::survey(level, from, Budget::new(MEMORY, meter)).await.unwrap();
        let mut course = Course::chart(&board, motion).await;
        course.measure_each().await.unwrap();
        work(&course).await
    })
}

/// What each strategy finds on its own, checked against the rules as found and once shortened.
fn solved_alone(level: &Sokoban, from: &Position) -> Vec<bool> {
    let alone = STRATEGIES.iter().map(|&strategy| {
        on_course(level, from, Motion::Push, async |course| {
            let strategy = strategies::Strategy { shares: strategy.shares.map(|_| 1), ..strategy };
            let Some(found) = portfolio::solve(course, &[strategy]).await.unwrap() else {
                return false;
            };
            let shortened = shorten::shorten(course, found.clone()).await;
            assert!(shortened.len() <= found.len());
            for pushes in [found, shortened] {
                counts(level, from, Verdict::Solved(route::moves(course, &pushes).await));
            }
            true
        })
    });
    alone.collect()
}

fn set_out(position: &Position, yard: &mut Yard) {
    let board = yard.board;
    yard.set(&Vec::from_iter(board.floor().filter(|&spot| position.has_crate(board.cell(spot)))));
    yard.flood(board.floor().find(|&spot| board.cell(spot) == position.keeper()).unwrap());
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_objective_and_strategy_agrees_with_brute_force((level, from) in small_games()) {
        let graph = Graph::explore(&level, &from);
        let shortest = graph.wins(&level).min_by_key(|win| (win.moves, win.pushes));
        let lightest = graph.wins(&level).min_by_key(|win| (win.pushes, win.moves));
        prop_assert_eq!(best(&level, &from, FewestMoves), shortest);
        prop_assert_eq!(best(&level, &from, FewestPushes), lightest);
        prop_assert_eq!(best(&level, &from, Any).is_some(), lightest.is_some());
        let loss = finish(|meter| find_loss(level.clone(), from.clone(), meter));
        prop_assert!(loss.is_none_or(|loss| lightest.is_none() && !loss.crates.is_empty()));
        if !level.is_won(&from) {
            prop_assert_eq!(solved_alone(&level, &from), [lightest.is_some(); STRATEGIES.len()]);
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    /// One referee sees them all, so what it learns from the lost is tried on the rest.
    #[test]
    fn no_position_that_can_be_won_is_judged_lost(
        level in pulled_levels(Size { width: 5, height: 4 }, 3..=4),
    ) {
        let graph = Graph::explore(&level, &level.start());
        on_course(&level, &level.start(), Motion::Push, async |course| {
            let (mut yard, mut referee) = (Yard::new(course.board), Referee::new(course));
            let mut seen = HashSet::new();
            for (position, &can_win) in graph.positions.iter().zip(&graph.can_win).rev() {
                set_out(position, &mut yard);
                if seen.insert((yard.signature(), can_win)) {
                    let judged = referee.judge(&yard, yard.crates()).await.unwrap();
                    let studied = referee.study(&yard).await.unwrap();
                    let is_dead = yard.crates().iter().any(|&spot| course.is_dead(spot));
                    assert!(!can_win || (judged, studied, is_dead) == (None, None, false));
                }
            }
        });
    }

    #[test]
    fn a_crowded_level_made_by_pulling_is_never_rejected(level in crowded_levels()) {
        let start = level.start();
        prop_assert_eq!(finish(|meter| find_loss(level.clone(), start.clone(), meter)), None);
        prop_assert_eq!(solved_alone(&level, &start), [true; STRATEGIES.len()]);
    }

    #[test]
    fn hauls_are_what_single_steps_of_one_crate_reach(level in crowded_levels(), pulls: bool) {
        let motion = if pulls { Motion::Pull } else { Motion::Push };
        on_course(&level, &level.start(), motion, async |course| {
            let board = course.board;
            let (mut yard, mut moved) = (Yard::new(board), Yard::new(board));
            let mut hauler = Hauler::new(board);
            set_out(&level.start(), &mut yard);
            hauler.survey(&yard);
            for &from in yard.crates() {
                let mut visit = |to: Spot, keeper: Spot| {
                    moved.set(yard.crates());
                    moved.shift(from, to);
                    moved.flood(keeper);
                    let steps = Vec::from_iter(course.steps(&moved, to));
                    ((moved.signature(), moved.regions().len() as u32), steps)
                };
                let (mut expected, mut pending) = (HashSet::new(), vec![(from, yard.keeper())]);
                while let Some((to, keeper)) = pending.pop() {
                    let (position, steps) = visit(to, keeper);
                    if expected.insert(position) {
                        pending.extend(steps.iter().map(|step| (step.to, step.keeper(board))));
                    }
                }

                hauler.haul(&yard, &course.lanes, from).await;
                let lifted = yard.regions().len() as u32 - hauler.regions_parted();
                assert_eq!(hauler.stops().len(), expected.len());
                for stop in &hauler.stops()[1..] {
                    let ((signature, _), _) = visit(stop.spot, board.ahead(stop.spot, stop.side));
                    assert!(expected.remove(&(signature, lifted + u32::from(stop.split.regions))));
                }
            }
        });
    }
}
