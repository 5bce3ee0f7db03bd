//! Stamp against the clock, or with none. The rules of the run are in `puzzle::stamp::Run`.

mod view;

use super::desk::{Desk, Gesture};
use super::spoken::Words;
use crate::profile::Ranking;
use crate::protocol::LEAST_MOVE_GAP_MS;
use crate::puzzle::stamp::{Phase, Run, RunEvent, RunMove};
use crate::scene::online::{OnlineRun, Sent, is_dealt_online};
use crate::scene::prelude::*;

const NEEDS: Needs =
    Needs { status: 2 * ROW - 2, tray: Tray::None, has_tall_tools: false, zooms: false };
/// The result takes no input at first, or a last hurried stamp would dismiss it unread.
const RESULT_GUARD_MS: u64 = 800;

pub(crate) struct TimeAttack {
    run: Run,
    desk: Desk,
    state: State,
    is_ranked: bool,
    /// Dealt by the server, and not paused since.
    online: Option<OnlineRun>,
    sent: Option<Sent>,
}

#[derive(Clone, Copy)]
enum State {
    Ready,
    Running { last_tick: u64 },
    Paused,
    Over { at: u64, places: [Option<usize>; 2] },
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    Back,
    Start,
    Pause,
    Reset,
    End,
    Again,
    Rankings,
    Review,
}

impl TimeAttack {
    pub(crate) fn new(run: Run, start: RunStart, cx: &Context) -> Self {
        let (state, ticket) = match start {
            RunStart::Ready => (State::Ready, None),
            RunStart::Now(ticket) => (State::Running { last_tick: cx.env.now }, ticket),
            RunStart::Paused => (State::Paused, None),
        };
        let is_ranked = run.is_timed() && !matches!(state, State::Paused);
        let online = ticket.map(OnlineRun::new);
        Self { desk: Desk::new(run.target()), run, state, is_ranked, online, sent: None }
    }

    /// Two presses can share a slow frame, and the server would take that for a machine. So the
    /// second counts a moment later, and the clock then waits for real time to catch up.
    fn keep_human_pace(&mut self) {
        let (Some(_), State::Running { last_tick }) = (&self.online, &mut self.state) else {
            return;
        };
        let earliest = self.run.events().last().map_or(0, |event| event.ms) + LEAST_MOVE_GAP_MS;
        *last_tick += earliest.saturating_sub(self.run.now());
        self.run.advance_to(earliest);
    }

    fn play(&mut self, action: RunMove, cx: &mut Context) {
        self.keep_human_pace();
        let clears = self.run.clears().len();
        if self.run.play(RunEvent { ms: self.run.now(), action }).is_err() {
            return cx.sound(Sound::Refuse);
        }
        match action {
            RunMove::Stamp(place) => self.desk.thump(place, cx),
            RunMove::Reset => cx.sound(Sound::Undo),
        }
        if self.run.clears().len() > clears {
            cx.sound(Sound::Clear);
        }
        match self.run.phase() {
            Phase::Over => return self.finish(cx),
            Phase::Missed { .. } => cx.sound(Sound::Miss),
            Phase::Playing | Phase::Cleared { .. } => {}
        }
        cx.profile.save_run(Some(&self.run));
    }

    fn finish(&mut self, cx: &mut Context) {
        self.run.end();
        self.is_ranked &= !Ranking::entered_by(&self.run).is_empty();
        let places = if self.is_ranked {
            cx.profile.rank_run(&cx.player_name(), &self.run)
        } else {
            [None; 2]
        };
        let online = self.online.take().filter(|_| self.is_ranked);
        self.sent = online.map(|online| online.send_time_attack(&self.run, cx));
        cx.profile.save_run(None);
        if !self.run.cleared_all() {
            cx.sound(Sound::GameOver);
        }
        self.state = State::Over { at: cx.env.now, places };
    }

    fn pause(&mut self, cx: &mut Context) {
        if matches!(self.state, State::Running { .. }) {
            (self.state, self.is_ranked, self.online) = (State::Paused, false, None);
            cx.profile.save_run(Some(&self.run));
        }
    }
}

impl Screen for TimeAttack {
    type Action = Action;

    const HAS_BOARD: bool = true;

    fn view(&self, ui: &mut Ui<Action>, profile: &Profile) {
        self.draw(ui, profile.run().is_some());
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        if matches!(self.state, State::Over { at, .. } if cx.env.now < at + RESULT_GUARD_MS) {
            cx.sound(Sound::Refuse);
            return Transition::Stay;
        }
        match action {
            Action::Back => return Transition::Back,
            Action::Rankings => {
                let is_online = self.sent.as_ref().is_some_and(|sent| !sent.has_failed());
                return Transition::Open(Route::Rankings { shown: Ranking::Stamp, is_online });
            }
            Action::Review => return Transition::Open(Route::ReviewRun(self.run.clone())),
            Action::Start
                if matches!(self.state, State::Ready) && self.is_ranked && is_dealt_online(cx) =>
            {
                return Transition::Replace(Route::Dealing(RankedMode::TimeAttack));
            }
            Action::Start => self.state = State::Running { last_tick: cx.env.now },
            Action::Pause => self.pause(cx),
            Action::Reset => self.play(RunMove::Reset, cx),
            Action::End => self.finish(cx),
            Action::Again => {
                let run = Run::deal(&mut cx.rng).timed(self.run.is_timed());
                *self = Self::new(run, RunStart::Ready, cx);
            }
        }
        Transition::Stay
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        let gesture = self.desk.interpret(input, self.run.target(), NEEDS.board(&cx.env), &cx.env);
        match (gesture.filter(|_| matches!(self.state, State::Running { .. })), self.run.phase()) {
            (Some(gesture), Phase::Playing) => {
                if let Some(place) = self.desk.perform(gesture, self.run.target(), cx) {
                    self.play(RunMove::Stamp(place), cx);
                }
            }
            (None | Some(Gesture::Carry(_)), _) => {}
            (Some(_), _) => cx.sound(Sound::Refuse),
        }
    }

    /// Another copy may have played on.
    fn reveal(&mut self, cx: &Context) -> Option<Action> {
        if let (State::Paused, Some(run)) = (self.state, cx.profile.run()) {
            self.run = run;
        }
        None
    }

    fn tick(&mut self, cx: &mut Context) {
        let State::Running { last_tick } = &mut self.state else { return };
        let passed = cx.env.now.saturating_sub(*last_tick);
        *last_tick += passed;
        self.run.advance_to(self.run.now() + passed);
        if self.run.phase() == Phase::Over {
            self.finish(cx);
        }
    }

    fn spoken(&self, language: Language) -> Option<Box<dyn Spoken + '_>> {
        let (level, position, frame) = (self.run.target(), self.run.position(), self.desk.frame);
        Some(Box::new(Words { level, position, frame, lit: None, language }))
    }

    fn tune(&self) -> Option<Tune> {
        Some(tune::STAMP)
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.pause(cx);
    }

    fn is_busy(&self, env: &Env) -> bool {
        matches!(self.state, State::Running { .. }) && self.run.is_ticking()
            || self.desk.is_busy(env)
    }
}
