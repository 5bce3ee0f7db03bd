//! The way from the title to a first move.

use std::slice;

use nazobako::catalog::shipped::packs;
use nazobako::language::Language;
use nazobako::puzzle::Kind;
use nazobako::ui::input::InputKind;
use nazobako::ui::viewport::Viewport;

use crate::play::{one_of_each, win};
use crate::player::{ALL_INPUTS, Player};

#[test]
fn a_newcomer_is_two_presses_from_a_lesson_that_states_the_rule() {
    for (kind, input) in Kind::ALL.into_iter().flat_map(|kind| ALL_INPUTS.map(|it| (kind, it))) {
        let (mut player, lessons) = (Player::new(input), &packs(kind)[0]);
        player.press_each(&[kind.name(), "play_next"]);
        player.expect_text(lessons.notes[0].lesson(Language::English).unwrap());
        win(&mut player, &lessons.entries[0].level);
        player.press_each(&["back", "continue"]);
        player.expect_with("stage_of", &[&2, &lessons.entries.len()]);

        player.go_home();
        player.press_each(&["daily", kind.name()]);
        assert_ne!(player.screen_name(), "Help", "the lesson has taught the rules");
    }
}

#[test]
fn a_page_leads_with_its_packs_and_its_modes_are_one_press_away() {
    for (kind, mode) in Kind::ALL.into_iter().zip(["new_run", "easy", "endless", "endless"]) {
        let mut player = Player::new(InputKind::Touch);
        player.resize(Viewport::new(360, 640, 1.0));
        player.enter(kind);
        let shows = |player: &Player, label: &str| {
            let screen = player.look();
            screen.is_in_sight(screen.button(label).unwrap())
        };
        assert!(shows(&player, "Play"), "{kind}");
        assert!(packs(kind)[..4].iter().all(|pack| shows(&player, &pack.title)), "{kind}");
        player.press("modes");
        assert!(shows(&player, &player.phrase(mode, &[])), "{kind}");
    }
}

#[test]
fn nothing_that_solves_touches_resume() {
    let solvers = ["give_up", "solve_lines", "solve_probe", "solve_search", "improve"];
    let mut seen = 0;
    for level in &one_of_each() {
        let mut player = Player::with_levels(InputKind::Mouse, slice::from_ref(level));
        win(&mut player, level);
        player.press_each(&["again", if level.kind() == Kind::Pegs { "pause" } else { "menu" }]);
        for (width, height) in [(360, 640), (640, 360), (844, 390), (1280, 720)] {
            player.resize(Viewport::new(width, height, 1.0));
            let screen = player.look();
            let around = screen.button("Resume").unwrap().place.inset(-1, -1);
            for solver in solvers.iter().filter_map(|key| screen.button(&player.phrase(key, &[]))) {
                assert_eq!(solver.place.overlap(around), None, "{solver:?} at {width}x{height}");
                seen += 1;
            }
        }
    }
    assert_eq!(seen, 4 * solvers.len());
}
