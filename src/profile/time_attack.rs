//! Stamp's time attack, to and from its saved form.

use super::saved::{self, Recency};
use crate::format::{Notation, code, read_run_move, write_run_move};
use crate::puzzle::Level;
use crate::puzzle::stamp::{Phase, Run, RunEvent};

/// The run in progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct TimeAttack {
    pub run: Run,
    pub recency: Recency,
}

impl TimeAttack {
    /// `None` for a run that is over.
    pub fn new(run: Run, recency: Recency) -> Option<Self> {
        (run.phase() != Phase::Over).then_some(Self { run, recency })
    }

    pub fn from_saved(saved: saved::TimeAttack) -> Option<Self> {
        let mut run = replay_run(&saved.run, !saved.untimed)?;
        run.advance_to(saved.ms);
        Self::new(run, saved.recency)
    }

    pub fn to_saved(&self) -> saved::TimeAttack {
        let Self { run, recency } = self;
        saved::TimeAttack {
            run: write_run(run),
            ms: run.now(),
            recency: *recency,
            untimed: !run.is_timed(),
        }
    }
}

/// There is room for one run. Only a move made here displaces one that another copy has played.
pub(super) fn rebased<'a>(
    own: &'a Option<TimeAttack>,
    before: &Option<TimeAttack>,
    stored: &'a Option<TimeAttack>,
) -> &'a Option<TimeAttack> {
    let play = |kept: &Option<TimeAttack>| kept.as_ref().map(|it| write_run(&it.run));
    let has_played = own.is_some() && play(own) != play(before);
    if has_played || play(stored) == play(before) { own } else { stored }
}

pub(super) fn write_run(run: &Run) -> saved::Run {
    saved::Run {
        targets: run.targets().iter().map(Notation::code).collect(),
        events: run.events().iter().map(|event| (event.ms, write_run_move(event.action))).collect(),
    }
}

/// The run as it stood after its last move, if the rules accept it.
pub(super) fn replay_run(saved: &saved::Run, is_timed: bool) -> Option<Run> {
    let target = |code: &String| match code::read(code) {
        Ok(Level::Stamp(target)) if target.fewest_stamps().is_some() => Some(target),
        _ => None,
    };
    let mut run =
        Run::new(saved.targets.iter().map(target).collect::<Option<_>>()?)?.timed(is_timed);
    for (ms, action) in &saved.events {
        run.play(RunEvent { ms: *ms, action: read_run_move(action)? }).ok()?;
    }
    Some(run)
}
