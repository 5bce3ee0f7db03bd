//! Keeps a sound device open. Without one the game is silent, and tries again now and then.

#[cfg(not(target_arch = "wasm32"))]
mod music;
mod retry;
mod speaker;

use std::panic;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use quad_snd::AudioContext;

#[cfg(target_arch = "wasm32")]
use crate::platform::web::music::Music;
use crate::ui::sound::{Sound, Tune};
#[cfg(not(target_arch = "wasm32"))]
use music::Music;
use retry::Retry;
pub(in crate::platform) use speaker::Output;
use speaker::Speaker;

/// quad-snd's thread has died, and any further call to it would print a line.
static HAS_FAILED: AtomicBool = AtomicBool::new(false);
static HAVE_DEVICES_CHANGED: AtomicBool = AtomicBool::new(false);

/// The device cannot be opened, or has gone.
pub(in crate::platform) fn report_failure() {
    static HAS_TOLD: AtomicBool = AtomicBool::new(false);
    HAS_FAILED.store(true, Relaxed);
    if !HAS_TOLD.swap(true, Relaxed) {
        eprintln!("nazobako: no sound device, so the game is silent until there is one");
    }
}

/// On Windows quad-snd waits for ever on a device that was unplugged, and reports nothing.
#[cfg(windows)]
pub(in crate::platform) fn report_change_of_devices() {
    HAVE_DEVICES_CHANGED.store(true, Relaxed);
}

pub(super) struct Audio {
    speaker: Option<Speaker>,
    retry: Retry,
    is_proven: bool,
    is_muted: bool,
    is_paused: bool,
}

impl Audio {
    pub(super) fn new(is_muted: bool) -> Self {
        Self {
            speaker: None,
            retry: Retry::default(),
            is_proven: false,
            is_muted,
            is_paused: false,
        }
    }

    /// Drops a device that is lost, and opens one when it is time. True while that needs frames.
    pub(super) fn keep_connected(&mut self, now: u64, may_open: impl FnOnce() -> bool) -> bool {
        if HAS_FAILED.swap(false, Relaxed) {
            self.speaker = None;
            self.retry.failed(now);
        }
        if HAVE_DEVICES_CHANGED.swap(false, Relaxed) {
            self.speaker.take().into_iter().for_each(Speaker::release);
            self.retry = Retry::default();
        }
        if self.is_muted || self.is_paused {
            return false;
        }
        if self.speaker.is_none() && self.retry.begin(now) {
            // On macOS quad-snd panics on this thread.
            let context = may_open().then(|| panic::catch_unwind(AudioContext::new).ok());
            self.speaker = context.flatten().map(Speaker::new);
            if self.speaker.is_none() {
                report_failure();
            }
        }
        self.is_proven = self.retry.is_proven(now);
        self.speaker.is_some() && !self.is_proven
    }

    fn working(&mut self) -> Option<&mut Speaker> {
        self.speaker.as_mut().filter(|_| self.is_proven && !HAS_FAILED.load(Relaxed))
    }

    pub(super) fn set_paused(&mut self, is_paused: bool) {
        let has_changed = std::mem::replace(&mut self.is_paused, is_paused) != is_paused;
        if let Some(speaker) = self.speaker.as_mut().filter(|_| has_changed) {
            speaker.set_paused(is_paused);
        }
    }

    pub(super) fn play(&mut self, sound: Sound, volume: f32) {
        if !self.is_paused
            && let Some(speaker) = self.working()
        {
            speaker.play(sound, volume);
        }
    }

    /// Brings the music into line with what is wanted. True while the sound needs more frames.
    pub(super) fn follow(&mut self, wanted: Option<(Tune, f32)>) -> bool {
        let follow = |speaker: &mut Speaker| {
            speaker.follow(wanted);
            speaker.play_waiting()
        };
        !self.is_paused && self.working().is_some_and(follow)
    }
}
