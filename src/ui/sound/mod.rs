//! Chip-style effects, synthesised from the recipes in `assets/sounds.json`.

mod music;
mod synth;

use std::collections::HashMap;
use std::sync::LazyLock;

use nanoserde::DeJson;

pub use music::{Passage, Tune, tune};
use synth::{Recording, Tone};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Select,
    Confirm,
    Refuse,
    Miss,
    Clear,
    GameOver,
    Undo,
    Hint,
    Stamp,
    Jump,
    Fill,
    Cross,
    Step,
    Push,
    Goal,
    Slide,
    PanelOpens,
    SideOpens,
    BoxOpens,
}

static RECIPES: LazyLock<HashMap<String, Vec<Tone>>> = LazyLock::new(|| {
    DeJson::deserialize_json(include_str!("../../../assets/sounds.json"))
        .expect("sounds are embedded")
});

impl Sound {
    /// The effect as a 16-bit mono WAV file.
    pub fn wav(self) -> Vec<u8> {
        mix(&RECIPES[&format!("{self:?}")]).into_wav()
    }
}

fn mix(tones: &[Tone]) -> Recording {
    let mut recording = Recording::with_room_for(tones);
    tones.iter().for_each(|tone| recording.add(tone));
    recording
}

#[cfg(test)]
mod tests {
    use super::*;

    pub(super) fn levels(wav: &[u8]) -> Vec<f32> {
        wav[44..]
            .as_chunks()
            .0
            .iter()
            .map(|&pair| f32::from(i16::from_le_bytes(pair)) / 32_768.0)
            .collect()
    }

    pub(super) fn peak(levels: &[f32]) -> f32 {
        levels.iter().fold(0.0, |peak, level| peak.max(level.abs()))
    }

    #[test]
    fn every_recipe_is_audible_and_does_not_clip() {
        for (name, tones) in RECIPES.iter() {
            let peak = peak(&levels(&mix(tones).into_wav()));
            assert!((0.1..0.99).contains(&peak), "{name} peaks at {peak}");
        }
    }

    #[test]
    fn a_wav_file_states_its_own_length() {
        let wav = Sound::Clear.wav();
        assert_eq!(wav[4..8], (wav.len() as u32 - 8).to_le_bytes());
        assert_eq!(wav[40..44], (wav.len() as u32 - 44).to_le_bytes());
    }
}
