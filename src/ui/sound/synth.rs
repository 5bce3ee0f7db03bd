//! Tones, mixed into a WAV file.

use nanoserde::DeJson;

pub const RATE: u32 = 44_100;
const HEADER_BYTES: usize = 44;

/// It starts at once and fades away.
#[derive(Clone, Copy, DeJson)]
pub struct Tone {
    pub wave: Wave,
    pub at_ms: u32,
    pub ms: u32,
    /// The pitch slides from `hz` to `to_hz`.
    pub hz: f32,
    pub to_hz: f32,
    pub gain: f32,
}

#[derive(Clone, Copy, DeJson)]
pub enum Wave {
    Square,
    Pulse,
    Triangle,
    Sine,
    Noise,
}

/// A 16-bit mono file, mixed in place so that finishing it takes no time.
pub struct Recording(Vec<u8>);

impl Recording {
    pub fn with_room_for(tones: &[Tone]) -> Self {
        let ms = tones.iter().map(|tone| tone.at_ms + tone.ms).max().unwrap_or(0);
        let length = 2 * sample_count(ms) as u32;
        let words = |words: &[u32]| words.iter().flat_map(|word| word.to_le_bytes()).collect();
        let (pcm_mono, two_bytes_sixteen_bits) = (0x0001_0001, 0x0010_0002);
        let header: [Vec<u8>; 6] = [
            b"RIFF".into(),
            words(&[36 + length]),
            b"WAVEfmt ".into(),
            words(&[16, pcm_mono, RATE, 2 * RATE, two_bytes_sixteen_bits]),
            b"data".into(),
            words(&[length]),
        ];
        let mut wav = vec![0; HEADER_BYTES + length as usize];
        wav[..HEADER_BYTES].copy_from_slice(&header.concat());
        Self(wav)
    }

    pub fn add(&mut self, tone: &Tone) {
        let sums = &mut self.0[HEADER_BYTES..].as_chunks_mut().0[sample_count(tone.at_ms)..];
        // Fading in over two milliseconds avoids a click.
        let (count, attack) = (sample_count(tone.ms), sample_count(2) as f32);
        let mut cycles = 0.0;
        for (index, sum) in sums.iter_mut().take(count).enumerate() {
            let share = index as f32 / count as f32;
            cycles += f64::from((tone.hz + (tone.to_hz - tone.hz) * share) / RATE as f32);
            let loudness = tone.gain * (1.0 - share) * (index as f32 / attack).min(1.0);
            let sample = (tone.wave.level(cycles) * loudness * f32::from(i16::MAX)) as i16;
            *sum = i16::from_le_bytes(*sum).saturating_add(sample).to_le_bytes();
        }
    }

    pub fn into_wav(self) -> Vec<u8> {
        self.0
    }
}

fn sample_count(ms: u32) -> usize {
    (u64::from(ms) * u64::from(RATE) / 1_000) as usize
}

impl Wave {
    fn level(self, cycles: f64) -> f32 {
        let whole = cycles as u32;
        let phase = (cycles - f64::from(whole)) as f32;
        let high_if = |is_high| if is_high { 1.0 } else { -1.0 };
        let triangle = || 4.0 * (phase - 0.5).abs() - 1.0;
        match self {
            Self::Square => high_if(phase < 0.5),
            Self::Pulse => high_if(phase < 0.25),
            Self::Triangle => triangle(),
            // Rounding a triangle's corners is close enough, and far quicker than `sin`.
            Self::Sine => triangle() * (1.5 - 0.5 * triangle() * triangle()),
            Self::Noise => {
                let scrambled = whole.wrapping_mul(0x9e37_79b9);
                high_if((scrambled ^ scrambled >> 15).wrapping_mul(0x85eb_ca6b) >> 31 == 1)
            }
        }
    }
}
