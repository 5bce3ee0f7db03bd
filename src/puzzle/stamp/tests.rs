use std::collections::HashSet;

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::*;
use crate::puzzle::testing::review_checked_by;
use crate::puzzle::work::finish;
use crate::puzzle::{Difficulty, Rng, Size};

fn letters(board: Board) -> String {
    board.letters().map(|(_, letter)| letter.symbol()).collect()
}

fn centre() -> Place {
    Place::numbered(4).unwrap()
}

fn drawn(rows: &str) -> Board {
    let symbol = |cell: Cell| rows.split('.').nth(cell.row.into())?.chars().nth(cell.column.into());
    Board::new(Board::LARGEST, |cell| {
        Letter::ALL.into_iter().find(|it| Some(it.symbol()) == symbol(cell))
    })
}

/// Two inks make many ties and rings of prints, which are the solver's hard cases.
fn small_level(rng: &mut Rng) -> Stamp {
    let inks = &Letter::ALL[..rng.random_range(2..=3)];
    let mut board = |width, height| {
        Board::new(Size { width, height }, |_| {
            inks.choose(rng).copied().filter(|_| rng.random_ratio(7, 8))
        })
    };
    let (start, dies) = (board(4, 3), [board(2, 2), board(2, 1), board(1, 3)]);
    let Ok(blank) = Stamp::new(start, &dies[..rng.random_range(1..=3)], start) else {
        return small_level(rng);
    };
    let (prints, mut target) = (Vec::from_iter(blank.prints()), blank.start);
    for _ in 0..rng.random_range(0..12) {
        target = prints.choose(rng).map_or(target, |&(_, print)| target.under(print));
    }
    if let Some(cell) = target.area().cells().choose(rng).filter(|_| rng.random_ratio(1, 3)) {
        target = target.with(cell, inks.choose(rng).copied());
    }
    Stamp::new(start, &blank.dies, target).unwrap()
}

/// Breadth first, from the start forward.
fn fewest_by_brute_force(level: &Stamp) -> Option<u8> {
    let (mut layer, mut seen) = (vec![level.start], HashSet::new());
    let prints: Vec<_> = level.prints().collect();
    for stamps in 0.. {
        if layer.contains(&level.target) || layer.is_empty() {
            return (!layer.is_empty()).then_some(stamps);
        }
        let next = layer.iter().flat_map(|board| prints.iter().map(|&(_, it)| board.under(it)));
        layer = next.filter(|&board| seen.insert(board)).collect();
    }
    None
}

fn run() -> Run {
    Run::deal(&mut Rng::seed_from_u64(1))
}

fn stamp_at(run: &mut Run, ms: u64, place: Place) -> Result<(), IllegalMove> {
    run.play(RunEvent { ms, action: RunMove::Stamp(place) })
}

fn clear_at(run: &mut Run, ms: u64) {
    run.advance_to(ms);
    for place in run.target().solve().unwrap() {
        stamp_at(run, ms, place).unwrap();
    }
}

#[test]
fn a_stamp_overwrites_four_cells() {
    assert_eq!(letters(Board::START), "SSSSTTTTMMMMPPPP");
    assert_eq!(
        letters(Board::START.under(Stamp::original(Board::START).print(centre()).unwrap())),
        "SSSSTSTTMMPMPPPP"
    );
}

#[test]
fn the_table_has_the_reference_counts() {
    let counts: Vec<_> = (0..=10).map(|stamps| Table::shared().boards(stamps).len()).collect();
    assert_eq!(counts, [1, 9, 56, 241, 723, 1456, 1876, 1469, 652, 140, 0]);
    assert_eq!(counts.iter().sum::<usize>(), 6623);
}

#[test]
fn every_fifth_board_is_solved_in_its_fewest_stamps() {
    for stamps in 0..=MOST_STAMPS {
        for &target in Table::shared().boards(stamps).iter().step_by(5) {
            let level = Stamp::original(target);
            let solution = level.solve().unwrap();
            assert_eq!(solution.len(), usize::from(stamps));
            assert!(level.is_won(&level.replay(&solution).unwrap()));
        }
    }
}

#[test]
fn an_unreachable_target_has_no_solution() {
    assert_eq!(Stamp::original(drawn("SSSS.SSSS.SSSS.SSSS")).solve(), None);
}

fn can_win(level: &Stamp, position: Position) -> bool {
    level.is_won(&position)
        || level.prints().any(|(place, _)| {
            let mut next = position;
            level.play(&mut next, place).is_ok() && can_win(level, next)
        })
}

#[test]
fn a_review_blames_the_stamp_that_brute_force_does() {
    let mut blamed = [0; 4];
    for (index, &target) in Table::shared().boards(4).iter().step_by(3).enumerate() {
        let level = Stamp::original(target);
        let mut moves = level.solve().unwrap();
        moves[index % 4] = Place::numbered((index % 9) as u8).unwrap();
        let remarks = review_checked_by(&level, &moves, |&position| can_win(&level, position));
        remarks.iter().for_each(|remark| blamed[remark.steps.start] += 1);
    }
    assert!(blamed.iter().all(|&count| count > 0), "{blamed:?}");
}

#[test]
fn a_position_can_be_finished_exactly_when_brute_force_can() {
    for &target in Table::shared().boards(4).iter().step_by(20) {
        let level = Stamp::original(target);
        let places = || (0..9).filter_map(Place::numbered);
        for moves in places().flat_map(|first| places().map(move |next| [first, next])) {
            let position = level.replay(&moves).unwrap();
            assert_eq!(level.finish_from(&position).is_some(), can_win(&level, position));
        }
    }
}

