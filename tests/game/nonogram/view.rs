//! Zooming and panning over large grids.

use nazobako::app::Event;
use nazobako::puzzle::Cell;
use nazobako::puzzle::Direction::{Down, Right};
use nazobako::puzzle::nonogram::{Line, Mark, Nonogram};
use nazobako::ui::canvas::Paint;
use nazobako::ui::geometry::{Point, Rect};
use nazobako::ui::input::{Device, InputKind, Key, Phase};
use nazobako::ui::palette::{self, Colour};
use nazobako::ui::viewport::Viewport;

use super::{grid_in_view, noise, open, open_plain, slope};
use crate::player::{FINGER, Player};
use crate::screen::{encloses, union};

const THUMB: Device = Device::Finger(2);
const VIEW_FRAME: Colour = palette::RED;

fn view(player: &Player) -> Rect {
    grid_in_view(&player.look())
}

fn ink(player: &Player) -> Rect {
    player.look().bounds("ink_cell").expect("no ink is in view")
}

fn filled(player: &Player, level: &Nonogram) -> Vec<Cell> {
    let Some(game) = player.saved().resume(level) else { return Vec::new() };
    level.size().cells().filter(|&cell| game.position().mark(cell) == Mark::FILLED).collect()
}

fn far_corner(player: &Player) -> Point {
    let view = view(player);
    Point::new(view.right() - 3, view.bottom() - 3)
}

/// Two fingers side by side, each time a middle and the distance from it to either.
fn pinch(player: &mut Player, from: (Point, i32), to: (Point, i32)) {
    for (phase, (middle, reach)) in [(Phase::Down, from), (Phase::Move, to), (Phase::Up, to)] {
        let touch = |finger, side| Event::Pointer(finger, phase, middle + Point::new(side, 0));
        player.frame(&[touch(FINGER, -reach), touch(THUMB, reach)]);
    }
}

#[test]
fn two_fingers_zoom_about_their_middle_and_pan_and_never_paint() {
    let level = slope(50);
    let mut player = open_plain(InputKind::Touch, &level);
    player.tap(view(&player).centre());
    let (small, painted) = (ink(&player), filled(&player, &level));
    pinch(&mut player, (small.centre(), 100), (small.centre(), 200));
    let large = ink(&player);
    assert!(large.w > small.w * 3 / 2 && large.contains(small.centre()), "{small:?} {large:?}");

    let by = Point::new(-90, -140);
    pinch(&mut player, (large.centre(), 100), (large.centre() + by, 104));
    assert_eq!(ink(&player), Rect { x: large.x + by.x, y: large.y + by.y, ..large });
    assert_eq!(filled(&player, &level), painted);
}

#[test]
fn a_second_finger_cancels_a_stroke_and_the_one_left_behind_starts_none() {
    let level = slope(50);
    let mut player = open(InputKind::Touch, &level);
    let at = |x| view(&player).centre() + Point::new(x, 0);
    let touches = [
        (FINGER, Phase::Down, at(0)),
        (FINGER, Phase::Move, at(200)),
        (THUMB, Phase::Down, at(-200)),
        (THUMB, Phase::Up, at(-200)),
        (FINGER, Phase::Move, at(100)),
        (FINGER, Phase::Up, at(100)),
    ];
    for (index, (finger, phase, at)) in touches.into_iter().enumerate() {
        player.frame(&[Event::Pointer(finger, phase, at)]);
        assert_eq!(player.look().has("ink_cell"), index < 2);
    }
    assert_eq!(filled(&player, &level), []);
}

#[test]
fn the_wheel_zooms_about_the_mouse() {
    let mut player = open_plain(InputKind::Mouse, &slope(40));
    let at = view(&player).centre() + Point::new(40, 50);
    player.tap(at);
    let small = ink(&player);
    let [.., large, smaller] = [-1, -1, -1, -1, -1, 1].map(|notch| {
        player.wait(100);
        player.frame(&[Event::Wheel(Point::new(0, notch))]);
        let cell = ink(&player);
        assert!((cell.y..cell.bottom()).contains(&at.y), "{cell:?}");
        cell.w
    });
    assert!(large > 2 * small.w, "{large} from {small:?}");
    assert!((smaller * 5 / 4).abs_diff(large) <= 1, "a notch is a quarter: {smaller}, {large}");
}

