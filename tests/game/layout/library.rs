//! The player's own levels: imports, editors and packs.

use nazobako::exchange::Delivery;
use nazobako::puzzle::Kind;

use super::tour::Tour;
use crate::library::{CORRIDORS, FLAWED, drop_files, many_levels, paste};
use crate::{editor, own_packs, workshops};

pub fn imports_and_their_packs_fit_the_longest_names(tour: &mut Tour) {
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

pub fn a_long_import_a_refusal_and_a_removal_fit(tour: &mut Tour) {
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

pub fn the_warning_before_closing_fits(tour: &mut Tour) {
    tour.player.store.fail();
    paste(&mut tour.player, CORRIDORS);
    assert!(!tour.player.close());
    tour.measure("unsaved");
}

pub fn the_editors_fit_with_each_finding_mode_and_dialog(tour: &mut Tour) {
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

pub fn own_packs_fit_the_longest_names(tour: &mut Tour) {
    let (kind, long) = (Kind::Sokoban, "謎".repeat(60));
    editor::open(&mut tour.player, kind);
    own_packs::draw(&mut tour.player, kind, 0);
    tour.visit(&["menu", "save_named"]);
    for path in [&["level_name"][..], &["level_author"], &["level_pack", "new_pack"]] {
        tour.visit(path);
        own_packs::enter_text(&mut tour.player, &long);
    }
    tour.visit(&["level_pack", "close", "done"]);
    own_packs::draw(&mut tour.player, kind, 1);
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
    paste(&mut tour.player, &many_levels(8_000));
    tour.visit(&["menu", "share_link"]);
    tour.player.expect_with("too_large_for_link", &[&"8,000"]);
}

pub fn the_stamp_and_pegs_editors_fit(tour: &mut Tour) {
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
