//! A dialog for entering the number of a level.

use crate::scene::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Edit {
    Digit(u32),
    Delete,
}

pub(super) struct NumberPad {
    /// 0 until something is entered.
    number: usize,
    last: usize,
}

impl NumberPad {
    pub(super) fn new(last: usize) -> Self {
        Self { number: 0, last }
    }

    /// Of the level whose number is entered.
    pub(super) fn index(&self) -> Option<usize> {
        self.number.checked_sub(1)
    }

    /// False if the edit would change nothing, or lead past the last number.
    pub(super) fn edit(&mut self, edit: Edit) -> bool {
        let number = match edit {
            Edit::Digit(digit) => self.number * 10 + digit as usize,
            Edit::Delete => self.number / 10,
        };
        number <= self.last && std::mem::replace(&mut self.number, number) != number
    }

    pub(super) fn draw<A: Intent>(
        &self,
        ui: &mut Ui<A>,
        edit: fn(Edit) -> A,
        [done, close]: [A; 2],
    ) {
        let side = ui.touch() + 4;
        let width = side.max(44);
        let mut inside = ui.dialog(3 * width, 5 * side);
        let mut top = inside.cut_top(side);
        let close = button(close, phrase::CLOSE, icon::CLOSE).key(Key::Escape);
        ui.button(top.cut_right(side), close.unlabelled());
        let field = top.centred(top.w - 2, 20);
        ui.frame(sprite::WELL, field);
        match self.number {
            0 => ui.line(format!("1 - {}", self.last), field, Align::Centre, palette::ASH),
            number => ui.line(number.to_string(), field, Align::Centre, palette::WHITE),
        }

        let digit = |digit: u32| Button::new(edit(Edit::Digit(digit)), digit.to_string());
        let digits: Vec<_> = (1..=9).map(digit).collect();
        ui.buttons(inside.cut_top(3 * side), 3, &digits);
        let delete = button(edit(Edit::Delete), phrase::DELETE, icon::BACKSPACE);
        ui.button(inside.cut_left(width), delete.key(Key::Backspace).unlabelled());
        ui.button(inside.cut_left(width), digit(0));
        ui.button(inside, Button::new(done, phrase::OK).primary());
    }
}
