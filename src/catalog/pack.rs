//! A pack, whether it is shipped or imported, and how far the player is through it.

use std::borrow::Cow;
use std::sync::Arc;

use derive_more::{Add, Sum};

use super::Stars;
use super::shipped::{self, ShippedPack};
use crate::format::{Entry, code};
use crate::language::{Language, phrase};
use crate::profile::{Approach, Draft, ImportedPack, PackId, Profile};
use crate::puzzle::Kind;

#[derive(Clone)]
pub(crate) enum Pack {
    Shipped(&'static ShippedPack),
    Imported(Arc<ImportedPack>),
}

/// One level of a pack.
#[derive(Clone)]
pub(crate) struct Place {
    pub(crate) pack: Pack,
    pub(crate) index: usize,
}

#[derive(Clone, Copy, Default, Add, Sum)]
pub(crate) struct Tally {
    pub(crate) solved: usize,
    pub(crate) total: usize,
}

impl Tally {
    pub(super) fn one(is_solved: bool) -> Self {
        Self { solved: is_solved.into(), total: 1 }
    }

    pub(crate) fn is_complete(self) -> bool {
        self.solved == self.total
    }
}

impl PartialEq for Pack {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Shipped(own), Self::Shipped(other)) => std::ptr::eq(*own, *other),
            (Self::Imported(own), Self::Imported(other)) => own.id() == other.id(),
            _ => false,
        }
    }
}

impl Pack {
    pub(crate) fn shipped(kind: Kind) -> impl Iterator<Item = Self> {
        shipped::packs(kind).iter().map(Self::Shipped)
    }

    /// Every pack with a level of this kind, the shipped ones first.
    pub(crate) fn all(kind: Kind, profile: &Profile) -> impl Iterator<Item = Self> {
        let imported = profile.packs().iter().filter(move |pack| pack.kinds().contains(&kind));
        Self::shipped(kind).chain(imported.cloned().map(Self::Imported))
    }

    pub(crate) fn id(&self) -> Option<PackId> {
        match self {
            Self::Shipped(_) => None,
            Self::Imported(pack) => Some(pack.id()),
        }
    }

    /// Whether the player made its levels.
    pub(crate) fn is_own(&self) -> bool {
        self.id().and_then(PackId::editor).is_some()
    }

    pub(crate) fn as_shipped(&self) -> Option<&'static ShippedPack> {
        if let Self::Shipped(pack) = self { Some(pack) } else { None }
    }

    /// False once the player has removed it.
    pub(crate) fn is_kept(&self, profile: &Profile) -> bool {
        self.id().is_none_or(|id| profile.pack(id).is_some())
    }

    pub(crate) fn title(&self, language: Language) -> &str {
        match self {
            Self::Shipped(pack) => match language {
                Language::Japanese => &pack.title_ja,
                _ => &pack.title,
            },
            Self::Imported(pack) => pack.title().unwrap_or(language.get(match pack.id() {
                PackId::Made(_) => phrase::MY_LEVELS,
                PackId::Singles(_) => phrase::SINGLE_LEVELS,
                PackId::Named(..) | PackId::File(_) => phrase::UNTITLED_PACK,
            })),
        }
    }

    /// If its levels are the panels of one picture, how many there are in a row.
    pub(crate) fn mosaic(&self) -> Option<usize> {
        self.as_shipped()?.mosaic
    }

    pub(crate) fn author(&self) -> Option<&str> {
        match self {
            Self::Shipped(_) => None,
            Self::Imported(pack) => pack.author(),
        }
    }

    /// Counting the levels that could not be read, which keep their numbers.
    pub(crate) fn len(&self) -> usize {
        match self {
            Self::Shipped(pack) => pack.entries.len(),
            Self::Imported(pack) => pack.level_count(),
        }
    }

    pub(crate) fn code(&self, index: usize) -> Option<Cow<'_, str>> {
        match self {
            Self::Shipped(pack) => Some(code::write(&pack.entries.get(index)?.level).into()),
            Self::Imported(pack) => pack.code(index).map(Cow::from),
        }
    }

    pub(crate) fn entry(&self, index: usize) -> Option<Entry> {
        match self {
            Self::Shipped(pack) => pack.entries.get(index).cloned(),
            Self::Imported(pack) => pack.entry(index),
        }
    }

    /// Those that get a tile: all but the numbers of deleted levels.
    pub(crate) fn indices(&self) -> Vec<usize> {
        let has_gaps = self.is_own();
        (0..self.len()).filter(|&index| !has_gaps || self.code(index).is_some()).collect()
    }

    /// Why a level could not be read, if that is known.
    pub(crate) fn refusal(&self, index: usize, language: Language) -> Option<String> {
        if let Self::Imported(pack) = self { pack.refusal(index, language) } else { None }
    }

    /// `None` for a level that the player did not make.
    pub(crate) fn draft(&self, index: usize) -> Option<Draft> {
        if let Self::Imported(pack) = self { pack.draft(index) } else { None }
    }

    pub(crate) fn at(&self, index: usize) -> Place {
        Place { pack: self.clone(), index }
    }

    pub(crate) fn find(&self, code: &str) -> Option<Place> {
        let index = (0..self.len()).find(|&index| self.code(index).as_deref() == Some(code))?;
        Some(self.at(index))
    }

    /// Every index, from `start` round to the one before it.
    pub(crate) fn round_from(&self, start: usize) -> impl Iterator<Item = usize> + use<> {
        (start..self.len()).chain(0..start.min(self.len()))
    }

    /// `None` for a level that could not be read.
    pub(crate) fn is_solved(&self, index: usize, profile: &Profile) -> Option<bool> {
        Some(profile.status(&self.code(index)?).solved)
    }

    /// One that came with it, or the player's. Improve keeps none without a win to start from.
    pub(crate) fn has_solution(&self, index: usize, profile: &Profile) -> bool {
        self.is_solved(index, profile) == Some(true)
            || self.entry(index).is_some_and(|entry| !entry.solutions().is_empty())
    }

    pub(crate) fn unsolved_from(&self, start: usize, profile: &Profile) -> Option<usize> {
        self.round_from(start).find(|&index| self.is_solved(index, profile) == Some(false))
    }

    /// Looks up every level, so it is for when a screen opens and not for each frame.
    pub(crate) fn tally(&self, profile: &Profile) -> Tally {
        let levels = (0..self.len()).filter_map(|index| self.is_solved(index, profile));
        levels.map(Tally::one).sum()
    }

    /// Of each level that can be read. Like [`Self::tally`], it is not for each frame.
    pub(crate) fn stars(&self, profile: &Profile) -> impl Iterator<Item = (Place, u8)> {
        (0..self.len()).filter_map(|index| {
            let count = match self.is_solved(index, profile)? {
                true => Stars::of(&self.entry(index)?.level, profile).count,
                false => 0,
            };
            Some((self.at(index), count))
        })
    }
}

impl Place {
    /// The level with this code: where it was last opened, or else in the first pack that has it.
    pub(crate) fn of_code(code: &str, profile: &Profile) -> Option<Self> {
        let (kind, Approach { pack: id, index, .. }) =
            (code::kind_of(code)?, profile.approach(code));
        let is_there = |pack: &Pack| pack.id() == id && pack.code(index).as_deref() == Some(code);
        let last = Pack::all(kind, profile).find(is_there).map(|pack| pack.at(index));
        last.or_else(|| Pack::all(kind, profile).find_map(|pack| pack.find(code)))
    }

    /// `None` if that level is in no pack.
    pub(crate) fn last_opened(profile: &Profile) -> Option<Self> {
        Self::of_code(profile.last_opened()?, profile)
    }
}
