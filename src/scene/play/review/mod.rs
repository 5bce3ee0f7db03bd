//! Review: a game of any puzzle, step by step, with the solver's remarks on a timeline.

mod opening;
mod timeline;
mod view;

use std::cell::RefCell;
use std::rc::Rc;

use super::board::Move;
use super::{Board, Control, Replay, Turn};
use crate::puzzle::critique::{Coverage, Critic, Remark};
use crate::puzzle::work::{Job, SLICE};
use crate::scene::prelude::*;
use crate::session::{History, Step};
use timeline::{Pin, Timeline};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Command {
    /// Asks first, if that would cost the player anything.
    Open,
    Consent,
    Close,
    StepBack,
    StepOn,
    Earlier,
    Later,
    /// Shows what would have been better, or stops showing it.
    Better,
    Control(Control),
    CopyBetter,
    Retry,
}

/// What is on show besides the position.
enum Focus<B: Board> {
    Position,
    /// The remark on the next step.
    Remark,
    /// Its reason, which the board explains.
    Reason,
    Better(Box<Replay<B>>),
}

pub(super) struct Review<B: Board> {
    /// Every try, with the restarts between them.
    walk: Replay<B>,
    focus: Focus<B>,
    timeline: Timeline,
    /// Their steps count from the start of the walk.
    remarks: Rc<RefCell<Vec<Remark<B::Puzzle>>>>,
    job: Job<'static, Coverage>,
}

impl<B: Board> Review<B> {
    /// `None` unless the steps are legal.
    fn new(level: &B::Puzzle, played: &[Step<Move<B>>], env: &Env) -> Option<Self> {
        let mut steps = Vec::new();
        for step in played {
            match step {
                Step::Moves(moves) if !B::Puzzle::JUDGES_GESTURES => {
                    steps.extend(moves.iter().map(|&next| Step::Moves(vec![next])));
                }
                step => steps.push(step.clone()),
            }
        }
        let is_restart = |step: &Step<_>| *step == Step::Restart;
        let tries = steps.split(is_restart).map(|it| it.iter().map(|it| it.moves().to_vec()));
        let tries: Vec<Vec<_>> = tries.map(Iterator::collect).collect();
        let timeline = Timeline::new(tries.iter().map(Vec::len));
        let shown = Session::resume(level.clone(), History { steps, ..History::default() }).ok()?;

        let remarks = Rc::new(RefCell::new(Vec::new()));
        let (level, starts, found) = (level.clone(), timeline.starts(), Rc::clone(&remarks));
        let job = Job::new(async move |meter| {
            let mut coverage = Coverage::Whole;
            // The last try matters most.
            for (steps, start) in tries.iter().zip(starts).rev() {
                let note = |remark: Remark<B::Puzzle>| {
                    let steps = start + remark.steps.start..start + remark.steps.end;
                    found.borrow_mut().push(Remark { steps, ..remark });
                };
                coverage = coverage.max(level.critique(steps, &note, &meter).await);
            }
            coverage
        });
        let walk = Replay::new(shown, phrase::REPLAY_STEP, env).paused();
        Some(Self { walk, focus: Focus::Position, timeline, remarks, job })
    }

    fn played(&self) -> usize {
        self.walk.shown.history().played
    }

    /// The one on show.
    fn remark(&self) -> Option<Remark<B::Puzzle>> {
        let remarks = self.remarks.borrow();
        let remark = remarks.iter().find(|remark| remark.steps.start == self.played());
        remark.filter(|_| !matches!(self.focus, Focus::Position)).cloned()
    }

    fn later(&self) -> Option<usize> {
        self.timeline.pin_from(self.played() + usize::from(!matches!(self.focus, Focus::Position)))
    }

    fn go_to(&mut self, played: Option<usize>, cx: &mut Context) {
        let Some(played) = played else { return cx.sound(Sound::Refuse) };
        if played != self.played() {
            self.walk.pause_after(cx, |shown| shown.seek(played));
        }
        let has_remark = self.timeline.pin_from(played) == Some(played);
        self.turn_to(if has_remark { Focus::Remark } else { Focus::Position }, cx);
    }

    fn turn_to(&mut self, focus: Focus<B>, cx: &mut Context) {
        self.focus = focus;
        if let Some(remark) = self.remark() {
            let reason = remark.reason.as_ref().filter(|_| matches!(self.focus, Focus::Reason));
            let turn = &mut Turn { game: &self.walk.shown, cx };
            self.walk.board.dwell_on(&remark.played, reason, turn);
        }
    }

    fn better(&self, env: &Env) -> Option<Focus<B>> {
        let remark = self.remark().filter(|_| matches!(self.focus, Focus::Remark))?;
        if remark.reason.is_some() {
            return Some(Focus::Reason);
        }
        let before = self.walk.shown.moves();
        let line = [&before[..], &remark.instead].concat();
        let mut shown = Session::rewound(self.walk.shown.level().clone(), &line).ok()?;
        shown.seek(before.len());
        Some(Focus::Better(Box::new(Replay::new(shown, phrase::REVIEW_BETTER_STEP, env))))
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        let played = self.played();
        match (command, &mut self.focus) {
            (Command::Control(control), Focus::Better(replay)) => replay.control(control, cx),
            (Command::StepBack, _) => self.go_to(played.checked_sub(1), cx),
            (Command::StepOn, _) => {
                self.go_to(self.walk.shown.can_redo().then_some(played + 1), cx)
            }
            (Command::Earlier, _) => self.go_to(self.timeline.pin_before(played), cx),
            (Command::Later, _) => self.go_to(self.later(), cx),
            (Command::Better, _) => self.turn_to(self.better(&cx.env).unwrap_or(Focus::Remark), cx),
            (Command::CopyBetter, Focus::Better(replay)) => replay.copy_moves(cx),
            _ => {}
        }
    }

    pub(super) fn input(&mut self, input: Input, cx: &mut Context) {
        if let Focus::Better(replay) = &mut self.focus {
            return replay.input(input, cx);
        }
        let track = view::Places::new::<B>(&self.walk.board, &cx.env).track;
        let local = |point| cx.env.viewport.zoom().local(point);
        match input {
            Input::Key(key) | Input::Repeat(key) if key.direction().is_some() => {
                let commands =
                    [Command::StepBack, Command::Earlier, Command::StepOn, Command::Later];
                key.direction().into_iter().for_each(|way| self.obey(commands[way as usize], cx));
            }
            Input::Press(contact) | Input::Drag(contact)
                if track.contains(local(contact.start)) =>
            {
                let snaps = !contact.has_moved;
                self.go_to(Some(self.timeline.step_at(local(contact.at), track, snaps)), cx);
            }
            _ => self.walk.board.look(input, &Turn { game: &self.walk.shown, cx }),
        }
    }

    pub(super) fn tick(&mut self, cx: &mut Context) {
        if let Focus::Better(replay) = &mut self.focus {
            replay.tick(cx);
        }
        if let Some(coverage) = self.job.advance(SLICE) {
            self.timeline.coverage = Some(coverage);
            cx.sound(Sound::Hint);
        }
        for Remark { steps, fault, .. } in &self.remarks.borrow()[self.timeline.pins.len()..] {
            self.timeline.pins.push(Pin { steps: steps.clone(), fault: *fault });
        }
    }

    pub(super) fn is_busy(&self, env: &Env) -> bool {
        self.timeline.coverage.is_none()
            || self.walk.is_busy(env)
            || matches!(&self.focus, Focus::Better(replay) if replay.is_busy(env))
    }
}
