use proptest::collection::vec;
use proptest::prelude::*;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::puzzle::nonogram::review::tests::{plain, read};
use crate::puzzle::nonogram::{gap_after, runs};
use crate::puzzle::testing::{seeded, slices};
use crate::puzzle::work::{Job, finish};
use crate::puzzle::{Puzzle, Rgb, Rng, Size};

use Mark::{Crossed, Filled, Unknown};

fn blank(level: &Nonogram) -> Vec<Mark> {
    vec![Unknown; level.size.area()]
}

fn position(level: &Nonogram, marks: &[Mark]) -> Position {
    Position { marks: marks.to_vec(), ..level.start() }
}

pub fn level_of(size: Size, picture: &[Mark]) -> Nonogram {
    Nonogram::from_inks(size, &[Rgb::WHITE; Ink::ALL.len()], |cell| picture[size.index(cell)].ink())
}

pub fn random_picture(size: Size, percent_filled: u32, seed: u64) -> Vec<Mark> {
    let mut rng = Rng::seed_from_u64(seed);
    size.cells()
        .map(|_| if rng.random_ratio(percent_filled, 100) { Mark::FILLED } else { Crossed })
        .collect()
}

/// The same cells in so many inks, which are named as a puzzle names them.
pub fn coloured(picture: &[Mark], inks: usize, seed: u64) -> Vec<Mark> {
    let mut rng = Rng::seed_from_u64(!seed);
    let recolour = |mark: &Mark| mark.ink().map(|_| Ink::ALL[rng.random_range(0..inks)]);
    let cells: Vec<_> = picture.iter().map(recolour).collect();
    let order = InkOrder::of(cells.iter().flatten().copied());
    cells.iter().map(|ink| Mark::of(ink.map(|it| order.renamed(it)))).collect()
}

fn deduced(level: &Nonogram, marks: &[Mark], depth: Depth) -> Option<Vec<Mark>> {
    finish(|meter| deduce(level.clone(), marks.to_vec(), depth, meter))
}

fn other(level: &Nonogram, known: &[Mark]) -> Option<Vec<Mark>> {
    finish(|meter| other_solution(level.clone(), known.to_vec(), meter))
}

fn hint(lengths: &[u8], given: &[Mark]) -> Option<Vec<Mark>> {
    complete_line(&plain(lengths), given)
}

pub fn keeps(whole: &[Mark], given: &[Mark]) -> bool {
    whole.iter().zip(given).all(|(mark, given)| *given == Unknown || mark == given)
}

fn needed(clue: &[Run]) -> usize {
    (0..clue.len()).map(|run| clue[run].cells() + gap_after(clue, run)).sum::<usize>() - 1
}

/// Every way to lay out a clue, by brute force.
pub fn placements(clue: &[Run], length: usize) -> Vec<Vec<Mark>> {
    let Some((run, rest)) = clue.split_first() else { return vec![vec![Crossed; length]] };
    let mut all = Vec::new();
    for gap in 0..=length - needed(clue) {
        let mut head = [
            vec![Crossed; gap],
            vec![Filled(run.ink); run.cells()],
            vec![Crossed; gap_after(clue, 0)],
        ]
        .concat();
        head.truncate(length);
        let tails = placements(rest, length - head.len());
        all.extend(tails.iter().map(|tail| [&head[..], tail].concat()));
    }
    all
}

fn hint_by_brute_force(clue: &[Run], given: &[Mark]) -> Option<Vec<Mark>> {
    let common = |one: Vec<Mark>, other: Vec<Mark>| {
        one.into_iter().zip(other).map(|(a, b)| if a == b { a } else { Unknown }).collect()
    };
    placements(clue, given.len()).into_iter().filter(|line| keeps(line, given)).reduce(common)
}

pub fn solutions_by_brute_force(level: &Nonogram) -> Vec<Vec<Mark>> {
    let mut grids = vec![Vec::new()];
    for clue in &level.rows {
        let rows = placements(clue, level.columns.len());
        let extend = |grid: Vec<Mark>| rows.iter().map(move |row| [&grid[..], row].concat());
        grids = grids.into_iter().flat_map(extend).collect();
        grids.retain(|grid| {
            level.columns.iter().enumerate().all(|(column, clue)| {
                let cells = grid[column..].iter().step_by(level.columns.len());
                let mut inks = clue.iter().flat_map(|run| vec![run.ink; run.cells()]);
                cells.filter_map(|mark| mark.ink()).all(|ink| inks.next() == Some(ink))
            })
        });
    }
    grids.retain(|grid| level.is_won(&position(level, grid)));
    grids
}

