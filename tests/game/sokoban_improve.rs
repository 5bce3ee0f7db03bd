//! What the game works out for a Sokoban level: shorter solutions, and a par.

use nazobako::format::Notation;
use nazobako::profile::{Par, Profile};
use nazobako::puzzle::Direction::{Down, Left, Right, Up};
use nazobako::puzzle::Level;
use nazobako::puzzle::sokoban::Sokoban;
use nazobako::session::Session;
use nazobako::ui::input::InputKind;

use crate::library::{CORRIDORS, drop_files};
use crate::play::copied;
use crate::player::{ALL_INPUTS, Player};
use crate::sokoban::{level, moves_and_pushes, open, walk};
use crate::sokoban_snapshots::gallery;

/// Wins the gallery with two pushes too many.
pub const ROUNDABOUT: &str = "rrurrdlulldrrr";

pub fn remember_win(profile: &mut Profile, level: &Sokoban, moves: &str) {
    let mut game = Session::new(level.clone());
    game.play(&level.read_moves(moves).unwrap()).unwrap();
    assert!(game.is_won());
    profile.save_game(&game);
}

fn reopen(player: &mut Player, level: &Sokoban, past: impl FnOnce(&mut Profile)) {
    player.remember(past);
    player.relaunch_with(&[Level::Sokoban(level.clone())]);
}

/// A hall whose crates take far longer to settle than any test waits.
pub fn crowded_hall() -> (Sokoban, String) {
    let row = format!("# ${}. #\n", " ".repeat(12));
    let wall = "#".repeat(row.len() - 1) + "\n";
    let hall = level(&format!("{wall}{}{}{wall}", row.replacen("# ", "#@", 1), row.repeat(13)));
    let there = "r".repeat(13);
    (hall, format!("du{}{there}", format!("{there}{}d", "l".repeat(13)).repeat(13)))
}

#[test]
fn a_win_is_shortened_and_its_savings_shown_and_the_best_stays_the_players() {
    for input in ALL_INPUTS {
        let (level, mut player) = (gallery(), open(input, &gallery()));
        walk(&mut player, &[Up, Down, Right, Right, Left, Right, Left, Right, Right, Right]);
        let bests = player.saved().bests(&level);
        player.press_each(&["improve", "improve_moves"]);
        player.watch_until_still();
        player.expect_with("improve_in_moves", &[&"10 → 4"]);
        player.expect("improve_proven");
        player.expect_with("improve_saving", &[&"1/2", &-2, &0]);
        player.press("next_saving");
        player.expect_with("improve_saving", &[&"2/2", &-4, &0]);
        player.press("improve_copy");
        assert_eq!(copied(&mut player), "RRRR");
        player.press("improve_watch");
        player.expect_with("improved_step", &[&2, &4]);
        player.watch_until_still();
        player.expect_with("improved_step", &[&4, &4]);
        player.press_each(&["close", "back"]);
        assert_eq!(moves_and_pushes(&player), [10, 4]);

        let saved = player.saved();
        assert_eq!(saved.study(&level.code()).improved(&level), [[Right; 4]]);
        assert_eq!((saved.bests(&level), saved.solution(&level).unwrap().len()), (bests, 10));
    }
}

#[test]
fn fewer_pushes_earn_no_star_and_a_shortest_solution_is_called_so() {
    let (level, mut player) = (gallery(), Player::new(InputKind::Touch));
    reopen(&mut player, &level, |profile| remember_win(profile, &level, ROUNDABOUT));
    player.choose("improve");
    player.press("improve_pushes");
    player.watch_until_still();
    player.expect_with("improve_in_pushes", &[&"6 → 4"]);
    assert_eq!(player.saved().stars(&level.code(), Some(4)), 2);

    player.press("back");
    walk(&mut player, &[Right; 4]);
    player.press_each(&["improve", "improve_pushes"]);
    player.watch_until_still();
    player.expect("improve_perfect");
}

#[test]
fn a_long_search_is_stopped_and_taken_up_again() {
    let ((hall, moves), mut player) = (crowded_hall(), Player::new(InputKind::Keys));
    reopen(&mut player, &hall, |profile| remember_win(profile, &hall, &moves));
    player.choose("improve");
    player.press("improve_moves");
    player.watch(100);
    player.press("improve_stop");
    player.wait(1_000);
    assert!(!player.wants_frame());
    player.press("keep_looking");
    player.wait(1_000);
    assert!(player.wants_frame());
}

#[test]
fn an_imported_level_gets_a_par_that_is_no_help_and_takes_no_star_away() {
    let (level, mut player) = (gallery(), Player::new(InputKind::Keys));
    reopen(&mut player, &level, |profile| remember_win(profile, &level, ROUNDABOUT));
    player.watch_until_still();
    assert_eq!(player.look().tally("icon_flag"), Some("4"));
    let saved = player.saved();
    assert_eq!(saved.study(&level.code()).par(), Some(Par { pushes: 4, is_proven: true }));
    assert_eq!(saved.stars(&level.code(), None), 3, "it was won at the first try");
    assert!(!saved.status(&level.code()).in_progress);

    let mut player = open(InputKind::Touch, &level);
    player.watch_until_still();
    walk(&mut player, &[Up]);
    player.press("undo");
    walk(&mut player, &[Right; 4]);
    assert_eq!(player.saved().stars(&level.code(), None), 3, "it was won at par");
}

#[test]
fn a_search_that_finds_no_par_is_not_repeated() {
    let hopeless = level("######\n#$@ .#\n######\n");
    let mut player = open(InputKind::Keys, &hopeless);
    player.watch_until_still();
    assert!(player.saved().study(&hopeless.code()).has_sought_par());
    assert_eq!(player.look().tally("icon_flag"), None);
}

/// Opens the gallery with a par of six pushes that is not proven.
pub fn open_with_best_known(player: &mut Player) {
    let (level, moves) = (gallery(), gallery().read_moves(ROUNDABOUT).unwrap());
    reopen(player, &level, |profile| {
        profile.change_study(&level.code(), |study| study.set_par(&level, Some((&moves, false))));
    });
}

#[test]
fn an_unproven_par_is_called_the_best_known_and_falls_when_it_is_beaten() {
    let mut player = Player::new(InputKind::Keys);
    open_with_best_known(&mut player);
    player.watch_until_still();
    player.expect_with("par_best_known", &[&6]);
    walk(&mut player, &[Right; 4]);
    player.press("again");
    player.expect_with("par_best_known", &[&4]);
}

#[test]
fn a_pack_marks_the_levels_with_a_solution_from_its_file_or_from_the_player() {
    let mut player = Player::new(InputKind::Touch);
    let marked = |player: &Player| {
        let screen = player.look();
        [1, 2, 3].map(|number| {
            let tile = screen.button(&format!("Corridors {number}")).unwrap().place;
            screen.sprites("badge_solution").iter().any(|badge| tile.contains(badge.centre()))
        })
    };
    drop_files(&mut player, &[("corridors.sok", CORRIDORS)]);
    assert_eq!(marked(&player), [false, true, false]);
    player.press_label("Corridors 1");
    walk(&mut player, &[Right]);
    player.press("back");
    assert_eq!(marked(&player), [true, true, false]);
}
