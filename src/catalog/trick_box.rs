//! How far the trick box has opened. It has a side for each puzzle and a panel for each shipped
//! pack, and nothing of it is stored: the wins say it all.

use super::{Pack, Place, Tally};
use crate::profile::Profile;
use crate::puzzle::Kind;

pub(crate) struct Panel {
    pub(crate) pack: Pack,
    /// Of its levels. The panel is open once that is complete.
    pub(crate) tally: Tally,
}

pub(crate) struct Side {
    pub(crate) kind: Kind,
    pub(crate) panels: Vec<Panel>,
}

/// What can be finished, from the least to the greatest.
#[derive(Clone)]
pub(crate) enum Milestone {
    /// It may be imported, or have levels left.
    Pack(Kind, Pack),
    Side(Kind),
    Lid,
}

impl Side {
    /// Looks up every level, so it is for when a screen opens and not for each frame.
    pub(crate) fn of(kind: Kind, profile: &Profile) -> Self {
        let panel = |pack: Pack| Panel { tally: pack.tally(profile), pack };
        Self { kind, panels: Pack::shipped(kind).map(panel).collect() }
    }

    pub(crate) fn all(profile: &Profile) -> [Self; Kind::ALL.len()] {
        Kind::ALL.map(|kind| Self::of(kind, profile))
    }

    pub(crate) fn levels(&self) -> Tally {
        self.panels.iter().map(|panel| panel.tally).sum()
    }

    pub(crate) fn open_panels(&self) -> Tally {
        self.panels.iter().map(|panel| Tally::one(panel.tally.is_complete())).sum()
    }

    pub(crate) fn is_open(&self) -> bool {
        self.levels().is_complete()
    }

    /// The first unsolved level of the packs that follow one, going round.
    pub(crate) fn unsolved_after(&self, pack: Option<&Pack>, profile: &Profile) -> Option<Place> {
        let packs = || self.panels.iter().map(|panel| &panel.pack);
        let start = packs().position(|it| Some(it) == pack).map_or(0, |index| index + 1);
        let mut others = packs().skip(start).chain(packs().take(start.saturating_sub(1)));
        others.find_map(|pack| Some(pack.at(pack.unsolved_from(0, profile)?)))
    }
}
