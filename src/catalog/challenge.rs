//! Another player's win of a level, checked by the rules, and how two wins compare.

use std::cmp::Ordering;

use crate::format::challenge::{self, ChallengeError, Claim};
use crate::format::{Notation, code};
use crate::profile::{KeptWin, MAX_NAME_CHARS, Profile};
use crate::puzzle::{Kind, Level, Puzzle, with_kind, with_level};

/// A win that has passed the rules.
#[derive(Clone)]
pub(crate) struct Feat {
    /// In the puzzle's notation.
    pub(crate) moves: String,
    pub(crate) score: Score,
}

#[derive(Clone, Copy)]
pub(crate) struct Score {
    /// Of the same kinds for all wins of one puzzle. The second settles a tie.
    figures: [Option<Figure>; 2],
    pub(crate) assisted: bool,
}

/// Less is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Figure {
    Moves(usize),
    Pushes(u32),
    /// Cut to the tenths that are shown. From a link, it is only the sender's word.
    Ms(u64),
}

/// How a win fares against another.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Outcome {
    Won,
    /// Only the other had help.
    WonUnaided,
    Drawn,
    Lost,
    LostAided,
}

pub(crate) struct Challenge {
    /// What follows the `#`.
    pub(crate) link: String,
    pub(crate) name: Option<String>,
    pub(crate) feat: Feat,
}

fn is_race(kind: Kind) -> bool {
    with_kind!(kind, P => P::IS_RACE)
}

fn least_ms(kind: Kind, moves: usize) -> u64 {
    moves as u64 * with_kind!(kind, P => P::QUICKEST_MOVE_MS)
}

/// The moves and pushes of a game that wins.
fn counts<P: Notation>(level: &P, moves: &str) -> Result<(usize, Option<u32>), ChallengeError> {
    let moves = level.read_moves(moves).or(Err(ChallengeError::Altered))?;
    let end = level.replay(&moves).map_err(|it| ChallengeError::Illegal { number: it.number })?;
    level.is_won(&end).then(|| (moves.len(), level.pushes(&end))).ok_or(ChallengeError::NoWin)
}

impl Score {
    pub(crate) fn new(
        kind: Kind,
        (moves, pushes): (usize, Option<u32>),
        ms: u64,
        assisted: bool,
    ) -> Self {
        let time = Some(Figure::Ms(ms / 100 * 100));
        let figures = match is_race(kind) {
            true => [time, None],
            false => [Some(Figure::Moves(moves)), pushes.map(Figure::Pushes).or(time)],
        };
        Self { figures, assisted }
    }

    pub(crate) fn figures(self) -> impl Iterator<Item = Figure> {
        self.figures.into_iter().flatten()
    }

    pub(crate) fn is_race(self) -> bool {
        matches!(self.figures[0], Some(Figure::Ms(_)))
    }

    pub(crate) fn against(self, other: Self) -> Outcome {
        match (self.assisted.cmp(&other.assisted), self.figures.cmp(&other.figures)) {
            (Ordering::Less | Ordering::Equal, Ordering::Less) => Outcome::Won,
            (Ordering::Less, _) => Outcome::WonUnaided,
            (Ordering::Equal, Ordering::Equal) => Outcome::Drawn,
            (_, Ordering::Greater) => Outcome::Lost,
            (Ordering::Greater, _) => Outcome::LostAided,
        }
    }
}

impl Feat {
    /// `None` unless the moves win.
    pub(crate) fn of(level: &Level, KeptWin { moves, ms, assisted }: KeptWin) -> Option<Self> {
        let counts = with_level!(level, it => counts(it, &moves)).ok()?;
        Some(Self { moves, score: Score::new(level.kind(), counts, ms, assisted) })
    }
}

impl Challenge {
    pub(crate) fn checked(level: &Level, claim: Claim) -> Result<Self, ChallengeError> {
        let counts = with_level!(level, it => counts(it, &claim.moves))?;
        if u64::from(claim.ms) < least_ms(level.kind(), counts.0) {
            return Err(ChallengeError::TooQuick);
        }
        let score = Score::new(level.kind(), counts, claim.ms.into(), claim.assisted);
        Ok(Self {
            link: challenge::write(&code::write(level), &claim)?,
            name: claim.name.map(|name| name.chars().take(MAX_NAME_CHARS).collect()),
            feat: Feat { moves: claim.moves, score },
        })
    }

    /// The player's best at what the level is played for, if they have won it.
    pub(crate) fn best_win(level: &Level, profile: &Profile) -> Option<KeptWin> {
        let code = code::write(level);
        if is_race(level.kind()) {
            profile.quickest_win(&code)
        } else {
            profile.shortest_win(&code)
        }
    }

    /// One to send.
    pub(crate) fn of_win(
        level: &Level,
        KeptWin { moves, ms, assisted }: KeptWin,
        profile: &Profile,
    ) -> Result<Self, ChallengeError> {
        let (count, _) = with_level!(level, it => counts(it, &moves))?;
        // Pasted moves take no time, and a true game must not be taken for a false one.
        let ms = ms.max(least_ms(level.kind(), count)).try_into().unwrap_or(u32::MAX);
        let name = profile.settings().name.clone();
        Self::checked(level, Claim { name, moves, ms, assisted })
    }
}
