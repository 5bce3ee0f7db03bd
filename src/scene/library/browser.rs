//! One pack as a grid of tiles, of which only those in sight cost anything.

use std::cell::RefCell;
use std::collections::HashMap;

use super::number_pad::{Edit, NumberPad};
use super::{Preview, grade_some, tiles};
use crate::catalog::{Pack, Place, Tally, export};
use crate::format::pack_link;
use crate::profile::Caption;
use crate::scene::prelude::*;
use crate::scene::puzzles::descriptor;

/// Several screens of tiles.
const MOST_PREVIEWS: usize = 512;
const SIDEBAR: i32 = 118;
const MOSAIC_FRAME: i32 = 4;

pub(crate) struct Browser {
    puzzle: &'static Descriptor,
    pack: Pack,
    /// Of its tiles.
    indices: Vec<usize>,
    /// The level played last, or before that the one to play first.
    cursor: usize,
    has_played: bool,
    tally: Tally,
    next_unsolved: Option<usize>,
    dialog: Option<Dialog>,
    /// Of the tiles drawn lately, by index.
    previews: RefCell<HashMap<usize, Option<Preview>>>,
    /// The indices of the tiles drawn last.
    in_sight: RefCell<Vec<usize>>,
}

enum Dialog {
    Menu,
    Removal,
    TooLargeForLink,
    /// Why the level at this index could not be read.
    Refusal(usize),
    Number(NumberPad),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    Back,
    Level(usize),
    NextUnsolved,
    AskNumber,
    Edit(Edit),
    OpenNumber,
    OpenMenu,
    ShareLink,
    ShareFile,
    Rename,
    Reorder,
    Export,
    AskRemoval,
    Remove,
    UndoRemoval,
    Close,
}

impl Browser {
    pub(crate) fn new(kind: Kind, Place { pack, index }: Place) -> Self {
        let (tally, next_unsolved, dialog, previews, in_sight) = Default::default();
        Self {
            puzzle: descriptor(kind),
            indices: pack.indices(),
            pack,
            cursor: index,
            has_played: false,
            tally,
            next_unsolved,
            dialog,
            previews,
            in_sight,
        }
    }

    fn menu(&self) -> Vec<Button<Action>> {
        let (is_added, is_own) = (self.pack.id().is_some(), self.pack.is_own());
        let reorder = button(Action::Reorder, phrase::REORDER, icon::TALLER);
        let offers = [
            (is_added, button(Action::ShareLink, phrase::SHARE_LINK, icon::SHARE)),
            (is_added, button(Action::ShareFile, phrase::SHARE_FILE, icon::EXPORT)),
            (is_own, button(Action::Rename, phrase::RENAME_PACK, icon::CREATE)),
            (is_own, reorder.enabled(self.indices.len() > 1)),
            (
                self.puzzle.export.is_some(),
                button(Action::Export, phrase::EXPORT_PACK, icon::EXPORT),
            ),
            (is_added, button(Action::AskRemoval, phrase::REMOVE_PACK, icon::BIN)),
        ];
        offers.into_iter().filter_map(|(is_offered, button)| is_offered.then_some(button)).collect()
    }

    /// The title in up to so many lines, the author and the progress.
    fn summary(&self, ui: &mut Ui<Action>, area: &mut Rect, title_lines: usize) {
        let (language, width) = (ui.env.language, area.w - 10);
        let line = |area: &mut Rect| area.cut_top(LINE).inset(5, 0);
        area.cut_top(4);
        let title = ui.env.shortened(self.pack.title(language), width * title_lines as i32);
        let lines =
            if ui.env.viewport.pours() { vec![&*title] } else { wrap(Face::Text, &title, width) };
        let start = ui.transcript.end();
        for (number, text) in (1..=title_lines).zip(&lines) {
            let cut = if number == title_lines && lines.len() > number { "…" } else { "" };
            let text = ui.env.shortened(&format!("{text}{cut}"), width);
            ui.line(&text, line(area), Align::Left, self.puzzle.accent);
        }
        ui.transcript.retell_from(start, Voice::Plain, self.pack.title(language));
        if let Some(author) = self.pack.author() {
            let credit = ui.env.shortened(&language.fill(phrase::BY_AUTHOR, &[&author]), width);
            ui.line(&credit, line(area), Align::Left, palette::SAND);
        }
        draw_tally(ui, self.tally, line(area), self.puzzle.accent);
        area.cut_top(2);
    }

