//! The one way into the profile for files, pasted text, links and the command line.

use chrono::NaiveDate;

use super::reading::{Goods, Parcel};
use super::{Pack, Place, Playlist};
use crate::format::link::{self, Link};
use crate::format::{Collection, Entry, Saved, code};
use crate::language::Message;
use crate::profile::{Gains, ImportedPack, PackId, Profile};
use crate::puzzle::Kind;
use crate::puzzle::work::{finish, finish_unseen};

/// What an import brought, and what it could not read.
#[derive(Default)]
pub(crate) struct ImportReport {
    pub(crate) arrivals: Vec<Arrival>,
    /// Of each profile.
    pub(crate) gains: Vec<Gains>,
    pub(crate) problems: Vec<ImportProblem>,
    /// Whoever follows a link may never have seen its puzzle.
    pub(crate) is_from_link: bool,
    /// The date that a daily's link names.
    pub(crate) daily: Option<NaiveDate>,
}

pub(crate) enum Arrival {
    Level(Playlist),
    /// So many levels, of which the first is of this kind.
    Pack {
        kind: Kind,
        first: Place,
        count: usize,
        /// How many of them an imported pack had already.
        known: usize,
    },
}

pub(crate) struct ImportProblem {
    /// `None` for pasted text.
    pub(crate) file_name: Option<String>,
    pub(crate) cause: Message,
}

/// Levels to keep, and one of them to play straight away.
pub struct Opening {
    parcel: Parcel,
    index: usize,
}

impl Opening {
    /// `None` unless the level at `index` was read.
    pub fn new(file_name: Option<String>, collection: Collection, index: usize) -> Option<Self> {
        collection.levels.get(index)?.as_ref().ok()?;
        let parcel = finish_unseen(async |gauge| {
            Parcel::of_levels(file_name.as_deref(), collection, gauge).await
        });
        Some(Self { parcel, index })
    }

    /// `None` unless the text has a challenge or a daily's link in it.
    pub fn of_message(text: &str) -> Option<Result<Self, Message>> {
        Some(link::find(text)?.map(|link| Self { parcel: Parcel::of_sent(link), index: 0 }))
    }

    /// `None` if the code is damaged.
    pub(crate) fn of_link(code: &str) -> Option<Self> {
        if let Some(opening) = Self::of_message(code) {
            return opening.ok();
        }
        Some(Self { parcel: Parcel::of_link(code::read(code).ok()?.into()), index: 0 })
    }

    /// Keeps the levels, and gives the one to play.
    pub(crate) fn import(self, profile: &mut Profile) -> (Option<Playlist>, ImportReport) {
        let report = ImportReport::of(vec![self.parcel], profile);
        let playlist = report.arrivals.first().and_then(|arrival| match arrival {
            Arrival::Level(playlist) => Some(playlist.clone()),
            Arrival::Pack { first, .. } => Playlist::at(first.pack.at(self.index)),
        });
        (playlist, report)
    }
}

impl ImportReport {
    /// Puts what has been read into the profile.
    pub(crate) fn of(parcels: Vec<Parcel>, profile: &mut Profile) -> Self {
        // Singles are kept until the end, so that a thousand files make one change to a pack.
        let (mut report, mut singles) = (Self::default(), Vec::new());
        for Parcel { file_name, goods, problems } in parcels {
            let blame = |cause| ImportProblem { file_name: file_name.clone(), cause };
            report.problems.extend(problems.into_iter().map(blame));
            report.is_from_link |= matches!(goods, Some(Goods::Linked(_)));
            match goods {
                Some(Goods::Profile(export)) => report.gains.push(profile.absorb(export)),
                Some(Goods::Pack(pack, known)) => report.add_pack(pack, known, profile),
                Some(Goods::Single(entry @ Entry { saved: Some(Saved::Steps(_)), .. })) => {
                    report.add_lone_level(entry, profile);
                }
                Some(Goods::Single(entry) | Goods::Linked(entry)) => singles.push(entry),
                Some(Goods::Sent(link)) => report.add_sent(link, profile),
                None => {}
            }
        }
        match <[_; 1]>::try_from(singles) {
            Ok([entry]) => report.add_lone_level(entry, profile),
            Err(singles) => {
                for pack in Kind::ALL.map(|kind| ImportedPack::of_singles(kind, &singles)) {
                    let others = if pack.level_count() == 0 { &[] } else { profile.packs() };
                    let known = finish(async |meter| pack.shared_with(others, &meter).await);
                    report.add_pack(pack, known, profile);
                }
            }
        }
        report
    }

    fn add_pack(&mut self, pack: ImportedPack, known: usize, profile: &mut Profile) {
        let Some(code) = pack.codes().next().map(str::to_owned) else { return };
        let count = pack.codes().count();
        let first = Pack::Imported(profile.add_pack(pack)).find(&code);
        let Some((kind, first)) = code::kind_of(&code).zip(first) else { return };
        let is_same =
            |it: &Arrival| matches!(it, Arrival::Pack { first: it, .. } if it.pack == first.pack);
        self.arrivals.retain(|earlier| !is_same(earlier));
        self.arrivals.push(Arrival::Pack { kind, first, count, known });
    }

    fn add_sent(&mut self, link: Link, profile: &mut Profile) {
        self.is_from_link = true;
        match link {
            Link::Daily(date) => self.daily = Some(date),
            Link::Challenge(level, claim) => {
                self.add_lone_level(level.into(), profile);
                if let Some(Arrival::Level(playlist)) = self.arrivals.last_mut() {
                    *playlist = playlist.clone().challenged(claim);
                }
            }
        }
    }

    /// It joins the singles, unless a pack has it and it brings no solution to keep.
    fn add_lone_level(&mut self, entry: Entry, profile: &mut Profile) {
        let code = code::write(&entry.level);
        let is_enough = |place: &Place| {
            entry.solutions().is_empty() && !matches!(place.pack.id(), Some(PackId::Singles(_)))
        };
        let place = Place::of_code(&code, profile).filter(is_enough).or_else(|| {
            let singles =
                ImportedPack::of_singles(entry.level.kind(), std::slice::from_ref(&entry));
            Pack::Imported(profile.add_pack(singles)).find(&code)
        });
        let playlist = place.and_then(Playlist::at).map(|it| it.with_history(entry.saved));
        self.arrivals.extend(playlist.map(Arrival::Level));
    }
}
