//! Where the player has been, and how they were looking at it. It belongs to one device, so no
//! export holds it.

use super::content::Content;
use super::key::Key;
use super::{DraftKind, PackId, Profile, saved};
use crate::puzzle::Difficulty;

/// The record is rewritten whenever a level is opened.
const MOST_VISITS: usize = 200;

/// The tool in hand, and the part of a board that is in view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Viewpoint {
    /// Its place among the board's tools.
    pub tool: usize,
    /// A cell's side and the corner of the view, unless the player has left them alone.
    pub lens: Option<[u16; 3]>,
}

/// How a level was come to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Approach {
    /// `None` for a shipped pack, or for none.
    pub pack: Option<PackId>,
    pub index: usize,
    pub endless: Option<Difficulty>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Visit {
    /// A level or a draft.
    to: Key,
    approach: Approach,
    viewpoint: Viewpoint,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Whereabouts {
    /// The code of the level that was opened last.
    last: Option<String>,
    /// The latest first.
    visits: Vec<Visit>,
}

impl Whereabouts {
    fn visit(&self, to: Key) -> Visit {
        let first = Visit { to, approach: Approach::default(), viewpoint: Viewpoint::default() };
        self.visits.iter().copied().find(|visit| visit.to == to).unwrap_or(first)
    }

    fn put(&mut self, visit: Visit) {
        self.visits.retain(|other| other.to != visit.to);
        self.visits.insert(0, visit);
        self.visits.truncate(MOST_VISITS);
    }

    pub fn rebased(&self, before: &Self, stored: &Self) -> Self {
        let last = if self.last == before.last { &stored.last } else { &self.last };
        let mut rebased = Self { last: last.clone(), visits: stored.visits.clone() };
        let changed = self.visits.iter().rev().filter(|visit| !before.visits.contains(visit));
        changed.for_each(|&visit| rebased.put(visit));
        rebased
    }

    pub fn from_saved(saved: saved::Whereabouts) -> Option<Self> {
        let visit = |saved::Visit { to, pack, index, endless, tool, lens }| {
            let pack = match pack.as_deref().and_then(Key::of_name) {
                Some(Key::Pack(id)) => Some(id),
                _ => None,
            };
            let endless =
                Difficulty::ALL.into_iter().find(|it| Some(it.tag()) == endless.as_deref());
            let approach = Approach { pack, index, endless };
            Some(Visit { to: Key::of_name(&to)?, approach, viewpoint: Viewpoint { tool, lens } })
        };
        let visits = saved.visits.into_iter().map(visit).collect::<Option<_>>()?;
        Some(Self { last: saved.last, visits })
    }

    pub fn to_saved(&self) -> saved::Whereabouts {
        let visit = |Visit { to, approach, viewpoint }: &Visit| saved::Visit {
            to: to.main_name(),
            pack: approach.pack.map(|id| Key::Pack(id).main_name()),
            index: approach.index,
            endless: approach.endless.map(|difficulty| difficulty.tag().to_owned()),
            tool: viewpoint.tool,
            lens: viewpoint.lens,
        };
        saved::Whereabouts {
            last: self.last.clone(),
            visits: self.visits.iter().map(visit).collect(),
        }
    }
}

/// What has a board of its own.
#[derive(Clone, Copy)]
pub enum Viewed<'a> {
    /// By its code.
    Level(&'a str),
    Editor(DraftKind),
}

impl Viewed<'_> {
    fn key(self) -> Key {
        match self {
            Self::Level(code) => Key::of_level(code),
            Self::Editor(kind) => Key::Draft(kind),
        }
    }
}

impl Profile {
    /// The code of the level that was opened last.
    pub fn last_opened(&self) -> Option<&str> {
        self.whereabouts.last.as_deref()
    }

    pub fn approach(&self, code: &str) -> Approach {
        self.whereabouts.visit(Key::of_level(code)).approach
    }

    pub fn note_opened(&mut self, code: &str, approach: Approach) {
        let visit = Visit { approach, ..self.whereabouts.visit(Key::of_level(code)) };
        self.note(visit, Some(code.to_owned()));
    }

    pub fn viewpoint(&self, of: Viewed) -> Viewpoint {
        self.whereabouts.visit(of.key()).viewpoint
    }

    pub fn note_viewpoint(&mut self, of: Viewed, viewpoint: Viewpoint) {
        let visit = Visit { viewpoint, ..self.whereabouts.visit(of.key()) };
        self.note(visit, self.whereabouts.last.clone());
    }

    /// Where an editor puts new levels.
    pub(super) fn chosen_pack(&self, kind: DraftKind) -> PackId {
        let chosen = self.whereabouts.visit(Key::Draft(kind)).approach.pack;
        let is_there = |&id: &PackId| id.editor() == Some(kind) && self.pack(id).is_some();
        chosen.filter(is_there).unwrap_or(PackId::Made(kind))
    }

    pub(super) fn choose_pack(&mut self, id: PackId) {
        let Some(kind) = id.editor() else { return };
        let approach = Approach { pack: Some(id), ..Approach::default() };
        let visit = Visit { approach, ..self.whereabouts.visit(Key::Draft(kind)) };
        self.note(visit, self.whereabouts.last.clone());
    }

    fn note(&mut self, visit: Visit, last: Option<String>) {
        let mut whereabouts = Whereabouts { last, visits: self.whereabouts.visits.clone() };
        whereabouts.put(visit);
        self.change(Content::Whereabouts(whereabouts));
    }
}
