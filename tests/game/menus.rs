//! The rules, settings, sounds and notices around the puzzles.

use nazobako::app::Event;
use nazobako::format::code;
use nazobako::language::Language;
use nazobako::profile::{Durability, Notice, Store};
use nazobako::puzzle::{Direction, Kind, Level};
use nazobako::ui::input::{InputKind, Key};
use nazobako::ui::sound::{Sound, tune};

use crate::player::{ALL_INPUTS, Player};
use crate::sokoban;

pub const NOTICES: [(Notice, &str); 5] = [
    (Notice::Restored, "save_restored"),
    (Notice::Lost, "save_lost"),
    (Notice::Newer, "save_newer"),
    (Notice::Unreadable, "save_unreadable"),
    (Notice::CannotSave, "save_failed"),
];

#[test]
fn the_rules_come_up_once_outside_the_lessons_and_then_on_request() {
    let mut player = Player::new(InputKind::Keys);
    for kind in Kind::ALL {
        player.press_each(&["daily", kind.name()]);
        for page in 1..=3 {
            player.expect(&format!("help_{kind}_{page}"));
            player.press("next");
        }
        player.expect(&format!("help_{kind}_keys"));
        player.press("lets_play");
        player.expect("daily");

        player.relaunch();
        player.press_each(&["daily", kind.name()]);
        player.expect("daily");
        player.go_home();
        player.press_each(&[kind.name(), "how_to_play"]);
        player.expect(&format!("help_{kind}_1"));
        player.go_home();
    }
}

#[test]
fn settings_are_changed_with_any_hands_and_survive_a_relaunch() {
    for input in ALL_INPUTS {
        let mut player = Player::new(input);
        player.press("settings");
        player.press("anonymous");
        for label in ["Z", "abc", "o", "x"] {
            player.press_label(label);
        }
        for key in ["delete", "ok", "louder", "motion_reduced", "skin_text"] {
            player.press(key);
        }
        player.press_label("日本語");

        player.relaunch();
        player.language = Language::Japanese;
        player.press("settings");
        player.expect_text("Zo");
        player.expect_text("40%");
        let settings = player.saved().settings().clone();
        assert!(settings.reduced_motion && settings.text_skin, "{input:?}");
    }
}

#[test]
fn a_name_stops_at_32_characters() {
    let mut player = Player::new(InputKind::Keys);
    player.press("settings");
    player.press("anonymous");
    player.type_text(&"あ".repeat(32));
    assert_eq!(player.listen(|player| player.type_text("ん")), [Sound::Refuse]);
    player.key(Key::Enter);
    assert_eq!(player.saved().settings().name, Some("あ".repeat(32)));
}

#[test]
fn the_volume_starts_at_30_percent_and_zero_is_silent() {
    let mut player = Player::new(InputKind::Mouse);
    player.press("settings");
    assert_eq!(player.record(|player| player.press("test_sound")), [(Sound::Clear, 0.3)]);
    (0..4).for_each(|_| player.press("quieter"));
    player.expect_text("0%");
    assert_eq!(player.record(|player| player.press("test_sound")), []);
}

#[test]
fn the_music_follows_the_puzzle_and_has_its_own_volume() {
    let mut player =
        Player::with_levels(InputKind::Mouse, &[code::read("sokoban:5w.wpbow.5w").unwrap()]);
    assert_eq!(player.music(), Some((tune::SOKOBAN, 0.2)));
    player.frame(&[Event::FocusLost]);
    assert_eq!(player.music(), Some((tune::SOKOBAN, 0.0)));
    player.relaunch();
    player.press("settings");
    player.press("more_music");
    assert_eq!(player.music(), Some((tune::TITLE, 0.3)));
    (0..3).for_each(|_| player.press("less_music"));
    assert_eq!(player.music(), None);
    assert_eq!(player.record(|player| player.press("test_sound")), [(Sound::Clear, 0.3)]);
}

#[test]
fn each_sound_has_a_recipe() {
    macro_rules! every_sound {
        ($($name:ident)*) => {{
            // Stops compiling when a sound is left out.
            let ($(Sound::$name)|*) = Sound::Select;
            [$(Sound::$name),*]
        }};
    }
    let sounds = every_sound!(
        Select Confirm Refuse Miss Clear GameOver Undo Hint Stamp Jump Fill Cross Step Push Goal
        Slide PanelOpens SideOpens BoxOpens
    );
    for sound in sounds {
        let wav = sound.wav();
        let (header, samples) = wav.split_at(44);
        assert!(header.starts_with(b"RIFF") && samples.iter().any(|&byte| byte != 0), "{sound:?}");
    }
}

#[test]
fn still_menus_want_no_frame() {
    let mut player = Player::new(InputKind::Mouse);
    player.watch_until_still();
    for key in ["rankings", "back", "settings", "credits", "back", "back", "sokoban"] {
        player.press(key);
        player.wait(1_000);
        assert!(!player.wants_frame(), "{key}");
    }
}

#[test]
fn a_notice_stays_until_it_could_be_read_and_the_player_goes_on() {
    for (notice, key) in NOTICES {
        let mut player = Player::new(InputKind::Keys);
        player.frame(&[Event::Storage(notice)]);
        player.arrow(Direction::Right);
        player.wait(60_000);
        player.expect(key);
        player.arrow(Direction::Right);
        assert!(!player.sees(key));
    }
}

#[test]
fn a_full_disk_is_reported_and_saving_catches_up_later() {
    let mut player = Player::with_levels(InputKind::Keys, &[Level::Sokoban(sokoban::hall())]);
    player.store.fail();
    sokoban::solve(&mut player);
    player.expect("save_failed");
    player.expect("new_best");
    player.store.recover();
    player.choose("settings");
    player.press("louder");
    assert_eq!(player.saved().bests(&sokoban::hall()).moves, Some(3));
}

#[test]
fn a_damaged_save_is_reported_at_launch() {
    let mut player = Player::new(InputKind::Keys);
    player.store.write("settings.json", b"{", Durability::Quick).unwrap();
    player.relaunch();
    player.expect("save_lost");
    player.relaunch();
    assert!(!player.sees("save_lost"));
}