#[test]
fn one_drag_on_the_preview_reaches_the_far_corner_of_any_grid() {
    for (input, side) in [(InputKind::Touch, 100), (InputKind::Mouse, 255)] {
        let level = slope(side);
        let mut player = open_plain(input, &level);
        let frame = player.look().patches(VIEW_FRAME).reduce(union).expect("no frame");
        player.drag(frame.centre(), view(&player).centre());
        player.tap(far_corner(&player));
        assert_eq!(filled(&player, &level), [Cell { column: side - 1, row: side - 1 }]);
    }
}

#[test]
fn the_zoom_button_enlarges_and_dragging_the_clues_pans() {
    let level = slope(30);
    let mut player = open_plain(InputKind::Touch, &level);
    player.press_each(&["zoom", "zoom"]);
    let whole = view(&player);
    player.tap(Point::new(whole.x + 3, whole.y + 3));
    let small = ink(&player);
    player.press_each(&["zoom", "zoom"]);
    assert!(ink(&player).w > 2 * small.w);
    let (near, far) = (view(&player), far_corner(&player));
    for _ in 0..4 {
        player.drag(Point::new(near.x - 5, far.y), Point::new(near.x - 5, near.y));
        player.drag(Point::new(far.x, near.y - 5), Point::new(near.x, near.y - 5));
    }
    player.tap(far);
    assert_eq!(filled(&player, &level), [0, 29].map(|index| Cell { column: index, row: index }));
    player.press("zoom");
    assert_eq!(view(&player), whole);
}

#[test]
fn the_view_follows_the_keys_and_goes_back_to_an_undo() {
    let mut player = open_plain(InputKind::Keys, &slope(100));
    player.key(Key::Space);
    player.key(Key::Symbol('+'));
    let first = ink(&player);
    player.press("undo");
    (0..70).for_each(|_| [Right, Down].into_iter().for_each(|way| player.arrow(way)));
    player.press("redo");
    assert!(encloses(view(&player), ink(&player)));
    player.press("undo");
    player.key(Key::Space);
    player.key(Key::Symbol('-'));
    assert!(encloses(view(&player), ink(&player)) && ink(&player).w < first.w);
    assert_eq!(filled(&player, &slope(100)), [Cell { column: 70, row: 70 }]);
}

#[test]
fn a_stroke_held_past_the_edge_of_the_view_runs_on_to_the_edge_of_the_grid() {
    let level = slope(50);
    let mut player = open_plain(InputKind::Touch, &level);
    let view = view(&player);
    let [start, edge] = [view.x + 3, view.right() + 3].map(|x| Point::new(x, view.y + 3));
    player.frame(&[
        Event::Pointer(FINGER, Phase::Down, start),
        Event::Pointer(FINGER, Phase::Move, edge),
    ]);
    player.watch_until_still();
    player.frame(&[Event::Pointer(FINGER, Phase::Up, edge)]);
    assert_eq!(filled(&player, &level).len(), 50);
}

#[test]
fn a_clue_too_long_for_a_phone_slides_with_the_view_and_a_tap_shows_all_of_it() {
    let level = noise(255, 1);
    let mut player = open(InputKind::Touch, &level);
    player.resize(Viewport::new(360, 640, 1.0));
    let arrows = |player: &Player| ["more_left", "more_right"].map(|name| player.look().has(name));
    let view = view(&player);
    assert!(view.w >= 180, "the grid keeps most of the width");
    assert_eq!(arrows(&player), [false, true]);
    player.drag(Point::new(view.right() - 3, view.y - 5), Point::new(-9_000, view.y - 5));
    assert_eq!(arrows(&player), [true, false]);

    player.tap(Point::new(view.x - 5, view.y + 5));
    let screen = player.look();
    let last = screen.0.draws.iter().rposition(
        |draw| matches!(draw.paint, Paint::Sprite(sprite, _) if sprite.name() == "clue_card"),
    );
    let card = screen.bounds("clue_card").expect("no card");
    let on_card = screen.0.draws[last.unwrap() + 1..]
        .iter()
        .filter(|draw| card.contains(Point::new(draw.place.x, draw.place.y)));
    let clue = level.clue(Line::Row(0));
    assert_eq!(on_card.count(), clue.iter().map(|run| run.length.to_string().len()).sum::<usize>());
    player.tap(card.centre());
    assert!(!player.look().has("clue_card"));
    assert!(player.saved().resume(&level).is_none(), "reading is no hint, and paints nothing");
}

#[test]
fn a_frame_holds_only_what_is_in_view() {
    let quads = |side| open(InputKind::Mouse, &noise(side, 1)).look().0.draws.len();
    assert!(quads(255) < quads(100) * 5 / 4);
}
