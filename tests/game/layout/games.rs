//! Each puzzle in play, with its hints, lessons, results and reviews.

use nazobako::catalog::shipped::packs;
use nazobako::format::code;
use nazobako::language::Language;
use nazobako::puzzle::pegs::Pegs;
use nazobako::puzzle::{Kind, Level, Registered};

use super::tour::Tour;
use crate::play::{make_a_move, one_of_each, win};
use crate::sokoban_improve::{ROUNDABOUT, remember_win};
use crate::time_attack::{LIMIT_MS, WAIT_MS, miss, perfect_run};
use crate::{bindings, editor, nonogram, pegs, review, sokoban_large, sokoban_snapshots, stamp};

pub fn time_attack_fits_from_the_first_target_to_a_90_digit_score(tour: &mut Tour) {
    tour.player.enter(Kind::Stamp);
    tour.visit(&["new_run", "ok", "start"]);
    miss(&mut tour.player);
    tour.measure("miss");
    tour.player.wait(WAIT_MS);
    stamp::solve(&mut tour.player);
    tour.measure("clear");
    tour.player.wait(WAIT_MS + LIMIT_MS);
    tour.measure("time up");
    for clears in [5, 10, 20, 40, 145, 146] {
        tour.player.remember(|profile| profile.save_run(Some(&perfect_run(clears))));
        tour.visit(&["continue", "resume"]);
        stamp::solve(&mut tour.player);
        tour.measure(&format!("clear {}", clears + 1));
        tour.player.wait(WAIT_MS + LIMIT_MS);
        tour.measure(&format!("result of {}", clears + 1));
    }
}

pub fn an_untimed_run_fits(tour: &mut Tour) {
    tour.player.enter(Kind::Stamp);
    tour.visit(&["untimed_run", "start"]);
    miss(&mut tour.player);
    tour.measure("miss");
    tour.player.wait(WAIT_MS);
    stamp::solve(&mut tour.player);
    tour.measure("clear");
    tour.visit(&["pause", "end_run"]);
}

pub fn each_puzzle_fits_with_its_menu_hint_replay_and_results(tour: &mut Tour) {
    for level in &one_of_each() {
        tour.open(level);
        make_a_move(&mut tour.player, level);
        tour.visit(&["restart"]);
        for (result, ms) in
            [("two stars", 70_000), ("clean win", 60_000), ("slower win", 6_000_000)]
        {
            tour.player.wait(ms);
            win(&mut tour.player, level);
            tour.measure(result);
            tour.visit(&["menu", "replay", "close", "again"]);
        }
        let menu = if level.kind() == Kind::Pegs { "pause" } else { "menu" };
        tour.visit(&[menu, "resume", "hint"]);
        make_a_move(&mut tour.player, level);
        tour.visit(&["hint", "restart"]);
        win(&mut tour.player, level);
        tour.measure("assisted win");
    }
}

pub fn the_messages_of_lost_games_fit(tour: &mut Tour) {
    stamp::practise(&mut tour.player, 9);
    miss(&mut tour.player);
    tour.measure("out of stamps");
    tour.visit(&["hint"]);

    tour.player.relaunch();
    let level = pegs::deal(&mut tour.player, "easy");
    tour.measure("ranked deal");
    let moves = pegs::dead_end(&level);
    pegs::play(&mut tour.player, &moves);
    tour.measure("no jump");
    tour.visit(&["hint", "restart"]);
    pegs::play(&mut tour.player, &moves[..1]);
    for hole in level.board().holes() {
        pegs::choose(&mut tour.player, hole);
        tour.measure("chosen peg");
    }
    tour.visit(&["give_up"]);
}

pub fn the_last_stage_of_each_pack_fits(tour: &mut Tour) {
    for pack in Kind::ALL.into_iter().flat_map(packs) {
        let kind = pack.entries[0].level.kind();
        let is_english = tour.player.language == Language::English;
        let title = if is_english { &pack.title } else { &pack.title_ja };
        tour.player.relaunch();
        tour.player.enter(kind);
        tour.player.open_level(title, pack.entries.len());
        tour.measure(&format!("{kind} {}", pack.title));
    }
}

pub fn every_lesson_fits(tour: &mut Tour) {
    for pack in Kind::ALL.into_iter().flat_map(packs) {
        for (entry, notes) in pack.entries.iter().zip(&pack.notes) {
            if let Some(lesson) = notes.lesson(tour.player.language) {
                tour.open(&entry.level);
                tour.player.expect_text(lesson);
            }
        }
    }
    tour.open(&packs(Kind::Stamp)[0].entries[4].level);
    tour.visit(&["hint", "hint", "hint"]);
    let level = code::read(pegs::L_SHAPE).unwrap();
    tour.open(&level);
    pegs::blunder(&mut tour.player, Pegs::of(&level).unwrap(), "9-11");
    tour.measure("dead end");
}

pub fn endless_fits_from_the_order_to_the_puzzle(tour: &mut Tour) {
    for kind in Kind::ALL {
        tour.player.relaunch();
        tour.player.enter(kind);
        tour.visit(&["endless", "easy"]);
        tour.player.watch_until_still();
        tour.measure("made");
    }
    tour.visit(&["back", "hard"]);
    tour.player.expect("making_puzzle");
}

pub fn reviews_fit_with_each_kind_of_remark(tour: &mut Tour) {
    fn go_over(tour: &mut Tour, opening: &[&str], pins: &[&[&str]]) {
        tour.visit(opening);
        tour.player.watch_until_still();
        tour.measure("summary");
        pins.iter().for_each(|presses| tour.visit(presses));
    }
    let (better, plain) = (&["review_later", "review_better"][..], &["review_later"][..]);
    let (level, mut steps) = review::missed_target();
    steps.extend([Vec::new(), steps[0].clone()]);
    review::resume(&mut tour.player, &level, &steps);
    go_over(tour, &["menu", "review", "review"], &[better]);
    let (level, steps) = review::lost_deal();
    review::resume(&mut tour.player, &level, &steps);
    go_over(tour, &["pause", "review", "review"], &[better]);
    let steps = [review::filling(3, 3), review::filling(2, 2)];
    review::resume(&mut tour.player, &review::corner(), &steps);
    go_over(tour, &["menu", "review", "review"], &[better, plain]);
    let level = sokoban_snapshots::gallery();
    tour.player.remember(|profile| remember_win(profile, &level, ROUNDABOUT));
    tour.open(&Level::Sokoban(level));
    go_over(tour, &["menu", "review"], &[better]);
}

pub fn boards_fit_beside_scroll_buttons(tour: &mut Tour) {
    bindings::remember(&mut tour.player, |handling| handling.scroll_buttons = true);
    tour.open(&Level::Sokoban(sokoban_large::yard(60)));
    tour.open(&Level::Nonogram(nonogram::colour::confetti(12, 15, 1)));
    for kind in [Kind::Nonogram, Kind::Sokoban] {
        tour.player.relaunch();
        editor::open(&mut tour.player, kind);
        tour.visit(&["size"]);
    }
}
