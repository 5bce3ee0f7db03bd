//! The help that comes unasked, the bookmark and the cursor pad.

use nazobako::app::Event;
use nazobako::format::Notation;
use nazobako::profile::Aid;
use nazobako::puzzle::Cell;
use nazobako::puzzle::nonogram::Dot;
use nazobako::ui::canvas::Paint;
use nazobako::ui::geometry::Rect;
use nazobako::ui::input::{InputKind, Phase};
use nazobako::ui::palette::{self, Colour};
use nazobako::ui::sound::Sound;

use super::{Grid, arch, mark, marks, open, open_plain, open_switching, picture, saved_position};
use crate::player::{ALL_INPUTS, FINGER, Player};

const DIMMED: Colour = palette::MAUVE;
const CROSSHAIR: Colour = palette::SKY.with_alpha(90);
const PREVIEW_INK: Colour = palette::NAVY;

/// For each number beside the top row, whether it is dimmed.
fn dimmed(player: &Player) -> Vec<bool> {
    let (screen, grid) = (player.look(), Grid::find(player));
    let (paper, top) = (screen.bounds("paper").unwrap(), grid.place.y..grid.at(0, 0).y);
    let is_beside =
        |place: Rect| (paper.x..grid.place.x).contains(&place.x) && top.contains(&place.y);
    let glyphs = screen.0.draws.iter().filter(|draw| matches!(draw.paint, Paint::Glyph(_)));
    let mut numbers: Vec<_> = glyphs.filter(|draw| is_beside(draw.place)).collect();
    numbers.sort_by_key(|draw| draw.place.x);
    numbers.iter().map(|draw| draw.tint == DIMMED).collect()
}

#[test]
fn a_number_dims_only_when_its_run_is_certain() {
    let level = picture("#.#.... .#.####");
    let mut player = open_plain(InputKind::Mouse, &level);
    mark(&mut player, 2, 0);
    assert_eq!(dimmed(&player), [false, false], "it could be either 1");
    mark(&mut player, 2, 0);
    mark(&mut player, 0, 0);
    assert_eq!(dimmed(&player), [true, false]);
    player.press("undo");
    assert_eq!(dimmed(&player), [false, false]);
}

#[test]
fn each_aid_that_shows_is_turned_off_from_the_menu_with_any_hands() {
    let shows = |player: &Player, aid| match aid {
        Aid::DimClues => dimmed(player)[0],
        Aid::FlagErrors => player.look().has("stripes"),
        Aid::Crosshair => player.look().patches(CROSSHAIR).count() > 0,
        _ => player.look().patches(PREVIEW_INK).count() > 0,
    };
    for input in ALL_INPUTS {
        let mut player = open(input, &picture("#.#.. ..##."));
        mark(&mut player, 0, 0);
        assert!(!shows(&player, Aid::FlagErrors));
        mark(&mut player, 4, 1);
        for aid in [Aid::DimClues, Aid::FlagErrors, Aid::Crosshair, Aid::Preview] {
            assert!(shows(&player, aid), "{input:?} {aid:?}");
            player.choose("aids");
            player.press(&format!("aid_{}", serde_json::to_value(aid).unwrap().as_str().unwrap()));
            player.press("back");
            player.press("resume");
            assert!(!shows(&player, aid), "{input:?} {aid:?}");
            assert!(!player.saved().settings().aids.is_on(aid));
        }
    }
}

#[test]
fn a_stroke_shows_its_length_and_that_of_the_run_it_makes() {
    let tag = |mut player: Player| {
        let grid = Grid::find(&player);
        mark(&mut player, 0, 0);
        let steps = [(Phase::Down, grid.at(1, 0)), (Phase::Move, grid.at(3, 0))];
        player.frame(&steps.map(|(phase, at)| Event::Pointer(FINGER, phase, at)));
        player.look().reads("3/4")
    };
    assert!(tag(open(InputKind::Touch, &arch())));
    assert!(!tag(open_switching(InputKind::Touch, &arch(), Aid::StrokeLength)));
}

#[test]
fn a_finished_line_is_crossed_out_in_the_same_undo_step_even_if_it_is_wrong() {
    let mut player = open(InputKind::Mouse, &arch());
    mark(&mut player, 2, 2);
    assert_eq!(marks(&player), "..x.. ..x.. ..#..");
    assert!(!player.saved().resume(&arch()).unwrap().history().assisted);
    player.press("undo");
    assert_eq!(marks(&player), "..... ..... .....");
}

