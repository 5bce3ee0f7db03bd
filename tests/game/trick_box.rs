//! The end of a pack, of a puzzle and of the game, and the box that shows them.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::sync::{LazyLock, Mutex};

use nazobako::catalog::shipped::{self, ShippedPack, packs};
use nazobako::format::{Entry, Notation, code};
use nazobako::language::Language;
use nazobako::profile::{Profile, Settings};
use nazobako::puzzle::Direction::Right;
use nazobako::puzzle::inquest::Searchable;
use nazobako::puzzle::nonogram::{Depth, Edit, Mark, Move};
use nazobako::puzzle::sokoban::{Objective, Verdict, solve};
use nazobako::puzzle::work::finish;
use nazobako::puzzle::{Kind, Level, Puzzle};
use nazobako::session::Session;
use nazobako::ui::atlas::Sprite;
use nazobako::ui::input::InputKind;
use nazobako::ui::sound::Sound;

use crate::library::{CORRIDORS, paste};
use crate::play::win;
use crate::player::{ALL_INPUTS, Player};
use crate::{nonogram, sokoban};

pub fn levels_of(pack: &ShippedPack) -> impl Iterator<Item = &Entry> {
    pack.entries.iter()
}

pub fn every_level() -> impl Iterator<Item = &'static Entry> {
    Kind::ALL.into_iter().flat_map(packs).flat_map(levels_of)
}

/// As text.
fn solution(entry: &Entry) -> String {
    match &entry.level {
        Level::Stamp(level) => level.write_moves(&level.solve().unwrap()),
        Level::Pegs(level) => level.write_moves(&level.solve().unwrap()),
        Level::Nonogram(level) => {
            let marks = level.size().cells().zip(nonogram::deduced(level, Depth::Search));
            let filled = marks.filter(|(_, mark)| matches!(mark, Mark::Filled(_)));
            let moves = filled.map(|(cell, mark)| Move { cell, edit: Edit::Mark(mark) });
            level.write_moves(&Vec::from_iter(moves))
        }
        Level::Sokoban(level) => {
            let search =
                |meter| solve(level.clone(), level.start(), Objective::Any, 64 << 20, meter);
            level.write_moves(&entry.solutions().first().cloned().unwrap_or_else(|| {
                let Verdict::Solved(moves) = finish(search) else { panic!("no solution") };
                moves
            }))
        }
    }
}

fn save_win<P: Notation>(profile: &mut Profile, level: &P, moves: &str) {
    let mut game = Session::new(level.clone());
    game.play(&level.read_moves(moves).unwrap()).unwrap();
    profile.save_game(&game);
}

pub fn remember_wins<'a>(player: &mut Player, entries: impl Iterator<Item = &'a Entry>) {
    /// By code, since several tests win the whole game.
    static SOLUTIONS: LazyLock<Mutex<HashMap<String, String>>> = LazyLock::new(Mutex::default);
    player.remember(|profile| {
        for entry in entries {
            let mut known = SOLUTIONS.lock().unwrap();
            let moves = known.entry(code::write(&entry.level)).or_insert_with(|| solution(entry));
            match &entry.level {
                Level::Stamp(level) => save_win(profile, level, moves),
                Level::Pegs(level) => save_win(profile, level, moves),
                Level::Nonogram(level) => save_win(profile, level, moves),
                Level::Sokoban(level) => save_win(profile, level, moves),
            }
        }
    });
}

/// Wins one level on the screen, and all the others beforehand.
fn win_last<'a>(
    player: &mut Player,
    all: impl Iterator<Item = &'a Entry>,
    pack: &ShippedPack,
    number: usize,
) {
    let last = &pack.entries[number - 1].level;
    remember_wins(player, all.filter(|entry| entry.level != *last));
    player.enter(last.kind());
    player.open_level(&pack.title, number);
    win(player, last);
}

fn keepsakes(player: &mut Player) -> BTreeSet<&'static str> {
    player.watch_until_still();
    player.look().family("keepsake_").into_iter().map(|(name, _)| name).collect()
}

#[test]
fn every_pack_has_a_keepsake_with_a_name() {
    for pack in Kind::ALL.into_iter().flat_map(packs) {
        let sprite = format!("keepsake_{}", pack.folder.replace(['/', '-'], "_"));
        assert!(Sprite::named(&sprite).is_some(), "there is no sprite {sprite}");
        assert!(pack.keepsake(Language::Japanese).is_some(), "{}", pack.folder);
    }
}

#[test]
fn the_win_that_finishes_a_pack_opens_its_panel_and_leads_to_the_next_pack() {
    let [lessons, next, ..] = packs(Kind::Stamp) else { panic!("too few packs") };
    for input in ALL_INPUTS {
        let mut player = Player::new(input);
        win_last(&mut player, levels_of(lessons), lessons, 2);
        assert_eq!(player.listen(|player| player.press("next")).last(), Some(&Sound::PanelOpens));
        assert!(player.wants_frame() && player.look().family("keepsake_").is_empty());
        assert_eq!(keepsakes(&mut player), ["stamp_first_steps"].into());
        player.expect_text("Name seal");
        player.expect_text("36 / 36");
        player.expect("all_stars");

        player.press("next_pack");
        player.expect_with("stage_of", &[&1, &next.entries.len()]);
        player.press("back");
        player.expect_text(&next.title);
        player.go_home();
        player.press("the_box");
        assert_eq!(keepsakes(&mut player), ["stamp_first_steps"].into());
        player.press("pegs");
        assert_eq!(keepsakes(&mut player), [].into());
    }
}

