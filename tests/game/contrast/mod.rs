//! The contrast of what is really drawn, in both palettes. The layout tour brings every screen here.

mod marks;
mod pixels;

use std::collections::BTreeSet;
use std::slice;

use nazobako::puzzle::nonogram::{Ink, Nonogram};
use nazobako::puzzle::{Level, Rgb, Size};
use nazobako::ui::canvas::{Draw, Paint};
use nazobako::ui::font::Glyph;
use nazobako::ui::geometry::Point;
use nazobako::ui::input::InputKind;
use nazobako::ui::palette::{self, Contrast};

use crate::nonogram::{self, Grid};
use crate::player::{ALL_INPUTS, Player};
use crate::screen::{Screen, encloses};
use pixels::{paint_at, painted, points, ratio, touching};

/// WCAG's levels AA and AAA.
const LEAST_FOR_TEXT: [(Contrast, f32); 2] = [(Contrast::Ordinary, 4.5), (Contrast::High, 7.0)];

/// Whether it is the shadow of a later glyph, which stands a pixel higher.
fn is_shadow(draw: &Draw, later: &[Draw]) -> bool {
    let Paint::Glyph(glyph) = draw.paint else { return false };
    let above = Point::new(draw.place.x, draw.place.y - draw.place.h / Glyph::SIDE);
    let mut line = later.iter().map_while(|it| match it.paint {
        Paint::Glyph(other) => Some((other, it.place.corner())),
        _ => None,
    });
    draw.tint == palette::INK && line.any(|it| it == (glyph, above))
}

/// Measures every pixel of every glyph against what would be there without it. Shadows earn no credit,
/// and what lies behind a dialog is not for reading.
pub fn faint_text(Screen(canvas): &Screen) -> BTreeSet<String> {
    let all = canvas.draws.iter().enumerate();
    let draws: Vec<_> =
        all.filter(|&(at, it)| !is_shadow(it, &canvas.draws[at + 1..])).map(|it| *it.1).collect();
    let is_veil = |it: &Draw| {
        it.tint.0[3] < 255 && draws.iter().all(|other| encloses(it.place, other.visible))
    };
    let mut faults = BTreeSet::new();
    for (index, draw) in draws.iter().enumerate().skip(draws.iter().rposition(is_veil).unwrap_or(0))
    {
        let Paint::Glyph(_) = draw.paint else { continue };
        let [below, above] = [&draws[..index], &draws[index + 1..]]
            .map(|draws| Vec::from_iter(touching(draws, draw.visible)));
        for at in points(draw.visible, draw.place.h / Glyph::SIDE) {
            let alpha = |draw| paint_at(draw, at, Contrast::Ordinary)[3];
            if alpha(draw) == 0 || above.iter().any(|it| alpha(it) == 255) {
                continue;
            }
            for (contrast, least) in LEAST_FOR_TEXT {
                let paper = painted([0; 3], &below, at, contrast);
                let ink = painted(paper, slice::from_ref(draw), at, contrast);
                let [paper, ink] = [paper, ink].map(|it| painted(it, &above, at, contrast));
                // Black or white on a level's own ink, which no palette may change.
                let least =
                    if draw.tint == draw.tint.fixed() { LEAST_FOR_TEXT[0].1 } else { least };
                if ratio(paper, ink) < least {
                    let label = canvas.texts.iter().find(|it| it.place.contains(at));
                    let (text, found) = (label.map_or("a sign", |it| &it.text), ratio(paper, ink));
                    let [ink, paper] = [ink, paper].map(Rgb);
                    faults.insert(format!(
                        "{text:?} is {ink} on {paper}, {found:.2}:1, {contrast:?}"
                    ));
                }
            }
        }
    }
    faults
}

#[test]
fn the_measure_is_wcags() {
    assert!((ratio([0; 3], [255; 3]) - 21.0).abs() < 0.01);
    assert!(ratio([0x76; 3], [255; 3]) > 4.5 && ratio([0x77; 3], [255; 3]) < 4.5);
}

#[test]
fn faint_text_is_noticed() {
    let mut player = Player::new(InputKind::Mouse);
    player.press("settings");
    let mut screen = player.look();
    assert_eq!(faint_text(&screen), BTreeSet::new());
    let title = screen.0.draws.iter_mut().filter(|draw| draw.tint == palette::GOLD);
    title.for_each(|draw| draw.tint = palette::MAUVE);
    let faults = faint_text(&screen);
    assert!(faults.contains(r#""Settings" is 7a5468 on 372539, 2.22:1, Ordinary"#), "{faults:?}");
}

#[test]
fn high_contrast_is_chosen_in_settings_with_any_hands_and_is_kept() {
    for input in ALL_INPUTS {
        let mut player = Player::new(input);
        assert_eq!(player.look().0.contrast, Contrast::Ordinary);
        player.press_each(&["settings", "contrast_high"]);
        assert_eq!(player.look().0.contrast, Contrast::High);
        player.relaunch();
        assert_eq!(player.look().0.contrast, Contrast::High);
        player.press_each(&["settings", "contrast_ordinary"]);
        assert_eq!(player.look().0.contrast, Contrast::Ordinary);
    }
}

#[test]
fn high_contrast_leaves_an_ink_true_even_if_it_is_a_colour_of_the_palette() {
    let inks = [palette::RED, palette::BLUE].map(|it| Rgb([it.0[0], it.0[1], it.0[2]]));
    let size = Size { width: 2, height: 1 };
    let level = Nonogram::from_inks(size, &inks, |cell| Some(Ink::ALL[usize::from(cell.column)]));
    let mut player = Player::new(InputKind::Mouse);
    player.press_each(&["settings", "contrast_high"]);
    player.relaunch_with(&[Level::Nonogram(level)]);
    nonogram::mark(&mut player, 0, 0);
    player.watch_until_still();
    let (screen, middle) = (player.look(), Grid::find(&player).at(0, 0));
    let beside_pattern = Point::new(middle.x - 30, middle.y);
    assert_eq!(painted([0; 3], &screen.0.draws, beside_pattern, Contrast::High), inks[0].0);
    assert_ne!(palette::RED.rgba(Contrast::High), palette::RED.0);
    assert!(screen.sprites("pattern_dot").iter().any(|place| place.contains(middle)));
}
