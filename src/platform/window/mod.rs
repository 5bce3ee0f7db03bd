//! The one loop: events in, a frame out, and sleep whenever the screen is still.

pub(super) mod audio;
pub(super) mod events;
#[cfg(not(target_arch = "wasm32"))]
pub(super) mod inbox;
pub(super) mod keys;
mod render;
mod system;
mod wheel;

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::miniquad::{self, window};
use macroquad::texture::FilterMode;
use macroquad::window::next_frame;

use crate::app::{App, Effect, Event, Launch};
use crate::catalog::Opening;
use crate::language::Language;
use crate::profile::{Profile, Saver, Store};
use crate::ui::viewport::Viewport;
use audio::Audio;
use events::Events;
use render::Renderer;
pub(super) use system::System;

/// A system may place and expose the window after its first frames, and say nothing.
const SETTLING_MS: u64 = 1_000;

pub struct Options {
    pub size: (u16, u16),
    pub seed: u64,
    pub language: Option<Language>,
    pub opening: Option<Opening>,
    pub is_muted: bool,
}

/// Opens the window and plays until it is closed.
pub(super) fn run<S: System + 'static>(options: Options, store: impl Store + 'static) {
    macroquad::Window::from_config(configuration::<S>(&options), play::<S>(options, store));
}

fn configuration<S: System>(options: &Options) -> Conf {
    let platform = miniquad::conf::Platform {
        blocking_event_loop: !S::RESTS_BY_ITSELF,
        linux_wm_class: "nazobako",
        ..Default::default()
    };
    Conf {
        miniquad_conf: miniquad::conf::Conf {
            window_title: "Nazobako".to_owned(),
            window_width: options.size.0.into(),
            window_height: options.size.1.into(),
            high_dpi: true,
            // On Android the default is true, which calls a method of miniquad's own Activity.
            fullscreen: false,
            // The default of 1 asks EGL for multisampling, which blends the edges of sprites.
            sample_count: 0,
            icon: Some(render::icon()),
            platform,
            ..Default::default()
        },
        update_on: Some(UpdateTrigger {
            key_down: true,
            mouse_down: true,
            mouse_up: true,
            mouse_motion: true,
            mouse_wheel: true,
            touch: true,
            specific_key: None,
        }),
        default_filter_mode: FilterMode::Nearest,
        draw_call_vertex_capacity: 4 * render::BATCH + 1,
        draw_call_index_capacity: 6 * render::BATCH + 1,
    }
}

fn viewport(system: &impl System) -> Viewport {
    let (width, height) = window::screen_size();
    Viewport::with_insets(width as i32, height as i32, system.density(), system.insets())
}

async fn play<S: System>(options: Options, mut store: impl Store) {
    let mut system = S::open();
    prevent_quit();
    let (mut events, mut renderer, mut audio) =
        (Events::subscribe(S::DIALECT), Renderer::new(), Audio::new(options.is_muted));
    let (profile, mut notices) = Profile::load(&mut store);
    let mut saver = Saver::new(store);
    let Options { seed, language, opening, .. } = options;
    let mut shown = viewport(&system);
    let system_language = system.language().unwrap_or(Language::English);
    let launch = Launch { viewport: shown, seed, system_language, language, opening };
    let mut app = App::new(launch, profile);
    if system.is_worked_by_touch() {
        app.expect_touch();
    }
    if let Some(server) = system.home_server() {
        app.served_by(server);
    }
    let mut is_still = false;
    loop {
        let system_events = system.events();
        let (is_closing, is_hidden) = (is_quit_requested(), system.is_hidden());
        audio.set_paused(is_hidden);
        let resize = (std::mem::replace(&mut shown, viewport(&system)) != shown)
            .then_some(Event::Resize(shown));
        let storage = notices.drain(..).map(Event::Storage);
        let batch: Vec<_> = resize
            .into_iter()
            .chain(storage)
            .chain(system_events)
            .chain(events.take(&system))
            .chain(is_hidden.then_some(Event::FocusLost))
            .chain(is_closing.then_some(Event::Closing))
            .collect();
        let deliveries = system.deliveries();
        if is_still && batch.is_empty() && deliveries.is_empty() {
            system.rest();
        }
        if batch.contains(&Event::FocusGained) || !deliveries.is_empty() || system.hears_of_saves()
        {
            saver.catch_up();
        }
        saver.take_others_changes().into_iter().for_each(|changes| app.take_in(changes));
        app.set_today(system.today());
        deliveries.into_iter().for_each(|delivery| app.receive(delivery));
        let effects = app.update(system.now(), &batch);
        let is_connecting = audio.keep_connected(system.now(), || system.may_open_sound());
        for effect in effects {
            match effect {
                Effect::Play(sound, volume) => audio.play(sound, volume),
                Effect::Save(change) => {
                    if change.holds_a_win() {
                        system.protect_saves();
                    }
                    notices.extend(saver.save(change));
                }
                Effect::Ask(id, request) => system.ask(id, request),
                Effect::Leave => system.leave(),
            }
        }
        if is_closing {
            let trouble = saver.flush();
            if !saver.is_behind() || !app.warn_of_unsaved_work() {
                return trouble.iter().for_each(|notice| eprintln!("nazobako: {notice}"));
            }
        }
        saver.take_others_changes().into_iter().for_each(|changes| app.take_in(changes));
        let canvas = app.draw();
        renderer.render(&canvas);
        system.reflect(&mut app, &canvas);
        // After a rotation, Android draws one more frame into a buffer of the old size.
        let is_settling = resize.is_some() || system.now() < SETTLING_MS;
        let is_tuning = audio.follow(app.music()) || is_connecting;
        is_still = !app.wants_frame() && notices.is_empty() && !is_settling && !is_tuning;
        if is_hidden {
            system.ready_to_sleep();
        } else if !is_still {
            system.request_frame();
        }
        system.pace();
        next_frame().await;
    }
}
