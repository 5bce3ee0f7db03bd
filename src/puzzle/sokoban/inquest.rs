//! Judges the present position a slice at a time and, if it is lost, finds the push that lost it.
//!
//! Walking changes nothing, so a position is known here by the number of pushes that led to it.
//! Whatever follows a lost position is lost, which lets the search for the first one bisect.

use super::plan::Plan;
use crate::puzzle::sokoban::{Loss, Objective, Position, Sokoban, Verdict, find_loss, solve};
use crate::puzzle::work::{Job, Meter, SECOND, Units};
use crate::puzzle::{Direction, Puzzle};

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Warning,
    Hint,
}

impl Purpose {
    /// The work allowed for the present position, and as much again for those before it: about a
    /// second of frames for a warning, and ten for a hint.
    fn patience(self) -> Units {
        SECOND * if self == Self::Hint { 10 } else { 1 }
    }

    fn memory_bytes(self) -> usize {
        if self == Self::Hint { 128 << 20 } else { 16 << 20 }
    }
}

/// All that is proven about the game as it stands.
#[derive(Default)]
pub struct Findings {
    pub plan: Option<Plan>,
    pub defeat: Option<Defeat>,
}

pub struct Defeat {
    /// The game has been lost since it had this many pushes, if not longer.
    pub since: usize,
    /// With one push fewer it could be won.
    pub is_exact: bool,
    /// What shows on the board now, unless it took a search to prove.
    pub loss: Option<Loss>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Searching,
    /// Nothing is proven of the present position, but the search could go on.
    OutOfTime,
    Finished,
}

enum Judgement {
    /// With the plan that wins, if it is a new one.
    Winnable(Option<Plan>),
    Lost(Option<Loss>),
    Unknown,
}

/// The judging of one position.
struct Trial {
    pushes: usize,
    job: Job<'static, Judgement>,
}

pub struct Inquest {
    purpose: Purpose,
    moves: Vec<Direction>,
    /// For each number of pushes, the most moves that have no more.
    stops: Vec<usize>,
    trial: Option<Trial>,
    has_judged_present: bool,
    /// The latest position that was tried and not found lost, and whether it can be won.
    spared: Option<(usize, bool)>,
    /// How many pushes to step back next.
    stride: usize,
    work_left: Units,
}

impl Inquest {
    /// `before_pushes` holds the number of moves before each push.
    pub fn new(
        purpose: Purpose,
        moves: Vec<Direction>,
        before_pushes: impl Iterator<Item = usize>,
    ) -> Self {
        Self {
            purpose,
            stops: before_pushes.chain([moves.len()]).collect(),
            moves,
            trial: None,
            has_judged_present: false,
            spared: None,
            stride: 1,
            work_left: purpose.patience(),
        }
    }

    /// How much of its time it has used, from 0 to 100.
    pub fn percent(&self) -> Units {
        100 - 100 * self.work_left / self.purpose.patience()
    }

    pub fn extend(&mut self) {
        self.work_left = self.purpose.patience();
    }

    pub fn advance(
        &mut self,
        level: &Sokoban,
        findings: &mut Findings,
        mut slice: Units,
    ) -> Status {
        while slice > 0 {
            let Some(mut trial) = self.trial.take().or_else(|| self.next_trial(level, findings))
            else {
                return Status::Finished;
            };
            let spent_before = trial.job.spent();
            let judgement = trial.job.advance(slice);
            let spent = trial.job.spent() - spent_before;
            (slice, self.work_left) =
                (slice.saturating_sub(spent), self.work_left.saturating_sub(spent));
            // One hard position must leave time for the others.
            let is_overdue =
                findings.defeat.is_some() && trial.job.spent() >= self.purpose.patience() / 3;
            match judgement.or(is_overdue.then_some(Judgement::Unknown)) {
                Some(judgement) => self.record(trial.pushes, judgement, findings),
                None => {
                    self.trial = Some(trial);
                    let is_out = self.work_left == 0 && findings.defeat.is_none();
                    return if is_out { Status::OutOfTime } else { Status::Searching };
                }
            }
        }
        Status::Searching
    }

    fn present(&self) -> usize {
        self.stops.len() - 1
    }

    /// Steps back by ever longer strides until a position is spared, and then bisects.
    fn next_suspect(&self, findings: &Findings) -> Option<usize> {
        if !self.has_judged_present {
            return Some(self.present());
        }
        let defeat = findings.defeat.as_ref().filter(|defeat| !defeat.is_exact)?;
        match self.spared {
            _ if defeat.since == 0 || self.work_left == 0 => None,
            None => Some(defeat.since.saturating_sub(self.stride)),
            Some((spared, _)) => (spared + 1 < defeat.since).then(|| spared.midpoint(defeat.since)),
        }
    }

