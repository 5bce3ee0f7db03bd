//! An imported pack. Its levels stay as lines of text until one is asked for, so that a hundred
//! thousand of them cost little at start-up.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::key::fnv1a_128;
use super::rows::Row;
use super::{AnyDrawing, Draft, DraftKind, saved};
use crate::format::{Collection, Entry, code, printable};
use crate::language::{Language, Message, phrase};
use crate::puzzle::drawing::Drawing;
use crate::puzzle::sokoban::Floorplan;
use crate::puzzle::work::{Gauge, Meter, Units, finish_unseen};
use crate::puzzle::{Kind, Level};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PackId {
    /// My levels: those of one puzzle that the player has drawn, and put in no other pack.
    Made(DraftKind),
    /// A further pack of the player's own. The number outlasts its name.
    Named(DraftKind, u64),
    /// Gathers the levels of one puzzle that came one to a file.
    Singles(Kind),
    /// The hash of its codes, so that the same levels are the same pack in any format.
    File(u128),
}

impl PackId {
    /// The editor that its levels come from, if they are the player's own.
    pub fn editor(self) -> Option<DraftKind> {
        match self {
            Self::Made(kind) | Self::Named(kind, _) => Some(kind),
            Self::Singles(_) | Self::File(_) => None,
        }
    }

    /// Itself, unless it follows from the pack's levels.
    fn fixed(self) -> Option<Self> {
        (!matches!(self, Self::File(_))).then_some(self)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImportedPack {
    id: PackId,
    title: Option<String>,
    author: Option<String>,
    /// A [`Row`] a line.
    text: String,
    /// Where each line starts.
    starts: Vec<usize>,
    kinds: Vec<Kind>,
}

impl ImportedPack {
    pub fn of_file(file: &Collection) -> Self {
        finish_unseen(async |gauge| Self::of_file_in_slices(file, gauge).await)
    }

    pub async fn of_file_in_slices(
        Collection { title, author, levels, .. }: &Collection,
        gauge: Gauge<'_>,
    ) -> Self {
        let mut text = String::new();
        for (index, level) in levels.iter().enumerate() {
            let line = match level {
                Ok(entry) => Row::line_of(entry, author),
                Err(bad) => {
                    let values = vec![bad.line.into(), bad.cause.clone()];
                    Row::line_of_refusal(&Message::Phrase(phrase::LINE_REFUSED, values))
                }
            };
            gauge.step(work_on(&line), index, levels.len()).await;
            text.extend([&line, "\n"]);
        }
        Self::new(None, title.clone(), author.clone(), text)
    }

    /// Those of `entries` that are of this kind, once each.
    pub fn of_singles(kind: Kind, entries: &[Entry]) -> Self {
        let mut seen = HashSet::new();
        let is_wanted =
            |entry: &&Entry| entry.level.kind() == kind && seen.insert(code::write(&entry.level));
        let lines = entries.iter().filter(is_wanted).map(|entry| Row::line_of(entry, &None));
        Self::new(Some(PackId::Singles(kind)), None, None, joined(lines))
    }

    /// A level to be edited again. `None` unless the player made it.
    pub fn draft(&self, index: usize) -> Option<Draft> {
        self.id.editor()?;
        let row = Row::read(self.line(index)?);
        let drawing = match row.entry(&None)?.level {
            Level::Sokoban(it)
                if it.size().width.max(it.size().height) <= Floorplan::LONGEST_SIDE =>
            {
                AnyDrawing::Sokoban(Floorplan::new(it.size(), |cell| it.square(cell)))
            }
            _ => row.drawing()?.drawing,
        };
        Some(Draft { drawing, origin: Some(row.code.to_owned()) })
    }

    /// With gaps for the other levels, or `None` if none is left.
    pub(super) fn keeping(&self, is_kept: impl Fn(&Row) -> bool) -> Option<Self> {
        let mut rows: Vec<_> =
            self.rows().map(|row| if is_kept(&row) { row } else { Row::default() }).collect();
        rows.truncate(rows.iter().rposition(|row| !row.code.is_empty())? + 1);
        Some(Self::new(
            self.id.fixed(),
            self.title.clone(),
            self.author.clone(),
            joined(rows.iter()),
        ))
    }

    pub(super) fn new(
        id: Option<PackId>,
        title: Option<String>,
        author: Option<String>,
        text: String,
    ) -> Self {
        let (mut starts, mut kinds, mut start) = (Vec::new(), Vec::new(), 0);
        for line in text.split_inclusive('\n') {
            starts.push(start);
            start += line.len();
            kinds.extend(code::kind_of(line).filter(|kind| !kinds.contains(kind)));
        }
        let codes = text.lines().map(code_in).filter(|code| !code.is_empty());
        let hash = || PackId::File(fnv1a_128(codes.flat_map(|code| code.bytes().chain(*b"\n"))));
        Self { id: id.unwrap_or_else(hash), title, author, text, starts, kinds }
    }

    pub fn id(&self) -> PackId {
        self.id
    }

    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    pub fn author(&self) -> Option<&str> {
        self.author.as_deref()
    }

    /// The puzzles that it has levels of, in the order that they first come.
    pub fn kinds(&self) -> &[Kind] {
        &self.kinds
    }

    /// Counting those that could not be read.
    pub fn level_count(&self) -> usize {
        self.starts.len()
    }

    fn line(&self, index: usize) -> Option<&str> {
        self.text[*self.starts.get(index)?..].lines().next()
    }

    pub fn code(&self, index: usize) -> Option<&str> {
        self.line(index).map(code_in).filter(|code| !code.is_empty())
    }

    pub fn entry(&self, index: usize) -> Option<Entry> {
        Row::read(self.line(index)?).entry(&self.author)
    }

    pub fn find(&self, code: &str) -> Option<usize> {
        (0..self.level_count()).find(|&index| self.code(index) == Some(code))
    }

    /// Why a level could not be read, if that was kept.
    pub fn refusal(&self, index: usize, language: Language) -> Option<String> {
        let row = Some(Row::read(self.line(index)?)).filter(|row| row.code.is_empty())?;
        let cause = row.labels[usize::from(language == Language::Japanese)];
        (!cause.is_empty()).then(|| printable(cause))
    }

    pub fn codes(&self) -> impl Iterator<Item = &str> {
        (0..self.level_count()).filter_map(|index| self.code(index))
    }

    /// How many of its levels one of `others` has too.
    pub async fn shared_with(&self, others: &[Arc<Self>], meter: &Meter) -> usize {
        let mut copies = FxHashMap::<&str, usize>::default();
        copies.reserve(self.level_count());
        for code in self.codes() {
            *copies.entry(code).or_default() += 1;
            meter.spend(1).await;
        }
        let mut shared = 0;
        for (code, number) in others.iter().flat_map(|other| other.codes()).zip(0..) {
            shared += copies.remove(code).unwrap_or(0);
            meter.spend(Units::from(number % 4 == 0)).await;
        }
        shared
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.text.lines().map(Row::read)
    }

    pub(super) fn rows_by_code(&self) -> HashMap<&str, Row<'_>> {
        self.rows().filter(|row| !row.code.is_empty()).map(|row| (row.code, row)).collect()
    }

    /// Whether this is `earlier` again, perhaps with levels added or mended.
    pub(super) fn replaces(&self, earlier: &Self) -> bool {
        let has_all = || {
            let own = self.rows_by_code();
            earlier.codes().all(|code| own.contains_key(code))
        };
        let are_files = self.id.fixed().or(earlier.id.fixed()).is_none();
        let is_namesake = are_files && self.title.is_some() && self.title == earlier.title;
        self.id == earlier.id || is_namesake && has_all()
    }

    /// With the names and solutions that only `earlier` has. A pack that gathers levels keeps its
    /// levels too, under their numbers; a new one gets its own if that is free, and else the last.
    pub(super) fn merged_over(&self, earlier: &Self) -> Self {
        let known = earlier.rows_by_code();
        let text = if self.id.fixed().is_some() {
            let own = self.rows_by_code();
            let updated = |row: Row<'_>| {
                own.get(row.code)
                    .map_or(row.to_string(), |it| it.clone().over(Some(&row)).to_string())
            };
            let mut lines: Vec<_> = earlier.rows().map(updated).collect();
            let is_new = |row: &Row| !row.code.is_empty() && !known.contains_key(row.code);
            for (own_index, row) in self.rows().enumerate().filter(|(_, row)| is_new(row)) {
                let is_free = lines.get(own_index).is_none_or(String::is_empty);
                let index = if is_free { own_index } else { lines.len() };
                lines.resize(lines.len().max(index + 1), String::new());
                lines[index] = row.to_string();
            }
            joined(lines.iter())
        } else {
            joined(self.rows().map(|row| row.clone().over(known.get(row.code))))
        };
        let title = self.title.clone().or(earlier.title.clone());
        Self::new(self.id.fixed(), title, self.author.clone().or(earlier.author.clone()), text)
    }

