//! What must hold at the largest text: all is twice the size, nothing is lost, and all of it can be
//! brought into sight whole.

use std::collections::BTreeSet;

use nazobako::app::Event;
use nazobako::profile::TextSize;
use nazobako::ui::canvas::{Label, Paint};
use nazobako::ui::geometry::Rect;
use nazobako::ui::input::{InputKind, Key};
use nazobako::ui::node::Node;

use super::tour;
use crate::player::{PATIENCE, Player};
use crate::screen::{Screen, encloses};

const GLYPH_HEIGHT: i32 = 12;
/// Screens that lay out only the part of a grid that is near the window.
const GRIDS: [&str; 4] = ["Browser", "Gallery", "Snapshots", "Reorder"];

/// Takes out what belongs to a nonogram's board: the key of its pad, and the length of a stroke.
fn without_board(mut screen: Screen, player: &Player, scale: i32) -> Screen {
    let key = player.phrase("pad_line", &[]);
    screen.0.texts.retain(|Label { text, place, .. }| {
        let is_boards = player.screen_name() == "Nonogram"
            && place.h == GLYPH_HEIGHT * scale
            && (*text == key || text.parse::<u8>().is_ok());
        !is_boards && !text.is_empty()
    });
    screen
}

fn misfits(mut screen: Screen, window: Rect, density: i32, scale: i32) -> Vec<String> {
    let small = screen.0.texts.iter().filter(|it| it.place.h != 2 * GLYPH_HEIGHT * scale);
    let mut faults = Vec::from_iter(small.map(|it| format!("{:?} is not twice the size", it.text)));
    // What scrolls passes behind what does not, so each is measured alone.
    let texts = screen.0.texts.extract_if(.., |it| it.scrolls).collect();
    let nodes = screen.0.nodes.extract_if(.., |it| it.scrolls).collect();
    faults.extend(tour::faults(&screen, window, density));
    (screen.0.texts, screen.0.nodes) = (texts, nodes);
    faults.extend(tour::faults(&screen, window, density));
    faults
}

fn losses(ordinary: &Screen, large: &Screen, player: &Player) -> Vec<String> {
    let is_in_grid = |scrolls| scrolls && GRIDS.contains(&player.screen_name());
    // A calendar that has no room for a week in a row has no columns to name.
    let weekdays = player.phrase("weekdays", &[]);
    let is_weekday =
        |text| player.screen_name() == "Daily" && weekdays.split(' ').any(|day| day == text);
    // A solver or an import counts on from one frame to the next.
    let is_counting = player.wants_frame();
    let bare = |text: &str| {
        text.replace(|it: char| !it.is_alphanumeric() || is_counting && it.is_ascii_digit(), "")
    };
    let mut words = bare(&large.lines().concat());
    // A grid that no longer shows whole tells how to pan it, in place of how to mark it.
    if words.contains(&bare(&player.phrase("nonogram_zoomed_keys", &[]))) {
        words.extend(
            ["nonogram_keys", "nonogram_colour_keys"].map(|key| bare(&player.phrase(key, &[]))),
        );
    }
    let texts = ordinary.0.texts.iter().filter(|it| !is_in_grid(it.scrolls));
    let texts = texts.map(|it| it.text.as_str()).filter(|&it| !is_weekday(it));
    // A line may join parts that were each cut short.
    let parts = texts.flat_map(|text| text.split(['…', '·']));
    let lost = parts.filter(|part| !words.contains(&bare(part)));
    let mut faults = Vec::from_iter(lost.map(|text| format!("{text:?} is lost")));
    for button in ordinary.buttons().filter(|it| !is_in_grid(it.scrolls)) {
        let opening = button.label.split('…').next().unwrap();
        if !large.buttons().any(|it| it.label.starts_with(opening)) {
            faults.push(format!("the button {:?} is lost", button.label));
        }
    }
    faults
}

fn can_be_pressed(screen: &Screen, button: &Node, window: Rect) -> bool {
    let middle = button.place.centre();
    window.contains(middle)
        && screen.0.draws.iter().any(|draw| {
            !matches!(draw.paint, Paint::Sprite(sprite, _) if sprite.name() == "backdrop")
                && draw.visible.contains(middle)
                && encloses(button.place, draw.visible)
        })
}

