use std::collections::HashSet;
use std::mem::discriminant;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::ladder::Finding;
use super::ladder::tests::settled_by;
use super::*;
use crate::puzzle::nonogram::review::tests::{arrangements, mark_at, read};
use crate::puzzle::work::Job;
use crate::puzzle::work::finish;
use crate::puzzle::{Rgb, Rng, Size};

use Mark::{Crossed, Filled, Unknown};

fn hint_for(level: &Nonogram, marks: &[Mark]) -> Hint {
    finish(|meter| hint(level.clone(), marks.to_vec(), meter))
}

fn noise(size: Size, percent: u32, inks: usize, rng: &mut Rng) -> Nonogram {
    let ink = |_| rng.random_ratio(percent, 100).then(|| *Ink::ALL[..inks].choose(rng).unwrap());
    let picture: Vec<_> = size.cells().map(ink).collect();
    Nonogram::from_inks(size, &[Rgb::WHITE; 4], |cell| picture[size.index(cell)])
}

/// Every solution that has these marks, by trying each arrangement of each row from `row` on.
fn solutions(level: &Nonogram, marks: &[Mark], row: u8) -> Vec<Vec<Mark>> {
    let ways = |line| arrangements(level.clue(line), &level.line_marks(marks, line));
    if (0..level.size.width).any(|column| ways(Line::Column(column)).is_empty()) {
        return Vec::new();
    }
    if row == level.size.height {
        return vec![marks.to_vec()];
    }
    let onward = |spans: Vec<_>| {
        let mut marks = marks.to_vec();
        for (along, cell) in level.cells(Line::Row(row)).enumerate() {
            marks[level.size.index(cell)] = mark_at(level.clue(Line::Row(row)), &spans, along);
        }
        solutions(level, &marks, row + 1)
    };
    ways(Line::Row(row)).into_iter().flat_map(onward).collect()
}

fn with(level: &Nonogram, marks: &[Mark], cells: &[(Cell, Mark)]) -> Vec<Mark> {
    let mut marks = marks.to_vec();
    cells.iter().for_each(|&(cell, mark)| marks[level.size.index(cell)] = mark);
    marks
}

fn blanked(cells: &[Cell]) -> Vec<(Cell, Mark)> {
    cells.iter().map(|&cell| (cell, Unknown)).collect()
}

fn is_broken(level: &Nonogram, marks: &[Mark], line: Line) -> bool {
    arrangements(level.clue(line), &level.line_marks(marks, line)).is_empty()
}

fn assert_follows(level: &Nonogram, marks: &[Mark], Deduction { line, reason, cells }: &Deduction) {
    let settled = settled_by(reason, level.clue(*line), &level.line_marks(marks, *line));
    let settled: Vec<_> = settled.iter().map(|&(at, mark)| (line.cell(at as u8), mark)).collect();
    assert!(!cells.is_empty() && cells.iter().all(|cell| settled.contains(cell)));
}

