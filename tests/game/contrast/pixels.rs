//! The colours that a frame's draws come to, and WCAG's measure of their contrast.

use std::sync::LazyLock;

use nazobako::ui::atlas::Atlas;
use nazobako::ui::canvas::{Draw, Paint};
use nazobako::ui::font::Glyph;
use nazobako::ui::geometry::{Point, Rect};
use nazobako::ui::palette::Contrast;

pub type Pixel = [u8; 3];

/// What a draw lays on a point, as RGBA.
pub fn paint_at(draw: &Draw, at: Point, contrast: Contrast) -> [u8; 4] {
    if !draw.visible.contains(at) {
        return [0; 4];
    }
    let (Point { x, y }, place) = (at - draw.place.corner(), draw.place);
    let within =
        |w, h| Point::new((2 * x + 1) * w / (2 * place.w), (2 * y + 1) * h / (2 * place.h));
    let paint = match draw.paint {
        Paint::Solid => [255; 4],
        Paint::Sprite(_, source) => {
            let at = source.corner() + within(source.w, source.h);
            Atlas::shared().picture.pixel(at).rgba(contrast)
        }
        Paint::Glyph(glyph) => {
            let Point { x, y } = within(glyph.width.into(), Glyph::SIDE);
            [255 * u8::from(glyph.has_ink(x, y)); 4]
        }
    };
    let tint = draw.tint.rgba(contrast);
    std::array::from_fn(|part| (u32::from(paint[part]) * u32::from(tint[part]) / 255) as u8)
}

/// A point's colour once some draws have gone over it.
pub fn painted(under: Pixel, draws: &[Draw], at: Point, contrast: Contrast) -> Pixel {
    draws.iter().fold(under, |under, draw| {
        let over = paint_at(draw, at, contrast).map(u32::from);
        let mixed = |part: usize| over[part] * over[3] + u32::from(under[part]) * (255 - over[3]);
        std::array::from_fn(|part| (mixed(part) / 255) as u8)
    })
}

/// From 1 to 21.
pub fn ratio(a: Pixel, b: Pixel) -> f32 {
    static LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| {
        std::array::from_fn(|part| match part as f32 / 255.0 {
            share @ ..=0.04045 => share / 12.92,
            share => ((share + 0.055) / 1.055).powf(2.4),
        })
    });
    let [a, b] = [a, b].map(|pixel| {
        let [red, green, blue] = pixel.map(|part| LINEAR[usize::from(part)]);
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    (a / b).max(b / a)
}

pub fn points(area: Rect, step: i32) -> impl Iterator<Item = Point> {
    let every = move |start, end| (start..end).step_by(step.max(1) as usize);
    every(area.y, area.bottom())
        .flat_map(move |y| every(area.x, area.right()).map(move |x| Point::new(x, y)))
}

pub fn touching(draws: &[Draw], area: Rect) -> impl Iterator<Item = Draw> {
    draws.iter().copied().filter(move |draw| draw.visible.overlap(area).is_some())
}
