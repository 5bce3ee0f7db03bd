//! The grid, and the buttons, figures and dialogs round it.

use super::easel::{Easel, Tool, tools, zooms};
use super::mending::Mending;
use super::{Action, Dialog, Editor, Mode, Saving, swatches};
use crate::scene::prelude::*;

/// In interface pixels, for the frame round the grid.
const MARGIN: i32 = 4;
const LARGEST_CELL: i32 = 32;
/// Of the window, in percent. It is fixed, so that the grid never shifts under a stroke.
const MARGIN_SHARE: i32 = 24;
const MOST_IN_TRAY: usize = 7;

type EditorUi<'a, E> = Ui<'a, Action<<E as Easel>::Pen>>;

/// A name and an icon, for each of [`Direction::ALL`].
type Adjusters = [(Phrase, Sprite); 4];
const SIZING: Adjusters = [
    (phrase::NARROWER, icon::NARROWER),
    (phrase::SHORTER, icon::SHORTER),
    (phrase::WIDER, icon::WIDER),
    (phrase::TALLER, icon::TALLER),
];
const TRACING: Adjusters = [
    (phrase::TRACE_SMALLER, icon::MINUS),
    (phrase::TRACE_LIGHTER, icon::LIGHTER),
    (phrase::TRACE_LARGER, icon::PLUS),
    (phrase::TRACE_DARKER, icon::DARKER),
];
const TRACING_IN_COLOUR: Adjusters = [
    TRACING[0],
    (phrase::TRACE_FEWER_INKS, icon::LIGHTER),
    TRACING[2],
    (phrase::TRACE_MORE_INKS, icon::PALETTE),
];

impl<E: Easel> Editor<E> {
    fn needs() -> Needs {
        Needs { status: 3 * ROW / 2, tray: Tray::Plain, has_tall_tools: true, zooms: zooms::<E>() }
    }

    /// In physical pixels.
    pub(super) fn window(&self, env: &Env) -> Rect {
        let (mut area, depth) = self.room(env);
        area.cut_left(depth);
        area.cut_top(depth);
        area
    }

    /// For the grid and its margins, and the depth of those. In physical pixels.
    fn room(&self, env: &Env) -> (Rect, i32) {
        let (unit, mut area) =
            (env.viewport.scale(), Self::needs().board_beside(self.swatch_count(), env));
        area.cut_top(Self::tabs(env).h * unit);
        let depth = E::MARGINS.map_or(0, |_| area.w.min(area.h) * MARGIN_SHARE / 100);
        (area.inset(MARGIN * unit, MARGIN * unit), depth)
    }

    /// A tab for each sheet, and under them the name of the one on show. In interface pixels.
    fn tabs(env: &Env) -> Rect {
        let (zoom, area) = (env.viewport.zoom(), Self::needs().board(env));
        let (touch, count) = (env.viewport.touch(), E::SHEETS.map_or(0, |it| it.count as i32));
        let height = if count > 0 { touch + 4 + LINE } else { 0 };
        Rect::at(zoom.local(area.corner()), area.w / zoom.scale, height)
            .at_most_wide(count * (touch + 12))
    }

    pub(super) fn camera(&self, env: &Env) -> Camera {
        let (window, size, step) = (self.window(env), self.size(), E::CELL_STEP);
        let steps = |room: i32, cells: u8| room / (i32::from(cells) * step + 2 * E::BORDER);
        let most = LARGEST_CELL * env.viewport.scale();
        let fitting = steps(window.w, size.width).min(steps(window.h, size.height));
        let least = fitting.min(most / step).max(1) * step;
        let most = if zooms::<E>() { most } else { least };
        Camera::new(window, size, Sides { least, most, step }, self.lens)
    }

    /// In physical pixels.
    pub(super) fn row_shift(&self, camera: &Camera, row: u8) -> i32 {
        E::row_shift(&self.draft.drawing, row) * camera.side() / E::CELL_STEP
    }