#[test]
fn automatic_crosses_go_with_the_fill_that_brought_them_and_the_players_own_stay() {
    let level = picture("#.. .## .## .#.");
    let mut player = open(InputKind::Touch, &level);
    player.press("tool_cross");
    mark(&mut player, 0, 3);
    player.press("pencils");
    mark(&mut player, 0, 2);
    player.press("tool_fill");
    mark(&mut player, 0, 0);
    assert_eq!(marks(&player), "#xx x.. x.. x..");
    player.relaunch();
    player.press("continue");
    mark(&mut player, 0, 0);
    assert_eq!(marks(&player), "... ... ... x..");
    let cell = Cell { column: 0, row: 2 };
    assert!(saved_position(&player, &level).has_dot(cell, Dot::Red));
}

#[test]
fn automatic_crosses_go_from_a_line_that_was_finished_with_the_cross_tool() {
    let mut player = open(InputKind::Mouse, &picture("#... #### #### ####"));
    let grid = Grid::find(&player);
    player.drag(grid.at(0, 0), grid.at(1, 0));
    player.press("tool_cross");
    mark(&mut player, 1, 0);
    assert_eq!(marks(&player), "#xxx .... .... ....");
    player.relaunch();
    player.press_each(&["continue", "tool_cross"]);
    mark(&mut player, 0, 0);
    assert_eq!(marks(&player), "xx.. .... .... ....");
}

#[test]
fn the_bookmark_outlasts_a_relaunch_and_returning_to_it_can_be_redone() {
    for input in ALL_INPUTS {
        let mut player = open_plain(input, &arch());
        mark(&mut player, 0, 0);
        player.press("bookmark");
        mark(&mut player, 1, 0);
        mark(&mut player, 1, 2);
        player.relaunch();
        player.press("continue");
        let screen = player.look();
        assert_eq!(screen.sprites("ink_guess").len(), 2 * screen.sprites("ink_cell").len());
        player.press("to_bookmark");
        assert_eq!(marks(&player), "#.... ..... .....", "{input:?}");
        player.press("redo");
        assert_eq!(marks(&player), "##... ..... .....");
    }
}

#[test]
fn a_bookmark_is_dropped_with_the_steps_that_led_to_it() {
    let mut player = open_plain(InputKind::Mouse, &arch());
    mark(&mut player, 0, 0);
    player.press("bookmark");
    player.press("undo");
    mark(&mut player, 1, 0);
    mark(&mut player, 2, 0);
    assert_eq!(player.listen(|player| player.press("to_bookmark")), [Sound::Refuse]);
}

#[test]
fn the_pad_alone_wins_and_the_grid_then_only_takes_the_cursor() {
    let level = picture("### #..");
    let mut player = open_switching(InputKind::Touch, &level, Aid::CursorPad);
    mark(&mut player, 2, 0);
    assert_eq!(marks(&player), "... ...");
    ["pad_line", "pad_left", "pad_left", "pad_line"].into_iter().for_each(|key| player.press(key));
    assert_eq!(marks(&player), "### .xx");
    assert_eq!(player.saved().resume(&level).unwrap().history().played, 1);
    ["pad_down", "pad_mark"].into_iter().for_each(|key| player.press(key));
    assert!(player.saved().status(&level.code()).unassisted);
}

#[test]
fn an_arrow_of_the_pad_repeats_while_it_is_held() {
    let mut player = open_switching(InputKind::Touch, &arch(), Aid::CursorPad);
    let right = player.look().button(&player.phrase("pad_right", &[])).unwrap().place.centre();
    player.frame(&[Event::Pointer(FINGER, Phase::Down, right)]);
    player.watch(700);
    player.frame(&[Event::Pointer(FINGER, Phase::Up, right)]);
    assert!(!player.wants_frame());
    player.press("pad_mark");
    assert_eq!(marks(&player), "....# ..... .....");
}

#[test]
fn a_bookmark_moves_only_at_a_second_press_and_stays_with_its_attempt() {
    let (level, mut player) = (arch(), open_plain(InputKind::Touch, &arch()));
    let bookmark = |player: &Player| player.saved().resume(&level).unwrap().bookmark();
    player.press("bookmark");
    mark(&mut player, 0, 0);
    player.press("bookmark");
    player.expect("bookmark_move");
    assert_eq!(bookmark(&player), Some(0));
    player.press("bookmark");
    assert_eq!(bookmark(&player), Some(1));

    player.press("restart");
    mark(&mut player, 1, 0);
    assert!(bookmark(&player).is_none() && !player.look().has("ink_guess"));
    player.press_each(&["undo", "undo"]);
    assert_eq!(bookmark(&player), Some(1));
}

#[test]
fn undo_and_check_see_an_open_line_of_the_pad() {
    let mut player = open_switching(InputKind::Touch, &picture("#... .#.. ..##"), Aid::CursorPad);
    player.press_each(&["pad_down", "pad_down", "pad_mark", "pad_up", "pad_up"]);
    let before = marks(&player);
    player.press_each(&["pad_line", "pad_right", "undo"]);
    assert_eq!(marks(&player), before);
    player.press_each(&["pad_line", "pad_right", "check"]);
    assert_eq!(&marks(&player)[1..3], "##");
}
