//! All that is remembered of a player: settings, progress, rankings and imported packs.
//!
//! A [`Profile`] changes in memory and gives out [`Change`]s, which a [`Saver`] writes to a
//! [`Store`]. Backups, damage, versions and merging are all decided here, so that a platform
//! supplies only bytes and a lock. `docs/saves.md` describes the saved form.

mod aids;
mod arranging;
mod captions;
mod change;
mod content;
mod draft;
mod draft_text;
mod drafts;
mod game;
mod handling;
mod key;
mod notice;
mod pack;
mod packs;
mod progress;
mod ranking;
mod rows;
mod saved;
mod saver;
mod settings;
mod slot;
mod store;
mod study;
mod time_attack;
mod transfer;
mod whereabouts;
mod workshop;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub use aids::{Aid, Aids};
pub use captions::{Caption, MAX_CAPTION_CHARS};
pub use change::{Change, OthersChanges};
pub use draft::{AnyDrawing, Draft, DraftKind, KeptDrawing};
pub use handling::{Bindings, Control, Handling, RepeatDelay};
pub use notice::Notice;
pub use pack::{ImportedPack, PackId};
pub use packs::Removal;
pub use progress::{Bests, KeptWin, MOST_STARS, Status};
pub use ranking::{RankedEntry, Ranking};
pub use saved::Fault;
pub use saver::Saver;
pub use settings::{MAX_NAME_CHARS, Settings, TextSize};
pub use store::{Durability, MemoryStore, Sightings, Store};
pub use study::{MOST_SNAPSHOTS, Par, Snapshot, Study};
pub use transfer::{Export, Gains};
pub use whereabouts::{Approach, Viewed, Viewpoint};
pub use workshop::OwnLevel;

use crate::format::Notation;
use crate::puzzle::pegs::Pegs;
use crate::puzzle::stamp::Run;
use crate::session::Session;
use change::Unwritten;
use content::Content;
use drafts::Drafts;
use key::Key;
use progress::Progress;
use ranking::{Row, Standings};
use saved::Recency;
use slot::Slot;
use time_attack::TimeAttack;
use whereabouts::Whereabouts;

#[derive(Clone, Debug, Default)]
pub struct Profile {
    settings: Settings,
    /// By code.
    levels: BTreeMap<String, Progress>,
    time_attack: Option<TimeAttack>,
    rankings: BTreeMap<Ranking, Standings>,
    /// The singles, then the others by title.
    packs: Vec<Arc<ImportedPack>>,
    /// By [`DraftKind`].
    drafts: [Option<Drafts>; DraftKind::ALL.len()],
    /// The one that was entered last, which may be nobody.
    author: Option<String>,
    whereabouts: Whereabouts,
    removals: Vec<Removal>,
    latest: Recency,
    changes: Unwritten,
}

impl Profile {
    /// Reads every record, and repairs those that are damaged. Each notice comes at most once.
    pub fn load(store: &mut impl Store) -> (Self, Vec<Notice>) {
        // All that others have changed so far is about to be read.
        store.take_changed();
        let (profile, mut notices, damaged) = Self::read(store);
        // Read again under the lock, since another copy may have written in the meantime.
        let repair = |store: &mut _| {
            damaged.iter().try_for_each(|&key| Slot::read(store, key).repair(store))
        };
        if !damaged.is_empty() && store.locked(repair).flatten().is_err() {
            notices.push(Notice::CannotSave);
        }
        (profile, notices)
    }

    /// Reads what [`Self::load`] would, but changes nothing in the store.
    pub fn inspect(store: &impl Store) -> (Self, Vec<Notice>) {
        let (profile, notices, _) = Self::read(store);
        (profile, notices)
    }

    /// Also gives the keys that need repair.
    fn read(store: &impl Store) -> (Self, Vec<Notice>, Vec<Key>) {
        let (mut profile, mut notices, mut damaged) = (Self::default(), BTreeSet::new(), vec![]);
        let Ok(names) = store.names() else { return (profile, vec![Notice::Unreadable], damaged) };
        for key in names.iter().filter_map(|name| Key::of_name(name)).collect::<BTreeSet<_>>() {
            let slot = Slot::read(store, key);
            notices.extend(slot.notice);
            damaged.extend(slot.needs_repair().then_some(key));
            if let Some(content) = slot.content {
                profile.set(content);
            }
        }
        (profile, notices.into_iter().collect(), damaged)
    }