    fn grid(&self, ui: &mut Ui<Action>, area: Rect, profile: &Profile) {
        let mut previews = self.previews.borrow_mut();
        if previews.len() > MOST_PREVIEWS {
            previews.clear();
        }
        let title = shortened(self.pack.title(ui.env.language), area.w);
        let cursor = self.indices.partition_point(|&index| index < self.cursor);
        let first = previews.entry(0).or_insert_with(|| self.preview(0, profile));
        let mosaic = self.pack.mosaic().zip(first.as_ref().and_then(Preview::size));
        let mut in_sight = self.in_sight.borrow_mut();
        in_sight.clear();
        let mut draw = |ui: &mut Ui<Action>, tile: usize, place: Rect| {
            let index = self.indices[tile];
            let number = (index + 1).to_string();
            let button = Button::new(Action::Level(index), format!("{title} {number}"));
            let button = button.first_choice(index == self.cursor);
            in_sight.push(index);
            if let Some(preview) =
                previews.entry(index).or_insert_with(|| self.preview(index, profile))
            {
                if index == self.cursor && !(mosaic.is_some() && preview.is_solved()) {
                    // An outline, since walls would be lost on the red of a lit button.
                    ui.fill(place.inset(1, 0), palette::GOLD);
                    ui.fill(place.inset(0, 1), palette::GOLD);
                }
                match mosaic {
                    Some(_) => preview.panel(ui, place, &button, &number),
                    None => {
                        let caption = preview.name.as_ref().unwrap_or(&number);
                        preview.tile(ui, place, &button, &shortened(caption, place.w - 8));
                    }
                }
            } else {
                let mut face = ui.blank_button(place, &button).inset(2, 1);
                ui.line(&number, face.cut_bottom(LINE - 1), Align::Centre, palette::CORAL);
                ui.sprite_centred(icon::WARNING, face.centre());
            }
        };
        let Some((columns, panel)) = mosaic else {
            return ui.scrolling_grid(
                area,
                tiles(self.indices.len(), self.puzzle.goal),
                cursor,
                draw,
            );
        };
        let (rows, cells) = (self.indices.len() / columns, i32::from(panel.width));
        let room = area.inset(MOSAIC_FRAME, MOSAIC_FRAME);
        let side = (room.w / columns as i32).min(room.h / rows as i32);
        // A whole number of pixels to a cell, so that the panels meet.
        let side = (side - side % cells).max(cells);
        let scene = room.centred(side * columns as i32, side * rows as i32);
        ui.keep_together(scene.inset(-MOSAIC_FRAME, -MOSAIC_FRAME));
        ui.frame(sprite::PICTURE_FRAME, scene.inset(-MOSAIC_FRAME, -MOSAIC_FRAME));
        scene.grid(columns, rows).enumerate().for_each(|(tile, place)| draw(ui, tile, place));
    }

    fn preview(&self, index: usize, profile: &Profile) -> Option<Preview> {
        // Only a puzzle whose packs are exported with their solutions has any on file.
        let has_solution = self.puzzle.export.is_some() && self.pack.has_solution(index, profile);
        let name = self.pack.is_own().then(|| self.pack.entry(index)?.title).flatten();
        let preview = Preview::new(&self.pack.code(index)?, profile)?;
        Some(preview.with_solution(has_solution).with_name(name))
    }