#[test]
fn the_end_of_a_pack_leads_to_what_is_unsolved_and_then_to_missing_stars() {
    let (mut player, lessons) = (Player::new(InputKind::Keys), &packs(Kind::Stamp)[0]);
    win_last(&mut player, levels_of(lessons).skip(1), lessons, 12);
    player.press("next");
    assert_eq!(keepsakes(&mut player), [].into());
    player.expect_with("levels_left", &[&1]);
    player.expect_with("stars_left", &[&3]);

    player.press_each(&["next_unsolved", "hint"]);
    win(&mut player, &lessons.entries[0].level);
    player.press("next");
    player.expect_with("stars_left", &[&2]);
    player.press("earn_stars");
    player.expect_with("stage_of", &[&1, &12]);
    win(&mut player, &lessons.entries[0].level);
    player.press("next");
    player.expect_with("stage_of", &[&2, &12]);
}

#[test]
fn an_imported_pack_ends_too_but_has_no_keepsake() {
    let mut player = Player::new(InputKind::Keys);
    paste(&mut player, CORRIDORS);
    player.press("next_unsolved");
    for length in 1..=3 {
        sokoban::walk(&mut player, &vec![Right; length]);
        player.press("next");
    }
    player.expect("pack_finished");
    assert_eq!(keepsakes(&mut player), [].into());
}

#[test]
fn the_original_stages_wrap_even_as_their_panel_opens() {
    let (mut player, classics) = (Player::new(InputKind::Keys), sokoban::classics());
    win_last(&mut player, levels_of(classics), classics, 3);
    player.expect("panel_opened");
    player.press("next");
    player.expect_with("stage_of", &[&1, &3]);
    player.go_home();
    player.press("the_box");
    assert_eq!(keepsakes(&mut player), ["sokoban_classics"].into());
}

#[test]
fn finishing_a_puzzle_opens_its_side_and_leads_to_another() {
    for kind in Kind::ALL {
        let mut player = Player::new(InputKind::Touch);
        win_last(&mut player, packs(kind).iter().flat_map(levels_of), &packs(kind)[0], 1);
        player.press("next");
        assert_eq!(
            player.listen(|player| player.press("open_side")).last(),
            Some(&Sound::SideOpens)
        );
        player.watch_until_still();
        assert!(player.sees("side_opened") && player.look().has(&format!("art_{kind}")));
        assert!(!player.sees("open_lid"));
        let other = if kind == Kind::Stamp { "Pegs" } else { "Stamp" };
        player.press_label(other);
        assert_eq!(player.screen_name(), other);
    }
}

#[test]
fn the_last_win_of_all_opens_the_box_and_the_credits_follow() {
    let mut player = Player::new(InputKind::Gamepad);
    win_last(&mut player, every_level(), sokoban::classics(), 1);
    player.press_each(&["next", "open_side"]);
    assert_eq!(player.listen(|player| player.press("open_lid")).last(), Some(&Sound::BoxOpens));
    assert_eq!(keepsakes(&mut player).len(), Kind::ALL.into_iter().flat_map(packs).count());
    player.expect("box_farewell");
    player.press("credits");
    assert_eq!(player.screen_name(), "Credits");

    player.remember(|profile| profile.change_settings(|settings| settings.reduced_motion = true));
    player.press_each(&["the_box", "open_lid"]);
    assert!(player.sees("box_opened") && !player.wants_frame());
}

fn released_player() -> Player {
    let export = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/release-1/exported.json");
    let mut player = Player::new(InputKind::Mouse);
    player.remember(|profile| _ = profile.import(&fs::read(export).unwrap()).unwrap());
    player
}

#[test]
fn a_released_profile_keeps_every_star_that_it_has_earned() {
    // Every other win has all three.
    let fewer = [("stamp:SSSSTSTTMMPMPPPP", 1), ("pegs:321213132322113", 2), ("sokoban:w-p-bo", 2)];
    let (profile, fewer) = (released_player().saved(), HashMap::from(fewer));
    let wins = Vec::from_iter(profile.levels().filter(|(_, status)| status.solved));
    assert_eq!(wins.len(), 19);
    for (code, _) in wins {
        let par = shipped::notes(&code::read(code).unwrap()).and_then(|notes| notes.par);
        let stars = profile.stars(code, par.map(|par| par.pushes));
        assert!(stars >= fewer.get(code).copied().unwrap_or(3), "{code} has only {stars}");
    }
}

#[test]
fn a_released_profile_is_one_win_from_its_first_keepsake() {
    let mut player = released_player();
    player.remember(|profile| profile.change_settings(|settings| *settings = Settings::default()));
    player.press_each(&["the_box", "sokoban"]);
    assert_eq!(keepsakes(&mut player), [].into());
    player.press_label("First steps");
    player.expect_text("42 / 45");
    player.expect_with("levels_left", &[&1]);
    player.press("next_unsolved");
    sokoban::solve(&mut player);
    player.press("next");
    assert_eq!(keepsakes(&mut player), ["sokoban_first_steps"].into());
}
