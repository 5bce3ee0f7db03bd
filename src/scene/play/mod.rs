//! Playing one level of any puzzle: undo, redo, restart, saving, pausing, replay and the clear.

mod adviser;
mod board;
mod challenge;
mod clipboard;
mod keeping;
mod menu;
mod replay;
mod review;
mod snapshots;
mod study;
mod trail;
mod view;

pub(super) use adviser::Adviser;
pub(super) use board::{
    Board, Dealt, MoveText, Panel, Ranked, Recorded, Reply, SessionOf, Studied, Turn, View,
};
pub(super) use challenge::{Invitation, SideBySide};
pub(super) use replay::{Control, Replay};
pub(super) use snapshots::{Pictured, Snapshots};
pub(super) use trail::Trail;

use crate::catalog::shipped::Notes;
use crate::catalog::{Order, Sequel, Stars};
use crate::profile::{Bests, Viewpoint};
use crate::scene::online::{OnlineRun, Sent};
use crate::scene::prelude::*;
use crate::session::Step;
use board::Move;
use challenge::Social;
use clipboard::Copied;
use review::{Command, Review};
use study::{Errand, Studying};

const CELEBRATION_MS: u64 = 1_800;

type Answer<B> = Reply<Move<B>>;

pub(crate) struct Play<B: Board> {
    game: SessionOf<B>,
    board: B,
    /// For a large level it is too slow to write in every frame.
    code: String,
    kept_viewpoint: Viewpoint,
    playlist: Playlist,
    /// Of a shipped level.
    notes: Option<&'static Notes>,
    mode: Mode<B>,
    /// When the clock last ran. `None` while it is stopped.
    last_tick: Option<u64>,
    /// Dealt for the ranking, and not paused since.
    is_ranked: bool,
    /// The server dealt it, and gets its win if that is ranked.
    online: Option<OnlineRun>,
    clear: Option<Clear>,
    past: PastResults,
    study: Studying<B::Puzzle>,
}

enum Mode<B: Board> {
    Playing,
    Menu,
    Replay(Box<Replay<B>>),
    /// Asks whether to review a game that would then be assisted.
    Consent,
    Review(Box<Review<B>>),
}

/// What the profile holds on the level, which is too slow to look up in every frame.
#[derive(Clone, Copy)]
struct PastResults {
    bests: Bests,
    stars: Stars,
}

impl PastResults {
    fn of(level: &impl Notation, playlist: &Playlist, profile: &Profile) -> Self {
        Self { bests: profile.bests(level), stars: Stars::of(&playlist.entry().level, profile) }
    }
}

#[derive(Default)]
struct Clear {
    bests_before: Bests,
    place: Option<usize>,
    sent: Option<Sent>,
    celebration: Tween,
    /// It was the last level of its pack to be solved.
    finishes_pack: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action<A> {
    Back,
    Help,
    Aids,
    Settings,
    OpenMenu,
    Resume,
    Undo,
    Redo,
    Restart,
    Hint,
    Again,
    Next,
    Replay,
    SavedSolution,
    ReplayFewestMoves,
    ReplayFewestPushes,
    Control(Control),
    Copy(Copied),
    Share,
    Social(Social),
    Paste,
    Study(Errand),
    Review(Command),
    Board(A),
}

impl<B: Board> Play<B> {
    fn is_timed(&self) -> bool {
        B::RANKED.is_some_and(|ranked| (ranked.is_timed)(self.game.level()))
    }

    /// The shortest that came with the level.
    fn solution_on_file(&self) -> Option<&Vec<Move<B>>> {
        (B::MOVE_TEXT?.solutions)(self.playlist.entry()).iter().min_by_key(|moves| moves.len())
    }

    fn is_live(&self) -> bool {
        matches!(self.mode, Mode::Playing) && self.clear.is_none()
    }

    /// The game on the board: the reverse one while that is played.
    fn active(&self) -> &SessionOf<B> {
        self.study.reverse.as_ref().unwrap_or(&self.game)
    }

    fn active_mut(&mut self) -> (&mut B, &mut SessionOf<B>) {
        (&mut self.board, self.study.reverse.as_mut().unwrap_or(&mut self.game))
    }