/// Depth 0, word for word as the rules define it.
fn lines_by_definition(level: &Nonogram, given: &[Mark]) -> Option<Vec<Mark>> {
    let mut now = position(level, given);
    for line in level.lines() {
        for (cell, mark) in level.cells(line).zip(level.line_hint(&now, line)?) {
            now.marks[level.size.index(cell)] = mark;
        }
    }
    if now.marks == given { Some(now.marks) } else { lines_by_definition(level, &now.marks) }
}

/// Depth 1, likewise.
fn probe_by_definition(level: &Nonogram, given: &[Mark]) -> Option<Vec<Mark>> {
    let now = lines_by_definition(level, given)?;
    let with = |index, mark| [&now[..index], &[mark], &now[index + 1..]].concat();
    for index in (0..now.len()).filter(|&index| now[index] == Unknown) {
        for (tried, proved) in [(Mark::FILLED, Crossed), (Crossed, Mark::FILLED)] {
            if lines_by_definition(level, &with(index, tried)).is_none() {
                return probe_by_definition(level, &with(index, proved));
            }
        }
    }
    Some(now)
}

fn sparse_marks(
    count: usize,
    unknown_weight: u32,
    inks: usize,
) -> impl Strategy<Value = Vec<Mark>> {
    let filled = (0..inks).prop_map(|index| Filled(Ink::ALL[index]));
    vec(prop_oneof![unknown_weight => Just(Unknown), 1 => filled, 1 => Just(Crossed)], count)
}

/// A level of at most `side` cells each way, and a few random marks. Some of the levels have two
/// column clues swapped, which tends to leave no solution.
pub(super) fn marked_level(
    side: u8,
    most_inks: usize,
) -> impl Strategy<Value = (Nonogram, Vec<Mark>)> {
    let parts =
        (1..=side, 1..=side, 20..60u32, any::<u64>(), prop::bool::weighted(0.2), 1..=most_inks);
    parts.prop_flat_map(|(width, height, percent_filled, seed, is_swapped, inks)| {
        let size = Size { width, height };
        let mut level =
            level_of(size, &coloured(&random_picture(size, percent_filled, seed), inks, seed));
        if is_swapped {
            level.columns.swap(0, usize::from(width) / 2);
        }
        let marks = sparse_marks(size.area(), 2 * size.area() as u32, level.ink_count());
        (Just(level), marks)
    })
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_hint_for_a_short_line_matches_brute_force(
        (picture, given) in prop_oneof![Just(1), 2..4usize].prop_flat_map(|inks| {
            (vec(sparse_marks(1, 1, inks), 1..=18), sparse_marks(18, 12, inks))
        }),
    ) {
        let given = &given[..picture.len()];
        let clue = runs(picture.into_iter().map(|marks| marks[0].ink()));
        prop_assert_eq!(complete_line(&clue, given), hint_by_brute_force(&clue, given));
    }

    /// Little slack keeps the placements few, while runs and gaps still straddle the words.
    #[test]
    fn a_hint_for_a_long_line_matches_brute_force(
        (clue, given) in (1..=2usize).prop_flat_map(|inks| {
            let run = (1..=80u8, 0..inks).prop_map(|(length, ink)| Run { length, ink: Ink::ALL[ink] });
            (vec(run, 1..=3), sparse_marks(Size::MAX_SIDE, 150, inks))
        }),
        slack in 0..=13usize,
    ) {
        let given = &given[..needed(&clue) + slack];
        prop_assert_eq!(complete_line(&clue, given), hint_by_brute_force(&clue, given));
    }

    #[test]
    fn every_depth_is_sound_and_search_is_complete((level, given) in marked_level(6, 3)) {
        let mut solutions = solutions_by_brute_force(&level);
        solutions.retain(|solution| keeps(solution, &given));
        for depth in Depth::ALL {
            match deduced(&level, &given, depth) {
                None => prop_assert!(solutions.is_empty()),
                Some(found) if depth == Depth::Search => prop_assert!(solutions.contains(&found)),
                Some(found) => {
                    prop_assert!(keeps(&found, &given));
                    prop_assert!(solutions.iter().all(|solution| keeps(solution, &found)));
                }
            }
        }
    }

    #[test]
    fn the_first_two_depths_find_exactly_what_the_rules_say((level, given) in marked_level(10, 1)) {
        prop_assert_eq!(deduced(&level, &given, Depth::Lines), lines_by_definition(&level, &given));
        prop_assert_eq!(deduced(&level, &given, Depth::Probe), probe_by_definition(&level, &given));
    }

    #[test]
    fn every_solution_is_given_once((level, _) in marked_level(5, 3)) {
        let mut expected = solutions_by_brute_force(&level);
        finish(async |meter| {
            let mut solutions = Solutions::new(&level, meter).await;
            while let Some(found) = solutions.next().await {
                expected.swap_remove(expected.iter().position(|known| *known == found).unwrap());
            }
            assert_eq!(solutions.next().await, None);
        });
        prop_assert!(expected.is_empty());
    }

    #[test]
    fn the_uniqueness_verdict_matches_brute_force((level, _) in marked_level(6, 3)) {
        let solutions = solutions_by_brute_force(&level);
        for known in &solutions {
            match other(&level, known) {
                None => prop_assert_eq!(solutions.len(), 1),
                Some(found) => prop_assert!(found != *known && solutions.contains(&found)),
            }
        }
    }
}