    /// What is stored, with the levels that were added to `own` or taken from it since `before`.
    pub(super) fn rebased(
        id: PackId,
        own: Option<&Self>,
        before: Option<&Self>,
        stored: Option<&Self>,
    ) -> Option<Self> {
        let (added, left) = if id.fixed().is_some() {
            let [now, then] =
                [own, before].map(|it| it.map(Self::rows_by_code).unwrap_or_default());
            let is_left = |row: &Row| now.contains_key(row.code) || !then.contains_key(row.code);
            let added = own.and_then(|own| own.keeping(|row| then.get(row.code) != Some(row)));
            (added, stored.and_then(|stored| stored.keeping(is_left)))
        } else {
            (Some(own?.clone()), stored.cloned())
        };
        let merged = match (added, left) {
            (Some(added), Some(left)) => added.merged_over(&left),
            (added, left) => added.or(left)?,
        };
        Some(match (id.editor(), own, before, stored) {
            (Some(_), Some(own), Some(before), Some(stored)) => {
                merged.arranged_by_both(own, before, stored)
            }
            _ => merged,
        })
    }

    /// Reads every level and replays every solution, which loading does not.
    pub(super) async fn passes_the_rules(&self, gauge: Gauge<'_>) -> bool {
        for (index, line) in self.text.lines().enumerate() {
            gauge.step(2 * work_on(line), index, self.level_count()).await;
            let row = Row::read(line);
            let is_sound = |entry: Entry| code::write(&entry.level) == row.code;
            if !row.code.is_empty() && !row.entry(&None).is_some_and(is_sound) {
                return false;
            }
        }
        true
    }

    pub(super) fn from_saved(id: PackId, saved: saved::Pack) -> Option<Self> {
        let [title, author] = [saved.title, saved.author].map(|it| it.as_deref().map(printable));
        Some(Self::new(id.fixed(), title, author, saved.levels)).filter(|it| !it.kinds.is_empty())
    }

    pub(super) fn to_saved(&self) -> saved::Pack {
        let Self { title, author, text, .. } = self;
        saved::Pack { title: title.clone(), author: author.clone(), levels: text.clone() }
    }
}

fn work_on(line: &str) -> Units {
    1 + line.len() as Units / 16
}

fn code_in(line: &str) -> &str {
    line.split_once('\t').map_or(line, |(code, _)| code)
}

pub(super) fn joined(lines: impl Iterator<Item = impl ToString>) -> String {
    lines.map(|line| line.to_string() + "\n").collect()
}
