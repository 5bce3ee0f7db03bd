//! Names, authors, packs and their order, by every pair of hands.

use nazobako::app::Event;
use nazobako::puzzle::{Direction, Kind};
use nazobako::ui::input::{InputKind, Key};
use nazobako::ui::viewport::Viewport;

use super::{PACK, drafts, draw, enter_text, fill, outlines, with_trio};
use crate::editor;
use crate::library::paste;
use crate::player::{ALL_INPUTS, Player};

#[test]
fn each_editor_names_a_level_in_a_new_pack_and_the_next_follows_at_one_press() {
    for (kind, input) in Kind::ALL.into_iter().zip(ALL_INPUTS) {
        let mut player = Player::new(input);
        player.remember(|it| it.change_settings(|it| it.name = Some("Player".to_owned())));
        editor::open(&mut player, kind);
        draw(&mut player, kind, 0);
        player.press_each(&["menu", "save_named"]);
        assert_eq!(outlines(&player.saved()), ["-: - by Player"], "{kind}");
        player.press("level_name");
        enter_text(&mut player, " 月の道 ");
        player.press("level_author");
        enter_text(&mut player, "作者");
        player.press_each(&["level_pack", "new_pack", "ok"]);
        player.expect("pack_needs_name");
        enter_text(&mut player, "夜");
        player.expect_text("夜");
        player.press_each(&["done", "menu", "new_draft"]);

        player.relaunch();
        editor::open(&mut player, kind);
        (0..2).for_each(|step| draw(&mut player, kind, step));
        player.press("save_level");
        player.expect_with("saved_unnamed", &[&"夜"]);
        assert_eq!(outlines(&player.saved()), ["夜: 月の道 by 作者, - by 作者"], "{kind}");
    }
}

#[test]
fn a_level_that_is_saved_over_keeps_its_name_and_its_pack() {
    for kind in Kind::ALL {
        let (mut player, drafts) = (Player::new(InputKind::Mouse), drafts(kind));
        player.remember(|profile| fill(profile, PACK, &drafts, &[["A", "Me"]]));
        player.enter(kind);
        player.open_level(PACK, 1);
        player.press("edit_level");
        draw(&mut player, kind, 1);
        player.press_each(&["save_level", "save_over"]);
        player.expect_with("saved_to", &[&PACK]);
        let saved = player.saved();
        assert_eq!(outlines(&saved), ["Trio: A by Me"]);
        assert_eq!(saved.packs()[0].entry(0).unwrap().level, drafts[1].level().unwrap());
    }
}

#[test]
fn a_pack_is_renamed_and_reordered_and_a_level_moved_with_any_hands() {
    for (kind, input) in Kind::ALL.into_iter().flat_map(|kind| ALL_INPUTS.map(|it| (kind, it))) {
        let (mut player, drafts) = with_trio(input, kind);
        player.enter(kind);
        player.press_label(PACK);
        player.press_each(&["menu", "reorder"]);
        player.press_label("3  C");
        if input.steer() {
            (0..3).for_each(|_| player.arrow(Direction::Up));
            player.key(Key::Enter);
            assert_eq!(player.look().focused().unwrap().label, "1  C");
        } else {
            player.press_each(&["move_up", "move_up", "move_up", "ok"]);
        }
        player.press_each(&["back", "menu", "rename_pack"]);
        enter_text(&mut player, "Duo");
        assert_eq!(outlines(&player.saved()), ["Duo: C by Me, A by Me, B by Me"], "{input:?}");

        player.press_label("Duo 2");
        player.press_each(&["level_details", "level_pack", "my_levels", "level_author"]);
        enter_text(&mut player, "");
        let saved = player.saved();
        assert_eq!(outlines(&saved), ["-: A by -", "Duo: C by Me, B by Me"], "{input:?}");
        assert_eq!(saved.packs()[0].draft(0).unwrap().level(), drafts[0].level());
    }
}

#[test]
fn a_held_arrow_carries_a_level_down_a_long_pack_and_keeps_it_in_sight() {
    let mut player = Player::new(InputKind::Keys);
    player.remember(|profile| (1..=30).for_each(|it| profile.add_made(&editor::doodle(it))));
    player.enter(Kind::Nonogram);
    player.press_each(&["my_levels", "menu", "reorder"]);
    player.press_label("1");
    player.frame(&[Event::KeyDown(Key::Arrow(Direction::Down))]);
    player.watch(5_000);
    let levels = editor::made(&player, editor::doodle(1).kind());
    assert_eq!(levels[29], editor::doodle(1).level().unwrap());
    let screen = player.look();
    assert!(screen.is_in_sight(screen.button("30").unwrap()));
}

#[test]
fn an_author_gets_only_the_room_that_the_title_leaves() {
    let long = "An author with a very long name indeed";
    for (title, author, opening) in [
        ("The winding corridor", long, "The winding corridor"),
        ("Hall", long, "Hall · An author"),
        ("Hall", "Me", "Hall · Me"),
    ] {
        let mut player = Player::new(InputKind::Touch);
        player.resize(Viewport::new(360, 640, 1.0));
        paste(&mut player, &format!("#####\n#@$.#\n#####\nTitle: {title}\nAuthor: {author}\n"));
        let screen = player.look();
        assert!(screen.lines().iter().any(|it| it.starts_with(opening)), "{:?}", screen.lines());
    }
}

#[test]
fn the_tiles_of_an_own_pack_show_the_names_of_its_levels() {
    let (mut player, _) = super::with_trio(InputKind::Touch, Kind::Sokoban);
    player.enter(Kind::Sokoban);
    player.press_label(super::PACK);
    ["A", "B", "C"].into_iter().for_each(|name| player.expect_text(name));
}
