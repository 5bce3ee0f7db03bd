//! The positions that the player has kept, and the lines that were kept for them.

use std::sync::Arc;

use super::Study;
use crate::format::Notation;
use crate::profile::saved;
use crate::puzzle::{Cell, PushId};
use crate::session::{Line, Session};

/// Of the player's own, and as many again of the automatic ones.
pub const MOST_SNAPSHOTS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub(super) saved: saved::Snapshot,
    course: Arc<[PushId]>,
}

impl Snapshot {
    /// `played` is the level, reversed if the line is.
    pub(super) fn new<P: Notation>(played: &P, line: &Line<P::Move>, automatic: bool) -> Self {
        let saved = saved::Snapshot {
            origin: line.origin.map(|cell| [cell.column, cell.row]),
            moves: played.write_moves(&line.moves),
            ms: line.elapsed_ms,
            assisted: line.assisted,
            automatic,
        };
        Self { saved, course: played.course(&line.moves).into_iter().map(|(_, id)| id).collect() }
    }

    /// `None` unless the rules accept it, and it has yet to win.
    pub(super) fn checked<P: Notation>(level: &P, saved: saved::Snapshot) -> Option<Self> {
        let line = read(level, &saved)?;
        let played = line.level(level)?;
        let end = played.replay(&line.moves).ok()?;
        (!played.is_won(&end)).then(|| Self::new(&played, &line, saved.automatic))
    }

    pub fn line<P: Notation>(&self, level: &P) -> Option<Line<P::Move>> {
        read(level, &self.saved)
    }

    pub fn is_automatic(&self) -> bool {
        self.saved.automatic
    }

    /// Whether the other adds nothing to it.
    pub(super) fn covers(&self, other: &Self) -> bool {
        let (own, theirs) = (&self.saved, &other.saved);
        let holds_it = if theirs.automatic {
            own.origin.is_some() == theirs.origin.is_some()
                && self.course.starts_with(&other.course)
        } else {
            !own.automatic && (own.origin, &own.moves) == (theirs.origin, &theirs.moves)
        };
        holds_it && (theirs.assisted || !own.assisted)
    }

    /// How many of its pushes come after it parts from the other.
    fn pushes_beyond(&self, other: &Self) -> usize {
        let shared = self.course.iter().zip(&*other.course).take_while(|(a, b)| a == b).count();
        self.course.len() - shared
    }
}

fn read<P: Notation>(level: &P, saved: &saved::Snapshot) -> Option<Line<P::Move>> {
    Some(Line {
        origin: saved.origin.map(|[column, row]| Cell { column, row }),
        moves: level.read_moves(&saved.moves).ok()?,
        assisted: saved.assisted,
        elapsed_ms: saved.ms,
    })
}

impl Study {
    /// The latest is first.
    pub fn snapshots(&self) -> &[Snapshot] {
        &self.snapshots
    }

    /// Keeps the position as the player's own. False if they have no room for another.
    pub fn keep<P: Notation>(&mut self, game: &Session<P>) -> bool {
        !game.is_won() && self.adopt(&Snapshot::new(game.level(), &game.line(), false))
    }

    /// Makes a snapshot the player's own. False if they have no room for another.
    pub fn adopt(&mut self, snapshot: &Snapshot) -> bool {
        let mut own = snapshot.clone();
        own.saved.automatic = false;
        let count = self.snapshots.iter().filter(|it| !it.is_automatic()).count();
        let has_room = count < MOST_SNAPSHOTS || self.snapshots.iter().any(|it| it.covers(&own));
        if has_room {
            self.add_snapshot(own);
        }
        has_room
    }

    /// Keeps the lines that were open in a game, unless they still are in the one that follows.
    pub fn rescue<P: Notation>(&mut self, left: &Session<P>, next: Option<&Session<P>>) {
        let open_in = |game: &Session<P>| {
            let level = game.level();
            let is_win =
                |line: &Line<_>| level.replay(&line.moves).is_ok_and(|it| level.is_won(&it));
            let lines = game.open_lines().into_iter();
            Vec::from_iter(lines.map(|line| (Snapshot::new(level, &line, true), is_win(&line))))
        };
        let still_open = next.map(open_in).unwrap_or_default();
        for (line, is_win) in open_in(left) {
            if !is_win && !still_open.iter().any(|(open, _)| open.covers(&line)) {
                self.add_snapshot(line);
            }
        }
    }

    pub fn delete(&mut self, snapshot: &Snapshot) {
        self.snapshots.retain(|other| other != snapshot);
    }

    /// They come latest first.
    pub(super) fn add_snapshots<'a>(&mut self, new: impl DoubleEndedIterator<Item = &'a Snapshot>) {
        new.rev().for_each(|snapshot| self.add_snapshot(snapshot.clone()));
    }

    pub(super) fn add_snapshot(&mut self, new: Snapshot) {
        let is_idle = new.is_automatic() && new.course.is_empty();
        if is_idle || self.snapshots.iter().any(|old| old.covers(&new)) {
            return;
        }
        self.snapshots.retain(|old| !new.covers(old));
        self.snapshots.insert(0, new);
        let all = &self.snapshots;
        let automatic = || (0..all.len()).rev().filter(|&index| all[index].is_automatic());
        // The one with least of its own gives way, so that slips never push out a long line.
        let own_pushes = |&index: &usize| {
            let others = (0..all.len()).filter(|&other| other != index);
            others.map(|other| all[index].pushes_beyond(&all[other])).min()
        };
        if automatic().count() > MOST_SNAPSHOTS
            && let Some(least) = automatic().filter(|&index| index > 0).min_by_key(own_pushes)
        {
            self.snapshots.remove(least);
        }
    }
}
