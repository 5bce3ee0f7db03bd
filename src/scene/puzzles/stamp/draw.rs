//! Draws the desk: the board and its frame, the target, the rack, and what a hint lights.

use super::blocks::{BLOCK, Cells, draw_at, miniature};
use super::desk::{Desk, size_of};
use super::layout::Layout;
use crate::puzzle::stamp::{Board, Place, Position, Stamp};
use crate::scene::prelude::*;

/// No block and no tray has it.
const HINT_COLOUR: Colour = palette::PINK;

/// What lies on the desk.
pub(super) struct Setting<'a> {
    pub(super) level: &'a Stamp,
    pub(super) position: Position,
    pub(super) shows_frame: bool,
    /// Crosses the cells that differ from the target.
    pub(super) shows_misses: bool,
    /// The prints that a hint has come to, in the order of play. The first is lit.
    pub(super) lifted: &'a [Place],
    /// The lit print is the one to stamp next.
    pub(super) is_due: bool,
}

impl Desk {
    /// The middle of the board, in interface pixels.
    pub(super) fn centre(level: &Stamp, area: Rect, env: &Env) -> Point {
        env.viewport.zoom().local(Layout::new(level, area, env).board.tray().centre())
    }

    /// In physical pixels.
    pub(super) fn draw(&self, canvas: &mut Canvas, scene: &Setting, area: Rect, env: &Env) {
        let (level, layout) = (scene.level, Layout::new(scene.level, area, env));
        layout.target.draw_tray(canvas, sprite::TRAY_TARGET);
        layout.target.draw_target(canvas, level.target());
        if !scene.lifted.is_empty() {
            draw_lifted(canvas, layout.target, scene);
        } else if scene.shows_frame && layout.target.is_large() {
            // On a large board it is hard to see which part of the target the frame is over.
            level
                .print(self.frame)
                .into_iter()
                .for_each(|it| layout.target.outline(canvas, it.area(), 1, palette::WHITE));
        }
        canvas.zoomed(env.viewport.zoom(), |canvas| {
            draw_caption(canvas, scene, layout.caption, env);
            self.draw_rack(canvas, scene, &layout.rack, env);
        });

        let (thump, mut board) = (self.thump.1.running(env), layout.board);
        board.corner.y += if thump.is_some_and(|share| share < 0.3) { board.unit() } else { 0 };
        board.draw_tray(canvas, sprite::TRAY);
        board.draw(canvas, scene.position.board);
        if scene.shows_misses {
            for cell in scene.position.board.differences(level.target()).cells() {
                draw_at(canvas, sprite::CROSSED, board.place_of(cell), board.unit());
            }
        }
        let due = scene.lifted.first().copied().filter(|_| scene.is_due);
        if let Some(print) = due.and_then(|place| level.print(place)) {
            board.outline(canvas, print.area(), 2, HINT_COLOUR);
        }
        if scene.shows_frame {
            let colour = if due == Some(self.frame) { HINT_COLOUR } else { palette::WHITE };
            self.draw_frame(canvas, board, level, colour, env);
        }
        if let Some(share) = thump {
            let frame = board.place(self.thump.0.corner, size_of(level, self.thump.0));
            draw_thump(canvas, frame, board.unit(), share);
        }
    }

    /// The board without its target or rack.
    pub(super) fn draw_alone(
        &self,
        canvas: &mut Canvas,
        level: &Stamp,
        board: Board,
        area: Rect,
        env: &Env,
    ) {
        let unit = env.viewport.scale();
        let cells = Cells::fitting(area.inset(6 * unit, 6 * unit), board.size(), BLOCK * unit);
        cells.draw_tray(canvas, sprite::TRAY);
        cells.draw(canvas, board);
        if let Some(share) = self.thump.1.running(env) {
            let frame = cells.place(self.thump.0.corner, size_of(level, self.thump.0));
            draw_thump(canvas, frame, cells.unit(), share);
        }
    }

    fn draw_frame(
        &self,
        canvas: &mut Canvas,
        board: Cells,
        level: &Stamp,
        colour: Colour,
        env: &Env,
    ) {
        let ((from, slide), die) = (self.slide, level.dies()[usize::from(self.frame.die)]);
        let [from, to] = [from, self.frame].map(|place| board.place_of(place.corner).corner());
        let frame = Cells { corner: from.toward(to, ease_out(slide.progress(env))), ..board };
        let can_print = level.print(self.frame).is_some();
        if !level.is_original() {
            die.area()
                .cells()
                .for_each(|it| canvas.fill(frame.place_of(it), palette::INK.with_alpha(70)));
        }
        frame.outline(canvas, die.area(), 2, if can_print { colour } else { palette::STONE });
        if can_print {
            draw_ghosts(canvas, frame, die);
        }
    }