/// Holds a hint against brute force, and returns the changes that it asks for.
fn verified(level: &Nonogram, marks: &[Mark], hint: &Hint) -> Vec<(Cell, Mark)> {
    let is_sound = |cells: &[_]| !solutions(level, &with(level, marks, cells), 0).is_empty();
    assert_eq!(is_sound(&[]), !matches!(hint, Hint::BrokenLine { .. } | Hint::Mistake { .. }));
    match hint {
        Hint::Solved | Hint::NoSolution => panic!("{hint:?} asks for nothing"),
        Hint::BrokenLine { line, wrong } | Hint::Mistake { line, wrong } => {
            assert_eq!(is_broken(level, marks, *line), matches!(hint, Hint::BrokenLine { .. }));
            assert!(!wrong.is_empty() && wrong.iter().all(|&cell| line.holds(cell)));
            blanked(wrong)
        }
        Hint::Line(Deduction {
            reason: Reason::Meeting | Reason::Confined { .. } | Reason::Crossings | Reason::InTurn,
            cells,
            line,
        }) => {
            let all = solutions(level, marks, 0);
            assert!(level.is_in_colour() && !cells.is_empty());
            for &(cell, mark) in cells {
                assert!(line.holds(cell) && marks[level.size.index(cell)] == Unknown);
                assert!(all.iter().all(|solution| solution[level.size.index(cell)] == mark));
            }
            cells.clone()
        }
        Hint::Line(deduction) => {
            assert_follows(level, marks, deduction);
            deduction.cells.clone()
        }
        Hint::Contradiction(proof) => {
            let index = level.size.index(proof.cell);
            assert!(
                solutions(level, marks, 0).iter().all(|solution| solution[index] == proof.proven)
            );
            let mut marks = with(level, marks, &[(proof.cell, proof.supposed)]);
            for step in &proof.steps {
                assert!(!is_broken(level, &marks, proof.broken), "a step is not needed");
                assert_follows(level, &marks, step);
                marks = with(level, &marks, &step.cells);
            }
            assert!(is_broken(level, &marks, proof.broken));
            vec![(proof.cell, proof.proven)]
        }
        &Hint::Searched(cell, ink) | &Hint::FreeChoice(cell, ink) => {
            assert!(is_sound(&[(cell, Filled(ink))]));
            let differs = |solution: &Vec<Mark>| solution[level.size.index(cell)] != Filled(ink);
            assert_eq!(
                solutions(level, marks, 0).iter().any(differs),
                matches!(hint, Hint::FreeChoice(..))
            );
            vec![(cell, Filled(ink))]
        }
    }
}

fn scribble(level: &Nonogram, count: usize, rng: &mut Rng) -> Vec<Mark> {
    let mut marks = vec![Unknown; level.size.area()];
    for _ in 0..count {
        let ink = *Ink::ALL[..level.ink_count()].choose(rng).unwrap();
        marks[rng.random_range(0..level.size.area())] =
            *[Filled(ink), Crossed].choose(rng).unwrap();
    }
    marks
}

#[test]
fn true_hints_lead_from_any_scribble_to_a_solution() {
    let mut rng = Rng::seed_from_u64(1);
    let (mut seen, mut reasons) = (HashSet::new(), HashSet::new());
    for round in 0..450 {
        let size = Size::new(rng.random_range(1..=7), rng.random_range(4..=6)).unwrap();
        let level = noise(size, rng.random_range(25..55), 1 + round % 3, &mut rng);
        let mut marks = scribble(&level, round % 5, &mut rng);
        let mut hint = hint_for(&level, &marks);
        while hint != Hint::Solved {
            marks = with(&level, &marks, &verified(&level, &marks, &hint));
            seen.insert(discriminant(&hint));
            if let Hint::Line(deduction) = &hint {
                reasons.insert(discriminant(&deduction.reason));
            }
            hint = hint_for(&level, &marks);
        }
        assert_eq!(
            Nonogram::from_inks(size, level.colours(), |cell| marks[size.index(cell)].ink()),
            level
        );
    }
    assert!(seen.len() >= 5, "only {} kinds of hint were tried", seen.len());
    assert!(reasons.contains(&discriminant(&Reason::Meeting)));
}

/// The rarer steps need grids that are too large for brute force.
#[test]
fn steps_across_lines_find_just_what_line_logic_in_colour_does() {
    let (mut rng, mut reasons) = (Rng::seed_from_u64(4), HashSet::new());
    for round in 0..120 {
        let level = noise(Size::new(10, 10).unwrap(), 45, 2 + round % 3, &mut rng);
        let mut marks = vec![Unknown; level.size.area()];
        let by_lines = finish(|meter| deduce(level.clone(), marks.clone(), Depth::Lines, meter));
        let step = async |marks: &[Mark], meter| match ladder::easiest(&level, marks, &meter).await
        {
            None => crossing::easiest(&level, marks, &meter).await,
            step => step.map(Crossing::Step),
        };
        while let Some(Crossing::Step(next)) = finish(|meter| step(&marks, meter)) {
            marks = with(&level, &marks, &next.cells);
            reasons.insert(format!("{:?}", next.reason).split(' ').next().unwrap().to_owned());
        }
        assert_eq!(Some(marks), by_lines);
    }
    assert!(
        ["Meeting", "Confined", "Crossings", "InTurn"].iter().all(|&it| reasons.contains(it)),
        "{reasons:?}"
    );
}

