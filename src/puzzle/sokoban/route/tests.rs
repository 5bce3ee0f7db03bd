use std::collections::{BTreeMap, HashMap, HashSet};

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::puzzle::sokoban::Square;
use crate::puzzle::sokoban::tests::parse;
use crate::puzzle::{Puzzle, Rng};

/// Has no outer wall, so the edge of the map is tried too.
fn random_level(rng: &mut Rng) -> Option<Sokoban> {
    let (width, height) = (rng.random_range(2..9), rng.random_range(2..8));
    let (crates, walls) = (rng.random_range(1..4), rng.random_range(0..=width * height / 3));
    let mut squares = vec![Square::Keeper];
    for _ in 0..crates {
        let pieces: &[_] =
            if rng.random() { &[Square::CrateOnGoal] } else { &[Square::Crate, Square::Goal] };
        squares.extend(pieces);
    }
    squares.extend(vec![Square::Wall; walls]);
    squares.resize(width * height, Square::Floor);
    squares.shuffle(rng);
    Sokoban::new(&squares.chunks(width).map(<[_]>::to_vec).collect::<Vec<_>>()).ok()
}

/// The fewest pushes and then moves to each cell, by trying every single move under the rules.
fn plain_search(level: &Sokoban, origin: Cell) -> HashMap<Cell, (u32, u32)> {
    let (mut costs, mut seen) = (HashMap::new(), HashSet::new());
    let mut pending = BTreeMap::from([((0, 0), vec![(level.start(), origin)])]);
    while let Some((cost, states)) = pending.pop_first() {
        for (position, at) in states {
            if !seen.insert((position.keeper, at)) {
                continue;
            }
            costs.entry(at).or_insert(cost);
            for direction in Direction::ALL {
                let mut next = position.clone();
                if level.play(&mut next, direction).is_err() {
                    continue;
                }
                let at = match next.pushes > position.pushes {
                    false => at,
                    true if !next.has_crate(at) => {
                        level.floor_beside(at, level.heading(direction)).unwrap()
                    }
                    true => continue,
                };
                pending.entry((next.pushes, next.moves)).or_default().push((next, at));
            }
        }
    }
    costs.remove(&origin);
    costs
}

/// Plays the route, and gives its pushes and moves.
fn cost(level: &Sokoban, routes: &mut Routes, end: Cell) -> Option<(u32, u32)> {
    let pushes = routes.to(end)?;
    let moves = level.moves_for(&level.start(), &pushes).unwrap();
    let made = level.pushes_among(&level.start(), &moves);
    assert!(made.iter().map(|(_, push)| push).eq(&pushes));
    let position = level.replay(&moves).unwrap();
    assert!(position.has_crate(end) && !position.has_crate(routes.origin()));
    Some((position.pushes, position.moves))
}

#[test]
fn routes_reach_what_plain_search_does_in_as_few_pushes_and_moves() {
    let mut rng = Rng::seed_from_u64(1);
    compare_with_plain_search((0..1_500).filter_map(|_| random_level(&mut rng)));
}

#[test]
fn so_do_the_routes_of_a_crate_that_is_pulled() {
    let mut rng = Rng::seed_from_u64(2);
    let levels = (0..2_500).filter_map(|_| random_level(&mut rng));
    compare_with_plain_search(levels.filter_map(|level| level.reversed(level.keeper)));
}

fn compare_with_plain_search(levels: impl Iterator<Item = Sokoban>) {
    let mut compared = 0;
    for level in levels {
        for origin in level.size.cells() {
            let Some(mut routes) = level.routes(&level.start(), origin) else { continue };
            let expected = plain_search(&level, origin);
            assert_eq!(routes.is_empty(), expected.is_empty());
            for end in level.size.cells() {
                let found = cost(&level, &mut routes, end);
                assert_eq!(found, expected.get(&end).copied(), "{origin:?} {end:?} {level:?}");
            }
            compared += expected.len();
        }
    }
    assert!(compared > 5_000, "only {compared} routes");
}

#[test]
fn a_crate_stops_on_the_goal_that_wins() {
    let level = parse("@$.  #").unwrap();
    let routes = level.routes(&level.start(), Cell { column: 1, row: 0 }).unwrap();
    assert_eq!([2, 3].map(|column| routes.reaches(Cell { column, row: 0 })), [true, false]);
}

#[test]
fn decoration_and_bare_floor_have_no_routes() {
    let level = parse("@$.# $ #").unwrap();
    for column in [0, 2, 3, 5] {
        assert!(level.routes(&level.start(), Cell { column, row: 0 }).is_none());
    }
}

#[test]
fn a_crate_crosses_the_largest_floor_with_one_turn() {
    let mut rows = vec![vec![Square::Floor; 255]; 255];
    (rows[0][0], rows[1][1], rows[254][254]) = (Square::Keeper, Square::Crate, Square::Goal);
    let level = Sokoban::new(&rows).unwrap();
    let mut routes = level.routes(&level.start(), Cell { column: 1, row: 1 }).unwrap();
    assert_eq!(cost(&level, &mut routes, Cell { column: 254, row: 254 }), Some((506, 509)));
}
