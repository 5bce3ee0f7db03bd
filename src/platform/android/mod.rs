//! Android. `platforms/android/MainActivity.smali` passes the system's calls to these modules.
//!
//! Those calls come on the main thread, and the loop runs on one that miniquad starts. The loop
//! never ends, since quad-snd panics when it is dropped: the Activity ends the process.

#![expect(unsafe_code, reason = "JNI and OpenSL ES are C interfaces")]

#[macro_use]
mod java;

mod activity;
mod exchange;
mod files;
mod input;
mod network;
mod presence;
mod sound;
mod typing;

use std::time::{Instant, SystemTime, UNIX_EPOCH};

use chrono::NaiveDate;

use super::storage::Folder;
use super::window::events::Dialect;
use super::window::inbox::{self, INBOX};
use super::window::{self, Options, System};
use crate::app::{App, Event};
use crate::exchange::{Delivery, Request, RequestId};
use crate::language::Language;
use crate::ui::canvas::Canvas;

/// miniquad calls this once the Activity has a surface. It returns as soon as the loop has begun.
// SAFETY: nothing else in the library has this name.
#[unsafe(no_mangle)]
extern "C" fn quad_main() {
    let seed = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos() as u64;
    let options = Options { size: (0, 0), seed, language: None, opening: None, is_muted: false };
    window::run::<Android>(options, Folder::new(activity::get().save_folder.clone()));
}

struct Android {
    start: Instant,
}

impl System for Android {
    /// Unused: input goes past miniquad, which would draw a whole frame for each event.
    const DIALECT: Dialect = Dialect::USUAL;

    fn open() -> Self {
        presence::loop_has_begun();
        inbox::wake_for_each_new_day();
        Self { start: Instant::now() }
    }

    fn now(&self) -> u64 {
        self.start.elapsed().as_millis() as u64
    }

    fn today(&self) -> NaiveDate {
        inbox::today()
    }

    fn language(&self) -> Option<Language> {
        activity::get().language
    }

    /// miniquad's own figure is always 1 here.
    fn density(&self) -> f32 {
        activity::density()
    }

    fn is_worked_by_touch(&self) -> bool {
        true
    }

    fn may_open_sound(&self) -> bool {
        sound::can_open()
    }

    fn is_hidden(&self) -> bool {
        presence::is_hidden()
    }

    fn events(&mut self) -> Vec<Event> {
        INBOX.take_events()
    }

    fn deliveries(&mut self) -> Vec<Delivery> {
        INBOX.take_deliveries()
    }

    fn ask(&mut self, id: RequestId, request: Request) {
        activity::on_main_thread(move |env| exchange::ask(env, id, request));
    }

    /// What Android itself does with Back on a first screen.
    fn leave(&mut self) {
        activity::on_main_thread(|env| {
            call!(env, activity::this(), "moveTaskToBack", "(Z)Z", true).map(drop)
        });
    }

    fn reflect(&mut self, _: &mut App, canvas: &Canvas) {
        typing::offer(canvas.field().map(|(node, field)| (node.clone(), field.clone())));
    }

    fn request_frame(&mut self) {
        INBOX.wake();
    }

    fn ready_to_sleep(&mut self) {
        presence::ready_to_sleep();
    }
}
