use std::collections::HashSet;
use std::sync::LazyLock;

use super::super::tests::{levels, peak};
use super::score::{Note, Part, Voice, named_pitch};
use super::*;
use crate::puzzle::work::finish;

const LEAD: Voice = Voice {
    wave: Wave::Sine,
    gain: 0.1,
    echo: 0,
    ring: 0,
    octave: 0,
    figure: "",
    close: "",
    lowest: "",
};

/// A passage as it is heard in the loop, with the end of the one before ringing under it.
struct Heard {
    seconds: f64,
    decibels: f32,
    peak: f32,
    /// The louder of its file's first and last samples.
    edge: f32,
    /// How long it sounds after the next begins. Below zero, that is a rest.
    overhang_seconds: f64,
}

static HEARD: LazyLock<[Vec<Heard>; tune::ALL.len()]> = LazyLock::new(|| tune::ALL.map(listen));

fn listen(tune: Tune) -> Vec<Heard> {
    let mut ringing = Vec::new();
    let hear = |index| {
        let Passage { wav, seconds } = finish(|meter| tune.passage(index, meter));
        let (mut levels, length) = (levels(&wav), (seconds * f64::from(RATE)).round() as usize);
        let edge = peak(&[levels[0], levels[levels.len() - 1]]);
        let overhang_seconds = levels.len() as f64 / f64::from(RATE) - seconds;
        levels.resize(levels.len().max(length), 0.0);
        levels.iter_mut().zip(&ringing).for_each(|(level, earlier)| *level += earlier);
        ringing = levels.split_off(length);
        let power = levels.iter().map(|level| level * level).sum::<f32>() / length as f32;
        let decibels = 10.0 * power.log10();
        Heard { seconds, decibels, peak: peak(&levels), edge, overhang_seconds }
    };
    // The first is heard again, after the last.
    let mut heard: Vec<_> = (0..=tune.score().form.len()).map(hear).collect();
    heard.swap_remove(0);
    heard
}

fn arrangements() -> impl Iterator<Item = &'static Arrangement> {
    tune::SCORES.iter().flat_map(|score| score.form)
}

fn spread(values: impl Iterator<Item = f32> + Clone) -> f32 {
    values.clone().fold(f32::MIN, f32::max) - values.fold(f32::MAX, f32::min)
}

fn pitches(arrangement: &Arrangement, voice: &Voice) -> Vec<i32> {
    arrangement.notes(voice).iter().map(|note| note.pitch).collect()
}

fn named(notes: &str) -> Vec<i32> {
    notes.split(' ').map(|note| named_pitch(note).unwrap()).collect()
}

#[test]
fn notes_have_concert_pitch() {
    let rounded: Vec<_> = named("A4 A5 C#4").into_iter().map(|it| hertz(it).round()).collect();
    assert_eq!(rounded, [440.0, 880.0, 277.0]);
    assert_eq!(["", "H4", "A"].map(named_pitch), [None; 3]);
}

#[test]
fn an_arrangement_sets_the_key_and_mode_of_melody_and_chords_alike() {
    let part = &Part { melody: "E4 - .|A4 B4 C5|C5 - -", chords: "C Am C", closes: true };
    let bass = Voice { figure: "1 3 12 8", close: "8 - -", lowest: "G2", ..LEAD };
    let plain = Arrangement { part, voices: &[], key: 0, flats: "" };
    let ringing = plain.notes(&Voice { ring: 1, octave: 1, ..LEAD });
    assert_eq!(ringing[0], Note { start: 0, steps: 3, pitch: named("E5")[0] });
    assert_eq!(pitches(&plain, &bass), named("C3 E3 G4 A2 C3 E4 C4"));

    let minor = Arrangement { key: -3, flats: "E A", ..plain };
    assert_eq!(pitches(&minor, &LEAD), named("C4 F4 G#4 A4 A4"));
    assert_eq!(pitches(&minor, &bass), named("A2 C3 E4 F3 A3 C5 A3"));
}

#[test]
fn the_voices_of_a_tune_keep_time_with_each_other() {
    let steps = |bar: &str| bar.split(' ').count();
    for Arrangement { part: Part { melody, chords, .. }, voices, .. } in arrangements() {
        let bars: Vec<_> = melody.split('|').map(steps).collect();
        assert_eq!(bars, vec![bars[0]; steps(chords)], "{melody}");
        let figures = voices.iter().flat_map(|voice| voice.figure.split('|').chain([voice.close]));
        assert!(figures.filter(|bar| !bar.is_empty()).all(|bar| steps(bar) >= bars[0]), "{melody}");
    }
}

