use std::collections::HashMap;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::puzzle::inquest::{Inquest, MEMORY_BYTES, Outcome, Searchable, Standing};
use crate::puzzle::work::{Units, finish};
use crate::puzzle::{Difficulty, Rng, Size};

/// Has 910 solutions, all from hole 12.
const WINNABLE: &str = "113231212213332";
const ENGLISH: &str = "--444.--444.4444444.4440444.4444444.--444.--444";

fn deal(digits: &str) -> Pegs {
    let pegs: Vec<_> = digits.chars().filter_map(Peg::of_digit).flatten().collect();
    Deal::new(pegs.try_into().unwrap()).unwrap().into()
}

fn digits(deal: Deal) -> String {
    deal.pegs().iter().map(|&peg| Peg::digit(Some(peg))).collect()
}

fn drawn(grid: Grid, rows: &str, goal: Option<usize>) -> Pegs {
    let digit = |cell: Cell| rows.split('.').nth(cell.row.into())?.chars().nth(cell.column.into());
    let holes = Size { width: 12, height: 12 }.cells();
    Pegs::new(grid, holes.filter_map(|cell| Some((cell, Peg::of_digit(digit(cell)?)?))), goal)
        .unwrap()
}

fn jump(from: u8, to: u8) -> Move {
    Move::Jump { from: Hole(from), to: Hole(to) }
}

fn only_pegs(pegs: &[(u8, Peg)]) -> Position {
    pegs.iter()
        .fold(Position::of([]), |position, &(hole, peg)| position.with(Hole(hole), Some(peg)))
}

/// By trying every pair of holes on the rules.
fn successors(level: &Pegs, position: Position) -> Vec<Position> {
    let holes = level.board().holes();
    let jumps = holes.clone().flat_map(|from| holes.clone().map(move |to| Move::Jump { from, to }));
    let after = |next| {
        let mut later = position;
        level.play(&mut later, next).ok().map(|()| later)
    };
    let removals = holes.clone().map(Move::Remove);
    removals
        .chain(jumps.filter(
            |&next| !matches!(next, Move::Jump { from, .. } if position.peg(from).is_none()),
        ))
        .filter_map(after)
        .collect()
}

fn ways_by_brute_force(
    level: &Pegs,
    position: Position,
    known: &mut HashMap<Position, u128>,
) -> u128 {
    if level.is_won(&position) {
        return 1;
    }
    if !known.contains_key(&position) {
        let later = successors(level, position).into_iter();
        let ways = later.map(|next| ways_by_brute_force(level, next, known)).sum();
        known.insert(position, ways);
    }
    known[&position]
}

fn count(level: &Pegs) -> Option<u128> {
    finish(async |meter| level.solution_count(MEMORY_BYTES, &meter).await)
}

fn loss(level: &Pegs, position: Position) -> Option<Loss> {
    finish(async |meter| level.loss(position, &meter).await)
}

/// Half of the boards have every symmetry of their grid.
fn small_level(rng: &mut Rng) -> Pegs {
    let (grid, outline) = *[
        (Grid::Square, "4444.4444.4444"),
        (Grid::Square, "-44.4444.4444.-44"),
        (Grid::Square, "--4.-444.44444.-444.--4"),
        (Grid::Triangle, "4.44.444.4444"),
        (Grid::Triangle, "-4.4444.-444.-4444.---4"),
        (Grid::Triangle, "4444.4444.4444"),
    ]
    .choose(rng)
    .unwrap();
    let (kinds, gaps, empties) = (
        *["4", "123", "1234", "12"].choose(rng).unwrap(),
        rng.random_range(0..2),
        rng.random_range(0..4),
    );
    let symbol = |symbol| match symbol {
        '4' if rng.random_ratio(gaps, 12) => '-',
        '4' if rng.random_ratio(empties, 8) => '0',
        '4' => char::from(*kinds.as_bytes().choose(rng).unwrap()),
        other => other,
    };
    let rows: String = outline.chars().map(symbol).collect();
    drawn(grid, &rows, Some(rng.random_range(0..12)).filter(|&goal| goal < 6))
}

fn wins(level: &Pegs, mut position: Position, moves: &[Move]) -> bool {
    moves.iter().all(|&next| level.play(&mut position, next).is_ok()) && level.is_won(&position)
}

#[test]
fn a_deal_has_five_pegs_of_each_colour() {
    let mut pegs = deal(WINNABLE).as_deal().unwrap().pegs();
    pegs[0] = Peg::Blue;
    assert_eq!(Deal::new(pegs), None);
}

