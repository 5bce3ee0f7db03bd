//! Reviewing a game: the push that lost it, and the detours before that.
//!
//! Where the best finish from a position can be proven, a detour is a stretch after which the best
//! possible total is worse, so the costs are exact and add up. On a larger level it is a stretch
//! that a shorter line is found for.

use std::cell::RefCell;
use std::convert::Infallible;

use super::inquest::{Findings, Inquest, Purpose, Status};
use super::{Objective, Plan, Sokoban, Verdict, improve, solve};
use crate::puzzle::critique::{Cost, Coverage, Critic, Fault, PATIENCE, Remark, note_loss};
use crate::puzzle::work::{Meter, Units};
use crate::puzzle::{Direction, Puzzle};

const OBJECTIVE: Objective = Objective::FewestPushes;
const MEMORY_BYTES: usize = 64 << 20;
/// For each best finish. A game needs many, so a level where one takes long gets none.
const PROOF_PATIENCE: Units = PATIENCE / 4;

impl Critic for Sokoban {
    type Reason = Infallible;

    async fn critique(
        &self,
        steps: &[Vec<Direction>],
        note: &dyn Fn(Remark<Self>),
        meter: &Meter,
    ) -> Coverage {
        let moves = steps.concat();
        let ends = self.course(&moves).into_iter().map(|(before, _)| before + 1);
        let stops = [0].into_iter().chain(ends).collect();
        let mut game = Game { level: self, moves: &moves, stops, meter };
        let coverage = game.judge(note).await;
        if coverage == Coverage::Unsolvable || game.stops.len() == 1 {
            return coverage;
        }
        let (detours, is_whole) = match game.exact_detours().await {
            Some(detours) => (detours, true),
            None => (game.found_detours().await, false),
        };
        detours.into_iter().for_each(note);
        if is_whole { coverage } else { Coverage::Partial }
    }
}

struct Game<'a> {
    level: &'a Sokoban,
    moves: &'a [Direction],
    /// For each number of pushes, the fewest moves that have so many. They end before any loss.
    stops: Vec<usize>,
    meter: &'a Meter,
}

/// The best that a game can still come to, after so many of its pushes.
struct Prospect {
    pushes: usize,
    total: Cost,
    finish: Vec<Direction>,
}

impl Game<'_> {
    fn is_won(&self) -> bool {
        let played = &self.moves[..self.stops[self.stops.len() - 1]];
        self.level.replay(played).is_ok_and(|end| self.level.is_won(&end))
    }

    /// Notes the push that lost the game, if one did, and drops the stops from there on.
    async fn judge(&mut self, note: &dyn Fn(Remark<Sokoban>)) -> Coverage {
        const STEP: Units = 250;
        if self.is_won() {
            return Coverage::Whole;
        }
        let before_pushes = self.stops[1..].iter().map(|stop| stop - 1);
        let mut inquest = Inquest::new(Purpose::Hint, self.moves.to_vec(), before_pushes);
        let mut findings = Findings::default();
        while inquest.advance(self.level, &mut findings, STEP) == Status::Searching {
            self.meter.spend(STEP).await;
        }
        let Some(defeat) = findings.defeat else {
            return if findings.plan.is_some() { Coverage::Whole } else { Coverage::Partial };
        };
        let Some(index) = self.stops[defeat.since].checked_sub(1) else {
            return Coverage::Unsolvable;
        };
        self.stops.truncate(defeat.since);
        let way_out = match (findings.plan, self.level.replay(&self.moves[..index])) {
            (Some(plan), Ok(before)) if defeat.is_exact => {
                plan.moves_from(self.level, before, self.meter).await
            }
            _ => None,
        };
        note_loss(self.moves, index, way_out, note)
    }

    async fn prospect(&self, pushes: usize) -> Option<Prospect> {
        let (level, stop) = (self.level, self.stops[pushes]);
        self.meter.spend(stop as Units / 100).await;
        let position = level.replay(&self.moves[..stop]).ok()?;
        let search = |meter| solve(level.clone(), position.clone(), OBJECTIVE, MEMORY_BYTES, meter);
        let Verdict::Solved(finish) = self.meter.within(PROOF_PATIENCE, search).await? else {
            return None;
        };
        let total = Cost {
            pushes: (pushes + level.pushes_among(&position, &finish).len()) as isize,
            moves: (stop + finish.len()) as isize,
        };
        Some(Prospect { pushes, total, finish })
    }

    /// The prospect never improves, so a stretch with the same one at both ends has no detour, and
    /// the others are halved.
    async fn exact_detours(&self) -> Option<Vec<Remark<Sokoban>>> {
        let mut from = self.prospect(0).await?;
        let mut later = vec![self.prospect(self.stops.len() - 1).await?];
        let mut detours = Vec::<(Prospect, usize, Cost)>::new();
        while let Some(to) = later.pop() {
            let cost = to.total - from.total;
            if cost != Cost::default() && to.pushes > from.pushes + 1 {
                let middle = self.prospect(from.pushes.midpoint(to.pushes)).await?;
                later.extend([to, middle]);
                continue;
            }
            let (end, from) = (to.pushes, std::mem::replace(&mut from, to));
            match detours.last_mut() {
                // Several wrong pushes in a row are one wrong idea.
                Some((_, until, sum))
                    if *until == from.pushes && sum.pushes.min(cost.pushes) > 0 =>
                {
                    (*until, *sum) = (end, *sum + cost);
                }
                _ if cost != Cost::default() => detours.push((from, end, cost)),
                _ => {}
            }
        }
        let remark = |(from, until, cost): (Prospect, usize, Cost)| {
            self.detour(self.stops[from.pushes], self.stops[until], &from.finish, cost)
        };
        Some(detours.into_iter().map(remark).collect())
    }

    /// Shortens a win as Improve does. Any other game loses its loops and its long walks.
    async fn found_detours(&self) -> Vec<Remark<Sokoban>> {
        let (level, own) = (self.level, &self.moves[..self.stops[self.stops.len() - 1]]);
        let plan = Plan::new(level, &level.start(), own);
        let tidied = plan.moves_from(level, level.start(), self.meter).await;
        let better = RefCell::new(tidied.unwrap_or_else(|| own.to_vec()));
        if self.is_won() {
            let search = |meter| improve(level.clone(), &better, OBJECTIVE, MEMORY_BYTES, meter);
            self.meter.within(PATIENCE, search).await;
        }
        let better = better.take();
        let remarks = level.savings(own, &better, OBJECTIVE).into_iter().filter_map(|saving| {
            let cost = Cost { pushes: saving.pushes, moves: saving.moves };
            (cost > Cost::default())
                .then(|| self.detour(saving.old.start, saving.old.end, &better[saving.new], cost))
        });
        remarks.collect()
    }

    /// It begins where the two ways part.
    fn detour(
        &self,
        start: usize,
        end: usize,
        better: &[Direction],
        cost: Cost,
    ) -> Remark<Sokoban> {
        let shared = self.moves[start..end - 1].iter().zip(better).take_while(|(a, b)| a == b);
        let (instead, steps) = (&better[shared.clone().count()..], start + shared.count()..end);
        let remark = Remark::new(steps.clone(), Fault::Detour(cost), &self.moves[steps]);
        Remark { instead: instead.to_vec(), ..remark }
    }
}
