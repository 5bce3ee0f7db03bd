//! Nonogram's own aids, hints and inks.

use std::collections::BTreeSet;

use nazobako::catalog::shipped::packs;
use nazobako::format::code;
use nazobako::language::Language;
use nazobako::profile::Aid;
use nazobako::puzzle::{Kind, Level};

use super::tour::Tour;
use crate::nonogram;

pub fn the_nonogram_aids_and_a_large_grid_fit(tour: &mut Tour) {
    tour.open(&Level::Nonogram(nonogram::picture("#. .#")));
    tour.visit(&["hint", "menu", "solve_lines"]);
    nonogram::mark(&mut tour.player, 0, -1);
    tour.measure("line offer");
    nonogram::mark(&mut tour.player, 0, -1);
    tour.measure("nothing new");
    nonogram::mark(&mut tour.player, 0, 0);
    nonogram::mark(&mut tour.player, 1, 0);
    tour.visit(&["bookmark", "check", "check", "hint", "hint", "pencils", "tool_yellow"]);
    tour.visit(&["menu", "solve_search", "menu", "aids"]);
    tour.open(&Level::Nonogram(nonogram::slope(40)));
    tour.visit(&["zoom", "hint"]);
    tour.open(&Level::Nonogram(nonogram::noise(60, 1)));
    tour.player.choose("solve_search");
    tour.player.wait(300);
    tour.measure("solving");
    tour.visit(&["stop"]);
    tour.player.remember(|profile| {
        profile.change_settings(|settings| settings.aids.toggle(Aid::CursorPad));
    });
    tour.visit(&["settings", "aids"]);
    tour.open(&Level::Nonogram(nonogram::noise(100, 1)));
    tour.visit(&["pad_line", "pad_right"]);
}

pub fn every_kind_of_nonogram_hint_fits(tour: &mut Tour) {
    let mut measured = BTreeSet::new();
    for level in nonogram::hints::varied().into_iter().chain([nonogram::colour::confetti(6, 2, 1)])
    {
        tour.player.relaunch_with(&[Level::Nonogram(level)]);
        while !tour.player.sees("assisted") {
            nonogram::hints::ask(&mut tour.player, "hint");
            let words = tour.player.look().lines().concat().replace(char::is_numeric, "");
            if measured.insert(words) {
                tour.measure("hint");
            }
        }
    }
}

pub fn inks_lessons_and_mosaics_fit(tour: &mut Tour) {
    tour.open(&code::read("nonogram:1a1b.3b:1a1b.2b.1b:d6453d.4a9e4f").unwrap());
    tour.player.expect("inks_may_look_alike");
    for inks in [2, 7, 8, 15] {
        tour.open(&Level::Nonogram(nonogram::colour::confetti(12, inks, 1)));
    }
    for pack in packs(Kind::Nonogram) {
        let lessons = pack.entries.iter().zip(&pack.notes);
        for (entry, _) in lessons.filter(|(_, notes)| notes.lesson(Language::English).is_some()) {
            tour.open(&entry.level);
        }
        if pack.mosaic.is_some() {
            let is_english = tour.player.language == Language::English;
            tour.player.relaunch();
            tour.player.enter(Kind::Nonogram);
            tour.player.press_label(if is_english { &pack.title } else { &pack.title_ja });
            tour.measure(&pack.title);
        }
    }
}
