//! Keys, mouse and fingers on the grid.

use super::easel::{Brush, Easel, Tool};
use super::{Editor, Mode};
use crate::scene::prelude::*;

/// What a press on the grid is doing.
#[derive(Clone, Copy)]
pub(super) enum Drag<P> {
    Stroke(Brush<P>),
    /// From where it was last.
    Slide(Point),
}

impl<E: Easel> Editor<E> {
    pub(super) fn gesture(&mut self, input: Input, cx: &mut Context) {
        let camera = self.camera(&cx.env);
        match (input, self.drag) {
            (Input::Key(key), None) if key.acts() => self.held_brush = self.dab(self.tool, cx),
            (Input::Key(Key::Symbol('X') | Key::Backspace), None) => {
                self.dab(Tool::Eraser, cx);
            }
            (Input::Key(key) | Input::Repeat(key), None) => self.steer(key, cx),
            (Input::Choose(cell), None) if self.size().contains(cell) => {
                self.cursor = cell;
                self.dab(self.tool, cx);
            }
            (Input::Hover(at), _) if camera.board().contains(at) => {
                self.cursor = self.cell_at(&camera, at)
            }
            (Input::Press(contact), _) => self.press(contact, cx),
            (Input::Drag(contact), Some(Drag::Stroke(brush))) => {
                self.stroke_to(self.cell_at(&camera, contact.at), brush, cx);
            }
            (Input::Drag(contact), Some(Drag::Slide(from))) => {
                self.lens = camera.panned(contact.at - from);
                self.drag = Some(Drag::Slide(contact.at));
            }
            (Input::Release(_), Some(Drag::Stroke(_))) => self.commit(cx),
            (Input::Cancel, Some(Drag::Stroke(_))) => self.revert(),
            (Input::Release(_) | Input::Cancel, _) => self.drag = None,
            (Input::Pinch(pinch), _) => self.lens = camera.pinched(pinch),
            (Input::Wheel { notches, at }, _) => {
                self.lens = camera.stepped(-notches.y.signum(), at)
            }
            _ => {}
        }
    }

    fn cell_at(&self, camera: &Camera, point: Point) -> Cell {
        camera.nearest(point.shifted(-self.row_shift(camera, camera.nearest(point).row), 0))
    }

    fn press(&mut self, Contact { device, at, .. }: Contact, cx: &mut Context) {
        let camera = self.camera(&cx.env);
        if !camera.board().contains(at) || !self.window(&cx.env).contains(at) {
            return;
        }
        let tool = if device == Device::RightButton { Tool::Eraser } else { self.tool };
        let cell = self.cell_at(&camera, at);
        let Some(brush) = self.brush(tool, cell) else { return self.drag = Some(Drag::Slide(at)) };
        self.cursor = cell;
        self.drag = Some(Drag::Stroke(brush));
        self.paint(brush, cx);
    }

    /// Paints every cell on the way, since a quick hand skips some between two frames.
    fn stroke_to(&mut self, end: Cell, brush: Brush<E::Pen>, cx: &mut Context) {
        let [from, to] = [self.cursor, end].map(|it| Point::new(it.column.into(), it.row.into()));
        let steps = (to - from).reach();
        for step in 1..=steps {
            let Point { x, y } = from.toward(to, step as f32 / steps as f32);
            self.cursor = self.size().cell(x, y).unwrap_or(end);
            self.paint(brush, cx);
        }
    }

    /// For a stroke that begins on a cell. `None` where nothing can be drawn.
    fn brush(&self, tool: Tool<E::Pen>, first: Cell) -> Option<Brush<E::Pen>> {
        let Mode::Drawing = self.mode else { return None };
        match tool {
            Tool::Pen(pen) if E::has(&self.draft.drawing, self.sheet, first, pen) => {
                Some(Brush::Lift(pen))
            }
            Tool::Pen(pen) => Some(Brush::Put(pen)),
            Tool::Eraser => Some(Brush::Erase),
            Tool::Hand => None,
        }
    }

    fn dab(&mut self, tool: Tool<E::Pen>, cx: &mut Context) -> Option<Brush<E::Pen>> {
        let brush = self.brush(tool, self.cursor)?;
        self.paint(brush, cx);
        self.commit(cx);
        Some(brush)
    }

    fn steer(&mut self, key: Key, cx: &mut Context) {
        let camera = self.camera(&cx.env);
        if let Some(notches) = key.zoom() {
            self.lens = camera.stepped(notches, camera.place_of(self.cursor).centre());
        }
        let Some(direction) = key.direction() else { return };
        if !matches!(self.mode, Mode::Drawing) {
            return self.adjust(direction, cx);
        }
        self.cursor = self.size().neighbour(self.cursor, direction).unwrap_or(self.cursor);
        self.lens = camera.showing(self.cursor, 2);
        if let Some(brush) = self.held_brush {
            self.paint(brush, cx);
            self.commit(cx);
        }
    }

    fn paint(&mut self, brush: Brush<E::Pen>, cx: &mut Context) {
        let before = self.draft.drawing.clone();
        E::paint(&mut self.draft.drawing, self.sheet, self.cursor, brush);
        if self.draft.drawing != before {
            cx.sound(E::PEN_SOUND);
        }
    }
}
