//! Nonograms in colour, mosaics, and what tiles tell of a puzzle.

use nazobako::catalog::daily::{self, Calendar, FIRST_DATE};
use nazobako::format::code;
use nazobako::puzzle::Rgb;
use nazobako::puzzle::drawing::Cells;
use nazobako::puzzle::nonogram::{Edit, Ink, Move};
use nazobako::puzzle::{Puzzle, Registered};
use nazobako::session::Session;

use super::*;

const RED: Colour = Colour::of_level(Rgb([200, 0, 0]));
const BLUE: Colour = Colour::of_level(Rgb([0, 0, 200]));

/// Red over blue, and blue alone: `ab.` and `bbb`.
pub fn flag() -> Nonogram {
    with_inks("c80000.0000c8")
}

fn with_inks(colours: &str) -> Nonogram {
    let level = code::read(&format!("nonogram:1a1b.3b:1a1b.2b.1b:{colours}")).unwrap();
    Nonogram::of(&level).unwrap().clone()
}

pub fn confetti(side: u8, inks: usize, seed: u64) -> Nonogram {
    let (size, mut rng) = (Size { width: side, height: side }, Rng::seed_from_u64(seed));
    let colours: Vec<_> = (0..inks).map(|_| Rgb(rng.random())).collect();
    let cells =
        Cells::new(size, |_| rng.random_bool(0.5).then(|| Ink::ALL[rng.random_range(0..inks)]));
    Nonogram::from_inks(size, &colours, |cell| cells[cell])
}

/// By one tap or key. A gamepad goes to the buttons first.
pub fn take(player: &mut Player, ink: Ink) {
    if player.input == InputKind::Gamepad {
        player.key(Key::Select);
    }
    match player.input {
        InputKind::Keys => player.key(Key::Symbol(b"1234567890TIOPQ"[ink.index()].into())),
        _ => player.press_label(&player.phrase("ink_number", &[&(ink.index() + 1)])),
    }
}

fn inks(player: &Player, level: &Nonogram) -> String {
    let symbol = |mark: &Mark| mark.ink().map_or('.', Ink::letter);
    saved_position(player, level).marks().iter().map(symbol).collect()
}

#[test]
fn a_puzzle_in_fifteen_inks_is_won_by_every_input() {
    let (size, colours) =
        (Size { width: 4, height: 4 }, Ink::ALL.map(|it| Rgb([15 * it as u8; 3])));
    let level = Nonogram::from_inks(size, &colours, |cell| Ink::ALL.get(size.index(cell)).copied());
    assert_eq!(level.ink_count(), 15);
    for input in ALL_INPUTS {
        let mut player = open(input, &level);
        solve(&mut player, &level);
        assert!(player.saved().status(&level.code()).solved, "{input:?}");
    }
}

#[test]
fn a_tap_replaces_another_ink_and_rubs_out_its_own_and_the_ink_in_hand_is_kept() {
    let (level, mut player) = (flag(), open_plain(InputKind::Touch, &flag()));
    mark(&mut player, 0, 1);
    assert_eq!(inks(&player, &level), "...a..");
    take(&mut player, Ink::B);
    mark(&mut player, 0, 1);
    assert_eq!(inks(&player, &level), "...b..");
    assert!(player.close());
    player.relaunch_with(&[level.clone().into()]);
    mark(&mut player, 0, 1);
    mark(&mut player, 1, 0);
    assert_eq!(inks(&player, &level), ".b....");
}

#[test]
fn tapping_the_numbers_of_a_clue_picks_their_inks_and_is_no_hint() {
    let (level, mut player) = (flag(), open_plain(InputKind::Touch, &flag()));
    let first = Grid::find(&player).at(0, 0);
    let chip = |colour| {
        let is_of_first_row =
            |it: &Rect| it.right() < first.x && it.contains(Point::new(it.x, first.y));
        player.look().patches(colour).find(is_of_first_row).unwrap().centre()
    };
    let (red, blue) = (chip(RED), chip(BLUE));
    for point in [blue, red, blue] {
        player.tap(point);
    }
    mark(&mut player, 1, 0);
    player.tap(red);
    mark(&mut player, 0, 0);
    assert_eq!(inks(&player, &level), "ab....");
    assert!(!player.saved().resume(&level).unwrap().history().assisted);
}

#[test]
fn patterns_come_by_the_aid_or_with_inks_that_look_alike() {
    let kinds = |player: &Player| {
        let patterns = player.look().family("pattern_");
        std::collections::BTreeSet::from_iter(patterns.into_iter().map(|(name, _)| name)).len()
    };
    assert_eq!(kinds(&open(InputKind::Mouse, &flag())), 0);
    assert_eq!(kinds(&open_switching(InputKind::Mouse, &flag(), Aid::Patterns)), 2);
    assert_eq!(kinds(&open_switching(InputKind::Mouse, &arch(), Aid::Patterns)), 0);
    for colours in ["c80000.c80408", "c80000.ffffff"] {
        assert_eq!(kinds(&open(InputKind::Mouse, &with_inks(colours))), 2, "{colours}");
    }
}