#[test]
fn there_are_36_lines_to_jump_along() {
    assert_eq!(Board::original().jumps.len(), 36);
    let from_three = Board::original().jumps.iter().filter(|jump| jump.from == Hole(3));
    let from_three: Vec<_> = from_three.map(|jump| (jump.over.0, jump.to.0)).collect();
    assert_eq!(from_three, [(1, 0), (4, 5), (6, 10), (7, 12)]);
}

#[test]
fn a_jump_moves_one_peg_and_takes_another() {
    let mut position = only_pegs(&[(3, Peg::Red), (7, Peg::Blue)]);
    deal(WINNABLE).play(&mut position, jump(3, 12)).unwrap();
    assert_eq!(position, only_pegs(&[(12, Peg::Red)]));
}

#[test]
fn an_illegal_move_gives_its_reason_and_changes_nothing() {
    let level = deal(WINNABLE);
    let check = |moves: &[Move], next, reason| {
        let before = level.replay(moves).unwrap();
        let mut position = before;
        assert_eq!(level.play(&mut position, next), Err(IllegalMove(reason)));
        assert_eq!(position, before);
    };
    let opening = [Move::Remove(Hole(3))];
    check(&[], jump(12, 3), "the landing hole is not empty");
    check(&opening, Move::Remove(Hole(0)), "only the first move removes a peg");
    check(&opening, jump(4, 3), "a jump passes one hole in a line");
    check(&opening, jump(11, 3), "a jump passes one hole in a line");
    check(&opening, jump(3, 0), "there is no peg to move");
    check(&opening, jump(1, 6), "there is no peg to jump over");
    check(&opening, jump(0, 3), "a peg cannot jump its own colour");
}

#[test]
fn only_one_peg_in_hole_12_wins() {
    let level = deal(WINNABLE);
    let won = only_pegs(&[(12, Peg::Red)]);
    assert!(level.is_won(&won));
    assert_eq!(level.finish_from(&won), Some(vec![]));
    for lost in [only_pegs(&[(0, Peg::Red)]), only_pegs(&[(11, Peg::Red), (12, Peg::Red)])] {
        assert!(!level.is_won(&lost) && level.moves(&lost).next().is_none());
        assert_eq!(level.finish_from(&lost), None);
    }
}

#[test]
fn the_colourless_game_has_the_reference_counts() {
    let families = &Table::shared().families;
    let mut solutions = [0; Deal::HOLES];
    for family in families {
        solutions[family.first_hole.index()] += family.solutions;
    }
    assert_eq!(solutions, [16_128, 0, 0, 0, 1_550, 0, 8_064, 0, 0, 8_064, 0, 0, 51_452, 0, 0]);
    assert_eq!(families.len(), 532);
}

#[test]
fn the_200_reference_deals_are_counted_and_solved() {
    let rows: Vec<_> = include_str!("../../../tests/fixtures/pegs-deals.tsv").lines().collect();
    assert_eq!(rows[1..].len(), 200);
    for &row in &rows[1..] {
        let level = deal(&row[..Deal::HOLES]);
        let dealt = level.as_deal().unwrap();
        let holes: Vec<_> = dealt.winning_first_holes().iter().map(|h| h.0.to_string()).collect();
        let holes = if holes.is_empty() { "-".to_owned() } else { holes.join(",") };
        assert_eq!(format!("{}\t{holes}\t{}", digits(dealt), dealt.solution_count()), row);

        let is_winnable = dealt.solution_count() > 0;
        assert_eq!(dealt.difficulty().is_some(), is_winnable);
        let solved = level.solve().map(|moves| wins(&level, level.start(), &moves));
        assert_eq!(solved, is_winnable.then_some(true), "{row}");
    }
}

#[test]
fn a_position_can_be_finished_exactly_when_brute_force_can() {
    let mut rng = Rng::seed_from_u64(1);
    for _ in 0..20 {
        let level = Pegs::deal(None, &mut rng);
        let (mut position, mut known) = (level.start(), HashMap::new());
        // Follow a random solution, and check every way of leaving it.
        while !level.is_won(&position) {
            let mut winnable = successors(&level, position);
            winnable.retain(|&next| {
                let finished = level.finish_from(&next).map(|moves| wins(&level, next, &moves));
                assert_eq!(
                    finished,
                    (ways_by_brute_force(&level, next, &mut known) > 0).then_some(true)
                );
                finished.is_some()
            });
            position = *winnable.choose(&mut rng).unwrap();
        }
    }
}