    fn set(&mut self, content: Content) {
        match content {
            Content::Settings(settings) => self.settings = settings,
            Content::Level { code, progress } => {
                self.latest = self.latest.max(progress.recency().unwrap_or_default());
                if progress == Progress::default() {
                    self.levels.remove(&code);
                } else {
                    self.levels.insert(code, progress);
                }
            }
            Content::TimeAttack(time_attack) => {
                self.time_attack = time_attack;
                self.latest = self.latest.max(self.run_recency().unwrap_or_default());
            }
            Content::Ranking(standings) => {
                self.rankings.insert(standings.ranking(), standings);
            }
            Content::Drafts(drafts) => {
                let kind = drafts.kind();
                self.drafts[kind as usize] = Some(drafts);
            }
            Content::Author(author) => self.author = Some(author),
            Content::Whereabouts(whereabouts) => self.whereabouts = whereabouts,
            Content::Pack(id, pack) => {
                self.packs.retain(|other| other.id() != id);
                if let Some(pack) = pack {
                    let order = |it: &ImportedPack| (it.title().map(str::to_lowercase), it.id());
                    let index = self.packs.partition_point(|other| order(other) < order(&pack));
                    self.packs.insert(index, pack);
                }
            }
        }
    }

    /// What this copy holds under the same key.
    fn counterpart(&self, content: &Content) -> Option<Content> {
        Some(match content {
            Content::Settings(_) => Content::Settings(self.settings.clone()),
            Content::Level { code, .. } => {
                Content::Level { code: code.clone(), progress: self.levels.get(code)?.clone() }
            }
            Content::TimeAttack(_) => Content::TimeAttack(self.time_attack.clone()),
            Content::Ranking(it) => Content::Ranking(self.rankings.get(&it.ranking())?.clone()),
            Content::Pack(id, _) => Content::Pack(*id, Some(Arc::clone(self.pack(*id)?))),
            Content::Drafts(it) => Content::Drafts(self.drafts[it.kind() as usize].clone()?),
            Content::Author(_) => Content::Author(self.author.clone()?),
            Content::Whereabouts(_) => Content::Whereabouts(self.whereabouts.clone()),
        })
    }

    /// False if it is no change.
    fn change(&mut self, content: Content) -> bool {
        let before = self.counterpart(&content);
        let differs = before.as_ref() != Some(&content);
        if differs {
            self.set(content.clone());
            self.changes.push(Change { content, before: before.map(Box::new) });
        }
        differs
    }

    pub fn take_in(&mut self, changes: OthersChanges) {
        changes.0.into_values().for_each(|content| self.set(content));
    }

    /// What has changed since the last call, and must be written.
    pub fn take_changes(&mut self) -> Vec<Change> {
        // A level that moves is written to its new pack before it leaves the old one.
        let (last, first): (Vec<_>, Vec<_>) =
            std::mem::take(&mut self.changes.0).into_values().partition(Change::shrinks_a_pack);
        first.into_iter().chain(last).collect()
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// A name or a volume beyond its limit is cut down to it.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings.clone();
        change(&mut settings);
        self.change(Content::Settings(settings.within_limits()));
    }

    /// Keeps a game in progress whole, or the solution of a won one. A session with neither steps
    /// nor help is no game, and clears the one in progress.
    pub fn save_game<P: Notation>(&mut self, session: &Session<P>) {
        self.keep(session, false);
    }

    /// Like [`Self::save_game`], but keeps even an untouched game: of a level that is nowhere else.
    pub fn save_deal<P: Notation>(&mut self, session: &Session<P>) {
        self.keep(session, true);
    }

    fn keep<P: Notation>(&mut self, session: &Session<P>, even_untouched: bool) {
        let code = session.level().code();
        let unplayed = Progress::default();
        let before = self.levels.get(&code).unwrap_or(&unplayed);
        let progress = before.after(session, even_untouched, self.latest.next());
        if progress != *before {
            self.change(Content::Level { code, progress });
        }
    }

    pub fn resume<P: Notation>(&self, level: &P) -> Option<Session<P>> {
        self.levels.get(&level.code())?.resume(level)
    }

    pub fn bests<P: Notation>(&self, level: &P) -> Bests {
        self.levels.get(&level.code()).map(Progress::bests).unwrap_or_default()
    }

    /// The unassisted win of fewest moves, or else an assisted one.
    pub fn solution<P: Notation>(&self, level: &P) -> Option<Vec<P::Move>> {
        self.levels.get(&level.code())?.solution(level)
    }

