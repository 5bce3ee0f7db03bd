//! The order of a pack of the player's own: a level is picked up, and stepped up or down.

use std::cell::OnceCell;

use super::Preview;
use crate::profile::{OwnLevel, PackId};
use crate::scene::prelude::*;

const NARROWEST_WITH_PICTURE: i32 = 110;
const SIDEBAR: i32 = 104;

pub(crate) struct Reorder {
    pack: PackId,
    rows: Vec<Row>,
    /// The row that was picked last.
    cursor: usize,
    is_picked: bool,
}

struct Row {
    code: String,
    number: usize,
    name: Option<String>,
    preview: OnceCell<Option<Preview>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    Back,
    Pick(usize),
    Earlier,
    Later,
    PutDown,
}

impl Reorder {
    pub(crate) fn new(pack: PackId) -> Self {
        Self { pack, rows: Vec::new(), cursor: 0, is_picked: false }
    }

    /// The row that an action would take the picked level to.
    fn destination(&self, action: Action) -> Option<usize> {
        let row = match action {
            Action::Earlier => self.cursor.checked_sub(1)?,
            Action::Later => self.cursor + 1,
            _ => return None,
        };
        (self.is_picked && row < self.rows.len()).then_some(row)
    }

    fn step_to(&mut self, position: usize, cx: &mut Context) {
        let level = OwnLevel { pack: self.pack, code: self.rows[self.cursor].code.clone() };
        cx.profile.reorder_made(&level, position);
        cx.sound(Sound::Select);
        self.rows.swap(self.cursor, position);
        self.rows.iter_mut().zip(1..).for_each(|(row, number)| row.number = number);
        self.cursor = position;
    }

    fn buttons(&self) -> [Button<Action>; 3] {
        let step = |action, label, icon, way| {
            let step = button(action, label, icon).key(Key::Arrow(way)).repeating();
            step.enabled(self.destination(action).is_some())
        };
        let put_down = button(Action::PutDown, phrase::OK, icon::CHECK);
        [
            step(Action::Earlier, phrase::MOVE_UP, icon::UP, Direction::Up),
            step(Action::Later, phrase::MOVE_DOWN, icon::DOWN, Direction::Down),
            if self.is_picked { put_down.key(Key::Enter) } else { put_down.enabled(false) },
        ]
    }

    fn draw_row(&self, ui: &mut Ui<Action>, index: usize, place: Rect, profile: &Profile) {
        let Row { code, number, name, preview } = &self.rows[index];
        let label = format!("{number}  {}", name.as_deref().unwrap_or_default());
        let (label, is_current) = (label.trim_end(), index == self.cursor);
        let row = Button::new(Action::Pick(index), label.to_owned()).first_choice(is_current);
        let mut face = ui.blank_button(place, &row.lit(is_current && self.is_picked));
        // Large text leaves a row too narrow for both.
        if face.w < NARROWEST_WITH_PICTURE {
            let lines = wrap(Face::Text, label, face.w - 2);
            let rest = label.strip_prefix(lines[0]).unwrap_or_default().trim_start();
            let text = format!("{}\n{}", lines[0], shortened(rest, face.w - 2));
            return ui.paragraph(text.trim_end(), face.inset(1, 0), Align::Left, palette::CREAM);
        }
        let picture = face.cut_left(face.h + 2);
        if let Some(preview) = preview.get_or_init(|| Preview::new(code, profile)) {
            ui.fill(picture, palette::NIGHT);
            preview.thumbnail(ui, picture.inset(1, 1));
        }
        face = face.inset(4, 0);
        ui.line(shortened(label, face.w), face, Align::Left, palette::CREAM);
    }
}

impl Screen for Reorder {
    type Action = Action;

    fn view(&self, ui: &mut Ui<Action>, profile: &Profile) {
        if self.is_picked {
            ui.leave_arrows_to_board();
        }
        let mut area = ui.page(phrase::REORDER, Action::Back, &[]).at_most_wide(400);
        let (height, buttons) = (ui.touch() + 4, self.buttons());
        let note = if ui.env.viewport.is_portrait() {
            let note = area.cut_top(2 * LINE + 6).inset(4, 0);
            ui.buttons(area.cut_top(height + 2).inset(4, 1), 3, &buttons);
            note
        } else {
            let mut side = area.cut_left(SIDEBAR).inset(3, 4);
            ui.buttons(side.cut_bottom(3 * height), 1, &buttons);
            side
        };
        let about = if self.is_picked { phrase::REORDER_PICKED } else { phrase::REORDER_ABOUT };
        ui.paragraph(about, note, Align::Centre, palette::SAND);
        let row_height = ui.touch().max(TALL_BUTTON + 4);
        let list = Grid { count: self.rows.len(), least_width: i32::MAX, row_height };
        ui.scrolling_grid(area, list, self.cursor, |ui, index, place| {
            self.draw_row(ui, index, place, profile);
        });
    }

    fn jump(&self, action: Action) -> Option<Action> {
        self.destination(action).map(Action::Pick)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match action {
            Action::Back => return Transition::Back,
            Action::Pick(row) => {
                (self.cursor, self.is_picked) = (row, !self.is_picked || row != self.cursor);
            }
            Action::PutDown => self.is_picked = false,
            Action::Earlier | Action::Later => {
                self.destination(action).into_iter().for_each(|row| self.step_to(row, cx));
            }
        }
        Transition::Stay
    }

    /// Another copy may have changed the pack.
    fn reveal(&mut self, cx: &Context) -> Option<Action> {
        let current = std::mem::take(&mut self.rows).into_iter().nth(self.cursor).map(|it| it.code);
        let pack = cx.profile.pack(self.pack)?;
        let row = |index| {
            let (code, name) = (pack.code(index)?.to_owned(), pack.entry(index)?.title);
            Some(Row { code, number: index + 1, name, preview: OnceCell::new() })
        };
        self.rows = (0..pack.level_count()).filter_map(row).collect();
        let found = self.rows.iter().position(|row| Some(&row.code) == current.as_ref());
        (self.cursor, self.is_picked) = (found.unwrap_or(0), self.is_picked && found.is_some());
        None
    }

    fn move_on(&mut self, _: &mut Context) -> Transition {
        if self.rows.is_empty() { Transition::Back } else { Transition::Stay }
    }
}