#[test]
fn the_triangles_have_the_reference_counts() {
    let triangle = |rows, goal| count(&drawn(Grid::Triangle, rows, goal));
    assert_eq!(triangle("4.44.444.4444.44444", Some(12)), Some(85_258));
    assert_eq!(triangle("0.44.444.4444.44444", None), Some(29_760));
    assert_eq!(triangle("0.44.444.4444.44444.444444", Some(0)), Some(1_918_789_380));
}

#[test]
fn the_sweep_and_the_table_count_a_deal_alike() {
    let mut rng = Rng::seed_from_u64(3);
    for deal in std::iter::repeat_with(|| Deal::shuffled(None, &mut rng)).take(10) {
        assert_eq!(count(&deal.into()), Some(deal.solution_count().into()));
    }
}

#[test]
fn any_small_board_is_solved_counted_and_explained_as_brute_force_has_it() {
    let (mut rng, mut winnable, mut reasons) = (Rng::seed_from_u64(1), 0, Vec::new());
    for _ in 0..500 {
        let (level, mut known) = (small_level(&mut rng), HashMap::new());
        let ways = ways_by_brute_force(&level, level.start, &mut known);
        assert_eq!(count(&level), Some(ways), "{level:?}");
        winnable += u32::from(ways > 0);
        let mut position = level.start;
        while let Some(&next) = successors(&level, position).choose(&mut rng) {
            let can_win = ways_by_brute_force(&level, position, &mut known) > 0;
            let finished = level.finish_from(&position).map(|moves| wins(&level, position, &moves));
            assert_eq!(finished, can_win.then_some(true), "{level:?}");
            let reason = loss(&level, position).as_ref().map(std::mem::discriminant);
            assert!(!can_win || reason.is_none(), "{level:?}");
            reasons.extend(reason.filter(|reason| !reasons.contains(reason)));
            position = next;
        }
    }
    assert!(winnable > 50 && reasons.len() >= 2, "{winnable} {reasons:?}");
}

/// Large enough for pagoda functions and the sweep from the end to come in.
#[test]
fn a_count_on_the_english_board_is_that_of_brute_force() {
    let level = drawn(Grid::Square, "--000.--040.0044400.0444440.4444444.--000.--000", Some(16));
    assert_eq!(count(&level), Some(ways_by_brute_force(&level, level.start, &mut HashMap::new())));
}

#[test]
fn the_central_game_is_won_and_a_class_or_a_lack_of_memory_ends_a_search() {
    let central = drawn(Grid::Square, ENGLISH, Some(16));
    assert!(wins(&central, central.start, &central.solve().unwrap()));
    assert_eq!(drawn(Grid::Square, ENGLISH, Some(15)).solve(), None);
    let cramped = finish(async |meter| central.search(&central.start, 100, &meter).await);
    assert_eq!(cramped, Outcome::GaveUp);
}

#[test]
fn a_plain_loss_has_its_reason() {
    let reason = |rows, goal| {
        let level = drawn(Grid::Square, rows, goal);
        loss(&level, level.start)
    };
    assert_eq!(reason("400", Some(2)), Some(Loss::WrongHole));
    assert_eq!(reason("0110", None), Some(Loss::OneColour));
    assert_eq!(reason("4040", None), Some(Loss::NoJump));
    assert_eq!(reason("440004", None), Some(Loss::Stranded(vec![Hole(5)])));
    assert_eq!(reason("120.000.000.330.440", None), Some(Loss::Apart(Peg::Red, Peg::Blue)));
    assert_eq!(reason("4400", Some(3)), Some(Loss::GoalOutOfReach));
    assert_eq!(reason("440", Some(2)), None);
}

#[test]
fn an_inquest_finds_the_move_that_lost_and_keeps_to_its_plan() {
    let (level, mut inquest) = (drawn(Grid::Square, "0440400", Some(5)), Inquest::default());
    let mut standing = |line: &[Move]| {
        inquest.follow(line.to_vec());
        inquest.open(&level);
        inquest.advance(Units::MAX, Units::MAX);
        inquest.standing()
    };
    assert_eq!(
        standing(&[jump(1, 3), jump(4, 2)]),
        Standing::Lost { moves_back: 1, is_exact: true }
    );
    assert_eq!(standing(&[]), Standing::Winning(vec![jump(1, 3), jump(3, 5)]));
    assert_eq!(standing(&[jump(2, 0)]), Standing::Lost { moves_back: 1, is_exact: true });
}

