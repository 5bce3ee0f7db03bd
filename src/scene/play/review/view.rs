//! Draws a review: the board with the moves in question, the timeline, and the verdict.

use super::{Command, Focus, Review};
use crate::scene::play::board::Move;
use crate::scene::play::view::PlayUi;
use crate::scene::play::{Action, Board, Replay, Trail, View};
use crate::scene::prelude::*;

/// The board lies where it does in play, and the timeline takes the tray.
pub(super) struct Places {
    chrome: Chrome,
    pub(super) track: Rect,
    /// For the buttons at its ends.
    ends: [Rect; 2],
}

impl Places {
    pub(super) fn new<B: Board>(board: &B, env: &Env) -> Self {
        let needs = Needs { tray: Tray::Plain, ..B::NEEDS };
        let chrome = Chrome::new(env, needs).with_swatches(board.swatch_count(), env);
        let (mut track, touch) = (chrome.tray, env.viewport.touch());
        let ends = match env.viewport.is_portrait() {
            true => [track.cut_left(touch), track.cut_right(touch)],
            false => {
                track = track.centred(track.w, (track.h - 4).min(260));
                [track.cut_top(touch), track.cut_bottom(touch)]
            }
        };
        Self { chrome, track, ends }
    }
}

impl<B: Board> Review<B> {
    pub(in crate::scene::play) fn draw(&self, ui: &mut PlayUi<B>, profile: &Profile) {
        let env = ui.env;
        let Places { chrome, track, ends } = Places::new(&self.walk.board, &env);
        let is_live = matches!(self.focus, Focus::Reason);
        let view = View { env: &env, profile, area: chrome.board, is_live, lesson: None };
        ui.clipped(chrome.board, |canvas| {
            canvas.zoomed(Zoom::PHYSICAL, |canvas| self.draw_board(canvas, &view));
        });
        let is_aside = matches!(self.focus, Focus::Better(_) | Focus::Reason);
        let back = Action::Review(if is_aside { Command::Better } else { Command::Close });
        let title = chrome.header(ui, back, &[]);
        ui.line(phrase::REVIEW, title, Align::Centre, B::DESCRIPTOR.accent);
        ui.transcript.voice_last(Voice::Title);
        if env.viewport.pours() {
            let Replay { board, shown, .. } = self.shown();
            chrome.caption(ui, &board.panel(shown, &view).caption);
        }
        chrome.decorate(ui, B::DESCRIPTOR.art);
        if let Focus::Better(replay) = &self.focus {
            let control = |control| Action::Review(Command::Control(control));
            let others = [back, Action::Review(Command::CopyBetter)];
            return replay.draw_controls(ui, &chrome, control, others);
        }

        let (timeline, played) = (&self.timeline, self.played());
        let pin = timeline.pin_at(played).filter(|_| !matches!(self.focus, Focus::Position));
        let message = match pin {
            _ if is_live => self.walk.board.panel(&self.walk.shown, &view).message,
            Some(pin) => timeline.verdict(pin, env.language),
            None => timeline.summary(env.language),
        };
        chrome.say(ui, message, if pin.is_some() { palette::LEMON } else { palette::CREAM });
        // A remark is on the move that is about to be played.
        let caption = timeline.caption(played + usize::from(pin.is_some()), env.language);
        ui.paragraph(caption, chrome.status.inset(-3, 0), Align::Centre, palette::SAND);
        ui.transcript.voice_last(Voice::Message);
        self.tell_trails(ui);
        timeline.draw(ui, track, played);

        let [step_back, step_on, tools @ ..] = self.buttons().map(|it| it.map(Action::Review));
        ui.button(ends[0], step_back);
        ui.button(ends[1], step_on);
        chrome.tools(ui, &tools);
    }

    pub(in crate::scene::play) fn shown(&self) -> &Replay<B> {
        if let Focus::Better(replay) = &self.focus { replay } else { &self.walk }
    }

    /// The moves in question, with the player's own last.
    fn trails(&self) -> Vec<(Trail, Vec<Move<B>>)> {
        let Some(remark) = self.remark().filter(|_| matches!(self.focus, Focus::Remark)) else {
            return Vec::new();
        };
        let has_better = remark.reason.is_none() && !remark.instead.is_empty();
        let better = has_better.then_some((Trail::Solid, remark.instead));
        better.into_iter().chain([(Trail::Dotted, remark.played)]).collect()
    }

    fn draw_board(&self, canvas: &mut Canvas, view: &View) {
        let Replay { board, shown, .. } = self.shown();
        board.draw(canvas, shown, view);
        self.trails().iter().for_each(|(trail, it)| board.trace(canvas, shown, view, it, *trail));
    }

    fn tell_trails(&self, ui: &mut Surface) {
        let language = ui.env.language;
        for (trail, moves) in self.trails().iter().rev() {
            let said = match trail {
                Trail::Dotted => phrase::SPOKEN_PLAYED,
                Trail::Solid => phrase::SPOKEN_BETTER,
            };
            let told = language.fill(said, &[&B::tell_moves(&self.walk.shown, moves, language)]);
            ui.tell(Voice::Message, &told, Rect::default());
        }
    }

    fn buttons(&self) -> [Button<Command>; 6] {
        let game = &self.walk.shown;
        let has_better = self.remark().is_some_and(|remark| !remark.instead.is_empty());
        [
            button(Command::StepBack, phrase::STEP_BACK, icon::STEP_BACK)
                .letter('Z')
                .enabled(game.can_undo())
                .unlabelled(),
            button(Command::StepOn, phrase::STEP_ON, icon::STEP_ON)
                .letter('Y')
                .enabled(game.can_redo())
                .unlabelled(),
            button(Command::Earlier, phrase::REVIEW_EARLIER, icon::BACK)
                .letter('P')
                .enabled(self.timeline.pin_before(self.played()).is_some()),
            button(Command::Later, phrase::REVIEW_LATER, icon::NEXT)
                .key(Key::Enter)
                .enabled(self.later().is_some())
                .stressed(self.later().is_some() && matches!(self.focus, Focus::Position)),
            button(Command::Better, phrase::REVIEW_BETTER, icon::HINT)
                .letter('B')
                .enabled(has_better)
                .lit(matches!(self.focus, Focus::Reason)),
            button(Command::Retry, phrase::REVIEW_RETRY, icon::RESTART)
                .letter('R')
                .enabled(!game.is_won()),
        ]
    }
}
