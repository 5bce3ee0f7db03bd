//! Records a tune for the page, which asks between frames and times the passages by its own audio
//! clock. `platforms/web/app/music.js` is the other side.

use std::cell::Cell;

use super::page;
use crate::platform::window::audio::Output;
use crate::puzzle::work::{Job, SLICE};
use crate::ui::sound::{Passage, Tune};

thread_local! {
    static RECORDER: Cell<Option<Recorder>> = const { Cell::new(None) };
}

struct Recorder {
    tune: Tune,
    index: usize,
    job: Job<'static, Passage>,
}

impl Recorder {
    fn new(tune: Tune, index: usize) -> Self {
        Self { tune, index, job: Job::new(|meter| tune.passage(index, meter)) }
    }
}

pub(in crate::platform) struct Music;

impl Music {
    pub(in crate::platform) fn start(tune: Tune, volume: f32, _: &Output) -> Self {
        RECORDER.set(Some(Recorder::new(tune, 0)));
        page::set_music_volume(volume);
        page::start_music();
        Self
    }

    pub(in crate::platform) fn set_volume(&self, volume: f32) {
        page::set_music_volume(volume);
    }

    pub(in crate::platform) fn stop(self) {
        RECORDER.set(None);
        page::stop_music();
    }
}

/// Does a slice of the next passage, and hands it to the page if that finishes it.
#[expect(unsafe_code, reason = "the page finds the function by its name")]
// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
extern "C" fn record_music() {
    let Some(mut recorder) = RECORDER.take() else { return };
    if let Some(Passage { wav, seconds }) = recorder.job.advance(SLICE) {
        page::hand_over_passage(&wav, seconds);
        recorder = Recorder::new(recorder.tune, recorder.index + 1);
    }
    RECORDER.set(Some(recorder));
}
