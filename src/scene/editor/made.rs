//! What can be done with one of the player's own levels.

use crate::catalog::Place;
use crate::profile::{Draft, OwnLevel};
use crate::scene::prelude::*;

/// In interface pixels, for the heading of a menu.
const LONGEST_TITLE: i32 = 160;

pub(crate) struct MadeLevel {
    place: Place,
    name: Option<String>,
    draft: Draft,
    is_asking: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    Back,
    Play,
    Edit,
    Details,
    Share,
    AskDeletion,
    Delete,
}

impl MadeLevel {
    pub(crate) fn new(place: Place, draft: Draft) -> Self {
        let name = place.pack.entry(place.index).and_then(|entry| entry.title);
        Self { place, name, draft, is_asking: false }
    }

    fn title(&self, language: Language) -> String {
        let number = format!(" {}", self.place.index + 1);
        let room = LONGEST_TITLE - Face::Text.width(&number);
        match &self.name {
            Some(name) => shortened(name, LONGEST_TITLE),
            None => shortened(self.place.pack.title(language), room) + &number,
        }
    }
}

impl Screen for MadeLevel {
    type Action = Action;

    fn view(&self, ui: &mut Ui<Action>, _: &Profile) {
        let title = self.title(ui.env.language);
        let close = |label| button(Action::Back, label, icon::CLOSE).key(Key::Escape);
        if self.is_asking {
            let buttons = [
                button(Action::Delete, phrase::DELETE_LEVEL, icon::BIN),
                close(phrase::CANCEL).primary(),
            ];
            return chrome::menu(ui, &title, Some(ui.say(phrase::DELETE_ABOUT)), &buttons);
        }
        let buttons = [
            button(Action::Play, phrase::PLAY_NEXT, icon::PLAY).primary(),
            button(Action::Edit, phrase::EDIT_LEVEL, icon::CREATE),
            button(Action::Details, phrase::LEVEL_DETAILS, icon::NAME),
            button(Action::Share, phrase::SHARE, icon::SHARE),
            button(Action::AskDeletion, phrase::DELETE_LEVEL, icon::BIN),
            close(phrase::CLOSE),
        ];
        chrome::menu(ui, &title, None, &buttons);
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        let Some((pack, code)) = self.place.pack.id().zip(self.draft.origin.clone()) else {
            return Transition::Back;
        };
        let level = OwnLevel { pack, code };
        match action {
            Action::Back => return Transition::Back,
            Action::Play => {
                if let Some(playlist) = Playlist::at(self.place.clone()) {
                    return Transition::Replace(Route::Play(playlist));
                }
            }
            Action::Edit => return Transition::Replace(Route::EditMade(self.draft.clone())),
            Action::Details => return Transition::Replace(Route::LevelDetails(level)),
            Action::Share => cx.ask(Request::Share(level.code)),
            Action::AskDeletion => self.is_asking = true,
            Action::Delete => {
                cx.profile.remove_made(&level);
                return Transition::Back;
            }
        }
        Transition::Stay
    }
}
