//! The sets of tiles that a warehouse can be built from. Goals, crates on goals and marks are the
//! same in all of them, so that they never have to be learned again.

use crate::catalog::shipped;
use crate::puzzle::sokoban::Sokoban;
use crate::ui::palette::*;
use crate::ui::sprite::*;
use crate::ui::{Sprite, Tune, tune};

pub(super) struct World {
    /// By the sides that join another wall: 1 for up, 2 for right, 4 for down and 8 for left.
    pub walls: [Sprite; 16],
    /// Laid as a chessboard.
    pub floors: [Sprite; 2],
    /// Falls on the floor below a wall.
    pub shade: Sprite,
    pub loose_crate: Sprite,
    /// What stands in for a wall, its top and the floor in a sketch.
    pub tints: [Colour; 3],
    pub tune: Tune,
}

impl World {
    /// Searches the shipped levels, so keep the answer. The names are those of `levels/packs.json`.
    pub(super) fn of(level: &Sokoban) -> Self {
        let name = shipped::notes(&level.clone().into()).and_then(|notes| notes.world.as_deref());
        let ((walls, floors), (shade, loose_crate), tints, tune) = match name.unwrap_or_default() {
            "garden" => (
                (GARDEN_WALL_SERIES, GARDEN_FLOOR_SERIES),
                (GARDEN_FLOOR_SHADE, GARDEN_CRATE),
                [FOREST, GREEN, UMBER],
                tune::SOKOBAN_GARDEN,
            ),
            "harbour" => (
                (HARBOUR_WALL_SERIES, HARBOUR_FLOOR_SERIES),
                (HARBOUR_FLOOR_SHADE, HARBOUR_CRATE),
                [NAVY, BLUE, MAUVE],
                tune::SOKOBAN_HARBOUR,
            ),
            "ice" => (
                (ICE_WALL_SERIES, ICE_FLOOR_SERIES),
                (ICE_FLOOR_SHADE, ICE_CRATE),
                [SKY, WHITE, NAVY],
                tune::SOKOBAN_ICE,
            ),
            "shrine" => (
                (SHRINE_WALL_SERIES, SHRINE_FLOOR_SERIES),
                (SHRINE_FLOOR_SHADE, SHRINE_CRATE),
                [FOREST, TEAL, SLATE],
                tune::SOKOBAN_SHRINE,
            ),
            "space" => (
                (SPACE_WALL_SERIES, SPACE_FLOOR_SERIES),
                (SPACE_FLOOR_SHADE, SPACE_CRATE),
                [STONE, MIST, NIGHT],
                tune::SOKOBAN_SPACE,
            ),
            _ => (
                (WALL_SERIES, FLOOR_SERIES),
                (FLOOR_SHADE, CRATE),
                [WINE, RED, SLATE],
                tune::SOKOBAN,
            ),
        };
        Self { walls, floors, shade, loose_crate, tints, tune }
    }
}
