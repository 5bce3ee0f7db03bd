//! The name, author and pack of one of the player's own levels. Each change is kept at once.

use crate::catalog::Pack;
use crate::profile::{Caption, OwnLevel, PackId};
use crate::scene::prelude::*;

/// In interface pixels, for the narrowest button of a menu.
const LONGEST_CHOICE: i32 = 104;

pub(crate) struct LevelDetails {
    level: OwnLevel,
    is_choosing_pack: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    Back,
    Done,
    Name,
    Author,
    AskPack,
    MoveTo(PackId),
    NewPack,
    Close,
}

fn pack_name(id: PackId, profile: &Profile, language: Language) -> String {
    let title = profile.pack(id).map(|it| Pack::Imported(it.clone()).title(language).to_owned());
    title.unwrap_or_else(|| language.get(phrase::MY_LEVELS).to_owned())
}

impl LevelDetails {
    pub(crate) fn new(level: OwnLevel) -> Self {
        Self { level, is_choosing_pack: false }
    }

    fn is_there(&self, profile: &Profile) -> bool {
        profile.pack(self.level.pack).is_some_and(|pack| pack.find(&self.level.code).is_some())
    }

    /// My levels is offered even while it is empty.
    fn draw_packs(&self, ui: &mut Ui<Action>, profile: &Profile) {
        let Some(kind) = self.level.pack.editor() else { return };
        let first = PackId::Made(kind);
        let others = profile.own_packs(kind).map(|pack| pack.id()).filter(|&id| id != first);
        let choice = |id| {
            let name = shortened(&pack_name(id, profile, ui.env.language), LONGEST_CHOICE);
            let is_present = id == self.level.pack;
            let choice = Button::new(Action::MoveTo(id), name).icon(icon::FOLDER);
            choice.lit(is_present).first_choice(is_present)
        };
        let mut buttons = vec![button(Action::NewPack, phrase::NEW_PACK, icon::PLUS)];
        buttons.extend([first].into_iter().chain(others).map(choice));
        buttons.push(button(Action::Close, phrase::CLOSE, icon::CLOSE).key(Key::Escape));
        chrome::menu(ui, phrase::LEVEL_PACK, Some(ui.say(phrase::LEVEL_PACK_ABOUT)), &buttons);
    }
}

impl Screen for LevelDetails {
    type Action = Action;

    fn view(&self, ui: &mut Ui<Action>, profile: &Profile) {
        let area = ui.page(phrase::LEVEL_DETAILS, Action::Back, &[]).at_most_wide(260);
        let [name, author] = [Caption::LevelName, Caption::Author]
            .map(|caption| profile.caption(&caption(self.level.clone())));
        let pack = pack_name(self.level.pack, profile, ui.env.language);
        let rows = [
            (Action::Name, phrase::LEVEL_NAME, icon::CREATE, name),
            (Action::Author, phrase::LEVEL_AUTHOR, icon::NAME, author),
            (Action::AskPack, phrase::LEVEL_PACK, icon::FOLDER, &pack),
        ];
        ui.scrolling(area, |ui, column| {
            for (action, label, icon, value) in rows {
                let row = Button::new(action, label).first_choice(action == Action::Name);
                let place = column.cut_top(ui.touch().max(TALL_BUTTON));
                let mut face = ui.blank_button(place, &row);
                ui.sprite_centred(icon, face.cut_left(ICON + 8).centre());
                face = face.centred(face.w, 2 * LINE);
                ui.line(label, face.cut_top(LINE), Align::Left, palette::SAND);
                match value {
                    "" => ui.line(phrase::NOT_GIVEN, face, Align::Left, palette::MIST),
                    _ => ui.line(
                        ui.env.shortened(value, face.w - 2),
                        face,
                        Align::Left,
                        palette::WHITE,
                    ),
                }
            }
            column.cut_top(4);
            let done = button(Action::Done, phrase::DONE, icon::CHECK).stressed(true);
            ui.button(column.cut_top(ui.touch() + 4), done);
        });
        if self.is_choosing_pack {
            self.draw_packs(ui, profile);
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        self.is_choosing_pack = action == Action::AskPack;
        let caption = match action {
            Action::Back | Action::Done => return Transition::Back,
            Action::Name => Caption::LevelName,
            Action::Author => Caption::Author,
            Action::NewPack => Caption::NewPack,
            Action::MoveTo(pack) => {
                cx.profile.move_made(&self.level, pack);
                self.reveal(cx);
                return Transition::Stay;
            }
            Action::AskPack | Action::Close => return Transition::Stay,
        };
        Transition::Open(Route::Caption(caption(self.level.clone())))
    }

    /// Follows the level to another pack.
    fn reveal(&mut self, cx: &Context) -> Option<Action> {
        if !self.is_there(&cx.profile) {
            self.level = cx.profile.find_made(self.level.pack.editor()?, &self.level.code)?;
            return Some(Action::AskPack);
        }
        None
    }

    /// Another copy may have deleted it.
    fn move_on(&mut self, cx: &mut Context) -> Transition {
        if self.is_there(&cx.profile) { Transition::Stay } else { Transition::Back }
    }
}
