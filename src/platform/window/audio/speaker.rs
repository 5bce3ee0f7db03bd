//! Plays effects and music on one open device.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, TryLockError};

use quad_snd::{AudioContext, PlaySoundParams};

use super::Music;
use crate::ui::sound::{Sound, Tune};

/// The device, which the effects share with the music's thread.
#[derive(Clone)]
pub(in crate::platform) struct Output(Arc<Mutex<AudioContext>>);

impl Output {
    pub(super) fn lock(&self) -> MutexGuard<'_, AudioContext> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) struct Speaker {
    output: Output,
    /// Each is made at its first use, which keeps start-up short.
    loaded: HashMap<Sound, quad_snd::Sound>,
    /// Effects wait here while the music's thread is loading a passage, so that no frame does.
    waiting: Vec<(Sound, f32)>,
    playing: Option<Playing>,
}

struct Playing {
    tune: Tune,
    volume: f32,
    music: Music,
}

impl Speaker {
    pub(super) fn new(context: AudioContext) -> Self {
        let output = Output(Arc::new(Mutex::new(context)));
        Self { output, loaded: HashMap::new(), waiting: Vec::new(), playing: None }
    }

    /// quad-snd cannot close a device, so this leaves it nothing to play.
    pub(super) fn release(mut self) {
        self.loaded.values().for_each(|sound| sound.delete(&self.output.lock()));
        self.follow(None);
    }

    /// Pausing drops what is playing, so that its tail does not greet the player's return.
    #[cfg_attr(not(target_os = "android"), expect(unused_variables))]
    pub(super) fn set_paused(&mut self, is_paused: bool) {
        self.follow(None);
        self.waiting.clear();
        let context = &mut *self.output.lock();
        self.loaded.values().for_each(|sound| sound.stop(context));
        // Even a stream of silence keeps a phone awake.
        #[cfg(target_os = "android")]
        if is_paused { context.pause() } else { context.resume() }
    }

    pub(super) fn play(&mut self, sound: Sound, volume: f32) {
        self.waiting.push((sound, volume));
        self.play_waiting();
    }

    /// True if some effects must wait for another frame.
    pub(super) fn play_waiting(&mut self) -> bool {
        let context = match self.output.0.try_lock() {
            Ok(context) => context,
            Err(TryLockError::Poisoned(poisoned)) => poisoned.into_inner(),
            Err(TryLockError::WouldBlock) => return !self.waiting.is_empty(),
        };
        for (sound, volume) in self.waiting.drain(..) {
            let load = || quad_snd::Sound::load(&context, &sound.wav());
            let loaded = self.loaded.entry(sound).or_insert_with(load);
            loaded.play(&context, PlaySoundParams { looped: false, volume });
        }
        false
    }

    /// Brings the music into line with what is wanted.
    pub(super) fn follow(&mut self, wanted: Option<(Tune, f32)>) {
        let is_stale = |playing: &mut Playing| wanted.is_none_or(|(tune, _)| tune != playing.tune);
        if let Some(stale) = self.playing.take_if(is_stale) {
            stale.music.stop();
        }
        let Some((tune, volume)) = wanted else { return };
        let start = || Playing { tune, volume, music: Music::start(tune, volume, &self.output) };
        let playing = self.playing.get_or_insert_with(start);
        if std::mem::replace(&mut playing.volume, volume) != volume {
            playing.music.set_volume(volume);
        }
    }
}
