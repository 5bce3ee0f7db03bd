//! What the system hands over: files, text, links, replies, and the changes of other copies.

use super::App;
use crate::catalog::{Incoming, Opening, Playlist};
use crate::exchange::{Delivery, File};
use crate::format::{Picture, PictureError, pack_link, printable};
use crate::language::phrase;
use crate::profile::OthersChanges;
use crate::scene::{Route, Scene, routes_to_opening};
use crate::ui::Input;

/// More than any field holds. The rest of a huge paste is not worth refusing one by one.
const MOST_TYPED_CHARS: usize = 256;

impl App {
    /// Takes it whether or not it was asked for. The next [`Self::update`] answers it, once time
    /// has passed, so that what it opens starts at the present.
    pub fn receive(&mut self, delivery: Delivery) {
        self.deliveries.push_back(delivery);
    }

    pub fn take_in(&mut self, changes: OthersChanges) {
        self.context.profile.take_in(changes);
        self.follow_settings();
        self.with_scene(|scene, cx| scene.reveal(cx));
    }

    /// Whatever opened another screen would end an import, so all else waits for one.
    pub(super) fn answer_deliveries(&mut self) {
        while !matches!(self.scenes.last(), Some(Scene::Importing(_)))
            && let Some(delivery) = self.deliveries.pop_front()
        {
            self.answer_delivery(delivery);
        }
    }

    fn answer_delivery(&mut self, delivery: Delivery) {
        match delivery {
            Delivery::Pasted(text) if text.trim().is_empty() => {
                self.context.notify(phrase::PASTE_FAILED)
            }
            Delivery::Pasted(text) => {
                let Some(scene) = self.scenes.last_mut() else { return };
                if !scene.paste(&text, &mut self.context) {
                    self.import(Incoming::Text(text));
                }
            }
            Delivery::Shared(text) => self.import(Incoming::Text(text)),
            Delivery::Link(code) if pack_link::is_in(&code) => self.import(Incoming::Text(code)),
            Delivery::Link(code) => self.open_link(&code),
            Delivery::Reloaded(code) => {
                let Some(playlist) = Playlist::of_link(&code, &self.context.profile) else {
                    return;
                };
                self.open(1, [Route::Play(playlist)]);
            }
            Delivery::Typed(text) => {
                self.toast.dismiss(&self.context.env);
                self.input(Input::Retype);
                for symbol in printable(&text).chars().take(MOST_TYPED_CHARS) {
                    self.input(Input::Text(symbol));
                }
            }
            Delivery::Files(files) if files.is_empty() => {}
            Delivery::Files(files) => self.open_files(files),
            Delivery::LostExport => self.context.notify(phrase::EXPORT_FAILED),
            Delivery::Reply(id, reply) => self.context.hear(id, reply),
        }
        self.tick();
    }

    /// Leaves the game in progress, saved, for the level with this code; or says that it is damaged.
    fn open_link(&mut self, code: &str) {
        let Some(opening) = Opening::of_link(code) else {
            return self.context.notify(phrase::LINK_DAMAGED);
        };
        self.interrupt();
        let routes = routes_to_opening(opening, &mut self.context);
        self.open(1, routes);
    }

    /// A picture that comes alone starts a nonogram.
    fn open_files(&mut self, files: Vec<File>) {
        let picture = match &files[..] {
            [File { bytes: Ok(bytes), .. }] => Picture::read(bytes),
            _ => None,
        };
        match picture {
            None => self.import(Incoming::Files(files)),
            Some(Err(PictureError::Unreadable)) => self.context.notify(phrase::PICTURE_UNREADABLE),
            Some(Err(PictureError::TooLarge)) => self.context.notify(phrase::PICTURE_TOO_LARGE),
            Some(Ok(picture)) => {
                self.interrupt();
                if let Some(routes) = self.scenes.last_mut().and_then(|top| top.trace(picture)) {
                    self.open(1, routes);
                }
            }
        }
    }

    fn import(&mut self, incoming: Incoming) {
        self.interrupt();
        let is_reporting = matches!(self.scenes.last(), Some(Scene::Report(_)));
        self.open(self.scenes.len() - usize::from(is_reporting), [Route::Importing(incoming)]);
    }
}
