//! The screens around the games: title, records, settings, the box and notices.

use std::slice;

use nazobako::app::Event;
use nazobako::catalog::shipped::{ShippedPack, packs};
use nazobako::language::Language;
use nazobako::profile::Control;
use nazobako::puzzle::Kind;
use nazobako::puzzle::inquest::Searchable;
use nazobako::ui::input::Key;

use super::tour::Tour;
use crate::bindings::{self, push_button, strike};
use crate::menus::NOTICES;
use crate::play::{make_a_move, one_of_each, win};
use crate::screen::encloses;
use crate::time_attack::perfect_run;
use crate::{pegs, trick_box};

pub fn the_title_rules_and_pickers_fit(tour: &mut Tour) {
    tour.player.watch_until_still();
    tour.measure("title");
    for kind in Kind::ALL {
        tour.visit(&[kind.name(), "how_to_play", "next", "next", "next", "lets_play", "back"]);
    }
    for level in &one_of_each() {
        tour.player.relaunch_with(slice::from_ref(level));
        make_a_move(&mut tour.player, level);
        tour.player.remember(|profile| profile.save_run(Some(&perfect_run(1))));
        tour.player.watch_until_still();
        tour.visit(&[level.kind().name(), "back"]);
    }
}

pub fn the_calendar_records_and_gallery_fit(tour: &mut Tour) {
    tour.player.watch_until_still();
    // This month spans six weeks.
    tour.player.set_today(chrono::NaiveDate::from_ymd_opt(2027, 5, 31).unwrap());
    tour.visit(&["daily", "previous", "back", "records", "gallery"]);
    let picture = &packs(Kind::Nonogram)[0].entries[0].level;
    tour.open(picture);
    win(&mut tour.player, picture);
    tour.player.remember(|profile| _ = profile.rank_run("", &perfect_run(147)));
    tour.visit(&["records", "gallery"]);
}

pub fn settings_and_rankings_fit_the_longest_names_and_scores(tour: &mut Tour) {
    tour.visit(&["rankings", "steady", "pegs", "back", "settings", "credits"]);
    for name in ["W".repeat(32), "あ".repeat(32)] {
        tour.player.remember(|profile| {
            profile.change_settings(|settings| settings.name = None);
            for clears in [0, 5, 20, 147] {
                profile.rank_run(&name, &perfect_run(clears));
            }
        });
        tour.visit(&["settings", "anonymous"]);
        tour.player.type_text(&name);
        for script in ["ABC", "abc", "あいう", "アイウ"] {
            tour.player.press_label(script);
            tour.measure(script);
        }
        tour.visit(&["ok"]);
        tour.player.relaunch();
        let level = pegs::deal(&mut tour.player, "easy");
        pegs::play(&mut tour.player, &level.solve().unwrap());
        tour.visit(&["back", "rankings", "stamp", "steady"]);
    }
}

pub fn the_box_and_its_endings_fit(tour: &mut Tour) {
    let title = |tour: &Tour, pack: &'static ShippedPack| match tour.player.language {
        Language::English => &pack.title,
        _ => &pack.title_ja,
    };
    tour.player.watch_until_still();
    tour.visit(&["the_box", "pegs", "nonogram", "sokoban"]);
    tour.player.press_label(title(tour, &packs(Kind::Sokoban)[1]));
    tour.measure("a shut panel");

    trick_box::remember_wins(&mut tour.player, trick_box::levels_of(&packs(Kind::Stamp)[0]));
    tour.visit(&["the_box"]);
    tour.player.press_label(title(tour, &packs(Kind::Stamp)[0]));
    tour.measure("an open panel");

    trick_box::remember_wins(
        &mut tour.player,
        packs(Kind::Stamp).iter().flat_map(trick_box::levels_of),
    );
    tour.visit(&["the_box", "open_side"]);

    trick_box::remember_wins(&mut tour.player, trick_box::every_level());
    tour.player.press("the_box");
    for kind in Kind::ALL {
        tour.visit(&[kind.name()]);
        for pack in packs(kind) {
            tour.player.press_label(title(tour, pack));
            tour.measure(&pack.title);
            tour.player.press("back");
        }
    }
    tour.visit(&["open_side", "open_lid", "credits"]);
}

pub fn each_notice_fits_its_toast(tour: &mut Tour) {
    for (notice, key) in NOTICES {
        tour.player.relaunch();
        tour.player.frame(&[Event::Storage(notice)]);
        let phrase = tour.player.phrase(key, &[]);
        // A toast covers the screen on purpose, so it is measured alone.
        tour.measure_part(key, |screen| {
            let toast = screen.bounds("toast").unwrap();
            screen.0.nodes.clear();
            let words: String = phrase.split_whitespace().collect();
            let rest = |first: usize| {
                screen.0.texts[first..]
                    .iter()
                    .flat_map(|it| it.text.split_whitespace())
                    .collect::<String>()
            };
            let covered = (0..screen.0.texts.len()).find(|&first| rest(first) == words);
            screen.0.texts.drain(..covered.expect("the whole notice is drawn last"));
            assert!(screen.0.texts.iter().all(|label| encloses(toast, label.place)), "{key}");
        });
    }
}

pub fn controls_and_the_longest_key_names_fit(tour: &mut Tour) {
    let ask = |tour: &mut Tour, key: &str| {
        let (screen, work) = (tour.player.look(), tour.player.phrase(key, &[]));
        let row = screen.buttons().find(|it| it.label.starts_with(&work)).unwrap();
        tour.player.press_label(&row.label);
    };
    tour.visit(&["settings", "controls"]);
    (0..9).for_each(|_| tour.player.press("repeat_later"));
    tour.visit(&["gamepad", "reset_controls"]);
    tour.player.press("cancel");
    ask(tour, "command_other_act");
    tour.measure_still("asking for a button");
    push_button(&mut tour.player, 8);
    tour.measure("a button in use");
    tour.player.press_each(&["swap_controls", "keyboard"]);
    ask(tour, "command_other_act");
    tour.measure_still("asking for a key");
    strike(&mut tour.player, Key::Space);
    tour.measure("a key in use");
    tour.player.press("swap_controls");

    bindings::remember(&mut tour.player, |it| {
        it.bindings.bind(Control::Button(0), Control::Button(9))
    });
    for level in &one_of_each() {
        tour.open(level);
        tour.visit(&["how_to_play", "next", "next", "next"]);
    }
}
