//! Large grids on a small phone: how large their clues are, and that all of a clue can be read.

use nazobako::puzzle::Direction::{Down, Right};
use nazobako::puzzle::nonogram::{Ink, Line, Nonogram};
use nazobako::puzzle::{Cell, Level, Rgb, Size};
use nazobako::ui::canvas::{Draw, Paint};
use nazobako::ui::font::Glyph;
use nazobako::ui::geometry::Rect;
use nazobako::ui::input::{InputKind, Key};
use nazobako::ui::palette;
use nazobako::ui::viewport::Viewport;

use super::colour::confetti;
use super::hints::ask;
use super::{CURSOR_ORANGE, grid_in_view, noise, slope};
use crate::player::Player;
use crate::screen::{Screen, encloses, union};

const LEGIBLE_CSS_PIXELS: i32 = 10;
/// The small face's digits, with an octal digit for each row.
const DIGITS: [u16; 10] =
    [0o75557, 0o26227, 0o71747, 0o71317, 0o55711, 0o74717, 0o74757, 0o71122, 0o75757, 0o75717];

/// With short clues and long, in one ink and in colour, at each density.
fn phones() -> impl Iterator<Item = (Player, Nonogram, i32)> {
    let levels = |side| [slope(side), noise(side, 1), confetti(side, 3, 1), confetti(side, 15, 1)];
    let levels = [25, 50].into_iter().flat_map(levels);
    levels
        .flat_map(|level| [1, 3].map(|density| (on_phone(&level, density), level.clone(), density)))
}

fn on_phone(level: &Nonogram, density: i32) -> Player {
    let mut player = Player::new(InputKind::Keys);
    player.resize(Viewport::new(360 * density, 640 * density, density as f32));
    player.relaunch_with(&[Level::Nonogram(level.clone())]);
    player
}

/// Each glyph whose corner is in an area, with the place of its ink.
fn glyphs(draws: &[Draw], area: Rect) -> Vec<(Glyph, Rect)> {
    let inked = |draw: &Draw| {
        let Paint::Glyph(glyph) = draw.paint else { return None };
        let rows = (0..Glyph::SIDE).filter(|&y| (0..Glyph::SIDE).any(|x| glyph.has_ink(x, y)));
        let place = Rect { h: rows.count() as i32 * draw.place.h / Glyph::SIDE, ..draw.place };
        area.contains(place.corner()).then_some((glyph, place))
    };
    draws.iter().filter_map(inked).collect()
}

#[track_caller]
fn assert_legible(draws: &[Draw], area: Rect, density: i32) {
    let least = glyphs(draws, area).iter().map(|(_, place)| place.h).min().expect("no number");
    assert!(least >= LEGIBLE_CSS_PIXELS * density, "{least} at density {density}");
}

/// The sheet, less the key caps that hang over its edge.
fn paper(screen: &Screen) -> Rect {
    screen.bounds("paper").expect("no paper").inset(4, 4)
}

/// The card under the sheet, and all the digits on it.
fn readout(screen: &Screen) -> Option<(Rect, String)> {
    let sign = screen.bounds("sign_row")?;
    let pieces = screen.sprites("clue_card");
    let card = pieces
        .chunks(9)
        .filter_map(|it| it.iter().copied().reduce(union))
        .find(|&it| encloses(it, sign))?;
    let digit = |(glyph, place): (Glyph, Rect)| {
        assert!(encloses(card, place), "{place:?} leaves {card:?}");
        let bits = (0..15).fold(0, |bits, at| bits << 1 | u16::from(glyph.has_ink(at % 3, at / 3)));
        DIGITS.iter().position(|&it| it == bits).expect("not a digit").to_string()
    };
    Some((card, glyphs(&screen.0.draws, card.inset(0, 4)).into_iter().map(digit).collect()))
}

fn cursor(screen: &Screen) -> Rect {
    screen.patches(CURSOR_ORANGE).reduce(union).expect("no cursor")
}

#[test]
fn a_large_grid_opens_with_clues_ten_pixels_high() {
    for (player, _, density) in phones() {
        let screen = player.look();
        assert_legible(&screen.0.draws, paper(&screen), density);
        assert!(grid_in_view(&screen).w >= 180 * density, "the grid keeps half the width");
    }
}

