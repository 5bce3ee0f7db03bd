//! How inks look: in a cell, behind a clue and on a button.

use crate::puzzle::Rgb;
use crate::puzzle::nonogram::Ink;
use crate::scene::prelude::*;

/// The side of a pattern, in its own pixels.
pub(super) const PATTERN: i32 = 5;

/// An ink that is lighter has too little contrast with the paper, and gets an outline.
const PALE: f32 = 0.26;
/// Of the thin rules between cells.
pub(super) const RULE: Colour = palette::OAK.with_alpha(210);

/// None is like a digit, since each stands beside one.
#[rustfmt::skip]
const PATTERNS: [Sprite; Ink::ALL.len()] = [
    sprite::PATTERN_DOT, sprite::PATTERN_TRIANGLE, sprite::PATTERN_PLUS, sprite::PATTERN_BARS,
    sprite::PATTERN_HEART, sprite::PATTERN_WEDGE, sprite::PATTERN_CORNERS, sprite::PATTERN_CHEVRON,
    sprite::PATTERN_DASH, sprite::PATTERN_BOW, sprite::PATTERN_CHEQUER, sprite::PATTERN_ARROW,
    sprite::PATTERN_DIAMOND, sprite::PATTERN_FUNNEL, sprite::PATTERN_HOURGLASS,
];

#[derive(Clone, Copy)]
pub(super) struct Inking<'a> {
    /// By ink; none in black and white.
    pub(super) colours: &'a [Rgb],
    pub(super) has_patterns: bool,
}

/// Whether colour alone would leave two inks, or an ink and the paper, hard to tell apart.
pub(super) fn needs_patterns(colours: &[Rgb]) -> bool {
    let paper = [palette::WHITE.rgb()];
    let is_like_another =
        |at: usize| colours[..at].iter().chain(&paper).any(|other| other.resembles(colours[at]));
    (0..colours.len()).any(is_like_another)
}

/// Whether it would to eyes that are blind to red, to green or to blue.
pub(super) fn may_need_patterns(colours: &[Rgb]) -> bool {
    /// In thousandths, for linear light. From Machado, Oliveira and Fernandes (2009).
    const EYES: [[[i32; 3]; 3]; 3] = [
        [[152, 1053, -205], [115, 786, 99], [-4, -48, 1052]],
        [[367, 861, -228], [280, 673, 47], [-12, 43, 969]],
        [[1256, -77, -179], [-78, 931, 148], [5, 691, 304]],
    ];
    // A square stands in for sRGB's curve.
    let seen = |eye: [[i32; 3]; 3], Rgb(parts): Rgb| {
        Rgb(eye.map(|weights| {
            let light: i32 =
                weights.iter().zip(parts).map(|(w, it)| w * i32::from(it).pow(2)).sum();
            (light / 1_000).clamp(0, 255 * 255).isqrt() as u8
        }))
    };
    EYES.iter().any(|&eye| needs_patterns(&Vec::from_iter(colours.iter().map(|&it| seen(eye, it)))))
}

impl Inking<'_> {
    pub(super) fn is_in_colour(self) -> bool {
        !self.colours.is_empty()
    }

    pub(super) fn colour(self, ink: Ink) -> Colour {
        self.colours.get(ink.index()).map_or(palette::NAVY, |&rgb| rgb.into())
    }

    /// What a picture lies on, which none of its inks must vanish in.
    pub(super) fn ground(self) -> Colour {
        let is_clear = |ground: &Colour| !self.colours.iter().any(|it| it.resembles(ground.rgb()));
        [palette::WHITE, palette::SLATE, palette::SKY]
            .into_iter()
            .find(is_clear)
            .unwrap_or(palette::WHITE)
    }

    /// With a bevel as wide as `rule`.
    pub(super) fn cell(self, canvas: &mut Canvas, ink: Ink, place: Rect, rule: i32) {
        if !self.is_in_colour() {
            return canvas.frame_scaled(sprite::INK_CELL, place, rule);
        }
        let mut face = place;
        canvas.fill(place, self.colour(ink));
        for edge in [face.cut_bottom(rule), face.cut_right(rule)] {
            canvas.fill(edge, palette::INK.with_alpha(70));
        }
        canvas.fill(face.cut_top(rule), palette::WHITE.with_alpha(70));
        if self.colour(ink).luminance() > PALE {
            canvas.outline(place, rule, palette::INK.with_alpha(170));
        }
        self.pattern(canvas, ink, place, (place.w / (PATTERN + 4)).max(1));
    }

    /// In the middle of a place that has the ink's colour, if patterns are on.
    pub(super) fn pattern(self, canvas: &mut Canvas, ink: Ink, place: Rect, scale: i32) {
        if self.has_patterns {
            canvas.zoomed(Zoom::centred(place, PATTERN, PATTERN, scale), |canvas| {
                canvas.tinted(
                    PATTERNS[ink.index()],
                    Point::default(),
                    self.colour(ink).contrasting(),
                );
            });
        }
    }

    pub(super) fn swatch<A>(self, ink: Ink, action: A) -> Button<A> {
        let name = Message::Phrase(phrase::INK_NUMBER, vec![(ink.index() + 1).into()]);
        let button = Button::new(action, name).swatch(self.colour(ink));
        if self.has_patterns { button.icon(PATTERNS[ink.index()]) } else { button }
    }
}
