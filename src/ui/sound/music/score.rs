//! Which notes each voice plays. `docs/music.md` gives the notation.
//!
//! A step is half a beat, and a pitch counts semitones from C0.

use super::Wave;

const OCTAVE: i32 = 12;
const NAMES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];

pub(super) struct Score {
    pub beats_a_minute: u32,
    pub form: &'static [Arrangement],
}

/// A part, as one place in a tune has it.
pub(super) struct Arrangement {
    pub part: &'static Part,
    pub voices: &'static [&'static Voice],
    /// In semitones above what is written.
    pub key: i32,
    /// The written notes that are lowered by a semitone, which changes the mode.
    pub flats: &'static str,
}

/// Here and in a figure, `|` divides the bars.
pub(super) struct Part {
    pub melody: &'static str,
    /// One for each bar.
    pub chords: &'static str,
    /// In the last bar the voices play their `close`.
    pub closes: bool,
}

pub(super) struct Voice {
    pub wave: Wave,
    pub gain: f32,
    /// How many steps later each note comes again, or 0 for never.
    pub echo: u32,
    /// How many steps each note sounds beyond its written length.
    pub ring: u32,
    pub octave: i32,
    /// Bars that repeat under the melody. A voice with none plays the melody.
    pub figure: &'static str,
    pub close: &'static str,
    /// A figure's root lies in the octave that begins with this note, whatever the key.
    pub lowest: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Note {
    pub start: u32,
    pub steps: u32,
    pub pitch: i32,
}

impl Part {
    pub fn steps(&self) -> u32 {
        self.melody.split('|').map(|bar| bar.split(' ').count() as u32).sum()
    }
}

impl Arrangement {
    pub fn notes(&self, voice: &Voice) -> Vec<Note> {
        let Part { melody, chords, closes } = *self.part;
        let own_bars = if voice.figure.is_empty() { melody } else { voice.figure };
        let bars = melody.split('|').zip(chords.split(' ')).zip(own_bars.split('|').cycle());
        let last = melody.split('|').count() - 1;
        let (mut notes, mut start) = (Vec::<Note>::new(), 0);
        for (index, ((sung, chord), own)) in bars.enumerate() {
            let is_closing = closes && index == last && !voice.close.is_empty();
            let bar = if is_closing { voice.close } else { own };
            // Cutting a figure to the melody's bar lets it serve any metre.
            for step in bar.split(' ').take(sung.split(' ').count()) {
                match (step, notes.last_mut()) {
                    (".", _) => {}
                    ("-", Some(held)) => held.steps += 1,
                    _ => {
                        let pitch = self.pitch(step, chord, voice).expect("scores are embedded");
                        notes.push(Note { start, steps: 1 + voice.ring, pitch });
                    }
                }
                start += 1;
            }
        }
        notes
    }

    fn pitch(&self, step: &str, chord: &str, voice: &Voice) -> Option<i32> {
        let written = match step.parse() {
            Ok(degree) => chord_tone(chord, degree, named_pitch(voice.lowest)? - self.key)?,
            Err(_) => named_pitch(step)?,
        };
        let is_flat = self.flats.split(' ').any(|flat| semitones(flat) == Some(written % OCTAVE));
        Some(written - i32::from(is_flat) + self.key + OCTAVE * voice.octave)
    }
}

/// Degrees 1, 3 and 5 are the triad, and 8, 10 and 12 are the same an octave up.
fn chord_tone(chord: &str, degree: i32, lowest: i32) -> Option<i32> {
    let (root, third) = chord.strip_suffix('m').map_or((chord, 4), |root| (root, 3));
    let interval = match degree % 7 {
        1 => 0,
        3 => third,
        5 => 7,
        _ => return None,
    };
    Some(lowest + (semitones(root)? - lowest).rem_euclid(OCTAVE) + interval + degree / 7 * OCTAVE)
}

pub(super) fn named_pitch(note: &str) -> Option<i32> {
    let (name, octave) = note.split_at_checked(note.len().checked_sub(1)?)?;
    Some(OCTAVE * octave.parse::<i32>().ok()? + semitones(name)?)
}

fn semitones(name: &str) -> Option<i32> {
    NAMES.iter().position(|&known| known == name).map(|index| index as i32)
}
