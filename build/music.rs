//! The scores as Rust, so that a wrong name does not compile and the game parses no JSON for them.

use std::collections::BTreeMap;
use std::io;

use nanoserde::DeJson;

use crate::assets::{array, constant, read};

#[derive(DeJson)]
struct Music {
    tunes: BTreeMap<String, Tune>,
    voices: BTreeMap<String, Voice>,
    parts: BTreeMap<String, Part>,
}

#[derive(DeJson)]
struct Tune {
    beats_a_minute: u32,
    #[nserde(default)]
    key: i32,
    form: Vec<Section>,
}

#[derive(DeJson)]
struct Section {
    parts: String,
    voices: String,
    #[nserde(default)]
    key: i32,
    #[nserde(default)]
    flats: String,
}

#[derive(DeJson)]
struct Voice {
    wave: String,
    gain: f32,
    #[nserde(default)]
    echo: u32,
    #[nserde(default)]
    ring: u32,
    #[nserde(default)]
    octave: i32,
    #[nserde(default)]
    figure: Vec<String>,
    #[nserde(default)]
    close: String,
    #[nserde(default)]
    lowest: String,
}

#[derive(DeJson)]
struct Part {
    chords: String,
    #[nserde(default)]
    closes: bool,
    melody: Vec<String>,
}

pub fn tunes() -> io::Result<String> {
    let Music { tunes, voices, parts } = read("assets/music.json")?;
    let mut code = String::new();
    for (name, voice) in &voices {
        code += &format!("static {}: Voice = {};\n", item("voice", name), voice.code());
    }
    for (name, part) in &parts {
        code += &format!("static {}: Part = {};\n", item("part", name), part.code());
    }
    for (index, name) in tunes.keys().enumerate() {
        code += &constant(name, "Tune", &format!("Tune({index})"));
    }
    let scores: String = tunes.values().map(|tune| tune.code() + ",\n").collect();
    code += &format!("pub(super) static SCORES: &[Score] = &[{scores}];\n");
    Ok(code + &array("all", "Tune", &Vec::from_iter(tunes.into_keys())))
}

fn item(kind: &str, name: &str) -> String {
    format!("{kind}_{name}").to_uppercase()
}

impl Tune {
    fn code(&self) -> String {
        let mut form = String::new();
        for Section { parts, voices, key, flats } in &self.form {
            let voices: String =
                voices.split(' ').map(|name| format!("&{},", item("voice", name))).collect();
            let rest = format!("voices: &[{voices}], key: {}, flats: {flats:?}", self.key + key);
            for name in parts.split(' ') {
                form += &format!("Arrangement {{ part: &{}, {rest} }},\n", item("part", name));
            }
        }
        format!("Score {{ beats_a_minute: {}, form: &[{form}] }}", self.beats_a_minute)
    }
}

impl Voice {
    fn code(&self) -> String {
        let Self { wave, gain, echo, ring, octave, figure, close, lowest } = self;
        format!(
            "Voice {{ wave: Wave::{wave}, gain: {gain:?}, echo: {echo}, ring: {ring}, \
             octave: {octave}, figure: {:?}, close: {close:?}, lowest: {lowest:?} }}",
            figure.join("|")
        )
    }
}

impl Part {
    fn code(&self) -> String {
        let Self { chords, closes, melody } = self;
        format!("Part {{ melody: {:?}, chords: {chords:?}, closes: {closes} }}", melody.join("|"))
    }
}