#[test]
fn a_hint_finds_what_packing_left_and_right_misses() {
    assert_eq!(hint(&[1, 1], &read("...#...")), Some(read("..x#x..")));
    assert_eq!(hint(&[2], &read("..x.x..")), Some(read("..xxx..")));
    assert_eq!(hint(&[2], &read("#.#")), None);
}

#[test]
fn a_hint_reaches_both_ends_of_a_line_of_any_length() {
    for length in 1..=u8::MAX {
        let line = |mark| vec![mark; length.into()];
        assert_eq!(hint(&[], &line(Unknown)), Some(line(Crossed)));
        assert_eq!(hint(&[length], &line(Unknown)), Some(line(Mark::FILLED)));
        let mut given = line(Unknown);
        given[usize::from(length) - 1] = Mark::FILLED;
        assert_eq!(hint(&[1], &given), hint_by_brute_force(&plain(&[1]), &given));
    }
    assert_eq!(hint(&[1; 128], &[Unknown; 255]), Some(read(&"#x".repeat(128)[..255])));
}

#[test]
fn a_known_solution_needs_no_crosses() {
    let level = level_of(Size { width: 2, height: 2 }, &read("##x#"));
    assert_eq!(other(&level, &read("##.#")), None);
}

#[test]
fn a_grid_that_is_no_solution_rules_nothing_out() {
    let level = level_of(Size { width: 2, height: 2 }, &read("#xx#"));
    for known in ["....", "#...", "##..", "####"] {
        assert_eq!(level_of(level.size, &other(&level, &read(known)).unwrap()), level);
    }
}

/// Grids small enough for brute force seldom make the search take a guess back.
#[test]
fn search_solves_sparse_grids_that_defeat_probing() {
    let size = Size { width: 16, height: 16 };
    for (seed, inks) in (0..30).flat_map(|seed| [(seed, 1), (seed, 2 + seed as usize % 14)]) {
        let picture = coloured(&random_picture(size, 30, seed), inks, seed);
        let level = level_of(size, &picture);
        let found = deduced(&level, &blank(&level), Depth::Search).unwrap();
        assert_eq!(level_of(size, &found), level);
        match other(&level, &found) {
            None => assert_eq!(found, picture),
            Some(second) => assert!(second != found && level_of(size, &second) == level),
        }
    }
}

#[test]
fn search_solves_a_vast_grid_on_which_logic_settles_nothing() {
    let level = Nonogram::from_picture(Size { width: 64, height: 64 }, |c| c.row == c.column);
    assert_eq!(deduced(&level, &blank(&level), Depth::Lines), Some(blank(&level)));
    let found = deduced(&level, &blank(&level), Depth::Search).unwrap();
    assert_eq!(level_of(level.size, &found), level);
}

#[test]
fn the_largest_grid_is_solved_in_short_slices() {
    const SLICE: u64 = 100;
    let size = Size { width: 255, height: 255 };
    let picture = random_picture(size, 90, 1);
    let level = level_of(size, &picture);
    let job = Job::new(|meter| deduce(level.clone(), blank(&level), Depth::Search, meter));
    let mut results = slices(job, SLICE, 2 * SLICE);
    assert!(results.by_ref().take(10).all(|result| result.is_none()));
    assert_eq!(level_of(size, &results.flatten().next().unwrap().unwrap()), level);
}

#[test]
fn a_search_of_the_largest_grid_pauses_often() {
    const SLICE: u64 = 1000;
    let size = Size { width: 255, height: 255 };
    let level = level_of(size, &random_picture(size, 1, 1));
    let job = Job::new(|meter| deduce(level.clone(), blank(&level), Depth::Search, meter));
    slices(job, SLICE, 3 * SLICE).take(500).find(Option::is_some);
}

#[test]
fn the_size_of_the_slices_does_not_change_the_solution() {
    let size = Size { width: 20, height: 20 };
    let level = level_of(size, &random_picture(size, 30, 1));
    let mut job = Job::new(|meter| deduce(level.clone(), blank(&level), Depth::Search, meter));
    let sliced = std::iter::repeat_with(|| job.advance(7)).flatten().next().unwrap();
    assert_eq!(sliced, deduced(&level, &blank(&level), Depth::Search));
}