    fn draw_rack(&self, canvas: &mut Canvas, scene: &Setting, slots: &[Rect], env: &Env) {
        let dies = scene.level.dies();
        let longest = dies.iter().map(|die| die.size().width.max(die.size().height)).max();
        for ((&slot, &die), number) in slots.iter().zip(dies).zip(1..) {
            let is_in_hand = scene.shows_frame && number == self.frame.die + 1;
            canvas.frame(if is_in_hand { sprite::WELL } else { sprite::BUTTON }, slot.inset(1, 1));
            if is_in_hand {
                canvas.outline(slot, 1, palette::GOLD);
            }
            let face = slot.inset(2, 2);
            miniature(
                canvas,
                die,
                die.size(),
                face,
                face.w.min(face.h) / i32::from(longest.unwrap_or(1)).max(2),
            );
            if dies.len() > 1 {
                canvas.board_button(&env.language.fill(phrase::STAMP_NUMBER, &[&number]), slot);
                if matches!(env.input, InputKind::Keys | InputKind::Mouse) {
                    canvas.key_cap(&number.to_string(), Point::new(slot.right(), slot.y - 1));
                }
            }
        }
    }
}

/// What a die prints, pushed outward so that the letters under it still show.
fn draw_ghosts(canvas: &mut Canvas, cells: Cells, die: Board) {
    let Size { width, height } = die.size();
    // Those of a bar lie along one side of it.
    let away = |at: u8, length: u8| if length == 1 { -1 } else { (2 * at + 1).cmp(&length) as i32 };
    for (cell, letter) in die.letters() {
        let push = Point::new(away(cell.column, width), away(cell.row, height));
        cells.draw_ghost(canvas, cell, letter, push);
    }
}

/// Shades the prints that are lifted off the target, and lights the one under them.
fn draw_lifted(canvas: &mut Canvas, target: Cells, scene: &Setting) {
    let mut prints = scene.lifted.iter().filter_map(|&place| scene.level.print(place));
    let Some(lit) = prints.next() else { return };
    let is_bare = |cell: &Cell| prints.clone().any(|print| print.area().contains(*cell));
    for cell in scene.level.target().area().cells().filter(is_bare) {
        canvas.fill(target.place_of(cell), palette::INK.with_alpha(225));
    }
    let hidden = Board::new(lit.size(), |cell| lit.letter(cell).filter(|_| is_bare(&cell)));
    target.draw_target(canvas, hidden);
    hidden
        .area()
        .cells()
        .for_each(|it| canvas.fill(target.place_of(it), palette::INK.with_alpha(110)));
    target.outline(canvas, lit.area(), 2, HINT_COLOUR);
}

/// The target's count of stamps, and how many are left.
fn counts(level: &Stamp, position: Position, language: Language) -> [String; 2] {
    let stamps = level.fewest_stamps().unwrap_or(0);
    let goal = if stamps == 1 { phrase::TARGET_STAMP } else { phrase::TARGET_STAMPS };
    [language.fill(goal, &[&stamps]), language.fill(phrase::STAMPS_LEFT, &[&position.stamps_left])]
}

/// The words that the desk leaves out.
pub(super) fn poured_caption(level: &Stamp, position: Position, env: &Env) -> Vec<String> {
    if env.viewport.pours() { counts(level, position, env.language).into() } else { Vec::new() }
}

fn draw_caption(canvas: &mut Canvas, scene: &Setting, mut area: Rect, env: &Env) {
    const PIP: i32 = 9;
    let (stamps, left) = (scene.level.fewest_stamps().unwrap_or(0), scene.position.stamps_left);
    if !env.viewport.pours() {
        let [goal, rest] = counts(scene.level, scene.position, env.language);
        canvas.line(&goal, area.cut_top(LINE), Align::Centre, palette::GOLD);
        canvas.line(&rest, area.cut_bottom(area.h - LINE - 2), Align::Centre, palette::CREAM);
    }
    let pitch = ((area.w - PIP) / i32::from(stamps.max(2) - 1)).clamp(1, PIP);
    let row = area.cut_top(LINE + 2).centred(pitch * (i32::from(stamps) - 1) + PIP, 10);
    for index in 0..stamps {
        let pip = if index < left { sprite::STAMP_PIP } else { sprite::STAMP_PIP_USED };
        canvas.sprite(pip, row.corner().shifted(pitch * i32::from(index), 0));
    }
}

/// The stamp is down in the first frame, then lifts away.
fn draw_thump(canvas: &mut Canvas, frame: Rect, scale: i32, share: f32) {
    let lift = ((share - 0.25).max(0.0) / 0.75).powi(2);
    let tint = Colour::UNTINTED.with_alpha((255.0 * (1.0 - lift)) as u8);
    let (tool, spread) = (sprite::STAMP_TOOL, frame.w / scale / 2 + 2 + (share * 8.0) as i32);
    canvas.zoomed(Zoom { origin: frame.centre(), scale }, |canvas| {
        canvas.tinted(tool, Point::new(-tool.source().w / 2, -34 - (lift * 22.0) as i32), tint);
        for x in [-spread, spread] {
            flourish(canvas, sprite::PUFF_SERIES, Point::new(x, frame.h / scale / 2 - 4), share);
        }
    });
}
