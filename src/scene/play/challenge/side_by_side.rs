//! The player's win and the sender's, replayed move for move under one set of controls.

use std::rc::Rc;

use super::wording;
use crate::catalog::{Challenge, Feat, Outcome, Score};
use crate::scene::play::{Control, Pictured, Replay, View};
use crate::scene::prelude::*;

pub(crate) struct SideBySide {
    replays: Box<dyn Replays>,
    tray: Tray,
    own: Score,
    rival: Rc<Challenge>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    Back,
    Control(Control),
    /// The sender's.
    CopyMoves,
}

/// What depends on the puzzle, so that the rest of the screen is compiled once.
trait Replays {
    fn draw_board(&self, index: usize, canvas: &mut Canvas, view: &View);
    fn draw_controls(&self, ui: &mut Ui<Action>, chrome: &Chrome);
    fn drive(&mut self, drive: Drive, cx: &mut Context);
    fn is_busy(&self, env: &Env) -> bool;
}

enum Drive {
    Tick,
    Control(Control),
    Input(Input),
}

/// The player's, then the sender's. The longer takes the controls, and the other keeps up.
struct Pair<B: Pictured> {
    replays: [Replay<B>; 2],
    leader: usize,
}

impl<B: Pictured> Replays for Pair<B> {
    fn draw_board(&self, index: usize, canvas: &mut Canvas, view: &View) {
        let Replay { board, shown, .. } = &self.replays[index];
        board.picture(canvas, shown, view);
    }

    fn draw_controls(&self, ui: &mut Ui<Action>, chrome: &Chrome) {
        let others = [Action::Back, Action::CopyMoves];
        self.replays[self.leader].draw_controls(ui, chrome, Action::Control, others);
    }

    fn drive(&mut self, drive: Drive, cx: &mut Context) {
        let leader = &mut self.replays[self.leader];
        match drive {
            Drive::Tick => leader.tick(cx),
            Drive::Control(control) => leader.control(control, cx),
            Drive::Input(input) => leader.input(input, cx),
        }
        let (played, sounds) = (leader.shown.history().played, cx.sounds.len());
        self.replays[1 - self.leader].keep_up(played, cx);
        // One game is enough to listen to.
        cx.sounds.truncate(sounds);
    }

    fn is_busy(&self, env: &Env) -> bool {
        self.replays.iter().any(|replay| replay.is_busy(env))
    }
}

impl SideBySide {
    pub(crate) fn new<B: Pictured>(
        level: &B::Puzzle,
        own: &Feat,
        rival: Rc<Challenge>,
        env: &Env,
    ) -> Self {
        let replays = [own, &rival.feat].map(|feat| {
            let moves = level.read_moves(&feat.moves).ok();
            let shown = moves.and_then(|moves| Session::rewound(level.clone(), &moves).ok());
            Replay::<B>::new(shown.expect("a feat has passed the rules"), phrase::BOTH_STEP, env)
        });
        let [own_steps, rival_steps] = replays.each_ref().map(|it| it.shown.history().steps.len());
        let replays = Box::new(Pair { replays, leader: usize::from(rival_steps > own_steps) });
        Self { replays, tray: B::NEEDS.tray, own: own.score, rival }
    }
}

/// A player's name and figures, with marks for help and for the winner.
fn draw_label(ui: &mut Surface, row: Rect, name: &str, score: Score, other: Score) {
    let has_won = matches!(score.against(other), Outcome::Won | Outcome::WonUnaided);
    let marks = [(score.assisted, icon::HINT), (has_won, icon::TROPHY)];
    let mut tallies = wording::tallies(score);
    tallies.extend(marks.into_iter().filter(|mark| mark.0).map(|(_, icon)| (icon, String::new())));
    let colour = if has_won { palette::LEMON } else { palette::CREAM };
    wording::draw_row(ui, row, name, colour, &tallies);
}

impl Screen for SideBySide {
    type Action = Action;

    const HAS_BOARD: bool = true;

    fn view(&self, ui: &mut Ui<Action>, profile: &Profile) {
        ui.leave_arrows_to_board();
        let (env, theirs) = (ui.env, self.rival.feat.score);
        let (chrome, area) = Chrome::around_two_boards(&env, self.tray);
        let halves = if env.viewport.is_portrait() { area.grid(1, 2) } else { area.grid(2, 1) };
        let mut status = chrome.status;
        let labels = [
            (ui.say(phrase::YOU), self.own, theirs),
            (wording::name(&self.rival, env.language), theirs, self.own),
        ];
        for (index, (half, (name, score, other))) in halves.zip(labels).enumerate() {
            let mut half = half.inset(2, 1);
            let row = if env.viewport.pours() { status.cut_top(ROW) } else { half.cut_top(ROW) };
            draw_label(ui, row, name, score, other);
            let area = env.viewport.zoom().physical(half);
            let view = View { env: &env, profile, area, is_live: false, lesson: None };
            ui.clipped(area, |canvas| {
                canvas.zoomed(Zoom::PHYSICAL, |it| self.replays.draw_board(index, it, &view));
            });
        }
        let title = chrome.header(ui, Action::Back, &[]);
        let room = if env.viewport.is_portrait() { title.w } else { chrome.message.x - title.x };
        let verdict = wording::verdict(self.own, &self.rival, env.language);
        ui.line(env.shortened(&verdict, room), title, Align::Left, palette::GOLD);
        ui.transcript.retell_last(Voice::Title, &verdict);
        self.replays.draw_controls(ui, &chrome);
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match action {
            Action::Back => return Transition::Back,
            Action::Control(control) => self.replays.drive(Drive::Control(control), cx),
            Action::CopyMoves => cx.ask(Request::Copy(self.rival.feat.moves.clone())),
        }
        Transition::Stay
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        self.replays.drive(Drive::Input(input), cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.replays.drive(Drive::Tick, cx);
    }

    fn is_busy(&self, env: &Env) -> bool {
        self.replays.is_busy(env)
    }
}