#[test]
fn neighbouring_columns_numbers_are_three_times_as_far_apart_as_their_digits() {
    for density in 1..=3 {
        let screen = on_phone(&slope(25), density).look();
        let (grid, top) = (grid_in_view(&screen), paper(&screen).y);
        let digits = glyphs(&screen.0.draws, Rect { y: top, h: grid.y - top, ..grid });
        let dot = digits[0].1.h / 5;
        let gaps = Vec::from_iter(digits.windows(2).map(|it| it[1].1.x - it[0].1.x - 3 * dot));
        assert!(gaps.contains(&dot), "no number has two digits");
        assert!(gaps.iter().all(|&gap| gap == dot || gap >= 3 * dot), "{dot}: {gaps:?}");
    }
}

#[test]
fn the_clues_of_the_cursors_row_and_column_are_whole_wherever_it_goes() {
    let mut readouts = 0;
    for (mut player, level, density) in phones() {
        for index in 0..level.size().width {
            if index == 20 {
                player.press("zoom");
            }
            let screen = player.look();
            if let Some((card, digits)) = readout(&screen) {
                let told = |line| {
                    let runs = level.clue(line).iter().map(|run| run.length.to_string());
                    format!("{}{}", index + 1, String::from_iter(runs))
                };
                assert_eq!(digits, told(Line::Row(index)) + &told(Line::Column(index)));
                assert_legible(&screen.0.draws, card.inset(0, 4), density);
                assert_eq!(card.overlap(paper(&screen)), None);
                readouts += 1;
            } else {
                assert_eq!(screen.family("more_"), [], "a clue is cut short");
            }
            [Right, Down].into_iter().for_each(|way| player.arrow(way));
        }
    }
    assert!(readouts > 0);
}

/// Only its last row but one has a next step, which takes in all of that row.
fn one_long_run(side: u8, colours: &[Rgb]) -> Nonogram {
    let size = Size { width: side, height: side };
    let ink = |cell: Cell| match cell.row == side - 2 {
        true => (cell.column > 2).then_some(Ink::A),
        false => (cell.column + cell.row).is_multiple_of(9).then_some(Ink::B),
    };
    match colours {
        [] => Nonogram::from_picture(size, |cell| ink(cell).is_some()),
        _ => Nonogram::from_inks(size, colours, ink),
    }
}

/// What is drawn from the picture of a hint's reason on, and the place of that picture.
fn figure(screen: &Screen) -> (&[Draw], Rect) {
    let is_panel = |it: &Draw| matches!(it.paint, Paint::Solid) && it.tint == palette::DUSK;
    let draws = &screen.0.draws[screen.0.draws.iter().rposition(is_panel).expect("no picture")..];
    (draws, draws[0].place)
}

#[test]
fn a_hint_brings_its_line_into_view_and_is_readable_at_any_zoom() {
    let inks = [&[][..], &[Rgb([200, 0, 0]), Rgb([0, 0, 200])]];
    for level in [25, 50].into_iter().flat_map(|side| inks.map(|it| one_long_run(side, it))) {
        for density in [1, 3] {
            let mut player = on_phone(&level, density);
            (0..9).for_each(|_| player.key(Key::Symbol('-')));
            ask(&mut player, "hint");
            let row = player.phrase("row", &[&(level.size().height - 1)]);
            player.expect_with("look_at_line", &[&row]);
            ask(&mut player, "hint");
            for _ in 0..6 {
                let screen = player.look();
                let (grid, (draws, panel)) = (grid_in_view(&screen), figure(&screen));
                let lit = screen.patches(palette::GOLD.with_alpha(150));
                let line = lit.filter(|it| (it.x, it.w) == (grid.x, grid.w)).last().unwrap();
                assert!(line.contains(cursor(&screen).centre()) && encloses(grid, line));
                assert_eq!(line.inset(0, 1).overlap(panel), None, "the picture hides its line");
                let runs = screen.bounds("bar_subject").expect("no run is shown");
                assert!(encloses(panel, runs), "{runs:?} leaves {panel:?}");
                assert_legible(draws, panel, density);
                assert_legible(&screen.0.draws, paper(&screen), density);
                player.key(Key::Symbol('+'));
            }
        }
    }
}
