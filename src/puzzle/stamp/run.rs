//! Time attack, as a pure function of its targets and timed moves.

use num_bigint::BigUint;
use rand::seq::SliceRandom;

use super::{MOST_STAMPS, Place, Position, Stamp, Table};
use crate::puzzle::{IllegalMove, Puzzle, ReplayError, Rng};

const FIRST_STAGE: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunMove {
    Stamp(Place),
    Reset,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunEvent {
    /// Milliseconds since the run began, the waits between targets included.
    pub ms: u64,
    pub action: RunMove,
}

/// What one cleared target earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clear {
    pub stage: u32,
    /// Whole tenths of a second that were left.
    pub tenths: u64,
}

impl Clear {
    pub fn points(self) -> BigUint {
        BigUint::from(self.tenths) << (2 * self.stage)
    }

    pub fn steady_points(self) -> u64 {
        self.tenths + 100 * u64::from(self.stage - FIRST_STAGE + 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Playing,
    /// The clock is stopped until the next target comes.
    Cleared {
        until: u64,
    },
    /// The clock runs on until the target starts over.
    Missed {
        until: u64,
    },
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    targets: Vec<Stamp>,
    events: Vec<RunEvent>,
    clears: Vec<Clear>,
    current: usize,
    position: Position,
    phase: Phase,
    now: u64,
    ms_left: u64,
    is_timed: bool,
}

impl Run {
    pub const TIME_LIMIT_MS: u64 = 120_000;
    pub const WAIT_MS: u64 = 2_000;

    /// One target each of two to nine stamps, then the other nine-stamp boards.
    pub fn deal(rng: &mut Rng) -> Self {
        let table = Table::shared();
        let mut targets: Vec<_> = (2..MOST_STAMPS).map(|stamps| table.deal(stamps, rng)).collect();
        let mut hardest = table.boards(MOST_STAMPS).to_vec();
        hardest.shuffle(rng);
        targets.extend(hardest.into_iter().map(Stamp::original));
        Self::new(targets).expect("a deal has targets")
    }

    /// Whether its targets are as many and as hard as [`Self::deal`] makes them.
    pub fn is_full_deal(&self) -> bool {
        let hardest = Table::shared().boards(MOST_STAMPS).iter().map(|_| MOST_STAMPS);
        self.targets.iter().map(Stamp::fewest_stamps).eq((2..MOST_STAMPS).chain(hardest).map(Some))
    }

    /// `None` without targets, or with one that is not for the original board.
    pub fn new(targets: Vec<Stamp>) -> Option<Self> {
        let first = targets.first().filter(|_| targets.iter().all(Stamp::is_original))?;
        Some(Self {
            position: first.start(),
            targets,
            events: Vec::new(),
            clears: Vec::new(),
            current: 0,
            phase: Phase::Playing,
            now: 0,
            ms_left: Self::TIME_LIMIT_MS,
            is_timed: true,
        })
    }

    /// For a run that has yet to begin. In an untimed one only the waits take time, and nothing is
    /// scored.
    pub fn timed(self, is_timed: bool) -> Self {
        Self { is_timed, ..self }
    }

    pub fn is_timed(&self) -> bool {
        self.is_timed
    }

    /// Whether time now makes any difference.
    pub fn is_ticking(&self) -> bool {
        self.phase != Phase::Over && (self.is_timed || self.phase != Phase::Playing)
    }

    /// Plays recorded events through the rules.
    pub fn replay(&mut self, events: &[RunEvent]) -> Result<(), ReplayError> {
        events.iter().enumerate().try_for_each(|(index, &event)| {
            self.play(event).map_err(|cause| ReplayError { number: index + 1, cause })
        })
    }

    /// Lets time pass until `ms` after the start.
    pub fn advance_to(&mut self, ms: u64) {
        while self.now < ms && self.is_ticking() {
            let stop = match self.phase {
                Phase::Cleared { until } | Phase::Missed { until } => until.min(ms),
                Phase::Playing | Phase::Over => ms,
            };
            let mut passed = stop - self.now;
            if self.is_timed && !matches!(self.phase, Phase::Cleared { .. }) {
                passed = passed.min(self.ms_left);
                self.ms_left -= passed;
            }
            self.now += passed;
            match self.phase {
                _ if self.ms_left == 0 => self.phase = Phase::Over,
                Phase::Cleared { until } if self.now == until => self.begin(self.current + 1),
                Phase::Missed { until } if self.now == until => self.begin(self.current),
                _ => {}
            }
        }
    }

    pub fn play(&mut self, event: RunEvent) -> Result<(), IllegalMove> {
        if event.ms < self.now {
            return Err(IllegalMove("time runs backward"));
        }
        self.advance_to(event.ms);
        match (self.phase, event.action) {
            (Phase::Playing, RunMove::Stamp(place)) => self.stamp(place)?,
            (Phase::Playing, RunMove::Reset) => self.begin(self.current),
            (Phase::Over, _) => return Err(IllegalMove("the run is over")),
            _ => return Err(IllegalMove("the next target has not come yet")),
        }
        self.events.push(event);
        Ok(())
    }

    /// Ends the run early with what it has earned.
    pub fn end(&mut self) {
        self.phase = Phase::Over;
    }

    fn stamp(&mut self, place: Place) -> Result<(), IllegalMove> {
        let target = &self.targets[self.current];
        target.play(&mut self.position, place)?;
        let until = self.now + Self::WAIT_MS;
        if target.is_won(&self.position) {
            self.clears.push(Clear { stage: self.stage(), tenths: self.ms_left / 100 });
            self.phase = if self.cleared_all() { Phase::Over } else { Phase::Cleared { until } };
        } else if self.position.stamps_left == 0 {
            self.phase = Phase::Missed { until };
        }
        Ok(())
    }

    fn begin(&mut self, index: usize) {
        self.current = index;
        self.position = self.target().start();
        self.phase = Phase::Playing;
    }

    /// The stamps of each try at the target that the run has come to.
    pub fn tries(&self) -> Vec<Vec<Place>> {
        let mut tries = Vec::<Vec<_>>::new();
        let mut rerun = Self::new(self.targets.clone()).map(|run| run.timed(self.is_timed));
        for &event in &self.events {
            let Some(rerun) = &mut rerun else { break };
            rerun.advance_to(event.ms);
            if let (RunMove::Stamp(place), true) = (event.action, rerun.current == self.current) {
                match tries.last_mut() {
                    Some(last) if rerun.position != self.target().start() => last.push(place),
                    _ => tries.push(vec![place]),
                }
            }
            rerun.play(event).ok();
        }
        tries
    }

    pub fn targets(&self) -> &[Stamp] {
        &self.targets
    }

    pub fn events(&self) -> &[RunEvent] {
        &self.events
    }

    pub fn clears(&self) -> &[Clear] {
        &self.clears
    }

    pub fn cleared_all(&self) -> bool {
        self.clears.len() == self.targets.len()
    }

    pub fn target(&self) -> &Stamp {
        &self.targets[self.current]
    }

    pub fn stage(&self) -> u32 {
        FIRST_STAGE + self.current as u32
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Milliseconds since the run began, the waits included.
    pub fn now(&self) -> u64 {
        self.now
    }

    pub fn ms_left(&self) -> u64 {
        self.ms_left
    }

    pub fn score(&self) -> BigUint {
        self.scored().map(Clear::points).sum()
    }

    pub fn steady_score(&self) -> u64 {
        self.scored().map(Clear::steady_points).sum()
    }

    fn scored(&self) -> impl Iterator<Item = Clear> {
        self.clears.iter().copied().filter(|_| self.is_timed)
    }
}
