//! Whole levels, finished by following hints alone.

use nazobako::catalog::shipped::{dailies, packs};
use nazobako::puzzle::nonogram::{Edit, Hint, Mark, Move, Nonogram, hint};
use nazobako::puzzle::sokoban::inquest::{Findings, Inquest, Purpose, Status};
use nazobako::puzzle::work::{SLICE, finish};
use nazobako::puzzle::{Kind, Level, Puzzle, Rng, Size};
use rand::{RngExt, SeedableRng};

/// How many hints were of each kind beyond line logic.
#[derive(Default)]
struct Beyond {
    suppositions: usize,
    searches: usize,
    choices: usize,
}

fn follow_hints(level: &Nonogram) -> Beyond {
    let (mut position, mut beyond) = (level.start(), Beyond::default());
    while !level.is_won(&position) {
        let next = finish(|meter| hint(level.clone(), position.marks().to_vec(), meter));
        beyond.suppositions += usize::from(matches!(next, Hint::Contradiction(_)));
        beyond.searches += usize::from(matches!(next, Hint::Searched(..)));
        beyond.choices += usize::from(matches!(next, Hint::FreeChoice(..)));
        let cells = match next {
            Hint::Line(deduction) => deduction.cells,
            Hint::Contradiction(proof) => vec![(proof.cell, proof.proven)],
            Hint::Searched(cell, ink) | Hint::FreeChoice(cell, ink) => {
                vec![(cell, Mark::Filled(ink))]
            }
            other => panic!("following hints led to {other:?}"),
        };
        assert!(!cells.is_empty());
        for (cell, mark) in cells {
            assert_eq!(position.mark(cell), Mark::Unknown);
            level.play(&mut position, Move { cell, edit: Edit::Mark(mark) }).unwrap();
        }
    }
    beyond
}

#[test]
fn hints_finish_every_shipped_nonogram_and_suppose_only_in_the_expert_pack() {
    for pack in packs(Kind::Nonogram).iter().chain([dailies(Kind::Nonogram)]) {
        for entry in &pack.entries {
            let Level::Nonogram(level) = &entry.level else { panic!("{entry:?} is misfiled") };
            let Beyond { suppositions, searches, choices } = follow_hints(level);
            let expected = (pack.title.starts_with("Expert"), 0, 0);
            assert_eq!((suppositions > 0, searches, choices), expected, "{:?}", entry.title);
        }
    }
}

#[test]
fn hints_finish_random_nonograms_however_many_solutions_they_have() {
    let mut rng = Rng::seed_from_u64(1);
    let mut choices = 0;
    for side in 4..=15 {
        let size = Size::new(side, 18 - side / 2).unwrap();
        let picture: Vec<_> = size.cells().map(|_| rng.random_ratio(45, 100)).collect();
        choices +=
            follow_hints(&Nonogram::from_picture(size, |cell| picture[size.index(cell)])).choices;
    }
    assert!(choices > 0);
}

#[test]
fn the_first_hint_on_every_packed_sokoban_level_is_a_plan_that_wins() {
    for entry in packs(Kind::Sokoban).iter().flat_map(|pack| &pack.entries) {
        let Level::Sokoban(level) = &entry.level else { panic!("{entry:?} is misfiled") };
        let mut inquest = Inquest::new(Purpose::Hint, Vec::new(), std::iter::empty());
        let (mut findings, mut position) = (Findings::default(), level.start());
        while inquest.advance(level, &mut findings, SLICE) == Status::Searching {}
        let plan = findings.plan.unwrap_or_else(|| panic!("{:?} has no hint", entry.title));
        while let Some(leg) = plan.leg(level, &position).filter(|_| !level.is_won(&position)) {
            for step in level.moves_for(&position, leg.pushes()).unwrap() {
                level.play(&mut position, step).unwrap();
            }
        }
        assert!(level.is_won(&position), "{:?}", entry.title);
    }
}
