//! The local rankings. A row keeps the play, and its score is what a replay of that earns.

use num_bigint::BigUint;

use super::saved::{self, Play};
use super::settings::clipped_name;
use super::time_attack::{replay_run, write_run};
use crate::format::{Notation, code};
use crate::language::{Phrase, phrase};
use crate::puzzle::pegs::Pegs;
use crate::puzzle::stamp::Run;
use crate::puzzle::{Level, Puzzle};
use crate::session::Session;

const MAX_ROWS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ranking {
    Stamp,
    StampSteady,
    Pegs,
}

impl Ranking {
    pub const ALL: [Self; 3] = [Self::Stamp, Self::StampSteady, Self::Pegs];

    /// The name in saves and in the server's routes.
    pub fn tag(self) -> &'static str {
        ["stamp", "stamp-steady", "pegs"][self as usize]
    }

    pub fn name(self) -> Phrase {
        [phrase::STAMP, phrase::STEADY, phrase::PEGS][self as usize]
    }

    /// What it ranks by.
    pub fn about(self) -> Phrase {
        [phrase::STAMP_RANKING, phrase::STEADY_RANKING, phrase::PEGS_RANKING][self as usize]
    }

    /// The rankings that a run has earned a place in, each with its score.
    pub fn entered_by(run: &Run) -> Vec<(Self, BigUint)> {
        let scores = [(Self::Stamp, run.score()), (Self::StampSteady, run.steady_score().into())];
        scores.into_iter().filter(|(ranking, score)| ranking.admits(score)).collect()
    }

    /// It takes a point to be ranked by points.
    fn admits(self, score: &BigUint) -> bool {
        self == Self::Pegs || *score != BigUint::ZERO
    }

    /// `None` for a play that breaks the rules or belongs to another ranking.
    fn score(self, play: &Play) -> Option<BigUint> {
        match (self, play) {
            (Self::Stamp, Play::Stamp(run)) => Some(replay_run(run, true)?.score()),
            (Self::StampSteady, Play::Stamp(run)) => {
                Some(replay_run(run, true)?.steady_score().into())
            }
            (Self::Pegs, Play::Pegs { code, moves, ms }) => {
                let Level::Pegs(deal) = code::read(code).ok()? else { return None };
                deal.as_deal()?;
                let end = deal.replay(&deal.read_moves(moves).ok()?).ok()?;
                deal.is_won(&end).then(|| BigUint::from(*ms))
            }
            _ => None,
        }
    }

    fn is_better(self, score: &BigUint, other: &BigUint) -> bool {
        match self {
            Self::Stamp | Self::StampSteady => score > other,
            Self::Pegs => score < other,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RankedEntry {
    pub name: String,
    /// Milliseconds for Pegs.
    pub score: BigUint,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Row {
    entry: RankedEntry,
    play: Play,
}

impl Row {
    /// `None` for an untimed run, whose moves would replay as a very quick timed one.
    pub fn of_run(ranking: Ranking, name: &str, run: &Run) -> Option<Self> {
        let mut saved = write_run(run);
        // Targets that never came would be most of the record.
        saved.targets.truncate(run.clears().len() + 1);
        Self::scored(ranking, name, Play::Stamp(saved)).filter(|_| run.is_timed())
    }

    /// `None` unless the game was won without help.
    pub fn of_pegs(name: &str, session: &Session<Pegs>) -> Option<Self> {
        let play = Play::Pegs {
            code: session.level().code(),
            moves: session.level().write_moves(&session.moves()),
            ms: session.history().elapsed_ms,
        };
        Self::scored(Ranking::Pegs, name, play).filter(|_| !session.history().assisted)
    }

    fn scored(ranking: Ranking, name: &str, play: Play) -> Option<Self> {
        let entry = RankedEntry { name: clipped_name(name), score: ranking.score(&play)? };
        Some(Self { entry, play })
    }
}

/// The rows of one ranking, best first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Standings {
    ranking: Ranking,
    rows: Vec<Row>,
}

impl Standings {
    pub fn new(ranking: Ranking) -> Self {
        Self { ranking, rows: Vec::new() }
    }

    pub fn ranking(&self) -> Ranking {
        self.ranking
    }

    pub fn entries(&self) -> Vec<RankedEntry> {
        self.rows.iter().map(|row| row.entry.clone()).collect()
    }

    /// Puts a row behind its equals. Gives its place from 1, or `None` if it earns none.
    pub fn insert(&mut self, new: Row) -> Option<usize> {
        if !self.ranking.admits(&new.entry.score) {
            return None;
        }
        let holds_place = |row: &Row| !self.ranking.is_better(&new.entry.score, &row.entry.score);
        let index = self.rows.partition_point(holds_place);
        self.rows.insert(index, new);
        self.rows.truncate(MAX_ROWS);
        (index < MAX_ROWS).then_some(index + 1)
    }

    /// Adds the rows that `stored` lacks. Rows pair off one to one, so a result that was truly
    /// repeated keeps both its rows, while saving twice adds none.
    pub fn merged_over(&self, stored: &Self) -> Self {
        let mut merged = stored.clone();
        let mut unpaired: Vec<_> = stored.rows.iter().collect();
        for row in &self.rows {
            if let Some(index) = unpaired.iter().position(|&other| other == row) {
                unpaired.swap_remove(index);
            } else {
                merged.insert(row.clone());
            }
        }
        merged
    }

    pub fn from_saved(ranking: Ranking, entries: Vec<saved::Entry>) -> Option<Self> {
        let mut standings = Self::new(ranking);
        for saved::Entry { name, play } in entries {
            standings.insert(Row::scored(ranking, &name, play)?);
        }
        Some(standings)
    }

    pub fn to_saved(&self) -> Vec<saved::Entry> {
        let entry =
            |row: &Row| saved::Entry { name: row.entry.name.clone(), play: row.play.clone() };
        self.rows.iter().map(entry).collect()
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::puzzle::Rng;

    #[test]
    fn a_stored_run_of_no_points_is_no_damage_and_takes_no_place() {
        let play = Play::Stamp(write_run(&Run::deal(&mut Rng::seed_from_u64(1))));
        let stored = vec![saved::Entry { name: "Ada".to_owned(), play }];
        assert_eq!(Standings::from_saved(Ranking::Stamp, stored).unwrap().entries(), []);
    }
}