    fn run_clock(&mut self, cx: &Context) {
        let now = cx.env.now;
        let passed = now - self.last_tick.unwrap_or(now);
        self.active_mut().1.tick(passed);
        self.last_tick = (self.is_live() && cx.has_focus).then_some(now);
    }

    fn set_mode(&mut self, mode: Mode<B>, cx: &Context) {
        self.is_ranked &= self.clear.is_some() || matches!(mode, Mode::Playing);
        self.mode = mode;
        self.run_clock(cx);
    }

    fn consult(&mut self, cx: &mut Context, ask: impl FnOnce(&mut B, &mut Turn<B>) -> Answer<B>) {
        let (board, game) = self.active_mut();
        let reply = ask(board, &mut Turn { game, cx });
        self.obey(reply, cx);
    }

    fn obey(&mut self, reply: Answer<B>, cx: &mut Context) {
        if matches!(reply, Reply::Assist(_) | Reply::Demonstrate(_)) {
            self.game.mark_assisted();
            self.is_ranked = false;
            self.save(cx);
        }
        match reply {
            Reply::Play(moves) | Reply::Assist(moves) if !moves.is_empty() => {
                self.change(cx, |game| game.play(&moves).is_ok());
            }
            Reply::Demonstrate(moves) => self.replay_moves(Some(moves), phrase::SOLUTION_STEP, cx),
            Reply::TakeBack { moves } => self.change(cx, |game| game.take_back(moves)),
            Reply::Bookmark(bookmark) => {
                self.game.set_bookmark(bookmark);
                self.save(cx);
            }
            Reply::Rewind { played } => {
                self.change(cx, |game| played < game.history().played && game.seek(played));
            }
            Reply::StartFrom(origin) => self.start_from(origin, cx),
            Reply::Nothing | Reply::Play(_) | Reply::Assist(_) => {}
        }
    }

    /// Changes the game, saves it, and notices a win.
    fn change(&mut self, cx: &mut Context, change: impl FnOnce(&mut SessionOf<B>) -> bool) {
        let before = self.studied().map(|_| self.active().clone());
        let (board, game) = self.active_mut();
        if !show_change(board, game, cx, change) {
            return;
        }
        before.into_iter().for_each(|before| self.study_change(&before, cx));
        let rank = B::RANKED.filter(|_| self.game.is_won() && self.is_ranked);
        let place = rank.and_then(|ranked| (ranked.enter)(&self.game, cx));
        self.save(cx);
        if let Some(online) = &mut self.online {
            online.note(self.game.moves().len(), cx);
        }
        if self.game.is_won() {
            let celebration = Tween::start(&cx.env, CELEBRATION_MS);
            let online = self.online.take().filter(|_| self.is_ranked);
            let sent = online.map(|online| online.send_win(&self.game, cx));
            let finishes_pack =
                self.past.stars.count == 0 && self.playlist.is_pack_finished(&cx.profile);
            if finishes_pack && self.playlist.wraps() {
                cx.announce(phrase::PANEL_OPENED);
            }
            let bests_before = self.past.bests;
            self.clear = Some(Clear { sent, bests_before, place, celebration, finishes_pack });
            self.past = PastResults::of(self.game.level(), &self.playlist, &cx.profile);
            cx.sound(Sound::Clear);
        }
    }

    /// Shows the game so far, or before the first move the solution that was kept.
    fn replay(&mut self, cx: &mut Context) {
        if !self.game.can_restart() {
            self.replay_moves(cx.profile.solution(self.game.level()), phrase::REPLAY_STEP, cx);
        } else if B::MOVE_TEXT.is_some() {
            self.replay_moves(Some(self.game.moves()), phrase::REPLAY_STEP, cx);
        } else {
            self.show(self.game.replay(), phrase::REPLAY_STEP, cx);
        }
    }

    fn replay_moves(&mut self, moves: Option<Vec<Move<B>>>, caption: Phrase, cx: &mut Context) {
        match moves.and_then(|moves| Session::rewound(self.game.level().clone(), &moves).ok()) {
            Some(shown) => self.show(shown, caption, cx),
            None => cx.sound(Sound::Refuse),
        }
    }