    fn next_trial(&self, level: &Sokoban, findings: &Findings) -> Option<Trial> {
        let pushes = self.next_suspect(findings)?;
        let position = level.replay(&self.moves[..self.stops[pushes]]).ok()?;
        let is_planned =
            findings.plan.as_ref().is_some_and(|plan| plan.leg(level, &position).is_some());
        let is_lost = findings.defeat.as_ref().is_some_and(|defeat| defeat.since <= pushes);
        let (level, purpose) = (level.clone(), self.purpose);
        let preparation = ((self.stops[pushes] + level.size().area()) / 100) as Units;
        let job = Job::new(|meter: Meter| async move {
            meter.spend(preparation).await;
            if is_planned {
                return Judgement::Winnable(None);
            }
            match find_loss(level.clone(), position.clone(), meter.clone()).await {
                None if !is_lost => search(level, position, purpose, meter).await,
                loss => Judgement::Lost(loss),
            }
        });
        Some(Trial { pushes, job })
    }

    fn record(&mut self, pushes: usize, judgement: Judgement, findings: &mut Findings) {
        match judgement {
            Judgement::Lost(loss) => {
                let unknown = Defeat { since: pushes, is_exact: false, loss: None };
                let defeat = findings.defeat.get_or_insert(unknown);
                defeat.since = defeat.since.min(pushes);
                if self.has_judged_present {
                    self.stride *= 2;
                } else {
                    defeat.loss = loss;
                    self.extend();
                }
            }
            Judgement::Winnable(plan) => {
                findings.plan = plan.or(findings.plan.take());
                self.spared = Some((pushes, true));
            }
            Judgement::Unknown if findings.defeat.is_some() && !self.has_judged_present => {}
            Judgement::Unknown => self.spared = Some((pushes, false)),
        }
        self.has_judged_present = true;
        if let Some(defeat) = &mut findings.defeat {
            defeat.is_exact |= self.spared.is_some_and(|(at, wins)| wins && at + 1 == defeat.since);
        }
    }
}

async fn search(level: Sokoban, position: Position, purpose: Purpose, meter: Meter) -> Judgement {
    let memory = purpose.memory_bytes();
    match solve(level.clone(), position.clone(), Objective::Any, memory, meter).await {
        // Only a hint may change the plan, so that the player who strays and undoes finds it again.
        Verdict::Solved(moves) => Judgement::Winnable(
            (purpose == Purpose::Hint).then(|| Plan::new(&level, &position, &moves)),
        ),
        Verdict::Impossible => Judgement::Lost(None),
        Verdict::GaveUp => Judgement::Unknown,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::sokoban::tests::{directions, parse};
    use crate::puzzle::work::SLICE;

    /// One push to the right, and then one against the top edge.
    fn inquest_after(moves: &str) -> (Sokoban, Inquest) {
        let level = parse("#|@$  .|#   #|#####").unwrap();
        let moves = directions(moves);
        let pushes = level.pushes_among(&level.start(), &moves);
        (level, Inquest::new(Purpose::Hint, moves, pushes.into_iter().map(|(moves, _)| moves)))
    }

    #[test]
    fn a_search_that_runs_out_of_time_claims_nothing_and_can_go_on() {
        let ((level, mut inquest), mut findings) = (inquest_after("r"), Findings::default());
        inquest.work_left = 1;
        assert!(inquest.advance(&level, &mut findings, 1) == Status::OutOfTime);
        assert!(findings.plan.is_none() && findings.defeat.is_none());
        assert_eq!(inquest.percent(), 100);

        inquest.extend();
        while inquest.advance(&level, &mut findings, SLICE) == Status::Searching {}
        assert!(findings.plan.is_some());
    }

    #[test]
    fn a_way_back_is_not_called_exact_unless_there_was_time_to_prove_it() {
        for has_time in [true, false] {
            let ((level, mut inquest), mut findings) = (inquest_after("rdru"), Findings::default());
            while findings.defeat.is_none() {
                inquest.advance(&level, &mut findings, 1);
            }
            if !has_time {
                (inquest.work_left, inquest.trial) = (0, None);
            }
            while inquest.advance(&level, &mut findings, SLICE) == Status::Searching {}
            let defeat = findings.defeat.unwrap();
            assert_eq!((defeat.since, defeat.is_exact), (2, has_time));
        }
    }
}
