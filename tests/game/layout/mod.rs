//! Routes through every screen and dialog, each measured by a [`Tour`].

mod largest;
mod tour;

use std::collections::BTreeSet;
use std::slice;

use nazobako::app::Event;
use nazobako::catalog::daily::FIRST_DATE;
use nazobako::catalog::shipped::{ShippedPack, packs};
use nazobako::exchange::Delivery;
use nazobako::format::{Notation, code};
use nazobako::language::Language;
use nazobako::profile::{Aid, Control};
use nazobako::puzzle::Direction::{Down, Right, Up};
use nazobako::puzzle::inquest::Searchable;
use nazobako::puzzle::pegs::Pegs;
use nazobako::puzzle::stamp::{Run, RunEvent, RunMove};
use nazobako::puzzle::{Kind, Level, Registered, Rng};
use nazobako::scene::SCREENS;
use nazobako::ui::input::Key;
use rand::SeedableRng;

use crate::bindings::{self, push_button, strike};
use crate::library::{CORRIDORS, FLAWED, drop_files, many_levels, paste};
use crate::menus::NOTICES;
use crate::play::{make_a_move, one_of_each, win};
use crate::screen::encloses;
use crate::sokoban_improve::{self, ROUNDABOUT, remember_win};
use crate::time_attack::{LIMIT_MS, WAIT_MS, miss};
use crate::{
    editor, nonogram, online, pegs, review, sokoban, sokoban_large, sokoban_reverse,
    sokoban_snapshots, stamp, trick_box, workshops,
};
use tour::Tour;

/// Makes a test of each route, with the screens that it answers for.
macro_rules! routes {
    ($($route:ident: [$($screen:ident),*],)*) => {
        mod routes {
            $(#[test]
            fn $route() {
                super::tour::check(&[$(stringify!($screen)),*], super::$route);
            })*
        }

        #[test]
        fn every_screen_is_on_a_route() {
            let visited = BTreeSet::from([$($(stringify!($screen),)*)*]);
            assert_eq!(visited, SCREENS.iter().copied().collect());
        }
    };
}

routes! {
    the_title_rules_and_pickers_fit: [Title, Help, Picker],
    the_calendar_records_and_gallery_fit: [Daily, Records, Gallery],
    settings_and_rankings_fit_the_longest_names_and_scores: [Settings, Rankings, Credits, Name],
    time_attack_fits_from_the_first_target_to_a_90_digit_score: [TimeAttack],
    each_puzzle_fits_with_its_menu_hint_replay_and_results: [Stamp, Pegs, Nonogram, Sokoban],
    the_messages_of_lost_games_fit: [],
    the_nonogram_aids_and_a_large_grid_fit: [Aids],
    every_kind_of_nonogram_hint_fits: [],
    inks_lessons_and_mosaics_fit: [],
    the_sokoban_prompts_offers_and_longest_menu_fit: [],
    snapshots_reverse_play_and_improve_fit: [Snapshots, Improve],
    the_last_stage_of_each_pack_fits: [],
    imports_and_their_packs_fit_the_longest_names: [Files, Browser, Report],
    a_long_import_a_refusal_and_a_removal_fit: [Importing],
    the_warning_before_closing_fits: [Unsaved],
    endless_fits_from_the_order_to_the_puzzle: [Endless, Making],
    the_editors_fit_with_each_finding_mode_and_dialog: [NonogramEditor, SokobanEditor, MadeLevel],
    own_packs_fit_the_longest_names: [LevelDetails, Reorder],
    the_stamp_and_pegs_editors_fit: [StampEditor, PegsEditor],
    reviews_fit_with_each_kind_of_remark: [],
    every_lesson_fits: [],
    challenges_and_a_dailys_result_fit: [Invitation, SideBySide],
    the_box_and_its_endings_fit: [TrickBox, Ending],
    each_notice_fits_its_toast: [],
    controls_and_the_longest_key_names_fit: [Controls],
    boards_fit_beside_scroll_buttons: [],
    an_untimed_run_fits: [],
    playing_online: [Online, Dealing],
}

/// A run in which so many targets were each cleared at once.
fn perfect_run(clears: usize) -> Run {
    let mut run = Run::deal(&mut Rng::seed_from_u64(1));
    for _ in 0..clears {
        for place in run.target().solve().unwrap() {
            run.play(RunEvent { ms: run.now(), action: RunMove::Stamp(place) }).unwrap();
        }
        run.advance_to(run.now() + WAIT_MS);
    }
    run
}