    /// Draws in physical pixels.
    fn draw_board(&self, canvas: &mut Canvas, env: &Env) {
        let (camera, unit) = (self.camera(env), env.viewport.scale());
        let border = E::BORDER * camera.side() / E::CELL_STEP;
        let picture = camera.board().inset(-border, -border);
        let Some(shown) = picture.overlap(self.window(env)) else { return };
        let depth = self.room(env).1;
        let paper = Rect::new(shown.x - depth, shown.y - depth, shown.w + depth, shown.h + depth);
        canvas.frame_scaled(E::FRAME, paper.inset(-3 * unit, -3 * unit), unit);
        if let Some(draw) = E::MARGINS {
            let margins =
                [Rect { x: paper.x, w: depth, ..shown }, Rect { y: paper.y, h: depth, ..shown }];
            draw(canvas, &camera, &self.draft.drawing, margins);
        }
        canvas.clipped(shown, |canvas| {
            let finding = self.check.finding.borrow();
            E::draw(canvas, &camera, &self.draft.drawing, self.sheet, finding.as_ref());
            if let Mode::Mending(Mending::Offered(cells)) = &self.mode {
                for place in cells.iter().map(|&cell| camera.place_of(cell)) {
                    canvas.outline(place.inset(-unit, -unit), 2 * unit, palette::INK);
                    canvas.outline(place.inset(1 - unit, 1 - unit), unit, palette::LIME);
                }
            }
            if env.input != InputKind::Touch && matches!(self.mode, Mode::Drawing) {
                let shift = self.row_shift(&camera, self.cursor.row);
                let place = camera.place_of(self.cursor).shifted(shift, 0);
                let thickness = unit.min(place.w / 8).max(1);
                canvas.outline(
                    place.inset(-2 * thickness, -2 * thickness),
                    thickness,
                    palette::INK,
                );
                canvas.outline(place.inset(-thickness, -thickness), 2 * thickness, palette::ORANGE);
            }
        });
    }

    fn draw_tabs(&self, ui: &mut EditorUi<E>) {
        let (Some(sheets), mut area) = (E::SHEETS, Self::tabs(&ui.env)) else { return };
        let name = (sheets.name)(self.sheet).wording(ui.env.language);
        ui.line(name, area.cut_bottom(LINE), Align::Centre, E::DESCRIPTOR.accent);
        for (sheet, place) in area.grid(sheets.count, 1).enumerate() {
            let tab =
                Button::new(Action::Show(sheet), (sheets.name)(sheet)).lit(sheet == self.sheet);
            let is_next = sheet == (self.sheet + 1) % sheets.count;
            let face = ui.blank_button(place, &if is_next { tab.letter('N') } else { tab });
            (sheets.draw_tab)(ui, &self.draft.drawing, sheet, face.inset(1, 1));
            if let Some(cap) = ui.env.cap(Key::Symbol('N')).filter(|_| is_next) {
                ui.key_cap(&cap, Point::new(place.right(), place.y));
            }
        }
    }

    pub(super) fn draw(&self, ui: &mut EditorUi<E>) {
        let env = ui.env;
        let chrome = Chrome::new(&env, Self::needs()).with_swatches(self.swatch_count(), &env);
        ui.leave_arrows_to_board();
        ui.zoomed(Zoom::PHYSICAL, |canvas| self.draw_board(canvas, &env));
        self.header(ui, &chrome);
        self.draw_tabs(ui);
        chrome.tallies(ui, chrome.status, &self.tallies());
        chrome.decorate(ui, E::DESCRIPTOR.art);
        let about_overlay = E::OVERLAY.filter(|_| self.sheet > 0).map_or("", |it| ui.say(it.about));
        let is_untouched = self.draft == Self::blank();
        let (message, colour) = match &self.mode {
            Mode::Mending(mending) => (mending.message(env.language), palette::LIME),
            Mode::Drawing if !about_overlay.is_empty() => (about_overlay.to_owned(), palette::SAND),
            Mode::Drawing if is_untouched => (env.explain(phrase::EDITOR_BY_INPUT), palette::SAND),
            Mode::Sizing if is_untouched => {
                (ui.say(phrase::SIZING_ABOUT).to_owned(), palette::SAND)
            }
            _ => self.check.message(env.language),
        };
        chrome.say(ui, &message, colour);
        match &self.mode {
            Mode::Drawing => self.drawing_buttons(ui, &chrome),
            Mode::Sizing => self.adjusting_buttons(ui, &chrome, Some(SIZING)),
            Mode::Tracing(tracing) => {
                let adjusters = if tracing.is_in_colour { TRACING_IN_COLOUR } else { TRACING };
                self.adjusting_buttons(ui, &chrome, Some(adjusters));
            }
            Mode::Mending(_) => self.adjusting_buttons(ui, &chrome, None),
        }
        chrome.swatches(ui, &self.swatches());
        if let Some(dialog) = &self.dialog {
            self.draw_dialog(ui, dialog);
        }
    }

