//! How large the window is, and how large that makes a pixel of the interface.

use super::geometry::{Rect, Zoom};
use crate::profile::TextSize;

/// Every screen has a layout for this many interface pixels, either way up.
const LEAST_SIDES: (i32, i32) = (180, 320);
/// The shorter side that the scale aims for.
const USUAL_SHORT_SIDE: i32 = 230;
const TOUCH_CSS_PIXELS: f32 = 44.0;
const LEAST_BUTTON: i32 = 22;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    window: Rect,
    /// The part of the window that no notch or system bar covers.
    safe: Rect,
    density: f32,
    scale: i32,
    /// Larger than `scale` only where the ordinary layout has no room for it.
    text_scale: i32,
    is_left_handed: bool,
}

fn largest_scale(Rect { w, h, .. }: Rect) -> i32 {
    (w.min(h) / LEAST_SIDES.0).min(w.max(h) / LEAST_SIDES.1)
}

fn usual_scale(safe: Rect) -> i32 {
    (safe.w.min(safe.h) / USUAL_SHORT_SIDE).max(2).min(largest_scale(safe)).max(1)
}

impl Viewport {
    /// Takes physical pixels, and how many of them make a CSS pixel.
    pub fn new(width: i32, height: i32, density: f32) -> Self {
        Self::with_insets(width, height, density, [0; 4])
    }

    /// `insets` are the physical pixels to keep clear at the left, top, right and bottom.
    pub fn with_insets(width: i32, height: i32, density: f32, insets: [i32; 4]) -> Self {
        let [left, top, right, bottom] = insets;
        let safe = Rect::new(left, top, width - left - right, height - top - bottom);
        let (window, scale) = (Rect::new(0, 0, width, height), usual_scale(safe));
        Self { window, safe, density, scale, text_scale: scale, is_left_handed: false }
    }

    /// With text of at least this size. All grows with it where the window has room.
    pub fn with_text(self, size: TextSize) -> Self {
        let usual = usual_scale(self.safe);
        let text_scale = self.text_scale.max(match size {
            TextSize::Normal => usual,
            TextSize::Large => (usual * 3 / 2).max(usual + 1),
            TextSize::Largest => 2 * usual,
        });
        let scale = if text_scale <= largest_scale(self.safe) { text_scale } else { usual };
        Self { scale, text_scale, ..self }
    }

    pub(crate) fn text_scale(self) -> i32 {
        self.text_scale
    }

    /// Whether the text is too large for the screens' own layouts, and is poured into a column.
    pub(crate) fn pours(self) -> bool {
        self.text_scale > self.scale
    }

    /// Pixels of the text as interface pixels, rounded up.
    pub(crate) fn grown(self, length: i32) -> i32 {
        (length * self.text_scale + self.scale - 1) / self.scale
    }

    /// At a scale between that of the interface and that of the text.
    pub(crate) fn scaled(self, scale: i32) -> Self {
        Self { scale, ..self }
    }

    /// The same room, turned so that it is no wider than it is tall.
    pub(crate) fn upright(self) -> Self {
        let Rect { w, h, .. } = self.safe;
        Self { safe: Rect { w: w.min(h), h: w.max(h), ..self.safe }, ..self }
    }

    pub(crate) fn held_in(self, is_left_handed: bool) -> Self {
        Self { is_left_handed, ..self }
    }

    /// Cuts from the side of the hand that plays.
    pub(crate) fn cut_near(self, area: &mut Rect, width: i32) -> Rect {
        if self.is_left_handed { area.cut_left(width) } else { area.cut_right(width) }
    }

    /// Cuts from the side of the other hand.
    pub(crate) fn cut_far(self, area: &mut Rect, width: i32) -> Rect {
        self.held_in(!self.is_left_handed).cut_near(area, width)
    }

    /// The whole window, in physical pixels.
    pub fn window(self) -> Rect {
        self.window
    }

    pub(crate) fn scale(self) -> i32 {
        self.scale
    }

    pub(crate) fn zoom(self) -> Zoom {
        Zoom { origin: self.safe.corner(), scale: self.scale }
    }

    /// The room for a screen, in interface pixels.
    pub(crate) fn bounds(self) -> Rect {
        Rect::new(0, 0, self.safe.w / self.scale, self.safe.h / self.scale)
    }

    pub(crate) fn is_portrait(self) -> bool {
        self.bounds().w < self.bounds().h * 5 / 4
    }

    /// The side of the smallest button, in interface pixels.
    pub(crate) fn touch(self) -> i32 {
        let finger = (TOUCH_CSS_PIXELS * self.density / self.scale as f32).ceil() as i32;
        // A window under 320 CSS pixels has no room for seven fingers side by side.
        finger.min(self.bounds().w.min(self.bounds().h) / 7).max(LEAST_BUTTON)
    }

    /// A length in CSS pixels as physical ones.
    pub(crate) fn css(self, length: i32) -> i32 {
        (length as f32 * self.density).round() as i32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn common_screens_get_a_whole_scale_and_finger_sized_buttons() {
        let check = |width, height, density, scale| {
            let viewport = Viewport::new(width, height, density);
            assert_eq!(viewport.scale(), scale, "{width}x{height}");
            assert!(viewport.touch() * scale >= viewport.css(44), "{width}x{height}");
        };
        check(320, 480, 1.0, 1);
        check(360, 640, 1.0, 2);
        check(844, 390, 1.0, 2);
        check(1280, 720, 1.0, 3);
        check(1920, 1080, 1.0, 4);
        check(720, 1280, 2.0, 3);
        check(1082, 2402, 2.625, 4);
    }
}
