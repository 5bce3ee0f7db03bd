//! Stamp against the clock.

use std::collections::BTreeSet;

use nazobako::app::Event;
use nazobako::profile::{RankedEntry, Ranking};
use nazobako::puzzle::inquest::Searchable;
use nazobako::puzzle::stamp::{Board, Place, Run, RunEvent, RunMove};
use nazobako::puzzle::{Direction, Kind, Rng};
use nazobako::ui::geometry::Point;
use nazobako::ui::input::{InputKind, Key};
use nazobako::ui::sound::Sound;
use num_bigint::BigUint;
use rand::SeedableRng;

use crate::player::Player;
use crate::stamp::{SLIDE_MS, blunder, board, frame, middle_of, solve, stamp, target};

/// Between a clear or a miss and the next try.
pub const WAIT_MS: u64 = 2_000;
pub const LIMIT_MS: u64 = 120_000;

/// A run in which so many targets were each cleared at once.
pub fn perfect_run(clears: usize) -> Run {
    let mut run = Run::deal(&mut Rng::seed_from_u64(1));
    for _ in 0..clears {
        for place in run.target().solve().unwrap() {
            run.play(RunEvent { ms: run.now(), action: RunMove::Stamp(place) }).unwrap();
        }
        run.advance_to(run.now() + WAIT_MS);
    }
    run
}

fn start(input: InputKind, name: &str) -> Player {
    let mut player = Player::new(input);
    player.enter(Kind::Stamp);
    player.press("new_run");
    player.type_text(name);
    player.press("ok");
    player.press("start");
    player
}

fn with_commas(number: impl ToString) -> String {
    let mut text = number.to_string();
    for index in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(index, ',');
    }
    text
}

/// A long number is written in small digits without its commas.
#[track_caller]
fn expect_number(player: &Player, number: &BigUint) {
    if !player.look().reads(&number.to_string()) {
        player.expect_text(&with_commas(number));
    }
}

pub fn miss(player: &mut Player) {
    let level = target(player);
    (0..level.fewest_stamps().unwrap()).for_each(|_| stamp(player, blunder(&level)));
}

#[test]
fn all_147_targets_earn_the_exact_scores() {
    let mut player = start(InputKind::Mouse, "Ada");
    let (mut left, mut score, mut steady) = (LIMIT_MS, BigUint::ZERO, BigUint::ZERO);
    let mut targets = BTreeSet::new();
    for stage in 2..=148_u32 {
        player.expect_with("stage", &[&stage]);
        player.expect_with("target_stamps", &[&stage.min(9)]);
        assert!(targets.insert(target(&player).target()), "stage {stage} repeats a target");
        let thought = 500 + u64::from(stage * 37 % 400);
        player.wait(thought);
        solve(&mut player);
        left -= thought;
        score += BigUint::from(left / 100) << (2 * stage);
        steady += left / 100 + 100 * u64::from(stage - 1);
        player.wait(WAIT_MS);
    }

    player.expect_with("targets_cleared", &[&147]);
    expect_number(&player, &score);
    expect_number(&player, &steady);
    player.relaunch();
    player.press("rankings");
    for (tab, ranking, score) in
        [("stamp", Ranking::Stamp, score), ("steady", Ranking::StampSteady, steady)]
    {
        player.press(tab);
        player.expect_text("Ada");
        expect_number(&player, &score);
        assert_eq!(player.saved().ranking(ranking), [RankedEntry { name: "Ada".into(), score }]);
    }
}

#[test]
fn a_clear_shows_its_sum_and_stops_the_clock() {
    let mut player = start(InputKind::Mouse, "");
    player.wait(4_650);
    let first = target(&player);
    assert!(player.listen(solve).contains(&Sound::Clear));
    player.expect_text("1,153 × 4^2 = 18,448");
    player.wait(WAIT_MS - 1);
    assert_eq!(target(&player), first);
    player.wait(1);
    player.expect_with("stage", &[&3]);
    player.expect_with("score_is", &[&"18,448"]);
    player.expect_text("1:55.350");
    assert_eq!(frame(&player), *first.solve().unwrap().last().unwrap());
}

#[test]
fn a_miss_starts_the_target_over_with_the_clock_running() {
    let mut player = start(InputKind::Mouse, "");
    let first = target(&player);
    assert!(player.listen(miss).contains(&Sound::Miss));
    player.wait(WAIT_MS - 1);
    player.expect("run_missed");
    player.wait(1);
    assert_eq!((target(&player), board(&player)), (first, Board::START));
    player.expect_with("stamps_left", &[&2]);
    player.expect_text("1:58.000");
}

#[test]
fn reset_starts_the_target_over_at_once() {
    let mut player = start(InputKind::Keys, "");
    player.key(Key::Space);
    player.expect_with("stamps_left", &[&1]);
    player.press("reset");
    assert_eq!(board(&player), Board::START);
    player.expect_with("stamps_left", &[&2]);
}

#[test]
fn a_move_off_the_board_and_input_during_a_wait_are_refused() {
    let mut player = start(InputKind::Keys, "");
    assert_eq!(player.listen(|player| player.arrow(Direction::Left)), [Sound::Select]);
    assert_eq!(player.listen(|player| player.arrow(Direction::Left)), [Sound::Refuse]);
    for attempt in [miss, solve] {
        attempt(&mut player);
        let before = board(&player);
        for key in [Key::Space, Key::Arrow(Direction::Up), Key::Symbol('R')] {
            assert_eq!(player.listen(|player| player.key(key)), [Sound::Refuse], "{key:?}");
        }
        assert_eq!(board(&player), before);
        player.wait(WAIT_MS);
    }
}

