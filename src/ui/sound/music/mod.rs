//! The tunes of `assets/music.json`. A whole one would take 55 MB in quad-snd, so each is recorded
//! and played a passage at a time.

mod score;
#[cfg(test)]
mod tests;

use super::synth::{RATE, Recording, Tone, Wave};
use crate::puzzle::work::{Meter, Units};
use score::{Arrangement, Score};

/// quad-snd starts a sound only with a buffer, so passages last whole buffers to keep the beat.
const BUFFER_SAMPLES: u32 = 4_096;
const ECHO_GAIN: f32 = 0.25;
const DRUM_MS: u32 = 60;

/// A constant for each score.
pub mod tune {
    use super::score::{Arrangement, Part, Score, Voice};
    use super::{Tune, Wave};

    include!(concat!(env!("OUT_DIR"), "/tunes.rs"));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tune(usize);

/// One part of a tune, recorded.
pub struct Passage {
    /// A 16-bit mono file.
    pub wav: Vec<u8>,
    /// Until the next passage begins. The last notes may ring on under it.
    pub seconds: f64,
}

impl Tune {
    /// After the last passage, the count goes on with the first.
    pub async fn passage(self, index: usize, meter: Meter) -> Passage {
        let &Score { beats_a_minute, form } = self.score();
        let arrangement = &form[index % form.len()];
        let samples = arrangement.part.steps() * 30 * RATE / beats_a_minute;
        let buffers = (samples + BUFFER_SAMPLES / 2) / BUFFER_SAMPLES;
        let seconds = f64::from(buffers * BUFFER_SAMPLES) / f64::from(RATE);
        let tones = tones(arrangement, seconds);
        let mut recording = Recording::with_room_for(&tones);
        for tone in &tones {
            recording.add(tone);
            meter.spend(Units::from(tone.ms / 4)).await;
        }
        Passage { wav: recording.into_wav(), seconds }
    }

    fn score(self) -> &'static Score {
        &tune::SCORES[self.0]
    }
}

fn tones(arrangement: &Arrangement, seconds: f64) -> Vec<Tone> {
    let step_ms = seconds * 1_000.0 / f64::from(arrangement.part.steps());
    let to_ms = |steps: u32| (f64::from(steps) * step_ms) as u32;
    let mut tones = Vec::new();
    for voice in arrangement.voices {
        let (wave, gain) = (voice.wave, voice.gain);
        for note in arrangement.notes(voice) {
            let ms = if matches!(wave, Wave::Noise) { DRUM_MS } else { to_ms(note.steps) };
            let hz = hertz(note.pitch);
            let tone = Tone { wave, at_ms: to_ms(note.start), ms, hz, to_hz: hz, gain };
            tones.push(tone);
            if voice.echo > 0 {
                let at_ms = to_ms(note.start + voice.echo);
                tones.push(Tone { at_ms, gain: gain * ECHO_GAIN, ..tone });
            }
        }
    }
    tones
}

fn hertz(pitch: i32) -> f32 {
    const LOWEST_C_HZ: f32 = 16.351_6;
    const SEMITONE: f32 = 1.059_463_1;
    LOWEST_C_HZ * SEMITONE.powi(pitch)
}
