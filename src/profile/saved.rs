//! The saved form. `docs/saves.md` describes it.
//!
//! Released games take an unknown field or value for damage, and leave a higher version alone. So
//! version 1 is closed: a record that holds anything new is written at a new version, and any
//! other still at the lowest that can hold it.

use serde::{Deserialize, Serialize};

use super::draft_text::ARTWORK_PART;
use super::{Aid, Control, TextSize};
use crate::language::Language;

/// Why bytes give no record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Damaged,
    Newer,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Envelope {
    version: u64,
    record: Record,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Record {
    Settings(Settings),
    Level(Level),
    TimeAttack(Option<TimeAttack>),
    Ranking(Vec<Entry>),
    Pack(Pack),
    Draft(Draft),
    /// The latest is last.
    Drafts(Vec<Draft>),
    Author(String),
    Whereabouts(Whereabouts),
}

impl Record {
    fn version(&self) -> u64 {
        // Version 1 has only the short codes of Stamp and Pegs, and only nonograms of one ink.
        let is_long = |line: &str| {
            let mut fields = line.split('\t');
            let code = fields.next().unwrap_or(line);
            let is_longer =
                |&(kind, colons)| code.starts_with(kind) && code.matches(':').count() > colons;
            [("stamp:", 1), ("pegs:", 1), ("nonogram:", 2)].iter().any(is_longer)
                || fields.nth(3).is_some_and(|drawing| drawing.contains(ARTWORK_PART))
        };
        let is_new = match self {
            Self::Drafts(_) => true,
            Self::Draft(draft) => draft.drawing.contains(ARTWORK_PART),
            Self::Settings(it) if it.handling.is_some() || it.high_contrast => return 3,
            Self::Settings(it) if it.left_handed || !it.text_size.is_normal() => return 3,
            Self::Settings(settings) => {
                settings.aids.iter().any(|&(aid, _)| aid >= Aid::PegDeadEnds)
            }
            Self::Level(level) => is_long(&level.code) || level.study.is_some(),
            Self::TimeAttack(Some(run)) => run.untimed,
            Self::Pack(pack) => pack.levels.lines().any(is_long),
            _ => false,
        };
        1 + u64::from(is_new)
    }

    pub fn decode(bytes: &[u8], highest_version: u64) -> Result<Self, Fault> {
        /// All that every version has in common.
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }
        match serde_json::from_slice(bytes) {
            Ok(Envelope { version, record }) if version == record.version() => Ok(record),
            _ => match serde_json::from_slice(bytes) {
                Ok(Header { version }) if version > highest_version => Err(Fault::Newer),
                _ => Err(Fault::Damaged),
            },
        }
    }

    pub fn encode(self) -> Vec<u8> {
        let envelope = Envelope { version: self.version(), record: self };
        let mut bytes = serde_json::to_vec(&envelope).expect("saved types are plain data");
        bytes.push(b'\n');
        bytes
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub name: Option<String>,
    pub volume: u8,
    #[serde(default = "usual_music_volume")]
    pub music_volume: u8,
    pub language: Option<Language>,
    pub reduced_motion: bool,
    pub text_skin: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub high_contrast: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub left_handed: bool,
    #[serde(default, skip_serializing_if = "TextSize::is_normal")]
    pub text_size: TextSize,
    /// Only those that the player has switched.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub aids: Vec<(Aid, bool)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub handling: Option<Handling>,
    pub rules_seen: Vec<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub server: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub plays_online: Option<bool>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Handling {
    /// A control, and the one that now does its usual work.
    pub bindings: Vec<(Control, Control)>,
    /// 0 for never.
    pub repeat_ms: u16,
    pub scroll_buttons: bool,
}

pub fn usual_music_volume() -> u8 {
    20
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    pub code: String,
    pub game: Option<Unfinished>,
    pub wins: Vec<Win>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub study: Option<Study>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Study {
    /// The latest is first.
    pub snapshots: Vec<Snapshot>,
    pub reverse: Option<Reverse>,
    pub improved: Vec<String>,
    pub par: Option<Par>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    /// The column and row that a reverse line starts from.
    pub origin: Option<[u8; 2]>,
    pub moves: String,
    pub ms: u64,
    pub assisted: bool,
    pub automatic: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reverse {
    pub origin: [u8; 2],
    pub game: Unfinished,
    pub shown: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Par {
    /// `None` if the search found no solution.
    pub moves: Option<String>,
    pub proven: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pack {
    pub title: Option<String>,
    pub author: Option<String>,
    /// A line a level: its code, title, Japanese title, author and solutions, between tabs.
    pub levels: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Draft {
    /// A symbol for each cell, and `|` after each row.
    pub drawing: String,
    pub origin: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Whereabouts {
    pub last: Option<String>,
    pub visits: Vec<Visit>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Visit {
    /// The name of a level's record or a draft's.
    pub to: String,
    /// The name of an imported pack's record.
    pub pack: Option<String>,
    pub index: usize,
    pub endless: Option<String>,
    pub tool: usize,
    pub lens: Option<[u16; 3]>,
}

/// Rises with each game or run saved. Unlike the clock, it never goes back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Recency(u64);

impl Recency {
    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Unfinished {
    /// Each is the moves of one gesture, or [`RESTART`].
    pub steps: Vec<String>,
    pub played: usize,
    pub ms: u64,
    pub assisted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bookmark: Option<usize>,
    #[serde(default)]
    pub retried: bool,
    pub recency: Recency,
}

pub const RESTART: &str = "restart";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Win {
    pub moves: String,
    pub ms: u64,
    pub assisted: bool,
    /// With no undo and no restart.
    #[serde(default)]
    pub first_try: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TimeAttack {
    pub run: Run,
    pub ms: u64,
    pub recency: Recency,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub untimed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    /// Level codes.
    pub targets: Vec<String>,
    /// Milliseconds since the start, and a move.
    pub events: Vec<(u64, String)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub name: String,
    pub play: Play,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Play {
    Stamp(Run),
    Pegs { code: String, moves: String, ms: u64 },
}
