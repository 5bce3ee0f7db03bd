//! The warehouse in tiles, or in the text of the original game.

use super::Warehouse;
use super::sight::TILE;
use super::sketch::sketch;
use super::world::World;
use crate::puzzle::sokoban::{Sokoban, Square};
use crate::scene::play::{SessionOf, View};
use crate::scene::prelude::*;

/// The coordinates in which a cell is one tile. `None` where cells are too small for that.
pub(super) fn tiling(camera: &Camera) -> Option<Zoom> {
    let scale = camera.side() / TILE;
    (scale > 0).then_some(Zoom { origin: camera.board().corner(), scale })
}

pub(super) fn place_of(cell: Cell) -> Rect {
    Rect::new(i32::from(cell.column) * TILE, i32::from(cell.row) * TILE, TILE, TILE)
}

/// For each direction: standing, walking on either foot, and pushing on either.
const KEEPER: [[Sprite; 5]; 4] = {
    use sprite::*;
    [
        [
            KEEPER_LEFT_STAND,
            KEEPER_LEFT_WALK0,
            KEEPER_LEFT_WALK1,
            KEEPER_LEFT_PUSH0,
            KEEPER_LEFT_PUSH1,
        ],
        [KEEPER_UP_STAND, KEEPER_UP_WALK0, KEEPER_UP_WALK1, KEEPER_UP_PUSH0, KEEPER_UP_PUSH1],
        [
            KEEPER_RIGHT_STAND,
            KEEPER_RIGHT_WALK0,
            KEEPER_RIGHT_WALK1,
            KEEPER_RIGHT_PUSH0,
            KEEPER_RIGHT_PUSH1,
        ],
        [
            KEEPER_DOWN_STAND,
            KEEPER_DOWN_WALK0,
            KEEPER_DOWN_WALK1,
            KEEPER_DOWN_PUSH0,
            KEEPER_DOWN_PUSH1,
        ],
    ]
};

/// The corner of something that has gone `share` of a step from a cell.
fn on_its_way(from: Cell, direction: Direction, share: f32) -> Point {
    let (corner, (across, down)) = (place_of(from).corner(), direction.offset());
    corner.toward(corner.shifted(across * TILE, down * TILE), share)
}

impl Warehouse {
    pub(super) fn draw_warehouse(
        &self,
        canvas: &mut Canvas,
        game: &SessionOf<Self>,
        camera: &Camera,
        view: &View,
    ) {
        let Some(zoom) = tiling(camera) else {
            sketch(canvas, game.level(), game.position(), camera, &self.world);
            let keeper = camera.place_of(game.position().keeper());
            canvas.outline(keeper.inset(-5, -5), 4, palette::INK);
            return canvas.outline(keeper.inset(-4, -4), 2, palette::WHITE);
        };
        canvas.zoomed(zoom, |canvas| {
            if view.profile.settings().text_skin {
                return camera.cells().for_each(|cell| draw_text(canvas, game, cell));
            }
            let tiles = &self.world;
            camera.cells().for_each(|cell| draw_ground(canvas, game.level(), cell, tiles));
            self.draw_crates(canvas, game, camera, view.env);
            self.draw_keeper(canvas, game, view.env);
        });
    }

    fn draw_crates(&self, canvas: &mut Canvas, game: &SessionOf<Self>, camera: &Camera, env: &Env) {
        let is_done = |cell| game.level().square(cell).has_goal();
        let look = |cell| if is_done(cell) { sprite::CRATE_DONE } else { self.world.loose_crate };
        let stride = self.motion.stride(env);
        let moving = stride.and(self.motion.last_push).map(|push| push.to);
        let is_at_rest = |&cell: &Cell| game.position().has_crate(cell) && Some(cell) != moving;
        for cell in camera.cells().filter(is_at_rest) {
            canvas.sprite(look(cell), place_of(cell).corner());
        }
        if let Some((stride, share)) = stride
            && let Some(load) = stride.load
        {
            let ahead =
                game.level().floor_beside(load, stride.direction).filter(|_| stride.is_push);
            let corner =
                on_its_way(load, stride.direction, if stride.is_push { share } else { 0.0 });
            canvas.sprite(look(ahead.unwrap_or(load)), corner);
        }
        let Some((push, share)) = self.motion.flourish(env) else { return };
        let (from, to) = (place_of(push.from).centre(), place_of(push.to).centre());
        if is_done(push.to) {
            for (right, down) in [(-7, -7), (7, -4), (-4, 7)] {
                flourish(canvas, sprite::SPARKLE_SERIES, to.shifted(right, down), share);
            }
        } else {
            flourish(canvas, sprite::PUFF_SERIES, from.toward(to, 0.5).shifted(0, 6), share);
        }
    }

    fn draw_keeper(&self, canvas: &mut Canvas, game: &SessionOf<Self>, env: &Env) {
        let stride = self.motion.stride(env);
        let (corner, heading) = match stride {
            Some((stride, share)) => {
                (on_its_way(stride.from, stride.direction, share), stride.facing)
            }
            None => (place_of(game.position().keeper()).corner(), self.facing),
        };
        let foot = (corner.x + corner.y + TILE / 4).div_euclid(TILE / 2) as usize % 2;
        let [stand, walk_0, walk_1, push_0, push_1] = KEEPER[heading as usize];
        let pose = match stride {
            Some((stride, _)) if !stride.is_push => [walk_0, walk_1][foot],
            None if game.is_won() => sprite::KEEPER_CHEER,
            None if self.motion.flourish(env).is_none() => stand,
            _ => [push_0, push_1][foot],
        };
        canvas.sprite(pose, corner);
    }
}

/// The index of a wall's sprite.
pub(super) fn joins(is_wall: impl Fn(Direction) -> bool) -> usize {
    let clockwise = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];
    clockwise.into_iter().rfold(0, |bits, way| bits * 2 + usize::from(is_wall(way)))
}

fn draw_ground(canvas: &mut Canvas, level: &Sokoban, cell: Cell, tiles: &World) {
    let (square, corner) = (level.square(cell), place_of(cell).corner());
    let is_wall = |direction| {
        level
            .size()
            .neighbour(cell, direction)
            .is_some_and(|next| level.square(next) == Square::Wall)
    };
    if square == Square::Wall {
        return canvas.sprite(tiles.walls[joins(is_wall)], corner);
    }
    if level.is_inside(cell) {
        canvas.sprite(tiles.floors[usize::from(cell.column % 2 != cell.row % 2)], corner);
        if is_wall(Direction::Up) {
            canvas.sprite(tiles.shade, corner);
        }
    }
    if square.has_goal() {
        let is_reversed = level.origin().is_some();
        canvas.sprite(if is_reversed { sprite::GOAL_REVERSED } else { sprite::GOAL }, corner);
    }
    if level.home() == Some(cell) {
        canvas.sprite_centred(sprite::MARK_END, place_of(cell).centre());
    }
}

fn draw_text(canvas: &mut Canvas, game: &SessionOf<Warehouse>, cell: Cell) {
    canvas.fill(place_of(cell), palette::INK);
    let symbol = match game.level().square_in(game.position(), cell) {
        Square::Floor => return,
        Square::Wall => sprite::TEXT_WALL,
        Square::Goal => sprite::TEXT_GOAL,
        Square::Crate => sprite::TEXT_CRATE,
        Square::CrateOnGoal => sprite::TEXT_CRATE_DONE,
        Square::Keeper => sprite::TEXT_KEEPER,
        Square::KeeperOnGoal => sprite::TEXT_KEEPER_DONE,
    };
    canvas.sprite_centred(symbol, place_of(cell).centre());
}
