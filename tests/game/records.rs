//! Stars, the daily puzzles, the records, the gallery and sharing.

use chrono::Days;
use nazobako::catalog::daily::{FIRST_DATE, pool};
use nazobako::catalog::shipped::packs;
use nazobako::exchange::{Delivery, Reply, Request};
use nazobako::format::code;
use nazobako::puzzle::Direction::{Left, Right};
use nazobako::puzzle::{Kind, Level};
use nazobako::ui::input::InputKind;

use crate::play::{make_a_move, one_of_each, win};
use crate::player::{ALL_INPUTS, Player};

fn stars(player: &Player, level: &Level, par: Option<u32>) -> u8 {
    player.saved().stars(&code::write(level), par)
}

#[test]
fn the_third_star_is_for_a_game_with_no_undo_even_across_a_restart_of_the_program() {
    for level in one_of_each() {
        let mut player = Player::new(InputKind::Keys);
        // A par would be a second way to the star, so this level is one that none was found for.
        if let Level::Sokoban(it) = &level {
            let code = code::write(&level);
            player.remember(|profile| profile.change_study(&code, |study| study.set_par(it, None)));
        }
        player.relaunch_with(std::slice::from_ref(&level));
        make_a_move(&mut player, &level);
        player.press("undo");
        player.relaunch_with(std::slice::from_ref(&level));
        win(&mut player, &level);
        assert_eq!(stars(&player, &level, None), 2);

        player.press("again");
        player.wait(60_000);
        win(&mut player, &level);
        assert_eq!(stars(&player, &level, None), 3);
    }
}

#[test]
fn with_a_par_the_third_star_is_for_the_fewest_pushes() {
    let level = code::read("sokoban:6w.wpb-ow.6w").unwrap();
    let mut player = Player::with_levels(InputKind::Keys, std::slice::from_ref(&level));
    assert_eq!(stars(&player, &level, Some(2)), 0);
    [Right, Left].into_iter().for_each(|way| player.arrow(way));
    player.press("undo");
    player.arrow(Right);
    assert_eq!([1, 2].map(|par| stars(&player, &level, Some(par))), [2, 3]);
}

#[test]
fn each_date_has_its_puzzles_and_days_in_a_row_make_a_streak() {
    for input in ALL_INPUTS {
        let mut player = Player::new(input);
        player.remember(|profile| profile.change_settings(|all| all.rules_seen = Kind::ALL.into()));
        player.press("daily");
        for (day, kind) in Kind::ALL.into_iter().enumerate() {
            player.set_today(FIRST_DATE + Days::new(day as u64));
            player.expect_with("streak", &[&day]);
            player.press(kind.name());
            win(&mut player, &code::read(pool(kind)[day]).unwrap());
            player.press("done");
            player.expect_with("streak", &[&(day + 1)]);
        }
        player.set_today(FIRST_DATE + Days::new(5));
        player.expect_with("streak", &[&0]);
        // A missed day can be made up.
        player.press_label("4");
        player.press("stamp");
        win(&mut player, &code::read(pool(Kind::Stamp)[4]).unwrap());
        player.press("done");
        player.expect_with("streak", &[&5]);
        player.press_each(&["back", "records", "gallery"]);
        player.expect_text("2026-12-02");
    }
}

#[test]
fn a_solved_picture_is_counted_and_hangs_in_the_gallery_under_its_name() {
    let entry = &packs(Kind::Nonogram)[0].entries[0];
    let mut player = Player::new(InputKind::Mouse);
    player.press("records");
    player.press("gallery");
    assert!(player.sees("gallery_empty"));

    player.relaunch_with(std::slice::from_ref(&entry.level));
    win(&mut player, &entry.level);
    player.relaunch();
    player.press("records");
    let count: usize = packs(Kind::Nonogram).iter().map(|pack| pack.entries.len()).sum();
    player.expect_text(&format!("1 / {count}"));
    player.expect_text(&format!("3 / {}", 3 * count));
    player.press("gallery");
    player.press_label(entry.title.as_ref().unwrap());
    player.expect("close");
}

#[test]
fn a_shared_level_opens_straight_into_play_in_another_profile() {
    for level in one_of_each() {
        let mut sender = Player::with_levels(InputKind::Touch, std::slice::from_ref(&level));
        sender.press(if level.kind() == Kind::Pegs { "pause" } else { "menu" });
        sender.press("share");
        let [Request::Share(code)] = &sender.requests[..] else { panic!("nothing was shared") };

        let mut friend = Player::new(InputKind::Keys);
        friend.deliver(Delivery::Pasted(format!("https://example.org/nazobako/#{code}")));
        sender.reply(Reply::Done);
        sender.expect("shared");
        win(&mut friend, &level);
        assert!(friend.saved().status(&code::write(&level)).solved);
    }
}
