//! What one record holds, to and from its saved form.

use std::sync::Arc;

use super::drafts::Drafts;
use super::key::Key;
use super::progress::Progress;
use super::ranking::Standings;
use super::saved::{self, Fault};
use super::time_attack::TimeAttack;
use super::whereabouts::Whereabouts;
use super::{Durability, ImportedPack, PackId, Settings};
use crate::format::printable;

/// Checked against the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Content {
    Settings(Settings),
    Level {
        code: String,
        progress: Progress,
    },
    TimeAttack(Option<TimeAttack>),
    Ranking(Standings),
    /// `None` for a pack that is removed, which leaves no record.
    Pack(PackId, Option<Arc<ImportedPack>>),
    Drafts(Drafts),
    Author(String),
    Whereabouts(Whereabouts),
}

impl Content {
    pub fn key(&self) -> Key {
        match self {
            Self::Settings(_) => Key::Settings,
            Self::Level { code, .. } => Key::of_level(code),
            Self::TimeAttack(_) => Key::TimeAttack,
            Self::Ranking(standings) => Key::Ranking(standings.ranking()),
            Self::Pack(id, _) => Key::Pack(*id),
            Self::Drafts(drafts) => Key::Draft(drafts.kind()),
            Self::Author(_) => Key::Author,
            Self::Whereabouts(_) => Key::Whereabouts,
        }
    }

    /// Whether this holds more than a game in progress, and so must outlast a power cut.
    pub fn is_lasting(&self) -> bool {
        match self {
            Self::Settings(_) | Self::Ranking(_) | Self::Pack(..) | Self::Author(_) => true,
            Self::Level { progress, .. } => progress.status().solved,
            Self::TimeAttack(_) | Self::Drafts(_) | Self::Whereabouts(_) => false,
        }
    }

    /// Only news that must last is worth a wait for the disk.
    pub fn durability_over(&self, stored: Option<&Self>) -> Durability {
        let is_only_a_move = match (self, stored) {
            (Self::Level { progress, .. }, Some(Self::Level { progress: stored, .. })) => {
                progress.has_same_wins(stored)
            }
            _ => !self.is_lasting(),
        };
        if is_only_a_move { Durability::Quick } else { Durability::Synced }
    }

    pub fn decode(key: Key, bytes: &[u8]) -> Result<Self, Fault> {
        let content = Self::from_saved(key, saved::Record::decode(bytes, key.highest_version())?);
        content.filter(|content| content.key() == key).ok_or(Fault::Damaged)
    }

    fn from_saved(key: Key, saved: saved::Record) -> Option<Self> {
        Some(match saved {
            saved::Record::Settings(settings) => Self::Settings(Settings::from_saved(settings)?),
            saved::Record::Level(level) => {
                Self::Level { code: level.code.clone(), progress: Progress::from_saved(level)? }
            }
            saved::Record::TimeAttack(None) => Self::TimeAttack(None),
            saved::Record::TimeAttack(Some(run)) => {
                Self::TimeAttack(Some(TimeAttack::from_saved(run)?))
            }
            saved::Record::Ranking(entries) => {
                let Key::Ranking(ranking) = key else { return None };
                Self::Ranking(Standings::from_saved(ranking, entries)?)
            }
            saved::Record::Draft(draft) => {
                return Self::from_saved(key, saved::Record::Drafts(vec![draft]));
            }
            saved::Record::Drafts(drafts) => {
                let Key::Draft(kind) = key else { return None };
                Self::Drafts(Drafts::from_saved(kind, drafts)?)
            }
            saved::Record::Author(author) => Self::Author(printable(&author)),
            saved::Record::Whereabouts(saved) => Self::Whereabouts(Whereabouts::from_saved(saved)?),
            saved::Record::Pack(pack) => {
                let Key::Pack(id) = key else { return None };
                let pack = ImportedPack::from_saved(id, pack)?;
                Self::Pack(pack.id(), Some(Arc::new(pack)))
            }
        })
    }

    /// `None` where there is to be no record.
    pub fn encode(&self) -> Option<Vec<u8>> {
        let saved = match self {
            Self::Settings(settings) => saved::Record::Settings(settings.to_saved()),
            Self::Level { code, progress } => saved::Record::Level(progress.to_saved(code)),
            Self::TimeAttack(run) => {
                saved::Record::TimeAttack(run.as_ref().map(TimeAttack::to_saved))
            }
            Self::Ranking(standings) => saved::Record::Ranking(standings.to_saved()),
            Self::Drafts(drafts) => drafts.to_saved(),
            Self::Author(author) => saved::Record::Author(author.clone()),
            Self::Whereabouts(whereabouts) => saved::Record::Whereabouts(whereabouts.to_saved()),
            Self::Pack(_, pack) => saved::Record::Pack(pack.as_ref()?.to_saved()),
        };
        Some(saved.encode())
    }
}
