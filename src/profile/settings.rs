//! The player's choices.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Aids, Handling, saved};
use crate::language::Language;
use crate::puzzle::Kind;

pub const MAX_NAME_CHARS: usize = 32;

/// The names are part of the saved form.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TextSize {
    #[default]
    Normal,
    Large,
    /// Twice the normal.
    Largest,
}

impl TextSize {
    pub(super) fn is_normal(&self) -> bool {
        *self == Self::Normal
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// `None` until the player has been asked, who may leave it empty.
    pub name: Option<String>,
    /// Of the effects, in percent.
    pub volume: u8,
    pub music_volume: u8,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub reduced_motion: bool,
    pub text_skin: bool,
    pub high_contrast: bool,
    pub left_handed: bool,
    pub text_size: TextSize,
    pub aids: Aids,
    pub handling: Handling,
    pub rules_seen: BTreeSet<Kind>,
    /// The ranking server's address, or empty.
    pub server: String,
    /// `None` until the player has been asked.
    pub plays_online: Option<bool>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: None,
            volume: 30,
            music_volume: saved::usual_music_volume(),
            language: None,
            reduced_motion: false,
            text_skin: false,
            high_contrast: false,
            left_handed: false,
            text_size: TextSize::Normal,
            aids: Aids::default(),
            handling: Handling::default(),
            rules_seen: BTreeSet::new(),
            server: String::new(),
            plays_online: None,
        }
    }
}

impl Settings {
    pub(super) fn within_limits(self) -> Self {
        Self {
            name: self.name.as_deref().map(clipped_name),
            volume: self.volume.min(100),
            music_volume: self.music_volume.min(100),
            ..self
        }
    }

    /// Takes over what differs between `before` and `after`, and nothing else.
    pub(super) fn with_changes(self, before: &Self, after: &Self) -> Self {
        fn pick<T: Clone + PartialEq>(kept: T, before: &T, after: &T) -> T {
            if before == after { kept } else { after.clone() }
        }
        let is_seen = |kind: &Kind| {
            let seen_in = |settings: &Self| settings.rules_seen.contains(kind);
            pick(seen_in(&self), &seen_in(before), &seen_in(after))
        };
        Self {
            rules_seen: Kind::ALL.into_iter().filter(is_seen).collect(),
            name: pick(self.name, &before.name, &after.name),
            server: pick(self.server, &before.server, &after.server),
            plays_online: pick(self.plays_online, &before.plays_online, &after.plays_online),
            volume: pick(self.volume, &before.volume, &after.volume),
            music_volume: pick(self.music_volume, &before.music_volume, &after.music_volume),
            language: pick(self.language, &before.language, &after.language),
            reduced_motion: pick(
                self.reduced_motion,
                &before.reduced_motion,
                &after.reduced_motion,
            ),
            text_skin: pick(self.text_skin, &before.text_skin, &after.text_skin),
            high_contrast: pick(self.high_contrast, &before.high_contrast, &after.high_contrast),
            left_handed: pick(self.left_handed, &before.left_handed, &after.left_handed),
            text_size: pick(self.text_size, &before.text_size, &after.text_size),
            aids: self.aids.with_changes(&before.aids, &after.aids),
            handling: self.handling.with_changes(&before.handling, &after.handling),
        }
    }

    pub(super) fn from_saved(saved: saved::Settings) -> Option<Self> {
        let kind = |name: &String| Kind::ALL.into_iter().find(|kind| kind.name() == name);
        let settings = Self {
            name: saved.name,
            server: saved.server,
            plays_online: saved.plays_online,
            volume: saved.volume,
            music_volume: saved.music_volume,
            language: saved.language,
            reduced_motion: saved.reduced_motion,
            text_skin: saved.text_skin,
            high_contrast: saved.high_contrast,
            left_handed: saved.left_handed,
            text_size: saved.text_size,
            aids: Aids(saved.aids.into_iter().collect()),
            handling: saved.handling.map_or(Some(Handling::default()), Handling::from_saved)?,
            rules_seen: saved.rules_seen.iter().map(kind).collect::<Option<_>>()?,
        };
        Some(settings.within_limits())
    }

    pub(super) fn to_saved(&self) -> saved::Settings {
        saved::Settings {
            name: self.name.clone(),
            server: self.server.clone(),
            plays_online: self.plays_online,
            volume: self.volume,
            music_volume: self.music_volume,
            language: self.language,
            reduced_motion: self.reduced_motion,
            text_skin: self.text_skin,
            high_contrast: self.high_contrast,
            left_handed: self.left_handed,
            text_size: self.text_size,
            aids: self.aids.0.clone().into_iter().collect(),
            handling: self.handling.to_saved(),
            rules_seen: self.rules_seen.iter().map(|kind| kind.name().to_owned()).collect(),
        }
    }
}

pub(super) fn clipped_name(name: &str) -> String {
    name.chars().take(MAX_NAME_CHARS).collect()
}
