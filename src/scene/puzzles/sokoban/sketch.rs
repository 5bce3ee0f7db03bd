//! The warehouse in flat colours, for cells too small for a sprite.

use super::World;
use crate::puzzle::sokoban::{Position, Sokoban, Square};
use crate::scene::prelude::*;

/// Draws the cells in view, in physical pixels. Like ground side by side is one rectangle.
pub(super) fn sketch(
    canvas: &mut Canvas,
    level: &Sokoban,
    position: &Position,
    camera: &Camera,
    world: &World,
) {
    let [wall, wall_top, floor] = world.tints;
    let (side, (first, last)) = (camera.side(), camera.corners());
    let ground = |cell: &Cell| match level.square(*cell) {
        Square::Wall => Some(wall),
        _ => level.is_inside(*cell).then_some(floor),
    };
    for row in first.row..=last.row {
        let cells: Vec<_> =
            (first.column..=last.column).map(|column| Cell { column, row }).collect();
        for run in cells.chunk_by(|a, b| ground(a) == ground(b)) {
            let place = Rect { w: side * run.len() as i32, ..camera.place_of(run[0]) };
            ground(&run[0]).into_iter().for_each(|colour| canvas.fill(place, colour));
        }
        for cell in cells {
            let place = camera.place_of(cell);
            // From four pixels up, a gap tells neighbours apart.
            let gap = (side / 7).max(i32::from(side >= 4));
            let piece = Rect { w: side - gap, h: side - gap, ..place }.shifted(gap / 2, gap / 2);
            match level.square_in(position, cell) {
                Square::Wall if side >= 4 => canvas.fill(Rect { h: side / 3, ..piece }, wall_top),
                Square::Wall | Square::Floor => {}
                Square::Goal => canvas.fill(place.inset(side / 3, side / 3), palette::GOLD),
                Square::Crate => canvas.fill(piece, palette::TAN),
                Square::CrateOnGoal => {
                    canvas.fill(piece, palette::LIME);
                    // Without the spot, it is any other crate to eyes that cannot tell red from green.
                    let spot = piece.w - 2 * ((piece.w + 1) / 3).max(1);
                    canvas.fill(piece.centred(spot, spot), palette::FOREST);
                }
                Square::Keeper | Square::KeeperOnGoal => canvas.fill(piece, palette::WHITE),
            }
        }
    }
}

pub(super) fn thumbnail(
    canvas: &mut Canvas,
    level: &Sokoban,
    position: &Position,
    world: &World,
    area: Rect,
) {
    let size = level.size();
    let side = Zoom::fitting(area, size.width.into(), size.height.into()).scale;
    let camera =
        Camera::new(area, size, Sides { least: side, most: side, step: 1 }, Lens::default());
    canvas.zoomed(Zoom::PHYSICAL, |canvas| sketch(canvas, level, position, &camera, world));
}