    /// With a palette, the one pen in the tray stands for them all.
    fn holds(&self, tool: Tool<E::Pen>) -> bool {
        tool == self.tool
            || E::PALETTE.is_some() && matches!((tool, self.tool), (Tool::Pen(_), Tool::Pen(_)))
    }

    fn is_level(&self) -> bool {
        self.check.missing.is_none()
    }

    fn header(&self, ui: &mut EditorUi<E>, chrome: &Chrome) {
        let buttons = [
            button(Action::Save(Saving::QUICK), phrase::SAVE_LEVEL, icon::SAVE)
                .letter('K')
                .unlabelled(),
            button(Action::OpenMenu, phrase::MENU, icon::MENU).letter('M').unlabelled(),
        ];
        let in_hand = tools::<E>().find(|&(tool, ..)| self.holds(tool));
        let overlay = E::OVERLAY.filter(|_| self.sheet > 0).map(|it| it.name);
        let aside = overlay.or(in_hand.map(|(_, name, _)| name));
        let (title, aside, buttons) = match self.mode {
            Mode::Drawing => (phrase::CREATE, aside.map_or("", |name| ui.say(name)), &buttons[..]),
            Mode::Sizing => (phrase::SIZE, "", &[][..]),
            Mode::Tracing(_) => (phrase::TRACING, "", &[][..]),
            Mode::Mending(_) => (phrase::MEND, "", &[][..]),
        };
        let mut room = chrome.header(ui, Action::Back, buttons);
        let name = format!("{} {}", ui.say(E::DESCRIPTOR.name), ui.say(title));
        ui.tell(Voice::Title, &name, room);
        if ui.env.viewport.is_portrait() {
            ui.line(title, room, Align::Left, palette::GOLD);
            ui.line(aside, room, Align::Right, palette::CREAM);
        } else {
            ui.line(title, room.cut_top(ROW + 2), Align::Centre, palette::GOLD);
            ui.line(aside, room, Align::Centre, palette::CREAM);
        }
    }

    fn tallies(&self) -> Vec<(Sprite, String)> {
        let Size { width, height } = self.size();
        let mut tallies = vec![(icon::SIZE, format!("{width}×{height}"))];
        if let Mode::Tracing(tracing) = &self.mode {
            tallies.push(match tracing.is_in_colour {
                true => (icon::PALETTE, tracing.inks.to_string()),
                false => (icon::DARKER, format!("{}%", tracing.threshold)),
            });
        } else {
            tallies.extend(E::tallies(&self.draft.drawing));
        }
        tallies
    }

    fn drawing_buttons(&self, ui: &mut EditorUi<E>, chrome: &Chrome) {
        let env = &ui.env.clone();
        let can_slide = !self.camera(env).shows_all();
        let mut tray = Vec::new();
        for ((tool, name, icon), digit) in tools::<E>().zip('1'..) {
            let choice = button(Action::Take(tool), name, icon).letter(digit).unlabelled();
            tray.push(choice.lit(self.holds(tool)).enabled(tool != Tool::Hand || can_slide));
        }
        if E::TRACED.is_some() {
            let open = button(Action::OpenPicture, phrase::OPEN_PICTURE, icon::PICTURE);
            tray.push(open.letter('O').unlabelled());
        }
        if let Some(overlay) = E::OVERLAY {
            let turn = button(Action::Show(1 - self.sheet), overlay.name, overlay.icon);
            tray.push(turn.letter('N').lit(self.sheet > 0).unlabelled());
        }
        if E::MENDER.is_some() {
            let mend = button(Action::Mend, phrase::MEND, icon::MEND).letter('G').unlabelled();
            tray.push(mend.enabled(self.can_mend()));
        }
        let command = E::COMMAND.map(|it| button(Action::Command, it.name, it.icon).letter('G'));
        // The menu has it too, so it gives way where the narrowest screen has no room.
        match command {
            Some(command) if tray.len() < MOST_IN_TRAY => tray.push(command.unlabelled()),
            Some(_) => ui.shortcut(Key::Symbol('G'), Action::Command),
            None => {}
        }
        chrome.tray(ui, &[], &tray);
        let can_redo = self.step + 1 < self.history.len();
        let tools = [
            button(Action::Undo, phrase::UNDO, icon::UNDO).letter('Z').enabled(self.step > 0),
            button(Action::Redo, phrase::REDO, icon::REDO).letter('Y').enabled(can_redo),
            button(Action::Resize, phrase::SIZE, icon::SIZE).letter('R'),
            button(Action::Test, phrase::TEST_PLAY, icon::PLAY)
                .letter('T')
                .enabled(self.is_level()),
        ];
        chrome.tools(ui, &tools);
    }