    /// Like [`Self::solution`], but of fewest pushes.
    pub fn fewest_pushes<P: Notation>(&self, level: &P) -> Option<Vec<P::Move>> {
        self.levels.get(&level.code())?.fewest_pushes(level)
    }

    /// The game whose moves [`Self::solution`] gives.
    pub fn shortest_win(&self, code: &str) -> Option<KeptWin> {
        self.levels.get(code)?.shortest_win()
    }

    /// The unassisted win of least time, or else an assisted one.
    pub fn quickest_win(&self, code: &str) -> Option<KeptWin> {
        self.levels.get(code)?.quickest_win()
    }

    /// Of all the wins and improved solutions.
    pub fn fewest_pushes_known(&self, code: &str) -> Option<u32> {
        self.levels.get(code)?.fewest_pushes_known()
    }

    pub fn study(&self, code: &str) -> &Study {
        self.levels.get(code).map_or(Study::NONE, |progress| &progress.study)
    }

    /// `change` must be given only the level of this code.
    pub fn change_study<T>(&mut self, code: &str, change: impl FnOnce(&mut Study) -> T) -> T {
        let mut study = self.study(code).clone();
        let outcome = change(&mut study);
        self.set_study(code, study);
        outcome
    }

    fn set_study(&mut self, code: &str, study: Study) {
        if study != *self.study(code) {
            let mut progress = self.levels.get(code).cloned().unwrap_or_default();
            progress.study = Arc::new(study);
            self.change(Content::Level { code: code.to_owned(), progress });
        }
    }

    pub fn status(&self, code: &str) -> Status {
        self.levels.get(code).map(Progress::status).unwrap_or_default()
    }

    /// `par` is the one that the level was shipped with, if any.
    pub fn stars(&self, code: &str, par: Option<u32>) -> u8 {
        self.levels.get(code).map_or(0, |progress| progress.stars(par))
    }

    /// Every level that is solved or in progress, in the order of their codes.
    pub fn levels(&self) -> impl Iterator<Item = (&str, Status)> {
        let all = self.levels.iter().map(|(code, progress)| (code.as_str(), progress.status()));
        all.filter(|(_, status)| status.solved || status.in_progress)
    }

    /// The codes of the games in progress, most recently played first.
    pub fn unfinished(&self) -> Vec<&str> {
        let mut games: Vec<_> = self.games().collect();
        games.sort_by_key(|&(_, recency)| Reverse(recency));
        games.into_iter().map(|(code, _)| code).collect()
    }

    fn games(&self) -> impl Iterator<Item = (&str, Recency)> {
        self.levels.iter().filter_map(|(code, level)| Some((code.as_str(), level.recency()?)))
    }

    /// Keeps the time attack in progress. `None`, or a run that is over, clears it.
    pub fn save_run(&mut self, run: Option<&Run>) {
        let time_attack = run.and_then(|run| TimeAttack::new(run.clone(), self.latest.next()));
        self.change(Content::TimeAttack(time_attack));
    }

    pub fn run(&self) -> Option<Run> {
        self.time_attack.as_ref().map(|time_attack| time_attack.run.clone())
    }

    /// Whether there is a run, played more recently than any unfinished level.
    pub fn run_is_latest(&self) -> bool {
        self.run_recency() > self.games().map(|(_, recency)| recency).max()
    }

    fn run_recency(&self) -> Option<Recency> {
        self.time_attack.as_ref().map(|time_attack| time_attack.recency)
    }

    /// The places, from 1, in [`Ranking::Stamp`] and [`Ranking::StampSteady`].
    pub fn rank_run(&mut self, name: &str, run: &Run) -> [Option<usize>; 2] {
        [Ranking::Stamp, Ranking::StampSteady]
            .map(|ranking| self.rank(ranking, Row::of_run(ranking, name, run)?))
    }

    /// The place, from 1. Only a game won without help is ranked.
    pub fn rank_pegs(&mut self, name: &str, session: &Session<Pegs>) -> Option<usize> {
        self.rank(Ranking::Pegs, Row::of_pegs(name, session)?)
    }

    fn rank(&mut self, ranking: Ranking, row: Row) -> Option<usize> {
        let mut standings = self.rankings.get(&ranking).cloned().unwrap_or(Standings::new(ranking));
        let place = standings.insert(row)?;
        self.change(Content::Ranking(standings));
        Some(place)
    }

    /// The top hundred, best first. Of equal scores, the earlier leads.
    pub fn ranking(&self, ranking: Ranking) -> Vec<RankedEntry> {
        self.rankings.get(&ranking).map(Standings::entries).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests;