/// Pages down from the top, and names what never came into sight.
fn unseen(player: &mut Player, look: &dyn Fn(&Player) -> Screen) -> Vec<String> {
    let (window, mut screen) = (player.viewport().window(), look(player));
    let is_near = |place: Rect| !GRIDS.contains(&player.screen_name()) || place.y < 4 * window.h;
    let texts = screen.0.texts.iter().map(|it| (false, it.text.clone(), it.place));
    let buttons = screen.buttons().map(|it| (true, it.label.clone(), it.place));
    let near = texts.chain(buttons).filter(|&(.., place)| is_near(place));
    let mut awaited = Vec::from_iter(near);
    let mut scrolled = 0;
    for _ in 0..PATIENCE {
        awaited.retain(|(is_button, text, place)| {
            let is_it = |now: Rect, scrolls: bool| {
                now == Rect { y: place.y - if scrolls { scrolled } else { 0 }, ..*place }
            };
            let mut texts = screen.0.texts.iter().filter(|it| !is_button && it.text == *text);
            let mut buttons = screen.buttons().filter(|it| *is_button && it.label == *text);
            !texts.any(|it| is_it(it.place, it.scrolls) && screen.is_whole(it, window))
                && !buttons
                    .any(|it| is_it(it.place, it.scrolls) && can_be_pressed(&screen, it, window))
        });
        if awaited.is_empty() {
            break;
        }
        player.frame(&[Event::KeyDown(Key::PageDown)]);
        let before = std::mem::replace(&mut screen, look(player));
        match travel(&before, &screen) {
            0 => break,
            distance => scrolled += distance,
        }
    }
    player.frame(&[Event::KeyUp(Key::PageDown)]);
    awaited.iter().map(|(_, text, _)| format!("{text:?} is never seen whole")).collect()
}

/// How far the column has moved up. Its top is always laid out, unless it is all grid.
fn travel(before: &Screen, after: &Screen) -> i32 {
    let by_text = || {
        let [from, to] = [before, after].map(|it| it.0.texts.iter().find(|it| it.scrolls));
        from.zip(to).map(|(from, to)| from.place.y - to.place.y)
    };
    let mut buttons = before.buttons().filter(|it| it.scrolls);
    let by_button = buttons.find_map(|it| Some(it.place.y - after.button(&it.label)?.place.y));
    by_button.or_else(by_text).unwrap_or(0)
}

/// `ordinary` is the same screen in the same window, whose interface has this `scale`.
pub fn faults(
    player: &mut Player,
    ordinary: Screen,
    (density, scale): (i32, i32),
    narrow: &dyn Fn(&mut Screen),
) -> BTreeSet<String> {
    let look = |player: &Player| {
        let mut screen = player.look();
        narrow(&mut screen);
        without_board(screen, player, scale)
    };
    let (ordinary, large) = (without_board(ordinary, player, scale), player.look());
    let mut faults = BTreeSet::from_iter(losses(&ordinary, &large, player));
    faults.extend(misfits(look(player), player.viewport().window(), density, scale));
    faults.extend(unseen(player, &look));
    faults
}

#[test]
fn small_lost_and_clipped_text_are_noticed() {
    let mut player = Player::new(InputKind::Mouse);
    player.press("settings");
    let (mut ordinary, volume) = (player.look(), player.phrase("volume", &[]));
    player.resize(player.viewport().with_text(TextSize::Largest));
    let spoil = |screen: &mut Screen| {
        screen.0.texts.iter_mut().filter(|it| it.text == "Music").for_each(|it| it.place.h -= 1);
        let cut = screen.0.texts.iter().find(|it| it.text == volume).unwrap().place;
        let glyphs = screen.0.draws.iter_mut().filter(|it| encloses(cut, it.place));
        glyphs.take(1).for_each(|it| it.visible.w -= 1);
    };
    ordinary.0.texts[0].text = "Gone".into();
    ordinary.0.nodes[0].label = "Missing".into();
    let expected = [
        r#""Gone" is lost"#.to_owned(),
        r#""Music" is never seen whole"#.to_owned(),
        r#""Music" is not twice the size"#.to_owned(),
        format!("{volume:?} is never seen whole"),
        r#"the button "Missing" is lost"#.to_owned(),
    ];
    assert_eq!(faults(&mut player, ordinary, (1, 3), &spoil), expected.into());
}