    fn adjusting_buttons(
        &self,
        ui: &mut EditorUi<E>,
        chrome: &Chrome,
        adjusters: Option<Adjusters>,
    ) {
        let mut tray = vec![button(Action::Back, phrase::CANCEL, icon::CLOSE)];
        if let Mode::Tracing(tracing) = &self.mode {
            let invert = button(Action::Invert, phrase::TRACE_INVERT, icon::INVERT);
            tray.push(invert.letter('I').lit(tracing.is_inverted).enabled(!tracing.is_in_colour));
            let colour = button(Action::TraceInColour, phrase::IN_COLOUR, icon::PALETTE);
            tray.push(colour.letter('C').lit(tracing.is_in_colour));
        }
        let accept = button(Action::Accept, phrase::OK, icon::CHECK).key(Key::Enter).stressed(true);
        tray.push(accept.enabled(!matches!(self.mode, Mode::Mending(Mending::Searching(_)))));
        chrome.tray(ui, &[], &tray);
        let Some(adjusters) = adjusters else { return };
        let pairs = [Direction::Left, Direction::Right, Direction::Up, Direction::Down];
        let tools = pairs.map(|way| {
            let ((name, icon), letter) = (adjusters[way as usize], b"AWDS"[way as usize]);
            button(Action::Adjust(way), name, icon).letter(letter.into()).repeating()
        });
        chrome.tools(ui, &tools);
    }

    fn draw_dialog(&self, ui: &mut EditorUi<E>, dialog: &Dialog) {
        let env = &ui.env.clone();
        let (title, note, mut buttons) = match dialog {
            Dialog::Colours => return swatches::draw_choice(ui),
            Dialog::Menu => {
                let more = if zooms::<E>() {
                    phrase::EDITOR_MORE_BY_INPUT
                } else {
                    [phrase::DRAFT_IS_KEPT; 4]
                };
                (phrase::CREATE, env.explain(more), self.menu())
            }
            Dialog::Replace(saving) => {
                let save = |replaces| Action::Save(saving.replacing(replaces));
                let add = button(save(false), phrase::SAVE_AS_NEW, icon::PLUS);
                let replace = button(save(true), phrase::SAVE_OVER, icon::SAVE);
                (phrase::SAVE_LEVEL, ui.say(phrase::SAVE_OVER_ABOUT).to_owned(), vec![add, replace])
            }
        };
        buttons.push(button(Action::Close, phrase::CLOSE, icon::CLOSE).key(Key::Escape));
        chrome::menu(ui, title, Some(&note), &buttons);
    }

    fn menu(&self) -> Vec<Button<Action<E::Pen>>> {
        let mut buttons = vec![
            button(Action::Save(Saving::QUICK), phrase::SAVE_LEVEL, icon::SAVE)
                .enabled(self.is_level()),
            button(Action::Save(Saving::NAMED), phrase::SAVE_NAMED, icon::NAME)
                .enabled(self.is_level()),
            button(Action::Share, phrase::SHARE, icon::SHARE).enabled(self.is_level()),
            button(Action::Clear, phrase::NEW_DRAFT, icon::RESTART),
        ];
        buttons.extend(E::COMMAND.map(|it| button(Action::Command, it.name, it.icon)));
        let mend = button(Action::Mend, phrase::MEND, icon::MEND).enabled(self.can_mend());
        buttons.extend(E::MENDER.map(|_| mend));
        if E::TRACED.is_some() {
            buttons.push(button(Action::OpenPicture, phrase::OPEN_PICTURE, icon::PICTURE));
        }
        buttons
    }
}
