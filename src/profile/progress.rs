//! One level's game in progress, its best wins and its study.

use std::sync::Arc;

use super::saved::{self, Recency};
use super::study::Study;
use crate::format::{Notation, code};
use crate::puzzle::with_level;
use crate::session::{History, Session};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Status {
    pub solved: bool,
    /// Solved at least once without help.
    pub unassisted: bool,
    pub in_progress: bool,
}

pub const MOST_STARS: u8 = 3;

/// Each figure may come from a different game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bests {
    pub ms: Option<u64>,
    pub moves: Option<u32>,
    pub pushes: Option<u32>,
}

/// A won game, with its moves in the puzzle's notation.
pub struct KeptWin {
    pub moves: String,
    pub ms: u64,
    pub assisted: bool,
}

/// Moves stay as text, so that one type serves all four puzzles. All of it has passed the rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Progress {
    /// Shared, since a long game is copied several times on its way to the store.
    game: Option<Arc<saved::Unfinished>>,
    /// The wins that hold a best or a star, shortest first; or else the shortest assisted one.
    wins: Vec<Win>,
    pub study: Arc<Study>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Win {
    saved: saved::Win,
    moves: u32,
    pushes: Option<u32>,
}

impl Win {
    fn kept(&self) -> KeptWin {
        let saved::Win { ref moves, ms, assisted, .. } = self.saved;
        KeptWin { moves: moves.clone(), ms, assisted }
    }

    /// `None` unless the moves win.
    fn checked<P: Notation>(level: &P, saved: saved::Win) -> Option<Self> {
        let moves = level.read_moves(&saved.moves).ok()?;
        let end = level.replay(&moves).ok().filter(|end| level.is_won(end))?;
        Some(Self { saved, moves: moves.len().try_into().ok()?, pushes: level.pushes(&end) })
    }
}

impl Progress {
    /// What is known once `session` has been played too.
    pub fn after<P: Notation>(
        &self,
        session: &Session<P>,
        even_untouched: bool,
        recency: Recency,
    ) -> Self {
        let History { ref steps, elapsed_ms: ms, assisted, retried, bookmark, .. } =
            *session.history();
        let mut after = Self { game: None, ..self.clone() };
        if session.is_won() {
            let win = saved::Win {
                moves: session.level().write_moves(&session.moves()),
                ms,
                assisted,
                first_try: !retried,
            };
            after.add_wins(Win::checked(session.level(), win));
        } else if even_untouched || assisted || bookmark.is_some() || !steps.is_empty() {
            after.game = Some(Arc::new(saved::Unfinished::of(session, recency)));
        }
        after
    }

    /// What is stored, with whatever the player has done here since `before`.
    pub fn rebased(&self, before: &Self, stored: &Self) -> Self {
        let game = if stored.has_same_play(before) {
            self.game.clone()
        } else if self.has_same_play(before) {
            stored.game.clone()
        } else {
            self.game_joined_with(stored)
        };
        stored.with(game, self.study.rebased(&before.study, &stored.study), self)
    }

    /// All of both, except a game that was left unfinished before the win that is here.
    pub fn joined(&self, other: &Self) -> Self {
        let is_outdated = self.status().solved && !other.status().solved;
        let game = if is_outdated { self.game.clone() } else { self.game_joined_with(other) };
        self.with(game, self.study.joined(&other.study), other)
    }

    /// With this game and study, and the best wins of both.
    fn with(&self, game: Option<Arc<saved::Unfinished>>, study: Study, other: &Self) -> Self {
        let mut merged = Self { game, wins: self.wins.clone(), study: Arc::new(study) };
        merged.add_wins(other.wins.iter().cloned());
        merged
    }

    fn has_same_play(&self, other: &Self) -> bool {
        match (&self.game, &other.game) {
            (Some(own), Some(other)) => own.is_same_play(other),
            (own, other) => own == other,
        }
    }

    fn game_joined_with(&self, other: &Self) -> Option<Arc<saved::Unfinished>> {
        match (&self.game, &other.game) {
            (Some(own), Some(other)) => Some(Arc::new(own.joined(other))),
            (own, other) => own.clone().or(other.clone()),
        }
    }

    /// Whether both have a game, and neither is the other at an earlier stage.
    pub fn rivals(&self, other: &Self) -> bool {
        self.game.as_ref().zip(other.game.as_ref()).is_some_and(|(own, other)| own.rivals(other))
    }