fn the_title_rules_and_pickers_fit(tour: &mut Tour) {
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

fn challenges_and_a_dailys_result_fit(tour: &mut Tour) {
    let player = &mut tour.player;
    player.remember(|profile| profile.change_settings(|all| all.rules_seen = Kind::ALL.into()));
    for (level, name) in one_of_each().iter().zip(["W", "あ", "あ", "W"]) {
        let link = crate::challenge::forged(level, |claim| {
            (claim.name, claim.ms, claim.assisted) = (Some(name.repeat(99)), u32::MAX, true);
        });
        tour.player.relaunch_with(slice::from_ref(level));
        make_a_move(&mut tour.player, level);
        tour.player.deliver(Delivery::Link(link));
        tour.measure("invitation");
        tour.visit(&["start", "restart"]);
        win(&mut tour.player, level);
        tour.player.watch_until_still();
        tour.measure("verdict");
        tour.visit(&["menu", "side_by_side"]);
    }
    tour.player.go_home();
    tour.player.press_each(&["daily", "stamp"]);
    win(&mut tour.player, &crate::daily_post::level_of(Kind::Stamp, FIRST_DATE));
    tour.player.watch_until_still();
    tour.measure("solved daily");
    tour.visit(&["done"]);
}

fn the_calendar_records_and_gallery_fit(tour: &mut Tour) {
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

fn settings_and_rankings_fit_the_longest_names_and_scores(tour: &mut Tour) {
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

fn time_attack_fits_from_the_first_target_to_a_90_digit_score(tour: &mut Tour) {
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

fn each_puzzle_fits_with_its_menu_hint_replay_and_results(tour: &mut Tour) {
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

fn the_messages_of_lost_games_fit(tour: &mut Tour) {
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

fn the_nonogram_aids_and_a_large_grid_fit(tour: &mut Tour) {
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

fn inks_lessons_and_mosaics_fit(tour: &mut Tour) {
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

fn every_kind_of_nonogram_hint_fits(tour: &mut Tour) {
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

fn the_sokoban_prompts_offers_and_longest_menu_fit(tour: &mut Tour) {
    tour.open(&Level::Sokoban(sokoban::hall()));
    sokoban::walk(&mut tour.player, &[Right; 3]);
    tour.visit(&["again", "menu", "best_pushes", "close", "hint", "where_to"]);
    tour.player.tap(sokoban::from_keeper(&tour.player, (2, 0)));
    tour.measure("chosen crate");
    tour.visit(&["cancel"]);
    sokoban::walk(&mut tour.player, &[Right, Down, Right, Up]);
    tour.player.expect("dead_end_square");
    tour.measure("dead end");
    tour.visit(&["hint"]);
    tour.player.expect_with("sokoban_lost", &[&1]);

    tour.open(&Level::Sokoban(sokoban_large::yard(60)));
    tour.player.press("hint");
    tour.measure("searching");
    tour.player.expect("hint_searching");
}

fn snapshots_reverse_play_and_improve_fit(tour: &mut Tour) {
    let level = sokoban_snapshots::gallery();
    sokoban_improve::open_with_best_known(&mut tour.player);
    tour.visit(&["snapshots", "back", "menu", "reverse_play"]);
    sokoban_reverse::pull(&mut tour.player, 2);
    tour.visit(&["menu", "forward"]);
    paste(&mut tour.player, "RR");
    tour.player.press("restart");
    tour.visit(&["snapshots"]);
    tour.player.press("back");
    sokoban_snapshots::enlarge(&mut tour.player, 1);
    tour.measure("a snapshot");
    tour.visit(&["snapshot_return", "menu", "join"]);

    tour.player.remember(|profile| remember_win(profile, &level, ROUNDABOUT));
    tour.open(&Level::Sokoban(level));
    tour.visit(&["menu", "improve", "improve_pushes", "improve_watch"]);
    let (hall, moves) = sokoban_improve::crowded_hall();
    let long_way = hall.read_moves(&("du".repeat(500) + &moves)).unwrap();
    tour.player.remember(|profile| {
        remember_win(profile, &hall, &hall.write_moves(&long_way));
        profile.change_study(&hall.code(), |study| study.set_par(&hall, Some((&long_way, false))));
    });
    tour.player.relaunch_with(&[Level::Sokoban(hall.clone())]);
    paste(&mut tour.player, &hall.write_moves(&long_way[..long_way.len() - 1]));
    sokoban::walk(&mut tour.player, &[Right]);
    tour.measure("long figures");
    tour.player.choose("improve");
    tour.visit(&["improve_moves", "improve_stop"]);
}

fn the_last_stage_of_each_pack_fits(tour: &mut Tour) {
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

fn imports_and_their_packs_fit_the_longest_names(tour: &mut Tour) {
    tour.visit(&["files"]);
    for name in ["W".repeat(80), "あ".repeat(80), "Wide words ".repeat(9)] {
        let file = ["Corridors", "Ann Other", "Short"]
            .iter()
            .fold(CORRIDORS.to_owned(), |file, it| file.replace(it, &name));
        drop_files(&mut tour.player, &[("file.sok", &file)]);
        tour.player.press_each(&["menu", "close"]);
        tour.measure("pack");
        tour.visit(&["menu", "remove_pack", "cancel", "next_unsolved", "back", "back"]);
        drop_files(&mut tour.player, &[(&name, FLAWED), ("b.sok", &file), ("c.txt", &name)]);
        tour.measure("report");
    }
    let profile = tour.player.saved().export();
    drop_files(&mut tour.player, &[("a.json", &profile), ("b.json", &profile[..99])]);
    tour.measure("profile report");
    paste(&mut tour.player, &many_levels(10_000));
    tour.measure("long pack");
    tour.visit(&["go_to", "close"]);
    tour.player.go_to(10_000);
    tour.measure("last of a long pack");
    tour.player.press("back");
    tour.visit(&["back"]);
}

fn a_long_import_a_refusal_and_a_removal_fit(tour: &mut Tour) {
    tour.player.hand_over(Delivery::Pasted(many_levels(100_000)));
    tour.measure("importing");
    tour.player.relaunch();
    let title = "W".repeat(80);
    drop_files(&mut tour.player, &[(&title, FLAWED)]);
    tour.player.press_label(&title);
    tour.player.go_to(2);
    tour.measure("refusal");
    tour.player.press_each(&["close", "menu", "remove_pack", "remove", "back"]);
    tour.measure("removal");
}

fn the_warning_before_closing_fits(tour: &mut Tour) {
    tour.player.store.fail();
    paste(&mut tour.player, CORRIDORS);
    assert!(!tour.player.close());
    tour.measure("unsaved");
}

fn endless_fits_from_the_order_to_the_puzzle(tour: &mut Tour) {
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

fn own_packs_fit_the_longest_names(tour: &mut Tour) {
    let (kind, long) = (Kind::Sokoban, "謎".repeat(60));
    editor::open(&mut tour.player, kind);
    crate::own_packs::draw(&mut tour.player, kind, 0);
    tour.visit(&["menu", "save_named"]);
    for path in [&["level_name"][..], &["level_author"], &["level_pack", "new_pack"]] {
        tour.visit(path);
        crate::own_packs::enter_text(&mut tour.player, &long);
    }
    tour.visit(&["level_pack", "close", "done"]);
    crate::own_packs::draw(&mut tour.player, kind, 1);
    tour.player.press_each(&["save_level", "save_as_new", "back"]);
    let press_first = |tour: &mut Tour, opening: &str| {
        let screen = tour.player.look();
        let button = screen.buttons().find(|it| it.label.starts_with(opening)).unwrap();
        tour.player.press_label(&button.label);
        tour.measure(opening);
    };
    press_first(tour, "謎");
    press_first(tour, "謎");
    tour.visit(&["close", "menu", "remove_pack", "cancel", "menu", "rename_pack", "back"]);
    tour.visit(&["menu", "reorder"]);
    press_first(tour, "1  謎");
    tour.visit(&["move_down"]);
    crate::library::paste(&mut tour.player, &crate::library::many_levels(8_000));
    tour.visit(&["menu", "share_link"]);
    tour.player.expect_with("too_large_for_link", &[&"8,000"]);
}

fn the_editors_fit_with_each_finding_mode_and_dialog(tour: &mut Tour) {
    for (kind, drawings) in [(Kind::Nonogram, editor::PICTURES), (Kind::Sokoban, editor::ROOMS)] {
        tour.player.relaunch();
        tour.player.enter(kind);
        tour.visit(&["create", "size", "wider", "cancel", "menu", "close"]);
        for (drawing, finding) in drawings.iter().rev() {
            tour.player.press_each(&["menu", "new_draft"]);
            editor::draw(&mut tour.player, kind, drawing);
            tour.measure(finding);
        }
        tour.player.press("save_level");
        editor::draw(&mut tour.player, kind, "#");
        tour.visit(&["save_level", "close", "test_play", "back", "back", "my_levels"]);
        editor::open_made(&mut tour.player, 1);
        tour.measure("own level");
        tour.visit(&["delete_level", "cancel"]);
        editor::open_made(&mut tour.player, 1);
        tour.player.press_each(&["edit_level", "undo"]);
        tour.measure("earlier draft");
    }
    editor::drop_picture(&mut tour.player, editor::ring_png());
    tour.visit(&["trace_larger", "trace_invert", "in_colour", "trace_more_inks"]);
    tour.player.press("ok");
    tour.player.relaunch();
    editor::open(&mut tour.player, Kind::Nonogram);
    tour.visit(&["add_colour", "close", "bloom", "bloom"]);
    tour.player.press_each(&["menu", "new_draft"]);
    tour.player.relaunch();
    editor::open(&mut tour.player, Kind::Nonogram);
    editor::draw(&mut tour.player, Kind::Nonogram, editor::PICTURES[1].0);
    tour.visit(&["mend"]);
}

fn the_stamp_and_pegs_editors_fit(tour: &mut Tour) {
    for (kind, command) in [(Kind::Stamp, "turn_stamp"), (Kind::Pegs, "switch_grid")] {
        tour.player.relaunch();
        tour.player.enter(kind);
        tour.visit(&["create", "menu", command]);
        for column in 0..3 {
            workshops::dab(&mut tour.player, kind, column, 1);
            tour.measure("a finding");
        }
        tour.player.press("size");
        (0..5).for_each(|_| tour.player.press_each(&["wider", "taller"]));
        tour.visit(&["ok"]);
    }
}

fn reviews_fit_with_each_kind_of_remark(tour: &mut Tour) {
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

fn every_lesson_fits(tour: &mut Tour) {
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

fn the_box_and_its_endings_fit(tour: &mut Tour) {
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

fn each_notice_fits_its_toast(tour: &mut Tour) {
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

fn controls_and_the_longest_key_names_fit(tour: &mut Tour) {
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

fn boards_fit_beside_scroll_buttons(tour: &mut Tour) {
    bindings::remember(&mut tour.player, |handling| handling.scroll_buttons = true);
    tour.open(&Level::Sokoban(sokoban_large::yard(60)));
    tour.open(&Level::Nonogram(nonogram::colour::confetti(12, 15, 1)));
    for kind in [Kind::Nonogram, Kind::Sokoban] {
        tour.player.relaunch();
        editor::open(&mut tour.player, kind);
        tour.visit(&["size"]);
    }
}

fn an_untimed_run_fits(tour: &mut Tour) {
    tour.player.enter(Kind::Stamp);
    tour.visit(&["untimed_run", "start"]);
    miss(&mut tour.player);
    tour.measure("miss");
    tour.player.wait(WAIT_MS);
    stamp::solve(&mut tour.player);
    tour.measure("clear");
    tour.visit(&["pause", "end_run"]);
}

fn playing_online(tour: &mut Tour) {
    tour.visit(&["rankings", "online", "set_server", "no_server"]);
    for kind in [Kind::Pegs, Kind::Stamp] {
        online::join(&mut tour.player, None);
        online::ask_for_game(&mut tour.player, kind);
        tour.measure("the question");
        tour.visit(&["online"]);
        online::answer(&mut tour.player, online::dealt(kind));
        online::finish(&mut tour.player, kind);
        online::answer(&mut tour.player, online::placed(100, false));
        tour.player.watch_until_still();
        tour.measure("an online result");
    }
    tour.player.wait(1_000);
    tour.visit(&["rankings"]);
    for reply in [None, online::table("1234", 123_456), online::table(&"9".repeat(93), 2)] {
        online::answer(&mut tour.player, reply);
        tour.measure("an online table");
        tour.player.press("online");
    }
    tour.player.relaunch();
    tour.visit(&["settings", "online"]);
}