#[test]
fn a_new_level_has_the_pegs_and_the_odds_of_its_difficulty() {
    let measures = [(6..=8, 6..=40), (9..=12, 100..=1_000), (13..=16, 2_000..=u64::MAX)];
    for (difficulty, (pegs, odds)) in Difficulty::ALL.into_iter().zip(measures) {
        for seed in 0..4 {
            let level = finish(|meter| generate(difficulty, None, Rng::seed_from_u64(seed), meter));
            let found = finish(async |meter| level.odds(MEMORY_BYTES, &meter).await).unwrap();
            assert!(pegs.contains(&level.start.peg_count()) && odds.contains(&found));
            assert_eq!(level.difficulty_like(), difficulty);
        }
    }
    // Of its two first jumps one can win, and then one of two.
    let line = drawn(Grid::Square, "044040", Some(5));
    assert_eq!(finish(async |meter| line.odds(MEMORY_BYTES, &meter).await), Some(4));
}

#[test]
fn a_deal_is_valid_and_has_the_difficulty_asked_for() {
    let mut rng = Rng::seed_from_u64(2);
    for (difficulty, solutions) in
        Difficulty::ALL.into_iter().zip([1000..31_837, 100..1000, 4..100])
    {
        for _ in 0..50 {
            let level = Deal::shuffled(Some(difficulty), &mut rng);
            assert_eq!(Deal::new(level.pegs()), Some(level));
            assert!(solutions.contains(&level.solution_count()));
        }
    }
}

#[test]
fn a_seed_always_gives_the_same_deals() {
    let mut rng = Rng::seed_from_u64(1);
    let asked = [None, Some(Difficulty::Easy), Some(Difficulty::Medium), Some(Difficulty::Hard)];
    let deals = asked.map(|difficulty| digits(Deal::shuffled(difficulty, &mut rng)));
    assert_eq!(deals, ["213211122333123", "322121233113132", "212331312112323", "313232213213211"]);
}

#[test]
#[ignore = "grades every deal; run it with --release"]
fn the_census_of_all_deals_has_the_reference_figures() {
    let colouring = |number: usize| {
        std::array::from_fn(|hole| Peg::COLOURS[number / 3usize.pow(hole as u32) % 3])
    };
    let deals: Vec<_> = (0..3usize.pow(15)).map(colouring).filter_map(Deal::new).collect();
    assert_eq!(deals.len(), 756_756);

    let mut won_from = [0; Deal::HOLES];
    for hole in deals.iter().copied().flat_map(Deal::winning_first_holes) {
        won_from[hole.index()] += 1;
    }
    assert_eq!(
        won_from,
        [208_716, 0, 0, 0, 63_276, 0, 128_382, 0, 0, 128_382, 0, 0, 378_654, 0, 0]
    );

    let mut counts: Vec<_> =
        deals.iter().copied().map(Deal::solution_count).filter(|&n| n > 0).collect();
    counts.sort_unstable();
    let winnable = counts.len();
    assert_eq!(winnable, 499_140);
    assert_eq!((counts[0], counts[winnable / 2], counts[winnable - 1]), (4, 670, 31_836));
    assert_eq!(counts[winnable / 10], 92);
    let graded = |grade| deals.iter().filter(|deal| deal.difficulty() == Some(grade)).count();
    assert_eq!(Difficulty::ALL.map(graded), [197_076, 246_888, 55_176]);
}

#[test]
fn a_review_blames_the_move_that_brute_force_does() {
    use rand::seq::IndexedRandom;

    let (mut rng, mut losses) = (Rng::seed_from_u64(5), 0);
    for round in 0..300 {
        let level = if round % 10 == 0 { deal("123123123123123") } else { small_level(&mut rng) };
        let (mut position, mut moves, mut known) = (level.start(), Vec::new(), HashMap::new());
        while let Some(&next) = Vec::from_iter(level.moves(&position)).choose(&mut rng) {
            level.play(&mut position, next).unwrap();
            moves.push(next);
        }
        let can_win = |position: &Position| ways_by_brute_force(&level, *position, &mut known) > 0;
        losses += crate::puzzle::testing::review_checked_by(&level, &moves, can_win).len();
    }
    assert!(losses > 20, "{losses}");
}