#[test]
fn check_finds_a_wrong_ink_and_hints_then_finish() {
    let (level, mut player) = (flag(), open_plain(InputKind::Mouse, &flag()));
    mark(&mut player, 0, 1);
    hints::ask(&mut player, "check");
    player.expect("check_mistake");
    while !player.saved().status(&level.code()).solved {
        hints::ask(&mut player, "hint");
    }
    let end = level.replay(&player.saved().solution(&level).unwrap()).unwrap();
    assert_eq!(end.marks()[3], Mark::Filled(Ink::B));
}

#[test]
fn the_clock_shows_and_runs_only_when_it_is_switched_on() {
    let mut plain = open(InputKind::Mouse, &arch());
    plain.watch_until_still();
    let mut timed = open_switching(InputKind::Keys, &arch(), Aid::Clock);
    timed.key(Key::Space);
    timed.watch(2_100);
    timed.expect_text("5 × 3 · 0:02");
    assert!(timed.wants_frame() && !plain.look().reads("0:0"));
}

#[test]
fn endless_makes_puzzles_in_colour_and_goes_on_in_colour() {
    let mut player = Player::new(InputKind::Touch);
    player.enter(Kind::Nonogram);
    player.press_each(&["endless", "in_colour", "easy"]);
    for _ in 0..2 {
        player.watch_until_still();
        let level = code::read(player.saved().last_opened().unwrap()).unwrap();
        let level = Nonogram::of(&level).unwrap();
        assert!(level.is_in_colour());
        solve(&mut player, level);
        player.watch_until_still();
        player.press("next");
    }
}

fn record_win(player: &mut Player, level: &Level) {
    let level = Nonogram::of(level).unwrap();
    let marks = level.size().cells().zip(deduced(level, Depth::Search));
    let mut game = Session::new(level.clone());
    game.play(&Vec::from_iter(marks.map(|(cell, mark)| Move { cell, edit: Edit::Mark(mark) })))
        .unwrap();
    player.remember(|profile| profile.save_game(&game));
}

#[test]
fn the_solved_panels_of_a_mosaic_meet_and_the_rest_stay_hidden() {
    let pack = packs(Kind::Nonogram).iter().find(|pack| pack.mosaic == Some(4)).unwrap();
    let mut player = Player::new(InputKind::Touch);
    [0, 1, 4].into_iter().for_each(|panel| record_win(&mut player, &pack.entries[panel].level));
    player.enter(Kind::Nonogram);
    player.press_label(&pack.title);
    let screen = player.look();
    let place = |number| screen.button(&format!("{} {number}", pack.title)).unwrap().place;
    assert_eq!((place(1).right(), place(1).bottom()), (place(2).x, place(5).y));
    assert_eq!(screen.sprites("mystery").len(), pack.entries.len() - 3);
    let is_cell =
        |it: &Rect| it.w * 10 == place(1).w && it.h == it.w && place(1).contains(it.corner());
    assert_eq!(screen.0.draws.iter().map(|draw| draw.place).filter(is_cell).count(), 100);
}

#[test]
fn a_tile_shows_the_measured_grade_of_an_imported_puzzle() {
    let mut player = Player::new(InputKind::Mouse);
    crate::library::paste(&mut player, &format!("{}\nnonogram:1.1:1.1", arch().code()));
    player.watch_until_still();
    let bars = |colour| player.look().patches(colour).count();
    assert_eq!([palette::LIME, palette::PINK].map(bars), [1, 4]);
}

#[test]
fn a_daily_picture_is_named_once_solved_and_a_former_puzzle_keeps_its_date_won() {
    let (kind, date) = (Kind::Nonogram, FIRST_DATE + chrono::Days::new(36));
    let mut player = Player::new(InputKind::Mouse);
    record_win(&mut player, &code::read(daily::pool(kind)[35]).unwrap());
    player.remember(|profile| profile.change_settings(|all| all.rules_seen = Kind::ALL.into()));
    player.set_today(date);
    player.press("daily");
    player.expect_with("streak", &[&1]);
    player.press("nonogram");
    let picture = daily::entry(Calendar::default().code(kind, date).unwrap()).unwrap();
    let name = picture.title.unwrap();
    assert!(!player.look().reads(&name));
    solve(&mut player, Nonogram::of(&picture.level).unwrap());
    player.expect_text(&name);
}

#[test]
fn inks_that_some_eyes_confuse_point_to_the_patterns_until_the_first_mark() {
    let red_and_green = with_inks("d6453d.4a9e4f");
    let mut player = open(InputKind::Touch, &red_and_green);
    player.expect("inks_may_look_alike");
    mark(&mut player, 0, 0);
    assert!(!player.sees("inks_may_look_alike"));
    assert!(!open(InputKind::Touch, &flag()).sees("inks_may_look_alike"));
    let patterned = open_switching(InputKind::Touch, &red_and_green, Aid::Patterns);
    assert!(!patterned.sees("inks_may_look_alike"));
}
