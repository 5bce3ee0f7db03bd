use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::puzzle::nonogram::solver::tests::{
    coloured, keeps, level_of, placements, random_picture, solutions_by_brute_force,
};
use crate::puzzle::testing::critique;
use crate::puzzle::{Rng, Size};

const SIZE: Size = Size { width: 5, height: 5 };

/// Every way to lay a line's clue over what each cell may hold.
fn fitting(level: &Nonogram, line: Line, may: impl Fn(Cell, Mark) -> bool) -> Vec<Vec<Mark>> {
    let mut ways = placements(level.clue(line), 5);
    ways.retain(|way| level.cells(line).zip(way).all(|(cell, &mark)| may(cell, mark)));
    ways
}

/// The marks that both lines through a cell allow it.
fn allowed(level: &Nonogram, cell: Cell, may: &impl Fn(Cell, Mark) -> bool) -> Vec<Mark> {
    let down = fitting(level, Line::Column(cell.column), may);
    let across = fitting(level, Line::Row(cell.row), may).into_iter();
    let marks = across.map(|way| way[usize::from(cell.column)]);
    marks.filter(|&mark| down.iter().any(|way| way[usize::from(cell.row)] == mark)).collect()
}

fn is_guess(level: &Nonogram, marks: &[Mark], cell: Cell, mark: Mark) -> bool {
    let marked = |cell, mark| [Mark::Unknown, mark].contains(&marks[SIZE.index(cell)]);
    let has_deduction = |line| {
        let ways = fitting(level, line, marked);
        let mut open = level.cells(line).enumerate().filter(|&(_, at)| marked(at, Mark::Unknown));
        open.any(|(along, _)| ways.iter().all(|way| way[along] == ways[0][along]))
    };
    let inks = Vec::from_iter(SIZE.cells().map(|cell| allowed(level, cell, &marked)));
    let in_the_head = |cell, mark| {
        marked(cell, mark) && (mark == Mark::Crossed || inks[SIZE.index(cell)].contains(&mark))
    };
    level.lines().any(has_deduction)
        && allowed(level, cell, &in_the_head).iter().any(|&it| it != mark)
}

#[test]
fn guesses_and_the_first_wrong_mark_are_those_that_brute_force_finds() {
    let (mut guesses, mut mistakes) = (0, 0);
    for seed in 0..60 {
        let picture = coloured(&random_picture(SIZE, 55, seed), 1 + seed as usize % 3 / 2, seed);
        let (level, mut rng) = (level_of(SIZE, &picture), Rng::seed_from_u64(seed));
        let solutions = solutions_by_brute_force(&level);
        let mut cells = Vec::from_iter(SIZE.cells());
        cells.shuffle(&mut rng);
        let (mut marks, mut steps, mut expected) = (vec![Mark::Unknown; 25], vec![], vec![]);
        for cell in cells {
            let right = picture[SIZE.index(cell)];
            let slip = if right == Mark::Crossed { Mark::FILLED } else { Mark::Crossed };
            let mark = if rng.random_ratio(1, 25) { slip } else { right };
            let was_guess = is_guess(&level, &marks, cell, mark);
            marks[SIZE.index(cell)] = mark;
            let is_wrong = !solutions.iter().any(|solution| keeps(solution, &marks));
            let fault = if is_wrong { Fault::Mistake { is_mended: false } } else { Fault::Guess };
            expected.extend((is_wrong || was_guess).then_some((steps.len(), fault)));
            steps.push(marking(&[(cell, mark)]));
            if is_wrong {
                mistakes += 1;
                break;
            }
        }
        let (remarks, coverage) = critique(&level, &steps);
        let found = Vec::from_iter(remarks.iter().map(|it| (it.steps.start, it.fault)));
        assert_eq!((found, coverage), (expected, Coverage::Whole), "seed {seed}");
        for remark in remarks.iter().filter(|remark| remark.fault == Fault::Guess) {
            let marks_after = |moves: &[Move]| level.replay(moves).unwrap().marks().to_vec();
            let before = steps[..remark.steps.start].concat();
            let after = marks_after(&[&before[..], &remark.instead].concat());
            let mut open = solutions.iter().filter(|it| keeps(it, &marks_after(&before)));
            assert!(after != marks_after(&before) && open.all(|it| keeps(it, &after)));
            guesses += 1;
        }
    }
    assert!(guesses > 100 && mistakes > 20, "{guesses} {mistakes}");
}

#[test]
fn a_mistake_lasts_until_it_is_put_right_and_a_stroke_is_judged_whole() {
    let level = Nonogram::from_picture(SIZE, |cell| cell.row == 0 || cell.column == 0);
    let stroke = |row, columns: std::ops::Range<u8>, mark| {
        marking(&Vec::from_iter(columns.map(|column| (Cell { column, row }, mark))))
    };
    let steps = [
        stroke(2, 0..3, Mark::FILLED),
        stroke(0, 0..5, Mark::FILLED),
        stroke(2, 1..2, Mark::Unknown),
        stroke(2, 2..3, Mark::Crossed),
    ];
    let (remarks, _) = critique(&level, &steps);
    let [remark] = &remarks[..] else { panic!("{remarks:?}") };
    assert_eq!((remark.steps.clone(), remark.fault), (0..4, Fault::Mistake { is_mended: true }));
    assert_eq!(remark.played, stroke(2, 1..3, Mark::FILLED));
}
