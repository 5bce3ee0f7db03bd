//! Review, through the screen: what it says, what it costs, and trying again.

use nazobako::format::Notation;
use nazobako::puzzle::Direction::{Down, Left, Right, Up};
use nazobako::puzzle::inquest::Searchable;
use nazobako::puzzle::nonogram::{Edit, Mark, Move, Nonogram};
use nazobako::puzzle::pegs::Pegs;
use nazobako::puzzle::stamp::{Place, Stamp, Table};
use nazobako::puzzle::{Cell, Level, Puzzle, Size};
use nazobako::session::Session;
use nazobako::ui::input::{InputKind, Key};

use crate::player::{ALL_INPUTS, Player};
use crate::sokoban::{moves_and_pushes, open, walk};
use crate::sokoban_improve::{ROUNDABOUT, remember_win};
use crate::sokoban_snapshots::gallery;

/// Opens a level on a saved game of these steps. An empty one is a restart.
pub fn resume<P: Notation + Into<Level>>(player: &mut Player, level: &P, steps: &[Vec<P::Move>]) {
    let mut game = Session::new(level.clone());
    for step in steps {
        assert!(if step.is_empty() { game.restart() } else { game.play(step).is_ok() });
    }
    player.remember(|profile| profile.save_game(&game));
    player.relaunch_with(&[level.clone().into()]);
}

fn review_unfinished(player: &mut Player) {
    player.choose("review");
    player.expect("review_is_help");
    player.press("review");
    player.watch_until_still();
}

/// An L, whose first row and column fit exactly.
pub fn corner() -> Nonogram {
    Nonogram::from_picture(Size { width: 5, height: 5 }, |cell| {
        cell.row == 0 || cell.column == 0 || cell == Cell { column: 3, row: 3 }
    })
}

pub fn filling(column: u8, row: u8) -> Vec<Move> {
    vec![Move { cell: Cell { column, row }, edit: Edit::Mark(Mark::FILLED) }]
}

/// A target of four stamps, and a try at it whose second stamp is the first wrong one.
pub fn missed_target() -> (Stamp, Vec<Vec<Place>>) {
    let level = Table::shared().deal(4, &mut rand::SeedableRng::seed_from_u64(1));
    let first = level.solve().unwrap()[0];
    (level, vec![vec![first]; 3])
}

/// A deal, and the game that always takes the first legal move.
pub fn lost_deal() -> (Pegs, Vec<Vec<<Pegs as Puzzle>::Move>>) {
    let level = Pegs::deal(None, &mut rand::SeedableRng::seed_from_u64(1));
    let mut position = level.start();
    let steps = std::iter::from_fn(|| {
        let next = level.moves(&position).next()?;
        level.play(&mut position, next).ok().map(|()| vec![next])
    });
    (level.clone(), steps.collect())
}

#[test]
fn a_win_shows_its_detours_and_loses_nothing_and_a_retry_is_assisted() {
    for input in ALL_INPUTS {
        let (level, mut player) = (gallery(), open(input, &gallery()));
        walk(&mut player, &[Up, Down, Right, Right, Left, Right, Left, Right, Right, Right]);
        let won = player.saved();
        player.press("review");
        player.watch_until_still();
        player.expect_with("review_marks", &[&2]);
        player.press("review_later");
        player.expect_with("review_detour_moves", &[&2]);
        player.press("review_later");
        player.expect_with("review_detour_moves", &[&4]);
        player.expect_with("review_move", &[&5, &10]);
        player.press("review_better");
        player.watch_until_still();
        player.expect_with("review_better_step", &[&6, &6]);
        player.press_each(&["close", "back"]);
        player.expect("next");
        assert_eq!(player.saved().status(&level.code()), won.status(&level.code()));

        player.press("review");
        player.watch_until_still();
        player.press_each(&["review_later", "review_later", "review_retry"]);
        walk(&mut player, &[Right, Right]);
        player.expect("assisted");
        assert_eq!(player.saved().bests(&level), won.bests(&level));
    }
}

#[test]
fn the_win_that_was_kept_is_reviewed_without_asking() {
    let (level, mut player) = (gallery(), Player::new(InputKind::Touch));
    player.remember(|profile| remember_win(profile, &level, ROUNDABOUT));
    player.relaunch_with(&[level.clone().into()]);
    player.choose("review");
    player.watch_until_still();
    let pin = player.look().sprites("pin_detour")[0];
    player.tap(pin.centre());
    player.expect_with("review_detour_pushes", &[&2]);
    assert!(!player.saved().status(&level.code()).in_progress);
}

#[test]
fn an_unfinished_game_is_assisted_only_once_the_player_agrees() {
    let (level, mut player) = (gallery(), open(InputKind::Keys, &gallery()));
    let is_assisted = |player: &Player| player.saved().resume(&level).unwrap().history().assisted;
    walk(&mut player, &[Right]);
    player.choose("review");
    player.press("cancel");
    assert!(!is_assisted(&player));
    review_unfinished(&mut player);
    player.expect("review_faultless");
    assert!(is_assisted(&player));
    player.key(Key::Escape);
    assert_eq!(moves_and_pushes(&player), [1, 1]);
}

#[test]
fn an_earlier_try_is_reviewed_too_and_retrying_it_keeps_the_later_one() {
    let ((level, mut steps), mut player) = (missed_target(), Player::new(InputKind::Mouse));
    let first = steps[0].clone();
    steps.extend([Vec::new(), first.clone()]);
    resume(&mut player, &level, &steps);
    review_unfinished(&mut player);
    player.expect_with("review_marks", &[&1]);
    player.press("review_later");
    player.expect("review_loss");
    player.expect_with("review_try", &[&1, &2, &3]);
    player.press_each(&["step_on", "review_retry"]);
    let mut game = player.saved().resume(&level).unwrap();
    assert_eq!(game.moves(), [first[0]; 2]);
    assert!(game.seek(steps.len()) && game.moves() == first);
}

#[test]
fn retrying_from_the_jump_that_lost_leaves_a_game_that_can_be_won() {
    let ((level, steps), mut player) = (lost_deal(), Player::new(InputKind::Keys));
    resume(&mut player, &level, &steps);
    player.key(Key::Symbol('M'));
    player.press_each(&["review", "review"]);
    player.watch_until_still();
    player.key(Key::Enter);
    player.expect("review_loss");
    player.press("review_retry");
    let mut game = player.saved().resume(&level).unwrap();
    assert!(level.finish_from(game.position()).is_some());
    assert!(game.redo() && level.finish_from(game.position()).is_none());
}

#[test]
fn a_guess_comes_with_the_deduction_that_was_there_and_a_wrong_mark_is_named() {
    let mut player = Player::new(InputKind::Mouse);
    resume(&mut player, &corner(), &[filling(3, 3), filling(0, 0), filling(2, 2)]);
    review_unfinished(&mut player);
    player.expect_with("review_marks", &[&2]);
    player.press("review_later");
    player.expect("review_guess");
    player.press("review_better");
    player.expect_with("why_whole_line", &[&5]);
    player.press("review_later");
    player.expect("review_mistake");
    player.expect_with("review_move", &[&3, &3]);
}
