//! The swatches of a drawing that has its own colours, and the dialog that adds one.

use super::easel::{Easel, Tool};
use super::{Action, Editor, Mode};
use crate::scene::prelude::*;

/// Those that the editor has no other use for.
const KEYS: &str = "4567890BEFJLPQV";

impl<E: Easel> Editor<E> {
    /// Counting the one that adds a colour. A picture that is being traced leaves the room as it is.
    pub(super) fn swatch_count(&self) -> usize {
        E::PALETTE.map_or(0, |it| (it.pens)(&self.history[self.step].draft.drawing).len() + 1)
    }

    pub(super) fn swatches(&self) -> Vec<Button<Action<E::Pen>>> {
        let (Some(palette), Mode::Drawing) = (E::PALETTE, &self.mode) else { return Vec::new() };
        let swatch = |((pen, button), key): ((_, Button<_>), char)| {
            button
                .map(|pen| Action::Take(Tool::Pen(pen)))
                .letter(key)
                .lit(self.tool == Tool::Pen(pen))
        };
        let add = button(Action::AskColour, phrase::ADD_COLOUR, icon::PALETTE).letter('C');
        let pens = (palette.pens)(&self.draft.drawing).into_iter().zip(KEYS.chars());
        pens.map(swatch).chain([add.unlabelled()]).collect()
    }

    pub(super) fn add_colour(&mut self, colour: Colour, cx: &mut Context) {
        match E::PALETTE.and_then(|it| (it.add)(&mut self.draft.drawing, colour.rgb())) {
            Some(pen) => self.tool = Tool::Pen(pen),
            None => cx.notify(phrase::NO_ROOM_FOR_COLOUR),
        }
        self.commit(cx);
    }

    /// An undo may take away the colour in hand.
    pub(super) fn drop_lost_pen(&mut self) {
        let is_lost =
            |pens: Vec<(E::Pen, _)>| pens.iter().all(|&(pen, _)| Tool::Pen(pen) != self.tool);
        if matches!(self.tool, Tool::Pen(_))
            && E::PALETTE.is_some_and(|it| is_lost((it.pens)(&self.draft.drawing)))
        {
            self.tool = Tool::Pen(E::PENS[0].0);
        }
    }
}

pub(super) fn draw_choice<P: Intent>(ui: &mut Ui<Action<P>>) {
    let swatch = |&colour: &Colour| {
        Button::new(Action::AddColour(colour), format!("#{}", colour.rgb())).swatch(colour.fixed())
    };
    let mut buttons: Vec<_> = palette::ALL.iter().map(swatch).collect();
    buttons.push(button(Action::Close, phrase::CLOSE, icon::CLOSE).key(Key::Escape).unlabelled());
    let columns = if ui.env.viewport.is_portrait() { 6 } else { 11 };
    let (touch, rows) = (ui.touch(), buttons.len().div_ceil(columns) as i32);
    let mut inside = ui.dialog(columns as i32 * touch, rows * touch + ROW + 4);
    ui.line(phrase::ADD_COLOUR, inside.cut_top(ROW + 4), Align::Centre, palette::GOLD);
    ui.buttons(inside, columns, &buttons);
}