#[test]
fn a_check_names_just_enough_marks_to_take_back() {
    let mut rng = Rng::seed_from_u64(2);
    for round in 0..800 {
        let level = noise(Size::new(5, 4).unwrap(), 30, 1 + round % 2, &mut rng);
        let marks = scribble(&level, round / 2 % 12, &mut rng);
        let is_sound =
            |gone| !solutions(&level, &with(&level, &marks, &blanked(gone)), 0).is_empty();
        let wrong = match finish(|meter| check(level.clone(), marks.clone(), meter)) {
            Check::Sound => Vec::new(),
            Check::Mistakes(wrong) if !wrong.is_empty() => wrong,
            other => panic!("{other:?}"),
        };
        let fewer: Vec<_> =
            (0..wrong.len()).map(|kept| [&wrong[..kept], &wrong[kept + 1..]].concat()).collect();
        assert!(is_sound(&wrong) && !fewer.iter().any(|gone| is_sound(gone)));
    }
}

#[test]
fn the_hint_is_the_easiest_on_the_whole_grid() {
    let picture = read("##x#xx#x#####x#xxxxx");
    let size = Size::new(5, 4).unwrap();
    let level = Nonogram::from_picture(size, |cell| picture[size.index(cell)] == Mark::FILLED);
    let mut marks = vec![Unknown; size.area()];
    let mut reasons = Vec::new();
    while let Hint::Line(Deduction { line, reason, cells }) = hint_for(&level, &marks) {
        let effort = |line| {
            Finding::easiest(level.clue(line), &level.line_marks(&marks, line)).map(|f| f.effort())
        };
        assert!(level.lines().filter_map(effort).min() == effort(line));
        marks = with(&level, &marks, &cells);
        reasons.push(reason);
    }
    assert_eq!(reasons[..2], [Reason::EmptyLine, Reason::ExactFit]);
}

#[test]
fn a_cell_that_only_search_settles_comes_before_a_free_choice() {
    let clues = |lines: [&[usize]; 6]| lines.map(<[usize]>::to_vec);
    let rows = clues([&[2], &[1, 1], &[], &[2, 2], &[], &[1, 1]]);
    let columns = clues([&[1, 1], &[1, 1], &[1], &[1, 1], &[1, 1], &[1]]);
    let level = Nonogram::new(&rows, &columns).unwrap();
    let marks = read("............xxxxxx.#..#.xxxxxx......");
    let hint = hint_for(&level, &marks);
    assert!(matches!(hint, Hint::Searched(..)), "{hint:?}");
    verified(&level, &marks, &hint);
}

#[test]
fn a_puzzle_without_a_solution_says_so_whatever_the_marks() {
    let level = Nonogram::new(&[vec![2], vec![]], &[vec![1], vec![], vec![1]]).unwrap();
    for marks in ["......", "#.#...", "...###"].map(read) {
        assert_eq!(hint_for(&level, &marks), Hint::NoSolution);
        assert_eq!(finish(|meter| check(level.clone(), marks, meter)), Check::NoSolution);
    }
}

#[test]
fn a_line_hint_does_not_wait_for_a_hard_puzzle_to_be_solved() {
    let (size, mut rng) = (Size::new(60, 60).unwrap(), Rng::seed_from_u64(3));
    let picture: Vec<_> = size.cells().map(|at| at.row > 0 && rng.random_ratio(40, 100)).collect();
    let level = Nonogram::from_picture(size, |cell| picture[size.index(cell)]);
    let mut job = Job::new(|meter| hint(level.clone(), vec![Unknown; level.size.area()], meter));
    assert!(matches!(job.advance(2 * PATIENCE), Some(Hint::Line(_))));
}
