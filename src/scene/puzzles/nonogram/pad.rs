//! The cursor pad: buttons that steer the cursor and mark its cell, for cells too small to hit.

use crate::scene::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum PadKey {
    Arrow(Direction),
    /// Uses the tool on the cursor's cell.
    Mark,
    /// Starts a stroke that the arrows stretch, or ends it.
    Line,
}

/// In interface pixels.
pub(super) struct Pad {
    zoom: Zoom,
    keys: [(PadKey, Rect); 6],
}

impl Pad {
    /// Takes its room from the bottom of a physical area, or in landscape from beside the sidebar.
    pub(super) fn cut_from(area: &mut Rect, viewport: Viewport) -> Self {
        let (zoom, touch) = (viewport.zoom(), viewport.touch());
        let local = |area: Rect| {
            Rect::at(zoom.local(area.corner()), area.w / zoom.scale, area.h / zoom.scale)
        };
        let (mut arrows, mut line, mark);
        if viewport.is_portrait() {
            let room = local(area.cut_bottom(2 * touch * zoom.scale));
            arrows = room.inset(1, 0).at_most_wide(9 * touch);
            let width = arrows.w * 9 / 20;
            line = viewport.cut_near(&mut arrows, width);
            viewport.cut_near(&mut arrows, touch / 4);
            mark = viewport.cut_near(&mut line, width / 2);
        } else {
            arrows = local(viewport.cut_far(area, 3 * touch * zoom.scale));
            arrows = arrows.centred(arrows.w, 5 * touch);
            line = arrows.cut_top(2 * touch + touch / 2);
            arrows.cut_top(touch / 2);
            mark = line.cut_bottom(touch + touch / 2);
        }
        let arrow = |direction, slot| {
            (PadKey::Arrow(direction), arrows.grid(3, 2).nth(slot).unwrap_or_default())
        };
        let keys = [
            arrow(Direction::Up, 1),
            arrow(Direction::Left, 3),
            arrow(Direction::Down, 4),
            arrow(Direction::Right, 5),
            (PadKey::Line, line),
            (PadKey::Mark, mark),
        ];
        Self { zoom, keys }
    }

    pub(super) fn key_at(&self, point: Point) -> Option<PadKey> {
        let point = self.zoom.local(point);
        self.keys.iter().find(|(_, place)| place.contains(point)).map(|&(key, _)| key)
    }

    /// `tool` is the icon of the tool in hand.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        env: &Env,
        tool: Sprite,
        held: Option<PadKey>,
        is_in_line: bool,
    ) {
        for (key, place) in self.keys {
            let (name, icon) = match key {
                PadKey::Arrow(Direction::Left) => (phrase::PAD_LEFT, Some(icon::BACK)),
                PadKey::Arrow(Direction::Up) => (phrase::PAD_UP, Some(icon::UP)),
                PadKey::Arrow(Direction::Right) => (phrase::PAD_RIGHT, Some(icon::NEXT)),
                PadKey::Arrow(Direction::Down) => (phrase::PAD_DOWN, Some(icon::DOWN)),
                PadKey::Mark => (phrase::PAD_MARK, Some(tool)),
                PadKey::Line => (phrase::PAD_LINE, None),
            };
            let sprite = match key {
                PadKey::Line if is_in_line => sprite::BUTTON_ON,
                _ if held == Some(key) => sprite::BUTTON_DOWN,
                _ => sprite::BUTTON,
            };
            let (name, face) =
                (env.language.get(name), place.shifted(0, -i32::from(held != Some(key))));
            canvas.zoomed(self.zoom, |canvas| {
                canvas.frame(sprite, place.inset(1, 1));
                match icon {
                    Some(icon) => canvas.sprite_fitted(icon, face.inset(4, 4), 2),
                    None => canvas.line(name, face, Align::Centre, palette::CREAM),
                }
                canvas.board_button(name, place);
            });
        }
    }
}