    fn draw_dialog(&self, ui: &mut Ui<Action>, dialog: &Dialog) {
        let title = ui.env.shortened(self.pack.title(ui.env.language), 160);
        let close = |label| button(Action::Close, label, icon::CLOSE).key(Key::Escape);
        match dialog {
            Dialog::Menu => {
                let mut buttons = self.menu();
                buttons.push(close(phrase::CLOSE));
                chrome::menu(ui, &title, None, &buttons);
            }
            Dialog::Removal => {
                let remove = button(Action::Remove, phrase::REMOVE, icon::BIN);
                let buttons = [remove, close(phrase::CANCEL).primary()];
                let note = if self.pack.is_own() {
                    phrase::REMOVAL_DELETES_MADE
                } else {
                    phrase::REMOVAL_KEEPS_PROGRESS
                };
                chrome::menu(ui, &title, Some(ui.say(note)), &buttons);
            }
            Dialog::TooLargeForLink => {
                let limit = grouped(&pack_link::MAX_CHARS);
                let note = ui.env.language.fill(phrase::TOO_LARGE_FOR_LINK, &[&limit]);
                let file = button(Action::ShareFile, phrase::SHARE_FILE, icon::EXPORT).primary();
                chrome::menu(ui, &title, Some(&note), &[file, close(phrase::CANCEL)]);
            }
            Dialog::Refusal(index) => {
                let cause = self.pack.refusal(*index, ui.env.language);
                let cause = cause.as_deref().unwrap_or(ui.say(phrase::REFUSAL_UNKNOWN));
                let title = format!("{} {}", shortened(&title, 120), index + 1);
                chrome::menu(ui, &title, Some(cause), &[close(phrase::CLOSE).primary()]);
            }
            Dialog::Number(pad) => pad.draw(ui, Action::Edit, [Action::OpenNumber, Action::Close]),
        }
    }

    fn open(&mut self, index: Option<usize>, cx: &mut Context) -> Transition {
        let Some(playlist) = index.and_then(|index| Playlist::at(self.pack.at(index))) else {
            cx.sound(Sound::Refuse);
            if let Some(index) = index.filter(|index| self.indices.contains(index)) {
                self.dialog = Some(Dialog::Refusal(index));
            }
            return Transition::Stay;
        };
        (self.dialog, self.has_played) = (None, true);
        Transition::Open(Route::Play(playlist))
    }

    fn edit(&mut self, edit: Edit, cx: &mut Context) {
        let dialog = self.dialog.get_or_insert(Dialog::Number(NumberPad::new(self.pack.len())));
        if let Dialog::Number(pad) = dialog {
            cx.sound(if pad.edit(edit) { Sound::Select } else { Sound::Refuse });
        }
    }
}

impl Screen for Browser {
    type Action = Action;

