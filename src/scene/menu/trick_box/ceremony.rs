//! The box as it opens: a panel, a side or the lid. Each is drawn `share` of the way through.

use super::woodwork::{Carcass, RIM, compartment, patchwork, veneer};
use crate::scene::prelude::*;

const STAGE: Rect = Rect::new(0, 0, 112, 88);
const DEPTH: i32 = 14;
/// The keepsakes need more room than the box.
const LAST_STAGE: Rect = Rect::new(0, 0, 172, 152);
const KEEPSAKES_ACROSS: usize = 11;
const KEEPSAKE_PITCH: i32 = 15;

/// How far a part has come that takes place between two shares of the whole.
fn part(share: f32, from: f32, to: f32) -> f32 {
    ((share - from) / (to - from)).clamp(0.0, 1.0)
}

/// Wood sticks before it slides: a nudge, a rest, and then the whole way.
fn slide(share: f32) -> f32 {
    0.12 * part(share, 0.08, 0.12) + 0.88 * ease_out(part(share, 0.22, 0.55))
}

fn on_stage(canvas: &mut Canvas, area: Rect, stage: Rect, draw: impl FnOnce(&mut Canvas)) {
    canvas.zoomed(Zoom::fitting(canvas.physical(area), stage.w, stage.h), draw);
}

fn sparkle(canvas: &mut Canvas, around: Rect, share: f32) {
    let corners = [(0, 0), (around.w, around.h), (around.w, 0), (0, around.h)];
    for ((x, y), turn) in corners.into_iter().zip([0.45, 0.55, 0.65, 0.75]) {
        let share = part(share, turn, turn + 0.25);
        if share > 0.0 && share < 1.0 {
            flourish(canvas, sprite::SPARKLE_SERIES, around.corner().shifted(x, y), share);
        }
    }
}

fn closed_box(canvas: &mut Canvas, rim: Sprite) -> Rect {
    let carcass = Carcass::filling(STAGE.centred(76 + 2 * RIM + DEPTH + 1, 81), DEPTH);
    let face = carcass.draw(canvas, rim);
    carcass.draw_lid(canvas, Point::default());
    face
}

/// Without a keepsake to show, the panel stays shut.
pub(super) fn panel(canvas: &mut Canvas, area: Rect, keepsake: Option<Sprite>, share: f32) {
    on_stage(canvas, area, STAGE, |canvas| {
        let face = closed_box(canvas, sprite::BOX_RIM);
        patchwork(canvas, face);
        let place = face.centred(42, 40);
        canvas.frame(sprite::BOX_RIM_GOLD, place.inset(-RIM, -RIM));
        let slid = keepsake.map_or(0.0, |_| slide(share));
        compartment(canvas, place, (keepsake, 2), slid, |canvas, cover| veneer(canvas, cover, 2));
        if keepsake.is_some() {
            sparkle(canvas, place.inset(6, 6), share);
        }
    });
}

pub(super) fn side(canvas: &mut Canvas, area: Rect, art: Sprite, share: f32) {
    on_stage(canvas, area, STAGE, |canvas| {
        let face = closed_box(canvas, sprite::BOX_RIM_GOLD);
        compartment(canvas, face, (Some(art), 1), slide(share), patchwork);
        sparkle(canvas, face.inset(6, 6), share);
    });
}

/// The lid slides off, and the keepsakes fly out one by one to hang over the box.
pub(super) fn lid(canvas: &mut Canvas, area: Rect, keepsakes: &[Sprite], share: f32) {
    on_stage(canvas, area, LAST_STAGE, |canvas| {
        let carcass = Carcass::filling({ LAST_STAGE }.cut_bottom(56).centred(80, 54), DEPTH);
        let (mouth, slid) = (carcass.mouth(), slide(part(share, 0.0, 0.5)));
        let reach = (slid * (mouth.y - 4) as f32) as i32;
        for rise in 0..reach {
            let glow = palette::GOLD.with_alpha((110 * (reach - rise) / reach) as u8);
            canvas.fill(Rect::at(mouth.shifted(0, -rise), 0, 1).inset(-30 - rise * 5 / 9, 0), glow);
        }
        let face = carcass.draw(canvas, sprite::BOX_RIM_GOLD);
        patchwork(canvas, face);
        carcass.draw_lid(canvas, Point::new((slid * -44.0) as i32, 0));

        let last = KEEPSAKES_ACROSS - 1;
        for (index, &keepsake) in keepsakes.iter().enumerate() {
            let (column, row) = (index % KEEPSAKES_ACROSS, index / KEEPSAKES_ACROSS);
            let bow = arc(column as f32 / last as f32, 14);
            let rest = Point::new(11, 22 - bow)
                .shifted(column as i32 * KEEPSAKE_PITCH, row as i32 * (KEEPSAKE_PITCH + 1));
            let start = 0.25 + 0.6 * index as f32 / keepsakes.len() as f32;
            if share > start {
                let flown = ease_out(part(share, start, start + 0.15));
                canvas.sprite_centred(keepsake, mouth.shifted(14, 0).toward(rest, flown));
            }
        }
    });
}