    fn show(&mut self, shown: SessionOf<B>, caption: Phrase, cx: &Context) {
        self.set_mode(Mode::Replay(Box::new(Replay::new(shown, caption, &cx.env))), cx);
    }

    /// Input while nothing can be played: it steps a replay, or moves the view.
    fn watch(&mut self, input: Input, cx: &mut Context) {
        match &mut self.mode {
            Mode::Replay(replay) => replay.input(input, cx),
            Mode::Playing => self.board.look(input, &Turn { game: &self.game, cx }),
            Mode::Review(review) => review.input(input, cx),
            Mode::Menu | Mode::Consent => {}
        }
    }

    fn order_like(level: &Level) -> Option<Order> {
        (B::DESCRIPTOR.endless.as_ref()?.like)(level)
    }

    fn next(&self, cx: &mut Context) -> Transition {
        if self.playlist.is_endless() && self.clear.is_none() {
            // This forgets one that is passed over untouched.
            cx.profile.save_game(&self.game);
        }
        let finishes_pack = self.clear.as_ref().is_some_and(|clear| clear.finishes_pack);
        let route = match self.playlist.sequel(finishes_pack, &cx.profile) {
            Sequel::End(milestone) => Some(Route::Ending(milestone)),
            Sequel::Level(playlist) => Some(Route::Play(*playlist)),
            Sequel::Made(order) => Some(Route::Making(order)),
            Sequel::Another => match Self::order_like(&self.playlist.entry().level) {
                Some(order) => Some(Route::Making(order)),
                None => B::DEALT.map(|deal| deal(self.game.level(), cx)),
            },
            Sequel::Nothing => None,
        };
        route.map_or(Transition::Back, Transition::Replace)
    }
}

/// Applies a change and lets the board answer it. False, with a refusal, if there was none.
fn show_change<B: Board>(
    board: &mut B,
    game: &mut SessionOf<B>,
    cx: &mut Context,
    change: impl FnOnce(&mut SessionOf<B>) -> bool,
) -> bool {
    let (before, played) = (game.position().clone(), game.history().played);
    if !change(game) {
        cx.sound(Sound::Refuse);
        return false;
    }
    let last_step = game.attempt().last().filter(|_| game.history().played == played + 1);
    let moves = last_step.map_or(&[][..], Step::moves);
    if moves.is_empty() {
        cx.sound(Sound::Undo);
    }
    board.changed(&before, moves, &mut Turn { game, cx });
    true
}

impl<B: Board> Screen for Play<B> {
    type Action = Action<B::Action>;

    const HAS_BOARD: bool = true;

    fn view(&self, ui: &mut Ui<Self::Action>, profile: &Profile) {
        self.draw(ui, profile);
    }

