//! Time attack with no clock.

use nazobako::profile::Ranking;
use nazobako::puzzle::Kind;
use nazobako::puzzle::stamp::Board;
use nazobako::ui::input::InputKind;

use crate::online;
use crate::player::{ALL_INPUTS, Player};
use crate::stamp::{blunder, board, solve, stamp, target};
use crate::time_attack::{LIMIT_MS, WAIT_MS, miss};

fn start(player: &mut Player) {
    player.enter(Kind::Stamp);
    player.press_each(&["untimed_run", "start"]);
}

#[test]
fn it_waits_for_ever_draws_no_frames_and_goes_on_after_a_relaunch() {
    for input in ALL_INPUTS {
        let mut player = Player::new(input);
        start(&mut player);
        player.wait(100 * LIMIT_MS);
        assert!(!player.wants_frame());
        solve(&mut player);
        player.watch_until_still();
        player.expect_with("stage", &[&3]);
        let level = target(&player);
        stamp(&mut player, blunder(&level));
        player.watch_until_still();
        let left = board(&player);

        player.relaunch();
        player.press_each(&["continue", "resume"]);
        player.wait(100 * LIMIT_MS);
        assert_eq!((target(&player), board(&player)), (level, left));
        player.expect_with("untimed_cleared", &[&1]);
    }
}

#[test]
fn a_miss_starts_the_target_over() {
    let mut player = Player::new(InputKind::Mouse);
    start(&mut player);
    miss(&mut player);
    player.expect("untimed_missed");
    player.wait(WAIT_MS);
    assert_eq!(board(&player), Board::START);
}

#[test]
fn even_played_through_online_it_is_neither_ranked_nor_sent() {
    let mut player = Player::new(InputKind::Mouse);
    online::join(&mut player, Some(true));
    start(&mut player);
    for _ in 0..146 {
        solve(&mut player);
        player.wait(WAIT_MS);
    }
    let run = player.saved().run().unwrap();
    assert_eq!(player.saved().rank_run("Ada", &run), [None; 2]);
    assert!(player.saved().export().contains(r#""time-attack.json":{"version":2"#));
    solve(&mut player);
    player.expect_with("targets_cleared", &[&147]);
    player.wait(WAIT_MS);
    player.press_each(&["review", "back", "back", "again", "start"]);
    player.expect_with("untimed_cleared", &[&0]);
    assert!(player.requests.is_empty());
    assert!(Ranking::ALL.into_iter().all(|ranking| player.saved().ranking(ranking).is_empty()));
}