    fn add_wins(&mut self, new: impl IntoIterator<Item = Win>) {
        self.wins.extend(new);
        let status = self.status();
        let rivals = || self.wins.iter().filter(|win| win.saved.assisted != status.unassisted);
        let mut holders = vec![rivals().min_by_key(|win| (win.moves, win.pushes, win.saved.ms))];
        if status.unassisted {
            holders.push(rivals().min_by_key(|win| (win.pushes, win.moves, win.saved.ms)));
            let quickest = |win: &&Win| (win.saved.ms, win.moves, win.pushes);
            holders.push(rivals().min_by_key(quickest));
            holders.push(rivals().filter(|win| win.saved.first_try).min_by_key(quickest));
        }
        let mut kept = Vec::new();
        for win in holders.into_iter().flatten() {
            if !kept.contains(win) {
                kept.push(win.clone());
            }
        }
        self.wins = kept;
    }

    pub fn has_same_wins(&self, other: &Self) -> bool {
        self.wins == other.wins
    }

    pub fn status(&self) -> Status {
        Status {
            solved: !self.wins.is_empty(),
            unassisted: self.unassisted_wins().next().is_some(),
            in_progress: self.game.is_some(),
        }
    }

    /// One for solving, two for no help, and three for par too, or where there is none for no undo.
    /// A par that the game works out is a second way to the third, so that it takes no star away.
    pub fn stars(&self, par: Option<u32>) -> u8 {
        let target = par.or(self.study.par().map(|par| par.pushes));
        let is_perfect = |win: &Win| {
            par.is_none() && win.saved.first_try || target.is_some() && win.pushes <= target
        };
        let Status { solved, unassisted, .. } = self.status();
        u8::from(solved) + u8::from(unassisted) + u8::from(self.unassisted_wins().any(is_perfect))
    }

    pub fn bests(&self) -> Bests {
        Bests {
            ms: self.unassisted_wins().map(|win| win.saved.ms).min(),
            moves: self.unassisted_wins().map(|win| win.moves).min(),
            pushes: self.unassisted_wins().filter_map(|win| win.pushes).min(),
        }
    }

    fn unassisted_wins(&self) -> impl Iterator<Item = &Win> {
        self.wins.iter().filter(|win| !win.saved.assisted)
    }

    pub fn solution<P: Notation>(&self, level: &P) -> Option<Vec<P::Move>> {
        level.read_moves(&self.wins.first()?.saved.moves).ok()
    }

    pub fn shortest_win(&self) -> Option<KeptWin> {
        self.wins.first().map(Win::kept)
    }

    pub fn quickest_win(&self) -> Option<KeptWin> {
        self.wins.iter().min_by_key(|win| win.saved.ms).map(Win::kept)
    }

    pub fn fewest_pushes<P: Notation>(&self, level: &P) -> Option<Vec<P::Move>> {
        let win = self.wins.iter().min_by_key(|win| (win.pushes, win.moves))?;
        level.read_moves(&win.saved.moves).ok()
    }

    pub fn fewest_pushes_known(&self) -> Option<u32> {
        self.wins.iter().filter_map(|win| win.pushes).chain(self.study.improved_pushes()).min()
    }

    /// `None` without a game in progress.
    pub fn recency(&self) -> Option<Recency> {
        self.game.as_ref().map(|game| game.recency)
    }

    pub fn resume<P: Notation>(&self, level: &P) -> Option<Session<P>> {
        self.game.as_ref()?.resume(level)
    }

    /// `None` unless the rules accept the level and every move.
    pub fn from_saved(saved: saved::Level) -> Option<Self> {
        with_level!(code::read(&saved.code).ok()?, level => Self::checked(&level, saved))
    }

    fn checked<P: Notation>(level: &P, saved: saved::Level) -> Option<Self> {
        let wins = saved.wins.into_iter().map(|win| Win::checked(level, win));
        let study = saved.study.map_or(Some(Study::default()), |it| Study::checked(level, it))?;
        let mut progress =
            Self { game: saved.game.map(Arc::new), wins: Vec::new(), study: Arc::new(study) };
        progress.add_wins(wins.collect::<Option<Vec<_>>>()?);
        (progress.game.is_none() || progress.resume(level).is_some()).then_some(progress)
    }

    pub fn to_saved(&self, code: &str) -> saved::Level {
        let wins = self.wins.iter().map(|win| win.saved.clone()).collect();
        let (game, study) = (self.game.as_deref().cloned(), self.study.to_saved());
        saved::Level { code: code.to_owned(), game, wins, study }
    }
}