#[test]
fn a_tap_beside_the_frame_moves_it_one_step_and_a_drag_carries_it() {
    let mut player = start(InputKind::Touch, "");
    for (across, down) in [(1, 1), (-1, 0), (0, -1), (-1, 1), (1, -1), (-1, -1)] {
        let (before, outline) = (
            frame(&player),
            player
                .look()
                .family("ghost_")
                .into_iter()
                .map(|it| it.1)
                .reduce(crate::screen::union)
                .unwrap(),
        );
        let reach = outline.w * 3 / 4;
        player.tap(outline.centre() + Point::new(across * reach, down * reach));
        player.wait(SLIDE_MS);
        assert_eq!(
            Some(frame(&player).corner),
            Board::LARGEST.shifted(before.corner, (across, down))
        );
    }
    let (screen, far) = (player.look(), Place::numbered(8).unwrap());
    player.drag(middle_of(&screen, frame(&player)), middle_of(&screen, far));
    player.wait(SLIDE_MS);
    assert_eq!((frame(&player), board(&player)), (far, Board::START));
}

#[test]
fn time_up_ranks_the_score_and_the_name_is_asked_only_once() {
    let mut player = start(InputKind::Mouse, "");
    solve(&mut player);
    player.wait(WAIT_MS + LIMIT_MS - 1);
    player.expect_text("0:00.001");
    assert_eq!(player.listen(|player| player.wait(1)), [Sound::GameOver]);
    assert!(player.look().has("banner_time_up"));
    player.expect_with("ranked_place", &[&1]);

    assert_eq!(player.listen(|player| player.press("again")), [Sound::Refuse], "too hasty");
    player.wait(WAIT_MS);
    player.press("rankings");
    player.expect("anonymous");
    player.expect_text("19,200");
    assert_eq!(player.saved().run(), None);

    player.relaunch();
    player.enter(Kind::Stamp);
    player.press("new_run");
    player.expect("run_rules");
}

#[test]
fn a_run_of_no_points_is_not_ranked() {
    let mut player = start(InputKind::Mouse, "Ada");
    player.wait(LIMIT_MS);
    player.expect("unranked");
    assert_eq!(Ranking::ALL.map(|ranking| player.saved().ranking(ranking)), [[], [], []]);
}

#[test]
fn the_target_that_a_run_ended_on_can_be_reviewed() {
    let mut player = start(InputKind::Mouse, "Ada");
    miss(&mut player);
    player.wait(WAIT_MS + LIMIT_MS);
    player.wait(WAIT_MS);
    player.press("review");
    player.watch_until_still();
    player.press("review_later");
    player.expect("review_loss");
    player.expect_with("review_move", &[&1, &2]);
}

#[test]
fn a_run_that_the_player_ends_does_not_say_that_time_is_up() {
    let mut player = start(InputKind::Mouse, "Ada");
    player.choose("end_run");
    assert!(player.look().has("banner_run_over") && !player.look().has("banner_time_up"));
}

#[test]
fn a_pause_or_a_loss_of_focus_hides_the_board_stops_the_clock_and_unranks() {
    let interruptions: [fn(&mut Player); 2] =
        [|player| player.press("pause"), |player| player.frame(&[Event::FocusLost])];
    for interrupt in interruptions {
        let mut player = start(InputKind::Mouse, "");
        solve(&mut player);
        player.wait(WAIT_MS + 1_000);
        interrupt(&mut player);
        player.expect("paused");
        assert_eq!(player.look().family("block_"), []);
        assert!(!player.wants_frame());

        player.wait(LIMIT_MS);
        player.frame(&[Event::FocusGained]);
        player.press("resume");
        player.expect_text("1:59.000");
        player.wait(LIMIT_MS);
        player.expect("unranked");
        assert_eq!(Ranking::ALL.map(|ranking| player.saved().ranking(ranking)), [[], [], []]);
    }
}

#[test]
fn a_run_survives_a_relaunch() {
    let mut player = start(InputKind::Mouse, "");
    solve(&mut player);
    player.wait(WAIT_MS + 5_000);
    stamp(&mut player, Place::numbered(4).unwrap());
    let desk = (target(&player), board(&player));

    player.relaunch();
    player.press("continue");
    player.expect("paused");
    player.press("resume");
    assert_eq!((target(&player), board(&player)), desk);
    player.expect_text("1:55.000");
    player.expect_with("score_is", &[&"19,200"]);

    player.press("back");
    player.enter(Kind::Stamp);
    player.press("new_run");
    player.expect("run_replaces");
    player.input = InputKind::Keys;
    player.key(Key::Escape);
    // Resume run has the focus.
    player.key(Key::Enter);
    player.press("end_run");
    player.expect("unranked");
    assert_eq!(player.saved().run(), None);
}

#[test]
fn no_target_shows_while_the_clock_is_not_running() {
    let mut player = Player::new(InputKind::Mouse);
    player.enter(Kind::Stamp);
    player.press_each(&["new_run", "ok"]);
    assert_eq!(player.look().family("block_"), []);
    player.press("start");
    let first = target(&player);
    solve(&mut player);
    player.wait(WAIT_MS - 1);
    assert_eq!(target(&player), first);
    player.press("pause");
    assert_eq!(player.look().family("block_"), []);
}
