//! A browser, and the game's entry point there.

mod exchange;
mod mirror;
pub(super) mod music;
mod page;
mod store;

use chrono::NaiveDate;

use super::window::events::Dialect;
use super::window::{self, Options, System};
use crate::app::{App, Event};
use crate::exchange::{Delivery, Request, RequestId};
use crate::language::Language;
use crate::profile::Notice;
use crate::ui::canvas::Canvas;
use crate::ui::gamepad::GamepadState;
use mirror::Mirror;
use store::BrowserStore;

/// The page calls this once the saves are read. It returns at once, and the browser runs the loop.
#[expect(unsafe_code, reason = "the page finds the function by its name")]
// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
extern "C" fn start() {
    let seed = page::parameter("seed").and_then(|seed| seed.parse().ok());
    let options = Options {
        // The canvas has the size that the page gives it.
        size: (0, 0),
        seed: seed.unwrap_or_else(|| page::random().to_bits()),
        language: page::parameter("lang").and_then(|tag| Language::of_tag(&tag)),
        opening: None,
        is_muted: false,
    };
    window::run::<Browser>(options, BrowserStore);
}

struct Browser {
    start_ms: f64,
    level_code: String,
    mirror: Mirror,
}

impl System for Browser {
    const DIALECT: Dialect = Dialect::USUAL;

    fn open() -> Self {
        Self { start_ms: page::now_ms(), level_code: String::new(), mirror: Mirror::default() }
    }

    fn now(&self) -> u64 {
        (page::now_ms() - self.start_ms) as u64
    }

    fn today(&self) -> NaiveDate {
        NaiveDate::from_epoch_days(page::local_day()).unwrap_or_default()
    }

    fn language(&self) -> Option<Language> {
        Language::of_tag(&page::language()?)
    }

    fn density(&self) -> f32 {
        page::density()
    }

    fn insets(&self) -> [i32; 4] {
        [0, 1, 2, 3].map(|side| page::inset(side))
    }

    fn is_worked_by_touch(&self) -> bool {
        page::is_worked_by_touch()
    }

    fn home_server(&self) -> Option<String> {
        page::home_server()
    }

    fn is_hidden(&self) -> bool {
        page::is_hidden()
    }

    fn events(&mut self) -> Vec<Event> {
        // Records are written behind, so a failure comes after the write that caused it.
        let failure = page::take_save_failure().then_some(Event::Storage(Notice::CannotSave));
        let changes = page::gamepad_changes();
        let states = changes.as_chunks().0.iter().map(|&[low, high, x, y]| GamepadState {
            buttons: u16::from_le_bytes([low, high]),
            stick: [x, y].map(u8::cast_signed),
        });
        let backs = (0..page::take_backs()).map(|_| Event::Back);
        states.map(Event::Gamepad).chain(failure).chain(backs).chain(mirror::events()).collect()
    }

    fn deliveries(&mut self) -> Vec<Delivery> {
        let opened =
            [page::reloaded_level().map(Delivery::Reloaded), page::new_link().map(Delivery::Link)];
        opened.into_iter().flatten().chain(exchange::deliveries()).collect()
    }

    fn ask(&mut self, id: RequestId, request: Request) {
        exchange::ask(id, request);
    }

    fn hears_of_saves(&mut self) -> bool {
        page::has_other_tab_saved()
    }

    fn protect_saves(&mut self) {
        page::persist_storage();
    }

    fn reflect(&mut self, app: &mut App, canvas: &Canvas) {
        let code = app.level_code().unwrap_or_default();
        if code != self.level_code {
            page::set_level(code);
            code.clone_into(&mut self.level_code);
        }
        page::set_depth(app.depth());
        page::set_field(canvas.field());
        page::set_language(app.language().tag());
        self.mirror.follow(app, canvas, self.now());
    }
}