#[test]
fn any_small_board_takes_as_few_stamps_as_brute_force_finds() {
    let (mut rng, mut impossible) = (Rng::seed_from_u64(1), 0);
    for _ in 0..600 {
        let level = small_level(&mut rng);
        let fewest = fewest_by_brute_force(&level);
        assert_eq!(level.fewest_stamps(), fewest, "{level:?}");
        assert_eq!(level.unreachable() == Area::default(), fewest.is_some());
        let is_won = level.solve().map(|places| level.is_won(&level.replay(&places).unwrap()));
        assert_eq!(is_won, fewest.map(|_| true));
        impossible += u32::from(fewest.is_none());
    }
    assert!(impossible > 20, "{impossible}");
}

/// A board of 64 cells takes 22 corners of three cells, which needs the exact bound to prove.
#[test]
fn a_covering_with_many_ties_is_proven() {
    let dies = generate::Symmetry::QuarterTurn.completed(&[drawn("SS.S")]);
    let [start, target] = [Letter::T, Letter::S].map(|it| Board::new(Board::LARGEST, |_| Some(it)));
    assert_eq!(Stamp::new(start, &dies, target).unwrap().fewest(), Fewest::Exactly(22));
}

#[test]
fn greedy_play_is_defeated_only_where_no_tie_saves_it() {
    let (start, dies) = (drawn("SSSSS.TTTTT.MMMMM.PPPPP.SSSSS"), [drawn("STM"), drawn("S.T.M")]);
    let trap = Stamp::new(start, &dies, drawn("SSMSS.TTTST.SMSTM.TTTMP.MMMMS")).unwrap();
    assert_eq!((trap.fewest_stamps(), trap.defeats_greedy()), (Some(7), true));
    let tied = Stamp::new(drawn("TTTT"), &[drawn("SS")], drawn("SSSS")).unwrap();
    assert!(!tied.defeats_greedy());
}

#[test]
fn a_new_level_is_symmetrical_and_as_hard_as_was_asked() {
    for (difficulty, stamps) in Difficulty::ALL.into_iter().zip([3..=4, 6..=8, 8..=12]) {
        for seed in 0..6 {
            let level = finish(|meter| generate(difficulty, None, Rng::seed_from_u64(seed), meter));
            assert!(stamps.contains(&level.fewest_stamps().unwrap()));
            assert_eq!(level.defeats_greedy(), difficulty == Difficulty::Hard);
            assert!(
                [level.target.mirrored(), level.target.turned().turned()].contains(&level.target)
            );
        }
    }
}

#[test]
fn a_run_takes_only_original_targets() {
    let other = Stamp::new(drawn("TT"), &[drawn("S")], drawn("ST")).unwrap();
    assert_eq!(Run::new(vec![run().target().clone(), other]), None);
}

#[test]
fn a_run_has_147_different_targets_that_rise_to_nine_stamps() {
    let run = run();
    let counts: Vec<_> = run.targets().iter().filter_map(Stamp::fewest_stamps).collect();
    assert_eq!(counts[..8], [2, 3, 4, 5, 6, 7, 8, 9]);
    assert_eq!(counts[8..], [9; 139]);
    assert_eq!(run.targets().iter().map(|level| level.target).collect::<HashSet<_>>().len(), 147);
}

#[test]
fn a_clear_scores_and_stops_the_clock_for_two_seconds() {
    let mut run = run();
    clear_at(&mut run, 4_650);
    assert_eq!((run.score(), run.steady_score()), (18_448u32.into(), 1_253));
    assert!(stamp_at(&mut run, 6_649, centre()).is_err());
    run.advance_to(6_650);
    assert_eq!((run.phase(), run.stage(), run.ms_left()), (Phase::Playing, 3, 115_350));
}

#[test]
fn a_miss_restarts_the_target_with_the_clock_running() {
    let mut run = run();
    stamp_at(&mut run, 500, centre()).unwrap();
    stamp_at(&mut run, 1_000, centre()).unwrap();
    assert!(run.play(RunEvent { ms: 2_999, action: RunMove::Reset }).is_err());
    run.advance_to(3_000);
    assert_eq!((run.stage(), run.ms_left()), (2, 117_000));
    assert_eq!(run.position(), run.target().start());
}

#[test]
fn reset_restarts_the_target_at_once() {
    let mut run = run();
    stamp_at(&mut run, 500, centre()).unwrap();
    run.play(RunEvent { ms: 600, action: RunMove::Reset }).unwrap();
    assert_eq!((run.phase(), run.position()), (Phase::Playing, run.target().start()));
}

#[test]
fn the_run_ends_at_zero_and_time_never_runs_backward() {
    let mut run = run();
    clear_at(&mut run, 1_000);
    assert!(stamp_at(&mut run, 999, centre()).is_err());
    run.advance_to(121_999);
    assert_eq!((run.phase(), run.ms_left()), (Phase::Playing, 1));
    assert!(stamp_at(&mut run, u64::MAX, centre()).is_err());
    assert_eq!((run.phase(), run.now()), (Phase::Over, 122_000));
}

#[test]
fn replaying_its_events_rebuilds_a_run() {
    let mut played = run();
    clear_at(&mut played, 1_000);
    clear_at(&mut played, 7_777);
    let mut replayed = run();
    replayed.replay(played.events()).unwrap();
    assert_eq!(replayed, played);
}