    fn act(&mut self, action: Self::Action, cx: &mut Context) -> Transition {
        if self.is_live() {
            let own = if let Action::Board(own) = action { Some(own) } else { None };
            self.consult(cx, |board, turn| board.finish_gesture(own, turn));
            if !self.is_live() {
                return Transition::Stay;
            }
        }
        match action {
            Action::Back => return Transition::Back,
            Action::Help => return Transition::Open(Route::Help(B::DESCRIPTOR.kind, None)),
            Action::Aids => return Transition::Open(Route::Aids(Some(B::DESCRIPTOR.kind))),
            Action::Settings => return Transition::Open(Route::Settings),
            Action::Next => return self.next(cx),
            Action::OpenMenu => self.set_mode(Mode::Menu, cx),
            Action::Resume => self.set_mode(Mode::Playing, cx),
            Action::Undo => self.change(cx, Session::undo),
            Action::Redo => self.change(cx, Session::redo),
            Action::Restart => self.change(cx, Session::restart),
            Action::Again => return Transition::Replace(Route::Play(self.playlist.clone())),
            Action::SavedSolution => {
                let solution = self.solution_on_file().cloned();
                self.obey(solution.map_or(Reply::Nothing, Reply::Demonstrate), cx);
            }
            Action::Replay => self.replay(cx),
            Action::ReplayFewestMoves => {
                let moves = cx.profile.solution(self.game.level());
                self.replay_moves(moves, phrase::BEST_MOVES_STEP, cx);
            }
            Action::ReplayFewestPushes => {
                let moves = cx.profile.fewest_pushes(self.game.level());
                self.replay_moves(moves, phrase::BEST_PUSHES_STEP, cx);
            }
            Action::Control(control) => {
                if let Mode::Replay(replay) = &mut self.mode {
                    replay.control(control, cx);
                }
            }
            Action::Copy(what) => self.copy(what, cx),
            Action::Share => {
                cx.ask(Request::Share(self.code.clone()));
                self.set_mode(Mode::Playing, cx);
            }
            Action::Social(action) => return self.run_social(action, cx),
            Action::Paste => {
                cx.ask(Request::Paste);
                self.set_mode(Mode::Playing, cx);
            }
            Action::Study(errand) => return self.run_errand(errand, cx),
            Action::Review(command) => self.run_review(command, cx),
            Action::Hint => self.consult(cx, B::hint),
            Action::Board(action) => {
                self.set_mode(Mode::Playing, cx);
                self.consult(cx, |board, turn| board.act(action, turn));
                self.keep_viewpoint(cx);
            }
        }
        Transition::Stay
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        if let Input::Copy = input {
            let shows_moves = B::MOVE_TEXT.is_some() && matches!(self.mode, Mode::Replay(_));
            return self.copy(if shows_moves { Copied::Moves } else { Copied::Level }, cx);
        }
        if !self.is_live() {
            self.watch(input, cx);
        }
        // A drag may outlast the play: a key can open the menu while the mouse is down.
        let input = if self.is_live() { input } else { Input::Cancel };
        self.run_clock(cx);
        self.consult(cx, |board, turn| board.input(input, turn));
        if !input.is_under_way() {
            self.keep_viewpoint(cx);
        }
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> bool {
        let Some(moves) = B::MOVE_TEXT.and_then(|it| (it.read_moves)(text)) else { return false };
        let typo = |place| Message::Phrase(phrase::PASTED_TYPO, vec![place]);
        if let Err(cause) = moves.map_err(typo).and_then(|moves| self.play_pasted(&moves, cx)) {
            cx.sound(Sound::Refuse);
            cx.notify(cause);
        }
        true
    }

    fn reveal(&mut self, cx: &Context) -> Option<Self::Action> {
        self.follow_profile(&cx.profile);
        None
    }

    fn level_code(&self) -> Option<&str> {
        let link = self.playlist.challenge().map_or(&self.code, |challenge| &challenge.link);
        (!self.playlist.is_trial()).then_some(link)
    }

    fn tick(&mut self, cx: &mut Context) {
        self.run_clock(cx);
        if self.is_live() && !self.is_ranked {
            self.consult(cx, B::think);
        } else if let Mode::Replay(replay) = &mut self.mode {
            replay.tick(cx);
        } else if let Mode::Review(review) = &mut self.mode {
            review.tick(cx);
        }
        self.seek_par(cx);
    }

    fn spoken(&self, language: Language) -> Option<Box<dyn Spoken + '_>> {
        let (board, game) = self.shown();
        Some(board.spoken(game, language))
    }

    fn tune(&self) -> Option<Tune> {
        Some(self.board.tune())
    }

    fn suspend(&mut self, cx: &mut Context) {
        if self.is_timed() && self.is_live() {
            self.set_mode(Mode::Menu, cx);
        }
        self.last_tick = None;
        self.keep_viewpoint(cx);
        // An untouched game is not worth keeping for its clock.
        if self.clear.is_none() && self.active().can_undo() {
            self.save(cx);
        }
    }

    fn is_busy(&self, env: &Env) -> bool {
        let is_celebrating =
            self.clear.as_ref().is_some_and(|clear| clear.celebration.is_running(env));
        match &self.mode {
            Mode::Menu | Mode::Consent => false,
            Mode::Review(review) => review.is_busy(env),
            Mode::Replay(replay) => replay.is_busy(env),
            Mode::Playing => {
                let is_working = self.board.is_busy(env) || self.study.is_seeking_par();
                let shows_clock = self.is_timed() || self.shows_race_clock();
                is_celebrating || is_working || shows_clock && self.is_live()
            }
        }
    }
}