#[test]
fn no_bar_begins_with_a_clash_of_semitones() {
    for arrangement in arrangements() {
        let Part { melody, chords, .. } = arrangement.part;
        let pitched = arrangement.voices.iter().filter(|voice| !matches!(voice.wave, Wave::Noise));
        let notes: Vec<_> = pitched.flat_map(|voice| arrangement.notes(voice)).collect();
        let steps = arrangement.part.steps();
        for step in (0..steps).step_by(steps as usize / chords.split(' ').count()) {
            let is_sounding = |note: &&Note| (note.start..note.start + note.steps).contains(&step);
            let chord: Vec<_> = notes.iter().filter(is_sounding).map(|it| it.pitch % 12).collect();
            let clashes = chord.iter().any(|pitch| chord.contains(&((pitch + 1) % 12)));
            assert!(!clashes, "step {step} of {melody}");
        }
    }
}

#[test]
fn every_tune_lasts_two_and_a_half_minutes_and_has_four_melodies_or_more() {
    for (tune, heard) in tune::ALL.iter().zip(&*HEARD) {
        let seconds: f64 = heard.iter().map(|passage| passage.seconds).sum();
        assert!(seconds >= 150.0, "{tune:?} lasts {seconds} s");
        let melodies: HashSet<_> = tune.score().form.iter().map(|it| it.part.melody).collect();
        assert!(melodies.len() >= 4, "{tune:?}");
    }
}

#[test]
fn every_passage_is_audible_and_leaves_room_for_effects() {
    for (tune, heard) in tune::ALL.iter().zip(&*HEARD) {
        let peaks: Vec<_> = heard.iter().map(|passage| passage.peak).collect();
        assert!(peaks.iter().all(|peak| (0.2..0.55).contains(peak)), "{tune:?} peaks at {peaks:?}");
    }
}

#[test]
fn tunes_are_equally_loud_and_each_has_a_passage_that_is_a_little_quieter() {
    let mean = |heard: &Vec<Heard>| {
        heard.iter().map(|passage| passage.decibels).sum::<f32>() / heard.len() as f32
    };
    assert!(spread(HEARD.iter().map(mean)) < 2.0, "{:?}", HEARD.each_ref().map(mean));
    for (tune, heard) in tune::ALL.iter().zip(&*HEARD) {
        let range = spread(heard.iter().map(|passage| passage.decibels));
        assert!((2.0..6.0).contains(&range), "{tune:?} ranges over {range} dB");
    }
}

#[test]
fn passages_join_and_loop_with_no_click_or_long_gap() {
    for (tune, heard) in tune::ALL.iter().zip(&*HEARD) {
        for &Heard { seconds, edge, overhang_seconds, .. } in heard {
            assert!(edge < 0.001, "{tune:?} has an edge of {edge}");
            assert!(overhang_seconds.abs() < 2.0, "{tune:?} overhangs by {overhang_seconds} s");
            let samples = (seconds * f64::from(RATE)).round() as u32;
            assert!(samples.is_multiple_of(BUFFER_SAMPLES), "{tune:?}");
            assert!(seconds < 30.0, "{tune:?} would hold too much memory");
        }
        assert!(tune.score().form.last().unwrap().part.closes, "{tune:?}");
    }
}

#[test]
fn each_world_varies_the_sokoban_theme_and_adds_melodies_of_its_own() {
    let theme = tune::SOKOBAN.score().form[0].part.melody;
    let opens_with_theme = |score: &&Score| score.form[0].part.melody == theme;
    let variations: Vec<_> = tune::SCORES.iter().filter(opens_with_theme).collect();
    let keys: HashSet<_> = variations.iter().map(|score| score.form[0].key).collect();
    assert_eq!((variations.len(), keys.len()), (6, 6));
    let has =
        |score: &Score, part: &Part| score.form.iter().any(|it| it.part.melody == part.melody);
    let is_unshared =
        |it: &Arrangement| tune::SCORES.iter().filter(|score| has(score, it.part)).count() == 1;
    let worlds = variations.iter().filter(|score| score.form[0].key != 0);
    assert_eq!(worlds.filter(|score| score.form.iter().any(is_unshared)).count(), 5);
}