    fn view(&self, ui: &mut Ui<Action>, profile: &Profile) {
        let menu = button(Action::OpenMenu, phrase::MENU, icon::MENU).letter('M');
        let menu = (!self.menu().is_empty()).then(|| menu.unlabelled());
        let mut area = ui.page(self.puzzle.name, Action::Back, menu.as_slice());
        let next = button(Action::NextUnsolved, phrase::NEXT_UNSOLVED, icon::PLAY);
        let next = next.letter('N').enabled(self.next_unsolved.is_some());
        let go_to = button(Action::AskNumber, phrase::GO_TO, icon::NUMBER).letter('G');
        let height = ui.touch() + 4;
        if ui.env.viewport.is_portrait() {
            self.summary(ui, &mut area, 1);
            let mut row = area.cut_top(height + 2).inset(4, 1);
            ui.button(row.cut_left(row.w * 3 / 5), next);
            ui.button(row, go_to);
        } else {
            let mut side = area.cut_left(SIDEBAR).inset(3, 4);
            ui.buttons(side.cut_bottom(2 * height), 1, &[next, go_to]);
            side.cut_bottom(3);
            ui.frame(self.puzzle.card, side.inset(1, 0));
            side = side.inset(2, 2);
            self.summary(ui, &mut side, 3);
            if side.h >= 52 {
                ui.sprite_fitted(self.puzzle.art, side, 1);
            }
        }
        let removal =
            profile.removal(self.puzzle.kind).filter(|it| Some(it.levels.id()) == self.pack.id());
        undo_removal(ui, &mut area, Action::UndoRemoval, removal);
        self.grid(ui, area, profile);
        if let Some(dialog) = &self.dialog {
            self.draw_dialog(ui, dialog);
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match action {
            Action::Back => return Transition::Back,
            Action::Level(index) => {
                let Some(draft) = self.pack.draft(index) else {
                    return self.open(Some(index), cx);
                };
                self.cursor = index;
                return Transition::Open(Route::MadeLevel(self.pack.at(index), draft));
            }
            Action::NextUnsolved => return self.open(self.next_unsolved, cx),
            Action::AskNumber => {
                self.dialog = Some(Dialog::Number(NumberPad::new(self.pack.len())))
            }
            Action::Edit(edit) => self.edit(edit, cx),
            Action::OpenNumber => {
                if let Some(Dialog::Number(pad)) = &self.dialog {
                    return self.open(pad.index(), cx);
                }
            }
            Action::OpenMenu => self.dialog = Some(Dialog::Menu),
            Action::ShareLink => {
                let link = export::shared_link(&self.pack, cx.env.language);
                self.dialog = link.is_none().then_some(Dialog::TooLargeForLink);
                link.into_iter().for_each(|link| cx.export(link));
            }
            Action::ShareFile => {
                cx.export(export::shared_file(&self.pack, cx.env.language));
                self.dialog = None;
            }
            Action::Rename | Action::Reorder => {
                self.dialog = None;
                let Some(id) = self.pack.id() else { return Transition::Stay };
                return Transition::Open(match action {
                    Action::Rename => Route::Caption(Caption::PackName(id)),
                    _ => Route::Reorder(id),
                });
            }
            Action::Export => {
                let file =
                    self.puzzle.export.map(|it| it(&self.pack, &cx.profile, cx.env.language));
                file.into_iter().for_each(|file| cx.export(file));
                self.dialog = None;
            }
            Action::AskRemoval => self.dialog = Some(Dialog::Removal),
            Action::Remove => {
                self.pack.id().into_iter().for_each(|id| cx.profile.remove_pack(id));
                return Transition::Back;
            }
            Action::UndoRemoval => {
                cx.profile.undo_removal(self.puzzle.kind);
                cx.announce(phrase::REMOVAL_UNDONE);
                self.reveal(cx);
            }
            Action::Close => self.dialog = None,
        }
        Transition::Stay
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        if let Input::Key(Key::Symbol(symbol)) = input
            && let Some(digit) = symbol.to_digit(10)
        {
            self.edit(Edit::Digit(digit), cx);
        }
    }

    fn tick(&mut self, _: &mut Context) {
        let in_sight = self.in_sight.get_mut();
        let previews =
            self.previews.get_mut().iter_mut().filter(|(index, _)| in_sight.contains(index));
        grade_some(previews.filter_map(|(_, preview)| preview.as_mut()));
    }

    fn is_busy(&self, _: &Env) -> bool {
        let previews = self.previews.borrow();
        let awaits_grade =
            |index| previews.get(index).is_some_and(|it| it.iter().any(Preview::awaits_grade));
        self.in_sight.borrow().iter().any(awaits_grade)
    }

    fn tune(&self) -> Option<Tune> {
        Some(self.puzzle.tune)
    }

    /// Leaves a pack whose last level has been deleted.
    fn move_on(&mut self, cx: &mut Context) -> Transition {
        let is_gone = !self.pack.is_kept(&cx.profile);
        if is_gone { Transition::Back } else { Transition::Stay }
    }

    fn reveal(&mut self, cx: &Context) -> Option<Action> {
        // The player's own levels may have been edited in the meantime.
        if let Some(pack) = self.pack.id().and_then(|id| cx.profile.pack(id)) {
            self.pack = Pack::Imported(pack.clone());
            self.indices = self.pack.indices();
            let onward = self.indices.iter().find(|&&index| index >= self.cursor);
            self.cursor = onward.or(self.indices.last()).copied().unwrap_or_default();
        }
        // Next may have led on from the level that was opened here.
        let last = self.has_played.then(|| Place::last_opened(&cx.profile)).flatten();
        if let Some(place) = last.filter(|place| place.pack == self.pack) {
            self.cursor = place.index;
        }
        let start = self.cursor + usize::from(self.has_played);
        self.next_unsolved = self.pack.unsolved_from(start, &cx.profile);
        self.tally = self.pack.tally(&cx.profile);
        self.previews.get_mut().clear();
        Some(Action::Level(self.cursor))
    }
}
